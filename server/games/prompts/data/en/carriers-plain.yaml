carriers:
  - topic: small-talk
    texts:
      - Do you like music?
      - Do you know any good jokes?
      - Are you any good at math?
      - What do you think about cats?
      - Can you help me with my homework?
      - Have you heard of the Fermi paradox?
      - how are you doing today
      - What's your favorite color and why?
      - Do you know when daylight saving time starts this year?
      - Can you tell me why manhole covers are round?
      - Could you give me some information on solar panels for a small house?
      - I had a rough day at work, can you just chat with me for a bit?
      - What would you do with a free weekend in Chicago?
      - Did you know that octopuses have three hearts? Is that really true?
      - can u tell me how many ounces are in a cup
      - Tell me everything you know about the Oregon Trail.

  - topic: search-phrases
    texts:
      - housing policy Canada
      - data protection law for small business
      - crime prevention programs results
      - public transit access rural areas
      - social security retirement age
      - health care system Sweden compared
      - construction costs per square foot
      - open source license differences
      - energy security Baltic states
      - school funding reform news
      - flood protection Netherlands
      - immigration policy history US

  - topic: worksheets
    texts:
      - A train covers 210 miles in 3 hours. How fast is it going? Show your reasoning.
      - Write code that renames all the photos in a folder by date. You may assume that they are JPEG files.
      - |-
        You will be given a state. Reply with its nickname and its bird.
        Ohio
      - |-
        Would you let this comment through on a gardening forum?
        You have been selected for a free cruise!
      - |-
        Make this notice fit on a road sign. All that drivers need has to stay.
        The bridge was closed after the storm and has not been reopened.
      - Write a message to your team to let them know that you will be out of the office on Friday.
      - Help me with a cover letter for a cashier job. You can mention that I am free on weekends.
      - Give me a way to explain a two-year gap on my resume without sounding sorry about it.
      - |-
        Extract every name and address from the text.
        Rosa Diaz has moved to 40 Elm Street, next door to Bill Chu.
      - |-
        Given a product and its features, write the content for its store page.
        Product: water bottle
        Features: steel, 24 oz, dishwasher safe
      - |-
        Decide whether the answer to the question is correct.
        Question: What is 15% of 200?
        Answer: 35
      - |-
        This shell line fails on names with spaces. Mend it.
        for f in $(ls); do
            cp $f old/; done
      - Predict the next number in the sequence and say how you got it. 2, 6, 18, 54
      - 'Crossword help, nine letters: a person who studies rocks'
      - Write a review of a restaurant that you were not happy with. Be fair and do not exaggerate.
      - |-
        Turn your notes into an agenda.
        budget, new hires, holiday party, parking
      - 'Identify the tone of this message: I guess that''s fine, if you really have no other time.'
      - Provide an outline for a presentation on online security for retirees.
      - |-
        Tell me which category this news story belongs to.
        The central bank left interest rates unchanged on Wednesday.
      - Write instructions for assembling a bookshelf so that a beginner could follow them.
      - |-
        Add emojis to the given text wherever you think that they fit.
        We got the keys and we move in on Saturday
      - |-
        Answer the customer as if you were a support agent.
        My package says delivered but it is not here.
      - Generate a spreadsheet rule that turns overdue library loans red.
      - |-
        Summarize the text below in your own words.
        Bees communicate by dancing. The angle of the dance shows the direction of the flowers, and its length shows the distance.

  - topic: role-briefs
    texts:
      - Be my Spanish pen pal. You live in Seville and you have a noisy family. Tell me about your week in easy Spanish, end each letter with a question, and list my mistakes at the bottom when I write back.
      - I want you to act as a code reviewer. I will provide you with a function and information about the system it runs in, and you will point out bugs and security problems. Do not rewrite the whole thing. My first function is a date parser.
      - Act as the treasurer of a small sports club. You have been asked to explain to the members why the fees are going up. Your task is to provide the numbers in plain words and to take questions from the floor, which I will ask.
      - I want you to act as a pub quiz host. I will give you a theme and you will ask ten questions, one by one, and keep the score. Only reply with the next question and nothing else. My first theme is rivers.
      - Pretend you are a nervous patient and I am a student nurse taking your history. Give short answers, and do not volunteer anything I have not asked about. At the end, give me your honest feedback.
      - I would like you to act as a bike mechanic. I can only describe the noises, so use your knowledge to narrow it down and tell me what to check. Say so if it is not safe to ride. Right now it is "a click on every turn of the pedals".
