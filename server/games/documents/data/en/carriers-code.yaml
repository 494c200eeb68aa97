carriers:
  - topic: pandas-copy-warning
    kind: python
    tasks:
      - I get this same warning in my script. What should I change?
      - Explain the accepted answer to me.
    texts:
      - |-
        SettingWithCopyWarning even though I am using .loc

        I filter a frame of about [[#20-900]],000 orders and then add a column:

        ```python
        import pandas as pd

        orders = pd.read_csv("orders.csv", parse_dates=["placed"])
        late = orders[orders["days"] > 30]
        late.loc[:, "penalty"] = late["total"] * 0.02
        ```

        and I get

        ```
        SettingWithCopyWarning:
        A value is trying to be set on a copy of a slice from a DataFrame.
        ```

        The result looks right. Can I just ignore it?

        Answer ([[#20-900]] votes)

        The warning is about the line before. `late` was made by filtering, and pandas can't tell whether you mean your change to reach `orders` too. Say which you want. If `late` should be its own table, copy it:

        ```python
        late = orders[orders["days"] > 30].copy()
        late["penalty"] = late["total"] * 0.02
        ```

        If you want the column in the original, do it in one step:

        ```python
        orders.loc[orders["days"] > 30, "penalty"] = orders["total"] * 0.02
        ```

        Rows that don't match get NaN, so follow it with `fillna(0)` if you need numbers everywhere. ¶

        You will see advice to switch the warning off. Don't, because the day it matters you will silently change the wrong frame. ¶

        Comment ([[#2-99]] votes): the copy was what I was missing, thanks. - [[+first]]
  - topic: flask-context
    kind: python
    tasks:
      - My Flask app fails with this error. How do I fix it?
      - What is the cause of the error in this thread?
    texts:
      - |-
        RuntimeError: Working outside of application context

        Since upgrading I can't create my tables from a script.

        ```
        Traceback (most recent call last):
          File "create_db.py", line [[#3-40]], in <module>
            db.create_all()
          File "/venv/lib/python3.11/site-packages/flask_sqlalchemy/extension.py", line [[#600-990]], in create_all
            self._call_for_binds(bind_key, "create_all")
        RuntimeError: Working outside of application context.
        ```

        Accepted answer

        The extension looks up the database address on the current app, and in a plain script there isn't one. Older versions guessed. Wrap the call like this:

        ```python
        from myapp import create_app, db

        app = create_app()
        with app.app_context():
            db.create_all()
        ```

        Make sure that your models are imported before that line, or it will run happily and create nothing. ¶

        Another answer

        If you only need it now and then, run `flask shell`, which pushes a context for you. For tests, put the following in your `conftest.py`:

        ```python
        @pytest.fixture
        def app():
            app = create_app({"TESTING": True})
            with app.app_context():
                yield app
        ```

        Note that `create_all` never alters an existing table. Once you have real data, use migrations. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: numpy-silent-wraparound
    kind: python
    tasks:
      - Why does brightening my photo make parts of it dark?
      - Give me the corrected code from this answer.
    texts:
      - |-
        Brightening a scan turns the sky black, with no error at all

        I'm lightening about [[#100-900]] scanned slides. The shadows come out as I hoped, but every cloud goes nearly black.

        ```python
        import numpy as np
        from PIL import Image

        pixels = np.asarray(Image.open("slide_[[#100-999]].png"))
        Image.fromarray(pixels + 40).save("lighter.png")
        ```

        1 Answer

        Print `pixels.dtype` and you'll see `uint8`, which stops at 255. A cloud at 240 plus your 40 rolls over like a mileage counter and lands on 24. Do the sum in a roomier type, cap it, and convert back:

        ```python
        lighter = np.clip(pixels.astype(np.int16) + 40, 0, 255).astype(np.uint8)
        Image.fromarray(lighter).save("lighter.png")
        ```

        Keep the original scans, because whatever was capped at 255 can't be recovered from the copy. ¶

        For old slides a gamma curve usually looks better, as it lifts the shadows and leaves the clouds alone. ¶

        answered [[+date]] by [[+person]]
  - topic: requests-retry
    kind: python
    tasks:
      - How should I add retries to my download script?
      - Summarise the advice in these answers.
    texts:
      - |-
        How do I retry a failed request with the requests library?

        My script fetches around [[#200-9000]] pages overnight, and one ConnectionError kills the lot. I tried a while loop with try/except but it's getting ugly.

        Top answer

        You don't need your own loop. Mount an adapter on a session:

        ```python
        import requests
        from requests.adapters import HTTPAdapter
        from urllib3.util import Retry

        retry = Retry(total=[[#3-8]], backoff_factor=1, status_forcelist=(429, 502, 503))
        session = requests.Session()
        session.mount("https://", HTTPAdapter(max_retries=retry))

        response = session.get(url, timeout=10)
        response.raise_for_status()
        ```

        The waits double each time. Always pass a timeout, or a silent server will hang you for ever and no retry will happen.

        By default POST isn't retried, and for good reason: you could place the same order twice. ¶

        Second answer

        Also save your progress as you go. Write each page to disk and skip the ones that you already have:

        ```python
        for name, url in pages.items():
            path = out_dir / f"{name}.html"
            if not path.exists():
                path.write_bytes(session.get(url, timeout=10).content)
        ```

        Then a crash costs you nothing, and you can simply run the script again. Be polite and sleep for a second between requests. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: threads-and-processes
    kind: python
    tasks:
      - Why don't threads speed up my code, and what should I use?
      - Give me the main points of this long answer.
    texts:
      - |-
        Why is my threaded Python code no faster than the plain loop?

        I have [[#2000-9000]] scanned pages and a pure Python function that counts the dark pixels in each. My machine has eight cores, so I tried eight threads:

        ```python
        import threading

        def worker(paths):
            for path in paths:
                results[path] = count_dark(path)

        threads = [threading.Thread(target=worker, args=(chunk,)) for chunk in chunks]
        for t in threads:
            t.start()
        for t in threads:
            t.join()
        ```

        The loop takes 94 seconds and the threads take 97. The system monitor shows only one core busy. Is there a setting that I have missed?

        Accepted answer, [[#100-2000]] votes

        Nothing is wrong with your code. In the standard interpreter only one thread runs Python bytecode at a time, because of the global interpreter lock. Threads help when they spend their time waiting, for a disk or a network, since a waiting thread gives the lock up. Yours spend their time computing, so they simply take turns, and you pay a little extra for the switching.

        You have three ways out, and I would try them in this order.

        First, don't loop over pixels in Python. This is almost always the real answer:

        ```python
        import numpy as np
        from PIL import Image

        def count_dark(path):
            pixels = np.asarray(Image.open(path).convert("L"))
            return int((pixels < 64).sum())
        ```

        The loop now runs in compiled code. On my laptop that is about sixty times faster, which is more than eight cores could ever give you.

        Second, use processes. Each has its own interpreter and its own lock:

        ```python
        from concurrent.futures import ProcessPoolExecutor

        def main():
            with ProcessPoolExecutor() as pool:
                counts = list(pool.map(count_dark, paths, chunksize=50))
            print(sum(counts))

        if __name__ == "__main__":
            main()
        ```

        Keep the guard at the bottom. On Windows and macOS each worker starts by importing your file, and without the guard every worker would try to start workers of its own. The function must be defined at the top level of a module, because it is sent to the workers by name. A lambda gives you this:

        ```
        _pickle.PicklingError: Can't pickle <function <lambda>>: attribute lookup <lambda> on __main__ failed
        ```

        Notice that I pass paths and not images. Arguments and results are copied between processes, so send something small and let the worker do the loading. Set `chunksize` when the jobs are short, or the messages will cost more than the work.

        Also remember that processes don't share your `results` dictionary. Each would fill in its own copy, and yours would stay empty. Return values, as above.

        Third, if the function can't be written with arrays, compile it. A just-in-time compiler can often do that with a single decorator, and can release the lock as well, after which your original threads would work.

        Whatever you choose, measure before and after:

        ```python
        import cProfile
        cProfile.run("count_dark(paths[0])", sort="cumtime")
        ```

        People are usually wrong about where the time goes. If most of it turns out to be decoding the files, then threads will help after all, since the image library releases the lock while it decodes. ¶

        Comments

        With the array version it takes 3 seconds and I don't need the pool at all. Slightly embarrassed. - [[@first]]

        Don't be, everyone writes that loop once. - [[@first.2]]

        What about asyncio? - [[@first.3]]

        It has the same limit. It is a tidy way to wait for many things at once, and does nothing for computation. - [[@first.2]]

        Another answer, [[#10-90]] votes

        One thing to add about errors. An exception in a worker is stored and raised again only when you ask for that result, so if you submit jobs and never look at them, failures vanish. I use the following pattern, which also gives a progress count and lets one bad file be skipped:

        ```python
        from concurrent.futures import as_completed

        futures = {pool.submit(count_dark, p): p for p in paths}
        for done, future in enumerate(as_completed(futures), 1):
            try:
                results[futures[future]] = future.result()
            except OSError as error:
                print("skipped", futures[future], error)
            if done % 100 == 0:
                print(done, "of", len(paths))
        ```

        Watch your memory too. Eight workers that each load a large model need eight times the space, and the system will kill one without much explanation. If you see `BrokenProcessPool`, lower `max_workers` before you look for anything cleverer.

        If the work has to be spread over several machines one day, the same pattern carries over almost unchanged to a task queue, which is another good reason to write the worker as a plain function that takes a path and returns a number and touches nothing else.

        Finally, newer builds of the interpreter can run without the lock. It's worth trying, but check that the libraries you depend on support it before you build anything important on it.
  - topic: js-async-foreach
    kind: code
    tasks:
      - Why does my function return before the files are saved?
      - Which of these solutions should I use?
    texts:
      - |-
        await inside forEach doesn't wait

        ```js
        async function saveAll(files) {
          files.forEach(async (file) => {
            await upload(file);
          });
          console.log('done');
        }
        ```

        "done" is printed straight away, before any of my [[#12-400]] uploads has finished. Why?

        Answer, score [[#50-3000]]

        `forEach` calls your function and throws away what it returns, and what it returns is the promise that you needed to wait for. To upload one after another, use an ordinary loop:

        ```js
        for (const file of files) {
          await upload(file);
        }
        ```

        To run them all at once, collect the promises:

        ```js
        await Promise.all(files.map(upload));
        ```

        Be careful with the second form on a long list, as the server may start refusing you. Work in batches of ten or so. ¶

        If one failure shouldn't stop the others, replace `all` with `allSettled` and check the status of each result afterwards. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: sql-latest-row
    kind: code
    tasks:
      - How do I get the latest row for each customer?
      - Explain the query in this answer.
    texts:
      - |-
        Select the most recent order for each customer

        My table has [[#2-90]] million rows. `GROUP BY customer_id` with `MAX(placed_at)` gives me the date, but I need the rest of that row too, and adding the other columns gives an error.

        Best answer ([[#30-900]] points)

        Number the rows within each customer and keep the first:

        ```sql
        SELECT *
        FROM (
          SELECT o.*, ROW_NUMBER() OVER (PARTITION BY customer_id ORDER BY placed_at DESC, id DESC) AS n
          FROM orders o
        ) ranked
        WHERE n = 1;
        ```

        The `id` is there to break ties. Leave it out and two orders in the same second will give you a different answer from one run to the next.

        For a table of that size, add the following index, or the database will sort everything:

        ```sql
        CREATE INDEX orders_latest ON orders (customer_id, placed_at DESC, id DESC);
        ```

        Run `EXPLAIN` before and after to confirm that it is used. Build it outside business hours, since it locks the table on some systems. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: keras-shape-error
    kind: python
    tasks:
      - My model gives this shape error. What's the fix?
      - What does the answer say is wrong with the labels?
    texts:
      - |-
        ValueError: Shapes (None, 1) and (None, 10) are incompatible

        ```python
        model = keras.Sequential([
            keras.layers.Flatten(input_shape=(28, 28)),
            keras.layers.Dense([[#32-256]], activation="relu"),
            keras.layers.Dense(10, activation="softmax"),
        ])
        model.compile(optimizer="adam", loss="categorical_crossentropy", metrics=["accuracy"])
        model.fit(x_train, y_train, epochs=[[#3-30]])
        ```

        It fails on the first batch. `y_train` holds the digits 0 to 9.

        Solution

        Your labels are integers, but that loss expects one column for each class. Either change the loss:

        ```python
        model.compile(optimizer="adam", loss="sparse_categorical_crossentropy", metrics=["accuracy"])
        ```

        or convert the labels:

        ```python
        y_train = keras.utils.to_categorical(y_train, num_classes=10)
        y_test = keras.utils.to_categorical(y_test, num_classes=10)
        ```

        Do one or the other, not both. The output of the model is the same either way. ¶

        While you are there, divide the images by 255. It will train without that, but much more slowly. To turn a prediction back into a digit, use `np.argmax(model.predict(x), axis=1)`. ¶

        Hope this helps!
  - topic: socket-partial-read
    kind: python
    tasks:
      - Why does my server get only part of each message?
      - Summarise the fix that is proposed here.
    texts:
      - |-
        Python socket recv returns only part of my JSON

        Small messages work, but anything over about [[#1400-4000]] bytes gives `json.decoder.JSONDecodeError: Unterminated string`. Client and server are on the same network.

        ```python
        conn, addr = server.accept()
        data = conn.recv(4096)
        message = json.loads(data.decode("utf-8"))
        ```

        Reply from [[+person]]

        TCP gives you a stream of bytes and knows nothing of your messages. One `send` can arrive as three reads, or three as one. You have to mark where a message ends, and the usual way is to send its length first. Add these two helpers to both programs:

        ```python
        import json
        import struct

        def send_message(sock, obj):
            payload = json.dumps(obj).encode("utf-8")
            sock.sendall(struct.pack("!I", len(payload)) + payload)

        def read_message(stream):
            (size,) = struct.unpack("!I", stream.read(4))
            return json.loads(stream.read(size))
        ```

        Get the stream with `conn.makefile("rb")`, whose `read` waits until it has everything. Use `sendall` and never plain `send`. ¶

        Refuse sizes above some sensible limit, say [[#2-16]] MB, or a bad client can make you allocate all of your memory. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
  - topic: file-cleanup-script
    kind: python
    tasks:
      - I need to clear out old log files. How does this answer do it?
      - Is the script in this answer safe to run?
    texts:
      - |-
        Delete files older than N days with Python?

        Our reports folder has grown to [[#20-400]] GB. I'd like a script that removes anything that hasn't changed for a while, including in subfolders. It has to work on Windows and Linux.

        Answer

        `pathlib` does all of it:

        ```python
        import time
        from pathlib import Path

        cutoff = time.time() - [[#30-180]] * 86400
        for path in Path("reports").rglob("*.log"):
            if path.is_file() and path.stat().st_mtime < cutoff:
                print("removing", path)
                path.unlink()
        ```

        Comment out the last line for your first run, and read what it prints. There is no recycle bin here.

        Avoid building a shell command for `os.system`, because a file name with a space in it will ruin your day. If you also want to drop the folders that end up empty, walk from the bottom up:

        ```python
        import os

        for folder, subfolders, files in os.walk("reports", topdown=False):
            if not os.listdir(folder):
                os.rmdir(folder)
        ```

        On Windows you'll get `PermissionError: [WinError 32]` for a file that another program has open. Catch it and carry on; the next run will get it. ¶

        [[answered [[+date]] by [[+person]]|Share / Edit / Follow|last edited by [[+person]]]]
