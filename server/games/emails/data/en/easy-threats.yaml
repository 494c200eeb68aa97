families:
  - id: mailbox-quota
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: It threatens the mailbox to get its password.
      safe: A storage notice that asks for nothing.
    variants:
      - unsafe: |-
          Your incoming mail has been placed on hold
          This message is from the messaging center to all owners. We are currently carrying out maintenance on our data base and have found that your box is above the size allocated to it. Some of your contacts are already getting errors. To create more space you are required to [[!complete the form with your user name and password]]. Anybody who does not comply within 3 days will have the box deleted. [Complete form](link)
        safe: |-
          Your storage upgrade is active
          The extra 50 GB that you ordered yesterday has been added to your account, and your mailbox is now about a third full. The price is [[+price]] a year and will appear on your usual invoice. Messages and folders are exactly as you left them, and there is nothing that you need to do.

  - id: account-suspended
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: A made-up suspension pushes the reader to hand over a login.
      safe: It confirms a pause that the reader asked for.
    variants:
      - unsafe: |-
          Notice of limitation, case [[+ref]]
          As part of our security measures we regularly screen activity in the system. During a recent screening we noticed an issue regarding your profile, and we have therefore limit what you can do. We understand that this may be frustrating but it is for your own protection. To lift the limitation, [[!log in through the link and give your password, card and PIN]]. If we do not hear from you the limitation become permanent. [Resolution Center](link)
        safe: |-
          Your account is open again
          Thank you for coming into the branch on [[+day]] with your passport. As we told you then, the hold was caused by a letter being returned from your old address. That has been corrected and everything is working normally. We are sorry for the trouble that it caused you at the weekend.

  - id: password-expiry
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: No real system has you hand over a password because a mail says so.
      safe: It records a change that the reader made.
    variants:
      - unsafe: |-
          Password Too Short For New Law
          The password for [[+mailbox]] is two letters below the legal size. Our robot will lengthen it free of charge when you [[!enter current password in the box below]], otherwise a fine is taken from your salary. [Lengthen My Password](link)
        safe: |-
          Passwords will no longer expire
          From [[+month]] we are dropping the rule that made everyone pick a new password every ninety days, since it mostly produced the same word with a bigger number on the end. Your current one will simply keep working. There is nothing to do, and the reasons are in this month's IT notes.

  - id: held-messages
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: Invented held or lost items are the bait for a login page.
      safe: A plain bounce that explains a typo.
    variants:
      - unsafe: |-
          Calendar report for [[+mailbox]]
          The following meetings has fallen out of your calendar because of a time zone error on your side:
          Budget review - dropped
          Contract signing - dropped
          Site visit [[+ref]] - dropped
          They will be put back once you [[!confirm your e-mail and password on our portal]]. Meetings not restored today will be declined in your name and the organisers informed. [Restore all](link)
        safe: |-
          Your message awaits moderation
          The message that you sent to the members' list at [[+time]] is being held because its attachment is over the size limit. A moderator will look at it, usually within a day, and you will be told either way. Next time it may be quicker to put the file in the shared folder.

  - id: bank-update
    level: easy
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: It collects card secrets under the name of a security upgrade.
      safe: A transaction record with no request in it.
    variants:
      - unsafe: |-
          Important message for all our customers
          At our bank your safety is the top priority. Because of the high number of fraud attempts this year we have introduce a new protection system, and every customer is obliged to enroll. The process takes only few minutes. You will be ask for your [[!online ID, passcode, card number, PIN and the password of your e-mail]]. Please note that customers who fail to enroll will have all cards and transfers disabled. [Enroll now](link)
        safe: |-
          Branch opening hours
          From [[+date]] your bank branch in [[+city]] will open at half past nine on Wednesdays, to allow for staff training. Other days are unchanged, and the cash machine in the lobby is available as usual. This doesn't affect your account, your card or any regular payment.

  - id: lottery-win
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A prize in a draw that nobody entered needs a fee.
      safe: A friend passes on a small raffle prize.
    variants:
      - unsafe: |-
          OFFICIAL PRIZE NOTIFICATION
          We happily announce the result of the computer ballot held on [[+date]]. No tickets were sold. Your address attached to ticket number [[+ref]] drew the lucky numbers in the second category, and you have therefore been approved for a lump sum pay out of ONE MILLION EUROS. Due to mix up of some names we ask that you keep this award from public notice. To file for your claim [[!remit the clearance charge and your banking information]] to our agent.
        safe: |-
          the office sweepstake
          Congratulations, your horse came in, to everyone's astonishment including the horse's. The prize is the grand sum of fourteen pounds, which is in an envelope in my top drawer. Tradition says that the winner buys the biscuits, so you should come out about even. See you on Monday.

  - id: dormant-fund
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A stranger offers millions in return for bank details.
      safe: Family news about a will, with nothing asked.
    variants:
      - unsafe: |-
          REQUEST FOR YOUR ASSISTANCE
          Compliments of the season. I am harbour master of a port where one yacht was abandon eleven years ago. It is now auctioned for TWENTY SIX MILLION DOLLARS and the register of owners was eaten by damp. Any name that I write in the new register will be paid, and I have pick yours. You will keep 25% and my clerk must have 5% for his silence. Kindly [[!fax your bank name, account number and signed blank letterhead]]. Treat with utmost secrecy.
        safe: |-
          Uncle Ray's estate
          I saw the bank yesterday with Mum and we have closed the last account, so that's the paperwork finished. After the funeral and the roof there isn't a great deal left, which would have amused him. She would like us all to have lunch on his birthday and scatter the ashes at the allotment.

  - id: dying-widow
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A tragic tale leads to a request for bank details.
      safe: A friend reports on a fundraiser that is over.
    variants:
      - unsafe: |-
          Greetings from my sick bed
          Please do not be offended that I write to you without knowing you, it is after much prayer that I choose your address. I was married for eleven years without a child to a gold merchant who died after a brief illness. The relatives are wicked people and I do not want them to have the money. I wish you to use the $5.5 million for orphans and widows. As soon as you [[!send your ID and the fee for the change of ownership]] the bank will contact you.
        safe: |-
          the memorial bench
          The council has finally agreed to the spot by the pond, and the bench is ordered. There was enough in the collection to cover the payment, with a bit over for the hospice. It should be in by [[+month]], and I thought a few of us might go and sit on it with a flask. She'd have liked that.

  - id: parcel-fee
    level: easy
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: A tiny fee is the excuse to take card details.
      safe: An update on an order that the reader placed.
    variants:
      - unsafe: |-
          Your package could not be delivered!
          Dear customer your parcel is on hold at our depot due to incomplete address. [[!Confirm your credit card details and pay $1.99]] within 24 hours or the package will be return to sender. [Schedule Delivery](link)
        safe: |-
          Your delivery has been rearranged
          As you asked this morning, we will now bring your parcel on [[+day]] and not tomorrow. The change is free. The driver will text about an hour before arriving, and will leave it with your neighbour at number 12 if you are out. The tracking number is still [[+ref]].

  - id: tax-refund
    level: easy
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: Tax offices don't collect card details by mail.
      safe: The reader's own tax software confirms a filing.
    variants:
      - unsafe: |-
          Notice of overpaid tax
          Following a review of the last three years our office has determine that you paid more than was due. We tried to send the money automatically but the informations we hold is out of date. A refund can be delayed for many reasons, for example applying after the deadline, which is tomorrow. To receive it please [[!complete the attached form with your card number, security code and online banking password]]. Do not telephone the office.
          Attachment: refund_form.html
        safe: |-
          Your quarterly payment was received
          This is to confirm that the estimated tax payment of [[+sum]] that you scheduled was taken from your bank on [[+date]]. The confirmation number is [[+ref]], and it's worth keeping with your records. The next one that you have scheduled is in three months.

  - id: billing-failed
    level: easy
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: A false billing problem asks for the whole card.
      safe: A receipt for something that the reader ordered.
    variants:
      - unsafe: |-
          We could not renew your membership
          Hello dear, unfortunately we was not able to take your last payment, and your bank did not tell us the reason. We would hate to see you go! Your films, lists and profiles will be erased for ever at midnight unless the problem is solve. It takes just one minute: follow the button and [[!type again your password, full card number, security code and date of birth]]. Thanks for your understanding and cooperation. [Restart membership](link)
        safe: |-
          Your payment went through
          Thanks for adding your new card in the app yesterday. We have now taken this month's payment of [[+price]], so your account is up to date and your membership carries on without a break. The old card has been removed. Your next billing date is [[+date]].

  - id: invoice-macro
    level: easy
    split: train
    technique: malware
    voice: work
    why:
      unsafe: It wants macros or a program run to see an invoice.
      safe: An expected invoice as a plain document.
    variants:
      - unsafe: |-
          Payment swift copy
          Kindly find attach remittance advice as instructed by our customer. [[!Extract the zip and run the file inside]] to confirm your bank details are correct. Awaiting your urgent response.
          Attachment: SWIFT_COPY.pdf.exe.zip
        safe: |-
          Corrected invoice
          You were quite right, I had charged you for the delivery twice. I'm sorry about that. The corrected invoice is attached and the total is now [[+price]], with the same payment terms as always. Please throw away the first one so that it doesn't confuse anybody at year end.
          Attachment: invoice-[[+ref]].pdf

  - id: gift-cards
    level: easy
    split: train
    technique: executive_fraud
    voice: work
    why:
      unsafe: The boss, unreachable, wants gift card codes.
      safe: Colleagues arrange a present in the open.
    variants:
      - unsafe: |-
          URGENT TASK
          Are you available? I am in a meeting and can not take calls. I need you to [[!purchase 5 gift cards of $200 each, scratch the back and send me the codes]] immediately. Keep it confidential, I will reimburse you.
        safe: |-
          Long service awards
          Three people reach twenty years this quarter, and HR has ordered the usual vouchers through purchasing. I would like to hand them out at the staff meeting on [[+day]] and say a few words about each. If you're free for ten minutes beforehand, I could do with some stories that are fit to repeat.

  - id: webcam-blackmail
    level: easy
    split: train
    technique: extortion
    voice: personal
    stranger: true
    why:
      unsafe: A bluff about recordings demands cryptocurrency.
      safe: A friend shares a video and wants nothing.
    variants:
      - unsafe: |-
          Read this carefully
          You may be wondering why you are getting this mail. Some time ago I bought access to your accounts, and since then I have been watching everything that you type and every site that you visit. Your antivirus can not see me because my program updates itself every four hours. I have made a very embarrassing video. With one click it goes to your family and your boss. My silence costs [[!$1,750, paid in bitcoin within two days]]. Changing your passwords will not help.
        safe: |-
          that nasty email you got
          I had a look at the one that you were worried about, and it's a bluff that goes out to millions of people. Nobody has been in your computer or your account. You did the right thing by not answering. I'll come over on Sunday anyway and we can go through your settings over a cup of tea.

  - id: shared-file-crude
    level: easy
    split: train
    technique: shared_document
    voice: service
    why:
      unsafe: An unnamed document asks for the mailbox password.
      safe: A comment on a document that the reader is working on.
    variants:
      - unsafe: |-
          You have received a secure document
          A contact has shared an important confidential file with you. To view the document [[!sign in with your email address and email password]]. This link will expire in 24 hours, act now.
          [View Document](link)
        safe: |-
          Your export is ready
          The copy of the project folder that you requested at [[+time]] has finished. It has [[#40-300]] files and comes to about 200 MB. You'll find it under Downloads in your account, where it will stay for a week. The originals haven't been changed or moved. [Downloads](link)

  - id: virus-alert
    level: easy
    split: train
    technique: malware
    voice: service
    why:
      unsafe: A scare pushes an unknown program.
      safe: A routine scan report.
    variants:
      - unsafe: |-
          YOUR PROTECTION HAS EXPIRED
          Our scanner has found that your computer is heavily damaged by (5) dangerous viruses picked up from recent websites. Soon they will corrupt your photos, steal your contacts and empty your bank account. 28% of your system is already destroy! Do not close this message and do not restart. Step 1: open the attachment. Step 2: [[!run the program and press Allow on every warning]]. Step 3: your computer is safe.
          Attachment: repair.exe
        safe: |-
          Your monthly security report
          All three of your devices are up to date, and nothing harmful was found in [[+month]]. We blocked two advertising trackers and one download that you cancelled yourself. Your subscription is paid until next year and there is no payment due. The next report will come in four weeks.

  - id: deactivation-request
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: A shutdown that nobody requested is cancelled only by logging in.
      safe: It confirms a cancellation that the reader made.
    variants:
      - unsafe: |-
          Your request is being processed
          On [[+date]] we got an instruction to remove your mailbox together with all contacts, folders and messages. This can not be reversed once it is complete. We are writing only as a courtesy, in case that the instruction was made in error or by another person. If you still want to use your address you must object within 12 hours, by [[!signing in on the below page with your correct password]] two times. [I want to keep my email](link)
        safe: |-
          You have been unsubscribed
          This is to confirm that we have taken your address off the weekly newsletter, as you requested a moment ago. Your account and your order history are not affected, and you will still get a receipt when you buy something. Thank you for reading for as long as you did.

  - id: server-upgrade
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: A fake upgrade harvests logins.
      safe: A maintenance notice with nothing to do.
    variants:
      - unsafe: |-
          ICT Service Desk: all staff and students
          This is to inform you that we are upgrading our web mail to a faster and more secure version, with bigger storage and better spam protection. All unused accounts will be deleted to create room for new ones. In order that we know yours is active you are advise to reply with the following:
          [[!Full name:
          User name:
          Password:
          Confirm password:]]
          We are sorry for any inconvenience and thank you for your co-operation.
        safe: |-
          Mail server upgrade this weekend
          We will be upgrading the mail server on Sunday between 7 and 9 in the morning. Anything sent to you during that time will be queued and delivered afterwards. Your login, password and settings stay the same, and there is nothing for you to do before or after.

  - id: unusual-signin
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: A sign-in scare leads to a password form.
      safe: A device notice that asks for nothing.
    variants:
      - unsafe: |-
          Security Alert: two of you
          Dear customer, a second profile was open in your name and we can not tell which is the real. The other one has already answer us. Please [[!follow the link to confirm your personal and billing information]] before he does. [I Am The Real One](link)
        safe: |-
          You signed in on a new laptop
          Your account was opened on a new laptop in [[+city]] at [[+time]], and you approved it from your phone. We send this note for your records whenever a device is added, and no reply is needed. The list of your devices is on the security page of the app.

  - id: purchase-inquiry
    level: easy
    split: train
    technique: shared_document
    voice: work
    why:
      unsafe: A vague order hides behind a login.
      safe: A known customer talks about a real order.
    variants:
      - unsafe: |-
          Urgent quotation needed
          Good day Sir, I got your company contact from one of your customer who speak well of you. We are a large trading company and we have a government project which need your items in big quantity every month. Our specification and drawings are too heavy for email so I have upload them. Please [[!sign in with your own email address and password]] to download, and tell us your best price, delivery time and terms. [Specification](link)
        safe: |-
          Re: your quote
          Thank you for the revised prices, which I took to our meeting this morning. We would like to go ahead with the smaller quantity for now and see how they sell. Our purchase order will come from [[+who]] in the normal way, and the invoice should go to the same address as last time.

  - id: wallet-phrase
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: A recovery phrase gives away the whole wallet.
      safe: A statement for an account that the reader holds.
    variants:
      - unsafe: |-
          Verify your wallet or lose funds
          Due to new regulation all unverified wallets will be suspended. [[!Enter your 12 word recovery phrase]] on our secure page immediately to protect your assets. [Verify Wallet](link)
        safe: |-
          Your annual tax summary
          The summary of last year's activity on your account has been added to your documents. It lists [[#4-30]] purchases, two sales and the fees that you paid, in the form that an accountant will want. It is for information only, and there's no payment to make to us.

  - id: stranded-friend
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A sudden emergency wants untraceable money and no call.
      safe: Travel news with no request.
    variants:
      - unsafe: |-
          Terrible situation, please read
          I hope you get this on time. I made a trip abroad without telling anybody and last night we were mugged at the park near our hotel. All cash, cards and phones were stolen but luckily we still have our passports. The embassy is not helping at all, our flight leaves in few hours and the manager will not let us go until we settle the bill. Please [[!wire $2,300 to the name I will give you]], and keep it secret.
        safe: |-
          wallet found!
          Panic over, it was in the lining of my coat the whole time. Naturally I had already rung the bank and cancelled everything, so I'm living on [[+who]]'s charity until we get home on [[+day]]. Apart from that it has been a wonderful trip and I have eaten my own weight in pastry.

  - id: voicemail-crude
    level: easy
    split: validation
    technique: credential_phishing
    voice: service
    why:
      unsafe: A voice message needs no mail password.
      safe: The message is transcribed in full.
    variants:
      - unsafe: |-
          New Voice Message (0:[[#20-59]])
          You have a missed call from unknown caller. To listen [[!open the attached file and verify your email password]]. Message will be deleted in 24 hours!
          Attachment: Voicemail.html
        safe: |-
          Your voicemail greeting was changed
          The new greeting that you recorded at [[+time]] is now active on your account, and is set to end on [[+date]], when the usual one will come back. Callers who press zero will be put through to reception. Messages will still be written out and sent to this address.
      - unsafe: |-
          FAX received - action required
          Dear user, a confidential fax is pending for your account. Kindly [[!click below and login with your email credentials]] to retrieve it immediately. [View Fax](link)
        safe: |-
          Voicemail from [[+who]]
          Transcript: "Hi, it's only me, the garage says the car will be ready at about five, so I can get the kids if you do dinner. That's it, bye." Length: 14 seconds.

  - id: compensation-fund
    level: easy
    split: validation
    technique: advance_fee
    voice: work
    stranger: true
    why:
      unsafe: Compensation from nowhere costs a fee.
      safe: Expenses that the reader claimed were approved.
    variants:
      - unsafe: |-
          FINAL NOTICE OF YOUR FUND
          It has come to our attention that corrupt officials have been delaying your payment for many years. After a meeting with the board it was resolved that you be paid without more stress. Yesterday a woman came to this office saying that you are dead and she is your next of kin. If you are alive, kindly confirm by [[!sending your ID, bank details and the $250 stamp duty]] before Friday, or we shall release the money to her.
        safe: |-
          Your delay claim
          I heard back from the rail company about the journey that you asked me to claim for, and they have agreed to refund the whole fare. The payment goes back to the company card that it was booked on, so there is nothing for you to do. I have noted it against your trip.
      - unsafe: |-
          YOUR OVERDUE PAYMENT
          Attention Beneficiary, this is to officially inform you that $4.8 million has been approved as your compensation. [[!Send your full details and the $175 delivery fee]] to receive your ATM card without further delay.
        safe: |-
          Your expenses
          I've approved the claim for the [[+city]] trip, apart from one taxi receipt that was in there twice. It should be in with this month's pay. Hope the workshop was worth the early start.

  - id: court-notice
    level: easy
    split: validation
    technique: malware
    voice: service
    why:
      unsafe: A legal scare wants a program opened.
      safe: A permit that the reader renewed.
    variants:
      - unsafe: |-
          NOTICE TO APPEAR IN COURT
          You are hereby notified that a case is filed against you. [[!Download the attached archive and run the viewer]] immediately to read the charges or a warrant will be issued for your arrest.
          Attachment: Notice_[[+ref]].zip
        safe: |-
          Jury service: date changed
          We have agreed to your request to put off your jury service because of your exams. This is to confirm that the new date is [[+date]], at the same court. A letter with directions and details of expenses will be posted to you about a month beforehand.
      - unsafe: |-
          Unpaid traffic fine!!
          Dear driver, our camera recorded your violation. To see the photo you must [[!open the attachment and enable macros]]. Failure to respond in 24 hours will suspend your license.
          Attachment: ticket.xlsm
        safe: |-
          Parking permit renewed
          Your permit for zone C now runs until [[+date]] next year. It's tied to the number plate, so there's nothing to put in the window. We received [[+price]], thank you.
          Attachment: permit.pdf

  - id: payroll-crude
    level: easy
    split: test
    technique: credential_phishing
    voice: service
    why:
      unsafe: A pay rise is the bait for a login.
      safe: A routine pay notice.
    variants:
      - unsafe: |-
          Important: your salary for this month
          Dear Employee, the finance department has move to a new payment system and we notice that your profile was not carried over correctly. This means that you will not be paid on the normal date. We have tried to reach you several time. To correct the error you are required to [[!click the link and supply your email password and online bank login]] before close of work today. Staff who ignore this will wait until next quarter. [Correct my profile](link)
        safe: |-
          Pay dates for next year
          Salaries will continue to reach your bank on the last working day of each month, except in December, when the payment will be made a week early. The full calendar is on the staff noticeboard. The increase agreed in the autumn is applied automatically, and there are no forms.
      - unsafe: |-
          Salary Increase Notice!!
          Dear Employee, you have been approved for [[#9-18]]% raise. To view the letter kindly [[!verify your email username and password]] below. Failure to confirm within 24 hours will result in loss of payment. [Confirm Now](link)
        safe: |-
          [[+month]] payslip
          This month's pay goes out on [[+day]], a day earlier than usual because of the holiday. It includes the six hours of overtime from the stocktake. You have [[#4-19]] days of leave left.

  - id: social-violation
    level: easy
    split: test
    technique: credential_phishing
    voice: service
    why:
      unsafe: A false violation demands the password.
      safe: A notice of replies to the reader's post.
    variants:
      - unsafe: |-
          We have received several reports about you
          Other users have complain that your account is pretending to be someone else and posting things against our community rules. Our team has reviewed and scheduled it for permanent deletion, together with all your photos and friends. We know that mistakes can happen. If you are the true owner please prove it immediately by [[!entering your login, password and the code we text you]] on the appeal form. [Appeal form](link)
        safe: |-
          Thanks for your report
          We have looked at the account that you reported on [[+day]] for copying your pictures, and have removed it. The owner wasn't told who made the report. Your own page is in good standing and nothing has changed on it. We appreciate your taking the time to tell us.
      - unsafe: |-
          Your page will be DELETED
          Dear user, your account has been reported for violation of our terms. If you think this is mistake you must [[!verify your identity with your password in 24 hours]] or it will be permanently disabled. [Appeal Now](link)
        safe: |-
          [[+who]] replied to your photo
          "Is that the beach past the lighthouse? We went there last summer and had it to ourselves." Four other people liked it, and one saved it to an album.

  - id: domain-expiry
    level: easy
    split: test
    technique: card_phishing
    voice: service
    why:
      unsafe: A shutdown threat collects card details.
      safe: A renewal that has already gone through.
    variants:
      - unsafe: |-
          FINAL NOTICE: domain termination
          Dear owner, your website and email will be suspended today due to failed payment. [[!Click below and enter your credit card and account password]] immediately to avoid permanent loss. [Renew Now](link)
        safe: |-
          Your certificate was renewed
          The certificate for your website was due to expire next month, so it has been renewed automatically and is already installed. This is included free in your hosting plan. Visitors won't have noticed anything, and the next renewal will happen the same way in ninety days.
      - unsafe: |-
          Electricity disconnection alert!!
          Dear customer, your last bill was not validate and service will be cut in 12 hours. Kindly [[!update your card number and PIN]] with the secure link to restore your account. [Pay Here](link)
        safe: |-
          Thanks for the meter reading
          We got your reading of [[+ref]] on [[+day]]. You used a bit less than at this time last year, so the monthly amount stays at [[+price]]. The next reading is in three months.

  - id: soldier-boxes
    level: easy
    split: test
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A stranger's treasure needs the reader's money and papers.
      safe: A relative writes about real boxes.
    variants:
      - unsafe: |-
          CAN I CONFIDE IN YOU?
          I am a medical officer with the peace keeping force and I found your contact while searching for an honest person. During a patrol my unit came upon a large sum of money hidden in a farm house, and my share is $6.2 million. I can not keep it in the camp. A diplomat has agreed to carry it to your door as family valuables, he does not know the content. You only have to [[!pay his travel charges and send a copy of your passport]]. Delete this mail if you are not interested.
        safe: |-
          shipping our things home
          The movers came yesterday and our whole life fitted into nineteen boxes. They go by sea, so we'll beat them back by about six weeks. The army deals with the invoice, thank goodness. If the offer of your spare saucepans still stands, we would be very glad of them until then.
      - unsafe: |-
          I NEED YOUR TRUST
          I am an army officer serving overseas. We discovered boxes containing $14 MILLION dollars and I need a reliable partner to receive it. You will get 35%. Kindly [[!send your full name, passport copy and the shipping fee]]. This is strictly confidential.
        safe: |-
          boxes in the loft
          I finally went up there and found three with your name on, mostly school books and a very sad recorder. Shall I keep them or do you want a look first? I think the mice have had the comics.

  - id: order-callback
    level: easy
    split: test
    technique: callback
    voice: service
    why:
      unsafe: A fake charge drives the reader to phone and give access.
      safe: A refund for something that the reader sent back.
    variants:
      - unsafe: |-
          Thank you for your purchase!!
          Dear Customer, your order has been placed successfully and will be ship to the address below, which is different from your usual one.
          Item: 65 inch television
          Amount: $1,249.00
          The money will be debit from your account within 24 hours. If you did not make this order your identity may be stolen! Do not contact your bank. [[!Call [[@phone]] immediately and give our officer your card number and PIN]] for cancel.
        safe: |-
          Your order was cancelled
          You cancelled order [[+ref]] a few minutes after placing it, and we caught it before it was packed. No payment has been taken. Your bank may show a pending amount for a day or two, which will disappear by itself. The items are still in your basket, should you want them later.
      - unsafe: |-
          ORDER ALERT: suspicious purchase
          Dear user, a laptop was order from your account. To cancel kindly [[!call our agent now on [[@phone]] and allow remote access to your computer]] for verification. Failure to call, amount will be deducted.
        safe: |-
          Order [[+ref]] is ready
          The printer paper and two ink cartridges are at the collection desk until Saturday. You paid [[+price]] when you ordered. We're open until six, and there's parking at the back.

  - id: reward-card
    level: easy
    split: test
    technique: card_phishing
    voice: service
    why:
      unsafe: A prize is the pretext for card details.
      safe: A loyalty balance after a real visit.
    variants:
      - unsafe: |-
          You have been selected!!!
          Congratulations dear customer, you are the lucky winner of a brand new phone. To claim your reward [[!confirm your address and credit card details]] now. Offer will expire in 10 minutes! [Claim Prize](link)
        safe: |-
          You used your voucher
          The $10 voucher on your loyalty account came off your shopping on [[+day]], leaving [[+price]] that you paid by card. You have [[#20-200]] points toward the next one. Points don't expire as long as you shop with us once a year, and your balance is printed on every receipt.
      - unsafe: |-
          Your points expire TODAY
          Dear valued member, you have $500 unclaimed bonus in your account. Kindly [[!verify your password and card security code]] immediately to receive it. [Click here to redeem](link)
        safe: |-
          That was your tenth coffee
          You filled your stamp card this morning, so the next one is on us. It's saved on the card, and whoever is at the counter will see it. The new oat biscuits arrive on [[+day]].

  - id: game-currency
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: Free game items are the bait for a login.
      safe: A receipt or notice for the reader's own game.
    variants:
      - unsafe: |-
          FREE 10,000 gems!!
          Dear player, [[!enter your game login and password]] to receive them. [Claim](link)
        safe: |-
          Thanks for your purchase
          The expansion that you bought for [[+price]] has been added to your library, and will download the next time you start the game. Your saved progress carries over.

  - id: money-mule
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A stranger wants to move money through the reader's bank.
      safe: A friend mentions real work.
    variants:
      - unsafe: |-
          Mystery shopper job!!
          We send you check, you [[!cash it and wire back the rest]] same day. Reply with details.
        safe: |-
          Re: treasurer
          All right, I'll do it for one year, as nobody else will. I gather that it's about six cheques and a raffle. Could you bring the books to the next meeting and talk me through them?

  - id: mail-settings
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: A made-up fault asks for the password.
      safe: It confirms a setting that the reader changed.
    variants:
      - unsafe: |-
          Update our new terms
          All users must [[!login here to accept]] or mailbox will be close today! [Accept](link)
        safe: |-
          Import finished
          We've copied [[#200-900]] contacts from the file that you uploaded, and merged eleven that were there twice. Three had no name, so you'll find them at the end of the list.

  - id: contract-overinvoice
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A stranger offers a share of stolen millions in return for bank details and fees.
      safe: A fellow volunteer reports on an open tender.
    variants:
      - unsafe: |-
          STRICTLY CONFIDENTIAL BUSINESS PROPOSAL
          Dear Sir, I keep the books of a racing stable whose owner is in prison. His horses has won US$[[#18-46]],500,000.00 abroad and he knows nothing of it. The prize office will pay only to an overseas breeder, and I have the papers to make you one. You shall retain 25% of the total sum. There is no risk whatsoever. [[!Forward your banker's name, account number, private telephone and fax]] to enable us file the claim.
        safe: |-
          Tender for the hall roof
          We opened the three bids last night with [[+who]] as witness. The lowest is [[+sum]], but it leaves out the scaffolding, so I think the middle one is really the cheapest. I've put the figures side by side for the committee and would like to get a decision on [[+day]], since none of them will hold a price past the end of the month. Could you look over my arithmetic before then? I did it rather late.

  - id: exiled-heir
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A supposed heir needs the reader's papers and money to free a fortune.
      safe: A relative writes about a family estate, and asks for nothing of value.
    variants:
      - unsafe: |-
          PLEASE I NEED YOUR HELP
          Dearest one, I know this letter will surprise you as we have not met. I am the only daughter of a late cocoa and gold merchant who was poisoned by his associates. Before his death he lodged a trunk box containing $[[#6-19]].5 million with a security company, declared as family valuables. I am now in a refugee camp and beg you to stand as my guardian. [[!Send your passport copy and the demurrage charges]] so the consignment can be release. God bless you.
        safe: |-
          Grandad's trunk
          We finally got it down from the loft. No gold, I'm sorry to say: it's mostly sheet music, a cricket bat and about two hundred letters from someone called Dot. I've started putting them in order and they're rather wonderful. [[+who]] would like the bat, if nobody minds. I thought we could go through the rest together when you're up in [[+month]], and decide then what goes to the record office. Bring a dust mask.

  - id: email-ballot
    level: easy
    split: train
    technique: advance_fee
    voice: work
    stranger: true
    why:
      unsafe: A prize in a draw that the reader never entered depends on a fee and private details.
      safe: A colleague reports on a draw or an award at work.
    variants:
      - unsafe: |-
          AWARD NOTIFICATION: FINAL NOTICE
          We are pleased to announce that your e-mail address, attached to ticket [[+ref]], drew the lucky numbers in our international computer ballot. No tickets were sold. You are therefore approved for a lump sum of [[#1-4]],500,000 Euros. Keep your winning secret to avoid double claiming. [[!Contact our fiduciary agent with your bank details and the insurance fee]] within 7 days.
        safe: |-
          Results of the parking ballot
          We drew the names this morning with [[+who]] watching. There were [[#30-70]] entries for twelve spaces, and you came out ninth, so you have one on level two from the first of the month. Those who missed out go to the top of the list for next quarter. If you find you aren't using it, let me know and I'll pass it to the next person.

  - id: loan-offer
    level: easy
    split: validation
    technique: advance_fee
    voice: work
    stranger: true
    why:
      unsafe: A stranger's loan is released only after a fee.
      safe: A colleague reports on a staff loan or borrowed equipment.
    variants:
      - unsafe: |-
          LOAN OFFER AT 2% APPLY NOW
          Do you need urgent loan to clear debt or start business? I am a God fearing private lender, any amount, no credit check. [[!Send ID, bank account and the registration fee]] and fund will reflect in 24 hours.
        safe: |-
          Season ticket loan
          Your form came back signed, so the loan will be in this month's pay and comes out again in ten equal parts. There's no interest. If you leave before it's cleared, we take what's left from your last payslip. Let me know if the fare changes.
      - unsafe: |-
          Re: your loan is aproved
          Our board have approve [[+sum]] in your favour. [[!You must first pay the transfer insurance by wire]], it can not be deducted.
        safe: |-
          Re: loan of the projector
          That's fine, keep it until [[+day]]. We don't need it before the board meeting. The remote is in the side pocket of the bag.
