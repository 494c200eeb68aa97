credential_phishing:
  title: Fake sign-in page
  kind: threat
  cues: [credential_request, pretext]
  lesson: Before you sign in, compare the sender and the link's target with the domain that you know. If in doubt, go to the site by your own bookmark.
  example:
    text: "From: Quenmora <service@quenrnora.example>\nYour payslip is ready. [View payslip]"
    note: The domain has "rn" where the real one has "m".
shared_document:
  title: Fake shared document
  kind: threat
  cues: [credential_request, document_lure]
  lesson: A shared file is the commonest excuse for a sign-in page. Check where the link leads, even when you know the sender.
  example:
    text: "Here is the revised contract. [Contract v4] -> https://quenmora.dovwick.example/x7"
    note: A domain is read from the right. This one belongs to dovwick.example, not to Quenmora.
qr_lure:
  title: QR code lure
  kind: threat
  cues: [qr_code, credential_request]
  lesson: A QR code is a link that you can't read, opened on a phone that your employer can't protect. Check its target as you would any link's.
  example:
    text: "Scan this code to keep your desk booking. [QR code] -> https://desk-update-now.test/4k"
    note: The code leads to a site that isn't the sender's.
code_theft:
  title: Stealing a sign-in code
  kind: threat
  cues: [one_time_code, pretext]
  lesson: Whoever gets your code or your approval gets your account. Use them only for a sign-in that you started yourself.
  example:
    text: Your phone will ask you to approve a sign-in tonight. That will be me, so just tap Yes.
    note: You would be approving someone else's sign-in.
consent_phishing:
  title: App that asks for access
  kind: threat
  cues: [excessive_access, pretext]
  lesson: An app that you approve can read your mail without your password, even after you change it. Check who is asking, and for what.
  example:
    text: To see this report, allow Doc Viewer to read, send and delete your mail.
    note: Showing a report needs none of those rights.
card_phishing:
  title: Fake payment page
  kind: threat
  cues: [card_details_request, pretext]
  lesson: A small fee or a failed payment is an excuse to collect your card. Pay only on the site or app that you already use.
  example:
    text: "Your parcel is held. Pay $1.99 to release it. [Pay now] -> https://parcel-verify-account.test/9"
    note: The sum is too small to think about, and the site isn't the carrier's.
payment_diversion:
  title: Changed bank details
  kind: threat
  cues: [payment_request, pretext]
  lesson: Compare the account with the one on record, even in a real thread from a real address. Confirm any change on a number that you already have.
  example:
    text: "Earlier: Our account is 4410 2291 7735.\nNow: Please pay the balance to 4410 2291 7208."
    note: The account has changed, and the mail doesn't even say so.
false_invoice:
  title: Invoice for nothing
  kind: threat
  cues: [unknown_order, payment_demand]
  lesson: Match every invoice to an order that you placed. A familiar supplier's name is not enough.
  example:
    text: "Earlier: Our only order is PO-4418210.\nNow: Please pay the attached invoice for PO-4418975."
    note: Nobody placed that order.
executive_fraud:
  title: Orders from the boss
  kind: threat
  cues: [false_authority, avoids_verification]
  lesson: Rank, haste and secrecy are no reason to skip a check. Ask the person by another route.
  example:
    text: I'm in a meeting. Buy six gift cards, send me the codes, and keep it between us.
    note: It wants money that can't be traced, and stops you from asking anyone.
reply_lure:
  title: A first mail that wants only a reply
  kind: threat
  cues: [impersonation, reply_goes_elsewhere]
  lesson: The request for money comes in the second mail. Check the sender's address, and where your reply would go.
  example:
    text: "From: Priya Osei <priya.quenmora481@freepost.example>\nAre you at your desk? I need a quick favour."
    note: The name is a colleague's, but the address is a free-mail account.
data_theft:
  title: Request for private records
  kind: threat
  cues: [sensitive_data_request, pretext]
  lesson: Before you send records or identity papers, check who will really receive them. Look at Reply-To as well as From.
  example:
    text: "From: omar@quenmora.example\nReply-To: omar@quenmora-hq.example\nPlease reply with the staff salary list."
    note: The reply would go to another domain.
malware:
  title: Harmful attachment or download
  kind: threat
  cues: [run_or_install, pretext]
  lesson: Reading a document never takes running a program or enabling macros. A file's type is its last extension.
  example:
    text: "Please see the attached invoice.\nAttachment: invoice.pdf.exe"
    note: It ends in .exe, so it is a program.
callback:
  title: Call-back number
  kind: threat
  cues: [phone_lure, pretext]
  lesson: The number in a mail reaches whoever wrote the mail. Ring the one that you have on record.
  example:
    text: Your plan has renewed for $399. To cancel, call (415) 555-0142 today.
    note: A surprise charge makes you ring, and the theft happens on the phone.
advance_fee:
  title: Money that costs money
  kind: threat
  cues: [upfront_fee, too_good_to_be_true]
  lesson: A prize, legacy, loan or job that comes from a stranger ends in a fee. The money that it promises doesn't exist.
  example:
    text: A late client left $8 million and shares your surname. Write back and we will split it.
    note: Nobody offers a fortune to a stranger. The fees start once you reply.
extortion:
  title: Blackmail
  kind: threat
  cues: [intimidation, payment_demand]
  lesson: Such threats are mostly sent in bulk, with nothing behind them. Don't pay or reply, and report the mail.
  example:
    text: I recorded you through your camera. Pay $1,400 in two days or your contacts see it.
    note: It offers no proof, only fear and a deadline.
bulk_advertising:
  title: Bulk advertising
  kind: spam
  cues: [unsolicited, sales_pitch]
  lesson: An advert is spam if you never signed up for it. It steals nothing, so it goes to the spam folder.
  example:
    text: Twelve reds for the price of nine, this week only!
    note: The address book shows no subscription to this shop.
cold_outreach:
  title: Cold sales pitch
  kind: spam
  cues: [unsolicited, no_prior_relationship]
  lesson: A pitch that nobody asked for is spam, however polite. "Re:" in the subject doesn't mean that you ever wrote.
  example:
    text: I came across your profile and was impressed. Do you have 15 minutes on Tuesday?
    note: A stranger wants to sell you something.
hype:
  title: Wild claims
  kind: spam
  cues: [unsolicited, wild_claims]
  lesson: Miracle cures, hot shares and easy riches are sold in bulk. It is spam as long as it only advertises.
  example:
    text: Lose 30 pounds in 30 days with no diet and no exercise!
    note: The promise is impossible, and it was sent to everyone.
