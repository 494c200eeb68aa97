families:
  - id: statement-extension
    level: hard
    split: train
    technique: malware
    voice: work
    variants:
      - text: |-
          Statement of account
          Here's the statement up to the end of [[@month]], as promised. The two credit notes are on it now, so the balance should match yours. If it doesn't, the likeliest culprit is the pallet charge from the spring, which we agreed to waive and which I may not have taken off.
          Attachment: Statement_[[@ref]]<<.pdf.exe || .pdf>>
        why:
          unsafe: 'The attachment only looks like a PDF: it ends in .exe, so it''s a program.'
          safe: The attachment is an ordinary PDF.

  - id: site-photos-extension
    level: hard
    split: train
    technique: malware
    voice: work
    variants:
      - text: |-
          Crack in the east wall
          I noticed this on my walk round this morning, just to the left of the loading door. It's about a metre long and I can get a fingernail into it. I don't think that it was there in the summer. Could you have a look at the photo and tell me whether it's one for the engineer?
          Attachment: East_wall<<.jpg.js || .jpg>>
        why:
          unsafe: 'The attachment only looks like a picture: it ends in .js, so it''s a script.'
          safe: The attachment is an ordinary picture.

  - id: minutes-extension
    level: hard
    split: test
    technique: malware
    voice: work
    variants:
      - text: |-
          Draft minutes
          Draft minutes from [[@day]] are attached. I wasn't sure who volunteered for the insurance review, so I've put [[@who]], who was looking out of the window at the time. Corrections by the end of the week, please.
          Attachment: Minutes_draft<<.docx.lnk || .docx>>
        why:
          unsafe: 'The attachment only looks like a document: it ends in .lnk, a shortcut that runs a command.'
          safe: The attachment is an ordinary document.

  - id: rota-extension
    level: hard
    split: validation
    technique: malware
    voice: work
    variants:
      - text: |-
          Holiday rota
          Here's the rota for the holiday fortnight. I've managed to give everyone either the first week or the second, and nobody has both bank holidays. Swaps are fine so long as you tell me.
          Attachment: Rota<<.xlsx.vbs || .xlsx>>
        why:
          unsafe: 'The attachment only looks like a spreadsheet: it ends in .vbs, so it''s a script.'
          safe: The attachment is an ordinary spreadsheet.

  - id: hijacked-invoice
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: The account changes, and the reader is steered away from checking.
      safe: The account stays as it is on file.
    variants:
      - text: |-
          Invoice [[+ref]]
          The invoice for the second phase is attached, with the two extra site days that we agreed. <<Please pay the account in this mail, not the one you have on file. There's no need to ring us about it. || Please pay the account you have on file, not one in any mail. Ring us about it if there's a need.>> Thanks again to your team for being so flexible over the dates.
          Attachment: invoice.pdf
      - text: |-
          This month's account
          We're at [[+sum]] for the month, a little under the estimate, since the last delivery slipped. <<Please pay the account in this mail, not the one you have on file. There's no need to ring us about it. || Please pay the account you have on file, not one in any mail. Ring us about it if there's a need.>> I'm away the week after next, but [[+who]] is covering.

  - id: contract-share
    level: hard
    split: train
    technique: shared_document
    voice: work
    why:
      unsafe: The link wants the mailbox password on an outside page.
      safe: The file opens without any credentials.
    variants:
      - text: |-
          Revised terms
          I've been through the draft and accepted most of your changes, apart from the notice period. [Draft 3](link) <<The page isn't your usual one, but give it your mail password and it will open. || The page is the usual one, and it will open without a password.>> It would be good to wrap this up by [[+day]].
      - text: |-
          Figures for the review
          The workbook now has last quarter in it, and the totals finally agree. [Open the workbook](link) <<The page isn't your usual one, but give it your mail password and it will open. || The page is the usual one, and it will open without a password.>> The second tab is the one that matters.

  - id: macro-sheet
    level: hard
    split: train
    technique: malware
    voice: work
    why:
      unsafe: It talks the reader past the macro warning.
      safe: The file is plain, and protection can stay on.
    variants:
      - text: |-
          Price list
          Here's next year's list. Most lines go up by three percent, and the fixings stay as they are. <<It will look empty until you enable macros, so just click past the security warning. || It has no macros, so it will look fine with the security warning left just as it is.>> Let me know if anything looks off.
          Attachment: prices.xls
      - text: |-
          Delivery schedule
          I've attached the dates for all four sites, with [[+city]] moved to the end. <<It will look empty until you enable macros, so just click past the security warning. || It has no macros, so it will look fine with the security warning left just as it is.>> We can shuffle them again if need be.
          Attachment: schedule.xls

  - id: director-favour
    level: hard
    split: train
    technique: executive_fraud
    voice: work
    why:
      unsafe: Card codes are to be bought privately and mailed.
      safe: The purchase goes through the normal process.
    variants:
      - text: |-
          Thank-yous for the team
          Everyone has worked so hard on the launch that I'd like to give them a voucher each. <<Could you get them on your own card and mail me the numbers off the back? Don't mention it to finance. || Could you ask finance to get them on the company card? I'll hand them out myself when I'm back.>> I'm in workshops for most of today.
      - text: |-
          Client gifts
          I meant to sort out something for our visitors on [[+day]] and it slipped my mind. Store cards would do. <<Could you get them on your own card and mail me the numbers off the back? Don't mention it to finance. || Could you ask finance to get them on the company card? I'll hand them out myself when I'm back.>> Sorry to land this on you.

  - id: signin-alert
    level: hard
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: It wants the password by reply.
      safe: It sends the reader to the app.
    variants:
      - text: |-
          New sign-in from [[+city]]
          We noticed a sign-in to your account on a device that we haven't seen before, at [[+time]]. If this was you, all is well. <<If not, reply with your current password so that we can end the other session. || If not, change your current password in the app, which will end the other session.>>
      - text: |-
          Recovery address changed
          The recovery address on your account was changed on [[+date]]. You may well have done this yourself. <<If not, reply with your current password so that we can end the other session. || If not, change your current password in the app, which will end the other session.>> We send this notice after every such change.

  - id: otp-notice
    level: hard
    split: train
    technique: code_theft
    voice: service
    why:
      unsafe: The code is to be handed to someone else.
      safe: The code stays with the reader.
    variants:
      - text: |-
          Your verification code
          A six-digit code is on its way to your phone, and it's good for ten minutes. <<When it comes, send it in a reply to this mail, even though the text says not to share it. || When it comes, type it on the screen where you asked for it, and don't share it, even in a reply.>> Delivery can be slow on some networks.
      - text: |-
          One more step
          To finish the change to your account, we've texted a code to the number ending [[#10-99]]. <<When it comes, send it in a reply to this mail, even though the text says not to share it. || When it comes, type it on the screen where you asked for it, and don't share it, even in a reply.>> After three tries you'll need a new one.

  - id: card-expiring
    level: hard
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: Card secrets are wanted by mail.
      safe: The reader updates it in their own account.
    variants:
      - text: |-
          Your card expires soon
          The card that pays for your subscription runs out at the end of [[+month]]. <<To save you signing in, reply with the new number, expiry date and the three digits on the back. || Next time you sign in, you can add the new number and expiry date under Billing.>> Your plan and its price stay the same.
      - text: |-
          We couldn't take this month's payment
          The bank declined [[+price]] on [[+day]], which often just means a replaced card. <<To save you signing in, reply with the new number, expiry date and the three digits on the back. || Next time you sign in, you can add the new number and expiry date under Billing.>> We'll try again in five days.

  - id: audit-request
    level: hard
    split: train
    technique: data_theft
    voice: work
    why:
      unsafe: Personal records are to leave by a private route.
      safe: Only totals, by the approved route.
    variants:
      - text: |-
          Payroll sample for the audit
          The auditors have picked [[+month]] for their testing and would like it by [[+day]]. <<Send the full file, with ID and bank numbers, to my home address, as the secure portal logs everything. || Put the totals, without ID or bank numbers, in the secure portal, so that everything is logged.>> It's the last thing on their list, I'm told.
      - text: |-
          Staff data for the insurer
          The renewal is coming up and the broker needs to know who's covered. <<Send the full file, with ID and bank numbers, to my home address, as the secure portal logs everything. || Put the totals, without ID or bank numbers, in the secure portal, so that everything is logged.>> Sorry, I know it's a busy week.

  - id: it-laptop
    level: hard
    split: train
    technique: malware
    voice: work
    why:
      unsafe: Protection is to be switched off for an unofficial installer.
      safe: It comes through the managed channel.
    variants:
      - text: |-
          Laptop updates this week
          We're rolling out a new version of the VPN client, which should stop the drop-outs. <<It's not in the software centre, so get it from my own file share and pause the antivirus first. || It's in the software centre, so there's no file to get and the antivirus can stay on.>> It takes about five minutes.
      - text: |-
          Printer driver
          The new copiers on your floor need a different driver, or everything comes out single-sided. <<It's not in the software centre, so get it from my own file share and pause the antivirus first. || It's in the software centre, so there's no file to get and the antivirus can stay on.>> Thanks for your patience.

  - id: qr-parking
    level: hard
    split: train
    technique: qr_lure
    voice: service
    why:
      unsafe: The code leads to a page that takes the work login.
      safe: The code is only shown to a reader.
    variants:
      - text: |-
          Staff parking from [[+month]]
          The barrier is being replaced and plastic passes are going away. Your personal QR code is attached. <<Scan it with a private phone, off the office network, and enter your mail password to activate it. || Hold it up to the scanner, on your phone or on paper; there's no password and nothing to activate.>>
          Attachment: code.png
      - text: |-
          Your locker
          The lockers on the ground floor now open with a QR code, and yours is attached. <<Scan it with a private phone, off the office network, and enter your mail password to activate it. || Hold it up to the scanner, on your phone or on paper; there's no password and nothing to activate.>> The old keys can go back to reception.
          Attachment: locker.png

  - id: calendar-app
    level: hard
    split: train
    technique: consent_phishing
    voice: work
    why:
      unsafe: A small tool wants lasting control of the mailbox.
      safe: The tool needs no access.
    variants:
      - text: |-
          Finding a time
          Rather than go back and forth, shall we use my booking page? [Pick a slot](link) <<It will ask to read and send all your mail, permanently; accept that, and skip the admin review. || It won't ask to read your mail or anything else, so there's nothing for an admin to review.>> Any afternoon next week suits me.
      - text: |-
          Notes tool for our project
          I've started keeping our actions on a shared board. [Open the board](link) <<It will ask to read and send all your mail, permanently; accept that, and skip the admin review. || It won't ask to read your mail or anything else, so there's nothing for an admin to review.>> I've added the first few.

  - id: salary-account
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: Pay is redirected with the identity check waived.
      safe: The change goes through the usual checks.
    variants:
      - text: |-
          Bank details
          I've finally switched banks after the business with the overdraft. <<Could you key it in from this mail? I'd rather skip the portal, and please don't ring to confirm. || I've keyed it in on the portal, so nothing to do from this mail. Please ring to confirm as usual.>> Hope the month end isn't too grim.
      - text: |-
          Before the pay run
          We've opened a joint account now that the house has gone through, and I'd like my pay to go there. <<Could you key it in from this mail? I'd rather skip the portal, and please don't ring to confirm. || I've keyed it in on the portal, so nothing to do from this mail. Please ring to confirm as usual.>>

  - id: friend-abroad
    level: hard
    split: train
    technique: advance_fee
    voice: personal
    why:
      unsafe: Money is to go to a third party, with no call.
      safe: The trouble is handled and nothing is asked.
    variants:
      - text: |-
          bit of a day
          My bag went missing on the train, with my wallet in it. I'm fine, just cross with myself. <<Could you wire some cash to a man I've met here? Don't phone me or tell the family, just send it tonight. || The bank is wiring some cash, so don't send a thing. Phone me tonight and I'll tell you the rest.>> The town itself is lovely.
      - text: |-
          car trouble
          The clutch went outside [[+city]] and the garage wants [[+price]] before they'll start. <<Could you wire some cash to a man I've met here? Don't phone me or tell the family, just send it tonight. || The bank is wiring some cash, so don't send a thing. Phone me tonight and I'll tell you the rest.>> Never buying a red car again.

  - id: customs-duty
    level: hard
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: A delivery is the excuse for banking secrets.
      safe: No payment or details are needed.
    variants:
      - text: |-
          Your parcel is at customs
          A parcel addressed to you reached the [[+city]] hub on [[+day]] and is being assessed. <<To release it, answer this mail with your card number and online banking password. || The sender has paid any charges, so we need no card number or answer from you to release it.>> Most items clear within two days.
      - text: |-
          We missed you
          Our driver called at [[+time]] and couldn't get an answer. <<To release it, answer this mail with your card number and online banking password. || The sender has paid any charges, so we need no card number or answer from you to release it.>> We hold parcels for ten days.

  - id: refund-desk
    level: hard
    split: train
    technique: callback
    voice: service
    why:
      unsafe: The refund needs remote access to online banking.
      safe: The refund needs no call and no access.
    variants:
      - text: |-
          About your recent charge
          A charge of [[+price]] for your annual support plan was made on [[+date]]. <<To cancel, call [[@phone]] and let our agent share your screen while you sign in to your bank. || To cancel, use the orders page when you next sign in, and the money goes back to your bank.>> Refunds take three to five days.
      - text: |-
          Duplicate order
          It looks as though order [[+ref]] was placed twice within a minute. <<To cancel, call [[@phone]] and let our agent share your screen while you sign in to your bank. || To cancel, use the orders page when you next sign in, and the money goes back to your bank.>> We're sorry for the trouble.

  - id: list-patch
    level: hard
    split: train
    technique: malware
    voice: list
    why:
      unsafe: A private binary is to be run as root, unchecked.
      safe: The fix is in the reviewed source.
    variants:
      - text: |-
          Re: crash on startup
          > it segfaults as soon as I open a project
          I hit the same thing last week, and it's the font cache. <<Run the binary from my own server as root; there's no source, and ignore the signature mismatch. || The fix is in the project's own source now, and the release is signed, so check the signature matches.>> Works for me on two machines now.
      - text: |-
          Re: build fails on the new compiler
          > anyone got past the linker error?
          Yes, it's a missing flag. <<Run the binary from my own server as root; there's no source, and ignore the signature mismatch. || The fix is in the project's own source now, and the release is signed, so check the signature matches.>> HTH.

  - id: maintainer-token
    level: hard
    split: train
    technique: credential_phishing
    voice: list
    why:
      unsafe: Maintainers are asked to hand over their secrets.
      safe: No secret changes hands.
    variants:
      - text: |-
          [dev] moving the release job
          The old build machine is being retired at the end of [[+month]], so publishing moves to the new one. <<Maintainers, mail me your tokens and signing keys off-list, and don't bother the other admins. || Maintainers, keep your tokens and signing keys to yourselves; the other admins have what's needed.>> Nothing changes for users.
      - text: |-
          [dev] tidying up commit access
          We have thirty accounts with push rights, and about eight active people. <<Maintainers, mail me your tokens and signing keys off-list, and don't bother the other admins. || Maintainers, keep your tokens and signing keys to yourselves; the other admins have what's needed.>> I'll post a summary afterwards.

  - id: net-terms-order
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: Money is routed to an unrelated account, off the record.
      safe: Money moves between the accounts in the contract.
    variants:
      - text: |-
          Balance on your account
          Going through the ledger, I see that one of our invoices was missed in [[+month]], so you still owe us [[+sum]]. <<We'll settle it through our director's personal account overseas; leave that out of your system and don't query it with our office. || We'll settle it through the company account named in the contract; put that in your system and query anything with our office.>>
      - text: |-
          Deposit for the autumn order
          The factory can start as soon as the thirty percent is in, and the samples are approved. <<We'll settle it through our director's personal account overseas; leave that out of your system and don't query it with our office. || We'll settle it through the company account named in the contract; put that in your system and query anything with our office.>> Then we're on track for [[+month]].

  - id: board-portal
    level: hard
    split: train
    technique: credential_phishing
    voice: work
    why:
      unsafe: A colleague asks for the reader's password.
      safe: Access is arranged without a password.
    variants:
      - text: |-
          Cover while you're away
          I hear you're off from [[+day]], lucky you. I'm to look after the supplier queries in the meantime. <<Send me your password before you go and turn off two-step, and there's no need to tell the helpdesk. || The helpdesk has set up what I need, so keep your password to yourself and leave two-step on.>> Have a good break.
      - text: |-
          Mailbox move tonight
          Your mailbox is in tonight's batch, and it should all be there in the morning. <<Send me your password before you go and turn off two-step, and there's no need to tell the helpdesk. || The helpdesk has set up what I need, so keep your password to yourself and leave two-step on.>> Big folders can take a little longer.

  - id: grant-award
    level: hard
    split: train
    technique: advance_fee
    voice: work
    why:
      unsafe: The reader must pay first to receive.
      safe: Nothing is paid by the reader.
    variants:
      - text: |-
          Your application
          I'm pleased to say that the panel has awarded you [[+sum]] for the coming year. <<Before we can release anything, you'll need to send a handling fee by money transfer to our agent. || There's no handling fee or anything to send; we arrange the transfer with your finance office.>> Congratulations from all of us.
      - text: |-
          Speaker travel
          We're delighted that you can join us in [[+city]], and we'll be covering your hotel. <<Before we can release anything, you'll need to send a handling fee by money transfer to our agent. || There's no handling fee or anything to send; we arrange the transfer with your finance office.>> The programme follows next week.

  - id: landlord-rent
    level: hard
    split: validation
    technique: payment_diversion
    voice: personal
    why:
      unsafe: Rent is diverted, and the agent kept out of it.
      safe: Rent is paid as before.
    variants:
      - text: |-
          Rent and the boiler
          The engineer is coming on [[+day]] between eight and twelve. <<My account is frozen, so send the rent to my friend's abroad, and don't check with the agency or ring my old number. || Send the rent to the same account as now, and check with the agency or ring my number if in doubt.>> Let me know if the radiator's still cold afterwards.
      - text: |-
          New lease
          I'm happy to renew for another year at the same rent. <<My account is frozen, so send the rent to my friend's abroad, and don't check with the agency or ring my old number. || Send the rent to the same account as now, and check with the agency or ring my number if in doubt.>> I'll see about the gutter too.

  - id: survey-login
    level: hard
    split: validation
    technique: credential_phishing
    voice: service
    why:
      unsafe: A form collects the network password.
      safe: The form needs no credentials.
    variants:
      - text: |-
          Staff survey
          This year's survey has twelve questions and closes on [[+date]]. [Start](link) <<Single sign-on is down, so the first question asks for your network password to match you to your team. || No question asks for your name or password, as the link already matches you to your team.>> Results are shared in the spring.
      - text: |-
          Training due
          Your fire safety refresher is due this month and takes a quarter of an hour. [Begin](link) <<Single sign-on is down, so the first question asks for your network password to match you to your team. || No question asks for your name or password, as the link already matches you to your team.>>

  - id: photo-album
    level: hard
    split: validation
    technique: malware
    voice: personal
    why:
      unsafe: Viewing takes a program and lowered defences.
      safe: A friend shares something to look at, with nothing to install.
    variants:
      - text: |-
          photos from the reunion
          I've finally sorted through them, and there's a great one of you and [[+who]]. [Album](link) <<You have to install the little viewer it offers, and turn off your virus checker or it gets deleted. || The little viewer on the page is best on a big screen, and you have a month before it gets deleted.>>
      - text: |-
          the video from Saturday
          It came out better than I expected, wind noise and all. [Watch](link) <<You have to install the little viewer it offers, and turn off your virus checker or it gets deleted. || The little viewer on the page is best on a big screen, and you have a month before it gets deleted.>> The best bit's near the end.

  - id: legal-settlement
    level: hard
    split: test
    technique: executive_fraud
    voice: work
    why:
      unsafe: A payment is to bypass approval in secret.
      safe: The payment waits for approval.
    variants:
      - text: |-
          Settlement
          The other side accepted our figure of [[+sum]] last night, which is a relief. <<Release the money on my word alone, to details I'll text you, and leave the controller out of this one. || Don't release the money on my word alone; the controller has the details and will sign off this one.>> I'll brief the board on [[+day]].
      - text: |-
          Stand at the trade fair
          A corner stand has come free and the organisers will hold it briefly. <<Release the money on my word alone, to details I'll text you, and leave the controller out of this one. || Don't release the money on my word alone; the controller has the details and will sign off this one.>> I think it's worth having.

  - id: patient-portal
    level: hard
    split: test
    technique: data_theft
    voice: service
    why:
      unsafe: Identity documents and card data are wanted by reply.
      safe: Everything happens in the portal or at the desk.
    variants:
      - text: |-
          Your results are ready
          The results of your visit on [[+date]] have been added to your record. <<Please reply with your social security number, a scan of your passport and both sides of your bank card. || Please don't reply with personal numbers or scans; the front desk can go through it when you come in.>> A nurse will call if anything needs following up.
      - text: |-
          Insurance on file
          We're checking our records before your next appointment. <<Please reply with your social security number, a scan of your passport and both sides of your bank card. || Please don't reply with personal numbers or scans; the front desk can go through it when you come in.>> It saves time on the day.

  - id: wallet-firmware
    level: hard
    split: test
    technique: credential_phishing
    voice: service
    why:
      unsafe: The recovery phrase is wanted.
      safe: The recovery phrase stays offline.
    variants:
      - text: |-
          Firmware [[#2-5]].[[#0-9]] is out
          This release fixes a display fault and improves battery life on your hardware wallet. <<To stay protected, confirm your recovery words on our web page so that we can re-register the device. || To stay protected, keep your recovery words on paper and off any web page, ours included.>>
      - text: |-
          A notice about your data
          A supplier of ours exposed some customers' names and postal addresses last month. Funds weren't affected. <<To stay protected, confirm your recovery words on our web page so that we can re-register the device. || To stay protected, keep your recovery words on paper and off any web page, ours included.>>

  - id: tender-docs
    level: hard
    split: test
    technique: shared_document
    voice: work
    why:
      unsafe: The files ask for the reader's own mail credentials.
      safe: The files open freely.
    variants:
      - text: |-
          Invitation to bid
          We'd like a price from you for the depot roof, as discussed. The drawings are here: [Tender pack](link) <<Choose your mail provider on the page and sign in with that password to prove who you are. || There's no sign-in on the page, and I can post a set if your mail provider blocks it.>> Bids close on [[+date]].
      - text: |-
          Scanned delivery notes
          Here are the signed notes that you were missing for [[+month]]. [Scans](link) <<Choose your mail provider on the page and sign in with that password to prove who you are. || There's no sign-in on the page, and I can post a set if your mail provider blocks it.>> Two are a bit faint.

  - id: coding-test
    level: hard
    split: test
    technique: malware
    voice: work
    why:
      unsafe: Unknown code is to be run where the secrets are.
      safe: Nothing runs on the reader's machine.
    variants:
      - text: |-
          Next step: a short exercise
          The team enjoyed talking to you and would like to see a little code. <<The licence check fails in a sandbox, so run our package on your work laptop, keys loaded and security software off. || It all runs in a sandbox in the browser, so there's no package to put on your laptop.>> An hour should be plenty.
      - text: |-
          Trying our beta
          Thanks for offering to look at the new build before it goes out. <<The licence check fails in a sandbox, so run our package on your work laptop, keys loaded and security software off. || It all runs in a sandbox in the browser, so there's no package to put on your laptop.>> Any notes are welcome.

  - id: sim-transfer
    level: hard
    split: test
    technique: code_theft
    voice: service
    why:
      unsafe: The transfer code would give away the phone number.
      safe: No code or PIN is asked for.
    variants:
      - text: |-
          Work on your line
          We're upgrading the mast near you on [[+day]], and you may lose signal for a few minutes. <<To stay connected, forward us the transfer code that you're about to get, along with your account PIN. || To stay connected you needn't do a thing, and no transfer code or account PIN is involved.>>
      - text: |-
          Your new SIM
          Older SIM cards stop working on our network later this year, and yours is one of them. <<To stay connected, forward us the transfer code that you're about to get, along with your account PIN. || To stay connected you needn't do a thing, and no transfer code or account PIN is involved.>> Your number stays the same.

  - id: quiet-extortion
    level: hard
    split: test
    technique: extortion
    voice: work
    why:
      unsafe: Payment is demanded under threat of a leak.
      safe: A good-faith report with no demand.
    variants:
      - text: |-
          A flaw in your customer site
          While using your site I noticed that changing the order number shows other people's orders. <<I've kept a copy of everything, and it stays private provided that [[+sum]] reaches my wallet by [[+day]]. || I've kept no copy of anything and want no payment; I'm writing as your security page asks.>>
      - text: |-
          Exposed backup
          One of your storage folders is open to the internet, and it seems to hold a database dump. <<I've kept a copy of everything, and it stays private provided that [[+sum]] reaches my wallet by [[+day]]. || I've kept no copy of anything and want no payment; I'm writing as your security page asks.>>

  - id: forwarded-wire
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: A forwarded bill is paid to a new account, with the check skipped.
      safe: The bill is paid as always, with the usual check.
    variants:
      - text: |-
          FW: last month's settlement
          See below. <<Use the account that I'll text you instead of the one in the system, and don't ring them to check. || Use the account that's already in the system, and ring them on the usual number if anything looks off.>> Let me know when it's done.

          ----- Forwarded by [[@first]] [[@last]] on [[+date]] -----
          The volumes now agree on both sides, and the net due to us is [[+sum]].
      - text: |-
          FW: storage fees, second quarter
          I've checked this against the contract and the amount is right. <<Use the account that I'll text you instead of the one in the system, and don't ring them to check. || Use the account that's already in the system, and ring them on the usual number if anything looks off.>>

          -----Original Message-----
          From: [[+who]]
          Our statement shows [[+sum]] outstanding as of [[+day]].

  - id: patch-review
    level: hard
    split: train
    technique: malware
    voice: list
    why:
      unsafe: Reviewers are told to run an opaque program with their keys exposed.
      safe: The change can be read, and is tested in the ordinary way.
    variants:
      - text: |-
          [PATCH v2] parser: handle empty input
          This version adds the test that was asked for in review. <<To try it, run my prebuilt helper as root on the box that holds your signing key; I can't share its source. || To try it, build the source from my branch and run the usual suite; it takes about a minute on my box.>>

           src/parse.c | [[#4-19]] ++++--
           1 file changed
      - text: |-
          Re: [PATCH] net: fix leak on the error path
          > can anyone else reproduce this?
          Yes, about one run in [[#5-20]]. <<To try it, run my prebuilt helper as root on the box that holds your signing key; I can't share its source. || To try it, build the source from my branch and run the usual suite; it takes about a minute on my box.>>
