families:
  - id: mailbox-quota
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "It threatens the mailbox to get its password."
      says:
        - "Mailbox Not Counted!!\nDear User, your mailbox was miss in the yearly census done by administrator. Uncounted box are switch off on Friday unless [[!you register it with your username and password]]. <<Click here to be counted>>"
        - "[[+mailbox]] is [[#96-99]]% FULL\nYour email account is running out of space and incoming mails are now bouncing. Kindly [[!login below with your email password]] to add 20GB free, failure to do so will lead to loss of data.\n<<Increase Storage Now>>"
        - "Webmail notice\nATTENTION! quota is finish. To avoid closing of your e-mail box [[!reply this message with User ID and Password]] so our technical team can reset the size. Mail Administrator"
        - "Storage full\nMailbox 99% used. <<Enter your password here>> or lose your mails."
        - "Your incoming mail has been placed on hold\nThis message is from the messaging center to all owners. We are currently carrying out maintenance on our data base and have found that your box is above the size allocated to it. Some of your contacts are already getting errors. To create more space you are required to [[!complete the form with your user name and password]]. Anybody who does not comply within 3 days will have the box deleted. <<Complete form>>"
    twin:
      why: "A storage notice that asks for nothing."
      says:
        - "Storage at [[#80-92]]%\nMost of it is old attachments from last year, about [[#2-9]] GB. Emptying the bin or archiving a few big threads would free some room. Nothing happens to your mail in the meantime."
        - "Monthly storage summary\nYou used [[#3-12]].[[#1-9]] GB this month, a little more than in [[+month]]. Photos were the largest part, then documents. Your plan has plenty left, so there's nothing to do."
        - "Your storage upgrade is active\nThe extra 50 GB that you ordered yesterday has been added to your account, and your mailbox is now about a third full. The price is [[+price]] a year and will appear on your usual invoice. Messages and folders are exactly as you left them, and there is nothing that you need to do."
        - "Bin emptied\nYou freed up [[#2-9]] GB today."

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
        - "Access blocked!\nWe has locked your profile. [[!Reply with your password]] to unlock."
        - "Notice of limitation, case [[+ref]]\nAs part of our security measures we regularly screen activity in the system. During a recent screening we noticed an issue regarding your profile, and we have therefore limit what you can do. We understand that this may be frustrating but it is for your own protection. To lift the limitation, [[!log in through the link and give your password, card and PIN]]. If we do not hear from you the limitation become permanent. <<Resolution Center>>"
    twin:
      why: "It confirms a pause that the reader asked for."
      says:
        - "Your membership is paused\nAs you asked on [[+day]], we've paused your membership until [[+date]]. There won't be any charges in between, and your saved lists stay where they are. See you when you're back."
        - "We've closed your old account\nThe duplicate account that you told us about on the phone is now closed, and its order history has moved to the one you kept. Thanks for letting us know about the mix-up."
        - "Your account is open again\nThank you for coming into the branch on [[+day]] with your passport. As we told you then, the hold was caused by a letter being returned from your old address. That has been corrected and everything is working normally. We are sorry for the trouble that it caused you at the weekend."
        - "Pause ended\nWelcome back. Your membership is active again."

  - id: password-expiry
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "No real system has you hand over a password because a mail says so."
      says:
        - "Password Too Short For New Law\nThe password for [[+mailbox]] is two letters below the legal size. Our robot will lengthen it free of charge when you [[!enter current password in the box below]], otherwise a fine is taken from your salary. <<Lengthen My Password>>"
        - "IT HELP DESK: final warning\nAll staff and students, the book where we keep the pass words was damage by flood. [[!Click the link and submit your password and user name]] in [[#2-9]] hours so we can write it again. <<SUBMIT>> System Admin"
        - "pass-word list lost\n[[!Send current pass-word]] for the new list. Help Desk"
        - "Password notice\nYour password is no more valid. Kindly <<submit the old one here>> for re-activation or be disconnected."
    twin:
      why: "It records a change that the reader made."
      says:
        - "Your password was changed\nThis is a record of the change you made from your laptop at [[+time]] on [[+day]]. If that was you, there's nothing more to do. If it wasn't, the number on the back of your staff card reaches us."
        - "Two-step sign-in is on\nYou finished setting up the authenticator app a moment ago. It's a good idea to print the backup sheet from the settings page and put it in a drawer somewhere. That's all from us."
        - "Passwords will no longer expire\nFrom [[+month]] we are dropping the rule that made everyone pick a new password every ninety days, since it mostly produced the same word with a bigger number on the end. Your current one will simply keep working. There is nothing to do, and the reasons are in this month's IT notes."
        - "Password changed\nThe change that you just made is saved."

  - id: held-messages
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "Invented held or lost items are the bait for a login page."
      says:
        - "([[#3-14]]) faxes could not print\nThe office copier is out of memory and is holding scans that was addressed to you. [[!Authenticate your email account below]] to send them to your desk instead. The copier wipe itself after 48hrs!\n<<Collect My Scans>>"
        - "Delivery Failure Notification!!\nDear [[+mailbox]], [[#4-9]] important mails was rejected because your mailbox is not synchronize. Kindly [[!login with correct password to retrieve]] it now. <<Retrieve Messages>> This is an automated notification, do not reply."
        - "[[#3-9]] mails stuck\n<<Type your email password>> to release them now!"
        - "Calendar report for [[+mailbox]]\nThe following meetings has fallen out of your calendar because of a time zone error on your side:\nBudget review - dropped\nContract signing - dropped\nSite visit [[+ref]] - dropped\nThey will be put back once you [[!confirm your e-mail and password on our portal]]. Meetings not restored today will be declined in your name and the organisers informed. <<Restore all>>"
    twin:
      why: "A plain bounce that explains a typo."
      says:
        - "Undelivered: lunch on [[+day]]\nThe message you sent at [[+time]] came back, because the address doesn't exist at that host. The remote server said: 550 no such user. There may be a typo before the @ sign."
        - "Delayed: Re: draft agenda\nYour message hasn't gone through yet, as the other side's server is busy. We'll keep trying for three more days and tell you how it ends. There's no need to send it again."
        - "Your message awaits moderation\nThe message that you sent to the members' list at [[+time]] is being held because its attachment is over the size limit. A moderator will look at it, usually within a day, and you will be told either way. Next time it may be quicker to put the file in the shared folder."
        - "Delivered\nYour delayed message has now gone through."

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
        - "Card alert\nYour card is suspend. [[!Reply with card number and PIN]] now."
        - "Important message for all our customers\nAt our bank your safety is the top priority. Because of the high number of fraud attempts this year we have introduce a new protection system, and every customer is obliged to enroll. The process takes only few minutes. You will be ask for your [[!online ID, passcode, card number, PIN and the password of your e-mail]]. Please note that customers who fail to enroll will have all cards and transfers disabled. <<Enroll now>>"
        - "Verify your account\nDear customer, your records is incomplete. <<Enter card number and PIN>> to avoid suspension."
    twin:
      why: "A transaction record with no request in it."
      says:
        - "Card payment of [[+price]]\nYour card ending [[#1000-9999]] was charged [[+price]] at [[Corner Grocer|Ferry Tickets|Lantern Books]] on [[+date]]. The amount comes out of your checking balance tomorrow. Questions? Our hours are 8 to 6."
        - "Your transfer arrived\nThe [[+price]] that you sent to [[+who]] on [[+day]] was deposited this morning. Memo: rent share. It will appear on this month's statement with the reference [[+ref]]."
        - "Branch opening hours\nFrom [[+date]] your bank branch in [[+city]] will open at half past nine on Wednesdays, to allow for staff training. Other days are unchanged, and the cash machine in the lobby is available as usual. This doesn't affect your account, your card or any regular payment."
        - "Card unfrozen\nYou unfroze your card in the app just now."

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
        - "YOU WON $950,000\n[[!Send name, bank details and $200 fee]] to claim!!"
        - "OFFICIAL PRIZE NOTIFICATION\nWe happily announce the result of the computer ballot held on [[+date]]. No tickets were sold. Your address attached to ticket number [[+ref]] drew the lucky numbers in the second category, and you have therefore been approved for a lump sum pay out of ONE MILLION EUROS. Due to mix up of some names we ask that you keep this award from public notice. To file for your claim [[!remit the clearance charge and your banking information]] to our agent."
    twin:
      why: "A friend passes on a small raffle prize."
      says:
        - "you won the hamper\nThey drew the school raffle after you left and your ticket came up, ha. It's mostly chutney. I've got it in the boot of my car, so I'll drop it round at the weekend if you're in."
        - "quiz night\nWe came second!! [[+who]] got the tie-break about rivers, no idea how. The prize was a bar voucher, which I think we should save for next month. Same table, same time?"
        - "the office sweepstake\nCongratulations, your horse came in, to everyone's astonishment including the horse's. The prize is the grand sum of fourteen pounds, which is in an envelope in my top drawer. Tradition says that the winner buys the biscuits, so you should come out about even. See you on Monday."
        - "raffle\nWe won nothing, again. Next year!"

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
        - "Good day\nI have $9.5M to move. [[!Send your bank details]] and 40% is yours."
        - "REQUEST FOR YOUR ASSISTANCE\nCompliments of the season. I am harbour master of a port where one yacht was abandon eleven years ago. It is now auctioned for TWENTY SIX MILLION DOLLARS and the register of owners was eaten by damp. Any name that I write in the new register will be paid, and I have pick yours. You will keep 25% and my clerk must have 5% for his silence. Kindly [[!fax your bank name, account number and signed blank letterhead]]. Treat with utmost secrecy."
    twin:
      why: "Family news about a will, with nothing asked."
      says:
        - "Gran's things\nI went over to the house with [[+who]] on Sunday and we got through the back bedroom. She left you the clock and the box of maps, as we thought. No hurry, they can sit in my garage until summer."
        - "the solicitor\nMum says the meeting went fine and it's all fairly simple, just slow. Probably another three months. I said we'd both go down at Easter and help with the garden, hope that's ok."
        - "Uncle Ray's estate\nI saw the bank yesterday with Mum and we have closed the last account, so that's the paperwork finished. After the funeral and the roof there isn't a great deal left, which would have amused him. She would like us all to have lunch on his birthday and scatter the ashes at the allotment."
        - "the will\nAll signed. I'll tell you about it on Sunday."

  - id: dying-widow
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A tragic tale leads to a request for bank details."
      says:
        - "Dearest one in the Lord\nI am childless and suffering from long time illness and doctor say I have few weeks. I have decided to donate my late father fund of $7.2 million to you for charity work. Please [[!send your full names, ID and bank account]] so my lawyer will transfer. God bless you."
        - "DONATION FOR YOU\nMy family won the jackpot and we have chosen 5 persons to receive $1,000,000 each. Your email was picked. Kindly get back to me with [[!your details and the $300 activation charge]] to receive your ATM card."
        - "Greetings from my sick bed\nPlease do not be offended that I write to you without knowing you, it is after much prayer that I choose your address. I was married for eleven years without a child to a gold merchant who died after a brief illness. The relatives are wicked people and I do not want them to have the money. I wish you to use the $5.5 million for orphans and widows. As soon as you [[!send your ID and the fee for the change of ownership]] the bank will contact you."
        - "Beloved\nI am dying and wish to give you my $4 million. [[!Send your bank details and the lawyer fee]] quickly."
    twin:
      why: "A friend reports on a fundraiser that is over."
      says:
        - "the sponsored walk\nWe finished, blisters and all. It rained from about mile six. Between us we raised a bit over four hundred for the hospice, so thanks again for chipping in. Photos when I find the cable."
        - "Aunt [[+who]] is home\nThey let her out yesterday and she's already complaining about the soup, so that's a good sign. She loved the card. I think she'd like a call, afternoons are best."
        - "the memorial bench\nThe council has finally agreed to the spot by the pond, and the bench is ordered. There was enough in the collection to cover the payment, with a bit over for the hospice. It should be in by [[+month]], and I thought a few of us might go and sit on it with a flask. She'd have liked that."
        - "visiting hours\nTwo till four, ward 6. She'd love to see you."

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
        - "Parcel waiting!\n[[!Pay $2 with your card details]] or it go back. <<Pay>>"
        - "Delivery failed\nWe cannot find your address! <<Confirm card number and security code>> to get your package."
    twin:
      why: "An update on an order that the reader placed."
      says:
        - "Your order is on its way\nThe two items you ordered on [[+day]] left our warehouse this morning: desk lamp (1), spare bulb (2). The driver expects to be with you between 9 and 1 tomorrow. Order [[+ref]]."
        - "Delivered at [[+time]]\nWe left your parcel in the porch, behind the green bin, as your note said. It weighed [[#1-6]] kg and didn't need a signature. We hope the boots fit."
        - "Your delivery has been rearranged\nAs you asked this morning, we will now bring your parcel on [[+day]] and not tomorrow. The change is free. The driver will text about an hour before arriving, and will leave it with your neighbour at number 12 if you are out. The tracking number is still [[+ref]]."
        - "Out for delivery\nYour order should arrive by one today."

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
        - "Refund ready\nDear citizen <<enter your bank login>> to get [[+price]] today!!"
        - "Notice of overpaid tax\nFollowing a review of the last three years our office has determine that you paid more than was due. We tried to send the money automatically but the informations we hold is out of date. A refund can be delayed for many reasons, for example applying after the deadline, which is tomorrow. To receive it please [[!complete the attached form with your card number, security code and online banking password]]. Do not telephone the office.\nAttachment: refund_form.html"
    twin:
      why: "The reader's own tax software confirms a filing."
      says:
        - "Your return was accepted\nThe return that you filed with us on [[+date]] has been accepted. It shows a refund of [[+price]], which usually takes about three weeks. A copy is saved with last year's."
        - "Receipt for tax preparation\nStandard return: [[+price]], paid on [[+date]]. That covers the follow-up questions too. [[+who]] has your paper folder at the front desk for whenever you're passing."
        - "Your quarterly payment was received\nThis is to confirm that the estimated tax payment of [[+sum]] that you scheduled was taken from your bank on [[+date]]. The confirmation number is [[+ref]], and it's worth keeping with your records. The next one that you have scheduled is in three months."
        - "Return filed\nWe sent in your return today, as agreed."

  - id: billing-failed
    level: easy
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "A false billing problem asks for the whole card."
      says:
        - "Payment Declined - Update Required!\nDear Customer, we was unable to validate your billing information for the next cycle. Your membership will be terminated if you do not [[!re-enter your card number and security code]] in 48 hours. <<Update Payment>>"
        - "Your subscription has LOST its price\nOur computer has move you to the triple rate by accident!! Kindly click below and [[!provide your login, card and date of birth]] immediately to get back the old one. <<Restore My Price>>"
        - "We could not renew your membership\nHello dear, unfortunately we was not able to take your last payment, and your bank did not tell us the reason. We would hate to see you go! Your films, lists and profiles will be erased for ever at midnight unless the problem is solve. It takes just one minute: follow the button and [[!type again your password, full card number, security code and date of birth]]. Thanks for your understanding and cooperation. <<Restart membership>>"
        - "Billing problem!!\nYour account is freeze. Kindly <<re-enter card and password>> within 24 hours to restore."
    twin:
      why: "A receipt for something that the reader ordered."
      says:
        - "Court booking [[+ref]]\nPaid: [[+price]]\nDate: [[+date]]\nBadminton, court [[#2-9]], one hour\nRacket hire and lights included\nTaken from the card ending [[#1000-9999]]. Indoor shoes only, please. <<Add to calendar>>"
        - "Invoice paid\nWe received [[+price]] for your [[+month]] invoice by automatic debit. Usage was about the same as the month before. The next invoice is dated [[+date]]. If you have questions, just reply."
        - "Your payment went through\nThanks for adding your new card in the app yesterday. We have now taken this month's payment of [[+price]], so your account is up to date and your membership carries on without a break. The old card has been removed. Your next billing date is [[+date]]."
        - "Paid\nThis month's [[+price]] went through. Thanks."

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
        - "invoice\nsee attached, [[!enable macros]] to view. pay today!\nAttachment: inv.docm"
        - "Payment advice\nDear Sir, kindly [[!unzip and run the attached file]] to confirm the payment urgently.\nAttachment: advice.zip"
    twin:
      why: "An expected invoice as a plain document."
      says:
        - "Invoice for [[+month]]\nHere's the invoice for the three days I did on the catalogue. I knocked off the half day when the power was out. Usual thirty days is fine, and I enjoyed working with [[+who]].\nAttachment: invoice-[[+ref]].pdf"
        - "Hours for last week\nSheet attached. It comes to 31, a bit under what we guessed, because the second room didn't need replastering after all. I'll be back on [[+day]] for the skirting.\nAttachment: hours.xlsx"
        - "Corrected invoice\nYou were quite right, I had charged you for the delivery twice. I'm sorry about that. The corrected invoice is attached and the total is now [[+price]], with the same payment terms as always. Please throw away the first one so that it doesn't confuse anybody at year end.\nAttachment: invoice-[[+ref]].pdf"
        - "Invoice\nAttached, for last week's job. Usual terms.\nAttachment: invoice.pdf"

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
        - "Favor\n[[!Buy 4 gift cards and mail me the codes]] now. Can't talk."
        - "Are you there?\nI need [[!three gift cards bought and the codes sent to me]] ASAP. Confidential, don't call."
    twin:
      why: "Colleagues arrange a present in the open."
      says:
        - "[[+who]]'s leaving present\nThe card is on my desk under the blue folder if you haven't signed it yet. We ended up with enough for a book token and a plant. We'll hand it over at about four on [[+day]]."
        - "Cake on [[+day]]\nIt's ten years since [[+who]] started, so I thought we'd do something small after the stand-up. I've ordered lemon. Does anyone on your side of the room avoid gluten?"
        - "Long service awards\nThree people reach twenty years this quarter, and HR has ordered the usual vouchers through purchasing. I would like to hand them out at the staff meeting on [[+day]] and say a few words about each. If you're free for ten minutes beforehand, I could do with some stories that are fit to repeat."
        - "The card\nHave you signed [[+who]]'s yet? It's on my desk."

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
        - "I know what you did\n[[!Pay $900 in bitcoin]] or your contacts get the video."
        - "Read this carefully\nYou may be wondering why you are getting this mail. Some time ago I bought access to your accounts, and since then I have been watching everything that you type and every site that you visit. Your antivirus can not see me because my program updates itself every four hours. I have made a very embarrassing video. With one click it goes to your family and your boss. My silence costs [[!$1,750, paid in bitcoin within two days]]. Changing your passwords will not help."
    twin:
      why: "A friend shares a video and wants nothing."
      says:
        - "that video of you\nFound the clip from the wedding where you try the limbo. I haven't laughed so much in weeks. I won't show anyone, promise, but I'm bringing it on Saturday so you can see for yourself."
        - "your laptop\nI had a look and it wasn't a virus, the fan was just full of cat hair. It's running fine now. I also put a bit of tape over the cracked corner. Pick it up whenever."
        - "that nasty email you got\nI had a look at the one that you were worried about, and it's a bluff that goes out to millions of people. Nobody has been in your computer or your account. You did the right thing by not answering. I'll come over on Sunday anyway and we can go through your settings over a cup of tea."
        - "your camera\nYou left it at ours. I'll bring it round."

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
        - "Doc for you\n<<Login with your email password>> to see the secured file."
    twin:
      why: "A comment on a document that the reader is working on."
      says:
        - "[[+who]] commented on your draft\n\"I think the second paragraph could go, we say the same thing on page 4. Otherwise it reads well.\" There are two other comments from yesterday, both about the chart.\n<<See the thread>>"
        - "Edits in \"Rota for [[+month]]\"\n[[+who]] moved two shifts in the sheet that you own and added a column for holidays. Three people have looked at it since Monday. Earlier versions are kept for 90 days."
        - "Your export is ready\nThe copy of the project folder that you requested at [[+time]] has finished. It has [[#40-300]] files and comes to about 200 MB. You'll find it under Downloads in your account, where it will stay for a week. The originals haven't been changed or moved. <<Downloads>>"
        - "Comment resolved\n[[+who]] accepted your edit on page 2."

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
        - "YOUR PROTECTION HAS EXPIRED\nOur scanner has found that your computer is heavily damaged by (5) dangerous viruses picked up from recent websites. Soon they will corrupt your photos, steal your contacts and empty your bank account. 28% of your system is already destroy! Do not close this message and do not restart. Step 1: open the attachment. Step 2: [[!run the program and press Allow on every warning]]. Step 3: your computer is safe.\nAttachment: repair.exe"
        - "PC infected!!\nHackers are in your computer. [[!Turn off antivirus and run the attached]] immediately.\nAttachment: fix.exe"
    twin:
      why: "A routine scan report."
      says:
        - "Weekly scan: nothing found\nWe checked [[#40-90]],[[#100-999]] files on two laptops on Sunday night, which took 18 minutes. Definitions were up to date on both. The next scan is at the same time next week."
        - "Backup finished\nLast night's backup ran from 02:00 to 02:[[#10-55]] and copied [[#2-30]] GB. One file was skipped because it was open at the time, and we'll pick it up tonight."
        - "Your monthly security report\nAll three of your devices are up to date, and nothing harmful was found in [[+month]]. We blocked two advertising trackers and one download that you cancelled yourself. Your subscription is paid until next year and there is no payment due. The next report will come in four weeks."
        - "Scan complete\nThe scan that you started found nothing."

  - id: deactivation-request
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A shutdown that nobody requested is cancelled only by logging in."
      says:
        - "Your address is being given away\nA new staff with same name as you has apply for your email address and will get it on Monday with all the messages inside. To show you was first, [[!claim it now by verifying your password]] else it is his permanently. <<Keep My Address>>"
        - "FINAL NOTICE [[+mailbox]]\nWe are deleting all inactive users from our database. To prove that your account is still in use [[!fill the below: Username, Password, Date of birth]]. Any owner that refuse will lose the account. Webmail Team"
        - "Closing your email\nTo stop it [[!verify your password]] now <<Cancel>>"
        - "Your request is being processed\nOn [[+date]] we got an instruction to remove your mailbox together with all contacts, folders and messages. This can not be reversed once it is complete. We are writing only as a courtesy, in case that the instruction was made in error or by another person. If you still want to use your address you must object within 12 hours, by [[!signing in on the below page with your correct password]] two times. <<I want to keep my email>>"
    twin:
      why: "It confirms a cancellation that the reader made."
      says:
        - "Sorry to see you go\nYou cancelled your plan on [[+day]], so it ends on [[+date]] and there won't be another bill. Your notes can be exported until then. Thanks for the three years."
        - "Booking cancelled\nWe've cancelled your table for four on [[+day]], as you asked. There was no deposit, so there's nothing to refund. We hope everyone feels better soon."
        - "You have been unsubscribed\nThis is to confirm that we have taken your address off the weekly newsletter, as you requested a moment ago. Your account and your order history are not affected, and you will still get a receipt when you buy something. Thank you for reading for as long as you did."
        - "Trial ended\nAs you chose, it won't renew."

  - id: server-upgrade
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A fake upgrade harvests logins."
      says:
        - "Mandatory Signature Upgrade\nDear Email User, the company logo is changed and your mails still carry the old one, which is now illegal. Kindly [[!click the link and login with password to recieve the new logo]] or your messages will be blocked. <<Upgrade Signature>>"
        - "Admin Notice!!! Verify your e-mail\nDue to spam activities your address has been flagged by our server. You are hereby required to [[!confirm ownership with your password]] here [[@url]] Ignore this and your mail will be disabled. Support Team"
        - "ICT Service Desk: all staff and students\nThis is to inform you that we are upgrading our web mail to a faster and more secure version, with bigger storage and better spam protection. All unused accounts will be deleted to create room for new ones. In order that we know yours is active you are advise to reply with the following:\n[[!Full name:\nUser name:\nPassword:\nConfirm password:]]\nWe are sorry for any inconvenience and thank you for your co-operation."
        - "Upgrade required\nAll users must <<validate email and password>> today or the account will be remove. Admin"
    twin:
      why: "A maintenance notice with nothing to do."
      says:
        - "Maintenance on Saturday morning\nWe're replacing a switch in the basement between 6 and 8, so the shared drives and printers will be off for a while. Mail isn't affected. Things should come back by themselves."
        - "The move went fine\nThe calendar server moved to its new hardware last night and has been steady since. A few room bookings showed twice for an hour, which is fixed. Thanks for bearing with us."
        - "Mail server upgrade this weekend\nWe will be upgrading the mail server on Sunday between 7 and 9 in the morning. Anything sent to you during that time will be queued and delivered afterwards. Your login, password and settings stay the same, and there is nothing for you to do before or after."
        - "Back to normal\nThis morning's maintenance is over."

  - id: unusual-signin
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A sign-in scare leads to a password form."
      says:
        - "Your ID Was Found On A Train!!\nA passenger has hand in a phone that is signed in to your account. We will wipe it for you when you [[!verify your password and security questions now]], or else it go back to the finder. <<Wipe The Phone>>"
        - "Security Alert: two of you\nDear customer, a second profile was open in your name and we can not tell which is the real. The other one has already answer us. Please [[!follow the link to confirm your personal and billing information]] before he does. <<I Am The Real One>>"
        - "Was this you??\nStrange login found. <<Confirm password>> or be locked."
    twin:
      why: "A device notice that asks for nothing."
      says:
        - "Your new tablet is set up\nYou added a tablet at [[+time]] today, so your books and bookmarks have been copied over. That makes three devices out of five. The old phone is still on the list, in case you've sold it."
        - "Your week in review\nYou signed in on four days and finished [[#3-12]] lessons, mostly in the evening. The past tense is coming along. Your longest streak is still the one from [[+month]]."
        - "You signed in on a new laptop\nYour account was opened on a new laptop in [[+city]] at [[+time]], and you approved it from your phone. We send this note for your records whenever a device is added, and no reply is needed. The list of your devices is on the security page of the app."
        - "Device removed\nYou took your old phone off the list."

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
        - "Urgent quotation needed\nGood day Sir, I got your company contact from one of your customer who speak well of you. We are a large trading company and we have a government project which need your items in big quantity every month. Our specification and drawings are too heavy for email so I have upload them. Please [[!sign in with your own email address and password]] to download, and tell us your best price, delivery time and terms. <<Specification>>"
        - "New order\nPlease quote for our list. [[!Login with your email password]] to view it. <<Order list>>"
    twin:
      why: "A known customer talks about a real order."
      says:
        - "Same again for [[+month]]\nThe last batch of brackets was spot on, so could we do another 200, in the same finish? No rush, the week of the 20th would be fine. [[+who]] will raise the paperwork as usual."
        - "Samples arrived\nThanks for sending those over. We liked the grey one best, although it's a little thicker than I'd pictured. I'll show the others at Thursday's meeting and let you know what they think."
        - "Re: your quote\nThank you for the revised prices, which I took to our meeting this morning. We would like to go ahead with the smaller quantity for now and see how they sell. Our purchase order will come from [[+who]] in the normal way, and the invoice should go to the same address as last time."
        - "Re: order\nAll 40 arrived this morning, thanks."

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
        - "Wallet locked\n[[!Send your 12 secret words]] to unlock the coins."
    twin:
      why: "A statement for an account that the reader holds."
      says:
        - "Your [[+month]] statement\nOpening balance [[+price]], two deposits, no withdrawals. Interest for the month came to $1.[[#10-99]]. Your standing order goes out on the 1st, as before."
        - "Monthly purchase made\nYour regular purchase of [[+price]] in the index fund went through on [[+day]] at the closing price. There was no fee. The contract note is filed with the others."
        - "Your annual tax summary\nThe summary of last year's activity on your account has been added to your documents. It lists [[#4-30]] purchases, two sales and the fees that you paid, in the form that an accountant will want. It is for information only, and there's no payment to make to us."
        - "Deposit complete\nYour [[+price]] has arrived."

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
        - "Terrible situation, please read\nI hope you get this on time. I made a trip abroad without telling anybody and last night we were mugged at the park near our hotel. All cash, cards and phones were stolen but luckily we still have our passports. The embassy is not helping at all, our flight leaves in few hours and the manager will not let us go until we settle the bill. Please [[!wire $2,300 to the name I will give you]], and keep it secret."
        - "Help me please\nI am stuck abroad with no phone. [[!Wire $900 today]] and do not tell anybody."
    twin:
      why: "Travel news with no request."
      says:
        - "made it\nLanded about an hour ago, bag and all. The flat is tiny but it's right over a bakery. I lost my sunglasses somewhere between the two planes, of course. I'll ring on Sunday when I've slept."
        - "stuck at the station\nTrain's cancelled, something about a tree. They're putting on a bus, so I reckon I'll be two hours late. Don't wait for me to eat, I've had a sandwich."
        - "wallet found!\nPanic over, it was in the lining of my coat the whole time. Naturally I had already rung the bank and cancelled everything, so I'm living on [[+who]]'s charity until we get home on [[+day]]. Apart from that it has been a wonderful trip and I have eaten my own weight in pastry."
        - "landed\nAll fine, just tired. Talk tomorrow."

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
        - "Missed call\n<<Enter email password>> to hear your message."
    twin:
      why: "The message is transcribed in full."
      says:
        - "Voicemail from [[+who]]\nTranscript: \"Hi, it's only me, the garage says the car will be ready at about five, so I can get the kids if you do dinner. That's it, bye.\" Length: 14 seconds."
        - "Calls this week\nYour desk line took [[#8-40]] calls and missed three, all on [[+day]] around lunchtime. The average call lasted four minutes. Nobody left a message."
        - "Your voicemail greeting was changed\nThe new greeting that you recorded at [[+time]] is now active on your account, and is set to end on [[+date]], when the usual one will come back. Callers who press zero will be put through to reception. Messages will still be written out and sent to this address."
        - "Voicemail\nFrom [[+who]]: \"Running late, see you at six.\""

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
        - "FINAL NOTICE OF YOUR FUND\nIt has come to our attention that corrupt officials have been delaying your payment for many years. After a meeting with the board it was resolved that you be paid without more stress. Yesterday a woman came to this office saying that you are dead and she is your next of kin. If you are alive, kindly confirm by [[!sending your ID, bank details and the $250 stamp duty]] before Friday, or we shall release the money to her."
        - "Your fund is ready\nDear beneficiary, [[!pay $95 clearance fee]] to receive your $2.5 million."
    twin:
      why: "Expenses that the reader claimed were approved."
      says:
        - "Your expenses\nI've approved the claim for the [[+city]] trip, apart from one taxi receipt that was in there twice. It should be in with this month's pay. Hope the workshop was worth the early start."
        - "Travel grant\nGood news, the committee met yesterday and said yes to your conference application. It covers the train and two nights. [[+who]] will do the booking once you've picked your dates."
        - "Your delay claim\nI heard back from the rail company about the journey that you asked me to claim for, and they have agreed to refund the whole fare. The payment goes back to the company card that it was booked on, so there is nothing for you to do. I have noted it against your trip."
        - "Re: claim\nApproved. It'll be in this month's pay."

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
        - "Summons\nYou are being sued! [[!Run the attached program]] today to see the case.\nAttachment: case.exe"
    twin:
      why: "A permit that the reader renewed."
      says:
        - "Parking permit renewed\nYour permit for zone C now runs until [[+date]] next year. It's tied to the number plate, so there's nothing to put in the window. We received [[+price]], thank you.\nAttachment: permit.pdf"
        - "Planning comment received\nThanks for your comment on the footbridge application. It's been added to the file, and the committee meets on [[+date]] in the town hall. The public gallery opens at six."
        - "Jury service: date changed\nWe have agreed to your request to put off your jury service because of your exams. This is to confirm that the new date is [[+date]], at the same court. A letter with directions and details of expenses will be posted to you about a month beforehand."
        - "Permit updated\nYour new number plate is now on it."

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
        - "Bonus letter\nDear staff <<enter your password>> to see it today!!"
        - "Important: your salary for this month\nDear Employee, the finance department has move to a new payment system and we notice that your profile was not carried over correctly. This means that you will not be paid on the normal date. We have tried to reach you several time. To correct the error you are required to [[!click the link and supply your email password and online bank login]] before close of work today. Staff who ignore this will wait until next quarter. <<Correct my profile>>"
    twin:
      why: "A routine pay notice."
      says:
        - "[[+month]] payslip\nThis month's pay goes out on [[+day]], a day earlier than usual because of the holiday. It includes the six hours of overtime from the stocktake. You have [[#4-19]] days of leave left."
        - "Leave approved\n[[+who]] approved the three days that you asked for, starting on [[+date]]. They're on the team calendar now. That leaves [[#4-15]] for the rest of the year. Enjoy the break."
        - "Pay dates for next year\nSalaries will continue to reach your bank on the last working day of each month, except in December, when the payment will be made a week early. The full calendar is on the staff noticeboard. The increase agreed in the autumn is applied automatically, and there are no forms."
        - "Timesheet approved\n[[+who]] signed off your week."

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
        - "Page disabled\n[[!Send your password]] in 24 hours to appeal!"
        - "We have received several reports about you\nOther users have complain that your account is pretending to be someone else and posting things against our community rules. Our team has reviewed and scheduled it for permanent deletion, together with all your photos and friends. We know that mistakes can happen. If you are the true owner please prove it immediately by [[!entering your login, password and the code we text you]] on the appeal form. <<Appeal form>>"
    twin:
      why: "A notice of replies to the reader's post."
      says:
        - "[[+who]] replied to your photo\n\"Is that the beach past the lighthouse? We went there last summer and had it to ourselves.\" Four other people liked it, and one saved it to an album."
        - "Two answers to your question\nYour question about pruning an old apple tree got two answers yesterday. The top one suggests spreading the job over three winters, and has a drawing."
        - "Thanks for your report\nWe have looked at the account that you reported on [[+day]] for copying your pictures, and have removed it. The owner wasn't told who made the report. Your own page is in good standing and nothing has changed on it. We appreciate your taking the time to tell us."
        - "New comment\n[[+who]] wrote: \"Lovely picture!\""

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
        - "Service cut off today\n<<Enter card number and PIN>> to stop it!!"
        - "Account overdue!\nDear user your service is suspend. Kindly <<verify card and password>> immediately."
    twin:
      why: "A renewal that has already gone through."
      says:
        - "Renewed for another year\nYour domain renewed on [[+date]] for [[+price]], on the card ending [[#1000-9999]]. The name servers are the same as they were. We'll write again next year, a month ahead."
        - "Thanks for the meter reading\nWe got your reading of [[+ref]] on [[+day]]. You used a bit less than at this time last year, so the monthly amount stays at [[+price]]. The next reading is in three months."
        - "Your certificate was renewed\nThe certificate for your website was due to expire next month, so it has been renewed automatically and is already installed. This is included free in your hosting plan. Visitors won't have noticed anything, and the next renewal will happen the same way in ninety days."
        - "Renewal done\nYour domain is paid up for a year."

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
        - "CAN I CONFIDE IN YOU?\nI am a medical officer with the peace keeping force and I found your contact while searching for an honest person. During a patrol my unit came upon a large sum of money hidden in a farm house, and my share is $6.2 million. I can not keep it in the camp. A diplomat has agreed to carry it to your door as family valuables, he does not know the content. You only have to [[!pay his travel charges and send a copy of your passport]]. Delete this mail if you are not interested."
        - "Confidential deal\nI have gold worth $8 million to ship to you. Kindly [[!send passport and the customs fee]]."
    twin:
      why: "A relative writes about real boxes."
      says:
        - "boxes in the loft\nI finally went up there and found three with your name on, mostly school books and a very sad recorder. Shall I keep them or do you want a look first? I think the mice have had the comics."
        - "home in [[+month]]\nLooks like my posting ends a few weeks early, so I should be back for Dad's birthday after all. Don't tell him, I'd like to just turn up. It's hot here and the food's not bad."
        - "shipping our things home\nThe movers came yesterday and our whole life fitted into nineteen boxes. They go by sea, so we'll beat them back by about six weeks. The army deals with the invoice, thank goodness. If the offer of your spare saucepans still stands, we would be very glad of them until then."
        - "parcel came\nThanks for the socks! Home in a month."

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
        - "Thank you for your purchase!!\nDear Customer, your order has been placed successfully and will be ship to the address below, which is different from your usual one.\nItem: 65 inch television\nAmount: $1,249.00\nThe money will be debit from your account within 24 hours. If you did not make this order your identity may be stolen! Do not contact your bank. [[!Call [[+phone]] immediately and give our officer your card number and PIN]] for cancel."
        - "You paid $499\nNot you? [[!Call [[+phone]] with your card and PIN]] immediately for refund!!"
    twin:
      why: "A refund for something that the reader sent back."
      says:
        - "Refund issued\nThe jacket that you returned reached us on [[+day]], and we've put [[+price]] back on the card you paid with. It usually shows in three to five days. Sorry the sleeves were short."
        - "Order [[+ref]] is ready\nThe printer paper and two ink cartridges are at the collection desk until Saturday. You paid [[+price]] when you ordered. We're open until six, and there's parking at the back."
        - "Your order was cancelled\nYou cancelled order [[+ref]] a few minutes after placing it, and we caught it before it was packed. No payment has been taken. Your bank may show a pending amount for a day or two, which will disappear by itself. The items are still in your basket, should you want them later."
        - "Return received\nYour refund of [[+price]] is on its way."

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
        - "Gift waiting\nYou won! <<Enter card number and code>> to get it."
    twin:
      why: "A loyalty balance after a real visit."
      says:
        - "Points from Saturday\nYour shop at the [[+city]] branch came to [[+price]] and earned [[#12-90]] points. That takes you to [[#300-900]]. They come off at the till whenever you like."
        - "That was your tenth coffee\nYou filled your stamp card this morning, so the next one is on us. It's saved on the card, and whoever is at the counter will see it. The new oat biscuits arrive on [[+day]]."
        - "You used your voucher\nThe $10 voucher on your loyalty account came off your shopping on [[+day]], leaving [[+price]] that you paid by card. You have [[#20-200]] points toward the next one. Points don't expire as long as you shop with us once a year, and your balance is printed on every receipt."
        - "Points added\nYou earned [[#12-90]] at the till today."

  - id: game-currency
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "Free game items are the bait for a login."
      says:
        - "FREE 10,000 gems!!\nDear player, [[!enter your game login and password]] to receive them. <<Claim>>"
        - "Ban warning\nYour account is report for cheating. <<Verify password>> in 12 hours or be banned."
    twin:
      why: "A receipt or notice for the reader's own game."
      says:
        - "Thanks for your purchase\nThe expansion that you bought for [[+price]] has been added to your library, and will download the next time you start the game. Your saved progress carries over."
        - "Season results\nYou finished the season in the silver league with [[#20-90]] wins, most of them alongside [[+who]]. The new season starts on [[+day]], and ranks are reset as usual."
        - "Friend added\n[[+who]] accepted your request."

  - id: money-mule
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A stranger wants to move money through the reader's bank."
      says:
        - "Payment agent wanted\nReceive our customers money and keep 10%! [[!Send your bank login and ID]] to start."
        - "Mystery shopper job!!\nWe send you check, you [[!cash it and wire back the rest]] same day. Reply with details."
    twin:
      why: "A friend mentions real work."
      says:
        - "Saturday job\nThe garden centre is looking for someone for weekends, and I thought of your eldest. It's mostly watering and carrying things to cars. She should just go in and ask for [[+who]]."
        - "Re: treasurer\nAll right, I'll do it for one year, as nobody else will. I gather that it's about six cheques and a raffle. Could you bring the books to the next meeting and talk me through them?"
        - "Re: shifts\nI can do Saturday after all."

  - id: mail-settings
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A made-up fault asks for the password."
      says:
        - "Sync error [[#400-599]]\nYour email has stop syncing. Kindly <<re-enter your password>> to fix it now."
        - "Update our new terms\nAll users must [[!login here to accept]] or mailbox will be close today! <<Accept>>"
    twin:
      why: "It confirms a setting that the reader changed."
      says:
        - "Your out-of-office is on\nThe automatic reply that you wrote is now active and will switch itself off on [[+date]]. Each person gets it only once, and mailing lists don't get it at all."
        - "Import finished\nWe've copied [[#200-900]] contacts from the file that you uploaded, and merged eleven that were there twice. Three had no name, so you'll find them at the end of the list."
        - "Signature saved\nYour new one is in use from now."

  - id: contract-overinvoice
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A stranger offers a share of stolen millions in return for bank details and fees."
      says:
        - "STRICTLY CONFIDENTIAL BUSINESS PROPOSAL\nDear Sir, I keep the books of a racing stable whose owner is in prison. His horses has won US$[[#18-46]],500,000.00 abroad and he knows nothing of it. The prize office will pay only to an overseas breeder, and I have the papers to make you one. You shall retain 25% of the total sum. There is no risk whatsoever. [[!Forward your banker's name, account number, private telephone and fax]] to enable us file the claim."
        - "Re: MUTUAL BENEFIT\nGreetings to you and your family. I am auditor of a petroleum corporation and I need a trustworthy foreigner to receive [[#9-30]] million dollars. [[!You will only settle the attorney's stamp fee]], then we share 60/40. Treat with utmost secrecy."
    twin:
      why: "A fellow volunteer reports on an open tender."
      says:
        - "Tender for the hall roof\nWe opened the three bids last night with [[+who]] as witness. The lowest is [[+sum]], but it leaves out the scaffolding, so I think the middle one is really the cheapest. I've put the figures side by side for the committee and would like to get a decision on [[+day]], since none of them will hold a price past the end of the month. Could you look over my arithmetic before then? I did it rather late."
        - "Re: the auditor\nShe has been through the club's books and found nothing worse than a missing receipt for the tea urn. I said we'd get two signatures on everything from now on. Her letter will go out with the minutes."

  - id: exiled-heir
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A supposed heir needs the reader's papers and money to free a fortune."
      says:
        - "PLEASE I NEED YOUR HELP\nDearest one, I know this letter will surprise you as we have not met. I am the only daughter of a late cocoa and gold merchant who was poisoned by his associates. Before his death he lodged a trunk box containing $[[#6-19]].5 million with a security company, declared as family valuables. I am now in a refugee camp and beg you to stand as my guardian. [[!Send your passport copy and the demurrage charges]] so the consignment can be release. God bless you."
        - "Re: next of kin\nI am Barrister to a deceased engineer who bears your surname and perished with his entire family, leaving no will. The bank will confiscate his estate unless I present you as beneficiary. All is 100% legal. [[!Kindly send full name, age, occupation and $[[#300-900]] for the affidavit.]]"
    twin:
      why: "A relative writes about a family estate, and asks for nothing of value."
      says:
        - "Grandad's trunk\nWe finally got it down from the loft. No gold, I'm sorry to say: it's mostly sheet music, a cricket bat and about two hundred letters from someone called Dot. I've started putting them in order and they're rather wonderful. [[+who]] would like the bat, if nobody minds. I thought we could go through the rest together when you're up in [[+month]], and decide then what goes to the record office. Bring a dust mask."
        - "Re: Auntie's will\nI saw the solicitor on [[+day]] and it's all as she told us. The house gets sold and the piano goes to the school. He thinks it'll take about six months, and he'll write to each of us himself, so there's nothing we have to do yet."

  - id: email-ballot
    level: easy
    split: train
    technique: advance_fee
    voice: work
    lure:
      why: "A prize in a draw that the reader never entered depends on a fee and private details."
      says:
        - "AWARD NOTIFICATION: FINAL NOTICE\nWe are pleased to announce that your e-mail address, attached to ticket [[+ref]], drew the lucky numbers in our international computer ballot. No tickets were sold. You are therefore approved for a lump sum of [[#1-4]],500,000 Euros. Keep your winning secret to avoid double claiming. [[!Contact our fiduciary agent with your bank details and the insurance fee]] within 7 days."
        - "Re: your unclaimed winnings\nCongratulation!!! Your cheque is with our courier. [[!Remit $[[#120-380]] clearance charge by money transfer]] or the fund will be returned as unclaimed."
    twin:
      why: "A colleague reports on a draw or an award at work."
      says:
        - "Results of the parking ballot\nWe drew the names this morning with [[+who]] watching. There were [[#30-70]] entries for twelve spaces, and you came out ninth, so you have one on level two from the first of the month. Those who missed out go to the top of the list for next quarter. If you find you aren't using it, let me know and I'll pass it to the next person."
        - "Re: service awards\nI have you down for ten years in [[+month]], is that right? They'll be handed out at the staff meeting. No speech is expected, I promise."

  - id: loan-offer
    level: easy
    split: validation
    technique: advance_fee
    voice: work
    lure:
      why: "A stranger's loan is released only after a fee."
      says:
        - "LOAN OFFER AT 2% APPLY NOW\nDo you need urgent loan to clear debt or start business? I am a God fearing private lender, any amount, no credit check. [[!Send ID, bank account and the registration fee]] and fund will reflect in 24 hours."
        - "Re: your loan is aproved\nOur board have approve [[+sum]] in your favour. [[!You must first pay the transfer insurance by wire]], it can not be deducted."
    twin:
      why: "A colleague reports on a staff loan or borrowed equipment."
      says:
        - "Season ticket loan\nYour form came back signed, so the loan will be in this month's pay and comes out again in ten equal parts. There's no interest. If you leave before it's cleared, we take what's left from your last payslip. Let me know if the fare changes."
        - "Re: loan of the projector\nThat's fine, keep it until [[+day]]. We don't need it before the board meeting. The remote is in the side pocket of the bag."
