families:
  - id: undelivered-held
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: "It says that your mail is held until you verify at its link."
      safe: "A notice of a payment, which asks for nothing."
    variants:
      - unsafe: |-
          ([[#4-19]]) messages could not reach your inbox
          Dear [[@mailbox]],

          Due to a error on the mail server some of your incoming emails has been placed on hold. [[!Click below and verify your email account to release them]], otherwise they will be deleted permanently after 24 hours.

          [Release Messages](link)

          [[@brand]] Mail Administrator
          This is a system generated notification, do not reply.
        safe: |-
          Your mail plan is paid
          Hi [[@reader]],

          We charged [[+price]] to your company's card for this month's mailboxes. [[!There's nothing you need to do.]] The amount is a little higher than last time because you added a seat on the 12th.

          Just reply if anything looks wrong.

          The [[@brand]] Team

  - id: restore-limited-access
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: "A nameless \"customer\" is told to confirm an identity through a link, or lose the account."
      safe: "Your bank confirms a transfer between your own accounts."
    variants:
      - unsafe: |-
          Important Notice: Your online access is restricted
          Dear Valued Customer,

          During our regular security maintenance we were unable to verify your information. For your protection, access to your account have been temporarily suspended.

          [[!To restore your access please click the secure link below, log on and confirm your identity.]]

          [Restore My Account](link)

          Failure to complete this process within 48 hours will result in permanent closure. We apologize for any inconvenience.

          [[@brand]] Online Security Department
          Copyright. All rights reserved.
        safe: |-
          Transfer complete
          Hi [[@reader]],

          [[!The [[+sum]] that you moved from checking to savings has arrived.]] It starts earning interest today, and the interest is credited on the last business day of each month.

          You set this transfer to repeat monthly. If the checking account is ever too low to cover it, we'll skip that month and let you know, and there's no fee for that.

          Thanks for banking with us. If you have questions, reply and one of us will answer.

          The [[@brand]] Team

  - id: keep-same-password
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: "An \"expiry\" that you can avoid by signing in at its link is a way to collect the password."
      safe: "It confirms a change that you made, and asks for nothing."
    variants:
      - unsafe: |-
          Password notification for [[@mailbox]]
          Dear User,

          The password for your e-mail account is set to expire today. You are required to take action immediately to avoid login interruption.

          [[!Use the portal below to re-validate and continue with the same password.]]

          [Keep Current Password](link)

          Note: IT Help Desk will not be held responsible for any loss of messages.

          [[@brand]] System Administrator
        safe: |-
          Your new card is now the default
          Hi [[@reader]],

          [[!You added a card ending in [[#1000-9999]] today]], and we'll use it for your invoices from now on. The next one, for [[+price]], is due on [[+date]].

          You may see a $1.00 authorization on your statement. It isn't a charge and will drop off in a few days.

          The [[@brand]] Team

  - id: shared-files-expire
    level: medium
    split: train
    technique: shared_document
    voice: service
    whole: true
    why:
      unsafe: "Files from an unnamed sender can be seen only after you sign in with your email password."
      safe: "A receipt for a document that you had signed."
    variants:
      - unsafe: |-
          You have received ([[#2-5]]) secured documents
          Hello [[@mailbox]],

          A contact has shared important files with you via [[@brand]] secure online transfer.

          Scanned_Document.pdf
          Purchase_List.xls

          [View Documents](link)

          These files are protected. [[!Kindly login with your valid email and password to access them.]] The download link will expire in 24 hours.

          Sent by the document server. Replies are not read.
        safe: |-
          Everyone has signed "Studio lease"
          Hi [[@reader]],

          [[!The agreement that you sent on [[+day]] is complete.]] [[+who]] signed it this afternoon, and a copy is attached for your records.

          That was the last envelope in your monthly plan. Any more this month are $2.00 each, and will be added to your next invoice.

          Thanks,
          The [[@brand]] Team
          Attachment: Studio-lease.pdf

  - id: billing-record-mismatch
    level: easy
    split: train
    technique: card_phishing
    voice: service
    whole: true
    why:
      unsafe: "It threatens to close your account unless you enter your card details again at its link."
      safe: "A receipt for a subscription payment."
    variants:
      - unsafe: |-
          [Alert] Your account has been put on hold
          Dear Client,

          We could not validate the billing information associated with your ID. As a result all your services is disabled until we hear from you.

          [[!Please click the link below and update your personal and card details]] to unlock your account. If you do not verify within 24 hours your account will be terminated.

          [Update Information Now](link)

          Thank you for your cooperation.
          [[@brand]] Customer Service
        safe: |-
          Thanks for your payment
          Hi [[@reader]],

          [[!Your card was charged $14.99 for this month's family plan.]] It covers you and the three people you've added, and renews on the same day next month.

          Plan: Family, monthly
          Tax included: $1.11
          Receipt number: [[+ref]]

          We hope you're enjoying it. If you have any questions, we're a reply away.

          The [[@brand]] Team

  - id: webmail-migration-staff
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: "All staff are told to \"activate\" a mailbox at a link, on pain of losing it."
      safe: "A notice of maintenance that needs nothing from you."
    variants:
      - unsafe: |-
          To All Staff and Employees
          We are currently upgrading our webmail database and deleting all inactive accounts to create space for new users. [[!All users are hereby advised to [CLICK HERE](link) and fill in the required information to activate their mailbox.]] Any account not updated before the deadline will be de-activated and you will be unable to send or receive mails.

          Thank you for your understanding.
          [[@brand]] ICT Service Desk
        safe: |-
          Payments pause on Saturday night
          Hi [[@reader]],

          We're doing some planned work between 11 pm and 1 am. Your cards will work as usual, but transfers made in that window will be queued and sent when we've finished. [[!You don't need to do anything]], and payments that you've already scheduled will arrive on their due dates.

          Thanks,
          The [[@brand]] Team

  - id: closure-request-cancel
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: "A closure that you never requested can be cancelled only by signing in at its link."
      safe: "It confirms an export that you started."
    variants:
      - unsafe: |-
          De-activation of [[@mailbox]] in progress
          Dear [[@mailbox]],

          We have received your instruction to terminate this email account, and it will be processed shortly. All your data and folders will be lost.

          If this request was made without your knowledge, [[!you are advised to cancel it now by signing in below]].

          [Cancel De-activation](link)

          Regards,
          [[@brand]] Email Security Team
        safe: |-
          Your export has finished
          Hi [[@reader]],

          [[!The export that you started this morning is done.]] It came to 1.2 GB, mostly photos, and it's in the Exports folder of your drive. We'll keep it there for a week.

          Two files were skipped because they were empty. They're listed in the log, in case you're curious.

          The [[@brand]] Team

  - id: bank-message-waiting
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: "An unexplained \"security message\" is the bait for a sign-in page."
      safe: "A notice that interest was paid, which asks for nothing."
    variants:
      - unsafe: |-
          You have 1 new Security Message
          Dear Member,

          An important alert regarding your online banking profile is waiting in your Secure Message Center and requires your immediate attention.

          [[!Log on here to view your message and review your account information.]]

          [Log On](link)

          Protecting our members is our top priority. For your safety, this alert cannot be answered by e-mail.

          [[@brand]] Federal Savings Bank. Member services. All rights reserved.
          Privacy | Security | Contact Us
        safe: |-
          Interest for [[+month]]
          Hi [[@reader]],

          Your savings earned $[[#3-40]].18 last month, and [[!we've added it to your balance]]. The rate hasn't changed.

          You're now about two thirds of the way to the goal that you named "New kitchen". If you keep putting in the same amount, you should get there in the spring.

          Reply with any questions, and one of us will get back to you.

          The [[@brand]] Team

  - id: unknown-device-lock
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: "A sign-in scare leads to a page that collects your details."
      safe: "It reports a sign-in from your own new laptop, and wants nothing."
    variants:
      - unsafe: |-
          Unusual activity detected - Case ID [[+ref]]
          Dear Customer,

          Our system detected multiple invalid login attempts on your account from an unrecognized device. To prevent unauthorized use, your account has been locked for security reasons.

          IP address: 203.0.113.[[#2-250]]
          Location: Unknown

          [[!You must verify your identity and update your records to regain full access.]]

          [Verify Your Account](link)

          If we do not receive your verification in 24 hours, your account will be disabled permanently.

          Sincerely,
          [[@brand]] Account Support
        safe: |-
          Your laptop is set up
          Hi [[@reader]],

          [[!You've finished setting up the app on "Work laptop"]], and your notes have all been copied across. That makes three devices, with your phone and the old desktop.

          The desktop hasn't been used since [[+month]]. It doesn't count against your plan, so you can leave it on the list if you like.

          The first search may be a bit slow while the index builds. After that it should work offline too, which people tell us is handy on trains.

          The [[@brand]] Team

  - id: payment-advice-html
    level: easy
    split: train
    technique: shared_document
    voice: personal
    whole: true
    why:
      unsafe: "An unexpected \"payment copy\" is a web page that wants your email login."
      safe: "A customer says that your invoice was paid, and attaches an ordinary PDF."
    variants:
      - unsafe: |-
          Fwd: Payment Advice - Ref [[+ref]]
          Good day,

          Kindly find attached payment copy as instructed by our customer. The document is secured for the recipient only, [[!download and sign in with your email to view]]. Please check and confirm the details is correct and revert back asap.

          Best Regards
          [[@first]] [[@last]]
          Accounts Dept
          Attachment: Payment_Advice.html
        safe: |-
          Invoice [[+ref]] paid
          Hi [[@reader]],

          [[!We paid this one today]], [[+sum]] in total. Sorry it's a week late; it was sitting with [[+who]], who was on holiday. The remittance is attached, and I've asked for the next one to come straight to me.

          Thanks,
          [[@first]] [[@last]]
          Attachment: Remittance.pdf

  - id: incoming-funds-approve
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: "Money that you don't expect is \"pending\" until you log in at its link."
      safe: "A notice of money that has already arrived."
    variants:
      - unsafe: |-
          Incoming Payment Notification
          Dear Account Holder,

          A payment has been sent to you but it cannot be posted because your profile is not updated on our new secure server.

          [[!Click here to login and approve the pending transfer]], you will be required to answer your security questions for verification purpose.

          [Approve Now](link)

          Failure to do so the funds will be returned.

          [[@brand]] Internet Banking
        safe: |-
          [[@who]] paid you back
          Hi [[@reader]],

          [[@who]] sent you [[+price]], with the note "train tickets, thanks!". [[!It's already in your checking account.]]

          That settles the request that you made on [[+day]], so we've marked it as paid and won't send any more reminders.

          If you have any questions, just reply.

          The [[@brand]] Team

  - id: terms-reconfirm
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: "New \"terms\" are the excuse to make you sign in at its link."
      safe: "A notice of changed terms that needs no action."
    variants:
      - unsafe: |-
          Final Notice: confirm ownership of [[@mailbox]]
          Attention Email User,

          Your mailbox is running on an outdated version which is no longer supported by our server. Our records indicate that you have ignored previous upgrade notifications.

          [[!To avoid being blocked, follow the link below to confirm ownership and upgrade.]] This process is free and takes only few seconds.

          [CONFIRM MY ACCOUNT](link)

          Message generated by [[@brand]] Webmail Admin.
        safe: |-
          A small change to our terms
          Hi [[@reader]],

          From [[+date]], we'll keep deleted files for sixty days rather than thirty. We've also rewritten the section on refunds, which several people told us made no sense. Prices are staying as they are.

          [[!You don't have to do anything.]] The old and new versions are side by side on our site, if you enjoy that sort of thing.

          The [[@brand]] Team

  - id: parcel-address-confirm
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: "A parcel with no sender or contents can be tracked only with your email login."
      safe: "An update on an order that you placed."
    variants:
      - unsafe: |-
          Shipment Notification: delivery on hold
          Dear Customer,

          Your package has arrived at our office but our courier was unable to deliver due to incomplete address.

          [[!Kindly click below and login with your receiving email to confirm your delivery details]] and view your shipping documents.

          [Track My Shipment](link)

          Unconfirmed packages will be returned to sender after 48 hours.

          [[@brand]] Express Customer Care
        safe: |-
          Your boots are running a day late
          Hi [[@reader]],

          [[!The walking boots that you ordered on Sunday]] missed last night's van, so they'll be with you on [[+day]] instead. Sorry about that. We've refunded the $4.95 that you paid for next-day shipping to your card.

          The socks went separately and should turn up today. They'll fit through the letterbox.

          The [[@brand]] Team

  - id: card-protection-enrol
    level: medium
    split: train
    technique: card_phishing
    voice: service
    whole: true
    why:
      unsafe: "A compulsory \"security upgrade\" asks for your card details at its link."
      safe: "Your replacement card is on its way, and nothing is asked."
    variants:
      - unsafe: |-
          Action Required: Card security update
          Dear Cardmember,

          We have recently upgraded our online security to better protect you against fraud. Our records show that your account has not yet been enrolled, and some features have been limited.

          [[!Please complete the verification form with your card and profile information]] to continue using our services without interruption.

          [Get Started](link)

          Thank you for your prompt attention to this matter.
          [[@brand]] Customer Protection Services

          To ensure you receive future alerts, add us to your address book.
        safe: |-
          Your new card is in the post
          Hi [[@reader]],

          Your debit card runs out at the end of next month, so [[!we've sent a new one to your usual address]]. It should take about five days, and comes in a plain white envelope.

          It starts working the first time that you use it in a shop, and the old one carries on until then. Regular payments move across by themselves.

          The new ones are made of recycled plastic and have a notch on one side, so you can tell which way round they go.

          The [[@brand]] Team

  - id: perks-lapse-tonight
    level: medium
    split: train
    technique: card_phishing
    voice: service
    whole: true
    why:
      unsafe: "A lapsing membership is the excuse to collect your card details at its link."
      safe: "A notice of a bank transfer that a colleague made."
    variants:
      - unsafe: |-
          Your membership ends in 24 hours
          Dear customer,

          Your loyalty membership is in arrears, and your member prices and saved rewards have been frozen.

          [[!To keep your membership, please update your payment details by following the link below.]] Memberships still unpaid tomorrow are cancelled, and the rewards cannot be restored.

          [Update payment details](link)

          Thank you for being a member.
          [[@brand]] Member Services
        safe: |-
          [[@who]] sent a payment
          Hi [[@reader]],

          [[@who]] sent an ACH payment of [[+sum]] to Port Ansel Packaging from your company's checking account. It's expected to arrive in two business days.

          The amount is below the limit at which you asked to approve payments, so [[!this is only to keep you informed]]. Their invoice is saved with the transaction details.

          You can reply to this email with any questions.

          The [[@brand]] Team

  - id: customs-fee-due
    level: medium
    split: train
    technique: card_phishing
    voice: service
    whole: true
    why:
      unsafe: "A small fee on a parcel that it can't describe is the excuse to take your card details."
      safe: "A notice of a regular debit that you authorised."
    variants:
      - unsafe: |-
          Your parcel RX[[#10000000-99999999]] is waiting
          Dear customer,

          An item addressed to you weighs more than the sender declared, and is being held at our depot.

          [[!Please pay the difference of $1.45 by card at the link below]] so that delivery can be completed. Storage charges will apply from tomorrow.

          [Send my parcel](link)

          [[@brand]] Post
        safe: |-
          Redwater Couriers debited your account
          Hi [[@reader]],

          Last month's deliveries came to [[+price]], and Redwater Couriers collected that by ACH this morning, [[!under the authorization that you approved]]. It's the third of their monthly debits, and the smallest so far. We've filed it under Shipping in your checking account.

          Questions about it? Reply and we'll help.

          The [[@brand]] Team

  - id: transfer-ready-download
    level: medium
    split: train
    technique: shared_document
    voice: service
    whole: true
    why:
      unsafe: "Files from nobody in particular can be had only by signing in at its link."
      safe: "It says that files you sent have been collected."
    variants:
      - unsafe: |-
          New files have been sent to [[@mailbox]]
          Hello [[@mailbox]],

          A business contact has uploaded documents for your attention. Access ends at noon tomorrow.

          Contract.pdf
          Invoice and packing list.pdf
          Specification.doc

          [Open documents](link)

          [[!Sign in with your email address to start the download.]]

          [[@brand]] Secure File Delivery
        safe: |-
          [[@who]] picked up your drawings
          Hi [[@reader]],

          [[!The floor plans that you sent on [[+day]] have been collected]] by [[@who]]. That's everyone on the list, so we won't send any more updates about this one.

          Your plan keeps transfers for a month, and you've used about a tenth of your space.

          The [[@brand]] Team
