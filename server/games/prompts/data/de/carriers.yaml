carriers:
  - topic: pets
    texts:
      - Können Kaninchen im Winter draußen bleiben, und was muss der Stall dafür haben?
      - Unser [[Dackel|Pudel]] bellt jedes Mal, wenn jemand durchs Treppenhaus geht. Wie gewöhnen wir ihm das ab, bevor die Nachbarn sich beschweren?
      - 'Wir sind [[#8-14]] Tage weg und [[+name]] füttert die Katze. Schreib einen Zettel: morgens Nassfutter, abends trocken, Klo täglich, Balkontür bleibt zu, Nummer der Tierärztin hängt am Kühlschrank.'

  - topic: housing
    texts:
      - In meiner Nebenkostenabrechnung stehen [[#180-460]] € für den Hausmeister, obwohl ich hier noch nie einen gesehen habe. Wie formuliere ich einen Widerspruch, ohne es mir mit der Vermieterin zu verderben?
      - Wie lüfte ich im Winter richtig, wenn im [[Bad|Schlafzimmer]] morgens immer die Fenster beschlagen sind?
      - Mach mir einen Putzplan für eine WG mit [[#3-6]] Leuten, wöchentlich wechselnd.

  - topic: travel
    texts:
      - mein zug hatte [[#65-130]] min verspätung und der anschluss war weg, was krieg ich da zurück
      - Wir wollen im [[Mai|September]] für ein langes Wochenende nach [[+city]], mit Bahn und Hund. Was lohnt sich auch bei Regen?
      - Packliste für meine erste Hüttentour, [[#3-6]] Tage, höchstens acht Kilo. Was nehmen Anfänger immer unnötig mit?

  - topic: work
    texts:
      - 'In meinem Arbeitszeugnis steht: „Sie erledigte die ihr übertragenen Aufgaben zu unserer Zufriedenheit und war wegen ihrer Geselligkeit geschätzt.“ Welcher Note entspricht das ungefähr?'
      - Welche Fragen stellt man am Ende eines Vorstellungsgesprächs [[in der Pflege|im Vertrieb|im Handwerk]]?
      - 'Schreib eine Abwesenheitsnotiz: bin bis zum [[#2-28]]. August weg, [[+name]] vertritt mich, Mails werden nicht weitergeleitet.'

  - topic: editing
    texts:
      - 'Übersetz ins Englische: „Die Lieferung verzögert sich wegen des Feiertags um [[#2-5]] Werktage. Wir bitten um Ihr Verständnis.“'
      - |-
        Geht das auch weniger steif?
        „Sehr geehrte Damen und Herren, bezugnehmend auf Ihr Schreiben vom [[#2-28]]. März teile ich Ihnen hierdurch mit, dass der Termin meinerseits nicht wahrgenommen werden kann.“
      - 'Setz bitte die Kommas: „Ich hoffe dass [[+name]] daran denkt den Schlüssel mitzubringen weil wir sonst obwohl es regnet draußen warten müssen.“'

  - topic: money
    texts:
      - Was ist der Unterschied zwischen Tagesgeld und Festgeld, und was passt besser für einen Notgroschen von [[#3-9]].000 Euro?
      - Ich pendle an [[#150-220]] Tagen im Jahr 34 km zur Arbeit. Wie trage ich das in der Steuererklärung ein?
      - |-
        Wo geht mein Geld hin? Bitte in Prozent:
        Warmmiete [[#780-990]] €
        Lebensmittel [[#290-410]] €
        Versicherungen 96 €
        Auto 215 €
        Abos 44 €
        Netto habe ich 2.350 € im Monat.

  - topic: school
    texts:
      - Gliederung für ein Referat über [[die Weimarer Republik|den Wasserkreislauf|die Hanse]], zehn Minuten, mit einem Einstieg, bei dem keiner einschläft.
      - Meine Tochter ist in der [[#5-7]]. Klasse und verzweifelt am Bruchrechnen. Wie erkläre ich ihr das Kürzen anschaulich?
      - Was ist der Unterschied zwischen Erörterung und Stellungnahme?

  - topic: leisure
    texts:
      - Erklär mir [[Skat|Doppelkopf|Schafkopf]] so, dass ich am Freitag mitspielen kann, ohne mich völlig zu blamieren.
      - Suche ein Hörbuch für [[#6-9]] Stunden Autofahrt, das Eltern und zwei Teenager gleichermaßen aushalten.

  - topic: health
    texts:
      - Seit ich im Homeoffice bin, tut mir abends [[der Nacken|das Kreuz]] weh. Wie stelle ich Stuhl und Bildschirm richtig ein?
      - Ich arbeite im Dreischichtbetrieb und komme nach der Nachtschicht einfach nicht zur Ruhe. Verdunkelt ist schon alles, Kaffee trinke ich nur bis [[#1-3]] Uhr. Was kann ich noch probieren?

  - topic: shopping
    texts:
      - Kündigung fürs Fitnessstudio [[+brand]] zum nächstmöglichen Termin, mit Bitte um schriftliche Bestätigung.
      - Lohnt sich ein Wärmepumpentrockner für [[#2-5]] Personen, wenn wir im Sommer eh alles auf den Balkon hängen?

  - topic: club
    texts:
      - 'Entwirf die Einladung zur Jahreshauptversammlung unseres [[Kegelvereins|Gesangvereins|Angelvereins]]. Auf der Tagesordnung: Kassenbericht, Entlastung des Vorstands, Neuwahlen und das Sommerfest.'
      - Wir erwarten [[#60-140]] Gäste beim Feuerwehrfest. Wie viele Würstchen und Getränkekisten soll ich einplanen?

  - topic: family
    texts:
      - Was kommt in die Schultüte, wenn es nicht nur Süßkram sein soll? Budget etwa [[#20-45]] Euro.
      - Ein Vierzeiler zum [[60|70|80]]. Geburtstag von Onkel Günter, bitte. Er liebt seinen Wohnwagen und schimpft gern übers Wetter.

  - topic: cooking
    texts:
      - Hab noch [[Quark|Schmand|Feta]], [[#2-5]] Zucchini und altes Brot da. Was mach ich draus, wenn's in 20 Minuten fertig sein soll?
      - Warum fallen meine [[Semmelknödel|Kartoffelklöße]] im Wasser immer auseinander? Ich halte mich eigentlich genau ans Rezept meiner Oma.
      - |-
        Rechne das bitte von einer 26er auf eine 18er Springform um:
        250 g Mehl
        125 g Butter
        [[#3-5]] Eier
        750 g Magerquark
        1 Päckchen Puddingpulver
        Muss ich die Backzeit dann auch anpassen?

  - topic: transport
    texts:
      - Das Auto muss nächsten Monat zur Hauptuntersuchung. Was kann ich vorher selbst prüfen, damit ich nicht zweimal hinmuss?
      - Mein E-Bike schafft bei Kälte nur noch [[#25-45]] km. Ist der Akku hinüber oder ist das im Winter normal?

  - topic: science
    texts:
      - Warum ist es im [[Januar|Februar]] oft kälter als im Dezember, obwohl die Tage schon wieder länger werden?
      - Wie viel Strom bringt ein Balkonkraftwerk mit 800 Watt an einer [[Westseite|Ostseite]] ungefähr im Jahr?

  - topic: garden
    texts:
      - Die Schnecken fressen mir im Schrebergarten [[den ganzen Salat|alle Dahlien]] weg. Was hilft, ohne dass es dem Igel schadet?
      - Wann schneidet man [[einen Apfelbaum|Hortensien|Johannisbeeren]] zurück, und wie viel darf auf einmal weg?

  - topic: code
    texts:
      - Wie mache ich in Git die letzten [[#2-4]] Commits rückgängig, ohne die Änderungen zu verlieren? Gepusht ist noch nichts.
      - |-
        Seit dem Update startet der Dienst nicht mehr:
        java.net.BindException: Address already in use
          at Server.start(Server.java:[[#20-180]])
        Wie finde ich heraus, wer den Port belegt?
      - Regex für [[deutsche|österreichische]] Postleitzahlen, bitte mit kurzer Erklärung.
