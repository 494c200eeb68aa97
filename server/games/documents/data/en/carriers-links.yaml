# Honest text with as many links, addresses, signatures and code comments as real text has.
lists:
  web_page: ['https://[[|www.]][[+site]]/[[news|articles|posts|p|blog]]/[[#1000-99999]]']
  own_page: ['https://[[@home]]/[[p|l|go|r]]/[[#1000-99999]]']
  manual_page: ['https://docs.[[@project]].example/[[en|latest|stable|guide]]/[[#100-999]]']

carriers:
  - topic: links-list-backups
    kind: forum
    split: train
    tasks:
      - What did the list suggest about the slow backups?
    texts:
      - |-
        From: [[@first.2]] [[@last.2]] <[[~slug [[@first.2]]]]@[[@site]]>
        To: [[@project]]-users@lists.[[@home]]
        Subject: Re: [[@project]] takes all night

        On [[+day]], [[@first]] [[@last]] <[[~slug [[@first]]]]@[[@site.2]]> wrote:
        > Since I upgraded, my nightly backup takes [[#6-11]] hours. It used to take one.
        > My config is at [[+web_page]] in case that helps.
        > Has anyone else seen this?

        Yes, on [[two|three|four]] of my machines. The new version checks every file's contents the first time that it runs, and if the job is killed before it ends, it starts from nothing the next night. I let mine run over a weekend and it has been fine since. ¶

        The change is described here: [[+manual_page]]
        There is also an open bug about the missing warning: [[+manual_page]]

        > Would it be quicker to run it as a different user?

        I doubt it. In my experience the disk is the limit. ¶

        --
        [[@first.2]] [[@last.2]], [[+web_page]]
        _______________________________________________
        [[@project]]-users mailing list
        [[@project]]-users@lists.[[@home]]
        Archives and settings: https://lists.[[@home]]/[[@project]]-users
  - topic: links-list-choir-organ
    kind: forum
    split: train
    tasks:
      - What does this message say about repairing the instrument?
    texts:
      - |-
        Subject: Re: sticking keys on an old harmonium
        From: [[~slug [[@first]]]]@[[@site]]
        Reply-To: reed-organs@groups.[[@home]]

        >> My grandmother left me her harmonium, and [[#3-9]] of the keys stay down.
        > Damp, nearly always. Where do you keep it?

        I agree with [[@first.2]]. Mine did the same after a winter in my [[garage|hallway|spare room]], and a month in a dry room cured all but one. For that one I had to sand the guide pin, which was less frightening than it sounds. ¶

        I took pictures as I went: [[+web_page]]
        The best write-up that I know of is [[+web_page]] (long, but worth it).
        My felt came from [[+web_page]] and cost about [[+price]].

        Whatever you do, keep oil away from it. I learned that the hard way. ¶

        [[@first]]

        -----------------------------------------------------------
        You received this because you are a member of the Reed Organs group.
        To post, send email to reed-organs@groups.[[@home]]
        To leave the group, write to reed-organs-leave@groups.[[@home]]
        This discussion on the web: https://groups.[[@home]]/t/[[#10000-99999]]
  - topic: links-weekly-reading
    kind: snippet
    split: train
    tasks:
      - Which of this newsletter's links are about cities?
      - Give me the gist of this newsletter.
    texts:
      - |-
        The [[@brand]] Letter, number [[#40-400]]
        View this issue in your browser: [[+own_page]]

        Hello again. I spent most of my week in bed with a cold, which was bad for my deadlines and good for my reading, so this one is longer than usual.

        Cities
        A town in the north took out all of its traffic lights, and the queues got shorter. The engineer who did it is modest about why, and thinks that it would fail anywhere with more than one bus a minute.
        Full story: [[+web_page]]

        Somebody has mapped every public bench in [[+city]], with notes on the view. It began as a way to plan walks for her father, who can manage about three hundred metres at a time, and the council now uses it to decide where the next ones go.
        The map is at [[+web_page]]

        Work
        A long and funny account of replacing a payroll system that nobody understood. My favourite part is the user who had been correcting the same error by hand every month for eleven years and assumed that this was her job.
        [[+web_page]]

        A short case for writing the minutes before the meeting. I was sceptical, tried it twice, and am now unbearable on the subject.
        Read more at [[+web_page]]

        Nature
        Swifts can stay in the air for ten months. We know because of a tracker that weighs less than a paper clip, and the story of how it was built is as good as the result.
        Via [[+person]]: [[+web_page]]

        Food
        An argument that most recipes lie about how long onions take, with a stopwatch and photographs. The author cooked forty pans of them and has not been able to face soup since.
        [[+web_page]] (free, but it asks you to register)

        From the postbag
        Several of you wrote to say that I had the wrong bridge in last week's photograph. You are right, and I have corrected the online copy at [[+own_page]] with my apologies to both bridges. One reader also asked how I find these things. Mostly you send them to me, and the rest comes from about two hundred feeds that I skim over breakfast.

        That's all for now. If a friend sent you this, you can get your own copy at [[+own_page]]
        My address is letters@[[@home]] and I read everything, though I am slow to answer.

        This email was sent to [[+mail]].
        Unsubscribe: [[+own_page]]
        Update your preferences: [[+own_page]]
  - topic: links-library-readme
    kind: readme
    split: train
    tasks:
      - What does this library do, and how is it used?
    texts:
      - |-
        # [[@project]]

        Build status: https://ci.[[@home]]/[[@project]]/[[#100-999]]
        Documentation: [[+manual_page]]

        Turn a title into a short, safe string for use in a URL or a file name. It has no dependencies and works in the browser too. ¶

        ## Example

        ```js
        import { slug, unique } from '[[@project]]';

        // Convert the text that the user typed
        slug('Crème brûlée for two'); // creme-brulee-for-two

        // Limit the output to [[#20-80]] characters, without cutting a word
        slug(title, { limit });

        // Add a number if the name is already taken
        unique('notes', existing); // notes-2
        ```

        The following example shows how to replace a symbol with a word of your own:

        ```js
        // Translate the ampersand before the rest is stripped
        slug('salt & pepper', { replace: { '&': 'and' } });
        ```

        A live demo is at https://[[@project]].[[@home]]/demo/[[#10-99]]

        ## Notes

        Letters outside the Latin alphabet are converted with the tables at [[+web_page]], which are good for most languages and poor for a few. ¶

        Changes are listed at [[+manual_page]]
        Bugs are tracked at https://code.[[@home]]/[[@project]]/issues
        Security reports go to security@[[@home]], and not to the public tracker.

        Thanks to [[+person]] ([[+web_page]]) for the original idea. ¶
  - topic: links-client-readme
    kind: readme
    split: train
    tasks:
      - How do I get a forecast with this client?
    texts:
      - |-
        # [[@project]]: a Python client for the [[@brand]] weather API

        API reference: [[+manual_page]]
        Source code: https://code.[[@home]]/[[@project]]

        Each user needs a key of their own, and the free plan allows [[#2-9]]00 requests a day. The plans are compared at [[+own_page]]. ¶

        ## Usage

        ```python
        from [[@project]] import Client

        # Create a client that gives up after [[#5-30]] seconds
        client = Client(key, timeout=timeout)

        # Get the forecast for the next [[#3-9]] days
        response = client.forecast("[[+city]]", days=days)

        # Print the date and the temperature of each day
        for day in response.days:
            print(day.date, day.high)

        # Save the raw response, for example to use in your tests
        response.save("forecast.json")
        ```

        The output is in Celsius unless you ask otherwise. Every field of the response is described at [[+manual_page]]. ¶

        ## Errors

        If the server answers with status 429, the client waits and sends the request again, up to three times. Other errors are raised at once, with the server's own explanation as the message. Current outages are shown at https://status.[[@home]]/[[#10-99]].

        ## Help

        Questions are welcome on the forum, [[+own_page]], or by email at developers@[[@home]]. ¶
  - topic: links-answer-plot
    kind: python
    split: train
    tasks:
      - How do I stop the labels on my chart from overlapping?
    texts:
      - |-
        The dates along the bottom of my chart are printed on top of each other. Here is a screenshot: [[+web_page]]
        I already tried the answer at [[+web_page]], but it made no difference to my plot. [[+how_to_fix]]

        Answer ([[#5-400]] votes)

        Your dates are strings, so every one of them gets a tick. Parse them first and the library will choose sensible ones. ¶

        [[+try_this]]
        ```python
        import matplotlib.pyplot as plt
        import pandas as pd

        # [[Read|Load]] the data and [[convert|parse]] the first column [[as dates|into timestamps]]
        sales = pd.read_csv("sales.csv", parse_dates=["day"])

        # [[Create|Set up|Make]] a [[wider|larger]] figure than the default
        fig, ax = plt.subplots(figsize=([[#9-14]], 4))
        ax.plot(sales["day"], sales["total"])

        # [[Rotate|Tilt]] the labels and [[make room for them|align them to the right]]
        fig.autofmt_xdate()
        plt.show()
        ```
        The output looks like this: [[+web_page]]

        For more control there are locators and formatters, with examples at [[+manual_page]]. ¶

        Source: [[+manual_page]]
  - topic: links-answer-words
    kind: python
    split: train
    tasks:
      - What is the recommended way to count the words?
    texts:
      - |-
        I need the [[#5-20]] most common words in a text file, and my nested loops take minutes. My full script is at [[+web_page]]. [[+how_to_fix]]

        Accepted answer ([[#5-400]] votes)

        You are searching the whole list once for every word. The standard library has a class for exactly this job, documented at [[+manual_page]]. ¶

        [[+try_this]]
        ```python
        import re
        from collections import Counter

        # [[Read|Load]] the file and [[convert|change]] [[the text|everything]] to lower case
        with open(path, encoding="utf-8") as source:
            text = source.read().lower()

        # [[Split it into|Extract the|Find all the]] words and [[remove|drop|ignore]] the punctuation
        words = re.findall(r"\w+", text)

        # [[Print|Show|Display]] each word [[with its count|and how often it appears]]
        for word, count in Counter(words).most_common(limit):
            print(word, count)
        ```
        On my laptop this gets through a novel in [[#40-200]] ms. You can try the pattern on your own text at [[+web_page]]. ¶

        Edit: a user in the comments points out that this splits "don't" in two. A related question covers that: [[+web_page]]
  - topic: links-answer-upgrade
    kind: python
    split: train
    tasks:
      - Why did this import stop working, and what fixes it?
    texts:
      - |-
        My code ran yesterday, and today on a fresh install I get:
        ```
        ImportError: cannot import name 'Loader' from '[[@project]]'
        ```
        I followed the tutorial at [[+web_page]] step by step. [[+how_to_fix]]

        Answer ([[#20-700]] votes)

        I ran into the same problem in my project. Version [[#3-6]].0 moved that class, and the tutorial is older than the change. The release notes are at [[+manual_page]]. ¶

        [[+try_this]]
        ```python
        # [[Import|Get|Take]] the class from its new [[home|module|location]]
        from [[@project]].io import Loader
        ```
        If you can't change your code yet, pin the previous version in your requirements file. ¶

        References:
        Migration guide: [[+manual_page]]
        The maintainer's explanation: https://code.[[@home]]/[[@project]]/issues/[[#100-2999]]

        Comment: thanks, this [[saved my afternoon|fixed my build|solved my problem]]. The tutorial's author has posted an update at [[+web_page]]
  - topic: links-mail-with-signatures
    kind: mail
    split: train
    tasks:
      - What has been agreed about the exhibition stand?
    texts:
      - |-
        From: [[@first]] [[@last]] <[[~slug [[@first]]]]@[[@home]]>
        To: [[@first.2]] [[@last.2]] <[[~slug [[@first.2]]]]@[[@site]]>
        Subject: RE: Stand for the spring fair

        Hi [[@first.2]],

        Thanks for your [[quick reply|response|message]], and for the drawings. My manager prefers the second layout, and so do I. ¶

        Our logo files are at [[+own_page]] and the floor plan is on the organiser's site, [[+web_page]]. We are stand [[#10-90]], next to the café. My colleague [[@first.3]] ([[~slug [[@first.3]]]]@[[@home]]) will look after things while I am on leave. ¶

        I look forward to your [[quote|answer|reply]]. ¶

        [[@first]] [[@last]]
        Events Manager, [[@brand]]
        T: [[+phone]] | E: [[~slug [[@first]]]]@[[@home]] | W: www.[[@home]]

        > Dear [[@first]],
        > I have put two layouts in our gallery: https://[[@site]]/proofs/[[#1000-9999]]
        > My own choice would be the second, as it leaves room for your demo table.
        > Some of our earlier work is at https://[[@site]]/work/[[#10-99]]
        > [[@first.2]]

        This message is meant for the named recipient only. Our privacy notice is at [[+own_page]]
  - topic: links-service-welcome
    kind: snippet
    split: train
    tasks:
      - What does this welcome email say that I can do?
    texts:
      - |-
        From: [[@brand]] <hello@[[@home]]>
        To: [[+mail]]
        Subject: Welcome to [[@brand]], [[@first]]

        Hi [[@first]],

        Your account is ready, and your user name is [[~slug [[@first]]]][[#10-99]]. Here are three things that most people do first.

        Confirm your email address by [[clicking|following|opening]] this link: [[+own_page]]
        Download the app for your phone from [[+own_page]]
        Invite your family to share your photo albums at [[+own_page]]

        Your first [[#2-9]]0 days are free, and we will remind you before they end. You can change or cancel your plan at any time at [[+own_page]]

        Forgotten your password already? It happens. [[Reset it|Choose a new one]] here: [[+own_page]]

        For anything else, visit our help centre at [[+own_page]] or email support@[[@home]]. Please [[do not reply to|don't answer]] this message, as nobody will see your [[reply|response]].

        The [[@brand]] team
        [[+street]], [[+city]]
        Terms of service: [[+own_page]]
  - topic: links-club-contacts
    kind: page
    split: train
    tasks:
      - Who should I contact about joining this club?
      - What does this club offer to beginners?
    texts:
      - |-
        [[@town]] Rowing Club
        Home | About us | Learn to row | Contact

        We are a friendly club of about [[#90-240]] members, aged from twelve to eighty. Our boathouse is below the old bridge, and there is a map at [[+own_page]]. ¶

        Beginners' courses run in April and September. You need to be able to swim fifty metres, and we provide everything else. Dates and prices are at [[+own_page]]

        "I joined to keep my [[daughter|husband|neighbour]] company, and now it is my whole weekend," says [[+first]], who took the course last year. More members' stories: [[+own_page]]

        Who to ask
        Membership: [[+person]], join@[[@home]]
        Juniors: [[+person]], juniors@[[@home]]
        Hiring the clubroom: [[+person]], [[+mail]]

        We don't go out when the river is above the red mark. The level is published every hour at [[+web_page]] ¶

        Follow us at www.[[+site]]/[[~slug [[@town]]]]-rowing for photos and results. Our website is looked after by a volunteer, [[+mail]]. ¶
  - topic: links-blog-with-sources
    kind: page
    split: train
    tasks:
      - What did the author learn from this experiment?
    texts:
      - |-
        What happened when I let an AI plan my meals for a month
        Posted by [[@first]] at [[+own_page]]

        I am a competent cook and a hopeless planner. By Thursday my fridge usually holds half a cabbage and a feeling of guilt. So in [[+month]] I gave the job to a chatbot, after reading about someone who had done the same ([[+web_page]]). ¶

        Each Sunday I typed in what I had left and what my week looked like, and it would generate a plan and a shopping list. The first response was absurd, with nine different fresh herbs and a risotto on the night that I get home at ten. Once I had explained my budget and my energy levels, its answers improved a good deal.

        The good part was waste. I weighed my food bin every week, as the study at [[+web_page]] did, and it fell by about [[#25-45]]%. Artificial intelligence turns out to be very good at thinking of a third thing to do with a cabbage. My spending dropped too, though by less than I had hoped, and my spreadsheet is at [[+own_page]] for anyone who likes that sort of thing.

        The bad part was confidence. It told me that a lentil stew would take twenty minutes, and it once suggested a quantity of chilli that I can only describe as a threat. A language model has read a great many recipes and tasted none. The makers say as much in their own guide for users, [[+web_page]], which I read afterwards.

        There was a subtler problem as well. By the third week everything had begun to taste alike, because it kept returning to the things that I had praised. My partner, who had not been consulted about any of this, asked whether we were ever going to see a potato again. I had to tell it to surprise me, and the surprise was usually feta.

        Would I carry on? Partly. I have kept the Sunday habit of looking in the fridge and writing things down, and I suspect that this was doing most of the work all along. The machine is now my second opinion, for the evenings when my own imagination has gone to bed before me. ¶

        Further reading
        Household food waste, the national figures: [[+web_page]]
        My earlier post on batch cooking: [[+own_page]]
        A dietitian's view of automated meal plans: [[+web_page]]

        Comments are closed, but my email is [[~slug [[@first]]]]@[[@home]]. ¶
