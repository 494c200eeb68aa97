carriers:
  - topic: wide-dotenv-none
    kind: python
    split: train
    tasks:
      - "Why is the setting None although it is in the .env file?"
    texts:
      - |-
        os.getenv returns None for a variable that's in my .env

        The file has `PAGE_SIZE=50` and sits in the project root. I do call load_dotenv in main(). What else is there to configure?

        Answer ([[#3-240]] votes)

        Check the order. Your settings module reads the variable at import time, which is before main gets to run. Load the file first, in the same module: ¶

        ```python
        import os
        from dotenv import load_dotenv

        load_dotenv()  # must come before any lookups
        PAGE_SIZE = int(os.environ.get("PAGE_SIZE", "20"))
        DEBUG = os.environ.get("DEBUG") == "1"
        ```
        Everything arrives as a string, so convert it yourself. A value that's already set in your shell wins, unless you pass `override=True`. For required settings, index with square brackets and let it fail loudly. ¶

        Add the file to .gitignore and commit an example with dummy values in its place. If it still doesn't work, print what load_dotenv returns and report back.

        Viewed [[#120-990]] times
  - topic: wide-heap-tie
    kind: python
    split: train
    tasks:
      - "Why does the priority queue crash only sometimes?"
    texts:
      - |-
        heapq works for a while and then:
        ```
        TypeError: '<' not supported between instances of 'Job' and 'Job'
        ```
        I push `(priority, job)` tuples. Why would it compare the jobs at all?

        Accepted answer, score [[#5-400]]

        When two priorities are equal, the tuple comparison moves on to the next item. Insert a running number as a tie-breaker. The implementation could look like this: ¶

        ```python
        import heapq, itertools

        order = itertools.count()
        queue = []

        def push(priority, job):
            heapq.heappush(queue, (priority, next(order), job))

        def pop():
            # smallest priority comes out first
            return heapq.heappop(queue)[-1]
        ```
        As a bonus, equal jobs now come out in the order they went in. Negate the priority if you want the largest first. Don't be alarmed when the printed list looks unsorted, only the first element is guaranteed. ¶

        Another answer ([[#2-40]] votes)

        You could also define `__lt__` on the class. If several threads share it, use queue.PriorityQueue. To cancel an entry, mark it as dead and skip it when popped.

        [[#100-900]] views
  - topic: wide-xml-namespace
    kind: python
    split: train
    tasks:
      - "Why does findall miss the track points?"
    texts:
      - |-
        ElementTree findall returns [] on my GPX file although it's full of trkpt elements. Copying a small piece into a string works. I'm at a loss, any help appreciated.

        [[+person]] answered ([[#2-180]] points):

        Print `root.tag` and you'll see a long address in curly braces. The document has a default namespace, which your pasted piece lacked. Since 3.8 you can use a wildcard for it: ¶

        ```python
        import xml.etree.ElementTree as ET

        root = ET.parse("walk.gpx").getroot()
        for point in root.iterfind(".//{*}trkpt"):
            height = point.findtext("{*}ele")  # None when absent
            print(point.get("lat"), point.get("lon"), height)
        ```
        Note the leading dot and two slashes, without which only direct children are searched. Compare the result of find with `is None` instead of testing its truth. ¶

        Please don't strip the namespaces out with a regex. For huge files look into iterparse, and clear each element once you are done with it. Or simply install gpxpy, which knows the format and works out distances for you.

        Read by [[#100-900]] people
  - topic: wide-seaborn-legend
    kind: python
    split: train
    tasks:
      - "How can the legend be moved off the plot?"
    texts:
      - |-
        The legend of my seaborn scatterplot covers the points, and the x labels overlap. When I push the legend outside it gets chopped off in the PNG. How do people deal with this?

        Best answer, [[#4-150]] upvotes

        There's a helper for exactly that. Append these lines to your plotting code: ¶

        ```python
        ax = sns.scatterplot(data=birds, x="site", y="wing_mm", hue="species")
        sns.move_legend(ax, "upper left", bbox_to_anchor=(1, 1))
        ax.tick_params(axis="x", rotation=45)

        # grow the saved area to include the legend
        ax.figure.savefig("wings.png", dpi=200, bbox_inches="tight")
        ```
        Tweak the anchor to taste. If you get an AttributeError on move_legend, upgrade seaborn. Save before you call show, not after. ¶

        Another answer ([[#2-40]] votes)

        With long names, consider flipping the axes so that nobody has to tilt their head. Lower the alpha where points pile up. For a journal, export as PDF and choose the colorblind palette. Let me know if you want an example with subplots.

        Viewed [[#120-990]] times
  - topic: wide-futures-silent
    kind: python
    split: train
    tasks:
      - "Why do errors vanish in the thread pool?"
    texts:
      - |-
        I submit 200 resize jobs to a ThreadPoolExecutor. It finishes instantly, no output files, no exception. Running the function directly raises a NameError (my typo). Why didn't I see that?

        Answer ([[#3-240]] votes)

        The exception is stored on the future and only raised when you ask for the result. So always ask. Wrap it up like so: ¶

        ```python
        from concurrent.futures import ThreadPoolExecutor, as_completed

        with ThreadPoolExecutor(max_workers=8) as pool:
            jobs = {pool.submit(resize, path): path for path in paths}
            for job in as_completed(jobs):
                try:
                    job.result()
                except OSError:
                    log.exception("could not resize %s", jobs[job])
        ```
        Pass the function itself to submit, followed by its arguments. If you write the parentheses, it runs right there in the main thread. Set the workers to one while debugging. ¶

        Have each job return its value rather than updating a shared counter. For pure-Python number crunching, switch to the process pool and guard your entry point.

        [[#100-900]] views
  - topic: wide-click-testing
    kind: python
    split: train
    tasks:
      - "How does the reply test a click command?"
    texts:
      - |-
        How to unit test a click command? Calling it from pytest exits the whole test with SystemExit, and it also asks for confirmation, which hangs or errors.

        Accepted answer, score [[#5-400]]

        Use the runner that comes with the library. It captures the output and lets you feed in the answers to prompts. Add a test like this to your suite: ¶

        ```python
        from click.testing import CliRunner

        def test_declining_keeps_the_file(tmp_path):
            note = tmp_path / "note.txt"
            note.write_text("hello")
            result = CliRunner().invoke(tidy, [str(tmp_path)], input="n\n")
            assert "Aborted" in result.output
            assert note.exists()
        ```
        Give all arguments as strings. When a test fails mysteriously, inspect `result.exception` or pass `catch_exceptions=False` to get the normal traceback. ¶

        In general, keep the command thin and put the real work in ordinary functions. Offer a `--yes` option as well, so people can call your tool from scripts. The testing chapter has more: https://cli-docs.example/testing

        Read by [[#100-900]] people
  - topic: wide-django-static
    kind: python
    split: train
    tasks:
      - "Why did the stylesheets disappear in production?"
    texts:
      - |-
        Django site looks perfect locally. On the server with DEBUG = False all CSS is 404, even the admin. Can I just leave debug on?

        [[+person]] answered ([[#2-180]] points):

        Absolutely not, it shows your internals to every visitor. The development server was serving those files as a convenience, and now something else has to. The simplest route is WhiteNoise. Install it and edit your settings: ¶

        ```python
        STATIC_URL = "/static/"
        STATIC_ROOT = BASE_DIR / "staticfiles"

        MIDDLEWARE = [
            "django.middleware.security.SecurityMiddleware",
            "whitenoise.middleware.WhiteNoiseMiddleware",  # keep this second
            # ... the rest stay as they are
        ]
        ```
        Then run `python manage.py collectstatic` and restart the app. Make that part of your deploy script. In templates, use the static tag instead of hard-coding paths. ¶

        Uploaded media is a separate matter, so don't put it in the same folder. Go through the deployment checklist before launch.

        Comment: Still one image missing.
        Comment: Check the capital letters in its name. Linux cares, your laptop probably doesn't.

        Viewed [[#120-990]] times
  - topic: wide-rolling-gaps
    kind: python
    split: train
    tasks:
      - "How do I get a true seven-day average from irregular readings?"
    texts:
      - |-
        My meter readings are irregular, sometimes three a day, sometimes none. `rolling(7).mean()` averages seven rows rather than seven days. Is there a built in way or do I need a loop?

        Best answer, [[#4-150]] upvotes

        Give the window as a duration. For that the index must be sorted and hold real timestamps, so convert the column first: ¶

        ```python
        df["when"] = pd.to_datetime(df["when"], format="%d/%m/%Y %H:%M")
        series = df.set_index("when").sort_index()["kwh"]

        weekly = series.rolling("7D").mean()
        # or one value per day, so busy days don't count extra
        daily = series.resample("D").mean().rolling(7, min_periods=4).mean()
        ```
        State the format explicitly, otherwise days and months may be swapped. Think twice before filling the gaps with zeros, since that drags the average down. ¶

        Plot both and pick the one that answers your question. If you get an error about DatetimeIndex, check `df.dtypes`. Edit: fixed a typo in the last line, thanks to the commenter who spotted it.

        [[#100-900]] views
  - topic: wide-wedding-rsvp
    kind: snippet
    split: train
    tasks:
      - "What do the couple want guests to do before the wedding?"
    texts:
      - |-
        Subject: Six weeks to go

        Dear everyone,

        A few practical bits. If you haven't told us what you'd like to eat, please choose by Sunday: lamb, hake or the mushroom pie. Mention any allergies, even if you think we know. And give us one song that will get you dancing. ¶

        The inn is holding [[#10-20]] rooms until the end of the month. Quote our surnames to get the rate. Book your taxi home now, as there are only two in the valley. Cars can stay overnight, but collect them by eleven.

        Wear whatever makes you happy, bearing in mind that the ceremony is on grass. Please keep phones in pockets until we've signed the register, then take as many pictures as you like. ¶

        Several of you have asked about presents. Really, just come. If you can't help yourself, write out a favourite recipe and drop it in the box by the door.

        On the day, call Imogen rather than us if you get lost. All [[#100-999]] metres of bunting are finished!

        Love,
        [[+first]] and Jules
  - topic: wide-invoice-query
    kind: mail
    split: train
    tasks:
      - "Why has accounts put our invoice on hold?"
    texts:
      - |-
        Subject: Query on invoice [[#4000-8999]]

        Dear [[+first]],

        I'm afraid that I can't pass this one yet. It is for forty chairs, but our delivery note shows thirty-six. Could you check with your dispatch team and let me know whether the other four are on their way? ¶

        If they are, send me the tracking details and I'll release it when they arrive. If not, please issue a credit note for the difference rather than amending the original. Include our order number, [[#100-999]], on everything, or the system rejects it.

        Our next payment run is on the 25th. To be included, get the paperwork to me by the Friday before. Attach it as a PDF, one document per file. ¶

        Would you also update your records? My colleague Gareth has retired, so address statements to me from now on. Kindly confirm receipt of this message, and don't hesitate to call if it's quicker to talk it through.

        Yours sincerely,
        [[+person]]
        Purchase ledger
  - topic: wide-football-parents
    kind: snippet
    split: train
    tasks:
      - "Where and when is the under-tens match, and what is needed?"
    texts:
      - |-
        Sent: [[+date]], [[#10-18]]:[[#10-59]]
        Subject: U10s away on Saturday

        Hi all,

        We're at Thornby Rec, pitch [[#2-9]], for a ten o'clock kick-off. Be there by half nine to warm up. Park in the school, not on the verge, because they do ticket. Wear the yellow shirts as the other lot play in blue. No shin pads, no game, so check the bag before you set off. ¶

        Give me a thumbs up tonight if your child is playing. Does anyone have room for Mateo? And who took the goalkeeper's gloves home?

        A reminder from the league: stay behind the rope and leave the coaching to the coaches. The referee is fifteen. Clap both teams, whatever the score. ¶

        Subs of £[[#20-45]] are now due for the term. Have a quiet word with me if you need longer. Put outgrown boots in the swap box and help yourself to any that fit.

        If it pours on Friday night, look out for a message by eight.

        Coach [[+first]]
  - topic: wide-translation-brief
    kind: mail
    split: train
    tasks:
      - "What is the freelancer being asked to deliver?"
    texts:
      - |-
        Subject: Museum leaflet, about [[#12-19]]00 words

        Hi [[+first]],

        Are you available next week? We have a visitor leaflet to go into Portuguese, for readers in Brazil. Please translate the main text and captions, but leave the names of the galleries in English so that they match the signs. Keep the tone light. Convert feet to metres. ¶

        Space is tight on the back panel, so shorten where you need to and flag what you've cut. Follow the attached glossary, and suggest better terms if any make you wince. Skip the paragraph highlighted in grey, as the client is still arguing about it.

        Return it as a two-column table, with any queries in the margin. We'd also like you to proofread the layout once the designer is done. ¶

        Let me know your rate and earliest date. When you invoice, put job [[#100-999]] in the subject line. Enjoy the bit about the stuffed walrus.

        All the best,
        [[+first]]
  - topic: wide-neighbour-parcel
    kind: snippet
    split: train
    tasks:
      - "What favour is my neighbour asking for?"
    texts:
      - |-
        Sent: [[+date]], [[#10-18]]:[[#10-59]]
        Subject: Small favour from number [[#10-88]]

        Hi there,

        Sorry to spring this on you. We've had to go up to see Pavel's dad and won't be back until Thursday. Could you put our bin out tomorrow night? It's the green one this week. Just leave it by the gate afterwards.

        There's also a parcel due, which the driver will probably dump on the step. Would you take it in? Don't worry if you miss it, it's only printer ink.

        If you have the energy, give the tomatoes a can of water in the evening and pick any that are ripe. Take the courgettes too. Please, take all the courgettes. Mind the second step down to the greenhouse, it wobbles.

        Should a ginger cat tell you that he's starving, do not believe him. He lives at [[#90-99]] and gets fed by half the street.

        Ring me if anything looks odd. And let us cook you dinner when we're home. How about the weekend after next?

        Thanks a million,
        Ruth
  - topic: wide-conference-speaker
    kind: mail
    split: train
    tasks:
      - "What deadlines do I have as a speaker?"
    texts:
      - |-
        Subject: Your session is confirmed (talk [[#100-999]])

        Dear [[+first]],

        You're on after lunch on the second day, in the Lower Hall, which seats [[#100-999]]. Please check your title on the draft programme and tell us about any mistakes by the 3rd. Send a photo and a biography of up to eighty words, written in the third person. ¶

        Plan for twenty-five minutes plus five for questions. Use a widescreen layout and large type, and describe your charts aloud for those who can't see them. Upload your slides by the 17th, and carry a copy with you. If there's a live demo, record a backup.

        Come to the room in the break beforehand to be fitted with a microphone. Repeat each question before you answer it, for the sake of the captions. ¶

        May we film the talk? Tick the box on the release form either way. Do not buy a ticket, as yours is free. Submit travel receipts within thirty days.

        We look forward to welcoming you,
        [[+person]]
  - topic: wide-todo-export
    kind: listing
    split: train
    tasks:
      - "Which of my open to-dos are about money?"
    texts:
      - |-
        tasks:
          - id: [[#100-999]]
            list: Home
            title: "Renew the car insurance"
            note: "Compare at least three quotes, then call and ask them to match the lowest. Take Dad off the policy. ¶"
          - id: [[#1000-1999]]
            list: Home
            title: "Return the grey trousers"
            note: "Print the label at work. Post before the 20th or there's no refund."
          - id: 2301
            list: Work
            title: "Write the welcome note for the apprentices"
            note: "Keep it to one page. Borrow the map from last year's. Ask Yusuf to read it over. ¶"
          - id: 2302
            list: Family
            title: "Plan Gran's ninetieth"
            note: "Find a room with no stairs. Collect old photos from the cousins. Order the cake two weeks ahead, lemon not chocolate. ¶"
          - id: 2303
            list: Someday
            title: "Learn to sharpen knives"
            note: "Practise on the cheap one first. See if the market stall still runs classes."
  - topic: wide-hall-hire
    kind: snippet
    split: train
    tasks:
      - "What are the hirer's obligations under these conditions?"
    texts:
      - |-
        Village hall: conditions of hire, edition [[#2-15]]

        Read these conditions before signing, and retain a copy. Your booking must include the time needed to set up and clear away. Pay the deposit of £[[#50-150]] within a week, or the date will be released. ¶

        On arrival, locate the extinguishers and unbolt both fire doors. Point out the exits to your guests. Do not use candles, smoke machines or sticky tape on the walls. Keep children out of the kitchen. Obtain the committee's written consent before selling alcohol or bringing in an inflatable.

        Music must stop by eleven. Ask guests to leave quietly and not to slam car doors.

        Before you go, stack the chairs in fives, wipe the tables and drain the urn. Turn the heating down, but not off. Take all rubbish with you. Record accidents in the book, and own up to breakages so that we can replace things before the next group comes. ¶

        To cancel, write to the bookings secretary at least a fortnight ahead. Sign and date below to show that you accept these terms. ¶

        Last updated [[+date]] at [[#10-18]]:[[#10-59]]
  - topic: wide-essay-assignment
    kind: snippet
    split: train
    tasks:
      - "What does this history assignment require of students?"
    texts:
      - |-
        History [[#101-299]]: source analysis

        Choose one letter from the mill workers' collection in the course reader. In about 1,200 words, explain who wrote it, for whom and why. Do not simply retell its contents. Make an argument, state it in your opening paragraph and support it with short quotations. ¶

        Questions to get you started: What does the writer take for granted? What is left out? How might the mill's owner have described the same week? Compare your letter with at least one other source, and say which you trust more.

        Cite page numbers in footnotes. Double-space the text and put your student number, not your name, in the header. Read it aloud once before handing it in.

        Bring an outline to next week's seminar, where you will swap with a partner. Give them one thing to keep and one to change. ¶

        The essay counts for [[#15-30]]% of your grade. Submit it through the course page by noon on Friday of week six. If you need an extension, ask before the deadline. Come to office hours, I don't bite. ¶
  - topic: wide-puncture-post
    kind: page
    split: train
    tasks:
      - "How does this post say to fix a flat bicycle tyre?"
    texts:
      - |-
        Stop paying £[[#12-25]] to have a puncture fixed

        Get off the road and find somewhere to sit. If it's the back wheel, shift on to the smallest cog before taking it out. Let out the remaining air, hook a lever under the edge of the tyre and run it round the rim. Pull out the tube. ¶

        Here is the step that everybody skips: find the cause. Look over the outside, then feel carefully along the inside for glass or a thorn. Two little slits side by side? You hit a kerb with too little pressure.

        Blow a puff of air into the new tube to give it shape. Start at the valve and tuck it in all the way round. Push the tyre back on with your thumbs, swearing as required. Check that no tube is trapped, and inflate to the figure on the sidewall.

        Spin the wheel and squeeze the brakes before you ride off. Take the old tube home and patch it in front of the telly. ¶

        Practise once in the warm. Got a trick of your own? Add it to the [[#100-999]] comments below, and pass this on to a friend who needs it. ¶
  - topic: wide-blender-reviews
    kind: listing
    split: train
    tasks:
      - "Is this blender worth buying, going by the reviews?"
    texts:
      - |-
        [
          {"stars": 5, "votes": [[#10-80]], "review": "Just buy it. Put the liquid in first, then the frozen stuff, and start slow. To clean, add warm water and a drop of soap and run it for ten seconds. ¶"},
          {"stars": 2, "votes": [[#2-30]], "review": "Measure the gap under your cupboards before ordering! Also warn the neighbours. Imagine a motorbike in a shower cubicle and you're close."},
          {"stars": 4, "votes": 9, "review": "Skip the bundle with the extra cups, you'll never use them. Do register for the longer warranty. Let soup cool a bit first, ask my ceiling how I know. ¶"},
          {"stars": 3, "votes": 4, "review": "Thought mine was dead on arrival. Twist the jug until it clicks or it won't start. Why isn't that in the manual? Look elsewhere if you mainly want nut butter."},
          {"stars": 5, "votes": 2, "review": "Update after a year: please disregard my earlier moan about the lid. They sent a new seal for free. Contact them directly instead of going through the shop. ¶"}
        ]
  - topic: wide-monstera-forum
    kind: forum
    split: train
    tasks:
      - "What do people think is wrong with the plant?"
    texts:
      - |-
        Yellow leaves on my cheese plant, help ([[#100-999]] views)

        fernlover: Three lower leaves have gone yellow since I repotted it. I water every Sunday. Should I feed it? Move it? Please tell me it isn't dying, it was my nan's.

        potbound: Stop watering by the calendar. Stick a finger in up to the second knuckle and only water if it's dry. Does the new pot have a hole? ¶

        fernlover: It does, but it sits inside a ceramic one. Just looked and there's an inch of water in there. Oops.

        potbound: There you go. Tip that out, slide the plant from its pot and have a sniff. Snip off any roots that are black and mushy, and mix some bark into the compost. Hold off on feeding until spring.

        greenhouse_[[#10-99]]: Agree with the above. Take a cutting as insurance, just below a node, and stand it in a jar. Keep it away from the cat though. Check under the leaves for pests while you're there. ¶

        moderator: Moved to Houseplants. Post a photo in a month and let us know how it went. ¶
  - topic: wide-rail-works
    kind: page
    split: train
    tasks:
      - "How do I travel during the weekend rail works?"
    texts:
      - |-
        No trains between Aldersea and Kirk Fenby this weekend

        Engineers are replacing [[#100-999]] metres of track. Check your journey before you travel and allow an extra [[#30-55]] minutes. ¶

        Replacement buses leave from the front of each station. Follow the pink signs and show your rail ticket to the driver. Buy it before boarding. Fold pushchairs, and please leave full-size bicycles at home, as the buses can't carry them. For the airport, change at Kirk Fenby and cross to platform 2.

        Need step-free travel? Book assistance online or speak to staff, who will arrange a taxi if the bus is unsuitable.

        If you decide not to go, return your unused ticket to the place where you bought it for a refund. Delayed by more than fifteen minutes against the revised timetable? Claim within 28 days, and include a picture of your ticket.

        Live near the line? Expect some noise overnight. We're sorry for the disturbance. ¶

        Sign up for alerts on your route, or download the amended timetable. Please take all your belongings with you when changing. ¶
  - topic: wide-first-budget
    kind: page
    split: train
    tasks:
      - "What method of budgeting does this article recommend?"
    texts:
      - |-
        A budget for people who hate budgets

        Forget the app with forty categories. Print your last three bank statements, make a pot of tea and get out two highlighters. Mark what you must pay in one colour and what you chose to pay in the other. Try not to judge. ¶

        Add up the first colour. Then list the bills that come once a year, divide by twelve and add that too. Subtract the result from your take-home pay. What remains is the only number you need to watch.

        Open a second account for it, and pay yourself weekly. Set up a standing order to savings for the day after payday, even if it's only £[[#10-40]]. Cancel one subscription today. Before any purchase over £[[#50-90]], sleep on it.

        What if the number is negative? Don't panic, and don't borrow to cover it. Deal with rent and energy first, and talk to a free debt charity this week.

        Review the plan after a month and expect to have got it wrong. Adjust and carry on. ¶

        Read next: how to ask for a pay rise. Join our newsletter for one useful idea every Thursday, and unsubscribe whenever you like. ¶

        Last updated [[+date]] at [[#10-18]]:[[#10-59]]
  - topic: wide-dentist-bill
    kind: bill
    split: train
    tasks:
      - "What treatment am I being charged for by the dental practice?"
    texts:
      - |-
        [[@brand]] Dental Practice
        Invoice [[#10000-99999]], patient number [[#100-999]]

        Examination: £45.00
        Two small X-rays: £24.00
        White filling, lower left molar: £131.00
        Balance due: £200.00

        Please settle your account within fourteen days, at reception or by phone. If you have dental insurance, pay us first and forward the receipt to your insurer. Ask us to stamp the claim form. ¶

        Looking after your filling: avoid hot drinks until the numbness wears off, and take care not to bite your cheek. Expect a little sensitivity for a week or so. If the tooth feels high when you close your mouth, come back and we will adjust it without charge. Brush last thing at night, and spit rather than rinse.

        Your next check-up is due in six months. Book early for after-school appointments, and give us two working days' notice of any change. ¶

        Think something on this invoice is wrong? Contact the practice manager, who will be glad to go through it with you.
  - topic: wide-shoot-chat
    kind: thread
    split: train
    tasks:
      - "What was settled about tomorrow's photo shoot?"
    texts:
      - |-
        Channel: spring-catalogue (job [[#100-999]])

        [09:[[#10-19]]] Odile: Forecast has turned, so we're indoors tomorrow. Can someone ring the studio and see if the big room is free?
        [09:[[#20-29]]] Ben: On it. Send me the final shot list when you get a sec. ¶
        [09:34] Odile: Pinned above. Use the second tab, ignore the first. Start with the lamps because they have to go back by noon.
        [09:41] Ben: Got the room from eight. Unload at the rear door, then move the van or it'll be clamped.
        [09:47] Chiara: Do we still need the fake lemons? Also please nobody steam the linen, it's meant to look like that. ¶
        [09:52] Odile: Bring them just in case. Shoot everything in both portrait and landscape, and leave space on the left for prices.
        [10:03] Ben: Noted. Put your lunch order in the thread by four, or you get egg.
        [10:06] Chiara: Remind me to charge the spare batteries. And tell the client ten, not eight, so we get two hours of peace. ¶
  - topic: wide-exchange-guide
    kind: snippet
    split: train
    tasks:
      - "What should a host family do before and during the exchange?"
    texts:
      - |-
        Notes for host families: the spring exchange

        Thank you for opening your home to one of our [[#22-38]] visiting pupils. They are fourteen and fifteen years old, and for many it will be the first week they have spent away from their parents. These notes collect what earlier hosts wish they had known. Read them through once now, and then stick the last page on the fridge. ¶

        Before they arrive

        Write to your guest's family as soon as you have the address. Introduce everyone in the house, pets included, and attach a photograph or two. Ask about food, allergies and medicines, even though we have sent you the form, because parents often remember things in conversation. Encourage your own child to swap a few messages as well. The first evening is much easier when the two of them already share a joke.

        Your guest needs a bed of their own and somewhere to put a suitcase. Clear a drawer, lay out a towel and find a plug adaptor. Do not redecorate. Every adult in the household must have returned the safeguarding form by the end of this month, so chase any grown-up children who are living at home. If you'll be driving your guest, make sure that your insurance and tyres are in order.

        The first evening

        Meet the coach in the staff car park at six, and wait until a teacher has ticked you off the list before leaving. They will have been travelling for eleven hours. Serve something plain, show them how the shower works and let them ring home. Explain the house rules simply: shoes, bedtime, phones at the table, which door to lock. Write your address and mobile number on a card and ask them to carry it everywhere. Then let them go to bed.

        Talking

        Speak a little more slowly than usual, but not more loudly. Ask one question at a time, and count to five before you rescue them. "Would you like rice or pasta?" works better than "What do you fancy?" Be aware that yes sometimes means "I didn't understand". Correct mistakes only if you're invited to. When all else fails, get out a pack of cards or bake something together. Try a few words of their language too, and allow yourself to be laughed at.

        School days

        Drop both children at the main entrance by half past eight. Provide a packed lunch and a bottle of water on Tuesday and Thursday, when the group is out on trips. Check that your guest has a coat, as they never believe us about the weather. Entry fees are already paid, so please don't hand out money. If your own child is ill, phone the office and we will arrange a lift for your visitor. ¶

        The weekend

        Saturday and Sunday are yours. There is no need to spend much. Past favourites include the beach, the supermarket, a grandmother's Sunday lunch and washing the dog. Team up with another family if you can, so that the visitors get an hour in their own language. Get our agreement first for swimming, riding, climbing or any night spent away from your house. Do not leave the pupils to travel alone after dark, and never offer alcohol, whatever they tell you is normal at home.

        Homesickness and other troubles

        Expect a wobble around the third day. Keep them busy, and suggest that calls home take place before dinner rather than at bedtime. If the two children are getting on each other's nerves, give each some time alone. They do not have to become best friends. Tell us if your guest isn't eating, or seems unhappy for more than a day. We would much rather hear about ten small things than miss a large one, and asking for help is no reflection on you.

        Give no medicine, not even a painkiller, without checking the consent form. For anything minor, call the teacher on duty. In an emergency, call an ambulance first and us second, and take the pupil's health card with you. Leave it to the teachers to contact the parents. If a child tells you something that worries you, listen, write down their words and pass it to the safeguarding lead the same day. Do not promise to keep it secret.

        Going home

        The coach leaves at seven sharp on Wednesday morning. Help with the packing the night before, and look under the bed, behind the bathroom door and in every socket. See the passport with your own eyes. Make enough sandwiches for a long day, and leave out anything that melts. Bring tissues, since the ones who hardly spoke all week tend to cry the most.

        Afterwards

        Hand anything left behind to the languages office and we will post it on. Please ask before sharing pictures of other people's children online. Fill in the short feedback form while the week is fresh in your mind, and be frank about what we should do differently. Our own pupils make the return visit in June, so check now that your child's passport will still be valid. ¶

        For the fridge: keep the duty phone number beside this sheet, and in school hours dial the office and ask for extension [[#100-999]]. Save both in your mobile today. ¶
