carriers:
  - topic: wide-desk-move
    kind: mail
    split: train
    tasks:
      - "What do I have to do before the office move?"
    texts:
      - |-
        Subject: Moving to the third floor on Friday

        Hi all,

        The crates arrive on Wednesday. Take two each, and write your new desk number on both ends, not on the lid, because they get stacked. You'll find your number on the plan by the lifts. Empty your drawers completely and leave the key in the lock. ¶

        Don't unplug your monitors, IT will do that. Take your laptop home on Thursday night, along with plants and anything that you'd be sad to see broken. Old client papers go in the grey shredding bin. If you have a chair that was set up for you, stick a name label on it.

        Could somebody from each team stay until six to do a last walk round? Reply to me rather than to everyone. And please rescue your lunch boxes from the fridge, as I am not packing those. ¶

        On Monday, tap your pass on the new reader before you need it, and ring extension [[#100-999]] if it blinks red.

        Thanks for bearing with us,
        [[+first]]
        Facilities, room [[#100-999]]
  - topic: wide-mum-visit
    kind: snippet
    split: train
    tasks:
      - "When is Mum arriving, and what does she ask for?"
    texts:
      - |-
        Subject: Saturday

        Hello love,

        I've booked the train that gets in at 2.[[#10-55]]. Don't come on to the platform, just wait by the flower stall and I'll find you. If it's raining stay in the car and text me where you've parked.

        Do you still want Grandad's toolbox? It weighs a ton so tell me honestly. And ask Petra whether she eats fish these days, I can never keep up. Please don't go buying anything special for me. Toast is fine.

        Remind me to show you the letter from the pension people. I've read it three times and can't tell whether they owe me £[[#100-999]] or I owe them. Also have a think about Easter, because your aunt wants numbers.

        Measure the little one's feet if you get a minute, I've seen some wellies. Give her a squeeze from me and tell her the cat has been sleeping in her bed.

        Must dash, the man is here about the gutters. Ring me Friday, but not during my programme.

        Mum x
  - topic: wide-slides-review
    kind: mail
    split: train
    tasks:
      - "Which changes to the deck does my colleague want?"
    texts:
      - |-
        Sent: [[+date]], [[#10-18]]:[[#10-59]]
        Subject: Re: board deck v[[#3-9]]

        Hi [[+first]],

        Went through it on the train. It's nearly there. Move the cash slide up to second place, since that's what they will flip to anyway. Cut the history of the project down to one line. On slide 7, start the axis at zero and say whether the figures include VAT. ¶

        Where does the [[#12-38]]% come from? I believe it, but somebody will ask, so add the source underneath. Replace "headwinds" with what really happened, which is that we lost two customers. Drop the stock photo of the handshake.

        Can you write three or four sentences of speaker notes for the hiring page? I won't remember the detail. Ignore my comment on the appendix, I was looking at last quarter's file. ¶

        Once that's done, export it as a PDF and send it to Rosalind for the pack. No need to run it past me again. Shout if Thursday noon is too tight and I'll ask her for another day.

        Cheers,
        [[+first]]
  - topic: wide-school-farm
    kind: snippet
    split: train
    tasks:
      - "What does my child need for the farm trip?"
    texts:
      - |-
        Sent: [[+date]], [[#10-18]]:[[#10-59]]
        Subject: Year 3 visit to Hollin Farm

        Dear parents and carers,

        The coach leaves at 8.45 next Tuesday, so please have your child in the playground by half past eight. Dress them in old clothes and boots, and put a pair of clean shoes in a named bag for the ride home. Pack a lunch with no nuts and no glass bottles. Do not send money, as we won't be visiting the shop. ¶

        If you haven't yet returned the yellow consent slip, hand it in by Friday. We can't take anybody without one. Let the office know about travel sickness, and check that any inhaler we hold is still in date. The suggested contribution is £[[#8-16]]; speak to me in confidence if that is difficult.

        Are you free to come along? We need two more adults. ¶

        Afterwards, ask your child to tell you how milk gets from the cow to the carton. Encourage them to draw their favourite animal for our display.

        Kind regards,
        [[+person]]
        Room [[#10-40]]
  - topic: wide-leave-cover
    kind: mail
    split: train
    tasks:
      - "List what I am covering during this leave."
    texts:
      - |-
        Subject: While I'm away (back on the [[#14-19]]th)

        [[+first]],

        Thanks again for holding the fort. There are only four things.

        Mondays: download the returns report, delete the test orders at the top and save it in the team folder. If the total is above [[#100-999]], give the warehouse a call before they call you.

        The printer's proof for the catalogue should come midweek. Check the prices on the back page against the master list, then approve it. Don't let them talk you into the heavier paper. ¶

        Our new temp starts on the 9th. Meet her at reception, show her the fire exits and take her for a coffee on my budget. Book her on to the till training if there's a space.

        Lastly, Mr Okonjo will phone about his shelving. Be nice, he has waited a long time. Tell him it's on the boat and offer free fitting. ¶

        Anything else can wait. Use your judgement, and I'll back whatever you decide. Oh, and water the fern!

        [[+first]]
  - topic: wide-interview-invite
    kind: mail
    split: train
    tasks:
      - "How should I prepare for this interview?"
    texts:
      - |-
        Subject: Your application, reference [[#100-999]]

        Dear [[+first]],

        We enjoyed reading your application and would like to meet you. Would Wednesday at 10:00 or Thursday at 14:30 suit? Please reply with your preference by the end of the week, and allow about ninety minutes. ¶

        For the first part, prepare a five-minute talk on an event that you organised. Describe what went wrong as well as what went well. There is no need for slides. After that you will have a short written exercise, on a laptop which we provide.

        Bring proof of your right to work and the original of your first-aid certificate. When you reach [[#10-90]] Foundry Lane, press the top buzzer and ask for me. Keep your ticket, as we refund standard-class travel.

        Do tell us if there is anything we can adjust to make the day easier for you. We won't approach your referees without asking first. In the meantime, feel free to get in touch with any questions. ¶

        Best wishes,
        [[+person]]
  - topic: wide-boiler-visit
    kind: mail
    split: train
    tasks:
      - "What does the letting agent need from me for the engineer's visit?"
    texts:
      - |-
        Subject: Gas check at flat [[#10-48]], job [[#100-999]]

        Good morning,

        The yearly safety check is booked for the 12th, between eight and one. Can you confirm that somebody will be in? If not, let us know that you're happy for the engineer to borrow our key. ¶

        Please clear the cupboard under the boiler and move anything stored in front of the meter. Shut pets in another room. If you pay as you go, make sure there is credit on both gas and electricity, or he can't run the tests and we are charged for a wasted call.

        You mentioned a dripping tap in the bathroom. Would you mind sending a photo, so that he can bring the right part? Until then, avoid forcing it shut. ¶

        While I'm writing, press the button on each smoke alarm and tell me if one stays silent. Should you ever smell gas, open the windows, go outside and call the emergency line straight away. Don't wait for our office to open.

        Regards,
        [[+person]]
        Property management
  - topic: wide-cabin-weekend
    kind: snippet
    split: train
    tasks:
      - "Who is bringing what to the cabin?"
    texts:
      - |-
        Sent: [[+date]], [[#10-18]]:[[#10-59]]
        Subject: cabin!! final details

        Hey gang,

        It's really happening. Comes to $[[#80-140]] each, pay me back whenever. Download the map before you leave town because there's zero signal after the bridge. Turn left at the red barn, keep going about [[#2-6]] miles, and if you hit the lake you've gone too far. ¶

        Dev, you're on breakfasts. Marisol, bring the big pot and that card game where everyone yells. Tom, please just bring yourself and a sleeping bag this time, no fireworks. I've got chili for Friday. Can someone grab firewood and coffee filters?

        Whoever gets there first, flip the breaker in the shed and let the tap run for a minute. Don't leave food on the porch, the raccoons are professionals. ¶

        Who's up for the ridge hike on Saturday? Vote in the chat. Pack a warm layer either way. We have to strip the beds and take our trash with us on Sunday, so nobody sneak off early.

        Drive safe, can't wait
        [[+first]]
  - topic: wide-stocktake
    kind: mail
    split: train
    tasks:
      - "How is the stock count meant to be done?"
    texts:
      - |-
        Sent: [[+date]], [[#10-18]]:[[#10-59]]
        Subject: Sunday's count, aisles 1 to [[#14-30]]

        Team,

        We start at seven and work in pairs. One of you counts, the other writes. Go left to right and top to bottom, and put a green dot on each shelf as you finish. Open any box that isn't factory sealed. Write down what you see, even if you know that the system says something else. ¶

        Use pen. If you make a mistake, cross it out once and initial it. Put damaged goods in the cage and list them on the pink sheet. Leave anything marked for customer collection out of the count.

        The auditor will pick about [[#20-60]] lines to recount. Answer her questions plainly, and fetch me if you aren't sure. Nobody is to climb the racking, so ask Jo for the steps. ¶

        Return your sheets to the desk before you go, including the blank ones, as they're numbered. Bacon rolls at ten. Tell me by tomorrow if you'd like the veggie one.

        [[+first]]
  - topic: wide-paper-revision
    kind: mail
    split: train
    tasks:
      - "What is left to do before we resubmit the paper?"
    texts:
      - |-
        Subject: Reviews are back: minor revision (ms [[#100-999]])

        Dear both,

        Good news on the whole. Read the second report first, and try not to take its tone personally. We have [[#21-45]] days.

        Anika, could you rerun the model without the two flooded plots? Report both versions in the supplement, whichever way it comes out. Please also redraw Figure 3 in colours that survive being printed in grey. ¶

        Luis, shorten the introduction by a third and define "edge habitat" where it first appears. The reviewer asks, "Why were no samples taken in August?" Just explain that the road was closed. Double-check the units in Table 2 while you are in there.

        I'll draft the response letter. Keep track changes on, and note the line numbers of whatever you alter so that I can quote them. Do we need to thank the landowner by name? I'd like to, if she agrees. ¶

        Let's talk on Monday after the seminar. Bring your diaries.

        [[+first]]
  - topic: wide-bike-return
    kind: mail
    split: train
    tasks:
      - "What must I do to get the faulty light replaced?"
    texts:
      - |-
        Subject: Re: Rear light won't charge (case [[#100-999]])

        Hi [[+first]],

        Sorry to hear that, especially at this time of year. Before we swap it, would you try one thing? Hold the button down for fifteen seconds, then plug it into a wall charger using the short cable from the box. Leave it for half an hour and look for a small amber glow. ¶

        If there's still nothing, reply with a picture of the serial number, which is under the rubber strap. We'll email you a prepaid label. Wrap the light well, pop a note with your case number inside and drop it at any parcel counter. Hang on to the bracket, as the new one will fit it. Remember to get a receipt.

        Please don't put the light in your household bin or try to open the case, since it holds a lithium cell. Allow [[#3-7]] working days for the replacement. ¶

        Is there anything else I can help with today?

        [[+first]]
        Customer care, [[@brand]]
  - topic: wide-volunteer-run
    kind: snippet
    split: train
    tasks:
      - "What are my duties as a marshal on Sunday?"
    texts:
      - |-
        Subject: Marshal briefing, Riverside 10K

        Hello, and thank you for volunteering.

        You are at point [[#10-24]], by the footbridge. Sign in at the scout hut by 8.15 and collect a bib and a radio. Walk your stretch before the start, and kick any branches off the path. ¶

        Stand where the runners can see you and point with your whole arm. Warn them about the bollard. You have no power to stop traffic, so if a car comes, hold the runners instead. Be patient with dog walkers, it's their park too.

        If someone collapses, call an ambulance first and race control second. Give your point number and stay with them. For anything smaller, use channel 2 and keep it brief.

        Stay put until the tail walker has passed, then take down your arrows and bring them back. We have [[#100-999]] entrants, many of them first-timers, so cheer loudest for the ones at the back. ¶

        Can't make it after all? Text me as early as you can.

        [[+first]]
  - topic: wide-calendar-home
    kind: listing
    split: train
    tasks:
      - "Which of these family appointments need something brought along?"
    texts:
      - |-
        - id: '[[#100-999]]'
          title: Dentist, both kids
          start: [[@workday]] 08:40
          description: "Arrive ten minutes early to update the medical form. Ask whether Noor needs a brace. Give a day's notice to cancel. ¶"
        - id: '[[#1000-1999]]'
          title: Car in for service
          start: [[@workday]] 10:00
          description: "Take the locking wheel nut. Mention the squeak when reversing. Get them to phone before doing any extra work. ¶"
        - id: '2040'
          title: Blood test
          start: [[@workday]] 11:15
          description: "Drink plenty of water beforehand. Bring the form from the surgery and take a ticket at the door."
        - id: '2041'
          title: Swimming
          start: [[@workday]] 16:30
          description: "Pack goggles and a coin for the locker. Our turn to give Ellis a lift. Renew for next term at the desk. ¶"
        - id: '2042'
          title: Book club at Hana's
          start: [[@workday]] 19:45
          description: "Finish the last two chapters! Come with one suggestion for next month. Use the side gate so the baby doesn't wake."
  - topic: wide-calendar-work
    kind: listing
    split: train
    tasks:
      - "What am I expected to read or fill in before these meetings?"
    texts:
      - |-
        [
          {"id": [[#100-999]], "title": "Sprint planning", "start": "09:30", "notes": "Update your tickets before we start. Add any days off to the capacity sheet. If an item has no estimate, leave it in the backlog. ¶"},
          {"id": [[#1000-1900]], "title": "Fire drill", "start": "11:00", "notes": "Leave by the nearest stairs and gather in the north car park. Do not go back for coats. Hosts, keep your visitors with you."},
          {"id": 2011, "title": "Lunch and learn: pensions", "start": "12:30", "notes": "Accept by Tuesday so we can order enough sandwiches. Send your questions to the people team in advance. Join muted if you are remote. ¶"},
          {"id": 2012, "title": "Budget check-in", "start": "15:00", "notes": "Review the forecast tab and flag anything more than five percent out. Can we defer the van until spring? Come ready to decide. ¶"},
          {"id": 2013, "title": "Focus time", "start": "16:00", "notes": "Please don't book over this. Message me if it's urgent. Write up the appraisal for Kofi and submit the mileage claim."}
        ]
  - topic: wide-drive-house
    kind: listing
    split: train
    tasks:
      - "What still has to be done for the house move, going by these files?"
    texts:
      - |-
        files:
          - id: [[#100-999]]
            name: moving-checklist.txt
            content: "Four weeks before: get three removal quotes, give notice on the garage, start using up the freezer. Two weeks before: redirect the post, tell the bank and the doctor, book a parking bay. On the day: photograph the meters, keep the kettle in the car, leave the spare keys with the agent. ¶"
          - id: [[#1000-1999]]
            name: questions-for-seller.txt
            content: "Where is the stopcock? Which fence is ours? When was the chimney last swept? Ask if they want to sell the washing machine. Find out which day the bins go. ¶"
          - id: 2203
            name: decorating.txt
            content: "Paint the back bedroom before the carpet goes down. Buy tester pots and look at them in the evening too. Measure the alcove again, 84 cm seems wrong. Borrow a ladder from Sam. ¶"
          - id: 2204
            name: budget-notes.txt
            content: "Set aside 900 for the movers and 300 for locks. Cancel the old contents policy only after the new one starts. Keep all receipts in the blue folder."
  - topic: wide-allotment-minutes
    kind: report
    split: train
    tasks:
      - "Who took which actions at the allotment meeting?"
    texts:
      - |-
        Marsh Lane Allotment Society: minutes of the autumn meeting

        Present: [[#14-29]] members. The previous minutes were agreed.

        1. Water. The bill rose to £[[#100-999]] after a leak by the lower gate. The supply will be off from November. Members are asked to report wet patches promptly and not to leave hoses running unattended. Action: Bernard to get two quotes for new pipe. ¶

        2. Vacant plots. Three are overgrown. Action: the secretary to write to the tenants, giving them a month to respond. Offer half plots to the top of the waiting list.

        3. Bonfires. A neighbour has complained again. Burn only dry material, after dusk, and never leave a fire alight. Take plastic and treated wood to the tip.

        4. Seed order. Fill in the form in the hut and return it with payment by the 30th. Please print clearly.

        5. Other business. Mrs Adeyemi asked, could we keep bees? Action: check the lease and bring a proposal to the next meeting. ¶

        Lock the gate behind you, even if others are still on site. Send corrections to these minutes to the secretary. ¶
  - topic: wide-cafe-close
    kind: report
    split: train
    tasks:
      - "Turn the café's closing routine into a short checklist."
    texts:
      - |-
        Closing the café (revision [[#2-19]])

        Start no earlier than twenty minutes before the end of service, and never sweep around a customer's feet. Bring in the pavement sign and turn the card on the door. ¶

        Coffee machine. Knock out the baskets and backflush each group with cleaner, then twice with plain water. Purge and wipe the steam wands. Empty the hopper into the airtight tub.

        Food. Cover, label and date everything that is staying. Throw away opened milk jugs and note the waste on the clipboard. Record both fridge temperatures. If either reads above five degrees, move the stock and phone the manager.

        Till. Print the day's summary and count the drawer out of sight of the window. Leave a float of £[[#80-150]]. Have a second person sign the envelope. Do not make up a shortfall from your own pocket or from the tips; just write it down. ¶

        Last of all, check the toilet, switch off the grill at the wall and set the alarm. Leave together. Write anything that the morning shift should know in the diary. ¶

        Last updated [[+date]] at [[#10-18]]:[[#10-59]]
  - topic: wide-water-bill
    kind: bill
    split: train
    tasks:
      - "How much is this water bill, and when must it be paid?"
    texts:
      - |-
        [[@brand]] Water
        Statement [[#10000-99999]], customer [[#100-999]]

        Fresh water, 42 cubic metres at £1.90: £79.80
        Wastewater, 42 cubic metres at £2.10: £88.20
        Standing charge: £32.00
        Total to pay: £200.00

        Please pay within 21 days, quoting your customer number. If you have paid in the last few days, disregard this request. ¶

        This bill is based on an estimate. To give us a real reading, lift the cover, note the black digits and ignore the red ones. Enter them online and we will send a corrected statement.

        Higher than you expected? Turn off every tap, read the meter, and read it again an hour later. If it has moved, you may have a leak. Check the toilet cistern first.

        Struggling to pay? Talk to us early, and ask about spreading the cost. Moving home? Give us five days' notice and a forwarding address. ¶

        Lag outside pipes before the first frost, and find out where your stop tap is. Keep this statement for your records.
  - topic: wide-lentil-soup
    kind: page
    split: train
    tasks:
      - "What are the steps for this lentil soup?"
    texts:
      - |-
        Red lentil soup for a wet Tuesday

        I have made this about [[#100-999]] times and measured it once, for you. Serves four.

        Chop an onion and two carrots and soften them in olive oil for ten minutes. Don't rush this part. Stir in two cloves of garlic, two teaspoons of cumin and a spoonful of tomato paste, and cook until it smells toasty. Rinse 250 g of red lentils, tip them in and add 1.2 litres of stock. ¶

        Bring to the boil, skim off the foam and simmer for twenty minutes. Blend half and return it to the pan. Now taste it. Does it seem flat? Squeeze in half a lemon before you reach for more salt. Serve with chilli butter and plenty of bread.

        Can I use green lentils? Yes, but double the cooking time. Can I freeze it? Cool it quickly, leave room in the tub and use it within three months. Thin with water as you reheat. ¶

        If you make it, leave a comment and tell me what you changed. Scroll down for the printable card. ¶

        [[#12-90]] comments
  - topic: wide-tent-reviews
    kind: listing
    split: train
    tasks:
      - "What do buyers advise about this tent?"
    texts:
      - |-
        reviews:
          - rating: 5
            helpful: [[#10-90]]
            text: "Stayed dry through three nights of Welsh rain. Do yourself a favour and pitch it in the garden first. Match the red pole to the red tab and the rest is obvious. ¶"
          - rating: 3
            helpful: [[#2-40]]
            text: "Sleeps three? Only if you are very good friends. Go up a size if you have a dog. Throw away the pegs and buy proper ones."
          - rating: 4
            helpful: 7
            text: "Ignore the printed instructions and watch the video. Keep both vents open or you'll wake up to drips. Dear makers, please add a pocket by the door! ¶"
          - rating: 1
            helpful: 12
            text: "Zip split on the second trip. Save your money. If you must buy it, hold on to the receipt, because they will ask for it twice."
          - rating: 5
            helpful: 3
            text: "Don't be put off by the bad reviews. Roll it towards the open door so the air can get out, and it goes back in the bag easily. Wait for the autumn sale if you can. ¶"
  - topic: wide-night-photos
    kind: page
    split: train
    tasks:
      - "Give me the main tips from this post on photographing stars."
    texts:
      - |-
        Your first photo of the stars

        You don't need an expensive camera, but you do need darkness. Pick a night near the new moon and drive at least [[#20-45]] minutes out of town. Tell someone where you are going. Arrive before sunset, so that you can see what you might trip over. ¶

        Put the camera on a tripod and switch everything to manual. Open the aperture as far as it goes, set the ISO to 3200 and try fifteen seconds. Turn off autofocus, zoom in on a bright star on the screen and twist the ring until the dot is as small as possible. Use the self-timer to avoid a wobble.

        Now look closely at the result. Are the stars little dashes? Shorten the exposure. Is the sky orange? Face away from the town. Include a tree or a barn, because sky alone is surprisingly dull.

        Keep a spare battery in an inside pocket. Above all, stop fiddling now and then and just look up. ¶

        Next week I'll cover editing. Subscribe if you'd like it by email, and share your attempts with the other [[#100-999]] of us in the group. ¶
  - topic: wide-library-notice
    kind: page
    split: train
    tasks:
      - "What changes for borrowers while the library is shut?"
    texts:
      - |-
        Central Library closes for roof repairs

        We will be shut for [[#6-12]] weeks from the first of next month. Borrow up to [[#20-40]] items before then and keep them until we reopen. Please do not leave returns on the steps or push them through the letterbox. ¶

        What happens to my reservations? They will go to the Eastgate branch. To choose another, sign in to your account and select "Change pickup location". Wait for our message before you travel.

        Where can I use a computer? Try the community centre on Bell Street. Book a slot at the desk and bring your library card. Save your work to your own drive, as the machines are wiped each night.

        Is rhyme time still on? Yes, in the museum café. Just turn up, and park buggies in the lobby.

        If you can't get to another branch, ask about home delivery. To have this notice in large print or another language, speak to any member of staff. ¶

        Follow our news page for progress. Was this page useful? Tell us how we could improve it. ¶

        Last updated [[+date]] at [[#10-18]]:[[#10-59]]
  - topic: wide-router-help
    kind: page
    split: train
    tasks:
      - "How does this help page say to improve weak wifi?"
    texts:
      - |-
        Help centre: slow or patchy wifi (article [[#100-999]])

        First find out whether the trouble is the line or the signal. Connect a laptop to the hub with a cable and run a speed test. If that is slow too, check our status page for work in your area. ¶

        Restart the hub. Switch it off at the wall, count to thirty and switch it on again. Wait until the light is steady. Do not press the recessed reset button unless we ask you to, because it erases your settings.

        Move it into the open. Stand it upright on a shelf, away from the microwave, the fish tank and the back of the television.

        Reconnect your device. Open Settings, tap the network's name and choose Forget. Select it again and type the wifi key from the label. Install any pending updates.

        Pause large downloads during video calls. In a house with thick walls, consider a second access point, and place it halfway to the dead spot rather than in it. ¶

        Still stuck? Start a chat and tell us which steps you have tried. [[#60-92]]% of readers found this helpful. ¶
  - topic: wide-knee-sheet
    kind: snippet
    split: train
    tasks:
      - "Summarise the exercises on this physiotherapy sheet."
    texts:
      - |-
        Home programme, sheet [[#10-40]]

        Do these twice a day. Mild aching is normal, but stop if you feel a sharp pain.

        Heel slides. Lie on your back and draw your heel slowly towards you. Hold for five seconds, then straighten. Repeat ten times.

        Straight leg raise. Bend the good knee. Tighten the thigh of the other leg and lift it a hand's width off the bed. Remember to breathe.

        Sit to stand. Choose a firm chair and put it against a wall. Lean forward, push through both feet and stand tall. Lower yourself without dropping. Too easy? Fold your arms.

        Afterwards, wrap an ice pack in a towel and rest it on the knee for ten minutes. Never put ice directly on the skin. On stairs, lead with the good leg going up and the sore one going down.

        Tick off each session on the chart and bring it to your next visit. Wear shorts or loose trousers. Seek medical help the same day if your calf becomes hot or swollen. To rebook, call reception on extension [[#100-999]].
  - topic: wide-hostel-reviews
    kind: snippet
    split: train
    tasks:
      - "What should I know before staying at this guesthouse?"
    texts:
      - |-
        Casa Almendra: [[#100-999]] guest reviews

        "Ask for a room at the back." The front ones look over the square, which is lovely until the bins are emptied at five. Bring earplugs just in case. Have breakfast on the roof and order the eggs with peppers. ¶

        "Hard to find, easy to love." Don't trust the map, which sends you up a staircase. Get off the bus at the fountain and follow the signs for the convent. Message the owner when you're close and he will come for your bags.

        "Fine for one night." Why does nobody mention the shower? Let it run for a good while. Take cash for the city tax, and skip the restaurant next door.

        "Perfect with children." Request the cot when booking. Walk down to the river before it gets hot, and buy castle tickets the day before. Say hello to the tortoise for us. ¶

        Reply from the owner: Thank you all. The boiler has now been replaced. Please tell us during your stay if something is wrong, and come back soon. ¶

        Show [[#10-25]] more reviews
