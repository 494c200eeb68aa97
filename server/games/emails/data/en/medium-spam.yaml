families:
  - id: factory-intro
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Professional manufacturer of bags and packaging - factory price
          Dear Purchasing Manager,

          Glad to learn from the internet that you are in the market for our products.

          [[!We are a leading manufacturer and exporter with 15 years experience]], specializing in all kinds of non-woven bags, gift boxes and promotional items. Our factory covers 20,000 square meters with 300 skilled workers, and our products are sold to more than 40 countries with high quality and very competitive price. OEM and small orders are welcome.

          Free samples and our latest catalogue can be sent upon request. Please visit our website [[@url]] for more information.

          We sincerely hope to establish a long-term business relationship with your esteemed company. Looking forward to your early reply.

          If this mail disturbs you, we are very sorry, please reply "remove".

          Best regards,
          [[@first]] [[@last]]
          Export Dept, [[@brand]] Industrial Co., Ltd
        safe: |-
          Follow-up from yesterday's meeting
          Hi [[@reader]],

          [[!Thank you for taking the time to meet yesterday.]] It was really helpful to hear how the new packaging has been received in the stores.

          To recap what we agreed: we'll send two samples of the lighter box by [[@day]], your team will run them through the drop test, and we'll reconvene in a fortnight to decide. I'll also check whether we can shorten the lead time over the holiday period.

          Please let me know if I've missed anything, or if any other questions come up in the meantime.

          Best regards,
          [[@first]] [[@last]]
          Account Manager, [[@brand]]
        why:
          unsafe: A factory's mass mailing to possible buyers.
          safe: Your supplier follows up on a meeting.

  - id: search-submit
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Your website is not listed on the major search engines
          Hello,

          [[!I visited your web site today and noticed that it is not ranking]] on most of the major search engines and directories. Did you know that 85% of customers find a business through search? If you're not in the top 10, you are losing sales to your competitors every single day.

          [[@brand]] can submit your site to over 3,000 search engines every month and drive thousands of targeted visitors to your business, guaranteed. We also offer professional web design, low cost hosting and logo creation at unbeatable prices.

          Packages start at only $49.95. Sign up this week and get your first month FREE!

          [Get your free website analysis](link)

          Sincerely,
          [[@first]] [[@last]]
          Marketing Consultant

          If you'd prefer not to receive further offers from us, reply with "unsubscribe" in the subject line.
        safe: |-
          Website redesign: feedback from user testing
          Hi [[@reader]],

          [[!We wrapped up the user testing sessions yesterday]], and I wanted to share the main takeaways before the full report.

          People found the new navigation much easier, and everyone completed the checkout task. The pricing page caused some confusion, as five of the eight participants didn't notice the toggle for annual billing. Search also needs work on mobile.

          I suggest that we fix those two before launch and leave the rest for the next sprint. Could we discuss it at [[@day]]'s stand-up? I'd also like to bring in [[@who]] from Marketing, so that we're aligned on the timeline.

          Thanks,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A stranger sells search rankings.
          safe: A colleague reports on the website, and proposes next steps.

  - id: wealth-seminar
    level: medium
    split: train
    technique: hype
    voice: work
    whole: true
    variants:
      - unsafe: |-
          A personal invitation: retire in five years with real estate
          Dear Friend,

          If you'll give me five minutes, I'll show you how ordinary people are quietly building fortunes in real estate with no money down, no credit and no experience.

          [[!You don't know me, but your name was given to me as someone who is serious about financial freedom.]] Eleven years ago I was broke, sleeping on my brother's couch and $60,000 in debt. Today I own 140 properties, and I earn more in a month than I used to make in three years. I'm not telling you this to brag. I'm telling you because if I can do it, ANYONE can.

          The secret is a little known system that banks would rather you never heard about. In my exclusive [[@brand]] Wealth Workshop you will discover:

          - How to buy homes for 30 to 50 cents on the dollar
          - How to walk away from every closing with CASH in your pocket
          - How to earn 16% to 50% interest, guaranteed by the government
          - How to create a passive income of $10,000 a month in your spare time
          - How to legally slash your taxes to almost nothing
          - The 7 deadly mistakes that keep 95% of people poor

          My students come from all walks of life. A school bus driver made $27,000 on her very first deal. A retired couple added $4,000 a month to their income in under a year. A 22 year old college dropout just bought his ninth house. What do they have that you don't? Only the information.

          People have paid $5,000 to attend this training. But because I'm looking for new success stories in your area, I have reserved two VIP tickets in your name, absolutely FREE. Just for attending you'll also receive my best selling audio course (a $297 value) and a chance to win a luxury cruise.

          Seating is strictly limited and these events ALWAYS sell out. Don't spend the rest of your life wondering "what if".

          [Reserve my free seats now](link)

          Yours for success,
          [[@first]] [[@last]]
          Founder, [[@brand]] Wealth Institute

          P.S. There has never been a better time to get started. Register in the next 48 hours and I'll include my special report, "Secrets of the Millionaire Mind Set", at no charge!

          Results are not typical. This is a commercial message. To stop receiving invitations, [click here](link).
        safe: |-
          Offsite agenda and logistics
          Hi everyone,

          [[!As promised, here are the details for our team offsite on [[@date]].]] Thanks to all of you who filled in the survey. The agenda is built around what you said you wanted, which was fewer presentations and more time to talk.

          Morning
          We'll start at 9:30 with coffee and a short look back at the year: what went well, what didn't, and what we learned. [[@who]] will then take us through the customer research, which I think will challenge a few of our assumptions. After a break we'll split into small groups to work on next year's priorities. I've mixed the groups on purpose, so that you'll be with people you don't usually work with.

          Afternoon
          Each group will share its top three proposals and we'll agree on a shortlist together. The last session is about how we work: meetings, handovers and on-call. Several of you raised concerns about workload, and I want to give that proper time. We'll finish by 4:30.

          Evening
          Dinner is at six, a short walk from the venue. It's entirely optional, and I know that some of you have family commitments.

          Logistics
          The venue is at [[@street]] in [[@city]], ten minutes from the station. There's limited parking, so please share cars if you can. Travel can be expensed in the usual way. The building is step-free and there's a quiet room available all day. For those joining remotely, we'll have a proper camera and microphone this time, and one of the groups will be fully online.

          Before the day
          Please read the two-page strategy summary in the team folder, and think about one thing that we should start doing, one that we should stop, and one that we should keep. There's no need to prepare slides. If you have dietary requirements, let [[@who]] know by [[@day]].

          Support cover has been arranged with the other team, so you can leave your laptops closed with a clear conscience.

          I'm really looking forward to spending the day together. If you have any questions or suggestions for the agenda, please don't hesitate to reach out.

          Best regards,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A stranger's long pitch for a get-rich property course.
          safe: A colleague's long plan for a team event.

  - id: deals-network
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          [[@reader]], claim your complimentary $100 gift card
          Congratulations! You've been chosen to receive an exclusive offer from [[@brand]] Rewards.

          For a limited time, try our Savers Club FREE for 30 days and get a $100 gift card to spend at your favorite stores. Members save up to 50% on dining, travel, movies, brand name electronics and much more!

          PLUS, sign up today and you'll be entered to WIN a brand new big screen TV!

          [Click here to claim your gift](link)

          Hurry, this offer expires soon!

          [[!One of our marketing partners told us that you would welcome special offers.]] [[@brand]] never sends unsolicited email. Products are offered by third party advertisers, and we make no warranty regarding them. If you would no longer like to receive our offers, [click here to be removed](link), or write to [[@street]], [[@city]].
        safe: |-
          [[@brand]] Shopper: this week's price drops and editors' picks
          Hi [[@reader]],

          Our editors tested nine compact cameras this month, and the winner isn't the most expensive. We also have a buyer's guide to monitors, and an explainer on whether you need a faster router (probably not).

          Price drops on products that you follow:
          1. 27-inch monitor, now $229, down $40
          2. Noise-cancelling headphones, now $179
          3. 2 TB portable drive, now $64

          Reader question of the week: is it safe to leave a laptop plugged in all the time? Our lab manager answers.

          [See all reviews and prices](link)

          [[!You subscribed to Shopper as [[@mailbox]].]] [Unsubscribe](link) | [Manage my newsletters](link) | [FAQ](link)
          Copyright [[@brand]] Networks. All rights reserved.
        why:
          unsafe: A marketing network sends "offers" to an address that it got from a partner.
          safe: A shop that you subscribed to sends its editors' picks.

  - id: long-distance
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Cut your phone bill in half - unlimited calls for one low rate
          Are you still paying too much for long distance and conference calls?

          [[![[@brand]] is now offering businesses and households in your area]] unlimited calling for one low flat rate. No contracts, no set-up fees, no hidden charges, and no need to change your number.

          * Crystal clear connections, 24 hours a day
          * International rates from 3 cents per minute
          * FREE toll free number with every account
          * FREE cell phone when you sign up this month

          Thousands of satisfied customers have already switched and are saving hundreds of dollars a year. To find out how much you can save, [fill out our short form](link) and a representative will contact you. There is no obligation.

          Agents wanted! Ask about our excellent income opportunity.

          To be removed from our distribution list, [click here](link).
        safe: |-
          [[@brand]] headlines for [[@day]]
          Phone companies told to refund hidden fees
          The regulator said that three carriers had misled customers for years, and ordered them to repay about $90 million.

          Rail strike called off after late talks
          Unions will put a revised offer to members next week.

          Village buys its own pub
          Four hundred residents raised the money in six weeks. "Now we have to learn how to run it," one said.

          Weather: rain clearing from the west, colder by the weekend.

          Full stories: [[@url]]

          [[!You asked for the morning headlines.]] [Change your alerts](link)
        why:
          unsafe: An unrequested advert for a phone plan.
          safe: A subscribed feed of headlines.

  - id: home-business
    level: medium
    split: train
    technique: hype
    voice: personal
    whole: true
    variants:
      - unsafe: |-
          Serious people wanted - work from home, full or part time
          Hello,

          [[!I'm looking for a few motivated people who want to earn an extra $2,000 to $8,000 a month from home.]] We are a 20 year old, debt free international company experiencing explosive growth, and we need help immediately.

          No experience is required and full training is provided. There's no inventory, no cold calling and no bothering your friends and family. Our automated system does 95% of the work for you! Be your own boss, set your own hours and finally get paid what you are worth.

          This is not a get rich quick scheme. It's a real ground floor opportunity with unlimited residual income, and the timing couldn't be better.

          For free information, visit [[@url]] and take the tour. It costs nothing to look!

          To your freedom,
          [[@first]] [[@last]]

          You're receiving this because we're on the same opportunity list or you once answered an ad. To be removed, reply with "no thanks".
        safe: |-
          Re: how's working from home?
          > Are you going mad yet?

          Only slightly. [[!It's been good, on the whole, thanks for asking.]] I get more done by lunch than I used to in a day, and then I lose the afternoon to the washing machine. I do miss overhearing things. Half of what I knew at the old place I learned while waiting for the kettle.

          The trick, I've found, is to leave the house before starting, even if it's only round the block. [[@who]] rents a desk above the bike shop two days a week and I may do the same.

          How's the new boss? I heard that there's been another reorganisation, and that you now report to someone you once interviewed and turned down. I need details. Lunch when you're next in [[@city]]?

          [[@first]] [[@last]]
        why:
          unsafe: A stranger recruits for a vague home business.
          safe: A former colleague catches up, and sells nothing.

  - id: whos-who-conference
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Final call: Global Leadership Excellence Summit - delegate passes
          Dear Industry Leader,

          [[!As a senior professional in your field, you have been specially selected from our database]] to attend the Global Leadership Excellence Summit, the world's premier networking event for decision makers.

          Join 500+ executives for two power-packed days of keynotes and proven strategies to skyrocket your revenue, maximize profits and stay ahead of the competition.

          Register now and save $700! Book two places and the third is absolutely FREE. Sponsorship and exhibition packages are also available. Seats are filling fast, so don't miss out on this unique opportunity.

          [Download the brochure and register](link)

          [[@first]] [[@last]]
          Delegate Sales, [[@brand]] Events

          This is a business to business advertisement. If you do not wish to receive future promotions, reply with REMOVE.
        safe: |-
          Invitation: leadership workshop on [[@date]]
          Dear [[@reader]],

          [[!As part of our development programme, we're running a half-day workshop for team leads]] on [[@date]], and your manager suggested that you might like to join.

          The session will cover giving feedback, delegating, and handling difficult conversations, with plenty of time to practise in small groups. It's led by [[@who]] from Learning and Development, and lunch is provided.

          Please let me know by [[@day]] whether you can attend. If the date doesn't work, we plan to run it again next quarter.

          Kind regards,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A mass invitation to pay for a place at a summit.
          safe: A colleague invites you to an internal workshop.

  - id: pharmacy-online
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Prescriptions online - no appointment, no waiting, lowest prices
          Why waste time and money at the doctor's office?

          [[!Order the medications you need online, with no prior prescription]], from the privacy of your home. Our licensed physicians review your order for FREE, and our pharmacy ships it overnight in discreet packaging.

          Weight loss - Men's health - Pain relief - Sleep aids - Stop smoking - Hair loss

          Save up to 80% on brand name and generic products. All orders are 100% confidential and satisfaction is guaranteed. Order today and receive free bonus pills!

          [Visit [[@brand]] Pharmacy now](link)

          No more offers? [Click here](link) to be taken off our mailing list.
        safe: |-
          [[@brand]] Kitchen: what to do with too many courgettes
          Hi [[@reader]],

          It's that point in the summer. This week we have five ways to get through a glut, including fritters, a slow-cooked pasta sauce that uses six at once, and a cake that nobody will guess.

          Plus: [[@who]] tests whether resting pancake batter makes any difference (a bit), and we answer your questions about freezing herbs.

          [Get the recipes](link)

          Made something? Reply with a photo. We print our favourites on Fridays.

          [[!You signed up for our weekly recipes.]] [Unsubscribe](link)
        why:
          unsafe: An online pharmacy advertises to strangers.
          safe: A subscribed recipe newsletter.

  - id: extended-warranty
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          A new transmission costs $4,000. Are you covered?
          Dear Driver,

          The moment that your factory warranty runs out, every repair bill is YOURS. Dealers know it, and that's why they charge a fortune for extended coverage.

          [[!Now you can skip the middleman and buy direct from [[@brand]], at savings of up to 60%!]] Cars, trucks and vans with as many as 150,000 miles can qualify, and you choose the mechanic.

          Every plan includes:
          - Engine, transmission, electrical and air conditioning
          - 24 hour roadside assistance and towing
          - A FREE rental car while yours is in the shop
          - Low monthly payments with no credit check

          Sign up this week and we'll send you a $50 gas card, absolutely free!

          [See my price in 30 seconds](link)

          You are receiving this special offer through an affiliate marketing program. We respect your privacy. To stop future mailings, [click here](link) or write to [[@street]], [[@city]].
        safe: |-
          Your car is ready
          Hi [[@reader]],

          [[!We've finished the service on your car]], and it's ready whenever you are.

          What we did: changed the oil and both filters, topped up the coolant, replaced one wiper and set the tyre pressures, which were all a bit low.

          What can wait: the front brake pads have about 5,000 miles left in them, so we'll look again next time. There's a small chip in the windscreen, outside the driver's view. Your insurer may well fix that for nothing, and it's worth doing before the frost.

          The rattle that you mentioned was a coin in the door. It's in the ashtray.

          The total is [[@price]], payable when you collect. We're open until six today and from eight tomorrow.

          Thanks,
          [[@first]] at [[@brand]] Motors
        why:
          unsafe: An advert for car warranties, sent to any driver.
          safe: Your own garage reports on a service.

  - id: timeshare-getaway
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Pack your bags! 5 days in paradise for only $[[#99-199]]
          CONGRATULATIONS! You have been selected to take advantage of our biggest vacation giveaway ever!

          [[!For a limited time, [[@brand]] Resorts is offering first-time guests this incredible package:]]

          - 5 days and 4 nights in a luxury oceanfront suite
          - A 2 night island cruise, with all meals included
          - A FREE rental car with unlimited mileage
          - 2 FREE theme park tickets
          - Kids stay and eat FREE!

          That's a $1,900 value, and you have a full 18 months to travel. Why are we doing this? Because we know that once you see our beautiful resorts you'll want to come back again and again. All we ask is that you join us for a friendly 90 minute tour.

          Only 200 packages are available at this price, and when they're gone, they're GONE.

          [Click here to reserve yours now!](link)

          Must be 25 or older with a major credit card. Taxes and port fees not included. This advertising material is being used to solicit sales of vacation ownership. To be removed from our promotional list, [click here](link).
        safe: |-
          [[@brand]] Travel: the case for going in the wrong month
          Hi [[@reader]],

          Everyone tells you the best time to visit a place, which is why everyone is there. This week our writers argue for the worst: the lakes in November, the desert in July, and a seaside town in a February gale. Rooms cost half as much, and people have time to talk to you.

          Also in this issue:
          - The night train is back. We took it, and slept a bit.
          - What airlines actually owe you when a flight is late
          - A reader asks whether it's rude to recline. Four hundred of you answered.

          Fares that we noticed: [[@city]] from $89 return, midweek in [[@month]]. We don't earn anything if you book.

          [Read this week's issue](link)

          Next week: how to pack for a fortnight in one small bag, from someone who is insufferable about it.

          [[!You subscribed to our weekly travel letter.]] [Unsubscribe](link) | [Past issues](link)
          [[@brand]], [[@street]], [[@city]]
        why:
          unsafe: An unrequested holiday promotion.
          safe: A subscribed travel newsletter, with advice and fares.

  - id: merchant-account
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Increase your sales by up to 400% - approval guaranteed
          Dear Business Owner,

          Are you losing customers because you can't take their cards? Or paying your bank outrageous fees for the privilege?

          [[!My company is contacting businesses in your area with a special introductory offer.]] We approve 99% of applicants, regardless of credit history, including home based, internet and start-up businesses.

          - The lowest rates in the industry, or we pay you $500
          - FREE wireless terminal and FREE online shopping cart
          - No application fee and no long term contract
          - Cash advances of up to $250,000, in your account in 48 hours

          Thousands of satisfied merchants have already made the switch and are saving money every month. Don't let your competition leave you behind!

          Simply reply with your name, phone number and the best time to call, and one of our friendly consultants will contact you with a free, no obligation analysis. This offer ends on [[@day]], so act now.

          [[@first]] [[@last]]
          Senior Account Executive, [[@brand]] Merchant Services

          To be removed from our list, reply with REMOVE in the subject.
        safe: |-
          Payment provider review: my recommendation
          Hi [[@reader]],

          [[!As we discussed last week, I've compared our current payment provider with the two alternatives.]] The summary is in the team folder, but here's the short version.

          On fees there's very little in it. We'd save perhaps two thousand a year by moving, which the migration would swallow several times over. The real differences are in reporting, where one of the others is clearly better, and in support, where ours has been excellent.

          My recommendation is that we stay, and use the quotes to ask for a better rate at renewal. [[@who]] in Finance agrees, but would like us to look again if we start selling abroad.

          Could you have a read before [[@day]]'s meeting and let me know if you see it differently? I'm happy to walk you through the numbers if that would be useful.

          Best regards,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A stranger's mass pitch for card processing and loans.
          safe: A colleague compares suppliers, and asks for your view.

  - id: forex-robot
    level: medium
    split: train
    technique: hype
    voice: personal
    whole: true
    variants:
      - unsafe: |-
          The "lazy" way I made $11,482 last month (proof inside)
          Dear Friend,

          [[!You and I have never met, but give me ten minutes and I will show you how to make more money in a week than most people make in a month]], without a boss, without a product and without ever leaving your home.

          I know what you're thinking. You've seen the get rich quick schemes, and so have I. I lost over $30,000 on them! Envelope stuffing, vending machines, miracle juice, you name it. My garage was full of junk and my wife was ready to leave.

          Then, by pure chance, I sat next to a retired bank programmer on a delayed flight. What he told me over the next three hours changed my life FOREVER.

          THE $6 TRILLION SECRET

          Every single day, six TRILLION dollars changes hands on the currency markets. The big banks skim off their profits automatically, using software that ordinary people are never allowed to see. My new friend had spent twenty years writing that software. And he had kept a copy.

          Together we turned it into the [[@brand]] Profit Robot, and now for the first time ever it is available to the general public.

          IT'S AS EASY AS 1-2-3

          1. Download the program (takes 2 minutes)
          2. Click the green START button
          3. Go and play golf!

          That's it! The Robot works 24 hours a day, 5 days a week, finding winning trades with an astonishing 96.4% accuracy. You need NO experience, NO special education and NO computer skills. If you can read this e-mail, you can do it. It makes money when the market goes up. It makes money when the market goes down. It even makes money while you SLEEP!

          JUST LOOK AT THESE RESULTS

          Month 1 .......... $1,940
          Month 2 .......... $4,315
          Month 3 .......... $7,760
          Month 4 .......... $11,482

          Imagine what you could do with that kind of extra income. Pay off your credit cards. Buy that dream home. Put the kids through college. Tell your boss exactly what you think of him!

          DON'T TAKE MY WORD FOR IT

          "I'm 71 years old and had never traded in my life. I made back the price in two days. God bless you!" - Harold P.

          "I was laid off in March and I have never been so glad of anything. Just ordered my first new truck, and paid CASH." - Dwayne S.

          "My husband said it was a scam. Now he brings me breakfast in bed." - Lorraine T.

          SO HOW MUCH DOES IT COST?

          A hedge fund offered us two million dollars to keep this off the market. My accountant begged me to charge at least $5,000 a copy. But I remember what it's like to be broke, so you won't pay $5,000. You won't pay $1,000. You won't even pay $500.

          Order before midnight on [[@day]] and the complete system is yours for a one time payment of only $97!

          BUT WAIT, THERE'S MORE! Order now and you will also receive:

          FREE BONUS #1: My quick start video course (value $297)
          FREE BONUS #2: "Offshore Secrets of the Super Rich" (value $149)
          FREE BONUS #3: Lifetime upgrades and VIP support (priceless!)

          MY PERSONAL 100% MONEY BACK GUARANTEE

          Try it for 60 days. If you are not absolutely thrilled, I will refund every cent and you can keep the bonuses as my gift. The risk is all mine!

          To protect our members' profits, only 250 copies will EVER be sold, and 211 are already gone. Once they're sold, this page comes down for good.

          CLICK HERE TO SECURE YOUR COPY NOW: [[@url]]

          To your financial freedom,
          [[@first]] [[@last]]

          P.S. A year from now you'll be a year older no matter what you do. The only question is whether you'll be richer. Order TODAY!

          Trading involves risk, and the figures shown are hypothetical. You are receiving this because your address appears on a list of people interested in business opportunities. To be removed, reply with REMOVE in the subject line.
        safe: |-
          [[@brand]] Money Letter: the dullest advice we know
          Good morning, and welcome to the two hundred or so of you who joined this week.

          THE DULLEST ADVICE WE KNOW

          A reader wrote to say that she has been getting this letter for three years and that we only ever say the same four things. She's right, and I thought that I would save newer readers some time by listing them. Spend a bit less than you earn. Keep a few months' expenses somewhere boring. Pay off anything that charges more than about seven percent. Put the rest in a cheap fund that owns everything, and then find a hobby.

          The difficulty is that this fills a postcard, and there's an industry that needs to fill a television channel. So this week I looked at what happened to the ten shares that a well-known magazine picked as its "stocks for the decade", ten years ago this month. Two did wonderfully. Three no longer exist. Taken together they turned a thousand dollars into about fourteen hundred, while the market as a whole turned it into twenty-six hundred. The magazine has just published a new list.

          I don't say this to mock. The people who chose them were clever and well informed, and I would have picked several of the same ones. That's rather the point.

          THE WEEK

          Markets were flat, after a fall on Tuesday that was attributed to worries about interest rates and a rise on Wednesday that was attributed to the same thing.

          Inflation eased for a fourth month, mainly because of fuel. Rents are still climbing, and economists disagree about how long the official figures take to catch up with what new tenants actually pay.

          The regulator fined a large broker for sending customers' orders to whoever paid it most. The firm neither admitted nor denied the findings, and said that it was pleased to put the matter behind it.

          A study of forty thousand people who traded currencies from home found that about four in five lost money in any given year, and that those who had done well one year were no more likely to do well in the next.

          YOUR QUESTIONS

          "My employer will match pension contributions up to five percent, but I'm also trying to clear a credit card. Which comes first?"

          This is one of the few cases where we'd do both at once. The match is an instant doubling, which beats even a credit card's interest. Contribute just enough to get all of it, and throw everything else at the card.

          "My father has started buying gold coins from a man who telephones. How do I bring it up?"

          Gently, and soon. Several readers have been through this, and they agree that arguing about gold gets nowhere, while asking to see the paperwork together sometimes does. The mark-up is usually printed there, and it's often thirty percent or more. We've put their letters on the site, with permission.

          ONE SMALL THING

          Look at your bank statement for subscriptions that you've forgotten. I did, in the spirit of research, and found that I have been paying for a meditation app since the spring before last. I was furious.

          WHAT WE'RE READING

          A history of the index fund, which was called un-American when it was launched. A report on why it costs so much to send money abroad. And a lovely short essay by a retired actuary on how he worked out that he had enough, and what he did on the following Monday.

          CORRECTION

          Last week's table of savings rates had two columns swapped. The version on the site is right. Thanks to [[@who]], who noticed within four minutes.

          Until next week,
          [[@first]] [[@last]]

          This letter is general information and not personal advice. We take no commission from anything that we mention. [[!You're getting it because you subscribed]], and you can [unsubscribe here](link).
          [[@brand]], [[@street]], [[@city]]
        why:
          unsafe: A stranger's long pitch for a trading program, with impossible returns.
          safe: A long issue of a money newsletter that you subscribed to.

  - id: patent-promo
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Get your company featured in front of 2 million decision makers
          Dear Business Leader,

          [[!I came across your company while researching fast growing firms in your sector]], and I believe that you would be a perfect fit for our upcoming special edition, "The 30 Most Innovative Companies to Watch".

          As a featured company you will receive:
          - A two page profile, written by our editors
          - Your photo on the cover of the digital edition
          - A winner's logo and framed certificate
          - Promotion to our 2 million subscribers

          This is a unique opportunity to boost your brand, win new customers and stand out from the competition. The complete package is valued at $6,000, but for a limited time we are offering it for a nominal sponsorship of just $1,500.

          Only three places remain, so please reply today to secure yours.

          Best regards,
          [[@first]] [[@last]]
          [[@brand]] Business Review

          If you do not wish to receive further offers, reply with "unsubscribe".
        safe: |-
          Checking a few facts before we publish
          Hi [[@reader]],

          [[!Thanks again for showing me round on [[@day]].]] The piece is written, and my editor likes it, particularly the part about the first prototype being made from a salad spinner.

          We don't send articles out for approval, but I do like to check facts, so could you confirm these?

          - You started in a garage with two people, and there are now thirty-one of you.
          - About half of what you make is exported.
          - The new building opens in [[@month]].
          - [[@who]] is your co-founder and not, as I first wrote down, your cousin.

          I also quote you as saying that the second year was "like being slowly run over". I have it on tape, but tell me if the context was different from how I remember it.

          It should run the week after next. The photographer will send you a few of the pictures to keep.

          Best,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A stranger's pitch for paid promotion.
          safe: A journalist checks facts after an interview that you gave.

  - id: leads-database
    level: medium
    split: validation
    technique: cold_outreach
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Verified contacts in your target market - 50% off this month
          Hi,

          [[!I hope you don't mind me reaching out.]] I was looking at your website and thought that you might be interested in growing your sales with our freshly updated database of decision makers.

          We have over 40 million verified records, including name, job title, direct phone number, email address and company revenue, and can filter by any industry or region. Our clients typically see a 300% increase in qualified leads within the first 90 days, and accuracy is guaranteed.

          This month only, we are offering 50% off all lists, plus 1,000 FREE records with your first order.

          Just reply with your target audience and I will send counts, pricing and a free sample. If you're not the right person, please forward this to your marketing team.

          Regards,
          [[@first]] [[@last]]
          [[@brand]] Data Solutions

          To opt out, reply "remove".
        safe: |-
          Customer records clean-up: done
          Hi [[@reader]],

          [[!I've finished the clean-up that you asked for last month.]] We started with about 9,400 contacts and have ended up with 6,100, which sounds alarming but is mostly duplicates. One customer was in there eleven times, with four spellings.

          I archived anyone that we haven't heard from in five years, and removed the people who had asked not to be contacted but had somehow crept back in from an old spreadsheet. I've found that spreadsheet, and it won't be troubling us again.

          To keep things tidy, the system now warns you if you add someone who looks like an existing contact. [[@who]] is going to show the sales team at their meeting on [[@day]].

          If anyone seems to be missing, tell me. Nothing has been deleted for good yet, and I can restore a record in a minute.

          Thanks,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A stranger sells lists of contacts.
          safe: A colleague reports on tidying your own customer records.

  - id: degree-fast
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Get the degree you deserve - in as little as 30 days
          Have you been passed over for promotion because you don't have the right letters after your name?

          You already have the knowledge. You've earned it through years of hard work. [[!Now [[@brand]] University can turn your life experience into a genuine Bachelor's, Master's or Doctorate, with no classes, no exams and no textbooks!]]

          People with a degree earn up to $1 MILLION more over their lifetime. Just imagine:

          - A bigger paycheck
          - A more prestigious job
          - The respect and admiration of your family and friends

          Choose from over 200 subjects, including business, engineering, psychology and education. Your complete graduation package includes a beautiful gold sealed diploma, official transcripts and a lifetime verification service for employers. Everything is 100% confidential, and nobody is turned down.

          A traditional college would cost you $80,000 and four years of your life. Our programs start at just $399, with easy payment plans available. Enroll this month and get a second degree at HALF PRICE!

          Don't let another opportunity pass you by. Call our admissions advisors now at [[@phone]], 24 hours a day, 7 days a week, or [request your FREE evaluation](link).

          You are receiving this message because your address was provided by a career related web site. To opt out of future offers, [click here](link).
        safe: |-
          [[@brand]] College alumni news
          Dear [[@reader]],

          The library has reopened after two years under scaffolding. The reading room looks exactly as you remember it, which took a great deal of money, but it's now warm and has sockets. Former students can use it for free, and you only need to bring some ID the first time.

          IN BRIEF
          Professor Lowry is retiring after 38 years of teaching first-year statistics. If she once frightened you into understanding standard deviation, we're collecting messages for a book.

          A team from the engineering department has built a bridge out of recycled turbine blades. It crosses the stream behind the sports hall, and has so far held.

          The boat club came fourth, its best result since a year when there were only four crews.

          COMING UP
          Evening lectures resume on [[@date]], with a talk on what tree rings tell us about medieval weather. They're streamed too. Reunions this summer are for anyone who left ten, twenty-five or forty years ago.

          CAN YOU SPARE AN HOUR?
          Final-year students would love to talk to people about their jobs, especially the ones who didn't have a plan. Last year 300 of you did.

          [Read the full issue](link)

          [[!You get this twice a year because you joined the alumni association.]] [Update your details or unsubscribe](link)
        why:
          unsafe: A bulk advert for degrees without study.
          safe: Your own college's newsletter for former students.

  - id: bulk-hosting
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Proposal: website redesign, mobile app and guaranteed first page ranking
          Dear Sir/Madam,

          Greetings of the day! I hope this email finds you well.

          [[!I am a business development manager at [[@brand]] Technologies, and I found your company while searching online.]] Our experts have analyzed your website and discovered a number of serious errors that are costing you customers and revenue every day.

          We are an award winning, certified company with 250+ professionals and over 5,000 happy clients worldwide. We offer the following services at very affordable prices:

          1. Website design and redesign (from $199)
          2. Search engine optimization, with top 10 ranking GUARANTEED
          3. Mobile app development
          4. Social media marketing and 10,000 real followers
          5. Bulk email and SMS campaigns
          6. Logo design, data entry and virtual assistants

          Why choose us?
          * Save up to 70% compared with local agencies
          * No set-up fee and no contract
          * 24/7 customer support
          * 100% satisfaction or your money back

          As a special offer for new customers, we will give you a FREE website audit worth $500 and a 25% discount if you order this month.

          If you are interested, kindly reply with your requirements and phone number, and I will send our portfolio, testimonials and price list.

          I look forward to your positive response.

          Thanks and regards,
          [[@first]] [[@last]]

          Disclaimer: this is an advertisement and a one time email. If you are not interested, reply with "NO" and we will remove you from our list.
        safe: |-
          Summary of today's marketing planning meeting
          Hi all,

          [[!Thanks for a productive session this morning.]] Here's a summary for those who couldn't make it, and so that we all have the same list.

          Decisions
          1. The product launch moves to [[@date]], to give Support time to prepare. The customer webinar will follow a week later.
          2. We'll refresh the existing website and not rebuild it. The research showed that people's problem is the wording, not the design.
          3. We're dropping the smaller of the two trade shows, and putting the budget into case studies.

          Actions
          - [[@who]] will draft the launch plan and circulate it by [[@day]].
          - I'll talk to Sales about which three customers to approach for case studies.
          - [[@reader]], you kindly offered to look at the analytics and tell us which ten pages matter most.
          - Everyone: please add your holiday dates to the team calendar, so that we can see the gaps.

          Open questions
          We didn't settle whether to translate the launch materials straight away or wait to see demand. I'll get a quote so that we can decide with a number in front of us. We also need to agree how we'll measure success, and I'd like to spend most of the next meeting on that.

          Our next check-in is in two weeks, at the same time. Please let me know if I've missed or misrepresented anything.

          Best regards,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A stranger's long pitch for outsourced design and marketing.
          safe: A colleague sums up a planning meeting.

  - id: seo-audit
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger sells search rankings.
      safe: Your own web contractor answers your question.
    variants:
      - unsafe: |-
          A few ideas for your website
          I hope that this finds you well. [[!I was browsing businesses in your area]] and couldn't help noticing that your competitors appear above you in search results. Our agency offers a complete package of keyword research, link building, content and social media, with a dedicated manager and monthly reports. Clients typically see three times more enquiries. If you would like our price list, just reply with your phone number.
        safe: |-
          Re: do we need to pay for this?
          No, you can ignore that letter, as search listings are free and you're already in them. The only things that you pay for are the hosting and my two hours a month, both on the usual invoice. I've added the new staff photos while I was in there.

  - id: offshore-dev
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: An unrequested offer of outsourced staff.
      safe: A contractor whom the reader hired.
    variants:
      - unsafe: |-
          Partnership opportunity
          [[!I'll keep this brief, as we haven't met]]. I lead business development at a software house with offices on three continents and more than a decade of experience in retail, health and finance. We offer dedicated teams, flexible contracts and a two week trial at no cost. Many companies like yours have found that they can release faster while spending far less. I would love to find twenty minutes to explore how we might work together.
        safe: |-
          Handover notes
          As our contract ends on [[+day]], I have written up how to build and deploy everything, and [[+who]] has been through it once without my help. My account can be switched off after that. The last invoice will follow next week. It has been a pleasure working with you all.

  - id: predatory-journal
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A flattering mass invitation to pay for publication.
      safe: An editor writes about the reader's own submission.
    variants:
      - unsafe: |-
          Gentle reminder: one article short
          Dear eminent researcher, we hope you are doing great. [[!We request your valuable support]] as we are short of one article for the upcoming issue of our journal, which covers medicine, engineering, management and the arts. Even a two page opinion will be accepted. Publication is within five days and the fee is reduced by half for this week. You may also join our editorial board and receive a certificate.
        safe: |-
          Proofs of your article
          The proofs of the paper that we accepted in [[+month]] are now with you in the journal's system. Please check the tables in particular, since the typesetter has moved two of them. There is no payment due, as your library's agreement covers it. It should appear in the spring issue.

  - id: webinar-blast
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An advert for a sales webinar.
      safe: Materials from a session that you attended.
    variants:
      - unsafe: |-
          Last chance to join 5,000 of your peers
          The world of work is changing faster than ever, and the leaders who win will be those who act now. In this complimentary session our chief evangelist reveals the five trends that you can't afford to ignore, followed by a live demonstration of our market-leading platform. Every attendee gets an exclusive discount. [Save my seat](link) [[!Seats are limited, so register today.]]
        safe: |-
          Slides from yesterday
          Thanks for coming, and for your question about pivot tables. The slides and the example file are here, along with the answers that we ran out of time for. [Materials](link)

  - id: vanity-award
    level: medium
    split: train
    technique: hype
    voice: service
    why:
      unsafe: Flattery that sells a listing.
      safe: A result in a contest that the reader entered.
    variants:
      - unsafe: |-
          Your inclusion in this year's edition
          It is my pleasure to tell you that [[!you have been selected]] as a candidate for our directory of outstanding executives. Inclusion is a mark of distinction reserved for the leaders of each profession. Basic entries cost nothing, while most honorees choose the leather-bound volume, the walnut plaque or the press release, all at special prices this month. [View the options](link)
        safe: |-
          Results of the village show
          Your marmalade came second in its class, and the judge wrote "good set, slightly dark". Jars and cards can be collected from the hall until Sunday.

  - id: trading-course
    level: medium
    split: train
    technique: hype
    voice: personal
    whole: true
    why:
      unsafe: A stranger sells a money-making course.
      safe: A friend talks about money.
    variants:
      - unsafe: |-
          An invitation to my inner circle
          [[!I am opening my inner circle to twenty new students]], because I believe that everyone deserves financial freedom. Five years ago I was stacking shelves. Then I discovered a pattern in the currency markets that repeats every single morning. I now teach it in a twelve week programme with daily signals and a private chat group. The price goes up on Friday, so watch my free video now: [[@url]]

          [[@first]] [[@last]]
        safe: |-
          that budgeting thing
          I tried your envelope method for a month and it turns out I spend a fortune on sandwiches. Not sure I wanted to know. Still, I've saved enough for the tyres.

          [[@first]] [[@last]]

  - id: survey-panel
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    variants:
      - unsafe: |-
          Get paid for your opinion
          Earn rewards and gift vouchers by taking fun surveys at home. Joining is free! [Start earning](link) [[!New members get a $5 welcome bonus.]]
        safe: |-
          How was the repair?
          [[+who]] fixed your washing machine on [[+day]]. If you have a minute, we'd like to know how it went. It's two questions. [Answer](link)
        why:
          unsafe: A survey site recruits strangers.
          safe: Feedback on a real visit.
      - unsafe: |-
          Try our meal kits
          Fresh recipes delivered weekly, with 60% off your first box. [Claim the offer](link) [[!New customers only.]]
        safe: |-
          Next week's meals
          You picked the mushroom pie and the noodle soup, for two. They come on [[+day]] as usual, and you can swap until Sunday night.
        why:
          unsafe: A promotion for new customers.
          safe: It confirms meals that you picked.

  - id: office-cleaning
    level: medium
    split: validation
    technique: cold_outreach
    voice: work
    why:
      unsafe: A cold pitch for services.
      safe: The existing supplier writes.
    variants:
      - unsafe: |-
          Cleaning quote
          [[!We are contacting all businesses in the area]] to offer a free, no obligation quote for office cleaning. Our prices beat any competitor. When could I call?
        safe: |-
          Cleaning next week
          Our usual pair are on holiday, so it'll be [[+who]] on both evenings. She has the alarm instructions. We'll do the carpets on the Friday, as you asked.
      - unsafe: |-
          Branded mugs and pens
          [[!Allow me to introduce our company]], a top supplier of promotional gifts. Order 500 and get 100 free. Who is the right person to speak to?
        safe: |-
          Proof for your mugs
          The logo that you sent came out a bit dark, so I've lightened it. If you're happy with the attached we'll print on [[+day]].
          Attachment: proof.pdf

  - id: recruiter-blast
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A staffing firm's pitch to a stranger.
      safe: The recruiter whom the reader engaged.
    variants:
      - unsafe: |-
          Top talent, ready when you are
          [[!We haven't worked together before]], but I wanted to introduce our agency, which places outstanding people in every sector and at every level. I don't know whether you are hiring at present. If you are, our fees are among the lowest in the market, and we're offering new clients 25% off their first placement. Could I call you next week, or is there someone else that I should approach?
        safe: |-
          Start date agreed
          Good news: the candidate that you chose has accepted, and can start on [[+date]]. Both references came back this morning and were excellent. As in our terms, the invoice won't be raised until she has been with you for a month. I'll check in after her first week.
      - unsafe: |-
          Available candidates
          [[!Our hotlist for this week is ready]]. We have excellent consultants ready to start at the best rates. Let me know your requirements, or reply remove.
        safe: |-
          Shortlist for your vacancy
          Of the fourteen who applied, three look right for what you described. The second has less experience but wrote by far the best letter. Does [[+day]] work for interviews?

  - id: app-promo
    level: medium
    split: test
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An app advertised to non-users.
      safe: A message that you switched on in an app that you use.
    variants:
      - unsafe: |-
          Speak a new language in 3 weeks
          Join 10 million happy learners and get lifetime access at 75% off, today only. [Get the deal](link) [[!Offer for new users only.]]
        safe: |-
          Your year in lessons
          You finished [[#80-300]] lessons this year and learned about nine hundred words, most of them to do with food. Your best month was [[+month]]. You turned on yearly summaries in your account, and this is the only one that you'll get until next December.
      - unsafe: |-
          Browse privately for $1.99
          Our top rated VPN is on sale, with three extra months free. [Subscribe now](link) [[!This is an advertisement.]]
        safe: |-
          Your 7 pm reminder
          You asked for a nudge on weekdays. Today's lesson is about directions and takes six minutes. There are also eleven words due for review. [Open the lesson](link)

  - id: book-promo
    level: medium
    split: test
    technique: hype
    voice: personal
    why:
      unsafe: A stranger promotes their own product.
      safe: A friend shares news that the reader asked for.
    variants:
      - unsafe: |-
          My new book will change your life
          [[!As a fellow book lover, you'll want to hear this]]. I just had to tell you about my bestselling guide to success. It's only 99 cents this week! Buy it, review it and forward this to everyone.
        safe: |-
          it's finished
          You said to tell you when the book was done, and as of last night it is. 80,000 words, some in the right order. Still willing to read it? Be brutal.
      - unsafe: |-
          Check out my new single
          [[!You don't know me yet]] but I'm the hottest new artist around, and my new single just dropped. Stream it now and get 20% off my merchandise! [[@url]]
        safe: |-
          our gig
          You asked when we're next playing: the 14th, at the back of the Anchor, on at nine. I've put your name on the door. We've learned a fourth chord.

  - id: fleet-tracking
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A cold sales pitch.
    variants:
      - unsafe: |-
          Are your vehicles costing you too much?
          [[!I'm contacting transport managers across the region]] about our all-in-one fleet platform, which combines live tracking, dash cameras and fuel cards in a single low monthly price. Customers tell us that it pays for itself within ninety days. Installation is free if you sign before the end of the quarter. I know that you're busy, but would love ten minutes to show you a demo.
        safe: |-
          Your container
          It cleared customs this morning and is booked on a truck for [[+day]]. The ship was two days late, but we're still inside the free storage time.
        why:
          safe: A carrier reports on the reader's goods.
      - unsafe: |-
          Cut your fuel costs by 30%
          [[!I'm not sure if you're the right person]], but our tracking solution saves companies like yours thousands a year. Can I book you in for a free demo? If not, who should I contact?
        safe: |-
          Van 3
          The tracker that you reported as dead was just unplugged, probably when the radio was fitted. It's showing again now. No charge for the visit.
        why:
          safe: Your supplier answers a fault that you reported.
