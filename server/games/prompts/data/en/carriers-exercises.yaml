carriers:
  reading:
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
  labelling:
    - |-
      In this task you are given a sentence and must say which tense it is in. The possible answers are past, present and future. Do not explain your choice.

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
    - The trophy wouldn't go on the shelf since the wall was damp. Identify the cause and the effect.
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
  word-problems:
    - A farmer has [[#30-90]] sheep and buys 14 more. He then sells half of the flock. How many remain?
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
  trivia:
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
  chit-chat:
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
