carriers:
  - topic: w-options-paper-fleet
    kind: report
    tasks:
      - Which option does this paper recommend, and why?
      - Compare the costs of the three options.
      - What are the main risks and uncertainties?
    texts:
      - |-
        [[@brand]] Community Meals
        Paper [[#10-99]] for the trustees: replacing the delivery vans
        Author: [[@person]], Operations Manager
        For decision

        1. Summary

        Our six vans are between nine and twelve years old, and are now failing often enough to put the service at risk. This paper compares three ways forward. It recommends leasing four electric vans and keeping the two best diesels for the rural rounds, at a cost of £246,000 over five years. That is £21,000 more than carrying on as we are, and £18,000 less than buying new diesels. Trustees are asked to approve the recommendation and to release £14,000 from reserves for charging points. ¶

        2. Background

        We deliver about [[#410-490]] hot meals a day, every day of the year, to people who cannot cook for themselves. For many, our driver is the only person that they will see. Meals must arrive within two hours of leaving the kitchen, so a breakdown cannot be made up later in the day.

        Last year we had nineteen breakdowns, against seven the year before. On four occasions staff finished a round in their own cars, which our insurer has asked us not to repeat. On one, thirty-one people received a sandwich at four o'clock. Repairs and emergency hire cost £23,000. The garage has told us that two of the vans are unlikely to pass their next inspection without welding that would cost more than they are worth.

        In addition, the council's clean air zone begins in eighteen months. None of our present vans meets the standard, and two rounds lie inside the boundary. We have asked for a charitable exemption and been refused.

        3. What we need

        We fitted trackers for eight weeks in the winter. The four town rounds average 38 miles a day, and the longest recorded was 52. The two rural rounds average 96 miles, and reached 131 when a bridge was closed. All of the vans are back by half past two and stand in our own yard overnight. Each carries an electric hot cupboard, which at present obliges drivers to leave the engine running at every stop. We receive about one complaint a month about this.

        4. The options

        Option A: keep repairing, and replace with used vans as each one fails.
        Five-year cost: £225,000, including clean air charges.
        This needs no decision today and is the cheapest on paper. However, the estimate assumes that repair bills rise no faster than they have so far, and it puts no value on missed meals or on the time that staff spend rearranging rounds. We would also be buying in a hurry each time, which is how we acquired van five.

        Option B: buy six new diesel vans.
        Five-year cost: £264,000, after resale.
        This is simple and familiar, and any van could cover any round. It would take £150,000 from reserves at once, leaving us with less than the three months of running costs that our own policy requires. The engines would still idle at every door.

        Option C: lease four electric vans, and keep the two newest diesels for the rural rounds.
        Five-year cost: £246,000, including chargers.
        The lease covers servicing, tyres and a replacement vehicle within four hours. Charging overnight would cost about a third of what we now pay for fuel on those rounds. The hot cupboards can run from the main battery. The two diesels would never enter the zone, and we would review them in three years.

        We also looked at cargo bicycles, which could serve about forty customers near the kitchen but not in ice, and at contracting out to a courier, who would not go inside, take off the lid or notice that someone was unwell.

        5. The trial

        We borrowed an electric van for two weeks in January. With the heater and the hot cupboard both on, its range was 104 miles, against an advertised 170. That is twice our longest town round, but not enough for the rural ones. Five of the six drivers who tried it preferred it, mainly because there is no clutch and they stop seventy times a day. One pointed out that customers with poor sight listen for the engine and start walking to the door, so we should expect to wait a little longer on the step.

        6. Risks

        Power cut. A failure overnight could leave vans uncharged. As each uses well under half its battery on a normal day, one missed night would not stop the service.

        Electricity supply. The network company believes that our connection can support four chargers if they run after the ovens are off, but has not yet confirmed this in writing. We will sign nothing until it has.

        Loss of the council contract. This provides 55% of our income, and is due for renewal in year three. Ending the lease early would cost half of the remaining payments. We have asked for a break clause, and have been quoted an extra £12 a month for each van, which is included in the figures above.

        Prices. If electricity rose by half and diesel stayed the same, Option C would cost about £7,000 more over the period. It would still be cheaper than Option B.

        7. Funding

        The yearly cost can be met from the existing transport budget with an increase of about £4,000. We have applied to two foundations for the chargers, but should not count on either. A local firm has offered to sponsor a van in return for its name on the side. Trustees may wish to discuss whether it matters that the firm is an undertaker.

        8. Recommendation

        Trustees are asked to:
        (a) approve Option C, subject to written confirmation of the electricity supply;
        (b) release up to £14,000 from reserves;
        (c) authorise the Treasurer and the Director to sign the lease after obtaining three quotations. ¶

        Delivery currently takes about five months, so a decision at this meeting would have the vans on the road before next winter. The workings are in the accompanying spreadsheet. Please send any questions on the figures ahead of the meeting, so that I can bring proper answers.
  - topic: w-onboarding-handbook
    kind: report
    tasks:
      - What do I need to do in my first week?
      - What does this handbook say about handling money and keys?
      - Summarise the closing routine as a checklist.
    texts:
      - |-
        Working at [[@brand]] Books: notes for new staff
        Edition [[#4-29]]. If you have an older copy, ignore it and use this one.

        Welcome. We are an independent shop with about [[#14-62]],000 books, nine staff and a cat who is not ours. These notes cover what people usually ask in their first month. Nobody expects you to remember them all, and you will never be in trouble for asking twice.

        Your first week

        On your first morning, bring your identification and be ready to fill in two forms. You will be given a till login, a locker and a tour. For the first three days you will shadow someone and do a great deal of shelving. This is not because we can't think of anything else for you to do. It is the only way to learn where things are, and in a month you will be able to walk to a book while the customer is still describing it.

        By Friday you should have read the fire notice, found both exits and the first aid box, and written a card recommending one book that you love. Keep it under thirty words and do not use "unputdownable". ¶

        Hours and pay

        The rota goes up three weeks ahead. You may swap shifts with anyone, provided that one keyholder is always in and you both write it on the sheet. Everyone works alternate Saturdays. Nobody takes holiday in December, and in return we close for the first week of January on full pay.

        Wages are paid on the last Friday of the month. If you are ill, telephone the shop before half past eight. Please ring and do not text, as the mobile lives in a drawer. Do not come in with a streaming cold in order to be helpful.

        Customers

        Say hello to everyone, and then leave them alone. If someone asks where a section is, take them there. Never comment on what a person is buying, even to approve, and particularly if it is about divorce, debt or illness. What people read is their own business, and we do not tell anyone what someone else has ordered, including their husband or their mother.

        You will often be asked for a book of which the customer knows neither the title nor the author. Ask where they heard about it and when. Radio programmes and weekend papers account for most of them, and there is a list of the past month's behind the till. The cover is rarely the colour they say.

        If we do not have something, offer to order it. Orders placed by five usually arrive the next morning. If they tell you that it is cheaper online, agree pleasantly. It is.

        You do not have to put up with rudeness. Say "Let me get a colleague", and walk away. We will back you.

        The till

        Use your own login, and never lend it. Count change into the customer's hand, and leave their note on top of the drawer until you have done so. If someone starts asking you to change one note for another in the middle of a sale, close the drawer and finish one thing at a time.

        We give refunds within 28 days with a receipt, always by the same method as the payment. Without a receipt, offer an exchange. Any refund over £30 needs a second person's initials. If you make a mistake, put a note in the drawer saying what happened. The till is out by a pound or two most days, and an explained error is no problem at all.

        Schools and the library have accounts, and must give an order number. Do not open a new account yourself; take the details and pass them to [[@first]].

        Deliveries

        Count the boxes before you sign. Open them with the safety knife, shallowly, as there is always a book directly under the tape. Check the contents against the note, scan them in, and put customer orders on the trolley before anything else. Damaged copies go on the shelf above the sink with a slip in them.

        Some boxes are marked with an embargo date. These must not be sold, displayed, photographed or lent to your sister before that day, however nicely anyone asks. Publishers do check, and the penalty is that we get the next big title a week late.

        Lift with your knees, and split any box that feels too heavy. Use the steps, not the chair.

        Theft

        It happens, mostly to art books and expensive notebooks. The best prevention is to go and offer help. Never accuse, touch or follow anybody, and if someone demands the money in the till, give it to them. Everything here is insured and replaceable apart from you. Write down what you saw afterwards in the incident book.

        Children

        They may read anything, on the floor, for as long as they like. If you find one without an adult, stay with them where you are and send a colleague to look. Chewed books are written off without comment. ¶

        Closing up

        Two people always close together. At ten to six, tell anyone browsing, and bring in the sign and the bargain trolley. At six, lock the front door, and check the toilet, the basement and the armchair behind Poetry, where a man was once left overnight. Cash up away from the window. Leave £100 in the drawer as a float and put the rest in the safe, with both your signatures on the slip. Turn off the heaters at the wall. Put out the cat. Set the alarm and leave by the side door.

        Keys must not be labelled with the shop's name. If you lose yours, tell us at once, at any hour.

        The good parts

        You have 35% off anything for your own use. Advance copies from publishers are on the staffroom shelf and are free to take, but must never be sold. You may borrow any hardback for a week if you can return it looking unread, so leave the jacket here and keep it out of the bath. Staff attend author evenings free, and are paid if they move chairs.

        After three months we will sit down together and talk about how it is going, in both directions. At that point you will be given a section of your own to look after. ¶

        If anything in these notes turns out to be wrong, or you find a better way, write it in the margin of the staffroom copy. That is where most of this came from.
  - topic: w-interview-transcript
    kind: snippet
    tasks:
      - Summarise what this customer said about how she plans her work.
      - Pull out three good quotations from this interview.
      - What problems with the product does the interviewee describe?
    texts:
      - |-
        Customer interview [[#10-60]], transcript
        [[@brand]] research. Length: [[#24-49]] minutes, lightly edited.
        Interviewer: [[@person]]. Participant: owner of a dairy farm, 180 cows, customer for two years.
        The participant agreed to the recording. Remove place names before quoting outside the team. ¶

        Interviewer: Could you start by taking me through yesterday morning?

        Participant: Up at ten to five. Kettle on, and I look at the phone while it boils, to see if the collars have flagged anything overnight. There were four. Then I get the cows in and we're milking by half past, me and Radek. That's until about eight. Then calves, then breakfast, and then whatever's broken.

        Interviewer: What did you do about the four?

        Participant: Two were bulling, so that's useful, that's what I bought it for. I rang the technician from the parlour. One was a health alert on a cow that I already knew was lame. And one was 212, who's always on there. She's just a lazy cow. She lies down a lot and it thinks that she's dying.

        Interviewer: Is there a way to tell it that?

        Participant: If there is, I haven't found it. You can dismiss it, but she's back the next day. So now I ignore anything with her number on it, and one day she really will be ill and I'll miss it. That does bother me. ¶

        Interviewer: You said that you look while the kettle boils. Do you look again during milking?

        Participant: I can't. I've got gloves on and I'm covered in muck, and there's no signal in the pit anyway. I write the numbers on my arm.

        Interviewer: On your arm?

        Participant: In marker pen. Or on the whiteboard if I remember. Radek hasn't got the app, because you charge for another user, so he goes by the whiteboard. If you want to know what I'd really like, it's a big stupid screen in the parlour with four numbers on it. I don't need a graph at that time of day.

        Interviewer: When do you use the graphs?

        Participant: When the vet comes, every other Tuesday. She loves them. We sit in the kitchen, and she goes through who's not in calf and who's slow coming back after calving. She's asked if she can get at it from the surgery, and I'm afraid that I just gave her my password. I expect that's not allowed.

        Interviewer: It's helpful to know. Can you tell me about a time when it made a real difference?

        Participant: Last March. A heifer, ten days calved, looked perfectly all right to me. It said that her chewing had dropped by half. I very nearly didn't bother. But I got the vet out and it was a twisted stomach, very early, and they operated that afternoon and she was milking again in a week. A day or two later and I might have lost her. So that's two thousand pounds, and she's a nice animal. I tell everyone that story. I've probably sold three systems for you. ¶

        Interviewer: And a time when it let you down?

        Participant: When we had the storm and the power was off. The base station went down, fair enough. But the app didn't say so. It just said "No alerts", with a green tick. For two days I thought that I had a very healthy herd. It ought to say "I don't know". That's a completely different thing from "Everything's fine".

        Interviewer: Did you contact us about that?

        Participant: I rang, and I got a nice lad who said that he'd pass it on. I don't know if he did. You're only open nine to five, which is the one part of the day when I'm not with the cows.

        Interviewer: What other records do you keep?

        Participant: Oh, don't. There's the government database for births and movements. There's the milk recording people. There's the medicine book, which is for the inspector, and there's you. So when a cow calves I type the same thing in three times, and write it in the diary as well, because the diary's the only one that I trust. I do it on Sunday nights. It's about two hours, and if I get behind then your thing starts telling me that a cow's overdue when her calf is stood there looking at me.

        Interviewer: If those were joined up, which would you want to type it into?

        Participant: I don't care. Whichever has the biggest buttons. ¶

        Interviewer: We're considering a feature that would predict each cow's yield for the next month. How would you use that?

        Participant: I don't think I would. What would I do differently? The tanker comes and takes what there is. Maybe the big units would want it. I'm sorry, is that somebody's project?

        Interviewer: That's just the sort of answer we need. How do you feel about the price?

        Participant: I wince when it goes out, and then I think about the heifer. It's paid for itself on fertility alone; we've taken about twenty days off the calving interval. What I do resent is the batteries. I was told five years, and I've had eleven collars die in two. You replace them, but I've got to catch the cow, post the thing back and wait a week. Send me half a dozen spares to keep on the shelf, and I'd never mention it again.

        Interviewer: If it disappeared tomorrow, what would you do?

        Participant: Go back to standing in the shed at ten at night with a torch, watching who's jumping on who. My dad did that all his life. I've been to my daughter's school play two years running now, and I never had before. You can put that in your advert if you like.

        Interviewer: Is there anything that I should have asked?

        Participant: Ask Radek. He's with them more than I am, and nobody ever asks the staff. And tell whoever does the updates to stop moving things. I do it by feel, half asleep. Last month you put "Delete" where "Done" used to be. ¶

        End of recording.

        Interviewer's notes: this is the third participant to mention the green tick during an outage, and the fourth to share a login with a vet. Raise the first as a bug this week instead of waiting for the report. Ask Support about spare collars. Send the thank-you voucher, and arrange a call with the herdsman.
  - topic: w-guide-buying-piano
    kind: page
    tasks:
      - What should I check when I go to see a used piano?
      - Does this guide recommend digital or acoustic for a beginner?
      - List all of the costs that this article mentions.
    texts:
      - |-
        [[@brand]] Music > Advice > Buying guides

        How to buy a secondhand piano without regretting it
        By [[@person]], piano technician for [[#18-40]] years. Shared [[#200-990]] times.

        About once a week, somebody rings to tell me that they have been given a piano for nothing and would like it tuned. About once a fortnight, I have to stand in their living room and explain that they have paid three hundred pounds to move a large piece of rubbish, and will have to pay again to get rid of it. This guide is my attempt to have that conversation earlier.

        Pianos do not improve with age

        Violins do, which is where the idea comes from. A piano is a machine with several thousand moving parts, made of wood, felt and glue, holding about eighteen tons of tension. It has a working life much like a person's. At twenty it is in its prime, at fifty it needs some attention, and at a hundred it is remarkable if it can do anything at all. The handsome ones with candle holders and inlaid flowers are nearly all over a hundred. ¶

        Should you go digital?

        If your budget is under about £1,000, yes, and I say that as someone who earns nothing from them. A digital piano with 88 weighted keys costs around £500, never needs tuning, goes up any staircase and can be played through headphones. It is a far better start for a child than a worn-out acoustic, on which they will conclude that they are no good. Avoid anything described as a "keyboard", and get a proper stand and a fixed pedal.

        A decent acoustic does things that no loudspeaker can, and most pupils are ready for one after three or four years. For a sound upright between twenty and forty years old, expect to pay £1,500 to £3,000 privately, or about a third more from a dealer, who should include delivery and a guarantee.

        Before you visit

        Ask the seller three questions. When was it last tuned? Where in the house has it been kept? What is the serial number? The number is usually just inside the lid, and will give you the year of manufacture. If the answer to the second question is a garage, a conservatory or a pub, thank them and stay at home.

        Be careful of advertisements offering a fine grand piano free to a good home, usually on behalf of a widow, where you need only pay the removal firm in advance. There is no piano. Never pay anything for an instrument that you have not touched.

        What to check

        You do not need to be able to play. Take a torch and a tuning app, and allow half an hour.

        1. Play every note, from bottom to top, at the same strength. Each should sound once, and stop when you let go. One or two sticking keys are a small matter. A dozen suggest damp.

        2. Check the A above middle C with your app. It should be near 440. If the whole piano is a semitone flat, it has been neglected for many years and may not survive being pulled up.

        3. Listen for any single note that sounds like two different notes at once. That usually means a loose tuning pin, and loose pins mean that the plank holding them is failing. This is the fault that kills pianos. Walk away.

        4. Open the top and look at the hammers. Shallow grooves in the felt are normal. Flat ends, or wood showing through, mean a bill of £800 or more. Look for moth while you are there.

        5. Take off the bottom panel, which is held by a spring clip. Shine your torch on the iron frame and the wooden bridges, looking for cracks. Rust on the strings, tide marks and mouse droppings all tell their own story.

        6. Look at the direction of the bass strings. They should run diagonally across the others. If all of the strings are vertical, the design was out of date before the First World War.

        7. Press the right pedal and play a few notes. They should ring on, and all stop together when you lift your foot.

        Ignore the case. Scratches and cup rings make no difference to the sound, and are your best argument for a lower price. Ignore a German-sounding name too, as a great many were invented by factories elsewhere for exactly that reason.

        If it passes, pay a technician to inspect it before you commit. This costs about £70. A seller who objects has told you what you needed to know.

        Moving it

        Use a specialist. An upright weighs as much as three adults, carries most of that weight high up at the back, and topples without warning. The little castors are for show. A local move between ground floors costs £150 to £250, with more for each flight of stairs. Measure every doorway and turn beforehand, and tell the firm the truth about them.

        Where to put it

        Pianos dislike change. Keep yours away from radiators, sunny windows and the kitchen door, and never stand it on a heated floor. An inside wall is best, though preferably not the one that you share with the neighbours. Aim for humidity between 45 and 60 per cent; a meter costs less than ten pounds. Do not put plants or drinks on top. I have taken a surprising amount of wine out of pianos.

        Let it settle for three weeks, then have it tuned, and again every six to twelve months whether anyone plays it or not. Allow £70 to £90 a time. ¶

        Consider renting

        Many dealers will rent you a good upright for about £45 a month, and take the first year's payments off the price if you decide to buy. If the pupil is seven years old and was equally passionate about karate last term, this is the sensible course.

        What about Grandmother's piano?

        That is different, and I never argue. If you love it, have it made as good as it can be, and enjoy it for what it is. Just do not expect the money back, and do not make a child take exams on it.

        Was this guide useful? Leave a comment or a question below. I try to answer them all, but I cannot value a piano from a photograph. ¶

        Related: Choosing a first teacher | Why does my piano buzz? | Soundproofing on a budget
  - topic: w-mail-estate-update
    kind: mail
    tasks:
      - Summarise where things stand with the estate.
      - What decisions are we being asked to make?
      - How much is each beneficiary likely to receive, and when?
    texts:
      - |-
        From: [[@person]] <probate@[[@home]]>
        Subject: Estate of the late Mrs Edith Varley: progress report (our ref. V/[[#1000-9999]])

        Dear all,

        I am writing to the three of you together, as you asked, to bring you up to date with your aunt's estate. I am sorry that this is a long message. There are three matters on which I need a decision, and I have gathered them at the end.

        Where we have got to

        The grant of probate arrived last week, [[#11-19]] weeks after we applied. This is the court's confirmation that the will is valid and that the executors may act. I have sent copies to the bank, the building society and the share registrars, and expect the accounts to be closed within a month.

        The statutory notice to creditors has now expired. The only claims were the final gas bill and an account at the newsagent's, both of which have been paid. The pensions office has asked for the return of £412 paid after the date of death. That is quite usual, and I have checked their arithmetic. ¶

        The figures

        These are estimates, and the house is by far the least certain.

        House, at the agent's valuation: £285,000
        Bank and building society: £46,000
        Shares: £17,000
        Contents and jewellery: £4,000
        Total: £352,000

        From this must come the funeral (£4,500), the costs of selling and of keeping the house meanwhile (about £7,500), our fees and the court's (about £6,000), and the two gifts in the will, being £5,000 to the lifeboats and £2,000 to her neighbour, Mr Okoro. That leaves about £327,000, or £109,000 each. No inheritance tax is payable, because your late uncle's unused allowance can be added to her own.

        Please do not commit yourselves to any spending on the strength of these figures. I have known too many kitchens ordered on the basis of a sale that then fell through.

        The house

        There have been fourteen viewings and two offers. The first is £290,000, from a couple who have yet to find a buyer for their own flat. The second is £278,000, from a first-time buyer whose mortgage is agreed and who could complete in about eight weeks. The agent naturally prefers the larger figure. I would only observe that the difference comes to £4,000 each, that an empty house costs about £350 a month to insure and heat, and that roughly one chain in three collapses. ¶

        The insurers require the house to be inspected every seven days and the heating to be left on low. Mr Okoro has kindly been doing this and keeping a note of the dates. He has also been cutting the grass, and refuses to be paid. You may like to write to him.

        The survey is likely to mention the conservatory, for which I can find no building approval. If any of you remembers when it was put up, please tell me. If it was more than twenty years ago, as I suspect from the photographs, there should be no difficulty.

        The contents

        Your aunt left a letter of wishes, which is not binding but which I imagine that you will want to follow. The clock is for Martin, the sewing table for Judith, and the medals for Peter, "who will not sell them". Everything else is to be shared as you agree.

        I understand that two of you would like the painting of the harbour. It has been valued at £150, so this is not a question of money, and I would gently urge you not to let it become a question for solicitors, as ten minutes of my time on each side would exceed its worth. Families in this position have drawn lots, taken turns to choose, or had a good copy made. ¶

        The house must be empty by completion. Once you have taken what you want, I can arrange for a charity to collect the furniture. Before anything goes, do look through the books and the coat pockets. We have already found £340 in a tea caddy and a share certificate in a knitting pattern.

        One loose end

        Among her papers was a life policy taken out in 1961 with a company that has since changed hands four times. It may have been cashed in long ago, or it may be worth a few hundred pounds. I have written to the present owners, and have not included it above. You may also receive letters from firms offering to trace lost assets for a percentage. You can safely ignore them, as we have made the same searches already.

        Timing

        Claims against an estate may be brought for six months from the date of the grant. I have no reason to expect one, but executors who pay out everything sooner do so at their own risk. I therefore propose an interim payment of £10,000 each once the accounts are closed, and the balance when the house is sold and that period has passed. You will receive full accounts to approve first.

        Before any payment, each of you will need to call at this office, or at a solicitor's near you, with your passport. We take payment details only in person, and I apologise for the inconvenience. ¶

        What I need from you

        1. Which offer on the house do you wish to accept? The agent would like an answer by [[+day]].

        2. Do you want the shares sold, or divided between you? They are in two companies, and selling is simpler. If any of you would like to keep your third, it can be transferred for a small fee.

        3. The stonemason has asked about the inscription. There is room beneath your uncle's name for about thirty letters in addition to her name and dates.

        It would help if one of you could reply on behalf of all three, with a copy to the others. My earlier letter suggested a meeting, but please disregard that unless you would find one useful, as it would only add to the bill.

        May I add that I acted for your aunt for over twenty years, and always looked forward to her appointments. She corrected the grammar in her own will, and she was right. ¶

        Yours sincerely,

        [[@person]]
        Private Client Department
        [[@brand]] Solicitors, [[@town]]

        This message is confidential and may be privileged. If you are not the intended recipient, please tell us and delete it.
  - topic: w-design-doc-notifications
    kind: report
    tasks:
      - Explain the proposed design in plain language.
      - Which alternatives were rejected, and why?
      - What questions are still open in this document?
    texts:
      - |-
        Design note [[#100-399]]: sending appointment reminders exactly once, or nearly
        [[@brand]] Engineering. Author: [[@person]]. Status: in review.

        Problem

        We send about [[#60-95]],000 reminders a day by text and email on behalf of dental and veterinary practices. They are sent by a single job that wakes every five minutes, selects the appointments that are due, calls the provider for each, and then marks the whole batch as done.

        This fails in two ways. If the job dies partway, nothing has been marked, so the next run starts again from the top. In May one patient was reminded of the same filling eleven times. And if the provider is slow, the run takes more than five minutes, a second copy starts, and both send the same batch. We have added a lock, but a lock that is held by a dead process stops all reminders until somebody notices, which on one Sunday took nine hours.

        Practices tell us that a missed reminder costs them about £40 in empty chair time, and that duplicates make them look foolish. They mind the first more. ¶

        Goals

        - Every reminder is sent within ten minutes of its due time.
        - A crash at any point causes at most one duplicate per worker.
        - A cancelled or moved appointment never produces a reminder for the old time.
        - Support can see what happened to any given message without asking an engineer.

        We are not trying to change the wording of messages, add new channels or support marketing campaigns.

        Proposal

        Add a table with one row for each reminder. The row is written in the same transaction as the appointment, so that there cannot be one without the other. It holds the appointment, the channel, the time due, a state, a count of attempts and the time at which the current attempt's claim runs out.

        Workers repeatedly claim one due row, skipping any that another worker has locked, and set its claim to expire in two minutes. The worker then reads the appointment afresh, builds the message, calls the provider and records the result. If a worker dies, its claim lapses and another picks up the row. No global lock is needed, and we can add workers when the morning peak grows.

        There remains a moment after the provider has accepted a message and before we have recorded the fact. A crash there will cause a second attempt. Our email provider accepts a key with each request and discards repeats, so we will send the row's identifier. The text provider has no such feature. We accept the occasional duplicate text, since the alternative is the occasional missing one.

        When an appointment is moved, its pending rows are cancelled and new ones are written, again in one transaction.

        Failures

        Timeouts and server errors are retried after one, five and twenty minutes, with some randomness so that they do not all return together. Permanent errors, such as an invalid number, are not retried, and are shown to the practice so that reception can correct the record. A reminder that is still unsent an hour before the appointment is dropped. Nobody is helped by a message that arrives while they are in the chair.

        Nothing is sent between 9 pm and 8 am in the practice's time zone, including retries. After a long outage, the backlog is sent in order of appointment time and not of age.

        Replies of STOP are already handled by the provider. We must check our own opt-out list at the time of sending, not when the row is created, as weeks may pass between the two.

        Alternatives considered

        A message broker with delayed delivery. This is the conventional answer, and would scale further. But we could not write to it and to the database atomically, so we would need this table anyway. Removing a delayed message is also awkward, and it would be one more thing for four engineers to run. At our peak of about fifteen messages a second, the database will not notice the load.

        Letting the provider schedule the messages. This is attractive until an appointment is cancelled while their service is down. It would also make changing provider much harder.

        Marking each reminder before sending it, in the existing job. This is a two-line change that ends the duplicates, but turns every crash into a silent loss. We have rejected it for the reason given above.

        Privacy

        The table holds no names, numbers or message text, only references. Rows are deleted after ninety days. Logs must record the row's identifier and never the recipient, which the present job gets wrong.

        Monitoring

        We will alert on the age of the oldest due row, with a threshold of ten minutes. This single figure catches dead workers, a slow provider and a stuck queue alike. A second alert fires if nothing at all has been sent for fifteen minutes during the day, in case rows have stopped being written. ¶

        Rollout

        1. Create the table and begin writing rows. Fill it for existing appointments.
        2. Run the workers for a week without sending, and compare what they would have sent with what the old job did.
        3. Switch over ten friendly practices, then a tenth of the rest, then everyone. A setting on each practice decides which system sends, so that both never do.
        4. After a month, delete the old job.

        To roll back, change the setting. Do not drop the table, as it is the only record of what has already gone out. We estimate three weeks for one engineer, plus the waiting.

        Open questions

        Should a family with three appointments on one afternoon get one message or three? Practices disagree, and combining them complicates cancellation. I suggest that we leave this as it is for now.

        Should we fall back to email when a text fails? It seems helpful, but some patients have agreed to only one channel.

        Who is told when a practice's reminders are all failing because its account is out of credit? At present, nobody. ¶

        Please add your comments by the end of the week. I would particularly like somebody to try to break the claim logic on paper before I write it.
  - topic: w-tenant-newsletter-works
    kind: mail
    tasks:
      - How will the works affect me, and on which days?
      - What do I have to do before the fitters come?
    texts:
      - |-
        From: [[@brand]] Property Management <residents@[[@home]]>
        Subject: Window replacement at Canal Court: your dates

        Dear resident,

        As we wrote in the spring, all [[#48-96]] flats are to have new windows. The contractor has now given us a programme, and your flat is in the second group.

        Scaffolding will go up on your side of the building in the week of the 6th and stay for about five weeks. It will be alarmed at night. Please keep your windows locked when you are out, and tell your contents insurer that it is there, as some policies require this. ¶

        The fitters will need to be inside your flat for two days, the 21st and 22nd, from 8 until about 4:30. They take out and replace one window at a time, so you will never be left with an opening overnight. It will be noisy, dusty and, for an hour or so in each room, cold.

        Before they come, please:
        - take down curtains and blinds
        - clear a space of one metre in front of each window
        - remove pictures and ornaments from the outside walls
        - shut pets in a room that is not being worked on, or arrange for them to be elsewhere

        If you cannot manage any of this yourself, let us know and the caretaker will help. If you cannot be at home, you may leave a key at the site office, where it will be signed in and out. All of the fitters carry photo cards, and none of them will ask you for money.

        The new frames are slightly thicker, so blinds that fit inside the recess may need trimming. Each window has a small vent at the top. Please leave these open, as the flats will be much more airtight than before and will otherwise get condensation.

        The common room will be open and heated on working days for anyone who works from home or sleeps after night shifts. Parking bays 1 to [[#8-30]] will be used for the skip and the cabin, and their holders have been sent permits for the street. ¶

        Afterwards our surveyor will call to check the work. Do not sign the contractor's sheet until you have opened and closed every window yourself.

        If the dates are impossible, reply within a week and we will try to swap you with a neighbour. ¶

        Yours faithfully,
        [[@person]]
        Property Manager
  - topic: w-campaign-brief
    kind: report
    tasks:
      - What is this campaign meant to achieve, and how will it be measured?
      - List the deliverables and their deadlines.
    texts:
      - |-
        Creative brief: winter bus campaign
        Client: [[@brand]] Transit. Job [[#1000-9999]]. Written by [[@person]].

        Background
        Passenger numbers have recovered on weekdays, but evening journeys are still [[#18-34]]% below where they were five years ago. In the autumn we doubled the frequency after 7 pm on six routes, and capped the evening fare at two dollars. Hardly anyone has noticed. The extra service is funded for a year, and will be withdrawn if it is not used. ¶

        Objective
        Raise evening boardings on those routes by 15% between November and February, compared with last winter.

        Audience
        People aged 25 to 50 who live within ten minutes of a route, own a car, and go into town for a meal or a film once or twice a month. They have nothing against the bus. It simply does not occur to them. When asked, they believe that it comes once an hour and stops at ten.

        The one thing to say
        There is a bus home every fifteen minutes until midnight.

        Why they should care
        No parking, no taxi fare, and nobody has to be the one who doesn't drink.

        Tone
        Friendly and a little wry. Do not lecture about the environment or make drivers feel guilty. Show real streets and real weather. Avoid empty buses, which look unsafe, and laughing models, which look insane.

        Must include
        The fare, the six route numbers and our logo. Do not say "every fifteen minutes" without "Monday to Saturday". All text must meet our contrast standard, and videos need captions.

        Deliverables
        Three concepts for review in two weeks. Final artwork four weeks after that, for shelter posters, parking garage panels, drink coasters and two ten-second videos. ¶

        Budget
        $48,000, of which $30,000 is for media.

        Approvals
        Send all work to the marketing manager, who will gather comments into a single response. The board will see the chosen concept for information only. It has been told this. ¶
  - topic: w-retro-notes
    kind: report
    tasks:
      - What did the team decide to change?
      - What went well and what went badly in this sprint?
    texts:
      - |-
        Sprint [[#20-140]] retrospective, Bookings team
        Facilitator: [[@person]]. Seven present, one on leave.

        Last time's actions
        - Move stand-up to 9:45: done, and everyone prefers it.
        - Fix the flaky calendar test: not done, for the third sprint running.
        - Invite someone from Support to planning: done, very useful. ¶

        Numbers
        We planned [[#30-44]] points and finished 26. Two stories were carried over. One bug reached customers.

        What went well
        The waiting list feature shipped, and forty venues turned it on in the first week without being told about it. Pairing on the payment change meant that two people now understand that code. The new starter made her first release on her third day.

        What didn't
        Reviews are slow. The typical pull request waited a day and a half, and the large one waited four, because everybody opened it, saw the size and closed it again.

        We were interrupted a lot. Sales asked for three "quick" reports by direct message, which together took about two days and appear nowhere on the board. Nobody wants to be unhelpful, but the people who get asked are always the same two.

        The group booking story turned out to mean different things to the designer and the developers, which we discovered at the demo.

        The bug: deposits were shown in the wrong currency for venues near the border. It would have been caught by the calendar test, which had failed, and which we reran until it passed, because it always fails.

        Discussion
        There was some disagreement about whether to plan less or to protect the plan better. We settled on trying the second first. It was pointed out that an action which has been carried over three times is really a decision not to do it. ¶

        Actions
        1. The flaky test is the first ticket of next sprint, and nothing else starts until it has an owner. (Ravi)
        2. Do reviews straight after stand-up, before starting your own work. Split anything over 400 lines. (All)
        3. One person each week takes outside requests. Redirect direct messages to the team channel, politely. (Noor to tell Sales)
        4. Write two concrete examples on every story before estimating it. (Casey) ¶

        Thanks to Eli for the flapjacks.
  - topic: w-allergy-plan-school
    kind: snippet
    tasks:
      - What must staff do if this pupil has a reaction?
      - What arrangements apply on school trips?
    texts:
      - |-
        [[@brand]] Primary School: individual care plan
        Pupil: [[@first]], Year [[#2-6]]. Plan number [[#100-999]]. Confidential: for staff who teach or supervise this child.

        Condition
        Severe allergy to peanuts and cashews, and mild asthma. There has been one serious reaction, at age four. [[@first]] understands the allergy and is good at asking about food, but dislikes being singled out and may go quiet instead of telling an adult about feeling unwell. ¶

        Medicines
        Two adrenaline injectors and a blue inhaler are kept in the orange bag on the hook inside the classroom door. The bag goes wherever the class goes, including the field and the hall. It must never be locked away. The office checks the expiry dates each term.

        Mild reaction
        Signs are an itchy mouth, a rash or swollen lips. Stay with the child, send for the bag and a first aider, give the antihistamine as labelled, and ring home. Watch closely for an hour.

        Severe reaction
        Signs are a persistent cough, a hoarse voice, difficulty in breathing or swallowing, or becoming pale, floppy or sleepy.
        1. Lay the child down with legs raised, or sitting if breathing is hard. Do not let them stand or walk.
        2. Use an injector in the outer thigh at once, and note the time.
        3. Call an ambulance and say "anaphylaxis".
        4. If there is no improvement after five minutes, use the second injector.
        5. Ring the parents.
        If in doubt, give the injection. Do not wait for permission. ¶

        Every day
        The class washes hands after lunch, and food is not shared. Birthday treats go home unopened, and there is a box of safe alternatives in the teacher's cupboard. Check the packaging used for junk modelling, and the ingredients of bird feeders. [[@first]] sits with friends at lunch and not at a separate table. ¶

        Trips
        A trained adult must be in the same group and the same vehicle. The trip leader speaks to the parents a week beforehand and finds out where the nearest hospital is.

        Supply teachers must be shown this plan before they take the register. ¶

        Agreed by the parents, the school nurse and [[@person]], Deputy Head. Review every September, or after any reaction.
  - topic: w-travel-guide-town
    kind: page
    tasks:
      - Plan a day in this town for me from this guide.
      - What practical warnings does the guide give?
    texts:
      - |-
        [[@town]] travel guide | [[@brand]] Journeys

        Most people see [[@town]] from the train, think that it looks nice, and stay in their seats. Get off. It has a cathedral too big for it, a river that you can swim in, and about [[#9-24]],000 inhabitants, all of whom will be at the Saturday market.

        Getting there
        Trains run hourly from the coast and take [[#40-110]] minutes. The station is at the bottom of the hill and everything else is at the top. A small bus meets each train, and leaves whether or not you have reached it. Drivers should use the car park by the bridge, as the old streets are narrower than they appear on a map. ¶

        What to see
        Start with the cathedral, before the coach parties arrive at eleven. Look under the choir seats, where the carvers put a fox preaching to geese. The tower has 287 steps and is closed in high wind.

        The Glove Museum sounds like a punishment and is a delight. The town once made two million pairs a year, and the guides are former stitchers who can tell your size from across the room. Allow an hour. Closed on Mondays, like almost everything else.

        In the afternoon, walk the walls, then follow the steps down to the water meadows. Swimming is allowed between the two white posts. Keep well away from the weir.

        Eating
        The local speciality is a pear and cheese pie, which is better than it sounds and heavier than it looks. Avoid the places on the main square with photographs on the menu, and go one street back. Lunch is served from twelve to two, and this is not a figure of speech. Book for dinner at weekends.

        Staying
        The former seminary has plain, quiet rooms around a garden from 70 a night. The campsite on the island is lovely, and floods about one spring in three. ¶

        When to go
        May and September are best. The lantern festival in November is magical, but rooms sell out a year ahead.

        Good to know
        Several shops take only cash, and the one machine runs dry on market day. Wear flat shoes. The drinking fountains are safe, despite the faces on them. ¶

        Prices were checked in the spring. Spotted something out of date? Tell our editors.
  - topic: w-node-stream-answer
    kind: code
    tasks:
      - Why does the script run out of memory?
      - Explain what backpressure means, using this answer.
    texts:
      - |-
        Node runs out of memory converting a big log file, even though I'm using streams

        The input is about [[#4-30]] GB, with one JSON object on each line, and I want a CSV of three of the fields. I read that streams use constant memory, but this climbs steadily and then crashes. It only happens when the output is on our network drive.

        ```js
        const out = fs.createWriteStream(target);
        const lines = readline.createInterface({ input: fs.createReadStream(source) });

        lines.on('line', (line) => {
          const { time, route, ms } = JSON.parse(line);
          out.write(`${time},${route},${ms}\n`);
        });
        lines.on('close', () => out.end());
        ```

        ```
        FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory
        ```

        Raising the heap size just makes it crash later.

        Answer ([[#20-240]] votes)

        The network drive is the clue. You are reading faster than you can write. `out.write()` never refuses data: if the destination is busy, it queues the chunk in memory and returns `false`, which is its way of asking you to stop for a while. Your code ignores that, so the queue grows until it holds much of the output.

        Passing that signal back to the reader is called backpressure, and `pipeline` will do it for you. Replace the body of your script with the following:

        ```js
        import { createReadStream, createWriteStream } from 'node:fs';
        import { createInterface } from 'node:readline';
        import { pipeline } from 'node:stream/promises';

        async function* rows(path) {
          yield 'time,route,ms\n';
          for await (const line of createInterface({ input: createReadStream(path), crlfDelay: Infinity })) {
            if (!line) continue;
            const { time, route, ms } = JSON.parse(line);
            yield `${time},"${route.replaceAll('"', '""')}",${ms}\n`;
          }
        }

        await pipeline(rows(source), createWriteStream(target));
        ```

        The generator is only asked for another row when there is room for one. You also get proper errors: if the drive disappears, the promise rejects, where your version would have died with an unhandled event. ¶

        I quoted the route, since sooner or later one will contain a comma. Decide too what should happen when a line is not valid JSON. The last line of a live log is often cut short, and you won't want to find that out after an hour.

        Comment: Steady at 70 MB now. It was also three times quicker to write locally and copy the file afterwards.
