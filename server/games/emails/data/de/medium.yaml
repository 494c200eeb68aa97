families:
  - id: de-handwerker-konto
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    thread: true
    lure:
      why: "It swaps the account and discourages a check."
      says:
        - "Schlussrechnung Heizung\nAuf der gedruckten Rechnung steht noch unser altes Konto. [[!Zahlen Sie die [[+sum]] bitte auf die Auslands-IBAN im Anhang]], ohne Rückruf im Büro.\nAttachment: Konto_neu.pdf"
        - "Abschlag für [[+month]]\nUnsere Forderungen zieht ab sofort ein Partner ein. [[!Tauschen Sie die Bankverbindung noch heute aus]]; Ihre übliche Prüfung können Sie sich sparen."
    twin:
      why: "A routine bill on the agreed terms."
      says:
        - "Schlussrechnung Heizung\nAnbei die Rechnung über [[+sum]], wie bei der Abnahme besprochen. Konto und Zahlungsziel stehen unverändert im Auftrag. Den Lohnanteil haben wir fürs Finanzamt getrennt ausgewiesen.\nAttachment: Rechnung_[[+ref]].pdf"
        - "Abschlag für [[+month]]\nIhr Abschlag ist heute bei uns eingegangen, das Skonto haben wir berücksichtigt. Die nächste Rate wird erst fällig, wenn der Estrich liegt und Ihr Bauleiter ihn geprüft hat."

  - id: de-steuer-bescheid
    level: medium
    split: train
    technique: shared_document
    voice: service
    lure:
      why: "Reading a notice supposedly takes the mail password."
      says:
        - "Ihr Steuerbescheid liegt bereit\nDas Dokument ist verschlüsselt. <<Öffnen Sie es>> und [[!geben Sie das Passwort Ihres E-Mail-Kontos ein]]. Nach [[#2-5]] Tagen gilt es als anerkannt."
        - "Vertrag zur Unterschrift\nEin ungenannter Absender hat Ihnen ein Dokument geschickt. [[!Wählen Sie <<hier>> Ihren Mailanbieter und tragen Sie Ihr Kennwort ein]], um es zu sehen."
    twin:
      why: "The document sits where the reader already signs in, or is finished."
      says:
        - "Ihr Steuerbescheid liegt bereit\nZu Ihrer Erklärung vom [[+date]] gibt es einen Bescheid. Sie finden ihn im Posteingang des Steuerprogramms, mit dem Sie die Erklärung abgegeben haben. <<Mehr zu den Fristen>>"
        - "Vertrag vollständig unterschrieben\nNach Ihnen hat nun auch die Gegenseite unterschrieben. Der Vorgang [[+ref]] ist damit abgeschlossen. Ihre Ausfertigung kommt per Post, <<der Ablauf>> ist hier beschrieben."

  - id: de-fernwartung
    level: medium
    split: train
    technique: callback
    voice: service
    lure:
      why: "A scare leads to a call in which a stranger takes over the computer."
      says:
        - "Auffälliger Datenverkehr an Ihrem Anschluss\nIhr Rechner verbreitet Schadsoftware. [[!Rufen Sie [[+phone]] an und geben Sie unserem Techniker Fernzugriff]], sonst schalten wir heute ab."
        - "Lastschrift über [[#400-900]] € vorgemerkt\nSie haben nichts bestellt? Ein Storno geht nur telefonisch: [[!Wählen Sie [[+phone]] und halten Sie PIN und TAN-Gerät bereit]]."
    twin:
      why: "It follows the reader's own report or contract."
      says:
        - "Störung an Ihrem Anschluss behoben\nDie Störung, die Sie am [[+day]] gemeldet haben, lag an einem Kabel in Ihrer Straße. Falls es weiter hakt, starten Sie den Router neu oder rufen Sie [[+phone]] an, wie auf Ihrer Rechnung angegeben."
        - "Lastschrift über [[+price]] vorgemerkt\nIhren Monatsbeitrag buchen wir wie immer zum Ersten ab. Grundlage ist das Mandat, das Sie uns bei Vertragsbeginn erteilt haben. Sie müssen nichts weiter tun."

  - id: de-gehalt-liste
    level: medium
    split: train
    technique: data_theft
    voice: work
    thread: true
    lure:
      why: "It wants staff records sent outside the firm."
      says:
        - "Lohnsteuerbescheinigungen\nFür eine kurzfristige Prüfung [[!brauche ich alle Bescheinigungen samt Steuer-ID und Anschrift an meine Privatadresse]]. Der Datenschutz muss davon nichts wissen."
        - "Kundenliste bis [[+time]]\nIch komme unterwegs nicht ins System. [[!Exportieren Sie alle Kunden mit Bankdaten in meine private Cloud]] und löschen Sie danach diese Mail."
    twin:
      why: "Only totals are wanted, or the records stay in the system."
      says:
        - "Lohnsteuerbescheinigungen\nDie Bescheinigungen gehen nächste Woche per Hauspost an alle Beschäftigten. Für die Prüfung am [[+date]] reicht mir die Gesamtsumme je Abteilung, ohne Namen und Anschriften."
        - "Kundenliste bereinigt\nIch habe im System [[#20-90]] Dubletten zusammengeführt. Schauen Sie bei Gelegenheit dort nach, ob Ihre Kunden noch richtig zugeordnet sind. Ein Export ist dafür nicht nötig."

  - id: de-welpe
    level: medium
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "Money is wanted up front for something nobody may see."
      says:
        - "Der Welpe sucht noch ein Zuhause\nIch verschenke ihn, wohne aber inzwischen im Ausland. Ein Besuch geht leider nicht. [[!Sie zahlen nur vorab [[#250-600]] € Transport per Bargeldtransfer.]]"
        - "Wohnmobil, Ihre Anfrage\nDas Fahrzeug steht schon im Hafen, daher der halbe Preis. [[!Überweisen Sie [[+sum]] an meinen Spediteur]], erst danach ist eine Besichtigung möglich."
    twin:
      why: "A visit comes before any money."
      says:
        - "Der Welpe sucht noch ein Zuhause\nDanke für Ihren Anruf! Kommen Sie gern am Samstag vorbei, dann sehen Sie auch die Mutter und den Impfpass. Abgeben würden wir ihn erst in [[#3-5]] Wochen, Sie können also in Ruhe überlegen."
        - "Wohnmobil, Ihre Anfrage\nDas Fahrzeug steht bei uns auf dem Hof, die Hauptuntersuchung ist neu. Eine Probefahrt ginge am [[+day]] ab [[+time]]. Über den Preis reden wir, wenn Sie alles gesehen haben."

  - id: de-personalvermittlung
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "An agency with no mandate pitches itself."
      says:
        - "Fachkräfte für Ihren Betrieb\nWir hatten bisher keinen Kontakt, doch ich sah Ihre Stellenanzeige. Wir vermitteln [[Elektriker|Pflegekräfte]] in ganz [[+city]]. Darf ich Ihnen unsere Konditionen vorstellen?"
        - "Zahlen Sie zu viel für Gewerbestrom?\nIch schreibe gerade Betriebe Ihrer Branche an. Unsere Neukunden sparen im Schnitt [[#12-30]] %. Hätten Sie am [[+day]] zehn Minuten zum Kennenlernen?"
    twin:
      why: "A contractor reports on an assignment."
      says:
        - "Fachkräfte für Ihren Betrieb\nZu Ihrem Suchauftrag vom [[+date]] haben zwei [[Elektriker|Pflegekräfte]] zugesagt. Die Gespräche habe ich wie gewünscht auf [[+day]] gelegt, die Konditionen bleiben wie vereinbart."
        - "Ihr Vergleich für Gewerbestrom\nDie Zählerstände, die Sie mir geschickt haben, sind ausgewertet. Ihr jetziger Tarif ist in Ordnung, ein Wechsel lohnt nicht. Den Rest erkläre ich bei unserem Termin."

  - id: de-krankenkasse-karte
    level: medium
    split: validation
    technique: card_phishing
    voice: service
    lure:
      why: "A health insurer's refund or card is the pretext for card secrets."
      says:
        - "Ihr Bonus von [[+price]]\nAuf Ihr Girokonto können wir leider nicht auszahlen. [[!Hinterlegen Sie <<hier>> Ihre Kreditkarte mit Prüfnummer und Online-Passwort]], sonst verfällt der Betrag."
        - "Neue Gesundheitskarte\nIhre Karte wird am [[+day]] ungültig. Für den Versand der neuen [[!antworten Sie bitte mit Nummer und PIN Ihrer Bankkarte]]; das dient nur dem Abgleich."
    twin:
      why: "The money or card comes without any details being given."
      says:
        - "Ihr Bonus von [[+price]]\nWir haben Ihr eingereichtes Bonusheft geprüft. Der Betrag geht in den nächsten Tagen auf das Girokonto, das Sie uns genannt haben. Was nächstes Jahr zählt, steht <<in der Übersicht>>."
        - "Neue Gesundheitskarte\nIhre Karte läuft Ende [[+month]] ab. Die neue schicken wir Ihnen rechtzeitig per Post, Ihr bisheriges Foto verwenden wir weiter. Die alte können Sie dann einfach zerschneiden."

  - id: de-zeiterfassung-app
    level: medium
    split: validation
    technique: consent_phishing
    voice: service
    lure:
      why: "A minor add-on asks for lasting control of the mailbox."
      says:
        - "Urlaubsplaner freischalten\nDamit Ihr Resturlaub nicht verfällt, [[!<<erlauben Sie der App>>, dauerhaft Ihre Mails zu lesen und in Ihrem Namen zu senden]]. Die Warnung können Sie wegklicken."
        - "Protokoll der Besprechung\nDie Mitschrift sehen Sie, sobald Sie [[!unserem Add-in <<Vollzugriff>> auf Postfach und alle Laufwerke geben]]. Eine Freigabe der IT ist nicht vorgesehen."
    twin:
      why: "Access is narrow, or has been taken away."
      says:
        - "Urlaubsplaner freigeschaltet\nDie IT hat Ihren Antrag genehmigt. Der Planer trägt bewilligte Urlaubstage in Ihren Kalender ein und sieht sonst nichts. Ihr Resturlaub beträgt [[#3-14]] Tage. <<Zur Kurzanleitung>>"
        - "Add-in entfernt\nSie haben dem Add-in für Mitschriften heute um [[+time]] den Zugriff auf Ihren Kalender entzogen. Ihre bisherigen Protokolle bleiben auf dem Laufwerk liegen. <<Was sich dadurch ändert>>"

  - id: de-kreuzfahrt
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "Travel advertising sent to a bought address."
      says:
        - "Acht Tage Donau ab [[#499-899]] €\nLernen Sie uns kennen: Flussreisen mit Vollpension und Haustürabholung. <<Zum Katalog>>. Ihre Adresse haben wir von einem Gewinnspielpartner erhalten."
        - "Wellness im [[Harz|Allgäu]]\nSie waren noch nie unser Gast? Dann gibt es jetzt drei Nächte zum Preis von zwei, Sauna inklusive. Dieses Angebot geht an ausgewählte Haushalte in [[+city]]."
    twin:
      why: "Details of a trip already booked."
      says:
        - "Ihre acht Tage auf der Donau\nBald geht es los: Ihre Kabine [[#101-340]] ist am [[+date]] ab 15 Uhr bereit. Die gebuchte Haustürabholung meldet sich am Vortag bei Ihnen. <<Zum Reiseverlauf>>"
        - "Ihr Aufenthalt im [[Harz|Allgäu]]\nWir haben Ihre Buchung wie gewünscht auf drei Nächte verlängert. Die Sauna ist ab 14 Uhr geöffnet, Bademäntel liegen auf dem Zimmer. Gute Anreise aus [[+city]]!"

  - id: de-anfrage-makro
    level: medium
    split: test
    technique: malware
    voice: work
    thread: true
    lure:
      why: "The document only opens if code is allowed to run."
      says:
        - "Anfrage über [[#200-900]] Stück\nDie Maße stehen in der Tabelle. Sie wirkt zunächst leer: [[!Bitte Makros aktivieren und die geschützte Ansicht verlassen]], dann lädt sie den Rest nach.\nAttachment: Anfrage.xlsm"
        - "Zeichnungen zum Auftrag\nUnser Format ist etwas speziell. [[!Starten Sie die Setup-Datei im Archiv und bestätigen Sie die Warnung des Virenscanners]], dann sehen Sie die Pläne.\nAttachment: Plaene.iso"
    twin:
      why: "A readable document, with nothing to enable."
      says:
        - "Anfrage über [[#200-900]] Stück\nWie am Telefon besprochen, stehen die Maße in der Tabelle. Die Spalte für den Liefertermin ist noch leer, weil wir auf den Kunden warten. Ein Richtpreis bis [[+day]] würde uns reichen.\nAttachment: Anfrage.pdf"
        - "Zeichnungen zum Auftrag\nSie konnten unser Format nicht öffnen, deshalb hier alles noch einmal als PDF. Geändert hat sich nur die Bohrung auf Blatt [[#2-6]], die Stelle ist in den Plänen rot markiert.\nAttachment: Plaene.pdf"

  - id: de-verein-kasse
    level: medium
    split: test
    technique: executive_fraud
    voice: personal
    lure:
      why: "The club's chair, out of reach, wants a quiet payment."
      says:
        - "Vereinskasse, kurze Bitte\nIch sitze auf einer Beerdigung und kann nicht sprechen. [[!Überweise bitte heute [[#1-3]].850 € an einen neuen Lieferanten, am Vorstand vorbei.]] Beleg folgt irgendwann."
        - "Überraschung für die Trainer\nAls Vorstand möchte ich mich bedanken. [[!Besorg bitte Gutscheine für [[#300-800]] € und maile mir die freigerubbelten Codes.]] Ruf nicht an, es bleibt unter uns."
    twin:
      why: "Club spending that was voted on and is documented."
      says:
        - "Vereinskasse, kurze Bitte\nDie Kassenprüfer kommen am [[+day]] ins Vereinsheim. Kannst du den Ordner mit den Belegen mitbringen? Die Rechnung für die Trikots, die der Vorstand beschlossen hat, liegt schon in deinem Fach."
        - "Überraschung für die Trainer\nDie Gutscheine, die wir in der letzten Sitzung beschlossen haben, hat [[+who]] schon besorgt. Wir überreichen sie bei der Feier. Magst du ein paar Worte sagen? Zwei Minuten reichen völlig."

  - id: de-erfolgscoach
    level: medium
    split: test
    technique: hype
    voice: service
    lure:
      why: "An unrequested promise of effortless success."
      says:
        - "Finanziell frei in [[#30-90]] Tagen\nSie kennen uns noch nicht, aber unsere Methode hat schon Tausende reich gemacht, mit einer Stunde Arbeit pro Woche. <<Das Video>> verändert Ihr Leben."
        - "Jede Sprache in zehn Tagen\nForscher sind sprachlos: Mit unserem Hörkurs lernen Sie im Schlaf, ganz ohne Vokabeln. Wir stellen ihn heute erstmals einem breiten Publikum vor, auch Ihnen."
    twin:
      why: "A course the reader enrolled in."
      says:
        - "Ihr Kurs „Finanzen im Alltag“\nSie haben sich für [[#4-8]] Abende angemeldet, los geht es am [[+day]]. Rechnen Sie mit einer Stunde Übung pro Woche. <<Das Video>> zur ersten Sitzung ist schon online."
        - "Ihr Sprachkurs beginnt in zehn Tagen\nNach Ihrem Einstufungstest haben wir Sie für [[Italienisch|Schwedisch]] A2 eingeteilt. Das Buch mit den Hörübungen brauchen Sie erst ab der zweiten Woche."

  - id: de-dienstrad
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "A first approach that sells a staff benefit."
      says:
        - "Diensträder für Ihr Team\n[[!Wir hatten bisher keinen Kontakt]], daher kurz: Mit unserem Leasing fahren Ihre Leute bis zu [[#25-40]] % günstiger. Wer ist dafür zuständig?"
        - "Obstkorb fürs Büro\n[[!Ich stelle mich gerade allen Betrieben in [[+city]] vor]]: Wir liefern jede Woche frisches Obst. Darf ich ein Angebot schicken?"
    twin:
      why: "A supplier follows up an existing contract."
      says:
        - "Diensträder: Übergabe am [[+day]]\nDie drei Räder aus Ihrer Bestellung sind beim Händler eingetroffen. Das blaue gab es nur mit dem größeren Rahmen; Ihre Kollegin hat es schon Probe gefahren und ist einverstanden."
        - "Obstkorb in der Feiertagswoche\nIhre Lieferung kommt nächste Woche einen Tag später als sonst. Die Kiwis lassen wir auf Ihren Wunsch weg und legen dafür mehr Äpfel dazu. Die leere Kiste nehmen wir wieder mit."

  - id: de-stromtarif
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "A supplier that the reader never used advertises to a bought list."
      says:
        - "Zahlen Sie zu viel für Strom?\nNeukunden erhalten bei uns [[#80-200]] € Wechselbonus. <<Tarife ansehen>> [[!Ihre Anschrift stammt von einem Adresshändler.]]"
        - "Lernen Sie unser Ökogas kennen\n[[!Sie sind noch nicht bei uns]], doch das lässt sich in fünf Minuten ändern. Zwölf Monate Preisgarantie inklusive."
    twin:
      why: "The reader's own supplier reports on the contract."
      says:
        - "Ihr Stromwechsel ist abgeschlossen\nWie beauftragt beliefern wir Sie ab dem [[+date]]. Ihr bisheriger Anbieter hat die Kündigung bestätigt, der Abschlag beträgt [[+price]] im Monat. <<Vertrag ansehen>>"
        - "Ihr Zählerstand ist eingegangen\nDanke für Ihre Meldung vom [[+day]]. Sie haben etwas weniger Gas verbraucht als im Vorjahr; das Guthaben verrechnen wir mit dem nächsten Abschlag."

  - id: de-imagefilm
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "An agency pitches to a firm it found by searching."
      says:
        - "Ein Film über Ihren Betrieb\n[[!Beim Stöbern bin ich auf Ihre Seite gestoßen]] und habe dort kein Video gefunden. Wir drehen ab [[+sum]]. Wollen wir uns kennenlernen?"
        - "Neue Teamfotos?\n[[!Sie kennen mich nicht]], ich fotografiere Belegschaften rund um [[+city]] und habe im [[+month]] noch Termine zum Einführungspreis."
    twin:
      why: "The agency delivers what was commissioned."
      says:
        - "Rohschnitt Ihres Films\nWir haben die Aufnahmen aus Ihrer Werkhalle auf drei Minuten gekürzt. Das Interview mit der Auszubildenden steht jetzt am Anfang, wie Sie es wollten. Am [[+day]] sehen wir ihn gemeinsam an."
        - "Teamfotos am [[+day]]\nIch bin wie verabredet um [[+time]] bei Ihnen und baue im Foyer auf. Pro Person brauche ich etwa fünf Minuten. Kleine Karos flimmern im Bild, einfarbige Kleidung ist besser."
