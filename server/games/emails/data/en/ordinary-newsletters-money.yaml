carriers:
  - topic: shopping-newsletters
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        Price drop alert: 3 items on your list just got cheaper
        [[@brand]] Price Watch
        Computers | Electronics | Cameras | Software | Clearance

        Hi [[@reader]],

        Good news! Prices have fallen on products that you asked us to track.

        Orrery Zoom 3.2-megapixel camera
        Your target: $300.00
        Lowest price today: $287.50 (was $329.00)
        In stock at 14 stores. [Compare prices](link)

        Calder 17-inch flat-panel monitor
        Your target: $500.00
        Lowest price today: $479.99 after a $50 mail-in rebate
        In stock at 9 stores. [Compare prices](link)

        Sprig 128 MP3 player
        Your target: $130.00
        Lowest price today: $124.00 with free shipping
        In stock at 21 stores. [Compare prices](link)

        BUYING TIP
        The lowest price isn't always the best deal. Enter your ZIP code to see the total with tax and shipping, and look at the store's rating before you order. Cameras that are much cheaper than the rest may be imports without a U.S. warranty.

        WHAT OTHER SHOPPERS ARE WATCHING
        1. Progressive-scan DVD player, from $119
        2. Wireless router with 4-port switch, from $89
        3. 120GB hard drive, from $139
        4. Color handheld organizer, from $249
        5. 256MB memory card, from $84
        [See the top 100](link)

        FEATURED MERCHANT
        Save an extra $20 on orders of $200 or more at Bytebarn, now through Sunday. Click here for the coupon.

        Prices and availability are supplied by merchants and can change at any time. [[@brand]] doesn't sell these products.

        Your alerts expire after 90 days. To edit them or stop these messages, [click here](link).
        Copyright 2002 [[@brand]], Inc. All rights reserved.
      - |-
        [[@brand]] Weekly Specials: free shipping ends Monday!
        [[~upper [[@brand]]]] WEEKLY SPECIALS
        Shop online, or call [[@phone]]

        Dear [[@reader]],

        Our warehouse is moving across town next month, and everything that we sell is one less thing to carry. Take advantage! Orders over $75 ship FREE through Monday.

        DESKTOPS AND NOTEBOOKS
        Norvane 1.8GHz, 256MB, 40GB, CD-RW ........ $599.99
        Norvane Slim 14" notebook, DVD ............ $1,099.99
        Refurbished 900MHz office PC, no monitor .. $229.99
        [Shop computers](link)

        UPGRADES
        80GB 7200rpm hard drive ................... $94.99
        64MB graphics card with TV out ............ $69.99
        USB 2.0 four-port card .................... $19.99
        [Shop components](link)

        UNDER $20
        Optical wheel mouse ....................... $12.99
        100 slim jewel cases ...................... $14.99
        Six-outlet surge protector ................ $7.99
        [Shop accessories](link)

        STAFF PICK
        Ray from our returns desk recommends the Calder flatbed scanner at $59.99. "We've sold nine hundred and I've seen two come back," he says, "and one of those was run over."

        REBATE REMINDER
        If you bought a monitor from us in August, your form has to be postmarked by the 30th. You can print another copy from your order history.

        Your Rewards balance is [[#120-900]] points. Every 500 points is worth $5 off a future order.

        Quantities are limited, and we aren't responsible for typographical errors. Free shipping is by ground, within the 48 contiguous states.

        You're getting our specials because you checked the box when you placed an order. To be removed from this list, [click here](link).
        (c) 2002 [[@brand]] Direct, [[@street]], [[@city]]
      - |-
        New on DVD this week, and pre-orders at 30% off
        [[@brand]] Movies & Music
        New releases | Coming soon | Bargain bin | Your account

        Hello, [[@reader]]. Here's what arrives in our store on Tuesday.

        THE LIGHTHOUSE KEEPER'S WAR (two-disc special edition)
        Last winter's surprise hit comes with a director's commentary, eleven deleted scenes and a documentary on how they sank the same boat four times.
        List price $29.99. Our price $20.99. You save 30%. [Order now](link)

        SECOND HELPINGS: THE COMPLETE FIRST SEASON
        All 22 episodes of the restaurant comedy, including the pilot that never aired.
        List price $59.99. Our price $44.99. [Order now](link)

        MARSH MONSTER (1957)
        Restored from the only surviving print. You can now clearly see the zipper.
        Our price $9.99. [Order now](link)

        OUR EDITOR RECOMMENDS
        I put on "A Quiet Year in Orsk" meaning to watch ten minutes, and missed dinner. It's about a postman, very little happens, and I've thought about it every day since. If you liked last month's pick, trust me again. -- [[@first]]

        NEW IN MUSIC
        The Paper Kites of Ohio, "Long Division," $12.99
        Odile Marchetti, "The Cello Suites," two CDs, $21.99
        Various artists, "Truck Stop Gold, Vol. 3," $8.99

        BUY 2, GET 1 FREE
        Choose from more than 400 classic westerns and musicals, through the end of the month. [Browse the sale](link)

        Pre-order with confidence: if our price drops before the release date, you pay the lower one.

        We hope that you enjoyed this message. You asked for new-release news in your account settings, and can [unsubscribe here](link).
        Copyright 2002 [[@brand]]. All rights reserved.
      - |-
        Your [[@brand]] saved searches: 9 new items
        [[@brand]] Auctions: Favorite Searches

        Hello [[@reader]],

        These items were listed in the past 24 hours and match searches that you saved.

        SEARCH: "hand plane" in Tools (4 new)
        No. 5 jack plane, original box, light rust
        Current bid $24.50, 3 bids, ends in 6 days [View item](link)
        Lot of 3 wooden molding planes
        Current bid $9.99, no bids, ends in 4 days [View item](link)
        Low-angle block plane, NEAR MINT
        Buy now for $45.00 [View item](link)
        Plane irons, assorted, from estate sale
        Current bid $5.00, 1 bid, ends in 2 days [View item](link)

        SEARCH: "railway poster" in Collectibles (3 new)
        Original 1950s seaside poster, linen backed
        Current bid $180.00, reserve not met [View item](link)
        Set of 6 reproduction postcards
        Buy now for $4.50 [View item](link)
        Framed timetable, 1938
        Current bid $32.00, 5 bids, ends tomorrow [View item](link)

        SEARCH: "tandem" within 50 miles (2 new)
        Touring tandem, 21 speeds, ridden twice
        Current bid $310.00, pickup only [View item](link)
        Child's trailer bike, red
        Current bid $28.00, 2 bids [View item](link)

        SELL YOURS!
        Cleaning out the garage? This Thursday is Free Listing Day, with no insertion fee on any auction. It takes about five minutes to get started.

        TRADING TIP
        Read a seller's feedback before you bid, and ask about shipping costs if they aren't shown.

        You chose to get these results daily for 60 days. To change or cancel them, go to [My Searches](link).
        Copyright 2003 [[@brand]] Inc. All rights reserved. Trademarks belong to their owners.
      - |-
        The best early holiday deals (that are actually deals)
        [[@brand]] Picks | [View in browser](link)

        Hi [[@reader]],

        Our team has looked at 41,000 "sale" prices so far this month, and found 212 worth your money. Everything here is something that we've tested, at or near the lowest price that we've seen.

        KITCHEN
        Our favorite chef's knife: $38 (usually $52)
        It has beaten knives at four times the price for six years running. [See the deal](link)
        Enameled Dutch oven, 6 quarts: $59 (usually $80)
        Only the green and the gray are on sale. [See the deal](link)

        HOME
        Flannel sheet set, queen: $64 (usually $90)
        Still soft after thirty washes, and it barely pills. [See the deal](link)
        Cordless stick vacuum: $249 (usually $350)
        Great on hard floors, just fine on rugs. [See the deal](link)

        TECH
        Noise-cancelling headphones: $228 (usually $350)
        Last year's model, and we can't hear the difference. [See the deal](link)
        Streaming stick: $24 (usually $50)
        It'll be this price again in a month, so no need to rush. [See the deal](link)

        WHAT TO SKIP
        That 65-inch TV for $298 is a model made only for this week, with a dimmer screen and two ports. Mattresses are "50% off" all year round. And luggage is cheaper in March.

        READER QUESTION
        Is it worth opening a store card for the discount? Only if you'll pay it off at once. One month's interest at 31% eats a good part of the saving.

        Happy hunting,
        [[@first]] [[@last]], Deals Editor

        When you buy through our links, we may earn a commission. You signed up for the Deals newsletter. [Unsubscribe](link) | [Privacy](link)
        © [[@brand]], [[@street]], [[@city]]
      - |-
        Members' week starts now: extra 20% off, plus double points
        [[~upper [[@brand]]]]
        WOMEN | MEN | KIDS | HOME | SALE

        [[@reader]], it's your week.

        Twice a year we say thank you to our members, and this is one of those times. Until Sunday at midnight, take an extra 20% off everything, sale styles included. Your discount is applied automatically when you're signed in, or when you scan your card in a store.

        [Shop members' week](link)

        JUST IN
        The lambswool crew, in six new colors. $68, yours for $54.40
        The rain jacket that folds into its own pocket. $120, yours for $96
        Cord trousers, now in three lengths. $79, yours for $63.20
        Kids' fleece-lined boots. $45, yours for $36

        BACK BY POPULAR DEMAND
        You left 1,900 reviews asking for the waffle robe, so we called the mill. It's here in limited numbers. [Shop robes](link)

        HOW TO MAKE A SWEATER LAST TEN YEARS
        Wash it less, dry it flat and fold it, never hang it. Our head of knitwear shares her routine, and shows how to mend a cuff in five minutes. [Read the guide](link)

        YOUR MEMBERSHIP
        Points balance: [[#200-950]]
        Next reward: $10 at 1,000 points
        Your store: [[@city]], open until 8 all this week

        Free shipping over $50 | Free returns for 60 days | Order online, pick up in two hours

        Offer excludes gift cards and can't be applied to earlier purchases or combined with other codes. Prices are as marked, while supplies last.

        This email was sent to [[@mailbox]] because you joined [[@brand]] Rewards. [Get fewer emails](link) or [unsubscribe](link).
        © [[@brand]], [[@street]], [[@city]]. All rights reserved.
      - |-
        The Penny Pincher: free museum days, and a coupon that stacks
        THE PENNY PINCHER from [[@brand]]
        Living well on less since 1998

        Hello, frugal friends!

        My car turned over 200,000 miles on Sunday, and we celebrated with a cake (from a mix, 79 cents, double coupon). Thanks to all who asked after it. Now to this week's savings.

        THIS WEEK'S BEST BUYS
        * Canned tomatoes are 3 for $1 at most chains. This is the low for the year, so stock up.
        * The $1 cereal coupon in Sunday's paper can be used on top of the store's own, which makes a box 49 cents.
        * Garden centers are clearing perennials at 75% off. They look dead. They aren't.

        FREEBIES
        Many museums are free on the first Sunday of the month, and your library may lend passes for the rest. We've listed them by state: [[@url]]

        READER TIPS
        "I called my long distance company and said that I was thinking of leaving. They cut my rate in half before I'd finished the sentence." - Joan in Ohio

        "Cut dryer sheets in thirds. Nobody in my house has noticed in four years." - Walt

        "Before I buy anything over $30, I write it on the calendar two weeks ahead. Mostly I can't remember why I wanted it." - Priscilla

        CAN YOU HELP?
        A reader is planning a wedding for 80 guests on $2,000. Send in your ideas and I'll print the best.

        -=-=- Please visit our sponsor -=-=-
        Print grocery coupons at home, free, from CouponCrate. New offers every Monday!
        -=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-=

        Until next week, keep the change!
        [[@first]] [[@last]]

        This newsletter goes only to those who subscribed and confirmed. We never sell or rent our list. To unsubscribe, [click here](link).
        Copyright 2002 [[@brand]]
      - |-
        [[@brand]] Auto Update: zero percent is back, but read the small print
        [[~upper [[@brand]]]] AUTO UPDATE
        New cars | Used cars | Reviews | Financing | Insurance

        INCENTIVES THIS MONTH
        The big manufacturers have brought back interest-free loans to clear their lots before the new models arrive. It's a real saving, but only about a third of buyers have the credit to qualify, and the best terms run for just 36 months. On a $20,000 car, you may do better to take the $2,500 cash rebate and borrow from your credit union. [Run the numbers with our calculator](link)

        ROAD TEST: 2003 HALDEN WAGON
        It has more room than most sport utilities, gets 29 miles to the gallon and is actually fun on a back road. The cup holders are a disgrace. From $19,450. [Read the full test](link)

        LONG-TERM FLEET
        Our minivan has reached 30,000 miles with one repair, a sliding door that took to opening itself at car washes.

        YOUR SAVED VEHICLE
        1998 Corvane sedan, 61,000 miles
        Trade-in value: $5,875
        Private sale: $7,200
        [Update the mileage](link)

        RECALLS
        About 140,000 pickups are being recalled for a tailgate cable that can rust through. Dealers will replace it free. [Look up your model](link)

        TIP OF THE WEEK
        Settle on the price of the new car before you mention a trade-in or a monthly payment. It's hard to follow three negotiations at once, and the salesperson has had more practice.

        Sponsored: Could you be paying less for car insurance? Compare quotes from leading companies in minutes.

        You subscribed to Auto Update when you saved a vehicle on our site. [Click here to unsubscribe](link).
        Copyright 2002 [[@brand]], Inc. All rights reserved.

  - topic: travel-newsletters
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        [[@brand]] Fare Watcher: fall sale, coast to coast from $178
        [[~upper [[@brand]]]] FARE WATCHER
        Flights | Hotels | Cars | Cruises | Last minute

        Dear [[@reader]],

        A fare war broke out on Monday night, and by this morning all the major airlines had joined in. Buy by Friday for travel through December 15, except around Thanksgiving.

        YOUR ROUTES FROM [[~upper [[@city]]]]
        To Port Ansel: $178, down $64
        To Redwater: $129, down $20
        To Kingsreach: $244, no change
        To Glenarry: $98, down $51
        [Search these fares](link)

        TOP DEALS THIS WEEK
        Island getaway, air and 4 nights: from $399
        Beachfront, with breakfast and a rental car. It's hurricane season, so read our note on insurance. [Details](link)

        Seven-night cruise: from $449
        Inside cabins on three November sailings. Kids go for $99. [Details](link)

        Four-star city hotels: from $79 a night
        Business travel is slow, and weekend guests are getting the benefit. [Details](link)

        Weekend car rental: $17.99 a day
        Compact or midsize, with unlimited miles. [Details](link)

        TRAVELER'S TIP
        Tuesday, Wednesday and Saturday are the cheapest days to fly. Moving your trip by one day saved an average of $58 in our searches.

        EARN 5,000 BONUS MILES when you book a flight and hotel together by the 31st.

        Fares are round trip, need a 14-day advance purchase and a Saturday night stay, and are nonrefundable. They don't include airport charges of up to $18 or the federal security fee. Seats are limited and may not be available on all flights.

        You set up Fare Watcher in your member profile. To change your cities or unsubscribe, [click here](link).
        Copyright 2002 [[@brand]]. All rights reserved.
      - |-
        Seat sale! 200,000 flights from £9.99
        [[@brand]] e-news

        Hello [[@reader]],

        Our winter timetable is now on sale, and as a subscriber you're hearing a day before it's in the papers. Book by midnight on Thursday for travel between 4 November and 12 February.

        ONE-WAY FARES, TAXES INCLUDED
        Dunhaven from £9.99
        Belmere from £12.99
        Port Ansel from £14.99
        Carrow from £17.49
        Westmarch from £19.99
        [Book now](link)

        NEW ROUTES
        From December we'll fly daily to two more ski airports, both under ninety minutes from the slopes. Skis travel for £15 each way if you add them when you book.

        DESTINATION OF THE MONTH: BELMERE
        Go for the Christmas market, and stay for the thermal baths, where pensioners play chess up to their necks in hot water. A tram ticket costs 40p, and dinner with wine is about £9. Our cabin crew have written a guide to their favourite places. [Read it here](link)

        HOTELS AND CAR HIRE
        Our partners have rooms from £22 per person, and cars from £16 a day with no hidden extras. Passengers get a further 10% off. [Find a hotel](link)

        WIN A WEEKEND FOR TWO
        Tell us in 25 words who you'd take and why. Last month's winner took her driving instructor, by way of apology.

        BEFORE YOU FLY
        Check-in now closes 40 minutes before departure. Please remember photo ID, even on domestic flights.

        HOW WE DID IN SEPTEMBER
        84% of our flights arrived on time, and we carried our ten millionth passenger.

        Fares are subject to availability and aren't offered over Christmas or half term. Terms and conditions apply.

        You registered for e-news on our website. To unsubscribe, [click here](link).
        [[@brand]] Airways Ltd, [[@street]], [[@city]]
      - |-
        Your [[@month]] mileage summary and member offers
        [[@brand]] Skyward Club
        Member: [[@reader]] | Level: Silver

        YOUR MILES
        Opening balance: 31,420
        Earned from flights: 2,860
        Earned from partners: 540
        Closing balance: 34,820
        You're four flights away from keeping Silver for next year.

        THIS MONTH'S OFFERS

        Double miles to the coast
        Fly any nonstop to Port Ansel or Redwater before the end of next month and earn twice the miles. [See the flights](link)

        Award sale: 15,000 miles round trip
        Short flights are 10,000 miles off on Tuesdays and Wednesdays. You have enough for two. [Browse awards](link)

        Stay twice, get a night free
        Our hotel partner is offering a free weekend night after any two stays, plus 500 miles for each. [Learn more](link)

        Send flowers, earn miles
        Get ten miles for every dollar, and 15% off your first bouquet. [Shop now](link)

        NEWS FROM THE AIRLINE
        We've finished taking a row of seats out of every aircraft, which gives you two more inches of legroom. Self-service kiosks are now open at 30 airports, and most customers are through in about a minute. Our lounge in [[@city]] reopens in the spring, with showers and a great many more power outlets.

        WHERE WOULD YOU GO?
        In this month's magazine: three perfect days in a city built on eleven islands, a chef who cooks only what washes up, and our pilots' favorite views from the flight deck. [Read online](link)

        Award seats are limited, and taxes and fees are payable by the passenger. Partner offers are subject to their own terms.

        You chose to get your summary by e-mail. [Change your preferences](link) or [unsubscribe](link).
        © [[@brand]] Airlines. All rights reserved.
      - |-
        This week's Top 10 travel bargains
        THE [[~upper [[@brand]]]] TOP 10
        Researched and test-booked by our deal experts. Released every Wednesday.

        1. $299: Fly to Europe this winter, round trip
        From eleven cities, on a major airline. We found seats on most January dates. [See deal](link)

        2. $89: Mountain lodge with breakfast, reg. $210
        The leaves should peak in the second week of October. [See deal](link)

        3. $599: All-inclusive beach week with air
        The resort was renovated last year. Ask for the north wing, away from the disco. [See deal](link)

        4. $49: Theater district preview seats
        Half price for a new musical, before the critics get to it. [See deal](link)

        5. $799: Twelve-night repositioning cruise
        That's $67 a day with meals. You'll need a one-way flight home. [See deal](link)

        6. $25: Rail tickets, anywhere in the region
        Midweek only, and children ride for $5. [See deal](link)

        7. $139: Wine country inn, with tastings for two
        Sunday to Thursday, through March. [See deal](link)

        8. $1,199: Guided ten-day tour of temples and tea country
        Includes flights, hotels and most meals. [See deal](link)

        9. $9 a day: One-way car rental, heading south
        The companies need their cars moved for the winter. [See deal](link)

        10. FREE: National park entry on Saturday
        Arrive before nine if you want to park. [See deal](link)

        Deals sell out quickly, sometimes in hours. Prices are per person, based on double occupancy, unless noted. Some companies pay to be considered, but none can buy a place on the list.

        You're one of three million subscribers. To leave, [click here](link).
        Copyright [[@brand]] Inc., [[@street]], [[@city]]
      - |-
        Rail news: advance fares for spring, and a sleeper returns
        [[@brand]] Rail | Tickets | Timetables | Railcards | Days out

        Dear [[@reader]],

        Advance tickets for travel up to Easter went on sale this morning, and the early birds really do get the best of it.

        SAMPLE SINGLE FARES FROM [[~upper [[@city]]]]
        Kingsreach from £12.50
        Eastmoor from £8.00
        Dunhaven from £19.00
        First Class from just £10 more at weekends
        [Find your fare](link)

        THE SLEEPER IS BACK
        After nine years, you can once again go to bed in the capital and wake up beside a loch. The new carriages have proper mattresses, showers and a lounge that serves until one. Seats start at £45 and cabins at £120, with breakfast. [Take a look inside](link)

        2 FOR 1 DAYS OUT
        Show your train ticket at more than 150 attractions and a friend gets in free. New this season are a tin mine, a puppet theatre and the national collection of lawnmowers. [See the full list](link)

        ENGINEERING WORK
        Buses replace trains between Harwick and Stonely on the first three Sundays of next month while we renew a bridge. Please allow an extra 40 minutes. We're sorry that bicycles can't be carried on the buses.

        SAVE A THIRD ALL YEAR
        A Two Together railcard costs £30, and most couples make that back on their second trip. [Work out your saving](link)

        FROM THE LOST PROPERTY OFFICE
        Last year you left us 4,100 phones, 900 umbrellas and a harp. The harp has been claimed.

        Advance fares are subject to availability and valid only on the train shown.

        You're receiving this because you opted in when you bought a ticket. [Unsubscribe](link) | [Privacy notice](link)
        © [[@brand]] Trains Ltd. Registered office: [[@street]], [[@city]].
      - |-
        The Frugal Flyer: a mistake fare, and is that card worth $395?
        THE FRUGAL FLYER, by [[@brand]]

        Morning, all. I'm writing this from seat 34E, between a sleeping wrestler and a cello, so forgive any typos.

        DEAL OF THE WEEK
        Round trips to the South Pacific are showing at $612 from the West Coast, against a normal price of about $1,400. Dates run from February to May, and a checked bag is included. It looks like a real sale and not an error, but I'd be surprised if it saw the weekend. Remember that you can cancel free within 24 hours, so book first and ask your boss afterward. [See sample dates](link)

        ABOUT LAST WEEK'S MISTAKE FARE
        The airline has said that it will honor the $89 business class tickets. Congratulations to the 340 of you who got one. This is why we say to wait two weeks before booking hotels.

        IS THE PREMIUM CARD WORTH IT?
        The bonus has gone up to 80,000 points, and my inbox is full of questions. Here's the honest math. The fee is $395. You get a $300 travel credit that's fairly easy to use, and lounge access that's worth something if you fly more than six times a year. The points will buy about $1,000 of flights. So the first year is a clear win, and the second is close to a wash. If you ever carry a balance, ignore all of this, because the interest will swamp any reward. [Read the full review](link)

        MORE FARES THAT WE LIKE
        Northern lights country, $348 round trip, November to March
        The desert, $97 round trip, most weekends
        Three capitals on one ticket, $540, with free stopovers
        [See all current deals](link)

        POINTS NEWS
        One big hotel chain is raising award prices at 400 properties on the first of the month. Bookings made before then keep the old rate, even for next summer. A budget airline has stopped expiring its miles, which would be better news if they were worth anything.

        READER WIN
        Marta used our guide to claim $650 for a five-hour delay. "They said no twice," she writes, "and then I quoted the paragraph number."

        PACKING CORNER
        I've now done three years with one carry-on, and the only thing that I've ever missed is a second pair of shoes. My list is on the site, along with the $29 bag that has outlasted two expensive ones.

        GO PREMIUM
        Free members get about one deal in four. Premium members get them all, and get them first, for $49 a year. [Start a 14-day trial](link)

        Safe travels,
        [[@first]] [[@last]]

        We may be paid when you're approved for a card through our links. Opinions are our own. You signed up at our website with [[@mailbox]]. [Change your airports](link) | [Unsubscribe](link)
        © [[@brand]], [[@street]], [[@city]]

  - topic: finance-newsletters
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        [[@brand]] Investor Daily: Should you buy the dip?
        [[~upper [[@brand]]]] INVESTOR DAILY
        Quotes | Portfolio | Boards | Retirement | Personal finance

        MARKET CLOSE
        Industrials 8,186.31, down 1.9%
        Broad market 859.57, down 2.2%
        Ten-year note 4.12%

        SHOULD YOU BUY THE DIP?
        By [[@first]] [[@last]]

        Stocks have now fallen for five weeks running, and my mail is evenly split between people who want to sell everything and people who want to mortgage the house and buy. Both groups should go for a walk.

        A share that has dropped 80 percent isn't cheap for that reason. It can drop 80 percent again, and several of the ones that I owned in 2000 have. What counts is the cash that the business will earn. Today we look at three dull companies, in paint, pet food and payroll, that have raised their dividends for twenty years and now sell for under 14 times earnings. [Read the full article](link)

        IN THE NEWS
        Cable operator restates three years of profits
        Mortgage rates hit a 35-year low, and lenders are swamped
        Burger chain warns on sales, blames salads

        POST OF THE DAY
        "I've stopped opening my statements. My returns haven't improved but my weekends have." [Join the discussion](link)

        ---------- Sponsored by Harrowgate Brokerage ----------
        Open an account with $1,000 and get 25 commission-free trades. No inactivity fees. Click here for details.
        -------------------------------------------------------

        MONEY TIP
        If your employer matches retirement contributions, that's an instant 50 percent return. Take it before you try anything clever.

        The writer owns none of the shares mentioned. You're subscribed as [[@mailbox]]. [Unsubscribe](link) | [Vacation hold](link)
        Copyright 2002 [[@brand]]. All rights reserved.
      - |-
        Rate Alert: is it time to refinance again?
        [[@brand]] Weekly Rate Report
        Mortgages | Savings | Credit cards | Auto loans | Calculators

        NATIONAL AVERAGES THIS WEEK
        30-year fixed mortgage ...... 6.13%, down 0.09
        15-year fixed mortgage ...... 5.56%, down 0.08
        Home equity line ............ 4.89%, unchanged
        48-month new car loan ....... 7.41%, down 0.02
        One-year CD ................. 2.05%, down 0.04
        [Find rates in your area](link)

        IS IT TIME TO REFINANCE AGAIN?
        Rates fell for the fourth week in a row, and some people who refinanced only last fall are wondering whether to do it over. Forget the old rule about waiting for two full points. Divide your closing costs by the monthly saving, and you have the number of months that it takes to break even. If you'll be in the house longer than that, go ahead. Do remember that a new 30-year loan restarts the clock. [Try our calculator](link)

        WHERE ARE RATES HEADED?
        Of our panel of 20 experts, nine say lower, four say higher and seven say about the same. They were wrong last month.

        ASK THE ADVISER
        Q. Will closing old credit cards raise my score?
        A. It's more likely to lower it. The score rewards long histories and unused credit. Cut up the card if it tempts you, but leave the account open.

        SAVERS' CORNER
        The best money market accounts pay three times the national average, and they're insured just the same. [See the top ten](link)

        ALSO THIS WEEK
        Seven closing costs that you can negotiate
        What debt counselors can and can't do for you
        Free checking that really is free

        We don't make loans or sell your name to lenders. You requested this report on our site, and can [cancel it here](link).
        Copyright 2002 [[@brand]], Inc. All rights reserved.
      - |-
        Weekly money email: 5.1% savings, £175 to switch bank, cheap rail trick
        [[~upper [[@brand]]]] MONEY TIPS
        Cutting your bills and fighting your corner

        THIS WEEK'S BIG ONE: CHECK YOUR ENERGY DIRECT DEBIT
        Suppliers are sitting on billions of pounds of customers' credit. At this time of year you should be about a month ahead, and no more. If it's more than that, give a meter reading and ask for the rest back. One reader got £640 in four days. [Full help and a template letter](link)

        FREE £175 FOR SWITCHING BANK
        The best offer that we've seen since spring. You'll need to move two direct debits and pay in £1,000 a month. The switch takes seven working days and your payments move by themselves. [Top bank accounts](link)

        SAVINGS: 5.1% EASY ACCESS
        If yours pays under 4%, move it. On £10,000, that's over £100 a year for ten minutes' work. [Best buys](link)

        LONGEST 0% BALANCE TRANSFER: 28 MONTHS
        There's a 3% fee. Always make the minimum payment, and don't spend on it. Use our checker first, as it won't mark your credit file. [Check your chances](link)

        QUICK DEALS
        - Two pairs of glasses for £25, with a code
        - Kids eat for £1 at eleven chains this half term
        - Free tree for your garden, from some councils
        - Split your train ticket and save up to 40% on the same seat

        SUCCESS OF THE WEEK
        "I'd been in the wrong council tax band since 1998. I followed your guide and have been refunded £3,900."

        WARNING: adverts on social media are using our name to sell investments. We never advertise, and never recommend any.

        This is information and not personal advice. Links with a star help to fund the site.
        You asked for this weekly email. [Unsubscribe](link) | [Change address](link)
        © [[@brand]] Ltd, [[@street]], [[@city]]
      - |-
        Before the Bell: futures up, oil down, and a very expensive sandwich
        [[@brand]] Before the Bell | [View online](link)

        Good morning. Stock futures are slightly higher ahead of today's inflation report, which economists expect to show prices up 2.9% from a year ago.

        MARKETS
        Large caps: +0.3%
        Tech: +0.6%
        Ten-year yield: 4.21%
        Oil: $74.10, down 1.8%
        Gold: $2,310, flat

        RETAIL: SHOPPERS ARE TRADING DOWN
        The country's biggest discount chain raised its forecast yesterday, and said that most of its new customers earn over $100,000 a year. Meanwhile a department store cut its outlook for the third time. The consumer is still spending, in other words, but is now reading the price tag first.

        DEALS: A $14 BILLION BET ON GRAVEL
        Two building materials companies agreed to merge. It's not glamorous, but rock is too heavy to ship far, so every quarry is a little monopoly. Regulators have noticed this too.

        PRESENTED BY NESTWELL
        Is your cash earning what it should? Nestwell pays 4.6% with no fees and no minimum. Join 500,000 savers and get a $50 bonus on your first deposit. Terms apply. [Get started](link)

        WHAT ELSE IS BREWING
        - An airline will start boarding window seats first, and expects to save two minutes a flight.
        - Home sales fell to their slowest pace in 13 years.
        - An airport sandwich has reached $29, prompting an official inquiry.

        NUMBER OF THE DAY
        $1.7 trillion: what's sitting in retirement accounts that people left behind at old jobs. [Here's how to find yours](link)

        Written by [[@first]] [[@last]]. Was this forwarded to you? [Sign up](link). Had enough? [Unsubscribe](link).
        Nothing here is investment advice. © [[@brand]], [[@street]], [[@city]]
      - |-
        Fund Focus: the fees you don't see
        [[@brand]] FUND FOCUS
        A free weekly newsletter for registered members

        THE FEES YOU DON'T SEE

        Everyone knows to look at a fund's expense ratio. Fewer people know that it leaves out the cost of trading. We went through the filings of 900 stock funds and found that commissions add 0.3 percent a year on average, and more than 1 percent at the busiest. Over 25 years, on a $10,000 investment, that last figure would cost you roughly $14,000. The simplest defense is to look at turnover, and to ask hard questions about anything over 100 percent. [Click here for the full study](link)

        ANALYST PICKS
        Three bond funds for nervous times
        A small-company fund that is reopening after six years
        Why we've dropped a former favorite

        CATEGORY RETURNS, YEAR TO DATE
        Precious metals ....... +38.2%
        Government bonds ...... +8.1%
        Real estate ........... +4.4%
        Large value ........... -17.9%
        Technology ............ -44.6%

        Before you rush into gold, note that it was at the bottom of this table for most of the past ten years.

        MANAGER CHANGES
        The longtime head of Ketterby Growth is retiring in December. His deputy has worked beside him since 1991, and we see no reason to sell.

        TAX CORNER
        Many funds will pay out gains in December even though they lost money. If you're buying in a taxable account, check the date first.

        TRY PREMIUM FREE FOR 14 DAYS
        Get 2,000 analyst reports and our portfolio X-ray for $11.95 a month. [Start your trial](link)

        Past performance doesn't guarantee future results. To unsubscribe or change your e-mail options, [click here](link).
        Copyright 2002 [[@brand]], Inc. All rights reserved.
      - |-
        Member news: lower loan rates, shred day, and scholarships
        [[@brand]] Credit Union: The Member Letter

        Dear [[@reader]],

        Because we're owned by our members, a good year for us means money back for you. The board has approved a bonus dividend of $1.2 million, which will appear on December statements. The average member will get about $46.

        AUTO LOANS AS LOW AS 4.9% APR
        Financed at the dealer? Bring the loan to us, and make no payment for 60 days. Members who switched last year saved an average of $58 a month. [See current rates](link)

        CERTIFICATE SPECIAL
        Earn 4.5% APY for eleven months, with a minimum of $500. [Learn more](link)

        FREE SHRED DAY
        Bring up to three boxes of old papers to the [[@city]] branch on the second Saturday of the month, from nine to noon. We'll be collecting cans for the food bank at the same time.

        FIRST-TIME HOME BUYER EVENING
        How much can you afford, what are points, and what really happens at closing? Our mortgage team explains it all, with pizza. It's free, but seats are limited. [Reserve a seat](link)

        SCHOLARSHIPS
        We're awarding ten $2,000 scholarships to graduating seniors. Applications and a one-page essay are due March 1.

        MEET THE STAFF
        [[@who]] has been a teller with us for 25 years, and is now serving the grandchildren of some of our first customers. Stop by for cake on Friday.

        HOLIDAY HOURS
        Branches close at noon on the 24th and reopen on the 26th. Online banking and ATMs are available as always.

        Rates depend on credit history and may change. Federally insured. Equal housing lender.

        You elected to receive the member letter by email. [Unsubscribe](link) | [Contact us](link)
        © [[@brand]] Credit Union, [[@street]], [[@city]]
