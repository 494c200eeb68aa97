carriers:
  - topic: office-life
    split: train
    voice: work
    texts:
      - |-
        Kühlschrank in der Teeküche
        Am [[+day]] wird abgetaut. Was bis dahin keinen Namen trägt, fliegt raus. Die blaue Dose steht übrigens seit [[+month]] drin.
      - |-
        Jour fixe verschoben
        [[+who]] ist beim Kunden, deshalb treffen wir uns erst am [[+day]] um [[+time]]. Themen bleiben gleich: Urlaubsplanung und der Stand beim Umzug.

  - topic: manufacturing
    split: train
    voice: work
    texts:
      - |-
        Übergabe Spätschicht
        Fräse [[#2-7]] läuft wieder, das Werkzeug ist getauscht. Vom Auftrag [[+ref]] fehlen noch [[#20-90]] Teile. Kühlmittel bitte nachfüllen.

  - topic: training
    split: train
    voice: work
    texts:
      - |-
        Berichtsheft
        Mir fehlen noch die Wochen [[#10-14]] bis 18. Bitte bis [[+day]] nachtragen, die Kammer will das Heft vor der Zwischenprüfung sehen.

  - topic: software
    split: train
    voice: work
    texts:
      - |-
        Testumgebung
        Die Datenbank wird heute ab [[+time]] neu eingespielt. Wer noch Testfälle offen hat, sagt bitte kurz Bescheid, dann warte ich.

  - topic: logistics
    split: train
    voice: work
    texts:
      - |-
        Tour nach [[+city]]
        Wegen der Brückensperrung braucht der Fahrer etwa [[#20-50]] Minuten länger. Die Warenannahme weiß Bescheid und lässt das Tor offen.

  - topic: family
    split: train
    voice: personal
    texts:
      - |-
        Omas Geburtstag
        Kaffee gibt es um drei, wir sind [[#8-16]] Leute. Ich backe Käsekuchen. Bringst du die Klappstühle aus dem Keller mit?
      - |-
        Sind gut angekommen
        Der Zug hatte nur [[#20-70]] Minuten Verspätung. Die Ferienwohnung ist klein, aber man sieht das Meer. Morgen geht es ins Watt.

  - topic: neighbours
    split: train
    voice: personal
    texts:
      - |-
        Paket bei mir
        Ich habe heute ein Paket für dich angenommen, ziemlich schwer. Bin ab [[+time]] zu Hause, einfach zweimal klingeln.

  - topic: sport
    split: train
    voice: personal
    texts:
      - |-
        Laufen am [[+day]]?
        Ich wollte die Runde um den See machen, ganz gemütlich, so [[#6-12]] km. Stirnlampe nicht vergessen, es wird früh dunkel.

  - topic: council
    split: train
    voice: service
    texts:
      - |-
        Abfuhr verschiebt sich
        Wegen des Feiertags leeren wir die [[Biotonne|Papiertonne]] erst am [[+day]]. Bitte stellen Sie sie bis 6 Uhr an die Straße.

  - topic: health
    split: train
    voice: service
    texts:
      - |-
        Terminerinnerung
        Wir erwarten Sie am [[+date]] um [[+time]] zur [[Zahnreinigung|Vorsorge]]. Denken Sie bitte an Ihre Versichertenkarte.

  - topic: travel
    split: train
    voice: service
    texts:
      - |-
        Gleiswechsel
        Ihr Zug nach [[+city]] fährt heute von Gleis [[#2-14]], in umgekehrter Wagenreihung. Ihre Reservierung bleibt gültig. [Zum Fahrplan](link)

  - topic: housing
    split: train
    voice: service
    texts:
      - |-
        Ablesung der Heizkörper
        Am [[+date]] kommen wir zwischen 9 und 12 Uhr. Bitte räumen Sie die Heizkörper frei. Die Rauchmelder prüfen wir gleich mit.

  - topic: childcare
    split: train
    voice: service
    texts:
      - |-
        Kita am [[+day]] früher zu
        Wegen einer Fortbildung schließen wir um 14 Uhr. Außerdem fehlen in vielen Fächern Matschhosen und Wechselsocken.

  - topic: gardening
    split: train
    voice: list
    texts:
      - |-
        [Kleingarten] Wasser wird abgestellt
        Am Samstag drehen wir den Haupthahn zu. Bitte die Uhren ausbauen und die Ventile offen lassen, sonst friert wieder etwas kaputt.

  - topic: software
    split: train
    voice: list
    texts:
      - |-
        [linux] Drucker nach Update weg
        Bei mir half es, den Drucker in den Einstellungen zu löschen und neu anzulegen. Duplex geht seit Version [[#3-9]].2 auch wieder.

  - topic: volunteering
    split: train
    voice: list
    texts:
      - |-
        [Feuerwehr] Übung am [[+day]]
        Thema ist die Wasserentnahme am Bach. Treffpunkt 19 Uhr am Gerätehaus, danach wirft [[+who]] den Grill an.

  - topic: accounts
    split: train
    voice: work
    texts:
      - |-
        Kostenstellen [[+month]]
        Anbei die Auswertung. Die Abweichung von [[+price]] ist nur das Porto, das war falsch zugeordnet. Ist schon umgebucht.
        Attachment: Auswertung.xlsx

  - topic: motoring
    split: train
    voice: service
    texts:
      - |-
        Räderwechsel erledigt
        Ihr Wagen steht abholbereit auf dem Hof. Die eingelagerten Reifen haben noch [[#4-6]] mm Profil. Bitte nach 50 km die Schrauben nachziehen lassen.

  - topic: bakery
    split: validation
    voice: work
    texts:
      - |-
        Bestellung fürs Wochenende
        Für Samstag brauchen wir [[#80-200]] Brezeln mehr, im Ort ist Turnier. Der Mohnkuchen ging schlecht, davon reicht ein Blech.

  - topic: nursing
    split: validation
    voice: work
    texts:
      - |-
        Dienstplan [[+month]]
        Der Plan hängt im Stationszimmer. [[+who]] tauscht den Frühdienst am [[+day]], sonst sind alle Wünsche drin.
        Attachment: Dienstplan.pdf

  - topic: architecture
    split: validation
    voice: work
    texts:
      - |-
        Aufmaß Dachgeschoss
        Die Gaube ist [[#4-12]] cm schmaler als im Bestandsplan. Ich passe den Grundriss an, an der Treppe ändert sich nichts.

  - topic: cooking
    split: validation
    voice: personal
    texts:
      - |-
        Dein Sauerteig lebt
        Das erste Brot war ein Ziegelstein, das zweite schon essbar. Wie lange lässt du ihn gehen? Bei mir waren es [[#4-9]] Stunden.

  - topic: games
    split: validation
    voice: personal
    texts:
      - |-
        Doppelkopf
        Nächste Runde ist am [[+day]] bei mir. [[+who]] kommt etwas später. Es gibt Kartoffelsuppe, Getränke sind noch vom letzten Mal da.

  - topic: library
    split: validation
    voice: service
    texts:
      - |-
        Vormerkung eingetroffen
        Ihr vorgemerkter Titel liegt bis zum [[+date]] im Abholregal im Erdgeschoss. Mittwochs öffnen wir erst um 13 Uhr.

  - topic: utilities
    split: validation
    voice: service
    texts:
      - |-
        Zählerstand erhalten
        Danke, wir haben [[+ref]] kWh notiert. Die Jahresabrechnung kommt im [[+month]]. [Verbrauch ansehen](link)

  - topic: cycling
    split: validation
    voice: list
    texts:
      - |-
        [Radtreff] Sonntagstour
        Geplant sind [[#45-80]] km am Kanal entlang, mit Einkehr. Bei Dauerregen fällt es aus, ich schreibe dann bis acht.

  - topic: genealogy
    split: validation
    voice: list
    texts:
      - |-
        [Ahnen] Lesehilfe Kirchenbuch
        Das Wort in Zeile [[#3-12]] heißt wohl „Ackermann“, also der Beruf und nicht der Name. Der Pfarrer schreibt das A überall so.

  - topic: swimming
    split: validation
    voice: service
    texts:
      - |-
        Hallenbad geschlossen
        Wegen der Grundreinigung entfällt Ihr Kurs am [[+date]]. Wir hängen die Stunde am Ende an, Uhrzeit und Bahn bleiben gleich.

  - topic: forestry
    split: test
    voice: work
    texts:
      - |-
        Sturmholz im Nordhang
        Es liegen etwa [[#30-90]] Fichten quer. Der Wanderweg bleibt gesperrt, bis der Rückezug am [[+day]] durch ist.

  - topic: research
    split: test
    voice: work
    texts:
      - |-
        Messreihe von gestern
        Probe [[#3-12]] fällt aus dem Rahmen, vermutlich war die Küvette verschmutzt. Ich wiederhole sie morgen früh.
        Attachment: Messwerte.csv

  - topic: teaching
    split: test
    voice: work
    texts:
      - |-
        Vertretung in der 7b
        Die Klasse ist bei der Bruchrechnung, Seite [[#40-90]]. Die Arbeitsblätter liegen kopiert in meinem Fach. Danke fürs Einspringen!

  - topic: flatshare
    split: test
    voice: personal
    texts:
      - |-
        Putzplan
        Du bist diese Woche mit dem Bad dran, ich bringe das Altglas weg. Spülmittel ist alle. Am [[+day]] übernachtet übrigens [[+who]] bei uns.

  - topic: diy
    split: test
    voice: personal
    texts:
      - |-
        Bohrmaschine
        Kann ich sie noch bis [[+day]] behalten? Die Wand ist härter als gedacht, das Regal hängt erst zur Hälfte. Den Bohrer ersetze ich dir.

  - topic: culture
    split: test
    voice: service
    texts:
      - |-
        Ihre Führung im Museum
        Treffpunkt ist um [[+time]] an der Garderobe. Der Rundgang dauert [[#60-90]] Minuten, Klapphocker stehen bereit.

  - topic: pharmacy
    split: test
    voice: service
    texts:
      - |-
        Ihre Bestellung ist da
        Das vorbestellte Medikament liegt ab [[+time]] für Sie bereit. Ihre Abholnummer ist [[#100-999]]. Samstags haben wir bis 13 Uhr offen.

  - topic: beekeeping
    split: test
    voice: list
    texts:
      - |-
        [Imker] Erste Durchsicht
        Von [[#5-9]] Völkern haben alle überwintert, eines ist etwas schwach. Die Weide blüht schon, Futter ist noch genug drin.

  - topic: music
    split: test
    voice: list
    texts:
      - |-
        [Posaunenchor] Noten
        Für Sonntag bitte die grüne Mappe mitbringen. Einblasen ist um neun in der Kirche, zieht euch warm an, es wird nicht geheizt.

  - topic: carsharing
    split: test
    voice: service
    texts:
      - |-
        Ihre Fahrt ist beendet
        Sie waren [[#12-90]] km unterwegs und haben den Wagen um [[+time]] am Bahnhof abgestellt. Die Fahrt erscheint auf der Monatsübersicht.
