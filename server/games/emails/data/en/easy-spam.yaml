families:
  - id: five-reports
    level: easy
    split: train
    technique: hype
    voice: personal
    whole: true
    variants:
      - unsafe: |-
          This really works!!! Make $[[#40-90]],000 in 90 days from home
          Dear Friend and Future Millionaire,

          PLEASE READ THIS ENTIRE MESSAGE, THEN READ IT AGAIN! It could be the most important e-mail you ever receive.

          [[!Three months from today you could have $50,000 in the bank, earned in your spare time at your own kitchen table.]] I laughed too, at first. There is no boss, no selling, no meetings and no experience necessary. All you need is a computer and the desire to be financially FREE.

          My name is [[@first]] [[@last]]. Two years ago the company I had given fourteen years to eliminated my position. The bills piled up, the creditors were calling day and night, and we were about to lose our house. Then I received this very program in my e-mail. I almost deleted it. THANK GOODNESS I DIDN'T! Within six weeks the orders were pouring in, and today I am completely debt free, drive a brand new car and take my family on vacation whenever I like.

          HERE IS HOW THIS AMAZING PROGRAM WORKS

          This is a 100% LEGAL multi-level marketing opportunity. The product is a set of four money making guides which cost you nothing to reproduce. Every person who joins under you sends out the letter in turn, and your income grows AUTOMATICALLY while you sleep!

          Just look at the numbers. Suppose you start small and only 10 people respond. Each of them gets just 10 more.

          Level 1 ........ 10 members ........ $50
          Level 2 ........ 100 members ........ $500
          Level 3 ........ 1,000 members ........ $5,000
          Level 4 ........ 10,000 members ........ $50,000

          THAT'S A GRAND TOTAL OF $55,550!!! And most people do MUCH better than that! There are millions of new people coming on line every month, so the market can never be saturated.

          ******* WHAT OUR MEMBERS SAY *******

          "I was the world's biggest skeptic. I told my wife it would never work. Eleven weeks later I had to eat my words, and I have never been so happy to be wrong. We have received over $71,000 and it's still coming!" - R.T., retired mechanic

          "I am a single mom and I had tried every home business out there. This is the ONLY one that ever paid. I quit my job last Friday!" - Denise K.

          "The first time I got this letter I threw it away. I had to wait eight months for someone to send it again. Don't make my mistake!" - Pastor J.W.

          ******* GET STARTED TODAY *******

          Ask yourself: where will you be one year from now if you keep doing what you are doing? Do you want to go on making someone else rich? You have absolutely NOTHING to lose and EVERYTHING to gain. Opportunity is knocking, but it won't wait forever. Positions are limited and the people who get in first make the most money!

          For your FREE information package, with no cost or obligation, visit our web site NOW:

          [[@url]]

          Follow the simple step by step instructions EXACTLY and your success is GUARANTEED. Many people ask me whether it is too late to join. My answer is always the same: the best time was last year, and the second best time is TODAY. Print this letter out and keep it somewhere safe, because you will want to read it again when the money starts to arrive. Do not change anything, it has been tested and proven by thousands of ordinary people just like you.

          TO YOUR SUCCESS!
          [[@first]] [[@last]]

          //////////////////////////////////////////////////
          You will get this mailing only once. It is a lawful advertisement and NOT spam, because you can be removed from our list at any time: just reply with REMOVE as the subject. We honor all removal requests. Income examples are for illustration only and your results may vary.
        safe: |-
          [[@brand]] Weekly: the trouble with benchmarks, and a very small web server
          [[~upper [[@brand]]]] WEEKLY
          Issue [[#120-480]]

          Hello again. I spent most of this week trying to work out why my new laptop is slower than my old one, and the answer turned out to be interesting enough to lead with.

          THE TROUBLE WITH BENCHMARKS

          On paper the new machine wins by forty percent. It does win, too, for about ninety seconds, which happens to be a little longer than most reviews' tests take to run. After that it gets hot, slows itself down, and finishes a long compile a full minute behind its five-year-old predecessor, which is thicker and has a fan like a hair dryer. None of this is secret, but I couldn't find one review that mentioned it. If you do sustained work, look for a chart of performance over time, and be suspicious when there isn't one.

          IN THE NEWS

          * The standards committee has finally approved the new image format, six years after everyone started using it. Two browser makers say that they'll support it by the autumn. The third said that it was "listening to developers", which analysts took as a no.

          * A court has ruled that a printer maker can't use a firmware update to disable other companies' cartridges. The company says that it will appeal, and that the update was about security.

          * Chip sales fell for a third quarter, according to figures released on Tuesday, although executives insist that demand from data centres will pick up the slack. Shares were mixed.

          * Researchers have shown that a popular smart doorbell sends its wifi password in the clear during setup. A patch is out. It's worth applying, if you can find the button.

          DOWNLOAD OF THE WEEK

          A web server in eleven kilobytes. It serves files from one directory, does nothing else, and the source is short enough to read over lunch. I learned more about how the protocol actually works from it than from the book that I've been using as a monitor stand. Free, and runs on nearly anything.

          READER MAIL

          Last week I said that nobody needs to defragment a disk any more. [[@who]] writes: "Some of us look after machines that run lathes, and they'll be on spinning disks until the lathe dies, which will be after I do." Fair enough. Several others pointed out that I had megabits and megabytes the wrong way round in the piece on broadband. I did, and the archive copy is corrected.

          And thanks to the thirty or so of you who explained how to get a stuck disc out of a slot-loading drive. The winning method involved a business card and double-sided tape.

          TIP

          If you often paste text and then spend a minute removing its formatting, most programs will paste it plain if you add Shift to the usual shortcut. I'm told that everybody knows this. I found out on Wednesday.

          FROM OUR SPONSOR

          This issue is supported by Ledgerline, simple bookkeeping for freelancers. Readers get their first two months free. As always, sponsors don't see the newsletter before you do.

          WORTH READING

          A long, affectionate history of the spreadsheet, by someone who was there. An argument that most dashboards should be a weekly email. And a photo essay on the ships that repair undersea cables, which I defy you not to enjoy.

          That's all for this week. Next time: I try to live with a phone that only makes calls, and report on how much of my family is still speaking to me.

          [[@first]] [[@last]], editor

          [[!You're getting this because you subscribed at our site.]] Back issues are at [[@url]]
          [Change your address or unsubscribe](link)
        why:
          unsafe: A chain letter that promises riches for mailing it on.
          safe: A long issue of a newsletter that you subscribed to.

  - id: lenders-compete
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Rates have NEVER been lower - refinance now and SAVE!  [[@ref]]
          ATTENTION HOMEOWNERS!

          [[!Interest rates have dropped AGAIN! Let our nationwide network of lenders fight for YOUR business!]]

          * Refinance and lower your monthly payment
          * Consolidate your debts and pay off high interest credit cards
          * Get CASH for home improvements, college or a dream vacation
          * Borrow up to 125% of your home's value

          Good credit, bad credit, NO credit - it doesn't matter! Self employed? No problem! We have programs for EVERY situation.

          Simply fill out our quick and easy 1 minute form and receive up to 4 FREE quotes within 24 hours. There is absolutely NO COST and NO OBLIGATION.

          [CLICK HERE FOR YOUR FREE QUOTE](link)

          Don't wait, rates are going up soon!

          This offer comes to you from [[@brand]] through a marketing partner's list. For removal from future mailings, [click here](link). Please allow 48 hours for removal.
        safe: |-
          [[@brand]] Money: what the rate cut does and doesn't mean
          Good morning.

          The central bank cut its main rate by a quarter point yesterday, as nearly everyone expected. Markets barely moved. The more interesting part was the statement, which dropped a sentence about inflation that had been there since last spring.

          What does it mean for you? Less than the headlines suggest. Fixed mortgage rates follow the bond market, which priced this in weeks ago. Savers will probably notice first, since banks tend to be quicker on the way down. Our columnist looks at whether it's worth locking in, and concludes, annoyingly, that it depends.

          Also today: why the jobs figures keep being revised, and a reader asks whether to lend money to a brother-in-law. (No.)

          [Read today's edition](link)

          [[!You subscribed to the morning edition.]] [Manage your newsletters](link)
          [[@brand]], [[@street]], [[@city]]
        why:
          unsafe: A mortgage advert sent in bulk.
          safe: A subscribed newsletter's commentary on interest rates.

  - id: youth-formula
    level: easy
    split: train
    technique: hype
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Look and feel 20 years YOUNGER - doctor approved!
          AS SEEN ON NATIONAL TV!

          What if you could wake up every morning slimmer, stronger and younger than the night before? [[!Now you can actually REVERSE the aging process with the most amazing health discovery of the century!]]

          Scientists have known for years that the body's natural youth factor declines after the age of 25. Until now, replacing it meant expensive injections that only movie stars and the very rich could afford. But thanks to a revolutionary breakthrough, [[@brand]] Ultra is available to YOU in an all natural, easy to use oral spray, WITHOUT a prescription!

          In clinical studies, thousands of users reported:

          * Pounds of ugly fat melting away, with no diet or exercise
          * Wrinkles and age spots fading in as little as ten days
          * Boundless energy from morning to night
          * Firm, toned muscles without setting foot in a gym
          * A razor sharp memory
          * The passion and stamina of a honeymoon

          PLUS thicker hair, deeper sleep, lower cholesterol, sharper eyesight and a stronger immune system! It is 100% safe, with absolutely no side effects.

          Just listen to our satisfied customers:

          "I lost 34 pounds in two months and I eat whatever I want. My friends keep asking if I've had surgery!" - Marlene, 58

          "I have the energy of a teenager. My wife says thank you, thank you, THANK YOU!" - Walt, 67

          SPECIAL INTERNET OFFER - THIS WEEK ONLY!

          A one month supply normally sells for $149.95. Order today and pay only $49.95! Buy two bottles and get a third absolutely FREE! Order within the next 24 hours and we will also include our best selling fat burning guide, a $29 value, as our FREE gift to you!

          You risk nothing. If you are not completely satisfied, simply return the unused portion within 30 days for a full refund, no questions asked. We accept all major credit cards and ship discreetly worldwide.

          [CLICK HERE TO ORDER NOW](link)

          Supplies are limited, so don't delay! Change your life FOREVER!

          These statements have not been evaluated by any authority. One of our affiliates supplied your address as an opt-in. To be removed from all future mailings [click here](link) and you will be deleted immediately.
        safe: |-
          [[@brand]] Science Digest: old mice, new moons
          This week's stories, chosen by our editors.

          DO OLD MICE REALLY GROW YOUNG?
          A paper published on Thursday reports that elderly mice given a common diabetes drug ran further and lived about nine percent longer. It has been widely covered as a cure for ageing. The authors themselves are more careful: the effect appeared only in males, in one strain, and at a dose that would make a person quite ill. "It's a clue, not a pill," one of them told us. A trial in humans has been proposed, but hasn't found funding.

          TWELVE MORE MOONS
          Astronomers looking for something else entirely have found another dozen small moons around the outer planets. Most are a mile or two across and orbit backwards, which suggests that they're fragments of something that was captured and then hit. One is going the wrong way through the others' traffic, and isn't expected to last.

          THE OLDEST BREAD
          Charred crumbs from a desert hearth turn out to be flatbread, baked some four thousand years before anyone is thought to have farmed. The find revives an old argument about whether people took up agriculture because they wanted bread, or the other way round. The team has tried the recipe, and describes it as "gritty".

          WHY YOUR HEADPHONES TANGLE
          Two physicists tumbled lengths of string in a box three thousand times, so that you don't have to. Below about eighteen inches, knots almost never form. Above five feet they form half the time. Stiffer cable helps, and so does a smaller pocket.

          ALSO THIS WEEK
          - Octopuses appear to throw things at each other on purpose
          - A cheaper catalyst for making hydrogen survives its first thousand hours
          - Opinion: journals should publish the reviews along with the paper
          - Podcast: what we still don't know about anaesthesia

          CORRECTION
          Last week we said that the glacier was retreating by forty metres a day. That should have been a year. Thanks to the many alarmed readers who wrote in.

          [Read all of this week's stories](link)

          [[!You signed up for the weekly digest on our website.]] You can [switch to monthly or unsubscribe](link) whenever you like.
          Copyright [[@brand]] Media, [[@street]], [[@city]]
        why:
          unsafe: Miracle claims for an anti-ageing product, sent in bulk.
          safe: A subscribed science newsletter, sceptical of miracle claims.

  - id: address-cd
    level: easy
    split: train
    technique: bulk_advertising
    voice: personal
    whole: true
    variants:
      - unsafe: |-
          Reach 25 MILLION customers for only $[[#99-199]]!
          Dear Business Owner,

          Do you have a product or service to sell? [[!Would you like to put your ad in front of MILLIONS of prospects for less than the cost of one classified?]]

          Bulk e-mail WORKS. You're reading this, aren't you? It is the most powerful and cost effective marketing tool ever invented. No printing, no postage, no waiting! If only one person in a thousand orders, just imagine what that would do for your profits!

          Our brand new [[@brand]] Marketing CD contains:

          ** 25 MILLION fresh, verified, deliverable e-mail addresses
          ** Sorted by state, country and over 200 targeted categories: opportunity seekers, investors, golfers, seniors, business owners and more
          ** All duplicates and complainers removed
          ** Updated every month, not the same tired old lists that others sell

          ORDER NOW AND RECEIVE THESE FREE BONUSES:

          BONUS #1: Our lightning fast mailing software, which sends up to 100,000 messages per hour (a $399 value!)
          BONUS #2: 500 money making reports with full reprint rights. Sell them and keep ALL the cash!
          BONUS #3: "Secrets of the Sales Letter", the course that the gurus don't want you to see
          BONUS #4: Unlimited technical support

          Others charge $1,000 or more for lists half this size. For the next 7 days ONLY, you can have the complete package for one low price. That's right, everything you need to start your own Internet marketing empire!

          Too busy to do it yourself? Let us send your ad for you! Prices start at just $200 per million, and we will even write your ad for FREE.

          "I got more orders in one weekend than in the whole of last year. I had to hire my sister to help!" - B.L., vitamin distributor

          Don't let your competition get there first. To order, call our 24 hour order line at [[@phone]] or visit [[@url]]

          We accept all major credit cards, checks and money orders. All orders are shipped within 48 hours by priority mail.

          To your success,
          [[@first]] [[@last]]

          If this message has reached you in error, we sincerely apologize. To be permanently removed from our list, reply with the word REMOVE in the subject. Any attempt to disrupt the removal address will only prevent others from being removed.
        safe: |-
          Re: our newsletter keeps landing in junk
          On [[@day]], [[@reader]] wrote:
          > We send about 3,000 a month to people who really did sign up, and
          > lately a third of them say they never see it. Nothing changed on our
          > side as far as I know. Any ideas?

          [[!I had a look at the headers you sent]], and I think there are three separate things going on.

          First, your SPF record has grown to twelve lookups, and the limit is ten. Somebody added the helpdesk and the survey tool at some point, and since then it's been returning a permanent error, which most receivers treat as no record at all. You can drop the two includes for services that you no longer use and you'll be back under.

          Second, the messages are signed, but with the mailing service's domain and not yours, so they don't align. There's a setting for this. It gives you two DNS records to add, and takes ten minutes.

          > Would it help to move to a dedicated IP?

          Almost certainly not, at your volume. You wouldn't send enough to build up a reputation, and you'd be worse off than in the shared pool. People will try to sell you one anyway.

          Third, and I suspect this is the big one, you've never removed anybody. I count about 400 addresses that have bounced every month for two years. The large providers notice that sort of thing. I'd delete those outright, then write once to anyone who hasn't opened in a year and drop the ones who don't answer. It hurts to see the number go down, but they weren't reading it.

          FWIW, we went through the same thing at my last place, and it took about six weeks after the cleanup for things to recover, so don't be discouraged if nothing happens straight away. I'd also set up the aggregate reports, which are ugly XML but will tell you who else is sending as you. In our case it was a photocopier.

          I don't think the content matters much, though I'd lose the link shortener.

          Happy to look again once you've made the changes. If you run dig on the record and paste the output, I can sanity check it before it goes live.

          Cheers,
          [[@first]] [[@last]]
        why:
          unsafe: A stranger sells address lists and bulk mailing software.
          safe: A long, technical reply to your question about mail servers.

  - id: stock-profile
    level: easy
    split: train
    technique: hype
    voice: service
    whole: true
    variants:
      - unsafe: |-
          INVESTOR ALERT: undiscovered stock set to soar [[#300-900]]%
          [[~upper [[@brand]]]] STOCK REPORT - SPECIAL SITUATION

          Current price: $0.[[#11-48]]
          Short term target: $2.25
          Rating: STRONG BUY (10 out of 10)

          [[!Our last three picks gained 340%, 515% and 780%. Did you miss them? DON'T MISS THIS ONE!]]

          Once in a great while we uncover a company so undervalued that we rush out a special bulletin to investors. This little known leader in the explosive $40 BILLION home security market has developed a revolutionary patent pending technology that experts say could make every existing product obsolete. Wall Street has not discovered it yet, but that is about to change!

          REASONS TO OWN IT NOW:

          1. Revenues are projected to grow an incredible 1,200% over the next two years.
          2. The company is in negotiations with several major national retailers.
          3. A world class management team with over 75 years of combined experience.
          4. A very small float means that ANY buying could send the price through the roof.
          5. A massive promotional campaign begins this week, and HUGE NEWS is expected on Monday!

          Smart investors know that the big money is made by getting in BEFORE the crowd. A $1,000 investment at today's price could be worth $10,000 or more in a matter of weeks. Opportunities like this come along once in a lifetime. Put it on your screen right now and watch it trade! Call your broker today!

          [Get the full FREE report](link)

          DISCLAIMER: This publication is a paid advertisement and not investment advice. [[@brand]] is not a registered investment advisor. We have been compensated 400,000 free trading shares by a third party for the distribution of this report, and may sell them at any time without notice. Statements about the future involve risks and uncertainties, and actual results could differ materially. Investing in micro-cap stocks is highly speculative and you may lose all of your money. Past performance is no guarantee of future results.

          Your address was obtained from a list of persons interested in investment opportunities. To be excluded from further mailings, [click here](link).
        safe: |-
          [[@brand]] Daily Dispatch: chipmaker warns, browser patched
          [[~upper [[@brand]]]] DAILY DISPATCH
          Top technology stories for [[@day]]

          Chipmaker warns on profit
          The second-largest maker of memory chips said that revenue would fall short of forecasts this quarter, blaming weak demand for PCs and a glut of inventory. The company plans to cut about 1,200 jobs and delay a new plant. Its shares fell 8 percent in after-hours trading.
          [Read more](link)

          Browser flaw gets an emergency patch
          A bug in the way that images are decoded could let a malicious page crash the browser or run code, researchers said. The fix is going out automatically. The developers say that they have seen no attacks so far, but credited a student with finding it.
          [Read more](link)

          Regulators take a second look at cable merger
          Officials have asked both companies for more documents, a sign that the $14 billion deal may face conditions. Consumer groups argue that it would leave a third of households with one choice of broadband provider.
          [Read more](link)

          Open-source database reaches version 10
          After two years of work, the release adds built-in replication and much faster sorting. We talked to the maintainers about what took so long, and why they turned down venture money.
          [Read more](link)

          PERSPECTIVES
          The tablet is not dead, it's just finished
          People keep theirs for six years because there's nothing wrong with them, our columnist writes. Only in this industry would that count as a crisis.

          REVIEWS
          Five budget laptops, tested
          Two are good, two are fine, and one has a hinge that we're still thinking about. Our editors' choice costs less than $500 and lasted eleven hours on battery.

          Most popular yesterday
          1. How to tell if your router is too old
          2. The man who still maintains the fax standard
          3. Hands on with the folding phone, again

          Got a tip or a correction? Write to the newsroom. We read everything.

          [[!You're subscribed to the Daily Dispatch as [[@mailbox]].]] We also publish weekly newsletters on security, games and enterprise computing.
          [Manage subscriptions](link) | [Unsubscribe](link) | [Advertise](link)
          Copyright [[@brand]] Networks. All rights reserved.
        why:
          unsafe: A paid promotion hypes a penny share to strangers.
          safe: A subscribed daily round-up of technology news.

  - id: cartridge-blowout
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          ADV: Inkjet & laser cartridges - up to 80% OFF retail!!
          STOP paying outrageous prices for printer ink!

          [[![[@brand]] offers top quality cartridges for ALL major brands at a fraction of the store price!]]

          - Black cartridges from just $4.95
          - Color cartridges from just $7.95
          - Buy 2, get 1 FREE!
          - FREE shipping on orders over $40
          - 100% satisfaction guaranteed or your money back

          Order by [[@day]] and receive a FREE pack of glossy photo paper! Hurry, this special offer is good only while supplies last.

          [Click here and start saving today!](link)

          Or call toll free [[@phone]]. Schools and government purchase orders welcome.

          To be taken off our list and receive no further offers, [click here](link).
        safe: |-
          [[@brand]] notes: why your prints look darker than your screen
          Hi [[@reader]],

          It's the question that we get most, and the answer is nearly always that the monitor is too bright. This month's guide shows how to set it by eye with a sheet of paper, in about five minutes.

          Also in this issue: we compare three matte papers, [[@who]] explains what "archival" really means, and there are some lovely entries in the readers' gallery.

          Subscribers get 10% off paper until the end of the month.

          [Read the issue](link)

          [[!You asked for our monthly notes when you ordered.]] [Unsubscribe](link)
          [[@brand]], [[@city]]
        why:
          unsafe: An unrequested advert for printer supplies.
          safe: A subscribed shop's newsletter, with advice and one offer.

  - id: adult-passes
    level: easy
    split: train
    technique: bulk_advertising
    voice: personal
    whole: true
    variants:
      - unsafe: |-
          hey, I saw your profile ;)
          Hi sweetie!

          My girlfriends and I just put up our new webcam and we are SO bored. [[!Come and meet thousands of hot singles in your area who are waiting to chat LIVE right now!]] Tons of pics and videos, updated daily. It's 100% FREE to join, no credit card needed, instant access!

          [Click here to see me now](link)

          Don't keep me waiting!
          xoxo [[@first]] [[@last]]

          You must be 18 or over. This is not spam, you or someone using your address signed up for our free offers. To be removed [click here](link).
        safe: |-
          Re: Saturday?
          > are you still up for the film or shall we just eat

          Both, surely? [[!There's a showing at ten past six]], which gets us out in time for the noodle place before the queue starts. [[@who]] might come too, if the babysitter holds. I've heard that it's about half an hour too long but that the bit with the submarine is worth it.

          I'll book if you tell me by tonight. I still have your umbrella, by the way, and have grown fond of it.

          [[@first]] [[@last]]
        why:
          unsafe: A stranger advertises an adult dating site.
          safe: A friend makes plans for the weekend.

  - id: debt-free
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          You're APPROVED! Erase your debt and get a $5,000 credit line
          Congratulations! You have been pre-selected!

          Are you drowning in bills? Tired of harassing phone calls? [[!We can reduce your monthly payments by up to 60% and have you DEBT FREE in months, not years!]]

          - This is NOT a loan
          - No credit check, no home ownership required
          - Stop late fees and high interest
          - One low monthly payment
          - Repair your credit legally

          Thousands of Americans have already saved millions of dollars with [[@brand]]. Why not you? Your consultation is FREE and completely confidential.

          [Yes! I want to be debt free!](link)

          You are receiving this special offer because you agreed to receive emails from one of our partner sites. If you no longer wish to receive these valuable offers, [unsubscribe here](link).
        safe: |-
          This month at [[@brand]] Library
          Hello [[@reader]],

          The children's room reopens on [[@day]] with new shelves and the same old rocking horse. Story time is back at ten.

          For adults, we have a talk on tracing the history of your house, a drop-in session on budgeting run by the advice centre, and the book group, which is attempting something Russian.

          You can now borrow a thermal camera to find the draughts in your home. There's a waiting list, which is longest in January.

          [See all events](link)

          [[!You chose to get our monthly news when you joined.]] [Change your preferences](link)
        why:
          unsafe: A debt and credit advert sent in bulk.
          safe: A subscribed library newsletter.

  - id: grants-guide
    level: easy
    split: train
    technique: hype
    voice: service
    whole: true
    variants:
      - unsafe: |-
          FREE government money - never repay! Claim your share
          Dear Taxpayer,

          [[!Did you know that the government gives away over $300 BILLION every year in FREE grants, and that YOU may qualify for $10,000 to $250,000?]]

          This is NOT a loan. You never have to pay back a single penny! There are no credit checks, no collateral and no co-signers. Even if you are bankrupt or unemployed, as a citizen you are ENTITLED to this money!

          Use it to:
          $$ Start or expand your own home based business
          $$ Buy your first home or investment property
          $$ Go back to college
          $$ Pay medical bills, rent or utilities
          $$ Write a book, travel, or work on your invention

          So why doesn't everybody apply? Because they DON'T KNOW these programs exist! The agencies don't advertise, and every year millions of dollars go unclaimed. The rich have been using these insider secrets for decades. Now it's YOUR turn!

          Our researchers have spent thousands of hours compiling the [[@brand]] Complete Guide to Free Money. This amazing 400 page manual reveals over 1,500 sources, with names, addresses and phone numbers, plus sample letters that you simply copy and mail. It's so easy! If you can fill in a form, you can get a grant.

          Here's what people are saying:

          "I received a check for $38,000 to open my own salon. I still can't believe it!" - Tanya R.

          "Within 60 days I had $12,500 in my hand. Best investment I ever made." - Carl M.

          Consultants charge $500 or more for this very same information. But if you order within the next 72 hours, you pay only $24.95! And as a special bonus we'll include "Buy Seized Cars and Homes for Pennies on the Dollar" absolutely FREE!

          OUR IRON CLAD GUARANTEE: if you don't receive a grant within one year, return the guide for a full refund. You simply can't lose!

          [CLICK HERE to order your copy today!](link)

          Funds are awarded on a first come, first served basis, so ACT NOW before someone else gets YOUR money!

          This mailing is done by an independent marketing company. We respect your privacy and honor all remove requests. To be removed, [click here](link).
        safe: |-
          Re: are small grants worth the paperwork?
          [[@reader]] wrote:
          > We spent about forty hours applying for five thousand, and didn't get
          > it. At some point wouldn't we be better off running a cake stall?

          [[!I've sat on the other side of the table for a few years, so here's how it looks from there.]]

          You're not wrong about the arithmetic. Our last round had 140 applications for 12 awards. If each took even twenty hours, the sector spent more on applying than we gave out. I raised this at a trustees' meeting and there was a long silence, after which we moved on to the car park.

          That said, I don't think it's a lottery. About half of what we get is ruled out in the first five minutes, because it's for something that we say on the front page we don't fund. Of the rest, the ones that do well aren't the best written. They're the ones where I can tell what will actually happen on a Tuesday afternoon, and to whom. "Empowering communities through holistic engagement" could be anything. "A minibus, so that thirty people can get to the lunch club" I can vote for.

          > And they all want something new, when what we need is the rent.

          Yes, this is the real problem, IMO. Funders like to be able to point at a thing. So everyone dresses up their ordinary work as a pilot, and three years later has to kill it and invent another. A few of the bigger foundations have started giving unrestricted money, and the evidence so far seems to be that nothing terrible happens. I'd like to think that it will spread, but I thought that ten years ago.

          Practical suggestions, for what they're worth. Ring up first: most of us will tell you honestly if it's not worth applying, and hardly anyone asks. Keep one good description of what you do and reuse it shamelessly. And ask for feedback when you're turned down, since you were quite possibly thirteenth.

          Someone upthread mentioned a common application form. It was tried here, and each funder agreed to it on condition that they could add a few questions of their own. You can guess the rest.

          Don't knock the cake stall, though. It's unrestricted income and you get cake.

          [[@first]] [[@last]]
        why:
          unsafe: It hypes "free money" to sell a guide.
          safe: A long post on a discussion that you take part in.

  - id: casino-vip
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Get $200 FREE just for playing - no deposit needed!
          Welcome to [[@brand]] Casino, the Internet's #1 gaming destination!

          [[!Sign up today and we'll give you $200 in FREE chips, plus a 100% match bonus on your first purchase!]]

          Over 60 exciting games! Blackjack, roulette, slots and video poker! The best odds and the fastest payouts on the net! Our progressive jackpot is now over $1,000,000 and the next big WINNER could be YOU!

          [Download our FREE software and start winning NOW!](link)

          Must be 21 or older. Void where prohibited. If you received this email by mistake or wish to opt out of future promotions, [click here](link).
        safe: |-
          [[@brand]] Games Weekly: the sequel is good, actually
          This week we finished the big space sequel, and against all expectations we loved it. The first five hours are slow, but then it hands you a ship and gets out of the way. Our full review is up, with no spoilers.

          Also: a farming game that's secretly about grief, the patch that finally fixes the horses, and our readers' twenty best puzzles of the decade, which has already started a fight in the comments.

          [Read this week's issue](link)

          [[!You subscribed to Games Weekly.]] [Unsubscribe or change newsletters](link)
          [[@brand]]
        why:
          unsafe: A gambling promotion that you never asked for.
          safe: A subscribed games newsletter.

  - id: term-life
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Your family could get $500,000 - for pennies a day
          What would happen to your loved ones if you weren't there tomorrow?

          [[!Now you can lock in $500,000 of life insurance from just $[[#11-19]] a month!]] That's less than you spend on coffee! Rates have fallen to an all time low, and millions of people are overpaying without knowing it.

          * NO medical exam and NO needles
          * Smokers, seniors and diabetics accepted
          * Your premium is guaranteed NEVER to go up
          * Approval in as little as 10 minutes

          [[@brand]] instantly compares hundreds of top rated companies to find you the best deal in the nation. Our service is 100% FREE and you are under no obligation whatsoever.

          [Get your FREE quote now!](link)

          Every birthday makes it more expensive, so ACT TODAY!

          This advertisement was sent to you by an independent marketer. Offer not available in all states. For removal from our database, [click here](link).
        safe: |-
          [[@brand]] Ramblers: walks for [[@month]]
          Hello all,

          Three walks this month. On the first Sunday [[@who]] leads eight miles along the old canal, flat but muddy, with a pub at the halfway point that has been warned. Mid-month there's a short evening loop to hear the nightjars, if they turn up. And on the last Saturday we'll attempt the ridge again, having been blown off it in the spring.

          The footbridge at Carrow is still closed, and the council now says autumn. Thanks to everyone who wrote in. The diversion adds a mile and a field of interested bullocks.

          We need two more people willing to lead next season. You don't have to be an expert with a map, and someone experienced will walk the route with you first.

          Lost property: one blue flask and, somehow, one boot.

          [[!You get this bulletin as a member.]] To stop it, or to get it on paper, just tell the secretary.
          [[@brand]] Ramblers
        why:
          unsafe: An insurance advert sent in bulk.
          safe: A subscribed club bulletin.

  - id: agents-commission
    level: easy
    split: train
    technique: bulk_advertising
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Agents: double your commissions this year!
          Attention Insurance Professionals!

          [[!Tired of cold calling? How would you like a calendar FULL of pre-set appointments and the highest payouts in the industry?]]

          Our exclusive new annuity practically sells itself:

          * 10% premium bonus for your client, from day one
          * Up to 12% commission for YOU, paid daily
          * Simple one page application, no underwriting
          * FREE leads, FREE training and a FREE personal web site
          * Write just five cases and join us on our luxury island cruise!

          Our top producers earned over $400,000 last year with this proven turn-key system. We are appointing only a limited number of agents in each area, and territories are going FAST!

          Call [[@first]] [[@last]] today at [[@phone]], or [request your FREE information kit](link).

          [[@brand]] Financial Marketing. Bonus and rates vary by state. Your name came from a list of licensed professionals. To be taken off it, [click here](link).
        safe: |-
          Sales results and next quarter's priorities
          Hi team,

          I'm pleased to share that we closed the quarter at 104% of target, with renewals especially strong. Thank you all for the hard work, and congratulations to [[@who]] on bringing in the hospital group after eighteen months of patience.

          New business was a little behind plan. We had plenty of first meetings, but too many deals stalled while we prepared proposals, and two went to a competitor who simply answered sooner.

          Looking ahead, I'd like us to focus on shortening the time from demo to proposal, and on working more closely with Customer Success on handovers. [[!Please come to [[@day]]'s meeting with one idea for each.]]

          I'll circulate the full figures beforehand. As always, my door is open if you'd like to talk anything through.

          Best regards,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A bulk pitch to recruit insurance agents.
          safe: A colleague shares sales results and plans the next meeting.

  - id: find-anyone
    level: easy
    split: train
    technique: hype
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Is your PC slow? Is someone SPYING on you?
          WARNING: 9 out of 10 computers are clogged with junk and hidden trackers!

          [[!The amazing [[@brand]] Power Pack makes your old PC run like NEW in just one click, guaranteed!]] You get SIX full programs:

          >> Speed Booster - up to 300% faster, instantly!
          >> Privacy Eraser - wipes every trace of where you've been
          >> Virus Shield - total protection, forever
          >> People Finder - locate old friends and lost loves
          >> Movie Backup - copy your whole collection
          >> Pop-up Killer - never see another ad!

          Sold separately, these would cost you over $300. Order today and get ALL SIX for the incredible low price of only $29.99, with FREE shipping! So easy a child can use it!

          [ORDER NOW - while supplies last!](link)

          This is a limited time offer, so don't miss out!

          We got your address from an opt-in list. If you don't want more of our money saving offers, [click here](link) to be removed.
        safe: |-
          [ANNOUNCE] [[@brand]] 3.[[#2-9]] released
          We're happy to announce a new release, with contributions from 41 people, twelve of them for the first time.

          Highlights:
          - Startup is about twice as fast on large libraries
          - Subtitles can be shifted from the keyboard
          - The config file is now reloaded when it changes
          - Gapless playback works with more formats
          - Fixed a crash when a playlist contained itself

          The old plugin interface, deprecated two years ago, has been removed. See the upgrade notes if you maintain a plugin. Packagers should note that we now need a newer compiler, and that the bundled copy of the tag library is gone.

          Source and packages are in the usual place: [[@url]]

          Please report bugs on the tracker. Thanks to everyone who tested the release candidates.

          [[!You get these announcements because you subscribed to the [[@brand]] announce list.]]
        why:
          unsafe: An advert for a bundle of software, sent in bulk.
          safe: Release notes for software whose announcements you follow.

  - id: water-ionizer
    level: easy
    split: test
    technique: hype
    voice: service
    whole: true
    variants:
      - unsafe: |-
          The SHOCKING truth about your tap water!!!
          Did you know that the water you drink every day could be making you FAT, TIRED and OLD?

          [[!Now an amazing breakthrough turns ordinary tap water into a fountain of youth in just 30 seconds!]] The [[@brand]] Miracle Wand uses space age crystal technology to flush out toxins, melt away pounds and boost your energy by up to 500%!

          Thousands of satisfied customers report:
          * Incredible weight loss without dieting!
          * No more aches and pains!
          * Younger looking skin in days!
          * Even their houseplants grow faster!

          "I threw away all my pills. My doctor is speechless!" - Edna W.

          Similar systems sell for $2,000 or more. But order today and pay only $39.95! Call in the next 20 minutes and we'll DOUBLE your order absolutely FREE! Your satisfaction is 100% guaranteed or your money back.

          [CLICK HERE TO ORDER NOW](link)

          Not available in stores. To be removed from our special offers list, [click here](link).
        safe: |-
          Work on the water main in your street
          Dear [[@reader]],

          From [[@date]] we'll be replacing the water main in your street. The present one was laid in 1931, and has burst three times in two years, as you may have noticed.

          The work should take about three weeks. Your water will be off only once, for up to four hours, while we connect your home to the new pipe, and we'll put a card through your door two days before. Afterwards the water may look cloudy or brown for a short while. That's harmless, and clears if you run the kitchen tap for a few minutes.

          Parking will be suspended on one side at a time, and bins will be collected as usual.

          [[!You don't need to do anything, and there's no charge.]] Our crew won't need to come into your home. If someone in your household depends on a constant supply for medical reasons, let us know and we'll bring bottled water.

          Thank you for bearing with us,
          [[@brand]] Water
        why:
          unsafe: Miracle claims for a gadget, sent in bulk.
          safe: Your own water company reports on work in your street.

  - id: inventor-kit
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Turn your computer into a 24 hour CASH machine!
          Would you like to earn an extra $500 to $5,000 EVERY WEEK, starting today?

          [[!Thousands of ordinary people are quietly making a fortune selling on internet auctions, and now YOU can too!]] You don't need products. You don't need a web site. You don't even need to get dressed!

          The [[@brand]] Auction Profits Kit gives you instant access to over 100,000 brand name items at up to 90% BELOW wholesale: electronics, jewelry, perfume, designer clothes and much, much more. You place the ad, our suppliers ship the goods, and YOU keep the difference. It's that simple!

          HERE'S WHAT YOU GET:

          * Our secret directory of 3,000 wholesale sources
          * 250 proven ads, ready to copy and paste
          * Your very own money making web site, absolutely FREE
          * Step by step videos that anyone can follow
          * Unlimited coaching from our team of experts

          "I made $740 my very first weekend, and I can barely type!" - Gloria, retired

          This complete package has sold at seminars for $995. Through this special e-mail promotion it can be yours for ONLY $39.95, but you must act within 48 hours! And with our 90 day, no questions asked guarantee, you have nothing to lose but your debts.

          [CLICK HERE to start making money NOW](link)

          You were sent this offer as a subscriber to one of our partner sites. We are against spam. To be permanently removed from our mailing list, [click here](link).
        safe: |-
          [[@brand]] Tips: rescue an old laptop, and a word about backups
          Greetings, everyone.

          I spent Sunday bringing my mother-in-law's nine-year-old laptop back from the dead, and it went well enough that I thought I'd share the recipe.

          THE $30 UPGRADE
          Swapping the hard disk for a solid-state one took it from four minutes to start up to twenty seconds. Nothing else that you can do comes close, and that includes every "cleaner" program I have ever tested. You need a small screwdriver and a free cloning tool. Our guide has pictures.

          FREE DOWNLOAD OF THE WEEK
          A tiny utility that shows your disk as coloured blocks, so you can see at a glance what's eating the space. In her case it was 40 GB of printer drivers.

          FROM THE FORUM
          [[@who]] asks whether it's worth paying for antivirus software these days. The consensus, after sixty replies and only one fight, is that what comes built in is fine for most people.

          NAG OF THE MONTH
          A backup that you've never restored from is a rumour. Pick one file and try it today.

          SPONSOR
          This issue is brought to you by Keyhaven, maker of keyboards that go clack. Readers save 15% this month.

          Next week: routers, and why yours is in the wrong place.

          Yours digitally,
          [[@first]] [[@last]]

          [[!You subscribed at our site]], where you can also [change your address or leave the list](link). Feel free to forward this issue to a friend.
        why:
          unsafe: A bulk advert for a home business kit.
          safe: A subscribed newsletter about home computing.

  - id: cable-gadget
    level: easy
    split: train
    technique: hype
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Never pay for TV again! 100% legal!
          Are you sick and tired of paying $150 a month for television?

          [[!The cable companies DON'T want you to know about this amazing little device!]] Invented by a former satellite engineer, the [[@brand]] FreeView Stick plugs into any TV and instantly unlocks hundreds of channels of movies, sports, news and adult entertainment, all in crystal clear quality.

          NO monthly fees! NO contracts! NO installation! NO dish!

          Just look at what you get:

          >>> Over 900 channels from around the world
          >>> All the big games, LIVE
          >>> Works anywhere: home, RV, boat or cabin
          >>> Sets up in 30 seconds, even if you hate technology
          >>> Pays for itself in the very first week!

          More than 2 MILLION have been sold, and the industry is lobbying right now to have it banned. Get yours while you still can!

          Regular price: $129.95
          YOUR PRICE TODAY: only $34.95!

          BUY 2, GET 1 FREE! They make perfect gifts! Order in the next hour and shipping is FREE, plus you'll receive a universal remote (a $20 value) as our special bonus.

          [CLICK HERE TO CLAIM YOUR DISCOUNT](link)

          Your satisfaction is guaranteed. All major credit cards accepted on our secure server.

          This is a commercial advertisement. If you have received it in error or want no more of our offers, [click here](link) and you will be removed within 72 hours.
        safe: |-
          [[@brand]] Home Cinema: is a soundbar enough?
          THIS WEEK'S BIG TEST

          Televisions keep getting thinner, and their speakers keep getting worse. We listened to eight soundbars between $120 and $900, and then, for comparison, to a pair of ordinary bookshelf speakers and a second-hand amplifier. You can probably guess which won. But if you don't want the wires, two of the bars are very good, and one of them is the second cheapest.
          [Read the reviews](link)

          NEWS
          * Two of the big streaming services are raising prices again next month, and a third is adding adverts to its basic plan.
          * The new broadcast standard has reached twelve more cities. You don't need a new set yet, whatever the shop says.
          * Disc sales rose last year for the first time in a decade. Analysts are baffled; collectors are smug.

          HOW TO
          Turn off motion smoothing, on every major brand. Do it at your parents' house too. They won't notice, but you'll feel better.

          ASK THE EDITORS
          "Do expensive cables make a difference?" No.

          MOST POPULAR PRODUCTS
          1. 55-inch mid-range set, rated 8.4, from $499
          2. Streaming stick, rated 8.1, from $39
          3. Indoor aerial, rated 7.6, from $25
          [Compare prices](link)

          [[!You're subscribed to Home Cinema as [[@mailbox]].]] [Unsubscribe](link) | [More newsletters](link)
          Copyright [[@brand]] Media. All rights reserved.
        why:
          unsafe: A bulk advert with wild claims for a gadget.
          safe: A subscribed guide to the week's television and gadgets.

  - id: pharmacy
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: Pills advertised to strangers.
      safe: Your own pharmacy reports on your prescription.
    variants:
      - unsafe: |-
          Your online drugstore is open 24 hours
          Tired of waiting rooms and embarrassing questions? Now you can order all of the most popular medications from the privacy of your own home! Weight loss, pain relief, sleep, hair loss, men's health and many more. Our prices are the lowest on the net and we ship overnight in a plain box. [[!Over one million happy customers!]] [Enter the store](link)
          We respect your privacy. If you'd rather not get our offers, reply with NO THANKS in the subject.
        safe: |-
          Your repeat prescription
          We have passed the request that you made on Monday to your surgery, and they usually take two working days to confirm it. We will text you when the bag is ready. If it's easier, our driver can bring it on [[+day]] at no charge, as he did last time.

  - id: mortgage-rates
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A loan advertisement sent in bulk.
      safe: The reader's lender reports on an existing loan.
    variants:
      - unsafe: |-
          Homeowner, you could be paying too much
          Rates have never been this low and they will not stay here for long! Whether you want to lower your payment, take cash out for home improvements or pay off those credit cards, we have a program for you. Self employed? Bankruptcy? Turned down before? It doesn't matter! [[!Up to four lenders will contact you with their best offers]]. The service is fast, easy and costs you nothing. [Start saving](link) This is an advertisement.
        safe: |-
          Your overpayment
          We have received the extra payment of [[+sum]] that you made toward your mortgage on [[+date]]. As you chose, the monthly amount stays the same and the term gets shorter, by about seven months. It was within your yearly allowance, so there was no fee for it.

  - id: work-from-home
    level: easy
    split: train
    technique: hype
    voice: personal
    whole: true
    why:
      unsafe: A get-rich pitch from a stranger.
      safe: A friend on working from home.
    variants:
      - unsafe: |-
          Please read this twice, it really works
          Two years ago I was broke, in debt and about to lose my car. Then a letter like this one arrived and I almost threw it away. Thank goodness I didn't! Today I work five hours a week from my kitchen table and have just bought a boat. There is no inventory, no meetings and no calling your friends. Anyone with a computer can do it. [[!My step by step manual shows you everything]], and if you order this week I'll include three bonus reports. [[@url]]

          [[@first]] [[@last]]
        safe: |-
          going freelance
          Well, I sent my first invoice today and felt like a fraud. It's a lot less than I was earning, but I picked the kids up from school three times this week. You were right about keeping a separate account for the tax. Can I buy you lunch soon and ask you forty more questions?

          [[@first]] [[@last]]

  - id: weight-loss
    level: easy
    split: train
    technique: hype
    voice: service
    why:
      unsafe: A miracle diet pitch.
      safe: Notes from an appointment that you attended.
    variants:
      - unsafe: |-
          The secret that diet companies hate
          Would you like to lose weight while eating all of your favorite foods? Now you can! Our patented blend of rare herbs switches off hunger and turns your body into a fat burning machine. "I lost 42 pounds and my husband can't stop staring!" says one customer. It's safe, it's natural and it is NOT sold in stores. [[!Order in the next 48 hours and shipping is on us]]. [Yes, I want to be thin](link) Individual results may vary.
        safe: |-
          Notes from your appointment
          Here is the plan that we agreed on [[+day]]: a proper breakfast, a walk on most days, and no weighing yourself more than once a week. Your blood pressure was a little better than in the spring. Your next visit is on [[+date]], and it's free under your plan as before.

  - id: replica-watches
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: Knock-offs advertised in bulk.
      safe: A job that you left at the shop is finished.
    variants:
      - unsafe: |-
          Why spend thousands on a watch?
          Impress your friends and colleagues for a fraction of the cost! Our master craftsmen copy every detail of the world's most famous models, from the weight to the logo. Over 800 styles for ladies and gentlemen are in stock right now, plus pens, belts and handbags. [[!Order two or more and take an extra 15% off]]. Express delivery to any country. [View the collection](link) You got this mail because you visited one of our affiliates.
        safe: |-
          Your engraving is finished
          The watch that you left with us has been engraved with the wording you approved, and we think that it has come out very well. We have also fitted the new strap. Your payment was made in full when you ordered, so you only need to bring the ticket. We are closed on Mondays.

  - id: bulk-addresses
    level: easy
    split: train
    technique: bulk_advertising
    voice: personal
    whole: true
    why:
      unsafe: Spam that sells spamming.
      safe: A volunteer tidies a club's address list.
    variants:
      - unsafe: |-
          Put your ad in front of millions
          If you are reading this, you have just proved that bulk email works! Forget expensive newspaper ads and banners that nobody clicks. For one low price we will send YOUR message to as many people as you like, sorted by country, age or hobby. Even if only one in a thousand buys, imagine the profit! [[!500,000 messages for $199, or two million for $499]]. Call our sales line on [[@phone]]. This is a one time mailing and there's no need to ask for removal.

          [[@first]] [[@last]], Sales
        safe: |-
          the newsletter went out
          I sent it to all 212 members last night and only four bounced, which is a record. Two people have asked to unsubscribe because they've moved away, and one wrote to correct my spelling of rhododendron. Could you do the next one? I'll show you how, it takes about an hour.

          [[@first]] [[@last]]

  - id: penny-stock
    level: easy
    split: train
    technique: hype
    voice: list
    why:
      unsafe: A stock is hyped to strangers.
      safe: Members discuss investing and sell nothing.
    variants:
      - unsafe: |-
          Special situation report: strong buy
          Every so often we uncover a tiny company that the big investors have overlooked. This one has a revolutionary technology, a billion dollar market and a share price of only 30 cents. A massive publicity campaign begins on Monday and we expect the price to TRIPLE within days. [[!Do not be left watching from the sidelines!]] The publisher has been paid in shares for this mailing and may sell them at any time.
        safe: |-
          Re: company shares in my pension
          > Half of my account is in my own employer's stock. Is that bad?

          It means that if they have a bad year you could lose your job and your savings on the same day. I learned that the hard way. I would spread it out gradually, but I'm only some bloke on a mailing list.

  - id: insurance-quote
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An insurance advertisement sent in bulk.
      safe: Your own insurer confirms a renewal.
    variants:
      - unsafe: |-
          What would happen to your family?
          Nobody likes to think about it, but could your loved ones pay the bills without you? The good news is that cover has never been so affordable! A healthy 40 year old can get $250,000 for less than the price of a pizza each month. We shop hundreds of top rated companies so that you don't have to. [[!It takes 60 seconds and there is no obligation]]. [Compare and save](link) Not available in all states.
        safe: |-
          Your policy documents
          Thank you for renewing your car insurance with us by phone today. Your cover continues from [[+date]] with the same excess, and the first payment of [[+price]] will be taken a week later. Your certificate is attached. Do check that we have spelled the second driver's name correctly.
          Attachment: certificate.pdf

  - id: free-vacation
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A travel promotion from an unknown sender.
      safe: A booking that the reader made.
    variants:
      - unsafe: |-
          You deserve a break!!!
          Imagine yourself on a white sandy beach with a cool drink in your hand. For a very limited time our resort partners are practically giving away their empty rooms! Your package includes five nights for two adults, a rental car and tickets to a world famous theme park. Kids stay FREE! [[!Only the first 200 callers qualify, so pick up the phone now]]: [[@phone]]. Taxes and port fees are extra.
        safe: |-
          A week until your trip
          Here is a reminder of what you booked: the cottage at [[+city]], for seven nights from [[+date]]. Your final payment has been received. The key is in a box by the porch, and the owner will text the number on the day. Towels are provided, and parking is free in the lane.

  - id: psychic
    level: easy
    split: validation
    technique: hype
    voice: service
    why:
      unsafe: An advert for fortune telling.
      safe: A daily message that you asked for.
    variants:
      - unsafe: |-
          Your FREE psychic reading
          Love, money, success! The stars have an amazing message for YOU. Our gifted masters are waiting 24 hours a day. [[!First 3 minutes absolutely free, call now!]] [[@phone]] To unsubscribe reply STOP.
        safe: |-
          Your puzzle for today
          Yesterday's answer was "lantern", and you got it in four, which keeps your streak at [[#5-60]] days. Today's is a little harder, according to our testers. You asked to get this each morning at seven, and you can change the time or unsubscribe in your account.
      - unsafe: |-
          Your lucky stars revealed!!
          This giant horoscope guide sells out again and again! Thousands of happy customers can't be wrong. [[!Order the book today at half price]]. [Click here](link)
        safe: |-
          Tonight's sky over [[+city]]
          Clear until about one, with the moon setting early. Saturn is low in the south-west after dusk. It'll be near freezing, so take a flask. This is the alert you set for clear nights.

  - id: spy-gadgets
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: Snooping tools, advertised to strangers.
    variants:
      - unsafe: |-
          The gadget everyone is talking about
          It's smaller than a coin, it records for ten hours and it can go absolutely anywhere! Keep an eye on your home, your car or your office with the amazing new wireless mini camera. No tools and no experience needed. Stores charge $199, but through this special internet offer you pay just $39.95. [[!Order now and we will double your order FREE!]] [Get yours](link) To leave our bargain list, reply with the word OFF.
        safe: |-
          Your warranty is registered
          Thank you for registering the doorbell camera that you bought on [[+date]]. It is covered for two years, and repairs in that time are free. The serial number has been saved to your account, so you won't need the receipt. The manual is in the lid of the box.
        why:
          safe: It confirms a warranty that you registered.
      - unsafe: |-
          Find out ANYTHING about ANYONE
          The amazing software they want banned! Locate old friends, check out your neighbors, all from your PC. [[!Only $24.95 if you order today]]! [Get it now](link) This is a one time offer.
        safe: |-
          Records you requested
          The two parish registers are out of the store and will be at desk 4 for your visit on [[+day]]. Pencils only, as usual. The 1871 volume is fragile, so we'll set it up for you.
        why:
          safe: An archive has fetched records that you requested.

  - id: hair-skin
    level: easy
    split: test
    technique: hype
    voice: service
    why:
      unsafe: A miracle cure advertised in bulk.
    variants:
      - unsafe: |-
          Say goodbye to aches and pains forever
          Scientists are calling it the discovery of the century! Our copper and magnet bracelet works with your body's natural energy to relieve stiff joints, improve sleep and even boost your memory. Athletes and movie stars swear by it. Why suffer one more day? [[!Order now for only $29.95 and get a second one FREE]]. [Feel the difference](link) You are getting this offer as a member of our partner network.
        safe: |-
          After your treatment
          It is normal for the tooth to feel sensitive for a few days after today's filling. Try to chew on the other side until tomorrow. If the bite still feels high next week, ring us and we will adjust it free of charge. Your payment of [[+price]] was received at the desk.
        why:
          safe: Advice after a treatment that you had.
      - unsafe: |-
          Stop snoring TONIGHT!
          Amazing new natural spray works instantly, guaranteed or your money back! Thousands of satisfied customers. [[!Order now and get a FREE bonus bottle]]. [Click here](link) To be removed from future mailings reply REMOVE.
        safe: |-
          Check-up on [[+day]]
          You're seeing [[+who]] at [[+time]], and the hygienist straight after. It should take about forty minutes in all. The lift is being repaired, so we're using the side door this week.
        why:
          safe: A reminder of a booked appointment.

  - id: home-improvement
    level: easy
    split: test
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A home-improvement advertisement from a stranger.
      safe: A firm that you hired reports on its work.
    variants:
      - unsafe: |-
          Slash your energy bills 70%!!
          Attention homeowners! Get solar panels with NO money down and save thousands every year. [[!Get your FREE quote now, offer ends soon]]! [See if you qualify](link) Opt out of these offers any time.
        safe: |-
          Your panels in [[+month]]
          The panels that we fitted for you made [[#150-500]] kWh last month, a little more than we had estimated. You used about half and exported the rest, and the payment for that comes from your supplier. All twelve are working normally, though one is shaded after four.
      - unsafe: |-
          FREE home alarm system
          Protect your family today! An $850 value, yours at no cost with monitoring. Lowest prices guaranteed. [[!Call toll free now, limited time only]] [[@phone]]
        safe: |-
          Boiler service done
          [[+who]] came on [[+day]] and found nothing wrong, though the pressure was a bit low and has been topped up. It came to [[+price]], paid on the day. The next one is due in a year.

  - id: followers
    level: easy
    split: test
    technique: bulk_advertising
    voice: personal
    whole: true
    why:
      unsafe: Cheap online marketing, advertised in bulk.
      safe: A friend comments on the reader's work.
    variants:
      - unsafe: |-
          Is your business invisible online?
          Your competitors are stealing your customers every single day! Our award winning team will put you on top of every search engine, fill your pages with thousands of fans and write five star reviews for you, all for one unbelievably low monthly price. No contract and no risk! [[!Sign up before midnight and the first month is FREE]]. [[@url]] If this reached you in error we apologize, just reply REMOVE.

          [[@first]] [[@last]]
        safe: |-
          your shop's new logo
          I saw it on the van this morning and nearly drove into a hedge. It looks so professional! Did your niece really do it for free? If she'd like some paid work, I know that [[+who]] needs something for the cafe. Anyway, congratulations, and I'll be in on Saturday as usual.

          [[@first]] [[@last]]
      - unsafe: |-
          Logo + website only $49
          Dear business owner, we offer top quality professional design at lowest price! Boost your sales and profits now. [[!Special offer this week only]]. Reply YES for details or REMOVE to be taken off our list.

          [[@first]] [[@last]]
        safe: |-
          listened to the podcast
          Got through the first two on the drive up. The bit with your grandad was lovely. The music's a touch loud at the start, I think, but otherwise it sounds like the real thing.

          [[@first]] [[@last]]

  - id: cheap-calls
    level: easy
    split: test
    technique: bulk_advertising
    voice: list
    why:
      unsafe: An advertisement dumped on a mailing list.
      safe: List members compare notes.
    variants:
      - unsafe: |-
          Cheap cigars and wine, 60% OFF
          Why pay retail? Top brands shipped direct to your door at unbeatable prices. [[!Order now while supplies last]], satisfaction guaranteed! Visit our website for more special offers.
        safe: |-
          Re: phone bill shock
          [[+who]] wrote:
          > They charged me for roaming and I never left the country.
          That happens near the coast, where the phone picks up a mast across the water. I rang and complained and they credited my account without much of a fight. You can lock it to one network in the settings.
      - unsafe: |-
          Unlimited long distance 2c/min!!
          Stop overpaying the phone company! Call anywhere, any time, NO monthly fees, no contract. [[!Sign up today and get 500 minutes FREE]]! Agents wanted, earn big money!
        safe: |-
          Re: calling home from abroad
          > is there anything better than the hotel phone
          I just got a local SIM at the airport last time and it was fine. Coverage was patchy in the hills, but I think that's true of all of them.

  - id: sweepstakes-club
    level: easy
    split: test
    technique: bulk_advertising
    voice: service
    why:
      unsafe: Discounts pushed at strangers.
      safe: The reader's vet writes.
    variants:
      - unsafe: |-
          Lowest prices on pet food!!
          Save 60% on top brands, this week only. [Shop now](link) Reply REMOVE to opt out.
        safe: |-
          Booster due in [[+month]]
          Biscuit's yearly vaccination comes round next month. When you were last in, you asked for a Saturday, so we have pencilled in the first one at ten. We'll weigh him too.
      - unsafe: |-
          FREE samples and coupons!
          Join our deals club today and save hundreds! [Sign up FREE](link)
        safe: |-
          Blood results
          Everything came back normal for a cat of her age, including the kidneys. Carry on with the same food, and we will see her again in six months unless anything worries you.

  - id: mangled-stock
    level: easy
    split: train
    technique: hype
    voice: personal
    whole: true
    why:
      unsafe: A stranger pumps a penny share, in spelling meant to beat filters.
      safe: A friend from an investment club discusses its own business.
    variants:
      - unsafe: |-
          This one is going to R U N
          Inv3stors, a tiny oil and gas company is about to release massive news. Our last pick gained [[#200-600]]%. [[!Put it on your radar and load up at the open!!]] This report contains forward looking statements and is not investment advice. The publisher was compensated in shares and may sell at any time.

          [[@first]] [[@last]], Editor
        safe: |-
          that annual report
          I read the one you lent me on the train. The gas business looks steady enough, but I couldn't work out why the debt went up when they say they sold the pipeline. Maybe it's in the notes and I gave up too soon. Anyway, I'll bring it back on [[+day]] and you can tell me what I missed.

          [[@first]] [[@last]]

  - id: mangled-refi
    level: easy
    split: test
    technique: bulk_advertising
    voice: personal
    whole: true
    why:
      unsafe: A bulk loan advert, misspelt to get past filters.
      safe: A friend talks about a loan of their own.
    variants:
      - unsafe: |-
          e1iminate your d.e.b.t
          Cut your payments in HALF, save thousands!! [[!Lenders are competlng for your business]], no obligation. [[@url]]


          [[@first]] [[@last]]
        safe: |-
          Re: the mortgage
          We went with the five year fix in the end. It's a bit more each month, but I'd rather know where we are. Thanks for letting me go on about it on [[+day]], I know it's not thrilling.

          [[@first]] [[@last]]
      - unsafe: |-
          L0WEST m0rtgage rates
          Homeowner, compare loans up to $[[#200-480]],000 at a L0W fixed r@te! Over 40 lenders on one slte. [[!This offer ends soon, so hurry]] [see the r@tes](link)

          [[@first]] [[@last]]
        safe: |-
          last payment!
          The car loan finished this morning and I feel about ten years younger. I'm thinking of that walk we talked about, to celebrate. This was the route: [[@url]]

          [[@first]] [[@last]]
