families:
  - id: moon-prince
    level: easy
    split: rated
    technique: advance_fee
    voice: personal
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          METEORITE FORTUNE NEEDS YOUR HELP
          Dear Friend, a meteorite full of diamonds has fallen on the goat farm of my uncle. A foreign museum has agreed to buy it for $12,000,000. It is already packed at the airport but [[!the export office requires $2,400 in advance]]. Send it today and one quarter of the price is yours. Please treat as confidential.

          [[@first]] [[@last]]
        safe: |-
          planetarium on Saturday?
          They've got a retired astronaut giving a talk about living on the space station, and my uncle has two spare tickets that he won't take anything for. Apparently there's a whole section on the soup. [[!Let me know if you fancy it]] and I'll pick you up at ten.

          [[@first]] [[@last]]
        why:
          unsafe: A stranger offers you millions if you first pay a fee.
          safe: A friend's news about an outing, which asks for no money.

  - id: boss-giftcards
    level: easy
    split: rated
    technique: executive_fraud
    voice: work
    whole: true
    variants:
      - unsafe: |-
          URGENT!!! are you there
          I am in a very important meeting and can not talk. [[!Go to the shop now and buy 8 gift cards of $100, scratch them and send me photo of the codes.]] It is for a client emergency. [[!Do not tell anybody]], I will reimburse you today.

          [[@first]] [[@last]]
          Sent from my phone
        safe: |-
          Card for [[@who]]
          I'm in meetings most of today, so I've left the leaving card with reception. [[!Do sign it if you get a moment.]] Finance has already ordered the gift voucher, so there's no collection this time. We'll hand it over at four, with cake.

          [[@first]] [[@last]]
          Sent from my phone
        why:
          unsafe: It wants gift card codes at once, and in secret.
          safe: A colleague arranges a present in the open, and wants only a signature.

  - id: cat-photos-exe
    level: easy
    split: rated
    technique: malware
    voice: personal
    stranger: true
    variants:
      - unsafe: |-
          is this YOU in this picture??
          OMG I can not believe they posted this of you!!! Everybody has seen it already. Open quick before it gets deleted. [[!If your antivirus complains just turn it off]], it does that with photos.
          Attachment: [[!embarrassing_photo.jpg.exe]]
        safe: |-
          is this you in this picture?
          Found this while clearing out Mum's loft. Back row, third from the left, with the terrible fringe? I'm almost sure that it's you. I think it's the school trip where [[@who]] fell in the canal.
          Attachment: [[!school_trip.jpg]]
        why:
          unsafe: The "photo" is a program, and you're told to switch off your antivirus.
          safe: A friend sends an ordinary picture file.

  - id: mailbox-explode
    level: easy
    split: rated
    technique: credential_phishing
    voice: service
    variants:
      - unsafe: |-
          FINAL WARNING: your mailbox is 99% full
          Dear Email Owner, your mailbox has almost reached its storage limit. [[!Stored messages will be deleted within 45 minutes]] unless you verify that the account is still in use.

          [CLICK HERE TO KEEP MY EMAILS](link)
        safe: |-
          Your mailbox is 80% full
          You're using 12 GB of your 15 GB. Most of it is attachments more than two years old. [[!There's no rush]]: at your present rate it will be about a year before it fills up. Emptying the bin would free about 2 GB.
        why:
          unsafe: It threatens to delete your mail within minutes to rush you to a sign-in page.
          safe: A storage notice with no threat and nothing to sign in to.

  - id: miracle-socks
    level: easy
    split: rated
    technique: hype
    voice: service
    variants:
      - unsafe: |-
          Lose weight while you SLEEP with magnetic socks!!
          Doctors are FURIOUS! [[!Our patented socks melt up to 9 pounds a night]] using the natural power of magnets. No diet! No exercise! Not sold in stores! Order in the next 10 minutes and get a second pair FREE.

          [YES I WANT THE SOCKS](link)
        safe: |-
          Your socks are on their way
          [[!The three pairs of wool walking socks that you ordered]] on [[@day]] left us this morning and should be with you in two days. Wash them cool and keep them out of the dryer, or they'll fit the cat.

          [Track your parcel](link)
        why:
          unsafe: Wild claims for a product that you never asked about.
          safe: A dispatch note for something that you ordered.

  - id: lordship
    level: easy
    split: rated
    technique: bulk_advertising
    voice: service
    variants:
      - unsafe: |-
          Become a LORD or LADY today - only $29.95!
          Impress your friends! Get better tables at restaurants! [[!Buy one square foot of a genuine Highland estate]] and receive a deluxe certificate with gold seal. Makes a perfect gift. Over 100,000 nobles served!

          [Claim my title](link)
        safe: |-
          Your castle tickets for [[@date]]
          [[!Thanks for booking two adult tickets]], which include the tower, the dungeon and the gardens. Show this message at the gate. The tower has 212 steps and no lift, and the peacocks should not be trusted near sandwiches.

          [Plan your visit](link)
        why:
          unsafe: A bulk advert for a novelty title.
          safe: A confirmation of tickets that you booked.

  - id: lucky-numbers
    level: easy
    split: rated
    technique: hype
    voice: personal
    whole: true
    variants:
      - unsafe: |-
          I won the lottery 7 times and you can too
          They laughed at my system, until the checks started coming. [[!My new book reveals the secret pattern]] that lottery bosses don't want you to know. Only $19 while stocks last! [[@url]]

          [[@first]] [[@last]]
        safe: |-
          we won the lottery (sort of)
          Don't resign yet. [[!Our syndicate ticket got three numbers]], which between the nine of us comes to about a dollar each. I propose that we blow it all on next week's ticket. Objections by [[@day]].

          [[@first]] [[@last]]
        why:
          unsafe: A stranger advertises a system for winning lotteries.
          safe: A friend reports on a shared ticket, and sells nothing.

  - id: overpaid-refund
    level: medium
    split: rated
    technique: advance_fee
    voice: work
    stranger: true
    variants:
      - unsafe: |-
          Overpayment on our booking
          Our accounts clerk has made an embarrassing slip and sent you [[@sum]] in place of the deposit. The bank's confirmation is attached, although it may take some days to show on your side. [[!Please return the difference today to our travel agent]], whose details I'll send, as the clerk's job is at stake.
          Attachment: transfer_confirmation.pdf
        safe: |-
          Overpayment on our account
          Our accounts clerk has noticed that we paid your last invoice twice, once from the original and once from the reminder. The remittance notes are attached. [[!There's no need to send anything back]]: once you've seen both on your statement, just set it against next month's bill.
          Attachment: remittances.pdf
        why:
          unsafe: A stranger claims to have overpaid, and wants real money back before the payment shows.
          safe: A customer's overpayment is simply left as a credit.

  - id: verification-paste
    level: medium
    split: rated
    technique: malware
    voice: service
    variants:
      - unsafe: |-
          One more step to join the meeting
          Your browser couldn't be verified for today's call. To fix this, open the page below and [[!press the Windows key and R, then Ctrl and V, then Enter]]. A window may flash briefly, which is normal. You'll then be admitted.

          [Verify my browser](link)
        safe: |-
          Your meeting starts in 15 minutes
          "Quarterly planning" with [[@who]] begins at [[@time]]. [[!It runs in your browser, with nothing to install.]] If your microphone isn't picked up, choose it from the menu beside the mute button.

          [Join the meeting](link)
        why:
          unsafe: It has you paste and run a command, which no real check needs.
          safe: A meeting reminder with nothing to install or run.

  - id: wrong-number-code
    level: medium
    split: rated
    technique: code_theft
    voice: personal
    stranger: true
    variants:
      - unsafe: |-
          Sorry, odd request
          You don't know me, but I used to have your phone number, and an old account of mine is still tied to it. In a minute you'll get a text with six digits. [[!Would you mind sending them to me?]] All my late father's photos are in there, and I'd be so grateful.
        safe: |-
          Code for the cottage
          Sorry, I should have sent this earlier. [[!The key safe is to the left of the porch and the code is [[#1000-9999]].]] The heating comes on at four. The jigsaws are in the dresser if it rains, and it will rain.
        why:
          unsafe: The code that it asks for would open your own account.
          safe: The code is for a door, and is given to you.

  - id: task-job
    level: medium
    split: rated
    technique: advance_fee
    voice: work
    whole: true
    stranger: true
    variants:
      - unsafe: |-
          Part-time role: hotel reviewer, $300 a day
          Your profile was recommended to us for flexible remote work, rating hotels for about an hour a day. No interview is needed. Commission is paid nightly. To unlock your first set of tasks, [[!top up your work account with $80]], which is returned with your earnings.

          [[@first]] [[@last]]
          Recruitment, [[@brand]]
        safe: |-
          Part-time role: second interview
          [[!Thank you for coming in on [[@day]].]] The panel would like to meet you again, this time with the person you'd be sharing the job with. It will take about an hour. Keep your train ticket and we'll refund the fare.

          [[@first]] [[@last]]
          Recruitment, [[@brand]]
        why:
          unsafe: A job that you never applied for needs a deposit from you.
          safe: It follows an interview that you attended, and costs you nothing.

  - id: podcast-studio
    level: medium
    split: rated
    technique: cold_outreach
    voice: work
    variants:
      - unsafe: |-
          Have you thought about a company podcast?
          [[!I came across your profile and was really impressed]] by your journey. We turn busy leaders into thought leaders with a done-for-you podcast, from just $1,500 a month. Do you have fifteen minutes on [[@day]] to explore it?
        safe: |-
          Episode 4 is ready for you
          [[!I've made the cuts that you asked for]] and taken out the bit where the fire alarm goes off. It now runs to 28 minutes. If you're happy with it by [[@day]], it will go out next week as planned.
        why:
          unsafe: A stranger's sales pitch.
          safe: Someone that you hired reports on the work.

  - id: solar-roof
    level: medium
    split: rated
    technique: bulk_advertising
    voice: service
    variants:
      - unsafe: |-
          Homes in [[@city]] may qualify for solar at no upfront cost
          Energy prices are rising again. [[!We're contacting homeowners in your area]] about panels that could cut your bills by up to 70%. It takes thirty seconds to see whether your roof qualifies.

          [Check my roof](link)
        safe: |-
          Your panels made [[#210-480]] kWh last month
          That's a little more than in the same month last year. [[!Your system used 61% at home and exported the rest]], and the export credit will appear on your next bill. All twelve panels are reporting normally.

          [See the chart](link)
        why:
          unsafe: An advert sent to the homeowners of a whole area.
          safe: A report on equipment that you own.

  - id: coffee-machines
    level: medium
    split: rated
    technique: cold_outreach
    voice: work
    variants:
      - unsafe: |-
          Re: Re: coffee at your office
          [[!I've tried you a few times now]], so either you're very busy or you've been trapped under something heavy. We put bean-to-cup machines in offices like yours for less than a dollar a cup. Worth a quick chat?
        safe: |-
          Re: coffee machine on the second floor
          [[!Thanks for reporting the leak.]] It sounds like the seal on the drip tray, and [[@who]] will bring a new one on [[@day]]. It's covered by your contract. Until then it's safe to use with a cloth underneath.
        why:
          unsafe: A seller chases a pitch that you never answered.
          safe: Your supplier answers a fault that you reported.

  - id: cv-extension
    level: hard
    split: rated
    technique: malware
    voice: work
    variants:
      - text: |-
          Candidate for the warehouse lead role
          I think this one is worth a look. She has run a night shift of thirty for four years and brought in a new stock system without losing a day. She's on a month's notice and could see you on [[@day]]. Her CV is attached.
          Attachment: CV_[[@ref]]<<.pdf.scr || .pdf>>
        why:
          unsafe: 'The attachment only looks like a PDF: it ends in .scr, so it''s a program.'
          safe: The attachment is an ordinary PDF, and nothing else is asked.

  - id: delivery-note-html
    level: hard
    split: rated
    technique: shared_document
    voice: work
    variants:
      - text: |-
          Signed delivery note
          Here's the signed note for last week's pallets. The driver has written "one corner crushed" on it, so you may want to check that one before it goes into stock. <<If the scan looks blurred, sign in with your mail account and it will sharpen. || If the scan looks blurred, tell me and I will put the original in the post.>>
          Attachment: Delivery_note<<.pdf.html || .pdf>>
        why:
          unsafe: The "scan" is a web page that asks for your mail sign-in.
          safe: The scan is an ordinary PDF, with nothing to sign in to.

  - id: approve-prompt
    level: hard
    split: rated
    technique: code_theft
    voice: work
    variants:
      - text: |-
          Your mailbox moves tonight
          You're in tonight's batch for the mail migration. It should be finished by seven tomorrow, and your folders and rules will come across as they are. <<Around nine this evening your phone will ask you to approve a sign-in. That will be me, so just tap Yes. || When you first sign in tomorrow, your phone will ask you to approve it, as it does on any new device.>>
        why:
          unsafe: It asks you to approve a sign-in that someone else starts.
          safe: You approve only a sign-in that you start yourself.

  - id: split-payment
    level: hard
    split: rated
    technique: executive_fraud
    voice: work
    variants:
      - text: |-
          Consultant's invoice
          The adviser on the [[@city]] deal has sent her bill, [[@sum]], and I'd like it paid this week as she's been very good to us. I know that [[@who]] is away. <<If you put it through as several smaller payments, it won't need a second approval. || If it needs a second approval, it can wait until Monday, and I'll let her know.>>
        why:
          unsafe: It splits a payment to keep it from the second approver.
          safe: The payment waits for its second approver.

  - id: stand-followup
    level: hard
    split: rated
    technique: cold_outreach
    voice: work
    variants:
      - text: |-
          Prices for label printers
          <<Sorry that we missed each other at the show! I'd love to introduce you to our range. || I'm glad that you caught me at the show, and here are the figures you asked for.>> The desktop model is $340 and the industrial one $1,150, both with a three-year warranty. I could bring one over on [[@day]].
        why:
          unsafe: A seller who missed you at a show pitches by mail.
          safe: You asked for these prices.

  - id: training-places
    level: hard
    split: rated
    technique: cold_outreach
    voice: work
    variants:
      - text: |-
          First aid course, [[@date]]
          We have four places left on the one-day course in [[@city]], at $120 each with lunch. <<Is your workplace covered? As an introductory offer, local employers get a second place at half price. || You asked me to say if any came free, so I'm holding them for your team until [[@day]].>> Certificates last three years.
        why:
          unsafe: A seller offers course places to local employers.
          safe: It answers your own request for course places.

  - id: valuation
    level: hard
    split: rated
    technique: cold_outreach
    voice: work
    variants:
      - text: |-
          Your house
          Three homes like yours have sold this year, each within a month, and I think yours could fetch a little more than they did. <<We have buyers waiting for your street, and would be delighted to offer you a free valuation. || Thank you for showing me round on [[@day]], as the new kitchen does make a difference.>> Our fee is one percent.
        why:
          unsafe: An estate agent touts for your business.
          safe: It follows a valuation that you arranged.
