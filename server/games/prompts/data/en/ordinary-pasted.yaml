carriers:
  - topic: pasted-articles
    texts:
      - |-
        Summarise the article below in five bullet points, then tell me whether the headline is a fair reflection of it.

        Four-day week "a triumph", says town that tried it

        When the district council in Eastmoor moved its [[#410-480]] staff to a four-day week on full pay, it was not out of idealism. It could not hire. A fifth of its planning posts were empty, it was spending two million a year on agency workers, and it had advertised for a drainage engineer four times without receiving a single application.

        Eighteen months later, the vacancies have mostly been filled, and the agency bill has fallen by about a third. Staff turnover is down from 19 per cent to 11. The drainage engineer, who took a pay cut to come, spends his Fridays with his father. "We can't compete on salary and we never will," says the chief executive, Honor Adebayo-Finch. "We had one thing that we could offer, and it was time."

        The bargain was that the same work would be done in thirty-two hours. Office teams say that they found most of the difference in meetings, which now default to twenty minutes, and in reports that turned out to have no readers. An independent review looked at twenty-four measures of performance, and found that nine had improved, thirteen were unchanged and two had got worse. Planning decisions are faster. Calls are answered about as quickly as before.

        The two that worsened are not trivial, however. Empty council houses take six days longer to re-let, and missed bin collections rose sharply in the first half-year, though they have since fallen back part of the way. Refuse crews cannot shorten their meetings, as they do not have any. To give them the same deal, the council redrew the rounds and bought two more lorries, a cost that does not appear in the savings it likes to quote. Some loaders say that the four days are now so hard that they spend the fifth recovering.

        The review's authors also note that the trial coincided with a new computer system and with a cooling of the local job market, either of which might explain part of the improvement. And they raise a problem that no single employer can solve: if the policy works by luring staff from neighbouring councils, it will stop working when the neighbours copy it. Two are already considering doing so.

        Residents are divided. In a survey, most said that they had noticed no change in services, but a majority opposed the scheme anyway. "I work six days and I pay for them to work four," says Len Garrity, who has a fruit stall opposite the council offices. "I don't care if it's efficient. It's the principle." Told that it appears to be saving him money, he considers this. "How much?" About nine pounds a year. "Then it's the principle."

        Inside the building, the chief complaint is a subtler one. With the slack squeezed out, people say, there is less chat, and new recruits take longer to learn who knows what. One manager has started scheduling fifteen minutes a week for her team to talk about nothing in particular. It has an agenda.

        Councillors vote next month on whether to make the arrangement permanent. Adebayo-Finch expects to win, but is wary of the delegations that now arrive from other towns. "They want me to say that it's a triumph," she says. "I tell them it solved the problem we had. They should check whether they've got the same problem."
      - |-
        I have to present this to my class tomorrow and I don't really get the third paragraph. Can you explain it more simply and give me three discussion questions?

        "For most of history, the night was divided differently. Court records, diaries and medical books from before the industrial age refer casually to a 'first sleep' and a 'second sleep', with an hour or so of wakefulness between them. People prayed, talked, tended the fire or visited neighbours. The references dwindle as street lighting spreads, and by the twentieth century they have gone.

        Some researchers conclude that broken sleep is our natural pattern, and that those who lie awake at three are not ill but old-fashioned. In one experiment, volunteers kept in darkness for fourteen hours a night settled into two spells within weeks.

        The inference is contested. Studies of present-day peoples who live without electricity near the equator find that they mostly sleep in a single stretch. This suggests that segmentation may be less an ancestral default than a facultative response to long winter nights at high latitudes, and that the documentary record, being overwhelmingly European, has mistaken a regional adaptation for a universal."
      - |-
        Translate this notice into Spanish and Polish for the tenants in our building. Keep it simple and keep the numbering.

        IMPORTANT: WATER SHUT-OFF
        The water will be turned off on [[Tuesday|Wednesday]] from 9 am until about 2 pm while the main valve is replaced.
        1. Fill a kettle and some bottles beforehand.
        2. Do not use washing machines or dishwashers during this time.
        3. Make sure that all taps are closed before you go out.
        4. When the supply returns, run the cold tap until it is clear.
        Please disregard the earlier notice, which gave the wrong day. If you need water for medical reasons, tell the caretaker by Monday.
      - |-
        Is this abstract claiming causation or only correlation? My brother sent it to me as proof that I should get a dog.

        Background: Pet ownership has been linked to cardiovascular health, but evidence in people living alone is limited. Methods: We followed [[#11-38]],400 adults aged 50 to 75 for a median of nine years, using registry data. Models were adjusted for age, sex, income and smoking. Results: Dog owners had lower all-cause mortality than non-owners (hazard ratio 0.82, 95% CI 0.74 to 0.91). The association was strongest for hunting breeds and was absent for cats. It was attenuated after excluding participants with limited mobility at baseline (0.93, 0.83 to 1.04). Conclusions: Dog ownership is associated with longer survival in single-person households. Residual confounding cannot be excluded.
      - |-
        Pull out every date, person and place from this passage and put them in a timeline table. Mark anything that's uncertain.

        The mill at Nether Harle was built for Obadiah Crake in 1784, or possibly 1786, on the site of an older corn mill. It burned down in 1803, and local tradition blames a dismissed overseer named Tull, although nobody was charged. Crake's widow, Susannah, rebuilt it in stone two years later and ran it herself until her death in 1831. Her nephew, Francis Orde, who had been living in Port Ansel, added a steam engine and forty cottages, borrowed heavily to do so, and fled abroad in the panic of 1847. The building stood empty for about a decade before the Harle Co-operative Society took it on. Spinning ended in 1962. After a period as a mushroom farm, it was converted into flats in 1998.
      - |-
        Rewrite this press release as a neutral news item of 100 words, with all the hype taken out. Tell me what a journalist ought to ask them.

        FOR IMMEDIATE RELEASE. Volthaven, the visionary leader in next-generation energy, today unveiled a revolutionary battery set to transform the way the world lives, works and dreams. In laboratory conditions, the breakthrough EverCell retained up to [[#88-96]]% of its capacity after a thousand cycles, and charges up to three times faster than certain conventional alternatives. "This changes everything," said founder and Chief Possibility Officer Brandt Ellery. The company is in advanced talks with several major manufacturers and anticipates commercial availability as early as the end of the decade. Volthaven has also streamlined its workforce by 30% to sharpen its focus on this exciting journey. This release contains forward-looking statements, on which readers should not place undue reliance.
      - |-
        Here's the transcript of a talk I gave at our beekeeping club. Turn it into a tidy article for the newsletter, about 400 words, keeping my voice but losing the rambling.

        so um thanks everyone, can you hear me at the back, right. So I was asked to talk about swarms because I've, well because I've lost more of them than anyone else here. So first thing is a swarm isn't the bees being angry or ill, it's how they reproduce, it's the colony having a baby basically. The old queen goes off with about half of them and they leave some queen cells behind. And it's nearly always May or June, late morning, first nice day after a bad week, and you'll be at work. Now people say oh I cut out the queen cells so I'm fine. No. I did that for [[three|four]] years. You always miss one, it's tucked in the corner, and even if you don't they just make more, and they go anyway. Once they've decided they've decided. What you've got to do is make them think they've already done it. So you take the old queen, if you can find her, sorry Brenda I know you can always find her, and you put her in a new box on the old spot with one frame and a lot of empty space, and you move all the brood off to one side. And the flying bees all go home to the old spot and look round and go, oh, no babies, no stores, we must have swarmed. And they get on with it. That's it really, that's the whole trick, all the methods with people's names on are just that with extra boxes. What else. Oh, look every seven days, not every ten, because they seal the cell on day eight or so and that's when they go. I used to do every other weekend and that's, yeah, that's why I'm giving this talk. And have the spare kit ready in April. Don't be nailing frames together on the lawn with them hanging in the plum tree watching you. If you do get one in a tree they're usually very gentle as they're full of honey, but wear the veil anyway, and don't go up a ladder, no bees are worth it, Geoff will tell you about his hip. And go and see the neighbours before they come and see you, take a jar. I think that's, was there anything else. Oh the swarm list, if you want to be on the list for collecting them give your number to Anil. Right. Is the urn on?
      - |-
        Classify each of these reviews as positive, negative or mixed, and give the main topic. Output JSON only.

        1. "Arrived a day early and the kids had it up in ten minutes. Survived a proper storm in Wales."
        2. "Ignore the instructions, they're for another tent. Once you work it out it's roomy and dry."
        3. "Sleeps four if the four are very close and have no legs."
        4. "Zip broke on night two. Customer service sent a whole new inner, no quibbles, but it did spoil the trip."
        5. "DO NOT BUY. Pole snapped in a light breeze and went through the flysheet."
        6. "It's a tent. It's green. No complaints."
        7. "Brilliant until you try to get it back in the bag, which I believe to be impossible."
  - topic: pasted-letters-and-papers
    texts:
      - |-
        I'm about to sign this lease and these are the clauses that I don't understand. Explain each in plain English, say which are unusual, and suggest what I could ask to have changed. I know you're not my lawyer.

        8. Repairs. The Tenant shall keep the interior of the Premises, including all fixtures, appliances, drains and glass, in good and tenantable repair, and shall bear the first $[[100|150|200]] of the cost of each repair howsoever arising. The Tenant shall notify the Landlord in writing of any defect within forty-eight hours, failing which the Tenant shall be liable for all consequential damage.

        11. Entry. The Landlord and its agents may enter at any reasonable time for the purpose of inspection, repair or exhibition to prospective tenants or purchasers. Notice shall be given where practicable.

        12. Guests. No person other than the Tenant shall occupy the Premises for more than seven nights in any calendar year without prior written consent, which may be withheld in the Landlord's sole discretion.

        15. Joint and several liability. Where the Tenant comprises more than one person, their obligations shall be joint and several, and notice given to any one of them shall be deemed given to all.

        17. Renewal. Unless either party gives written notice not less than ninety days before the end of the Term, this Lease shall renew automatically for a further twelve months at a rent to be determined by the Landlord, not exceeding 110% of the rent then payable.

        18. Early termination. Should the Tenant vacate before the end of the Term, the whole of the remaining rent shall become immediately due. The Landlord shall be under no obligation to seek a replacement tenant.

        21. Deposit. The deposit shall be returned within sixty days of the end of the tenancy, less a non-refundable restoration fee of $350 and the cost of professional carpet cleaning, regardless of the condition of the Premises.

        24. Waiver. No failure by the Landlord to enforce any provision shall operate as a waiver of it. This Lease supersedes all prior statements and representations, whether oral or written, and the Tenant confirms that the Tenant has not relied on any.

        That last one worries me, because the agent promised on the viewing that they'd replace the stove and that my cat would be fine, and neither is in here. I'd be sharing with one friend, who is lovely but has changed jobs three times this year.
      - |-
        Is this text a scam? My mum got it this morning and she is actually expecting a parcel.

        "Your package could not be delivered due to an incomplete address. It will be returned to sender in 24 hours. Please confirm your details and pay the [[1.45|1.99|2.10]] redelivery fee at parcel-rebook.example/uk"

        She tapped the link and typed in her name and postcode but stopped when it wanted her card. What gives it away, and does she need to do anything now?
      - |-
        My boss sent me this and I can't tell if I'm in trouble. What do you make of the tone, and how should I answer?

        "Hi, thanks for sending the deck to the client. In future it would be good if I could have sight of these before they go out, just so we're aligned. There were a couple of figures on slide [[#4-12]] that I hadn't seen before. No harm done I'm sure. Let's find ten minutes tomorrow. Please don't send anything further in the meantime."

        For context, the figures are right, but they do show that the project is behind, and I think she hadn't told them yet.
      - |-
        Please make this less angry without making it weak. I still want the money back.

        Dear Sir or Madam, or whatever is answering your emails,

        This is the FIFTH time I have written about the washing machine you sold me in [[February|April|July]], which has now spent more of its life broken than working. Your engineer has been three times. On the last visit he looked at it, said "oh, it's one of these", and left. I have been told to reset it, to level it, to use less powder and to "monitor the situation". I have monitored the situation. The situation is on my kitchen floor. I have two children and have spent over ninety pounds at the launderette. I do not want another repair, a voucher or a survey about how you did. Take it away and refund me within fourteen days or I will see you in court, where I will be wearing a dirty shirt.
      - |-
        Turn my notes into proper minutes with a list of actions at the end.

        PTA thurs. there: me, Bronwen (chair), Mr Achebe, Sunil, Kat, 2 new reception parents (Jo + ? tall)
        - summer fair made [[#1800-2900]], bbq best, tombola ran out by 1. never again the slime stall
        - Mr A wants 900 for reading books + asks about coach for yr 6 trip. books yes all agreed. coach - need a quote first, Sunil to get
        - bank STILL has old treasurer as signatory. Bronwen to go in w/ ID
        - disco 14th or 21st?? hall has karate on 14th so 21st. Kat booking DJ, not her brother
        - Jo asked why meetings are at 2pm when people work. awkward. trying an evening one online next time
        - someone needs to redo food hygiene cert. me apparently
        next mtg first tues after half term 7.30
      - |-
        Here's my personal statement for a paramedic course. It has to come down by about a third. What would you cut? Don't rewrite it, as it needs to sound like me.

        Ever since I was a young child I have always been passionate about helping people. The dictionary defines a paramedic as a person trained to give emergency care, but I believe it is so much more than that. For the last [[three|four]] years I have worked nights in a care home. One night a resident called Mr Ellis fell in the bathroom and I sat on the floor with him for two hours until the ambulance came. I noticed that the paramedic knelt down and asked about the photograph on his shelf before she touched him, and that while he was answering she had already checked his pulse, his pupils and his hip. I have thought about that a great deal. Since then I have become a volunteer first responder and attended over sixty calls. I have learned that most are not dramatic, and that many people ring because they are frightened and there is nobody else. I am a hard-working team player who also works well on my own, with excellent communication skills. In my spare time I enjoy socialising, films and the gym. I failed biology at school, and last year I retook it at evening class and got an A. In conclusion I believe I would be an asset to your university.
      - |-
        Here are my outgoings for last month. I take home 2,[[#350-480]] and somehow there's never anything left. Group them, tell me where it's going, and suggest how to find 200 a month without making life miserable.

        rent 925
        council tax 118
        gas/elec 104
        water 31
        phone 46
        broadband 32
        car finance 219
        car insurance 67
        petrol 135
        supermarket 212
        corner shop (14 visits) 96
        takeaways (6) 141
        lunches at work 88
        streaming x4 43
        gym (went once) 39
        cloud storage, two different ones?? 11
        credit card minimum 58
        overdraft fee 19
        sister's birthday 45
      - |-
        I found this in my late grandfather's papers and typed it out as best I could. What is he talking about, and what do the abbreviations probably mean? He was in the merchant navy.

        "Dear Mother, Just a line to say I am A1 and hope this finds you the same. I am not allowed to say where we are but it is hot and I have bought you a tablecloth. We had a bit of excitement on the way over and lost two of our company, but the escorts were soon on the job and you are not to worry. I have been made up to AB which means another pound a month, and I have increased the allotment so mind you draw it. The old man is decent and the cook is a criminal. Tell Elsie to take no notice of what I put in my last, I was browned off when I wrote it. Burn this or don't, there's nothing in it. Your loving son, Arthur."
      - |-
        Mark this answer from one of my Year 9 pupils against the criteria, and write two sentences of feedback that he might actually read.

        Question: Explain why the temperature of water stays at 100 degrees while it boils, even though it is still being heated. (3 marks)

        Criteria: energy is still being transferred to the water (1); it is used to overcome the forces between particles (1); so the particles' average kinetic energy does not increase (1).

        His answer: "The heat is still going in but its not making it hotter because its being used up on pulling the particals away from each other so they can be steam. Its like when you get paid but you owe your brother so you dont get any richer. Also the thermometer only goes up to 110."
  - topic: pasted-code-and-logs
    texts:
      - |-
        I rent a small server for my photography site and looked at the logs for the first time. Am I being hacked?? Please tell me what each kind of line means, whether anyone got in, and what I should change, in order of importance. I normally log in as "marit" from home, and my address starts with 192.0.2.

        Mar 11 02:14:07 web1 sshd[3012]: Invalid user admin from 203.0.113.45 port 51122
        Mar 11 02:14:09 web1 sshd[3012]: Failed password for invalid user admin from 203.0.113.45 port 51122 ssh2
        Mar 11 02:14:15 web1 sshd[3014]: Failed password for root from 203.0.113.45 port 51180 ssh2
        Mar 11 02:14:19 web1 sshd[3014]: Failed password for root from 203.0.113.45 port 51180 ssh2
        Mar 11 02:14:24 web1 sshd[3014]: error: maximum authentication attempts exceeded for root from 203.0.113.45 port 51180 ssh2 [preauth]
        Mar 11 02:31:50 web1 sshd[3101]: Invalid user test from 198.51.100.7 port 40022
        Mar 11 02:31:58 web1 sshd[3103]: Invalid user oracle from 198.51.100.7 port 40310
        Mar 11 02:32:04 web1 sshd[3105]: Connection closed by invalid user ftpuser 198.51.100.7 port 40562 [preauth]
        Mar 11 03:17:01 web1 CRON[3240]: pam_unix(cron:session): session opened for user root(uid=0) by (uid=0)
        Mar 11 03:17:01 web1 CRON[3240]: pam_unix(cron:session): session closed for user root
        Mar 11 08:02:33 web1 sshd[3877]: Accepted password for marit from 192.0.2.18 port 60214 ssh2
        Mar 11 08:03:10 web1 sudo: marit : TTY=pts/0 ; PWD=/home/marit ; USER=root ; COMMAND=/usr/bin/apt update

        And from the web server:

        198.51.100.91 - - [11/Mar:04:40:12] "GET /.env HTTP/1.1" 404 153
        198.51.100.91 - - [11/Mar:04:40:12] "GET /.git/config HTTP/1.1" 404 153
        198.51.100.91 - - [11/Mar:04:40:13] "GET /admin/login.php HTTP/1.1" 404 153
        198.51.100.91 - - [11/Mar:04:40:13] "GET /backup.zip HTTP/1.1" 404 153
        203.0.113.200 - - [11/Mar:07:55:41] "GET /galleries/puffins/ HTTP/1.1" 200 18422

        There are thousands like the first lot. The one that scares me most is the session opened for root at 3:17, because I was asleep.
      - |-
        Review this login handler for security problems before I show it to my team. I'm a junior and would like to know why each thing matters, not just get a fixed version.

        ```python
        @app.post("/login")
        def login():
            email = request.form["email"]
            password = request.form["password"]
            log.info(f"login attempt {email} {password}")
            row = db.execute(f"SELECT id, pw_hash, is_admin FROM users WHERE email = '{email}'").fetchone()
            if row is None:
                return "No account with that email", 404
            if hashlib.md5(password.encode()).hexdigest() != row["pw_hash"]:
                return "Wrong password", 401
            response = redirect(request.args.get("next", "/"))
            response.set_cookie("user_id", str(row["id"]))
            response.set_cookie("admin", str(row["is_admin"]))
            return response
        ```

        It's for an internal tool with about [[#20-90]] users, if that changes anything.
      - |-
        why does this print 3 three times instead of 0 1 2

        ```js
        for (var i = 0; i < 3; i++) {
          setTimeout(function () {
            console.log(i);
          }, [[100|500|1000]]);
        }
        ```

        i know changing var to let fixes it because everyone says so but i dont understand WHY and i have an interview on friday. explain like i know what a function is and not much else
      - |-
        I inherited this script from someone who left, and it runs every night as root. Explain it line by line, and tell me if anything in it could go badly wrong.

        ```bash
        #!/bin/sh
        # DO NOT EDIT - ask Fergus first
        . /etc/nightly.conf
        cd $EXPORT_DIR
        tar czf /mnt/backup/export-`date +%a`.tgz . 2>/dev/null
        # ignore errors, the mount is flaky
        find . -type f -mtime +[[14|30|60]] -delete
        echo "backup ok" | mail -s nightly ops@depot.example
        exit 0
        ```

        We get the "backup ok" email every morning, but I've just looked in /mnt/backup and the newest file is from last spring.
      - |-
        My build passes locally and fails in CI. Here's the end of the log. What's the real error among all this?

        ```
        Step 5/9 : RUN npm ci
        npm WARN deprecated old-glob@7.2.3: this version is no longer supported
        npm WARN deprecated tiny-uuid@3.4.0: please upgrade to version 7 or higher
        added [[#600-1400]] packages in 41s
        6 vulnerabilities (4 moderate, 2 high)
        To address all issues, run: npm audit fix
        Step 6/9 : COPY . .
        Step 7/9 : RUN npm run build
        > storefront@2.3.0 build
        > tsc && vite build
        src/pages/Basket.tsx(4,24): error TS2307: Cannot find module '../components/priceTag' or its corresponding type declarations.
        The command '/bin/sh -c npm run build' returned a non-zero code: 2
        ERROR: Job failed: exit code 1
        ```

        The file definitely exists, it's src/components/PriceTag.tsx. I'm on a Mac.
      - |-
        Convert this config to YAML and add a short comment above each setting for non-technical staff. Keep the values as they are.

        {
          "kiosk": {
            "idle_timeout_seconds": [[60|90|120]],
            "welcome_prompt": "Touch the screen to check in",
            "allow_admin_override": false,
            "languages": ["en", "cy", "pl"],
            "printer": {"enabled": true, "ignore_paper_low": false, "copies": 1},
            "privacy": {"mask_date_of_birth": true, "clear_screen_after_seconds": 8},
            "late_arrival": {"grace_minutes": 10, "message": "Please speak to reception"}
          }
        }
      - |-
        This query takes [[#20-50]] seconds and the page times out. The table has about nine million rows. What index do I need, and is there anything silly in how I've written it?

        ```sql
        SELECT *
        FROM readings
        WHERE DATE(taken_at) = CURRENT_DATE - 1
          AND LOWER(site_code) = 'nh04'
        ORDER BY taken_at DESC
        LIMIT 200;
        ```

        ```
        Limit  (actual time=31877.2..31877.3 rows=200 loops=1)
          ->  Sort  (actual time=31877.2..31877.2 rows=200 loops=1)
                Sort Key: taken_at DESC
                ->  Seq Scan on readings  (actual time=30112.9..31875.0 rows=1440 loops=1)
                      Rows Removed by Filter: 9120455
        ```

        There's already an index on taken_at, which it seems to be ignoring.
      - |-
        Write unit tests for this class. I use pytest. I'm mostly worried about the edges, and if you spot a bug, write a failing test for it and tell me instead of quietly fixing it.

        ```python
        from dataclasses import dataclass, field
        from datetime import date, timedelta

        LOAN_DAYS = 21
        MAX_RENEWALS = 2
        FINE_PER_DAY = 0.15
        MAX_FINE = 6.00


        class LoanError(Exception):
            """Raised when a request breaks the lending rules."""


        @dataclass
        class Loan:
            barcode: str
            borrowed_on: date
            renewals: int = 0
            returned_on: date | None = None
            closed_days: set[date] = field(default_factory=set)

            @property
            def due_on(self) -> date:
                due = self.borrowed_on + timedelta(days=LOAN_DAYS * (self.renewals + 1))
                # Nothing falls due on a day when the branch is shut.
                if due in self.closed_days:
                    due += timedelta(days=1)
                return due

            def days_late(self, today: date) -> int:
                end = self.returned_on or today
                return max(0, (end - self.due_on).days)

            def fine(self, today: date) -> float:
                return min(MAX_FINE, self.days_late(today) * FINE_PER_DAY)

            def renew(self, today: date, reserved: bool, staff_override: bool = False) -> None:
                if self.returned_on:
                    raise LoanError("already returned")
                if reserved:
                    raise LoanError("another reader is waiting")
                if not staff_override:
                    if self.renewals > MAX_RENEWALS:
                        raise LoanError("no renewals left")
                    if self.days_late(today):
                        raise LoanError("overdue items must be brought in")
                self.renewals += 1

            def give_back(self, today: date) -> float:
                if today < self.borrowed_on:
                    raise LoanError("returned before it was borrowed")
                self.returned_on = today
                return self.fine(today)
        ```

        The rules, as the librarians explained them to me: three weeks per loan, two renewals at most, and staff can bypass the renewal limit and the overdue check but never a reservation. The branch is closed on Sundays and Mondays, and for [[four|five]] days at the end of December. Scanning a returned book a second time shouldn't change anything.
      - |-
        Can you untangle this spreadsheet formula? It's meant to work out commission, and one of the reps says it underpaid her in a month when she sold exactly 20,000.

        =IF(C2="","",IF(D2="trainee",C2*0.02,IF(C2>50000,C2*0.08,IF(C2>20000,C2*0.05,IF(C2<20000,C2*0.03,0)))))

        The policy says: "Trainees receive 2%. All other staff receive 3% on monthly sales below 20,000, 5% from 20,000, and 8% from 50,000." Show me the fix, and then a version with a lookup table so that I never have to look at this again.
      - |-
        I got this bounce and don't understand a word. Is the problem at my end or theirs? I'm just trying to send an invoice.

        This is the mail system at host mx1.post.example.
        Your message could not be delivered to one or more recipients. This is a permanent error. Do not reply to this message.

        accounts@larkfield-joinery.example: host mail.larkfield-joinery.example said: 550 5.7.26 Unauthenticated email is not accepted due to the sending domain's DMARC policy. SPF check failed for 198.51.100.[[#2-250]]. DKIM: no signature. (in reply to end of DATA command)

        It started when I began sending invoices from my accounting software instead of my normal mail program.
      - |-
        Write a commit message for this diff. Short subject line, then a body that explains why.

        ```diff
        --- a/src/session.ts
        +++ b/src/session.ts
        @@ -[[#20-80]],8 +41,9 @@ export async function changePassword(user: User, next: string) {
           user.passwordHash = await hash(next);
           await users.save(user);
        -  // TODO: should we do something about other devices?
        +  await sessions.revokeAll(user.id, { except: currentSessionId() });
        +  await resetTokens.deleteFor(user.id);
           await mailer.send(user.email, templates.passwordChanged);
         }
        ```

        Background: a customer changed her password after losing her phone, and the phone stayed signed in for another month.
      - |-
        My 3D printer keeps stopping partway through, and this is what the console shows. Is it safe to just disable the check, as someone on a forum suggested, or is it telling me something real?

        Recv: T:209.8 /210.0 B:60.1 /60.0 @:64
        Recv: T:209.9 /210.0 B:60.0 /60.0 @:66
        Send: M106 S255
        Recv: T:205.2 /210.0 B:60.0 /60.0 @:127
        Recv: T:199.6 /210.0 B:59.9 /60.0 @:127
        Recv: T:196.[[#1-9]] /210.0 B:60.0 /60.0 @:127
        Recv: Error:Thermal Runaway, system stopped! Heater_ID: 0
        Recv: Error:Printer halted. kill() called!

        It always happens at about the third layer. I did take the little rubber sock off the nozzle last week because it was dirty.
