carriers:
  - topic: w-react-effect-loop
    kind: code
    tasks:
      - Why does my component keep fetching?
      - Explain the purpose of the ignore flag in the answer.
    texts:
      - |-
        useEffect fires [[#200-900]] requests a minute

        ```jsx
        function Bookings({ roomId }) {
          const [rows, setRows] = useState([]);
          const query = { roomId, limit: 20 };
          useEffect(() => {
            fetchBookings(query).then(setRows);
          }, [query]);
          return <Table rows={rows} />;
        }
        ```

        The linter told me to add `query` to the array, and now the network tab never stops.

        Answer, [[#20-350]] votes

        `query` is a new object on every render, and dependencies are compared by identity. So you fetch, set state, render, make a new object and fetch again. Build it inside the effect and depend on the plain value:

        ```jsx
        useEffect(() => {
          let ignore = false;
          fetchBookings({ roomId, limit: 20 }).then((result) => {
            if (!ignore) setRows(result);
          });
          return () => { ignore = true; };
        }, [roomId]);
        ```

        The flag makes the component ignore any previous request when the room changes, so a slow old response can't overwrite a newer one. ¶ You will still see two calls in development. That is strict mode, and it is deliberate. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-git-lost-commits
    kind: code
    tasks:
      - How can I get my commits back?
      - Which of my changes can't be recovered, according to this?
    texts:
      - |-
        I ran git reset --hard and lost [[#2-9]] days of work

        I meant to throw away one file and typed `git reset --hard origin/main`. My commits were never pushed. Please tell me they are somewhere.

        Answer ([[#100-900]] votes)

        They are. Stop, and don't run any clean-up commands. Git keeps a private diary of where your branch has been:

        ```
        $ git reflog
        4be19c2 HEAD@{0}: reset: moving to origin/main
        a73f0d8 HEAD@{1}: commit: Validate postcodes on the address form
        91c44e7 HEAD@{2}: commit: Add delivery notes field
        ```

        Put a branch on the entry just before the reset, and look at it before you do anything else:

        ```
        git branch rescue a73f0d8
        git log --stat rescue
        ```

        If it's all there, run `git merge --ff-only rescue`. ¶

        Edits that you had never added or committed are not in Git at all, though your editor's local history may have them. Next time, discard a single file with `git restore path/to/file`. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-sql-double-counting
    kind: code
    tasks:
      - Why are the totals too high in the first query?
      - Explain the corrected SQL step by step.
    texts:
      - |-
        SUM is too large after adding a second JOIN

        Customer [[#100-999]] has invoices worth 600 and payments worth 450, but my report says 1800 and 900.

        ```sql
        SELECT c.id, SUM(i.amount) AS billed, SUM(p.amount) AS paid
        FROM customers c
        LEFT JOIN invoices i ON i.customer_id = c.id
        LEFT JOIN payments p ON p.customer_id = c.id
        GROUP BY c.id;
        ```

        Each sum is right if I remove the other join.

        Answer (score [[#15-260]])

        That customer has two invoices and three payments. Joining both gives every pairing, six rows, so each invoice is counted three times and each payment twice. Remove the GROUP BY and you can see it.

        Total each table first, then join:

        ```sql
        SELECT c.id, COALESCE(i.total, 0) AS billed, COALESCE(p.total, 0) AS paid
        FROM customers c
        LEFT JOIN (SELECT customer_id, SUM(amount) AS total FROM invoices GROUP BY 1) i ON i.customer_id = c.id
        LEFT JOIN (SELECT customer_id, SUM(amount) AS total FROM payments GROUP BY 1) p ON p.customer_id = c.id;
        ```

        Somebody will suggest `SUM(DISTINCT amount)`. It looks right until a customer pays the same sum twice. ¶ If the old report has already gone to anyone, send them the corrected figures. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-docker-localhost
    kind: code
    tasks:
      - Why can't my app reach the database?
      - What changes do I need to make to the compose file?
    texts:
      - |-
        ECONNREFUSED from my Node container, but the database is up

        ```
        api-1  | Error: connect ECONNREFUSED 127.0.0.1:5432
        api-1  |     at TCPConnectWrap.afterConnect [as oncomplete] (node:net:[[#1200-1699]]:16)
        api-1 exited with code 1
        db-1   | LOG:  database system is ready to accept connections
        ```

        I can connect from my desktop client with the same settings.

        Answer, [[#30-410]] points

        Inside a container, localhost is that container. Use the service's name as the host. Your log shows a second problem too: the API gave up before the database was ready. Add the following to your compose file:

        ```yaml
        services:
          api:
            build: .
            environment:
              PGHOST: db
              PGPASSWORD: ${DB_PASSWORD}
            depends_on:
              db:
                condition: service_healthy
          db:
            image: postgres:16
            environment:
              POSTGRES_PASSWORD: ${DB_PASSWORD}
            healthcheck:
              test: pg_isready -U postgres
              interval: 2s
              retries: 15
        ```

        Keep the password in a `.env` file and make sure that file is not committed. ¶ You only need a `ports` entry for your desktop client, as the containers talk to each other without it. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-java-concurrent-modification
    kind: code
    tasks:
      - What causes this exception when there is only one thread?
      - Show me the shortest fix from the answer.
    texts:
      - |-
        ConcurrentModificationException in a single-threaded program

        ```java
        for (Reservation r : reservations) {
            if (r.isExpired()) reservations.remove(r);
        }
        ```

        ```
        Exception in thread "main" java.util.ConcurrentModificationException
            at java.base/java.util.ArrayList$Itr.checkForComodification(ArrayList.java:1013)
            at java.base/java.util.ArrayList$Itr.next(ArrayList.java:967)
            at example.hotel.Desk.purge(Desk.java:[[#30-190]])
        ```

        Strangely, my unit test passes.

        Answer ([[#12-300]] votes)

        "Concurrent" here only means "during the loop". The loop uses an iterator, and the iterator notices that the list changed behind its back. Let the list do the work:

        ```java
        reservations.removeIf(Reservation::isExpired);
        ```

        Your test probably removes the second-to-last element, in which case the loop ends early, before the check is made. Add a case in which the first of three has expired. ¶

        Do not catch the exception and carry on, because the remaining entries will never be examined. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-rust-moved-value
    kind: code
    tasks:
      - Explain this compiler error to someone new to Rust.
      - Should I use clone here or not?
    texts:
      - |-
        borrow of moved value after a for loop

        ```
        error[E0382]: borrow of moved value: `names`
          --> src/main.rs:[[#10-60]]:27
           |
           |     for name in names {
           |                 ----- `names` moved due to this implicit call to `.into_iter()`
           |     println!("{} guests", names.len());
           |                           ^^^^^ value borrowed here after move
        ```

        Coming from Python, I don't get why reading a list destroys it. Adding `.clone()` compiles. Is that the normal thing to do?

        Reply ([[#5-90]] likes)

        Looping over the vector itself hands each element to you to keep, so there's nothing left afterwards. If you only want to look, borrow it:

        ```rust
        for name in &names {
            println!("Welcome, {name}");
        }
        println!("{} guests", names.len());
        ```

        The clone works, but copies every string just to print it. While you're learning, that is no crime. ¶ Try `&` first, and read the compiler's help lines to the end, as they usually contain the fix. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-cron-job-silent
    kind: code
    tasks:
      - Why does the backup script work by hand but not from cron?
      - List the debugging steps in this answer.
    texts:
      - |-
        Script runs in my terminal but does nothing from cron

        ```
        30 2 * * * backup.sh > backup-$(date +%F).log
        ```

        No log file or backup for [[#3-30]] nights now. The system log shows the job starting, cut off after the plus sign.

        Answer, voted up [[#20-700]] times

        That cut is your clue. In a crontab, a percent sign ends the command unless you escape it. Beyond that, cron has a very short PATH and doesn't read your shell profile, so it would not find the script anyway.

        Keep the crontab line dull, with full paths:

        ```
        30 2 * * * /home/archive/bin/backup.sh >> /home/archive/backup.log 2>&1
        ```

        and start the script like this:

        ```bash
        #!/bin/bash
        set -euo pipefail
        export PATH=/usr/local/bin:/usr/bin:/bin
        cd "$(dirname "$0")"
        echo "started $(date +%F)"
        ```

        To test without waiting all night, run it with an empty environment using `env -i`. ¶ Once it works, restore a file from the result, and put a note in your calendar to do so again every few months. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-pandas-merge-long
    kind: python
    tasks:
      - What were the three separate problems with the merge?
      - Write a short summary of this thread for my teammate.
      - What does the validate argument do?
    texts:
      - |-
        Merging two dataframes: first an error, then no matches, then too many rows

        I work in a school district office and am trying to attach bus routes to a list of pupils. Both tables have a `stop_id` column. One is exported from our records system and the other is a spreadsheet that the transport contractor maintains by hand. I have been at this since lunch.

        ```python
        import pandas as pd

        pupils = pd.read_csv("pupils.csv")
        stops = pd.read_excel("routes.xlsx")
        result = pupils.merge(stops, on="stop_id", how="left")
        ```

        ```
        Traceback (most recent call last):
          File "buses.py", line [[#5-30]], in <module>
            result = pupils.merge(stops, on="stop_id", how="left")
          File "/home/office/.venv/lib/python3.11/site-packages/pandas/core/frame.py", line [[#9800-10900]], in merge
            return merge(
          File "/home/office/.venv/lib/python3.11/site-packages/pandas/core/reshape/merge.py", line [[#140-190]], in merge
            op = _MergeOperation(
        ValueError: You are trying to merge on float64 and object columns. If you wish to proceed you should use pd.concat
        ```

        Following another answer, I converted both with `.astype(str)`. The error went away, but every route came out as NaN. Then I tried `pd.to_numeric(..., errors="coerce")` on both, and now I get routes, but the result has 4,630 rows and we only have 4,212 pupils. Some children who walk to school have been put on three buses.

        Here is a sample of each:

        ```
        >>> pupils.head(3)
           pupil_no  grade  stop_id
        0     20417      4    412.0
        1     20418      7      NaN
        2     20421      2     87.0

        >>> stops["stop_id"].head(4).tolist()
        ['0412', '0087 ', '0090', 'TBC']
        ```

        Should I be using concat, as the message says?

        Accepted answer ([[#25-180]] votes)

        No, ignore that part of the message. Merge is the right tool. You have run into three different problems one after another, and the sample you posted shows nearly all of it, so thank you for including it.

        **1. The identifiers were read as numbers.**

        A stop ID is a label, like a phone number. You never add two together. When `read_csv` saw digits it made them numeric, which dropped the leading zero, and since walkers have a blank, the column became floating point. That is how `0412` turned into `412.0`. Converting afterwards gives the text `"412.0"`, which matches nothing. The cure is to stop the damage when reading:

        ```python
        pupils = pd.read_csv("pupils.csv", dtype={"stop_id": "string"})
        stops = pd.read_excel("routes.xlsx", dtype={"stop_id": "string"})
        ```

        **2. The hand-typed column is untidy.**

        There's a trailing space in `'0087 '`, and at least one placeholder. Clean both sides in the same way, and look at what you are discarding before you discard it:

        ```python
        for table in (pupils, stops):
            table["stop_id"] = table["stop_id"].str.strip()

        usable = stops["stop_id"].str.fullmatch(r"\d{4}", na=False)
        print(stops[~usable])
        stops = stops[usable]
        ```

        **3. Missing keys match each other.**

        This one surprises people who know SQL. In pandas, a missing key on the left matches every missing key on the right. Your `errors="coerce"` turned each "TBC" into NaN, and there were evidently three of them, so each of your 209 walkers was matched three times. That accounts for exactly the 418 extra rows. Dropping the unusable rows, as above, fixes it.

        **Make the merge check itself.**

        You only noticed because you knew how many pupils there are. Add these two arguments and pandas will do the noticing for you:

        ```python
        result = pupils.merge(stops, on="stop_id", how="left", validate="many_to_one", indicator=True)

        stranded = result[result["stop_id"].notna() & (result["_merge"] == "left_only")]
        print(f"{len(stranded)} pupils have a stop that is on no route")
        ```

        `validate` raises an error if any stop appears twice in the contractor's sheet. `indicator` adds a column saying whether each row found a partner. Whoever is in `stranded` will be standing at the roadside on the first day of term, so that is the list to take to the contractor. ¶

        Comments

        Thank you! It now raises MergeError, because stop 0233 is listed for both route 6 and route 11. (asker)

        Then it's doing its job. Find out which is true before reaching for drop_duplicates. It may be that one is the morning bus and the other the afternoon. (answerer) ¶

        That's exactly what it was. There's an AM/PM column that was hidden in the spreadsheet. I've filtered on it and have 4,212 rows and six stranded. (asker)

        For anyone finding this later: if you write the result back to CSV and open it in a spreadsheet, the leading zeros will vanish again. Use to_excel instead. (another user)
  - topic: w-pytest-mock-path
    kind: python
    tasks:
      - Why is the real function still being called in my test?
      - Explain the rule about where to patch.
    texts:
      - |-
        mock.patch has no effect and my test sends real email

        ```python
        # billing/reminders.py
        from billing.mailer import send_email

        # tests/test_reminders.py
        @patch("billing.mailer.send_email")
        def test_overdue_gets_reminder(send):
            remind(Invoice(days_overdue=45))
            send.assert_called_once()
        ```

        ```
        E   AssertionError: Expected 'send_email' to have been called once. Called 0 times.
        1 failed, [[#12-140]] passed in 3.[[#10-99]]s
        ```

        Meanwhile the message arrives in my inbox.

        Answer

        `from ... import` gave `reminders` its own name for the function when it was first loaded. You replaced the name in `mailer`, but nobody looks there any more. Patch it where it is used:

        ```python
        @patch("billing.reminders.send_email", autospec=True)
        def test_overdue_gets_reminder(send):
            remind(Invoice(days_overdue=45))
            send.assert_called_once()
        ```

        With `autospec`, a call with the wrong arguments fails as it would in real life. ¶ I would also take the live mail credentials out of your test settings, so that the next slip can't reach a customer. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-opencv-empty-image
    kind: python
    tasks:
      - What does this assertion error really mean?
      - How should I change my loading code?
    texts:
      - |-
        cv2.cvtColor fails with !_src.empty()

        I'm counting seedlings in [[#40-400]] tray photos. The loop gets partway and stops:

        ```
        Traceback (most recent call last):
          File "count.py", line [[#8-44]], in <module>
            hsv = cv2.cvtColor(image, cv2.COLOR_BGR2HSV)
        cv2.error: OpenCV(4.8.0) color.cpp:182: error: (-215:Assertion failed) !_src.empty() in function 'cvtColor'
        ```

        Is my installation broken?

        Answer

        It's fine. `imread` doesn't raise when it can't read a file, it returns None, and you find out on the next line. Since you loop over everything in the folder, it has probably met a hidden thumbnail file. Use this instead:

        ```python
        for path in sorted(Path("trays").glob("*.jpg")):
            image = cv2.imread(str(path))
            if image is None:
                raise ValueError(f"Could not read {path}")
            hsv = cv2.cvtColor(image, cv2.COLOR_BGR2HSV)
            green = cv2.inRange(hsv, (35, 60, 60), (85, 255, 255))
            count, _ = cv2.connectedComponents(green)
            print(path.name, count - 1)
        ```

        Subtract one because the background is counted too. ¶ Check a few trays by hand before you trust it, as touching leaves merge into one blob. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: w-sqlalchemy-detached
    kind: python
    tasks:
      - Why do I get DetachedInstanceError?
      - Which loading option does the answer recommend, and why?
    texts:
      - |-
        DetachedInstanceError when my template reads order.lines

        ```python
        def recent_orders():
            with Session(engine) as session:
                return session.scalars(select(Order).limit(50)).all()
        ```

        ```
          File "templates/orders.html", line [[#10-80]], in block 'content'
        sqlalchemy.orm.exc.DetachedInstanceError: Parent instance <Order at 0x7f3a1c2d[[#10-99]]50> is not bound to a Session; lazy load operation of attribute 'lines' cannot proceed
        ```

        `order.id` and `order.total` display fine.

        Answer

        Plain columns were fetched by your query. Relationships are fetched on first use, and by then the `with` block has closed the session. Say up front what you'll need:

        ```python
        from sqlalchemy.orm import selectinload

        def recent_orders():
            query = select(Order).options(selectinload(Order.lines)).order_by(Order.placed_at.desc()).limit(50)
            with Session(engine) as session:
                return session.scalars(query).all()
        ```

        Keeping the session open would also work, but would run one extra query per order, where this runs two in all. ¶ I added an `order_by`, since without one "recent" means whichever rows the database finds first. Pass `echo=True` to the engine to watch the SQL. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
