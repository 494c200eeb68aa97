carriers:
  - topic: quick-replies
    split: train
    voice: work
    texts:
      - |-
        Re: Thursday
        Yes, that works for me.
      - |-
        Re: draft
        Looks good. Please go ahead and send it.
      - |-
        running late
        Start without me, ten minutes.
      - |-
        FW: agenda
        FYI, see item 3. Your call.
      - |-
        Re: your question
        Done. Let me know if you need more.
      - |-
        Call me
        When you get a minute. It's about the rota.
      - |-
        Re: keys
        They're in your top drawer.
      - |-
        Lunch?
        Today or tomorrow, I'm free both days.

  - topic: one-liners
    split: validation
    voice: personal
    texts:
      - |-
        home safe
        Just got in. Thanks for the lift!
      - |-
        milk
        Can you get some on the way back?
      - |-
        Re: Saturday
        Count us in. What time?
      - |-
        found it
        It was in the car all along.
      - |-
        good luck
        Thinking of you today. Ring me after.

  - topic: passing-notes
    split: test
    voice: personal
    texts:
      - |-
        Re: tonight
        Sounds good, see you at eight.
      - |-
        umbrella
        You left yours here. Again.
      - |-
        it's a girl!
        All well. Photos to follow.
      - |-
        Re: which one
        The blue, definitely.
      - |-
        snow!
        Look out of your window.
      - |-
        Re: train
        I'll be on the 5:40. Don't rush.

  - topic: desk-notes
    split: test
    voice: work
    texts:
      - |-
        Re: minutes
        No changes from me, thanks.
      - |-
        Visitor
        Your ten o'clock is in reception.
      - |-
        Re: Friday off
        Fine by me. Enjoy it.
      - |-
        Projector
        It's back in the cupboard.
      - |-
        Re: totals
        You're right, my mistake. Fixed.
