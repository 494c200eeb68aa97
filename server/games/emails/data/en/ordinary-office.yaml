carriers:
  - topic: project-updates
    split: train
    voice: work
    whole: true
    texts:
      - |-
        [[Weekly update|Status update|Where we stand]]: warehouse system migration
        Hi [[@reader]],

        I hope your week is going well. Ahead of [[Thursday's|Friday's]] steering meeting, I wanted to give you a brief summary of our progress.

        Completed this week
        - Migrated the stock records for the northern depot ([[#31-48]],000 lines) and reconciled them against the old system
        - Finished scanner training for the day shift
        - Signed off the new returns process with Finance

        In progress
        - Label printing, which still cuts off long product names
        - Night shift training, now planned for the week after next

        The main risk remains the carrier integration. The vendor has moved its delivery date twice, and although we have a manual workaround, it would add roughly [[two|three]] hours to each day's dispatch. I would like to agree on a cut-off date after which we go live without it.

        Please let me know if there is anything you would like added to the agenda.

        Best regards,
        [[@first]] [[@last]]
        Project Manager, [[@brand]]
      - |-
        Revised timeline for the [[customer|partner]] portal
        Dear [[@reader]],

        Thank you for taking the time to meet with us yesterday. As promised, I have reviewed the schedule with the development team in light of the accessibility findings.

        We propose moving the release back by [[two|three]] weeks. This will allow us to rebuild the date picker, correct the contrast issues in the dashboard, and run a second round of testing with screen reader users. The overall budget is unaffected, as the work falls within the contingency we agreed at the outset.

        I appreciate that this is not ideal with the trade show approaching. To help, we can have a stable demonstration environment ready for your sales team on the original date.

        Could you let me know by the end of the week whether this approach works for you? I am happy to set up a short call if you would like to talk it through.

        Kind regards,
        [[@first]] [[@last]]
        Delivery Lead | [[@brand]]
      - |-
        Notes and next steps from today's kickoff
        Hello everyone,

        Thank you all for a productive session this morning. It was great to have design, engineering and support in the same room. Here is a recap for those who could not join.

        Our goal is to cut the time it takes a new customer to send their first invoice from [[#9-14]] days to three. We agreed that the mobile app is out of scope for this phase.

        Action items:
        1. Marisol will pull the drop-off figures for each setup step (Wednesday).
        2. Devraj will arrange five customer interviews (by the end of next week).
        3. [[@reader]] will list the most common questions from first-month tickets.
        4. I will circulate a draft project charter for comments.

        We will meet every [[Tuesday|Wednesday]] at 10:00 for half an hour. The slides and the whiteboard photos are in the [project folder](link). If I have missed or misrepresented anything, just reply and I will correct the notes.

        Looking forward to working with you all,
        [[@first]] [[@last]]
      - |-
        Great work on the data centre move
        Team,

        I wanted to take a moment to recognize the outstanding effort that went into this weekend's move. We relocated [[#110-160]] servers, brought every customer-facing service back [[ninety minutes|two hours]] ahead of schedule, and had exactly one support ticket on Monday morning, which turned out to be about a mouse.

        That result came from months of careful preparation. Special thanks go to Ingrid for a runbook that anticipated nearly everything, and to Tobias and [[@reader]], who re-cabled an entire rack at three in the morning without complaint.

        Everyone who worked the weekend should take two days off in lieu before the end of next month. Please actually take them. We will hold a retrospective next week, and lunch is on me.

        With appreciation,
        [[@first]] [[@last]]
        VP, Infrastructure
        [[@brand]]
      - |-
        Urgent: sign-off needed on the packaging proofs by [[3|4]] pm
        Hi [[@reader]],

        Sorry to chase, but the printer has told us that we lose our slot unless the proofs are approved this afternoon, and the next one is [[nine|twelve]] days away.

        Only two things have changed since the version you saw on Monday: the allergen line is now in bold, as Regulatory requested, and the barcode has moved to the side panel. The colour on the oat variety is still a touch darker than the sample, but I have been assured it lightens on uncoated board.

        The hard copies are on your desk in the green folder. Initial each sheet and I will come and collect them, or call me over if something looks wrong.

        Many thanks,
        [[@first]]

        [[@first]] [[@last]] | Brand Manager | [[@brand]]
      - |-
        Site progress report, week [[#14-38]]
        [[@reader]],

        Summary from site as of Friday noon.

        Roof steel is complete on the east wing and decking starts Monday. Ground floor blockwork is about [[60|70|80]]% done. We lost a day and a half to wind when the crane was stood down, and expect to recover it by working Saturday.

        The drainage inspection passed. However, the excavation for the car park turned up an old brick culvert that is not on any drawing. The engineer has looked at it and thinks it can be bridged. I will have a price for you next week, and no work will go ahead there until you have seen it.

        No accidents. One near miss (unsecured ladder), dealt with at the toolbox talk.

        We still need your choice of floor finish for the reception, as the lead time is now eight weeks.

        Regards
        [[@first]] [[@last]]
        Site Manager, [[@brand]] Construction
      - |-
        Following up on our conversation about the reporting dashboard
        Hi [[@reader]],

        I hope this message finds you well. I have been thinking about the point you raised at last week's review, that the regional managers export everything to spreadsheets rather than use the dashboard.

        I spoke with [[three|four]] of them, and the reason is simpler than we feared: they cannot compare against the same week last year. Adding that view is about five days of work. I would suggest we prioritize it over the map feature, which none of them mentioned.

        If you agree, I will update the roadmap and let the stakeholders know. Thank you again for the candid feedback; it was very helpful.

        Warm regards,
        [[@first]] [[@last]]
        Analytics, [[@brand]]
  - topic: budgets
    split: train
    voice: work
    whole: true
    texts:
      - |-
        Next year's budget: guidance and timetable for department heads
        Dear colleagues,

        It is time to begin planning for the next financial year. This note sets out the assumptions you should use, what we need from you, and when. It is longer than I would like, but reading it now should save us all a round of corrections later.

        WHERE WE ARE

        We expect to close this year with revenue about [[#3-6]]% ahead of plan and operating costs slightly further ahead than that. Most of the overspend comes from three places: freight, software subscriptions, and agency cover for roles that took longer to fill than we expected. None of this is alarming, but the board has asked that costs grow more slowly than revenue next year, and I think that is reasonable.

        ASSUMPTIONS

        - Salaries: do not enter any increase. People Operations will apply the pay review centrally.
        - Vacancies: assume that a new role starts three months after it is approved. That has been our actual average.
        - Supplier prices: use the contract figure where there is one, and [[3|4]]% otherwise.
        - Travel: hold at this year's actual spend, not this year's budget.
        - Equipment: laptops now sit with IT, so please leave them out of your own figures.

        WHAT IS DIFFERENT THIS YEAR

        First, we are asking you to list every software subscription by name, with the number of people who use it. A quick look in the spring found that we pay for four different survey tools. I am sure that each has its admirers, but I would like us to choose.

        Second, requests for new investment should be kept apart from the cost of carrying on as you are. For each one, write no more than a page explaining what problem it solves, what it costs over three years, and what happens if we wait. Please rank them. A list on which everything is the top priority will be returned with our compliments.

        Third, there will be no departmental contingency lines. We will hold a single reserve, and you can draw on it during the year through your finance partner. Last year the separate cushions added up to nearly [[#4-7]]% of total costs, and much of that was spent in the final month on things that could have waited.

        TIMETABLE

        Week 1: Templates available in the planning system, pre-filled with nine months of actuals
        Week 2: Drop-in sessions, Tuesday and Thursday, 2 to 4 pm, in the second floor meeting room
        Week 4: First drafts due by close of business on Friday
        Weeks 5 and 6: Individual reviews with me and the Chief Operating Officer
        Week 8: Consolidated plan goes to the executive team
        Week 10: Board approval, after which you will receive your final figures

        The week 4 date is the one that matters. We cannot consolidate until the last draft is in, so one late submission holds up eleven others.

        A FEW REQUESTS

        Please spread costs across the months in which you really expect them, instead of dividing by twelve. If your plans depend on another team, for example a campaign that needs engineering time, talk to them before you submit. And if you know of something that might go wrong, tell us, even if you cannot put a number on it yet. Nobody has ever been in trouble with me for raising a risk early.

        The [planning guide](link) has a worked example for those doing this for the first time. Your finance partner will be in touch this week to book an hour with you.

        Thank you in advance for the time and thought that I know you will put into this.

        Kind regards,

        [[@first]] [[@last]]
        Chief Financial Officer
        [[@brand]]
      - |-
        Q[[#1-4]] marketing spend: variance review
        Hi [[@reader]],

        I have finished going through the quarter's numbers, and overall we came in [[#2-5]]% under budget. Events ran over because of the larger booth, but that was more than offset by the video project slipping into next quarter.

        Two items need your input before I close the books. There is a photography invoice for $[[#2-4]],[[#100-900]] coded to your cost center that I suspect belongs to Product, and the agency retainer appears twice in the second month. I believe one of those is simply a late bill for the month before.

        Would you have fifteen minutes tomorrow to go over them? Any time after eleven suits me.

        Thank you,
        [[@first]] [[@last]]
        Financial Planning & Analysis
        [[@brand]]
      - |-
        Request for approval: additional test equipment
        Dear [[@reader]],

        I am writing to request approval for a second environmental chamber for the reliability lab, at a cost of $[[#18-27]],500 including installation.

        Our present chamber is booked solid for the next eleven weeks, and we have started sending overflow work to an outside laboratory at roughly $2,400 a month. At that rate the purchase pays for itself within a year, and it would remove the single biggest delay from our release schedule.

        I obtained three quotations and recommend the middle one, since that supplier has a service engineer in the area. The comparison is attached to the requisition in the purchasing system, where it will come to you after Facilities has confirmed the power supply.

        Thank you for considering this. I would be glad to answer any questions.

        Sincerely,
        [[@first]] [[@last]]
        Test Engineering, [[@brand]]
      - |-
        Reminder: expense claims close on [[Friday|the 28th]]
        Hello all,

        A friendly reminder that the financial year ends next week. Any expenses from this year must be submitted and approved by your manager before the cut-off in order to be paid in the next run.

        The three most common reasons for a claim being sent back are:
        * a card slip in place of an itemised receipt
        * client meals with no list of who attended
        * mileage with no start and end point

        If you hold a company card, please also clear any uncoded transactions. There are currently [[#120-340]] of them, and you know who you are.

        Managers who will be on leave should set a delegate before they go.

        Thanks for your help,
        [[@first]]
        Accounts Team, [[@brand]]
      - |-
        Grant underspend and a proposal for using it
        Dear [[@reader]],

        With four months of the literacy grant remaining, we are forecasting an underspend of about £[[#6-9]],000, mainly because the coordinator's post was vacant over the summer.

        I have had an informal word with our programme officer, who says that the foundation is usually willing to agree a reallocation as long as we ask in writing beforehand. My suggestion is that we extend the Saturday reading club to the end of the school year and replace the worn book stock at the two smaller centres.

        If you are content, I will draft the letter for the trustees to see at their next meeting.

        With best wishes,
        [[@first]] [[@last]]
        Finance and Operations Manager
        The [[@brand]] Trust
      - |-
        RE: forecast numbers
        [[@reader]] -

        I reran the model with the lower volumes you gave me. We still clear the hurdle rate but not by much, [[11.2|11.6|12.1]]% vs 14 before. Most of the sensitivity is in the transport cost, so if Gordon can lock that in for three years I'd feel a lot better.

        I did not touch the tax tab. Somebody has hard coded the depreciation in there and I'd like to find out why before I break it.

        I'm out tomorrow morning (dentist) but back by 1. Let's get together before this goes upstairs. Rhonda has my calendar.

        [[@first]]

        [[@first]] [[@last]]
        [[@brand]] Corp. - Structuring
        x[[#3100-3999]]
  - topic: hiring
    split: train
    voice: work
    whole: true
    texts:
      - |-
        Interview schedule for the Senior [[Analyst|Designer|Accountant]] role
        Hi [[@reader]],

        Thank you for agreeing to join the panel. We had [[#60-140]] applications and have invited four candidates for next Wednesday.

        9:30 Candidate A (in person)
        11:00 Candidate B (video)
        1:30 Candidate C (in person)
        3:00 Candidate D (in person)
        4:15 Panel discussion

        You will be covering collaboration and stakeholder management. Please ask everyone the same core questions and complete your scorecard before we talk, so that we do not influence one another. The CVs and question guide are in the [recruiting system](link).

        If you know any of the candidates personally, please tell me beforehand.

        Best,
        [[@first]] [[@last]]
        Talent Acquisition Partner, [[@brand]]
      - |-
        Your application to [[@brand]]: next steps
        Dear [[@reader]],

        Thank you for speaking with me on [[Monday|Tuesday]] about the Operations Coordinator position. I enjoyed hearing how you reorganised the delivery rota in your current job, and I am pleased to invite you to a second interview.

        It will last about an hour and a quarter, and you will meet the head of operations and one of the team. There is a short scheduling exercise, for which no preparation is needed. We have openings next Tuesday at 10:00 or Thursday at 14:30.

        Please let me know which you prefer, and whether there are any adjustments that would help you on the day. We are happy to reimburse your train fare.

        Kind regards,
        [[@first]] [[@last]]
        People Team
        [[@brand]]
      - |-
        Please welcome our new Head of Customer Success
        Hi everyone,

        I am delighted to announce that Temperance Oyelaran will be joining us on the [[3rd|10th|17th]] as Head of Customer Success.

        Temperance has spent [[eight|nine|eleven]] years building support and onboarding teams, most recently at a logistics software company. Everyone who met her was struck by how much she already knew about our customers; she had read a year of our public reviews before the first interview.

        She will spend her first two weeks answering tickets and listening to calls, and will then set up time with each team lead. Outside work she keeps bees and is slowly restoring a sailing dinghy.

        I also want to thank Callum, who has led the team so capably in the interim. Please join us in the kitchen at ten on her first day to say hello.

        Best,
        [[@first]] [[@last]]
        Chief Operating Officer, [[@brand]]
      - |-
        Your first day with us
        Dear [[@reader]],

        We are all looking forward to seeing you on Monday. Here is what to expect.

        Please arrive at [[9:00|9:30]] and ask for me at reception. Bring the identity document we discussed, as I need to see the original. We will take a photo for your badge, and then IT will hand over your laptop and help you to choose a password and set up two-step sign-in.

        Your manager has arranged lunch with the team, and the afternoon is kept light on purpose. Payroll and pension forms can wait until later in the week, when I will show you where they are in the HR system.

        Dress is casual. There is bicycle parking in the basement, and the number [[#12-48]] bus stops outside.

        Have a restful weekend,
        [[@first]] [[@last]]
        HR Coordinator | [[@brand]]
      - |-
        Update on your application
        Dear [[@reader]],

        Thank you for the time you put into interviewing for the Product Marketing role, and particularly for your thoughtful presentation.

        After careful consideration, we have decided to offer the position to another candidate whose experience with [[hardware launches|channel partners]] more closely matches what we need this year. It was a close decision, and the panel spoke highly of your writing and your research.

        I would be glad to give you more detailed feedback by phone if that would be useful. With your permission, we would also like to keep your details for twelve months, as we expect the team to grow.

        I wish you every success in your search.

        Sincerely,
        [[@first]] [[@last]]
        Recruiting, [[@brand]]
      - |-
        Summer interns: project proposals wanted
        Hello managers,

        We will be hosting [[six|eight|ten]] interns this summer, and I am collecting project ideas until the end of the month.

        Last year's feedback was clear. The interns who had one real piece of work to own loved their time here, and three have since joined us. Those who were asked to "help out generally" did not. A good project can be finished in ten weeks, matters to somebody, and will not sink us if it goes wrong.

        To propose one, send me a paragraph describing it and the name of a mentor who can spare three hours a week. Salaries come from the central budget.

        Thank you for supporting the program!

        [[@first]] [[@last]]
        Early Careers, [[@brand]]
  - topic: reviews-and-policies
    split: test
    voice: work
    whole: true
    texts:
      - |-
        [[Mid-year|Annual]] performance reviews open on Monday
        Dear team,

        Our review cycle begins next week. The aim is an honest conversation about what has gone well, what has been difficult, and where you would like to grow.

        What you need to do:
        1. Complete your self-assessment within two weeks. We have shortened it to four questions.
        2. Suggest [[two or three|up to four]] colleagues who can comment on your work.
        3. Book an hour with your manager before the end of the month.

        You will find the form under Performance in the HR system. If you joined in the last three months, you will have a probation check-in instead.

        Nothing in a review should come as a surprise. If something does, or you would like to talk to someone outside your reporting line, my door is open.

        Best regards,
        [[@first]] [[@last]]
        Director of People, [[@brand]]
      - |-
        Summary of our development conversation
        Hi [[@reader]],

        Thank you for the open discussion today. I wanted to put the main points in writing while they are fresh.

        You have had a strong year. The supplier consolidation saved more than we projected, and several people told me how much they value your calm when things go wrong. The area we agreed to work on is delegation: you are still doing the weekly report yourself, and it is keeping you from the larger work you want.

        Over the next six months you will hand that report to Anselm, lead the freight tender, and present at one leadership meeting. I will put you forward for the negotiation course in [[March|May|October]].

        Let me know if this matches your recollection. It is a pleasure having you on the team.

        [[@first]] [[@last]]
      - |-
        Changes to our hybrid working policy
        Dear colleagues,

        Thank you to the [[#71-88]]% of you who completed the workplace survey. You told us that you value flexibility, but that it is frustrating to travel in and find that your team is at home.

        From the start of next quarter, each team will therefore choose two shared office days. The rest of the week is up to you. Existing individual arrangements, including those for health or caring reasons, are not affected.

        We are also converting the small storeroom into three call booths, and raising the home equipment allowance to $[[300|350|400]].

        The [full policy](link) is on the intranet. We will review it after six months, and I will take questions at Thursday's all-hands.

        Warm regards,
        [[@first]] [[@last]]
        [[@brand]] People & Workplace
      - |-
        Benefits enrollment ends [[November 15|November 22]]
        Hi all,

        Open enrollment closes at the end of next week. If you do nothing, your medical, dental and vision choices will carry over, but flexible spending accounts do not renew automatically and must be elected again.

        What's new this year:
        - Premiums on the standard plan rise by $[[#6-14]] per pay period
        - Counseling sessions increase from six to ten a year
        - Orthodontic coverage now includes adults

        Make your selections in the benefits section of the HR portal, the same place you view your pay stubs. Our broker will be in the cafeteria on Tuesday from 11 to 2 for one-on-one questions, and spouses are welcome.

        Thanks,
        [[@first]] [[@last]]
        Benefits Administrator
        [[@brand]]
      - |-
        Planned network maintenance this Saturday
        Hello everyone,

        We will be replacing the core switches on Saturday between 7 am and [[noon|1 pm]]. During that time the VPN, shared drives, desk phones and printers will be unavailable. Email and chat are hosted elsewhere and will work normally.

        Please save and close any files on the shared drives before you leave on Friday. There is nothing to install, and your settings will stay the same. If something misbehaves on Monday, restart first, and then raise a ticket or come and find us on the ground floor.

        We have checked the date with Finance and Dispatch, but do tell me by Wednesday if it clashes with anything critical.

        Apologies for the disruption,
        [[@first]] [[@last]]
        IT Operations, [[@brand]]
