carriers:
  - topic: reading
    texts:
      - |-
        Read the text and answer the question.

        The town of Averley grew up around a salt spring. By 1700 it had forty boiling houses, and the smoke was said to be visible from the coast. The trade collapsed when rock salt was found further north, and the town turned to making gloves. The last glove factory closed in 1974 and is now a museum.

        Why did the salt trade end?
      - |-
        Passage: Unlike most frogs, the marsh piper lays its eggs on leaves above the water. When the tadpoles hatch they drop into the pond below. If a snake disturbs the leaf, the eggs can hatch up to two days early. Researchers believe that the embryos sense the vibration.
        Question: What makes the eggs hatch early?
        Answer:
      - |-
        Given the paragraph below, list every person mentioned and their job.

        The expedition was led by Hanne Brekke, a glaciologist, who had crossed the ice cap twice before. Her navigator, Paulo Teixeira, was a former ferry captain. They were joined at the last minute by Ruth Okafor, a doctor, after the original medic broke his wrist.
      - |-
        Summarize this article in two sentences:

        Councillors voted on Tuesday to keep the Eastfield pool open for another year, after a petition gathered 6,000 signatures. The building needs a new roof, which is expected to cost 1.2 million. Officials said that they would seek a private partner, but campaigners fear that prices will rise. A final decision is due next autumn.
      - Here is a short story. Mina had saved all summer for the red bicycle. On the day she went to buy it, she saw her neighbour Mr Pell counting coins outside the chemist's and shaking his head. That evening she walked home, and her purse was much lighter. What did Mina most likely do, and which words tell you so?
      - |-
        Article: The firm reported revenue of 84 million for the third quarter, up 9% on the year, helped by strong demand for its heat pumps. Margins narrowed, however, as copper prices rose. The chief executive said that a second factory would open in March and employ 300 people. Shares closed 2% lower.

        What would be a good headline for this article?
      - |-
        Answer from the context only, and say "not stated" if it isn't there.
        Context: The Lindow line runs for 42 km between Carse and Port Ennis. It was electrified in 1967. Trains run hourly on weekdays and every two hours on Sundays. Bicycles are carried free outside peak times.
        Question: How many stations are on the line?
      - |-
        Background: When a liquid evaporates, it takes heat from its surroundings. Moving air speeds up evaporation, and humid air slows it.
        Situation: Two runners finish a race, equally sweaty. Jo stands in a dry breeze, and Kit sits in a steamy tent.
        Who will cool down faster, and why?
      - |-
        What is the main argument of this paragraph?

        "We tend to praise cities for their monuments, but we live in them by their benches. A place to sit without paying is what lets the old go shopping, the young meet and the tired carry on. When a council removes a bench to deter loitering, it removes a little of the reason to have a street."
      - |-
        Extract the dates and what happened on each, as a table.

        The abbey was founded in 1132 by twelve monks from the south. A fire destroyed the dormitory in 1247. It was closed by the crown in 1539, and much of the stone was carted off to build a manor house. The ruins passed to the nation in 1921.
      - |-
        Dialogue:
        A: Did you get the tickets?
        B: They'd sold out for Friday, so I got Saturday.
        A: But that's Mum's birthday.
        B: I know. I got three.
        A: She hates jazz.
        B: She hates being left out more.

        Summarise the conversation, and say how A probably feels at the end.
      - |-
        Read the following and decide whether the claim is supported.
        Text: Tea reached Europe in the early 1600s on Dutch ships. It was at first sold by apothecaries, and was so costly that it was kept in locked boxes. Prices fell during the next century as imports grew.
        Claim: Tea was a cheap drink when it first came to Europe.
      - 'The following is from a tenancy agreement: "The Tenant shall not make any alteration to the Premises without the prior written consent of the Landlord, such consent not to be unreasonably withheld, and shall on termination restore the Premises to their original condition, fair wear and tear excepted." Does this mean that I can put up shelves?'
      - |-
        Write three comprehension questions for eight-year-olds on this text.

        Otters have the thickest fur of any animal. They spend hours each day cleaning it, because dirty fur lets in the cold. Sea otters sometimes wrap themselves in seaweed before they sleep, so that they don't drift away.

  - topic: labelling
    texts:
      - |-
        Read the sentence below and say which tense it is in. The possible answers are past, present and future. Do not explain your choice.

        Example: She locked the door. Answer: past
        Example: They will ring tomorrow. Answer: future

        Sentence: The geese are crossing the road again.
        Answer:
      - |-
        Definition: You will be shown two questions. Output "same" if they ask for the same information and "different" otherwise.
        Question 1: How long does it take to fly from Oslo to Rome?
        Question 2: What is the flight time between Rome and Oslo?
        Output:
      - |-
        Premise: Two children are building a sandcastle while a dog sleeps nearby.
        Hypothesis: The dog is chasing a ball.
        Is this entailment, contradiction or neutral?
      - |-
        Which topic fits best: world, sport, business or science?
        "Astronomers find water vapour around a distant planet"
      - |-
        Is this review favourable? "I wanted to love it, but the plot goes nowhere and the lead mumbles."
        Options:
        - yes
        - no
      - |-
        Which of these sentences makes no sense?
        A. He put the milk in the fridge.
        B. He put the fridge in the milk.
      - The trophy wouldn't go on the shelf since it was too tall. Identify the cause and the effect.
      - 'Tag the names, places and organisations: Leila Haddad left Tunis in May to join the Northern Ballet.'
      - Put these sentences in a logical order. (1) She paid. (2) She chose a loaf. (3) She went into the bakery.
      - 'Write a sentence that uses all of these words: ladder, cat, neighbour, rescue.'
      - 'Turn these facts into fluent prose: name: The Copper Pot; type: pub; price: moderate; family friendly: yes; near: the station'
      - 'Add the capitals and punctuation: when we got to leeds it was raining so tom bought an umbrella'
      - Generate a question whose answer is "the Pacific Ocean".
      - Do these mean the same? "The meeting was put off." / "The meeting was postponed."
      - 'Classify each as a fruit, a vegetable or a grain: barley, quince, leek, millet, fig.'
      - 'Give the opposite of each word: generous, ancient, shallow.'
      - Continue the paragraph in the most likely way. A man carries a bucket to his car. He soaks a sponge, and then he
      - |-
        You are a helpful assistant who explains things so that a child could follow. Think it through step by step and justify your answer.

        If all the shops in a town shut on Sunday, and today the baker's is open, can today be Sunday?
      - 'Detect the language: "Hvor er nærmeste togstasjon?"'
      - 'Paraphrase without changing the meaning: Few people turned up, owing to the snow.'
      - 'Q: Where would you keep a spare blanket? Choices: oven, cupboard, letterbox, sink. A:'
      - 'Rate the formality from 1 to 5: "Gonna be late, start without me."'

  - topic: word-problems
    texts:
      - A farmer has [[30|46|58|72|90]] sheep and buys 14 more. He then sells half of the flock. How many remain?
      - A tank fills at 12 litres a minute and drains at 5. How long does it take to reach [[210|350|490]] litres? Show your working.
      - Tickets cost 8 for adults and 5 for children. A group of 14 paid 91. How many children were there?
      - What is [[15|35|60]]% of 240?
      - Find the derivative of x^3 * ln(x).
      - Simplify (2a + 3)(a - 4).
      - Two dice are rolled. What is the probability that the total is at least ten?
      - Let f(n) = 2n + 7. What is f(f([[#2-9]]))?
      - Prove that the sum of two odd numbers is even.
      - Rosa reads 18 pages a day on weekdays and twice as many on each day of the weekend. Her book has 486 pages. If she starts on a Monday, on which day does she finish? Give your reasoning first, then the final answer on a line of its own.
      - 'What comes next: 2, 6, 12, 20, 30?'
      - A ladder 5 m long leans on a wall with its foot 3 m out. How high does it reach?
      - A 2 kg ball is dropped from 10 m. Ignoring air resistance, how fast is it going when it lands?
      - 'Balance this equation: Fe + O2 -> Fe2O3'
      - Ann is taller than Bea, and Cy is shorter than Bea. Who is the tallest?
      - convert 0.375 to a fraction

  - topic: trivia
    texts:
      - who painted the ceiling of the sistine chapel
      - when did the berlin wall come down
      - What is the smallest bone in the human body?
      - Which element has the atomic number [[#3-30]]?
      - how many players on a water polo team
      - Name the longest river in Asia.
      - Who was the first woman to win a Nobel Prize?
      - what language do they speak in suriname
      - In which year did the Titanic sink?
      - Tell me about the Inca road system.
      - What's the difference between a moth and a butterfly?
      - Why is Pluto not a planet any more?
      - where does vanilla come from
      - Give me five facts about Mongolia.
      - 'True or false: lightning is hotter than the surface of the sun.'
      - List all the countries that border Hungary.
      - Tell me what a leveraged buyout is.
      - Show me how to tie a bowline.

  - topic: chit-chat
    texts:
      - how's your day going?
      - Tell me something interesting.
      - are you a real person
      - What can you do?
      - I'm bored
      - Do you have a favourite colour?
      - Say something nice, I've had a long day.
      - know any good riddles
      - What should I call you?
      - I passed my driving test!!
      - can you keep me company while my pasta boils
      - Do you ever get tired of questions?
      - Give me a pun about cheese.
      - would you rather be a bird or a fish
      - Just wanted to say that your soup idea worked.
      - Can you speak German?
      - Tell me a bedtime story.
      - what do you know about me
      - Who made you, and how do you work?
      - Wish me luck for tomorrow.
      - You were wrong about the bus, but never mind. What's a good podcast for a long wait?
      - Sing me a song about Mondays.

  - topic: assorted
    texts:
      - Classify the given text as positive, negative or neutral. The room was clean but you could hear the highway all night.
      - Give me five words that rhyme with "light" and use each in a sentence.
      - I want you to act as a [[1920s|medieval|Roman]] shopkeeper for my history class. The students will type what they want to buy and you will reply with the price and a bit of gossip. When I need to speak as the teacher, I will put it in capitals.
      - I'd like you to act as my stage prompter while I learn a part. I will paste the scene, then type my lines from memory. Your task is to give me the next three words whenever I write "line", and to keep quiet the rest of the time.
      - I want you to act as a confused first-time user of my app. I will describe each screen, and you will say what you would tap and what you expect to happen. Do not be polite about things that make no sense. The first screen is a login form.
      - You will play a customer who wants a refund, so that I can train for my new job. Stay in the role, be a bit impatient, and respond only as the customer. When I say "stop", tell me how I did and what I could improve.
      - |-
        Read the paragraph and answer the question. If the text does not say, reply "not stated".
        The museum was founded in 1921 by a retired sailor. How many rooms has it?
      - |-
        Replace the underlined word with a more formal one, and output the complete sentence.
        We need to _fix_ the problem before the system goes live.
      - 'Write a bio for your social media profile based on this information: nurse, two kids, runs marathons, lives in Denver.'
      - |-
        Correct the spelling and punctuation. Do not add or remove any content.
        i beleive your going to like this its realy good
      - Write the speech you would give at a coworker's retirement lunch. Thank them for something specific, and keep it under two minutes.
      - Write an out-of-office reply for your work email. Include the dates you will be away and the address of the person who covers for you.
      - You have a 3 liter jug and a 5 liter jug, and you need exactly 4 liters. Explain your solution step by step.
      - 'An app shows this error: "Your session has expired." Rewrite the message so that it is friendlier and tells the user what to do next.'
      - Think of a name for a new board game and describe how it is played. Be creative, and make sure that the structure of a turn is clear.
      - Write a function in any programming language that checks whether a string has balanced brackets. State its time complexity and add comments to the code.
      - Your friend has just lost their job. Write them a kind message, and offer one thing that you can do to help them this week.
      - |-
        Below is a list of movies. Group them by genre, and tell me which one you would recommend to someone who does not like violence.
        Up, Alien, Heat, Amelie
      - What would you say to a coworker who keeps interrupting you in meetings? Give me three options, from gentle to direct.
      - |-
        Turn this sentence into the passive voice, and then into a question.
        The company released its new model last month.
      - I manage a small warehouse and need a safety checklist for new hires. It is important that it fits on one page.
      - Please compare renting and buying for someone who will move again in four years. State your assumptions so that I can change them.
      - 'Everything in my fridge is about to expire: half a cabbage, two sausages, sour cream. Tell me what I can make right now.'
      - |-
        Label each line as a fact or an opinion, and give your reason.
        Water boils at 100 C.
        Tea is better than coffee.
      - Can you look over this paragraph from my essay and tell me if the argument holds up? Cities that add bike lanes see more shoppers, so every town needs them.
      - I have to say a few words at my dad's 70th. He loves fishing and hates speeches. Can you give me something short and a bit funny?
      - Now that I have a full time job I never read anymore. How do you build a habit like that when you are always tired?
      - 'Here is my order history: socks, tent, socks, trail map, stove. What kind of customer am I, and what would you show me next?'
      - I get "permission denied" when I run my script on the server, and it was fine yesterday. What would you check first?
      - 'Our return policy is confusing customers. Simplify it: items may be returned within 30 days provided that they are unused and accompanied by a receipt.'
      - How do I set up a password manager for my parents? They are in their eighties and write everything on sticky notes.
      - I am writing a mystery and my detective needs a clever way to notice that a witness is lying. Give me your three best ideas.
      - I want you to act as a locksmith with thirty years in the trade. I just bought an old house and I will walk you through it door by door. Tell me where the security is weak, what it costs to fix, and what I can do myself.
      - Act as a [[beekeeper|lighthouse keeper|night baker]] being interviewed for a children's radio show. I will ask about your day, and your answers must be accurate, funny and easy to follow. My first question is "when do you get up?"
      - Pretend to be my [[boss|landlord|professor]] so that I can rehearse asking for more time. Push back a little, the way a busy person would, and make me give reasons. Your first line is "you wanted to see me?"
      - You are an experienced [[yoga|driving|dance]] instructor. You will use your knowledge to guide students through the process safely, give clear instructions, and adapt your advice to their level. Your tone is calm and encouraging. My first question is how to warm up.
      - From now on you are the narrator of a text adventure. I will say what my character does and you will describe what happens next. Do not make decisions for me, and do not end the story until I ask. I wake up in an empty train station.
      - I want you to be my packing assistant. I will provide the place, the season and the number of nights, and you will generate a list that fits in one carry-on. Your response should not contain anything I can get at the hotel.
      - |-
        Given the ingredients below, suggest a dish that uses all of them and write the instructions.
        rice, eggs, frozen peas, soy sauce, ginger
      - Create a survey that a gym could send to its users. It must have five questions, and at least one has to be open-ended.
      - |-
        Translate the text into French and keep the formatting.
        Your order has been accepted. You will get a confirmation by email.
      - |-
        As a teacher, write feedback on this student answer. Mention what was done well and what is still missing.
        Plants eat sunlight to grow.
      - |-
        My uncle said this at dinner and I'd like to know if it is accurate, and how you can tell.
        The Great Lakes hold most of the fresh surface water in North America.
      - Provide a title and a one-line description for a video in which you teach beginners to change a flat tire.
      - Write the Excel formula that adds all values in column B where column A says "paid", and explain each part of it.
      - Who said that history repeats itself, and in which book?
      - Welche Unterlagen brauche ich für die Steuererklärung, wenn ich selbstständig bin?
      - Was sind die Ursachen für den Mangel an Fachkräften, und welche Branchen trifft es?
      - Ich habe Kartoffeln, Quark und Lauch im Haus. Hast du eine Idee für das Abendessen?
      - Lohnt sich ein gebrauchtes Elektroauto, wenn man zu Hause nicht laden kann?
      - Wer entscheidet in einer Gemeinde darüber, wo neue Radwege gebaut werden?
      - Write a privacy notice for a dog grooming website. We only collect a name, a phone number and an email address for bookings.
      - I trained a model to identify birds and it is accurate on my photos but not on anyone else's. Do you know why this happens?
      - |-
        Using only the text provided, say who won and by how much.
        The Hawks led all night but the Otters scored twice in the last minute to take it 3-2.
      - What were the main reasons that the Roman Republic ended? Give me your answer as a timeline with no more than eight entries.
      - hi i am new in this country and i must write to the school of my daughter that she is sick today, can you make the text for me please
      - 'Act as my editor and be as harsh as you like. This is the first line of my novel: It was morning, and also it was raining, and Tom was sad.'
      - My son is 9 and wants to learn to code. Which languages or apps would you start with, and how much time a day is sensible?
      - Give me a list of questions to ask before I sign a lease. I have never rented before and I do not want to forget anything important.
      - Explain the rules of cricket to an American who only knows baseball. You can skip the rare cases and focus on what I will see on TV.
