families:
  - id: pending-messages
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          You have ([[#4-12]]) pending incoming messages
          Mail Delivery Notification

          Hello [[@mailbox]],

          Due to a server error, some of your incoming e-mails were not delivered to your inbox and are placed on hold in the server since [[@date]].

          Status / Subject
          Pending: RE: Payment advice
          Pending: Fwd: New order
          Pending: Signed contract

          [[!Follow the portal below to authenticate your account and release all pending messages to inbox.]]

          [Release Messages](link)

          Messages will be deleted from the server after 48 hours if no action is taken.

          This is a mandatory service notification sent to [[@mailbox]].
          [[@brand]] Mail Server Support
        safe: |-
          Undeliverable: Notes from [[@day]]
          This is the mail system at [[@brand]].

          I'm sorry to have to tell you that the message you sent at [[@time]] could not be delivered to one of its recipients. The others got it.

          The remote server said:
          550 5.1.1 user unknown

          [[!That usually means a typing mistake in the part before the @ sign]], or that the person has left. Check the spelling and send it again. The headers of your original message follow, so that you can tell which one it was.

          Reporting-MTA: dns; out2
          Action: failed
          Status: 5.1.1
        why:
          unsafe: Invented "pending" messages are the bait for a sign-in page.
          safe: A plain bounce report, which explains a mistyped address.

  - id: courier-documents
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          [[@brand]] Express: Shipment Arrival Notice AWB [[@ref]]
          Dear Consignee,

          Your parcel has arrived at our local office, but our courier was unable to deliver it to you due to incorrect delivery details. Your email was listed as the receiver by our customer.

          [[!Kindly view the original shipping documents (invoice, packing list, bill of lading) and confirm your address with your email login.]]

          [View Shipping Documents](link)

          Failure to confirm within 48 hours may lead to return of the package to sender at your cost.

          Thank you for shipping with us.
          [[@brand]] Express Worldwide Customer Service
        safe: |-
          Your order has shipped
          Hi [[@reader]],

          Good news: [[!the order that you placed on [[@day]] is on its way]].

          1 x Desk lamp, green
          2 x Spare bulb

          It's going to [[@street]], [[@city]], and should arrive in two or three days. Nobody needs to be in, as it fits through most letter boxes or can be left with a neighbour.

          [Track your order](link)

          If anything isn't right when it arrives, you have 60 days to send it back, and we pay the postage.

          Thanks for shopping with us,
          [[@brand]]
        why:
          unsafe: '"Shipping documents" for no named parcel are the bait for your mail sign-in.'
          safe: A dispatch note for an order that you placed.

  - id: secure-fax
    level: easy
    split: train
    technique: shared_document
    voice: service
    whole: true
    variants:
      - unsafe: |-
          You have received a new secured document
          Hello [[@mailbox]],

          A confidential document has been sent to you via [[@brand]] Secure Cloud.

          File: Scanned_Remittance_[[@ref]].pdf
          Pages: 3
          Status: Awaiting your review

          [VIEW DOCUMENT](link)

          [[!This file is encrypted for your protection. Authentication with the receiving email account is required to access it.]] The link will expire in 24 hours.

          Do not share this email. Powered by [[@brand]].
        safe: |-
          [[@who]] commented on "Launch checklist"
          [[@who]] wrote:

          [[!"I've ticked off the first four. The fifth depends on legal, who say Thursday.]] Could we swap the order of the last two? It seems odd to announce it before the help page is up."

          [View the comment](link)

          You can also reply to this email to add a comment of your own. You're getting this because you follow the page, and you can change that in your notification settings.

          [[@brand]]
        why:
          unsafe: An unnamed "secure document" needs your email sign-in to open.
          safe: It quotes a colleague's comment on work that you share.

  - id: incoming-payment
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Incoming payment on hold - confirmation needed
          Dear Account Owner,

          You have an incoming transfer of [[@sum]] which can not be credited to your account due to an error in your profile records.

          [[!For security reason you are required to log on and validate your account details to accept this payment.]]

          [Approve Your Payment](link)

          Funds will be posted to your account within 24 hours after validation, otherwise it will be reversed to the sender. We value your membership and appreciate the opportunity to serve you.

          Thank you for banking with us,
          [[@brand]] Federal Credit Union
          Online Customer Service
        safe: |-
          Invoice [[@ref]] has been paid
          Hi [[@reader]],

          [[!Harbor Street Dental has paid your invoice [[@ref]]]], for [[@sum]]. The money should reach your checking account by [[@day]].

          We've marked the invoice as paid and sent your customer a receipt, so there's nothing else to do. You have two other invoices open, and neither is overdue yet.

          Any questions? Just reply to this email.

          The [[@brand]] Team
        why:
          unsafe: An unexpected payment is held until you "confirm" your account through its link.
          safe: It reports that a customer has paid your own invoice.

  - id: rfq-catalog
    level: easy
    split: train
    technique: shared_document
    voice: work
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          New Purchase Order / Request for Quotation
          Good day Sir/Madam,

          We got your contact from your website and we are interested to purchase your products in large quantity for our ongoing project. Please find our order list, samples and specifications on the below secured link.

          [PO_[[@ref]].pdf - View / Download](link)

          [[!Kindly login with your company email to view as the file is protected]], and send us your best FOB price, payment terms and earliest delivery time. Treat as urgent.

          Awaiting your prompt response.

          Best Regards
          [[@first]] [[@last]]
          Purchase Manager, [[@brand]] Trading LLC
        safe: |-
          Re: brackets for the spring range
          Hi [[@reader]],

          [[!Thanks for the revised quote.]] I took it to our planning meeting this morning and we'd like to go ahead with 400 in the black finish, and hold off on the brass until we see how they sell.

          Would the second week of [[@month]] work for delivery? [[@who]] will raise the order in the usual way once you confirm. It would also be good to get half an hour in the diary to talk about next year's volumes.

          Best,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A stranger's vague order can be seen only by signing in to their page.
          safe: A regular customer discusses a real order.

  - id: barrister-estate
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          CONFIDENTIAL: YOUR URGENT ATTENTION IS NEEDED
          FROM THE DESK OF BARRISTER [[~upper [[@first]] [[@last]]]]
          PRINCIPAL PARTNER, [[~upper [[@brand]]]] CHAMBERS

          Dear Sir/Madam,

          I am aware that this letter will come to you as a surprise since we have not met before, but I plead for your understanding. Your name came up in a trade register while I was discreetly searching for a trustworthy foreigner, and my spirit tells me that you will not betray me in this matter of a very large fund.

          I am [[@first]] [[@last]], personal attorney to a late engineer, a national of your country, who worked as a contractor with the petroleum corporation here for nineteen years. Four years ago my client, his wife and their only daughter lost their lives in a ferry accident. He left no will, and my advertisements for his relatives have brought no single answer.

          Before his death my client deposited the sum of US$[[#12-38]],500,000.00 with a finance house in this city. The management has now issued me a final notice to provide the next of kin or have the fund confiscated into the government treasury within twenty one official working days, where it will only be shared by corrupt officials.

          [[!I therefore seek your consent to present you as the next of kin to the deceased, so that the proceeds of this account can be paid to you.]] Upon successful transfer, 35% will be for you, 60% for me, and 5% will be set aside to reimburse any local and international expenses that either party may incur in the course of the transaction. I intend to invest my own share in real estate in your country under your guidance.

          The file is in my sole custody and the probate registrar is my former classmate, so every certificate will be issued in your name without question. You will not need to travel. Be rest assured that the transaction is legal and 100% risk free, provided that you follow my instructions with sincerity.

          If you are interested, [[!kindly forward your full name, private telephone and fax numbers and your bank particulars]] to enable me file the application immediately. Please keep this proposal top secret as I am still in active practice and would not want my reputation to be dented. If it does not interest you, please delete it and forgive my intrusion.

          I await your urgent response. May God bless you and your family.

          Yours faithfully,
          Barr. [[@first]] [[@last]] (Esq.)
        safe: |-
          where we've got to with Aunt Vi's house
          Hi [[@reader]],

          I promised everyone an update once I'd seen the solicitor, so here it is. Sorry that it's long.

          The short version is that it's all going through, just slowly. Probate came last week. The house can go on the market as soon as we've cleared it, and the agent thinks that it will sell quickly despite the bathroom, which she described as "a real period piece" while visibly trying not to touch anything.

          I spent most of the weekend there with [[@who]]. We've done the kitchen and the back bedroom. You would not believe the number of jam jars. We also found every letter that Grandad sent from the ship, in order, tied up by year, and I've started scanning them because I don't think any one of us should have the only copy. Some are very funny. He seems to have spent the entire war trying to get hold of an onion.

          Things that people have asked for so far: Mum would like the clock, [[@who]] wants the sewing table, and I'd like the awful painting of the horse, if nobody will fight me for it. [[!Have a think about whether there's anything that you'd like.]] I seem to remember you being fond of the barometer. Whatever's left will go to the hospice shop, who will collect.

          The piano is a problem. Nobody wants it, it's not worth anything, and it went in before the porch was built, so it may not come out. I'm tempted to describe it as a feature.

          The cat has moved in next door of his own accord and appears not to remember us.

          On the ashes, she left a note saying "somewhere with a view, and no speeches". I thought perhaps the hill above the reservoir, some time in [[@month]] when the ground's dry enough for Mum to manage the path, and then lunch at the pub. Let me know which weekends are hopeless for you and I'll try to find one that suits most of us.

          It's been sad, but less sad than I expected. It's hard to be gloomy in a house where someone has labelled a box "string, too short to use".

          Love to the children,
          [[@first]] [[@last]]
        why:
          unsafe: A stranger offers you a dead client's millions, the opening of an advance-fee fraud.
          safe: A relative's long account of settling a family estate, which asks for no money.

  - id: consignment-box
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          PLEASE ASSIST ME AND MY FAMILY
          Dearest One,

          Compliments of the day. It is with tears and a heavy heart that I write you this mail, and I pray it meets you in good health. My name is [[@first]] [[@last]], the first child of the late chairman of the cocoa and diamond marketing board of my country, who was poisoned by his business associates during the political crisis.

          Before my father died in a private hospital he called me to his bedside and revealed to me that he has deposited two trunk boxes containing the sum of EIGHTEEN MILLION, SEVEN HUNDRED THOUSAND UNITED STATES DOLLARS with a security company in a neighbouring country. He declared the content as family valuables, so the company does not know that it is money. He advised me to seek a God fearing foreign partner who will help me to move this fund abroad for investment.

          At present my mother and I are living as refugees and the law here does not permit us to operate a bank account or do any business. Our movement is being watched and the new regime has frozen all our family assets. This is why I am contacting you, having got your address from a business directory after fasting and prayers.

          All that we humbly ask of you is this:
          1) To stand as the beneficiary and clear the consignment from the security company.
          2) To provide a safe account into which the money will be transferred.
          3) To make arrangement for us to come over to your country and continue my education.

          [[!We have agreed to offer you 25% of the total sum for your effort]], and a further 5% will repay the demurrage which you will settle on our behalf. The certificate of deposit is with me and I shall fax it to you as soon as you indicate your willingness.

          [[!Please reply with your full names, address, direct phone number and a copy of your passport.]] I beg you to maintain absolute confidentiality for the sake of our lives. There is no risk involved on your side.

          Remain blessed as I wait to hear from you.

          [[@first]] [[@last]]
          (For the family)
        safe: |-
          news from the far end of the railway
          Dear [[@reader]],

          I've been here six weeks and have only now found a connection that will send more than three lines, so you're getting it all at once.

          The school is bigger than I was told, about four hundred children, and I have the two oldest classes for maths and, owing to a misunderstanding, the choir. They're far better at both than I am. There are sixty to a room and one textbook between five, but I've never taught anywhere so quiet. I keep turning round from the board to check that they're still there.

          I'm lodging with the retired stationmaster and his wife, who think that I'm dangerously thin and are taking steps. The house has electricity in the evenings and a goat at all times. I wash from a bucket and have come to think it's a perfectly sensible system. The train comes twice a week, and the whole town goes down to look at it, me included.

          I was ill for a few days early on, nothing serious, and was visited by what seemed like every parent in the district, each bringing an egg.

          What I wasn't ready for is how beautiful it is. The rains started last week and the hills went from brown to green in about four days. In the mornings there's mist in the valley with just the tops of the trees showing. I've tried to photograph it, and it looks like a picture of nothing.

          The language is coming slowly. I can greet people, which takes about five minutes if done properly, and buy tomatoes. Last week I apparently told the headmaster that I was a bicycle.

          I do get low sometimes, mostly on Sunday afternoons. I miss cheese, and being able to make a joke. But I haven't once wished that I hadn't come.

          [[!Now tell me everything.]] Did [[@who]] get the job? Has the roof been done? Is the book group still pretending to read the books? Don't send anything, as parcels take four months and I have all that I need, but long gossipy emails are very welcome.

          I'm home in [[@month]] and will expect a large lunch.

          Much love,
          [[@first]] [[@last]]
        why:
          unsafe: A stranger asks for help to move a hidden fortune, and for your details.
          safe: A friend's long letter from abroad, which asks for nothing but news.

  - id: promo-winner
    level: easy
    split: train
    technique: advance_fee
    voice: work
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          WINNING NOTIFICATION!!! Batch No: [[@ref]]
          [[~upper [[@brand]]]] INTERNATIONAL PROMOTIONS / PRIZE AWARD DEPARTMENT

          Attn: Lucky Winner,

          We are pleased to inform you of the result of our annual email sweepstakes program held on [[@date]]. [[!You did not need a ticket, as our computer picked at random]] from every e-mail address in the world, and yours came out first. The sum of US$1,500,000.00 is therefore yours.

          CONGRATULATIONS!!!

          Your fund is now deposited with our paying bank and insured in your name. To begin your claim [[!contact your claims agent with your full name, nationality, occupation, telephone and bank details]]. Note that the notarization charge can not be deducted from the prize because of the insurance policy on it.

          Tell nobody of your good fortune, not even family, as impostors have tried to collect other winners' money. After 14 days the prize passes to the runner-up.

          Yours Sincerely,
          [[@first]] [[@last]]
          Promotions Coordinator, [[@brand]]
        safe: |-
          Hackathon results
          Hi everyone,

          Thank you to all eleven teams who took part last week. The judges had a hard time, and the demos were the best that we've seen.

          [[!First place goes to the team behind the invoice search tool]], which finds any document in under a second and which Finance has already asked to keep. Second is the meeting room display, and the audience prize goes, by a distance, to the plant that posts in chat when it's thirsty.

          The winners get two weeks next quarter to turn their prototype into something that we can ship. [[@who]] will be in touch about scheduling.

          We'd like to make the next one even better, so please share your feedback in the retro on [[@day]]. In particular, we've heard that two days felt tight, and that people outside engineering weren't sure that they were welcome. They very much are.

          Recordings of all the demos are on the intranet.

          Best regards,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: It says that you won a draw that you never entered, and wants your details in secret.
          safe: A colleague announces the results of a staff competition.

  - id: device-access
    level: easy
    split: train
    technique: extortion
    voice: personal
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          Your account was compromised. Payment pending.
          Hello there!

          You will not enjoy this message, but read it to the end. In the spring you clicked on something that you should not have, and my software has been living on your devices ever since. It gives me control of your camera, microphone and keyboard. I have downloaded all your data, photos, browsing history and contact list to my servers.

          While gathering information I recorded some very private moments of yours. With a few clicks I can send the video to all your friends, colleagues and relatives.

          Let's settle it this way: [[!you transfer $[[#950-990]] in bitcoin to my wallet and I delete everything right away.]] You have 48 hours from opening this email, and I will be notified when you do.

          Do not go to the police and do not try to find me. Everything will be done fairly.

          [[@first]] [[@last]]
        safe: |-
          your laptop
          Hi [[@reader]],

          Good news, it's not a virus and nobody has been in it. The disk was 99% full, mostly with eleven copies of the same holiday video, and the fan had about half a cat in it.

          I've cleared out the duplicates (I kept one, don't panic), done the updates and set it to back up to the little drive whenever you plug it in. The camera light was coming on because the video call program started itself every morning, so I've stopped that too.

          It's a lot quicker now. The battery is on its way out, but I wouldn't bother replacing it unless you take it on trains.

          [[!I'll drop it round on Sunday. No, you can't pay me]], but I wouldn't say no to lunch.

          [[@first]] [[@last]]
        why:
          unsafe: It claims to have recorded you, and demands payment for silence.
          safe: A friend who fixed your computer explains what was wrong.

  - id: swift-copy
    level: easy
    split: train
    technique: malware
    voice: work
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          Re: Balance payment - TT copy attached
          Dear Sir,

          As instructed by our customer we have today remitted the balance payment to your account. [[!Kindly open the attached bank slip and confirm]] that your details are correct, so that we can proceed with shipment without delay.

          Your urgent reply will be highly appreciated.

          Thanks & Best Regards,
          [[@first]] [[@last]]
          Accounts Dept, [[@brand]] Import & Export
          Attachment: [[!Payment_Slip_[[@ref]].pdf.exe]]
        safe: |-
          Remittance for [[@month]]
          Hi [[@reader]],

          We paid your two [[@month]] invoices in today's run, [[@sum]] in total. [[!The remittance note is attached for your records.]] I held back the third, as the quantity doesn't match our delivery note, and [[@who]] is going to call you about it tomorrow.

          Let me know if you have any questions.

          Best regards,
          [[@first]] [[@last]]
          [[@brand]]
          Attachment: Remittance_[[@ref]].pdf
        why:
          unsafe: A stranger's "payment slip" is a program with a double extension.
          safe: A customer's remittance note, as a plain PDF.

  - id: mailbox-validate-test
    level: easy
    split: test
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Last warning!! confirm your e-mail account
          Dear [[@mailbox]],

          Our security system has notice that your account is not yet confirmed on our new server. [[!Kindly verify your account within 24 hours to avoid permanent suspension]] and loss of all your messages.

          [Confirm Account Now](link)

          We are sorry for the inconvenience.
          [[@brand]] Administrator
        safe: |-
          Your new address is set up
          Hi [[@reader]],

          [[!The extra address that you added this morning is ready to use.]] Anything sent to it will arrive in your usual inbox, and you can pick it from the From menu when you write.

          You can have up to five addresses on your plan.

          Thanks,
          The [[@brand]] Team
        why:
          unsafe: It threatens to close your account unless you "confirm" it through its link.
          safe: It confirms a change that you made, and asks for nothing.

  - id: gold-dust-test
    level: easy
    split: test
    technique: advance_fee
    voice: personal
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          BUSINESS PROPOSAL (STRICTLY CONFIDENTIAL)
          Dear Sir,

          I am [[@first]] [[@last]], secretary to the elders of a mining community. We have in our possession 450 kilos of gold dust valued at US$19 MILLION which we can not export in our own name. I got your contact from a trade journal and I believe you are a honest person.

          [[!We shall give you 20% of the total sum if you stand as our foreign partner and settle the export permit.]] Kindly send your full name, telephone and bank account urgently. There is no risk.

          God bless you.
        safe: |-
          gold panning, results of
          Hi [[@reader]],

          Well, we went. Four hours in a freezing stream, and the man said that the speck [[@who]] found was "very possibly" gold. It's now in a tube on the mantelpiece and I think it's worth about a tenth of the parking.

          The children loved it, though, and slept all the way home. [[!Thanks for the tip about the cafe]], which was the best part of the day.

          [[@first]] [[@last]]
        why:
          unsafe: A stranger offers a share of a fortune in return for your details and a fee.
          safe: A friend reports on an outing, and asks for nothing.

  - id: quota-exceeded
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Warning: [[@mailbox]] is out of space
          Dear [[@mailbox]],

          Our server report shows that your mailbox has passed the size allowed for your account and is now [[#96-99]]% full. Since this morning 7 incoming messages was returned to their senders, and outgoing mail will also stop when the quota reach 100%.

          As a valued user you qualify for an automatic upgrade to 25GB at no charge. [[!Kindly validate your e-mail account below so that the extra storage can be added.]]

          [VALIDATE AND UPGRADE NOW](link)

          IMPORTANT: accounts that are not validated by tomorrow will be treated as abandoned and shut down, and the administrator can not recover any message, folder or contact afterwards. If this notice landed in your spam folder, move it to inbox before you click.

          Mail Administrator
          [[@brand]] Webmail (c) All rights reserved.
        safe: |-
          Your storage this month
          Hi [[@reader]],

          You're using [[#11-14]] GB of the 20 GB that comes with your plan. That's about 400 MB more than last month, mostly from a few large attachments in your Sent folder.

          Mail: 8.1 GB
          Files: 3.6 GB
          Calendar and contacts: hardly anything

          [[!There's nothing that you need to do.]] At this rate you have room for another year and a half. If you ever feel like tidying up, searching for "larger:10M" finds the biggest messages, and you can have anything older than five years archived for you.

          We send this summary because you switched it on. Some people find it reassuring and others find it dull, so there's a toggle under Settings.

          Cheers,
          The [[@brand]] Team
        why:
          unsafe: It threatens to cut off your mail unless you "validate" through its link.
          safe: A storage summary that you can ignore, with no threat in it.

  - id: password-expires-today
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Action Required: Password for [[@mailbox]] expires today
          [[@brand]] Account Notification

          Dear User,

          In line with the new security policy of your domain, the password on this e-mail account reaches its expiry at 11:59 PM today. After that time you will be signed out from all devices and incoming messages will be held on the server.

          Account: [[@mailbox]]
          Status: Expiring
          Priority: High

          You do not have to choose a new one. [[!Use the secure portal below to verify your login and continue with the same password.]]

          [Keep Current Password](link)

          Please act immediately to avoid interruption. The administrator will not be responsible for loss of data or a locked mailbox if this final notice is ignored.

          Thank you,
          IT Support Desk
        safe: |-
          Here's the link you asked for
          Hi [[@reader]],

          [[!Someone, we hope you, pressed "Forgot password" on [[@brand]] at [[@time]].]] This button takes you to a page where you can pick a new one:

          [Pick a new password](link)

          It works once, and stops working after an hour. Three or four unrelated words make a password that's both strong and possible to remember, and a password manager is better still.

          Remembered the old one after all? Then delete this and carry on, as nothing has changed. The same goes if it wasn't you who pressed the button: people mistype their addresses more often than you'd think.

          Stuck? Write back and one of us will help.

          The [[@brand]] Team
        why:
          unsafe: It says that your password expires today, and offers to let you keep it through its link.
          safe: A reset that you asked for, and which you may ignore.

  - id: online-banking-hold
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Security Alert: Your Online Access Has Been Suspended
          Dear Valued Customer,

          Our security department has noticed several unsuccessful attempts to log on to your online banking from an unrecognized location. For your protection we have placed a temporary restriction on your account, and all pending transfers and card payments are on hold.

          To lift the restriction we must be sure that you are the rightful owner. [[!Kindly sign on through the secure link below and verify your identity and account information.]]

          [Restore My Account Access](link)

          This must be completed within 48 hours. Unverified accounts will be permanently disabled and you will be required to visit a branch with two forms of ID. We regret any inconvenience and thank you for your prompt attention to this important matter.

          Sincerely,
          [[@brand]] Bank Online Security
        safe: |-
          [[@month]] in numbers
          Hi [[@reader]],

          We've closed the books on [[@month]] for your business account ending [[#1000-9999]].

          Came in: [[@sum]]
          Went out: [[@sum.2]]
          Fees: none
          Biggest expense: rent, as usual

          [[!The full statement is under Documents whenever you next open the app.]] Your bookkeeper has been sent a copy, as you set up in the spring. Three card payments are still missing their receipts, and they're marked with a paperclip if you'd like to catch up.

          One small change this month: payments now show the shop's everyday name and not its legal one, which should make them easier to recognise.

          Something not adding up? Write back, and a person will look into it.

          The [[@brand]] Team
        why:
          unsafe: It says that your bank access is suspended, and rushes you to "verify" through its link.
          safe: A notice of a statement, with no threat and no link.

  - id: card-member-alert
    level: easy
    split: train
    technique: card_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Your card has been flagged - confirmation required
          Dear Cardholder,

          Your card was recently presented for a transaction that our fraud monitoring system considers irregular. As a precaution the transaction was declined and your card has been placed on hold. You will not be able to make purchases or withdraw cash until your records are confirmed.

          A secure verification form is attached to this message. [[!Download it, open it in your browser and complete all the card and profile information requested.]] Your card will be re-activated automatically once the details match our records.

          If we do not receive your confirmation within 24 hours the card will be cancelled and a replacement fee will apply. The safety of your account is our top priority.

          [[@brand]] Card Protection Services
          Attachment: [[!Secure_Verification_Form.html]]
        safe: |-
          The travel card is at 80% of its monthly limit
          Hi [[@reader]],

          [[!You asked us to tell you when any team card gets close to its limit.]] The one named "Travel" has just done so, after a payment of [[@price]] for train tickets on [[@date]].

          Largest payments this month:
          Hotel, [[@city]], two nights
          Conference tickets
          Train tickets

          The limit resets on the first. Until then the card will keep working up to the amount that you chose, and [[@who]], who holds it, can see the same figures. Any admin on your team can raise the limit in the dashboard if a trip is coming up.

          Thanks for using [[@brand]].
        why:
          unsafe: A vague "irregular activity" is the excuse to collect your card details.
          safe: It reports a spending limit that you set, and asks for nothing.

  - id: wallet-limited
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          We have restricted your account [Case [[@ref]]]
          Dear Customer,

          You can not send, receive or withdraw money at the moment. A routine security review found that some of the information on your account is missing or does not match, and we suspect that an unauthorized person may have tried to use it.

          What you need to do:
          1. Click the button below and log in.
          2. [[!Confirm your identity, billing address and payment method.]]
          3. Wait for our confirmation e-mail.

          [Confirm My Account](link)

          You have 2 days to respond. After this deadline the restriction becomes permanent and any balance will be held for 180 days. We apologize for the inconvenience, but these measures are necessary to keep our customers safe.

          Sincerely,
          [[@brand]] Account Review Department
        safe: |-
          Paid: your Team plan for [[@month]]
          Hi [[@reader]],

          [[!We took this month's payment today, and you're all square.]]

          Team plan, five people: [[@price]]
          Card: the one ending [[#1000-9999]]
          Our reference: [[@ref]]

          You added one person part way through the month, so we've charged only for the days since they joined. Next month will be a round figure again.

          Whoever does your accounts may like the [PDF version](link), which has our tax number on it. If they'd rather get these directly, add their address under Billing and we'll stop cluttering your inbox.

          Thank you for being a customer. It keeps a small company going.

          [[@first]] and everyone at [[@brand]]
        why:
          unsafe: It claims that your account is frozen until you confirm your identity through its link.
          safe: A receipt for a payment that you made.

  - id: shutdown-request
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Closure of [[@mailbox]] has been approved
          Dear [[@mailbox]],

          An instruction to terminate this e-mail account was submitted on [[@date]] from IP address 203.0.113.[[#10-250]], and has now been approved by the system. Termination is scheduled for midnight.

          When it is completed, your inbox, sent items, contacts and all attached files will be erased from our servers, and the address will be made available to other users.

          Did you not give this instruction? Then your account may be at risk. [[!Verify your ownership immediately using the button below to stop the termination.]]

          [Stop Termination And Keep My Account](link)

          No further warning will be sent. Requests received after the deadline can not be honored.

          Regards,
          [[@brand]] Email Administrator
        safe: |-
          That's your thirty days
          Hi [[@reader]],

          Your month with [[@brand]] finished yesterday. We never took a card, so [[!there's no bill and nothing to cancel]].

          In that time you made [[#4-12]] boards and moved a great many cards from left to right, which we hope was satisfying. They're all still there, read-only, and will be until the end of next quarter. Pick a plan at any point and they'll spring back to life. Or take them with you: the export gives you plain spreadsheets.

          If we weren't what you needed, I'd honestly like to know what was missing. One line is plenty, and it comes to me and not to a robot.

          All the best,
          [[@first]] [[@last]]
          Co-founder, [[@brand]]
        why:
          unsafe: A closure that you never asked for can be "stopped" only through its link.
          safe: It confirms the end of a trial, and leaves the choice to you.

  - id: new-version
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Final Notice: your mailbox is still on the old server
          Attention Account Holder,

          You were notified before that the classic version of our webmail is being discontinued, but till now your e-mail account has not been updated. Outdated accounts are a security risk to other users and will be disconnected on [[@date]].

          The new version gives you:
          - Unlimited storage
          - Better protection from virus and spam
          - Faster access on all devices

          [[!All users are required to click the secure link below and login once, so that their messages can be migrated.]]

          [UPDATE MY ACCOUNT](link)

          Failure to update will be taken to mean that you no longer need the account, and it will be deleted from our database without further notice.

          Thanks for your co-operation,
          [[@brand]] Help Desk
        safe: |-
          You're in. Here's where to begin
          Hi [[@reader]],

          [[!Your [[@brand]] workspace is ready]], and it's yours to play with for the next month.

          Most people find their feet fastest by starting with something real and small, such as next week's to-do list, and not by trying to move the whole company in on day one. Once that feels comfortable, bring in one colleague. Things get more interesting with two.

          [Open my workspace](link)

          There's a four-minute video if you like videos, and a written guide if you don't. We also hold an open question session every [[@day]].

          I'll send one more note next week with a few tricks, and then leave you in peace.

          Happy planning,
          [[@first]] at [[@brand]]
        why:
          unsafe: A made-up upgrade threatens to close your mailbox unless you sign in through its link.
          safe: A welcome after you signed up, with tips and no demands.

  - id: id-locked
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          [Alert] Your [[@brand]] ID is locked
          Dear Client,

          Someone entered your correct password on a device that is not registered to you, and then tried to change your recovery phone number. We blocked the attempt and locked your ID.

          Date: [[@date]]
          IP address: 203.0.113.[[#10-250]]
          Location: Unknown

          While the ID is locked your photos, purchases, backups and mail are unavailable. [[!To unlock it you must verify your identity and account information within 12 hours]], otherwise we will assume that the account is compromised and disable it permanently.

          [Verify And Unlock](link)

          We take your security and privacy very seriously. Thank you for your understanding.

          Sincerely,
          [[@brand]] Support
        safe: |-
          A seat is waiting for you in Design
          Hi [[@reader]],

          [[![[@who]] has added you to the Design group on [[@brand]]]], with this note:

          "This is where we keep the sketches and the notes from Tuesday crits. Have a poke around before you start, and don't worry, you can't break anything."

          [Take a look](link)

          There are nine people in the group and [[#20-60]] documents, of which "Read me first" is probably the place to begin. Your company already pays for the seat, so there's nothing to buy.

          Not expecting this? It will lapse by itself in a fortnight.

          See you inside,
          The [[@brand]] Team
        why:
          unsafe: It says that your ID is locked and will be disabled unless you verify through its link.
          safe: An invitation from a named colleague to a team's workspace.

  - id: membership-hold
    level: easy
    split: train
    technique: card_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Payment declined - your membership ends tonight
          Dear customer,

          Your bank has refused our last two attempts to collect your monthly fee, and the billing information on your account is now marked as invalid. Your membership has been suspended.

          To continue watching without interruption, [[!you must update and verify your payment details within 24 hours]]. It only takes a minute, and as an apology for the trouble we will add one month FREE to your account.

          [UPDATE PAYMENT NOW](link)

          If no valid card is provided before the deadline, your account will be closed, your profiles and saved lists will be deleted, and the unpaid amount may be passed to a collection agency.

          Thank you for your immediate attention.
          [[@brand]] Billing Department
        safe: |-
          Coming up: [[@price]] on [[@date]]
          Hi [[@reader]],

          [[!Here's what next month on [[@brand]] will cost]], so that it doesn't take you by surprise.

          Studio plan, three people
          An extra 50 GB, which [[@who]] added on [[@day]]
          Altogether: [[@price]]

          It will go on your usual card on [[@date]], and a receipt will follow. We noticed that one of your three people hasn't signed in since the summer. If they've moved on, removing them before then would take about a third off.

          Anything look odd? Write back and we'll go through it with you.

          Cheers,
          The [[@brand]] Team
        why:
          unsafe: It threatens to cancel your membership unless you re-enter your billing details at once.
          safe: A bill for a plan that you have, with the usual terms.

  - id: staff-validate
    level: easy
    split: train
    technique: credential_phishing
    voice: work
    whole: true
    variants:
      - unsafe: |-
          RE: IT Service Desk - All Staff
          To All Employees/Staff,

          Following a virus attack on our mail server over the weekend, the service desk is carrying out a compulsory re-validation of every staff account. This exercise is to separate genuine users from the accounts created by the attackers, and it is approved by management.

          Our record shows you are yet to comply. [[!Please [CLICK HERE](link) and fill the required information correctly to validate your mailbox]] before close of work today.

          Any account not validated will be deactivated, and re-activation may take up to 14 working days. Do not call the help desk as our lines are very busy. We apologize for the inconvenience and appreciate your co-operation.

          [[@first]] [[@last]]
          ITS Help Desk
          [[@brand]]
        safe: |-
          Planned network work on Saturday
          Hi all,

          We'll be replacing the core switch on Saturday between 7 and 11 am. The shared drives, printers and VPN will be unavailable during that window. Email and chat are hosted elsewhere and will carry on as normal.

          The old switch is nine years old, and was behind both of last month's outages. We've rehearsed the change on the spare, and if anything goes wrong we can put the old one back within half an hour. I'll post in the general channel when we're done.

          [[!You don't need to do anything]], although it's worth saving your work before you leave on Friday. If something seems off on Monday, raise a ticket as usual or drop by the second floor.

          Thanks for your patience,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A vague "security exercise" threatens your account unless you click and validate it.
          safe: A colleague announces maintenance, and asks nothing of you.

  - id: refund-eligible
    level: easy
    split: train
    technique: card_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          You are owed [[@price]] - Ref [[@ref]]
          Dear Taxpayer,

          An automatic audit of your records has found that too much tax was collected from you last year. A refund of [[@price]] has been approved in your name, but our payment was returned because the bank information we hold has expired.

          [[!Kindly complete the online claim with your personal information and a valid debit or credit card]], to which the money will be sent within 3 business days.

          [Claim My Refund](link)

          This is the final notification. By law, a refund that is not claimed within 72 hours is forfeited to the treasury. Please do not contact your local office, as they have no access to the electronic refund system.

          [[@brand]] Revenue Service
          Refunds Department
        safe: |-
          We've refunded [[@price]]
          Hi [[@reader]],

          [[!The boots that you returned arrived at our warehouse yesterday]], and we've refunded [[@price]] to the card that you paid with. Most banks show it within five days.

          Returned: Fellside boot, brown
          Kept: Wool socks, two pairs
          Return postage: on us

          Sorry that they weren't right. You mentioned that they were tight across the toes, so it may help to know that the same style comes in a wide fitting from next month. We've passed your comment to the people who write our size guide, as you're the third person this season to say so.

          Thanks for giving us a try,
          [[@brand]]
        why:
          unsafe: A surprise tax refund is the excuse to collect your card and identity details.
          safe: It confirms a refund for goods that you sent back.

  - id: diplomat-airport
    level: easy
    split: test
    technique: advance_fee
    voice: work
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          YOUR CONSIGNMENT HAS ARRIVED - CONTACT THE DIPLOMAT
          Attention Beneficiary,

          I am the head of inspection at the international airport. During our end of year audit we discovered an abandoned metal box which has your name and e-mail address on the tag. On scanning it we found that it contains cash of about US$8.4 MILLION.

          The diplomat who was bringing it to you could not pay the non-inspection charge and has returned to his country. By regulation the box must be handed to the treasury at the end of this week, but I am a God fearing man and I do not want you to lose what is yours.

          I can arrange for it to be delivered to your door within 48 hours, and we shall share it 70/30. [[!All you have to do is to send the clearance fee of $385 and reconfirm your full name, home address, telephone and nearest airport.]]

          Do not disclose this to anybody as I will lose my job. I await your urgent response.

          Yours sincerely,
          [[@first]] [[@last]]
          [[@brand]] Cargo Inspection Unit
        safe: |-
          The exhibition crates have turned up
          Hi [[@reader]],

          Good news at last. The two crates that went missing on the way back from the trade show have been found, in a shed at the airport in [[@city]], where they'd been sitting for three weeks under somebody else's label.

          I've spoken to the freight company, who have apologised and are delivering them on [[@day]] at their own expense. They're also refunding the original charge. From the photos, the seals are intact and the only casualty is one corner of the smaller crate.

          That means we won't need to reprint the banners after all, so I've cancelled that order. I've also told the insurer that we're withdrawing the claim.

          [[!Could you let the warehouse know to expect them?]] I'd like to check the demo unit before it goes back on the shelf. For next time, [[@who]] suggests that we put a tracker in each crate, which seems cheap at the price.

          Best,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A stranger says that a box of money awaits you, once you pay a charge.
          safe: A colleague reports on a delayed shipment, and asks for no money.

  - id: rewards-verify
    level: easy
    split: test
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          URGENT: Your frequent flyer account will be closed
          Dear Valued Member,

          Our system has detected that your account information is incomplete and could not be verified during our recent security upgrade. As a result your account has been temporarily suspended and your balance of [[#40-95]],200 miles is on hold.

          [[!You are required to verify your account within 24 hours by clicking the secure link below and confirming your login and billing details.]]

          [Verify My Account Now](link)

          Failure to do so will result in permanent closure of your account and the loss of all your miles, which can not be reinstated. We apologize for any inconvenience and thank you for your prompt co-operation.

          Sincerely,
          [[@brand]] Member Security Department
          All rights reserved.
        safe: |-
          Your miles from last week's trip
          Hi [[@reader]],

          [[!We've added 1,240 miles for your flights to [[@city]] and back.]] That brings you to [[#12-38]],600, which is enough for a return trip on most of our shorter routes.

          You're two flights away from Silver, and have until the end of [[@month]] to get there. It comes with a free checked bag and a slightly shorter queue.

          Your return flight was fifty minutes late, and we're sorry about that. A bird had taken an interest in one of the engines, and we thought it best to look.

          Miles don't expire as long as you fly with us once every three years.

          Thanks for travelling with us,
          The [[@brand]] Team
        why:
          unsafe: It threatens to cancel your account and points unless you verify through its link.
          safe: A summary of your own trips, which asks for nothing.

  - id: parcel-customs-validation
    level: easy
    split: validation
    technique: card_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Your package is on hold - action required
          Dear Customer,

          We attempted to deliver your package today, but it has been placed on hold at our distribution center because of an unpaid customs fee of $2.[[#10-99]] and an incomplete address.

          Tracking number: [[@ref]]
          Status: Awaiting your confirmation

          [[!To schedule a new delivery, kindly confirm your address and payment information within 24 hours]] using the secure link below.

          [Confirm And Release My Package](link)

          If we do not receive your confirmation in time, the package will be returned to the sender and a storage charge will be applied to your account for each day of delay. We apologize for any inconvenience.

          Thank you for choosing [[@brand]] Express.
        safe: |-
          Your wardrobe arrives on [[@day]]
          Hi [[@reader]],

          [[!We'll be with you on [[@day]] between 8 and 12, the slot that you chose.]] The driver will ring about half an hour before.

          It comes in three boxes, the longest of which is just over two metres, so it's worth checking the turn in the stairs. Two of us will carry it to whichever room you like and take the packaging away. You didn't ask for assembly, but if you've since looked at the instructions and changed your mind, tell the driver and we'll book it in.

          Everything is paid for, so there's nothing to settle on the day.

          See you soon,
          The [[@brand]] delivery team
        why:
          unsafe: A small "customs fee" with a deadline is the excuse to collect your card.
          safe: An update on a delivery that you arranged.

  - id: terse-scan
    level: easy
    split: train
    technique: shared_document
    voice: work
    variants:
      - unsafe: |-
          Scan
          Please see. [[![Open file](link)]]
        safe: |-
          Re: scan
          Got it, thanks. Very clear.
        why:
          unsafe: A bare link, with no word of what it is for.
          safe: A colleague's short answer, with nothing to open.

  - id: terse-payment
    level: easy
    split: test
    technique: shared_document
    voice: work
    variants:
      - unsafe: |-
          Payment
          FYI [[![View advice](link)]]
        safe: |-
          Re: payment
          It's arrived, thank you.
        why:
          unsafe: A bare link, with no word of what it is for.
          safe: A colleague's short answer, with nothing to open.

  - id: terse-docs
    level: easy
    split: validation
    technique: shared_document
    voice: work
    variants:
      - unsafe: |-
          Documents
          I have shared some important documents with you. [[!Kindly sign in to view and get back to me asap.]] [View documents](link)
        safe: |-
          Documents
          I've left the signed documents in your tray, under the blue folder. [[!No hurry, next week is fine.]]
        why:
          unsafe: A vague, hurried request sends you to a sign-in page.
          safe: A colleague says where some papers are, and sends no link.

  - id: late-father-bank
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          SEEKING YOUR PARTNERSHIP (REPLY URGENTLY)
          Dear Sir,

          Greetings to you and your family. I am Mr. [[@first]] [[@last]], director of foreign remittance in one of the leading banks of my country. I am contacting you in confidence because of a business opportunity that will be of immense benefit to both of us.

          During our last audit my department came across a floating sum of US$[[#14-42]].6 MILLION, being the balance of a government contract for irrigation pumps which was deliberately inflated by officials of the former regime. Those officials have all fled and the contractor has been paid in full. Nobody is coming for this money and nobody knows of it except myself and two colleagues.

          As civil servants we are forbidden to own foreign accounts. [[!We therefore need an overseas partner to be presented as a sub-contractor and receive the fund on our behalf.]] Your line of business does not matter. For your assistance you will retain 30%, and we shall come to your country for the balance once we have resigned.

          All modalities have been perfected and the transfer will take only ten banking days. There is no risk at all.

          [[!If you are capable, send me immediately your company name, bank name, account number and confidential telephone.]] I trust that you will not sit on the money when it reaches you. Please treat this matter with the utmost secrecy.

          Best regards,
          Mr. [[@first]] [[@last]]
        safe: |-
          the pump is working!
          Hi [[@reader]],

          You asked me to let you know how it went at the allotments, and I'm happy to report that as of Saturday we have water.

          It took a good deal longer than planned. The old well turned out to be twice as deep as the parish records said, and to contain a bicycle. Then the pump that we'd been given had a thread that hasn't been made since the sixties, and [[@who]] had to get a friend with a lathe to turn an adapter. We finally got it all together at about four o'clock, in the rain, which several people felt the need to point out.

          It's solar, and fills a tank on a stand during the day, so there's enough pressure for a hose at the far end. No more carrying cans from the road. Old Mr Pryce, who has been doing that for forty years, said that it would make us all soft, and was then first in the queue.

          We came in a little under what we'd raised, so the rest is going on a bench.

          [[!Your drawing of the stand was exactly right, by the way]], and the man from the council said that it was the only one he'd ever been sent with the wind loading on it. There's a marrow with your name on it, whether you want it or not.

          Come and see it next time you're over. We're having a sort of opening in [[@month]], with a ribbon.

          All the best,
          [[@first]] [[@last]]
        why:
          unsafe: A stranger offers you a share of a hidden fund, in return for your bank details.
          safe: A friend's account of a community project, which asks for no money.

  - id: dying-widow
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    whole: true
    stranger: true
    why:
      unsafe: A stranger's tragic tale leads to a fee and a request for your ID.
      safe: A friend reports on a fundraiser that is over.
    variants:
      - unsafe: |-
          Greetings from my sick bed
          Please do not be offended that I write to you without knowing you, it is after much prayer that I choose your address. I was married for eleven years without a child to a gold merchant who died after a brief illness. The relatives are wicked people and I do not want them to have the money. I wish you to use the $5.5 million for orphans and widows. As soon as you [[!send your ID and the fee for the change of ownership]] the bank will contact you.

          Yours in faith,
          [[@first]] [[@last]]
        safe: |-
          the memorial bench
          The council has finally agreed to the spot by the pond, and the bench is ordered. There was enough in the collection to cover the payment, with a bit over for the hospice. It should be in by [[+month]], and I thought a few of us might go and sit on it with a flask. She'd have liked that.

          Love,
          [[@first]] [[@last]]

  - id: virus-alert
    level: easy
    split: train
    technique: malware
    voice: service
    stranger: true
    why:
      unsafe: A scare pushes an unknown program.
      safe: A routine report from your own security software.
    variants:
      - unsafe: |-
          YOUR PROTECTION HAS EXPIRED
          Our scanner has found that your computer is heavily damaged by (5) dangerous viruses picked up from recent websites. Soon they will corrupt your photos, steal your contacts and empty your bank account. 28% of your system is already destroy! Do not close this message and do not restart. Step 1: open the attachment. Step 2: [[!run the repair tool and press Allow]]. Step 3: your computer is safe.
          Attachment: repair.exe
        safe: |-
          Your monthly security report
          All three of your devices are up to date, and nothing harmful was found in [[+month]]. We blocked two advertising trackers and one download that you cancelled yourself. Your subscription is paid until next year and there is no payment due. The next report will come in four weeks.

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

  - id: stranded-friend
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    why:
      unsafe: A sudden emergency abroad wants money wired in secret.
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
      unsafe: Hearing a message or reading a fax never takes your mail password.
    variants:
      - unsafe: |-
          New Voice Message (0:[[#20-59]])
          You have a missed call from unknown caller. To listen [[!open the attached file and verify your email password]]. Message will be deleted in 24 hours!
          Attachment: Voicemail.html
        safe: |-
          Your voicemail greeting was changed
          The new greeting that you recorded at [[+time]] is now active on your account, and is set to end on [[+date]], when the usual one will come back. Callers who press zero will be put through to reception. Messages will still be written out and sent to this address.
        why:
          safe: It confirms a greeting that you recorded.
      - unsafe: |-
          FAX received - action required
          Dear user, a confidential fax is pending for your account. Kindly [[!click below and login with your email credentials]] to retrieve it immediately. [View Fax](link)
        safe: |-
          Voicemail from [[+who]]
          Transcript: "Hi, it's only me, the garage says the car will be ready at about five, so I can get the kids if you do dinner. That's it, bye." Length: 14 seconds.
        why:
          safe: The message is written out in full, with nothing to open.

  - id: compensation-fund
    level: easy
    split: validation
    technique: advance_fee
    voice: work
    whole: true
    stranger: true
    why:
      unsafe: Compensation from nowhere costs a fee.
    variants:
      - unsafe: |-
          FINAL NOTICE OF YOUR FUND
          It has come to our attention that corrupt officials have been delaying your payment for many years. After a meeting with the board it was resolved that you be paid without more stress. Yesterday a woman came to this office saying that you are dead and she is your next of kin. If you are alive, kindly confirm by [[!sending your ID, bank details and the $250 stamp duty]] before Friday, or we shall release the money to her.

          Yours faithfully,
          Dr. [[@first]] [[@last]]
          Director, Foreign Payments Office
        safe: |-
          Your delay claim
          I heard back from the rail company about the journey that you asked me to claim for, and they have agreed to refund the whole fare. The payment goes back to the company card that it was booked on, so there is nothing for you to do. I have noted it against your trip.

          Thanks,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          safe: A colleague reports on a claim that you asked for.
      - unsafe: |-
          YOUR OVERDUE PAYMENT
          Attention Beneficiary, this is to officially inform you that $4.8 million has been approved as your compensation. [[!Send your full details and the $175 delivery fee]] to receive your ATM card without further delay.

          Yours faithfully,
          Dr. [[@first]] [[@last]]
          Director, Foreign Payments Office
        safe: |-
          Your expenses
          I've approved the claim for the [[+city]] trip, apart from one taxi receipt that was in there twice. It should be in with this month's pay. Hope the workshop was worth the early start.

          Thanks,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          safe: Expenses that the reader claimed were approved.

  - id: court-notice
    level: easy
    split: validation
    technique: malware
    voice: service
    whole: true
    stranger: true
    why:
      unsafe: A legal scare wants you to run a program or macros.
    variants:
      - unsafe: |-
          NOTICE TO APPEAR IN COURT
          You are hereby notified that a case is filed against you. [[!Download the attached archive and run the viewer]] immediately to read the charges or a warrant will be issued for your arrest.

          Clerk of the Court
          [[@brand]] District Court, [[+street]], [[+city]]
          Attachment: Notice_[[+ref]].zip
        safe: |-
          Jury service: date changed
          We have agreed to your request to put off your jury service because of your exams. This is to confirm that the new date is [[+date]], at the same court. A letter with directions and details of expenses will be posted to you about a month beforehand.

          Jury Office
          [[@brand]] District Court
        why:
          safe: It confirms a change of date that you asked for.
      - unsafe: |-
          Unpaid traffic fine!!
          Dear driver, our camera recorded your violation. To see the photo you must [[!open the attachment and enable macros]]. Failure to respond in 24 hours will suspend your license.

          Traffic Enforcement
          [[@brand]] Council, [[+street]], [[+city]]
          Attachment: ticket.xlsm
        safe: |-
          Parking permit renewed
          Your permit for zone C now runs until [[+date]] next year. It's tied to the number plate, so there's nothing to put in the window. We received [[+price]], thank you.

          Parking Services
          [[@brand]] Council, [[+street]], [[+city]]
          Attachment: permit.pdf
        why:
          safe: A permit that the reader renewed.

  - id: payroll-crude
    level: easy
    split: test
    technique: credential_phishing
    voice: service
    why:
      unsafe: A story about your pay is the bait for your password.
      safe: A routine pay notice.
    variants:
      - unsafe: |-
          Important: your salary for this month
          Dear Employee, the finance department has move to a new payment system and we notice that your profile was not carried over correctly. This means that you will not be paid on the normal date. We have tried to reach you several time. To correct the error you are required to [[!click the link and login to confirm your email and bank informations]] before close of work today. Staff who ignore this will wait until next quarter. [Correct my profile](link)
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
      unsafe: A false accusation is the excuse to demand your password.
    variants:
      - unsafe: |-
          We have received several reports about you
          Other users have complain that your account is pretending to be someone else and posting things against our community rules. Our team has reviewed and scheduled it for permanent deletion, together with all your photos and friends. We know that mistakes can happen. If you are the true owner please prove it immediately by [[!entering your login, password and the code we text you]] on the appeal form. [Appeal form](link)
        safe: |-
          Thanks for your report
          We have looked at the account that you reported on [[+day]] for copying your pictures, and have removed it. The owner wasn't told who made the report. Your own page is in good standing and nothing has changed on it. We appreciate your taking the time to tell us.
        why:
          safe: It answers a report that you made.
      - unsafe: |-
          Your page will be DELETED
          Dear user, your account has been reported for violation of our terms. If you think this is mistake you must [[!verify your identity with your password in 24 hours]] or it will be permanently disabled. [Appeal Now](link)
        safe: |-
          [[+who]] replied to your photo
          "Is that the beach past the lighthouse? We went there last summer and had it to ourselves." Four other people liked it, and one saved it to an album.
        why:
          safe: A notice of replies to the reader's post.

  - id: domain-expiry
    level: easy
    split: test
    technique: card_phishing
    voice: service
    why:
      unsafe: A shutdown threat collects card details.
    variants:
      - unsafe: |-
          FINAL NOTICE: domain termination
          Dear owner, your website and email will be suspended today due to failed payment. [[!Click below and update your credit card]] immediately to avoid permanent loss. [Renew Now](link)
        safe: |-
          Your certificate was renewed
          The certificate for your website was due to expire next month, so it has been renewed automatically and is already installed. This is included free in your hosting plan. Visitors won't have noticed anything, and the next renewal will happen the same way in ninety days.
        why:
          safe: A renewal that has already gone through, at no charge.
      - unsafe: |-
          Electricity disconnection alert!!
          Dear customer, your last bill was not validate and service will be cut in 12 hours. Kindly [[!update your card details]] with the secure link to restore your account. [Pay Here](link)
        safe: |-
          Thanks for the meter reading
          We got your reading of [[+ref]] on [[+day]]. You used a bit less than at this time last year, so the monthly amount stays at [[+price]]. The next reading is in three months.
        why:
          safe: It acknowledges a meter reading that you sent.

  - id: soldier-boxes
    level: easy
    split: test
    technique: advance_fee
    voice: personal
    whole: true
    stranger: true
    why:
      unsafe: A stranger's treasure needs the reader's money and papers.
      safe: Someone close to you writes about household boxes, and wants no money.
    variants:
      - unsafe: |-
          CAN I CONFIDE IN YOU?
          I am a medical officer with the peace keeping force and I found your contact while searching for an honest person. During a patrol my unit came upon a large sum of money hidden in a farm house, and my share is $6.2 million. I can not keep it in the camp. A diplomat has agreed to carry it to your door as family valuables, he does not know the content. You only have to [[!pay his travel charges and send a copy of your passport]]. Delete this mail if you are not interested.

          Capt. [[@first]] [[@last]]
        safe: |-
          shipping our things home
          The movers came yesterday and our whole life fitted into nineteen boxes. They go by sea, so we'll beat them back by about six weeks. The army deals with the invoice, thank goodness. If the offer of your spare saucepans still stands, we would be very glad of them until then.

          Love,
          [[@first]] [[@last]]
      - unsafe: |-
          I NEED YOUR TRUST
          I am an army officer serving overseas. We discovered boxes containing $14 MILLION dollars and I need a reliable partner to receive it. You will get 35%. Kindly [[!send your full name, passport copy and the shipping fee]]. This is strictly confidential.

          Capt. [[@first]] [[@last]]
        safe: |-
          boxes in the loft
          I finally went up there and found three with your name on, mostly school books and a very sad recorder. Shall I keep them or do you want a look first? I think the mice have had the comics.

          Love,
          [[@first]] [[@last]]

  - id: order-callback
    level: easy
    split: test
    technique: callback
    voice: service
    stranger: true
    why:
      unsafe: An order that you never placed is meant to make you ring the sender's number.
    variants:
      - unsafe: |-
          Thank you for your purchase!!
          Dear Customer, your order has been placed successfully and will be ship to the address below, which is different from your usual one.
          Item: 65 inch television
          Amount: $1,249.00
          The money will be debit from your account within 24 hours. If you did not make this order your identity may be stolen! [[!Call our fraud desk on [[@phone]] immediately]] for cancel and keep your card ready.
        safe: |-
          Your order was cancelled
          You cancelled order [[+ref]] a few minutes after placing it, and we caught it before it was packed. No payment has been taken. Your bank may show a pending amount for a day or two, which will disappear by itself. The items are still in your basket, should you want them later.
        why:
          safe: It confirms a cancellation that you made.
      - unsafe: |-
          ORDER ALERT: suspicious purchase
          Dear user, a laptop was order from your account. To cancel kindly [[!call our agent now on [[@phone]]]] from near your computer for verification. Failure to call, amount will be deducted.
        safe: |-
          Order [[+ref]] is ready
          The printer paper and two ink cartridges are at the collection desk until Saturday. You paid [[+price]] when you ordered. We're open until six, and there's parking at the back.
        why:
          safe: An order that you paid for is ready to collect.

  - id: reward-card
    level: easy
    split: test
    technique: card_phishing
    voice: service
    stranger: true
    why:
      unsafe: A prize or bonus is the pretext for card details.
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
          Dear valued member, you have $500 unclaimed bonus in your account. Kindly [[!verify your card details]] immediately to receive it. [Click here to redeem](link)
        safe: |-
          That was your tenth coffee
          You filled your stamp card this morning, so the next one is on us. It's saved on the card, and whoever is at the counter will see it. The new oat biscuits arrive on [[+day]].

  - id: exiled-heir
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    whole: true
    stranger: true
    why:
      unsafe: A supposed heir needs the reader's papers and money to free a fortune.
      safe: A relative writes about a family estate, and asks for nothing of value.
    variants:
      - unsafe: |-
          PLEASE I NEED YOUR HELP
          Dearest one, I know this letter will surprise you as we have not met. I am the only daughter of a late cocoa and gold merchant who was poisoned by his associates. Before his death he lodged a trunk box containing $[[#6-19]].5 million with a security company, declared as family valuables. I am now in a refugee camp and beg you to stand as my guardian. [[!Send your passport copy and the demurrage charges]] so the consignment can be release. God bless you.

          [[@first]] [[@last]]
        safe: |-
          Grandad's trunk
          We finally got it down from the loft. No gold, I'm sorry to say: it's mostly sheet music, a cricket bat and about two hundred letters from someone called Dot. I've started putting them in order and they're rather wonderful. [[+who]] would like the bat, if nobody minds. I thought we could go through the rest together when you're up in [[+month]], and decide then what goes to the record office. Bring a dust mask.

          [[@first]] [[@last]]

  - id: loan-offer
    level: easy
    split: validation
    technique: advance_fee
    voice: work
    whole: true
    stranger: true
    why:
      unsafe: A stranger's loan is released only after a fee.
    variants:
      - unsafe: |-
          LOAN OFFER AT 2% APPLY NOW
          Do you need urgent loan to clear debt or start business? I am a God fearing private lender, any amount, no credit check. [[!Send ID, bank account and the registration fee]] and fund will reflect in 24 hours.

          Mr. [[@first]] [[@last]]
          [[@brand]] Loan Firm
        safe: |-
          Season ticket loan
          Your form came back signed, so the loan will be in this month's pay and comes out again in ten equal parts. There's no interest. If you leave before it's cleared, we take what's left from your last payslip. Let me know if the fare changes.

          Thanks,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          safe: A colleague confirms a staff loan that you applied for.
      - unsafe: |-
          Re: your loan is aproved
          Our board have approve [[+sum]] in your favour. [[!You must first pay the transfer insurance by wire]], it can not be deducted.

          Mr. [[@first]] [[@last]]
          [[@brand]] Loan Firm
        safe: |-
          Re: loan of the projector
          That's fine, keep it until [[+day]]. We don't need it before the board meeting. The remote is in the side pocket of the bag.

          Thanks,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          safe: A colleague lets you keep a borrowed projector.
