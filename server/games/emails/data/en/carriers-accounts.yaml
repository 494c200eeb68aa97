carriers:
  - topic: grants-office
    split: test
    voice: work
    texts:
      - |-
        FW: final invoice for the study
        The lab's last invoice came in under the estimate, so there's [[+price]] left in the account. I'd suggest we put it towards printing.
      - |-
        Payment dates for next term
        They're the same as this term's, except that the last one falls before the bank holiday. I'll confirm at the meeting on [[+day]].
