families:
  - id: es-payslip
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
          Su nómina de [[@month]] ya está disponible
          Su empresa ha publicado una nueva nómina. Incluye la regularización de las horas extra, así que el neto puede variar un poco.

          [Ver nómina](link)

  - id: es-new-device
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
          Nuevo inicio de sesión en su cuenta
          Se ha entrado en su cuenta desde un portátil en [[@city]] a las [[@time]]. Si no lo reconoce, puede cerrar esa sesión.

          [Revisar dispositivo](link)

  - id: es-held-mail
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
          Tiene [[#2-6]] mensajes retenidos
          El filtro los apartó porque llevan adjuntos poco habituales. Si esperaba alguno, puede liberarlo; el resto se borra a los 30 días.

          [Revisar mensajes](link)

  - id: es-shared-sheet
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
          Han compartido con usted «Presupuesto [[@month]]»
          «He actualizado las partidas de personal. ¿Puedes mirar tu pestaña antes del [[@day]]? Lo amarillo son estimaciones mías».

          [Abrir la hoja](link)

  - id: es-sign-contract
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
          Contrato [[@ref]] pendiente de firma
          La otra parte ya ha firmado y solo falta usted. Cuando termine, ambos recibirán una copia en PDF. La solicitud caduca en 14 días.

          [Revisar y firmar](link)

  - id: es-failed-payment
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
          No hemos podido cobrar su cuota
          El banco ha rechazado el cargo de [[@price]], quizá porque la tarjeta ha caducado. Volveremos a intentarlo en tres días.

          [Actualizar tarjeta](link)

  - id: es-missed-parcel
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
          No pudimos entregar su paquete
          Pasamos a las [[@time]] y no había nadie. El envío [[@ref]] está en nuestro almacén de [[@city]]. La entrega en sábado cuesta 2,50 €.

          [Elegir otro día](link)

  - id: es-authenticator-qr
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
          Active el nuevo autenticador
          El [[@date]] dejaremos de enviar códigos por SMS. Escanee este código con el móvil e inicie sesión; son dos minutos.

          [Código QR](qr)

  - id: es-calendar-access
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
          Vuelva a conectar su calendario
          Perdimos el acceso el [[@day]], algo habitual tras un cambio de contraseña. Hasta que lo conecte, podrían reservarle horas ocupadas.

          [Conectar calendario](link)

  - id: es-drawings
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
          Planos, revisión C
          Volvimos a medir la escalera y tenías razón: es nueve centímetros más estrecha. Los archivos pesan mucho, así que los he subido.

          [Descargar planos](link)

  - id: es-monthly-invoice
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
          Factura de [[@month]]
          La factura de este mes asciende a [[@sum]], ya descontada la devolución. Podéis hacer la transferencia a la cuenta [[@account]] antes del [[@date]].

  - id: es-works-balance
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
          Re: Reforma de la oficina
          Hoy hemos terminado los remates. Queda pendiente el último pago, de [[@sum]], a la cuenta [[@account]]. La garantía os llegará por correo.
        thread:
          - them: Empezamos el lunes. Todos los pagos de la obra van a la cuenta [[@account]].

  - id: es-trip-share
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
          lo de la casa rural
          ¡Ya está reservada, la de la chimenea! Lo he pagado todo yo y salimos a [[@price]] por cabeza. Cuando puedas, pásamelo a la [[@account]].

  - id: es-card-check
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
          ¿Reconoce esta compra?
          Hemos retenido un pago de [[@price]] con su tarjeta porque no encaja con su uso habitual. Llámenos al [[@phone]] para autorizarlo o anularlo.

  - id: es-plan-renewal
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
          Su seguro de hogar se renueva el [[@date]]
          Se prorrogará un año con las mismas coberturas. Si desea cambiarlas o darse de baja, llame antes al [[@phone]] e indique la póliza [[@ref]].

  - id: es-toner-order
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
          Re: Tóner para las impresoras
          La factura de vuestro pedido [[@order]] asciende a [[@sum]]. ¿Puedes darle el visto bueno para que entre en la remesa de este mes?
        thread:
          - them: Confirmamos vuestro primer y único pedido, con el número [[@order]].

  - id: es-at-your-desk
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
          ¿Estás en tu mesa?
          Estoy en una reunión que va para largo y necesito dejar resuelta una cosa antes de las [[@time]]. Contéstame cuando lo veas y te cuento.

  - id: es-staff-list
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
          Renovación del seguro colectivo
          La aseguradora pide la plantilla actualizada, con nombre, fecha de nacimiento y salario. ¿Me la envías en respuesta a este correo antes del [[@day]]?

  - id: es-furniture-sale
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
          Hasta un 40 % en sofás y camas
          Solo durante diez días, con envío y montaje gratis. Además, nos llevamos su colchón viejo sin coste.

          [Ver ofertas](link)

  - id: es-weekend-breaks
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
          Dos noches en [[@city]] desde [[@price]]
          Esta semana: un faro convertido en hotel, un balneario y una posada que admite perros. Cancelación gratuita.

          [Ver escapadas](link)

  - id: es-online-courses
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
          Último día: cursos a 12,99 €
          Hojas de cálculo, acuarela, inglés o hablar en público. Más de mil cursos con acceso de por vida, solo hasta medianoche.

          [Elegir curso](link)

  - id: es-coffee-offer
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
          Ha llegado la nueva cosecha
          Un café de altura con notas de cacao y naranja, tostado esta semana. Llévese tres paquetes y pague dos.

          [Ir a la tienda](link)

  - id: es-expense-claim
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
          Le han devuelto la nota de gastos [[@ref]]
          Comentario de su responsable: «La fecha del taxi no coincide con el recibo. Lo demás está bien». Importe total: [[@price]].

          [Corregir y reenviar](link)

  - id: es-library-loans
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
          Tres préstamos vencen el [[@day]]
          Nadie los ha reservado, así que puede quedárselos tres semanas más. Solo necesita su número de carné y su clave.

          [Renovar préstamos](link)

  - id: es-backup-stopped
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
          Lleva [[#5-12]] días sin copia de seguridad
          El último intento se detuvo porque su sesión había caducado. Los archivos anteriores están a salvo, pero los nuevos aún no.

          [Reanudar las copias](link)

  - id: es-buyer-message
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
          Tiene un mensaje sobre su anuncio
          Un comprador pregunta por «Mesa de roble»: «Hola, ¿sigue disponible? Podría recogerla el sábado si…».

          [Leer y responder](link)

  - id: es-water-bill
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
          Su factura del agua
          El importe de este trimestre es de [[@price]] y vence el [[@date]]. Ha consumido algo menos que el año pasado.

          [Ver y pagar](link)

  - id: es-hotel-check-in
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
          Adelante su registro de entrada
          Le esperamos en [[@city]] el [[@date]]. Indique su hora de llegada y una tarjeta para los extras, y se ahorrará la cola.

          [Hacer el registro](link)

  - id: es-canteen-qr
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
          El comedor deja de aceptar efectivo
          Desde el [[@date]] se pagará con la tarjeta de empleado. Para recargarla, escanee el código y añada su tarjeta bancaria.

          [Código QR](qr)

  - id: es-photo-gallery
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
          Las fotos del [[@day]]
          Ya he hecho la selección: quedan sesenta. Te pedirá iniciar sesión porque aún no son públicas. ¿Eliges doce para la web?

          [Abrir la galería](link)

  - id: es-meeting-recording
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
          La grabación de su reunión está lista
          Ya puede ver «Planificación trimestral» (48 minutos) con su transcripción. Estará disponible durante 60 días.

          [Ver grabación](link)

  - id: es-print-deposit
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
          Re: Impresión del catálogo
          Las pruebas están aprobadas y entramos en máquina el [[@day]]. Necesitamos la mitad por adelantado, [[@sum]], en la cuenta [[@account]].
        thread:
          - them: Os paso el presupuesto. Si seguís adelante, nuestra cuenta es la [[@account]].

  - id: es-nursery-fees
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
          Cuota del próximo trimestre
          La cuota de la escuela infantil, con comedor, es de [[#690-990]] €. Ingrésenla en la cuenta [[@account]] con el nombre del niño en el concepto.

  - id: es-leaving-present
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
          regalo de despedida
          Al final le compramos la bici entre todos y tocamos a [[@price]]. Mi cuenta es la [[@account]]. Ni una palabra, que es sorpresa.

  - id: es-new-sim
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
          Hemos recibido su pedido de SIM
          Hoy a las [[@time]] se ha pedido un duplicado para su número. Si no ha sido usted, llame cuanto antes al [[@phone]] y lo anularemos.

  - id: es-claim-settled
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
          Siniestro [[@ref]]
          Ya tengo el informe del perito y podemos indemnizarle con [[@sum]]. Antes debo confirmar unos datos; estoy en el [[@phone]] hasta las cinco.

  - id: es-sign-order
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
          Re: Rótulo de recepción
          Nos figura pendiente el pedido [[@order]], por [[@sum]] con la instalación. ¿Podríais incluirlo en los pagos de esta semana?
        thread:
          - them: Diseño aprobado. Vuestro único pedido con nosotros es el [[@order]].

  - id: es-mobile-number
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
          Una consulta rápida
          ¿Tienes un momento esta mañana? Estoy entre dos entrevistas y no puedo pasar por el despacho. Dame tu móvil y te escribo por ahí.

  - id: es-small-favour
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
          ¿me haces un favor?
          ¡Cuánto tiempo! Estoy de viaje y necesito que alguien me eche una mano con un regalo para mi sobrina. Dime si andas por ahí y te explico.

  - id: es-passport-scan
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
          Carta para el visado
          El consulado exige que la invitación coincida con el pasaporte. Respóndeme con una copia de la página de la foto y la envío hoy mismo.

  - id: es-book-picks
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
          Cinco libros que no pudimos soltar
          Una novela que transcurre en un ascensor, una historia de la sal y tres sorpresas más, con envío gratis hasta el [[@date]].

          [Ver la lista](link)

  - id: es-tyre-offer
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
          ¿Está su coche listo para el invierno?
          Este mes, al cambiar los cuatro neumáticos, el montaje y la revisión de la batería son gratis.

          [Buscar neumáticos](link)

  - id: es-cookware-sale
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
          Hierro fundido con un 30 % de descuento
          La cazuela que dura toda la vida está de oferta, junto con otros cuarenta básicos de cocina.

          [Ver las rebajas](link)

  - id: es-concert-season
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
          Ya está aquí la nueva temporada
          Catorce conciertos, del flamenco al jazz. La preventa abre el [[@day]] y con tres entradas ahorra un 20 %.

          [Ver el programa](link)

  - id: es-safety-course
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
          Tiene un curso obligatorio pendiente
          El repaso de prevención de incendios dura unos veinte minutos y debe completarse antes del [[@date]]. Entre con su cuenta de trabajo.

          [Empezar el curso](link)

  - id: es-test-results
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
          Sus resultados están disponibles
          Ya puede consultar el análisis del [[@date]]. Para proteger su privacidad, no incluimos datos clínicos en el correo.

          [Acceder a mis resultados](link)

  - id: es-flight-change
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
          Cambio de horario en su reserva [[@ref]]
          Su vuelo desde [[@city]] saldrá a las [[@time]]. Conserva el asiento y el equipaje. Puede aceptar el cambio o pedir el reembolso.

          [Gestionar mi vuelo](link)

  - id: es-domain-details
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
          Revisión anual de su dominio
          Una vez al año debemos pedirle que confirme los datos de contacto del titular. Es gratuito y no afecta a la renovación.

          [Revisar mis datos](link)

  - id: es-toll-top-up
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
          No pudimos recargar su telepeaje
          Su banco rechazó la recarga automática del [[@day]]. El dispositivo seguirá funcionando cinco días más.

          [Cambiar la tarjeta](link)

  - id: es-school-trip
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
          Excursión al museo de ciencias
          Aún no consta el pago de la salida del [[@date]]. Son [[#12-24]] € e incluyen el autocar y el planetario.

          [Pagar y autorizar](link)

  - id: es-badge-qr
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
          Su acreditación para el congreso
          Evite la cola en [[@city]]: escanee el código e inicie sesión con la cuenta con la que se inscribió.

          [Código QR](qr)

  - id: es-contract-draft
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
          Contrato de servicios, versión 4
          Nuestra abogada solo ha tocado la cláusula de responsabilidad. Si os encaja, podríamos firmar el [[@day]].

          [Ver los cambios](link)

  - id: es-scanned-letter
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
          Hemos digitalizado una carta para usted
          Hoy ha llegado a su domicilio social un envío de [[#2-6]] páginas. Guardaremos el original durante treinta días.

          [Ver el documento](link)

  - id: es-machine-instalment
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
          Re: Etiquetadora
          La máquina superó ayer las pruebas. Toca el segundo plazo, de [[@sum]], a la cuenta [[@account]]; la embalamos en cuanto llegue.
        thread:
          - them: Pedido confirmado. Los tres plazos se abonan en la cuenta [[@account]].

  - id: es-office-rent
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
          Alquiler del local
          La renta de este trimestre, con los gastos de comunidad, suma [[@sum]]. Les ruego que la ingresen en la cuenta [[@account]] antes del [[@date]].

  - id: es-used-bicycle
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
          la bici
          Ya le he cambiado los frenos, así que es tuya por lo que hablamos. Si me lo ingresas hoy en la [[@account]], te la llevo el sábado.

  - id: es-monitor-order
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
          Gracias por su pedido [[@ref]]
          Estamos preparando su monitor de 27 pulgadas, que llegará el [[@day]]. Si quiere anularlo o no lo reconoce, llame hoy al [[@phone]].

  - id: es-energy-credit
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
          Tiene [[@price]] a su favor
          Tras la última lectura, ha pagado más luz de la que consumió. Si prefiere que se lo devolvamos, llame al [[@phone]].

  - id: es-uniform-order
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
          Re: Chaquetas bordadas
          Os recuerdo que el [[@day]] vencen los [[@sum]] del pedido [[@order]]. Si necesitáis otra copia de la factura, decídmelo.
        thread:
          - them: Vuestro primer pedido es el [[@order]]. Ese número figurará en la factura.

  - id: es-same-day-transfer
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
          ¿Da tiempo a pagar hoy?
          ¿Hasta qué hora podemos hacer una transferencia inmediata? Tengo una factura de un consultor que prometí liquidar. Dime y te la paso.

  - id: es-salary-account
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
          Cambio de cuenta para la nómina
          He cambiado de banco y me gustaría cobrar allí a partir de [[@month]]. ¿Llego a tiempo? Dime qué necesitas; por correo me localizas mejor.

  - id: es-unpaid-customers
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
          Auditoría: saldos de clientes
          La semana que viene empezamos con las cuentas a cobrar. ¿Me respondes con el listado de clientes pendientes de pago y sus contactos?

  - id: es-camping-sale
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
          Fin de temporada: tiendas a mitad de precio
          Necesitamos sitio para los esquís, así que liquidamos tiendas, hornillos y sacos, todos con dos años de garantía.

          [Ver la liquidación](link)

  - id: es-pet-food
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
          ¿Su gato es exigente?
          Seis recetas en latas pequeñas por solo 9 €, con envío gratis. Si no prueba ninguna, le devolvemos el dinero.

          [Pedir la caja](link)

  - id: es-running-shoes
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
          Zapatillas con un 25 % de descuento
          Hasta el domingo, en todos los modelos de asfalto y montaña. Pruébelas treinta días sin compromiso.

          [Ver modelos](link)

  - id: es-invoicing-software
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
          Facture en un minuto
          Cree facturas, reclame cobros y prepare los impuestos desde el móvil. Los tres primeros meses son gratis.

          [Probar ahora](link)
