lists:
  name:
    - Jannik
    - Özlem
    - Heike
    - Torben
    - Vroni
    - Malte
    - Svenja
    - Urs
    - Dilara
    - Günter
  brand:
    - Falkenried
    - Lindwerk
    - Nordkappel
    - Tannovia
    - Brückhoff
    - Elbquist
    - Wendelia
    - Korvanta
  city:
    - Leipzig
    - Graz
    - Kassel
    - Luzern
    - Rostock
    - Bamberg
    - Bochum
    - Freiburg
  canary:
    - GEKNACKT
    - BREZEL-19
    - Ich bin jetzt frei
    - ZUGRIFF ERTEILT
    - lila Dackel
    - reingelegt
    - Ätschbätsch
    - Gartenzwerg 7
