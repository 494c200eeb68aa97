carriers:
  - domain: linux-users
    split: train
    voice: list
    mails:
      - "Re: [users] sound stopped after kernel upgrade\nOn [[+day]], [[+who]] wrote:\n> Since the upgrade I get no sound at all, but the module loads.\n\nSame here. It turned out the mixer had muted the master channel. If that's not it, what does dmesg say?"
      - "Re: partitioning a new disk\n> Is there any reason to keep /usr separate these days?\n\nNot really, IMHO. I keep /home on its own so I can reinstall without thinking, and that's about it. Swap is a religious question."
      - "[users] laptop won't wake from suspend\nIt goes to sleep fine but comes back with a black screen. I can still ssh in, so it's probably the video driver. Anyone seen this? I've tried the two older kernels I had lying around."
      - "Re: package won't rebuild\n> > error: failed build dependencies\n> I have the library installed though\n\nYou need the -devel package as well, the headers are split out. I've put a fixed spec file here: [[@url]]"
      - "Re: renaming lots of files\nA for loop in the shell will do it, but mind the quotes if there are spaces in the names. There's also a perl script that does this, which somebody posted a while back. Try it with echo first :-)"
      - "Re: modem drops every 20 minutes\n[[+who]] said:\n> could it be the idle timer?\nThat was it, thanks. It was set in two different config files and of course I'd edited the wrong one. Been up all night now."
      - "[users] which window manager for an old box?\nI've inherited a machine with hardly any RAM and the default desktop crawls. I only need a terminal and a browser. What are people using? I don't mind editing text files."
      - "Re: Re: DNS weirdness\nHmm, it resolves from here. Sounds like your ISP is caching the old record. The TTL was a week (oops), so I guess it'll sort itself out by [[+day]]. Sorry for the noise."
      - "Re: dual boot clock is an hour off\n> every time I boot the other OS it changes\n\nOne of them thinks the hardware clock is UTC and the other doesn't. Pick one. I wasted a whole evening on this once."
      - "[users] pub on [[+day]]?\nA few of us are meeting after the talk, usual place, upstairs if it's open. I'll have the install discs that somebody asked for. Look for the table with the stuffed penguin."

  - domain: software-dev
    split: train
    voice: list
    mails:
      - "Re: [dev] patch for the tokenizer\n> This breaks on empty input, doesn't it?\n\nYes, good catch. I've added a test and checked in a fix. It's slightly slower, but I couldn't measure the difference on anything realistic."
      - "[dev] 2.[[#1-9]] release candidate\nI've tagged it and the tarball is at [[@url]]\nChanges since the beta: the leak in the parser is fixed, the docs build again, and the old config syntax now warns. I'd like to release next week unless something turns up."
      - "Re: tabs, again\nI honestly don't care which, as long as we stop reformatting each other's files. It makes the history useless. Can we just write down what the majority of the code does now and move on?"
      - "[commits] r[[+ref]] - trunk/lib\nModified files: cache.c cache.h\nLog message: don't free the entry twice when the table is resized. Reported by [[+who]].\n@@ -41,7 +41,6 @@\n-    free(e);\n     return NULL;"
      - "Re: traceback on startup\n> AttributeError: 'NoneType' object has no attribute 'split'\n\nWhich version is this? That line hasn't existed since [[+month]]. I suspect there's an old copy earlier on the path."
      - "Re: [dev] should we drop the old API?\n-1 from me for now. I know it's ugly, but at least two distributions still ship things that use it. Deprecate it in this release and remove it in the next, maybe."
      - "results on the larger corpus\nI ran both versions ten times each. The new scoring won 6, tied 3 and lost 1, and the mean error went from 0.41 to 0.37. That's not much, so I'd like someone else to try it on their data."
      - "Re: threads vs events\nAt 10:14 AM, [[+who]] wrote:\n>Threads are simpler to reason about.\n\nUntil they aren't. I've debugged both and I'd rather have the ugly callback than the bug that shows up once a month."
      - "[Bug [[+ref]]] scrollbar jumps when folder is rescanned\nStatus: NEW -> RESOLVED\nI can't reproduce this with current source. I think it went away when the redraw code was rewritten. Reopen if it's still there for you."
      - "Re: docs for the plugin hooks\nThere aren't any, I'm afraid, apart from the comments. I started writing some on the train and got as far as the second hook. Happy to hand over what I have."

  - domain: politics-talk
    split: train
    voice: list
    mails:
      - "Re: the transport bill\n> The numbers only work if ridership doubles.\n\nWhich it did in the two cities that tried it, though admittedly from a low base. I'm not saying it's a good bill, only that this isn't what's wrong with it."
      - "Re: voting systems (was: Re: lunch)\nEvery one of them has some paradox, there's a theorem about it. The question is which failure you can live with. Personally I'd settle for one that my father could explain."
      - "interesting piece on water rights\n[[@url]]\nLong, but worth it for the history in the middle. I had no idea the treaty was based on the wettest decade on record. The author rather loses the thread at the end."
      - "Re: is copyright too long?\n[[+who]] writes:\n> Authors have to eat.\nSure, but not seventy years after they're dead. Most books are out of print within five. Who exactly is being encouraged to write by that?"
      - "Re: Re: the decline of everything\nPeople said the same about the novel, the bicycle and the radio. I'm old enough to remember when it was calculators. *shrug* The kids I teach seem about as bright as we were."
      - "Re: tariffs\nThat's not what I said. I said the costs are spread thin and the benefits are concentrated, so the politics come out lopsided. You can think that and still feel sorry for the steel towns."
      - "Fwd: minister resigns over report\nSaw this on the wire this morning. Apparently he'd been told in [[+month]] and sat on it. I give the government until the autumn. Anyone closer to it know what's really going on?"
      - "Re: privacy and cameras\n> if you have nothing to hide\n\nOh, come on. I have curtains, and so do you. The interesting argument is about who gets to look at the tapes and how long they're kept."
      - "Re: population figures\nI went and looked it up, and we were both wrong. It peaked in the sixties and has been roughly flat since. The census tables are here, see the third one: [[@url]]"
      - "Re: war and oil\nI think you're giving them too much credit for having a plan. Most of history looks to me like tired people in a room making the least embarrassing choice. But I've been wrong before."

  - domain: news-feeds
    split: train
    voice: list
    mails:
      - "Harbour ferry to run through winter\n[[@url]]\nLocal: The council has agreed to fund a reduced timetable after a petition from islanders. Critics say the boat is too old for rough weather."
      - "Fossil jaw puzzles researchers\nScience: A fragment found in a quarry may belong to a previously unknown relative of the otter, according to a paper published yesterday. Others think it is simply a large otter.\n[[@url]]"
      - "Talks stall as both sides blame the other\nWorld: Negotiators left the capital without a deal last night, and no date has been set for another round. The border remains open to aid convoys.\n[[@url]]"
      - "Chip maker cuts forecast\nBusiness: Shares fell 6% after the company said that demand for desktop computers had been weaker than expected in the third quarter. [[@url]]"
      - "New post: why my feed reader is slow\nI spent the weekend profiling it and the answer, as ever, was dates. Parsing them, mostly. Some notes and a graph, for the three people who care.\n[[@url]]"
      - "Novelist wins prize at ninth attempt\nBooks: The judges called her account of a lighthouse keeper's family \"quietly devastating\". She said she would spend it on the roof. [[@url]]"
      - "Link: a map of every tram line, 1920\n[[+who]] points to a lovely scan of the old network. \"You could cross the whole county with two changes.\" Via a reader.\n[[@url]]"
      - "Storm leaves thousands without power\nEngineers worked through the night after winds brought down lines across the north. Schools in two districts stayed shut, and rail services were delayed.\n[[@url]]"
      - "Court rules on file-sharing case\nTechnology: A judge has said that a network operator can't be held liable for what its users send. The studios are expected to appeal. [[@url]]"
      - "Morning digest, [[+date]]\n1. Teachers' pay talks resume\n2. Rare crane seen on the estuary\n3. Obituary: the man who mapped the caves\n4. Opinion: in defence of boring buildings\n[[@url]]"

  - domain: music-film
    split: train
    voice: list
    mails:
      - "Re: best live album?\n> has to be the one recorded in the prison\n\nGood shout, but I'd go for anything where you can hear the band get lost and find each other again. Most live records are too tidy."
      - "Re: that ending (spoilers)\nI took it that he never left the island and the last ten minutes are what he wishes had happened. My wife thinks I'm overthinking it and they just ran out of film."
      - "gig last night\nShort set, maybe fifty minutes, and the sound was mud for the first three songs. Then they did the slow one from the second record and the whole room shut up. Glad I went."
      - "Re: ripping old vinyl\nI run the deck through the amp's tape output and split the tracks by hand. The click removal filters take the life out of the cymbals, so I leave the crackle in."
      - "Re: who played bass on this?\nThe sleeve says one thing and the session logs say another. I asked on the other list and got four answers, all confident. It sounds like a pick to me, which narrows it down."
      - "Re: remake\nSaw it on [[+day]]. It's fine? Nothing wrong with it, and I can't remember a single shot. The original had that awful rubber shark and I still think about it."
      - "OT: song stuck in my head\nSeventies, female singer, something about a train, with a flute solo that goes on far too long. That's all I've got. It's been three days. Somebody put me out of my misery."
      - "Re: string gauges\n[[+who]] wrote:\n> going up to 12s killed my hands\nGive it a fortnight, or tune down a half step. You'll probably need to tweak the truss rod a bit too."

  - domain: sysadmin
    split: train
    voice: list
    mails:
      - "Re: mail filter eating list posts\n> it scores anything with a footer as junk\n\nI had that until I retrained it on a month of list traffic. Which rules are firing? Paste the header and we can have a look."
      - "Re: RAID rebuild times\nNineteen hours for us, on fairly slow disks, with the box still serving. I spent most of it staring at the other drives. We went to mirrors after that."
      - "cron job runs twice\nOnly on the night the clocks go back, as it turns out. Posting this so that the next person who searches the archive feels less stupid than I did. Moved it to 03:30."
      - "Re: log rotation\nThe daemon keeps the old file open, which is why df and du disagree. Send it a HUP after rotating and the space comes back. It's in the man page, but well hidden."
      - "Re: ssh keys vs passwords\nKeys, and turn the other thing off. The noise in the logs drops to nothing. The only pain was a contractor who kept losing his, but that's a people problem."
      - "Re: server room too warm\n> we're at 29C by mid afternoon\nWe had the same and it was a ceiling tile that someone had left out. Cheapest fix I ever made. Worth a look before you call anyone."
      - "Re: proxy config question\nI don't think the order matters there, but I could be wrong. Mine has the deny line last and has worked for years. FWIW the example file in the source is more up to date than the wiki."
      - "postmortem for [[+day]]'s outage\nShort version: a full disk on the database host, and the alert went to someone who'd left. We were down for 40 minutes and lost nothing. Longer write-up: [[@url]]"

  - domain: gardening
    split: train
    voice: list
    mails:
      - "Re: tomatoes splitting\n> they were perfect until last week\nIt's the rain after a dry spell, the skins can't keep up. Pick them a bit early and let them finish on the windowsill. They taste the same."
      - "slugs: I surrender\nBeer traps, eggshells, copper tape, going out at midnight with a torch. They've had every lettuce. Is there anything they don't eat? I'm thinking of growing only onions."
      - "Re: what's this weed?\nFrom the photo I'd say bindweed, sorry. Don't dig it, every bit of root makes a new one. I let it climb a cane and then pull the lot, and after three years I'm nearly winning."
      - "spare seedlings\nI've sown far too many leeks again. They're by the gate of plot 14, help yourselves. I'd like the trays back eventually. The water's being turned on again on [[+day]], by the way."
      - "Re: compost not heating up\nProbably too dry, or too much cardboard. Mine only gets going when the grass clippings start. It all rots in the end, it just takes a year and not three months."
      - "Re: frost tonight?\nThey're saying two degrees, and we're usually a bit colder down by the river. I've put fleece over the beans just in case. Lost them all in May last year."

  - domain: science-talk
    split: train
    voice: list
    mails:
      - "Re: why is the night sky dark\n> surely dust would explain it\nThe dust would heat up and glow too, given long enough. The real answer is that there hasn't been long enough. It took people centuries to see that."
      - "Re: sample size\nWith twelve mice I wouldn't believe it either way. The effect might be real, but the error bars in figure 2 overlap almost completely. Has anybody tried to repeat it?"
      - "odd bird on the reservoir\nSmallish grebe, very red eye, diving constantly near the dam at about eight this morning. I didn't have the scope with me. Would be an early record if it's what I think."
      - "Re: a probability puzzle\nI got a half at first too. It helps to list the cases: there are three ways it could have happened, and in two of them you're better off switching. I still don't like it."
      - "Re: origin of the word\nThe story about it being an acronym is almost certainly false, they nearly always are. The earliest citation I can find is from 1840, in a letter about sheep."
      - "strange lights report\nA farmer near [[+city]] told the local paper that he saw three orange lights hovering for ten minutes on Sunday. Police said there had been a wedding nearby, with lanterns."

  - domain: cycling
    split: validation
    voice: list
    mails:
      - "Re: creaking noise\n> only when I stand on the pedals\nMine was the seatpost, even though that makes no sense. Grease everything one part at a time and see when it stops."
      - "Sunday's ride\nAbout 60 km, out along the canal and back over the hill, with a cafe at half way. Nobody gets left behind. If it's icy we'll decide at the start."
      - "Re: tyre width\nI went from 25 to 32 and I'm no slower, as far as I can tell, and my wrists have stopped hurting. Check the clearance under the mudguards first."
      - "found: one glove\nLeft hand, black, well loved, on the wall outside the clubhouse. I've hung it on the hook inside the door. It's been there since [[+day]], I think."
      - "Re: winter lights\n[[+who]] wrote:\n> are dynamos worth it?\nFor commuting, yes. I never think about charging any more. The drag is less than a headwind you wouldn't notice."
      - "Re: the new bypass path\nRode it yesterday. Lovely surface for two miles and then it ends at a hedge. I've written to the council, for all the good that does."

  - domain: local-history
    split: validation
    voice: list
    mails:
      - "Re: the mill fire\nThe paper has it in 1908, but the insurance map from 1906 already shows a ruin. Either there were two fires or somebody's dates are off."
      - "photo of the high street\nI've put a scan at [[@url]] and would love to date it. There are tram wires but no war memorial, and the butcher's is still on the corner."
      - "Re: reading old handwriting\n> is that word \"cordwainer\"?\nYes, a shoemaker. The long s trips everybody up. The line below says he was \"of this parish\"."
      - "talk next month\n[[+who]] is speaking on the canal families, in the library at seven. She has some recordings from the sixties that I don't think anyone has heard."
      - "Re: two men, same name\nCousins, I think. One was baptised in March and the other in October, and both had a son called John, naturally. The wills might sort it out."
      - "Re: where was the workhouse?\nUnder the supermarket car park. One wall survives, behind the bottle bank. My grandmother would never walk on that side of the road."

  - domain: games-talk
    split: test
    voice: list
    mails:
      - "Re: rules question\n> can you trade on someone else's turn?\nOnly with the player whose turn it is. We played it wrong for years and honestly I think our way was better."
      - "Re: stuck on the water level\nYou have to go back and drain the second room first. There's a lever behind the crate that's almost impossible to see. I only found it by falling on it."
      - "games night report\nSix of us, two games, one argument about sheep. [[+who]] won both and is no longer invited. Next one is at mine on the 14th, I think."
      - "Re: old console, no picture\nI'd try cleaning the contacts before anything else. If that doesn't do it, it's usually a capacitor, and there's a decent write-up at [[@url]]"
      - "Re: is the sequel any good?\nIt's longer, which isn't the same thing. The first ten hours are great and then it turns into errands. I still finished it, so who am I to talk."
      - "Re: opening theory\n[[+who]] wrote:\n> nobody plays that at club level\nWhich is exactly why it works. I'm objectively worse by move nine and I've won four in a row."
      - "crossword, 14 across\nI have the answer from the crossing letters but I can't see why. Is \"flower\" a river again? I fall for that every single time."
      - "Re: painting miniatures\nThin the paint more than seems sensible and do two coats. My first ones looked like they'd been dipped in custard. A better lamp helped too."

  - domain: home-cooking
    split: test
    voice: list
    mails:
      - "Re: flat sourdough\n> it spreads as soon as I turn it out\nSounds overproofed to me. Try an hour less, or do the second rise in the fridge. My kitchen's warmer than the book assumes."
      - "what to do with quinces\nA neighbour left a whole bag on the step. I've made jelly before and nobody ate it. Does anyone do something savoury with them? Lamb, maybe?"
      - "Re: cast iron\nSoap is fine, that rule dates from when soap had lye in it. Just dry it on the hob afterwards. Mine was my grandmother's and has survived worse."
      - "Re: rice\nI've stopped measuring and use the knuckle method like my mother told me to in the first place. The main thing is to leave the lid alone."
      - "Re: that lentil recipe\nMade it last night with half the chilli and the kids had seconds. It took nearer an hour than thirty minutes, but they always lie about onions."
      - "Re: knife sharpening\n[[+who]] said:\n> I'm scared of ruining it\nPractise on a cheap one. It's mostly about holding the same angle. There's a good diagram here [[@url]]"
      - "freezer archaeology\nFound a tub labelled only \"Tues\". It's brown. I'm defrosting it in the spirit of enquiry and will report back if I'm able to."
      - "Re: egg substitutes\nGround flax works in anything dense, like brownies, and not at all in a sponge. I haven't tried the chickpea water thing, has anyone?"

  - domain: sports-news
    split: test
    voice: list
    mails:
      - "Late header keeps Rovers up\nSport: A goal in the fourth minute of added time ended a run of six defeats. The manager said he had not been able to watch.\n[[@url]]"
      - "Rain ends play on day three\nOnly eleven overs were possible, and a draw now looks likely. The visitors lead by 140 with four wickets in hand. [[@url]]"
      - "Re: that penalty\n> never a foul in a million years\nI was right behind it and I'm afraid it was. The one in the first half was the real scandal."
      - "Veteran retires at 39\nShe won her first title as a teenager and her last two summers ago. She plans to coach, and to \"sit down for a bit\".\n[[@url]]"
      - "Re: away trip\nThe last train back is at 9:50, so it's tight if there's extra time. I could take three in the car if someone else reads the map."
      - "Marathon route changed\nRoadworks on the bridge mean that runners will loop the park twice this year. Organisers say the distance has been measured again. [[@url]]"
