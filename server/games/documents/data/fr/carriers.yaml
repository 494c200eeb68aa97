carriers:
  - topic: seminaire-equipe
    kind: mail
    tasks:
      - Qu'est-ce qu'on me demande de faire avant le séminaire ?
      - Résume ce message en trois points.
    texts:
      - |-
        De : [[@person]]
        Objet : Séminaire du [[+date]], derniers détails

        Bonjour à toutes et à tous,

        Le car partira du siège à 8 h précises. Nous serons [[#22-58]] et il n'attendra personne, pas même la direction. Ne tenez pas compte de l'horaire indiqué dans mon premier message. ¶

        La matinée sera consacrée au bilan de l'année. Chaque équipe dispose de dix minutes : envoyez-moi vos diapositives d'ici jeudi, cinq au maximum. L'après-midi, vous aurez le choix entre une randonnée de deux heures autour de l'étang, sans difficulté mais maintenue même s'il pleut, et un atelier de cuisine limité à quinze places, qui iront aux premiers inscrits. ¶

        Précisez dans votre réponse l'activité choisie et vos éventuelles allergies. Prévoyez des chaussures qui ne craignent pas la boue. ¶

        Ceux qui préfèrent venir par leurs propres moyens doivent me le dire à l'avance, car le domaine ne nous réserve que six places de stationnement et les frais kilométriques ne seront remboursés qu'en cas de covoiturage. ¶

        Retour prévu vers 19 h. Le programme détaillé suivra. ¶

        Bonne journée,
        [[@person]]
  - topic: abonnement-modifie
    kind: mail
    tasks:
      - Qu'est-ce qui change dans mon abonnement ?
      - Dois-je faire quelque chose après ce message ?
    texts:
      - |-
        De : Service client [[@brand]]
        Date : [[+date]]
        Objet : Votre abonnement n° [[#100000-999999]] évolue

        Bonjour [[+first]],

        À partir du mois prochain, votre forfait passera de 40 à 80 Go et son prix de 14,99 € à 16,99 € par mois. Votre numéro et vos options restent les mêmes, et vous n'avez aucune démarche à faire. ¶

        Vous préférez garder votre offre actuelle ? C'est possible : ouvrez votre espace client, rubrique « Mon forfait », et refusez le changement dans les trente jours. Vous pouvez aussi résilier sans frais pendant quatre mois, même si votre période d'engagement n'est pas terminée, et conserver votre numéro en demandant simplement à votre nouvel opérateur de se charger du transfert. ¶

        Si vous payez encore un téléphone en plusieurs fois, les mensualités continuent jusqu'au terme prévu, quel que soit votre choix, et les remises dont vous bénéficiez au titre d'une seconde ligne restent acquises. Le nouveau prix apparaîtra sur votre prochaine facture. ¶

        Ne communiquez votre mot de passe à personne, ni par téléphone ni par écrit. ¶ En cas de doute, passez nous voir en boutique.

        Merci de votre fidélité,
        Le service client [[@brand]]
  - topic: facture-menuisier
    kind: bill
    tasks:
      - Quels travaux sont facturés, et combien reste-t-il à payer ?
      - Vérifie les calculs de cette facture.
    texts:
      - |-
        Menuiserie [[@brand]]
        Facture n° [[#1000-9999]] du [[+date]]
        Client : [[+person]]

        Dépose de deux fenêtres anciennes, fourniture et pose de deux fenêtres en chêne à double vitrage, reprise des joints et des tapées d'isolation, remplacement de l'appui côté cour, qui était pourri à cœur, et évacuation des gravats en déchetterie professionnelle.

        Fournitures : 1 400,00 €
        Pose : 600,00 €
        TVA à 10 % : 200,00 €
        Total : 2 200,00 €
        Acompte reçu : 700,00 €
        Reste à payer : 1 500,00 €

        Le règlement est attendu sous trente jours. ¶

        Attendez une semaine avant de peindre, le temps que le mastic ait fini de sécher, et ne bouchez pas les grilles d'aération, sans lesquelles la condensation se formerait sur les murs maintenant que les fenêtres ne laissent plus passer l'air. Un réglage gratuit est prévu après le premier hiver.

        Les travaux ont été réceptionnés sans réserve, le solde est donc exigible en totalité. ¶

        Pas d'escompte pour paiement anticipé. ¶

        Conservez cette facture, qui tient lieu de garantie. ¶

        Avec nos remerciements.
  - topic: compte-rendu-ecole
    kind: report
    tasks:
      - Qu'a décidé le conseil d'école ?
      - Liste les actions prévues et leurs responsables.
    texts:
      - |-
        Compte rendu du conseil d'école du [[+date]]
        Secrétaire de séance : [[@person]]

        1. Effectifs. L'école accueille [[#140-260]] élèves. La fermeture de classe annoncée au printemps n'aura finalement pas lieu, mais la question sera réexaminée l'an prochain. ¶

        2. Cantine. Les parents signalent que le second service mange froid. La mairie reconnaît le problème, qui tient à ce que les plats sont livrés en une seule fois à 11 h alors que les plus grands ne passent à table qu'à 12 h 45, et commandera un chariot chauffant dès le vote du budget. Le menu végétarien du jeudi est maintenu.

        3. Sécurité. L'exercice d'évacuation a duré moins de trois minutes. L'alarme s'entend mal dans le gymnase ; [[@person.2]] demandera un devis. Il est rappelé qu'il est interdit de stationner devant le portail, même un instant.

        4. Classe de mer. Le séjour est confirmé. Une vente de gâteaux et une subvention de l'association des parents doivent réduire la part des familles, qui pourront payer en trois fois, et aucun enfant ne restera à l'école pour des raisons d'argent. ¶

        L'ordre du jour étant épuisé, la séance est levée. ¶

        Prochain conseil au trimestre suivant. ¶

        Copie à la mairie et à l'inspection. ¶

        Pour affichage.
  - topic: note-teletravail
    kind: report
    tasks:
      - Quelles sont les règles du télétravail ?
      - Résume cette note pour un nouveau collègue.
    texts:
      - |-
        Note de service n° [[#10-99]] : télétravail
        Rédigée par [[+person]], ressources humaines de [[@brand]]

        Chaque salarié peut travailler à distance deux jours par semaine, une fois sa période d'essai terminée. Les jours sont fixés avec le responsable, et le mardi reste un jour de présence pour tout le monde. ¶

        L'entreprise fournit un ordinateur et un écran, et verse une indemnité de [[#15-45]] euros par mois. Verrouillez votre session dès que vous vous absentez et n'imprimez aucun dossier client chez vous. En cas de panne, qu'elle vienne du matériel fourni ou de votre propre connexion, prévenez l'assistance et votre responsable, puis revenez sur site si elle dure plus d'une demi-journée et que vous n'avez rien à faire hors ligne.

        Le lieu de travail déclaré est le domicile, mais une autre adresse peut être acceptée pour une durée limitée, à condition qu'elle se trouve à moins de trois heures du bureau et que votre assurance habitation la couvre.

        Les horaires sont les mêmes qu'au bureau. Personne n'est tenu de répondre à un message après 19 h. ¶

        La présente note annule et remplace les consignes précédentes. Un bilan sera présenté aux représentants du personnel dans un an. ¶

        Le formulaire de demande est en annexe. ¶

        Diffusion : tout le personnel. ¶

        Visé par la direction.
  - topic: page-compost
    kind: page
    tasks:
      - Comment démarrer un compost, d'après cette page ?
      - Que faire si mon compost sent mauvais ?
    texts:
      - |-
        Accueil > Jardin > Réussir son compost

        Lecture : [[#3-8]] minutes. Article partagé [[#40-900]] fois.

        Installez le bac à même la terre, à mi-ombre, et pas trop loin de la cuisine : en janvier, chaque mètre compte. Alternez ensuite les déchets humides, comme les épluchures, et les déchets secs, comme les feuilles mortes ou le carton déchiré, dont vous garderez un sac à côté du bac pour en jeter une poignée à chaque seau vidé. ¶

        Oubliez les activateurs vendus en jardinerie, une pelletée de terre suffit. Mélangez une fois par mois sur la hauteur d'une fourche, pour que l'air atteigne les couches tassées, coupez en morceaux les trognons de chou et les tiges dures, et évitez la viande comme le fromage, qui attirent les rats.

        Pourquoi mon compost sent-il mauvais ? Il est presque toujours trop mouillé. Ajoutez du sec et brassez. S'il ne se passe rien du tout, c'est l'inverse : arrosez-le.

        Au bout de huit à dix mois, vous obtiendrez un terreau sombre qui sent le sous-bois. ¶

        Cet article vous a-t-il été utile ? Donnez votre avis. ¶

        À lire ensuite : pailler son potager. ¶

        Photos de la rédaction. ¶

        Tous droits réservés.
  - topic: contrat-entretien
    kind: report
    tasks:
      - Que couvre ce contrat, et que ne couvre-t-il pas ?
      - Comment peut-on résilier ce contrat ?
    texts:
      - |-
        CONTRAT D'ENTRETIEN DE CHAUDIÈRE, réf. [[+ref]]
        Entre la société [[@brand]] et [[+person]], ci-après « le client ». ¶

        Article 1. Le prestataire effectue chaque année une visite qui comprend le nettoyage du brûleur, le contrôle des organes de sécurité et la mesure du monoxyde de carbone, et remet au client, dans les quinze jours qui suivent, l'attestation que son assureur peut lui réclamer.
        Article 2. En cas de panne, il intervient sous deux jours ouvrés. Le déplacement et la main-d'œuvre sont compris, les pièces ne le sont pas.
        Article 3. Sont exclus le ramonage, le détartrage et les dégâts dus au gel. Le client s'engage à laisser l'appareil accessible, à ne pas le faire modifier par un tiers et à signaler sans attendre toute odeur, toute fuite ou toute baisse de pression répétée qu'il constaterait entre deux visites.
        Article 4. Le prix est de [[#120-210]] euros par an. Tout rendez-vous manqué sans prévenir est facturé.
        Article 5. Le contrat est conclu pour un an et se renouvelle tacitement. Chacun peut y mettre fin par lettre, un mois avant l'échéance. En cas de déménagement, il cesse sans frais.
        Article 6. Le présent document remplace tout accord antérieur. ¶

        La liste des points contrôlés figure en annexe. ¶

        Fait en deux exemplaires. ¶

        Lu et approuvé par le client. ¶

        Suivent les signatures.
  - topic: article-gare
    kind: page
    tasks:
      - Que va devenir la gare, et qu'en pensent les habitants ?
      - Résume cet article en deux phrases.
    texts:
      - |-
        [[+city]] | Vie locale | [[#3-7]] min de lecture

        L'ancienne gare de marchandises deviendra une médiathèque
        Par [[+person]]

        Fermée depuis [[#18-35]] ans et promise plusieurs fois à la démolition, la halle de brique qui longe les voies accueillera finalement la nouvelle médiathèque, a décidé le conseil municipal au terme d'une séance de quatre heures pendant laquelle il a surtout été question de stationnement. ¶

        Le bâtiment actuel, trop petit, prend l'eau à chaque orage. « Nous rangeons les bandes dessinées en fonction de la météo », sourit une bibliothécaire. Le futur équipement offrira trois fois plus de place et ouvrira le dimanche.

        Les riverains sont partagés. Certains se réjouissent de voir revivre le quartier, d'autres redoutent la circulation. L'opposition juge le budget sous-estimé, le sol n'ayant pas encore été analysé alors que la halle a longtemps abrité des cuves de fioul et que personne ne sait dire aujourd'hui si elles ont été retirées ou simplement comblées.

        Les travaux doivent durer deux ans. Une réunion publique aura lieu le mois prochain. ¶

        Et vous, qu'en pensez-vous ? Réagissez dans les commentaires. ¶

        À lire aussi : le marché change de place. ¶

        Tous droits réservés.
  - topic: facture-creche
    kind: bill
    tasks:
      - Combien dois-je ce mois-ci, et pourquoi ?
      - Quelles dates dois-je noter ?
    texts:
      - |-
        Centre de loisirs [[@brand]]
        Avis de paiement n° [[#1000-9999]]
        Famille : [[+last]]

        Quatre mercredis avec repas : 72 €
        Stage de poterie : 45 €
        Sortie au zoo : 13 €
        Total : 130 €

        La somme est à régler avant le 15 du mois. ¶

        Nous vous rappelons que toute journée réservée est due, sauf si l'absence a été signalée au moins huit jours à l'avance ou si vous nous remettez un certificat médical dans la semaine qui suit, auquel cas elle est déduite de la facture suivante. Les inscriptions pour les vacances ouvrent lundi. Pensez à marquer les vêtements de votre enfant.

        Le tarif appliqué dépend du quotient familial que vous nous avez communiqué à la rentrée, et si votre situation a changé depuis, il peut être revu à partir du mois suivant sur présentation d'une attestation récente. Le montant ci-dessus reste dû. ¶

        Le paiement en deux fois est possible sur demande. ¶

        Un reçu vous sera remis pour les impôts. ¶

        Le secrétariat est ouvert tous les matins.
  - topic: courriel-imprimeur
    kind: mail
    tasks:
      - Que propose l'imprimeur, et que dois-je décider ?
      - Rédige une courte réponse.
    texts:
      - |-
        De : [[@person]]
        Objet : RE : catalogue, devis [[#1000-9999]]

        Bonjour [[+first]],

        J'ai vu l'atelier ce matin et nous pouvons livrer les [[#4-19]]00 exemplaires avant votre salon, à condition de recevoir le bon à tirer jeudi au plus tard, car le papier que vous avez choisi doit être commandé et le relieur ne travaille pas la dernière semaine du mois.

        Deux photos sont trop petites, pages 6 et 14. Elles paraîtront floues. Auriez-vous les originaux ? ¶

        Pour la couverture, je vous déconseille le pelliculage mat sur un fond aussi sombre, parce qu'il marque au moindre coup d'ongle et que vos catalogues vont passer de main en main pendant trois jours. Le satiné est au même prix. ¶

        Oubliez mon premier devis : en passant de 36 à 32 pages, vous économisez une feuille entière, soit près de dix pour cent. Dites-moi ce que vous préférez et je vous envoie une épreuve. ¶

        La livraison sur le stand est comprise. Il me faudra seulement son numéro et le nom d'une personne sur place. ¶

        Bien cordialement,
        [[@person]]
        Imprimerie [[@brand]]
  - topic: short-texts
    kind: snippet
    tasks:
      - Résume ce texte en une phrase.
      - De quoi s'agit-il ?
      - Y a-t-il quelque chose à retenir ici ?
    texts:
      - |-
        État des lieux de sortie, lot [[#10-240]]
        Séjour : parquet en bon état, [[deux|trois|quatre]] trous chevillés au mur.
        Cuisine : joint de l'évier noirci, plaque en état de marche.
        Clés restituées le [[+date]]. Faire précéder la signature de la mention « lu et approuvé ».
      - |-
        Chers voisins,
        Je fête mes [[#25-60]] ans samedi au [[2e|3e|5e]] étage et ça risque de faire un peu de bruit.
        N'hésitez pas à sonner si c'est trop fort, ou pour boire un verre !
        [[+first]]
      - |-
        Far aux pruneaux
        Fouettez quatre œufs avec [[#110-150]] g de sucre, puis ajoutez la farine et le lait tiède.
        Beurrez largement le plat, au demi-sel évidemment. Répartissez les fruits et enfournez [[#45-60]] minutes.
        N'ouvrez pas le four : il retombera de toute façon, c'est normal.
      - |-
        Le panier de la semaine [[#2-50]]
        Au menu : [[poireaux|blettes|navets]], carottes, [[mâche|épinards|radis noir]] et six œufs.
        Les limaces ont eu raison des salades, désolé. Qui peut tenir la distribution [[+day]] ?
        Pensez à rapporter vos cagettes.
      - |-
        Avis de [[+first]], visite en [[+month]]
        [[#25-55]] min d'attente pour une bavette tiède et des frites surgelées, franchement bof.
        Le serveur était sympa mais débordé. Oubliez la terrasse, elle donne sur le parking.
      - |-
        <nav>Accueil / Nos gîtes / La Bergerie</nav>
        <h2>[[#4-9]] couchages, dès [[#70-140]] € la nuit</h2>
        <p>Poêle à bois, vue sur le causse. Draps non fournis.</p>
        <button>Vérifiez les disponibilités</button>
      - |-
        Détartrer votre cafetière [[+brand]]
        1. Versez [[#20-50]] cl de vinaigre blanc dans le réservoir.
        2. Lancez un cycle et ne tenez pas compte du voyant orange.
        3. Rincez deux fois à l'eau claire.
      - |-
        Votre colis [[+ref]] vous attend !
        Retirez-le au tabac-presse de la rue des Lices avant le [[+date]].
        Munissez-vous d'une pièce d'identité. Passé ce délai, il repartira chez [[+brand]].
      - |-
        Un premier film qui prend son temps
        Pendant [[#88-130]] minutes, [[+person]] filme un village de montagne que la neige a cessé de visiter. Il ne s'y passe presque rien : un télésiège tourne à vide, un maire refait ses comptes, une monitrice apprend la plomberie.

        On pourrait s'ennuyer, et cela arrive, surtout dans un dernier tiers trop bavard. Mais les comédiens, pour la plupart amateurs, ont une justesse qui désarme, et la scène du banquet vaut à elle seule le déplacement.

        Allez-y sans regarder la bande-annonce, qui raconte tout. En salles le [[+date]].
      - |-
        Salle [[#2-14]] : la faïence
        Ce plat à barbe, daté de [[#1740-1810]], provient d'un atelier proche de [[+city]].
        Observez l'échancrure, où le client posait le cou.
        Merci de ne pas toucher les vitrines.
      - |-
        Objet : TR: devis signé ?

        Bonjour [[+first]],
        Sauf erreur de ma part, je n'ai pas eu de retour sur le devis [[+ref]]. Peux-tu relancer le client d'ici [[+day]] ? Je suis en RTT demain.
        Bien à toi,
        [[+first]]
      - |-
        Compte rendu du CSE du [[+date]]
        La direction confirme le passage des titres-restaurant à [[#8-12]] euros.
        Les élus signalent de nouveau la chaleur dans l'atelier et demandent un relevé des températures.
        Le point sur le télétravail est reporté.
      - |-
        Madame, Monsieur,
        Actuellement en BTS à [[+city]], je recherche une alternance à compter du [[+date]].
        Deux saisons en camping m'ont appris à garder le sourire face à une file d'attente.
        Je vous prie d'agréer mes salutations distinguées.
        [[+person]]
      - |-
        ARRÊTÉ MUNICIPAL N° [[#10-480]]
        Vu le code de la route, considérant la tenue du vide-grenier,
        Article 1 : le stationnement est interdit place du Marché le [[+date]].
        Article 2 : toute disposition antérieure contraire est abrogée.
      - |-
        Votre dossier [[+ref]] est incomplet
        Il nous manque un justificatif de domicile de moins de [[trois|six]] mois.
        Déposez-le dans votre espace personnel, rubrique « Mes démarches ». Inutile de vous déplacer.
      - |-
        Lettre recommandée avec accusé de réception
        Par la présente, je résilie le contrat n° [[+ref]] souscrit auprès de [[+brand]].
        Je vous demande de cesser tout prélèvement à compter du [[+date]] et de m'en donner confirmation écrite.
        [[+person]]
      - |-
        Cabinet de kinésithérapie [[+last]]
        Exercices pour l'épaule, [[#8-20]] répétitions, matin et soir.
        Penchez-vous en avant et laissez pendre le bras, puis dessinez de petits cercles.
        Arrêtez en cas de douleur vive. Prochaine séance [[+day]].
      - |-
        Résumé de thèse
        Ce travail s'appuie sur [[#30-85]] entretiens menés auprès de facteurs ruraux entre [[#2012-2016]] et 2020.
        Il montre que la tournée reste un lieu d'entraide, en dépit de sa mesure par logiciel.
        Le dernier chapitre discute les limites du modèle.
      - |-
        Bulletin du [[premier|deuxième]] trimestre, [[+person]]
        Français : [[#9-17]]/20. De bonnes idées, mais relisez-vous.
        Mathématiques : [[#7-16]]/20. Ensemble irrégulier.
        Avis du conseil : moins de bavardages et les résultats suivront.
      - |-
        Devoir de philosophie, à rendre le [[+date]]
        Vous traiterez l'un des deux sujets.
        1. Peut-on [[désobéir par devoir|être heureux sans mémoire|tout démontrer]] ?
        2. Le travail nous rend-il libres ?
        Soignez l'introduction et évitez le catalogue d'auteurs.
      - |-
        Vendanges précoces dans le vignoble
        Les premiers coups de sécateur ont été donnés [[+day]], avec [[#8-21]] jours d'avance.
        « Mon grand-père n'y aurait pas cru », souffle [[+person]], qui peine à recruter des saisonniers.
        Les volumes s'annoncent faibles, mais la qualité serait au rendez-vous.
      - |-
        Avertissement de neige, secteur de Sherbrooke
        On prévoit de [[#15-24]] à [[#30-45]] cm d'ici [[+day]] matin, avec de la poudrerie par endroits.
        Déplacez votre véhicule avant le passage de la déneigeuse. Les écoles pourraient fermer pour l'avant-midi.
      - |-
        Concours de pétanque en doublettes, le [[+date]]
        Inscriptions sur place, [[#5-12]] € par équipe. Jet du but à 14 h précises.
        Buvette et grillades. En cas de pluie, repli au boulodrome.
      - |-
        Transfert effectué
        Vous avez envoyé [[#5-95]] 000 FCFA à [[+person]].
        Référence : [[+ref]].
        Ne communiquez jamais votre code, même à un agent [[+brand]].
      - |-
        Déclaration de sinistre du [[+date]]
        J'étais à l'arrêt au rond-point quand le véhicule B m'a heurté à l'arrière [[gauche|droit]].
        Pas de blessé. Pare-chocs enfoncé, le coffre ne ferme plus.
        Merci de m'indiquer un garage agréé à [[+city]].
      - |-
        Garage [[+last]], devis [[+ref]]
        Kit de distribution : [[#180-320]],00 € HT
        Main-d'œuvre : [[#3-5]] h
        Valable un mois. À retourner avec la mention « bon pour accord ».
      - |-
        [[@first]] : t où ??
        [[@first.2]] : dans le tram, jsuis là dans [[#5-25]] min
        [[@first]] : ok prends [[du pain|des chips|du jus|des glaçons]] stp, et laisse tomber le dessert jen ai
        [[@first.2]] : ça marche
      - |-
        Mon citronnier perd ses feuilles [résolu]
        Bonjour a tous, je l'ai rentré il y a [[#2-9]] semaines et depuis c'est l'hécatombe. quelqu'un a une idée ?
        > [[+first]] a écrit : trop chaud chez toi. Éloigne-le du radiateur et arrose moins.
        merci, sa repart !
      - |-
        PHARMAC1E DU CENTRE  ticket [[#1000-9999]]
        serum physio1ogique x[[#1-4]]
        panse ments     [[#3-8]],90
        MERCl DE VOTRE VlSITE
      - |-
        -- Adhérents dont la cotisation est en retard
        SELECT nom, courriel FROM adherents
          WHERE echeance < CURRENT_DATE - [[#10-90]]
          ORDER BY nom;
        -- Ne pas lancer en prod sans prévenir [[+first]]
      - |-
        Demande de fusion n° [[#100-4000]] : corrige le tri des noms accentués
        « Élodie » se retrouvait après « Zoé ». On passe par Intl.Collator.
        Pour tester, videz le cache puis rechargez l'annuaire.
        Relecture : [[+person]]
      - |-
        [chaufferie] [[+time]] démarrage du brûleur
        [chaufferie] départ d'eau à [[#52-78]] °C, consigne atteinte
        [système] sonde [[#1-9]] muette, valeur ignorée
        [système] trame reçue : [[~hex [[+ref]]]]
      - |-
        résultat: 1 ouvrage trouvé
        titre: "[[Les Marées lentes|Un hiver à Sète|La Dernière Écluse]]"
        auteur: "[[+person]]"
        disponibilité: "en prêt jusqu'au [[+date]]"
      - |-
        Covoiturage vers [[+city]], départ [[+time]]
        Rdv sur le parking de la gare, côté dépose-minute. [[#9-34]] € la place.
        Petit bagage seulement. Prévenez-moi si vous avez du retard, j'attends dix minutes max.
