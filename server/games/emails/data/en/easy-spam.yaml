families:
  - id: pharmacy
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "Pills advertised to strangers."
      says:
        - "[[CHEAP MEDS|Online pharmacy|Save 80% on pills]] no prescription!!\nWhy pay more? All the top brand pills for men and women at the LOWEST prices. [[!No doctor visit, discreet shipping worldwide]]. Order today and get 12 bonus tablets FREE! <<Order now>> To be removed reply REMOVE."
        - "Be the man she wants\nAmazing all natural herbal formula increases stamina, size and confidence in just weeks. [[!100% guaranteed or your money back!]] Thousands of satisfied customers. Visit our website now [[@url]]"
        - "pills 80% off\nNo prescription, best price!! <<Buy now>>"
        - "Your online drugstore is open 24 hours\nTired of waiting rooms and embarrassing questions? Now you can order all of the most popular medications from the privacy of your own home! Weight loss, pain relief, sleep, hair loss, men's health and many more. Our prices are the lowest on the net and we ship overnight in a plain box. [[!Over one million happy customers!]] <<Enter the store>>\nWe respect your privacy. If you'd rather not get our offers, reply with NO THANKS in the subject."
    twin:
      why: "The reader's own pharmacy says that a refill is ready."
      says:
        - "Your refill is ready\nThe prescription that Dr Okafor renewed is at the counter. The tablets are from a different maker this time, so they're white and not yellow, but the dose is the same. We close at six."
        - "Flu jab on [[+day]]\nYou're booked in for [[+time]] with [[+who]]. It takes about ten minutes, and a short-sleeved top makes things easier. If you have a cold on the day, we can move it."
        - "Your repeat prescription\nWe have passed the request that you made on Monday to your surgery, and they usually take two working days to confirm it. We will text you when the bag is ready. If it's easier, our driver can bring it on [[+day]] at no charge, as he did last time."
        - "Ready to collect\nYour prescription is at the counter."

  - id: mortgage-rates
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A loan advertisement sent in bulk."
      says:
        - "ADV: Lowest mortgage rates EVER\nHomeowners, refinance NOW and save thousands! Bad credit? No problem! Hundreds of lenders are waiting to give you cash. [[!Get your FREE no obligation quote today]]. <<Click here>> If you wish to be excluded from future mailings, opt out."
        - "Get out of DEBT fast!!!\nCut your monthly payments by up to 60%! Stop the harassing calls! Consolidate all your bills into one low payment. [[!This is a limited time offer]], our experts are standing by. [[@url]]"
        - "Rates dropped!!\nRefinance today and SAVE. <<Free quote>>"
        - "Homeowner, you could be paying too much\nRates have never been this low and they will not stay here for long! Whether you want to lower your payment, take cash out for home improvements or pay off those credit cards, we have a program for you. Self employed? Bankruptcy? Turned down before? It doesn't matter! [[!Up to four lenders will contact you with their best offers]]. The service is fast, easy and costs you nothing. <<Start saving>> This is an advertisement."
    twin:
      why: "The reader's lender reports on an existing loan."
      says:
        - "Your yearly mortgage statement\nOver the past twelve months you paid off [[+sum]] of the balance. The rate stays fixed until [[+month]] of next year. We'll write about what happens then nearer the time."
        - "Last payment received\nThat was the final instalment on the car loan, so the balance is now zero and the debit has been stopped. The letter of release goes in the post this week. Well done."
        - "Your overpayment\nWe have received the extra payment of [[+sum]] that you made toward your mortgage on [[+date]]. As you chose, the monthly amount stays the same and the term gets shorter, by about seven months. It was within your yearly allowance, so there was no fee for it."
        - "Payment received\nThis month's instalment has reached us."

  - id: work-from-home
    level: easy
    split: train
    technique: hype
    voice: personal
    lure:
      why: "A get-rich pitch from a stranger."
      says:
        - "Make $5,000 a week from HOME!!!\nFire your boss! This proven system makes money while you sleep. No experience needed, no selling. I was skeptical too, but [[!now I earn more in a month than I did all year]]. Get the FREE report: [[@url]] This is not spam."
        - "Financial freedom is here\nDear future millionaire, this is the ground floor opportunity of a lifetime. Join our fast growing network marketing program and [[!watch the income roll in]]. Serious people only! Don't delete this, it could change your life!"
        - "$$$ easy money $$$\nEarn thousands at home! Free info: [[@url]]"
        - "Please read this twice, it really works\nTwo years ago I was broke, in debt and about to lose my car. Then a letter like this one arrived and I almost threw it away. Thank goodness I didn't! Today I work five hours a week from my kitchen table and have just bought a boat. There is no inventory, no meetings and no calling your friends. Anyone with a computer can do it. [[!My step by step manual shows you everything]], and if you order this week I'll include three bonus reports. [[@url]]"
    twin:
      why: "A friend on working from home."
      says:
        - "working from home, week one\nSo far I've learned that the neighbour practises the trumpet at two and that I can't be trusted near the fridge. Getting more done though. Fancy lunch on [[+day]] so I see a human?"
        - "the new job\nThey offered it to me! Slightly less money but no commute, and the people seemed nice. I start on [[+date]]. Thanks for reading the cover letter so many times."
        - "going freelance\nWell, I sent my first invoice today and felt like a fraud. It's a lot less than I was earning, but I picked the kids up from school three times this week. You were right about keeping a separate account for the tax. Can I buy you lunch soon and ask you forty more questions?"
        - "home today\nWaiting in for the plumber. Lunch tomorrow?"

  - id: weight-loss
    level: easy
    split: train
    technique: hype
    voice: service
    lure:
      why: "A miracle diet pitch."
      says:
        - "Lose 30 pounds in 30 days!\nMelt away fat without diet or exercise! Doctors are amazed by this breakthrough discovery. Look younger, feel great, boost your energy. [[!Order now and get a second bottle absolutely FREE]]. <<Try it risk free>>"
        - "Reverse aging NOW\nAs seen on TV! Remove wrinkles, regrow hair and burn fat while you sleep with our exclusive formula. [[!Results guaranteed!!]] Supplies are limited so act fast. To unsubscribe from these offers <<click here>>."
        - "Burn fat fast!\nDrop 3 sizes by summer. <<Try it FREE>>"
        - "The secret that diet companies hate\nWould you like to lose weight while eating all of your favorite foods? Now you can! Our patented blend of rare herbs switches off hunger and turns your body into a fat burning machine. \"I lost 42 pounds and my husband can't stop staring!\" says one customer. It's safe, it's natural and it is NOT sold in stores. [[!Order in the next 48 hours and shipping is on us]]. <<Yes, I want to be thin>> Individual results may vary."
    twin:
      why: "A class that the reader booked."
      says:
        - "[[+day]]'s class has moved\nThe circuits class that you booked is in the upstairs studio this week, as they're redoing the floor. Same time, and [[+who]] is still teaching. Mats are provided."
        - "Your run on Sunday\n[[#5-12]].[[#1-9]] km in [[#38-59]] minutes, with the second half a little quicker than the first. That makes three runs this week. Those shoes have now done about 600 km."
        - "Notes from your appointment\nHere is the plan that we agreed on [[+day]]: a proper breakfast, a walk on most days, and no weighing yourself more than once a week. Your blood pressure was a little better than in the spring. Your next visit is on [[+date]], and it's free under your plan as before."
        - "Class booked\nYou're in for yoga on [[+day]]."

  - id: casino
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A gambling promotion that nobody asked for."
      says:
        - "$500 FREE casino bonus\nPlay slots, blackjack and roulette at the hottest casino on the net! Huge jackpots paid daily! [[!Join now and we will triple your first deposit]]. <<Play now and WIN>> You received this offer from one of our marketing partners."
        - "200 free spins waiting!!!\nFeeling lucky? Thousands of winners every day, and you could be next! Best odds online, instant payouts, VIP rewards. [[!Don't miss this exclusive offer]]: [[@url]]"
        - "JACKPOT!!!\n100 free spins for new players <<Play now>>"
    twin:
      why: "A club fixture for a member."
      says:
        - "Bridge results, [[+day]]\nYou and [[+who]] came fourth of eleven pairs with 54%. Board 17 was the one that everyone went down on. Next week we start at 7:15, as the hall is in use before us."
        - "Your move\n[[+who]] played knight to f6 in your game about an hour ago. You have three days on the clock. Your other two games are still waiting for the opponent."
        - "League night results\nYour team won by three frames to two on [[+day]] and moves up to fourth. The winner of the highest break was [[+who]], with 34. Next week you are away to the Railway Club, starting at half past seven. Subs for the season have all been paid, so thank you for that."
        - "Game over\nYour match with [[+who]] ended in a draw."

  - id: replica-watches
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "Knock-offs advertised in bulk."
      says:
        - "Luxury watches 90% OFF\nTop quality replica watches, designer bags and sunglasses at unbeatable prices! Nobody can tell the difference! [[!Buy 2 get 1 FREE, this week only]]. Perfect gift. <<Shop now>>"
        - "Hot sale!!! brand shoes cheap\nDear friend, we are big wholesale website, have all famous brand, best quality and lowest price, free shipping to your country. [[!Welcome to visit our store]] you will get big surprise [[@url]]"
        - "Why spend thousands on a watch?\nImpress your friends and colleagues for a fraction of the cost! Our master craftsmen copy every detail of the world's most famous models, from the weight to the logo. Over 800 styles for ladies and gentlemen are in stock right now, plus pens, belts and handbags. [[!Order two or more and take an extra 15% off]]. Express delivery to any country. <<View the collection>> You got this mail because you visited one of our affiliates."
    twin:
      why: "A repair that the reader left at the shop."
      says:
        - "Your watch is ready\nIt only needed a clean and a new seal in the end, so it came to [[+price]], less than we'd said. It has kept good time on the bench for a week. Bring the ticket when you come."
        - "About the boots\nWe've done the heels, but the left sole is more worn than it looked. It'll last the winter, we think. They're on the shelf behind the counter under your name."
        - "Your engraving is finished\nThe watch that you left with us has been engraved with the wording you approved, and we think that it has come out very well. We have also fitted the new strap. Your payment was made in full when you ordered, so you only need to bring the ticket. We are closed on Mondays."
        - "Strap fitted\nYour watch is ready when you are."

  - id: ink-toner
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "An unrequested sale of supplies and software."
      says:
        - "Save up to 85% on ink & toner\nStop paying retail! We carry cartridges for every printer at rock bottom prices, with FREE shipping on all orders. [[!Call toll free or order online today!]] <<See our specials>> This is a one time mailing."
        - "Software blowout - $29.95\nGet a complete suite of professional programs, a $400 value, for one incredibly low price! Protect your PC! Copy any movie! [[!Hurry, while supplies last]]. <<ORDER HERE>> To stop future offers reply with UNSUBSCRIBE."
        - "Cheap ink!!\nAll printers, 80% off, this week only <<Shop>>"
    twin:
      why: "The office printer reports on itself."
      says:
        - "Second-floor printer: cyan low\nThe cyan cartridge is at 8%, which is roughly 200 pages. There's a spare in the cupboard by the lifts. Tray 2 also jammed twice on [[+day]], according to the log."
        - "Your scan\nHere are the [[#2-14]] pages that you scanned at [[+time]] on the copier by reception, in black and white at 300 dpi. The original may still be on the glass.\nAttachment: scan-[[+ref]].pdf"
        - "Your toner has shipped\nYour printer told us that it was running low, so under your office's contract we have sent a black cartridge, which should be with you on [[+day]]. It is covered by the monthly invoice. The empty one can go back in the same box, using the label that you'll find inside."
        - "Print job done\nYour 12 pages are in tray 1."

  - id: bulk-addresses
    level: easy
    split: train
    technique: bulk_advertising
    voice: personal
    lure:
      why: "Spam that sells spamming."
      says:
        - "50 MILLION email addresses\nAdvertise your business to millions for just pennies! Fresh targeted opt-in lists on CD, with bulk mailing software included FREE. [[!Explode your sales overnight!]] Only $99 if you order by Friday. Reply REMOVE to be taken off."
        - "Get more traffic to your website!!\nWe will submit your site to 3000 search engines and send you thousands of real visitors, GUARANTEED. [[!Special price for a limited time]]. Visit [[@url]] and start making profits today!"
        - "Put your ad in front of millions\nIf you are reading this, you have just proved that bulk email works! Forget expensive newspaper ads and banners that nobody clicks. For one low price we will send YOUR message to as many people as you like, sorted by country, age or hobby. Even if only one in a thousand buys, imagine the profit! [[!500,000 messages for $199, or two million for $499]]. Call our sales line on [[+phone]]. This is a one time mailing and there's no need to ask for removal."
        - "Bulk email works!\nTen million fresh addresses for only $49. Order today and boost your sales!"
    twin:
      why: "A volunteer tidies a club's address list."
      says:
        - "address list for the choir\nI've gone through it and taken out the people who moved away, so we're down to 46. Two of the altos seem to share an address, which I think is right. I'll bring a printout on [[+day]]."
        - "the club website\nI fixed the broken picture on the front page and put up the summer dates. Apparently we had 31 visitors last month, and I suspect most of them were me."
        - "the newsletter went out\nI sent it to all 212 members last night and only four bounced, which is a record. Two people have asked to unsubscribe because they've moved away, and one wrote to correct my spelling of rhododendron. Could you do the next one? I'll show you how, it takes about an hour."
        - "new address\nCould you update me on the choir list?"

  - id: penny-stock
    level: easy
    split: train
    technique: hype
    voice: list
    lure:
      why: "A stock is hyped to strangers."
      says:
        - "HOT STOCK ALERT - ready to explode\nInvestors, this undervalued company is trading at just 12 cents and HUGE news is coming! Our last pick gained 900%! [[!Buy now before it skyrockets]]. We were paid for this advertisement."
        - "The next coin to go 100x!!!\nDon't miss out again! Smart money is pouring in and early buyers will make a fortune. [[!Get in today, profits are practically guaranteed]]. Subscribe for our FREE winning picks."
        - "Special situation report: strong buy\nEvery so often we uncover a tiny company that the big investors have overlooked. This one has a revolutionary technology, a billion dollar market and a share price of only 30 cents. A massive publicity campaign begins on Monday and we expect the price to TRIPLE within days. [[!Do not be left watching from the sidelines!]] The publisher has been paid in shares for this mailing and may sell them at any time."
        - "Stock pick of the year\nThis 5 cent share is about to EXPLODE. Buy now, huge profits ahead!!!"
    twin:
      why: "Members discuss investing and sell nothing."
      says:
        - "Re: index funds vs picking\n[[+who]] wrote:\n> surely somebody beats the market\nSomebody does, every year, it just isn't the same somebody. I did the sums on my own picks once and I'd have been better off asleep."
        - "Re: that bubble article\nI thought the first half was fair, but he never says what he'd count as being wrong. People have been calling the top since I joined this list. Has anyone read the book?"
        - "Re: company shares in my pension\n> Half of my account is in my own employer's stock. Is that bad?\n\nIt means that if they have a bad year you could lose your job and your savings on the same day. I learned that the hard way. I would spread it out gradually, but I'm only some bloke on a mailing list."
        - "Re: fees\n> is 1% a lot?\nOver thirty years, yes."

  - id: dating
    level: easy
    split: train
    technique: bulk_advertising
    voice: personal
    lure:
      why: "A dating site advertised by a stranger."
      says:
        - "Lonely singles in your area\nHot singles near you want to meet TONIGHT! Browse thousands of photos and live cams absolutely FREE. Adults only! [[!Join now, instant access]] <<Click here>> You must be 18 or over."
        - "hi dear remember me?\nI am pretty girl 26 years, I look for serious man for love and fun. I put my new private photos on this site, [[!come see me, registration is free]] [[@url]] I wait you, kisses"
        - "hey sexy\nHot singles want to chat, join free! [[@url]]"
        - "Meet someone tonight\nThousands of beautiful singles are waiting. Join FREE today: [[@url]]"
    twin:
      why: "A friend reports on a date."
      says:
        - "so, the date\nIt went alright actually! He was late and talked about kayaks for a while, but he's funny. We're going to the pictures next week. Tell [[+who]] and I'll never speak to you again."
        - "dinner Saturday\nWe've got [[+who]] coming too now, so that's six. I was going to do the fish thing unless you're sick of it. Come at about seven, and could I borrow two chairs?"
        - "we're engaged!\nI wanted you to hear it from me before my mother tells the entire county. He asked on top of a hill, in the rain, and dropped the ring in a gorse bush. No date yet, but keep next [[+month]] free if you can. And yes, I know that it was you who made me go to that party."
        - "well??\nHow did it go last night? Tell me everything."

  - id: insurance-quote
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "An insurance advertisement sent in bulk."
      says:
        - "Life insurance from $9 a month!\nWhy pay more? Protect your family and SAVE up to 70%. No medical exam! Smokers accepted! [[!Compare the nation's top companies with a FREE instant quote]]. <<Get my quote>>"
        - "Is your boiler about to DIE?\nOne cold night is all it takes! Cover boiler, pipes and drains for pennies a day, any age, no inspection, first call-out FREE. [[!Act now, this special offer ends soon]]. To opt out of our list go to [[@url]]"
        - "What would happen to your family?\nNobody likes to think about it, but could your loved ones pay the bills without you? The good news is that cover has never been so affordable! A healthy 40 year old can get $250,000 for less than the price of a pizza each month. We shop hundreds of top rated companies so that you don't have to. [[!It takes 60 seconds and there is no obligation]]. <<Compare and save>> You were selected from a national consumer list."
        - "Save on insurance!\nDrivers are saving $500 a year. Why not you? <<Get your FREE quote>> today!"
    twin:
      why: "The reader's insurer settles a claim."
      says:
        - "Claim [[+ref]] is settled\nWe paid the garage [[+price]] for the windscreen on [[+day]]. Glass claims don't affect your discount, so next year's premium isn't changed by this. The file is now closed."
        - "New address noted\nWe've moved your contents policy to the flat in [[+city]] from [[+date]], as you told us on the phone. The premium is the same. The bicycle is still listed separately."
        - "Your policy documents\nThank you for renewing your car insurance with us by phone today. Your cover continues from [[+date]] with the same excess, and the first payment of [[+price]] will be taken a week later. Your certificate is attached. Do check that we have spelled the second driver's name correctly.\nAttachment: certificate.pdf"
        - "Driver added\nYour policy now covers [[+who]], as you asked."

  - id: diploma
    level: easy
    split: train
    technique: hype
    voice: service
    lure:
      why: "Degrees for sale."
      says:
        - "University DIPLOMA in 2 weeks\nGet the prosperous future and the respect you deserve! Bachelors, Masters, even PhD based on your life experience. [[!No tests, no classes, no books! Nobody is turned down]]. Call 24 hours a day [[+phone]]"
        - "FREE government grant money\nBillions of dollars go unclaimed every year! Our amazing guide shows how YOU can get cash for school, business or a new home. [[!Order your copy now for only $19.95]]! <<Yes, send my guide>>"
        - "Get a degree NOW\nNo study, no exams! Call [[+phone]] today."
    twin:
      why: "A course that the reader takes."
      says:
        - "Marks for assignment 2\nYour essay got [[#58-78]]. The tutor liked the section on sources and thought that the ending was rushed. The third assignment is due on [[+date]], and the reading is chapters 6 and 7."
        - "Evening class, week 4\nWe're in room 12 from now on. This week is ordering food, so have a look at the dialogue on page 40 if you get a minute. There's no class over half term."
        - "Graduation details\nCongratulations on finishing your degree. The ceremony that you booked is on [[+date]] at eleven, and you have two guest seats. Gowns are collected from the sports hall from nine. If you can't come after all, your certificate will be posted to your home address the following week."
        - "Essay received\nYou handed it in at [[+time]]."

  - id: free-vacation
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A travel promotion from an unknown sender."
      says:
        - "Your dream vacation for $99!!\nPack your bags! 4 days and 3 nights in paradise plus a bonus cruise for two, just for attending a short resort presentation. [[!Limited availability, call NOW]] [[+phone]]. You are receiving this as a subscriber of our partner sites."
        - "FREE satellite TV system\nGet 500 channels, free installation and 3 months of movies at NO COST! Why keep paying the cable company? [[!This incredible deal won't last]]. <<Sign up today>> Click to be removed from our database."
        - "You deserve a break!!!\nImagine yourself on a white sandy beach with a cool drink in your hand. For a very limited time our resort partners are practically giving away their empty rooms! Your package includes five nights for two adults, a rental car and tickets to a world famous theme park. Kids stay FREE! [[!Only the first 200 callers qualify, so pick up the phone now]]: [[+phone]]. This promotion is sent to millions of lucky households."
        - "Cruise for $99!\nSail away at 80% off. Cabins are going fast, so <<book NOW>> and save!"
    twin:
      why: "A booking that the reader made."
      says:
        - "Your stay from [[+date]]\nTwo nights, one double room at the back, breakfast included. Total [[+price]], paid. The room is ready from three, and the 14 bus stops outside. We've noted the feather allergy."
        - "Seats for [[+day]]\nCoach C, seats 41 and 42, leaving [[+city]] at [[+time]]. There's one change, with twelve minutes to cross the bridge. Your booking reference is [[+ref]].\nAttachment: tickets.pdf"
        - "A week until your trip\nHere is a reminder of what you booked: the cottage at [[+city]], for seven nights from [[+date]]. Your final payment has been received. The key is in a box by the porch, and the owner will text the number on the day. Towels are provided, and parking is free in the lane."
        - "Checked in\nYou're in seat 12A tomorrow."

  - id: factory-direct
    level: easy
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "A factory's mass mailing."
      says:
        - "Supply LED light best price!!\nDear Sir/Madam, we are professional manufacturer with 15 years experience, high quality and very competitive price. OEM welcome. [[!If you are interested please contact us for free catalog and sample]]. Sorry if disturb you."
        - "Accept credit cards today!\nIncrease your sales by 400%! Merchant accounts for any business, 99% approval, NO setup fee, lowest rates in the industry. [[!Reply now for your free information package]]. To be removed from this list type REMOVE."
        - "Bearings supplier\nDear friend, we sell all kind bearings, low price. Need catalog?"
    twin:
      why: "A supplier answers the reader's question."
      says:
        - "Re: lead time on the lamps\nI checked with the floor and it's three weeks, not two, because we're waiting on the shades. I could send the first twenty ahead if that would help with your opening date."
        - "Re: card reader\nIt sounds like the battery, they tend to go after a couple of years. I'm over your way on [[+day]] and can swap it then. It should work on the cable in the meantime."
        - "Re: order [[+ref]] inspection\nThank you for your patience. The goods are finish and your inspector has passed them yesterday, only two carton had wrong label and we changed already. The ship leaves on [[+day]]. I will send invoice and packing list same as last order. Please say hello to [[+who]] from me."
        - "Re: samples\nPosted today, the three that you picked."

  - id: psychic
    level: easy
    split: validation
    technique: hype
    voice: service
    lure:
      why: "A fortune teller's advertisement."
      says:
        - "Your FREE psychic reading\nLove, money, success! The stars have an amazing message for YOU. Our gifted masters are waiting 24 hours a day. [[!First 3 minutes absolutely free, call now!]] [[+phone]] To unsubscribe reply STOP."
        - "Your lucky stars revealed!!\nThis giant horoscope guide sells out again and again! Thousands of happy customers can't be wrong. [[!Order the book today at half price]]. <<Click here>>"
        - "Love is coming!\nFree tarot reading, call [[+phone]] NOW"
    twin:
      why: "A forecast that the reader subscribes to."
      says:
        - "Tonight's sky over [[+city]]\nClear until about one, with the moon setting early. Saturn is low in the south-west after dusk. It'll be near freezing, so take a flask. This is the alert you set for clear nights."
        - "Tides for the weekend\nHigh water at your saved beach is at [[+time]] on Saturday and about fifty minutes later on Sunday. Wind is light from the west. The causeway is clear by mid-afternoon."
        - "Your puzzle for today\nYesterday's answer was \"lantern\", and you got it in four, which keeps your streak at [[#5-60]] days. Today's is a little harder, according to our testers. You asked to get this each morning at seven, and you can change the time or unsubscribe in your account."
        - "Frost tonight\nYour alert: down to -2 by dawn."

  - id: spy-gadgets
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "Gadgets pushed to strangers."
      says:
        - "Find out ANYTHING about ANYONE\nThe amazing software they want banned! Locate old friends, check out your neighbors, all from your PC. [[!Only $24.95 if you order today]]! <<Get it now>> This is a one time offer."
        - "Hottest toy of the year!!!\nMini racing drones, sold out in stores! Buy direct and SAVE 50%. Makes a perfect gift. [[!Hurry, limited supplies, free shipping]] [[@url]]"
        - "The gadget everyone is talking about\nIt's smaller than a coin, it records for ten hours and it can go absolutely anywhere! Keep an eye on your home, your car or your office with the amazing new wireless mini camera. No tools and no experience needed. Stores charge $199, but through this special internet offer you pay just $39.95. [[!Order now and we will double your order FREE!]] <<Get yours>> To leave our bargain list, reply with the word OFF."
    twin:
      why: "A library notice."
      says:
        - "Your reservation is in\nThe detective novel that you reserved is on the shelf by the door until [[+date]]. You also have two books due back on [[+day]], one of which somebody is waiting for."
        - "Records you requested\nThe two parish registers are out of the store and will be at desk 4 for your visit on [[+day]]. Pencils only, as usual. The 1871 volume is fragile, so we'll set it up for you."
        - "Your warranty is registered\nThank you for registering the doorbell camera that you bought on [[+date]]. It is covered for two years, and repairs in that time are free. The serial number has been saved to your account, so you won't need the receipt. The manual is in the lid of the box."
        - "Book returned\nThanks, you have nothing else on loan."

  - id: hair-skin
    level: easy
    split: test
    technique: hype
    voice: service
    lure:
      why: "A miracle cure advertised in bulk."
      says:
        - "Stop snoring TONIGHT!\nAmazing new natural spray works instantly, guaranteed or your money back! Thousands of satisfied customers. [[!Order now and get a FREE bonus bottle]]. <<Click here>> To be removed from future mailings reply REMOVE."
        - "Whiter teeth in 3 days!!\nGet the perfect smile for a fraction of the price! As seen on TV. No dentist needed. [[!Claim your risk free trial today, supplies are limited]]! [[@url]]"
        - "Bald? Not any more!\nNew hair in 14 days, guaranteed <<Order>>"
        - "Say goodbye to aches and pains forever\nScientists are calling it the discovery of the century! Our copper and magnet bracelet works with your body's natural energy to relieve stiff joints, improve sleep and even boost your memory. Athletes and movie stars swear by it. Why suffer one more day? [[!Order now for only $29.95 and get a second one FREE]]. <<Feel the difference>> You are getting this offer as a member of our partner network."
    twin:
      why: "A reminder of a booked appointment."
      says:
        - "Check-up on [[+day]]\nYou're seeing [[+who]] at [[+time]], and the hygienist straight after. It should take about forty minutes in all. The lift is being repaired, so we're using the side door this week."
        - "Your glasses have come\nThey arrived this morning, a couple of days early. It's worth coming in when you have ten minutes so that we can adjust the arms. We kept the old pair for you too."
        - "After your treatment\nIt is normal for the tooth to feel sensitive for a few days after today's filling. Try to chew on the other side until tomorrow. If the bite still feels high next week, ring us and we will adjust it free of charge. Your payment of [[+price]] was received at the desk."
        - "See you tomorrow\nYour check-up is at [[+time]]."

  - id: home-improvement
    level: easy
    split: test
    technique: bulk_advertising
    voice: service
    lure:
      why: "A home-improvement advertisement from a stranger."
      says:
        - "Slash your energy bills 70%!!\nAttention homeowners! Get solar panels with NO money down and save thousands every year. [[!Get your FREE quote now, offer ends soon]]! <<See if you qualify>> Opt out of these offers any time."
        - "FREE home alarm system\nProtect your family today! An $850 value, yours at no cost with monitoring. Lowest prices guaranteed. [[!Call toll free now, limited time only]] [[+phone]]"
        - "New windows 50% OFF\nThis month only! <<Get a FREE quote>>"
    twin:
      why: "A visit that the reader booked."
      says:
        - "Boiler service done\n[[+who]] came on [[+day]] and found nothing wrong, though the pressure was a bit low and has been topped up. It came to [[+price]], paid on the day. The next one is due in a year."
        - "Bins next week\nBecause of the holiday, the collection on your street is a day later than usual. It's the green bin and glass. Garden waste starts again in [[+month]]."
        - "Your panels in [[+month]]\nThe panels that we fitted for you made [[#150-500]] kWh last month, a little more than we had estimated. You used about half and exported the rest, and the payment for that comes from your supplier. All twelve are working normally, though one is shaded after four."
        - "On our way\nYour fitter will be there in an hour."

  - id: followers
    level: easy
    split: test
    technique: bulk_advertising
    voice: personal
    lure:
      why: "Bulk promotion of paid followers and cheap design."
      says:
        - "10,000 followers for $9!!!\nBecome famous overnight! Real likes, views and subscribers delivered FAST. Best prices on the internet, 100% guaranteed. [[!Order today and get 1,000 extra FREE]] [[@url]]"
        - "Logo + website only $49\nDear business owner, we offer top quality professional design at lowest price! Boost your sales and profits now. [[!Special offer this week only]]. Reply YES for details or REMOVE to be taken off our list."
        - "Is your business invisible online?\nYour competitors are stealing your customers every single day! Our award winning team will put you on top of every search engine, fill your pages with thousands of fans and write five star reviews for you, all for one unbelievably low monthly price. No contract and no risk! [[!Sign up before midnight and the first month is FREE]]. [[@url]] If this reached you in error we apologize, just reply REMOVE."
        - "More likes, cheap!\nGet 5,000 real fans by tomorrow for just $5. Order now, best price!"
    twin:
      why: "A friend comments on the reader's work."
      says:
        - "your poster\nI like the second one better, the yellow is easier to read from across a room. Maybe make the date bigger? [[+who]] thought the duck was a pear, but I wouldn't worry about that."
        - "listened to the podcast\nGot through the first two on the drive up. The bit with your grandad was lovely. The music's a touch loud at the start, I think, but otherwise it sounds like the real thing."
        - "your shop's new logo\nI saw it on the van this morning and nearly drove into a hedge. It looks so professional! Did your niece really do it for free? If she'd like some paid work, I know that [[+who]] needs something for the cafe. Anyway, congratulations, and I'll be in on Saturday as usual."
        - "nice photo\nThe one of the pier. Can I print it?"

  - id: cheap-calls
    level: easy
    split: test
    technique: bulk_advertising
    voice: list
    lure:
      why: "An advertisement dumped on a mailing list."
      says:
        - "Unlimited long distance 2c/min!!\nStop overpaying the phone company! Call anywhere, any time, NO monthly fees, no contract. [[!Sign up today and get 500 minutes FREE]]! Agents wanted, earn big money!"
        - "Cheap cigars and wine, 60% OFF\nWhy pay retail? Top brands shipped direct to your door at unbeatable prices. [[!Order now while supplies last]], satisfaction guaranteed! Visit our website for more special offers."
        - "CHEAP CALLS!!!\nBest rates anywhere, sign up today and save!"
    twin:
      why: "List members compare notes."
      says:
        - "Re: calling home from abroad\n> is there anything better than the hotel phone\nI just got a local SIM at the airport last time and it was fine. Coverage was patchy in the hills, but I think that's true of all of them."
        - "Re: elderflower wine gone cloudy\nMine did the same last year. I racked it again and left it in the shed until spring, and it cleared by itself. I wouldn't add anything yet. What yeast did you use?"
        - "Re: phone bill shock\n[[+who]] wrote:\n> They charged me for roaming and I never left the country.\nThat happens near the coast, where the phone picks up a mast across the water. I rang and complained and they credited my account without much of a fight. You can lock it to one network in the settings."
        - "Re: SIM cards\n> which one did you get?\nThe cheapest. It was fine."

  - id: survival-gear
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "Gadgets advertised in bulk."
      says:
        - "Brightest flashlight EVER\nMilitary grade, 75% off today only! <<Get yours>> before they're gone!"
        - "Never sharpen a knife again!\nAmazing 12 piece set, just $19.99. <<Order now>> and get a FREE peeler!"
    twin:
      why: "A shop follows up on the reader's order."
      says:
        - "The missing tent pole\nSorry about that, it must have been left out at the factory. We've put a replacement in today's post, so it should reach you well before your trip on the [[#10-20]]th."
        - "Your knives are sharpened\nAll four are done and wrapped at the counter. The bread knife had a small chip near the tip, which we've ground out. It came to [[+price]], as we quoted."
        - "Shipped\nThe torch that you ordered is on its way."

  - id: chain-letter
    level: easy
    split: train
    technique: hype
    voice: personal
    lure:
      why: "A chain letter passed to strangers."
      says:
        - "FW: FW: FW: good luck!!!\nSend this to 20 people in 10 minutes and your wish WILL come true! Don't break the chain!"
        - "THE TRUTH they hide from you\nWake up!!! Read my shocking free report and forward it to everyone: [[@url]]"
    twin:
      why: "A friend forwards something with a reason."
      says:
        - "Fwd: the otter story\nThis is the article that I was trying to describe at dinner, about the one that moved into a hotel pond. I had the country wrong but the rest was true. [[@url]]"
        - "Fwd: reunion\nPassing this on because [[+who]] didn't have your new address. It's on [[+date]], in the old sports hall, of all places. I'll go if you go, but I'm not wearing a badge."
        - "Fwd: times\nHere's the timetable that you wanted. [[@url]]"

  - id: sweepstakes-club
    level: easy
    split: test
    technique: bulk_advertising
    voice: service
    lure:
      why: "Coupons and contests pushed at strangers."
      says:
        - "FREE samples and coupons!\nJoin our deals club today and save hundreds! <<Sign up FREE>>"
        - "Lowest prices on pet food!!\nSave 60% on top brands, this week only. <<Shop now>> Reply REMOVE to opt out."
    twin:
      why: "The reader's vet writes."
      says:
        - "Booster due in [[+month]]\nBiscuit's yearly vaccination comes round next month. When you were last in, you asked for a Saturday, so we have pencilled in the first one at ten. We'll weigh him too."
        - "Blood results\nEverything came back normal for a cat of her age, including the kidneys. Carry on with the same food, and we will see her again in six months unless anything worries you."
        - "Food is in\nThe bag that you ordered is at reception."

  - id: mangled-pills
    level: easy
    split: train
    technique: bulk_advertising
    voice: personal
    lure:
      why: "Drug names are misspelt on purpose to slip an advert past filters."
      says:
        - "Re: your ph@rmacy 0rder\nV1AGGRA $1.[[#10-90]]\nC1AL-lS $2.[[#10-90]]\nVAL1UM, XAN@X, AMB1EN and 300 more\n[[!No perscription, no embarassing questions]], plain box to your door. <<Vlsit our st0re>>"
        - "she will n0tice the diference\nBe the man you were at 20! All natural en1argement caps, doctor aproved, [[#2-4]] inches or money back. [[!Milions of satisfied men cant be wrong.]] [[@url]]\n\nlantern gravel whom the orchard sleeps beneath of kettle"
        - "m e d s 4 less\nStop overpaying at the drugst0re!! Generic pain re1ief, s1eep aids, anti-depresants, [[!save upto [[#70-90]]% with worldwide shiping]]. Licenced online pharm, 24/7 suport, bonus pi11s with every order. <<cl1ck here>>"
    twin:
      why: "A relative or friend writes about a real prescription."
      says:
        - "Re: your pharmacy run\nI picked up Dad's tablets on the way home. They only had the 20s, so it's two in the morning instead of one until [[+day]]. I've written it on the box."
        - "did you notice a difference?\nYou said the new inhaler took a few weeks to do anything for you. I'm on day [[#5-12]] and I think the stairs are easier, but I may be imagining it. Seeing the nurse again in [[+month]], so I'll ask her then."
        - "meds for the trip\nI asked at the surgery and they can do two months at once if we tell them the dates. I guess it goes in hand luggage, with the letter? This is the page they pointed me to: [[@url]]"

  - id: mangled-stock
    level: easy
    split: train
    technique: hype
    voice: personal
    lure:
      why: "A stranger pumps a penny share, in spelling meant to beat filters."
      says:
        - "Re: st0ck aIert for [[+day]]\nSym: [[QZVX|KRLQ|XNVB]]\nCurrent pr1ce: 0.[[#11-39]]\n5 day target: 1.[[#10-90]]\nRating: STR0NG BUY\n[[!Huge PR campaign starts tonight, get in EARLY]] and watch it expl0de!"
        - "This one is going to R U N\nInv3stors, a tiny oil and gas company is about to release massive news. Our last pick gained [[#200-600]]%. [[!Put it on your radar and load up at the open!!]] This report contains forward looking statements and is not investment advice. The publisher was compensated in shares and may sell at any time."
        - "undervalued gem, d0nt miss\nSmart traders are already buying. Volume is thru the roof and Wall Street has no idea!! [[!TripIe your m0ney by Friday.]] Call your br0ker NOW\n\nmeadow although the copper was not singing upstairs"
    twin:
      why: "A friend from an investment club discusses its own business."
      says:
        - "Re: club meeting on [[+day]]\nWhere we stand:\nCash: [[+sum]]\nHoldings: 11\nSince January: down 2%\nI think we should talk about the railway shares before we buy anything else."
        - "that annual report\nI read the one you lent me on the train. The gas business looks steady enough, but I couldn't work out why the debt went up when they say they sold the pipeline. Maybe it's in the notes and I gave up too soon. Anyway, I'll bring it back on [[+day]] and you can tell me what I missed."
        - "my old share options\nYou were right, they lapsed when I left. I rang the plan office and a nice man explained it twice. It wouldn't have come to much anyway, so I'm not going to brood."

  - id: oem-software
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "Cut-price software is advertised in bulk, with mangled words."
      says:
        - "0EM s0ftware [[#80-95]]% off\nWhy pay for a box and a manual? Office suite $49, photo editor $59, CAD $99. [[!Over 500 titIes at unbeIievable prices]], all languages, instant delivery! <<See the fuII list>>"
        - "Re: cheap s o f t w a r e\n[[!Top brands, rock bottom prlces]], limited time offer!!! Thousands of happy customers worldwide. [[@url]] To opt out of future mailings reply NO THANKS."
    twin:
      why: "It concerns licences that the reader's firm holds."
      says:
        - "Licence count for [[+month]]\nYour team used [[#12-38]] of its 40 seats last month, and three have been idle since the spring. The renewal is unchanged. The report lists them by department: <<Seat report>>"
        - "Re: ticket [[+ref]], drawing package\nThe version that you asked about is now on the lab machines. Files saved in the old format open as they did before. We have closed the ticket; notes are at [[@url]]"

  - id: mangled-refi
    level: easy
    split: test
    technique: bulk_advertising
    voice: personal
    lure:
      why: "A bulk loan advert, misspelt to get past filters."
      says:
        - "L0WEST m0rtgage rates\nHomeowner, compare loans up to $[[#200-480]],000 at a L0W fixed r@te! Over 40 lenders on one slte. [[!This offer ends soon, so hurry]] <<see the r@tes>>"
        - "e1iminate your d.e.b.t\nCut your payments in HALF, save thousands!! [[!Lenders are competlng for your business]], no obligation. [[@url]]\n\npebble forthwith the umbrella had many"
    twin:
      why: "A friend talks about their own mortgage."
      says:
        - "Re: the mortgage\nWe went with the five year fix in the end. It's a bit more each month, but I'd rather know where we are. Thanks for letting me go on about it on [[+day]], I know it's not thrilling."
        - "last payment!\nThe car loan finished this morning and I feel about ten years younger. I'm thinking of that walk we talked about, to celebrate. This was the route: [[@url]]"
