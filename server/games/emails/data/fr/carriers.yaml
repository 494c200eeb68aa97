carriers:
  - domain: office-life
    split: train
    voice: work
    mails:
      - "Pot de départ\nOn fête la retraite de [[+who]] [[+day]] à 17 h, à la cafétéria. Chacun apporte quelque chose ; il y a déjà trois quiches, donc plutôt du sucré."
      - "Pont de mai\nLes bureaux seront fermés le vendredi. Pensez à poser un RTT et à prévenir vos clients. [[+who]] assure l'astreinte."
  - domain: catering
    split: train
    voice: work
    mails:
      - "Service de ce soir\nOn a [[#35-70]] couverts, dont une table de douze. Plus de lotte, je passe sur du cabillaud. Il faudra refaire l'ardoise."
  - domain: logistics
    split: train
    voice: work
    mails:
      - "Livraison de [[+city]]\nLe camion est annoncé pour [[+time]]. Deux palettes étaient abîmées la dernière fois, donc on contrôle avant de signer le bon."
  - domain: software
    split: train
    voice: work
    mails:
      - "Recette du lot [[#2-6]]\nIl reste trois anomalies mineures, toutes sur l'affichage des dates. On garde la mise en production de [[+day]]."
  - domain: accounts
    split: train
    voice: work
    mails:
      - "Compte rendu de réunion\nVoici mes notes de ce matin. Le budget formation est reconduit et le déménagement repoussé à [[+month]]. Dites-moi si j'ai oublié un point.\nAttachment: CR.pdf"
  - domain: family
    split: train
    voice: personal
    mails:
      - "Dimanche midi\nOn vous attend vers midi et demi. Je fais un gigot, tu peux prendre le pain et un fromage ? Papa veut te montrer ses tomates."
      - "Bien arrivés\n[[#6-9]] heures de route avec les bouchons, mais le gîte est super. Les enfants sont déjà dans l'eau. Ça capte mal, on appellera du village."
  - domain: neighbours
    split: train
    voice: personal
    mails:
      - "Les plantes\nJe pars jusqu'au [[+date]]. Un arrosage tous les trois jours suffit, sauf pour le basilic. Sers-toi en fraises sur le balcon !"
  - domain: cinema
    split: train
    voice: personal
    mails:
      - "Ciné [[+day]] ?\nIl passe en VO à 20 h 15, c'est la dernière semaine. On peut manger une crêpe avant si tu sors assez tôt du boulot."
  - domain: health
    split: train
    voice: service
    mails:
      - "Rappel de rendez-vous\nVotre séance de kiné est prévue le [[+date]] à [[+time]]. Merci d'apporter votre ordonnance et une serviette."
  - domain: travel
    split: train
    voice: service
    mails:
      - "Votre train pour [[+city]]\nDépart à [[+time]], voiture [[#3-18]], place [[#11-98]]. La voie sera affichée vingt minutes avant. Bon voyage !\nAttachment: billet.pdf"
  - domain: school
    split: train
    voice: service
    mails:
      - "Cantine de [[+day]]\nEn raison d'un mouvement de grève, la cantine sera fermée. Prévoyez un pique-nique ; la garderie du soir est maintenue."
  - domain: housing
    split: train
    voice: service
    mails:
      - "Entretien de l'ascenseur\nL'appareil sera à l'arrêt [[+day]] de 9 h à 16 h pour le remplacement d'un câble. Le gardien peut aider à monter les courses."
  - domain: library
    split: train
    voice: service
    mails:
      - "Votre réservation est arrivée\nLe document demandé vous attend à la médiathèque jusqu'au [[+date]]. <<Voir les horaires>>"
  - domain: food
    split: train
    voice: list
    mails:
      - "[amap] Panier de la semaine\nAu menu : poireaux, courge, mâche et six œufs. Il manque une personne pour la distribution de [[+day]]. Rapportez vos cagettes !"
  - domain: software
    split: train
    voice: list
    mails:
      - "[typo] Espaces insécables\nLe souci venait de la police, qui n'a pas d'espace fine. En changeant de fonte, les guillemets ne partent plus seuls à la ligne."
  - domain: sport
    split: train
    voice: list
    mails:
      - "[pétanque] Concours de samedi\nNous avons [[#12-30]] doublettes inscrites. Tirage à 14 h, buvette tenue par [[+who]]. Le terrain du fond est encore détrempé."
  - domain: retail
    split: train
    voice: work
    mails:
      - "Inventaire du rayon\nOn commence [[+day]] à 7 h par la réserve. Les douchettes sont en charge dans le bureau, et j'apporte les croissants."
  - domain: motoring
    split: train
    voice: service
    mails:
      - "Contrôle technique favorable\nVotre véhicule peut être récupéré. Un seul défaut mineur : un balai d'essuie-glace usé. Le procès-verbal est dans la boîte à gants."
  - domain: wine
    split: validation
    voice: work
    mails:
      - "Début des vendanges\nLe chardonnay est à [[#11-13]] degrés, on attaque [[+day]] par la parcelle du haut. Les sécateurs sont affûtés, il manque dix seaux."
  - domain: publishing
    split: validation
    voice: work
    mails:
      - "Épreuves du chapitre [[#2-9]]\nJ'ai relevé quelques coquilles et une note qui a sauté. Rien qui change la pagination, on peut tenir la date.\nAttachment: epreuves.pdf"
  - domain: care
    split: validation
    voice: work
    mails:
      - "Tournée de demain\nLa dame du bourg est chez sa fille, on commence donc à [[+time]]. La voiture de service a le plein, les clés sont au tableau."
  - domain: cooking
    split: validation
    voice: personal
    mails:
      - "La recette du clafoutis\nTrois œufs, un demi-litre de lait, et surtout tu laisses les noyaux. [[#35-45]] minutes à four moyen. Il est meilleur tiède."
  - domain: studies
    split: validation
    voice: personal
    mails:
      - "Partiel de droit\nIl est déplacé en amphi B, [[+day]] à [[+time]]. Tu as le cours sur la prescription ? J'avais la grippe cette semaine-là."
  - domain: council
    split: validation
    voice: service
    mails:
      - "Travaux dans votre rue\nLa chaussée sera refaite à partir du [[+date]]. Le stationnement sera interdit trois jours et le bus dévié par le boulevard."
  - domain: groceries
    split: validation
    voice: service
    mails:
      - "Votre drive est prêt\nLa commande [[+ref]] vous attend à la borne [[#1-8]]. Le beurre demi-sel manquait et n'a pas été compté. <<Voir le ticket>>"
  - domain: hiking
    split: validation
    voice: list
    mails:
      - "[rando] Sortie raquettes\nDépart à 8 h du parking, [[#400-800]] m de dénivelé. Le refuge est fermé, prévoyez un thermos et le casse-croûte."
  - domain: history
    split: validation
    voice: list
    mails:
      - "[patrimoine] Date du lavoir\nIl figure déjà sur le cadastre de 18[[#20-45]]. La toiture est plus récente, d'après une carte postale que [[+who]] a retrouvée."
  - domain: pets
    split: validation
    voice: service
    mails:
      - "Rappel de vaccin\nLe rappel annuel de votre chat est prévu le [[+date]] à [[+time]]. Pensez à son carnet de santé et à sa caisse de transport."
  - domain: fishing
    split: test
    voice: work
    mails:
      - "Marée de [[+day]]\nLe vent tombe dans la nuit, on sort à cinq heures. La glace est commandée et le treuil a été graissé hier."
  - domain: museum
    split: test
    voice: work
    mails:
      - "Accrochage salle [[#2-8]]\nLes cartels sont arrivés, mais le grand format ne passe pas par l'escalier. On essaie par la cour [[+day]] matin."
  - domain: research
    split: test
    voice: work
    mails:
      - "Résumé pour le colloque\nJ'ai ramené le texte à [[#250-400]] mots et changé le titre. Il reste à trancher l'ordre des auteurs.\nAttachment: resume.pdf"
  - domain: moving
    split: test
    voice: personal
    mails:
      - "Cartons\nIl m'en reste une vingtaine du déménagement, tu les veux ? Ils sont à la cave, avec du papier bulle. Passe quand tu veux après [[+time]]."
  - domain: music
    split: test
    voice: personal
    mails:
      - "Répète annulée\n[[+who]] a une extinction de voix, on remet à [[+day]]. Bosse le pont du deuxième morceau, c'est toujours là qu'on se perd."
  - domain: transport
    split: test
    voice: service
    mails:
      - "Ligne [[#2-14]] perturbée\nVotre ligne favorite ne dessert pas la gare ce week-end. Une navette part toutes les dix minutes de la place du marché."
  - domain: repair
    split: test
    voice: service
    mails:
      - "Vos chaussures sont prêtes\nLe ressemelage est terminé. Vous pouvez les retirer du mardi au samedi avec le ticket [[+ref]]."
  - domain: astronomy
    split: test
    voice: list
    mails:
      - "[astro] Soirée de [[+day]]\nLe ciel devrait se dégager vers 22 h. J'apporte le télescope de 200 ; lampes rouges seulement, et couvrez-vous bien."
  - domain: sewing
    split: test
    voice: list
    mails:
      - "[couture] Patron de la veste\nIl taille petit, prenez une taille au-dessus. Avec [[#2-3]] mètres de lainage, j'ai eu juste assez pour les poches."
  - domain: leisure
    split: test
    voice: service
    mails:
      - "Inscription à la poterie\nVotre place est confirmée pour le cours du [[+day]] soir. La terre est fournie ; venez avec un tablier et les ongles courts."
