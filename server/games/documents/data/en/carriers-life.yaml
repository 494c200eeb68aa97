carriers:
  reviews:
    - |-
      ★★★★☆ Good [[+thing]] for the money
      I've used it daily for [[#2-11]] months. The instructions were useless but it's easy enough to work out.
      Would buy again.
      [[+first]], verified buyer
    - |-
      1/5 AVOID
      waited [[#40-90]] mins for cold chips and nobody even said sorry. manager was "on a break"
      go to the place across the road insted
    - |-
      We stayed [[#2-7]] nights in [[+month]]. The room was small but spotless, and breakfast was excellent.
      Ask for a room at the back, as the street is noisy.
      Owner's response: Thank you, [[+first]], come again!
    - |-
      [[+title]] is a slow film that earns its ending.
      [[+person]] plays a ferry pilot who has stopped speaking to her brother, and does most of it with her shoulders.
      See it on a big screen.
    - |-
      App was great until the last update. Now it logs me out every day.
      Please bring back the old layout!!
      [[#3-200]] people found this helpful
    - |-
      I wanted to love [[+title]], but the middle [[#80-200]] pages drag.
      Why does every character talk like a professor?
      Three stars, mostly for the last chapter.
    - |-
      Five stars for [[+first]], who fixed our leak on a Sunday.
      Turned up on time, explained everything and charged [[+money]] as quoted.
      Highly recommend.
  travel:
    - |-
      Booking confirmed: [[+ref]]
      [[+city]] to [[+city]], [[+date]], departs [[+time]]
      Seat [[#4-38]]C, one cabin bag
      Check in online and be at the gate 30 minutes early.
    - |-
      Subject: Your [[+day]] evening trip
      From: [[+brand]] Rides <[[+mail]]>

      Total [[+money]]   
      Thanks for riding  [[+first]] 
      [[#2-19]].[[#0-9]] miles   [[#8-50]] min 
      Rate your driver     Report a lost item     Download PDF
    - |-
      Two days in [[+city]]
      Start at the covered market and walk down to the river. Skip the tower unless the queue is short.
      Buy a day pass for the bus.
      Most museums close on Mondays.
    - |-
      We're sorry, the [[+time]] service to [[+town]] is cancelled because of a signal fault.
      Your ticket is valid on the next train.
      Delayed more than 30 minutes? Claim online.
    - |-
      Dear [[+person]],
      We look forward to welcoming you on [[+date]]. Check-in is from 3pm.
      Let us know if you need a cot or a parking space.
      Reservations, Hotel [[+brand]]
    - |-
      day [[#2-40]]. rained all morning so we sat in the tent and played cards
      made it to [[+town]] by dark, [[#12-31]] km, blisters
      tomorrow the pass if the weather holds
  food:
    - |-
      Lentil soup, serves [[#2-8]]
      Soften an onion in oil. Add [[#150-400]] g of lentils and a litre of stock.
      Simmer for 25 minutes, then season.
      Serve with lemon and bread.
    - |-
      LUNCH
      Tomato and bread salad  [[#6-12]]
      Grilled mackerel, fennel  [[#14-24]]
      Almond tart  [[#5-9]]
      Tell your server about any allergies.
    - |-
      Your order from [[+brand]] Kitchen is on its way
      2 x veggie dumplings
      1 x fried rice
      Total [[+price]]
      [[+first]] will arrive at about [[+time]].
    - |-
      My gran never measured anything, so this took [[#4-30]] tries.
      Rub the butter into the flour, add just enough milk, and don't knead.
      Bake hot and eat the same day.
      Have you made these? Leave a comment below.
    - |-
      Ingredients: oats, sugar, sunflower oil, honey ([[#2-9]]%), salt.
      May contain nuts.
      Store in a cool dry place. Best before [[+iso]].
    - |-
      Recall: [[+brand]] hummus, 200 g
      Some tubs contain sesame that isn't on the label.
      Do not eat it if you are allergic. Return it for a full refund.
  health:
    - |-
      Appointment reminder
      [[+person]], you are booked with Dr [[+last]] on [[+date]] at [[+time]].
      Arrive ten minutes early and bring a list of your medicines.
      Reply C to cancel.
    - |-
      Pt [[#24-88]] y, 3 days of cough and mild fever. Chest clear.
      Likely viral. Advised fluids and rest.
      Return if short of breath or no better in a week.
      Dr [[+last]]
    - |-
      After your extraction
      Bite on the gauze for [[#20-45]] minutes. Don't rinse today.
      From tomorrow, use warm salt water after meals.
      Call [[+phone]] if bleeding continues.
    - |-
      Your prescription is ready at [[+brand]] Pharmacy, [[+street]].
      Read the leaflet before use.
      We hold items for 14 days.
    - |-
      Knee exercises, week [[#1-8]]
      Sit tall and straighten one leg. Hold for [[#5-15]] seconds.
      Repeat ten times on each side.
      Stop if the pain is sharp.
    - |-
      Your week: [[#20-90]],[[#100-999]] steps
      Best day: [[+day]]
      Average sleep [[#5-8]] h [[#10-59]] min
      Keep it up, [[+first]]!
  education:
    - |-
      Homework for class [[#5-9]]B, due [[+date]]
      1. Read pages [[#10-40]] to 48.
      2. Explain in your own words why the villagers left.
      3. Draw a map of their route.
      Hand it in to Mr [[+last]].
    - |-
      Dear parents,
      Year [[#2-6]] will visit the [[+town]] museum on [[+date]].
      Children need a packed lunch and a waterproof coat.
      Please sign and return the slip.
    - |-
      ECON [[#101-399]] syllabus
      Instructor: [[+person]]. Office hours [[+day]] at [[+time]].
      Two essays count for 40% and the exam for 60%.
      Late work loses five marks a day. Cite every source.
    - |-
      [[+first]], this is a clear essay with a strong opening.
      The third paragraph needs evidence. What does the source actually say?
      Mark: [[#52-88]]
    - |-
      lecture [[#2-20]] notes
      mitochondria = where respiration happens, own DNA
      remember: surface area!! (will be on exam)
      ask [[+first]] for the slides I missed
    - |-
      Library notice
      "[[+title]]" is due back on [[+date]].
      Renew it online unless someone has reserved it.
  social:
    - |-
      [[@first]]: are we still on for [[+day]]?
      [[@first.2]]: yes!! [[+time]] ok?
      [[@first]]: perfect. bring the charger you stole
      [[@first.2]]: borrowed
    - |-
      Finally finished the [[#5-42]]k this morning 🎉 legs are gone
      Huge thanks to [[+first]] for dragging me round
      [[#12-400]] likes · [[#2-40]] comments
    - |-
      Thread: tomatoes splitting?
      Mine crack just as they ripen. Any ideas?
      Reply from [[+first]]: Uneven watering. Mulch them and water little and often.
      Reply from [[+first]]: same here, picking early helps
    - |-
      Hi love,
      Dad's hip is much better and he walked to the shop on [[+day]]. The dog has eaten another slipper.
      Are you coming for the weekend of [[+date]]? Tell me so I can make up the bed.
      Mum x
    - |-
      LOST CAT, [[+town]]
      Grey tabby, answers to Biscuit, missing since [[+day]].
      Please check your sheds and garages. Ring [[+phone]].
    - |-
      On [[+date]], [[+person]] wrote:
      > Has anyone got the driver working on the new kernel?
      Yes, but you have to rebuild the module. Search the list archives for my patch.
      -- 
      To leave this list, send "unsubscribe" to [[+mail]]
    - |-
      [[+person]] and [[#2-19]] others viewed your profile
         See all views   
      You have [[#2-9]] pending invitations.
      This message was intended for [[+first]].  About these alerts   Help   Unsubscribe
  events:
    - |-
      You're invited!
      [[+first]] turns [[#18-80]] on [[+date]].
      Join us from seven at [[+street]]. No presents, just bring a dish.
      RSVP by [[+day]].
    - |-
      E-TICKET [[+ref]]
      [[+title]], [[+town]] Playhouse
      [[+date]], [[+time]], row F seat [[#1-30]]
      Show this at the door. Latecomers wait for the interval.
    - |-
      Call for papers
      The workshop meets in [[+city]] on [[+date]].
      Submit up to eight pages, without author names.
      At least one author must attend.
    - |-
      Volunteer briefing
      Meet at the main gate at [[+time]] and collect a vest.
      Send lost children to the blue tent.
      If you don't know the answer to a question, radio [[+first]].
    - |-
      Thanks for coming to [[+brand]] Day!
      Slides and photos are now online.
      What should we do differently? The survey takes [[#2-5]] minutes.
  charity:
    - |-
      Dear [[+first]],
      Your gift of [[+money]] kept our night shelter open through [[+month]].
      We served [[#200-900]] hot meals.
      Please keep this letter for your tax return.
    - |-
      Food bank needs this week
      Tinned fish, rice, nappies size [[#3-6]].
      We have plenty of pasta, thank you!
      Drop off at [[+street]] before noon.
    - |-
      Grant report [[+ref]]
      We planned to train [[#20-60]] volunteers and trained slightly more.
      The van cost more than budgeted, so we postponed the website.
      Unspent funds: [[+money]]
    - |-
      Parish notes
      The choir rehearses on [[+day]] at [[+time]]. New voices are welcome.
      The roof appeal stands at [[+money]].
      Flowers this week are by [[+person]].
    - |-
      Meet Pepper, age [[#2-12]]
      She loves long walks and is frightened of hoovers.
      Could you give her a quiet home? Fill in the form at [[+site]].
tables:
  travel:
    - Flight: '[[QX|ZB|VL]][[#100-999]]'
      Destination: '[[+city]]'
      Departs: '[[+time]]'
      Gate: '[[A|B|C]][[#1-30]]'
      Remarks: '[[On time|Boarding|Delayed|Go to gate]]'
    - Station: '[[+town]]'
      Line: '[[Red|Coast|Valley|Circle]]'
      Distance (km): '[[#1-140]].[[#0-9]]'
      Opened: '[[+olddate]]'
      Platforms: '[[#1-8]]'
  food:
    - Food: '[[Apple|Rice|Cheddar|Lentils|Salmon|Almonds|Yogurt]]'
      Serving (g): '[[#20-250]]'
      Energy (kcal): '[[#40-600]]'
      Protein: '[[#0-30]].[[#0-9]]'
      Fat: '[[#0-40]].[[#0-9]]'
  health:
    - Sample: '[[+ref]]'
      Test: '[[Sodium|Glucose|Ferritin|Platelets|TSH]]'
      Result: '[[#3-190]].[[#0-9]]'
      Flag: '[[||high|low]]'
      Collected: '[[+iso]]'
  education:
    - School: '[[+town]] [[Primary|High School|Academy]]'
      Founded: '[[#1870-2010]]'
      Pupils: '[[#60-1900]]'
      Head: '[[+person]]'
      Type: '[[Public|Private|Charter]]'
    - Student: '[[+person]]'
      Maths: '[[#35-99]]'
      English: '[[#35-99]]'
      Science: '[[#35-99]]'
      Absences: '[[#0-14]]'
  events:
    - Date: '[[+date]]'
      City: '[[+city]]'
      Country: '[[+country]]'
      Venue: '[[+last]] [[Arena|Hall|Stadium|Theatre]]'
      Attendance: '[[#1-40]],[[#100-999]]'
    - Year: '[[#1975-2022]]'
      Award: '[[+town]] [[Film Festival|Critics'' Prize|Music Awards]]'
      Category: '[[Best Actress|Best Director|Best New Artist|Best Score]]'
      Nominated work: '[[+title]]'
      Result: '[[Won|Nominated]]'
  charity:
    - Donor: '[[+person]]'
      Date: '[[+iso]]'
      Gift: '$[[#12-980]].[[#10-99]]'
      Fund: '[[General|Roof|Youth|Winter appeal]]'
