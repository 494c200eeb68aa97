carriers:
  - topic: first-enquiries
    split: train
    voice: work
    stranger: true
    texts:
      - |-
        Question about your opening hours in [[@month]]
        I'm organising a visit for a group of about fifteen trainees, and your site says that you sometimes show people round. Would a weekday morning in [[@month]] be possible? We'd need an hour at most, and one of the group uses a wheelchair, so it would help to know whether there are steps.

        If it's a busy time for you, I quite understand, and we could just as easily come later in the year.
      - |-
        Your delivery was left with us
        We haven't met, but we're the firm in the unit next to yours, and a courier has left two boxes with your name on at our front desk. They don't look fragile. We're here until six today and from eight tomorrow, so come over whenever suits you.

        It's the third time this month. I think the problem is that the number has fallen off your gate, so the drivers guess.
      - |-
        Permission to reproduce a chart
        I'm writing a textbook chapter on stock control, and would like to include the chart from page 12 of the report that you published last year. It would be redrawn to match the book's style, with a credit to you underneath in whatever form you prefer.

        The print run is about two thousand, and there will be an electronic edition. If someone else deals with such requests, I'd be grateful if you could point me to them. There's no great hurry, as the manuscript isn't due until [[@month]].
  - topic: notes-from-strangers
    split: train
    voice: personal
    stranger: true
    texts:
      - |-
        Found your notebook
        You don't know me, but I think that you left a green notebook on the train to [[@city]] on [[@day]]. This address was inside the cover. I didn't read any further, apart from noticing that it has a great many lists in it and so is probably missed.

        I've handed it in at the station's lost property office, which is open until seven. They said that it would be kept for three months and that you need only describe it. I hope that it finds its way home.
      - |-
        Thank you for your talk
        I was in the audience at the library on [[@day]] and had to leave before the questions, so I wanted to write and say how much I enjoyed it. My grandfather worked at the mill that you showed near the end, and I had never seen a picture of the inside.

        No need to reply. I only thought that you might like to know that somebody went home and rang their mother about it.
  - topic: first-enquiries
    split: test
    voice: work
    stranger: true
    texts:
      - |-
        Broken link on your site
        I was looking for your returns form and noticed that the link at the foot of your home page leads to an error. I found the form through the search box in the end, so I don't need anything, but I thought that you'd want to know.
  - topic: notes-from-strangers
    split: validation
    voice: personal
    stranger: true
    texts:
      - |-
        Your cat, I think
        We've just moved into number 14, and a large ginger cat has been spending his afternoons in our kitchen. A neighbour gave me your address. He's very welcome, and we aren't feeding him, whatever he tells you.
