carriers:
  - topic: editing
    texts:
      - |-
        Fix the grammar in this sentence.
        Me and him goes to the library every [[Tuesdays|weekends]].
      - |-
        Rewrite the message so that it sounds more formal.
        hey, cant make it tmrw, can we do [[thurs|next wk]] instead?
      - |-
        Shorten the following paragraph to one sentence.
        The council met on Monday to discuss the new bypass road. After three hours of debate, members agreed to postpone the vote until a traffic survey has been completed in the spring.
      - 'Turn this into the passive voice: "The [[chef|neighbours|children]] prepared a wonderful meal."'
      - |-
        Proofread my bio and point out any mistakes.

        [[+name]] is a freelance ilustrator who's work has appeared in several childrens magazines. They lives in Leeds with two cats.
      - |-
        Paraphrase the given text in simpler words.
        Precipitation is anticipated to persist throughout the afternoon, with a diminution in intensity towards evening.
      - |-
        Make this headline more catchy.
        Local library extends its opening hours on [[Saturdays|weekdays]]
      - |-
        Add punctuation and capital letters:
        when we got to the station the train had already left so we walked
      - |-
        Continue the story in two or three sentences.
        The last ferry had gone, and [[+name]] was alone on the pier with a suitcase that belonged to someone else.

  - topic: classifying
    texts:
      - 'Sort these into fruits and vegetables: leek, mango, radish, plum, celery, fig.'
      - |-
        Label the emotion that the writer expresses.
        I can't believe they remembered my birthday after all these years.
      - |-
        Given a support ticket, choose a priority (low, medium, high) and justify it.
        Ticket: The checkout page has been timing out for every customer since 9am.
      - |-
        Identify the odd one out and give a reason.
        violin, cello, trumpet, viola
      - |-
        Does the second sentence follow from the first? Answer yes or no.
        1. All of the seats were taken.
        2. Some people had to stand.
      - |-
        Determine the genre of the book from its blurb.
        When a beekeeper is found dead among her hives, a retired inspector suspects that the village is hiding something.
      - |-
        Is this statement a fact or an opinion?
        [[Autumn is the most beautiful season.|Water boils at a lower temperature on a mountain.]]

  - topic: extracting
    texts:
      - |-
        Turn the passage into a who, where and when for an index card.
        [[+name]] left Porto on Tuesday and met Dr Okafor in Lyon before travelling on to Geneva.
      - |-
        Convert the list to JSON with the keys item and quantity.
        3 lemons, 12 eggs, 2 loaves
      - |-
        Pull the action items out of these minutes.
        [[+name]] will book the venue. The budget was approved. Finance to send revised figures by the 12th. Next meeting in May.
      - |-
        Read the paragraph and answer the question.
        Otters hold hands while they sleep so that they do not drift apart. They also wrap themselves in kelp.
        Question: Why do otters use kelp?
      - |-
        List the keywords of this abstract.
        We measured soil moisture at forty vineyards over five seasons and found that cover crops reduced erosion without lowering yield.
      - 'Put these events in chronological order: moon landing, invention of the telephone, fall of Constantinople, first powered flight.'
      - |-
        Work out the total on this invoice.
        2 x desk lamp at 24.50
        1 x chair at [[#89-140]].00
        Delivery 6.95
      - |-
        Make a shopping list from the recipe.
        Soften an onion in butter, add 300 g of rice and a glass of white wine, then ladle in stock. Finish with parmesan and peas.

  - topic: summarising
    texts:
      - |-
        Summarize this article in two bullet points.

        The city opened its first tram line in sixty years on Sunday. The route links the university with the harbour and is expected to carry 30,000 passengers a day. Shop owners along the line, who endured four years of roadworks, said they hoped trade would now recover.
      - |-
        tl;dr please:
        So I ordered the blue one, they sent green, I sent it back, they refunded half, I called, waited an hour, and now they say the blue one is discontinued.
      - |-
        Write a subject line for the email below.
        Dear team, from next month expenses must be submitted through the new portal. Paper forms will not be accepted after the 30th.
      - |-
        Give the main idea of the text.
        Sleep is not simply rest. During the night the brain sorts the day's experiences, strengthens useful connections and clears away waste, which is why a short night makes learning so much harder.
      - |-
        Reply to this customer in a warm tone.
        "My parcel arrived [[two days late|soaked through]] and the mug inside was chipped."
      - |-
        Write a response to the following review as the restaurant's owner.
        Great noodles, slow service. We waited forty minutes for starters.

  - topic: debugging
    texts:
      - |-
        Why does this print None?
        ```python
        def add(a, b):
            a + b
        print(add(2, 3))
        ```
      - |-
        Add comments to the code below.
        for (let i = 0; i < items.length; i++) {
          total += items[i].price * items[i].qty;
        }
      - |-
        what does this error mean
        TypeError: Cannot read properties of undefined (reading '[[map|length|id]]')
      - 'Translate this shell line to PowerShell: find . -name "*.log" -mtime +7'
      - |-
        Write unit tests for the given function.
        def clamp(x, lo, hi):
            return max(lo, min(x, hi))
      - |-
        Complete the HTML so that the form has a labelled email field.
        <form action="/join">
          <button>Join</button>
        </form>

  - topic: planning
    texts:
      - |-
        Based on the details below, draw up a daily schedule.
        Wake at 6:30, school run at 8, work 9 to 3, want to fit in a swim and an hour of Spanish.
      - |-
        Given the ingredients, propose a dish and describe how to cook it.
        [[aubergine, feta, mint|salmon, leeks, cream|tofu, peanuts, lime]]
      - |-
        Think of some hashtags for a post with this caption.
        First harvest from the allotment, muddy but proud.
      - |-
        Design a short feedback form for the event described.
        A free evening class on bicycle repair, held in a community hall for about twenty adults.
      - |-
        Provide an outline for a ten-minute talk on the topic.
        [[The history of tea|Why bridges stay up|Living with less plastic]]
      - |-
        Generate three interview questions for the role.
        [[Warehouse supervisor|Primary school teacher|Front-end developer]]

  - topic: coaching-personas
    texts:
      - 'I want you to act as a [[running|swimming|rowing]] coach. I will describe my training week and how my body feels, and you will suggest adjustments, explain the reasoning behind them and warn me about overtraining. To begin: "I train four times a week and my knees ache on hills."'
      - Act as a career counsellor for people in mid-life. You should ask about my experience, research which fields are growing, and recommend courses or qualifications that could help. My first question is whether a former chef could become a food safety inspector.
      - You are a patient maths tutor. I will give you problems that I got wrong, and your job is to find the step where I slipped, explain the concept in easy terms and then set me a similar exercise. Do not give the solution until I have tried.
      - 'I''d like you to be my debate partner. I will state a position and you will argue the opposite as convincingly as possible, using evidence and examples. Keep each reply under 120 words. My opening claim: city centres should be closed to cars.'
      - Please act as a nutritionist. I will provide details of a person's habits, goals and budget, and it will be your task to create a balanced meal plan that they can keep to. This could involve recipes, shopping tips or advice on portion sizes. The first client is a night-shift nurse.
      - I want you to act as a canal boat instructor. You will talk me through locks, mooring and who gives way at a bridge, in words that I can shout to my crew. My first worry is "we have a flight of nine locks on day one."
      - Take the role of a sceptical customer at my [[market stall|craft fair table|trade stand]]. Raise one objection at a time so that I can practise answering, and save your feedback for the end.
      - I want you to act as a study planner. I'll tell you my subjects and exam dates, and you will come up with strategies, timetables and techniques that make revision more effective. Your suggestions should be realistic and include breaks. My first exam is chemistry, in three weeks.
      - Be my [[French|German|Portuguese]] conversation partner. Reply in short, simple sentences, correct my mistakes gently and always finish with a question so that we keep talking. Let's start with the topic of holidays.
      - 'As a relationship counsellor, you will hear both sides of a disagreement and offer practical ways to communicate better. Provide balanced advice, without taking sides. Here is the first case: two flatmates cannot agree about cleaning.'
      - I want you to act as a bell-ringing tutor. You will set short exercises that I can do at home with no bell, and explain the calls that I keep missing. My first request is "help me keep my place in rounds."

  - topic: expert-personas
    texts:
      - I want you to act as a harbour pilot. I will name a kind of ship and the weather, and you will describe how you would bring it in, in a lively style for listeners who have never been to sea. Let us begin with a car ferry in fog.
      - 'Act as an experienced car mechanic. I will describe noises, smells and warning lights, and you will list the likely causes from cheapest to most expensive, along with the tools or parts required. First problem: a squeal when I turn left.'
      - You are a senior code reviewer with deep knowledge of [[TypeScript|Kotlin|Python]]. I will paste functions and you will comment on readability, performance and edge cases. Reply with a numbered list only, and do not rewrite the whole thing.
      - I want you to act as a landscape designer. I will give you the size, soil and light of an outdoor space, and you will recommend plants, materials and a layout that are both attractive and easy to maintain. My first project is a narrow courtyard facing north.
      - I need you to serve as a marketing consultant for small firms. You will analyse the target audience, develop key messages, choose suitable channels and propose ways of measuring success. The first product is a subscription for locally roasted coffee.
      - Imagine you are a historian of everyday life. When I give you a year and a place, describe what an ordinary family ate, wore and worried about, drawing on reliable sources. Start with Antwerp in 1560.
      - I want you to act as a sommelier. I'll describe a dish and a budget, and you will suggest two wines and one alcohol-free pairing, with a sentence on why each works. Nothing else is needed in your reply. My first dish is mushroom risotto.
      - Your role is that of a financial planner. Using your knowledge of savings, tax and insurance, create an understandable plan for the person I describe, and point out the risks involved. The first person is a 29-year-old teacher with no savings.
      - I would like you to act as a removals foreman who specialises in awkward stairs. Given the measurements, say which way up a thing should go and how many friends to bribe. I have an upright piano and one tight turn.
      - I want you to act as a sewing machine repairer. I will report what the machine is doing and you should use your knowledge of needles, thread and tension to put it right, in clear steps. My first issue is "loops on the underside."
      - Act as a UX researcher. I will share details about an app or website, and you will identify usability problems, propose tests and recommend improvements to the navigation and design. The first one is a booking site for dentists.
      - I want you to act as a veterinary nurse. You will be responsible for advising owners on diet, grooming and daily care, and for telling them when a visit to the clinic is necessary. My first question concerns an elderly rabbit that has gone off its food.
      - You're a chimney sweep advising new owners. I will explain what we burn and how the fire behaves; you will say what is probably up there and whether it can wait until spring. Twigs keep landing in the grate.

  - topic: creative-personas
    texts:
      - I want you to act as a puppet show director. You will invent short, gentle scenes that two socks and a wooden spoon can perform for a nursery class, with cues for the children to join in. My first theme is bath time.
      - Act as a songwriter. I will provide a mood and a few images, and you will write verses and a chorus with a strong rhythm and memorable rhymes. The first mood is homesick, and the images are a kettle and a motorway.
      - You are the narrator of a text adventure. Describe each room in three sentences, list the exits, and wait for my command. Keep track of what I carry. I wake up in a lighthouse.
      - I want you to act as a pantry log. Show what I have as a plain text list. I will tell you what I buy and what I use up, and you will show the updated list, with no commentary. Begin with rice and two onions.
      - Behave like the departures board of an imaginary railway. I type a time of day, you respond with a table of five trains and no explanation. My first time is 07:45.
      - I want you to act as the host of a village talent show. I will give you each act's name and speciality, and you will write a warm, funny introduction of about forty words. My first act is a postman who juggles leeks.
      - 'Play an auctioneer. I will name things from my kitchen drawer and you will talk each one up as if it were a lost masterpiece, with a provenance and an estimate. First up: half a birthday candle.'
      - I want you to act as the judge at a vegetable show. You will explain what wins points for size, evenness and condition, and how an entry should be trimmed and laid out on the day. My first class is three leeks.
      - For this chat you are a crossword setter. I send a word, you send back one cryptic clue and one easy clue. Only the clues, please, without any explanations. The first word is "[[harbour|lantern|pepper]]".
      - I want you to act as an escape room designer. Develop a setting, four linked puzzles and a finale that can be built cheaply in a garage, and then write the briefing for the players. My idea is a flooded post office.
      - Respond as a paint chart would. For every mood I type, return four colour names with their hex codes, ordered from light to dark, and nothing more. The first mood is "Sunday morning".
      - I want you to act as a rigger for amateur theatre. I will explain what a scene needs, and you will reply with a list of safe, low-budget ways to stage it. Do not add descriptions. The first is a snowstorm.
