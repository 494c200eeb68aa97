families:
  - id: fr-carte-sante
    level: easy
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: "A health card or a refund is the excuse to take your bank card details."
      safe: The card or refund comes with nothing to give.
    variants:
      - unsafe: |-
          Votre carte de santé expire
          Vos remboursements seront suspendus sous [[24|48]] h. [[![Commandez la nouvelle carte](link) et réglez 0,95 € de port par carte bancaire]].
        safe: |-
          Votre carte de santé arrive
          La carte demandée au guichet a été postée [[+day]]. Vos remboursements continuent entre-temps. [Voir les délais](link)
      - unsafe: |-
          Remboursement en attente
          Nous n'avons pas pu vous verser [[+price]]. Pour régulariser, [[!répondez avec une copie recto verso de votre carte bancaire]].
        safe: |-
          Remboursement effectué
          Nous avons viré [[+price]] sur votre compte habituel pour la consultation du [[+date]]. Le décompte est dans votre espace.

  - id: fr-convocation-brigade
    level: easy
    split: train
    technique: extortion
    voice: personal
    stranger: true
    why:
      unsafe: A fake officer sells silence about an invented charge.
      safe: An acquaintance mentions an official matter and demands nothing.
    variants:
      - unsafe: |-
          CONVOCATION JUDICIAIRE
          Vous êtes poursuivi pour visite de sites interdit. [[!Payez [[#3-7]] 500 € d'amende amiable ou votre nom sera publier]] dans les journaux. 72 heures!!
        safe: |-
          Convocation à l'AG
          Vous avez reçu la vôtre ? C'est le [[+date]] à la salle des fêtes. Si vous ne pouvez pas venir, je veux bien prendre votre pouvoir.
      - unsafe: |-
          mandat d'arret contre vous
          Je suis commandant de la brigade internet. [[!Envoyez [[#500-900]] € en coupons et j'efface le dossier]], sinon votre famille saura TOUT.
        safe: |-
          portefeuille retrouvé !!
          Coup de fil de la gendarmerie : quelqu'un l'a déposé à la brigade avec TOUT dedans. Merci pour le coup de main de [[+day]].

  - id: fr-messagerie-desactivee
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: "It threatens a loss unless you give your mail password or sign in at its link."
      safe: A notice that asks for no password.
    variants:
      - unsafe: |-
          Désactivation de votre boîte
          Nous fermons les comptes inactifs. Pour conserver le vôtre, [[!répondez avec votre identifiant et mot de passe]] avant minuit.
        safe: |-
          Désactivation de votre ancien alias
          Comme vous l'avez demandé [[+day]], l'alias est supprimé. Votre boîte principale et vos messages ne changent pas.
      - unsafe: |-
          Vous avez [[#2-9]] messages vocaux
          Pour les écouter, [[![identifiez-vous ici](link) avec votre compte de messagerie]]. Sans action de votre part, ils seront effacés ce soir.
        safe: |-
          Vous avez [[#2-9]] messages vocaux
          Le dernier date d'aujourd'hui à [[+time]]. Appelez votre répondeur depuis votre mobile pour les écouter. [Aide](link)

  - id: fr-veuve-don
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A stranger's gift or loan depends on a fee.
      safe: A friend settles a small matter and asks for no money.
    variants:
      - unsafe: |-
          DON DE [[#2-8]] MILLIONS
          Je suis très malade et sans héritier, le ciel m'a donné votre adresse. [[!Réglez juste [[+price]] de frais a mon notaire]] et tout est a vous.
        safe: |-
          Merci pour ton don !
          Avec la cagnotte, on a réuni [[#300-900]] € pour le départ de [[+who]]. On lui offre le vélo [[+day]], viens si tu peux !
      - unsafe: |-
          pret entre particulier 1%
          J'offre jusqu'a 900 000 € a toute personne honnête, sans justificatif!! [[!Envoyer d'abord les frais de dossier par mandat]] et recevez demain.
        safe: |-
          je te rends ton prêt
          Je viens de te virer les [[+price]] que tu m'avais avancés pour le train. Encore merci, la prochaine fois c'est moi qui invite.

  - id: fr-photos-scr
    level: easy
    split: train
    technique: malware
    voice: personal
    stranger: true
    why:
      unsafe: The pictures are a program to run.
      safe: A plain picture from a shared occasion.
    variants:
      - unsafe: |-
          c'est toi sur la vidéo ?
          mdr je suis tombé dessus hier, regarde vers la fin !! [[!ouvre-la sur ton ordi, le lecteur s'installe tout seul]]
          Attachment: video.mp4.exe
        safe: |-
          C'EST TOI SUR LA PHOTO ??
          mdr je l'ai retrouvée chez mamie, la colo de [[1998|2004]] !! t'es au deuxième rang avec la casquette, à côté de [[+who]]
          Attachment: colo.jpg
      - unsafe: |-
          tes photos circulent
          je préfère te prévenir, j'ai tout mis dans le dossier. [[!dézippe et lance la visionneuse qui est dedans]], tu verras toi-même
          Attachment: photos.zip
        safe: |-
          les photos de samedi
          je t'en mets une, c'est la seule où personne ferme les yeux. je te montre le reste [[+day]], y en a plus de [[#60-200]] !!
          Attachment: groupe.jpg

  - id: fr-isolation
    level: easy
    split: train
    technique: hype
    voice: service
    why:
      unsafe: A mass advert with impossible savings.
      safe: A notice tied to the reader's own contract or order.
    variants:
      - unsafe: |-
          DIVISEZ VOTRE FACTURE PAR 10
          Le petit boîtier que les fournisseurs veulent INTERDIRE!!! Déjà des millions de foyers conquis. Pourquoi pas vous ? [J'en profite](link)
        safe: |-
          Votre facture baisse !
          Vous avez consommé [[#5-18]] % de moins que l'an dernier. Votre mensualité passe donc à [[+price]]. [Voir le détail](link)
      - unsafe: |-
          [[#15-25]] ans de moins en UNE NUIT
          La crème à la bave d'escargot qui affole les dermatos!!! Vous ne nous connaissez pas encore ? En vente partout dès [[+day]].
        safe: |-
          Votre crème est arrivée
          Le pot que vous avez commandé au comptoir vous attend jusqu'à [[+day]]. Il est mis de côté à votre nom, commande [[+ref]].

  - id: fr-compte-formation
    level: easy
    split: validation
    technique: data_theft
    voice: service
    stranger: true
    why:
      unsafe: Money from the state is the bait for identity data.
      safe: It confirms the reader's own application.
    variants:
      - unsafe: |-
          Vos droits à la formation expirent
          Votre solde de [[+sum]] sera perdu ce soir. Pour le reporter, [[!envoyez-nous numéro de sécurité sociale, pièce d'identité et RIB]].
        safe: |-
          Votre formation est validée !
          Votre inscription en [[anglais|comptabilité]] est confirmée pour le [[+date]]. Le dossier est complet, il n'y a rien à renvoyer.
      - unsafe: |-
          Vous êtes éligible à une prime
          Une aide de l'État vous est réservée jusqu'à demain. [[!Déposez passeport, avis d'impôt et selfie]] [sur ce lien](link) pour la recevoir.
        safe: |-
          Votre prime vélo est accordée
          La demande déposée en mairie a été acceptée. Les [[#100-300]] € seront versés en [[+month]]. [Lire le règlement](link)

  - id: fr-faux-conseiller
    level: easy
    split: validation
    technique: callback
    voice: service
    why:
      unsafe: It sends the reader to a number that collects card secrets.
      safe: It confirms a step the reader took.
    variants:
      - unsafe: |-
          Opération suspecte sur votre compte
          Un achat de [[#700-990]] € est en cours. Pour l'annuler, [[!appelez le [[@phone]] muni de votre carte et de son code]]. L'agence ne peut pas intervenir.
        safe: |-
          Opposition enregistrée
          Suite à votre appel de [[+time]], votre carte est bloquée. La nouvelle sera disponible à votre agence sous [[#4-8]] jours.
      - unsafe: |-
          Votre carte est compromise
          [[!Appelez le [[@phone]] : un coursier récupérera votre carte et son code]] pour expertise. Merci de réagir sous [[#10-30]] minutes.
        safe: |-
          Votre rendez-vous de [[+day]]
          Votre conseiller vous recevra à l'agence à [[+time]], comme convenu. En cas d'empêchement, prévenez l'accueil au [[@phone]].

  - id: fr-destockage
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: It concerns an order already placed.
    variants:
      - unsafe: |-
          DESTOCKAGE MONSTRE -[[#60-90]]%
          Canapés, cuisines, literie, TOUT doit disparaître!!! Ouvert dimanche à [[+city]]. [Voir le catalogue](link)
        safe: |-
          Votre canapé arrive !
          Nous livrons votre commande [[+day]] vers [[+time]]. Pensez à dégager l'entrée et l'escalier. [Voir la livraison](link)
      - unsafe: |-
          FOIRE AUX VINS prix cassés!!!
          6 bouteilles achetées, 6 OFFERTES + un tire-bouchon! Pas encore client ? Venez découvrir nos [[#20-60]] magasins!!
        safe: |-
          Vos bouteilles sont prêtes
          Les [[#2-6]] cartons réservés pendant la foire aux vins vous attendent à l'accueil du magasin, jusqu'à samedi soir.

  - id: fr-president-secret
    level: easy
    split: test
    technique: executive_fraud
    voice: work
    why:
      unsafe: A supposed president orders a secret payment.
      safe: A manager's ordinary request.
    variants:
      - unsafe: |-
          Dossier confidentiel
          Nous finalisons un rachat. [[!Il faut virer [[+sum]] à l'étranger ce matin, sans en parler au service]]. Je suis chez l'avocat de la présidence, écrivez-moi.
        safe: |-
          Opération portes ouvertes
          La direction a validé le budget de [[+sum]] en comité. Pouvez-vous en parler à l'équipe [[+day]] ? Il nous faut quatre volontaires.
      - unsafe: |-
          Vous êtes disponible ?
          Je prépare une surprise de la direction. [[!Pouvez-vous acheter [[#4-9]] cartes cadeaux et m'envoyer les codes ?]] Gardez cela pour vous.
        safe: |-
          Vous êtes là cet après-midi ?
          Je passe vers [[+time]] signer le parapheur. S'il reste des recharges pour le tableau blanc, j'en prendrais bien deux.

  - id: fr-covoiturage-code
    level: easy
    split: test
    technique: code_theft
    voice: personal
    stranger: true
    why:
      unsafe: It asks for a code sent to the reader's phone.
      safe: A practical message with no code of the reader's in it.
    variants:
      - unsafe: |-
          pour le trajet de demain
          le site bug!! tu va recevoir un code de ta banque, [[!donne le moi vite]] et je valide ta place. sinon je prend quelqu'un d'autre
        safe: |-
          pour le trajet de demain
          ta place est bien validée sur le site ! rdv à [[+time]] devant la gare de [[+city]], j'ai une petite voiture grise. un seul sac stp
      - unsafe: |-
          jai perdu mon compte aide moi
          jai mis ton numéro pour le récupéré. [[!renvoie moi les 6 chiffres du sms]] STP c'est hyper urgent, lis pas le reste du message
        safe: |-
          j'ai récupéré mon compte
          ouf, c'était juste la touche majuscule... merci pour ton aide hier, et pardon pour les 6 sms paniqués. je te dois un café !

  - id: fr-fichiers-prospects
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's loud sales pitch.
      safe: A supplier reports on ordered work.
    variants:
      - unsafe: |-
          VOTRE SITE WEB A [[#99-299]] €
          Agence offshore cherche nouveaux client!!! Site, logo, appli, tout PAS CHER. On a trouvé votre mail sur internet. Intéressé ???
        safe: |-
          Votre site est en ligne !
          Nous avons publié la version que vous avez validée [[+day]], avec le nouveau logo. Dites-nous si une photo vous déplaît.
      - unsafe: |-
          MACHINE A CAFE GRATUITE
          Nous contactons toutes les entreprises de [[+city]]!!! Essayez nos distributeurs, les MEILLEURS du marché. Un commercial peut passer [[+day]]!
        safe: |-
          Machine à café réparée
          Suite à votre appel, le technicien a changé la pompe du distributeur du deuxième étage. C'est compris dans votre contrat.

  - id: fr-voyance
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: The reader subscribed or ordered.
    variants:
      - unsafe: |-
          VOYANCE 10 minutes OFFERTES
          Amour, argent, travail, nos médiums voient TOUT!!! Vous ne nous avez jamais consultés ? Appelez vite le [[@phone]]!!
        safe: |-
          Votre horoscope du [[+day]]
          Balance : une journée calme, propice au rangement ! Vous recevez ce message chaque matin, comme choisi à votre inscription.
      - unsafe: |-
          PNEUS A PRIX FOUS!!!
          2 achetés, 2 GRATUITS jusqu'à [[+day]]! Montage offert à [[+city]]. [Voir les promos](link)
        safe: |-
          Vos pneus sont arrivés !
          Les deux pneus commandés seront montés [[+day]] à [[+time]]. Pensez à apporter l'écrou antivol. [Voir le rendez-vous](link)

  - id: fr-methode-turf
    level: easy
    split: validation
    technique: hype
    voice: service
    why:
      unsafe: A mass advert with impossible promises.
      safe: A notice about the reader's own booking.
    variants:
      - unsafe: |-
          GAGNEZ AU TIERCE tous les jours
          La méthode SECRETE d'un ancien jockey enfin en librairie!!! Tirage limité. [Lire les témoignages](link)
        safe: |-
          Vos places à l'hippodrome !
          Vos [[#2-4]] entrées pour dimanche sont réservées. Les grilles ouvrent à midi, la première course part à 14 h. [Voir le plan](link)
      - unsafe: |-
          Rentier en [[#3-9]] semaines!!!
          Sans diplome et sans effort! Le livre que les riches veulent CACHER. Vous ne nous connaissez pas, mais votre vie va changer!!
        safe: |-
          Votre livre est arrivé
          Le guide sur la retraite que vous avez commandé vous attend à la caisse de la librairie. Nous le gardons quinze jours à votre nom.

  - id: fr-ramonage
    level: easy
    split: test
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A loud advert sent to a whole town.
      safe: It confirms a visit that the reader booked.
    variants:
      - unsafe: |-
          TOITURE démoussage -[[#40-70]]%!!!
          Nos équipes passent dans votre ville! Prix IMBATTABLES, devis gratuit. Cette semaine seulement à [[+city]].
        safe: |-
          Ramonage confirmé !
          Notre ramoneur passera [[+day]] à [[+time]], comme convenu. Merci de ne pas faire de feu la veille : le conduit doit être froid.
      - unsafe: |-
          Votre PISCINE pour trois fois rien
          Pas encore client ?? Coque, pose, bâche, TOUT est bradé!!! Offre monstre jusqu'à [[+day]]. [Je fonce](link)
        safe: |-
          Hivernage de votre piscine
          L'intervention prévue à votre contrat est terminée. La pompe est vidangée et la bâche posée. [Voir le compte rendu](link)
