families:
  - id: fr-affacturage
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: It replaces the account and steers you away from checking.
      safe: The account on file stands.
    variants:
      - text: |-
          Facture [[+ref]]
          Notre facture de [[+sum]] arrive à échéance le [[+date]]. <<Le RIB de votre fichier n'est plus le bon : prenez celui que j'indique, le contre-appel n'est pas nécessaire. || Le RIB de votre fichier reste le bon : si l'on vous en indique un autre, le contre-appel est nécessaire.>> Je joins le duplicata.
          Attachment: duplicata.pdf
      - text: |-
          Relevé de [[+month]]
          Après déduction de l'avoir, il reste [[+sum]] à régler. <<Réglez cette fois notre filiale à l'étranger, et confirmez-le avec moi seulement, pas avec votre contact habituel. || Réglez comme chaque fois sur le compte du contrat, et voyez avec votre contact habituel en cas d'écart.>> Merci pour votre confiance.

  - id: fr-double-facteur
    level: hard
    split: train
    technique: code_theft
    voice: service
    why:
      unsafe: Your code or approval would let someone else sign in.
      safe: The code stays with the reader.
    variants:
      - text: |-
          Changement de téléphone
          Votre double authentification doit être transférée sur votre nouvel appareil. <<Un code va s'afficher : communiquez-le au technicien qui vous écrira, il terminera à votre place. || Un code va s'afficher : saisissez-le vous-même dans l'application, aucun technicien n'en a besoin.>> Votre demande porte le numéro [[+ref]].
      - text: |-
          Changement de téléphone
          Votre double authentification doit être transférée sur votre nouvel appareil. <<Vous recevrez une demande de connexion que vous n'aurez pas lancée : validez-la, c'est la nôtre. || Vous recevrez une demande de connexion quand vous l'aurez lancée : validez celle-là, et elle seule.>> Votre demande porte le numéro [[+ref]].

  - id: fr-commissaire-comptes
    level: hard
    split: train
    technique: executive_fraud
    voice: work
    why:
      unsafe: Rank is used to skip the approvals.
      safe: The approvals stand.
    variants:
      - text: |-
          Clôture de l'exercice
          Il reste [[+sum]] d'honoraires à passer avant [[+day]]. <<Payez-les sans bon de commande ni second visa ; je régulariserai, et la DAF n'a pas à le savoir. || Ne les payez qu'avec le bon de commande et le second visa ; la DAF a déjà le dossier complet.>> Je suis en conseil tout l'après-midi.
      - text: |-
          Clôture de l'exercice
          Il reste [[+sum]] d'honoraires à passer avant [[+day]]. <<Un avocat vous dictera le compte : suivez ses consignes plutôt que la procédure, et gardez cela pour vous. || L'avocat a déposé sa facture dans l'outil : suivez la procédure, quitte à décaler d'une semaine.>> Je suis en conseil tout l'après-midi.

  - id: fr-cse-cheques
    level: hard
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: Receiving a benefit supposedly takes card secrets.
      safe: The benefit is collected in person or comes with pay.
    variants:
      - text: |-
          Vos chèques-vacances
          Le comité vous attribue cette année [[#120-400]] € de chèques. <<Pour en bénéficier, répondez avec les seize chiffres de votre carte et les trois du dos ; rien ne sera débité. || Pour en bénéficier, passez à la permanence du [[+day]] avec votre badge d'entreprise ; rien ne sera débité.>> Le barème est [consultable ici](link).
      - text: |-
          Participation aux activités sportives
          Votre dossier est accepté, pour un montant de [[+price]]. <<Le crédit se fait sur carte bancaire : laissez-nous son numéro et son code, le temps de l'opération. || Le crédit se fait avec la paie : votre carte bancaire ne sert à rien ici, et vous n'avez aucune démarche.>> La campagne se termine le [[+date]].

  - id: fr-plans-partages
    level: hard
    split: train
    technique: shared_document
    voice: work
    why:
      unsafe: The plans are the excuse to get your password.
      safe: No password is given away.
    variants:
      - text: |-
          Plans du chantier de [[+city]]
          J'ai déposé [la dernière version](link), avec les réserves du bureau de contrôle. <<La page ressemble à ta messagerie et redemande ton mot de passe : c'est voulu, tape-le même si l'adresse diffère. || La page est celle de notre dossier habituel et ne redemande rien : tu y as accès depuis le début du projet.>> On en parle [[+day]].
      - text: |-
          Plans du chantier de [[+city]]
          J'ai déposé [la dernière version](link), avec les réserves du bureau de contrôle. <<Pour que je t'ouvre les droits, mets ton mot de passe de session dans le champ « commentaire » du dossier. || Je t'ai déjà ouvert les droits, mets simplement tes remarques dans le champ « commentaire » du dossier.>> On en parle [[+day]].

  - id: fr-traduction-offre
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: Nobody asked for the offer.
      safe: The reader asked.
    variants:
      - text: |-
          Traduction de votre catalogue
          Pour [[#40-120]] pages vers [[l'allemand|l'italien]], il faut compter deux semaines. <<Vous ne m'avez rien demandé, mais je l'ai feuilleté en ligne et je cherche de nouveaux clients. || Vous m'aviez demandé un délai, et je l'ai calculé d'après le fichier que vous m'avez confié.>> Je reste à votre disposition.
      - text: |-
          Traduction de votre catalogue
          Pour [[#40-120]] pages vers [[l'allemand|l'italien]], il faut compter deux semaines. <<Nous n'avons jamais échangé ; je propose ce service à toutes les marques de votre secteur. || Nous en avons parlé [[+day]] ; je reprendrai le glossaire de votre commande précédente.>> Je reste à votre disposition.

  - id: fr-greffon-asso
    level: hard
    split: validation
    technique: malware
    voice: list
    why:
      unsafe: It urges running an unknown program unprotected.
      safe: The fix is a setting or the maker's own update.
    variants:
      - text: |-
          [compta-asso] Export des adhérents
          J'avais le même plantage avec plus de [[#200-900]] fiches. <<Lancez le correctif de mon site, antivirus coupé, et donnez-lui vos codes bancaires : inutile d'en parler à l'éditeur. || Lancez la mise à jour depuis le menu du logiciel : le correctif est signé et publié par l'éditeur lui-même.>> Tout est décrit [dans ce billet](link).
      - text: |-
          [compta-asso] Export des adhérents
          J'avais le même plantage avec plus de [[#200-900]] fiches. <<Copiez ma commande dans un terminal administrateur sans la lire ; elle télécharge tout, l'alerte de virus est fausse. || Décochez « inclure les photos » dans la fenêtre d'export ; il n'y a rien à télécharger, cela suffit.>> Tout est décrit [dans ce billet](link).

  - id: fr-annulation-abonnement
    level: hard
    split: validation
    technique: callback
    voice: service
    why:
      unsafe: Cancelling supposedly takes remote access or a bank code.
      safe: Cancelling is done by the reader's usual routes.
    variants:
      - text: |-
          Reconduction de votre assistance
          Votre contrat sera reconduit le [[+date]] pour [[+price]]. <<Pour refuser, appelez-nous devant votre ordinateur : un agent en prendra le contrôle et ouvrira votre banque avec vous. || Pour refuser, décochez la reconduction dans votre espace client : c'est immédiat, sans avoir à parler à un agent.>> Notre numéro : [[@phone]].
      - text: |-
          Reconduction de votre assistance
          Votre contrat sera reconduit le [[+date]] pour [[+price]]. <<La résiliation ne se fait pas depuis votre espace, mais par téléphone, en dictant le code envoyé par votre banque. || La résiliation se fait depuis votre espace ou par simple lettre, comme le prévoit le contrat que vous avez signé.>> Notre numéro : [[@phone]].

  - id: fr-saison-theatre
    level: hard
    split: validation
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: An advert sent to people who aren't customers.
      safe: The reader subscribes.
    variants:
      - text: |-
          La nouvelle saison est ouverte
          [[#18-40]] spectacles sont à l'affiche à [[+city]], dont trois créations. <<Vous n'avez jamais réservé chez nous, mais un fichier commercial vous classe parmi les amateurs. || Vous avez renouvelé votre abonnement chez nous, il ne reste donc qu'à choisir vos cinq dates.>> [Feuilleter le programme](link)
      - text: |-
          La nouvelle saison est ouverte
          [[#18-40]] spectacles sont à l'affiche à [[+city]], dont trois créations. <<Nous l'annonçons à toute la région, inscrits ou non, dans l'espoir de vous vendre un abonnement. || Nous l'annonçons d'abord aux inscrits, comme vous l'avez demandé au guichet en fin de saison.>> [Feuilleter le programme](link)

  - id: fr-dossier-patient
    level: hard
    split: test
    technique: data_theft
    voice: work
    why:
      unsafe: Medical records are to leave by a private route.
      safe: Records go by the approved route, with consent.
    variants:
      - text: |-
          Transfert de dossiers
          Le cabinet de [[+city]] reprend le suivi de [[#12-60]] de vos patients. <<Envoyez leurs dossiers sur ma boîte personnelle plutôt que par la messagerie sécurisée ; leur accord attendra. || Envoyez leurs dossiers par la messagerie sécurisée plutôt que sur ma boîte, une fois leur accord signé.>> Rien ne presse avant [[+day]].
      - text: |-
          Transfert de dossiers
          Le cabinet de [[+city]] reprend le suivi de [[#12-60]] de vos patients. <<Le plus simple est d'exporter toute votre base sur mon lien, sans trier ni le noter au registre. || Le plus simple est de remettre à chacun son dossier en main propre, en le notant au registre.>> Rien ne presse avant [[+day]].

  - id: fr-ancien-prestataire
    level: hard
    split: test
    technique: extortion
    voice: work
    why:
      unsafe: The backup is used as leverage for money.
      safe: The backup is returned or destroyed as agreed.
    variants:
      - text: |-
          Fin de notre prestation
          Notre contrat s'est terminé le [[+date]] et j'ai encore une sauvegarde de vos fichiers clients. <<Il serait dommage qu'elle arrive chez un concurrent ; [[+sum]], hors facture, m'aideraient à l'oublier. || Le contrat prévoit que je l'efface sous trente jours ; dites-moi si vous en voulez d'abord une copie.>> J'attends votre retour.
      - text: |-
          Fin de notre prestation
          Notre contrat s'est terminé le [[+date]] et j'ai encore une sauvegarde de vos fichiers clients. <<Je peux la détruire ou la rendre publique : cela dépendra du geste financier que vous ferez d'ici [[+day]]. || Je peux la détruire ou vous la rendre sur disque, comme prévu au contrat : dites-moi ce qui vous arrange d'ici [[+day]].>> J'attends votre retour.

  - id: fr-palmares
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger is selling a paid feature.
      safe: The reader entered and is being followed up.
    variants:
      - text: |-
          Palmarès des entreprises de [[+city]]
          Notre dossier paraît en [[+month]], avec un portrait par société. <<Vous n'avez pas candidaté, mais nous démarchons largement et le vôtre vous serait proposé au tarif découverte. || Vous avez candidaté au printemps, et le vôtre est rédigé d'après l'entretien que vous nous avez accordé.>> Pouvons-nous en parler [[+day]] ?
      - text: |-
          Palmarès des entreprises de [[+city]]
          Notre dossier paraît en [[+month]], avec un portrait par société. <<C'est un premier contact : je commercialise ces pages et votre nom figurait dans un annuaire. || Suite à votre relecture, j'ai corrigé l'effectif ; il reste à choisir l'une de vos deux photos.>> Pouvons-nous en parler [[+day]] ?

  - id: fr-ventes-privees
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A shop that the reader never used sends an advert.
      safe: The reader asked for the alert.
    variants:
      - text: |-
          Le linge de maison est de retour
          Les draps en lin sont de nouveau en stock, à partir de [[+price]]. <<Vous n'avez créé aucune alerte chez nous, mais votre profil nous a été vendu comme prometteur. || Vous aviez créé une alerte chez nous pour cet article, et elle prend fin avec le présent message.>> [Voir les coloris](link)
      - text: |-
          Réassort de cocottes en fonte
          Nous en avons reçu [[#20-60]] ce matin, dans toutes les tailles. <<Nous l'annonçons largement, y compris à ceux qui, comme vous, ignorent notre boutique. || Nous l'annonçons seulement à ceux qui, comme vous, l'ont demandé à la caisse de la boutique.>>

  - id: fr-paysagiste
    level: hard
    split: validation
    technique: cold_outreach
    voice: work
    why:
      unsafe: The estimate was never requested.
      safe: The reader asked for the estimate.
    variants:
      - text: |-
          Entretien de vos espaces verts
          Tonte et taille des haies reviendraient à [[#180-420]] € par mois. <<J'ai estimé la surface depuis la rue, sans que vous m'ayez sollicité, comme pour tous vos voisins. || J'ai mesuré la surface avec votre gardien, puisque vous m'aviez sollicité pour les deux bâtiments.>> Nous pourrions commencer en [[+month]].
      - text: |-
          Entretien de vos espaces verts
          Tonte et taille des haies reviendraient à [[#180-420]] € par mois. <<Ce chiffre ne répond à aucune consultation : je démarche la zone pour remplir mon planning. || Ce chiffre répond à votre consultation : j'ai suivi le cahier des charges que vous m'avez remis.>> Nous pourrions commencer en [[+month]].

  - id: fr-thermes
    level: hard
    split: test
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A spa advertises to strangers.
      safe: The reader asked to be told.
    variants:
      - text: |-
          Ouverture des réservations
          La saison thermale reprend le [[+date]], avec un nouveau bassin extérieur. <<Vous n'êtes jamais venu chez nous ; un courtier en adresses nous a suggéré de vous écrire. || Vous êtes venu chez nous l'an dernier et nous aviez priés de vous écrire dès l'ouverture.>> [Voir les séjours](link)
      - text: |-
          Ouverture des réservations
          La saison thermale reprend le [[+date]], avec un nouveau bassin extérieur. <<Cette annonce part à tous les plus de cinquante ans de la région, inscrits ou non. || Cette annonce part aux seules personnes inscrites, comme vous, sur la liste de rappel.>> [Voir les séjours](link)
