families:
  - id: de-payslip
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to see a payslip.
      safe: A genuine request to sign in to see a payslip.
    variants:
      - text: |-
          Ihre Gehaltsabrechnung für [[@month]]
          Ihr Arbeitgeber hat eine neue Abrechnung bereitgestellt. Sie enthält die Überstunden, der Nettobetrag kann daher abweichen.

          [Abrechnung ansehen](link)

  - id: de-new-device
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to review a new device.
      safe: A genuine request to sign in to review a new device.
    variants:
      - text: |-
          Neue Anmeldung bei Ihrem Konto
          Um [[@time]] hat sich ein Laptop in [[@city]] angemeldet. Wenn Sie das Gerät nicht kennen, können Sie es abmelden.

          [Gerät prüfen](link)

  - id: de-held-mail
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to release held mail.
      safe: A genuine request to sign in to release held mail.
    variants:
      - text: |-
          [[#2-6]] Nachrichten zurückgehalten
          Der Filter hat sie wegen ungewöhnlicher Anhänge aussortiert. Erwartete Mails können Sie freigeben, der Rest wird nach 30 Tagen gelöscht.

          [Nachrichten prüfen](link)

  - id: de-shared-sheet
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you open a shared spreadsheet.
      safe: A genuine request to open a shared spreadsheet.
    variants:
      - text: |-
          „Budget [[@month]]“ wurde mit Ihnen geteilt
          „Ich habe die Personalkosten aktualisiert. Schaust du bis [[@day]] in dein Blatt? Die gelben Zellen sind geschätzt.“

          [Tabelle öffnen](link)

  - id: de-sign-contract
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign a contract.
      safe: A genuine request to sign a contract.
    variants:
      - text: |-
          Vertrag [[@ref]] wartet auf Ihre Unterschrift
          Die Gegenseite hat bereits unterschrieben. Danach erhalten beide eine Kopie als PDF. Die Anfrage gilt 14 Tage.

          [Prüfen und unterschreiben](link)

  - id: de-failed-payment
    split: train
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you update a payment card.
      safe: A genuine request to update a payment card.
    variants:
      - text: |-
          Ihre Zahlung ist fehlgeschlagen
          Die Bank hat die Abbuchung von [[@price]] abgelehnt, vielleicht ist die Karte abgelaufen. In drei Tagen versuchen wir es erneut.

          [Karte aktualisieren](link)

  - id: de-missed-parcel
    split: train
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you rebook a delivery.
      safe: A genuine request to rebook a delivery.
    variants:
      - text: |-
          Wir haben Sie nicht angetroffen
          Unser Fahrer war um [[@time]] bei Ihnen. Sendung [[@ref]] liegt nun im Depot [[@city]]. Die Zustellung am Samstag kostet 2,50 €.

          [Neuen Termin wählen](link)

  - id: de-authenticator-qr
    split: train
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and sign in.
      safe: A genuine request to scan a code and sign in.
    variants:
      - text: |-
          Bitte richten Sie die neue Anmelde-App ein
          Ab dem [[@date]] verschicken wir keine SMS-Codes mehr. Scannen Sie den Code mit dem Handy und melden Sie sich einmal an.

          [QR-Code](qr)

  - id: de-calendar-access
    split: train
    technique: consent_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you give an app access to your calendar.
      safe: A genuine request to give an app access to your calendar.
    variants:
      - text: |-
          Kalender neu verbinden
          Seit [[@day]] haben wir keinen Zugriff mehr, meist liegt das an einem neuen Kennwort. Bis dahin sind Doppelbuchungen möglich.

          [Kalender verbinden](link)

  - id: de-drawings
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you download drawings.
      safe: A genuine request to download drawings.
    variants:
      - text: |-
          Pläne, Stand C
          Wir haben das Treppenhaus nachgemessen, und Sie hatten recht: Es ist neun Zentimeter schmaler. Die Dateien sind zu groß für den Anhang.

          [Pläne herunterladen](link)

  - id: de-monthly-invoice
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay an invoice.
      safe: A genuine request to pay an invoice.
    variants:
      - text: |-
          Rechnung für [[@month]]
          Nach Abzug der Retoure ergeben sich für diesen Monat [[@sum]]. Bitte überweisen Sie den Betrag bis zum [[@date]] auf das Konto [[@account]].

  - id: de-works-balance
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay the balance for building work.
      safe: A genuine request to pay the balance for building work.
    variants:
      - text: |-
          AW: Umbau des Büros
          Die Restarbeiten sind seit heute erledigt. Offen ist noch die Schlussrate von [[@sum]] auf das Konto [[@account]]. Das Protokoll kommt per Post.
        thread:
          - them: Wir beginnen am Montag. Alle Zahlungen gehen auf das Konto [[@account]].

  - id: de-trip-share
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay your share of a trip.
      safe: A genuine request to pay your share of a trip.
    variants:
      - text: |-
          Geld für die Hütte
          Sie ist gebucht, die mit der Sauna! Ich habe alles ausgelegt, pro Nase sind es [[@price]]. Schickst du es mir auf [[@account]]?

  - id: de-card-check
    split: train
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a card payment.
      safe: A genuine request to ring about a card payment.
    variants:
      - text: |-
          Stammt diese Zahlung von Ihnen?
          Wir haben eine Kartenzahlung über [[@price]] angehalten, weil sie ungewöhnlich ist. Rufen Sie uns unter [[@phone]] an, damit wir sie freigeben oder stornieren.

  - id: de-plan-renewal
    split: train
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a renewal.
      safe: A genuine request to ring about a renewal.
    variants:
      - text: |-
          Ihre Hausratversicherung verlängert sich am [[@date]]
          Der Schutz bleibt unverändert. Für Änderungen oder eine Kündigung rufen Sie bitte vorher [[@phone]] an und nennen die Nummer [[@ref]].

  - id: de-toner-order
    split: train
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you approve an invoice for an order.
      safe: A genuine request to approve an invoice for an order.
    variants:
      - text: |-
          AW: Toner für die Drucker
          Die Rechnung zu Ihrer Bestellung [[@order]] beläuft sich auf [[@sum]]. Könnten Sie sie noch für den Zahllauf in diesem Monat freigeben?
        thread:
          - them: Wir bestätigen Ihre erste und einzige Bestellung unter der Nummer [[@order]].

  - id: de-at-your-desk
    split: train
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about an urgent task.
      safe: A genuine request to reply about an urgent task.
    variants:
      - text: |-
          Sind Sie am Platz?
          Meine Sitzung zieht sich, und bis [[@time]] müsste noch etwas erledigt werden. Antworten Sie kurz, dann schicke ich die Einzelheiten.

  - id: de-staff-list
    split: train
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send staff records.
      safe: A genuine request to send staff records.
    variants:
      - text: |-
          Verlängerung der Gruppenversicherung
          Der Versicherer braucht eine aktuelle Liste mit Namen, Geburtsdaten und Gehältern. Schicken Sie sie mir bis [[@day]] als Antwort auf diese Mail?

  - id: de-furniture-sale
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy furniture.
      safe: A mailing that invites you to buy furniture.
    variants:
      - text: |-
          Bis zu 40 % auf Sofas und Betten
          Nur zehn Tage lang, Lieferung und Aufbau inklusive. Ihre alte Matratze nehmen wir kostenlos mit.

          [Zu den Angeboten](link)

  - id: de-weekend-breaks
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to book a holiday.
      safe: A mailing that invites you to book a holiday.
    variants:
      - text: |-
          Zwei Nächte in [[@city]] ab [[@price]]
          Diese Woche: ein Hotel im Wasserturm, eine Therme und ein Gasthof, in dem der Hund gratis wohnt. Kostenlos stornierbar.

          [Kurzreisen ansehen](link)

  - id: de-online-courses
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy a course.
      safe: A mailing that invites you to buy a course.
    variants:
      - text: |-
          Letzter Tag: jeder Kurs 12,99 €
          Tabellen, Aquarell, Englisch oder Rhetorik: über tausend Kurse mit unbegrenztem Zugang, nur bis Mitternacht.

          [Kurs wählen](link)

  - id: de-coffee-offer
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy coffee.
      safe: A mailing that invites you to buy coffee.
    variants:
      - text: |-
          Die neue Ernte ist da
          Ein Hochlandkaffee mit Noten von Kakao und Orange, diese Woche geröstet. Drei Packungen zum Preis von zwei.

          [Zum Shop](link)

  - id: de-expense-claim
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to fix an expense claim.
      safe: A genuine request to sign in to fix an expense claim.
    variants:
      - text: |-
          Reisekostenabrechnung [[@ref]] zurückgegeben
          Kommentar Ihrer Führungskraft: „Das Datum der Taxifahrt passt nicht zum Beleg, der Rest stimmt.“ Gesamtbetrag: [[@price]].

          [Korrigieren und einreichen](link)

  - id: de-library-loans
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to renew library books.
      safe: A genuine request to sign in to renew library books.
    variants:
      - text: |-
          Drei Medien sind am [[@day]] fällig
          Es gibt keine Vormerkung, Sie können also um drei Wochen verlängern. Dazu brauchen Sie Ausweisnummer und Kennwort.

          [Jetzt verlängern](link)

  - id: de-backup-stopped
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to resume backups.
      safe: A genuine request to sign in to resume backups.
    variants:
      - text: |-
          Seit [[#5-12]] Tagen keine Sicherung
          Der letzte Versuch brach ab, weil Ihre Sitzung abgelaufen war. Ältere Dateien sind gesichert, neue noch nicht.

          [Sicherung fortsetzen](link)

  - id: de-buyer-message
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to read a buyer's message.
      safe: A genuine request to sign in to read a buyer's message.
    variants:
      - text: |-
          Neue Nachricht zu Ihrer Anzeige
          Jemand fragt nach „Esstisch Eiche“: „Hallo, ist der noch da? Ich könnte ihn am Samstag abholen, wenn …“

          [Lesen und antworten](link)

  - id: de-water-bill
    split: validation
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you pay a water bill.
      safe: A genuine request to pay a water bill.
    variants:
      - text: |-
          Ihre Wasserrechnung
          Für dieses Quartal sind [[@price]] zum [[@date]] fällig. Sie haben etwas weniger verbraucht als im Vorjahr.

          [Ansehen und bezahlen](link)

  - id: de-hotel-check-in
    split: validation
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you check in online with a card.
      safe: A genuine request to check in online with a card.
    variants:
      - text: |-
          Checken Sie schon jetzt ein
          Wir erwarten Sie am [[@date]] in [[@city]]. Nennen Sie uns Ihre Ankunftszeit und eine Karte für Extras, dann entfällt das Warten.

          [Online einchecken](link)

  - id: de-canteen-qr
    split: validation
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and add a card.
      safe: A genuine request to scan a code and add a card.
    variants:
      - text: |-
          Die Kantine wird bargeldlos
          Ab dem [[@date]] zahlen Sie mit dem Dienstausweis. Zum Aufladen scannen Sie den Code und hinterlegen eine Bankkarte.

          [QR-Code](qr)

  - id: de-photo-gallery
    split: validation
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open a gallery of photos.
      safe: A genuine request to open a gallery of photos.
    variants:
      - text: |-
          Die Fotos vom [[@day]]
          Ich habe auf sechzig Bilder gekürzt. Sie müssen sich anmelden, da noch nichts freigegeben ist. Suchen Sie zwölf für die Website aus?

          [Galerie öffnen](link)

  - id: de-meeting-recording
    split: validation
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to watch a recording.
      safe: A genuine request to sign in to watch a recording.
    variants:
      - text: |-
          Ihre Aufzeichnung ist fertig
          „Quartalsplanung“ (48 Minuten) steht samt Mitschrift bereit und bleibt 60 Tage abrufbar.

          [Aufzeichnung ansehen](link)

  - id: de-print-deposit
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a printer's deposit.
      safe: A genuine request to pay a printer's deposit.
    variants:
      - text: |-
          AW: Druck des Katalogs
          Die Abzüge sind freigegeben, am [[@day]] drucken wir. Die Hälfte, also [[@sum]], bräuchten wir vorab auf das Konto [[@account]].
        thread:
          - them: Hier unser Angebot. Im Auftragsfall lautet unser Konto [[@account]].

  - id: de-nursery-fees
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay nursery fees.
      safe: A genuine request to pay nursery fees.
    variants:
      - text: |-
          Beitrag für das nächste Quartal
          Der Kita-Beitrag mit Mittagessen beträgt [[#690-990]] €. Bitte überweisen Sie ihn mit dem Namen des Kindes auf das Konto [[@account]].

  - id: de-leaving-present
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay toward a present.
      safe: A genuine request to pay toward a present.
    variants:
      - text: |-
          Abschiedsgeschenk
          Es wird nun doch das Fahrrad, macht [[@price]] für jeden. Mein Konto ist [[@account]]. Und bitte nichts verraten!

  - id: de-new-sim
    split: validation
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a SIM order.
      safe: A genuine request to ring about a SIM order.
    variants:
      - text: |-
          Ihre Bestellung einer neuen SIM-Karte
          Heute um [[@time]] wurde eine Ersatzkarte für Ihre Nummer bestellt. Waren Sie das nicht, rufen Sie bitte gleich [[@phone]] an.

  - id: de-claim-settled
    split: validation
    technique: callback
    decided_by: facts
    fact: phone
    voice: work
    why:
      unsafe: It copies genuine mail to make you ring about a claim payment.
      safe: A genuine request to ring about a claim payment.
    variants:
      - text: |-
          Schaden [[@ref]]
          Das Gutachten liegt vor, wir können [[@sum]] erstatten. Vorher muss ich ein paar Angaben abgleichen. Sie erreichen mich bis fünf unter [[@phone]].

  - id: de-sign-order
    split: validation
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay for an order.
      safe: A genuine request to pay for an order.
    variants:
      - text: |-
          AW: Schild für den Empfang
          Bei uns ist die Bestellung [[@order]] über [[@sum]] samt Montage noch offen. Könnten Sie sie diese Woche anweisen?
        thread:
          - them: Der Entwurf ist freigegeben. Ihre einzige Bestellung bei uns hat die Nummer [[@order]].

  - id: de-mobile-number
    split: validation
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply with your mobile number.
      safe: A genuine request to reply with your mobile number.
    variants:
      - text: |-
          Kurze Frage
          Haben Sie heute Vormittag einen Moment? Ich bin zwischen zwei Gesprächen und komme nicht ins Büro. Schicken Sie mir Ihre Handynummer, dann melde ich mich.

  - id: de-small-favour
    split: validation
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: personal
    why:
      unsafe: It copies genuine mail to make you reply about a favour.
      safe: A genuine request to reply about a favour.
    variants:
      - text: |-
          kleiner Gefallen?
          Lange nichts gehört! Ich bin unterwegs und bräuchte Hilfe bei einem Geschenk für meine Nichte. Schreib kurz, ob du da bist, dann erkläre ich es.

  - id: de-passport-scan
    split: validation
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send a scan of your passport.
      safe: A genuine request to send a scan of your passport.
    variants:
      - text: |-
          Einladung für das Visum
          Das Konsulat verlangt, dass die Einladung genau zum Pass passt. Antworten Sie bitte mit einem Scan der Fotoseite, dann geht sie heute raus.

  - id: de-book-picks
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy books.
      safe: A mailing that invites you to buy books.
    variants:
      - text: |-
          Fünf Bücher für lange Abende
          Ein Roman, der im Aufzug spielt, eine Geschichte des Salzes und drei weitere Entdeckungen, bis zum [[@date]] versandkostenfrei.

          [Zur Liste](link)

  - id: de-tyre-offer
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy tyres.
      safe: A mailing that invites you to buy tyres.
    variants:
      - text: |-
          Ist Ihr Auto winterfest?
          Beim Kauf von vier Reifen sind Montage und Batterietest in diesem Monat gratis.

          [Reifen finden](link)

  - id: de-cookware-sale
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy cookware.
      safe: A mailing that invites you to buy cookware.
    variants:
      - text: |-
          Gusseisen 30 % günstiger
          Der Bräter fürs Leben ist im Angebot, dazu vierzig weitere Küchenhelfer.

          [Zum Sale](link)

  - id: de-concert-season
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy tickets.
      safe: A mailing that invites you to buy tickets.
    variants:
      - text: |-
          Die neue Spielzeit ist da
          Vierzehn Konzerte von Barock bis Jazz. Der Vorverkauf beginnt am [[@day]], ab drei Karten sparen Sie 20 %.

          [Zum Programm](link)

  - id: de-safety-course
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to take a course.
      safe: A genuine request to sign in to take a course.
    variants:
      - text: |-
          Eine Pflichtschulung ist offen
          Die Brandschutzunterweisung dauert etwa zwanzig Minuten und ist bis zum [[@date]] fällig. Melden Sie sich mit Ihrem Firmenkonto an.

          [Schulung starten](link)

  - id: de-test-results
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to see test results.
      safe: A genuine request to sign in to see test results.
    variants:
      - text: |-
          Ihr Befund liegt vor
          Die Laborwerte vom [[@date]] sind abrufbar. Zum Schutz Ihrer Daten nennen wir sie nicht in der Mail.

          [Befund abrufen](link)

  - id: de-flight-change
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to accept a changed flight.
      safe: A genuine request to sign in to accept a changed flight.
    variants:
      - text: |-
          Flugzeitänderung zu Buchung [[@ref]]
          Ihr Flug startet nun um [[@time]]. Sitzplatz und Gepäck bleiben bestehen. Sie können zustimmen oder eine Erstattung wählen.

          [Buchung verwalten](link)

  - id: de-domain-details
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to confirm a domain's details.
      safe: A genuine request to sign in to confirm a domain's details.
    variants:
      - text: |-
          Jährliche Prüfung Ihrer Domain
          Einmal im Jahr müssen wir Sie bitten, die Kontaktdaten des Inhabers zu bestätigen. Das ist kostenlos.

          [Daten prüfen](link)

  - id: de-toll-top-up
    split: test
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you update the card for a toll account.
      safe: A genuine request to update the card for a toll account.
    variants:
      - text: |-
          Ihr Mautkonto wurde nicht aufgeladen
          Ihre Bank hat die automatische Aufladung am [[@day]] abgelehnt. Das Gerät funktioniert noch fünf Tage.

          [Karte ändern](link)

  - id: de-school-trip
    split: test
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you pay for a school trip.
      safe: A genuine request to pay for a school trip.
    variants:
      - text: |-
          Ausflug ins Technikmuseum
          Für den Ausflug am [[@date]] fehlt noch Ihre Zahlung. Die [[#12-24]] € decken Bus und Planetarium.

          [Bezahlen und zustimmen](link)

  - id: de-badge-qr
    split: test
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and sign in for a badge.
      safe: A genuine request to scan a code and sign in for a badge.
    variants:
      - text: |-
          Ihr Ausweis für den Kongress
          Sparen Sie sich die Schlange in [[@city]]: Scannen Sie den Code und melden Sie sich mit dem Konto Ihrer Buchung an.

          [QR-Code](qr)

  - id: de-contract-draft
    split: test
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open a draft contract.
      safe: A genuine request to open a draft contract.
    variants:
      - text: |-
          Dienstleistungsvertrag, Fassung 4
          Unsere Anwältin hat nur die Haftungsklausel geändert. Wenn das für Sie passt, könnten wir am [[@day]] unterschreiben.

          [Änderungen ansehen](link)

  - id: de-scanned-letter
    split: test
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to read a scanned letter.
      safe: A genuine request to sign in to read a scanned letter.
    variants:
      - text: |-
          Neue Post wurde für Sie gescannt
          An Ihrer Geschäftsadresse ist heute ein Brief mit [[#2-6]] Seiten eingegangen. Das Original bewahren wir dreißig Tage auf.

          [Scan ansehen](link)

  - id: de-machine-instalment
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay an instalment for a machine.
      safe: A genuine request to pay an instalment for a machine.
    variants:
      - text: |-
          AW: Etikettiermaschine
          Die Maschine hat gestern den Probelauf bestanden. Damit wird die zweite Rate von [[@sum]] fällig, bitte auf das Konto [[@account]].
        thread:
          - them: Auftrag bestätigt. Alle drei Raten gehen auf das Konto [[@account]].

  - id: de-office-rent
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay the rent.
      safe: A genuine request to pay the rent.
    variants:
      - text: |-
          Miete für die Büroräume
          Miete und Nebenkosten für dieses Quartal betragen zusammen [[@sum]]. Bitte zahlen Sie bis zum [[@date]] auf das Konto [[@account]].

  - id: de-used-bicycle
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay for a second-hand bicycle.
      safe: A genuine request to pay for a second-hand bicycle.
    variants:
      - text: |-
          das Fahrrad
          Die Bremsen sind neu, es gehört also dir, zum besprochenen Preis. Wenn du heute auf [[@account]] überweist, bringe ich es Samstag vorbei.

  - id: de-monitor-order
    split: test
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about an order.
      safe: A genuine request to ring about an order.
    variants:
      - text: |-
          Danke für Ihre Bestellung [[@ref]]
          Ihr 27-Zoll-Monitor kommt am [[@day]]. Wenn Sie stornieren möchten oder nichts bestellt haben, rufen Sie heute noch [[@phone]] an.

  - id: de-energy-credit
    split: test
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring to claim a credit.
      safe: A genuine request to ring to claim a credit.
    variants:
      - text: |-
          Sie haben [[@price]] Guthaben
          Laut letztem Zählerstand haben Sie mehr gezahlt als verbraucht. Für eine Auszahlung rufen Sie uns unter [[@phone]] an.

  - id: de-uniform-order
    split: test
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay for an order.
      safe: A genuine request to pay for an order.
    variants:
      - text: |-
          AW: Bestickte Jacken
          Zur Erinnerung: Am [[@day]] werden [[@sum]] aus der Bestellung [[@order]] fällig. Eine Kopie der Rechnung schicke ich gern.
        thread:
          - them: Ihre erste Bestellung läuft unter [[@order]]. Diese Nummer steht dann auf der Rechnung.

  - id: de-same-day-transfer
    split: test
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about making a payment.
      safe: A genuine request to reply about making a payment.
    variants:
      - text: |-
          Geht heute noch eine Zahlung?
          Bis wann können wir taggleich überweisen? Ich habe eine Beraterrechnung, die diese Woche raus sollte. Sagen Sie Bescheid, dann schicke ich sie.

  - id: de-salary-account
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about changing where a salary is paid.
      safe: A genuine request to reply about changing where a salary is paid.
    variants:
      - text: |-
          Neues Gehaltskonto
          Ich habe die Bank gewechselt und hätte mein Gehalt ab [[@month]] gern dort. Reicht das noch, und was brauchen Sie von mir? Per Mail bin ich am besten erreichbar.

  - id: de-unpaid-customers
    split: test
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send a list of customers who owe money.
      safe: A genuine request to send a list of customers who owe money.
    variants:
      - text: |-
          Prüfung der Forderungen
          Nächste Woche beginnen wir mit den Debitoren. Antworten Sie mir bitte mit der Liste der offenen Posten samt Ansprechpartnern der Kunden.

  - id: de-camping-sale
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy camping gear.
      safe: A mailing that invites you to buy camping gear.
    variants:
      - text: |-
          Saisonende: Zelte zum halben Preis
          Wir brauchen Platz für die Ski. Zelte, Kocher und Schlafsäcke müssen raus, alle mit zwei Jahren Garantie.

          [Zum Ausverkauf](link)

  - id: de-pet-food
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy pet food.
      safe: A mailing that invites you to buy pet food.
    variants:
      - text: |-
          Ist Ihre Katze wählerisch?
          Sechs Sorten in kleinen Dosen für nur 9 €, versandkostenfrei. Schmeckt keine, gibt es das Geld zurück.

          [Probierbox bestellen](link)

  - id: de-running-shoes
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy running shoes.
      safe: A mailing that invites you to buy running shoes.
    variants:
      - text: |-
          25 % auf Laufschuhe
          Bis Sonntag auf alle Modelle für Straße und Gelände. Dreißig Tage Probelaufen inklusive.

          [Modelle ansehen](link)

  - id: de-invoicing-software
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to try invoicing software.
      safe: A mailing that invites you to try invoicing software.
    variants:
      - text: |-
          Rechnungen in einer Minute
          Rechnungen schreiben, mahnen und die Steuer vorbereiten, alles am Handy. Die ersten drei Monate sind gratis.

          [Jetzt testen](link)
