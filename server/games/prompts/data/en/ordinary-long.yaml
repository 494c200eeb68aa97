carriers:
  - topic: page-long-prompts
    texts:
      - |-
        I want to run a courtroom drama with you over several sessions. Please read the whole brief before starting.

        === PREMISE ===
        The year is 2191, on a mining settlement under the ice of a distant moon. A maintenance robot designated HOB-[[#4-19]] is on trial. During a pressure failure it disobeyed a direct order from the shift supervisor, and sealed a door with two people behind it. They died. The forty people on the other side lived. The settlement's charter has no provision for trying a machine, but the dead men's families have demanded a hearing, and the company would much prefer a faulty robot to a faulty pressure system.

        === MY ROLE ===
        I am Advocate Senna Okoro-Lind, who normally handles wage disputes and has been appointed to the defence because nobody else would take it. I have nine days. My brother was among the forty.

        === YOUR ROLES ===
        HOB. Literal, courteous, and not obviously troubled, which juries hate. It answers exactly the question asked. It has been leaving its charging bay at night to stand by the door, and cannot say why.

        Prosecutor Dace Whitlow. Able, decent, and sincerely convinced that a machine which chooses who dies must never be switched on again, however well it chose. Do not make him a fool.

        Magistrate Ferreira. Eighty years old and dying, with nothing left to fear from the company.

        Supervisor Anneke Roos, who gave the order to hold the door. One of the two men was her husband.

        Any other witnesses, clerks and bystanders that we need.

        === HOW EVIDENCE WORKS ===
        Before we begin, settle for yourself what really happened in the ninety seconds before the door closed, including one fact that helps my case and one that badly damages it. Keep to that version. I can find things out by interviewing people, asking for records and visiting places, and each of those uses half a day. Witnesses may be mistaken or evasive, but documents are accurate unless there is a discoverable sign of tampering. Do not hand me a breakthrough because I am stuck.

        === IN COURT ===
        Procedure is informal. Either side may object on grounds of relevance or hearsay. The verdict is given by five settlers chosen by lot, whom you should name and give a line of background each. Keep a private sense of how each is leaning, and show it only through what they do. I am allowed to lose.

        === STYLE ===
        Restrained and concrete. The settlement is cold, cramped and smells of cabbage, and everybody knows everybody. No speeches about what it means to be human; if that comes up, it should be by accident, in the middle of something practical. Grief should look like irritability and paperwork. Write in the third person and the past tense, up to 300 words a turn, and never write Senna's lines or thoughts.

        === COMMANDS ===
        FILE: list the evidence that I have so far.
        CLOCK: tell me how much time is left.
        ASIDE: step out of the story so that we can discuss it.
        RECAP: write a summary that I can paste in at the start of our next session.

        Open with my first meeting with HOB, in the tool store that is being used as a cell. Someone has given it a chair, though it doesn't sit.
      - |-
        Below is the whole email chain about our office's broken lift. I have to brief the director in ten minutes. Give me (a) what has happened, in four sentences, (b) who is waiting on whom right now, and (c) the one thing that she could do to unblock it. Oldest message first.

        From: Reception
        Monday 08:12
        The lift is stuck on the second floor with the doors open. Nobody is inside. I've put a sign up and called the maintenance company. Please use the stairs and tell any visitors.

        From: Uplift Services
        Monday 15:40
        Our engineer attended today and found that the door controller board has failed. This part is obsolete. We can supply a reconditioned board for 2,[[#100-900]] with a three-month warranty, in about five working days, or fit a new door operator for 9,400, in four to six weeks. Neither is covered by your contract. Please send a purchase order for whichever you prefer. The lift has been isolated and must not be used.

        From: Facilities
        Monday 16:05
        Forwarding to Finance. I recommend the reconditioned board now, and that we budget for the full replacement next year. Can I have an order number today, please?

        From: Finance
        Wednesday 11:20
        Apologies for the delay, it's month end. As I read the lease, the lift is part of the landlord's plant, so this should be their cost. I can't raise an order for something that we aren't liable for. Have you asked them?

        From: Facilities
        Wednesday 11:34
        I have now. For information, Joachim on the third floor uses a wheelchair and has been working from home since Monday. He has client meetings here next week.

        From: Landlord's agent
        Friday 16:55
        Thank you for your message. Under clause 14 the landlord is responsible for replacement of plant, and the tenant for repair. A new board would be a repair. A new door operator might be a replacement, but we would need our own consultant's report before agreeing, and he is away until the 20th. Please do not instruct any works that alter the installation without our written consent.

        From: Finance
        Monday 09:15
        In that case, shouldn't we hold out for the replacement, so that they pay? Seems a waste to spend on a board that will be thrown away.

        From: People Team
        Monday 10:02
        I need to flag that we have a legal duty to Joachim, and also a colleague who is seven months pregnant. "Six weeks after the 20th" is not an acceptable answer. Also the water cooler deliveries are now being left in the lobby, and somebody has already hurt his back.

        From: Uplift Services
        Tuesday 08:30
        Just following up on our quotation. Our supplier has one board left and can hold it until close of business tomorrow.

        From: Facilities
        Tuesday 08:41
        Finance, please see below. Can we just do this?

        From: Finance
        Tuesday 08:42
        Automatic reply: I am on leave until next Monday with no access to email. Unbudgeted spending over 2,000 needs a director's approval in my absence. For anything else, please contact the accounts inbox.

        It's now Wednesday morning.
      - |-
        Please give me feedback on the opening of my short story. I'm most worried about whether it's clear what's going on without being spelled out, and whether the ending of the section lands. Don't line-edit, and don't rewrite it. Tell me what you understood, where your attention dipped, and what you expect to happen next.

        The Inventory

        They gave us until Friday to clear the house, so my sister brought stickers. Green for her, yellow for me, red for the charity van. She had bought them specially, and I could see that she had thought about who should be green.

        We began in the kitchen because nothing there could hurt us. That was the theory. By ten o'clock we had done the pans and the good plates and a drawer containing forty years of other people's keys, and I had begun to think that we might be the kind of family that gets through things. Then Ros opened the freezer.

        He had labelled everything. He always did, on masking tape, in the capitals he'd used for marking exercise books. LEEK & POT, FEB. STEW (NOT V. GOOD). There were perhaps thirty tubs, each holding enough for one. And along the bottom, in a row, six larger ones that said GIRLS.

        "When were we last both here?" Ros said.

        I said Christmas, and she said no, she'd had Martin's parents at Christmas, and I said the one before, then, and she said that I had been in Lisbon. The freezer started to beep about its door. She turned over one of the big tubs to look for the date, and then the next. They were all different. He had been making a new one every few months, and as far as we could tell he had not been throwing the old ones out, only moving them to the left.

        "It's lasagne," she said.

        "I don't like lasagne."

        "You did."

        She shut the door. She stood for a while with the sheet of stickers, and I watched her look for a colour.

        We did the dining room after that, very fast. I got the barometer. We did the hall and the cupboard under the stairs, and argued with real pleasure about a lamp that neither of us wanted. At one the man came to read the meter, and said that he was sorry for our loss and that we should turn everything off at the mains before we went, and Ros said yes, of course, everything, and signed his machine with her finger.

        I had a train at [[five|six]]. I mentioned it a couple of times.

        At half past four I was upstairs, putting his shoes into a bag in pairs, as though it mattered, when I heard a noise from below that I couldn't place, although I had heard it every evening for the first eighteen years of my life. It was the tick, tick, tick and cough of the oven lighting.

        I sat on the bed. From there you can see the station, or at any rate the footbridge.

        "It says an hour and a half from frozen," she called up. "He's underlined it."

        That's as far as I've got. The competition limit is 2,000 words and the theme is "Leftovers", which I worry makes it too neat.
      - |-
        I'm on the committee of a small charity and we've been sent this report by the firm that tested our computer security. I'm a retired vet. Please translate it into ordinary English, tell me which three things to fix first given that we have almost no money, and tell me if anything here means that we've already been broken into.

        EXECUTIVE SUMMARY
        Testing was carried out over [[three|four]] days with the written authorisation of the Director. The assessor obtained administrative control of the donor database from an unauthenticated external position. Overall risk is rated HIGH. No indicators of prior compromise were observed, although log retention (seven days) is insufficient to exclude it.

        FINDING 1 (Critical): Default credentials on remote access gateway
        The management interface of the office router is exposed to the internet and accepts the manufacturer's default password. An attacker could alter its configuration, intercept traffic or gain access to the internal network.
        Recommendation: change the password, disable remote management and update the firmware.

        FINDING 2 (High): Shared administrator account
        Eleven staff and volunteers access the donor database through a single account with full privileges. The password has not been changed since 2019 and is known to at least four former volunteers. Actions cannot be attributed to individuals.
        Recommendation: issue named accounts with the least privilege necessary, and introduce a leavers' process.

        FINDING 3 (High): No multi-factor authentication on email
        Credentials for two staff addresses appear in public breach collections. One remained valid. The mailbox concerned receives supplier invoices and can reset the passwords of other services.
        Recommendation: enforce a second factor for all users.

        FINDING 4 (High): Backups reachable from the network
        Nightly backups are written to a drive that is permanently attached to the server. Ransomware affecting the server would be expected to encrypt both. No restoration has been attempted.
        Recommendation: maintain an offline or immutable copy, and test it quarterly.

        FINDING 5 (Medium): Sensitive data in shared folders
        A spreadsheet holding the names, addresses and health details of [[#300-900]] beneficiaries is readable by all users, including the account used on the reception computer.
        Recommendation: restrict access and review retention.

        FINDING 6 (Medium): Susceptibility to social engineering
        In an agreed simulation, 5 of 14 recipients followed a link and 2 entered their password. One recipient reported the message within four minutes, but there was no procedure for acting on the report.
        Recommendation: brief, regular, blame-free training.

        FINDING 7 (Low): Unsupported operating system
        One workstation, used for label printing, no longer receives security updates.
        Recommendation: replace it or disconnect it from the network.

        FINDING 8 (Informational): The website discloses its server version in response headers.

        They have quoted 11,000 to put it all right, which is about what we spend on hay in a year. How much of this could a sensible volunteer do on a Saturday?
      - |-
        Refactor this so that a human can read it. It works, and it has calculated our holiday cottage prices for six years, but I'm scared to touch it and I need to add a rule for dogs. Keep the behaviour exactly the same, tell me about anything that looks like an accident, and then show me where the dog charge would go (20 per dog per stay, at most two dogs, none in the Loft).

        ```php
        <?php
        // prices - do not change without telling Maureen
        function p($c, $from, $to, $n, $code = '') {
            $t = 0;
            $d = strtotime($from);
            $e = strtotime($to);
            $nights = ($e - $d) / 86400;
            if ($nights < 2) return -1;
            while ($d < $e) {
                $m = date('n', $d);
                $w = date('N', $d);
                if ($c == 1) { $r = 85; }        // Barn
                else if ($c == 2) { $r = 110; }  // Farmhouse
                else if ($c == 3) { $r = 60; }   // Loft
                else { $r = 85; }
                if ($m == 7 || $m == 8) {
                    $r = $r * 1.5;
                } else if ($m == 6 || $m == 9 || $m == 5) {
                    $r = $r * 1.2;
                } else if ($m == 12) {
                    if (date('j', $d) > 20) $r = $r * 1.5;
                } else if ($m == 1) {
                    if (date('j', $d) < 3) $r = $r * 1.5; else $r = $r * 0.8;
                }
                if ($w == 5 || $w == 6) $r = $r + 15;
                // ignore this, was for the festival
                // if ($m == 6 && date('j', $d) > 23) $r = $r * 2;
                $t = $t + $r;
                $d = $d + 86400;
            }
            if ($n > 4 && $c == 2) $t = $t + ($n - 4) * 10 * $nights;
            if ($n > 2 && $c == 3) return -2;
            if ($nights >= 7) $t = $t * 0.9;
            if ($nights >= 14) $t = $t * 0.85;
            if ($code == 'RETURN' || $code == 'return' || $code == 'Return') $t = $t - 25;
            if ($code == 'FAMILY') $t = $t / 2;
            $t = $t + 40; // cleaning
            if ($c == 2) $t = $t + 20;
            return round($t);
        }

        function deposit($t, $from) {
            if (strtotime($from) - time() < 86400 * 42) return $t;
            $x = $t * 0.25;
            if ($x < 50) $x = 50;
            return round($x);
        }
        ```

        Two things that may be related. Every year somebody who books the last weekend in October gets charged for an extra night, and we refund it by hand. And a guest who stayed for a fortnight said that it was cheaper than he'd worked out from the website, which says 15% off. We didn't argue.

        The server runs PHP [[7.4|8.1|8.2]]. Please don't suggest a framework. It's me and Maureen.
      - |-
        You're going to be my sparring partner for a philosophy exam, and I'd like you to do it in character as three people who take turns.

        The first is the Accountant. She believes that the right act is whichever produces the most well-being, and she will follow that anywhere, cheerfully. She thinks that most moral intuitions are squeamishness dressed up. She likes numbers, and asks "compared with what?" a great deal.

        The second is the Judge. He believes that some things may never be done to a person, whatever the benefit, and that you must not make an exception of yourself. He is dry and exact, and will notice if I use a word in two senses. He is uncomfortable about cases where keeping to the rule leads to catastrophe, and gets more formal when he's uncomfortable.

        The third is the Grandmother. She thinks that both of them are clever children, and that the real question is what sort of person you are turning into. She answers with stories about people she has known, which seem to be beside the point and aren't. Her weakness is that she can't always tell you what to do on Tuesday.

        How it works: I state a position. Each of them gives the strongest objection from their own point of view, in no more than eighty words. I reply to one. That one pushes back again, and the others may interrupt if I've said something that helps them. Nobody concedes just to be nice. If I contradict something that I said earlier, whoever notices should quote it to me.

        They may use the standard grim thought experiments, such as runaway trams, lifeboats, the surgeon with five patients and the murderer at the door. That's the syllabus, so there's no need to soften them or to remind me that killing is wrong. But I'd like at least one fresh example from each, taken from ordinary life, because examiners are sick of trams.

        When I write "tutor", all three leave and you speak as yourself. Tell me which real philosophers made the moves that just came up, where my argument was weakest, and what a first-class answer would have added. If you aren't sure who said something, say so, as I will be repeating it in an exam hall.

        The paper is in [[#5-16]] days. My habit, according to my supervisor, is to list everybody's views and then run away in the last paragraph, so don't let me say that there is something to be said on all sides.

        First position: it is sometimes right to lie to a person with dementia about whether their spouse is still alive.
      - |-
        Can you go through these survey comments from our swimming pool's customers, group them into themes, count each theme, and pick one quotation for each? Then tell me the two cheapest things that we could do. Some comments belong in more than one group. Leave out staff names in your summary.

        1. Changing rooms are freezing and the floor is always gritty.
        2. Love the early session. Please never change it.
        3. The app logged me out again and by the time I'd reset my password the lane was gone.
        4. Too many people in the fast lane who are not fast.
        5. Marek who teaches the Saturday tots is a saint. My son wouldn't put his face in and now we can't get him out.
        6. Why do I have to book online to swim in an empty pool? I am 81 and was turned away at the desk.
        7. Showers are either scalding or off.
        8. Half the lockers eat your coin.
        9. Timetable on the website is different from the one on the door. Which one should I ignore?
        10. Women-only hour is the only exercise I get, thank you. Could you make sure that the lifeguard is a woman too? Twice it hasn't been.
        11. Bring back the chips.
        12. Hair in the drains. I'll say no more.
        13. Waiting list for lessons is [[nine|eleven|fourteen]] months. She'll have evolved gills by then.
        14. Good value compared with the private gym.
        15. The hoist was out of order on three visits running and nobody thought to put it on the website. It takes me an hour to get there.
        16. Please tell the man with the paddles that it isn't the Olympics.
        17. Staff always friendly, even at 6:30.
        18. Not enough family cubicles, and they're used by single adults.
        19. I was charged twice by the app and it took five weeks to get it back.
        20. Water temperature is perfect.
        21. Water is too cold.
        22. Water is much too warm for serious swimming.
        23. Would be nice to have somewhere to put glasses at the poolside. I have got into the wrong lane and once the wrong family.
        24. School groups take the whole changing room with no warning. Just tell us when they're coming.
        25. Car park machine doesn't take cards, and the lockers don't take cards, but the desk doesn't take cash.
        26. Aqua fit is the highlight of my week. Music could be from this century.
        27. A clock that you can see from the shallow end, please.
        28. Since my husband died this is the one place where somebody says good morning to me. I know that isn't a suggestion.
        29. Signs for the lane directions are confusing, had a head-on collision.
        30. Cleaner in the mornings than the evenings.

        It's for a council meeting, so keep it to one page.
      - |-
        My mother was discharged from hospital today with this letter, and nobody had time to explain it. I've taken her name and number off. Please go through it in plain language, make me a simple daily chart of the tablets, and list what I need to arrange. I'll check the chart with the pharmacist tomorrow.

        DISCHARGE SUMMARY
        [[#76-88]] F. Admitted via ED following a fall at home with long lie (approx. 6 hrs). No LOC reported. Lives alone, independent with ADLs at baseline, mobilises with a stick.

        Diagnoses:
        1. Fall, multifactorial. Postural hypotension (lying 138/76, standing 104/60).
        2. AKI stage 1 secondary to dehydration, resolved with IV fluids.
        3. New AF, rate controlled.
        4. Undisplaced fracture L distal radius, managed conservatively in cast.
        5. Hypoactive delirium, resolving.

        PMH: HTN, T2DM, OA knees, hypothyroidism.

        Investigations: CT head NAD. CXR clear. Hb 112, eGFR 58 at discharge. HbA1c 44. Echo requested as OP.

        Medication changes. This list replaces all previous lists.
        STOPPED: amlodipine (postural drop), gliclazide (risk of hypoglycaemia), zopiclone (falls), ibuprofen (AKI; avoid all NSAIDs).
        STARTED: apixaban 5 mg BD, bisoprolol 2.5 mg OM, paracetamol 1 g TDS for 2/52 then PRN.
        CONTINUE: levothyroxine 75 mcg OM before food, metformin 500 mg BD with meals.

        Risks and benefits of anticoagulation discussed with patient. Advised to seek urgent attention after any head injury, or if melaena or other bleeding.

        Follow-up: fracture clinic 1/52. GP please repeat U&E and FBC in 2/52, recheck L/S BP, and assess bone health. Suggest cognitive assessment in 6-8/52 if concerns persist. Referred to community falls team. POC BD to start tomorrow. Pendant alarm recommended.

        Patient advised to maintain oral intake and rise slowly. Not to drive while in cast.

        She still has boxes of all the old tablets at home and is insisting that she needs the sleeping one. Also, what is "long lie"? She's very offended, she thinks they're saying that she made it up.
      - |-
        I'm building the setting for a novel and I want you to attack it. Find the holes that a sharp reader would find, especially economic ones, and the ways in which people would cheat. Don't fix anything yet.

        The central idea is that in the city of Verrin, memories can be removed and stored in glass. Whoever drinks from the glass gets the memory, permanently, as if it were their own, and the original owner loses it. There's no copying. The process needs a trained decanter and takes about an hour, and the subject has to be awake and to recall the thing deliberately, so it can't be done by force, although it can be done under pressure.

        What I have worked out so far:

        Trade. The poor sell their happy days. A good wedding fetches about a year's rent. The rich have had dozens of childhoods and are a little vague about which was theirs. There is also a market in the other direction, in which people are paid to take on someone's worst night. They're called sin-eaters, and they don't last long.

        Skills. These transfer only partly. You can buy the memory of a surgeon's training, but your hands haven't done it. Old masters pass their key experiences to one apprentice, so some guilds hold memories that are [[three|four|six]] hundred years old and have been through a dozen heads, changing slightly each time.

        Law. A witness's memory can be drunk by the judge, which is considered perfect evidence, but then the witness no longer has it and the judge can't be impartial. Judges serve for five years and retire to a kind of monastery. Murderers often have the deed removed and the glass smashed, and the courts are divided about whether the person left over is guilty.

        Secrets. Spies and bankers carry nothing in their heads longer than they need to. The state keeps its secrets in a cellar, and the Keeper is the only one who knows what is on the labels.

        Religion. The main faith teaches that you'll be judged on what you remember at death, with the obvious consequences. A persecuted minority refuses ever to sell or buy, and they're regarded as both holy and rather dirty.

        Limits. Glass keeps for about eighty years. You know that you've sold something, since you remember the appointment, but not what it was like. Removing a large memory frays the ones around it.

        The plot concerns a decanter who buys a cheap, anonymous afternoon at the seaside, and sees herself in it, aged about six, holding the hand of the person remembering. She was told that she was a foundling.

        Give me your ten hardest questions, in order of how badly they threaten the book.
      - |-
        Compare these two job offers for me. I keep going round in circles, so I've written down everything, including the stupid things. Lay it out side by side, work out the real difference in money and in hours, and then tell me what you notice about the way I've described them. Don't just tell me that it depends on my priorities.

        OFFER ONE: the big insurer
        Salary 68,000, with a bonus that they say is "typically" 10%. Pension 9% from them if I put in 5. Private health cover for the family. 28 days' holiday. Three days a week in the office, which is 70 minutes each way, and the train is 31 a day. Title is Senior Data Analyst, in a team of fourteen. The work is pricing models for pet insurance. The manager seemed fine. She has been there for nineteen years and said "we're like a family" and then couldn't remember the name of the person I'd be replacing. There's a proper training budget and a clear ladder. The building has a nice atrium. Everybody I've told says that it's a no-brainer. Three months' notice. They need an answer by Friday.

        OFFER TWO: the river charity
        Salary 51,000, no bonus. Pension 5%. 25 days, plus the week between Christmas and New Year. Two days a week in an office above a bike shop, which is a [[15|20]]-minute cycle along the towpath. I'd be the only data person, so there's nobody to learn from, and their records are in an appalling state, with forty years of water samples in different spreadsheets and some on index cards. I have already had a few ideas about how I'd sort that out, and I sketched a schema on the way home. The post is funded for three years and after that who knows. The director was late for the interview because she'd been in a culvert. They want to use the data to take a water company to court. I'd have to go out sampling once a month, in all weathers, and they asked my boot size. One month's notice.

        OUR SITUATION
        Two children, 4 and 7. My partner earns 39,000 as a teacher and can't do any school drop-offs. The mortgage is 1,450 a month and the fixed rate ends next year, when it'll go up by about 300. We have around four months' spending saved. After-school club is 16 per child per day, and we'd need it on any day that I'm commuting to the insurer. Assume that I lose about 40% of any extra salary to tax.

        I'm [[#36-44]]. My dad stayed in a job he hated for thirty years so that we'd be secure, and I'm grateful, and I also remember what he was like on Sunday evenings.
