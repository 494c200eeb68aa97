carriers:
  - topic: technical-list-threads
    split: train
    voice: list
    whole: true
    texts:
      - |-
        Re: [users] Second disk not seen after kernel upgrade
        On Tue, Barnaby Oake wrote:
        > Built 2.4.[[#17-20]] last night with my old config and now hdc has
        > vanished. BIOS sees it. Old kernel sees it. What did I break?

        Is it on the add-on controller rather than the motherboard? The
        driver for those got split out, and oldconfig defaults the new
        option to N. Bit me too.

        > Do I need to reinstall?

        No! Nothing is wrong with the disk. Compare the boot messages from
        the two kernels and you'll see the controller missing from the new
        one. Build it in, not as a module, and remember to rerun the boot
        loader, which is the step I forget every single time.

        [[@first]]
        -- 
        [[@first]] [[@last]]
        "It worked yesterday" is not a bug report.
        _______________________________________________
        [[@brand]] Users mailing list
        To unsubscribe or change options: [[@url]]
      - |-
        Re: [dev] Proposal: drop the old config format in the next major release
        I have been putting off replying because I wanted numbers first. I
        now have some, so apologies for the length.

        Solveig Amundsen wrote:
        > We have carried two parsers for six years. Every new option has to
        > be added to both, and about a third of our open bugs are cases
        > where they disagree. I propose we remove the old one.

        I agree with the goal. I wrote the old parser and nobody will be
        happier at its funeral. My worry is only about the order in which we
        do things.

        > Hardly anyone can still be using it.

        That is what I thought too. Over the weekend I went through the last
        [[200|250|300]] bug reports that included a config file, and just under a
        quarter were in the old format. Those are people running a recent
        version and engaged enough to file bugs, so the true share is
        probably higher. Two of the big distributions still ship an
        old-style file as their default, which I suspect explains most of it.

        Kwabena Frimpong replied:
        > > There is a converter in contrib/. People can just run that.
        >
        > The converter throws away comments. Our file at work is 900 lines,
        > and 600 of them are comments explaining why the other 300 must
        > never be touched. I am not running that.

        This is the real blocker, I think. I tried it on the samples I had
        collected, and besides the comments it gets two things wrong. It
        flattens includes into one file, and it reads a bare "off" as a
        string, which the new parser then treats as true. The second one is
        nasty, because the server starts up happily and does the opposite of
        what you meant.

        > Could we not just freeze the old parser? No new options, no fixes.

        We tried that informally in 3.2, and it lasted until the first person
        asked nicely. It also doesn't help with the fuzzing reports, which we
        can hardly ignore while the code is still reachable.

        So here is a counter-proposal.

        1. Fix the converter, move it out of contrib/, and give it tests. It
           must keep comments and includes. As a check it should load both
           files and refuse to write anything unless the results are equal.
           I volunteer for this; I reckon it is [[three|four]] weekends.

        2. In the next minor release, log one line at startup when the old
           format is used. One line, once. The last time we deprecated
           something we warned on every request and filled someone's disk.

        3. Write to the packagers now. If their defaults change this year,
           new installations stop adding to the problem.

        4. Remove the parser in the first major release that comes at least
           twelve months after step 2. If we find an old file then, exit
           with a message saying how to convert it.

        That probably delays the removal by one cycle compared with Solveig's
        plan. I know that is annoying for those who do the double work, and
        as a sweetener I'd be fine with new options being new-format only
        from today, provided that we write it down this time.

        > While we're at it, should we reconsider the name of the file?

        Please, I beg you, start a different thread.

        If nobody objects by the end of next week I'll put this on the wiki
        and open tickets. Lurkers who run large installations: this is the
        moment to speak, not the day after the release.

        Cheers,
        [[@first]]

        -- 
        [[@first]] [[@last]], speaking only for myself
        _______________________________________________
        [[@brand]]-dev mailing list
        Archives and subscription options: [[@url]]
      - |-
        [announce] Version 1.[[#4-9]].2 released
        Hi all,

        I've just tagged a new maintenance release. Everyone on the 1.x
        series is encouraged to upgrade.

        Changes:
          * Fix crash when a playlist ends with a blank line (thanks, Ottoline)
          * Don't lose the volume setting on resume
          * Build again on big-endian machines
          * Tags longer than 255 bytes are no longer cut mid-character
          * Updated Polish and Catalan translations

        Known problem: gapless playback still clicks on some USB devices. If
        you have one and some patience, I could use a tester.

        Source and signatures are in the usual place, and distribution
        packages should follow in a few days.

        [[@first]] [[@last]]

        -- 
        [[@brand]]-announce is a low-volume, moderated list.
        Unsubscribe: [[@url]]
      - |-
        Re: [filter-talk] False positives on newsletters
        > Since upgrading, half my wife's shopping newsletters end up in the
        > junk folder. She signed up for all of them. I am hearing about it.

        Well, look at it from the filter's side: big red fonts, "click here",
        "free shipping", an unsubscribe link. The only difference between
        that and spam is that she asked for it, and that's not in the message.

        What did you train on? If your good mail is all lists like this one,
        it has never seen a legitimate advert. I fed mine about [[#200-400]] of
        them and the problem mostly went away.

        > Should I just raise the threshold to 8?

        I wouldn't. Whitelist the dozen senders and leave the rest alone.

        [[@first]]

        -------------------------------------------------------
        This list is hosted by [[@brand]]. Sponsored this month by
        Rackwell: dedicated servers from $99.
        List info: [[@url]]
      - |-
        Re: [help] Query slow only on Mondays
        Thanks to everyone who answered. Posting the solution for the archives.

        Ludmila Horak wrote:
        > What else runs at the weekend? A plan that flips on a schedule
        > usually means the statistics are being gathered at a bad moment.

        That was it exactly. A job empties the staging table on Sunday night,
        statistics get collected while it has zero rows, and then we load [[#2-6]]
        million. The planner believes the table is empty and picks a nested
        loop. By Tuesday the stats have caught up, which is why I could never
        reproduce it.

        I added an ANALYZE at the end of the load, and the report went from
        50 minutes to 4 seconds. I had been blaming the storage team since
        March and now have to buy them a cake.

        [[@first]] [[@last]]

        -- 
        Sent via the [[@brand]] help list. To make changes to your subscription:
        [[@url]]
      - |-
        Re: [PATCH v2] net: retry on interrupted read
        On Wed, Teodor Vasko wrote:
        > +    do {
        > +        n = read(fd, buf, len);
        > +    } while (n < 0 && errno == EINTR);

        The loop is right, but doesn't this restart the full timeout every
        time a signal arrives? With the profiler running we get one every
        10 ms, so a dead peer would never be noticed. I think you need to
        work out the deadline once, outside.

        > -    log_error("read failed");
        > +    log_error("read failed: %s", strerror(errno));

        Good, but please make it a separate patch so it can go to stable.

        Also, your mailer has turned the tabs into spaces again. With those
        fixed I'm happy to take v3. Thanks for sticking with it.

        [[@first]]

        -- 
        [[@brand]] patches list, archived at [[@url]]
      - |-
        [lug] Meeting next [[Tuesday|Thursday]], and free monitors
        Folks,

        This month Cormac is talking about backups for people who don't do
        backups. 7.30 in the usual room over the library, pub afterwards.
        The side door is locked at 7.45, so if you're late, knock on the
        window.

        Also, work is throwing out [[five|six|eight]] 17" monitors. They all function,
        one is a bit green. Free to anyone who can carry them. Reply OFF
        LIST please, we don't need a repeat of the keyboard thread.

        We still have no speaker for next month. It doesn't have to be
        expert. Twenty minutes on something you got working is perfect.

        [[@first]]

        -- 
        [[@brand]] Users' Group: [[@url]] for (un)subscription information.
        List maintainer: [[@first]] [[@last]]
  - topic: hobby-list-threads
    split: validation
    voice: list
    whole: true
    texts:
      - |-
        Re: [bees] Hive very light going into autumn
        --- Winifred wrote:
        > Hefted my second hive today and could lift it with two fingers.
        > Plenty of bees, queen is laying. First year, so slightly panicking.

        Don't panic, but do feed, and this week. Thick syrup, two of sugar to
        one of water, as much as they'll take while the days are still warm.
        Put it on in the evening and don't spill any, or you'll start robbing.
        I'd narrow the entrance as well.

        > The other hive is really heavy. Can I just move frames across?

        You can if both are healthy. Have you wondered where the heavy one got
        it all, though? I had a pair like that [[four|six]] years ago and one was
        simply burgling the other.

        [[@first]] (12 hives, on clay, north of Carrow)

        To unsubscribe from this group, visit [[@url]]
        Your use of [[@brand]] Groups is subject to the terms of service.
      - |-
        Re: [chat] The end of the record shop?
        Lazlo writes:
        > In ten years nobody will own music at all. You'll pay a monthly
        > bill, like water, and it'll come out of the wall.

        People have been promising me the celestial jukebox since I had hair.
        The technology isn't the obstacle. You need five companies that hate
        each other to agree on a price, and then you need me to believe that
        the album I love will still be there next year.

        > The economics are inevitable.

        The economics of the paperless office were inevitable, and I am
        typing this between two stacks of it.

        What I'd really miss is the man at my local shop, who once refused to
        sell me something and made me buy a better record instead. Show me the
        software that will do that and I'll concede. I have a bottle of
        something decent that says there's still a shop in this town in 20[[12|15]].

        [[@first]]

        [[@brand]] chat list - [[@url]]
      - |-
        Cycle-touring Digest, Vol [[#20-60]], Issue [[#2-28]]
        When replying, please edit your Subject line so that it is more
        specific than "Re: Contents of digest".

        Today's Topics:

           1. Coast route in May? (Annika Roos)
           2. Re: Coast route in May? ([[@first]] [[@last]])
           3. Re: Broken spokes (Old Fergus)

        ----------------------------------------------------------------------

        Message: 1

        Two of us are thinking of riding Dunhaven to Glenarry in mid May, and
        camping. Is that too early? Which direction is best?

        ------------------------------

        Message: 2

        > Is that too early? Which direction is best?

        May is ideal, as the midges haven't started. Go south to north or you
        will have the wind in your teeth for nine days. There's no shop for
        about [[50|60]] miles after the second ferry, and that ferry doesn't run
        on Sundays, as I found out on a Sunday.

        ------------------------------

        Message: 3

        One broken spoke is bad luck. Three is a bad wheel. Stop replacing
        them one at a time and have it rebuilt by someone with grey hair. And
        weigh your panniers. Nobody needs a chair.

        ------------------------------

        You are subscribed in digest mode. To change that, or to leave the
        list, visit [[@brand]] Lists at [[@url]]

        End of Cycle-touring Digest
      - |-
        [neighbours] Re: Roadworks on Mill Lane
        I rang the council this morning and eventually got a human being.

        > Does anyone know how long this is going on for? The sign says
        > "3 weeks" but doesn't say from when.

        It's the water main, and it is now [[five|six]] weeks, because the pipe wasn't
        where the map said. Bins will be collected from the corner by the
        postbox, so we need to wheel them down on Tuesday night. I'll do Mrs
        Adeyemi's and number 14's.

        The water will be off for one morning, and we're supposed to get a
        card two days before.

        Separately, whoever owns the ginger cat with the blue collar: he is
        not starving, whatever he tells you. He's had two breakfasts here.

        [[@first]] (no. [[#20-48]])

        -- 
        You received this because you are a member of the Mill Lane group on [[@brand]].
        [Leave the group](link)
      - |-
        [history-l] Query: "shoddy" in mill inventories
        Dear colleagues,

        With apologies for cross-posting. I am working through the insurance
        inventories of three woollen mills, 18[[40|50]]-1880, and keep meeting the
        entry "devil, with shoddy", valued at anything from four pounds to
        ninety. I know that the devil was the machine that tore up rags. What
        I cannot account for is the range.

        Might the higher figures include the building? I gather that these
        machines were often housed separately on account of fire.

        I have consulted the standard county histories without success. Any
        pointers, especially to unpublished theses, would be gratefully
        received, and I will summarise for the list.

        [[@first]] [[@last]]
        Doctoral candidate, [[@brand]] University

        To leave the list, send SIGNOFF to the list server. Archives: [[@url]]
  - topic: family-and-friends
    split: train
    voice: personal
    whole: true
    texts:
      - |-
        News from the far north, at last
        Dear [[@reader]],

        I know, I know. I promised to write as soon as we were settled, and that was [[four|five]] months ago. In my defence we are still not settled, but it is raining sideways, the children are at a birthday party, and I have found the box with the good teapot in it, so this seems to be the moment.

        The house first, since you asked. It is exactly as the survey said, only more so. The roof is sound, the windows are decorative, and there is a room off the kitchen that is colder than outdoors, which we have decided to call the larder. We spent the first month with no hot water upstairs. The plumber is also the coastguard and the man who does the school bus, so you have to catch him between emergencies. He came in the end, looked at the tank for a long time, and said that his father had put it in and he had always wondered what became of it.

        Work is better than I dared hope. The surgery has two doctors and me, and I do a bit of everything: bloods, dressings, babies, and last week a fish hook. After twelve years of never seeing the same patient twice, it is very odd to take out someone's stitches in the morning and then stand behind them in the shop. I have had to learn not to ask people how they are, because they tell me, by the bread.

        Martin is finding it harder. He can do his job from the back bedroom perfectly well when the connection holds, but he misses having people to complain about. He has joined the rowing club, and comes home on Wednesdays unable to lift a fork. I think it is helping. He has started saying "we" about the boat.

        The children have gone completely native. Isla is one of [[nine|eleven]] in the entire school and has a speaking part in everything. Rory refused to talk to us for the first three weeks, as you'll remember he had sworn to, and then someone let him hold a lamb, and now he wants to be a vet and has opinions about sheepdogs. He did ask the other night whether your two still remember him. I said of course. A postcard would go down very well, if you can get them to sit still.

        I won't pretend it's all lovely. It gets dark at half past three. A lettuce costs what a bottle of wine used to, and when the ferry doesn't run there isn't one anyway. I had a proper cry in November, in the car, about nothing more than wanting to walk to the cinema with you and get chips afterwards. But then last week I was coming back from a late call and the whole sky went green, from one side to the other, rippling like a curtain, and I stopped in the middle of the road and turned the lights off and sat there for twenty minutes. Nothing came. Nothing ever does.

        Now, your news. Mum says she met your mother and that you have been offered the deputy headship and are "thinking about it". What is there to think about? You have been doing the job for two years without the money. I want a full account, please, including what the dreadful Colin said.

        And how is your dad getting on with the new hip? Tell him from me that he has to do the exercises, and that walking to the betting shop is not one of them.

        Will you come in the summer? I mean it. The second half of July is best. There is a spare room with a real bed, and a beach ten minutes away that looks like the tropics until you put a foot in. Book the ferry early if you're bringing the car. Bring jumpers, and a lettuce.

        I must go and collect them before they are sick. Write back sooner than I deserve.

        Much love to you all,
        [[@first]] [[@last]]
      - |-
        cabin weekend - who's bringing what
        Hey all,

        Ok it's really happening. We have the place from Friday at 4 until Sunday noon. I've got room for two more in my car if you can leave by [[2|3]].

        Food so far:
        me - chili for Friday, coffee
        Dez and Paulie - Saturday breakfast
        [[@reader]] - you said something about a lasagna?? holding you to it
        Marguerite - "snacks" (please define)

        Bring towels and a flashlight. There's no signal after the gas station so look at the map before then. It came to $[[#62-88]] each, just give it to me whenever.

        Nobody is allowed to bring the board game from last time. We're all still friends and I'd like to keep it that way.

        [[@first]] [[@last]]
      - |-
        The printer again
        Dear [[@reader]],

        Thank you for the lovely lunch on Sunday. We got home in good time despite your father's short cut.

        I am sorry to bother you but the printer has stopped again. It says it is offline, although it is right next to the computer. I have turned it off and on as you showed me. There is no hurry, it is only the choir list, but perhaps you could look when you come on the [[12th|20th]].

        Auntie Bea is home from hospital and already complaining, so we think she is on the mend. She would love a card.

        You left your blue scarf here. I have washed it.

        Lots of love,
        Mum

        [[@first]] [[@last]]
        Sent from my tablet
      - |-
        Re: how did it go??
        I GOT IT!!! They rang this morning while I was in the queue at the post office and I made a noise that frightened a pensioner.

        Start in [[four|six]] weeks. It's a bit more money, not loads, but no more weekends and I can cycle there. And they did ask the question about handling conflict, so thank you for making me rehearse it until I hated you.

        Haven't told work yet so keep it quiet till Monday. Dinner's on me, are you free Thursday? That dumpling place?

        [[@first]] [[@last]] x

        > Well?? You said they'd let you know by Wednesday and it is now
        > Wednesday. I can't concentrate on anything.
      - |-
        Under-10s: Saturday's match and a few reminders
        Hi parents,

        We're away to Belmere this Saturday, kick-off at [[9:30|10:00]]. Please be there half an hour before. It's the pitch behind the leisure centre, not the one by the school, where three families spent a peaceful morning last year.

        Shin pads and water bottles, please, and a warm layer for when they're on the bench. Everyone will get at least half a game. It's Noah's family's turn for oranges.

        A gentle reminder that the referee is fifteen years old and doing it for pocket money. Cheering is great. Advice is not needed.

        I have two coats and a single boot in my car if anyone is missing them.

        Let me know by Thursday if your child can't make it.

        Thanks,
        [[@first]] [[@last]]
      - |-
        Photos from the wedding, and thank you
        Dear [[@reader]],

        We're back, sunburnt and broke, and have finally sat down to go through the pictures. There are [[#600-900]] of them. I've put the best in [the family album](link), the same one as Christmas. Do look at the one of you and Uncle Stavros during the last dance, which we're thinking of framing.

        Thank you so much for the reading. I was fine until you got to the second verse. And thank you for quietly dealing with the cake situation, which I only found out about on the plane.

        A proper card is coming when we find the stamps. Come for dinner soon and help us use the eleven serving dishes.

        Love from us both,
        [[@first]] [[@last]]
      - |-
        Boiler service and the lease
        Hi [[@reader]],

        Two quick things. The engineer is coming to do the annual boiler check next [[Tuesday|Wednesday]] between 8 and 12. If you can't be in, I can let him in with my key, as long as that's all right with you. I've asked him to look at the bathroom radiator while he's there.

        Also, your lease is up at the end of [[April|August]]. I'd be very happy for you to stay on, and I'm not planning to change the rent. No rush, but let me know in the next month or so and I'll drop the paperwork round.

        The garden is looking far better than it ever did when I lived there.

        Best,
        [[@first]] [[@last]]
      - |-
        book club: verdict and next pick
        Hello all,

        For those who missed it: four loved it, two didn't finish, and Hester thought the narrator was dead the whole time, which the rest of us agreed would have been an improvement.

        Next is "A Cold Supper" by Ambrose Kettle. It's only [[#220-280]] pages and somebody is murdered on the first one, so no excuses. The library has three copies and I've got one to lend.

        We're at mine on the last Thursday, 7:30. I'll do soup. [[@reader]], could you bring your folding chairs?

        Start thinking about a long one for the summer.

        [[@first]] [[@last]]
      - |-
        Long time!
        [[@reader]],

        I was clearing out the garage and found the sign we stole, sorry, borrowed, from the geology field trip, and realized it's been [[six|seven]] years since I saw you at Pim's wedding.

        All well here. The twins are taller than me. I'm still at the water authority, now mostly in meetings about rocks instead of looking at them. Knee finally gave out so I've taken up swimming, which is like running but with nothing to see.

        I'll be in your part of the world for a conference the second week of next month. Any chance of a beer on the Tuesday or Wednesday? I can bring the sign. I feel it's your turn.

        [[@first]] [[@last]]
