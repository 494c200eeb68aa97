carriers:
  - topic: sign-in-and-passwords
    split: train
    voice: service
    whole: true
    texts:
      - |-
        Reset your [[@brand]] password
        Hi [[@reader]],

        We received a request to reset the password for your [[@brand]] account. Use the button below to choose a new one. The link works once and expires in [[30 minutes|one hour|24 hours]].

        [Reset password](link)

        The request came from a desktop browser near [[Millhaven|Port Ansel|Eastmoor]]. If it wasn't you, you can safely ignore this email, and your password will stay the same.

        Thanks,
        The [[@brand]] Team

        If you're having trouble with the button, copy and paste this address into your browser:
        [[@url]]

        © 20[[#21-26]] [[@brand]]. All rights reserved.
      - |-
        New sign-in to your account
        Hello [[@reader]],

        Your [[@brand]] account was just signed in to from a device we haven't seen before.

        Device: [[Tablet|Laptop|Phone]]
        Approximate location: [[Kingsreach|Redwater|Larkfield]]
        IP address: 203.0.113.[[#2-250]]
        Time: Today at [[#1-11]]:[[#10-59]] pm

        If this was you, there's nothing you need to do. You may see this message after clearing cookies or using a private window.

        If you don't recognize it, open the app, go to Settings > Security, sign out of that device and change your password.

        [[@brand]] Account Security

        We send these alerts to keep you informed about important activity, and they can't be turned off.
      - |-
        Your verification code
        Hi [[@reader]],

        Enter this code in the window where you started signing in:

        [[#100-999]] [[#100-999]]

        It expires in 10 minutes. Don't share it with anyone, including people who say they work for [[@brand]].

        Didn't try to sign in? Someone may have typed your address by mistake. They can't get in without the code, but if it keeps happening, it's a good idea to change your password.

        The [[@brand]] Team

        This is an automated message and replies are not monitored. For help, visit our [Help Center](link).
      - |-
        Your password was changed
        Dear [[@reader]],

        This is a confirmation that the password for your [[@brand]] account was changed today at [[#10-22]]:[[#10-59]] UTC. As a precaution we have signed you out on your other devices, so you will need to enter the new password the next time you use them.

        If you made this change, no further action is required.

        If you did not, choose "Forgot password" on our sign-in page to recover the account, and then contact support so that we can review recent activity with you.

        Kind regards,
        [[@brand]] Customer Support

        You have received this mandatory service announcement to update you about a change to your account.
      - |-
        Confirm your email address
        Welcome, [[@reader]]!

        Thanks for signing up for [[@brand]]. Please confirm that this is your address so we can finish setting up your account.

        [Confirm email](link)

        The link is valid for [[48|72]] hours. Until then you can look around, but you won't be able to post or invite anyone.

        If you didn't create an account, just ignore this message. Unconfirmed accounts are deleted after a week.

        Questions? Reply to this email and a real person will get back to you, usually within a day.

        Cheers,
        The [[@brand]] crew

        [[@brand]], Inc., [[#100-900]] Market Street, Kingsreach
      - |-
        Two-step verification is now on
        Hi [[@reader]],

        You've added an authenticator app to your [[@brand]] account. From now on, we'll ask for a six-digit code when you sign in on a new device.

        Two things are worth doing today:

        1. Keep your ten recovery codes somewhere safe, away from your phone. Each works once, and they're the only way back in if you lose it.
        2. Add a second method, such as a security key.

        You'll find both under Settings, then Security. Older mail and calendar apps may need to be connected again.

        If you didn't turn this on, please contact your workspace administrator.

        Thanks for helping keep your account secure,
        [[@brand]]
      - |-
        Your access token expires in [[7|14]] days
        Hi [[@reader]],

        The personal access token "[[deploy-staging|nightly-backup|laptop-cli]]" that you created last year is about to expire.

        Scopes: read_repository, write_packages
        Last used: yesterday

        Once it expires, any scripts that rely on it will get a 401 response. If you still need it, you can generate a replacement in [Developer settings](link). If you don't, there's nothing to do, and it will be removed from the list after thirty days.

        Thanks,
        The [[@brand]] Team

        You're receiving this because you own the token. Expiry periods are set by your organization's policy.
      - |-
        We're updating our terms and privacy policy
        Hello [[@reader]],

        We're making some changes to our Terms of Service and Privacy Policy, which take effect in [[30|45]] days. Here's a summary:

        • We've rewritten both in plainer language and added examples.
        • Deleted files are now removed from our backups after 35 days instead of 90.
        • We've added a payment processor to the list of companies that handle data for us.
        • Customers in some regions will contract with our local subsidiary.

        Prices aren't changing, and your content still belongs to you.

        You can [compare the old and new versions](link). You don't need to do anything; continuing to use [[@brand]] after that date means that you accept them. If you'd rather not, you can export your data and close your account at any time.

        Thank you for being with us,
        The [[@brand]] Team
      - |-
        Your data export is ready
        Hi [[@reader]],

        The copy of your data that you requested on [[Monday|Tuesday|Saturday]] has finished processing.

        Size: [[#2-9]].[[#1-9]] GB in two parts
        Includes: photos, albums, comments and profile information

        You can download it for the next seven days from the Privacy page in your account settings. After that we'll delete the archive, though you can always ask for another.

        It may contain personal information, so we suggest that you avoid saving it on a shared computer. Exporting doesn't remove anything from your account.

        The [[@brand]] Team
  - topic: welcomes-and-trials
    split: train
    voice: service
    whole: true
    texts:
      - |-
        Welcome to [[@brand]], [[@reader]]!
        We're thrilled to have you on board. Your [[14|30]]-day trial has started, with every feature unlocked and no card required.

        Here's how to get going:

        1. Create your first project. Start from scratch or pick a template.
        2. Bring in your work. We can import from a spreadsheet in a couple of clicks.
        3. Invite a teammate. It's much more useful with two.

        [Go to your dashboard](link)

        For reference, your username is this email address and your workspace is on the Team plan.

        If you get stuck, our [getting started guide](link) takes about five minutes, or you can simply reply to this message.

        Thanks,
        [[@first]] and the [[@brand]] team

        P.S. We'll send three short tips over the next week. You can [skip them](link) if you prefer to explore.
      - |-
        Your trial ends in 3 days
        Hi [[@reader]],

        Thanks for trying [[@brand]]. Your free trial ends on [[Thursday|Friday|Monday]]. So far you've tracked [[#21-80]] hours and sent four invoices.

        To keep going without interruption, choose a plan. Solo is $9 a month, and Studio is $24 for up to five people. Paying yearly gets you two months free.

        [Choose a plan](link)

        If you do nothing, you won't be charged. Your account will become read-only, and you'll be able to export everything for another 90 days.

        Need longer to decide? Reply and we'll add a week. And if it wasn't right for you, I'd really like to know why.

        Best,
        [[@first]] [[@last]]
        Customer Success, [[@brand]]
      - |-
        Your subscription has been canceled
        Hi [[@reader]],

        As you requested, we've canceled your [[@brand]] Premium membership. You won't be billed again, and you can keep watching until the end of your current period on the [[9th|16th|24th]].

        After that, downloads on your devices will stop playing. We'll hold on to your profiles and watch list for ten months in case you decide to come back.

        Changed your mind? You can [restart your membership](link) at any time.

        We'd be grateful if you could answer one question about why you left. It helps us get better.

        Thanks for spending time with us,
        Your friends at [[@brand]]
      - |-
        Your annual plan renews next month
        Dear [[@reader]],

        This is an advance notice that your [[@brand]] Family plan will renew automatically in 30 days.

        Plan: Family, 2 TB
        Renewal price: $[[99|109|119]].00 a year, plus tax
        Payment method: card ending in [[#1000-9999]]

        This is $10 more than last year. It is our first increase in four years, and reflects higher storage and energy costs.

        You are using [[#310-880]] GB, so our 1 TB plan would also cover you, at $69. You can switch or cancel under Account > Billing any time before the renewal date, and we offer a full refund for 14 days afterwards.

        Thank you for being a customer.

        [[@brand]] Billing
      - |-
        You're enrolled: Introduction to [[Statistics|Bookkeeping|Garden Design]]
        Hi [[@reader]],

        Congratulations on taking the first step! Your course begins on Monday and runs for six weeks. Most learners spend three to four hours a week on it.

        Week 1 is already open if you'd like a head start. It has five short videos, a reading and a practice quiz, which you can take as often as you want.

        [Go to course](link)

        Deadlines are there to help you keep pace, and you can move them if life gets in the way. People who introduce themselves in the forum are much more likely to finish, so do say hello.

        See you in class,
        [[@brand]] Learning

        Get the app to study offline. [Notification settings](link)
  - topic: collaboration-notices
    split: train
    voice: service
    whole: true
    texts:
      - |-
        [[@first]] [[@last]] shared "[[Q3 planning notes|Volunteer rota|Supplier comparison]]" with you
        [[@first]] [[@last]] has invited you to edit a document.

        "Hi [[@reader]], this is the draft we talked about after stand-up. I've filled in the first two sections and left the third for you. Don't worry about formatting, I'll tidy it before Thursday."

        [Open document](link)

        People with access: you, [[@first]] and [[#2-6]] others in your organization.

        [[@brand]] Docs: create and edit together, from anywhere.
        You received this email because someone in your workspace shared a file with you. You can change which notifications you get in [settings](link).
      - |-
        New comment on "Homepage redesign"
        Hi [[@reader]],

        [[@first]] [[@last]] mentioned you in a comment:

        "@[[@reader]] is this the final wording for the banner? It wraps onto three lines on small phones. If we can lose 'absolutely' it fits."

        Earlier in the thread, Odalys wrote:

        "Updated the photo and moved the button above the fold. I think we're nearly there."

        [View comment](link)

        You can reply to this email to add to the thread. There are [[#2-7]] unresolved comments on this file.

        You're receiving this because you were mentioned. [Mute this thread](link) | [Notification settings](link)
        Sent by [[@brand]]
      - |-
        [[@first]] invited you to join the Field Operations workspace
        Hi [[@reader]],

        [[@first]] [[@last]] has invited you to work with them and [[#8-40]] colleagues on [[@brand]], where your team keeps its schedules, checklists and site photos.

        Their note: "Welcome aboard! As I mentioned on your first day, next week's rota is in here. Have a look at the van checklist too."

        [Accept invitation](link)

        You'll join as a Member, and there's no cost to you. The invitation expires in seven days.

        If you weren't expecting this, you can ignore it and no account will be created.

        The [[@brand]] Team
      - |-
        Invitation: Roadmap review, [[Tuesday|Wednesday|Thursday]] 2:00 to 2:45 pm
        You have been invited to the following event.

        Roadmap review
        Where: Birch room, or [join by video](link)
        Organizer: [[@first]] [[@last]]
        Guests: [[@reader]], Ignatius Bell, Wen Shu, Carys Morgan (optional)

        Description:
        We have room for two of the four proposals next quarter. Please read the one-pagers beforehand so we can spend the time deciding. I'll bring the support ticket counts.

        Going? [Yes](link) - [Maybe](link) - [No](link)

        Invitation from [[@brand]] Calendar. You are receiving this because you are an attendee. Forwarding it could allow any recipient to change your response.
      - |-
        Re: Request #[[#20000-89999]]: Export shows wrong dates
        ##- Please type your reply above this line -##

        [[@first]] [[@last]] ([[@brand]] Support)

        Hi [[@reader]],

        Thanks for the screenshot, which made this easy to track down. The export was using our server's time zone instead of yours, so anything entered after 7 pm appeared on the next day. We released a fix this morning.

        Your saved data was never affected. If you run the report again, the dates should be right. I'm sorry for the trouble this caused with your month end.

        I'll mark this as solved, but replying within five days will reopen it.

        Best,
        [[@first]]

        How would you rate the support you received? [Good](link) | [Not good](link)
      - |-
        Completed: Equipment hire agreement
        Hello [[@reader]],

        All parties have now signed "Equipment hire agreement", which you sent on [[Monday|Tuesday]].

        Signed by you at 09:[[#10-59]]
        Signed by [[@first]] [[@last]] at 15:[[#10-59]]

        The finished copy and its certificate of completion have been saved to the Completed folder in your account, and each signer has been sent their own. No further action is needed.

        You have used [[#2-8]] of the 10 envelopes in your plan this month.

        About [[@brand]] Sign
        Sign documents in minutes from any device. If you have questions about the contents of an agreement, please contact the other party directly.
      - |-
        Your daily summary: 3 tasks due, 2 updates
        Good morning, [[@reader]].

        DUE TODAY
        - Send seating plan to venue (Awards dinner)
        - Review translation of returns page (Website)

        OVERDUE
        - Book fire extinguisher service (Office), [[#2-6]] days late

        WHILE YOU WERE AWAY
        [[@first]] [[@last]] completed "Order name badges" and commented: "Arriving Thursday. I got twenty blanks as well."
        Ruaridh moved "Update price list" from In progress to Blocked: "Waiting on the new freight rates."

        [Open my tasks](link)

        You get this summary on weekdays at 8:00. [Change the schedule](link) or turn it off.
        [[@brand]], work in one place
      - |-
        Build failed: main, run [[#1200-4800]]
        The pipeline for inventory-service failed on main.

        Commit: "Round unit prices before summing"
        Author: [[@reader]]
        Duration: 4 min [[#10-59]] s

        lint: passed
        unit-tests: failed
        package: skipped

        Last lines of the log:

          FAIL totals.test > applies discount to mixed basket
          expected 41.97, received 41.98
          Tests: 1 failed, [[#210-640]] passed

        [View the run](link)

        The previous run on this branch passed, and nothing has been deployed.

        You are receiving this because you pushed the commit. Manage your [[@brand]] CI notifications in your profile.
      - |-
        Resolved: Delays in sending messages
        This incident has been resolved.

        Between 13:[[#10-40]] and 15:05 UTC, about [[#8-30]]% of outgoing messages were delayed by up to fifty minutes. All have now been delivered, and none were lost. You do not need to resend anything.

        The cause was a configuration change that halved the number of workers in one region. Our alerting watched for errors but not for the length of the queue, so we were slower to notice than we should have been. We have added that alert and will publish a full review within five working days.

        We apologize for the disruption.

        [View incident history](link)

        You subscribed to status updates from [[@brand]]. [Unsubscribe](link)
