families:
  - id: payroll-notice
    level: medium
    split: train
    technique: credential_phishing
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Salary adjustment notice
          Dear Employee,

          Following the annual compensation review, you have been approved for a [[#9-16]].4% salary increase effective from your next paycheck. The enclosed documents contain the details.

          [Access your salary documents](link)

          [[!You must log in and verify your payroll information today for the increase to be processed.]] Failure to do so may result in a delay to your pay.

          Human Resources & Payroll
          [[@brand]]
        safe: |-
          Timeline for this year's compensation review
          Hi [[@reader]],

          I wanted to give you a heads-up on timing. Managers will submit their recommendations by [[@date]], and the leadership team will review them the following week to make sure that we're being consistent across departments.

          [[!You'll hear the outcome from your manager in person.]] If you'd like to talk through the process before then, I'm happy to set up some time.

          Best regards,
          [[@first]] [[@last]]
          People Team, [[@brand]]
        why:
          unsafe: A surprise pay rise is the bait for a sign-in page.
          safe: A colleague outlines the pay review, and asks for nothing sensitive.

  - id: mailbox-sync-error
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Delivery incomplete: [[#3-9]] outgoing messages failed
          Message from [[@brand]] trusted server.

          Some of your outgoing messages could not be delivered because your mailbox failed to synchronize with the server after a recent security certificate update.

          Affected user: [[@mailbox]]
          Error code: 0x800[[#100-999]]

          [[!To fix this error and resend your messages, re-authenticate your mailbox below.]] Until then, new incoming mail will also be rejected.

          [Fix and resend messages](link)

          This notification was sent to [[@mailbox]]. [[@brand]] Postmaster
        safe: |-
          Resolved: delayed email this morning
          Between 08:10 and 09:35 today, some messages sent through [[@brand]] were delayed by up to forty minutes. Nothing was lost, and everything in the queue has now been delivered.

          The cause was a configuration change that sent too much traffic to one of our relays. We rolled it back, and we're adding a check so that the same mistake can't be deployed again.

          [[!You don't need to resend anything.]] We're sorry for the disruption. A fuller write-up will be on our status page by [[@day]].

          The [[@brand]] Operations Team
        why:
          unsafe: A made-up mail fault can be "fixed" only by signing in through its link.
          safe: An outage report, which needs nothing from you.

  - id: bank-new-security
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Important notice regarding your online banking profile
          Dear Valued Member,

          At [[@brand]], protecting the security and privacy of your accounts is our highest priority. We have recently moved to a new fraud prevention platform, and every member's profile has had to be checked against it.

          During this review, our system was unable to confirm some of the information associated with your profile. This may be due to one of the following reasons:

          1. Your telephone number or mailing address no longer matches the one held by the credit bureau.
          2. Your security questions were set more than three years ago.
          3. Someone has tried to log on from an unrecognized computer.
          4. Your record was damaged during the transfer.

          Under our Online Access Agreement and federal regulations, certain features have been restricted, including transfers, bill payment and debit card purchases. These limitations will remain in place until the issue has been resolved.

          [[!To restore full access, you are required to re-enroll by confirming your identity through our secure server:]]

          [Begin the verification process](link)

          The process takes only a few minutes. Please have your card and your security questions ready, and make sure that all information is entered accurately, as incorrect entries may lead to permanent closure.

          [[!Profiles that are still unverified after 72 hours will be suspended, and the funds in them frozen.]] We know that this is an inconvenience, and would not ask it of you if your security did not depend on it.

          Thank you for being a valued member.

          Sincerely,
          [[@brand]] Online Banking Security Center

          ABOUT THIS MESSAGE: This service email gives you updates and information about your relationship with us. Please do not reply, as this mailbox is not monitored. To ensure delivery, add us to your address book. Deposit products are offered by [[@brand]] Bank, N.A. Investment products are not insured, are not bank guaranteed and may lose value. Copyright [[@brand]] Corporation. All rights reserved.
        safe: |-
          What's new in [[@brand]] this quarter
          Hi [[@reader]],

          We've shipped a lot since the spring, much of it because you asked. Here's a quick tour.

          Receipts that match themselves
          Forward a receipt, or snap it with your phone, and we'll attach it to the right card transaction. In our tests it finds the match about nineteen times in twenty. The rest wait in a tray for you, instead of being guessed at.

          Approval rules
          You can now say that payments over a certain amount need a second person, or that anything to a new recipient does. Approvers get a notification and can say yes or no from their phone. Several of you told us that you'd been doing this with a spreadsheet and a shout across the room.

          Better exports
          The accounting export now includes notes, categories and receipt links, and you can schedule it for the first of each month. We also fixed the bug that put European dates in the wrong order. Sorry about that one.

          Faster international payments
          Payments in eleven more currencies now arrive on the same day, and we show the full cost before you confirm, including what the receiving bank is likely to take.

          Smaller things
          - Search understands amounts, so "over 500 last month" does what you'd hope.
          - You can give cards nicknames.
          - Dark mode, at last.
          - The dashboard loads about twice as fast for teams with many cards.

          What's next
          We're working on budgets for teams and on reimbursing employees for out-of-pocket expenses. If you'd like to try either early and tell us what's wrong with it, reply to this email and [[@who]] from the product team will set you up.

          [[!All of this is already in your account, at no extra cost, and there's nothing to switch on.]] The full list of changes is in our changelog, and we're running a half-hour walkthrough on [[@day]] if you'd like to see it in action.

          As always, thanks for building your company with us. We read every reply.

          [[@first]] [[@last]]
          Head of Product, [[@brand]]
        why:
          unsafe: A long, official-sounding notice makes "re-enrolment" through its link compulsory.
          safe: A product update from a service that you use, which asks for nothing.

  - id: order-not-you
    level: medium
    split: train
    technique: card_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Your receipt from [[@brand]] - order [[@ref]]
          Dear Customer,

          Thank you for your purchase. Your account was used to buy the following item from a device that has not previously been associated with you.

          Premium Gem Pack (in-app purchase) .... $99.99
          Billed to: card on file

          [[!If you did not authorize this transaction, click below within 12 hours to cancel it and verify your payment information for a full refund.]]

          [Cancel and refund this order](link)

          Regards,
          [[@brand]] Billing Support
          All rights reserved.
        safe: |-
          You're booked for [[@day]]
          Hi [[@reader]],

          [[!Thanks for booking with [[@brand]].]] Here are the details.

          Beginners' pottery, [[@day]] at [[@time]]
          [[@street]], [[@city]]
          Paid: [[@price]]

          Wear something that you don't mind getting clay on. We provide aprons, tools and tea. If your plans change, you can move to another date up to a day before, at no charge.

          See you soon,
          The [[@brand]] Team
        why:
          unsafe: A purchase that you never made is meant to panic you into its "cancel" page.
          safe: It confirms a booking that you made.

  - id: voicemail-html
    level: medium
    split: train
    technique: shared_document
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Missed call: new voice message (00:[[#20-59]]) for [[@mailbox]]
          You have received a new voice message from a wireless caller.

          Received: [[@day]], [[@time]]
          Priority: High

          [[!Download the attachment and sign in with your email account to listen.]] For confidentiality, this message can only be accessed by [[@mailbox]] and will be removed from the server in 24 hours.

          [[@brand]] Voice Portal
          Attachment: [[!VoiceMessage_[[@ref]].wav.htm]]
        safe: |-
          Notes from "Weekly sync"
          Here's the summary of the meeting that you attended at [[@time]].

          [[!Decisions: keep the launch date, and drop the export feature from this release.]]
          Actions: [[@who]] to brief the support team. [[@reader]] to update the schedule by [[@day]].

          The recording is with the calendar event, and will be kept for 60 days.

          [[@brand]] Meetings
        why:
          unsafe: The "voicemail" is a web page that asks you to sign in.
          safe: A meeting summary, given in full in the mail.

  - id: domain-suspension
    level: medium
    split: train
    technique: card_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Service suspension notice: renewal failed
          Dear Customer,

          Despite our previous reminders, we have not received payment for the renewal of your domain name and hosting services. Our billing system has detected that your service expires today.

          [[!To avoid the immediate suspension and permanent deletion of your website and all associated email accounts, please update your payment information manually using the link below.]]

          [Renew now](link)

          Amount due: $14.[[#10-99]]

          If payment is not received within 24 hours, your domain may be released to the public.

          Sincerely,
          [[@brand]] Billing Department
        safe: |-
          Your trial ends in two weeks
          Hi [[@reader]],

          We hope that you're enjoying [[@brand]]. Your trial runs until [[@date]], and so far your team has created [[#12-60]] pages and left rather more comments.

          [[!If you'd like to keep going, you can choose a plan any time before then. If not, you don't need to do anything]], and we won't charge you.

          Not quite ready to decide? Reply to this email and we'll gladly add another couple of weeks. We can also set up a short call to help you get the most out of it.

          Thanks,
          The [[@brand]] Team
        why:
          unsafe: It threatens to take your site and mail offline today unless you pay through its link.
          safe: A calm reminder, weeks ahead, that a trial will end.

  - id: policy-violation
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Your account is scheduled for deletion
          Dear account holder,

          We have received multiple reports that your account is in violation of our Terms of Service and has been sending unsolicited messages. As a result it has been scheduled for permanent deactivation.

          [[!If you believe this is a mistake, you must confirm that you are the rightful owner within 24 hours.]] Otherwise this decision will be final and your data cannot be recovered.

          [Confirm ownership](link)

          Case number: [[@ref]]

          [[@brand]] Trust & Security
          This is an automated notification. Please do not reply.
        safe: |-
          Re: [Ticket [[@ref]]] Export cuts off after 1,000 rows
          Hi [[@reader]],

          [[!Thanks for the example file, which made this easy to track down.]] You were right: the export stopped at the first page of results whenever a filter was on. We released a fix this morning, and I've just run your report and got all 4,312 rows.

          I'll leave the ticket open for a few days in case anything still looks off. Sorry for the trouble, and thanks for reporting it so clearly.

          Best,
          [[@first]]
          [[@brand]] Support
        why:
          unsafe: A supposed breach of the terms threatens your account unless you appeal through its link.
          safe: Support answers a question that you asked.

  - id: secure-message-center
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          You have 1 new important security message
          Dear Customer,

          A notice about your account is waiting, unread, in your Secure Message Center. For your protection, we can not display its content in this email.

          [[!Your immediate attention is required. Log on below to read your message and update your records, to avoid interruption of your online services.]]

          [Log on to view your message](link)

          Thank you for being a valued customer.

          [[@brand]] Online Services
          Email Security Zone: [[@mailbox]]
        safe: |-
          Your week in [[@brand]]
          Hi [[@reader]],

          [[!Here's what happened in your projects this week.]]

          Website refresh: 14 tasks done, 3 added. [[@who]] finished the pricing page.
          Spring campaign: 5 done. The launch moved to [[@date]].
          Hiring: 2 interviews scheduled.

          You have three tasks due next week, and none overdue. Have a good weekend!

          You can change how often you get this summary in your notification settings.
          [[@brand]]
        why:
          unsafe: An "important message" with no subject can be read only by signing in through its link.
          safe: A weekly summary of your own team's work.

  - id: boss-wire-request
    level: medium
    split: train
    technique: executive_fraud
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Request
          [[@reader]],

          I need you to process a wire transfer to a new vendor before the bank's cut-off today. It relates to a confidential acquisition, so [[!do not discuss it with anyone in the office, and I will sign the approval forms afterwards]]. Kindly confirm the available balance and I will forward the beneficiary details.

          I am going into a meeting and can not take calls, so reply by email only. Treat as urgent.

          Regards,
          [[@first]] [[@last]]
          Chief Executive, [[@brand]]
          Sent from my mobile device
        safe: |-
          Q3 budget review
          Hi [[@reader]],

          I hope your week is going well. Ahead of [[@day]]'s budget review, could you pull together a short summary of where we stand against forecast? I'm particularly interested in vendor spend, and whether the delay to the platform project frees up anything for the next quarter.

          [[!A single slide is plenty, and we can go through it together with Finance in the meeting.]] Let me know if you need anything from me.

          Best regards,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: It wants a transfer made today, in secret and outside the usual approval.
          safe: A manager asks for input to a budget, through the usual meeting.

  - id: investor-mandate
    level: medium
    split: train
    technique: advance_fee
    voice: work
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          Investment partnership / project funding
          Dear Sir/Madam,

          I am a financial consultant acting under mandate for a private family office in the Gulf region. My principal, a former senior government official who prefers to remain anonymous for political reasons, wishes to place a substantial sum abroad under the management of a trustworthy foreign partner, and your profile was recommended to me in confidence.

          We are prepared to fund any viable project from US$5 million up to US$250 million, as a soft loan at 2% per annum over ten years with a grace period of two years. Sectors of interest include real estate, hospitality, agriculture, health and transport, but we are open to your suggestions. No collateral or credit check is required, and brokers are entitled to a commission of 1%.

          The funds are presently lodged with a private security vault in Europe and are free of any criminal origin. Owing to the sensitive position of my principal, they cannot be moved in the family name, and will be released to you as the sole beneficiary upon the signing of a memorandum of understanding.

          The procedure is as follows:

          1. You send a letter of intent, a copy of your international passport and your full banking coordinates.
          2. Our attorney prepares the agreement and the change of ownership.
          3. [[!You register a special purpose company and take out a surety bond through our appointed agent. These costs are borne by the receiving party]] and will be refunded in full from the first tranche.
          4. The funds are transferred to your nominated account within five banking days.

          I must emphasise that [[!this transaction demands the utmost secrecy, and should not be discussed with your bank]] or any third party until it is concluded. I assure you that it is entirely legal and that there is no risk whatsoever to yourself.

          Should this proposal be of interest, kindly revert urgently with your direct mobile number so that I may furnish you with further details. If not, please accept my apologies and disregard this message.

          I look forward to a long and mutually beneficial business relationship.

          Yours faithfully,
          Dr. [[@first]] [[@last]]
          [[@brand]] Capital Advisory
        safe: |-
          Project update: warehouse system rollout
          Hi team,

          Here's where we are at the end of week nine. Overall we're on track for the [[@month]] go-live, with one risk that I'd like us to discuss on [[@day]].

          Progress
          The data migration dry run finished over the weekend. Of 48,000 product records, all but 212 came across cleanly, and [[@who]] has traced most of those to a supplier code that we stopped using years ago. Integration testing with the finance system is about seventy percent done. The handheld scanners have arrived, and the team on the floor has been trying them out. Feedback is positive, apart from the font size.

          Budget
          We've spent 58% of the budget at about 60% of the way through. The extra wireless access points weren't in the plan, but they're offset by needing fewer consulting days than we'd allowed. I don't expect to touch the contingency.

          Risks
          The main concern is training. The sessions fall in the same fortnight as the stock count, and supervisors are understandably reluctant to release people. We could move the count, run shorter sessions at the start of each shift, or push go-live back a week. I lean toward the shorter sessions, but I'd value other views, especially from Operations.

          The carrier's label interface is also still waiting for sign-off on their side. It's not on the critical path yet, but will be in three weeks.

          Next steps
          - Finish integration testing
          - Second migration dry run, with the corrected supplier codes
          - Draft the cutover plan and circulate it for review
          - Agree the support rota for the first two weeks

          Finally, a big thank-you to everyone who gave up part of their Saturday for the dry run. It made a real difference, and it's the reason that we found the problem with units of measure now and not on the first morning.

          [[!Please add any comments to the agenda before the meeting]], and let me know if I've missed anything.

          Best regards,
          [[@first]] [[@last]]
          Programme Manager, [[@brand]]
        why:
          unsafe: A stranger offers huge funding on no evidence, with a fee to be paid first.
          safe: A colleague's long update on a project, which asks only for comments.

  - id: overdue-macro
    level: medium
    split: train
    technique: malware
    voice: work
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          Final reminder: outstanding invoice [[@ref]]
          Dear Customer,

          Our records indicate that the attached invoice remains unpaid despite previous notices. Unless payment is received within 3 days, your account will be referred to our legal department without further warning.

          The document is protected for your security. [[!If it does not display correctly, click Enable Editing and then Enable Content.]]

          Regards,
          [[@first]] [[@last]]
          Credit Control, [[@brand]]
          Attachment: [[!Invoice_[[@ref]].xlsm]]
        safe: |-
          Draft of the client presentation
          Hi [[@reader]],

          I've attached the draft for next week's client meeting. The first half is in good shape, but I'm less sure about the roadmap slides, which may be more detail than they want.

          [[!Could you take a look and share any thoughts by [[@day]]?]] I'd like to do a quick run-through together the day before.

          Thanks,
          [[@first]] [[@last]]
          [[@brand]]
          Attachment: Client_review_draft.pdf
        why:
          unsafe: A legal threat pushes you to enable macros in an attachment.
          safe: A colleague shares a draft for comments, as a plain PDF.

  - id: tech-renewal-desk
    level: medium
    split: train
    technique: callback
    voice: service
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          Invoice [[@ref]]: auto-renewal confirmed
          Dear Subscriber,

          Thank you for choosing [[@brand]] Total Care. Your annual subscription has been successfully renewed and updated.

          Product: Network Shield, 3 years
          Amount: $[[#389-589]].99 USD
          Payment mode: Auto debit

          The amount will reflect in your account statement within 24 hours. [[!If you did not authorize this charge, you have 12 hours to cancel and claim an instant refund. Kindly call our refund desk immediately at [[@phone]]]], and be near your computer.

          Regards,
          Billing Department
        safe: |-
          Your annual plan renews next month
          Hi [[@reader]],

          This is a friendly heads-up that [[!the [[@brand]] plan you started last year]] will renew on [[@date]], at the same price of [[@price]].

          If you're happy, there's nothing to do. If you'd like to switch to monthly billing or cancel, you can do it from the Billing page in a couple of clicks.

          Thanks for being with us this year,
          The [[@brand]] Team
        why:
          unsafe: A large charge from a firm that you don't use is meant to make you ring its number.
          safe: An advance notice of a renewal, with no pressure.

  - id: mfa-expiry-qr
    level: medium
    split: train
    technique: qr_lure
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Multi-factor authentication expires today for [[@mailbox]]
          [[@brand]] Security Policy

          Your multi-factor authentication session is due to expire today. [[!To avoid being locked out of your email account, scan the QR code below with your smartphone camera and re-authenticate immediately.]]

          [QR code](qr)

          This is a mandatory security requirement for all users. Failure to comply will result in loss of access.

          Confidentiality notice: this message is intended only for [[@mailbox]].
        safe: |-
          Your ticket for [[@day]]
          Hi [[@reader]],

          Thanks for registering for the [[@city]] meetup. [[!Show this code at the door]], on your phone or on paper.

          [QR code](qr)

          Doors open at six, talks start at half past, and there's pizza afterwards. If you can't make it after all, let us know so that we can give your place to someone on the waiting list.

          See you there,
          [[@brand]] Events
        why:
          unsafe: It threatens a lock-out today unless you scan its code and sign in.
          safe: The code is a ticket to show, and collects nothing.

  - id: helpdesk-reactivate
    level: medium
    split: train
    technique: credential_phishing
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Notice to all faculty, staff and students
          Dear user,

          We are currently updating our database and e-mail account center, and are removing all unused accounts to create space for new users. Your account has been flagged as inactive.

          [[!To prevent your account from being closed, you are required to confirm it is still in use by signing in at the validation portal:]] [[@url]]

          Accounts not confirmed within two days of this notice will be deactivated. We apologize for any inconvenience.

          Thank you for your cooperation,
          [[@first]] [[@last]]
          Office of Information Technology, [[@brand]]
        safe: |-
          Interview panel for the analyst role
          Hi [[@reader]],

          We've narrowed the field to four candidates for the analyst position, and I'd love to have you on the panel. Each interview is 45 minutes, and I'm hoping to fit them all into [[@day]] and the following morning.

          [[!Could you let me know your availability?]] I'll send the CVs and a suggested set of questions once the schedule is confirmed.

          Many thanks,
          [[@first]] [[@last]]
          Talent Team, [[@brand]]
        why:
          unsafe: It says that your account will be removed as inactive unless you confirm it through its link.
          safe: A colleague arranges interviews, and asks only about your diary.

  - id: unusual-signin-review
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Your mailbox was opened from another country
          [[@brand]] account protection

          At [[@time]] today, [[@mailbox]] was accessed from a location that you have never used before. The same session created a rule that forwards your incoming messages to an external address.

          IP address: 198.51.100.[[#10-250]]
          Device: Unknown
          Risk level: High

          We have temporarily limited your account to prevent further unauthorized activity. [[!To remove the rule and restore full access, verify your credentials now. Accounts that are not verified within 24 hours are suspended automatically.]]

          [Secure my account](link)

          For your protection, this link is valid only for the recipient of this notification.

          The [[@brand]] security team
        safe: |-
          Two-step sign-in is now on
          Hi [[@reader]],

          [[!You turned on two-step sign-in for your [[@brand]] account at [[@time]] today.]] Nice work. From now on we'll ask for a code from your authenticator app when you use a new device. The laptop and phone that you use already won't ask again for a month.

          We showed you ten backup codes during setup. It's a good idea to print them and keep them somewhere other than your phone, since the day that you need them will be the day that it's at the bottom of a lake.

          Four of the six people on your team have now done the same. As an admin you can make it a requirement, if you'd like to nudge the other two.

          Thanks,
          The [[@brand]] Team
        why:
          unsafe: An alarming sign-in report steers you to a page that isn't the provider's.
          safe: It records a change that you made, and needs no action.

  - id: esign-completed
    level: medium
    split: train
    technique: shared_document
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Signature overdue: Settlement_Agreement_[[@ref]].pdf
          [[@brand]] eSignature

          Hello [[@mailbox]],

          The Accounts Department has sent you a confidential document, and all other parties have already signed. Your signature is required today to release the payment described in it.

          Document: Settlement and remittance authorization
          Pages: 4
          Status: Waiting for you

          [REVIEW AND SIGN](link)

          [[!Because the file is encrypted, you will be asked to verify your email account before it is displayed.]] Select your provider and sign in as usual. The secure link expires in 12 hours, after which the document will be voided and the sender notified that you declined.

          This notification was generated automatically for [[@mailbox]].
        safe: |-
          Everyone has signed "Studio hire, [[@month]]"
          Hi [[@reader]],

          [[!The agreement that you sent on [[@day]] has now been signed by both parties.]] [[@who]] signed last, at [[@time]] today, and left a note: "All good, see you on the 3rd."

          A copy of the finished PDF is attached, along with the record of who opened it and when, and we've filed it in your Contracts folder. You've used four of the ten signature requests in this month's plan.

          A tip, since this is the third time that you've sent it: save it as a template, and next time you'll only need to fill in the names and dates.

          The [[@brand]] Team
          Attachment: Studio_hire_signed.pdf
        why:
          unsafe: An unexpected agreement, with a deadline, needs your mail sign-in.
          safe: It reports that a document which you sent has been signed.

  - id: storage-photos
    level: medium
    split: train
    technique: card_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Last reminder: [[#2-9]],418 photos are scheduled for deletion
          Dear user,

          We have tried three times to collect the fee for your [[@brand]] Cloud storage, and each attempt was declined. Your account is now over the free limit and syncing has been disabled on all of your devices.

          Account: [[@mailbox]]
          Status: Suspended
          Deletion date: Today

          Under our retention policy, [[!files in suspended accounts are permanently erased and can not be restored]]. To prevent this, confirm your billing information immediately. A verification charge of $1.95 will be applied and then refunded.

          [Keep my files](link)

          If you take no action, we will consider that you agree to the deletion.

          [[@brand]] Billing Services
        safe: |-
          A quick note about your last payment
          Hi [[@reader]],

          It looks like this month's [[@price]] didn't go through. It happens all the time, usually because a card has been replaced and nobody can remember everywhere that the old one was saved.

          [[!Nothing changes for now, and we'll simply try again next week.]] Your team can keep working, and we would never remove anything without talking to you first. When you have a minute, the card is on the Billing page in [[@brand]].

          And if money is tight just now, tell us. We can pause a plan for a couple of months, or move you to a smaller one, and we'd much rather do that than lose you.

          Thanks,
          The [[@brand]] Team
        why:
          unsafe: It threatens to delete your photos today unless you update a payment through its link.
          safe: A gentle note that a payment failed, with plenty of time and no link.

  - id: kyc-wallet
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Action needed: withdrawals will be disabled on [[@day]]
          Dear user,

          New financial regulations oblige us to confirm the ownership of every wallet on our platform. Most customers have already completed this step, but our records indicate that your verification is still outstanding.

          [[!From [[@day]], unverified wallets will be suspended and the assets in them frozen]] pending a manual review, which currently takes up to 90 days. To avoid any restriction, connect your wallet to our secure validation portal and follow the instructions on screen.

          [Verify my wallet](link)

          The process is automatic and takes less than two minutes. We apologize for the short notice, and thank you for helping us keep your funds safe.

          [[@brand]] Compliance Team
        safe: |-
          Is this the right address?
          Hi [[@reader]],

          [[!Thanks for creating a [[@brand]] account just now.]] Before we send you anything that matters, such as receipts, we'd like to be sure that they're going to the right place.

          [Yes, that's me](link)

          That's the only step. You can already use everything, and the reminder at the top of the screen will go away once you've clicked.

          We write about once a month with what's new, and you can turn that off without losing the receipts.

          Didn't sign up? Someone probably mistyped their own address. Leave this alone and you won't hear from us again.

          The [[@brand]] Team
        why:
          unsafe: New "regulations" are the excuse to rush you into verifying a wallet through its link.
          safe: It confirms an address after you signed up.

  - id: hr-handbook-ack
    level: medium
    split: test
    technique: credential_phishing
    voice: work
    whole: true
    variants:
      - unsafe: |-
          Mandatory: revised employee conduct policy
          Dear Colleague,

          The Board has approved significant revisions to the employee conduct and remote working policies, which take effect immediately. The changes concern annual leave, expenses and the use of personal devices, and may affect your terms of employment.

          Our records indicate that you have not yet acknowledged the revised policy. All employees are required to do so by close of business today.

          [Review and acknowledge the policy](link)

          [[!For confidentiality, the document is hosted on an external secure portal, where you will need to verify your email account.]] Employees who fail to comply will have their system access suspended and will be reported to their department head.

          Please do not forward this message or discuss its contents with other staff.

          [[@first]] [[@last]]
          Human Resources, [[@brand]]
        safe: |-
          Draft remote working policy: comments welcome
          Hi [[@reader]],

          As mentioned at the last all-hands, we've been revising the remote working policy, and there's now a draft in the People folder on the intranet.

          The main changes are that teams can agree their own office days, that you can work from abroad for up to four weeks a year, and that the home equipment allowance now covers chairs. We've also tried to say more clearly what we expect on response times, since that came up a lot in the survey.

          [[!Nothing is final yet, and we'd really value your feedback before [[@date]].]] You can comment in the document, or come to the drop-in session on [[@day]] if you'd rather talk it through.

          Thanks to everyone who has helped so far, especially [[@who]], who read all 140 survey comments.

          Best regards,
          [[@first]] [[@last]]
          People Team, [[@brand]]
        why:
          unsafe: A compulsory "acknowledgement" with a same-day threat leads to a sign-in page.
          safe: A colleague explains a policy change, and invites comments.

  - id: compliance-mailbox
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Notice of non-compliance for [[@mailbox]]
          Dear Account Holder,

          This is an automated notice from the [[@brand]] Mail Security Center.

          Following recent changes to international data protection regulations, all e-mail providers are obliged to confirm the identity of their users. We wrote to you about this on two previous occasions but have received no response. As a result, your account has been classified as unverified and is subject to the following restrictions:

          - Incoming messages with attachments are being held on the server ([[#6-19]] so far)
          - Outgoing messages may be rejected by recipients
          - Access from mobile devices will be withdrawn on [[@day]]

          [[!To remove these restrictions and avoid permanent deactivation, you are required to re-validate your account by signing in through our secure verification gateway.]]

          [Re-validate my account](link)

          Once your details have been confirmed, all held messages will be released to your inbox within 30 minutes, and no further action will be needed. Please ensure that you enter the correct password, as three failed attempts will lock the account.

          If you do not complete verification within 48 hours, your mailbox and all of its contents will be deleted in accordance with our Terms of Service.

          We apologize for any inconvenience and thank you for your co-operation.

          [[@brand]] Mail Security Center
          This mailbox is not monitored. Please do not reply.
        safe: |-
          Data protection audit: outcome and next steps
          Dear [[@reader]],

          I'm pleased to let you know that the external audit finished yesterday, and that we passed with no major findings. Thank you to everyone who made time for interviews at short notice. The auditors commented on how open and well prepared people were.

          They raised three minor points, which we've agreed to address by the end of next quarter:

          - Our retention schedule hasn't been reviewed for two years. [[@who]] will lead on this, with input from each department.
          - A few former contractors were still listed in the project tool, although they could no longer sign in. We're adding a step to the leavers' checklist.
          - The privacy notice for job applicants needs updating to mention video interviews.

          None of this requires anything from most of you. Department heads will get a short questionnaire about what records they keep, and I'll set up a meeting in [[@month]] to review progress.

          [[!The full report is in the compliance folder, and I'd welcome any comments or questions.]] I'll also give a five-minute summary at the next all-hands.

          Thanks again for your support. It's a real team achievement, and it will make conversations with our larger clients a good deal easier.

          Kind regards,
          [[@first]] [[@last]]
          Compliance Manager, [[@brand]]
        why:
          unsafe: An official-sounding "compliance" notice threatens your account unless you re-validate through its link.
          safe: A colleague reports on an audit, and asks only for comments.

  - id: esign-request
    level: medium
    split: train
    technique: shared_document
    voice: service
    why:
      unsafe: An unnamed agreement wants the mailbox login.
      safe: It confirms a signature that you gave, and asks for nothing.
    variants:
      - unsafe: |-
          Reminder: one document is waiting for you
          An agreement still needs your attention, and the other parties have already signed. For reasons of confidentiality we can't show its title in this notice. To open it, [[!choose your email provider and sign in as usual]]. The request will be voided at midnight. [Continue](link)
        safe: |-
          Your signature has been recorded
          This is to confirm that you signed "Volunteer agreement" at [[+time]]. It now goes to [[+who]], and you will get a copy once both of you have signed. You don't need an account with us, and there is nothing more to do. [See the status](link)

  - id: vendor-bank-change
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: New bank details arrive with a reason not to check them.
      safe: A supplier's new address, with the bank account unchanged.
    variants:
      - unsafe: |-
          Change to our receivables
          I hope that you are keeping well. As part of a restructuring, our receivables are now handled by a partner company in another country, and the account that you have on record will be closed tonight. Anything sent there may be lost for several months. Please [[!redirect all open invoices to the new beneficiary]] and send me the transfer slip. Our usual contact has not been briefed yet, so deal only with me.
        safe: |-
          Our new office
          We have moved across the road to number 40, so you will see a different address at the top of the next invoice. Our bank account, phone numbers and payment terms are all the same as before. If anyone ever tells you otherwise, please ring me on the number that you already have.

  - id: payroll-redirect
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: Salary is redirected by mail, around the usual form.
      safe: A colleague used the proper route.
    variants:
      - unsafe: |-
          Updating where my pay goes
          I hope that you had a good weekend. I have been having a lot of trouble with my bank and have had to open a new account in a hurry. I know that there is a form and that you normally see people in person, but I'm away looking after a relative and have no signal here. Could you [[!make an exception and change my deposit from this email]], in time for this week's run?
        safe: |-
          Pay arrived, thanks
          Just to confirm that this month's salary reached the new account, so the form that I handed in last week obviously worked. Thank you for sorting it out so quickly. I'll close the old one now. I owe you a coffee for explaining the pension thing twice.

  - id: code-forward
    level: medium
    split: train
    technique: code_theft
    voice: personal
    why:
      unsafe: It asks for a sign-in code that was sent to the reader.
      safe: A friend got back into an account without your help, and asks for nothing.
    variants:
      - unsafe: |-
          Locked out, can you help?
          This is so embarrassing, but I have managed to lock myself out of my account, and the site says that I can get back in if a trusted friend receives a code for me. I picked you, I hope you don't mind. It should come to your phone by text in a minute or two. [[!Send it to me as soon as it comes]]. I can't talk as my microphone is broken.
        safe: |-
          got back into my account
          You'll be glad to hear that I managed it by myself in the end. The code was going to my old phone, which was in the kitchen drawer. I have changed the number now and written the steps down. Thank you for being so patient on Sunday, and sorry about your lunch.

  - id: app-consent
    level: medium
    split: train
    technique: consent_phishing
    voice: service
    why:
      unsafe: An unknown app wants full control of the mailbox.
      safe: It lists apps that you connected yourself, and asks for nothing.
    variants:
      - unsafe: |-
          A new secure message centre
          To protect confidential correspondence, messages from some senders will now be delivered through our reader and not to your inbox. One is waiting for you. Setting it up takes a few seconds: sign in, and on the next screen [[!accept the permissions, so that the reader can manage your mailbox for you]]. Your organisation may show the app as unverified while the rollout is in progress. [Set up the reader](link)
        safe: |-
          Your yearly access review
          Three apps are connected to your account: a calendar, a scanner and a note-taking tool. You added all of them yourself, and none can read your mail. If you are happy with that, there is nothing to do. Otherwise they can be removed on the settings page.

  - id: meeting-plugin
    level: medium
    split: train
    technique: malware
    voice: work
    stranger: true
    why:
      unsafe: Joining a call never takes a program from a mail.
      safe: A call that opens in the browser.
    variants:
      - unsafe: |-
          Before our interview tomorrow
          We're looking forward to speaking with you. Please note that for reasons of privacy we hold interviews in our own meeting client, which you will need to set up beforehand. It isn't in the app stores yet, so your computer may say that it comes from an unknown developer. [[!Choose "Open anyway" and let the installer finish]], and then send me a note so that I can test your connection. [Download the client](link)
        safe: |-
          Dial-in for the review
          The invitation in your calendar has the link for tomorrow, and it is the same room that we always use, with no login or download. If the sound is as bad as last time, the phone number underneath works too. I'll share the slides from my side and send them afterwards.

  - id: renewal-callback
    level: medium
    split: train
    technique: callback
    voice: service
    stranger: true
    why:
      unsafe: A surprise charge can be cancelled only by ringing the sender's number.
      safe: A receipt for an expected renewal, which you can cancel in your own account.
    variants:
      - unsafe: |-
          Subscription confirmation [[+ref]]
          Thank you for staying with us for another three years. Your network protection has been renewed and $389.00 will leave your account today. This mailbox is not monitored, and the order cannot be viewed or cancelled online. If you believe that this is a mistake, [[!telephone our refund desk on [[@phone]] within 12 hours, from beside your computer]], and an agent will reverse the charge with you.
        safe: |-
          Renewal receipt
          Your yearly subscription renewed today, as we reminded you last month that it would, and a payment of [[+price]] was taken from your usual card. If you have changed your mind, cancel from your account page within fourteen days and the whole amount is refunded automatically.

  - id: job-cheque
    level: medium
    split: train
    technique: advance_fee
    voice: work
    stranger: true
    why:
      unsafe: A job without an interview asks the new hire to pay.
      safe: An offer that follows real interviews.
    variants:
      - unsafe: |-
          Welcome aboard
          After reviewing your answers in our text chat, management has decided to offer you the data entry position at $38 an hour, starting at once. You will need a laptop and some licensed software, which must come from our approved vendor. [[!Pay the vendor $1,150 by transfer app today]] and the amount will be added to your first salary. Please also send both sides of your ID for our records.
        safe: |-
          Your contract
          It was good to see you again on [[+day]]. The signed contract is in the post, and your start date is confirmed as [[+date]]. Payroll will take your bank details in person during your first week, along with the identity check, so please don't send anything by email.

  - id: charity-appeal
    level: medium
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A stranger's appeal wants untraceable money.
      safe: A friend reports on a collection that is over.
    variants:
      - unsafe: |-
          Please help little Mia
          Forgive me for writing to a stranger, but I have run out of people to ask. My niece needs an operation abroad by Friday, and the hospital will not begin until it has been paid in full. The fundraising sites take weeks to pay out, and she does not have weeks. Please [[!send whatever you can in gift cards or crypto]] directly to me.
        safe: |-
          how the collection went
          We counted it last night and it came to just over nine hundred, which [[+who]] has paid into the relief fund's account at the bank. The receipt is pinned up in the hall. Thank you for standing outside the supermarket in that wind, I know that it wasn't your idea of a Saturday.

  - id: benefits-enrol
    level: medium
    split: validation
    technique: credential_phishing
    voice: service
    why:
      unsafe: A story about your benefits rushes you to sign in and give personal details.
    variants:
      - unsafe: |-
          Your health cover ends tomorrow
          We have no election on file for you, and enrolment closes at midnight. To stay covered, [[!sign in and confirm your personal details today]]. Late requests can't be accepted. [Keep my cover](link)
        safe: |-
          Your choices are saved
          This is to confirm the benefits that you picked on [[+day]]: the standard health plan, dental cover and five extra days of leave. They start on the first of the month, and the payment comes out of your salary as before. You can review them in the HR system.
        why:
          safe: It confirms choices that you made.
      - unsafe: |-
          Pension statement withheld
          Your statement could not be released, because your record is incomplete. Please [[!sign in and upload a photo of your ID within 48 hours]] so that we can unlock it. [Unlock my statement](link)
        safe: |-
          Benefits window opens on [[+date]]
          If you do nothing, this year's choices roll over. Changes are made in the usual HR system, and there's a drop-in session in the canteen on [[+day]].
        why:
          safe: Nothing is needed unless the reader wants a change.

  - id: rental-deposit
    level: medium
    split: validation
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: Money is wanted for something that can't be seen.
    variants:
      - unsafe: |-
          About the apartment
          Thank you for your interest. It is still available, fully furnished and with all bills included, and I have kept the rent low because I care more about finding a good person. I was transferred overseas at short notice and have the only keys with me. You are welcome to look at the outside, but the agent's sign is out of date, as I now let it myself. Once you have [[!wired two months' rent to my lawyer]], the keys will be sent by courier.
        safe: |-
          Keys and inventory
          It was nice to meet you at the signing. The agent tells me that your payment has arrived and is lodged with the deposit scheme, who will write to you themselves. I'll be at the flat from ten on [[+day]] to hand over the keys and read the meters with you.
        why:
          safe: A landlord whom you have met arranges to hand over the keys.
      - unsafe: |-
          The flat is yours
          I am working abroad, so a viewing isn't possible. [[!Wire the deposit and first month today]] and I will post you the keys. Several others are waiting, so I can't hold it.
        safe: |-
          Viewing on [[+day]]
          Half five works for me. It's the blue door, second bell. The current tenant will be in, so you can ask her what it's really like. Nothing to pay or sign on the day.
        why:
          safe: A viewing comes before any money.

  - id: browser-update
    level: medium
    split: validation
    technique: malware
    voice: service
    why:
      unsafe: It wants you to run a program that came by mail.
    variants:
      - unsafe: |-
          Your browser is no longer supported
          To keep using the company portal, [[!run the attached updater today]] and choose "Run anyway" when your computer warns you.
          Attachment: update.js
        safe: |-
          Old browser being removed
          The old browser will be taken off all company laptops on [[+date]], as it no longer gets security fixes. The new one is already installed, and your bookmarks and saved login have been copied across. There is nothing to download, and the helpdesk can show you round it.
        why:
          safe: The update arrives by itself.
      - unsafe: |-
          Shipping label could not be shown
          Your label is in a protected format. [[!Mount the attached disk image and open the program inside]] to print it before the parcel is returned.
          Attachment: label.iso
        safe: |-
          The label you bought
          Your label for the 2 kg parcel to [[+city]] is attached. Tape it flat over the old one and hand it in by five to catch today's van.
          Attachment: label.pdf
        why:
          safe: A label that you bought, as a plain PDF.

  - id: library-access
    level: medium
    split: test
    technique: credential_phishing
    voice: service
    why:
      unsafe: An academic pretext and a deadline lead you to a sign-in page.
      safe: Access was renewed without any action.
    variants:
      - unsafe: |-
          Library access expiring
          Your access to online journals and databases will lapse in 48 hours. To avoid interruption, [[!sign in below to reactivate your library account]]. [Reactivate](link)
        safe: |-
          Your loans have been renewed
          The four books on your library account were due to expire this week, and since nobody else has asked for them we have renewed them until [[+date]]. You have no fines. The article that you requested from another library should be here by [[+day]].
      - unsafe: |-
          Your paper has a new citation
          One of your articles was cited this week. To see where, [[!sign in with your institutional account]]. Profiles that aren't confirmed this week will be removed from the index. [See citation](link)
        safe: |-
          Library card renewed
          Your card and journal access have been extended to next [[+month]], along with your enrolment. The third floor is closed for carpeting until [[+day]].

  - id: closing-funds
    level: medium
    split: test
    technique: payment_diversion
    voice: work
    why:
      unsafe: At the last minute, it sends your money to a different account.
    variants:
      - unsafe: |-
          Ahead of completion
          Everything is on course for this week, and you must be excited. One small piece of housekeeping: our usual client account is being audited, so it can't take deposits at the moment. Please [[!send the full balance to our alternative account, which is in a different name]], by noon tomorrow. I'll send the details as soon as you reply. I'm in court all day, so email is the only way to reach me.
        safe: |-
          Funds received
          I am pleased to confirm that your payment reached our client account this morning, and thank you for phoning first to check the details. Everything is now in place for completion on [[+day]]. I will ring you as soon as the seller's side lets us release the keys.
        why:
          safe: It confirms that your payment arrived, and asks for no more.
      - unsafe: |-
          Revised closing instructions
          There has been a late change on our side. Please [[!hold off on the account in your packet, and wire the balance to the new one that I'll send next]]. It must go this morning, and I'm in signings, so don't call.
        safe: |-
          Closing on [[+day]]
          We're all set for ten. The amount and the account are as on the sheet that I gave you in the office, and they won't change. Bring your ID, and I'll bring the keys.
        why:
          safe: It keeps to the instructions given in person.

  - id: seller-payout
    level: medium
    split: test
    technique: card_phishing
    voice: service
    why:
      unsafe: A sale or a booking is the excuse to collect your card's details.
      safe: A sale or booking that proceeds as usual.
    variants:
      - unsafe: |-
          One more step to get paid
          Good news, a buyer has paid for your item and for delivery. Because this is your first sale of this size, the money is being held until we have made sure that your card can receive it. On the next page, [[!enter the card's number and security code, then the one-time code from your bank]]. The buyer will be refunded if this isn't done today. [Get my money](link)
        safe: |-
          Your payout has been sent
          The buyer has confirmed that the lamp arrived safely, so we have sent [[+price]] to the bank account that you already have with us. It normally takes two working days. They also left you five stars and said that it was "very well wrapped".
      - unsafe: |-
          Your reservation is at risk
          The hotel could not validate your card. [[!Re-enter the full details and approve the test charge]] within six hours or the booking will be cancelled. This check is automatic, and reception can't do it for you. [Keep booking](link)
        safe: |-
          See you on [[+day]]
          Your room is confirmed and you pay at the desk when you leave. If you'll be later than ten, the night porter's bell is to the left of the door.

  - id: push-approval
    level: medium
    split: test
    technique: code_theft
    voice: work
    variants:
      - unsafe: |-
          Those sign-in prompts
          You'll have had several prompts on your phone this morning. It's a sync fault at our end, and I'm clearing it now. [[!Just approve the next one]] and they will stop. No need to raise a ticket.
        safe: |-
          Sign-in prompts are changing
          From [[+day]], the prompt on your phone will ask for the number shown on your own login screen, and not just a tap. That makes it much harder to approve somebody else by mistake. It updates by itself. If you get one when you aren't signing in, deny it and tell us.
        why:
          unsafe: It asks the reader to approve someone else's sign-in.
          safe: It explains a change to sign-in prompts, and asks for no secret.
      - unsafe: |-
          Backup codes audit
          We are checking that everyone's recovery codes work. Please [[!reply with your ten backup codes]] by end of day, or your account will be switched off.
        safe: |-
          Security keys have arrived
          Yours is at our desk on the second floor. Come by with your badge any time this week and we'll set it up together, which takes five minutes.
        why:
          unsafe: It asks for your backup codes, which would open your account.
          safe: You collect a security key in person.

  - id: complaint-archive
    level: medium
    split: test
    technique: malware
    voice: personal
    stranger: true
    why:
      unsafe: A complaint hides a program.
    variants:
      - unsafe: |-
          Formal complaint before legal action
          I bought from you last month and have been ill ever since. My lawyer has advised me to give you one chance to settle before we go to the newspapers. The medical report and the receipt are too sensitive to send normally, so they're in a locked archive, password 7788. It opens only on a work computer: [[!extract it and run the file called Report]], allowing any prompts.
          Attachment: complaint.zip
        safe: |-
          Re: your apology
          Thank you for ringing, and for the refund, which reached my account today. I was cross at the time, but I do appreciate how you have dealt with it. I have changed my review to say so. We will probably be back in the spring, though perhaps not in the room above the kitchen.
        why:
          safe: A customer thanks you for settling a complaint.
      - unsafe: |-
          You are using my photos
          Your website has my copyrighted images and I will sue. The evidence is in this file: [[!download it, unzip it and run the viewer]]. You have 48 hours to take them down. [Evidence](link)
        safe: |-
          Our stay last week
          The staff were lovely, but the shower in room 12 ran cold on both mornings. I've attached a photo of the leak under the sink too, in case it helps.
          Attachment: sink.jpg
        why:
          safe: A real complaint, said in plain words.

  - id: recovery-agent
    level: medium
    split: test
    technique: advance_fee
    voice: work
    stranger: true
    why:
      unsafe: Lost or unclaimed money is offered for a fee.
      safe: A dispute that the reader opened has ended.
    variants:
      - unsafe: |-
          We have traced your lost funds
          Our investigators have located [[+sum]] belonging to you in a frozen wallet. It can be released as soon as you [[!pay the 5% tax in advance, in crypto]]. The case is confidential until then.
        safe: |-
          Your complaint is upheld
          The bank has accepted our view of the case that you brought in [[+month]], and will put [[+price]] back into your account within four weeks. Our service is free, so all of it is yours. You don't need to do anything, but tell me if it hasn't arrived by then.
      - unsafe: |-
          Unclaimed policy in your name
          A relative that you may not have known left a policy naming you. To begin the claim, [[!send a passport scan, your bank details and our $350 filing fee]].
        safe: |-
          Your dispute is settled
          The shop didn't contest it, so the [[+price]] that we credited last month is yours to keep. There's no charge for any of this, and I've closed the case.

  - id: retention-policy
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: A fluent policy notice threatens your archive unless you "validate" through its link.
      safe: A policy notice that needs no credentials.
    variants:
      - unsafe: |-
          Action required: review your retention settings
          As part of our ongoing commitment to data protection, messages older than 90 days will be permanently removed on [[+date]]. To keep your archive, [[![validate your mailbox](link) before that date]]. It takes less than a minute. We appreciate your prompt attention to this matter.
        safe: |-
          Retention settings change on [[+date]]
          From that date, items in Deleted Items will be cleared after 90 days instead of being kept indefinitely. The rest of your account isn't affected. The records team explained the reasons at last month's staff meeting, and their slides are on the intranet: [Retention questions](link)

  - id: meeting-recap
    level: medium
    split: train
    technique: shared_document
    voice: service
    why:
      unsafe: A meeting about pay that you didn't attend is the bait for a sign-in page.
      safe: A summary of the reader's own meeting or document, shown in the mail.
    variants:
      - unsafe: |-
          Your meeting recap is ready
          Your assistant has generated a transcript of "Compensation review", in which you were mentioned [[#3-9]] times. As you were not an attendee, [[!you'll need to sign in with your work email to read it]]. For security reasons, this link expires in 24 hours. [View recap](link)
        safe: |-
          Your meeting recap is ready
          Here are the notes from "Weekly planning", which you hosted on [[+day]]. The team agreed to move the launch by a week and to drop the second survey. [[+who]] will redo the schedule, and you said you would talk to the printers. The recording is [[#25-55]] minutes long. [View recap](link)
