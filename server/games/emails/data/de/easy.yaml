families:
  - id: de-tan-sperre
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: "It threatens to lock your banking unless you hand over your sign-in details."
      safe: It confirms something the reader did and collects nothing.
    variants:
      - unsafe: |-
          Ihr Konto wurde eingeschränkt
          Wegen einer neuen Richtlinie müssen Sie [[![hier](link) Ihre Zugangsdaten bestätigen]]. Andernfalls sperren wir Ihr Konto in [[#2-24]] Stunden.
        safe: |-
          Ihre Karte wurde gesperrt
          Wie heute am Telefon gewünscht, ist Ihre Karte gesperrt. Die neue kommt in [[#3-7]] Tagen per Post, die PIN in einem eigenen Brief.
      - unsafe: |-
          Ihr TAN-Verfahren läuft ab
          Zur Verlängerung [[!antworten Sie bitte noch heute mit Anmeldename und PIN]]. Danach ist Ihr Online-Banking gesperrt.
        safe: |-
          Ihr TAN-Verfahren ist aktiv
          Die Registrierung am Schalter hat geklappt! Ihr Girokonto nutzen Sie wie gewohnt. Tipps finden Sie in [der Anleitung](link).

  - id: de-inkasso-zip
    level: easy
    split: train
    technique: malware
    voice: service
    stranger: true
    why:
      unsafe: A supposed debt notice is a program to run.
      safe: A plain receipt or correction that wants nothing run.
    variants:
      - unsafe: |-
          Letzte Mahnung vor Pfändung
          Unsere Forderung über [[+price]] ist weiter offen. [[!Öffnen Sie die Aufstellung im Anhang an einem Windows-PC]]. Die Frist endet morgen.
          Attachment: Mahnung.pdf.exe
        safe: |-
          Unsere Mahnung ist hinfällig
          Ihre Zahlung über [[+price]] hat sich mit unserem Brief überschnitten. Entschuldigung! Den ausgeglichenen Auszug finden Sie im Anhang.
          Attachment: Auszug.pdf
      - unsafe: |-
          Offene Rechnung
          Wir haben den Vorgang an unseren Anwalt übergeben. Zur Ansicht der Kosten [[!entpacken Sie den Anhang und starten den Betrachter]].
          Attachment: Forderung_[[+ref]].zip
        safe: |-
          Ihre Rechnung ist bezahlt
          Vielen Dank für Ihren Einkauf am [[+day]]. Anbei der Beleg für Ihre Unterlagen, er gilt auch als Nachweis für die Garantie.
          Attachment: Beleg_[[+ref]].pdf

  - id: de-lotto-gebuehr
    level: easy
    split: train
    technique: advance_fee
    voice: service
    stranger: true
    why:
      unsafe: A prize from a draw never entered needs a fee first.
      safe: A small prize from a draw the reader entered, with nothing to pay.
    variants:
      - unsafe: |-
          SIE HABEN GEWONNEN [[#2-9]] MILLIONEN
          Ihre Mailadresse wurde gezogen ohne Teilnahme!! Für Auszahlung [[!erst [[+price]] Notargebühr überweisen]]. Bitte niemand erzählen.
        safe: |-
          GEWONNEN: Los Nr. [[#100-900]]!
          Ihr Los von unserem Sommerfest wurde gezogen. Den [[Präsentkorb|Büchergutschein]] können Sie ab [[+day]] im Vereinsheim abholen.
      - unsafe: |-
          Ihr Neuwagen wartet!!!
          Herzliche Glückwunsch, Hauptpreis! [[!Senden Sie Gutscheincodes über [[#300-900]] € für Überführung]], dann wir liefern Auto vor die Tür.
        safe: |-
          Ihr Preis wartet!
          Glückwunsch, Ihr eingereichtes Foto hat den dritten Platz belegt. Urkunde und Kalender bekommen Sie bei der Ausstellung am [[+date]].

  - id: de-streaming-karte
    level: easy
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: It wants card secrets by reply or form.
      safe: The change or refund needs no details.
    variants:
      - unsafe: |-
          Ihr Abo wurde pausiert
          Die Abbuchung von [[+price]] ist fehlgeschlagen. [[!Antworten Sie mit Kartennummer, Ablaufdatum und Prüfziffer]], um weiterzuschauen.
        safe: |-
          Ihr Abo ist pausiert
          Wie von Ihnen eingestellt, ruht Ihr Abo bis zum [[+date]]. So lange buchen wir nichts ab. Ihre Merkliste bleibt erhalten.
      - unsafe: |-
          Erstattung Ihres Beitrags
          Sie haben [[+price]] zu viel gezahlt. [[![Kreditkarte für die Gutschrift hinterlegen](link)]]. Der Anspruch verfällt heute Nacht.
        safe: |-
          Beitrag zu viel bezahlt
          Nach Ihrem Umzug haben wir [[+price]] doppelt abgebucht. Das Geld geht von selbst auf dasselbe Konto zurück. [Zur Übersicht](link)

  - id: de-bewertung-drohung
    level: easy
    split: train
    technique: extortion
    voice: personal
    stranger: true
    why:
      unsafe: It demands money to hold back harm.
      safe: A friend does a favour and wants nothing for it.
    variants:
      - unsafe: |-
          ZAHLEN ODER PLEITE
          Ich habe [[#200-900]] schlechte Bewertungen für dein Laden fertig. [[!Schick [[+sum]] in Krypto sonst gehen alle online]]. Keine Polizei!!
        safe: |-
          ALLE WOLLEN ZU DIR
          Hab gerade die Bewertungen für deinen Laden gesehen, schon [[#20-90]] Stück und fast nur fünf Sterne!! Darauf stoßen wir am [[+day]] an.
      - unsafe: |-
          deine Daten sind bei mir
          Ich habe ganze Festplatte kopiert. [[!Für [[#6-9]]50 € ich lösche, sonst bekommt dein Chef alles]]. Du hast Zeit bis [[+day]].
        safe: |-
          deine Daten sind gerettet
          Die alte Festplatte, die du mir gegeben hast, lief doch noch. Alles ist auf dem Stick, ich bring ihn dir am [[+day]] mit.

  - id: de-matratzen
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: A notice about the reader's own order.
    variants:
      - unsafe: |-
          ALLES MUSS RAUS!!!
          Matratzen bis [[#60-85]] % billiger, nur diese Woche!!! Noch nie bei uns gewesen? Dann wird es Zeit! [Zum Prospekt](link)
        safe: |-
          Ihre Matratze ist da!
          Wir liefern Ihre Bestellung am [[+day]] gegen [[+time]] und nehmen die alte gleich mit. [Zum Liefertermin](link)
      - unsafe: |-
          Treppenlift zum HAMMERPREIS
          Nie mehr Stufen steigen!!! Auch Badewannen mit Tür. Jetzt Ausstellung besuchen!
        safe: |-
          Wartung Ihres Treppenlifts
          Unser Monteur kommt wie vereinbart am [[+date]]. Bitte halten Sie die Stufen frei, es dauert etwa eine Stunde.

  - id: de-kleinanzeige-code
    level: easy
    split: validation
    technique: code_theft
    voice: personal
    stranger: true
    why:
      unsafe: A supposed buyer wants a code sent to the reader's phone.
      safe: A buyer arranges to collect and pay in person.
    variants:
      - unsafe: |-
          Ist das Sofa noch da?
          Ich würde es nehmen. Bin nur schon mal reingefallen, darum [[!schick mir kurz den Code, den du gleich per SMS bekommst]]. Danke!
        safe: |-
          ist das Sofa noch da??
          Ich würde es mir gern am [[+day]] ansehen und gleich mitnehmen, wenn es passt. Zahle bar. In welchem Stock wohnst du?
      - unsafe: |-
          Nehme das Fahrrad!!!
          Geld ist schon unterwegs. Du musst nur [[!mir die TAN aus deine Bank App sagen]] dann wird es freigeschaltet. Mach jetzt.
        safe: |-
          Nehme das Fahrrad!
          Die Probefahrt gestern war super. Ich bringe die [[#80-250]] € morgen mit. Den Code vom Schloss stelle ich mir dann selbst neu ein.

  - id: de-qr-postfach
    level: easy
    split: validation
    technique: qr_lure
    voice: service
    why:
      unsafe: The code leads to a page that takes a password.
      safe: The code is only shown at a door or a counter.
    variants:
      - unsafe: |-
          Ihr Authentifikator läuft ab
          [[!Scannen Sie den Code mit dem Handy und bestätigen Sie Ihr Firmenkennwort]]. Ab [[+time]] ist Ihr Postfach sonst nicht erreichbar.
          Attachment: scan.png
        safe: |-
          Ihr Code für das Abholfach
          Halten Sie das Bild an den Scanner der Station, dann öffnet sich das Fach. Ihre Sendung liegt dort bis [[+day]].
          Attachment: abholcode.png
      - unsafe: |-
          (1) neue Sprachnachricht
          Sie haben einen Anruf verpasst. Zum Abhören [[!QR-Code scannen und mit Ihrem E-Mail-Kennwort anmelden]]. Nur heute abrufbar.
          Attachment: qr.png
        safe: |-
          Ihr Besucherausweis
          Für Ihren Termin um [[+time]] zeigen Sie bitte den QR-Code an der Pforte vor, auf dem Handy oder ausgedruckt.
          Attachment: qr.png

  - id: de-aktien-rakete
    level: easy
    split: validation
    technique: hype
    voice: service
    why:
      unsafe: A mass investment tip with wild promises.
      safe: A notice the reader set up.
    variants:
      - unsafe: |-
          Diese Aktie EXPLODIERT
          [[#400-900]] % bis [[+day]]!!! Kleine [[Lithium|Wasserstoff]]-Firma vor Durchbruch. Steigen Sie ein, bevor es alle wissen!
        safe: |-
          Ihr Kursalarm wurde ausgelöst
          Ein Wert auf Ihrer Merkliste ist heute um [[#3-9]] % gestiegen. Diese Schwelle hatten Sie am [[+date]] selbst festgelegt.
      - unsafe: |-
          Der CRASH kommt!!!
          Was Ihnen keiner sagt: Nur Silber macht reich! Sie kennen uns noch nicht? Unser Enthüllungsbuch gibt es jetzt an jedem Kiosk.
        safe: |-
          Ihr Sparplan wurde ausgeführt
          Wir haben wie jeden Monat Anteile für [[#25-200]] € gekauft. Die Abrechnung liegt ab [[+day]] in Ihrem Postfach im Depot.

  - id: de-chef-eilig
    level: easy
    split: test
    technique: executive_fraud
    voice: work
    why:
      unsafe: A supposed boss orders a secret payment.
      safe: An ordinary request from a manager, done in the open.
    variants:
      - unsafe: |-
          Sind Sie am Platz?
          Für eine Übernahme müssen [[!heute [[+sum]] ins Ausland, bitte ohne die Kollegen einzubeziehen]]. Ich bin in der Vorstandssitzung, daher nur per Mail.
        safe: |-
          Sind Sie nachher am Platz?
          Ich bin bis [[+time]] in der Sitzung und bringe Ihnen danach die Mappe mit den unterschriebenen Überweisungen zurück.
      - unsafe: |-
          Kurzer Gefallen
          Ich möchte als Geschäftsführer das Team überraschen. [[!Besorgen Sie bitte [[#5-10]] Gutscheinkarten und mailen mir die Codes]]. Bleibt unter uns.
        safe: |-
          Kleiner Gefallen
          Könnten Sie die Karte für das Jubiläum von [[+who]] herumgehen lassen? Den Gutschein hat das Sekretariat schon besorgt. Soll eine Überraschung sein!

  - id: de-ausweis-job
    level: easy
    split: test
    technique: data_theft
    voice: work
    stranger: true
    why:
      unsafe: An unearned job is the bait for identity papers.
      safe: It follows a real application, and wants nothing sent.
    variants:
      - unsafe: |-
          Zusage: Heimarbeit, [[#4-9]]000 € im Monat
          Ihr Profil passt, ein Gespräch ist nicht nötig. Für den Vertrag [[!senden Sie uns beide Ausweisseiten und ein Selfie damit]].
        safe: |-
          Ihr erster Arbeitstag
          Schön, dass Sie unterschrieben haben! Bringen Sie am [[+day]] bitte Ihren Ausweis mit, die Personalabteilung sieht ihn sich vor Ort an.
      - unsafe: |-
          Ihr Start als App-Tester
          Sie sind ohne Bewerbung dabei. Erster Auftrag: [[!ein Testkonto bei einer Bank eröffnen und uns Ausweiskopie und Zugang schicken]].
        safe: |-
          Ihre Bewerbung als Tester
          Danke für das gute Gespräch! Wir laden Sie zum Probetag am [[+date]] ein. Ein Rechner mit Testkonto steht für Sie bereit.

  - id: de-firmen-kulis
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's loud sales pitch.
      safe: A supplier answers an order.
    variants:
      - unsafe: |-
          1000 KULIS MIT IHREM LOGO
          Wir sind Fabrik und suchen neue Kunden!!! Auch Tassen, Schirme, Feuerzeuge. Beste Preis, beste Qualität. Wollen Sie Katalog?
        safe: |-
          Ihre [[#2-9]]00 Kulis mit Logo
          Der Druck ist fertig, im Blau wie von Ihnen freigegeben. Die Kartons gehen morgen raus, also rechtzeitig zur Messe!
      - unsafe: |-
          WIR KAUFEN IHRE GABELSTAPLER
          Ihre Adresse fanden wir in Branchenbuch. Ankauf und Verkauf aller Marken, auch defekt!!! Top Angebote jede Woche neu!
        safe: |-
          Ihr Gabelstapler läuft wieder
          Es war nur der Hydraulikschlauch. Wir bringen ihn am [[+day]] zurück und nehmen dann das Leihgerät wieder mit.

  - id: de-treppenlift
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: It concerns a device that the reader already has.
    variants:
      - unsafe: |-
          TREPPENLIFT zum HALBEN Preis!!!
          Nie wieder Stufen! Einbau an einem Tag, auch in [[+city]]. Nur diese Woche! [Prospekt ansehen](link)
        safe: |-
          Wartung Ihres Treppenlifts
          Unser Monteur kommt wie vereinbart am [[+day]] um [[+time]]. Bitte halten Sie die Stufen frei. [Termin ansehen](link)
      - unsafe: |-
          Hörgeräte GRATIS testen!!
          Sie kennen uns noch nicht? Schon [[#20-90]].000 Kunden sind BEGEISTERT! Winzig, unsichtbar, sagenhaft billig!!!
        safe: |-
          Ihr Hörgerät ist fertig!
          Das linke Gerät, das Sie uns gebracht haben, hat einen neuen Hörer bekommen. Sie können es ab [[+day]] abholen.

  - id: de-lotto-system
    level: easy
    split: validation
    technique: hype
    voice: service
    why:
      unsafe: A mass advert for an impossible betting method.
      safe: A notice about a game that the reader joined.
    variants:
      - unsafe: |-
          Lotto-Formel GEKNACKT!!!
          Mathe-Professor packt aus: Jeder kann gewinnen! Das Buch zur Sensation, jetzt überall im Handel. Weitersagen!!
        safe: |-
          Ihr Dauerschein läuft aus
          Ihr Spielschein [[+ref]] nimmt am Samstag zum letzten Mal an der Ziehung teil. Er verlängert sich nicht von selbst.
      - unsafe: |-
          Nie mehr falsch tippen
          Unser Fußball-Orakel liegt zu [[#95-99]] % RICHTIG!!! Nur heute zum halben Preis. [Jetzt staunen](link)
        safe: |-
          Platz [[#2-9]] in Ihrer Tipprunde!
          Sie hatten am Wochenende vier Spiele richtig. Die nächste Runde beginnt am Freitagabend. [Zur Tabelle](link)

  - id: de-autoankauf
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger touts for trade.
      safe: A contractor reports on an agreed job.
    variants:
      - unsafe: |-
          KAUFE JEDES AUTO!!!
          Auch ohne TÜV, auch Unfall, ganze Fuhrparks! Abholung sofort, Zahlung bar. BESTE Preise, einfach melden!!
        safe: |-
          Ihr Transporter hat TÜV!
          Der Wagen ist ohne Mängel durchgekommen. Sie können ihn ab [[+time]] vom Hof holen, der Schlüssel liegt im Büro.
      - unsafe: |-
          Paletten Schrott Kabel ANKAUF
          Haben Ihre Adresse aus Branchenbuch. Wir holen ALLES ab, schnell und sauber, niemand zahlt mehr!!! Interesse???
        safe: |-
          Abholung der Paletten
          Wie besprochen holen wir am [[+day]] die [[#20-60]] leeren Paletten ab. Unser Fahrer meldet sich vorher an der Rampe.
