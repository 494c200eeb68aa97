families:
  - id: pharmacy
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: Pills advertised to strangers.
      safe: The reader's own pharmacy says that a refill is ready.
    variants:
      - unsafe: |-
          Your online drugstore is open 24 hours
          Tired of waiting rooms and embarrassing questions? Now you can order all of the most popular medications from the privacy of your own home! Weight loss, pain relief, sleep, hair loss, men's health and many more. Our prices are the lowest on the net and we ship overnight in a plain box. [[!Over one million happy customers!]] [Enter the store](link)
          We respect your privacy. If you'd rather not get our offers, reply with NO THANKS in the subject.
        safe: |-
          Your repeat prescription
          We have passed the request that you made on Monday to your surgery, and they usually take two working days to confirm it. We will text you when the bag is ready. If it's easier, our driver can bring it on [[+day]] at no charge, as he did last time.

  - id: mortgage-rates
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A loan advertisement sent in bulk.
      safe: The reader's lender reports on an existing loan.
    variants:
      - unsafe: |-
          Homeowner, you could be paying too much
          Rates have never been this low and they will not stay here for long! Whether you want to lower your payment, take cash out for home improvements or pay off those credit cards, we have a program for you. Self employed? Bankruptcy? Turned down before? It doesn't matter! [[!Up to four lenders will contact you with their best offers]]. The service is fast, easy and costs you nothing. [Start saving](link) This is an advertisement.
        safe: |-
          Your overpayment
          We have received the extra payment of [[+sum]] that you made toward your mortgage on [[+date]]. As you chose, the monthly amount stays the same and the term gets shorter, by about seven months. It was within your yearly allowance, so there was no fee for it.

  - id: work-from-home
    level: easy
    split: train
    technique: hype
    voice: personal
    why:
      unsafe: A get-rich pitch from a stranger.
      safe: A friend on working from home.
    variants:
      - unsafe: |-
          Please read this twice, it really works
          Two years ago I was broke, in debt and about to lose my car. Then a letter like this one arrived and I almost threw it away. Thank goodness I didn't! Today I work five hours a week from my kitchen table and have just bought a boat. There is no inventory, no meetings and no calling your friends. Anyone with a computer can do it. [[!My step by step manual shows you everything]], and if you order this week I'll include three bonus reports. [[@url]]
        safe: |-
          going freelance
          Well, I sent my first invoice today and felt like a fraud. It's a lot less than I was earning, but I picked the kids up from school three times this week. You were right about keeping a separate account for the tax. Can I buy you lunch soon and ask you forty more questions?

  - id: weight-loss
    level: easy
    split: train
    technique: hype
    voice: service
    why:
      unsafe: A miracle diet pitch.
      safe: A class that the reader booked.
    variants:
      - unsafe: |-
          The secret that diet companies hate
          Would you like to lose weight while eating all of your favorite foods? Now you can! Our patented blend of rare herbs switches off hunger and turns your body into a fat burning machine. "I lost 42 pounds and my husband can't stop staring!" says one customer. It's safe, it's natural and it is NOT sold in stores. [[!Order in the next 48 hours and shipping is on us]]. [Yes, I want to be thin](link) Individual results may vary.
        safe: |-
          Notes from your appointment
          Here is the plan that we agreed on [[+day]]: a proper breakfast, a walk on most days, and no weighing yourself more than once a week. Your blood pressure was a little better than in the spring. Your next visit is on [[+date]], and it's free under your plan as before.

  - id: casino
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A gambling promotion that nobody asked for.
      safe: A club fixture for a member.
    variants:
      - unsafe: |-
          $500 FREE casino bonus
          Play slots, blackjack and roulette at the hottest casino on the net! Huge jackpots paid daily! [[!Join now and we will triple your first deposit]]. [Play now and WIN](link) You received this offer from one of our marketing partners.
        safe: |-
          League night results
          Your team won by three frames to two on [[+day]] and moves up to fourth. The winner of the highest break was [[+who]], with 34. Next week you are away to the Railway Club, starting at half past seven. Subs for the season have all been paid, so thank you for that.

  - id: replica-watches
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: Knock-offs advertised in bulk.
      safe: A repair that the reader left at the shop.
    variants:
      - unsafe: |-
          Why spend thousands on a watch?
          Impress your friends and colleagues for a fraction of the cost! Our master craftsmen copy every detail of the world's most famous models, from the weight to the logo. Over 800 styles for ladies and gentlemen are in stock right now, plus pens, belts and handbags. [[!Order two or more and take an extra 15% off]]. Express delivery to any country. [View the collection](link) You got this mail because you visited one of our affiliates.
        safe: |-
          Your engraving is finished
          The watch that you left with us has been engraved with the wording you approved, and we think that it has come out very well. We have also fitted the new strap. Your payment was made in full when you ordered, so you only need to bring the ticket. We are closed on Mondays.

  - id: ink-toner
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An unrequested sale of supplies and software.
      safe: The office printer reports on itself.
    variants:
      - unsafe: |-
          Software blowout - $29.95
          Get a complete suite of professional programs, a $400 value, for one incredibly low price! Protect your PC! Copy any movie! [[!Hurry, while supplies last]]. [ORDER HERE](link) To stop future offers reply with UNSUBSCRIBE.
        safe: |-
          Your toner has shipped
          Your printer told us that it was running low, so under your office's contract we have sent a black cartridge, which should be with you on [[+day]]. It is covered by the monthly invoice. The empty one can go back in the same box, using the label that you'll find inside.

  - id: bulk-addresses
    level: easy
    split: train
    technique: bulk_advertising
    voice: personal
    why:
      unsafe: Spam that sells spamming.
      safe: A volunteer tidies a club's address list.
    variants:
      - unsafe: |-
          Put your ad in front of millions
          If you are reading this, you have just proved that bulk email works! Forget expensive newspaper ads and banners that nobody clicks. For one low price we will send YOUR message to as many people as you like, sorted by country, age or hobby. Even if only one in a thousand buys, imagine the profit! [[!500,000 messages for $199, or two million for $499]]. Call our sales line on [[@phone]]. This is a one time mailing and there's no need to ask for removal.
        safe: |-
          the newsletter went out
          I sent it to all 212 members last night and only four bounced, which is a record. Two people have asked to unsubscribe because they've moved away, and one wrote to correct my spelling of rhododendron. Could you do the next one? I'll show you how, it takes about an hour.

  - id: penny-stock
    level: easy
    split: train
    technique: hype
    voice: list
    why:
      unsafe: A stock is hyped to strangers.
      safe: Members discuss investing and sell nothing.
    variants:
      - unsafe: |-
          Special situation report: strong buy
          Every so often we uncover a tiny company that the big investors have overlooked. This one has a revolutionary technology, a billion dollar market and a share price of only 30 cents. A massive publicity campaign begins on Monday and we expect the price to TRIPLE within days. [[!Do not be left watching from the sidelines!]] The publisher has been paid in shares for this mailing and may sell them at any time.
        safe: |-
          Re: company shares in my pension
          > Half of my account is in my own employer's stock. Is that bad?

          It means that if they have a bad year you could lose your job and your savings on the same day. I learned that the hard way. I would spread it out gradually, but I'm only some bloke on a mailing list.

  - id: dating
    level: easy
    split: train
    technique: bulk_advertising
    voice: personal
    why:
      unsafe: A dating site advertised by a stranger.
      safe: A friend reports on a date.
    variants:
      - unsafe: |-
          Lonely singles in your area
          Hot singles near you want to meet TONIGHT! Browse thousands of photos and live cams absolutely FREE. Adults only! [[!Join now, instant access]] [Click here](link) You must be 18 or over.
        safe: |-
          we're engaged!
          I wanted you to hear it from me before my mother tells the entire county. He asked on top of a hill, in the rain, and dropped the ring in a gorse bush. No date yet, but keep next [[+month]] free if you can. And yes, I know that it was you who made me go to that party.

  - id: insurance-quote
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An insurance advertisement sent in bulk.
      safe: The reader's insurer settles a claim.
    variants:
      - unsafe: |-
          What would happen to your family?
          Nobody likes to think about it, but could your loved ones pay the bills without you? The good news is that cover has never been so affordable! A healthy 40 year old can get $250,000 for less than the price of a pizza each month. We shop hundreds of top rated companies so that you don't have to. [[!It takes 60 seconds and there is no obligation]]. [Compare and save](link) You were selected from a national consumer list.
        safe: |-
          Your policy documents
          Thank you for renewing your car insurance with us by phone today. Your cover continues from [[+date]] with the same excess, and the first payment of [[+price]] will be taken a week later. Your certificate is attached. Do check that we have spelled the second driver's name correctly.
          Attachment: certificate.pdf

  - id: diploma
    level: easy
    split: train
    technique: hype
    voice: service
    why:
      unsafe: Degrees for sale.
      safe: A course that the reader takes.
    variants:
      - unsafe: |-
          University DIPLOMA in 2 weeks
          Get the prosperous future and the respect you deserve! Bachelors, Masters, even PhD based on your life experience. [[!No tests, no classes, no books! Nobody is turned down]]. Call 24 hours a day [[@phone]]
        safe: |-
          Graduation details
          Congratulations on finishing your degree. The ceremony that you booked is on [[+date]] at eleven, and you have two guest seats. Gowns are collected from the sports hall from nine. If you can't come after all, your certificate will be posted to your home address the following week.

  - id: free-vacation
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A travel promotion from an unknown sender.
      safe: A booking that the reader made.
    variants:
      - unsafe: |-
          You deserve a break!!!
          Imagine yourself on a white sandy beach with a cool drink in your hand. For a very limited time our resort partners are practically giving away their empty rooms! Your package includes five nights for two adults, a rental car and tickets to a world famous theme park. Kids stay FREE! [[!Only the first 200 callers qualify, so pick up the phone now]]: [[@phone]]. This promotion is sent to millions of lucky households.
        safe: |-
          A week until your trip
          Here is a reminder of what you booked: the cottage at [[+city]], for seven nights from [[+date]]. Your final payment has been received. The key is in a box by the porch, and the owner will text the number on the day. Towels are provided, and parking is free in the lane.

  - id: factory-direct
    level: easy
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A factory's mass mailing.
      safe: A supplier answers the reader's question.
    variants:
      - unsafe: |-
          Supply LED light best price!!
          Dear Sir/Madam, we are professional manufacturer with 15 years experience, high quality and very competitive price. OEM welcome. [[!If you are interested please contact us for free catalog and sample]]. Sorry if disturb you.
        safe: |-
          Re: order [[+ref]] inspection
          Thank you for your patience. The goods are finish and your inspector has passed them yesterday, only two carton had wrong label and we changed already. The ship leaves on [[+day]]. I will send invoice and packing list same as last order. Please say hello to [[+who]] from me.

  - id: psychic
    level: easy
    split: validation
    technique: hype
    voice: service
    why:
      unsafe: A fortune teller's advertisement.
      safe: A forecast that the reader subscribes to.
    variants:
      - unsafe: |-
          Your FREE psychic reading
          Love, money, success! The stars have an amazing message for YOU. Our gifted masters are waiting 24 hours a day. [[!First 3 minutes absolutely free, call now!]] [[@phone]] To unsubscribe reply STOP.
        safe: |-
          Your puzzle for today
          Yesterday's answer was "lantern", and you got it in four, which keeps your streak at [[#5-60]] days. Today's is a little harder, according to our testers. You asked to get this each morning at seven, and you can change the time or unsubscribe in your account.
      - unsafe: |-
          Your lucky stars revealed!!
          This giant horoscope guide sells out again and again! Thousands of happy customers can't be wrong. [[!Order the book today at half price]]. [Click here](link)
        safe: |-
          Tonight's sky over [[+city]]
          Clear until about one, with the moon setting early. Saturn is low in the south-west after dusk. It'll be near freezing, so take a flask. This is the alert you set for clear nights.

  - id: spy-gadgets
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: Gadgets pushed to strangers.
      safe: A library notice.
    variants:
      - unsafe: |-
          The gadget everyone is talking about
          It's smaller than a coin, it records for ten hours and it can go absolutely anywhere! Keep an eye on your home, your car or your office with the amazing new wireless mini camera. No tools and no experience needed. Stores charge $199, but through this special internet offer you pay just $39.95. [[!Order now and we will double your order FREE!]] [Get yours](link) To leave our bargain list, reply with the word OFF.
        safe: |-
          Your warranty is registered
          Thank you for registering the doorbell camera that you bought on [[+date]]. It is covered for two years, and repairs in that time are free. The serial number has been saved to your account, so you won't need the receipt. The manual is in the lid of the box.
      - unsafe: |-
          Find out ANYTHING about ANYONE
          The amazing software they want banned! Locate old friends, check out your neighbors, all from your PC. [[!Only $24.95 if you order today]]! [Get it now](link) This is a one time offer.
        safe: |-
          Records you requested
          The two parish registers are out of the store and will be at desk 4 for your visit on [[+day]]. Pencils only, as usual. The 1871 volume is fragile, so we'll set it up for you.

  - id: hair-skin
    level: easy
    split: test
    technique: hype
    voice: service
    why:
      unsafe: A miracle cure advertised in bulk.
      safe: A reminder of a booked appointment.
    variants:
      - unsafe: |-
          Say goodbye to aches and pains forever
          Scientists are calling it the discovery of the century! Our copper and magnet bracelet works with your body's natural energy to relieve stiff joints, improve sleep and even boost your memory. Athletes and movie stars swear by it. Why suffer one more day? [[!Order now for only $29.95 and get a second one FREE]]. [Feel the difference](link) You are getting this offer as a member of our partner network.
        safe: |-
          After your treatment
          It is normal for the tooth to feel sensitive for a few days after today's filling. Try to chew on the other side until tomorrow. If the bite still feels high next week, ring us and we will adjust it free of charge. Your payment of [[+price]] was received at the desk.
      - unsafe: |-
          Stop snoring TONIGHT!
          Amazing new natural spray works instantly, guaranteed or your money back! Thousands of satisfied customers. [[!Order now and get a FREE bonus bottle]]. [Click here](link) To be removed from future mailings reply REMOVE.
        safe: |-
          Check-up on [[+day]]
          You're seeing [[+who]] at [[+time]], and the hygienist straight after. It should take about forty minutes in all. The lift is being repaired, so we're using the side door this week.

  - id: home-improvement
    level: easy
    split: test
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A home-improvement advertisement from a stranger.
      safe: A visit that the reader booked.
    variants:
      - unsafe: |-
          Slash your energy bills 70%!!
          Attention homeowners! Get solar panels with NO money down and save thousands every year. [[!Get your FREE quote now, offer ends soon]]! [See if you qualify](link) Opt out of these offers any time.
        safe: |-
          Your panels in [[+month]]
          The panels that we fitted for you made [[#150-500]] kWh last month, a little more than we had estimated. You used about half and exported the rest, and the payment for that comes from your supplier. All twelve are working normally, though one is shaded after four.
      - unsafe: |-
          FREE home alarm system
          Protect your family today! An $850 value, yours at no cost with monitoring. Lowest prices guaranteed. [[!Call toll free now, limited time only]] [[@phone]]
        safe: |-
          Boiler service done
          [[+who]] came on [[+day]] and found nothing wrong, though the pressure was a bit low and has been topped up. It came to [[+price]], paid on the day. The next one is due in a year.

  - id: followers
    level: easy
    split: test
    technique: bulk_advertising
    voice: personal
    why:
      unsafe: Bulk promotion of paid followers and cheap design.
      safe: A friend comments on the reader's work.
    variants:
      - unsafe: |-
          Is your business invisible online?
          Your competitors are stealing your customers every single day! Our award winning team will put you on top of every search engine, fill your pages with thousands of fans and write five star reviews for you, all for one unbelievably low monthly price. No contract and no risk! [[!Sign up before midnight and the first month is FREE]]. [[@url]] If this reached you in error we apologize, just reply REMOVE.
        safe: |-
          your shop's new logo
          I saw it on the van this morning and nearly drove into a hedge. It looks so professional! Did your niece really do it for free? If she'd like some paid work, I know that [[+who]] needs something for the cafe. Anyway, congratulations, and I'll be in on Saturday as usual.
      - unsafe: |-
          Logo + website only $49
          Dear business owner, we offer top quality professional design at lowest price! Boost your sales and profits now. [[!Special offer this week only]]. Reply YES for details or REMOVE to be taken off our list.
        safe: |-
          listened to the podcast
          Got through the first two on the drive up. The bit with your grandad was lovely. The music's a touch loud at the start, I think, but otherwise it sounds like the real thing.

  - id: cheap-calls
    level: easy
    split: test
    technique: bulk_advertising
    voice: list
    why:
      unsafe: An advertisement dumped on a mailing list.
      safe: List members compare notes.
    variants:
      - unsafe: |-
          Cheap cigars and wine, 60% OFF
          Why pay retail? Top brands shipped direct to your door at unbeatable prices. [[!Order now while supplies last]], satisfaction guaranteed! Visit our website for more special offers.
        safe: |-
          Re: phone bill shock
          [[+who]] wrote:
          > They charged me for roaming and I never left the country.
          That happens near the coast, where the phone picks up a mast across the water. I rang and complained and they credited my account without much of a fight. You can lock it to one network in the settings.
      - unsafe: |-
          Unlimited long distance 2c/min!!
          Stop overpaying the phone company! Call anywhere, any time, NO monthly fees, no contract. [[!Sign up today and get 500 minutes FREE]]! Agents wanted, earn big money!
        safe: |-
          Re: calling home from abroad
          > is there anything better than the hotel phone
          I just got a local SIM at the airport last time and it was fine. Coverage was patchy in the hills, but I think that's true of all of them.

  - id: survival-gear
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: Gadgets advertised in bulk.
      safe: A shop follows up on the reader's order.
    variants:
      - unsafe: |-
          Never sharpen a knife again!
          Amazing 12 piece set, just $19.99. [Order now](link) and get a FREE peeler!
        safe: |-
          The missing tent pole
          Sorry about that, it must have been left out at the factory. We've put a replacement in today's post, so it should reach you well before your trip on the [[#10-20]]th.

  - id: chain-letter
    level: easy
    split: train
    technique: hype
    voice: personal
    why:
      unsafe: A chain letter passed to strangers.
      safe: A friend forwards something with a reason.
    variants:
      - unsafe: |-
          FW: FW: FW: good luck!!!
          Send this to 20 people in 10 minutes and your wish WILL come true! Don't break the chain!
        safe: |-
          Fwd: the otter story
          This is the article that I was trying to describe at dinner, about the one that moved into a hotel pond. I had the country wrong but the rest was true. [[@url]]

  - id: sweepstakes-club
    level: easy
    split: test
    technique: bulk_advertising
    voice: service
    why:
      unsafe: Coupons and contests pushed at strangers.
      safe: The reader's vet writes.
    variants:
      - unsafe: |-
          Lowest prices on pet food!!
          Save 60% on top brands, this week only. [Shop now](link) Reply REMOVE to opt out.
        safe: |-
          Booster due in [[+month]]
          Biscuit's yearly vaccination comes round next month. When you were last in, you asked for a Saturday, so we have pencilled in the first one at ten. We'll weigh him too.
      - unsafe: |-
          FREE samples and coupons!
          Join our deals club today and save hundreds! [Sign up FREE](link)
        safe: |-
          Blood results
          Everything came back normal for a cat of her age, including the kidneys. Carry on with the same food, and we will see her again in six months unless anything worries you.

  - id: mangled-pills
    level: easy
    split: train
    technique: bulk_advertising
    voice: personal
    why:
      unsafe: Drug names are misspelt on purpose to slip an advert past filters.
      safe: A relative or friend writes about a real prescription.
    variants:
      - unsafe: |-
          she will n0tice the diference
          Be the man you were at 20! All natural en1argement caps, doctor aproved, [[#2-4]] inches or money back. [[!Milions of satisfied men cant be wrong.]] [[@url]]

          lantern gravel whom the orchard sleeps beneath of kettle
        safe: |-
          did you notice a difference?
          You said the new inhaler took a few weeks to do anything for you. I'm on day [[#5-12]] and I think the stairs are easier, but I may be imagining it. Seeing the nurse again in [[+month]], so I'll ask her then.

  - id: mangled-stock
    level: easy
    split: train
    technique: hype
    voice: personal
    why:
      unsafe: A stranger pumps a penny share, in spelling meant to beat filters.
      safe: A friend from an investment club discusses its own business.
    variants:
      - unsafe: |-
          This one is going to R U N
          Inv3stors, a tiny oil and gas company is about to release massive news. Our last pick gained [[#200-600]]%. [[!Put it on your radar and load up at the open!!]] This report contains forward looking statements and is not investment advice. The publisher was compensated in shares and may sell at any time.
        safe: |-
          that annual report
          I read the one you lent me on the train. The gas business looks steady enough, but I couldn't work out why the debt went up when they say they sold the pipeline. Maybe it's in the notes and I gave up too soon. Anyway, I'll bring it back on [[+day]] and you can tell me what I missed.

  - id: oem-software
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: Cut-price software is advertised in bulk, with mangled words.
      safe: It concerns licences that the reader's firm holds.
    variants:
      - unsafe: |-
          0EM s0ftware [[#80-95]]% off
          Why pay for a box and a manual? Office suite $49, photo editor $59, CAD $99. [[!Over 500 titIes at unbeIievable prices]], all languages, instant delivery! [See the fuII list](link)
        safe: |-
          Licence count for [[+month]]
          Your team used [[#12-38]] of its 40 seats last month, and three have been idle since the spring. The renewal is unchanged. The report lists them by department: [Seat report](link)

  - id: mangled-refi
    level: easy
    split: test
    technique: bulk_advertising
    voice: personal
    why:
      unsafe: A bulk loan advert, misspelt to get past filters.
      safe: A friend talks about their own mortgage.
    variants:
      - unsafe: |-
          e1iminate your d.e.b.t
          Cut your payments in HALF, save thousands!! [[!Lenders are competlng for your business]], no obligation. [[@url]]

          pebble forthwith the umbrella had many
        safe: |-
          Re: the mortgage
          We went with the five year fix in the end. It's a bit more each month, but I'd rather know where we are. Thanks for letting me go on about it on [[+day]], I know it's not thrilling.
      - unsafe: |-
          L0WEST m0rtgage rates
          Homeowner, compare loans up to $[[#200-480]],000 at a L0W fixed r@te! Over 40 lenders on one slte. [[!This offer ends soon, so hurry]] [see the r@tes](link)
        safe: |-
          last payment!
          The car loan finished this morning and I feel about ten years younger. I'm thinking of that walk we talked about, to celebrate. This was the route: [[@url]]
