carriers:
  banking:
    - |-
      Subject: Transfer sent
      From: [[+brand]] Bank <[[+mail]]>

      Hello [[+first]],
      We sent [[+money]] to [[+firm]] from the account ending [[#1000-9999]]. It should arrive within two business days.
      Didn't make this transfer? Call the number on the back of your card.
    - |-
      SUBJECT: Card purchase of [[+money]] | SENDER: [[+mail]] | DATE: [[+stamp]] | BODY:

      [[+first]]  a purchase at [[+brand]] was approved on your card ****[[#1000-9999]]. 
      Pending amounts can change before they post. 
      You get these alerts because you turned them on for purchases above $[[#10-99]]. 
      [[+firm]]   [[+street]]   [[+city]]
    - |-
      Your [[+month]] statement is ready
      Opening balance [[+money]]
      Payments in [[+money]]
      Payments out [[+money]]
      Sign in to view or download it. Please check it carefully and tell us about anything you don't recognise.
    - |-
      Dear [[+person]],
      The interest rate on your saver account changes to [[#1-4]].[[#10-95]]% on [[+date]].
      You don't need to do anything. If you'd rather close the account, there is no charge.
      Yours sincerely,
      Savings Team
    - |-
      Deposit received   
            Hi [[+first]]     [[+money]] from [[+firm]] has landed in your business checking account.    
      Available balance    [[+money]]   
         View activity      Manage alerts      Help center  
      © [[+firm]]  Member deposit scheme
    - |-
      Low balance alert: account x[[#1000-9999]] fell below [[+money]] at [[+time]] today.
      A direct debit to [[+brand]] is due tomorrow.
      Reply STOP to end these texts.
    - |-
      Hi [[+first]],Your replacement debit card is on its way and should reach you by [[+date]].Activate it in the app when it arrives.
      Your old card keeps working until then.Need a hand? Our support team answers around the clock.The [[+brand]] Te
  billing:
    - |-
      Receipt from [[@firm]]
      Receipt #[[#1000-9999]]-[[#1000-9999]]
      Amount paid [[+money]]   Date paid [[+date]]   Payment method card - [[#1000-9999]]
      Summary
      Team plan x [[#1-12]]
      Something not right? Contact [[@firm]] at [[+mail]] and we'll sort it out.
    - |-
      INVOICE [[+ref]]
      Bill to: [[+firm]], [[+street]], [[+city]]
      Consulting, [[#3-40]] hours   [[+money]]
      Travel   [[+money]]
      Terms: net 30. Include the invoice number with your payment.
    - |-
      From: billing@[[+site]]
      Subject: We couldn't process your payment

      Hi [[+first]],
      Your payment of [[+money]] was declined by the card issuer. We'll try again in three days.
      To keep your subscription active, update your billing details under Settings.
      Thanks,
      The [[+brand]] team
    - |-
      subject: Your plan renews soon
      received: [[+stamp]]
      content: 

        Hello  
       Your annual [[+brand]] membership renews on [[+date]] for [[+money]]. 
      No action is needed if you wish to continue.  To cancel  visit your account page. 

        Terms  |  Privacy  |  Unsubscribe  
      [[+street]]  [[+city]]
    - |-
      Hi [[+first]], just a nudge that invoice [[+ref]] is now [[#5-40]] days overdue.
      Could you let me know when it's scheduled?
      If you've already paid, please disregard this.
      Best, [[+first]]
    - |-
      CREDIT NOTE [[+ref]]
      Issued [[+iso]] against invoice [[+ref]]
      Reason: two cartons arrived water damaged
      Credit [[+money]], to be set against your next order.
    - |-
      Subject: Payout on the way
      To: [[+mail]]
      Date: [[+stamp]]

      Good news! A payout of [[+money]] was initiated today.
      It covers [[#3-80]] sales, less fees of $[[#2-60]].[[#10-99]].
      Depending on your bank it may take 1–3 days to show.
      This email was sent to you because you have a seller account with [[+brand]].
    - |-
      Thank you for your payment.
      Confirmation number: [[#10000000-99999999]]
      Amount: [[+money]]
      Posted: [[+date]]
      Please do not respond to this message, which was sent from an unattended address.
  retail:
    - |-
      Hi [[+first]],
      Order [[#10000-99999]] left our warehouse [[today|last night]].
      1 x [[+thing]]
      Keep the box in case you want to return it.
    - |-
      [[+brand]] returns desk
      We received your [[+thing]] on [[+date]].
      A refund of [[+price]] goes back to the original payment method within five working days.
    - |-
      [[+brand]] [[+thing]]
      [[+price]]   In stock
      Built for daily use, with a two-year warranty and parts you can replace yourself.
      Wipe clean with a damp cloth. Do not use bleach.
      Add to basket   Save for later   Compare
    - |-
      [[~upper [[+brand]]]] MARKET  STORE [[#10-99]]
      MILK 2L        2.[[#10-99]]
      BREAD WHLML    1.[[#10-99]]
      APPLES 6PK     3.[[#10-99]]
      DISH SOAP      2.[[#10-99]]
      CARD ****[[#1000-9999]]  APPROVED
      THANK YOU  PLEASE CALL AGAIN
    - |-
      You left something behind, [[+first]]!
      The [[+thing]] is still in your cart, and there are only [[#2-9]] left.
      Finish checking out before midnight for free delivery.
      View in browser | Unsubscribe
    - |-
      For sale: [[+thing]], barely used, [[+price]] ono
      small scratch on one side, see pics. works fine
      collection only from [[+town]]. no time wasters pls
    - |-
      Returns policy
      You have [[#14-60]] days to change your mind. Items must be unused and in their packaging.
      Print the label, tape it to the parcel and drop it at any post office.
      Gift cards and personalised goods can't be returned.
  insurance:
    - |-
      Claim [[+ref]]
      Dear [[+person]],
      Our assessor visited on [[+date]] and confirmed storm damage to the garage roof.
      We will pay [[+money]] after your excess. Keep the receipts for any temporary repairs.
    - |-
      Your car policy ends on [[+date]].
      Last year's premium: [[+money]]
      This year's: [[+money]]
      Check that the details are still right, and shop around if you wish.
    - |-
      What is covered?
      Theft, fire and escape of water, up to [[+money]] per item.
      What isn't covered?
      Wear and tear, pests, and anything left in an unlocked vehicle.
    - |-
      Adjuster's notes [[+iso]]
      Insured states she was stationary at lights when struck from behind. No injuries.
      Third party admits fault. Bumper and tailgate est. [[+money]].
      Awaiting photos.
    - |-
      EXPLANATION OF BENEFITS - THIS IS NOT A BILL
      Member [[+person]]   ID [[#100000-999999]]
      Office visit   billed [[+money]]   plan paid [[+money]]
      You may appeal this decision within 180 days.
    - |-
      Travel cover certificate [[+ref]]
      Traveller: [[+person]]
      Area: worldwide, excluding winter sports
      In an emergency call [[+phone]] before agreeing to treatment.
  investing:
    - |-
      [[+firm]] reports [[first|second|third]]-quarter results
      Revenue rose [[#2-19]]% on stronger demand in [[+country]], while margins narrowed on freight costs.
      "We are pleased with the momentum," said chief executive [[+person]].
      The board left its full-year outlook unchanged.
    - |-
      Trade confirmation
      Bought [[#5-400]] shares of [[+brand]] at [[+money]]
      Settlement date [[+iso]]
      The value of investments can fall as well as rise.
    - |-
      Investor update, [[+month]]
      We closed [[#3-20]] new customers and lost one. Runway is [[#9-30]] months.
      Hiring is slower than planned.
      Asks: can anyone introduce us to a finance lead in [[+city]]?
    - |-
      Markets wrap
      Shares drifted lower on [[+day]] as traders waited for the jobs report. The main index lost 0.[[#1-9]]%.
      Miners led the decline; utilities gained.
      Ten-year yields held near [[#2-5]].[[#10-99]]%.
    - |-
      Your pension at a glance
      Paid in this year: [[+money]]
      Employer added: [[+money]]
      Are you saving enough? Try the calculator in your online account.
    - |-
      Dividend notice
      [[+firm]] will pay [[#5-90]] cents a share on [[+date]].
      Holders on the reinvestment plan receive new shares instead.
  shipping:
    - |-
      Tracking [[+ref]]
      [[+iso]] [[+time]]  Label created
      [[+iso]] [[+time]]  Arrived at [[+city]] hub
      Out for delivery
      Someone over 18 must sign for this parcel.
    - |-
      Sorry we missed you, [[+first]].
      Your parcel is at the [[+town]] depot until [[+date]].
      Bring photo ID and this card, or book a new day online.
    - |-
      BILL OF LADING [[+ref]]
      Shipper [[+firm]]
      Consignee [[+firm]]
      [[#2-40]] pallets machine parts  gross [[#400-9000]] kg
      KEEP DRY  DO NOT STACK
    - |-
      Team,
      The vessel missed its slot at [[+city]], so container [[+ref]] now lands on [[+date]].
      Please warn the customers on the back-order list and move the haulier.
      [[+first]]
    - |-
      Driver sheet, route [[#10-99]]
      Load the chilled goods last.
      Stop 1 [[+street]], ring twice
      Stop 2 [[+street]], leave with neighbour
      Refuel before returning the van.
    - |-
      Customs declaration
      Contents: 1 [[+thing]], gift
      Value [[+money]]   Origin [[+country]]
      I certify that these particulars are correct. [[+person]]
  utilities:
    - |-
      Your energy bill
      Account [[#1000000-9999999]]
      You used [[#120-900]] kWh, a little more than this time last year.
      We'll collect [[+money]] on [[+date]].
      Send us a meter reading to keep your bills accurate.
    - |-
      Planned water shut-off, [[+town]]
      Supply will be off on [[+date]] from 9am to 2pm while we replace a valve.
      Fill a kettle beforehand. Afterwards, run the cold tap until it clears.
    - |-
      Hi [[+first]], your engineer is booked for [[+day]] between 8 and 1.
      Please clear the space around the socket and keep pets in another room.
      Need to rearrange? Text CHANGE to [[+phone]].
    - |-
      Outage update [[+time]]
      About [[#200-4000]] homes near [[+town]] are without power after a tree fell on a line.
      Crews are on site. Stay well away from fallen cables.
    - |-
      You've used [[#80-99]]% of your data
      Your allowance resets on [[+date]].
      Add 5 GB for $[[#3-9]] in the [[+brand]] app, or carry on at a lower speed.
    - |-
      Bin collections change from [[+date]]
      Green bin: every other [[+day]]
      Food caddy: weekly
      Rinse jars, flatten boxes, and put bins out by 7am.
tables:
  banking:
    - Date: '[[+iso]]'
      Description: '[[CARD|ACH|WIRE|FEE|ATM]] [[~upper [[+brand]]]]'
      Amount: '$[[#12-980]].[[#10-99]]'
      Balance: '$[[#12-980]].[[#10-99]]'
    - Currency: '[[USD|EUR|JPY|GBP|CHF|INR|BRL]]'
      Branch: '[[+city]]'
      Buy: '[[#1-9]].[[#100-999]]'
      Sell: '[[#1-9]].[[#100-999]]'
      Change: '[[+|−]]0.[[#10-99]]%'
  billing:
    - Invoice: '[[+ref]]'
      Customer: '[[+firm]]'
      Issued: '[[+iso]]'
      Total: '$[[#12-980]].[[#10-99]]'
      Status: '[[Paid|Paid|Overdue|Sent|Void]]'
  retail:
    - SKU: '[[+ref]]'
      Item: '[[+thing]]'
      Colour: '[[black|white|olive|navy|red]]'
      Stock: '[[#0-240]]'
      Price: '$[[#12-89]].99'
    - Store: '[[+town]]'
      Region: '[[North|South|East|West]]'
      Q1: '[[#100-990]]'
      Q2: '[[#100-990]]'
      Q3: '[[#100-990]]'
      Q4: '[[#100-990]]'
  insurance:
    - Policy: '[[+ref]]'
      Holder: '[[+person]]'
      Type: '[[Home|Motor|Travel|Pet]]'
      Premium: '$[[#12-980]].[[#10-99]]'
      Claims: '[[#0-3]]'
  investing:
    - Fund: '[[+brand]] [[Growth|Income|Global|Bond]]'
      1 yr: '[[#0-19]].[[#0-9]]%'
      5 yr: '[[#4-70]].[[#0-9]]%'
      Fee: 0.[[#10-95]]%
      Manager: '[[+person]]'
    - Rank: '[[#1-90]]'
      Company: '[[+firm]]'
      Industry: '[[Oil and gas|Retail|Banking|Automotive|Telecommunications]]'
      Revenue (millions): '[[#1-99]],[[#100-999]]'
      Headquarters: '[[+city]]'
  shipping:
    - Vessel: MV [[+title]]
      Flag: '[[+country]]'
      Built: '[[#1962-2020]]'
      Tonnage: '[[#2-90]],[[#100-999]]'
      Fate: '[[In service|Scrapped|Sold|Laid up|Sank in a storm]]'
    - Shipment: '[[+ref]]'
      From: '[[+city]]'
      To: '[[+city]]'
      Kg: '[[#1-900]]'
      Status: '[[delivered|in transit|held at customs]]'
  utilities:
    - Plant: '[[+town]]'
      Type: '[[Hydro|Wind|Gas|Solar|Coal]]'
      Capacity (MW): '[[#12-1400]]'
      Commissioned: '[[#1955-2021]]'
      Operator: '[[+firm]]'
