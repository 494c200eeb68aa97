carriers:
  - topic: league-season
    kind: snippet
    tasks:
      - Which season was the club's best?
      - How did attendance change over these seasons?
    columns:
      Season: '[[@year]]'
      Division: Regional League
      Position: '[[#7-14]]'
      Goals for: '[[#44-58]]'
      Goals against: '[[#44-58]]'
      Cup: '[[Preliminary round|First round|Second round|Third round]]'
      Top scorer: '[[J. Hartley|M. Doyle|R. Sutcliffe]] ([[#11-19]])'
      Attendance: '[[#3-4]],[[#100-999]]'
    texts:
      - |-
        [[+team]], season by season
        Each season had 38 league matches. Attendance is the average for home games. The entries were copied by hand from the original records and then compared with a second source, and wherever the two disagreed the original has been followed without further comment. ¶

        {table}

        Last updated [[+iso]]. ¶
        Revision [[#2-60]]
  - topic: long-jump-final
    kind: snippet
    tasks:
      - Who won, and by how much?
      - Which countries had athletes in this final?
    columns:
      Rank: '[[@row]]'
      Athlete: '[[A|D|J|K|M|R|S|T]]. [[+last]]'
      Nationality: '[[+country]]'
      Best jump: '[[@falling]]'
      Wind: '[[+|-]][[#0-1]].[[#1-9]]'
      Notes: '[[PB|SB|-|-]]'
    texts:
      - |-
        [[+city]] Games, long jump final
        Distances are in centimetres. PB is a personal best and SB a season's best. Each athlete had three attempts and the leading eight had three more, and the wind, in metres a second, is the reading that was taken during the best of them. ¶

        {table}

        Retrieved [[+iso]]. ¶
        Table [[#2-60]]
  - topic: episode-list
    kind: snippet
    tasks:
      - Which episode had the most viewers?
      - Who directed the most episodes?
    columns:
      No.: '[[@row]]'
      Title: '[[The Trouble with Arthur|A Night at the Depot|What Became of the Lodger|Tell It to the Judge|Give Me a Week|How to Lose a Brother|Ask the Doctor|Follow the Money|Low Tide|Old Debts|The Spare Key|Open House|Say Nothing|Second Opinion|Last Orders|Forget the Captain|Small Mercies|The Long Weekend|Return to Sender|Next of Kin|Thin Ice|Do as I Say|Lost Property|The Wrong Train]]'
      Directed by: '[[Moira Keane|Alan Prentice|Sunil Rao|Judith Amory]]'
      Written by: '[[Colin Frayne|Bridget Nolan|Tessa Okoro]]'
      Running time: '[[#42-58]] min'
      Viewers (millions): '[[#3-4]].[[#10-99]]'
    texts:
      - |-
        List of episodes of "[[+title]]"
        Viewing figures include recordings watched within seven days. Episodes are listed in the order in which they were first shown, which was not always the order in which they were made. ¶

        {table}

        Compiled by [[+person]]. ¶
        Version [[#100-9999]]
  - topic: filmography
    kind: snippet
    tasks:
      - In which years did this actor do voice work?
      - How many of these were television films?
    columns:
      Title: '[[+title]]'
      Year: '[[#1988-2019]]'
      Role: '[[Dr. [[+last]]|Narrator|Inspector [[+last]]|The stranger|Professor [[+last]]]]'
      Director: '[[+person]]'
      Notes: '[[Television film|Voice only|Uncredited|Short film|Also producer|Lead role|Nominated for best supporting role]]'
    texts:
      - |-
        Filmography of [[+person]]
        Stage work and advertisements are not listed. The entries were copied by hand from the original records and then compared with a second source, and wherever the two disagreed the original has been followed without further comment. ¶

        {table}

        Checked by [[+person]] on [[+date]]. ¶
        Revision [[#2-60]]
  - topic: championship-hosts
    kind: snippet
    tasks:
      - Which countries have hosted this championship?
      - Who won most recently?
    columns:
      Year: '[[@year]]'
      Host city: '[[@place.city]]'
      Country: '[[@place.country]]'
      Winner: '[[+person]]'
      Winning time: 1:[[#10-39]]:[[#10-59]]
      Entrants: '[[#120-900]]'
    texts:
      - |-
        World Orienteering Masters: hosts and winners
        The number of entrants includes those who did not finish. The list makes no claim to be complete, because some of the older records have been lost and others were kept in a form that cannot fairly be compared with the rest of the table. ¶

        {table}

        Last updated [[+iso]]. ¶
        Table [[#2-60]]
  - topic: election-districts
    kind: snippet
    tasks:
      - Which seats changed hands?
      - Who has held their seat the longest?
    columns:
      District: '[[@row]]'
      Incumbent: '[[+person]]'
      Party: '[[Liberal|Conservative|Labour|Green|Independent]]'
      First elected: '[[#1988-2016]]'
      Result: '[[Re-elected|Re-elected unopposed|Retired; party held the seat|Lost re-election|Ran for mayor; party lost the seat]]'
      Turnout: '[[#41-78]].[[#0-9]]%'
    texts:
      - |-
        Provincial assembly election, results by district
        Results are as declared on the night, before any recount. Turnout is the share of registered voters who cast a ballot, including postal ballots and those that were later rejected as spoiled. ¶

        {table}

        Retrieved [[+iso]]. ¶
        Version [[#100-9999]]
  - topic: race-results
    kind: snippet
    tasks:
      - Who set the fastest lap?
      - Which class did the winner race in?
    columns:
      Pos: '[[@row]]'
      Driver: '[[+person]]'
      Team: '[[+brand]] [[Racing|Motorsport]]'
      Laps: '[[@falling]]'
      Class: '[[Pro|Pro-Am|Silver]]'
      Pit stops: '[[#21-38]]'
      Fastest lap: 1:[[#41-43]].[[#100-999]]
    texts:
      - |-
        [[+town]] Endurance Trophy, final classification
        Cars are ranked by the laps that they completed in twenty-four hours. A car had to cross the line under its own power to be classified, and the driver who is named is the one who set its time in qualifying. ¶

        {table}

        Compiled by [[+person]]. ¶
        Revision [[#2-60]]
  - topic: draft-picks
    kind: snippet
    tasks:
      - How many defenders were picked?
      - Which countries do these players come from?
    columns:
      Pick: '[[@row]]'
      Player: '[[A|D|J|K|M|R|S|T]]. [[+last]]'
      Position: '[[Goalkeeper|Defence|Centre|Left wing|Right wing]]'
      Nationality: '[[@place.country]]'
      Previous club: '[[@place.city]] [[Juniors|University|Athletic]]'
      Height: 1.[[#72-98]] m
    texts:
      - |-
        Entry draft, first round
        Players are listed with the club that they played for before the draft. Heights were measured at the spring trials, and a pick that was traded on the day is shown in the place where it was finally used and not where it was first allotted. ¶

        {table}

        Checked by [[+person]] on [[+date]]. ¶
        Table [[#2-60]]
  - topic: album-tracks
    kind: snippet
    tasks:
      - Which is the longest track?
      - Who wrote the songs on this album?
    columns:
      Track: '[[@row]]'
      Song: '[[Say You Will|All of My Days|Do It Again|Only a Word|Love and Money|Follow the Sun|What a Time|One More Story|Tell Me Why|Write to Me|Show Me the Way|Your Answer|Forget It All|Send Me Home|Never Ask]]'
      Writers: '[[@last]], [[@last.2]]'
      Producer: '[[Alan Prentice|Judith Amory]]'
      Length: '[[#2-6]]:[[#10-59]]'
    texts:
      - |-
        Track listing of "[[+title]]"
        All tracks were recorded live in the studio. The lengths are those of the first pressing, and later editions run a few seconds longer because they restore the talk between the songs. ¶

        {table}

        Last updated [[+iso]]. ¶
        Version [[#100-9999]]
  - topic: town-census
    kind: snippet
    tasks:
      - Which municipality is the largest?
      - Which of these places are shrinking?
    columns:
      Municipality: '[[+town]]'
      Type: '[[Town|Borough|Township|Rural district]]'
      Population: '[[#2-60]],[[#100-999]]'
      Change: '[[+|-]][[#0-9]].[[#1-9]]%'
      Area (sq km): '[[#18-400]].[[#0-9]]'
      Founded: '[[#1760-1910]]'
    texts:
      - |-
        Municipalities of [[+last]] County at the last census
        Change is measured against the census of ten years before. Students are counted where they live in term time, and areas include inland water, so densities that are worked out from this table will differ a little from the official ones. ¶

        {table}

        Retrieved [[+iso]]. ¶
        Revision [[#2-60]]
  - topic: ship-register
    kind: snippet
    tasks:
      - Which of these ships are still in service?
      - What happened to the oldest ship?
    columns:
      Ship: MV [[+brand]] [[Star|Trader|Spirit|Venture]]
      Built: '[[#1984-2015]]'
      Yard: '[[Gothenburg, Sweden|Busan, South Korea|Hamburg, Germany|Bergen, Norway|Osaka, Japan|Gdańsk, Poland|Shanghai, China|Turku, Finland]]'
      Tonnage: '[[#4-48]],[[#100-999]]'
      Fate: '[[In service|In service after a refit|Out on charter|Sold and renamed|Laid up|Sold for scrap]]'
    texts:
      - |-
        Fleet of the [[+brand]] Line
        Tonnage is gross tonnage as built. The list makes no claim to be complete, because some of the older records have been lost and others were kept in a form that cannot fairly be compared with the rest of the table. ¶

        {table}

        Compiled by [[+person]]. ¶
        Table [[#2-60]]
  - topic: invoice-ledger
    kind: table
    tasks:
      - Which invoices are overdue?
      - Who are our biggest customers in this list?
    columns:
      Customer: '[[+brand]]'
      Invoice: INV-[[#10000-99999]]
      Amount: '[[#120-9800]].[[#10-99]]'
      Terms: net [[14|30|60]]
      Status: '[[Paid|Overdue|Sent|Disputed]]'
      Account manager: '[[Colin Frayne|Bridget Nolan|Tessa Okoro]]'
      Comment: '[[Send a copy by post|Quote their order number|Prefers email|New customer|Call before noon|None]]'
    texts:
      - |-
        [[+town]] Office Supplies, sales ledger for [[+month]]
        Amounts are in dollars and include tax. This sheet is exported from the shared workbook at the end of each working day, so anything that was entered or corrected after that time will not appear here until the next export has run. ¶

        {table}

        Checked by [[+person]] on [[+date]]. ¶
        Version [[#100-9999]]
  - topic: stock-list
    kind: table
    tasks:
      - Which items do we need to reorder?
      - What is the most expensive item in stock?
    columns:
      Item: '[[+thing]]'
      SKU: '[[#100-999]]-[[#1000-9999]]'
      Supplier: '[[+brand]]'
      Bay: '[[A|B|C|D]][[#1-30]]'
      Units: '[[#0-240]]'
      Price: '[[#12-89]].99'
      Handling: '[[Keep dry|Do not stack|Check the seal|Fragile|Standard]]'
    texts:
      - |-
        Stock count, [[+town]] warehouse
        Reorder any line that falls below twenty units. This sheet is exported from the shared workbook at the end of each working day, so anything that was entered or corrected after that time will not appear here until the next export has run. ¶

        {table}

        Last updated [[+iso]]. ¶
        Revision [[#2-60]]
  - topic: staff-directory
    kind: table
    tasks:
      - Who works in Finance?
      - Which offices do these people work in?
    columns:
      Name: '[[+person]]'
      Department: '[[Sales|Finance|Support|Legal|Engineering|Operations]]'
      Office: '[[@place.city]]'
      Country: '[[@place.country]]'
      Extension: '[[#2000-4999]]'
      Started: 20[[#10-20]]-0[[#1-9]]-[[#10-28]]
      Working days: '[[Mon-Fri|Mon-Thu|Tue-Fri]]'
    texts:
      - |-
        [[+firm]] staff directory
        Tell reception when your details change. This sheet is exported from the shared workbook at the end of each working day, so anything that was entered or corrected after that time will not appear here until the next export has run. ¶

        {table}

        Exported [[+iso]]. ¶
        Revision [[#2-60]]
  - topic: action-tracker
    kind: table
    tasks:
      - Which actions are still open?
      - Who has the most to do?
    columns:
      No.: '[[@row]]'
      Action: '[[Book the removal firm|Send the floor plan to all staff|Order new door signs|Cancel the old cleaning contract|Update the address on the website|Test the network in every room|Return the spare keys|Write to our suppliers|Arrange the fire inspection|Label the archive boxes|Collect quotes for blinds|Redirect the post]]'
      Owner: '[[Moira|Alan|Sunil|Judith]]'
      Priority: '[[High|Medium|Low]]'
      Status: '[[Done|In progress|Not started|Waiting for a reply]]'
    texts:
      - |-
        Office move: action tracker
        Update your own rows before each weekly meeting. This sheet is exported from the shared workbook at the end of each working day, so anything that was entered or corrected after that time will not appear here until the next export has run. ¶

        {table}

        Compiled by [[+person]]. ¶
        Version [[#100-9999]]
  - topic: radio-stations
    kind: snippet
    tasks:
      - Which stations play music?
      - Who owns the most stations here?
    columns:
      Frequency: '[[#88-107]].[[1|3|5|7|9]] FM'
      Call sign: 'W[[B|C|D|G|H|J|K|L|M|N|P|Q|R|V|X|Z]][[B|C|D|G|H|J|K|L|M|N|P|Q|R|V|X|Z]][[B|C|D|G|H|J|K|L|M|N|P|Q|R|V|X|Z]]'
      Licensed to: '[[+town]]'
      Owner: '[[Ridgeline Media|Tri-County Broadcasting|Valley Radio Group|Lakeshore Communications]]'
      Format: '[[Country|News and talk|Classic rock|Public radio|Christian|Sports|Adult contemporary]]'
      Power (kW): '[[#1-100]]'
    texts:
      - |-
        Radio stations that can be heard in [[+town]]
        Low-power relays are not included. Reception depends a good deal on the hills, so a station that comes in clearly at the top of the town may be lost altogether by the time that you reach the river. ¶

        {table}

        Checked by [[+person]] on [[+date]]. ¶
        Revision [[#2-60]]
  - topic: tall-buildings
    kind: snippet
    tasks:
      - Which is the oldest building in this list?
      - How many of these are residential?
    columns:
      Rank: '[[@row]]'
      Name: '[[+last]] [[Tower|Plaza|Centre|Point]]'
      Height (ft): '[[@falling]]'
      City: '[[@place.city]]'
      Country: '[[@place.country]]'
      Year: '[[#1972-2021]]'
      Use: '[[Offices|Residential|Hotel|Mixed use]]'
    texts:
      - |-
        Tallest structures completed by [[+brand]] Engineering
        Heights include spires but not aerials. The year is the one in which the building was handed over to its owner, which in several cases was a good while after the frame had reached its full height. ¶

        {table}

        Last updated [[+iso]]. ¶
        Table [[#2-60]]
  - topic: tennis-finals
    kind: snippet
    tasks:
      - On which surface did this player do best?
      - How many of these finals were won?
    columns:
      Tournament: '[[@place.city]] Open, [[@place.country]]'
      Year: '[[@year]]'
      Outcome: '[[Winner|Runner-up]]'
      Surface: '[[Clay|Hard|Grass|Carpet]]'
      Opponent in the final: '[[A|D|J|K|M|R|S|T]]. [[+last]]'
      Score: 6-[[#0-4]], [[#2-4]]-6, 7-5
    texts:
      - |-
        Singles finals of [[+person]]
        The winner's score is given first. Names are given as they were written at the time, even where a different spelling has since become usual, so the same person or place may appear elsewhere under another form. ¶

        {table}

        Retrieved [[+iso]]. ¶
        Version [[#100-9999]]
  - topic: mayors
    kind: snippet
    tasks:
      - Which mayors resigned?
      - Which party held the office most often?
    columns:
      Mayor: '[[+person]]'
      Year: '[[@year]]'
      Party: '[[Unionist|Reform|Agrarian|Independent]]'
      Occupation: '[[Solicitor|Farmer|Teacher|Shopkeeper|Physician|Engineer]]'
      Notes: '[[Served a full term|Resigned in the autumn|Later a member of parliament|Previously deputy mayor|Elected on a casting vote]]'
    texts:
      - |-
        Mayors of [[+town]]
        The mayor is chosen by the council for one year. The entries were copied by hand from the original records and then compared with a second source, and wherever the two disagreed the original has been followed without further comment. ¶

        {table}

        Compiled by [[+person]]. ¶
        Revision [[#2-60]]
  - topic: award-history
    kind: snippet
    tasks:
      - How many of these nominations were wins?
      - Which works were nominated?
    columns:
      Nominated work: '[[+title]]'
      Year: '[[@year]]'
      Award: '[[Critics'' Circle Award|National Film Prize|Golden Lantern|Audience Choice Award]]'
      Category: '[[Best Director|Best Original Screenplay|Best Performance in a Leading Role|Best Short Film]]'
      Result: '[[Won|Nominated]]'
    texts:
      - |-
        Awards and nominations of [[+person]]
        Years are those of the ceremony. The list makes no claim to be complete, because some of the older records have been lost and others were kept in a form that cannot fairly be compared with the rest of the table. ¶

        {table}

        Checked by [[+person]] on [[+date]]. ¶
        Table [[#2-60]]
