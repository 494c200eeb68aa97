carriers:
  - domain: quick-replies
    split: train
    voice: work
    mails:
      - "Re: Thursday\nYes, that works for me."
      - "Re: draft\nLooks good. Please go ahead and send it."
      - "running late\nStart without me, ten minutes."
      - "FW: agenda\nFYI, see item 3. Your call."
      - "Re: your question\nDone. Let me know if you need more."
      - "Call me\nWhen you get a minute. It's about the rota."
      - "Re: keys\nThey're in your top drawer."
      - "Lunch?\nToday or tomorrow, I'm free both days."

  - domain: short-posts
    split: train
    voice: list
    mails:
      - "Re: mirror down?\n> Is it just me?\nIt's back now."
      - "Re: patch\nApplied, thanks. Will be in the next release."
      - "Re: where's the FAQ?\nHere: [[@url]]"
      - "test\nPlease ignore, checking my new address."
      - "Re: best editor\nOh no. Not this again :-)"
      - "Bridge reopens early\n[[@url]]\nDate: [[+date]]"
      - "worth a read\n[[@url]] The comments too, for once."
      - "Re: error 17\nWhich version are you on?"

  - domain: small-notices
    split: train
    voice: service
    mails:
      - "Payment received\nWe got your [[+price]]. Thank you!"
      - "Table booked\n[[+day]] at seven, for two. See you then."
      - "Order collected\nYou picked up order [[+ref]] today."
      - "Reminder\nYour haircut is tomorrow at [[+time]]."
      - "Deposit posted\n[[+price]] was added to your account."
      - "Export finished\nThe report that you ran is ready."

  - domain: one-liners
    split: validation
    voice: personal
    mails:
      - "home safe\nJust got in. Thanks for the lift!"
      - "milk\nCan you get some on the way back?"
      - "Re: Saturday\nCount us in. What time?"
      - "found it\nIt was in the car all along."
      - "good luck\nThinking of you today. Ring me after."

  - domain: passing-notes
    split: test
    voice: personal
    mails:
      - "Re: tonight\nSounds good, see you at eight."
      - "umbrella\nYou left yours here. Again."
      - "it's a girl!\nAll well. Photos to follow."
      - "Re: which one\nThe blue, definitely."
      - "snow!\nLook out of your window."
      - "Re: train\nI'll be on the 5:40. Don't rush."

  - domain: desk-notes
    split: test
    voice: work
    mails:
      - "Re: minutes\nNo changes from me, thanks."
      - "Visitor\nYour ten o'clock is in reception."
      - "Re: Friday off\nFine by me. Enjoy it."
      - "Projector\nIt's back in the cupboard."
      - "Re: totals\nYou're right, my mistake. Fixed."
