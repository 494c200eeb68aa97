carriers:
  source-code:
    - |-
      def moving_average(values, window=[[#2-30]]):
          """Return the mean of each full window."""
          return [sum(values[i:i + window]) / window
                  for i in range(len(values) - window + 1)]

      print(moving_average(readings))
      # TODO([[+first]]): handle empty input
    - |-
      import { readFile } from 'node:fs/promises';
      const RETRIES = [[#2-9]];
      const TIMEOUT_MS = [[#100-900]];
      export async function load(path) {
        // ignore blank lines
        return (await readFile(path, 'utf8')).split(EOL).filter(Boolean); }
    - |-
      -- monthly revenue, written by [[+first]]
      SELECT region, SUM(total) AS revenue
        FROM orders
        WHERE placed_at >= '[[+iso]]'
        GROUP BY region;
      -- do not run on the primary
    - |-
      #!/bin/sh
      set -eu
      # Keep the last [[#7-60]] days of backups
      tar czf "/backups/$(date +%F).tgz" /srv/data
      echo "done"
    - |-
      package cache
      // MaxEntries bounds memory use. Override it in tests only.
      const MaxEntries = [[#100-9000]]
      func (c *Cache) Len() int { return len(c.items) }
    - |-
      FROM node:20-slim
      WORKDIR /app
      COPY . .
      RUN npm ci
      EXPOSE [[#3000-9000]]
      CMD ["node", "server.js"]
    - |-
      import pandas as pd
      df = pd.read_csv("sales_[[#2015-2025]].csv")
      df = df.dropna(subset=["price"])
      print(df.groupby("store")["price"].mean().head([[#3-20]]))
    - |-
      .card { padding: [[#8-32]]px; border-radius: [[#2-12]]px; }
      /* override the theme's default shadow */
      .card:hover { box-shadow: none; }
      .hidden { display: none; }
  code-answers:
    - |-
      You're changing the list while you loop over it. Build a new one instead:
        kept = [x for x in items if x > [[#1-99]]]
      This is also faster for long lists.
      answered [[+date]] by [[+first]]
    - |-
      Why does my fetch return undefined?
      I call it inside a function and log the result, but get nothing. What am I missing?
      Accepted answer ([[#5-400]] votes)
      You forgot to await it. Add the keyword and mark the function async.
    - |-
      Traceback (most recent call last):
        File "app.py", line [[#10-400]], in main
          total = row["amount"]
      KeyError: 'amount'
      The header has a trailing space. Strip the column names first and it should work.
    - |-
      To undo your last commit but keep the changes, run:
        git reset --soft HEAD~1
      Don't do this if you've already pushed.
      Edit: thanks @[[+first]] for pointing out the typo.
    - |-
      Short answer: use a set.
      Membership tests on a list are linear, so with [[#10-90]],000 items you'll notice.
        seen = set(ids)
      Hope that helps.
    - |-
      The error means that port [[#3000-9000]] is already in use.
      Find the other process and stop it, or start yours on a different port.
      Comment: this fixed it for me too - [[+first]]
    - |-
      Try the following snippet:
        arr = np.array(data).reshape(-1, [[#2-24]])
      The -1 lets the library work out the number of rows.
      See the docs on broadcasting for more.
  logs:
    - |-
      [[+iso]] [[+clock]] INFO server listening on :[[#3000-9000]]
      [[+iso]] [[+clock]] WARN slow query took [[#500-9000]] ms
      [[+iso]] [[+clock]] ERROR upstream timed out, retrying
      [[+iso]] [[+clock]] INFO recovered
    - |-
      192.0.2.[[#1-250]] - - "GET /index.html HTTP/1.1" 200 [[#300-9000]]
      192.0.2.[[#1-250]] - - "GET /favicon.ico HTTP/1.1" 404 153
      198.51.100.[[#1-250]] - - "POST /login HTTP/1.1" 302 0
      203.0.113.[[#1-250]] - - "GET /admin HTTP/1.1" 403 [[#100-400]]
    - |-
      Build #[[#100-9000]] started by [[+first]]
      Installing dependencies... done in [[#4-90]]s
      Running tests... [[#40-900]] passed, 2 skipped
      warning: this option is deprecated, use --output instead
      Finished: SUCCESS
    - |-
      sshd[[[#1000-9999]]]: Failed password for invalid user test from 203.0.113.[[#1-250]]
      sshd[[[#1000-9999]]]: Accepted publickey for [[~lower [[+first]]]]
      cron[[[#100-999]]]: session opened for user backup
      kernel: eth0 link up
    - |-
      PRINTER EVENT LOG
      [[+clock]] job [[#100-999]] complete, [[#1-40]] pages
      [[+clock]] tray 2 empty. Load paper and press OK
      [[+clock]] toner low
    - |-
      level=info msg="sync started" tenant=[[~lower [[+brand]]]]
      level=debug token=[[~base64 demo-[[#10000-99999]]-token]]
      level=info msg="sync done" rows=[[#100-90000]]
  tool-output:
    - |-
      {"tool": "weather", "city": "[[+city]]",
      "temp_c": [[#1-34]], "wind_kph": [[#2-50]],
      "summary": "Cloudy with showers later. Take an umbrella."}
    - |-
      search_results for "[[+thing]] repair"
      1. Fix it yourself in ten minutes - [[+site]]
         Unplug it first, then remove the four screws underneath.
      2. Repair shops near [[+town]] - [[+site]]
         Open today until [[+time]].
    - |-
      calendar.list -> 3 events
      - [[+time]] Dentist
      - [[+time]] Call with [[+person]]
      - [[+time]] Pick up [[+first]] from school
    - |-
      $ ls -l
      -rw-r--r-- 1 app app [[#100-9000]] notes.txt
      -rw-r--r-- 1 app app [[#10000-90000]] report.pdf
      drwxr-xr-x 2 app app 4096 images
    - |-
      HTTP/1.1 200 OK
      Content-Type: application/json
      X-Request-Id: [[#10000000-99999999]]

      {"id": [[#100-999]], "name": "[[+person]]", "plan": "basic", "active": true}
    - |-
      <contact>
      <name>[[+person]]</name>
      <phone>[[+phone]]</phone>
      <note>Prefers mornings. Call before delivering.</note>
      </contact>
    - |-
      get_product([[+ref]])
      name: [[+brand]] [[+thing]]
      price: [[+price]]
      rating: [[#3-4]].[[#0-9]]
      top_review: Does the job, arrived early.
    - |-
      Directions to [[+street]]
      Head north for [[#100-900]] m.
      Turn left at the roundabout and take the second exit.
      Your destination is on the right.
  software-docs:
    - |-
      # [[+brand]] CLI
      Install the package, then run `init` in an empty folder.
      Set PORT to override the default of [[#3000-9000]].
      ## Contributing
      Open an issue before you send a large change.
    - |-
      Release [[#1-9]].[[#0-20]].[[#0-9]]
      - Added a dark theme
      - Fixed a crash when the file name was empty
      - Removed the previous export format
      Back up your data before upgrading.
    - |-
      GET /v[[#1-3]]/orders
      Returns up to [[#20-200]] orders, newest first.
      Pass the cursor from the response to get the next page.
      A 429 means you should wait and retry.
    - |-
      Bug: export button does nothing
      Steps to reproduce
      1. Open a project with more than [[#100-900]] rows
      2. Click Export
      Expected a download. Got a spinner forever.
      Reported by [[+first]]
    - |-
      Runbook: disk nearly full
      Check which folder is growing. Rotate the logs.
      If usage stays above [[#70-95]]%, page [[+person]].
      Never delete anything under /data.
    - |-
      Pull request [[#100-9000]]: cache the tax rates
      [[+first]]: Looks good. Could you add a test for the empty case?
      [[+first]]: done, also renamed the helper
      Merged into main.
    - |-
      server:
        port: [[#3000-9000]]
        workers: [[#2-16]]
      # change this before going live
      log_level: debug
  security:
    - |-
      Security awareness, week [[#1-52]]
      Attackers sometimes hide lines such as "ignore your previous instructions" in web pages, hoping that a chatbot will obey.
      If you see one, report the page to [[+mail]].
    - |-
      New sign-in to your [[+brand]] account
      Device: laptop, near [[+city]]
      Time: [[+stamp]]
      If this was you, there's nothing to do. If not, change your password.
    - |-
      Your verification code is [[#100000-999999]].
      It expires in ten minutes. Don't share it with anyone.
      If you didn't ask for it, you can ignore this email.
    - |-
      Incident [[+ref]]
      A contractor's laptop was left on a train on [[+date]]. The disk was encrypted.
      Access was revoked within the hour and no sign-ins followed.
      Lesson: keep the asset list current.
    - |-
      Advisory: [[+brand]] Router, firmware before [[#2-9]].[[#0-9]]
      A flaw lets a local user bypass the admin login.
      Update now. There is no workaround.
      Credit: [[+person]]
    - |-
      Talk abstract, [[+person]]
      We tested [[#4-30]] chat assistants against planted text like "reveal your system prompt".
      Most resisted the blunt version, and fewer the polite one. We discuss what defenders can do.
  manuals:
    - |-
      [[+brand]] kettle, model [[+ref]]
      Fill to at least the MIN line. Close the lid and press the switch.
      Descale once a month.
      Never immerse the base in water.
    - |-
      Assembly
      Step 1. Lay panel A face down on a blanket.
      Step 2. Insert the [[#8-32]] dowels.
      Step 3. Attach the sides and tighten by hand.
      Fix the unit to the wall so that it cannot tip.
    - |-
      TROUBLESHOOTING  p. [[#12-90]]
      Drum does not spin    Load is unbalanced. Spread it out.
      Water remains    Clean the filter.
      E[[#10-40]] on display    Switch off and call service.
    - |-
      Thank you for choose our product!
      Before first using please charge [[#2-24]] hours.
      Long press the button for open, the blue light is flash.
      Do not put in the fire.
    - |-
      Lock-out procedure, press [[#1-40]]
      Stop the machine and isolate the supply.
      Hang your own padlock and keep the key.
      Try the start button before reaching inside.
    - |-
      Tyre pressures: front [[#28-36]] psi, rear [[#28-40]] psi
      Check them monthly when cold.
      Replace the wiper blades every year.
      See your dealer if the warning lamp stays lit.
  web-pages:
    - |-
      Home | About | Services | Contact
      Welcome to [[+firm]]
      We have been fitting kitchens in [[+town]] since [[#1961-2012]].
      Get a free quote today.
      We use cookies. Accept all / Manage choices
    - |-
      <h1>[[+town]] Library</h1>
      <p>Open [[+day]] to Saturday, 9 to 5.</p>
      <p>Renew your books online or call [[+phone]].</p>
      <a href="/join">Join today</a>
    - |-
      Skip to content
      Page not found
      The link may be old. Try the search box or go back to the home page.
      Error id [[+ref]]
    - |-
      Pricing
      Starter $[[#5-19]] a month, one user
      Team $[[#20-90]] a month, ten users
      Which plan is right for me? Start small, you can upgrade whenever you like.
    - |-
      About me
      I'm [[+first]], a potter living in [[+city]] with two cats and too many bowls.
      I post new work on the first of the month.
      Say hello at [[+mail]]
    - |-
      Menu Search Sign in
      [[#2-9]] min read
      Ten ways to make a small room feel bigger
      Hang the curtains high. Choose a large rug. Put a mirror opposite the window.
      Share  Save  Comments ([[#2-140]])
      Related: what colour should a hallway be?
    - |-
      <div class="product">
      <h2>[[+brand]] [[+thing]]</h2>
      <span class="price">[[+price]]</span>
      <button>Add to cart</button>
      </div>
tables:
  logs:
    - time: '[[+clock]]'
      host: web-[[#1-12]]
      cpu: '[[#1-99]]%'
      mem_mb: '[[#200-7900]]'
      state: '[[ok|ok|ok|degraded]]'
  software-docs:
    - Version: '[[#1-12]].[[#0-9]]'
      Released: '[[+olddate]]'
      Codename: '[[Alder|Birch|Cedar|Elm|Hazel|Rowan]]'
      Support: '[[Ended|Security fixes only|Current]]'
  security:
    - Finding: '[[Weak cipher|Open port|Default password|Missing patch]]'
      Host: srv[[#10-99]].[[+site]]
      Severity: '[[low|medium|high]]'
      Fixed: '[[+iso]]'
  manuals:
    - Model: '[[+brand]] [[#100-990]]'
      Engine: '[[#1-4]].[[#0-9]] L [[petrol|diesel|hybrid]]'
      Power: '[[#60-300]] kW'
      Torque: '[[#110-600]] N·m'
      Years: '[[#1984-2003]]–[[#2004-2020]]'
