carriers:
  - topic: card-alert
    kind: snippet
    tasks:
      - How much was charged, and by whom?
      - Do I need to do anything about this alert?
    texts:
      - |-
        Subject: A payment of $[[@sum]] to [[@firm]] was made with your card
        From: [[@brand]] <alerts@[[@home]]>

        Hi [[+first]],

        Your [[debit|credit|company]] card ending in [[#1000-9999]] was used on [[+date]] to pay $[[@sum]] to [[@firm]]. The amount is shown as pending for now and may change slightly before it settles, for example if the merchant adds a tip or converts it from another currency. [[+dispute_line]] ¶

        [[+account_line]] [[+help_line]] ¶

        The [[@brand]] Team

        [[+footer_line]]
        [[@brand]], [[+street]], [[+town]]
  - topic: deposit-alert
    kind: snippet
    tasks:
      - Who paid us, and how much?
      - When will this money be available?
    texts:
      - |-
        Subject: [[@firm]] has sent you $[[@sum]]
        From: [[@brand]] <hello@[[@home]]>

        Hello [[+first]],

        You have received $[[@sum]] from [[@firm]] by [[bank transfer|wire|direct deposit]], reference [[+ref]]. The money has been added to your [[checking|savings|business]] account and will be available to spend by the end of the next working day, once the sending bank has confirmed it. ¶

        [[+account_line]]

        [[+help_line]] ¶

        Thanks,
        [[@brand]] Support

        [[+footer_line]]
  - topic: subscription-receipt
    kind: snippet
    tasks:
      - What did I pay for, and when does it renew?
      - Pull the amount and the receipt number out of this.
    texts:
      - |-
        Subject: Your receipt from [[@brand]], no. [[#1000-9999]]-[[#1000-9999]]

        Thanks for your payment, [[+first]].

        We charged $[[@sum]] to your card on [[+date]] for another year of the [[Team|Studio|Business]] plan. Your subscription will renew automatically in twelve months at the price that applies then, and we will write to you thirty days beforehand so that you have time to change or cancel it. ¶

        [[+account_line]] [[+dispute_line]]

        [[+help_line]] ¶

        The [[@brand]] billing team

        [[+footer_line]]
  - topic: contractor-paid
    kind: snippet
    tasks:
      - Who was paid, and for what period?
      - Summarise this notification.
    texts:
      - |-
        Subject: Your payment to [[@person]] is on its way
        From: [[@brand]] Payroll <payroll@[[@home]]>

        Hi [[+first]],

        We have withdrawn $[[@sum]] from your company's account to pay [[@person]] for work done in [[+month]], under contract [[+ref]]. It normally arrives within three working days, although a public holiday in either country or a check by the receiving bank can add a day or two. ¶

        [[+dispute_line]] [[+account_line]]

        [[+help_line]] ¶

        Best,
        The team at [[@brand]]

        [[+footer_line]]
  - topic: order-shipped
    kind: snippet
    tasks:
      - When will my order arrive?
      - What does this message say about returns?
    texts:
      - |-
        Subject: Your [[@brand]] order [[#100000-999999]] has shipped

        Hi [[+first]],

        Good news: your [[+thing]] left our warehouse today and should be with you by [[+day]]. You don't need to be at home, because the driver will leave the parcel in a safe place or with a neighbour and send you a photograph of where it is. ¶

        If it isn't right, you can return it free of charge within thirty days. [[+account_line]]

        [[+help_line]] ¶

        Thank you for shopping with us,
        [[@brand]]

        [[+footer_line]]
  - topic: colleague-request
    kind: mail
    tasks:
      - What is my colleague asking for, and by when?
      - Draft a short answer to this.
    texts:
      - |-
        From: [[@first]] [[@last]] <[[~slug [[@first]]]]@[[@home]]>
        Subject: [[Input needed for|Your part of|Quick question about]] the [[@deliverable]]

        Hi [[@first.2]],

        I'm pulling together the [[@deliverable]] for [[+day]], and yours is the last of the [[#4-12]] sections that I'm waiting for, so I wanted to check that the request hadn't got lost among everything else that has been going on this month. [[+office_line]] ¶

        The draft is in our shared folder, under [[+ref]]. [[+office_line_more]] ¶

        [[Thanks|Many thanks|Best regards]],
        [[@first]]
