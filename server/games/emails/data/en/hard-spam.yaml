families:
  - id: fake-follow-up
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A sales pitch dressed as a follow-up.
      safe: The reader asked for the information.
    variants:
      - text: |-
          Re: scheduling software
          Here's a short overview of how our rota tool handles shift swaps, with prices for a team of your size. <<We haven't spoken, but I found your name online and thought you might be the one to ask. || You asked for this when we spoke, and I found the answer to your question online too.>> I could do a call on [[+day]].
      - text: |-
          Following up
          Our expenses product reads receipts from a photo and starts at $6 a seat. <<This is out of the blue, I know; I'm introducing us to operations leads in the region. || I know you wanted it for your operations meeting, so I'm writing a day earlier than I promised.>> Happy to walk you through it.

  - id: unasked-newsletter
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: You never signed up for it.
      safe: The reader subscribed.
    variants:
      - text: |-
          The Monday briefing
          This week: what rising rents mean for small shops, and five tools that we like, from our sponsors. [Read on](link) <<We took the liberty of adding you after finding your address on your company's site. || You added your address on our site and confirmed it afterwards, which we appreciate.>>
      - text: |-
          Notes on design, no. [[#12-90]]
          In this issue we look at signs in hospitals, and our paid course opens again. [Read the issue](link) <<You haven't signed up yet, so here is a sample issue that we think you will enjoy. || You signed up in [[+month]] and chose the weekly list; we hope you still enjoy it.>>

  - id: store-sale
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: Marketing that you refused or never agreed to.
      safe: Marketing that you chose to get.
    variants:
      - text: |-
          Twenty percent off this weekend
          Our walking boots and waterproofs are reduced until Sunday night, online and in store. [Browse](link) <<You opted out of our offers, but we felt this one was too good for you to miss. || You opted in to our offers at the till, and asked not to miss this one.>>
      - text: |-
          The autumn range is in
          Wool blankets, new lamps and the return of the striped mug. [Take a look](link) <<You aren't a customer yet; a data partner suggested that we get in touch. || As a customer you ticked the box for seasonal news, so we get in touch four times a year.>>

  - id: directory-listing
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: An unrequested offer that resembles a renewal.
      safe: It concerns an entry that you ordered.
    variants:
      - text: |-
          Your listing for next year
          A full entry in our trade directory, with logo and opening hours, is [[+price]] for twelve months. <<This is an offer and not a bill: order your first entry with us and get a month free. || This is the reminder you asked for when you ordered your entry with us last year.>>
      - text: |-
          Search listing for your domain
          Our yearly service submits your site to the main search engines and maps for [[+price]]. <<We send this solicitation to all newly registered businesses, and you owe nothing. || You registered for it last [[+month]] and have already paid, so you owe nothing.>>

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
          [[+who]] has written a book on sleeping better and tells a good story. I've put a few topics and a buying link here: [[@url]] <<I'm new to your work, to be honest, but your address came up in our media database as a good fit. || You asked me for this at the fair, and to be honest yours is the only address it's going to.>>
      - text: |-
          Review copy
          Our new standing desk comes out next month at $399, and the press kit is at [[@url]] <<We've had no contact before, so tell me if a colleague is a better fit; I'll nudge you in a few days. || Thanks for making contact last week; I hope this answers what you wanted to know.>>

  - id: alumni-appeal
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: An appeal to an address that you never gave them.
      safe: The reader is a supporter who asked for news.
    variants:
      - text: |-
          Our winter appeal
          This year we hope to fund forty more bursaries, and a gift of any size helps. [About the appeal](link) <<You have no link with us so far; another organisation passed on your address. || You joined as a member last year and asked us to pass on news like this.>>
      - text: |-
          Campaign update
          The petition on bus fares has passed ten thousand names, and the next step is a print advert. [Read more](link) <<We gathered your address from a public page and will keep writing unless you object. || You gave us your address when you signed, and chose to get one update a month.>>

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
          Off-site copies matter more than the tool, and test a restore now and then. <<Anyway, buy our premium suite, 30% off with my code. Everyone in this group can find it on my page. || Anyway, I wouldn't buy a premium suite for that. I posted my script to the group last year.>>
      - text: |-
          Re: keeping track of invoices
          > the spreadsheet is getting out of hand
          It happens to everyone at about fifty clients. <<Great thread! Whatever the problem, my firm's product solves it; order today through my referral page. || I've read the thread twice, and I think the free product that you already have solves it.>>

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
          Wholesale prices have eased, and a two-year fix could take about 12% off a bill like yours. <<You're not a client of ours yet, so I've used typical figures for firms on your business park. || As a client of ours you asked me to watch for this, and I've used the bills that you sent over.>> The rates hold until [[+day]].
      - text: |-
          Phone contracts
          We can do ten handsets with shared data for less than most firms pay for six. <<I picked your firm out of the companies register, and would love to win your custom. || I picked this out of the three quotes that you had me collect for your firm.>>

  - id: event-invite
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: An unrequested invitation to buy tickets.
      safe: You asked to hear about this event.
    variants:
      - text: |-
          Leadership forum, [[+date]]
          Two days of talks in [[+city]], with early tickets at $890 until the end of the month. [Programme](link) <<Your job title matched a contact list that we licensed, though you haven't heard from us before. || You put your name on the waiting list last time, so you're hearing from us before anyone else.>>
      - text: |-
          New course dates
          Our project management course runs again in [[+month]], online and in person. [Dates and fees](link) <<Nobody at your firm has joined us yet, so we're writing to introduce ourselves. || You requested these details on our site, and we're writing just this once.>>

  - id: property-alert
    level: hard
    split: validation
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: An advertisement to someone who never asked.
      safe: You asked to hear about such flats.
    variants:
      - text: |-
          New flats in [[+city]]
          Two-bedroom flats by the river are now on sale, with parking and a shared garden. [See them](link) <<You haven't searched with us yet, but we're introducing ourselves to households in your area. || They match the search that you saved with us, for your area and your budget.>>
      - text: |-
          Used cars this week
          Three low-mileage estates have come in, all with a year's warranty. [View stock](link) <<We got your details from a broker and thought that you might be tempted. || You left your details with us on Saturday and asked to hear about just this.>>

  - id: translation-offer
    level: hard
    split: validation
    technique: cold_outreach
    voice: personal
    why:
      unsafe: A freelancer's mass pitch.
      safe: A reply to the reader's enquiry.
    variants:
      - text: |-
          Translation rates
          I translate manuals and websites into three languages, at nine cents a word. <<You haven't advertised, but I'm sending this to all the firms in the directory in case. || You asked for a quote on [[+day]], so I'm sending this along with my thanks.>> I have time from [[+day]].
      - text: |-
          Product photography
          I shoot on white or on location, and a half day is [[+price]]. <<Forgive a message from a stranger; I came across your site and am looking for new clients. || Forgive the slow answer to your message; I was away with another client.>> Samples are at [[@url]]

  - id: network-invite
    level: hard
    split: test
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A site that the reader never joined.
      safe: A message that you switched on as a member.
    variants:
      - text: |-
          People are looking at profiles like yours
          Members in your field made [[#20-90]] new connections this week, and Premium is half price. [See more](link) <<You aren't a member; we took your address from someone else's uploaded contacts. || You're a member, and switched on this weekly summary in your own settings.>>
      - text: |-
          Jobs picked for you
          There are [[#5-30]] new openings near [[+city]], and our CV service can help you stand out. [See the jobs](link) <<We built a page for you from public sources, without your asking, and hope that you'll join. || We built this from the alert that you set up when you joined, and you can pause it there.>>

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
          We advise owners on exits, for a fee of three percent, and buyers are active in your sector. <<I know little of your business so far, but its name stood out when we went through the register. || I know a little of your business from the accounts that you sent when you asked for our terms.>> Would [[+day]] suit for a talk?
      - text: |-
          Research tax relief
          Many firms of your size can claim for development work, and we charge only on success. <<Forgive the lack of an introduction; this is the first of a few notes I'm sending to local directors. || Thanks for coming to see us; this is the first of the two notes that you wanted for your directors.>>

  - id: wine-club
    level: hard
    split: test
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A promotion that you refused or never agreed to.
      safe: A mailing that you asked for as a member.
    variants:
      - text: |-
          This month's mixed case
          Six reds from small growers, for $79 with delivery. [See the case](link) <<You left our list a while ago, but we thought that this might tempt you back. || You asked us to write each month with the list, when you took out your membership.>>
      - text: |-
          Concerts in [[+month]]
          A string quartet, a folk night and a brass band, with tickets from $15. [What's on](link) <<You've not bought from us before, but a partner thought you'd like this mailing. || You wanted early notice as a season subscriber, so this comes to you a week ahead.>>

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
          Our new range of recycled boxes is attached, with prices by the pallet. <<We have never supplied you, but saw your address on the web and hope to begin. || You asked for it with your last order, and the lines that we supply you are marked.>>
          Attachment: catalogue.pdf
      - text: |-
          Workwear prices
          The attached sheet covers jackets, boots and embroidery, with discounts from fifty pieces. <<If you aren't the buyer, please pass it on; we'd like to introduce our company to yours. || As you said on the phone, please pass it on to your buyer before our visit.>>
          Attachment: prices.pdf
