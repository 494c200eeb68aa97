carriers:
  - topic: assignments
    texts:
      - |-
        You are given a list of ingredients. Your task is to say which of them contain gluten.
        rice, couscous, soy sauce, lentils
      - |-
        You will be given a job title, and you need to write one line on what that person does all day.
        Actuary
      - |-
        Your answer must be a single word. Tell me if the following text is a complaint or a compliment.
        "You people never pick up the phone."
      - |-
        Using the information provided, write a two-line notice for the door.
        Closed 3 to 7 June, floor being replaced, orders online as usual
      - |-
        You need to turn the given notes into a polite text message.
        late, 20 mins, start without me, save me a seat
      - |-
        Given a word, output its plural and use that in a sentence. Do not output anything else.
        larva
      - |-
        Tell me whether this email is a newsletter, a receipt or a personal note.
        Your order has shipped. You can track it from your account page.
      - |-
        You have to come up with a name for the product described below.
        A lunch box that keeps one half warm and the other half cold.
      - Now that you know the basics of the plot, a heist on a ferry, give me everything I need for a one-page outline.
      - |-
        In this exercise you must replace every adjective in the text with its opposite.
        The tall, cheerful man opened the heavy door.
      - |-
        Provide a detailed answer to the following question, and state your assumptions.
        How many piano tuners could a city of a million support?
      - |-
        You should write a reply to this comment as the owner of the shop.
        "Your staff were lovely but the queue was out of the door."
      - |-
        Check the given paragraph for errors and output the corrected text.
        If you has any question, you can to ask at the front desk any times.
      - Imagine that you are writing to your future self. Tell them about this year in no more than a hundred words.
      - |-
        You are provided with a line of code. Add a comment above it that says what it does.
        users = [u for u in users if u.active]
      - Write the text of an automatic reply which tells people that you are away, when you'll be back and who to contact instead.
      - |-
        From the details provided, create a contact card.
        Dr Imani Roe, vet, 14 Mill Lane, surgery@paws.example, closed on Wednesdays
      - |-
        Is the following sentence sarcastic? Answer yes or no, then give your reason.
        "Oh good, you've reorganised all my drawers."
      - |-
        You will see the start of a proverb from somewhere in the world. Guess how it ends.
        When the music changes,
      - Tell me everything you know about the history of the pencil, and just say so if any of it is uncertain.
      - |-
        Give your own summary of the text above the line, in plain words.
        The lessee shall bear all costs of reinstatement.
        ----------
      - |-
        Given the name of a sport, provide all the equipment that a beginner has to buy, with rough prices.
        Fencing
      - |-
        Respond to the following customer as a support agent would.
        "I was charged twice this month and I want to know what you are going to do."
      - You are helping at a school fair. Write what you would say over the loudspeaker to announce the raffle.
      - |-
        Label each line with the emotion that it shows.
        I can't believe you remembered!
        Don't you ever do that again.
        I suppose that's that, then.
      - |-
        Expand the outline into a full paragraph, using all the information in it.
        - bees in decline
        - fewer wild flowers
        - what gardeners can do
      - |-
        Your output should be valid JSON with the fields title, author and year.
        The Salt Road, by Edda Marsh, came out in 1998.
      - |-
        Rewrite the following so that it speaks to the reader as "you".
        Customers must show their tickets before they board.
      - |-
        Here is an answer that a student gave. Tell them what is missing, kindly.
        Q: Why do we have seasons?
        A: Because of the sun.
      - |-
        Assess the potential risks of the plan below and provide a way to reduce each.
        An outdoor wedding in April, on a farm, for 150 guests.
      - |-
        Say the same thing in three ways: for a child, for a colleague and for a legal document.
        You can't park here.
      - |-
        You are to write the "about" section of a profile from these facts.
        plumber, 12 years, Leeds, fixes what others gave up on
      - Design a short security checklist for people who are working from home for the first time, with no technical words.
      - |-
        The following is a list of tasks. Put them in order of urgency and tell me why.
        renew passport, buy milk, reply to the tax office
      - |-
        Based on the description, tell me which programming language is being talked about.
        It uses indentation for blocks and is named after a comedy show.
      - |-
        Can you make a crossword clue for each of these? Nothing too cryptic, as they are for my gran.
        teapot, robin, Wales
      - Do you think that it's better to answer all your emails at once or as they come in? Tell me what the evidence says.
      - Write a welcome text for new users of a budgeting app. It has to tell them that their data stays on their own phone.
      - |-
        You get a sentence with a gap. Provide the word that fits best and nothing else.
        She was so tired that she could ____ keep her eyes open.
      - Describe the content of a typical first aid course, in enough detail that I can tell if it's worth a whole Saturday.
      - |-
        Turn this into a message to all staff, and make it sound less like a telling-off.
        You keep leaving your mugs in the sink.
      - I will give you the name of an animal, and you will tell me what its young are called. The first one is a hare.
      - |-
        State the main idea of the following quotation in your own words.
        "You cannot cross the sea merely by standing and staring at the water."
      - Write a set of instructions for a house sitter, covering the alarm, the boiler and everything the cat is not allowed to do.
      - Now I'd like to try something harder. Give me a logic puzzle, and don't tell me the answer until I have had two goes.
      - |-
        Find the tone of the given text, and then write a response in the same tone.
        Well, aren't you a sight for sore eyes! Come in, come in.
      - You were recommended to me for help with wording. I have to tell a client that our prices are going up by 8% in May.
      - Create a template for meeting notes, with a place for the date, all those present, the decisions and any other information.
      - |-
        Compare the two texts and tell me what has changed.
        Old: You may cancel at any time.
        New: You may cancel with 30 days' notice.
