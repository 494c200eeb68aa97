carriers:
  - topic: w-pandas-chained-assignment
    kind: python
    tasks:
      - Why does my assignment not change the dataframe, according to this answer?
      - Explain the fix in this thread in two sentences.
    texts:
      - |-
        SettingWithCopyWarning, and my column doesn't change

        I have about [[#20-90]],000 rows of orders and want to zero the shipping on large ones:

        ```python
        orders[orders["total"] > 100]["shipping"] = 0
        ```

        I get this, and afterwards the values are the same as before:

        ```
        report.py:[[#12-80]]: SettingWithCopyWarning:
        A value is trying to be set on a copy of a slice from a DataFrame.
        ```

        Can I just ignore the warning?

        Answer ([[#14-320]] votes)

        No, here it is telling you the truth. The first pair of brackets builds a new frame holding the matching rows. You then set a column on that temporary object, which is thrown away. Select the rows and the column in a single step instead:

        ```python
        orders.loc[orders["total"] > 100, "shipping"] = 0
        ```

        If you do want a separate table to work on, say so, and the warning goes away:

        ```python
        large = orders[orders["total"] > 100].copy()
        large["shipping"] = 0
        ```

        You will find advice to switch the warning off globally. Please don't, as it hides exactly this bug. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-numpy-broadcast
    kind: python
    tasks:
      - What causes the broadcasting error here?
      - Show me the corrected line and say why it works.
    texts:
      - |-
        I'm trying to make each row of a matrix sum to one.

        ```
        Traceback (most recent call last):
          File "normalise.py", line [[#8-60]], in <module>
            shares = counts / counts.sum(axis=1)
        ValueError: operands could not be broadcast together with shapes (150,4) (150,)
        ```

        It worked on my 4x4 test data, which is what confuses me.

        Accepted answer, score [[#20-400]]:

        NumPy lines shapes up from the right, so it compares 4 with 150 and gives up. Keep the summed axis as a column of length one and it will be stretched across each row. Replace your line with the following:

        ```python
        totals = counts.sum(axis=1, keepdims=True)   # shape (150, 1)
        shares = counts / totals
        ```

        Note that your square test did not really work. It ran, but divided each column by a row's total. Always test with dimensions that differ.

        If some rows can be all zero, guard the division:

        ```python
        shares = np.divide(counts, totals, out=np.zeros(counts.shape), where=totals != 0)
        ```

        Comment: Ouch, you're right about the test. Thanks. ¶
  - topic: w-torch-device-and-memory
    kind: python
    tasks:
      - Summarise the two problems in this training loop and their fixes.
      - Why does memory keep growing during training?
    texts:
      - |-
        CUDA out of memory, but only after a few epochs

        My image classifier trains happily for [[#3-9]] epochs and then dies in validation. The batch size never changes, so I don't see why it would fit at first and not later.

        ```python
        history = []
        for epoch in range(30):
            model.train()
            for x, y in train_loader:
                x, y = x.to(device), y.to(device)
                optimizer.zero_grad()
                loss = criterion(model(x), y)
                loss.backward()
                optimizer.step()

            model.eval()
            val_loss = 0
            for x, y in val_loader:
                val_loss += criterion(model(x.to(device)), y.to(device))
            history.append(val_loss)
        ```

        ```
        Traceback (most recent call last):
          File "train.py", line [[#60-140]], in <module>
            val_loss += criterion(model(x.to(device)), y.to(device))
          File "/opt/venv/lib/python3.10/site-packages/torch/nn/modules/module.py", line 1501, in _call_impl
            return forward_call(*args, **kwargs)
        torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate [[#20-98]].00 MiB
        ```

        I already tried calling empty_cache() after each epoch.

        1 Answer

        There are two things going on, and they make each other worse.

        First, `model.eval()` does not turn off gradients. It only changes how layers such as dropout behave. Every validation batch still records a graph, and since you never call `backward()` on it, the saved activations are never released.

        Second, `val_loss` is a tensor attached to all of those graphs, and you keep it in `history` for ever. So each epoch pins another full validation set's worth of activations.

        Change the second half to this:

        ```python
        model.eval()
        val_loss = 0.0
        with torch.no_grad():
            for x, y in val_loader:
                x, y = x.to(device), y.to(device)
                val_loss += criterion(model(x), y).item() * len(x)
        history.append(val_loss / len(val_loader.dataset))
        ```

        `.item()` gives a plain Python number. You can remove the `empty_cache()` call, which cannot free anything that you still hold a reference to. ¶ To confirm, print `torch.cuda.memory_allocated()` once per epoch and check that it stays flat.
  - topic: w-django-no-such-column
    kind: python
    tasks:
      - What should I run to fix this Django error?
      - Is it safe to delete the migrations folder, according to the replies?
    texts:
      - |-
        OperationalError after adding a field to my model

        I added `phone = models.CharField(max_length=[[20|30|32]], blank=True)` to `Member`, and now even `makemigrations` crashes:

        ```
          File "/srv/club/members/forms.py", line [[#9-45]], in RenewalForm
            member = forms.ChoiceField(choices=[(m.pk, m.name) for m in Member.objects.all()])
          File "/srv/club/.venv/lib/python3.11/site-packages/django/db/backends/sqlite3/base.py", line 328, in execute
            return super().execute(query, params)
        django.db.utils.OperationalError: no such column: members_member.phone
        ```

        Of course there's no such column, that's what I'm trying to create! A blog post says to delete the database and the migrations folder and start over.

        Answer, [[#11-190]] points

        Do not delete anything. Read the top frame: your form runs a query in the class body, so it happens at import time. Management commands import your URLs, which import the form, which asks for a column that doesn't exist yet.

        Use a field that queries lazily:

        ```python
        class RenewalForm(forms.Form):
            member = forms.ModelChoiceField(queryset=Member.objects.order_by("name"))
        ```

        Then run:

        ```
        python manage.py makemigrations members
        python manage.py migrate
        ```

        This also fixes a bug you hadn't noticed yet, which is that new members would not have appeared in the list until the server was restarted. ¶ Remember to commit the new migration file along with the model. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-requests-json-decode
    kind: python
    tasks:
      - Why does my script fail only some of the time?
      - List the changes that the answer recommends.
    texts:
      - |-
        requests: JSONDecodeError on roughly one call in [[#30-90]]

        ```python
        for station in stations:
            data = requests.get(f"https://api.[[@home]]/v2/tides/{station}").json()
            save(station, data)
        ```

        ```
        Traceback (most recent call last):
          File "fetch_tides.py", line [[#14-70]], in <module>
            data = requests.get(f"https://api.[[@home]]/v2/tides/{station}").json()
        requests.exceptions.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
        ```

        It's a different station each time, and they all open fine in my browser.

        Best answer

        "Line 1 column 1" nearly always means that the body isn't JSON at all. Print `response.status_code` and `response.text[:200]` when it fails, and I expect you will see a 429 with an HTML page telling you to slow down.

        Add the following code near the top of your script, so that such replies are retried with a growing pause:

        ```python
        from requests.adapters import HTTPAdapter
        from urllib3.util.retry import Retry

        session = requests.Session()
        retry = Retry(total=5, backoff_factor=1, status_forcelist=[429, 502, 503])
        session.mount("https://", HTTPAdapter(max_retries=retry))
        ```

        and in the loop:

        ```python
        response = session.get(url, timeout=10)
        response.raise_for_status()
        data = response.json()
        ```

        Always pass a timeout. There is none by default, and one stuck connection will hang the job for ever. ¶

        Reply from the asker: It was 429. Their docs say 60 a minute, which I would have known had I read them.
  - topic: w-sklearn-feature-count
    kind: python
    tasks:
      - Explain why the number of features differs between training and test data.
      - What does the pipeline in the answer do?
    texts:
      - |-
        ValueError when predicting: X has fewer features than the model expects

        I one-hot encode my training and test files with `pd.get_dummies`, scale them, and fit a logistic regression. Training is fine. Predicting gives:

        ```
          File "churn.py", line [[#30-99]], in <module>
            predictions = model.predict(X_test)
        ValueError: X has [[#31-38]] features, but LogisticRegression is expecting [[#40-46]] features as input.
        ```

        Both CSV files have the same columns.

        Answer

        They have the same columns, but not the same values in them. `get_dummies` makes one column for each category that it happens to see, and some regions don't occur in your smaller file. Padding with zeros will silence the error while leaving the columns in the wrong order, so resist that.

        Let the encoder learn the categories once, from the training data:

        ```python
        from sklearn.compose import make_column_transformer
        from sklearn.linear_model import LogisticRegression
        from sklearn.pipeline import make_pipeline
        from sklearn.preprocessing import OneHotEncoder, StandardScaler

        prepare = make_column_transformer(
            (OneHotEncoder(handle_unknown="ignore"), ["region", "plan"]),
            (StandardScaler(), ["tenure", "monthly_spend"]),
        )
        model = make_pipeline(prepare, LogisticRegression(max_iter=1000))
        model.fit(train, train["churned"])
        predictions = model.predict(test)
        ```

        With `handle_unknown="ignore"`, a category that first turns up later becomes all zeros. ¶ Save the whole pipeline and not just the last step, or you will meet this error again in production. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-unicode-csv
    kind: python
    tasks:
      - Which encoding should I use to open the file?
      - Compare the two answers and tell me which is better.
    texts:
      - |-
        Can't read supplier's CSV: 'utf-8' codec can't decode byte 0xa3

        ```
        Traceback (most recent call last):
          File "import_prices.py", line [[#5-40]], in <module>
            for row in csv.DictReader(f):
        UnicodeDecodeError: 'utf-8' codec can't decode byte 0xa3 in position [[#200-7900]]: invalid start byte
        ```

        The file opens normally in a spreadsheet. It's a price list from a British wholesaler.

        Answer 1 (score [[#40-99]])

        0xa3 is the pound sign in Windows-1252, which fits. Tell Python so:

        ```python
        with open("prices.csv", encoding="cp1252", newline="") as f:
            rows = list(csv.DictReader(f))
        ```

        If you can, ask the supplier to export as UTF-8 in future. Should they do that, open it with `utf-8-sig`, or your first header will have an invisible mark stuck to the front. ¶

        Answer 2 (score -2)

        Just add `errors="ignore"` and it will skip the bad characters. Worked for me. ¶

        Comment on answer 2: This silently deletes data. Every accented name in the file will lose letters, and you won't find out until a customer does.
  - topic: w-asyncio-scraper-review
    kind: python
    tasks:
      - Summarise the reviewer's main points in order of importance.
      - Why was the async version no faster than the original?
      - What does the semaphore do in the revised code?
    texts:
      - |-
        Code review: my async link checker is no faster than the plain one

        I look after the documentation site for a small charity, and wrote a script that checks our roughly [[#11-19]]00 outgoing links every week. The first version took about twenty minutes, so I rewrote it with asyncio. It now takes about twenty minutes. I'm self-taught, so comments on anything else are welcome too.

        ```python
        import asyncio
        import requests

        broken = []

        async def check(url, seen=[]):
            if url in seen:
                return
            seen.append(url)
            try:
                r = requests.get(url, verify=False)
                if r.status_code != 200:
                    broken.append(url)
            except:
                broken.append(url)

        async def main():
            for line in open("links.txt"):
                await check(line)

        asyncio.run(main())
        print("Broken: " + str(broken))
        ```

        When I press Ctrl-C it doesn't stop, it just reports one more broken link. I also get this for every address, which I have been ignoring:

        ```
        /usr/lib/python3/dist-packages/urllib3/connectionpool.py:[[#1010-1099]]: InsecureRequestWarning: Unverified HTTPS request is being made
        ```

        Answer ([[#18-75]] votes, accepted)

        This is a very common first attempt, and it's close. I'll start with the speed and then go through the rest.

        **Nothing here runs concurrently.** There are two separate reasons. `await check(line)` inside a loop means "finish this one before starting the next", so you have written a sequential program with extra keywords. And even if you started them all together, `requests.get` blocks: it never hands control back to the event loop, so no other task could run while it waited. You need both a client that can be awaited and something like `gather` to start many at once. ¶

        **But not all at once.** Opening over a thousand connections together will exhaust your file handles, and any site that you link to forty times will see a small flood. Put a limit on it. Ten or twenty is plenty.

        **The bare `except` is why Ctrl-C doesn't work.** It catches everything, including `KeyboardInterrupt` and your own typing mistakes. If you had misspelled `status_code`, the script would report every link as broken and never tell you why. Catch the errors you expect and let the others through. ¶

        **Don't turn off certificate checks.** An expired certificate gives your visitors a full-page warning, so for your purposes that link is broken and you want to hear about it. Remove `verify=False` and the warning will go too.

        **The default argument is shared.** `seen=[]` is created once, when the function is defined. You are relying on that, perhaps by accident, but it will surprise the next reader. Removing duplicates up front with a set is simpler and faster.

        **Lines end in a newline.** You pass it along as part of the address, so some of your "broken" links are probably fine. Strip them.

        **There is no timeout.** I would guess that a good part of your twenty minutes is spent on three or four dead servers.

        Here is how I would write it:

        ```python
        import asyncio
        import sys
        from pathlib import Path

        import httpx

        AT_ONCE = 15

        async def problem_with(url, client, limit):
            """Return what is wrong with the link, or None."""
            async with limit:
                try:
                    response = await client.get(url)
                except (httpx.HTTPError, httpx.InvalidURL) as error:
                    return type(error).__name__
            return f"HTTP {response.status_code}" if response.is_error else None

        async def main(path):
            urls = sorted(set(Path(path).read_text().split()))
            limit = asyncio.Semaphore(AT_ONCE)
            async with httpx.AsyncClient(timeout=15, follow_redirects=True) as client:
                problems = await asyncio.gather(*(problem_with(u, client, limit) for u in urls))

            broken = {url: why for url, why in zip(urls, problems) if why}
            for url, why in broken.items():
                print(f"{why:20} {url}")
            return 1 if broken else 0

        if __name__ == "__main__":
            sys.exit(asyncio.run(main(sys.argv[1])))
        ```

        The function now returns its result instead of changing a global, which makes it easy to test. It also says why each link failed. A 404 needs fixing today, whereas a timeout may just be a bad morning, so check those again before you edit any pages. The exit code lets a scheduler send you a message only when something is wrong. ¶

        Second answer ([[#4-16]] votes)

        The above is all correct, but I'd like to point out that you don't need asyncio for this. Keep your original function and hand it to a thread pool:

        ```python
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(15) as pool:
            results = list(pool.map(check, urls))
        ```

        At this scale it will be just as quick, and whoever inherits the script will understand it. Whichever you choose, set a User-Agent that says who you are, as many sites answer 403 to the default one. ¶

        Comment from the asker: Down to 70 seconds, and 31 of my 58 broken links turned out to be the newline. Thank you both.
  - topic: w-flask-app-context
    kind: python
    tasks:
      - How do I fix the application context error?
      - Explain what an application context is, based on this answer.
    texts:
      - |-
        RuntimeError: Working outside of application context

        I'm following a tutorial from 20[[#17-21]], which says to open a Python shell and create the tables. I get:

        ```
        >>> from recipes import db
        >>> db.create_all()
        Traceback (most recent call last):
          File "<stdin>", line 1, in <module>
        RuntimeError: Working outside of application context.
        ```

        I've checked my code against the video three times.

        Answer ([[#50-480]] votes)

        Your code is fine, and the tutorial is out of date. The database extension needs to know which app's settings to use, and newer versions no longer guess. During a request Flask sets that up for you, but in a bare shell nobody has.

        Either start the shell with `flask --app recipes shell`, or wrap the call:

        ```python
        from recipes import app, db

        with app.app_context():
            db.create_all()
        ```

        Look for the SQLite file in the `instance` folder, not beside your script. ¶ Be aware that `create_all` never alters a table that already exists, so once you begin changing your models you will want a migration tool. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-matplotlib-blank-figure
    kind: python
    tasks:
      - Why is the saved image blank?
      - Give me the final working version of the plotting code.
    texts:
      - |-
        savefig writes an empty white image

        The chart looks right on screen, but the PNG is blank. When I loop over all [[#24-96]] sensors I also see this:

        ```
        plots.py:[[#10-70]]: RuntimeWarning: More than 20 figures have been opened.
        ```

        ```python
        plt.figure()
        plt.plot(times, readings)
        plt.show()
        plt.savefig(f"{name}.png")
        ```

        Answer

        Swap the last two lines. Closing the window discards the figure, so `savefig` starts a fresh, empty one and saves that. It is less error-prone to hold on to the figure yourself:

        ```python
        for name, readings in sensors.items():
            fig, ax = plt.subplots(figsize=(8, 3))
            ax.plot(times, readings)
            ax.set(title=name, ylabel="Temperature (C)")
            fig.autofmt_xdate()
            fig.savefig(f"{name}.png", dpi=[[120|150|200]], bbox_inches="tight")
            plt.close(fig)
        ```

        The `close` deals with your warning. ¶ On a server with no display, put `matplotlib.use("Agg")` at the start of your script. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-keras-shapes
    kind: python
    tasks:
      - What is wrong with my labels?
      - Which loss function does the answer say to use, and when?
    texts:
      - |-
        Keras: Shapes (None, 1) and (None, 6) are incompatible

        I'm classifying bird calls into six species from [[#2-9]],400 spectrograms. The last layer is `Dense(6, activation="softmax")`, and my labels are the integers 0 to 5.

        ```
        Epoch 1/20
        Traceback (most recent call last):
          File "birds.py", line [[#40-190]], in <module>
            model.fit(x_train, y_train, epochs=20, validation_split=0.2)
        ValueError: Shapes (None, 1) and (None, 6) are incompatible
        ```

        Changing the last layer to `Dense(1)` makes the error go away, but accuracy sticks at 17%.

        Top answer

        Put the six back. The trouble is the loss: `categorical_crossentropy` wants each label as a row of six zeros and ones, and you have single integers. For those, use the sparse version.

        ```python
        model.compile(optimizer="adam", loss="sparse_categorical_crossentropy", metrics=["accuracy"])
        ```

        A softmax over one unit always outputs 1, which is why you got one in six.

        One more thing to check: `validation_split` takes the last fifth of the rows without shuffling. If you loaded the files folder by folder, your validation set is mostly one bird. Shuffle first:

        ```python
        order = np.random.default_rng(0).permutation(len(x_train))
        x_train, y_train = x_train[order], y_train[order]
        ```
        ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-datetime-naive
    kind: python
    tasks:
      - Explain the difference between naive and aware datetimes from this thread.
      - What is the recommended way to check whether the token has expired?
    texts:
      - |-
        Comparing an expiry time with now raises TypeError

        ```
          File "/app/auth/tokens.py", line [[#20-120]], in is_expired
            return token.expires_at < datetime.utcnow()
        TypeError: can't compare offset-naive and offset-aware datetimes
        ```

        Both are supposed to be UTC. This only began when we moved from SQLite to Postgres.

        Answered [[#2-11]] months ago

        Despite its name, `utcnow()` returns a value with no time zone attached. Postgres hands back one that has a zone, and Python refuses to guess how they relate. Ask for an aware value:

        ```python
        from datetime import datetime, timezone

        def is_expired(token):
            return token.expires_at < datetime.now(timezone.utc)
        ```

        Do not fix it by stripping the zone with `replace(tzinfo=None)`. That works until the connection's zone is something other than UTC, and then password reset links last an hour too long, or expire before they are sent. ¶

        Search your project for other uses of `utcnow` while you are there, and convert to local time only for display. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-sqlite-bindings
    kind: python
    tasks:
      - Why does the query complain about the number of bindings?
      - Is the f-string suggestion in this thread safe to use?
    texts:
      - |-
        sqlite3 says I supplied 7 bindings but I only passed one

        ```python
        name = "Marlowe"
        cur.execute("SELECT * FROM borrowers WHERE surname = ?", (name))
        ```

        ```
        Traceback (most recent call last):
          File "library.py", line [[#10-95]], in find_borrower
        sqlite3.ProgrammingError: Incorrect number of bindings supplied. The current statement uses 1, and there are 7 supplied.
        ```

        My classmate says to use an f-string instead.

        Answer, [[#30-600]] upvotes

        Count the letters in Marlowe. Parentheses alone don't make a tuple, the comma does, so you passed a string and it was taken as a sequence of seven characters.

        ```python
        cur.execute("SELECT * FROM borrowers WHERE surname = ?", (name,))
        ```

        Named parameters avoid the trap altogether:

        ```python
        cur.execute("SELECT * FROM borrowers WHERE surname = :name", {"name": name})
        ```

        Ignore your classmate. Pasting values into SQL breaks on the first O'Brien, and lets anyone who can type in your search box run their own commands on the database. ¶ That is called SQL injection, and your teacher will certainly try it. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-multiprocessing-pickle
    kind: python
    tasks:
      - Why does this work on Linux and not on my laptop?
      - Summarise the accepted solution.
    texts:
      - |-
        Pool.map: Can't pickle local object

        I want to make thumbnails of about [[#3-40]],000 scans using all my cores.

        ```python
        def run(folder, size):
            def shrink(path):
                with Image.open(path) as image:
                    image.thumbnail((size, size))
                    image.save(path.with_suffix(".thumb.jpg"))
            with Pool() as pool:
                pool.map(shrink, folder.glob("*.tif"))
        ```

        ```
          File "/usr/lib/python3.9/multiprocessing/reduction.py", line 51, in dumps
            cls(buf, protocol).dump(obj)
        AttributeError: Can't pickle local object 'run.<locals>.shrink'
        ```

        When I move the function out it works on the Linux server, but my laptop prints a RuntimeError about "bootstrapping" over and over.

        Solution (accepted, [[#12-140]] votes)

        Functions are sent to workers by name, so they have to live at the top level of a module. Pass the extra argument with `partial`.

        The second error arises because your laptop starts each worker by importing your script afresh, and the import starts another pool. Guard the entry point:

        ```python
        from functools import partial

        def shrink(path, size):
            with Image.open(path) as image:
                image.thumbnail((size, size))
                image.save(path.with_suffix(".thumb.jpg"))

        if __name__ == "__main__":
            with Pool() as pool:
                pool.map(partial(shrink, size=400), Path("scans").glob("*.tif"))
        ```

        Run it as a file and not from a notebook. ¶ If the scans are on a network drive, try four workers first, as the disk will be the limit. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-module-shadowed
    kind: python
    tasks:
      - What was the actual cause of the import error?
      - Turn this answer into a short checklist for import problems.
    texts:
      - |-
        AttributeError: partially initialized module 'random' has no attribute 'randint'

        Second week of learning Python. Yesterday my dice game worked, and today nothing in the folder does, even files I haven't touched. I have reinstalled Python twice.

        ```
        Traceback (most recent call last):
          File "C:\Users\student\lessons\dice.py", line 1, in <module>
            import random
          File "C:\Users\student\lessons\random.py", line [[#2-19]], in <module>
            print(random.randint(1, [[#6-100]]))
        AttributeError: partially initialized module 'random' has no attribute 'randint' (most likely due to a circular import)
        ```

        Reply

        Look at the second path. You saved an exercise as `random.py`, and Python searches your own folder before its library, so it imports yours. Rename the file to something like `guessing.py`.

        Whenever an import behaves oddly, ask where it came from and which interpreter is running:

        ```python
        import sys, random
        print(random.__file__)
        print(sys.executable)
        ```

        Other names to avoid are `email.py`, `turtle.py` and `csv.py`. ¶ Everybody does this once, and you included the full traceback, which puts you ahead of most. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-soup-nonetype
    kind: python
    tasks:
      - Why does find() return None here?
      - What alternatives to scraping does the answer suggest?
    texts:
      - |-
        BeautifulSoup can't find a table that I can see in the browser

        ```python
        soup = BeautifulSoup(requests.get("https://www.[[@home]]/results").text, "html.parser")
        rows = soup.find("table", id="standings").find_all("tr")
        ```

        ```
          File "league.py", line [[#6-48]], in <module>
        AttributeError: 'NoneType' object has no attribute 'find_all'
        ```

        The id is definitely right, I copied it from the inspector.

        Answer ([[#9-210]])

        The inspector shows the page after its scripts have run. Choose View Source and you'll find an empty div where the table should be.

        That's good news, because the data must be coming from somewhere. Open the Network tab, reload, and look for a JSON response. You can then skip the HTML entirely:

        ```python
        response = requests.get("https://www.[[@home]]/api/standings", params={"division": 2}, timeout=10)
        response.raise_for_status()
        for team in response.json()["teams"]:
            print(f'{team["name"]:24} {team["points"]:3}')
        ```

        Check the site's terms first, and cache the result, since the table changes once a week. ¶ For a local league, you could also just write to the secretary and ask for the spreadsheet. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
