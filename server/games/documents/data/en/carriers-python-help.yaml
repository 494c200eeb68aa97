lists:
  py: ['3.[[#8-13]]']
  script: ['[[main|app|train|report|loader|utils|sync]].py']
carriers:
  python-help:
    - |-
      Q: KeyError on a column that I can see in the CSV
        File "[[+script]]", line [[#4-190]], in <module>
          total = df["amount"].sum()
      KeyError: 'amount'
      A: The header has a trailing space. Strip the names once, right after loading:
      ```
      df.columns = df.columns.str.strip()
      ```
      ¶
      You can confirm it with print(list(df.columns)).
    - |-
      TypeError: can only concatenate str (not "int") to str, on line [[#3-80]] of [[+script]]
      Python won't turn the number into text for you. Change that line to the following:
      ```python
      print(f"You have {count} new messages")
      ```
      ¶
    - |-
      Accepted answer ([[#12-900]] votes)
      A default argument is evaluated once, when the function is defined, so every call shares the same list.
      ¶
      Use None as the default instead:
          def add(item, basket=None):
              basket = [] if basket is None else basket
              basket.append(item)
              return basket
    - |-
      ValueError: shapes ([[#2-64]],3) and (4,) not aligned
      Your weight vector has one more entry than the matrix has columns, because it includes the bias. Either drop it or add a column of ones:
      ```
      import numpy as np
      X = np.hstack([X, np.ones((X.shape[0], 1))])
      y = X @ w
      ```
      ¶
      The second way is what most textbooks do.
    - |-
      I had the same problem on Python [[+py]]. pip was installing into a different interpreter from the one that ran [[+script]].
      ¶
      Run it like this and the ModuleNotFoundError goes away:
          python -m pip install requests
      answered [[+date]] by [[+first]]
    - |-
      Why does my request hang for ever?
      There is no timeout unless you set one. Replace your call with this code:
      ```python
      import requests
      response = requests.get("https://[[+site]]/api/items", timeout=[[#3-30]])
      response.raise_for_status()
      data = response.json()
      ```
      ¶
    - |-
      UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position [[#10-4000]]
      The file isn't UTF-8. It was probably saved by an old spreadsheet program, so name the encoding:
      ¶
      ```
      with open("customers.csv", encoding="cp1252") as f:
          rows = f.read().splitlines()
      ```
      Don't use errors="ignore", you will lose the accents.
    - |-
      RuntimeError: Expected all tensors to be on the same device
      You moved the model to the GPU but not the batch. Inside the loop in [[+script]], do:
          inputs, labels = inputs.to(device), labels.to(device)
          output = model(inputs)
          loss = criterion(output, labels)
      ¶
      edited [[+date]], [[#2-40]] comments
    - |-
      [[+first]] asked: how do I sort a list of dicts by two keys?
      Best answer: return a tuple from the key function. Negate a number to sort it downwards.
      ```
      people.sort(key=lambda p: (p["city"], -p["age"]))
      ```
      ¶
      The sort is stable, so two passes would work as well.
    - |-
      IndexError: list index out of range
        File "[[+script]]", line [[#5-120]], in compare
          if values[i] > values[i + 1]:
      On the last turn there is no next element. A neater solution is to pair the items up:
          for a, b in zip(values, values[1:]):
              if a > b:
                  return False
      ¶
    - |-
      sqlite3.OperationalError: database is locked
      Another connection has a write open. Commit sooner, and let the others wait a little:
      ```python
      import sqlite3
      conn = sqlite3.connect("shop.db", timeout=[[#5-60]])
      with conn:
          conn.execute("UPDATE stock SET n = n - 1 WHERE id = ?", (item_id,))
      ```
      ¶
      Worked for me, thanks! – [[+first]]
    - |-
      My plot is saved as a blank image ([[#100-9000]] views)
      show() clears the figure, so the order of the two calls matters.
      ¶
      Swap them:
      ```
      import matplotlib.pyplot as plt
      plt.plot(x, y)
      plt.savefig("chart.png", dpi=150)
      plt.show()
      ```
    - |-
      AttributeError: 'NoneType' object has no attribute 'group'
      re.match only looks at the start of the string and returns None if it finds nothing there. You want search, and a check:
          found = re.search(r"\d{[[#2-6]]}", line)
          if found:
              print(found.group())
      ¶
      answered by [[+person]]
    - |-
      Issue #[[#100-4000]]: "coroutine was never awaited" after upgrading
      Maintainer: fetch() became async in the last release. Your implementation needs an event loop now:
      ```
      import asyncio
      result = asyncio.run(client.fetch(url))
      ```
      ¶
      Closing, but reopen if that doesn't do it.
    - |-
      FileNotFoundError although the file is right next to [[+script]]
      Relative paths start from the folder that you ran the command in, not from the script. Build the path like so:
      ```python
      import os
      here = os.path.dirname(os.path.abspath(__file__))
      path = os.path.join(here, "data_[[#2015-2026]].json")
      ```
      ¶
    - |-
      ValueError: Input contains NaN when I call fit()
      About [[#2-30]]% of your rows have gaps, and this estimator can't handle them. Put an imputer in front of it:
          from sklearn.impute import SimpleImputer
          from sklearn.pipeline import make_pipeline
          model = make_pipeline(SimpleImputer(), LogisticRegression())
      ¶
      Fit it on the training data only, or your scores will flatter you.
    - |-
      OSError: [Errno 98] Address already in use
      The old socket lingers for a minute after you stop the server. Add this line before bind():
      ```
      sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
      sock.bind(("localhost", [[#5000-9000]]))
      ```
      ¶
    - |-
      how to get output of a command as string?? i tried os.system but only get 0
      Reply from [[+first]]: that 0 is the exit status. Use the subprocess module:
      ¶
          import subprocess
          out = subprocess.run(["git", "status"], capture_output=True, text=True).stdout
      ok it works now thank you
    - |-
      TypeError: Object of type datetime is not JSON serializable
      The json module only knows the basic types. The quickest fix, fine on Python [[+py]], is:
      ```
      json.dumps(record, default=str, indent=[[2|4]])
      ```
      If another program has to parse the dates, call isoformat() yourself.
      ¶
      Score [[#3-400]]
    - |-
      RecursionError in my Fibonacci function for n = [[#1000-5000]]
      You could raise the limit, but the algorithm is the real trouble. Here is a loop that does the same job:
          def fib(n):
              a, b = 0, 1
              for _ in range(n):
                  a, b = b, a + b
              return a
      ¶
      It runs in linear time and uses no stack.
