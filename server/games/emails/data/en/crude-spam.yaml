families:
  - id: homeowner-cash-out
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A bulk loan advert that claims you are approved before you have applied."
      safe: "A statement of the loan that you already have."
    variants:
      - unsafe: |-
          Homeowners: you are PRE-APPROVED!  [[#1000-9999]]
          STOP THROWING YOUR MONEY AWAY!

          Interest rates will NEVER be this low again. Refinance now and save hundreds of dollars every single month!

          * Consolidate ALL your debts
          * Get cash for home improvements
          * Second mortgages up to 125%
          * Self employed? Bankruptcy? NO PROBLEM!

          [[!Good credit, bad credit or no credit, you are already approved!]] Simply fill out our 60 second form and the nation's top brokers will contact you with a FREE quote. There is absolutely no cost and no obligation.

          [CLICK HERE FOR YOUR FREE QUOTE](link)

          To be removed from future [[@brand]] mailings [click here](link). Please allow 72 hours for removal.
        safe: |-
          Your yearly loan statement
          Hi [[@reader]],

          Here's how your home loan stands after another twelve payments.

          Paid over the year: $14,280.00
          Of which interest: $6,912.40
          Remaining balance: $168,530.15

          Your monthly payment stays the same, and it will still be withdrawn from your checking account on the first. The fixed term has two years to run, and we'll write three months before it ends. [[!The attached copy is for your records]], and your accountant may want the interest figure.

          If you have any questions, just reply.

          The [[@brand]] Team
          Attachment: Statement.pdf

  - id: software-bundle-disc
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "Software is advertised in bulk at a price that no licensed seller could offer."
      safe: "A receipt for a licence that you renewed."
    variants:
      - unsafe: |-
          ADV: $700 of top software, yours for $34.95
          ATTENTION ALL COMPUTER USERS!

          Is your PC slow? Are you safe from hackers and viruses? Don't wait until it's TOO LATE!

          Our warehouse is overstocked and everything MUST GO. [[!Get SEVEN full version programs, a $700 retail value, for the unbelievable price of only $34.95!]] No box, no manual, just the same great products the professionals use. FREE shipping if you order today!

          This special offer is limited to the first 500 customers, so act fast!

          [ORDER NOW!](link) or call toll free [[@phone]], 24 hours a day.

          This is not spam. Your e-mail address was supplied by a [[@brand]] marketing partner. Had enough of our offers? Send back the word REMOVE.
        safe: |-
          Licence renewal receipt
          Hi [[@reader]],

          Thanks for renewing. [[!We've charged the card that you chose at checkout]], and your licence now runs for another year.

          Desktop edition, 3 computers: $89.00
          Tax: $7.12
          Total paid: $96.12

          Your key hasn't changed, so there's nothing to install. The new version comes out in the spring and is included. If your finance team needs a purchase order number on the invoice, reply with it and we'll send a new copy the same day.

          Best,
          The [[@brand]] Team
          Attachment: Receipt-[[+ref]].pdf

  - id: herbal-vigour
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "An unsolicited advert promises miraculous results from a pill."
      safe: "Your pharmacy says that an order you placed is ready."
    variants:
      - unsafe: |-
          Feel 20 again - GUARANTEED  [[xkqj|bnwt|qzrl]]
          Men and women everywhere are raving about this amazing ALL NATURAL breakthrough!

          [[!Burn fat while you sleep! Boost your energy and sex drive! Reverse the signs of aging!]] No dieting, no exercise, no prescription needed. Doctor approved and 100% safe, with NO side effects.

          Over one million bottles sold! You must see results in 14 days or your money back. Buy 2 and get 1 FREE, shipped discreetly worldwide.

          You have nothing to lose but the pounds! [Click here to visit our web site](link)

          [[@brand]] Labs honors all removal requests. [Click here](link) and your address will be deleted.
        safe: |-
          Ready to collect
          Hi [[@reader]],

          [[!The repeat order that you placed on Monday]] is ready at our [[+city]] branch. Your insurer has covered most of it, and the remaining $12.50 was charged to the card on file.

          The tablets are from a different maker this month, so the box is blue, but the dose is the same. We'll hold them for ten days. We're open until seven on weekdays and until one on Saturday, and someone else can collect for you if they know your address.

          Thanks,
          The [[@brand]] Pharmacy Team

  - id: mailing-profits
    level: easy
    split: train
    technique: hype
    voice: personal
    whole: true
    why:
      unsafe: "A stranger promises a large income for almost no work."
      safe: "A colleague asks you to check the hours on an invoice."
    variants:
      - unsafe: |-
          Fire your boss!!
          Dear Friend,

          Are you sick and tired of making someone else rich? What if I told you that ordinary people just like YOU are making a fortune on the Internet, right from the comfort of their own home?

          [[!You can earn $2,000 to $5,000 EVERY WEEK working just one hour a day!]] No experience required. No selling. Our proven, fully automated system does 99% of the work for you! This is NOT a get rich quick scheme and it is NOT MLM.

          This ground floor opportunity of a lifetime won't last. For FREE information send your name, address, phone number and best time to call. Serious inquiries only!

          To your success,
          [[@first]] [[@last]]

          You are receiving this because we are on the same opt-in list. To be removed, reply with "remove".
        safe: |-
          Hours on last month's invoice
          Hi [[@reader]],

          Before I send this to accounts, [[!could you check the hours against your own notes?]] I have 31 for the workshop and its preparation, and 6 for the follow-up calls, which makes $3,330 at the rate we agreed. I left off the afternoon when the trains were cancelled, since we got nothing done.

          The train fares are on a separate line, with the receipts attached behind the invoice. If it all looks right I'll date it the 30th, so that it falls in this quarter for you. There's no hurry on the payment itself; the usual thirty days is fine.

          Thanks again for having me,
          [[@first]] [[@last]]
          Attachment: Draft-invoice.pdf

  - id: free-gift-selected
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A bulk mailer uses a free gift to get you to sign up for offers."
      safe: "The shop confirms a reward that you redeemed."
    variants:
      - unsafe: |-
          Congratulations! Claim your FREE [[digital camera|DVD player|cell phone]]
          [[!You have been specially selected to receive a valuable gift, absolutely FREE!]]

          That's right, FREE! Just complete our short survey and try any two of our sponsors' exciting offers. You'll also be entered to WIN $10,000 CASH! Hurry, supplies are limited!

          [Click Here Now!](link)

          Offer valid for US residents 18 or older. Void where prohibited. You received this offer because you registered with [[@brand]] or one of our affiliate web sites. If you no longer wish to receive special offers, [click here to be removed](link).
        safe: |-
          Your points have been redeemed
          Hi [[@reader]],

          [[!You swapped 2,500 points for a $25.00 credit]] at our [[+city]] shop today, and it came off your purchase. The remaining [[+price]] was charged to your debit card.

          You have 340 points left, and they don't expire. If you return anything from this order, the points go back on your account and the rest is refunded to the card within five business days.

          Thanks for coming in,
          The [[@brand]] Team

  - id: singles-nearby
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A bulk advert for an adult dating site that you never joined."
      safe: "A confirmation of a table that you booked."
    variants:
      - unsafe: |-
          Someone wants to meet you tonight ;)
          Lonely? Bored? [[!Thousands of hot singles in YOUR area are waiting to chat with you right now!]] Browse sexy photos and live webcams on the hottest adult site on the net. 100% FREE lifetime membership, no credit card needed! What are you waiting for?

          [CLICK HERE TO ENTER](link)

          Adults only! If this [[@brand]] mailing reached you in error we apologize. [Remove me](link)
        safe: |-
          Your table on [[@day]]
          Hi [[@reader]],

          [[!Your booking for two is confirmed]] for [[@day]] at 7:30 pm. We've authorized $20.00 on your card as a deposit, which will be taken off the bill. If your plans change, let us know the day before and nothing will be charged.

          See you soon,
          The [[@brand]] Team

  - id: web-traffic-blast
    level: medium
    split: train
    technique: bulk_advertising
    voice: personal
    whole: true
    why:
      unsafe: "A stranger sells bulk advertising with promises that nobody could keep."
      safe: "Your web designer reports on work that you ordered."
    variants:
      - unsafe: |-
          Explode your sales overnight
          Dear Business Owner,

          Do you have a product or service to sell? Then you NEED targeted e-mail marketing, the most powerful and cost effective advertising in the world!

          [[!We GUARANTEE to increase your business by up to 1000% or your money back!]] Our database holds over 90 million fresh addresses. Why pay thousands of dollars for direct mail when you can reach millions of potential customers for pennies?

          Order within 48 hours and receive our $149 marketing course as a FREE BONUS! For more information, fill out the form below and fax it to [[@phone]].

          Name:
          Company:
          Phone:
          Web site:

          [[@first]] [[@last]]

          This message complies with all e-mail laws. To be removed from our database reply with REMOVE.
        safe: |-
          Site changes are live
          Hi [[@reader]],

          [[!The changes you asked for went live this morning.]] The opening hours are now at the top of every page, the contact form goes to the shared inbox, and I've shrunk the photos on the home page, which were the reason it was so slow on phones.

          It took four hours rather than the five I quoted, so the attached invoice is for $320.00, due in 30 days. Hosting is paid up until [[+month]].

          One thing I noticed: the staff page still lists [[+who]]. Please send me a photo and a couple of lines for the new person when you have them, and I'll swap it over.

          Best,
          [[@first]] [[@last]]
          Attachment: Invoice-[[+ref]].pdf

  - id: smokes-and-savings
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A bulk advert for cut-price goods from a seller you don't know."
      safe: "A delivery note for your own order."
    variants:
      - unsafe: |-
          Why pay retail? Save up to 80%!
          Tired of paying outrageous prices? [[!Buy direct and SAVE BIG on name brand cigarettes, perfume, ink and batteries!]] Lowest prices on the Internet, guaranteed! Top quality products delivered right to your door, tax free. All major credit cards accepted.

          Thousands of satisfied customers can't be wrong. Don't miss out, this incredible offer ends soon!

          [Click here and start saving today!](link)

          [[@brand]] is against unsolicited e-mail. If you wish to be excluded from our mailing list, [click here](link).
        safe: |-
          Delivered: order [[+ref]]
          Hi [[@reader]],

          [[!Your order was delivered at 11:20 and signed for at reception.]] It held four boxes of paper and the black toner. The cyan is on back order, and we won't charge you for it until it ships next week.

          The amount billed to your company's account today is [[+price]], and the invoice is attached. If anything arrived damaged, reply to this email and we'll replace it.

          The [[@brand]] Team
          Attachment: Invoice.pdf

  - id: slash-your-bills
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A debt service that you never contacted advertises in bulk."
      safe: "The treasurer reports to a club that you belong to."
    variants:
      - unsafe: |-
          Cut your monthly bills in HALF - not a loan!
          Are you drowning in debt? Do creditors call you at home and at work? Now there is HELP!

          [[!Our professionals can legally reduce your payments by 40 to 70 percent, starting TODAY.]] You do not need to own a home. There is no credit check and you cannot be turned down.

          - Eliminate interest and late fees
          - Stop harassing phone calls
          - Avoid bankruptcy
          - Repair your credit rating

          Thousands of Americans have already taken advantage of this program. Why not you? Our consultation is FREE and completely confidential.

          [Visit our website for complete details!](link)

          We respect your privacy. If you would like to be removed from the [[@brand]] list and receive no further mailings, please [go here](link).
        safe: |-
          Club accounts, first half
          Hi [[@reader]],

          [[!Here's the summary that members asked for at the last meeting.]] We're about $400 better off than I'd feared, mostly because the hall didn't put its rent up after all.

          The boiler loan is down to $2,100, and at this rate it's gone by next autumn. I think we should leave the subs where they are, though I know [[+who]] disagrees and has a point about the roof.

          I've had a go at moving the whole thing out of the old spreadsheet, which had started giving different totals on different machines. It seems to work, but I'd be glad if somebody else looked it over before I delete anything.

          Cheers,
          [[@first]] [[@last]]
          Treasurer, [[@brand]] Rowing Club

  - id: broker-leads
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A bulk advert recruits sales agents with promises of huge commissions."
      safe: "A broker confirms the renewal that you agreed."
    variants:
      - unsafe: |-
          Agents: double your income this year!
          Attention Insurance and Financial Professionals!

          [[!Earn the HIGHEST commissions in the industry, paid daily!]] Our exclusive annuity practically sells itself:

          * 9% first year bonus, guaranteed
          * Issue ages 0 to 90
          * No medical exam
          * FREE qualified leads
          * Fabulous incentive trips

          Your clients will love it and so will your wallet! Call us today toll free at [[@phone]], or click below for your FREE information kit.

          [Send my FREE kit](link)

          Licensed producers only. Products not available in all states. [[@brand]] Marketing does not wish to mail anyone who is not interested. To be removed, do not reply, but [go here](link).
        safe: |-
          Your cover has been renewed
          Hi [[@reader]],

          [[!As we agreed on the phone, I've renewed the office policy]] with the same insurer. They came down a bit when I mentioned the other quote, so it's [[+sum]] for the year, collected monthly as before.

          The only change is that the laptops are now covered away from the building, which I think was what worried you last time. The excess is still $250.

          The schedule is attached. Have a look at the list of equipment on page three when you get a minute, as I suspect that the old plotter went years ago.

          Best,
          [[@first]] [[@last]]
          [[@brand]]
          Attachment: Schedule.pdf

  - id: own-your-name
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A registrar that you don't use advertises to everyone."
      safe: "Your own registrar reports a change that you made."
    variants:
      - unsafe: |-
          Get YOUR name on the Internet before someone else does
          Dear Internet User,

          Great news! Brand new web addresses have just been released, and the best names are going FAST. [[!Register yours today for the low, low price of just $12.95]] and receive FREE e-mail, FREE forwarding and a FREE web page!

          Whether for business or personal use, this is the most valuable investment you will ever make. Names have sold for MILLIONS of dollars. Don't be left behind!

          [Search for your name now!](link)

          Sincerely,
          [[@brand]] Sales Department

          No more promotions wanted? [Click here](link) to be removed.
        safe: |-
          Your DNS change is live
          Hi [[@reader]],

          [[!The two records that you edited this morning]] have now reached all of our name servers. The old values had a lifetime of four hours, so some people may still land on the previous machine until this afternoon. It's probably worth leaving it running until then.

          We noticed that there's still an entry for "test", which points at an address that doesn't answer. It does no harm, and we haven't touched it.

          The last thirty versions of the zone are kept, in case you want to roll back.

          The [[@brand]] Team

  - id: copy-any-movie
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A bulk advert sells a kit for copying films and games."
      safe: "A shop says that the tapes you left have been copied."
    variants:
      - unsafe: |-
          Never pay for another DVD!!!  [[#100-9999]]
          COPY ANY MOVIE OR GAME with your own computer!

          Why spend $25 on a disc when you can make your own for pennies? [[!Our revolutionary package gives you EVERYTHING you need, for only $19.95!]] No expensive equipment required. So easy a child can do it!

          ORDER TODAY and you will also receive 3 FREE BONUS reports, plus FREE lifetime updates. That's over $200 worth of value! Instant download, satisfaction 100% guaranteed.

          [CLICK HERE TO ORDER](link)

          This is a one time mailing from [[@brand]]. You will not be contacted again.
        safe: |-
          Your tapes are done
          Hi [[@reader]],

          [[!We've finished the six tapes that you dropped off.]] Five came out well. The one marked "Wedding" had some mould near the start, so the first couple of minutes are a bit snowy, but the speeches are all there.

          They're on a memory stick as ordinary video files, which should play on anything. It came to $72.00, less the $20.00 that you paid up front. We're here until half past five.

          The [[@brand]] Team

  - id: secret-wealth-report
    level: medium
    split: train
    technique: hype
    voice: personal
    whole: true
    why:
      unsafe: "A stranger sells a \"secret\" that is said to make anyone rich."
      safe: "A friend passes on what they thought of a book."
    variants:
      - unsafe: |-
          The information you requested
          Hello,

          Please do not delete this message. It could change your life forever!

          Have you ever wondered how the rich get richer? [[!I will show you, step by step, the secret that turned my $25 into over $250,000 in cash in only six months.]] Anyone can do it, regardless of age, education or background. You will never have to meet or speak to anyone.

          Imagine waking up each morning to a mailbox full of money. Imagine the home of your dreams, a new car, and true financial freedom for you and your family. It is all within your reach, but you must take ACTION!

          My complete manual normally sells for $199. Order in the next 10 days and it is yours for only $29.95, with full resale rights. You keep 100% of the profits! Send cash, check or money order. You risk nothing!

          Wishing you wealth and happiness,
          [[@first]] [[@last]]

          If you have received this in error, please accept my apology and reply with "remove".
        safe: |-
          that book you lent me
          Hi [[@reader]],

          [[!Finished it on the train, finally.]] I thought the first half was really good, especially the chapter on how the old exchanges actually worked, which I'd never understood. Then he seems to run out of things to say and starts telling stories about people he's had lunch with.

          I'm not sure I buy the main argument either. If it were that easy to spot a bubble, wouldn't somebody have done it? He sort of admits as much in a footnote, and then carries on as if he hadn't.

          Anyway, it got me to dig out my pension statement, which I suppose is something. It turns out I've been paying for two funds that hold nearly the same things.

          I'll bring it back on [[+day]]. There's a bit of coffee on page 200, sorry. Has [[+who]] read it? I'd quite like to hear the case for the defence.

          [[@first]] [[@last]]

  - id: auto-repair-cover
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A seller who knows nothing of your car advertises in bulk."
      safe: "Your garage reports on a service."
    variants:
      - unsafe: |-
          Don't get stuck with a $3,000 repair bill
          Is your vehicle protected? Is your family?

          [[!Buy DIRECT and save 40% - 60% off dealer prices]] on quality coverage for your car, truck or van. All plans include 24 hour roadside assistance, towing and rental benefits at NO extra cost. Easy low monthly payments available!

          It is fast, it is easy and it is FREE to find out how much you can save. Why wait? Get your no obligation quote today!

          [Click Here for a Free Quote!](link)

          You are receiving this special offer because you have opted in with a partner of [[@brand]]. To opt out of future offers [click here](link).
        safe: |-
          Your car is ready
          Hi [[@reader]],

          [[!The service that you booked is done.]] We changed the oil and both filters, and the rattle turned out to be a loose heat shield, which we've clipped back on for nothing.

          The front tyres have about 3 mm left. They're fine for now, but I'd think about replacing them before the winter. We couldn't get the warning light to come on, so if it does it again, try to note what you were doing.

          The total is [[+price]], payable when you collect.

          [[@brand]] Motors

  - id: spy-on-anyone
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A bulk advert sells a tool for snooping on people."
      safe: "An archive answers a search that you ordered."
    variants:
      - unsafe: |-
          Find out ANYTHING about ANYONE!
          The program they wanted BANNED!

          [[!Investigate your neighbors, your employees, your boss, even your spouse, from the privacy of your own home!]] Locate lost loves and people who owe you money. Get unlisted phone numbers, criminal records, credit information and MUCH MORE!

          You will be shocked and amazed! Private detectives charge hundreds of dollars for the very same secrets. Now they can be yours for only $24.95. Order now while it is still legal!

          [CLICK HERE for instant access!](link)

          To be permanently removed from all [[@brand]] lists, reply with REMOVE as the subject.
        safe: |-
          Your records search
          Hi [[@reader]],

          [[!We've looked through the two registers that you asked about.]] There's a baptism in 1887 that seems to fit, although the surname is spelt with one L. We couldn't find the marriage, but the volume for those years was damaged, so that doesn't prove much.

          A scan of the page is attached. The search took half an hour, which your $15.00 covers. If you'd like to go further back, the next parish over is probably the place to try.

          [[@brand]] Record Office
          Attachment: Register.pdf

  - id: overseas-factory-list
    level: easy
    split: train
    technique: cold_outreach
    voice: personal
    whole: true
    why:
      unsafe: "A factory that has never dealt with you sends its pitch to any address."
      safe: "A supplier answers your question about a sample."
    variants:
      - unsafe: |-
          Supply high quality products with best price
          Dear Sir or Madam,

          We are glad to learn your esteemed company from Internet. [[!We are a professional manufacturer and exporter]] of bags, caps, umbrellas, gifts and promotional items, with more than 15 years experience. Our products enjoy good reputation all over the world for top quality, competitive price and prompt delivery.

          We sincerely hope to establish long term business relationship with you for mutual benefit. If you are interested in any of our products, please feel free to contact us. Free samples and catalogue will be sent upon request.

          Sorry for disturbing you. Looking forward to your early reply.

          [[@first]] [[@last]]
          Export Manager
          Tel/Fax: [[@phone]]
        safe: |-
          Re: the sample bag
          Hi [[@reader]],

          You're right, the strap is shorter than on the drawing. I asked in the workshop, and it looks as though they cut it from last year's pattern. [[!I'll get another one made up and post it on [[+day]].]]

          On the colour: the green that you liked only comes in the heavier canvas, which adds about forty cents a bag. I think it's worth it, since the lighter one tends to go limp after a wash, but it's up to you.

          None of this changes the delivery date, as long as we hear by the end of the month.

          Thanks for spotting it,
          [[@first]] [[@last]]

  - id: contract-surplus
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    whole: true
    stranger: true
    why:
      unsafe: "A stranger offers a share of millions for the use of your bank account."
      safe: "A colleague explains a small surplus in a shared budget."
    variants:
      - unsafe: |-
          REQUEST FOR URGENT BUSINESS RELATIONSHIP
          Dear Sir,

          Compliments of the season. I am Dr. [[@first]] [[@last]], chairman of the tenders committee in the Federal Ministry of Works of my country. This letter may come to you as a surprise, but I was assured of your reliability by our chamber of commerce.

          My colleagues and I have in a suspense account the sum of US$[[#18-45]],500,000.00 (United States Dollars), left over from a contract awarded by the past military government. As civil servants we are forbidden to operate foreign accounts, hence I solicit your assistance.

          [[!We have agreed that 25% shall be for you for providing the account]], 70% for us and 5% for expenses. All modalities are in place and this transaction is 100% risk free. Kindly furnish me with your private telephone and fax numbers and your banking particulars, and treat with utmost confidentiality.

          I await your immediate response.

          Yours faithfully,
          Dr. [[@first]] [[@last]]
        safe: |-
          Money left in the project budget
          Hi [[@reader]],

          I've been through the figures again, and it looks as if we'll finish about [[+sum]] under. Most of that is the second workshop, which we ended up running online, and the rest is because [[+who]] started a month later than planned.

          I asked the grants office what happens to it. Apparently we can move up to ten percent between headings without asking anyone, but anything unspent in June just goes back.

          My own vote would be to replace the two oldest field laptops, since one of them won't hold a charge and the other still can't run the new version of the mapping software. But I know you wanted to get the interviews transcribed properly, and I don't think there's enough for both.

          [[!Shall we put it on the agenda for [[+day]]?]] I'll get rough prices for each before then, so that we aren't arguing about guesses.

          Cheers,
          [[@first]] [[@last]]

  - id: big-winner-club
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A gambling site that you never joined advertises a bonus."
      safe: "The result of a raffle that you entered."
    variants:
      - unsafe: |-
          $[[#2-5]]00 FREE is waiting for you!
          Feeling lucky? Experience all the thrills of a real casino without leaving home! Over 60 exciting games, the best odds online and HUGE cash jackpots paid out every day.

          [[!Sign up now and we will match your first deposit dollar for dollar!]] Our software is FREE. Safe, secure and private. YOU could be our next millionaire!

          [PLAY NOW AND WIN!](link)

          Must be 18 or over. If you prefer not to receive these valuable offers from [[@brand]], [click here](link) and you will be removed immediately.
        safe: |-
          Raffle results
          Hi [[@reader]],

          The draw was on Saturday, and I'm afraid [[!none of your five tickets came up]]. The hamper went to [[+who]], for the second year running, and there has been some muttering.

          We raised $1,140 in all, which is enough for the new goalposts and most of a net. Thanks for buying, and for lending us the gazebo. It's drying in the shed and we'll drop it round this week.

          [[@brand]] Juniors

  - id: printer-supplies-fax
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A supplier that you have never used sends a bulk price list."
      safe: "Your supplier's invoice for an order that you placed."
    variants:
      - unsafe: |-
          SAVE $$$ on office supplies
          ATTN: PURCHASING DEPARTMENT

          [[!Order by phone this week and SAVE up to 75% on our entire inventory!]] Premium quality, rock bottom prices, 100% satisfaction guaranteed. FREE shipping on orders over $50 and a FREE gift for every new customer!

          Call toll free [[@phone]]. Operators are standing by! No C.O.D. orders please. Prices good while stocks last.

          If you have received this [[@brand]] advertisement in error or wish to be removed, call our removal line and spell your e-mail address.
        safe: |-
          Invoice for order [[+ref]]
          Dear [[@reader]],

          [[!Thank you for Tuesday's order]], which was delivered this morning. The invoice is attached.

          Copy paper, 10 reams: $54.00
          Envelopes, 500: $21.50
          Tax: $6.04
          Total amount due: $81.54

          Payment is due within 30 days, and will be charged to your company's account as usual. If you have any questions, please reply to this email.

          Best regards,
          The [[@brand]] Team
          Attachment: Invoice.pdf

  - id: family-protection-quote
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A bulk advert plays on fear to sell insurance quotes."
      safe: "Your insurer confirms a premium that you paid."
    variants:
      - unsafe: |-
          Could your family survive without you?
          $500,000 of Life Insurance for less than $1 a day!

          Why pay more? [[!We shop hundreds of top rated companies to find you the LOWEST rates in the country, and you can save up to 70%!]] Smokers accepted. No salesman will call. Our service is FAST, EASY and best of all FREE!

          Don't put it off another day. Give your loved ones the peace of mind they deserve.

          [Click Here For Your Free Instant Quote!](link)

          Rates shown are for a healthy applicant aged 35. To be removed from the [[@brand]] mailing list [click here](link).
        safe: |-
          Premium received
          Hi [[@reader]],

          [[!We've received this quarter's premium]] of [[+price]], which was withdrawn from your checking account on [[+day]]. Your policy is paid up for another three months.

          The amount is slightly lower than last time, because you told us about the new alarm. The next payment will be the same, and we'll send a note a week before it's due.

          A receipt is attached for your records. Questions about it? Reply and we'll help.

          The [[@brand]] Team
          Attachment: Receipt.pdf

  - id: paid-to-shop
    level: easy
    split: train
    technique: hype
    voice: service
    whole: true
    why:
      unsafe: "An unsolicited advert promises easy money from a \"free membership\"."
      safe: "A notice that your own earnings have been paid."
    variants:
      - unsafe: |-
          Get PAID to shop and surf the net!
          Hi! Would you like an extra income for doing what you already do?

          Join the fastest growing home based business club in the world! [[!Members receive big monthly commission checks for life, and we build your downline FOR you!]] Thousands of people are joining every day, and every one who signs up after you goes under YOU.

          Membership is 100% FREE. No risk, no obligation, no catch. Don't miss this once in a lifetime opportunity!

          [Sign up FREE today!](link)

          This message is never sent unsolicited. You or someone using your address visited a [[@brand]] site. To be removed, reply with "Remove me".
        safe: |-
          Your earnings have been paid
          Hi [[@reader]],

          [[!We've sent [[+price]] to your bank account]] for the prints that you sold last month. There were eleven orders, and one was refunded because the frame arrived cracked. We covered that one, so it hasn't been deducted.

          The money should be credited within two business days. Your statement is attached, with our fee and the sales tax shown separately.

          If you have any questions about the amount, just reply to this email.

          Best,
          The [[@brand]] Team
          Attachment: Statement.pdf

  - id: gold-options-kit
    level: medium
    split: train
    technique: hype
    voice: service
    whole: true
    why:
      unsafe: "A stranger's advert promises huge returns on an investment."
      safe: "A confirmation of your own regular investment."
    variants:
      - unsafe: |-
          Investor Alert: turn $5,000 into $50,000
          Dear Investor,

          Lost money in the stock market? Smart investors are now making FORTUNES in gold, oil and foreign currency, and so can you!

          [[!Learn how a small investment today could return 300% or more in the next 90 days!]] Profit whether the market goes up or down. For a limited time we will rush you our exclusive special report, a $99 value, absolutely FREE.

          [Request your FREE investor's package now!](link)

          Serious investors only, must be 21 or older. Past performance is no guarantee of future results. To be removed from the [[@brand]] database, [click here](link).
        safe: |-
          This month's contribution is invested
          Hi [[@reader]],

          [[!Your regular $200.00 was withdrawn from your checking account on Monday]], and has now settled. As you chose, four fifths went into the world index fund and the rest into bonds.

          A dividend of $11.42 was also credited this month and has been reinvested. Our fee for the quarter, $3.10, will be charged on the 30th.

          The trade confirmation is attached. There's nothing that you need to do, but if you have questions, reply and we'll help.

          The [[@brand]] Team
          Attachment: Confirmation.pdf

  - id: dream-cruise-award
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A travel seller tells everyone that they have been \"selected\"."
      safe: "A receipt for a stay that you made."
    variants:
      - unsafe: |-
          Pack your bags, you've been selected!
          CONGRATULATIONS!

          [[!You have been chosen to receive a fabulous 6 day vacation for two at a fraction of the regular price!]] Your package includes luxury accommodations, a rental car and, if you respond within 24 hours, a FREE bonus cruise!

          This exclusive offer is available to only a limited number of households, so don't delay. [Click here for all the exciting details!](link)

          Some restrictions apply. Attendance at a resort presentation is required. If you no longer wish to receive promotions from [[@brand]], [click here to be removed](link).
        safe: |-
          Your bill from [[@brand]] Inn
          Dear [[@reader]],

          [[!Thank you for staying with us this week.]] Here's your final bill.

          Room, 2 nights: $238.00
          Breakfast: $28.00
          Tax: $31.92
          Total: $297.92

          The total has been charged to your card, and the amount that we preauthorized at check-in has been released. Your bank may take a few days to show that. The invoice is made out to your company, as you asked.

          Kind regards,
          The front desk
          Attachment: Invoice.pdf

  - id: old-trader-story
    level: medium
    split: train
    technique: hype
    voice: personal
    whole: true
    why:
      unsafe: "A long tale from a stranger ends in a paid \"system\" for getting rich."
      safe: "A friend's long account of a family visit, which sells nothing."
    variants:
      - unsafe: |-
          What the old man on the ferry told me
          Dear Friend,

          Eleven years ago I was flat broke. I had lost my job, I owed $38,000, and I was too ashamed to answer my own telephone. Then one rainy night I sat down next to a retired floor trader, and what he wrote on the back of an envelope changed my life.

          I didn't believe him. Would you? But I scraped together $600 and did exactly what he said. In nine days I had made $2,150. By the end of that year I had earned more money than in the previous five put together, and I have never worked for another man since.

          Now, the big banks and brokers do NOT want you to know this. They make their millions by keeping the little guy in the dark. But the truth is that anyone who can follow simple instructions can profit from the markets in fifteen minutes a day, from anywhere in the world.

          Don't take my word for it. Read what my students say:

          "I made back the cost of your course on my very first trade. Thank you, thank you!" - R.M., retired

          "$11,400 in one month, and I had never invested a dime before." - Mrs. J.T., homemaker

          So why am I willing to share it? Because I promised that old man I would. But I will accept only 200 more people, and then the doors close forever.

          [[!For just $97 you will receive my entire wealth building system, and I personally guarantee that you will earn a six figure income.]] Think about it. A year from now you will either be rich, or you will be exactly where you are today. The choice is yours.

          [Yes! I want to order now](link)

          Sincerely,
          [[@first]] [[@last]]

          P.S. Order before midnight and my $49 video is yours FREE. To be removed from this list, reply with "remove".
        safe: |-
          Back from Dad's
          Hi [[@reader]],

          [[!You asked how the weekend went]], so here's the long version, as I'm stuck on a train outside [[+city]] and it doesn't seem to be going anywhere.

          He's better than he sounds on the phone. The hip is more or less fine, and he walked to the shop both days, though he pretends that the stick belongs to somebody else. The neighbour still comes in on Tuesdays. I think he'd be quite lost without her, and I left some money for her petrol under the teapot, since she won't take it from me directly.

          We made a start on the garage. I'd expected to throw most of it out, but every box turned out to have a story, so in five hours we did about one shelf. We found his apprentice tools, your school reports (I have read them) and the slides from the year we drove to the coast. The projector still works, after a fashion. I've brought the slides home and I'll try scanning a few.

          The computer was the usual thing. It wasn't broken, he'd just dragged the whole inbox into another folder. I've put it back and made the writing bigger. He also had three different programs for looking at photos, and there's now one.

          I did bring up the stairs, and he changed the subject to the cricket, so that's about where we were at Easter. I don't think there's any point in pushing. A second handrail would help, though, and he didn't actually say no to that. I could fit one next time if you can find out what the wall is made of.

          Are you still thinking of going in [[+month]]? If so I'll leave it until a few weeks after, so that we're spread out a bit. He'd like to see the children, but says not to tell you that.

          We're moving again. More when I'm home,
          [[@first]] [[@last]]

  - id: seized-goods-list
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A bulk advert sells access to bargains that are too good to be true."
      safe: "An auction house tells you the result of your own bid."
    variants:
      - unsafe: |-
          Cars from $100! Homes from $199 a month!
          [[!Buy repossessed cars, boats, computers and jewelry for PENNIES on the dollar!]] Every day the government sells thousands of items at up to 95% off retail. Keep them or resell for HUGE profits! Get instant access to the largest listing on the net.

          [Click Here Now!](link)

          This offer was brought to you by [[@brand]]. For removal, [click here](link).
        safe: |-
          Lot 214
          Hi [[@reader]],

          [[!Your bid of $85.00 won the oak bookcase.]] With our fee it comes to $102.00, which we've charged to your debit card. You can collect it any day this week. It's heavier than it looks, so bring a friend.

          You were outbid on the lamp, and there's nothing to pay for that.

          The [[@brand]] Team

  - id: cheap-calls-plan
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: "A phone company that you don't use advertises in bulk."
      safe: "A notice of a transfer that you made."
    variants:
      - unsafe: |-
          Only 2.9 cents a minute, anytime, anywhere!
          Stop letting the big phone companies rip you off!

          [[!Get the best long distance rates in America]] with no monthly fees, no contracts and no hidden charges. Crystal clear quality for home or business, plus your own toll free number FREE. Resellers wanted, earn residual income for life!

          [Click here for more information](link)

          This is a commercial advertisement from [[@brand]]. To be removed from future mailings, reply with REMOVE.
        safe: |-
          [[@sum]] sent to Dunhaven Telecom
          Hi [[@reader]],

          [[!The wire payment that you made this morning has been sent.]] We took [[@sum]] from your company's checking account, and the recipient should have it by the end of the business day.

          Memo: phone lines, third quarter
          Sent by: you

          You can see the details of this transaction on your dashboard. Our support team can answer any questions.

          The [[@brand]] Team
