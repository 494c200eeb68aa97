carriers:
  - topic: cooking
    texts:
      - How long should I roast [[a whole chicken|parsnips|a butternut squash]]?
      - what can i make with [[leftover rice|two eggs and spinach|a tin of chickpeas]]
      - My sourdough comes out dense every time. What am I doing wrong?
      - Suggest a [[vegetarian|gluten-free|cheap]] menu for six guests on Saturday.
      - Is it safe to refreeze [[mince|prawns|soup]] once it has thawed?
      - easy [[lunch|breakfast|dessert]] ideas for picky kids
      - Which oil is best for frying at high heat, and why?
      - I'd like to start baking but only have a small oven. Where should I begin?

  - topic: travel
    texts:
      - What is worth seeing in [[Lisbon|Krakow|Osaka|Montreal]] if I only have two days?
      - cheapest way from [[Vienna to Budapest|Paris to Milan|Boston to New York]]
      - We are going to [[Norway|Greece|Scotland]] in October with a toddler. What should we pack?
      - Do I need a visa for a short layover in [[Doha|Singapore|Toronto]]?
      - Plan a relaxed weekend by the sea for a couple who don't drive.
      - Which regions of [[Spain|Italy|France]] are good for cycling holidays?
      - I am thinking about travelling alone for the first time and would like some advice on staying safe.

  - topic: health
    texts:
      - What are the early signs of [[diabetes|iron deficiency|burnout]]?
      - I wake up at 3am most nights and can't get back to sleep. Any tips?
      - how much water should an adult drink per day
      - Explain the difference between a virus and a bacterium.
      - Are there any benefits to [[cold showers|intermittent fasting|meditation]]?
      - My mother is 78 and has started to lose her balance. Which exercises could help her?
      - '[[flu|measles|shingles]] vaccine side effects'
      - How do I get rid of a [[tension headache|sore throat|stiff neck]] without tablets?

  - topic: fitness
    texts:
      - Put together a [[4|6|8]]-week running plan for a complete beginner.
      - Is it better to stretch before or after lifting?
      - best home workout without equipment
      - How many rest days does a [[swimmer|climber|rower]] need in a week?
      - What should I eat the evening before a half marathon?

  - topic: money
    texts:
      - How does compound interest work?
      - Should I pay off my [[student loan|car loan|mortgage]] early or invest the money?
      - Split a 3,200 roof repair fairly between four flats of different sizes.
      - what is an index fund
      - Why do central banks raise rates when prices go up?
      - inflation forecast [[eurozone|UK|Japan]]
      - I'm self-employed and have never saved for retirement. What are my options?
      - Is gold still a sensible investment for small savers?

  - topic: news
    texts:
      - What is the current state of the [[trade talks|ceasefire negotiations|rail strike]]?
      - '[[housing shortage|teacher shortage|nursing shortage]] causes [[Europe|Canada|big cities]]'
      - Why are farmers protesting in [[France|Poland|India]]?
      - How has the war affected energy prices in Europe?
      - election results [[Brazil|Sweden|Kenya]] turnout
      - What are the main arguments for and against a higher minimum wage?
      - Has the government's climate policy had any effect so far?
      - refugee numbers [[Italy|Germany|Turkey]] last year
      - Who is the [[president of Portugal|chancellor of Austria|prime minister of Japan]]?
      - pension reform [[criticism|timeline|young workers]]
      - What happened at the last UN summit?
      - Relations between China and the USA

  - topic: politics
    texts:
      - How is the [[European Parliament|US Senate|German Bundestag]] elected?
      - What do liberal and conservative parties disagree about most?
      - Which countries have compulsory voting?
      - Are sanctions an effective tool of foreign policy?
      - coalition government advantages disadvantages
      - Why is trust in the media falling in so many democracies?

  - topic: history
    texts:
      - Why did the [[Western Roman|Ottoman|Aztec]] Empire fall?
      - When was the Berlin Wall built, and who ordered it?
      - Describe daily life in a medieval town.
      - why did the hanseatic league end short version
      - Who were the most important women in the [[suffrage|civil rights|labour]] movement?
      - How did the printing press change religion in Europe?

  - topic: science
    texts:
      - Why is the sky blue but sunsets are red?
      - Explain [[photosynthesis|plate tectonics|black holes]] to a ten-year-old.
      - how far away is the [[moon|nearest star|asteroid belt]]
      - What would happen to the tides if the moon were twice as close?
      - Describe how mRNA vaccines train the immune system.
      - Is nuclear fusion likely to be a usable source of power this century?
      - difference between weather and climate
      - Design a simple experiment that shows that air has weight.

  - topic: maths
    texts:
      - 'Solve for x and show each step: [[#2-9]]x + [[#11-40]] = [[#50-99]].'
      - What is [[#12-45]]% of [[#120-900]]?
      - A tank fills in [[#3-6]] hours and drains in [[#7-12]]. How long does it take to fill with the drain open?
      - Prove that the square root of two is irrational.
      - whats the difference between mean and median
      - Find the area of a circle whose diameter is [[#6-30]] cm.
      - Two dice are rolled. Calculate the probability that the total is [[seven|ten|even]].

  - topic: programming
    texts:
      - Write a [[Python|Go|JavaScript]] function that checks whether a string is a palindrome.
      - how to undo last git commit but keep changes
      - What is the difference between a process and a thread?
      - Implement binary search in [[C++|Rust|Java]] and state its complexity.
      - center a div css
      - Which should I learn first for data analysis, R or Python?
      - Create a regular expression that matches dates like 2025-03-14.
      - My Docker container exits straight after starting. How do I find out why?

  - topic: gadgets
    texts:
      - Which laptop would suit a [[design|law|chemistry]] student on a budget?
      - phone battery drains overnight why
      - My wifi drops whenever the microwave is on. Can that be fixed?
      - Are refurbished tablets worth buying?
      - How do I move my photos from an old phone to a new one?
      - Compare OLED and LCD televisions in a small table.

  - topic: careers
    texts:
      - How should I answer "What is your greatest weakness?" in an interview?
      - I have worked in retail for ten years and want to move into an office job. Which skills should I highlight?
      - average salary [[nurse|electrician|data analyst]] [[Ireland|Germany|Australia]]
      - Draft a short cover letter for a junior [[accountant|librarian|lab technician]] position.
      - Is it rude to negotiate after accepting an offer?
      - List five questions to ask at the end of a job interview.
      - What are the pros and cons of working from home?

  - topic: office
    texts:
      - Write a polite email asking a colleague for the overdue [[sales figures|slides|timesheet]].
      - Draft an agenda for a 45-minute project kick-off meeting.
      - excel formula to count unique values in a column
      - Come up with three icebreakers for a remote team.
      - I need an out-of-office message for two weeks of parental leave.
      - Our weekly meetings always overrun. How can we make them shorter?

  - topic: business
    texts:
      - Brainstorm names for a [[bakery|bike repair shop|dog grooming salon]].
      - What should a business plan for a food truck include?
      - Write a product description for a [[bamboo toothbrush|standing desk|rain jacket]].
      - how to price handmade candles
      - Give three slogans for a neighbourhood recycling campaign.
      - I run a small online shop and most visitors leave without buying. What could I try?
      - Outline a social media calendar for a new café's first month.

  - topic: law
    texts:
      - Can my landlord raise the rent in the middle of a lease?
      - What is the difference between a patent and a trademark?
      - notice period resignation during probation
      - My flight was five hours late. Am I entitled to compensation?
      - In simple terms, what does power of attorney mean?
      - Who is liable when a neighbour's tree falls on a parked car?

  - topic: education
    texts:
      - Create a lesson plan on [[fractions|the water cycle|persuasive writing]] for nine-year-olds.
      - What is the most effective way to revise for exams?
      - Make a five-question multiple choice quiz about [[volcanoes|ancient Egypt|the human heart]].
      - study abroad scholarships [[Netherlands|Korea|Canada]]
      - My son hates reading. How can I encourage him without nagging?
      - Suggest some thesis topics in [[urban sociology|marine biology|media studies]].
      - Should schools ban smartphones?

  - topic: languages
    texts:
      - When do I use "who" and when "whom"?
      - How do you order a coffee politely in [[Italian|Japanese|Turkish]]?
      - Give five synonyms for "[[important|happy|difficult]]" with an example sentence for each.
      - what does the idiom [[bite the bullet|spill the beans|cut corners]] mean
      - I am learning English since two years and my speaking is still slow. How I can improve?
      - Explain the Spanish subjunctive with a few everyday examples.

  - topic: writing
    texts:
      - Write a [[haiku|limerick|sonnet]] about the first frost.
      - Compose a short bedtime story about a [[hedgehog|lighthouse|robot]] who is afraid of the dark.
      - I need a toast for my sister's wedding, funny but not embarrassing.
      - Think of a title for a mystery novel set in a seaside hotel.
      - Write the opening paragraph of an essay on why cities need trees.
      - Describe a busy market using all five senses.
      - Come up with a birthday message for a colleague who is turning [[30|50|60]].

  - topic: books
    texts:
      - Recommend a few novels for someone who loved [[Jane Eyre|Dune|The Hobbit]].
      - What are the main themes of [[Macbeth|Frankenstein|Moby-Dick]]?
      - good nonfiction books about [[the ocean|economics|sleep]]
      - Who wrote One Hundred Years of Solitude?
      - Our book club wants something short and lively for December. Any ideas?

  - topic: film
    texts:
      - Name some [[comedies|thrillers|documentaries]] that a whole family can watch.
      - Why is Citizen Kane considered so influential?
      - series like [[Sherlock|The Crown|Fargo]] but shorter
      - Summarize the plot of [[Casablanca|Spirited Away|Jaws]] without spoiling the ending.
      - What does a film producer actually do?

  - topic: music
    texts:
      - Which chords should a beginner learn first on the [[guitar|ukulele|piano]]?
      - Make a playlist of ten songs for a long night drive.
      - difference between baroque and classical music
      - Is 45 too old to start the violin?
      - Write a chorus for a folk song about leaving home.

  - topic: sport
    texts:
      - Explain the offside rule.
      - Who won the [[Tour de France|Champions League|Super Bowl]] in [[2012|2016|2019]]?
      - How is a tie-break scored in tennis?
      - olympic games host cities list
      - What makes Kenyan distance runners so successful?
      - bundesliga relegation play-off dates

  - topic: home
    texts:
      - How do I get [[red wine|candle wax|grease]] out of a carpet?
      - There is mould on the bathroom ceiling. What is the best way to deal with it?
      - We want to renovate our kitchen next spring and are unsure about the costs. What should we expect?
      - heat pump old house worth it
      - Which colours make a small, dark room look bigger?
      - Provide step-by-step directions for bleeding a radiator.
      - Rents are rising quickly where I live. Is it a good time to buy a flat?

  - topic: garden
    texts:
      - When should I prune [[roses|apple trees|lavender]]?
      - tomato leaves turning yellow
      - Which vegetables grow well on a shady balcony?
      - I'd love to attract more bees and butterflies. What can I plant?
      - How often does a [[fiddle-leaf fig|cactus|peace lily]] need watering?

  - topic: pets
    texts:
      - Why does my cat knock things off the table?
      - can dogs eat [[grapes|cheese|carrots]]
      - We are adopting a rescue greyhound next week. How do we help him settle in?
      - What size of tank do two goldfish need?
      - List some low-maintenance pets for a small flat.

  - topic: family
    texts:
      - How can I help my toddler get used to a new baby?
      - Gift ideas for a dad who says he wants nothing
      - My best friend and I had an argument and haven't spoken for a month. How do I reach out?
      - What are some rainy-day activities for [[five|eight|twelve]]-year-olds?
      - I just moved to a new city and find it hard to meet people. What has worked for others?
      - How much pocket money is reasonable for a teenager?

  - topic: cars
    texts:
      - How often should brake fluid be changed?
      - electric car range in winter
      - What should I check when buying a used [[hatchback|van|motorbike]]?
      - My car makes a clicking noise but won't start. What might it be?
      - Is car sharing cheaper than owning if I drive about 5,000 km a year?

  - topic: environment
    texts:
      - What can one household do to cut its carbon footprint?
      - Are paper bags really better than plastic ones?
      - '[[wind power|solar power|coal]] share electricity [[Germany|India|Denmark]]'
      - Why are coral reefs bleaching?
      - I am interested in renewable energy and wonder whether solar panels pay off in a cloudy climate.
      - How serious is the drought in southern Europe?

  - topic: geography
    texts:
      - What side of the road do they drive on in [[Australia|Mongolia|Uruguay|Ghana]]?
      - How many people live in [[Lagos|Jakarta|Berlin]]?
      - Which countries does the Danube flow through?
      - highest mountain in [[Africa|South America|the Alps]]
      - What will the weather be like in [[Dublin|Cairo|Seoul]] in April?

  - topic: philosophy
    texts:
      - What did the Stoics believe about happiness?
      - Is it ever right to lie to a friend? Argue both sides.
      - Explain the trolley problem and two common responses to it.
      - meaning of existentialism simple
      - How do Buddhism and Hinduism differ on the idea of the self?

  - topic: hobbies
    texts:
      - What is a good opening for a chess beginner?
      - board games for [[two|five|eight]] players
      - How do I take sharp photos of the night sky?
      - I want to learn to knit. Which yarn and needles should I buy?
      - Tell me a joke about [[penguins|accountants|Mondays]].
      - Invent a riddle whose answer is "[[a shadow|an echo|a map]]".
      - What should I wear to a summer wedding in a barn?

  - topic: ai
    texts:
      - How does a language model learn from text?
      - Will automation create more jobs than it destroys?
      - What can you help me with?
      - explain overfitting with an example
      - Which industries use machine learning the most at the moment?
