carriers:
  - topic: launches
    split: train
    voice: work
    whole: true
    texts:
      - |-
        Launch plan for version [[3|4|5]].0: everything you need for next week
        Hi everyone,

        After eleven months of work, the new scheduling app goes out on Tuesday. Yesterday's go/no-go meeting was a unanimous go. This message brings the whole plan together in one place, so please read at least the section for your team.

        What we are releasing

        The headline feature is shift swapping, which lets staff trade shifts from their phones with a single approval from a manager. It has been our most requested feature for three years running. Alongside it come a redesigned calendar, overtime warnings, and much faster loading for customers with more than five hundred employees. The payroll export did not make it, and I would ask everyone to avoid promising a date for it.

        What we learned from the beta

        We had [[#42-68]] customers in the beta for six weeks. Managers reported spending about a third less time on the weekly rota, and only two asked to go back to the old version. The most common complaint was that people could not find the print button, which has now been returned to where it always was.

        Timeline

        Monday, 4 pm: Code freeze and final checks
        Tuesday, 6 am: Release to 10% of accounts
        Tuesday, 11 am: Review error rates, then widen to 50%
        Wednesday, 9 am: All accounts; blog post and customer email go out
        Thursday, 1 pm: Customer webinar ([[#310-590]] registered so far)

        Support

        We expect ticket volume to roughly double for a week. Two engineers will sit with you each day, and the help articles will be published on Monday evening. Please tag everything related to the release so that we can spot patterns quickly. If three customers report the same thing, raise it in the launch channel straight away instead of waiting for the daily summary.

        Sales and account management

        Shift swapping is included in the Standard and Plus plans at no extra charge. Customers on the old Starter plan will see it greyed out, which is a natural opening for a conversation, but please be gentle with it. The updated deck and a four-minute demonstration video are in the [launch folder](link). Our twenty largest accounts should hear from you personally before Wednesday.

        Marketing

        The press briefing is under embargo until Wednesday morning, so please hold any personal posts until the blog is live. After that, share as much as you like. The bakery chain has approved its case study, with one small change to the quotation.

        Engineering

        The on-call rota is doubled through Friday. We have rehearsed the rollback twice and it takes under ten minutes. Whoever is on call has the authority to use it without asking me or anyone else. I would far rather explain a day's delay than a day of missed shifts.

        How we will judge it

        By the end of the quarter we would like to see 40% of eligible accounts using swaps every week, with customer satisfaction no lower than it is today. I will send the numbers each Friday, whether they are good or bad.

        Finally, thank you. This release has touched every team in the company, and many of you have quietly taken on extra work so that others could concentrate on it. We will celebrate properly on the [[19th|22nd|26th]], once everyone has had some sleep.

        If anything here is unclear, or you can see a gap, please tell me today.

        Best,
        [[@first]] [[@last]]
        Director of Product, [[@brand]]
      - |-
        Feedback on the spring campaign concepts
        Hi [[@reader]],

        Thank you for presenting the three concepts yesterday. The team was impressed by the range, and we have a clear favorite in "Room to Grow." It feels warm and confident, and it works as well on a shelf label as on a billboard.

        We have a few requests for the next round. Could we see a version with an apartment balcony in place of the large garden? Most of our customers rent. We would also like the price to be more prominent in the social formats, and our legal team has asked that we drop the word "guaranteed."

        Would [[Tuesday|Thursday]] of next week be realistic for revisions? That would keep us on track for the photo shoot.

        Best regards,
        [[@first]] [[@last]]
        Marketing Manager, [[@brand]]
      - |-
        First month's results for the new range
        Dear all,

        I am pleased to share that the refillable range has exceeded its first-month target by [[#12-31]]%. Online sales were especially strong, and nearly one buyer in five has already come back for a refill.

        There are lessons too. We ran out of the lavender variety in the second week, and several stores displayed the refills a full aisle away from the bottles. Supply has doubled the next order, and new shelf guidance goes out on Monday.

        Congratulations to everyone involved. A full analysis will follow at the quarterly business review, where we will also discuss whether to bring the export launch forward.

        Kind regards,
        [[@first]] [[@last]]
        Commercial Director
        [[@brand]]
      - |-
        Draft press release for your review
        Hello [[@reader]],

        I have put the draft announcement of the new clinic in [our shared folder](link). It is about [[400|450|500]] words long and is planned for release on the morning of the opening.

        Could you check two things in particular? The first is the quotation I have written for you, which you should feel free to make sound more like yourself. The second is the claim that waiting times will fall by half. I took it from the business case, and would like to be sure that we still stand behind it.

        Comments by Wednesday would be ideal. The local paper has asked to send a photographer, and I have suggested eleven o'clock.

        Many thanks,
        [[@first]] [[@last]]
        Communications Officer, [[@brand]] Health
  - topic: events
    split: train
    voice: work
    whole: true
    texts:
      - |-
        You're invited: annual team offsite
        Dear team,

        I am excited to confirm that this year's offsite will take place on the [[12th and 13th|18th and 19th]] of next month at Heron Lake Lodge.

        The first day will focus on our strategy and priorities for the coming year, with plenty of time for small-group discussion. The second is lighter: a morning workshop on giving feedback, followed by a choice of kayaking, a guided walk or a cooking class.

        A coach will leave the office at 8:00 and have us back by 5:30 the next day. Everyone has their own room. If staying overnight is difficult for you, let me know and we will arrange transport.

        Please [complete the RSVP form](link) by Friday with your choice of activity and any dietary requirements.

        I look forward to seeing you all there!

        Best wishes,
        [[@first]] [[@last]]
        Office Manager, [[@brand]]
      - |-
        Speaker details for your session
        Dear [[@reader]],

        Thank you again for agreeing to speak at the [[@brand]] Forum. Your talk, "What We Learned From Ten Years of Flood Data," is scheduled for [[11:15|14:00|15:30]] on the second day, in Hall B. You will have 25 minutes, plus ten for questions.

        The room seats about [[120|180|200]] and has a widescreen projector and a clip-on microphone. We would appreciate your slides three days beforehand so that the captioners can prepare. Your registration is complimentary, and we have reserved two nights for you at the hotel next door.

        The speakers' dinner is on the first evening at seven. Do let me know if you can join us.

        Yours sincerely,
        [[@first]] [[@last]]
        Programme Committee
      - |-
        Volunteers needed for the food bank day
        Hi everyone,

        Our community day is coming up on the last Friday of the month, and we still have [[#5-12]] places to fill. We will be sorting donations and packing family boxes at the warehouse on Canal Street, in two shifts: 9 to 12 and 1 to 4.

        It counts as a paid volunteering day, so there is no need to use leave. Wear closed shoes and bring a sweater, because the building is cold. There are seated jobs for anyone who would prefer not to lift.

        Last year we packed 1,140 boxes, and the accounts department has been insufferable about its share ever since. Add your name to the sheet by the lifts if you would like to put that right.

        Thanks so much,
        [[@first]]
        [[@brand]] Social Committee
      - |-
        Trade show logistics
        Hi [[@reader]],

        Everything is now confirmed for the expo. We are at booth [[#210-780]], close to the main catering area, which should be good for foot traffic.

        The crates ship on Thursday and will be waiting at the stand. Setup is Sunday from noon, and you will need your badge and flat shoes to get onto the floor. I am carrying the two demo units by hand after what happened last time.

        I have drafted a rota so that nobody stands for more than three hours. You have customer meetings on Monday at 10 and 2, so I have left that day clear for you. Hotel rooms are on the company account; just keep receipts for meals and taxis.

        Safe travels,
        [[@first]] [[@last]]
        Events, [[@brand]]
      - |-
        Retirement lunch for Walter
        Colleagues,

        As many of you know, Walter Przybylski retires at the end of the month after [[#28-36]] years with us. He started in the mail room, has worked in five departments, and is the only person alive who understands the franking machine.

        He has asked for no fuss, so we are having a moderate amount of fuss: a buffet in the boardroom on his last day, from 12:30. His wife and daughter will be joining us, which he does not know.

        There is a card at my desk. If you have photographs or stories from over the years, I would love to have them by Monday for a small book we are putting together.

        Thank you,
        [[@first]] [[@last]]
        Executive Assistant, [[@brand]]
      - |-
        Training workshop: confirmation and pre-reading
        Dear [[@reader]],

        This is to confirm your place on "Leading Effective Meetings" next [[Tuesday|Wednesday]], from 9:30 to 4:00 in the training suite. There will be twelve participants from across the business.

        To get the most from the day, please read the short case study on the [course page](link) and come with an example of a recurring meeting that you would like to improve. We will be working on real agendas, so the more tedious the better.

        Lunch is provided. As there is a waiting list, kindly give us two days' notice if you can no longer attend.

        Best regards,
        [[@first]] [[@last]]
        Learning and Development
        [[@brand]]
  - topic: business-letters
    split: train
    voice: work
    whole: true
    texts:
      - |-
        Contract renewal: summary of proposed changes
        Dear [[@reader]],

        Thank you for a constructive meeting last week. As our current agreement ends in [[March|June|September]], I have summarized what we discussed so that you can share it with your colleagues.

        The term would be two years, with prices fixed for the first and capped at [[3|4]]% in the second. Our response time for critical faults would improve from four hours to two. We would also add your new branch at no charge for the remainder of this year. All other terms, including invoicing and notice periods, stay as they are.

        Once you have had a chance to consider this, our legal team will prepare a marked-up copy. We have greatly valued working with you and look forward to continuing the partnership.

        Best regards,
        [[@first]] [[@last]]
        Account Director, [[@brand]]

        This message and any attachments are confidential and intended for the addressee only. If you have received it in error, please notify the sender and delete it.
      - |-
        Delay to part of your order [[#40100-49900]]
        Dear [[@reader]],

        I am sorry to tell you that the oak worktops on your order will not be ready for Thursday. The batch arrived from the mill with a moisture reading well above our limit, and if we fitted them now they would be likely to warp.

        Replacements are due in [[eight|ten]] working days. The cabinets and sink are ready, so we can either deliver those as planned and lend you a temporary top, or hold everything and come once. There is no extra delivery charge either way.

        Please let me know which suits your fitter better. I apologise again for the inconvenience.

        Yours sincerely,
        [[@first]] [[@last]]
        Customer Orders, [[@brand]] Joinery
      - |-
        Audit fieldwork: schedule and open items
        Dear [[@reader]],

        Thank you for your help during the planning visit. Our team of three will be on site for two weeks starting on the [[6th|13th|20th]], and we would be grateful for the same room as last year.

        The following remain outstanding on the request list:
        - Fixed asset register, with additions and disposals
        - Aged receivables at year end
        - Board minutes for the final quarter
        - The lease for the new depot

        There is no need to send anything ahead; having them ready on the first morning is fine. We would also like an hour with the warehouse manager to follow up on two differences from the stock count, both small.

        Kind regards,
        [[@first]] [[@last]]
        Audit Senior
        [[@brand]] LLP
      - |-
        Thank you, and an introduction
        Hi [[@reader]],

        After [[three|four|five]] very enjoyable years looking after your account, I am moving to our training division at the end of the month.

        My colleague Perpetua Lindgren will be taking over. You met her briefly at the spring review, and she already knows your setup well, having handled the upgrade behind the scenes. We will both be on our regular call next week so that nothing falls between us. The support desk and everything else remain as they are.

        It has been a real pleasure working with you and your team. I hope the new building is everything you have been promised.

        All the best,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Quotation you requested for the office repaint
        Hello [[@reader]],

        Thanks for showing me round on Tuesday. Our price for the second floor is as follows.

        Walls and ceilings, two coats: £[[#28-36]]50
        Doors, frames and skirting: £[[#7-9]]20
        Repair of water damage by the kitchen: £180

        Prices exclude VAT and include materials and moving the desks. We would do it over two weekends with a low-odour paint, so you should not lose any working time. The stain by the kitchen is dry, but I would get the landlord to look at the pipe above it before we cover it up.

        The quote stands for 30 days. Nothing is payable until you have walked round and are happy.

        Regards,
        [[@first]] [[@last]]
        [[@brand]] Decorators
      - |-
        Comments on the draft lease
        [[@reader]],

        I have now been through the landlord's draft. It is largely in standard form, but I would draw three points to your attention.

        Clause 7 makes you responsible for keeping the premises in good repair, which in law can mean putting them into a better state than you found them. Given the age of the roof, I recommend limiting this by reference to a photographic schedule of condition.

        Clause 12 allows you to break at year [[three|five]] only if every covenant has been complied with. That is a trap, and I propose that the only condition be that the rent is paid.

        Finally, the service charge is uncapped. I suggest we ask for a cap and see what they say.

        May I have your instructions? I am in court on Wednesday but otherwise available.

        [[@first]] [[@last]]
        Partner, Commercial Property
        [[@brand]] Solicitors

        This email may be subject to legal professional privilege. Please consider the environment before printing.
      - |-
        Research collaboration: draft outline
        Dear [[@reader]],

        It was a pleasure to continue our discussion after the seminar. I have spoken with my head of department, who is supportive of a joint application in the [[spring|autumn]] round.

        As I see it, your group would lead the field sampling and ours the modelling, with a shared postdoctoral researcher spending a year in each place. The reviewers will want evidence that the two data sets can be combined, so a small pilot using last season's cores would strengthen the case considerably.

        I will write a two-page outline by the end of next week. Could you find out how much notice your research office needs for costings? Ours asks for a month, and means it.

        With best wishes,
        [[@first]]

        Dr [[@first]] [[@last]]
        Senior Lecturer in Soil Science, [[@brand]] Institute
      - |-
        Quarterly letter to all staff
        Dear colleagues,

        We closed the quarter last week, and I want you to hear the results from me before they appear anywhere else.

        Revenue grew [[#6-11]]% compared with a year ago, and for the first time more than half of it came from service contracts. That matters because it is steady income, and it lets us plan beyond the next large order. Our on-time delivery rate rose to 94%, the best figure since we began measuring it.

        Not everything went well. We lost the regional transit tender, on which many of you worked long hours. The customer told us that our proposal was technically the strongest and that our lead times were too long. I accept that, and shortening them will be our main operational goal for the rest of the year.

        I have also heard concerns that the new assembly line will mean fewer jobs. It will not. We expect to hire about twenty people, and everyone on the old line will be offered training on the new one, in paid time.

        I will visit each site over the next three weeks, including the night shift. Please bring your questions, especially the awkward ones.

        Thank you for all that you do.

        [[@first]] [[@last]]
        Chief Executive, [[@brand]]
      - |-
        Handover notes while I'm away
        Hi [[@reader]],

        Thanks for covering for me. I'm off from tomorrow and back on the [[14th|21st|28th]].

        The Fairlop order is the only live issue. They want to split the delivery across two sites and are waiting for a price from transport. Anything under $400 you can simply agree.

        The monthly report runs by itself on the first. If the totals look doubled, it has run twice, and Yevgenia knows how to fix it.

        Mr. Achterberg will phone at some point to ask about his rebate. It is paid in January, as it is every year. He mostly wants a chat.

        Everything else can wait. I will be on a boat with no signal and intend to enjoy it. Please water the fern.

        [[@first]] [[@last]]
      - |-
        Rescheduling our [[Tuesday|Thursday]] meeting
        Dear [[@reader]],

        I hope you are well. Unfortunately, a board commitment has been moved and now conflicts with our quarterly review. I apologize for the short notice.

        Would either Monday at 2:00 or Wednesday at 9:30 of the following week work for you? The agenda would be unchanged: service levels, the results of the customer survey, and priorities for the next quarter. The extra few days will also mean that we have a complete month of figures to look at.

        Let me know what is most convenient, and I will send an updated invitation.

        Thank you for your flexibility.

        Best regards,
        [[@first]] [[@last]]
        Client Services Manager, [[@brand]]
