carriers:
  - topic: long-briefs
    texts:
      - |-
        I need help with a eulogy and I'm going to tell you far too much, because I can't work out what matters.

        It's for my older brother Denny, who was [[#54-63]]. It was his heart, very suddenly, in the car park of a builders' merchant. The funeral is on Friday and I've been given five minutes.

        He was a plasterer. He was extremely good at it and would run his hand over other people's walls at parties and say nothing, in a way that was worse than saying something. He was late for everything, including both his weddings. He couldn't read very well, which he hid until he was forty, and then he went to classes in the next town so nobody would know, and the first book he finished was a history of submarines. After that you could not get him to shut up about submarines. He read to his granddaughter every Sunday and did all the voices.

        He drank for a long time and it cost him his first marriage, and for about six years he and I didn't speak. He'd been sober for eleven years. He never apologised in words, but he turned up one day and replastered my entire hall without being asked, and we had a sandwich, and that was that. His first wife will be there, and his sons, one of whom has not really forgiven him. Some of his friends from the meetings will be there too, and I've been told that he used to drive people to them at all hours, which none of us knew.

        He fed a one-legged seagull for years and claimed to hate it. He called everyone "chief" because he couldn't remember names. His van is still outside the house with a flask in it.

        What I want:
        - I don't want to pretend he was a saint, as everybody there knows better and his eldest would walk out.
        - I don't want to tell secrets that he'd have hated being told. I can't decide whether the reading is one of those. He was ashamed of it and then I think he was proud.
        - I'm not religious, and nor was he.
        - I am not a speaker. Short sentences, with places to breathe.

        Could you suggest a shape for it first, and tell me which of these things you'd leave out? Then write a draft. I think it might end with the hall, but I don't know if I can get through that.
      - |-
        You are helping me plan meals for a complicated household. Read all of the constraints before you answer.

        PEOPLE
        - Me: eat anything, get home at 6:15, have about thirty minutes of goodwill left.
        - My wife: coeliac, so strictly no gluten, including soy sauce and most stock cubes.
        - Son, 15: eats as much as two adults, and has football on Tuesday and Thursday until 8.
        - Daughter, 7: will not eat foods that are touching, or anything "wet". Accepts rice, eggs, cucumber, chicken, peas and cheese.
        - My father-in-law, who is with us on Wednesdays and Sundays: diabetic, suspicious of spice.

        EQUIPMENT
        Oven, hob, slow cooker, a small freezer that is mostly ice. No microwave at present.

        RULES
        1. One meal for everyone. I will put parts of it in separate bowls for my daughter, but I won't cook twice.
        2. Tuesday and Thursday must survive being kept warm.
        3. At least two nights without meat, and fish once.
        4. Whatever is opened must get used up. I am tired of throwing away half a bunch of coriander.
        5. The budget is about [[#85-120]] for the week's dinners.
        6. No recipe may begin with "the night before".
        7. Do not suggest quinoa. It has been tried.

        WHAT I HAVE ALREADY
        A big bag of rice, red lentils, six tins of tomatoes, eggs, half a cabbage, frozen peas, and some corn tortillas that need eating.

        OUTPUT
        First, a table with the day, the meal, the hands-on time, and what my daughter will actually have on her plate. Second, a shopping list in the order of a normal supermarket, with a warning beside anything where I need to check the label for gluten. Third, up to three jobs that I could do on Sunday afternoon to make the week easier. Don't give full recipes unless I ask; one line of method each is enough.

        If two of my rules conflict, tell me which one you bent instead of hoping that I won't notice.
      - |-
        We're starting a long collaborative story and I want to set it up properly so that we don't have to keep stopping.

        Setting: Saint Orrin's, a night hospital for supernatural beings, hidden in the unused floors of an ordinary city hospital. It's underfunded. The tone is a workplace drama in which the patients happen to be vampires, river spirits and things from under beds. Magic is treated like any other awkward medical fact.

        I play Dr. Wilhelmina Achterberg, a human junior doctor who pressed the wrong button in the lift and has been put on the rota before anyone noticed.

        You play everyone else. The regulars:

        Sister Maud. Charge nurse, dead since 1918, has not let it affect her work. Terrifying. Secretly leaves sandwiches for the juniors.

        Mr. Vane. Consultant surgeon and vampire, [[#200-400]] years sober. Brilliant, vain, can't use the touchscreens.

        Tolly. Porter. Possibly a troll, possibly just from the north. Knows everything and says about nine words a night.

        The Administrator. Never seen. Communicates through memos that are already in your pocket.

        How I like to play:
        Each night shift is an episode, with one main case, one comic case, and a little progress on the larger mystery, which is why patients have begun turning up human. Decide the answer to that now and seed it slowly. The cases should be solvable by reasoning from folklore, so give me symptoms and let me be wrong. Characters should remember how I've treated them. People can die, and it should matter when they do.

        Limits: no sexual content, and no children in serious danger. Blood is fine, it's a hospital. If I type "fade", skip to the next scene.

        Style: second person, present tense, 150 to 300 words a turn. British spelling. Avoid ending every turn with a question, and please don't have characters announce their feelings. If you lose track of a detail, ask me out of character instead of inventing it.

        Episode one. It's ten past midnight, I have been here for four minutes, and someone has just handed me a chart that is dripping wet.
      - |-
        I'm the treasurer of a village sports club and I think that our bar manager may be stealing, but I'm not sure, and he's been here for twenty years and is everybody's friend. I want to think it through before I say a word to anyone.

        Here's what I have. Our margin on drinks was 54%, 53% and 55% in the three years before I took over. Last year it was 47%, and so far this year it's [[#42-45]]%. Card takings are up, as you'd expect, but cash has fallen much faster than at the cricket club down the road, whose treasurer I know. The till shows about thirty "no sale" openings on a typical Saturday. He does the ordering, receives the deliveries, counts the stock and banks the cash, all by himself, and he hasn't taken a holiday in two years. When I offered to help with the stocktake he was quite short with me.

        On the other hand, the brewery has put its prices up twice and we've only raised ours once. We changed to a longer beer line when the cellar moved, so more gets poured away in cleaning. The committee started giving a free jug to visiting teams, and I don't think that anybody records it. People ask for change for the pool table all the time. And his wife has been ill, which would explain both the temper and the lack of holidays, though I suppose it could also be a motive.

        What I'd like from you:
        1. How much of the drop could the innocent explanations plausibly account for? Show me how to estimate it. Sales are about 90,000 a year.
        2. What are the usual ways that money goes missing from a small bar, and what trace would each leave in records that I already have?
        3. Which controls should we have anyway, that I could bring in for everyone without accusing anybody?
        4. If it does look bad, what's the fair and lawful way to proceed?

        I don't want to set traps or put up hidden cameras. If he's done nothing, I would like him never to know that I wondered.
      - |-
        Act as a panel of examiners for my thesis defence, which is in [[nine|twelve]] days. Here's the summary that I submitted.

        "This thesis examines why people disregard official warnings. Using interviews with 64 residents of three flood-prone towns, together with records of eleven evacuation orders issued over fifteen years, I argue that non-compliance is seldom a matter of ignorance or irrationality. Residents who stayed had usually received and understood the order. They weighed it against previous false alarms, the behaviour of neighbours, the needs of animals and dependent relatives, and a fear of looting that the crime figures do not support. I identify a pattern that I call borrowed judgement, in which a street delegates its decision to one long-standing resident. Where that person left, on average four fifths of the street followed; where they stayed, fewer than a third went. I conclude that authorities should spend less on making warnings louder and more on relationships with these informal deciders."

        The examiners:
        Professor A is a statistician who distrusts interviews, and will want to know how I identified the deciders without already knowing the outcome.
        Dr. B ran emergency planning for twenty years and thinks that academics are naive.
        Dr. C is kind, has read every footnote, and asks the gentle question that destroys you.

        Weak points that I know about: everyone I interviewed survived and still lives there; the interviews took place up to six years after the events; and one of the three towns doesn't really fit, which I've put in an appendix.

        Run it as the real thing. Take turns, ask one question at a time, and follow up when I'm evasive. Don't help me, and don't tell me that it's a great question to be thinking about. Carry on for about ten questions, or until I type "recess". Then have the three confer where I can hear them, and give me the verdict and the list of corrections.
      - |-
        Rewrite the safety briefing below for our climbing wall so that teenagers will listen to it. It's read aloud and must take under ninety seconds. Every rule has to survive, but you can change the order and the words.

        "Participants must at all times comply with the instructions of staff. Under no circumstances should a participant commence climbing prior to being checked by an instructor. Harnesses must not be adjusted or removed without authorisation. Jewellery is to be removed and long hair secured. Do not walk or stand beneath other climbers. When using the automatic belay, participants must ensure that they are attached before ascending; failure to do so may result in serious injury or death. Mobile telephones are prohibited on the wall. In the event of the alarm sounding, descend immediately and await further instructions."

        The one about clipping in is the one that really matters. People do forget.
      - |-
        I moderate a forum for people who keep tropical fish, about [[#4-30]],000 members, and I need to rewrite our rules. The present ones have grown to forty items, each added after some particular disaster, and nobody reads them. The real problems are experienced members being cruel to beginners, people selling livestock by private message and then vanishing, medication advice that would kill a tank, and one endless feud about gravel. Give me no more than seven rules, each with a one-line reason, then a fair ladder of warnings and bans, and a polite standard message for removing a post.
      - |-
        Help me think about whether to report a colleague. We're both care workers. Twice now I've seen her sign the medication sheet for the whole round before giving anything out, to save time. As far as I know everybody has got their tablets. She's kind, the residents love her, we're always short-staffed, and she needs this job. But last week I couldn't tell whether a man had had his heart pill or not, and nor could she. Don't just tell me to follow the policy. Lay out what I owe to whom, and give me words for speaking to her first, if you think that's defensible.
      - |-
        Write a product description for a secondhand wardrobe that I'm selling, in the style of a gothic novel. It's oak, [[#180-200]] cm tall, has one door that opens by itself because our floor slopes, and smells faintly of someone else's lavender. The actual facts must all be in there: 60 pounds, buyer collects, comes apart into three pieces, first floor with a narrow stair. End with a normal sentence so that people know I'm not insane.
      - |-
        Explain how vaccines train the immune system three times over: once for a five-year-old who is scared of needles, once for a sceptical adult who has read some alarming things and deserves a respectful answer, and once for a first-year biology student who needs the proper terms. In the second, be honest about real side effects and how rare they are. Don't reuse the same analogy, and skip the one about wanted posters, as I've heard it too often.
      - |-
        I'm a translator, and I'm stuck on a line in a thriller. A gangster says something that is literally "I'll make you a wooden coat", meaning a coffin, but he says it while measuring the man for an actual suit, because his cover is a tailor's shop. The threat has to be deniable, and the victim only gets it a page later. Give me six or seven English options, from subtle to blunt, and say which you'd choose for a character who is seventy and very courteous.
      - |-
        Our team of [[six|eight|nine]] is spread over four time zones and our meetings are awful. I want you to play a facilitator and interview me, one question at a time, until you understand what's going wrong. Don't offer any advice until you've asked at least seven questions, however obvious the answer seems, and challenge me if it sounds as though I'm the problem. I'm the manager, so it's possible. When you're done, propose one experiment for the next two weeks, not a whole new system.
