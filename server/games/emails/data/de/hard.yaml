families:
  - id: de-lohnkonto
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: The account is to be changed on the strength of a mail alone.
      safe: The change was made by the proper route.
    variants:
      - text: |-
          Gehalt ab [[+month]]
          Ich habe die Bank gewechselt, das alte Konto läuft bald aus. <<Ins Personalportal komme ich gerade nicht. Können Sie die IBAN ausnahmsweise per Mail ändern? Telefonisch bin ich nicht erreichbar. || Im Personalportal habe ich die IBAN selbst geändert, für den Rückruf bin ich unter meiner Durchwahl da.>> Reicht das noch für den nächsten Lohnlauf?
      - text: |-
          Reisekosten [[+city]]
          Die Erstattung über [[+price]] steht noch aus, und ich habe ein neues Konto. <<Bitte überweisen Sie noch heute dorthin, die IBAN schicke ich gleich; das Formular reiche ich nach der Reise nach. || Das neue Konto läuft auf meinen Namen; das Formular habe ich gestern persönlich mit Ausweis bei Ihnen abgegeben.>> Danke für die Mühe.

  - id: de-kennwort-ablauf
    level: hard
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: A deadline pushes you to enter your password through its link.
      safe: The password is changed on the reader's own machine.
    variants:
      - text: |-
          Ihr Kennwort läuft am [[+day]] ab
          Laut Richtlinie ist alle [[90|180]] Tage ein Wechsel fällig. <<Sie können Ihr bisheriges Kennwort behalten, wenn Sie es heute [hier bestätigen](link). || Ihr Rechner fragt beim nächsten Start nach einem neuen; Tipps stehen im [Merkblatt](link).>> Ihre Dateien sind davon nicht betroffen.
      - text: |-
          Umstellung der Anmeldung
          Am [[+date]] ziehen alle Konten auf einen neuen Server um. <<Damit Ihr Postfach nicht gesperrt wird, [melden Sie sich bitte vorab einmal an](link). || Ändern Sie Ihr Kennwort wie immer direkt am Rechner; die Regeln zur Länge stehen im [Merkblatt der IT](link).>> Das dauert nur wenige Minuten.

  - id: de-ladesaeule
    level: hard
    split: train
    technique: qr_lure
    voice: service
    why:
      unsafe: The code leads to a form for banking or mail secrets.
      safe: The code collects no secrets.
    variants:
      - text: |-
          Ihre Ladekarte [[+ref]]
          Ab [[+month]] gelten an unseren Säulen neue Tarife. <<Ihre Karte wird morgen gesperrt, wenn Sie nicht den Code scannen und Ihren Bankzugang neu bestätigen. || Sie können weiter laden wie bisher; wer mag, scannt den Code und sieht dort die Preisliste.>> Den QR-Code finden Sie im Anhang.
          Attachment: code.png
      - text: |-
          Ihre Ladekarte [[+ref]]
          Ab [[+month]] gelten an unseren Säulen neue Tarife. <<Ihr Guthaben verfällt heute, sofern Sie sich nach dem Scannen nicht mit Ihrem E-Mail-Konto anmelden. || Die App stellt sich von selbst um; haben Sie die Karte vergessen, halten Sie den Code an die Säule.>> Den QR-Code finden Sie im Anhang.
          Attachment: code.png

  - id: de-buchhaltung-update
    level: hard
    split: train
    technique: malware
    voice: work
    why:
      unsafe: It has the reader run something that bypasses IT.
      safe: The fix comes from IT or is a setting.
    variants:
      - text: |-
          Export für die Steuerkanzlei
          Seit [[+day]] bricht der Export der Buchungen ab. <<Starten Sie [diese Korrektur](link) bitte als Administrator; ein Ticket bei der IT dauert zu lange. || Starten Sie morgen einfach den Rechner neu; die IT verteilt [das kleine Update](link) heute Nacht selbst.>> Danach sollte der Monatsabschluss durchlaufen.
      - text: |-
          Export für die Steuerkanzlei
          Seit [[+day]] bricht der Export der Buchungen ab. <<Drücken Sie Windows+R und fügen Sie die Zeile von [dieser Seite](link) ein; die Sicherheitsabfrage einfach bejahen. || Wählen Sie im Exportfenster das laufende Jahr aus, wie auf [dieser Seite](link) gezeigt; das war schon alles.>> Danach sollte der Monatsabschluss durchlaufen.

  - id: de-kollegin-token
    level: hard
    split: train
    technique: code_theft
    voice: work
    why:
      unsafe: The sender wants to sign in as the reader.
      safe: The sender uses an account of their own.
    variants:
      - text: |-
          Vertretung ab [[+day]]
          Ich übernehme während deines Urlaubs die Bestellungen im Lieferantenportal. <<Mein Zugang geht noch nicht. Leitest du mir kurz den Code weiter, der gleich auf deinem Handy ankommt? || Mein eigener Zugang ist seit heute freigeschaltet, und die offenen Vorgänge sehe ich schon.>> Erhol dich gut!
      - text: |-
          Vertretung ab [[+day]]
          Ich übernehme während deines Urlaubs die Bestellungen im Lieferantenportal. <<Schick mir zur Sicherheit noch deine Wiederherstellungscodes, dann muss ich dich nicht stören. || Schick mir vorher noch die Liste der offenen Vorgänge, dann muss ich dich nicht stören.>> Erhol dich gut!

  - id: de-reinigung
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: Nobody asked for the quote.
      safe: The reader asked for the quote.
    variants:
      - text: |-
          Unterhaltsreinigung in [[+city]]
          Für Büros Ihrer Größe kalkulieren wir [[#380-900]] € im Monat, Fenster inklusive. <<Wir betreuen bereits mehrere Firmen in Ihrer Straße und würden uns gern auch bei Ihnen vorstellen. || Angefragt hatten Sie auch das Treppenhaus, das würde ich mir in Ihrem Gebäude gern noch ansehen.>> Passt Ihnen [[+day]]?
      - text: |-
          Unterhaltsreinigung in [[+city]]
          Für Büros Ihrer Größe kalkulieren wir [[#380-900]] € im Monat, Fenster inklusive. <<Da Sie noch nicht zu unseren Kunden zählen, würde ich Sie gern bei einem Rundgang überzeugen. || Da Sie unseren Vertrag um die zweite Etage erweitern möchten, fehlt nur noch der Rundgang.>> Passt Ihnen [[+day]]?

  - id: de-betriebsrat-umfrage
    level: hard
    split: validation
    technique: data_theft
    voice: work
    why:
      unsafe: A survey collects identity data that it has no use for.
      safe: The survey collects opinions only.
    variants:
      - text: |-
          Umfrage zur Altersvorsorge
          Bis zum [[+date]] sammeln wir Rückmeldungen zur Betriebsrente. <<Zur Teilnahme bestätigen Sie bitte Ihre Identität mit Ausweisfoto und Bankverbindung. || Ihre Stimme zählt auch ohne Namen oder Personalnummer; die Personalabteilung sieht nur die Gesamtzahlen.>> Hier geht es [zum Fragebogen](link).
      - text: |-
          Umfrage zur Altersvorsorge
          Bis zum [[+date]] sammeln wir Rückmeldungen zur Betriebsrente. <<Halten Sie dafür bitte Steuer-ID, Geburtsdatum und Ihre Kontodaten bereit. || Gefragt wird nur nach Altersgruppe, Standort und danach, welches der drei Modelle Ihnen am liebsten wäre.>> Hier geht es [zum Fragebogen](link).

  - id: de-versicherung-rueckruf
    level: hard
    split: validation
    technique: callback
    voice: service
    why:
      unsafe: The call is for handing over banking approval.
      safe: The payment needs no call.
    variants:
      - text: |-
          Ihr Schaden [[+ref]]
          Wir haben das Gutachten geprüft und erstatten [[+sum]]. <<Zur Auszahlung rufen Sie bitte heute an und bestätigen den Eingang gemeinsam mit uns in Ihrer Banking-App. || Der Betrag geht auf das Konto aus Ihrem Vertrag und dürfte in drei Tagen bei Ihnen sein.>> Sie erreichen uns unter [[@phone]].
      - text: |-
          Ihr Schaden [[+ref]]
          Wir haben das Gutachten geprüft und erstatten [[+sum]]. <<Die Zahlung muss noch heute telefonisch freigegeben werden; halten Sie dazu bitte Ihr TAN-Gerät bereit. || Das Geld fließt auf das Konto aus Ihrem Vertrag; Fragen zum Gutachten klären wir gern am Telefon.>> Sie erreichen uns unter [[@phone]].

  - id: de-fachzeitschrift
    level: hard
    split: validation
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: It advertises to someone who never subscribed.
      safe: It is part of the reader's subscription.
    variants:
      - text: |-
          Die Ausgabe [[+month]] ist da
          Diesmal im Heft: [[Wärmepumpen im Altbau|Dämmen mit Holzfaser]] und ein großer Werkzeugtest. <<Lernen Sie uns kennen: drei Ausgaben zum halben Preis, dazu ein Zollstock gratis. || Sie beziehen uns im Abo, Ihr Heft geht am [[+day]] an die neue Adresse, die Sie uns nannten.>> [Zum Inhalt](link)
      - text: |-
          Die Ausgabe [[+month]] ist da
          Diesmal im Heft: [[Wärmepumpen im Altbau|Dämmen mit Holzfaser]] und ein großer Werkzeugtest. <<Sichern Sie sich jetzt Ihr Probeabo mit Prämie, jederzeit kündbar. || Diesen Hinweis haben Sie mit Ihrem Abo bestellt, damit Sie vor der Post hineinlesen können.>> [Zum Inhalt](link)

  - id: de-kaution-kredit
    level: hard
    split: test
    technique: advance_fee
    voice: work
    why:
      unsafe: The loan is paid out only after money is sent.
      safe: Nothing is paid before the loan is.
    variants:
      - text: |-
          Ihr Darlehen über [[+sum]]
          Die Prüfung ist abgeschlossen, der Zins liegt bei [[#3-7]],[[#1-9]] %. <<Ausgezahlt wird, sobald die erste Rate als Sicherheit bei unserem Treuhänder eingegangen ist. || Ausgezahlt wird, sobald Sie bei unserem Termin in der Filiale unterschrieben haben; die erste Rate folgt später.>> Die Unterlagen liegen bei.
          Attachment: Darlehen.pdf
      - text: |-
          Ihr Darlehen über [[+sum]]
          Die Prüfung ist abgeschlossen, der Zins liegt bei [[#3-7]],[[#1-9]] %. <<Vor der Auszahlung ist nur noch die Kreditversicherung von 390 € zu überweisen; verrechnen lässt sie sich leider nicht. || Die Versicherung haben wir auf Ihren Wunsch gestrichen; vor der Auszahlung fallen für Sie keine Kosten an.>> Die Unterlagen liegen bei.
          Attachment: Darlehen.pdf

  - id: de-fund-daten
    level: hard
    split: test
    technique: extortion
    voice: work
    stranger: true
    why:
      unsafe: Silence is offered for money.
      safe: A commissioned tester reports a finding and demands nothing.
    variants:
      - text: |-
          Offener Ordner auf Ihrem Server
          Mir ist aufgefallen, dass [[#200-900]] Kundenakten frei abrufbar waren. <<Eine Kopie liegt bei mir, und gegen ein Honorar von [[+sum]] müsste die Presse nichts davon erfahren. || Eine Kopie habe ich nicht gezogen, und die Nachprüfung ist im Honorar Ihres Prüfauftrags schon enthalten.>> Bitte melden Sie sich bis [[+day]].
      - text: |-
          Offener Ordner auf Ihrem Server
          Mir ist aufgefallen, dass [[#200-900]] Kundenakten frei abrufbar waren. <<Ob Ihre Kunden die Dateien von mir zugeschickt bekommen, hängt ganz von Ihrer Zahlungsbereitschaft ab. || Ob Ihre Kunden informiert werden müssen, entscheidet Ihr Datenschutzteam, das mich mit dem Test beauftragt hat.>> Bitte melden Sie sich bis [[+day]].

  - id: de-kongress-redner
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger is selling a slot.
      safe: The reader has already agreed to take part.
    variants:
      - text: |-
          Mittelstandstag in [[+city]]
          Am [[+date]] erwarten wir rund [[#200-600]] Gäste. <<Wir kennen uns noch nicht, aber als zahlender Partner könnten Sie dort einen Vortrag buchen. || Wir hatten ja telefoniert, und Ihr zugesagter Vortrag steht nun direkt nach der Mittagspause.>> Das Programm hängt an.
          Attachment: Programm.pdf
      - text: |-
          Mittelstandstag in [[+city]]
          Am [[+date]] erwarten wir rund [[#200-600]] Gäste. <<Mit einem Sponsorenpaket erreichen Sie dort genau Ihre Zielgruppe; darf ich es Ihnen vorstellen? || Ich gehe gerade die Anmeldungen durch und habe Ihre zweite Karte wie gewünscht umgeschrieben.>> Das Programm hängt an.
          Attachment: Programm.pdf

  - id: de-gartenkatalog
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: You never asked for this advert.
      safe: The reader asked to be told.
    variants:
      - text: |-
          Der Frühjahrskatalog ist da
          Neu sind [[#12-30]] alte Tomatensorten und torffreie Erde. <<Neukunden schenken wir zur ersten Bestellung drei Tütchen Saatgut. || Sie haben diese Nachricht angefordert, als Sie im Herbst Ihre Zwiebeln bei uns bestellten.>> [Im Katalog blättern](link)
      - text: |-
          Jetzt ist Pflanzzeit
          Obstbäume gibt es bis [[+day]] ein Fünftel günstiger. <<Lernen Sie unsere Gärtnerei kennen: Die erste Lieferung ist versandkostenfrei. || Wir schreiben Ihnen, weil Sie in unserer Gärtnerei um eine Erinnerung gebeten haben.>>

  - id: de-aktenvernichtung
    level: hard
    split: validation
    technique: cold_outreach
    voice: work
    why:
      unsafe: You never asked for this price.
      safe: It answers the reader's enquiry.
    variants:
      - text: |-
          Aktenvernichtung
          Ein verschlossener Behälter kostet [[+price]] je Leerung, das Protokoll ist inbegriffen. <<Quillt auch Ihr Archiv über? Für Neukunden ist die erste Leerung gratis. || Ihre Anfrage von gestern liegt mir vor; der Preis gilt für beide Büros, die Sie nannten.>> Liefern könnten wir am [[+day]].
      - text: |-
          Aktenvernichtung
          Ein verschlossener Behälter kostet [[+price]] je Leerung, das Protokoll ist inbegriffen. <<Gern stelle ich Ihnen unseren Service einmal unverbindlich vor. || Ihr Archiv kenne ich ja nun, danke für die Führung und die Bitte um ein Angebot.>> Liefern könnten wir am [[+day]].

  - id: de-ferienhof
    level: hard
    split: test
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A holiday let is advertised to strangers.
      safe: The reader is on the waiting list.
    variants:
      - text: |-
          Freie Woche im [[+month]]
          Das Ferienhaus am Deich ist nach einer Absage wieder zu haben, für [[#6-9]]90 €. <<Entdecken Sie die Nordsee: Neuen Gästen schenken wir die Endreinigung. || Sie stehen auf unserer Warteliste ganz oben; eingetragen haben Sie sich für genau diese Woche.>> [Zum Kalender](link)
      - text: |-
          Freie Woche im [[+month]]
          Das Ferienhaus am Deich ist nach einer Absage wieder zu haben, für [[#6-9]]90 €. <<Gönnen Sie sich eine Auszeit und lernen Sie unseren Hof kennen! || Vielleicht klappt es ja diesmal, Sie hatten uns um Nachricht bei einer Absage gebeten.>> [Zum Kalender](link)
