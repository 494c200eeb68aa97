carriers:
  - topic: w-wedding-caterer-thread
    kind: snippet
    tasks:
      - What does the caterer need from me, and by when?
      - Draft a reply that answers the caterer's questions.
    texts:
      - |-
        From: [[@person]] <events@[[@home]]>
        Subject: Re: Menu after the tasting

        Hello both,

        It was lovely to see you on Saturday, and I'm glad the lamb won. Here is where we've got to.

        Starter: tomato tart, or pea soup for the three who can't have gluten
        Main: lamb shoulder to share, with stuffed squash for the vegetarians
        Pudding: your aunt's cake, with our berries and cream

        At [[#82-118]] adults the price per head is unchanged. Children under ten are half price, and we feed the band for nothing as long as they aren't fussy. ¶

        Could you please send me final numbers three weeks before the day, with a table plan showing who has which allergy? I also need to know whether the speeches are before or after the main course. Lamb will wait for twenty minutes, but not for a father with slides. ¶

        In your reply, let me know if you'd like us to do the evening cheese as well. I'd order for about [[#45-80]], since not everyone eats again. ¶

        Warm wishes,
        [[@person]]
        [[@brand]] Kitchen

        > We loved everything. Is it too late to change from the chicken?
        > Also my cousin has just told us that she's vegan now.
  - topic: w-project-thread-long
    kind: mail
    tasks:
      - Summarise this thread and tell me what was finally agreed.
      - What am I expected to do after this exchange?
      - Why was the original date dropped?
    texts:
      - |-
        From: [[@person]]
        To: Phone system project
        Subject: RE: RE: RE: Cutover date for the contact centre

        All,

        Thank you for a frank exchange. Having read everything below and spoken to Ottilie, here is my decision.

        We will not switch on the 3rd. We will move the returns team alone on the 10th, and everyone else on the 24th, provided that the first two weeks go well. "Well" means that fewer than one call in a hundred is dropped and that the supervisors can produce their own reports. I accept the extra month on the old contract, and will find the money from the training underspend.

        Bram, please confirm both dates with the carrier today and send round the reference. Ottilie, please choose four people to be floor walkers. Kasimir, I would like the fallback plan on one page, in words that I could follow at seven in the morning. ¶

        I will tell the executive team myself. If anyone asks you, the date moved because testing found something, which is what testing is for.

        Let's stop the thread here and pick up anything else on [[+day]].

        [[@person]]
        Director of Customer Operations, [[@brand]]

        -----Original Message-----
        From: Kasimir Wolde
        Subject: RE: RE: Cutover date for the contact centre

        I've now reproduced the dropped calls. It happens when an agent transfers a caller to a queue that is closed. The old system plays a message and offers voicemail, and the new one simply hangs up. The supplier agrees that it's a fault and has promised a fix in their next release, which is due on the 6th. I would want at least two days to test it.

        There is a workaround, which is to keep every queue open all the time and put a recorded message at the front. It's ugly, and it would wreck the waiting-time figures, but it does work.

        On Bram's point about going back: we can, but it isn't instant. Once the numbers have been moved to the new carrier, diverting them to the old lines takes about forty minutes, and we'd be limited to thirty calls at once. On a Monday we peak at around [[#70-95]]. ¶

        One option that nobody has mentioned is to move a single team first. Returns has its own number, twelve agents and hardly any transfers. We would learn a great deal at little risk. The drawback is that for a fortnight they couldn't pass calls to other teams except by dialling out, like a member of the public.

        Kasimir

        -----Original Message-----
        From: Bram Oosterhuis
        Subject: RE: Cutover date for the contact centre

        Ottilie,

        I do understand, and I don't want to make your people's lives harder. But I should set out what a delay costs, so that we choose with our eyes open.

        The old contract ends on the 15th. After that we go on to a rolling monthly rate of $[[#11-16]],400, and there is no part-month. The carrier needs ten working days' notice to move the numbers, so if we give up our slot we can't just pick another at will. And the supplier's engineer, who knows our set-up, goes to another customer at the end of the month.

        On training, [[#61-64]] of 90 agents have done the course. The remainder are mostly part-time and weekend staff. I can put on two evening sessions next week if you can release them. ¶

        Every project of this sort has a list of open faults on the day it goes live. If we wait for an empty list we will never go. Couldn't we switch as planned, and go back if it's bad?

        Bram

        -----Original Message-----
        From: Ottilie Marsh
        Subject: Cutover date for the contact centre

        Dear all,

        I'm sorry to be the one to say this so late, but I don't think that we are ready for the 3rd, and I would rather say so now than on the 4th.

        We ran our rehearsal yesterday with six agents and a script of fifty calls. The good news is that they like the new screens, and the sound is much clearer. But four of the fifty calls were cut off during a transfer, and we couldn't see why. On a normal day we transfer about three hundred. Those are customers who have already waited, and already explained their problem once.

        Second, nearly a third of my staff haven't been trained. The sessions were all held between ten and three on weekdays, when the phones are busiest and the weekend team is at its other jobs.

        Third, the supervisors can't yet get the daily report out. I know that this sounds minor, but it's how we plan the next week's shifts. ¶

        Finally, the 3rd is two days after the price change letters land. I did mention this in the spring, though I admit only in a comment on a spreadsheet. We expect calls to be up by a quarter that week.

        I want this system. The present one is older than some of my agents, and last week it put a man through to the lift. I'm only asking for enough time to do it properly. Could we please discuss before the carrier's deadline?

        The rehearsal notes are in the project folder, under Testing. Ignore the first tab, which is last month's. ¶

        Best regards,
        Ottilie Marsh
        Contact Centre Manager

        This message is intended only for those to whom it is addressed. If it has reached you by mistake, please tell the sender and delete it.
  - topic: w-editor-letter
    kind: snippet
    tasks:
      - What changes does my editor want?
      - Make a to-do list from this message.
    texts:
      - |-
        Subject: Notes on the second draft

        Dear [[@first]],

        I finished it on the train and missed my stop, so you can take that as the headline. The new opening is exactly right, and the mother has become the best thing in the book. ¶

        I have three larger notes.

        The middle is slow. Between chapters 11 and 16, Edda goes to the harbour four times and learns much the same thing on each visit. Keep the one with the fog and fold the others into it. I think there are [[#8-14]],000 words to be had there.

        The brother's secret is revealed too early. I guessed on page [[#60-95]], when he won't take off his coat. Cut that one line, and I don't think anyone will see it coming. ¶

        The last chapter explains what the one before has already made us feel. Try ending on the ferry. You'll hate this suggestion for about a week.

        Smaller things are in the margins. People shrug a great deal. The dog is called Bosun until chapter 9, and Skipper afterwards. Please disregard my earlier note about the present tense; you were right and I was wrong. ¶

        Could you manage a new draft by the end of [[+month]]? Don't answer today. Go for a walk, and ring me next week. ¶

        Yours ever,
        [[@person]]
        [[@brand]] Books
  - topic: w-house-sitting
    kind: snippet
    tasks:
      - What do I need to do each day while house-sitting?
      - What does the message say about the dog's medicine?
    texts:
      - |-
        Subject: everything you need for next week

        Hi [[@first]],

        You are a saint for doing this. Keys are with Mrs Abara at number [[#11-89]].

        Biscuit has one scoop at 7 and one at 6. His tablet goes in a bit of cheese with breakfast. Watch him swallow it, he's been known to keep it in his cheek and post it behind the sofa. Ignore anything he tells you about not having been fed. Keep him on the lead by the duck pond. ¶

        Bins go out on [[+day]] night, green one this week. Tomatoes need a can of water every evening, and eat any that are ripe.

        The shower runs cold for [[#20-90]] seconds, have faith. Don't use the toaster and kettle together. If you do, the fuse box is under the stairs. ¶

        A parcel should come midweek, just stick it in the hall. If anybody calls about the gutters, tell them we'll ring when we're back.

        Vet's number is on the fridge and they know you might call. Help yourself to anything except the bottle with the ribbon on. ¶

        Send us a photo now and then!
        xx
  - topic: w-insurance-claim-mail
    kind: mail
    tasks:
      - What has the insurer agreed to pay for?
      - Which documents do I still need to provide?
    texts:
      - |-
        From: Claims <claims@[[@home]]>
        Subject: Your claim [[#1000000-9999999]]: water damage to kitchen

        Dear Policyholder,

        We have now received the assessor's report, and I am pleased to confirm that your claim has been accepted.

        We will pay for drying the room (£640), replacing the floor (£1,850) and replacing three base units (£1,110). After your excess of £350, the total is £3,250. We cannot pay for the repair to the dishwasher hose itself, as wear and tear is excluded under section 4 of your policy. ¶

        You may use our contractor or your own. If you choose your own, please send us their written estimate before work begins. Do not lay the new floor until the drying company has issued its certificate, and keep the damaged units until we tell you that they can go. ¶

        You also mentioned the electricity used by the dryers. Send a photograph of the meter readings on their sheet and we will add that.

        If you disagree with this decision, you may ask for it to be reviewed. Please quote your claim number in all correspondence. ¶

        Yours faithfully,
        [[@person]]
        Home Claims, [[@brand]] Insurance
  - topic: w-supervisor-feedback
    kind: snippet
    tasks:
      - What does my supervisor want me to change in the analysis?
      - List the deadlines in this email.
    texts:
      - |-
        From: [[@person]]
        Subject: Re: chapter 4 draft + reviewer comments

        Hi [[@first]],

        Read it last night. It's in better shape than you think.

        The main issue is the one Reviewer 2 raised, rudely but correctly. You have [[#210-480]] nests, but they come from only nine woods, and nests in the same wood aren't independent. Rerun the model with wood as a random effect. I expect the result will survive with wider intervals, and if it doesn't, we need to know. ¶

        Please also say how many nests you excluded and why. Put it in the methods, not a footnote. Figure 3 needs units, and colours that work in grey.

        When you write the response, quote each comment and answer it directly underneath. Thank them once, at the top. Where we disagree, say so politely and give the reason. Delete the sentence beginning "As should have been obvious", much as I enjoyed it. ¶

        The resubmission is due in [[#4-8]] weeks. Send me the new tables by next Friday, and don't forget that the travel grant form closes on Monday. ¶

        And take the weekend off. The birds have.

        [[@person]]
        Department of Ecology, [[@brand]] University
  - topic: w-freight-delay
    kind: mail
    tasks:
      - When will the shipment arrive now, and why is it late?
      - What options does the forwarder offer, and what do they cost?
    texts:
      - |-
        From: Import desk <imports@[[@home]]>
        Subject: Job [[#100000-999999]] / 1 x 40ft / revised arrival

        Good afternoon,

        Please be advised that the line has rolled your container at the transshipment port owing to congestion. It is now booked on the next vessel, arriving [[#8-13]] days later than first advised. We regret the inconvenience. ¶

        You mentioned that the garden chairs are needed for a promotion. We see two options:

        A) Leave as is. No extra cost.
        B) Have your supplier send 60 cartons from the next production run by air. Approx. USD 3,900, five days door to door.

        Kindly confirm by return which you prefer. ¶

        For customs, we are still missing the packing list. Also the invoice says 840 cartons whereas the bill of lading says 804. Please ask the shipper to check and reissue whichever is wrong, as a mismatch is likely to mean an inspection.

        Note that you have five free days at the port, after which storage is charged daily. Let us have your warehouse's opening hours so that we can book the truck in good time. ¶

        Best regards,
        [[@person]]
        [[@brand]] Forwarding
        All business is undertaken subject to our standard trading conditions.
  - topic: w-choir-weekly
    kind: snippet
    tasks:
      - When and where do I need to be for the concert?
      - What should I practise this week?
    texts:
      - |-
        Subject: Choir notes: concert week!

        Dear all,

        Well done for Tuesday. The slow movement was really beautiful, once we were all singing the same one.

        Homework: altos, bars [[#40-58]] to 72, where you have the tune and seem surprised by it. Tenors, ignore the printed breath mark on page [[#6-19]] and carry through. Basses, please write "LOOK UP" at the top of every page. We are cutting the repeat in the last piece, so cross it out now. ¶

        Saturday: rehearsal at St Brannock's at 2 sharp, concert at 7:30. All black, with black folders. The church is freezing, so wear layers underneath. No perfume or aftershave, please, as two of us have asthma. ¶

        We have sold [[#90-140]] tickets and need 180 to break even. Do tell your friends, and put a poster in your window. Return any unsold tickets to Marjorie by Friday.

        I need six strong people for the staging at noon, and as many cakes as possible for the interval. Reply to me only, not to the whole list. ¶

        Hired scores must be handed in on the night, with the pencil rubbed out.

        [[@first]]
  - topic: w-accountant-year-end
    kind: mail
    tasks:
      - What information is my accountant asking for?
      - How much tax do I owe, and when is it due?
    texts:
      - |-
        From: [[@person]] <office@[[@home]]>
        Subject: Draft accounts and a few queries

        Dear [[@first]],

        I have prepared your draft accounts. Turnover was £58,200 and profit £36,900, a little up on last year. On those figures, the tax still to pay at the end of January is about £3,140, after what you have already paid on account. ¶

        Before I finalise them, could you help with the following?

        1. There is a receipt of £[[#600-990]] in June with no invoice. Was it a sale, or something personal?
        2. You bought a laptop in March. Roughly what share of its use is for work?
        3. Your mileage log stops on 14 October. Did you stop driving, or stop logging?
        4. Did you make any pension contributions or gifts to charity?

        One customer has owed you £[[#200-480]] for over a year. If you have given up on it, tell me and I will write it off. ¶

        Short answers under each question will do. Nothing is filed until you have seen and signed the final version. For next year, I do urge you to move a quarter of each payment into a savings account as it comes in. ¶

        Kind regards,
        [[@person]]
        [[@brand]] Accountants
  - topic: w-reunion-planning
    kind: snippet
    tasks:
      - What has been decided about the party so far?
      - What is my sister asking me to do?
    texts:
      - |-
        Subject: Dad's [[70|75|80]]th - DO NOT mention to Dad

        Hi you two,

        I've booked the back room at the sailing club for the Saturday, 1 till 5. He thinks it's lunch with just us. Keep it secret, and that includes from Uncle Rafe, who can be told on the morning. ¶

        We're at [[#24-68]] people. The buffet is $[[#16-29]] a head and I've paid the deposit, so let's split it three ways afterwards.

        [[@first]], can you do the slideshow? Mum's albums are in the loft, and you could scan them while he's at bowls. Ten minutes at most. Please also track down his friend Aurelio from the shipyard, as the number I have is dead. ¶

        Lotte, you're on cake. No fruit, no marzipan, nothing shaped like a boat, he got three last time.

        For the present I thought we'd get his old watch repaired. The man says it'll take a month, so somebody has to steal it from the drawer this weekend.

        One of us has to say a few words and I did the anniversary. ¶

        Let me know what you think by Sunday,
        Big Sis
  - topic: w-support-escalation
    kind: mail
    tasks:
      - What caused the problem, according to support?
      - What steps do they want me to take?
    texts:
      - |-
        From: [[@brand]] Support <help@[[@home]]>
        Subject: Case [[#100000-899999]]: card reader disconnects

        Hello,

        Thank you for sending the logs, and I am sorry that you had to take cash only on a Saturday.

        The reader lost its connection [[#14-40]] times that day, always for under a minute. Each time, it was jumping between two wireless networks with the same name, which I take to be your router and the extender in the kitchen. ¶

        Please try the following before you open tomorrow:

        1. Give the extender a different network name.
        2. On the reader, open Settings, choose Network, and forget all previous networks.
        3. Join the main router only.
        4. Take a test payment of $1 and refund it.

        You may see a message that the clock is out of sync. It is safe to ignore, and clears after a restart. ¶

        I also found two payments that were declined but may show as pending for your customers. They will drop off within five days, and you should not refund them.

        If it happens again, note the time and reply to this message, and I will send a replacement reader. ¶

        Best,
        [[@first]]
        Technical Support
  - topic: w-relocation-offer
    kind: mail
    tasks:
      - Summarise the terms of this job offer.
      - What conditions are attached to the offer?
    texts:
      - |-
        From: [[@person]] <people@[[@home]]>
        Subject: Offer of employment: Process Engineer

        Dear [[@first]],

        Following our call, I am delighted to confirm our offer of the position of Process Engineer at our [[@town]] plant.

        Salary: $[[#78-96]],[[#1-9]]00 a year, reviewed each April
        Bonus: up to 8%, depending on plant results
        Vacation: 22 days, plus public holidays
        Retirement: we match your contributions up to 5%
        Relocation: up to $6,000 against receipts, and a month in a furnished apartment

        The role includes one week in six on call. Relocation costs are repayable in part if you leave within the first year.

        The offer depends on two satisfactory references and a routine hearing test, which everyone who works on the floor takes. Please do not resign from your current job until we have confirmed that both are complete. ¶

        We would be grateful for your answer within [[#7-14]] days. If you and your partner would like to see the area first, we will gladly cover a weekend visit. The full contract follows by post, and takes precedence over this summary. ¶

        The team very much hopes that you will say yes.

        Sincerely,
        [[@person]]
        [[@brand]] Ceramics
