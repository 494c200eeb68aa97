lists:
  first: [Aaron, Abena, Aiko, Alan, Amara, Anders, Anita, Ben, Bilal, Bruno, Carla, Chen, Ciara, Colin, Dara, Dave, Deepa, Diego, Eileen, Emeka, Erin, Farah, Fiona, Frank, Gary, Greta, Hamid, Hannah, Ian, Imogen, Ivan, Jamal, Jen, Joao, Karen, Kofi, Lars, Leila, Liam, Lucia, Marek, Mei, Mike, Nadia, Niall, Olga, Omar, Pete, Priya, Rafa, Rob, Rosa, Sanjay, Sofia, Steve, Tariq, Tess, Tom, Uma, Victor, Wendy, Yusuf, Zoe]
  last: [Abbott, Adeyemi, Baptiste, Bergstrom, Brandt, Calloway, Castano, Dhillon, Doyle, Eriksen, Farrow, Fontaine, Galvin, Haddad, Hollis, Ibarra, Iwata, Jansen, Kaminski, Keane, Lindqvist, Lowry, Mbeki, Moreau, Nakano, Novak, Okafor, Osei, Pereira, Pryce, Quigley, Rahimi, Rourke, Sandoval, Sethi, Thackray, Tran, Underhill, Varga, Whitlock, Yilmaz, Zielinski]
  reader: [Alex, Ali, Andy, Bea, Cam, Casey, Chris, Dana, Eli, Fran, Gabe, Harper, Jamie, Jo, Jordan, Kai, Kim, Lee, Lou, Max, Mel, Morgan, Nat, Nico, Noor, Pat, Quinn, Ravi, Ren, Robin, Sam, Sasha, Shay, Terry, Toni, Val]
  full_name: ["[[@first]] [[@last]]"]
  salutation: ["Dear ", "Dearest ", "Attention ", "Hello ", "Good day", "Greetings"]
  who: [Anya, Barry, Celine, Dom, Esther, Felix, Gwen, Hugo, Ines, Jules, Kenji, Lorna, Milo, Nina, Owen, Paula, Rhys, Selma, Theo, Vera]
  day: [Monday, Tuesday, Wednesday, Thursday, Friday]
  month: [January, February, March, April, May, June, July, August, September, October, November, December]
  date: ["[[#1-28]] [[+month]]", "[[+month]] [[#1-28]]"]
  time: ["[[#9-11]]:[[00|15|30|45]] am", "[[#1-4]]:[[00|30]] pm"]
  price: ["$[[#12-480]].[[00|50|99|20|75]]"]
  sum: ["$[[#1-9]],[[#100-990]]"]
  ref: ["[[#10000-99999]]"]
  city: [Ashby Cross, Belmere, Carrow, Dunhaven, Eastmoor, Fallbridge, Glenarry, Harwick, Kingsreach, Larkfield, Millhaven, Port Ansel, Redwater, Stonely, Westmarch]
  street: ["[[#2-480]] [[Mill|Harbor|Station|Orchard|Canal|Foundry|Elm|Market]] [[Street|Road|Ave]]"]
  motto: ['"Measure twice, then go and find the other tape measure."', "Opinions are mine, and subject to change without notice.", '"It will all make sense once it is too late to matter."', "There is no problem so small that a committee cannot enlarge it.", "Typed with two thumbs, so please excuse any mistakes."]
  mailbox: ["[[~lower [[@reader]]]]@[[office|inbox|post|corp]].example"]

