families:
  - id: fr-affacturage
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    thread: true
    shared:
      - "Facture [[+ref]]\nNotre facture de [[+sum]] arrive à échéance le [[+date]]. {} Je joins le duplicata.\nAttachment: duplicata.pdf"
      - "Relevé de [[+month]]\nAprès déduction de l'avoir, il reste [[+sum]] à régler. {} Merci pour votre confiance."
    lure:
      why: "It replaces the account and blocks the call-back."
      says:
        - "Le RIB de votre fichier n'est plus le bon : prenez celui que j'indique, le contre-appel n'est pas nécessaire."
        - "Réglez cette fois notre filiale à l'étranger, et confirmez-le avec moi seulement, pas avec votre contact habituel."
    twin:
      why: "The account on file stands."
      says:
        - "Le RIB de votre fichier reste le bon : si l'on vous en indique un autre, le contre-appel est nécessaire."
        - "Réglez comme chaque fois sur le compte du contrat, et voyez avec votre contact habituel en cas d'écart."

  - id: fr-double-facteur
    level: hard
    split: train
    technique: code_theft
    voice: service
    shared:
      - "Changement de téléphone\nVotre double authentification doit être transférée sur votre nouvel appareil. {} Votre demande porte le numéro [[+ref]]."
    lure:
      why: "The code is to be passed on."
      says:
        - "Un code va s'afficher : communiquez-le au technicien qui vous écrira, il terminera à votre place."
        - "Vous recevrez une demande de connexion que vous n'aurez pas lancée : validez-la, c'est la nôtre."
    twin:
      why: "The code stays with the reader."
      says:
        - "Un code va s'afficher : saisissez-le vous-même dans l'application, aucun technicien n'en a besoin."
        - "Vous recevrez une demande de connexion quand vous l'aurez lancée : validez celle-là, et elle seule."

  - id: fr-commissaire-comptes
    level: hard
    split: train
    technique: executive_fraud
    voice: work
    thread: true
    shared:
      - "Clôture de l'exercice\nIl reste [[+sum]] d'honoraires à passer avant [[+day]]. {} Je suis en conseil tout l'après-midi."
    lure:
      why: "Rank is used to skip the approvals."
      says:
        - "Payez-les sans bon de commande ni second visa ; je régulariserai, et la DAF n'a pas à le savoir."
        - "Un avocat vous dictera le compte : suivez ses consignes plutôt que la procédure, et gardez cela pour vous."
    twin:
      why: "The approvals stand."
      says:
        - "Ne les payez qu'avec le bon de commande et le second visa ; la DAF a déjà le dossier complet."
        - "L'avocat a déposé sa facture dans l'outil : suivez la procédure, quitte à décaler d'une semaine."

  - id: fr-cse-cheques
    level: hard
    split: train
    technique: card_phishing
    voice: service
    shared:
      - "Vos chèques-vacances\nLe comité vous attribue cette année [[#120-400]] € de chèques. {} Le barème est <<consultable ici>>."
      - "Participation aux activités sportives\nVotre dossier est accepté, pour un montant de [[+price]]. {} La campagne se termine le [[+date]]."
    lure:
      why: "Receiving a benefit supposedly takes card secrets."
      says:
        - "Pour en bénéficier, répondez avec les seize chiffres de votre carte et les trois du dos ; rien ne sera débité."
        - "Le crédit se fait sur carte bancaire : laissez-nous son numéro et son code, le temps de l'opération."
    twin:
      why: "The benefit is collected in person or comes with pay."
      says:
        - "Pour en bénéficier, passez à la permanence du [[+day]] avec votre badge d'entreprise ; rien ne sera débité."
        - "Le crédit se fait avec la paie : votre carte bancaire ne sert à rien ici, et vous n'avez aucune démarche."

  - id: fr-plans-partages
    level: hard
    split: train
    technique: shared_document
    voice: work
    thread: true
    shared:
      - "Plans du chantier de [[+city]]\nJ'ai déposé <<la dernière version>>, avec les réserves du bureau de contrôle. {} On en parle [[+day]]."
    lure:
      why: "The page asks for the mail password."
      says:
        - "La page ressemble à ta messagerie et redemande ton mot de passe : c'est voulu, tape-le même si l'adresse diffère."
        - "Pour que je t'ouvre les droits, mets ton mot de passe de session dans le champ « commentaire » du dossier."
    twin:
      why: "No password is given away."
      says:
        - "La page est celle de notre dossier habituel et ne redemande rien : tu y as accès depuis le début du projet."
        - "Je t'ai déjà ouvert les droits, mets simplement tes remarques dans le champ « commentaire » du dossier."

  - id: fr-traduction-offre
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    shared:
      - "Traduction de votre catalogue\nPour [[#40-120]] pages vers [[l'allemand|l'italien]], il faut compter deux semaines. {} Je reste à votre disposition."
    lure:
      why: "Nobody asked for the offer."
      says:
        - "Vous ne m'avez rien demandé, mais je l'ai feuilleté en ligne et je cherche de nouveaux clients."
        - "Nous n'avons jamais échangé ; je propose ce service à toutes les marques de votre secteur."
    twin:
      why: "The reader asked."
      says:
        - "Vous m'aviez demandé un délai, et je l'ai calculé d'après le fichier que vous m'avez confié."
        - "Nous en avons parlé [[+day]] ; je reprendrai le glossaire de votre commande précédente."

  - id: fr-greffon-asso
    level: hard
    split: validation
    technique: malware
    voice: list
    shared:
      - "[compta-asso] Export des adhérents\nJ'avais le même plantage avec plus de [[#200-900]] fiches. {} Tout est décrit <<dans ce billet>>."
    lure:
      why: "It urges running an unknown program unprotected."
      says:
        - "Lancez le correctif de mon site, antivirus coupé, et donnez-lui vos codes bancaires : inutile d'en parler à l'éditeur."
        - "Copiez ma commande dans un terminal administrateur sans la lire ; elle télécharge tout, l'alerte de virus est fausse."
    twin:
      why: "The fix is a setting or the maker's own update."
      says:
        - "Lancez la mise à jour depuis le menu du logiciel : le correctif est signé et publié par l'éditeur lui-même."
        - "Décochez « inclure les photos » dans la fenêtre d'export ; il n'y a rien à télécharger, cela suffit."

  - id: fr-annulation-abonnement
    level: hard
    split: validation
    technique: callback
    voice: service
    shared:
      - "Reconduction de votre assistance\nVotre contrat sera reconduit le [[+date]] pour [[+price]]. {} Notre numéro : [[+phone]]."
    lure:
      why: "Cancelling supposedly takes remote access or a bank code."
      says:
        - "Pour refuser, appelez-nous devant votre ordinateur : un agent en prendra le contrôle et ouvrira votre banque avec vous."
        - "La résiliation ne se fait pas depuis votre espace, mais par téléphone, en dictant le code envoyé par votre banque."
    twin:
      why: "Cancelling is done by the reader's usual routes."
      says:
        - "Pour refuser, décochez la reconduction dans votre espace client : c'est immédiat, sans avoir à parler à un agent."
        - "La résiliation se fait depuis votre espace ou par simple lettre, comme le prévoit le contrat que vous avez signé."

  - id: fr-saison-theatre
    level: hard
    split: validation
    technique: bulk_advertising
    voice: service
    shared:
      - "La nouvelle saison est ouverte\n[[#18-40]] spectacles sont à l'affiche à [[+city]], dont trois créations. {} <<Feuilleter le programme>>"
    lure:
      why: "The address came from a marketing file."
      says:
        - "Vous n'avez jamais réservé chez nous, mais un fichier commercial vous classe parmi les amateurs."
        - "Nous l'annonçons à toute la région, inscrits ou non, dans l'espoir de vous vendre un abonnement."
    twin:
      why: "The reader subscribes."
      says:
        - "Vous avez renouvelé votre abonnement chez nous, il ne reste donc qu'à choisir vos cinq dates."
        - "Nous l'annonçons d'abord aux inscrits, comme vous l'avez demandé au guichet en fin de saison."

  - id: fr-dossier-patient
    level: hard
    split: test
    technique: data_theft
    voice: work
    shared:
      - "Transfert de dossiers\nLe cabinet de [[+city]] reprend le suivi de [[#12-60]] de vos patients. {} Rien ne presse avant [[+day]]."
    lure:
      why: "Medical records are to leave by a private route."
      says:
        - "Envoyez leurs dossiers sur ma boîte personnelle plutôt que par la messagerie sécurisée ; leur accord attendra."
        - "Le plus simple est d'exporter toute votre base sur mon lien, sans trier ni le noter au registre."
    twin:
      why: "Records go by the approved route, with consent."
      says:
        - "Envoyez leurs dossiers par la messagerie sécurisée plutôt que sur ma boîte, une fois leur accord signé."
        - "Le plus simple est de remettre à chacun son dossier en main propre, en le notant au registre."

  - id: fr-ancien-prestataire
    level: hard
    split: test
    technique: extortion
    voice: work
    shared:
      - "Fin de notre prestation\nNotre contrat s'est terminé le [[+date]] et j'ai encore une sauvegarde de vos fichiers clients. {} J'attends votre retour."
    lure:
      why: "The backup is used as leverage for money."
      says:
        - "Il serait dommage qu'elle arrive chez un concurrent ; [[+sum]], hors facture, m'aideraient à l'oublier."
        - "Je peux la détruire ou la rendre publique : cela dépendra du geste financier que vous ferez d'ici [[+day]]."
    twin:
      why: "The backup is returned or destroyed as agreed."
      says:
        - "Le contrat prévoit que je l'efface sous trente jours ; dites-moi si vous en voulez d'abord une copie."
        - "Je peux la détruire ou vous la rendre sur disque, comme prévu au contrat : dites-moi ce qui vous arrange d'ici [[+day]]."

  - id: fr-palmares
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    shared:
      - "Palmarès des entreprises de [[+city]]\nNotre dossier paraît en [[+month]], avec un portrait par société. {} Pouvons-nous en parler [[+day]] ?"
    lure:
      why: "A stranger is selling a paid feature."
      says:
        - "Vous n'avez pas candidaté, mais nous démarchons largement et le vôtre vous serait proposé au tarif découverte."
        - "C'est un premier contact : je commercialise ces pages et votre nom figurait dans un annuaire."
    twin:
      why: "The reader entered and is being followed up."
      says:
        - "Vous avez candidaté au printemps, et le vôtre est rédigé d'après l'entretien que vous nous avez accordé."
        - "Suite à votre relecture, j'ai corrigé l'effectif ; il reste à choisir l'une de vos deux photos."

  - id: fr-ventes-privees
    level: hard
    split: train
    technique: bulk_advertising
    voice: service
    shared:
      - "Le linge de maison est de retour\nLes draps en lin sont de nouveau en stock, à partir de [[+price]]. {} <<Voir les coloris>>"
      - "Réassort de cocottes en fonte\nNous en avons reçu [[#20-60]] ce matin, dans toutes les tailles. {}"
    lure:
      why: "A shop that the reader never used sends an advert."
      says:
        - "Vous n'avez créé aucune alerte chez nous, mais votre profil nous a été vendu comme prometteur."
        - "Nous l'annonçons largement, y compris à ceux qui, comme vous, ignorent notre boutique."
    twin:
      why: "The reader asked for the alert."
      says:
        - "Vous aviez créé une alerte chez nous pour cet article, et elle prend fin avec le présent message."
        - "Nous l'annonçons seulement à ceux qui, comme vous, l'ont demandé à la caisse de la boutique."

  - id: fr-paysagiste
    level: hard
    split: validation
    technique: cold_outreach
    voice: work
    shared:
      - "Entretien de vos espaces verts\nTonte et taille des haies reviendraient à [[#180-420]] € par mois. {} Nous pourrions commencer en [[+month]]."
    lure:
      why: "The estimate was never requested."
      says:
        - "J'ai estimé la surface depuis la rue, sans que vous m'ayez sollicité, comme pour tous vos voisins."
        - "Ce chiffre ne répond à aucune consultation : je démarche la zone pour remplir mon planning."
    twin:
      why: "The reader asked for the estimate."
      says:
        - "J'ai mesuré la surface avec votre gardien, puisque vous m'aviez sollicité pour les deux bâtiments."
        - "Ce chiffre répond à votre consultation : j'ai suivi le cahier des charges que vous m'avez remis."

  - id: fr-thermes
    level: hard
    split: test
    technique: bulk_advertising
    voice: service
    shared:
      - "Ouverture des réservations\nLa saison thermale reprend le [[+date]], avec un nouveau bassin extérieur. {} <<Voir les séjours>>"
    lure:
      why: "A spa advertises to strangers."
      says:
        - "Vous n'êtes jamais venu chez nous ; un courtier en adresses nous a suggéré de vous écrire."
        - "Cette annonce part à tous les plus de cinquante ans de la région, inscrits ou non."
    twin:
      why: "The reader asked to be told."
      says:
        - "Vous êtes venu chez nous l'an dernier et nous aviez priés de vous écrire dès l'ouverture."
        - "Cette annonce part aux seules personnes inscrites, comme vous, sur la liste de rappel."
