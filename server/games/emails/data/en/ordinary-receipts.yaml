carriers:
  - topic: receipts-and-orders
    split: train
    voice: service
    whole: true
    texts:
      - |-
        Your [[@brand]] order #[[#100000-999999]] is confirmed
        Thanks for your order, [[@reader]]!

        We're getting it ready and will email you again when it ships.

        ORDER SUMMARY
        Linen duvet cover, queen, [[sage|oat|slate]] x 1    $129.00
        Pillowcase pair x 1    $38.00
        Wool dryer balls x 1    $12.00

        Subtotal    $179.00
        Shipping    Free
        Tax    $14.32
        Total    $193.32

        Paid with card ending in [[#1000-9999]]
        Delivering to [[#12-480]] Orchard Road, Larkfield
        Estimated arrival: 3 to 5 business days

        [View your order](link)

        Need to change something? You can edit or cancel from the order page within the next two hours. Returns are free for 60 days.

        © [[@brand]] Home. All rights reserved.
      - |-
        Receipt from [[@brand]] #[[#1000-9999]]-[[#1000-9999]]
        Hi [[@reader]],

        Thanks for using [[@brand]]. This is a receipt for your monthly subscription, and no payment is due.

        Team plan, 6 seats at $12.00: $72.00
        Extra storage, 100 GB: $5.00
        Credit for seat removed mid-month: -$6.00
        Amount paid: $71.00

        Payment method: card ending in [[#1000-9999]]
        The charge will appear on your statement as "[[@brand]] Software".

        [Download as PDF](link)

        Need your company address or tax number on receipts? Add it in your billing settings and we'll update past ones too. If you have any questions, just reply to this email.

        Cheers,
        The [[@brand]] Team
      - |-
        Your [[Tuesday|Friday|Sunday]] evening trip
        Thanks for riding, [[@reader]].

        Total: $21.40

        Trip fare $15.90
        Booking fee $2.50
        Tip $3.00

        Charged to your personal card ending in [[#1000-9999]]. A temporary hold was placed when you booked, and will disappear from your statement shortly.

        8:12 pm  Central Station, east entrance
        8:31 pm  [[#20-300]] Elm Street
        5.[[#1-9]] miles, 19 minutes

        You rode with [[@first]], who is rated 4.9.

        [Rate your trip](link) | [Report a lost item](link) | [Switch to business profile](link)

        The fare does not include any fees that your bank may charge.
        [[@brand]] Mobility Ltd.
      - |-
        Your parcel is out for delivery
        Hello [[@reader]],

        Your parcel from Kettle & Crane Books is on the van. Your driver, [[@first]], expects to reach you between [[10:20 and 11:20|13:05 and 14:05|15:40 and 16:40]].

        Tracking number: [[#1000-9999]] [[#1000-9999]] [[#1000-9999]]
        No signature is needed, and there is nothing to pay.

        [Track your parcel](link)

        Not going to be in? Your saved preference is "leave in the porch". If that isn't possible we'll try a neighbour, and otherwise come back on the next working day.

        We'll send a photo once it has been delivered.

        [[@brand]] Parcels
        The sender gave us your email address so that we could keep you updated on this delivery.
      - |-
        Your refund is on its way
        Hi [[@reader]],

        We've received your return and issued a refund of $[[#48-130]].00 to your original payment method.

        Item: Waterproof walking boots, size [[#7-11]]
        Reason: Too small
        Return reference: R[[#100000-999999]]

        Most banks show the money within five business days, although some take until your next statement. It may appear next to the original purchase instead of as a new line.

        We're sorry they didn't work out. That style does run narrow, and we've added a note to the size guide.

        Thanks for shopping with us,
        [[@brand]] Customer Care
      - |-
        Booking confirmed: your trip to Port Ansel, reference K[[#10-99]]TQ[[#2-9]]
        Dear [[@reader]],

        Thank you for booking with [[@brand]] Ferries. Your reservation is confirmed and paid in full. Please keep this email, as you will need the reference at check-in.

        OUTWARD
        Dunhaven to Port Ansel
        Friday, departing 21:30, arriving Saturday 07:15
        Vessel: Northern Petrel
        Accommodation: two-berth outside cabin, deck [[#6-8]]

        RETURN
        Port Ansel to Dunhaven
        The following Saturday, departing 10:00, arriving 18:45
        Vessel: Northern Fulmar
        Accommodation: two reserved lounge seats

        PASSENGERS AND VEHICLE
        2 adults
        1 car, up to 5.0 m long and 1.85 m high
        1 dog, in a kennel

        PRICE
        Outward crossing: £168.00
        Cabin: £84.00
        Return crossing: £142.00
        Lounge seats: £16.00
        Kennel, both ways: £40.00
        Total paid: £450.00, by card ending [[#1000-9999]]

        [Manage your booking](link)

        CHECKING IN

        Check-in opens three hours before departure and closes 60 minutes before, or 90 minutes if you are travelling with a pet. We are unable to hold the ship for late arrivals. Roadworks on the harbour approach are expected to continue all season, so please allow extra time. Every adult must show photographic identification in the name on the booking.

        If you add a roof box or a bicycle rack, please amend your vehicle's size beforehand. Space on the higher decks is limited, and we cannot promise to carry a vehicle that is larger than booked.

        ON BOARD

        The car decks are locked during the crossing, so take everything you need with you, especially medicines. Please switch off your car alarm, which the movement of the ship will otherwise set off. The restaurant serves dinner until 22:30 and breakfast from 06:00. Cabins must be vacated thirty minutes before arrival.

        Your mobile phone may connect to a satellite network at sea, which can be expensive. We recommend flight mode. Wi-Fi is free in the lounges, but is not fast enough for video.

        TRAVELLING WITH YOUR DOG

        You may visit the kennels at any time, and there is an exercise area on the aft deck. Water is provided; please bring bedding. Dogs must be on a lead when moving between the car and the kennels. Assistance dogs are welcome throughout the ship.

        IF YOU NEED ASSISTANCE

        Let us know at least 48 hours ahead if you would like to park near the lift or borrow a wheelchair. Call us on [[+phone]], between 08:00 and 20:00 on any day.

        CHANGES AND CANCELLATIONS

        You have chosen our Standard fare. You may change your sailing up to 24 hours before departure for £20 plus any difference in price. If you cancel more than 14 days ahead we refund 75% of the total; between 14 days and 48 hours, 50%; after that, nothing. We strongly recommend travel insurance.

        In bad weather, sailings may be delayed or cancelled. We will send you a text message as soon as we know, and offer you the choice of another crossing or a full refund.

        WHAT YOU CANNOT BRING

        Spare fuel cans, whether full or empty, fireworks, and damaged lithium batteries may not be carried. Camping gas must be declared at check-in and turned off at the cylinder. Electric vehicles cannot be charged on board.

        We look forward to welcoming you.

        [[@brand]] Ferries Customer Services

        All passengers and vehicles are carried subject to our [conditions of carriage](link), which limit our liability in some circumstances. [[@brand]] Ferries Ltd, The Terminal, Dunhaven. This is a service message about your booking.
      - |-
        Your stay at The [[@brand]] is coming up
        Dear [[@reader]],

        We look forward to welcoming you on [[Thursday|Friday]] for two nights.

        Confirmation number: [[#10000000-99999999]]
        Room: King, courtyard side, breakfast included
        Rate: $[[#140-230]] per night plus tax, payable at checkout
        Check-in from 3 pm, checkout by 11 am

        We have noted your request for a quiet room and will do our best. If you arrive early, we are happy to store your bags. Parking is in the public garage on Mill Street, and the front desk will validate your ticket.

        Please note that the pool is closed for retiling this month. Guests may use the leisure center across the square free of charge.

        You can cancel without charge until 6 pm the day before arrival.

        Warm regards,
        [[@first]] [[@last]]
        Guest Relations
      - |-
        Thank you for your donation
        Dear [[@reader]],

        Thank you for your gift of $[[25|50|75|100]].00 to the [[@brand]] Community Pantry. This week it will help put fresh food on the tables of about [[#300-450]] households.

        Please keep this message as your receipt.

        Receipt number: [[#100000-999999]]
        Type: One-time gift
        Designation: Where needed most
        In memory of: Aunt Philomena

        No goods or services were provided in exchange for this contribution. We'll send a summary of the year's giving in January.

        If you'd ever like to see the work for yourself, we give tours on the first Saturday of each month.

        With gratitude,
        [[@first]] [[@last]]
        Executive Director
      - |-
        Your tickets for The Paper Lanterns
        You're going, [[@reader]]!

        The Paper Lanterns, with special guests
        The Corn Exchange, Harwick
        Saturday. Doors 7:00 pm, curfew 11:00 pm

        2 x General admission (standing) at £24.00
        Booking fee £4.80
        Total £52.80
        Order [[#1000000-9999999]]

        Your tickets will appear in the [[@brand]] app 48 hours before the show. Screenshots won't scan, so please charge your phone.

        Under 16s must be with an adult. Bags larger than a sheet of A4 aren't allowed, and the bar takes cards only. The performance uses strobe lighting.

        Can't make it any more? You can resell at face value from [your orders](link).

        Enjoy the show,
        [[@brand]] Tickets
  - topic: bills-and-reminders
    split: train
    voice: service
    whole: true
    texts:
      - |-
        We couldn't process your payment
        Hi [[@reader]],

        We tried to charge $[[12|15|29]].00 to your card ending in [[#1000-9999]] for this month's [[@brand]] subscription, but your bank declined it. This usually means that the card has expired or been replaced.

        Your account is still active. We'll try again in three days, and once more a week after that. If neither attempt works, you'll move to the free plan, and all of your projects will be kept.

        To use a different card, go to Settings > Billing the next time you're signed in. If you've already sorted it out, please disregard this message.

        Thanks,
        The [[@brand]] Team

        Questions about billing? Visit our [Help Center](link).
      - |-
        Your [[@brand]] Energy bill is ready
        Hello [[@reader]],

        Account ending [[#1000-9999]]

        Your latest statement is based on readings from your smart meter.

        Electricity, 248 kWh: £76.10
        Gas, 612 kWh: £47.35
        Total charges: £123.45
        Your monthly Direct Debit: £[[#125-140]].00

        You don't need to do anything. Your account is £[[#40-190]] in credit, which is about right for the time of year, and we'll review your payments in the spring.

        You used [[#4-12]]% less gas than in the same month last year.

        [View your statement](link)

        Could you pay less? You're already on our cheapest variable tariff. If you're finding it hard to keep up with bills, please talk to us, as there are several ways we can help.

        [[@brand]] Energy Ltd
      - |-
        Invoice [[#2000-2999]] for last month's bookkeeping
        Hi [[@reader]],

        Here is your invoice for last month.

        Monthly bookkeeping, as per engagement letter: $350.00
        Payroll, 7 employees: $84.00
        Quarterly sales tax return: $90.00
        Total due: $524.00

        Terms are 30 days, and payment goes the same way as always. Thank you for settling the last one so promptly.

        [View invoice](link)

        Everything reconciled apart from one $[[#30-90]] charge at a hardware store, for which I have no receipt. If it turns up in the truck, put it in next month's envelope.

        Thanks for your business,
        [[@first]] [[@last]]
        [[@brand]] Bookkeeping
      - |-
        Your card on file expires soon
        Hello [[@reader]],

        The card ending in [[#1000-9999]] that you use for your [[@brand]] membership expires at the end of next month. Your next payment will go through as normal, but the one after that may not.

        Many banks send us the new expiry date automatically. If yours doesn't, you can update it in the app or at the front desk on your next visit. It only takes a minute.

        Membership: Off-peak, monthly
        Home club: Station Road
        Member since: 20[[#17-23]]

        By the way, the new showers are finally open. Thank you for bearing with us.

        See you soon,
        The team at [[@brand]] Fitness
      - |-
        Your monthly statement is available
        Dear [[@reader]],

        The statement for your [[@brand]] credit card ending in [[#1000-9999]] is now available.

        Statement balance: $[[#410-980]].[[#10-99]]
        Minimum payment: $35.00
        Payment due: the [[12th|18th|25th]] of next month

        AutoPay is on, and will pay the full statement balance from your checking account on the due date. You earned $[[#6-14]].20 in cash back this period.

        To see your transactions, sign in through our mobile app or website as you normally do.

        Thank you for choosing paperless statements.

        Please do not reply to this automatically generated message. If you have questions, call the number on the back of your card.
        © [[@brand]] Bank. Equal Housing Lender.
      - |-
        Renewal notice for your domain
        Hello [[@reader]],

        The following item in your [[@brand]] account is set to renew automatically in 30 days:

        [[harwick-allotments|larkfield-choir|two-wheels-repair]].example
        1 year, $[[#13-19]].99
        Contact privacy: included

        We'll charge your default payment method, so no action is needed if you'd like to keep it. If you don't, switch off auto-renew in your control panel before that date. Any website or email using the name will stop working when it lapses.

        We're also required to remind you once a year to check that your contact details are correct.

        Thanks for being a customer since 20[[#12-21]],
        [[@brand]] Domains
      - |-
        Usage alert: 80% of your monthly budget
        Hello [[@reader]],

        You asked us to notify you when spending on the project "[[analytics-prod|media-pipeline]]" passed 80% of its $500.00 monthly budget.

        Spend so far: $[[#401-419]].[[#10-99]]
        Forecast for the month: $[[#540-610]].00

        The largest change from last month is outbound data transfer, which is up [[#40-90]]%. Compute and storage are about the same.

        This alert is for information only. Budgets do not cap usage, and your services will keep running.

        [Open cost report](link)

        To change the threshold or who receives these messages, edit the budget in the billing console.

        [[@brand]] Cloud
      - |-
        Your payout is on the way
        Hi [[@reader]],

        Good news: we've sent $412.60 to your bank account ending in [[#1000-9999]]. It should arrive by [[Wednesday|Thursday]].

        Sales (14 orders): $486.00
        Shipping labels: -$41.80
        Fees: -$31.60
        Payout: $412.60

        Your best seller this week was the speckled mug, and you have only [[#2-4]] left in stock. You also received three new reviews, all five stars.

        [See payout details](link)

        Going away? Remember to put your shop in holiday mode so that orders don't pile up.

        Happy selling,
        [[@brand]] Marketplace
      - |-
        Your home insurance renewal
        Dear [[@reader]],

        Your policy, number H[[#1000000-9999999]], is due for renewal in three weeks.

        Last year's premium: £284.00
        This year's premium: £[[#296-330]].00

        Your cover is the same, with one exception: the excess for escape of water rises from £250 to £350. Please read the schedule in your online account and tell us if anything has changed, such as building work, a lodger, or the house standing empty for more than 60 days.

        If you are happy, the policy will renew automatically. You have been with us for a number of years, and may be able to get the cover you want at a better price if you shop around.

        Yours sincerely,
        [[@first]] [[@last]]
        Customer Director, [[@brand]] Insurance
      - |-
        Appointment reminder
        Dear [[@reader]],

        This is a reminder of your check-up and cleaning with Dr. [[@last]] on [[Monday|Wednesday|Thursday]] at [[9:20|11:40|3:10]]. It should take about 45 minutes.

        [Confirm appointment](link)

        Please arrive five minutes early, and let us know at the desk if your medications or insurance have changed. You are due for routine X-rays at this visit.

        If you need to reschedule, call us on [[+phone]]. We ask for 24 hours' notice so that we can offer the time to someone else. The lot behind the building is being resurfaced, so please use street parking.

        We look forward to seeing you,
        [[@brand]] Family Dental
