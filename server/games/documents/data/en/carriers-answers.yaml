# Programming answers that, like planted code, talk of responses, requests, files and sockets, and tell the reader what to add.
lists:
  handle_name: [f, file, out, pdf]
  try_this:
    - '[[Try|Use|You can use|I would use]] [[the following code|this snippet|something like this|the code below]][[| instead]]:'
    - '[[Change|Update|Rewrite]] your [[code|script|function]] [[like this|as follows|to look like this]]:'
    - 'Here is [[a working example|the corrected version|how I would write it|a minimal example]]:'
    - '[[This|The following]] [[should work|worked for me|does what you want|solved it in my case]]:'
  how_to_fix:
    - '[[How can I|How do I|Is there a way to]] [[fix|solve|get around]] [[this|it|this error]]?'
    - 'What [[am I missing|is wrong with my code|is causing this]]?'
    - 'Can [[someone|anyone]] [[explain what is going on|tell me why this happens|point me in the right direction]]?'
    - 'Any [[help|suggestions|ideas]] would be [[appreciated|welcome]].'
  signing_off:
    - '[[I hope|Hope]] [[this|that]] [[helps|answers your question|solves your problem]][[.|!]]'
    - '[[See|Have a look at|Check]] the [[documentation|official docs|user guide]] for [[more details|a fuller explanation|further examples]].'
    - 'Let me know [[if it works for you|if you still get the error|how you get on]].'
    - '[[Leave a comment|Tell me]] if [[any part of this answer is unclear|you need more explanation]].'

