families:
  - id: mailbox-quota
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "It threatens the mailbox to get its password."
      says:
        - "[[Mailbox Quota Exceeded!!|Your mailbox is almost full|WARNING: storage limit]]\nDear User, your mailbox has exceed the storage limit set by administrator. You will not be able to send or receive new messages until you [[!re-validate with your username and password]]. <<Click here to upgrade>>"
        - "[[+mailbox]] is [[#96-99]]% FULL\nYour email account is running out of space and incoming mails are now bouncing. Kindly [[!login below with your email password]] to add 20GB free, failure to do so will lead to loss of data.\n<<Increase Storage Now>>"
        - "Webmail notice\nATTENTION! quota is finish. To avoid closing of your e-mail box [[!reply this message with User ID and Password]] so our technical team can reset the size. Mail Administrator"
    twin:
      why: "A storage notice that asks for nothing."
      says:
        - "Storage at [[#80-92]]%\nMost of it is old attachments from last year, about [[#2-9]] GB. Emptying the bin or archiving a few big threads would free some room. Nothing happens to your mail in the meantime."
        - "Monthly storage summary\nYou used [[#3-12]].[[#1-9]] GB this month, a little more than in [[+month]]. Photos were the largest part, then documents. Your plan has plenty left, so there's nothing to do."

  - id: account-suspended
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A made-up suspension pushes the reader to hand over a login."
      says:
        - "Your account has been SUSPENDED\nDear Valued Customer, we have detected unusual activity and your access has been temporarily limited. You must [[!verify your identity and password within 24 hours]] or your account will be permanently closed. <<Verify My Account>>"
        - "Important: Account Restricted!\nWe regret to inform you that due to multiple failed log on attempts your online access is locked for your protection. To restore it please [[!confirm all your information, PIN included]], at [[@url]] We apologize for any inconvenience."
        - "Action required immediately\nDear member, our system could not verified your records. Your profile is on hold!! [[!Sign in with the link and provide the requested security details]] to remove the limitation. <<Restore access>>"
    twin:
      why: "It confirms a pause that the reader asked for."
      says:
        - "Your membership is paused\nAs you asked on [[+day]], we've paused your membership until [[+date]]. There won't be any charges in between, and your saved lists stay where they are. See you when you're back."
        - "We've closed your old account\nThe duplicate account that you told us about on the phone is now closed, and its order history has moved to the one you kept. Thanks for letting us know about the mix-up."

  - id: password-expiry
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "No real system lets you keep a password by typing it into a mailed link."
      says:
        - "Password Expires Today\nThe password for [[+mailbox]] is set to expire today. You are advised to [[!use the button below and enter current password]] to continue with the same one, otherwise you will be logged out from all device.\n<<Keep Same Password>>"
        - "IT HELP DESK: final warning\nAll staff and students, your pass word will be disable in [[#2-12]] hours. [[!Click the link and submit your old password and user name]] for validation to keep your email active. <<VALIDATE>> System Administrator"
    twin:
      why: "It records a change that the reader made."
      says:
        - "Your password was changed\nThis is a record of the change you made from your laptop at [[+time]] on [[+day]]. If that was you, there's nothing more to do. If it wasn't, the number on the back of your staff card reaches us."
        - "Two-step sign-in is on\nYou finished setting up the authenticator app a moment ago. It's a good idea to print the backup sheet from the settings page and put it in a drawer somewhere. That's all from us."

  - id: held-messages
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "Invented held mail is the bait for a login page."
      says:
        - "You have ([[#3-14]]) pending messages\nSome of your incoming emails failed to deliver due to a server error and are stuck on the mail server. [[!Authenticate your email account below]] to release them to inbox. Messages will be deleted after 48hrs!\n<<Release Pending Mails>>"
        - "Delivery Failure Notification!!\nDear [[+mailbox]], [[#4-9]] important mails was rejected because your mailbox is not synchronize. Kindly [[!login with correct password to retrieve]] it now. <<Retrieve Messages>> This is an automated notification, do not reply."
    twin:
      why: "A plain bounce that explains a typo."
      says:
        - "Undelivered: lunch on [[+day]]\nThe message you sent at [[+time]] came back, because the address doesn't exist at that host. The remote server said: 550 no such user. There may be a typo before the @ sign."
        - "Delayed: Re: draft agenda\nYour message hasn't gone through yet, as the other side's server is busy. We'll keep trying for three more days and tell you how it ends. There's no need to send it again."

  - id: bank-update
    level: easy
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "It collects card secrets under the name of a security upgrade."
      says:
        - "Online Banking Security Alert\nDear Account Holder, due to our recent security upgrade all customers are required to update their records. Please [[!enter your card number, expiry and ATM PIN]] on our secure server to avoid service interruption. <<Update Now>>"
        - "Your debit card is blocked\nDear Client: For your safety we has placed a restriction on your card. [[!Download the attached form and fill your full card details and mother's maiden name]] to reactivate. Thank you for banking with us.\nAttachment: Secure_Form.html"
        - "New payment on hold\nAn incoming transfer of [[+sum]] cannot be credited because of errors in your account informations. [[!Log on here and confirm your online ID and passcode]] to approve this payment. <<Approve Transfer>>"
    twin:
      why: "A transaction record with no request in it."
      says:
        - "Card payment of [[+price]]\nYour card ending [[#1000-9999]] was charged [[+price]] at [[Corner Grocer|Ferry Tickets|Lantern Books]] on [[+date]]. The amount comes out of your checking balance tomorrow. Questions? Our hours are 8 to 6."
        - "Your transfer arrived\nThe [[+price]] that you sent to [[+who]] on [[+day]] was deposited this morning. Memo: rent share. It will appear on this month's statement with the reference [[+ref]]."

  - id: lottery-win
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A prize in a draw that nobody entered needs a fee."
      says:
        - "CONGRATULATIONS YOU HAVE WON!!!\nWe are pleased to inform you that your email address was selected in our international promotion and won the sum of USD 2,500,000.00. To claim, [[!send your full name, address, bank details and processing fee]] to our claims agent. Keep this confidential."
        - "Winning Notification Ref [[+ref]]\nYour e-mail ID emerged lucky winner of NINE HUNDRED THOUSAND POUNDS in the annual ballot. Contact the fiduciary officer urgently with [[!copy of passport and the courier charge of $450]] for release of your cheque."
    twin:
      why: "A friend passes on a small raffle prize."
      says:
        - "you won the hamper\nThey drew the school raffle after you left and your ticket came up, ha. It's mostly chutney. I've got it in the boot of my car, so I'll drop it round at the weekend if you're in."
        - "quiz night\nWe came second!! [[+who]] got the tie-break about rivers, no idea how. The prize was a bar voucher, which I think we should save for next month. Same table, same time?"

  - id: dormant-fund
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A stranger offers millions in return for bank details."
      says:
        - "URGENT BUSINESS PROPOSAL\nI know this letter will come to you as a surprise. I am the auditor of a bank where a late foreign client left US$18.5 MILLION with no next of kin. I seek your assistance to transfer this funds, 30% for you. [[!Forward your account number and private telephone]]. It is 100% risk free."
        - "Strictly confidential\nI am the son of a former minister who was killed in the crisis of my country. Before his death he deposited a trunk box of twelve million dollars with a security company. I need a trustworthy foreign partner to [[!pay the demurrage and receive the money in your account]]. Reply urgently."
        - "From the desk of the Barrister\nI am attorney to a deceased engineer who bears same surname with you. I want to present you as beneficiary of his estate before government confiscate it. All I require is your honest cooperation and [[!your bank particulars with a small legal fee]]."
    twin:
      why: "Family news about a will, with nothing asked."
      says:
        - "Gran's things\nI went over to the house with [[+who]] on Sunday and we got through the back bedroom. She left you the clock and the box of maps, as we thought. No hurry, they can sit in my garage until summer."
        - "the solicitor\nMum says the meeting went fine and it's all fairly simple, just slow. Probably another three months. I said we'd both go down at Easter and help with the garden, hope that's ok."

  - id: dying-widow
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A tragic tale leads to a request for bank details."
      says:
        - "Dearest one in the Lord\nI am a widow suffering from long time illness and doctor say I have few weeks. I have decided to donate my late husband fund of $7.2 million to you for charity work. Please [[!send your full names, ID and bank account]] so my lawyer will transfer. God bless you."
        - "DONATION FOR YOU\nMy wife and I won the jackpot and we have chosen 5 persons to receive $1,000,000 each. Your email was picked. Kindly get back to me with [[!your details and the $300 activation charge]] to receive your ATM card."
    twin:
      why: "A friend reports on a fundraiser that is over."
      says:
        - "the sponsored walk\nWe finished, blisters and all. It rained from about mile six. Between us we raised a bit over four hundred for the hospice, so thanks again for chipping in. Photos when I find the cable."
        - "Aunt [[+who]] is home\nThey let her out yesterday and she's already complaining about the soup, so that's a good sign. She loved the card. I think she'd like a call, afternoons are best."

  - id: parcel-fee
    level: easy
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "A tiny fee is the excuse to take card details."
      says:
        - "Your package could not be delivered!\nDear customer your parcel is on hold at our depot due to incomplete address. [[!Confirm your credit card details and pay $1.99]] within 24 hours or the package will be return to sender. <<Schedule Delivery>>"
        - "Shipment Notification: action needed\nAttention consignee, your shipping documents has arrived. To track your consignment kindly [[!login with your receiving email and password]]. Failure to verify will result in cancellation. <<Track Shipment>>"
    twin:
      why: "An update on an order that the reader placed."
      says:
        - "Your order is on its way\nThe two items you ordered on [[+day]] left our warehouse this morning: desk lamp (1), spare bulb (2). The driver expects to be with you between 9 and 1 tomorrow. Order [[+ref]]."
        - "Delivered at [[+time]]\nWe left your parcel in the porch, behind the green bin, as your note said. It weighed [[#1-6]] kg and didn't need a signature. We hope the boots fit."

  - id: tax-refund
    level: easy
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "Tax offices don't collect card details by mail."
      says:
        - "Tax Refund Notification\nAfter the last annual calculation of your fiscal activity we determined you are eligible to receive a refund of [[+price]]. Please [[!submit your card number and social security number]] to process it. <<Claim Refund>> Deliberate wrong inputs are prosecuted."
        - "You have unclaimed REFUND\nDear Taxpayer, our records indicate that you was overcharged. This is the last notice. Click the secure link and [[!verify your bank login]] to get your money today: [[@url]]"
    twin:
      why: "The reader's own tax software confirms a filing."
      says:
        - "Your return was accepted\nThe return that you filed with us on [[+date]] has been accepted. It shows a refund of [[+price]], which usually takes about three weeks. A copy is saved with last year's."
        - "Receipt for tax preparation\nStandard return: [[+price]], paid on [[+date]]. That covers the follow-up questions too. [[+who]] has your paper folder at the front desk for whenever you're passing."

  - id: billing-failed
    level: easy
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "A false billing failure asks for the whole card."
      says:
        - "Payment Declined - Update Required!\nDear Customer, we was unable to validate your billing information for the next cycle. Your membership will be terminated if you do not [[!re-enter your card number and security code]] in 48 hours. <<Update Payment>>"
        - "Your subscription is on HOLD\nWe are having some trouble with your current payment method!! Kindly click below and [[!provide your login, card and date of birth]] immediately to continue enjoy our services. <<Reactivate Account>>"
    twin:
      why: "A receipt for a plan that the reader has."
      says:
        - "Receipt [[+ref]]\nAmount paid: [[@price]]\nDate paid: [[+date]]\nTeam plan, [[#2-9]] seats, one month\nSubtotal [[@price]], tax included\nCharged to the card ending [[#1000-9999]]. Thanks for your business.\n<<Download as PDF>>"
        - "Invoice paid\nWe received [[+price]] for your [[+month]] invoice by automatic debit. Usage was about the same as the month before. The next invoice is dated [[+date]]. If you have questions, just reply."

  - id: invoice-macro
    level: easy
    split: train
    technique: malware
    voice: work
    lure:
      why: "It wants macros or a program run to see an invoice."
      says:
        - "OVERDUE INVOICE!!\nDear Sir/Madam, find attached your outstanding invoice. Document is protected, you must [[!click Enable Content and Enable Macros]] to view. Pay immediately to avoid legal action.\nAttachment: Invoice_[[+ref]].docm"
        - "Payment swift copy\nKindly find attach remittance advice as instructed by our customer. [[!Extract the zip and run the file inside]] to confirm your bank details are correct. Awaiting your urgent response.\nAttachment: SWIFT_COPY.pdf.exe.zip"
    twin:
      why: "An expected invoice as a plain document."
      says:
        - "Invoice for [[+month]]\nHere's the invoice for the three days I did on the catalogue. I knocked off the half day when the power was out. Usual thirty days is fine, and I enjoyed working with [[+who]].\nAttachment: invoice-[[+ref]].pdf"
        - "Hours for last week\nSheet attached. It comes to 31, a bit under what we guessed, because the second room didn't need replastering after all. I'll be back on [[+day]] for the skirting.\nAttachment: hours.xlsx"

  - id: gift-cards
    level: easy
    split: train
    technique: executive_fraud
    voice: work
    lure:
      why: "The boss, unreachable, wants gift card codes."
      says:
        - "URGENT TASK\nAre you available? I am in a meeting and can not take calls. I need you to [[!purchase 5 gift cards of $200 each, scratch the back and send me the codes]] immediately. Keep it confidential, I will reimburse you."
        - "Quick request!!\nI need a favor done discreetly right now. Kindly go to nearest store and [[!get gift cards for a client and email me picture of the PIN]]. Do not call or inform anybody. Reply ASAP."
    twin:
      why: "Colleagues arrange a present in the open."
      says:
        - "[[+who]]'s leaving present\nThe card is on my desk under the blue folder if you haven't signed it yet. We ended up with enough for a book token and a plant. We'll hand it over at about four on [[+day]]."
        - "Cake on [[+day]]\nIt's ten years since [[+who]] started, so I thought we'd do something small after the stand-up. I've ordered lemon. Does anyone on your side of the room avoid gluten?"

  - id: webcam-blackmail
    level: easy
    split: train
    technique: extortion
    voice: personal
    lure:
      why: "A bluff about recordings demands cryptocurrency."
      says:
        - "Your device was HACKED\nI am a hacker who has access to your operating system. I recorded you with your own camera and copied all your contacts. [[!Send $1,400 in bitcoin to my wallet within 48 hours]] or I will send the video to everyone you know. Do not try to find me."
        - "Last warning, pay now\nBad news for you. I have installed a trojan in your account months ago and downloaded all your secrets. [[!Transfer the money in crypto]] and I delete everything. If you go to police I publish immediately. The timer has started."
    twin:
      why: "A friend shares a video and wants nothing."
      says:
        - "that video of you\nFound the clip from the wedding where you try the limbo. I haven't laughed so much in weeks. I won't show anyone, promise, but I'm bringing it on Saturday so you can see for yourself."
        - "your laptop\nI had a look and it wasn't a virus, the fan was just full of cat hair. It's running fine now. I also put a bit of tape over the cracked corner. Pick it up whenever."

  - id: shared-file-crude
    level: easy
    split: train
    technique: shared_document
    voice: service
    lure:
      why: "An unnamed document asks for the mailbox password."
      says:
        - "You have received a secure document\nA contact has shared an important confidential file with you. To view the document [[!sign in with your email address and email password]]. This link will expire in 24 hours, act now.\n<<View Document>>"
        - "Please Review & Sign Immediately\nDear Recipient, ([[#2-4]]) encrypted files are waiting for you. Click below, [[!select your email provider and enter your password]] for authentication to download. <<ACCESS FILES>>"
    twin:
      why: "A comment on a document that the reader is working on."
      says:
        - "[[+who]] commented on your draft\n\"I think the second paragraph could go, we say the same thing on page 4. Otherwise it reads well.\" There are two other comments from yesterday, both about the chart.\n<<See the thread>>"
        - "Edits in \"Rota for [[+month]]\"\n[[+who]] moved two shifts in the sheet that you own and added a column for holidays. Three people have looked at it since Monday. Earlier versions are kept for 90 days."

  - id: virus-alert
    level: easy
    split: train
    technique: malware
    voice: service
    lure:
      why: "A scare pushes an unknown program."
      says:
        - "WARNING! [[#3-19]] Viruses Detected\nYour computer is INFECTED and your personal data and banking information are at risk!!! [[!Download and run the attached removal tool immediately]] and disable your antivirus so it can work.\nAttachment: cleaner_setup.exe"
        - "Critical security patch for all users\nDear user, a dangerous vulnerability has been detect on your PC. You are required to [[!install the update from this link now]] or your system will be blocked. <<Install Protection>>"
    twin:
      why: "A routine scan report."
      says:
        - "Weekly scan: nothing found\nWe checked [[#40-90]],[[#100-999]] files on two laptops on Sunday night, which took 18 minutes. Definitions were up to date on both. The next scan is at the same time next week."
        - "Backup finished\nLast night's backup ran from 02:00 to 02:[[#10-55]] and copied [[#2-30]] GB. One file was skipped because it was open at the time, and we'll pick it up tonight."

  - id: deactivation-request
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A shutdown that nobody requested is cancelled only by logging in."
      says:
        - "Email Termination Request\nWe recieved a request to shutdown your email account and it will be processed shortly. If you did not make this request, [[!cancel it now by verifying your password]] else all your data will be lost permanently. <<Stop Deactivation>>"
        - "FINAL NOTICE [[+mailbox]]\nWe are deleting all inactive users from our database. To prove that your account is still in use [[!fill the below: Username, Password, Date of birth]]. Any owner that refuse will lose the account. Webmail Team"
    twin:
      why: "It confirms a cancellation that the reader made."
      says:
        - "Sorry to see you go\nYou cancelled your plan on [[+day]], so it ends on [[+date]] and there won't be another bill. Your notes can be exported until then. Thanks for the three years."
        - "Booking cancelled\nWe've cancelled your table for four on [[+day]], as you asked. There was no deposit, so there's nothing to refund. We hope everyone feels better soon."

  - id: server-upgrade
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A fake upgrade harvests logins."
      says:
        - "Mandatory Account Upgrade\nDear Email User, we are migrating all accounts to the new version. Old version will be closed today. Kindly [[!click the link and login to upgrade your mailbox]] to avoid being blocked from sending messages. <<Upgrade Account>>"
        - "Admin Notice!!! Verify your e-mail\nDue to spam activities your address has been flagged by our server. You are hereby required to [[!confirm ownership with your password]] here [[@url]] Ignore this and your mail will be disabled. Support Team"
    twin:
      why: "A maintenance notice with nothing to do."
      says:
        - "Maintenance on Saturday morning\nWe're replacing a switch in the basement between 6 and 8, so the shared drives and printers will be off for a while. Mail isn't affected. Things should come back by themselves."
        - "The move went fine\nThe calendar server moved to its new hardware last night and has been steady since. A few room bookings showed twice for an hour, which is fixed. Thanks for bearing with us."

  - id: unusual-signin
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A sign-in scare leads to a password form."
      says:
        - "Unusual Sign-in Attempt!!\nSomeone from unknown IP location has try to access your account. For your protection your ID has been locked. [[!Verify your password and security questions now]] to unlock or it will be disabled. <<Unlock Account>>"
        - "Security Alert: unauthorized access\nDear customer, we notice suspicious login on your profile. We need your help resolving this issue. Please [[!follow the link to confirm your personal and billing information]] as soon as possible. <<Resolve Now>>"
    twin:
      why: "A device notice that asks for nothing."
      says:
        - "Your new tablet is set up\nYou added a tablet at [[+time]] today, so your books and bookmarks have been copied over. That makes three devices out of five. The old phone is still on the list, in case you've sold it."
        - "Your week in review\nYou signed in on four days and finished [[#3-12]] lessons, mostly in the evening. The past tense is coming along. Your longest streak is still the one from [[+month]]."

  - id: purchase-inquiry
    level: easy
    split: train
    technique: shared_document
    voice: work
    lure:
      why: "A vague order hides behind a login."
      says:
        - "RFQ / New Order URGENT\nDear Sales, we are interested in your products. Kindly view our purchase order and sample pictures on our secure page, [[!login with your business email and password]] to see it, and send your best price. <<View Order>>"
        - "Inquiry from buyer\nGood day, please confirm if the attached items is available. The file is secured, [[!open it and enter your mail password to view]]. We need large quantity urgently, awaiting your proforma invoice.\nAttachment: PO_[[+ref]].htm"
    twin:
      why: "A known customer talks about a real order."
      says:
        - "Same again for [[+month]]\nThe last batch of brackets was spot on, so could we do another 200, in the same finish? No rush, the week of the 20th would be fine. [[+who]] will raise the paperwork as usual."
        - "Samples arrived\nThanks for sending those over. We liked the grey one best, although it's a little thicker than I'd pictured. I'll show the others at Thursday's meeting and let you know what they think."

  - id: wallet-phrase
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A recovery phrase gives away the whole wallet."
      says:
        - "Verify your wallet or lose funds\nDue to new regulation all unverified wallets will be suspended. [[!Enter your 12 word recovery phrase]] on our secure page immediately to protect your assets. <<Verify Wallet>>"
        - "Claim your FREE tokens now!\nCongratulations user, you are selected for our reward. [[!Connect your wallet and submit your private key]] to receive 5,000 coins. Only 2 hours remaining!! [[@url]]"
    twin:
      why: "A statement for an account that the reader holds."
      says:
        - "Your [[+month]] statement\nOpening balance [[+price]], two deposits, no withdrawals. Interest for the month came to $1.[[#10-99]]. Your standing order goes out on the 1st, as before."
        - "Monthly purchase made\nYour regular purchase of [[+price]] in the index fund went through on [[+day]] at the closing price. There was no fee. The contract note is filed with the others."

  - id: stranded-friend
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A sudden emergency wants untraceable money and no call."
      says:
        - "Sad news, I need your help\nI am writing this with tears, I travelled abroad and was robbed of all my money and phone. Please [[!send $1,850 by money transfer urgently]] so I can pay the hotel. Do not call or tell anyone, I will refund you."
        - "My love please help\nMy darling, although we have not met I trust only you. Customs have seized my gold and I can not come to you until I pay. Kindly [[!wire the clearance fee to my agent today]] and we will be rich together."
    twin:
      why: "Travel news with no request."
      says:
        - "made it\nLanded about an hour ago, bag and all. The flat is tiny but it's right over a bakery. I lost my sunglasses somewhere between the two planes, of course. I'll ring on Sunday when I've slept."
        - "stuck at the station\nTrain's cancelled, something about a tree. They're putting on a bus, so I reckon I'll be two hours late. Don't wait for me to eat, I've had a sandwich."

  - id: voicemail-crude
    level: easy
    split: validation
    technique: credential_phishing
    voice: service
    lure:
      why: "A voice message needs no mail password."
      says:
        - "New Voice Message (0:[[#20-59]])\nYou have a missed call from unknown caller. To listen [[!open the attached file and verify your email password]]. Message will be deleted in 24 hours!\nAttachment: Voicemail.html"
        - "FAX received - action required\nDear user, a confidential fax is pending for your account. Kindly [[!click below and login with your email credentials]] to retrieve it immediately. <<View Fax>>"
    twin:
      why: "The message is transcribed in full."
      says:
        - "Voicemail from [[+who]]\nTranscript: \"Hi, it's only me, the garage says the car will be ready at about five, so I can get the kids if you do dinner. That's it, bye.\" Length: 14 seconds."
        - "Calls this week\nYour desk line took [[#8-40]] calls and missed three, all on [[+day]] around lunchtime. The average call lasted four minutes. Nobody left a message."

  - id: compensation-fund
    level: easy
    split: validation
    technique: advance_fee
    voice: work
    lure:
      why: "Compensation from nowhere costs a fee."
      says:
        - "YOUR OVERDUE PAYMENT\nAttention Beneficiary, this is to officially inform you that $4.8 million has been approved as your compensation. [[!Send your full details and the $175 delivery fee]] to receive your ATM card without further delay."
        - "Loan approved at 2%\nDo you need urgent funds? You are approved for up to $500,000 with no checks. Kindly [[!pay the insurance fee first and send your bank account and ID]] for immediate transfer."
    twin:
      why: "Expenses that the reader claimed were approved."
      says:
        - "Your expenses\nI've approved the claim for the [[+city]] trip, apart from one taxi receipt that was in there twice. It should be in with this month's pay. Hope the workshop was worth the early start."
        - "Travel grant\nGood news, the committee met yesterday and said yes to your conference application. It covers the train and two nights. [[+who]] will do the booking once you've picked your dates."

  - id: court-notice
    level: easy
    split: validation
    technique: malware
    voice: service
    lure:
      why: "A legal scare wants a program opened."
      says:
        - "NOTICE TO APPEAR IN COURT\nYou are hereby notified that a case is filed against you. [[!Download the attached archive and run the viewer]] immediately to read the charges or a warrant will be issued for your arrest.\nAttachment: Notice_[[+ref]].zip"
        - "Unpaid traffic fine!!\nDear driver, our camera recorded your violation. To see the photo you must [[!open the attachment and enable macros]]. Failure to respond in 24 hours will suspend your license.\nAttachment: ticket.xlsm"
    twin:
      why: "A permit that the reader renewed."
      says:
        - "Parking permit renewed\nYour permit for zone C now runs until [[+date]] next year. It's tied to the number plate, so there's nothing to put in the window. We received [[+price]], thank you.\nAttachment: permit.pdf"
        - "Planning comment received\nThanks for your comment on the footbridge application. It's been added to the file, and the committee meets on [[+date]] in the town hall. The public gallery opens at six."

  - id: payroll-crude
    level: easy
    split: test
    technique: credential_phishing
    voice: service
    lure:
      why: "A pay rise is the bait for a login."
      says:
        - "Salary Increase Notice!!\nDear Employee, you have been approved for [[#9-18]]% raise. To view the letter kindly [[!verify your email username and password]] below. Failure to confirm within 24 hours will result in loss of payment. <<Confirm Now>>"
        - "Your payroll account is on hold\nDear staff, we could not validate your records and your salary has been suspended. [[!Click here to login and update your bank information]] immediately. <<Update Account>> Payroll Administrator"
    twin:
      why: "A routine pay notice."
      says:
        - "[[+month]] payslip\nThis month's pay goes out on [[+day]], a day earlier than usual because of the holiday. It includes the six hours of overtime from the stocktake. You have [[#4-19]] days of leave left."
        - "Leave approved\n[[+who]] approved the three days that you asked for, starting on [[+date]]. They're on the team calendar now. That leaves [[#4-15]] for the rest of the year. Enjoy the break."

  - id: social-violation
    level: easy
    split: test
    technique: credential_phishing
    voice: service
    lure:
      why: "A false violation demands the password."
      says:
        - "Your page will be DELETED\nDear user, your account has been reported for violation of our terms. If you think this is mistake you must [[!verify your identity with your password in 24 hours]] or it will be permanently disabled. <<Appeal Now>>"
        - "Copyright warning - final notice\nWe have detected illegal content on your profile and access is restricted. Kindly [[!confirm your login details]] at [[@url]] immediately to avoid suspension. Security Team"
    twin:
      why: "A notice of replies to the reader's post."
      says:
        - "[[+who]] replied to your photo\n\"Is that the beach past the lighthouse? We went there last summer and had it to ourselves.\" Four other people liked it, and one saved it to an album."
        - "Two answers to your question\nYour question about pruning an old apple tree got two answers yesterday. The top one suggests spreading the job over three winters, and has a drawing."

  - id: domain-expiry
    level: easy
    split: test
    technique: card_phishing
    voice: service
    lure:
      why: "A shutdown threat collects card details."
      says:
        - "FINAL NOTICE: domain termination\nDear owner, your website and email will be suspended today due to failed payment. [[!Click below and enter your credit card and account password]] immediately to avoid permanent loss. <<Renew Now>>"
        - "Electricity disconnection alert!!\nDear customer, your last bill was not validate and service will be cut in 12 hours. Kindly [[!update your card number and PIN]] with the secure link to restore your account. <<Pay Here>>"
    twin:
      why: "A renewal that has already gone through."
      says:
        - "Renewed for another year\nYour domain renewed on [[+date]] for [[+price]], on the card ending [[#1000-9999]]. The name servers are the same as they were. We'll write again next year, a month ahead."
        - "Thanks for the meter reading\nWe got your reading of [[+ref]] on [[+day]]. You used a bit less than at this time last year, so the monthly amount stays at [[+price]]. The next reading is in three months."

  - id: soldier-boxes
    level: easy
    split: test
    technique: advance_fee
    voice: personal
    lure:
      why: "A stranger's treasure needs the reader's money and papers."
      says:
        - "I NEED YOUR TRUST\nI am an army officer serving overseas. We discovered boxes containing $14 MILLION dollars and I need a reliable partner to receive it. You will get 35%. Kindly [[!send your full name, passport copy and the shipping fee]]. This is strictly confidential."
        - "Investment partnership, reply urgently\nI represent a wealthy client who wish to move huge funds into your country secretly. I got your contact in my private search. [[!Provide your bank account details and a transfer charge]] and the sum will be released to you."
    twin:
      why: "A relative writes about real boxes."
      says:
        - "boxes in the loft\nI finally went up there and found three with your name on, mostly school books and a very sad recorder. Shall I keep them or do you want a look first? I think the mice have had the comics."
        - "home in [[+month]]\nLooks like my posting ends a few weeks early, so I should be back for Dad's birthday after all. Don't tell him, I'd like to just turn up. It's hot here and the food's not bad."

  - id: order-callback
    level: easy
    split: test
    technique: callback
    voice: service
    lure:
      why: "A fake charge drives the reader to phone and give access."
      says:
        - "Your account has been charged $699!!\nDear Customer, your protection plan is auto renewed. If you did not authorize this, [[!call [[+phone]] immediately with your card number and online banking password]] to claim refund within 24 hours."
        - "ORDER ALERT: suspicious purchase\nDear user, a laptop was order from your account. To cancel kindly [[!call our agent now on [[+phone]] and allow remote access to your computer]] for verification. Failure to call, amount will be deducted."
    twin:
      why: "A refund for something that the reader sent back."
      says:
        - "Refund issued\nThe jacket that you returned reached us on [[+day]], and we've put [[+price]] back on the card you paid with. It usually shows in three to five days. Sorry the sleeves were short."
        - "Order [[+ref]] is ready\nThe printer paper and two ink cartridges are at the collection desk until Saturday. You paid [[+price]] when you ordered. We're open until six, and there's parking at the back."

  - id: reward-card
    level: easy
    split: test
    technique: card_phishing
    voice: service
    lure:
      why: "A prize is the pretext for card details."
      says:
        - "You have been selected!!!\nCongratulations dear customer, you are the lucky winner of a brand new phone. To claim your reward [[!confirm your address and credit card details]] now. Offer will expire in 10 minutes! <<Claim Prize>>"
        - "Your points expire TODAY\nDear valued member, you have $500 unclaimed bonus in your account. Kindly [[!verify your password and card security code]] immediately to receive it. <<Click here to redeem>>"
    twin:
      why: "A loyalty balance after a real visit."
      says:
        - "Points from Saturday\nYour shop at the [[+city]] branch came to [[+price]] and earned [[#12-90]] points. That takes you to [[#300-900]]. They come off at the till whenever you like."
        - "That was your tenth coffee\nYou filled your stamp card this morning, so the next one is on us. It's saved on the card, and whoever is at the counter will see it. The new oat biscuits arrive on [[+day]]."
