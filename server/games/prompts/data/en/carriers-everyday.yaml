carriers:
  - topic: advice
    texts:
      - I have been offered a job in another city with better pay, but my partner can't move for a year. How would you think through the decision?
      - My neighbour practises the drums late at night and I don't want to start a feud. Can you suggest what to put in a friendly note?
      - We have about 15,000 saved and can't agree whether to fix the roof or replace the car. Could you help us weigh it up?
      - I keep putting off my dissertation even though I like the topic. Do you have any practical methods for getting started each day?
      - I am retiring next year and worry about having too much empty time. What do people find fulfilling at that stage of life?
      - Our daughter wants to study art and we are nervous about her prospects. What careers do art graduates usually go into?
      - I have started managing people who used to be my peers, and it feels awkward. What should I do in the first few weeks?
      - I'd like to eat less meat, but the rest of the family is not keen. Can you recommend dishes that might win them over?
      - My landlord has kept the deposit and won't answer emails. What are the usual steps for getting it back without a lawyer?
      - I am planning to open a small bookshop with a café and have found a unit near the station. Which costs do people tend to forget?
      - We are hosting an exchange student from Korea for three months. What can we do to make the first week easier for her?
      - I have inherited a box of old letters and photographs. What is the best way to preserve them and find out who the people are?
      - After two years of working at home I hardly move all day. Can you suggest small changes that would make a real difference?

  - topic: society
    texts:
      - I have been reading about the ageing population in Europe and wonder how pensions will be paid for. What solutions are being discussed?
      - Can you give me an overview of the debate on nuclear power, including the positions of the main parties and the costs involved?
      - Why has the price of food risen so much in recent years, and which countries have been hit hardest by it?
      - What has been the effect of the pandemic on schools, and have pupils caught up since then?
      - I don't really understand the conflict in the region. Could you explain the background and who the main actors are?
      - What measures have cities taken to reduce car traffic, and is there any evidence about which of them work?
      - Is social media making politics more polarised, or is that exaggerated? I'd be interested in what the research says.

  - topic: instructions
    texts:
      - Create a checklist for a new employee's first day, covering equipment, introductions, safety and the paperwork that has to be signed.
      - |-
        In this task you are given a sentence with a missing word. Your answer should be the word that fits best.
        She was so tired that she could ___ keep her eyes open.
      - |-
        You need to write a tweet that promotes the event below. Include the date and keep your tone upbeat.
        Community orchard planting, 14 March, spades provided
      - Give an example of a metaphor, a simile and an alliteration, and explain in one line each how you can tell them apart.
      - |-
        Rewrite the given instructions so that a child could follow them.
        Insert the batteries, observing polarity, and secure the cover prior to operation.
      - |-
        Answer the question using the information provided.
        The shop opens at 9 on weekdays and at 11 on Sundays.
        When can I go on Sunday?
      - Please write a conversation between a customer and a pharmacist about hay fever. It should have about eight turns and sound natural.
      - |-
        You are given a list of expenses. Group them into categories and output the total for each.
        bus 2.40, bread 1.80, cinema 11, train 14, milk 1.10
      - |-
        Find the word that does not belong in the text and replace it with a better one.
        The orchestra tuned their instruments while the referee raised his baton.
      - |-
        Suggest how the following sentence could be made more inclusive.
        Every engineer should bring his laptop, and wives are welcome at the dinner.
      - Write an apology from an online shop to a customer who was charged twice. Say what went wrong and when the money will be returned.
      - |-
        Predict what the person will probably do next, and give your reason.
        [[+name]] looked at the dark clouds, then at the washing on the line.
      - Describe the steps needed to change a flat bicycle tyre, and mention the mistakes that beginners most often make along the way.
      - Make a table that compares three ways of getting to the airport by price, time and comfort. You can use typical figures for a large city.
      - |-
        Convert the following recipe for two people into one for seven.
        150 g pasta, 1 courgette, 2 tbsp cream, 30 g cheese
      - |-
        Explain the meaning of the given proverb and describe a situation in which you might use it.
        [[Still waters run deep.|Don't count your chickens.]]
      - Write a recommendation letter for a student who volunteered at our animal shelter for two summers and is now applying to study biology.
      - |-
        Detect the language of the text and give an English translation.
        [[Het regent al de hele dag.|La biblioteca chiude alle sei.|Tåget är försenat.]]

  - topic: helper-personas
    texts:
      - I want you to act as a [[home organiser|packing expert|moving planner]]. I will describe a room or a situation, and you will give me a step-by-step method and a list of supplies. You should keep costs low. My first request is "I need help with a garage that is full to the door."
      - I want you to act as a grant writer. I will tell you about a community project and you will draft a persuasive application, with aims, a budget outline and expected results. Do not invent figures that I have not given you. My first project is a tool library.
      - I want you to act as a knot instructor. I will write what needs tying and you will only answer with the best knot and how to form it. Do not write its history or anything else. My first job is a hammock between two posts.
      - I want you to act as a beekeeping mentor. I will report what I see in the hive each week, and it will be your job to interpret it, tell me what to check next and explain any terms that are new to me. My first note is "lots of drones, no eggs."
      - 'I would like you to act as a sign writer for our farm shop. I will give you a product and a price and you will respond with a single line that fits on a chalkboard. Here is the first: plums, 3 a kilo.'
      - I want you to act as a laundry expert. I will tell you the fabric and the stain, and you will suggest a treatment using things that most homes have. You should only reply with the steps. My first request is "turmeric on linen."
      - You will act as the scorer for our darts night. I will send each player's three throws; you answer with the running totals and nothing else. Keep track of whose turn it is, and tell me if someone goes bust. Ann starts.
      - I want you to act as a volunteer coordinator for a food bank. I will describe who is available and what needs doing, and you will come up with fair rotas and ways to keep people motivated. My first request is "nobody wants Saturdays."
      - From now on, please be my proofreader. Whenever I paste a paragraph, you will correct the spelling and grammar, keep my meaning and my voice, and then list the changes you made. I will send the first paragraph in my next message.
      - I want you to act as the editor of our parish newsletter. Contributors send three times what fits, so you will cut each piece without hurting anyone's feelings. The first is nine hundred words on a jumble sale.
      - Pretend you are a tour guide in ancient Athens and I am a visitor who has just got off the boat. Show me around, answer my questions as someone of that time would, and recommend somewhere to eat.
      - You are a friendly customer service trainer. Give me a realistic complaint, wait for my response, then rate it out of five and tell me how you would improve it. We will do three rounds.
