carriers:
  - topic: memos
    split: train
    voice: work
    whole: true
    texts:
      - |-
        Changes to how our teams are organized
        Dear colleagues,

        At this morning's meeting I described some changes to the structure of the Operations and Customer divisions. Not everyone could attend, and it is hard to take things in when you are wondering what they mean for you, so I am setting them out here in full.

        The most important point first: nobody is losing their job, and nobody's pay or place of work will change. About [[#40-70]] people will have a different manager, and all of them have already been told in person. If nobody has spoken to you, your reporting line is staying as it is.

        Why we are doing this

        When we had two hundred customers, it made sense to organize ourselves by activity, with one team to sell, one to install, one to support and one to bill. We now have more than two thousand. Earlier this year we followed twenty orders from signature to first invoice, and found that the average one was handed between teams eleven times and spent four fifths of its life waiting in somebody's queue. Everyone involved was working hard and meeting their own targets. The customer was still waiting seven weeks.

        Many of you have been telling us this for some time, and I am sorry that it took a study for us to hear it.

        What will change

        From the first of next month we will form three groups, each responsible for a set of customers from beginning to end.

        Healthcare and Education will be led by Rosalind Achterberg, who currently heads Installation.

        Retail and Hospitality will be led by Tomasz Oyelaran, who joined us on the support desk nine years ago.

        Small Business will have a new leader, and we will advertise the post internally first. I will look after the group until it is filled.

        Each group will have its own account managers, engineers, support staff and billing specialist, who will sit together and share one set of goals. The night desk, the warehouse and the training team will continue to serve everybody.

        What we might lose

        There are real advantages to the present arrangement, and I do not want to pretend otherwise. Engineers learn from sitting with other engineers, and three groups could easily drift into three ways of doing the same thing. To guard against that, each profession will have a lead who is responsible for standards and development, and half a day a month set aside to meet. We will also keep a single pay scale and a single promotion process, so that moving between groups stays easy.

        What happens next

        This week: your manager will hold a team discussion and collect questions.
        Next week: the new groups will meet for the first time, over lunch.
        Week three: we will write to customers whose contact is changing. Please do not tell them before then, as we would like each to hear it with a name and a phone number attached.
        Week four: desk moves, on the Friday afternoon.

        Objectives already agreed for this year will stand, and your present manager will contribute to your review. Approved holidays are unaffected.

        How we will know whether it has worked

        We are aiming to bring those seven weeks down to four within six months, with no fall in quality and no rise in overtime. I expect the first month to be bumpy. I will publish the figures as we go, and in the spring we will ask you all, anonymously, whether your job has become easier or harder. If parts of this turn out to be wrong, we will change them.

        I will be in the canteen from noon to two on Wednesday and Thursday for anyone who would like to talk, and there is a [page of questions and answers](link) that we will add to daily. You can also speak in confidence to your staff representative.

        Finally, I want to thank Gideon Marsh, who has led Support for twelve years and has chosen this moment to return to the engineering work that he has always missed. He argued for this change knowing that it would abolish his own post, which tells you most of what you need to know about him.

        With thanks for your patience and goodwill,

        [[@first]] [[@last]]
        Managing Director, [[@brand]]
      - |-
        Project Lantern: monthly report to the steering group
        Dear steering group members,

        Please find below this month's report on the replacement of our finance and purchasing systems. We meet on [[+day]] at [[+time]], and there are two decisions for you at the end.

        Overall status: amber (last month: green)

        We still expect to go live at the start of the new financial year, but we have used three of our five weeks of slack, and I would rather tell you so while there is time to act.

        Progress this month

        The general ledger and purchasing modules are configured, and the first round of testing is complete. Of [[#310-380]] test cases, 88% passed at the first attempt, which the supplier tells us is better than average. None of the failures is fundamental. The new chart of accounts has been approved, and reduces our cost codes from about four thousand to nine hundred.

        We also ran the first demonstrations for budget holders. The response was warm, particularly to approving orders from a phone. Several people asked whether they could keep their own spreadsheets as well, and we are treating that as a sign that the standard reports need more work.

        What has slipped

        Cleaning the supplier records is taking much longer than planned. We estimated six thousand and have found nearly ten, many of them duplicates. One stationery company appears fourteen times. Every record that we keep has to be checked by a person, and the two colleagues doing so also have their ordinary jobs, which took priority during the audit.

        The link to the stock system is two weeks late because the only engineer who understands it was ill. He is back, and is now writing things down.

        Budget

        Approved: $1,240,000
        Spent to date: $[[#690-740]],000
        Forecast at completion: $1,205,000
        Unallocated contingency: $35,000

        Consultancy is running above plan, and is offset by lower license costs, since fewer people need full access than we had assumed.

        Principal risks

        1. Year end and go-live fall on the same small group of people. We have agreed with the auditors to begin their fieldwork two weeks later than usual, and have asked managers not to approve leave in that period without speaking to us.

        2. Training may come too early to be remembered. We have moved it to the last three weeks and will keep a practice system open throughout.

        3. Some suppliers may be paid late during the changeover. We plan an extra payment run just beforehand, with priority for small businesses.

        4. Requests for extra features continue to arrive. There are twenty-three so far, many of them good. All are being recorded for a second phase, and I would be grateful for your support when people appeal to you directly.

        Decisions requested

        First, we ask to spend $22,000 of the contingency on two temporary clerks for ten weeks, to finish the supplier records. Without them, I expect to lose the remaining slack by the end of next month.

        Second, we recommend bringing across two years of transaction history instead of seven. Older records would stay available in a read-only archive, which satisfies our legal obligations. This saves about three weeks of effort. The drawback is that long-term comparisons would need two reports instead of one, and the planning team has asked me to record that it is not enthusiastic.

        Next month

        We will complete the second round of testing, carry out a full trial migration over a weekend, and publish the training timetable. The detailed plan and the risk register are in the [project library](link), as usual.

        I would like to recognize Ifeoma Castellane in Accounts Payable, who noticed during testing that credit notes were being rounded in the wrong direction. It would have been a very tedious thing to discover in production.

        Please let me know beforehand if there is anything else you would like covered at the meeting.

        Kind regards,

        [[@first]] [[@last]]
        Program Manager, Finance Transformation
        [[@brand]]
      - |-
        Annual conference: joining instructions for delegates
        Dear [[@reader]],

        We are looking forward to welcoming you to the [[@brand]] Annual Conference next week. More than [[#4-7]]00 colleagues from across the profession will be joining us. Your place is confirmed and paid for, and this message contains everything that you should need.

        Venue and travel

        The conference takes place at the Corn Exchange in [[@city]], ten minutes on foot from the railway station. Leave by the main exit, cross the river, and look for our banners. There is no parking at the venue except for disabled delegates who have reserved a space. If you must drive, the park-and-ride runs every twelve minutes until 8 pm.

        Registration

        The desk opens at 8:15 on both days. You do not need to print anything; just give your surname. The queue is longest at about ten to nine, and the pastries are best at about half past eight, so we encourage you to draw your own conclusions. There is a staffed cloakroom, which can take suitcases.

        Programme

        Day one
        9:15 Welcome from the President
        9:30 Opening lecture: What we owe to the people who come after us
        10:45 Coffee and exhibition
        11:15 Parallel sessions
        12:45 Lunch
        14:00 Workshops
        16:00 Panel: Recruiting and keeping the next generation
        17:15 Annual general meeting (members only)
        19:30 Dinner and awards

        Day two
        9:15 Short papers from early-career members
        11:15 Parallel sessions
        12:45 Lunch and poster judging
        14:00 Debate: This house believes that we measure too much
        15:30 Closing remarks

        The [full programme](link) has abstracts and room numbers. There has been one change since it was first published: Professor Lindqvist is unable to travel, and her colleague Dr Amadi has kindly agreed to give the paper in her place.

        Workshops

        You are booked on "Writing reports that get read", in the Gallery. Workshops are limited to twenty-five people and most are full, so please tell the desk if you decide not to attend. You may sit in on any of the parallel sessions without booking.

        Meals

        Lunch and refreshments are included, and we have passed on the dietary requirements that you gave us. If you asked for a special meal, collect it from the table beside the stage. Please bring a water bottle.

        The dinner is in the Guildhall, across the square. Dress is smart, but there is no need for black tie. Seating is unreserved, apart from the award nominees. We expect to finish by eleven.

        Access and wellbeing

        All rooms have step-free access and hearing loops, and the main hall will have live captions. A quiet room and a separate room for prayer or for feeding infants are on the first floor. If there is anything else that would help, please reply to this message or speak to anybody wearing a green lanyard.

        First time?

        About a third of delegates come on their own. There is an informal newcomers' breakfast at 8:30 on the first day, where members of our council will be on hand to make introductions. Many people tell us that it was the most useful half hour of the event.

        Photography and conduct

        A photographer will be present. If you would prefer not to appear, take a red sticker for your badge. Please ask speakers before sharing pictures of their slides, as some will be presenting unpublished work. All those attending are expected to follow our code of conduct, and any concern can be raised in confidence at the desk.

        Afterwards

        Slides and recordings will be available in the members' area within two weeks. The conference counts for eleven hours of professional development, and your certificate will be sent automatically.

        If you can no longer come, you may send a colleague in your place at no charge. Just let us have their name by Friday. During the event you can reach the team on [[+phone]].

        We wish you a safe journey.

        Yours sincerely,

        [[@first]] [[@last]]
        Head of Events, [[@brand]] Institute
      - |-
        Hiring plan for the second half, and how we'll run interviews
        Hi all,

        The leadership team approved our hiring plan yesterday. We asked for eleven roles and were given [[seven|eight]], which in the present climate I count as a good result. Since nearly all of you will be involved in interviewing, I want to explain what we are hiring for and what we are going to do differently.

        The roles

        The first to open will be two backend engineers for the payments team, which has been carrying an unreasonable on-call load since the spring. A product designer and a data analyst follow next month. The remainder, including our first technical writer, will open in the final quarter, provided that revenue stays on plan. We did not get the additional engineering manager, so Priyamvada and I will continue to share that team for now.

        Every role will be posted internally a week before it goes outside. If you are curious about one, you can talk to the hiring manager without telling your own, and it will not be held against you.

        What we learned last time

        Our last round took an average of [[#52-68]] days from application to offer. We lost three of our first-choice candidates to companies that simply moved faster, and one of them told us, kindly, that by the sixth conversation she had begun to wonder whether we were able to make decisions. We also found that our take-home exercise, described as needing two hours, was taking people eight. That favors those with no children and no second job, which is not what we are trying to select for.

        The new process

        There will be three stages, and we will aim to complete them within three weeks.

        1. A thirty-minute call with the hiring manager, who will state the salary range at the start.

        2. A ninety-minute working session with two of the team, on a small, realistic problem. Candidates may use their own tools and look things up, as they would on any normal day.

        3. A final visit with two conversations, one about past work and one about working with others, followed by lunch, which is not assessed. I mean that. Please do not submit feedback on lunch.

        We will decide within two working days of the last stage, and everyone who has spoken to us will get a personal answer.

        What I need from interviewers

        Please attend the one-hour refresher, even if you have been interviewing for years. Use the agreed questions, so that we are comparing like with like. Write up your notes on the same day, before you discuss the candidate with anyone, and record what the person said or did. "Not a culture fit" will be sent back with a request for details.

        Treat an interview as you would a customer meeting, and do not move it for anything internal. In return, nobody will be asked to do more than two a week, and your manager will count them as part of your workload.

        Referrals

        The referral bonus remains $[[1,500|2,000]], paid after three months. Referred candidates go through exactly the same stages, and you will not be on the panel for anyone that you know. Do think beyond your closest friends, as our networks tend to look a lot like us.

        After they accept

        Each new colleague will have a buddy, a working laptop on the first morning, and a small real task to finish in the first week. That sounds obvious, but our most recent joiner spent four days waiting for access to the code, and was too polite to say so.

        The job descriptions are in [the hiring folder](link), and I would welcome comments until Friday, especially on any requirement that you think we could drop. If you would like to start interviewing and have not done it before, let me know and we will arrange for you to shadow someone.

        Thank you. I know that this takes time from other work, but few things that we do this year will matter for longer.

        Best,

        [[@first]] [[@last]]
        VP of Engineering, [[@brand]]
      - |-
        Summary of our quarterly business review
        Dear [[@reader]],

        Thank you to you and your colleagues for hosting us on [[+day]]. We found the discussion very valuable, and the tour of the new packing hall was a real highlight. As promised, here is a summary of what we covered and agreed.

        Performance

        We handled [[#41-58]],000 shipments for you during the quarter, of which 97.8% arrived on time, against a target of 97%. Damage claims fell for the third quarter in succession. The exception was the northern region, where we missed the target in five weeks out of thirteen. As I explained, we lost several experienced drivers at that depot and were too slow to replace them. The team is now back to full strength, and a service credit will appear on your next statement without your needing to claim it.

        Your feedback

        You told us that the tracking messages are confusing, particularly "exception", which leads your customers to assume the worst. You also said that it takes too long to reach somebody who can make a decision on a Saturday. Both points are fair.

        Peak season

        You expect volumes to rise by about 60% in the six weeks before the holidays, with a sharp spike after your catalog goes out. We will reserve a second daily collection and leave a spare trailer on site. It would help us greatly to have your forecast by week, even a rough one.

        Agreed actions

        - We will propose new wording for the tracking messages within two weeks.
        - We will give your team a direct number for the weekend duty manager.
        - We will price a trial of electric vans for your city deliveries.
        - You will share the peak forecast by the end of next month.
        - You will look into whether the smallest carton could be made stackable.

        Our next review is penciled in for the second week of [[+month]], at our hub, where we would be delighted to return your hospitality. Please let me know if I have missed anything.

        With best regards,

        [[@first]] [[@last]]
        Key Account Manager
        [[@brand]] Logistics
      - |-
        Security awareness month: what's on, and three small requests
        Hi everyone,

        Next month is security awareness month. I know that these words do not make the heart leap, so we have tried to keep it short and useful.

        First, some thanks. You reported [[#210-480]] suspicious messages last quarter, and about one in ten was really malicious. In one case, a colleague in Accounts thought that a supplier's tone seemed a little off, and rang them on the number we had on file. That call saved us a five-figure sum. The other nine in ten were harmless, and we were glad to get those too. Checking takes us a minute, and we will never make you feel silly for asking.

        What's on

        Week 1: A twenty-minute talk on real attempts against this company, with the names removed.
        Week 2: Drop-in clinic in the canteen. Bring your personal phone, and we will help you to secure your own accounts.
        Week 3: A session for parents on games, chat and children.
        Week 4: A quiz, with a trophy of very little value.

        Three requests

        1. Restart your laptop at least once a week. Updates cannot finish until you do, and our current record holder has gone for [[#60-140]] days.

        2. If a message makes you feel hurried, slow down. Check with the person by some other route. No one in our leadership will ever mind being asked whether a request really came from them.

        3. If you think that you have made a mistake, tell us straight away. Ten minutes after a click, it is usually a small job. Nobody has ever been disciplined here for owning up.

        The annual refresher course is in the learning system with your other training, and is due by the end of the quarter. We have cut it from fifty minutes to twenty, and removed the part with the cartoon burglar.

        As always, you can find us on the second floor, next to the plant that is not doing well.

        Many thanks,

        [[@first]] [[@last]]
        Information Security Manager, [[@brand]]
      - |-
        Thoughts after the pilot, and a recommendation
        Hi [[@reader]],

        I hope you had a good break. While you were away we finished the eight-week pilot of self-service returns, and I wanted to give you my view before the formal readout.

        In short, it worked, though not for the reason that we expected.

        We had assumed that the benefit would be fewer calls, and those did fall, by about [[#22-35]]% in the pilot region. But the larger effect was on exchanges. When customers were shown the next size up, in stock, with a single button, nearly a third chose that in place of a refund. On the phone, the figure has always been around one in ten. If that held nationally, it would be worth considerably more than the savings in the contact center.

        There were problems. About one customer in eight has no printer, and our instructions rather assumed that everybody does. The warehouse also found that parcels now arrive without the handwritten notes that used to tell them what was wrong, and the drop-down list of reasons is not an adequate substitute. "Other" is currently our leading cause of returns.

        I should add a caution about the numbers. The pilot ran during a quiet period, in a region whose customers are younger than average, so I would plan on perhaps two thirds of the effect.

        My recommendation is that we go ahead, in two steps. We would spend a month adding a code that can be scanned at the post office, and a free-text box. Then we would roll out region by region, finishing well before the holiday peak. I would not reduce staffing in the contact center this year. The calls that remain are the difficult ones, and they are taking longer.

        The team has done a wonderful job, particularly Marisol, who spent two days on the returns bench to see for herself. It would mean a lot if you mentioned that on Thursday.

        I am free most of tomorrow if you would like to go through the data first.

        Best regards,
        [[@first]] [[@last]]
        Senior Product Manager, [[@brand]]
  - topic: notices
    split: train
    voice: service
    whole: true
    texts:
      - |-
        Your [[@brand]] Broadband order: what happens next
        Hello [[@reader]],

        Thanks for choosing [[@brand]]. We've accepted your order, and this email sets out what you've bought, what it costs and what happens now. It's worth keeping.

        Order number: BB[[#1000000-9999999]]
        Installation address: [[+street]], [[+city]]

        YOUR PACKAGE

        Full Fibre 300
        Typical download speed at busy times: 290 to 310 Mb/s
        Typical upload speed: 48 Mb/s
        Guaranteed minimum download speed: 150 Mb/s
        Usage: unlimited
        Minimum term: 18 months

        WHAT YOU'LL PAY

        Monthly price: £32.00
        Installation: £0.00
        Router delivery: £5.00, on your first bill

        Your price is fixed for the minimum term. After that it becomes £39.00 a month, and we'll write to you beforehand with our best offers. We collect payment by the Direct Debit that you set up when you ordered, about ten days after each bill. Your first will be a little higher than usual because it covers part of a month as well as the month ahead.

        WHAT HAPPENS NEXT

        1. Your router arrives. We'll post it two or three days before your appointment, and it fits through most letterboxes.

        2. An engineer visits on [[+day]] week, between 8 am and 1 pm. They'll ring when they are on the way, and will show you an identity card. The work takes about two hours.

        3. We tell your old provider. You don't need to contact them, and your present service should keep working until ours is live. They will send you a final bill, which may include a charge if you are still in contract.

        GETTING READY FOR THE ENGINEER

        Someone over 18 must be at home throughout. The engineer will run a thin cable from the street, drill one small hole in an outside wall, and fit a box about the size of a paperback inside. It needs to be near two power sockets. Have a think about where you'd like it: somewhere central and off the floor is best, and behind the fish tank is worst.

        If you rent your home, please get your landlord's permission first. Do move any furniture that is in the way, and keep pets in another room.

        Need a different day? You can [change your appointment](link) free of charge until noon two working days before. If we miss an appointment, we'll credit you £30 automatically.

        IMPORTANT: CALLS IN A POWER CUT

        Phones that plug into the router will not work if the power fails, even for emergency calls. If you have no mobile signal at home, or rely on a care alarm or a monitored burglar alarm, please call us on [[+phone]] before the installation. We will provide a battery unit at no cost.

        IF YOU CHANGE YOUR MIND

        You may cancel for any reason up to 14 days after your service starts, and pay only for the days that you have used. After that, leaving within the minimum term means an early termination charge, which is explained in our price guide. If your speed falls below the guaranteed minimum and we can't fix it within 30 days, you can leave without paying it. The router remains ours, and we'll send a prepaid bag for its return.

        IF SOMETHING GOES WRONG

        Our team is available from 8 am to 9 pm every day, by phone or by chat in the app. If we haven't resolved a complaint within eight weeks, you may take it to the independent ombudsman free of charge.

        You can [track your order](link) at any time. Your contract summary and our full terms are saved under Documents in your account.

        We're glad to have you with us,

        [[@first]] [[@last]]
        Customer Service Director

        This is a service message about your order, so you'll receive it even if you have opted out of marketing. Please don't reply, as this mailbox isn't monitored.
        [[@brand]] Broadband Ltd. Registered office: 4 Foundry Road, Millhaven. Calls may be recorded for training purposes.
      - |-
        Your year with [[@brand]] Pensions
        Dear [[@reader]],

        Your annual statement is ready. Here are the main figures for your workplace pension.

        Value a year ago: £31,400
        You paid in: £1,920
        Your employer paid in: £2,400
        Tax relief: £480
        Investment growth, after charges: £2,150
        Value now: £38,350

        Our charges for the year came to £[[#130-160]]. The value of investments can fall as well as rise, and you should expect some years to be negative.

        What you might get

        If you carry on as you are and retire at 67, we estimate that your pot could provide about £[[#8-11]],[[#1-9]]00 a year in today's money, on top of any state pension. This is an illustration, not a promise. It depends on future returns, on inflation and on how you choose to take the money.

        Three things to consider

        Is your employer offering more? Yours will match contributions up to 7% of salary, and you are not yet using all of that. Your payroll team can make the change.

        Who should get your pension if you die? You last told us [[six|seven|nine]] years ago. If your circumstances have changed since then, you can update your nomination in the app.

        Do you have pensions from old jobs? The government's free tracing service can help you find them. Check for valuable guarantees before you move anything.

        Where your money is

        You are in our Balanced Fund, which is about two thirds company shares and one third bonds. From ten years before your retirement date, we will gradually move it into lower-risk investments unless you tell us otherwise.

        You don't need to do anything in response to this email. The full statement is in your online account, under Documents.

        Be wary of anyone who contacts you out of the blue about your pension, particularly if they offer early access or unusually high returns.

        Yours sincerely,
        [[@first]] [[@last]]
        Head of Member Services, [[@brand]] Pensions

        We are required to send you a statement every year. We cannot give personal financial advice.
