carriers:
  - topic: office-threads
    split: train
    voice: work
    whole: true
    texts:
      - |-
        Office move: what happens when, and what we need from you
        Dear colleagues,

        We collect the keys to Foundry Street in three weeks, and many of you have been asking how the move will work. Here is the plan.

        Before the move
        Crates will be delivered on the Monday of our last week. Everyone gets [[two|three]], along with a sheet of numbered labels. Please label your crates, your chair if it has been adjusted for you, and anything else that you hope to see again. IT will deal with monitors and docks, so leave those plugged in. Take your laptop and any valuables home on the Thursday night.

        This is a good moment to be ruthless with paper. Locked shredding bins are on each floor. Contracts and personnel files should go to Records, not into the bins and not into your crate.

        The weekend itself
        Both offices will be closed on the Friday, and everyone will work from home. The main telephone number will be diverted to reception's mobile. Please do not come in to help, however kindly meant, as the movers' insurance does not allow it.

        Your first day
        Doors open at 8:00 on Monday. Your present pass will not work, so collect a new one from the desk in the lobby. Floor plans will be posted by the lifts, and there will be people in orange T-shirts to point you to your desk and to the coffee. Printing may be unreliable until Tuesday.

        Getting there
        The building is six minutes' walk from the station. There are [[#40-80]] bicycle spaces and, at last, showers. We have only twelve parking bays, which will go first to colleagues with mobility needs and then to visitors. I know that this is a real loss for some of you, and we have arranged a discount at the multi-storey for the first year.

        Each team has a move champion, listed on the [intranet page](link), who should be your first stop for questions. Thank you for your patience. I have seen the new space, and I think you are going to like it.

        Kind regards,
        [[@first]] [[@last]]
        Head of Workplace, [[@brand]]
      - |-
        RE: FW: Vendor selection for the new payroll system
        Thanks both. I agree with the recommendation, on condition that the parallel run is written into the contract. [[@reader]], please go ahead and tell Procurement, and let's give the other two a courteous call before they hear it elsewhere.

        [[@first]] [[@last]]
        Finance Director, [[@brand]]

        -----Original Message-----
        From: Leopold Nkemelu
        Sent: [[+day]] [[+time]]
        Subject: FW: Vendor selection for the new payroll system

        Forwarding the team's write-up. I sat in on two of the three demonstrations and came to the same view. It isn't the cheapest, but the difference is less than we spent correcting errors last year.

        -----Original Message-----
        From: [[@reader]]
        Subject: Vendor selection for the new payroll system

        Hi Leopold,

        We have finished scoring the three shortlisted suppliers, and recommend Tallyhouse.

        Tallyhouse scored [[#84-89]] out of 100. It was the only one to calculate our shift premiums correctly in the test, and both reference customers said that they would choose it again. The five-year cost is $212,000.

        Paywright scored [[#72-78]]. It has the nicest employee app and costs $188,000, but handles back pay through a manual adjustment, and we have around sixty of those a month.

        Oakledger scored [[#58-66]]. The product is capable, but they could not start until next autumn, and the person giving the demonstration had to telephone a colleague twice.

        The main risk with any of them is the data migration. We suggest running old and new side by side for two full pay periods, and switching at the start of a quarter. That will mean extra work for the payroll team, so I have included the cost of a temporary clerk for three months.

        Information Security has reviewed all three and has no objections. Happy to go through the detail whenever suits.

        Best,
        [[@reader]]
      - |-
        Customer survey results and what we plan to do about them
        Hi everyone,

        The results of our annual customer survey are in, and I would like to share the highlights ahead of next week's planning session. We had [[#610-940]] responses, up by a fifth on last year.

        The good news
        Overall satisfaction rose from 78% to [[#82-85]]%. Our people were, once again, the most praised thing about us, and more than forty respondents mentioned a colleague by name. I will be passing those comments on individually, which is my favorite job of the year.

        Where we fell short
        Billing was the lowest-rated area for the second year running. Customers do not think that we overcharge; they simply cannot tell. One wrote that our invoice "reads like the result of an argument." Smaller customers also feel forgotten once the first three months are over, and they are twice as likely to leave as larger ones.

        What we will do
        1. Redesign the invoice, and test it with ten customers before it goes live. Finance will lead, with help from Design.
        2. Introduce a six-month check-in for every account, regardless of size.
        3. Publish delivery windows of two hours instead of "morning" or "afternoon," starting with one depot as a trial.

        We considered a longer list, but last year we promised nine things and completed three. I would prefer to promise three.

        How you can help
        Please take twenty minutes to read the comments for your own area in the [full report](link), and discuss them at your next team meeting. Some are hard to read. Try to resist the urge to work out who wrote them.

        We will write to everyone who took part to thank them and tell them what is changing. Thank you to Anneliese for running the survey so smoothly, and to all of you for giving our customers so many nice things to say.

        Best regards,
        [[@first]] [[@last]]
        Head of Customer Experience
        [[@brand]]
      - |-
        Proposal: a mentoring program for the coming year
        Dear [[@reader]],

        I hope you had a good weekend. Following our conversation about retention, I have put together some initial thoughts on a mentoring program, and I would value your feedback before I take it any further.

        Background
        Of the [[#21-34]] people who left us voluntarily last year, more than half had been here between two and four years. In their exit interviews, the most common theme was not pay but uncertainty about what came next. Several said that they had never had a conversation about their career with anyone other than their own manager.

        Proposal
        I suggest a nine-month pilot with fifteen pairs. Each participant would be matched with a senior colleague from a different department, and they would meet for an hour a month. We would offer mentors a half-day of training, and check in with both sides after the second meeting, when either could ask for a different match without giving a reason.

        Cost
        The direct cost is modest, at about $[[#6-9]],000 for training and two events. The real investment is time, roughly fifteen hours per person. For comparison, we estimate that replacing one experienced employee costs us around $30,000.

        Measuring success
        With so small a group, turnover figures will not prove much. I would look instead at how many pairs are still meeting at the end, how many participants apply for an internal role, and whether the mentors volunteer again.

        Open questions
        Should people apply, or be nominated? I lean toward applications, since nominations tend to favor those who are already noticed. I am also unsure how best to include the warehouse shifts, and would welcome your ideas.

        If you think this has merit, I could present it at next month's leadership meeting. It would help enormously if you were willing to be one of the first mentors.

        Thank you for your time and support.

        Warm regards,
        [[@first]] [[@last]]
        People Development, [[@brand]]
      - |-
        End of term letter to parents and carers
        Dear parents and carers,

        We have reached the end of a long and happy term, and I would like to thank you for all your support.

        The highlight for me was the Year 5 production, in which the back half of the dragon carried on magnificently after the front half had gone home with chickenpox. The winter fair raised £[[#2-3]],[[#100-900]], which will pay for new shade over the infants' playground.

        Staffing
        We say goodbye to Mrs Okonedo, who has taught here for fourteen years and is moving to be nearer her family. Mr Lindo, whom many of the children know from running club, will take over her class. There will be a chance to meet him after school on the first Wednesday back.

        Next term
        School reopens on the Tuesday, as Monday is a training day. Year 4 begin swimming that week and will need a named towel and hat. The price of a school lunch rises by 10p. If your circumstances have changed and you think that you may qualify for free meals, the office will help you to apply, in confidence.

        Parking
        I am sorry to raise this again. The yellow lines outside the gate apply even if you are only going to be a minute, and even if your hazard lights are on. We had a near miss last month that frightened everyone who saw it. The church has kindly offered its car park, which is three minutes away on foot.

        Lost property
        We have [[#30-70]] unnamed jumpers. They will be laid out in the hall on the last afternoon, and anything left will go to the second-hand uniform stall.

        School finishes at 1:30 on Friday, and there is no after-school club that day. On behalf of all the staff, I wish you a peaceful break.

        Yours sincerely,
        [[@first]] [[@last]]
        Headteacher, [[@brand]] Primary School
  - topic: subscribed-mailings
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        [[@brand]] Computing Update: Build or buy? Plus this week's top downloads
        [[@brand]] COMPUTING UPDATE
        Hardware | Software | Downloads | Price Check | Help & How-To

        Trouble reading this? See it on the Web: [[@url]]

        Dear readers,

        Every year around this time I announce that building your own PC no longer saves money, and every year I go home and build one. This time I kept the receipts. The result: $[[#840-890]] and a cut thumb, against $899 for a comparable system delivered to the door with a warranty. So why bother? Because mine is silent, has no trial software on it, and when it breaks I'll know who to blame. Our step-by-step guide has all 31 photos.

        [[@first]] [[@last]], Senior Editor

        [Build it yourself](link)

        THIS WEEK'S REVIEWS

        Vistel 17-inch LCD
        Editors' rating: 8.[[#0-6]] out of 10
        The good: Sharp text; thin bezel; digital input.
        The bad: Smears in fast games; stand doesn't adjust.
        The bottom line: At last, a big flat panel for under $700.
        [Read review](link) | [Check latest prices](link)

        Corvid PhotoJet 820
        Editors' rating: 7.[[#0-6]] out of 10
        The good: Prints you could frame; reads camera cards.
        The bad: Two sets of ink cost more than the printer.
        The bottom line: Wonderful on Sundays, ruinous every day.
        [Read review](link) | [Check latest prices](link)

        Featherbook 200
        Editors' rating: 6.[[#0-8]] out of 10
        The good: Weighs less than three pounds.
        The bad: Weighs six with the drives and the charger.
        The bottom line: For frequent fliers with small fingers.
        [Read review](link) | [Check latest prices](link)

        ADVERTISEMENT
        Double your memory FREE when you buy any Harrow desktop before the end of the month! Plus FREE ground shipping and no payments for 90 days for qualified customers. Offer valid in the continental U.S. only.

        MOST POPULAR DOWNLOADS

        1. ChatterBox 5.1 (instant messaging), 41 weeks on the chart
        2. ZipPress 8 (file compression), 212 weeks
        3. PopStopper (blocks pop-up ads), 9 weeks
        4. SweepUp (removes adware), 17 weeks
        5. Aquarium Deluxe (screensaver), new

        HELP & HOW-TO

        Q: My new 80GB drive shows up as 74.5GB. Was I cheated?

        A: Only by arithmetic. The drive maker counts a gigabyte as a billion bytes, and your operating system counts it as about seven percent more. All the bytes you paid for are there.

        Q: A friend sent me a warning that says to search for a certain file and delete it because it's a virus. I found it! What now?

        A: Leave it alone. That's a hoax, and the file is a normal part of your system, which is why everyone finds it. Tell your friend, gently. As a rule, any message that begs you to forward it to everyone you know is wrong.

        YOU SAID IT

        Last week we asked how often you back up. Of [[#4-9]],200 votes, 11 percent said weekly, 23 percent said monthly, and 52 percent chose "right after I lose everything."

        This week: will you buy a DVD burner before the format war is settled? [Take the poll](link)

        COMING NEXT WEEK

        Home networking without drilling holes, six budget graphics cards, and the mouse that made our reviewer give up his trackball.

        MORE FREE NEWSLETTERS
        Digital Photo Weekly, Gadget Alert and Small Business Tech. [Sign up](link)

        The e-mail address for your subscription is [[+mailbox]].
        [Unsubscribe](link) | [Manage subscriptions](link) | [FAQ](link) | [Advertise](link)
        Please send comments to the editors, as we read them all.

        Copyright 2002 [[@brand]] Networks, Inc. All rights reserved.
      - |-
        [[@brand]] Wine Club: what's in your [[spring|autumn]] case
        Dear [[@reader]],

        Your next case leaves our cellar a week on Thursday. As ever, you can swap bottles, skip this delivery or change the date up to three days beforehand, and your card is not charged until it ships.

        I spent ten days on the road for this one, and tasted something over [[300|400]] wines to find six. You get two bottles of each.

        THE WHITES

        Quinta do Moinho, from granite hills near the coast. Light, salty and faintly prickly. Drink it very cold with anything that came out of the sea.

        Les Trois Chiens. Made by two sisters who took over from their father and immediately stopped doing everything he told them. Pears and a little honey, but quite dry.

        THE REDS

        Casa Vieja Garnacha, from vines so old that nobody is sure who planted them. All raspberries and pepper. The bargain of the case.

        Stony Rise Pinot. Pale, but don't be fooled. Give it twenty minutes in the fridge and roast a duck.

        Monte Corvo Riserva. This is a little stern at present. Open one with a stew, and hide the other from yourself for three years.

        The Co-op Red. Back because you complained when we dropped it. It has no story. It is just very nice on a Tuesday.

        Your case comes to £[[#108-132]], delivered, which is about 15% below our shelf prices.

        [Review your case](link)

        MEMBERS' OFFER
        We have forty cases of last year's rosé left and need the space. It is £6.50 a bottle, down from £10, and can travel with your order for nothing.

        If you don't enjoy a bottle, for any reason, tell us and we'll credit it.

        Your good health,
        [[@first]] [[@last]], Buyer

        Someone over 18 must sign for the delivery. Please drink responsibly.
        You receive this letter as a member of the club. [Email settings](link) | [Pause or cancel membership](link)
      - |-
        Site Owner's Bulletin #[[#100-300]]: Getting found by search engines
        ************************************************************
        THE SITE OWNER'S BULLETIN, from [[@brand]]
        Sent twice a month to [[#12-39]],000 confirmed subscribers
        ************************************************************

        Hello again,

        A reader wrote last week to say that she'd paid $299 to have her
        site "submitted to 5,000 search engines" and had received, in
        return, no visitors and a great deal of junk mail. So it's time
        for my annual sermon.

        There are about five search engines that matter, and they will
        find you by themselves if anyone links to you. Here is what
        really helps, all of it free.

        1. Give every page its own title, and say what's on it. There
           are millions of pages called "Welcome". Nobody is searching
           for that.

        2. Use the words your customers use. You may sell "seating
           solutions", but they are looking for chairs.

        3. Put those words in text. A robot can't read a picture of a
           paragraph, or get through your animated front door.

        4. Ask your suppliers and your trade association for a link.

        Don't hide white words on a white background. It worked in 1997,
        and now it gets you thrown out.

        ---------------------- SPONSOR MESSAGE ----------------------
        Take credit cards on your site in 48 hours. CartWheel has no
        setup fee and no long contract. Bulletin readers get the first
        two months FREE. [[@url]]
        -------------------------------------------------------------

        SITE CLINIC

        This issue's volunteer sells handmade dog beds. Lovely photos,
        Gloria, but the front page takes [[#70-95]] seconds on a modem, and I
        couldn't find a price or a phone number. Also, the barking must
        go. People shop from the office.

        Want your site reviewed? Subscribers can apply on our home page.

        To your success,
        [[@first]] [[@last]], Editor

        ************************************************************
        You subscribed at our site and confirmed your address. To be
        removed at once, [use this link](link). Back issues are online.
        Copyright 2002 [[@brand]]. All rights reserved.
  - topic: team-notes
    split: validation
    voice: work
    whole: true
    texts:
      - |-
        Brainstorming session for next quarter's content
        Hi [[@reader]],

        I hope you're having a great week. I'd like to get a few of us together to generate ideas for next quarter's articles and webinars, and your perspective from the support side would be really valuable.

        Would [[+day]] at [[+time]] work? I've reserved the small conference room for an hour. There's no need to prepare slides. Just bring the three questions that customers ask you most often, since those have always made our best-read pieces.

        Feel free to bring along anyone else from your team who might enjoy it. I'll supply the pastries.

        Looking forward to it,
        [[@first]] [[@last]]
        Content Strategy, [[@brand]]
      - |-
        Congratulations on your promotion
        Dear [[@reader]],

        I was so pleased to hear the announcement this morning. It is thoroughly deserved, and I can't think of anyone better suited to lead the group.

        I still remember your first month, when you politely asked why we produced the [[Monday|weekly]] report and it turned out that nobody had read it since 20[[#14-18]]. You have been asking good questions ever since.

        The first few weeks of managing former peers can feel a little strange. If it would ever help to talk things over, I'm always glad of an excuse for a coffee.

        With warmest congratulations,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Sustainability report: contributions due next month
        Dear all,

        We are starting work on this year's sustainability report, and I am writing to everyone who supplied figures last time.

        The request is much the same: energy and water use by site, waste by type, and business travel by distance. The one addition is refrigerant top-ups, which Facilities should have in the service logs. Estimates are acceptable as long as they are marked as such.

        Early signs are encouraging. Electricity use at the main plant is down about [[#7-15]]% since the lighting was replaced. If your team has a story to go with the numbers, I would love to include it.

        Please enter your data in [the usual workbook](link) by the [[10th|15th]].

        Many thanks for your help,
        [[@first]] [[@last]]
        Environment Manager, [[@brand]]
