carriers:
  - domain: trading-desk
    split: train
    voice: work
    mails:
      - "FW: last month's volumes\nFYI. I think the difference is the meter that was out for two days, but can you check against what scheduling has?\n\n----- Forwarded by [[@first]] [[@last]] on [[+date]] -----\nWe show [[#12-48]],500 delivered and they show 900 less. Which number should we book?"
      - "Deal [[+ref]]\nThis one was entered as a buy and should be a sale. I've corrected it and told the back office, so tonight's position report will look different from yesterday's."
      - "Nominations for the weekend\nThe plant is down for maintenance Saturday, so I've taken them to zero and moved the gas into storage. Monday goes back to normal. [[+who]] has the pager."
      - "Curve review\nRisk would like to go over the long end with us before month end. I said [[+day]] after the close. It shouldn't take more than half an hour."
      - "Daily position report\nAttached, as of last night. The west book is flat and the east is a little long. Let me know if you have any questions.\nAttachment: positions.xls"
  - domain: legal-department
    split: train
    voice: work
    mails:
      - "Revised draft of the master agreement\nAttached are a clean copy and a blackline against their last version. I accepted the changes to section 4 but not the new termination language, which credit won't agree to. Please give me your comments by [[+day]] so that I can get it back to their counsel.\nAttachment: master_v[[#2-7]].doc"
      - "FW: comments on the filing\nDo we want to join this or file our own? I lean towards our own.\n\n-----Original Message-----\nFrom: [[+who]]\nSent: [[+date]]\nSubject: comments on the filing\n\nThe commission has extended the deadline by two weeks. The association is circulating a joint response and would like to hear from members."
      - "Confidentiality agreement\nThey signed our form without changes. The original is in the file room, and I've told the deal team that they can start talking."
      - "Summary of yesterday's hearing\nIt ran until four and nothing was decided. The judge seemed more interested in the cost allocation than in the rate itself, and asked both sides for ten pages on it. Our witness did fine. I'll circulate an outline tomorrow."
  - domain: scheduling
    split: train
    voice: work
    mails:
      - "Staff meeting moved\n[[+who]] is travelling, so this week's meeting will be [[+day]] at [[+time]] in room [[#21-48]]C. Please bring your updates. Those in the other office can dial in as usual."
      - "Interview schedule for [[+day]]\nYou have the candidate from 10:00 to 10:30, then [[+who]] takes over, and we'll all go to lunch at noon. Her resume is attached. Evaluation forms back to me by the end of the day, please.\nAttachment: resume.doc"
      - "Out of the office\nI'll be on vacation from [[+date]] for a week. [[+who]] will cover the morning report, and my assistant knows how to reach me."
      - "FW: offsite agenda\nAre you going to this? If so I'll ride with you.\n\n----- Forwarded by [[@first]] [[@last]] on [[+date]] -----\n8:30 Coffee\n9:00 Review of the year\n10:30 Group plans\n12:00 Lunch\nDress is casual."
      - "Call with the [[+city]] team\nThey can't do the morning. Are you free at [[+time]] on [[+day]]? If not, give me a couple of times next week and I'll try again."
      - "Travel for next week\nYou're on the 7:10 out and the 5:45 back, aisle both ways. The hotel is the one you had last time, and they'll confirm the late arrival. I left the itinerary on your chair."
  - domain: corporate-planning
    split: train
    voice: work
    mails:
      - "Organization announcement\nFollowing the merger of the two analysis groups, [[+who]] will lead the combined team and report to me. Existing projects carry on as they are. Please join me in wishing everyone well in their new roles."
      - "Budget, second pass\nWe've been asked to take another five percent out. I would rather drop the consultant than the summer interns, but tell me if you see it differently. I need to send something up by [[+day]]."
      - "FW: model assumptions\nCan you take this one? You know the spreadsheet better than I do.\n\n-----Original Message-----\nFrom: [[+who]]\nTo: [[@first]] [[@last]]\nCc: Planning\n\nWhy does the growth rate drop in year three? I couldn't find it in the notes."
      - "Slides for the board\nI cut it to nine pages and moved the detail to the back. Page 4 still has last quarter's numbers, which I'll fix when accounting closes.\nAttachment: board.ppt"
  - domain: regional-sales
    split: validation
    voice: work
    mails:
      - "FW: visit on [[+day]]\nLooks like we're on. I'll drive.\n\n-----Original Message-----\nFrom: [[+who]]\nThe plant manager can see you both at ten. Ask for him at the gate, and wear closed shoes."
      - "Territory lists\nI've moved the three river counties to [[+who]], as we discussed. Every other account stays where it is until the new year."
      - "Notes from the customer lunch\nThey're happy with the product and unhappy with the delivery slots, which is no surprise. I promised we'd look at mornings, and said nothing about price."
  - domain: facilities-planning
    split: test
    voice: work
    mails:
      - "FW: floor moves\nWe're in the second wave, so nothing to pack yet.\n\n----- Forwarded by [[@first]] [[@last]] on [[+date]] -----\nCrates arrive on [[+day]]. Label each with your new desk number and leave phones where they are."
      - "Rescheduling our one to one\nI've been pulled into the lease meeting. Are you free at [[+time]] tomorrow instead? I have nothing urgent on my side."
      - "Minutes of the safety committee\nThese are attached. The only thing for our group is to name a second fire warden, now that [[+who]] has moved upstairs.\nAttachment: minutes.doc"
