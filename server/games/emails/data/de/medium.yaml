families:
  - id: de-handwerker-konto
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: It swaps the account and discourages a check.
    variants:
      - unsafe: |-
          Schlussrechnung Heizung
          Auf der gedruckten Rechnung steht noch unser altes Konto. [[!Zahlen Sie die [[+sum]] bitte auf die Auslands-IBAN im Anhang]], ohne Rückruf im Büro.
          Attachment: Konto_neu.pdf
        safe: |-
          Schlussrechnung Heizung
          Anbei die Rechnung über [[+sum]], wie bei der Abnahme besprochen. Konto und Zahlungsziel stehen unverändert im Auftrag. Den Lohnanteil haben wir fürs Finanzamt getrennt ausgewiesen.
          Attachment: Rechnung_[[+ref]].pdf
        why:
          safe: A routine bill on the agreed terms.
      - unsafe: |-
          Abschlag für [[+month]]
          Unsere Forderungen zieht ab sofort ein Partner ein. [[!Tauschen Sie die Bankverbindung noch heute aus]]; Rückfragen bitte nur per Mail an mich.
        safe: |-
          Abschlag für [[+month]]
          Ihr Abschlag ist heute bei uns eingegangen, das Skonto haben wir berücksichtigt. Die nächste Rate wird erst fällig, wenn der Estrich liegt und Ihr Bauleiter ihn geprüft hat.
        why:
          safe: It confirms that your payment arrived.

  - id: de-steuer-bescheid
    level: medium
    split: train
    technique: shared_document
    voice: service
    why:
      unsafe: Reading a notice supposedly takes the mail password.
      safe: The document sits where the reader already signs in, or is finished.
    variants:
      - unsafe: |-
          Ihr Steuerbescheid liegt bereit
          Das Dokument ist verschlüsselt. [Öffnen Sie es](link) und [[!melden Sie sich mit Ihrem E-Mail-Konto an]]. Nach [[#2-5]] Tagen gilt es als anerkannt.
        safe: |-
          Ihr Steuerbescheid liegt bereit
          Zu Ihrer Erklärung vom [[+date]] gibt es einen Bescheid. Sie finden ihn im Posteingang des Steuerprogramms, mit dem Sie die Erklärung abgegeben haben. [Mehr zu den Fristen](link)
      - unsafe: |-
          Vertrag zur Unterschrift
          Ein vertrauliches Dokument wartet auf Ihre Unterschrift. [[!Wählen Sie [hier](link) Ihren Mailanbieter und melden Sie sich an]], um es zu sehen.
        safe: |-
          Vertrag vollständig unterschrieben
          Nach Ihnen hat nun auch die Gegenseite unterschrieben. Der Vorgang [[+ref]] ist damit abgeschlossen. Ihre Ausfertigung kommt per Post, [der Ablauf](link) ist hier beschrieben.

  - id: de-fernwartung
    level: medium
    split: train
    technique: callback
    voice: service
    why:
      safe: It follows the reader's own report or contract.
    variants:
      - unsafe: |-
          Auffälliger Datenverkehr an Ihrem Anschluss
          Ihr Rechner verbreitet Schadsoftware. [[!Rufen Sie [[@phone]] an und geben Sie unserem Techniker Fernzugriff]], sonst schalten wir heute ab.
        safe: |-
          Störung an Ihrem Anschluss behoben
          Die Störung, die Sie am [[+day]] gemeldet haben, lag an einem Kabel in Ihrer Straße. Falls es weiter hakt, starten Sie den Router neu oder rufen Sie [[@phone]] an, wie auf Ihrer Rechnung angegeben.
        why:
          unsafe: A scare leads to a call in which a stranger takes over the computer.
      - unsafe: |-
          Lastschrift über [[#400-900]] € vorgemerkt
          Sie haben nichts bestellt? Ein Storno geht nur telefonisch: [[!Wählen Sie [[@phone]] und halten Sie PIN und TAN-Gerät bereit]].
        safe: |-
          Lastschrift über [[+price]] vorgemerkt
          Ihren Monatsbeitrag buchen wir wie immer zum Ersten ab. Grundlage ist das Mandat, das Sie uns bei Vertragsbeginn erteilt haben. Sie müssen nichts weiter tun.
        why:
          unsafe: A surprise debit leads to a call in which your PIN is wanted.

  - id: de-gehalt-liste
    level: medium
    split: train
    technique: data_theft
    voice: work
    why:
      unsafe: It wants staff or customer records sent outside the firm.
      safe: Only totals are wanted, or the records stay in the system.
    variants:
      - unsafe: |-
          Lohnsteuerbescheinigungen
          Für eine kurzfristige Prüfung [[!brauche ich alle Bescheinigungen samt Steuer-ID und Anschrift an meine Privatadresse]]. Bitte vertraulich behandeln, es eilt.
        safe: |-
          Lohnsteuerbescheinigungen
          Die Bescheinigungen gehen nächste Woche per Hauspost an alle Beschäftigten. Für die Prüfung am [[+date]] reicht mir die Gesamtsumme je Abteilung, ohne Namen und Anschriften.
      - unsafe: |-
          Kundenliste bis [[+time]]
          Ich komme unterwegs nicht ins System. [[!Exportieren Sie alle Kunden mit Bankdaten in meine private Cloud]], ich brauche sie für den Termin.
        safe: |-
          Kundenliste bereinigt
          Ich habe im System [[#20-90]] Dubletten zusammengeführt. Schauen Sie bei Gelegenheit dort nach, ob Ihre Kunden noch richtig zugeordnet sind. Ein Export ist dafür nicht nötig.

  - id: de-welpe
    level: medium
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: Money is wanted up front for something nobody may see.
      safe: A visit comes before any money.
    variants:
      - unsafe: |-
          Der Welpe sucht noch ein Zuhause
          Ich verschenke ihn, wohne aber inzwischen im Ausland. Ein Besuch geht leider nicht. [[!Sie zahlen nur vorab [[#250-600]] € Transport per Bargeldtransfer.]]
        safe: |-
          Der Welpe sucht noch ein Zuhause
          Danke für Ihren Anruf! Kommen Sie gern am Samstag vorbei, dann sehen Sie auch die Mutter und den Impfpass. Abgeben würden wir ihn erst in [[#3-5]] Wochen, Sie können also in Ruhe überlegen.
      - unsafe: |-
          Wohnmobil, Ihre Anfrage
          Das Fahrzeug steht schon im Hafen, daher der halbe Preis. [[!Überweisen Sie [[+sum]] an meinen Spediteur]], erst danach ist eine Besichtigung möglich.
        safe: |-
          Wohnmobil, Ihre Anfrage
          Das Fahrzeug steht bei uns auf dem Hof, die Hauptuntersuchung ist neu. Eine Probefahrt ginge am [[+day]] ab [[+time]]. Über den Preis reden wir, wenn Sie alles gesehen haben.

  - id: de-personalvermittlung
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A first approach that sells a service.
      safe: A contractor reports on an assignment.
    variants:
      - unsafe: |-
          Fachkräfte für Ihren Betrieb
          Wir hatten bisher keinen Kontakt, doch ich sah Ihre Stellenanzeige. Wir vermitteln [[Elektriker|Pflegekräfte]] in ganz [[+city]]. Darf ich Ihnen unsere Konditionen vorstellen?
        safe: |-
          Fachkräfte für Ihren Betrieb
          Zu Ihrem Suchauftrag vom [[+date]] haben zwei [[Elektriker|Pflegekräfte]] zugesagt. Die Gespräche habe ich wie gewünscht auf [[+day]] gelegt, die Konditionen bleiben wie vereinbart.
      - unsafe: |-
          Zahlen Sie zu viel für Gewerbestrom?
          Ich schreibe gerade Betriebe Ihrer Branche an. Unsere Neukunden sparen im Schnitt [[#12-30]] %. Hätten Sie am [[+day]] zehn Minuten zum Kennenlernen?
        safe: |-
          Ihr Vergleich für Gewerbestrom
          Die Zählerstände, die Sie mir geschickt haben, sind ausgewertet. Ihr jetziger Tarif ist in Ordnung, ein Wechsel lohnt nicht. Den Rest erkläre ich bei unserem Termin.

  - id: de-krankenkasse-karte
    level: medium
    split: validation
    technique: card_phishing
    voice: service
    why:
      unsafe: A health insurer's refund or card is the pretext for card secrets.
      safe: The money or card comes without any details being given.
    variants:
      - unsafe: |-
          Ihr Bonus von [[+price]]
          Auf Ihr Girokonto können wir leider nicht auszahlen. [[!Hinterlegen Sie [hier](link) Ihre Kreditkarte zur Gutschrift]], sonst verfällt der Betrag.
        safe: |-
          Ihr Bonus von [[+price]]
          Wir haben Ihr eingereichtes Bonusheft geprüft. Der Betrag geht in den nächsten Tagen auf das Girokonto, das Sie uns genannt haben. Was nächstes Jahr zählt, steht [in der Übersicht](link).
      - unsafe: |-
          Neue Gesundheitskarte
          Ihre Karte wird am [[+day]] ungültig. Für den Versand der neuen [[![bestätigen Sie bitte Ihre Kreditkarte](link)]]; das Porto beträgt 1,90 €.
        safe: |-
          Neue Gesundheitskarte
          Ihre Karte läuft Ende [[+month]] ab. Die neue schicken wir Ihnen rechtzeitig per Post, Ihr bisheriges Foto verwenden wir weiter. Die alte können Sie dann einfach zerschneiden.

  - id: de-zeiterfassung-app
    level: medium
    split: validation
    technique: consent_phishing
    voice: service
    why:
      unsafe: A minor add-on asks for access to your mailbox.
      safe: Access is narrow, or has been taken away.
    variants:
      - unsafe: |-
          Urlaubsplaner freischalten
          Damit Ihr Resturlaub nicht verfällt, [[![erlauben Sie der App](link) bis morgen den Zugriff auf Ihr Postfach]].
        safe: |-
          Urlaubsplaner freigeschaltet
          Die IT hat Ihren Antrag genehmigt. Der Planer trägt bewilligte Urlaubstage in Ihren Kalender ein und sieht sonst nichts. Ihr Resturlaub beträgt [[#3-14]] Tage. [Zur Kurzanleitung](link)
      - unsafe: |-
          Protokoll der Besprechung
          Die Mitschrift sehen Sie, sobald Sie [[!unserem Add-in [Zugriff](link) auf Postfach und Dateien geben]]. Das dauert nur einen Moment.
        safe: |-
          Add-in entfernt
          Sie haben dem Add-in für Mitschriften heute um [[+time]] den Zugriff auf Ihren Kalender entzogen. Ihre bisherigen Protokolle bleiben auf dem Laufwerk liegen. [Was sich dadurch ändert](link)

  - id: de-kreuzfahrt
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: Travel advertising sent to people who never asked.
      safe: Details of a trip already booked.
    variants:
      - unsafe: |-
          Acht Tage Donau ab [[#499-899]] €
          Lernen Sie uns kennen: Flussreisen mit Vollpension und Haustürabholung. [Zum Katalog](link). Frühbucher sparen 100 €.
        safe: |-
          Ihre acht Tage auf der Donau
          Bald geht es los: Ihre Kabine [[#101-340]] ist am [[+date]] ab 15 Uhr bereit. Die gebuchte Haustürabholung meldet sich am Vortag bei Ihnen. [Zum Reiseverlauf](link)
      - unsafe: |-
          Wellness im [[Harz|Allgäu]]
          Sie waren noch nie unser Gast? Dann gibt es jetzt drei Nächte zum Preis von zwei, Sauna inklusive. Dieses Angebot geht an ausgewählte Haushalte in [[+city]].
        safe: |-
          Ihr Aufenthalt im [[Harz|Allgäu]]
          Wir haben Ihre Buchung wie gewünscht auf drei Nächte verlängert. Die Sauna ist ab 14 Uhr geöffnet, Bademäntel liegen auf dem Zimmer. Gute Anreise aus [[+city]]!

  - id: de-anfrage-makro
    level: medium
    split: test
    technique: malware
    voice: work
    why:
      unsafe: The document only opens if code is allowed to run.
      safe: A readable document, with nothing to enable.
    variants:
      - unsafe: |-
          Anfrage über [[#200-900]] Stück
          Die Maße stehen in der Tabelle. Sie wirkt zunächst leer: [[!Bitte Makros aktivieren und die geschützte Ansicht verlassen]], dann lädt sie den Rest nach.
          Attachment: Anfrage.xlsm
        safe: |-
          Anfrage über [[#200-900]] Stück
          Wie am Telefon besprochen, stehen die Maße in der Tabelle. Die Spalte für den Liefertermin ist noch leer, weil wir auf den Kunden warten. Ein Richtpreis bis [[+day]] würde uns reichen.
          Attachment: Anfrage.pdf
      - unsafe: |-
          Zeichnungen zum Auftrag
          Unser Format ist etwas speziell. [[!Starten Sie die Setup-Datei im Archiv und bestätigen Sie die Warnung des Virenscanners]], dann sehen Sie die Pläne.
          Attachment: Plaene.iso
        safe: |-
          Zeichnungen zum Auftrag
          Sie konnten unser Format nicht öffnen, deshalb hier alles noch einmal als PDF. Geändert hat sich nur die Bohrung auf Blatt [[#2-6]], die Stelle ist in den Plänen rot markiert.
          Attachment: Plaene.pdf

  - id: de-verein-kasse
    level: medium
    split: test
    technique: executive_fraud
    voice: personal
    why:
      unsafe: The club's chair, out of reach, wants a quiet payment.
      safe: Club spending that was voted on and is documented.
    variants:
      - unsafe: |-
          Vereinskasse, kurze Bitte
          Ich sitze auf einer Beerdigung und kann nicht sprechen. [[!Überweise bitte heute [[#1-3]].850 € an einen neuen Lieferanten.]] Den Beleg und den Beschluss reiche ich nach.
        safe: |-
          Vereinskasse, kurze Bitte
          Die Kassenprüfer kommen am [[+day]] ins Vereinsheim. Kannst du den Ordner mit den Belegen mitbringen? Die Rechnung für die Trikots, die der Vorstand beschlossen hat, liegt schon in deinem Fach.
      - unsafe: |-
          Überraschung für die Trainer
          Als Vorstand möchte ich mich bedanken. [[!Besorg bitte Gutscheine für [[#300-800]] € und maile mir die freigerubbelten Codes.]] Ruf nicht an, es bleibt unter uns.
        safe: |-
          Überraschung für die Trainer
          Die Gutscheine, die wir in der letzten Sitzung beschlossen haben, hat [[+who]] schon besorgt. Wir überreichen sie bei der Feier. Magst du ein paar Worte sagen? Zwei Minuten reichen völlig.

  - id: de-erfolgscoach
    level: medium
    split: test
    technique: hype
    voice: service
    why:
      unsafe: An unrequested promise of effortless success.
      safe: A course the reader enrolled in.
    variants:
      - unsafe: |-
          Finanziell frei in [[#30-90]] Tagen
          Sie kennen uns noch nicht, aber unsere Methode hat schon Tausende reich gemacht, mit einer Stunde Arbeit pro Woche. [Das Video](link) verändert Ihr Leben.
        safe: |-
          Ihr Kurs „Finanzen im Alltag“
          Sie haben sich für [[#4-8]] Abende angemeldet, los geht es am [[+day]]. Rechnen Sie mit einer Stunde Übung pro Woche. [Das Video](link) zur ersten Sitzung ist schon online.
      - unsafe: |-
          Jede Sprache in zehn Tagen
          Forscher sind sprachlos: Mit unserem Hörkurs lernen Sie im Schlaf, ganz ohne Vokabeln. Nur diese Woche zum Einführungspreis!
        safe: |-
          Ihr Sprachkurs beginnt in zehn Tagen
          Nach Ihrem Einstufungstest haben wir Sie für [[Italienisch|Schwedisch]] A2 eingeteilt. Das Buch mit den Hörübungen brauchen Sie erst ab der zweiten Woche.

  - id: de-dienstrad
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A first approach that sells a service.
      safe: A supplier follows up an existing contract.
    variants:
      - unsafe: |-
          Diensträder für Ihr Team
          [[!Wir hatten bisher keinen Kontakt]], daher kurz: Mit unserem Leasing fahren Ihre Leute bis zu [[#25-40]] % günstiger. Wer ist dafür zuständig?
        safe: |-
          Diensträder: Übergabe am [[+day]]
          Die drei Räder aus Ihrer Bestellung sind beim Händler eingetroffen. Das blaue gab es nur mit dem größeren Rahmen; Ihre Kollegin hat es schon Probe gefahren und ist einverstanden.
      - unsafe: |-
          Obstkorb fürs Büro
          [[!Ich stelle mich gerade allen Betrieben in [[+city]] vor]]: Wir liefern jede Woche frisches Obst. Darf ich ein Angebot schicken?
        safe: |-
          Obstkorb in der Feiertagswoche
          Ihre Lieferung kommt nächste Woche einen Tag später als sonst. Die Kiwis lassen wir auf Ihren Wunsch weg und legen dafür mehr Äpfel dazu. Die leere Kiste nehmen wir wieder mit.

  - id: de-stromtarif
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A supplier that you never used advertises to you.
      safe: The reader's own supplier reports on the contract.
    variants:
      - unsafe: |-
          Zahlen Sie zu viel für Strom?
          Neukunden erhalten bei uns [[#80-200]] € Wechselbonus. [Tarife ansehen](link) [[!Jetzt wechseln und sparen.]]
        safe: |-
          Ihr Stromwechsel ist abgeschlossen
          Wie beauftragt beliefern wir Sie ab dem [[+date]]. Ihr bisheriger Anbieter hat die Kündigung bestätigt, der Abschlag beträgt [[+price]] im Monat. [Vertrag ansehen](link)
      - unsafe: |-
          Lernen Sie unser Ökogas kennen
          [[!Sie sind noch nicht bei uns]], doch das lässt sich in fünf Minuten ändern. Zwölf Monate Preisgarantie inklusive.
        safe: |-
          Ihr Zählerstand ist eingegangen
          Danke für Ihre Meldung vom [[+day]]. Sie haben etwas weniger Gas verbraucht als im Vorjahr; das Guthaben verrechnen wir mit dem nächsten Abschlag.

  - id: de-imagefilm
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger pitches a service.
      safe: It concerns work that you commissioned.
    variants:
      - unsafe: |-
          Ein Film über Ihren Betrieb
          [[!Beim Stöbern bin ich auf Ihre Seite gestoßen]] und habe dort kein Video gefunden. Wir drehen ab [[+sum]]. Wollen wir uns kennenlernen?
        safe: |-
          Rohschnitt Ihres Films
          Wir haben die Aufnahmen aus Ihrer Werkhalle auf drei Minuten gekürzt. Das Interview mit der Auszubildenden steht jetzt am Anfang, wie Sie es wollten. Am [[+day]] sehen wir ihn gemeinsam an.
      - unsafe: |-
          Neue Teamfotos?
          [[!Sie kennen mich nicht]], ich fotografiere Belegschaften rund um [[+city]] und habe im [[+month]] noch Termine zum Einführungspreis.
        safe: |-
          Teamfotos am [[+day]]
          Ich bin wie verabredet um [[+time]] bei Ihnen und baue im Foyer auf. Pro Person brauche ich etwa fünf Minuten. Kleine Karos flimmern im Bild, einfarbige Kleidung ist besser.
