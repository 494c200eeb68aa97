carriers:
  - topic: project-mail
    split: train
    voice: work
    whole: true
    texts:
      - |-
        Project Horizon: Phase 2 kickoff
        Hi team,

        I hope this message finds you well. I'm excited to announce that Phase 2 of Project Horizon officially kicks off on [[@date]]. This phase will focus on enhancing the customer experience and streamlining our internal workflows.

        Please review the project plan before our meeting and come prepared to discuss your team's deliverables. Your input will be invaluable as we finalize the timeline.

        Thank you for your continued dedication.

        Best regards,
        [[@first]] [[@last]]
        Program Manager, [[@brand]]
      - |-
        Milestone achieved!
        Dear Team,

        I am thrilled to share that we successfully completed the migration ahead of schedule. This achievement is a testament to your hard work and collaboration. Please join me in the main conference room on [[@day]] at [[@time]] to celebrate our success.

        Warm regards,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Request for feedback on the draft proposal
        Dear [[@reader]],

        I have completed the first draft of the proposal for our new client and would greatly appreciate your feedback. In particular, please take a look at the pricing section and the implementation timeline to ensure that they align with our strategic objectives.

        If possible, please send me your comments by end of day [[@day]] so that I can incorporate them before the submission deadline.

        Thank you in advance for your time and support.

        Sincerely,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Action items from today's sync
        Hi all,

        Thank you for a productive discussion today. Here is a quick recap of the next steps:

        1. [[@who]] will update the risk register and share it with stakeholders.
        2. [[@reader]] will confirm resource availability for the testing phase.
        3. I will follow up with the vendor regarding the outstanding deliverables.

        Please ensure that your items are complete before our next check-in. Don't hesitate to reach out if you run into any blockers.

        Best,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Rescheduling our strategy session
        Hi [[@reader]],

        Due to an unexpected conflict, I need to reschedule our strategy session. Would [[@day]] at [[@time]] work for you? I apologize for any inconvenience and appreciate your flexibility. Please confirm your availability and I will send an updated invitation.

        Best regards,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Product launch readiness update
        Dear colleagues,

        With the launch just three weeks away, I would like to provide a brief update on our readiness.

        Engineering has resolved all critical issues, and final performance testing is under way. Marketing has finalized the campaign assets, and the press release is with Legal for approval. Customer Support has completed the first round of training, with a second session planned for next week.

        Our main risk remains the availability of translated documentation. We are working closely with the agency to mitigate this, and I will keep you informed of any changes.

        Please notify me immediately if you anticipate any delays in your area. Thank you for your outstanding efforts in bringing this product to market.

        Kind regards,
        [[@first]] [[@last]]
        Director of Product, [[@brand]]
      - |-
        Client feedback on the demo
        Hi [[@reader]],

        Great news! The client was very impressed with yesterday's demonstration, especially the new analytics features. They have requested a follow-up session to explore integration options and discuss next steps.

        Could you prepare a short technical overview by [[@day]]? This is a fantastic opportunity to strengthen the partnership, and I'd love for us to put our best foot forward.

        Thanks again for all your hard work!

        [[@first]] [[@last]]
        Account Director, [[@brand]]
      - |-
        Collaboration opportunity with the data team
        Hello [[@reader]],

        I hope you're having a great week. Following our conversation at the town hall, I believe there is a valuable opportunity for our teams to collaborate on the customer insights initiative. By combining our expertise, we could reduce duplicated effort and deliver results more efficiently.

        Would you be available for a 30-minute call next week to explore this further? I look forward to hearing your thoughts.

        Best regards,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Deadline extended for the quarterly report
        Dear Team,

        Please be advised that the deadline for the quarterly report has been extended to [[@date]]. Kindly use the additional time to verify your figures and ensure that all sections are complete and accurate.

        Thank you for your attention to this matter.

        Regards,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Lessons learned: your input needed
        Hi everyone,

        Now that the rollout is behind us, I'd like to capture what went well and what we could improve. I have scheduled a retrospective for [[@day]] at [[@time]].

        Ahead of the session, please think about:
        - Which processes helped you to succeed
        - Where communication could have been clearer
        - What tools or resources you were missing

        All perspectives are welcome, and the discussion will be blame-free. Your insights will directly shape how we approach future projects.

        Many thanks,
        [[@first]] [[@last]]
        Project Management Office, [[@brand]]
      - |-
        Quick check-in
        Hi [[@reader]],

        Just checking in on the status of the slide deck for the leadership review. Please let me know if you need any additional information or support from my side. I'm happy to help!

        Thanks,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Research findings now available
        Dear [[@reader]],

        I am pleased to inform you that our market research study is now complete. The findings reveal significant growth potential in the mid-sized business segment, along with increasing demand for self-service options.

        The full report is attached for your review. I will present the key insights and recommendations at next week's management meeting, and would welcome any questions in the meantime.

        Best regards,
        [[@first]] [[@last]]
        Insights Lead, [[@brand]]
        Attachment: Market_study.pdf

  - topic: staff-notices
    split: train
    voice: work
    whole: true
    texts:
      - |-
        You're invited: annual employee appreciation day
        Dear Team,

        We are delighted to invite you to our annual Employee Appreciation Day on [[@date]]! Join us for an afternoon of food, games and prizes as we celebrate everything that we have accomplished together this year. Families are welcome.

        Please RSVP by [[@day]] and let us know about any dietary restrictions. We look forward to seeing you there!

        Warm regards,
        [[@first]] [[@last]]
        Employee Engagement, [[@brand]]
      - |-
        New wellness program launching next month
        Hello everyone,

        At [[@brand]], your well-being is a top priority. That's why we're excited to introduce a new wellness program, which includes free weekly yoga classes, confidential counseling services and a $300 annual fitness reimbursement.

        An information session will be held on [[@day]] at [[@time]] in the cafeteria. Participation is entirely voluntary, and we encourage everyone to take advantage of these valuable resources.

        Be well,
        [[@first]] [[@last]]
        Human Resources
      - |-
        Reminder: compliance training due this month
        Dear [[@reader]],

        This is a friendly reminder that all employees are required to complete the annual compliance training by the end of the month. The course takes approximately 45 minutes and can be found in your usual learning dashboard.

        If you have already completed it, please disregard this message. Thank you for your cooperation and for helping us to maintain the highest standards.

        Best regards,
        [[@first]] [[@last]]
        Compliance Office, [[@brand]]
      - |-
        Employee of the month
        Dear all,

        Please join me in congratulating [[@who]], our Employee of the Month! Over the past quarter, [[@who]] has consistently gone above and beyond for our customers and has been a generous mentor to new team members. We are fortunate to have such a dedicated colleague.

        Congratulations on this well-deserved recognition!

        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Updated travel and expense policy
        Dear Colleagues,

        We have updated our travel and expense policy, effective [[@date]]. The key changes are as follows:

        - The daily meal allowance increases to $70.
        - Flights should be booked at least 14 days in advance.
        - Receipts are no longer required for expenses under $25.
        - Reports must be submitted within 30 days of your return.

        These changes reflect your feedback and are intended to simplify the reimbursement process. The complete policy is available in the employee handbook. Should you have any questions, please do not hesitate to contact the Finance team.

        Sincerely,
        [[@first]] [[@last]]
        Controller, [[@brand]]
      - |-
        Office closed for the holiday
        Dear Team,

        Please note that our offices will be closed on Monday in observance of the holiday. Normal business hours will resume on Tuesday. Remember to set your out-of-office reply and to inform your clients as needed.

        Wishing you a safe and restful long weekend!

        [[@first]] [[@last]]
        Office Manager, [[@brand]]
      - |-
        Volunteers needed for our community day
        Hi everyone,

        Giving back is one of our core values, and I'm proud to announce that we will be partnering with the [[@city]] food bank again this year. We're looking for twenty volunteers to help sort and pack donations on [[@date]]. Transportation and lunch will be provided, and the day counts as paid time.

        It's a wonderful way to make a difference and to get to know colleagues from other departments. If you're interested, simply reply to this email.

        With gratitude,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Lunch and learn: effective presentations
        Hi all,

        Our next Lunch and Learn takes place on [[@day]] at noon. [[@who]] will share practical tips for creating engaging presentations and speaking with confidence. It's a great professional development opportunity, and pizza is on us! Space is limited, so please accept the calendar invitation if you plan to attend.

        Cheers,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Scheduled system upgrade this weekend
        Dear Staff,

        As part of our ongoing efforts to improve performance and security, the IT department will upgrade the customer database this Saturday from 8:00 PM to midnight. The system will be unavailable during this time.

        Please save your work before you leave on Friday. No other action is required. We apologize for any inconvenience and appreciate your patience and understanding.

        Best regards,
        [[@first]] [[@last]]
        IT Operations, [[@brand]]
      - |-
        Leadership announcement
        Dear Colleagues,

        It is my great pleasure to announce that [[@who]] has been promoted to Vice President of Operations, effective [[@date]]. Since joining us eight years ago, [[@who]] has led the opening of two distribution centers and has built one of the most engaged teams in the company.

        In this new role, [[@who]] will oversee logistics, procurement and facilities, and will play a key part in delivering our long-term growth strategy. Reporting lines are otherwise unchanged.

        Please join me in offering congratulations and your full support.

        Sincerely,
        [[@first]] [[@last]]
        Chief Executive Officer, [[@brand]]
      - |-
        Referral bonus doubled through the end of the quarter
        Hi team,

        We're growing! We currently have twelve open positions across Engineering, Sales and Customer Success, and our best hires have always come from you. Through the end of the quarter, the employee referral bonus is doubled to $2,000, paid after your candidate's first 90 days.

        If someone in your network would be a great fit, please send their resume to the recruiting team. Thank you for helping us build an amazing company!

        Best,
        [[@first]] [[@last]]
        Talent Acquisition, [[@brand]]
      - |-
        We want to hear from you
        Dear [[@reader]],

        Our annual engagement survey opens on [[@day]]. It is anonymous and takes about ten minutes. Last year your feedback led to flexible Fridays and an expanded parental leave policy, so please know that your voice truly matters.

        We will share the results and our action plan at the next all-hands meeting. Thank you for helping to make [[@brand]] a great place to work.

        Kind regards,
        [[@first]] [[@last]]
        People and Culture
      - |-
        Fire drill on [[@day]]
        Dear all,

        There will be a fire drill on [[@day]] morning. On hearing the alarm, please leave by the nearest staircase and assemble in the far car park, where your floor warden will tick you off the list. Do not stop to collect coats or, as happened last time, to finish making toast.

        Anyone who would need assistance should let me know beforehand, in confidence.

        Kind regards,
        [[@first]] [[@last]]
        Facilities, [[@brand]]
      - |-
        Annual leave: carrying days over
        Dear colleagues,

        A reminder that the leave year ends on 31 March. Up to five days may be carried over with your line manager's agreement, and these should be taken by the end of June. As a number of you have a fortnight or more outstanding, I should be grateful if you would book it soon so that we can arrange cover.

        Do get in touch if your balance looks wrong.

        With best wishes,
        [[@first]] [[@last]]
        HR Adviser, [[@brand]]
      - |-
        Christmas lunch: menu choices, please
        Hello all,

        We're booked at the Wheatsheaf for half past twelve on the 18th. The choice is turkey, hake or a mushroom wellington, followed by pudding or cheese. The firm is paying for the meal and the first drink, after which you're on your own. Could you let me have your choices by [[@day]]? Nobody is expected back at their desk afterwards.

        Many thanks,
        [[@first]] [[@last]]
        [[@brand]]

  - topic: business-mail
    split: train
    voice: work
    whole: true
    texts:
      - |-
        Q[[#1-4]] financial results summary
        Dear Leadership Team,

        I am pleased to report that revenue for the quarter reached $4.2 million, an increase of 12% year over year. Operating expenses came in 3% under budget, driven primarily by savings in travel and software licensing.

        Key highlights:
        - Recurring revenue grew by 18%.
        - Customer retention improved to 94%.
        - Cash reserves remain strong, at seven months of operating costs.

        We will review the results in detail and discuss the updated forecast at [[@day]]'s meeting. Please let me know if there are specific topics that you would like me to address.

        Best regards,
        [[@first]] [[@last]]
        Chief Financial Officer, [[@brand]]
      - |-
        Your budget request has been approved
        Hi [[@reader]],

        I'm happy to let you know that your request for [[@sum]] in additional funding has been approved. The funds will be available in your cost center from the first of next month. Please work with Procurement on the purchase order, and keep me posted on progress.

        Congratulations, and thank you for a well-prepared business case.

        Best,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Thank you for your partnership
        Dear [[@reader]],

        On behalf of everyone at [[@brand]], I want to express our sincere appreciation for your business over the past year. It has been a privilege to support your team, and we are proud of what we have achieved together.

        I would welcome the opportunity to meet in [[@month]] to review your goals for the coming year and make sure that we continue to meet your needs. Please let me know a time that is convenient for you.

        Warmest regards,
        [[@first]] [[@last]]
        Client Services
      - |-
        Contract renewal: next steps
        Dear [[@reader]],

        Thank you for your time on the phone today. As discussed, we will renew the service agreement for a further twelve months on the existing terms, with the addition of weekend support.

        Our legal team is preparing the updated document, and I expect to have it ready for your review by [[@day]]. Please feel free to contact me if you have any questions or concerns in the meantime.

        We value your continued trust and look forward to another successful year.

        Sincerely,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Itinerary for next week's client visit
        Hi [[@reader]],

        Your travel to [[@city]] is confirmed. You depart on [[@day]] at [[@time]] and return the following evening. I have reserved a room at the Harbor Hotel, a five-minute walk from the client's office, and dinner with their team is at seven.

        The confirmation numbers are in your calendar. Please let me know if you would like any changes. Safe travels!

        Best,
        [[@first]] [[@last]]
        Executive Assistant, [[@brand]]
      - |-
        Marketing campaign results
        Hi team,

        The results of our spring campaign are in, and they exceeded expectations! Website traffic rose by 35%, we generated over 1,200 qualified leads, and our cost per acquisition fell by nearly a fifth. The customer video series was the standout performer on social media.

        A huge thank-you to everyone who contributed their creativity and energy. Let's keep the momentum going as we begin planning for the fall. Please bring your ideas to [[@day]]'s brainstorming session.

        Best,
        [[@first]] [[@last]]
        Marketing Director, [[@brand]]
      - |-
        Introduction: your new point of contact
        Dear [[@reader]],

        As I mentioned last week, I will be moving to a new role at the end of the month. I am delighted to introduce [[@who]], who will be taking over your account and has been fully briefed on your current projects. We will both join our regular call on [[@day]] to ensure a seamless transition.

        It has been a true pleasure working with you.

        All the best,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Preparing for your performance review
        Hi [[@reader]],

        Your annual review is scheduled for [[@day]] at [[@time]]. Before we meet, please take some time to reflect on your key accomplishments, the challenges that you faced and your goals for the year ahead. I'd also like to hear how I can better support your career growth.

        I'm looking forward to our conversation.

        Best regards,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Supply chain update
        Dear [[@reader]],

        I am writing to update you on the shipment delay that we discussed on Monday. Our supplier has resolved the production issue, and the remaining components are now expected on [[@date]]. We have adjusted the assembly schedule accordingly and do not anticipate any impact on customer orders.

        To reduce the risk of a recurrence, we are evaluating a second source for these parts. I will share a recommendation by the end of the month.

        Thank you for your patience and understanding.

        Regards,
        [[@first]] [[@last]]
        Operations Manager, [[@brand]]
      - |-
        Agenda for the board meeting
        Dear Board Members,

        Please find attached the agenda and supporting materials for our meeting on [[@date]]. The principal items are the audited financial statements, the proposed expansion into two new regions and the annual review of our risk management framework.

        Kindly review the documents in advance, and advise me of any additional items by [[@day]]. These materials are confidential until the meeting has taken place.

        Respectfully,
        [[@first]] [[@last]]
        Corporate Secretary, [[@brand]]
        Attachment: Board_pack.pdf
      - |-
        Thank you!
        Hi [[@reader]],

        I just wanted to say how much I appreciated your help with the presentation yesterday. Your insights made a real difference, and the executive team was very impressed. It's a pleasure to work with you!

        Best,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Conference takeaways
        Hi everyone,

        I just got back from the industry summit in [[@city]] and wanted to share a few takeaways. Automation dominated the agenda, but the most compelling sessions were about data quality and change management. Several of our competitors are investing heavily in customer education, which I believe is an opportunity for us as well.

        I also made some promising connections with potential partners. I'll give a short debrief at our next team meeting, and my notes are in the shared folder for anyone who'd like a preview.

        Best regards,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Re: Audit fieldwork
        Dear [[@reader]],

        Further to your note of last week, I can confirm that the auditors will be with us from [[@date]] for four days. I have put them in the small meeting room. They have asked to see the fixed asset register and a sample of supplier invoices, both of which [[@who]] has in hand.

        I should be grateful if you could keep the Wednesday afternoon free in case of queries.

        Yours sincerely,
        [[@first]] [[@last]]
        Finance Manager, [[@brand]]
      - |-
        Tender outcome
        Dear all,

        I'm delighted to say that we heard this morning that we have been reappointed to the county framework for a further four years. The panel singled out our apprenticeship scheme, and we came top on quality by some distance. There is a ten-day standstill period, so please don't mention it outside the firm just yet.

        Well done, everyone. There are rather good biscuits in the kitchen.

        [[@first]] [[@last]]
        Managing Director, [[@brand]]
      - |-
        Apologies for [[@day]]
        Dear [[@reader]],

        I'm afraid I shall have to send my apologies for [[@day]]'s committee, as I'm needed at the [[@city]] site. [[@who]] has kindly agreed to attend in my place and to speak to item four. I'm content with the minutes as drafted.

        Kind regards,
        [[@first]] [[@last]]
        [[@brand]]
      - |-
        Welcome to the team!
        Dear [[@reader]],

        Welcome to [[@brand]]! We are so excited to have you on board. Your first week will include orientation, introductions to key stakeholders and time to get familiar with our tools and processes. [[@who]] will be your onboarding buddy and is a great resource for any questions.

        We're confident that your skills and experience will be a tremendous asset, and we can't wait to see what you accomplish.

        Warmly,
        [[@first]] [[@last]]
      - |-
        Innovation challenge: submit your ideas
        Hello everyone,

        Do you have an idea that could improve our products, save time or delight our customers? Our annual Innovation Challenge is now open! Individuals and teams from every department are encouraged to take part.

        Send a one-page summary to your department head by [[@date]]. Five finalists will pitch to the executive team, and the winning idea will receive funding and dedicated time for a pilot. Last year's winner cut our onboarding time in half.

        We can't wait to see your creativity in action!

        Best regards,
        [[@first]] [[@last]]
        Strategy and Innovation, [[@brand]]
      - |-
        Sales training workshop: please confirm attendance
        Dear [[@reader]],

        You have been nominated by your manager to attend a two-day workshop on consultative selling, beginning on [[@date]]. The program covers discovery conversations, negotiation and account planning, and includes individual coaching.

        Please confirm your attendance by [[@day]] so that we can finalize the arrangements. All materials and meals will be provided.

        Kind regards,
        [[@first]] [[@last]]
        Learning and Development, [[@brand]]
      - |-
        Vendor payments for [[@month]] are complete
        Hi [[@reader]],

        This month's payment run went out this morning: 84 invoices, all paid to the accounts on file. The card statement has been reconciled too, and the receipts are in the finance folder. Two invoices are on hold until we receive credit notes, and I will include them next time.

        Please let me know if you have any questions.

        Best regards,
        [[@first]] [[@last]]
        Accounts Payable, [[@brand]]
      - |-
        Your transfer to the [[@city]] office
        Dear [[@reader]],

        I am pleased to confirm that your transfer has been approved and will take effect on [[@date]]. Your salary, benefits and length of service are unchanged, and the relocation allowance will be included in your next pay.

        We wish you every success with your new team.

        Kind regards,
        [[@first]] [[@last]]
        Human Resources, [[@brand]]
