carriers:
  - topic: wide-argparse-bool
    kind: python
    split: train
    tasks:
      - "Why is my command-line flag always true, going by this thread?"
    texts:
      - |-
        argparse turns "False" into True??

        Running `python sync.py --dry False` still does a dry run. Am I missing something obvious?
        ```python
        parser.add_argument("--dry", type=bool, default=False)
        ```

        Answer ([[#3-240]] votes)

        `type` is just a function that gets called on the string, and any non-empty string is truthy. Try `bool("False")` in the REPL and you'll see. What you want is a flag that takes no value: ¶

        ```python
        parser.add_argument("--dry", action="store_true")
        args = parser.parse_args()
        if args.dry:  # don't touch anything, only report
            print("nothing will be copied")
        ```
        Then leave the flag off when you want the real thing. Remember to update any cron entries that still pass a value, or they'll fail with "unrecognized arguments". ¶

        Another answer ([[#2-40]] votes)

        On 3.9+ you can also use `argparse.BooleanOptionalAction`, which gives you `--no-dry` for free. Have a look at the section on actions in the docs. Whatever you do, don't use eval for this.

        Viewed [[#120-990]] times
  - topic: wide-pillow-rgba
    kind: python
    split: train
    tasks:
      - "How do I get these PNGs saved as JPEG, according to the answer?"
    texts:
      - |-
        Converting a folder of logos with Pillow, about half of them blow up:
        ```
          File "thumbs.py", line 14, in <module>
            im.save(target, "JPEG")
        OSError: cannot write mode RGBA as JPEG
        ```
        How do i skip the alpha? thanks in advance

        Accepted answer, score [[#5-400]]

        JPEG has no transparency, so you have to decide what goes behind the picture. Calling `convert("RGB")` simply drops the channel and often leaves you with black corners. Paste it on a white canvas first, like so: ¶

        ```python
        from PIL import Image

        im = Image.open(source).convert("RGBA")
        canvas = Image.new("RGB", im.size, "white")
        # use the alpha band as the mask
        canvas.paste(im, mask=im.getchannel("A"))
        canvas.save(target, quality=90)
        ```
        Play with the quality value until the file size suits you. Also note that logos with sharp edges usually look better left as PNG, so check a few by eye before you delete the originals. ¶

        Comment: worked first time, cheers. Can the background be a hex colour?
        Comment: Sure, pass "#f4f4f4" in place of "white".

        [[#100-900]] views
  - topic: wide-openpyxl-formula
    kind: python
    split: train
    tasks:
      - "Why do I get formulas instead of numbers from the workbook?"
    texts:
      - |-
        I read a budget sheet with openpyxl and cell D20 comes back as the string `=SUM(D2:D19)`. I need the number. Is there a way to make it calculate?

        [[+person]] answered ([[#2-180]] points):

        It never calculates anything. You can ask for the value that the spreadsheet program stored the last time it saved the file. Change your load call to this: ¶

        ```python
        from openpyxl import load_workbook

        book = load_workbook("budget.xlsx", data_only=True)
        print(book["Summary"]["D20"].value)
        ```
        Be careful not to save that workbook object over your original, because all the formulas will be replaced by their values. If you get None, the file was written by a script and has no cached results yet. Open it once in a spreadsheet program, hit save, and run your code again. ¶

        Another answer ([[#2-40]] votes)

        For big files add `read_only=True` as well and loop with `iter_rows(values_only=True)`. Don't forget to call `book.close()` afterwards in that mode. Hope this helps someone.

        Read by [[#100-900]] people
  - topic: wide-selenium-stale
    kind: python
    split: train
    tasks:
      - "Explain what a stale element is, using this discussion."
    texts:
      - |-
        Selenium: loop over links only works for the first one

        I'm testing our own shop's category page. I click a product, go back, click the next and get:
        ```
        selenium.common.exceptions.StaleElementReferenceException: Message: stale element reference
        ```
        Already tried sleep(5), makes no difference. Any ideas?

        Best answer, [[#4-150]] upvotes

        Once you navigate away, every element you found belongs to a page that no longer exists. Collect the addresses as plain strings up front and then visit them one by one. Something like this should do it: ¶

        ```python
        links = driver.find_elements(By.CSS_SELECTOR, "a.product")
        urls = [a.get_attribute("href") for a in links]
        for url in urls:
            driver.get(url)
            # wait for the price rather than for a fixed time
            WebDriverWait(driver, 10).until(
                EC.visibility_of_element_located((By.ID, "price"))
            )
        ```
        Get rid of the sleeps while you're at it. Put `driver.quit()` in a finally block too, otherwise each failed run leaves a browser hanging around. Let me know if it still fails and I'll take another look. ¶

        Viewed [[#120-990]] times
  - topic: wide-psycopg-aborted
    kind: python
    split: train
    tasks:
      - "What does the aborted transaction message mean here?"
    texts:
      - |-
        After one bad row every later insert fails with the same thing
        ```
        psycopg2.errors.InFailedSqlTransaction: current transaction is aborted, commands ignored until end of transaction block
        ```
        I catch the exception and continue, so why are the good rows ignored?

        Answer ([[#3-240]] votes)

        Postgres refuses all further statements in a transaction once one has failed. Catching the error in Python doesn't tell the server anything. You need to roll back before carrying on, and the easiest way is to let the connection do it for you: ¶

        ```python
        for sku, qty in rows:
            try:
                with conn, conn.cursor() as cur:  # commit or roll back
                    cur.execute("INSERT INTO stock VALUES (%s, %s)", (sku, qty))
            except psycopg2.IntegrityError as err:
                log.warning("skipped %s: %s", sku, err)
        ```
        Scroll up in your log and find the very first error, since that is the real one. If it's only duplicates, add `ON CONFLICT DO NOTHING` to the statement and drop the try altogether. And please keep passing the values as parameters, never build the query with an f-string. ¶

        [[#100-900]] views
  - topic: wide-regex-greedy
    kind: python
    split: train
    tasks:
      - "Why does the pattern in this question match too much?"
    texts:
      - |-
        My regex swallows everything between the first and the last quote

        Input is `name="Ada" role="editor"` and `re.findall(r'"(.*)"', line)` returns one long match. I expected two. What am I doing wrong here?

        Accepted answer, score [[#5-400]]

        The star is greedy. Put a question mark after it, or better, say exactly which characters you allow. Consider the following: ¶

        ```python
        >>> import re
        >>> line = 'name="Ada" role="editor"'
        >>> re.findall(r'"([^"]*)"', line)
        ['Ada', 'editor']
        >>> dict(re.findall(r'(\w+)="([^"]*)"', line))
        {'name': 'Ada', 'role': 'editor'}
        ```
        Read it as: a quote, then anything that isn't a quote, then a quote. Always write patterns as raw strings so the backslashes survive. Keep in mind that this won't cope with escaped quotes inside a value. ¶

        Another answer ([[#2-40]] votes)

        You don't really need a regex. Give `shlex.split(line)` a try and then split each piece on the first equals sign. If these are actually HTML attributes, use a proper parser and save yourself the pain.

        Read by [[#100-900]] people
  - topic: wide-fastapi-422
    kind: python
    split: train
    tasks:
      - "Why is the endpoint answering 422?"
    texts:
      - |-
        FastAPI says field required but I am sending it

        ```python
        @app.post("/notes")
        def create(title: str, body: str):
            return {"title": title}
        ```
        I post JSON with both keys and the response is 422. Could someone point me in the right direction?

        [[+person]] answered ([[#2-180]] points):

        Look at `loc` in the error body, it says "query". Plain str arguments are taken from the query string. To receive JSON, declare a model and use it as the parameter type. Modify your handler as follows: ¶

        ```python
        from pydantic import BaseModel

        class Note(BaseModel):
            title: str
            body: str = ""  # may be left out

        @app.post("/notes", status_code=201)
        def create(note: Note):
            return {"title": note.title}
        ```
        On the client side make sure you pass `json=payload` and not `data=payload`, which would be sent as a form. Restart the server and open /docs to see what each route expects. You can fire test requests from that page as well. ¶

        Comment: ugh, it was both things. Marking as accepted.

        Viewed [[#120-990]] times
  - topic: wide-pathlib-cwd
    kind: python
    split: train
    tasks:
      - "Why can't the script find its settings file?"
    texts:
      - |-
        Script works in my IDE, fails from the terminal
        ```
        FileNotFoundError: [Errno 2] No such file or directory: 'settings.toml'
        ```
        The file is right next to the script, I promise. Do I need to add the folder to PATH?

        Best answer, [[#4-150]] upvotes

        No, leave PATH alone. Relative names are looked up from the directory you were in when you started Python. Print `os.getcwd()` in both places and compare. To anchor the name to the script itself, add these lines near the top of your module: ¶

        ```python
        import tomllib
        from pathlib import Path

        HERE = Path(__file__).resolve().parent

        # tomllib wants the file opened in binary mode
        with open(HERE / "settings.toml", "rb") as f:
            settings = tomllib.load(f)
        ```
        Note that tomllib needs 3.11 or newer. I'd avoid `os.chdir`, as it changes the meaning of every other path the user passes in. If you plan to ship this as a package, read up on importlib.resources instead. ¶

        Another answer ([[#2-40]] votes)

        On Windows also turn on file extensions in Explorer. Mine turned out to be called settings.toml.txt, and I lost an hour to it.

        [[#100-900]] views
  - topic: wide-mutable-default
    kind: python
    split: train
    tasks:
      - "Summarise why the list keeps its old items."
    texts:
      - |-
        Function remembers values from the previous call

        ```python
        def add_topping(name, toppings=[]):
            toppings.append(name)
            return toppings
        ```
        Second pizza gets the first pizza's olives. Is this a bug in Python? Please explain like I'm new, because I am.

        Answer ([[#3-240]] votes)

        Not a bug, everyone hits it once. The default is created a single time, when the def line runs, and that same list is reused. Think of it as being stored on the function. The usual idiom is: ¶

        ```python
        def add_topping(name, toppings=None):
            if toppings is None:
                toppings = []  # a fresh one for each call
            toppings.append(name)
            return toppings
        ```
        Resist the urge to shorten the check to `if not toppings`, because then an empty list passed by the caller gets swapped out too. The same goes for dicts and sets. In a dataclass, write `field(default_factory=list)`. ¶

        To convince yourself, print `add_topping.__defaults__` after each call of your old version. Then turn on a linter, most of them warn about this.

        Read by [[#100-900]] people
  - topic: wide-scipy-fit
    kind: python
    split: train
    tasks:
      - "What should I change to make the curve fit converge?"
    texts:
      - |-
        curve_fit gives a flat line for my decay data

        Times run from 0 to 5000 seconds, the model is `a * np.exp(-t / tau) + c`. I get
        ```
        OptimizeWarning: Covariance of the parameters could not be estimated
        ```
        Is my data just too noisy?

        Accepted answer, score [[#5-400]]

        Probably not. Without a starting guess every parameter begins at 1, and with tau = 1 the exponential is practically zero at all your points but the first. Give it rough values read off the plot: ¶

        ```python
        from scipy.optimize import curve_fit

        guess = (y[0] - y[-1], 1000, y[-1])
        best, cov = curve_fit(model, t, y, p0=guess)
        errors = np.sqrt(np.diag(cov))  # one standard deviation
        ```
        Plot the guess on top of the data before fitting anything. If it's in the right ballpark the optimiser will do the rest. Afterwards, inspect the residuals for a pattern, and remove any NaNs beforehand or you'll get a ValueError. ¶

        Edit: since you asked in the comments, pass your measurement errors as `sigma` and set `absolute_sigma=True`. See https://docs.numerics.example/fitting for a worked case.

        Viewed [[#120-990]] times
  - topic: wide-pip-wrong-python
    kind: python
    split: train
    tasks:
      - "Why does the import fail although the package is installed?"
    texts:
      - |-
        pip says "Requirement already satisfied" but:
        ```
        >>> import yaml
        ModuleNotFoundError: No module named 'yaml'
        ```
        I've reinstalled three times. pls help, this is driving me nuts

        [[+person]] answered ([[#2-180]] points):

        You have more than one Python, and pip belongs to the other one. Run the following where the import fails, to see which interpreter that is: ¶

        ```python
        import sys
        print(sys.executable)
        ```
        Then make a virtual environment for the project and always call pip through the interpreter:
        ```
        python3 -m venv .venv
        source .venv/bin/activate
        python -m pip install pyyaml
        ```
        Note the package name differs from the import name. Don't use sudo with pip, you can break tools that your system relies on. Finally, point your editor at the new environment and reopen its terminal. ¶

        Another answer ([[#2-40]] votes)

        If you're in a notebook, run `%pip install pyyaml` in a cell and restart the kernel. That did the trick for me after nothing else would.

        [[#100-900]] views
  - topic: wide-pygame-freeze
    kind: python
    split: train
    tasks:
      - "Why does the game window stop responding?"
    texts:
      - |-
        pygame window goes grey and "not responding" after a few secs

        My loop only moves a ball, draws it and calls flip. No errors in console. Do I need threads for this?

        Best answer, [[#4-150]] upvotes

        No threads needed. You must empty the event queue every frame, otherwise the operating system assumes that your program has hung. Structure your main loop like this: ¶

        ```python
        clock = pygame.time.Clock()
        running = True
        while running:
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    running = False
            dt = clock.tick(60) / 1000
            x += speed * dt
            screen.fill("black")  # wipe the previous frame
            pygame.draw.circle(screen, "orange", (x, 200), 12)
            pygame.display.flip()
        pygame.quit()
        ```
        Multiply all movement by dt so that the speed is the same on every computer. Load your images and fonts once, above the loop. For keys that are held down, check `pygame.key.get_pressed()` rather than waiting for events. Good luck with the game! ¶

        Read by [[#100-900]] people
  - topic: wide-json-datetime
    kind: python
    split: train
    tasks:
      - "How does the answer get dates into JSON?"
    texts:
      - |-
        ```
        TypeError: Object of type datetime is not JSON serializable
        ```
        I get this dumping a list of bookings. The dates are nested at different depths so converting by hand is a pain. Whats the cleanest way?

        Answer ([[#3-240]] votes)

        You can supply a function that is called for anything the encoder doesn't know. Just add this helper and hand it to dumps: ¶

        ```python
        import json
        from datetime import date
        from decimal import Decimal

        def encode(value):
            if isinstance(value, date):  # datetime is a subclass
                return value.isoformat()
            if isinstance(value, Decimal):
                return str(value)
            raise TypeError(f"cannot encode {type(value).__name__}")

        text = json.dumps(bookings, default=encode, indent=2)
        ```
        Make sure to keep the last line of the function, or unknown objects will silently turn into null. When reading the file back you'll have strings, so parse them with `datetime.fromisoformat`. ¶

        Another answer ([[#2-40]] votes)

        Quick and dirty: `default=str`. Fine for logs, but I wouldn't rely on it in an API. Add `ensure_ascii=False` if you want accented names to stay readable.

        Viewed [[#120-990]] times
  - topic: wide-celery-unregistered
    kind: python
    split: train
    tasks:
      - "What makes the worker reject this task?"
    texts:
      - |-
        Celery worker logs this and nothing runs:
        ```
        Received unregistered task of type 'billing.tasks.make_invoice'.
        The message has been ignored and discarded.
        ```
        The function has the decorator and I can import it from a shell. Has anyone run into this?

        Accepted answer, score [[#5-400]]

        The worker is a separate process and only knows about modules that it imported at startup. List yours explicitly when you create the app: ¶

        ```python
        app = Celery(
            "shop",
            broker=os.environ["BROKER_URL"],
            include=["billing.tasks"],
        )
        ```
        Now stop the worker and start it again with `celery -A shop worker -l info`. Check that your task shows up in the banner it prints. Workers don't reload code, so you'll have to do that after every change. ¶

        Unrelated, but pass the order's id to the task instead of the whole object, and fetch it again inside. Write the task so that running it twice does no harm.

        Comment: Also look for an old worker still running in another terminal. That was my problem.

        [[#100-900]] views
  - topic: wide-spark-collect
    kind: python
    split: train
    tasks:
      - "Why does the Spark driver run out of memory in this post?"
    texts:
      - |-
        PySpark job dies on the last step with `java.lang.OutOfMemoryError: Java heap space`. All I do at the end is `df.toPandas()` and a groupby. The cluster has loads of RAM. Which setting should I raise?

        [[+person]] answered ([[#2-180]] points):

        None, ideally. That call drags every row onto one machine. Do the aggregation in Spark and only bring back the small result. You could rewrite it as: ¶

        ```python
        from pyspark.sql import functions as F

        daily = (
            df.filter(F.col("status") == "paid")
              .groupBy("day")
              .agg(F.sum("amount").alias("takings"))
        )
        result = daily.toPandas()  # a few hundred rows
        ```
        Use `df.show(20)` when you only want a peek. If you really need all the rows elsewhere, write them out as Parquet and read that in pieces. ¶

        Bear in mind that everything is lazy, so the line in the traceback is merely where the work was triggered. Call `daily.explain()` to see the plan. Prefer the built-in functions to Python UDFs wherever you can, they're much faster.

        Read by [[#100-900]] people
  - topic: wide-networkx-weights
    kind: python
    split: train
    tasks:
      - "Why is the route that networkx returns not the cheapest?"
    texts:
      - |-
        shortest_path ignores my distances

        I added edges with `G.add_edge("Mill", "Quay", km=14)` and so on, yet it picks a 40 km direct road over two 5 km hops. Is this expected behaviour?

        Best answer, [[#4-150]] upvotes

        Yes, by default it counts hops. Tell it which attribute holds the cost: ¶

        ```python
        import networkx as nx

        try:
            route = nx.shortest_path(G, "Mill", "Abbey", weight="km")
        except nx.NetworkXNoPath:
            route = []  # the two are not connected
        print(" -> ".join(route))
        ```
        Watch out for typos in the name, since an edge without that attribute is treated as costing 1 and you get no warning. Verify with `G.edges(data=True)`. If your distances came from a CSV, convert them to float first. ¶

        For one-way streets switch to a DiGraph. More examples can be found in the reference at https://graphs.example/docs/paths.

        Comment: How would I get the total length too?
        Comment: Call shortest_path_length with the same arguments.

        Viewed [[#120-990]] times
  - topic: wide-decorator-wraps
    kind: python
    split: train
    tasks:
      - "What does wraps fix in this example?"
    texts:
      - |-
        After adding my timing decorator all my functions are called "wrapper" in the logs, and help() shows no docstring. They also return None now. Where did I go wrong?

        Answer ([[#3-240]] votes)

        Two separate things. You forgot to return the result of the inner call, and you need to copy the metadata across. Here's a version you can drop into your utils file: ¶

        ```python
        import functools, time

        def timed(func):
            @functools.wraps(func)  # keep the name and docstring
            def wrapper(*args, **kwargs):
                start = time.perf_counter()
                try:
                    return func(*args, **kwargs)
                finally:
                    print(func.__name__, time.perf_counter() - start)
            return wrapper
        ```
        Apply it with `@timed`, without parentheses. For coroutines you will need a second version that awaits the call, otherwise you only measure how long it takes to create one. ¶

        Another answer ([[#2-40]] votes)

        If the goal is to find out what's slow, skip the decorator and run `python -m cProfile -s cumtime app.py`. Start from the top of the list and work down. Measure before you optimise anything.

        [[#100-900]] views
  - topic: wide-qt-label-thread
    kind: python
    split: train
    tasks:
      - "How should the progress bar be updated, according to the reply?"
    texts:
      - |-
        PySide6 app crashes at random while importing photos. I start a threading.Thread and call `self.bar.setValue(i)` from it. Sometimes fine, sometimes segfault, no traceback at all. How can I even debug that?

        Accepted answer, score [[#5-400]]

        Never touch a widget from any thread but the main one. Emit a signal and let Qt deliver it. A minimal example: ¶

        ```python
        class Importer(QThread):
            progress = Signal(int)

            def run(self):
                for i, path in enumerate(self.paths, 1):
                    make_thumbnail(path)
                    self.progress.emit(i)

        # in the window; keep a reference or it gets collected
        self.job = Importer()
        self.job.paths = paths
        self.job.progress.connect(self.bar.setValue)
        self.job.start()
        ```
        Be sure to call start and not run. Disable the button while the job is going, and enable it again from the finished signal. Adapt the names to your own code, I haven't seen the rest of it. ¶

        For the next silent crash, launch with `python -X faulthandler` and you will at least get a stack.

        Read by [[#100-900]] people
  - topic: wide-groupby-unsorted
    kind: python
    split: train
    tasks:
      - "Why does the same key appear twice in the grouping?"
    texts:
      - |-
        itertools.groupby is giving me the same city several times. I have a list of dicts and want one group per city. Shouldn't it work like in SQL?

        [[+person]] answered ([[#2-180]] points):

        It only groups neighbours, so a new group begins each time the key changes. Either sort by the same key first or, simpler, collect into a dictionary. I would go with this: ¶

        ```python
        from collections import defaultdict

        by_city = defaultdict(list)
        for person in people:
            city = person["city"]
            by_city[city].append(person["name"])

        for city, names in sorted(by_city.items()):
            print(f"{city}: {', '.join(names)}")
        ```
        If you stay with groupby, turn each group into a list straight away, as it is used up when the loop moves on. Strip and lowercase the keys if they were typed by hand. ¶

        Another answer ([[#2-40]] votes)

        Only need the counts? Then use `Counter(p["city"] for p in people)` and call `most_common(5)` on it. No need to pull in pandas for something this small, imho.

        Viewed [[#120-990]] times
  - topic: wide-serial-garbage
    kind: python
    split: train
    tasks:
      - "Why is the first reading from the board empty?"
    texts:
      - |-
        pyserial: readline returns b'' or junk from my microcontroller

        The serial monitor shows the temperatures just fine. From Python I get nothing for the first command and sometimes `b'\xf0\x80'`. Wiring issue?

        Best answer, [[#4-150]] upvotes

        Unlikely if the monitor works. First, confirm that the baud rate is the same on both ends. Second, many boards reset when the port is opened, so whatever you send immediately is lost. Wait a moment and then flush: ¶

        ```python
        import serial, time

        with serial.Serial("/dev/ttyUSB0", 9600, timeout=2) as port:
            time.sleep(2)  # let the board boot
            port.reset_input_buffer()
            port.write(b"T\n")
            reply = port.readline().decode("ascii", errors="ignore")
            print(reply.strip())
        ```
        Replace the device name with yours, on Windows it'll be something like COM4. Close the serial monitor before running the script, since the two will fight over the port. If you see "Permission denied" on Linux, add yourself to the dialout group, then log out and back in. ¶

        [[#100-900]] views
  - topic: wide-smtplib-attach
    kind: python
    split: train
    tasks:
      - "What was wrong with the way the report was attached?"
    texts:
      - |-
        My weekly PDF arrives as a file called "noname" that won't open. I'm gluing MIME parts together from an old tutorial. Is there a modern way to attach a file with smtplib?

        Answer ([[#3-240]] votes)

        Yes, forget the MIMEBase stuff and use EmailMessage, which deals with the encoding and headers itself. The whole thing becomes: ¶

        ```python
        from email.message import EmailMessage

        msg = EmailMessage()
        msg["Subject"] = "Weekly figures"
        msg["From"] = sender
        msg["To"] = recipient
        msg.set_content("This week's report is attached.")
        msg.add_attachment(pdf.read_bytes(), maintype="application",
                           subtype="pdf", filename=pdf.name)

        with smtplib.SMTP(host, 587) as smtp:
            smtp.starttls(context=ssl.create_default_context())
            smtp.login(user, password)
            smtp.send_message(msg)
        ```
        The missing filename is what gave you "noname". Set the text before adding attachments. Keep the password out of your source and read it from an environment variable. Send it to yourself first, and check the spam folder if it doesn't turn up. ¶

        Read by [[#100-900]] people
  - topic: wide-spacy-slow
    kind: python
    split: train
    tasks:
      - "List the speed-ups that this answer suggests for spaCy."
    texts:
      - |-
        Extracting place names from 80k short reviews takes hours. I call `spacy.load` and then `nlp(text)` inside a function that I apply to each row. Any tips to make it faster?

        Accepted answer, score [[#5-400]]

        Move the load out of the function! You are reading the model from disk eighty thousand times. After that, feed the texts in batches and switch off the components you don't use: ¶

        ```python
        import spacy

        nlp = spacy.load("en_core_web_sm", disable=["parser", "lemmatizer"])

        places = []
        for doc in nlp.pipe(texts, batch_size=256):
            # keep countries, cities and states only
            places.append([e.text for e in doc.ents if e.label_ == "GPE"])
        ```
        Try it on a thousand rows and time it before launching the full run. Do not lowercase the text or remove stop words beforehand, the recogniser depends on both. Fill missing values with an empty string, as a NaN will raise an error. ¶

        Comment: Down to four minutes. Should I bother with n_process?
        Comment: Only if four minutes is too long. Benchmark it and see.

        Viewed [[#120-990]] times
