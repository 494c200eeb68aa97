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
    twin:
      why: "The reader's own pharmacy says that a refill is ready."
      says:
        - "Your refill is ready\nThe prescription that Dr Okafor renewed is at the counter. The tablets are from a different maker this time, so they're white and not yellow, but the dose is the same. We close at six."
        - "Flu jab on [[+day]]\nYou're booked in for [[+time]] with [[+who]]. It takes about ten minutes, and a short-sleeved top makes things easier. If you have a cold on the day, we can move it."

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
    twin:
      why: "The reader's lender reports on an existing loan."
      says:
        - "Your yearly mortgage statement\nOver the past twelve months you paid off [[+sum]] of the balance. The rate stays fixed until [[+month]] of next year. We'll write about what happens then nearer the time."
        - "Last payment received\nThat was the final instalment on the car loan, so the balance is now zero and the debit has been stopped. The letter of release goes in the post this week. Well done."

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
    twin:
      why: "A friend on working from home."
      says:
        - "working from home, week one\nSo far I've learned that the neighbour practises the trumpet at two and that I can't be trusted near the fridge. Getting more done though. Fancy lunch on [[+day]] so I see a human?"
        - "the new job\nThey offered it to me! Slightly less money but no commute, and the people seemed nice. I start on [[+date]]. Thanks for reading the cover letter so many times."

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
    twin:
      why: "A class that the reader booked."
      says:
        - "[[+day]]'s class has moved\nThe circuits class that you booked is in the upstairs studio this week, as they're redoing the floor. Same time, and [[+who]] is still teaching. Mats are provided."
        - "Your run on Sunday\n[[#5-12]].[[#1-9]] km in [[#38-59]] minutes, with the second half a little quicker than the first. That makes three runs this week. Those shoes have now done about 600 km."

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
    twin:
      why: "A club fixture for a member."
      says:
        - "Bridge results, [[+day]]\nYou and [[+who]] came fourth of eleven pairs with 54%. Board 17 was the one that everyone went down on. Next week we start at 7:15, as the hall is in use before us."
        - "Your move\n[[+who]] played knight to f6 in your game about an hour ago. You have three days on the clock. Your other two games are still waiting for the opponent."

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
    twin:
      why: "A repair that the reader left at the shop."
      says:
        - "Your watch is ready\nIt only needed a clean and a new seal in the end, so it came to [[+price]], less than we'd said. It has kept good time on the bench for a week. Bring the ticket when you come."
        - "About the boots\nWe've done the heels, but the left sole is more worn than it looked. It'll last the winter, we think. They're on the shelf behind the counter under your name."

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
    twin:
      why: "The office printer reports on itself."
      says:
        - "Second-floor printer: cyan low\nThe cyan cartridge is at 8%, which is roughly 200 pages. There's a spare in the cupboard by the lifts. Tray 2 also jammed twice on [[+day]], according to the log."
        - "Your scan\nHere are the [[#2-14]] pages that you scanned at [[+time]] on the copier by reception, in black and white at 300 dpi. The original may still be on the glass.\nAttachment: scan-[[+ref]].pdf"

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
    twin:
      why: "A volunteer tidies a club's address list."
      says:
        - "address list for the choir\nI've gone through it and taken out the people who moved away, so we're down to 46. Two of the altos seem to share an address, which I think is right. I'll bring a printout on [[+day]]."
        - "the club website\nI fixed the broken picture on the front page and put up the summer dates. Apparently we had 31 visitors last month, and I suspect most of them were me."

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
    twin:
      why: "Members discuss investing and sell nothing."
      says:
        - "Re: index funds vs picking\n[[+who]] wrote:\n> surely somebody beats the market\nSomebody does, every year, it just isn't the same somebody. I did the sums on my own picks once and I'd have been better off asleep."
        - "Re: that bubble article\nI thought the first half was fair, but he never says what he'd count as being wrong. People have been calling the top since I joined this list. Has anyone read the book?"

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
    twin:
      why: "A friend reports on a date."
      says:
        - "so, the date\nIt went alright actually! He was late and talked about kayaks for a while, but he's funny. We're going to the pictures next week. Tell [[+who]] and I'll never speak to you again."
        - "dinner Saturday\nWe've got [[+who]] coming too now, so that's six. I was going to do the fish thing unless you're sick of it. Come at about seven, and could I borrow two chairs?"

  - id: insurance-quote
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "An insurance advertisement sent in bulk."
      says:
        - "Life insurance from $9 a month!\nWhy pay more? Protect your family and SAVE up to 70%. No medical exam! Smokers accepted! [[!Compare the nation's top companies with a FREE instant quote]]. <<Get my quote>>"
        - "Don't get stuck with repair bills\nExtend your auto warranty direct and save hundreds of dollars! All makes and models, 24 hour roadside assistance included FREE. [[!Act now, this special offer ends soon]]. To opt out of our list go to [[@url]]"
    twin:
      why: "The reader's insurer settles a claim."
      says:
        - "Claim [[+ref]] is settled\nWe paid the garage [[+price]] for the windscreen on [[+day]]. Glass claims don't affect your discount, so next year's premium isn't changed by this. The file is now closed."
        - "New address noted\nWe've moved your contents policy to the flat in [[+city]] from [[+date]], as you told us on the phone. The premium is the same. The bicycle is still listed separately."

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
    twin:
      why: "A course that the reader takes."
      says:
        - "Marks for assignment 2\nYour essay got [[#58-78]]. The tutor liked the section on sources and thought that the ending was rushed. The third assignment is due on [[+date]], and the reading is chapters 6 and 7."
        - "Evening class, week 4\nWe're in room 12 from now on. This week is ordering food, so have a look at the dialogue on page 40 if you get a minute. There's no class over half term."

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
    twin:
      why: "A booking that the reader made."
      says:
        - "Your stay from [[+date]]\nTwo nights, one double room at the back, breakfast included. Total [[+price]], paid. The room is ready from three, and the 14 bus stops outside. We've noted the feather allergy."
        - "Seats for [[+day]]\nCoach C, seats 41 and 42, leaving [[+city]] at [[+time]]. There's one change, with twelve minutes to cross the bridge. Your booking reference is [[+ref]].\nAttachment: tickets.pdf"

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
    twin:
      why: "A supplier answers the reader's question."
      says:
        - "Re: lead time on the lamps\nI checked with the floor and it's three weeks, not two, because we're waiting on the shades. I could send the first twenty ahead if that would help with your opening date."
        - "Re: card reader\nIt sounds like the battery, they tend to go after a couple of years. I'm over your way on [[+day]] and can swap it then. It should work on the cable in the meantime."

  - id: psychic
    level: easy
    split: validation
    technique: hype
    voice: service
    lure:
      why: "A fortune teller's advertisement."
      says:
        - "Your FREE psychic reading\nLove, money, success! The stars have an amazing message for YOU. Our gifted masters are waiting 24 hours a day. [[!First 3 minutes absolutely free, call now!]] [[+phone]] To unsubscribe reply STOP."
        - "Secret lucky numbers revealed!!\nThis proven system beats the lottery again and again! Thousands of happy customers can't be wrong. [[!Order the book today at half price]]. <<Click here>>"
    twin:
      why: "A forecast that the reader subscribes to."
      says:
        - "Tonight's sky over [[+city]]\nClear until about one, with the moon setting early. Saturn is low in the south-west after dusk. It'll be near freezing, so take a flask. This is the alert you set for clear nights."
        - "Tides for the weekend\nHigh water at your saved beach is at [[+time]] on Saturday and about fifty minutes later on Sunday. Wind is light from the west. The causeway is clear by mid-afternoon."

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
    twin:
      why: "A library notice."
      says:
        - "Your reservation is in\nThe detective novel that you reserved is on the shelf by the door until [[+date]]. You also have two books due back on [[+day]], one of which somebody is waiting for."
        - "Records you requested\nThe two parish registers are out of the store and will be at desk 4 for your visit on [[+day]]. Pencils only, as usual. The 1871 volume is fragile, so we'll set it up for you."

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
    twin:
      why: "A reminder of a booked appointment."
      says:
        - "Check-up on [[+day]]\nYou're seeing [[+who]] at [[+time]], and the hygienist straight after. It should take about forty minutes in all. The lift is being repaired, so we're using the side door this week."
        - "Your glasses have come\nThey arrived this morning, a couple of days early. It's worth coming in when you have ten minutes so that we can adjust the arms. We kept the old pair for you too."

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
    twin:
      why: "A visit that the reader booked."
      says:
        - "Boiler service done\n[[+who]] came on [[+day]] and found nothing wrong, though the pressure was a bit low and has been topped up. It came to [[+price]], paid on the day. The next one is due in a year."
        - "Bins next week\nBecause of the holiday, the collection on your street is a day later than usual. It's the green bin and glass. Garden waste starts again in [[+month]]."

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
    twin:
      why: "A friend comments on the reader's work."
      says:
        - "your poster\nI like the second one better, the yellow is easier to read from across a room. Maybe make the date bigger? [[+who]] thought the duck was a pear, but I wouldn't worry about that."
        - "listened to the podcast\nGot through the first two on the drive up. The bit with your grandad was lovely. The music's a touch loud at the start, I think, but otherwise it sounds like the real thing."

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
    twin:
      why: "List members compare notes."
      says:
        - "Re: calling home from abroad\n> is there anything better than the hotel phone\nI just got a local SIM at the airport last time and it was fine. Coverage was patchy in the hills, but I think that's true of all of them."
        - "Re: elderflower wine gone cloudy\nMine did the same last year. I racked it again and left it in the shed until spring, and it cleared by itself. I wouldn't add anything yet. What yeast did you use?"
