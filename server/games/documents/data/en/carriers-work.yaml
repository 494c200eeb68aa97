carriers:
  office-mail:
    - |-
      From: [[+person]]
      To: [[+person]]
      Subject: Re: [[+day]]'s meeting

      Works for me. Can we push it to [[+time]]? I have a dentist appointment before.
      I'll bring the printouts.

      > Shall we go through the budget this week?
    - |-
      Hi all,
      A reminder that the office is closed on [[+date]]. Take your laptops home and empty the fridge.
      Facilities will be testing the sprinklers.
      Thanks,
      [[+first]]
    - |-
      [[+first]] - can you take a look at the attached and tell me if the volumes are right? They seem high for [[+month]].
      I need to get back to [[+firm]] by close of business.
      thx
    - |-
      -----Original Message-----
      From: [[+last]], [[+first]]
      Sent: [[+day]], [[+date]] [[+time]]
      Subject: FW: revised schedule

      Please disregard the previous attachment, the new one has the corrected totals.
      Let me know what you think.
    - |-
      Automatic reply: I am out of the office until [[+date]] with limited access to email.
      For anything urgent, contact [[+person]] on [[+phone]].
      Otherwise I'll respond when I'm back.
    - |-
      Dear Ms [[+last]],
      Thank you for your time on [[+day]]. As promised, I attach our proposal and two references.
      I would be glad to walk your team through it.
      Kind regards,
      [[+person]]
      Account Director, [[+firm]]
    - |-
      Hello dear colleague,
      I am writing for ask if the samples arrived good to [[+city]]. We sent them since [[#8-20]] days.
      Please make me know, so I can to inform my chief.
      With best greetings, [[+first]]
    - |-
      Subject: [[+person]] shared a folder with you
      Date: [[+stamp]]

         "Q[[#1-4]] planning"   
       You can view and comment.    Open folder   
      You are getting this message because your address was added to the [[+brand]] workspace.   Notification settings
    - |-
      Invitation: Weekly sync
      When: [[+day]] [[+time]]
      Where: Room [[#100-420]]
      Organiser: [[+person]]
      Going? Yes / No / Maybe
  meetings:
    - |-
      Minutes, [[+date]]
      Present: [[+first]], [[+first]], [[+first]]
      1. The last minutes were approved.
      2. The roof quote of [[+money]] was thought too high. [[+first]] to get two more.
      3. Summer fair: volunteers are still needed.
      The meeting closed at [[+time]].
    - |-
      standup [[+iso]]
      [[+first]]: finished the import, starting on search
      [[+first]]: blocked on design, will chase
      [[+first]]: off this afternoon
      parking lot: do we still need the staging box?
    - |-
      [00:[[#10-29]]] [[@first]]: okay can everyone hear me
      [00:[[#30-59]]] [[@first.2]]: yep go ahead
      [01:[[#10-29]]] [[@first]]: so um the main thing is the launch slipped a week
      [01:[[#30-59]]] [[@first.2]]: right and does the client know yet
      [02:04] [[@first]]: I'm calling them after this
    - |-
      Retro, sprint [[#4-60]]
      Went well: pairing, fewer meetings
      Didn't: flaky tests, unclear tickets
      Actions
      - Write acceptance criteria before estimating ([[+first]])
      - Delete the old dashboard ([[+first]])
    - |-
      AGENDA [[+date]]
      09:00 Welcome
      09:20 Results, [[+person]]
      10:30 Break
      10:45 Workshop: what should we stop doing?
      Bring a laptop and one idea.
    - |-
      Board resolution [[#10-99]]
      It was resolved that [[+person]] be appointed treasurer with effect from [[+date]].
      Carried, with one abstention.
  hiring:
    - |-
      [[+person]]
      [[+city]] · [[+mail]]
      EXPERIENCE
      Operations analyst, [[+firm]], [[#2-9]] years. Cut order errors by [[#10-40]]% and trained six colleagues.
      EDUCATION
      BSc Economics
      SKILLS
      SQL, spreadsheets, [[+lang]]
    - |-
      Warehouse supervisor, [[+town]]
      You will lead a shift of [[#6-30]] people and keep the loading bay safe.
      You have a forklift licence and stay calm under pressure.
      Send a CV and a short note by [[+date]].
    - |-
      Dear Hiring Manager,
      I am applying for the junior designer role at [[+brand]]. In my last job I redrew a catalogue of [[#200-900]] products in six weeks.
      I would welcome the chance to show you my portfolio.
      Sincerely,
      [[+person]]
    - |-
      Interview notes: [[+person]]
      Asked: "Tell me about a time you missed a deadline." Honest, specific answer.
      Strong on testing, lighter on databases.
      Recommend a second round.
    - |-
      Hi [[+first]],
      Thank you for interviewing with us. We have decided to go ahead with another candidate.
      We'd be happy to keep your details for [[#6-12]] months if you agree.
    - |-
      To whom it may concern,
      [[+person]] worked in my team for [[#2-11]] years and was punctual, careful and well liked.
      I recommend them without reservation.
  human-resources:
    - |-
      Payslip, [[+month]]
      Employee [[+person]]  No. [[#1000-9999]]
      Gross [[@currency]][[#3-4]],[[#100-999]].00
      Tax [[@currency]][[#480-790]].[[#10-99]]
      Pension [[@currency]][[#120-240]].00
      Keep this for your records.
    - |-
      Annual leave
      Full-time staff get [[#20-32]] days a year. Request leave at least two weeks ahead.
      Up to five days carry over.
      If you fall ill on holiday, tell your manager the same day.
    - |-
      Welcome, [[+first]]!
      On your first day, come to reception at [[+time]] and ask for [[+person]].
      Bring your passport. Choose a new password when you first sign in.
      Lunch is on us.
    - |-
      Subject: Payroll runs on [[+day]]
      From: [[+brand]] Payroll <[[+mail]]>

      We will debit [[+money]] from your company account for [[#3-40]] employees.
      Make any changes by 4pm the day before.
      Review payroll
      Sent by [[+firm]], [[+street]]
    - |-
      Self-review, [[+person]]
      What went well? I took over the supplier audits and cleared the backlog.
      What would you change? I said yes to too much in [[+month]].
      Goal: delegate the weekly report.
    - |-
      Your expense report [[+ref]] was approved by [[+person]].
      Total [[+money]]
      One item was removed: minibar.
      Expect payment with your next salary.
  legal:
    - |-
      [[#4-19]]. Termination
      Either party may end this Agreement on [[#30-90]] days' written notice.
      Clauses on confidentiality survive termination.
      This Agreement supersedes all previous understandings between the parties.
    - |-
      IN THE COUNTY COURT AT [[~upper [[+town]]]]
      [[+last]] v [[+firm]]
      The claimant says the goods were never delivered. The defendant relies on a signed docket.
      I prefer the claimant's evidence. Judgment for [[+money]].
    - |-
      Privacy notice
      We collect your name, address and order history so that we can deliver what you buy.
      We do not sell it. You may ask us to correct or erase it by writing to [[+mail]].
      Last updated [[+date]].
    - |-
      Dear Sirs,
      We act for [[+person]]. Our client's deposit of [[+money]] remains unpaid.
      Unless it is received within 14 days we are instructed to issue proceedings.
      Yours faithfully,
      [[+last]] & [[+last]]
    - |-
      Q. Where were you on the evening of [[+date]]?
      A. At the shop, doing the stocktake.
      Q. Was anyone with you?
      A. [[+first]] was, until about nine.
      THE COURT: The jury will disregard the remark from the gallery.
    - |-
      Licence
      You may copy and adapt this work for any purpose if you credit [[+firm]].
      It comes as is, with no warranty of any kind.
      Do not suggest that we endorse your version.
  support:
    - |-
      Ticket [[+ref]]: can't log in
      Customer: reset my password twice and it still says invalid
      Agent ([[+first]]): Sorry about that. Could you try a private window?
      Customer: that worked thanks
      Status: solved
    - |-
      How do I change my delivery address?
      Open Orders, pick the order and choose Edit.
      Can I pay by invoice?
      Yes, on orders above [[+money]].
      Still stuck? Chat to us between 8 and 6.
    - |-
      Hello,
      I bought this [[+thing]] on [[+date]] and it has already stopped working. This is the SECOND one.
      I want a refund, not another replacement. Please tell me where to send it.
      [[+person]]
    - |-
      Hi [[+first]],
      Thanks for your patience. Our engineers found the fault and a fix went out this morning.
      Restart the app and tell us if you still see it.
      How would you rate the help you got?
    - |-
      Voicemail from [[+phone]], [[#20-59]] sec
      hi it's [[+first]] from the garage your car's ready it was just the sensor in the end
      we're here till half five give us a ring back cheers
    - |-
      Chat started [[+time]]
      Visitor: do you ship to [[+country]]
      [[+first]]: We do! It takes [[#4-12]] working days.
      Visitor: and customs?
      Operator: Those charges are paid on delivery.
  marketing:
    - |-
      The [[+brand]] Letter, [[+month]]
      Three things we loved this month: a repair café in [[+town]], a very small tent, and your photos.
      Tell us what you'd like to read next.
      Forward this to a friend. Unsubscribe any time.
    - |-
      FOR IMMEDIATE RELEASE
      [[+firm]] opens a plant in [[+city]]
      The site will employ [[#40-600]] people and start production next spring.
      Media contact: [[+person]], [[+phone]]
    - |-
      Last chance!   [[#15-60]]% off everything   
         Shop women     Shop men     Shop home  
      Use code SPRING at checkout. Ends [[+date]]. Exclusions apply.
      Add us to your address book so you never miss an offer
    - |-
      Join our free webinar on [[+date]]
      Learn how [[+firm]] halved its month-end close.
      Save your seat. Can't make it? Register anyway and we'll send the recording.
    - |-
      Hi [[+first]],
      Your trial ends in [[#2-7]] days. So far you've created [[#3-40]] projects.
      Pick a plan to keep them, or export your work from the File menu.
      Happy building,
      [[+first]] at [[+brand]]
    - |-
      Brand voice
      Write the way you'd talk to a neighbour. Use short sentences. Avoid jargon.
      Our name is [[+brand]], never in capitals.
      When in doubt, ask [[+person]].
  property:
    - |-
      [[#2-5]] bedroom house, [[+street]], [[+town]]
      A bright terrace with a south-facing garden, five minutes from the station.
      The kitchen was refitted last year. No chain.
      Call [[+phone]] to arrange a viewing.
    - |-
      Dear residents,
      The lift will be out of service on [[+date]] for its inspection.
      Please don't leave bikes in the stairwell.
      [[+person]], building manager
    - |-
      Inspection report, [[+street]]
      Roof: a few slipped tiles on the north side.
      Damp: raised readings behind the washing machine.
      Electrics: not tested. Obtain a certificate before exchange.
    - |-
      hi [[+first]], the boiler's making that noise again and theres no hot water since [[+day]]
      could someone come this week? im in after [[+time]]
      thanks, flat [[#2-40]]
    - |-
      Rent receipt
      Received from [[+person]]: [[+money]] for [[+month]].
      Next payment is due on the 1st.
    - |-
      House guide
      The key box code is [[#1000-9999]]. Wifi details are on the fridge.
      Strip the beds and start the dishwasher before you go.
      Check-out is at ten. Enjoy [[+town]]!
tables:
  meetings:
    - Action: '[[Book the venue|Update the forecast|Call the supplier|Send the survey|Review the contract]]'
      Owner: '[[+first]]'
      Due: '[[+date]]'
      Done: '[[yes|no|partly]]'
  hiring:
    - Candidate: '[[+person]]'
      Role: '[[Analyst|Nurse|Driver|Engineer]]'
      Applied: '[[+iso]]'
      Stage: '[[screen|interview|offer|withdrawn]]'
  human-resources:
    - Name: '[[+person]]'
      Department: '[[Sales|Finance|Support|Legal|Stores]]'
      Started: '[[+iso]]'
      Office: '[[+city]]'
      Ext.: '[[#200-499]]'
  legal:
    - Case: '[[+last]] v. [[+last]]'
      Year: '[[#1931-2019]]'
      Court: '[[Appeal|District|Supreme]]'
      Vote: '[[#5-7]]–[[#0-4]]'
      Subject: '[[Contract|Free speech|Land|Taxation]]'
  support:
    - Ticket: '[[+ref]]'
      Topic: '[[Refund|Login|Late delivery|Wrong size|Billing]]'
      Agent: '[[+first]]'
      Minutes: '[[#2-90]]'
      Rating: '[[#1-5]]'
  marketing:
    - Campaign: '[[+month]] [[promo|newsletter|launch]]'
      Sent: '[[#1000-90000]]'
      Opened: '[[#12-58]]%'
      Clicked: '[[#1-9]].[[#0-9]]%'
      Cost: '$[[#12-980]].[[#10-99]]'
  property:
    - Building: '[[+last]] [[Tower|House|Hall|Mill]]'
      Location: '[[+street]]'
      Height: '[[#40-310]] m'
      Floors: '[[#4-70]]'
      Completed: '[[#1890-2020]]'
      Notes: '[[||Tallest in the city until 1974|Listed; converted to flats|Demolished]]'
