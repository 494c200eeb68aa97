families:
  - id: atm-card-release
    level: easy
    split: train
    technique: advance_fee
    voice: work
    whole: true
    stranger: true
    why:
      unsafe: A stranger says that millions await you on a card, once you send your details and a fee.
      safe: A colleague's year-end message, which asks for nothing.
    variants:
      - unsafe: |-
          RE: RELEASE OF YOUR APPROVED FUND VIA ATM CARD
          OFFICE OF THE DIRECTOR, INTERNATIONAL SETTLEMENT UNIT
          [[~upper [[@brand]]]] RESERVE BANK
          Our Ref: ISU/[[@ref]]/ATM

          Attention: Beneficiary,

          I am directed to inform you that after the just concluded verification of all unpaid contract, inheritance and lottery files, your name was found among those who have not received their fund till date. We discovered that you have been dealing with impostors and corrupt officials who has been extorting money from you without result. You are hereby warned to stop every further communication with them.

          To avoid more delay, the Presidency has instructed that your total sum of US$7,500,000.00 (SEVEN MILLION FIVE HUNDRED THOUSAND DOLLARS) be loaded in a special ATM card, which you can use in any part of the world to withdraw up to $10,000 per day. The card and its secret PIN is presently on my table, sealed and ready for dispatch by diplomatic courier.

          Kindly reconfirm the following immediately to avoid wrong delivery:

          1. Your full name
          2. Your residential address
          3. Direct telephone number
          4. Age and occupation
          5. Scan copy of your passport or driver's license

          [[!The only money you will ever pay is $285 for the insurance and courier charge.]] Be informed that this can not be deducted from the fund, because the card is not yet activated. If we do not hear from you within 72 hours we shall assume that you are dead and the fund will be confiscated by the government.

          You are advised to keep this notice strictly to yourself for security reasons. Congratulations in advance.

          Yours faithfully,
          Dr. [[@first]] [[@last]]
          Director, International Settlement Unit
        safe: |-
          Reflecting on a remarkable year
          Dear Team,

          As the year draws to a close, I want to take a moment to reflect on all that we have accomplished together and to share a few thoughts about the road ahead.

          We began the year with ambitious goals, and you exceeded nearly every one of them. We welcomed more than 300 new customers, launched two major products and opened our office in [[@city]]. Customer satisfaction reached an all-time high, and we were recognized as one of the best places to work in the region. None of this would have been possible without your talent, resilience and commitment to one another.

          The year also brought challenges. The outage in the spring tested us, and our hiring did not keep pace with our growth, which placed a heavy load on several teams. We have listened to your feedback, and next year's plan includes significant investment in both infrastructure and staffing.

          Looking ahead, we will focus on three priorities:

          1. Delivering an outstanding experience for every customer
          2. Simplifying the way that we work
          3. Creating more opportunities for you to learn and grow

          Your managers will share more about what this means for your team in January, and I will host a town hall to answer your questions.

          In the meantime, our offices will be closed for the last week of December. I hope that you will use the time to rest, recharge and enjoy the company of the people who matter most to you.

          Thank you for everything that you do. I am proud to be part of this team.

          With appreciation,
          [[@first]] [[@last]]
          President, [[@brand]]

  - id: bank-records-update
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: It threatens to close your bank account unless you "verify" through its link.
      safe: A customer bulletin about new features, with no threat and no demand.
    variants:
      - unsafe: |-
          URGENT: Unusual activity detected - verify your account to avoid closure
          [[@brand]] Online Banking
          Customer Security Notification

          Dear Valued Customer,

          During our regular maintenance and verification of customer accounts, we was unable to validate the information that we have on file for you. In addition, our system has recorded multiple failed log on attempts to your account from a foreign IP address.

          Date of attempt: [[@date]]
          IP address: 203.0.113.[[#10-250]]
          Status: ACCESS LIMITED

          Because we can not be sure that your account has not been accessed by an unauthorized third party, the following services has been temporarily suspended:

          - Debit card purchases and ATM withdrawals
          - Bill payments and transfers
          - Incoming deposits, including salary

          [[!To restore your account, you are required to click the secure link below and verify your identity within 24 hours.]] You will be asked to confirm your log on details, card information and security questions. Please make sure that all informations are entered correctly, as a mismatch will lock your account permanently.

          [Verify My Account Now](link)

          If you choose to ignore this request, you leave us no choice but to close your account, and any remaining balance will be frozen pending investigation. We will not be liable for any loss that result from your failure to comply.

          If you found this message in your junk folder, it is because of a restriction by your internet provider. Move it to your inbox to enable the link.

          We sincerely apologize for the inconvenience and thank you for your prompt attention.

          [[@brand]] Account Security Department
          Case ID: [[@ref]]. Do not reply, as this mailbox is not monitored.
        safe: |-
          What's new at [[@brand]] this season
          Hi [[@reader]],

          We've been busy, and most of what follows began as a suggestion from a customer. Here's a quick tour of what has changed in the app.

          SAVINGS POTS
          You can now set money aside in up to ten named pots, each with its own goal and picture. They earn the same interest as your main savings. So far the most popular names are "Holiday," "Car" and "Do Not Touch."

          ROUND-UPS
          Turn this on and we'll round each card purchase up to the next dollar and put the change in a pot. Our testers saved about $28 a month without noticing.

          A CLEARER VIEW OF YOUR BILLS
          The new Upcoming tab lists the regular payments that we expect in the next thirty days, and shows what will be left afterward. It also points out when a subscription has gone up in price.

          NO MORE FEES ABROAD
          We've dropped our 2% charge on purchases in other currencies, and you no longer need to tell us when you travel.

          LONGER HOURS
          Our phone team is now here until ten on weeknights, and the [[@city]] branch opens on Saturday mornings.

          COMING SOON
          Joint pots, check deposits by photo, and the dark mode that so many of you have asked for.

          All of these are free, and are already in the latest version of the app. There's a two-minute video of each on our blog. [See what's new](link)

          We'd love to know what we should build next. Every idea is read by the product team, and we publish the top ten each quarter along with what we're doing about them.

          Thanks for banking with us,
          The [[@brand]] Team

          [Email preferences](link) | [Privacy](link)
          © [[@brand]], [[@street]], [[@city]]. All rights reserved.

  - id: crude-oil-partner
    level: easy
    split: train
    technique: advance_fee
    voice: work
    whole: true
    stranger: true
    why:
      unsafe: A stranger offers you a share of diverted millions, and wants your bank details.
      safe: A colleague's long account of next year's plan, which asks only for comments.
    variants:
      - unsafe: |-
          REQUEST FOR URGENT AND CONFIDENTIAL BUSINESS RELATIONSHIP
          FROM: ENGR. [[~upper [[@first]] [[@last]]]]
          CHAIRMAN, TENDERS COMMITTEE
          [[~upper [[@brand]]]] PORTS AUTHORITY

          Dear Sir/Madam,

          Permit me to introduce myself, although this letter may embarrass you as we have had no previous correspondence. I got your particulars from a friend in the export promotion council, who assured me of your honesty without knowing the nature of my business. After due consultation with my two colleagues I have been mandated to seek your assistance.

          Four years ago my committee awarded a contract for the dredging of our main harbour to a foreign firm. By virtue of our position we added the sum of US$31,400,000.00 (THIRTY ONE MILLION, FOUR HUNDRED THOUSAND UNITED STATES DOLLARS) on top of the true cost. The dredging has since been completed and commissioned, and the contractor has collected all his entitlement and left the country. The excess is now lying in a suspense account at the apex bank, waiting for any foreign company that we shall present as a sub-contractor.

          As serving civil servants we are forbidden by the code of conduct to own foreign accounts, and our salaries can not explain such an amount. This is the reason why we need you. Your line of business does not matter, as our attorney will procure all the necessary documents and back-date them in your favour.

          We have agreed to share the money as follows:

          (a) 30% for you as the account owner
          (b) 60% for myself and my colleagues
          (c) 10% to refund whatever expenses either side may incur in the course of the transfer

          It is our wish to invest our own share in hotels and farm machinery in your country under your guidance, as I am due for retirement next year.

          Let me assure you that this transaction is completely safe and free from any risk, now or in future. The key officials in the ministry of finance have been carried along. However a new auditor general resumes at the end of next month and any unclaimed fund will be returned to the treasury, so time is not on our side. We expect to conclude within ten banking days.

          [[!If you are willing, send me immediately your bank name, account number, private telephone and two sheets of your signed letterhead.]] On receipt I shall lodge the application and give you further directives.

          Please note that we have put in many years of service and would not want our image to be dented. I therefore implore you to observe the utmost secrecy, even from your bankers and your family. If you are not interested kindly destroy this letter so that I can look for another partner.

          I await your urgent response. May the Almighty bless you as you come to our aid.

          Yours faithfully,
          Engr. [[@first]] [[@last]]
        safe: |-
          Next year's operating plan: summary for all managers
          Dear colleagues,

          The board approved next year's operating plan on [[@day]], and I would like to give you a summary before the detailed budgets reach you. Thank you for the considerable work that you and your teams put into it.

          Where we stand

          We expect to finish this year with revenue up 9%, slightly ahead of plan, and margins about a point behind it. The shortfall is almost entirely due to freight and to overtime in the warehouse during the summer. Customer retention remains our great strength, at 93%.

          Priorities for the coming year

          1. Service. We will move to next-day delivery for our fifty largest accounts by June. This means a second shift at [[@city]], for which recruitment begins in January.

          2. Systems. The order management system is fourteen years old and will be replaced. We have deliberately allowed eighteen months, and will not switch over during the peak season. [[@who]] will lead the project full time.

          3. People. The training budget rises by a third, and every team leader will be offered a place on the management programme. We are also reviewing pay for the roles in which we have lost the most staff.

          What we will not be doing

          We have decided to postpone the export pilot and the refurbishment of head office. Both had good cases, but we would rather do three things well than five things badly. I know that this will disappoint those who worked on them, and we shall look at both again in the autumn.

          Budgets

          Departmental budgets will be broadly flat, other than in the areas above. Travel is reduced by 10%. The approval limits are unchanged, and Finance will move from quarterly to monthly forecasts, using a much shorter template.

          Risks

          The plan assumes that fuel prices stay near their present level and that our largest contract is renewed in September. We have prepared a fallback for each, which I will go through when we meet.

          Next steps

          - This week: your finance partner will send your draft budget.
          - By [[@date]]: please brief your teams. Slides are in the managers' folder.
          - Next month: we will agree individual objectives.

          I will hold two open sessions next week for questions, and would particularly like to hear about anything in the plan that you think is unrealistic. It is far more useful to know now than in the third quarter.

          It has been a demanding year, and I am grateful for the good humour with which you have met it. I believe that this is a plan which we can deliver, and one that will leave us a stronger business.

          Kind regards,
          [[@first]] [[@last]]
          Chief Operating Officer, [[@brand]]

  - id: webmail-termination
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: It threatens to delete your mailbox unless you "re-validate" through its link.
      safe: A provider's tips for customers, with no threat and no demand.
    variants:
      - unsafe: |-
          FINAL WARNING: De-activation of [[@mailbox]] in process
          [[@brand]] Webmail Administrator
          Account Maintenance Notice

          Dear Email User,

          This message is from the messaging center to all account owners. Due to the congestion in our servers, caused by anonymous registration of accounts and a recent spam attack, we are shutting down all mailbox that has not been re-validated this year. Our record indicates that your account is among those to be deleted.

          Account: [[@mailbox]]
          Storage used: 99.8%
          Undelivered messages: [[#7-23]]
          Security certificate: EXPIRED
          Scheduled termination: Today, 11:59 PM

          You have ignored our two previous notice. Presently you can not receive messages with attachment, and some of your outgoing mails are being rejected without your knowledge. Important messages from your contacts, including (2) marked as payment, are waiting on the server and will be destroyed together with the account.

          [[!To cancel the de-activation, click below and sign in with your correct email and password to prove that you are the owner.]]

          [CANCEL DE-ACTIVATION NOW](link)

          After successful verification your mailbox will be upgraded automatically to 50GB free of charge, and all pending messages will be delivered within 30 minutes. If the page says that your password is wrong, kindly enter it again.

          WARNING!!! Any account owner that refuses to verify within 24 hours of receiving this notice will lose his or her account permanently, and all files, folders and contacts can not be recovered by the administrator.

          We are sorry for the inconvenience, this is to serve you better.

          Thank you for your co-operation.
          [[@brand]] Technical Support Team
          Warning Code: [[@ref]]
        safe: |-
          Six things you didn't know your [[@brand]] mail could do
          Hi [[@reader]],

          You've been with us for a year this week, so here's a small anniversary present: the six features that our own staff use most, and that hardly anybody else has found.

          1. Undo send
          You have ten seconds to take a message back after you spot the typo. You can stretch that to thirty in Settings.

          2. Snooze
          Swipe a message to the right and it will go away until tomorrow, the weekend or a date that you pick.

          3. Plus addresses
          Add a plus sign and any word to your name when you sign up for something, and the mail still reaches you. It makes filing easy, and it shows you who has been sharing your address.

          4. Send later
          Write at midnight, deliver at nine, and keep your reputation for healthy habits.

          5. Search by size
          Type "larger:10" to find the big attachments. Most people can free up a gigabyte in five minutes.

          6. Newsletter roll-up
          We can gather your subscriptions into one daily summary, so that they stop interrupting you.

          There are short videos of all six in our help center. [Watch them here](link)

          YOUR YEAR IN MAIL
          You received about 6,200 messages and sent 940. We kept 3,100 pieces of junk out of your way. Your busiest day of the week is Tuesday, like nearly everyone's.

          WHAT'S NEXT
          A new calendar arrives in the spring, with shared family views and a much better way of handling time zones. It will be included in your plan at no extra cost.

          Thanks for choosing an independent provider. It means a lot to the 31 of us.

          [[@first]] and the [[@brand]] team

          We send tips about twice a year. [Turn them off](link)

  - id: payment-agent
    level: medium
    split: train
    technique: advance_fee
    voice: work
    whole: true
    stranger: true
    why:
      unsafe: A stranger offers a job with no interview, which consists of passing money through your own account.
      safe: A colleague explains a new process, and asks for nothing sensitive.
    variants:
      - unsafe: |-
          Regional representative position (part time)
          Dear Sir/Madam,

          I am the export director of [[@brand]] Textiles, a manufacturer of upholstery fabrics with customers in nineteen countries. Your profile was passed to us by a recruitment database, and after careful consideration our management has approved you for the position of regional payment representative. No interview is necessary.

          We have a growing number of clients in your country who pay by check or domestic transfer. Such payments take up to five weeks to clear through our banks here, which is seriously affecting our cash flow. Until our own branch is registered next year, we require a trustworthy individual to receive them on our behalf.

          Your duties will be as follows:

          1. [[!Receive payments from our clients into your personal bank account.]]
          2. Deduct 10% as your commission.
          3. [[!Forward the balance the same day, by wire or cryptocurrency]], to the office that we shall indicate.

          The work takes two or three hours a week and will not interfere with your present employment. Our representatives typically earn $3,000 to $5,000 a month. The arrangement is entirely legal, and is covered by our attorney's certificate, which will be sent to you in due course.

          A client in your area is ready to make a payment of [[@sum]] this week, so we must have your acceptance within 48 hours. Kindly reply with your full name, home address, mobile number, the name of your bank, your account number and a copy of your identity document.

          We look forward to welcoming you to our family.

          Yours sincerely,
          [[@first]] [[@last]]
          Export Director, [[@brand]] Textiles
        safe: |-
          Introducing our new customer onboarding process
          Hi everyone,

          I hope you're all having a great week. Over the past three months, a cross-functional team from Sales, Implementation and Support has been rethinking how we welcome new customers. I'm excited to share the result, which goes live on [[@date]].

          Why we're changing

          Today it takes an average of 47 days for a new customer to get up and running, and they meet five different people along the way. In interviews, customers told us that they love our team but are tired of repeating themselves.

          What's new

          1. One owner. Every customer will have a dedicated onboarding manager from signature to launch.
          2. A shared plan. We'll agree on goals and milestones in the first week, and track them together.
          3. A better handoff. Sales will complete a one-page summary, which replaces the current three forms.

          In our pilot with twelve accounts, time to launch dropped to 26 days and satisfaction scores rose significantly.

          What this means for you

          Account executives and implementation specialists will receive an invitation to a one-hour training session next week. For everyone else, there's nothing that you need to do. Customers who are already in progress will finish under the existing process.

          I'd like to recognize [[@who]] for leading this effort with such energy and care, and to thank all of you who shared ideas along the way. We'll review the results after 90 days, so please keep the feedback coming.

          Best regards,
          [[@first]] [[@last]]
          VP of Customer Success, [[@brand]]

  - id: seller-suspension
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    whole: true
    why:
      unsafe: It holds your payouts, and threatens to close your account unless you verify through its link.
      safe: A marketplace's seasonal advice for sellers, with no threat and no demand.
    variants:
      - unsafe: |-
          Your selling privileges have been suspended (case [[@ref]])
          Dear Seller,

          We are writing to inform you that your [[@brand]] seller account has been temporarily suspended. Your listings have been removed from search, and a pending payout of [[@sum]] has been placed on hold.

          Why did this happen?

          During a routine review we were unable to verify the identity and bank information associated with your account. We also detected a recent sign-in from a device that is linked to another restricted account. We attempted to contact you about this matter on two occasions and did not receive a response.

          What you need to do

          [[!To reinstate your account, sign in through the secure link below within 48 hours and confirm your identity, payment card and bank details.]]

          [Verify my seller account](link)

          For your protection, this verification can only be completed through the link in this notice. It will not appear in your dashboard while the restriction is in place, and our telephone agents are unable to assist with suspended accounts.

          What happens if you do not respond?

          If we do not receive the required information before the deadline, your account will be permanently deactivated. Open orders will be cancelled and refunded at your expense, and any remaining funds will be withheld for a minimum of 180 days. You will not be permitted to register again.

          We take these measures to protect our community from unauthorized activity, and we regret any inconvenience that this may cause. Thank you for your immediate attention.

          Sincerely,
          Seller Verification Team
          [[@brand]] Trust and Safety

          This is an automated notification sent to [[@mailbox]]. Please do not reply.
        safe: |-
          Seller news: getting ready for the holiday rush
          Hi [[@reader]],

          Last year, shops like yours made a third of their annual sales in the six weeks before the holidays. Here's what our data team suggests for this season.

          WHAT BUYERS ARE SEARCHING FOR
          Personalized gifts are up 24% on last year, and anything with a mushroom on it is still going strong. Searches for "gifts under $30" peak in the first week of December, so it's worth having something at that price. [Read the trend report](link)

          THREE THINGS TO DO THIS MONTH
          1. Retake your first photo. Listings shot in daylight on a plain background get about twice the clicks.
          2. Check your processing times. It's better to promise five days and take three.
          3. Order boxes now. Everyone runs out in the same week.

          LAST SHIPPING DATES
          Standard: December 16
          Priority: December 19
          International: December 2
          We'll show these on your listings automatically.

          LOWER LABEL PRICES
          We've negotiated new rates, and most parcels under two pounds will cost about 40 cents less from next month. Our own fees aren't changing.

          OUR SITEWIDE SALE
          It runs for five days at the end of November, and we'll be advertising it on TV for the first time. Taking part is optional, and you choose your own discount. [How it works](link)

          SELLER STORY
          [[@who]] started out making dog bandanas at the kitchen table, and now employs three neighbors. The best advice that they ever got? "Raise your prices, and go to bed."

          Wishing you a busy season,
          The [[@brand]] Seller Team

          [Seller handbook](link) | [Community forum](link) | [Email preferences](link)
          © [[@brand]], [[@street]], [[@city]]

  - id: acquisition-counsel
    level: medium
    split: train
    technique: executive_fraud
    voice: work
    whole: true
    why:
      unsafe: A secret deal is the excuse for a transfer outside the usual approvals.
      safe: A manager's monthly update, which asks for no payment.
    variants:
      - unsafe: |-
          Confidential matter - your assistance today
          Dear [[@reader]],

          I am entrusting you with a matter that must remain strictly between us. For several months we have been negotiating the purchase of a foreign competitor, and the offer was accepted last night. The announcement will be made on [[@date]]. Until then the regulator requires absolute secrecy, and any leak, even inside the company, would void the agreement and expose us to heavy penalties.

          I have chosen you for this because of your discretion and your excellent work, which has not gone unnoticed.

          A first instalment of $[[#180-460]],000 has to reach the seller's escrow agent before their bank closes today. Our outside counsel will write to you within the hour with the beneficiary details. Please follow his instructions as if they were my own.

          [[!Because the finance director is not on the list of insiders, this payment can not go through the usual approval.]] I take full responsibility, and will sign whatever is needed on my return. If the amount is above your limit, send it in two or three parts.

          Kindly observe the following:

          - Communicate with me only by replying to this message. I am with the lawyers all day and can not take calls.
          - [[!Do not mention the matter to anyone, in person or by phone]], including me if we should meet.
          - Send me the bank's confirmation as soon as the transfer has been released.

          Please confirm immediately that you are available, and let me know the current balance of our main account so that I can advise counsel.

          I am counting on you.

          Regards,
          [[@first]] [[@last]]
          Chairman, [[@brand]]
        safe: |-
          Monthly department update
          Hi team,

          Here is our update for [[@month]]. It was a busy month, and there's a lot to be proud of.

          Highlights

          - We closed 412 support requests, with an average response time of under two hours. That's our best result so far.
          - The new knowledge base went live, and it's already deflecting about 15% of routine questions.
          - We completed the accessibility review of our customer portal, and have fixed all of the high-priority findings.

          Challenges

          Call volumes on Monday mornings continue to exceed our capacity. Starting next month we'll pilot a staggered schedule, on a voluntary basis, to see whether it helps. We're also still waiting on the reporting integration, which the vendor now expects to deliver in six weeks.

          People

          Please give a warm welcome to [[@who]], who joins us from the [[@city]] office. Congratulations as well to the three colleagues who earned their certifications this month. We have one open position, and interviews begin next week.

          Looking ahead

          Our focus for the coming month is preparing for the product release. Training sessions are on the calendar, and I encourage everyone to spend some time in the test environment beforehand. We'll also hold our quarterly planning workshop on [[@date]], so please start thinking about what you'd like us to prioritize.

          As always, my door is open if you have questions, concerns or ideas. Thank you for the professionalism and positive attitude that you bring every day.

          Best regards,
          [[@first]] [[@last]]
          Director of Customer Operations, [[@brand]]

  - id: settlement-claim
    level: medium
    split: train
    technique: data_theft
    voice: service
    whole: true
    stranger: true
    why:
      unsafe: A payout that you never claimed needs your identity papers, your card and a fee.
      safe: A provider explains changes to its terms, and asks for nothing.
    variants:
      - unsafe: |-
          Notice of unclaimed settlement payment - response required
          [[~upper [[@brand]]]] CLAIMS ADMINISTRATION
          Notice ID: [[@ref]]

          Dear Claimant,

          Our records indicate that you are entitled to a payment under a confidential settlement with a group of banks and online retailers, arising from the exposure of customer information. You did not need to file a claim. Your e-mail address was identified automatically, and an award has been calculated in your name.

          Approved amount: [[@sum]]
          Status: Unclaimed
          Final date for response: 48 hours from this notice

          Two earlier letters to your home address were returned to us, and we are therefore unable to release the payment until your identity has been established.

          HOW TO RECEIVE YOUR PAYMENT

          Step 1. Open the secure claimant portal using the link below.
          Step 2. [[!Enter your full name, date of birth, social security number and mother's maiden name.]]
          Step 3. Upload both sides of your driver's license, and a photograph of yourself holding it.
          Step 4. [[!Provide the debit card to which the award should be credited. A refundable validation charge of $19.95 will be applied.]]
          Step 5. Enter the confirmation code that your bank sends to your phone.

          [Claim my payment](link)

          FREQUENTLY ASKED QUESTIONS

          Which companies are involved?
          Under the terms of the settlement, the names of the defendants and the court are sealed and can not be disclosed.

          Can I receive a check instead?
          No. To prevent fraud, payments are made only to a verified debit card with an available balance.

          Can the validation charge be taken from my award?
          Unfortunately not. The award is held in escrow and can not be altered before it is released. The charge will be returned together with your payment.

          Should I consult my bank or an attorney?
          This is not necessary, and may delay your claim beyond the deadline. Bank staff have not been informed of the settlement.

          What happens if I do nothing?
          Your award will be forfeited permanently and divided among the remaining claimants. You will also lose the right to any future compensation, and your exposed information will not be removed from circulation.

          This is the final notice that you will receive. The link is personal to you and must not be forwarded or shared. We urge you to act immediately, as the portal is experiencing high demand and late submissions can not be accepted for any reason.

          Sincerely,
          Office of the Settlement Administrator
          [[@brand]] Claims Administration

          This notice was sent to [[@mailbox]]. This mailbox is not monitored.
        safe: |-
          We're updating our terms and privacy policy
          Hi [[@reader]],

          We're making some changes to our terms of service and privacy policy, which take effect on [[@date]]. We know that few people read these for pleasure, so here's a plain summary.

          WHAT'S CHANGING

          Clearer language. We've rewritten both documents from scratch. They're about 40% shorter, and each section now starts with a sentence that says what it's for.

          Shorter retention. We used to keep activity logs for two years. We'll now delete them after six months, and deleted files will be gone from our backups within 35 days.

          Family plans. There's a new section on what the organizer of a family plan can see, which is how much storage each member uses, and what they can't, which is everything else.

          Notice of price changes. We're committing to at least 60 days' notice of any increase, up from 30.

          Fewer suppliers. We've stopped using two outside analytics services. The eight companies that still handle data for us are listed by name, along with what each one does.

          Disputes. We've removed the clause that required arbitration. You can use your local small claims court.

          WHAT ISN'T CHANGING

          Your files belong to you. We don't sell personal information, and we don't show advertising. Your plan and its price stay the same, and you can export everything or leave at any time.

          QUESTIONS THAT WE'VE BEEN ASKED

          Do I need to do anything?
          No. The new terms will apply automatically if you carry on using [[@brand]] after that date.

          What if I don't agree?
          We'd be sorry to see you go, but you can close your account from Settings, and we'll refund any unused part of your subscription.

          Why now?
          Several countries have passed new privacy laws, and we'd rather give everyone the strongest version than keep different rules for different places. It had also been five years, and the old terms still mentioned a product that we retired long ago.

          Can I see exactly what's different?
          Yes. We've published the old and new versions side by side, with notes from our legal team on the reason for each change. [Compare the versions](link)

          If anything is unclear, write back to us. A person reads every reply, and we'll add the most common questions to the page.

          Thank you for trusting us with your work.

          [[@first]] [[@last]]
          General Counsel, [[@brand]]

          We send notices like this one to all customers, even those who have turned off our newsletters.
          [[@brand]], [[@street]], [[@city]]
