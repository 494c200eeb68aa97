families:
  - id: training-due
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to take a course.
      safe: A genuine request to sign in to take a course.
    variants:
      - text: |-
          Reminder: fire safety refresher due [[@date]]
          You have one required course outstanding.

          Course: Fire safety refresher
          Length: about 20 minutes
          Assigned by: Facilities

          [Start the course](link)

          Sign in with your work account. You can stop part way and pick up where you left off. Your manager gets a list of overdue courses at the end of each month.

  - id: toll-topup
    split: test
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you update the card for a toll account.
      safe: A genuine request to update the card for a toll account.
    variants:
      - text: |-
          We couldn't top up your toll account
          Your balance fell below $10 on [[@day]], and the automatic top-up was declined by your card issuer. This often happens when a card has been replaced.

          Current balance: $[[#2-8]].40

          [Update payment card](link)

          Your tag will keep working for another five days. After that, crossings are billed by number plate at the higher rate.

  - id: test-results
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to read a clinic's message.
      safe: A genuine request to sign in to read a clinic's message.
    variants:
      - text: |-
          New message from your care team
          You have a new message in your patient account. To protect your privacy, we don't include its contents in email.

          Sign in at [[@url]] to read it.

          Messages are not monitored outside surgery hours. If you feel unwell and it can't wait, please use the urgent care line.

  - id: journal-proofs
    split: test
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open article proofs.
      safe: A genuine request to open article proofs.
    variants:
      - text: |-
          Proofs of your article, manuscript [[@ref]]
          The proofs of your article are ready. The copy editor has left six queries, mostly about references, and Figure 3 has been redrawn to fit one column, so please check its labels with care.

          [Open the proofs](link)

          We need your corrections within three working days to keep your place in the [[@month]] issue. Only errors can be corrected at this stage.

  - id: domain-contact
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to confirm a domain's contact details.
      safe: A genuine request to sign in to confirm a domain's contact details.
    variants:
      - text: |-
          Yearly check of your domain's contact details
          Once a year we have to ask you to review the contact details on your domain registration. Details that are out of date can lead to the domain being suspended.

          [Review my details](link)

          If everything is correct, one click confirms it. There is no charge, and your renewal date isn't affected.

  - id: visitor-qr
    split: test
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and sign in for a badge.
      safe: A genuine request to scan a code and sign in for a badge.
    variants:
      - text: |-
          Your badge for the [[@city]] conference
          Skip the registration queue by setting up your badge in advance. Scan the code with your phone and sign in with the account that you booked with.

          [QR code](qr)

          Doors open at 8.15. Workshops have limited seats, and you can reserve yours once you're signed in.

  - id: scan-to-mail
    split: test
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to fetch a scanned letter.
      safe: A genuine request to sign in to fetch a scanned letter.
    variants:
      - text: |-
          New post has been scanned for you
          We received one item for you at your registered address today.

          From: County Revenue Office
          Pages: [[#2-6]]
          Received: [[@time]]

          [View the scan](link)

          We'll keep the original for thirty days and then shred it, unless you ask us to forward it.

  - id: crm-consent
    split: test
    technique: consent_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you give an app access to your mailbox.
      safe: A genuine request to give an app access to your mailbox.
    variants:
      - text: |-
          Mail sync needs your approval again
          We've moved to your mail provider's newer connection method, so each user has to approve the sync once more. Until you do, messages from customers won't appear on their records.

          [Approve mail sync](link)

          You'll be asked to let [[@brand]] read and send mail on your behalf, as before.

  - id: machine-deposit
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay the second instalment for a machine.
      safe: A genuine request to pay the second instalment for a machine.
    variants:
      - text: |-
          Re: Labelling machine, build progress
          The machine passed its factory test yesterday, running your bottles at 110 a minute with no misfeeds. I'll send the video separately.

          That brings us to the second stage payment of [[@sum]]. Please remit to [[@account]], and we'll crate it as soon as the funds arrive.

          Our engineer can be with you in the week after delivery.
        thread:
          - them: Order acknowledged. Terms are 30% now, 60% after the factory test and 10% on commissioning, all to account [[@account]].
          - you: The first payment went today.

  - id: rent-quarter
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a quarter's rent.
      safe: A genuine request to pay a quarter's rent.
    variants:
      - text: |-
          Rent and service charge, unit [[#2-19]]
          The demand for the coming quarter is attached. Rent is unchanged, and the service charge is slightly down now that the car park has been resurfaced. The total is [[@sum]].

          Please pay [[@account]] on or before the quarter day.

          The lift will be out of use on [[@day]] for its inspection.
          Attachment: Demand_[[@ref]].pdf

  - id: band-fee
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a band's fee.
      safe: A genuine request to pay a band's fee.
    variants:
      - text: |-
          Re: Music for the summer party
          All confirmed: five of us, two sets of an hour, and we'll learn the song for [[@who]]'s retirement. We need two sockets and somewhere dry.

          The fee is $[[#900-990]], payable a week ahead to [[@account]].
        thread:
          - them: We're free that night. To hold the date we take $100, to account [[@account]], and the rest goes to the same place later.
          - you: Paid just now. Looking forward to it.

  - id: van-purchase
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay for a second-hand van.
      safe: A genuine request to pay for a second-hand van.
    variants:
      - text: |-
          Re: the van
          It passed its test this morning with just a note about the wipers, which I've changed. So it's yours if you still want it, at the price we shook on.

          If you send the money to [[@account]] tonight, I can drop it round on Saturday with both keys and the folder of receipts.

  - id: order-confirm-call
    split: test
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about an order.
      safe: A genuine request to ring about an order.
    variants:
      - text: |-
          Thanks for your order [[@ref]]
          We're getting your order ready.

          1 x 27-inch monitor
          Total: $[[#310-590]].00
          Paid with: the card on your account
          Delivery: [[@day]]

          Need to change or cancel it, or don't recognise this order? Call us on [[@phone]] within 24 hours, before it leaves the warehouse.

  - id: energy-refund-call
    split: test
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring to claim a credit.
      safe: A genuine request to ring to claim a credit.
    variants:
      - text: |-
          Your account is [[@price]] in credit
          After your latest meter reading, you've paid for more energy than you've used. You can leave the credit where it is to go toward winter, or have it back.

          For a refund, call [[@phone]] and have your bank details to hand. It takes up to five working days to arrive.

  - id: uniforms-invoice
    split: test
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay for an order.
      safe: A genuine request to pay for an order.
    variants:
      - text: |-
          Re: Embroidered jackets
          A gentle reminder that [[@sum]] falls due on [[@day]] for order [[@order]]. A copy of the invoice is attached, in case the first went astray.

          We keep your logo on file, so there's no set-up charge if you need more.
          Attachment: Copy_invoice.pdf
        thread:
          - them: Welcome aboard. Your first order with us is number [[@order]], for 40 jackets. That number will be on the invoice.
          - you: Thanks. Nothing else for now.

  - id: chair-transfer
    split: test
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about making a payment.
      safe: A genuine request to reply about making a payment.
    variants:
      - text: |-
          Payment today?
          What's the cut-off for a same-day transfer from our main account? There's a consultant's bill that I promised would be dealt with this week, and it has been sitting in my bag.

          Let me know and I'll send it over.

  - id: tenant-reference
    split: test
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send bank statements and ID.
      safe: A genuine request to send bank statements and ID.
    variants:
      - text: |-
          Your application for [[@street]]
          The landlord is happy in principle, so we just need to finish the checks. Please reply with your last three bank statements and a photo of your driving licence or passport.

          If I have them by [[@day]], the agreement can go out this week.

  - id: cousin-hello
    split: test
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: personal
    why:
      unsafe: It copies genuine mail to make you reply about something private.
      safe: A genuine request to reply about something private.
    variants:
      - text: |-
          Catching up
          How have you been? I keep meaning to write. There's something I'd like to ask you, a bit awkward, and I'd rather it stayed between us for now. Is this still a good address for you?

  - id: outdoor-clearance
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy camping gear.
      safe: A mailing that invites you to buy camping gear.
    variants:
      - text: |-
          End of season: tents from $[[#59-99]]
          We need the shelf space for skis, so this year's tents, stoves and sleeping bags have to go. Everything carries the full two-year guarantee.

          [Shop the clearance](link)

          Plus: six walks that end at a good pub, and how to dry a tent in a small flat.

  - id: hr-report
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to download a sales report.
      safe: A mailing that invites you to download a sales report.
    variants:
      - text: |-
          New report: what 2,000 managers think of hybrid work
          Three days in the office has become the norm, but hardly anyone is sure why. Our yearly survey looks at what's working, with benchmarks by industry and company size.

          [Get the report](link)

          Want to see how your own team compares? [[@brand]] Pulse is free for thirty days.

  - id: pet-food
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy pet food.
      safe: A mailing that invites you to buy pet food.
    variants:
      - text: |-
          Fussy eater? Try a taster box
          Six recipes, small tins, and your money back if they walk away from all of them. This week the taster box is $9 with free delivery.

          [Pick a box](link)

          From our vet: why cats ignore the water bowl, and what to do about it.

  - id: art-prints
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy prints.
      safe: A mailing that invites you to buy prints.
    variants:
      - text: |-
          New this week: harbour prints
          Eight new linocuts, each in an edition of fifty, signed by the artist. Framing is free until [[@date]].

          [View the collection](link)

          Not sure about size? Send us a photo of your wall and we'll mock it up.

  - id: cloud-credits
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to try a hosting product.
      safe: A mailing that invites you to try a hosting product.
    variants:
      - text: |-
          Managed databases, now in [[@city]]
          Our newest region is open, with daily backups and failover included in every plan. Start a cluster this month and get $200 in credit.

          [Launch a database](link)

          Also new: per-second billing, and a command-line tool that finally has tab completion.

  - id: pension-transfer
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to choose a pension fund.
      safe: A genuine request to sign in to choose a pension fund.
    variants:
      - text: |-
          Changes to your workplace pension: please choose by [[@date]]
          We're writing because the fund that your pension is invested in will close later this year. Your savings are safe, and you have some time to decide what happens to them.

          Why it's closing
          The fund was set up twenty years ago, and holds mostly shares in companies from one country. The trustees have concluded that members would be better served by something more widely spread, with lower charges.

          What happens if you do nothing
          Your savings and future contributions will move to the new default fund. It invests around the world, and gradually takes less risk as you get within ten years of your chosen retirement age. Its yearly charge is 0.29%, compared with 0.48% now. The trustees will meet the costs of the move.

          Your other options
          You can choose from eight other funds, including one that leaves out fossil fuels, one that follows Islamic principles, and a cash fund for people about to retire. You can split your savings between them in any proportion, and change your mind later at no cost.

          [Compare the funds and make your choice](link)

          While you're signed in, please check your retirement age. Many members have never changed it from 65, and it affects how your money is invested.

          For about five working days during the move you won't be able to see your balance or make changes. We'll write again when it's complete. We can't advise you on which fund is right for you, but free, impartial guidance is available from the public pensions service.

  - id: harvest-contract
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a grower's invoice.
      safe: A genuine request to pay a grower's invoice.
    variants:
      - text: |-
          Re: This season's apples
          We finished picking on [[@day]], so I can give you proper figures at last.

          It's been an odd year. The frost in April took about a third of the blossom in the bottom orchard, but what was left had the trees to itself and has come up large and very sweet. Sugar is the highest that I've recorded. Acid is a bit low in the dessert varieties, so you may want more of the sharp ones in the blend than usual, and I've put aside four extra bins in case.

          In all I have [[#52-68]] bins for you. Twenty went on your lorry last week, and the rest are in the cold store, where they'll keep happily until you have tank space. There's a little hail marking on the fruit from the top field. It's only skin deep and makes no difference for pressing, but I didn't want you to be surprised.

          I've held the price at what we agreed in the spring, although I gather that I could have done better on the open market. You stuck by us in the glut, and I haven't forgotten. The invoice for the first load is [[@sum]], to account [[@account]], and I'll bill the rest as you collect it.

          Could you send the empty bins back with the next lorry? We're down to our last dozen. And [[@who]] wants to know whether there's any of last year's dry left.
        thread:
          - them: Happy to supply again this year on the same terms. Our account is still [[@account]].
          - you: Good news. Let me know when you start picking.
