carriers:
  - domain: office-life
    split: train
    voice: work
    mails:
      - "Room for [[+day]]\nThe big room is taken, so we're in the one by the kitchen. It only seats eight, but I don't think everyone's coming. I'll bring the adapter this time."
      - "Out tomorrow morning\nI've got the dentist at nine and should be in by eleven. [[+who]] knows where things stand with the report if anything comes up before then."
      - "Notes from today\nWe agreed to keep the launch date and drop the export feature. [[+who]] is going to talk to support, and I'll redo the schedule. Shout if I've got any of that wrong."
      - "Desk move\nFacilities say it's now the week after next. Crates arrive on the [[+day]]. We're getting the window side, which is nice until about three in the afternoon."
      - "Slides\nI've cut it to twelve and moved the numbers to the back. Could you look at slide 5? I'm not sure the chart says what we think it says.\nAttachment: review-v3.pptx"
      - "Can we move our 2 o'clock?\nSomething's run over and I'd rather not rush it. I'm around any time after four, or first thing tomorrow. Whatever suits."
      - "New starter on Monday\n[[+who]] joins us from the [[+city]] office and will sit next to me. I thought we'd all go for lunch. Could you spare half an hour to explain the filing?"
      - "Fridge\nIt's being cleared out on Friday afternoon and anything without a name goes. Whoever owns the jar at the back, it's developed opinions."

  - domain: finance-team
    split: train
    voice: work
    mails:
      - "Month end\nWe're closing on [[+day]] this time. I'm only missing the accruals from marketing. The variance in travel is the conference, which we'd budgeted for [[+month]]."
      - "Forecast, second pass\nI've taken the hiring out of Q3 and it looks a lot healthier. The gas contract is the big unknown. Let's go through it before it goes to [[+who]].\nAttachment: forecast.xlsx"
      - "Volumes for yesterday\nThe meter shows 9,400 against a nomination of 10,000. I've asked scheduling whether that was a cut or a typo, and I'll adjust the deal once I hear back."
      - "Auditors next week\nThey're in Tuesday to Thursday and have the small meeting room. It's the same two as last year. They've already got everything on their list."
      - "Found the difference\nThe [[+price]] we were out by was a credit note entered twice. I've reversed one and the ledger agrees with the statement now. That was my whole afternoon."
      - "Comments on the contract\nLegal are fine with everything but clause 9, where they'd like thirty days and not ten. I don't expect the other side to mind. Marked-up copy attached.\nAttachment: draft-4.docx"
      - "Payment received, thanks\nJust to say that the [[+month]] invoice was settled this morning, so we're all square. I'll send the next one at the end of the quarter as usual."
      - "Weekly numbers\nOrders were up 4% and returns flat. The north had a slow week, but they had the snow. Nothing here that changes the plan, I'd say."

  - domain: university
    split: train
    voice: work
    mails:
      - "Chapter 3\nI've read it twice and the argument holds up. The literature section is too long, though, and you bury the best result on page 19. Shall we talk on [[+day]]?"
      - "Seminar this week\nOur speaker is from the [[+city]] institute and will talk on vowel shifts in island dialects. Four o'clock in the usual room, with tea beforehand."
      - "Reviews are back\nTwo are friendly and the third wants a different paper. The editor says minor revisions, so I think we're nearly there. I'll draft the response."
      - "Marking\nI've done the first forty scripts. Question 2 has gone badly for nearly everybody, which probably says more about question 2. Can we compare a few?"
      - "Microscope booking\nSorry for my late answer. I am finish with it on Wednesday noon, so you can have the afternoon. The left objective is little bit loose, be careful."
      - "Reading group\nWe only got through half of the paper, so we'll stay with it next week. [[+who]] has volunteered to explain the proof, or at least to point at it."
      - "Reference letter\nSent it off this morning, well before the deadline for once. I said nice things, all of them true. Let me know when you hear anything."
      - "Field trip numbers\nWe have 23 students and two minibuses, so it works if one of us drives. The hostel can do packed lunches. Low tide is at ten on the Saturday."

  - domain: family
    split: train
    voice: personal
    mails:
      - "Sunday\nWe'll aim to get to you by one, traffic permitting. The little one's off cheese this week, no idea why. Shall I bring a pudding or have you got that covered?"
      - "Dad's knee\nHe saw the specialist and they don't want to operate yet, just exercises. He's already decided they don't work. Otherwise he's in good form and has repainted the shed."
      - "school play\nIt's on the [[#10-20]]th at half five. She's a tree, but a tree with a line. There's no need to come all that way, though she'd be thrilled if you did."
      - "photos from the weekend\nHere's the best of a bad lot, somebody has their eyes shut in all the others. It was so good to see everyone. We found a small blue sock, is it yours?\nAttachment: garden.jpg"
      - "christmas plans already sorry\nmum is asking who's going where. we could do the 24th and 25th and then go on to [[+who]]'s lot. what were you thinking? no pressure, i just need something to tell her"
      - "The dog\nVet says it was something he ate, surprise surprise. He's on chicken and rice for three days and thinks it's the best thing that ever happened to him."
      - "recipe you wanted\nIt's just equal weights of butter, sugar and flour, two eggs, and whatever fruit is going soft. Medium oven until it smells done. Gran never wrote it down."
      - "we've moved!\nEverything's in, though we can't find the kettle or the legs of the table. The neighbours seem nice. Come and see it once there's somewhere to sit."

  - domain: friends
    split: train
    voice: personal
    mails:
      - "long time\nI walked past our old flat yesterday and thought of you. They've painted the door purple. How's everything, are you still at the same place? We should catch up properly."
      - "fri?\nanyone up for a curry after work, thinking 7ish. [[+who]] is in if we dont go to the one with the fish tank. lmk and ill book"
      - "your book\nI've still got it, and I've finally finished it. You were right about the middle dragging, but I cried on the bus at the end. What should I read next?"
      - "Re: camping\nI have the big tent and a stove, no chairs. The forecast says showers, which could mean anything. If we leave by eight we'd miss the worst of the traffic."
      - "thank you\nThat was such a nice evening, and sorry we stayed so late. I've been thinking about what you said about the job and I reckon you're right. Our turn next time."
      - "lol\njust remembered the thing with the canoe and laughed out loud in a meeting. had to pretend it was a cough. thats all, carry on"
      - "ladder\nCould I borrow yours at the weekend? The gutter's overflowing again and mine's about three feet too short. I'll have it back by Sunday night."
      - "happy birthday!\nHope they're spoiling you. There's a card in the post, which knowing me will get there around [[+month]]. Have a lovely day and don't do any washing up."

  - domain: receipts
    split: train
    voice: service
    mails:
      - "Your season ticket from [[@brand]]\nTicket #[[+ref]]\nValid from [[+date]]\nCar park B (monthly) x 1: [[@price]]\nTotal: [[@price]]\nPaid at the machine, card ending [[#1000-9999]]\nThe barrier reads your plate, so there is nothing to display."
      - "[[@price]] added to your toll tag\nThe tag on your windscreen ran low at the Hilltop bridge, so we topped it up with [[@price]] from the card ending [[#1000-9999]], as you arranged. At your usual rate that is about three weeks of crossings."
      - "Payout on the way\nWe sent [[+sum]] to your bank on [[+date]]. It covers [[#8-90]] sales, less fees and one refund, and should arrive in two business days. <<View payout>>"
      - "Thanks for riding with us\n[[+day]], [[+time]]. Station Road to the airport, 14.2 km, 26 minutes. Fare [[@price]], tip $0.00, total [[@price]], charged to your saved card."
      - "Meter reading accepted\nYour reading was lower than City Water had estimated, so this quarter's debit from the account ending [[#1000-9999]] drops to [[+price]]. Supply number: [[+ref]]."
      - "Invoice [[+ref]] for [[+month]]\nCompute: [[+price]]\nStorage: [[+price]]\nSupport: included\nThe total will be charged automatically to the card on file. No action is needed.\nAttachment: invoice.pdf"
      - "You got paid\n[[+who]] paid your invoice [[+ref]] for [[+price]] today. The money has been added to your balance, and the invoice is marked as settled. <<See the details>>"
      - "Contractor payment sent\nYour scheduled payment of [[+sum]] to Fernhill Studio was sent on [[+date]]. Memo: design work. They should receive it within three days. Transaction ID [[+ref]]."
      - "Crates counted\nThe brewery collected eleven empty crates on its round today and took [[+price]] off your account for them. One was cracked, and will show as such on the next statement."
      - "Order confirmation [[+ref]]\nQty 2, notebooks, dotted\nQty 1, fountain pen ink\nShipping: standard\nOrder total: [[+price]]\nWe'll write again when it ships. <<View order>>"
      - "Expense report reimbursed\nYour report \"[[+city]] visit\" was approved by [[+who]] and [[+price]] has been paid to you. It had four receipts: train, hotel and two meals."
      - "Wire received\nYour business account received a wire of [[+sum]] from Oakline Partners on [[+date]]. The funds are available now. Reference: invoice [[+ref]]."

  - domain: newsletters
    split: train
    voice: service
    mails:
      - "This week in the workshop\nIn this issue: why glue joints fail, a reader's bench made from a bowling lane, and our mistake about chisel angles last week. Plus letters. <<Read the issue>>\nYou subscribed on our site. <<Unsubscribe>>"
      - "Tech weekly, issue [[#40-300]]\nOur columnist tried living with a ten-year-old phone and mostly liked it. Also: the browser makers disagree about a standard again, and a short history of the undo key. [[@url]]"
      - "Members' news for [[+month]]\nThe roof appeal is finished and the scaffolding comes down next week. The spring lectures are now on Thursdays. We're sad to report that the museum cat has retired."
      - "Your daily word: petrichor\nThe smell of rain on dry ground. It was coined by two chemists in 1964, from the Greek for stone. Yesterday's word was \"gloaming\", and 61% of readers knew it."
      - "What's new in version [[#3-9]].[[#0-9]]\nSearch is about twice as fast, tables can be sorted, and the bug that lost your scroll position is gone. The app updates by itself. <<Release notes>>"
      - "The Friday letter\nI meant to write about interest rates this week but got distracted by a book on canals, which turn out to be about interest rates. Bear with me. Thanks, as ever, for reading. [[@url]]"

  - domain: dev-tools
    split: train
    voice: service
    mails:
      - "Build #[[#200-999]] passed\nBranch main, commit \"tidy up date handling\" by [[+who]]. 412 tests ran in 3 min 20 s, with two skipped. Coverage is unchanged. <<Build log>>"
      - "Review requested: fix paging\n[[+who]] asked for your review on a change to three files (+48, -12). \"This should stop the last row showing twice. Not sure about the naming.\" <<View the diff>>"
      - "Resolved: slow responses\nLatency on the reports service went back to normal at [[+time]], after 14 minutes. The cause was a long-running query, which has been stopped."
      - "Ticket [[+ref]] closed\n[[+who]] wrote: \"Swapped the cable and the second monitor works again. Left the old one in the recycling.\" Time spent: 15 minutes."
      - "Cron output: nightly cleanup\nremoved 214 temporary files\nvacuumed 3 tables\ndisk usage /var: 61%\nwarning: clock skew of 2s on host db2\nfinished with status 0"
      - "Invitation: planning, [[+day]] [[+time]]\n[[+who]] has moved this meeting by half an hour. Where: room 3. Four people have accepted and one is a maybe. Agenda: what didn't fit last time."

  - domain: building-site
    split: train
    voice: work
    mails:
      - "Concrete on [[+day]]\nThe pour's booked for seven if it stays dry. The inspector looked at the steel today and was happy. We'll need the lane clear of vans."
      - "Window sizes\nI measured again and the landing one is 20 mm narrower than on the drawing. Not a disaster, but better we know before they're made."
      - "Skip\nIt's full already, mostly old plaster. They can swap it tomorrow after ten. Somebody's put a mattress in it overnight, as is traditional."
      - "Progress this week\nRoof's on, first fix wiring is about half done and the plumber starts Monday. We're two days behind, which I think we can get back."
      - "Tiles\nThe client has gone back to the first ones she picked. Luckily I hadn't cancelled them. They're due on the [[#10-20]]th."
      - "Drains\nWe found the old pipe, about a metre from where the survey said. It's in decent shape so we can connect to it, which saves a day of digging."

  - domain: neighbours
    split: train
    voice: personal
    mails:
      - "your cat\nShe's in our conservatory again, asleep on the towels. No bother at all, just didn't want you to worry. I'll put her out when it stops raining."
      - "Fence\nThe wind's had two of the panels on our side. I think it's ours to fix, so I'll get someone round next week. Sorry about your rhubarb."
      - "away next week\nWe're off on Saturday until the following Sunday. Would you mind doing the bins and the tomatoes? Eat any that are ripe. [[+who]] has the spare key."
      - "street party\nThe council said yes to closing the road from two till six. So far we have five salads and no tables. Have you still got that gazebo?"
      - "noise on Saturday\nJust a warning that our eldest is having a few friends round for her eighteenth. Music off by eleven, I've been promised. Knock if it's too much."
      - "parcel\nTook in a box for you this morning, it's big but light. We're in all evening, or I can bring it over once the baby's down."

  - domain: clinic-staff
    split: validation
    voice: work
    mails:
      - "Rota swap\nCould you do my late on [[+day]] if I take your Saturday? It's parents' evening and I missed the last one. No problem if not."
      - "Stock\nWe're low on medium gloves and the blue tape. I've put both on this week's order. The fridge was at 4 degrees all weekend, so that's fixed."
      - "Training dates\nThe first aid refresher is on [[+date]], in the morning. It's the same trainer as before, with the same jokes. Cover has been arranged."
      - "Waiting room\nThe new chairs have come and they're a great improvement. The old ones are going to the scout hut. The fish seem unbothered."
      - "Monday clinic\nWe ran forty minutes late, mostly because of two double bookings. I think ten-minute slots are just too short for reviews. One for the meeting?"
      - "Student starting\n[[+who]] is with us for six weeks from Monday and will shadow you on the first two days. She seemed keen and sensible when we spoke."

  - domain: parenting
    split: validation
    voice: personal
    mails:
      - "lift to swimming\nI can take both of them this week if you can do the pick-up. They finish at quarter to six now. Ours has lost her goggles again."
      - "party on the 12th\nIt's at the soft play, two till four, and there'll be sandwiches. He'd love it if your two could come. He's into volcanoes this month."
      - "sleep\nFour hours in a row last night!! I feel like I could run a country. Thanks for the tip about the blind, I think that's what did it."
      - "homework\nDo you understand the maths sheet? We've both had a go and got different answers. Apparently they don't carry the one any more."
      - "coat\nWe've come home with a navy coat that's a size too big, so I'm guessing you've got ours. Swap at the gate tomorrow?"
      - "half term\nWe thought we might try the farm on the Wednesday if it isn't pouring. There are piglets. Want to come? We could share a car."

  - domain: warehouse
    split: test
    voice: work
    mails:
      - "Late lorry\nThe [[+city]] run is stuck behind an accident and won't be here before two. I've moved the lads on to returns until then."
      - "Stock count\nAisles 1 to 6 are done and we're only out by three cartons, all the same line. I suspect they're on the wrong shelf. We'll finish tomorrow."
      - "Forklift\nThe engineer's been and it was a hose. It's back in use, but he says the tyres will want doing before the winter."
      - "Labels\nThe new ones don't stick in the cold store, they're all over the floor by morning. I've gone back to the old roll for now."
      - "Bank holiday cover\nI've got four names, which is enough if it's as quiet as last year. [[+who]] will open up and I'll lock up."
      - "Dock 2 door\nIt's sticking half way again. We're using dock 1 for anything tall. I've reported it, and they said [[+day]], but didn't say which one."
      - "Good week\nNot one mispick since Monday, which I think is a record. Pass on my thanks to the evening shift. Doughnuts tomorrow."
      - "Pallet wrap trial\nThe thinner film held up fine on the short runs but two loads shifted going north. I'd keep the heavy stuff for anything over a day."

  - domain: publishing
    split: test
    voice: work
    mails:
      - "Proofs\nI've been through the first half and it's very clean. The map on page 60 is upside down, which I rather like, but we'd better fix it."
      - "Cover\nThe author likes the green one and sales like the one with the boat. I've asked the designer whether the boat could be green."
      - "Word count\nThe piece has come in at 3,400 and we have room for 2,500. I think the whole section on his childhood can go. Do you want to tell him or shall I?"
      - "Index\n[[+who]] can do it, but not until the [[#10-20]]th. That still leaves us a week before the printer, provided that nothing moves."
      - "Translation query\nIn chapter two she uses a word that means both \"late\" and \"former\". I've gone with \"late\" but it loses the joke. Any ideas?"
      - "Launch\nThe bookshop can fit sixty standing. They'll do the glasses if we bring the wine. He's promised to read for no more than ten minutes."
      - "Photo captions\nThree of them say \"left to right\" and have the names right to left. I've corrected them in the attached.\nAttachment: captions.docx"
      - "Reprint\nWe're down to 300 copies, so I've asked for another thousand. It's a chance to fix the date on page 12 that everyone writes in about."

  - domain: travel-notes
    split: test
    voice: personal
    mails:
      - "greetings from the north\nIt hasn't got dark once since we arrived and none of us knows what day it is. Saw a moose, or possibly a shed. Back on the 20th."
      - "Re: where to stay\nWe liked the old town, though it's all steps. Avoid anything near the clock tower unless you enjoy bells. Three days was about right."
      - "car\nMade it over the pass, just. It started making the noise again near the top, so we let it cool down and had lunch. The view was worth it."
      - "packing\nDo I need proper boots or will trainers do? I'm trying to get everything into one bag. Also is there a hairdryer, asking for [[+who]]."
      - "back home\nGot in at midnight to a dead basil plant and a hill of post. Already miss the breakfasts. I'll sort the photos out at the weekend."
      - "ferry times\nThere's one at 8:10 and then nothing till two, so it's an early start I'm afraid. We can sleep on the boat. I'll bring a flask."

  - domain: community-services
    split: test
    voice: service
    mails:
      - "Pool timetable for [[+month]]\nLane swimming moves to 7 am on weekdays, and the small pool is closed on the 9th for a gala. Your membership covers both sites as usual."
      - "School bulletin\nYear 4 visit the castle on [[+day]] and will need a packed lunch and a coat. Lost property is on tables in the hall all week. Well done to the chess team."
      - "Your veg box this week\nLeeks, carrots, a small squash, kale and six eggs. The beetroot wasn't ready, so we've put in extra potatoes. Delivery is on [[+day]], and [[+price]] has been paid."
      - "Volunteer shifts\nYou're down for Saturday, 10 to 1, on the sorting table with [[+who]]. Last month we packed 340 parcels. The side gate is the one that's open."
      - "Donation receipt\nWe received your monthly gift of [[+price]] on [[+date]]. This is your receipt, number [[+ref]]. The new hedgehog shed is nearly finished."
      - "Line 7 diversion\nFrom Monday, the stop that you saved is closed for about two weeks while the gas main is replaced. Buses will stop outside the library."
