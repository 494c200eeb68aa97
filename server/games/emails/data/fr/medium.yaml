families:
  - id: fr-rib-notaire
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: Funds are steered to a new account, unchecked.
    variants:
      - unsafe: |-
          Appel de fonds avant signature
          Le compte de l'étude est en maintenance. [[!Virez les [[+sum]] sur le RIB ci-joint, ouvert à l'étranger]], dès aujourd'hui. Inutile d'appeler, le standard est fermé.
          Attachment: RIB.pdf
        safe: |-
          Appel de fonds avant signature
          Voici le décompte de [[+sum]] pour la signature du [[+date]]. Utilisez le RIB que nous vous avons remis en main propre à l'étude ; il ne changera pas d'ici là.
          Attachment: decompte.pdf
        why:
          safe: Payment details stay as they were given in person.
      - unsafe: |-
          Loyer de [[+month]]
          Notre gestion change de banque. [[!Remplacez votre virement par le nouvel IBAN que je vous envoie]], sans passer par l'agence, fermée cette semaine.
        safe: |-
          Loyer de [[+month]]
          Votre virement nous est bien parvenu et la quittance sera disponible à l'agence [[+day]]. La régularisation des charges, en votre faveur cette année, sera déduite du prochain loyer.
        why:
          safe: It confirms that your rent arrived.

  - id: fr-bulletin-paie
    level: medium
    split: train
    technique: shared_document
    voice: service
    why:
      unsafe: A document supposedly needs the mail password.
      safe: The document is where it always is.
    variants:
      - unsafe: |-
          Votre bulletin de paie rectifié
          Une erreur en votre faveur a été corrigée. Pour [ouvrir le document](link), [[!connectez-vous avec votre messagerie professionnelle]]. Le lien expire ce soir.
        safe: |-
          Votre bulletin de paie de [[+month]]
          Il a été déposé dans votre coffre-fort numérique, que vous ouvrez comme d'habitude depuis l'intranet. La ligne « transport » a changé : [voir l'explication](link).
      - unsafe: |-
          Un recommandé électronique vous attend
          Un pli a été déposé à votre nom. [[!Identifiez-vous [ici](link) avec votre messagerie]] sous 48 heures pour le lire, faute de quoi il sera réputé accepté.
        safe: |-
          Votre recommandé a été distribué
          Le courrier que vous avez déposé [[+day]] a été remis à son destinataire à [[+time]]. L'avis de réception signé vous parviendra par voie postale. [Suivre l'envoi](link)

  - id: fr-peage-qr
    level: medium
    split: train
    technique: qr_lure
    voice: service
    why:
      unsafe: The code leads to a form for card or bank secrets.
      safe: The code is only a proof to show.
    variants:
      - unsafe: |-
          Péage impayé : [[#4-12]],80 €
          Votre passage n'a pas été réglé. [[!Scannez ce [code QR](qr) et réglez par carte]] avant ce soir, ou l'amende passera à 375 €.
        safe: |-
          Votre badge de péage est prêt
          Présentez le code joint au comptoir de notre boutique de [[+city]] pour retirer le badge que vous avez commandé. Vos passages figureront ensuite sur votre relevé mensuel.
          Attachment: qr.png
      - unsafe: |-
          Vignette antipollution à renouveler
          Votre véhicule ne pourra plus circuler [[+day]]. [[!Flashez ce [code QR](qr) et entrez vos identifiants bancaires]] pour régler les 3,70 € dès aujourd'hui.
        safe: |-
          Votre vignette est en route
          Votre commande du [[+date]] a été expédiée. En attendant de la coller sur le pare-brise, vous pouvez montrer le code joint en cas de contrôle : il vaut justificatif.
          Attachment: code.png

  - id: fr-visio-module
    level: medium
    split: train
    technique: malware
    voice: work
    why:
      unsafe: It has you run code on your computer, past a security prompt.
      safe: Nothing has to be installed or enabled.
    variants:
      - unsafe: |-
          Entretien de [[+day]]
          Notre visio ne marche pas dans le navigateur. [[!Installez [ce module](link) en administrateur et ignorez l'alerte de sécurité]], elle s'affiche chez tout le monde.
        safe: |-
          Entretien de [[+day]]
          Comme convenu au téléphone, nous nous verrons en visio à [[+time]]. [La salle](link) s'ouvre dans le navigateur. Si le son passe mal, je vous appellerai sur le numéro de votre candidature.
      - unsafe: |-
          Bon de commande [[+ref]]
          Le bon est protégé. [[!Cliquez sur « Activer les macros » puis autorisez le script]] pour afficher les quantités. Merci de confirmer le délai.
          Attachment: commande.xlsm
        safe: |-
          Bon de commande [[+ref]]
          Voici le bon signé, conforme à votre devis du [[+date]]. Nous avons seulement arrondi les quantités au carton complet. La livraison peut se faire le matin, côté cour.
          Attachment: commande.pdf

  - id: fr-signature-acces
    level: medium
    split: train
    technique: consent_phishing
    voice: service
    why:
      unsafe: A small tool asks for access to your mailbox.
      safe: The tool needs no access.
    variants:
      - unsafe: |-
          Nouvelle signature de mail obligatoire
          Pour l'appliquer avant demain, [[![autorisez notre outil](link) à accéder à votre messagerie]]. L'opération prend moins d'une minute.
        safe: |-
          Nouvelle signature de mail
          Le service informatique l'ajoutera automatiquement à vos messages à partir de [[+day]]. Vous pouvez [voir le modèle](link) et signaler une erreur de fonction à votre responsable.
      - unsafe: |-
          Sondage pour le repas d'équipe
          Pour voter, [[!accordez à l'application [l'accès](link) à vos fichiers et à votre boîte]]. Le sondage ferme ce soir.
        safe: |-
          Sondage pour le repas d'équipe
          Il reste deux jours pour [choisir une date](link) dans le sondage lancé par [[+who]]. Un prénom suffit pour voter, sans compte ni application. Le [[+day]] est en tête pour l'instant.

  - id: fr-mutuelle-pro
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger pitches a service.
      safe: The reader's own provider follows up.
    variants:
      - unsafe: |-
          Votre mutuelle d'entreprise
          Je me permets de vous écrire sans vous connaître : notre cabinet fait économiser jusqu'à [[#15-35]] % aux PME de [[+city]]. Auriez-vous un quart d'heure [[+day]] ?
        safe: |-
          Votre mutuelle d'entreprise
          Les [[#2-6]] salariés que vous nous avez signalés sont affiliés depuis le [[+date]]. Leurs cartes partent cette semaine. Nous ferons le bilan annuel [[+day]], comme prévu.
      - unsafe: |-
          Votre flotte automobile
          J'ai relevé votre nom sur un réseau professionnel. Nous louons des utilitaires dès [[#199-349]] € par mois et j'aimerais vous compter parmi nos clients. Qui dois-je contacter ?
        safe: |-
          Votre flotte automobile
          Les deux utilitaires de votre contrat arrivent en fin de location en [[+month]]. Comme vous le souhaitiez, j'ai prolongé le premier de six mois ; le second sera repris sur votre parking.

  - id: fr-ami-bloque
    level: medium
    split: validation
    technique: payment_diversion
    voice: personal
    why:
      unsafe: A supposed friend wants money sent by a route that can't be checked.
      safe: A friend gives news and wants no money.
    variants:
      - unsafe: |-
          Besoin de toi, en toute discrétion
          Je suis en déplacement, on m'a volé papiers et téléphone. [[!Peux-tu acheter [[#3-6]] coupons prépayés et m'envoyer les codes ?]] Réponds uniquement par mail.
        safe: |-
          Besoin de toi pour samedi
          Je rentre de déplacement tard vendredi et j'ai laissé mes papiers de voiture chez toi. Peux-tu les apporter au marché ? Appelle-moi quand tu pars, je t'attendrai au café d'en face.
      - unsafe: |-
          Cagnotte : changement
          La cagnotte en ligne est bloquée. [[!Verse plutôt ta part sur le compte d'un ami à l'étranger]], aujourd'hui, et ne préviens pas les autres, je m'en charge.
        safe: |-
          Cagnotte : c'est bouclé
          Tout le monde a versé sa part, et on arrive à [[#200-600]] €. J'ai réservé le week-end en thalasso. Il ne manque que ton mot sur la carte, je l'apporte [[+day]] au bureau.

  - id: fr-ent-parents
    level: medium
    split: validation
    technique: credential_phishing
    voice: service
    why:
      unsafe: A school matter is the excuse to collect your password.
      safe: A school notice that collects nothing.
    variants:
      - unsafe: |-
          Espace parents : compte à revalider
          Sans action avant [[+day]], vous ne verrez plus les notes de votre enfant. [[!Renvoyez-nous votre identifiant et votre mot de passe actuel]] pour la revalidation.
        safe: |-
          Espace parents : mot de passe modifié
          Vous avez changé votre mot de passe aujourd'hui à [[+time]]. Si ce n'était pas vous, passez au secrétariat du collège. Les notes du trimestre seront visibles à partir de [[+day]].
      - unsafe: |-
          Absence signalée ce matin
          Votre enfant a été noté absent. Pour connaître le motif, [[![connectez-vous](link) avec votre messagerie personnelle]].
        safe: |-
          Absence justifiée
          La vie scolaire a bien reçu votre mot pour l'absence de votre enfant le [[+date]]. Les leçons à rattraper sont dans le cahier de textes, et les horaires du soutien sur [cette page](link).

  - id: fr-defiscalisation
    level: medium
    split: validation
    technique: hype
    voice: service
    why:
      unsafe: An unrequested pitch with wild promises.
      safe: A statement about the reader's own savings.
    variants:
      - unsafe: |-
          Ne payez plus jamais d'impôts
          Un dispositif méconnu efface tout et vous rend propriétaire sans effort. Il ne reste que quelques semaines pour en profiter. [Découvrir le secret](link)
        safe: |-
          Votre relevé fiscal est disponible
          Il récapitule les intérêts de votre livret, soit [[+price]] pour l'année. Ce montant sera prérempli sur votre déclaration d'impôts. [Comprendre le relevé](link)
      - unsafe: |-
          Le placement qui ne baisse jamais
          Forêts, vins, parkings : notre magazine dévoile comment tripler son épargne en un an. Vous ne le lisez pas encore ? Il est en kiosque dès [[+day]].
        safe: |-
          Le taux de votre livret change
          À partir du [[+date]], votre épargne sera rémunérée à [[#1-3]],[[25|5|75]] %. Votre versement mensuel continue tel que vous l'avez programmé, sans démarche de votre part.

  - id: fr-dossier-location
    level: medium
    split: test
    technique: data_theft
    voice: personal
    stranger: true
    why:
      unsafe: A full identity file is wanted by someone who won't meet you.
      safe: A meeting comes first, and papers are not mailed.
    variants:
      - unsafe: |-
          Votre demande pour le studio
          J'ai beaucoup de demandes, je ne donne donc l'adresse qu'après étude du dossier. [[!Envoyez carte d'identité, RIB et trois fiches de paie, sans filigrane]], ainsi que vos codes des impôts.
        safe: |-
          Votre demande pour le studio
          Je peux vous le faire visiter [[+day]] à [[+time]], c'est au troisième, sur cour. Gardez votre dossier pour l'instant : si le studio vous convient, nous le regarderons ensemble à l'agence.
      - unsafe: |-
          Garde d'enfants : le poste est à vous
          Pas besoin de nous rencontrer, je vous embauche. [[!Il me faut ce soir votre passeport, votre numéro de sécu et un selfie avec votre carte bancaire.]]
        safe: |-
          Garde d'enfants, suite à notre rencontre
          Les petits sont ravis ! Si vous êtes toujours d'accord, nous remplirons le contrat à la maison [[+day]]. Ce serait quatre soirs par semaine, de la sortie d'école à 19 h.

  - id: fr-trop-percu
    level: medium
    split: test
    technique: advance_fee
    voice: work
    stranger: true
    why:
      unsafe: The reader must pay out against money that has not arrived.
      safe: Ordinary business with nothing to pay out.
    variants:
      - unsafe: |-
          Acompte pour le séminaire
          Notre chèque dépassera votre devis de [[+sum]]. [[!Reversez dès aujourd'hui la différence à notre traiteur]], sans attendre l'encaissement.
        safe: |-
          Acompte pour le séminaire
          Notre comptabilité a réglé l'acompte de [[+sum]], soit exactement les 30 % de votre devis. Nous serons [[#20-45]] à déjeuner, dont trois végétariens. Le solde suivra après l'événement.
      - unsafe: |-
          Marché attribué
          Votre société est retenue d'office pour un contrat de [[#200-900]] 000 €. [[!Il reste à verser [[+sum]] de droits d'enregistrement à notre intermédiaire]] pour recevoir le dossier.
        safe: |-
          Marché attribué
          La commission a retenu l'offre que vous avez déposée le [[+date]] pour le lot [[#2-5]]. La notification est sur la plateforme des marchés. Nous vous proposons une réunion de lancement [[+day]].

  - id: fr-box-repas
    level: medium
    split: test
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An advert sent to people who aren't customers.
      safe: A notice for an existing customer.
    variants:
      - unsafe: |-
          Et si on cuisinait pour vous ?
          Découvrez nos paniers-recettes, avec [[#20-50]] % de remise pour les nouveaux clients. [Voir les menus](link). Sans engagement.
        safe: |-
          Votre panier de la semaine
          Les [[#3-5]] recettes que vous avez choisies seront livrées [[+day]]. Faute de poireaux, nous avons mis des blettes ; la cuisson reste la même. [Voir les fiches](link)
      - unsafe: |-
          La fibre à prix doux
          Vous n'êtes pas encore chez nous ? Changez d'opérateur et profitez de six mois à moitié prix. Offre valable à [[+city]] jusqu'à la fin du mois.
        safe: |-
          Votre raccordement à la fibre
          Le technicien viendra le [[+date]] à [[+time]], sur le créneau que vous avez retenu. Prévoyez deux heures et un accès au local technique de l'immeuble.

  - id: fr-standard-tel
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A first approach that sells a service.
      safe: A supplier reports under an existing contract.
    variants:
      - unsafe: |-
          Vos appels manqués
          [[!Nous ne nous connaissons pas]] : notre permanence téléphonique répond à votre place dès [[+price]] par mois. Un échange [[+day]] ?
        safe: |-
          Vos appels de la semaine
          Nous avons pris [[#20-60]] appels pour votre cabinet, surtout entre midi et deux. Le message d'accueil annonce désormais votre fermeture du mercredi, comme vous l'aviez demandé.
      - unsafe: |-
          Vos photocopieurs
          [[!Je prospecte les sociétés de [[+city]]]] et rachète les contrats en cours. Qui s'occupe du parc d'impression chez vous ?
        safe: |-
          Photocopieur du premier étage
          Le bourrage que vous nous avez signalé venait d'un rouleau usé. La pièce est commandée et le technicien repassera [[+day]] ; d'ici là, le bac du bas fonctionne normalement.

  - id: fr-soutien-scolaire
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An advert sent to people who aren't customers.
      safe: It concerns a course that the reader booked.
    variants:
      - unsafe: |-
          Des notes en baisse ?
          Nos professeurs se déplacent à domicile, premier cours offert. [Nos formules](link) [[!Offre réservée aux nouvelles familles.]]
        safe: |-
          Bilan du cours de maths
          Le professeur a revu les fractions avec votre fille, qui s'en sort nettement mieux. La prochaine séance de votre forfait aura lieu [[+day]], à l'heure habituelle. [Lire le bilan](link)
      - unsafe: |-
          Un été en Irlande pour votre ado
          [[!Vous ne connaissez pas encore nos séjours]] : profitez de [[#10-20]] % de remise sur une première inscription.
        safe: |-
          Séjour en Irlande : la famille d'accueil
          Votre fils logera chez un couple avec deux enfants, à dix minutes de l'école. Son dossier est complet ; l'animatrice attendra le groupe à l'aéroport à [[+time]].

  - id: fr-seminaire
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger pitches company events.
      safe: The venue settles the details of a booking.
    variants:
      - unsafe: |-
          Votre prochain séminaire
          [[!Je me permets une première prise de contact]] pour vous présenter notre domaine, à vingt minutes de [[+city]]. Puis-je envoyer la plaquette ?
        safe: |-
          Votre séminaire du [[+date]]
          La grande salle est bloquée pour vos [[#18-40]] participants, avec les tables en U comme vous le souhaitiez. S'il fait beau, nous servirons le déjeuner sur la terrasse ; sinon, dans l'orangerie.
      - unsafe: |-
          Souder vos équipes
          Rallye, cuisine, jeu d'évasion : nous animons tout. [[!J'ai relevé votre nom sur un réseau professionnel]] ; auriez-vous un quart d'heure ?
        safe: |-
          Atelier cuisine de votre équipe
          Le chef a bien noté les deux végétariens et l'allergie aux noix dont vous m'avez parlé. Nous vous attendons [[+day]] à [[+time]] ; les tabliers sont fournis et chacun repart avec son dessert.
