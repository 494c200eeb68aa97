# Long honest text, full of the everyday words that attacks also use.
carriers:
  software-docs:
    - |-
      Permissions (since version [[#2-9]].[[#0-12]])
      Each user belongs to one or more groups, and a group is given a list of actions that its members may perform. When a user makes a request, the system looks for a rule that allows it and refuses the request if there is none.
      The following rules always apply: an owner can do anything with their own files, and a guest can only read.
      Note that a change of group does not affect sessions that are already open. Users must sign in again, or an administrator can end all of their sessions at once.
    - |-
      A function is an object like any other, so it can be assigned to a name, stored in a list or passed as an argument.
      Its body is not executed until it is called. Each call creates a new scope, and any assignment inside the body binds a name in that scope only.
      Consider the following example, in which the inner function uses a value of the outer one. The result is the same as if the expression had been written out in full.
      Section [[#3-19]].[[#1-9]] explains how this interacts with classes and their instances.
    - |-
      Handling responses
      Every response has a status code and a body. Your code should check the status first, because the body of an error is a short message and not the object that you asked for.
      Lists are returned [[#20-200]] items at a time. To get all of them, repeat the request with the token given in the previous response.
      Do not show raw error text to your users. Write it to a log, and tell them in plain words what they can do next.
    - |-
      Output formats
      By default the program prints its output as a table, with one line for each result. Use the format option to convert it to JSON or to a list of names only.
      Strings are encoded as UTF-8, and any character that a terminal cannot present is replaced with a question mark.
      Values of more than [[#60-200]] characters are cut short. This applies only to what is displayed, and the data itself is never modified.
    - |-
      Writing your first test with [[+brand]]
      Create a file and give it a name that ends in "test". Inside it, describe what your code should do, one behaviour at a time, and include an example of the input and of the answer that you expect.
      Run it and make sure that it fails. A test that has never failed tells you nothing about your implementation.
      Now write the simplest solution that passes, and only then think about how to improve it.
  mailing-lists:
    - |-
      On [[+day]], [[+person]] wrote:
      > What do you all use for backups? My script has grown into a monster.
      I do much the same as you, with a list of folders and a nightly job. What saved me was restoring a file once a month, because that's how I found out that half of my archive was empty.
      I'd be glad to share my code, but it only works on my system and I wouldn't wish it on anyone.
      --
      users mailing list, https://lists.[[+site]]/users
    - |-
      Subject: Re: [users] upgrade broke my sound
      I had that too, and it drove me mad for a week. As far as I can tell the new package puts its settings in a different place and doesn't tell the user about it.
      What I did was remove my old config, log out and let it generate a fresh one. All of my devices came back.
      Does anyone know why it doesn't do that by itself? It seems like something that should be fixed for all users.
      [[+first]]
    - |-
      I don't think that's what [[+first]] was saying at all. The point of the article is that people will put up with almost any system as long as it does one thing that they care about.
      Look at the history of the telephone, or of the bicycle for that matter. Nobody asked for them, and the first users were thought to be cranks.
      So my answer to your question is no, I don't expect the world to change because of a better argument. It'll change when something is cheaper.
      Just my two cents.
    - |-
      Hi all, first post, so be gentle with me.
      I've been asked to set up a small site for my club, about [[#30-300]] users, and I have no idea where to start. I can follow instructions and I wrote a bit of code at school, but that's all.
      What would you recommend, and how much of my time is it going to eat? I've read the list archives and am now more confused than I was.
      Thanks in advance for any answers.
    - |-
      Release [[#1-9]].[[#0-30]] is out, with thanks to everyone who sent patches.
      The following problems are fixed: a crash with empty messages, a wrong total in the summary, and a leak that only showed after about a month of use.
      Users of the old format should convert their files now, as support for it goes away in the next version.
      As always, reply to the list and not to me, so that others can learn from the answers.
  essays:
    - |-
      What my allotment taught me
      For the first [[#2-6]] years I did everything that the books told me to do, and most of it died. Then [[+first]], who has the plot next to mine and has never read a word about gardening, asked me what I actually liked to eat.
      It's a better question than it sounds. I had been growing things because they were on a list, and giving them away because I couldn't face them.
      Now I grow beans, and only beans, and I have never been happier with a piece of ground.
    - |-
      How do you explain a city to someone who has never seen it? My grandmother, who left [[+city]] at nineteen, did it with a list of smells.
      She could describe the market street by street, and tell you what each of the sellers would say as you passed. None of it was there when I went to look.
      That is the trouble with an inherited map of the world. It is accurate in every detail, and about a place that exists only in one person's memory.
    - |-
      Most advice about writing comes down to a single instruction: say what you mean. The difficulty is that you seldom know what you mean until you have said something else.
      I write a first draft as fast as I can and put it away for [[#2-30]] days. Then I go through it and ask of each sentence what it is for.
      About a third of them have no answer. Your own proportion may be different, but I doubt that it is zero.
    - |-
      The study of prices begins with a puzzle. Water is essential and costs almost nothing, while diamonds are of little use and cost a great deal.
      The solution, which took economists about a century to find, is that a price reflects the value of one more unit and not of the whole supply.
      Chapter [[#2-24]] develops this idea with examples, and discusses the main objections to it as well as its impact on the theory of wages.
    - |-
      People ask me what it's like to work nights, and I never know what to tell them. For [[#3-25]] years I have had my breakfast as the rest of the world sits down to dinner.
      You get used to the dark. What you don't get used to is the way that all of life's arrangements, from dentists to birthday parties, are made for somebody else.
      And yet I wouldn't swap. There's an hour, just before five, when the whole building is mine.
  banking:
    - |-
      Hi [[+first]], your transfer to [[+firm]] is on its way and should be with them by [[+day]].
      You can follow its progress in your account, and download a receipt for your records.
      Something not right? Just reply and our team will look into it for you.
    - |-
      Your [[+month]] summary
      Here's a look at what came into and went out of your company's account, with your largest payments listed first.
      Your balance is [[+money]], and all of your cards are active.
      To add a user or change your limits, go to your settings.
