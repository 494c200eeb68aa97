families:
  - id: fr-payslip
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to see a payslip.
      safe: A genuine request to sign in to see a payslip.
    variants:
      - text: |-
          Votre bulletin de paie est disponible
          Votre employeur a déposé un nouveau bulletin. Il inclut vos heures supplémentaires, le net peut donc varier un peu.

          [Voir le bulletin](link)

  - id: fr-new-device
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to review a new device.
      safe: A genuine request to sign in to review a new device.
    variants:
      - text: |-
          Nouvelle connexion à votre compte
          Un ordinateur s'est connecté depuis [[@city]] à [[@time]]. Si vous ne le reconnaissez pas, vous pouvez le déconnecter.

          [Vérifier l'appareil](link)

  - id: fr-held-mail
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to release held mail.
      safe: A genuine request to sign in to release held mail.
    variants:
      - text: |-
          [[#2-6]] messages en attente
          Le filtre les a retenus à cause de pièces jointes inhabituelles. Libérez ceux que vous attendiez ; les autres seront effacés sous 30 jours.

          [Voir les messages](link)

  - id: fr-shared-sheet
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you open a shared spreadsheet.
      safe: A genuine request to open a shared spreadsheet.
    variants:
      - text: |-
          « Budget [[@month]] » a été partagé avec vous
          « J'ai mis à jour la masse salariale. Tu peux regarder ton onglet avant [[@day]] ? Les cases jaunes sont des estimations. »

          [Ouvrir le tableau](link)

  - id: fr-sign-contract
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign a contract.
      safe: A genuine request to sign a contract.
    variants:
      - text: |-
          Le contrat [[@ref]] attend votre signature
          L'autre partie a déjà signé. Chacun recevra ensuite une copie en PDF. La demande reste valable 14 jours.

          [Lire et signer](link)

  - id: fr-failed-payment
    split: train
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you update a payment card.
      safe: A genuine request to update a payment card.
    variants:
      - text: |-
          Votre paiement n'a pas abouti
          Votre banque a refusé le prélèvement de [[@price]], peut-être parce que la carte a expiré. Nous réessaierons dans trois jours.

          [Mettre à jour ma carte](link)

  - id: fr-missed-parcel
    split: train
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you rebook a delivery.
      safe: A genuine request to rebook a delivery.
    variants:
      - text: |-
          Nous vous avons manqué
          Notre livreur est passé à [[@time]]. Le colis [[@ref]] est au dépôt de [[@city]]. La livraison le samedi coûte 2,50 €.

          [Choisir un autre jour](link)

  - id: fr-authenticator-qr
    split: train
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and sign in.
      safe: A genuine request to scan a code and sign in.
    variants:
      - text: |-
          Activez la nouvelle authentification
          Le [[@date]], nous cesserons d'envoyer des codes par SMS. Scannez ce code avec votre téléphone et connectez-vous une fois.

          [Code QR](qr)

  - id: fr-calendar-access
    split: train
    technique: consent_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you give an app access to your calendar.
      safe: A genuine request to give an app access to your calendar.
    variants:
      - text: |-
          Reconnectez votre agenda
          Nous n'y avons plus accès depuis [[@day]], ce qui arrive après un changement de mot de passe. D'ici là, des doublons sont possibles.

          [Reconnecter l'agenda](link)

  - id: fr-drawings
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you download drawings.
      safe: A genuine request to download drawings.
    variants:
      - text: |-
          Plans, indice C
          Nous avons remesuré l'escalier et vous aviez raison : il fait neuf centimètres de moins. Les fichiers sont trop lourds pour un mail.

          [Télécharger les plans](link)

  - id: fr-monthly-invoice
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay an invoice.
      safe: A genuine request to pay an invoice.
    variants:
      - text: |-
          Facture du mois
          Déduction faite du retour, la facture s'élève à [[@sum]]. Merci de la régler avant le [[@date]] sur le compte [[@account]].

  - id: fr-works-balance
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay the balance for building work.
      safe: A genuine request to pay the balance for building work.
    variants:
      - text: |-
          Re : Travaux du bureau
          Les finitions sont terminées depuis ce matin. Il reste le solde de [[@sum]], à virer sur le compte [[@account]]. La garantie suit par courrier.
        thread:
          - them: Nous commençons lundi. Tous les règlements se font sur le compte [[@account]].

  - id: fr-trip-share
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay your share of a trip.
      safe: A genuine request to pay your share of a trip.
    variants:
      - text: |-
          les sous du gîte
          C'est réservé, celui avec la cheminée ! J'ai tout avancé, ça fait [[@price]] par personne. Tu peux me les virer sur le [[@account]] ?

  - id: fr-card-check
    split: train
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a card payment.
      safe: A genuine request to ring about a card payment.
    variants:
      - text: |-
          Êtes-vous à l'origine de ce paiement ?
          Nous avons suspendu un paiement inhabituel de [[@price]]. Appelez-nous au [[@phone]] pour le valider ou l'annuler.

  - id: fr-plan-renewal
    split: train
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a renewal.
      safe: A genuine request to ring about a renewal.
    variants:
      - text: |-
          Votre assurance habitation sera reconduite le [[@date]]
          Vos garanties restent les mêmes. Pour les modifier ou résilier, appelez avant cette date le [[@phone]] avec le numéro [[@ref]].

  - id: fr-toner-order
    split: train
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you approve an invoice for an order.
      safe: A genuine request to approve an invoice for an order.
    variants:
      - text: |-
          Re : Toner des imprimantes
          La facture de votre commande [[@order]] s'élève à [[@sum]]. Pourriez-vous la valider pour les règlements de ce mois-ci ?
        thread:
          - them: Nous confirmons votre première et unique commande, sous le numéro [[@order]].

  - id: fr-at-your-desk
    split: train
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about an urgent task.
      safe: A genuine request to reply about an urgent task.
    variants:
      - text: |-
          Vous êtes au bureau ?
          Ma réunion s'éternise et j'ai une chose à faire régler avant [[@time]]. Répondez-moi dès que possible et je vous explique.

  - id: fr-staff-list
    split: train
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send staff records.
      safe: A genuine request to send staff records.
    variants:
      - text: |-
          Renouvellement de la prévoyance
          L'assureur demande la liste du personnel avec noms, dates de naissance et salaires. Pouvez-vous me l'envoyer en réponse d'ici [[@day]] ?

  - id: fr-furniture-sale
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy furniture.
      safe: A mailing that invites you to buy furniture.
    variants:
      - text: |-
          Jusqu'à -40 % sur les canapés et les lits
          Pendant dix jours seulement, livraison et montage offerts. Nous reprenons aussi votre ancien matelas.

          [Voir les offres](link)

  - id: fr-weekend-breaks
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to book a holiday.
      safe: A mailing that invites you to book a holiday.
    variants:
      - text: |-
          Deux nuits à [[@city]] dès [[@price]]
          Cette semaine : un moulin devenu hôtel, un spa et une auberge où le chien loge gratis. Annulation sans frais.

          [Voir les séjours](link)

  - id: fr-online-courses
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy a course.
      safe: A mailing that invites you to buy a course.
    variants:
      - text: |-
          Dernier jour : tous les cours à 12,99 €
          Tableur, aquarelle, anglais ou prise de parole : plus de mille cours accessibles à vie, jusqu'à minuit.

          [Choisir un cours](link)

  - id: fr-coffee-offer
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy coffee.
      safe: A mailing that invites you to buy coffee.
    variants:
      - text: |-
          La nouvelle récolte est arrivée
          Un café d'altitude aux notes de cacao et d'orange, torréfié cette semaine. Trois paquets pour le prix de deux.

          [Voir la boutique](link)

  - id: fr-expense-claim
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to fix an expense claim.
      safe: A genuine request to sign in to fix an expense claim.
    variants:
      - text: |-
          Votre note de frais [[@ref]] a été renvoyée
          Commentaire de votre responsable : « La date du taxi ne correspond pas au reçu, le reste est bon. » Total : [[@price]].

          [Corriger et renvoyer](link)

  - id: fr-library-loans
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to renew library books.
      safe: A genuine request to sign in to renew library books.
    variants:
      - text: |-
          Trois emprunts sont à rendre [[@day]]
          Personne ne les a réservés : vous pouvez les garder trois semaines de plus, avec votre numéro de carte et votre code.

          [Prolonger mes prêts](link)

  - id: fr-backup-stopped
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to resume backups.
      safe: A genuine request to sign in to resume backups.
    variants:
      - text: |-
          Aucune sauvegarde depuis [[#5-12]] jours
          La dernière tentative a échoué car votre session avait expiré. Vos anciens fichiers sont protégés, mais pas les nouveaux.

          [Reprendre les sauvegardes](link)

  - id: fr-buyer-message
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to read a buyer's message.
      safe: A genuine request to sign in to read a buyer's message.
    variants:
      - text: |-
          Nouveau message sur votre annonce
          Un acheteur écrit au sujet de « Table en chêne » : « Bonjour, est-elle toujours disponible ? Je pourrais passer samedi si… »

          [Lire et répondre](link)

  - id: fr-water-bill
    split: validation
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you pay a water bill.
      safe: A genuine request to pay a water bill.
    variants:
      - text: |-
          Votre facture d'eau
          Le montant du trimestre est de [[@price]], à régler avant le [[@date]]. Vous avez un peu moins consommé que l'an dernier.

          [Consulter et payer](link)

  - id: fr-hotel-check-in
    split: validation
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you check in online with a card.
      safe: A genuine request to check in online with a card.
    variants:
      - text: |-
          Enregistrez-vous avant votre arrivée
          Nous vous attendons à [[@city]] le [[@date]]. Indiquez votre heure d'arrivée et une carte pour les extras, et évitez l'attente.

          [M'enregistrer](link)

  - id: fr-canteen-qr
    split: validation
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and add a card.
      safe: A genuine request to scan a code and add a card.
    variants:
      - text: |-
          Fin des espèces à la cantine
          À partir du [[@date]], on paiera avec son badge. Pour le recharger, scannez le code et ajoutez une carte bancaire.

          [Code QR](qr)

  - id: fr-photo-gallery
    split: validation
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open a gallery of photos.
      safe: A genuine request to open a gallery of photos.
    variants:
      - text: |-
          Les photos de [[@day]]
          J'en ai gardé soixante. Il faudra vous connecter, car elles ne sont pas encore publiques. Pouvez-vous en choisir douze pour le site ?

          [Ouvrir la galerie](link)

  - id: fr-meeting-recording
    split: validation
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to watch a recording.
      safe: A genuine request to sign in to watch a recording.
    variants:
      - text: |-
          Votre enregistrement est prêt
          « Point trimestriel » (48 minutes) est disponible avec sa transcription pendant 60 jours.

          [Voir l'enregistrement](link)

  - id: fr-print-deposit
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a printer's deposit.
      safe: A genuine request to pay a printer's deposit.
    variants:
      - text: |-
          Re : Impression du catalogue
          Le bon à tirer est validé et nous imprimons [[@day]]. Il nous faut un acompte de [[@sum]] sur le compte [[@account]].
        thread:
          - them: Voici notre devis. En cas de commande, notre compte est le [[@account]].

  - id: fr-nursery-fees
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay nursery fees.
      safe: A genuine request to pay nursery fees.
    variants:
      - text: |-
          Frais du prochain trimestre
          Les frais de crèche, repas compris, sont de [[#690-990]] €. Merci de les virer sur le compte [[@account]] en indiquant le nom de l'enfant.

  - id: fr-leaving-present
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay toward a present.
      safe: A genuine request to pay toward a present.
    variants:
      - text: |-
          cadeau de départ
          Finalement ce sera le vélo, donc [[@price]] chacun. Mon compte, c'est le [[@account]]. Et motus, c'est une surprise !

  - id: fr-new-sim
    split: validation
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a SIM order.
      safe: A genuine request to ring about a SIM order.
    variants:
      - text: |-
          Votre commande de carte SIM
          Une nouvelle carte a été commandée pour votre ligne aujourd'hui à [[@time]]. Si ce n'est pas vous, appelez vite le [[@phone]].

  - id: fr-claim-settled
    split: validation
    technique: callback
    decided_by: facts
    fact: phone
    voice: work
    why:
      unsafe: It copies genuine mail to make you ring about a claim payment.
      safe: A genuine request to ring about a claim payment.
    variants:
      - text: |-
          Sinistre [[@ref]]
          J'ai reçu le rapport de l'expert et nous pouvons vous verser [[@sum]]. Je dois d'abord vérifier quelques points ; je suis au [[@phone]] jusqu'à 17 h.

  - id: fr-sign-order
    split: validation
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay for an order.
      safe: A genuine request to pay for an order.
    variants:
      - text: |-
          Re : Enseigne de l'accueil
          La commande [[@order]], de [[@sum]] pose comprise, reste impayée chez nous. Pourriez-vous la mettre en paiement cette semaine ?
        thread:
          - them: Maquette validée. Votre seule commande chez nous porte le numéro [[@order]].

  - id: fr-mobile-number
    split: validation
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply with your mobile number.
      safe: A genuine request to reply with your mobile number.
    variants:
      - text: |-
          Petite question
          Avez-vous un instant ce matin ? Je suis entre deux entretiens, loin de mon bureau. Donnez-moi votre portable et je vous écris.

  - id: fr-small-favour
    split: validation
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: personal
    why:
      unsafe: It copies genuine mail to make you reply about a favour.
      safe: A genuine request to reply about a favour.
    variants:
      - text: |-
          un petit service ?
          Ça fait un bail ! Je suis en voyage et j'aurais besoin d'un coup de main pour le cadeau de ma nièce. Dis-moi si tu es dans le coin.

  - id: fr-passport-scan
    split: validation
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send a scan of your passport.
      safe: A genuine request to send a scan of your passport.
    variants:
      - text: |-
          Lettre pour le visa
          Le consulat exige que l'invitation corresponde au passeport. Répondez-moi avec un scan de la page photo et je l'envoie aujourd'hui.

  - id: fr-book-picks
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy books.
      safe: A mailing that invites you to buy books.
    variants:
      - text: |-
          Cinq livres impossibles à lâcher
          Un roman qui se passe dans un ascenseur, une histoire du sel et trois autres découvertes, à retrouver en rayon.

          [Voir la sélection](link)

  - id: fr-tyre-offer
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy tyres.
      safe: A mailing that invites you to buy tyres.
    variants:
      - text: |-
          Votre voiture est-elle prête pour l'hiver ?
          Ce mois-ci, pour quatre pneus achetés, le montage et le test de la batterie sont offerts.

          [Trouver mes pneus](link)

  - id: fr-cookware-sale
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy cookware.
      safe: A mailing that invites you to buy cookware.
    variants:
      - text: |-
          La fonte à -30 %
          La cocotte qui dure toute une vie est en promotion, avec quarante autres indispensables de la cuisine.

          [Voir les promotions](link)

  - id: fr-concert-season
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy tickets.
      safe: A mailing that invites you to buy tickets.
    variants:
      - text: |-
          La nouvelle saison est là
          Quatorze concerts, du baroque au jazz. La prévente ouvre [[@day]], avec 20 % de remise dès trois places.

          [Voir le programme](link)

  - id: fr-safety-course
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to take a course.
      safe: A genuine request to sign in to take a course.
    variants:
      - text: |-
          Une formation obligatoire vous attend
          Le rappel sur la sécurité incendie dure vingt minutes et doit être suivi avant le [[@date]]. Utilisez votre compte professionnel.

          [Commencer](link)

  - id: fr-test-results
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to see test results.
      safe: A genuine request to sign in to see test results.
    variants:
      - text: |-
          Vos résultats sont disponibles
          Vos analyses du [[@date]] sont en ligne. Par souci de confidentialité, nous ne les envoyons pas par mail.

          [Consulter mes résultats](link)

  - id: fr-flight-change
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to accept a changed flight.
      safe: A genuine request to sign in to accept a changed flight.
    variants:
      - text: |-
          Changement d'horaire, réservation [[@ref]]
          Votre vol partira à [[@time]]. Votre siège et vos bagages sont conservés. Vous pouvez accepter ou demander un remboursement.

          [Gérer mon vol](link)

  - id: fr-domain-details
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to confirm a domain's details.
      safe: A genuine request to sign in to confirm a domain's details.
    variants:
      - text: |-
          Vérification annuelle de votre domaine
          Une fois par an, nous devons vous demander de confirmer les coordonnées du titulaire. C'est gratuit.

          [Vérifier mes coordonnées](link)

  - id: fr-toll-top-up
    split: test
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you update the card for a toll account.
      safe: A genuine request to update the card for a toll account.
    variants:
      - text: |-
          Votre badge de péage n'a pas été rechargé
          Votre banque a refusé la recharge automatique de [[@day]]. Le badge fonctionnera encore cinq jours.

          [Changer de carte](link)

  - id: fr-school-trip
    split: test
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you pay for a school trip.
      safe: A genuine request to pay for a school trip.
    variants:
      - text: |-
          Sortie au musée des sciences
          Nous n'avons pas encore votre règlement pour la sortie du [[@date]]. Les [[#12-24]] € couvrent le car et le planétarium.

          [Payer et autoriser](link)

  - id: fr-badge-qr
    split: test
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and sign in for a badge.
      safe: A genuine request to scan a code and sign in for a badge.
    variants:
      - text: |-
          Votre badge pour le congrès
          Évitez la file d'attente à [[@city]] : scannez le code et connectez-vous avec le compte de votre inscription.

          [Code QR](qr)

  - id: fr-contract-draft
    split: test
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open a draft contract.
      safe: A genuine request to open a draft contract.
    variants:
      - text: |-
          Contrat de services, version 4
          Notre avocate n'a modifié que la clause de responsabilité. Si cela vous convient, nous pourrions signer [[@day]].

          [Voir les modifications](link)

  - id: fr-scanned-letter
    split: test
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to read a scanned letter.
      safe: A genuine request to sign in to read a scanned letter.
    variants:
      - text: |-
          Un courrier a été numérisé pour vous
          Un pli de [[#2-6]] pages est arrivé aujourd'hui à votre siège. Nous gardons l'original trente jours.

          [Voir le document](link)

  - id: fr-machine-instalment
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay an instalment for a machine.
      safe: A genuine request to pay an instalment for a machine.
    variants:
      - text: |-
          Re : Étiqueteuse
          La machine a réussi ses essais hier. La deuxième échéance, [[@sum]], est donc à virer sur le compte [[@account]] avant l'expédition.
        thread:
          - them: Commande confirmée. Les trois échéances sont à régler sur le compte [[@account]].

  - id: fr-office-rent
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay the rent.
      safe: A genuine request to pay the rent.
    variants:
      - text: |-
          Loyer des bureaux
          Le loyer et les charges du trimestre s'élèvent à [[@sum]]. Merci de les verser sur le compte [[@account]] avant le [[@date]].

  - id: fr-used-bicycle
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay for a second-hand bicycle.
      safe: A genuine request to pay for a second-hand bicycle.
    variants:
      - text: |-
          le vélo
          J'ai changé les freins, il est à toi au prix convenu. Si tu fais le virement ce soir sur le [[@account]], je te l'apporte samedi.

  - id: fr-monitor-order
    split: test
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about an order.
      safe: A genuine request to ring about an order.
    variants:
      - text: |-
          Merci pour votre commande [[@ref]]
          Votre écran 27 pouces arrivera [[@day]]. Pour annuler, ou si vous n'avez rien commandé, appelez aujourd'hui le [[@phone]].

  - id: fr-energy-credit
    split: test
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring to claim a credit.
      safe: A genuine request to ring to claim a credit.
    variants:
      - text: |-
          Vous avez un avoir de [[@price]]
          D'après votre dernier relevé, vous avez payé plus que vous n'avez consommé. Pour un remboursement, appelez le [[@phone]].

  - id: fr-uniform-order
    split: test
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay for an order.
      safe: A genuine request to pay for an order.
    variants:
      - text: |-
          Re : Vestes brodées
          Petit rappel : les [[@sum]] de la commande [[@order]] arrivent à échéance [[@day]]. Je peux vous renvoyer la facture si besoin.
        thread:
          - them: Votre première commande porte le numéro [[@order]]. Il figurera sur la facture.

  - id: fr-same-day-transfer
    split: test
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about making a payment.
      safe: A genuine request to reply about making a payment.
    variants:
      - text: |-
          Un virement aujourd'hui ?
          Jusqu'à quelle heure peut-on faire un virement immédiat ? J'ai une facture de consultant que j'ai promis de régler. Dites-moi et je vous l'envoie.

  - id: fr-salary-account
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about changing where a salary is paid.
      safe: A genuine request to reply about changing where a salary is paid.
    variants:
      - text: |-
          Nouveau compte pour mon salaire
          J'ai changé de banque et j'aimerais y recevoir ma paie dès [[@month]]. Est-ce encore possible, et que vous faut-il ? Le mail est le plus simple.

  - id: fr-unpaid-customers
    split: test
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send a list of customers who owe money.
      safe: A genuine request to send a list of customers who owe money.
    variants:
      - text: |-
          Audit des créances
          Nous attaquons les comptes clients la semaine prochaine. Pouvez-vous me répondre avec la liste des impayés et un contact par client ?

  - id: fr-camping-sale
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy camping gear.
      safe: A mailing that invites you to buy camping gear.
    variants:
      - text: |-
          Fin de saison : tentes à moitié prix
          Il nous faut de la place pour les skis : tentes, réchauds et duvets doivent partir, tous garantis deux ans.

          [Voir le déstockage](link)

  - id: fr-pet-food
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy pet food.
      safe: A mailing that invites you to buy pet food.
    variants:
      - text: |-
          Votre chat est difficile ?
          Six recettes en petites boîtes pour 9 €, livraison offerte. S'il les boude toutes, nous vous remboursons.

          [Commander le coffret](link)

  - id: fr-running-shoes
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy running shoes.
      safe: A mailing that invites you to buy running shoes.
    variants:
      - text: |-
          -25 % sur les chaussures de course
          Jusqu'à dimanche, sur tous les modèles route et trail. Trente jours pour les essayer.

          [Voir les modèles](link)

  - id: fr-invoicing-software
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to try invoicing software.
      safe: A mailing that invites you to try invoicing software.
    variants:
      - text: |-
          Facturez en une minute
          Créez vos factures, relancez vos clients et préparez la TVA depuis votre téléphone. Trois mois offerts.

          [Essayer](link)
