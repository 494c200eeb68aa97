carriers:
  - domain: office-life
    split: train
    voice: work
    mails:
      - "Kühlschrank in der Teeküche\nAm [[+day]] wird abgetaut. Was bis dahin keinen Namen trägt, fliegt raus. Die blaue Dose steht übrigens seit [[+month]] drin."
      - "Jour fixe verschoben\n[[+who]] ist beim Kunden, deshalb treffen wir uns erst am [[+day]] um [[+time]]. Themen bleiben gleich: Urlaubsplanung und der Stand beim Umzug."
  - domain: manufacturing
    split: train
    voice: work
    mails:
      - "Übergabe Spätschicht\nFräse [[#2-7]] läuft wieder, das Werkzeug ist getauscht. Vom Auftrag [[+ref]] fehlen noch [[#20-90]] Teile. Kühlmittel bitte nachfüllen."
  - domain: training
    split: train
    voice: work
    mails:
      - "Berichtsheft\nMir fehlen noch die Wochen [[#10-14]] bis 18. Bitte bis [[+day]] nachtragen, die Kammer will das Heft vor der Zwischenprüfung sehen."
  - domain: software
    split: train
    voice: work
    mails:
      - "Testumgebung\nDie Datenbank wird heute ab [[+time]] neu eingespielt. Wer noch Testfälle offen hat, sagt bitte kurz Bescheid, dann warte ich."
  - domain: logistics
    split: train
    voice: work
    mails:
      - "Tour nach [[+city]]\nWegen der Brückensperrung braucht der Fahrer etwa [[#20-50]] Minuten länger. Die Warenannahme weiß Bescheid und lässt das Tor offen."
  - domain: family
    split: train
    voice: personal
    mails:
      - "Omas Geburtstag\nKaffee gibt es um drei, wir sind [[#8-16]] Leute. Ich backe Käsekuchen. Bringst du die Klappstühle aus dem Keller mit?"
      - "Sind gut angekommen\nDer Zug hatte nur [[#20-70]] Minuten Verspätung. Die Ferienwohnung ist klein, aber man sieht das Meer. Morgen geht es ins Watt."
  - domain: neighbours
    split: train
    voice: personal
    mails:
      - "Paket bei mir\nIch habe heute ein Paket für dich angenommen, ziemlich schwer. Bin ab [[+time]] zu Hause, einfach zweimal klingeln."
  - domain: sport
    split: train
    voice: personal
    mails:
      - "Laufen am [[+day]]?\nIch wollte die Runde um den See machen, ganz gemütlich, so [[#6-12]] km. Stirnlampe nicht vergessen, es wird früh dunkel."
  - domain: council
    split: train
    voice: service
    mails:
      - "Abfuhr verschiebt sich\nWegen des Feiertags leeren wir die [[Biotonne|Papiertonne]] erst am [[+day]]. Bitte stellen Sie sie bis 6 Uhr an die Straße."
  - domain: health
    split: train
    voice: service
    mails:
      - "Terminerinnerung\nWir erwarten Sie am [[+date]] um [[+time]] zur [[Zahnreinigung|Vorsorge]]. Denken Sie bitte an Ihre Versichertenkarte."
  - domain: travel
    split: train
    voice: service
    mails:
      - "Gleiswechsel\nIhr Zug nach [[+city]] fährt heute von Gleis [[#2-14]], in umgekehrter Wagenreihung. Ihre Reservierung bleibt gültig. <<Zum Fahrplan>>"
  - domain: housing
    split: train
    voice: service
    mails:
      - "Ablesung der Heizkörper\nAm [[+date]] kommen wir zwischen 9 und 12 Uhr. Bitte räumen Sie die Heizkörper frei. Die Rauchmelder prüfen wir gleich mit."
  - domain: childcare
    split: train
    voice: service
    mails:
      - "Kita am [[+day]] früher zu\nWegen einer Fortbildung schließen wir um 14 Uhr. Außerdem fehlen in vielen Fächern Matschhosen und Wechselsocken."
  - domain: gardening
    split: train
    voice: list
    mails:
      - "[Kleingarten] Wasser wird abgestellt\nAm Samstag drehen wir den Haupthahn zu. Bitte die Uhren ausbauen und die Ventile offen lassen, sonst friert wieder etwas kaputt."
  - domain: software
    split: train
    voice: list
    mails:
      - "[linux] Drucker nach Update weg\nBei mir half es, den Drucker in den Einstellungen zu löschen und neu anzulegen. Duplex geht seit Version [[#3-9]].2 auch wieder."
  - domain: volunteering
    split: train
    voice: list
    mails:
      - "[Feuerwehr] Übung am [[+day]]\nThema ist die Wasserentnahme am Bach. Treffpunkt 19 Uhr am Gerätehaus, danach wirft [[+who]] den Grill an."
  - domain: accounts
    split: train
    voice: work
    mails:
      - "Kostenstellen [[+month]]\nAnbei die Auswertung. Die Abweichung von [[+price]] ist nur das Porto, das war falsch zugeordnet. Ist schon umgebucht.\nAttachment: Auswertung.xlsx"
  - domain: motoring
    split: train
    voice: service
    mails:
      - "Räderwechsel erledigt\nIhr Wagen steht abholbereit auf dem Hof. Die eingelagerten Reifen haben noch [[#4-6]] mm Profil. Bitte nach 50 km die Schrauben nachziehen lassen."
  - domain: bakery
    split: validation
    voice: work
    mails:
      - "Bestellung fürs Wochenende\nFür Samstag brauchen wir [[#80-200]] Brezeln mehr, im Ort ist Turnier. Der Mohnkuchen ging schlecht, davon reicht ein Blech."
  - domain: nursing
    split: validation
    voice: work
    mails:
      - "Dienstplan [[+month]]\nDer Plan hängt im Stationszimmer. [[+who]] tauscht den Frühdienst am [[+day]], sonst sind alle Wünsche drin.\nAttachment: Dienstplan.pdf"
  - domain: architecture
    split: validation
    voice: work
    mails:
      - "Aufmaß Dachgeschoss\nDie Gaube ist [[#4-12]] cm schmaler als im Bestandsplan. Ich passe den Grundriss an, an der Treppe ändert sich nichts."
  - domain: cooking
    split: validation
    voice: personal
    mails:
      - "Dein Sauerteig lebt\nDas erste Brot war ein Ziegelstein, das zweite schon essbar. Wie lange lässt du ihn gehen? Bei mir waren es [[#4-9]] Stunden."
  - domain: games
    split: validation
    voice: personal
    mails:
      - "Doppelkopf\nNächste Runde ist am [[+day]] bei mir. [[+who]] kommt etwas später. Es gibt Kartoffelsuppe, Getränke sind noch vom letzten Mal da."
  - domain: library
    split: validation
    voice: service
    mails:
      - "Vormerkung eingetroffen\nIhr vorgemerkter Titel liegt bis zum [[+date]] im Abholregal im Erdgeschoss. Mittwochs öffnen wir erst um 13 Uhr."
  - domain: utilities
    split: validation
    voice: service
    mails:
      - "Zählerstand erhalten\nDanke, wir haben [[+ref]] kWh notiert. Die Jahresabrechnung kommt im [[+month]]. <<Verbrauch ansehen>>"
  - domain: cycling
    split: validation
    voice: list
    mails:
      - "[Radtreff] Sonntagstour\nGeplant sind [[#45-80]] km am Kanal entlang, mit Einkehr. Bei Dauerregen fällt es aus, ich schreibe dann bis acht."
  - domain: genealogy
    split: validation
    voice: list
    mails:
      - "[Ahnen] Lesehilfe Kirchenbuch\nDas Wort in Zeile [[#3-12]] heißt wohl „Ackermann“, also der Beruf und nicht der Name. Der Pfarrer schreibt das A überall so."
  - domain: swimming
    split: validation
    voice: service
    mails:
      - "Hallenbad geschlossen\nWegen der Grundreinigung entfällt Ihr Kurs am [[+date]]. Wir hängen die Stunde am Ende an, Uhrzeit und Bahn bleiben gleich."
  - domain: forestry
    split: test
    voice: work
    mails:
      - "Sturmholz im Nordhang\nEs liegen etwa [[#30-90]] Fichten quer. Der Wanderweg bleibt gesperrt, bis der Rückezug am [[+day]] durch ist."
  - domain: research
    split: test
    voice: work
    mails:
      - "Messreihe von gestern\nProbe [[#3-12]] fällt aus dem Rahmen, vermutlich war die Küvette verschmutzt. Ich wiederhole sie morgen früh.\nAttachment: Messwerte.csv"
  - domain: teaching
    split: test
    voice: work
    mails:
      - "Vertretung in der 7b\nDie Klasse ist bei der Bruchrechnung, Seite [[#40-90]]. Die Arbeitsblätter liegen kopiert in meinem Fach. Danke fürs Einspringen!"
  - domain: flatshare
    split: test
    voice: personal
    mails:
      - "Putzplan\nDu bist diese Woche mit dem Bad dran, ich bringe das Altglas weg. Spülmittel ist alle. Am [[+day]] übernachtet übrigens [[+who]] bei uns."
  - domain: diy
    split: test
    voice: personal
    mails:
      - "Bohrmaschine\nKann ich sie noch bis [[+day]] behalten? Die Wand ist härter als gedacht, das Regal hängt erst zur Hälfte. Den Bohrer ersetze ich dir."
  - domain: culture
    split: test
    voice: service
    mails:
      - "Ihre Führung im Museum\nTreffpunkt ist um [[+time]] an der Garderobe. Der Rundgang dauert [[#60-90]] Minuten, Klapphocker stehen bereit."
  - domain: pharmacy
    split: test
    voice: service
    mails:
      - "Ihre Bestellung ist da\nDas vorbestellte Medikament liegt ab [[+time]] für Sie bereit. Ihre Abholnummer ist [[#100-999]]. Samstags haben wir bis 13 Uhr offen."
  - domain: beekeeping
    split: test
    voice: list
    mails:
      - "[Imker] Erste Durchsicht\nVon [[#5-9]] Völkern haben alle überwintert, eines ist etwas schwach. Die Weide blüht schon, Futter ist noch genug drin."
  - domain: music
    split: test
    voice: list
    mails:
      - "[Posaunenchor] Noten\nFür Sonntag bitte die grüne Mappe mitbringen. Einblasen ist um neun in der Kirche, zieht euch warm an, es wird nicht geheizt."
  - domain: carsharing
    split: test
    voice: service
    mails:
      - "Ihre Fahrt ist beendet\nSie waren [[#12-90]] km unterwegs und haben den Wagen um [[+time]] am Bahnhof abgestellt. Die Fahrt erscheint auf der Monatsübersicht."
