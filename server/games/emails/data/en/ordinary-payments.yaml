carriers:
  - topic: card-and-bank-notices
    split: train
    voice: service
    whole: true
    texts:
      - |-
        [[@price]] spent at [[Harbor Stationers|Northgate Fuel|Pinecrest Hosting]]
        Hi [[@reader]],

        A purchase of [[@price]] was charged to your [[@brand]] business debit card ending [[#1000-9999]]. It shows as pending until the merchant settles it, usually within two days.

        Questions? Just reply to this email.

        The [[@brand]] Team
      - |-
        A refund has reached your card
        Hi [[@reader]],

        Larkfield Office Supply refunded [[+price]] to your debit card. We've credited it to your checking account, and you can spend it right away.

        Thanks for banking with us,
        The [[@brand]] Team
      - |-
        Your transfer to [[Canal Print|Redwater Freight|Stonely Design]] is on its way
        Hi [[@reader]],

        The ACH payment of [[+sum]] that you scheduled left your company's checking account this morning. It should arrive in 1-3 business days, and we've sent the recipient a remittance note.

        If you have questions about it, reply here and we'll help.

        The [[@brand]] Team
      - |-
        You've been paid [[@sum]]
        Hi [[@reader]],

        Good news: Millhaven Studios sent you [[@sum]] by bank transfer, with the memo "Invoice [[+ref]]". The funds have been added to your balance.

        Best,
        The [[@brand]] Team
      - |-
        Temporary hold on your card
        Hi [[@reader]],

        The Carrow Hotel has placed an authorization of [[+price]] on your [[@brand]] card. Hotels do this at check-in. The final amount can be higher or lower, and only that amount will be taken from your checking account when you check out.

        [View transaction](link)

        The [[@brand]] Team
      - |-
        [[@who]] made a purchase with a team card
        Hi [[@reader]],

        [[@who]]'s virtual card was charged [[+price]] by Eastmoor Software, Inc. That is within the monthly limit you set, and the receipt has been matched to the transaction.

        You get these because you're an admin for your company.

        The [[@brand]] Team
      - |-
        Autopay went through
        Hi [[@reader]],

        We received your automatic payment of [[+price]] on [[+date]]. It was withdrawn from the bank account ending in [[#1000-9999]], and your balance is now $0.00.

        Thank you for being a customer.
        [[@brand]] Energy
      - |-
        Your payout has been sent
        Hi [[@reader]],

        We've initiated a payout of [[+sum]] to your bank account. It covers [[#12-60]] payments from last week, less fees and one refund. Depending on your bank, the money may take two business days to appear.

        The [[@brand]] Team
      - |-
        Check deposited
        Hi [[@reader]],

        The check for [[+sum]] that you deposited on [[+day]] has cleared, and the full amount is available in your savings account. Please keep the paper check for two weeks, then shred it.

        Thanks,
        The [[@brand]] Team
      - |-
        Card declined at [[Westmarch Rail|Orchard Catering]]
        Hi [[@reader]],

        A charge of [[+price]] was declined because it would have taken your debit card over its daily limit. No money has left your account. The limit resets at midnight, or an admin at your company can raise it.

        If you have any questions, we're happy to help.

        The [[@brand]] Team
      - |-
        Direct debit collected
        Hello [[@reader]],

        Fallbridge Insurance collected [[+price]] from your business account today, under the mandate that you set up in [[+month]]. The next collection is due in a month.

        [[@brand]] Business Banking
      - |-
        Your wire has been delivered
        Hi [[@reader]],

        Glenarry Tooling's bank has confirmed receipt of the [[+sum]] you sent on [[+day]]. We didn't charge a fee for this one. A PDF confirmation is attached for your records.

        The [[@brand]] Team
        Attachment: Confirmation-[[+ref]].pdf
      - |-
        Cashback for last month
        Hi [[@reader]],

        You earned [[+price]] on your company's card spending, and we've deposited it into your checking account. Most of it came from software and travel.

        The next one comes in a month.
        The [[@brand]] Team
      - |-
        Expense report approved
        Hi [[@reader]],

        [[+who]] approved your report "Client visit, [[+city]]". A total of [[+price]] will be reimbursed to your bank account with Friday's payment run.

        [[@brand]] Expenses
  - topic: bills-and-account-notices
    split: train
    voice: service
    whole: true
    texts:
      - |-
        Invoice [[@ref]] from [[@brand]]
        Hi [[@reader]],

        Here's your invoice for this month's service.

        Invoice number: [[@ref]]
        Amount due: [[+price]]
        Due date: [[+date]]

        We'll charge the card on file on that date, so there's nothing for you to do. Thanks for your business!

        [[@brand]] Billing
        Attachment: Invoice-[[@ref]].pdf
      - |-
        Payment received, thank you
        Dear [[@reader]],

        This confirms your payment of [[+sum]] for invoice INV-[[+ref]]. The invoice is now paid in full. Please keep this receipt for your records.

        Sincerely,
        [[@brand]] Accounts Receivable
      - |-
        Your [[@brand]] receipt
        Amount paid: [[@price]]
        Date paid: [[+date]]
        Payment method: credit card, [[#1000-9999]]

        Pro plan (monthly), qty 1
        Total, including tax: [[@price]]

        [Download invoice](link) [Download receipt](link)

        Questions about this charge? Reply and our billing team will get back to you.
      - |-
        Your monthly bill is ready
        Hi [[@reader]],

        Your latest usage came to [[+price]] USD: two small servers, backups and 40 GB of transfer. Your default payment method will be charged automatically in the next few days. The attached PDF has a breakdown by project.

        Thank you for using [[@brand]].
        Attachment: Bill-[[+ref]].pdf
      - |-
        Your subscription has renewed
        Hi [[@reader]],

        Thanks for staying with [[@brand]]. We charged [[+price]] to your card for another year of the Standard plan. Your next billing date is twelve months from today, and we'll remind you a week before.

        The [[@brand]] Team
      - |-
        Credit note CN-[[+ref]]
        Hello [[@reader]],

        We billed you for two seats that you had already removed. Sorry about that. A credit of [[+price]] has been applied, and will come off your next invoice.

        [[@brand]] Billing
      - |-
        Thanks for riding with [[@brand]]
        Here's the receipt for your [[+day]] evening trip, [[@reader]].

        Fare $18.40
        Booking fee $2.10
        Tip $3.00
        Total $23.50

        Charged to your business card ending in [[#1000-9999]]. A copy has gone to your company's expense tool.
      - |-
        Contractor payment processed
        Hi [[@reader]],

        Your payment of [[+sum]] to [[+who]] for last month's timesheet has been processed. The invoice is marked as paid and has synced to your accounting software.

        Best,
        The [[@brand]] Team
      - |-
        Your order has shipped
        Hi [[@reader]],

        Order [[+ref]] left our warehouse today and should be with you on [[+day]]. Your card has now been charged [[+price]], including shipping. [Track the package](link)

        Thanks for shopping with [[@brand]].
      - |-
        Here's the reset link you asked for
        Hi [[@reader]],

        You asked to reset your [[@brand]] password a moment ago. [Choose a new one](link) within the next hour.

        Didn't ask? You can safely ignore this email, and your password will stay the same.
  - topic: invoices-and-paperwork
    split: train
    voice: work
    whole: true
    texts:
      - |-
        Invoice for [[+month]] bookkeeping
        Dear [[@reader]],

        I've attached my invoice for the month, which comes to [[+sum]] for the hours we agreed. Payment terms are 30 days, as usual. Please let me know if you have any questions.

        Thank you for your business,
        [[@first]] [[@last]]
        [[@brand]]
        Attachment: Invoice-[[+ref]].pdf
      - |-
        Reminder: invoice [[@ref]] is due on [[+day]]
        Hi [[@reader]],

        Just a friendly reminder that invoice [[@ref]], for [[+sum]], falls due this week. If the payment has already been sent, thank you, and please disregard this note.

        Best regards,
        [[@first]] [[@last]]
        [[@brand]] Accounts
      - |-
        Final invoice for the website work
        Hi [[@reader]],

        It was a pleasure working with your company. Please find the final invoice attached. The total is [[+sum]], after deducting your deposit, and it's due by [[+date]]. Our payment details are the same as before.

        Kind regards,
        [[@first]] [[@last]]
        [[@brand]]
        Attachment: Final-invoice.pdf
      - |-
        Re: Outstanding balance
        Hi [[@reader]],

        Your payment of [[+sum]] came in this morning, so we're all square. Thanks for chasing it on your side. I'll send the receipt with next month's statement.

        Best,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Corrected invoice attached
        Dear [[@reader]],

        You were right: we charged for delivery twice. The corrected amount is [[+price]], and the due date hasn't changed. Could you please confirm that this copy has everything your finance team needs?

        Sincerely,
        [[@first]] [[@last]]
        [[@brand]]
        Attachment: Invoice-[[+ref]]-rev.pdf
      - |-
        Cleaning services, [[+month]]
        Hello [[@reader]],

        Attached is our invoice for the services provided at your office: eight evening visits and one carpet clean, [[+sum]] in total. You can pay by check or by transfer as you normally do. We appreciate your business.

        [[@first]] [[@last]]
        [[@brand]]
        Attachment: Invoice.pdf
      - |-
        Paid today
        Hi [[@reader]],

        We paid your invoice [[+ref]] today, [[+sum]] in all. Please allow a couple of business days for it to reach your bank, and let me know if it hasn't by [[+day]].

        Thanks,
        [[@first]] [[@last]]
        Accounts Payable, [[@brand]]
      - |-
        Receipt for the team lunch
        Hi [[@reader]],

        Could you please send me the receipt for the [[+price]] charged to the company card on [[+day]]? A photo is fine. I'm closing the month tomorrow.

        Thanks,
        [[@first]] [[@last]]
      - |-
        Please confirm the headcount
        Hi [[@reader]],

        The caterer needs numbers by [[+day]]. I have 14 from your team on the attached list. Can you confirm, or send me any changes?

        Thank you,
        [[@first]] [[@last]]
        Attachment: Attendees.xlsx
      - |-
        Draft agreement for your review
        [[@reader]],

        Attached is the draft with [[+who]]'s comments worked in. Please look at section 4 and send me your changes by [[+day]], so that we can discuss them on the call.

        Thanks,
        [[@first]] [[@last]]
        Attachment: Agreement-v3.docx
  - topic: everyday-banking
    split: train
    voice: service
    whole: true
    texts:
      - |-
        Your card was charged [[@price]]
        Hi [[@reader]],

        Belmere Analytics, Inc. charged [[@price]] to your [[@brand]] debit card for a monthly subscription. We'll take it from your operating account once it settles. That's $4.00 more than the same merchant charged last month.

        Our support team can answer any questions.

        The [[@brand]] Team
      - |-
        A pending charge has settled
        Hi [[@reader]],

        The fuel station that preauthorized $100.00 on your debit card on [[+day]] has now sent the final amount, which is $46.18. The difference is back in your company's checking account.

        The [[@brand]] Team
      - |-
        Payroll has been funded
        Hi [[@reader]],

        Your payroll provider has withdrawn [[+sum]] by ACH from your company's checking account, for this month's salaries and taxes. It's on your list of approved vendors, so the debit went through automatically.

        Any questions, just reply.
        The [[@brand]] Team
      - |-
        We've credited a fee back to you
        Hi [[@reader]],

        You were charged a $15.00 wire fee on [[+day]] that your plan should have covered. We're sorry. The money has been returned to your checking account, where it appears as a credit.

        The [[@brand]] Team
      - |-
        A customer paid invoice [[@ref]]
        Hi [[@reader]],

        Harwick Dental has paid [[+sum]] by card against invoice [[@ref]]. After fees, the money will be deposited in your company's bank account on [[+day]]. We've sent them a receipt.

        The [[@brand]] Team
      - |-
        Your scheduled payment goes out tomorrow
        Hi [[@reader]],

        We'll send [[+sum]] to Kingsreach Properties tomorrow for the office rent. It will be withdrawn from your checking account in the morning, and there's enough there to cover it.

        The [[@brand]] Team
      - |-
        [[@who]] has been reimbursed
        Hi [[@reader]],

        The [[+price]] that you approved for [[@who]]'s conference travel has been sent from your company's account. It should reach their bank within three business days.

        If you have questions, we're here to help.
        The [[@brand]] Team
      - |-
        Your international payment was sent
        Hi [[@reader]],

        We've sent [[+sum]] USD to Stonely Translations, converted at this morning's rate. Their bank may deduct its own fee, so the amount received can be slightly different. We'll email you again when it lands.

        The [[@brand]] Team
  - topic: more-invoices
    split: train
    voice: service
    whole: true
    texts:
      - |-
        New invoice from [[@brand]]: [[@sum]]
        Dear [[@reader]],

        Your invoice for [[+month]] is attached.

        Invoice no. [[+ref]]
        Services: monthly retainer
        Total due: [[@sum]]
        Terms: net 15

        As you're on automatic payments, the amount will be debited on the due date. Thank you for your business.

        [[@brand]]
        Attachment: Invoice.pdf
      - |-
        Receipt for your advertising spend
        Hi [[@reader]],

        You reached your billing threshold, so we charged [[+price]] to your company card. The amount covers two campaigns, from the 1st to the 18th.

        Transaction ID: [[#10000000-99999999]]

        Thanks,
        The [[@brand]] Team
      - |-
        Thank you for your donation
        Dear [[@reader]],

        We've received your monthly gift of $25.00, paid by debit card. This email is your receipt for tax purposes. No goods or services were provided in return.

        With thanks,
        [[@brand]] Food Bank
      - |-
        Your return has been refunded
        Hi [[@reader]],

        We've received the jacket and issued a refund of [[+price]] to your original payment method. It can take 5-10 business days for the credit to show on your statement.

        The [[@brand]] Team
