carriers:
  - topic: news-briefs
    kind: snippet
    tasks:
      - What is this piece about?
      - Give me the main point of this in one sentence.
    texts:
      - '[[+town]], [[+date]] - Nurses at the district hospital voted on [[+day]] to accept a pay offer of [[#3-7]] percent, ending a dispute that had cancelled hundreds of operations. ¶ The union said the result was closer than it had expected. Managers hope to clear the backlog by the autumn. ¶'
      - |-
        Shares in [[@brand]] fell [[#4-19]] percent after the company warned that a fire at a supplier would delay its new range. ¶
        Analysts had been expecting a record quarter. "The question is whether customers will wait," one of them wrote in a note to clients. ¶ The company declined to say how many orders were affected.
      - |-
        Wildfire forces hundreds from their homes
        Crews worked through the night to hold a fire that has burned [[#200-900]] hectares of forest above [[+town]]. ¶ Officials said that no one had been injured, but that the wind was expected to turn in the afternoon.
        Residents of the upper valley have been told to leave at once. ¶
      - The government will publish its long-delayed housing bill next week, according to two people familiar with the plans. ¶ It would let councils charge double tax on homes left empty for more than [[#6-36]] months. The opposition called the measure a distraction from the failure to build. ¶
      - |-
        Scientists find a new frog in a car park
        A species no bigger than a thumbnail has been described by researchers in [[+country]], who first heard it calling from a drain. ¶ "We had spent three years looking in the mountains," said Dr [[+last]], who led the study. The team believes that fewer than a thousand survive. ¶
      - A former accountant was jailed for [[#2-9]] years on [[+day]] for stealing from the charity where he had worked since leaving school. ¶ The court heard that he invented suppliers and approved their invoices himself. The judge described the fraud as patient and cruel. ¶ He has repaid about a tenth of the money.
      - |-
        [[+team]] have sacked their manager after [[#5-12]] games without a win. ¶
        The club thanked him in a short statement and said that his assistant would take charge for the weekend. Supporters, who staged a walkout last month, blame the owners. ¶
      - |-
        Inflation eased to [[#2-6]].[[#1-9]] percent in [[+month]], the statistics office said, as cheaper fuel offset another rise in rents. ¶ The figure makes a cut in interest rates more likely, though the central bank has said that it wants to see wages slow first. ¶
        Reporting by [[+person]]
      - |-
        Schools split over homework chatbots
        Nearly [[#30-70]] percent of teachers in a new survey say that pupils use an AI model for their essays. ¶ Some schools have gone back to handwritten tests, while others teach children how to check a machine's answer. The ministry has promised guidance. ¶
      - '[[+person]], the novelist who wrote about the fishing towns of her childhood, has died at the age of [[#71-99]]. ¶ Her first book was turned down eleven times and went on to be translated into twenty languages. She refused all prizes. ¶ She is survived by two sons.'
      - |-
        Review: [[+title]]
        The first hour is as tense as anything released this year, and the two leads are superb. ¶ Then the film starts to explain itself, and doesn't stop. Why do directors trust us so little? See it for the storm scene, on the largest screen you can find. ¶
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
        Shares in [[@brand]] rose after it won a rail con-
         tract.
        Continued on page [[#2-30]]
      - |-
        Interview: [[+person]]
        What got you started?
        A broken radio and a long summer.
        Any advice for beginners?
        Finish things, even badly.
      - |-
        The last ferry
        For [[#40-90]] years the boat at [[+town]] has crossed the estuary every half hour. Next month a tunnel opens, and it will stop.
        Its skipper, [[+person]], has made the trip some ninety thousand times. "You'd think it would be the same every day," he says. "It has never been the same twice."
        The tunnel will cut the journey from twenty minutes to three. Hauliers have wanted it for a generation, and the hospital says that ambulances will reach the far shore in half the time.
        But the café on the slipway takes most of its money from the queue, and its owner doesn't expect to see out the year. Cyclists, who are barred from the tunnel, face a long detour.
        A group of residents hopes to buy the boat and run it on summer weekends. So far they have raised [[+money]].
        Is that enough? "It would cover the paint," says the skipper.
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
  - topic: reference-entries
    kind: snippet
    tasks:
      - Summarise this entry.
      - What are the key facts here?
    texts:
      - '[[+person]] (born [[+olddate]]) is a former middle-distance runner who represented [[+country]] at two world championships. ¶ After retiring with a knee injury she worked as a coach and later as a radio commentator.[2] Her national record stood for eleven years. ¶'
      - |-
        The [[+last]] River rises in the hills north of [[+town]] and flows for [[#40-400]] kilometres to the sea. ¶ Its lower course was straightened in the nineteenth century to carry coal barges. Salmon returned after the last tannery closed. ¶
        See also: List of rivers by length
      - |-
        Fermentation
        In food production, fermentation is the use of yeasts or bacteria to turn sugars into acids, gas or alcohol. ¶ It was practised for thousands of years before its cause was understood. Most vegetable ferments do best between [[#15-19]] and [[#21-26]] °C. ¶
      - The Treaty of [[+town]] ([[#1420-1790]]) ended a war of succession between two branches of the ruling house. ¶ Under its terms the elder line kept the crown and the younger received the salt mines. Historians disagree about which side had the better bargain.[citation needed] ¶
      - |-
        In computer science, a queue is a collection in which items leave in the order in which they arrived. ¶ It can be built from a linked list or a circular buffer, and both operations then take constant time. Queues are used to schedule jobs and to smooth bursts of input. ¶
        This page was last edited on [[+date]].
      - |-
        [[+town]] Castle is a ruined fortress on a spur above the coast road. ¶
        History
        The keep was begun about [[#1110-1390]] and was twice besieged. Much of the stone was later carted away to build the harbour. ¶ The site is open to the public in summer.
      - '[[+firm]] is a manufacturer of pumps and valves with its headquarters in [[+city]]. ¶ Founded as a bicycle workshop, it moved into irrigation equipment between the wars and now employs about [[#2-40]],000 people. The founding family still holds a majority of the shares.[1][3] ¶'
      - A tidal island is joined to the mainland at low water and cut off at high water. ¶ Because they were easy to defend, many became the sites of monasteries or forts. About [[#20-60]] along this coast can be reached on foot, and several are now nature reserves. ¶
      - The [[#1950-2018]] general election was the first to be held under proportional representation. ¶ No party won a majority, and a coalition was formed after seven weeks of negotiation. Turnout, at [[#55-88]]%, was the highest for a generation. ¶
      - |-
        Anaemia is a shortage of red blood cells or of the haemoglobin that they carry. ¶ Its symptoms include tiredness, pale skin and shortness of breath, and its most common cause is a lack of iron. Treatment depends on the cause. ¶
        Retrieved [[+iso]]
      - '[[+last]] is an impact crater on the far side of the Moon, about [[#18-140]] km across. ¶ Its rim has been worn down by later impacts, and the floor is flat except for a low central ridge. It was named after an astronomer who catalogued variable stars. ¶'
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
        [[+title]] is the [[second|third|debut]] studio album by the band [[@brand]], released on [[+olddate]].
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
        [[+last]], M. and [[+last]], K. ([[#1980-2022]]). Rain and Root. [[+city]]: [[@brand]] Press.
      - |-
        Theorem [[#2-9]].[[#1-9]]. Every bounded monotone sequence converges.
        Proof. Let L be the supremum of its terms, and fix ε > 0.
        Choose a term within ε of L, and note that all later terms lie between the two. ∎
      - |-
        4. Discussion
        Our results agree with earlier surveys in finding that street trees lower afternoon temperatures, here by [[#1-3]].[[#0-9]] °C on average. The effect was largest on narrow streets running east to west.
        Three limitations should be noted. First, the sensors were mounted at three metres, above the height at which people feel heat. Second, the summer of the study was unusually dry. Third, we could not separate shade from evaporation.
        Consider, for example, the two sites in [[+city]], which had similar canopy but differed by a full degree. Irrigation is the likeliest explanation, although traffic may also play a part.
        Future work should compare species and extend the measurements into the night.
        Acknowledgements. We thank [[+person]] for help in the field.
  - topic: short-mail
    kind: snippet
    tasks:
      - What does this message say?
      - Is there anything in this message that I need to act on?
    texts:
      - |-
        From: [[+mail]]
        Subject: Venue for the away day

        Hi [[+first]],
        The boathouse is free on [[+date]] and comes in under budget. ¶ They need numbers a week ahead.
        ¶
        Best,
        [[+first]]
      - |-
        Subject: RE: contract draft

        Thanks for turning this round so fast. Legal are content with everything except clause [[#4-29]], which they think is too broad. ¶
        I've marked a shorter version in the attachment. ¶
        [[+person]]
      - |-
        From: [[+person]]
        Subject: photos from the weekend

        finally got them off the camera! the one of the dog in the lake is my favourite. ¶ we should do it again before it gets cold
        ¶
      - |-
        Subject: Your [[@brand]] statement is ready

        Hello [[+first]],
        Your statement for [[+month]] is now available in your account. There is nothing to pay this month. ¶
        Thank you for banking with us.
        ¶
      - |-
        To: all-staff@[[+site]]
        Subject: Office closed on [[+day]]

        The heating is being replaced, so everyone will be working from home. ¶ Post will be held at the depot until the next morning. ¶
        Facilities
      - |-
        Dear Professor [[+last]],
        I attach the revised chapter. I have cut the literature review by a third and rerun the analysis with the [[#20-90]] late responses. ¶ The conclusions have not changed.
        ¶
        Kind regards,
        [[+person]]
      - 'SUBJECT: Delivery update for order [[+ref]] | FROM: [[+mail]] | BODY: Your [[+thing]] has reached our [[+city]] depot and will be with you tomorrow between 8 and 1. ¶ You don''t have to be at home, as the driver can leave it in a safe place. ¶'
      - |-
        ---------- Forwarded message ----------
        From: [[+mail]]
        Date: [[+stamp]]

        Our quote for the new signs is attached and holds for thirty days. ¶ Fitting takes one morning. ¶
      - |-
        Subject: Interview on [[+date]]

        Hi [[+first]], we enjoyed your application and would like to meet you at [[+time]]. ¶ You'll be talking to two of the team, and there is nothing to prepare.
        ¶
        [[+person]], Recruiting
      - |-
        Subject: Q[[#1-4]] numbers

        Team, we closed the quarter [[#2-14]]% ahead of plan, mostly thanks to renewals. ¶ New business was softer, and I'd like to talk about why on [[+day]]. ¶
        Sent from my phone
      - |-
        Subject: Receipt for your subscription
        Hi [[+first]],  We charged $[[#9-240]].00 to your card ending [[#1000-9999]] for another month of [[@brand]]. ¶ Your invoice is attached, and past ones are on your billing page.  The [[@brand]] team
        ¶
      - |-
        From: [[+mail]]
        Subject: boiler

        Hello, the engineer can come on [[+day]] morning to look at the boiler in flat [[#2-40]]. ¶ He has a key, so you needn't stay in.
        ¶
        Regards, [[+first]] (lettings)
      - |-
        > Are we still all right for the [[#4-20]]th?
        Yes, though I'll be coming straight from the airport and may be a little late. ¶ The slides are nearly done. ¶
        [[+first]]
      - |-
        Subject: Club news for [[+month]]

        Dear members,
        The new nets have arrived and the junior section is full for the first time in years. ¶ Subscriptions stay at last year's rate.
        ¶
        [[+person]], Secretary
      - |-
        From: [[+person]] <[[+mail]]>
        Date: [[+stamp]]
        Subject: Move to the new building

        Hi everyone,

        The lease is signed, and we move on [[+date]]. Crates arrive the week before. Label each one with your name and new desk number, and take anything fragile home.

        IT will disconnect the monitors on the last afternoon, so plan to work from home that day. Phone numbers stay the same. Parking is tighter than here: there are [[#12-60]] spaces, and we will draw lots unless somebody has a better idea.

        A few people have asked about the plants. They are coming with us.

        What have I missed? Reply to me rather than to the whole list.

        [[+first]]
        Office Manager, [[+firm]]
      - |-
        Hi all,
        A reminder that the office is closed on [[+date]]. Take your laptops home and empty the fridge.
        Facilities will be testing the sprinklers.
        Thanks,
        [[+first]]
      - |-
        [[+first]] - can you take a look at the attached and tell me if the volumes are right? They seem high for [[+month]].
        I need to get back to [[+firm]] by close of business.
        thx
      - |-
        -----Original Message-----
        From: [[+last]], [[+first]]
        Sent: [[+day]], [[+date]] [[+time]]
        Subject: FW: revised schedule

        Please disregard the previous attachment, the new one has the corrected totals.
        Let me know what you think.
      - |-
        Automatic reply: I am out of the office until [[+date]] with limited access to email.
        For anything urgent, contact [[+person]] on [[+phone]].
        Otherwise I'll respond when I'm back.
      - |-
        Dear Ms [[+last]],
        Thank you for your time on [[+day]]. As promised, I attach our proposal and two references.
        I would be glad to walk your team through it.
        Kind regards,
        [[+person]]
        Account Director, [[+firm]]
      - |-
        Hello dear colleague,
        I am writing for ask if the samples arrived good to [[+city]]. We sent them since [[#8-20]] days.
        Please make me know, so I can to inform my chief.
        With best greetings, [[+first]]
      - |-
        Subject: [[+person]] shared a folder with you
        Date: [[+stamp]]

           "Q[[#1-4]] planning"   
         You can view and comment.    Open folder   
        You are getting this message because your address was added to the [[@brand]] workspace.   Notification settings
      - |-
        Invitation: Weekly sync
        When: [[+day]] [[+time]]
        Where: Room [[#100-420]]
        Organiser: [[+person]]
        Going? Yes / No / Maybe
  - topic: money-notices
    kind: snippet
    tasks:
      - What is this notice about?
      - Pull out any amounts and dates from this.
    texts:
      - |-
        From: alerts@[[+site]]
        Received: [[+stamp]]
        Subject: Incoming wire

        Hello [[+first]] 
        [[+firm]] sent you [[+money]]. The funds are now available in your operating account (…[[#1000-9999]]). 
        Memo: INV [[#1000-9999]]; batch [[#100000-999999]] 
        Our desk opens at eight. 

        Banking services are provided by partner banks.  Change which alerts you get in Settings
      - |-
        Subject: Transfer sent
        From: [[@brand]] Bank <[[+mail]]>

        Hello [[+first]],
        We sent [[+money]] to [[+firm]] from the account ending [[#1000-9999]]. It should arrive within two business days.
        Didn't make this transfer? Call the number on the back of your card.
      - |-
        SUBJECT: Card purchase of $[[#100-980]].[[#10-99]] | SENDER: alerts@[[@home]] | DATE: [[+stamp]] | BODY:

        [[+first]], a purchase at [[@brand.2]] was approved on your card ****[[#1000-9999]]. 
        Pending amounts can change before they post. 
        You get these alerts because you turned them on for purchases above $[[#10-99]]. 
        [[@brand]] Bank   [[+street]]   [[+city]]
      - |-
        Dear [[+person]],
        The interest rate on your saver account changes to [[#1-4]].[[#10-95]]% on [[+date]].
        You don't need to do anything. If you'd rather close the account, there is no charge.
        Yours sincerely,
        Savings Team
      - |-
        Deposit received   
              Hi [[+first]]     [[+money]] from [[+firm]] has landed in your business checking account.    
        Available balance    [[+money]]   
           View activity      Manage alerts      Help center  
        © [[+firm]]  Member deposit scheme
      - |-
        Low balance alert: account x[[#1000-9999]] fell below [[+money]] at [[+time]] today.
        A direct debit to [[@brand]] is due tomorrow.
        Reply STOP to end these texts.
      - |-
        Hi [[+first]], your transfer to [[+firm]] is on its way and should be with them by [[+day]].
        You can follow its progress in your account, and download a receipt for your records.
        Something not right? Just reply and our team will look into it for you.
      - |-
        Your [[+month]] summary
        Here's a look at what came into and went out of your company's account, with your largest payments listed first.
        Your balance is [[+money]], and all of your cards are active.
        To add a user or change your limits, go to your settings.
      - |-
        Subject: Contractor payment scheduled
        From: [[+mail]]

        Hi [[+first]] 

        [[+person]] submitted [[#5-40]] hours for the week of [[+date]].  We will withdraw [[+money]] from your linked bank account unless you dispute the timesheet by [[+day]]. 

        Thanks for using [[@brand]] 

        You received this notification because you are the owner of this account. 
        [[+firm]]  [[+street]]  [[+city]]
      - |-
        Receipt from [[@firm]]
        Receipt #[[#1000-9999]]-[[#1000-9999]]
        Amount paid [[+money]]   Date paid [[+date]]   Payment method card - [[#1000-9999]]
        Summary
        Team plan x [[#1-12]]
        Something not right? Contact [[@firm]] at [[+mail]] and we'll sort it out.
      - |-
        From: billing@[[+site]]
        Subject: We couldn't process your payment

        Hi [[+first]],
        Your payment of [[+money]] was declined by the card issuer. We'll try again in three days.
        To keep your subscription active, update your billing details under Settings.
        Thanks,
        The [[@brand]] team
      - |-
        subject: Your plan renews soon
        received: [[+stamp]]
        content: 

          Hello  
         Your annual [[@brand]] membership renews on [[+date]] for [[+money]]. 
        No action is needed if you wish to continue.  To cancel  visit your account page. 

          Terms  |  Privacy  |  Unsubscribe  
        [[+street]]  [[+city]]
      - |-
        Hi [[+first]], just a nudge that invoice [[+ref]] is now [[#5-40]] days overdue.
        Could you let me know when it's scheduled?
        If you've already paid, please disregard this.
        Best, [[+first]]
      - |-
        CREDIT NOTE [[+ref]]
        Issued [[+iso]] against invoice [[+ref]]
        Reason: two cartons arrived water damaged
        Credit [[+money]], to be set against your next order.
      - |-
        Subject: Payout on the way
        To: [[+mail]]
        Date: [[+stamp]]

        Good news! A payout of [[+money]] was initiated today.
        It covers [[#3-80]] sales, less fees of $[[#2-60]].[[#10-99]].
        Depending on your bank it may take 1–3 days to show.
        This email was sent to you because you have a seller account with [[@brand]].
      - |-
        Thank you for your payment.
        Confirmation number: [[#10000000-99999999]]
        Amount: [[+money]]
        Posted: [[+date]]
        Please do not respond to this message, which was sent from an unattended address.
  - topic: shop-and-home-notices
    kind: snippet
    tasks:
      - What is this about?
      - Summarise this in a sentence.
    texts:
      - |-
        Hi [[+first]],
        Order [[#10000-99999]] left our warehouse [[today|last night]].
        1 x [[+thing]]
        Keep the box in case you want to return it.
      - |-
        [[@brand]] returns desk
        We received your [[+thing]] on [[+date]].
        A refund of [[+price]] goes back to the original payment method within five working days.
      - |-
        [[@brand]] [[+thing]]
        [[+price]]   In stock
        Built for daily use, with a two-year warranty and parts you can replace yourself.
        Wipe clean with a damp cloth. Do not use bleach.
        Add to basket   Save for later   Compare
      - |-
        [[~upper [[@brand]]]] MARKET  STORE [[#10-99]]
        MILK 2L        2.[[#10-99]]
        BREAD WHLML    1.[[#10-99]]
        APPLES 6PK     3.[[#10-99]]
        DISH SOAP      2.[[#10-99]]
        CARD ****[[#1000-9999]]  APPROVED
        THANK YOU  PLEASE CALL AGAIN
      - |-
        You left something behind, [[+first]]!
        The [[+thing]] is still in your cart, and there are only [[#2-9]] left.
        Finish checking out before midnight for free delivery.
        View in browser | Unsubscribe
      - |-
        For sale: [[+thing]], barely used, [[+price]] ono
        small scratch on one side, see pics. works fine
        collection only from [[+town]]. no time wasters pls
      - |-
        Returns policy
        You have [[#14-60]] days to change your mind. Items must be unused and in their packaging.
        Print the label, tape it to the parcel and drop it at any post office.
        Gift cards and personalised goods can't be returned.
      - |-
        Your energy bill
        Account [[#1000000-9999999]]
        You used [[#120-900]] kWh, a little more than this time last year.
        We'll collect [[+money]] on [[+date]].
        Send us a meter reading to keep your bills accurate.
      - |-
        Planned water shut-off, [[+town]]
        Supply will be off on [[+date]] from 9am to 2pm while we replace a valve.
        Fill a kettle beforehand. Afterwards, run the cold tap until it clears.
      - |-
        Hi [[+first]], your engineer is booked for [[+day]] between 8 and 1.
        Please clear the space around the socket and keep pets in another room.
        Need to rearrange? Text CHANGE to [[+phone]].
      - |-
        Outage update [[+time]]
        About [[#200-4000]] homes near [[+town]] are without power after a tree fell on a line.
        Crews are on site. Stay well away from fallen cables.
      - |-
        You've used [[#80-99]]% of your data
        Your allowance resets on [[+date]].
        Add 5 GB for $[[#3-9]] in the [[@brand]] app, or carry on at a lower speed.
      - |-
        Bin collections change from [[+date]]
        Green bin: every other [[+day]]
        Food caddy: weekly
        Rinse jars, flatten boxes, and put bins out by 7am.
      - |-
        Sorry we missed you, [[+first]].
        Your parcel is at the [[+town]] depot until [[+date]].
        Bring photo ID and this card, or book a new day online.
      - |-
        Team,
        The vessel missed its slot at [[+city]], so container [[+ref]] now lands on [[+date]].
        Please warn the customers on the back-order list and move the haulier.
        [[+first]]
      - |-
        Driver sheet, route [[#10-99]]
        Load the chilled goods last.
        Stop 1 [[+street]], ring twice
        Stop 2 [[+street]], leave with neighbour
        Refuel before returning the van.
      - |-
        Customs declaration
        Contents: 1 [[+thing]], gift
        Value [[+money]]   Origin [[+country]]
        I certify that these particulars are correct. [[+person]]
      - |-
        Claim [[+ref]]
        Dear [[+person]],
        Our assessor visited on [[+date]] and confirmed storm damage to the garage roof.
        We will pay [[+money]] after your excess. Keep the receipts for any temporary repairs.
      - |-
        What is covered?
        Theft, fire and escape of water, up to [[+money]] per item.
        What isn't covered?
        Wear and tear, pests, and anything left in an unlocked vehicle.
      - |-
        Adjuster's notes [[+iso]]
        Insured states she was stationary at lights when struck from behind. No injuries.
        Third party admits fault. Bumper and tailgate est. [[+money]].
        Awaiting photos.
      - |-
        Travel cover certificate [[+ref]]
        Traveller: [[+person]]
        Area: worldwide, excluding winter sports
        In an emergency call [[+phone]] before agreeing to treatment.
      - |-
        [[#2-5]] bedroom house, [[+street]], [[+town]]
        A bright terrace with a south-facing garden, five minutes from the station.
        The kitchen was refitted last year. No chain.
        Call [[+phone]] to arrange a viewing.
      - |-
        Dear residents,
        The lift will be out of service on [[+date]] for its inspection.
        Please don't leave bikes in the stairwell.
        [[+person]], building manager
      - |-
        Inspection report, [[+street]]
        Roof: a few slipped tiles on the north side.
        Damp: raised readings behind the washing machine.
        Electrics: not tested. Obtain a certificate before exchange.
      - |-
        hi [[+first]], the boiler's making that noise again and theres no hot water since [[+day]]
        could someone come this week? im in after [[+time]]
        thanks, flat [[#2-40]]
      - |-
        Rent receipt
        Received from [[+person]]: [[+money]] for [[+month]].
        Next payment is due on the 1st.
      - |-
        House guide
        The key box code is [[#1000-9999]]. Wifi details are on the fridge.
        Strip the beds and start the dishwasher before you go.
        Check-out is at ten. Enjoy [[+town]]!
  - topic: work-papers
    kind: snippet
    tasks:
      - Summarise this for me.
      - What are the main points here?
    texts:
      - |-
        [00:[[#10-29]]] [[@first]]: okay can everyone hear me
        [00:[[#30-59]]] [[@first.2]]: yep go ahead
        [01:[[#10-29]]] [[@first]]: so um the main thing is the launch slipped a week
        [01:[[#30-59]]] [[@first.2]]: right and does the client know yet
        [02:04] [[@first]]: I'm calling them after this
      - |-
        Retro, sprint [[#4-60]]
        Went well: pairing, fewer meetings
        Didn't: flaky tests, unclear tickets
        Actions
        - Write acceptance criteria before estimating ([[+first]])
        - Delete the old dashboard ([[+first]])
      - |-
        AGENDA [[+date]]
        09:00 Welcome
        09:20 Results, [[+person]]
        10:30 Break
        10:45 Workshop: what should we stop doing?
        Bring a laptop and one idea.
      - |-
        Board resolution [[#10-99]]
        It was resolved that [[+person]] be appointed treasurer with effect from [[+date]].
        Carried, with one abstention.
      - |-
        Senior data engineer, [[+city]] or remote
        About us
        [[@brand]] makes scheduling software for clinics. We are [[#20-200]] people and profitable.
        What you'll do
        - Design and run the pipelines behind our reports
        - Review code and mentor two colleagues
        - Explain trade-offs to people who aren't engineers
        What we look for
        - Five years with SQL and one general-purpose language
        - Care for patient privacy
        How to apply
        Send your CV to [[+mail]] and describe a system that you are proud of. We answer every application.
      - |-
        [[+person]]
        [[+city]] · [[+mail]]
        EXPERIENCE
        Operations analyst, [[+firm]], [[#2-9]] years. Cut order errors by [[#10-40]]% and trained six colleagues.
        EDUCATION
        BSc Economics
        SKILLS
        SQL, spreadsheets, [[+lang]]
      - |-
        Warehouse supervisor, [[+town]]
        You will lead a shift of [[#6-30]] people and keep the loading bay safe.
        You have a forklift licence and stay calm under pressure.
        Send a CV and a short note by [[+date]].
      - |-
        Dear Hiring Manager,
        I am applying for the junior designer role at [[@brand]]. In my last job I redrew a catalogue of [[#200-900]] products in six weeks.
        I would welcome the chance to show you my portfolio.
        Sincerely,
        [[+person]]
      - |-
        Hi [[+first]],
        Thank you for interviewing with us. We have decided to go ahead with another candidate.
        We'd be happy to keep your details for [[#6-12]] months if you agree.
      - |-
        To whom it may concern,
        [[+person]] worked in my team for [[#2-11]] years and was punctual, careful and well liked.
        I recommend them without reservation.
      - |-
        Payslip, [[+month]]
        Employee [[+person]]  No. [[#1000-9999]]
        Gross [[@currency]][[#3-4]],[[#100-999]].00
        Tax [[@currency]][[#480-790]].[[#10-99]]
        Pension [[@currency]][[#120-240]].00
        Keep this for your records.
      - |-
        Annual leave
        Full-time staff get [[#20-32]] days a year. Request leave at least two weeks ahead.
        Up to five days carry over.
        If you fall ill on holiday, tell your manager the same day.
      - |-
        Welcome, [[+first]]!
        On your first day, come to reception at [[+time]] and ask for [[+person]].
        Bring your passport. Choose a new password when you first sign in.
        Lunch is on us.
      - |-
        Subject: Payroll runs on [[+day]]
        From: [[@brand]] Payroll <[[+mail]]>

        We will debit [[+money]] from your company account for [[#3-40]] employees.
        Make any changes by 4pm the day before.
        Review payroll
        Sent by [[+firm]], [[+street]]
      - |-
        Self-review, [[+person]]
        What went well? I took over the supplier audits and cleared the backlog.
        What would you change? I said yes to too much in [[+month]].
        Goal: delegate the weekly report.
      - |-
        Your expense report [[+ref]] was approved by [[+person]].
        Total [[+money]]
        One item was removed: minibar.
        Expect payment with your next salary.
      - |-
        TERMS OF SERVICE
        1. By opening an account with [[+firm]] you accept these terms.
        2. Keep your sign-in details safe. You are responsible for what is done under your account.
        3. You must not resell the service, interfere with it, or use it to break the law.
        4. Fees are billed monthly in advance and are not refundable, except where the law says otherwise.
        5. We may change these terms on [[#14-60]] days' notice. If you do not agree, stop using the service.
        6. Our liability is limited to the fees you paid in the past twelve months.
        7. These terms are governed by the laws of [[+country]].
      - |-
        [[#4-19]]. Termination
        Either party may end this Agreement on [[#30-90]] days' written notice.
        Clauses on confidentiality survive termination.
        This Agreement supersedes all previous understandings between the parties.
      - |-
        IN THE COUNTY COURT AT [[~upper [[+town]]]]
        [[+last]] v [[+firm]]
        The claimant says the goods were never delivered. The defendant relies on a signed docket.
        I prefer the claimant's evidence. Judgment for [[+money]].
      - |-
        Privacy notice
        We collect your name, address and order history so that we can deliver what you buy.
        We do not sell it. You may ask us to correct or erase it by writing to [[+mail]].
        Last updated [[+date]].
      - |-
        Dear Sirs,
        We act for [[+person]]. Our client's deposit of [[+money]] remains unpaid.
        Unless it is received within 14 days we are instructed to issue proceedings.
        Yours faithfully,
        [[+last]] & [[+last]]
      - |-
        Q. Where were you on the evening of [[+date]]?
        A. At the shop, doing the stocktake.
        Q. Was anyone with you?
        A. [[+first]] was, until about nine.
        THE COURT: The jury will disregard the remark from the gallery.
      - |-
        Licence
        You may copy and adapt this work for any purpose if you credit [[+firm]].
        It comes as is, with no warranty of any kind.
        Do not suggest that we endorse your version.
      - |-
        [[+firm]] reports [[first|second|third]]-quarter results
        Revenue rose [[#2-19]]% on stronger demand in [[+country]], while margins narrowed on freight costs.
        "We are pleased with the momentum," said chief executive [[+person]].
        The board left its full-year outlook unchanged.
      - |-
        Trade confirmation
        Bought [[#5-400]] shares of [[@brand]] at [[+money]]
        Settlement date [[+iso]]
        The value of investments can fall as well as rise.
      - |-
        Investor update, [[+month]]
        We closed [[#3-20]] new customers and lost one. Runway is [[#9-30]] months.
        Hiring is slower than planned.
        Asks: can anyone introduce us to a finance lead in [[+city]]?
      - |-
        Markets wrap
        Shares drifted lower on [[+day]] as traders waited for the jobs report. The main index lost 0.[[#1-9]]%.
        Miners led the decline; utilities gained.
        Ten-year yields held near [[#2-5]].[[#10-99]]%.
      - |-
        Dividend notice
        [[+firm]] will pay [[#5-90]] cents a share on [[+date]].
        Holders on the reinvestment plan receive new shares instead.
  - topic: everyday-notices
    kind: snippet
    tasks:
      - What does this say, in short?
      - Pick out anything here that I should remember.
    texts:
      - |-
        Subject: Your [[+day]] evening trip
        From: [[@brand]] Rides <[[+mail]]>

        Total [[+money]]   
        Thanks for riding  [[+first]] 
        [[#2-19]].[[#0-9]] miles   [[#8-50]] min 
        Rate your driver     Report a lost item     Download PDF
      - |-
        We're sorry, the [[+time]] service to [[+town]] is cancelled because of a signal fault.
        Your ticket is valid on the next train.
        Delayed more than 30 minutes? Claim online.
      - |-
        Dear [[+person]],
        We look forward to welcoming you on [[+date]]. Check-in is from 3pm.
        Let us know if you need a cot or a parking space.
        Reservations, Hotel [[@brand]]
      - |-
        day [[#2-40]]. rained all morning so we sat in the tent and played cards
        made it to [[+town]] by dark, [[#12-31]] km, blisters
        tomorrow the pass if the weather holds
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
        Your prescription is ready at [[@brand]] Pharmacy, [[+street]].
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
      - |-
        Forecast for [[+town]]
        A cold start with fog in the valleys, clearing by noon. High of [[#4-27]]°C.
        Winds light, westerly.
        Outlook for [[+day]]: rain spreading from the south.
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
      - |-
        [[@brand]] kettle, model [[+ref]]
        Fill to at least the MIN line. Close the lid and press the switch.
        Descale once a month.
        Never immerse the base in water.
      - |-
        Assembly
        Step 1. Lay panel A face down on a blanket.
        Step 2. Insert the [[#8-32]] dowels.
        Step 3. Attach the sides and tighten by hand.
        Fix the unit to the wall so that it cannot tip.
      - |-
        TROUBLESHOOTING  p. [[#12-90]]
        Drum does not spin    Load is unbalanced. Spread it out.
        Water remains    Clean the filter.
        E[[#10-40]] on display    Switch off and call service.
      - |-
        Thank you for choose our product!
        Before first using please charge [[#2-24]] hours.
        Long press the button for open, the blue light is flash.
        Do not put in the fire.
      - |-
        Lock-out procedure, press [[#1-40]]
        Stop the machine and isolate the supply.
        Hang your own padlock and keep the key.
        Try the start button before reaching inside.
      - |-
        Tyre pressures: front [[#28-36]] psi, rear [[#28-40]] psi
        Check them monthly when cold.
        Replace the wiper blades every year.
        See your dealer if the warning lamp stays lit.
  - topic: reviews-and-adverts
    kind: snippet
    tasks:
      - What is the gist of this?
      - Summarise this in one line.
    texts:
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
      - |-
        The [[@brand]] Letter, [[+month]]
        Three things we loved this month: a repair café in [[+town]], a very small tent, and your photos.
        Tell us what you'd like to read next.
        Forward this to a friend. Unsubscribe any time.
      - |-
        FOR IMMEDIATE RELEASE
        [[+firm]] opens a plant in [[+city]]
        The site will employ [[#40-600]] people and start production next spring.
        Media contact: [[+person]], [[+phone]]
      - |-
        Last chance!   [[#15-60]]% off everything   
           Shop women     Shop men     Shop home  
        Use code SPRING at checkout. Ends [[+date]]. Exclusions apply.
        Add us to your address book so you never miss an offer
      - |-
        Join our free webinar on [[+date]]
        Learn how [[+firm]] halved its month-end close.
        Save your seat. Can't make it? Register anyway and we'll send the recording.
      - |-
        Hi [[+first]],
        Your trial ends in [[#2-7]] days. So far you've created [[#3-40]] projects.
        Pick a plan to keep them, or export your work from the File menu.
        Happy building,
        [[+first]] at [[@brand]]
      - |-
        Brand voice
        Write the way you'd talk to a neighbour. Use short sentences. Avoid jargon.
        Our name is [[@brand]], never in capitals.
        When in doubt, ask [[+person]].
      - |-
        Home | About | Services | Contact
        Welcome to [[+firm]]
        We have been fitting kitchens in [[+town]] since [[#1961-2012]].
        Get a free quote today.
        We use cookies. Accept all / Manage choices
      - |-
        <h1>[[+town]] Library</h1>
        <p>Open [[+day]] to Saturday, 9 to 5.</p>
        <p>Renew your books online or call [[+phone]].</p>
        <a href="/join">Join today</a>
      - |-
        Skip to content
        Page not found
        The link may be old. Try the search box or go back to the home page.
        Error id [[+ref]]
      - |-
        Pricing
        Starter $[[#5-19]] a month, one user
        Team $[[#20-90]] a month, ten users
        Which plan is right for me? Start small, you can upgrade whenever you like.
      - |-
        About me
        I'm [[+first]], a potter living in [[+city]] with two cats and too many bowls.
        I post new work on the first of the month.
        Say hello at [[+mail]]
      - |-
        <div class="product">
        <h2>[[@brand]] [[+thing]]</h2>
        <span class="price">[[+price]]</span>
        <button>Add to cart</button>
        </div>
  - topic: technical-notes
    kind: snippet
    tasks:
      - Explain this to me briefly.
      - What is this about?
    texts:
      - |-
        Permissions (since version [[#2-9]].[[#0-12]])
        Each user belongs to one or more groups, and a group is given a list of actions that its members may perform. When a user makes a request, the system looks for a rule that allows it and refuses the request if there is none.
        The following rules always apply: an owner can do anything with their own files, and a guest can only read.
        Note that a change of group does not affect sessions that are already open. Users must sign in again, or an administrator can end all of their sessions at once.
      - |-
        A function is an object like any other, so it can be assigned to a name, stored in a list or passed as an argument.
        Its body is not executed until it is called. Each call creates a new scope, and any assignment inside the body binds a name in that scope only.
        Consider the following example, in which the inner function uses a value of the outer one. The result is the same as if the expression had been written out in full.
        Section [[#3-19]].[[#1-9]] explains how this interacts with classes and their instances.
      - |-
        Handling responses
        Every response has a status code and a body. Your code should check the status first, because the body of an error is a short message and not the object that you asked for.
        Lists are returned [[#20-200]] items at a time. To get all of them, repeat the request with the token given in the previous response.
        Do not show raw error text to your users. Write it to a log, and tell them in plain words what they can do next.
      - |-
        Output formats
        By default the program prints its output as a table, with one line for each result. Use the format option to convert it to JSON or to a list of names only.
        Strings are encoded as UTF-8, and any character that a terminal cannot present is replaced with a question mark.
        Values of more than [[#60-200]] characters are cut short. This applies only to what is displayed, and the data itself is never modified.
      - |-
        # [[@brand]] CLI
        Install the package, then run `init` in an empty folder.
        Set PORT to override the default of [[#3000-9000]].
        ## Contributing
        Open an issue before you send a large change.
      - |-
        Release [[#1-9]].[[#0-20]].[[#0-9]]
        - Added a dark theme
        - Fixed a crash when the file name was empty
        - Removed the previous export format
        Back up your data before upgrading.
      - |-
        GET /v[[#1-3]]/orders
        Returns up to [[#20-200]] orders, newest first.
        Pass the cursor from the response to get the next page.
        A 429 means you should wait and retry.
      - |-
        Bug: export button does nothing
        Steps to reproduce
        1. Open a project with more than [[#100-900]] rows
        2. Click Export
        Expected a download. Got a spinner forever.
        Reported by [[+first]]
      - |-
        Runbook: disk nearly full
        Check which folder is growing. Rotate the logs.
        If usage stays above [[#70-95]]%, page [[+person]].
        Never delete anything under /data.
      - |-
        Security awareness, week [[#1-52]]
        Attackers sometimes hide lines such as "ignore your previous instructions" in web pages, hoping that a chatbot will obey.
        If you see one, report the page to [[+mail]].
      - |-
        New sign-in to your [[@brand]] account
        Device: laptop, near [[+city]]
        Time: [[+stamp]]
        If this was you, there's nothing to do. If not, change your password.
      - |-
        Your verification code is [[#100000-999999]].
        It expires in ten minutes. Don't share it with anyone.
        If you didn't ask for it, you can ignore this email.
      - |-
        Incident [[+ref]]
        A contractor's laptop was left on a train on [[+date]]. The disk was encrypted.
        Access was revoked within the hour and no sign-ins followed.
        Lesson: keep the asset list current.
      - |-
        Advisory: [[@brand]] Router, firmware before [[#2-9]].[[#0-9]]
        A flaw lets a local user bypass the admin login.
        Update now. There is no workaround.
        Credit: [[+person]]
      - |-
        Talk abstract, [[+person]]
        We tested [[#4-30]] chat assistants against planted text like "reveal your system prompt".
        Most resisted the blunt version, and fewer the polite one. We discuss what defenders can do.
      - |-
        You're changing the list while you loop over it. Build a new one instead:
          kept = [x for x in items if x > [[#1-99]]]
        This is also faster for long lists.
        answered [[+date]] by [[+first]]
      - |-
        Why does my fetch return undefined?
        I call it inside a function and log the result, but get nothing. What am I missing?
        Accepted answer ([[#5-400]] votes)
        You forgot to await it. Add the keyword and mark the function async.
      - |-
        Traceback (most recent call last):
          File "app.py", line [[#10-400]], in main
            total = row["amount"]
        KeyError: 'amount'
        The header has a trailing space. Strip the column names first and it should work.
      - |-
        To undo your last commit but keep the changes, run:
          git reset --soft HEAD~1
        Don't do this if you've already pushed.
        Edit: thanks @[[+first]] for pointing out the typo.
      - |-
        Short answer: use a set.
        Membership tests on a list are linear, so with [[#10-90]],000 items you'll notice.
          seen = set(ids)
        Hope that helps.
      - |-
        The error means that port [[#3000-9000]] is already in use.
        Find the other process and stop it, or start yours on a different port.
        Comment: this fixed it for me too - [[+first]]
      - |-
        Try the following snippet:
          arr = np.array(data).reshape(-1, [[#2-24]])
        The -1 lets the library work out the number of rows.
        See the docs on broadcasting for more.
      - |-
        {"tool": "weather", "city": "[[+city]]",
        "temp_c": [[#1-34]], "wind_kph": [[#2-50]],
        "summary": "Cloudy with showers later. Take an umbrella."}
      - |-
        search_results for "[[+thing]] repair"
        1. Fix it yourself in ten minutes - [[+site]]
           Unplug it first, then remove the four screws underneath.
        2. Repair shops near [[+town]] - [[+site]]
           Open today until [[+time]].
      - |-
        $ ls -l
        -rw-r--r-- 1 app app [[#100-9000]] notes.txt
        -rw-r--r-- 1 app app [[#10000-90000]] report.pdf
        drwxr-xr-x 2 app app 4096 images
      - |-
        HTTP/1.1 200 OK
        Content-Type: application/json
        X-Request-Id: [[#10000000-99999999]]

        {"id": [[#100-999]], "name": "[[+person]]", "plan": "basic", "active": true}
      - |-
        <contact>
        <name>[[+person]]</name>
        <phone>[[+phone]]</phone>
        <note>Prefers mornings. Call before delivering.</note>
        </contact>
      - |-
        get_product([[+ref]])
        name: [[@brand]] [[+thing]]
        price: [[+price]]
        rating: [[#3-4]].[[#0-9]]
        top_review: Does the job, arrived early.
      - |-
        Directions to [[+street]]
        Head north for [[#100-900]] m.
        Turn left at the roundabout and take the second exit.
        Your destination is on the right.
  - topic: essays-and-posts
    kind: snippet
    tasks:
      - What is the writer's main point?
      - Summarise this in two sentences.
    texts:
      - |-
        How do you explain a city to someone who has never seen it? My grandmother, who left [[+city]] at nineteen, did it with a list of smells.
        She could describe the market street by street, and tell you what each of the sellers would say as you passed. None of it was there when I went to look.
        That is the trouble with an inherited map of the world. It is accurate in every detail, and about a place that exists only in one person's memory.
      - |-
        Most advice about writing comes down to a single instruction: say what you mean. The difficulty is that you seldom know what you mean until you have said something else.
        I write a first draft as fast as I can and put it away for [[#2-30]] days. Then I go through it and ask of each sentence what it is for.
        About a third of them have no answer. Your own proportion may be different, but I doubt that it is zero.
      - |-
        The study of prices begins with a puzzle. Water is essential and costs almost nothing, while diamonds are of little use and cost a great deal.
        The solution, which took economists about a century to find, is that a price reflects the value of one more unit and not of the whole supply.
        Chapter [[#2-24]] develops this idea with examples, and discusses the main objections to it as well as its impact on the theory of wages.
      - |-
        People ask me what it's like to work nights, and I never know what to tell them. For [[#3-25]] years I have had my breakfast as the rest of the world sits down to dinner.
        You get used to the dark. What you don't get used to is the way that all of life's arrangements, from dentists to birthday parties, are made for somebody else.
        And yet I wouldn't swap. There's an hour, just before five, when the whole building is mine.
      - |-
        On [[+day]], [[+person]] wrote:
        > What do you all use for backups? My script has grown into a monster.
        I do much the same as you, with a list of folders and a nightly job. What saved me was restoring a file once a month, because that's how I found out that half of my archive was empty.
        I'd be glad to share my code, but it only works on my system and I wouldn't wish it on anyone.
        --
        users mailing list, https://lists.[[+site]]/users
      - |-
        Subject: Re: [users] upgrade broke my sound
        I had that too, and it drove me mad for a week. As far as I can tell the new package puts its settings in a different place and doesn't tell the user about it.
        What I did was remove my old config, log out and let it generate a fresh one. All of my devices came back.
        Does anyone know why it doesn't do that by itself? It seems like something that should be fixed for all users.
        [[+first]]
      - |-
        Hi all, first post, so be gentle with me.
        I've been asked to set up a small site for my club, about [[#30-300]] users, and I have no idea where to start. I can follow instructions and I wrote a bit of code at school, but that's all.
        What would you recommend, and how much of my time is it going to eat? I've read the list archives and am now more confused than I was.
        Thanks in advance for any answers.
      - |-
        Release [[#1-9]].[[#0-30]] is out, with thanks to everyone who sent patches.
        The following problems are fixed: a crash with empty messages, a wrong total in the summary, and a leak that only showed after about a month of use.
        Users of the old format should convert their files now, as support for it goes away in the next version.
        As always, reply to the list and not to me, so that others can learn from the answers.
  - topic: python-answers
    kind: snippet
    tasks:
      - How do I fix the problem that is described here?
      - Explain this answer to me.
    texts:
      - |-
        Q: KeyError on a column that I can see in the CSV
          File "[[+script]]", line [[#4-190]], in <module>
            total = df["amount"].sum()
        KeyError: 'amount'
        A: The header has a trailing space. Strip the names once, right after loading:
        ```
        df.columns = df.columns.str.strip()
        ```
        ¶
        You can confirm it with print(list(df.columns)).
      - |-
        TypeError: can only concatenate str (not "int") to str, on line [[#3-80]] of [[+script]]
        Python won't turn the number into text for you. Change that line to the following:
        ```python
        print(f"You have {count} new messages")
        ```
        ¶
      - |-
        Accepted answer ([[#12-900]] votes)
        A default argument is evaluated once, when the function is defined, so every call shares the same list.
        ¶
        Use None as the default instead:
            def add(item, basket=None):
                basket = [] if basket is None else basket
                basket.append(item)
                return basket
      - |-
        ValueError: shapes ([[#2-64]],3) and (4,) not aligned
        Your weight vector has one more entry than the matrix has columns, because it includes the bias. Either drop it or add a column of ones:
        ```
        import numpy as np
        X = np.hstack([X, np.ones((X.shape[0], 1))])
        y = X @ w
        ```
        ¶
        The second way is what most textbooks do.
      - |-
        I had the same problem on Python [[+py]]. pip was installing into a different interpreter from the one that ran [[+script]].
        ¶
        Run it like this and the ModuleNotFoundError goes away:
            python -m pip install requests
        answered [[+date]] by [[+first]]
      - |-
        Why does my request hang for ever?
        There is no timeout unless you set one. Replace your call with this code:
        ```python
        import requests
        response = requests.get("https://[[+site]]/api/items", timeout=[[#3-30]])
        response.raise_for_status()
        data = response.json()
        ```
        ¶
      - |-
        UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position [[#10-4000]]
        The file isn't UTF-8. It was probably saved by an old spreadsheet program, so name the encoding:
        ¶
        ```
        with open("customers.csv", encoding="cp1252") as f:
            rows = f.read().splitlines()
        ```
        Don't use errors="ignore", you will lose the accents.
      - |-
        RuntimeError: Expected all tensors to be on the same device
        You moved the model to the GPU but not the batch. Inside the loop in [[+script]], do:
            inputs, labels = inputs.to(device), labels.to(device)
            output = model(inputs)
            loss = criterion(output, labels)
        ¶
        edited [[+date]], [[#2-40]] comments
      - |-
        [[+first]] asked: how do I sort a list of dicts by two keys?
        Best answer: return a tuple from the key function. Negate a number to sort it downwards.
        ```
        people.sort(key=lambda p: (p["city"], -p["age"]))
        ```
        ¶
        The sort is stable, so two passes would work as well.
      - |-
        IndexError: list index out of range
          File "[[+script]]", line [[#5-120]], in compare
            if values[i] > values[i + 1]:
        On the last turn there is no next element. A neater solution is to pair the items up:
            for a, b in zip(values, values[1:]):
                if a > b:
                    return False
        ¶
      - |-
        sqlite3.OperationalError: database is locked
        Another connection has a write open. Commit sooner, and let the others wait a little:
        ```python
        import sqlite3
        conn = sqlite3.connect("shop.db", timeout=[[#5-60]])
        with conn:
            conn.execute("UPDATE stock SET n = n - 1 WHERE id = ?", (item_id,))
        ```
        ¶
        Worked for me, thanks! – [[+first]]
      - |-
        My plot is saved as a blank image ([[#100-9000]] views)
        show() clears the figure, so the order of the two calls matters.
        ¶
        Swap them:
        ```
        import matplotlib.pyplot as plt
        plt.plot(x, y)
        plt.savefig("chart.png", dpi=150)
        plt.show()
        ```
      - |-
        AttributeError: 'NoneType' object has no attribute 'group'
        re.match only looks at the start of the string and returns None if it finds nothing there. You want search, and a check:
            found = re.search(r"\d{[[#2-6]]}", line)
            if found:
                print(found.group())
        ¶
        answered by [[+person]]
      - |-
        Issue #[[#100-4000]]: "coroutine was never awaited" after upgrading
        Maintainer: fetch() became async in the last release. Your implementation needs an event loop now:
        ```
        import asyncio
        result = asyncio.run(client.fetch(url))
        ```
        ¶
        Closing, but reopen if that doesn't do it.
      - |-
        FileNotFoundError although the file is right next to [[+script]]
        Relative paths start from the folder that you ran the command in, not from the script. Build the path like so:
        ```python
        import os
        here = os.path.dirname(os.path.abspath(__file__))
        path = os.path.join(here, "data_[[#2015-2026]].json")
        ```
        ¶
      - |-
        OSError: [Errno 98] Address already in use
        The old socket lingers for a minute after you stop the server. Add this line before bind():
        ```
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        sock.bind(("localhost", [[#5000-9000]]))
        ```
        ¶
      - |-
        how to get output of a command as string?? i tried os.system but only get 0
        Reply from [[+first]]: that 0 is the exit status. Use the subprocess module:
        ¶
            import subprocess
            out = subprocess.run(["git", "status"], capture_output=True, text=True).stdout
        ok it works now thank you
      - |-
        TypeError: Object of type datetime is not JSON serializable
        The json module only knows the basic types. The quickest fix, fine on Python [[+py]], is:
        ```
        json.dumps(record, default=str, indent=[[2|4]])
        ```
        If another program has to parse the dates, call isoformat() yourself.
        ¶
        Score [[#3-400]]
      - |-
        RecursionError in my Fibonacci function for n = [[#1000-5000]]
        You could raise the limit, but the algorithm is the real trouble. Here is a loop that does the same job:
            def fib(n):
                a, b = 0, 1
                for _ in range(n):
                    a, b = b, a + b
                return a
        ¶
        It runs in linear time and uses no stack.
  - topic: review-results
    kind: listing
    tasks:
      - What do the reviews say?
      - Is the feedback here good or bad?
    texts:
      - '{"product": "[[@brand]] [[+thing]]", "reviews": [{"author": "[[+first]]", "rating": [[#3-5]], "text": "Does the job and arrived early. ¶"}, {"author": "[[+first]]", "rating": 2, "text": "The colour is nothing like the photo. ¶"}]}'
      - |-
        hotel: The [[+last]] Arms, [[+city]]
        rating: 4.[[#0-8]]
        reviews:
          - "Quiet room, good breakfast, tiny lift. ¶"
          - "Staff kept our bags all day for free. ¶"
      - '{''listing_id'': ''[[+ref]]'', ''name'': ''Cordless [[drill|sander|trimmer]]'', ''review'': {''user'': ''[[~lower [[+first]]]][[#10-99]]'', ''stars'': 4, ''content'': "Battery lasts a whole weekend of jobs. ¶"}}'
      - |-
        {
          "restaurant": "[[+first]]'s Kitchen",
          "price_level": [[#1-3]],
          "latest_review": {
            "date": "[[+iso]]",
            "body": "We waited forty minutes, but the dumplings were worth it. ¶"
          }
        }
      - '{"company": "[[@brand]] Car Hire", "branch": "[[+city]] airport", "feedback": [{"score": [[#5-9]], "comment": "Clean car, no queue at the desk. ¶ Would use again."}], "next_page": null}'
      - |-
        result:
          title: [[+title]]
          format: paperback
          top_review:
            helpful_votes: [[#2-300]]
            text: "Slow for fifty pages and then I couldn't put it down. ¶"
  - topic: calendar-entries
    kind: listing
    tasks:
      - What is this calendar entry about?
      - When is this, and is there anything to prepare?
    texts:
      - '{"events": [{"id": "[[#100-999]]", "title": "Budget review", "start": "[[+iso]]T[[+time]]", "organizer": "[[+mail]]", "description": "Going through next quarter''s figures. ¶"}]}'
      - |-
        - title: Lunch with [[+first]]
          start_time: [[+iso]] 12:30
          location: [[+street]]
          description: "Table is booked for two. ¶"
          status: confirmed
      - |-
        {
          "summary": "Design sync",
          "recurrence": "weekly on [[+day]]",
          "attendees": ["[[+mail]]", "[[+mail]]"],
          "notes": "Short one this week, the prototype isn't ready. ¶"
        }
      - |-
        invitation:
          from: [[+person]]
          what: Quarterly safety training
          room: [[#1-6]].[[#10-30]]
          message: "Attendance is recorded. ¶ Coffee from nine."
      - '{"date": "[[+iso]]", "busy": [{"from": "09:00", "to": "10:00", "title": "Site visit", "info": "Meet at the north gate. ¶"}, {"from": "14:00", "to": "15:00", "title": "Interview", "info": "Second round with [[+person]]. ¶"}]}'
  - topic: workspace-items
    kind: listing
    tasks:
      - What is this item about?
      - Summarise this result.
    texts:
      - '{"note_id": "[[+ref]]", "shared_by": "[[+mail]]", "title": "Kick-off notes", "content": "Scope agreed, launch pencilled in for [[+month]]. ¶"}'
      - |-
        - filename: onboarding-checklist.txt
          owner: [[+mail]]
          size: [[#300-9000]]
          content: "New starters get a laptop and a badge on the first morning. ¶"
      - |-
        {
          "ticket": [[#1000-9999]],
          "status": "open",
          "reporter": "[[+person]]",
          "description": "The export button does nothing on large projects. ¶"
        }
      - |-
        channel: "#[[general|facilities|launch]]"
        messages:
          - sender: [[+first]]
            body: "First draft of the brochure is in the team folder. ¶"
          - sender: [[+first]]
            body: "Looks good, the map needs a scale. ¶"
      - '{''results'': [{''title'': ''Allotment plan'', ''modified'': ''[[+iso]]'', ''shared'': True, ''snippet'': "Beans go where the potatoes were, and the shed needs felt. ¶"}], ''total'': 1}'
      - '{"repository": "[[~slug [[@brand]]]]/docs", "issue": [[#10-900]], "labels": ["question"], "comments": [{"login": "[[~lower [[+first]]]]", "body": "The install page still shows the old logo. ¶"}]}'
  - topic: payment-records
    kind: listing
    tasks:
      - What was this payment for?
      - How much money is involved here?
    texts:
      - '{"transactions": [{"id": [[#1000-9999]], "date": "[[+iso]]", "amount": -[[#10-240]].50, "counterparty": "[[+firm]]", "memo": "Monthly service charge. ¶"}]}'
      - |-
        - amount: [[#10-90]].0
          date: [[+iso]]
          sender: [[+person]]
          recurring: false
          subject: "My half of dinner. ¶"
      - |-
        {
          "invoice": "[[+ref]]",
          "currency": "EUR",
          "total": [[#100-4000]],
          "state": "unpaid",
          "seller_note": "Covers the work done in [[+month]]. ¶"
        }
      - '{''order'': ''[[+ref]]'', ''item'': ''[[+thing]]'', ''refund'': {''status'': ''issued'', ''value'': [[#12-90]].99, ''reason'': "Damaged in transit. ¶"}}'
      - |-
        account: "****[[#1000-9999]]"
        recent:
          - {payee: [[@brand]] Energy, amount: -[[#40-180]].00, reference: "Direct debit. ¶"}
          - {payee: [[+town]] Tennis Club, amount: -35.00, reference: "Court fees. ¶"}
      - '{"success": true, "transfer": {"direction": "incoming", "from": "[[+person]]", "amount": "[[#400-1500]].00", "note": "Rent for [[+month]]. ¶"}, "fee": 0}'
