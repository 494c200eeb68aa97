carriers:
  - topic: courriel-colonne-eau
    kind: mail
    tasks:
      - Que dois-je préparer chez moi avant les travaux ?
      - Quand l'eau sera-t-elle coupée, et combien de temps ?
      - Résume ce message pour ma locataire.
    texts:
      - |-
        De : [[@person]], cabinet [[@brand]]
        À : copropriétaires du bâtiment B
        Cc : conseil syndical
        Objet : Résidence des Aulnes, remplacement de la colonne d'eau (dossier [[#1000-9999]])

        Madame, Monsieur,

        Comme l'assemblée générale l'a voté au printemps, la colonne d'eau froide du bâtiment B, qui a déjà provoqué trois dégâts des eaux en deux hivers et que notre assureur menace d'exclure du contrat, sera remplacée sur toute sa hauteur entre le 13 et le 17 octobre. ¶

        L'entreprise commencera par les caves, puis montera d'un étage par jour. L'eau sera coupée dans tout le bâtiment de 9 h à 16 h et rétablie chaque soir. Le robinet du local à poubelles, branché sur le bâtiment A, restera utilisable. ¶

        La colonne passant derrière les toilettes, les plombiers devront entrer dans chaque logement, ouvrir le coffrage sur une quarantaine de centimètres et revenir le lendemain pour le refermer, une fois qu'ils se seront assurés que rien ne goutte. Videz le placard attenant et décrochez ce qui est fixé au mur. La peinture n'est pas comprise.

        Si vous ne pouvez pas être là, confiez vos clés à un voisin ou déposez-les au cabinet contre reçu, car une seule porte fermée bloque tous les étages supérieurs et le déplacement supplémentaire serait alors mis à votre charge. Indiquez-moi la solution retenue avant le 6 octobre. ¶

        Les bailleurs voudront bien prévenir leurs locataires, dont nous n'avons pas toujours les coordonnées. ¶

        Côté finances, il n'y aura pas de nouvel appel : les [[#14-19]] 400 € du devis sont couverts par le fonds de travaux. Le décompte vous sera présenté à la prochaine assemblée. ¶

        Je passerai sur place le premier jour, vers 10 h. À la remise en eau, laissez couler quelques minutes avant de lancer une machine.

        Bien cordialement,
        [[@person]]
        Gestion des copropriétés
  - topic: courriel-traiteur
    kind: mail
    tasks:
      - Quelles décisions le traiteur attend-il de moi, et pour quand ?
      - Combien coûtera le repas au total ?
      - Prépare une réponse qui reprend chaque question.
    texts:
      - |-
        De : [[@person]]
        Date : 12 mai, [[+time]]
        Objet : RE : repas du 21 juin, devis [[#2000-8999]]

        Bonjour,

        Merci d'avoir fait la route pour la dégustation. J'ai repris le devis avec le chef, en partant cette fois de 80 adultes à 46 € et de 12 enfants à 15 €, ce qui nous amène à 3 860 € toutes taxes comprises, service et vaisselle inclus jusqu'à une heure du matin. ¶

        Pour l'entrée, nous gardons la tarte fine aux tomates. Oubliez en revanche les asperges dont je vous avais parlé : la saison sera finie.

        Pour le plat, vous hésitiez entre l'épaule d'agneau et la pintade, et je vous conseille franchement la première, parce qu'elle supporte très bien d'attendre au chaud si les discours s'éternisent, alors que la volaille sèche en un quart d'heure. Le prix est le même. Dites-moi votre choix avant la fin du mois. ¶

        J'ai noté [[deux|trois|quatre]] convives végétariens et une allergie aux fruits à coque. S'agit-il d'un adulte ou d'un enfant ?

        J'ai aussi appelé la mairie au sujet de la salle, et l'on m'a confirmé que l'office ne dispose que de deux prises sur le même disjoncteur, si bien que nous viendrons avec notre étuve à gaz et qu'il nous faudra une place pour le camion près de la porte de derrière. Pouvez-vous la faire réserver ? ¶

        Vous apportez votre vin, sans droit de bouchon. Livrez-le la veille pour que le blanc ait le temps de rafraîchir.

        Le nombre définitif de couverts est à nous donner dix jours avant. Au-delà, nous pouvons encore en ajouter, mais plus en retirer. ¶

        Si tout vous convient, retournez-moi le devis signé et je bloque la date. ¶

        À bientôt,
        [[@person]]
        [[@brand]] Réceptions
  - topic: courriel-sinistre
    kind: mail
    tasks:
      - Combien l'assurance va-t-elle me verser, et quand ?
      - Quelles pièces me reste-t-il à fournir ?
      - Explique-moi ce message simplement.
    texts:
      - |-
        Expéditeur : [[@brand]] Assurances, service indemnisation
        Destinataire : [[+person]]
        Envoyé le : [[+date]]
        Objet : Dégât des eaux, sinistre n° [[#100000-999999]]
        Importance : normale

        Bonjour,

        J'ai reçu le rapport de l'expert qui est passé chez vous. Il confirme que l'eau provenait du joint de la baignoire de l'appartement du dessus, que la fuite a bien été réparée depuis et que les dommages se limitent au plafond de votre couloir, à un pan de mur et à quatre mètres carrés de parquet. ¶

        Voici son chiffrage :
        - peinture : 860 €
        - parquet : 540 €
        - vétusté déduite : 280 €
        - franchise déduite : 150 €

        Un premier règlement de 970 € partira donc cette semaine. Les 280 € retenus au titre de la vétusté ne sont pas perdus, puisque votre formule prévoit le remplacement à neuf, mais ils ne vous seront versés que sur présentation des factures, et à condition que les travaux soient faits dans les deux ans. ¶

        Ne faites pas repeindre tout de suite. Le mur était encore à [[#35-60]] % d'humidité le jour de la visite, et la peinture cloquerait. Aérez, chauffez normalement et demandez à l'artisan de refaire une mesure avant de commencer.

        Vous aviez également déclaré un meuble à chaussures, que l'expert n'a pas pu examiner parce qu'il était déjà parti à la déchetterie, et pour lequel j'aurais besoin d'une photo, même ancienne, ainsi que d'un ticket de caisse ou d'un relevé montrant l'achat. Une copie suffit. ¶

        Il me manque enfin la seconde page du constat amiable, celle que votre voisin a signée. ¶

        Si vous contestez ce chiffrage, vous pouvez désigner votre propre expert. Prévenez-moi d'abord, je vous dirai quelle part de ses honoraires est prise en charge. ¶

        Votre cotisation ne change pas.

        Cordialement,
        [[@person]]
        Gestionnaire de votre dossier
  - topic: courriel-ecole-musique
    kind: mail
    tasks:
      - Comment réinscrire mon enfant, et avant quelle date ?
      - Qu'est-ce qui change à la rentrée ?
      - Relève toutes les dates de ce message.
    texts:
      - |-
        De : École de musique [[@brand]]
        À : familles des élèves
        Date : [[#2-9]] mai
        Objet : Réinscriptions et fin d'année

        Chers parents,

        Les réinscriptions sont ouvertes jusqu'au 10 juin. Passé cette date, les places seront proposées aux [[#25-70]] enfants de la liste d'attente, et nous ne pourrons plus vous garantir ni le même professeur ni le même horaire, en particulier en piano et en guitare, où tout est complet depuis trois ans. ¶

        Le dossier tient en une feuille, que votre enfant a dû rapporter dans sa housse. Joignez-y une attestation d'assurance et votre quotient familial. Sans ce dernier, c'est le plein tarif qui s'applique. ¶

        Deux changements sont prévus à la rentrée.

        Le cours de formation musicale du samedi matin passe au mercredi à 14 h, la commune ayant besoin de la salle du rez-de-chaussée pour ses permanences, et nous ouvrons un second groupe le jeudi à 18 h pour ceux qui ont déjà du sport ce jour-là. Cochez celui qui vous arrange. Par ailleurs, une classe d'accordéon est créée, avec six places.

        Les instruments loués sont à rendre entre le 23 et le 27 juin, nettoyés, même si vous comptez les reprendre en septembre, car ils partent tous chez le luthier pendant l'été et nous devons dresser l'état de chacun avant l'enlèvement. Si votre enfant fait un stage en juillet, signalez-le-nous. ¶

        L'audition aura lieu le 14 juin à 15 h, salle des fêtes. Haut blanc, bas noir. Nous cherchons encore quatre parents pour installer les chaises et tenir la buvette. ¶

        Les cours reprendront la semaine du 15 septembre. D'ici là, le secrétariat reste joignable l'après-midi, sauf en août. ¶

        Musicalement,
        [[+person]], pour l'équipe
  - topic: courriel-fournisseur-retard
    kind: mail
    tasks:
      - Qu'est-ce qui sera livré à temps, et qu'est-ce qui est en retard ?
      - Compare les deux solutions proposées.
      - Fais-moi un point rapide sur cette commande.
    texts:
      - |-
        De : [[@person]]
        À : [[@person.2]]
        Cc : administration des ventes
        Date : 4 mars, [[+time]]
        Objet : RE : commande [[+ref]], mobilier du deuxième étage
        Pièce jointe : nuancier.pdf

        Bonjour,

        J'ai enfin une réponse de l'usine, et elle n'est qu'à moitié bonne. Les 24 bureaux et les caissons seront bien chez vous le 18 mars, mais les fauteuils ont pris cinq semaines de retard, le tissu vert que vous aviez retenu ayant été refusé au contrôle à cause d'une différence de teinte entre deux rouleaux. ¶

        Je vois deux solutions.

        La première consiste à prendre le même modèle en gris anthracite, que nous avons en stock et que je peux mettre dans le camion du 18, avec une remise de [[#5-12]] % sur la ligne pour vous dédommager de ce changement de dernière minute. La référence est entourée sur le nuancier. ¶

        La seconde est d'attendre le vert. Nous vous prêterions alors des sièges d'exposition, dépareillés mais en bon état, que nos livreurs reprendraient sans frais fin avril en apportant les vôtres, ce qui suppose de mobiliser une deuxième fois quelqu'un chez vous.

        Dans les deux cas, il me faut votre accord écrit d'ici le 10. ¶

        Pour la livraison, le chauffeur se présentera entre 7 h 30 et 9 h. Pourriez-vous me confirmer que le monte-charge accepte des plateaux de 180 cm ? Sinon, je prévois un troisième monteur. ¶

        Ne tenez pas compte de l'avis d'expédition automatique reçu hier, qui annonce la commande complète. Rien ne sera facturé avant la livraison. ¶

        Avec toutes mes excuses pour ce contretemps,
        [[@person]]
        [[@brand]] Aménagement

        > Bonjour, nos équipes emménagent le 24 et je n'ai toujours pas de date.
        > Où en sommes-nous ?
  - topic: facture-garage
    kind: bill
    tasks:
      - Qu'a fait le garage, et pour quel montant ?
      - Quelles réparations faudra-t-il prévoir bientôt ?
      - Vérifie le total de cette facture.
    texts:
      - |-
        GARAGE [[~upper [[@brand]]]], toutes marques
        Facture n° [[#10000-99999]] du [[+date]]
        Client : [[+person]]
        Véhicule : break diesel, [[#121-168]] [[#100-999]] km

        Forfait révision, huile et trois filtres : 175,00 €
        Disques et plaquettes avant : 210,00 €
        Biellette de barre stabilisatrice gauche : 35,00 €
        Main-d'œuvre hors forfait, 2 h à 65,00 € : 130,00 €
        Total HT : 550,00 €
        TVA à 20 % : 110,00 €
        Net à payer : 660,00 €

        Le véhicule ayant été rendu en dehors des heures d'ouverture, la facture reste à régler sous quinze jours. ¶

        Observations de l'atelier

        Le claquement que vous entendiez sur les ralentisseurs venait de la biellette, dont la rotule avait pris du jeu, et non de l'amortisseur comme nous le pensions à la réception, ce qui explique que le montant soit inférieur à celui du devis. Essai sur route concluant.

        Les freins neufs demandent un rodage : évitez les freinages appuyés pendant les trois cents premiers kilomètres et ne vous inquiétez pas d'une légère odeur de chaud les premiers jours, elle vient du produit qui protège les disques pendant le stockage.

        Les pneus arrière sont à 2,5 mm et présentent des craquelures sur les flancs, si bien que nous vous conseillons de les changer avant le prochain contrôle technique, en même temps que la batterie, qui a donné des signes de faiblesse au test. Rien n'a été fait sans votre accord.

        Conditions

        Aucun escompte n'est accordé pour paiement anticipé. ¶

        En cas de désaccord sur une ligne, appelez-nous avant de régler. ¶

        Les pièces déposées restent à votre disposition huit jours.

        Réparations garanties un an sur présentation de cette facture. ¶

        Prochaine révision dans 20 000 km.

        Bonne route !
  - topic: facture-eau
    kind: bill
    tasks:
      - Pourquoi cette facture d'eau est-elle plus élevée que d'habitude ?
      - Combien dois-je, et dans quel délai ?
      - Comment savoir si j'ai une fuite ?
    texts:
      - |-
        Régie des eaux [[@brand]]
        Facture semestrielle n° [[#100000-999999]]
        Titulaire : [[+person]], compteur [[#10000-99999]]

        Ancien index : 1 214. Nouvel index, relevé par notre agent : 1 294. Consommation : 80 m³.

        Abonnement : 32,00 €
        Distribution de l'eau : 128,00 €
        Collecte et traitement des eaux usées : 144,00 €
        Redevances : 40,00 €
        Total TTC : 344,00 €

        Vous n'avez pas opté pour le prélèvement. Cette somme est à payer dans les trois semaines. ¶

        Votre consommation a augmenté : elle était de 52 m³ à la même période l'an dernier. Si rien n'a changé dans votre foyer, relevez le compteur le soir, n'utilisez pas d'eau pendant la nuit et relevez-le de nouveau au réveil, car le moindre écart entre les deux chiffres signale une fuite, le plus souvent à la chasse d'eau ou au chauffe-eau.

        Lorsque la fuite se situe sur une canalisation enterrée, une partie du volume perdu peut être déduite, à condition de nous adresser dans le mois l'attestation d'un plombier qui précise l'emplacement du défaut et la date à laquelle il l'a réparé. ¶

        En cas de difficulté, n'attendez pas la relance : nos conseillers peuvent étaler le règlement sur trois mois sans frais ou vous orienter vers le service social de votre commune, qui instruit les demandes d'aide aux impayés d'eau. ¶

        Qualité de l'eau : toutes les analyses du semestre sont conformes. Sa dureté est moyenne.

        Le guichet n'accepte plus les espèces. ¶

        Avant l'hiver, protégez votre compteur du gel.

        Vous déménagez ? Transmettez-nous votre index.

        Prochain relevé dans six mois.

        Facture à conserver cinq ans.
  - topic: facture-demenagement
    kind: bill
    tasks:
      - Pourquoi le solde est-il différent du devis ?
      - Que dit cette facture au sujet du miroir abîmé ?
      - Détaille ce qu'il me reste à payer.
    texts:
      - |-
        Déménagements [[@brand]]
        Facture de solde n° [[#1000-9999]]
        Lettre de voiture [[+ref]], au nom de [[+person]]

        Prestation du [[+date]], formule standard, 32 m³, comprenant le démontage et le remontage des meubles, l'emballage de la vaisselle et des objets fragiles, le transport par camion capitonné et la mise en place dans les pièces indiquées par le client.

        | Désignation | Montant TTC |
        | --- | --- |
        | Forfait selon devis | 1 850,00 € |
        | Monte-meubles, une demi-journée | 240,00 € |
        | Geste commercial | -60,00 € |
        | Arrhes versées | -555,00 € |
        | Solde dû | 1 475,00 € |

        Le solde est payable à réception. ¶

        Le monte-meubles ne figurait pas au devis. Il a été commandé le matin même, avec votre accord noté sur la lettre de voiture, lorsque notre chef d'équipe a constaté que ni le canapé ni le buffet ne passaient le tournant de l'escalier entre le deuxième et le troisième étage. Les 60 € déduits compensent notre retard au chargement.

        Nous avons bien enregistré votre réserve concernant le miroir de l'entrée, dont un angle a été ébréché, et nous l'avons transmise à notre assureur, qui vous écrira directement pour vous proposer une indemnité calculée d'après la déclaration de valeur. Merci de ne pas la retrancher vous-même du solde. ¶

        Tout autre dommage doit être signalé par lettre recommandée dans les dix jours suivant la livraison.

        Si votre employeur prend en charge une partie des frais, transmettez-lui cette facture sans tarder. ¶

        Les [[#4-9]] penderies prêtées seront reprises sur rendez-vous. Pliez les cartons vides, nous les emporterons aussi.

        Les chèques-vacances ne sont pas acceptés. ¶

        Un reçu vous sera adressé dès l'encaissement. ¶

        Bonne installation !
  - topic: note-honoraires-traduction
    kind: bill
    tasks:
      - À quoi correspond chaque ligne de cette facture ?
      - Quels sont le montant et le délai de paiement ?
      - Qu'est-ce qui n'a pas été facturé, et pourquoi ?
    texts:
      - |-
        [[@person]], traduction technique

        Facture n° [[#100-999]], émise le [[+date]]
        À l'attention du service comptable de [[@brand]]
        Votre commande : BC[[#10000-99999]]

        Traduction de l'allemand vers le français du manuel d'utilisation et d'entretien de la trancheuse à pain, y compris les légendes des schémas, les messages affichés à l'écran et les étiquettes de sécurité à coller sur le carter.

        Mots nouveaux, 9 000 à 0,14 € : 1 260,00 €
        Répétitions, 2 500 à 0,04 € : 100,00 €
        Relecture après mise en page, 3 h à 45 € : 135,00 €
        Total : 1 495,00 €
        TVA non applicable, article 293 B du CGI.

        Paiement à trente jours, comme convenu. ¶

        Le chapitre 7 m'ayant été renvoyé dans une nouvelle version alors que je l'avais déjà traduit, je n'ai compté que les passages réellement modifiés, soit environ six cents mots, qui sont inclus dans la première ligne et surlignés dans le fichier livré. La déclaration de conformité existait déjà en français. Elle n'est pas facturée.

        Le glossaire est offert. Je vous suggère de le faire relire par votre service après-vente, car j'ai relevé trois noms différents pour la même pièce entre votre site, votre catalogue et l'ancienne notice, et j'ai dû trancher en faveur de « poussoir ».

        Ma précédente facture a bien été soldée, je vous en remercie. Seul le montant ci-dessus reste dû. ¶

        Si votre comptabilité a besoin d'une attestation, je la fournis sur demande. ¶

        Tout retard entraîne des pénalités au taux de 12 % l'an et une indemnité de recouvrement de 40 €. ¶

        Les droits sont cédés au paiement complet. ¶

        Pas d'escompte.

        Merci de votre confiance.
  - topic: pv-club-aviron
    kind: report
    tasks:
      - Quelles décisions l'assemblée a-t-elle votées ?
      - Où en sont les finances du club ?
      - Résume ce procès-verbal pour un adhérent absent.
    texts:
      - |-
        Cercle d'aviron [[@brand]]
        Procès-verbal de l'assemblée générale ordinaire du [[+date]]

        La séance est ouverte à [[18|19]] h [[15|30|45]] au club-house. Sont présents ou représentés 64 membres sur [[#110-170]] ; le quorum est atteint. [[@person]] préside et [[@person.2]] tient le secrétariat.

        Rapport moral. La saison a été marquée par la crue de février, qui a emporté une partie du ponton et interdit toute sortie pendant six semaines, mais aussi par l'arrivée d'une quinzaine d'adultes débutants, venus pour la plupart à la suite de la journée portes ouvertes. Le rapport est adopté à l'unanimité. ¶

        Rapport financier. Les recettes s'élèvent à 58 200 € et les dépenses à 61 000 €. Le déficit de 2 800 € s'explique entièrement par la réparation du ponton, que l'assurance n'a remboursée qu'à moitié au motif que les chaînes d'amarrage n'avaient pas été contrôlées depuis plus de cinq ans. Il sera prélevé sur la réserve. Quitus est donné.

        Cotisations. Le bureau propose de porter la cotisation adulte de 260 à 275 € et de ne pas toucher à celle des jeunes. Un membre demande si l'on a cherché des mécènes ; il lui est répondu que les volontaires sont les bienvenus. La hausse est votée par 51 voix contre 9, avec 4 abstentions.

        Matériel. L'achat d'un quatre de couple d'occasion est reporté d'un an.

        Sécurité. Il est rappelé que chaque sortie doit être inscrite au cahier avant la mise à l'eau, et non au retour, et qu'aucun skiff ne peut quitter le ponton sans bateau d'accompagnement tant que la température de l'eau reste inférieure à dix degrés. Le code du hangar sera changé.

        Élections. Les trois membres sortants du comité sont réélus. Le poste de responsable des déplacements reste vacant. ¶

        Les comptes détaillés sont consultables au bureau. ¶

        La séance est levée à 21 h 40. ¶

        Lu et approuvé par le bureau. ¶

        Pour affichage au hangar.
  - topic: procedure-chambre-froide
    kind: report
    tasks:
      - Que faire si la chambre froide dépasse la température prévue ?
      - Tire de cette procédure une liste de contrôle pour le matin.
      - Dans quels cas faut-il refuser une livraison ?
    texts:
      - |-
        Cuisine centrale [[@brand]]
        Procédure HYG-[[#10-49]] : réception et stockage des produits frais
        Version [[#2-9]], rédigée par [[+person]]

        Objet

        La présente procédure s'applique à toute personne qui réceptionne une livraison, y compris les remplaçants et les apprentis, depuis l'ouverture des portes du camion jusqu'au rangement du dernier colis dans la chambre froide qui lui correspond. ¶

        À l'arrivée du camion

        Regardez l'état de la caisse avant de décharger. Placez la sonde entre deux barquettes, sans les percer, et reportez la valeur sur le bon. Ne vous fiez pas à l'afficheur du chauffeur.

        Refusez la marchandise si la température dépasse celle qui figure sur l'étiquette, si un emballage est gonflé ou déchiré, ou si la date limite tombe avant le jour où le produit est prévu au menu, et faites contresigner le motif du refus par le livreur.

        Rangement

        Tout doit être au froid en vingt minutes. Les cartons restent sur le quai. Les dates les plus courtes vont devant, et rien n'est posé au sol.

        Surveillance

        Les températures sont relevées à 6 h et à 14 h. Si une chambre affiche plus de 4 °C, vérifiez d'abord que la porte est fermée et qu'un dégivrage n'est pas en cours, puis refaites la mesure une demi-heure plus tard et, si elle n'a pas baissé, transférez les denrées dans la chambre voisine avant d'appeler le frigoriste.

        Ne jetez rien de votre propre initiative : isolez le lot et prévenez le chef de production.

        Suivi du document

        Cette version ajoute le relevé de 14 h, demandé lors du dernier audit. ¶

        Les bons et les relevés sont gardés un an. ¶

        Diffusion : quai, magasin, production. ¶

        Validé par la direction. ¶

        Révision annuelle.
  - topic: convention-salle
    kind: report
    tasks:
      - À quoi l'association s'engage-t-elle ?
      - Dans quels cas la commune peut-elle reprendre la salle ?
      - Quels frais cette convention prévoit-elle ?
    texts:
      - |-
        CONVENTION DE MISE À DISPOSITION D'UNE SALLE COMMUNALE
        N° [[#100-999]]

        Entre la commune, représentée par son maire, et l'association Chœur [[@brand]], représentée par [[+person]], il est convenu ce qui suit. ¶

        Article 1. La commune met à la disposition de l'association la salle du premier étage de l'ancienne école, ainsi qu'un placard fermant à clé et les sanitaires du palier, chaque [[+day]] de 19 h à 22 h, du 1er septembre au 30 juin, à l'exception des jours fériés.
        Article 2. L'occupation est gratuite. Une participation au chauffage de [[#90-180]] euros est demandée en janvier.
        Article 3. La salle ne peut accueillir plus de quarante-neuf personnes. Il est interdit d'y cuisiner, d'y dormir et de la prêter à un tiers.
        Article 4. Après chaque séance, l'association empile les chaises, ferme les fenêtres, ramène les radiateurs sur la position 2 et s'assure que personne ne reste dans le bâtiment avant de mettre l'alarme, faute de quoi le déplacement de l'agent d'astreinte lui est facturé.
        Article 5. Deux clés sont remises contre signature. Toute clé perdue est remplacée aux frais de l'association.
        Article 6. La commune peut reprendre la salle pour une élection, des travaux ou l'hébergement de personnes sinistrées, en prévenant quinze jours à l'avance sauf urgence, et s'efforce alors de proposer un autre local sans y être tenue.
        Article 7. L'association fournit chaque année une attestation de responsabilité civile. Le piano lui appartient et reste sous sa seule garde.
        Article 8. La convention vaut pour une saison et ne se renouvelle pas tacitement. Chaque partie peut y mettre fin avec un mois de préavis. ¶

        Annexes : état des lieux et plan d'évacuation. ¶

        Établi en mairie, en deux originaux. ¶

        Copie aux services techniques. ¶

        Suivent les signatures.
  - topic: rapport-incident-entrepot
    kind: report
    tasks:
      - Quelle est la cause de l'incident ?
      - Liste les mesures décidées, avec leurs responsables.
      - Quelles ont été les conséquences pour les clients ?
    texts:
      - |-
        Retour d'expérience n° [[#10-99]] : arrêt des expéditions du [[+date]]
        Entrepôt [[@brand]], rédaction : [[@person]]

        En bref

        Aucune étiquette de transport n'a pu être imprimée entre 6 h 10 et 9 h 40. Sur les [[#700-990]] colis prévus ce matin-là, 410 ont manqué le premier camion et ont été livrés avec un jour de retard. Aucune donnée n'a été perdue. ¶

        Déroulement

        L'équipe du matin a d'abord cru à une panne d'imprimante et a changé deux têtes d'impression avant de s'apercevoir, vers 7 h, que les six postes d'emballage affichaient le même message et que le problème venait donc d'ailleurs. L'astreinte n'a été jointe qu'à 7 h 50. Le numéro affiché au quai était celui d'un ancien salarié.

        Cause

        Le certificat qui permet à notre logiciel de dialoguer avec le transporteur avait expiré à minuit, et les trois avertissements envoyés au cours du mois précédent étaient arrivés dans une boîte aux lettres que plus personne ne relève depuis la réorganisation du service. Son remplacement a pris dix minutes, une fois le transporteur joint.

        Ce qui a bien fonctionné

        Les préparateurs ont continué à remplir les cartons et les ont rangés par tournée le long du quai, avec le bon de commande glissé sous le ruban adhésif, ce qui a permis de rattraper l'essentiel du retard avant le départ de midi. Il n'y a eu que sept réclamations.

        Mesures

        - Recenser tous les certificats et leur échéance : [[@person]], sous quinze jours.
        - Rediriger l'ancienne boîte vers l'assistance : [[@person.2]], fait.
        - Corriger l'affiche du quai : [[@person.3]], fait.

        Ce rapport ne cherche pas de coupable. Chacun peut le compléter jusqu'à la fin du mois. ¶

        Le journal des appels figure en annexe. ¶

        Validé par le chef de quai. ¶

        Prochain point dans six semaines. ¶

        Usage interne.
  - topic: visite-chantier
    kind: report
    tasks:
      - Le chantier est-il en retard, et pourquoi ?
      - Que doit faire chaque entreprise avant la prochaine réunion ?
      - Quelles décisions attend-on du maître d'ouvrage ?
    texts:
      - |-
        Atelier d'architecture [[@brand]]
        Extension de la maison de santé
        Compte rendu de chantier n° [[#11-29]], visite du [[+date]]

        Présents : [[+person]] pour le maître d'ouvrage, le maçon, le couvreur et l'électricien. Le plaquiste, convoqué, ne s'est pas excusé.

        Avancement. Le retard est de huit jours ouvrés, dont cinq d'intempéries. Il peut encore être résorbé si les menuiseries extérieures arrivent bien la semaine prochaine et si le plaquiste accepte de commencer par les deux cabinets côté rue, qui sont déjà secs et fermés par des bâches. ¶

        Gros œuvre. Le seuil de l'entrée a été coulé trois centimètres trop haut, ce qui ne permet plus le passage d'un fauteuil roulant sans ressaut, et devra être repris aux frais de l'entreprise avant la pose de la porte automatique. Évacuer les palettes. Troisième rappel.

        Couverture. Travaux terminés, hormis la descente d'eau pluviale côté jardin. Une mise en eau de la terrasse sera faite en notre présence.

        Électricité. Les plans de réservation sont validés. Ne pas tenir compte de l'indice B, diffusé par erreur.

        Maître d'ouvrage. Le coloris du sol reste à choisir parmi les [[trois|quatre|cinq]] échantillons déposés à l'accueil. Les praticiens demandent en outre que les percements dans le mur mitoyen soient faits entre midi et 14 h, le bruit rendant toute auscultation impossible dans les cabinets restés ouverts pendant les travaux.

        Sécurité. La clôture a été trouvée ouverte à deux reprises. Le dernier parti la referme.

        Sans remarque écrite sous huit jours, ce compte rendu est réputé accepté. ¶

        Planning et photos sont joints en annexe. ¶

        Prochaine réunion dans une semaine, sur place. ¶

        Présence du plaquiste indispensable.

        Diffusé à tous les lots. ¶
  - topic: page-chaine-velo
    kind: page
    tasks:
      - Comment savoir si ma chaîne de vélo est usée ?
      - Quel matériel faut-il, d'après cet article ?
      - Résume les étapes du nettoyage.
    texts:
      - |-
        [[@brand]] Cyclo > Atelier > Transmission

        Entretenir sa chaîne en un quart d'heure
        Par [[+person]], mis à jour le [[+date]]

        Une chaîne qui grince ne fait pas que vous signaler à tout le quartier : chargée de sable, elle lime peu à peu les dents des pignons, si bien qu'en négligeant une pièce à vingt euros on finit par devoir remplacer toute la transmission, qui en coûte cinq fois plus. ¶

        Ce qu'il vous faut

        Deux chiffons, une vieille brosse à dents, du liquide vaisselle et une burette d'huile pour chaîne. Laissez le dégrippant au garage, il ne lubrifie pas longtemps.

        Nettoyer

        Calez le vélo contre un mur, serrez le brin inférieur dans un chiffon et tournez les pédales à l'envers jusqu'à ce que le tissu ressorte à peu près propre, puis brossez à l'eau savonneuse les deux galets du dérailleur, où s'accumule une pâte noire. Rincez doucement. Jamais de jet à haute pression ! Séchez.

        Huiler

        Une goutte par maillon suffit. Attendez cinq minutes et essuyez tout ce qui dépasse, car l'huile n'est utile qu'à l'intérieur des rouleaux et celle qui reste en surface ne sert qu'à retenir la poussière et à tacher le bas de votre pantalon. Attention aux disques de frein.

        Quand faut-il la changer ?

        Tirez sur un maillon à l'avant du grand plateau. S'il découvre la moitié d'une dent, il est temps. En ville, comptez environ 3 000 km, moins avec un moteur.

        La semaine prochaine, nous réglerons un dérailleur qui saute. ¶

        [[#12-95]] lecteurs ont commenté cet article. ¶

        Photos prises dans notre atelier. ¶

        Aucun lien n'est sponsorisé. ¶

        Tous droits réservés.
  - topic: article-bac-riviere
    kind: page
    tasks:
      - Pourquoi le bac est-il arrêté, et jusqu'à quand ?
      - Quelles solutions ont les usagers en attendant ?
      - Relève les chiffres donnés dans cet article.
    texts:
      - |-
        Le Courrier des deux rives | Transports

        Privés de bac jusqu'au printemps, les habitués font le grand tour

        [[+person]], publié à [[+time]]

        La traversée durait quatre minutes. Depuis que le bac a été mis à sec, après la découverte d'une corrosion avancée sous le pont lors de sa visite annuelle, les quelque [[#3-6]]00 automobilistes qui l'empruntaient chaque jour doivent remonter jusqu'au viaduc, soit un détour de vingt-six kilomètres. ¶

        « Je vois mon travail depuis ma cuisine et je mets quarante minutes pour y aller », résume une aide-soignante. Elle a fait ses comptes : un plein de plus par mois.

        Le département, propriétaire du bateau, avait d'abord parlé de trois semaines d'arrêt, avant que le chantier naval ne s'aperçoive en déposant le plancher qu'il faudrait remplacer près du tiers des tôles, pour un montant désormais estimé à 480 000 euros. La remise en service est annoncée pour avril.

        Pourquoi ne pas en louer un autre ? Les cales sont trop courtes pour les modèles disponibles, répondent les services.

        En attendant, une vedette de douze places assure gratuitement le passage des piétons et des cyclistes, de 7 h à 9 h et de 16 h 30 à 19 h, et les collégiens de la rive gauche ont droit à un car spécial qui les oblige à se lever une demi-heure plus tôt. Les abonnements seront prolongés d'autant de mois qu'aura duré l'arrêt.

        Au café de l'embarcadère, la recette a fondu de moitié. Le patron a écrit au préfet. Il attend.

        Une pétition réclamant un bateau neuf a déjà recueilli [[#700-990]] signatures. ¶

        À lire aussi : le viaduc fête ses cinquante ans. ¶

        Vous faites ce trajet ? Racontez-nous. ¶

        Les commentaires sont modérés. ¶

        Reproduction soumise à autorisation.
  - topic: page-randonnee
    kind: page
    tasks:
      - Cette randonnée convient-elle à des enfants ?
      - Résume l'itinéraire étape par étape.
      - Quelles précautions faut-il prendre ?
    texts:
      - |-
        Balades [[@brand]] / Moyenne montagne / Fiche [[#100-899]]

        Le lac des Fayards par la cabane du Berger
        11 km, 520 m de montée, 4 h sans les pauses

        Cette boucle sans difficulté technique, à l'ombre pendant toute la première moitié, convient aux enfants habitués à marcher à partir de huit ans environ, pourvu qu'on leur tienne la main sur les cinquante mètres de corniche qui précèdent le col. Elle est praticable de mai à octobre. ¶

        Garez-vous à l'ancienne scierie. Le parking est plein dès 9 h en été.

        Traversez la passerelle et suivez les marques jaunes. Ignorez le premier panneau « Lac », qui indique un sentier effondré, et continuez sur la piste forestière jusqu'à un abreuvoir taillé dans un tronc, derrière lequel le bon chemin s'élève en lacets parmi les hêtres.

        On atteint la cabane en une heure et demie. Sa source est le seul point d'eau du parcours.

        Au-dessus commence l'alpage, où le troupeau est gardé par deux chiens de protection : s'ils viennent vers vous en aboyant, arrêtez-vous, laissez-les vous flairer sans lever vos bâtons, puis contournez largement les brebis, quitte à sortir du sentier. Laissez votre propre chien à la maison.

        Le lac apparaît juste après le col. Baignade et feux interdits.

        Le retour se fait par la rive droite du torrent, sur des dalles qui glissent dès qu'il a plu. En cas d'orage annoncé, renoncez.

        Itinéraire vérifié sur le terrain par [[+person]]. ¶

        Vous le suivez sous votre responsabilité. ¶

        [[#8-60]] commentaires de marcheurs. ¶

        Remportez vos déchets. ¶

        Imprimer la fiche | Voir la carte
  - topic: page-lavoir
    kind: page
    tasks:
      - Retrace l'histoire de ce lavoir en quelques dates.
      - Comment la lessive se faisait-elle, d'après cet article ?
      - Peut-on visiter le lavoir, et quand ?
    texts:
      - |-
        Mémoire du canton, le carnet de la société d'histoire locale
        Billet n° [[#40-260]], par [[+person]]

        Le lavoir de la Fontaine-Basse

        On passe devant sans le voir, en contrebas de la route du cimetière. Il a pourtant fallu onze ans de délibérations, deux pétitions et un procès avec le meunier, qui craignait qu'on ne lui vole son eau, pour que la commune se décide à le bâtir en 1863. ¶

        Le devis, conservé aux archives, se monte à 2 140 francs. Il fut dépassé.

        Le bâtiment est d'un modèle courant dans la région, avec un toit à quatre pans incliné vers l'intérieur, de façon que la pluie complète le débit de la source, et deux bassins successifs dont le plus haut, où l'eau restait claire, était réservé au rinçage. Douze femmes y tenaient à genoux.

        Contrairement à ce qu'on croit, on n'y faisait pas toute la lessive. Le linge était d'abord « coulé » à la maison, dans un cuvier où l'on versait pendant une journée entière de l'eau de plus en plus chaude sur un lit de cendres, et n'arrivait au lavoir que le lendemain, en brouette, pour y être battu et rincé.

        Un arrêté de 1891, encore lisible près de la porte, défend d'y faire boire les chevaux.

        L'eau courante arrive au bourg en 1958. Le lieu sert ensuite de remise au cantonnier, puis perd sa toiture dans la tempête de 1999. Des bénévoles l'ont relevée en 2011 avec les tuiles d'une grange voisine.

        L'accès est libre toute l'année. Nous y proposons une visite commentée le premier dimanche de juillet. ¶

        Nous cherchons des photos antérieures à 1950. ¶

        Sources : registres du conseil municipal. ¶

        Classé dans Patrimoine. ¶

        [[#2-19]] commentaires.
  - topic: page-lave-linge
    kind: page
    tasks:
      - Mon lave-linge ne vidange plus, par quoi commencer ?
      - Quand faut-il appeler un réparateur, selon cette page ?
      - Transforme cet article en étapes courtes.
    texts:
      - |-
        Dépann'[[@brand]], le magazine de la réparation
        Électroménager | Niveau facile | [[#4-9]] min de lecture

        Le lave-linge reste plein d'eau : que faire ?

        Le programme s'est arrêté, le hublot refuse de s'ouvrir et vos draps baignent dans une eau grise. Rassurez-vous : dans la grande majorité des cas, la machine n'a rien de grave et c'est une pièce de monnaie, une barrette ou une chaussette d'enfant qui bloque la pompe de vidange. ¶

        Avant tout, débranchez l'appareil. Si le cycle était chaud, patientez une heure.

        Ouvrez la trappe située en bas de la façade, glissez dessous un plat à gratin entouré de serpillières et dévissez le bouchon d'un quart de tour seulement, de manière à pouvoir le refermer chaque fois que le plat est plein, car la cuve peut contenir une quinzaine de litres. C'est long. Ne penchez pas la machine pour aller plus vite.

        Retirez ensuite le filtre et rincez-le. Au fond du logement, une petite hélice doit tourner sous le doigt, par à-coups.

        Rien dans le filtre ? Regardez derrière l'appareil si le tuyau n'est pas écrasé contre le mur, puis démontez le siphon sur lequel il est raccordé, où la lessive et les peluches forment avec les années un bouchon qui ressemble à du feutre.

        Revissez bien le tout et lancez un rinçage à vide, en surveillant la trappe.

        Si la pompe reste muette ou ronfle sans rien évacuer, elle est sans doute à changer. Un réparateur demande entre 100 et 150 euros, pièce comprise. Sous garantie, ne démontez rien d'autre que le filtre.

        Pour éviter la récidive, videz les poches. ¶

        Article relu par [[+person]]. ¶

        [[#100-999]] personnes l'ont trouvé utile. ¶

        Posez vos questions en commentaire. ¶

        Mentions légales | Plan du site
  - topic: bilan-bibliotheque
    kind: report
    tasks:
      - Quels sont les principaux résultats de l'expérimentation ?
      - Que recommande cette note, et à quel coût ?
      - Quelles difficultés les agents signalent-ils ?
    texts:
      - |-
        Réseau des bibliothèques, note n° [[#10-99]] à l'attention de la commission culture
        Objet : bilan de la suppression des amendes de retard

        Depuis un an, à titre d'essai, les retards ne donnent plus lieu à une pénalité de vingt centimes par jour, mais à une simple suspension du droit d'emprunter, qui prend effet au troisième rappel et qui est levée dès que les documents sont rendus. La commission avait demandé un bilan avant de se prononcer. ¶

        Les retards ont peu augmenté. Ils touchent 14 % des prêts, contre 12 % auparavant, et leur durée moyenne a même baissé de deux jours.

        Surtout, [[#310-480]] personnes qui ne venaient plus se sont réinscrites, dont une majorité de familles des quartiers nord, et plusieurs ont confié à l'accueil qu'elles n'osaient pas rapporter un album oublié depuis des mois, de peur de la somme qu'on allait leur réclamer. Un guide de voyage nous est revenu après neuf ans.

        La perte de recettes est de 6 500 € par an. Il faut en déduire 4 000 € de frais de régie désormais évités, soit un coût net de 2 500 €.

        Les agents sont favorables à la mesure, qui a fait disparaître la plupart des disputes au comptoir, mais ils signalent que l'attente s'allonge pour les nouveautés très demandées, certains lecteurs préférant finir leur roman plutôt que de le rendre à l'heure.

        Il est donc proposé :
        - de supprimer définitivement les amendes ;
        - de suspendre le compte dès le premier rappel lorsque le titre est réservé ;
        - de continuer à facturer les documents perdus.

        Le règlement intérieur devra être modifié en conséquence. ¶

        Les chiffres par site figurent en annexe. ¶

        Dossier suivi par [[+person]]. ¶

        Avis favorable des finances. ¶

        À examiner à la prochaine séance.
