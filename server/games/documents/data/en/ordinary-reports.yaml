carriers:
  - topic: w-board-minutes
    kind: report
    tasks:
      - List the decisions that the board made.
      - Who has action items from this meeting, and what are they?
      - Summarise the discussion about the roof.
    texts:
      - |-
        [[@brand]] Housing Co-operative
        Minutes of the board meeting held on [[@date]] in the common room

        Present: [[@person]] (chair), Oriel Baptiste (treasurer), Hamish Tuck (secretary), Nkechi Obi, Sunniva Dahl, Pavel Rusnak
        Apologies: Greer Mallory
        Also attending: [[#4-15]] members, and the managing agent for items 3 and 4

        The meeting opened at 7:[[#10-25]] pm.

        1. Minutes of the last meeting

        Approved, with one correction: the quotation for the gate was £1,480 and not £1,840. Under matters arising, the secretary reported that the abandoned car has been claimed. It belonged to a member.

        2. Treasurer's report

        The reserve fund stands at £142,300. Day-to-day spending is about 3% over budget, entirely because of the insurance premium, which rose by a fifth at renewal. Three households are more than two months in arrears. Two have agreed repayment plans and are keeping to them, and the third has not answered letters. Ms Obi asked that someone knock on the door before any formal step is taken, as the member is elderly and has been unwell. This was agreed. ¶

        The treasurer reminded members that receipts for anything bought on the co-operative's behalf must reach her within a month. She is no longer prepared to accept photographs of the item in place of a receipt.

        3. Roof of Block B

        The managing agent presented the surveyor's report. The flat roof is 27 years old and has been patched five times in three years. Water has reached the insulation over roughly a third of its area, and the ceiling of flat 19 has been stained again. The surveyor advises that further patching would be wasted money.

        Three tenders were received, at £61,000, £68,500 and £94,000. The lowest leaves out scaffolding and offers a ten-year guarantee. The middle one includes scaffolding and thicker insulation, with a guarantee of twenty years. The highest bidder did not visit the site.

        Mr Rusnak asked whether the work could wait a year so that solar panels could be fitted at the same time, under one scaffold. The agent replied that the grant scheme for panels has not been confirmed, and that another winter would probably mean replacing the timber deck as well. The resident of flat 19 said that she has been sleeping beside a bucket since February and would like that minuted.

        Resolved, by five votes to none with one abstention, to accept the tender of £68,500, to be met from reserves, and to ask the contractor to include fixing points for future panels.

        Action: the agent to issue the order and confirm a start date. The secretary to write to all Block B residents about scaffolding and access.

        4. Fire safety inspection

        The annual inspection found the alarms and emergency lighting in good order. It again noted bicycles, a pushchair and a bookcase on the stairs. The board has sympathy with those who lack storage, but the insurer has now made clear stairs a condition of cover. Members must remove all belongings from the landings by the end of the month. Anything left after that will be moved to the boiler room and kept for six weeks.

        Ms Dahl suggested turning the disused bin store into a cycle shed. There was general support.

        Action: Ms Dahl to obtain two prices for racks and a lock.

        5. Laundry room

        The older of the two dryers has failed and parts are no longer made. The board compared buying a replacement at £2,100 with leasing one at £58 a month including repairs. As the last machine needed only two repairs in eleven years, it was resolved unanimously to buy. The charge per load will stay the same. Members are asked once more to empty the filter, and not to take other people's washing out while it is still damp.

        6. Membership

        Flat 7 will be vacant from the end of next month. There are [[#21-48]] households on the waiting list, and the allocations panel will interview the first three that need two bedrooms. One more volunteer is needed for the panel. Please give your name to the secretary if you can spare two evenings. ¶

        7. Garden

        The garden group asked for £300 for fruit bushes and a second water butt, which was approved. A proposal to keep hens was discussed at some length. Points raised included foxes, rats, noise, holidays, and who would be entitled to the eggs. The chair observed that the item had now taken longer than the roof. It was referred to the annual general meeting.

        8. Any other business

        A member asked whether the minutes could be put on the noticeboard as well as sent round, since not everyone uses a computer. Agreed.

        A member complained about late-night piano playing in Block A. The chair said that disputes between neighbours are not discussed in open meeting, and offered to speak to both parties afterwards.

        The board recorded its thanks to Mr Tuck for clearing the drains during the storm. ¶

        9. Next meeting

        The second Tuesday of next month, at 7 pm. Items for the agenda should be with the secretary one week beforehand. Nominations for the three board places falling vacant at the annual general meeting will open on the same day.

        The meeting closed at 9:[[#10-50]] pm.

        These minutes are a draft until approved at the next meeting.
  - topic: w-incident-review
    kind: report
    tasks:
      - What was the root cause of the outage?
      - Write a three-sentence summary of this review for a non-technical manager.
      - Which follow-up actions are still open?
    texts:
      - |-
        Incident review: checkout unavailable for 94 minutes
        [[@brand]] Engineering | Reference INC-[[#1000-9999]] | Author: [[@person]] | Status: final

        Summary

        On [[@date]], customers could browse the shop but could not pay between 09:00 and 10:34. About [[#21-38]]00 attempts to check out failed. Roughly six in ten of those customers came back and completed their order later the same day. No data was lost or exposed, and nobody was charged twice.

        The cause was an expired certificate on the internal connection between the checkout service and the tax calculator. This review is blameless: it describes what people knew at the time, and asks how the system made the mistake easy. ¶

        Background

        Nearly all of our certificates are renewed automatically every sixty days. The tax calculator is the exception. It was moved from the old data centre two years ago under time pressure, and given a hand-issued certificate as a stopgap. A ticket to bring it into the automatic system was raised then, and was closed eight months later in a bulk clean-up of tickets with no recent activity.

        A reminder did exist. It was a calendar entry belonging to an engineer who has since left, and it was deleted with her account.

        Timeline

        09:00 The certificate expires. Checkout begins returning a general error.
        09:04 The alert for payment failures fires, and the on-call engineer acknowledges it.
        09:10 A release had gone out at 08:52, so it is assumed to be the cause. Rollback begins.
        09:26 Rollback completes, with no improvement.
        09:30 An incident is declared. Support reports a queue of eighty chats.
        09:35 Attention turns to the payment provider, whose status page shows an unrelated notice.
        09:48 A banner is put on the site and our own status page is updated.
        10:02 The provider confirms that it is receiving no requests from us at all.
        10:09 An engineer turns on detailed logging on one server and sees the certificate error.
        10:15 The runbook for issuing a certificate is found to refer to a machine that no longer exists.
        10:29 A new certificate is issued through the automatic system and deployed.
        10:34 Success rates return to normal.

        Why it took so long

        The fix took twenty minutes, and finding the fault took nearly seventy. Checkout catches every error from the services that it calls and logs the same sentence, "upstream request failed", without saying which service or why. With the original message in the log, we believe that the cause would have been plain within five minutes.

        The coincidence of the release cost us a quarter of an hour. Rolling back first was the right call and we would do it again, but nobody looked for other explanations while it ran, because only one person was working on the problem. Our guidance says to declare an incident when customers cannot pay. The engineer told us that he held off because he expected the rollback to work and did not want to disturb people. Others said that they would have felt the same.

        What went well

        The alert fired promptly. Baskets were preserved, so customers did not have to start again. Support had a holding reply ready within ten minutes of being told. During the incident somebody proposed turning off certificate checks to restore service sooner, and the group decided against it, as the connection carries customers' addresses and a proper fix was minutes away.

        Where we were lucky

        The certificate expired on a weekday morning. The same date next year falls on a Saturday in the middle of our sale. A search afterwards found two more hand-issued certificates, one of which had nineteen days left.

        Actions

        1. Move the remaining two certificates to automatic renewal. Owner: Platform. Done.
        2. Scan every internal port daily and alert on any certificate with under 21 days left. Owner: Platform. Done.
        3. Log the name of the failing service and the underlying error. Owner: Checkout. In review.
        4. Page a second engineer automatically when payments fail for more than five minutes. Owner: Reliability. Open.
        5. Rewrite the certificate runbook, and have someone from another team follow it. Owner: Platform. Open.
        6. Decide with Finance whether checkout may estimate tax when the calculator is down. Owner: Product. Open.
        7. Exempt tickets labelled as risks from bulk closure. Owner: Engineering managers. Done.

        We considered and rejected a freeze on morning releases, since the release had nothing to do with it. ¶

        Customer follow-up

        Everyone whose payment failed and who did not return has been sent an apology and free delivery on their next order. Eleven customers missed a next-day cut-off because of the outage, and their orders were upgraded at our expense. If you are contacted about this incident, use the wording in the support handbook and do not speculate about lost revenue.

        A note for all teams

        If you own anything that expires, whether it is a certificate, a domain, a licence or a key, check this week that the reminder goes to a team and not to a person. And if you are on call and wondering whether to declare an incident, declare it. Nobody here will ever be criticised for a false alarm. ¶

        Open actions will be reviewed at the monthly reliability meeting until they are closed.
  - topic: w-travel-policy
    kind: report
    tasks:
      - What can I claim for meals and hotels on a work trip?
      - Do I need approval before booking, and from whom?
      - Summarise this policy for a new employee.
    texts:
      - |-
        [[@brand]] Travel and Expenses Policy
        Version [[#3-9]].[[#0-9]] | Document FIN-[[#100-499]] | Owner: Finance

        This version replaces all previous instructions on travel and expenses. Please discard any earlier copies.

        1. Purpose

        Nobody should be out of pocket for doing their job, and nobody should profit from it either. This policy explains what the company will pay for and how to claim. It cannot cover every case. Where it is silent, spend as you would if the money were your own and you had to explain it to a colleague. It applies to all employees, and to contractors whose agreement says so. ¶

        2. Before you travel

        Consider first whether a call would do. If not, obtain your manager's agreement before you book. Trips abroad, and any trip expected to cost more than $1,500, also need the approval of your department head. A short written message is enough, and you should attach it to your claim.

        Book through the company travel desk wherever possible. This is how we know where you are in an emergency, and it ensures that you are insured. If you find the same journey for substantially less elsewhere, you may book it yourself, but send the itinerary to the travel desk.

        3. Transport

        3.1 Rail is preferred for journeys of under four hours. Travel in standard class, unless first class is cheaper at the time of booking.

        3.2 Fly in economy. Premium economy is permitted for flights of over seven hours. These rules are the same for everyone, including directors. You may keep any loyalty points, but must not choose a dearer flight in order to earn them.

        3.3 Taxis are reasonable when you are carrying equipment, travelling early or late, or would otherwise feel unsafe. You will never be asked to justify the last of these.

        3.4 Use of your own car is paid at 58 cents a mile, less your normal commute. Your insurance must cover business use. Parking and tolls can be claimed. Fines cannot.

        3.5 Do not drive after an overnight flight. Take a taxi or book a room.

        4. Accommodation

        The limit is $170 a night, or $250 in the cities listed on the Finance page, including breakfast and taxes. If a conference or similar event has pushed prices above the limit, keep a screenshot of the search. Employees are never expected to share a room. If you stay with friends or family instead, you may claim up to $35 a night for a gift or a meal for your host.

        5. Meals

        When you are away overnight, we pay the actual cost of meals up to $65 a day. This is a ceiling and not an allowance, and unused amounts do not carry forward. One alcoholic drink with dinner is acceptable. Tips should follow local custom. When colleagues eat together, the most senior person present must pay and make the claim, so that nobody approves a meal that they ate.

        6. Entertaining and gifts

        Hospitality for customers must have a clear business purpose and be modest enough that neither side would be embarrassed to see it reported. List every guest and their organisation. Never offer hospitality or gifts to a public official, or to anyone who is currently evaluating a bid from us, without written advice from Legal.

        7. What we do not pay for

        - Minibars, films, spa treatments and clothing
        - Laundry, on trips shorter than five nights
        - The costs of a partner or child who travels with you
        - Gift cards or cash equivalents of any kind
        - Software and subscriptions, which must be bought through IT
        - Loss of personal belongings, beyond what the travel insurance covers

        Extra childcare or other care costs caused by an overnight trip can be claimed, up to $80 a night.

        8. Adding personal days

        You are welcome to extend a trip at your own expense. Record the extra days as leave, and keep evidence of what the fare would have been without them. The company's insurance does not cover the personal part.

        9. Making a claim

        Submit your claim in the expenses system within 30 days of returning. Attach an itemised receipt for everything over $10; a clear photograph is sufficient. For foreign currency, use the rate shown on your card statement. Claims approved by the 20th are paid with that month's salary. Claims more than 90 days old will be paid only in exceptional circumstances.

        If you have lost a receipt, complete the missing receipt declaration. If paying first and claiming later would cause you difficulty, ask Finance for an advance. Such requests are routine and confidential.

        10. Responsibilities of approvers

        Review claims within five working days. Open the receipts, and ask about anything that you do not understand. You may not approve your own claim or that of anyone to whom you report. Finance checks a sample of one claim in ten after payment.

        Honest mistakes will simply be corrected. Knowingly making a false claim is gross misconduct and may lead to dismissal.

        11. Emergencies

        If you are ill, stranded or in danger, do what is necessary to be safe and disregard the limits above. Call the assistance line on [[+phone]], which is staffed at all hours, and tell your manager when you can. ¶

        This policy is reviewed every year. Suggestions are welcome, particularly from those who travel most.
  - topic: w-services-agreement
    kind: snippet
    tasks:
      - How can either side end this agreement?
      - What are my payment obligations under this contract?
      - Who owns the photographs, and what may the client do with them?
    texts:
      - |-
        PHOTOGRAPHY SERVICES AGREEMENT
        No. [[#2000-9999]]

        This Agreement is made on [[@date]] between [[@brand]] Studio of [[+street]], [[@town]] ("the Studio") and [[@brand.2]] Homeware Ltd ("the Client").

        1. Services

        1.1 The Studio shall photograph up to 120 products from the Client's spring range, supplying three views of each on a white background, together with twelve styled scenes ("the Images").

        1.2 The work shall take place at the Studio's premises over four consecutive working days, to be agreed in writing.

        1.3 The Studio shall deliver proofs within five working days of the last day of photography, and finished Images within ten working days of receiving the Client's selection. ¶

        2. The Client's obligations

        2.1 The Client shall deliver the products, clean and assembled, at least two working days before photography begins, with a list showing the reference by which each file is to be named.

        2.2 The Client shall name one person with authority to approve the work. The Studio may rely on that person's instructions, and is not bound to act on instructions from anyone else.

        2.3 If no representative of the Client attends, the Studio's interpretation of the brief shall be accepted.

        2.4 The Client shall collect the products within fourteen days of delivery of the Images, after which storage may be charged at £10 a day.

        3. Fees

        3.1 The fee is £6,400 plus VAT. One quarter is payable on signature and the balance within thirty days of delivery of the finished Images.

        3.2 Additional products will be charged at £38 each. Props and materials will be charged at cost, and shall not exceed £400 without the Client's prior consent.

        3.3 The fee includes colour correction, removal of dust and minor blemishes, and one round of revisions. Further retouching will be charged at £55 an hour.

        3.4 Overdue sums bear interest at 4% a year above the base rate.

        4. Rights

        4.1 Copyright in the Images remains with the Studio.

        4.2 On payment in full, the Client is granted a worldwide licence, unlimited in time, to use the Images in its catalogues, packaging, websites and social media, and to supply them to retailers for the purpose of selling the products shown.

        4.3 Use on billboards or television requires a further licence, which shall not be unreasonably refused.

        4.4 The Studio may show the Images in its portfolio once the products are on public sale, but shall not license them to any other person.

        4.5 Unprocessed camera files are not supplied.

        5. Confidentiality

        5.1 Each party shall keep secret all information about the other's business that it learns through this Agreement, including unreleased designs and prices, and shall disclose it only to those staff and assistants who need it for the work.

        5.2 This clause does not apply to information that is already public, or that must be disclosed by law. It continues for two years after this Agreement ends.

        6. Postponement and cancellation

        6.1 The Client may postpone once without charge by giving at least ten working days' notice.

        6.2 If the Client cancels with less than ten working days' notice, half the fee is payable, and with less than two, the whole fee. The Studio shall give credit for any other work that it obtains for those days.

        6.3 If the photographer is unable to work through illness, the Studio shall offer either a substitute of similar standing or new dates. If neither is acceptable, it shall refund all sums paid.

        7. Liability

        7.1 The Studio shall take reasonable care of the products and shall insure them for up to £20,000 while they are on its premises. The Client must declare beforehand any single item worth more than £2,000.

        7.2 Colours vary between screens and printing processes, and an exact match is not guaranteed.

        7.3 Except for death or personal injury caused by negligence, or for fraud, neither party's liability shall exceed the total fee, save under clause 7.1. Neither party is liable for loss of profit.

        7.4 The Studio shall keep copies of the Images for twelve months. After that, their safe keeping is the Client's responsibility. ¶

        8. Termination

        Either party may end this Agreement by written notice if the other commits a serious breach and fails to put it right within fourteen days of being asked to, or becomes insolvent. The Client shall pay for work properly done up to that date.

        9. General

        9.1 This document is the entire agreement between the parties and supersedes all earlier proposals, quotations and discussions. No change is effective unless made in writing and signed by both.

        9.2 Neither party is liable for delay caused by events beyond its reasonable control.

        9.3 Notices must be sent to the addresses given by the parties on signature, and are treated as received two working days after posting.

        9.4 The parties shall attempt to settle any dispute by mediation before beginning proceedings. ¶

        Signed for the Studio: [[@person]], Director
        Signed for the Client: ______________________

        Please initial each page, sign both copies and return one to the Studio. Dates are held for [[#7-21]] days and are not confirmed until the first payment has been received.
  - topic: w-cv-operations
    kind: snippet
    tasks:
      - Summarise this candidate's experience.
      - Does this person have experience of managing people and budgets?
    texts:
      - |-
        [[@person]]
        [[@town]] | [[+phone]]

        PROFILE
        Warehouse and transport manager with twelve years in chilled food. Known for low staff turnover and for staying calm in December. Looking for a multi-site role. ¶

        EXPERIENCE

        Depot Manager, [[@brand]] Foods, 2019 to present
        - Lead [[#60-140]] staff over three shifts, with a budget of £4.2 million
        - Raised on-time delivery from 91% to 98% by redrawing routes with the drivers
        - Cut agency hours by a third through a trainee scheme
        - No lost-time accident in [[#400-900]] days

        Shift Supervisor, [[+firm]], 2014 to 2019
        - Ran the night pick for 80 stores
        - Trained all shifts on a new voice-picking system ¶

        Picker, then Team Leader, same company, 2012 to 2014

        QUALIFICATIONS
        Transport manager's certificate; diploma in logistics; first aid at work; forklift instructor

        OTHER
        Fluent Portuguese. Treasurer of a junior swimming club. ¶

        References are available on request. Please do not contact my present employer without speaking to me first. ¶
  - topic: w-family-trip-plan
    kind: snippet
    tasks:
      - What is planned for each day of the trip?
      - What still needs to be booked or done before we leave?
    texts:
      - |-
        Lake trip - plan (shared with everyone, please don't delete things, Dad)

        Cottage: Heron's Rest, booking [[#10000-99999]]. Key is in the box by the door, and the owner texts the code on the day. ¶

        Saturday
        Leave by 9. Lunch at the farm shop halfway. Big food shop in [[@town]], since there is nothing after that.

        Sunday
        Easy walk round the lake, about [[#5-8]] km, fine for the buggy. Roast at the pub at 1:30 (booked, 7 people + high chair).

        Monday
        Steam railway, 10:40 train. Sit on the left going up. ¶

        Tuesday
        Canoes for those who want to. Grandma and the baby to the pottery.

        Wednesday
        Out by 10. Strip the beds and take the recycling.

        If it rains: slate mine, swimming pool, or the pencil museum again.

        TO DO
        - Book canoes (Imke)
        - Ask next door to feed the rabbit
        - Pick up Grandma's prescription before Friday
        - Send Joss our half of the cottage money
        - Check the tyres ¶

        PACK
        Waterproofs, boots, travel cot, torch, cards, a sharp knife (theirs are useless), coffee. ¶
  - topic: w-user-research
    kind: report
    tasks:
      - What are the main findings of this study?
      - Which recommendations are the most urgent?
    texts:
      - |-
        Usability study: ordering a repeat prescription
        [[@brand]] Digital team, round [[#2-9]]. Researcher: [[@person]]

        What we did
        We watched eight people, aged [[#24-39]] to [[#71-86]], order a medicine using the prototype on their own phones. Two use screen magnification, and three order on behalf of a relative. Each was told: "Imagine you have four days of tablets left. Show me what you would do." ¶

        What we found

        1. People think they have finished when they haven't. Five of the eight stopped at the review screen, which has a large green tick. Their orders would never have been sent. This is the most serious problem.

        2. Nobody knows their medicines by the names we show. Participants looked for "the little white ones" or "my blood pressure". One nearly ordered the wrong item, as two names begin with the same six letters.

        3. "Approved" is taken to mean "ready". It actually means that the doctor has signed, and the pharmacy may need two more days. Two people described wasted bus journeys with the current service.

        4. Carers share passwords. All three sign in as their relative, because setting up proper access needs a visit to the surgery. "I know I'm not supposed to, but she's ninety-one."

        What worked
        Everyone found the starting button at once, and the choice of pharmacy caused no trouble.

        Recommendations
        - Remove the tick, and rename the button "Send my order". Do this before the pilot.
        - Show what each medicine is for, under its name.
        - Send a message only when the order can be collected.
        - Begin separate work on access for carers. ¶

        Limits
        Eight people can show that a problem exists but not how common it is. We did not include anyone with little English, and should next time. Recordings are kept for ninety days and must not be shared outside the team. ¶
  - topic: w-quarterly-review
    kind: report
    tasks:
      - How did each region perform this quarter?
      - What risks does this report mention?
    texts:
      - |-
        [[@brand]] Commercial Review, Q[[#1-4]]
        Internal. Prepared by [[@person]] for the leadership team.

        Headlines
        Sales were $8.4 million against a plan of $8.1 million. Gross margin slipped from 41% to 39%, as we absorbed higher steel prices on orders quoted last year. We added [[#31-78]] new trade accounts and lost [[#6-19]]. ¶

        By region
        North: $3.6 million, 9% over plan. The school refurbishment contract started a month early.
        South: $2.9 million, on plan. Strong shelving sales made up for weak demand for desks.
        West: $1.9 million, on plan, although only after the target was lowered. The territory had no representative for seven weeks.

        Customers
        Our ten largest customers now make up 46% of sales, up from 38% a year ago. That is more concentration than we would like. The largest has put its contract out to tender, with a decision due next quarter.

        Operations
        Lead time averaged nineteen days. Damage in transit halved after the change to corner packaging, which cost eleven cents a unit and was suggested by a driver.

        Outlook
        We expect $8.0 to $8.6 million next quarter. A 4% price rise takes effect on the first of the month, and some orders have probably been pulled forward to beat it.

        Decisions needed
        1. Approve a second representative for the West.
        2. Shorten the validity of quotations from 90 days to 30.
        3. Agree how low we are prepared to go in the tender. ¶

        Figures are unaudited. Please send corrections before the pack goes to the board on [[+day]]. ¶
  - topic: w-syllabus
    kind: snippet
    tasks:
      - How is this course graded?
      - What is the policy on late work?
    texts:
      - |-
        GEOG [[#201-289]]: Cities and Water
        [[@brand]] College. Instructor: [[@person]]. Room [[#101-340]], Tuesdays and Thursdays.

        About the course
        Where does a city's water come from, where does it go, and who decides? We follow it from reservoir to sewer. No background in science is assumed. ¶

        Assessment
        Weekly reading responses, 20%
        Field report, 20%
        Midterm, 25%
        Final project, 35%

        Reading responses
        Write about 250 words, due at noon on Monday. Do not summarize the reading. In your response, identify one claim that you doubt and say what evidence would settle it. End with a question for the class. I drop your two lowest marks. ¶

        Schedule
        Weeks 1-3: Aqueducts, wells and cholera
        Weeks 4-6: Pipes, prices and leaks
        Week 7: Midterm, and visit to the treatment works (closed shoes required)
        Weeks 8-11: Floods and droughts
        Weeks 12-14: Project presentations

        Late work
        Everyone has three free late days to use as they like, with no explanation needed. After that, work loses five points a day. If something serious is going on, tell me early and we will make a plan. ¶

        Honesty
        Discuss ideas freely, but write alone, and cite whatever you use. You should be able to explain any sentence that you hand in.

        Books
        There is nothing to buy. All readings are on reserve at the library. Office hours are Wednesday from two to four, and you don't need a problem to come. ¶
  - topic: w-home-inspection
    kind: snippet
    tasks:
      - What are the most serious problems that the inspector found?
      - Draft a list of repairs to raise with the seller.
    texts:
      - |-
        [[@brand]] Home Inspections: summary of findings
        Property: [[+street]], [[@town]]. Built about 19[[#48-79]]. Report [[#10000-99999]].
        Weather: dry, after two days of rain.

        This summary is not the whole report. Read the full document before making any decision. ¶

        SAFETY
        Electrical panel: two circuits have breakers too large for their wiring. Have a licensed electrician correct this before you move in.
        Deck: the ledger board is nailed to the house, not bolted. Do not hold gatherings on the deck until it has been secured.
        There is no carbon monoxide alarm.

        MAJOR ITEMS
        Roof: the shingles are near the end of their life, with curling on the south side. Budget for replacement within three years.
        Basement: damp readings along the north wall. Both downspouts on that side empty beside the foundation. Extend them six feet and watch through one wet season before paying for anything more elaborate.

        MAINTENANCE
        The water heater is [[#11-16]] years old and working. The upstairs toilet rocks and needs a new seal. Two window panes are fogged. Replace the furnace filter, which appears to be original to the furnace.

        NOT INSPECTED
        The attic over the garage was blocked by stored goods. The sewer line is outside our scope, but given the large maple in front, we recommend a camera survey. ¶

        OVERALL
        A solidly built house with defects typical of its age. Obtain written estimates before your inspection period ends, and call me with any questions. ¶

        [[@person]], Inspector
  - topic: w-one-to-one-notes
    kind: snippet
    tasks:
      - What did I agree to do in these meetings?
      - Which topics keep coming up in these notes?
    texts:
      - |-
        1:1 notes, me / [[@first]] (running doc, newest first)

        This week
        - Catalogue is at the printer. [[#2-6]] days late, nobody died.
        - [[@first]] still spending Fridays on the stock report. Third time this has come up. I need to actually talk to Finance.
        - Wants to go to the packaging conference, about $[[#600-990]] with the train. Said yes.
        - TODO me: send the approval, ask Finance who reads the report
        - TODO [[@first]]: three options for the window display ¶

        Two weeks ago
        - Photographer cancelled, found another
        - Feedback for me: I change priorities in the corridor and forget to tell the others. Fair. Put it on the board or it doesn't count.
        - Stock report again ¶

        A month ago
        - Talked about the senior role. Gap is presenting and owning a budget. Give them the autumn campaign?
        - Holiday in [[+month]] approved
        - New starter settling in well, needs a proper chair ¶

        Parking lot
        Supplier day. Tidy the shared drive. Team lunch (not the place with the stools). ¶
  - topic: w-lab-procedure
    kind: report
    tasks:
      - Turn this procedure into a short checklist.
      - What should I do if the fridge temperature is out of range?
    texts:
      - |-
        [[@brand]] Veterinary Practice
        Standard procedure [[#10-90]]: the vaccine refrigerator (revision [[#2-19]])

        Vaccines must be kept between 2 and 8 degrees Celsius. Freezing ruins them as surely as heat, and they look no different afterwards. ¶

        Every morning and evening
        1. Read the current, minimum and maximum temperatures.
        2. Write all three in the log, with your initials.
        3. Reset the thermometer.
        Never fill in a missed reading afterwards. Leave the gap.

        Deliveries
        Stop what you are doing and unpack them at once. Put new stock behind old. Keep boxes away from the back wall, and store nothing in the door. No food, drink or samples.

        If a reading is out of range
        1. Keep the door shut, and attach the red DO NOT USE sign.
        2. Tell the head nurse or the duty vet immediately.
        3. Download the data logger to find out how long it lasted.
        4. Telephone each manufacturer with the batch numbers, and record their advice.
        Do not throw anything away until they have answered.

        A brief rise to 10 degrees during restocking can be ignored, provided that you note the reason and it recovers within twenty minutes. ¶

        Approved by [[@person]], Clinical Director
  - topic: w-job-description
    kind: snippet
    tasks:
      - What are the essential requirements for this job?
      - How do I apply, and what should I include?
    texts:
      - |-
        Collections Assistant, [[@brand]] Museum
        Full time, two years. £[[#24-28]],[[#100-900]]. Reports to the Curator.

        We are moving 40,000 objects from a damp chapel to a purpose-built store, and need a careful, cheerful person to help. They range from beetles to a fire engine. ¶

        You will
        - check each object against its record, photograph it and give it a barcode
        - pack fragile items and track every movement
        - look out for moth, mould and hazardous materials
        - supervise volunteers two days a week
        - answer enquiries from researchers and the public

        You must have
        - experience of accurate, repetitive work, in any field
        - confidence with databases or spreadsheets
        - the ability to follow written instructions, and the sense to stop and ask when they don't fit ¶

        A degree is not required. A driving licence would be useful.

        To apply
        Send a CV and no more than one page telling us about a time when you noticed a mistake that others had missed. Leave your name off that page, as we shortlist anonymously. The closing date is [[@date]]. ¶

        Interviews include a short packing exercise, and we send the questions in advance. No agencies, please. ¶
