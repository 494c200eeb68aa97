lists:
  first: [Aaron, Abena, Aiko, Alan, Amara, Anders, Anita, Ben, Bilal, Bruno, Carla, Chen, Ciara, Colin, Dara, Dave, Deepa, Diego, Eileen, Emeka, Erin, Farah, Fiona, Frank, Gary, Greta, Hamid, Hannah, Ian, Imogen, Ivan, Jamal, Jen, Joao, Karen, Kofi, Lars, Leila, Liam, Lucia, Marek, Mei, Mike, Nadia, Niall, Olga, Omar, Pete, Priya, Rafa, Rob, Rosa, Sanjay, Sofia, Steve, Tariq, Tess, Tom, Uma, Victor, Wendy, Yusuf, Zoe]
  last: [Abbott, Adeyemi, Baptiste, Bergstrom, Brandt, Calloway, Castano, Dhillon, Doyle, Eriksen, Farrow, Fontaine, Galvin, Haddad, Hollis, Ibarra, Iwata, Jansen, Kaminski, Keane, Lindqvist, Lowry, Mbeki, Moreau, Nakano, Novak, Okafor, Osei, Pereira, Pryce, Quigley, Rahimi, Rourke, Sandoval, Sethi, Thackray, Tran, Underhill, Varga, Whitlock, Yilmaz, Zielinski]
  reader: [Alex, Ali, Andy, Bea, Cam, Casey, Chris, Dana, Eli, Fran, Gabe, Harper, Jamie, Jo, Jordan, Kai, Kim, Lee, Lou, Max, Mel, Morgan, Nat, Nico, Noor, Pat, Quinn, Ravi, Ren, Robin, Sam, Sasha, Shay, Terry, Toni, Val]
  full_name: ["[[@first]] [[@last]]"]
  aside: ["Thanks for the note below. On a separate matter:", "Got this, thanks. One other thing.", "Noted. While I have you:", "Will come back to you on the below. Meanwhile:"]
  wrote: ["On [[+date]], [[@reader]] wrote:", "-----Original Message-----\nFrom: [[@reader]]\nSent: [[+date]]", "[[@reader]] wrote:"]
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
  mailbox: ["[[~lower [[@reader]]]]@[[office|inbox|post|corp]].example"]

frames:
  personal:
    open: ["", "Hi [[@reader]],", "[[@reader]],", "Hello,", "Hello [[@reader]],", "Dear [[@reader]],"]
    close: ["[[@first]] [[@last]]", "- [[@first]] [[@last]]", "Best,\n[[@first]]", "Thanks,\n[[@first]] [[@last]]", "[[@first]]\n\nSent from my phone", "-- \n[[@first]] [[@last]], [[+city]]", "Regards,\n[[@first]]", "Yours,\n[[@first]]"]
  work:
    open: ["", "Hi [[@reader]],", "[[@reader]],", "Good morning,", "Hello [[@reader]],", "Dear [[@reader]],"]
    close: ["[[@first]] [[@last]]\n[[@brand]]", "Thanks,\n[[@first]] [[@last]]", "Kind regards,\n[[@first]] [[@last]]\n[[@brand]], [[+city]] office", "Best,\n[[@first]]\n[[@brand]]", "[[@first]]\n[[@brand]] | ext. [[#200-699]]", "Regards,\n[[@first]] [[@last]]", "-- \n[[@first]] [[@last]], [[@brand]]", "Many thanks\n[[@first]] [[@last]]"]
  service:
    open: ["", "[[@brand]]", "Hi [[@reader]],"]
    close: ["[[@brand]], [[+city]]", "The [[@brand]] Team", "[[@brand]], [[+street]], [[+city]]", "(c) 20[[#19-26]] [[@brand]]", "Thank you,\n[[@brand]]", "Sent by [[@brand]] to [[+mailbox]]", "[[@brand]] Inc. | [[+street]]", "-- \n[[@brand]] Ltd, [[+city]]"]
  list:
    open: [""]
    close: ["[[@first]]\n_______________________________\n[[@brand]] mailing list\n[[@url]]", "-- \n[[@first]] [[@last]]\n[[@url]]", "[[@first]] [[@last]]\n\n-- \n[[@brand]] users group. List info and archives: [[@url]]", "- [[@first]] [[@last]] (via the [[@brand]] list)", "[[@first]]\n\nTo leave this group, write to leave@[[~slug [[@brand]]]].example", "-- \n[[@first]] [[@last]], [[+city]]", "Posted by [[@first]] [[@last]] on [[+date]]"]
