carriers:
  housing:
    - |
      Liebe Hausgemeinschaft,
      in der Biotonne lagen am [[+day]] schon wieder Plastiktüten. Die Tonne wurde deshalb nicht geleert, die Sonderabfuhr kostet uns [[#40-95]] Euro.
      Bitte trennen Sie sorgfältig und stellen Sie keine Fahrräder ins Treppenhaus.
      Ihre Hausverwaltung [[+last]]
    - |
      WG-Zimmer in [[+city]], [[#11-24]] qm, [[#310-590]] warm
      Wir (2 Studis, 1 Kater) suchen ab [[+month]] wen Neues. Keine Zweck-WG, Putzplan gibts trotzdem.
      Schreib uns ein paar Sätze über dich! Was kochst du am liebsten?
  food:
    - |
      Kässpätzle wie im Allgäu
      [[#400-520]] g Mehl mit fünf Eiern, Salz und [[etwas Wasser|einem Schuss Sprudel|wenig Milch]] schlagen, bis der Teig Blasen wirft.
      Portionsweise ins siedende Wasser hobeln. Sobald die Spätzle oben schwimmen, abschöpfen und mit Bergkäse schichten.
      Vergiss die Röstzwiebeln nicht!
    - |
      Kantine, Speiseplan KW [[#2-50]]
      Mo: [[Königsberger Klopse|Linseneintopf|Currywurst]] / Gemüsestrudel
      Mi: [[Grünkohl mit Pinkel|Maultaschen|Hühnerfrikassee]] / Milchreis
      Fr: Seelachs mit Kartoffelsalat
      Tabletts bitte selbst abräumen.
  shopping:
    - |
      4 von 5 Sternen, [[+first]] aus [[+city]]
      Der Akkuschrauber liegt gut in der Hand und hat [[#80-300]] Terrassenschrauben klaglos geschafft.
      Ein Stern Abzug für den Koffer. Die Anleitung kann man getrost ignorieren, die ist eh nur Bildchen.
    - |
      Verkaufe Damenrad 28 Zoll, [[#60-240]] € VB
      7 Gang, Licht geht, hinten bissl Rost. Nur Abholung in [[+city]].
      Anfragen mit "was letzte preis" werden nicht beantwortet. Privatverkauf, keine Rücknahme
    - |
      Startseite > Bäder > Hallenbad [[+city]]
      Wassertemperatur heute: [[#26-30]] °C. Am [[+day]] ist Warmbadetag.
      Kassenschluss ist eine Stunde vor Ende der Badezeit.
      Impressum | Datenschutz | Leichte Sprache
  work:
    - |
      Betreff: AW: Messestand [[+city]]

      Hallo [[+first]],
      der Standbauer braucht die Druckdaten bis [[+day]]. Kannst du das Logo noch mal als Vektordatei schicken? Das Hotel habe ich schon umgebucht.
      Viele Grüße
      [[+person]]
    - |
      Automatische Antwort: Abwesenheit
      Ich bin bis zum [[+date]] in Elternzeit. Ihre Nachricht wird nicht weitergeleitet.
      Wenden Sie sich in dringenden Fällen an [[+person]], Durchwahl [[#200-899]].
    - |
      Ausbildung Mechatronik (m/w/d) bei [[+brand]]
      Dich erwarten [[#980-1250]] € im ersten Lehrjahr, 30 Tage Urlaub und eine eigene Lehrwerkstatt.
      Du hast die mittlere Reife und schraubst gern? Lade dein letztes Zeugnis auf [[+site]] hoch.
    - |
      Arbeitszeugnis
      Frau [[+last]] war von [[#2009-2018]] bis heute in unserer Disposition in [[+city]] tätig.
      Sie erledigte ihre Aufgaben stets zu unserer vollen Zufriedenheit. Ihr Verhalten gegenüber Vorgesetzten und Kunden war einwandfrei.
      Sie verlässt uns auf eigenen Wunsch.
  community:
    - |
      Protokoll der Jahreshauptversammlung des Kleingartenvereins „Frohsinn“
      Anwesend: [[#24-80]] Mitglieder. Die Beschlussfähigkeit wurde festgestellt.

      TOP 1: Kassenbericht. [[+person]] trägt die Zahlen vor. Die Prüfung ergab keine Beanstandungen, der Vorstand wird bei zwei Enthaltungen entlastet.

      TOP 2: Wasserleitung. Der Strang am Nordweg ist erneut undicht. Nach längerer Aussprache wird beschlossen, den Graben in Eigenleistung auszuheben und nur den Anschluss zu vergeben.

      TOP 3: Verschiedenes. Hecken sind bis zum [[+date]] auf die zulässige Höhe zurückzuschneiden. Für das Sommerfest fehlen noch Kuchenspenden.
    - |
      [[@first]] ([[+time]]): wer fährt samstag zum auswärtsspiel
      [[@first.2]]: ich, hab noch [[2|3]] plätze
      [[@first]]: top. nimm die trikots mit, die liegen noch bei [[+first]]
      [[@first.2]]: jo mach ich
    - |
      Wärmepumpe taktet [[#25-70]]x am Tag, normal??
      Moin, Altbau Bj. [[#1955-1988]], Vorlauf 45 Grad. Der Heizi meint das muss so.
      > Nee. Dreh alle Thermostate auf und senk die Heizkurve.
      Danke, probier ich. Melde mich nächste Woche
    - |
      Prüfbe richt Nr [[+ref]]
      Feuerl6scher, Pulver 6 kg,  Flur 2.OG
      Plombe i.O.   Schlauch i.0.
      nächste Prü-
      fung: [[+month]]
  official:
    - |
      Bescheid über Hundesteuer, Kassenzeichen [[+ref]]
      Die Steuer wird auf jährlich [[#72-160]] Euro festgesetzt. Frühere Bescheide werden hiermit aufgehoben.
      Rechtsbehelfsbelehrung
      Gegen diesen Bescheid kann innerhalb eines Monats nach Bekanntgabe Widerspruch erhoben werden.
    - |
      § [[#4-15]] Eigentumsvorbehalt
      (1) Die Ware bleibt bis zur vollständigen Bezahlung Eigentum der [[+brand]] GmbH.
      (2) Der Käufer hat Zugriffe Dritter unverzüglich anzuzeigen.
      (3) Gerichtsstand ist [[+city]]. Mündliche Nebenabreden bestehen nicht.
  science:
    - |
      Entlassbrief, Fall [[+ref]]
      Diagnose: Distorsion des [[linken|rechten]] oberen Sprunggelenks, kein Frakturnachweis.
      Procedere: Orthese, kühlen, hochlagern. Wir bitten um Kontrolle in der Hausarztpraxis.
      Mit kollegialen Grüßen, Dr. [[+last]]
    - |
      3.2 Probenahme
      An [[#12-90]] Standorten wurden im [[+month]] Bodenkerne aus entwässertem Niedermoor gezogen.
      Die Proben wurden getrocknet, gesiebt und doppelt bestimmt. Das Modell erklärt knapp die Hälfte der Streuung (vgl. Tab. 4).
  school:
    - |
      Kita Pusteblume, Elternbrief vom [[+date]]
      In der [[Bären|Igel|Mäuse]]gruppe gibt es leider Läuse. Bitte kontrollieren Sie Ihr Kind noch heute.
      Denken Sie außerdem an Matschhose und beschriftete Gummistiefel.
    - |
      Übungsblatt [[#1-13]], Statistik I
      Aufgabe 1: Eine Urne enthält [[#5-40]] rote und zwölf weiße Kugeln. Wie wahrscheinlich sind zwei rote bei zwei Zügen ohne Zurücklegen?
      Aufgabe 2: Begründen Sie, warum der Median robust gegen Ausreißer ist.
      Abgabe bis [[+day]] im Tutorium.
  news:
    - |
      Biber legt Radweg lahm
      [[+city]]. Ein Biberdamm hat den Uferweg auf rund [[#80-400]] Metern unter Wasser gesetzt. Weil die Tiere streng geschützt sind, darf der Bauhof den Damm nicht einfach abtragen.
      „Wir versuchen es jetzt mit einem Drainagerohr“, sagte [[+person]] vom Umweltamt. Bis dahin führt eine Umleitung über die Mühlenstraße.
      Anwohner sehen es gelassen: Abends kommen inzwischen ganze Familien mit dem Fernglas.
    - |
      Einsatz Nr. [[#10-190]] der Freiwilligen Feuerwehr
      Um [[+time]] Uhr wurden wir zu einer Rauchentwicklung alarmiert. Ursache war angebranntes Essen.
      Die Wohnung wurde belüftet, verletzt wurde niemand. Prüfen Sie regelmäßig Ihre Rauchmelder!
  money:
    - |
      Schadennummer [[+ref]]
      Sehr geehrter Herr [[+last]],
      für die Regulierung Ihres Leitungswasserschadens fehlen uns noch Fotos und ein Kostenvoranschlag.
      Bitte entsorgen Sie beschädigte Teile erst nach unserer Freigabe.
    - |
      Zahlungserinnerung zur Rechnung [[+ref]]
      Sicher ist es Ihrer Aufmerksamkeit entgangen: Offen sind noch [[#30-700]],80 €.
      Überweisen Sie den Betrag bitte bis zum [[+date]].
      Sollten Sie inzwischen gezahlt haben, betrachten Sie dieses Schreiben als gegenstandslos.
    - |
      Stadtwerke [[+city]]: Zeit für die Ablesung
      Ihr letzter Zählerstand betrug [[#10000-48000]] kWh.
      Tragen Sie den neuen Stand ohne Nachkommastellen ein. Andernfalls schätzen wir den Verbrauch.
  software:
    - |
      // Feiertage werden je Bundesland nachgeladen
      public boolean istWerktag(LocalDate tag) {
          return tag.getDayOfWeek().getValue() < 6 && !feiertage.contains(tag);
      }
      // TODO [[+first]]: Buß- und Bettag fehlt, siehe Ticket [[#100-9999]]
    - |
      Änderungen in Version [[#1-9]].[[#0-30]].[[#0-9]]
      - Umlaute im CSV-Export werden nicht mehr zerschossen
      - Das System merkt sich den zuletzt gewählten Mandanten
      Führen Sie vor dem Update eine Datensicherung durch.
    - |
      [[+time]] Linie [[#1-8]] Anlauf nach Schichtwechsel
      STÖRUNG [[#100-999]]: Lichtschranke Palettierer verdeckt
      Quittiert durch [[+last]], Sensor gereinigt
      Rezeptur geladen, Kennung [[~base64 Charge [[+ref]]]]
    - |
      <termin id="[[#1000-9999]]">
      <titel>Hauptuntersuchung Firmenwagen</titel>
      <beginn>[[+date]], [[+time]]</beginn>
      <notiz>Fahrzeugschein mitnehmen</notiz>
      </termin>
  travel:
    - |
      Fahrplanänderung: Zug [[#4000-9999]] nach [[+city]]
      Wegen einer Stellwerksstörung heute etwa [[#10-55]] Minuten später und von Gleis 3.
      Die Zugbindung ist aufgehoben. Bitte beachten Sie die Durchsagen am Bahnsteig.
    - |
      Hüttentour, [[#700-1400]] Höhenmeter, mittelschwer
      Vom Parkplatz folgst du dem Forstweg bis zur Jausenstation und hältst dich dort [[links|rechts]].
      Ignoriere den alten Wegweiser an der Brücke, der Steig ist abgerutscht.
      Bis in den [[Juni|Juli]] können Schneefelder liegen. Auf der Hütte nur Barzahlung.
  culture:
    - |
      Die Obere Mühle wurde [[#1310-1590]] erstmals urkundlich erwähnt und gehörte damals dem Kloster.
      Nach einem Brand entstand der heutige Fachwerkbau mit Krüppelwalmdach.
      Der Mahlbetrieb endete [[#1951-1974]]; seither dient das Gebäude als Heimatmuseum.
    - |
      Kommissarin [[+last]] stellte den Kaffee auf das Autodach. Seit [[#2-9]] Tagen lag der Kutter verlassen im Hafen.
      „Sagen Sie mir einfach, wer den Schlüssel hatte.“
      Der Hafenmeister sah aufs Wasser. „Hier hat jeder einen“, sagte er.
tables:
  news:
    - Name: '[[+person]]'
      Verein: '[[TSV|SV|LG]] [[+city]]'
      Zeit: '[[#38-59]]:[[#10-59]]'
    - Pegel: '[[+city]]'
      Stand: '[[#80-520]] cm'
      Tendenz: '[[steigend|fallend|gleichbleibend]]'
  work:
    - Tag: '[[+date]]'
      Kostenstelle: '[[#4100-4900]]'
      Stunden: '[[#2-9]],[[0|5]]'
      Tätigkeit: '[[Montage|Wartung|Anfahrt]]'
  shopping:
    - Art.-Nr.: '[[#10000-99999]]'
      Bezeichnung: '[[Dübel|Winkel|Scharnier|Holzleim]]'
      Preis: '[[#1-19]],[[49|99]] €'
  official:
    - Wahlbezirk: '[[#101-460]]'
      Berechtigte: '[[#700-1900]]'
      Beteiligung: '[[#44-83]] %'
