carriers:
  - domain: payables
    split: train
    voice: work
    mails:
      - "FW: invoice [[+ref]]\nThis one is ours, it's for the survey work in [[+month]]. I've coded it and it's in your queue with the purchase order."
      - "Payment run moved\nBecause of the bank holiday, this week's run will be on [[+day]]. Anything approved by noon the day before will be in it."
      - "Account reconciliation\nI found the [[+price]]. It was a bank charge posted to the wrong month, so the two ledgers agree now."
      - "Can you confirm the headcount?\nI have fourteen for your group, including the two contractors. I only need it for splitting the rent."
  - domain: supplier-statements
    split: train
    voice: service
    mails:
      - "Receipt for invoice [[+ref]]\nAmount paid: [[+price]]\nDate paid: [[+date]]\nPayment method: card on file\n\nTeam plan, [[#3-12]] seats. A copy is kept in your account."
      - "Your transfer has arrived\nThe [[+sum]] that you sent on [[+day]] has reached the recipient's bank. Reference: [[+ref]]. There was no fee for this payment."
      - "Your [[+month]] invoice\nYour usage came to [[+price]], a little less than the month before. It will be charged to your usual payment method, so no action is needed.\nAttachment: invoice.pdf"
  - domain: server-admins
    split: train
    voice: list
    mails:
      - "Re: login takes thirty seconds\n> the password prompt comes up at once, then it just sits there\nThat's nearly always a reverse lookup timing out. I can confirm that it went away here once we fixed the resolver."
      - "[PATCH] don't free the buffer twice\nIf the verify step failed we released it, and then the caller did too. Not urgent, since it only happens with a corrupt archive, but it should go to stable."
      - "Cache entries never expire\nI set the lifetime to an hour and still see pages from last week. Does it take the clock on the backend into account? Ours was a few days off until yesterday."
  - domain: grants-office
    split: test
    voice: work
    mails:
      - "FW: final invoice for the study\nThe lab's last invoice came in under the estimate, so there's [[+price]] left in the account. I'd suggest we put it towards printing."
      - "Payment dates for next term\nThey're the same as this term's, except that the last one falls before the bank holiday. I'll confirm at the meeting on [[+day]]."
