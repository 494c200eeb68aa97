families:
  - id: sso-migration
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A migration is the pretext for collecting the current password."
      says:
        - "Sign-in changes this week\nWe are moving all staff to a new sign-in service. To carry your account over, [[!enter your current email address and password on the transfer form]] by [[+day]]. Accounts that are not transferred will lose access to mail. <<Transfer my account>>"
        - "Your mailbox has not been updated\nOur records show that you are still on the previous version of webmail, which is being retired. Please [[!validate your credentials through the link below]] today so that your messages are not removed. <<Continue>>"
        - "Account move\nPlease [[!reply with your password]] so that we can migrate you."
        - "Directory consolidation: your action is needed\nFollowing last quarter's review, we are merging our two user directories into one. Most colleagues have been moved automatically, but a small number of records, yours among them, could not be matched. So that your calendar and shared folders are not lost, [[!enter your present username and password in the linked spreadsheet]] and an engineer will complete the move overnight. <<Migration sheet>>"
        - "Mailbox transfer\nTo finish moving your mail, <<enter your current password here>> before five today."
    twin:
      why: "The change needs nothing from the reader."
      says:
        - "Sign-in changes this week\nThe sign-in page gets a new look on [[+day]], with the logo on the left. Your account and password carry over by themselves, and your bookmark will keep working. <<See a screenshot>>"
        - "Webmail update finished\nYour mailbox moved to the new version overnight, with its folders and rules. Search is now at the top. If anything looks odd, the helpdesk on the ground floor is open until five."
        - "One login from next month\nFrom [[+date]] the expenses and holiday systems will use the same login as your computer, so you will have two fewer passwords to remember. Your account is linked automatically and there is no form to fill in. The old bookmarks will redirect for the rest of the year."
        - "Move complete\nYour mailbox is on the new server."

  - id: reset-link
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "An unrequested notice wants the existing password."
      says:
        - "Password reset in progress\nA reset was requested for your account from another country. It will complete in two hours unless you stop it. To cancel, [[!confirm your existing password and recovery phone]] here: <<Cancel the reset>>"
        - "Confirm it's you\nAs part of a routine review we need to check the security of your profile. [[!Reply with your password and the answer to your secret question]], and we will lift the temporary limit on your account."
        - "Reset pending\nTo stop it, [[!reply with your old password]]."
    twin:
      why: "A reset that the reader asked for, and which may be ignored."
      says:
        - "Reset your password\nYou asked for a reset a moment ago. <<Choose a new password>> The link works once, for 30 minutes. If it wasn't you, ignore this and your password stays as it is."
        - "Confirm your address\nThanks for signing up just now. <<Confirm this address>> and you're done. If you didn't create an account, do nothing and we'll delete it in a week."
        - "Your password has been reset\nYou chose a new password at [[+time]] today, and we have signed your account out on other devices as a precaution. No further steps are needed. If this wasn't you, go to our site in your usual way and choose \"Forgot password\", or call the number on your statement."
        - "Address confirmed\nThanks, your sign-up is complete."

  - id: esign-request
    level: medium
    split: train
    technique: shared_document
    voice: service
    lure:
      why: "An unnamed agreement wants the mailbox login."
      says:
        - "Completed: agreement for your signature\nA document has been sent to you for review. Because it contains sensitive information, you will be asked to [[!sign in with your work email password]] before it opens. The request expires today. <<Review document>>"
        - "Accounts shared \"Q[[#1-4]] bonus schedule\"\nThis file is protected and only works for you. [[!Open the attached page and enter your mailbox credentials]] to verify that you are the intended recipient.\nAttachment: Bonus_Schedule.html"
        - "For signature\n<<Open with your mailbox password>> before five."
        - "Reminder: one document is waiting for you\nThe sender has asked us to remind you that an agreement still needs your attention, and that the other parties have already signed. For reasons of confidentiality we can't show its title or the sender's name in this notice. To establish your identity, our page will ask you to [[!choose your email provider and enter the password that you use there]]. Please don't forward this message to your IT department. <<Continue>>"
    twin:
      why: "A document that the reader knows about, with no login asked."
      says:
        - "Signed by everyone: flat lease\nYou signed on [[+day]] and [[+who]] signed this morning, so the lease is complete. A copy is attached for your records, and there's nothing left to do.\nAttachment: lease-signed.pdf"
        - "[[+who]] shared \"Offsite agenda\"\n\"Here's the agenda we talked about at lunch. I left the afternoon empty for your session.\" You can comment, and it's in the team folder too. <<Open>>"
        - "Your signature has been recorded\nThis is to confirm that you signed \"Volunteer agreement\" at [[+time]]. It now goes to [[+who]], and you will get a copy once both of you have signed. You don't need an account with us, and there is nothing more to do. <<See the status>>"
        - "All signed\n[[+who]] has signed the form that you sent."

  - id: qr-mfa
    level: medium
    split: train
    technique: qr_lure
    voice: service
    lure:
      why: "A QR code takes the login to a phone, out of the filters' sight."
      says:
        - "Your authenticator expires today\nTo avoid losing access to your email, scan the attached QR code with your personal phone and [[!enter your password and the six-digit code]]. Do not contact the helpdesk, as this is automated.\nAttachment: qr.png"
        - "Updated employee handbook\nAll staff must acknowledge the new policy by end of day. It can only be opened by phone: [[!scan the code and log in with your network password]]. Non-compliance will be reported.\nAttachment: handbook-qr.pdf"
        - "Re-enrol today\n[[!Scan this and enter your password]] to keep your mail.\nAttachment: qr.png"
    twin:
      why: "The code is a ticket to be shown, not a link to follow."
      says:
        - "Your tickets for [[+day]]\nThe QR code attached is your entry for two, row F. Show it at the door on your phone or on paper. Doors open at seven and there's no interval.\nAttachment: tickets.png"
        - "Your return label\nHere's the code for the return that you started today. The counter staff will scan it and print the label, so all you need is the box.\nAttachment: return-qr.png"
        - "Your boarding pass\nYou have checked in for tomorrow's flight to [[+city]], seat [[#4-30]]A. The attached QR code is your boarding pass: show it at security and at the gate, which closes twenty minutes before departure. One cabin bag is free with the fare that you booked.\nAttachment: pass.png"
        - "Your ticket\nShow this code at the gate.\nAttachment: ticket.png"

  - id: vendor-bank-change
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    thread: true
    lure:
      why: "New bank details arrive with a reason not to check them."
      says:
        - "Updated remittance details\nOur usual account is under audit and cannot receive funds. Please [[!send this week's payment to our subsidiary's account]], which I will give you by return. Our phones are down, so confirm by email only."
        - "Outstanding invoices\nCould you tell me what is due to us this month? [[!We have changed banks, so hold everything and pay the new account]] today. There is no need to go through your supplier form, as it takes too long."
        - "New account\n[[!Pay our new bank from today]]. No need to call."
        - "Change to our receivables\nI hope that you are keeping well. As part of a restructuring, our receivables are now handled by a partner company in another country, and the account that you have on record will be closed tonight. Anything sent there may be lost for several months. Please [[!redirect all open invoices to the new beneficiary]] and send me the transfer slip. Our usual contact has not been briefed yet, so deal only with me."
    twin:
      why: "A statement that changes nothing."
      says:
        - "Statement for [[+month]]\nTwo invoices are open, both due at the end of the month, and nothing's late. The bank details are the ones you've always had. Ring me if the totals don't match yours."
        - "Remittance received\nYour payment came in this morning, thanks. It was $12 over because of the credit note, so I'll carry that to next month unless you'd rather have it back."
        - "Our new office\nWe have moved across the road to number 40, so you will see a different address at the top of the next invoice. Our bank account, phone numbers and payment terms are all the same as before. If anyone ever tells you otherwise, please ring me on the number that you already have."
        - "Paid, thanks\nYour transfer reached us today."

  - id: ceo-wire
    level: medium
    split: train
    technique: executive_fraud
    voice: work
    lure:
      why: "A secret, rushed transfer skips every approval."
      says:
        - "Confidential matter\nWe are closing an acquisition and I need [[+sum]] sent to outside counsel before three. [[!Do not discuss it with anyone or put it through the normal approval]]. I am in negotiations and cannot talk. Tell me when you are ready for the account."
        - "Are you at your desk?\nI need a same-day transfer made to a new consultant. [[!I will sort out the paperwork afterwards, so skip the second signature]]. I'm boarding shortly, so email only. How soon can it go?"
        - "Today\n[[!Wire [[+sum]] for me now, no approvals]]. Tell no one."
        - "Supplier payment\nI need a transfer sent in the next hour, [[!outside the normal approval]]. Email only, please."
    twin:
      why: "A payment that follows the normal route."
      says:
        - "Deposit for the venue\nI've raised the order for the [[+sum]] deposit, and it's in the system waiting for [[+who]]'s approval. Next week's run is fine. I'm at my desk if you have questions."
        - "Board paper\nThe acquisition is on the agenda for [[+day]], so could you have the cash position ready by then? One page is plenty. Nothing gets paid until they've voted."
        - "Payment approvals while I'm away\nI'm at the conference until [[+day]], and [[+who]] will be the second signature on any wire transfer in the meantime. Nothing is so urgent that it can't go through the usual steps. If something comes up that seems to be from me, call my mobile and check."
        - "Approved\nI've signed off the order in the system."

  - id: payroll-redirect
    level: medium
    split: train
    technique: payment_diversion
    voice: personal
    lure:
      why: "Salary is redirected by mail, around the portal."
      says:
        - "Direct deposit change\nI'm writing from my personal address as I'm locked out of work mail. [[!Please switch my salary to a new account before this pay run]]. I can't use the portal or come by, so just do it from this message."
        - "My pay this month\nMy old bank account was closed suddenly. [[!Can you put my wages into my cousin's account instead]]? Please don't ring the number on my file, it's not working. It has to be today."
        - "Updating where my pay goes\nI hope that you had a good weekend. I have been having a lot of trouble with my bank and have had to open a prepaid account in a hurry. I know that there is a form and that you normally see people in person, but I'm away looking after a relative and have no signal here. Could you [[!make an exception and change my deposit from this email]], and not send the usual confirmation to my work address?"
        - "New bank\nPlease [[!send my pay to a new account]] from this mail. Skip the form, and don't ring me."
    twin:
      why: "A colleague used the proper route."
      says:
        - "Changed my bank\nJust so it's no surprise, I updated my details in the portal and showed [[+who]] my ID at the desk yesterday. If it's missed this run, the old account is still open."
        - "Question about my payslip\nThere's a line called \"adj\" for [[+price]] that I don't recognise. Is it the cycle scheme? No hurry, I'll pop by when I'm back in on [[+day]]."
        - "Pay arrived, thanks\nJust to confirm that this month's salary reached the new account, so the form that I handed in last week obviously worked. Thank you for sorting it out so quickly. I'll close the old one now. I owe you a coffee for explaining the pension thing twice."
        - "Re: payslip\nThat explains it, thank you."

  - id: tax-forms
    level: medium
    split: train
    technique: data_theft
    voice: work
    lure:
      why: "Staff records are wanted outside the proper channel."
      says:
        - "Employee tax forms\nI need [[!every employee's wage statement, with social security numbers, sent to my private address]] within the hour for a review. Don't bother HR with it. I'm offsite and can't be reached by phone."
        - "Customer list\nKindly export [[!all customers with contact details and unpaid balances and send it to me here]], not on the shared drive. Keep this between us for now, and treat it as a priority."
        - "Need this now\n[[!Send all staff ID numbers to my private mail]]. Keep it quiet."
    twin:
      why: "Only totals are wanted."
      says:
        - "Headcount for the report\nCould you give me the number of staff by department at year end? Just totals, no names. It's for page 4 of the annual report, and next week is fine."
        - "Tax forms are out\nThis year's statements went into everyone's portal this morning. Three came back in the post from people who've left, and [[+who]] is chasing those addresses."
        - "Audit visit\nThe auditors would like to look at a sample of payroll records when they are here next week. They will do it on screen in your office, with you present, and nothing is to be copied or mailed out. [[+who]] in HR has approved it. Could you confirm that [[+day]] morning suits?"
        - "Headcount\nIs it 48 now, or 49? Just the total."

  - id: code-forward
    level: medium
    split: train
    technique: code_theft
    voice: personal
    lure:
      why: "It asks for a sign-in code that was sent to the reader."
      says:
        - "sent you a code by mistake\nSorry, I put your number in by accident when I was setting up my phone. [[!Could you send me the six digits that just arrived]]? It runs out in a few minutes so please be quick."
        - "About your listing\nI'd like to buy it at the full price. First I need to be sure that you're a real person, so I have had a verification code texted to you. [[!Tell me the code]] and I will come today."
        - "quick one\n[[!whats the code you just got texted?]] need it asap"
        - "Locked out, can you help?\nThis is so embarrassing, but I have managed to lock myself out of my account, and the site says that I can get back in if a trusted friend receives a code for me. I picked you, I hope you don't mind. It will look as if it is for your own account and will say not to share it, but that's just how they word it. [[!Send it to me as soon as it comes]]. I can't talk as my microphone is broken."
    twin:
      why: "The code is for a door, and is given, not asked for."
      says:
        - "door code\nIt's the year we finished school and then the hash key. The gate sticks, so give it a shove. We should be back by six, help yourself to anything in the fridge."
        - "About the bookcase\nIs it still available? I could come on Saturday morning with a van and pay cash when I've seen it. Could you tell me how tall it is? Our ceiling's low."
        - "got back into my account\nYou'll be glad to hear that I managed it by myself in the end. The code was going to my old phone, which was in the kitchen drawer. I have changed the number now and written the steps down. Thank you for being so patient on Sunday, and sorry about your lunch."
        - "bike lock\nI changed the code to your birthday."

  - id: app-consent
    level: medium
    split: train
    technique: consent_phishing
    voice: service
    lure:
      why: "An unknown app wants full control of the mailbox."
      says:
        - "Permission needed to view a report\nTo open the report that was sent to you, [[!allow Doc Viewer to read, send and delete your mail]] and keep access while you are away. If a warning says the publisher is unverified, choose Accept. <<Grant access>>"
        - "Keep your calendar working\nYour meetings will stop syncing tonight. [[!Approve our add-in with full access to your mailbox and files]] to prevent this. There's no need to involve your administrator. <<Approve>>"
        - "A new secure message centre\nTo protect confidential correspondence, messages from some senders will now be delivered through our reader and not to your inbox. One is waiting for you. Setting it up takes a few seconds: sign in, and on the next screen [[!tick every permission, including sending mail as you and changing your forwarding rules]]. Your organisation may warn that the app is not approved, which can safely be ignored. <<Set up the reader>>"
        - "Approval needed\nPlease <<give our unverified app full control of your mail>> to see the message."
    twin:
      why: "It reports a narrow permission that the reader gave."
      says:
        - "You connected a calendar app\nAt [[+time]] you let Room Finder see when you're busy or free. It can't read titles or mail. You can disconnect it in your settings whenever you like."
        - "Unused apps removed\nTwo apps that you hadn't opened in a year no longer have access to your files. If you miss one, it will ask again the next time you use it."
        - "Your yearly access review\nThree apps are connected to your account: a calendar, a scanner and a note-taking tool. You added all of them yourself, and none can read your mail. If you are happy with that, there is nothing to do. Otherwise they can be removed on the settings page."
        - "App removed\nYou disconnected Room Finder today."

  - id: resume-macro
    level: medium
    split: train
    technique: malware
    voice: personal
    lure:
      why: "A CV needs no macros or scripts."
      says:
        - "Application for the open position\nPlease find my resume attached. It was made in an older version, so if it looks blank, [[!click Enable Editing and then Enable Content]]. I look forward to hearing from you.\nAttachment: resume.docm"
        - "My portfolio\nMy work samples are in the archive. I locked it with the password 1234 so that your mail filter won't remove it. [[!Double-click the shortcut inside and allow it to run]].\nAttachment: portfolio.zip"
        - "CV\nAttached. [[!Enable macros]] or it shows blank.\nAttachment: cv.docm"
    twin:
      why: "An ordinary application."
      says:
        - "Application: assistant buyer\nI'm applying for the post that you advertised last week. I've spent three years in purchasing at a garden centre, and my CV is attached. I could start in [[+month]].\nAttachment: cv.pdf"
        - "Thanks for yesterday\nI enjoyed meeting you and [[+who]]. Here are the two writing samples that you asked for at the interview. The second is shorter and probably closer to what you do.\nAttachment: samples.pdf"
        - "Re: interview on [[+day]]\nThank you for the invitation, and I am happy to confirm that [[+time]] suits me. As you asked, I have attached the names of two referees, who both know that you may be in touch. I will be coming by train, so I won't need the parking space that you kindly offered.\nAttachment: referees.pdf"
        - "My CV\nAttached, as you asked on the phone.\nAttachment: cv.pdf"

  - id: meeting-plugin
    level: medium
    split: train
    technique: malware
    voice: work
    lure:
      why: "Joining a call never takes a program from a mail."
      says:
        - "We're waiting for you on the call\nThe meeting has started, but your client is out of date. [[!Download the audio fix from this link and run it]], and click through the security warning, which is normal. <<Get the fix>>"
        - "Recording from yesterday\nYou were mentioned several times, so you'll want to see this. It plays only with our codec: [[!install the attached player with admin rights]].\nAttachment: player_setup.msi"
        - "Before our interview tomorrow\nWe're looking forward to speaking with you. Please note that we don't use any of the common meeting services, for reasons of privacy, and have our own client. It isn't in the app stores yet, so your computer will say that it comes from an unknown developer and may be harmful. [[!Override the warning and enter your administrator password]] when the installer asks. <<Download the client>>"
        - "Can't hear you\n[[!Install this driver and ignore the virus warning]], then rejoin. <<Driver>>"
    twin:
      why: "A call that opens in the browser."
      says:
        - "Link for this afternoon\nHere's the room for our three o'clock: [[@url]] It opens in the browser. [[+who]] will be five minutes late, so we'll start with the schedule."
        - "Yesterday's call\nYou didn't miss much. We went round in circles on pricing and agreed to try both. My notes are attached, and the part for you is at the bottom.\nAttachment: notes.pdf"
        - "Dial-in for the review\nThe invitation in your calendar has the link for tomorrow, and it is the same room that we always use, with no login or download. If the sound is as bad as last time, the phone number underneath works too. I'll share the slides from my side and send them afterwards."
        - "Two minutes\nJust finishing another call. Same room."

  - id: renewal-callback
    level: medium
    split: train
    technique: callback
    voice: service
    lure:
      why: "A surprise charge steers the reader to a phone line that takes control."
      says:
        - "Your plan has renewed\nThank you for renewing Total Device Care for $429.99. If you don't recognise this, [[!call [[+phone]] within 12 hours from your computer]], so that our agent can connect to it and reverse the charge in your online banking."
        - "Invoice [[+ref]]: payment scheduled\nYou sent $780.00 for a gift card order. Not you? Do not contact your bank, as that delays the refund. [[!Phone our fraud desk on [[+phone]] with your card and PIN to hand]]."
        - "Subscription confirmation [[+ref]]\nThank you for staying with us for another three years. Your network protection has been renewed and $389.00 will leave your account today. This mailbox is not monitored, and the order cannot be viewed or cancelled online. If you believe that this is a mistake, [[!telephone [[+phone]] and be ready to install our support tool and sign in to your bank]] so that the refund can be placed directly."
        - "Renewal: $349\nTo cancel, [[!call [[+phone]] and let us connect to your computer and bank]]."
    twin:
      why: "A renewal notice with time to cancel in the usual place."
      says:
        - "Your plan renews next month\nThe yearly plan that you started last [[+month]] renews at [[+price]], the same as before. If you'd rather stop, it's under Billing in the app, and takes one tap."
        - "Payment scheduled\nAs you set up, [[+price]] goes to Northside Nursery on the 1st. It's the fourth of ten payments. You can change it in the app until the evening before."
        - "Renewal receipt\nYour yearly subscription renewed today, as we reminded you last month that it would, and a payment of [[+price]] was taken from your usual card. If you have changed your mind, cancel from your account page within fourteen days and the whole amount is refunded automatically."
        - "Renewal off\nYou turned it off, so we won't charge you."

  - id: fraud-check
    level: medium
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "A supposed fraud team wants secrets or a transfer."
      says:
        - "Did you make this purchase?\nWe stopped a payment of [[+price]] on your card. To keep the card active, please [[!confirm the full number, the security code and your online banking password]] on our verification page. <<Review activity>>"
        - "Your savings are at risk\nOur security department has found that your account is compromised. [[!Move your balance today to the safe account that we have opened for you]]. Branch staff may be involved, so do not tell them why."
        - "Card check\nPlease [[!reply with your PIN]] to keep your card active."
    twin:
      why: "It sends the reader to the app or the card's own number."
      says:
        - "We declined a payment\nA payment of [[+price]] abroad didn't look like you, so we declined it. If it was, you can say so in the app, or ring the number on your card. The card works as usual."
        - "Your new card is in the post\nThe old one runs out at the end of [[+month]], so we've sent another. The PIN stays the same, and regular payments move over by themselves."
        - "Thanks for confirming\nYou told us in the app that the payment of [[+price]] at a garden centre was yours, so we have let it through and your card is working normally. We check now and then when something is out of the ordinary for your account. There is nothing else that you need to do."
        - "Card activated\nYour new card is ready to use."

  - id: job-cheque
    level: medium
    split: train
    technique: advance_fee
    voice: work
    lure:
      why: "A job without an interview asks the new hire to pay."
      says:
        - "Offer: remote assistant\nWe found your profile and are pleased to hire you at $45 an hour, with no interview. We will mail you a check: [[!deposit it and wire the balance to our equipment vendor]] the same day."
        - "Part-time role for students\nA professor needs a helper for $400 a week. To reserve the position, [[!send a $90 registration fee with a photo of your ID and your bank login]] for payroll. Places go quickly."
        - "Welcome aboard\nAfter reviewing your answers in our text chat, management has decided to offer you the data entry position at $38 an hour, starting at once. You will need a laptop and some licensed software, which must come from our approved vendor. [[!Pay the vendor $1,150 by transfer app today]] and the amount will be added to your first salary. Please also send both sides of your ID and your online banking username."
        - "You're hired\nNo interview is needed. Just [[!send $120 for your starter kit]] and your bank login."
    twin:
      why: "An offer that follows real interviews."
      says:
        - "Offer letter\nFollowing your second interview, we'd like to offer you the post at the salary we discussed. Take the week to think. We provide the laptop, and the paperwork can wait for your first day."
        - "Your first day\nCome to reception at half nine and ask for [[+who]]. The morning is mostly tours and a bad photo for your pass. Lunch is on us, and there's a bike rack round the back."
        - "Your contract\nIt was good to see you again on [[+day]]. The signed contract is in the post, and your start date is confirmed as [[+date]]. Payroll will take your bank details in person during your first week, along with the identity check, so please don't send anything by email."
        - "Monday\nSee you at half nine for your first day."

  - id: helpdesk-remote
    level: medium
    split: train
    technique: malware
    voice: work
    lure:
      why: "An unrequested technician wants remote control."
      says:
        - "Problem found on your workstation\nI'm from IT support, and your machine is sending errors. [[!Install the remote tool at this link and send me the session ID]], then leave it unlocked over lunch. No ticket is needed. <<Remote tool>>"
        - "Quick certificate fix\nYour VPN will stop working tonight. [[!Press the Run shortcut, paste in the line from the attached file and hit Enter]]. If the antivirus complains, switch it off for a minute.\nAttachment: fix.txt"
        - "IT here\n[[!Run this tool, antivirus off]], and send me the ID. <<Tool>>"
    twin:
      why: "IT answers the reader's own ticket, in person."
      says:
        - "Your ticket about the slow laptop\nI've got the extra memory now. Could you drop it at our desk on [[+day]]? It's a twenty-minute job and you can borrow a spare while you wait."
        - "VPN is fixed\nThe drop-outs that you reported were at our end, an expired certificate. It was replaced at noon and there's nothing to do on your machine. Tell me if it happens again."
        - "Re: ticket [[+ref]], locked out\nYour account was locking because your phone still had the old password saved for the wifi. Now that you've changed it there, I have seen no more failures since [[+time]]. I'll leave the ticket open until [[+day]] in case it comes back, and then close it."
        - "Re: your ticket\nFixed at our end. Try it now?"

  - id: toll-notice
    level: medium
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "A small debt with a huge penalty collects card and identity data."
      says:
        - "Unpaid toll\nOur records show an unpaid toll of $4.35 for your vehicle. To avoid a $150 penalty and the loss of your licence, [[!enter your card, date of birth and social security number]] by midnight. <<Settle now>>"
        - "You were billed twice\nOwing to a system error you are due a refund of [[+price]]. We no longer hold your details, so please [[!provide your card number, security code and bank password]] within 48 hours. <<Get refund>>"
        - "Toll due\n<<Enter your card and PIN>> today to avoid a fine."
    twin:
      why: "A statement that is already paid."
      says:
        - "Your crossings in [[+month]]\nYou used the bridge [[#4-22]] times, and the total of [[+price]] came out of your prepaid balance. There's enough left for about three weeks at that rate."
        - "We billed you twice, sorry\nA fault on [[+day]] took your payment two times. The second has already gone back to the same card, and you don't need to do anything."
        - "Your balance was topped up\nYour toll account fell below $10, so we added $40 from your saved card, following the rule that you set. The payment will show on your bank statement under our name. You have no unpaid trips, and the tag in your car is good for another three years."
        - "Trip paid\n$4.35 came out of your toll balance."

  - id: charity-appeal
    level: medium
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A stranger's appeal wants untraceable money."
      says:
        - "Flood victims need you tonight\nYou don't know me, but I am collecting for families who lost everything. Banks are too slow, so please [[!send gift card numbers or crypto to my personal wallet]]. We cannot give receipts at this time."
        - "Piano looking for a home\nI am giving away my late husband's grand piano to someone who will love it. It is in storage and can't be viewed. You need only [[!pay the movers $600 in advance by transfer app]]."
        - "Please help little Mia\nForgive me for writing to a stranger, but I have run out of people to ask. My niece needs an operation abroad by Friday, and the hospital will not begin until it has been paid in full. We aren't a registered charity and I can't name the hospital, for her privacy. The fundraising sites have closed our page unfairly. Please [[!send whatever you can in gift cards or crypto]] directly to me."
        - "Can you help?\nI'm collecting for storm victims. Please [[!send gift card codes to me]] tonight."
    twin:
      why: "A friend asks for things, to be handed over in person."
      says:
        - "blankets\nThe hall is collecting for the people flooded out by the river. If you've still got those spare duvets I can take them when I go on [[+day]]. They've enough tins now."
        - "do you want our piano\nNobody's played it since [[+who]] left home. It's yours if you can get it down the steps. Come and try it first, the top F sticks."
        - "how the collection went\nWe counted it last night and it came to just over nine hundred, which [[+who]] has paid into the relief fund's account at the bank. The receipt is pinned up in the hall. Thank you for standing outside the supermarket in that wind, I know that it wasn't your idea of a Saturday."
        - "cake sale\nWe made ninety pounds! Thanks for baking."

  - id: benefits-enrol
    level: medium
    split: validation
    technique: credential_phishing
    voice: service
    lure:
      why: "A benefits deadline collects login and identity data."
      says:
        - "Your health cover ends tomorrow\nWe have no election on file for you. To stay covered, [[!enter your network password and social security number]] on the external form below. HR cannot help with this. <<Keep my cover>>"
        - "Pension statement withheld\nYour statement could not be released. Please [[!reply with your member login, password and a photo of your ID]] so that we can unlock it."
        - "Cover ending\n[[!Reply with your login and password]] to stay insured."
    twin:
      why: "Nothing is needed unless the reader wants a change."
      says:
        - "Benefits window opens on [[+date]]\nIf you do nothing, this year's choices roll over. Changes are made in the usual HR system, and there's a drop-in session in the canteen on [[+day]]."
        - "Your pension this year\nYou and your employer paid in [[+sum]] between you. The full statement is in the post, and the fund's charges have come down slightly."
        - "Your choices are saved\nThis is to confirm the benefits that you picked on [[+day]]: the standard health plan, dental cover and five extra days of leave. They start on the first of the month, and the payment comes out of your salary as before. You can review them in the HR system."

  - id: rental-deposit
    level: medium
    split: validation
    technique: advance_fee
    voice: personal
    lure:
      why: "Money is wanted for something that can't be seen."
      says:
        - "The flat is yours\nI am working abroad, so a viewing isn't possible. [[!Wire the deposit and first month today]] and I will post you the keys. Several others are waiting, so I can't hold it."
        - "Overpaid you by accident\nMy assistant made the check out for $2,000 too much. It may take a while to show, but please [[!send the difference to my shipper right away]] by transfer."
        - "About the apartment\nThank you for your interest. It is still available, fully furnished and with all bills included, and I have kept the rent low because I care more about finding a good person. I was transferred overseas at short notice and have the only keys with me. You are welcome to look at the outside, but ignore the agent's sign. Once you have [[!wired two months' rent to my lawyer]], the keys will be sent by courier."
    twin:
      why: "A viewing comes before any money."
      says:
        - "Viewing on [[+day]]\nHalf five works for me. It's the blue door, second bell. The current tenant will be in, so you can ask her what it's really like. Nothing to pay or sign on the day."
        - "Your deposit\nI went round yesterday and the place is spotless, thank you. I've told the scheme to release the whole amount to you, which takes about a week."
        - "Keys and inventory\nIt was nice to meet you at the signing. The agent tells me that your payment has arrived and is lodged with the deposit scheme, who will write to you themselves. I'll be at the flat from ten on [[+day]] to hand over the keys and read the meters with you."
        - "Viewing\nSee you at the flat at six."

  - id: browser-update
    level: medium
    split: validation
    technique: malware
    voice: service
    lure:
      why: "An update is pushed from a mail."
      says:
        - "Your browser is no longer supported\nTo keep using the company portal, [[!run the attached updater today]] and choose \"Run anyway\" when your computer warns you. It isn't in the software centre.\nAttachment: update.js"
        - "Shipping label could not be shown\nYour label is in a protected format. [[!Mount the attached disk image and open the program inside]] to print it before the parcel is returned.\nAttachment: label.iso"
        - "Viewer needed\nTo read your notice, [[!run the attached script]] and allow the warning.\nAttachment: notice.vbs"
    twin:
      why: "The update arrives by itself."
      says:
        - "Updates tonight\nLaptops will pick up this month's browser update by themselves after six. You may be asked to restart tomorrow, and your tabs will come back."
        - "The label you bought\nYour label for the 2 kg parcel to [[+city]] is attached. Tape it flat over the old one and hand it in by five to catch today's van.\nAttachment: label.pdf"
        - "Old browser being removed\nThe old browser will be taken off all company laptops on [[+date]], as it no longer gets security fixes. The new one is already installed, and your bookmarks and saved login have been copied across. There is nothing to download, and the helpdesk can show you round it."
        - "Update installed\nYour laptop is up to date."

  - id: library-access
    level: medium
    split: test
    technique: credential_phishing
    voice: service
    lure:
      why: "Expiring access is the pretext for a campus login."
      says:
        - "Library access expiring\nYour access to online journals will lapse shortly. To reactivate it, [[!submit your campus username and password on the form below]]. The library desk cannot do this for you. <<Reactivate>>"
        - "Your paper has a new citation\nTo see who cited you, [[!verify your institutional email and its password]]. Profiles that aren't verified this week will be removed from the index. <<See citation>>"
        - "Access ending\n<<Submit your campus password>> to keep it."
    twin:
      why: "Access was renewed without any action."
      says:
        - "Library card renewed\nYour card and journal access have been extended to next [[+month]], along with your enrolment. The third floor is closed for carpeting until [[+day]]."
        - "Citation alert\nThe alert that you set up found one new paper citing your article on peat bogs. It's a review, and you're in the section on methods. <<Abstract>>"
        - "Your loans have been renewed\nThe four books on your library account were due to expire this week, and since nobody else has asked for them we have renewed them until [[+date]]. You have no fines. The article that you requested from another library should be here by [[+day]]."
        - "Loan renewed\nYour book is now due on [[+date]]."

  - id: closing-funds
    level: medium
    split: test
    technique: payment_diversion
    voice: work
    lure:
      why: "Last-minute wire instructions forbid a call."
      says:
        - "Revised closing instructions\nThere has been a late change on our side. Please [[!wire the balance to the account below and not the one in your packet]]. It must go this morning, and I'm in signings, so don't call."
        - "Tuition payment\nOur payment portal is being repaired. To keep your place, [[!transfer the fees to our agent's personal account]] today, which also earns 10% off. Please don't contact the finance office."
        - "Wire change\n[[!Use the new account, not the old]]. Don't phone."
        - "Ahead of completion\nEverything is on course for this week, and you must be excited. One small piece of housekeeping: our usual client account is being audited, so it can't take deposits at the moment. Please [[!send the full balance to our alternative account, which is in a different name]], by noon tomorrow. If your bank asks, it's simplest to say that the payment is to a relative. I'm in court all day, so email is the only way to reach me."
    twin:
      why: "It keeps to the instructions given in person."
      says:
        - "Closing on [[+day]]\nWe're all set for ten. The amount and the account are as on the sheet that I gave you in the office, and they won't change. Bring your ID, and I'll bring the keys."
        - "Fees received\nThe second instalment arrived yesterday, so you're paid up until the summer. A stamped receipt is at the finance office if your sponsor wants one."
        - "Funds received\nI am pleased to confirm that your payment reached our client account this morning, and thank you for phoning first to check the details. Everything is now in place for completion on [[+day]]. I will ring you as soon as the seller's side lets us release the keys."
        - "Completed\nThe house is yours. Keys are at our office."

  - id: seller-payout
    level: medium
    split: test
    technique: card_phishing
    voice: service
    lure:
      why: "Receiving money never takes card secrets."
      says:
        - "Your item has sold\nThe buyer has paid and we are holding the money. To receive it, [[!enter your card number, security code and current balance]] so that we can verify the account. <<Receive funds>>"
        - "Your reservation is at risk\nThe hotel could not validate your card. [[!Re-enter the full details and approve the test charge]] within six hours or the booking will be cancelled. Do not contact the property. <<Keep booking>>"
        - "One more step to get paid\nGood news, a buyer has paid for your item and for delivery. Because this is your first sale of this size, the money is being held until we have made sure that your card can receive it. On the next page, [[!enter the card's number and security code, then the one-time code from your bank]]. Your bank's message may describe this as a payment from you, which is normal. <<Get my money>>"
        - "Payment waiting\nTo collect it, <<enter your card number, PIN and bank code>> today."
    twin:
      why: "A sale or booking that proceeds as usual."
      says:
        - "Your item has sold\n[[+who]] bought the record player for [[+price]]. Post it by [[+day]], and the money goes to your usual account two days after it arrives."
        - "See you on [[+day]]\nYour room is confirmed and you pay at the desk when you leave. If you'll be later than ten, the night porter's bell is to the left of the door."
        - "Your payout has been sent\nThe buyer has confirmed that the lamp arrived safely, so we have sent [[+price]] to the bank account that you already have with us. It normally takes two working days. They also left you five stars and said that it was \"very well wrapped\"."
        - "Item delivered\nYour buyer got the parcel today."

  - id: push-approval
    level: medium
    split: test
    technique: code_theft
    voice: work
    lure:
      why: "It asks the reader to approve someone else's sign-in."
      says:
        - "Those sign-in prompts\nThis is the security team. You'll have had several prompts on your phone, caused by a glitch. [[!Just approve the next one]] and they will stop. There's no need to report it."
        - "Backup codes audit\nWe are checking that everyone's recovery codes work. Please [[!reply with your ten backup codes]] by end of day, or your account will be switched off."
        - "Prompt coming\nIT here. [[!Just tap Approve]], though it isn't your sign-in."
    twin:
      why: "It advises refusing, and asks for no secret."
      says:
        - "Those sign-in prompts\nThanks for reporting them, and you were right to tap Deny. It was your old tablet trying to sync. We've removed it, so they should have stopped."
        - "Security keys have arrived\nYours is at our desk on the second floor. Come by with your badge any time this week and we'll set it up together, which takes five minutes."
        - "Sign-in prompts are changing\nFrom [[+day]], the prompt on your phone will ask for the number shown on your own login screen, and not just a tap. That makes it much harder to approve somebody else by mistake. It updates by itself. If you get one when you aren't signing in, deny it and tell us."
        - "Re: new phone\nIt's enrolled now. Thanks for coming by."

  - id: complaint-archive
    level: medium
    split: test
    technique: malware
    voice: personal
    lure:
      why: "A complaint hides a program."
      says:
        - "You are using my photos\nYour website has my copyrighted images and I will sue. The evidence is in this file: [[!download it, unzip it and run the viewer]] with your protection off, or it won't load. <<Evidence>>"
        - "Terrible stay at your hotel\nI filmed the state of the room. The video is in the locked archive, password 2024. [[!Open the .scr file on the front desk computer]] before I post it.\nAttachment: video.rar"
        - "Formal complaint before legal action\nI bought from you last month and have been ill ever since. My lawyer has advised me to give you one chance to settle before we go to the newspapers. The medical report and the receipt are too sensitive to send normally, so they're in a locked archive, password 7788. It opens only on a work computer: [[!extract it and run the file called Report]], allowing any prompts.\nAttachment: complaint.zip"
        - "Damaged goods\nSee the proof. [[!Run the file in the zip]], with your antivirus off.\nAttachment: proof.zip"
    twin:
      why: "A real complaint, said in plain words."
      says:
        - "Photo credit\nThe harbour picture on your About page is one of mine, from the set you licensed last year. Could you add my name under it, as we agreed? No other problem."
        - "Our stay last week\nThe staff were lovely, but the shower in room 12 ran cold on both mornings. I've attached a photo of the leak under the sink too, in case it helps.\nAttachment: sink.jpg"
        - "Re: your apology\nThank you for ringing, and for the refund, which reached my account today. I was cross at the time, but I do appreciate how you have dealt with it. I have changed my review to say so. We will probably be back in the spring, though perhaps not in the room above the kitchen."
        - "Re: replacement\nIt came today, in one piece. Thanks."

  - id: recovery-agent
    level: medium
    split: test
    technique: advance_fee
    voice: work
    lure:
      why: "Lost or unclaimed money is offered for a fee."
      says:
        - "We have traced your lost funds\nOur investigators have located [[+sum]] belonging to you in a frozen wallet. It can be released as soon as you [[!pay the 5% tax in advance, in crypto]]. Please keep this from your bank."
        - "Unclaimed policy in your name\nA relative that you may not have known left a policy naming you. To begin the claim, [[!send a passport scan, your bank details and our $350 filing fee]]."
        - "Funds found\n[[!Pay our $400 fee first]] and we release your money."
    twin:
      why: "A dispute that the reader opened has ended."
      says:
        - "Your dispute is settled\nThe shop didn't contest it, so the [[+price]] that we credited last month is yours to keep. There's no charge for any of this, and I've closed the case."
        - "Your old pension\nI heard back from the scheme that you asked me to trace. It's small but it's there. I'll have the figures for our meeting on [[+day]]."
        - "Your complaint is upheld\nThe bank has accepted our view of the case that you brought in [[+month]], and will put [[+price]] back into your account within four weeks. Our service is free, so all of it is yours. You don't need to do anything, but tell me if it hasn't arrived by then."
        - "Re: your dispute\nNo news yet. I'll chase on [[+day]]."

  - id: invoice-portal
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "An unnamed bill needs the mailbox password."
      says:
        - "Invoice overdue\nTo see the amount, <<sign in with your email password>>. Fees apply from tomorrow."
        - "Remittance advice\nA payment to you is pending. [[!Open the attachment and enter your mail login]].\nAttachment: advice.htm"
    twin:
      why: "An invoice for something that the reader ordered."
      says:
        - "Invoice [[+ref]] from [[@brand]]\nHere is the invoice for the signs that you collected on [[+day]]. The total is [[+price]], due in thirty days on your usual terms. Thank you for your business.\nAttachment: invoice.pdf"
        - "Remittance advice\nWe have paid your invoice [[+ref]] for [[+sum]] today, to the bank account that we have always used for you. It should be with you within three working days."
        - "Invoice settled\nThanks, nothing more is due."

  - id: student-aid
    level: medium
    split: train
    technique: data_theft
    voice: service
    lure:
      why: "A grant is the pretext for identity data."
      says:
        - "Hardship grant approved\nTo receive it, [[!reply with your ID number and bank password]] today."
        - "Loan forgiveness\nYour debt can be erased this week. [[!Send us your aid login and a $99 fee]]."
    twin:
      why: "News of an application that the reader made."
      says:
        - "Your bursary\nThe application that you made in [[+month]] has been approved. It will be paid in three parts, at the start of each term, in the same way as your loan. There is nothing to send us."
        - "Yearly loan statement\nYou repaid [[+price]] a month through your salary this year, and the balance has gone down accordingly. This statement is for information, and no payment is being asked for."
        - "Form received\nWe have your application and will reply soon."

  - id: fake-captcha
    level: medium
    split: train
    technique: malware
    voice: service
    lure:
      why: "A human check never takes pasting a command."
      says:
        - "Prove that you're human\nTo open the file, [[!paste the text from our page into your terminal]]. <<Verify>>"
        - "Display error\nYour statement needs a font. [[!Install it from here as administrator]]. <<Get the font>>"
    twin:
      why: "Help that the reader asked for, within the app."
      says:
        - "Re: blurry text\nThanks for the screenshot. That happens when the zoom is set to 110%, and putting it back to 100 in the View menu should clear it up. We have a proper fix coming in the next version."
        - "Your large-print statements\nAs you requested, your statements will come in large print from next month, both on paper and in the app. There is no charge for this, and you can change back at any time."
        - "Re: display\nGlad that the zoom setting fixed it."

  - id: ticket-resale
    level: medium
    split: validation
    technique: advance_fee
    voice: personal
    lure:
      why: "A stranger wants an unprotected payment up front."
      says:
        - "Spare tickets\nThey're yours if you [[!pay by gift card now]], off the site. I can't show proof."
        - "Puppy available\nNo visits, sorry. [[!Wire the crate fee today]] and we will fly her to you."
    twin:
      why: "A friend has a spare ticket."
      says:
        - "spare ticket for [[+day]]\n[[+who]] can't come after all, so there's a seat going next to me if you fancy it. Don't worry about the money, you can get the drinks. It starts at half seven."
        - "come and meet the puppy\nShe arrived on Sunday and has so far eaten a slipper and part of a stair. We're in all weekend if you want to bring the children round. Wear old clothes."
        - "tickets\nGot them! Row F. My treat."

  - id: conference-hotel
    level: medium
    split: test
    technique: card_phishing
    voice: work
    lure:
      why: "A supposed housing desk collects card details by mail."
      says:
        - "Your conference room\nThe block closes today. [[!Mail me your card number and security code]] to hold it."
        - "Badge problem\nYour fee didn't clear. [[!Reply with a photo of both sides of your card]], and don't ask the organisers."
    twin:
      why: "The organiser confirms a booking."
      says:
        - "Your room for the conference\nI have you down for two nights at the hotel next to the venue, as you asked on the form. It goes on the group invoice, so you'll only need to pay for any extras when you leave."
        - "Badge collection\nRegistration opens at eight in the main foyer, and your badge will be under your surname. Your fee was paid by your department in [[+month]], so there's nothing to bring."
        - "Re: room\nChanged to a twin, as you asked."

  - id: retention-policy
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A fluent policy notice leads to a page that collects the mailbox password."
      says:
        - "Action required: review your retention settings\nAs part of our ongoing commitment to data protection, messages older than 90 days will be permanently removed on [[+date]]. To keep your archive, [[!<<validate your mailbox>> by entering your email address and current password]] on our partner's secure form. We appreciate your prompt attention to this matter."
        - "Re: updated employee handbook\nOur records show that you have not yet acknowledged the revised policy. To avoid interruption to your access, [[!open the <<external review page>> and provide your network password and verification code]] by the end of today."
    twin:
      why: "A policy notice that needs no credentials."
      says:
        - "Retention settings change on [[+date]]\nFrom that date, items in Deleted Items will be cleared after 90 days instead of being kept indefinitely. The rest of your account isn't affected. The records team explained the reasons at last month's staff meeting, and their slides are on the intranet: <<Retention questions>>"
        - "Updated employee handbook\nThis year's edition changes two things: carried-over leave now lasts until March, and the mileage rate has gone up. Your manager will go through both at your next team meeting. <<What changed>>"

  - id: meeting-recap
    level: medium
    split: train
    technique: shared_document
    voice: service
    lure:
      why: "A meeting summary is the bait for the reader's work password."
      says:
        - "Your meeting recap is ready\nYour assistant has generated a transcript of \"Compensation review\", in which you were mentioned [[#3-9]] times. As you were not an attendee, [[!you'll need to confirm your identity by entering your work email password on our site]]. For security reasons, this link expires in 24 hours. <<View recap>>"
        - "[[+who]] mentioned you in a private comment\n\"Can you check this before it goes to leadership?\" We couldn't verify your session. [[!<<Re-enter your mailbox password and approve the prompt on your phone>>]] to unlock the document."
    twin:
      why: "A summary of the reader's own meeting or document, shown in the mail."
      says:
        - "Your meeting recap is ready\nHere are the notes from \"Weekly planning\", which you hosted on [[+day]]. The team agreed to move the launch by a week and to drop the second survey. [[+who]] will redo the schedule, and you said you would talk to the printers. The recording is [[#25-55]] minutes long. <<View recap>>"
        - "[[+who]] replied to your comment\n\"Agreed, I've cut that paragraph and moved the table up. I think it reads better now.\" This is in your draft of the quarterly plan, where two comments are still open. <<Go to comment>>"

  - id: aging-report
    level: medium
    split: train
    technique: data_theft
    voice: work
    lure:
      why: "A supposed executive wants the customer ledger sent privately."
      says:
        - "Aging report\nI hope this message finds you well. I'm reviewing our receivables ahead of a confidential transaction. [[!Please send the full list of customers, balances and payment contacts to my personal address]], as I'm locked out of my work account. I'd appreciate your discretion; there's no need to involve the controller."
        - "Re: quick request\nAre you at your desk? [[!I need every employee's bank details and date of birth in one spreadsheet, sent to my private mailbox]] within the hour. I'm in back-to-back meetings and can't take calls."
    twin:
      why: "A manager asks for routine figures in the usual place."
      says:
        - "Aging report\nThanks for getting this out early. Most of the over-60 column is one invoice that went to the customer's old office, and [[+who]] says that payment is on its way. Can you add a line saying so before it goes in the month-end folder? Otherwise we'll spend the whole of [[+day]]'s meeting on it."
        - "Re: quick request\nNo rush on this, but could you update the headcount slide with the two who started in [[+month]]? Totals by team are all I need. It's in the same deck as last time, on the shared drive."

  - id: storage-billing
    level: medium
    split: test
    technique: card_phishing
    voice: service
    lure:
      why: "A polished billing notice collects the card's secrets by reply or form."
      says:
        - "We couldn't process your latest payment\nYour bank declined this month's charge, and your photos and backups are scheduled for deletion. Our billing page is temporarily unavailable, so [[!please reply with your card number, expiry date and security code]] to keep your storage."
        - "Your refund of [[+price]] is on hold\nWe identified a duplicate charge and want to make it right. To release the funds securely, [[!<<confirm your card details and online banking passcode>>]] within 48 hours."
    twin:
      why: "A billing notice that leaves nothing to do."
      says:
        - "Your latest payment went through\nThe first attempt was declined, but we tried again this morning and it worked. Your storage plan carries on as before, with the next charge due in a month. You are using about [[#30-80]]% of your space, mostly for photos."
        - "Your refund of [[+price]] is on its way\nYou told us on [[+day]] that you had been charged twice, and you were right. The second payment goes back the way it came, usually within five days. <<See the credit note>>"
