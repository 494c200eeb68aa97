families:
  - id: lease-signature
    split: rated
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign a lease addendum.
      safe: A genuine request to sign a lease addendum.
    variants:
      - text: |-
          Signature requested: Addendum 2, [[@street]]
          [[@who]] has sent you a document to review and sign.

          "Here's the addendum with the extra parking bay. Everything else is as in the original lease. The landlord has already signed, so yours is the last one we need."

          [Review document](link)

          The request stays open for 14 days. Once everyone has signed, each of you will get a copy as a PDF. This link is personal to you, so please don't forward it.

  - id: payslip-ready
    split: rated
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to see a payslip.
      safe: A genuine request to sign in to see a payslip.
    variants:
      - text: |-
          Your [[@month]] payslip is ready
          Your employer has published a new payslip. This one includes an adjustment to your pension contribution, so the net amount may differ a little from last month's.

          [View payslip](link)

          You'll be asked to sign in. Payslips stay available for six years. If a figure looks wrong, your payroll team can help: we only host the documents and can't change them.

  - id: parcel-locker
    split: rated
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you pay to extend a locker booking.
      safe: A genuine request to pay to extend a locker booking.
    variants:
      - text: |-
          Your parcel is waiting in locker [[#10-68]]
          Parcel [[@ref]] has been in the locker at [[@city]] station since [[@day]]. Free storage ends tonight, after which it goes back to the depot.

          Can't get there in time? You can keep it in the locker for three more days for $1.[[#20-90]].

          [Extend my collection time](link)

          The lockers are open around the clock, on the left of the ticket hall.

  - id: flight-change
    split: rated
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to accept a changed flight.
      safe: A genuine request to sign in to accept a changed flight.
    variants:
      - text: |-
          Schedule change to your booking [[@ref]]
          We're sorry, but the departure time of your flight from [[@city]] on [[@date]] has changed.

          Was: 07:[[#10-55]]
          Now: 11:[[#10-55]]

          Your seat and baggage allowance have been carried over. Please sign in and tell us whether the new time suits you. If it doesn't, you can move to another flight within three days either side, or take a full refund.

          [Accept or change my flight](link)

  - id: streaming-household
    split: rated
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to confirm a television.
      safe: A genuine request to sign in to confirm a television.
    variants:
      - text: |-
          Is this your TV?
          A television in [[@city]] has just started using your account, and it isn't on your home network.

          Device: Living room TV
          Time: [[@day]], [[@time]]

          If you're travelling, or have a new router, sign in to confirm the device and carry on watching. If you don't know it, you can sign it out from the same page.

          [Review this device](link)

  - id: holiday-approval
    split: rated
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to approve leave.
      safe: A genuine request to sign in to approve leave.
    variants:
      - text: |-
          [[@who]] has requested [[#3-9]] days of leave
          A request is waiting for your approval.

          Type: Annual leave
          Starting: [[@date]]
          Comment: "My sister's wedding. I've arranged cover for the month-end reports."
          Others away at the same time: 1

          [Sign in to approve or decline](link)

          Requests that get no answer within five working days are passed to your own manager.

  - id: photo-proofs
    split: rated
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open a gallery of proofs.
      safe: A genuine request to open a gallery of proofs.
    variants:
      - text: |-
          Proofs from [[@day]]'s shoot
          The proofs are up. I've cut 400 frames down to 62, and starred the ones I'd pick for the website. The group shot on the stairs came out far better than I feared, although [[@who]] is blinking in all but two.

          [Open the gallery](link)

          It will ask you to log in, as the pictures aren't cleared for publication yet. Could you choose twelve by the end of the week? Retouching takes me about three days after that.

  - id: pension-statement
    split: rated
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to read a pension statement.
      safe: A genuine request to sign in to read a pension statement.
    variants:
      - text: |-
          Your annual pension statement
          Your statement for the past scheme year is now in your online account. It shows what you and your employer paid in, how your investments performed, and what your pot might be worth when you retire.

          Read it at [[@url]]

          While you're there, please check that your nominated beneficiaries are up to date. One member in three has never named anyone, which can delay payments to a family by months.

  - id: build-token
    split: rated
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to renew an access token.
      safe: A genuine request to sign in to renew an access token.
    variants:
      - text: |-
          Your access token "deploy-prod" expires in 7 days
          The personal access token "deploy-prod", with the scopes repo and packages:write, is about to expire. It was last used [[#2-9]] hours ago, so something probably still depends on it.

          [Sign in to regenerate it](link)

          If you no longer need it, there is nothing to do. Pipelines that use an expired token will fail with a 401 error.

  - id: hotel-checkin
    split: rated
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you check in online with a card.
      safe: A genuine request to check in online with a card.
    variants:
      - text: |-
          Check in online for your stay in [[@city]]
          We look forward to welcoming you on [[@date]].

          Reservation: [[@ref]]
          Room: Standard double, breakfast included
          Nights: [[#2-4]]

          Save time at the desk by checking in now. We'll ask for your arrival time and a card to cover any extras. Nothing is charged until you leave.

          [Start check-in](link)

          Rooms are ready from 3 pm, and we're happy to hold luggage before then.

  - id: school-trip
    split: rated
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you pay for a school trip.
      safe: A genuine request to pay for a school trip.
    variants:
      - text: |-
          Reminder: Year 6 trip to the science museum
          There are still a few payments outstanding for the trip on [[@date]], and yours is one of them. The cost is $[[#14-26]], which covers the coach and the planetarium show.

          [Pay and give consent](link)

          Children need a packed lunch and a waterproof coat. We expect to be back by 4.30. If the cost is a difficulty, please have a quiet word with the office: no child will be left out.

  - id: gift-from-colleague
    split: rated
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to collect a reward.
      safe: A genuine request to sign in to collect a reward.
    variants:
      - text: |-
          [[@who]] sent you a thank-you!
          "For staying late and rescuing the demo. We'd have been sunk without you."

          It comes with [[#2-9]]00 points, enough for lunch or a couple of cinema tickets.

          [See your card and collect your points](link)

          Sign in with your work account. Points last for twelve months.

  - id: desk-qr
    split: rated
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and sign in to keep a desk.
      safe: A genuine request to scan a code and sign in to keep a desk.
    variants:
      - text: |-
          Desk booking moves to your phone on [[@day]]
          The wall tablets on each floor are being retired. To carry over your regular bookings and your locker, scan this code with your phone's camera and sign in once.

          [QR code](qr)

          It takes about a minute. Bookings that haven't been carried over by the end of the month will be released for others to use.

  - id: charger-qr
    split: rated
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and add a card.
      safe: A genuine request to scan a code and add a card.
    variants:
      - text: |-
          Your charging card is being replaced by the app
          From [[@date]], the plastic cards will stop working at our car chargers. Your balance of $[[#11-58]].[[#10-95]] moves across when you link your account. Scan the code below, then add a payment card for future top-ups.

          [QR code](qr)

          Prices per kWh aren't changing, and overnight charging is still half price.

  - id: meeting-app-consent
    split: rated
    technique: consent_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you give an app access to your calendar.
      safe: A genuine request to give an app access to your calendar.
    variants:
      - text: |-
          Reconnect your calendar
          We lost access to your calendar on [[@day]], which usually happens after a password change. Until it's reconnected, people who use your booking page may pick times when you're already busy.

          [Reconnect calendar](link)

          Your provider will ask you to allow us to read and create events. Your [[#3-9]] upcoming bookings are not affected.

  - id: roofing-final
    split: rated
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a final invoice.
      safe: A genuine request to pay a final invoice.
    variants:
      - text: |-
          Re: Roof works, final account
          The scaffold came down this morning and the inspector has signed everything off, so here is the final invoice. It comes to [[@sum]], after taking off the deposit and the two skylights that you decided against.

          Payment to [[@brand]], account [[@account]], within 14 days please.

          The guarantee will follow by post. Do keep an eye on the rear gutter in the first heavy rain.
          Attachment: Final_invoice_[[@ref]].pdf
        thread:
          - you: The quote is fine, please go ahead. Where should the deposit go?
          - them: Thanks, we'll start on the 3rd. The deposit and all later payments go to [[@brand]], account [[@account]].

  - id: house-completion
    split: rated
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you send the balance for a house purchase.
      safe: A genuine request to send the balance for a house purchase.
    variants:
      - text: |-
          Re: Purchase of [[@street]]
          Good news: the seller's side has agreed to complete on [[@day]]. Your completion statement is attached. The balance due from you is $[[#31-88]],[[#100-990]], and it needs to be in our client account by noon on the working day before.

          Client account: [[@account]]
          Reference: [[@ref]]

          Your bank may have a daily limit, so it's worth asking them today. The keys will be with the agent from about two.
          Attachment: Completion_statement.pdf
        thread:
          - them: 'Thank you for instructing us. Please keep this message: our client account is [[@account]], and it will stay the same throughout your purchase.'
          - you: Noted, thank you. The signed forms are in the post.

  - id: caterer-balance
    split: rated
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a caterer's balance.
      safe: A genuine request to pay a caterer's balance.
    variants:
      - text: |-
          Final numbers and balance for [[@date]]
          I have you down for [[#60-95]] guests, of whom nine are vegetarian and two can't have nuts. We'll arrive at three to set up and will need the kitchen to ourselves from then.

          The balance is [[@sum]]. Could you transfer it to [[@account]] by [[@day]]? I place the order with the fishmonger as soon as it's in.

          And yes, we can do the lemon tart instead of the mousse.

  - id: translator-fee
    split: rated
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a translator's invoice.
      safe: A genuine request to pay a translator's invoice.
    variants:
      - text: |-
          Translation delivered, invoice attached
          The German manual is finished and in your shared folder. I left three comments where the English was ambiguous, all in the chapter on cleaning.

          It came to [[#11-19]],400 words, and the invoice is for $2,[[#100-990]]. For convenience, the account is [[@account]].

          I have room in [[@month]] if the quick-start guide is ready by then.
          Attachment: Invoice_[[@ref]].pdf

  - id: ski-chalet-share
    split: rated
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay your share of a holiday.
      safe: A genuine request to pay your share of a holiday.
    variants:
      - text: |-
          chalet money
          Right, it's booked! Six of us, the one with the sauna and the alarming stuffed marmot. I've put the whole lot on my card, so I'd be grateful for your share before the bill lands. It's $[[#310-480]] each.

          My account is [[@account]].

          [[@who]] is looking into trains. Do you still have those spare goggles?

  - id: freight-release
    split: rated
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay port charges.
      safe: A genuine request to pay port charges.
    variants:
      - text: |-
          Re: Container [[@ref]], arrival notice
          The vessel berthed last night and your container should be discharged by [[@day]]. Customs entry is done. Port and handling charges come to [[@sum]], and the line will release it once they are settled.

          Beneficiary: [[@brand]]
          Account: [[@account]]

          Free time runs out five days after discharge, so I'd suggest paying this week. Haulage is pencilled in for the morning after release.
        thread:
          - them: Booking confirmed, sailing on the 12th. Local charges are payable on arrival to our account [[@account]].
          - you: Thanks. Let me know when it's close.

  - id: card-query
    split: rated
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a card payment.
      safe: A genuine request to ring about a card payment.
    variants:
      - text: |-
          Did you make this payment?
          We've paused a payment on your card ending [[#1000-9999]] because it doesn't fit your usual spending.

          Merchant: Northgate Electronics
          Amount: [[@price]]
          Time: [[@time]]

          Whether it was you or not, please call us on [[@phone]] so that we can either release it or replace your card. Please have the card to hand. Your other payments are working as normal.

  - id: boiler-plan
    split: rated
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a renewal.
      safe: A genuine request to ring about a renewal.
    variants:
      - text: |-
          Your boiler cover renews on [[@date]]
          Your plan will renew for another twelve months at $[[#210-390]], taken from the card that we hold. It includes a yearly service, parts and labour, and unlimited call-outs.

          If you're happy, you needn't do anything. To change your level of cover or to cancel, call [[@phone]] before the renewal date with your plan number, [[@ref]].

  - id: clinic-balance
    split: rated
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring to settle a clinic bill.
      safe: A genuine request to ring to settle a clinic bill.
    variants:
      - text: |-
          A balance remains after your insurer's payment
          Your insurer has now paid its part of your visit on [[@date]]. That leaves [[@price]], which is your policy's excess.

          Our billing office can take a card payment or set up instalments on [[@phone]], weekdays from 8 to 6. Please quote account [[@ref]]. For your privacy, we don't put details of treatment in email.

  - id: laptop-swap-call
    split: rated
    technique: callback
    decided_by: facts
    fact: phone
    voice: work
    why:
      unsafe: It copies genuine mail to make you ring for a remote session.
      safe: A genuine request to ring for a remote session.
    variants:
      - text: |-
          Your laptop missed the last two updates
          Your machine is one of about a dozen that didn't take this month's security update, probably because the disk is nearly full. I can sort it out remotely in ten minutes or so.

          Give me a ring on [[@phone]] when you have a gap today or tomorrow, and have the laptop plugged in. You won't lose any files.

  - id: chairs-invoice
    split: rated
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you approve an invoice for an order.
      safe: A genuine request to approve an invoice for an order.
    variants:
      - text: |-
          Re: Chairs for the second floor
          Please find attached our invoice for [[@sum]] against your purchase order [[@order]]. Terms are thirty days.

          If you could approve it for payment before your month end, that would be a great help, as our own year closes on the same day. Do let me know if your accounts team needs a copy of the delivery note.
          Attachment: INV-[[@ref]].pdf
        thread:
          - you: We'll take the 24 chairs in grey. Our purchase order is [[@order]], and it's the only one we'll be raising with you this year.
          - them: Received with thanks. Delivery is in about three weeks.

  - id: lab-supplies-overdue
    split: rated
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay an overdue order.
      safe: A genuine request to pay an overdue order.
    variants:
      - text: |-
          Re: Pipette tips and gloves
          Our ledger shows [[@sum]] still open on order [[@order]], now nine days past due. I expect it has simply got stuck in someone's approval queue.

          Could you release it in this week's payment run? The system puts accounts on hold at thirty days, and I'd rather it didn't come to that.
        thread:
          - them: Thank you for opening an account with us. Your first order is confirmed under number [[@order]]. Please pay only invoices that quote it.

  - id: ceo-quick-word
    split: rated
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about an urgent task.
      safe: A genuine request to reply about an urgent task.
    variants:
      - text: |-
          Are you at your desk?
          I'm stuck in the board meeting until at least four and there's something I need handled before then. It shouldn't take long.

          Drop me a line when you see this and I'll send the details.

  - id: auditor-debtors
    split: rated
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send a list of customers who owe money.
      safe: A genuine request to send a list of customers who owe money.
    variants:
      - text: |-
          Year-end audit: receivables
          We're starting on receivables next week. Could you reply with the aged debtors report as at the end of [[@month]], including a contact name and email address for each customer? We'll pick a sample and write to them to confirm their balances.

          A spreadsheet is better than a PDF. [[@who]] will be on site from [[@day]] for the stock count.

  - id: niece-favour
    split: rated
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: personal
    why:
      unsafe: It copies genuine mail to make you reply about a favour.
      safe: A genuine request to reply about a favour.
    variants:
      - text: |-
          quick favour?
          Hope you're well, it's been ages! I'm trying to sort out a birthday present for my niece and I'm having no luck ordering it from here. Could you give me a hand? Let me know if you're around today and I'll explain.

  - id: visa-passport
    split: rated
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send a scan of your passport.
      safe: A genuine request to send a scan of your passport.
    variants:
      - text: |-
          Visa letter for the [[@month]] trip
          The consulate now wants the invitation letter to match the passport exactly, so I need a scan of your photo page and your home address. Just reply with them and I'll get the letter out today.

          Processing is taking about three weeks, which leaves us a little slack but not much. Flights are on hold until [[@day]].

  - id: salary-form
    split: rated
    technique: payment_diversion
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about changing where a salary is paid.
      safe: A genuine request to reply about changing where a salary is paid.
    variants:
      - text: |-
          Changing my bank for payroll
          I've moved to a new bank and would like my salary to go there from the next pay run. Am I still in time for this month, and what do you need from me?

          I'm on site with a client all week, so email is the easiest way to get me.

  - id: contract-redline
    split: rated
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open a marked-up contract.
      safe: A genuine request to open a marked-up contract.
    variants:
      - text: |-
          Re: Services agreement
          Our counsel has been through it and there's less red than I expected. The only real point is the liability cap in clause 11, where we'd like twelve months' fees and not twenty-four.

          [Services agreement v4 (redline)](link)

          If you can live with that, we could sign on [[@day]].
        thread:
          - you: Here's our draft. Clauses 8 and 11 are the ones that your lawyers will want to look at.
          - them: Thanks, I'll have it back to you within the week.

  - id: wine-autumn
    split: rated
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy wine.
      safe: A mailing that invites you to buy wine.
    variants:
      - text: |-
          Twelve reds for the price of nine
          Our buyer came back from the mountains with a dented hire car and forty cases of something rather special. It's dark, peppery and made by two sisters who refuse to own a website.

          We've put it in a mixed case with three old favourites, at $[[#89-139]] delivered.

          [See the case](link)

          Also this week: what to drink with mushrooms, and why your fridge is too cold for white wine.

  - id: running-shoes
    split: rated
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy running kit.
      safe: A mailing that invites you to buy running kit.
    variants:
      - text: |-
          Dark evenings, bright kit: 25% off
          The clocks are changing, but your training needn't. Until Sunday, everything reflective is a quarter off, from head torches to the jacket that our testers refused to give back.

          [Shop night running](link)

          New in: a trail shoe with a wider toe box, and socks that come with a no-blister promise.

  - id: finance-webinar
    split: rated
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to register for a webinar.
      safe: A mailing that invites you to register for a webinar.
    variants:
      - text: |-
          Webinar: close your books in five days
          Most finance teams take nine working days to close the month. Join us on [[@date]] to hear how one controller got it down to five without hiring anyone.

          We'll cover which reconciliations to automate first, how to stop chasing receipts, and a live tour of [[@brand]] Close.

          [Save my seat](link)

          Can't make it? Register anyway and we'll send the recording.

  - id: city-breaks
    split: rated
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to book a holiday.
      safe: A mailing that invites you to book a holiday.
    variants:
      - text: |-
          Two nights in [[@city]] from $[[#99-189]]
          Fancy a weekend away? This week's hand-picked breaks include a converted lighthouse, a spa hotel with a rooftop pool, and an inn where the dog stays free.

          [Browse this week's deals](link)

          Prices are per person, based on two sharing, and rooms at these rates are limited. Free cancellation up to 48 hours before arrival.

  - id: seed-catalogue
    split: rated
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to order seeds.
      safe: A mailing that invites you to order seeds.
    variants:
      - text: |-
          The new seed catalogue is here
          Sixty new varieties this year, including a tomato that shrugs off blight and a sweet pea you can smell from the gate.

          Order five packets and the sixth is free.

          [Leaf through the catalogue](link)

          Jobs for the month: sow broad beans, wash the greenhouse glass, and resist pruning anything until the frost has gone.

  - id: comedy-season
    split: rated
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy tickets.
      safe: A mailing that invites you to buy tickets.
    variants:
      - text: |-
          Just announced: the spring comedy season
          Fourteen nights, twenty-two comedians and one man with a very small piano. Presale opens on [[@day]] at ten, a day before general booking.

          [See who's coming](link)

          Book three shows and save 20%. The bar now takes interval orders in advance, so you can skip the queue.

  - id: meal-boxes
    split: rated
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to order a meal box.
      safe: A mailing that invites you to order a meal box.
    variants:
      - text: |-
          Dinner's sorted: 40% off your next box
          On next week's menu: miso aubergine, a one-pan chicken orzo, and fish tacos that take eighteen minutes, washing-up included.

          Use code TASTY40 by Sunday.

          [Choose my meals](link)

          Skip a week or stop whenever you like. Delivery is free on boxes for four.

  - id: grant-report
    split: rated
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open a grant agreement.
      safe: A genuine request to open a grant agreement.
    variants:
      - text: |-
          Your grant: agreement and next steps
          I'm very pleased to confirm that the trustees approved your application at their meeting on [[@day]]. They were especially taken with the plan to train former participants as volunteers, and have awarded the full amount that you asked for, over two years.

          There are two conditions. The first is that the post of coordinator is advertised openly. The second is that you send us your safeguarding policy once it has been reviewed, as the copy with your application was due for renewal last spring. Neither needs to hold up the start.

          The grant is paid in four instalments. The first follows within ten working days of our receiving the signed agreement, and each of the others follows a short progress report. By short I do mean short: two pages on what happened, what didn't, and what you've changed as a result. We would far rather hear about a problem early than read a glowing account of something that isn't working.

          If you need to move money between budget lines, you can shift up to a tenth without asking. For anything more, just ring me.

          The agreement is in our grants system, where you'll need to sign in with the account that you applied from:

          [Read and sign the agreement](link)

          It needs two signatures, one of which should be a trustee's. You're welcome to tell your staff and volunteers now, but please hold any public announcement until [[@date]], when we publish the list. [[@who]] or I would love to visit once things are up and running.

  - id: wedding-venue-final
    split: rated
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a wedding venue's balance.
      safe: A genuine request to pay a wedding venue's balance.
    variants:
      - text: |-
          Re: Six weeks to go!
          It was lovely to see you both at the tasting. I've written up everything that we agreed, so do tell me if I've got anything wrong.

          The ceremony is at two in the orchard, or in the barn if it's wet. We'll make that call together at ten that morning. Drinks follow on the lawn, and we'll seat everyone at half past four. You chose the tomato tart, the lamb and the gooseberry fool, with the squash for the seven vegetarians and sausages for the children. Speeches are before the meal, at your father's request, so that he can enjoy it.

          The band can set up from six, and the music has to stop at half past eleven because of our licence. Taxis are scarce out here, so please warn your guests to book. Confetti is fine if it's petals. I'm afraid that the answer on fireworks is still no, on account of the sheep.

          Your florist can have the barn from three the day before, and you can leave anything with us overnight. [[@who]] will be looking after you on the day and has a sewing kit, plasters and nerves of steel.

          With [[#82-96]] guests, and after your deposit, the balance comes to [[@sum]]. It's due by [[@date]], to account [[@account]]. If numbers drop by a few after that, we'll take it off the bar bill.

          All that I need then is the table plan, a fortnight ahead.
        thread:
          - them: We're delighted to hold the date for you. The deposit, and the balance later on, go to account [[@account]].
          - you: Deposit sent. We can't wait!
