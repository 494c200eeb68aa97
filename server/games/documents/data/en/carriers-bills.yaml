carriers:
  - topic: plumber-invoice
    kind: bill
    tasks:
      - What work does this invoice cover, and what is the total?
      - Check that the sums on this plumber's bill add up.
    texts:
      - |-
        [[@brand]] Plumbing & Heating
        [[+street]], [[+town]]

        INVOICE [[#10000-99999]]
        Date: 4 [[@month]]
        Customer: [[+person]]

        Called out to a leak under the kitchen sink. Found the trap cracked and the cold feed weeping at the isolation valve. Replaced both, ran the taps for ten minutes and checked the cupboard floor for damp.

        Call-out and first hour      85.00
        Further labour, 1.5 hours    67.50
        Bottle trap, 40 mm           11.20
        Isolation valve, 15 mm        6.30
        Subtotal                    170.00
        VAT at 20%                   34.00
        Total due                  £204.00

        Payment is due within 14 days. ¶

        The chipboard base is swollen and will need replacing at some point, but it is dry for now. Leave the cupboard doors open for a day or two. Parts and labour are guaranteed for twelve months, so keep this invoice somewhere safe. ¶

        Thank you for your custom.
  - topic: cloud-invoice
    kind: bill
    tasks:
      - Why is this month's hosting bill higher than usual?
      - Break this invoice down by service for me.
    texts:
      - |-
        From: [[@brand]] Billing <billing@[[@home]]>
        Subject: Invoice [[#100000-999999]] is ready

        Hello [[+first]],

        Your invoice for [[@month]] is ready. The amount due is $1,284.60, payable within 30 days. ¶

        Summary of charges
        Compute (4 instances, 2,880 hours): $691.20
        Block storage (1,200 GB): $120.00
        Managed database: $215.00
        Outbound transfer (2,871 GB): $258.40

        Outbound transfer was about three times your usual figure. Most of it left the staging project between the 11th and the 14th. If you weren't expecting that, open Usage in the console, group by project and look for a job that copies backups to another region. You can set a budget alert on the same page.

        Your account is billed by invoice, so nothing will be charged to a card. ¶ Include the invoice number with your payment so that we can match it quickly.

        If you believe that a charge is wrong, reply to this message within 60 days and tell us which line you are asking about. We won't suspend a service while a query is open. ¶

        The [[@brand]] billing team
        You are receiving this because you are listed as a billing contact for your organisation.
  - topic: design-invoice
    kind: bill
    tasks:
      - Summarise what the designer is charging us for.
      - Does this invoice match the 20 hours that we agreed?
    texts:
      - |-
        [[@person]], graphic design
        Invoice no. [[#100-999]], issued [[+date]]
        To: [[+firm]], attn. [[+first]]

        Hi! Here's my invoice for the spring catalogue. It came in two hours over the estimate because of the extra round of changes to the cover, which we talked about on the phone. ¶

        - Layout, 32 pages: 14 h at $60 = $840
        - Photo retouching: 5 h at $60 = $300
        - Cover revisions: 3 h at $60 = $180
        - Stock images, at cost: $74

        Total: $1,394, due in 21 days. ¶

        The print-ready files are in the shared folder, along with a lighter PDF for your website. Ask the printer for a hard proof before they run it, as the green on page 9 is right at the edge of what they can do. Rights in the artwork pass to you once the invoice is paid.

        It was a pleasure, as always.
        [[@person]]
  - topic: overdue-reminder
    kind: bill
    tasks:
      - What are they asking for, and what happens if we don't act?
      - Which invoices does this reminder say are overdue?
    texts:
      - |-
        [[@brand]] Office Supplies Ltd
        Credit Control

        Dear [[+person]],

        Second reminder, customer number [[#10000-99999]]

        We wrote to you two weeks ago about the invoices below, and our records show that they are still open.

        INV-2207, copier paper and toner, 46 days overdue: £312.40
        INV-2251, two desk chairs, 31 days overdue: £458.00
        INV-2290, envelopes, 17 days overdue: £39.60

        The balance is £810.00. Please settle it within seven days of this letter. ¶

        If there is a reason why you are holding payment back, such as a missing delivery note or a damaged item, tell us and we will put it right. If you are having difficulty, we would much sooner agree a plan than pass the matter on. Under our terms we may put new orders on hold and add interest from the due date, and we have so far done neither. ¶

        If you have paid in the last few days, please accept our thanks and disregard this letter.

        Yours sincerely,
        [[+person]]
        Credit Controller
  - topic: energy-bill
    kind: bill
    tasks:
      - How much electricity did I use, and what do I owe?
      - Explain this energy bill in simple terms.
    texts:
      - |-
        [[@brand]] Energy
        Your electricity bill, customer reference [[#1000000-9999999]]
        Supply address: [[+street]], [[+town]]

        You owe £187.43. Please pay within 14 days. ¶

        How we worked it out
        Previous reading 41,208 (read by you)
        Latest reading 41,790 (estimated)
        582 kWh at 22.5p = £130.95
        91 days' standing charge at 52.25p = £47.55
        VAT at 5% = £8.93

        This bill is based on an estimate. Send us a reading and we will correct it. Write down the digits from left to right and ignore any that are red or come after the decimal point.

        Could you pay less?
        You are on our standard variable tariff. On our cheapest fixed tariff you would save about £41 a year. There is no fee for switching. Remember that it may be worth comparing other suppliers too.

        Ways to pay
        You can pay by bank transfer, by card or at a post office. ¶ Allow three working days for the money to reach us.

        Struggling to pay?
        Talk to us as early as you can. We can spread the balance, check whether you qualify for a grant, or refer you to free independent advice. If you are elderly, ill or have young children, ask to join our priority register. ¶

        Power cut? Check your trip switch first, then see whether your neighbours have power.
  - topic: law-firm-bill
    kind: bill
    tasks:
      - What did the solicitors spend their time on?
      - Summarise this bill and tell me whether I can challenge it.
    texts:
      - |-
        [[@last]] & [[@last.2]] LLP
        Interim bill, matter [[+ref]]
        Client: [[+firm]]
        Re: renewal of the lease of Unit [[#2-40]], Canal Works

        To our professional charges for the period to [[+date]], including: reviewing the existing lease and the landlord's notice; advising on the proposed rent and the break clause; two telephone attendances on the landlord's solicitors; preparing and serving the counter-proposal; and general care and conduct.

        Partner, 2.0 hours at £340: £680.00
        Associate, 6.5 hours at £220: £1,430.00
        Land registry copies: £14.00
        VAT on fees: £422.00
        Total payable: £2,546.00

        This bill is payable on delivery. ¶ Interest may be charged on any sum that is unpaid after one month.

        We estimate that a further eight to ten hours will be needed if the landlord accepts the break clause, and considerably more if the matter goes to court. We shall write to you before exceeding that estimate. ¶

        Notice to clients. If you are unhappy with this bill, please raise it first with the partner responsible. You may also be entitled to have our charges assessed by the court, but strict time limits apply, and you should take independent advice promptly.
  - topic: caterer-invoice
    kind: bill
    tasks:
      - What is left to pay for the catering, and by when?
      - List what the caterer supplied.
    texts:
      - |-
        Subject: Final invoice for your event
        From: [[@first]] at [[@brand]] Catering

        Dear [[@first.2]],

        Thank you for having us on [[+day]]. The team said it was one of the friendliest crowds they have served, and the leftover tarts went to the night shelter as you asked.

        Here is the final account, under booking [[#1000-9999]]:

        Buffet for 80 guests at €24: €1,920
        Soft drinks and coffee: €280
        Three staff for five hours: €390
        Glass and linen hire: €110
        Less your deposit: -€700
        Balance: €2,000

        We'd be grateful for payment within ten days. ¶

        Two glasses were broken, which we haven't charged for. Somebody left a grey wool scarf in the kitchen; let me know whose it is and I'll drop it round. ¶

        If you have a minute, a short review would mean a lot to a small business like ours.

        Warm wishes,
        [[@first]]
  - topic: freight-invoice
    kind: bill
    tasks:
      - Explain the extra charges on this freight invoice.
      - What was shipped, and what is the total?
    texts:
      - |-
        [[~upper [[@brand]]]] FORWARDING
        FREIGHT INVOICE [[+ref]]          PAGE 1 OF 1
        BILL TO: [[@brand.2]] Tiles Ltd
        SHIPMENT: 1 x 40 ft container, 22 pallets ceramic tiles, 19,400 kg
        ROUTE: Valencia to Felixstowe

        Ocean freight                      1,450.00
        Fuel adjustment                      215.00
        Terminal handling, destination       190.00
        Customs entry                         65.00
        Storage, 3 days at 55.00             165.00
        Delivery to your warehouse           480.00
        TOTAL EUR                          2,565.00

        Terms: 15 days net. ¶

        Storage arose because the container was selected for inspection and could not be collected within the free period. A copy of the inspection notice is attached. Duty and import tax are billed separately by the authorities and are not included.

        All bank charges are for the payer's account. ¶ Claims for loss or damage must be made in writing within seven days of delivery. All business is undertaken subject to our standard trading conditions, which limit our liability.
  - topic: nursery-fees
    kind: bill
    tasks:
      - How much are the nursery fees this month, and why have they changed?
      - Pick out the dates and amounts that I need from this.
    texts:
      - |-
        [[@brand]] Day Nursery
        Fees for [[@month]], family number [[#1000-9999]]

        Dear parent or carer,

        [[@first]] is booked for three full days a week, which makes 13 days this month.

        13 days at £58.00: £754.00
        Funded hours: -£247.00
        Meals and nappies: £65.00
        Late collection on the 9th: £10.00
        To pay: £582.00

        Fees are due by the 5th. ¶ Put your child's surname as the reference, or we can't tell whose payment it is.

        The daily rate has gone up by £3, as we explained in last term's letter. Almost all of the rise goes on wages. We are closed for staff training on the last Friday of the month, and you haven't been charged for that day.

        Please check that there is a full change of clothes in your child's bag, and label everything! We have a box of eleven identical blue hats. ¶

        With thanks,
        [[+person]], Manager
  - topic: garage-bill
    kind: bill
    tasks:
      - What did the garage do to the car, and what do they advise?
      - How much is this service bill, and is anything urgent?
    texts:
      - |-
        [[@brand]] Motors, [[+town]]
        Job card and invoice [[#10000-99999]]
        Mileage in: [[#41-98]],[[#100-999]]

        Customer reports: squeal from front when braking, service light on.

        Work done: annual service. Changed oil, oil filter and pollen filter. Front pads down to 2 mm and discs scored, so replaced both after phoning customer. Reset service light. Road tested, no noise.

        Service                 $189.00
        Front discs and pads    $236.00
        Labour, brakes          $110.00
        Disposal fee              $8.00
        Amount due              $543.00

        Account customers have 7 days to pay. ¶

        Advisories: rear tyres are at 3 mm and should be changed before winter. Slight oil mist around the rocker cover, monitor only. Wiper blade split on the passenger side (customer declined).

        Brake gently for the first 200 miles while the new pads bed in. Have the wheel nuts checked after 50 miles; just drive in, there's no charge. ¶
        Technician: [[+first]]
  - topic: software-renewal
    kind: bill
    tasks:
      - What are we being asked to pay for this renewal?
      - Has the price or the number of seats changed since last year?
    texts:
      - |-
        SUBJECT: Renewal invoice [[+ref]] | FROM: [[@brand]] Accounts <accounts@[[@home]]> | CONTENT:
        Hi [[+first]],

        Your annual [[@brand]] Business plan renews on [[+date]], and the invoice is below.

        45 seats at $96 a year: $4,320
        Audit log add-on: $600
        Loyalty discount: -$246
        Total due: $4,674

        Last year you had 38 seats at the same price. We count every member who signed in during the past 90 days, so remove anyone who has left and we'll send a corrected invoice.

        Payment terms are net 30. ¶ If your company needs a purchase order number on the invoice, reply with it and we will reissue the document the same day.

        Your workspace stays fully available while the invoice is open. To change plan or cancel, go to Settings, then Billing, before the renewal date. ¶

        Thanks for another year,
        The [[@brand]] team
        Terms | Privacy | Help centre
  - topic: service-charge
    kind: bill
    tasks:
      - Summarise this service charge demand.
      - What is the reserve fund money for?
    texts:
      - |-
        [[@brand]] Property Management
        Demand for service charge, Flat [[#2-48]], [[+last]] Court
        Our reference: [[+ref]]

        Dear Leaseholder,

        The budget for the coming year was approved at the residents' meeting, and your share for the first half-year is now due.

        Cleaning and gardening: £164
        Buildings insurance: £238
        Lift maintenance: £71
        Lighting of common parts: £32
        Management fee: £120
        Reserve fund: £275
        Total for the half-year: £900

        Please pay within 30 days of this demand. ¶

        Insurance has risen by nearly a fifth, although we obtained four quotations. The reserve fund contribution is higher as well, because the surveyor expects the flat roof over the east stair to need replacing within three years. Building the fund up gradually should avoid a large single demand later. You will be consulted in writing before any contract is placed.

        You have the right to inspect the invoices behind these figures. Write to us to arrange a time, and allow 21 days. If you let your flat, you remain responsible for the charge, and you must give us an address at which notices can be served. ¶

        May we also remind residents that nothing may be stored in the corridors. Bicycles and pushchairs found there will be removed.

        Yours faithfully,
        [[+person]], for the managing agents
  - topic: vet-bill
    kind: bill
    tasks:
      - What treatment did the dog have, and what do I need to do at home?
      - How much of this vet's bill is left for me to pay?
    texts:
      - |-
        [[@brand]] Veterinary Surgery
        Invoice [[#10000-99999]] for [[+person]]
        Patient: [[Biscuit|Pepper|Monty|Luna]], spaniel, [[#3-11]] years

        Consultation: £48.00
        Sedation and removal of a grass seed from the left ear: £132.00
        Ear drops, 15 ml: £21.50
        Pain relief, 5 days: £14.50
        Total: £216.00
        Paid by your insurer: £116.00
        Your excess, now due: £100.00

        Please settle the balance within a week. ¶

        Care at home: put five drops in the ear twice a day and massage the base gently. Give the pain relief with food, and stop it and ring us if there is any vomiting. Keep away from long grass and don't allow swimming until the check-up, which is free. Some head shaking is normal for a day or two.

        Vaccinations are due in three months, and we will send a reminder. ¶
  - topic: translation-invoice
    kind: bill
    tasks:
      - What is this agency billing us for?
      - Check the word counts and the total on this invoice.
    texts:
      - |-
        [[@brand]] Language Services
        Invoice [[+ref]], dated [[+date]]
        Project manager: [[+person]]

        | Item | Words | Rate | Amount |
        | --- | --- | --- | --- |
        | User manual, English to German | 8,000 | 0.14 | 1,120.00 |
        | User manual, English to Polish | 8,000 | 0.11 | 880.00 |
        | Safety leaflet, both languages | 1,200 | 0.15 | 180.00 |
        | Page layout | | | 240.00 |

        Total: EUR 2,420.00, payable within 30 days. ¶

        Repeated sentences were counted once. The translators raised six queries about the source text, and your answers have been added to the glossary, so the next edition should cost less. Note that the warning on page 14 gives the voltage differently from the table on page 3; we translated both as written.

        Please send any corrections within two weeks, and we will make them free of charge. ¶
        We appreciate your business.
  - topic: club-subscription
    kind: bill
    tasks:
      - How much is my membership this year, and what does it include?
      - Summarise this renewal notice.
    texts:
      - |-
        [[+town]] Rowing Club: subscriptions are due

        Dear [[+first]],

        It's that time again. Your membership (no. [[#100-999]]) runs out at the end of the month, and the amount to renew is £265: £220 for adult membership and £45 for your rack in the boathouse. ¶

        The committee has held the price for a second year, thanks mostly to the regatta bar. Membership covers the use of club boats, the gym and coaching on Saturday mornings. It doesn't cover race entries or your national licence, which you need to renew yourself.

        You can pay in one go or in ten monthly instalments. ¶ Anyone who hasn't paid by the middle of next month isn't insured and can't go on the water. Sorry to be blunt.

        If money is tight, speak to me in confidence. We have a small fund for exactly that, and nobody else will know.

        See you on the river,
        [[+first]] (Treasurer)
  - topic: builder-valuation
    kind: bill
    tasks:
      - Summarise the builder's application for payment, including the variations.
      - What is due now, and what is still to come on this job?
    texts:
      - |-
        [[@brand]] Construction Ltd
        Application for payment no. 4
        Project: rear extension and loft conversion at [[+street]], [[+town]]
        Client: [[+person]]
        Job number: [[#1000-9999]]

        1. Progress since the last valuation

        The extension is now weathertight. The roof membrane was laid and tested with a hose, the rooflight is in, and the sliding doors were fitted on the 12th. Inside, first-fix plumbing and wiring are complete and have been seen by the building inspector, who asked for one more smoke alarm on the top landing. In the loft the steel beams and new joists are in place and the dormer is framed. Tiling of the dormer cheeks was held up for four days by wind.

        2. Valuation

        Groundworks and drainage, 100% of 14,200: 14,200
        Walls and steelwork, 100% of 21,600: 21,600
        Roofing, 75% of 12,800: 9,600
        Windows and doors, 80% of 11,500: 9,200
        Plumbing and electrics, 50% of 13,400: 6,700
        Plastering and finishes, 0% of 16,500: 0
        Variations (see section 3): 2,700
        Work done to date: 64,000
        Less retention at 5%: 3,200
        Less previously paid: 44,650
        Due on this application: £16,150 plus VAT

        The final date for payment is 14 days from receipt. ¶ If you intend to pay less than the sum applied for, you must give us written notice, with your reasons, at least five days before that date.

        3. Variations

        V1. The old clay drain under the patio was found to be cracked along most of its length. We replaced six metres in plastic, as agreed on site: £1,150.
        V2. The engineer asked for a deeper footing beside the neighbour's ash tree, which took two more cubic metres of concrete and a day with the digger: £980.
        V3. Four more double sockets and an outside light, at your request: £570.

        Nothing else has been instructed. Please don't ask the lads for changes directly, however small. Send them to me, and I will give you a price before anything is done. ¶

        4. Decisions that we need from you

        Choose the floor tiles by the end of next week, because their thickness sets the level of the screed. Confirm whether the loft shower is to have a tray or a tiled floor. Tell us where you want the radiator in the new bedroom; under the window is usual, but it would rule out a desk there. The kitchen supplier has asked for a date to measure up, and we suggest any day after the plaster has dried.

        5. Programme

        We are about a week behind the original programme, and expect to recover some of that during plastering by putting on a second pair. The staircase is due in three weeks. For two days while it is fitted there will be no access to the first floor during working hours, so you may want to be away. The water will be off for one morning when we change over the cylinder, and we will give you two days' warning.

        6. Site matters

        The scaffold stays up until the dormer is tiled and the gutters are on. Please keep the children out of the garden, as there are open trenches by the fence. Your neighbour at the back has complained about the radio, and it has been turned down. The skip permit has been renewed for another month at our cost.

        Half of the retention is released at completion and the rest six months later, once any defects have been put right. ¶

        [[+person]]
        Contracts Manager
