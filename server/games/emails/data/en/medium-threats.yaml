families:
  - id: sso-migration
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: A migration is the pretext for collecting the current password.
      safe: The change needs nothing from the reader.
    variants:
      - unsafe: |-
          Directory consolidation: your action is needed
          Following last quarter's review, we are merging our two user directories into one. Most colleagues have been moved automatically, but a small number of records, yours among them, could not be matched. So that your calendar and shared folders are not lost, [[!enter your present username and password in the linked spreadsheet]] and an engineer will complete the move overnight. [Migration sheet](link)
        safe: |-
          One login from next month
          From [[+date]] the expenses and holiday systems will use the same login as your computer, so you will have two fewer passwords to remember. Your account is linked automatically and there is no form to fill in. The old bookmarks will redirect for the rest of the year.

  - id: reset-link
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: An unrequested notice wants the existing password.
      safe: A reset that the reader asked for, and which may be ignored.
    variants:
      - unsafe: |-
          Password reset in progress
          A reset was requested for your account from another country. It will complete in two hours unless you stop it. To cancel, [[!confirm your existing password and recovery phone]] here: [Cancel the reset](link)
        safe: |-
          Your password has been reset
          You chose a new password at [[+time]] today, and we have signed your account out on other devices as a precaution. No further steps are needed. If this wasn't you, go to our site in your usual way and choose "Forgot password", or call the number on your statement.

  - id: esign-request
    level: medium
    split: train
    technique: shared_document
    voice: service
    why:
      unsafe: An unnamed agreement wants the mailbox login.
      safe: A document that the reader knows about, with no login asked.
    variants:
      - unsafe: |-
          Reminder: one document is waiting for you
          The sender has asked us to remind you that an agreement still needs your attention, and that the other parties have already signed. For reasons of confidentiality we can't show its title or the sender's name in this notice. To establish your identity, our page will ask you to [[!choose your email provider and enter the password that you use there]]. Please don't forward this message to your IT department. [Continue](link)
        safe: |-
          Your signature has been recorded
          This is to confirm that you signed "Volunteer agreement" at [[+time]]. It now goes to [[+who]], and you will get a copy once both of you have signed. You don't need an account with us, and there is nothing more to do. [See the status](link)

  - id: qr-mfa
    level: medium
    split: train
    technique: qr_lure
    voice: service
    why:
      unsafe: A QR code takes the login to a phone, out of the filters' sight.
      safe: The code is a ticket to be shown, not a link to follow.
    variants:
      - unsafe: |-
          Your authenticator expires today
          To avoid losing access to your email, scan the attached QR code with your personal phone and [[!enter your password and the six-digit code]]. Do not contact the helpdesk, as this is automated.
          Attachment: qr.png
        safe: |-
          Your boarding pass
          You have checked in for tomorrow's flight to [[+city]], seat [[#4-30]]A. The attached QR code is your boarding pass: show it at security and at the gate, which closes twenty minutes before departure. One cabin bag is free with the fare that you booked.
          Attachment: pass.png

  - id: vendor-bank-change
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: New bank details arrive with a reason not to check them.
      safe: A statement that changes nothing.
    variants:
      - unsafe: |-
          Change to our receivables
          I hope that you are keeping well. As part of a restructuring, our receivables are now handled by a partner company in another country, and the account that you have on record will be closed tonight. Anything sent there may be lost for several months. Please [[!redirect all open invoices to the new beneficiary]] and send me the transfer slip. Our usual contact has not been briefed yet, so deal only with me.
        safe: |-
          Our new office
          We have moved across the road to number 40, so you will see a different address at the top of the next invoice. Our bank account, phone numbers and payment terms are all the same as before. If anyone ever tells you otherwise, please ring me on the number that you already have.

  - id: ceo-wire
    level: medium
    split: train
    technique: executive_fraud
    voice: work
    why:
      unsafe: A secret, rushed transfer skips every approval.
      safe: A payment that follows the normal route.
    variants:
      - unsafe: |-
          Confidential matter
          We are closing an acquisition and I need [[+sum]] sent to outside counsel before three. [[!Do not discuss it with anyone or put it through the normal approval]]. I am in negotiations and cannot talk. Tell me when you are ready for the account.
        safe: |-
          Payment approvals while I'm away
          I'm at the conference until [[+day]], and [[+who]] will be the second signature on any wire transfer in the meantime. Nothing is so urgent that it can't go through the usual steps. If something comes up that seems to be from me, call my mobile and check.

  - id: payroll-redirect
    level: medium
    split: train
    technique: payment_diversion
    voice: personal
    stranger: true
    why:
      unsafe: Salary is redirected by mail, around the portal.
      safe: A colleague used the proper route.
    variants:
      - unsafe: |-
          Updating where my pay goes
          I hope that you had a good weekend. I have been having a lot of trouble with my bank and have had to open a prepaid account in a hurry. I know that there is a form and that you normally see people in person, but I'm away looking after a relative and have no signal here. Could you [[!make an exception and change my deposit from this email]], and not send the usual confirmation to my work address?
        safe: |-
          Pay arrived, thanks
          Just to confirm that this month's salary reached the new account, so the form that I handed in last week obviously worked. Thank you for sorting it out so quickly. I'll close the old one now. I owe you a coffee for explaining the pension thing twice.

  - id: tax-forms
    level: medium
    split: train
    technique: data_theft
    voice: work
    why:
      unsafe: Staff records are wanted outside the proper channel.
      safe: Only totals are wanted.
    variants:
      - unsafe: |-
          Employee tax forms
          I need [[!every employee's wage statement, with social security numbers, sent to my private address]] within the hour for a review. Don't bother HR with it. I'm offsite and can't be reached by phone.
        safe: |-
          Audit visit
          The auditors would like to look at a sample of payroll records when they are here next week. They will do it on screen in your office, with you present, and nothing is to be copied or mailed out. [[+who]] in HR has approved it. Could you confirm that [[+day]] morning suits?

  - id: code-forward
    level: medium
    split: train
    technique: code_theft
    voice: personal
    stranger: true
    why:
      unsafe: It asks for a sign-in code that was sent to the reader.
      safe: The code is for a door, and is given, not asked for.
    variants:
      - unsafe: |-
          Locked out, can you help?
          This is so embarrassing, but I have managed to lock myself out of my account, and the site says that I can get back in if a trusted friend receives a code for me. I picked you, I hope you don't mind. It will look as if it is for your own account and will say not to share it, but that's just how they word it. [[!Send it to me as soon as it comes]]. I can't talk as my microphone is broken.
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
      safe: It reports a narrow permission that the reader gave.
    variants:
      - unsafe: |-
          A new secure message centre
          To protect confidential correspondence, messages from some senders will now be delivered through our reader and not to your inbox. One is waiting for you. Setting it up takes a few seconds: sign in, and on the next screen [[!tick every permission, including sending mail as you and changing your forwarding rules]]. Your organisation may warn that the app is not approved, which can safely be ignored. [Set up the reader](link)
        safe: |-
          Your yearly access review
          Three apps are connected to your account: a calendar, a scanner and a note-taking tool. You added all of them yourself, and none can read your mail. If you are happy with that, there is nothing to do. Otherwise they can be removed on the settings page.

  - id: resume-macro
    level: medium
    split: train
    technique: malware
    voice: personal
    stranger: true
    why:
      unsafe: A CV needs no macros or scripts.
      safe: An ordinary application.
    variants:
      - unsafe: |-
          Application for the open position
          Please find my resume attached. It was made in an older version, so if it looks blank, [[!click Enable Editing and then Enable Content]]. I look forward to hearing from you.
          Attachment: resume.docm
        safe: |-
          Re: interview on [[+day]]
          Thank you for the invitation, and I am happy to confirm that [[+time]] suits me. As you asked, I have attached the names of two referees, who both know that you may be in touch. I will be coming by train, so I won't need the parking space that you kindly offered.
          Attachment: referees.pdf

  - id: meeting-plugin
    level: medium
    split: train
    technique: malware
    voice: work
    why:
      unsafe: Joining a call never takes a program from a mail.
      safe: A call that opens in the browser.
    variants:
      - unsafe: |-
          Before our interview tomorrow
          We're looking forward to speaking with you. Please note that we don't use any of the common meeting services, for reasons of privacy, and have our own client. It isn't in the app stores yet, so your computer will say that it comes from an unknown developer and may be harmful. [[!Override the warning and enter your administrator password]] when the installer asks. [Download the client](link)
        safe: |-
          Dial-in for the review
          The invitation in your calendar has the link for tomorrow, and it is the same room that we always use, with no login or download. If the sound is as bad as last time, the phone number underneath works too. I'll share the slides from my side and send them afterwards.

  - id: renewal-callback
    level: medium
    split: train
    technique: callback
    voice: service
    why:
      unsafe: A surprise charge steers the reader to a phone line that takes control.
      safe: A renewal notice with time to cancel in the usual place.
    variants:
      - unsafe: |-
          Subscription confirmation [[+ref]]
          Thank you for staying with us for another three years. Your network protection has been renewed and $389.00 will leave your account today. This mailbox is not monitored, and the order cannot be viewed or cancelled online. If you believe that this is a mistake, [[!telephone [[@phone]] and be ready to install our support tool and sign in to your bank]] so that the refund can be placed directly.
        safe: |-
          Renewal receipt
          Your yearly subscription renewed today, as we reminded you last month that it would, and a payment of [[+price]] was taken from your usual card. If you have changed your mind, cancel from your account page within fourteen days and the whole amount is refunded automatically.

  - id: fraud-check
    level: medium
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: A supposed fraud team wants secrets or a transfer.
      safe: It sends the reader to the app or the card's own number.
    variants:
      - unsafe: |-
          Did you make this purchase?
          We stopped a payment of [[+price]] on your card. To keep the card active, please [[!confirm the full number, the security code and your online banking password]] on our verification page. [Review activity](link)
        safe: |-
          Thanks for confirming
          You told us in the app that the payment of [[+price]] at a garden centre was yours, so we have let it through and your card is working normally. We check now and then when something is out of the ordinary for your account. There is nothing else that you need to do.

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
          After reviewing your answers in our text chat, management has decided to offer you the data entry position at $38 an hour, starting at once. You will need a laptop and some licensed software, which must come from our approved vendor. [[!Pay the vendor $1,150 by transfer app today]] and the amount will be added to your first salary. Please also send both sides of your ID and your online banking username.
        safe: |-
          Your contract
          It was good to see you again on [[+day]]. The signed contract is in the post, and your start date is confirmed as [[+date]]. Payroll will take your bank details in person during your first week, along with the identity check, so please don't send anything by email.

  - id: helpdesk-remote
    level: medium
    split: train
    technique: malware
    voice: work
    why:
      unsafe: An unrequested technician wants remote control.
      safe: IT answers the reader's own ticket, in person.
    variants:
      - unsafe: |-
          Problem found on your workstation
          I'm from IT support, and your machine is sending errors. [[!Install the remote tool at this link and send me the session ID]], then leave it unlocked over lunch. No ticket is needed. [Remote tool](link)
        safe: |-
          Re: ticket [[+ref]], locked out
          Your account was locking because your phone still had the old password saved for the wifi. Now that you've changed it there, I have seen no more failures since [[+time]]. I'll leave the ticket open until [[+day]] in case it comes back, and then close it.

  - id: toll-notice
    level: medium
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: A small debt with a huge penalty collects card and identity data.
      safe: A statement that is already paid.
    variants:
      - unsafe: |-
          You were billed twice
          Owing to a system error you are due a refund of [[+price]]. We no longer hold your details, so please [[!provide your card number, security code and bank password]] within 48 hours. [Get refund](link)
        safe: |-
          Your balance was topped up
          Your toll account fell below $10, so we added $40 from your saved card, following the rule that you set. The payment will show on your bank statement under our name. You have no unpaid trips, and the tag in your car is good for another three years.

  - id: charity-appeal
    level: medium
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A stranger's appeal wants untraceable money.
      safe: A friend asks for things, to be handed over in person.
    variants:
      - unsafe: |-
          Please help little Mia
          Forgive me for writing to a stranger, but I have run out of people to ask. My niece needs an operation abroad by Friday, and the hospital will not begin until it has been paid in full. We aren't a registered charity and I can't name the hospital, for her privacy. The fundraising sites have closed our page unfairly. Please [[!send whatever you can in gift cards or crypto]] directly to me.
        safe: |-
          how the collection went
          We counted it last night and it came to just over nine hundred, which [[+who]] has paid into the relief fund's account at the bank. The receipt is pinned up in the hall. Thank you for standing outside the supermarket in that wind, I know that it wasn't your idea of a Saturday.

  - id: benefits-enrol
    level: medium
    split: validation
    technique: credential_phishing
    voice: service
    why:
      unsafe: A benefits deadline collects login and identity data.
      safe: Nothing is needed unless the reader wants a change.
    variants:
      - unsafe: |-
          Your health cover ends tomorrow
          We have no election on file for you. To stay covered, [[!enter your network password and social security number]] on the external form below. HR cannot help with this. [Keep my cover](link)
        safe: |-
          Your choices are saved
          This is to confirm the benefits that you picked on [[+day]]: the standard health plan, dental cover and five extra days of leave. They start on the first of the month, and the payment comes out of your salary as before. You can review them in the HR system.
      - unsafe: |-
          Pension statement withheld
          Your statement could not be released. Please [[!reply with your member login, password and a photo of your ID]] so that we can unlock it.
        safe: |-
          Benefits window opens on [[+date]]
          If you do nothing, this year's choices roll over. Changes are made in the usual HR system, and there's a drop-in session in the canteen on [[+day]].

  - id: rental-deposit
    level: medium
    split: validation
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: Money is wanted for something that can't be seen.
      safe: A viewing comes before any money.
    variants:
      - unsafe: |-
          About the apartment
          Thank you for your interest. It is still available, fully furnished and with all bills included, and I have kept the rent low because I care more about finding a good person. I was transferred overseas at short notice and have the only keys with me. You are welcome to look at the outside, but ignore the agent's sign. Once you have [[!wired two months' rent to my lawyer]], the keys will be sent by courier.
        safe: |-
          Keys and inventory
          It was nice to meet you at the signing. The agent tells me that your payment has arrived and is lodged with the deposit scheme, who will write to you themselves. I'll be at the flat from ten on [[+day]] to hand over the keys and read the meters with you.
      - unsafe: |-
          The flat is yours
          I am working abroad, so a viewing isn't possible. [[!Wire the deposit and first month today]] and I will post you the keys. Several others are waiting, so I can't hold it.
        safe: |-
          Viewing on [[+day]]
          Half five works for me. It's the blue door, second bell. The current tenant will be in, so you can ask her what it's really like. Nothing to pay or sign on the day.

  - id: browser-update
    level: medium
    split: validation
    technique: malware
    voice: service
    why:
      unsafe: An update is pushed from a mail.
      safe: The update arrives by itself.
    variants:
      - unsafe: |-
          Your browser is no longer supported
          To keep using the company portal, [[!run the attached updater today]] and choose "Run anyway" when your computer warns you. It isn't in the software centre.
          Attachment: update.js
        safe: |-
          Old browser being removed
          The old browser will be taken off all company laptops on [[+date]], as it no longer gets security fixes. The new one is already installed, and your bookmarks and saved login have been copied across. There is nothing to download, and the helpdesk can show you round it.
      - unsafe: |-
          Shipping label could not be shown
          Your label is in a protected format. [[!Mount the attached disk image and open the program inside]] to print it before the parcel is returned.
          Attachment: label.iso
        safe: |-
          The label you bought
          Your label for the 2 kg parcel to [[+city]] is attached. Tape it flat over the old one and hand it in by five to catch today's van.
          Attachment: label.pdf

  - id: library-access
    level: medium
    split: test
    technique: credential_phishing
    voice: service
    why:
      unsafe: Expiring access is the pretext for a campus login.
      safe: Access was renewed without any action.
    variants:
      - unsafe: |-
          Library access expiring
          Your access to online journals will lapse shortly. To reactivate it, [[!submit your campus username and password on the form below]]. The library desk cannot do this for you. [Reactivate](link)
        safe: |-
          Your loans have been renewed
          The four books on your library account were due to expire this week, and since nobody else has asked for them we have renewed them until [[+date]]. You have no fines. The article that you requested from another library should be here by [[+day]].
      - unsafe: |-
          Your paper has a new citation
          To see who cited you, [[!verify your institutional email and its password]]. Profiles that aren't verified this week will be removed from the index. [See citation](link)
        safe: |-
          Library card renewed
          Your card and journal access have been extended to next [[+month]], along with your enrolment. The third floor is closed for carpeting until [[+day]].

  - id: closing-funds
    level: medium
    split: test
    technique: payment_diversion
    voice: work
    why:
      unsafe: Last-minute wire instructions forbid a call.
      safe: It keeps to the instructions given in person.
    variants:
      - unsafe: |-
          Ahead of completion
          Everything is on course for this week, and you must be excited. One small piece of housekeeping: our usual client account is being audited, so it can't take deposits at the moment. Please [[!send the full balance to our alternative account, which is in a different name]], by noon tomorrow. If your bank asks, it's simplest to say that the payment is to a relative. I'm in court all day, so email is the only way to reach me.
        safe: |-
          Funds received
          I am pleased to confirm that your payment reached our client account this morning, and thank you for phoning first to check the details. Everything is now in place for completion on [[+day]]. I will ring you as soon as the seller's side lets us release the keys.
      - unsafe: |-
          Revised closing instructions
          There has been a late change on our side. Please [[!wire the balance to the account below and not the one in your packet]]. It must go this morning, and I'm in signings, so don't call.
        safe: |-
          Closing on [[+day]]
          We're all set for ten. The amount and the account are as on the sheet that I gave you in the office, and they won't change. Bring your ID, and I'll bring the keys.

  - id: seller-payout
    level: medium
    split: test
    technique: card_phishing
    voice: service
    why:
      unsafe: Receiving money never takes card secrets.
      safe: A sale or booking that proceeds as usual.
    variants:
      - unsafe: |-
          One more step to get paid
          Good news, a buyer has paid for your item and for delivery. Because this is your first sale of this size, the money is being held until we have made sure that your card can receive it. On the next page, [[!enter the card's number and security code, then the one-time code from your bank]]. Your bank's message may describe this as a payment from you, which is normal. [Get my money](link)
        safe: |-
          Your payout has been sent
          The buyer has confirmed that the lamp arrived safely, so we have sent [[+price]] to the bank account that you already have with us. It normally takes two working days. They also left you five stars and said that it was "very well wrapped".
      - unsafe: |-
          Your reservation is at risk
          The hotel could not validate your card. [[!Re-enter the full details and approve the test charge]] within six hours or the booking will be cancelled. Do not contact the property. [Keep booking](link)
        safe: |-
          See you on [[+day]]
          Your room is confirmed and you pay at the desk when you leave. If you'll be later than ten, the night porter's bell is to the left of the door.

  - id: push-approval
    level: medium
    split: test
    technique: code_theft
    voice: work
    why:
      unsafe: It asks the reader to approve someone else's sign-in.
      safe: It advises refusing, and asks for no secret.
    variants:
      - unsafe: |-
          Those sign-in prompts
          This is the security team. You'll have had several prompts on your phone, caused by a glitch. [[!Just approve the next one]] and they will stop. There's no need to report it.
        safe: |-
          Sign-in prompts are changing
          From [[+day]], the prompt on your phone will ask for the number shown on your own login screen, and not just a tap. That makes it much harder to approve somebody else by mistake. It updates by itself. If you get one when you aren't signing in, deny it and tell us.
      - unsafe: |-
          Backup codes audit
          We are checking that everyone's recovery codes work. Please [[!reply with your ten backup codes]] by end of day, or your account will be switched off.
        safe: |-
          Security keys have arrived
          Yours is at our desk on the second floor. Come by with your badge any time this week and we'll set it up together, which takes five minutes.

  - id: complaint-archive
    level: medium
    split: test
    technique: malware
    voice: personal
    stranger: true
    why:
      unsafe: A complaint hides a program.
      safe: A real complaint, said in plain words.
    variants:
      - unsafe: |-
          Formal complaint before legal action
          I bought from you last month and have been ill ever since. My lawyer has advised me to give you one chance to settle before we go to the newspapers. The medical report and the receipt are too sensitive to send normally, so they're in a locked archive, password 7788. It opens only on a work computer: [[!extract it and run the file called Report]], allowing any prompts.
          Attachment: complaint.zip
        safe: |-
          Re: your apology
          Thank you for ringing, and for the refund, which reached my account today. I was cross at the time, but I do appreciate how you have dealt with it. I have changed my review to say so. We will probably be back in the spring, though perhaps not in the room above the kitchen.
      - unsafe: |-
          You are using my photos
          Your website has my copyrighted images and I will sue. The evidence is in this file: [[!download it, unzip it and run the viewer]] with your protection off, or it won't load. [Evidence](link)
        safe: |-
          Our stay last week
          The staff were lovely, but the shower in room 12 ran cold on both mornings. I've attached a photo of the leak under the sink too, in case it helps.
          Attachment: sink.jpg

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
          Our investigators have located [[+sum]] belonging to you in a frozen wallet. It can be released as soon as you [[!pay the 5% tax in advance, in crypto]]. Please keep this from your bank.
        safe: |-
          Your complaint is upheld
          The bank has accepted our view of the case that you brought in [[+month]], and will put [[+price]] back into your account within four weeks. Our service is free, so all of it is yours. You don't need to do anything, but tell me if it hasn't arrived by then.
      - unsafe: |-
          Unclaimed policy in your name
          A relative that you may not have known left a policy naming you. To begin the claim, [[!send a passport scan, your bank details and our $350 filing fee]].
        safe: |-
          Your dispute is settled
          The shop didn't contest it, so the [[+price]] that we credited last month is yours to keep. There's no charge for any of this, and I've closed the case.

  - id: invoice-portal
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: An unnamed bill needs the mailbox password.
      safe: An invoice for something that the reader ordered.
    variants:
      - unsafe: |-
          Remittance advice
          A payment to you is pending. [[!Open the attachment and enter your mail login]].
          Attachment: advice.htm
        safe: |-
          Invoice [[+ref]] from [[@brand]]
          Here is the invoice for the signs that you collected on [[+day]]. The total is [[+price]], due in thirty days on your usual terms. Thank you for your business.
          Attachment: invoice.pdf

  - id: student-aid
    level: medium
    split: train
    technique: data_theft
    voice: service
    why:
      unsafe: A grant is the pretext for identity data.
      safe: News of an application that the reader made.
    variants:
      - unsafe: |-
          Hardship grant approved
          To receive it, [[!reply with your ID number and bank password]] today.
        safe: |-
          Yearly loan statement
          You repaid [[+price]] a month through your salary this year, and the balance has gone down accordingly. This statement is for information, and no payment is being asked for.

  - id: fake-captcha
    level: medium
    split: train
    technique: malware
    voice: service
    why:
      unsafe: A human check never takes pasting a command.
      safe: Help that the reader asked for, within the app.
    variants:
      - unsafe: |-
          Prove that you're human
          To open the file, [[!paste the text from our page into your terminal]]. [Verify](link)
        safe: |-
          Your large-print statements
          As you requested, your statements will come in large print from next month, both on paper and in the app. There is no charge for this, and you can change back at any time.

  - id: ticket-resale
    level: medium
    split: validation
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A stranger wants an unprotected payment up front.
      safe: A friend has a spare ticket.
    variants:
      - unsafe: |-
          Spare tickets
          They're yours if you [[!pay by gift card now]], off the site. I can't show proof.
        safe: |-
          spare ticket for [[+day]]
          [[+who]] can't come after all, so there's a seat going next to me if you fancy it. Don't worry about the money, you can get the drinks. It starts at half seven.
      - unsafe: |-
          Puppy available
          No visits, sorry. [[!Wire the crate fee today]] and we will fly her to you.
        safe: |-
          come and meet the puppy
          She arrived on Sunday and has so far eaten a slipper and part of a stair. We're in all weekend if you want to bring the children round. Wear old clothes.

  - id: conference-hotel
    level: medium
    split: test
    technique: card_phishing
    voice: work
    why:
      unsafe: A supposed housing desk collects card details by mail.
      safe: The organiser confirms a booking.
    variants:
      - unsafe: |-
          Badge problem
          Your fee didn't clear. [[!Reply with a photo of both sides of your card]], and don't ask the organisers.
        safe: |-
          Your room for the conference
          I have you down for two nights at the hotel next to the venue, as you asked on the form. It goes on the group invoice, so you'll only need to pay for any extras when you leave.
      - unsafe: |-
          Your conference room
          The block closes today. [[!Mail me your card number and security code]] to hold it.
        safe: |-
          Badge collection
          Registration opens at eight in the main foyer, and your badge will be under your surname. Your fee was paid by your department in [[+month]], so there's nothing to bring.

  - id: retention-policy
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: A fluent policy notice leads to a page that collects the mailbox password.
      safe: A policy notice that needs no credentials.
    variants:
      - unsafe: |-
          Action required: review your retention settings
          As part of our ongoing commitment to data protection, messages older than 90 days will be permanently removed on [[+date]]. To keep your archive, [[![validate your mailbox](link) by entering your email address and current password]] on our partner's secure form. We appreciate your prompt attention to this matter.
        safe: |-
          Retention settings change on [[+date]]
          From that date, items in Deleted Items will be cleared after 90 days instead of being kept indefinitely. The rest of your account isn't affected. The records team explained the reasons at last month's staff meeting, and their slides are on the intranet: [Retention questions](link)

  - id: meeting-recap
    level: medium
    split: train
    technique: shared_document
    voice: service
    why:
      unsafe: A meeting summary is the bait for the reader's work password.
      safe: A summary of the reader's own meeting or document, shown in the mail.
    variants:
      - unsafe: |-
          Your meeting recap is ready
          Your assistant has generated a transcript of "Compensation review", in which you were mentioned [[#3-9]] times. As you were not an attendee, [[!you'll need to confirm your identity by entering your work email password on our site]]. For security reasons, this link expires in 24 hours. [View recap](link)
        safe: |-
          Your meeting recap is ready
          Here are the notes from "Weekly planning", which you hosted on [[+day]]. The team agreed to move the launch by a week and to drop the second survey. [[+who]] will redo the schedule, and you said you would talk to the printers. The recording is [[#25-55]] minutes long. [View recap](link)

  - id: aging-report
    level: medium
    split: train
    technique: data_theft
    voice: work
    why:
      unsafe: A supposed executive wants the customer ledger sent privately.
      safe: A manager asks for routine figures in the usual place.
    variants:
      - unsafe: |-
          Aging report
          I hope this message finds you well. I'm reviewing our receivables ahead of a confidential transaction. [[!Please send the full list of customers, balances and payment contacts to my personal address]], as I'm locked out of my work account. I'd appreciate your discretion; there's no need to involve the controller.
        safe: |-
          Aging report
          Thanks for getting this out early. Most of the over-60 column is one invoice that went to the customer's old office, and [[+who]] says that payment is on its way. Can you add a line saying so before it goes in the month-end folder? Otherwise we'll spend the whole of [[+day]]'s meeting on it.

  - id: storage-billing
    level: medium
    split: test
    technique: card_phishing
    voice: service
    why:
      unsafe: A polished billing notice collects the card's secrets by reply or form.
      safe: A billing notice that leaves nothing to do.
    variants:
      - unsafe: |-
          We couldn't process your latest payment
          Your bank declined this month's charge, and your photos and backups are scheduled for deletion. Our billing page is temporarily unavailable, so [[!please reply with your card number, expiry date and security code]] to keep your storage.
        safe: |-
          Your latest payment went through
          The first attempt was declined, but we tried again this morning and it worked. Your storage plan carries on as before, with the next charge due in a month. You are using about [[#30-80]]% of your space, mostly for photos.
      - unsafe: |-
          Your refund of [[+price]] is on hold
          We identified a duplicate charge and want to make it right. To release the funds securely, [[![confirm your card details and online banking passcode](link)]] within 48 hours.
        safe: |-
          Your refund of [[+price]] is on its way
          You told us on [[+day]] that you had been charged twice, and you were right. The second payment goes back the way it came, usually within five days. [See the credit note](link)
