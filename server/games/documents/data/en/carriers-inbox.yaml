carriers:
  inbox:
    - |-
      From: [[+mail]]
      Subject: Venue for the away day

      Hi [[+first]],
      The boathouse is free on [[+date]] and comes in under budget. ¶ They need numbers a week ahead.
      ¶
      Best,
      [[+first]]
    - |-
      Subject: RE: contract draft

      Thanks for turning this round so fast. Legal are content with everything except clause [[#4-29]], which they think is too broad. ¶
      I've marked a shorter version in the attachment. ¶
      [[+person]]
    - |-
      From: [[+person]]
      Subject: photos from the weekend

      finally got them off the camera! the one of the dog in the lake is my favourite. ¶ we should do it again before it gets cold
      ¶
    - |-
      Subject: Your [[+brand]] statement is ready

      Hello [[+first]],
      Your statement for [[+month]] is now available in your account. There is nothing to pay this month. ¶
      Thank you for banking with us.
      ¶
    - |-
      To: all-staff@[[+site]]
      Subject: Office closed on [[+day]]

      The heating is being replaced, so everyone will be working from home. ¶ Post will be held at the depot until the next morning. ¶
      Facilities
    - |-
      Dear Professor [[+last]],
      I attach the revised chapter. I have cut the literature review by a third and rerun the analysis with the [[#20-90]] late responses. ¶ The conclusions have not changed.
      ¶
      Kind regards,
      [[+person]]
    - |-
      SUBJECT: Delivery update for order [[+ref]] | FROM: [[+mail]] | BODY: Your [[+thing]] has reached our [[+city]] depot and will be with you tomorrow between 8 and 1. ¶ You don't have to be at home, as the driver can leave it in a safe place. ¶
    - |-
      ---------- Forwarded message ----------
      From: [[+mail]]
      Date: [[+stamp]]

      Our quote for the new signs is attached and holds for thirty days. ¶ Fitting takes one morning. ¶
    - |-
      Subject: Interview on [[+date]]

      Hi [[+first]], we enjoyed your application and would like to meet you at [[+time]]. ¶ You'll be talking to two of the team, and there is nothing to prepare.
      ¶
      [[+person]], Recruiting
    - |-
      Subject: Q[[#1-4]] numbers

      Team, we closed the quarter [[#2-14]]% ahead of plan, mostly thanks to renewals. ¶ New business was softer, and I'd like to talk about why on [[+day]]. ¶
      Sent from my phone
    - |-
      Subject: Receipt for your subscription
      Hi [[+first]],  We charged $[[#9-240]].00 to your card ending [[#1000-9999]] for another month of [[+brand]]. ¶ Your invoice is attached, and past ones are on your billing page.  The [[+brand]] team
      ¶
    - |-
      From: [[+mail]]
      Subject: boiler

      Hello, the engineer can come on [[+day]] morning to look at the boiler in flat [[#2-40]]. ¶ He has a key, so you needn't stay in.
      ¶
      Regards, [[+first]] (lettings)
    - |-
      > Are we still all right for the [[#4-20]]th?
      Yes, though I'll be coming straight from the airport and may be a little late. ¶ The slides are nearly done. ¶
      [[+first]]
    - |-
      Subject: Club news for [[+month]]

      Dear members,
      The new nets have arrived and the junior section is full for the first time in years. ¶ Subscriptions stay at last year's rate.
      ¶
      [[+person]], Secretary