frames:
  personal:
    open: ["", "Hi [[@reader]],", "[[@reader]],", "Hello,", "Hello [[@reader]],", "Dear [[@reader]],"]
    close:
      - "[[@first]] [[@last]]"
      - "Best,\n[[@first]] [[@last]]"
      - "Thanks,\n[[@first]] [[@last]]"
      - "[[@first]] [[@last]]\n\nSent from my phone"
      - "-- \n[[@first]] [[@last]], [[+city]]"
      - "Regards,\n[[@first]] [[@last]]"
      - "[[@first]] [[@last]]\n\n______________________________\nThis email has been checked for viruses by [[@brand]] Antivirus."
  work:
    open: ["Hi [[@reader]],", "[[@reader]],", "Good morning,", "Hello [[@reader]],", "Dear [[@reader]],"]
    close:
      - "Best,\n[[@first]] [[@last]]\n[[@brand]]"
      - "Kind regards,\n[[@first]] [[@last]]\n[[@brand]], [[+street]], [[+city]]\nTel. [[@phone]]"
      - "Thanks,\n[[@first]]\n\n[[@first]] [[@last]] | [[@brand]] | [[@phone]]"
      - "Regards,\n[[@first]] [[@last]]\n[[@brand]]\n\nThis message is meant only for the person it is addressed to and may be confidential. If it reached you by mistake, please tell the sender and then delete it."
      - "Best regards,\n[[@first]] [[@last]]\n[[@brand]], [[+city]] office\nT: [[@phone]]\n\nProud to have been named one of the best small employers in the region, three years running."
      - "Many thanks,\n[[@first]] [[@last]]\n\n[[@brand]] Ltd is registered in [[+city]], company number [[+ref]]. Views expressed here are the writer's own. Please think before printing this email."
      - "Sincerely,\n[[@first]] [[@last]]\n[[@brand]]\n[[+street]], [[+city]]\n\nCONFIDENTIALITY NOTICE: This email and any files sent with it are for the named recipient only. If you are not that person, you may not copy, forward or act on them. [[@brand]] accepts no liability for changes made to this message after it was sent."
  service:
    open: ["", "Hello [[@reader]],", "Hi [[@reader]],", "Dear [[@reader]],"]
    close:
      - "Thanks,\nThe [[@brand]] Team\n\n[[@brand]], [[+street]], [[+city]]"
      - "[[@brand]]\n\n[Help](link) | [Privacy](link)\nThis email was sent to [[+mailbox]].\n© [[@brand]] Inc., [[+street]], [[+city]]. All rights reserved."
      - "The [[@brand]] Team\n\nQuestions? Our support team is available Monday to Friday, 8 to 6, on [[@phone]].\n© [[@brand]] Inc., [[+street]], [[+city]]"
      - "Kind regards,\nThe team at [[@brand]]\n\n[[@brand]] is a trading name of [[@brand]] Holdings, registered number [[+ref]], whose office is at [[+street]], [[+city]]. To learn how we use your information, read our [privacy notice](link)."
      - "Thank you,\n[[@brand]]\n\nNeed a hand? Visit our [help center](link), where most questions are answered.\n[[@brand]] LLC | [[+street]] | [[+city]]"
      - "Sincerely,\n[[@brand]]\n\nThis message was sent to [[+mailbox]]. Its contents are meant for the addressee only.\nCopyright [[@brand]], [[+street]], [[+city]]. [Terms of use](link)"
  newsletter:
    open: ["", "Hi [[@reader]],", "[[~upper [[@brand]]]]"]
    close:
      - "The [[@brand]] Team\n\n[Unsubscribe](link) | [Email preferences](link)\n[[@brand]], [[+street]], [[+city]]"
      - "This email was sent to [[+mailbox]] by [[@brand]], [[+street]], [[+city]]. If you'd rather not hear from us, you can [unsubscribe](link) at any time.\n© [[@brand]]. All rights reserved."
      - "Best wishes,\n[[@brand]]\n\n[View in your browser](link) | [Privacy policy](link) | [Unsubscribe](link)\nAdd us to your contacts so that our emails reach you. [[@brand]] Ltd, [[+street]], [[+city]]."
      - "[[@brand]] | [[+street]] | [[+city]]\nToo many emails? [Choose how often we write](link), or [unsubscribe](link). Changes can take up to three days."
  list:
    open: [""]
    close:
      - "[[@first]]\n_______________________________\n[[@brand]] mailing list\n[[@url]]"
      - "[[@first]] [[@last]]\n\n-- \n[[@brand]] users group. List info and archives: [[@url]]"
      - "- [[@first]] [[@last]] (via the [[@brand]] list)"
      - "-- \n[[@first]] [[@last]]\n[[+motto]]\n_______________________________\n[[@brand]] discussion list. To unsubscribe or change your options, visit [[@url]]"
      - "[[@first]] [[@last]]\n\n-------------------------------\nThis list is hosted free of charge by [[@brand]]. Archives, rules and subscription details: [[@url]]"
