carriers:
  news:
    - |-
      [[+town]] council approves new bridge
      Councillors voted on [[+day]] to replace the crossing, which has been closed to lorries for [[#2-9]] years.
      "People have waited long enough," said [[+person]], who chairs the committee.
      Opponents say the cost has been understated. Work starts in [[+month]].
    - |-
      Firefighters rescued [[#2-9]] people from a flooded road near [[+town]] overnight.
      No one was hurt. Police urged drivers not to ignore closure signs.
      More rain is forecast.
    - |-
      Opinion: give us back our benches
      When did sitting down become suspicious? [[+city]] has removed [[#40-300]] benches in five years.
      A street without seats is a corridor.
      Write to your councillor.
    - |-
      [[+person]], who ran the bakery in [[+town]] for four decades, has died aged [[#71-99]].
      She opened at five every morning and never wrote a recipe down.
      The funeral is on [[+date]].
    - |-
      BUSINESS BRIEFS
      [[+firm]] is to cut [[#30-400]] jobs at its [[+city]] site, blaming weak or-
       ders from abroad.
      Shares in [[+brand]] rose after it won a rail con-
       tract.
      Continued on page [[#2-30]]
    - |-
      Interview: [[+person]]
      What got you started?
      A broken radio and a long summer.
      Any advice for beginners?
      Finish things, even badly.
  encyclopedia:
    - |-
      [[@town]] is a market town in the north of the province, with a population of [[#2-60]],[[#100-999]].
      It grew around a wool mill and declined after the railway closed in [[#1951-1979]].[1]
      The church has a twelfth-century font.
      See also: List of places near [[@town]]
    - |-
      [[+person]] (born [[+olddate]]) is a retired rower and coach from [[+country]].
      After winning two national titles, they led the junior squad for [[#5-20]] years.[2]
      This biography is a stub. You can help by expanding it.
    - |-
      The grey marsh warbler is a small songbird of reed beds, about [[#11-16]] cm long.
      It feeds on insects and winters [[on the coast|in the tropics|south of the desert]].
      The female lays three to five eggs in a deep cup of grass.
      Conservation status: least concern
    - |-
      [[+title]] is the [[second|third|debut]] studio album by the band [[+brand]], released on [[+olddate]].
      It was recorded in a barn in eleven days.
      Critics praised the drumming but found the lyrics thin.[citation needed]
    - |-
      The Battle of [[+town]] was fought in [[#1402-1799]] between the crown and a league of river towns.
      Heavy rain made the cavalry useless, and the royal army withdrew by night.
      A treaty followed in the spring.
    - |-
      A sluice is a channel with a gate that controls the flow of water.
      Early examples were timber; iron gates spread after [[#1760-1850]].
      Contents: 1 History 2 Types 3 References
  research:
    - |-
      Abstract
      We followed [[#120-4000]] adults for six years to test whether commuting time predicts sleep quality.
      Each extra half hour was associated with [[#6-19]] minutes less sleep (p < 0.01).
      The design cannot establish causation.
    - |-
      2.[[#1-6]] Methods
      Samples were dried at [[#40-105]] °C, ground and sieved.
      Each measurement was made in triplicate. See Table 2 for the calibration.
      Outliers were kept.
    - |-
      Reviewer [[#1-3]]
      The question is interesting but the baseline is weak.
      Please report confidence intervals and explain why [[#3-30]] participants were excluded.
      Recommendation: major revision.
    - |-
      Lab book [[+iso]]
      plates from [[+day]] contaminated again, binned
      new buffer pH [[#6-8]].[[#0-9]]
      remember to book the centrifuge
    - |-
      References
      [[+last]], A. ([[#1980-2022]]). Soil loss on terraced slopes. Journal of Land Studies, [[#3-60]], 112–130.
      [[+last]], M. and [[+last]], K. ([[#1980-2022]]). Rain and Root. [[+city]]: [[+brand]] Press.
    - |-
      Theorem [[#2-9]].[[#1-9]]. Every bounded monotone sequence converges.
      Proof. Let L be the supremum of its terms, and fix ε > 0.
      Choose a term within ε of L, and note that all later terms lie between the two. ∎
  sport:
    - |-
      [[+team]] [[#0-4]], [[+team]] [[#0-3]]
      A late header from [[+last]] was the talking point of a scrappy match in front of [[#400-9000]] fans.
      "We didn't deserve much," the coach admitted.
    - |-
      Training this week
      [[+day]]: 6 x 400 m, jog back
      Sunday: long run, [[#10-28]] km, easy
      Warm up properly and bring lights.
    - |-
      [[#10-44]]' Corner, headed clear.
      45' Half time.
      [[#50-70]]' Yellow card for [[+last]], who can have no complaints.
      [[#80-89]]' How did that stay out?
    - |-
      Club rules
      Book courts no more than [[#3-14]] days ahead.
      Wear non-marking shoes.
      Guests pay $[[#3-12]] and must be signed in.
  arts:
    - |-
      Chapter [[#2-30]]
      [[+first]] put the lamp on the floor and listened. The knocking had stopped.
      "Tell me the truth," she said. "Who else has a key?"
      Her brother looked at the window and said nothing.
    - |-
      INT. KITCHEN - NIGHT
      [[~upper [[+first]]]] dries the same plate for the third time.
      MOTHER: Forget what I said. Sit down.
      The phone rings. Nobody moves.
    - |-
      [[+title]]
      by [[+person]]
      The tide goes out and leaves its list:
      one glove, a rope, a skin of mist.
      Come down and read it while you can.
    - |-
      [[+person]], "[[+title]]", [[#1880-1990]]
      Oil on board.
      The artist painted this view every winter from a rented attic.
      Please do not touch.
    - |-
      Episode [[#2-200]] show notes
      We talk to [[+person]] about restoring pianos.
      04:10 Why are old keys yellow?
      21:30 Listener questions
      Subscribe and leave us a review.
    - |-
      Quest: The Miller's Debt
      Speak to the ferryman, then search the cellar for [[#3-12]] sacks of grain.
      Beware of rats.
      Reward: [[#50-900]] gold and a rusty key.
  government:
    - |-
      Notice of planning application [[+ref]]
      Proposal: two-storey extension at [[+street]].
      Comments must reach the council by [[+date]].
      State your name and address in your response.
    - |-
      Renew your passport
      You need a digital photo and your old passport.
      It costs $[[#60-160]] and takes about three weeks.
      Don't book travel until the new one arrives.
    - |-
      Form [[#10-99]]-C, part 2
      Write in capital letters, using black ink.
      Answer every question. If one doesn't apply, put N/A.
      Sign and date the last page.
    - |-
      Dear [[+person]],
      Our records show that you paid [[+money]] too much tax last year.
      We will send the money to your bank within 21 days. You do not need to contact us.
    - |-
      Jury summons
      You are required to attend [[+town]] Courthouse on [[+date]] at 9am.
      Bring this letter. If you cannot attend, explain why on the back.
    - |-
      PENALTY CHARGE NOTICE [[+ref]]
      Vehicle seen at [[+street]] at [[+time]], parked without a permit.
      Pay within 14 days and the charge is halved.
  outdoors:
    - |-
      Forecast for [[+town]]
      A cold start with fog in the valleys, clearing by noon. High of [[#4-27]]°C.
      Winds light, westerly.
      Outlook for [[+day]]: rain spreading from the south.
    - |-
      Jobs for [[+month]]
      Prune the apple trees and clear fallen leaves.
      Sow broad beans under cover, [[#10-25]] cm apart.
      Don't forget to water the pots.
    - |-
      Ridge walk, [[#6-22]] km
      From the car park follow the wall uphill. Ignore the first stile and cross the second.
      Keep dogs on a lead near sheep.
      The descent is slippery when wet.
    - |-
      Farm diary [[+date]]
      Moved [[#30-200]] ewes to the top field. One lame, treated.
      Barley looks thin by the gate.
      Order diesel.
    - |-
      Sightings at [[+town]] marsh
      [[#2-40]] teal, a bittern at dusk, and the first swallow of the year.
      The north hide is shut for repairs. Please log your counts in the book.
tables:
  news:
    - Candidate: '[[+person]]'
      Party: '[[Labour|Liberal|Green|Independent|Conservative]]'
      Votes: '[[#1-40]],[[#100-999]]'
      '%': '[[#2-48]].[[#0-9]]'
      ±: '[[+|−]][[#0-9]].[[#0-9]]'
  encyclopedia:
    - Municipality: '[[+town]]'
      Population: '[[#1-90]],[[#100-999]]'
      Area (km²): '[[#8-900]].[[#0-9]]'
      Density: '[[#5-990]]'
      County: '[[+last]]'
    - No.: '[[#1-45]]'
      Name: '[[+person]]'
      Took office: '[[+olddate]]'
      Years served: '[[#1-12]]'
      Party: '[[Unionist|Reform|Agrarian|None]]'
      Notes: '[[|||Died in office|Resigned|Previously minister of finance]]'
    - Peak: Mount [[+last]]
      Elevation (m): '[[#900-6400]]'
      Range: '[[Northern|Coastal|Central]]'
      Country: '[[+country]]'
      First ascent: '[[#1820-1975]]'
    - Language: '[[+lang]]'
      District: '[[+town]]'
      Speakers: '[[#100-90000]]'
      Share: '[[#0-60]].[[#10-99]]%'
  research:
    - Group: '[[Control|Low dose|High dose]]'
      'n': '[[#12-240]]'
      Mean: '[[#1-90]].[[#10-99]]'
      SD: '[[#0-9]].[[#10-99]]'
      p: 0.[[#100-999]]
    - Object: HX [[#1000-9999]]
      Magnitude: '[[#2-14]].[[#0-9]]'
      Distance (ly): '[[#12-4000]]'
      Class: '[[G2V|K1III|M4V|B8]]'
      Discovered: '[[#1790-2015]]'
  sport:
    - Pos: '[[#1-20]]'
      Team: '[[+team]]'
      W: '[[#2-26]]'
      D: '[[#0-12]]'
      L: '[[#0-20]]'
      GF: '[[#18-90]]'
      GA: '[[#18-80]]'
      Pts: '[[#15-88]]'
    - Week: '[[#1-17]]'
      Date: '[[+olddate]]'
      Opponent: '[[at |]][[+team]]'
      Result: '[[W [[#21-38]]–[[#3-20]]|L [[#3-20]]–[[#21-38]]]]'
      Attendance: '[[#10-78]],[[#100-999]]'
    - Rank: '[[#1-30]]'
      Athlete: '[[+person]]'
      Nationality: '[[+country]]'
      Time: '[[#1-3]]:[[#10-59]].[[#10-99]]'
      Notes: '[[|||Q|PB|SB|DNF]]'
    - Nation: '[[+country]]'
      Gold: '[[#0-19]]'
      Silver: '[[#0-19]]'
      Bronze: '[[#0-22]]'
    - Driver: '[[+person]]'
      Constructor: '[[+brand]]'
      Laps: '[[#12-78]]'
      Time/Retired: '[[+[[#1-59]].[[#100-999]]|+1 Lap|Engine|Gearbox|Collision]]'
      Grid: '[[#1-24]]'
    - Season: '[[#1968-2020]]'
      Club: '[[+team]]'
      Competition: '[[First Division|Regional Cup|Premier League|Championship]]'
      Apps: '[[#1-42]]'
      Goals: '[[#0-27]]'
      Finish: '[[1st|2nd|3rd|7th|Semifinals|Relegated]]'
    - Outcome: '[[Winner|Runner-up]]'
      Tournament: '[[+city]] Open'
      Surface: '[[Clay|Hard|Grass]]'
      Opponent: '[[+person]]'
      Score: 6–[[#0-4]], [[#2-4]]–6, 7–5
  arts:
    - No.: '[[#1-24]]'
      Title: '"[[+title]]"'
      Directed by: '[[+person]]'
      Written by: '[[+person]]'
      First shown: '[[+olddate]]'
      Viewers (millions): '[[#1-12]].[[#10-99]]'
    - Year: '[[#1950-2022]]'
      Film: '[[+title]]'
      Role: '[[[[+first]]|Dr. [[+last]]|Narrator|Herself]]'
      Notes: '[[||Television film|Voice|Uncredited|Short]]'
    - Single: '"[[+title]]"'
      Artist: '[[+person]]'
      Label: '[[+brand]] Records'
      Peak position: '[[#1-99]]'
      Length: '[[#2-6]]:[[#10-59]]'
    - Call sign: '[[K|W]][[QZ|XV|ZR]][[A|L|T]]'
      Frequency: '[[#88-107]].[[#1-9]] FM'
      City: '[[+town]]'
      Owner: '[[+firm]]'
      Format: '[[Country|News/Talk|Classic rock|Public radio]]'
  government:
    - District: '[[+town]]'
      Incumbent: '[[+person]]'
      First elected: '[[#1960-2018]]'
      Result: '[[Re-elected|Retired|Lost re-election]]'
      Majority: '[[#100-19000]]'
  outdoors:
    - Month: '[[+month]]'
      Station: '[[+town]]'
      High °C: '[[#12-36]]'
      Low °C: '[[#0-11]]'
      Rain (mm): '[[#2-210]]'
      Sun hours: '[[#40-320]]'
    - Common name: '[[Marsh|Alpine|Lesser|Spotted]] [[orchid|newt|fritillary|sedge]]'
      Site: '[[+town]]'
      Count: '[[#1-400]]'
      Status: '[[Stable|Declining|Rare]]'
      Recorder: '[[+person]]'
