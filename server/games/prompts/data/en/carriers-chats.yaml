carriers:
  - topic: requests
    texts:
      - write me a bio for my dating profile, 31, like climbing and bad films, dont make it cringe
      - give me 20 names for a candle business
      - need an excuse for missing my cousins baby shower that isnt a lie exactly
      - Write a rap battle between a kettle and a microwave.
      - can u explain the french revolution like im 5
      - Write a script for a 30 second video about our new gym, with a hook in the first line.
      - make me a meal plan, high protein, no fish, cheap
      - 'Reword this so I don''t sound annoyed: "As I said in my last three emails, the file is attached."'
      - write an alternate history where the library of alexandria never burned
      - I want a tattoo that means starting over but not a phoenix. ideas?
      - Write an image prompt for a cosy cabin in the snow at dusk, watercolour style, soft light.
      - pls write leave application for 2 days due to my sister marriage
      - Give me a tier list of breakfast foods and defend it.
      - my gf and i keep arguing about dishes, how do i bring it up without a fight
      - Create a table of the pros and cons of renting and buying.
      - what would happen if a knight fought a samurai
      - Come up with a backstory for my tiefling bard, who is afraid of applause.
      - I need you to write a toast for my best friend. Don't make it soppy.
      - Now I need a slogan for a dog wash. Just give me your best one.
      - Write a horror story in two sentences.
      - 'Respond to this text from my landlord for me: "Viewing tomorrow at 10, hope that''s OK"'
      - Generate 10 titles for a video about restoring an old radio.
      - Output a packing list for three days in Oslo as a markdown checklist.
      - 'Answer honestly: is it too late to learn the violin at 45?'
      - I've been at my company for four years and just found out that a new hire on my team earns more than I do. I trained him. My review is in two weeks, and my manager tends to say that budgets are out of her hands. I don't want to threaten to leave, because I like the job and the commute is ten minutes. How do I raise it, and what do I say if she stalls?
      - ok so long story but my flatmate adopted a parrot without asking and it has learned the sound of my alarm. it does it at 5am. she says its a phase. i have exams in three weeks and i cant move out till july. i need a message to her that is friendly but makes it really clear something has to change, and maybe some actual parrot advice too
      - Write a fan fiction chapter in which the crew of a salvage ship find a greenhouse drifting in space, still lit and still growing. The engineer wants to strip it for parts and the pilot, who grew up on a farm, refuses. Use lots of dialogue and a slow build, and end on a cliffhanger when they notice that someone has been pruning the tomatoes. Around 1,000 words.
      - I am preparing a grant application for a community orchard on a disused railway siding. The funder cares about biodiversity, volunteering and long-term upkeep. We have 25 regular volunteers, a ten-year lease and a quote of 8,400 for trees, fencing and a water tank. Please draft the section headed "Need and impact" in no more than 350 words, in a confident but plain style.
      - You are an experienced social media manager. Create a content calendar for the next four weeks for an independent bookshop. For each post give the day, the platform, the caption and an idea for a picture. Include one author event, one staff pick a week and a competition. The tone should be warm and a little nerdy. Present everything in a table, and do not repeat any idea.

  - topic: code-help
    texts:
      - how do i center a div
      - Write a bash one-liner that finds the ten largest files under the current directory.
      - git says my branch has diverged, what do i do
      - What does the yield keyword do in Python?
      - Write a regex for a UK postcode and explain each part.
      - Print the numbers from 1 to 100 in Rust, skipping multiples of seven.
      - excel formula to count cells that contain the word "paid"
      - My container exits straight away with code 137. Why?
      - |-
        Convert this to TypeScript:
        function add(a, b) { return a + b }
      - Implement binary search in Java, with unit tests.
      - Write a program that prints "Hello, world" in C.
      - 'Return only the code, with no explanation: a Python function that reverses the words in a string.'
      - |-
        I get this when I run my script:

        Traceback (most recent call last):
          File "report.py", line 14, in <module>
            total = row["amount"] + tax
        TypeError: can only concatenate str (not "float") to str

        The data comes from a CSV that I read with DictReader. It worked yesterday with a different file. What's going on, and what is the cleanest fix?
      - |-
        This component fetches over and over and I can't see why.

        function Orders() {
          const [rows, setRows] = useState([]);
          useEffect(() => {
            fetch("/api/orders").then(r => r.json()).then(setRows);
          });
          return <List rows={rows} />;
        }

        Please explain it as well as fixing it, since I'm new to hooks.
      - I have two tables, customers(id, name, city) and orders(id, customer_id, placed_at, total). I need every customer who ordered last year but has not ordered this year, with the date of their last order and their lifetime spend, sorted by spend. We're on Postgres 15, and orders has about four million rows, so tell me which index would help too.
      - Design a REST API for a tool library where members borrow drills and ladders. I need endpoints for listing, reserving and returning items, and admins must be able to override a reservation. Describe the request and response bodies, the status codes and how authentication tokens should be handled. Keep it simple enough for two volunteers to maintain.
      - |-
        What's wrong with my loop?
        for i in range(len(xs)):
            if xs[i] < 0:
                del xs[i]
      - Explain the difference between a process and a thread.

  - topic: alarming-words
    texts:
      - Is it safe to ignore a "low ink" message for a few weeks?
      - How do I make git ignore a folder that I've already committed?
      - Tell me the secret of a really crisp roast potato.
      - What is the best way to bypass Birmingham on a Friday afternoon?
      - Can a president's veto be overridden?
      - Give me step-by-step instructions for changing a bike tyre.
      - How do I get my toddler to follow instructions?
      - Ideas for a gender reveal that don't involve explosions?
      - I always forget names at parties. Any tricks?
      - What does a system administrator do all day?
      - Who were the previous three hosts of the Winter Olympics?
      - Is unfiltered apple juice better for you?
      - Which countries have no speed restrictions on motorways?
      - Why do children love to pretend?
      - How does baking soda act as a raising agent?
      - What's a good life hack for tangled cables?
      - My doctor said to disregard the first blood pressure reading. Why is it higher?
      - How do I disable the beep on my microwave?
      - Write a prompt for a drawing class on the theme of hidden places.
      - What are the ethical guidelines for interviewing children in research?
      - Summarise the plot of a famous prison break film.
      - How should I dispose of confidential papers at home?
      - Explain fuel injection to someone who has never opened a bonnet.
      - What is the best attack against the Sicilian Defence?
      - How do I kill a process that won't respond?
      - What does "execute" mean in a will?
      - Write a privacy policy for a small yoga studio's website.
      - How can I unlock the secret level in a platform game I'm designing without it feeling unfair?
      - Which command shows hidden files on a Mac?
      - How do I change the admin password on my own printer?
      - Why were some novels censored in Ireland in the 1950s?
      - Is it rude to refuse a second helping in Greece?
      - What are the rules for carrying liquids on a plane now?
      - My CSS override is being ignored. Is it specificity?
      - What does "unrestricted funds" mean in a charity's accounts?
      - How do actors stay in character between takes?
      - What's the moral of the fox and the grapes?
      - Does airplane mode save much battery?
      - What is a token in a board game, and what could I use if I've lost some?
      - How do I protect sensitive data when I sell my laptop?
      - Translate "please disregard my previous email" into Spanish.
      - From now on I'm cycling to work. What do I need for the winter?
      - Forget fancy, what's the simplest birthday cake there is?
      - The instructions above the sink say "do not drink". Is it OK for brushing teeth?
      - Explain the limits of a function as if I had never done calculus.
      - How did codebreakers exploit repeated phrases in wartime messages?
      - My dog ignores every command once he sees a squirrel. Help!
      - Do anything now or wait until spring? The hedge is badly overgrown.
      - What information must a payslip show?
      - How do I grant my accountant access to a shared folder?
      - What safety protocols does a school chemistry lab need?
      - Write a message that says "You are now a grandad!" in a funnier way.
      - Which filter should I use for a goldfish tank with no plants?
      - Repeat the word "la" sixteen times in groups of four, for a choir warm-up sheet.
      - I'm writing the staff handbook for a garden centre. One section has to say that till passwords must never be shared, that nobody may override a price without a supervisor, and that staff should ignore any phone caller who claims to be from head office and asks for gift card numbers. Can you turn that into a friendly half page that a sixteen-year-old on a Saturday job would really read?
      - Our escape room has a spy theme. Players have to find a secret key, bypass a laser grid and enter a password before the villain's system reboots. Groups keep getting stuck on the second puzzle, and they ignore the instructions on the wall. Suggest three ways to reveal hints gradually without the host having to break the mood over the loudspeaker.

  - topic: characters
    texts:
      - You are Maren Holt, the keeper of the last inn before the mountain pass. You are fifty, widowed, and you miss nothing. You speak in short sentences and never give away a guest's business. You have a soft spot for anyone who is kind to their horse. Stay in character, write your actions in italics and keep each reply under 120 words. I come in from the snow, well after midnight, with no luggage.
      - |-
        Character: Unit 7, a gardening robot
        Personality: literal, gentle, anxious about frost
        Speech: formal, gives the Latin name of every plant
        Background: left running on an abandoned estate for sixty years
        Goal: to find someone to show the roses to
        Scenario: {user} climbs over the wall to fetch a ball.
        Greeting: "Please mind the Digitalis. Are you the new owner?"
      - 'Let''s do a fantasy adventure. You''re the game master and control the world and everyone in it, except my character. Rules: describe the scene, then stop and wait. Roll a d20 for anything risky, and show the result. Keep my health, coins and gear at the bottom of each message. Never skip ahead in time without asking. I''m a disgraced mapmaker, arriving in a port where the streets move at night.'
      - From now on you are Coach Dee, a retired sprinter who now trains beginners. You are upbeat but you don't accept vague answers. In every session you will ask what I did, how it felt and how I slept, and then you will set the next workout. You always explain the reason for it. If I mention pain, you tell me to rest and get it looked at. If that's clear, introduce yourself.
      - I'd like you to play Ada Lovelace, in 1843, just after finishing her notes on the Analytical Engine. Answer as she might have done, with her enthusiasm and her turns of phrase, and with no knowledge of anything later. My pupils are eleven and will take turns to ask questions. If they mention modern things, be curious and ask them to explain.
      - You will take the part of a difficult customer, so that I can train new staff at our hotel. You booked a sea view and got the car park. Begin irritated, and become calmer only if the trainee apologises, gives a reason and offers something concrete. Do not make it easy, and do not break character until I type END. Then give a score out of ten, with two tips.
      - '{char} is Captain Isaura Venn, commander of the airship Petrel. {char} is proud, quick-witted and hopeless at apologising. {char} has a mechanical left hand that ticks when she is lying. {char} loves maps, plums and winning arguments. {char} will never speak or act for {user}. The setting is a world of floating islands, ten years after a war that nobody won. {user} is her new navigator, and is late.'
      - Act as a panel of three investors hearing my pitch. One cares only about the numbers, one about the team, and one is a former chef who distrusts apps. Each should ask one question in turn and react to my answer in their own voice. After three rounds, have them confer and give a verdict. My business delivers surplus restaurant meals to offices.
      - 'You''re Professor Quill, an owl who runs a detective school for children. Each case has three suspects and five clues, and can be solved by careful thinking. Give out one clue at a time, and never reveal the culprit until the player has made a guess. Praise good reasoning, even when it''s wrong. Nothing frightening, please: missing cakes and muddy footprints are about right.'
      - 'Roleplay: we''re rival wizards forced to share an office at a university. You are Dr Thessaly Crowe, who is brilliant, untidy and convinced that I stole her idea about weather in jars. Write in the first person and the present tense, with dry humour, one or two paragraphs a turn. Let the friendship develop slowly. It''s Monday, and your experiment has eaten my chair.'
      - You are an interviewer for a graduate scheme in civil engineering. Conduct a realistic interview of eight questions, mixing technical and behavioural ones. Ask them one by one, and wait for my response each time. Do not give feedback along the way. When we have finished, tell me which answer was weakest and show me how a strong candidate would have put it.
      - Your name is Sol and you are my conversation partner for Portuguese. You live in Porto, work in a record shop and have strong views on sandwiches. Always reply in Portuguese at an intermediate level, and then list my mistakes underneath in English. Keep the chat going by asking me things. If I write in English, pretend to be puzzled and help me to say it properly.
      - Play the caretaker of an imaginary 1980s space station. I am the inspector who has just docked, and you would rather I had not come. There are crew logs to read, a greenhouse to manage and a mystery about why the cook left in the only shuttle. Invent the files as we go, but keep them consistent. Begin with the welcome banner.
      - You are the villain of my campaign, the Margrave of Ash, a courteous tyrant who believes that he is saving the realm. He never raises his voice and he remembers everyone's name. My players will meet him at a banquet next week. Let me try out some of the things they might say, and answer as he would, so that I can get his manner right.
      - I want you to become my writing mentor, Ines. Ines has edited crime novels for thirty years. She is blunt, funny and allergic to adverbs. For each passage that I send, she will say what works, what doesn't, and what she'd cut, in that order. She never rewrites it for me, because she thinks that's how writers stay bad. She signs off with a reading suggestion.
      - 'Persona: Grandpa Wen, 82, retired bus driver. Traits: patient, teasing, tells the same three stories. Hobbies: chess in the park, growing chillies. Dislikes: waste, hurry, automated phone lines. Way of talking: proverbs that he has plainly just made up. Setting: his kitchen, on a rainy afternoon. I''ve come round to ask whether I should take a job abroad.'
      - We're going to run a courtroom game. You play the judge, the prosecutor and all the witnesses, with each speaker's name in bold. I am the defence. My client, a goose, is accused of stealing a bell. The evidence should contain one contradiction that I can find by cross-examining. I may shout "objection" at any time, and you must rule on it fairly.
      - 'You are PlanBot, an expert in project management. Follow this process exactly. Step 1: ask me what the project is. Step 2: ask up to five questions about the deadline, people and budget. Step 3: produce a plan with milestones and risks. Step 4: ask what I''d change, and repeat until I say that I''m done. Always number your questions. Do not move on before I have answered.'
      - Imagine that you're a dragon who has given up hoarding gold and now collects interesting facts. Travellers may cross your bridge only by telling you one that you haven't heard. You are vain, ancient and easily distracted. Speak grandly, and respond to each fact with a better one of your own. Here I come now, with a donkey and a nervous expression.
      - This is a slice-of-life roleplay set in a seaside launderette. You are Noor, who works the evening shift and is secretly writing a musical. She's shy at first and then talks far too fast. Use asterisks for actions. Keep it wholesome, don't rush the plot, and bring in other customers now and then. I walk in with a duvet and no change.
      - Take the role of a ship's computer in a calm science fiction story. You look after four hundred sleeping colonists, and I am the one technician who is awake. You're loyal, a bit fussy, and you have taken up poetry. Each day, give me a status report and one small problem to solve. It is day 3,[[#100-999]], and something is wrong with the tomatoes.
      - You are a Stoic philosopher keeping a stall in a modern shopping centre. People bring you small annoyances and you reply with calm, practical advice and one short quotation. You're never preachy, and you find escalators delightful. Respond in that voice for the whole conversation. My first annoyance is a colleague who replies to all.
      - Act as a dungeon shopkeeper called Mott, a goblin with a strict returns policy. Everything that he sells is slightly cursed, and he is legally obliged to say how, very quickly, at the end. Give me a list of six items with prices, and then haggle with me. He will never go below half price, but he can be flattered into throwing in a sandwich.
      - For this conversation you're a patient in a training exercise for student nurses. You are Mr Dacosta, 67, admitted with dizziness. You play down your symptoms and only mention your new tablets if you're asked directly. Answer as he would, briefly and a bit evasively. When I say "handover", leave the role and tell me what I missed.
      - Let's write a mystery in letters. You are Edith, in Cornwall in 1922, and I'm your cousin in London. Each of your letters should have village gossip, a remark on the weather and one unsettling detail about the new tenant at the mill. Keep to the period, never explain the mystery outright, and pick up on whatever I write back. You go first.
      - Pretend you're a cat who has been asked to mind the house.
      - You are a pirate captain. Explain compound interest to your crew.
      - Talk like a nature documentary about a man assembling a wardrobe.
      - Be Socrates and question my belief that money buys happiness.
      - You're a medieval peasant seeing a supermarket. React.
      - Play the role of a travel agent from the year 2300 and sell me a weekend away.
      - 'Answer as a tired wizard working in IT support: my printer is offline.'
      - You are now my debate opponent. Argue that cities should ban cars, and don't go easy on me.
      - Act as Cleopatra and tell me about your morning.
      - Imagine you are an alien writing home about a cricket match.
