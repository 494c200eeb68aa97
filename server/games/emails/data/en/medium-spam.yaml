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

          [[!You are receiving this email because you opted in to receive special offers through one of our marketing partners.]] [[@brand]] never sends unsolicited email. Products are offered by third party advertisers, and we make no warranty regarding them. If you would no longer like to receive our offers, [click here to be removed](link), or write to [[@street]], [[@city]].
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

  - id: extended-warranty
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Don't get stuck with expensive auto repairs - save 60%
          Is your vehicle's warranty about to expire? One major repair could cost you thousands of dollars!

          [[!Now you can buy the same extended coverage that dealers sell, direct from [[@brand]], at 40-60% less.]] Cars, trucks and vans with up to 150,000 miles qualify.

          All plans include:
          - 24 hour roadside assistance
          - Rental car and towing benefits
          - Easy, interest free monthly payments
          - A 30 day money back guarantee

          [Click here for a free, no obligation quote](link)

          It's fast, it's easy, and you'll have peace of mind for years to come.

          This advertisement was sent by an affiliate. If you feel that you have received it in error or wish to be removed from our list, please [click here](link).
        safe: |-
          Your car is ready
          Hi [[@reader]],

          [[!We've finished the service on your car]], and it's ready whenever you are. We changed the oil and filters and replaced one wiper. The front brake pads have about 5,000 miles left in them, so they can wait until next time.

          The rattle that you mentioned was a pound coin in the door.

          The total is [[@price]], payable when you collect. We're open until six today and from eight tomorrow.

          Thanks,
          [[@first]] at [[@brand]] Motors
        why:
          unsafe: An advert for car warranties, sent to any driver.
          safe: Your own garage reports on a service.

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
          [[!Apologies for the cold email]]. I lead business development at a software house with offices on three continents and more than a decade of experience in retail, health and finance. We offer dedicated teams, flexible contracts and a two week trial at no cost. Many companies like yours have found that they can release faster while spending far less. I would love to find twenty minutes to explore how we might work together.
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
          Dear eminent researcher, we hope you are doing great. [[!We have written to you several times]] as we are short of one article for the upcoming issue of our journal, which covers medicine, engineering, management and the arts. Even a two page opinion will be accepted. Publication is within five days and the fee is reduced by half for this week. You may also join our editorial board and receive a certificate.
        safe: |-
          Proofs of your article
          The proofs of the paper that we accepted in [[+month]] are now with you in the journal's system. Please check the tables in particular, since the typesetter has moved two of them. There is no payment due, as your library's agreement covers it. It should appear in the spring issue.

  - id: partner-offers
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shop that the reader never used bought the address.
      safe: A perk from a loyalty scheme that you joined.
    variants:
      - unsafe: |-
          Spring savings inside
          Discover our new collection, with up to 50% off and free delivery on your first order. [Shop the sale](link)
          [[!You are receiving this because your address was supplied by a marketing partner.]]
        safe: |-
          Your birthday voucher
          When you joined our loyalty scheme you told us that your birthday is in [[+month]], so there's a free slice of cake waiting on your account. Just mention it at the till any time this month. You chose to hear from us only about rewards, and can unsubscribe in the app.

  - id: webinar-blast
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A marketing event pushed at a scraped address.
      safe: Materials from a session that you attended.
    variants:
      - unsafe: |-
          Last chance to join 5,000 of your peers
          The world of work is changing faster than ever, and the leaders who win will be those who act now. In this complimentary session our chief evangelist reveals the five trends that you can't afford to ignore, followed by a live demonstration of our market-leading platform. Every attendee gets an exclusive discount. [Save my seat](link) [[!You have not registered with us; we obtained your details from a data provider.]]
        safe: |-
          Slides from yesterday
          Thanks for coming, and for your question about pivot tables. The slides and the example file are here, along with the answers that we ran out of time for. [Materials](link)

  - id: business-loan
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A lender's cold pitch.
      safe: Your lender confirms a loan that you signed for.
    variants:
      - unsafe: |-
          Working capital for your business
          [[!Your company came up in our search]] and may qualify for up to $250,000, funded in 24 hours, whatever your credit. No obligation. Would you like to hear our rates?
        safe: |-
          Your loan has been paid out
          Following our meeting and the papers that you signed on [[+day]], the [[+sum]] for the new oven is now in your business account. The first payment is due a month from today. I hope that the installation goes smoothly, and I'll call in for a loaf.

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
          It is my pleasure to tell you that [[!your name was selected from a commercial database]] as a candidate for our directory of outstanding executives. Inclusion is a mark of distinction shared by only a few hundred thousand people. Basic entries cost nothing, while most honorees choose the leather-bound volume, the walnut plaque or the press release, all at special prices this month. [View the options](link)
        safe: |-
          Results of the village show
          Your marmalade came second in its class, and the judge wrote "good set, slightly dark". Jars and cards can be collected from the hall until Sunday.

  - id: guest-post
    level: medium
    split: train
    technique: cold_outreach
    voice: personal
    why:
      unsafe: A stranger wants to place paid links.
      safe: A contributor sends what the reader asked for.
    variants:
      - unsafe: |-
          Guest post opportunity
          [[!I stumbled on your amazing blog]] and would love to offer a free, high quality article. All I ask is one link to my client's site. We also sell placements on 5,000 websites at great prices.
        safe: |-
          the piece for your blog
          Here's the thing about narrowboats that you asked me for. It's a bit long, so cut what you like. I've no decent photo of the lock, sorry.
          Attachment: narrowboats.docx

  - id: list-advert
    level: medium
    split: train
    technique: bulk_advertising
    voice: list
    why:
      unsafe: An off-topic advertisement posted to a list.
      safe: A list's moderator answers a question, and sells nothing.
    variants:
      - unsafe: |-
          Essay and thesis writing service
          Struggling with deadlines? Our professional writers deliver top grades at low prices, satisfaction guaranteed. [[!We are posting this offer to all groups]]. Order now for a free quote.
        safe: |-
          Re: [meta] adverts on the list
          > Can we do something about the sales pitches?
          I've set first posts from new members to be held for approval, which should stop most of it. Recommending something that you use is fine, free or not, as long as you say if you have a stake in it.

  - id: trading-course
    level: medium
    split: train
    technique: hype
    voice: personal
    why:
      unsafe: A stranger sells a money-making course.
      safe: A friend talks about money.
    variants:
      - unsafe: |-
          An invitation to my inner circle
          [[!You're one of many people that I am writing to today]], because I believe that everyone deserves financial freedom. Five years ago I was stacking shelves. Then I discovered a pattern in the currency markets that repeats every single morning. I now teach it in a twelve week programme with daily signals and a private chat group. The price goes up on Friday, so watch my free video now: [[@url]]
        safe: |-
          that budgeting thing
          I tried your envelope method for a month and it turns out I spend a fortune on sandwiches. Not sure I wanted to know. Still, I've saved enough for the tyres.

  - id: survey-panel
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    variants:
      - unsafe: |-
          Get paid for your opinion
          Earn rewards and gift vouchers by taking fun surveys at home. Joining is free! [Start earning](link) [[!Your address came to us from a third-party list.]]
        safe: |-
          How was the repair?
          [[+who]] fixed your washing machine on [[+day]]. If you have a minute, we'd like to know how it went. It's two questions. [Answer](link)
        why:
          unsafe: A survey site recruits strangers.
          safe: Feedback on a real visit.
      - unsafe: |-
          Try our meal kits
          Fresh recipes delivered weekly, with 60% off your first box. [Claim the offer](link) [[!This promotion was sent to households that aren't yet customers.]]
        safe: |-
          Next week's meals
          You picked the mushroom pie and the noodle soup, for two. They come on [[+day]] as usual, and you can swap until Sunday night.
        why:
          unsafe: A promotion sent to people who aren't customers.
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
      unsafe: A staffing firm's mass mailing.
      safe: The recruiter whom the reader engaged.
    variants:
      - unsafe: |-
          Top talent, ready when you are
          [[!We haven't worked together before]], but I wanted to introduce our agency, which places outstanding people in every sector and at every level. I don't know whether you are hiring at present. If you are, our fees are among the lowest in the market, and we're offering new clients 25% off their first placement. I will call next week, and again the week after, unless you tell me who else I should approach.
        safe: |-
          Start date agreed
          Good news: the candidate that you chose has accepted, and can start on [[+date]]. Both references came back this morning and were excellent. As in our terms, the invoice won't be raised until she has been with you for a month. I'll check in after her first week.
      - unsafe: |-
          Available candidates
          [[!I'm sending our hotlist to hiring managers everywhere]]. We have excellent consultants ready to start at the best rates. Let me know your requirements, or reply remove.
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
          Join 10 million happy learners and get lifetime access at 75% off, today only. [Get the deal](link) [[!You have no account with us; this is a sponsored message.]]
        safe: |-
          Your year in lessons
          You finished [[#80-300]] lessons this year and learned about nine hundred words, most of them to do with food. Your best month was [[+month]]. You turned on yearly summaries in your account, and this is the only one that you'll get until next December.
      - unsafe: |-
          Browse privately for $1.99
          Our top rated VPN is on sale, with three extra months free. [Subscribe now](link) [[!Sent on behalf of an advertiser to a rented mailing list.]]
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
          [[!I got your address from a list of readers]] and just had to tell you about my bestselling guide to success. It's only 99 cents this week! Buy it, review it and forward this to everyone.
        safe: |-
          it's finished
          You said to tell you when the book was done, and as of last night it is. 80,000 words, some in the right order. Still willing to read it? Be brutal.
      - unsafe: |-
          Check out my new single
          [[!You don't know me yet]] but I'm the hottest new artist around, and I'm mailing everybody I can find. Stream it now and get 20% off my merchandise! [[@url]]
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

  - id: lead-platform
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A sales pitch from a stranger, with "Re:" to pose as a conversation.
      safe: A colleague discusses the firm's own figures.
    variants:
      - unsafe: |-
          Re: scaling [[+month]] pipeline
          [[!I know we haven't connected yet]], but I was impressed by your company's growth. Our AI-powered platform helps leaders like you unlock 3x more qualified leads without adding headcount. Would you be open to a 15-minute demo?
        safe: |-
          Re: [[+month]] pipeline
          I went through the list with [[+who]] and we took out the four deals that haven't moved since spring. That leaves us a little under plan, but at least I believe it now. Are you free for 15 minutes before the forecast call?
