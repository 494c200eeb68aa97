families:
  - id: expense-returned
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to fix an expense claim.
      safe: A genuine request to sign in to fix an expense claim.
    variants:
      - text: |-
          Expense report [[@ref]] was sent back
          [[@who]] has returned your report "Client visit, [[@city]]" with a comment:

          "The taxi receipt is for a different date from the one on the claim. Can you check which is right? The rest is fine."

          Total claimed: [[@price]]

          [Edit and resubmit](link)

          Reports approved by [[@day]] will be paid with this month's salary.

  - id: library-renewal
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to renew library books.
      safe: A genuine request to sign in to renew library books.
    variants:
      - text: |-
          Three items are due back on [[@day]]
          The following loans are nearly due:

          The Salt Road (hardback)
          Bread Without Fuss
          A Field Guide to Mosses

          None has been reserved by another reader, so you can keep them for three more weeks. Renew at [[@url]] with your card number and PIN. Late items are charged at 20 cents a day.

  - id: water-bill
    split: validation
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you pay a water bill.
      safe: A genuine request to pay a water bill.
    variants:
      - text: |-
          Your water bill is ready
          Your bill for the last six months is [[@price]], due on [[@date]]. It is based on an actual meter reading. You used a little less than in the same period last year.

          [View and pay](link)

          If you'd find it easier to spread the cost, you can switch to monthly payments on the same page.

  - id: survey-drawings
    split: validation
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you download drawings.
      safe: A genuine request to download drawings.
    variants:
      - text: |-
          Survey drawings, revision C
          Revision C is ready. We went back and measured the stairwell again, and you were right: it's 90 mm narrower than the old plans say, which matters for the lift.

          The files are too big to attach, so I've put them here: [Download drawings](link)

          The link needs a sign-in and lasts a week.

  - id: forum-reply
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to read a private message.
      safe: A genuine request to sign in to read a private message.
    variants:
      - text: |-
          You have a new private message
          [[@who]] has sent you a message about your listing "Oak dining table, seats six":

          "Hello, is this still available? I could collect on Saturday if..."

          [Read and reply](link)

          Sellers who answer within a day are twice as likely to make a sale.

  - id: canteen-qr
    split: validation
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and top up a card.
      safe: A genuine request to scan a code and top up a card.
    variants:
      - text: |-
          The canteen goes cashless on [[@date]]
          From that day, the tills will take only your staff pass. To put money on it, scan this code and add a card. The first top-up comes with a free coffee.

          [QR code](qr)

          Anything left on the old paper vouchers can be spent until the end of the month.

  - id: backup-failed
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to repair a backup.
      safe: A genuine request to sign in to repair a backup.
    variants:
      - text: |-
          No backup for [[#5-12]] days
          Your computer "Office-PC" hasn't completed a backup since [[@date]]. The last attempt stopped because your session had expired.

          [Sign in to resume backups](link)

          Files that were backed up before then are safe. Anything that you have made or changed since isn't protected yet.

  - id: printer-deposit
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a printer's deposit.
      safe: A genuine request to pay a printer's deposit.
    variants:
      - text: |-
          Re: Catalogue print run
          The proofs are approved and we have a press slot on [[@day]]. As the paper is a special order, we need half up front, which is [[@sum]].

          Our account is [[@account]]. Please use [[@ref]] as the reference.

          You should have the boxes eight working days later.
        thread:
          - them: The quote for 5,000 copies is attached. Should you go ahead, payments are to [[@brand]], account [[@account]].
          - you: We'd like to go ahead. Artwork to follow.

  - id: nursery-fees
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay nursery fees.
      safe: A genuine request to pay nursery fees.
    variants:
      - text: |-
          Fees for next term
          Next term's fees come to [[@sum]], for three full days a week with lunches. The funded hours have already been taken off.

          Please pay into [[@account]] by [[@date]], with your child's surname as the reference.

          We're closed for staff training on the first Monday. And could we have some spare socks? The puddles have been popular.

  - id: choir-tour
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay for a choir tour.
      safe: A genuine request to pay for a choir tour.
    variants:
      - text: |-
          Tour payments
          The coach company wants its money, so it's time for me to be a nuisance. It's $[[#140-220]] a head, which includes both nights at the hostel.

          Please send it to [[@account]] and tell me when you have, so I can tick you off.

          Black folders for the cathedral, and we're dropping the second motet.

  - id: timber-statement
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you settle a monthly statement.
      safe: A genuine request to settle a monthly statement.
    variants:
      - text: |-
          Statement for [[@month]]
          Your statement is attached. There are four invoices open, less the credit for the warped boards, leaving [[@sum]].

          Remit to: [[@brand]], [[@account]]

          Plywood goes up by about four percent next month, so if you have a big job coming it may be worth ordering early.
          Attachment: Statement_[[@ref]].pdf

  - id: mobile-sim
    split: validation
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a SIM order.
      safe: A genuine request to ring about a SIM order.
    variants:
      - text: |-
          We've received your order for a new SIM
          A replacement SIM was ordered for your number at [[@time]] today. Your present SIM will stop working when the new one is activated.

          If you didn't order it, call us straight away on [[@phone]] and we'll cancel it. We'll need to take you through security first.

  - id: insurer-claim
    split: validation
    technique: callback
    decided_by: facts
    fact: phone
    voice: work
    why:
      unsafe: It copies genuine mail to make you ring to arrange a claim payment.
      safe: A genuine request to ring to arrange a claim payment.
    variants:
      - text: |-
          Claim [[@ref]]: ready to settle
          I've had the assessor's report on the water damage and I'm pleased to say that we can settle at [[@sum]].

          Before I release it I need to confirm a few details with you by phone. You can get me on [[@phone]] until five.

  - id: signage-invoice
    split: validation
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you approve an invoice for an order.
      safe: A genuine request to approve an invoice for an order.
    variants:
      - text: |-
          Re: Reception sign
          Attached is our invoice for order [[@order]], [[@sum]] including fitting. I'd be grateful if you could pass it for payment this week.

          A soft dry cloth is all that the lettering needs. Please don't let the cleaners use anything with ammonia.
          Attachment: Invoice_[[@ref]].pdf
        thread:
          - you: The design is approved. Our one order with you is [[@order]]. Accounts will reject any other number.

  - id: dean-available
    split: validation
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply with your mobile number.
      safe: A genuine request to reply with your mobile number.
    variants:
      - text: |-
          Quick question
          Do you have a moment this morning? I'm between interviews and can't get to my office. Send me your mobile number and I'll text you what I need.

  - id: staff-list
    split: validation
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send staff records.
      safe: A genuine request to send staff records.
    variants:
      - text: |-
          Renewal of the group life policy
          The insurer needs a fresh staff list to quote for the renewal: name, date of birth, salary and home postcode for everyone employed on the first of the month.

          Could you reply with it by [[@day]]? Last year's layout is fine. I'm hopeful of holding the rate where it is.

  - id: neighbour-key
    split: validation
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: personal
    why:
      unsafe: It copies genuine mail to make you reply about a favour.
      safe: A genuine request to reply about a favour.
    variants:
      - text: |-
          Are you about this week?
          Sorry to bother you. I'm away at my brother's and something has come up that I can't deal with from here. I've lost my voice, of all things, so don't ring. Could you email me back when you get this?

  - id: bookshop-picks
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy books.
      safe: A mailing that invites you to buy books.
    variants:
      - text: |-
          Five books we couldn't put down
          This month our booksellers fell for a novel set entirely in a lift, a history of salt, and a crime story in which the detective is wrong about everything.

          All five are 20% off until [[@date]].

          [See the list](link)

  - id: tyres-winter
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy tyres.
      safe: A mailing that invites you to buy tyres.
    variants:
      - text: |-
          Is your car ready for winter?
          Buy four tyres this month and we'll fit them free and check your battery while you wait. Most cars are done in under an hour.

          [Find my tyres](link)

          The offer runs at all branches, including our new one in [[@city]].

  - id: language-app
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy a course.
      safe: A mailing that invites you to buy a course.
    variants:
      - text: |-
          Ten minutes a day is enough
          Our new conversation courses get you ordering dinner in a week and arguing about the bill in a month. A year's access is half price until Sunday.

          [Choose a language](link)

  - id: office-plants
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to rent office plants.
      safe: A mailing that invites you to rent office plants.
    variants:
      - text: |-
          Plants that survive an office
          No window? No problem. Our spring range thrives on strip lighting and neglect, and with a rental plan we do the watering. The first month is free for new sites.

          [See the range](link)

  - id: kitchen-sale
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy cookware.
      safe: A mailing that invites you to buy cookware.
    variants:
      - text: |-
          Cast iron, a third off
          The pan that outlives its owner is on sale, along with forty other things we use every day in our test kitchen. Free delivery over $50.

          [Shop the sale](link)

          This week's recipe: a no-knead loaf baked in a pot.