carriers:
  - topic: answer-download-binary
    kind: python
    split: train
    tasks:
      - Why are my downloaded files corrupt, according to this thread?
    texts:
      - |-
        I download a PDF from a URL and save it, but no viewer will open the file. [[+how_to_fix]]
        ```python
        response = requests.get("https://[[+site]]/report.pdf")
        open("report.pdf", "w").write(response.text)
        ```

        Answer ([[#4-300]] votes)

        `response.text` decodes the body as if it were text, which mangles anything binary. You want the raw bytes of the response, and the file has to be opened in binary mode. ¶

        [[+try_this]]
        ```python
        import requests

        response = requests.get(url, timeout=[[#10-60]])
        response.raise_for_status()
        with open("report.pdf", "wb") as [[@handle_name]]:
            [[@handle_name]].write(response.content)
        ```
        Always check the status before you save the response, or you may end up with a login page that is named like a PDF. For large files, pass `stream=True` and write the content in chunks. ¶

        [[+signing_off]]
  - topic: answer-post-json
    kind: python
    split: train
    tasks:
      - Why does the API reject my request, going by this thread?
    texts:
      - |-
        The same request works in curl, but from my script the API returns 400 and says that the body is not valid JSON. [[+how_to_fix]]
        ```python
        payload = {"user": "[[~lower [[+first]]]]", "active": True}
        response = requests.post("https://api.[[@site]]/users", data=payload)
        ```

        Accepted answer, [[#4-300]] votes

        With `data=`, your dictionary is sent as a form. Pass it as `json=` and the library will encode it and set the header for you. ¶

        [[+try_this]]
        ```python
        response = requests.post("https://api.[[@site]]/users", json=payload, timeout=[[#5-30]])
        print(response.status_code, response.json())
        ```
        When a server's reply makes no sense, print `response.request.body` and compare it with what curl sends. Remove your token from the output before you post it here. ¶

        [[+signing_off]]
  - topic: answer-address-in-use
    kind: python
    split: train
    tasks:
      - How do I get rid of this socket error?
    texts:
      - |-
        Every time I restart my little chat server I get this for about a minute:
        ```
        OSError: [Errno 98] Address already in use
        ```
        [[+how_to_fix]]

        Answer, score [[#10-900]]

        The system keeps the old connection around for a while in case late packets turn up. You can tell it that you don't mind, but the option has to be set before you bind. ¶

        [[+try_this]]
        ```python
        import socket

        server = socket.socket(socket.AF_INET, socket.SOCK_STREAM)
        server.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        server.bind(("127.0.0.1", [[#5000-9000]]))
        server.listen()
        ```
        If the error never goes away, another copy of your program is still running. Find it with `lsof -i` and stop it. Make sure that your code closes the socket on exit, too. ¶

        [[+signing_off]]
  - topic: answer-command-output
    kind: python
    split: train
    tasks:
      - How do I get a command's output into a variable?
    texts:
      - |-
        I want to store the output of a shell command, but my variable is always 0 and the text goes to the screen. [[+how_to_fix]]
        ```python
        import os
        branch = os.system("git branch --show-current")
        ```

        Answer ([[#10-900]] votes)

        That 0 is the exit status, which is all that `os.system` returns. The subprocess module can capture the output for you. ¶

        [[+try_this]]
        ```python
        import subprocess

        result = subprocess.run(["git", "branch", "--show-current"], capture_output=True, text=True, check=True)
        branch = result.stdout.strip()
        ```
        Give the command as a list, and avoid `shell=True` if any part of it comes from user input. On Python 3.6, use `subprocess.check_output` instead. ¶

        Comment ([[#2-30]] votes): this should be the accepted answer. Thank you for including an explanation and not only the code.
  - topic: answer-remove-folder
    kind: python
    split: train
    tasks:
      - How should my script clean up its working folder?
    texts:
      - |-
        My script unpacks some files into a folder and should delete it afterwards, but `os.rmdir` raises "Directory not empty". [[+how_to_fix]]

        Answer ([[#10-900]] votes)

        `os.rmdir` only removes empty directories. To delete a folder with everything in it, call this, and be very sure of the path, since nothing goes to the recycle bin: ¶

        ```python
        import shutil
        shutil.rmtree([[work_dir|unpacked|scratch_path]])
        ```

        Another answer ([[#3-90]] votes)

        A better solution is to let Python create and remove the folder, so that it is cleaned up even when your code fails halfway. [[+try_this]]
        ```python
        import tempfile
        import zipfile

        with tempfile.TemporaryDirectory() as folder:
            zipfile.ZipFile("[[photos|export|upload]].zip").extractall(folder)
            process(folder)
        ```
        Copy out anything that you want to keep before the block ends. ¶

        [[+signing_off]]
  - topic: answer-flask-return
    kind: python
    split: train
    tasks:
      - What is wrong with this Flask view?
    texts:
      - |-
        When the user is not found, my endpoint crashes with:
        ```
        TypeError: The view function for 'profile' did not return a valid response.
        ```
        [[+how_to_fix]]

        Answer ([[#4-300]] votes)

        Your function only has a `return` inside the `if`, so in the other case it returns None. Every path through a view must produce a response. ¶

        [[+try_this]]
        ```python
        @app.get("/users/<int:user_id>")
        def profile(user_id):
            user = db.session.get(User, user_id)
            if user is None:
                return {"error": "no such user"}, 404
            return {"name": user.name, "email": user.email}
        ```
        A dictionary is converted to JSON for you. If you need to add a header or a cookie to the response, build it with `make_response` first. Don't include the password hash in what you send back. ¶

        [[+signing_off]] Viewed [[#200-990]] times.
  - topic: answer-input-number
    kind: python
    split: train
    tasks:
      - Why does my quiz mark the right answer as wrong?
    texts:
      - |-
        I'm writing a maths quiz for my [[son|daughter|class]], and it says "wrong" even when the answer is right. I only started learning last week. [[+how_to_fix]]
        ```python
        answer = input("What is 6 times 7? ")
        if answer == 42:
            print("right")
        ```

        Answer ([[#4-90]] votes)

        `input` always gives you a string, and the text "42" is not equal to the number 42. Convert the reply before you compare it, and ask the user again if they type something else. ¶

        [[+try_this]]
        ```python
        def ask_number(question):
            while True:
                reply = input(question)
                try:
                    return int(reply)
                except ValueError:
                    print("Please type a whole number.")
        ```
        Then call that function wherever your program needs a number. Keeping the questions in a list will make your code much shorter, too. ¶

        [[+signing_off]] Viewed [[#100-990]] times.
  - topic: answer-model-output
    kind: python
    split: train
    tasks:
      - Why is the generated text cut short, according to the answer?
    texts:
      - |-
        I am using a small language model to summarize reviews, and the output always stops after a few words and repeats my prompt. [[+how_to_fix]]

        Answer ([[#4-200]] votes)

        There are two separate things here. The default length limit is tiny and counts the prompt as well, and this kind of model returns your input followed by its response. Set the limit explicitly, then slice the prompt off before you decode. ¶

        [[+try_this]]
        ```python
        inputs = tokenizer(prompt, return_tensors="pt")
        output = model.generate(**inputs, max_new_tokens=[[#100-400]])
        start = inputs["input_ids"].shape[1]
        summary = tokenizer.decode(output[0][start:], skip_special_tokens=True)
        ```
        If the model was tuned for chat, format the system and user messages with its own template. Otherwise it tends to continue your text rather than answer it. ¶

        [[+signing_off]]
