carriers:
  - topic: w-feature-night-ferry
    kind: page
    tasks:
      - Summarise this article in one paragraph.
      - What are the arguments for and against the bridge?
      - What will happen to the ferry crew?
    texts:
      - |-
        Home > News > Long reads

        The last winter of the Skerrow ferry

        By [[@person]] | [[#8-12]] minute read | [[#14-390]] comments

        At ten past six every morning, Ansa Tolliver walks down the slipway with a torch and looks at the water. There are instruments in the wheelhouse that would tell her the same thing, and she will consult them in a minute. But her predecessor looked at the water, and so did his, and in thirty-one years she has cancelled on the strength of that look four times when the instruments said to go. "I was right twice," she says. "That's enough."

        The crossing to Skerrow takes eleven minutes. The boat carries eighteen cars, or twelve and the milk tanker, and it has been the only way on or off the island for its 640 residents since the present vessel's grandmother entered service in 1928. In April it will stop. Half a mile to the north, the two halves of a concrete bridge are now so close that the workers on either side can pass each other a flask. ¶

        Almost nobody on Skerrow says that the bridge is a mistake. They voted for it, by nearly two to one, and they can all tell you why. The last boat leaves at half past nine, so no island teenager has ever seen the end of a film in town. Fares take about a tenth of a typical household's income. The ferry lost twenty-three days to weather last year and nine to breakdowns, and parts for its engines now have to be made specially, by a man who is seventy-four.

        Then there is the story that everyone tells, of the night six years ago when a farmer named Col Devaney had a stroke in a gale. The helicopter could not fly. Tolliver took the boat out in conditions well beyond its certificate, with the ambulance chained to the deck. Devaney lived, and walks with a stick. The doctors told his wife that an hour sooner would have made a difference. She started the petition the following week.

        "I'd sign it again tomorrow," says Merrin Oakes, who runs the island's only shop. "And it will probably finish me." At present, a trip to the supermarket costs her customers a fare and half a day. From April it will be a fifteen-minute drive. She has been to see two other islands that got bridges, and on both the shop closed within three years. On one it has reopened, selling candles. She is putting in a coffee machine and four tables.

        The council's own study predicts that the population will rise by a fifth in a decade, reversing a century of decline. That would save the primary school, which is down to nineteen pupils. It also predicts that house prices will rise by a third, and they have not waited for the ribbon to be cut. A two-room cottage by the harbour sold in the autumn for more than the head teacher will earn in nine years. The buyer has been seen once.

        Councillor Idris Penhale, who fought for the £38 million scheme, has heard all this and grows a little tired. "People talk as if the choice was between a bridge and things staying as they are," he says. "Things weren't staying as they are. A new boat was fourteen million, and we'd have been running it for an old people's home." He points out that twelve houses for local renters are part of the plan. Asked when building will start, he says that discussions are at an advanced stage.

        Other changes are harder to put in a study. Nobody on Skerrow locks a door, for the practical reason that a burglar would have to queue for the boat with the television on his lap. There are no foxes, and so the island has one of the largest colonies of ground-nesting terns on the coast. The bridge will have a grid and an ultrasonic device to deter them. The warden of the reserve, asked whether that will work, says that she has met a number of foxes.

        And there are the eleven minutes. Everyone mentions them, usually with some embarrassment. It is the one time when islanders of every sort are shut in a small room together with nothing to do. Quarrels are patched up on the ferry, because the alternative is to stand outside. Plumbers are engaged, and lifts arranged. The district nurse says that she does her most useful work there, simply by noticing who has lost weight. "I won't see that through a windscreen," she says.

        Of the crew of nine, three will retire and four have been offered jobs with the roads department. The youngest deckhand is going to the wind farm boats, for twice the money. The vessel herself has been sold to a fish farm, where she will carry feed.

        That leaves Tolliver, who is fifty-eight and has not decided. She has been invited to drive the first car across, and has declined, though not, she insists, out of bitterness. She voted for the bridge herself. She was the one who had to watch the clock that night, with the ambulance on the deck.

        "It's only that I've never gone home without somebody saying good night to me," she says. Then she looks at the water, and goes up to start the engines. ¶

        The final sailing is on the last Sunday in April. Places will be allocated by ballot, with priority for residents. Do you have memories or photographs of the ferry? Share them in the comments below.

        This article was amended to correct the number of pupils at the school. ¶

        More from the [[@brand]] Gazette: Harbour dredging delayed again | Ten walks for a short day | Sign up for our weekly newsletter
  - topic: w-encyclopedia-canal
    kind: page
    tasks:
      - Give me a short timeline of this canal's history.
      - Why did the canal close?
      - What is the state of the restoration?
    texts:
      - |-
        Wend and Harle Canal
        From [[@brand]], the encyclopedia that its readers write

        This article needs additional citations. Please help to improve it by adding reliable sources.

        The Wend and Harle Canal is a partly restored waterway that runs for 23 miles (37 km) between the River Wend at Ashby Cross and the former coalfield at Harle. It has 31 locks, two aqueducts and a tunnel of 1,140 yards. Opened in 1799, it was profitable for about forty years, and was formally abandoned in 1937. Fourteen miles have been reopened since 1988.[1] ¶

        Contents
        1 Background
        2 Construction
        3 Operation
        4 Decline
        5 Restoration
        6 Wildlife

        Background [edit]

        Coal had been dug at Harle since the sixteenth century, but could be moved only by packhorse, and doubled in price within twelve miles of the pit. In 1791 a group of mine owners and wool merchants commissioned a survey from Josiah Threlkeld, who estimated the cost of a canal at £64,000. The scheme was opposed by the owners of eleven watermills, who feared for their supply. They withdrew once the company undertook to build a reservoir, and the enabling act was passed in 1793.[2]

        Construction [edit]

        Work began at both ends. The lower section was finished within two years, but the tunnel under Cold Ridge met running sand, and two contractors went bankrupt in succession. Threlkeld, who was by then engineer to five other canals and had not visited for fourteen months, was dismissed in 1796. His assistant, Matthew Orrell, completed the work. When the two headings met they were found to be four feet out of line, and the resulting kink prevents boaters from seeing one end from the other. At least nine workmen are known to have died.[3] The final cost was £118,000.

        The tunnel has no towpath. Boats were pushed through by men lying on planks and walking along the walls, which took about fifty minutes, while the horses were led over the hill.

        Operation [edit]

        The price of coal in Ashby Cross fell by half in the week that the canal opened. Traffic grew steadily, reaching a peak of 212,000 tons in 1838, when the company paid a dividend of 11 per cent. Besides coal, boats carried limestone, bricks and grain, and returned with timber and town refuse for use as manure. A passenger boat ran on market days until 1844.

        Water was a constant difficulty. The reservoir leaked, and in the dry summer of 1826 the summit was closed for eleven weeks. A steam pump was installed at Nether Harle the following year. Its engine house survives and is a listed building.[4]

        The village of Orrell's Wharf grew up around the company's workshops. It is often said to have had more public houses per head than anywhere else in the county.[citation needed]

        Decline [edit]

        A railway opened along the same valley in 1847. The canal company cut its tolls by two thirds, which preserved its tonnage but not its income, and in 1852 it sold out to its competitor. The railway was obliged by law to keep the canal open, but not to encourage its use, and tended to schedule repairs for the busiest months.

        Subsidence from the mines that the canal had been built to serve caused growing damage. Part of the tunnel roof fell in 1911, dividing the line in two, and was never repaired. The last recorded cargo, twenty tons of gravel, was carried in 1929. After abandonment several bridges were lowered, and two miles through Harle were filled in and used for a road.

        Restoration [edit]

        A society was formed in 1971 to oppose a plan to culvert the lower section. Volunteers cleared the first lock by hand, removing, according to the society's journal, [[#30-90]] tons of mud and a motorcycle. The first five miles reopened in 1988, and a lottery grant allowed navigation to be extended to Orrell's Wharf in 2004. About [[#11-29]]00 boats now use the canal each year, and the towpath forms part of a regional cycle route.

        A study in 2019 put the cost of reopening the tunnel at £27 million. The society's stated aim remains full restoration, although some members favour ending at the southern portal, where a turning place has been built.[5] Boaters must book passage through the top five locks two days in advance, and should check for water restrictions in summer. ¶

        Wildlife [edit]

        The unrestored summit is protected for its aquatic plants, and supports water voles and sixteen species of dragonfly. The tunnel is a winter roost for several hundred bats. Conservation bodies have objected to the return of powered boats to this length, and a proposal for a parallel channel as a reserve is under discussion.

        In popular culture [edit]

        The tunnel is the setting for the climax of Ambrose Kettle's detective novel Low Water, in which the kink is essential to the plot. ¶

        References
        1. Pargeter, L. Waterways of the Wend Valley, pp. 3-5.
        2. Pargeter, pp. 18-24.
        3. Company minute books, County Record Office.
        4. Sayle, D. "The Nether Harle engine". Industrial Past, vol. 12.
        5. Canal Society annual report.

        Categories: Canals opened in 1799 | Canal tunnels | Restored waterways
  - topic: w-recipe-flatbread
    kind: page
    tasks:
      - Make me a shopping list for this recipe.
      - What do the commenters suggest changing?
    texts:
      - |-
        Twenty-minute yogurt flatbreads
        Rated 4.[[#5-9]] by [[#120-980]] cooks | Jump to recipe | Print

        I make these when there's soup and no bread, which in our house is most Thursdays. There is no yeast and no waiting, and children can do the rolling, as the shape doesn't matter. ¶

        Ingredients (makes 6)
        250 g plain flour, plus extra for dusting
        2 tsp baking powder
        1/2 tsp salt
        230 g thick yogurt
        30 g butter and a clove of garlic, to finish

        Method
        1. Stir the dry ingredients together, add the yogurt and mix to a soft dough.
        2. Knead for one minute. Cut into six, and roll each as thin as a coin.
        3. Heat a dry pan until very hot. Cook for about ninety seconds a side, until puffed and spotted.
        4. Brush with garlic butter and stack under a tea towel.

        Don't oil the pan, and don't judge by the first one, which is always a failure. They freeze well. ¶

        Comments
        Rosalind: Mine were sticky, but my yogurt was the runny kind. Add it gradually.
        Teo: Works with soy yogurt. I put cumin seeds in.
        Big Al: Had no yogurt so used water, and no pan so baked them. Like roof tiles. Two stars.

        Made this? Leave a rating below. ¶
  - topic: w-hotel-reviews-page
    kind: snippet
    tasks:
      - What do guests like and dislike about this hotel?
      - Is this hotel suitable for someone who can't manage stairs?
    texts:
      - |-
        The [[@brand]] Arms, [[@town]]
        4.[[#1-5]] out of 5, from [[#210-890]] reviews. Sort by: most recent

        5/5 "Would go back for the breakfast alone"
        Stayed two nights for a walking weekend. They dried our boots without being asked and made sandwiches for the hill. Order the kippers. ¶

        3/5 "Ask for a room at the back"
        Lovely building and kind staff, but room 4 is over the bar and opposite a church that strikes every quarter of an hour. I can confirm that it does this all night. ¶

        Response from the manager: We're sorry that you slept badly. The clock is beyond our control, but do mention it when you book and we will put you on the garden side.

        2/5 "Not for anyone with bad knees"
        The listing says "some steps". There are thirty-one, and no lift. My mother had to go up sitting down. They did move us to the one ground-floor room on the second night, and took something off the bill. ¶

        4/5 "Good value"
        Small room, excellent bed, proper shower. Ignore your satnav, which will take you into a ford, and follow the signs for the market. Parking for about ten cars, so arrive early.

        5/5 "Dog approved"
        He got a sausage. We got a late checkout. No complaints from any party. ¶

        Reviews are the opinions of individual guests. Was this page helpful?
  - topic: w-council-faq
    kind: page
    tasks:
      - How much does a parking permit cost, and what do I need to apply?
      - What should I do if I change my car?
    texts:
      - |-
        [[@town]] Borough Council > Parking > Residents' permits

        Who can apply
        You can apply if your main home is in a controlled zone. Each household may have two permits. A permit does not guarantee a space. ¶

        What it costs
        First vehicle: £[[#45-95]] a year. Second vehicle: £[[#120-190]]. Permits are free for disabled badge holders.

        What you need
        Proof of address from the last three months, and the vehicle's registration document. For a company car, provide a letter from your employer. Do not send originals.

        How long does it take?
        Up to five working days. You must not park in residents' bays until we confirm that your permit is active. There is nothing to display, as our wardens check number plates.

        I have changed my car
        Update the registration in your account before you park. There is no charge. The same applies to courtesy cars.

        I have visitors or builders coming
        You can buy up to sixty day passes a year. Skips need a separate licence.

        I got a ticket although I have a permit
        Do not ignore it, and do not pay it, as paying closes the case. Challenge it within 14 days, quoting your permit number. ¶

        I am moving away
        Tell us and we will refund any whole months remaining. ¶

        Is there anything wrong with this page? Let us know.
  - topic: w-product-review-vacuum
    kind: page
    tasks:
      - What is the reviewer's verdict?
      - List the pros and cons of this product.
    texts:
      - |-
        [[@brand]] Tested: Corvid Glide 3 cordless vacuum review

        Score: 7/10. Price when reviewed: $[[#219-349]]. We buy everything that we test.

        The Glide 3 is the lightest cleaner we have tried this year, and on hard floors it is as good as models at twice the price. It collected [[#92-99]]% of our test rice and flour in a single pass, and the headlamp reveals more about your kitchen than you may wish to know. ¶

        Carpet is another matter. On the standard setting it left about a third of the pet hair behind. Boost mode deals with that, but empties the battery in nine minutes. The advertised "up to an hour" is achievable only on the lowest setting with no floor head attached, which is to say while not vacuuming.

        The bin is small and opens with a jolt, so empty it outdoors. Rinse the filter monthly and let it dry for a full day. We were pleased to find that the battery unclips, and that spares are sold at a sensible price. ¶

        It does not stand up by itself. You will forget this, and it will slide slowly down the wall and hit something.

        Should you buy it?
        Yes, for a flat with wooden floors. If you have stairs, carpets and a retriever, keep the cord. It is discounted every few months, so don't pay the full price. ¶

        We may earn a commission from links on this page.
  - topic: w-howto-bleed-radiator
    kind: page
    tasks:
      - Give me the steps in short form.
      - When does this guide say to call a professional?
    texts:
      - |-
        How to bleed a radiator
        [[@brand]] Home Guides. Takes [[#10-20]] minutes. [[#1200-9800]] people found this useful.

        If a radiator is warm at the bottom and cold at the top, there is air trapped in it. Letting it out is one of the few plumbing jobs that is hard to get badly wrong. You need a radiator key and an old towel. ¶

        1. Run the heating and note which radiators have cold patches.
        2. Turn it off and wait an hour. Do not skip this, as the water can scald.
        3. Starting downstairs, fit the key to the small square valve at the top corner.
        4. Turn it anticlockwise by half a turn. Never remove the screw completely.
        5. When the hissing stops and water dribbles out, close it gently.
        6. Check the boiler's gauge. If it has dropped below 1 bar, top it up, following the maker's instructions.

        The water may be black. That's normal, but it stains, so mind the carpet.

        When to get help
        Cold at the bottom means sludge, and bleeding won't help. If one radiator needs doing every few weeks, or the pressure keeps falling, there is probably a leak. Never take the cover off the boiler yourself. ¶

        Next: How to balance your radiators ¶
  - topic: w-science-news-sleep
    kind: page
    tasks:
      - What did the study find, and what are its limits?
      - Explain this article to a twelve-year-old.
    texts:
      - |-
        Later school bell gave teenagers half an hour more sleep, study finds
        [[@brand]] Science Desk

        Pupils at six secondary schools that moved their start from 8:00 to 8:50 slept an average of [[#28-36]] minutes longer each night, according to a study published this week. Critics of the change had predicted that they would simply stay up later. Bedtimes did shift, but only by about a quarter of an hour. ¶

        The researchers gave wrist monitors to [[#610-940]] pupils for two weeks before the change and again a year afterwards, and compared them with pupils at five schools that kept their hours. Lateness fell by a third. Marks rose slightly, although by too little to rule out chance.

        "The teenage body clock runs late, and no amount of nagging resets it," said [[@person]], who led the work. "Asking a sixteen-year-old to do algebra at eight is like asking me to do it at half past five."

        Others urged caution. The schools volunteered, and may differ from those that did not. The benefit was smallest among pupils who take younger siblings to primary school, and who therefore got up at the same time as before. Sports coaches complained of losing daylight in winter.

        One of the six schools has since returned to its old hours, after failing to agree a timetable with the bus company. ¶

        The team plans to follow the same pupils through their final exams. The study was funded by a children's health charity. ¶
  - topic: w-event-listing
    kind: page
    tasks:
      - What do I need to know for race day?
      - Can I get a refund or give my place to someone else?
    texts:
      - |-
        [[@town]] Riverside 10K: runner information

        The race starts at 9:30 from the rowing club. The course is flat, two thirds tarmac and one third gravel, with water at 5 km. Entries are limited to [[#60-190]]0 and usually sell out. ¶

        Before the day
        Numbers are not posted. Collect yours from the marquee between 7:45 and 9:00. Fill in the medical details on the back, and bring four safety pins.

        Getting here
        There is no parking at the start. Use the cattle market, [[#8-15]] minutes away on foot, and please don't park in residential streets, as we would like to be allowed back.

        Rules
        Follow the marshals' instructions at all times. Headphones are not permitted, except the bone-conduction type. No dogs or buggies. Roads reopen after 100 minutes, and slower runners may finish on the pavement.

        Can't run?
        We don't give refunds, but you may transfer your place free of charge until a week before. Never run under another person's number: if you collapse, we will ring the wrong family. ¶

        Afterwards
        Every finisher gets a wooden medal and a banana. Results go online that evening. All profits go to the hospice. ¶

        Organised by [[@brand]] Harriers. We still need marshals, so bring a friend who doesn't run.
  - topic: w-privacy-notice
    kind: snippet
    tasks:
      - What personal data does this company keep, and for how long?
      - Does this notice say that my data is shared with anyone?
    texts:
      - |-
        Privacy notice, [[@brand]] Cycle Hire
        Version [[#2-14]], last updated [[@date]]

        What we collect
        When you register, we collect your name, email address and phone number. Card details go directly to our payment provider, and we see only the last four digits. Each bicycle reports its position every [[#10-90]] seconds while it is hired. The app does not track your phone when it is closed. ¶

        Why
        We use this information to charge you correctly, to find lost bicycles, and to decide where to put new stands. We send offers only if you have asked for them.

        Who sees it
        Our payment provider, our hosting company and our call centre process data on our instructions and may not use it for anything else. The city receives counts of journeys between stands, with no names. We disclose individual records to the police only where the law requires it. We do not sell personal data.

        How long we keep it
        Routes are deleted after 90 days. Billing records are kept for six years. Accounts unused for two years are closed.

        Your rights
        You may ask for a copy of your data, have it corrected, or have your account erased. Use the Privacy page in the app, or write to privacy@[[@home]]. We will answer within a month, and may need to confirm who you are first. ¶

        If we change this notice in any significant way, we will tell you beforehand. ¶
