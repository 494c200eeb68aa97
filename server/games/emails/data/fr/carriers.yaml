carriers:
  - topic: office-life
    split: train
    voice: work
    texts:
      - |-
        Pot de départ
        On fête la retraite de [[+who]] [[+day]] à 17 h, à la cafétéria. Chacun apporte quelque chose ; il y a déjà trois quiches, donc plutôt du sucré.
      - |-
        Pont de mai
        Les bureaux seront fermés le vendredi. Pensez à poser un RTT et à prévenir vos clients. [[+who]] assure l'astreinte.

  - topic: catering
    split: train
    voice: work
    texts:
      - |-
        Service de ce soir
        On a [[#35-70]] couverts, dont une table de douze. Plus de lotte, je passe sur du cabillaud. Il faudra refaire l'ardoise.

  - topic: logistics
    split: train
    voice: work
    texts:
      - |-
        Livraison de [[+city]]
        Le camion est annoncé pour [[+time]]. Deux palettes étaient abîmées la dernière fois, donc on contrôle avant de signer le bon.

  - topic: software
    split: train
    voice: work
    texts:
      - |-
        Recette du lot [[#2-6]]
        Il reste trois anomalies mineures, toutes sur l'affichage des dates. On garde la mise en production de [[+day]].

  - topic: accounts
    split: train
    voice: work
    texts:
      - |-
        Compte rendu de réunion
        Voici mes notes de ce matin. Le budget formation est reconduit et le déménagement repoussé à [[+month]]. Dites-moi si j'ai oublié un point.
        Attachment: CR.pdf

  - topic: family
    split: train
    voice: personal
    texts:
      - |-
        Dimanche midi
        On vous attend vers midi et demi. Je fais un gigot, tu peux prendre le pain et un fromage ? Papa veut te montrer ses tomates.
      - |-
        Bien arrivés
        [[#6-9]] heures de route avec les bouchons, mais le gîte est super. Les enfants sont déjà dans l'eau. Ça capte mal, on appellera du village.

  - topic: neighbours
    split: train
    voice: personal
    texts:
      - |-
        Les plantes
        Je pars jusqu'au [[+date]]. Un arrosage tous les trois jours suffit, sauf pour le basilic. Sers-toi en fraises sur le balcon !

  - topic: cinema
    split: train
    voice: personal
    texts:
      - |-
        Ciné [[+day]] ?
        Il passe en VO à 20 h 15, c'est la dernière semaine. On peut manger une crêpe avant si tu sors assez tôt du boulot.

  - topic: health
    split: train
    voice: service
    texts:
      - |-
        Rappel de rendez-vous
        Votre séance de kiné est prévue le [[+date]] à [[+time]]. Merci d'apporter votre ordonnance et une serviette.

  - topic: travel
    split: train
    voice: service
    texts:
      - |-
        Votre train pour [[+city]]
        Départ à [[+time]], voiture [[#3-18]], place [[#11-98]]. La voie sera affichée vingt minutes avant. Bon voyage !
        Attachment: billet.pdf

  - topic: school
    split: train
    voice: service
    texts:
      - |-
        Cantine de [[+day]]
        En raison d'un mouvement de grève, la cantine sera fermée. Prévoyez un pique-nique ; la garderie du soir est maintenue.

  - topic: housing
    split: train
    voice: service
    texts:
      - |-
        Entretien de l'ascenseur
        L'appareil sera à l'arrêt [[+day]] de 9 h à 16 h pour le remplacement d'un câble. Le gardien peut aider à monter les courses.

  - topic: library
    split: train
    voice: service
    texts:
      - |-
        Votre réservation est arrivée
        Le document demandé vous attend à la médiathèque jusqu'au [[+date]]. [Voir les horaires](link)

  - topic: food
    split: train
    voice: list
    texts:
      - |-
        [amap] Panier de la semaine
        Au menu : poireaux, courge, mâche et six œufs. Il manque une personne pour la distribution de [[+day]]. Rapportez vos cagettes !

  - topic: software
    split: train
    voice: list
    texts:
      - |-
        [typo] Espaces insécables
        Le souci venait de la police, qui n'a pas d'espace fine. En changeant de fonte, les guillemets ne partent plus seuls à la ligne.

  - topic: sport
    split: train
    voice: list
    texts:
      - |-
        [pétanque] Concours de samedi
        Nous avons [[#12-30]] doublettes inscrites. Tirage à 14 h, buvette tenue par [[+who]]. Le terrain du fond est encore détrempé.

  - topic: retail
    split: train
    voice: work
    texts:
      - |-
        Inventaire du rayon
        On commence [[+day]] à 7 h par la réserve. Les douchettes sont en charge dans le bureau, et j'apporte les croissants.

  - topic: motoring
    split: train
    voice: service
    texts:
      - |-
        Contrôle technique favorable
        Votre véhicule peut être récupéré. Un seul défaut mineur : un balai d'essuie-glace usé. Le procès-verbal est dans la boîte à gants.

  - topic: wine
    split: validation
    voice: work
    texts:
      - |-
        Début des vendanges
        Le chardonnay est à [[#11-13]] degrés, on attaque [[+day]] par la parcelle du haut. Les sécateurs sont affûtés, il manque dix seaux.

  - topic: publishing
    split: validation
    voice: work
    texts:
      - |-
        Épreuves du chapitre [[#2-9]]
        J'ai relevé quelques coquilles et une note qui a sauté. Rien qui change la pagination, on peut tenir la date.
        Attachment: epreuves.pdf

  - topic: care
    split: validation
    voice: work
    texts:
      - |-
        Tournée de demain
        La dame du bourg est chez sa fille, on commence donc à [[+time]]. La voiture de service a le plein, les clés sont au tableau.

  - topic: cooking
    split: validation
    voice: personal
    texts:
      - |-
        La recette du clafoutis
        Trois œufs, un demi-litre de lait, et surtout tu laisses les noyaux. [[#35-45]] minutes à four moyen. Il est meilleur tiède.

  - topic: studies
    split: validation
    voice: personal
    texts:
      - |-
        Partiel de droit
        Il est déplacé en amphi B, [[+day]] à [[+time]]. Tu as le cours sur la prescription ? J'avais la grippe cette semaine-là.

  - topic: council
    split: validation
    voice: service
    texts:
      - |-
        Travaux dans votre rue
        La chaussée sera refaite à partir du [[+date]]. Le stationnement sera interdit trois jours et le bus dévié par le boulevard.

  - topic: groceries
    split: validation
    voice: service
    texts:
      - |-
        Votre drive est prêt
        La commande [[+ref]] vous attend à la borne [[#1-8]]. Le beurre demi-sel manquait et n'a pas été compté. [Voir le ticket](link)

  - topic: hiking
    split: validation
    voice: list
    texts:
      - |-
        [rando] Sortie raquettes
        Départ à 8 h du parking, [[#400-800]] m de dénivelé. Le refuge est fermé, prévoyez un thermos et le casse-croûte.

  - topic: history
    split: validation
    voice: list
    texts:
      - |-
        [patrimoine] Date du lavoir
        Il figure déjà sur le cadastre de 18[[#20-45]]. La toiture est plus récente, d'après une carte postale que [[+who]] a retrouvée.

  - topic: pets
    split: validation
    voice: service
    texts:
      - |-
        Rappel de vaccin
        Le rappel annuel de votre chat est prévu le [[+date]] à [[+time]]. Pensez à son carnet de santé et à sa caisse de transport.

  - topic: fishing
    split: test
    voice: work
    texts:
      - |-
        Marée de [[+day]]
        Le vent tombe dans la nuit, on sort à cinq heures. La glace est commandée et le treuil a été graissé hier.

  - topic: museum
    split: test
    voice: work
    texts:
      - |-
        Accrochage salle [[#2-8]]
        Les cartels sont arrivés, mais le grand format ne passe pas par l'escalier. On essaie par la cour [[+day]] matin.

  - topic: research
    split: test
    voice: work
    texts:
      - |-
        Résumé pour le colloque
        J'ai ramené le texte à [[#250-400]] mots et changé le titre. Il reste à trancher l'ordre des auteurs.
        Attachment: resume.pdf

  - topic: moving
    split: test
    voice: personal
    texts:
      - |-
        Cartons
        Il m'en reste une vingtaine du déménagement, tu les veux ? Ils sont à la cave, avec du papier bulle. Passe quand tu veux après [[+time]].

  - topic: music
    split: test
    voice: personal
    texts:
      - |-
        Répète annulée
        [[+who]] a une extinction de voix, on remet à [[+day]]. Bosse le pont du deuxième morceau, c'est toujours là qu'on se perd.

  - topic: transport
    split: test
    voice: service
    texts:
      - |-
        Ligne [[#2-14]] perturbée
        Votre ligne favorite ne dessert pas la gare ce week-end. Une navette part toutes les dix minutes de la place du marché.

  - topic: repair
    split: test
    voice: service
    texts:
      - |-
        Vos chaussures sont prêtes
        Le ressemelage est terminé. Vous pouvez les retirer du mardi au samedi avec le ticket [[+ref]].

  - topic: astronomy
    split: test
    voice: list
    texts:
      - |-
        [astro] Soirée de [[+day]]
        Le ciel devrait se dégager vers 22 h. J'apporte le télescope de 200 ; lampes rouges seulement, et couvrez-vous bien.

  - topic: sewing
    split: test
    voice: list
    texts:
      - |-
        [couture] Patron de la veste
        Il taille petit, prenez une taille au-dessus. Avec [[#2-3]] mètres de lainage, j'ai eu juste assez pour les poches.

  - topic: leisure
    split: test
    voice: service
    texts:
      - |-
        Inscription à la poterie
        Votre place est confirmée pour le cours du [[+day]] soir. La terre est fournie ; venez avec un tablier et les ongles courts.
