carriers:
  - topic: django-slow-page
    kind: python
    tasks:
      - My Django page is slow in the same way. What should I do?
      - Explain the difference between the two fixes in this answer.
    texts:
      - |-
        Django list view makes over [[#300-400]] queries for one page

        I have a page that lists orders with the customer's name and the items in each order, and although it was instant on my laptop with a dozen test rows, it now takes about nine seconds in production, where the debug toolbar tells me that nearly all of the time goes on tiny, almost identical queries.

        ```python
        class Order(models.Model):
            customer = models.ForeignKey(Customer, on_delete=models.PROTECT)
            placed_at = models.DateTimeField(auto_now_add=True)

        def order_list(request):
            orders = Order.objects.order_by("-placed_at")[:[[#200-220]]]
            return render(request, "orders.html", {"orders": orders})
        ```

        The template loops over the orders and prints `order.customer.name`, and then loops over `order.items.all`. Do I need a cache?

        Accepted answer

        No cache needed. A queryset loads only the table that you asked for, so each time the template touches `order.customer` Django goes back to the database for that one customer, and each `order.items.all` is another trip, which is why the count grows with the number of rows on the page. Tell it up front what you are going to use:

        ```python
        orders = (
            Order.objects.select_related("customer")
            .prefetch_related("items")
            .order_by("-placed_at")
        )
        ```

        `select_related` adds a join, and is right for a foreign key, where each order has exactly one customer. `prefetch_related` runs one more query for all of the items and matches them up in Python, and is right when there are many. Your page should now make two queries however long it is.

        One trap: the prefetched rows are used only by a plain `.all()`. If you call `.filter()` or `.order_by()` on the items inside the loop, you throw them away and are back where you started. Move the condition into the prefetch:

        ```python
        from django.db.models import Prefetch

        in_stock = Item.objects.filter(in_stock=True)
        orders = orders.prefetch_related(Prefetch("items", queryset=in_stock, to_attr="ready"))
        ```

        If all that you show is a number, don't load the items at all. Use `annotate(item_count=Count("items"))` and let the database count. ¶

        Second answer

        Once it is fixed, keep it fixed. Add the following test, which fails as soon as somebody adds an innocent-looking field to the template:

        ```python
        def test_order_list_query_count(self):
            make_orders(20)
            with self.assertNumQueries(2):
                self.client.get("/orders/")
        ```

        I would also paginate, because nobody reads several hundred orders at once, and add an index on `placed_at` so that the sort doesn't scan the whole table. ¶

        Comment from the asker: down to 140 ms. I had been about to install a second server.
  - topic: torch-out-of-memory
    kind: python
    tasks:
      - Training crashes for me with this error. What should I try first?
      - Summarise the causes that these answers give.
    texts:
      - |-
        CUDA out of memory after a few epochs, but not on the first

        ```
        Traceback (most recent call last):
          File "train.py", line [[#40-190]], in <module>
            loss.backward()
          File "/opt/venv/lib/python3.10/site-packages/torch/_tensor.py", line [[#400-590]], in backward
            torch.autograd.backward(self, gradient, retain_graph, create_graph, inputs=inputs)
        RuntimeError: CUDA out of memory. Tried to allocate 196.00 MiB (GPU 0; 7.79 GiB total capacity; 6.91 GiB already allocated)
        ```

        What puzzles me is that the first two epochs run perfectly well with the same batch size, so the model clearly fits on the card, and yet the memory shown by the driver creeps upwards until the process dies somewhere in the third. Here is my loop:

        ```python
        history = []
        for epoch in range(epochs):
            for images, labels in train_loader:
                optimizer.zero_grad()
                loss = criterion(model(images.cuda()), labels.cuda())
                loss.backward()
                optimizer.step()
                history.append(loss)
            accuracy = evaluate(model, val_loader)
        ```

        Answer 1

        Memory that grows means that you are keeping something. `loss` isn't a number, it is a tensor on the GPU that remembers how it was computed, and you are putting every one of them in a list. Store the plain value:

        ```python
        history.append(loss.item())
        ```

        The same applies to running totals and to any predictions that you collect for later, which should be detached and moved to the CPU first.

        Then look at `evaluate`. Unless you say otherwise, the library assumes that you might want gradients and saves every intermediate result. Wrap it like this:

        ```python
        @torch.no_grad()
        def evaluate(model, loader):
            model.eval()
            correct = 0
            for images, labels in loader:
                predicted = model(images.cuda()).argmax(dim=1).cpu()
                correct += (predicted == labels).sum().item()
            model.train()
            return correct / len(loader.dataset)
        ```

        Answer 2

        For people who arrive here because it fails on the very first batch, which is a different problem with the same message, the options in order of effort are to halve the batch size, to switch on mixed precision, and to accumulate gradients over several small batches so that the optimiser still sees a large one.

        ```python
        for step, (images, labels) in enumerate(train_loader, 1):
            loss = criterion(model(images.cuda()), labels.cuda()) / 4
            loss.backward()
            if step % 4 == 0:
                optimizer.step()
                optimizer.zero_grad()
        ```

        Check too that an old notebook isn't still holding the card. Restart the kernel and try again. ¶

        Ignore the advice to call `empty_cache()` in your loop. It makes the driver's number look smaller and your training slower, and frees nothing that you are still using. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: scraper-none-type
    kind: python
    tasks:
      - My scraper fails like this one. How do I fix it?
      - What does the answer recommend, in short?
    texts:
      - |-
        BeautifulSoup: AttributeError: 'NoneType' object has no attribute 'text'

        I am trying to collect the titles and prices from my own shop's catalogue so that I can compare them with the stock sheet, and the script works for the first [[#12-90]] products before it stops with this error, always at the same place.

        ```python
        import csv
        import requests
        from bs4 import BeautifulSoup

        page = requests.get("https://[[@home]]/catalogue", timeout=[[#5-30]])
        soup = BeautifulSoup(page.text, "html.parser")
        for card in soup.find_all("div", class_="product"):
            title = card.find("h2").text
            price = card.find("span", class_="price").text
            print(title, price)
        ```

        ```
          File "scrape.py", line 9, in <module>
            price = card.find("span", class_="price").text
        AttributeError: 'NoneType' object has no attribute 'text'
        ```

        Answer

        `find` returns `None` when there is no match, so one of your cards has no price in that form. Print the card that fails and you will probably see that it is sold out, or on sale with a different class. Handle the gap explicitly:

        ```python
        def text_of(parent, selector):
            element = parent.select_one(selector)
            return element.get_text(strip=True) if element else None

        rows = [
            {"title": text_of(card, "h2"), "price": text_of(card, ".price, .sale-price")}
            for card in soup.select("div.product")
        ]
        ```

        Resist the temptation to wrap the whole loop in a bare `try` and `except`, because on the day that the site is redesigned and every single lookup fails, your script will finish without complaint and hand you an empty file.

        To save the result, use the csv module and let it deal with commas in the titles:

        ```python
        with open("catalogue.csv", "w", newline="", encoding="utf-8") as f:
            writer = csv.DictWriter(f, fieldnames=["title", "price"])
            writer.writeheader()
            writer.writerows(rows)
        ```

        Another answer

        If you ever find that an element is plainly there in the browser but missing from your soup, the page is being filled in by JavaScript after it loads, and what `requests` receives is only the empty frame. Open the network tab and look for the call that returns the data. It is usually JSON, and far easier to work with than the HTML:

        ```python
        data = requests.get(api_url, params={"page": 1}, timeout=10).json()
        for product in data["results"]:
            print(product["name"], product["price"])
        ```

        Always check `page.status_code` before you parse. An error page is valid HTML too, and contains none of the things that you are looking for. ¶

        Since it is your own shop, the admin area very likely has an export button, which would save you all of this. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: datetime-offsets
    kind: python
    tasks:
      - How should I compare these two datetimes?
      - What are the rules of thumb in this answer?
    texts:
      - |-
        TypeError: can't compare offset-naive and offset-aware datetimes
        Asked [[#2-11]] months ago, viewed [[#120-999]] times

        I read an expiry time from an API and want to know whether it has passed.

        ```python
        from datetime import datetime

        expires = datetime.fromisoformat(token["expires_at"])
        if expires < datetime.now():
            refresh(token)
        ```

        The string ends in `+00:00`. I found a suggestion to call `replace(tzinfo=None)`, which makes the error go away, but now my tokens are refreshed an hour late in summer.

        Answer

        A naive datetime is a reading on a clock with no note of where the clock was hanging, while an aware one is an actual moment, and Python quite rightly declines to say which of the two came first. Stripping the zone silences the complaint and keeps the bug. Make the other side aware:

        ```python
        from datetime import datetime, timezone

        if expires < datetime.now(timezone.utc):
            refresh(token)
        ```

        Don't use `utcnow()`. Despite its name it returns a naive value, and it is deprecated for that reason.

        When you have a naive value and you know which zone it was meant in, attach the zone. When you have an aware one and want to show it to somebody, convert it. These are different operations:

        ```python
        from zoneinfo import ZoneInfo

        opening = datetime(2024, 7, 1, 9, 0, tzinfo=ZoneInfo("Europe/Lisbon"))
        print(opening.astimezone(ZoneInfo("Asia/Tokyo")))
        ```

        My rules, after getting this wrong in most of the possible ways, are to convert to UTC at the moment that a time enters the program, to keep it that way in the database and in every calculation, and to convert back only in the last line before it is displayed.

        The exception is a future appointment. Store that as a local time together with the name of the zone, because governments change their clocks at short notice and your user still expects the dentist at nine. ¶

        Answer, for pandas users

        The equivalent error there is "Cannot compare tz-naive and tz-aware timestamps". Parse with the following option and the whole column will be aware:

        ```python
        df["expires"] = pd.to_datetime(df["expires"], utc=True)
        expired = df[df["expires"] < pd.Timestamp.now(tz="UTC")]
        ```

        Use `dt.tz_localize` to attach a zone and `dt.tz_convert` to change it. Write a test for the night that the clocks go back, when half past one happens twice. ¶

        Comments

        On Windows I had to install the tzdata package before ZoneInfo would find anything. - [[+first]]

        I'd refresh a minute early as well, in case your clock and the server's disagree. - [[+first]]
  - topic: sklearn-leakage
    kind: python
    tasks:
      - Why is my model's test score so much better than its real performance?
      - What changes to the code does this answer suggest?
    texts:
      - |-
        Cross-validation says 0.[[#94-99]], real data says 0.6. What went wrong? (viewed [[#200-900]] times)

        I am predicting which subscribers will cancel, from a table of about [[#20-90]],000 monthly records, and I was very pleased with the scores until we ran the model on last month's customers and found that it was hardly better than guessing.

        ```python
        from sklearn.ensemble import RandomForestClassifier
        from sklearn.feature_selection import SelectKBest
        from sklearn.model_selection import cross_val_score
        from sklearn.preprocessing import StandardScaler

        X = StandardScaler().fit_transform(df.drop(columns="cancelled"))
        X = SelectKBest(k=20).fit_transform(X, df["cancelled"])
        print(cross_val_score(RandomForestClassifier(), X, df["cancelled"], cv=5).mean())
        ```

        Top answer

        Information is leaking from your test folds into training, probably in three ways at once.

        First, you select features using all of the labels, and only then split. Put every step that learns anything into a pipeline, so that it is fitted afresh on each training fold:

        ```python
        from sklearn.pipeline import make_pipeline

        model = make_pipeline(StandardScaler(), SelectKBest(k=20), RandomForestClassifier(random_state=0))
        ```

        Second, you have several rows for each customer, so the same person lands on both sides of the split, and a forest is extremely good at recognising an individual from a handful of numbers and recalling what happened to them. Split by customer:

        ```python
        from sklearn.model_selection import GroupKFold

        scores = cross_val_score(model, features, labels, groups=df["customer_id"], cv=GroupKFold(5), scoring="roc_auc")
        print(scores.mean(), scores.std())
        ```

        Better still, train on earlier months and test on later ones, since that is how the model will be used.

        Third, go through your columns and ask of each whether you would really have known it at the time of the prediction. List the importances and be suspicious of any that towers over the rest:

        ```python
        forest = model.fit(features, labels)[-1]
        names = features.columns[model[1].get_support()]
        print(sorted(zip(forest.feature_importances_, names), reverse=True)[:5])
        ```

        Note that I changed the metric as well. If only one customer in twenty cancels, a model that always says "stays" has an accuracy of 0.95. ¶

        Reply from the asker: The top feature was `days_since_last_invoice`, computed on the day of the export. Of course it is large for people who left. The honest score is 0.71, which is less exciting but holds up on new months.

        Reply: That is a perfectly useful model. Compare it with a simple rule before you deploy it, and keep an eye on it afterwards. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: tkinter-freeze
    kind: python
    tasks:
      - Why does my window freeze, and how do I fix it?
      - Walk me through the solution given here.
    texts:
      - |-
        Tkinter window says "Not responding" while my function runs

        I wrote a little tool for my colleagues that resizes a folder of about [[#200-900]] photos when they press a button, and it does the job, but for the whole minute that it takes the window turns white and the progress bar stays at zero until it suddenly jumps to the end.

        ```python
        import tkinter as tk
        from tkinter import ttk

        def start():
            for i, path in enumerate(paths):
                resize(path)
                bar["value"] = i + 1

        root = tk.Tk()
        bar = ttk.Progressbar(root, maximum=len(paths))
        bar.pack()
        tk.Button(root, text="Start", command=start).pack()
        root.mainloop()
        ```

        Answer

        The window is drawn by `mainloop`, and while your callback is running, `mainloop` isn't. Do the slow work in a thread, and let it report through a queue, since widgets should be touched only from the thread that made them.

        ```python
        import queue
        import threading

        updates = queue.Queue()

        def work():
            for i, path in enumerate(paths, 1):
                resize(path)
                updates.put(i)

        def poll():
            while not updates.empty():
                bar["value"] = updates.get()
            if bar["value"] < len(paths):
                root.after([[#50-200]], poll)

        def start():
            threading.Thread(target=work, daemon=True).start()
            poll()
        ```

        Disable the button at the top of `start`, or an impatient user will launch the job three times. Never call `time.sleep` in a callback; use `after`. ¶

        Be aware that a daemon thread is killed without ceremony when the window closes, which could leave a half-written photo behind, so write each result to a temporary name and rename it when it is complete.

        A simpler alternative

        If each step is short, you can do without threads. Process one file, then ask to be called again:

        ```python
        def step(remaining):
            if remaining:
                resize(remaining[0])
                bar.step()
                root.after(1, step, remaining[1:])
        ```

        The window gets a turn between files, and a Cancel button needs nothing more than a flag. ¶

        You will also see `root.update()` suggested inside the loop. It appears to work, but it lets clicks be handled in the middle of your function, and the bugs that follow are very hard to find.

        One more common slip, since it brings many people to this page: write `command=start`, without parentheses. With them, you call the function at once and hand the button its result. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: trustees-report
    kind: report
    tasks:
      - Summarise this annual report for a possible donor.
      - What risks and plans does the report mention?
    texts:
      - |-
        [[@brand]] Community Transport
        Report of the trustees, charity no. [[#100000-999999]]

        Why we exist

        We drive people who can't use ordinary buses, whether because of age or disability or because the bus no longer comes, to the places that make up a life: the surgery, the shops, the lunch club and the bedside of a husband or wife in a hospital thirty miles away.

        The year in brief

        Our [[#38-70]] volunteers made 11,400 journeys, which is nine per cent more than last year. Hospital trips grew fastest, after the eye clinic moved to the county town. We had to refuse about one request in twelve, nearly always for lack of a driver on a weekday morning. ¶

        We replaced the older of our two minibuses with an electric one. Passengers like the low step and the quiet, and it costs a third as much to run, although its range in January was a good deal shorter than the brochure had led us to expect and we have had to rearrange two routes around a lunchtime charge.

        Money

        Income was £212,000, of which fares made up £64,000, the council's grant £70,000, and trusts and donations £78,000. We spent £205,000. Insurance rose by a quarter. Free reserves stand at four months of running costs, against a target of six.

        The trustees considered raising fares and decided against it for now. A survey showed that a third of our passengers already ration their trips, and that the first thing they give up is the social outing, which may be the one that does them most good.

        People

        Our coordinator, [[+person]], completed ten years with us. Eleven new drivers joined and eight retired. The average age of our volunteers is sixty-nine, and as people work for longer and look after grandchildren more, the newly retired on whom we have always relied are becoming harder to find.

        Risks

        The council's grant is agreed only until next spring. Without it we could continue the car scheme, but not the minibuses. We also depend heavily on one booking program, written by a former volunteer, which nobody else understands.

        There were two minor collisions and no injuries. One safeguarding concern was raised by a driver and passed to social services the same day. ¶

        Plans

        Next year we will ask local employers to release staff for one morning a month, move our bookings to a supported system, and try a weekly service to the new health centre.

        How you can help

        Tell a neighbour about us. If you have a clean licence and three hours to spare, come and talk to us. If you would like to give, a regular gift of any size helps us to plan. ¶

        Approved by the trustees on [[+date]] and signed on their behalf by [[+person]], Chair.
  - topic: tenancy-terms
    kind: snippet
    tasks:
      - What are my duties as a tenant under this agreement?
      - How much notice do I have to give, and how do I get the deposit back?
    texts:
      - |-
        RESIDENTIAL TENANCY AGREEMENT

        Landlord: [[@person]]
        Tenant: [[@person.2]]
        Property: Flat [[#2-30]], [[+street]], [[+town]]

        Read this document carefully before you sign it. If there is anything that you do not understand, ask for it to be explained or take advice.

        1. Term and rent. The tenancy is for twelve months and then continues from month to month. The rent is £[[#70-140]]0 a month, payable in advance on the first day of each month. It may be reviewed once a year, on two months' written notice.

        2. Deposit. The Tenant shall pay a deposit equal to one month's rent, which the Landlord shall place in an approved protection scheme within thirty days and shall return within ten days of the end of the tenancy, less any sum that is reasonably needed to make good damage or to cover unpaid rent. No deduction shall be made for fair wear and tear. ¶

        3. The Tenant agrees:
        (a) to pay for gas, electricity, water and local taxes;
        (b) to keep the Property clean, aired and adequately heated;
        (c) to report any leak, fault or damage as soon as it is noticed;
        (d) to test the smoke alarms monthly and replace their batteries;
        (e) not to sublet, take a lodger or offer the Property for short stays;
        (f) not to paint, drill or alter anything without written consent;
        (g) not to make noise that can be heard outside the Property between 11pm and 7am.

        4. The Landlord agrees to keep in repair the structure and exterior of the Property and the installations for water, gas, electricity, sanitation and heating, to have the boiler inspected every year by a qualified person, and to insure the building, though not the Tenant's belongings. Urgent repairs shall be started within two working days. ¶

        5. Access. The Landlord may enter to inspect or repair at a reasonable hour, after giving at least twenty-four hours' notice. No notice is needed in an emergency.

        6. Pets. The Tenant may ask to keep a pet, and the Landlord shall not refuse without good reason.

        7. Absence. If the Property will be empty for more than three weeks, the Tenant shall tell the Landlord and, in winter, shall leave the heating on low or turn off the water.

        8. Ending the tenancy. After the first six months the Tenant may end the tenancy by giving one month's notice in writing. The Landlord may end it only on the grounds and with the notice that the law allows. On leaving, the Tenant shall remove all belongings and rubbish, return every key and provide a forwarding address. ¶

        9. Inventory. The Tenant has seven days from moving in to check the attached inventory and send any corrections. After that it will be taken as accurate.

        Signed by both parties on [[+date]].
  - topic: research-interview
    kind: snippet
    tasks:
      - What problems did this participant describe?
      - Pull out the three most useful quotes from this interview.
    texts:
      - |-
        Customer interview [[#4-60]], transcript (lightly edited)
        Interviewer: [[@first]]. Participant: [[@first.2]], who runs a bakery with [[#4-14]] staff. Recorded on [[+date]].

        [[@first]]: Thanks for making the time. There are no right answers, and you won't hurt my feelings. Tell me about the last time that you made the staff rota.

        [[@first.2]]: Sunday night, at the kitchen table, same as always. I start from last week's and then I go through my phone looking for all the messages where somebody has told me they can't do Tuesday, and I always miss one, because they tell me in four different apps and sometimes just shout it across the shop.

        [[@first]]: What happens when you miss one?

        [[@first.2]]: I do the shift myself. That's a four o'clock start. ¶

        [[@first]]: You tried our app in the spring. Walk me through that.

        [[@first.2]]: I liked the look of it. But it wanted everybody's email address before it would let me do anything, and two of my bakers don't have one that they ever look at, so I got as far as the second screen and thought, I'll come back to this when I have a spare hour, and of course I've not had a spare hour since.

        [[@first]]: If you could have skipped that, what would you have done first?

        [[@first.2]]: Typed in the names and printed it. It has to go on the wall. People have flour on their hands, they're not getting their phones out.

        [[@first]]: Describe what's on the wall now.

        [[@first.2]]: A sheet of paper with a lot of crossing out. They swap among themselves, which is fine, but then at the end of the month I'm trying to work out from the scribbles who actually worked, so that I can pay them. That takes longer than the rota does. I got it wrong in March and underpaid someone, and I felt dreadful. ¶

        [[@first]]: How much would it be worth to have that go away?

        [[@first.2]]: I don't know. Twenty a month? Don't charge me for each person, though. I take on students in the summer, and I don't want to be thinking about whether they're worth adding.

        [[@first]]: Is there anything that I should have asked and didn't?

        [[@first.2]]: Holidays. Nobody ever knows how many days they have left, including me. Put that on the printout and I'd love you for ever.

        Interviewer's notes

        This is the third owner to stall at the invitation step. The pain is in payroll more than in planning, which we hadn't expected. [[@first.2]] did not mention reminders or forecasting, the two features that we lead with. ¶

        Follow-up: send the thank-you voucher, and ask whether we may photograph the wall. Do not name the participant outside the team. ¶
  - topic: design-proposal
    kind: report
    tasks:
      - What is being proposed here, and what are the alternatives?
      - List the open questions and risks in this proposal.
    texts:
      - |-
        Proposal [[#10-99]]: send customer notifications from a queue
        Author: [[+person]]. Status: open for comments until [[+date]].

        Problem

        Today the web server sends each email or text message itself, in the middle of handling the request that caused it, which means that when our mail provider is slow the customer sits looking at a spinner, and when the provider is down the order fails altogether even though the payment has been taken. This happened [[#3-9]] times last quarter.

        Goals

        An order must succeed whether or not its confirmation can be sent. Every message should go out eventually, and normally within a minute. Support should be able to see what was sent to whom. We are not trying to change the wording of any message, or to add new channels. ¶

        Design

        The request writes a row to an outbox table, in the same transaction as the order. A separate worker reads unsent rows, calls the provider and records the response. If the call fails, it tries again after one minute, then five, then thirty, and gives up after a day.

        Because the worker could crash after sending a message and before recording that it has done so, a customer may very occasionally get the same confirmation twice, and we think that this is much better than the opposite risk of their getting none. Sign-in codes are different: they expire after ten minutes, so they jump the queue and are never retried.

        Rows are deleted after ninety days. The table holds addresses, so access is limited to the worker and the support tool. ¶

        Alternatives considered

        A hosted message broker would scale further, but we send about two messages a second at peak, and it would be one more thing to run. It also can't share a transaction with the order.

        Sending from a background thread is the smallest change. It loses messages at every deploy.

        Doing nothing costs us roughly a day of support work for each outage.

        Rollout

        Week one: write to the outbox but keep sending the old way, and compare. Week two: switch over receipts. Week three: everything else. A flag turns the old path back on. Remove the flag after a month.

        Risks

        If the worker stops and nobody notices, messages pile up silently. We will alert when the oldest unsent row is more than five minutes old. After a long outage the backlog could exceed the provider's rate limit, so the worker must pace itself.

        Open questions

        Should a "your order has shipped" message be dropped if the parcel has already been delivered by the time that we can send it? Who is paged at night, if anyone? Does legal need the full text kept, or only the fact of sending? ¶

        Please leave comments in the margin, and say whether each one is a blocker or just a thought.
  - topic: sleep-feature
    kind: page
    tasks:
      - What does this article say about shift work and sleep?
      - Give me the practical advice from this article.
    texts:
      - |-
        [[@brand]] Magazine | Health | [[#6-14]] min read

        The people who keep the night running, and what it costs them
        By [[+person]]

        At ten past three in the morning the sorting hall outside [[+town]] is as bright as a supermarket, and [[Rosa|Ingrid|Farida|Joyce|Helen]] [[+last]], who has worked nights here for fourteen years, is eating what she firmly calls lunch. "You never get used to it," she says. "You just get good at it."

        About one worker in eight is on duty at some point between midnight and five, and although the popular picture is of nurses and police officers, the fastest growth has been in warehouses, where the promise of next-day delivery has quietly moved a great deal of ordinary labour into the small hours. ¶

        The body does not follow. Nearly every organ keeps its own time, set by a cluster of cells behind the eyes that takes its cue from daylight, and a few nights of work are not enough to turn it round. The result is that people try to digest when the gut has shut down and to sleep when the brain is being told to wake. Day sleep is typically two hours shorter, and lighter too.

        Over years, that is associated with more diabetes and heart disease. Researchers are careful about the word "associated". Night workers also tend to be poorer, to smoke more and to eat from vending machines, and it is hard to pull those threads apart.

        What helps? The evidence is better for rotas than for gadgets. Shifts that move forwards, from mornings to evenings to nights, are easier than those that move back. Two or three nights in a row do less harm than seven. Above all, people cope better when they have some say. ¶

        For the individual, the advice is unglamorous. Take a nap before the first night. Have your coffee early in the shift and none in the last four hours. Eat your main meal before midnight. Wear dark glasses on the way home, make the bedroom as black as you can, and tell your family that noon is your three in the morning. Do not drive if you are nodding; the journey home is the most dangerous part of the job.

        Some employers have begun to listen. This depot now allows a twenty-minute sleep in a room with reclining chairs, something that would have been a sacking offence five years ago, and the manager says that errors in the last two hours of the shift have fallen by a fifth.

        Would she switch to days if she could? She thinks about it. The premium pays her mortgage, and she was at the school gate every afternoon while her children were small. "Ask me in February," she says. ¶

        Do you work nights? Tell us about it in the comments.
        Read next: Why teenagers really can't get up | Sign up for our weekly newsletter
  - topic: privacy-page
    kind: snippet
    tasks:
      - What data does this company collect, and who gets it?
      - How do I get my data deleted, according to this page?
    texts:
      - |-
        [[@brand]] privacy notice
        Version [[#2-9]].[[#0-9]], last changed on [[+date]]

        This notice explains what we know about you, why, and what you can do about it. We have tried to keep it short. If anything is unclear, ask us.

        What we collect

        When you open an account you give us your name, your email address and a password, and when you place an order you add a delivery address and a telephone number, which we pass to the courier so that the driver can find you. Card details go straight to our payment provider. We see only the last four digits.

        When you use the site we record the pages that you visit, the kind of device that you have and your approximate location. If you contact us, we keep the conversation. ¶

        Why we use it

        We use your information to deliver what you buy, to prevent fraud, to meet our duties under tax law and to find out which parts of the site confuse people. We send offers only if you have ticked the box, and every such message has a link with which to stop them.

        We do not sell your information. We do not make decisions about you by purely automatic means, except that an order which looks very much like fraud may be held until a person has reviewed it, normally within one working day.

        Who else sees it

        Couriers, our payment provider, and the companies that host our systems and send our email. Each may use it only on our instructions. We will disclose information to the police or a court if the law requires it, and will tell you unless we are forbidden to. ¶

        How long we keep it

        Order records are kept for six years. Browsing records are deleted after thirteen months. If you don't sign in for three years, we will write to you and then close the account.

        Cookies

        Some cookies are needed to keep things in your basket. The rest are off until you accept them. Change your mind at any time under Cookie settings at the foot of any page.

        Your rights

        You may ask for a copy of your data, have it corrected, or have it erased. Go to Account, then Privacy, and choose Download or Delete. We will respond within a month and there is no charge. We may ask you to confirm who you are first. Deleting your account doesn't remove the records that we must keep by law.

        If you are unhappy with our answer, you can complain to the data protection authority in your country. ¶

        Keeping safe

        Use a password that you use nowhere else, and turn on two-step sign-in. We will never ask for your password by email or by phone.

        Changes

        If we change this notice in a way that matters, we will tell you before the change takes effect.
  - topic: city-guide
    kind: page
    tasks:
      - Plan me one day in this town from the guide.
      - What does this guide say about getting there and getting around?
    texts:
      - |-
        [[@town]] travel guide
        Updated by [[#12-90]] contributors. Page views this month: [[#1000-9999]].

        Understand

        [[@town]] is a fishing port of about twenty thousand people that grew rich on herring, went to sleep for most of a century when the herring left, and has lately woken to find that its unimproved streets of tall, narrow, salt-stained houses are exactly what visitors want to see. One full day is enough for the sights. Stay for two if you like walking.

        Get in

        Trains run hourly from the regional capital and take eighty minutes. Sit on the left for the estuary. If you drive, leave the car at the top of the hill and take the shuttle, as the lanes in the old town were laid out for handcarts. ¶

        Get around

        Walk. Everything is within twenty minutes of the harbour, though much of it is up steps. The cliff lift runs from Easter to October and takes coins only.

        See

        The Net Lofts. A row of tarred wooden towers, one of which is now a museum. Ask the attendant to start the rope-making machine. Closed on Mondays.

        The Seamen's Church. Plain outside, but look up: some forty model ships hang from the roof, each given by a crew that came home from a storm which they had not expected to survive, and the oldest is said to be rigged with the captain's own hair. Free, but leave a donation.

        The fish auction. Weekdays at half past six in the morning. Watch from the gallery, and keep your hands still. ¶

        Do

        Follow the coast path north to the lighthouse, about two hours there and back. Check the tide table before you return along the beach, because people are cut off every summer. Boat trips to see the seals leave from the inner steps when the weather allows.

        Eat

        Ignore the places on the quay with photographs on their menus. Go one street back, where the smokehouse sells hot mackerel in a bun, or book a table at the old customs house for something grander. Kitchens close early, and after nine you will be lucky to find crisps.

        Sleep

        There is a hostel in the former school, a dozen guest houses and one hotel. Prices double during the regatta in August. Light sleepers should avoid the harbour, where the day starts at four.

        Stay safe

        Crime is rare. The gulls are the real menace, and will take food from your hand. Don't feed them. Keep well back from the cliff edge, which is undercut in places. ¶

        Go next

        The island ferry leaves twice a day in summer. Buy your ticket the evening before.

        This guide is usable, but could be better. If you know the town, please add to it.
  - topic: outage-channel
    kind: thread
    tasks:
      - What happened in this incident, and how was it resolved?
      - Who agreed to do what afterwards?
    texts:
      - |-
        #incident-[[#100-999]], exported on [[+date]]

        [[@first]] 16:02
        Getting reports that search returns nothing for some customers. Not an error, just zero results. Anyone else seeing it?

        [[@first.2]] 16:04
        Works for me. Which customers? Send me an account id and I'll look. ¶

        [[@first]] 16:05
        Three so far, all in the EU region, all created this year. Support has put the details in the ticket.

        [[@first.3]] 16:09
        I started rebuilding the search index at half past three, which is supposed to be invisible because it builds a new copy alongside the old one and only switches over at the end, but the timing is too good to be a coincidence, so assume that it's me until we know otherwise.

        [[@first]] 16:10
        OK. I'll run this, [[@first.3]] investigates, [[@first.2]] talks to support. Please keep guesses in threads so that the channel stays readable. ¶

        [[@first.3]] 16:18
        Found it. The job ran out of disk at about sixty percent, logged a warning, and then switched over anyway. It goes through accounts oldest first, so the newest ones are simply missing.

        [[@first]] 16:19
        Can we switch back?

        [[@first.3]] 16:19
        Yes, the old index is kept for a day. It'll be missing anything added in the last fifty minutes, but I can replay that. Say the word.

        [[@first]] 16:20
        Do it.

        [[@first.3]] 16:24
        Switched. Replay is running. Try those accounts again please. ¶

        [[@first.2]] 16:27
        All three are fine. I've drafted this for the status page: "Between 15:50 and 16:24 some customers in Europe saw empty search results. No data was lost. We are sorry for the disruption." Any objections?

        [[@first]] 16:28
        Add that very recent items may take a few more minutes to appear, then post it.

        [[@first.2]] 16:31
        Posted. One customer had started re-uploading all of their files because they thought that we had deleted them, so they now have a few hundred duplicates and would quite reasonably like us to be the ones who clean that up. ¶

        [[@first.3]] 16:40
        Replay done, counts match the database. I'll take the duplicates. Sorry, everyone.

        [[@first]] 16:42
        Nothing to be sorry for, the job should never have been able to do that. Closing the incident. Follow-ups: refuse to switch if the new index is smaller than the old one ([[@first.3]]), alert on a jump in empty results (me), write to the affected customers tomorrow ([[@first.2]]). ¶

        [[@first.2]] 16:43
        And can we make the empty page say something less alarming than "You have no files"?

        [[@first]] 16:43
        Ha. Yes. Add it to the list.
  - topic: mailing-list-debate
    kind: forum
    tasks:
      - Summarise the positions in this discussion.
      - Was anything agreed in the end?
    texts:
      - |-
        [choir-members] Should we move rehearsals to Thursday? ([[#5-9]]0 subscribers, digest no. [[#100-990]])

        Message 1, from [[@person]]:
        Dear all, the school has told us that from next term the hall will cost half as much again on Tuesdays, because a dance class is willing to pay that, but that we can have it on Thursdays at the old price for as long as we like. The committee would like to hear your views before it decides. Please reply to the list by the end of the month. ¶

        Message 2, from [[@person.2]]:
        Thursday is bell-ringing night, and that takes out three of the tenors, which is to say the tenors. I would sooner pay more. What would it come to for each of us?

        Message 3, from [[@person]]:
        About eighteen pounds a year. That's not much for most of us, but I know of at least a few members for whom it would matter, and they are unlikely to say so on a public list. Write to me privately if you prefer.

        Message 4, from [[@person.3]]:
        Has anybody asked the Methodist church? Their room is smaller, but it has a decent piano and heating that works, and we wouldn't have to spend the first ten minutes of every rehearsal moving tiny chairs and the last ten putting them back in exactly the right order. I can call in on my way home tomorrow. ¶

        Message 5, from [[@person.4]]:
        Please remove me from this list, I moved away two years ago. Lovely to hear that you are all still going.

        Message 6, from [[@person.2]]:
        There's a link at the bottom of every message. And come back, we need altos. On the church: parking is hopeless, and there are steps. We'd have to think about those who come with sticks.

        Message 7, from [[@person.3]]:
        I went and looked. There is a ramp at the side door, and the surgery opposite lets them use its car park after half past six. It's free on Tuesdays and slightly cheaper than what we pay now. The catch is that it holds sixty at a squeeze, so we would still need the school for the last two rehearsals before a concert, when the orchestra joins us. ¶

        Message 8, from [[@person]]:
        Thank you, that is very helpful. Forget Thursdays, then. I have booked the church for a trial on the first Tuesday of next month. Come and sing in it, and we'll have a show of hands at the end. Bring your own mug, and a pencil, as ever.

        Message 9, from [[@person.2]]:
        Good plan. Could somebody tell the members who aren't on email? I'll do the basses. ¶

        To leave this list or change how often you get it, visit your membership page. When replying, please trim the quoted text.
  - topic: staff-newsletter
    kind: mail
    tasks:
      - What in this newsletter needs action from me?
      - Give me the highlights of this newsletter.
    texts:
      - |-
        From: Internal Communications <news@[[@home]]>
        Subject: [[@brand]] Weekly, issue [[#100-480]]

        Good morning, everyone,

        A word from [[+person]]

        We finished the quarter slightly ahead of plan, and I want to thank the warehouse teams in particular, who shipped more in the last two weeks than in any fortnight in our history while also, somehow, moving the entire returns department to the other end of the building. Costs are still rising faster than we would like. I'll say more at the all-hands meeting, and you can submit questions anonymously until the evening before. ¶

        Three things to do this week

        1. Complete your security refresher. It takes twenty minutes, and about a third of us have yet to start.
        2. Check your home address in the staff portal before tax statements are posted.
        3. Book any leave that you want to carry over. Your manager must approve it by the end of the month.

        New faces

        Welcome to [[+person]], who joins Finance from a shipping firm, and to [[+person]], our first full-time translator. Say hello if you see them looking lost. After twenty-two years, [[+person]] is retiring from the front desk. Sign the card in the post room, and don't mention the party.

        Building news

        The east lift will be out of use for three weeks while its motor is replaced. If stairs are difficult for you, tell Facilities and they will find you a desk on the ground floor. The bicycle shed now has a code lock; ask at reception. ¶

        From the help desk

        Several colleagues have had text messages that claim to come from our chief executive and ask them to buy gift cards for a confidential surprise, and although nobody has lost any money so far, one person got as far as the till. Nobody here will ask you to do this. Don't reply. Take a screenshot and report it.

        Customer corner

        "I rang at five to six on a Friday expecting nothing, and your colleague stayed on the line until she had found my parcel, in the wrong depot, and talked a driver into bringing it round. Please pass on my thanks." Consider them passed on.

        Clubs and notices

        The running group meets on Wednesdays at half past twelve, and nobody gets left behind. The book club is reading something short for once. Found in the car park: one child's wellington boot, green. ¶

        Jobs

        We are hiring a payroll assistant and two night supervisors. Recommend a friend, and you'll get a bonus if they stay for six months.

        Have a story for next week? Send it to us by Thursday noon. Keep it under a hundred words, and include a photo if you can.

        The Internal Communications team
  - topic: project-handover-mail
    kind: mail
    tasks:
      - What do I need to take over, and what is most urgent?
      - Turn this handover into a to-do list.
    texts:
      - |-
        From: [[@person]]
        To: [[@first.2]]
        Subject: Handover notes before I go on leave

        Hi [[@first.2]],

        As promised, here is everything that I can think of. I'm away for [[#3-6]] weeks from Monday and will not be reading mail, so please make whatever decisions seem sensible and don't feel that you have to save them up for me.

        The museum job

        This is the only thing that is really urgent. The display cases are being made now and are due on site on the 18th, but the client has still not signed off the text for the labels, and if the engraver doesn't have it by the 10th we will be installing a beautiful exhibition in which nothing is identified. Ring the curator, don't email. Mornings are best. If she wants more changes, tell her kindly that each round now costs extra. ¶

        The hotel

        All quiet until their planning decision, which is expected at the end of the month. If it's approved, send them the stage two fee proposal, which is ready in the project folder under reference [[+ref]]. If it's refused, do nothing and let them be cross for a week.

        The library tender

        We're on the shortlist. They may send questions, with only three days to respond. Most of the answers will be in our original submission. Ignore the spreadsheet called FINAL and use the one with the latest date. Please don't reduce the price, whatever they hint. ¶

        Money

        Two invoices are overdue, both from people who always pay in the end. Accounts will chase them. I have approved everybody's expenses up to today, and you have my authority for anything under five hundred.

        People

        Our placement student finishes on the 25th and needs a short written assessment for the university, which I have drafted, but you will have seen more of her recent work than I have, so change whatever you like and sign it yourself. Take her out to lunch on the firm. The new designer is very good and will never tell you when he has too much on. Ask him directly.

        Odds and ends

        The plotter jams if you load it from the left. The sample library is due a clear-out, but that has been true for years. My plant needs water once a week and no sympathy. The key to the plan chest is in my top drawer, under the takeaway menus. ¶

        If there is a true emergency, meaning fire, flood or lawyers, the director has my number.

        Thank you for doing this. I'll bring you back something edible.

        [[@person]]
  - topic: crm-export
    kind: record
    tasks:
      - Which of these deals need attention this week?
      - Summarise the state of each account.
    texts:
      - |-
        {
          "report": "open opportunities",
          "owner": "[[+person]]",
          "generated": "[[+iso]]",
          "count": 5,
          "records": [
            {
              "id": "opp_[[#10000-19999]]",
              "account": "[[@brand]] Dental Group",
              "stage": "proposal sent",
              "value": [[#12-48]]000,
              "contact": {"name": "[[+person]]", "role": "Practice manager"},
              "last_note": "They like the product, but the partners meet only once a month and the item fell off the end of the last agenda, so nothing can be signed before the next meeting however often we ring. Send a one-page summary that can be handed round. ¶",
              "next_step": "Call the day after the partners' meeting"
            },
            {
              "id": "opp_[[#20000-29999]]",
              "account": "[[@brand.2]] Logistics",
              "stage": "security review",
              "value": [[#60-140]]000,
              "contact": {"name": "[[+person]]", "role": "Head of IT"},
              "last_note": "Their questionnaire has 212 questions and we have answered 190. The rest need input from engineering. They asked where backups are stored and whether we support single sign-on. Do not promise a date for the audit report. ¶",
              "next_step": "Return the questionnaire by Friday"
            },
            {
              "id": "opp_[[#30000-39999]]",
              "account": "[[+town]] Academy",
              "stage": "trial",
              "value": [[#4-9]]500,
              "contact": {"name": "[[+person]]", "role": "Bursar"},
              "last_note": "Only two of fifteen trial users have signed in. The invitations probably went to junk. Offer a short training session after school hours and extend the trial by two weeks.",
              "next_step": "Resend the invitations"
            },
            {
              "id": "opp_[[#40000-49999]]",
              "account": "[[@brand.3]] Hotels",
              "stage": "negotiation",
              "value": [[#30-75]]000,
              "contact": {"name": "[[+person]]", "role": "Procurement lead"},
              "last_note": "They want fifteen percent off and say that a competitor has offered it, which may well be true, but their operations people have told us privately that they much prefer ours and have already started planning the rollout. We can go to eight for a two-year term. ¶",
              "next_step": "Get the discount approved"
            },
            {
              "id": "opp_[[#50000-59999]]",
              "account": "[[+last]] and Daughters",
              "stage": "stalled",
              "value": [[#3-8]]200,
              "contact": {"name": "[[+person]]", "role": "Owner"},
              "last_note": "No reply to three messages since the demo. Try once more, then close it as lost. ¶",
              "next_step": "Final follow-up"
            }
          ],
          "has_more": false
        }
  - topic: workspace-messages
    kind: listing
    tasks:
      - What have I missed in these channels?
      - Is anybody waiting for something from me in these messages?
    texts:
      - |-
        workspace: [[~slug [[@brand]]]]
        fetched: [[+workday]]
        channels:
          - name: general
            members: [[#40-190]]
            messages:
              - sender: [[@first]]
                time: "08:47"
                body: "Morning! The coffee machine on the second floor is fixed. Please empty the tray when the light comes on, as that is what broke it. ¶"
              - sender: [[@first.2]]
                time: "09:15"
                body: "Reminder that the photographer is here tomorrow for the new website. If you would prefer not to appear, just tell me and nobody will ask why."
              - sender: [[@first.3]]
                time: "11:02"
                body: "Has anyone borrowed the long HDMI cable from the big meeting room? I have clients arriving at two and at the moment my plan is to hold the laptop up and walk slowly round the table with it."
          - name: marketing
            members: [[#5-19]]
            messages:
              - sender: [[@first.2]]
                time: "09:40"
                body: "The draft of the spring campaign is ready for review. Read the headline options first and vote for your favourite by Thursday. ¶"
              - sender: [[@first.4]]
                time: "10:05"
                body: "I prefer the second one. Can we check that the discount code works before it goes out this time?"
              - sender: [[@first.2]]
                time: "10:07"
                body: "Fair. I've added it to the checklist. Last month's open rate was [[#21-44]] percent, by the way, our best so far."
          - name: support-escalations
            members: [[#6-25]]
            messages:
              - sender: [[@first.3]]
                time: "12:30"
                body: "A customer was charged for a full year after cancelling in the trial, because the cancellation went through on the phone app while the renewal was already being processed on our side, and she has understandably written to us in capital letters. I've refunded her. Could someone from billing look at the cause? ¶"
              - sender: [[@first]]
                time: "12:52"
                body: "Looking now. Send me the invoice number in a direct message, not here."
              - sender: [[@first]]
                time: "13:35"
                body: "It has happened to four people this year. I'll refund the other three and write to them today. ¶"
          - name: random
            members: [[#30-39]]
            messages:
              - sender: [[@first.4]]
                time: "13:10"
                body: "Quiz team needs one more for Tuesday. We are strong on films and hopeless at sport."
              - sender: [[@first.3]]
                time: "13:58"
                body: "Found the cable. It was in my bag."
