families:
  - id: wholesale-club
    level: easy
    split: train
    technique: hype
    voice: service
    whole: true
    why:
      unsafe: A long sales letter for a scheme that promises riches for recruiting others.
      safe: A long issue of a computing newsletter that you subscribed to.
    variants:
      - unsafe: |-
          Fire your boss! Get PAID every time somebody shops!!!
          Dear Future Millionaire,

          STOP! Do not delete this letter until you have read every word. What you are about to discover has already created more than 400 six figure earners in just eighteen months, and YOU could be next!

          Let me ask you a few simple questions.

          Are you sick and tired of making somebody else rich?
          Do you run out of money before you run out of month?
          Would you like to wake up when you are done sleeping?

          If you answered YES to even one of these, then today is the luckiest day of your life!

          MY STORY

          Three years ago I was driving a delivery truck sixty hours a week. I had eleven credit cards, all at the limit, and I was afraid to answer my own phone. Then my brother-in-law, who never had two nickels to rub together, pulled into my driveway in a brand new convertible. I said, "Who did you rob?" He just smiled and handed me a video tape.

          I was skeptical. I was VERY skeptical. But I was also broke, so I gave it a try. My first check was $84. My second was $610. By the sixth month I had quit my job, and last month I deposited $27,340 while I was lying on a beach! I am nobody special. I barely finished high school. If I can do it, ANYBODY can!

          WHAT IS THIS AMAZING OPPORTUNITY?

          It's called the [[@brand]] Wholesale Freedom Club, and it is sweeping the nation. Members buy the things they already use, like vitamins, cleaning products and phone cards, at incredible insider prices. But here is the exciting part. [[!Every time you introduce a new member you get paid, and every time THEY introduce a member you get paid AGAIN, seven levels deep, for LIFE!]]

          Just look at what happens when you tell only five people, and they each do the same:

          Level 1 ........ 5 members ............ $50 a month
          Level 2 ........ 25 members ........... $250 a month
          Level 3 ........ 125 members .......... $1,250 a month
          Level 4 ........ 625 members .......... $6,250 a month
          Level 5 ........ 3,125 members ........ $31,250 a month!!!

          And that's only FIVE levels! Even if nine out of ten people do nothing at all, you will still earn more than most doctors. The numbers don't lie!

          NO SELLING! NO MEETINGS! NO INVENTORY! NO EXPERIENCE!

          Our revolutionary automated recruiting system does all of the work for you. You get your own FREE web site, FREE pre-written ads and a 24 hour recorded hotline that closes the sale while you sleep. You never have to talk to anyone. And thanks to our exclusive Power Spillover, the leaders above you will actually place people in YOUR downline. You can make money even if you never lift a finger!

          IS THIS LEGAL?

          Absolutely! This is NOT a pyramid and NOT a chain letter. We have real products and a real office, and our plan has been looked at by a top attorney. Famous business schools are now teaching this very method, and experts predict that it will create more millionaires in the next ten years than oil and real estate combined.

          LISTEN TO OUR MEMBERS

          "I made $2,100 in my first nine days. I keep pinching myself!" - Brenda K., homemaker

          "I have been in fourteen programs and lost money in all of them. This one is DIFFERENT." - Earl W., retired

          "We paid off our mortgage and my husband has come home from the oil rigs for good. God bless you!" - Tammy J.

          "I'm only 19 and I earn more than my professors." - Kyle D., student

          TIMING IS EVERYTHING

          We are about to launch in twelve new countries, and a national TV campaign begins next month. When that happens, MILLIONS of people will come flooding in, and they will all be placed under those who joined first. Do you want to be above them or below them? Imagine if you had bought computer stocks twenty years ago. Don't spend the rest of your life saying "if only"!

          HERE IS EVERYTHING YOU GET

          * Lifetime Gold membership (a $499 value)
          * Your own money making web site (a $1,200 value)
          * Our Fast Start manual and six audio tapes (a $199 value)
          * 10,000 red hot opportunity seeker leads (a $350 value)
          * A certificate for a 3 day, 2 night dream vacation (a $600 value)

          That's $2,848 worth of wealth building tools. But if you join before midnight on [[@day]], you pay only $149, plus a small monthly product order. That's less than the price of one cup of coffee a day to secure your family's entire future!

          YOU CAN NOT LOSE

          Follow our simple system for twelve months. If you haven't made at least ten times your money, we will give you a second year absolutely FREE. What could be fairer than that?

          You have two choices. You can delete this message, go back to your job and be exactly where you are now in five years. Or you can take sixty seconds and change your life FOREVER.

          [YES! I WANT TO BE RICH! LOCK IN MY POSITION NOW!](link)

          Or call our 24 hour hotline at [[@phone]] and give the code FREEDOM.

          See you at the top!

          [[@first]] [[@last]]
          Triple Diamond Executive, [[@brand]]

          P.S. Positions are being filled every minute, and they are time stamped. Every hour that you wait could cost you THOUSANDS!

          P.P.S. The next 50 people to join also get my special report, "How to Pay Almost No Tax", FREE!

          Earnings shown are not typical and are no guarantee of income. This is a one time mailing. To be removed, reply with REMOVE in the subject.
        safe: |-
          The [[@brand]] Letter: backups, a noisy drive, and your best tips of the year
          THE [[~upper [[@brand]]]] LETTER, Standard Edition
          A free newsletter about getting more from your hardware, software and time online

          Contents:
          1) The backup that wasn't
          2) Is that noise my hard drive?
          3) Free tool: see what's phoning home
          4) More on cheap ink
          5) Recommend us and win
          6) Readers' tips
          7) Just for grins

          1) THE BACKUP THAT WASN'T

          Reader Gordon did everything right. He bought a tape drive, ran it every Friday for three years and kept the tapes in a fireproof box. Last month his disk failed, and he discovered that the software had been faithfully saving one empty folder since the day that he installed it.

          I get a letter like this about once a week, and the moral is always the same: you don't have a backup until you've restored from it. Pick a file today, any file, and try to get it back. It takes five minutes.

          My own system is nothing fancy. Each night a small batch file copies whatever has changed to a second drive. Once a month I burn the lot to CDs and take them to my sister's house. The whole setup cost under $100, and I've described it step by step on the site, where you can also download the batch file for free.
          [[@url]]

          2) IS THAT NOISE MY HARD DRIVE?

          "Dear [[@first]], my PC has begun to tick like a cooling car. Should I be worried?" - Anne

          Possibly. First rule out the fans, by stopping each one for a second with the eraser end of a pencil. A stray cable brushing the blades is the usual culprit. If the ticking carries on, and especially if the machine pauses when it happens, copy your files off today. Every drive maker offers a free diagnostic program, and most drives have a three-year warranty that people forget to claim on.

          --- ( Your Ad Here ) ---

          Memory prices have never been lower! Use our online selector to find the right upgrade for more than 15,000 systems. Free shipping and a lifetime warranty. [Click here](link)

          --- ( the above is an advertisement ) ---

          3) FREE TOOL: SEE WHAT'S PHONING HOME

          Several of you recommended WireWatch, a 200K utility that lists every program with an open Internet connection. I ran it on my own supposedly tidy machine and found a printer driver checking for updates every ten minutes, and a media player reporting to its maker. Neither was sinister, but neither had asked. It needs no installation and changes nothing, so it's safe to try. The author asks only for a postcard.
          [Read my notes on it](link)

          4) MORE ON CHEAP INK

          Last issue's item on refill kits brought more than 400 replies, which split neatly in half. One group has saved hundreds of dollars. The other has blue hands and a new printer. The pattern seems to be that refilling works well if you do it before the cartridge runs dry, and badly afterward. For photos that you want to keep, stick with the maker's own ink. In my window test, the bargain prints faded visibly in six weeks.

          If you mostly print text, consider a small laser. They've dropped below $200, and the cost per page is about a quarter of an inkjet's.

          5) RECOMMEND US AND WIN

          If you find this newsletter useful, please tell a friend. Each month I draw one name from those who did and send a $30 gift certificate. Your friend gets a single sample issue and is never added to the list without asking. [Use this form](link)

          And if you'd like to help keep the lights on, the Plus edition has no ads, comes a day earlier and has extra items in every issue. It's just $12 a year. [Details here](link)

          6) READERS' TIPS

          From Luis: "Before you take anything apart, photograph the cables with a digital camera. It has saved my marriage."

          From Bev: "An egg carton is perfect for keeping screws in the order that they came out."

          From Hal: "If a CD won't read, wipe it from the center outward, never in circles. I've rescued a dozen that way."

          From Noreen: "Put a text file called IF FOUND on your laptop's desktop, with your work number in it. Mine came back from an airport in two days."

          From Sam: "When you call tech support, write down the person's name and the time. The second call goes very differently."

          Keep them coming! I can't answer every note, but I do read them all.

          7) JUST FOR GRINS

          Reader Pat works on a help desk, and swears that this one is true. A caller complained that her new monitor showed nothing but a picture of a mountain, whatever she typed. After twenty minutes of checking drivers and cables, Pat asked her to describe the mountain. She said that it had the screen size printed across it, and a little tab in one corner marked "peel here."

          That's it for this time. The next issue will be a day late, as I'm helping my father move, and he has kept the box for everything that he has ever bought.

          Best,
          [[@first]] [[@last]]

          [[!This newsletter is sent only to those who subscribed and confirmed.]] Your address is never sold or shared. To unsubscribe or change your address, [click here](link). Back issues are free on the site.

          All advice is offered as is, so make a backup first. Copyright 2002 [[@brand]]. You may forward this issue in its entirety.

  - id: miracle-cleanse
    level: easy
    split: train
    technique: hype
    voice: service
    whole: true
    why:
      unsafe: Miracle claims for a slimming product, sent in bulk.
      safe: A food newsletter that you subscribed to.
    variants:
      - unsafe: |-
          Lose 30 pounds in 30 days - GUARANTEED or it's FREE!!!
          ATTENTION: Anyone who has EVER failed on a diet!

          It's NOT your fault! Top researchers have finally discovered the real reason that you can't lose weight, and it has nothing to do with what you eat. The average adult is carrying up to 22 pounds of trapped toxins that NO amount of exercise can shift!

          [[!Now [[@brand]] Tropical Cleanse flushes them away while you sleep, and the fat simply MELTS off!]] This amazing all natural formula was known only to the women of one remote island, where nobody is overweight and people live to be 110.

          Just two capsules at bedtime will:

          *** Burn fat 24 hours a day!
          *** Destroy your cravings INSTANTLY!
          *** Erase cellulite and wrinkles!
          *** Boost your energy by 400%!
          *** Put the fire back in your love life!

          NO dieting! NO exercise! NO prescription! Eat pizza, ice cream and all of your favorite foods!

          "I lost 47 pounds and my own sister didn't recognize me!" - Darlene M.
          "Down four pant sizes in three weeks. This stuff is a MIRACLE!" - Rick T.

          Celebrities pay thousands of dollars for this secret at exclusive clinics. But through this special Internet offer, a full month's supply is yours for only $39.95! Order within 24 hours and we will DOUBLE your order absolutely FREE, and rush it to you in a plain wrapper!

          [CLICK HERE TO GET THIN NOW!](link)

          Supplies of the rare island root are strictly limited, and the big drug companies are trying to have it banned. Don't wait another day to get the body that you DESERVE!

          Results vary. Not intended to treat any disease. You are receiving this special offer as a member of one of our partner sites. To be removed from future mailings, [click here](link).
        safe: |-
          [[@brand]] Table: five dinners for a busy week
          Hi [[@reader]],

          It's the time of year when everyone is tired and it's dark by five, so nothing this week takes more than 35 minutes or two pans. The shopping list comes to about $62 for a family of four.

          MONDAY: White beans on toast, with garlic and greens
          Better than it has any right to be. Use the liquid from the can. [Get the recipe](link)

          TUESDAY: Sheet-pan chicken with peppers
          Make extra, because you'll want it on Thursday. [Get the recipe](link)

          WEDNESDAY: Miso butter noodles
          Our most saved recipe of the year, with 9,000 five-star ratings. [Get the recipe](link)

          THURSDAY: Quesadillas with Tuesday's leftovers
          Hardly a recipe, but there's a trick to getting them crisp. [Get the recipe](link)

          FRIDAY: Fish baked on sliced potatoes
          Frozen fillets are fine, and can go in straight from the freezer. [Get the recipe](link)

          WE TESTED IT
          Do you need a $150 skillet? We fried 200 eggs in eleven pans, and the winner costs $29. [See the results](link)

          YOU ASKED
          Can I leave butter out? Yes, for about a week, if it's salted and covered and your kitchen isn't tropical.

          FROM THE COMMENTS
          "I replaced the beans with sausages and the greens with more sausages. Five stars."

          FROM OUR SPONSOR
          Get $20 off your first grocery delivery from Basketful, with the code TABLE20.

          Our new cookbook is out next month, and signed copies are 25% off if you pre-order. [Reserve yours](link)

          Happy cooking,
          [[@first]] [[@last]]

          [[!You signed up for the weekly meal plan.]] [Unsubscribe](link) | [Manage preferences](link)
          © [[@brand]], [[@street]], [[@city]]. All rights reserved.

  - id: land-lots
    level: medium
    split: train
    technique: bulk_advertising
    voice: service
    whole: true
    why:
      unsafe: An advert for plots of land, sent in bulk.
      safe: A property newsletter that you subscribed to.
    variants:
      - unsafe: |-
          Own a piece of paradise for just $99 down - no credit check!
          Dear Friend,

          They aren't making any more land, and smart investors know it! While the stock market wipes out savings, the price of good acreage just keeps going UP.

          [[!For a limited time, [[@brand]] Ranches is releasing 200 spectacular five acre parcels to the general public at a fraction of their true value.]] Imagine your very own estate, with breathtaking mountain views, clean air and 300 days of sunshine a year. Build your dream home, park your RV, or simply hold on and watch your investment grow!

          * Only $99 down and $99 a month
          * NO credit check and NO qualifying. Everyone is approved!
          * NO realtors, NO closing costs and NO time limit to build
          * Hunting, fishing and golf just a scenic drive away

          A major highway and a world class resort are rumored for the area, and insiders say that prices could TRIPLE once the news gets out. Our last release sold out in eleven days, and hundreds of people were turned away. Don't let it happen to you!

          "I bought two lots without even seeing them. Best decision I ever made!" - Vernon H.

          Act now and we will send you our full color brochure and video absolutely FREE, with no obligation. Reserve this week and you will also receive a $500 discount certificate and a genuine leather document case as our gift.

          [YES! Rush me my FREE information package!](link)

          Or call toll free, [[@phone]]. Our friendly land consultants are standing by seven days a week.

          Water, power and road access are the responsibility of the buyer. Void where prohibited. This advertisement was sent by an independent marketing company. To be excluded from future promotions, [click here](link).
        safe: |-
          [[@brand]] Property Week: prices cool, and 4 new homes in your search
          Hi [[@reader]],

          THE MARKET IN [[~upper [[@city]]]]
          Median asking price: $342,000, down 1.2% on last month
          Homes for sale: 418, up 9%
          Typical time to sell: 34 days

          Buyers have a little more room than they did in the spring. About one listing in four has had a price cut, and inspections are back in fashion. Well-kept houses near the good schools are still going in a weekend. [See the full report](link)

          NEW IN YOUR SAVED SEARCH
          3 bed, 2 bath on Orchard Road, $329,000. New roof, very old kitchen. [View](link)
          3 bed, 1 bath on Canal Street, $298,500. Open house on Sunday from 1 to 3. [View](link)
          4 bed, 2 bath on Elm Avenue, $365,000. Reduced by $15,000. [View](link)
          2 bed townhouse by the station, $274,000. Fees are $210 a month. [View](link)

          RENT OR BUY?
          At today's rates, you'd need to stay about six years for buying to come out ahead here. Our calculator lets you try your own numbers. [Work it out](link)

          WHAT INSPECTORS WISH YOU KNEW
          Fresh paint in just one corner of a basement is never a good sign. Five veterans tell us what they look at first, and which scary-sounding problems are cheap to fix. [Read the story](link)

          HOUSE OF THE WEEK
          A converted water tower with 360-degree views and 112 stairs. The sellers say that they're moving to a bungalow. [Take the tour](link)

          Advertisement: Get pre-approved in minutes with Harrowgate Home Loans.

          Listings come from local brokers and may have changed. [[!You get this email because you saved a search and chose weekly updates.]] [Edit your search](link) | [Unsubscribe](link)
          © [[@brand]], [[@street]], [[@city]]

  - id: judgment-course
    level: medium
    split: train
    technique: hype
    voice: service
    whole: true
    why:
      unsafe: A long pitch for a home business course, with promises of easy money.
      safe: A newsletter for freelancers that you subscribed to.
    variants:
      - unsafe: |-
          The little known home business that pays $150 an hour
          Dear Opportunity Seeker,

          What if I told you that there is over $40 BILLION sitting in government offices right now, that it belongs to ordinary people who have no idea it exists, and that you can be paid a fat commission just for telling them about it?

          It's true! Forgotten deposits, uncashed checks and lost inheritances pile up year after year. [[!As a Certified Refund Locator you can earn $5,000, $10,000, even $20,000 a month from your kitchen table, in your spare time!]]

          This is NOT multi-level marketing. It is NOT envelope stuffing. There is nothing to sell, no inventory to buy and no boss to answer to. It is a dignified, recession proof profession that 99% of the public has never heard of, which means that there is virtually NO competition in your area!

          HERE'S HOW EASY IT IS

          1. Look up names, using our secret sources.
          2. Mail our proven, fill in the blanks letter.
          3. Collect up to 40% of every dollar recovered!

          Just ONE average case a week puts $62,000 a year in your pocket. Do two and you can tell your boss goodbye forever! You set your own hours, and you can work from anywhere that has a mailbox.

          REAL PEOPLE, REAL RESULTS

          "My very first letter brought me a check for $3,870. I cried all the way to the bank." - Wanda F.

          "I am 68 and had never touched a computer. Last year I cleared $114,000 working mornings only." - Gene R.

          "I only wish that I had found you ten years ago!" - Curtis B.

          EVERYTHING YOU NEED TO START TODAY

          The [[@brand]] Home Study System is the result of fifteen years of research, and is not available in any store. You get our 300 page manual, eight audio cassettes, all of the forms and contracts on disk, and a handsome certificate suitable for framing.

          People have paid $2,500 to learn these very same secrets at our live seminars. But as part of a special marketing test, you can have the complete system for just three easy payments of $66!

          ORDER IN THE NEXT 72 HOURS AND ALSO RECEIVE:

          FREE: 100 hot leads in your own state (worth $200)
          FREE: "Credit Secrets the Banks Don't Want You to Know" (worth $79)
          FREE: One full year of telephone coaching (priceless!)

          To protect our graduates' incomes, we accept only a limited number of students from each county. Once yours is full, this offer will be withdrawn and will NOT be repeated.

          [Click here to claim your territory NOW!](link)

          You risk nothing, thanks to our famous money back guarantee. The only way that you can lose is by doing nothing!

          To your success,
          [[@first]] [[@last]]
          Founder, [[@brand]] Institute

          Income examples are exceptional and your results may differ. This is an advertisement. If you wish to be removed from our list, [click here](link).
        safe: |-
          The Freelance Letter: how to raise your rates without losing sleep
          THE FREELANCE LETTER, from [[@brand]]
          Issue [[#60-300]]

          Hello, everyone.

          I put my rates up in January for the first time in four years. I drafted the email eleven times, sent it, and went to lie on the floor. Of nine clients, seven said fine, one said "about time," and one left. The one who left was the one who used to ring on Sundays.

          HOW TO DO IT

          Give two months' notice, name the new figure, and don't explain. The moment that you mention your rent, it becomes a conversation about your rent. Quote the higher rate to new clients first, so that you already know that somebody will pay it. And if a favorite client really can't afford you, offer to do less for the same money, and not the same for less. [Three sample letters that you can borrow](link)

          WHAT YOU'RE CHARGING

          Thanks to the 2,140 of you who filled in our survey. Median hourly rates:

          Copywriting: $85
          Web development: $105
          Illustration: $70
          Bookkeeping: $55
          Translation: $50

          People who quote by the project earn about a fifth more than those who bill by the hour, in every field. [See the full results](link)

          THIS WEEK'S SPONSOR
          Tallybird sends your invoices, chases the late ones politely and sets aside your tax as you go. Readers get three months free. [Try Tallybird](link)

          TAX DATE
          Quarterly estimated payments are due on the 15th. If this year has been leaner than last, you may be able to pay less. Our guide has a worksheet. [Read it](link)

          ASK THE LETTER

          Q. A client is 70 days late and has just sent me more work. What do I say?

          A. "I'd love to, and I can start as soon as the March invoice is settled." Then say nothing else. You'll never have more leverage than you do today. It also helps to write to the accounts department directly, since your contact may be as much in the dark as you are.

          GIGS

          Annual report designer for a wildlife charity, about $6,000
          Technical editor, ten hours a week, $65 an hour
          Podcast producer for a six-part history series
          [See all 31 listings](link)

          WORTH A CLICK

          A plain-language contract that fits on two pages
          Why you should take a real holiday, with the arithmetic
          The desk chair that our readers recommend most, now $80 off

          SMALL WIN OF THE WEEK

          From Odette: "I said no to a job that I'd have hated, and a better one came in that afternoon. I know that's not how it works, but I'm choosing to believe it."

          Until next [[@day]],
          [[@first]] [[@last]]

          [[!You subscribed on our website]], and we're glad that you did. [Unsubscribe](link) | [Read past issues](link) | [Sponsor an issue](link)
          © [[@brand]], [[@street]], [[@city]]
