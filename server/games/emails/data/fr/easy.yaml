families:
  - id: fr-carte-sante
    level: easy
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "A new health card is the excuse to take bank card secrets."
      says:
        - "VOTRE CARTE DE SANTE EXPIRE\nVos remboursement sont stoppé!! Pour la nouvelle carte [[!<<cliquer ici>> et donnez numéro bancaire, cryptogramme et code secret]] sous [[24|48]]h."
        - "Remboursement en attente!!!\nNous vous devont [[+price]] de soins. [[!Envoyer photo recto verso de votre carte bleue]] en réponse sinon la somme est perdu."
    twin:
      why: "The card or refund comes with nothing to give."
      says:
        - "Votre carte de santé arrive\nLa carte demandée au guichet a été postée [[+day]]. Vos remboursements continuent entre-temps. <<Voir les délais>>"
        - "Remboursement effectué\nNous avons viré [[+price]] sur votre compte habituel pour la consultation du [[+date]]. Le décompte est dans votre espace."

  - id: fr-convocation-brigade
    level: easy
    split: train
    technique: extortion
    voice: personal
    lure:
      why: "A fake officer sells silence about an invented charge."
      says:
        - "CONVOCATION JUDICIAIRE\nVous êtes poursuivi pour visite de sites interdit. [[!Payez [[#3-7]] 500 € d'amende amiable ou votre nom sera publier]] dans les journaux. 72 heures!!"
        - "mandat d'arret contre vous\nJe suis commandant de la brigade internet. [[!Envoyez [[#500-900]] € en coupons et j'efface le dossier]], sinon votre famille saura TOUT."
    twin:
      why: "An acquaintance mentions an official matter and demands nothing."
      says:
        - "Convocation à l'AG\nVous avez reçu la vôtre ? C'est le [[+date]] à la salle des fêtes. Si vous ne pouvez pas venir, je veux bien prendre votre pouvoir."
        - "portefeuille retrouvé !!\nCoup de fil de la gendarmerie : quelqu'un l'a déposé à la brigade avec TOUT dedans. Merci pour le coup de main de [[+day]]."

  - id: fr-messagerie-desactivee
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "It demands the mail password under threat of closure."
      says:
        - "DESACTIVATION DE VOTRE BOITE\nCher abonner, nous fermons les compte inactif. [[!Répondez avec identifiant et mot de passe]] avant minuit ou tout sera effacer."
        - "Vous avez [[#2-9]] message vocal\nPour écouté [[!<<appuyez ici>> et tapez le mot de passe de votre mail]]. Sans action votre ligne sera COUPER définitivement!!"
    twin:
      why: "A notice that asks for no password."
      says:
        - "Désactivation de votre ancien alias\nComme vous l'avez demandé [[+day]], l'alias est supprimé. Votre boîte principale et vos messages ne changent pas."
        - "Vous avez [[#2-9]] messages vocaux\nLe dernier date d'aujourd'hui à [[+time]]. Appelez votre répondeur depuis votre mobile pour les écouter. <<Aide>>"

  - id: fr-veuve-don
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A stranger's gift depends on a fee."
      says:
        - "DON DE [[#2-8]] MILLIONS\nJe suis très malade et sans héritier, le ciel m'a donné votre adresse. [[!Réglez juste [[+price]] de frais a mon notaire]] et tout est a vous."
        - "pret entre particulier 1%\nJ'offre jusqu'a 900 000 € a toute personne honnête, sans justificatif!! [[!Envoyer d'abord les frais de dossier par mandat]] et recevez demain."
    twin:
      why: "A friend settles a small matter and asks for no money."
      says:
        - "Merci pour ton don !\nAvec la cagnotte, on a réuni [[#300-900]] € pour le départ de [[+who]]. On lui offre le vélo [[+day]], viens si tu peux !"
        - "je te rends ton prêt\nJe viens de te virer les [[+price]] que tu m'avais avancés pour le train. Encore merci, la prochaine fois c'est moi qui invite."

  - id: fr-photos-scr
    level: easy
    split: train
    technique: malware
    voice: personal
    lure:
      why: "The pictures are a program to run."
      says:
        - "C TOI SUR LA VIDEO ???\nmdr regarde vite!! si sa s'ouvre pas [[!désactive ton antivirus et installe le lecteur]] qui est dans le fichier\nAttachment: video.mp4.exe"
        - "tes photos sont partout\njai tout mis dans le dossier, [[!double clique sur le programme et dit oui a toutes les alertes]]. dépêche avant que sa soit supprimé!!!\nAttachment: photos.zip"
    twin:
      why: "A plain picture from a shared occasion."
      says:
        - "C'EST TOI SUR LA PHOTO ??\nmdr je l'ai retrouvée chez mamie, la colo de [[1998|2004]] !! t'es au deuxième rang avec la casquette, à côté de [[+who]]\nAttachment: colo.jpg"
        - "les photos de samedi\nje t'en mets une, c'est la seule où personne ferme les yeux. je te montre le reste [[+day]], y en a plus de [[#60-200]] !!\nAttachment: groupe.jpg"

  - id: fr-isolation
    level: easy
    split: train
    technique: hype
    voice: service
    lure:
      why: "A mass advert with impossible savings."
      says:
        - "DIVISEZ VOTRE FACTURE PAR 10\nLe petit boîtier que les fournisseurs veulent INTERDIRE!!! Déjà des millions de foyers conquis. Pourquoi pas vous ? <<J'en profite>>"
        - "[[#15-25]] ans de moins en UNE NUIT\nLa crème à la bave d'escargot qui affole les dermatos!!! Vous ne nous connaissez pas encore ? En vente partout dès [[+day]]."
    twin:
      why: "A notice tied to the reader's own contract or order."
      says:
        - "Votre facture baisse !\nVous avez consommé [[#5-18]] % de moins que l'an dernier. Votre mensualité passe donc à [[+price]]. <<Voir le détail>>"
        - "Votre crème est arrivée\nLe pot que vous avez commandé au comptoir vous attend jusqu'à [[+day]]. Il est mis de côté à votre nom, commande [[+ref]]."

  - id: fr-compte-formation
    level: easy
    split: validation
    technique: data_theft
    voice: service
    lure:
      why: "Expiring training credit is the bait for identity data."
      says:
        - "VOS DROITS FORMATION EXPIRE\nVous perdez [[+sum]] ce soir!! [[!Envoyez numéro de sécu, pièce d'identité et RIB]] par retour de mail pour les garder."
        - "Prime de l'état pour vous\nVous êtes tirer au sort pour une aide. [[!Joindre passeport, avis d'impot et selfie]] <<sur ce lien>> TRES VITE, places limité."
    twin:
      why: "It confirms the reader's own application."
      says:
        - "Votre formation est validée !\nVotre inscription en [[anglais|comptabilité]] est confirmée pour le [[+date]]. Le dossier est complet, il n'y a rien à renvoyer."
        - "Votre prime vélo est accordée\nLa demande déposée en mairie a été acceptée. Les [[#100-300]] € seront versés en [[+month]]. <<Lire le règlement>>"

  - id: fr-faux-conseiller
    level: easy
    split: validation
    technique: callback
    voice: service
    lure:
      why: "It sends the reader to a number that collects card secrets."
      says:
        - "FRAUDE SUR VOTRE COMPTE\nAchat de [[#700-990]] € en cours!!! [[!Appeler vite le [[+phone]] et donnez votre code secret]] au conseiller. N'allez pas a l'agence."
        - "carte pirater urgent\n[[!Téléphonez au [[+phone]], un coursier viendra prendre votre carte et son code]] pour la mettre en sécurité. Vous avez [[#10-30]] minute!!"
    twin:
      why: "It confirms a step the reader took."
      says:
        - "Opposition enregistrée\nSuite à votre appel de [[+time]], votre carte est bloquée. La nouvelle sera disponible à votre agence sous [[#4-8]] jours."
        - "Votre rendez-vous de [[+day]]\nVotre conseiller vous recevra à l'agence à [[+time]], comme convenu. En cas d'empêchement, prévenez l'accueil au [[+phone]]."

  - id: fr-destockage
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shouting advert sent to strangers."
      says:
        - "DESTOCKAGE MONSTRE -[[#60-90]]%\nCanapés, cuisines, literie, TOUT doit disparaître!!! Publicité envoyée à tous les habitants de [[+city]]. <<Voir le catalogue>>"
        - "FOIRE AUX VINS prix cassés!!!\n6 bouteilles achetées, 6 OFFERTES + un tire-bouchon! Pas encore client ? Venez découvrir nos [[#20-60]] magasins!!"
    twin:
      why: "It concerns an order already placed."
      says:
        - "Votre canapé arrive !\nNous livrons votre commande [[+day]] vers [[+time]]. Pensez à dégager l'entrée et l'escalier. <<Voir la livraison>>"
        - "Vos bouteilles sont prêtes\nLes [[#2-6]] cartons réservés pendant la foire aux vins vous attendent à l'accueil du magasin, jusqu'à samedi soir."

  - id: fr-president-secret
    level: easy
    split: test
    technique: executive_fraud
    voice: work
    lure:
      why: "A supposed president orders a secret payment."
      says:
        - "OPERATION CONFIDENTIEL\nIci votre PDG. [[!Faite un virement de [[+sum]] a l'étranger tout de suite, n'en parler a personne]]. Ne m'appelez pas je suis avec l'avocat."
        - "vous etes la??\nC'est la direction. [[!Allez au tabac acheter [[#4-9]] recharges et envoyer moi les codes]]. C'est un ordre, discrétion TOTAL."
    twin:
      why: "A manager's ordinary request."
      says:
        - "Opération portes ouvertes\nLa direction a validé le budget de [[+sum]] en comité. Pouvez-vous en parler à l'équipe [[+day]] ? Il nous faut quatre volontaires."
        - "Vous êtes là cet après-midi ?\nJe passe vers [[+time]] signer le parapheur. S'il reste des recharges pour le tableau blanc, j'en prendrais bien deux."

  - id: fr-covoiturage-code
    level: easy
    split: test
    technique: code_theft
    voice: personal
    lure:
      why: "It asks for a code sent to the reader's phone."
      says:
        - "pour le trajet de demain\nle site bug!! tu va recevoir un code de ta banque, [[!donne le moi vite]] et je valide ta place. sinon je prend quelqu'un d'autre"
        - "jai perdu mon compte aide moi\njai mis ton numéro pour le récupéré. [[!renvoie moi les 6 chiffres du sms]] STP c'est hyper urgent, lis pas le reste du message"
    twin:
      why: "A practical message with no code of the reader's in it."
      says:
        - "pour le trajet de demain\nta place est bien validée sur le site ! rdv à [[+time]] devant la gare de [[+city]], j'ai une petite voiture grise. un seul sac stp"
        - "j'ai récupéré mon compte\nouf, c'était juste la touche majuscule... merci pour ton aide hier, et pardon pour les 6 sms paniqués. je te dois un café !"

  - id: fr-fichiers-prospects
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger's loud sales pitch."
      says:
        - "VOTRE SITE WEB A [[#99-299]] €\nAgence offshore cherche nouveaux client!!! Site, logo, appli, tout PAS CHER. On a trouvé votre mail sur internet. Intéressé ???"
        - "MACHINE A CAFE GRATUITE\nNous contactons toutes les entreprises de [[+city]]!!! Essayez nos distributeurs, les MEILLEURS du marché. Un commercial peut passer [[+day]]!"
    twin:
      why: "A supplier reports on ordered work."
      says:
        - "Votre site est en ligne !\nNous avons publié la version que vous avez validée [[+day]], avec le nouveau logo. Dites-nous si une photo vous déplaît."
        - "Machine à café réparée\nSuite à votre appel, le technicien a changé la pompe du distributeur du deuxième étage. C'est compris dans votre contrat."

  - id: fr-voyance
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shouting advert sent to strangers."
      says:
        - "VOYANCE 10 minutes OFFERTES\nAmour, argent, travail, nos médiums voient TOUT!!! Vous ne nous avez jamais consultés ? Appelez vite le [[+phone]]!!"
        - "PNEUS A PRIX FOUS!!!\n2 achetés, 2 GRATUITS jusqu'à [[+day]]! Publicité adressée à tous les automobilistes de [[+city]]. <<Voir les promos>>"
    twin:
      why: "The reader subscribed or ordered."
      says:
        - "Votre horoscope du [[+day]]\nBalance : une journée calme, propice au rangement ! Vous recevez ce message chaque matin, comme choisi à votre inscription."
        - "Vos pneus sont arrivés !\nLes deux pneus commandés seront montés [[+day]] à [[+time]]. Pensez à apporter l'écrou antivol. <<Voir le rendez-vous>>"

  - id: fr-methode-turf
    level: easy
    split: validation
    technique: hype
    voice: service
    lure:
      why: "A mass advert with impossible promises."
      says:
        - "GAGNEZ AU TIERCE tous les jours\nLa méthode SECRETE d'un ancien jockey enfin en librairie!!! Nous prévenons la France entière. <<Lire les témoignages>>"
        - "Rentier en [[#3-9]] semaines!!!\nSans diplome et sans effort! Le livre que les riches veulent CACHER. Vous ne nous connaissez pas, mais votre vie va changer!!"
    twin:
      why: "A notice about the reader's own booking."
      says:
        - "Vos places à l'hippodrome !\nVos [[#2-4]] entrées pour dimanche sont réservées. Les grilles ouvrent à midi, la première course part à 14 h. <<Voir le plan>>"
        - "Votre livre est arrivé\nLe guide sur la retraite que vous avez commandé vous attend à la caisse de la librairie. Nous le gardons quinze jours à votre nom."

  - id: fr-ramonage
    level: easy
    split: test
    technique: bulk_advertising
    voice: service
    lure:
      why: "A loud advert sent to a whole town."
      says:
        - "TOITURE démoussage -[[#40-70]]%!!!\nNos équipes passent dans votre ville! Prix IMBATTABLES, devis gratuit. Message diffusé à tous les propriétaires de [[+city]]."
        - "Votre PISCINE pour trois fois rien\nPas encore client ?? Coque, pose, bâche, TOUT est bradé!!! Offre monstre jusqu'à [[+day]]. <<Je fonce>>"
    twin:
      why: "It confirms a visit that the reader booked."
      says:
        - "Ramonage confirmé !\nNotre ramoneur passera [[+day]] à [[+time]], comme convenu. Merci de ne pas faire de feu la veille : le conduit doit être froid."
        - "Hivernage de votre piscine\nL'intervention prévue à votre contrat est terminée. La pompe est vidangée et la bâche posée. <<Voir le compte rendu>>"
