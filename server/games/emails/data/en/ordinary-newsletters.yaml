carriers:
  - topic: news-digests
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        The Long Build #[[#80-240]]: Why your tests got slow
        [View in browser](link)

        Good morning, [[@reader]].

        A short essay this week, then the usual links. Thanks to everyone who replied about on-call pay. I had more than two hundred answers and will write them up once I have finished being depressed by them.

        WHY YOUR TESTS GOT SLOW

        Nobody decides to have a forty-minute test suite. I visited a team last month that has one, and we spent an afternoon going through its history to find the day it went wrong. There wasn't one. It had grown by about [[four|five]] seconds a working day for two years, and every one of those seconds had been reviewed and approved by a sensible person.

        What surprised me was where the time went. The team assumed that the browser tests were to blame, and had a quarter-long project planned to replace them. When we measured, those came to nine minutes. Nineteen minutes went on creating the same sample company, with its same fifty employees, before each of three thousand tests, most of which needed one employee or none.

        The helper that did this was written in the first month, when there were twelve tests. It was convenient, so it was copied. Fixing it took two days.

        I draw three lessons. Measure before you plan, because the slow part is seldom the part that annoys you. Put the running time on a chart where people will see it, since nobody can feel a few seconds a day. And look hardest at the oldest, friendliest code, because it is called the most and questioned the least.

        There was a side effect, too. With the suite under twenty minutes, the average pull request shrank by a third. People had been batching up their changes to avoid the wait.

        TOGETHER WITH PLINTH

        Your staging database is six months old and everyone knows it. Plinth makes a fresh, anonymised copy for every branch in under a minute. Readers of The Long Build get three months free on any team plan. [Try Plinth](link)

        WORTH YOUR TIME

        [The outage that was a leap year](link) (12 min)
        An unusually frank post-mortem from a ticketing company. The bug was one line; the interesting part is why the rollback made things worse.

        [We moved back to one server](link) (8 min)
        Costs down 80%, and the author is careful to say what they gave up. The comments are less careful.

        [A field guide to queue backlogs](link) (20 min)
        With interactive charts. Send it to anyone who thinks that running at 95% utilisation is efficient.

        [Passkeys, one year in](link) (6 min)
        Account takeovers fell to nearly nothing, while "I got a new phone" became the top support request.

        TOOLS

        - Sievelog 2.0 reads structured logs in the terminal, and now follows several files at once.
        - Tablewright draws a diagram of your schema that fits on one page.
        - Quietly holds non-urgent alerts until the morning.

        JOBS

        Staff Engineer, payments, at Oxbow Freight (remote, Europe)
        Engineering Manager at Tern Health (hybrid)
        Listings are paid, and must show a salary range.

        ONE LAST THING

        A reader sends in a comment found in production code, dated eleven years ago: "Temporary, remove after Thursday."

        See you next week,
        [[@first]]

        You're receiving this because you subscribed to The Long Build on our website. Was it forwarded to you? [Get your own copy](link).
        [Update your preferences](link) or [unsubscribe](link)
        © 20[[#22-26]] [[@brand]] Media, [[#10-400]] Foundry Street, Millhaven
      - |-
        Your morning briefing: Bridge reopens, school budget vote, a very large pumpkin
        Good morning. It will be cloudy with a high of [[#52-64]], and rain after six. Here's what you need to know today.

        1. The Canal Street bridge reopens at noon
        Repairs finished three weeks late and slightly under budget. The number 14 bus returns to its old route tomorrow. [Read more](link)

        2. School board delays budget vote
        After four hours of public comment, most of it about middle school music, members asked for a new draft. They meet again on the 19th.

        3. Police warn of parking text scam
        Residents have reported messages about unpaid fines. The city says it only sends tickets by post.

        4. A record at the county fair
        It weighs 1,[[#210-680]] pounds and its name is Gerald.

        Today's briefing is presented by Orchard Credit Union, proud to have served the valley for 70 years.

        Thanks for being a subscriber. Your support pays for local reporting.
        [[@first]] [[@last]], newsletter editor

        You signed up for the Morning Briefing from the [[@brand]] Courier. [Manage newsletters](link) | [Unsubscribe](link) | [Privacy policy](link)
      - |-
        This week in security: a backup vendor's bad month
        Hello [[@reader]],

        Here is your five-minute summary.

        RANSOMWARE. A regional hospital group is back on paper for a second week. Investigators say that the attackers came in through a remote access account belonging to a contractor who left last year.

        PATCHES. A backup appliance maker has fixed its [[third|fourth]] critical flaw in a month. Exploitation has been seen in the wild, so this one should not wait for your maintenance window.

        PHISHING. Researchers tracked [[#11-40]],000 fake sign-in pages and found that the typical one is live for under a day. Their conclusion is that blocklists arrive too late and hardware keys do not.

        COURTS. The operator of a stolen-password market was sentenced to six years. He was identified through a pizza order.

        [Read the full issue](link)

        Sponsored: Do you know how many admin accounts you have? Wardlight finds the forgotten ones. Get the free report.

        Stay patched,
        [[@first]] [[@last]]

        You subscribed to this newsletter at [[@brand]]. [Unsubscribe](link) at any time. © [[@brand]] Research.
      - |-
        What's new in [[@brand]]: [[March|June|October]] edition
        Hi [[@reader]],

        We've been busy! Here's what landed in your workspace this month.

        Offline mode is here
        Keep editing on the train. Your changes sync as soon as you're back online, and we'll show you anything that conflicts.

        Search that forgives
        Typos no longer return an empty page, and you can filter by who last edited.

        Small things you asked for
        • Tables can now freeze the first column
        • Dark mode follows your system setting
        • Exports are up to [[#3-6]]x faster

        [See all updates](link)

        Heads up: the old desktop app (version 2) stops receiving updates at the end of the year. Most people have already been moved over automatically.

        Join our product team for a live tour next Thursday. Can't make it? Register anyway and we'll send the recording.

        Happy building,
        The [[@brand]] Team

        You're getting this because you opted in to product news in your account settings. [Unsubscribe](link)
      - |-
        Money Monday: is your savings rate still any good?
        Hi [[@reader]],

        Bonus rates on a lot of last year's best accounts expire this month, and some drop from over 4% to barely 1%. On £[[8|10|12]],000, that's a few hundred pounds a year for ten minutes' work. Check yours today. [Our comparison table](link) is updated every morning.

        ALSO THIS WEEK

        Energy: the price cap falls slightly next quarter. Take a meter reading on the last day of the month.

        Car insurance: quotes are cheapest about three weeks before renewal. Leaving it to the last day cost our tester 38% more.

        Reader win: "I asked my broadband company for the new customer price, was refused, asked to cancel, and was offered it within a minute." Well done, Moira.

        Can you afford to overpay the mortgage? Our new calculator compares it with saving.

        How we're funded: some links earn us a commission, which never affects the rankings. This is information, not personal advice.

        You get this email because you signed up at [[@brand]]. [Change frequency](link) or [unsubscribe](link).
      - |-
        Alumni news: a new library, and your reunion dates
        Dear [[@reader]],

        Term has begun, and [[#2-4]],100 new students are getting lost in the same corridors that you did.

        The library reopens
        After two years behind scaffolding, the reading room is back, with twice the seats and, at last, sockets. Alumni can borrow up to five books with a free card.

        Research in brief
        Our engineers have developed a concrete that uses crushed oyster shells, and a history student has found a lost play in a box marked "Drains."

        Reunion weekend
        If your class year ends in a 0 or a 5, save the second weekend in June. Rooms in the old halls can be booked from January. [See the programme](link)

        Could you be a mentor?
        We need graduates in any field to give a final-year student three hours of their time.

        With warm wishes,
        [[@first]] [[@last]]
        Alumni Relations, [[@brand]] College

        You are receiving this as a graduate who asked to hear from us. [Update your details](link) or [opt out](link).
      - |-
        What your support did this winter
        Dear [[@reader]],

        In November we told you that the otter holt on the lower river had been empty for six years. Last week, our trail camera recorded a mother and two cubs.

        That is down to members like you. Your monthly gift helped volunteers to clear [[#3-9]] tonnes of rubbish, plant 2,400 willows and fence cattle back from a mile of bank. The water is the cleanest it has been since we started testing.

        [Watch the 40-second clip](link)

        Coming up: a dawn chorus walk on the first Sunday in May (free for members, bring a flask) and our annual meeting in June, where you can vote for three trustees.

        Thank you for standing with us.

        [[@first]] [[@last]]
        Director, [[@brand]] Rivers Trust

        You chose to receive email updates when you became a member. You can [change how we contact you](link) whenever you like.
  - topic: store-offers
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        Members get early access: [[25|30|40]]% off outerwear
        Hi [[@reader]],

        Our end-of-season sale opens to everyone on Friday, but as a [[@brand]] Trail Club member you can shop it now.

        Ridgeline down jacket, in five colors
        Stormcell rain shell, our best seller
        Merino base layers for adults and kids

        [Shop the sale](link)

        Your discount appears in the cart when you're signed in. You also have $[[#8-34]] in rewards from last year's purchases, which you can use on top.

        Got an old jacket? Bring it to any store and we'll repair it or recycle it for free.

        Free shipping over $50 | 60-day returns | Pick up in store

        Offer ends Sunday at 11:59 pm. Excludes gift cards and previous purchases. While supplies last.

        You're receiving this email because you joined the Trail Club and opted in to offers. [Email preferences](link) | [Unsubscribe](link)
        © [[@brand]] Outfitters, [[#100-900]] Harbor Road, Port Ansel
      - |-
        This week at your [[@brand]] Market
        Hello [[@reader]],

        Here are the specials at your saved store, Orchard Road, from Wednesday to Tuesday.

        Strawberries, 1 lb: 2 for $5
        Whole chickens: $1.[[29|49|69]]/lb
        Store brand pasta: buy one, get one free
        Ground coffee, 12 oz: $6.99 with your card

        Picked for you, based on what you buy:
        75¢ off Greek yogurt
        $2 off any bag of dog food

        [Clip your coupons](link)

        Dinner idea: roast the chicken on Sunday with lemons and potatoes, and turn what's left into Monday's soup.

        You have [[#210-480]] fuel points, which expire at the end of next month. Flu shots are now available at the pharmacy with no appointment.

        You asked for the weekly ad by email when you registered your loyalty card. [Unsubscribe](link). Limit four per household. We reserve the right to correct pricing errors.
      - |-
        Back in stock: the item you asked about
        Good news, [[@reader]]!

        You asked us to tell you when the Everyday Cast Iron Skillet ([[10|12]] inch) was available again. A new batch arrived from the foundry this morning.

        Price: $[[#42-68]].00
        Ships in 1 to 2 business days

        [View the skillet](link)

        We can't reserve one for you, and the last batch went in about a week. If you miss it, the next is due in the spring.

        It comes seasoned and ready to use. And yes, a little soap is fine.

        Thanks for waiting,
        All of us at [[@brand]]

        This is a one-time alert that you requested on our website. You haven't been added to any other list.
      - |-
        Just announced: autumn season, with priority booking for Friends
        Dear [[@reader]],

        Our new season is here, and as a Friend of the [[@brand]] Playhouse you can book a week before the public.

        THE WINTER ORCHARD
        A new play about three sisters and one will. Main house, four weeks only.

        AN EVENING WITH THE HARWICK BRASS
        Back for the [[ninth|twelfth]] year, and louder than ever.

        THE OWL WHO MISSED THE BUS
        Puppets and songs for ages 3 to 7. Relaxed performance on the second Saturday.

        [Browse the season](link)

        Tickets start at £12, and Friends save 20% when booking three shows or more. The lift has been repaired, and we thank you for your patience.

        Box office: [[+phone]], Monday to Saturday, 10 to 6.

        You are receiving this because you joined our mailing list. [Unsubscribe](link)
      - |-
        Last chance: your birthday treat expires Sunday
        Hi [[@reader]],

        We hope you had a wonderful birthday! Your free drink is still sitting in your [[@brand]] Rewards account, and we'd hate for you to miss it.

        Any size, any drink. Just scan your app at the counter by Sunday.

        While you're in, the maple oat latte is back for fall, and so are the cardamom buns that you all wrote to us about.

        Your balance: [[#40-95]] beans. At 100 you get a free pastry.

        [Find a cafe](link)

        Valid once at participating locations. No cash value.

        You're receiving this as a member of [[@brand]] Rewards. To stop promotional emails, [unsubscribe here](link). You'll still get messages about your account.
      - |-
        3 games on your wishlist are on sale
        Hi [[@reader]],

        The midweek sale has started, and it includes some titles you've been watching.

        Lantern Keepers
        -50%  $19.99  now $9.99

        Freight Yard Tycoon: Complete Edition
        -75%  $39.99  now $9.99

        A Quiet Tide
        -20%  $14.99  now $11.99

        [View your wishlist](link)

        Offers end [[Thursday|Friday]] at 10 am. Prices include tax where applicable and may vary by region. Any game can be refunded within fourteen days if you've played for less than two hours.

        This notification was sent because you turned on wishlist emails. [Change your settings](link).
        © [[@brand]] Games. All trademarks belong to their owners.
  - topic: personal-interests
    split: train
    voice: newsletter
    whole: true
    texts:
      - |-
        Notes from the potting shed: the month of doing less
        Dear gardeners,

        I am writing this with a mug of tea going cold beside me and a tray of garlic cloves on the floor, where I have been stepping over it since Sunday. The first frost came on [[Tuesday|Wednesday]] night and turned the dahlias to black rags, and I confess that I was relieved. There comes a point in every year when I would like the garden to stop asking me for things.

        LEAVE IT STANDING

        My father cut everything to the ground in autumn and dug the beds until they looked like corduroy. I did the same for twenty years. Then one autumn I had a bad back and did nothing at all, and that winter we had goldfinches on the teasels every morning, and in spring the soil under the mess was better than any I had dug. So now I clear only what is slimy or diseased. Hollow stems stay until March, because something is usually asleep in them.

        WHAT DOES NEED DOING

        Garlic should go in now, pointed end up, a hand's width apart. It needs a cold month to split into cloves. If yours came up last summer as one round bulb, you planted too late.

        Tulips can wait until the ground is properly cold. Plant them deeper than the packet says, and they have a better chance of both coming back and escaping the squirrels.

        Rake leaves off the lawn, put them in any sort of sack with holes in, and forget about them for two years. You cannot buy anything as good as what comes out.

        Lift dahlias if you are on clay. On lighter soil, put a bucket of compost over each and take your chances. I lose about one in five either way.

        THE TOMATO TRIAL

        Thank you to the [[#140-380]] of you who sent in results. The clear winner for flavour was the ugly striped one, which split if you so much as looked at it. The heaviest cropper was described by one reader as "like eating a wet envelope." The best compromise was the small orange plum, which also held out longest against blight, and we shall be listing it next year.

        YOUR QUESTIONS

        Bernadette asks why her quince has flowered beautifully for three years and never fruited. It is probably just young. Give it two more years, and water it in dry spells, which matters more than feeding.

        Osric wants to know what is eating neat half-circles out of his rose leaves. That is a leafcutter bee, lining her nest. The rose will not mind, and I should take it as a compliment.

        Several people have asked about slugs. I have no news. I go out with a torch.

        IN THE SHOP

        Bare-root fruit trees can be ordered now for delivery from December. We have forty old varieties of apple this year, and if you tell us where you live we will say honestly which will sulk there. Newsletter readers have [[10|15]]% off until the end of the month with the code SHED. [See the trees](link)

        The pruning morning in January has six places left. It costs £35 with soup, and you will be outdoors whatever the weather.

        The nursery goes over to winter hours next week, which means Thursday to Saturday, ten until it gets dark.

        AND FINALLY

        The robin that lives in the polytunnel has learned that the sound of the compost bag being opened means worms, and now arrives before I have got the scissors through it. I have had less attentive apprentices.

        Until next month,
        [[@first]]

        [[@brand]] Nursery, Mill Lane, Stonely
        You are getting this letter because you put your name down at the nursery or on our website. If you have had enough of us, you can [unsubscribe](link), with no hard feelings.
      - |-
        Your week in running: [[#18-34]] km
        Nice work, [[@reader]]!

        You ran four times last week, which makes [[#5-12]] weeks in a row.

        Longest run: 11.2 km on Sunday
        Average pace: 5:[[#35-58]] per km
        Climbing: 214 m

        Coach's tip: most runners do their easy days too fast. If you can't speak in full sentences, slow down. You'll have more left for the sessions that count.

        Your shoes have now covered [[#610-740]] km, so it may be time to check the soles.

        This month's challenge is 100 km, and three of your friends have joined.

        [See your full summary](link)

        You receive weekly summaries because they are switched on in your [[@brand]] profile. [Turn them off](link).
      - |-
        Cast On: a free hat pattern and our winter knit-along
        Hello, lovely knitters!

        The new tweed has arrived, all fourteen shades, and we have been unable to get any work done since. To celebrate, Philippa has designed a one-skein ribbed hat, and the pattern is free to subscribers. [Get the pattern](link)

        WINTER KNIT-ALONG
        We're making a yoked cardigan, starting on the first of the month. Yes, there is steeking. Yes, we will hold your hand while you cut. Join us in the shop on [[Tuesday|Thursday]] evenings, or follow along from home.

        TECHNIQUE CORNER
        Wash your swatch. We know. But that alpaca grows by a tenth when it's wet, and it is better to find out on a square.

        SALE BASKET
        Odd balls and discontinued cottons are half price until they're gone.

        Happy stitching,
        [[@first]] and everyone at [[@brand]] Yarns

        You signed up in the shop or at checkout. [Unsubscribe](link) | [View past issues](link)
      - |-
        New jobs matching "[[logistics coordinator|payroll specialist|lab technician]]"
        Hi [[@reader]],

        There are [[#4-9]] new results for your saved search within 25 miles. Here are the closest matches.

        Oxbow Group, Millhaven
        Full time, $52,000 to $58,000. Posted yesterday.

        Tern Health, Eastmoor
        Full time, hybrid. Salary not listed. Posted 2 days ago.

        County of Westmarch
        Twelve-month contract, $27 an hour. Closes Friday.

        [See all results](link)

        Tip: applications sent in the first three days are the most likely to be read. Your profile was last updated five months ago.

        You created this job alert on [[@brand]]. [Edit alert](link) | [Pause for a month](link) | [Unsubscribe](link)
      - |-
        Library news for [[February|April|September]]
        Dear [[@reader]],

        No more late fines
        The board has voted to end overdue charges on all books, and existing fines have been cleared. If you have been avoiding us, please come back. Bring the book if you can find it.

        Borrow more than books
        Our new Library of Things has a sewing machine, a thermal camera, a telescope and [[#20-45]] cake tins.

        What's on
        Mondays, 10:30: Baby rhyme time
        Wednesdays, 2:00: Drop-in help with phones and tablets
        Last Thursday, 6:30: Book group, reading "The Salt Road"

        The Eastmoor branch will be closed for a week from the 9th for new carpet. Holds can be collected from Central.

        [Full events calendar](link)

        You asked to receive this newsletter when you registered your [[@brand]] Libraries card. [Unsubscribe](link)
