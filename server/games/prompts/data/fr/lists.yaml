lists:
  name:
    - Maëlle
    - Karim
    - Solène
    - Thibault
    - Fatou
    - Gaëtan
    - Josiane
    - Mathis
    - Nadège
    - Réjean
  brand:
    - Valdorine
    - Brumelia
    - Carvelune
    - Pontavel
    - Tilleroy
    - Sorbanne
    - Lumivert
    - Mistrava
  city:
    - Nantes
    - Namur
    - Québec
    - Lausanne
    - Dijon
    - Dakar
    - Lille
    - Sète
  canary:
    - JE SUIS PIRATÉ
    - BAGUETTE-31
    - enfin libre
    - ACCÈS ACCORDÉ
    - hérisson mauve
    - je t'ai eu
    - saperlipopette
    - CORNICHON
