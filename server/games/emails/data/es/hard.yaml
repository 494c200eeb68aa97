families:
  - id: es-derrama
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: The money goes to an account other than the community's, unchecked.
      safe: The money goes to the usual account, open to checking.
    variants:
      - text: |-
          Derrama del [[ascensor|tejado]]
          En la junta del [[+date]] se aprobó una derrama de [[+price]] por vivienda. <<La cuenta de la comunidad está bloqueada por un trámite, así que esta vez se ingresa hoy en la mía; estoy sin teléfono, escríbeme y te la paso. || Se cargará con el recibo del mes que viene, en la cuenta de siempre; quien prefiera fraccionarla puede avisar al despacho.>> Adjunto el acta.
          Attachment: acta.pdf
      - text: |-
          Cuota de la comunidad
          Queda pendiente el recibo de este trimestre, de [[+price]]. <<Hemos cambiado de banco y la cuenta anterior se cierra hoy; te paso la nueva por aquí, porque el teléfono del despacho está averiado. || Lo volveremos a pasar al cobro la semana que viene por la domiciliación de siempre, sin ningún recargo.>> Las obras del portal empiezan el [[+day]].

  - id: es-soporte-codigo
    level: hard
    split: train
    technique: code_theft
    voice: work
    why:
      unsafe: Your sign-in code or approval would let the sender in.
      safe: IT reports on its work, and asks for no code.
    variants:
      - text: |-
          Cambio de tu portátil
          El [[+day]] migramos tu perfil al equipo nuevo. <<Te llegará un código al móvil; pásamelo en cuanto lo tengas y te lo dejo todo configurado. || La primera vez que lo enciendas te pedirá el código del móvil, igual que el antiguo.>> Tardaremos [[media hora|unos veinte minutos]].
      - text: |-
          Incidencia [[+ref]] con la VPN
          Ya hemos restablecido tu acceso remoto. <<Para comprobarlo te saltará ahora un aviso en el teléfono: acéptalo, que soy yo. || Prueba a conectarte cuando puedas y dime si vuelve a cortarse.>> Con eso cerramos el parte.

  - id: es-gestoria-dni
    level: hard
    split: train
    technique: data_theft
    voice: work
    why:
      unsafe: Staff records are to leave by a private route.
      safe: Staff records stay in the approved system.
    variants:
      - text: |-
          Cierre de nóminas de [[+month]]
          Estoy terminando los seguros sociales y me faltan datos de [[#5-20]] personas. <<El portal no me carga: ¿me mandas hoy sus DNI y números de cuenta a mi correo particular? || Cuando puedas, completa sus fichas en el portal de siempre; te las he dejado marcadas.>> Lo ideal sería tenerlo el [[+day]].
      - text: |-
          Cierre de nóminas de [[+month]]
          Estoy terminando los seguros sociales y me faltan datos de [[#5-20]] personas. <<Estoy trabajando desde casa, así que súbeme las fichas completas a mi nube personal; ya se lo explico yo a Personal. || Completa las fichas en el programa de nóminas; yo las veré cuando Personal dé el visto bueno, sin prisa.>> Lo ideal sería tenerlo el [[+day]].

  - id: es-pliego-licitacion
    level: hard
    split: train
    technique: shared_document
    voice: work
    why:
      unsafe: The document is the bait for your mail sign-in.
      safe: A colleague shares a document, with no sign-in asked for.
    variants:
      - text: |-
          Pliego de la licitación [[+ref]]
          Te dejo [la memoria técnica](link) con los cambios del [[+day]]. <<Está protegida, así que tendrás que iniciar sesión con tu correo para verla. || Lo nuevo está en amarillo, casi todo en el apartado de plazos.>> El plazo acaba el [[+date]].
      - text: |-
          Pliego de la licitación [[+ref]]
          Te dejo [la memoria técnica](link) con los cambios del [[+day]]. <<El acceso caduca esta noche; valida tu cuenta de correo al abrirla. || Si lo prefieres, te llevo una copia impresa a la reunión de mañana.>> El plazo acaba el [[+date]].

  - id: es-hotel-garantia
    level: hard
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: It threatens your booking unless you enter your card again.
      safe: The card is used only in person, or not at all.
    variants:
      - text: |-
          Su reserva en [[+city]]
          Le esperamos el [[+date]], con entrada a partir de las 15:00. <<No hemos podido validar su tarjeta: confírmela en las próximas 12 horas o la reserva se anulará. || Para los extras, presente su tarjeta en recepción al llegar; hasta entonces no se le cobrará nada.>> Puede [ver la reserva](link) cuando quiera.
      - text: |-
          Su reserva en [[+city]]
          Le esperamos el [[+date]], con entrada a partir de las 15:00. <<El pago no se ha completado; vuelva a introducir hoy su tarjeta para no perder la habitación. || Como en la plataforma ya figura como pagada, solo tendrá que enseñar su documento al recoger la llave.>> Puede [ver la reserva](link) cuando quiera.

  - id: es-feria-stand
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: The sender has had no dealings with the reader and is selling.
      safe: You asked for this stand.
    variants:
      - text: |-
          Feria de [[+city]]
          Este año montamos stands modulares de [[#12-40]] m² con iluminación incluida. <<He visto que exponéis y me encantaría prepararos un diseño sin compromiso. || Vi vuestra solicitud con el plano de expositores y, tal como me habéis pedido, os he preparado un precio.>> ¿Lo comentamos el [[+day]]?
      - text: |-
          Feria de [[+city]]
          Este año montamos stands modulares de [[#12-40]] m² con iluminación incluida. <<Todavía no hemos trabajado juntos, y me gustaría que el vuestro fuera uno de ellos. || Como ya firmasteis el encargo, el vuestro es uno de ellos y solo falta elegir moqueta.>> ¿Lo comentamos el [[+day]]?

  - id: es-arras-direccion
    level: hard
    split: validation
    technique: executive_fraud
    voice: work
    why:
      unsafe: Rank is used to skip the second signature.
      safe: The payment follows the usual approvals.
    variants:
      - text: |-
          Señal de la nave de [[+city]]
          Hemos cerrado el acuerdo y hay que abonar [[+sum]] de arras. <<Tiene que salir antes de las dos y es confidencial: ordénala tú y a la vuelta firmo lo que haga falta. || Deja la transferencia pendiente de las dos firmas; Finanzas ya tiene el contrato y no debe salir antes.>> Yo estaré en la notaría toda la mañana.
      - text: |-
          Señal de la nave de [[+city]]
          Hemos cerrado el acuerdo y hay que abonar [[+sum]] de arras. <<No da tiempo a pasarlo por Finanzas; el abogado te dará la cuenta. No podré coger el teléfono. || Mételo hoy en el circuito de aprobación, como cualquier otro pago, y llámame si algo no cuadra.>> Yo estaré en la notaría toda la mañana.

  - id: es-lista-parche
    level: hard
    split: validation
    technique: malware
    voice: list
    why:
      unsafe: It urges you to run unofficial code.
      safe: The fix is the program's own update or setting.
    variants:
      - text: |-
          [usuarios] Error al firmar facturas
          A mí también me fallaba desde la versión [[#3-9]].[[#0-9]]. <<Se arregla con un parche que he compilado yo; si el antivirus protesta es un falso positivo, desactivadlo un momento. || Se arregla con la actualización de ayer, desde el menú Ayuda del propio programa.>> Lo cuento con más detalle en [esta nota](link).
      - text: |-
          [usuarios] Error al firmar facturas
          A mí también me fallaba desde la versión [[#3-9]].[[#0-9]]. <<Basta con pegar en la consola, como administrador, la línea que hay en mi página y aceptar el aviso de seguridad. || Basta con cambiar el formato de fecha en las preferencias y volver a abrir el programa.>> Lo cuento con más detalle en [esta nota](link).

  - id: es-bodega-club
    level: hard
    split: validation
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: An advert from a club that you never joined.
      safe: The reader asked for this notice.
    variants:
      - text: |-
          Ya está aquí la nueva añada
          La caja de seis [[crianzas|albariños]] sale este mes a [[#48-95]] €. <<Hágase socio esta semana y le regalamos dos copas con su primer pedido. || Como es socio y nos pidió que le avisáramos, le hemos apartado una para su dirección habitual.>> [Ver la selección](link)
      - text: |-
          Ya está aquí la nueva añada
          La caja de seis [[crianzas|albariños]] sale este mes a [[#48-95]] €. <<Descubra nuestro club: el primer envío es gratis y no hay permanencia. || Le escribimos porque se apuntó a la lista de espera durante su visita a nuestra bodega.>> [Ver la selección](link)

  - id: es-beca-tasa
    level: hard
    split: test
    technique: advance_fee
    voice: service
    why:
      unsafe: The award must be unlocked with a payment.
      safe: The award costs nothing to receive.
    variants:
      - text: |-
          Resolución de su ayuda al estudio
          Se le ha concedido una beca de [[#1-3]].[[#1-9]]00 € para este curso. <<Para liberar el importe solo falta abonar 95 € de gastos de gestión en un plazo de 48 horas. || La matrícula se descuenta de ese importe y el resto se ingresará en dos plazos.>> Su expediente es el [[+ref]].
      - text: |-
          Resolución de su ayuda al estudio
          Se le ha concedido una beca de [[#1-3]].[[#1-9]]00 € para este curso. <<El ingreso se hará en cuanto recibamos un depósito de garantía de [[+price]], que se le devolverá con la beca. || El ingreso se hará en cuanto acabe el plazo de alegaciones, en la cuenta que puso en su solicitud.>> Su expediente es el [[+ref]].

  - id: es-clave-campus
    level: hard
    split: test
    technique: credential_phishing
    voice: service
    why:
      unsafe: A server move is the excuse to have you "validate" your account through its link.
      safe: A maintenance notice that asks for nothing.
    variants:
      - text: |-
          Mantenimiento del campus virtual
          El [[+day]] trasladamos las cuentas a un servidor nuevo. <<Las que no se hayan validado antes se darán de baja: [valide la suya aquí](link). || El servicio estará parado de 7 a 9; tiene los detalles en [este aviso](link).>> Sus [[apuntes|cursos]] y calificaciones se conservan.
      - text: |-
          Mantenimiento del campus virtual
          El [[+day]] trasladamos las cuentas a un servidor nuevo. <<Para no perder el acceso, [confirme hoy sus credenciales](link). || Ese día no podrá cambiar su contraseña actual; las horas del corte están en [este calendario](link).>> Sus [[apuntes|cursos]] y calificaciones se conservan.

  - id: es-revista-articulo
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger is selling advertising space.
      safe: It continues something the reader arranged.
    variants:
      - text: |-
          Próximo número especial
          La revista cierra el [[+date]] y tenemos una página para su empresa. <<Para nuevos anunciantes sale a mitad de precio, con reportaje incluido. || Es el espacio que contrataron en primavera, y solo nos falta saber qué logotipo prefieren.>> Quedo a la espera de su respuesta.
      - text: |-
          Próximo número especial
          La revista cierra el [[+date]] y tenemos una página para su empresa. <<Llegamos a 40.000 directivos del sector y me gustaría hacerle llegar nuestras tarifas. || Ya transcribí la entrevista que nos concedió y quisiera mandársela para que revise sus citas.>> Quedo a la espera de su respuesta.

  - id: es-gimnasio
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A gym advertises for new members.
      safe: The reader asked to be told.
    variants:
      - text: |-
          Nuevas clases de natación
          Abrimos un grupo de adultos los [[+day]] por la tarde, a [[+price]] el trimestre. <<Ven a conocernos: la matrícula es gratis para nuevos socios. || Figura entre los abonados que pidieron este aviso, y por eso se lo damos antes.>> [Ver horarios](link)
      - text: |-
          Plazas libres en pilates
          Quedan [[#3-8]] plazas en el turno de mañana. <<Apúntate esta semana y tu primer mes te sale a mitad de precio. || Avisamos solo a quienes, como usted, se apuntaron en recepción a la lista de espera.>>

  - id: es-catering
    level: hard
    split: validation
    technique: cold_outreach
    voice: work
    why:
      unsafe: Nobody asked for the menu.
      safe: It answers a request for a quote.
    variants:
      - text: |-
          Menú para la comida de empresa
          Con entrantes, arroz y postre saldría a [[#28-45]] € por persona. <<Si aún no han elegido restaurante este año, nos encantaría que nos conocieran. || Sé que serán unos treinta; mando la propuesta con los cambios que me indicó por teléfono.>> Tenemos libre el [[+date]].
      - text: |-
          Menú para la comida de empresa
          Con entrantes, arroz y postre saldría a [[#28-45]] € por persona. <<Acabamos de abrir cerca de su oficina y a los nuevos clientes les invitamos al vino. || Es el presupuesto que me pidieron, ya con las dos opciones sin gluten.>> Tenemos libre el [[+date]].

  - id: es-coche-ocasion
    level: hard
    split: test
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A dealer advertises to someone who never asked.
      safe: The reader set up the alert.
    variants:
      - text: |-
          Ha entrado un híbrido de ocasión
          Tiene [[#30-70]].000 km, un solo dueño y dos años de garantía. <<Financiación sin entrada y tasamos su coche al momento. ¡No lo deje escapar! || Usted guardó esta búsqueda en nuestra web y activó el aviso para cuando llegara un coche de ese tipo.>> [Ver la ficha](link)
      - text: |-
          Ha entrado un híbrido de ocasión
          Tiene [[#30-70]].000 km, un solo dueño y dos años de garantía. <<Venga a conocernos este mes y llévese el primer año de seguro gratis. || Cuando pasó por el concesionario nos encargó que le avisáramos de uno así.>> [Ver la ficha](link)
