families:
  - id: fake-follow-up
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    shared:
      - "Re: scheduling software\nHere's a short overview of how our rota tool handles shift swaps, with prices for a team of your size. {} I could do a call on [[+day]]."
      - "Following up\nOur expenses product reads receipts from a photo and starts at $6 a seat. {} Happy to walk you through it."
    lure:
      why: "A sales pitch dressed as a follow-up."
      says:
        - "We haven't spoken, but I found your name online and thought you might be the one to ask."
        - "This is out of the blue, I know; I'm introducing us to operations leads in the region."
        - "This is my fourth note with no answer from you, so I thought I'd try once more."
        - "You won't know my name, but most people that I approach in your line of work find it useful."
    twin:
      why: "The reader asked for the information."
      says:
        - "You asked for this when we spoke, and I found the answer to your question online too."
        - "I know you wanted it for your operations meeting, so I'm writing a day earlier than I promised."
        - "This is in answer to your note, and thanks once more for having us in."
        - "Sorry to chase, but you did say to try you again once your budget was agreed."

  - id: unasked-newsletter
    level: hard
    split: train
    technique: bulk_advertising
    voice: service
    shared:
      - "The Monday briefing\nThis week: what rising rents mean for small shops, and five tools that we like, from our sponsors. <<Read on>> {}"
      - "Notes on design, no. [[#12-90]]\nIn this issue we look at signs in hospitals, and our paid course opens again. <<Read the issue>> {}"
    lure:
      why: "The reader was added without asking."
      says:
        - "We took the liberty of adding you after finding your address on your company's site."
        - "You haven't signed up yet, so here is a sample issue that we think you will enjoy."
        - "You're getting this introductory issue because we think it suits your job title."
    twin:
      why: "The reader subscribed."
      says:
        - "You added your address on our site and confirmed it afterwards, which we appreciate."
        - "You signed up in [[+month]] and chose the weekly list; we hope you still enjoy it."
        - "We never add anyone without asking: you're getting this because you filled in our form."

  - id: store-sale
    level: hard
    split: train
    technique: bulk_advertising
    voice: service
    shared:
      - "Twenty percent off this weekend\nOur walking boots and waterproofs are reduced until Sunday night, online and in store. <<Browse>> {}"
      - "The autumn range is in\nWool blankets, new lamps and the return of the striped mug. <<Take a look>> {}"
    lure:
      why: "Marketing without consent."
      says:
        - "You opted out of our offers, but we felt this one was too good for you to miss."
        - "You aren't a customer yet; a data partner suggested that we get in touch."
        - "You don't have an account with us yet, but we chose you for a first look at our shop."
    twin:
      why: "Marketing that the reader chose."
      says:
        - "You opted in to our offers at the till, and asked not to miss this one."
        - "As a customer you ticked the box for seasonal news, so we get in touch four times a year."
        - "You have an account with us and chose to get sale alerts. You can unsubscribe at any time."

  - id: directory-listing
    level: hard
    split: train
    technique: bulk_advertising
    voice: service
    shared:
      - "Your listing for next year\nA full entry in our trade directory, with logo and opening hours, is [[+price]] for twelve months. {}"
      - "Search listing for your domain\nOur yearly service submits your site to the main search engines and maps for [[+price]]. {}"
    lure:
      why: "An advertisement that resembles a renewal."
      says:
        - "This is an offer and not a bill: order your first entry with us and get a month free."
        - "We send this solicitation to all newly registered businesses, and you owe nothing."
        - "We noticed that your firm isn't with us yet, and new customers get a third off this year."
    twin:
      why: "A real renewal of the reader's order."
      says:
        - "This is the reminder you asked for when you ordered your entry with us last year."
        - "You registered for it last [[+month]] and have already paid, so you owe nothing."
        - "Your order from last year runs out soon, and the invoice will follow only if you renew in your account."

  - id: podcast-pitch
    level: hard
    split: train
    technique: cold_outreach
    voice: personal
    shared:
      - "Guest for your show\n[[+who]] has written a book on sleeping better and tells a good story. I've put a few topics and a buying link here: [[@url]] {}"
      - "Review copy\nOur new standing desk comes out next month at $399, and the press kit is at [[@url]] {}"
    lure:
      why: "A publicist's mass mailing."
      says:
        - "I'm new to your work, to be honest, but your address came up in our media database as a good fit."
        - "We've had no contact before, so tell me if a colleague is a better fit; I'll nudge you in a few days."
        - "You don't know me, but I saw your name on a press list and thought I'd try my luck."
    twin:
      why: "The reader requested it."
      says:
        - "You asked me for this at the fair, and to be honest yours is the only address it's going to."
        - "Thanks for making contact last week; I hope this answers what you wanted to know."
        - "I know that you get a lot of cold pitches, so as a reminder, you wrote to us about this in [[+month]]."

  - id: alumni-appeal
    level: hard
    split: train
    technique: bulk_advertising
    voice: service
    shared:
      - "Our winter appeal\nThis year we hope to fund forty more bursaries, and a gift of any size helps. <<About the appeal>> {}"
      - "Campaign update\nThe petition on bus fares has passed ten thousand names, and the next step is a print advert. <<Read more>> {}"
    lure:
      why: "The address was swapped or harvested."
      says:
        - "You have no link with us so far; another organisation passed on your address."
        - "We gathered your address from a public page and will keep writing unless you object."
        - "You may not have heard of us, but we're writing to people who support similar causes."
    twin:
      why: "The reader is a supporter who asked for news."
      says:
        - "You joined as a member last year and asked us to pass on news like this."
        - "You gave us your address when you signed, and chose to get one update a month."
        - "We don't buy lists; you're getting this because you give monthly and ticked the box for news."

  - id: thread-plug
    level: hard
    split: train
    technique: bulk_advertising
    voice: list
    shared:
      - "Re: backup strategy for a small office\n> what do you all use?\nOff-site copies matter more than the tool, and test a restore now and then. {}"
      - "Re: keeping track of invoices\n> the spreadsheet is getting out of hand\nIt happens to everyone at about fifty clients. {}"
    lure:
      why: "A stock reply that exists to advertise."
      says:
        - "Anyway, buy our premium suite, 30% off with my code. Everyone in this group can find it on my page."
        - "Great thread! Whatever the problem, my firm's product solves it; order today through my referral page."
        - "That's why you should all try our paid plan, half price this week. Our sales team is here to sign you up."
    twin:
      why: "Advice with nothing for sale."
      says:
        - "Anyway, I wouldn't buy a premium suite for that. I posted my script to the group last year."
        - "I've read the thread twice, and I think the free product that you already have solves it."
        - "I have no product to plug; we pay for a cheap one at work and it's been fine."

  - id: energy-broker
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    shared:
      - "Your energy contract\nWholesale prices have eased, and a two-year fix could take about 12% off a bill like yours. {} The rates hold until [[+day]]."
      - "Phone contracts\nWe can do ten handsets with shared data for less than most firms pay for six. {}"
    lure:
      why: "A broker's cold approach."
      says:
        - "You're not a client of ours yet, so I've used typical figures for firms on your business park."
        - "I picked your firm out of the companies register, and would love to win your custom."
        - "We haven't spoken before, but may I quote for your firm? Who looks after this for you?"
    twin:
      why: "The reader's own broker reports back."
      says:
        - "As a client of ours you asked me to watch for this, and I've used the bills that you sent over."
        - "I picked this out of the three quotes that you had me collect for your firm."
        - "You asked me to shop around before your renewal, and this is the best offer so far."

  - id: event-invite
    level: hard
    split: train
    technique: bulk_advertising
    voice: service
    shared:
      - "Leadership forum, [[+date]]\nTwo days of talks in [[+city]], with early tickets at $890 until the end of the month. <<Programme>> {}"
      - "New course dates\nOur project management course runs again in [[+month]], online and in person. <<Dates and fees>> {}"
    lure:
      why: "An invitation sent to a purchased list."
      says:
        - "Your job title matched a contact list that we licensed, though you haven't heard from us before."
        - "Nobody at your firm has joined us yet, so we're writing to introduce ourselves."
        - "You're hearing from us for the first time, as your name came up in our research on the sector."
    twin:
      why: "The reader joined the waiting list."
      says:
        - "You put your name on the waiting list last time, so you're hearing from us before anyone else."
        - "You requested these details on our site, and we're writing just this once."
        - "You couldn't get a place last year and told us to write as soon as booking opened."

  - id: property-alert
    level: hard
    split: validation
    technique: bulk_advertising
    voice: service
    shared:
      - "New flats in [[+city]]\nTwo-bedroom flats by the river are now on sale, with parking and a shared garden. <<See them>> {}"
      - "Used cars this week\nThree low-mileage estates have come in, all with a year's warranty. <<View stock>> {}"
    lure:
      why: "An advertisement to someone who never asked."
      says:
        - "You haven't searched with us yet, but we're introducing ourselves to households in your area."
        - "We got your details from a broker and thought that you might be tempted."
    twin:
      why: "A saved search."
      says:
        - "They match the search that you saved with us, for your area and your budget."
        - "You left your details with us on Saturday and asked to hear about just this."

  - id: translation-offer
    level: hard
    split: validation
    technique: cold_outreach
    voice: personal
    shared:
      - "Translation rates\nI translate manuals and websites into three languages, at nine cents a word. {} I have time from [[+day]]."
      - "Product photography\nI shoot on white or on location, and a half day is [[+price]]. {} Samples are at [[@url]]"
    lure:
      why: "A freelancer's mass pitch."
      says:
        - "You haven't advertised, but I'm sending this to all the firms in the directory in case."
        - "Forgive a message from a stranger; I came across your site and am looking for new clients."
    twin:
      why: "A reply to the reader's enquiry."
      says:
        - "You asked for a quote on [[+day]], so I'm sending this along with my thanks."
        - "Forgive the slow answer to your message; I was away with another client."

  - id: network-invite
    level: hard
    split: test
    technique: bulk_advertising
    voice: service
    shared:
      - "People are looking at profiles like yours\nMembers in your field made [[#20-90]] new connections this week, and Premium is half price. <<See more>> {}"
      - "Jobs picked for you\nThere are [[#5-30]] new openings near [[+city]], and our CV service can help you stand out. <<See the jobs>> {}"
    lure:
      why: "A site that the reader never joined."
      says:
        - "You aren't a member; we took your address from someone else's uploaded contacts."
        - "We built a page for you from public sources, without your asking, and hope that you'll join."
    twin:
      why: "A digest that the reader switched on."
      says:
        - "You're a member, and switched on this weekly summary in your own settings."
        - "We built this from the alert that you set up when you joined, and you can pause it there."

  - id: investor-intro
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    shared:
      - "Selling your company\nWe advise owners on exits, for a fee of three percent, and buyers are active in your sector. {} Would [[+day]] suit for a talk?"
      - "Research tax relief\nMany firms of your size can claim for development work, and we charge only on success. {}"
    lure:
      why: "A templated approach to a stranger."
      says:
        - "I know little of your business so far, but its name stood out when we went through the register."
        - "Forgive the lack of an introduction; this is the first of a few notes I'm sending to local directors."
    twin:
      why: "The reader opened the conversation."
      says:
        - "I know a little of your business from the accounts that you sent when you asked for our terms."
        - "Thanks for coming to see us; this is the first of the two notes that you wanted for your directors."

  - id: wine-club
    level: hard
    split: test
    technique: bulk_advertising
    voice: service
    shared:
      - "This month's mixed case\nSix reds from small growers, for $79 with delivery. <<See the case>> {}"
      - "Concerts in [[+month]]\nA string quartet, a folk night and a brass band, with tickets from $15. <<What's on>> {}"
    lure:
      why: "Promotion after a refusal, or with no consent."
      says:
        - "You left our list a while ago, but we thought that this might tempt you back."
        - "You've not bought from us before, but a partner thought you'd like this mailing."
    twin:
      why: "A member's regular notice."
      says:
        - "You asked us to write each month with the list, when you took out your membership."
        - "You wanted early notice as a season subscriber, so this comes to you a week ahead."

  - id: supplier-catalogue
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    shared:
      - "Packaging catalogue\nOur new range of recycled boxes is attached, with prices by the pallet. {}\nAttachment: catalogue.pdf"
      - "Workwear prices\nThe attached sheet covers jackets, boots and embroidery, with discounts from fifty pieces. {}\nAttachment: prices.pdf"
    lure:
      why: "An unrequested catalogue."
      says:
        - "We have never supplied you, but saw your address on the web and hope to begin."
        - "If you aren't the buyer, please pass it on; we'd like to introduce our company to yours."
    twin:
      why: "A catalogue that the reader asked for."
      says:
        - "You asked for it with your last order, and the lines that we supply you are marked."
        - "As you said on the phone, please pass it on to your buyer before our visit."
