carriers:
  - topic: transport
    texts:
      - J'ai raté le code [[deux|trois]] fois, toujours à cause des priorités. Tu peux me faire réviser avec des questions ?
      - Mon char fait un drôle de bruit depuis que j'ai posé les pneus d'hiver, surtout passé [[#70-100]] km/h. C'est-tu grave ?

  - topic: paperwork
    texts:
      - Rédige mon préavis de départ pour un studio meublé à [[+city]], à envoyer en recommandé avec accusé de réception.
      - |-
        Je n'ai rien compris à ce courrier :
        « Suite au réexamen de vos droits, un trop-perçu de [[#120-480]] € a été constaté. Il fera l'objet de retenues sur vos prochaines prestations, sauf recours sous deux mois. »
      - C'est quoi la différence entre le PACS et le mariage pour les impôts ?

  - topic: health
    texts:
      - Je voudrais me remettre à la [[natation|course]] à [[#42-63]] ans après une longue pause. Par quoi commencer sans me faire mal ?
      - Quelles questions préparer pour un premier rendez-vous chez [[le kiné|l'orthophoniste|la sage-femme]] ?

  - topic: code
    texts:
      - 'Pourquoi mon [[bouton|menu]] n''est pas centré alors que j''ai mis margin: auto ? Le parent est en display: flex.'
      - Une commande pour renommer [[#200-900]] photos selon leur date de prise de vue, sous Linux.
      - |-
        Mon script plante dès qu'il y a un accent :
        UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position [[#10-900]]
        Le fichier vient d'un vieux logiciel de compta. Je fais quoi ?

  - topic: work
    texts:
      - |-
        Transforme mes notes en compte rendu :
        - salon de [[+city]] confirmé
        - stand trop cher, renégocier
        - [[+name]] s'occupe des brochures
        - point d'étape jeudi 14 h
        - penser aux badges
      - Un petit mot pour le pot de départ d'une collègue qui prend sa retraite après [[#25-41]] ans à l'accueil. Drôle mais pas lourd.
      - Comment relancer poliment [[+name]], qui me doit un devis depuis [[#2-5]] semaines, sans avoir l'air de m'énerver ?

  - topic: cooking
    texts:
      - 'Je reçois ma belle-famille dimanche : une végétarienne, un allergique aux fruits à coque et un beau-père qui ne jure que par la viande. Propose un menu que je puisse préparer la veille pour moins de [[#50-90]] €.'
      - Ma [[béchamel|crème pâtissière]] fait toujours des grumeaux. Je peux encore la rattraper ou il faut tout recommencer ?
      - Combien de fromage et de pommes de terre pour une raclette à [[#5-14]], dont trois ados qui mangent comme quatre ?

  - topic: language
    texts:
      - |-
        Mets ça en anglais pour mes locataires :
        « Les clés sont chez la boulangère, en bas de l'immeuble. Les poubelles se sortent le [[mardi|jeudi]] soir. Merci de fermer les volets en partant. »
      - On écrit « les fleurs que j'ai [[cueilli » ou « cueillies|acheté » ou « achetées]] » ? Rappelle-moi la règle, je l'oublie à chaque fois.

  - topic: garden
    texts:
      - Quelles plantes tiennent dans [[une salle de bain|un couloir]] presque sans lumière ?
      - Mes tomates ont des taches brunes sur les feuilles depuis les orages. C'est le mildiou ? Je peux encore les sauver ?

  - topic: culture
    texts:
      - Conseille-moi [[#3-6]] BD pour quelqu'un qui n'en a pas ouvert une depuis l'enfance et qui aime les récits de voyage.
      - Pourquoi dit-on « [[poser un lapin|tomber dans les pommes|avoir le cafard]] » ? Ma fille m'a posé une colle.

  - topic: shopping
    texts:
      - Le colis [[+brand]] est marqué « livré » mais je n'ai rien reçu, et le voisin non plus. Le service client me renvoie vers le transporteur, qui me renvoie vers eux. Écris-moi une réclamation bien sentie.
      - Quel cadeau pour la maîtresse en fin d'année, avec une cagnotte de [[#35-80]] € ?

  - topic: sport
    texts:
      - Explique-moi les règles de [[la pétanque|la belote]] en quelques lignes, je suis invité chez des mordus ce week-end.
      - Organise un tournoi de foot à [[6|8|10]] équipes sur un seul terrain, de 9 h à 17 h, avec une pause pour le barbecue et une finale.
      - Quelles chaussures pour débuter la randonnée en moyenne montagne ?

  - topic: travel
    texts:
      - Que faire à [[+city]] en [[#2-4]] jours avec mes parents, qui marchent peu mais adorent les marchés et les musées ?
      - On aimerait longer la Loire à vélo avec deux enfants de 7 et [[#9-13]] ans, en camping. Combien de kilomètres par jour est-ce raisonnable de prévoir, et faut-il réserver en plein mois de juillet ?

  - topic: pets
    texts:
      - Mon chat miaule tous les matins à [[#4-6]] h devant la porte de la chambre. Comment lui faire passer cette habitude ?
      - On pense prendre [[deux|trois]] poules au fond du jardin. Il faut quoi comme abri, et qui s'en occupe pendant les vacances en général ?

  - topic: family
    texts:
      - Mon fils de [[#3-5]] ans refuse d'aller au lit et se relève dix fois. Tu aurais une idée de rituel du soir qui ne dure pas une heure ?
      - Je suis témoin au mariage de [[+name]] et je dois parler trois minutes. On s'est connus en colo, on a partagé un appart et une voiture qui ne démarrait jamais. Aide-moi à trouver un fil conducteur.
      - Un texte de faire-part tout simple pour des jumelles nées en [[mars|juin]].

  - topic: money
    texts:
      - Je gagne [[#1700-2600]] € net et j'ai 650 € de loyer. Combien mettre de côté chaque mois sans me priver de tout ?
      - |-
        Vérifie le total de ma facture :
        Création du logo : [[#400-700]] € HT
        Cartes de visite : 120 € HT
        Retouches, 3 h à 45 € HT
        TVA à 20 %, acompte de 200 € déjà versé.
        Combien reste-t-il à payer ?

  - topic: school
    texts:
      - Donne-moi un plan en trois parties pour le sujet de philo « [[Peut-on être libre sans les autres|Le travail rend-il heureux]] ? »
      - jcomprends rien au théorème de [[thalès|pythagore]] et g le brevet blanc lundi, tu peux m'expliquer avec un exemple
      - Prépare une dictée de [[#5-9]] lignes niveau CM1 sur l'automne, avec des pièges sur les pluriels.

  - topic: home
    texts:
      - 'Un mot gentil à afficher dans le hall : on pend la crémaillère samedi et il y aura un peu de bruit.'
      - Combien de litres de peinture pour une chambre de [[#9-18]] m², deux couches, plafond compris ?
      - Mon [[évier|lavabo]] se vide très lentement et ça glougloute. Qu'est-ce que je tente avant d'appeler un plombier ?

  - topic: everyday
    texts:
      - Je déménage le mois prochain, avec peu de meubles mais un piano droit. Quelles questions poser aux déménageurs avant de signer le devis ?
      - Ma fille vient d'entrer au CP et traîne des heures sur ses devoirs. Comment installer une routine sans se fâcher tous les soirs à la maison ?
      - J'ai trois cents vieilles photos et je voudrais en faire un album pour ma grand-mère. Peut-on les numériser proprement avec un simple téléphone ?
      - Mon lave-linge se déplace à l'essorage et fait un bruit de ferraille. Comment savoir s'il est juste mal calé ou si une pièce a lâché à l'intérieur ?
      - Je me suis mis à la brasse il y a un mois et je coule dès que je sors la tête pour respirer. Quels exercices m'aideraient à corriger le mouvement ?
