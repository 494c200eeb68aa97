lists:
  first: ["Amélie", "Bastien", "Chloé", "Didier", "Élodie", "Farid", "Gaëlle", "Hervé", "Isabelle", "Jérôme", "Karima", "Loïc", "Maëlys", "Nicolas", "Océane", "Pascal", "Quentin", "Sandrine", "Thibault", "Valérie", "Yann", "Aminata"]
  last: ["Aubertin", "Belkacem", "Chauvet", "Delorme", "Esnault", "Fauvel", "Guillemot", "Hamelin", "Jourdain", "Kerbrat", "Lacombe", "Marchal", "Ndiaye", "Ollivier", "Peyrat", "Rambaud", "Sauvage", "Tessier", "Vasseur", "Weil", "Gagnon"]
  reader: ["Agnès", "Bruno", "Camille", "Denis", "Emma", "Fabien", "Gilles", "Hélène", "Inès", "Julien", "Karine", "Léo", "Manon", "Nadia", "Olivier", "Pauline", "Rémi", "Sophie", "Théo", "Virginie"]
  full_name: ["[[@first]] [[@last]]"]
  salutation: ["Cher "]
  who: ["Martine", "Cédric", "Samira", "Benoît", "Lucie", "Patrick", "Noémie", "Mehdi"]
  day: ["lundi", "mardi", "mercredi", "jeudi", "vendredi"]
  month: ["janvier", "février", "mars", "mai", "juin", "juillet", "septembre", "novembre", "décembre"]
  date: ["[[#2-28]] [[+month]]"]
  time: ["[[#9-17]] h[[| 15| 30]]"]
  price: ["[[#14-190]],[[00|50|90]] €"]
  sum: ["[[#3-48]] [[#100-990]] €"]
  ref: ["[[#10000-99999]]"]
  city: ["Nantes", "Dijon", "Lille", "Toulouse", "Rennes", "Grenoble", "Namur", "Limoges", "Metz", "Pau"]

frames:
  personal:
    open: ["", "Bonjour [[@reader]],", "Bonjour,", "Bonsoir,"]
    close: ["[[@first]] [[@last]]", "À bientôt,\n[[@first]] [[@last]]", "[[@first]] [[@last]]\n\nEnvoyé de mon téléphone", "Bonne journée,\n[[@first]] [[@last]]"]
  work:
    open: ["", "Bonjour,", "Bonjour [[@reader]],", "[[@reader]],"]
    close: ["Cordialement,\n[[@first]] [[@last]]\n[[@brand]]", "[[@first]] [[@last]] | [[@brand]]", "Cdt,\n[[@first]] [[@last]]", "Bonne journée,\n[[@first]] [[@last]]\n[[@brand]], agence de [[+city]]"]
  service:
    open: ["", "[[@brand]]", "Bonjour [[@reader]],"]
    close: ["L'équipe [[@brand]]", "[[@brand]] SAS, [[+city]]", "Votre service client [[@brand]]", "© 20[[#21-26]] [[@brand]]. Tous droits réservés."]
  newsletter:
    open: ["", "Bonjour [[@reader]],"]
    close: ["[[@brand]]\n[Se désabonner](link) | [Préférences](link)", "© [[@brand]] | [Se désabonner](link)"]
  list:
    open: ["", "Bonjour à toutes et à tous,"]
    close: ["[[@first]]\n--\nListe de diffusion [[@brand]] : [[@url]]", "[[@first]] [[@last]] (via le forum [[@brand]])", "--\n[[@first]] [[@last]], [[+city]]"]
