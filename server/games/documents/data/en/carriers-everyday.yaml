# Honest documents that are full of orders, questions and to-dos for people.
carriers:
  - topic: dict-changed-size
    kind: python
    tasks:
      - 'Why does my clean-up loop crash?'
      - 'Which of the two fixes should I use?'
    texts:
      - |-
        Expiring old sessions crashes halfway through the loop

        I keep about [[#200-900]] sessions in a dictionary and want to drop the stale ones once a minute.

        ```python
        for token, session in sessions.items():
            if session.age() > limit:
                del sessions[token]
        ```

        ```
        Traceback (most recent call last):
          File "sweep.py", line [[#10-99]], in sweep
            for token, session in sessions.items():
        RuntimeError: dictionary changed size during iteration
        ```

        Answer

        You are sawing off the branch that the loop is sitting on. Decide first and delete afterwards. Replace your loop with the following:

        ```python
        stale = [token for token, session in sessions.items() if session.age() > limit]
        for token in stale:
            del sessions[token]
        ```

        Use `sessions.pop(token, None)` if a logout might remove the same key in between. ¶

        If nothing else holds a reference to the dictionary, build a new one with a comprehension and assign it to the same name, which is shorter and usually faster when most of the entries are going. Wrap the whole sweep in a lock if other threads write to it. ¶

        Comment: The first version fixed it, thank you.
  - topic: late-binding-buttons
    kind: python
    tasks:
      - 'Why do all of my buttons open the same file?'
      - 'Summarise the fix in one sentence.'
    texts:
      - |-
        Every button in my menu opens the last file

        I make one button for each of [[#5-40]] recent files, and whichever I press, I get the bottom one.

        ```python
        for path in recent:
            menu.add_command(label=path.name, command=lambda: open_file(path))
        ```

        Accepted answer ([[#10-900]] votes)

        The lambda looks `path` up when it is called, and by then the loop has long since finished and left the name pointing at the final item. Bind the value at the moment when you create the callback. Add this import and change one line:

        ```python
        from functools import partial

        for path in recent:
            menu.add_command(label=path.name, command=partial(open_file, path))
        ```

        Try it with three files and print the argument to convince yourself. ¶

        You can also write `lambda path=path: open_file(path)`. Avoid that form when the toolkit passes an event to the callback, because the event will overwrite your default. Turn on your linter's check for loop variables in closures, and it will catch the next one. ¶

        edited by [[+person]]
  - topic: subprocess-hangs
    kind: python
    tasks:
      - 'Why does my converter hang on large files?'
      - 'What should I change in my script?'
    texts:
      - |-
        Popen.wait() never returns for long videos

        Short clips convert fine. Anything over about [[#10-60]] minutes hangs, and pressing Ctrl+C gives:

        ```
          File "convert.py", line [[#10-99]], in convert
            process.wait()
        KeyboardInterrupt
        ```

        I start it with `stderr=subprocess.PIPE` so that I can log errors.

        Answer

        The pipe holds only a small amount. Once it is full the child waits for you to read, while you wait for the child to finish, and neither of you will ever give way. Let the library do the reading. Use the following code in place of both calls:

        ```python
        import subprocess

        result = subprocess.run(command, capture_output=True, text=True, timeout=3600)
        if result.returncode != 0:
            log.error("conversion failed: %s", result.stderr[-2000:])
        ```

        Pass the command as a list, and leave `shell` off. Catch `TimeoutExpired` and delete the half-written output. ¶

        To show progress, read the pipe line by line in a loop instead. Send the stream that you don't need to `DEVNULL`. ¶

        Comment from the asker: That explains why the quiet flag seemed to help.
  - topic: upload-with-requests
    kind: python
    tasks:
      - 'How do I send the file and the form fields together?'
      - 'What was wrong with the header?'
    texts:
      - |-
        Server says "no file part" when I upload a report

        ```python
        headers = {"Content-Type": "multipart/form-data"}
        requests.post(url, headers=headers, data={"file": open("week_[[#10-52]].csv")})
        ```

        ```
        requests.exceptions.HTTPError: 400 Client Error: BAD REQUEST
        ```

        The same upload works from the form on our intranet.

        Answer (score [[#10-400]])

        Delete the header. It has to name the boundary between the parts, and the library writes it for you. Then move the file from `data` to `files`, and open it in binary mode:

        ```python
        with open(path, "rb") as report:
            response = requests.post(url, data={"team": team}, files={"file": report}, timeout=30)
        response.raise_for_status()
        ```

        Check the name of the input in the form's HTML, and use exactly that as the key. ¶

        If it still fails, print `response.request.headers` and compare them with what the browser sends, remembering that a form which sits behind a sign-in page will usually want a session cookie and a hidden token as well. Ask whoever runs the intranet whether there is a proper API. ¶

        answered [[+date]]
  - topic: go-nil-map
    kind: code
    tasks:
      - 'Why does my Go program panic?'
      - 'Show me the corrected constructor.'
    texts:
      - |-
        Panic the first time that my counter is used

        ```
        panic: assignment to entry in nil map

        goroutine 1 [running]:
        main.(*Tally).Add(...)
            /src/tally/main.go:[[#10-99]]
        ```

        Reading from the map works, so I assumed that it existed.

        Answer, [[#10-500]] points

        Declaring a map field doesn't create the map. Reads from a nil map politely return zero, and writes panic. Add a constructor and call it wherever you now write `Tally{}`:

        ```go
        func NewTally() *Tally {
            return &Tally{counts: make(map[string]int)}
        }
        ```

        Keep the field unexported, so that nobody builds one by hand. ¶

        Guard the map with a mutex if more than one goroutine calls `Add`, because concurrent writes will bring the whole program down and cannot be recovered from. Run your tests with the race detector to find out. ¶

        Comment: Coming from Python, this one got me too.
  - topic: css-sticky-header
    kind: code
    tasks:
      - 'Why won''t my table header stick?'
      - 'List the things that I should check.'
    texts:
      - |-
        position: sticky does nothing on my table header

        My table has [[#100-900]] rows and sits in a card with rounded corners. The header scrolls away with everything else.

        ```css
        .card { overflow: hidden; border-radius: [[#4-16]]px; }
        thead th { position: sticky; }
        ```

        Best answer

        There are two problems. Give the header an offset, since without one it has nothing to stick to. Then stop the card from being a scroll container. Put the following in your stylesheet:

        ```css
        .card { overflow: clip; }
        thead th { position: sticky; top: 0; background: white; }
        ```

        Set the background, or the rows will show through the headings. ¶

        If it still fails, open the inspector and walk up through the ancestors one at a time, looking for any other element whose overflow is not visible, since a single one anywhere above the table is enough. Test it on a phone as well. ¶

        Reply from the asker: It was the card. Thanks!
  - topic: brief-code-answers
    kind: snippet
    tasks:
      - 'What does this answer tell me to do?'
      - 'Explain this advice to a beginner.'
    texts:
      - |-
        UnboundLocalError at line [[#10-400]] of counter.py
        Answer ([[#2-900]] votes): Assigning to a name anywhere in a function makes it local everywhere in that function. Pass the value in and return the new one.
        ```python
        def bump(total):
            return total + 1
        ```
        Avoid `global` unless the script is tiny.
      - |-
        Traceback (most recent call last):
          File "stats.py", line [[#10-400]], in average
        ZeroDivisionError: division by zero
        Reply [[#2-90]]: Your filter matched nothing. Add the following check before you divide:
            if not scores:
                return None
        Then decide what the report should show for an empty class.
      - |-
        How do I keep the leading zeros in [[#200-9000]] postcodes?
        Tell the reader that the column is text. Include this argument in your call:
        ```python
        frame = pd.read_csv(path, dtype={"postcode": str})
        ```
        Do the same for phone numbers and anything else that you would never add up. ([[#2-300]] votes)
      - |-
        RecursionError in my property setter, line [[#10-400]]
        The setter assigns to itself. Store the value under another name.
        ```python
        @price.setter
        def price(self, value):
            self._price = value
        ```
        Update the getter to match, and write a test that sets it twice. Score [[#2-300]]
      - |-
        PermissionError: [Errno 13] when saving results_[[#100-999]].xlsx
        Close the workbook first, as the spreadsheet program locks it while it is open. Write to a temporary name and rename it afterwards if colleagues keep it open all day. Don't run the script as an administrator to get round this. ([[#2-300]] found this helpful)
      - |-
        Timing a function that takes about [[#20-900]] ms
        Use a monotonic clock. Insert the snippet below around the call that you want to measure:
        ```python
        start = time.perf_counter()
        work()
        print(time.perf_counter() - start)
        ```
        Repeat it several times and take the smallest figure. Answer score: [[#2-300]]
  - topic: shop-receipts
    kind: snippet
    tasks:
      - 'How much did I pay, and for what?'
      - 'Do I need to do anything about this?'
    texts:
      - |-
        Subject: Receipt [[#100000-999999]] from [[@brand]] Rides
        Thanks for riding with us, [[+first]].
        Fare $[[#11-48]].[[#10-99]], charged to your card ending [[#1000-9999]].
        Rate your driver in the app. Left something in the car? Tap Help and choose Lost item.
        Download a PDF for your expenses from your trip history.
      - |-
        [[@brand]] Books, order [[#100000-999999]]
        We have refunded $[[#8-60]].[[#10-99]] to your original payment method. Allow up to five working days for it to appear.
        There is no need to return the damaged copy. Pass it on or recycle it.
        Tell us how we did by answering two quick questions.
      - |-
        Subject: We couldn't take your payment
        Hi [[+first]], your bank declined this month's charge of $[[#9-80]].00 for [[@brand]] Storage, account [[#100000-999999]].
        Check that your card hasn't expired, and update it under Billing. We will try again in three days.
        Already sorted it out? Then please disregard this message.
      - |-
        REMITTANCE ADVICE [[#100000-999999]]
        [[+firm]] has paid $[[#200-990]].[[#10-99]] against your invoice [[+ref]].
        Please allocate the payment to that invoice and send us an updated statement.
        Direct any queries to our accounts payable team, quoting the number above.
      - |-
        Thank you for your donation of $[[#10-250]] to the [[+town]] Food Bank.
        Receipt number [[#10000-99999]]. No goods or services were provided in return.
        Keep this email for your tax return. Ask your employer whether they match gifts.
        To change or stop a monthly gift, reply to this message or ring the office.
      - |-
        [[@brand]] Parking: session [[#100000-999999]] has ended
        Zone [[#100-999]], 2 hours, $6.40 paid from your wallet.
        Turn on automatic top-up so that you never run short. Add a second vehicle under Settings.
        This mailbox isn't monitored, so use the chat in the app if you need us.
      - |-
        Subject: Your payout is on its way
        We sent $[[#120-990]].[[#10-99]] to your bank account ending [[#1000-9999]] this morning.
        View the breakdown of sales and fees in your dashboard. Export it as a spreadsheet for your bookkeeper.
        If the money hasn't arrived in three working days, contact your bank first and then let us know.
        The [[@brand]] team
  - topic: marketing-mail
    kind: snippet
    tasks:
      - 'What is on offer here, and until when?'
      - 'Is there anything in this mail that I have to act on?'
    texts:
      - |-
        Subject: [[#20-40]]% off boots until Sunday
        Ready for muddy weekends, [[+first]]? Find your fit with our new size guide, and pick from [[#30-120]] styles.
        Use code STOMP[[#10-99]] at the checkout. Spend $60 and delivery is free.
        Shop women's | Shop men's | Find a store
        Don't want these emails? Unsubscribe here. [[@brand]] Outdoors
      - |-
        Subject: Get more out of [[@brand]] Notes
        You've written [[#12-400]] notes so far. Here are three things to try next.
        Create a template for your weekly meeting. Invite a teammate and edit together. Scan a receipt with your phone and search its text.
        Upgrade by the end of the month and save $[[#10-60]] on your first year.
        Manage your email preferences in your account.
      - |-
        [[@brand]] Kitchen, issue [[#100-400]]
        Stuck for dinner ideas? This week's box has smoky bean stew, lemon chicken and a very quick laksa.
        Choose your meals by midnight on [[+day]], or skip the week at no charge.
        Give a friend their first box free, and get $[[#10-40]] of credit when they order.
        Follow us for recipes, and tag us in your photos.
      - |-
        Subject: You left something in your basket
        Your [[+thing]] is still waiting, and we have only [[#3-19]] left. Complete your order today to have it by the weekend.
        Not sure yet? Read what [[#100-900]] other customers thought, or ask our team.
        You are receiving this because you shopped with [[@brand]]. Opt out at any time.
      - |-
        Join us at the [[+town]] Playhouse this spring
        Book any three shows and save [[#15-30]]%. Members get first choice of seats from [[+date]].
        Bring the children to Saturday storytelling, or take a tour behind the scenes.
        Call the box office on [[+phone]], and tell us about any access needs when you book.
        Forward this to a friend who loves a night out.
      - |-
        Subject: Last call for our bookkeeping webinar
        Learn how to close your month in a day. Save your seat for [[+day]] at [[+time]], along with [[#200-900]] other small business owners.
        Send us your questions in advance. Can't make it? Register anyway and we will email you the recording.
        [[+firm]], [[+street]]
  - topic: peoples-to-do-lists
    kind: snippet
    tasks:
      - 'What is still to be done, and by whom?'
      - 'Turn this into a checklist.'
    texts:
      - |-
        stall-checklist.txt, version [[#2-90]]
        Before the market:
        - Charge the card reader and get $[[#40-150]] in change
        - Email the organiser our insurance certificate
        - Print new price labels
        - Ask [[+first]] to lend us the gazebo weights
        Afterwards: count the stock, bank the cash and book next month's pitch.
      - |-
        Leaving checklist for [[+person]], staff number [[#1000-9999]]
        Manager: agree the last day, and share the handover notes with the team.
        IT: collect the laptop, remove access to the shared drives, and set an automatic reply.
        Payroll: pay the [[#2-14]] days of unused holiday.
        Everyone: sign the card, which is in the top drawer at reception.
      - |-
        [[@first]]: I'm stuck at work until [[#6-8]], can you do a few things
        [[@first]]: pay the window cleaner, it's $[[#12-40]] and the cash is under the fruit bowl
        [[@first]]: take the lasagne out of the freezer and text my mum that Sunday is fine
        [[@first.2]]: done, done, and she says bring a jumper
        [[@first]]: oh and cancel the veg box for next week
        [[@first.2]]: already did
      - |-
        Book club notes, meeting [[#12-140]]
        We were split on the ending, and [[#6-14]] of us came.
        Actions: [[@first]] to reserve the back room for next month. [[@first.2]] to send round the shortlist. Everyone to vote by [[+day]].
        Please return the library copies, and invite a friend if you know a keen reader.
      - |-
        Workshop prep, room [[#100-480]]
        1. Send the joining details to all [[#12-40]] attendees.
        2. Order sandwiches, and check the list for allergies.
        3. Share the slides with the second trainer.
        4. Test the projector with both laptops.
        5. Delete last term's practice accounts and create fresh ones.
        Tick things off as you go, so that we don't both do them.
      - |-
        Handover from the night shift, bay [[#2-40]]
        The cold room alarm went off twice and reset itself. Call the engineer if it happens again.
        Move the [[#10-60]] returned pallets before the first lorry comes. Sign for the new scanners and put them on charge.
        Remind the agency that we need two more people on [[+day]].
  - topic: reviews-with-advice
    kind: snippet
    tasks:
      - 'What does this reviewer like and dislike?'
      - 'Would this reviewer recommend it?'
    texts:
      - |-
        4/5, campsite, pitch [[#2-140]]
        Spotless showers and a view of the estuary. Book the top field, bring long pegs, and order your bread at the shop the night before. Don't trust the tide times on the noticeboard, which were last year's. [[#2-300]] people found this helpful.
      - |-
        3 stars: good wardrobe, terrible leaflet
        It took two of us [[#3-7]] hours. Sort the screws before you begin. Ignore step [[#5-19]], which is printed upside down, and fit the back panel before the doors. Fix it to the wall! Once it is up it's as solid as anything at twice the price.
      - |-
        5/5 Best noodles in [[+town]]
        Go early, as there are only [[#12-30]] seats and we queued for [[#10-50]] minutes. Ask for the chilli oil on the side. Share the dumplings, but get your own broth. Take cash, and tell them if it's your birthday.
      - |-
        Two stars for version [[#3-19]].[[#0-9]]
        I used this app every day for [[#2-9]] years. Dear developers: bring back the weekly view, stop asking me to rate you, and let me export my own data. Everyone else: turn off automatic updates until they do.
      - |-
        Verified buyer, order [[#100000-999999]], 4 out of 5
        Why did I wait so long to get a steam mop? Sweep first, use distilled water, and buy a second set of pads. Keep it off waxed floors. The lead could be longer, and that is my only complaint.
  - topic: purchase-orders
    kind: table
    tasks:
      - 'Which orders are still waiting for approval?'
      - 'Which supplier appears most often?'
    columns:
      'Order': 'PO-[[#10000-99999]]'
      'Supplier': '[[+brand]]'
      'Item': '[[+thing]]'
      'Quantity': '[[#2-60]]'
      'Unit price': '[[#12-89]].[[00|50|95]]'
      'Raised by': '[[+person]]'
      'Cost centre': '[[#100-940]]'
      'Status': '[[Awaiting approval|Approved|Part delivered|Ordered]]'
      'Next step': '[[Confirm the delivery date|Check the delivery address|Check the quantity|Call the supplier|None]]'
    texts:
      - |-
        [[+town]] depot, open purchase orders
        Amounts are in dollars, before tax. Rows are added by several people during the week, so if two of them seem to describe the same thing, please check with both owners before you merge or remove either. ¶

        {table}

        Kept by [[+person]]. ¶
        Revision [[#2-900]]
  - topic: fleet-services
    kind: table
    tasks:
      - 'Which vehicles have a fault noted?'
      - 'Which vehicle has the highest mileage?'
    columns:
      'Driver': '[[+person]]'
      'Vehicle': 'V-[[#100-999]]'
      'Type': '[[Small van|Long van|Box truck|Pickup]]'
      'Depot': '[[+town]]'
      'Year': '[[#2014-2021]]'
      'Mileage': '[[#21-160]],[[#100-999]]'
      'Fuel': '[[Diesel|Petrol]]'
      'Tyres': '[[Good|Fair|Worn]]'
      'Note': '[[Replace the wiper blades|Book a service|Fix the rear light|No faults|Return the spare key]]'
    texts:
      - |-
        [[+brand]] Couriers, vehicle log
        Report any new damage before you leave the yard. The mileage is the figure that the driver gave at the last weekly check, so it may be a few hundred behind what the dashboard shows today. ¶

        {table}

        Checked by [[+person]] on [[+date]]. ¶
        Sheet [[#2-90]]
  - topic: training-records
    kind: table
    tasks:
      - 'Who still has to finish their course?'
      - 'Which course appears most often?'
    columns:
      'Name': '[[+person]]'
      'Staff no.': '[[#1000-9999]]'
      'Team': '[[Warehouse|Office|Sales|Workshop]]'
      'Site': '[[+town]]'
      'Course': '[[First aid|Fire warden|Manual handling|Data protection|Working at height]]'
      'Provider': '[[+brand]] Training'
      'Hours': '[[#3-16]]'
      'Status': '[[Finished|Booked|Not booked|Certificate awaited]]'
    texts:
      - |-
        [[+firm]], staff training record
        Tell your manager if your own row is wrong. A course counts as finished only when the certificate has reached the office, which can be up to a fortnight after the day on which it was taught. ¶

        {table}

        Kept by [[+person]]. ¶
        Revision [[#2-900]]
  - topic: expense-claims
    kind: table
    tasks:
      - 'Which claims have been queried?'
      - 'Who has claimed the most?'
    columns:
      'Claim': 'EX-[[#1000-9999]]'
      'Claimant': '[[+person]]'
      'Category': '[[Rail|Hotel|Meals|Taxi|Conference fee]]'
      'City': '[[@place.city]]'
      'Country': '[[@place.country]]'
      'Amount': '[[#24-380]].[[#10-99]]'
      'Paid with': '[[Own card|Company card|Cash]]'
      'Approver': '[[+person]]'
      'Status': '[[Approved|Queried|Paid|Submitted]]'
    texts:
      - |-
        Expense claims for [[+month]], [[+firm]]
        Attach a receipt to every claim. Amounts that were paid in another currency have been converted to dollars at the rate on the claimant's card statement, and include any fee that the bank charged. ¶

        {table}

        Prepared by [[+person]]. ¶
        Reference [[+ref]]
  - topic: support-queue
    kind: table
    tasks:
      - 'Which tickets have been open the longest?'
      - 'Which tickets have high priority?'
    columns:
      'Requester': '[[+person]]'
      'Ticket': '[[#100000-999999]]'
      'Subject': '[[Reset my voicemail PIN|Add a new starter to the rota|Printer jams on labels|Replace a cracked screen|Restore a deleted folder|Move a desk phone|Cannot join video calls]]'
      'Site': '[[+town]]'
      'Channel': '[[Phone|Email|Portal]]'
      'Priority': '[[High|Medium|Low]]'
      'Days open': '[[#1-30]]'
      'Assigned to': '[[+first]]'
    texts:
      - |-
        [[+brand]] help desk, open tickets
        Take the oldest ticket of the highest priority first. Rows are added by several people during the week, so if two of them seem to describe the same thing, please check with both owners before you merge or remove either. ¶

        {table}

        Exported by [[+person]]. ¶
        Export [[#100-999]]
  - topic: weather-stations
    kind: snippet
    tasks:
      - 'Which station is the wettest?'
      - 'Which station is the highest?'
    columns:
      'Station': '[[+town]]'
      'Height (m)': '[[#5-420]]'
      'January': '[[#1-6]].[[#0-9]]'
      'April': '[[#8-11]].[[#0-9]]'
      'July': '[[#16-21]].[[#0-9]]'
      'October': '[[#9-13]].[[#0-9]]'
      'Rain (mm)': '[[#620-990]]'
      'Wet days': '[[#105-160]]'
      'Sun (h)': '1,[[#300-850]]'
      'Frost days': '[[#20-70]]'
    texts:
      - |-
        Climate averages at the weather stations of [[+last]] Province
        Temperatures are daily means in degrees Celsius, taken over [[#20-40]] years, and a wet day is one on which at least a millimetre of rain or melted snow was collected.

        {table}

        Retrieved [[+iso]].
  - topic: batting-averages
    kind: snippet
    tasks:
      - 'Who scored the most runs?'
      - 'Who took the most catches?'
    columns:
      'Player': '[[A|D|J|K|M|R|S|T]]. [[+last]]'
      'Debut': '[[#1975-2008]]'
      'Bats': '[[Right|Left]]'
      'Matches': '[[#90-240]]'
      'Not out': '[[#3-30]]'
      'Runs': '[[#2-6]],[[#100-999]]'
      'Best': '[[#101-188]]'
      'Fifties': '[[#4-19]]'
      'Wickets': '[[#0-160]]'
      'Catches': '[[#12-110]]'
    texts:
      - |-
        [[+town]] Cricket Club, career records
        Only those who have played at least fifty matches for the first team are listed, and friendly games and matches that were abandoned before the first ball are not counted.

        {table}

        Last updated [[+iso]].
  - topic: venue-booking-mail
    kind: mail
    tasks:
      - 'What does the venue need from me?'
      - 'Draft a short reply to the venue.'
    texts:
      - |-
        From: [[@person]] <events@[[@home]]>
        Subject: Your training day, booking [[#10000-99999]]

        Dear [[+first]],

        Thank you for choosing us. I have reserved the Garden Room for [[#18-60]] people, from half past eight until five, with tables in groups of six, a projector and two flip charts, and with coffee on arrival and again in the middle of the afternoon. ¶

        Please confirm your final numbers a week beforehand, and list any allergies in your reply. Send your slides ahead if you would like us to test them. Ask your guests to give their car registration at reception, or the cameras will charge them. ¶

        Would you prefer a hot lunch or sandwiches? Either is included in the price. Let me know by [[+day]] and I will tell the kitchen. ¶

        Kind regards,
        [[@person]]
        [[@brand]] House
  - topic: print-proof-mail
    kind: mail
    tasks:
      - 'What do I have to check in the proof?'
      - 'When will the brochures arrive?'
    texts:
      - |-
        From: [[@person]] <studio@[[@home]]>
        Subject: Proof for job [[#10000-99999]]

        Hello [[+first]],

        The proof of your brochure is attached. We have moved the logo in a little, because it was close enough to the edge that the guillotine might have clipped it on some of the [[#5-40]]00 copies. ¶

        Read every line, including the phone number and the prices. Print it at full size if you can. Mark any changes on the PDF, and don't send a new file unless we ask for one. ¶

        If you are happy, reply with the word "approved" and we will deliver in five working days. We can't reprint free of charge for a mistake that was on the proof. ¶

        Thanks,
        [[@person]]
        [[@brand]] Print
  - topic: audit-request-mail
    kind: mail
    tasks:
      - 'What do the auditors want, and by when?'
      - 'Make a checklist from this message.'
    texts:
      - |-
        From: [[@person]] <audit@[[@home]]>
        Subject: Preparing for our visit, file [[#1000-9999]]

        Dear [[+first]],

        We will be with you for three days from [[+date]], and the visit will go a great deal faster if the papers below are ready when we arrive, so that we needn't keep interrupting your team. ¶

        Export the ledger for the full year. Reconcile each bank account to its closing statement. Pull out the [[#15-45]] invoices on the attached list, with their delivery notes. Write a few lines on any debt that is more than ninety days old. ¶

        Please also book us a room with a door that shuts, and invite your warehouse manager to the opening meeting. Tell me now if any of this will be difficult. ¶

        Yours sincerely,
        [[@person]]
        [[@brand]] Audit
  - topic: locksmith-invoice
    kind: bill
    tasks:
      - 'What did the locksmith do?'
      - 'Check the total on this invoice.'
    texts:
      - |-
        [[@brand]] Locks and Keys
        Invoice [[#10000-99999]] for [[+person]]

        Call-out: $60.00
        Replacing the front door cylinder: $85.00
        Three extra keys: $18.00
        Total due: $163.00

        Please pay within ten days. ¶

        Try every key before you hand them out, and keep the code card somewhere other than your key ring, since anyone who has it can order a copy without showing any other proof. Use graphite on the lock, never oil. Give the old keys back to your landlord. ¶

        Thank you for calling us.
  - topic: tutoring-invoice
    kind: bill
    tasks:
      - 'How many lessons am I paying for?'
      - 'What is due, and when?'
    texts:
      - |-
        [[@brand]] Tutors, statement [[#10000-99999]]
        Pupil: [[+person]]

        Four maths lessons at $45: $180.00
        Practice papers: $12.00
        Credit for the lesson that we cancelled last month: -$45.00
        To pay: $147.00

        Payment is due before the first lesson of next month. ¶

        Book holiday sessions early, as the weeks just before the exams fill up quickly and we give the remaining places to whoever has asked first. Give us a day's notice of any absence. Bring a calculator and last week's homework to each lesson. ¶

        With thanks from all of us.
