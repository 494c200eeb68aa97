families:
  - id: seo-audit
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger sells search rankings.
      safe: The reader's own agency reports.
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

  - id: attendee-list
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A list broker's pitch.
      safe: A colleague follows up on a trade show.
    variants:
      - unsafe: |-
          Expo attendee list
          [[!Would you be interested in acquiring the attendee list]] of this year's show? It has 18,000 verified contacts for your marketing campaigns. Reply for counts and pricing, or "leave out" to opt out.
        safe: |-
          Back from the expo
          We had about forty proper conversations, and I've put the cards on your desk. The stand by the coffee was worth it. The banner didn't survive the train.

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
      safe: An alert that the reader set.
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
      safe: The reader registered for it.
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
      safe: An adviser answers the reader's enquiry.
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
      safe: A member answers a question and sells nothing.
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
    why:
      unsafe: A survey site recruits strangers.
      safe: Feedback on a real visit.
    variants:
      - unsafe: |-
          Get paid for your opinion
          Earn rewards and gift vouchers by taking fun surveys at home. Joining is free! [Start earning](link) [[!Your address came to us from a third-party list.]]
        safe: |-
          How was the repair?
          [[+who]] fixed your washing machine on [[+day]]. If you have a minute, we'd like to know how it went. It's two questions. [Answer](link)
      - unsafe: |-
          Try our meal kits
          Fresh recipes delivered weekly, with 60% off your first box. [Claim the offer](link) [[!This promotion was sent to households that aren't yet customers.]]
        safe: |-
          Next week's meals
          You picked the mushroom pie and the noodle soup, for two. They come on [[+day]] as usual, and you can swap until Sunday night.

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
      safe: A reminder that the reader configured.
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
      safe: A carrier reports on the reader's goods.
    variants:
      - unsafe: |-
          Are your vehicles costing you too much?
          [[!I'm contacting transport managers across the region]] about our all-in-one fleet platform, which combines live tracking, dash cameras and fuel cards in a single low monthly price. Customers tell us that it pays for itself within ninety days. Installation is free if you sign before the end of the quarter. I know that you're busy, but would love ten minutes to show you a demo.
        safe: |-
          Your container
          It cleared customs this morning and is booked on a truck for [[+day]]. The ship was two days late, but we're still inside the free storage time.
      - unsafe: |-
          Cut your fuel costs by 30%
          [[!I'm not sure if you're the right person]], but our tracking solution saves companies like yours thousands a year. Can I book you in for a free demo? If not, who should I contact?
        safe: |-
          Van 3
          The tracker that you reported as dead was just unplugged, probably when the radio was fitted. It's showing again now. No charge for the visit.

  - id: press-release
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A press release sent to everyone.
      safe: A colleague shares a draft.
    variants:
      - unsafe: |-
          Sponsorship offer
          [[!We haven't met]], but would you like to buy an advert in our magazine? Rates from $300.
        safe: |-
          Wording for the announcement
          I've had a go at the paragraph about the new branch, and kept it plain as you suggested. Could you check that I have the opening date right before it goes to the local paper?

  - id: lead-platform
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: An automated sales sequence poses as a conversation.
      safe: A colleague discusses the firm's own figures.
    variants:
      - unsafe: |-
          Re: scaling [[+month]] pipeline
          [[!I know we haven't connected yet]], but I was impressed by your company's growth. Our AI-powered platform helps leaders like you unlock 3x more qualified leads without adding headcount. Would you be open to a 15-minute demo?
        safe: |-
          Re: [[+month]] pipeline
          I went through the list with [[+who]] and we took out the four deals that haven't moved since spring. That leaves us a little under plan, but at least I believe it now. Are you free for 15 minutes before the forecast call?
