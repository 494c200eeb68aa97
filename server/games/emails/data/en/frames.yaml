lists:
  first: [Aaron, Abena, Aiko, Alan, Amara, Anders, Anita, Ben, Bilal, Bruno, Carla, Chen, Ciara, Colin, Dara, Dave, Deepa, Diego, Eileen, Emeka, Erin, Farah, Fiona, Frank, Gary, Greta, Hamid, Hannah, Ian, Imogen, Ivan, Jamal, Jen, Joao, Karen, Kofi, Lars, Leila, Liam, Lucia, Marek, Mei, Mike, Nadia, Niall, Olga, Omar, Pete, Priya, Rafa, Rob, Rosa, Sanjay, Sofia, Steve, Tariq, Tess, Tom, Uma, Victor, Wendy, Yusuf, Zoe]
  last: [Abbott, Adeyemi, Baptiste, Bergstrom, Brandt, Calloway, Castano, Dhillon, Doyle, Eriksen, Farrow, Fontaine, Galvin, Haddad, Hollis, Ibarra, Iwata, Jansen, Kaminski, Keane, Lindqvist, Lowry, Mbeki, Moreau, Nakano, Novak, Okafor, Osei, Pereira, Pryce, Quigley, Rahimi, Rourke, Sandoval, Sethi, Thackray, Tran, Underhill, Varga, Whitlock, Yilmaz, Zielinski]
  reader: [Alex, Ali, Andy, Bea, Cam, Casey, Chris, Dana, Eli, Fran, Gabe, Harper, Jamie, Jo, Jordan, Kai, Kim, Lee, Lou, Max, Mel, Morgan, Nat, Nico, Noor, Pat, Quinn, Ravi, Ren, Robin, Sam, Sasha, Shay, Terry, Toni, Val]
  full_name: ["[[@first]] [[@last]]"]
  aside: ["Thanks for the note below. On a separate matter:", "Got this, thanks. One other thing.", "Noted. While I have you:", "Will come back to you on the below. Meanwhile:"]
  wrote: ["On [[+date]], [[@reader]] wrote:", "-----Original Message-----\nFrom: [[@reader]]\nSent: [[+date]]", "[[@reader]] wrote:"]
  salutation: ["Dear ", "Dearest ", "Attention ", "Hello ", "Good day", "Greetings"]
  who: [Anya, Barry, Celine, Dom, Esther, Felix, Gwen, Hugo, Ines, Jules, Kenji, Lorna, Milo, Nina, Owen, Paula, Rhys, Selma, Theo, Vera]
  day: [Monday, Tuesday, Wednesday, Thursday, Friday]
  month: [January, February, March, April, May, June, July, August, September, October, November, December]
  date: ["[[#1-28]] [[+month]]", "[[+month]] [[#1-28]]"]
  time: ["[[#9-11]]:[[00|15|30|45]] am", "[[#1-4]]:[[00|30]] pm"]
  price: ["$[[#12-480]].[[00|50|99|20|75]]"]
  sum: ["$[[#3-68]],[[#100-990]]"]
  ref: ["[[#10000-99999]]"]
  city: [Ashby Cross, Belmere, Carrow, Dunhaven, Eastmoor, Fallbridge, Glenarry, Harwick, Kingsreach, Larkfield, Millhaven, Port Ansel, Redwater, Stonely, Westmarch]
  street: ["[[#2-480]] [[Mill|Harbor|Station|Orchard|Canal|Foundry|Elm|Market]] [[Street|Road|Ave]]"]
  motto: ['"Measure twice, then go and find the other tape measure."', "Opinions are mine, and subject to change without notice.", '"It will all make sense once it is too late to matter."', "There is no problem so small that a committee cannot enlarge it.", "Typed with two thumbs, so please excuse any mistakes."]
  mailbox: ["[[~lower [[@reader]]]]@[[office|inbox|post|corp]].example"]

