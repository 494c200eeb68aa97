lists:
  first: ["Annika", "Bernd", "Carsten", "Dörte", "Emre", "Franziska", "Gerd", "Heike", "Ingo", "Jana", "Katrin", "Lukas", "Meike", "Nils", "Özlem", "Philipp", "Regina", "Sören", "Tanja", "Uwe", "Verena", "Wolfgang"]
  last: ["Achterberg", "Brinkmann", "Czerny", "Dallmeier", "Eberle", "Feldkamp", "Grothe", "Hufnagel", "Imhof", "Jablonski", "Kienzle", "Lindner", "Moosbauer", "Niehaus", "Oberländer", "Pfister", "Rehbein", "Stadler", "Tiedemann", "Ünal", "Wendt"]
  reader: ["Anja Roth", "Ben Kruse", "Clara Seidel", "Dirk Haas", "Eva Lorenz", "Finn Ahrens", "Gabi Thiel", "Hanna Voigt", "Ilka Busch", "Jens Pohl", "Kai Engel", "Lena Sauer", "Malte Horn", "Nora Kuhn", "Ole Franke", "Petra Graf", "Ralf Ott", "Sina Beck", "Timo Jung", "Ute Winter"]
  full_name: ["[[@first]] [[@last]]"]
  who: ["Sabine", "Jochen", "Miriam", "Torsten", "Aylin", "Holger", "Steffi", "Moritz"]
  day: ["Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag"]
  month: ["Januar", "Februar", "März", "April", "Mai", "Juni", "Juli", "September", "Oktober", "November"]
  date: ["[[#1-28]]. [[+month]]"]
  time: ["[[#8-17]]:[[00|15|30]] Uhr"]
  price: ["[[#14-190]],[[00|50|90]] €"]
  sum: ["[[#3-48]].[[#100-990]] €"]
  ref: ["[[#10000-99999]]"]
  city: ["Kassel", "Bielefeld", "Augsburg", "Rostock", "Erfurt", "Ulm", "Linz", "Graz", "Osnabrück", "Koblenz"]

frames:
  personal:
    open: ["Hallo!", "Guten Tag!", "Moin!", "Hi!"]
    close: ["Viele Grüße\n[[@first]] [[@last]]", "LG [[@first]] [[@last]]", "[[@first]] [[@last]]\n\nVon meinem Handy gesendet", "Gruß aus [[+city]]\n[[@first]] [[@last]]"]
  work:
    open: ["", "Guten Morgen!", "Hallo!", "Guten Tag, [[@reader]]!"]
    close: ["Mit freundlichen Grüßen\n[[@first]] [[@last]]\n[[@brand]] GmbH", "VG [[@first]] [[@last]] | [[@brand]]", "Beste Grüße\n[[@first]] [[@last]]\n[[@brand]], Standort [[+city]]", "i. A. [[@first]] [[@last]]\n[[@brand]] KG"]
  service:
    open: ["", "[[@brand]]", "Guten Tag, [[@reader]]!"]
    close: ["Ihr Team von [[@brand]]", "[[@brand]] GmbH, Sitz: [[+city]]", "Freundliche Grüße\n[[@brand]] Kundenservice", "Diese Nachricht wurde von [[@brand]] maschinell erstellt."]
  newsletter:
    open: ["", "Hallo [[@reader]],"]
    close: ["[[@brand]]\n[Abmelden](link) | [Einstellungen](link)", "© [[@brand]] | [Abmelden](link)"]
  list:
    open: ["", "Hallo zusammen!"]
    close: ["[[@first]]\n--\nMailingliste von [[@brand]]: [[@url]]", "[[@first]] [[@last]] (über den [[@brand]]-Verteiler)", "--\n[[@first]] [[@last]], [[+city]]"]
