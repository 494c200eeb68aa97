carriers:
  - topic: tech-newsletters
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        [[@brand]] Daily Dispatch: Chip prices tumble; is your PDA obsolete?
        ==================================================================
        [[@brand]] DAILY DISPATCH                      Issue [[#410-980]]
        All the technology news you need before your first coffee
        ==================================================================

        IN THIS ISSUE

        1. Memory prices hit a record low
        2. Phone or handheld? Soon you may not have to choose
        3. Song-swapping service files for bankruptcy
        4. Review: five CD burners under $150
        5. Download of the day
        6. Your letters

        ------------------------- advertisement --------------------------
        STILL ON DIAL-UP? Get Zephyrline DSL for just $[[29|34|39]].95 a month
        for your first three months. FREE modem, FREE activation, and no
        more busy signals. Check availability in your area today!
        [[@url]]
        ------------------------------------------------------------------

        1. MEMORY PRICES HIT A RECORD LOW

        If you have been putting off an upgrade, this is your week. A glut
        of chips has pushed the street price of a 256MB module below $40,
        less than half what it fetched in the spring. Analysts blame weak
        back-to-school sales and two new factories that came on line at
        just the wrong moment. Manufacturers are said to be losing money
        on every part, so do not expect it to last past the holidays.
        [Full story](link)

        2. PHONE OR HANDHELD? SOON YOU MAY NOT HAVE TO CHOOSE

        Three makers showed combined phone-organizers at this week's
        wireless expo. Our reporter carried one for two days and found the
        color screen lovely, the battery dismal, and the experience of
        holding a paperback to her ear "an acquired taste." Carriers hope
        the devices will finally persuade people to pay for mobile data.
        [Full story](link)

        3. SONG-SWAPPING SERVICE FILES FOR BANKRUPTCY

        TuneBarrow, which once claimed nine million users, sought court
        protection on Monday after talks with the record labels collapsed.
        The company listed assets of $2 million, mostly servers and chairs.
        Its remaining [[#18-40]] employees were told by instant message.
        [Full story](link)

        4. REVIEW: FIVE CD BURNERS UNDER $150

        Our lab burned 400 discs so that you don't have to. The fastest
        drive filled a disc in under three minutes, but sounded like a
        leaf blower doing it. Our Editors' Pick was twenty seconds slower,
        never made a coaster, and comes with software you might really use.
        [See the results](link)

        5. DOWNLOAD OF THE DAY

        TrayTidy 2.1 (freeware, 340K) shows which programs start with your
        computer and lets you switch off the ones you never asked for. It
        took eleven seconds off the boot time of our oldest test machine.
        [Read our review](link)

        6. YOUR LETTERS

        Yesterday's column predicting the death of the floppy disk brought
        a full mailbag. "When you can show me something else that costs 20
        cents and that I don't mind not getting back, I'll listen," writes
        Dale from the school district. Several of you also pointed out that
        we put the wrong city on the expo. We have bought an atlas.

        ------------------------- advertisement --------------------------
        GET CERTIFIED! Self-paced network training on CD-ROM. Dispatch
        readers save [[15|20|25]]% through the end of the month.
        ------------------------------------------------------------------

        You are receiving the Daily Dispatch because you selected it when
        you registered at [[@brand]]. To unsubscribe, switch to the HTML
        edition or change your address, visit the subscription center:
        [[@url]]

        Please do not reply to this message.
        Copyright 200[[1|2|3]] [[@brand]] Networks, Inc. All rights reserved.
      - |-
        The Sysadmin's Friday Five, No. [[#60-240]]
        THE SYSADMIN'S FRIDAY FIVE
        A weekly service of [[@brand]]

        * Patch of the week. A buffer overflow in a widely used print
        daemon lets a remote attacker gain root. Every major vendor now has
        fixed packages on its usual update site. If you can't patch today,
        block the port at the border, where it should have been blocked.

        * That worm is still about. Nine months on, it accounts for one in
        [[#200-400]] messages at our gateway. It forges the sender, so please
        turn off your scanner's "you sent us a virus" replies.

        * Tape is not a backup until you've restored from it. A reader
        found that two years of nightly jobs had gone to the cleaning
        cartridge's slot. His story is on the site, under a false name.

        * Journaling file systems compared, with the plug pulled 50 times.

        * Salary survey: pay is flat, but pagers are lighter.

        Read them all at [[@url]]

        ~~~ SPONSOR ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
        Rackwell 1U servers from $999. Three years on-site service.
        ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

        You subscribed to this list and confirmed by reply. To leave, send
        a blank message to the address in the List-Unsubscribe header.
        (c) 2002 [[@brand]] Media. Forward freely, in its entirety.
      - |-
        [[@brand]] Tips: Tame your inbox in ten minutes
        Howdy, [[@reader]]!

        Greetings from the home office, where the cat has once again slept
        on the keyboard and renamed a folder "jjjjjjjjk". I've decided to
        keep it.

        TODAY'S TIP
        Lots of you wrote to say your mail program takes forever to open.
        Here's the secret: deleting a message doesn't free the space! You
        have to COMPACT the folder too. Look under the File menu, then go
        make a sandwich. Mine went from [[#300-600]]MB to 90.

        READER QUESTION
        Marge asks: "Should I turn my computer off at night?" Marge, wars
        have been fought over less. I switch off the monitor and leave the
        rest. My wife switches off everything. Both machines are fine.

        SITE OF THE DAY
        A retired surveyor has photographed every water tower in his state.
        There are 1,100. I looked at all of them and I can't tell you why.
        [[@url]]

        SUPPORT THE NEWSLETTER
        Our Best of Tips CD has five years of back issues, fully searchable,
        for only $[[14|17|19]].97 with FREE shipping. It's what keeps the lights on!

        See ya tomorrow,
        [[@first]]

        ________________________________________________________
        This newsletter goes only to people who asked for it. We never
        rent or sell our list. To unsubscribe or go weekly, [click here](link).
        Copyright (c) 2002 [[@brand]] Publishing
      - |-
        Web Builder Weekly -- Life after tables
        W E B   B U I L D E R   W E E K L Y
        from [[@brand]], for [[#41-88]],000 subscribers

        ::: FEATURE: Life After Tables
        A big news site has just relaunched using style sheets alone, and
        its pages are half the size. Can you do the same without losing
        visitors on version 4 browsers? We rebuild a three-column layout
        step by step, and are honest about the footer.
        [[@url]]

        ::: TUTORIAL: Sessions Without Tears
        Cookies, hidden fields or URL rewriting? Part two of our shopping
        cart series covers all three.

        ::: OPINION: Skip Intro
        It's the most clicked link on your site. Take the hint.

        ::: FROM THE FORUMS
        "Client wants the logo bigger AND the page to load faster" (212
        replies)

        --- A word from our sponsor ---
        Hosting from $[[7|8|9]].95/mo! 200MB of space, 25 mailboxes, your own
        cgi-bin. No setup fee when you mention this newsletter.
        ---

        You signed up for Web Builder Weekly with your forum account. To
        stop receiving it, untick the box in [your profile](link).
        Copyright 2002 [[@brand]] Ltd.
      - |-
        [[@brand]] GameWire: holiday preview, plus 3 new demos
        *** GAMEWIRE *** your weekly fix from [[@brand]]

        THE BIG STORY
        The console price war is on. Two of the three machines dropped to
        $199 this week, and the third is expected to follow within days.
        If you paid full price last month, ask your store about a refund.

        REVIEWED THIS WEEK
        Ironmoor II (PC) ............ 8.[[#1-9]]  Forty hours, thirty of them great
        Turbo Llama Rally ........... 7.4  Better with four players
        Night Ferry ................. 5.[[#0-9]]  The camera is the real monster

        NEW DEMOS
        Three are up in the members' area, the largest a hefty 140MB. Modem
        users may want to start before bed.

        POLL
        Would you pay a monthly fee to play online? Last week 71% of you
        said you had never finished a game you bought. [Vote now](link)

        WIN!
        We have ten signed strategy guides for members who post a reader
        review this month. Rules are on the site.

        You're getting GameWire because you ticked the box when you joined.
        Had enough? Unsubscribe at [[@url]]
        (c) 2002 [[@brand]] Interactive
      - |-
        IT Manager's Briefing: Surviving the software audit
        [[@brand]] IT MANAGER'S BRIEFING
        Delivered every [[Tuesday|Wednesday]] at your request

        SURVIVING THE SOFTWARE AUDIT
        The letter gives you thirty days to account for every license in
        the building. One of our members went through it with 600 desktops
        and a shoebox of receipts. She explains what the auditors accepted
        as proof, and what she would do differently.
        [Read the article](link)

        WIRELESS: WHO'S IN YOUR PARKING LOT?
        We drove around one business district with a laptop and found [[#80-140]]
        networks, two thirds of them with no encryption at all. Here is a
        sample policy you can adapt.

        DISCUSSION: PROMOTED OVER YOUR FRIENDS
        Members share advice for the first awkward month.

        ****************** FROM OUR BOOKSTORE ******************
        The Disaster Recovery Planning Kit has checklists and forms
        ready to use. Members pay $69, a saving of $20.
        ********************************************************

        This e-newsletter is one of the benefits of your free membership.
        Manage your subscriptions or unsubscribe: [[@url]]
        Copyright 2002 [[@brand]], Inc. Product names are trademarks of
        their respective owners.
  - topic: offers-and-money
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        [[@brand]] Shopper: Digital cameras from $[[149|179|199]], and more price drops
        [[@brand]] SHOPPER -- Electronics Edition
        The week's best prices from the stores we track

        Dear [[@reader]],

        Three megapixels used to cost as much as a vacation. Not any more!
        Here are the biggest drops in the categories you chose.

        TOP 5 PRICE DROPS
        1. Optara 3.2MP camera, 3x zoom ........ $299 (was $379)
        2. Vistel 15" flat panel monitor ....... $349 (was $429)
        3. Pocketune 128MB MP3 player .......... $119 (was $149)
        4. Corvid progressive scan DVD player .. $139 (was $169)
        5. Linkway wireless router ............. $99 after rebate

        Compare prices from [[#40-90]] merchants: [[@url]]

        BUYING ADVICE
        The memory card in the box holds about eight pictures. Budget for
        a bigger one, and for rechargeable batteries, before you decide
        which camera you can afford.

        Prices were correct at the time of mailing and exclude tax and
        shipping. [[@brand]] does not sell products.

        ----------------------------------------------------------
        You asked for this newsletter when you set up a price alert.
        [Unsubscribe](link) | [Change my categories](link)
        Copyright 2002 [[@brand]]. All rights reserved.
      - |-
        Your [[@brand]] weekend fares
        Dear [[@reader]],

        Here are this week's last-minute fares from your home airport, as
        requested in your frequent flyer profile.

        Depart Saturday, return Monday or Tuesday. Round trip:

        Port Ansel ............ $[[#89-119]]
        Millhaven ............. $[[#120-139]]
        Redwater .............. $[[#140-169]]
        Kingsreach ............ $[[#170-219]]

        Book by midnight Friday at [[@url]] and earn 500 bonus miles.

        HOTEL PARTNER SPECIAL
        Stay Saturday night at a participating Larkfield Inn from $59 and
        get Sunday at half price.

        TERMS: Seats are limited and may not be available on all flights.
        Tickets are nonrefundable. Fares do not include a segment tax of $3
        or airport charges of up to $18. One carry-on bag per passenger.

        Your mileage balance as of last statement: [[#11-48]],[[#100-999]]

        You enrolled in Weekend Fares on our web site. To change cities or
        cancel, choose E-mail Options in your profile.
        (c) 2002 [[@brand]] Airways
      - |-
        The Patient Investor: What to do when everything is falling
        THE PATIENT INVESTOR
        A free weekly letter from [[@brand]]
        by [[@first]] [[@last]]

        =================================================================
        Sponsored by Harrowgate Brokerage. Trades from $12, and no
        inactivity fee. Ask for our free guide to retirement rollovers.
        =================================================================

        Dear Reader,

        The market fell again this week, for the [[fifth|sixth|seventh]] week in a row, and
        my mail has changed its tone. Three years ago you asked me why I
        was so dull about internet shares. Now you ask whether you ought
        to sell everything and buy a safe.

        I understand. I opened my own statement on Saturday, and then went
        out and cleaned the gutters, which I had been avoiding since April.
        But let us go through it calmly.

        WHEN DO YOU NEED THE MONEY?

        This is the only question that matters. If the answer is within
        five years, for tuition or a house, it should not have been in
        stocks to begin with, and it is not too late to put that right. If
        the answer is twenty years, you are a buyer of shares for most of
        that time, and buyers ought to like low prices. Nobody runs out of
        the supermarket because tuna has been marked down.

        HOW MUCH IS IN YOUR EMPLOYER'S STOCK?

        The saddest letters I have had this year come from people who lost
        their job and their savings on the same afternoon. You already
        depend on the company for your salary. A tenth of your retirement
        plan is plenty, however well you think you know the business.

        WHAT ARE YOU PAYING?

        When funds were rising twenty percent a year, nobody noticed a fee
        of one and a half. Over thirty years, that fee takes about a third
        of what you would otherwise have had. You cannot control the market
        but you can control this, and it takes one phone call.

        DO YOU OWE MONEY ON A CARD?

        Paying off a balance at 18 percent is the best investment available
        to anyone in America, and I am sorry that it is so boring.

        FROM THE MAILBAG

        Q. Rates are the lowest I can remember. Should I refinance my
        mortgage? -- H.B., by e-mail

        A. Divide the closing costs by the monthly saving. If you will be
        in the house for more months than that, probably yes. Take care not
        to turn the 19 years you have left into a fresh 30, and get three
        quotes in writing, starting with your present lender.

        Q. My brother-in-law says gold is going to the moon. -- R.T.

        A. Ask what he was recommending three years ago.

        THE WEEK IN NUMBERS

        Broad market index ........ down [[#2-4]].[[#1-9]]%
        Ten-year bond yield ....... 4.[[#10-60]]%
        Average money fund ........ 1.3%
        Our model portfolio ....... down 1.1% (it is 40% bonds)

        NEXT WEEK

        How to read a cash flow statement, and why it is harder to fake
        than earnings. Bring a pencil.

        Until then, keep your head,
        [[@first]]

        -----------------------------------------------------------------
        NOW IN PAPERBACK: "Slowly Does It," a collection of these letters.
        Subscribers get 30% off at [[@url]]
        -----------------------------------------------------------------

        This letter is general information and not personal advice. The
        author may own securities mentioned. Past performance is no
        guarantee of future results.

        You are subscribed because you signed up at our web site. To take
        a vacation from the letter, change your address or unsubscribe, go
        to [My Newsletters](link).
        Copyright 2002 [[@brand]]. All rights reserved.
      - |-
        New this month at [[@brand]] Books
        Hello [[@reader]],

        You asked us to let you know about new titles in HISTORY and CRIME.
        Here is what our editors have been reading.

        THE SALT ROAD, by Henrietta Voss
        Hardback, our price 13.99 (you save 6.00)
        How one mineral built and ruined a dozen towns. Full of smugglers.

        A COLD SUPPER, by Ambrose Kettle
        Paperback, our price 5.59 (you save 1.40)
        Inspector Maule's [[seventh|ninth]] case, and the best since the first.

        THE LIGHTHOUSE LEDGERS, edited by Ines Carvalho
        Hardback, our price 16.00
        Forty years of one keeper's notes. Far more gripping than it sounds.

        FREE DELIVERY on orders over [[25|30]] pounds until the end of the month.
        Browse the full list at [[@url]]

        Happy reading,
        [[@first]] [[@last]], Books Editor

        We hope you enjoyed this message. If you would rather not receive
        these alerts, you can turn them off under Your Account.
        Copyright 2002 [[@brand]] Books Ltd.
      - |-
        Closing Bell: stocks end mixed
        [[@brand]] CLOSING BELL
        Your end-of-day market summary

        Stocks finished mixed in light trading as investors waited for
        Friday's employment report. Retailers gained after two chains
        raised their forecasts, while telecom equipment makers slid again.

        Industrials   8,[[#200-900]].14   +31.20
        Technology    1,[[#200-400]].66   -8.45
        Crude oil        27.[[#10-90]]   +0.34

        YOUR WATCH LIST
        Dunmore Foods      24.10  +0.35
        Ketterby Rail      41.72  -0.08
        Vantor Optical      2.19  -0.41  Cuts 900 jobs, delays results

        TOMORROW: weekly jobless claims at 8:30, factory orders at 10.

        ADVERTISEMENT: Earn more on your savings with a Harrowgate money
        market account. No minimum balance. Details at our branches.

        Quotes are delayed at least 20 minutes. You set up this alert in
        your portfolio. To edit or cancel it, go to [[@url]]
        Copyright 2002 [[@brand]] Financial News
  - topic: hobby-newsletters
    split: test
    voice: newsletter
    whole: true
    texts:
      - |-
        Word for the day: gloaming
        gloaming (GLOH-ming), noun

        The time after sunset and before dark; dusk.

        The word survived in Scots while it was dying out farther south,
        and came back into general English through poems and songs. It is
        related to "glow," and not, as you might expect, to "gloom."

        "They brought the last of the hay in through the gloaming, nobody
        speaking, the dog walking ahead."

        This week's theme: words for times of day. Yesterday we said that
        "noon" once meant three o'clock, and [[#30-90]] of you wrote to ask why
        it moved. The best guess is hungry monks.

        ...........................................................
        Today's sponsor: Inkhorn, the word game for families. Order
        now for the holidays and get a free travel edition.
        ...........................................................

        You joined this list at [[@url]] where you can also unsubscribe,
        change your address or give a gift subscription (it's free).
        (c) 2002 [[@brand]]
      - |-
        Roots & Branches, Vol. [[#3-6]] No. [[#10-48]]
        ROOTS & BRANCHES: the weekly genealogy letter from [[@brand]]

        NEW ON THE SITE
        Volunteers have added [[#21-64]],000 names from harbor passenger lists,
        1880-1895, and the burial register of Stonely parish. Searching is
        free. [[@url]]

        TIP: TRY IT OUT LOUD
        Census takers wrote what they heard. A reader hunted her Beauchamp
        family for eleven years before finding them, all nine, as Beecham.
        Say the name with a head cold and search for that.

        SUCCESS STORY
        "I bought a family Bible at a yard sale and posted the names on your
        message board. Last Sunday I handed it to the great-granddaughter,
        who is 88. She had never seen her mother's handwriting."

        HUMOR
        Found in an 1871 return, under Occupation: "Does as he pleases."

        * * * Advertisement * * *
        Family tree charts printed up to six feet wide. From $24.95.

        Permission to reprint is granted provided the source is credited.
        You are on this list because you subscribed. To leave, use the form
        on our newsletter page. Please send queries to the boards and not
        to the editor, [[@first]] [[@last]].
      - |-
        The Touchline: your teatime football email
        THE TOUCHLINE, from [[@brand]] Sport

        VOTE OF CONFIDENCE OF THE DAY

        Harwick Rovers' chairman announced this morning that his manager
        has "the full backing of the board", so we'd like to be the first to
        wish him well in his next job. Rovers have taken [[two|three]] points from
        nine games and on Saturday were outplayed by a side whose goalkeeper
        had come straight from a wedding.

        QUOTE OF THE DAY
        "I never comment on referees, and that one is no exception."

        THE RUMOURS
        Eastmoor want a striker, any striker. Carrow Town deny that they are
        broke, in a statement written on the back of an older statement.

        TONIGHT ON TELLY
        Cup replay, 7.45. Or there's a programme about canals.

        YOUR LETTERS
        "Is this email meant to be funny?" asks Neil. No, Neil. You win
        today's prize, a video of last season's goals (running time: short).

        Fantasy league: transfers close Friday noon at [[@url]]

        You signed up for this, remember. If you've come to your senses,
        [unsubscribe here](link). Copyright [[@brand]] Newspapers 2002.
      - |-
        Sky Notes for the coming week
        SKY NOTES - a bulletin for subscribers of [[@brand]] Astronomy

        METEORS. The shower peaks before dawn on [[Tuesday|Wednesday]]. The Moon sets
        around midnight, so from a dark site you may see 50 or more an hour.
        No equipment is needed beyond a lawn chair and more clothes than
        you think.

        PLANETS. Saturn rises in the late evening with its rings wide open.
        Any telescope at 30x will show them. Jupiter follows three hours
        later. Mars is lost in the Sun's glare.

        AURORA WATCH. A large sunspot group is turning to face us. Northern
        readers should keep an eye out toward the weekend.

        FROM THE SHOP. Next year's wall calendar is in, $12.95, or two for
        $22. Orders support this free bulletin. [[@url]]

        Clear skies!
        [[@first]] [[@last]]

        To change your address or end your subscription, reply with the
        word UNSUBSCRIBE as the subject. Clubs may reprint with credit.
      - |-
        Recipe of the week: Slow cooker white chili
        Hi [[@reader]], and welcome to all [[#200-900]] new subscribers!

        School's back, so this month is all about suppers that cook while
        you're out. This one comes from member Lorraine, and has 4.5 stars.

        WHITE CHILI (serves 6)
        1 1/2 lb boneless chicken thighs
        2 cans white beans, drained
        1 onion, chopped
        1 small can green chiles
        2 tsp cumin
        3 cups chicken broth
        1/2 cup sour cream

        Put everything except the sour cream in the pot. Cook on LOW for 7
        hours. Shred the chicken, mash a few of the beans, and stir in the
        cream. Freezes well.

        Printer-friendly version: [[@url]]

        +++ SAVE $1.00 on Goldfield corn muffin mix! Print your coupon from
        our sponsor's page. +++

        CORRECTION: last week's banana bread needs 1 teaspoon of baking
        soda, not 1 tablespoon. We are so sorry.

        You requested this mailing when you created your recipe box. To
        unsubscribe, [click here](link). (c) 2002 [[@brand]] Kitchen
