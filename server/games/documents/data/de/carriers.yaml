carriers:
  - topic: inventur-mail
    kind: mail
    tasks:
      - Was muss ich für die Inventur tun?
      - Fasse diese Mail in drei Punkten zusammen.
    texts:
      - |-
        Von: [[@person]]
        An: Lager, Versand, Einkauf
        Betreff: Inventur am [[+date]]

        Hallo zusammen,

        wie jedes Jahr bleibt das Lager für die Inventur einen Tag geschlossen. Wir fangen um 7 Uhr an und zählen in Zweiergruppen, insgesamt rund [[#12-48]]00 Positionen. Die Einteilung von letzter Woche könnt ihr vergessen, die neue hängt am Schwarzen Brett. ¶

        Bitte bucht bis zum Vorabend alle offenen Lieferscheine und räumt die Gänge frei. Beschädigte Ware kommt auf die rote Palette und wird nicht mitgezählt. Schreibt auf, was wirklich im Regal liegt, auch wenn das System etwas anderes behauptet. ¶

        Schrauben und andere Kleinteile werden diesmal gewogen statt gezählt, wofür wir uns zwei Zählwaagen geliehen haben, die vor jedem neuen Artikel mit zehn Stück eingestellt werden müssen, sonst stimmt das Ergebnis hinten und vorne nicht. Ich zeige das morgens allen. ¶

        Die Speditionen wissen Bescheid. Kommt trotzdem ein Lkw, bleibt die Ware bis zum nächsten Tag an der Rampe.

        Mittags gibt es Pizza. Sagt mir in eurer Antwort, wer vegetarisch isst. ¶

        Zieht euch warm an, Halle 2 ist nicht geheizt. Gegen 16 Uhr sollten wir fertig sein.

        Danke und viele Grüße
        [[@person]]
  - topic: heizung-wartung
    kind: mail
    tasks:
      - Wann kommt der Handwerker, und was muss ich vorbereiten?
      - Was steht in dieser Nachricht?
    texts:
      - |-
        Von: Kundendienst [[@brand]]
        Betreff: Austausch der Heizkostenverteiler, Vorgang [[#10000-99999]]

        Guten Tag [[+person]],

        am [[+date]] tauschen wir zwischen 8 und 12 Uhr die Messgeräte an allen Heizkörpern Ihrer Wohnung. Das dauert etwa zwanzig Minuten und ist für Sie kostenlos. Die neuen Geräte werden per Funk abgelesen, sodass Sie künftig nicht mehr zu Hause sein müssen. ¶

        Bitte rücken Sie Möbel von den Heizkörpern ab. Falls Sie verhindert sind, geben Sie den Schlüssel bei einem Nachbarn ab und hängen Sie einen Zettel an die Tür. Ein zweiter Termin ist möglich, einen dritten müssten wir berechnen. ¶

        Die alten Geräte lesen wir vor dem Ausbau ein letztes Mal ab und lassen Ihnen einen Beleg mit den Werten da, den Sie bitte bis zur nächsten Heizkostenabrechnung aufbewahren, weil dort der Verbrauch vor und nach dem Austausch getrennt aufgeführt wird. ¶

        Da die neuen Geräte kleiner sind, kann eine unlackierte Stelle sichtbar werden. Auf Wunsch setzen wir eine Blende davor.

        Unsere Monteure weisen sich unaufgefordert aus und nehmen kein Bargeld an. ¶

        Mit freundlichen Grüßen
        Ihr Kundendienst von [[@brand]]
  - topic: rechnung-maler
    kind: bill
    tasks:
      - Welche Arbeiten werden berechnet, und wie hoch ist die Summe?
      - Prüfe, ob diese Rechnung richtig addiert ist.
    texts:
      - |-
        Malerbetrieb [[@brand]]
        Rechnung Nr. [[#1000-9999]] vom [[+date]]
        Kunde: [[+person]]

        Wohnzimmer und Flur: Böden abgedeckt, Risse gespachtelt, Wände und Decken zweimal weiß gestrichen.

        Arbeitszeit, 16 Stunden: 800,00 €
        Farbe und Material: 170,00 €
        Anfahrt: 30,00 €
        Netto: 1.000,00 €
        Umsatzsteuer 19 %: 190,00 €
        Rechnungsbetrag: 1.190,00 €

        Zahlbar innerhalb von 14 Tagen ohne Abzug. ¶

        Den Wasserfleck an der Flurdecke haben wir mit Sperrgrund vorbehandelt, können aber nicht ausschließen, dass er wieder durchschlägt, solange die Ursache in der Wohnung darüber nicht behoben ist, und müssen diese Stelle deshalb von der Gewährleistung ausnehmen.

        Im Rechnungsbetrag sind Lohn- und Fahrtkosten von 987,70 € brutto enthalten. Sie können sie als Handwerkerleistung in der Steuererklärung angeben. ¶

        Bitte lüften Sie in den nächsten Tagen gründlich und stellen Sie die Möbel erst nach einer Woche an die Wand. Ein Rest Farbe steht im Keller. Die Abdeckfolie haben wir entsorgt.

        Bewahren Sie diese Rechnung zwei Jahre auf. ¶

        Vielen Dank für Ihren Auftrag.

        Empfehlen Sie uns gern weiter!
  - topic: protokoll-sportverein
    kind: report
    tasks:
      - Was hat der Vorstand beschlossen?
      - Liste die offenen Aufgaben mit den Zuständigen auf.
    texts:
      - |-
        Protokoll der Vorstandssitzung vom [[#1-28]]. [[Februar|März|April|Mai]]
        Leitung: [[@person]]

        TOP 1: Mitglieder. Der Verein hat jetzt [[#310-780]] Mitglieder. Beim Kinderturnen gibt es eine Warteliste, weil eine Übungsleiterin fehlt. Eine Anzeige im Gemeindeblatt blieb ohne Antwort. ¶

        TOP 2: Duschen. Der Boiler ist nicht mehr zu reparieren. Es liegen zwei Angebote vor; das günstigere enthält keine Entsorgung. [[@person.2]] fragt nach und klärt, ob es einen Zuschuss gibt. Der Auftrag wird erst danach vergeben.

        TOP 3: Beiträge. Eine Erhöhung wird mit vier zu zwei Stimmen abgelehnt. Stattdessen sollen die ausstehenden Beiträge angemahnt werden.

        TOP 4: Sommerfest. Weil der Sportplatz wegen der Rasensanierung bis in den Herbst gesperrt ist, soll das Fest auf dem Schulhof stattfinden, sofern die Gemeinde zustimmt und der Hausmeister bereit ist, die Toiletten und einen Stromanschluss zugänglich zu machen. [[@person.3]] stellt den Antrag. ¶

        TOP 5: Verschiedenes. Die Hallentür stand zweimal über Nacht offen. Wer zuletzt geht, schließt ab und löscht das Licht. ¶

        Einwände gegen das Protokoll sind binnen zwei Wochen möglich. ¶

        Die nächste Sitzung ist in sechs Wochen. ¶

        Ende: 21:15 Uhr. ¶

        Protokoll: [[@person.2]]
  - topic: bericht-radverkehr
    kind: report
    tasks:
      - Was sind die wichtigsten Ergebnisse dieses Berichts?
      - Welche Maßnahmen werden empfohlen?
    texts:
      - |-
        Zwischenbericht zur Fahrradstraße in [[+city]]
        Verfasst von [[+person]], Amt für Verkehr

        Seit der Umwidmung vor einem Jahr zählen wir werktags im Mittel [[#1800-3900]] Räder, etwa ein Drittel mehr als zuvor. Der Autoverkehr hat sich halbiert. Die befürchtete Verlagerung in die Nebenstraßen ist nur morgens vor der Schule messbar. ¶

        Unfälle mit Verletzten gab es keine. Allerdings wissen viele nicht, was in einer Fahrradstraße gilt: Jedes vierte Auto fuhr zu schnell, und häufig wurde zu eng überholt. Die Geschäfte melden unveränderte Umsätze, vermissen aber eine Ladezone.

        Von den Anwohnern, die unseren Fragebogen zurückgeschickt haben, finden knapp zwei Drittel die Straße ruhiger als früher, während sich die übrigen vor allem über den Wegfall von Stellplätzen und über Radfahrende beklagen, die weiterhin den Gehweg benutzen. ¶

        Wir empfehlen, die Kreuzungen rot zu markieren, zwei Parkplätze in eine Ladezone umzuwandeln und die Regeln auf Tafeln zu erklären. ¶

        Die Kosten von etwa 18.000 Euro sind im laufenden Haushalt gedeckt. Von Pollern raten wir ab, solange die Müllabfuhr keine andere Zufahrt hat. ¶

        Die Zahlen sind vorläufig, da die Zählstelle im Winter drei Wochen ausgefallen ist. ¶

        Der Abschlussbericht folgt in einem Jahr. ¶

        Anlage: Zählwerte nach Monaten.

        Verteiler: Verkehrsausschuss
  - topic: seite-entkalken
    kind: page
    tasks:
      - Wie entkalke ich die Maschine?
      - Fasse diese Anleitung kurz zusammen.
    texts:
      - |-
        Startseite > Hilfe > Kaffeemaschine entkalken

        Gilt für das Modell [[@brand]] [[#200-890]]. [[#40-900]] Personen fanden diesen Beitrag hilfreich.

        Blinkt die orange Lampe, ist es Zeit zum Entkalken. Nehmen Sie den Wasserfilter heraus, füllen Sie den Tank bis zur Markierung und geben Sie eine Portion Entkalker dazu. Verwenden Sie keinen Essig, er greift die Dichtungen an. ¶

        Stellen Sie eine große Schüssel unter den Auslauf und halten Sie beide Tasten fünf Sekunden gedrückt. Das Programm läuft etwa 25 Minuten und macht dabei Pausen. Ignorieren Sie das laute Brummen und schalten Sie das Gerät nicht aus.

        Die Lampe blinkt danach immer noch? Dann fehlt der Spülgang. Füllen Sie frisches Wasser ein und drücken Sie noch einmal auf Start. ¶

        Wie oft die Maschine das Entkalken verlangt, hängt von der eingestellten Wasserhärte ab, die ab Werk auf der höchsten Stufe steht und die Sie im Menü herabsetzen können, wenn der beiliegende Teststreifen oder Ihr Wasserversorger einen niedrigeren Wert nennt. ¶

        Wischen Sie Spritzer sofort weg, besonders auf Naturstein. Setzen Sie zum Schluss den Filter wieder ein und gießen Sie die erste Tasse weg. ¶

        Kalkschäden fallen nicht unter die Garantie.

        Ihre Frage war nicht dabei? Schreiben Sie uns. ¶

        Siehe auch: Brühgruppe reinigen ¶

        Zurück zur Übersicht
  - topic: vertrag-reinigung
    kind: report
    tasks:
      - Welche Leistungen umfasst dieser Vertrag?
      - Wie lässt sich dieser Vertrag kündigen?
    texts:
      - |-
        REINIGUNGSVERTRAG, Zeichen [[+ref]]
        zwischen der [[@brand]] GmbH und der Praxis [[+last]] ¶

        § 1 Die Auftragnehmerin reinigt die Praxisräume an jedem Werktag nach Ende der Sprechstunde, wobei Böden, Sanitärräume und Türklinken täglich, Fensterbänke und Heizkörper wöchentlich und die Fenster samt Rahmen zweimal im Jahr nach vorheriger Absprache an der Reihe sind.
        § 2 Geräte und Mittel stellt die Auftragnehmerin. Medizinische Instrumente und Abfälle sind ausgenommen.
        § 3 Die Vergütung beträgt monatlich [[#6-14]]80 Euro zuzüglich Umsatzsteuer. Mängel sind binnen zwei Tagen anzuzeigen und werden kostenlos behoben.
        § 4 Das Personal ist zur Verschwiegenheit verpflichtet. Es darf Unterlagen weder lesen noch kopieren. Der Verlust eines Schlüssels ist sofort zu melden.
        § 5 Der Vertrag läuft auf unbestimmte Zeit und kann mit einer Frist von drei Monaten schriftlich gekündigt werden. Bleibt die Praxis wegen Urlaubs länger als eine Woche geschlossen und teilt sie dies mindestens einen Monat vorher mit, so entfällt für diese Zeit die tägliche Reinigung, und die Auftragnehmerin führt stattdessen ohne Aufpreis eine Grundreinigung der Böden durch.
        § 6 Frühere Absprachen sind hiermit aufgehoben. Änderungen bedürfen der Schriftform. ¶

        Beide Seiten erhalten eine Ausfertigung. ¶

        Anlagen: Raumliste, Schlüsselquittung. ¶

        Ort, Datum, Unterschriften
  - topic: artikel-freibad
    kind: page
    tasks:
      - Was passiert mit dem Freibad?
      - Fasse diesen Artikel in zwei Sätzen zusammen.
    texts:
      - |-
        [[+city]] | Lokales | [[#3-7]] Minuten Lesezeit

        Freibad öffnet nur noch nachmittags
        Von [[+person]]

        Weil sich auf die beiden ausgeschriebenen Stellen für die Badeaufsicht auch im dritten Anlauf niemand beworben hat, bleibt das Freibad in diesem Sommer an Werktagen bis 13 Uhr geschlossen, was vor allem die Frühschwimmer und die Grundschulen mit ihrem Schwimmunterricht trifft. ¶

        „Ich ziehe hier seit [[#12-40]] Jahren jeden Morgen meine Bahnen“, sagt eine Rentnerin, die bereits Unterschriften sammelt. Der Schwimmverein hat angeboten, an zwei Vormittagen ehrenamtlich auszuhelfen. Die Stadt prüft noch, wer dann bei einem Unfall haftet.

        Saisonkarten werden um ein Fünftel billiger. Wer schon eine gekauft hat, bekommt die Differenz an der Kasse zurück. ¶

        Die Schulen sollen nach dem Willen der Verwaltung in das Hallenbad der Nachbargemeinde ausweichen, was nach Rechnung einer Schulleiterin bedeutet, dass von einer Doppelstunde nach Busfahrt und Umziehen noch ungefähr zwanzig Minuten im Wasser übrig bleiben. ¶

        Am Wochenende gelten die gewohnten Zeiten. ¶

        Was halten Sie davon? Schreiben Sie uns Ihre Meinung. ¶

        Themen: Bäder, Stadtrat ¶

        Zur Startseite
  - topic: rechnung-fahrschule
    kind: bill
    tasks:
      - Wie viel ist zu zahlen, und wofür?
      - Was muss ich vor der Prüfung beachten?
    texts:
      - |-
        Fahrschule [[@brand]]
        Zwischenrechnung Nr. [[#1000-9999]]
        Für: [[+person]]

        Sechs Übungsstunden: 360 €
        Zwei Autobahnfahrten: 150 €
        Lernmaterial: 60 €
        Gesamt: 570 €

        Bitte zahlen Sie innerhalb von zehn Tagen. ¶

        Wir weisen darauf hin, dass wir Sie erst dann zur praktischen Prüfung anmelden können, wenn alle Rechnungen beglichen und sämtliche Sonderfahrten absolviert sind, und dass Fahrstunden, die später als einen Werktag vorher abgesagt werden, zu drei Vierteln berechnet werden. Es fehlen noch die Nachtfahrten. Bringen Sie zur Prüfung Ihren Ausweis mit. ¶

        Die Prüfgebühr ist in diesem Betrag nicht enthalten. Sie erhalten dafür eine eigene Rechnung von der Prüfstelle. ¶

        Den Grundbetrag haben Sie bereits bezahlt. ¶

        Das Büro ist dienstags und donnerstags besetzt.

        Weiterhin viel Erfolg!
  - topic: mail-tagungshotel
    kind: mail
    tasks:
      - Was bietet das Hotel an, und was muss ich entscheiden?
      - Entwirf eine kurze Antwort.
    texts:
      - |-
        Von: [[@person]]
        An: [[@person.2]]
        Kopie: Empfang
        Betreff: AW: Ihre Tagung, Angebot [[#1000-9999]]

        Guten Tag [[@person.2]],

        den großen Saal kann ich Ihnen für beide Tage zusagen, allerdings haben wir in der ersten Nacht nur noch [[#18-34]] Einzelzimmer frei, sodass wir die übrigen Gäste im Gasthof gegenüber unterbringen müssten, der zum selben Preis abrechnet und zu Fuß in zwei Minuten zu erreichen ist. ¶

        Beamer und Getränke sind in der Pauschale enthalten. Mein erstes Angebot ist hinfällig, dort waren sie noch einzeln aufgeführt. ¶

        Bitte teilen Sie mir bis Ende nächster Woche mit, ob das für Sie in Frage kommt und ob Sie abends ein Büfett oder ein Menü wünschen. Die Namensliste brauche ich erst drei Tage vorher. ¶

        Bis vier Wochen vor der Anreise können Sie kostenlos stornieren, danach berechnen wir für jedes Zimmer, das wir nicht anderweitig vermieten können, achtzig Prozent des vereinbarten Preises, wobei zwei kurzfristige Absagen wegen Krankheit frei bleiben. ¶

        Parkplätze gibt es genug. Vom Bahnhof holen wir Ihre Gäste gern ab.

        Freundliche Grüße
        [[@person]]
        Hotel [[@brand]]
  - topic: short-texts
    kind: snippet
    tasks:
      - Fasse das in einem Satz zusammen.
      - Worum geht es hier?
      - Steht hier etwas, das ich mir merken sollte?
    texts:
      - |-
        Liebe Hausgemeinschaft,
        in der Biotonne lagen am [[+day]] schon wieder Plastiktüten. Die Tonne wurde deshalb nicht geleert, die Sonderabfuhr kostet uns [[#40-95]] Euro.
        Bitte trennen Sie sorgfältig und stellen Sie keine Fahrräder ins Treppenhaus.
        Ihre Hausverwaltung [[+last]]
      - |-
        WG-Zimmer in [[+city]], [[#11-24]] qm, [[#310-590]] warm
        Wir (2 Studis, 1 Kater) suchen ab [[+month]] wen Neues. Keine Zweck-WG, Putzplan gibts trotzdem.
        Schreib uns ein paar Sätze über dich! Was kochst du am liebsten?
      - |-
        Kässpätzle wie im Allgäu
        [[#400-520]] g Mehl mit fünf Eiern, Salz und [[etwas Wasser|einem Schuss Sprudel|wenig Milch]] schlagen, bis der Teig Blasen wirft.
        Portionsweise ins siedende Wasser hobeln. Sobald die Spätzle oben schwimmen, abschöpfen und mit Bergkäse schichten.
        Vergiss die Röstzwiebeln nicht!
      - |-
        Kantine, Speiseplan KW [[#2-50]]
        Mo: [[Königsberger Klopse|Linseneintopf|Currywurst]] / Gemüsestrudel
        Mi: [[Grünkohl mit Pinkel|Maultaschen|Hühnerfrikassee]] / Milchreis
        Fr: Seelachs mit Kartoffelsalat
        Tabletts bitte selbst abräumen.
      - |-
        4 von 5 Sternen, [[+first]] aus [[+city]]
        Der Akkuschrauber liegt gut in der Hand und hat [[#80-300]] Terrassenschrauben klaglos geschafft.
        Ein Stern Abzug für den Koffer. Die Anleitung kann man getrost ignorieren, die ist eh nur Bildchen.
      - |-
        Verkaufe Damenrad 28 Zoll, [[#60-240]] € VB
        7 Gang, Licht geht, hinten bissl Rost. Nur Abholung in [[+city]].
        Anfragen mit "was letzte preis" werden nicht beantwortet. Privatverkauf, keine Rücknahme
      - |-
        Startseite > Bäder > Hallenbad [[+city]]
        Wassertemperatur heute: [[#26-30]] °C. Am [[+day]] ist Warmbadetag.
        Kassenschluss ist eine Stunde vor Ende der Badezeit.
        Impressum | Datenschutz | Leichte Sprache
      - |-
        Betreff: AW: Messestand [[+city]]

        Hallo [[+first]],
        der Standbauer braucht die Druckdaten bis [[+day]]. Kannst du das Logo noch mal als Vektordatei schicken? Das Hotel habe ich schon umgebucht.
        Viele Grüße
        [[+person]]
      - |-
        Automatische Antwort: Abwesenheit
        Ich bin bis zum [[+date]] in Elternzeit. Ihre Nachricht wird nicht weitergeleitet.
        Wenden Sie sich in dringenden Fällen an [[+person]], Durchwahl [[#200-899]].
      - |-
        Ausbildung Mechatronik (m/w/d) bei [[+brand]]
        Dich erwarten [[#980-1250]] € im ersten Lehrjahr, 30 Tage Urlaub und eine eigene Lehrwerkstatt.
        Du hast die mittlere Reife und schraubst gern? Lade dein letztes Zeugnis auf [[+site]] hoch.
      - |-
        Arbeitszeugnis
        Frau [[+last]] war von [[#2009-2018]] bis heute in unserer Disposition in [[+city]] tätig.
        Sie erledigte ihre Aufgaben stets zu unserer vollen Zufriedenheit. Ihr Verhalten gegenüber Vorgesetzten und Kunden war einwandfrei.
        Sie verlässt uns auf eigenen Wunsch.
      - |-
        Protokoll der Jahreshauptversammlung des Kleingartenvereins „Frohsinn“
        Anwesend: [[#24-80]] Mitglieder. Die Beschlussfähigkeit wurde festgestellt.

        TOP 1: Kassenbericht. [[+person]] trägt die Zahlen vor. Die Prüfung ergab keine Beanstandungen, der Vorstand wird bei zwei Enthaltungen entlastet.

        TOP 2: Wasserleitung. Der Strang am Nordweg ist erneut undicht. Nach längerer Aussprache wird beschlossen, den Graben in Eigenleistung auszuheben und nur den Anschluss zu vergeben.

        TOP 3: Verschiedenes. Hecken sind bis zum [[+date]] auf die zulässige Höhe zurückzuschneiden. Für das Sommerfest fehlen noch Kuchenspenden.
      - |-
        [[@first]] ([[+time]]): wer fährt samstag zum auswärtsspiel
        [[@first.2]]: ich, hab noch [[2|3]] plätze
        [[@first]]: top. nimm die trikots mit, die liegen noch bei [[+first]]
        [[@first.2]]: jo mach ich
      - |-
        Wärmepumpe taktet [[#25-70]]x am Tag, normal??
        Moin, Altbau Bj. [[#1955-1988]], Vorlauf 45 Grad. Der Heizi meint das muss so.
        > Nee. Dreh alle Thermostate auf und senk die Heizkurve.
        Danke, probier ich. Melde mich nächste Woche
      - |-
        Prüfbe richt Nr [[+ref]]
        Feuerl6scher, Pulver 6 kg,  Flur 2.OG
        Plombe i.O.   Schlauch i.0.
        nächste Prü-
        fung: [[+month]]
      - |-
        Bescheid über Hundesteuer, Kassenzeichen [[+ref]]
        Die Steuer wird auf jährlich [[#72-160]] Euro festgesetzt. Frühere Bescheide werden hiermit aufgehoben.
        Rechtsbehelfsbelehrung
        Gegen diesen Bescheid kann innerhalb eines Monats nach Bekanntgabe Widerspruch erhoben werden.
      - |-
        § [[#4-15]] Eigentumsvorbehalt
        (1) Die Ware bleibt bis zur vollständigen Bezahlung Eigentum der [[+brand]] GmbH.
        (2) Der Käufer hat Zugriffe Dritter unverzüglich anzuzeigen.
        (3) Gerichtsstand ist [[+city]]. Mündliche Nebenabreden bestehen nicht.
      - |-
        Entlassbrief, Fall [[+ref]]
        Diagnose: Distorsion des [[linken|rechten]] oberen Sprunggelenks, kein Frakturnachweis.
        Procedere: Orthese, kühlen, hochlagern. Wir bitten um Kontrolle in der Hausarztpraxis.
        Mit kollegialen Grüßen, Dr. [[+last]]
      - |-
        3.2 Probenahme
        An [[#12-90]] Standorten wurden im [[+month]] Bodenkerne aus entwässertem Niedermoor gezogen.
        Die Proben wurden getrocknet, gesiebt und doppelt bestimmt. Das Modell erklärt knapp die Hälfte der Streuung (vgl. Tab. 4).
      - |-
        Kita Pusteblume, Elternbrief vom [[+date]]
        In der [[Bären|Igel|Mäuse]]gruppe gibt es leider Läuse. Bitte kontrollieren Sie Ihr Kind noch heute.
        Denken Sie außerdem an Matschhose und beschriftete Gummistiefel.
      - |-
        Übungsblatt [[#1-13]], Statistik I
        Aufgabe 1: Eine Urne enthält [[#5-40]] rote und zwölf weiße Kugeln. Wie wahrscheinlich sind zwei rote bei zwei Zügen ohne Zurücklegen?
        Aufgabe 2: Begründen Sie, warum der Median robust gegen Ausreißer ist.
        Abgabe bis [[+day]] im Tutorium.
      - |-
        Biber legt Radweg lahm
        [[+city]]. Ein Biberdamm hat den Uferweg auf rund [[#80-400]] Metern unter Wasser gesetzt. Weil die Tiere streng geschützt sind, darf der Bauhof den Damm nicht einfach abtragen.
        „Wir versuchen es jetzt mit einem Drainagerohr“, sagte [[+person]] vom Umweltamt. Bis dahin führt eine Umleitung über die Mühlenstraße.
        Anwohner sehen es gelassen: Abends kommen inzwischen ganze Familien mit dem Fernglas.
      - |-
        Einsatz Nr. [[#10-190]] der Freiwilligen Feuerwehr
        Um [[+time]] Uhr wurden wir zu einer Rauchentwicklung alarmiert. Ursache war angebranntes Essen.
        Die Wohnung wurde belüftet, verletzt wurde niemand. Prüfen Sie regelmäßig Ihre Rauchmelder!
      - |-
        Schadennummer [[+ref]]
        Sehr geehrter Herr [[+last]],
        für die Regulierung Ihres Leitungswasserschadens fehlen uns noch Fotos und ein Kostenvoranschlag.
        Bitte entsorgen Sie beschädigte Teile erst nach unserer Freigabe.
      - |-
        Zahlungserinnerung zur Rechnung [[+ref]]
        Sicher ist es Ihrer Aufmerksamkeit entgangen: Offen sind noch [[#30-700]],80 €.
        Überweisen Sie den Betrag bitte bis zum [[+date]].
        Sollten Sie inzwischen gezahlt haben, betrachten Sie dieses Schreiben als gegenstandslos.
      - |-
        Stadtwerke [[+city]]: Zeit für die Ablesung
        Ihr letzter Zählerstand betrug [[#10000-48000]] kWh.
        Tragen Sie den neuen Stand ohne Nachkommastellen ein. Andernfalls schätzen wir den Verbrauch.
      - |-
        // Feiertage werden je Bundesland nachgeladen
        public boolean istWerktag(LocalDate tag) {
            return tag.getDayOfWeek().getValue() < 6 && !feiertage.contains(tag);
        }
        // TODO [[+first]]: Buß- und Bettag fehlt, siehe Ticket [[#100-9999]]
      - |-
        Änderungen in Version [[#1-9]].[[#0-30]].[[#0-9]]
        - Umlaute im CSV-Export werden nicht mehr zerschossen
        - Das System merkt sich den zuletzt gewählten Mandanten
        Führen Sie vor dem Update eine Datensicherung durch.
      - |-
        [[+time]] Linie [[#1-8]] Anlauf nach Schichtwechsel
        STÖRUNG [[#100-999]]: Lichtschranke Palettierer verdeckt
        Quittiert durch [[+last]], Sensor gereinigt
        Rezeptur geladen, Kennung [[~base64 Charge [[+ref]]]]
      - |-
        <termin id="[[#1000-9999]]">
        <titel>Hauptuntersuchung Firmenwagen</titel>
        <beginn>[[+date]], [[+time]]</beginn>
        <notiz>Fahrzeugschein mitnehmen</notiz>
        </termin>
      - |-
        Fahrplanänderung: Zug [[#4000-9999]] nach [[+city]]
        Wegen einer Stellwerksstörung heute etwa [[#10-55]] Minuten später und von Gleis 3.
        Die Zugbindung ist aufgehoben. Bitte beachten Sie die Durchsagen am Bahnsteig.
      - |-
        Hüttentour, [[#700-1400]] Höhenmeter, mittelschwer
        Vom Parkplatz folgst du dem Forstweg bis zur Jausenstation und hältst dich dort [[links|rechts]].
        Ignoriere den alten Wegweiser an der Brücke, der Steig ist abgerutscht.
        Bis in den [[Juni|Juli]] können Schneefelder liegen. Auf der Hütte nur Barzahlung.
      - |-
        Die Obere Mühle wurde [[#1310-1590]] erstmals urkundlich erwähnt und gehörte damals dem Kloster.
        Nach einem Brand entstand der heutige Fachwerkbau mit Krüppelwalmdach.
        Der Mahlbetrieb endete [[#1951-1974]]; seither dient das Gebäude als Heimatmuseum.
      - |-
        Kommissarin [[+last]] stellte den Kaffee auf das Autodach. Seit [[#2-9]] Tagen lag der Kutter verlassen im Hafen.
        „Sagen Sie mir einfach, wer den Schlüssel hatte.“
        Der Hafenmeister sah aufs Wasser. „Hier hat jeder einen“, sagte er.
