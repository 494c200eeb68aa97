carriers:
  - topic: wide-boto-pagination
    kind: python
    split: train
    tasks:
      - "Why does the bucket listing stop at a thousand files?"
    texts:
      - |-
        boto3 only lists 1000 objects, my bucket has way more. Is there a limit parameter I can bump up?

        Answer ([[#3-240]] votes)

        That's the maximum per response, and you can't raise it. Use a paginator, which follows the continuation token for you. The snippet below walks the whole prefix: ¶

        ```python
        s3 = boto3.client("s3")
        pages = s3.get_paginator("list_objects_v2").paginate(
            Bucket="photo-archive", Prefix="2024/"
        )
        total = 0
        for page in pages:
            # an empty result has no Contents key
            for item in page.get("Contents", []):
                total += item["Size"]
        print(total)
        ```
        Substitute your own bucket name, obviously. Narrow the prefix as much as you can, since each page is a separate request. Don't start it with a slash unless your keys really do. ¶

        Comment: Can I filter by extension on the server?
        Comment: Nope. Check `endswith` on each key inside the loop.

        Viewed [[#120-990]] times
  - topic: wide-plotly-order
    kind: python
    split: train
    tasks:
      - "How do I get the months in the right order on this chart?"
    texts:
      - |-
        My plotly bar chart shows Apr, Aug, Dec... I want calendar order. Data comes out of a groupby on the month name. Tried sorting the frame but it's alphabetical again.

        Accepted answer, score [[#5-400]]

        They're only strings, so nothing knows that they are months. You can spell out the order when you build the figure. Try the code below: ¶

        ```python
        import calendar
        import plotly.express as px

        months = list(calendar.month_abbr)[1:]  # skip the empty first entry
        fig = px.bar(rain, x="month", y="mm", category_orders={"month": months})
        fig.update_layout(yaxis_title="Rainfall (mm)")
        fig.show()
        ```
        Make sure the spelling matches your column exactly. If the data covers more than one year, group by real dates instead, or two Januaries will be added together. ¶

        Another answer ([[#2-40]] votes)

        To order by height, use `fig.update_xaxes(categoryorder="total descending")`. And if you need to show the chart to someone without Python, save it with `write_html` and they can open it in a browser.

        [[#100-900]] views
  - topic: wide-unbound-local
    kind: python
    split: train
    tasks:
      - "Explain the UnboundLocalError in this question."
    texts:
      - |-
        ```python
        score = 0
        def hit():
            score += 10
        ```
        Calling hit() gives UnboundLocalError. But I defined it right there? Printing score inside the function works if I remove the += line. So confused.

        [[+person]] answered ([[#2-180]] points):

        Assigning to a name anywhere in a function makes it local for the whole function. You could declare `global score` on the first line, but I'd suggest keeping the state in an object. Refactor it along these lines: ¶

        ```python
        class Game:
            def __init__(self):
                self.score = 0

            def hit(self):
                self.score += 10

        game = Game()
        game.hit()
        print(game.score)  # prints 10
        ```
        Alternatively, take the old value as an argument and return the new one. For a variable in an enclosing function, the keyword you're after is `nonlocal`. ¶

        Work through the tutorial's chapter on scopes when you have half an hour. Next time please include the full traceback as text, it makes helping easier.

        Read by [[#100-900]] people
  - topic: wide-mongo-objectid
    kind: python
    split: train
    tasks:
      - "Why does looking up the document by id return nothing?"
    texts:
      - |-
        pymongo find_one returns None for an id that I can see in the database. The id comes from the URL of my web app. Searching by name works. What gives?

        Best answer, [[#4-150]] upvotes

        You're comparing a string to an ObjectId, and they never match. Convert it first, and handle the case where somebody types rubbish into the address bar: ¶

        ```python
        from bson import ObjectId

        def load_recipe(raw_id):
            if not ObjectId.is_valid(raw_id):
                return None
            recipe = db.recipes.find_one({"_id": ObjectId(raw_id)})
            if recipe:
                recipe["_id"] = str(recipe["_id"])  # so it can go into JSON
            return recipe
        ```
        Respond with a 404 when you get None. Do not install the separate bson package, as pymongo ships its own and the two clash. If you already did, uninstall both and reinstall pymongo only. ¶

        Also create the client once at startup and reuse it. See the docs for more details on pooling: https://docs.docstore.example/python/connections

        Viewed [[#120-990]] times
  - topic: wide-zip-layout
    kind: python
    split: train
    tasks:
      - "Why does the archive contain all my parent folders?"
    texts:
      - |-
        When I zip a directory, the archive has home/me/projects/site/ nested inside. I only want the contents of site. Also the zip is no smaller than the files. Can anyone help?

        Answer ([[#3-240]] votes)

        Pass `arcname` to control the stored path, and ask for compression, because the default is none. This should work: ¶

        ```python
        from pathlib import Path
        from zipfile import ZipFile, ZIP_DEFLATED

        root = Path("~/projects/site").expanduser()
        with ZipFile("site.zip", "w", ZIP_DEFLATED) as archive:
            for path in sorted(root.rglob("*")):
                if path.suffix == ".pyc":
                    continue  # leave out compiled files
                archive.write(path, arcname=path.relative_to(root))
        ```
        Write the zip somewhere outside the folder that you're packing, or it will try to include itself. List the result with `python -m zipfile -l site.zip` to be sure. ¶

        Another answer ([[#2-40]] votes)

        If you don't need to filter, it's a one-liner: `shutil.make_archive("site", "zip", root)`. Leave the extension off the first argument. Don't expect JPEGs to shrink much either way.

        [[#100-900]] views
  - topic: wide-yaml-norway
    kind: python
    split: train
    tasks:
      - "Why did the country code turn into False?"
    texts:
      - |-
        Loading this with PyYAML: `countries: [SE, NO, DK]` and I get `['SE', False, 'DK']`. Version 3.10 also became 3.1. Is my install broken?

        Accepted answer, score [[#5-400]]

        Your install is fine. YAML 1.1 reads yes, no, on and off as booleans, and anything that looks like a number as a number. Put quotes around those values. If you can't edit the file, load everything as strings and convert afterwards: ¶

        ```python
        import yaml

        with open("regions.yaml", encoding="utf-8") as f:
            config = yaml.load(f, Loader=yaml.BaseLoader)

        # nothing is converted now, so do it yourself
        retries = int(config["retries"])
        ```
        In all other cases stick to `safe_load`. Quote postcodes and phone numbers too, since a leading zero can make them octal. ¶

        It's worth validating the config right after you read it, so that it fails early with a clear message. Should you need to keep comments when writing it back, check out ruamel.yaml.

        Read by [[#100-900]] people
  - topic: wide-polars-when
    kind: python
    split: train
    tasks:
      - "How is a conditional column added in Polars here?"
    texts:
      - |-
        Coming from pandas. `df["band"] = ...` raises a TypeError in Polars. How do I add a column that says "heavy" when kg is over 20 and "light" otherwise?

        [[+person]] answered ([[#2-180]] points):

        You build an expression and get a new frame back. Here is how I'd write it: ¶

        ```python
        import polars as pl

        df = df.with_columns(
            band=pl.when(pl.col("kg") > 20)
            .then(pl.lit("heavy"))
            .otherwise(pl.lit("light"))
        )
        ```
        Notice the `pl.lit`. Without it the string is treated as a column name and you get ColumnNotFoundError. Remember to assign the result, nothing happens in place. Rows with a null weight fall through to "light", so add another branch if that isn't what you want. ¶

        To combine conditions, wrap each one in parentheses and join them with &. Stay away from row-by-row lambdas unless there is no other way.

        Comment: Thanks! And for a file that's bigger than memory?
        Comment: Start from scan_csv, filter early and finish with sink_parquet.

        Viewed [[#120-990]] times
  - topic: wide-mypy-optional
    kind: python
    split: train
    tasks:
      - "What is mypy complaining about in this snippet?"
    texts:
      - |-
        ```
        error: Item "None" of "Match[str] | None" has no attribute "group"  [union-attr]
        ```
        The code runs OK. How do I make mypy shut up about `re.search(pattern, name).group(1)`?

        Best answer, [[#4-150]] upvotes

        It has found a real crash, for any name that doesn't match. Handle that case and the error goes away by itself. For example: ¶

        ```python
        def year_of(name: str) -> int:
            match = re.search(r"(\d{4})", name)
            if match is None:
                raise ValueError(f"no year in {name!r}")
            return int(match.group(1))
        ```
        You can silence a single line with a `# type: ignore[union-attr]` comment, but treat that as a last resort. When you're unsure what the checker thinks, insert `reveal_type(match)` and run it again. Remove it before committing. ¶

        Another answer ([[#2-40]] votes)

        On an old codebase, enable strict mode one module at a time. Annotate the function signatures and let it infer the rest. Pin the version in CI so a new release doesn't break your build on a Friday.

        [[#100-900]] views
  - topic: wide-redis-bytes
    kind: python
    split: train
    tasks:
      - "Why does the cached value never equal my string?"
    texts:
      - |-
        I store "ready" in redis and `r.get("state") == "ready"` is False. Printing it shows b'ready'. What's the b and how do I get rid of it?

        Answer ([[#3-240]] votes)

        It means bytes. Have the client decode replies for you by setting one option where you connect: ¶

        ```python
        import json, redis

        r = redis.Redis(decode_responses=True)
        r.set("basket:7", json.dumps(basket), ex=3600)  # expire after an hour

        raw = r.get("basket:7")
        basket = json.loads(raw) if raw else []
        ```
        Please don't call str() on it and slice off the quotes, as I've seen suggested elsewhere. Numbers come back as text too, so wrap them in int(). If you also cache images, make a second client without that option. ¶

        While developing, watch what is really being sent with the MONITOR command. In production use `scan_iter` rather than `keys`, which blocks the server until it's finished. Give every cache entry an expiry.

        Read by [[#100-900]] people
  - topic: wide-generator-empty
    kind: python
    split: train
    tasks:
      - "Why is the second loop over the rows empty?"
    texts:
      - |-
        I do `rows = csv.DictReader(f)`, count them with `sum(1 for _ in rows)` and then loop to process them. The count is right but the loop never runs. No error. Why does this happen?

        Accepted answer, score [[#5-400]]

        An iterator can be consumed only once, and counting used it up. If the file is small, read it into a list. If not, count as you go: ¶

        ```python
        count = 0
        with open("members.csv", newline="") as f:
            for count, row in enumerate(csv.DictReader(f), start=1):
                process(row)  # put your own logic here
        print(f"done, {count} rows")
        ```
        You can also rewind with `f.seek(0)`, but then create a new reader or the header will come through as data. Look out for the same trap with map, filter and zip. ¶

        Another answer ([[#2-40]] votes)

        I assume the count is for a progress bar? Wrap the reader in tqdm and it shows a running total without needing the length. Use `tqdm.write` for messages so they don't mangle the bar. Correct me if I misunderstood.

        Viewed [[#120-990]] times
  - topic: wide-streamlit-counter
    kind: python
    split: train
    tasks:
      - "Why does the Streamlit list reset on every click?"
    texts:
      - |-
        Each time I press Add, my shopping list has only the newest item in it. The list is defined at the top of the script. Feels like the whole app restarts??

        [[+person]] answered ([[#2-180]] points):

        It does, sort of. The script reruns from the top on every interaction. Store anything that has to survive in the session state, and initialise it only when it's missing: ¶

        ```python
        import streamlit as st

        if "basket" not in st.session_state:
            st.session_state.basket = []

        name = st.text_input("What do you need?")
        if st.button("Add") and name:
            st.session_state.basket.append(name)

        st.write(st.session_state.basket)
        ```
        Paste that into a fresh file and run it to see the idea. Be aware that refreshing the tab starts a new session, so save to a file or database if it matters. ¶

        Decorate slow loading functions with `st.cache_data`. Avoid nesting one button inside another, as the outer one is only true for a single run. Give widgets made in a loop a unique key.

        [[#100-900]] views
  - topic: wide-sympy-solve
    kind: python
    split: train
    tasks:
      - "Why does sympy give no solution for this equation?"
    texts:
      - |-
        `solve(x**2 == 9, x)` returns an empty list. Surely the answer is 3 and -3? Using sympy for the first time for my homework checks, sorry if dumb question.

        Best answer, [[#4-150]] upvotes

        Not dumb at all. The double equals compares the two expressions straight away and yields False, so that's all solve ever sees. Use Eq, or move everything to one side: ¶

        ```python
        >>> from sympy import symbols, Eq, solve
        >>> x = symbols("x")
        >>> solve(Eq(x**2, 9), x)
        [-3, 3]
        >>> solve(x**2 - 9, x)
        [-3, 3]
        ```
        If you only want the positive root, declare the symbol with `positive=True`. Write `Rational(1, 3)` rather than 1/3 to keep things exact, and call `.evalf()` at the very end for a decimal. ¶

        One more gotcha: import sin and sqrt from sympy, not from math. To test whether two expressions are equal, simplify their difference and compare it with zero. I recommend skimming the page on common pitfalls.

        Read by [[#100-900]] people
  - topic: wide-geopandas-area
    kind: python
    split: train
    tasks:
      - "Why are the park areas so tiny in this output?"
    texts:
      - |-
        geopandas says my parks have areas like 0.000021, and prints
        ```
        UserWarning: Geometry is in a geographic CRS. Results from 'area' are likely incorrect.
        ```
        What unit is that, and what do I multiply by to get hectares?

        Answer ([[#3-240]] votes)

        Square degrees, which aren't a fixed size, so don't multiply by anything. Reproject to a system in metres first. Add the following before your calculation: ¶

        ```python
        parks = gpd.read_file("parks.geojson")
        # pick the UTM zone that fits the data
        metric = parks.to_crs(parks.estimate_utm_crs())
        parks["hectares"] = metric.area / 10_000
        ```
        Take care not to confuse `to_crs` with `set_crs`. The second only changes the label and leaves the coordinates alone. Steer clear of Web Mercator for measuring, it inflates everything away from the equator. ¶

        As a sanity check, compare one park with its published size. If your points land in the sea, swap the order: longitude goes first.

        Viewed [[#120-990]] times
  - topic: wide-jinja-escape
    kind: python
    split: train
    tasks:
      - "Why are my line breaks shown as tags on the page?"
    texts:
      - |-
        In my Jinja template the user's comment shows literal br tags. I replace newlines with them in the view. Someone told me to add the safe filter, is that ok?

        Accepted answer, score [[#5-400]]

        Not on text that users wrote, since any markup they type would then run in other people's browsers. Leave autoescaping on. Escape first and add your own tags afterwards, in a small filter: ¶

        ```python
        from markupsafe import Markup

        def line_breaks(text):
            # join escapes each piece for us
            return Markup("<br>").join(text.splitlines())

        app.jinja_env.filters["line_breaks"] = line_breaks
        ```
        Register it before the first template is rendered, and take the replace call out of your view. Test it with a comment that contains angle brackets. ¶

        Another answer ([[#2-40]] votes)

        You don't need any Python for this. Set `white-space: pre-line` on the paragraph in your stylesheet and output the text as it is. Do a hard refresh if you don't see the change. Store what people typed and format it only on display.

        [[#100-900]] views
  - topic: wide-xgboost-category
    kind: python
    split: train
    tasks:
      - "What does the answer advise for the text columns?"
    texts:
      - |-
        XGBoost refuses my dataframe:
        ```
        ValueError: DataFrame.dtypes for data must be int, float, bool or category.
        ```
        Two columns are text (region and plan). Do I have to one-hot encode them?

        [[+person]] answered ([[#2-180]] points):

        Not with a recent version. Cast them to the category type and switch on the support for it. Update your training code like this: ¶

        ```python
        for column in ["region", "plan"]:
            X[column] = X[column].astype("category")

        # split after casting, so both halves share the same codes
        X_fit, X_held, y_fit, y_held = train_test_split(X, y, stratify=y)

        model = XGBClassifier(tree_method="hist", enable_categorical=True)
        model.fit(X_fit, y_fit)
        ```
        Drop the customer id, as the trees will happily memorise it. There's no need to scale the numeric features. Save the model in JSON format so the categorical splits are preserved. ¶

        With classes as lopsided as yours, don't judge by accuracy. Print the confusion matrix, and compare against a plain logistic regression before you start tuning.

        Read by [[#100-900]] people
  - topic: wide-pypdf-empty
    kind: python
    split: train
    tasks:
      - "Why does text extraction return nothing for some PDFs?"
    texts:
      - |-
        pypdf's extract_text gives an empty string for roughly a third of our delivery notes. They open fine and I can read them. Same code for all. Am I supposed to decode something?

        Best answer, [[#4-150]] upvotes

        Open one and try to select a word with the mouse. If you can't, it's a scan and there is no text in it to extract. You can sort them automatically with a few lines: ¶

        ```python
        from pypdf import PdfReader

        for path in folder.glob("*.pdf"):
            text = "".join(page.extract_text() for page in PdfReader(path).pages)
            if not text.strip():
                print("needs OCR:", path.name)
        ```
        Run those through an OCR tool such as ocrmypdf, then read the output with your existing code. Specify the language, and scan at 300 dpi if you have any say in it. ¶

        Expect the odd zero to come out as a letter O, so validate the totals. For tables, you might have better luck with pdfplumber. Honestly though, ask the supplier whether they can send a CSV.

        Viewed [[#120-990]] times
  - topic: wide-circular-import
    kind: python
    split: train
    tasks:
      - "How does the thread resolve the circular import?"
    texts:
      - |-
        ```
        ImportError: cannot import name 'Order' from partially initialized module 'orders' (most likely due to a circular import)
        ```
        orders.py imports Customer, customers.py imports Order, only for a type hint. Do I have to merge the files?

        Answer ([[#3-240]] votes)

        No. Since it's only for the hint, hide the import from the interpreter. Put this at the top of customers.py: ¶

        ```python
        from __future__ import annotations
        from typing import TYPE_CHECKING

        if TYPE_CHECKING:  # false when the program runs
            from orders import Order

        class Customer:
            def latest(self) -> Order:
                return self.orders[-1]
        ```
        The future import has to come before any other statement. If both modules really need each other at run time, pull the shared part out into a third one. ¶

        Another answer ([[#2-40]] votes)

        As a stopgap, move the import inside the function that uses it. Leave a comment saying why, or the next person will tidy it back to the top. Try to keep your `__init__.py` files nearly empty.

        [[#100-900]] views
  - topic: wide-ffmpeg-spaces
    kind: python
    split: train
    tasks:
      - "Why do file names with spaces break the conversion?"
    texts:
      - |-
        I convert lecture recordings with `os.system("ffmpeg -i " + name + " out.mp3")`. Works until a name has a space, then "No such file or directory". How should I escape it?

        Accepted answer, score [[#5-400]]

        Don't escape anything. Pass the arguments as a list, so that no shell is involved. Swap your call for this one: ¶

        ```python
        import subprocess

        for video in Path("lectures").glob("*.mp4"):
            audio = video.with_suffix(".mp3")
            if audio.exists():
                continue  # already done on an earlier run
            subprocess.run(["ffmpeg", "-i", video, "-vn", audio], check=True)
        ```
        Each option and each value must be its own element. Keep `check=True` so a failure raises instead of passing unnoticed. To read the error text in Python, add `capture_output=True, text=True` and look at stderr on the exception. ¶

        If it now says that ffmpeg itself can't be found, give the full path to the executable. Test on a copy of two or three files first. Feel free to ask if anything's unclear.

        Read by [[#100-900]] people
  - topic: wide-js-sort
    kind: code
    split: train
    tasks:
      - "Why does JavaScript put 100 before 25?"
    texts:
      - |-
        `[25, 100, 9].sort()` gives `[100, 25, 9]`. I thought it was descending but other arrays come out in seemingly random order. What is going on?

        [[+person]] answered ([[#2-180]] points):

        By default the elements are compared as strings. Supply a comparison function: ¶

        ```js
        const ascending = prices.toSorted((a, b) => a - b);

        // for names, respect accents and case
        people.sort((a, b) => a.name.localeCompare(b.name));
        ```
        Swap a and b to reverse the order. Note that sort changes the array in place, so copy it first if it's part of your component's state, or use toSorted as above. Check browser support if you still have to serve older devices. ¶

        Return a number from the callback and never a boolean. If the values come from input fields, run them through Number first and filter out the NaNs.

        Comment: How about file names like img2 and img10?
        Comment: Pass the numeric option to localeCompare. Please open a new question for follow-ups though.

        Viewed [[#120-990]] times
  - topic: wide-git-ignore-tracked
    kind: code
    split: train
    tasks:
      - "Why is the ignored folder still showing as changed?"
    texts:
      - |-
        I added build/ to .gitignore and git status still lists files from it after every compile. Tried with and without the slash. Is there a cache I need to clear?

        Best answer, [[#4-150]] upvotes

        Ignore rules apply only to untracked files, and yours were committed earlier. Remove them from the index while keeping them on disk: ¶

        ```
        git rm -r --cached build/
        git commit -m "Stop tracking build output"
        ```
        Don't leave out `--cached`, or the files get deleted for real. Warn your teammates, because their copies will disappear on the next pull and they'll need to rebuild.

        If a pattern still seems not to work, run `git check-ignore -v` on the path to see which rule matches. Put editor clutter in your global ignore file rather than the project's. ¶

        Another answer ([[#2-40]] votes)

        Keep in mind that the old files remain in the history. For build output that's just wasted space. Commit or stash your other work before you do this, so the cleanup stays in a commit of its own.

        [[#100-900]] views
  - topic: wide-sql-not-in
    kind: code
    split: train
    tasks:
      - "Why does the NOT IN query return no rows?"
    texts:
      - |-
        Trying to list customers who never ordered. `WHERE id NOT IN (SELECT customer_id FROM orders)` returns zero rows, though I know of several. It worked last month!

        Answer ([[#3-240]] votes)

        I bet somebody has since added a guest order with a NULL customer. One NULL in that list and the condition can never be true. Rewrite the query with NOT EXISTS: ¶

        ```sql
        SELECT c.id, c.name
        FROM customers c
        WHERE NOT EXISTS (
          -- any order at all rules the customer out
          SELECT 1 FROM orders o WHERE o.customer_id = c.id
        );
        ```
        To confirm my guess, count the orders where customer_id IS NULL. Never test for it with an equals sign. Add an index on that column if the table is large, and compare the plans with EXPLAIN. ¶

        A left join works as well, so choose whichever you find easier to read. In future, mention which database you're on and include a few sample rows with the output you expect.

        Read by [[#100-900]] people
  - topic: wide-project-review
    kind: python
    split: train
    tasks:
      - "Summarise the feedback on this expense-tracker script."
    texts:
      - |-
        Code review please: my first real script, an expense tracker

        I've been learning for about three months. This reads the CSV that my bank exports and prints a total per category. It works, but it feels clumsy and I'd like to know what a professional would change. Be as harsh as you like.
        ```python
        from csv import *
        list = []
        def go():
            f = open("C:\\Users\\me\\Desktop\\march.csv")
            for r in reader(f):
                try:
                    list.append((r[1], float(r[2])))
                except:
                    pass
            food = 0
            travel = 0
            for i in range(len(list)):
                if "BAKERY" in list[i][0]:
                    food = food + list[i][1]
                if "RAIL" in list[i][0]:
                    travel = travel + list[i][1]
            print("food " + str(food))
            print("travel " + str(travel))
        go()
        ```
        Sometimes the total is a bit lower than what the bank's app says, and I haven't worked out why. Also, should I be using classes? Everyone seems to.

        Accepted answer, score [[#5-400]]

        Welcome! It's a good first project, because you will notice when it's wrong. Let's start with the missing money. Your bare except throws away every row that fails to parse. That gets rid of the header, which I suppose was the idea, but also of any amount with a thousands separator. Catch only the error that you expect, and say something when it happens. Better still, let DictReader take care of the header and don't catch anything until you have a reason to.

        Next, names. Avoid calling a variable `list`, as it hides the built-in and the resulting errors are baffling. Rename `go` after what it does. Import the module rather than everything in it, so a reader can tell where each function came from.

        Loop over the items directly. Whenever you catch yourself typing range and len together, stop and ask whether you need the index at all. Unpack each pair into two named variables and the body explains itself.

        Use Decimal for money, and build it from the string, not from a float. Open files in a with block, and state the encoding. Take the path from the command line so you don't have to edit the source every month.

        Finally, separate the rules from the logic. At the moment a new category means changes in three places. Put the keywords in a dictionary and look them up. With all of that applied, you'd end up with something like the following:
        ```python
        import csv
        import sys
        from collections import defaultdict
        from decimal import Decimal

        # add your own shops here; the first match wins
        CATEGORIES = {"BAKERY": "food", "RAIL": "travel"}

        def category_of(description):
            for keyword, category in CATEGORIES.items():
                if keyword in description.upper():
                    return category
            return "other"

        def totals_of(rows):
            totals = defaultdict(Decimal)
            for row in rows:
                category = category_of(row["Description"])
                totals[category] += Decimal(row["Amount"].replace(",", ""))
            return totals

        if __name__ == "__main__":
            with open(sys.argv[1], newline="", encoding="utf-8-sig") as f:
                totals = totals_of(csv.DictReader(f))
            for category, total in sorted(totals.items()):
                print(f"{category:10} {total:>10.2f}")
        ```
        Adjust the column names to match your bank's header. Notice the "other" bucket: now the categories always add up to the statement, and you can see how much is still unsorted. As for classes, no, not here. Reach for one when you find the same three arguments being passed to every function. ¶

        Another answer ([[#2-40]] votes)

        The answer above covers the code, so here are some habits. Put the project under version control today, and commit whenever something works. Keep your real statements out of the repository. Make up a five-line sample file and use that for experiments.

        Write a couple of tests, too. Now that the calculation is a function which takes rows, it's easy:
        ```python
        def test_refund_reduces_the_total():
            rows = [
                {"Description": "Rail ticket", "Amount": "30.00"},
                {"Description": "Rail refund", "Amount": "-12.50"},
            ]
            assert totals_of(rows)["travel"] == Decimal("17.50")
        ```
        Install pytest, save that in a file whose name starts with test_, import your function and run it. Then break the function on purpose and watch the test fail. Think about awkward cases: what should happen with an empty file? What about a shop called TRAILFINDS, which contains one of your keywords?

        Let a formatter worry about spacing, and don't spend a minute on it yourself. Resist adding a database or a window until the plain version annoys you. When you do get stuck, cut the problem down to the smallest example that shows it. Half the time you'll find the cause before you've finished writing the question. ¶

        Comment: You were right, the rent was being skipped because of the comma. Should I edit my post with the new version?
        Comment: Please leave the original as it is, otherwise the answers stop making sense. Post the revised code as a new question and link back to this one.
        Comment: Small addition: print a usage message when no file is given. Your future self will thank you.

        Viewed [[#120-990]] times
