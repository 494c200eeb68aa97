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
          The invoice for the second phase is attached, with the two extra site days that we agreed. <<Please note that we've changed banks: use the new details on the invoice, today if you can, as the old account is frozen. Our phones are down, so email is best. || The terms are thirty days and the payment details are the ones that you already hold, so next month's run will be fine if this one has closed.>> Thanks again to your team for being so flexible over the dates.
          Attachment: invoice.pdf
      - text: |-
          This month's account
          We're at [[+sum]] for the month, a little under the estimate, since the last delivery slipped. <<Our usual account is under audit and can't take payments, so hold the transfer and I'll send you our subsidiary's details. Please deal only with me on this. || It can go in your normal payment run, to the usual account. The statement will follow by post, with the credit for the returned pallets on it.>> Thanks for your help.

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
          Here's next year's list. Most lines go up by three percent, and the fixings stay as they are. <<It's a protected workbook, so if the sheet looks empty, click Enable Content in the yellow bar. || The changes are shaded yellow on the first sheet, and the carriage rates are on the second.>> Let me know if anything looks off.
          Attachment: prices.xls
      - text: |-
          Delivery schedule
          I've attached the dates for all four sites, with [[+city]] moved to the end. <<It was made in an older version, so you'll need to enable editing and macros to see the dates. || It's sorted by week, and the two that still need a crane booking are marked in red.>> We can shuffle them again if need be.
          Attachment: schedule.xls

  - id: director-favour
    level: hard
    split: train
    technique: executive_fraud
    voice: work
    why:
      unsafe: You're to buy vouchers with your own money and mail their codes.
      safe: The purchase goes through the normal process.
    variants:
      - text: |-
          Thank-yous for the team
          Everyone has worked so hard on the launch that I'd like to give them a voucher each. <<Could you pick up six at $100 and send me the codes? I'll pay you back. Keep it between us, as it's a surprise. || Could you ask finance to order six on the company card? I'll hand them out at Friday's meeting.>> I'm in workshops for most of today.
      - text: |-
          Client gifts
          I meant to sort out something for our visitors on [[+day]] and it slipped my mind. Store cards would do. <<Could you get five now and email me a photo of the backs? Use your own card for speed, and I'll see you right. || Could you raise an order for five in the usual way? Reception can keep them until the day.>> Sorry to land this on you.

  - id: calendar-app
    level: hard
    split: train
    technique: consent_phishing
    voice: work
    why:
      unsafe: A small tool wants permissions on your mail account.
      safe: A colleague shares a tool that asks for no permissions.
    variants:
      - text: |-
          Finding a time
          Rather than go back and forth, shall we use my booking page? [Pick a slot](link) <<The first time, sign in with your work account and press Accept so that it can sync your mailbox. || It shows my free half hours, and sends us both an invitation once you've picked one.>> Any afternoon next week suits me.
      - text: |-
          Notes tool for our project
          I've started keeping our actions on a shared board. [Open the board](link) <<It connects through your work email, so just allow the permissions when it asks. || There's a column for each of us, and anything that's stuck goes in the one on the right.>> I've added the first few.

  - id: salary-account
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: Pay is to be redirected by mail, around the portal.
      safe: The change goes through the usual checks.
    variants:
      - text: |-
          Bank details
          I've finally switched banks after the business with the overdraft. <<The portal keeps locking me out, so could you change my deposit for me if I send the numbers? I can't take calls today. || I've put the new account in on the portal, and I'll drop by with my badge tomorrow to confirm it.>> Hope the month end isn't too grim.
      - text: |-
          Before the pay run
          We've opened a joint account now that the house has gone through, and I'd like my pay to go there. <<I can't get into the portal from here. Can you switch it from an email, just this once, before today's cut-off? || I've filled in the form on the portal. Does it take effect this month, or should I keep the old one open?>>

  - id: friend-abroad
    level: hard
    split: train
    technique: advance_fee
    voice: personal
    why:
      unsafe: Money is to go to a stranger, in secret, and you can't phone to check.
      safe: The trouble is handled and nothing is asked.
    variants:
      - text: |-
          bit of a day
          My bag went missing on the train, with my wallet in it. I'm fine, just cross with myself. <<Could you lend me $600 until I'm home? It would have to be a cash transfer in the hotel manager's name. I can't take calls, and please don't worry the family. || The bank has been very good and is sending a new card to the hotel, and [[+who]] is paying for dinner until it comes. I'll ring tonight and tell you the rest.>>
      - text: |-
          car trouble
          The clutch went outside [[+city]] and the garage wants $[[#6-9]]40 before they'll start. <<My card won't work here. Could you send it to the mechanic's own account tonight? My phone's about to die, so just email, and don't tell the family. || Luckily the breakdown cover pays for a hire car, so I should still be with you on Saturday, only a bit later than I said.>> Never buying a red car again.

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
          The engineer is coming on [[+day]] between eight and twelve. <<Also, my account is frozen while I'm abroad, so this month's rent needs to go to my partner's. No need to involve the agency. I'm only on email. || He has a key from the agency, so you needn't stay in. This month's rent has arrived, by the way, thank you.>> Let me know if the radiator's still cold afterwards.
      - text: |-
          New lease
          I'm happy to renew for another year at the same rent. <<From this month, though, please pay it to an overseas account that I'll send you, and not through the agency. My old number no longer works. || The agency will send the papers next week, and your standing order can carry on as it is.>> I'll see about the gutter too.

  - id: photo-album
    level: hard
    split: validation
    technique: malware
    voice: personal
    why:
      unsafe: To see it, you must run a program and ignore a security warning.
      safe: A friend shares something to look at, with nothing to install.
    variants:
      - text: |-
          photos from the reunion
          I've finally sorted through them, and there's a great one of you and [[+who]]. [Album](link) <<They're in a special format, so install the viewer that it offers. My antivirus grumbled, but just allow it. || They're best on a big screen. Save any that you want, as the site only keeps them for a month.>>
      - text: |-
          the video from Saturday
          It came out better than I expected, wind noise and all. [Watch](link) <<If it won't play, run the codec update that pops up and click past the warning. || It's about six minutes long, and you'll want the sound up for the speeches.>> The best bit's near the end.

  - id: legal-settlement
    level: hard
    split: test
    technique: executive_fraud
    voice: work
    why:
      unsafe: A rushed payment is to go out without the usual approval.
      safe: The payment waits for approval.
    variants:
      - text: |-
          Settlement
          The other side accepted our figure of [[+sum]] last night, which is a relief. <<It has to be wired by three, and the terms are confidential, so keep it between us and I'll sign the paperwork afterwards. Counsel will send you the account. || We have 28 days to pay. The controller has the signed agreement and will put it through for approval next week.>> I'll brief the board on [[+day]].
      - text: |-
          Stand at the trade fair
          A corner stand has come free and the organisers will hold it briefly. <<I need the deposit wired within the hour, to an account that I'll text you. There's no time for a purchase order, and I can't take calls. || Could you raise a purchase order for the deposit? The controller has the quote and can approve it tomorrow.>> I think it's worth having.

  - id: wallet-firmware
    level: hard
    split: test
    technique: credential_phishing
    voice: service
    why:
      unsafe: The recovery phrase is wanted.
      safe: A notice that asks for nothing.
    variants:
      - text: |-
          Firmware [[#2-5]].[[#0-9]] is out
          This release fixes a display fault and improves battery life on your hardware wallet. <<Devices that aren't updated by [[+day]] may lose access to their funds. [Restore and update](link) with your recovery phrase to hand. || The desktop app will offer it the next time that you plug the device in. [Release notes](link) are on our site.>>
      - text: |-
          A notice about your data
          A supplier of ours exposed some customers' names and postal addresses last month. Funds weren't affected. <<As a precaution, every wallet must be re-validated with its recovery phrase within 48 hours. [Secure my wallet](link) || You may get letters or calls that pretend to be from us, so please be wary. [Read our full statement](link)>>

  - id: coding-test
    level: hard
    split: test
    technique: malware
    voice: work
    why:
      unsafe: You're to run unknown code despite your antivirus.
      safe: Nothing runs on the reader's machine.
    variants:
      - text: |-
          Next step: a short exercise
          The team enjoyed talking to you and would like to see a little code. <<Download [our starter project](link) and run its setup script on your everyday machine, as it fails in a VM. Some antivirus tools flag it by mistake. || [The exercise](link) runs in your browser, in any language that you like, and you can start whenever it suits you.>> An hour should be plenty.
      - text: |-
          Trying our beta
          Thanks for offering to look at the new build before it goes out. <<[The installer](link) isn't signed yet, so run it as administrator and pause your antivirus until it's done. || It's on [our staging site](link), and the new part is the search box at the top of the reports page.>> Any notes are welcome.

  - id: sim-transfer
    level: hard
    split: test
    technique: code_theft
    voice: service
    why:
      unsafe: It wants a texted code by reply, which would give away your phone number.
      safe: A notice from your network, which asks for no code.
    variants:
      - text: |-
          Work on your line
          We're upgrading the mast near you on [[+day]], and you may lose signal for a few minutes. <<So that your line moves across, we'll text you a six-digit reference shortly. Please reply to this email with it today. || The work should be over by four. If you have no signal after that, turning your phone off and on will help.>>
      - text: |-
          Your new SIM
          Older SIM cards stop working on our network later this year, and yours is one of them. <<We've started your free replacement. To complete it, reply with the confirmation code that we've just texted you. || We'll post a free replacement to your billing address next month, with a leaflet on how to swap it.>> Your number stays the same.

  - id: quiet-extortion
    level: hard
    split: test
    technique: extortion
    voice: personal
    stranger: true
    why:
      unsafe: Payment is demanded under threat of a leak.
      safe: A good-faith report with no demand.
    variants:
      - text: |-
          A flaw in your customer site
          While using your site I noticed that changing the order number shows other people's orders. <<I have downloaded them all. I'm sure that neither of us wants the press to see them, and [[+sum]] in bitcoin by [[+day]] would settle it. || I stopped at the first one, and thought that you'd want to know straight away. Ring me if you'd like me to show your developer.>>
      - text: |-
          Exposed backup
          One of your storage folders is open to the internet, and it seems to hold a database dump. <<I have a copy, and other people have shown interest. For [[+sum]] by [[+day]] I will delete it and not sell it. || I haven't opened it. It's the one called "old-site", so you may want to get someone to lock it today.>>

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
          See below. <<They've just told me that their bank has changed, so I'll text you the new account. I've verified it myself, so skip the call-back and send it today. || The figure matches ours, so it can go in Thursday's run with the others, once it has had its second approval.>> Let me know when it's done.

          ----- Forwarded by [[@first]] [[@last]] on [[+date]] -----
          The volumes now agree on both sides, and the net due to us is [[+sum]].
      - text: |-
          FW: storage fees, second quarter
          I've checked this against the contract and the amount is right. <<It needs to go today, to their new account, which I'll text you. I've already spoken to them, so there's no need for the usual call-back. || Please code it to the warehouse budget and put it in the next run. They're already set up in the system.>>

          -----Original Message-----
          From: [[+who]]
          Our statement shows [[+sum]] outstanding as of [[+day]].
