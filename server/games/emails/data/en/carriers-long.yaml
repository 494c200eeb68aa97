carriers:
  - topic: business-banking
    split: train
    voice: service
    texts:
      - |-
        Fuel card: [[@price]] at pump 4
        Van 12 took on diesel at the Paperworks Road depot, and [[@price]] has gone on the fleet card ending in [[#1000-9999]]. The driver keyed in a mileage lower than last week's, probably a slip of the thumb. You can correct it on the vehicle's page, so that the monthly figures come out right.
      - |-
        Your deposit is on its way back
        The container that you hired from Redwater Logistics LLC came back clean and undamaged, so the whole deposit of [[+sum]] is being returned and is expected to arrive on [[+date]]. Hire agreement: [[+ref]]. A padlock was left on the door, and the yard will keep it for a month.
      - |-
        Payroll has been processed
        Your company's payroll for the period ending [[+date]] has been submitted. Total debit: [[+sum]], which includes net pay for [[#3-20]] employees and all taxes. The amount will be withdrawn from your bank account on [[+day]], and your team will be paid the day after.

  - topic: billing
    split: train
    voice: service
    texts:
      - |-
        Your invoice is available
        Your latest invoice is attached to this email. Billing ID: [[+ref]]. Service: business mail, [[#3-25]] users. Because you're on automatic payments, the balance of [[+price]] will be charged on the first of the month, and you don't need to do anything.
        Attachment: [[+ref]].pdf
      - |-
        Your flight receipt
        Thank you for booking with us. Booking reference: K[[+ref]]. Depart [[+city]] on [[+date]] at [[+time]], seat 14C, one checked bag.
        Fare: [[+price]]
        Taxes and fees: $41.20
        Paid by credit card ending [[#1000-9999]]. Online check-in opens 24 hours before departure. We look forward to having you on board.
      - |-
        Thanks for your order
        We have received your order and are getting it ready. Order number [[+ref]], placed on [[+date]].
        1 x USB hub
        2 x cable, 2 m
        Shipping: free
        Total charged: [[+price]]
        If you need to return anything you have 30 days. For questions about this order, contact our support team or visit the help center.
      - |-
        Advertising receipt
        This is your receipt for the campaigns that you ran from the 1st to the 15th. Account ID [[+ref]]. Impressions: [[#10-90]],204. Clicks: [[#200-900]]. Amount billed: [[+price]] USD, to the payment method on file. You were billed because you reached the threshold that you set.
      - |-
        Expense paid: team lunch
        Merchant: Canal Street Kitchen
        Amount: [[+price]]
        Date: [[+date]]
        Card: virtual card ending [[#1000-9999]]
        Category: meals
        The receipt that you forwarded has been matched to this transaction automatically, and the payment has been synced to your accounting software.

  - topic: mail-software
    split: train
    voice: list
    texts:
      - |-
        Re: filter marks my own mail as spam
        On [[+day]], [[+date]], [[+who]] wrote:
        > I have been getting false positives on messages from my bank and
        > from a newsletter I actually want. Is there a way to whitelist them?

        Yes, but please don't just lower the threshold. Add the address to your user preferences file and restart the daemon. If you send me the full headers off list I will take a look at which tests hit.
      - |-
        Re: can't log in to the IMAP server after upgrade
        > It rejects my password, but the same account works over ssh.

        The new version uses a different authentication module by default. Check the log for a line about the method not being supported. You will need to add one line to the config and reload. This should really be in the release notes, and I have filed a bug.
      - |-
        Re: message sequences are slow on big folders
        I have the same problem with about 30,000 messages in my inbox. From what I can see it re-reads the whole file every time you click on a message. I've tried caching it, which helps a lot, but then changes made from the command line are not noticed. Does anyone have a better idea before I commit this?
      - |-
        Re: HTML mail
        >>>>> "[[@who]]" writes:
          [[@who]]> Is there any way to make it show the text part first?

        There is an option under Preferences, but the name is misleading. Set it to "plain" and it will only fall back when there is nothing else. Note that you have to restart for it to take effect, at least in the version I'm running.
      - |-
        [admin] list has moved
        As of today this list is running on the new server. Your subscription and digest settings have been copied over, and the old address will keep forwarding for a year. The archives are at [[@url]] and should be complete. If you filter on the headers you may need to update your rules. Please let me know if you see duplicates.
      - |-
        Re: training on errors only
        I don't believe that it's a win in the long run. You get a smaller database, but the scores become much more sensitive to the order in which the messages arrive. I ran it both ways over the weekend on my own mail and the difference was within the noise. More data would be welcome, especially from people whose mail looks nothing like mine.
      - |-
        Re: signatures don't verify
        > Every signed message from this list shows up as bad.

        That's the list software adding its footer and re-wrapping the lines, so it is nothing to do with your key. If the sender uses the MIME form it survives. There was a long thread about this in [[+month]], which ended the way those threads always do.

  - topic: open-source
    split: train
    voice: list
    texts:
      - |-
        Re: licence question
        [[+who]] wrote:
        > If it's free software, can a company sell it without giving anything back?

        They can sell it, yes. What they can't do is stop their customers from having the source and passing it on. I am not a lawyer, and if there is real money involved you should talk to one, but that is how it has been understood for the last twenty years or so.
      - |-
        [announce] version 1.[[#2-9]] released
        A new release is now available for download from the usual place: [[@url]]
        This is mainly a bug fix release. It also includes a security fix for the way temporary files are created, so all users are encouraged to upgrade through their distribution. Thanks to everyone who sent patches and tested. The full list of changes is in the NEWS file.
      - |-
        Re: dependency hell
        I tried to install it last night and it wanted to remove half of my system, including the package manager. It seems that the repository has two versions of the same library with different names. Is this a known problem, or have I messed up my sources list? I can post the full output if that would help, but it's several hundred lines.
      - |-
        Re: network card not detected
        > > Have you tried loading the module by hand?
        > Yes, it says no such device.

        Then it's probably a newer revision of the chip with a different ID. The manufacturers do this all the time without changing the box. Send the output of lspci and we will know for sure. Worst case, I have a spare that you can have for nothing.
      - |-
        Re: why we switched back
        We gave it a fair try, about six months with forty users. The technology was fine. The problem was that every document from the outside world came in a format that nearly worked, and people lost more time to "nearly" than we saved on licences. I would still do it again for the servers, which nobody even noticed.
      - |-
        Re: CVS access
        You should have commit rights now. Please read the notes on branches first, and keep unrelated changes in separate commits so that they can be backed out. Don't worry too much about breaking things, as we all have. The nightly build will send a rude message to this list if you do.
      - |-
        web server returns 403 for everything
        I have just set up a new machine and copied the configuration from the old one. The files are world readable and the directory is right, but every request is denied and the error log only says "client denied". I've been through the FAQ and searched the archives. I'm sure it is something obvious. Any pointers would be appreciated. TIA

  - topic: current-affairs-talk
    split: train
    voice: list
    texts:
      - |-
        Re: the housing market
        > Prices can't fall, people will always need somewhere to live.

        People will always need food, and farmers go broke all the time. What sets the price is how much the bank will lend, and that can change in a month. I'm not predicting a crash, I have been wrong about that for ten years, but the argument itself is no good.
      - |-
        Fwd: company admits accounts were wrong
        From this morning's paper:
        "The firm said on [[+day]] that it had overstated its profits by $400 million over three years, and that its chief financial officer had resigned. Investors have filed suit, and government regulators have opened an inquiry."
        And these were the people lecturing the rest of us about efficiency.
      - |-
        Re: free trade, again
        I think we are talking past each other. You are saying that the country as a whole is better off, and I agree. I am saying that nobody lives in the country as a whole, they live in a town with one factory. If the winners had actually compensated the losers, as the textbook assumes, we would not be having this conversation.
      - |-
        Re: will anyone pay for music?
        The industry has said that every new technology would kill it, from the player piano to the cassette. What is different now is that the copy is perfect and the cost is zero. My guess is that the money moves to live shows and that the business gets smaller but there is more music. Whether that's good depends on which end of it you are on.
      - |-
        Re: religion and the state
        With respect, that is not what the founders wrote, and it is not what the courts have held since. You are free to believe whatever you like and to say so in public. What you can't do is have the government say it for you. Most of the people who fought for that rule were devout, and had seen what an official church does to the others.
      - |-
        Re: broadband in rural areas
        We have been promised it "next year" since I moved here. The phone company says that there's no demand, and won't take an order, so there is no record of any demand. A few of us are now looking at a wireless link from the grain silo. If anyone has done this, I would like to hear what it cost and what went wrong.
      - |-
        Re: startups
        [[+who]] wrote:
        > They had 200 employees and no revenue.
        I interviewed there! They had a slide in the office and couldn't tell me what the product was. To be fair, the idea was sound and somebody else made a fortune from it eight years later. Being early looks exactly like being wrong, and pays the same.

  - topic: world-news
    split: train
    voice: list
    texts:
      - |-
        President calls for calm after disputed vote
        [[@url]]
        Officials said that the count would continue through the weekend, as thousands gathered in the capital for a third night. International observers reported problems at some polling stations but said it was too early to judge the result. The opposition has asked the supreme court to intervene.
      - |-
        Central bank holds rates
        The decision was widely expected, although two members of the committee voted for a cut. In a statement the bank said that consumer spending remained strong while business investment was weak. Markets were little changed. Analysts now expect no move before [[+month]].
        [[@url]]
      - |-
        Study links sleep to memory
        People who napped after learning a list of words remembered a fifth more of them the next day, researchers have found. The team cautioned that the study was small and that all of the volunteers were students. "We would not tell anyone to change their life over this," one said.
        [[@url]]
      - |-
        Flaw found in popular web software
        Security researchers have disclosed a bug that could let an attacker read files on millions of servers. A patch was released on [[+day]], and there is no sign so far that it has been used. The developers said that the code had been there for nine years. [[@url]]
      - |-
        Space probe sends first pictures
        After a journey of seven years and two billion miles, the craft has returned images of a moon covered in ice and long blue cracks. Scientists at the agency said that they had already seen things that they could not explain. More data is due next week.
        [[@url]]

  - topic: digests-and-notices
    split: train
    voice: newsletter
    texts:
      - |-
        Daily tech dispatch
        TODAY'S TOP STORIES
        * Phone makers agree on a common charger, at last
        * Review: a budget laptop with a very good keyboard
        * How to move your photos to a new computer
        * Readers respond: is the desktop dead?
        Read them all at [[@url]]
        You signed up for this newsletter on our site. To unsubscribe or change your address, visit your account page.
      - |-
        The weekly tip sheet
        A reader asks why her computer takes five minutes to start. Nine times out of ten it is programs that have invited themselves to the party, and this week we show how to see the list and trim it. Also in this issue: a free font that we like, and the winner of last month's caption contest. [Full issue](link)
        You're subscribed as [[+mailbox]].
      - |-
        Market close
        Stocks ended slightly lower on [[+day]] as energy shares fell for a third session. Bond yields were flat. Of the five companies on your watch list, two rose and three fell, and one reports earnings tomorrow before the open. This is the daily summary that you set up; you can unsubscribe in your alert settings.
      - |-
        Forum digest: 14 new posts
        Here is what happened this week in the groups that you follow.
        "Best way to label cables?" (9 replies)
        "Show us your desk" (31 replies)
        "Solved: printer only works on Tuesdays" (4 replies)
        [Go to the forum](link) You get this email once a week because you chose the digest option.
      - |-
        Changes to our terms
        We're updating our privacy policy on [[+date]] to explain more clearly how long we keep data, and to add our new office address. We are not collecting anything new. You don't need to take any action, and your account will carry on as it is. The old and new versions are side by side on our website.
      - |-
        Welcome to the list
        Your request to join has been approved. To post, send your message to the list address. Please keep to the topic, trim your quotes and avoid large attachments. You can switch to a daily digest or unsubscribe at any time from your options page. It's a good idea to keep this message for future reference.

  - topic: office-mail
    split: train
    voice: work
    texts:
      - |-
        Status for the week
        Please find this week's summary below. The data migration is complete and the customer has signed it off. Testing is about three days behind because the environment was down on [[+day]]. We still need a decision on the reporting module, and I would like to get that at Thursday's meeting. Let me know if you have any questions or anything to add.
      - |-
        FW: draft agreement
        Attached is the latest version from their counsel. They have accepted our changes to the payment terms but have put the indemnity back in. I have asked [[+who]] to review it and would appreciate your comments by the end of the week. If we can agree on section 7, I think we could sign before the end of the month.
        Attachment: agreement-v5.docx
      - |-
        Organization announcement
        I am pleased to announce that [[+who]] will be leading the operations group from [[+date]], and will report to me. In the past four years that team has opened two sites and halved our delivery times. Please join me in offering congratulations. We will hold a short meeting next week to answer questions about the new structure.
      - |-
        Conference call on [[+day]]
        The call with the regulators has been confirmed for [[+time]]. We will use the usual dial-in number. The agenda is the rate filing, the timetable for comments and any other business. If you are unable to attend, please send someone from your group, as we need to agree a position before the filing goes in.
      - |-
        Interview schedule
        We have three candidates coming in on [[+day]] for the analyst position, and I have put you down for thirty minutes with each. Their resumes are in the hiring folder. Please fill in the evaluation form the same day if you can, while it's fresh. Feel free to swap slots with [[+who]] if the morning is difficult.
      - |-
        Travel plans
        I have booked the early flight on the 14th, returning on the evening of the 16th. The hotel is a short walk from their office. They would like to take us to dinner on the first night, and I said that I would confirm once I had checked with you. I'll put the invoice through on my card and claim for both of us.
      - |-
        Re: model assumptions
        Thanks for sending this. I agree with the approach, but I think the price curve is too optimistic after year three, and we have not taken the cost of storage into account. Could you run it again with last year's figures so that we can compare? It's not urgent. I am in the office all week if you want to talk it through.

  - topic: letters
    split: train
    voice: personal
    texts:
      - |-
        news from here
        I'm sorry it has taken me so long to write. We have had the builders in since [[+month]] and I can't find a thing. The children are well and both taller than me now. I went back to work three days a week, at the bank of all places, and to my surprise I love it. Do let me know if you are coming this way in the summer, as there is always a bed.
      - |-
        Re: advice
        I have thought about it, and for what it's worth I would take the job. You will always wonder otherwise, and if it's awful you can come home in a year with some good stories. The money matters less than you think at your age. But it is your life, and we will be proud of you whichever you choose. Call when you're free.
      - |-
        holiday money
        I've added it all up and it comes to [[+price]] each, including the car and that enormous dinner. You paid for the ferry, so I actually owe you about twenty. I'll give it to you when I see you. It was such a good week, and I've already been looking at places for next year, which tells you how work is going.
      - |-
        mum's computer
        I spent two hours on the phone with her last night because she had forgotten her password again. We got there in the end. I have written out some instructions in big letters and I'll stick them to the desk when I'm down. If she rings you about the printer, it is out of paper. It is always out of paper.
      - |-
        Congratulations!
        We have just heard the news from [[+who]] and are so happy for you both. What a lovely name. I hope that you are all getting some sleep and that people are bringing you food and not advice. We would love to visit when you're ready, but there is no hurry at all. A small knitted thing is on its way.
      - |-
        Re: your question about the family tree
        Dear me, you have been busy. Yes, your great-grandfather did go to sea, but only once, and he was sick the entire way. The man in the photograph with the moustache is his brother. I have a tin of letters somewhere which you are welcome to. Please come and get them, because I don't trust the post.

  - topic: hardware-talk
    split: train
    voice: list
    texts:
      - |-
        Re: which digital camera?
        > I have about $300 to spend and mostly take pictures of the kids.

        Then get whichever one starts up fastest, because the moment will be gone otherwise. Don't pay for extra pixels. I bought last year's model second hand and have been very happy with it. Budget for a spare battery and a bigger card, as the one in the box is a joke.
      - |-
        Re: disk making clicking noises
        Back it up now, before you finish reading this. Seriously. I lost two years of mail that way because I thought I'd do it at the weekend. Once you have a copy you can run the manufacturer's test, and if it is under warranty they will usually replace it without an argument.
      - |-
        Re: wireless range
        Our house has stone walls two feet thick, so I feel your pain. Moving the access point from the floor to the top of a bookcase made more difference than anything that I bought. Changing the channel helped as well, since all of the neighbours were on the same one. In the end I ran a cable anyway.
      - |-
        free to a good home
        Clearing out the office: two old monitors, a box of assorted cables, a switch with one dead port and a shelf of programming books from another era. Collection only, from near the station. Anything that's not gone by [[+day]] goes to recycling. Reply to me and not to the list, please.
      - |-
        Re: quiet PC
        > > The power supply is the worst offender.
        > I replaced mine and now I can hear the disk.

        That's how it goes. You fix the loudest thing and discover the next loudest, and a year later you're lying awake listening to the fridge. I put the machine in a cupboard and bought long cables.

  - topic: language-talk
    split: train
    voice: list
    texts:
      - |-
        Re: "begs the question"
        I gave up on this one years ago. If nine people in ten use a phrase to mean something, then that is what it means, however much it hurts. I do still wince at "free gift". My own theory is that everybody gets to keep three of these to be unreasonable about, and has to let the rest go.
      - |-
        Call for papers: workshop on dialect corpora
        As announced at our last meeting, the members' workshop will be held on [[+date]] in [[+city]]. We welcome short reports on work in progress, including negative results. Abstracts of one page should go to the programme committee by the end of [[+month]]. There is no fee, and students are especially encouraged.
      - |-
        Summary: words for the end of a loaf
        A few weeks ago I asked what people call it, and I received 43 replies, for which many thanks. "Heel" and "crust" were the most common, and there were eleven others, of which three seem to be limited to a single family. I have put the full list at [[@url]] in case it is of use to anyone.
      - |-
        Re: machine translation
        Sorry for my English, it is not my first language. I have tested the system with some sentences from newspaper and the result is quite good, but with the poetry it is catastrophe. I think the problem is not grammar but that it does not know nothing about the world. Somebody has references about this?
      - |-
        Re: teaching grammar
        [[+who]] said:
        > Children pick it up without being taught.
        They pick up speech, yes. Writing is a different matter, and nobody ever acquired the semicolon at their mother's knee. I would settle for students who can find the verb. We spend the first month of every year on that.

  - topic: housing-coop
    split: validation
    voice: personal
    texts:
      - |-
        Minutes of the residents' meeting
        Eleven flats were represented. We agreed to get three quotes for the roof and to leave the service charge as it is for now. The treasurer reported that the bank account stands at [[+sum]]. The bicycle question was discussed at length and put off again. The next meeting is on [[+date]].
      - |-
        Lift repairs
        The engineers have confirmed that the part is on its way and that they will fit it on [[+day]]. The lift will be out of service for most of that day. If you know of anyone on the upper floors who will need help with shopping, please tell me. The invoice is covered by the maintenance contract.
      - |-
        Garden day
        Thank you to everyone who came on Saturday. We filled nineteen sacks, found the missing bench and planted two hundred bulbs, some of them the right way up. There is some compost left by the shed, which is free to anyone who wants it for their balcony. We'll do it again in the spring.
      - |-
        Insurance renewal
        The building policy has been renewed with the same company, at about four percent more than last year. The payment went out on the first. Remember that it covers the structure and not your belongings. A copy of the certificate is on the noticeboard for anyone whose lender asks.
      - |-
        Water off on [[+day]]
        The water company is replacing the stop valve in the street, so the supply will be off from nine until about one. It may run brown for a minute afterwards, which they say is harmless. It would be wise to fill a kettle beforehand and not to start the washing machine.
      - |-
        New neighbours
        Flat 9 has been sold at last, and the new owners move in at the end of the month. They have a small, elderly dog, for which the committee has given permission. The removal van will need the two spaces by the door that morning, so please park round the side if you can.

  - topic: photography
    split: test
    voice: list
    texts:
      - |-
        Re: scanning old negatives
        > Is a flatbed good enough, or do I need a proper film scanner?

        For prints up to about A4 the flatbed is fine, and the free software is better than what comes in the box. The real cost is time. I did my father's collection at about twenty frames an hour and it took me the whole winter, most of it spent on dust.
      - |-
        Re: club competition results
        Congratulations to [[+who]], who was the winner in both sections with the same heron. The judge was fair, I thought, although he does have a thing about horizons. Next month's theme is "edges". Prints need to be in by the first meeting, and please remember to put your name on the back.
      - |-
        Re: photographing the eclipse
        Please use a proper filter, and not a stack of sunglasses as somebody suggested. Practise on the ordinary sun a week before so that you know your exposure. And if it is your first, my honest advice is to take three frames and then put the camera down and look, because it's over very quickly.
      - |-
        Re: backing up photos
        I keep one copy on the computer, one on a disk in the desk and one at my sister's house, swapped whenever I visit. I had an online account too, but the company closed with a month's notice. Whatever you do, try getting a file back from it once in a while.
      - |-
        Re: lens fungus
        [[+who]] wrote:
        > There's a sort of spider web inside the front element.
        If it is only at the edge you will never see it in a picture. Keep it away from your other lenses and somewhere dry. A repair shop will charge more than the lens is worth, so it's a good one to learn on.
      - |-
        Saturday's walk
        We'll meet at the harbour steps at seven to catch the light, and finish with breakfast at about ten. The tide will be out, so wear something that you don't mind getting muddy. Beginners are very welcome, and phones count as cameras, whatever certain members may tell you.
      - |-
        Re: is film coming back?
        My daughter has just paid a small fortune for the same camera that I gave to a jumble sale in the nineties. She likes not knowing what she's got until the envelope comes. I pointed out that we all hated that at the time, and was told that I didn't understand.

  - topic: utilities
    split: test
    voice: service
    texts:
      - |-
        Your bill for [[+month]]
        Your bill is [[+price]] and will be paid from your bank account by direct debit on [[+date]], so there is nothing that you need to do. You used [[#120-400]] kWh, which is about the same as last month. The figure is based on a reading from your smart meter, and the breakdown is on page two.
        Attachment: bill.pdf
      - |-
        Your engineer visit is confirmed
        As arranged on the phone, an engineer will come on [[+day]] between 8 and 1 to move your broadband socket. The visit is free and should take about an hour. Somebody over eighteen needs to be at home. We'll send a text when they are on the way, and they will have a photo card with them.
      - |-
        Payment received, thank you
        We have received your payment of [[+price]] for the quarter, and your account is up to date. Reference: [[+ref]]. Your next bill will be issued in [[+month]]. If you would like to see how your water use compares with last year, there's a chart on the second page of your statement.
      - |-
        Service restored in your area
        The fault that you reported on [[+day]] has been repaired. It was caused by a digger cutting through a cable on the main road. We're sorry for the disruption, and have added a credit for two days to your account, which you will see on your next invoice without having to ask.
      - |-
        Your data this month
        With a week to go, you have used [[#4-14]] GB of your 20 GB, mostly on video and maps. At that rate you won't run out. Anything that's left over will roll into next month. You asked for this summary when you set up the line, and can turn it off in the app.
      - |-
        Move completed
        Your supply at the old address closed on [[+date]] with the reading that you gave us, and the final balance of [[+price]] has been refunded to your bank. The new address is now on the same account and the same tariff. We hope that the unpacking is going well.

  - topic: theatre-group
    split: test
    voice: personal
    texts:
      - |-
        Rehearsal schedule
        We will do act one on [[+day]] and act two the following week, with books down by the end of the month, please. The hall is being used for a blood drive on the 12th, so that night we're in the school. If you are not in a scene you are free to go at nine, but do check with [[+who]] first.
      - |-
        Ticket sales
        We have sold about two thirds of Friday and nearly all of Saturday, while Thursday is looking thin as it always does. That already covers the rights and the hall, so the invoice for the costumes is the only thing left. The local paper has promised to send somebody to the dress rehearsal.
      - |-
        Set building
        Many thanks to the five who turned out on Sunday. The door now opens the right way and the staircase will bear the weight of an actor. We still need a standard lamp, a dial telephone and something that could pass for a stuffed pike. Please have a look in your lofts.
      - |-
        Notes from last night
        It is really coming together. The first scene needs to be quicker, and everyone is still dropping their voices at the ends of lines. The business with the tray was very funny and should stay, even though it was an accident. I'll confirm the times for the technical run tomorrow.
      - |-
        Next season
        The committee has read six plays and got it down to two, a comedy with a large cast and a thriller with one set. Copies of both are in the cupboard. We would like to hear what members think before we apply for the rights, so please tell any of us by the end of [[+month]].
      - |-
        Lighting
        I went up the ladder with [[+who]], and three of the lamps at the front have had it. We can borrow two from the school for the week of the show, and I think that we can manage without the third if the sofa moves a yard to the left. I'll draw up a new plan.
