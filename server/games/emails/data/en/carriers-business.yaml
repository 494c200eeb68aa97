carriers:
  - topic: legal-department
    split: train
    voice: work
    texts:
      - |-
        Revised draft of the master agreement
        Attached are a clean copy and a blackline against their last version. I accepted the changes to section 4 but not the new termination language, which credit won't agree to. Please give me your comments by [[+day]] so that I can get it back to their counsel.
        Attachment: master_v[[#2-7]].doc
      - |-
        FW: comments on the filing
        Do we want to join this or file our own? I lean towards our own.

        -----Original Message-----
        From: [[+who]]
        Sent: [[+date]]
        Subject: comments on the filing

        The commission has extended the deadline by two weeks. The association is circulating a joint response and would like to hear from members.

  - topic: regional-sales
    split: validation
    voice: work
    texts:
      - |-
        FW: visit on [[+day]]
        Looks like we're on. I'll drive.

        -----Original Message-----
        From: [[+who]]
        The plant manager can see you both at ten. Ask for him at the gate, and wear closed shoes.
      - |-
        Territory lists
        I've moved the three river counties to [[+who]], as we discussed. Every other account stays where it is until the new year.
      - |-
        Notes from the customer lunch
        They're happy with the product and unhappy with the delivery slots, which is no surprise. I promised we'd look at mornings, and said nothing about price.

  - topic: facilities-planning
    split: test
    voice: work
    texts:
      - |-
        FW: floor moves
        We're in the second wave, so nothing to pack yet.

        ----- Forwarded by [[@first]] [[@last]] on [[+date]] -----
        Crates arrive on [[+day]]. Label each with your new desk number and leave phones where they are.
      - |-
        Rescheduling our one to one
        I've been pulled into the lease meeting. Are you free at [[+time]] tomorrow instead? I have nothing urgent on my side.
      - |-
        Minutes of the safety committee
        These are attached. The only thing for our group is to name a second fire warden, now that [[+who]] has moved upstairs.
        Attachment: minutes.doc
