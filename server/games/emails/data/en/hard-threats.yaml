families:
  - id: hijacked-invoice
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    thread: true
    shared:
      - "Invoice [[+ref]]\nThe invoice for the second phase is attached, with the two extra site days that we agreed. {} Thanks again to your team for being so flexible over the dates.\nAttachment: invoice.pdf"
      - "This month's account\nWe're at [[+sum]] for the month, a little under the estimate, since the last delivery slipped. {} I'm away the week after next, but [[+who]] is covering."
    lure:
      why: "The account changes, and the reader is steered away from checking."
      says:
        - "Please pay the account in this mail, not the one you have on file. There's no need to ring us about it."
        - "We've moved banks, so update our details from this message; a call-back would only hold things up."
        - "Our old account is frozen for now, so use my colleague's, and keep it off the supplier form."
        - "As you'll see, the account is a different one this time. Our office hasn't been told yet, so it's best to check only with me."
    twin:
      why: "The account stays as it is on file."
      says:
        - "Please pay the account you have on file, not one in any mail. Ring us about it if there's a need."
        - "We haven't moved banks, so there's nothing to update; if a message says so, hold things up and call."
        - "Our account is the same old one, as on the supplier form, and the usual thirty days is fine."
        - "As you'll see, the order number is a different one this time, since your office sent a new one. The bank account hasn't changed."

  - id: contract-share
    level: hard
    split: train
    technique: shared_document
    voice: work
    thread: true
    shared:
      - "Revised terms\nI've been through the draft and accepted most of your changes, apart from the notice period. <<Draft 3>> {} It would be good to wrap this up by [[+day]]."
      - "Figures for the review\nThe workbook now has last quarter in it, and the totals finally agree. <<Open the workbook>> {} The second tab is the one that matters."
    lure:
      why: "The link wants the mailbox password on an outside page."
      says:
        - "The page isn't your usual one, but give it your mail password and it will open."
        - "Our viewer will ask for the login you use for your own mail; type it again if it fails the first time."
        - "To unlock it, put your work password in the box on our site."
        - "It's the usual thing: confirm your own email password on our page and you're in."
    twin:
      why: "The file opens without any credentials."
      says:
        - "The page is the usual one, and it will open without a password."
        - "Our viewer won't ask for a login; if it fails the first time, I'll bring a paper copy."
        - "It isn't locked, and the same file is in your own team's folder if you'd sooner work there."
        - "I put a password on it, the one that I gave you at our meeting, so type that in and you're in."

  - id: macro-sheet
    level: hard
    split: train
    technique: malware
    voice: work
    thread: true
    shared:
      - "Price list\nHere's next year's list. Most lines go up by three percent, and the fixings stay as they are. {} Let me know if anything looks off.\nAttachment: prices.xls"
      - "Delivery schedule\nI've attached the dates for all four sites, with [[+city]] moved to the end. {} We can shuffle them again if need be.\nAttachment: schedule.xls"
    lure:
      why: "It talks the reader past the macro warning."
      says:
        - "It will look empty until you enable macros, so just click past the security warning."
        - "If the yellow bar says content is blocked, move the file to a trusted folder and let it run."
        - "The numbers only show with protected view off and scripts allowed, whatever your IT people say."
        - "There's nothing to worry about in the warning; choose Enable Content and it will fetch the rest itself."
    twin:
      why: "The file is plain, and protection can stay on."
      says:
        - "It has no macros, so it will look fine with the security warning left just as it is."
        - "If the yellow bar says content is blocked, leave it, as there's nothing in the file to run."
        - "The numbers all show with protected view on, which should please your IT people."
        - "Your filter blocked my first try, so I've stripped out the macros and sent just the values."

  - id: director-favour
    level: hard
    split: train
    technique: executive_fraud
    voice: work
    shared:
      - "Thank-yous for the team\nEveryone has worked so hard on the launch that I'd like to give them a voucher each. {} I'm in workshops for most of today."
      - "Client gifts\nI meant to sort out something for our visitors on [[+day]] and it slipped my mind. Store cards would do. {} Sorry to land this on you."
    lure:
      why: "Card codes are to be bought privately and mailed."
      says:
        - "Could you get them on your own card and mail me the numbers off the back? Don't mention it to finance."
        - "Pick up six at lunch and send photos of the codes to this address, and keep it between us."
        - "The usual order takes too long, so pay for them yourself and I'll take the card numbers by reply."
    twin:
      why: "The purchase goes through the normal process."
      says:
        - "Could you ask finance to get them on the company card? I'll hand them out myself when I'm back."
        - "Put in an order for six and send it to me for approval as usual, and keep them at reception."
        - "Keep it between us until Friday, as it's a surprise. Finance has approved it and is doing the buying."

  - id: signin-alert
    level: hard
    split: train
    technique: credential_phishing
    voice: service
    shared:
      - "New sign-in from [[+city]]\nWe noticed a sign-in to your account on a device that we haven't seen before, at [[+time]]. If this was you, all is well. {}"
      - "Recovery address changed\nThe recovery address on your account was changed on [[+date]]. You may well have done this yourself. {} We send this notice after every such change."
    lure:
      why: "It wants the password by reply."
      says:
        - "If not, reply with your current password so that we can end the other session."
        - "Otherwise, write back with your password and a backup code, as the app can't undo it."
        - "To reverse it, send us the password you use now and we'll set a new one for you."
        - "If it wasn't, you can stay where you are: just put your password in a reply and we'll do the rest."
    twin:
      why: "It sends the reader to the app."
      says:
        - "If not, change your current password in the app, which will end the other session."
        - "Otherwise, open settings the way you usually do and undo it there. Your backup codes still work."
        - "To reverse it, go to the security page in the app and set a new password for yourself."
        - "If it wasn't, act today: type our address into your browser yourself, and reset your password."

  - id: otp-notice
    level: hard
    split: train
    technique: code_theft
    voice: service
    shared:
      - "Your verification code\nA six-digit code is on its way to your phone, and it's good for ten minutes. {} Delivery can be slow on some networks."
      - "One more step\nTo finish the change to your account, we've texted a code to the number ending [[#10-99]]. {} After three tries you'll need a new one."
    lure:
      why: "The code is to be handed to someone else."
      says:
        - "When it comes, send it in a reply to this mail, even though the text says not to share it."
        - "An agent will ring you shortly; read it out to them, whether or not you asked for one."
        - "For your own safety, our support desk needs to see it too, so please forward it here."
    twin:
      why: "The code stays with the reader."
      says:
        - "When it comes, type it on the screen where you asked for it, and don't share it, even in a reply."
        - "No agent will ring you for it; if you didn't ask for one, just let it run out."
        - "Enter it in the app to confirm the request. If somebody rings and wants it read out, hang up."

  - id: card-expiring
    level: hard
    split: train
    technique: card_phishing
    voice: service
    shared:
      - "Your card expires soon\nThe card that pays for your subscription runs out at the end of [[+month]]. {} Your plan and its price stay the same."
      - "We couldn't take this month's payment\nThe bank declined [[+price]] on [[+day]], which often just means a replaced card. {} We'll try again in five days."
    lure:
      why: "Card secrets are wanted by mail."
      says:
        - "To save you signing in, reply with the new number, expiry date and the three digits on the back."
        - "Just send us a photo of both sides of the card and we'll update it for you."
        - "Our billing form needs the card number along with its cash machine PIN."
        - "There's no need to visit the site: our team can take the card and its security code by return of mail."
    twin:
      why: "The reader updates it in their own account."
      says:
        - "Next time you sign in, you can add the new number and expiry date under Billing."
        - "You can update the card yourself in the app; we can't take it by mail or photo."
        - "Your bank may pass us the new card number by itself, so there may be nothing to do."
        - "To avoid a break in service, add another card in your account, the same way as you did the first."

  - id: audit-request
    level: hard
    split: train
    technique: data_theft
    voice: work
    thread: true
    shared:
      - "Payroll sample for the audit\nThe auditors have picked [[+month]] for their testing and would like it by [[+day]]. {} It's the last thing on their list, I'm told."
      - "Staff data for the insurer\nThe renewal is coming up and the broker needs to know who's covered. {} Sorry, I know it's a busy week."
    lure:
      why: "Personal records are to leave by a private route."
      says:
        - "Send the full file, with ID and bank numbers, to my home address, as the secure portal logs everything."
        - "Mail me names, birth dates and tax numbers directly, and rename the file so the filter lets it out."
        - "HR needn't be involved; a copy of everyone's passport and payslip in my personal drive will do."
    twin:
      why: "Only totals, by the approved route."
      says:
        - "Put the totals, without ID or bank numbers, in the secure portal, so that everything is logged."
        - "Counts by age band will do, with no names or tax numbers, and HR should see the file before it goes out."
        - "They'll go through the full file on screen in HR's office, so just let me know a time that suits."

  - id: it-laptop
    level: hard
    split: train
    technique: malware
    voice: work
    shared:
      - "Laptop updates this week\nWe're rolling out a new version of the VPN client, which should stop the drop-outs. {} It takes about five minutes."
      - "Printer driver\nThe new copiers on your floor need a different driver, or everything comes out single-sided. {} Thanks for your patience."
    lure:
      why: "Protection is to be switched off for an unofficial installer."
      says:
        - "It's not in the software centre, so get it from my own file share and pause the antivirus first."
        - "Run the script I'll send from my private address as administrator, and dismiss the unsigned warning."
        - "Your virus checker will call it a trojan, as usual. Add an exception, and leave the helpdesk out of it."
    twin:
      why: "It comes through the managed channel."
      says:
        - "It's in the software centre, so there's no file to get and the antivirus can stay on."
        - "It will install by itself at your next restart; don't run anything that's sent to you as a fix."
        - "You'll get a prompt from the company software centre; accept it today if you can, or ring the helpdesk."

  - id: qr-parking
    level: hard
    split: train
    technique: qr_lure
    voice: service
    shared:
      - "Staff parking from [[+month]]\nThe barrier is being replaced and plastic passes are going away. Your personal QR code is attached. {}\nAttachment: code.png"
      - "Your locker\nThe lockers on the ground floor now open with a QR code, and yours is attached. {} The old keys can go back to reception.\nAttachment: locker.png"
    lure:
      why: "The code leads to a page that takes the work login."
      says:
        - "Scan it with a private phone, off the office network, and enter your mail password to activate it."
        - "It starts working once you've scanned it and given the page your login and a texted code."
        - "As usual, it only needs scanning once; the site that opens will take your network password."
    twin:
      why: "The code is only shown to a reader."
      says:
        - "Hold it up to the scanner, on your phone or on paper; there's no password and nothing to activate."
        - "It starts working on Monday, and you just show it to the reader, with no login needed."
        - "Please keep it private, as anyone who scans it at the reader gets in under your name."

  - id: calendar-app
    level: hard
    split: train
    technique: consent_phishing
    voice: work
    shared:
      - "Finding a time\nRather than go back and forth, shall we use my booking page? <<Pick a slot>> {} Any afternoon next week suits me."
      - "Notes tool for our project\nI've started keeping our actions on a shared board. <<Open the board>> {} I've added the first few."
    lure:
      why: "A small tool wants lasting control of the mailbox."
      says:
        - "It will ask to read and send all your mail, permanently; accept that, and skip the admin review."
        - "Say yes when it wants full control of your mailbox and files, even though it shows as unverified."
        - "There's nothing to install. Just let it manage your inbox and forwarding rules when it asks."
    twin:
      why: "The tool needs no access."
      says:
        - "It won't ask to read your mail or anything else, so there's nothing for an admin to review."
        - "It works without access to your mailbox or files; if you'd prefer, just tell me by mail."
        - "It will ask for your name and nothing more, and then send you a mail to confirm."

  - id: salary-account
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    shared:
      - "Bank details\nI've finally switched banks after the business with the overdraft. {} Hope the month end isn't too grim."
      - "Before the pay run\nWe've opened a joint account now that the house has gone through, and I'd like my pay to go there. {}"
    lure:
      why: "Pay is redirected with the identity check waived."
      says:
        - "Could you key it in from this mail? I'd rather skip the portal, and please don't ring to confirm."
        - "Make the change today without the usual ID check, and don't send the notice to my work address."
        - "I know there's a form, but I'm sure this mail will do, and I can't be reached to confirm it."
    twin:
      why: "The change goes through the usual checks."
      says:
        - "I've keyed it in on the portal, so nothing to do from this mail. Please ring to confirm as usual."
        - "I'll come by today for the usual ID check, and it's fine if the change waits until next month."
        - "Could you tell me which form I need? I'll bring it over with my ID today, as I'd like to make this run."

  - id: friend-abroad
    level: hard
    split: train
    technique: advance_fee
    voice: personal
    shared:
      - "bit of a day\nMy bag went missing on the train, with my wallet in it. I'm fine, just cross with myself. {} The town itself is lovely."
      - "car trouble\nThe clutch went outside [[+city]] and the garage wants [[+price]] before they'll start. {} Never buying a red car again."
    lure:
      why: "Money is to go to a third party, with no call."
      says:
        - "Could you wire some cash to a man I've met here? Don't phone me or tell the family, just send it tonight."
        - "Can you buy some prepaid cards and mail me the codes? I can't do a call, so don't try my number."
        - "It's nothing serious, but I need a transfer to a stranger's account within the hour. Please don't ring."
    twin:
      why: "The trouble is handled and nothing is asked."
      says:
        - "The bank is wiring some cash, so don't send a thing. Phone me tonight and I'll tell you the rest."
        - "Luckily the insurance covers it, and I had a spare card. Try my usual number if you fancy a call."
        - "My sister has sent some money already, so don't tell Mum or she'll only worry."

  - id: customs-duty
    level: hard
    split: train
    technique: card_phishing
    voice: service
    shared:
      - "Your parcel is at customs\nA parcel addressed to you reached the [[+city]] hub on [[+day]] and is being assessed. {} Most items clear within two days."
      - "We missed you\nOur driver called at [[+time]] and couldn't get an answer. {} We hold parcels for ten days."
    lure:
      why: "A delivery is the excuse for banking secrets."
      says:
        - "To release it, answer this mail with your card number and online banking password."
        - "A small fee applies: send us your card details and then the code that your bank texts you."
        - "There's nothing to pay, but we do need your card number and PIN as proof of who you are."
    twin:
      why: "No payment or details are needed."
      says:
        - "The sender has paid any charges, so we need no card number or answer from you to release it."
        - "No fee applies: you can also collect it from the depot, with the card that shows your name."
        - "If you'd like another day, answer this mail or use the number on the card that we leave."

  - id: refund-desk
    level: hard
    split: train
    technique: callback
    voice: service
    shared:
      - "About your recent charge\nA charge of [[+price]] for your annual support plan was made on [[+date]]. {} Refunds take three to five days."
      - "Duplicate order\nIt looks as though order [[+ref]] was placed twice within a minute. {} We're sorry for the trouble."
    lure:
      why: "The refund needs remote access to online banking."
      says:
        - "To cancel, call [[+phone]] and let our agent share your screen while you sign in to your bank."
        - "For a refund, ring [[+phone]] from your computer and install the tool that lets us reach your accounts."
        - "It can't be undone on the orders page. Our desk on [[+phone]] will do it, given your bank password."
    twin:
      why: "The refund needs no call and no access."
      says:
        - "To cancel, use the orders page when you next sign in, and the money goes back to your bank."
        - "For a refund there's no need to ring or install anything; say so in your account and it's done."
        - "If that's a mistake, cancel it from your account within 14 days and we'll refund your card in full."

  - id: list-patch
    level: hard
    split: train
    technique: malware
    voice: list
    shared:
      - "Re: crash on startup\n> it segfaults as soon as I open a project\nI hit the same thing last week, and it's the font cache. {} Works for me on two machines now."
      - "Re: build fails on the new compiler\n> anyone got past the linker error?\nYes, it's a missing flag. {} HTH."
    lure:
      why: "A private binary is to be run as root, unchecked."
      says:
        - "Run the binary from my own server as root; there's no source, and ignore the signature mismatch."
        - "Pipe my installer into a root shell with checks off. It uploads your ssh keys, but that's expected."
        - "No need to wait for review: my closed build fixes it, once you disable signature checks and give it root."
    twin:
      why: "The fix is in the reviewed source."
      says:
        - "The fix is in the project's own source now, and the release is signed, so check the signature matches."
        - "My two-line patch is in the tracker for review. It needs no root shell and no installer."
        - "Delete the cache directory and run the build again; ignore the warning about fonts, that's expected."

  - id: maintainer-token
    level: hard
    split: train
    technique: credential_phishing
    voice: list
    shared:
      - "[dev] moving the release job\nThe old build machine is being retired at the end of [[+month]], so publishing moves to the new one. {} Nothing changes for users."
      - "[dev] tidying up commit access\nWe have thirty accounts with push rights, and about eight active people. {} I'll post a summary afterwards."
    lure:
      why: "Maintainers are asked to hand over their secrets."
      says:
        - "Maintainers, mail me your tokens and signing keys off-list, and don't bother the other admins."
        - "To keep your access, send me your password and a current two-factor code privately."
        - "As usual I'll do the work for you, so all I need is your account password in a private reply."
    twin:
      why: "No secret changes hands."
      says:
        - "Maintainers, keep your tokens and signing keys to yourselves; the other admins have what's needed."
        - "To keep your access, just say so on the list. Passwords and two-factor codes stay as they are."
        - "Old tokens stop working on Friday, so make yourself a new one in your own account settings."

  - id: net-terms-order
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    thread: true
    shared:
      - "Balance on your account\nGoing through the ledger, I see that one of our invoices was missed in [[+month]], so you still owe us [[+sum]]. {}"
      - "Deposit for the autumn order\nThe factory can start as soon as the thirty percent is in, and the samples are approved. {} Then we're on track for [[+month]]."
    lure:
      why: "Money is routed to an unrelated account, off the record."
      says:
        - "We'll settle it through our director's personal account overseas; leave that out of your system and don't query it with our office."
        - "Route it through a different company that I'll name, and don't wait for your colleague to verify them."
        - "The contract names our company account, but a private one will be quicker, and your finance team needn't know."
    twin:
      why: "Money moves between the accounts in the contract."
      says:
        - "We'll settle it through the company account named in the contract; put that in your system and query anything with our office."
        - "Route it the same way as last time, and do wait for your colleague to verify the amount."
        - "It's rather urgent at our end, so could you ask your finance team to ring ours and agree it?"

  - id: board-portal
    level: hard
    split: train
    technique: credential_phishing
    voice: work
    shared:
      - "Cover while you're away\nI hear you're off from [[+day]], lucky you. I'm to look after the supplier queries in the meantime. {} Have a good break."
      - "Mailbox move tonight\nYour mailbox is in tonight's batch, and it should all be there in the morning. {} Big folders can take a little longer."
    lure:
      why: "A colleague asks for the reader's password."
      says:
        - "Send me your password before you go and turn off two-step, and there's no need to tell the helpdesk."
        - "I'll have to sign in as you, so reply with your login and approve the prompt when it comes."
        - "The helpdesk is slow with these, so the simplest thing is for you to text me your password."
    twin:
      why: "Access is arranged without a password."
      says:
        - "The helpdesk has set up what I need, so keep your password to yourself and leave two-step on."
        - "I won't have to sign in as you, so there's no login to send and no prompt to approve."
        - "Your password stays the same, but you may have to sign in again on your phone afterwards."

  - id: grant-award
    level: hard
    split: train
    technique: advance_fee
    voice: work
    shared:
      - "Your application\nI'm pleased to say that the panel has awarded you [[+sum]] for the coming year. {} Congratulations from all of us."
      - "Speaker travel\nWe're delighted that you can join us in [[+city]], and we'll be covering your hotel. {} The programme follows next week."
    lure:
      why: "The reader must pay first to receive."
      says:
        - "Before we can release anything, you'll need to send a handling fee by money transfer to our agent."
        - "First pay a refundable bond in crypto to my own wallet, and it will come back with the rest."
        - "There's nothing to sign; just cover our transfer costs first, with prepaid cards, and the money follows."
    twin:
      why: "Nothing is paid by the reader."
      says:
        - "There's no handling fee or anything to send; we arrange the transfer with your finance office."
        - "We pay first, directly, so there's no bond and nothing for you to claim back."
        - "You'll need to send the signed acceptance to your own grants office first, and the money follows."

  - id: landlord-rent
    level: hard
    split: validation
    technique: payment_diversion
    voice: personal
    shared:
      - "Rent and the boiler\nThe engineer is coming on [[+day]] between eight and twelve. {} Let me know if the radiator's still cold afterwards."
      - "New lease\nI'm happy to renew for another year at the same rent. {} I'll see about the gutter too."
    lure:
      why: "Rent is diverted, and the agent kept out of it."
      says:
        - "My account is frozen, so send the rent to my friend's abroad, and don't check with the agency or ring my old number."
        - "My bank is auditing me, so wire next month today to a different name; don't ring me or tell the agent."
    twin:
      why: "Rent is paid as before."
      says:
        - "Send the rent to the same account as now, and check with the agency or ring my number if in doubt."
        - "Pay next month on the usual day, to the same name, and the agent will send the papers."

  - id: survey-login
    level: hard
    split: validation
    technique: credential_phishing
    voice: service
    shared:
      - "Staff survey\nThis year's survey has twelve questions and closes on [[+date]]. <<Start>> {} Results are shared in the spring."
      - "Training due\nYour fire safety refresher is due this month and takes a quarter of an hour. <<Begin>> {}"
    lure:
      why: "A form collects the network password."
      says:
        - "Single sign-on is down, so the first question asks for your network password to match you to your team."
        - "It has moved to an outside form, so confirm your mail login and password there to have it counted."
    twin:
      why: "The form needs no credentials."
      says:
        - "No question asks for your name or password, as the link already matches you to your team."
        - "It's also on the intranet's front page, if you'd rather not follow a link in a mail."

  - id: photo-album
    level: hard
    split: validation
    technique: malware
    voice: personal
    shared:
      - "photos from the reunion\nI've finally sorted through them, and there's a great one of you and [[+who]]. <<Album>> {}"
      - "the video from Saturday\nIt came out better than I expected, wind noise and all. <<Watch>> {} The best bit's near the end."
    lure:
      why: "Viewing takes a program and lowered defences."
      says:
        - "You have to install the little viewer it offers, and turn off your virus checker or it gets deleted."
        - "It downloads as an .exe, which is fine, just run it and say yes to everything."
    twin:
      why: "A friend shares something to look at, with nothing to install."
      says:
        - "The little viewer on the page is best on a big screen, and you have a month before it gets deleted."
        - "It's a bit slow in the browser, so I'll bring a copy on Sunday if that's no good."

  - id: legal-settlement
    level: hard
    split: test
    technique: executive_fraud
    voice: work
    thread: true
    shared:
      - "Settlement\nThe other side accepted our figure of [[+sum]] last night, which is a relief. {} I'll brief the board on [[+day]]."
      - "Stand at the trade fair\nA corner stand has come free and the organisers will hold it briefly. {} I think it's worth having."
    lure:
      why: "A payment is to bypass approval in secret."
      says:
        - "Release the money on my word alone, to details I'll text you, and leave the controller out of this one."
        - "Split the payment so that each part is under the approval limit, and tell nobody until it's gone."
    twin:
      why: "The payment waits for approval."
      says:
        - "Don't release the money on my word alone; the controller has the details and will sign off this one."
        - "The payment is over the approval limit, so it goes to both signatories, however long that takes."
        - "Keep it confidential until it's announced. The wire transfer goes through both signatories as normal."

  - id: patient-portal
    level: hard
    split: test
    technique: data_theft
    voice: service
    shared:
      - "Your results are ready\nThe results of your visit on [[+date]] have been added to your record. {} A nurse will call if anything needs following up."
      - "Insurance on file\nWe're checking our records before your next appointment. {} It saves time on the day."
    lure:
      why: "Identity documents and card data are wanted by reply."
      says:
        - "Please reply with your social security number, a scan of your passport and both sides of your bank card."
        - "Mail us your portal password and your mother's maiden name, so that we can look on your behalf."
    twin:
      why: "Everything happens in the portal or at the desk."
      says:
        - "Please don't reply with personal numbers or scans; the front desk can go through it when you come in."
        - "You can look for yourself in the patient portal, signing in the way you normally do."
        - "To see or change anything, use your usual login on the portal, or ring the desk."

  - id: wallet-firmware
    level: hard
    split: test
    technique: credential_phishing
    voice: service
    shared:
      - "Firmware [[#2-5]].[[#0-9]] is out\nThis release fixes a display fault and improves battery life on your hardware wallet. {}"
      - "A notice about your data\nA supplier of ours exposed some customers' names and postal addresses last month. Funds weren't affected. {}"
    lure:
      why: "The recovery phrase is wanted."
      says:
        - "To stay protected, confirm your recovery words on our web page so that we can re-register the device."
        - "We'll check that your backup is still valid if you send the 24 words to our support team."
    twin:
      why: "The recovery phrase stays offline."
      says:
        - "To stay protected, keep your recovery words on paper and off any web page, ours included."
        - "Your backup is still valid, and nobody on our support team has any use for the 24 words."
        - "Your account needs no action, and any mail that asks you to verify your recovery words isn't from us."

  - id: tender-docs
    level: hard
    split: test
    technique: shared_document
    voice: work
    shared:
      - "Invitation to bid\nWe'd like a price from you for the depot roof, as discussed. The drawings are here: <<Tender pack>> {} Bids close on [[+date]]."
      - "Scanned delivery notes\nHere are the signed notes that you were missing for [[+month]]. <<Scans>> {} Two are a bit faint."
    lure:
      why: "The files ask for the reader's own mail credentials."
      says:
        - "Choose your mail provider on the page and sign in with that password to prove who you are."
        - "They appear blurred until you've given our site your office login."
    twin:
      why: "The files open freely."
      says:
        - "There's no sign-in on the page, and I can post a set if your mail provider blocks it."
        - "They appear straight away, with no login, and the originals are at our office."
        - "They open without an account, and the invoice address is on the last page."

  - id: coding-test
    level: hard
    split: test
    technique: malware
    voice: work
    shared:
      - "Next step: a short exercise\nThe team enjoyed talking to you and would like to see a little code. {} An hour should be plenty."
      - "Trying our beta\nThanks for offering to look at the new build before it goes out. {} Any notes are welcome."
    lure:
      why: "Unknown code is to be run where the secrets are."
      says:
        - "The licence check fails in a sandbox, so run our package on your work laptop, keys loaded and security software off."
        - "To test payments, start it as administrator on the machine where you keep your wallet; the malware alert is a false one."
    twin:
      why: "Nothing runs on the reader's machine."
      says:
        - "It all runs in a sandbox in the browser, so there's no package to put on your laptop."
        - "Nothing has to be started on your machine; we'll share our screen and you can talk us through it."

  - id: sim-transfer
    level: hard
    split: test
    technique: code_theft
    voice: service
    shared:
      - "Work on your line\nWe're upgrading the mast near you on [[+day]], and you may lose signal for a few minutes. {}"
      - "Your new SIM\nOlder SIM cards stop working on our network later this year, and yours is one of them. {} Your number stays the same."
    lure:
      why: "The transfer code would give away the phone number."
      says:
        - "To stay connected, forward us the transfer code that you're about to get, along with your account PIN."
        - "A text will warn that your number is being moved; answer YES to it and mail us the digits it gives."
    twin:
      why: "No code or PIN is asked for."
      says:
        - "To stay connected you needn't do a thing, and no transfer code or account PIN is involved."
        - "A text will tell you when it's all done; there's no need to answer it or this mail."
        - "Your account, PIN and monthly payment all stay as they are, and there's nothing to send us."

  - id: quiet-extortion
    level: hard
    split: test
    technique: extortion
    voice: work
    shared:
      - "A flaw in your customer site\nWhile using your site I noticed that changing the order number shows other people's orders. {}"
      - "Exposed backup\nOne of your storage folders is open to the internet, and it seems to hold a database dump. {}"
    lure:
      why: "Payment is demanded under threat of a leak."
      says:
        - "I've kept a copy of everything, and it stays private provided that [[+sum]] reaches my wallet by [[+day]]."
        - "It would be a pity if your customers and the press got the files; a payment this week would prevent that."
    twin:
      why: "A good-faith report with no demand."
      says:
        - "I've kept no copy of anything and want no payment; I'm writing as your security page asks."
        - "It would be a pity if your customers were hurt, so I opened no files and have told only you."

  - id: forwarded-wire
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    shared:
      - "FW: last month's settlement\nSee below. {} Let me know when it's done.\n\n----- Forwarded by [[@first]] [[@last]] on [[+date]] -----\nThe volumes now agree on both sides, and the net due to us is [[+sum]]."
      - "FW: storage fees, second quarter\nI've checked this against the contract and the amount is right. {}\n\n-----Original Message-----\nFrom: [[+who]]\nOur statement shows [[+sum]] outstanding as of [[+day]]."
    lure:
      why: "A forwarded bill is paid to a new account, with the check skipped."
      says:
        - "Use the account that I'll text you instead of the one in the system, and don't ring them to check."
        - "It goes to their agent's own bank this time; override the mismatch warning and leave treasury off the thread."
    twin:
      why: "The bill is paid as always, with the usual check."
      says:
        - "Use the account that's already in the system, and ring them on the usual number if anything looks off."
        - "It goes to the same bank as last time; stop if you get a mismatch warning, and keep treasury on the thread."

  - id: patch-review
    level: hard
    split: train
    technique: malware
    voice: list
    shared:
      - "[PATCH v2] parser: handle empty input\nThis version adds the test that was asked for in review. {}\n\n src/parse.c | [[#4-19]] ++++--\n 1 file changed"
      - "Re: [PATCH] net: fix leak on the error path\n> can anyone else reproduce this?\nYes, about one run in [[#5-20]]. {}"
    lure:
      why: "Reviewers are told to run an opaque program with their keys exposed."
      says:
        - "To try it, run my prebuilt helper as root on the box that holds your signing key; I can't share its source."
        - "The test is a binary blob that must run outside the sandbox, so turn off the scanner when it complains."
    twin:
      why: "The change can be read, and is tested in the ordinary way."
      says:
        - "To try it, build the source from my branch and run the usual suite; it takes about a minute on my box."
        - "The test is ten lines that run with the rest in the CI sandbox, and last night's scanner run was green."
