families:
  - id: supplier-portal
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to a supplier portal.
      safe: A genuine request to sign in to a supplier portal.
    variants:
      - text: |-
          Purchase order [[@ref]] needs your acknowledgement
          A buyer has issued a new purchase order to your company through the [[@brand]] network.

          Order date: [[@date]]
          Lines: [[#3-14]]
          Value: [[@sum]]
          Deliver to: Goods In, [[@street]], [[@city]]

          Please acknowledge it within two working days, confirming prices and delivery dates line by line. If you can't supply an item, you can propose a substitute or reject just that line. An order that isn't acknowledged in time may be offered to another supplier.

          [Open the order](link)

          When the goods have shipped, you can turn the order into an invoice from the same page, which usually gets it paid about a week sooner than one sent by post.

  - id: terms-update
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to accept new terms.
      safe: A genuine request to sign in to accept new terms.
    variants:
      - text: |-
          We're updating our customer agreement
          On [[@date]] we're making some changes to the agreement that covers your account. We've tried to make it shorter and easier to read, and a few things will work differently. Here is a summary.

          1. Paper statements
          We'll send paper statements once a quarter and no longer once a month. Monthly statements will still be available online, and you can ask for large print or braille as before.

          2. Paying in foreign currencies
          The fee for card payments in another currency falls from 2.75% to 1.5%. The fee for taking out cash abroad stays as it is. We'll show the exchange rate that we used next to each transaction.

          3. Dormant accounts
          If there has been no activity for three years, we may treat an account as dormant. We'll write to you twice before we do, and the money will always remain yours.

          4. Delaying a payment
          If we have good reason to think that you're being tricked into making a payment, we may hold it for up to four working days while we talk to you. If the delay causes you to be charged interest or a fee by someone else, we'll repay it.

          5. Joint accounts
          Either holder will be able to freeze a joint account alone. Both will be needed to unfreeze it.

          6. How we contact you
          We'll use secure messages for anything that includes your balance or transactions, with a short email to tell you that one has arrived.

          What you need to do
          Please read the full agreement, and confirm that you accept it the next time that you sign in.

          [Read and accept the agreement](link)

          If you'd rather not accept the changes, you can close your account or move it elsewhere, free of charge, at any time before they take effect. Any fixed-rate savings that you hold with us will run to the end of their term on the conditions that you first agreed.

          If you have more than one account with us, you may get this message more than once. We're sorry for the repetition.

  - id: mailbox-digest
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to release held mail.
      safe: A genuine request to sign in to release held mail.
    variants:
      - text: |-
          Daily summary: [[#2-4]] messages held
          These messages to you were held because they look like bulk mail or carry an unusual attachment. The most recent are:

          [[@time]]  [[@who]] (external)  "Revised schedule"
          [[@time.2]]  Events team  "Your tickets"

          If you were expecting one, you can release it to your inbox and allow the sender in future.

          [Review held messages](link)

          Held messages are deleted after 30 days. Your administrator sets the policy.

          Releasing a message delivers it within a minute or so. If you allow a sender, their mail will skip this check from then on, though it will still be scanned for viruses. You can change how often this summary comes, or have it sent only when something is waiting.

  - id: shared-budget
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to open a shared file.
      safe: A genuine request to sign in to open a shared file.
    variants:
      - text: |-
          [[@who]] shared "Budget [[@month]] v[[#2-6]]" with you
          [[@who]] has invited you to edit a spreadsheet.

          "I've put in the new headcount and moved the software renewals to Q3. Could you check your tab before we meet on [[@day]]? The yellow cells are my guesses."

          [Open in [[@brand]]](link)

          This link works only for the people that it was sent to.

          You can edit in your browser, and other people's changes appear as they type. Earlier versions are kept for ninety days, so nothing that you do is permanent. Three other people have access to this file, and [[@who]] will be told when you first open it.

  - id: mfa-qr
    split: train
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code to set up sign-in approval.
      safe: A genuine request to scan a code to set up sign-in approval.
    variants:
      - text: |-
          Set up the new authenticator by [[@date]]
          We're replacing text-message codes with an authenticator app, which is faster and works without a signal. Setting it up takes about two minutes.

          1. Open the camera on your phone.
          2. Scan the code below.
          3. Sign in and follow the steps on screen.

          [QR code](qr)

          Text-message codes will keep working until the deadline. If you don't have a smartphone, the service desk can give you a hardware key.

          If you use more than one phone, set up the one that you always carry first. You can add others afterwards from your profile.

  - id: parking-qr
    split: train
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and pay for a permit.
      safe: A genuine request to scan a code and pay for a permit.
    variants:
      - text: |-
          Your parking permit runs out on [[@date]]
          Your permit for zone [[#2-9]] is due for renewal. The price for twelve months is $[[#60-140]]. To renew from your phone, scan the code and pay by card.

          [QR code](qr)

          Permits are now digital, so there's nothing to display. Wardens check your number plate.

          If you've changed your car or moved house since last year, you can update the details during renewal. Visitor vouchers that you've already bought stay valid. Please allow one working day for the new permit to show on the wardens' devices.

  - id: failed-renewal
    split: train
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you update a payment card.
      safe: A genuine request to update a payment card.
    variants:
      - text: |-
          We couldn't process your renewal
          We tried to charge [[@price]] for your [[@brand]] plan today, but the payment didn't go through. Your bank didn't give a reason. Most often the card has expired or has reached a limit.

          [Update billing details](link)

          We'll try again in three days, and your service carries on in the meantime. If you've already sorted this out, please ignore this message.

          If the second attempt fails too, your account will move to the free plan on [[@date]]. You won't lose any of your work, but shared folders will become read-only until the balance is paid. You can also switch to paying yearly, which costs about two months less.

  - id: redelivery
    split: train
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you rebook a delivery.
      safe: A genuine request to rebook a delivery.
    variants:
      - text: |-
          We missed you today
          Our driver called at [[@time]] with a parcel that needs a signature. It's now back at our [[@city]] depot.

          Tracking number: [[@ref]]

          Choose a new day, or have it sent to a shop near you, at [[@url]]

          Weekday redelivery is free, and Saturday costs $2.95. We'll hold the parcel for ten days before returning it.

          If you'd rather collect it yourself, the depot is open from 8 to 7 on weekdays and until noon on Saturdays. Please bring photo ID and the card that the driver left. Someone else can collect it for you if they bring your ID as well as their own.

  - id: review-cycle
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you sign in to complete a review.
      safe: A genuine request to sign in to complete a review.
    variants:
      - text: |-
          Annual reviews: timetable and what's new
          The review cycle opens today. Thank you to everyone who told us what they thought of last year's. The loudest message was that the form was too long, so it has gone from fourteen questions to five.

          Timetable
          - Week 1: write your self-assessment and name up to three colleagues to give feedback.
          - Week 2: give the feedback that others have asked of you. Two or three specific sentences are worth more than a page of adjectives.
          - Week 3: managers write their assessments.
          - Week 4: calibration, where managers in each department compare notes so that a rating means the same thing in every team.
          - Weeks 5 and 6: one-to-one conversations.

          What's new
          Ratings now have four steps and not five. There is no quota for any of them. Goals from last year have been copied into the form, and you can mark any that stopped being relevant, with a line on why. If you changed manager during the year, both will contribute, and the present one leads.

          Pay
          Salary decisions come after calibration and will be shared in a separate conversation, so that the review itself can be about your work and what you'd like to do next. Changes take effect from the first of [[@month]]. People who joined in the last three months will have a lighter check-in and be included next time.

          If you're on leave
          Anyone on parental or long-term sick leave can take part now, on their return, or not at all. It makes no difference to their pay review.

          [Start your self-assessment](link)

          The form saves as you go. [[@who]] and I will run two drop-in sessions on [[@day]] for anyone who'd like help, and there's a short guide for first-time managers on the same page. As ever, if something about the process seems unfair, I would much rather hear it now than in the survey afterwards.

  - id: tender-pack
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you download tender documents.
      safe: A genuine request to download tender documents.
    variants:
      - text: |-
          Invitation to tender: grounds maintenance, three sites
          Further to our conversation, we would like to invite you to tender for the grounds maintenance contract at our three sites in [[@city]]. The present contract ends in [[@month]], and the new one will run for three years with an option to extend by two.

          Scope
          The work covers grass cutting, hedges and shrub beds, a yearly tree inspection, litter picking, and gritting of paths and car parks in winter. The largest site has a balancing pond, which has to be cleared outside the nesting season. We would like to cut our use of herbicide to nothing over the life of the contract, and will give credit for a believable plan to get there.

          What we need from you
          1. The completed pricing schedule, with a fixed annual sum for routine work and day rates for anything extra.
          2. A method statement of no more than six pages.
          3. Evidence of public liability insurance.
          4. Two references from clients of a similar size.
          5. Details of any work that you would subcontract.

          How we'll decide
          Price counts for 50%, method for 35% and environmental measures for 15%. We may invite the two highest-scoring bidders to a short interview. We aren't bound to accept the lowest tender, or any.

          Site visits
          [[@who]] will show bidders round on [[@day]], starting from the main gatehouse at [[@time]]. Please bring boots and a high-visibility vest. Questions may be sent up to a week before the deadline, and we'll circulate every answer to all bidders without saying who asked.

          Two members of the current contractor's staff work wholly on our sites and may have the right to transfer. Their terms are summarised in Appendix D.

          The specification, site plans and pricing schedule are here, and you'll be asked to sign in so that we have a record of who holds them:

          [Tender documents](link)

          Tenders are due by noon on [[@date]]. Late ones can't be opened.

  - id: incident-report
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to rotate keys.
      safe: A genuine request to sign in to rotate keys.
    variants:
      - text: |-
          Security notice: please rotate your API keys
          We're writing to tell you about a security incident that may affect your account, what we have done about it, and what we ask you to do.

          What happened
          On [[@day]], our monitoring flagged unusual queries against a system that stores request logs. We found that an access credential belonging to one of our contractors had been stolen from a personal computer and used to read part of those logs over a period of about nineteen hours. We revoked the credential within forty minutes of the alert, and have seen no sign of further access.

          What was involved
          The logs hold the time, path and status of API requests, the calling IP address and, because of a fault that we have now fixed, the full API key for requests that passed it as a query parameter. They don't hold request bodies, passwords or payment details. Our production databases are on a separate network, and weren't reached.

          Our records show that at least one key on your account was used in this way during the period that the logs cover. We have no evidence that it has been misused, but you should treat it as exposed.

          What we have done
          - Removed keys from all stored logs, and stopped recording them.
          - Ended all contractor sessions, and required hardware security keys for every person with access to internal systems.
          - Engaged an independent firm to examine the incident and our response.
          - Notified the relevant regulators.

          What we ask you to do
          1. Sign in and create a new key for each one that is marked "exposed".
          2. Deploy the new keys. Old and new can be active together, so there need be no downtime.
          3. Revoke the old keys.
          4. Look through your usage for the past two weeks, and tell us about anything that you don't recognise.

          [Go to API keys](link)

          Any exposed key that is still active on [[@date]] will be revoked automatically. We know that this may break integrations, and we'll send two reminders first.

          Questions that you may have

          Do I need to change my password?
          No. Passwords weren't in the affected system. Turning on two-step sign-in is always a good idea, though.

          Was my customers' data exposed?
          Not by this incident, unless you put personal data in request paths. If you do, our support team can give you an extract of the affected log lines, so that you can judge whether you have to notify anyone.

          Will I be charged for usage that wasn't mine?
          No. If you find any, we'll remove it from your bill.

          Why has it taken several days to tell me?
          We wanted to be able to say exactly which accounts were affected, and to be sure that the way in was closed before asking you to create new keys. We recognise that some of you would have preferred an earlier and less complete message, and we'll weigh that in our review.

          I send my key in a header. Am I affected?
          Keys sent in the Authorization header were never logged. You're getting this message because at least one request on your account used the older method, perhaps from a script or a monitoring tool. The keys page shows when and from where. Support for keys in query parameters will end altogether next year.

          Can I get this in writing for my auditors?
          Yes. A signed letter with the dates, the scope and the steps that we've taken can be downloaded from the same page.

          We will publish a full account of the incident, including the independent firm's findings, within thirty days. You trust us with an important part of your business, and on this occasion we fell short. We're sorry.

  - id: conference-speaker
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you sign in to confirm a talk.
      safe: A genuine request to sign in to confirm a talk.
    variants:
      - text: |-
          Your talk has been accepted: next steps
          I'm delighted to tell you that the programme committee has accepted your proposal. We had just over three hundred submissions for forty-two slots, and yours was one of the few on which every reviewer agreed.

          Your session is pencilled in for the second day, at [[@time]], in the smaller of the two halls, which seats about 250. You have thirty minutes, and we suggest leaving five of them for questions.

          Please confirm within a week that you can still come, so that we can offer the slot to someone on the waiting list if not:

          [Confirm and complete your speaker profile](link)

          The profile asks for a photograph, a biography of up to eighty words, and the final title and abstract as you'd like them printed.

          Travel and hotel
          We cover economy travel and two nights at the conference hotel in [[@city]]. You can book your own travel and claim it back afterwards, or we can book it if you'd rather not be out of pocket. If your employer is willing to pay, tell us, and we'll list them as a supporter and put the money toward our student tickets. If you need a letter for a visa, ask early.

          Slides and equipment
          The projectors are 16:9, with HDMI and USB-C. You're welcome to use your own laptop, but please send us a PDF the day before as a fallback. The venue's wifi is what you would expect, so record any live demo in advance. All talks are captioned live, and the captioners are grateful for a list of unusual names and terms.

          Recording
          We film every session and publish it about a month later. You can opt out in the profile, and you can change your mind after you've seen the recording.

          If this is your first conference talk, we can pair you with an experienced speaker for a rehearsal. About a third of our speakers take this up, including some who have no need to.

          The speakers' dinner is on the evening before the opening, and partners are welcome. Please keep the news to yourself until we announce the programme on [[@date]].

  - id: app-permissions
    split: train
    technique: consent_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you give an app access to your files.
      safe: A genuine request to give an app access to your files.
    variants:
      - text: |-
          Approve [[@brand]] for your work account
          [[@who]] has added you to the team's [[@brand]] workspace. To attach files and see previews, the app needs your permission to read the documents in your work drive.

          [Grant access](link)

          You can withdraw it at any time in your account settings.

          We read a file only when you choose to attach it, and we never change or delete anything in your drive. Your administrator can see which apps you have approved. Until you approve it you can still read and comment, but attachments from your teammates will show as plain links.

  - id: tax-document
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to download a tax form.
      safe: A genuine request to sign in to download a tax form.
    variants:
      - text: |-
          Your year-end tax form is available
          Your consolidated tax form for last year is ready to download. It covers dividends, interest and sales in the account ending [[#1000-9999]].

          [Get my tax form](link)

          Some funds reclassify their income late, so we may issue a corrected form. If you hold property funds, you might wait a few weeks before filing. We can't give tax advice.

          If you use tax software, you can import the figures directly, using the document number at the top of the first page. Forms for the past seven years are in the same place. Because you chose paperless delivery, we won't be sending a copy by post.

  - id: voicemail-portal
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to hear a voicemail.
      safe: A genuine request to sign in to hear a voicemail.
    variants:
      - text: |-
          Voicemail from an outside line (0:[[#21-58]])
          You have a new message on extension [[#200-699]], left at [[@time]].

          Automatic transcript: "Hi, it's [[@who]], calling about the order we discussed, there's a small problem with the..."

          [Listen to the full message](link)

          Transcripts are made by a computer and may contain mistakes, especially with names and numbers. Messages are kept for 30 days, and your mailbox is [[#20-60]]% full. To stop these emails, or to have the recording attached, change your voicemail settings or ask whoever manages your phone system.

  - id: board-papers
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open board papers.
      safe: A genuine request to open board papers.
    variants:
      - text: |-
          Papers for [[@day]]'s board meeting
          The pack for [[@day]] is now complete. I apologise that it's a day late: the management accounts had to be rerun after the stock count.

          Agenda
          1. Apologies and declarations of interest
          2. Minutes of the last meeting, and matters arising
          3. Chief executive's report
          4. Management accounts and reforecast
          5. Warehouse lease: renew or relocate (for decision)
          6. Risk register
          7. Pay review (the executive directors will leave for this item)
          8. Any other business

          A few notes to guide your reading.

          Item 4. Revenue is three percent ahead of budget, but margin is a point and a half behind, almost entirely because of freight. The reforecast assumes that rates stay where they are. Cash is comfortable until the autumn, when the stock build and the tax payment fall in the same month, and page 14 sets out the options.

          Item 5. This is the main business. The landlord has offered a new ten-year term with a break at five, at a rent eighteen percent higher. The alternative is a newer unit outside [[@city]], which is cheaper per square metre and large enough to end our use of overflow storage, but which would lengthen the journey to work for about half of the staff. The paper recommends moving. [[@who]] disagrees, and has written a two-page note that I've included at the chair's request. We have to give notice, one way or the other, by [[@date]].

          Item 6. Two risks have moved up: dependence on our largest customer, and the age of the order system. One has been closed.

          Item 7. The paper for this has gone to the non-executives only.

          [Open the board pack](link)

          As usual, the pack can be read and annotated after signing in, but not downloaded. If you'd like a printed copy, let me know by tomorrow noon and I'll have it couriered. We start at [[@time]] and should finish within three hours, with sandwiches to follow.

  - id: progress-claim
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a builder's monthly claim.
      safe: A genuine request to pay a builder's monthly claim.
    variants:
      - text: |-
          Re: Fit-out, valuation no. [[#3-7]]
          Please find our valuation for this month attached, as walked through with your surveyor on [[@day]]. A summary, so that you needn't open the spreadsheet:

          Partitions and ceilings are complete on both floors, apart from the tiles that we've left out for the sprinkler inspection. First-fix electrics are complete and second fix is at about sixty percent. The kitchen units have been delivered and are stored on site, so they appear under materials. Flooring hasn't started, because the screed on the ground floor is still reading too damp. We've brought in two dehumidifiers at our own cost and expect to lay it the week after next.

          Variations
          V07, extra data points in the training room: agreed, and included.
          V08, acoustic glass to the two small meeting rooms: agreed, and included at fifty percent, as the glass is made but not fitted.
          V09, moving the tea point: priced but not yet instructed, so not included. We need a decision this week if it isn't to hold up the plumber.

          Programme
          We're four days behind, all of it down to the screed. By bringing the decorators forward upstairs I expect to recover three of them, and I'm not asking for an extension of time at this stage. The furniture supplier should keep to the date that you gave them.

          Safety
          There were no accidents this month. We had one near miss, when a delivery was left across the fire exit, and we've changed where drivers unload.

          After five percent retention and previous payments, the amount now due is $[[#31-88]],[[#100-990]]. Under the contract it's payable within fourteen days, to:

          [[@brand]]
          Account [[@account]]
          Reference [[@ref]]

          Our subcontractors are paid from this, so I'd be grateful if it didn't slip. The next site meeting is at [[@time]] on the usual day, and [[@who]] will have the carpet samples there for you.
          Attachment: Valuation_[[@ref]].pdf
        thread:
          - them: The signed contract is attached. Valuations will be monthly, each payable to [[@brand]], account [[@account]].
          - you: Thanks. I've set you up with our accounts team.

  - id: agency-retainer
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay an agency's invoice.
      safe: A genuine request to pay an agency's invoice.
    variants:
      - text: |-
          [[@month]] report and invoice
          Here's the round-up for [[@month]], with the invoice attached.

          Results
          Visits to the site were up eleven percent on the month before, and enquiries went from 64 to 81. Most of the rise came from the two guides that we published, one of which is now on the first page of results for its main phrase. Paid search was flat. The cost per enquiry crept up because a competitor has started bidding on your name, and we've answered that with a small campaign of our own, which is cheap and seems to be working.

          The email to lapsed customers did better than any of us predicted. It was opened by nearly half of the list and brought back nineteen accounts. The plain version, written as a note from [[@who]], beat the designed one by a wide margin, which has caused some soul-searching in our studio.

          What didn't work
          The video adverts. People watch them, but they don't do anything afterwards. We've given it two months and I don't think that a third will change the picture, so I propose moving that budget to search.

          Next month
          - Two more guides, on installation and on running costs. We need half an hour with one of your engineers for each.
          - A shorter enquiry form. At present four people in ten give up at the question about budget.
          - Photography at the [[@city]] site, weather permitting.
          - A first outline of the trade show stand.

          Hours
          We used 46 of the 50 retained hours, and the remaining four carry over.

          The invoice is for [[@sum]], which is the retainer plus advertising spend at cost. Payment is due in thirty days to account [[@account]].

          Could we move our regular call to [[@day]] next time? I'm at a wedding on the usual day, and would like to take you through the form designs myself.
          Attachment: Invoice_[[@ref]].pdf

  - id: wholesale-remit
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay open invoices.
      safe: A genuine request to pay open invoices.
    variants:
      - text: |-
          Open items before our year end
          We close our books on [[@date]], and I'm tidying up the ledger. I have two invoices open for you, together [[@sum]]. Neither is overdue yet, but if you're able to include them in this week's run it would save us both an accrual.

          Bank details, for ease: [[@brand]], [[@account]].

          If your figure is different, send me your ledger and I'll find the gap.

          While I'm writing, our warehouse will be shut for the stock count on the last two days of the month, so anything that you need that week should be ordered by the [[@day]] before. The new price list will follow separately. Most lines are unchanged.

  - id: venue-deposit
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a venue's deposit.
      safe: A genuine request to pay a venue's deposit.
    variants:
      - text: |-
          Re: Away day, [[@date]]
          Lovely to show you round. I'm holding the Garden Room and two breakout rooms for forty people, with lunch on the terrace if it's dry.

          To confirm, we need the deposit of [[@sum]] by [[@day]], to account [[@account]]. The balance is due after the event, once we know the bar bill.

          Final numbers and dietary needs can wait until ten days before.

          You asked about the projector: there's one in each room, and [[@who]] will be on hand in the morning to make it behave. Parking is free, and we can arrange a minibus from the station if enough people come by train.
        thread:
          - you: Could you send your terms and payment details, so that I can get you set up as a supplier?
          - them: Of course. Terms are attached, and our only account is [[@account]].

  - id: club-subs
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay a club subscription.
      safe: A genuine request to pay a club subscription.
    variants:
      - text: |-
          subs are due
          It's that time again. The committee has kept it at $[[#45-95]] for the year, despite the price of shuttlecocks.

          Transfer to [[@account]] please, with your name as the reference. No more cash in envelopes, I beg you.

          We have the hall on [[@day]]s as before.

  - id: solicitor-fees
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay legal fees.
      safe: A genuine request to pay legal fees.
    variants:
      - text: |-
          Re: Lease renewal
          The landlord's solicitors have now agreed the last of our amendments, so I'm having the lease prepared for signature.

          Before completion I need to be in funds for the registration fee, the tax and our own costs, [[@sum]] in all. Please send this to our client account, [[@account]], quoting [[@ref]].

          For your records, the agreed terms are a further five years at the present rent, with a review in the third year and a right for you to break on six months' notice. The landlord has also accepted responsibility for the roof, which was the point that took the time.
          Attachment: Statement.pdf
        thread:
          - them: Our engagement letter is attached. For your protection, note that our client account is [[@account]].
          - you: Signed and returned. Thank you.

  - id: software-renewal-call
    split: train
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a renewal.
      safe: A genuine request to ring about a renewal.
    variants:
      - text: |-
          Your [[@brand]] subscription has been renewed
          Thank you for staying with us. Your plan has been renewed for another year.

          Plan: Total Protection, 5 devices
          Amount: $[[#189-399]].99
          Invoice: [[@ref]]

          The charge will appear on your statement within two days. If you didn't mean to renew, you can have a full refund within 30 days by calling our billing team on [[@phone]].

          Your plan includes virus protection, a password manager and 100 GB of backup, and the new expiry date will show in the app within a few hours. There's nothing to reinstall. Please keep this email, as you may be asked for the invoice number.

  - id: bank-payee-call
    split: train
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a new payee.
      safe: A genuine request to ring about a new payee.
    variants:
      - text: |-
          A new payee was added to your account
          "R. Marlowe" was added as a payee at [[@time]] on [[@day]], and a first payment of [[@price]] is scheduled for tomorrow.

          If this was you, there's nothing to do. If it wasn't, please call [[@phone]] as soon as you can, so that we can stop the payment.

          We send this message whenever a payee is added, whether in the app, online or in a branch. Our lines are open 24 hours a day, and calls may be recorded. It will help if you have your card with you when you ring. Your other payments and standing orders aren't affected.

  - id: travel-desk-call
    split: train
    technique: callback
    decided_by: facts
    fact: phone
    voice: work
    why:
      unsafe: It copies genuine mail to make you ring to pay a fare difference.
      safe: A genuine request to ring to pay a fare difference.
    variants:
      - text: |-
          Your [[@city]] trip: ticket not yet issued
          The airline has dropped the fare that we were holding, and the next one is [[@price]] more. I can't ticket it without your say-so and a card for the difference.

          Could you ring me on [[@phone]] before five? After that the seat goes back on sale.

          The alternative is the early flight, which is still at the old price but means a change and gets you in only forty minutes before your meeting. I wouldn't risk it myself. The hotel is confirmed either way, with breakfast, and can be cancelled up to the day before.

  - id: toner-invoice
    split: train
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you approve an invoice for an order.
      safe: A genuine request to approve an invoice for an order.
    variants:
      - text: |-
          Re: Printer supplies
          Our invoice for [[@sum]] is attached, covering the toner and drums on your order [[@order]].

          Would you pass it to your accounts team? If they need us to fill in a supplier form, just send it over. Empty cartridges can go back in the same box, and we'll collect them free.

          The delivery went to your post room and was signed for on [[@day]]. One of the drums is a newer part number than the one that you ordered, because the maker has replaced it, but it fits the same machines and the price is the same.
          Attachment: Invoice_[[@ref]].pdf
        thread:
          - you: Please supply as quoted. This is our first and only order with you, number [[@order]].
          - them: Thanks, it's booked in for dispatch.

  - id: calibration-invoice
    split: train
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay for an order.
      safe: A genuine request to pay for an order.
    variants:
      - text: |-
          Re: Calibration of scales
          Accounts tell me that [[@sum]] is outstanding against purchase order [[@order]]. Could you look into it? We can't book next year's visit while it's open.

          I've attached a copy of the invoice.

          All six scales were within tolerance, although the one in goods inward needed adjusting and is getting near the end of its life. The certificates are valid for twelve months, and your auditor may want to see them, so let me know if you need further copies.
          Attachment: Copy_[[@ref]].pdf
        thread:
          - them: We have your purchase order [[@order]], which covers all of this year's work. There will be no other charges.
          - you: Good, thanks for confirming.

  - id: vouchers-favour
    split: train
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about buying vouchers.
      safe: A genuine request to reply about buying vouchers.
    variants:
      - text: |-
          Small surprise for the team
          I'd like to do something for the people who worked over the weekend, and I was thinking of vouchers. Would you have time to help me with it today? I'm in and out of meetings, so email is best.

          Keep it under your hat for now.

  - id: payroll-summary
    split: train
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send payroll records.
      safe: A genuine request to send payroll records.
    variants:
      - text: |-
          Information for the funding round
          The investors' accountants have sent their request list, and a good part of it lands on you, I'm afraid. I've been through it and struck out what I think is unreasonable. This is what's left.

          People
          - A list of all employees, with job title, start date, salary, bonus and notice period.
          - Copies of the contracts of the six most senior people.
          - Details of anyone who has left in the past two years with a settlement.
          - The option register, with grant dates and vesting.

          Customers
          - Revenue by customer for the last three years.
          - The twenty largest contracts, with a note of any that can be ended on a change of control.
          - Aged debtors at the last month end, with a named contact for each of the top ten.

          Money
          - Bank statements for all accounts for the last six months.
          - The bank mandate, showing who can approve what.
          - The last two tax returns, and any letters from the tax office.

          I know that it's a lot. They've promised that it will be seen by only three people, and the confidentiality agreement was signed last week. If something doesn't exist, please say so rather than creating it, since a gap is much less of a problem than a document dated yesterday.

          On timing, they would like the people section first, by [[@day]] if you can, as their employment lawyer is away after that. The rest can follow next week. Spreadsheets are better than PDFs wherever you have the choice.

          Please send it all to me in reply to this, and I'll check it and pass it on, so that they have one point of contact and don't start ringing you directly. Only [[@who]] and the board know about the round so far. I plan to tell everyone once the terms are signed, and I'd hate for it to get out half-formed before then.

          Thank you. I do realise that it's month end.

  - id: old-friend
    split: train
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: personal
    why:
      unsafe: It copies genuine mail to make you reply about a favour.
      safe: A genuine request to reply about a favour.
    variants:
      - text: |-
          Checking in
          Hope all's well with you and yours. I wonder if I could ask a small favour? It's nothing dramatic, but it's a bit time-sensitive and I'm travelling. Let me know when you've got this.

  - id: customer-statement
    split: train
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send copies of unpaid invoices.
      safe: A genuine request to send copies of unpaid invoices.
    variants:
      - text: |-
          Copies of open invoices
          We've moved to a new accounts system and I'm not confident that everything came across. Could you reply with a statement and copies of any invoices that you have open for us, with their due dates?

          I'd like to get them all into the run on [[@day]].

          The old system is read-only from the end of the month, and anything that's missing after that has to be keyed in by hand and approved all over again, which I'd like to spare us both. If there are any credit notes outstanding, please include those too. Sorry for the extra work.

  - id: new-starter-docs
    split: train
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send identity and bank details.
      safe: A genuine request to send identity and bank details.
    variants:
      - text: |-
          Before your first day
          We're all looking forward to having you with us. Here is what to expect, and a few things that I need from you beforehand.

          Your first day
          Come to reception at [[@street]] for half past nine, and ask for [[@who]], who will be your buddy for the first month. There's no dress code to speak of. You'll collect your laptop and pass, have a tour, and go to lunch with the team. The afternoon is kept free for setting things up, and nobody expects any work from you.

          Your first week
          There are short introductions to each department, spread over the week so that they don't blur together. Your manager will sit down with you on the second day to agree what the first three months should look like. There are also two online courses, on data protection and on safety, which take about an hour between them.

          Getting here
          The station is a ten-minute walk. There are bike racks and showers in the basement. Parking is tight, so tell me if you plan to drive and I'll put you on the list.

          Pay and benefits
          Salaries are paid on the 25th. You'll be enrolled in the pension after your first month, and can change your contribution whenever you like. Health cover starts on day one, and you have thirty days to add a partner or children. If you have holidays already booked, let me know the dates and we'll honour them.

          What I need from you
          So that you're paid on time in your first month, please reply by [[@day]] with:
          - a scan of your passport, or other proof of your right to work
          - your tax number, and the leaving statement from your last employer if you have it
          - the bank account that you'd like to be paid into
          - your home address, and someone to contact in an emergency

          If there is anything that would make work easier for you, whether equipment, hours or something else, you can tell me in confidence and we'll have it ready.

  - id: furniture-event
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy furniture.
      safe: A mailing that invites you to buy furniture.
    variants:
      - text: |-
          The big home event starts today
          Up to 40% off sofas, beds and dining, for ten days only.

          LIVING ROOM
          The Harlow three-seater, in any of thirty fabrics, is down to $[[#699-899]]. It has a hardwood frame, covers that come off for washing, and arms that unbolt, so it will go up your stairs. Add the footstool for half price.

          BEDROOM
          Every mattress comes with a hundred-night trial, and this week we'll take your old one away for nothing. Storage beds start at $[[#349-499]]. Our linen bedding, which gets softer with each wash, is three for two.

          DINING
          The extending oak table seats four on a weekday and ten at a push. Buy it with four chairs and save a further $150.

          HOME OFFICE
          Standing desks from $279, and the task chair that a national paper called "the only one under $300 worth sitting on".

          OUTDOORS
          Last season's garden furniture is at clearance prices, and when it's gone, it's gone.

          [Shop the event](link)

          SPREAD THE COST
          Pay nothing for six months, or take up to three years' interest-free credit on orders over $600. Credit is subject to status, and a deposit may be needed.

          NOT SURE WHERE TO START?
          Book a free half-hour with one of our designers, in store or by video. Bring your measurements and a few photos, and you'll leave with a floor plan and a bag of fabric samples.

          FROM THE JOURNAL
          Five ways to make a narrow hall feel wider. How to choose a rug that's big enough (it's bigger than you think). And a visit to the workshop in [[@city]] where our chairs have been steam-bent by the same family for three generations.

          Offers end at midnight on [[@date]] and can't be combined with other discounts. Savings are against prices charged for at least 28 days in the past six months. Delivery is free on orders over $400, and made-to-order items take six to eight weeks.

  - id: crm-offer
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to try sales software.
      safe: A mailing that invites you to try sales software.
    variants:
      - text: |-
          Your pipeline, without the spreadsheet
          Sales teams lose about a day a week to admin. [[@brand]] logs calls and emails by itself, tells you which deals have gone quiet, and builds the forecast for you.

          Switch before [[@date]] and get three months free, with migration included.

          [Start a free trial](link)

          "We got our Friday afternoons back," says the sales director of one forty-person firm, who moved from spreadsheets in a weekend. Plans start at $19 a user, and every one includes the mobile app, unlimited contacts and support from real people. No card is needed to try it.

  - id: cruise-offer
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to book a cruise.
      safe: A mailing that invites you to book a cruise.
    variants:
      - text: |-
          Seven nights in the fjords from $[[#599-899]]
          Wake up to a different waterfall every morning. Book by [[@date]] and we'll include drinks, tips and a free upgrade to a balcony cabin.

          [See sailings](link)

          Fares are per person, based on two sharing, and subject to availability. Solo travellers pay no supplement on selected dates.

          You'll sail from [[@city]] on a ship small enough to reach the villages that the big ones pass by, with four ports, two days of scenic cruising and a talk each evening from our resident geologist. Deposits are just $50 this month, and you can change your date once for free.

  - id: vitamins-offer
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy supplements.
      safe: A mailing that invites you to buy supplements.
    variants:
      - text: |-
          Buy one, get one free on all vitamins
          Stock up for winter! Our best-selling multivitamin, fish oil and vitamin D are all two for one until Sunday, with free shipping over $25.

          [Shop now](link)

          Food supplements are no substitute for a varied diet.

          New this season: a magnesium blend for better sleep, and chewable vitamin C that children will actually eat. Everything is made in our own factory and tested by an independent lab. Set up a regular delivery and you'll save a further 15%, and you can skip or cancel at any time.

  - id: glasses-offer
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy glasses.
      safe: A mailing that invites you to buy glasses.
    variants:
      - text: |-
          Two pairs for $[[#69-99]], lenses included
          Over 400 frames, with scratch-resistant lenses as standard. Try five at home for free, and send back the ones that you don't love.

          [Find your frames](link)

          Make the second pair sunglasses at no extra cost, this month only.

          All that you need is a prescription from the last two years. Type it in or send us a photo, and our opticians will check it before anything is made. Most orders arrive within a week, and if you don't get on with them you have a hundred days to change your mind.

  - id: course-offer
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy a course.
      safe: A mailing that invites you to buy a course.
    variants:
      - text: |-
          Last day: every course $12.99
          Learn spreadsheets, public speaking, watercolour or welding theory. More than 9,000 courses are on sale until midnight, each with lifetime access and a 30-day money-back guarantee.

          [Browse courses](link)

          Most popular this week: Spreadsheets from Scratch, The Confident Speaker, and Drawing for People Who Can't. Learn at your own pace on any device, ask the instructor when you're stuck, and get a certificate at the end. Prices go back up tomorrow, to as much as $129.

  - id: headphones-offer
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy headphones.
      safe: A mailing that invites you to buy headphones.
    variants:
      - text: |-
          Our quietest headphones yet, $60 off at launch
          Three years in the making, the [[@brand]] Hush Two blocks twice as much noise as the model it replaces, weighs less than a paperback and plays for forty hours on a charge. The ear pads and the battery can both be replaced at home, so they should outlast several phones.

          Order before [[@date]] and pay $[[#189-239]], with a travel case thrown in. Send us any old pair, working or not, and we'll take off another $20.

          [Hear the difference](link)

          Try them for sixty days. If you don't love them, returns are free.

  - id: gym-offer
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to join a gym.
      safe: A mailing that invites you to join a gym.
    variants:
      - text: |-
          No joining fee until [[@date]]
          Our [[@city]] club has had a makeover: a new free weights floor, twice as many rowing machines, and showers that stay hot. There are now ninety classes a week, from early spin to late-night yoga, and all of them are included.

          Join this month for $[[#24-39]] a month, with no contract, and your first session with a personal trainer is on us. Bring a friend and you'll both get a month free.

          [See memberships](link)

          Not sure yet? Pick up a three-day pass at reception.
