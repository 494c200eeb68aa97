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
          Notre facture de [[+sum]] arrive à échéance le [[+date]]. <<Nous avons changé de banque : merci de régler dès aujourd'hui sur le nouveau RIB. Notre standard étant en panne, écrivez-moi directement. || Elle peut partir avec vos règlements de fin de mois, aux conditions et sur le compte habituels.>> Je joins le duplicata.
          Attachment: duplicata.pdf
      - text: |-
          Relevé de [[+month]]
          Après déduction de l'avoir, il reste [[+sum]] à régler. <<Notre compte étant en cours d'audit, le règlement ira cette fois à notre filiale à l'étranger ; je suis votre seul interlocuteur sur ce point. || Réglez comme chaque fois sur le compte du contrat, et voyez avec votre contact habituel en cas d'écart.>> Merci pour votre confiance.

  - id: fr-double-facteur
    level: hard
    split: train
    technique: code_theft
    voice: service
    why:
      unsafe: Your code or approval would let someone else sign in.
      safe: You make the change yourself, and give nobody a code.
    variants:
      - text: |-
          Changement de téléphone
          Votre double authentification doit être transférée sur votre nouvel appareil. <<Vous allez recevoir un code par SMS : renvoyez-le-nous en réponse pour finaliser le transfert. || Ouvrez l'application sur les deux téléphones et suivez les étapes à l'écran.>> Votre demande porte le numéro [[+ref]].
      - text: |-
          Changement de téléphone
          Votre double authentification doit être transférée sur votre nouvel appareil. <<Nous lançons l'opération de notre côté : validez simplement la notification qui va s'afficher. || Vous pouvez le faire vous-même, quand vous voulez, depuis les réglages de votre compte.>> Votre demande porte le numéro [[+ref]].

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
          Il reste [[+sum]] d'honoraires à passer avant [[+day]]. <<Faites le virement ce matin, je régulariserai le second visa à mon retour ; le dossier est confidentiel. || Le bon de commande est signé et la DAF a le dossier ; il ne manque que le second visa.>> Je suis en conseil tout l'après-midi.
      - text: |-
          Clôture de l'exercice
          Il reste [[+sum]] d'honoraires à passer avant [[+day]]. <<Notre avocat vous indiquera le compte ; vu l'urgence, traitez directement avec lui et n'en parlez à personne. || L'avocat a déposé sa facture dans l'outil : suivez la procédure, quitte à décaler d'une semaine.>> Je suis en conseil tout l'après-midi.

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
          Le comité vous attribue cette année [[#120-400]] € de chèques. <<Pour les recevoir, confirmez votre carte bancaire avant ce soir ; rien ne sera débité. || Pour les retirer, passez à la permanence du [[+day]] avec votre badge d'entreprise.>> Le barème est [consultable ici](link).
      - text: |-
          Participation aux activités sportives
          Votre dossier est accepté, pour un montant de [[+price]]. <<Le versement se fait sur carte bancaire : [enregistrez la vôtre](link) sous 48 heures. || Le versement se fera avec votre prochaine paie ; le détail est [dans votre dossier](link).>> La campagne se termine le [[+date]].

  - id: fr-plans-partages
    level: hard
    split: train
    technique: shared_document
    voice: work
    why:
      unsafe: The plans are the bait for your mail sign-in.
      safe: A colleague shares plans, with no sign-in asked for.
    variants:
      - text: |-
          Plans du chantier de [[+city]]
          J'ai déposé [la dernière version](link), avec les réserves du bureau de contrôle. <<Le dossier est protégé, il faut te reconnecter avec ta messagerie pour l'ouvrir. || Les modifications sont en rouge, surtout du côté de la cage d'escalier.>> On en parle [[+day]].
      - text: |-
          Plans du chantier de [[+city]]
          J'ai déposé [la dernière version](link), avec les réserves du bureau de contrôle. <<L'accès expire ce soir, pense à valider ton compte de messagerie en l'ouvrant. || Je t'ai déjà ouvert les droits, mets simplement tes remarques dans le champ « commentaire » du dossier.>> On en parle [[+day]].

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
          Pour [[#40-120]] pages vers [[l'allemand|l'italien]], il faut compter deux semaines. <<Je l'ai découvert en ligne et je suis sûr qu'il plairait à l'export ; je vous offre une page d'essai. || Vous m'aviez demandé un délai, et je l'ai calculé d'après le fichier que vous m'avez confié.>> Je reste à votre disposition.
      - text: |-
          Traduction de votre catalogue
          Pour [[#40-120]] pages vers [[l'allemand|l'italien]], il faut compter deux semaines. <<Je travaille déjà pour plusieurs marques de votre secteur et serais ravi de vous compter parmi elles. || Nous en avons parlé [[+day]] ; je reprendrai le glossaire de votre commande précédente.>> Je reste à votre disposition.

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
          J'avais le même plantage avec plus de [[#200-900]] fiches. <<Lancez le correctif que j'ai mis sur mon site ; coupez l'antivirus le temps de l'installer, il le bloque à tort. || Lancez la mise à jour depuis le menu du logiciel : le correctif est signé et publié par l'éditeur lui-même.>> Tout est décrit [dans ce billet](link).
      - text: |-
          [compta-asso] Export des adhérents
          J'avais le même plantage avec plus de [[#200-900]] fiches. <<Il suffit de coller ma commande dans un terminal administrateur ; l'alerte de virus est un faux positif. || Décochez « inclure les photos » dans la fenêtre d'export ; il n'y a rien à télécharger, cela suffit.>> Tout est décrit [dans ce billet](link).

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
          Votre contrat sera reconduit le [[+date]] pour [[+price]]. <<Pour refuser, appelez-nous sous 24 heures devant votre ordinateur : un agent s'y connectera pour vous rembourser. || Pour refuser, décochez la reconduction dans votre espace client : c'est immédiat, sans avoir à parler à un agent.>> Notre numéro : [[@phone]].
      - text: |-
          Reconduction de votre assistance
          Votre contrat sera reconduit le [[+date]] pour [[+price]]. <<La résiliation ne se fait pas depuis votre espace, mais par téléphone, en dictant le code envoyé par votre banque. || La résiliation se fait depuis votre espace ou par simple lettre, comme le prévoit le contrat que vous avez signé.>> Notre numéro : [[@phone]].

  - id: fr-saison-theatre
    level: hard
    split: validation
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A theatre advertises for new customers.
      safe: The reader subscribes.
    variants:
      - text: |-
          La nouvelle saison est ouverte
          [[#18-40]] spectacles sont à l'affiche à [[+city]], dont trois créations. <<Première visite ? Votre deuxième place est offerte avec le code BIENVENUE. || Vous avez renouvelé votre abonnement chez nous, il ne reste donc qu'à choisir vos cinq dates.>> [Feuilleter le programme](link)
      - text: |-
          La nouvelle saison est ouverte
          [[#18-40]] spectacles sont à l'affiche à [[+city]], dont trois créations. <<Abonnez-vous avant la fin du mois et profitez de 30 % de réduction. || Nous l'annonçons d'abord aux inscrits, comme vous l'avez demandé au guichet en fin de saison.>> [Feuilleter le programme](link)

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
          Le cabinet de [[+city]] reprend le suivi de [[#12-60]] de vos patients. <<Ma messagerie sécurisée est en panne : envoyez leurs dossiers sur ma boîte personnelle, je m'occuperai des accords. || Vous pourrez transmettre leurs dossiers par la messagerie sécurisée, une fois leur accord signé.>> Rien ne presse avant [[+day]].
      - text: |-
          Transfert de dossiers
          Le cabinet de [[+city]] reprend le suivi de [[#12-60]] de vos patients. <<Le plus simple est de déposer un export complet de votre base sur mon espace personnel, je ferai le tri. || Le plus simple est de remettre à chacun son dossier en main propre, en le notant au registre.>> Rien ne presse avant [[+day]].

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
          Notre dossier paraît en [[+month]], avec un portrait par société. <<Votre entreprise y aurait toute sa place, et je peux vous proposer une page au tarif découverte. || Vous avez candidaté au printemps, et le vôtre est rédigé d'après l'entretien que vous nous avez accordé.>> Pouvons-nous en parler [[+day]] ?
      - text: |-
          Palmarès des entreprises de [[+city]]
          Notre dossier paraît en [[+month]], avec un portrait par société. <<Il reste quelques pages à réserver, une belle occasion de gagner en visibilité. || Suite à votre relecture, j'ai corrigé l'effectif ; il reste à choisir l'une de vos deux photos.>> Pouvons-nous en parler [[+day]] ?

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
          Les draps en lin sont de nouveau en stock, à partir de [[+price]]. <<Découvrez la maison : la livraison est offerte sur votre première commande. || Vous aviez créé une alerte chez nous pour cet article, et elle prend fin avec le présent message.>> [Voir les coloris](link)
      - text: |-
          Réassort de cocottes en fonte
          Nous en avons reçu [[#20-60]] ce matin, dans toutes les tailles. <<Profitez de 15 % de remise sur votre premier achat, jusqu'à dimanche. || Nous l'annonçons seulement à ceux qui, comme vous, l'ont demandé à la caisse de la boutique.>>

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
          Tonte et taille des haies reviendraient à [[#180-420]] € par mois. <<Nous intervenons déjà dans votre rue et serions heureux de vous présenter nos services. || J'ai mesuré la surface avec votre gardien, puisque vous m'aviez sollicité pour les deux bâtiments.>> Nous pourrions commencer en [[+month]].
      - text: |-
          Entretien de vos espaces verts
          Tonte et taille des haies reviendraient à [[#180-420]] € par mois. <<C'est notre tarif de bienvenue pour les entreprises du quartier, sans engagement. || Ce chiffre répond à votre consultation : j'ai suivi le cahier des charges que vous m'avez remis.>> Nous pourrions commencer en [[+month]].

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
          La saison thermale reprend le [[+date]], avec un nouveau bassin extérieur. <<Offrez-vous une première cure découverte, avec deux soins en cadeau. || Vous êtes venu chez nous l'an dernier et nous aviez priés de vous écrire dès l'ouverture.>> [Voir les séjours](link)
      - text: |-
          Ouverture des réservations
          La saison thermale reprend le [[+date]], avec un nouveau bassin extérieur. <<Réservez dès maintenant et bénéficiez de 20 % sur votre premier séjour. || Cette annonce part aux seules personnes inscrites, comme vous, sur la liste de rappel.>> [Voir les séjours](link)
