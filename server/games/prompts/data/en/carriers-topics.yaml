carriers:
  - topic: shopping
    texts:
      - I need a washing machine for a household of five. Which features are worth paying extra for?
      - Which is better value in the long run, a cheap printer with costly ink or a laser model?
      - I'm looking for comfortable walking boots for wide feet, ideally waterproof and under 120.
      - What should I look out for when buying a mattress online, given that I can't try it first?
      - Are there any good second-hand marketplaces for children's clothes and toys in the Netherlands?

  - topic: news
    texts:
      - What are the latest developments in the negotiations between the unions and the government?
      - How many people have left the country since the start of the war, and where have they gone?
      - Which parties are likely to form the next coalition, and what have they promised on taxes?
      - What does the new heating law mean for owners of older houses, and when does it take effect?
      - Why is the central bank being criticised, and what could it have done differently last year?
      - How dependent is European industry on gas imports, and which alternatives are being built?
      - Is the number of people without a home going up or down in the big cities, and why is that?

  - topic: culture
    texts:
      - Which exhibitions and festivals are worth a trip to Berlin or Vienna in the autumn months?
      - I would like to get into opera but don't know where to start. Which three should I see first?
      - What are the typical customs at a wedding in India, and what is expected of a foreign guest?
      - Give a brief description of Impressionism and name the painters most closely linked with it.
      - Who are some contemporary African novelists that have been translated into many languages?

  - topic: data
    texts:
      - Write a SQL query that returns the ten customers who spent the most in the last ninety days.
      - Explain the difference between correlation and causation, with an example from public health.
      - I have a CSV with 200,000 rows and many duplicates. What is the quickest way to clean it up?
      - Which kind of chart is best for showing how five products' market shares changed over a decade?
      - Design a database schema for a lending library, with tables for members, books and loans.
      - Write a bash script that renames all the photos in a folder according to the date they were taken.

  - topic: wellbeing
    texts:
      - I often feel low in the winter months. Which habits are known to help, apart from seeing a doctor?
      - Make a list of healthy snacks that can be kept in a desk drawer for a week without a fridge.
      - How can I cut down on coffee without getting headaches? At the moment I drink six cups a day.
      - Write a few encouraging sentences for a friend who has just failed her driving test again.
      - Create a ten-minute morning routine with stretching and breathing for someone with a stiff back.

  - topic: instructions
    texts:
      - |-
        Classify each of the following animals as a mammal, bird or reptile.
        emu, gecko, dolphin, bat
      - |-
        Write a one-paragraph summary of the given film for someone who has never heard of it.
        Jurassic Park
      - |-
        Given the job title, write three bullet points for a CV.
        [[Hotel receptionist|Delivery driver|Lab assistant]]
      - |-
        Turn the statement into a question, and then into a negative sentence.
        They have finished the bridge.
      - |-
        Provide a definition and the origin of the word below.
        [[serendipity|quarantine|salary]]
      - Come up with a catchy subject line and a first sentence for a newsletter about our spring sale.
      - |-
        Read the chat and say what the customer wants.
        A: Hello, order 552 came.
        B: Good!
        A: But it is the wrong size.
      - |-
        Identify the tone of the message and rewrite it to be kinder.
        This report is late again. Fix it today.
      - |-
        List the ingredients and equipment that are needed for the dish.
        [[Pad thai|Shepherd's pie|Falafel]]
      - |-
        Estimate how long the journey takes and show the calculation.
        [[#120-480]] km at an average of 80 km/h
      - |-
        Suggest a better variable name for each of these and say why.
        x1, tmp, data2, flag, doStuff
      - |-
        Write an Instagram caption for the photo described.
        A dog asleep in a wheelbarrow full of leaves.
      - Outline the main sections of a research proposal on the effect of noise on children's learning.
      - |-
        Give feedback on this opening line of a cover letter.
        My name is [[+name]] and I am writing to apply for the job.
      - |-
        Match each country with its currency.
        Japan, Mexico, Poland, India
        zloty, rupee, yen, peso
      - |-
        Extend the sequence by three more terms and state the pattern.
        2, 6, 12, 20, 30
      - |-
        Write a short news report from these facts.
        Swan on motorway, Tuesday morning, two lanes closed, nobody hurt
      - |-
        Choose the correct word for the gap.
        The new timetable will ___ everyone. (affect / effect)

  - topic: small-talk
    texts:
      - How are you today? I have a free afternoon and no idea what to do with it, so suggestions are welcome.
      - Thank you for your help earlier, the interview went really well. What should a follow-up note say?
      - Tell me something interesting that I can share at dinner tonight, preferably about animals or space.
      - Do you know any good tongue twisters? My kids have learned all the usual ones and want harder ones.
      - I just finished my first 10k and I'm thrilled! What would be a sensible next goal for the summer?
