carriers:
  - topic: humour-newsletters
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        [[@brand]] Daily Chuckle for [[@day]]
        :-) :-) :-)  THE DAILY CHUCKLE  (-: (-: (-:
        Clean laughs for 140,000 subscribers

        Good morning, Chucklers! My wife says I never finish anything. I have a great comeback for that, which

        TODAY'S JOKE

        A man takes his grandfather clock to be repaired, and has to carry it six blocks on his back. At the corner he knocks over a lady with her shopping. At the crossing he takes the mirror off a bus. Outside the shop he meets his doctor, who looks him up and down and says, "When I told you to take some time off, Harold, I was afraid you'd misunderstand."

        ---------- Today's sponsor ----------
        Get 4 books for $1 when you join the Armchair Mystery Club,
        plus a FREE tote bag! Click here: [[@url]]
        -------------------------------------

        SIGNS THAT YOUR OFFICE IS CUTTING COSTS

        5. The water cooler takes quarters.
        4. Your new business cards have someone else's name crossed out.
        3. The company retreat is a retreat.
        2. Casual Friday is followed by Unpaid Monday.
        1. The suggestion box has been let go.

        OUT OF THE MOUTHS OF BABES

        From reader Connie: "I told my four-year-old that we were going to see Great-Grandma. He thought about it and asked when we'd be seeing the ordinary one."

        GROANER OF THE DAY

        I've started a business making boats in my attic. It was going well until I had to deliver one.

        YESTERDAY'S RIDDLE
        The answer was "a stamp." Well done to the 2,212 of you who got it, and to the one who said "my uncle."

        Got a good one? Send it in! And do pass this along to a friend who needs it.

        You subscribed at our site, and we have the paperwork to prove it. To unsubscribe, [click here](link).
        Copyright 2002 [[@brand]]. All rights reserved.
      - |-
        Odd News Weekly: burglar stays to do the dishes
        [[~upper [[@brand]]]] ODD NEWS
        Stranger than fiction, and free every Friday

        TIDY MIND
        Police in Larkfield arrested a man who broke into a house, found the kitchen "in a state" and was still washing up when the owners came home. They've asked whether he's available on Tuesdays.

        DEMOCRACY IN ACTION
        A tied election for mayor of Stonely was settled by a coin toss, as the law requires. The coin rolled down a drain. Both candidates have called for a recount.

        RETURN TO SENDER
        A homing pigeon released in 1997 has arrived. Its owner, who has moved twice, said that he wasn't angry, only disappointed.

        HIGHER EDUCATION
        A university has apologized after mailing 3,000 diplomas in which the word "university" was misspelled. The letter of apology is also being reprinted.

        THE LONG ARM
        An officer who pulled over a car for driving too slowly on the highway discovered his own mother, and issued the ticket. He's now said to be eating Sunday lunch at the station.

        * * * ADVERTISEMENT * * *
        The Odd News page-a-day calendar is here! 365 stories for just $11.95, and it makes a great gift. Order two and shipping is free. [Click here to order](link)
        * * * * * * * * * * * * *

        HEADLINE OF THE WEEK
        "Missing Cat Found Chairing Meeting" (thanks to reader Phil)

        CORRECTION
        Last week we said that the giant pumpkin weighed as much as a horse. Several horse owners have been in touch. It was a pony.

        Want more? Premium subscribers get twice the stories and no ads, for $20 a year. [Upgrade](link)

        This list is strictly opt-in. To leave it, [click here](link).
        Copyright 2002 by [[@first]] [[@last]] and [[@brand]]. Please forward it whole or not at all.
      - |-
        Your daily comics, and a note from the cartoonist
        [[@brand]] Comics by E-mail

        Good morning, [[@reader]]! Here are the strips that you picked.

        CUBICLE FARM
        The boss announces that the company will be paperless by June, and hands out a 90-page plan. [View today's strip](link)

        OLD DOG
        Rufus learns a new trick and is asked to keep quiet about it for the sake of the others. [View today's strip](link)

        THE PEMBERTONS
        Dad finds a shortcut. Day four. [View today's strip](link)

        A NOTE FROM THE CARTOONIST

        Dear readers, every few months I ask you to send in true stories from work, and every time I end up unable to use them because nobody would believe it. This round's winner comes from an engineer whose company held a mandatory meeting on why so much time was being lost to meetings. It ran over, and a follow-up has been scheduled. Second place goes to the woman whose manager asked her to print a website "in case it changes."

        Many of you have asked whether the intern will ever get a name. He has one. Nobody has asked him.

        Thanks for reading,
        [[@first]] [[@last]]

        IN THE STORE
        The new collection, "Per My Last Memo," is out now at $10.95. Mugs, mouse pads and signed prints are 15% off through Sunday, and any strip can be put on a T-shirt. [Visit the store](link)

        SEND A FREE E-CARD
        Somebody that you know has a birthday this week, and you've forgotten. [Choose a card](link)

        PLAY
        Today's crossword | Word jumble | Trivia challenge

        To add or remove comics, or to unsubscribe, [click here](link). This message was sent to [[@mailbox]].
        Copyright 2002 [[@brand]] Syndicate, Inc. All rights reserved.
      - |-
        The Friday Skive: issue [[#80-400]]
        THE FRIDAY SKIVE, from [[@brand]]
        Helping you look busy since 2001

        This week: competitive toast, a quiz about sheds, and the worst thing you've ever said in a lift.

        >> SPONSORED LINK
        Somebody has to pay for all this, and this week it's a firm that sells remote-controlled airships. They're £39.99, they're enormous, and ours is stuck on the ceiling of the stairwell. [Buy one](link)

        >> THINGS THAT YOU MADE
        * Toast portraits. Dave has rendered every prime minister since the war in varying degrees of burnt. [Look](link)
        * Shed or Chapel? Twenty photographs, and much harder than it sounds. We got nine. [Play](link)
        * A kitten playing the bassoon. It isn't really, but we admire the effort. [Watch](link)

        >> QUESTION OF THE WEEK
        We asked about your job interview disasters.

        "Asked where I saw myself in five years, I panicked and pointed at his chair. He was delighted and said that I could have it now."

        "I left by way of the stationery cupboard, and was too embarrassed to come out until they'd gone to lunch."

        Next week: lies that your parents told you. [Tell us yours](link)

        >> TOP TIP
        Carry a single sheet of paper and walk quickly, and nobody will ever ask you to do anything.

        >> WHAT WE'D LIKE TO SEE
        A sat nav that sighs. A biscuit league table, with relegation. Any use at all for the Scroll Lock key.

        >> T-SHIRTS
        We ordered too many in extra small. They're now £5, and would suit a child or a confident whippet.

        Thanks to everyone who sent things in. Written by [[@first]] [[@last]].
        You signed up for this, possibly after the pub. [Unsubscribe](link)
      - |-
        Trivia Today: why is a baker's dozen thirteen?
        [[~upper [[@brand]]]] TRIVIA TODAY
        Amaze your friends! Bore your family!

        TODAY'S QUESTION
        Why is a baker's dozen thirteen? The answer is at the bottom, and no peeking.

        FIVE FAST FACTS
        * An octopus has three hearts, and one of them takes a break when it swims.
        * Honey found in ancient tombs was still fit to eat, though we don't know who checked.
        * The dot over a lowercase i is called a tittle.
        * A day on Venus lasts longer than its year.
        * Wombats produce cube-shaped droppings, and scientists have won a prize for finding out how.

        === A word from our sponsor ===
        Love puzzles? Get a FREE trial issue of Brainteaser Monthly. If you like it, pay just $14.97 for a full year, 58% off the cover price. [Click here](link)
        ===============================

        QUOTE OF THE DAY
        "I have a photographic memory, but I keep leaving the lens cap on." - a reader's grandfather

        MIND BENDER
        A farmer has 17 sheep, and all but nine wander off. How many are left? Yesterday 41% of you got the bender right, our worst result since the one about the two trains.

        MAILBAG
        "You said that goldfish have a three-second memory. Mine knows the sound of the cupboard." You're right, Doris, and so is the fish. They can remember things for months. We regret the error.

        WEEKLY CONTEST
        Congratulations to Len P., who wins a mug. Play this week's ten questions for your chance. [Play now](link)

        TODAY'S ANSWER
        Medieval bakers could be fined for selling short weight, so they threw in an extra loaf to be safe. And the farmer has nine sheep.

        You're subscribed as [[@mailbox]]. [Unsubscribe](link) | [More free newsletters](link)
        Copyright 2002 [[@brand]]. All rights reserved.
      - |-
        Your horoscope for the week, [[@reader]]
        [[@brand]] Stars: your weekly forecast

        THE WEEK AHEAD
        The week opens with a full moon in your house of work, and something that you've been putting off will decline to be put off any longer. Deal with it on Monday and you'll be amazed at how small it was. Midweek favors paperwork, haircuts and apologies. By Friday, Venus moves into your social sector, and an invitation that you'd normally refuse turns out to be the best evening of the month.

        LOVE
        Single? Somebody that you've filed under "friend" may be due for a review. Attached? The argument isn't really about the dishwasher.

        MONEY
        Mercury turns retrograde on the 14th, so read the small print and keep your receipts. It's a good time to go over old subscriptions, though naturally not this one.

        WELL-BEING
        You've been running on coffee and good intentions. One early night will do more than any crystal.

        Best day: Thursday
        Color: moss green
        Gets along with: Taurus, Pisces, dogs

        [Read your full monthly forecast](link)

        ALSO ON [[~upper [[@brand]]]]
        Quiz: which element rules your kitchen? [Take it](link)
        The signs as houseguests, ranked [Read it](link)
        Today's tarot card is the Hermit, who would like you to know that he's fine. [Draw yours](link)

        FROM OUR SHOP
        Next year's moon calendar is in, printed in silver on midnight blue. It's $16, and subscribers get 10% off until Sunday. [Shop now](link)

        Advertisement: Find someone who's written in your stars. Browse profiles free at Kindred.

        For entertainment only. You signed up for the weekly forecast on our site. To change your sign or unsubscribe, [click here](link).
        Copyright [[@brand]], Inc. All rights reserved.

  - topic: daily-digests
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        Today's Headlines from The [[@brand]] Times
        THE [[~upper [[@brand]]]] TIMES ON THE WEB
        Today's Headlines, [[@day]]

        TOP STORIES

        Senate Passes Budget After All-Night Session
        The $2.1 trillion plan was approved by two votes, after leaders restored money for highways and farm aid. It now goes to the House, where its prospects are uncertain. [Full article](link)

        Drought Forces Water Limits in Four States
        Reservoirs are at their lowest since 1966, and officials warned that a wet winter wouldn't be enough. [Full article](link)

        BUSINESS

        Former Finance Chief Is Charged in Fraud Case
        Prosecutors say that he hid $900 million of debt in partnerships named after his boats. [Full article](link)

        Airlines Cut Fall Schedules Again
        Small cities will lose the most flights. [Full article](link)

        /------------- ADVERTISEMENT -------------\
        Get home delivery of The Times for as little as
        $2.90 a week, and save 50% for the first eight
        weeks. [Click here](link)
        \-----------------------------------------/

        TECHNOLOGY

        Libraries Find That the Internet Brings People In
        Visits are up by a fifth, and some of the visitors are even borrowing books. [Full article](link)

        SPORTS

        A Rookie, a Rain Delay and a No-Hitter
        He had been told to expect two innings. [Full article](link)

        OPINION

        The Case for a Shorter Campaign
        Other democracies manage it in six weeks. [Full article](link)

        QUOTATION OF THE DAY
        "We've been praying for rain, but we're also drilling." - a county commissioner

        You received these headlines because you requested them when you registered. To change your sections or cancel, [click here](link).
        Copyright 2002 The [[@brand]] Times Company
      - |-
        The Wrap: what the papers say
        The Wrap, [[@brand]]'s digest of the morning's papers

        Good morning. There's only one story in town, unless you read the tabloids, in which case there's a different one.

        STRIKE TALKS COLLAPSE
        The broadsheets all lead on the breakdown of the rail pay talks at two this morning. One blames the union, one blames the minister, and one has a long piece blaming a decision taken in 1993. All agree that Thursday will be a good day to work from home. The sketch writers enjoyed the transport secretary's claim that he was "actively not intervening". [More](link)

        HOUSE PRICES UP 22%
        Or about to crash, depending on where you look. One mid-market paper manages both, on pages one and nine. A former broom cupboard has sold for £120,000, and everybody has sent a tall reporter to lie down in it. [More](link)

        THE FOOTBALLER'S FOOT
        It's still broken. The red-tops offer a life-size X-ray, a faith healer and eleven pages of analysis. [More](link)

        ABROAD
        The floods in central Europe get less space than they deserve, though there's a fine dispatch on the volunteers who moved a whole library upstairs by hand. [More](link)

        AND FINALLY
        A village has been told to take down its hanging baskets in case they fall on someone. None has in 40 years, which the council says means that one is overdue.

        ALSO ON OUR SITE TODAY
        Live over-by-over cricket from 10.45
        Talk: is it ever acceptable to recline your seat?
        Reader offer: 100 spring bulbs for £7.95, with free delivery

        The Wrap is written by [[@first]] [[@last]]. You subscribed through our website, where you can also [unsubscribe](link).
        Copyright [[@brand]] Newspapers Limited 2002
      - |-
        Health Digest: how much water do you really need?
        [[@brand]] Health Digest
        Conditions | Fitness | Food | Family | Ask a doctor

        HOW MUCH WATER DO YOU REALLY NEED?
        Eight glasses a day is one of those rules that nobody can find the source of. A kidney specialist went looking, and concluded that healthy adults do fine by drinking when they're thirsty. Coffee and tea count, and so does the water in food. The exceptions are hot weather, hard exercise and old age, when thirst becomes less reliable. [Read more](link)

        WEIGHT LOSS: WHAT THE SUCCESSFUL HAVE IN COMMON
        Researchers have followed 3,000 people who lost at least 30 pounds and kept it off. They used all sorts of diets, but most eat breakfast, weigh themselves regularly and walk for about an hour a day. Almost none used pills or supplements. [See the findings](link)

        IN THE NEWS
        Flu vaccine supply is expected to be ample this year
        Study questions a common knee operation
        Generic version of a top allergy drug is approved, and prices should fall by half

        ASK THE DOCTOR
        Q: Is it safe to order prescriptions over the Internet?
        A: From a licensed pharmacy that requires your doctor's prescription, yes. Stay away from any site that offers to skip that step.

        RECIPE: 20-MINUTE LENTIL SOUP
        Just 240 calories a bowl, and it freezes well. [Get the recipe](link)

        TOOLS
        Calculate your target heart rate | Check drug interactions | Find a walking group

        From our sponsor: Trouble sleeping? Take a free two-minute assessment and get a $10 coupon.

        This newsletter is for information and doesn't replace your doctor's advice. You subscribed as [[@mailbox]]. [Unsubscribe](link) | [Privacy policy](link)
        © 2003 [[@brand]] Corporation. All rights reserved.
      - |-
        [[@brand]] Sports Daily: trade deadline winners and losers
        [[~upper [[@brand]]]] SPORTS DAILY
        Scores | Standings | Fantasy | Tickets | Shop

        LEADING OFF
        The deadline passed at four yesterday with eleven trades in the last hour. Redwater got the left-hander that everybody wanted, and gave up three prospects who'll haunt them for a decade. Millhaven did nothing, and its general manager called that "a statement." Our columnist grades every deal. [Full story](link)

        YOUR TEAMS
        Harwick Pilots 6, Carrow Millers 4
        A two-out double in the eighth ended a five-game slide. Next: tonight at 7:05. [Box score](link)

        Eastmoor United 1, Belmere 1
        A point was more than they deserved. Next: Saturday at 3. [Match report](link)

        AROUND THE LEAGUES
        Star quarterback ends holdout, signs for $42 million
        Teenager knocks out the top seed in straight sets
        Cycling team withdraws, citing "a stomach bug" for all nine riders

        FANTASY CORNER
        Pick up Redwater's new closer now, before the rest of your league reads this. And it's time to give up on that shortstop. We know what you paid. [More advice](link)

        Football is coming! Start a league free, or play for the $10,000 grand prize for $19.95 a team. [Sign up today](link)

        STAT OF THE DAY
        The Pilots are 14-2 when their backup catcher starts. He's batting .190.

        POLL
        Should the all-star game count for something? So far 71% of you say that it should at least have a winner.

        IN THE SHOP
        Throwback jerseys are 25% off this week, with free shipping over $60.

        You picked these teams in your member profile. To edit them or unsubscribe, [click here](link).
        Copyright 2002 [[@brand]] Sports. All rights reserved.
      - |-
        Career Journal: the resume mistakes that recruiters hate most
        [[@brand]] Career Journal
        Search jobs | Post a resume | Salary center | Advice

        Hi [[@reader]],

        Hiring is slow, and each opening is drawing three times as many applicants as it did two years ago. That makes the small things count.

        THE FIVE MISTAKES THAT RECRUITERS HATE MOST
        We asked 200 of them. Top of the list is describing your duties when you could be giving results. "Responsible for sales" says nothing, while "raised sales 18% in a year" gets a call. Next come typos, gaps with no explanation, three-page resumes and, to our surprise, jokey e-mail addresses. [Read the article](link)

        HOW TO ANSWER "WHAT ARE YOU EARNING NOW?"
        Whoever names a figure first usually loses. Here are three polite ways to return the question. [Read more](link)

        WORKING FROM HOME: WHAT'S REAL
        Genuine telecommuting jobs exist, but they nearly always go to people who've already proved themselves in the office. If an ad promises big money and asks you to buy a kit, keep walking. [Read more](link)

        NEW JOBS FROM YOUR SEARCH AGENT
        Office Manager, [[@city]], $38,000 to $44,000
        Project Coordinator, Eastmoor, $41,000
        Purchasing Assistant, Harwick, $17 an hour
        [See all 14 matches](link)

        WHO'S HIRING
        Health care, insurance and local government all added staff last month.

        FEATURED PARTNER
        Earn your MBA online while you work. Classes start monthly, and financial aid is available. Request free information.

        Your resume has been viewed [[#4-30]] times this month.

        You're receiving this newsletter as a registered member. To unsubscribe, [click here](link).
        Copyright 2002 [[@brand]]. All rights reserved.
      - |-
        What's on this weekend in [[@city]]
        [[@brand]] Weekender | Events | Food | Film | Tickets

        Hi [[@reader]],

        The forecast says sun on Saturday and biblical rain on Sunday, so we've planned accordingly.

        OUR TOP PICK
        The night market returns to the old tram depot, with sixty food stalls, a brass band and a man who'll sharpen your knives while you eat. Entry is free before six and $5 after. Go early for the dumplings. [Details](link)

        FREE
        Open studios along the canal, Saturday 11 to 5. Ninety artists, and most of them put out biscuits.
        Outdoor cinema in the park, Saturday at dusk. Bring a blanket.
        Behind the scenes at the town hall clock, Sunday, hourly. There are 140 steps.

        WORTH PAYING FOR
        The Paper Kites of Ohio at the Corn Exchange, from $28. A few balcony seats are left. [Get tickets](link)
        "Twelve Angry Neighbors" at the Playhouse, from $15. Our critic gave it four stars. [Get tickets](link)

        WITH KIDS
        The science museum's new slime gallery is exactly what you fear. Under-fives go free.

        WHERE TO EAT
        A former launderette on Mill Street is now a nine-table noodle bar, and it's the best thing to open here all year. Mains are about $14, and they don't take bookings. [Read the review](link)

        SUBSCRIBER OFFER
        Get two-for-one tickets to the autumn food festival with the code WEEKENDER, until Monday. [Book now](link)

        WIN
        We have a night for two at the new harbor hotel to give away. [Enter here](link) by Thursday.

        LAST CHANCE
        The shipwreck exhibition closes on Sunday.

        Have a great one,
        [[@first]] and the Weekender team

        You signed up on our website. [Unsubscribe](link) | [Advertise](link) | [List your event](link)
        © [[@brand]] Media, [[@street]], [[@city]]
      - |-
        Marketing Memo: what 2 million emails taught us about subject lines
        [[~upper [[@brand]]]] MARKETING MEMO
        Case studies and practical know-how, every week

        CASE STUDY: SHORTER ISN'T ALWAYS BETTER
        A garden supply catalog split its list in four and tested subject lines for six months. The clever ones lost every time. The winner simply said what was inside, and it brought in 31% more orders than the house style. The word "free" raised opens but lowered sales, as it drew people who weren't going to buy. Their marketing director shares all the numbers, and the test that she wishes she'd never run. [Read the case study](link) (open access for ten days)

        SPONSOR
        Is your site losing customers at the checkout? Download our free guide, "12 Fixes That Lift Conversion," and see results this quarter. [Get your copy](link)

        SEARCH ADS: PRICES ARE CLIMBING
        The average cost of a click rose 19% last quarter. Three advertisers explain how they've moved to longer, cheaper phrases without losing volume. [Read more](link)

        RENTED LISTS ARE DEAD
        Response has fallen below a tenth of a percent, and the complaints can get your real mail blocked. Grow your own, and ask people to confirm. It's slower, and it works. [Read more](link)

        QUICK NUMBERS
        Average open rate for business newsletters: 38%
        Share of shoppers who abandon a cart over shipping costs: 52%
        Best day to send: still Tuesday, but only just

        JOBS
        Director of E-commerce, outdoor retailer
        Copywriter, financial publisher
        [See all 40 openings](link)

        EVENTS
        Our annual summit is on [[@date]]. Subscribers save $200 until the end of the month.

        You're on this list because you asked to be. Feel free to forward it. [Unsubscribe](link)
        Copyright 2003 [[@brand]], Inc. All rights reserved.
      - |-
        Home & Garden: ten weekend jobs that pay for themselves
        [[@brand]] Home & Garden Newsletter
        Projects | Decorating | Garden | Recipes | Shop

        Dear [[@reader]],

        The first cold night always sends me around the house with a candle, looking for drafts. This year I found one behind the light switch. Here's how to get ready for winter without calling anybody.

        TEN JOBS THAT PAY FOR THEMSELVES
        A $4 tube of caulk can save $40 a year. A programmable thermostat costs about $50, and earns it back by February. We've ranked ten projects by how fast you get your money back, with photos of every step. [See the list](link)

        BEFORE AND AFTER
        A reader redid her kitchen for $900 by painting the cabinets, changing the handles and learning to live with the floor. [Take the tour](link)

        IN THE GARDEN THIS WEEK
        - Plant tulips and garlic.
        - Mow the leaves into the lawn and save yourself the raking.
        - Bring in the hose before it freezes.
        - Leave the seed heads for the birds.

        ASK THE HANDYMAN
        Q. My toilet runs for a few seconds every hour. Is it haunted?
        A. It's the flapper. A new one is $5 and takes ten minutes. Bring the old one to the store, as there are a dozen kinds.

        TONIGHT'S DINNER
        Sausages roasted with apples and onions, on one pan, in 35 minutes. [Get the recipe](link)

        FREE PLANS
        Build a boot bench from two boards. [Download the plans](link)

        SPECIAL OFFER
        Get a full year of the magazine for just $12, and give a second subscription FREE. [Click here](link)

        Enter our $25,000 Dream Porch Sweepstakes! No purchase necessary.

        Happy puttering,
        [[@first]] [[@last]], Editor

        You subscribed at our Web site. To unsubscribe, [click here](link).
        © Copyright 2002 [[@brand]] Corporation. All rights reserved.
      - |-
        Your daily digest: 7 stories picked for you
        [[@brand]] Daily Digest
        Based on the topics and writers that you follow

        TODAY'S HIGHLIGHTS

        I Tracked Every Dollar for Ten Years. Here's What Mattered.
        It wasn't the coffee. Three decisions, about housing, cars and whom I married, explain nearly all of it.
        Imani Forde in Plain Money, 8 min read [Read](link)

        The Meeting That Should Have Been an Email, and the Email That Should Have Been a Meeting
        A simple test for telling them apart, from someone who got it wrong for years.
        Piet Halloran in Managing Up, 5 min read [Read](link)

        Why Every New Apartment Building Looks the Same
        Blame the fire code, the price of timber and a staircase rule from 1927.
        Suki Brandvold in City Notes, 12 min read [Read](link)

        IN PROGRAMMING

        We Rewrote It and It Got Slower
        An honest account of eighteen months, with graphs.
        9 min read [Read](link)

        Stop Teaching Recursion With Rabbits
        There are better examples in your own file system.
        6 min read [Read](link)

        IN FOOD

        My Grandmother's Recipe Was on the Back of the Box
        On family legends, and why it tastes better anyway.
        4 min read [Read](link)

        MOST DISCUSSED

        You Don't Need a Morning Routine
        Successful people get up at five because they can't sleep.
        7 min read, 412 responses [Read](link)

        You have two free member stories left this month. Get unlimited access and support the writers that you love for $5 a month. [Upgrade](link)

        Read anywhere with our app, now with offline lists and audio.

        Sent by [[@brand]], [[@street]], [[@city]]
        [Switch to weekly](link) | [Unsubscribe](link) | [Help center](link) | [Privacy policy](link) | [Terms of service](link)
      - |-
        TV Tonight: the finale, and what to tape
        [[@brand]] ENTERTAINMENT DAILY
        TV | Movies | Music | Gossip | Listings

        TONIGHT'S BEST BETS

        8:00 Castaway Kitchen (season finale)
        Three chefs remain, and so does one coconut. The winner gets $500,000 and a shower. [More](link)

        9:00 Precinct Nine
        The lieutenant's long-lost brother turns up, and since he's played by a famous guest star, he did it. [More](link)

        10:00 The Secret Life of Bridges
        Far better than it sounds. Tape it if you must, but don't miss the part about the rivets. [More](link)

        LATE NIGHT
        An actor with a movie to sell, a zookeeper with a porcupine, and the Paper Kites of Ohio.

        NEWS AND GOSSIP
        The cast of Second Helpings has signed for one more year, at a reported $750,000 each per episode.
        Pop's most on-and-off couple is off. Their publicists ask for privacy, in a four-page statement.
        A network has canceled its new lawyer drama during the second commercial break.

        WEEKEND BOX OFFICE
        1. Honeymoon on Ice, $31.2 million
        2. Marsh Monster Returns, $18.5 million
        3. The Lighthouse Keeper's War, $9.9 million
        [Get showtimes and buy tickets](link)

        ASK THE CRITIC
        Q: Why do they keep moving my favorite show?
        A: So that they can say nobody watched it. Write a real letter, on paper. It has worked twice.

        TRIVIA
        Which sitcom family never once locked their front door? The answer is in tomorrow's issue.

        SPECIAL OFFER: Try 4 issues of our magazine RISK FREE and get a bonus fall preview guide. [Click here](link)

        Times are Eastern, so check your local listings. To unsubscribe from this newsletter, [click here](link).
        Copyright 2002 [[@brand]], Inc. All rights reserved.
      - |-
        [[@brand]] Science Week: a lake that hums, sort of
        [[~upper [[@brand]]]] SCIENCE WEEK
        The free e-mail companion to the magazine

        This week we learn that snails keep to the left, that old bricks remember the weather, and that a good many laboratory thermometers agree only when somebody is watching them.

        TOP STORIES

        MOUNTAIN LAKE FOUND TO HUM
        Surveyors have recorded a steady note, two octaves below anything a person can hear, rising from a flooded slate quarry above Glenarry. It starts at dusk and stops by morning, and its discoverers cheerfully admit that they spent a year blaming their own generator. They hope to lower a dozen more microphones in the spring, some of them waterproof. [Full story](link)

        BARLEY THAT SHRUGS OFF SALT
        A strain found growing behind a sea wall has given a full crop on land that was flooded twice. Breeders have already crossed it with six farm varieties, but warn that the beer so far tastes faintly of kippers. [Full story](link)

        THE GOAT THAT KEPT TIME
        Offered a hatch that opened for one minute in every twenty, a farm goat learned to stroll up just before it did. She was right eight times in ten. Her brother simply lay down against the hatch, which the authors concede is also a solution. [Full story](link)

        ------------------- ADVERTISEMENT -------------------
        Looking for your next post? Browse over 1,500 vacancies in research, industry and teaching, and have new ones sent to you by e-mail. It's free. [Click here](link)
        -----------------------------------------------------

        IN BRIEF
        * A paint made from mussel shells has kept a bus shelter cool all summer.
        * A weather balloon lost in March has turned up, still reporting, in a hedge.
        * Bell ringers have better balance, though it may be the stairs.
        * Engineers have taught a robot to fold a fitted sheet, in a little under three hours.

        ASK THE LAB
        Why does a kettle go quiet just before it boils, when it was so loud a minute ago? Readers explain that the early bubbles collapse and the later ones survive. This week's new question: why do coat hangers tangle? [Send us your answer](link)

        ODDMENTS
        A reader's new compass came with a slip saying "Keep away from north". Another has been sent a rain gauge whose guarantee is void if it gets wet.

        IN THIS WEEK'S PRINT EDITION
        Could a town run on its drains? The valley that is warming its school with bathwater, and what it still can't heat. Plus the geometry of parking, and why the gap really was too small.

        SUBSCRIBE AND SAVE 40%
        Get 51 issues delivered to your door, with free access to ten years of archives. [Subscribe today](link)

        You're receiving this because you registered on our website. To unsubscribe or change your details, [click here](link).
        Copyright [[@brand]] Science Publishing Ltd 2002
      - |-
        Parents' Weekly: your 2-year-old, and the word "no"
        [[@brand]] Parents' Weekly
        Sleep | Feeding | Behavior | Community | Store

        Hello, [[@reader]]!

        If your toddler has started refusing things that she asked for ten seconds ago, congratulations: she's right on schedule. She has just discovered that she's a separate person, and she's checking whether it's still true. Offer two choices that you can live with, such as the red cup or the blue, and save your own "no" for things that are hot, sharp or moving. [More on this stage](link)

        THIS WEEK'S TOPICS
        Is it time to give up the crib? [Read](link)
        Eleven dinners that picky eaters might actually touch [Read](link)
        When a fever needs a doctor, and when it needs a cuddle [Read](link)

        FROM OTHER PARENTS
        "I stopped saying that it was time to leave the park, and started asking whether he wanted to hop or stomp to the car. It has worked for nine days." - Renee

        "We call broccoli 'tiny trees' and he still won't eat it, but he's nicer about it." - Tom

        ASK THE EXPERT
        Q: My son says only about thirty words. Should I worry?
        A: The range at this age is huge. If he understands you and is adding words each month, he's probably fine, but mention it at his checkup. A hearing test is quick and rules out the commonest cause.

        RECALL NOTICE
        About 60,000 wooden pull-along ducks have been recalled because a wheel can come off. [See the details](link)

        IN OUR STORE
        Save 20% on potty seats, step stools and big-kid bedding, with free shipping on orders over $49. [Shop the sale](link)

        Sponsored: Get $3 off new Snugfit training pants. Print your coupon.

        You signed up for these weekly bulletins. [Unsubscribe](link) | [Update your family profile](link)
        Copyright [[@brand]] LLC. All rights reserved.
