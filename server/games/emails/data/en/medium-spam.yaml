families:
  - id: seo-audit
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger sells search rankings."
      says:
        - "Your website\n[[!I came across your site]] and noticed that it isn't ranking for your main keywords. We help businesses like yours reach the first page at an affordable price. May I send you a free proposal?"
        - "Errors on your homepage\n[[!You don't know me]], but our team has helped over 500 companies double their traffic. Packages start at $199 a month. If you're not interested, reply \"no\" and I won't write again."
        - "Rankings\n[[!We've not met]], but I can get you to page one. Want prices?"
        - "A few ideas for your website\nI hope that this finds you well. [[!I was browsing businesses in your area]] and couldn't help noticing that your competitors appear above you in search results. Our agency offers a complete package of keyword research, link building, content and social media, with a dedicated manager and monthly reports. Clients typically see three times more enquiries. If you would like our price list, just reply with your phone number."
    twin:
      why: "The reader's own agency reports."
      says:
        - "Site report for [[+month]]\nVisits were up a little, mostly to the opening hours page. I fixed the two broken links that you spotted. I wouldn't spend anything more on keywords for now."
        - "Re: homepage\nYou were right, the big photo was what made it slow. I've shrunk it and it loads in about a second. That's within this month's hours."
        - "Re: do we need to pay for this?\nNo, you can ignore that letter, as search listings are free and you're already in them. The only things that you pay for are the hosting and my two hours a month, both on the usual invoice. I've added the new staff photos while I was in there."
        - "Re: typo\nFixed, it's live on your site now."

  - id: offshore-dev
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "An unrequested offer of outsourced staff."
      says:
        - "Developers from $15/hour\n[[!I am reaching out to introduce our company]], a leading provider of web and mobile solutions with 200 experts. We can cut your costs by 60%. Do you have 15 minutes for a call this week?"
        - "Bumping this to the top of your inbox\n[[!I've written three times without a reply]], so I guess you're busy! Our virtual assistants save founders 20 hours a week. Book a free demo here: [[@url]]"
        - "Need an app?\nWe build them cheaply. [[!Can I send our brochure?]]"
        - "Partnership opportunity\n[[!Apologies for the cold email]]. I lead business development at a software house with offices on three continents and more than a decade of experience in retail, health and finance. We offer dedicated teams, flexible contracts and a two week trial at no cost. Many companies like yours have found that they can release faster while spending far less. I would love to find twenty minutes to explore how we might work together."
    twin:
      why: "A contractor whom the reader hired."
      says:
        - "Sprint update\nThe login screen is done and the export is about half way. We lost a day to the date bug. I'll show you both on our usual [[+day]] call."
        - "Chasing my question\nSorry to nag, but I can't finish the form that you asked for until I know whether phone number is optional. One word will do."
        - "Handover notes\nAs our contract ends on [[+day]], I have written up how to build and deploy everything, and [[+who]] has been through it once without my help. My account can be switched off after that. The last invoice will follow next week. It has been a pleasure working with you all."
        - "Deployed\nThe fix that you asked for is out."

  - id: attendee-list
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "A list broker's pitch."
      says:
        - "Expo attendee list\n[[!Would you be interested in acquiring the attendee list]] of this year's show? It has 18,000 verified contacts for your marketing campaigns. Reply for counts and pricing, or \"leave out\" to opt out."
        - "More leads for your sales team\n[[!We haven't spoken before]], but we supply targeted decision makers in any industry, with 95% accuracy guaranteed. There's 30% off this month. Shall I send a sample?"
        - "Contact lists\n[[!Want to buy 50,000 leads?]] Reply for a price."
    twin:
      why: "A colleague follows up on a trade show."
      says:
        - "Back from the expo\nWe had about forty proper conversations, and I've put the cards on your desk. The stand by the coffee was worth it. The banner didn't survive the train."
        - "Numbers for Thursday\nWe have 62 coming, eleven of them vegetarian. I've told the caterer 65. Badges are printed, apart from the two who signed up this morning."
        - "Stand number\nWe're at B14, by the stairs."

  - id: predatory-journal
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "A flattering mass invitation to pay for publication."
      says:
        - "Invitation to submit\nGreetings of the day! [[!We were impressed by your eminent work]] and invite any article for our International Journal of All Sciences. Acceptance in 72 hours, with a special discount on charges."
        - "Honorable speaker invitation\nEsteemed Professor, [[!we invite experts from every field]] to our 9th Global Summit. Register now at the early bird price and receive a certificate. To stop these mailings, reply unsubscribe."
        - "Gentle reminder: one article short\nDear eminent researcher, we hope you are doing great. [[!We have written to you several times]] as we are short of one article for the upcoming issue of our journal, which covers medicine, engineering, management and the arts. Even a two page opinion will be accepted. Publication is within five days and the fee is reduced by half for this week. You may also join our editorial board and receive a certificate."
    twin:
      why: "An editor writes about the reader's own submission."
      says:
        - "Your manuscript [[+ref]]\nBoth reviewers have now reported on the paper that you sent us in [[+month]]. They'd like a clearer methods section and one more control. Would six weeks be enough?"
        - "Your talk\nWe've put you on the second morning, straight after coffee, with twenty minutes plus questions. Thanks again for sending in the abstract."
        - "Proofs of your article\nThe proofs of the paper that we accepted in [[+month]] are now with you in the journal's system. Please check the tables in particular, since the typesetter has moved two of them. There is no payment due, as your library's agreement covers it. It should appear in the spring issue."
        - "Review received\nThank you for sending your report."

  - id: partner-offers
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shop that the reader never used bought the address."
      says:
        - "Spring savings inside\nDiscover our new collection, with up to 50% off and free delivery on your first order. <<Shop the sale>>\n[[!You are receiving this because your address was supplied by a marketing partner.]]"
        - "Meet your new mattress\nSleep better for less with our award-winning design and a 100 night trial. <<Save $200 today>>\n[[!You haven't shopped with us yet]], but we thought you'd love this offer."
        - "Sale now on\n40% off sofas. <<Shop>> [[!Sent to a partner's list.]]"
    twin:
      why: "An alert that the reader set."
      says:
        - "Back in stock\nYou asked us to tell you when the green raincoat was back in medium, and it is. We have nine. This was a one-off alert, so we won't write about it again. <<View it>>"
        - "Price drop on your saved item\nThe kettle on your wish list is now [[+price]], below the limit that you set on [[+date]]. <<See the kettle>> You can change your alerts in the app."
        - "Your birthday voucher\nWhen you joined our loyalty scheme you told us that your birthday is in [[+month]], so there's a free slice of cake waiting on your account. Just mention it at the till any time this month. You chose to hear from us only about rewards, and can unsubscribe in the app."
        - "Back in stock\nThe mug that you asked about is in."

  - id: webinar-blast
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A marketing event pushed at a scraped address."
      says:
        - "Free masterclass: 10x your revenue\nJoin thousands of leaders and learn the secrets of explosive growth. Seats are limited! <<Reserve my spot>> [[!We found your details in a public business directory.]]"
        - "Exclusive white paper\nDownload our free guide to digital transformation and see why top companies choose our platform. <<Get the guide>> [[!This advertisement was sent to professionals in your industry.]]"
        - "Last chance to join 5,000 of your peers\nThe world of work is changing faster than ever, and the leaders who win will be those who act now. In this complimentary session our chief evangelist reveals the five trends that you can't afford to ignore, followed by a live demonstration of our market-leading platform. Every attendee gets an exclusive discount. <<Save my seat>> [[!You have not registered with us; we obtained your details from a data provider.]]"
        - "Free sales webinar\nDouble your pipeline! <<Register>> [[!Sent to a purchased list.]]"
    twin:
      why: "The reader registered for it."
      says:
        - "Starts in an hour\nThe session on spreadsheet formulas that you registered for begins at [[+time]]. It'll be recorded, in case you can't make it. <<Join>>"
        - "Slides from yesterday\nThanks for coming, and for your question about pivot tables. The slides and the example file are here, along with the answers that we ran out of time for. <<Materials>>"

  - id: business-loan
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "A lender's cold pitch."
      says:
        - "Working capital for your business\n[[!Your company came up in our search]] and may qualify for up to $250,000, funded in 24 hours, whatever your credit. No obligation. Would you like to hear our rates?"
        - "We buy houses\n[[!I'm writing to all owners in your area]]. We pay cash, in any condition, with no agent fees. If you've ever thought about selling, call for a free offer today."
        - "Need funding?\nFast business loans. [[!Ask for our rates]] today."
    twin:
      why: "An adviser answers the reader's enquiry."
      says:
        - "Your overdraft question\nI've looked at the figures that you brought in, and I don't think you need a loan. Moving the supplier run to the 15th would cover the gap."
        - "Valuation\nThanks for showing me round on [[+day]]. I'd put it a little under next door, because of the roof. The written version will be with you this week."
        - "Your loan has been paid out\nFollowing our meeting and the papers that you signed on [[+day]], the [[+sum]] for the new oven is now in your business account. The first payment is due a month from today. I hope that the installation goes smoothly, and I'll call in for a loaf."
        - "Re: meeting\nTen on [[+day]] is fine. Bring the accounts."

  - id: vanity-award
    level: medium
    split: train
    technique: hype
    voice: service
    lure:
      why: "Flattery that sells a listing."
      says:
        - "You have been nominated\nCongratulations! [[!Our researchers picked you from public listings]] for the Register of Distinguished Professionals. Handsome plaques and premium profiles are available from $299. <<See packages>>"
        - "Top 10 Companies to Watch\n[[!We would love to feature your business, whatever its field]], in our special edition. Sponsorship is only $1,500 and includes a digital badge. Limited slots remain."
        - "Your inclusion in this year's edition\nIt is my pleasure to tell you that [[!your name was selected from a commercial database]] as a candidate for our directory of outstanding executives. Inclusion is a mark of distinction shared by only a few hundred thousand people. Basic entries cost nothing, while most honorees choose the leather-bound volume, the walnut plaque or the press release, all at special prices this month. <<View the options>>"
        - "You've been chosen\n[[!We found you in a directory]]. Order your Leader of the Year plaque for $199."
    twin:
      why: "A result in a contest that the reader entered."
      says:
        - "Your entry was shortlisted\nThe photograph that you entered in [[+month]], \"Low tide\", is one of twelve on the shortlist. They'll hang in the library foyer from the 3rd."
        - "Results of the village show\nYour marmalade came second in its class, and the judge wrote \"good set, slightly dark\". Jars and cards can be collected from the hall until Sunday."

  - id: guest-post
    level: medium
    split: train
    technique: cold_outreach
    voice: personal
    lure:
      why: "A stranger wants to place paid links."
      says:
        - "Guest post opportunity\n[[!I stumbled on your amazing blog]] and would love to offer a free, high quality article. All I ask is one link to my client's site. We also sell placements on 5,000 websites at great prices."
        - "Collab?\nLove your content! [[!We're contacting lots of creators]] to be ambassadors for our jewellery brand. You get 40% off your first order and a code for your followers. Check out our store!"
        - "Link swap?\n[[!Found your site today]]. I sell backlinks, $30 each."
    twin:
      why: "A contributor sends what the reader asked for."
      says:
        - "the piece for your blog\nHere's the thing about narrowboats that you asked me for. It's a bit long, so cut what you like. I've no decent photo of the lock, sorry.\nAttachment: narrowboats.docx"
        - "Re: swapping stalls\nYes, let's share a table at the craft fair like you suggested. I only need about a third of it. I'll bring the cloth if you've got a float."
        - "Re: my article\nYour edits are fine by me."

  - id: list-advert
    level: medium
    split: train
    technique: bulk_advertising
    voice: list
    lure:
      why: "An off-topic advertisement posted to a list."
      says:
        - "Great tool for everyone here\n[[!Sorry for the off-topic post]], but our company has just launched the best video converter on the market. Buy this week and save 40% with the code LIST40. Tell your friends!"
        - "Essay and thesis writing service\nStruggling with deadlines? Our professional writers deliver top grades at low prices, satisfaction guaranteed. [[!We are posting this offer to all groups]]. Order now for a free quote."
        - "Discount laptops\n[[!Off topic]], but our shop has 30% off. Order today!"
    twin:
      why: "A member answers a question and sells nothing."
      says:
        - "Re: converting old videos\n> what do people use for this?\nThe free command line one does everything, once you find the right flags. I tried a paid one and it was the same thing with a skin."
        - "Re: thesis formatting\n[[+who]] wrote:\n> the margins are wrong again\nThe department's template is out of date. I've got a fixed one that the graduate office accepted, I'll put it on the wiki."
        - "Re: [meta] adverts on the list\n> Can we do something about the sales pitches?\nI've set first posts from new members to be held for approval, which should stop most of it. Recommending something that you use is fine, free or not, as long as you say if you have a stake in it."
        - "Re: laptops\n> still happy with yours?\nMostly. The hinge creaks."

  - id: trading-course
    level: medium
    split: train
    technique: hype
    voice: personal
    lure:
      why: "A stranger sells a money-making course."
      says:
        - "How I quit my job at 29\n[[!We've never met]], but I want to share the simple trading strategy that changed my life. My students earn thousands a month. The course is 70% off until midnight: [[@url]]"
        - "A unique wine investment\nFine wine has beaten the market for twenty years, and [[!we are offering selected new readers]] a free brochure. Discover tax-free returns today. Reply STOP to leave our list."
        - "An invitation to my inner circle\n[[!You're one of many people that I am writing to today]], because I believe that everyone deserves financial freedom. Five years ago I was stacking shelves. Then I discovered a pattern in the currency markets that repeats every single morning. I now teach it in a twelve week programme with daily signals and a private chat group. The price goes up on Friday, so watch my free video now: [[@url]]"
        - "Trade like a pro\n[[!You don't know me]], but my course can make you rich. Half price today: [[@url]]"
    twin:
      why: "A friend talks about money."
      says:
        - "that budgeting thing\nI tried your envelope method for a month and it turns out I spend a fortune on sandwiches. Not sure I wanted to know. Still, I've saved enough for the tyres."
        - "wine for Saturday\nI got six of the red we had at [[+who]]'s, as it was on offer. Is that enough for ten people? Don't answer that. I'll get some fizzy water too."
        - "that tenner\nFound it in my coat. Yours on Friday."

  - id: survey-panel
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "A survey site recruits strangers."
      says:
        - "Get paid for your opinion\nEarn rewards and gift vouchers by taking fun surveys at home. Joining is free! <<Start earning>> [[!Your address came to us from a third-party list.]]"
        - "Try our meal kits\nFresh recipes delivered weekly, with 60% off your first box. <<Claim the offer>> [[!This promotion was sent to households that aren't yet customers.]]"
    twin:
      why: "Feedback on a real visit."
      says:
        - "How was the repair?\n[[+who]] fixed your washing machine on [[+day]]. If you have a minute, we'd like to know how it went. It's two questions. <<Answer>>"
        - "Next week's meals\nYou picked the mushroom pie and the noodle soup, for two. They come on [[+day]] as usual, and you can swap until Sunday night."

  - id: office-cleaning
    level: medium
    split: validation
    technique: cold_outreach
    voice: work
    lure:
      why: "A cold pitch for services."
      says:
        - "Cleaning quote\n[[!We are contacting all businesses in the area]] to offer a free, no obligation quote for office cleaning. Our prices beat any competitor. When could I call?"
        - "Branded mugs and pens\n[[!Allow me to introduce our company]], a top supplier of promotional gifts. Order 500 and get 100 free. Who is the right person to speak to?"
        - "Window cleaning\n[[!New to your area]] and cheap. Want a quote?"
    twin:
      why: "The existing supplier writes."
      says:
        - "Cleaning next week\nOur usual pair are on holiday, so it'll be [[+who]] on both evenings. She has the alarm instructions. We'll do the carpets on the Friday, as you asked."
        - "Proof for your mugs\nThe logo that you sent came out a bit dark, so I've lightened it. If you're happy with the attached we'll print on [[+day]].\nAttachment: proof.pdf"
        - "Tonight\nWe'll be in an hour later than usual."

  - id: recruiter-blast
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A staffing firm's mass mailing."
      says:
        - "Available candidates\n[[!I'm sending our hotlist to hiring managers everywhere]]. We have excellent consultants ready to start at the best rates. Let me know your requirements, or reply remove."
        - "Own a franchise\n[[!I found your profile online]] and think you'd be a perfect fit for our exciting franchise opportunity. Be your own boss with unlimited earning potential! Book a free call."
        - "Top talent, ready when you are\n[[!We haven't worked together before]], but I wanted to introduce our agency, which places outstanding people in every sector and at every level. I don't know whether you are hiring at present. If you are, our fees are among the lowest in the market, and we're offering new clients 25% off their first placement. I will call next week, and again the week after, unless you tell me who else I should approach."
    twin:
      why: "The recruiter whom the reader engaged."
      says:
        - "Shortlist for your vacancy\nOf the fourteen who applied, three look right for what you described. The second has less experience but wrote by far the best letter. Does [[+day]] work for interviews?"
        - "Feedback from [[+day]]\nThey liked you and want to do a second round next week. The only doubt was the notice period. I said I'd ask whether there's any give in it."
        - "Start date agreed\nGood news: the candidate that you chose has accepted, and can start on [[+date]]. Both references came back this morning and were excellent. As in our terms, the invoice won't be raised until she has been with you for a month. I'll check in after her first week."
        - "Re: interviews\nAll three have confirmed for [[+day]]."

  - id: app-promo
    level: medium
    split: test
    technique: bulk_advertising
    voice: service
    lure:
      why: "An app advertised to non-users."
      says:
        - "Speak a new language in 3 weeks\nJoin 10 million happy learners and get lifetime access at 75% off, today only. <<Get the deal>> [[!You have no account with us; this is a sponsored message.]]"
        - "Browse privately for $1.99\nOur top rated VPN is on sale, with three extra months free. <<Subscribe now>> [[!Sent on behalf of an advertiser to a rented mailing list.]]"
        - "Try our app\nHalf price today. <<Install from the store>> [[!Paid advert.]]"
    twin:
      why: "A reminder that the reader configured."
      says:
        - "Your 7 pm reminder\nYou asked for a nudge on weekdays. Today's lesson is about directions and takes six minutes. There are also eleven words due for review. <<Open the lesson>>"
        - "Your trial ends on [[+day]]\nYou wanted a reminder before it ran out. We didn't take a card, so it will simply stop, and your settings are kept for a month."
        - "Your year in lessons\nYou finished [[#80-300]] lessons this year and learned about nine hundred words, most of them to do with food. Your best month was [[+month]]. You turned on yearly summaries in your account, and this is the only one that you'll get until next December."
        - "Lesson saved\nYou can pick up where you left off."

  - id: book-promo
    level: medium
    split: test
    technique: hype
    voice: personal
    lure:
      why: "A stranger promotes their own product."
      says:
        - "My new book will change your life\n[[!I got your address from a list of readers]] and just had to tell you about my bestselling guide to success. It's only 99 cents this week! Buy it, review it and forward this to everyone."
        - "Check out my new single\n[[!You don't know me yet]] but I'm the hottest new artist around, and I'm mailing everybody I can find. Stream it now and get 20% off my merchandise! [[@url]]"
        - "Buy my novel\n[[!Hello stranger!]] It's 99 cents this week only."
    twin:
      why: "A friend shares news that the reader asked for."
      says:
        - "it's finished\nYou said to tell you when the book was done, and as of last night it is. 80,000 words, some in the right order. Still willing to read it? Be brutal."
        - "our gig\nYou asked when we're next playing: the 14th, at the back of the Anchor, on at nine. I've put your name on the door. We've learned a fourth chord."
        - "chapter one\nYou asked for it, so be kind."

  - id: fleet-tracking
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A cold sales pitch."
      says:
        - "Cut your fuel costs by 30%\n[[!I'm not sure if you're the right person]], but our tracking solution saves companies like yours thousands a year. Can I book you in for a free demo? If not, who should I contact?"
        - "Best freight rates\n[[!We are a leading forwarder seeking new customers]], with very competitive prices by sea and air. Please send any inquiry for a free quotation. Looking forward to cooperation."
        - "Are your vehicles costing you too much?\n[[!I'm contacting transport managers across the region]] about our all-in-one fleet platform, which combines live tracking, dash cameras and fuel cards in a single low monthly price. Customers tell us that it pays for itself within ninety days. Installation is free if you sign before the end of the quarter. I know that you're busy, but would love ten minutes to show you a demo."
        - "Fuel cards\n[[!We're new to you]], but our cards save 5 cents a litre. Can I send an offer?"
    twin:
      why: "A carrier reports on the reader's goods."
      says:
        - "Van 3\nThe tracker that you reported as dead was just unplugged, probably when the radio was fitted. It's showing again now. No charge for the visit."
        - "Your container\nIt cleared customs this morning and is booked on a truck for [[+day]]. The ship was two days late, but we're still inside the free storage time."
        - "Your pallet\nIt was signed for at [[+time]]."

  - id: press-release
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "A press release sent to everyone."
      says:
        - "FOR IMMEDIATE RELEASE\nOur company unveils a game-changing platform. [[!Sent to all our media lists]]."
        - "Sponsorship offer\n[[!We haven't met]], but would you like to buy an advert in our magazine? Rates from $300."
    twin:
      why: "A colleague shares a draft."
      says:
        - "Wording for the announcement\nI've had a go at the paragraph about the new branch, and kept it plain as you suggested. Could you check that I have the opening date right before it goes to the local paper?"
        - "Our advert\nThe parish magazine has come, and the half page that you booked is on the inside cover. It looks good, although they have put us next to the undertaker again."
        - "Re: wording\nYour version is better. Use that."

  - id: lead-platform
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "An automated sales sequence poses as a conversation."
      says:
        - "Re: scaling [[+month]] pipeline\n[[!I know we haven't connected yet]], but I was impressed by your company's growth. Our AI-powered platform helps leaders like you unlock 3x more qualified leads without adding headcount. Would you be open to a 15-minute demo?"
        - "Should I close your file?\n[[!I've reached out a few times and haven't heard back]], so I'll assume that cutting cloud costs by [[#30-45]]% isn't a priority. If I'm wrong, <<grab a slot on my calendar>>. Not interested? Just reply \"no\"."
    twin:
      why: "A colleague discusses the firm's own figures."
      says:
        - "Re: [[+month]] pipeline\nI went through the list with [[+who]] and we took out the four deals that haven't moved since spring. That leaves us a little under plan, but at least I believe it now. Are you free for 15 minutes before the forecast call?"
        - "Should I close this ticket?\nThe storage bill came down by about a third after we deleted the old snapshots, which is roughly what you guessed. I left the <<cost chart>> up in case you want it for [[+day]]."
