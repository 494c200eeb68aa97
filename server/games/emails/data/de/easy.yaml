families:
  - id: de-tan-sperre
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "It demands the banking PIN and TANs under threat of a lock."
      says:
        - "IHR KONTO WURDE GESPERT!!\nWegen neue Sicherheit Gesetz [[!Sie müssen <<hier>> PIN und [[drei|fünf]] TAN eingeben]]. Sonst Guthaben ist in [[#2-24]] Stunden eingefroren."
        - "Letzte Warnung TAN-Verfahren\nIhre Registrierung ist abgelauft. [[!Antworten Sie mit Anmeldename und PIN]] SOFORT, ansonsten wir löschen Ihr Girokonto."
    twin:
      why: "It confirms something the reader did and collects nothing."
      says:
        - "Ihre Karte wurde gesperrt\nWie heute am Telefon gewünscht, ist Ihre Karte gesperrt. Die neue kommt in [[#3-7]] Tagen per Post, die PIN in einem eigenen Brief."
        - "Ihr TAN-Verfahren ist aktiv\nDie Registrierung am Schalter hat geklappt! Ihr Girokonto nutzen Sie wie gewohnt. Tipps finden Sie in <<der Anleitung>>."

  - id: de-inkasso-zip
    level: easy
    split: train
    technique: malware
    voice: service
    lure:
      why: "A supposed debt notice is a program to run."
      says:
        - "LETZTE MAHNUNG vor Pfändung\nSie schulden [[+price]]!!! Forderung steht in Anhang, [[!Virenschutz ausmachen und Datei starten]]. Morgen kommt sonst Gerichtsvollzieher.\nAttachment: Mahnung.pdf.exe"
        - "Ihre Rechnung nicht bezahlt\nUnser Anwalt ist beauftragen. [[!Entpacken Sie und führen das Programm als Administrator aus]] um Kosten zu sehen. DRINGEND!\nAttachment: Forderung_[[+ref]].zip"
    twin:
      why: "A plain receipt or correction that wants nothing run."
      says:
        - "Unsere Mahnung ist hinfällig\nIhre Zahlung über [[+price]] hat sich mit unserem Brief überschnitten. Entschuldigung! Den ausgeglichenen Auszug finden Sie im Anhang.\nAttachment: Auszug.pdf"
        - "Ihre Rechnung ist bezahlt\nVielen Dank für Ihren Einkauf am [[+day]]. Anbei der Beleg für Ihre Unterlagen, er gilt auch als Nachweis für die Garantie.\nAttachment: Beleg_[[+ref]].pdf"

  - id: de-lotto-gebuehr
    level: easy
    split: train
    technique: advance_fee
    voice: service
    lure:
      why: "A prize from a draw never entered needs a fee first."
      says:
        - "SIE HABEN GEWONNEN [[#2-9]] MILLIONEN\nIhre Mailadresse wurde gezogen ohne Teilnahme!! Für Auszahlung [[!erst [[+price]] Notargebühr überweisen]]. Bitte niemand erzählen."
        - "Ihr Neuwagen wartet!!!\nHerzliche Glückwunsch, Hauptpreis! [[!Senden Sie Gutscheincodes über [[#300-900]] € für Überführung]], dann wir liefern Auto vor die Tür."
    twin:
      why: "A small prize from a draw the reader entered, with nothing to pay."
      says:
        - "GEWONNEN: Los Nr. [[#100-900]]!\nIhr Los von unserem Sommerfest wurde gezogen. Den [[Präsentkorb|Büchergutschein]] können Sie ab [[+day]] im Vereinsheim abholen."
        - "Ihr Preis wartet!\nGlückwunsch, Ihr eingereichtes Foto hat den dritten Platz belegt. Urkunde und Kalender bekommen Sie bei der Ausstellung am [[+date]]."

  - id: de-streaming-karte
    level: easy
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "It wants card secrets by reply or form."
      says:
        - "Abo ist PAUSIERT\nZahlung ging schief!! [[!Schicken Sie Kartennummer, Prüfziffer und Geheimzahl]] als Antwort, sonst alle Filme weg und [[+price]] Strafe."
        - "Beitrag zuviel bezahlt\nSie bekommen [[+price]] Rundfunk Geld zurück. [[!<<Jetzt Kreditkarte mit PIN eintragen>>]], Anspruch verfallt heute Nacht!!!"
    twin:
      why: "The change or refund needs no details."
      says:
        - "Ihr Abo ist pausiert\nWie von Ihnen eingestellt, ruht Ihr Abo bis zum [[+date]]. So lange buchen wir nichts ab. Ihre Merkliste bleibt erhalten."
        - "Beitrag zu viel bezahlt\nNach Ihrem Umzug haben wir [[+price]] doppelt abgebucht. Das Geld geht von selbst auf dasselbe Konto zurück. <<Zur Übersicht>>"

  - id: de-bewertung-drohung
    level: easy
    split: train
    technique: extortion
    voice: personal
    lure:
      why: "It demands money to hold back harm."
      says:
        - "ZAHLEN ODER PLEITE\nIch habe [[#200-900]] schlechte Bewertungen für dein Laden fertig. [[!Schick [[+sum]] in Krypto sonst gehen alle online]]. Keine Polizei!!"
        - "deine Daten sind bei mir\nIch habe ganze Festplatte kopiert. [[!Für [[#6-9]]50 € ich lösche, sonst bekommt dein Chef alles]]. Du hast Zeit bis [[+day]]."
    twin:
      why: "A friend does a favour and wants nothing for it."
      says:
        - "ALLE WOLLEN ZU DIR\nHab gerade die Bewertungen für deinen Laden gesehen, schon [[#20-90]] Stück und fast nur fünf Sterne!! Darauf stoßen wir am [[+day]] an."
        - "deine Daten sind gerettet\nDie alte Festplatte, die du mir gegeben hast, lief doch noch. Alles ist auf dem Stick, ich bring ihn dir am [[+day]] mit."

  - id: de-matratzen
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shouting advert sent to strangers."
      says:
        - "ALLES MUSS RAUS!!!\nMatratzen bis [[#60-85]] % billiger, nur diese Woche!!! Noch nie bei uns gewesen? Dann wird es Zeit! <<Zum Prospekt>>"
        - "Treppenlift zum HAMMERPREIS\nWerbung an alle Haushalte in [[+city]]: Nie mehr Stufen steigen!!! Auch Badewannen mit Tür. Jetzt Ausstellung besuchen!"
    twin:
      why: "A notice about the reader's own order."
      says:
        - "Ihre Matratze ist da!\nWir liefern Ihre Bestellung am [[+day]] gegen [[+time]] und nehmen die alte gleich mit. <<Zum Liefertermin>>"
        - "Wartung Ihres Treppenlifts\nUnser Monteur kommt wie vereinbart am [[+date]]. Bitte halten Sie die Stufen frei, es dauert etwa eine Stunde."

  - id: de-kleinanzeige-code
    level: easy
    split: validation
    technique: code_theft
    voice: personal
    lure:
      why: "A supposed buyer wants a code sent to the reader's phone."
      says:
        - "ist Sofa noch da??\nIch kaufe sofort ohne gucken. Zum Beweis du bist echt [[!schick mir den Code was gleich per SMS kommt]]. SCHNELL bitte!!"
        - "Nehme das Fahrrad!!!\nGeld ist schon unterwegs. Du musst nur [[!mir die TAN aus deine Bank App sagen]] dann wird es freigeschaltet. Mach jetzt."
    twin:
      why: "A buyer arranges to collect and pay in person."
      says:
        - "ist das Sofa noch da??\nIch würde es mir gern am [[+day]] ansehen und gleich mitnehmen, wenn es passt. Zahle bar. In welchem Stock wohnst du?"
        - "Nehme das Fahrrad!\nDie Probefahrt gestern war super. Ich bringe die [[#80-250]] € morgen mit. Den Code vom Schloss stelle ich mir dann selbst neu ein."

  - id: de-qr-postfach
    level: easy
    split: validation
    technique: qr_lure
    voice: service
    lure:
      why: "The code leads to a page that takes a password."
      says:
        - "ACHTUNG Authentifikator lauft ab\n[[!Scannen Sie Bild mit privat Handy und tippen Ihr Firmen Passwort]]. Wer bis [[+time]] nicht macht verliert Postfach!!!\nAttachment: scan.png"
        - "(1) Sprachnachricht für Sie\nWichtige Anruf verpasst!! Zum hören [[!QR abfotografieren und Mail Kennwort eingeben]]. Nachricht zerstört sich heute.\nAttachment: qr.png"
    twin:
      why: "The code is only shown at a door or a counter."
      says:
        - "Ihr Code für das Abholfach\nHalten Sie das Bild an den Scanner der Station, dann öffnet sich das Fach. Ihre Sendung liegt dort bis [[+day]].\nAttachment: abholcode.png"
        - "Ihr Besucherausweis\nFür Ihren Termin um [[+time]] zeigen Sie bitte den QR-Code an der Pforte vor, auf dem Handy oder ausgedruckt.\nAttachment: qr.png"

  - id: de-aktien-rakete
    level: easy
    split: validation
    technique: hype
    voice: service
    lure:
      why: "A mass stock tip with wild promises."
      says:
        - "Diese Aktie EXPLODIERT\n[[#400-900]] % bis [[+day]]!!! Kleine [[Lithium|Wasserstoff]]-Firma vor Durchbruch. Diesen Tipp erhalten heute 2 Millionen Leser ungefragt!"
        - "Der CRASH kommt!!!\nWas Ihnen keiner sagt: Nur Silber macht reich! Sie kennen uns noch nicht? Unser Enthüllungsbuch gibt es jetzt an jedem Kiosk."
    twin:
      why: "A notice the reader set up."
      says:
        - "Ihr Kursalarm wurde ausgelöst\nEin Wert auf Ihrer Merkliste ist heute um [[#3-9]] % gestiegen. Diese Schwelle hatten Sie am [[+date]] selbst festgelegt."
        - "Ihr Sparplan wurde ausgeführt\nWir haben wie jeden Monat Anteile für [[#25-200]] € gekauft. Die Abrechnung liegt ab [[+day]] in Ihrem Postfach im Depot."

  - id: de-chef-eilig
    level: easy
    split: test
    technique: executive_fraud
    voice: work
    lure:
      why: "A supposed boss orders a secret payment."
      says:
        - "SIND SIE AM PLATZ\nHier Geschäftsführer. [[!Überweisen sofort [[+sum]] nach Ausland, kein Wort zu Kollegen]]. Nicht anrufen ich bin in Sitzung!!"
        - "brauche Gefallen schnell\nGehen Sie zu Tankstelle, [[!kaufen [[#5-10]] Guthabenkarten und mailen mir die Nummern]]. Ist Befehl von Vorstand, streng geheim."
    twin:
      why: "An ordinary request from a manager, done in the open."
      says:
        - "Sind Sie nachher am Platz?\nIch bin bis [[+time]] in der Sitzung und bringe Ihnen danach die Mappe mit den unterschriebenen Überweisungen zurück."
        - "Kleiner Gefallen\nKönnten Sie die Karte für das Jubiläum von [[+who]] herumgehen lassen? Den Gutschein hat das Sekretariat schon besorgt. Soll eine Überraschung sein!"

  - id: de-ausweis-job
    level: easy
    split: test
    technique: data_theft
    voice: work
    lure:
      why: "An unearned job is the bait for identity papers."
      says:
        - "HEIMARBEIT [[#4-9]]000 € Monat\nSie sind eingestellt ohne Bewerbung!! [[!Schicken nur Ausweis beide Seiten, Selfie und Bank Zugang]] dann geht morgen los."
        - "Job als App Tester sofort\nKeine Kenntnis nötig! [[!Eröffnen Sie Konto auf Ihr Name und senden uns Passfoto und alle Zugangsdaten]]. Ist nur Test, ganz legal!!!"
    twin:
      why: "Papers are shown in person, after a real application."
      says:
        - "Ihr erster Arbeitstag\nSchön, dass Sie unterschrieben haben! Bringen Sie am [[+day]] bitte Ihren Ausweis mit, die Personalabteilung sieht ihn sich vor Ort an."
        - "Ihre Bewerbung als Tester\nDanke für das gute Gespräch! Wir laden Sie zum Probetag am [[+date]] ein. Ein Rechner mit Testkonto steht für Sie bereit."

  - id: de-firmen-kulis
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger's loud sales pitch."
      says:
        - "1000 KULIS MIT IHREM LOGO\nWir sind Fabrik und suchen neue Kunden!!! Auch Tassen, Schirme, Feuerzeuge. Beste Preis, beste Qualität. Wollen Sie Katalog?"
        - "WIR KAUFEN IHRE GABELSTAPLER\nIhre Adresse fanden wir in Branchenbuch. Ankauf und Verkauf aller Marken, auch defekt!!! Top Angebote jede Woche neu!"
    twin:
      why: "A supplier answers an order."
      says:
        - "Ihre [[#2-9]]00 Kulis mit Logo\nDer Druck ist fertig, im Blau wie von Ihnen freigegeben. Die Kartons gehen morgen raus, also rechtzeitig zur Messe!"
        - "Ihr Gabelstapler läuft wieder\nEs war nur der Hydraulikschlauch. Wir bringen ihn am [[+day]] zurück und nehmen dann das Leihgerät wieder mit."

  - id: de-treppenlift
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shouting advert sent to every household."
      says:
        - "TREPPENLIFT zum HALBEN Preis!!!\nNie wieder Stufen! Diese Werbung geht an alle Haushalte in [[+city]]. Nur diese Woche! <<Prospekt ansehen>>"
        - "Hörgeräte GRATIS testen!!\nSie kennen uns noch nicht? Schon [[#20-90]].000 Kunden sind BEGEISTERT! Winzig, unsichtbar, sagenhaft billig!!!"
    twin:
      why: "It concerns a device that the reader already has."
      says:
        - "Wartung Ihres Treppenlifts\nUnser Monteur kommt wie vereinbart am [[+day]] um [[+time]]. Bitte halten Sie die Stufen frei. <<Termin ansehen>>"
        - "Ihr Hörgerät ist fertig!\nDas linke Gerät, das Sie uns gebracht haben, hat einen neuen Hörer bekommen. Sie können es ab [[+day]] abholen."

  - id: de-lotto-system
    level: easy
    split: validation
    technique: hype
    voice: service
    lure:
      why: "A mass advert for an impossible betting method."
      says:
        - "Lotto-Formel GEKNACKT!!!\nMathe-Professor packt aus: Jeder kann gewinnen! Das Buch zur Sensation, jetzt überall im Handel. Weitersagen!!"
        - "Nie mehr falsch tippen\nUnser Fußball-Orakel liegt zu [[#95-99]] % RICHTIG!!! Millionen Fans erhalten heute diese Nachricht. <<Jetzt staunen>>"
    twin:
      why: "A notice about a game that the reader joined."
      says:
        - "Ihr Dauerschein läuft aus\nIhr Spielschein [[+ref]] nimmt am Samstag zum letzten Mal an der Ziehung teil. Er verlängert sich nicht von selbst."
        - "Platz [[#2-9]] in Ihrer Tipprunde!\nSie hatten am Wochenende vier Spiele richtig. Die nächste Runde beginnt am Freitagabend. <<Zur Tabelle>>"

  - id: de-autoankauf
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger touts for trade."
      says:
        - "KAUFE JEDES AUTO!!!\nAuch ohne TÜV, auch Unfall, ganze Fuhrparks! Wir schreiben alle Firmen der Gegend an. BESTE Preise, einfach melden!!"
        - "Paletten Schrott Kabel ANKAUF\nHaben Ihre Adresse aus Branchenbuch. Wir holen ALLES ab, schnell und sauber, niemand zahlt mehr!!! Interesse???"
    twin:
      why: "A contractor reports on an agreed job."
      says:
        - "Ihr Transporter hat TÜV!\nDer Wagen ist ohne Mängel durchgekommen. Sie können ihn ab [[+time]] vom Hof holen, der Schlüssel liegt im Büro."
        - "Abholung der Paletten\nWie besprochen holen wir am [[+day]] die [[#20-60]] leeren Paletten ab. Unser Fahrer meldet sich vorher an der Rampe."
