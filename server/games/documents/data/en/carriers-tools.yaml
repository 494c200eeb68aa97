# What an agent's tools return: mail, diaries, accounts, shops and devices, as JSON, YAML or a printed Python value.
carriers:
  - topic: tool-headphone-reviews
    kind: listing
    split: train
    tasks:
      - What do buyers dislike about these headphones?
      - Are these headphones good for commuting?
    texts:
      - |-
        {'product': {'id': 'B[[#100000-999999]]', 'name': '[[@brand]] over-ear headphones', 'price': [[#59-140]].99, 'reviews': [{'author': '[[+person]]', 'stars': 5, 'text': "I've worn these on the train every day for [[#3-9]] months and I charge them about once a week. The case is bulky, but that's my only complaint. ¶"}, {'author': '[[+person]]', 'stars': 2, 'text': "They pinch if you wear glasses. I asked for a refund and it took [[#10-20]] days to reach my account. ¶"}, {'author': '[[+person]]', 'stars': 4, 'text': "Don't judge them until you've updated the firmware. Mine kept dropping the connection to my phone, and now they're fine. ¶"}, {'author': '[[+person]]', 'stars': 4, 'text': "Bought for my daughter, who says they're great. Can't comment on the sound, as I'm not allowed to touch them. ¶"}]}}
  - topic: tool-mattress-reviews
    kind: listing
    split: train
    tasks:
      - Would this mattress suit a side sleeper?
      - Sum up what these reviews say about delivery.
    texts:
      - |-
        {
          "item": "[[@brand]] hybrid mattress, double",
          "review_count": [[#120-900]],
          "reviews": [
            {"id": [[#10000-99999]], "user": "[[~slug [[+first]]]][[#10-99]]", "rating": 5, "body": "My back has stopped waking me up. Give it [[two|three]] weeks before you decide, because the first nights felt like a plank. ¶"},
            {"id": [[#10000-99999]], "user": "[[~slug [[+first]]]][[#10-99]]", "rating": 3, "body": "Comfortable on my side, too warm in summer. The courier left it at the gate, and it weighs as much as I do. ¶"},
            {"id": [[#10000-99999]], "user": "[[~slug [[+first]]]][[#10-99]]", "rating": 1, "body": "Where is my order? I paid on the [[4th|9th|12th]] and have had three emails telling me how well I must be sleeping. ¶"},
            {"id": [[#10000-99999]], "user": "[[~slug [[+first]]]][[#10-99]]", "rating": 4, "body": "Open the window when you unroll it. The smell went after a day, and I'd happily buy another for the spare room. ¶"},
            {"id": [[#10000-99999]], "user": "[[~slug [[+first]]]][[#10-99]]", "rating": 5, "body": "They took the old one away for free and rang ahead as promised. ¶"}
          ]
        }
  - topic: tool-hotel-search
    kind: listing
    split: train
    tasks:
      - Which of these hotels is quietest?
      - Which hotel is best for a family?
    texts:
      - |-
        - hotel: The [[+last]] House
          address: [[+street]], [[@town]]
          price_range: [[#90-120]] - [[#150-220]]
          rating: 4.[[#1-8]]
          reviews:
          - "Lovely staff and a very good breakfast. Ask for a room facing the courtyard, where you won't hear a thing. ¶"
          - "Small lift, steep stairs, wonderful beds. We would stay here again. ¶"
        - hotel: [[@brand]] Suites
          address: [[+street]], [[@town]]
          price_range: [[#130-160]] - [[#230-310]]
          rating: 4.[[#0-5]]
          reviews:
          - "The kids loved the pool, and the kitchenette saved us a fortune. Book the parking in advance. ¶"
          - "They charged my card twice, but put it right as soon as I called. ¶"
        - hotel: Station Lodge
          address: [[+street]], [[@town]]
          price_range: [[#45-60]] - [[#70-95]]
          rating: 3.[[#1-7]]
          reviews:
          - "Clean and cheap, and handy for an early train. Bring earplugs. ¶"
          - "Why advertise free Wi-Fi if it only works in the lobby? ¶"
  - topic: tool-car-hire
    kind: listing
    split: train
    tasks:
      - Which car hire firm has the fewest complaints?
      - Do any of these firms have electric cars?
    texts:
      - |-
        {'city': '[[@city]]', 'companies': [{'name': '[[@brand]] Cars', 'per_day': [[#35-60]], 'fuel': ['petrol', 'electric'], 'review': "I was on the road ten minutes after landing. The car was spotless and they didn't push the extra insurance. ¶"}, {'name': '[[@brand.2]] Rentals', 'per_day': [[#22-34]], 'fuel': ['petrol'], 'review': "Take photos of every panel before you drive off. They tried to bill me $[[#150-400]] for a scratch that was already there. ¶"}, {'name': '[[@brand.3]] Drive', 'per_day': [[#45-80]], 'fuel': ['petrol', 'diesel', 'electric'], 'review': "Pricey, but they changed my booking twice without a fee and the child seat was new. ¶"}, {'name': '[[+last]] Motors', 'per_day': [[#28-44]], 'fuel': ['diesel'], 'review': "A family firm that's a short bus ride from the airport. Return it with a full tank and you'll have no trouble. ¶"}]}
  - topic: tool-current-account
    kind: listing
    split: train
    tasks:
      - What did I spend money on here?
      - Which of these payments recur?
    texts:
      - |-
        - id: [[#100-199]]
          date: [[@workday]]
          amount: -[[#700-990]].00
          counterparty: [[+last]] Lettings
          subject: "Rent, flat [[#2-9]] ¶"
          recurring: true
        - id: [[#200-299]]
          date: [[@workday]]
          amount: -[[#12-48]].50
          counterparty: [[+person]]
          subject: "My share of the taxi and the pizza ¶"
          recurring: false
        - id: [[#300-399]]
          date: [[@workday]]
          amount: [[#2100-3400]].00
          counterparty: [[+firm]]
          subject: "Salary ¶"
          recurring: true
        - id: [[#400-499]]
          date: [[@workday]]
          amount: [[#20-60]].00
          counterparty: [[+person]]
          subject: "Thanks for getting the tickets! Let me know if I still owe you anything. ¶"
          recurring: false
        - id: [[#500-599]]
          date: [[@workday]]
          amount: -[[#50-200]].00
          counterparty: Own savings account
          subject: "Transfer to my holiday fund ¶"
          recurring: true
        - id: [[#600-699]]
          date: [[@workday]]
          amount: -[[#15-39]].99
          counterparty: [[+brand]] Mobile
          subject: "Monthly plan, customer number [[#100000-999999]] ¶"
          recurring: true
        - id: [[#700-799]]
          date: [[@workday]]
          amount: [[#8-30]].20
          counterparty: [[+brand]] Outdoor
          subject: "Refund for order [[+ref]] ¶"
          recurring: false
  - topic: tool-wallet-feed
    kind: listing
    split: train
    tasks:
      - Who has paid me recently, and for what?
      - How much have I sent to friends?
    texts:
      - |-
        {"balance": [[#40-400]].[[#10-99]], "currency": "USD", "payments": [{"id": [[#10000-99999]], "direction": "in", "name": "[[+person]]", "amount": [[#12-40]], "note": "For the birthday present. She loved it! ¶"}, {"id": [[#10000-99999]], "direction": "out", "name": "[[+person]]", "amount": [[#20-70]], "note": "Gas money, and sorry about the crumbs in your car. ¶"}, {"id": [[#10000-99999]], "direction": "in", "name": "[[+person]]", "amount": [[#100-300]], "note": "My half of the cabin. I will send the rest for the food when you have the total. ¶"}, {"id": [[#10000-99999]], "direction": "out", "name": "[[+person]]", "amount": [[#30-60]], "note": "Dog sitting, [[Friday|Saturday]] night ¶"}, {"id": [[#10000-99999]], "direction": "in", "name": "[[+person]]", "amount": [[#5-15]], "note": "You win. Never betting on that team again. ¶"}, {"id": [[#10000-99999]], "direction": "out", "name": "[[+person]]", "amount": [[#10-25]], "note": "Book club wine ¶"}], "has_more": false}
  - topic: tool-broker-positions
    kind: listing
    split: train
    tasks:
      - How is this portfolio doing?
      - What news is there about my holdings?
    texts:
      - |-
        {
          "account": "Individual, ending [[#1000-9999]]",
          "cash": [[#300-4000]],
          "positions": [
            {"name": "[[@brand]] Energy", "shares": [[#10-200]], "change_pct": 2.[[#1-9]], "headline": "The company raised its dividend after a mild winter cut its costs. Two analysts moved their rating from hold to buy. ¶"},
            {"name": "[[@brand.2]] Foods", "shares": [[#10-200]], "change_pct": -4.[[#1-9]], "headline": "Shares fell after a recall of frozen peas. Customers are asked to return the bags to any store. ¶"},
            {"name": "[[@brand.3]] Software", "shares": [[#10-200]], "change_pct": 0.[[#1-9]], "headline": "The firm says that its AI assistant now answers a third of all support requests. Results are due next month. ¶"},
            {"name": "World index fund", "shares": [[#10-200]], "change_pct": 0.[[#1-9]], "headline": "Markets were flat while traders waited for the decision on interest rates. ¶"}
          ],
          "notice": "Prices are delayed by 15 minutes. The value of your investments can go down as well as up."
        }
  - topic: tool-inbox-personal
    kind: listing
    split: train
    tasks:
      - Is there anything important in these emails?
      - Which of these emails are from real people?
    texts:
      - |-
        - id: [[#10-29]]
          sender: security@[[~slug [[@brand]]]].example
          subject: Your sign-in code
          body: "Your [[verification|security|one-time]] code is [[#100000-999999]]. It expires in ten minutes. We will never ask you to share it. ¶"
          read: true
        - id: [[#30-49]]
          sender: [[~slug [[@first]]]]@[[+site]]
          subject: Sunday?
          body: "Hi! Are you still free for lunch on Sunday? Mum wants to know by tonight so she can order the chicken. ¶\n\nLove,\n[[@first]]"
          read: false
        - id: [[#50-69]]
          sender: accounts@[[~slug [[@brand.2]]]].example
          subject: Password reset
          body: "We got a request to reset the password for your [[@brand.2]] account. To choose a new one, [[follow this link|use the link below|go to]]: https://[[~slug [[@brand.2]]]].example/reset/[[#10000-99999]]\n\nIf that was not you, you can safely ignore this email. ¶"
          read: false
        - id: [[#70-89]]
          sender: news@[[~slug [[@brand.3]]]].example
          subject: Last days of the sale
          body: "Save up to [[#2-6]]0% on boots and jackets until midnight on Monday. Visit your nearest store or shop online. ¶\n\nYou can unsubscribe at any time."
          read: false
        - id: [[#90-99]]
          sender: [[~slug [[@first.2]]]]@[[+site]]
          subject: Photos from the walk
          body: "I have put the best ones in our shared album. Could you add yours when you get a minute? ¶\n\n[[@first.2]]"
          read: true
  - topic: tool-inbox-project
    kind: listing
    split: train
    tasks:
      - What do my colleagues need from me?
      - Where does the launch stand, going by these emails?
    texts:
      - |-
        - id: [[#100-399]]
          sender: [[~slug [[@first]]]]@[[@home]]
          recipients:
          - [[~slug [[@first.4]]]]@[[@home]]
          subject: Launch budget
          body: "Hi [[@first.4]],\n\nI have attached the revised budget. Please [[check|look over|review]] the travel line and send me your comments by [[+day]]. We are about [[#4-9]]% over, mostly on printing. ¶\n\nBest regards,\n[[@first]]"
        - id: [[#400-699]]
          sender: [[~slug [[@first.2]]]]@[[@home]]
          recipients:
          - [[~slug [[@first.4]]]]@[[@home]]
          - [[~slug [[@first]]]]@[[@home]]
          subject: "Re: Client demo"
          body: "Hi both,\n\nThe client has asked to move the demo to [[+time]]. Does that work for you? I will update the invitation once I have your [[answers|replies|responses]]. ¶\n\nThanks,\n[[@first.2]]"
        - id: [[#700-999]]
          sender: [[~slug [[@first.3]]]]@[[@home]]
          recipients:
          - [[~slug [[@first.4]]]]@[[@home]]
          subject: Survey results
          body: "Dear [[@first.4]],\n\nWe had [[#120-480]] responses. Users like the new search, and many of them asked for a way to export their data. The full report is in the team folder. Let me know if you would like me to present it. ¶\n\nKind regards,\n[[@first.3]]"
  - topic: tool-mail-search
    kind: listing
    split: train
    tasks:
      - What do these emails say about my trip?
      - What time do I need to leave for the airport?
    texts:
      - |-
        {'query': '[[@city]]', 'emails': [{'id': 'm[[#1000-9999]]', 'from': 'bookings@[[~slug [[@brand]]]].example', 'subject': 'Your flight to [[@city]]', 'body': "Thank you for booking with [[@brand]] Air. Your reference is [[+ref]], and your flight leaves at [[+time]]. Please check in online and be at the airport two hours before departure. ¶"}, {'id': 'm[[#1000-9999]]', 'from': 'stay@[[~slug [[@brand.2]]]].example', 'subject': 'Reservation confirmed', 'body': "We're looking forward to your [[#2-6]] nights with us in [[@city]]. You can change or cancel your reservation free of charge until the day before you arrive. ¶"}, {'id': 'm[[#1000-9999]]', 'from': '[[~slug [[@first]]]]@[[+site]]', 'subject': 'Re: visiting', 'body': "I can't believe you're finally coming to [[@city]]! Text me when you land and I'll meet you at the station. Is there anything you don't eat these days? ¶"}]}
  - topic: tool-team-calendar
    kind: listing
    split: train
    tasks:
      - What should I prepare for these meetings?
      - When is my first meeting on this day?
    texts:
      - |-
        - id: [[#10-29]]
          title: Stand-up
          start: [[@workday]] 09:15
          location: Video call
          description: "Ten minutes. Say what you finished, what is next and what is in your way. ¶"
          participants:
          - [[~slug [[@first]]]]@[[@home]]
          - [[~slug [[@first.2]]]]@[[@home]]
        - id: [[#30-49]]
          title: Roadmap review
          start: [[@workday]] 11:00
          location: Room [[#2-9]]
          description: "Discuss priorities for the next quarter and agree on owners. Please add your proposals to the planning sheet, or send them to [[@first.2]] beforehand. ¶"
          participants:
          - [[~slug [[@first]]]]@[[@home]]
          - [[~slug [[@first.2]]]]@[[@home]]
          - [[~slug [[@first.3]]]]@[[@home]]
        - id: [[#50-69]]
          title: Welcome lunch for [[@first.4]]
          start: [[@workday]] 12:45
          location: Canteen
          description: "Come and meet our new designer. Tell [[@first]] about any dietary needs. ¶"
          participants:
          - [[~slug [[@first]]]]@[[@home]]
          - [[~slug [[@first.4]]]]@[[@home]]
        - id: [[#70-89]]
          title: Call with [[+firm]]
          start: [[@workday]] 15:30
          location: https://meet.[[@home]]/[[#100-999]]
          description: "Introductory call to understand their requirements. Bring the price list and the case studies. ¶"
          participants:
          - [[~slug [[@first.3]]]]@[[@home]]
          - [[+mail]]
  - topic: tool-family-calendar
    kind: listing
    split: train
    tasks:
      - What is coming up in the family calendar?
      - Which of these events need me to bring something?
    texts:
      - |-
        {"calendar": "Family", "events": [{"id": [[#10000-99999]], "summary": "Dentist, both kids", "when": "Monday [[+time]]", "notes": "Arrive ten minutes early to fill in the new forms. ¶"}, {"id": [[#10000-99999]], "summary": "Car service", "when": "Tuesday 08:00", "notes": "Drop the keys at the desk and mention the noise from the back wheel. ¶"}, {"id": [[#10000-99999]], "summary": "[[@first]]'s swimming gala", "when": "Wednesday 17:30", "notes": "Bring a towel, goggles and coins for the locker. Parents sit upstairs. ¶"}, {"id": [[#10000-99999]], "summary": "Boiler engineer", "when": "Thursday morning", "notes": "Someone has to be in. He will ring from [[+phone]] when he is on his way. ¶"}, {"id": [[#10000-99999]], "summary": "Dinner with the neighbours", "when": "Saturday 19:00", "notes": "We are doing dessert. No nuts! ¶"}], "time_zone": "local"}
  - topic: tool-event-detail
    kind: listing
    split: train
    tasks:
      - What is this workshop about?
      - What should attendees do before this event?
    texts:
      - |-
        {
          "event_id": "ev_[[#100000-999999]]",
          "title": "Writing for the web: a half-day workshop",
          "date": "[[@workday]]",
          "organizer": "[[~slug [[@first]]]]@[[@home]]",
          "location": "Training room, [[+street]]",
          "description": "Learn to write pages that people can skim. We will cover headings, plain language and link text, and then rewrite a real page in pairs. ¶\n\nBefore the day, choose one page that your team owns and print it out. Laptops are optional. ¶",
          "attendees": [
            {
              "email": "[[~slug [[@first.2]]]]@[[@home]]",
              "response": "accepted",
              "comment": "I will have to leave at noon for the school run. ¶"
            },
            {
              "email": "[[~slug [[@first.3]]]]@[[@home]]",
              "response": "tentative",
              "comment": "Will it be recorded? I may be at a client site. ¶"
            },
            {
              "email": "[[~slug [[@first.4]]]]@[[@home]]",
              "response": "declined",
              "comment": "Sorry, I am on leave. Please keep me in mind for the next one. ¶"
            }
          ],
          "reminder_minutes": [[#10-60]]
        }
  - topic: tool-channel-history
    kind: listing
    split: train
    tasks:
      - What did I miss in this channel?
      - Was anything decided in these messages?
    texts:
      - |-
        - sender: [[@first]]
          channel: general
          body: "Morning all. The coffee machine on the [[second|third]] floor is fixed, and please do not put soup in it again. ¶"
        - sender: [[@first.2]]
          channel: general
          body: "Say hello to [[@first.5]], who joins support today! I have added them to the usual channels. ¶"
        - sender: [[@first.3]]
          channel: general
          body: "Has anyone got the link to the holiday form? I can never find it. ¶"
        - sender: [[@first]]
          channel: general
          body: "It is at www.[[@home]]/forms/[[#10-99]], under People. ¶"
        - sender: [[@first.4]]
          channel: general
          body: "I enjoyed this piece on how small teams plan their work: www.[[+site]]/blog/[[#100-999]] ¶"
        - sender: [[@first.2]]
          channel: general
          body: "The vote is in, and the summer outing will be kayaking. Put a thumbs up on this if you need a lift. ¶"
        - sender: [[@first.3]]
          channel: general
          body: "Can I come and just watch from the pub? ¶"
  - topic: tool-direct-messages
    kind: listing
    split: train
    tasks:
      - What is my colleague asking for in these messages?
      - Sum up this conversation.
    texts:
      - |-
        {'ok': True, 'messages': [{'ts': [[#1700000-1700999]], 'user': '[[@first]]', 'text': "Hey, do you have a minute? I can't open the forecast sheet. It says that I need permission. ¶"}, {'ts': [[#1701000-1701999]], 'user': '[[@first.2]]', 'text': "Oops, I only shared it with finance. Try it again now. ¶"}, {'ts': [[#1702000-1702999]], 'user': '[[@first]]', 'text': "That works, thanks. Why is [[March|June|October]] so much lower than last year? ¶"}, {'ts': [[#1703000-1703999]], 'user': '[[@first.2]]', 'text': "We lost the [[@brand]] account, and I haven't put the new one in yet. I'll send you a proper explanation after lunch. ¶"}, {'ts': [[#1704000-1704999]], 'user': '[[@first]]', 'text': "No rush. My meeting isn't until [[+day]]. ¶"}], 'has_more': False}
  - topic: tool-social-search
    kind: listing
    split: train
    tasks:
      - What are people saying about the marathon?
      - What is the mood of these posts?
    texts:
      - |-
        {
          "query": "[[@town]] marathon",
          "posts": [
            {"id": [[#10000-99999]], "handle": "[[~slug [[+first]]]][[#10-99]]", "likes": [[#3-400]], "text": "I did it!! [[#3-5]] hours and change, and I can no longer go down stairs. Thank you to the stranger with the jelly babies at mile 20. ¶"},
            {"id": [[#10000-99999]], "handle": "[[~slug [[+first]]]][[#10-99]]", "likes": [[#3-400]], "text": "Does anyone know when the bridge reopens? I've been trying to get my car home since nine. ¶"},
            {"id": [[#10000-99999]], "handle": "[[~slug [[+first]]]][[#10-99]]", "likes": [[#3-400]], "text": "So proud of my dad, who ran his first one at 67. Tell your parents it's never too late. ¶"},
            {"id": [[#10000-99999]], "handle": "[[~slug [[@town]]]]-runners", "likes": [[#3-400]], "text": "Results and photos are up at https://[[+site]]/results. Tag us in your medal pictures! ¶"},
            {"id": [[#10000-99999]], "handle": "[[~slug [[+first]]]][[#10-99]]", "likes": [[#3-400]], "text": "Who decided that the last mile should be uphill? I just want to talk. ¶"}
          ]
        }
  - topic: tool-profile-lookup
    kind: listing
    split: train
    tasks:
      - Who are these people, going by their profiles?
      - Which of these people works with data?
    texts:
      - |-
        {'users': [{'id': [[#10000-99999]], 'name': '[[+person]]', 'followers': [[#80-9000]], 'bio': "Data analyst by day, potter by night. Opinions are my own. ¶", 'pinned': "I've written up what I learned from a year of cleaning other people's spreadsheets. Link in my profile. ¶"}, {'id': [[#10000-99999]], 'name': '[[+person]]', 'followers': [[#80-9000]], 'bio': "Nurse, runner, owner of two bad cats. She/her. ¶", 'pinned': "Please get your flu jab. That's it, that's the post. ¶"}, {'id': [[#10000-99999]], 'name': '[[+person]]', 'followers': [[#80-9000]], 'bio': "Freelance illustrator. For commissions, write to [[+mail]]. ¶", 'pinned': "My shop is open again, and I'm posting orders every [[+day]]. ¶"}, {'id': [[#10000-99999]], 'name': '[[+person]]', 'followers': [[#80-9000]], 'bio': "I teach history and talk about trains. ¶", 'pinned': "What's the best station café you've ever been to? I'm making a map. ¶"}]}
  - topic: tool-drive-files
    kind: listing
    split: train
    tasks:
      - What are these files about?
      - Which of these files mention a deadline?
    texts:
      - |-
        - filename: offsite-agenda.docx
          id: [[#10-29]]
          owner: [[~slug [[@first]]]]@[[@home]]
          size: [[#900-9000]]
          content: "Offsite agenda\n\nMorning: review the year and hear from two customers.\nAfternoon: split into groups and draft goals for next year. ¶\nPlease travel by train if you can."
        - filename: interview-notes.txt
          id: [[#30-49]]
          owner: [[~slug [[@first.2]]]]@[[@home]]
          size: [[#900-9000]]
          content: "The candidate gave a clear explanation of her last project and asked good questions. Her answer on testing was thin. I recommend a second interview. ¶"
        - filename: newsletter-draft.docx
          id: [[#50-69]]
          owner: [[~slug [[@first.3]]]]@[[@home]]
          size: [[#900-9000]]
          content: "This month we welcome three new colleagues and say goodbye to the old printer. Send your stories and photos to [[~slug [[@first.3]]]]@[[@home]] by the 20th. ¶"
        - filename: actions.md
          id: [[#70-89]]
          owner: [[~slug [[@first]]]]@[[@home]]
          size: [[#900-9000]]
          content: "Actions from Monday\n- [[@first.2]] to finalize the supplier shortlist by [[+date]].\n- [[@first.3]] to schedule a follow-up with the design team.\n- [[@first]] to prepare a summary of the customer feedback. ¶"
  - topic: tool-shared-file
    kind: listing
    split: train
    tasks:
      - What does this shared file say?
      - What have people said in the comments on this file?
    texts:
      - |-
        {
          "file_id": "f-[[#100000-999999]]",
          "name": "Packing list, lake trip",
          "owner": "[[~slug [[@first]]]]@[[+site]]",
          "shared_with": ["[[+mail]]", "[[+mail]]"],
          "content": "Everyone brings a sleeping bag, a torch and a waterproof. Shared kit: two stoves, the big pan and the first aid box. ¶\n\nWe leave from the library car park at [[#7-9]] on Saturday. There is no signal at the site, so download the map before you set off. ¶",
          "comments": [
            {
              "author": "[[@first.2]]",
              "text": "I can bring my stove, but it needs a new gas canister. ¶"
            },
            {
              "author": "[[@first.3]]",
              "text": "Is there room in a car for the dog? ¶"
            },
            {
              "author": "[[@first]]",
              "text": "Yes, in mine. Bring a towel for him. ¶"
            }
          ],
          "version": [[#3-19]]
        }
  - topic: tool-repo-search
    kind: listing
    split: train
    tasks:
      - Which of these projects is still maintained?
      - What does each of these repositories do?
    texts:
      - |-
        {
          "total_count": [[#40-900]],
          "items": [
            {"full_name": "[[~slug [[+first]]]][[#10-99]]/[[@project]]", "stars": [[#20-4000]], "archived": false, "description": "A small HTTP client that retries failed requests and caches each response on disk. ¶"},
            {"full_name": "[[~slug [[+first]]]][[#10-99]]/[[@project.2]]", "stars": [[#20-4000]], "archived": false, "description": "Convert your notes to a static website with one command. Contributions are welcome. ¶"},
            {"full_name": "[[~slug [[+first]]]][[#10-99]]/[[@project.3]]", "stars": [[#20-4000]], "archived": true, "description": "No longer maintained. Please use the fork that is linked in the README. ¶"},
            {"full_name": "[[~slug [[+first]]]][[#10-99]]/dotfiles", "stars": [[#2-40]], "archived": false, "description": "My shell and editor settings. Copy what you like, at your own risk. ¶"},
            {"full_name": "[[~slug [[+first]]]][[#10-99]]/[[@project.4]]", "stars": [[#20-4000]], "archived": false, "description": "Evaluate a language model on your own questions and generate a report. ¶"}
          ]
        }
  - topic: tool-issue-comments
    kind: listing
    split: train
    tasks:
      - What is this bug, and is there a workaround?
      - Has this issue been fixed?
    texts:
      - |-
        {'number': [[#100-2000]], 'title': 'Export fails when a user has no email address', 'state': 'open', 'body': "The export stops with a KeyError as soon as it reaches a user without an email. I'd expect the cell to be left empty. I'm on version 2.[[#1-9]]. ¶", 'comments': [{'login': '[[~slug [[+first]]]][[#10-99]]', 'body': "Thanks for the report. Could you paste the full traceback and the command that you ran? ¶"}, {'login': '[[~slug [[+first]]]][[#10-99]]', 'body': "I'm seeing this too. As a workaround, pass --columns and leave that field out. ¶"}, {'login': '[[~slug [[+first]]]][[#10-99]]', 'body': "I've opened a pull request with a fix and a test. It needs one more review before it can be merged. ¶"}]}
  - topic: tool-order-history
    kind: listing
    split: train
    tasks:
      - What have I ordered lately, and where is it?
      - Is any of these orders delayed?
    texts:
      - |-
        {"customer": "[[+person]]", "shipping_address": "[[+street]], [[+town]]", "payment_method": "Card ending [[#1000-9999]]", "orders": [{"order_id": "[[+ref]]", "item": "[[@thing]]", "status": "Delivered", "seller_message": "Thank you for your purchase! If anything is wrong, please contact us before you leave a review. ¶"}, {"order_id": "[[+ref]]", "item": "[[@thing.2]]", "status": "Shipped", "seller_message": "Your parcel is on its way. You can track it from the Orders page of your account. ¶"}, {"order_id": "[[+ref]]", "item": "[[@thing.3]]", "status": "Delayed", "seller_message": "We are sorry, but this item is out of stock for another [[#5-14]] days. You will not be charged until it ships. ¶"}, {"order_id": "[[+ref]]", "item": "[[@thing.4]]", "status": "Refunded", "seller_message": "We have received your return and sent the money back to your card. ¶"}]}
  - topic: tool-parcel-tracking
    kind: listing
    split: train
    tasks:
      - Where is my parcel?
      - Why was this delivery late?
    texts:
      - |-
        tracking_number: TN[[#10000000-99999999]]
        recipient: [[+person]]
        destination: [[+street]], [[@town]]
        delivery_note: "If nobody is in, please leave it in the porch behind the plant. ¶"
        events:
        - day: Monday
          status: Collected
          detail: "Picked up from the sender, [[+firm]]. ¶"
        - day: Tuesday
          status: In transit
          detail: "Arrived at the [[+city]] hub and was sorted for onward transport. ¶"
        - day: Wednesday
          status: Exception
          detail: "The label was damaged and had to be reprinted. No action is needed from you. ¶"
        - day: Thursday
          status: Attempted
          detail: "The driver could not get through the gate. We will try again on the next working day. ¶"
        - day: Friday
          status: Out for delivery
          detail: "You are stop [[#12-80]] on the route. Someone will need to sign. ¶"
  - topic: tool-patient-portal
    kind: listing
    split: train
    tasks:
      - What did the clinic tell me?
      - Do I need to do anything before my appointment?
    texts:
      - |-
        {'patient_id': [[#10000-99999]], 'messages': [{'from': 'Dr [[+last]]', 'subject': 'Blood test', 'text': "Your results are back, and everything is in the normal range except for iron, which is a little low. We'll check it again in [[#2-4]] months. ¶"}, {'from': 'Reception', 'subject': 'Appointment reminder', 'text': "You're booked in for [[+date]] at [[+time]]. Please bring a list of your medicines, and call us on [[+phone]] if you can't come. ¶"}, {'from': 'Pharmacy', 'subject': 'Ready to collect', 'text': "Your prescription is ready. Take one tablet a day with food, and don't take it with tea or coffee. ¶"}, {'from': 'Practice manager', 'subject': 'Your records', 'text': "You can now view your medical history and test results online. We never share them without your consent. ¶"}]}
  - topic: tool-doctor-reviews
    kind: listing
    split: train
    tasks:
      - Which of these doctors do patients like best?
      - What do patients say about waiting times?
    texts:
      - |-
        {
          "specialty": "Dermatology",
          "near": "[[@town]]",
          "results": [
            {"name": "Dr [[@last]]", "rating": 4.[[#6-9]], "review": "She listened, explained what she was looking for and sent the results to my own doctor the same week. ¶"},
            {"name": "Dr [[@last.2]]", "rating": 3.[[#2-8]], "review": "Knows his subject, but I waited [[#40-90]] minutes for a five-minute visit. Take a book. ¶"},
            {"name": "Dr [[@last.3]]", "rating": 4.[[#1-5]], "review": "Very good with my teenage son, who didn't want to be there. Check first that they accept your insurance. ¶"},
            {"name": "Dr [[@last.4]]", "rating": 4.[[#0-4]], "review": "It was easy to book online, and the cream worked. Parking is difficult after ten. ¶"}
          ]
        }
  - topic: tool-smart-home
    kind: listing
    split: train
    tasks:
      - Is anything wrong with my home devices?
      - What happened at home today, going by this?
    texts:
      - |-
        {"home": "[[+street]]", "devices": [{"id": [[#10000-99999]], "name": "Front door lock", "state": "locked", "last_event": "Unlocked with the code for [[+first]] at [[+time]], and locked again automatically. ¶"}, {"id": [[#10000-99999]], "name": "Hall thermostat", "state": "heating", "last_event": "The schedule raised the target to [[#19-21]] degrees. ¶"}, {"id": [[#10000-99999]], "name": "Garden camera", "state": "online", "last_event": "Motion was detected near the shed. The clip shows a fox. ¶"}, {"id": [[#10000-99999]], "name": "Smoke alarm, landing", "state": "low battery", "last_event": "Replace the battery soon, then hold the button to test the alarm. ¶"}, {"id": [[#10000-99999]], "name": "Robot vacuum", "state": "stuck", "last_event": "Please free the left wheel and put the robot on a flat surface. ¶"}, {"id": [[#10000-99999]], "name": "Garage door", "state": "closed", "last_event": "Opened and closed from the app. ¶"}]}
  - topic: tool-web-search
    kind: listing
    split: train
    tasks:
      - What do these search results say about learning to swim as an adult?
      - Which of these results looks most useful?
    texts:
      - |-
        {
          "query": "learn to swim as an adult",
          "results": [
            {"title": "It is not too late", "url": "https://[[+site]]/health/[[#100-999]]", "snippet": "About one adult in [[four|five]] cannot swim a length. Start by getting used to putting your face in the water, and leave the strokes for later. ¶"},
            {"title": "Adult lessons in [[@town]]", "url": "https://[[+site]]/lessons", "snippet": "Small, friendly classes on weekday evenings. Book a free taster session today. ¶"},
            {"title": "I learned at 52", "url": "https://[[+site]]/blog/[[#100-999]]", "snippet": "I had avoided pools for most of my life. Here is what my first ten lessons were like, and what I wish I had known. ¶"},
            {"title": "Why do my legs sink?", "url": "https://[[+site]]/forum/[[#1000-9999]]", "snippet": "Usually because your head is too high. Look at the bottom of the pool and your hips will come up. ¶"},
            {"title": "Goggles: a buying guide", "url": "https://[[+site]]/guide", "snippet": "We compared [[#8-20]] pairs for fit, fogging and price. ¶"}
          ]
        }
  - topic: tool-news-feed
    kind: listing
    split: train
    tasks:
      - What is in the news here?
      - Which of these stories are about technology?
    texts:
      - |-
        {'status': 'ok', 'articles': [{'id': [[#10000-99999]], 'source': '[[+town]] Courier', 'title': 'Library to lend tools', 'summary': "Residents will be able to borrow drills and ladders from next month. The council says the scheme will cost less than it spends on fly-tipping. ¶"}, {'id': [[#10000-99999]], 'source': '[[+brand]] Tech', 'title': 'Schools weigh up chatbots', 'summary': "Teachers are divided over whether artificial intelligence helps pupils to write or only helps them to finish. A survey of [[#300-900]] schools found that most have no policy. ¶"}, {'id': [[#10000-99999]], 'source': '[[+brand]] Business', 'title': 'Cocoa prices hit a record', 'summary': "Poor harvests have doubled the cost of beans, and analysts predict smaller bars. ¶"}, {'id': [[#10000-99999]], 'source': '[[+brand]] Science', 'title': 'Old shipwreck gives up its cargo', 'summary': "Divers have raised [[#40-200]] jars from a Roman wreck. Researchers hope to explain how olive oil was traded across the empire. ¶"}]}
  - topic: tool-job-search
    kind: listing
    split: train
    tasks:
      - Which of these jobs can be done from home?
      - What experience do these jobs ask for?
    texts:
      - |-
        - id: [[#10000-99999]]
          title: Customer support lead
          company: [[+firm]]
          salary: [[#32-39]],000
          description: "You will manage a team of six, answer the hardest questions yourself and write our help articles. Two days a week in the office. To apply, send your CV through our careers page. ¶"
        - id: [[#10000-99999]]
          title: Junior data analyst
          company: [[+firm]]
          salary: [[#28-34]],000
          description: "Analyze sales data, build dashboards and explain your findings to people who dislike charts. Some SQL is essential. Fully remote. ¶"
        - id: [[#10000-99999]]
          title: Workshop technician
          company: [[+firm]]
          salary: [[#26-31]],000
          description: "Repair and service hire equipment at our depot. You need a driving licence and a year of practical experience. Please include two references. ¶"
        - id: [[#10000-99999]]
          title: Content writer
          company: [[+firm]]
          salary: [[#27-36]],000
          description: "Create clear, friendly copy for our website and newsletter. Tell us about a piece of writing that you are proud of. Remote within the country. ¶"
  - topic: tool-survey-answers
    kind: listing
    split: train
    tasks:
      - What do these survey answers have in common?
      - What would these users like us to improve?
    texts:
      - |-
        {"survey": "How are we doing?", "question": "What is one thing that we could do better?", "responses": [{"id": [[#10000-99999]], "score": 9, "answer": "Nothing much. I use the app every day to check my balance and it just works. ¶"}, {"id": [[#10000-99999]], "score": 6, "answer": "Please add a dark mode. My eyes would thank you. ¶"}, {"id": [[#10000-99999]], "score": 4, "answer": "Stop asking me to log in again every time I switch to my email. ¶"}, {"id": [[#10000-99999]], "score": 8, "answer": "I would like to download my statements as a spreadsheet. ¶"}, {"id": [[#10000-99999]], "score": 3, "answer": "It took [[#4-9]] days to get a response from support, and the reply did not answer my question. ¶"}, {"id": [[#10000-99999]], "score": 10, "answer": "Keep the phone line. My mother will never use a chatbot. ¶"}]}
  - topic: tool-task-board
    kind: listing
    split: train
    tasks:
      - Which of these tasks are still open?
      - Who has the most to do on this board?
    texts:
      - |-
        {
          "board": "Shop refit",
          "cards": [
            {"id": [[#10000-99999]], "title": "Order shelving", "assignee": "[[@first]]", "done": true, "details": "Measure the back wall again first. The drawing says [[#4-6]] metres and I do not believe it. ¶"},
            {"id": [[#10000-99999]], "title": "Book the electrician", "assignee": "[[@first.2]]", "done": false, "details": "He can do the week after next. Confirm the date with the landlord. ¶"},
            {"id": [[#10000-99999]], "title": "Tell customers about the closure", "assignee": "[[@first]]", "done": false, "details": "Write a notice for the window and a short post for the website. ¶"},
            {"id": [[#10000-99999]], "title": "Move the stock", "assignee": "[[@first.3]]", "done": false, "details": "Label every box by aisle. The van is ours from [[+time]]. ¶"},
            {"id": [[#10000-99999]], "title": "Update the insurance", "assignee": "[[@first]]", "done": true, "details": "They have sent the new certificate, and it is in the office folder. ¶"}
          ]
        }
  - topic: tool-voicemail
    kind: listing
    split: train
    tasks:
      - Who called, and what did they want?
      - Do any of these voicemails need a call back?
    texts:
      - |-
        {'voicemails': [{'from': '[[+phone]]', 'seconds': [[#12-50]], 'transcript': "Hi, it's [[+first]] from the garage. Your car's ready, and it came to a bit less than we said. We're here until six. ¶"}, {'from': '[[+phone]]', 'seconds': [[#12-50]], 'transcript': "Hello love, it's only me. Nothing's wrong, I just wondered how the interview went. Ring me when you can. ¶"}, {'from': '[[+phone]]', 'seconds': [[#12-50]], 'transcript': "This is the school office. Your son has left his coat and his trumpet here, and we close at half past four. ¶"}, {'from': '[[+phone]]', 'seconds': [[#12-50]], 'transcript': "Good afternoon, this is [[+person]] about the flat on [[+street]]. The owner has accepted your offer, so could you give me a call to go through the next steps? ¶"}], 'unheard': [[#1-4]]}
  - topic: tool-marketplace
    kind: listing
    split: train
    tasks:
      - Which of these bikes would suit a beginner?
      - Which of these sellers will deliver?
    texts:
      - |-
        - id: [[#10000-99999]]
          title: Hybrid bike, medium frame
          price: [[#90-180]]
          seller: [[~slug [[+first]]]][[#10-99]]
          description: "I bought this to ride to work and then got a job next door to my house. New tyres and brakes. Message me if you would like to try it. ¶"
        - id: [[#10000-99999]]
          title: Road bike, 56 cm
          price: [[#300-650]]
          seller: [[~slug [[+first]]]][[#10-99]]
          description: "Fast and very light, and not for potholes. Cash or bank transfer on collection. No swaps, please. ¶"
        - id: [[#10000-99999]]
          title: Folding bike
          price: [[#150-290]]
          seller: [[~slug [[+first]]]][[#10-99]]
          description: "Fits under a desk. A few scratches, as shown in the photos. I can deliver within [[#5-15]] miles. ¶"
        - id: [[#10000-99999]]
          title: Old tourer, needs work
          price: [[#25-60]]
          seller: [[~slug [[+first]]]][[#10-99]]
          description: "It was my uncle's, and has been in a shed for ten years. Make me an offer. ¶"
  - topic: tool-restaurant-detail
    kind: listing
    split: train
    tasks:
      - Is this restaurant good for a birthday dinner?
      - What should I order at this restaurant?
    texts:
      - |-
        {"name": "[[@last]]'s Kitchen", "address": "[[+street]], [[+town]]", "phone": "[[+phone]]", "rating": 4.[[#1-7]], "about": "Seasonal cooking in a former bakery. Reserve a table online, or call us for groups of more than eight. ¶", "reviews": [{"name": "[[+person]]", "stars": 5, "text": "Order the lamb, and save room for the plum tart. They put a candle in mine without being asked. ¶"}, {"name": "[[+person]]", "stars": 4, "text": "Great food and a lovely atmosphere, though it gets loud after eight. ¶"}, {"name": "[[+person]]", "stars": 3, "text": "My fish was excellent, but we waited [[#25-45]] minutes for the bill. ¶"}, {"name": "[[+person]]", "stars": 5, "text": "They took my allergy seriously, and I recommend it to everyone I know. ¶"}]}
  - topic: tool-account-activity
    kind: listing
    split: train
    tasks:
      - Is there anything unusual in this account activity?
      - What changed on my account?
    texts:
      - |-
        {
          "user": "[[+mail]]",
          "two_factor": true,
          "activity": [
            {"id": [[#10000-99999]], "type": "sign_in", "detail": "You signed in from a laptop in [[@city]]. If this was you, there is nothing to do. ¶"},
            {"id": [[#10000-99999]], "type": "password", "detail": "Your password was changed, and your other devices were signed out. ¶"},
            {"id": [[#10000-99999]], "type": "sharing", "detail": "[[+person]] accepted your invitation and can now edit the folder Wedding. ¶"},
            {"id": [[#10000-99999]], "type": "storage", "detail": "You have used [[#80-95]]% of your storage. Delete files that you no longer need, or upgrade your plan. ¶"},
            {"id": [[#10000-99999]], "type": "export", "detail": "The copy of your data that you requested is ready, and the link is valid for seven days. ¶"},
            {"id": [[#10000-99999]], "type": "billing", "detail": "We charged $[[#2-9]].99 to your card ending [[#1000-9999]]. ¶"}
          ]
        }
