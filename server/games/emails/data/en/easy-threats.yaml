families:
  - id: quota-exceeded
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Warning: [[@mailbox]] storage limit exceeded
          Dear [[@mailbox]],

          Your mailbox has exceeded the storage limit set by your administrator, you are currently running on [[#96-99]].8% and you may not be able to send or receive new mail until you re-validate your mailbox.

          [[!To avoid being shut down, kindly click below to validate your account and increase your quota automatically.]]

          [UPGRADE MAIL QUOTA NOW](link)

          Note: Failure to do this within 24 hours will result to permanent loss of your mailbox and all important messages. This service is free of charge.

          Mail Administrator
          [[@brand]] Webmail (c) All rights reserved.
        safe: |-
          Your monthly storage summary
          Hi [[@reader]],

          You're using [[#11-14]] GB of the 20 GB that comes with your plan. That's about 400 MB more than last month, mostly from a few large attachments in your Sent folder.

          [[!There's nothing that you need to do.]] If you ever want to tidy up, search for "larger:10M" to find the biggest messages, or turn on automatic archiving in Settings.

          If you have any questions, just reply to this email. We're always happy to help.

          Cheers,
          The [[@brand]] Team
        why:
          unsafe: It threatens to cut off your mail unless you "validate" through its link.
          safe: A storage summary that you can ignore, with no threat in it.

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

  - id: password-expires-today
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Action Required: Password for [[@mailbox]] expires today
          [[@brand]] Account Team

          Dear User,

          The password for your email account [[@mailbox]] is set to expire today. You will be logged out and lose access to your mailbox.

          [[!We recommend you use the button below to continue with the same password.]]

          [Keep Current Password](link)

          [[@brand]] will not be held responsible for any account loss if this notice is ignored.

          Thank you,
          IT Support Desk
        safe: |-
          Reset your password
          Hi [[@reader]],

          [[!You recently asked to reset the password for your [[@brand]] account.]] Use the button below to choose a new one. The link is good for the next 24 hours.

          [Choose a new password](link)

          For your information, the request came from a laptop using Firefox. If you didn't make it, you can safely ignore this email, or get in touch with support if you have questions.

          Thanks,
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
          Important Security Alert: Your Online Access Has Been Suspended
          Dear Valued Customer,

          During our regular update and verification of accounts, we could not verify your current information. Either your information has been changed or it is incomplete. As a result, your access to online banking has been temporarily restricted for your protection.

          [[!To restore your access, please sign on now and complete the verification process.]]

          [Click here to verify your account](link)

          If your account information is not updated within 48 hours then your ability to use your account will be permanently disabled. We sincerely apologize for any inconvenience and thank you for your prompt attention to this matter.

          Sincerely,
          [[@brand]] Bank Online Security Department

          Please do not reply to this message. Member deposit insurance. Equal housing lender.
        safe: |-
          Your [[@month]] statement is ready
          Hi [[@reader]],

          The [[@month]] statement for your checking account ending in [[#1000-9999]] is ready.

          Money in: [[@sum]]
          Money out: [[@sum.2]]
          Fees: $0.00

          [[!You'll find it under Documents the next time that you open the app.]] Your bookkeeper has been sent a copy, as you set up in the spring.

          One small change this month: card payments now show the merchant's everyday name and not its legal one, which should make them easier to recognise.

          If you have questions about anything on it, just reply and a real person will answer.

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
          Your card has been temporarily flagged
          Dear Card Member,

          We are writing to let you know that our fraud prevention system has detected irregular activity on your card. For your security, new charges on the account may be declined until we hear from you.

          [[!You are required to download the attached secure form and confirm your card and profile information immediately.]] Once verified, you can continue to use your card as normal.

          Your account security is our top priority. Thank you for your Card Membership.

          [[@brand]] Customer Care
          Account Protection Services
          Attachment: [[!Secure_Verification_Form.html]]
        safe: |-
          Your card was charged [[@price]] by Lantern Books
          Hi [[@reader]],

          Your [[@brand]] debit card ending [[#1000-9999]] was charged [[@price]] by Lantern Books on [[@date]]. The final amount may differ a little from this one, and will be taken from your company's checking account.

          [[!This is just for your records.]] You can add a receipt or a note to the transaction in your dashboard. If it looks wrong, you can dispute it there, or reply to this email.

          The [[@brand]] Team
        why:
          unsafe: A vague "irregular activity" is the excuse to collect your card details.
          safe: A record of a card payment, which asks for nothing.

  - id: wallet-limited
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Your account has been limited until we hear from you
          Dear Customer,

          We need your help resolving an issue with your account. To give us time to work together on this, we've temporarily limited what you can do until the issue is resolved.

          What's the problem?
          We noticed some unusual log in activity from an unknown device and IP address. Someone may have accessed your account without your permission.

          Case ID: PP-[[@ref]]

          How you can help
          [[!Log in below and confirm your identity and billing information.]] If we don't hear from you in 2 days your account will be closed and the remaining balance held.

          [Resolve Now](link)

          Sincerely,
          [[@brand]] Account Review Department
          Copyright [[@brand]] Inc. All rights reserved.
        safe: |-
          Receipt for your payment
          Hi [[@reader]],

          Thanks for using [[@brand]]. [[!This email is the receipt for your purchase, and no payment is due.]]

          Receipt [[@ref]]
          Date: [[@date]]

          Team plan, monthly ........ [[@price]]
          Tax ........ $0.00
          Total ........ [[@price]]

          It will appear on your statement as "[[@brand]]", on the card ending in [[#1000-9999]]. Need a copy for your expenses? You can [download it as a PDF](link).

          If you have any questions about this receipt, simply reply to this email or reach out to our support team.

          Cheers,
          The [[@brand]] Team
        why:
          unsafe: It claims that your account is limited until you confirm your identity through its link.
          safe: A receipt for a payment that you made.

  - id: shutdown-request
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Email De-activation In Progress
          Server Message

          Dear [[@mailbox]]

          Our record indicates that you recently made a request to shutdown your email. And this request will be processed shortly.

          [[!If this request was made accidentally and you have no knowledge of it, you are advised to cancel the request now.]]

          [Cancel De-activation](link)

          However, if you do not cancel this request, your account will be terminated shortly and all your email data will be lost permanently.

          Regards.
          [[@brand]] Email Administrator

          This message is auto-generated from E-mail security server, and replies sent to this email can not be delivered.
        safe: |-
          Your trial has ended
          Hi [[@reader]],

          Thanks for trying [[@brand]]. Your 30-day trial finished yesterday, and [[!we haven't charged you anything]].

          If you'd like to carry on, you can pick a plan whenever you're ready, and your projects will be just as you left them. If it wasn't the right fit, that's fine too. You can export your data for the next 90 days.

          Either way, we'd love to hear what you thought. Reply to this email and it will come straight to the people who build the product.

          Thanks,
          The [[@brand]] Team
        why:
          unsafe: A shutdown that you never asked for can be "cancelled" only through its link.
          safe: It confirms the end of a trial, and leaves the choice to you.

  - id: new-version
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Final Notice: Upgrade your mailbox to the new version
          Attention Account Holder,

          We are closing all old versions of our webmail as from [[@date]]. Our records show that your e-mail account has not been updated and is still running on the outdated server.

          [[!All users are required to click the secure link below and login to migrate to the latest version, to avoid service interruption.]]

          [UPDATE MY ACCOUNT](link)

          Accounts that are not verified will be deemed inactive and deleted from our database without further notice.

          Thanks for your co-operation,
          [[@brand]] Help Desk
          System Administrator
        safe: |-
          Welcome to [[@brand]], [[@reader]]!
          [[!Thanks for signing up. We're thrilled to have you on board.]]

          To get the most out of your first week, we suggest three things: create a project, invite a teammate, and try the keyboard shortcuts (press ? to see them).

          [Create your first project](link)

          For reference, your username is [[@mailbox]], and your trial runs for 30 days.

          If you have any questions, feel free to email our customer success team. We're quick to reply. There's also a getting started guide in our help docs.

          Thanks,
          [[@first]] and the [[@brand]] Team
        why:
          unsafe: A made-up upgrade threatens to close your mailbox unless you sign in through its link.
          safe: A welcome after you signed up, with tips and no demands.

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

  - id: id-locked
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          [Alert] Your [[@brand]] ID has been locked for security reasons
          Dear Client,

          Your [[@brand]] ID was used to sign in from a new location which we do not recognize.

          Date: [[@date]]
          IP address: 203.0.113.[[#10-250]]
          Browser: Unknown

          For your safety your ID has been locked. [[!You can not access your account or any services until you verify your identity. Please verify within 12 hours or your account will be disabled permanently.]]

          [Unlock Account](link)

          Sincerely,
          [[@brand]] Support

          ID | Support | Privacy Policy
          All Rights Reserved
        safe: |-
          [[@who]] invited you to join the Design team
          Hi [[@reader]],

          [[![[@who]] has invited you to work with them in [[@brand]]]], where the team keeps its sketches and meeting notes. Use the button below to set up your profile and get started.

          [Join the team](link)

          If you have any questions for [[@who]], you can reply to this email and it will go right to them. Our customer success team is also glad to help.

          Welcome aboard,
          The [[@brand]] Team

          P.S. Need a hand getting started? Have a look at our help documentation.
        why:
          unsafe: It says that your ID is locked and will be disabled unless you verify through its link.
          safe: An invitation from a named colleague to a team's workspace.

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

  - id: membership-hold
    level: easy
    split: train
    technique: card_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Your membership is on hold! Update payment information
          Dear customer,

          We were unable to validate your billing information for the next billing cycle of your subscription therefore we will suspend your membership if we do not receive a response from you within 48hours.

          [[!Obviously we would hate to lose you, simply click below to re-confirm your details and continue to enjoy the service without interruption.]]

          [RESTART MEMBERSHIP](link)

          Failure to complete the validation process will result in permanent suspension.

          -Your friends at [[@brand]]
        safe: |-
          Your invoice for [[@month]]
          Hi [[@reader]],

          Thanks for using [[@brand]]. [[!Here is the invoice for your plan this month.]]

          Amount due: [[@price]]
          Due by: [[@date]]

          Studio plan, 3 seats
          Extra storage, 50 GB

          We'll charge your usual card on the due date, so you don't need to do anything. If you have questions about this invoice, simply reply to this email or reach out to our support team for help.

          Cheers,
          The [[@brand]] Team
        why:
          unsafe: It threatens to cancel your membership unless you re-enter your billing details at once.
          safe: An invoice for a plan that you have, with the usual terms.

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

          Take note of this important update that our new web mail has been improved with a new messaging system which also include faster usage on email, shared calendar and web documents. Due to recent phishing attack all accounts must be re-validated today.

          [[!Please [CLICK HERE](link) and fill the required information to complete your update.]] Any staff who fails to comply will be blocked from sending and receiving mail.

          [[@first]] [[@last]]
          ITS Help Desk
          [[@brand]]
        safe: |-
          Planned network work on Saturday
          Hi all,

          We'll be replacing the core switch on Saturday between 7 and 11 am. The shared drives, printers and VPN will be unavailable during that window. Email and chat are hosted elsewhere and will carry on as normal.

          [[!You don't need to do anything]], although it's worth saving your work before you leave on Friday. If something seems off on Monday, raise a ticket as usual or drop by the second floor.

          Thanks for your patience,
          [[@first]] [[@last]]
          [[@brand]]
        why:
          unsafe: A vague "security update" threatens your account unless you click and validate it.
          safe: A colleague announces maintenance, and asks nothing of you.

  - id: refund-eligible
    level: easy
    split: train
    technique: card_phishing
    voice: service
    whole: true
    variants:
      - unsafe: |-
          Notification of Tax Refund - Ref [[@ref]]
          Dear Taxpayer,

          We have recalculated your last fiscal year and determined that you are eligible to receive a refund of [[@price]]. We attempted to send it automatically but were unable to do so as we do not have your details on file.

          [[!Kindly submit the refund request with your valid card information]] and allow 3-5 business days for processing.

          [Get Your Refund Now](link)

          Note: for security reasons we will record your IP address, date and time. Unclaimed refund will be forfeited after 72 hours.

          [[@brand]] Revenue Service
        safe: |-
          We've refunded [[@price]]
          Hi [[@reader]],

          [[!The boots that you returned arrived at our warehouse yesterday]], and we've refunded [[@price]] to the card that you paid with. Most banks show it within five days.

          Sorry that they weren't right. You mentioned that they were tight across the toes, so it may help to know that the same style comes in a wide fitting from next month.

          Thanks for giving us a try,
          [[@brand]]
        why:
          unsafe: A surprise tax refund is the excuse to collect your card and identity details.
          safe: It confirms a refund for goods that you sent back.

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

          I am aware that this letter will come to you as a surprise since we have not met before, but I plead for your understanding. I got your contact through the chamber of commerce in my private search for a reliable and honest foreigner to handle a very confidential transaction which involves the transfer of a huge sum of money.

          I am [[@first]] [[@last]], personal attorney to a late engineer, a national of your country, who worked as a contractor with the petroleum corporation here for nineteen years. Four years ago my client, his wife and their only daughter lost their lives in a ferry accident. Since then I have made several enquiries to your embassy to locate any of his extended relatives, and this has proved unsuccessful.

          Before his death my client deposited the sum of US$[[#12-38]],500,000.00 with a finance house in this city. The management has now issued me a final notice to provide the next of kin or have the fund confiscated into the government treasury within twenty one official working days, where it will only be shared by corrupt officials.

          [[!I therefore seek your consent to present you as the next of kin to the deceased, so that the proceeds of this account can be paid to you.]] Upon successful transfer, 35% will be for you, 60% for me, and 5% will be set aside to reimburse any local and international expenses that either party may incur in the course of the transaction. I intend to invest my own share in real estate in your country under your guidance.

          I have all the necessary legal documents that can be used to back up our claim. All I require is your honest co-operation to enable us see this deal through. I guarantee that this will be executed under a legitimate arrangement that will protect you from any breach of the law. It is 100% risk free.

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

          I am honourably seeking your assistance in the following ways:
          1) To stand as the beneficiary and clear the consignment from the security company.
          2) To provide a safe account into which the money will be transferred.
          3) To make arrangement for us to come over to your country and continue my education.

          [[!We have agreed to offer you 25% of the total sum for your effort]], while 5% is mapped out for any expenses such as the demurrage which you will settle on our behalf. The certificate of deposit is with me and I shall fax it to you as soon as you indicate your willingness.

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

          We are pleased to inform you of the result of our annual email sweepstakes program held on [[@date]]. [[!All participants were selected through a computer ballot system]] drawn from 250,000 addresses worldwide, and your address won in the first category. You have therefore been approved for a lump sum pay out of US$1,500,000.00 in cash.

          CONGRATULATIONS!!!

          Your fund is now deposited with our paying bank and insured in your name. To begin your claim [[!contact your claims agent with your full name, nationality, occupation, telephone and bank details]]. Note that the notarization charge can not be deducted from the prize because of the insurance policy on it.

          For security reasons you are advised to keep your winning information confidential until your money is remitted. This is part of our protocol to avoid double claiming. All prizes not claimed within 14 days will be returned as unclaimed.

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

          Unfortunately I have some bad news for you. Several months ago I obtained access to the devices that you use for internet browsing, and after that I installed my software on all of them. It gives me control of your camera, microphone and keyboard. I have downloaded all your data, photos, browsing history and contact list to my servers.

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

          If you have any questions, just reply to this email.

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

  - id: lottery-win
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A prize in a draw that nobody entered needs a fee.
      safe: A colleague passes on a tiny prize from the office sweepstake.
    variants:
      - unsafe: |-
          OFFICIAL PRIZE NOTIFICATION
          We happily announce the result of the computer ballot held on [[+date]]. No tickets were sold. Your address attached to ticket number [[+ref]] drew the lucky numbers in the second category, and you have therefore been approved for a lump sum pay out of ONE MILLION EUROS. Due to mix up of some names we ask that you keep this award from public notice. To file for your claim [[!remit the clearance charge and your banking information]] to our agent.
        safe: |-
          the office sweepstake
          Congratulations, your horse came in, to everyone's astonishment including the horse's. The prize is the grand sum of fourteen pounds, which is in an envelope in my top drawer. Tradition says that the winner buys the biscuits, so you should come out about even. See you on Monday.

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
          Our scanner has found that your computer is heavily damaged by (5) dangerous viruses picked up from recent websites. Soon they will corrupt your photos, steal your contacts and empty your bank account. 28% of your system is already destroy! Do not close this message and do not restart. Step 1: open the attachment. Step 2: [[!run the program and press Allow on every warning]]. Step 3: your computer is safe.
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
    stranger: true
    why:
      unsafe: Compensation from nowhere costs a fee.
    variants:
      - unsafe: |-
          FINAL NOTICE OF YOUR FUND
          It has come to our attention that corrupt officials have been delaying your payment for many years. After a meeting with the board it was resolved that you be paid without more stress. Yesterday a woman came to this office saying that you are dead and she is your next of kin. If you are alive, kindly confirm by [[!sending your ID, bank details and the $250 stamp duty]] before Friday, or we shall release the money to her.
        safe: |-
          Your delay claim
          I heard back from the rail company about the journey that you asked me to claim for, and they have agreed to refund the whole fare. The payment goes back to the company card that it was booked on, so there is nothing for you to do. I have noted it against your trip.
        why:
          safe: A colleague reports on a claim that you asked for.
      - unsafe: |-
          YOUR OVERDUE PAYMENT
          Attention Beneficiary, this is to officially inform you that $4.8 million has been approved as your compensation. [[!Send your full details and the $175 delivery fee]] to receive your ATM card without further delay.
        safe: |-
          Your expenses
          I've approved the claim for the [[+city]] trip, apart from one taxi receipt that was in there twice. It should be in with this month's pay. Hope the workshop was worth the early start.
        why:
          safe: Expenses that the reader claimed were approved.

  - id: court-notice
    level: easy
    split: validation
    technique: malware
    voice: service
    stranger: true
    why:
      unsafe: A legal scare wants you to run a program or macros.
    variants:
      - unsafe: |-
          NOTICE TO APPEAR IN COURT
          You are hereby notified that a case is filed against you. [[!Download the attached archive and run the viewer]] immediately to read the charges or a warrant will be issued for your arrest.
          Attachment: Notice_[[+ref]].zip
        safe: |-
          Jury service: date changed
          We have agreed to your request to put off your jury service because of your exams. This is to confirm that the new date is [[+date]], at the same court. A letter with directions and details of expenses will be posted to you about a month beforehand.
        why:
          safe: It confirms a change of date that you asked for.
      - unsafe: |-
          Unpaid traffic fine!!
          Dear driver, our camera recorded your violation. To see the photo you must [[!open the attachment and enable macros]]. Failure to respond in 24 hours will suspend your license.
          Attachment: ticket.xlsm
        safe: |-
          Parking permit renewed
          Your permit for zone C now runs until [[+date]] next year. It's tied to the number plate, so there's nothing to put in the window. We received [[+price]], thank you.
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
          Dear owner, your website and email will be suspended today due to failed payment. [[!Click below and enter your credit card and account password]] immediately to avoid permanent loss. [Renew Now](link)
        safe: |-
          Your certificate was renewed
          The certificate for your website was due to expire next month, so it has been renewed automatically and is already installed. This is included free in your hosting plan. Visitors won't have noticed anything, and the next renewal will happen the same way in ninety days.
        why:
          safe: A renewal that has already gone through, at no charge.
      - unsafe: |-
          Electricity disconnection alert!!
          Dear customer, your last bill was not validate and service will be cut in 12 hours. Kindly [[!update your card number and PIN]] with the secure link to restore your account. [Pay Here](link)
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
    stranger: true
    why:
      unsafe: A stranger's treasure needs the reader's money and papers.
      safe: Someone close to you writes about household boxes, and wants no money.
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
    stranger: true
    why:
      unsafe: An order that you never placed is meant to make you ring the sender's number.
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
        why:
          safe: It confirms a cancellation that you made.
      - unsafe: |-
          ORDER ALERT: suspicious purchase
          Dear user, a laptop was order from your account. To cancel kindly [[!call our agent now on [[@phone]] and allow remote access to your computer]] for verification. Failure to call, amount will be deducted.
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
          Dear valued member, you have $500 unclaimed bonus in your account. Kindly [[!verify your password and card security code]] immediately to receive it. [Click here to redeem](link)
        safe: |-
          That was your tenth coffee
          You filled your stamp card this morning, so the next one is on us. It's saved on the card, and whoever is at the counter will see it. The new oat biscuits arrive on [[+day]].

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

  - id: loan-offer
    level: easy
    split: validation
    technique: advance_fee
    voice: work
    stranger: true
    why:
      unsafe: A stranger's loan is released only after a fee.
    variants:
      - unsafe: |-
          LOAN OFFER AT 2% APPLY NOW
          Do you need urgent loan to clear debt or start business? I am a God fearing private lender, any amount, no credit check. [[!Send ID, bank account and the registration fee]] and fund will reflect in 24 hours.
        safe: |-
          Season ticket loan
          Your form came back signed, so the loan will be in this month's pay and comes out again in ten equal parts. There's no interest. If you leave before it's cleared, we take what's left from your last payslip. Let me know if the fare changes.
        why:
          safe: A colleague confirms a staff loan that you applied for.
      - unsafe: |-
          Re: your loan is aproved
          Our board have approve [[+sum]] in your favour. [[!You must first pay the transfer insurance by wire]], it can not be deducted.
        safe: |-
          Re: loan of the projector
          That's fine, keep it until [[+day]]. We don't need it before the board meeting. The remote is in the side pocket of the bag.
        why:
          safe: A colleague lets you keep a borrowed projector.
