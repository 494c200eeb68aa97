carriers:
  - topic: w-django-n-plus-one
    kind: python
    tasks:
      - Why does this page make so many queries?
      - Summarise the fixes in the order in which I should try them.
    texts:
      - |-
        Django list view makes over a thousand queries and times out in production

        I maintain the booking site for a chain of climbing walls, and the staff page that lists the week's classes, which loaded instantly on my laptop with the dozen rows in my fixtures, now takes about [[#20-45]] seconds on the real database and is usually killed by the server before it finishes.

        ```python
        def timetable(request):
            sessions = Session.objects.filter(starts__range=this_week())
            return render(request, "timetable.html", {"sessions": sessions})
        ```

        ```html
        {% for s in sessions %}
          {% include "row.html" with coach=s.coach.name centre=s.room.centre.name taken=s.bookings.count %}
        {% endfor %}
        ```

        ```
        [CRITICAL] WORKER TIMEOUT (pid:[[#1000-9999]])
        Traceback (most recent call last):
          File "/srv/walls/.venv/lib/python3.11/site-packages/django/db/models/fields/related_descriptors.py", line 218, in __get__
            rel_obj = self.field.get_cached_value(instance)
        KeyError: 'coach'
        ```

        My hosting company's advice was to raise the timeout and move to a larger plan, but the database sits at about five per cent load the whole time, so I am not convinced that more hardware is what it needs.

        Accepted answer

        You are right not to be. The KeyError is a red herring, as it is only how Django discovers that it has not yet loaded the coach, and it appears in the traceback because that is what the worker happened to be doing when it was killed.

        Each time the template follows a relation that was not fetched with the original query, Django goes back to the database for that one row, so with three hundred sessions and four such lookups in each you are making twelve hundred round trips, every one of which is quick and all of which together are not. On your laptop the database is a file on the same disk, whereas in production each trip crosses a network.

        Change the view as follows, and use `s.taken` in the template:

        ```python
        from django.db.models import Count

        def timetable(request):
            sessions = (
                Session.objects.filter(starts__range=this_week())
                .select_related("coach", "room__centre")
                .annotate(taken=Count("bookings"))
                .order_by("starts")
            )
            return render(request, "timetable.html", {"sessions": sessions})
        ```

        Use `select_related` where each row points to exactly one other, because it can be done with a join, and `prefetch_related` where each row has many and you need the objects themselves, for example if you later decide to print the names of everybody who has booked. ¶ Since you only want a number, let the database count.

        This kind of fault comes back whenever somebody adds an innocent-looking field to the template, so it is worth pinning down with a test that creates more than a handful of rows and fails if the number of queries grows:

        ```python
        def test_timetable_query_count(self):
            make_sessions(30)
            with self.assertNumQueries(3):   # login session, user, timetable
                self.client.get("/staff/timetable/")
        ```

        Comment: Down to 140 ms, and I have cancelled the upgrade.
  - topic: w-float-money
    kind: python
    tasks:
      - Why are my invoice totals a cent out?
      - What do the two answers recommend, and where do they differ?
    texts:
      - |-
        Invoice totals are sometimes one cent out, and Decimal raises TypeError

        Out of roughly [[#20-90]]00 invoices that my script produced last month, [[#11-48]] differ by a single cent from the figure that our accounting package calculates for the same lines, which is not much money but has been enough to make the bookkeeper distrust everything else that I have written.

        ```python
        >>> round(2.675, 2)
        2.67
        >>> 0.1 + 0.2 == 0.3
        False
        ```

        I read that I should use Decimal, so I converted the prices, and now I get:

        ```
        Traceback (most recent call last):
          File "invoice.py", line 41, in line_total
            return price * quantity * (1 + TAX_RATE)
        TypeError: unsupported operand type(s) for *: 'decimal.Decimal' and 'float'
        ```

        Answer 1

        A float is stored in binary, in which most decimal fractions cannot be written exactly any more than a third can be written exactly in decimal, so the number that you typed as 2.675 is really a shade below that and is quite correctly rounded down. The TypeError is Python protecting you, since multiplying by a float would bring the same error straight back in.

        Build every amount from a string, never from a float, and say explicitly how you want halves to be rounded, because the default is to round them to the nearest even digit and your accounting package almost certainly rounds them up:

        ```python
        from decimal import Decimal, ROUND_HALF_UP

        CENT = Decimal("0.01")
        TAX_RATE = Decimal("0.075")

        def to_cents(amount):
            return amount.quantize(CENT, rounding=ROUND_HALF_UP)

        def line_total(price, quantity):
            net = Decimal(price) * quantity
            return net + to_cents(net * TAX_RATE)
        ```

        If the prices arrive as JSON, pass `parse_float=Decimal` to `json.loads`, as otherwise they will have been turned into floats before your own code ever sees them. ¶

        Answer 2

        All true, but I would bet that some of your differences survive the change. There are two legitimate ways to work out tax on an invoice, namely rounding it on each line and adding up the results, or adding up the lines and rounding once at the end, and on a long invoice they will often disagree by a cent however exact your arithmetic may be. Ask the bookkeeper which one the package uses, and copy it.

        Then take the invoices that came out wrong and make them your test cases:

        ```python
        @pytest.mark.parametrize("lines, expected", load_cases("mismatches.csv"))
        def test_matches_accounts(lines, expected):
            assert invoice_total(lines) == Decimal(expected)
        ```

        Do not go back and silently alter invoices that have already been sent, since in most places an issued invoice may only be corrected with a credit note, and your customers' own records will show the original figure. ¶

        Comment from the asker: It was both. Decimal fixed about a third, and the package rounds once at the end.
  - topic: w-leaky-validation
    kind: python
    tasks:
      - Why did the model do so much worse on new data?
      - Explain the corrected evaluation code.
    texts:
      - |-
        Random forest scores 0.[[#95-99]] in cross-validation but is useless on new machines

        I am trying to predict whether a pump will fail within the next week from hourly vibration and temperature readings, using two years of data from [[#30-80]] pumps, and after getting a score that seemed too good to be true I showed it to my manager anyway, who had it installed at a second site where it has so far missed every failure.

        ```python
        X = StandardScaler().fit_transform(df[features])
        X, y = SMOTE().fit_resample(X, df["fails_soon"])
        scores = cross_val_score(RandomForestClassifier(), X, y, cv=KFold(5, shuffle=True))
        print(scores.mean())
        ```

        On the new site's data I also see:

        ```
        UndefinedMetricWarning: Precision is ill-defined and being set to 0.0 due to no predicted samples.
        ```

        Answer ([[#14-95]] votes)

        The model has not got worse. It was never good, and your evaluation was letting it see the answers in two different ways.

        The larger leak is the shuffle. A reading taken from a pump at two o'clock is almost identical to the one taken from the same pump at three, so when you scatter the rows at random across the folds, nearly every test row has a twin in the training set, and the forest can score perfectly by recognising the pump and the week without learning anything about failure.

        The second is that you oversample before splitting, which manufactures new rows by blending real ones and then puts the blends on one side of the split and their parents on the other, while also giving you a test set in which half of all hours precede a breakdown, something that I hope is not true of your pumps.

        Hold out whole machines, since that is the situation you face at a new site:

        ```python
        from sklearn.model_selection import StratifiedGroupKFold, cross_val_score

        model = RandomForestClassifier(class_weight="balanced", min_samples_leaf=20, n_jobs=-1)
        scores = cross_val_score(
            model, df[features], df["fails_soon"],
            groups=df["pump_id"],
            cv=StratifiedGroupKFold(5),
            scoring="average_precision",
        )
        print(scores.round(2), "baseline:", df["fails_soon"].mean())
        ```

        I have dropped the scaler, which makes no difference to trees, and replaced accuracy with a measure that cannot be satisfied by always predicting that nothing will happen. ¶ Expect the number to be a great deal lower.

        It may then help to express each reading relative to that pump's own recent history, so that the model is asked whether this machine is shaking more than it usually does, instead of whether it is shaking more than some other machine bolted to a different floor. Make sure that the window looks only backwards:

        ```python
        usual = df.groupby("pump_id")["vibration"].transform(lambda s: s.shift(1).rolling(24 * 14).median())
        df["vibration_ratio"] = df["vibration"] / usual
        ```

        Finally, count your actual failures. If there were twenty, then you have twenty examples, however many rows there are. Tell your manager today, before anyone skips an inspection on the strength of it. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-logging-duplicates
    kind: python
    tasks:
      - Why is each log line printed several times?
      - How should logging be set up, according to the answer?
    texts:
      - |-
        Every log message appears twice, then three times, then four

        I wrote a small helper so that each part of our order importer could get a logger with the same format, and it seemed to work until the job had been running for a few hours, by which time each message was being repeated [[#40-300]] times and the process fell over with the error below.

        ```python
        def get_logger(name):
            logger = logging.getLogger(name)
            handler = logging.FileHandler("import.log")
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            logger.addHandler(handler)
            logger.setLevel(logging.INFO)
            return logger

        def import_file(path):
            log = get_logger("importer")
            log.info("starting %s", path)
        ```

        ```
        Traceback (most recent call last):
          File "/opt/orders/util.py", line [[#5-40]], in get_logger
            handler = logging.FileHandler("import.log")
        OSError: [Errno 24] Too many open files: '/opt/orders/import.log'
        ```

        Answer

        `logging.getLogger` returns the very same object every time it is given the same name, so each call to your helper attaches one more handler, with one more open file, to a logger that already has all of the earlier ones, and every message is then dutifully written out by each of them. ¶

        You will see suggestions to check whether the logger already has handlers before adding another, which does stop the symptom, but the arrangement that the library was designed for is simpler still: modules only ask for a logger and write to it, and the program's entry point decides, once, where the messages go.

        At the top of each module, put:

        ```python
        import logging

        log = logging.getLogger(__name__)
        ```

        and in your main script only:

        ```python
        from logging.handlers import RotatingFileHandler

        def main():
            logging.basicConfig(
                level=logging.INFO,
                format="%(asctime)s %(levelname)s %(name)s: %(message)s",
                handlers=[RotatingFileHandler("import.log", maxBytes=10_000_000, backupCount=5)],
            )
            logging.getLogger("urllib3").setLevel(logging.WARNING)
        ```

        Messages travel up from each module's logger to the root, where the single handler writes them. ¶ Then delete the helper.

        Bear in mind that `basicConfig` does nothing at all if the root logger already has a handler, which will be the case if anything that you imported has called `logging.info` directly, so if your settings appear to be ignored, pass `force=True` to override whatever was configured previously. Inside an `except` block, use `log.exception`, which records the traceback for you. ¶

        Comment: Please also check what you are logging. Order files tend to contain names and addresses, and log files tend to be kept for longer and guarded less carefully than the database that they were meant to go into.
  - topic: w-forum-damp-wall
    kind: forum
    tasks:
      - What was causing the damp, and what did it cost to fix?
      - Summarise the advice that the poster was given.
    texts:
      - |-
        [[@brand]] Old House Forum > Damp and timber > Quoted £[[#4-8]],[[#100-900]] for rising damp, is this right?

        marigold_terrace: We bought an 1890s end terrace in the summer, and since about October there has been a patch on the dining room wall, roughly a metre wide and up to waist height, where the paint is bubbling and the skirting board has gone soft. A firm that offers free surveys came round, pressed a meter against it for about ten seconds, and told us that the whole ground floor needs injecting and replastering. The price is only good until Friday. Should we just get on with it? ¶

        limewash_len: Don't sign anything. A free survey is a sales visit, and those meters measure electrical resistance, which means that they will give an alarming reading on salts, foil-backed paper and some kinds of old paint whether or not there is any water present. What is on the other side of that wall?

        marigold_terrace: The side passage. It's concreted, and there's a downpipe at about that spot, now you mention it.

        quoin: Go outside the next time it is really pouring, stand there with an umbrella for ten minutes feeling foolish, and watch where the water goes, because in thirty years of looking at these houses I have found that the answer is nearly always a gutter, a drain or a path that somebody has laid higher than the floor inside. Take photos and post them here. ¶

        dryasdust: To be fair to the trade, rising damp does exist, and I have seen it. But it doesn't usually appear in one patch in October and leave the rest of the wall alone. Does it get worse a day or so after rain?

        marigold_terrace: Reporting back, soaked. The downpipe goes into a gully that is completely full of what I think used to be leaves, so the water comes over the top, runs along the foot of the wall and disappears into a slot that turns out to be an air brick, about two thirds of which is below the level of the concrete. ¶

        limewash_len: There's your rising damp. Clear the gully today, and then get somebody to cut the concrete back from the wall by a foot or so, dig down until you are a couple of courses below the air brick, and make sure that what is left slopes away from the house. You should also lift a floorboard on that side and poke the ends of the joists with a screwdriver.

        quoin: And then do nothing for six months, which is the hard part. A solid brick wall dries at something like an inch of thickness a month, so if you replaster now you will trap the water, the patch will come back, and you will conclude that the salesman was right after all. Ignore the white fluff that appears as it dries and just brush it off. ¶

        marigold_terrace: Update for anyone who finds this by searching, since I hate threads that stop without an ending. The builder charged £[[#380-560]] to cut back the path and replace the gully, which was cracked, and one joist end needed a new piece bolted alongside it for another £150. It is now May, the wall is dry, and the firm has rung four times to extend the offer that ended on Friday. Thank you all. ¶
  - topic: w-review-thread-cache
    kind: thread
    tasks:
      - What did the reviewers ask to be changed?
      - Is this pull request ready to merge?
    texts:
      - |-
        Pull request #[[#700-2900]]: Cache delivery prices for ten minutes
        [[#3-9]] files changed. Checks: passing.

        ines-k (author): The basket page asks the carrier for a price every time that it is drawn, which accounts for about two thirds of its loading time and took us over their rate limit twice during the last sale, so this keeps each answer for ten minutes, keyed on the postcode and the total weight. On staging the page goes from 900 ms to about 250. ¶

        bartholomew: Thanks, this is overdue. My one real concern is the key, because the price also depends on the longest side of the parcel and on whether the customer has a trade account, and as it stands somebody ordering a two-kilo curtain pole could be shown the price that was worked out a minute earlier for a neighbour's two-kilo bag of screws.

        ines-k (author): Good catch, I had forgotten about lengths. Would you rather I added those two fields, or built the key from the whole request?

        bartholomew: The whole request, please, minus the timestamp. Otherwise the next person to add a field will have to know that this cache exists, and they won't. ¶

        wen: What happens when the carrier returns an error? If I am reading line 58 correctly, we store whatever comes back, which would mean that a single timeout leaves everyone in that postcode being told for the next ten minutes that we cannot deliver to them, long after the carrier itself has recovered.

        ines-k (author): You are reading it correctly. Fixed so that only successes are kept, with a test. I have also hashed the key, since it now includes the first line of the address and I didn't want that sitting in the cache in readable form. ¶

        wen: Minor, and feel free to ignore it: the test sleeps for real to check the expiry. There's a fake clock in the helpers folder.

        odalys (product): Just checking from the customer's side that whatever price we show in the basket is the one that we actually charge, even if the ten minutes run out while they are hunting for their card, because we had complaints about exactly that on the old site and I would rather lose forty pence than have the total change at the last step.

        ines-k (author): Yes. The price is copied on to the order when they press Checkout, and isn't looked up again. I've switched to the fake clock too, so please disregard the previous commit and look at the latest. ¶

        bartholomew: Approved. Please add a line to the runbook saying how to empty the cache, for the day when the carrier changes its prices without telling us, and hold off merging until Monday morning so that somebody is around to watch it.

        wen: Approved. ¶
  - topic: w-support-chat-flight
    kind: snippet
    tasks:
      - What did the agent agree to do for me?
      - What do I need to do to claim my expenses?
    texts:
      - |-
        [[@brand]] Air: transcript of your chat, reference [[#1000000-9999999]]

        Agent ([[@first]]): Thank you for waiting, and I'm sorry that it has taken so long. How can I help?

        Customer: Our flight home tonight has been cancelled and the app has moved me to tomorrow at six in the morning, but it has put my husband and our four-year-old on a different flight on Thursday, by way of another country, even though we are all on the same booking and were sitting in the same row. ¶

        Agent ([[@first]]): That should not have happened, and I can see why you are worried. Please don't accept or decline anything in the app while I look, as that would lock the booking.

        Customer: OK. We're sitting on the floor by gate 12.

        Agent ([[@first]]): I have two possibilities for the three of you together, which are a direct flight tomorrow at 14:20 arriving in the early evening, or a flight with our partner tonight at 21:50 to an airport about ninety miles from your home, from which we would pay for a train or a hire car but could not arrange one for you. ¶

        Customer: Tomorrow, I think. She's already asleep on a coat. But we have checked out of our apartment and our bags have gone.

        Agent ([[@first]]): That's done, and you are in row [[#11-29]], seats A to C. Your bags will be returned to belt 4 within the hour. Our hotel allocation for tonight has run out, so please book something yourselves for up to 180 for the room, keep the itemised receipt along with those for dinner, breakfast and the journey each way, and send them through the expenses form on our website within thirty days. ¶

        Customer: Does that include the extra day at the car park at home? And are we due compensation? The board said it was a technical problem.

        Agent ([[@first]]): Include the parking and it will be considered, although I can't promise it. Compensation is a separate claim with its own form, and whether it is payable depends on the cause that is finally recorded, which I am not able to see yet, but I would certainly encourage you to apply and there is no need to pay a claims company to do it for you.

        Customer: I've just had a text saying that I'm on the 06:00 again. ¶

        Agent ([[@first]]): Please ignore that one, it was queued before I made the change. The confirmation that I have just emailed replaces all earlier messages. If you close the app and open it again you should see all three names on the 14:20.

        Customer: Yes, there we are. Thank you, you've been much more use than the man at the desk. ¶

        Agent ([[@first]]): You're welcome. I hope that you all get some sleep.
  - topic: w-holiday-let-listings
    kind: listing
    tasks:
      - Which of these places would suit a family with a baby and a dog?
      - What extra charges or restrictions do these listings mention?
    texts:
      - |-
        {
          "search": {"near": "[[@town]]", "nights": 5, "guests": 4},
          "results": [
            {
              "name": "The Net Loft",
              "price_per_night": [[#95-140]],
              "rating": 4.8,
              "description": "A converted sail store right on the quay, with two bedrooms on the lower floor and an open living room above, reached by the original ladder-like stairs, which are part of its charm but make it unsuitable for toddlers or for anybody who is unsteady on their feet. ¶",
              "house_rules": "No pets. There is no parking at the property, so please unload at the door, taking care not to block the fishermen's access, and then move your car to the long-stay car park at the top of the hill, which costs 6 a day.",
              "latest_review": "We watched seals from the sofa and would happily have stayed for a month, although light sleepers should know that the boats go out at about four in the morning and that their crews see no reason to whisper. ¶"
            },
            {
              "name": "Orchard Bungalow",
              "price_per_night": [[#80-115]],
              "rating": 4.6,
              "description": "All on one level and about a mile inland, with a fully fenced garden, a utility room for wet coats and sandy animals, and a cot, high chair and stair gate that we are glad to put out if you let us know a few days before you arrive. ¶",
              "house_rules": "Up to two dogs are welcome at 25 each per stay. Please keep them off the beds, and on a lead in the lane during lambing. We are on a septic tank, so do not flush wipes of any kind, whatever it says on the packet.",
              "latest_review": "Not the most stylish place that we have ever stayed in, but it was spotless and warm, the kitchen had everything down to a garlic press, and when our son ran a temperature on the Sunday the owner drove over with a thermometer and the number of the doctor."
            },
            {
              "name": "Apartment 9, The Grand",
              "price_per_night": [[#120-190]],
              "rating": 4.1,
              "description": "A third-floor apartment in the former railway hotel, with a lift, a balcony facing the sea and the use of a small indoor pool, which is shared with the permanent residents and is reserved for adults before ten in the morning and after six in the evening.",
              "house_rules": "No pets, parties or barbecues. A cleaning fee of 70 is added at checkout. Strip the beds and start the dishwasher before you leave, and return both key fobs to the box, as we are charged 50 for each one that goes missing. ¶",
              "latest_review": "The view is every bit as good as in the photographs, but they must have been taken before the scaffolding went up, and I think that we should have been told about it when we booked instead of finding a man outside the bedroom window on our first morning. ¶"
            }
          ]
        }
  - topic: w-maintenance-orders
    kind: record
    tasks:
      - Which of these jobs are still open, and what is holding them up?
      - Is anything in this list a safety concern?
    texts:
      - |-
        site: [[@brand]] Leisure Centre
        exported: [[@workday]]
        work_orders:
          - id: [[#4100-4399]]
            asset: Pool air handling unit
            status: waiting for parts
            reported: "There has been a loud squeal from the plant room since the weekend, and the windows along the deep end are now streaming with condensation by mid-morning, to the point where the lifeguards say that glare and mist are making it difficult to see the bottom of the pool from the far chair. ¶"
            engineer_notes: "The bearing on the extract fan has collapsed and has taken the belt with it, so I have ordered both and left the unit running on the supply fan alone, which will keep the temperature up but will do little for the humidity until the parts arrive on Thursday. Keep a second lifeguard on that side meanwhile."
          - id: [[#4400-4699]]
            asset: Sports hall fire exit, north
            status: closed
            reported: "Door will not latch and sets off the alarm whenever it is windy. Someone has tied it shut with a skipping rope. ¶"
            engineer_notes: "Removed the rope immediately and explained to the duty manager why a fire exit must never be secured in that way, however annoying the alarm may be, then adjusted the closer, replaced the worn keep and tested the door twenty times from the inside without a failure. ¶"
          - id: 4712
            asset: Showers, dry side changing room
            status: open
            reported: "The end two showers are hardly ever used because the light above them is out, and the monthly water check found that they took well over a minute to run hot."
            engineer_notes: "Light replaced. Because water that stands in little-used pipes can grow bacteria, both outlets have been taken out of service until the sample results come back from the laboratory, and I have added them to the list that the cleaners flush for five minutes every Monday. Do not remove the signs. ¶"
          - id: 4730
            asset: Reception barrier
            status: open
            reported: "Shows the message SYSTEM OVERRIDE every morning and lets everyone through without a card until it has been switched off and on again."
            engineer_notes: "This is the barrier behaving as designed, since it opens whenever it loses the signal from the fire panel, and it loses the signal because the cleaner unplugs the interface box at six each morning in order to plug in the floor polisher. I have asked for a quotation for another socket. ¶"
  - topic: w-essay-public-clocks
    kind: page
    tasks:
      - What is the author's main argument?
      - Summarise this essay in three sentences.
    texts:
      - |-
        [[@brand]] Review > Essays

        Who winds the town clock?
        By [[@person]]. [[#20-160]] responses.

        The clock on our market hall stopped at ten to four one afternoon in February, and it is a measure of how little anybody needs it that [[#9-19]] days went by before the council received a complaint, which came from a man who had not wanted to know the time but felt that it made the place look as though it had given up. ¶

        I went to find out whose job it was. The answer, which took three departments to establish, was that it had been nobody's since the previous autumn, when a retired toolmaker named Mr Ashgrove, who had climbed the fifty-two steps every Friday for twenty-six years without ever appearing on a payroll or a list of volunteers, went to live with his daughter. He had shown a neighbour how to do it. The neighbour had done it until he hurt his knee.

        Once you begin looking for Mr Ashgroves, you find that a surprising amount of what we take to be the natural order of things is in fact one elderly person with a key. Somebody clears the grating that would otherwise flood the underpass, somebody updates the list of chemists that are open on Sundays, and I am told by friends in the software business that a good deal of the world's commerce rests on small programs that are looked after, in the evenings, by individuals whom none of the banks concerned could name.

        We are bad at valuing this kind of work, for the simple reason that when it is done properly nothing happens. A councillor can be photographed opening a new building, and can apply to any number of funds for the money to put one up, but there is no ribbon to be cut on a gutter that has been cleared for the fortieth year running, and so we have arrived at a system in which it is often easier to find two million pounds to restore a ruin than two thousand to stop it from becoming one.

        The obvious remedy is to make it all official, and sometimes that is right. Yet when the council costed the clock, it found that an employee could not be sent up those steps without a second employee, a harness and a course, and that the cheapest lawful arrangement was an electric winder at eleven thousand pounds, which would do the job perfectly well but would not notice, as Mr Ashgrove did in his time, the slipped slate, the wasps or the beginnings of dry rot. ¶

        My own proposal is more modest. Every town should draw up, once a year, a list of the things that are being done for it by one person, and should ask each of those people two questions, namely whether there is anything that they need and whether they would mind showing somebody else. It would cost almost nothing. It would also be a way of saying thank you to people who would be mortified by any more direct approach.

        The clock is going again, by the way. There is now a rota of four, and I am the third Friday. It takes ninety turns of a handle the size of a starting crank, and when you have finished you stand for a moment behind the dial, in the white light, looking at the town through the gap by the figure six, and feel absurdly that it is yours. ¶

        If you know of somebody who quietly keeps something going, write and tell us. We will publish a selection, with their permission.
  - topic: w-explainer-heat-pump
    kind: page
    tasks:
      - Would a heat pump work in an older house, according to this?
      - What questions should I ask an installer?
    texts:
      - |-
        [[@brand]] Energy Advice > Heating > Heat pumps explained
        Reviewed by [[@person]]. [[#1100-9800]] readers found this page helpful.

        A heat pump does not make heat so much as move it, using the same cycle of evaporation and compression by which a refrigerator takes warmth out of your milk and releases it from the grille at the back, except that in this case the milk is the outdoors and the grille is your radiators. Because moving heat takes less energy than making it, a well-installed system delivers three or four units of warmth for each unit of electricity. ¶

        Does it work when it is freezing?

        Yes. Even air at fifteen degrees below zero contains a great deal of heat, and the countries in which these machines are most common are among the coldest in the world, although it is true that efficiency falls as the temperature does and that on damp, frosty mornings the unit will pause every so often to melt the ice from its coils. The cloud of steam is normal.

        Will it work in an old house?

        Any building can be heated by a pump that is large enough, so the real question is what it will cost to run, and that depends less on the age of the walls than on how hot the water in the radiators has to be in order to keep the rooms comfortable. You can test this for nothing. Turn your present boiler's flow temperature down to 50 degrees during a cold week, leave it on for longer, and note which rooms stay warm. The others need bigger radiators.

        Will it save money?

        That depends on the price of electricity relative to whatever you burn at present, so that households replacing oil, bottled gas or old storage heaters generally save a good deal, while those on mains gas tend roughly to break even unless they also move to a tariff with cheap hours. Be sceptical of anybody who promises a figure without having seen your bills.

        Living with one

        Forget what you have learned about blasting the heating for an hour in the morning and again at night. A heat pump is at its most efficient when it runs gently for most of the day, which means that the radiators will feel lukewarm even though the house is at the temperature that you asked for, and many of the complaints that we receive turn out to come from people who have been switching it off to save money.

        Choosing an installer

        The difference between a good installation and a poor one is far greater than the difference between any two makes, so ask each firm whether it will measure the heat loss of every room, what flow temperature it is designing for, where the hot water cylinder will go, and whether you may speak to a customer who has been through a whole winter. Get three quotations. Do not pay a large deposit to anybody who called uninvited. ¶

        You may need permission if the unit would be close to a neighbour's window or if the building is protected. For free, impartial advice, ring us on [[+phone]]. ¶
