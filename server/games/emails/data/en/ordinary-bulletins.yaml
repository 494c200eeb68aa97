carriers:
  - topic: tech-bulletins
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        [[@brand]] NewsWire: Broadband passes a milestone | Office suite wars | Worm hits databases
        [[@brand]] NEWSWIRE - Afternoon Edition
        Enterprise | E-Business | Communications | Media | Personal Tech | Investor

        Search the news: [[@url]]

        TOP STORIES

        Broadband reaches one home in [[five|six]]
        Cable and DSL providers added more than a million subscribers last quarter, according to a report released Tuesday. Cable still leads by two to one, and the phone companies are expected to answer with price cuts in the fall. Analysts caution that growth may stall unless someone comes up with a reason to pay $50 a month other than swapping music.
        [Read full story](link)

        Free office suite wins over a city hall
        Fallbridge will move [[#12-38]]00 desktops to open-source software, saying that new licensing terms would have doubled its costs. The incumbent supplier flew in a senior executive and offered a steep discount, to no avail. "The spreadsheet people are nervous," the city's technology chief admitted.
        [Read full story](link)

        Worm hunts for databases with blank passwords
        Security firms are tracking a program that has infected several thousand servers since the weekend. It gets in only where the administrator's password was never set, which turns out to be a great many places. Experts advise setting one.
        [Read full story](link)

        Merger vote too close to call
        Shareholders of the two computer makers have cast their ballots after a bitter four-month campaign, but an official count may take weeks. Both sides claimed victory. Up to 15,000 jobs are expected to go if the deal is approved.
        [Read full story](link)

        Online grocer delivers its first profit
        The last survivor of a crowded field made $[[#200-900]],000 in the quarter by doing what its rivals mocked: picking orders from the shelves of ordinary supermarkets.
        [Read full story](link)

        ADVERTISEMENT
        Is your storage growing faster than your budget? Download the FREE white paper "Seven Steps to Consolidation" from Harrow Systems and you could win a handheld organizer. [Click here](link)

        PERSPECTIVES

        Web services: wake me when it's over
        Every vendor has a strategy and nobody has a definition, writes columnist [[@first]] [[@last]]. Yet beneath the hype is a modest, useful idea, which may survive if the standards bodies can be kept away from it.

        Who owns your inbox?
        Junk now makes up a third of all e-mail. Three bills before lawmakers promise relief, but a law professor argues that each would do more to legalize it than to stop it.

        NEWSMAKER

        "We were early, which is the same as wrong"
        The founder of a famous online pet store talks about spending $80 million in nine months, what he tells business students, and why he still believes that people will one day buy heavy things over the Internet.
        [Read the interview](link)

        IN BRIEF

        - Chipmaker Vantor ships its first 2.[[#2-8]]GHz processor and cuts older prices by up to 40 percent
        - Coffee chain to offer wireless access in 1,200 stores, at $6 an hour
        - Court says that thumbnail images in search results are fair use
        - Camera phones, a hit in Asia, face a skeptical market here
        - Portal ends free mail forwarding; users grumble, few leave

        MARKET WATCH

        Tech shares drifted lower after a networking giant said that it could not yet see a recovery in corporate spending. Our index of twenty leading issues closed down 1.[[#1-9]] percent. Storage and security stocks bucked the trend.
        [Track your portfolio](link)

        MOST E-MAILED THIS WEEK

        1. Ten things to do with an old PC
        2. The man who still runs his business on a 1983 computer
        3. Photos: inside a chip factory

        ALSO FROM [[@brand]]

        Looking for work? Search more than 20,000 technology jobs.
        Shopping for a notebook? Compare the latest prices.
        Get headlines on your pager or handheld with NewsWire Mobile.

        The e-mail address for your subscription is [[+mailbox]]. You chose the Afternoon Edition when you registered.
        [Unsubscribe](link) | [Manage my subscriptions](link) | [Text-only version](link) | [Privacy policy](link)

        Send news tips and corrections to the editors. For advertising information, see our media kit.
        Copyright 2002 [[@brand]] Networks, Inc. All rights reserved.
      - |-
        [Penguin Post] Fonts that don't hurt, and a backup in one line
        PENGUIN POST from [[@brand]]
        Your twice-weekly helping of free software, issue [[#110-390]]

        GREETINGS

        I spent the weekend installing Linux for my neighbor, who is 74 and
        had reached the end of her patience with a machine that crashed
        whenever she printed. I went in with a speech prepared about freedom
        and community. She wanted to know if it had solitaire. It has eighty
        kinds, and I have not heard from her since, except for a pie.

        It did get me thinking. The installation took twenty-five minutes and
        found everything but the modem. Getting the modem to work took until
        Sunday night, and ended with my driving to the store for an external
        one. We've come such a long way, and the last five percent is still
        enough to stop anyone who doesn't live next door to a geek. So be the
        geek next door. There may be pie in it.

        [[@first]] [[@last]]

        ------------------------------------------------------------------
        SPONSOR: Tired of downloading? Get the latest distributions on CD
        for just $[[#3-6]].99 a set, shipped the same day by DiscBarn. This week,
        order any three and get a FREE case badge!
        ------------------------------------------------------------------

        TODAY'S TWEAK: Fonts

        The number one complaint in my mailbox is that text looks as though
        it was cut out with garden shears. Nine times out of ten, the system
        is scaling up a bitmap font that was never meant to be scaled. Open
        your font path and move the scalable directories above the 75dpi and
        100dpi ones, then restart the display. Make a copy of the file first.
        I say that every time, and every time somebody writes to me from a
        friend's computer.

        COMMAND OF THE DAY: rsync

        It copies only what has changed, so the second run takes seconds:

            rsync -av /home/you/ /mnt/spare/you/

        Mind the slash on the end of the first path, which means "the
        contents of". Add -n to see what it would do without doing it. Put it
        in your crontab, and you'll be better protected than most companies
        that I have worked for.

        FRESH FILES

        Gramophile 0.9 [412K]
        Records your old LPs, finds the gaps between the tracks and takes out
        the worst of the crackle. The interface is homely, but it rescued an
        album that I have been unable to buy since 1981.
        [[@url]]

        Ledgerling 1.2 [1.8M]
        A checkbook program that imports your bank's files and doesn't try to
        sell you a mortgage. Needs a fairly recent set of libraries, so set
        aside an evening.

        Snowglobe [38K]
        Makes it snow on your desktop. Drifts build up on your windows. Of no
        use whatever, and I've had it running for a week.

        READER'S CORNER

        Hollis writes: "You said last time never to log in as root, but it's
        my own computer and I'm the only one here. What's the harm?"

        Hollis, I once meant to delete a folder called "tmp" in my own
        directory, and my thumb put in a space. As an ordinary user I would
        have got an error message. As root, I got a quiet afternoon to think
        about things. It isn't other people that you're being protected from.

        And thanks to the [[#20-70]] of you who pointed out that my one-liner for
        renaming photos fails on names with spaces. The corrected version is
        in the archive. You are all very observant.

        WORTH A VISIT

        A school district has built a thirty-seat computer lab out of donated
        machines and one good server, for less than the price of two new PCs.
        The teacher who did it has written up every step, including the ones
        that didn't work. [Take a look](link)

        ------------------------------------------------------------------
        GET THE BOOK! The first 200 tweaks, indexed and spiral bound so it
        lies flat by the keyboard. $19.95, or $15 for subscribers.
        ------------------------------------------------------------------

        Recommend us to a friend! But please don't sign them up yourself.

        You're receiving this because you subscribed and confirmed. To change
        format, suspend delivery or unsubscribe: [[@url]]
        (c) 2002 [[@brand]] LLC. Try these tips at your own risk.
      - |-
        The Signal: cheaper batteries, a chip shortage in reverse, and the return of buttons
        [Read online](link) | [Listen to this issue](link)

        THE SIGNAL
        from [[@brand]], in partnership with Oxbow Cloud

        Happy [[Tuesday|Wednesday]], [[@reader]]. A man in Redwater has been reunited with a phone that he dropped in a lake four years ago. It still works, and it had eleven updates waiting. Today's issue is about a six-minute read.

        THE BIG STORY

        Batteries got cheap while nobody was looking

        The price of large storage batteries fell by [[#18-31]]% last year, the steepest drop in a decade. Too many factories were built at once, and the price of lithium has collapsed.

        Why it matters: solar power's great weakness is the evening. In the sunniest markets it is now cheaper to store the afternoon's surplus for four hours than to fire up a gas plant, and grid operators are ordering accordingly.

        Yes, but: four hours does not get you through a dark, still week in January. And the queue to connect a new project to the grid averages four years, which no amount of cheap hardware will shorten.

        What's next: expect bankruptcies among smaller manufacturers, and arguments about tariffs.

        CARS

        Buttons are back

        Three carmakers have said that they will restore physical controls for heating and wipers, after safety testers began marking down vehicles that bury them in a touchscreen. In one trial, drivers took four times as long to change the temperature on a screen, covering the length of several football fields as they did so.

        The screens were never really about looking modern. They were cheaper than switches. "We listened to our customers," said one design chief, whose customers have been saying this since about 2016.

        A MESSAGE FROM OXBOW CLOUD

        Your cloud bill shouldn't need its own analyst. Oxbow has one price per server, no charge for traffic, and support from engineers who pick up the phone. Signal readers get $200 in credit to try it. [Start building](link)

        CHIPS

        From famine to glut

        Remember when you couldn't buy a dishwasher for want of a two-dollar part? Buyers who ordered double during the shortage are now sitting on a year's supply, and makers of ordinary chips have cut their forecasts for the third quarter running. The advanced processors used in data centers are another world, and remain sold out until next summer.

        By the numbers:
        • [[#38-52]] weeks: the wait for a basic microcontroller at the peak
        • 9 weeks: the wait today
        • 14: new factories announced in between

        QUICK HITS

        • A right-to-repair law took effect, requiring spare parts to be sold for seven years.
        • A language app laid off a tenth of its staff, and sent them a cheerful reminder to keep their streak.
        • Regulators fined a data broker for selling the locations of people who visited clinics.
        • An undersea cable was cut by an anchor, again.
        • A smart oven company is shutting down its servers. The ovens will continue to work as ovens.

        WORK

        The meeting that could have been a document

        A study of 60 companies found that those which banned meetings on two days a week reported better output and less stress. Those that banned them on all five did worse than before. People, it seems, occasionally need to speak.

        WHAT WE'RE CLICKING

        [A map of every lighthouse, blinking at its real rate](link)
        [Why airline boarding is slow on purpose](link)
        [The oral history of a famous error message](link)

        TRIVIA

        The first item ever scanned with a supermarket barcode was a pack of what? The answer is at the bottom.

        SHARE THE SIGNAL

        You have referred [[#1-4]] readers so far. At five, we send you stickers, and at twenty-five a rather good mug. [Get your link](link)

        Answer: chewing gum.

        Written by [[@first]] [[@last]]. Tell us what you thought by replying; we read everything.

        You're receiving The Signal because you signed up on our site. [Update your preferences](link) or [unsubscribe](link).
        Interested in advertising? [Get in touch](link).
        © [[@brand]] Media, [[+street]], [[+city]]. All rights reserved.
      - |-
        [[@brand]] Deal Digest: back-to-school notebooks, $0 after rebate, and more
        [[@brand]] DEAL DIGEST
        The bargains our editors would buy themselves

        Hi [[@reader]],

        It's the best month of the year to buy a computer, and the worst month to go near a store. We've been through [[#30-60]] Sunday circulars so that you can stay home. Prices include shipping unless we say otherwise.

        DEAL OF THE WEEK

        Harrow Scholar 1400 notebook: $[[899|949|999]] after $100 rebate
        A 14-inch screen, 256MB of memory, a 20GB drive and a combination DVD/CD burner. It weighs seven pounds and the battery lasts for about one lecture, but nothing else under a thousand dollars has the burner. Skip the $249 extended warranty and buy a cable lock.
        [Check latest prices](link)

        DESKTOPS AND MONITORS

        Vistel 19-inch flat-screen CRT: $179
        Everyone wants a thin panel, so the big tubes are going for a song. Better color, too. Bring a friend to lift it.

        Corvid Home 2000 tower: $499
        No monitor, and the graphics won't please a gamer, but it's plenty for homework and mail.

        PRINTERS

        Inkwell 350 color inkjet: $49
        Remember that the cable isn't included, and that new cartridges are $58. If your student mostly prints essays, the $199 Inkwell laser will be cheaper by spring.

        FREE AFTER REBATE

        50-pack of blank CDs
        Six-outlet surge protector
        Optical mouse (the wired one)

        Our usual advice applies. Photocopy everything, mail it the same day, and mark the calendar for ten weeks. In our reader survey, one rebate in five needed a follow-up call.

        SPONSORED LINK
        Talk all you want! Get 3,500 night and weekend minutes and a FREE color phone from Zephyr Wireless. Two-year agreement and activation fee required. [See plans](link)

        GADGETS

        Pocketune Jukebox, 10GB: $[[229|249|269]]
        Holds about 2,500 songs. The new model is due next month, which is why this one is $100 off.

        Optara 2-megapixel camera: $149
        Fine for 5x7 prints, and takes ordinary AA batteries. It takes them very quickly.

        Keychain drive, 64MB: $39
        Forty-four floppies on your key ring. We scoffed, and now we all have one.

        NOT A DEAL

        A certain chain is advertising a "$299 PC". The small print commits you to three years of dial-up service at $21.95 a month, for a total of over a thousand dollars. We have written about this every year since 1999, and will go on until it stops.

        READER TIP

        "Ask at the campus store before buying any software," writes Lucinda. "My son got the whole office suite for $20 with his student card, the day after I paid $149 for it."

        TOP SEARCHES THIS WEEK

        1. Digital cameras
        2. Wireless routers
        3. DVD burners
        4. Graphing calculators
        5. Mini fridges (we don't cover these, but we understand)

        COUPON CORNER

        $15 off $75 at Paperclip Office, through Saturday
        Free shipping on orders over $25 at Kettle & Crane Books
        10% off all memory at ChipShed, for new customers only
        [See all coupon codes](link)

        Next week: we find out whether refurbished is just as good, by buying five things and seeing what turns up.

        Happy hunting,
        [[@first]] [[@last]], Shopping Editor

        Prices and availability change quickly, and were checked on the morning of mailing. [[@brand]] receives a fee from some merchants, which does not influence our picks.

        You are subscribed to Deal Digest as [[+mailbox]], having signed up on our Web site.
        [Unsubscribe](link) | [Change address](link) | [More newsletters](link)
        Copyright 2002 [[@brand]], Inc. All rights reserved.
      - |-
        [[@brand]] Traveller: autumn city breaks, and our readers' worst hotel rooms
        Dear [[@reader]],

        The schools have gone back, the prices have come down, and the sea is as warm as it will be all year. This is our favourite time to go anywhere.

        THREE FOR A LONG WEEKEND

        Port Ansel, from £[[#139-189]]
        Two nights by the old harbour, with the train included. The fish market has finally reopened, and the chestnut festival fills the last weekend of the month.

        Kingsreach, from £[[#190-249]]
        Three nights for the price of two at a former bank, where breakfast is served in the vault. The big portrait exhibition runs until January, and our price includes timed tickets.

        Glenarry, from £[[#210-280]]
        The sleeper there and back, and two nights at an inn with a fire and no television. The larches should be turning by the third week.

        [See all autumn offers](link)

        Prices are per person, based on two sharing, and subject to availability.

        KNOW BEFORE YOU GO

        Check your passport now. Many countries want three or six months left on it, and we hear from somebody every week who found that out at the desk. Two airlines have also shrunk their free cabin bag again, to roughly the size of a sandwich. We keep an up-to-date table on the site.

        When a card machine abroad offers to charge you in pounds, say no. Its exchange rate is nearly always worse than your bank's.

        YOUR WORST ROOMS

        We asked, and over four hundred of you answered. Honourable mentions go to the room whose only window looked into another room, and to the "sea view" that was a painting. But the prize of a weekend bag goes to Mrs Ferreira, who was woken at five by the hotel's baker coming through her bathroom, as he did every morning, it being the only way to the kitchen. By the third day he was bringing her a roll.

        Next month: the best meal that you've had at a railway station.

        MEMBERS' EXTRA

        Book any break by the 30th and we'll add a free night's airport or station parking. It is applied automatically when you're signed in.

        Happy travels,
        [[@first]] [[@last]]
        Editor

        You are receiving this because you joined the [[@brand]] Traveller list when you booked with us. [Unsubscribe](link) or [hear from us less often](link). All our packages are financially protected.
      - |-
        Developer Notes: release candidate, a new profiler, and conference talks
        Hi [[@reader]],

        Here's your monthly roundup from the [[@brand]] developer team.

        Version [[#6-12]] release candidate
        The final release is about four weeks away, and now is the time to try it against your own test suite. Startup is roughly a third faster, and error messages now point at the line that you wrote instead of one deep inside the framework. There are two breaking changes, both covered by the migration tool. [Read the upgrade guide](link)

        A profiler you can leave on
        The new sampling profiler adds under 1% overhead, so it's safe in production. One early tester found that a fifth of their processor time went on formatting log messages that were then thrown away. It's included in every plan.

        Deprecation reminder
        Version 1 of the REST API will be switched off at the end of next quarter. We'll run two short planned interruptions beforehand, so that forgotten scripts make themselves known. Your dashboard shows whether any of your keys still call it.

        From the blog
        - How we moved four billion rows with no downtime, and what we'd do differently
        - Retries considered harmful, sometimes
        - A beginner's guide to reading a flame graph

        Community spotlight
        Thandeka Moyo built a flood warning service for her town with three sensors and our free tier. It sent its first real alert in the spring, forty minutes ahead of the official one. She explains how in this month's podcast.

        Conference videos are up
        All [[#28-46]] talks are free to watch, with captions. The most popular so far is "I Deleted Half Our Microservices and Nobody Noticed."

        Office hours
        Bring your questions to our engineers every Thursday. No question is too basic, and sessions aren't recorded.

        Thanks for building with us,
        [[@first]] [[@last]], Developer Relations

        You're receiving this because you ticked "Send me developer news" when you created your account. [Unsubscribe](link) | [Preferences](link)
        [[@brand]], [[+street]], [[+city]]
  - topic: hobby-bulletins
    split: test
    voice: newsletter
    whole: true
    texts:
      - |-
        The Shavings: flattening a bench, a cheap plane that's good, and our autumn sale
        THE SHAVINGS
        The newsletter of [[@brand]] Tools, number [[#60-190]]

        Hello from the shop,

        A customer brought in his grandfather's tool chest last month, wanting to know what it was worth. The honest answer was about two hundred dollars. But we spent an hour going through it anyway, because it was a complete record of how one man worked. He had three planes, five chisels and two saws, every one of them sharpened nearly to nothing, and with those he had apparently furnished a house. I then went back to my desk and continued writing a catalog with eleven hundred items in it. I have been a little quiet since.

        TECHNIQUE: FLATTEN YOUR BENCH

        If your boards keep coming out with a twist, stop blaming yourself and check what they're lying on. A bench top moves for its first few years, and should be trued about every other autumn.

        Lay a straight stick across each end, crouch down, and sight across the two. Any twist will be obvious. Mark the high corners in pencil and take those down first. Then plane straight across the grain from one end to the other, overlapping your strokes, until you get a shaving all the way over. Do the same diagonally, and finish with a few passes along the length. Chamfer the far edge before you begin or you will splinter it.

        It takes about forty-five minutes, and you won't need the gym that day. Don't sand it, and don't put anything shiny on it. A bench should grip.

        TESTED: THE $[[45|49|55]] BLOCK PLANE

        We have refused to stock cheap planes for years, so it pains me to report that this one is good. The sole was flat, the adjuster has little slack, and the iron held its edge through a morning of oak end grain. The paint is horrible. Spend ten minutes easing the sharp corners with a file, and you'll have nine tenths of a tool that costs four times as much. [Read the full test](link)

        QUESTIONS FROM THE BENCH

        "My glued panels are flat when I leave them and cupped the next morning. Why?"

        Because you left them lying on the bench, where only the top can dry. Stand them on edge, or put sticks underneath. Turn the cupped one over and it will very likely come back by itself.

        "Which sharpening system is best?"

        The one that you already own. They all work. Pick one, use it for a year, and stay out of the forums.

        A WORD ON OILY RAGS

        A reader lost his garage in August to a wad of rags soaked in linseed oil, which heated up by themselves in the trash overnight. Nobody was hurt. He asked us to remind everyone: spread them flat outdoors until they're stiff. Every time.

        AUTUMN SALE, THROUGH THE END OF THE MONTH

        Bench chisels, set of four: $89 (regularly $112)
        Dovetail saw, 15 teeth per inch: $64 (regularly $79)
        Holdfasts, per pair: $36 (regularly $44)
        Cosmetic seconds of our marking gauge: half price, about [[#30-70]] available
        Free shipping on orders over $75

        [Shop the sale](link)

        CLASSES

        There are places left in Hand-Cut Dovetails (one Saturday) and Build a Stool (a weekend). The chair class is full, with a waiting list that I am embarrassed by. Tools are provided, and beginners are the whole point.

        FROM YOUR SHOPS

        This month's picture is a cradle in cherry by Anselm Roake, who began it when his daughter was expecting. The child is now four, and keeps her dinosaurs in it. Send us your own work, finished or otherwise.

        Keep your fingers behind the edge,
        [[@first]] [[@last]]

        You get The Shavings because you asked for it at checkout or at a show. We send one a month and share your address with nobody. [Unsubscribe](link) | [Back issues](link)
        © [[@brand]] Tools, [[+street]], [[+city]]
      - |-
        Reel Talk: this week's releases, and members' previews
        REEL TALK, the weekly email from the [[@brand]] Picture House

        Hello [[@reader]],

        The new seats are in! Thank you to everybody who sponsored one, and apologies to the gentleman who had grown fond of the spring in row F.

        NEW THIS WEEK

        The Cartographer's Wife (12A, 128 mins)
        A surveyor is sent to map a border that both sides would prefer to leave vague. Slow, handsome and finally devastating. Our projectionist has seen it three times and won't discuss the ending.
        Daily at 5:30 and 8:15

        Second Helpings (15, 96 mins)
        Two rival dinner ladies are forced to share a kitchen. Much ruder than the poster suggests, so think twice about bringing your mother, or do.
        Daily at 3:00 and 6:00

        Under the Ice (PG, 84 mins)
        A documentary about the divers who service a polar research station. See it on the largest screen you can, in a jumper.
        Saturday and Sunday at 1:00

        LAST CHANCE
        Night Ferry ends on Thursday after [[five|six|seven]] weeks, a house record.

        REGULARS
        Parent and baby screening, Tuesday at 11, with the lights up a little and the sound down.
        Subtitled performances, all day Wednesday.
        Saturday morning kids' club, all seats £3.

        [See all times and book](link)

        FOR MEMBERS
        You are invited to a free preview on Sunday at 10:30. We aren't allowed to tell you the title, but it won something in the spring and has a horse in it. There are two tickets for each member, from the box office or online.

        GIFT MEMBERSHIP
        It's £[[#35-55]] for a year, with three free tickets and 10% off at the bar. Buy one this month and we'll add a fourth ticket.

        A PLEA
        The film starts fifteen minutes after the advertised time, not thirty. We are not a multiplex and we haven't got that many adverts.

        See you in the dark,
        [[@first]] [[@last]], Programmer

        You signed up for our listings at the box office or on our website. [Unsubscribe](link) | [Update your details](link)
