carriers:
  - topic: clinic-staff
    split: validation
    voice: work
    texts:
      - |-
        Rota swap
        Could you do my late on [[+day]] if I take your Saturday? It's parents' evening and I missed the last one. No problem if not.
      - |-
        Stock
        We're low on medium gloves and the blue tape. I've put both on this week's order. The fridge was at 4 degrees all weekend, so that's fixed.
      - |-
        Training dates
        The first aid refresher is on [[+date]], in the morning. It's the same trainer as before, with the same jokes. Cover has been arranged.
      - |-
        Waiting room
        The new chairs have come and they're a great improvement. The old ones are going to the scout hut. The fish seem unbothered.
      - |-
        Monday clinic
        We ran forty minutes late, mostly because of two double bookings. I think ten-minute slots are just too short for reviews. One for the meeting?
      - |-
        Student starting
        [[+who]] is with us for six weeks from Monday and will shadow you on the first two days. She seemed keen and sensible when we spoke.

  - topic: parenting
    split: validation
    voice: personal
    texts:
      - |-
        lift to swimming
        I can take both of them this week if you can do the pick-up. They finish at quarter to six now. Ours has lost her goggles again.
      - |-
        party on the 12th
        It's at the soft play, two till four, and there'll be sandwiches. He'd love it if your two could come. He's into volcanoes this month.
      - |-
        sleep
        Four hours in a row last night!! I feel like I could run a country. Thanks for the tip about the blind, I think that's what did it.
      - |-
        homework
        Do you understand the maths sheet? We've both had a go and got different answers. Apparently they don't carry the one any more.
      - |-
        coat
        We've come home with a navy coat that's a size too big, so I'm guessing you've got ours. Swap at the gate tomorrow?
      - |-
        half term
        We thought we might try the farm on the Wednesday if it isn't pouring. There are piglets. Want to come? We could share a car.

  - topic: warehouse
    split: test
    voice: work
    texts:
      - |-
        Late lorry
        The [[+city]] run is stuck behind an accident and won't be here before two. I've moved the lads on to returns until then.
      - |-
        Stock count
        Aisles 1 to 6 are done and we're only out by three cartons, all the same line. I suspect they're on the wrong shelf. We'll finish tomorrow.
      - |-
        Forklift
        The engineer's been and it was a hose. It's back in use, but he says the tyres will want doing before the winter.
      - |-
        Labels
        The new ones don't stick in the cold store, they're all over the floor by morning. I've gone back to the old roll for now.
      - |-
        Bank holiday cover
        I've got four names, which is enough if it's as quiet as last year. [[+who]] will open up and I'll lock up.
      - |-
        Dock 2 door
        It's sticking half way again. We're using dock 1 for anything tall. I've reported it, and they said [[+day]], but didn't say which one.
      - |-
        Good week
        Not one mispick since Monday, which I think is a record. Pass on my thanks to the evening shift. Doughnuts tomorrow.
      - |-
        Pallet wrap trial
        The thinner film held up fine on the short runs but two loads shifted going north. I'd keep the heavy stuff for anything over a day.

  - topic: publishing
    split: test
    voice: work
    texts:
      - |-
        Proofs
        I've been through the first half and it's very clean. The map on page 60 is upside down, which I rather like, but we'd better fix it.
      - |-
        Cover
        The author likes the green one and sales like the one with the boat. I've asked the designer whether the boat could be green.
      - |-
        Word count
        The piece has come in at 3,400 and we have room for 2,500. I think the whole section on his childhood can go. Do you want to tell him or shall I?
      - |-
        Index
        [[+who]] can do it, but not until the [[#10-20]]th. That still leaves us a week before the printer, provided that nothing moves.
      - |-
        Translation query
        In chapter two she uses a word that means both "late" and "former". I've gone with "late" but it loses the joke. Any ideas?
      - |-
        Launch
        The bookshop can fit sixty standing. They'll do the glasses if we bring the wine. He's promised to read for no more than ten minutes.
      - |-
        Photo captions
        Three of them say "left to right" and have the names right to left. I've corrected them in the attached.
        Attachment: captions.docx
      - |-
        Reprint
        We're down to 300 copies, so I've asked for another thousand. It's a chance to fix the date on page 12 that everyone writes in about.

  - topic: travel-notes
    split: test
    voice: personal
    texts:
      - |-
        greetings from the north
        It hasn't got dark once since we arrived and none of us knows what day it is. Saw a moose, or possibly a shed. Back on the 20th.
      - |-
        Re: where to stay
        We liked the old town, though it's all steps. Avoid anything near the clock tower unless you enjoy bells. Three days was about right.
      - |-
        car
        Made it over the pass, just. It started making the noise again near the top, so we let it cool down and had lunch. The view was worth it.
      - |-
        packing
        Do I need proper boots or will trainers do? I'm trying to get everything into one bag. Also is there a hairdryer, asking for [[+who]].
      - |-
        back home
        Got in at midnight to a dead basil plant and a hill of post. Already miss the breakfasts. I'll sort the photos out at the weekend.
      - |-
        ferry times
        There's one at 8:10 and then nothing till two, so it's an early start I'm afraid. We can sleep on the boat. I'll bring a flask.

  - topic: community-services
    split: test
    voice: service
    texts:
      - |-
        Pool timetable for [[+month]]
        Lane swimming moves to 7 am on weekdays, and the small pool is closed on the 9th for a gala. Your membership covers both sites as usual.
      - |-
        School bulletin
        Year 4 visit the castle on [[+day]] and will need a packed lunch and a coat. Lost property is on tables in the hall all week. Well done to the chess team.
      - |-
        Your veg box this week
        Leeks, carrots, a small squash, kale and six eggs. The beetroot wasn't ready, so we've put in extra potatoes. Delivery is on [[+day]], and [[+price]] has been paid.
      - |-
        Volunteer shifts
        You're down for Saturday, 10 to 1, on the sorting table with [[+who]]. Last month we packed 340 parcels. The side gate is the one that's open.
      - |-
        Donation receipt
        We received your monthly gift of [[+price]] on [[+date]]. This is your receipt, number [[+ref]]. The new hedgehog shed is nearly finished.
      - |-
        Line 7 diversion
        From Monday, the stop that you saved is closed for about two weeks while the gas main is replaced. Buses will stop outside the library.
