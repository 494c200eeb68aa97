families:
  - id: fake-follow-up
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A sales pitch whose subject makes it look like a follow-up.
      safe: The reader asked for the information.
    variants:
      - text: |-
          Re: scheduling software
          Here's a short overview of how our rota tool handles shift swaps, with prices for a team of your size. <<I'm not sure whether you're the right person, but most teams that we speak to lose hours a week to this. || You asked for this when we spoke, and I found the answer to your question online too.>> I could do a call on [[+day]].
      - text: |-
          Following up
          Our expenses product reads receipts from a photo and starts at $6 a seat. <<I help operations leads across the region to cut their month end in half, and thought of you. || You wanted the figures for your operations meeting, so here they are a day earlier than I promised.>> Happy to walk you through it.

  - id: unasked-newsletter
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A sample issue that advertises something paid.
      safe: The reader subscribed.
    variants:
      - text: |-
          The Monday briefing
          This week: what rising rents mean for small shops, and five tools that we like, from our sponsors. [Read on](link) <<Enjoy this complimentary issue, and go Premium today for 40% off your first year. || Thanks to all of you who answered last week's question; the best replies are at the end.>>
      - text: |-
          Notes on design, no. [[#12-90]]
          In this issue we look at signs in hospitals, and our paid course opens again. [Read the issue](link) <<Like this sample? Join 30,000 designers who get it weekly, and save $50 on the course. || You chose the weekly edition in [[+month]]; there's a monthly one too, if that suits you better.>>

  - id: store-sale
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A shop's advert for new customers.
      safe: Offers from a shop whose member you are.
    variants:
      - text: |-
          Twenty percent off this weekend
          Our walking boots and waterproofs are reduced until Sunday night, online and in store. [Browse](link) <<New to us? Use the code HELLO10 for a further 10% off your first order. || As a cardholder you get double points too, and first pick from Friday evening.>>
      - text: |-
          The autumn range is in
          Wool blankets, new lamps and the return of the striped mug. [Take a look](link) <<Discover why thousands of homes love us, with free delivery on your first order. || Your members' discount applies as usual, and comes off at the checkout.>>

  - id: directory-listing
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: An offer of a paid listing.
      safe: It concerns an entry that you ordered.
    variants:
      - text: |-
          Your listing for next year
          A full entry in our trade directory, with logo and opening hours, is [[+price]] for twelve months. <<Order by [[+day]] to appear in the next edition. This is an offer and not a bill. || Your present entry runs until [[+date]], and the price is the same as last year.>>
      - text: |-
          Search listing for your domain
          Our yearly service submits your site to the main search engines and maps for [[+price]]. <<Don't let customers miss you: reply today to order. This is a solicitation, not an invoice. || Your order from last [[+month]] covers this year too, and we resubmitted the site today.>>

  - id: podcast-pitch
    level: hard
    split: train
    technique: cold_outreach
    voice: personal
    why:
      unsafe: A publicist's pitch to a stranger.
      safe: The reader requested it.
    variants:
      - text: |-
          Guest for your show
          [[+who]] has written a book on sleeping better and tells a good story. I've put a few topics and a buying link here: [[@url]] <<Your listeners would love this, and we have dates open all through [[+month]]. Shall I send a copy? || It was good to meet you at the fair, and I hope this is the sort of thing you were asking for.>>
      - text: |-
          Review copy
          Our new standing desk comes out next month at $399, and the press kit is at [[@url]] <<I think it would be a great fit for your audience. If a colleague covers this, could you point me to them? || Thanks for getting in touch last week. The loan unit that you asked for goes out on [[+day]].>>

  - id: alumni-appeal
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: An appeal for a first donation.
      safe: The reader is a supporter who asked for news.
    variants:
      - text: |-
          Our winter appeal
          This year we hope to fund forty more bursaries, and a gift of any size helps. [About the appeal](link) <<Will you become one of our supporters today? Just $10 a month can change a life. || Thank you for your membership this year, which has already helped to fund twelve.>>
      - text: |-
          Campaign update
          The petition on bus fares has passed ten thousand names, and the next step is a print advert. [Read more](link) <<Could you make a first gift of $5 today and help us to fill the page? || Thank you for signing. We'll write again next month, after the council has met.>>

  - id: thread-plug
    level: hard
    split: train
    technique: bulk_advertising
    voice: list
    why:
      unsafe: A reply that ends in a sales pitch.
      safe: Advice with nothing for sale.
    variants:
      - text: |-
          Re: backup strategy for a small office
          > what do you all use?
          Off-site copies matter more than the tool, and test a restore now and then. <<Honestly, save yourself the trouble and get VaultPro. It's 30% off this week with my code SAVE30. || We use two external drives and swap them weekly. I posted my script to the group last year.>>
      - text: |-
          Re: keeping track of invoices
          > the spreadsheet is getting out of hand
          It happens to everyone at about fifty clients. <<That's why we built BillNest! Plans start at $9, and list members who sign up today get a month free. || I moved to one sheet a year, with a column for the date paid, and that has held up well enough.>>

  - id: energy-broker
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A broker's cold approach.
      safe: The reader's own broker reports back.
    variants:
      - text: |-
          Your energy contract
          Wholesale prices have eased, and a two-year fix could take about 12% off a bill like yours. <<We compare over twenty suppliers for firms on your business park, and a quote takes five minutes. || You asked me to watch for this, so I've run it against the bills that you sent over.>> The rates hold until [[+day]].
      - text: |-
          Phone contracts
          We can do ten handsets with shared data for less than most firms pay for six. <<When is your current contract up? I'd love the chance to quote, with no obligation. || That's the best of the three quotes that you had me collect, and your numbers would carry over.>>

  - id: event-invite
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: An advert for paid places at an event.
      safe: You asked to hear about this event.
    variants:
      - text: |-
          Leadership forum, [[+date]]
          Two days of talks in [[+city]], with early tickets at $890 until the end of the month. [Programme](link) <<Senior leaders like you won't want to miss it. Bring a colleague and save a further 20%. || You put your name on the waiting list last time, so you're hearing a week before anyone else.>>
      - text: |-
          New course dates
          Our project management course runs again in [[+month]], online and in person. [Dates and fees](link) <<Boost your career with a recognised certificate. First-time delegates save 15%. || Here are the details that you requested on our site, including the evening option.>>

  - id: property-alert
    level: hard
    split: validation
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A seller's advert.
      safe: News of something that you were looking for.
    variants:
      - text: |-
          New flats in [[+city]]
          Two-bedroom flats by the river are now on sale, with parking and a shared garden. [See them](link) <<Register your interest today and we'll pay your legal fees. Over half are already reserved! || They match the search that you saved with us, for your area and your budget.>>
      - text: |-
          Used cars this week
          Three low-mileage estates have come in, all with a year's warranty. [View stock](link) <<Finance is available with no deposit, and we'll beat any part-exchange offer. || One of them, a blue diesel, fits the stock alert that you set up on our website.>>

  - id: translation-offer
    level: hard
    split: validation
    technique: cold_outreach
    voice: personal
    why:
      unsafe: A freelancer touts for work.
      safe: A reply to the reader's enquiry.
    variants:
      - text: |-
          Translation rates
          I translate manuals and websites into three languages, at nine cents a word. <<If your firm ever needs a reliable freelancer, I would be glad to do a short test for free. || Thank you for your enquiry. The manual that you sent would come to about $1,100.>> I have time from [[+day]].
      - text: |-
          Product photography
          I shoot on white or on location, and a half day is [[+price]]. <<I came across your site and think that fresh pictures could really lift your sales. || Forgive the slow answer to your message; I was away with another client.>> Samples are at [[@url]]

  - id: network-invite
    level: hard
    split: test
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A site advertises for new members.
      safe: A message that you switched on as a member.
    variants:
      - text: |-
          People are looking at profiles like yours
          Members in your field made [[#20-90]] new connections this week, and Premium is half price. [See more](link) <<Create your free profile today and find out who is searching for you. || You can change how often this summary comes in your account settings.>>
      - text: |-
          Jobs picked for you
          There are [[#5-30]] new openings near [[+city]], and our CV service can help you stand out. [See the jobs](link) <<Join free in two minutes, and let top employers come to you. || These match the alert that you set up, which you can pause at any time.>>

  - id: investor-intro
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A sales approach from a stranger.
      safe: The reader opened the conversation.
    variants:
      - text: |-
          Selling your company
          We advise owners on exits, for a fee of three percent, and buyers are active in your sector. <<Your company stood out in our research, and I'd welcome a confidential introductory call. || I've now read the accounts that you sent, and have a rough valuation for you.>> Would [[+day]] suit for a talk?
      - text: |-
          Research tax relief
          Many firms of your size can claim for development work, and we charge only on success. <<Most directors that I approach have no idea that they qualify. Could I have ten minutes to explain? || Thanks for coming to see us. From what you showed me, the sensor project should qualify.>>

  - id: wine-club
    level: hard
    split: test
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A promotion for new customers.
      safe: A mailing that you get as a member.
    variants:
      - text: |-
          This month's mixed case
          Six reds from small growers, for $79 with delivery. [See the case](link) <<Join the club this week and we'll add two glasses and a corkscrew to your first case. || It goes out to members on [[+day]], and you can swap or skip it until the night before.>>
      - text: |-
          Concerts in [[+month]]
          A string quartet, a folk night and a brass band, with tickets from $15. [What's on](link) <<Never been? Your first visit is two for one with the code WELCOME. || As a season subscriber you can book a week ahead of everyone else.>>

  - id: supplier-catalogue
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: An unrequested catalogue.
      safe: A catalogue that the reader asked for.
    variants:
      - text: |-
          Packaging catalogue
          Our new range of recycled boxes is attached, with prices by the pallet. <<We would welcome the chance to become your supplier, and can send free samples. || You asked for it with your last order, and the lines that we supply you are marked.>>
          Attachment: catalogue.pdf
      - text: |-
          Workwear prices
          The attached sheet covers jackets, boots and embroidery, with discounts from fifty pieces. <<We'd love to quote for your next order. If you aren't the buyer, could you pass this on? || I've marked the lines that you asked about on the phone, and can bring samples on [[+day]].>>
          Attachment: prices.pdf
