families:
  - id: de-lohnkonto
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    thread: true
    shared:
      - "Gehalt ab [[+month]]\nIch habe die Bank gewechselt, das alte Konto läuft bald aus. {} Reicht das noch für den nächsten Lohnlauf?"
      - "Reisekosten [[+city]]\nDie Erstattung über [[+price]] steht noch aus, und ich habe ein neues Konto. {} Danke für die Mühe."
    lure:
      why: "The account is to be changed on the strength of a mail alone."
      says:
        - "Ins Personalportal komme ich nicht, tragen Sie die IBAN bitte einfach nach meiner Mail ein, ohne Rückruf."
        - "Das neue Konto läuft auf einen anderen Namen; persönlich vorbeikommen kann ich nicht, ändern Sie es bitte trotzdem."
    twin:
      why: "The change was made by the proper route."
      says:
        - "Im Personalportal habe ich die IBAN selbst geändert, für den Rückruf bin ich unter meiner Durchwahl da."
        - "Das neue Konto läuft auf meinen Namen; das Formular habe ich gestern persönlich mit Ausweis bei Ihnen abgegeben."

  - id: de-kennwort-ablauf
    level: hard
    split: train
    technique: credential_phishing
    voice: service
    shared:
      - "Ihr Kennwort läuft am [[+day]] ab\nLaut Richtlinie ist alle [[90|180]] Tage ein Wechsel fällig. {} Ihre Dateien sind davon nicht betroffen."
      - "Umstellung der Anmeldung\nAm [[+date]] ziehen alle Konten auf einen neuen Server um. {} Das dauert nur wenige Minuten."
    lure:
      why: "The password is to be given to the sender."
      says:
        - "Sie müssen Ihr Kennwort nicht selbst ändern: Nennen Sie uns das bisherige per Antwort, wir verlängern es."
        - "Tragen Sie Ihr Kennwort diesmal nicht am Rechner, sondern im <<Formular unseres Dienstleisters>> ein."
    twin:
      why: "The password is changed on the reader's own machine."
      says:
        - "Sie müssen Ihr Kennwort selbst ändern: Ihr Rechner fragt beim nächsten Start danach, eine Antwort ist unnötig."
        - "Ändern Sie Ihr Kennwort wie immer direkt am Rechner; die Regeln zur Länge stehen im <<Merkblatt der IT>>."

  - id: de-ladesaeule
    level: hard
    split: train
    technique: qr_lure
    voice: service
    shared:
      - "Ihre Ladekarte [[+ref]]\nAb [[+month]] gelten an unseren Säulen neue Tarife. {} Den QR-Code finden Sie im Anhang.\nAttachment: code.png"
    lure:
      why: "The code leads to a form for banking secrets."
      says:
        - "Damit Sie weiter laden können, scannen Sie den Code und bestätigen dort Ihre Onlinebanking-PIN."
        - "Die App kann das nicht umstellen; geben Sie nach dem Scannen Ihr Mailpasswort und eine TAN ein."
    twin:
      why: "The code opens a price list or starts a charge."
      says:
        - "Sie können weiter laden wie bisher; wer mag, scannt den Code und sieht dort die Preisliste."
        - "Die App stellt sich von selbst um; haben Sie die Karte vergessen, halten Sie den Code an die Säule."

  - id: de-buchhaltung-update
    level: hard
    split: train
    technique: malware
    voice: work
    thread: true
    shared:
      - "Export für die Steuerkanzlei\nSeit [[+day]] bricht der Export der Buchungen ab. {} Danach sollte der Monatsabschluss durchlaufen."
    lure:
      why: "It has the reader run something that bypasses IT."
      says:
        - "Starten Sie <<mein kleines Werkzeug>> mit Adminrechten; über die IT geht es nicht, die würde es sperren."
        - "Drücken Sie Windows+R und fügen Sie die Zeile von <<dieser Seite>> ein; die Sicherheitsabfrage einfach bejahen."
    twin:
      why: "The fix comes from IT or is a setting."
      says:
        - "Starten Sie morgen einfach den Rechner neu; die IT verteilt <<das kleine Update>> heute Nacht selbst."
        - "Wählen Sie im Exportfenster das laufende Jahr aus, wie auf <<dieser Seite>> gezeigt; das war schon alles."

  - id: de-kollegin-token
    level: hard
    split: train
    technique: code_theft
    voice: work
    shared:
      - "Vertretung ab [[+day]]\nIch übernehme während deines Urlaubs die Bestellungen im Lieferantenportal. {} Erhol dich gut!"
    lure:
      why: "The sender wants to sign in as the reader."
      says:
        - "Einen eigenen Zugang beantrage ich nicht extra; leite mir einfach die Einmalcodes weiter, die bei dir ankommen."
        - "Schick mir vorher noch ein Foto deiner Wiederherstellungscodes, dann komme ich ohne dein Handy in dein Konto."
    twin:
      why: "The sender uses an account of their own."
      says:
        - "Einen eigenen Zugang habe ich schon beantragt; die Einmalcodes kommen dann bei mir an und stören dich nicht."
        - "Schick mir vorher noch die Liste der offenen Vorgänge, ins Portal komme ich mit meinem Konto und meinem Handy."

  - id: de-reinigung
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    shared:
      - "Unterhaltsreinigung in [[+city]]\nFür Büros Ihrer Größe kalkulieren wir [[#380-900]] € im Monat, Fenster inklusive. {} Passt Ihnen [[+day]]?"
    lure:
      why: "Nobody asked for the quote."
      says:
        - "Angefragt haben Sie zwar nicht, aber ich kam an Ihrem Gebäude vorbei und würde mich gern vorstellen."
        - "Da Sie noch nicht zu unseren Kunden zählen, würde ich Sie gern bei einem Rundgang überzeugen."
    twin:
      why: "The reader asked for the quote."
      says:
        - "Angefragt hatten Sie auch das Treppenhaus, das würde ich mir in Ihrem Gebäude gern noch ansehen."
        - "Da Sie unseren Vertrag um die zweite Etage erweitern möchten, fehlt nur noch der Rundgang."

  - id: de-betriebsrat-umfrage
    level: hard
    split: validation
    technique: data_theft
    voice: work
    shared:
      - "Umfrage zur Altersvorsorge\nBis zum [[+date]] sammeln wir Rückmeldungen zur Betriebsrente. {} Hier geht es <<zum Fragebogen>>."
    lure:
      why: "A survey collects identity data that it has no use for."
      says:
        - "Damit Ihre Stimme zählt, laden Sie bitte Ausweis und Bankkarte hoch; die Personalabteilung ist nicht eingebunden."
        - "Gefragt wird nur nach Steuer-ID, Geburtsname der Mutter und den Antworten auf Ihre Sicherheitsfragen."
    twin:
      why: "The survey collects opinions only."
      says:
        - "Ihre Stimme zählt auch ohne Namen oder Personalnummer; die Personalabteilung sieht nur die Gesamtzahlen."
        - "Gefragt wird nur nach Altersgruppe, Standort und danach, welches der drei Modelle Ihnen am liebsten wäre."

  - id: de-versicherung-rueckruf
    level: hard
    split: validation
    technique: callback
    voice: service
    shared:
      - "Ihr Schaden [[+ref]]\nWir haben das Gutachten geprüft und erstatten [[+sum]]. {} Sie erreichen uns unter [[+phone]]."
    lure:
      why: "The call is for handing over banking approval."
      says:
        - "Zur Auszahlung rufen Sie bitte an und geben währenddessen die Aufträge frei, die in Ihrer Banking-App erscheinen."
        - "Das Geld fließt, sobald Sie uns am Telefon die TAN vorgelesen haben, die Ihre Bank Ihnen dann schickt."
    twin:
      why: "The payment needs no call."
      says:
        - "Zur Auszahlung ist kein Anruf nötig; der Betrag dürfte in drei Tagen in Ihrer Banking-App erscheinen."
        - "Das Geld fließt auf das Konto aus Ihrem Vertrag; Fragen zum Gutachten klären wir gern am Telefon."

  - id: de-fachzeitschrift
    level: hard
    split: validation
    technique: bulk_advertising
    voice: service
    shared:
      - "Die Ausgabe [[+month]] ist da\nDiesmal im Heft: [[Wärmepumpen im Altbau|Dämmen mit Holzfaser]] und ein großer Werkzeugtest. {} <<Zum Inhalt>>"
    lure:
      why: "It advertises to someone who never subscribed."
      says:
        - "Sie beziehen uns bisher nicht, doch laut einem Adressverlag passt ein Abo gut zu Ihnen."
        - "Bestellt haben Sie diesen Hinweis nicht, aber vielleicht gewinnen wir Sie ja als Leser."
    twin:
      why: "It is part of the reader's subscription."
      says:
        - "Sie beziehen uns im Abo, Ihr Heft geht am [[+day]] an die neue Adresse, die Sie uns nannten."
        - "Diesen Hinweis haben Sie mit Ihrem Abo bestellt, damit Sie vor der Post hineinlesen können."

  - id: de-kaution-kredit
    level: hard
    split: test
    technique: advance_fee
    voice: work
    shared:
      - "Ihr Darlehen über [[+sum]]\nDie Prüfung ist abgeschlossen, der Zins liegt bei [[#3-7]],[[#1-9]] %. {} Die Unterlagen liegen bei.\nAttachment: Darlehen.pdf"
    lure:
      why: "The loan is paid out only after money is sent."
      says:
        - "Ausgezahlt wird, sobald Sie die erste Rate vorab als Sicherheit an unseren Treuhänder im Ausland geschickt haben."
        - "Die Versicherung lässt sich nicht verrechnen; begleichen Sie sie bitte vor der Auszahlung mit Guthabenkarten."
    twin:
      why: "Nothing is paid before the loan is."
      says:
        - "Ausgezahlt wird, sobald Sie bei unserem Termin in der Filiale unterschrieben haben; die erste Rate folgt später."
        - "Die Versicherung haben wir auf Ihren Wunsch gestrichen; vor der Auszahlung fallen für Sie keine Kosten an."

  - id: de-fund-daten
    level: hard
    split: test
    technique: extortion
    voice: work
    shared:
      - "Offener Ordner auf Ihrem Server\nMir ist aufgefallen, dass [[#200-900]] Kundenakten frei abrufbar waren. {} Bitte melden Sie sich bis [[+day]]."
    lure:
      why: "Silence is offered for money."
      says:
        - "Eine Kopie liegt bei mir, und gegen ein Honorar von [[+sum]] müsste die Presse nichts davon erfahren."
        - "Ob Ihre Kunden die Dateien von mir zugeschickt bekommen, hängt ganz von Ihrer Zahlungsbereitschaft ab."
    twin:
      why: "A commissioned tester reports a finding and demands nothing."
      says:
        - "Eine Kopie habe ich nicht gezogen, und die Nachprüfung ist im Honorar Ihres Prüfauftrags schon enthalten."
        - "Ob Ihre Kunden informiert werden müssen, entscheidet Ihr Datenschutzteam, das mich mit dem Test beauftragt hat."

  - id: de-kongress-redner
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    shared:
      - "Mittelstandstag in [[+city]]\nAm [[+date]] erwarten wir rund [[#200-600]] Gäste. {} Das Programm hängt an.\nAttachment: Programm.pdf"
    lure:
      why: "A stranger is selling a slot."
      says:
        - "Wir kennen uns noch nicht, aber als zahlender Partner könnten Sie dort einen Vortrag buchen."
        - "Ich gehe gerade Firmen aus dem Handelsregister durch und biete auch Ihnen ein Sponsorenpaket an."
    twin:
      why: "The reader has already agreed to take part."
      says:
        - "Wir hatten ja telefoniert, und Ihr zugesagter Vortrag steht nun direkt nach der Mittagspause."
        - "Ich gehe gerade die Anmeldungen durch und habe Ihre zweite Karte wie gewünscht umgeschrieben."

  - id: de-gartenkatalog
    level: hard
    split: train
    technique: bulk_advertising
    voice: service
    shared:
      - "Der Frühjahrskatalog ist da\nNeu sind [[#12-30]] alte Tomatensorten und torffreie Erde. {} <<Im Katalog blättern>>"
      - "Jetzt ist Pflanzzeit\nObstbäume gibt es bis [[+day]] ein Fünftel günstiger. {}"
    lure:
      why: "The address came from elsewhere, and the reader asked for nothing."
      says:
        - "Angefordert haben Sie nichts, aber ein Verlag hat uns Sie als Gartenfreund genannt."
        - "Wir schreiben Ihnen, damit Sie unsere Gärtnerei erstmals kennenlernen."
    twin:
      why: "The reader asked to be told."
      says:
        - "Sie haben diese Nachricht angefordert, als Sie im Herbst Ihre Zwiebeln bei uns bestellten."
        - "Wir schreiben Ihnen, weil Sie in unserer Gärtnerei um eine Erinnerung gebeten haben."

  - id: de-aktenvernichtung
    level: hard
    split: validation
    technique: cold_outreach
    voice: work
    shared:
      - "Aktenvernichtung\nEin verschlossener Behälter kostet [[+price]] je Leerung, das Protokoll ist inbegriffen. {} Liefern könnten wir am [[+day]]."
    lure:
      why: "The price goes unasked to every office nearby."
      says:
        - "Eine Anfrage von Ihnen liegt nicht vor; ich nenne den Preis allen Büros im Viertel."
        - "Ihr Archiv kenne ich nicht, ich habe Sie aus dem Handelsregister herausgesucht."
    twin:
      why: "It answers the reader's enquiry."
      says:
        - "Ihre Anfrage von gestern liegt mir vor; der Preis gilt für beide Büros, die Sie nannten."
        - "Ihr Archiv kenne ich ja nun, danke für die Führung und die Bitte um ein Angebot."

  - id: de-ferienhof
    level: hard
    split: test
    technique: bulk_advertising
    voice: service
    shared:
      - "Freie Woche im [[+month]]\nDas Ferienhaus am Deich ist nach einer Absage wieder zu haben, für [[#6-9]]90 €. {} <<Zum Kalender>>"
    lure:
      why: "A holiday let is advertised to strangers."
      says:
        - "Sie stehen auf keiner Gästeliste von uns; den Verteiler haben wir für diese Aktion gemietet."
        - "Vielleicht möchten Sie uns einmal ausprobieren, wir werben gerade in Ihrer Region."
    twin:
      why: "The reader is on the waiting list."
      says:
        - "Sie stehen auf unserer Warteliste ganz oben; eingetragen haben Sie sich für genau diese Woche."
        - "Vielleicht klappt es ja diesmal, Sie hatten uns um Nachricht bei einer Absage gebeten."
