carriers:
  - topic: technology-news
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        [[@brand]] Morning Wire: Merger vote too close to call
        [[~upper [[@brand]]]] MORNING WIRE
        Search | News | Reviews | Downloads | Compare prices | Jobs

        TOP STORIES

        Merger vote too close to call
        Shareholders of Tessaract Computer cast their ballots Tuesday on a $19 billion takeover of its oldest rival, ending months of full-page ads and family feuding. Both camps claimed victory. An official count could take three weeks.
        [Read full story](link)

        Worm spreads through unpatched database servers
        Antivirus companies raised their threat ratings overnight as a new worm began scanning for servers with blank administrator passwords. About 6,000 machines have been hit so far. A fix has been available since April.
        [Read full story](link)

        Online grocer posts first profit
        The company earned a penny a share on sales of $88 million, surprising analysts who had expected it to run out of cash by summer. The stock rose 31 percent in after-hours trading.
        [Read full story](link)

        advertisement
        Your servers never sleep. Now you can. Quillon managed hosting starts at $199 a month with 24/7 support. Click here for a free white paper.

        PERSPECTIVES
        Why your next PC won't be faster, and why you won't care
        Our columnist argues that the megahertz race is over and that the quiet, cheap and small will inherit the desktop.
        [Read the column](link)

        MOST POPULAR
        1. Ten gadgets that flopped
        2. Judge orders file-swapping logs handed over
        3. Flat panels dip below $400

        The e-mail address for your subscription is [[@mailbox]].
        [Unsubscribe](link) | [Manage my subscriptions](link) | [FAQ](link) | [Advertise](link)
        Copyright 2002 [[@brand]] Networks, Inc. All rights reserved.
      - |-
        The Back Page: I gave up my desktop for a month
        THE BACK PAGE, with [[@first]] [[@last]]
        A [[@brand]] newsletter

        Could you live with nothing but a three-pound notebook? A month ago I unplugged my tower, put it in the closet and promised you I'd find out. Here's my report.

        THE GOOD NEWS: I didn't miss the speed. For e-mail, the Web and writing this column, the little machine was every bit as quick as the big one. And wireless networking is the real thing. I have now filed copy from the porch, the kitchen and, once, the driveway.

        THE BAD NEWS: The battery is rated for five hours, and I never saw three. The keyboard has a Shift key the size of an aspirin. Worst of all, by the time I'd added a dock, a spare battery and an external CD burner, my $1,499 bargain had cost $2,200.

        MY ADVICE? If you travel more than once a month, buy the notebook and don't look back. If you don't, you'll get twice the computer for the money by staying put. Either way, wait until after the fall trade shows, when prices always drop.

        What do you think? Have you gone portable for good? [Talk back to me](link), and take today's [Quick Poll](link).

        ALSO TODAY
        > Why your company's instant messages aren't private [More](link)
        > Hands on: a $99 router that anyone can set up [More](link)
        > Free download: find out what's hogging your hard drive [More](link)

        SPONSORED LINKS
        Save $150 on select Norvane notebooks, plus free shipping. Offer ends 9/30.
        Get certified! IT training from $49 a course.

        You are subscribed as [[@mailbox]]. To change your format or unsubscribe, [click here](link).
        Copyright 2002 [[@brand]] Media. All rights reserved.
      - |-
        [[@brand]] Enterprise Update -- Is it time to rethink storage?
        ********************************************************
        [[~upper [[@brand]]]] ENTERPRISE UPDATE
        News and analysis for IT decision makers
        ********************************************************

        ~~~~ THIS ISSUE SPONSORED BY ~~~~
        Backup windows too long? Download a FREE 30-day trial of
        Corvid SnapVault and cut them by up to 70%.
        [[@url]]
        ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

        1. ==== COMMENTARY ====

        Disk is cheap, but looking after it isn't. In our latest
        survey, readers told us that for every dollar they spend on
        drives they spend five on management. Vendors say the answer
        is a storage network. For shops with more than forty servers
        they may be right. For the rest of us, a quota policy and a
        hard look at who is keeping MP3s on the file server will buy
        another year for nothing.

        2. ==== NEWS AND VIEWS ====

        * LICENSING DEADLINE PASSES WITH A WHIMPER
        Only a third of business customers signed up for the new
        subscription plan, according to two research firms. Many of
        the others say they're testing open source alternatives.

        * SERVICE PACK DELAYED AGAIN
        The update is now expected in October. Testers reported
        trouble with older network cards and some USB printers.

        3. ==== INSTANT POLL ====

        Last week we asked whether your budget would grow next year.
        Of 812 votes: 22% yes, 47% flat, 31% what budget?

        4. ==== NEW AND IMPROVED ====

        Larkspur Software released LogSift 4.0, which collects event
        logs from up to 500 machines. Pricing starts at $695.

        |-+-|-+-|-+-|-+-|
        You signed up for this weekly newsletter at our Web site.
        To unsubscribe or change your address, go to
        [[@url]]
        Copyright 2002, [[@brand]] Publishing, Inc.
      - |-
        Wireless Week in Review: picture phones arrive
        [[@brand]] Wireless | Phones | Plans | Handhelds | Accessories

        Dear readers,

        The camera phone has finally crossed the ocean, and I've spent the week annoying my friends with one. The pictures are the size of a postage stamp and look as if they were taken through soup. I love it anyway. Sending a snapshot of the restaurant to someone who's late turns out to be far more persuasive than calling. But at 40 cents a message, is it worth the money? Read on.

        [[@first]] [[@last]], senior editor

        NEW REVIEWS
        Ostrel T68: color screen, tiny buttons, superb battery. Rating 8.1. [Check latest prices](link)
        Venna Flip 300: handsome, loud and free with a two-year contract. Rating 7.0. [Check latest prices](link)
        Pocketmate 2: an organizer first and a phone a distant second. Rating 6.4. [Check latest prices](link)

        PLAN WATCH
        Two national carriers have moved the start of "night" minutes from 8 p.m. to 9 p.m. If you signed up before July you keep the old hours, so think twice before accepting a free upgrade, which counts as a new contract. [Compare plans in your area](link)

        ASK THE EDITORS
        Q: Do those stick-on antenna boosters work?
        A: No. We tested four, and the best of them did as well as a piece of tape.

        TOP SELLERS THIS WEEK
        1. Venna Flip 300, from $0
        2. Ostrel T68, from $199
        3. Hands-free car kit, from $39

        Elsewhere on [[@brand]]: [Back-to-school guide](link) | [Live tech help](link) | [Find a job](link)

        This newsletter was sent to [[@mailbox]] at your request. [Unsubscribe](link) | [Manage subscriptions](link)
        Price comparisons are updated daily. Copyright [[@brand]] Networks. All rights reserved.
      - |-
        [Geek Gazette] Fans, fonts and a free firewall
        [[~upper [[@brand]]]] GEEK GAZETTE ... issue [[#200-700]]

        I took the side off my computer last night to find out what was rattling, and discovered enough dust to knit a second cat. If yours has been on the floor for more than a year, go buy a can of air. I'll wait. Back? Good. My processor now runs eleven degrees cooler, and I can hear the phone ring. On with the show!

        PROGRAM OF THE DAY
        PortLatch v1.8 [1.2MB] Freeware
        A firewall for people who don't want to learn about firewalls. It asks one plain question whenever a program tries to get online, then remembers your answer. The Pro version ($29) adds logging, but the free one is all that most of us need.
        [[@url]]

        FONT OF THE DAY
        Diner Menu [44KB] Free for personal use
        Looks just like the plastic letters on the board behind the counter, right down to the backward 3 standing in for an E.

        SITE OF THE DAY
        A retired engineer has photographed every pocket calculator he ever owned, inside and out. There are 340. You'll mean to stay for two minutes.

        TIP OF THE DAY
        Hold down Shift while you insert a CD and it won't start playing by itself. Thanks to reader Marge, who adds that this also works on her grandson's games.

        A WORD FROM OUR SPONSOR
        Out of ink again? InkHarbor has cartridges for all major printers at up to 60% off, and Gazette readers get free shipping. Supporting our sponsors keeps this newsletter free!

        Like us? Recommend us to a friend and you could win a T-shirt.
        You asked for this, honest! To leave the list or switch to the weekly digest, [click here](link).
        (c) 2002 [[@brand]]. Written by [[@first]] [[@last]]. No cats were harmed.
      - |-
        Security Watch: three patches you shouldn't put off
        [[@brand]] SECURITY WATCH
        Your weekly guide to viruses, hoaxes and holes

        VIRUS OF THE WEEK: Lanternfish.B
        Risk: 6 out of 10
        This mass-mailing worm picks a random document from the infected PC and sends it to everyone in the address book, under a forged name. That means that the person who seems to have sent it probably didn't, so hold the angry reply. All the major antivirus vendors have updated their signature files. [How it works and how to remove it](link)

        PATCH ROUNDUP
        Browser: a cumulative fix closes six holes, two of them rated critical.
        Media player: a malformed skin file could let an attacker run code.
        Web server: if you haven't applied the June update, stop reading and do it.
        [Get the details](link)

        HOAX ALERT
        A message going around tells you to search for a file with a teddy bear icon and delete it. The file is a normal part of your system. If you've already removed it, don't worry, as almost nothing uses it.

        COMMENTARY
        Should software makers be liable for security flaws? Car companies can't disclaim their way out of bad brakes, writes [[@first]] [[@last]], and the industry's excuses are wearing thin. More than 300 of you have already weighed in. [Join the discussion](link)

        TOP-RATED PRODUCTS
        Ironbark AntiVirus 2003, $39.95 [Check prices](link)
        PortLatch Pro, $29.00 [Check prices](link)
        SafeShred 5, $19.99 [Check prices](link)

        advertisement: Protect every desktop in your business from one console. Try it FREE for 30 days.

        Sign up for more free newsletters from [[@brand]]! To unsubscribe from this one, [click here](link).
        Copyright 2002 [[@brand]] Inc. All rights reserved.
      - |-
        [[@brand]] Digital Living: the best MP3 players for the gym
        Having trouble reading this? [View it on the Web](link).

        DIGITAL LIVING
        Music | Photo | Home theater | Games

        Hard-drive players hold your whole collection, but take one jogging and you'll soon learn why they come with a warranty. This week we strapped six flash players to six editors and sent them out to sweat.

        EDITORS' CHOICE
        Sprig 128: as light as a car key, with an FM tuner and 20 hours from one AAA battery. From $139. [Read the review](link)

        BEST ON A BUDGET
        Tunelet 64: holds just an hour of music, but at $69 after rebate you won't cry if it goes through the wash. Ours did, and it still works. [Read the review](link)

        HOW TO: TURN YOUR LPs INTO CDs
        All you need is a $6 cable, some free software and a rainy weekend. We show you how to record, remove the crackle and split the tracks. [Get started](link)

        IN THE NEWS
        Record labels test discs that won't play in computers
        Satellite radio passes 200,000 subscribers
        DVD players now in one home out of three

        READER MAIL
        "You said that nobody can hear the difference above 160kbps. I can." Dozens of you wrote to say so, and we've set up a blind test. So far the golden ears are scoring 52 percent. [Try it yourself](link)

        THIS WEEK'S DEALS FROM OUR MERCHANTS
        50-pack of blank CDs, $9.99
        Noise-canceling headphones, $49.95
        48X CD burner, $79 with free shipping

        NEXT WEEK: Is it finally time to buy a widescreen TV?

        You're receiving Digital Living because you selected it on your member profile. [Unsubscribe](link) | [Privacy policy](link)
        Copyright [[@brand]] Networks, [[@street]], [[@city]]. All rights reserved.
      - |-
        Developer Dispatch: XML without tears
        [[@brand]] Developer Dispatch
        Tips, code and career advice, every [[@day]]

        PARSE BIG FILES WITHOUT RUNNING OUT OF MEMORY
        Loading a whole document into a tree is convenient right up to the day that somebody sends you a 400MB order file. An event-based parser reads one element at a time and uses almost no memory, at the cost of making you track where you are. Our tutorial builds a small state machine that takes most of the pain away, with source code that you can download. [Click here for the full article](link)

        FIVE QUESTIONS TO ASK BEFORE YOU SAY "WEB SERVICES"
        Your boss has read about them on a plane. Here's how to work out whether you need them, and how to break the news gently if you don't. [Read more](link)

        SQL TIP
        Counting rows just to see whether there are any? Use EXISTS. The database can stop at the first match, and on one of our test tables that took a query from nine seconds to a blink.

        ------ Sponsored by Mortise Tools ------
        Find memory leaks in minutes, not days. Download your FREE evaluation copy today and get a bonus T-shirt while supplies last.
        ----------------------------------------

        FROM THE FORUMS
        "My team lead rewrites all my code at night. Should I say something?" 114 replies and counting.

        SALARY SURVEY
        Contract rates fell 12 percent this year, but database administrators held their ground. See how your pay compares, by region and by skill. Free registration is required. [See the results](link)

        BOOK CLUB: Members save 30% on this month's selection, "Refactoring for the Weary."

        You have been sent this e-mail because you subscribed as [[@mailbox]]. Visit our [subscription center](link) to unsubscribe or to update your address.
        Copyright 2002 [[@brand]]. All rights reserved.
      - |-
        [[@brand]] Daily Headlines for [[@day]]
        Today's headlines from [[@brand]], biting commentary included at no extra charge

        ENTERPRISE
        Chip giant cuts 4,000 jobs, calls it "rebalancing"
        Database vendor discovers small businesses, again
        Government IT project only two years late, hailed as triumph
        [[@url]]

        INTERNET
        Broadband firm caps "unlimited" service
        Domain registrar fined over fake renewal letters
        Council website hacked, nobody notices for a month
        Online bank goes offline for third time this week
        [[@url]]

        PERSONAL
        Games console price war: now £159 with two controllers
        Review: a keyboard you can roll up, but shouldn't
        Man builds PC inside toaster, reports heat problems
        [[@url]]

        SOFTWARE
        Free office suite reaches version 1.0 after only seventeen years
        Browser maker patches the patch that patched the patch
        Licence auditors raid charity, find everything in order, look disappointed
        [[@url]]

        TELECOMS
        Third-generation phones delayed until there's a reason for them
        Directory enquiries to be opened to competition and confusion
        Text messages top one billion a month, most of them "where r u"
        [[@url]]

        *** READER OFFER ***
        Get 30% off all computer books at our online shop this week, with free UK delivery on orders over £25. New in: our own range of polo shirts, in black, or black.

        LETTERS
        You had plenty to say about our piece on open-plan offices, and some of it was printable.

        You are getting this because you signed up for the daily update. There's a weekly one too, if we're too much. To unsubscribe, [click here](link).
        Copyright [[@brand]] Publishing Ltd. All rights reserved.
      - |-
        The Download Queue: what the new AI laptops are really for
        [[@brand]] | [View in browser](link)

        Good morning! It's [[@day]]. Today: laptops with a new sticker on them, a very large fine, and a robot that folds one towel.

        THE BIG STORY
        Every major PC maker has now announced a machine with a dedicated AI chip, starting at around $999. We've been using three of them for a fortnight. The headline features are forgettable, but the side effect is wonderful: these things run for sixteen hours and never spin up a fan. If you need a laptop, buy one for the battery. If you don't, nothing here should make you upgrade. [Read our full review](link)

        TOGETHER WITH LEDGERLY
        Still chasing receipts? More than 20,000 finance teams close their books faster with Ledgerly. Book a demo this month and get a $100 gift card. [Learn more](link)

        QUICK HITS
        - Regulators fined a social network $1.1 billion over how it moved user data abroad. It will appeal.
        - A streaming service is raising prices for the second time this year. The ad-free plan goes to $17.99.
        - Passkeys now work on eight of the ten biggest shopping sites. Here's how to set them up.
        - A home robot startup raised $200 million after a demo in which it folded a towel in four minutes.

        DEAL OF THE DAY
        Our favorite wireless earbuds are down to $79, the lowest price that we've tracked. [Get the deal](link)

        ONE MORE THING
        A library has received a floppy disk that was due back in 1996. It has waived the fine.

        Share us with three friends and earn free stickers. Your referral count: 0.

        Written by [[@first]] [[@last]]. We may earn a commission from links.
        [Update your preferences](link) or [unsubscribe](link). © [[@brand]] Media, [[@street]], [[@city]]
      - |-
        Small Business Tech: get online for under $500
        [[~upper [[@brand]]]] SMALL BUSINESS TECH
        Practical advice for companies with no IT department

        IN THIS ISSUE
        - A Web store on a shoestring
        - Should you lease or buy?
        - Reader makeover: a dentist's tangled network
        - Free tools of the week

        A WEB STORE ON A SHOESTRING
        You don't need a consultant to start selling online. We opened the same imaginary candle shop with four hosted services and timed ourselves. The quickest had us taking credit card orders in ninety minutes, for $49 a month plus 2 percent of sales. Watch out for setup fees, and ask whether you can take your domain name with you if you leave. [Click here to compare all four](link)

        SHOULD YOU LEASE OR BUY?
        Leasing keeps cash in the bank, but over three years you'll pay about a quarter more. With this year's bigger tax deduction for equipment, most profitable firms come out ahead by buying. Our free calculator does the math. [Try it](link)

        READER MAKEOVER
        Dr. Alvarez had five PCs, three printers and a backup tape that had last been changed in 1999. Our expert fixed the lot for $740. [See how](link)

        FREE TOOLS OF THE WEEK
        An invoice template that adds up properly, a mileage log for your handheld, and a fax service that delivers to your inbox.

        SPECIAL OFFERS FROM OUR PARTNERS
        * 250 full-color business cards, just pay shipping
        * Payroll from $29 a month, first month free
        * Save 15% on toner with code SMALLBIZ

        Please do not reply to this message. You joined this list on our site as [[@mailbox]], and can [unsubscribe here](link).
        Copyright 2003 [[@brand]] Business Media. All rights reserved.
      - |-
        [[@brand]] Labs Report: 14 inkjets tested, and what they really cost
        [[~upper [[@brand]]]] LABS REPORT
        Home | Reviews | How-to | Downloads | Price check | Subscribe to the magazine

        FROM THE EDITOR

        A printer for $49 sounds like a gift until you go back for ink. This month our lab ran fourteen inkjets dry, over and over, until we had printed 31,000 pages and the testing room smelled like a felt-tip factory. The result is the first table we've published that ranks printers by what you'll spend in three years, and it turns the usual order on its head. The cheapest machine in the store was the most expensive to own by more than $400.

        We also heard from hundreds of you about last month's story on rebates. It seems that nearly everyone is waiting for a check. We've passed your cases to the companies, and three have already paid up. Keep them coming.

        [[@first]] [[@last]], Editor in Chief

        ==============================
        THIS WEEK'S REVIEWS
        ==============================

        BEST BUY: Calder i550, $149
        Separate tanks for each color, crisp text and the lowest running cost in the group, at 7 cents a color page. Photos are good, if a little cool. It doesn't come with a cable.
        [Full review](link) | [Check latest prices](link)

        BEST FOR PHOTOS: Orrery PhotoJet 925, $249
        Borderless prints that our jury couldn't tell from the drugstore's. Slow, and thirsty: figure on 60 cents for a 4-by-6.
        [Full review](link) | [Check latest prices](link)

        SKIP IT: Pennant Z25, $49
        A set of cartridges costs more than the printer, and the ones in the box are half full.
        [Full review](link)

        ---------- advertisement ----------
        Upgrade to a Norvane 2.4GHz desktop with 256MB of memory, a CD burner and a 17-inch monitor for only $899. Order by Wednesday and get a FREE scanner. Click here for details.
        -----------------------------------

        ==============================
        HOW-TO
        ==============================

        Move to a new PC without losing a thing
        Your documents are the easy part. It's the e-mail, the bookmarks and the forgotten passwords that hurt. We tried three migration programs against a stack of blank CDs and a checklist, and the checklist did surprisingly well. [Step by step](link)

        Share one Internet connection with the whole house
        Wired, wireless or through the phone jacks? We explain what each costs and which one gets through a brick wall. [Step by step](link)

        ==============================
        ANSWER LINE
        ==============================

        Q. My computer's clock loses ten minutes a day. Is it a virus?
        A. Almost certainly not. If it loses time while switched off, the coin-size battery on the motherboard is dying, and a new one costs $3. If it loses time while running, a background program is to blame. Turn them off one at a time until it stops.

        Q. Is it safe to use my credit card on a hotel's network?
        A. On a secure site, yes, since the number is scrambled before it leaves your machine. Your e-mail is another matter. And do turn off file sharing before you plug in.

        ==============================
        TOP 5 DOWNLOADS
        ==============================

        1. AdSweep 5.8 (free): removes tracking software
        2. ZipKit 8.1 ($29 shareware): opens nearly any archive
        3. PicSort 2 (free): finds duplicate photos
        4. Gem Drop Deluxe (demo): there goes your afternoon
        5. DriveGauge (free): shows where the space went
        [Get them all here](link)

        ==============================
        MARKETPLACE
        ==============================

        Get 2 FREE trial issues of the magazine, plus a CD of our 50 favorite utilities.
        Looking for a new job? Search 12,000 technology openings.
        Memory upgrades, guaranteed compatible, with free two-day shipping.

        COMING NEXT WEEK: Flat-panel monitors under $500, and the truth about extended warranties.

        You are subscribed to Labs Report as [[@mailbox]]. To unsubscribe, change your e-mail address or switch to plain text, [click here](link). Read our [privacy policy](link).
        Copyright 2002 [[@brand]] Communications, [[@street]], [[@city]]. All rights reserved. Prices were correct at the time of sending.
      - |-
        The Weekend Read: the week in tech, in one long scroll
        [[~upper [[@brand]]]] WEEKEND
        Issue [[#90-340]] | [Read online](link) | [Forward to a friend](link)

        Hello from a very wet [[@city]]. It was a week of earnings, lawsuits and one truly terrible product name, so pour something hot and let's get through it together.

        1. THE SUBSCRIPTION BACKLASH HAS A NUMBER NOW

        For years, companies have told investors that customers prefer paying monthly. This week a research firm published figures from two million bank accounts, and they show the average household cancelling more services than it adds for the first time. Video is hit hardest: people now join for one show and leave within sixty days. Software is next. Two design tools have quietly brought back a pay-once license, and one says that it already makes up a fifth of sales.

        Why it matters: a whole generation of businesses was valued on the idea that nobody ever gets around to cancelling. Expect more annual plans, more bundles and many more screens asking whether you're really sure.

        [Read the analysis](link)

        2. A COURT SAYS YOU CAN FIX YOUR OWN TRACTOR

        A federal judge ruled that a farm equipment maker must give owners the same diagnostic software that its dealers get. The company argued that this would be unsafe. The judge, who grew up on a dairy farm, spent four pages disagreeing. Phone and laptop makers filed briefs on the losing side and are said to be reading the decision closely.

        [What it means for your gadgets](link)

        A MESSAGE FROM OUR SPONSOR
        Your team has 40 passwords and one spreadsheet. Keyloft gives every employee a secure vault, and gives you one dashboard to manage it all. Weekend readers get 25% off their first year. [Start your free trial](link)

        3. THE BATTERY THAT MIGHT ACTUALLY SHIP

        We have a rule against writing about battery breakthroughs, because they never leave the lab. We're breaking it. A factory began making sodium cells in volume this month, and the first small cars to use them go on sale in the spring. They hold about a third less energy than lithium, but they cost less, shrug off the cold and are made from something that we will never run short of. They won't be in your phone. They may well be in your garage, storing power from the roof.

        [See inside the factory](link)

        4. EARNINGS, BRIEFLY

        - The big online store made more from advertising than from selling things.
        - The big chip designer doubled its revenue, and its shares fell because it didn't triple.
        - The ride-hailing firm turned a profit and seemed as surprised as anyone.
        - The smart oven company has ceased trading. The ovens will stop working in June.

        5. WHAT WE'RE TESTING

        An e-reader with a color screen ($149). Comics look like they've been left in the sun, but it's lovely for cookbooks and it lasts three weeks. A $35 tracker for your keys, which found ours in the freezer. And a mesh router that fixed the dead spot in the back bedroom, but wants $6 a month for parental controls, which brings us back to item one.

        [All our current picks](link)

        6. THE BEST DEALS THAT WE FOUND

        27-inch 4K monitor: $229, was $329
        Robot vacuum, last year's model: $179, was $349
        Two-pack of fast chargers: $19, was $32
        1TB portable drive: $64, was $89
        Prices were right on Friday night, and tend not to last. [See every deal](link)

        7. FROM THE MAILBAG

        Last week I said that nobody prints anything any more. Two hundred and six of you wrote in, including a midwife, a choir director and a man who prints this newsletter for his mother. I withdraw the remark. Hello, Mrs. Pellow.

        Denise asks whether she should pay for antivirus on a new laptop. For most people, no. What comes built in is good now, and the money is better spent on a backup drive. Keep automatic updates on, use a different password for every site, and be suspicious of anything that's in a hurry.

        8. LONG READS FOR SUNDAY

        The last video rental store in the state is thriving, and its owner can't work out why. (14 minutes)
        How one volunteer has kept the world's time zones straight for twenty years. (22 minutes)
        The undersea cable repair ship that never goes home. (31 minutes, and worth every one)
        An oral history of the worst phone ever made, by the people who knew it at the time. (18 minutes)

        9. JOBS

        Senior data engineer at a weather startup, remote, $165,000 to $190,000
        Product designer at a credit union, hybrid, $110,000 to $130,000
        Hiring? Reach 180,000 readers for $299. [Post a job](link)

        10. AND FINALLY

        A city's new parking chatbot was taken offline after it began advising drivers on how to contest their tickets. It had a 94 percent success rate.

        That's all for this week. If you enjoy the newsletter, the best way to support it is to become a member for $5 a month, which also gets you the Wednesday edition and our ad-free podcast. [Become a member](link)

        See you next Saturday,
        [[@first]] [[@last]]

        You received this email because you signed up at our website. Some links earn us a commission, which never affects what we recommend.
        [Manage preferences](link) | [Unsubscribe](link) | [Advertise with us](link) | [Privacy policy](link)
        © [[@brand]] Media, [[@street]], [[@city]]. All rights reserved.

  - topic: download-newsletters
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        [[@brand]] Download Dispatch: 10 free tools we can't live without
        DOWNLOAD DISPATCH, PC edition
        Most popular | New releases | Editors' picks | Games

        Dear downloaders,

        Every year we wipe the office test machine and see which programs we put back first. This year not one of the top ten cost a cent. Here are the highlights, along with the best of the week's 600 new files.

        FREE AND FABULOUS

        ClipStack 3.0
        File size: 410K. License: Free
        Remembers the last fifty things that you copied. You'll wonder why it isn't built in. [Download now](link)

        QuickPeek 3.7
        File size: 820K. License: Free
        Opens any picture instantly, and resizes a whole folder for e-mail in one go. [Download now](link)

        PopStop 2.6
        File size: 460K. License: Free
        Puts an end to pop-up windows, and plays a small, satisfying noise each time. [Download now](link)

        NEW THIS WEEK

        TuneTagger 1.4
        File size: 2.1MB. License: Free to try, $19.95 to buy
        Fixes the names on your MP3 collection by looking up each album online. [Download now](link)

        Aquarium Deluxe screensaver
        File size: 3.4MB. License: Demo
        Three fish are free, and the rest are $14.95. Our receptionist has named them. [Download now](link)

        MOST POPULAR
        1. Chatterbox Messenger: 612,000 downloads
        2. ZipKit: 480,000
        3. AdSweep: 355,000
        4. Reelplayer: 290,000

        A note on bundles: some free programs install advertising software as well. We now say so in every listing, and we scan each file for viruses.

        advertisement: Learn Web design at home! Online classes from $19.

        To unsubscribe from the Dispatch, [click here](link). You are subscribed as [[@mailbox]].
        Copyright 2002 [[@brand]] Networks, Inc. All rights reserved.
      - |-
        Game Zone weekly: new demos, patches and a free classic
        [[~upper [[@brand]]]] GAME ZONE
        PC | Console | Handheld | Cheats | Forums

        It's the calm before the holiday storm, and publishers are handing out demos like candy. Clear some disk space and warn your family.

        HOT DEMOS
        Iron Harvest Moon II (148MB)
        Two full missions of the year's most anticipated strategy game. Our preview called it "chess with tractors." [Download](link)

        Rally Kings 2003 (96MB)
        One car, one forest, and the best mud that we've ever seen. [Download](link)

        Crypt of the Accountant (31MB)
        A comic adventure from a team of three. Funnier than it has any right to be. [Download](link)

        FREE FULL GAME!
        To promote the sequel, the makers of Starlane Trader are giving away the 1996 original. It runs fine on modern machines, and it will still eat your weekend. [Get it here](link)

        PATCHES
        Siegeworks 1.3 fixes the crash on level nine and makes archers less absurd.
        Pro Fishing 1.02 adds fish to the lake where there weren't any.

        REVIEWED THIS WEEK
        Night Courier: 9.1, superb
        Monster Truck Chef: 6.0, fair
        Celebrity Curling: 2.8, terrible

        WIN A GRAPHICS CARD
        We have five to give away to members. Send us your best screenshot by the 30th. No purchase necessary, and the full rules are on the site.

        Tired of waiting in line for files? Game Zone Plus members get our fastest servers and no ads for $4.95 a month. [Learn more](link)

        You signed up for this newsletter when you created your forum account. [Unsubscribe](link) | [Change format](link)
        Copyright 2002 [[@brand]] Entertainment. All rights reserved.
      - |-
        Handheld Software News: top 5 travel programs, 20% off
        [[@brand]] Handheld News
        Your source for more than 15,000 titles

        Hi [[@reader]],

        Going somewhere? Leave the guidebooks at home. This week we've gathered our customers' favorite travel software, and newsletter readers save 20% with the code ROADTRIP through Friday.

        1. MetroMate (freeware)
        Finds the quickest route on the subways of 250 cities, and fits in 90K.
        [Download](link)

        2. WorldClock Plus ($14.95)
        Time zones, currency rates and clothing sizes, updated each time you sync.
        [Try it](link) | [Buy it](link)

        3. PhraseBook Talking Edition ($24.95)
        Says "I am allergic to shellfish" aloud in five languages.
        [Try it](link) | [Buy it](link)

        4. ExpenseIt ($19.95)
        Enter receipts in the taxi and have a finished spreadsheet when you get home.
        [Try it](link) | [Buy it](link)

        5. Solitaire Pack ($9.95)
        Forty games, for when the flight is delayed.
        [Try it](link) | [Buy it](link)

        FREE UPDATES FOR SOFTWARE THAT YOU OWN
        DateBook Pro 5.1 adds a week view and support for high-resolution screens.
        PocketReader 2.3 now remembers your place in more than one book.

        TIP
        A flat battery can wipe everything on your handheld. Before a long trip, back up to a memory card and keep it somewhere other than the same bag.

        DEVELOPER SPOTLIGHT
        MetroMate is written by a married couple in their spare time. They've ridden 61 of the systems themselves, and accept postcards in place of payment.

        You asked for product news when you registered. To stop receiving it, [click here](link).
        Copyright 2002 [[@brand]], Inc. All rights reserved.
      - |-
        [[@brand]] Player News: version 9 is here
        [[~upper [[@brand]]]] PLAYER NEWS
        What to watch and hear this week

        THE NEW PLAYER HAS ARRIVED
        Version 9 starts twice as fast, burns CDs without a plug-in and finally lets you pause live radio. It's a free update for all registered users, and your playlists and presets come along automatically. Choose Check for Update from the Help menu, or read about what's new on our site. [Take the tour](link)

        THIS WEEK'S FREE MUSIC
        Download a track from the new Paper Kites of Ohio album, two weeks before it's in stores. Also free: live sets from the harbor jazz festival, and an hour of desert blues picked by our editors. [Listen now](link)

        MOVIE TRAILERS
        The Lighthouse Keeper's War
        Honeymoon on Ice
        Marsh Monster Returns
        Available for both dial-up and broadband. [Watch now](link)

        STATION OF THE WEEK
        A college station in the far north plays nothing but surf guitar from midnight to six. We don't know why, and we hope that they never stop.

        SKINS
        More than 300 new looks were sent in for our design contest. The winner turns your player into a 1940s kitchen radio, complete with a warm-up hum. [Browse the gallery](link)

        DID YOU KNOW?
        Press F7 to shrink the player to a thin bar that sits on top of your other windows.

        GET MORE WITH PLAYER PLUS
        Enjoy 50 commercial-free stations, a graphic equalizer and live baseball for $9.95 a month. Try it free for 14 days. [Learn more](link)

        You're receiving this because you chose to get news when you installed the player. If you'd rather not, [unsubscribe here](link).
        (c) 2002 [[@brand]], [[@street]], [[@city]]. All rights reserved.
      - |-
        Apps we love this week, and five that have gone free
        [[@brand]] App Digest | [Open in browser](link)

        Hi [[@reader]],

        It's been a good week for small, quiet apps that do one thing. Here's what has earned a place on our home screens.

        APP OF THE WEEK: Larder
        Point your camera at the inside of the fridge and it suggests dinner. It mistook a candle for cheese, but otherwise it's uncannily good, and it works without an account. Free, or $14.99 a year for meal plans. [Get it](link)

        ALSO GREAT
        Tideline: a weather app that tells you only when the rain will start and stop. $2.99, once. [Get it](link)
        Owed: splits the bill for a group trip, in any currency, without ads. Free. [Get it](link)
        Nightjar: identifies birdsong offline. We found an owl that we didn't know we had. Free. [Get it](link)

        FREE FOR A LIMITED TIME
        Scanbox Pro, was $7.99
        Tiny Metro Builder, was $4.99
        Sleep Sounds Studio, was $3.99
        Knot Guide 3D, was $1.99
        Chess Tutor, was $9.99
        These offers are set by the developers and may end without notice. [See all five](link)

        BIG UPDATES
        The notes app that we recommended last spring now syncs to the desktop. The podcast player has added transcripts, and has moved the one button that everybody used.

        HOW TO
        Find the subscriptions you forgot about. Our editor turned up $31 a month, including a meditation app that she says was making her tense. [Here's where to look](link)

        Sponsored by Lingo Lark: speak with confidence in ten minutes a day. Readers save 40% on an annual plan.

        Thanks for reading! You subscribed on our site. [Unsubscribe](link) | [Preferences](link)
        © [[@brand]] Media. All rights reserved.
      - |-
        Open Source Weekly: new kernel, two distributions, 48 releases
        [[@brand]] Open Source Weekly
        ==============================

        This issue is sponsored by Rackwell. Dedicated servers with
        full root access from $99/month, and no setup fee for readers.
        [[@url]]

        EDITORIAL
        ---------
        Two desktop distributions shipped this week, and both can now
        be installed by someone who doesn't know what a partition is.
        I tried them on my father. He got as far as printing, which is
        further than I got. The remaining gap isn't the software but
        the box of odd peripherals that every household owns.

        NEW RELEASES
        ------------
        mailsift 0.9.2 - A statistical junk mail filter.
          Changes: Training is three times faster. License: GPL

        tinyhttpd-ng 1.4 - A web server in 40K.
          Changes: Fixes a crash on very long headers. License: BSD

        photoshelf 2.0 - Makes web albums from a folder of pictures.
          Changes: Themes, captions and rotation. License: GPL

        ledgerline 1.6.8 - Personal finance manager.
          Changes: Imports bank statements. License: GPL

        Download these and 44 more at [[@url]]

        SECURITY ADVISORIES
        -------------------
        Updated packages are out for the secure shell server, the DNS
        resolver library and a popular PDF viewer. All of the major
        vendors have fixes on their usual mirrors.

        EVENTS
        ------
        Early registration for the autumn developers' conference closes
        on Friday. It costs $195, or $50 for students.

        QUOTE OF THE WEEK
        -----------------
        "It's not abandoned, it's finished."

        You subscribed to this list at our site. To unsubscribe, or to
        get the daily edition, visit [[@url]]
        Copyright 2002 [[@brand]]. Verbatim copying is permitted.