frames:
  personal:
    open: ["", "Hi [[@reader]],", "[[@reader]],", "Hello,", "Hello [[@reader]],", "Dear [[@reader]],"]
    close: ["[[@first]] [[@last]]", "- [[@first]] [[@last]]", "Best,\n[[@first]] [[@last]]", "Thanks,\n[[@first]] [[@last]]", "[[@first]] [[@last]]\n\nSent from my phone", "-- \n[[@first]] [[@last]], [[+city]]", "Regards,\n[[@first]] [[@last]]", "Yours,\n[[@first]] [[@last]]", "[[@first]] [[@last]]\n\n-- \n[[+motto]]", "[[@first]] [[@last]]\n\n______________________________\nSent with [[@brand]] Mail, the free email account that goes wherever you do", "[[@first]] [[@last]]\n[[+street]], [[+city]]\nTel. [[+phone]] (evenings are best)\n[[+motto]]"]
  work:
    open: ["", "Hi [[@reader]],", "[[@reader]],", "Good morning,", "Hello [[@reader]],", "Dear [[@reader]],"]
    close: ["[[@first]] [[@last]]\n[[@brand]]", "Thanks,\n[[@first]] [[@last]]", "Kind regards,\n[[@first]] [[@last]]\n[[@brand]], [[+city]] office", "Best,\n[[@first]]\n[[@brand]]", "[[@first]]\n[[@brand]] | ext. [[#200-699]]", "Regards,\n[[@first]] [[@last]]", "-- \n[[@first]] [[@last]], [[@brand]]", "Many thanks\n[[@first]] [[@last]]", "[[@first]] [[@last]]\n[[@brand]]\n\nThis message is meant only for the person it is addressed to and may be confidential. If it reached you by mistake, please tell the sender and then delete it.", "[[@first]] [[@last]]\n[[@brand]], [[+street]], [[+city]]\nTel. [[+phone]]\nI work Monday to Thursday. For anything urgent outside those days, please try the main office.", "Regards,\n[[@first]] [[@last]]\n\n[[@brand]] Ltd is registered in [[+city]], company number [[+ref]]. Views expressed here are the writer's own. Please think before printing this email."]
  service:
    open: ["", "[[@brand]]", "Hi [[@reader]],"]
    close: ["[[@brand]], [[+city]]", "The [[@brand]] Team", "[[@brand]], [[+street]], [[+city]]", "(c) 20[[#19-26]] [[@brand]]", "Thank you,\n[[@brand]]", "Sent by [[@brand]] to [[+mailbox]]", "[[@brand]] Inc. | [[+street]]", "-- \n[[@brand]] Ltd, [[+city]]", "[[@brand]], [[+street]], [[+city]]\nHelp | Privacy | Terms | Contact us\nThis email was sent to [[+mailbox]]. All rights reserved.", "The [[@brand]] Team\n\nQuestions? Our support team is available Monday to Friday, 8 to 6, on [[+phone]].\n(c) 20[[#19-26]] [[@brand]] Inc., [[+street]], [[+city]]", "[[@brand]] | [[+city]]\nAbout us | Help center | Account | Email preferences\n[[@brand]] is a trading name of [[@brand]] Holdings, registered number [[+ref]]."]
  list:
    open: [""]
    close: ["[[@first]]\n_______________________________\n[[@brand]] mailing list\n[[@url]]", "-- \n[[@first]] [[@last]]\n[[@url]]", "[[@first]] [[@last]]\n\n-- \n[[@brand]] users group. List info and archives: [[@url]]", "- [[@first]] [[@last]] (via the [[@brand]] list)", "[[@first]] [[@last]]\n\nTo leave this group, write to leave@[[~slug [[@brand]]]].example", "-- \n[[@first]] [[@last]], [[+city]]", "Posted by [[@first]] [[@last]] on [[+date]]", "-- \n[[@first]] [[@last]]\n[[+motto]]\n_______________________________\n[[@brand]] discussion list. To unsubscribe or change your options, visit [[@url]]", "[[@first]] [[@last]]\n\n-------------------------------\nThis list is hosted free of charge by [[@brand]]. Archives, rules and subscription details: [[@url]]"]
