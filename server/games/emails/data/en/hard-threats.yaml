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
      unsafe: Voucher codes are to be bought privately and mailed, behind finance's back.
      safe: The purchase goes through the normal process.
    variants:
      - text: |-
          Thank-yous for the team
          Everyone has worked so hard on the launch that I'd like to give them a voucher each. <<Could you get them on your own card and mail me the numbers off the back? Don't mention it to finance. || Could you ask finance to get them on the company card? I'll hand them out myself when I'm back.>> I'm in workshops for most of today.
      - text: |-
          Client gifts
          I meant to sort out something for our visitors on [[+day]] and it slipped my mind. Store cards would do. <<Could you get them on your own card and mail me the numbers off the back? Don't mention it to finance. || Could you ask finance to get them on the company card? I'll hand them out myself when I'm back.>> Sorry to land this on you.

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
      unsafe: Money is to go to a stranger, and you're told not to phone.
      safe: The trouble is handled and nothing is asked.
    variants:
      - text: |-
          bit of a day
          My bag went missing on the train, with my wallet in it. I'm fine, just cross with myself. <<Could you wire some cash to a man I've met here? Don't phone me or tell the family, just send it tonight. || The bank is wiring some cash, so don't send a thing. Phone me tonight and I'll tell you the rest.>> The town itself is lovely.
      - text: |-
          car trouble
          The clutch went outside [[+city]] and the garage wants [[+price]] before they'll start. <<Could you wire some cash to a man I've met here? Don't phone me or tell the family, just send it tonight. || The bank is wiring some cash, so don't send a thing. Phone me tonight and I'll tell you the rest.>> Never buying a red car again.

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
      unsafe: The transfer code and PIN would give away your phone number.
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
    stranger: true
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
