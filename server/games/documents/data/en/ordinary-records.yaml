carriers:
  - topic: w-calendar-week
    kind: listing
    tasks:
      - What is on my calendar on this day?
      - Do any of these events need preparation?
    texts:
      - |-
        - id: '[[#100-399]]'
          title: Supplier review
          start_time: [[@workday]] 09:30
          end_time: [[@workday]] 10:30
          location: Room 2
          description: "Quarterly review with the packaging supplier. Please read the late-delivery log beforehand and bring your two worst examples. ¶"
          participants: [buying@[[@home]], quality@[[@home]]]
          status: confirmed
        - id: '[[#400-699]]'
          title: Lunch with [[+first]]
          start_time: [[@workday]] 12:30
          end_time: [[@workday]] 13:30
          location: Noodle bar on Canal Street
          description: "Catch up before the move. Return the borrowed drill. ¶"
          status: confirmed
        - id: '700'
          title: Interview, stock controller
          start_time: [[@workday]] 14:00
          end_time: [[@workday]] 15:00
          location: Video call
          description: "Second round. You are covering the spreadsheet exercise. Submit your scores before talking to the rest of the panel. ¶"
          status: confirmed
        - id: '701'
          title: Parents' evening
          start_time: [[@workday]] 17:40
          end_time: [[@workday]] 18:20
          location: School hall
          description: "Ask about the reading group. Leave work by five, parking is hopeless. ¶"
          status: tentative
  - topic: w-inbox-listing
    kind: listing
    tasks:
      - Summarise my unread messages.
      - Which of these messages need an answer from me?
    texts:
      - |-
        {
          "unread": 4,
          "messages": [
            {
              "id": [[#1000-3999]],
              "from": "facilities@[[@home]]",
              "subject": "Lockers on the second floor",
              "body": "The lockers are being replaced on Friday. Please empty yours by Thursday evening and leave the key in the door. Anything left will be bagged and kept at reception. ¶"
            },
            {
              "id": [[#4000-6999]],
              "from": "design@[[@home]]",
              "subject": "Which cover?",
              "body": "I've put both versions on your desk. I prefer the blue, and Sales prefers the one with the bigger logo, as ever. Can you let me know by three so I can send it to print? ¶"
            },
            {
              "id": 7012,
              "from": "notices@library.example",
              "subject": "Your reservation is ready",
              "body": "The Salt Road is waiting for you at the Central branch. We will hold it for seven days. Bring your card. ¶"
            },
            {
              "id": 7015,
              "from": "payroll@[[@home]]",
              "subject": "Correction: December pay date",
              "body": "Please disregard our previous message. Salaries will be paid on the 19th, not the 29th. Overtime must be approved by the 10th to be included. We apologise for the alarm. ¶"
            }
          ],
          "next_page": null
        }
  - topic: w-restaurant-results
    kind: listing
    tasks:
      - Which of these restaurants is best for a vegetarian?
      - Compare these places on price and atmosphere.
    texts:
      - |-
        query: dinner near the station, [[@town]]
        results:
          - name: The Copper Ladle
            cuisine: Modern bistro
            rating: 4.[[#3-7]]
            price_per_person: [[#38-55]]
            reviews:
              - "Short menu, all of it good. Book ahead and ask for the window. ¶"
              - "Only one meat-free main, and it was risotto, as it always is."
              - "Quiet enough to talk, which is rare now. Service a bit slow."
          - name: Saffron Yard
            cuisine: South Indian
            rating: 4.[[#4-8]]
            price_per_person: [[#16-24]]
            reviews:
              - "Entirely vegetarian and you won't notice. The dosa is longer than the table. ¶"
              - "No bookings, so go before seven or expect to queue. Bright lights, fast turnover."
              - "They were careful about my son's nut allergy and checked with the kitchen twice. ¶"
          - name: Dock Nine
            cuisine: Grill
            rating: 3.[[#5-9]]
            price_per_person: [[#45-70]]
            reviews:
              - "Great view, decent steak, deafening music. Sides are extra, so watch the bill. ¶"
              - "Good for a group. Skip dessert and get an ice cream on the quay."
  - topic: w-drive-search
    kind: record
    tasks:
      - What files do I have about the open day, and what is in them?
      - How much has been budgeted for the event?
    texts:
      - |-
        - filename: open-day-plan.docx
          owner: events@[[@home]]
          size: [[#11000-48000]]
          shared_with: {office@[[@home]]: rw}
          content: "Open day, 10 to 4. Tours of the workshop leave every half hour, twelve people at most. All machines must be isolated before the doors open. Visitors sign in at the gate and are given safety glasses. We expect about 300. ¶"
        - filename: open-day-budget.xlsx
          owner: finance@[[@home]]
          size: [[#6000-9900]]
          shared_with: {events@[[@home]]: r}
          content: "Marquee 650; refreshments 480; printing 170; first aider 200; total 1500. Keep all receipts and code them to Community. ¶"
        - filename: feedback-last-year.txt
          owner: events@[[@home]]
          size: 912
          shared_with: {}
          content: "People loved the casting demonstration. Not enough toilets. Could not hear the guide at the back. Put up a sign at the roundabout, as several families ended up at the tip. ¶"
        - filename: helpers.txt
          owner: events@[[@home]]
          size: 388
          shared_with: {office@[[@home]]: rw}
          content: "Gate: Ulla and Dmitri. Tours: apprentices, in pairs. Teas: still need two people. Add your name below if you can do an hour. ¶"
  - topic: w-card-transactions
    kind: listing
    tasks:
      - How much did I spend in total, and on what?
      - Which of these payments are recurring?
    texts:
      - |-
        {
          "account": "Everyday, ending [[#1000-9999]]",
          "currency": "EUR",
          "transactions": [
            {"id": 1, "amount": -950.00, "payee": "Larkfield Lettings", "recurring": true, "note": "Rent, flat 3. Goes up in the spring, remember to change the standing order. ¶"},
            {"id": 2, "amount": -[[#41-98]].35, "payee": "Orchard Road Market", "recurring": false, "note": "Groceries"},
            {"id": 3, "amount": 42.50, "payee": "[[+person]]", "recurring": false, "note": "My half of the concert tickets, thanks for booking! ¶"},
            {"id": 4, "amount": -29.00, "payee": "[[@brand]] Fitness", "recurring": true, "note": "Monthly membership. Cancel with thirty days' notice. ¶"},
            {"id": 5, "amount": -[[#110-240]].00, "payee": "Two Wheels Repair", "recurring": false, "note": "New chain, cassette and brake pads. Bring it back in a month for a free adjustment. ¶"},
            {"id": 6, "amount": -11.99, "payee": "Lantern Streaming", "recurring": true, "note": "Standard plan"},
            {"id": 7, "amount": 18.20, "payee": "Coastal Rail", "recurring": false, "note": "Compensation for delayed journey"}
          ],
          "has_more": false
        }
  - topic: w-crm-notes
    kind: record
    tasks:
      - Brief me on this customer before my call.
      - What have we promised this customer?
    texts:
      - |-
        {
          "account": "[[@firm]]",
          "account_id": [[#10000-99999]],
          "owner": "[[@person]]",
          "seats": [[#40-180]],
          "renewal_in_days": 62,
          "health": "amber",
          "activity": [
            {"type": "call", "days_ago": 4, "summary": "New finance director is reviewing all subscriptions. Wants usage by department before she will discuss renewal. Promised it by the end of next week. ¶"},
            {"type": "ticket", "days_ago": 19, "summary": "Month-end export timed out twice. Fixed, but they had to work late and have not forgotten. ¶"},
            {"type": "meeting", "days_ago": 47, "summary": "Warehouse team very happy and would act as a reference. Office team still uses spreadsheets. Offered a free training morning, no date yet. ¶"},
            {"type": "note", "days_ago": 90, "summary": "Do not ring before ten. Send the agenda ahead, and keep slides to a minimum. ¶"}
          ],
          "next_step": "Send usage report, then book the training"
        }
  - topic: w-chat-release-day
    kind: thread
    tasks:
      - What went wrong, and how was it fixed?
      - What is left to do after this conversation?
    texts:
      - |-
        #shop-floor-systems

        [08:[[#10-19]]] marit: label printer on line 2 is putting yesterday's date on everything
        [08:21] marit: we've stopped the line. about [[#120-480]] tubs already labelled ¶
        [08:22] osei: looking. is line 1 ok?
        [08:22] marit: line 1 is fine
        [08:26] osei: the line 2 PC lost power overnight and came back with the wrong clock. it can't reach the time server since the firewall change ¶
        [08:27] jun: that's my change, sorry. adding the rule now
        [08:31] jun: done, try it
        [08:33] osei: clock's right. marit can you print one and read it to me before you restart
        [08:35] marit: today's date, correct batch. starting up
        [08:36] quality_bea: please put the mislabelled ones on a red pallet and don't let them leave. we can relabel but I have to count them first ¶
        [08:37] marit: already in the cold store with a hold tag
        [08:40] osei: I'll order a new battery for that PC. jun can you check whether anything else is behind the same rule ¶
        [08:41] jun: yep, will post a list by lunch
        [08:52] dispatch_tom: ignore my email asking where the yoghurt is, just read this ¶
  - topic: w-forum-sourdough-car
    kind: forum
    tasks:
      - What turned out to be wrong with the car?
      - Summarise the advice given in this thread.
    texts:
      - |-
        [[@brand]] Owners' Club > Electrical > Battery flat after three days

        greyheron ([[#3-40]] posts): Twelve-year-old estate, [[#90-160]],000 miles. Starts fine if I use it daily, but dead if left over a long weekend. New battery last month, and the garage says the alternator is good. Any ideas before I set fire to it? ¶

        Spanner_Jo (4,102 posts): Something's staying awake. Put a meter in line with the battery, lock the car and wait forty minutes for it to go to sleep. You want under 50 mA. If it's more, pull fuses one at a time until it drops. Don't try to start it with the meter connected. ¶

        oldvolts (877 posts): Before all that, fold the seats down, shut the boot and see whether the light goes off. Ask me how I know.

        greyheron: Boot light innocent. I'm seeing 310 mA, and it drops to 25 with fuse 22 out. The handbook says that's "accessory, rear". ¶

        Spanner_Jo: Has it got a towbar? Look behind the left-hand trim for a little black relay box. They sit right under a leaky vent.

        greyheron: You are a wizard. It was green and furry and actually warm. Unplugged it, left the car five days, and it started first turn. New one is £18. ¶

        Moderator: Marked as solved. Please start a new topic for other battery problems instead of adding to this one.
  - topic: w-issue-tracker-dst
    kind: forum
    tasks:
      - What is the status of this bug?
      - Is there a workaround that I can use now?
    texts:
      - |-
        Issue #[[#1200-4900]]: Weekly reminders arrive an hour late after the clocks change
        Labels: bug, scheduling. Milestone: next patch

        fenwick-a opened this issue: I have a reminder set for Mondays at 09:00. Since the weekend it comes at 10:00. New reminders are fine. Version 2.[[#3-18]].1, self-hosted. ¶

        lindiwe (maintainer): Thanks. Could you paste the output of the diagnostics page? Remove your access token from it first.

        fenwick-a: Server zone is UTC, my profile is on central European time. Nothing else looks relevant.

        lindiwe (maintainer): Reproduced. We work out the next run by adding 168 hours to the last, which is wrong twice a year. It needs to be calculated in the user's own zone. As a workaround, open the reminder and save it without changes. ¶

        tobiasq: Same here, with 300 users. Saving each one isn't practical. Any chance of a script? ¶

        lindiwe (maintainer): The fix will recalculate them all on upgrade, so no script needed. The pull request is up, with tests for both directions and for 02:30 on the night when that doesn't exist. Please use a thumbs-up instead of commenting "same". ¶

        tobiasq: Tried the branch on staging and all the times are right.

        lindiwe (maintainer): Merged. Leaving this open until the release goes out on [[+day]]. ¶
  - topic: w-group-chat-flat
    kind: snippet
    tasks:
      - Who owes what, according to this chat?
      - What did everyone agree about the inspection?
    texts:
      - |-
        Flat [[#2-48]]B (4 members)

        Yara: electricity bill is in, 168 for the quarter so 42 each
        Yara: I've paid it, send me yours when you can ¶
        Col: sent
        Mina: can I do Friday? payday
        Yara: course
        Dov: I bought the new kettle (24) so can I take 6 off mine, and Col and Mina owe me 6 each ¶
        Col: the kettle that you broke
        Dov: the kettle that failed while I was near it
        Yara: fine, 36. ALSO the agent is coming on Tuesday at [[#9-11]]:[[00|10|15|20|30|40|45|50]] for the inspection
        Mina: oh no. the oven
        Yara: I'll do the bathroom, Mina oven, Col hoover, Dov take the bottles out. all of them Dov ¶
        Col: someone remind them about the mould in my room, I've emailed twice
        Yara: I'll be in so I'll show her. send me the photos from January ¶
        Dov: are we mentioning the traffic cone
        Mina: it's a lamp now, it's furniture
        Col: who has eaten my cheese. I'm not angry I just want to know
        Col: ignore that, found it ¶
  - topic: w-helpdesk-ticket
    kind: thread
    tasks:
      - Summarise this ticket for the next technician.
      - Why did the account keep locking?
    texts:
      - |-
        Ticket [[#100000-499999]] | Priority: medium | Requester: [[@person]], Estates | Status: resolved

        Requester: My account has locked itself three times since Monday. I am definitely typing the right password. I changed it last week when the system told me to. ¶

        Service desk (Anouk): Unlocked, after calling you back on your desk number to confirm. Do you have work mail on a phone or tablet that might still have the old one saved?

        Requester: Only my phone, and I've updated that. It has just locked again while I was at lunch. ¶

        Service desk (Anouk), internal note: [[#30-90]] failed attempts a day, in bursts round the clock, all from one internal address in the boiler house. Passing to second line in case it's something nasty.

        Infrastructure (Piet): Not nasty. It's the wall tablet that shows the maintenance calendar. The requester signed in on it two years ago to set it up. I've given it its own read-only account. ¶

        Requester: I had completely forgotten that thing. No trouble since yesterday. Thank you both.

        Service desk (Anouk): Closing. If you know of other shared screens using someone's personal sign-in, please raise a ticket and we'll move them over. ¶
