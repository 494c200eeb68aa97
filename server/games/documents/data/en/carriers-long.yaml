carriers:
  office-mail:
    - |-
      From: [[+person]] <[[+mail]]>
      Date: [[+stamp]]
      Subject: Move to the new building

      Hi everyone,

      The lease is signed, and we move on [[+date]]. Crates arrive the week before. Label each one with your name and new desk number, and take anything fragile home.

      IT will disconnect the monitors on the last afternoon, so plan to work from home that day. Phone numbers stay the same. Parking is tighter than here: there are [[#12-60]] spaces, and we will draw lots unless somebody has a better idea.

      A few people have asked about the plants. They are coming with us.

      What have I missed? Reply to me rather than to the whole list.

      [[+first]]
      Office Manager, [[+firm]]
  billing:
    - |-
      SUBJECT: Your [[+brand]] invoice is available | FROM: [[+mail]] | SENT: [[+stamp]] | TEXT: 
            Invoice ready       
                          Dear customer      Your invoice for the period ending [[+date]] has been generated. 
      The balance will be charged automatically to the card on file.     
      Account details
          Account ID   [[#1000-9999]]-[[#1000-9999]]     Invoice   [[+ref]]     Usage   [[+money]]     Credits   $0.00     Total due   [[+money]]   
      To see a breakdown by service  open the billing console. 
      Questions about your bill? Visit the help centre or contact our support team. 
               Privacy    |    Terms of use    |    Email preferences   
      [[+street]]  Floor [[#2-30]]  [[+city]] 

      © [[+firm]] All rights reser
    - |-
      Subject: Contractor payment scheduled
      From: [[+mail]]

      Hi [[+first]] 

      [[+person]] submitted [[#5-40]] hours for the week of [[+date]].  We will withdraw [[+money]] from your linked bank account unless you dispute the timesheet by [[+day]]. 

      Thanks for using [[+brand]] 

      You received this notification because you are the owner of this account. 
      [[+firm]]  [[+street]]  [[+city]]
  banking:
    - |-
      From: alerts@[[+site]]
      Received: [[+stamp]]
      Subject: Incoming wire

      Hello [[+first]] 
      [[+firm]] sent you [[+money]]. The funds are now available in your operating account (…[[#1000-9999]]). 
      Memo: INV [[#1000-9999]]; batch [[#100000-999999]] 
      Our desk opens at eight. 

      Banking services are provided by partner banks.  Change which alerts you get in Settings
  news:
    - |-
      The last ferry
      For [[#40-90]] years the boat at [[+town]] has crossed the estuary every half hour. Next month a tunnel opens, and it will stop.
      Its skipper, [[+person]], has made the trip some ninety thousand times. "You'd think it would be the same every day," he says. "It has never been the same twice."
      The tunnel will cut the journey from twenty minutes to three. Hauliers have wanted it for a generation, and the hospital says that ambulances will reach the far shore in half the time.
      But the café on the slipway takes most of its money from the queue, and its owner doesn't expect to see out the year. Cyclists, who are barred from the tunnel, face a long detour.
      A group of residents hopes to buy the boat and run it on summer weekends. So far they have raised [[+money]].
      Is that enough? "It would cover the paint," says the skipper.
  research:
    - |-
      4. Discussion
      Our results agree with earlier surveys in finding that street trees lower afternoon temperatures, here by [[#1-3]].[[#0-9]] °C on average. The effect was largest on narrow streets running east to west.
      Three limitations should be noted. First, the sensors were mounted at three metres, above the height at which people feel heat. Second, the summer of the study was unusually dry. Third, we could not separate shade from evaporation.
      Consider, for example, the two sites in [[+city]], which had similar canopy but differed by a full degree. Irrigation is the likeliest explanation, although traffic may also play a part.
      Future work should compare species and extend the measurements into the night.
      Acknowledgements. We thank [[+person]] for help in the field.
  legal:
    - |-
      TERMS OF SERVICE
      1. By opening an account with [[+firm]] you accept these terms.
      2. Keep your sign-in details safe. You are responsible for what is done under your account.
      3. You must not resell the service, interfere with it, or use it to break the law.
      4. Fees are billed monthly in advance and are not refundable, except where the law says otherwise.
      5. We may change these terms on [[#14-60]] days' notice. If you do not agree, stop using the service.
      6. Our liability is limited to the fees you paid in the past twelve months.
      7. These terms are governed by the laws of [[+country]].
  social:
    - |-
      AITA for eating my flatmate's leftovers?
      So I ([[#19-39]]) share with [[@first]], who cooks a huge pot of something every Sunday and then forgets about it. Normally it goes furry and I'm the one who throws it out.
      Last week I got home late, there was a curry on day five, and I ate it. Turns out this was the one time they were saving it.
      I offered to buy a takeaway and they said that's not the point. It's been three days and we are communicating by sticky note.
      Tell me honestly, was I wrong?
      EDIT: ok ok I get it, I'll apologise
  hiring:
    - |-
      Senior data engineer, [[+city]] or remote
      About us
      [[+brand]] makes scheduling software for clinics. We are [[#20-200]] people and profitable.
      What you'll do
      - Design and run the pipelines behind our reports
      - Review code and mentor two colleagues
      - Explain trade-offs to people who aren't engineers
      What we look for
      - Five years with SQL and one general-purpose language
      - Care for patient privacy
      How to apply
      Send your CV to [[+mail]] and describe a system that you are proud of. We answer every application.
