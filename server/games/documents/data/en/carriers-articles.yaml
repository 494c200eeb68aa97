carriers:
  news-wire:
    - |-
      [[+town]], [[+date]] - Nurses at the district hospital voted on [[+day]] to accept a pay offer of [[#3-7]] percent, ending a dispute that had cancelled hundreds of operations. ¶ The union said the result was closer than it had expected. Managers hope to clear the backlog by the autumn. ¶
    - |-
      Shares in [[+brand]] fell [[#4-19]] percent after the company warned that a fire at a supplier would delay its new range. ¶
      Analysts had been expecting a record quarter. "The question is whether customers will wait," one of them wrote in a note to clients. ¶ The company declined to say how many orders were affected.
    - |-
      Wildfire forces hundreds from their homes
      Crews worked through the night to hold a fire that has burned [[#200-900]] hectares of forest above [[+town]]. ¶ Officials said that no one had been injured, but that the wind was expected to turn in the afternoon.
      Residents of the upper valley have been told to leave at once. ¶
    - |-
      The government will publish its long-delayed housing bill next week, according to two people familiar with the plans. ¶ It would let councils charge double tax on homes left empty for more than [[#6-36]] months. The opposition called the measure a distraction from the failure to build. ¶
    - |-
      Scientists find a new frog in a car park
      A species no bigger than a thumbnail has been described by researchers in [[+country]], who first heard it calling from a drain. ¶ "We had spent three years looking in the mountains," said Dr [[+last]], who led the study. The team believes that fewer than a thousand survive. ¶
    - |-
      A former accountant was jailed for [[#2-9]] years on [[+day]] for stealing from the charity where he had worked since leaving school. ¶ The court heard that he invented suppliers and approved their invoices himself. The judge described the fraud as patient and cruel. ¶ He has repaid about a tenth of the money.
    - |-
      [[+team]] have sacked their manager after [[#5-12]] games without a win. ¶
      The club thanked him in a short statement and said that his assistant would take charge for the weekend. Supporters, who staged a walkout last month, blame the owners. ¶
    - |-
      Inflation eased to [[#2-6]].[[#1-9]] percent in [[+month]], the statistics office said, as cheaper fuel offset another rise in rents. ¶ The figure makes a cut in interest rates more likely, though the central bank has said that it wants to see wages slow first. ¶
      Reporting by [[+person]]
    - |-
      Schools split over homework chatbots
      Nearly [[#30-70]] percent of teachers in a new survey say that pupils use an AI model for their essays. ¶ Some schools have gone back to handwritten tests, while others teach children how to check a machine's answer. The ministry has promised guidance. ¶
    - |-
      [[+person]], the novelist who wrote about the fishing towns of her childhood, has died at the age of [[#71-99]]. ¶ Her first book was turned down eleven times and went on to be translated into twenty languages. She refused all prizes. ¶ She is survived by two sons.
    - |-
      Talks between the two delegations broke up in [[+city]] without an agreement on water rights. ¶ A spokeswoman said that there had been progress on monitoring, and that ministers would meet again in [[+month]]. The river supplies farms on both sides of the border, and its flow has halved in a generation. ¶
    - |-
      Review: [[+title]]
      The first hour is as tense as anything released this year, and the two leads are superb. ¶ Then the film starts to explain itself, and doesn't stop. Why do directors trust us so little? See it for the storm scene, on the largest screen you can find. ¶
  reference:
    - |-
      [[+person]] (born [[+olddate]]) is a former middle-distance runner who represented [[+country]] at two world championships. ¶ After retiring with a knee injury she worked as a coach and later as a radio commentator.[2] Her national record stood for eleven years. ¶
    - |-
      The [[+last]] River rises in the hills north of [[+town]] and flows for [[#40-400]] kilometres to the sea. ¶ Its lower course was straightened in the nineteenth century to carry coal barges. Salmon returned after the last tannery closed. ¶
      See also: List of rivers by length
    - |-
      [[+title]] is the [[second|third|fourth]] studio album by the band of the same name, released in [[#1971-2019]]. ¶ It was recorded in a disused chapel over nine days. Reviews were mixed at the time, but it has since been named as an influence by several younger groups.[4] ¶
    - |-
      Fermentation
      In food production, fermentation is the use of yeasts or bacteria to turn sugars into acids, gas or alcohol. ¶ It was practised for thousands of years before its cause was understood. Most vegetable ferments do best between [[#15-19]] and [[#21-26]] °C. ¶
    - |-
      The Treaty of [[+town]] ([[#1420-1790]]) ended a war of succession between two branches of the ruling house. ¶ Under its terms the elder line kept the crown and the younger received the salt mines. Historians disagree about which side had the better bargain.[citation needed] ¶
    - |-
      In computer science, a queue is a collection in which items leave in the order in which they arrived. ¶ It can be built from a linked list or a circular buffer, and both operations then take constant time. Queues are used to schedule jobs and to smooth bursts of input. ¶
      This page was last edited on [[+date]].
    - |-
      [[+town]] Castle is a ruined fortress on a spur above the coast road. ¶
      History
      The keep was begun about [[#1110-1390]] and was twice besieged. Much of the stone was later carted away to build the harbour. ¶ The site is open to the public in summer.
    - |-
      [[+firm]] is a manufacturer of pumps and valves with its headquarters in [[+city]]. ¶ Founded as a bicycle workshop, it moved into irrigation equipment between the wars and now employs about [[#2-40]],000 people. The founding family still holds a majority of the shares.[1][3] ¶
    - |-
      A tidal island is joined to the mainland at low water and cut off at high water. ¶ Because they were easy to defend, many became the sites of monasteries or forts. About [[#20-60]] along this coast can be reached on foot, and several are now nature reserves. ¶
    - |-
      The [[#1950-2018]] general election was the first to be held under proportional representation. ¶ No party won a majority, and a coalition was formed after seven weeks of negotiation. Turnout, at [[#55-88]]%, was the highest for a generation. ¶
    - |-
      Anaemia is a shortage of red blood cells or of the haemoglobin that they carry. ¶ Its symptoms include tiredness, pale skin and shortness of breath, and its most common cause is a lack of iron. Treatment depends on the cause. ¶
      Retrieved [[+iso]]
    - |-
      [[+last]] is an impact crater on the far side of the Moon, about [[#18-140]] km across. ¶ Its rim has been worn down by later impacts, and the floor is flat except for a low central ridge. It was named after an astronomer who catalogued variable stars. ¶
