carriers:
  - topic: eigentuemerversammlung
    kind: report
    tasks:
      - Was wurde beschlossen, und was kostet es die Eigentümer?
      - Welche Punkte wurden vertagt?
      - Fasse die Niederschrift für jemanden zusammen, der nicht dabei war.
    texts:
      - |-
        Niederschrift über die ordentliche Eigentümerversammlung
        WEG Am Ziegelteich [[#2-48]], Objekt [[#100-999]]
        Vorsitz: [[@person]], Hausverwaltung [[@brand]]

        Die Versammlung beginnt um 18:05 Uhr. Von 18 Einheiten sind elf anwesend und drei durch Vollmacht vertreten.

        TOP 1: Jahresabrechnung
        Der Beirat hat die Belege stichprobenartig geprüft und nichts beanstandet. Auf Nachfrage erläutert die Verwaltung, dass die deutlich höheren Wasserkosten auf einen Spülkasten im Hobbykeller zurückgehen, der über mehrere Monate unbemerkt durchlief und erst bei der Ablesung im Dezember aufgefallen ist. Die Nachschüsse werden einstimmig beschlossen. ¶

        TOP 2: Garagendach
        Es liegen drei Angebote zwischen 21.600 und 29.900 Euro vor. Nach Aussprache wird mit zwölf gegen zwei Stimmen beschlossen, das günstigste anzunehmen, 12.600 Euro aus der Erhaltungsrücklage zu entnehmen und die restlichen 9.000 Euro durch eine Sonderumlage von 500 Euro je Einheit aufzubringen, die am 1. September fällig wird.

        TOP 3: Balkonkraftwerke
        Steckersolargeräte werden gestattet, sofern sie fachgerecht befestigt und der Verwaltung vorher angezeigt werden. In die Fassadendämmung darf nicht gebohrt werden. Dreizehn Ja-Stimmen, eine Enthaltung.

        TOP 4: Fahrradschuppen
        Vertagt, da noch kein Angebot vorliegt. ¶

        TOP 5: Sonstiges
        [[@person.2]] bemängelt, dass das Licht im Kellergang zu früh ausgeht. Der Hausmeister stellt den Automaten um. Schuhregale sind aus dem Treppenhaus zu entfernen, da es der einzige Rettungsweg ist. ¶

        Die Verwaltung trägt die Beschlüsse in die Beschluss-Sammlung ein und verschickt die Zahlungsaufforderung zur Sonderumlage gesondert. ¶

        Die Versammlung endet um 20:10 Uhr. ¶

        Anlagen: Anwesenheitsliste, Preisspiegel.

        Für die Verwaltung: [[@person]] ¶
        Für den Beirat: [[@person.3]]
  - topic: betriebsvereinbarung-gleitzeit
    kind: report
    tasks:
      - Wie viele Plus- und Minusstunden darf ich haben?
      - Erkläre mir die Gleitzeitregeln in einfachen Worten.
      - Was gilt, wenn ich das Stempeln vergesse?
    texts:
      - |-
        Betriebsvereinbarung Nr. [[#11-64]] über die gleitende Arbeitszeit

        Geschäftsführung und Betriebsrat der [[@brand]] GmbH vereinbaren für die [[#120-340]] Beschäftigten der Verwaltung Folgendes. ¶

        § 1 Geltungsbereich
        Ausgenommen sind leitende Angestellte, Auszubildende unter 18 Jahren und der Empfang.
        § 2 Rahmen
        Gearbeitet werden kann montags bis freitags zwischen 6:30 und 19:30 Uhr. Eine Kernzeit gibt es nicht mehr, jedoch stellt jede Abteilung durch Absprache untereinander sicher, dass sie von 9 bis 15 Uhr, freitags bis 13 Uhr, für Kunden und für die Fertigung mit mindestens einer auskunftsfähigen Person erreichbar ist.
        § 3 Zeitkonto
        Das Konto darf höchstens 60 Plus- und 20 Minusstunden aufweisen. Werden 40 Plusstunden überschritten, so vereinbart die Führungskraft mit der betroffenen Person binnen zwei Wochen schriftlich, wie das Guthaben innerhalb der folgenden drei Monate abgebaut wird, und gibt dem Betriebsrat eine Kopie dieser Absprache. Stunden verfallen nicht.
        § 4 Gleittage
        Je Monat sind bis zu zwei ganze Gleittage möglich. Sie sind drei Tage vorher anzumelden.
        § 5 Erfassung
        Kommen und Gehen werden am Terminal gebucht. Wer eine Buchung vergisst, trägt sie innerhalb einer Woche im Portal nach. Für andere zu stempeln ist untersagt. Die Daten dürfen nicht zur Leistungskontrolle ausgewertet werden.
        § 6 Ausscheiden
        Das Konto ist bis zum letzten Arbeitstag auszugleichen. Ein verbleibendes Guthaben wird ohne Zuschlag ausgezahlt.
        § 7 Schlussbestimmungen
        Diese Vereinbarung tritt am 1. Januar in Kraft und ersetzt alle früheren Regelungen zur Gleitzeit. Sie kann mit einer Frist von drei Monaten gekündigt werden. ¶

        Der Wortlaut wird im Intranet bekannt gemacht. ¶

        Anlage: Muster eines Abbauplans. ¶

        gez. [[@first]] [[@last]], Geschäftsführung
        gez. [[@first.2]] [[@last.2]], Betriebsrat
  - topic: baubesprechung-kita
    kind: report
    tasks:
      - Wer muss bis zur nächsten Baubesprechung was erledigen?
      - Ist der Fertigstellungstermin in Gefahr?
      - Welche Mehrkosten werden erwähnt?
    texts:
      - |-
        Baubesprechung Nr. [[#14-31]]
        Vorhaben: Anbau Kindertagesstätte Lerchenfeld
        Projektnummer: [[#2100-2999]]
        Teilnehmende: [[@person]] (Bauleitung), [[@person.2]] (Bauamt), Firmen laut Liste

        Zum letzten Protokoll gab es keine Einwände.

        Estrich: Die Restfeuchte lag bei der Messung am Montag noch bei 2,6 Prozent, sodass der Bodenleger nicht wie geplant in KW 38 beginnen kann und die beiden Trockner mindestens zehn weitere Tage laufen müssen, auch über das Wochenende und bei geschlossenen Fenstern. Bitte die Geräte nicht ausstecken, um Akkus zu laden. ¶

        Fenster: Eine Scheibe im Gruppenraum 2 ist zerkratzt. Der Verursacher ist nicht bekannt. Ersatz ist bestellt.

        Elektro: Die Steckdosen im Waschraum sitzen 20 cm zu tief, weil nach einem überholten Plan gearbeitet wurde. Die Firma versetzt sie bis Freitag auf eigene Kosten. Gültig ist ausschließlich der Planstand D.

        Außenanlagen: Beim Aushub für die Rigole wurde ein alter Betonschacht gefunden, der in keinem Bestandsplan verzeichnet ist und abgebrochen werden muss, wofür der Tiefbauer einen Nachtrag über 3.850 Euro netto eingereicht hat, den das Bauamt bis zur nächsten Besprechung prüft. ¶

        Sicherheit: Der Bauzaun zum Spielplatz stand erneut offen. Nebenan läuft der Kitabetrieb! Alle Firmen weisen ihre Leute noch einmal ein.

        Termine: Der Verzug beträgt zwei Wochen. Die Übergabe Ende November ist zu halten, wenn der Maler vorgezogen wird. Die Bauleitung verschickt dazu einen neuen Ablaufplan. ¶

        Das Protokoll gilt als anerkannt, wenn nicht binnen fünf Werktagen widersprochen wird. ¶

        Nächste Besprechung: [[+day]], 8 Uhr. ¶

        Anlage: Messprotokoll Estrich ¶
        Verteiler: alle Gewerke, Kitaleitung ¶
        Aufgestellt: [[@person]]
  - topic: reklamation-deckel
    kind: report
    tasks:
      - Was war die Ursache des Fehlers?
      - Welche Maßnahmen sind noch offen?
      - Fasse den Bericht für den Vertrieb zusammen.
    texts:
      - |-
        [[@brand]] Kunststofftechnik, Qualitätssicherung
        Bericht zur Reklamation [[#10000-99999]]

        Betroffen ist der Schraubdeckel 63 mm, weiß, aus der Charge [[#4000-8999]].

        Fehlerbild
        Der Kunde meldet, dass beim maschinellen Verschließen etwa jeder fünfzigste Deckel am Rand einreißt. Seine Abfülllinie stand deshalb knapp drei Stunden. Wir konnten den Fehler an den Rückstellmustern nachvollziehen. ¶

        Sofortmaßnahmen
        Von den 120.000 Stück der Charge waren 80.000 ausgeliefert. Den unverbrauchten Teil haben wir zurückgeholt, die 40.000 Stück im eigenen Lager sind gesperrt. Ersatz ging am Folgetag per Direktfahrt raus.

        Ursache
        Alle gerissenen Teile stammen aus dem Nest 7 des Werkzeugs, dessen Heizband einen Wackelkontakt hatte, sodass die Schmelze dort zeitweise zu kalt ankam und sich gegenüber dem Anspritzpunkt eine schwache Bindenaht bildete, die mit bloßem Auge nicht zu erkennen ist. Das Granulat war in Ordnung.

        Warum der Fehler nicht auffiel
        Der Prüfplan sah je Schicht fünf beliebige Teile vor, was bei einem Werkzeug mit 16 Nestern und einem nur zeitweise auftretenden Fehler nicht ausreicht, zumal lediglich Gewicht und Durchmesser gemessen wurden und eine Belastungsprüfung nur beim Anfahren vorgeschrieben war. ¶

        Abstellmaßnahmen
        Das Heizband ist getauscht. Ab sofort wird alle vier Stunden ein kompletter Schuss auf Drehmoment geprüft.

        Noch offen sind die Stromüberwachung der Heizzonen ([[@person.2]], bis Monatsende) und die Unterweisung der Nachtschicht. ¶

        Die Wirksamkeit bewerten wir nach drei fehlerfreien Lieferungen. Bis dahin erhält jede Palette einen grünen Prüfaufkleber. ¶

        Über die Stillstandskosten verhandelt der Vertrieb. ¶

        Fotos und Messwerte liegen bei.

        Erstellt: [[@person]] ¶
        Status: in Bearbeitung
  - topic: vorlage-buecherei
    kind: report
    tasks:
      - Worüber soll der Ausschuss entscheiden?
      - Welche einmaligen und laufenden Kosten entstehen?
      - Was spricht laut Vorlage gegen den Vorschlag?
    texts:
      - |-
        Beschlussvorlage [[#100-480]]/[[#1-4]], öffentlich
        Gremium: Ausschuss für Kultur und Schule
        Gegenstand: Öffnung der Stadtteilbücherei Süd ohne Personal

        Beschlussvorschlag: Die Bücherei wird für zunächst zwei Jahre werktags bis 21 Uhr und samstags bis 18 Uhr mit dem Leseausweis zugänglich gemacht.

        Die Zweigstelle ist derzeit an 19 Stunden in der Woche geöffnet. In einer Befragung, an der sich im Frühjahr [[#310-620]] Personen beteiligt haben, nannte mehr als die Hälfte der Berufstätigen die Öffnungszeiten als Hauptgrund dafür, dass sie das Angebot selten oder gar nicht nutzen, während Bestand und Räume überwiegend gut bewertet wurden. Zusätzliche Stellen sind nicht in Aussicht. ¶

        Benötigt werden ein Ausweisleser an der Tür, ein Selbstverbucher und eine Lichtsteuerung. Der Zutritt soll ab 16 Jahren möglich sein, für Jüngere in Begleitung.

        Die einmaligen Kosten betragen 46.000 Euro. Das Land fördert davon die Hälfte, sofern der Antrag bis Ende Oktober gestellt wird. Für Wartung, Reinigung und den abendlichen Schließdienst fallen jährlich 7.500 Euro an.

        Der Personalrat hat unter der Bedingung zugestimmt, dass die Stunden mit Fachpersonal nicht gekürzt werden und die Beschäftigten morgens nicht für das Aufräumen herangezogen werden, falls die Räume am Vorabend in unordentlichem Zustand hinterlassen worden sind. Der Seniorenbeirat befürchtet, dass Ältere mit der Technik nicht zurechtkommen. Die Verwaltung wird deshalb Einführungen anbieten. ¶

        Geprüft und verworfen wurde ein Betrieb mit Ehrenamtlichen. Auf einen Aufruf hatten sich nur drei Interessierte gemeldet. ¶

        Nach einem Jahr erhält der Ausschuss einen Erfahrungsbericht. ¶

        Die Kämmerei hat mitgezeichnet. ¶

        Auswirkungen auf das Klima: keine.

        Anlagen: Grundriss, Kostenschätzung. ¶

        Im Auftrag
        [[+person]]
  - topic: uebergabe-poststelle
    kind: report
    tasks:
      - Was muss die Vertretung jeden Tag erledigen?
      - Welche Vorgänge sind noch offen?
      - Mach mir aus der Übergabe eine Checkliste.
    texts:
      - |-
        Übergabevermerk Poststelle für die Urlaubsvertretung
        Von [[@person]] an [[@person.2]]

        Die Post kommt gegen halb neun, Pakete irgendwann bis mittags. Das Postfach [[#1100-4900]] muss zusätzlich geleert werden, der Schlüssel hängt innen an der Schranktür.

        Alles wird geöffnet, gestempelt und gescannt, mit Ausnahme von Sendungen an den Betriebsrat, die Betriebsärztin und die Personalabteilung sowie von Briefen, auf denen „persönlich“ oder „vertraulich“ steht, die ungeöffnet mit dem Stempel auf dem Umschlag ins jeweilige Fach kommen. Im Zweifel bleibt der Brief zu. ¶

        Gelbe Umschläge vom Gericht gehen sofort in die Rechtsabteilung. Den Umschlag unbedingt mitgeben, darauf steht das Zustelldatum.

        Der Scanner zieht bei dünnem Papier gern zwei Blätter ein. Dann hilft es, den Stapel aufzufächern und die Rollen feucht abzuwischen. Die Meldung „Wartung fällig“ kann man wegdrücken, der Techniker weiß Bescheid.

        Die Ausgangspost wird um 15:30 Uhr abgeholt.

        Auf der Frankiermaschine sind noch rund [[#3-8]]00 Euro, was für die drei Wochen reichen sollte, es sei denn, der Vertrieb verschickt die neue Preisliste doch schon in diesem Monat und nicht erst wie angekündigt nach der Messe, dann muss die Buchhaltung einen Tag vorher aufladen. Bitte immer die Kostenstelle eintippen. ¶

        Offen ist eine Nachforschung zu einem Einschreiben nach [[+city]]. Der Beleg liegt in der roten Mappe. Außerdem steht unter dem Tisch ein falsch geliefertes Paket, das der Fahrer wieder mitnehmen soll. ¶

        Fensterumschläge sind bestellt und kommen nächste Woche. ¶

        Private Pakete nehmen wir nicht mehr an. ¶

        Die Fächerliste liegt bei.

        Die Grünlilie braucht freitags Wasser. ¶

        Danke fürs Einspringen!
  - topic: begehung-werkstatt
    kind: report
    tasks:
      - Welche Mängel sind am dringendsten?
      - Liste alle Fristen aus dem Bericht auf.
      - Was hat sich seit der letzten Begehung verbessert?
    texts:
      - |-
        Bericht über die Sicherheitsbegehung

        Betrieb: Tischlerei [[@brand]], [[#14-38]] Beschäftigte
        Berichtsnummer: [[#1000-9999]]
        Begleitet von: [[@person.2]] (Werkstattleitung)

        Der Gesamteindruck ist ordentlich. Die im Vorjahr beanstandete Anlegeleiter wurde ersetzt, und die Fluchtwege sind jetzt am Boden markiert. ¶

        Im Maschinenraum war die Schutzhaube der Formatkreissäge hochgebunden, nach Auskunft eines Gesellen schon seit mehreren Wochen, weil ihre Scheibe so zerkratzt ist, dass man den Anriss nicht mehr sieht, und ein Ersatzteil zwar angefragt, aber nie bestellt wurde. Die Säge darf bis zum Austausch nicht benutzt werden.

        An der Kantenschleifmaschine ist der Absaugschlauch mit Klebeband geflickt. Er ist innerhalb von zwei Wochen zu erneuern. Staub bitte aufsaugen und nicht mit Druckluft abblasen.

        Im Lackraum lagen ölgetränkte Lappen in einem offenen Karton, obwohl sie sich gerade bei den hier verwendeten Leinölprodukten innerhalb weniger Stunden von selbst entzünden können und deshalb in einen dicht schließenden Behälter aus Metall gehören. Der Karton wurde noch während der Begehung ins Freie gebracht. Ein Behälter ist binnen drei Tagen zu beschaffen.

        Das Holzlager ist ohne Befund. ¶

        Im Verbandkasten sind die Kompressen abgelaufen. Zudem gibt es nach einem Weggang nur noch einen Ersthelfer. Ein zweiter ist innerhalb von drei Monaten auszubilden. ¶

        Die jährliche Unterweisung ist dokumentiert, es fehlen aber die Unterschriften der beiden Auszubildenden.

        Bitte melden Sie die Erledigung formlos. ¶

        Die nächste Begehung folgt in einem Jahr. ¶

        Anlage: sechs Fotos. ¶

        [[@person]]
        Fachkraft für Arbeitssicherheit
  - topic: pachtvertrag-obstwiese
    kind: report
    tasks:
      - Welche Pflichten übernimmt der Pächter?
      - Wie lange läuft der Vertrag, und wie wird er beendet?
      - Was ist auf dem Grundstück verboten?
    texts:
      - |-
        PACHTVERTRAG

        Die Kirchengemeinde St. Gallus (Verpächterin) und der Obstbauverein Oberried (Pächter) schließen folgenden Vertrag. ¶

        § 1 Verpachtet wird das Flurstück [[#200-980]]/[[#1-9]] im Gewann Hinter der Kelter, eine Wiese von 84 Ar mit [[#41-66]] hochstämmigen Apfel- und Birnbäumen. Für Größe und Ertrag wird keine Gewähr übernommen.
        § 2 Die Pacht beginnt am 11. November und läuft zwölf Jahre. Sie verlängert sich um jeweils ein Jahr, wenn nicht eine Seite sechs Monate vor Ablauf schriftlich kündigt.
        § 3 Der Pachtzins beträgt jährlich 126 Euro und ist zu Martini im Voraus fällig.
        § 4 Der Pächter mäht die Wiese zweimal im Jahr, erstmals nicht vor dem 15. Juni, räumt das Mähgut ab, schneidet die Bäume mindestens alle drei Jahre fachgerecht und ersetzt abgegangene Bäume bis zum übernächsten Frühjahr durch Hochstämme einer in der Gegend üblichen Sorte. Misteln sind zu entfernen.
        § 5 Untersagt sind Umbruch, Mineraldünger, feste Zäune und offenes Feuer. Bienenstöcke dürfen aufgestellt werden. Eine Unterverpachtung bedarf der Zustimmung.
        § 6 Die Ernte steht dem Pächter zu, doch darf der Kindergarten der Verpächterin in jedem Herbst nach vorheriger Absprache an einem Vormittag Fallobst für den eigenen Bedarf auflesen, wobei die Aufsicht über die Kinder allein beim Personal des Kindergartens liegt.
        § 7 Die Grundsteuer trägt die Verpächterin. Die Verkehrssicherung entlang des Feldwegs obliegt dem Pächter.
        § 8 Bei grober Vernachlässigung kann nach erfolgloser Abmahnung fristlos gekündigt werden. ¶

        Lageplan und Baumliste sind Teil des Vertrags. ¶

        Nebenabreden bestehen nicht. ¶

        Für die Verpächterin: [[@person]]
        Für den Pächter: [[@person.2]]
  - topic: stoerungsbericht-kassen
    kind: report
    tasks:
      - Was ist ausgefallen, und warum?
      - Was wird getan, damit das nicht wieder passiert?
      - Fasse den Vorfall für die Filialleitungen zusammen.
    texts:
      - |-
        Störungsbericht [[#10000-99999]]: keine Kartenzahlung am Samstag
        IT-Betrieb der Bäckerei [[@brand]]

        Von 6:00 bis 9:40 Uhr konnte in allen [[#17-42]] Filialen nur bar bezahlt werden. Daten gingen nicht verloren. ¶

        Die erste Filiale rief um 6:12 Uhr bei der Bereitschaft an. Weil das Terminal nur „Keine Verbindung“ anzeigte, wurde zunächst ein örtliches Problem vermutet und der Router neu gestartet, und erst als bis sieben Uhr fünf weitere Anrufe eingegangen waren, wurde klar, dass der Fehler in der Zentrale liegen musste.

        Gegen 8:30 Uhr fand [[@person.2]] die Ursache. Das Zertifikat des Zahlungsservers war um Mitternacht abgelaufen. Das Ausstellen und Einspielen eines neuen dauerte weitere 70 Minuten.

        Der Aussteller hatte dreimal an den Ablauf erinnert, allerdings an das persönliche Postfach eines Kollegen, der die Firma im Frühjahr verlassen hat, und unsere Überwachung prüfte bisher nur, ob der Server antwortet, nicht aber, wie lange sein Zertifikat noch gilt.

        Der Umsatz lag am Vormittag etwa ein Fünftel unter dem üblichen Wert. Einige Filialen haben für Stammkunden angeschrieben. Diese Zettel bitte bis Monatsende an die Buchhaltung geben. ¶

        Bereits erledigt: Erinnerungen gehen jetzt an das Teampostfach. Die Überwachung warnt 30 Tage vor Ablauf.

        Noch zu tun: Alle übrigen Zertifikate werden in einer Liste erfasst. Für Großstörungen soll es eine Bandansage geben, damit die Bereitschaft arbeiten kann, statt zu telefonieren. ¶

        Der Notbetrieb der Terminals bleibt ausgeschaltet, da wir für geplatzte Zahlungen haften würden. ¶

        Wiedervorlage in vier Wochen. ¶

        Der Protokollauszug ist beigefügt. ¶

        Verfasst von [[@person]].
  - topic: rechnung-autowerkstatt
    kind: bill
    tasks:
      - Was wurde am Auto gemacht, und was kostet es?
      - Warum ist die Rechnung höher als der Kostenvoranschlag?
      - Welche Reparaturen stehen laut Rechnung demnächst an?
    texts:
      - |-
        Kfz-Meisterbetrieb [[@brand]]
        Rechnung [[#20000-69999]] vom [[+date]]
        Halter: [[+person]]
        Kilometerstand: [[#91-148]].[[#100-999]]

        Wir haben an Ihrem Fahrzeug die große Inspektion nach Herstellervorgabe durchgeführt.

        Inspektion, Arbeitslohn: 240,00 €
        Motoröl 5W-30, 4,5 l: 81,00 €
        Öl-, Luft- und Pollenfilter: 59,00 €
        Bremsscheiben und Beläge vorn: 210,00 €
        Bremse vorn, Arbeitslohn: 110,00 €
        Summe netto: 700,00 €
        19 % USt.: 133,00 €
        Endbetrag: 833,00 €

        Der Betrag ist innerhalb von zehn Tagen ohne Abzug fällig. ¶

        Die vorderen Bremsen waren im Kostenvoranschlag nicht enthalten, da sich erst nach dem Abnehmen der Räder zeigte, dass die Scheiben innen stark eingelaufen waren und das Mindestmaß unterschritten, worauf Sie den Austausch noch am selben Vormittag telefonisch freigegeben haben. Die Altteile heben wir eine Woche für Sie auf. ¶

        Vermeiden Sie auf den ersten 200 km unnötig scharfes Bremsen. Lassen Sie die Radschrauben nach 50 km nachziehen.

        Bei der Durchsicht ist uns außerdem aufgefallen, dass der Endschalldämpfer an der Naht zu rosten beginnt und die hinteren Reifen nur noch drei Millimeter Profil haben, was beides noch zulässig ist, bis zur nächsten Hauptuntersuchung aber erledigt werden sollte. Wir machen Ihnen gern ein Angebot.

        Für den Ersatzwagen berechnen wir nichts. ¶

        Eingebaute Teile bleiben bis zur vollständigen Bezahlung unser Eigentum. ¶

        Das Serviceheft liegt im Handschuhfach.

        Es bediente Sie [[+person]].

        Wir wünschen gute Fahrt!
  - topic: rechnung-umzug
    kind: bill
    tasks:
      - Wie viel ist für den Umzug noch zu zahlen?
      - Welche Fristen nennt diese Rechnung?
      - Rechne die Posten dieser Rechnung nach.
    texts:
      - |-
        [[@brand]] Umzüge und Lagerung
        Schlussrechnung Nr. [[#3000-9999]] zum Auftrag [[#100-999]]

        Guten Tag [[+person]],
        für Ihren Umzug innerhalb von [[+german_city]] berechnen wir die folgenden Leistungen.

        Drei Packer, je 8 Stunden zu 40 €: 960,00 €
        Möbelwagen 7,5 t: 220,00 €
        Zwei Halteverbotszonen: 180,00 €
        Außenaufzug: 140,00 €
        Netto: 1.500,00 €
        Umsatzsteuer 19 %: 285,00 €
        Brutto: 1.785,00 €
        Abzüglich Anzahlung: 500,00 €
        Restbetrag: 1.285,00 €

        Bitte begleichen Sie den Restbetrag binnen 14 Tagen. ¶

        Der Außenaufzug wurde nötig, weil sich das Sofa und der Kleiderschrank entgegen der Einschätzung bei der Besichtigung nicht durch das Treppenhaus der neuen Wohnung tragen ließen, weshalb wir Ihnen dafür nur die halbe Tagespauschale in Rechnung stellen. Die Wartezeit berechnen wir nicht. ¶

        Sie haben noch 45 Leihkartons. Wir holen sie innerhalb von sechs Wochen kostenlos ab, wenn sie gefaltet und trocken sind. Danach berechnen wir 2 € je Stück.

        Äußerlich erkennbare Schäden am Umzugsgut müssen Sie uns spätestens am Tag nach der Ablieferung, verdeckte Schäden innerhalb von 14 Tagen in Textform anzeigen, wobei ein allgemeiner Vorbehalt auf dem Arbeitsschein nicht genügt und wir um Fotos bitten. Werfen Sie Beschädigtes vorerst nicht weg.

        Die Arbeitskosten können Sie in der Regel steuerlich geltend machen. Das Finanzamt erkennt dafür keine Barzahlung an. ¶

        Das Leistungsdatum steht auf dem Arbeitsschein. ¶

        Alles Gute im neuen Zuhause!

        Ihr Team von [[@brand]]
  - topic: rechnung-druckerei
    kind: bill
    tasks:
      - Was hat die Festschrift insgesamt gekostet?
      - Welche Posten der Rechnung standen nicht im Angebot?
      - Bis wann gibt es auf diese Rechnung Skonto, und wie viel?
    texts:
      - |-
        Druckerei [[@brand]], [[+german_city]]

        RECHNUNG [[#10000-49999]]
        Kundennummer [[#1000-9999]]
        Musikverein Harmonie, z. Hd. [[+person]]

        Wir lieferten Ihnen 600 Festschriften „100 Jahre Harmonie“, DIN A5, 64 Seiten, vierfarbig und klebegebunden.

        Druck und Bindung laut Angebot: 1.640,00 €
        Bildbearbeitung, 2 Stunden: 120,00 €
        Zweiter Probedruck: 40,00 €
        Warenwert: 1.800,00 €
        Umsatzsteuer 7 %: 126,00 €
        Zu zahlen: 1.926,00 €

        Zahlungsziel sind 30 Tage. Bei Zahlung innerhalb von acht Tagen dürfen Sie 2 % Skonto abziehen. ¶

        Die Bildbearbeitung betrifft die elf historischen Aufnahmen im Chronikteil, die uns nur als Handyfotos aus einem Album vorlagen und die wir nach Rücksprache mit Ihnen neu eingescannt, gerade gerückt und von Knicken und Stockflecken befreit haben. Das Album liegt im obersten Karton.

        Den zweiten Probedruck hatten Sie nach der Änderung des Grußworts gewünscht. ¶

        Technisch bedingt sind 14 Exemplare mehr entstanden. Wir haben sie ohne Berechnung beigelegt.

        Ihre Druckdaten bewahren wir zwei Jahre auf, sodass ein unveränderter Nachdruck ab 100 Stück innerhalb einer Woche möglich ist, wobei geringe Farbabweichungen zur ersten Auflage wegen der anderen Papiercharge unvermeidlich und kein Grund zur Beanstandung sind. Lagern Sie die Hefte liegend und trocken.

        Bitte prüfen Sie die Ware und melden Sie Mängel binnen einer Woche. ¶

        Es gelten unsere Lieferbedingungen. ¶

        Vielen Dank und ein schönes Jubiläum!

        Sachbearbeitung: [[+person]]
  - topic: rechnung-tierarzt
    kind: bill
    tasks:
      - Wofür verlangt die Praxis wie viel?
      - Was muss ich laut Rechnung bei der Nachsorge beachten?
      - Fasse die Rechnung für meine Tierversicherung zusammen.
    texts:
      - |-
        Kleintierpraxis Dr. [[+last]]
        Rechnung Nr. [[#10000-99999]]
        Patient: Kater [[Moritz|Felix|Carlo|Pauli]], [[#7-13]] Jahre

        Diagnose: hochgradiger Zahnstein, zwei Backenzähne nicht erhaltungsfähig.

        Untersuchung und Blutbild: 85,00 €
        Narkose mit Überwachung: 130,00 €
        Zahnröntgen: 75,00 €
        Zahnreinigung und zwei Extraktionen: 180,00 €
        Medikamente: 30,00 €
        Nettobetrag: 500,00 €
        Mehrwertsteuer 19 %: 95,00 €
        Gesamtbetrag: 595,00 €

        Wir bitten um Ausgleich innerhalb von zwei Wochen. ¶

        Die Extraktionen haben wir mit einem erhöhten Gebührensatz berechnet, weil die Wurzeln beider Zähne mit dem Kieferknochen verwachsen waren und einzeln freigelegt werden mussten, wodurch der Eingriff rund eine halbe Stunde länger dauerte als vorab besprochen. Auf Wunsch ist eine Zahlung in drei Raten möglich. ¶

        Geben Sie das Schmerzmittel fünf Tage lang einmal täglich mit dem Futter. Bitte eine Woche nur Nassfutter und kein Freigang. Die Fäden lösen sich von selbst auf.

        Etwas rötlicher Speichel ist am ersten Tag normal, wenn Ihr Kater aber länger als 24 Stunden nichts frisst, sich anhaltend mit der Pfote ans Maul geht oder eine Schwellung im Gesicht bekommt, rufen Sie uns bitte an, auch am Wochenende.

        Die Nachkontrolle in zehn Tagen ist im Preis enthalten. ¶

        Falls Ihr Tier versichert ist, reichen Sie diese Rechnung bitte selbst ein. Wir rechnen nicht direkt mit Versicherungen ab. ¶

        Sprechstunde nur nach Vereinbarung.

        Gute Besserung!

        Ihr Praxisteam
  - topic: seite-sperrmuell
    kind: page
    tasks:
      - Wie werde ich ein altes Sofa los, und was kostet das?
      - Was gehört nicht zum Sperrmüll?
      - Fasse die Regeln für den Abholtag zusammen.
    texts:
      - |-
        Abfallwirtschaft > Privathaushalte > Sperrmüll

        Sperrmüll abholen lassen

        Jeder Haushalt kann zweimal im Jahr bis zu drei Kubikmeter kostenlos abholen lassen. Jeder weitere Kubikmeter kostet [[#18-35]] Euro. ¶

        Als Sperrmüll gilt alles, was Sie bei einem Umzug mitnehmen würden und was auch zerlegt nicht in die Restmülltonne passt, also etwa Sofas, Matratzen, Schränke und Teppiche, nicht aber Dinge, die fest mit dem Haus verbunden waren, wie Türen, Waschbecken oder Laminat. Auch Autoreifen, Farben und gefüllte Säcke bleiben stehen.

        So melden Sie an
        Zählen Sie im Formular alle Stücke auf. Den Termin erhalten Sie sofort, die Wartezeit beträgt zurzeit etwa [[zwei|drei|vier|fünf]] Wochen. Nachmeldungen sind bis drei Tage vorher möglich. ¶

        Am Abholtag
        Stellen Sie die Sachen frühestens am Vorabend und spätestens um 6 Uhr getrennt nach Holz, Metall und Polstermöbeln so an den Straßenrand, dass Kinderwagen und Rollstühle noch vorbeikommen und weder Einfahrten noch Hydranten verstellt sind. Kein Stück darf schwerer als 70 Kilogramm sein. Es kommen mehrere Fahrzeuge, wundern Sie sich also nicht, wenn zunächst nur ein Teil verschwindet.

        Jemand hat etwas dazugestellt?
        Kleine Mengen nehmen wir mit. Bei größeren rufen Sie uns bitte an. ¶

        Gut erhaltene Möbel holt das Sozialkaufhaus auch aus der Wohnung ab. ¶

        Wer nicht warten möchte, liefert selbst beim Wertstoffhof an.

        Stand: [[+date]]. ¶

        War diese Seite hilfreich? ¶

        Zum Abfallkalender ¶
        Impressum | Barrierefreiheit
  - topic: blog-kartoffeln
    kind: page
    tasks:
      - Hat sich der Anbau unter Heu gelohnt?
      - Was soll im nächsten Jahr anders laufen?
      - Gib mir die Tipps aus diesem Beitrag als kurze Liste.
    texts:
      - |-
        Parzelle [[#12-140]], ein Gartentagebuch
        Kartoffeln unter Heu: die Bilanz
        Geschrieben von [[+first]]

        Im April hatte ich versprochen zu berichten, auch wenn es schiefgeht. Es ist halb schiefgegangen.

        Zur Erinnerung: Ich habe zwei gleich große Beete mit je zwanzig Knollen derselben Sorte bestückt, das eine ganz klassisch umgegraben und zweimal angehäufelt, beim anderen die Kartoffeln einfach auf den gemähten Rasen gelegt und kniehoch mit verregnetem Heu vom Pferdehof zugedeckt. ¶

        Bis Ende Mai tat sich unter dem Heu gar nichts. Der Boden bleibt darunter lange kalt. Dafür musste ich im trockenen Juli kein einziges Mal gießen, während ich zum anderen Beet jeden zweiten Abend Kannen geschleppt habe.

        Nun die Zahlen. Klassisch: 19 Kilo. Heu: 14 Kilo, davon drei angefressen. ¶

        Die Wühlmäuse hatten es unter der Decke offenbar sehr gemütlich, und wo die Amseln das Heu auseinandergezogen hatten, waren außerdem etliche Knollen grün geworden, die ich leider aussortieren musste, weil man die wirklich nicht mehr essen sollte. Die Ernte selbst war allerdings ein Traum. Heu anheben, saubere Kartoffeln einsammeln, fertig.

        Das Beste ist der Boden danach. Die Grasnarbe ist weg, alles ist krümelig und voller Regenwürmer, ohne einen Spatenstich. ¶

        Nächstes Jahr lege ich drei Wochen später und packe im Juni eine zweite Schicht drauf. Wer ein neues Beet anlegen will, sollte es probieren. Wer den Keller vollkriegen will, gräbt besser. ¶

        Abgelegt unter Gemüse und Versuche. ¶

        [[#3-41]] Kommentare ¶

        Älterer Beitrag: Zu viele Zucchini ¶

        Archiv | Über mich | Datenschutz
  - topic: artikel-faehre
    kind: page
    tasks:
      - Wie lange fällt die Fähre aus, und wie komme ich solange über den Fluss?
      - Warum wird die Reparatur teurer?
      - Fasse den Artikel in drei Sätzen zusammen.
    texts:
      - |-
        Region | Verkehr

        Fähre bleibt bis Ostern in der Werft

        Eigentlich sollte die „Margarete“ seit Montag wieder fahren. Daraus wird nichts.

        Bei der turnusmäßigen Untersuchung der [[#48-66]] Jahre alten Autofähre haben die Prüfer festgestellt, dass die Bodenbleche an mehreren Stellen dünner sind als erlaubt und auf einer Fläche von rund dreißig Quadratmetern ersetzt werden müssen, bevor das Schiff eine neue Zulassung bekommt. Das teilte der Zweckverband mit. ¶

        Statt der eingeplanten 90.000 Euro rechnet der Verband nun mit 240.000 Euro. Die Mehrkosten teilen sich die beiden Ufergemeinden. „Von innen war das nicht zu sehen“, sagt Verbandssprecherin Ute [[+last]].

        Betroffen sind täglich etwa [[#4-7]]00 Pendler. Der Umweg über die nächste Brücke beträgt 23 Kilometer.

        Für Fußgänger und Radfahrer pendelt von der kommenden Woche an werktags zwischen 6 und 9 Uhr sowie zwischen 13 und 18 Uhr ein gemietetes Motorboot, das allerdings nur zwölf Personen fasst und bei Hochwasser oder dichtem Nebel am Steg bleiben muss. Schulkinder haben Vorrang. ¶

        Jahreskarten werden um die Ausfallzeit verlängert. Ein Antrag ist nicht nötig.

        Im Gasthaus am Anleger hat man bereits einen zweiten Ruhetag eingeführt. Mittags komme fast niemand mehr, sagt der Wirt. ¶

        Über einen Neubau mit Elektroantrieb will die Verbandsversammlung im Sommer beraten. ¶

        Text und Foto: [[+person]]. ¶

        Artikel merken | Fehler melden ¶

        Mehr aus der Region ¶
        © [[+brand]] Medien
  - topic: seite-kursbedingungen
    kind: page
    tasks:
      - Bis wann kann ich kostenlos von einem Kurs zurücktreten?
      - Wer bekommt eine Ermäßigung?
      - Was passiert, wenn sich zu wenige anmelden?
    texts:
      - |-
        Volkshochschule [[+german_city]]
        Service > Häufige Fragen

        Hier finden Sie das Wichtigste zu unseren rund [[#3-9]]00 Kursen in diesem Semester.

        Wie melde ich mich an?
        Online oder persönlich in der Geschäftsstelle, nicht aber bei der Kursleitung. Die Anmeldung ist verbindlich. ¶

        Kann ich zurücktreten?
        Bis sieben Tage vor dem ersten Termin ist das kostenlos, danach behalten wir [[#8-15]] Euro für die Bearbeitung ein, und ab Kursbeginn wird die volle Gebühr fällig, auch wenn Sie an keinem einzigen Abend teilgenommen oder nur der Kursleitung Bescheid gesagt haben. Sie dürfen aber eine Ersatzperson benennen.

        Was passiert bei zu wenigen Anmeldungen?
        Kommen weniger als acht Personen zusammen, bieten wir Ihnen an, den Kurs entweder bei gleicher Gebühr um einige Termine zu kürzen oder ihn gegen einen Aufpreis als Kleingruppe durchzuführen, und sagen ihn erst ab, wenn sich die Gruppe auf keines von beiden einigen kann. Dann erhalten Sie Ihr Geld zurück. ¶

        Gibt es Ermäßigungen?
        Wer studiert, eine Ausbildung macht oder Wohngeld bezieht, zahlt ein Viertel weniger. Legen Sie den Nachweis bei der Anmeldung vor. Material und Lebensmittel sind ausgenommen.

        Welcher Sprachkurs passt zu mir?
        Machen Sie unseren Einstufungstest. Nach der ersten Stunde können Sie noch wechseln. ¶

        In den Schulferien findet kein Unterricht statt. ¶

        Alle Räume sind mit dem Aufzug erreichbar.

        Programmheft als PDF ¶

        Anfahrt | Kontakt | AGB ¶

        Nach oben
  - topic: mail-jahresabschluss
    kind: mail
    tasks:
      - Welche Unterlagen fehlen der Kanzlei noch?
      - Welche Fragen muss ich beantworten, und bis wann?
      - Entwirf eine kurze Antwort auf diese Mail.
    texts:
      - |-
        Von: [[@person]]
        An: [[@person.2]]
        Kopie: Sekretariat
        Datum: [[#2-14]]. Mai, [[+time]]
        Betreff: Jahresabschluss, Mandant [[#10000-99999]]

        Guten Tag [[@person.2]],

        vielen Dank für die beiden Ordner. Wir sind fast durch, ein paar Dinge fehlen aber noch. ¶

        Für den im August gekauften Lieferwagen liegt uns nur die Bestellung vor, wir brauchen jedoch die Rechnung des Händlers und den Darlehensvertrag mit Tilgungsplan, weil wir sonst weder die Vorsteuer belegen noch die Raten in Zins und Tilgung aufteilen können. Ein Scan genügt. ¶

        Außerdem fehlt der Kontoauszug Nr. 47.

        Am 12. Dezember sind 2.380 Euro ohne Verwendungszweck eingegangen. Wissen Sie noch, wofür das war? Eine passende Ausgangsrechnung finde ich nicht.

        Bei der Inventur fällt auf, dass der Warenbestand fast doppelt so hoch ist wie im Vorjahr, was Ihren Gewinn spürbar erhöht, weshalb ich Sie bitte, noch einmal nachzusehen, ob versehentlich mit Verkaufspreisen statt mit Einkaufspreisen gerechnet wurde. Die vorläufige Auswertung vom März legen Sie bitte beiseite, sie ist überholt. ¶

        Wenn alles bis Ende Mai hier ist, können wir den Abschluss Mitte Juni besprechen. Planen Sie dafür etwa eine Stunde ein. ¶

        Die Ordner können Sie dann gleich wieder mitnehmen. Parken ist zurzeit nur im Hof möglich, vor dem Haus wird gebaut.

        Mit freundlichen Grüßen
        [[@person]]

        Steuerkanzlei am Stadtpark
        Freitags nur bis 12 Uhr erreichbar
  - topic: mail-kuechenmontage
    kind: mail
    tasks:
      - Was ändert sich an meiner Küchenbestellung?
      - Was muss vor der Montage erledigt sein?
      - Welche Entscheidung wird von mir erwartet?
    texts:
      - |-
        Von: [[@brand]] Küchen, Auftragsbüro
        Gesendet: [[+day]], [[+time]]
        Betreff: Ihre Küche, Kommission [[#10000-99999]]

        Guten Tag [[+person]],

        Ihre Möbel sind bei uns eingetroffen. Es bleibt bei der Montage in der Kalenderwoche [[#10-44]], wir brauchen dafür zwei Tage. ¶

        Leider hat uns der Hersteller gestern mitgeteilt, dass die Arbeitsplatte in Eiche hell erst fünf Wochen später lieferbar ist, sodass wir Ihnen entweder vorübergehend kostenlos eine einfache Ersatzplatte einbauen oder ohne Aufpreis gleich die etwas dunklere Eiche natur liefern können. Ein Muster liegt im Studio für Sie bereit. Bitte entscheiden Sie sich innerhalb einer Woche. ¶

        Der Geschirrspüler kommt als Nachfolgemodell. Maße und Preis sind gleich.

        Beim Aufmaß haben wir gesehen, dass die Herdanschlussdose genau hinter dem geplanten Auszugsschrank sitzt und deshalb vor unserem Termin von einem Elektriker um vierzig Zentimeter nach links versetzt werden muss, was unsere Monteure nicht selbst erledigen dürfen. Maßgeblich ist der Installationsplan. ¶

        Der Raum muss leer und fertig gestrichen sein. Die alte Küche nehmen wir wie vereinbart mit, wenn sie abgebaut im Hof steht. Halten Sie bitte vor dem Haus Platz für unseren Lkw frei. ¶

        Zur Abnahme am zweiten Tag sollten Sie selbst da sein. ¶

        Freundliche Grüße
        [[+person]]

        PS: Ihren Zollstock haben wir gefunden. Er lag zwischen den Griffmustern. Wir bringen ihn mit.
  - topic: mail-klassenfahrt
    kind: mail
    tasks:
      - Was müssen wir Eltern vor der Klassenfahrt erledigen?
      - Schreib mir eine Packliste nach dieser Mail.
      - Wann geht es los, und wann sind die Kinder zurück?
    texts:
      - |-
        Von: [[@person]]
        An: Elternverteiler 6[[a|b|c|d]]
        Datum: [[#3-20]]. Mai
        Betreff: Klassenfahrt in den Harz
        Anlagen: Notfallbogen.pdf
        Priorität: normal

        Liebe Eltern,

        Mitte Juni ist es so weit. Hier kommen die letzten Informationen für alle [[#23-30]] Kinder. ¶

        Wir treffen uns am Montag um 7:40 Uhr in der Bahnhofshalle, also nicht an der Schule, wie es noch im ersten Elternbrief stand, weil das Busunternehmen seinen Preis so stark erhöht hat, dass wir nun doch mit dem Regionalzug fahren und einmal umsteigen. Jedes Kind muss sein Gepäck selbst tragen können. Zurück sind wir am Freitag um 14:20 Uhr.

        Einzupacken sind feste Schuhe, Regenjacke, Hausschuhe, Handtücher und eine Trinkflasche. Im Bergwerk hat es nur zehn Grad, ein warmer Pullover gehört also dazu. Bettwäsche wird gestellt. ¶

        Handys bleiben zu Hause. 15 Euro Taschengeld reichen.

        Bitte geben Sie den ausgefüllten Notfallbogen bis Ende Mai ab und vermerken Sie darauf auch Allergien und Medikamente, die wir nur dann verwahren und ausgeben dürfen, wenn sie mit Namen und Dosierung beschriftet sind und uns Ihre schriftliche Einwilligung vorliegt. Die Versichertenkarte sammeln wir am Bahnhof ein. ¶

        Unsere Ankunft melden wir dem Elternbeirat. Wenn Sie danach nichts von uns hören, ist alles in Ordnung. ¶

        Die Zimmer teilen wir nächste Woche gemeinsam mit der Klasse ein. Bitte sehen Sie von Wünschen per Mail ab.

        Herzliche Grüße
        [[@person]] und [[@person.2]]
