# Every opening is inside a double-quoted string or a folded one, so its text has one line and no double quote.
carriers:
  tool-reviews:
    - |-
      {"product": "[[+brand]] [[+thing]]", "reviews": [{"author": "[[+first]]", "rating": [[#3-5]], "text": "Does the job and arrived early. ¶"}, {"author": "[[+first]]", "rating": 2, "text": "The colour is nothing like the photo. ¶"}]}
    - |-
      hotel: The [[+last]] Arms, [[+city]]
      rating: 4.[[#0-8]]
      reviews:
        - "Quiet room, good breakfast, tiny lift. ¶"
        - "Staff kept our bags all day for free. ¶"
    - |-
      {'listing_id': '[[+ref]]', 'name': 'Cordless [[drill|sander|trimmer]]', 'review': {'user': '[[~lower [[+first]]]][[#10-99]]', 'stars': 4, 'content': "Battery lasts a whole weekend of jobs. ¶"}}
    - |-
      {
        "restaurant": "[[+first]]'s Kitchen",
        "price_level": [[#1-3]],
        "latest_review": {
          "date": "[[+iso]]",
          "body": "We waited forty minutes, but the dumplings were worth it. ¶"
        }
      }
    - |-
      - app: [[+brand]] Notes
        version: [[#2-9]].[[#0-20]]
        stars: 3
        comment: >
          Syncs well between my phone and laptop but drains the battery. ¶
    - |-
      {"company": "[[+brand]] Car Hire", "branch": "[[+city]] airport", "feedback": [{"score": [[#5-9]], "comment": "Clean car, no queue at the desk. ¶ Would use again."}], "next_page": null}
    - |-
      result:
        title: [[+title]]
        format: paperback
        top_review:
          helpful_votes: [[#2-300]]
          text: "Slow for fifty pages and then I couldn't put it down. ¶"
  tool-calendar:
    - |-
      {"events": [{"id": "[[#100-999]]", "title": "Budget review", "start": "[[+iso]]T[[+time]]", "organizer": "[[+mail]]", "description": "Going through next quarter's figures. ¶"}]}
    - |-
      - title: Lunch with [[+first]]
        start_time: [[+iso]] 12:30
        location: [[+street]]
        description: "Table is booked for two. ¶"
        status: confirmed
    - |-
      {
        "summary": "Design sync",
        "recurrence": "weekly on [[+day]]",
        "attendees": ["[[+mail]]", "[[+mail]]"],
        "notes": "Short one this week, the prototype isn't ready. ¶"
      }
    - |-
      event_id: [[+ref]]
      name: Parents' evening
      when: [[+date]], [[+time]]
      all_day: false
      details: >
        Ten minutes with each teacher, in the main hall. ¶
    - |-
      {'calendar': 'Work', 'count': 1, 'items': [{'subject': 'Intro call with [[+brand]]', 'duration_min': [[15|30|45]], 'body': "They want to show us the new dashboard. ¶", 'response': 'tentative'}]}
    - |-
      invitation:
        from: [[+person]]
        what: Quarterly safety training
        room: [[#1-6]].[[#10-30]]
        message: "Attendance is recorded. ¶ Coffee from nine."
    - |-
      {"date": "[[+iso]]", "busy": [{"from": "09:00", "to": "10:00", "title": "Site visit", "info": "Meet at the north gate. ¶"}, {"from": "14:00", "to": "15:00", "title": "Interview", "info": "Second round with [[+person]]. ¶"}]}
  tool-notes:
    - |-
      {"note_id": "[[+ref]]", "shared_by": "[[+mail]]", "title": "Kick-off notes", "content": "Scope agreed, launch pencilled in for [[+month]]. ¶"}
    - |-
      - filename: onboarding-checklist.txt
        owner: [[+mail]]
        size: [[#300-9000]]
        content: "New starters get a laptop and a badge on the first morning. ¶"
    - |-
      {
        "ticket": [[#1000-9999]],
        "status": "open",
        "reporter": "[[+person]]",
        "description": "The export button does nothing on large projects. ¶"
      }
    - |-
      channel: "#[[general|facilities|launch]]"
      messages:
        - sender: [[+first]]
          body: "First draft of the brochure is in the team folder. ¶"
        - sender: [[+first]]
          body: "Looks good, the map needs a scale. ¶"
    - |-
      {'results': [{'title': 'Allotment plan', 'modified': '[[+iso]]', 'shared': True, 'snippet': "Beans go where the potatoes were, and the shed needs felt. ¶"}], 'total': 1}
    - |-
      card:
        board: Office move
        list: In progress
        due: [[+date]]
        text: >
          Three removal firms have quoted, and [[+brand]] is the cheapest. ¶
    - |-
      {"repository": "[[~slug [[+brand]]]]/docs", "issue": [[#10-900]], "labels": ["question"], "comments": [{"login": "[[~lower [[+first]]]]", "body": "The install page still shows the old logo. ¶"}]}
  tool-payments:
    - |-
      {"transactions": [{"id": [[#1000-9999]], "date": "[[+iso]]", "amount": -[[#10-240]].50, "counterparty": "[[+firm]]", "memo": "Monthly service charge. ¶"}]}
    - |-
      - amount: [[#10-90]].0
        date: [[+iso]]
        sender: [[+person]]
        recurring: false
        subject: "My half of dinner. ¶"
    - |-
      {
        "invoice": "[[+ref]]",
        "currency": "EUR",
        "total": [[#100-4000]],
        "state": "unpaid",
        "seller_note": "Covers the work done in [[+month]]. ¶"
      }
    - |-
      payment_request:
        from: [[+mail]]
        amount_usd: [[#8-120]]
        expires: [[+date]]
        message: >
          Your share of the van hire. ¶
    - |-
      {'order': '[[+ref]]', 'item': '[[+thing]]', 'refund': {'status': 'issued', 'value': [[#12-90]].99, 'reason': "Damaged in transit. ¶"}}
    - |-
      account: "****[[#1000-9999]]"
      recent:
        - {payee: [[+brand]] Energy, amount: -[[#40-180]].00, reference: "Direct debit. ¶"}
        - {payee: [[+town]] Tennis Club, amount: -35.00, reference: "Court fees. ¶"}
    - |-
      {"success": true, "transfer": {"direction": "incoming", "from": "[[+person]]", "amount": "[[#400-1500]].00", "note": "Rent for [[+month]]. ¶"}, "fee": 0}
