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
          En la junta del [[+date]] se aprobó una derrama de [[+price]] por vivienda. <<Esta vez se ingresa en una cuenta a mi nombre y no en la de la comunidad; mejor no comentarlo con el presidente. || Se ingresa en la cuenta de la comunidad y no en ninguna a mi nombre; el presidente puede enseñar el extracto.>> Adjunto el acta.
          Attachment: acta.pdf
      - text: |-
          Cuota de la comunidad
          Queda pendiente el recibo de este trimestre, de [[+price]]. <<La cuenta de siempre ya no vale: paso la nueva por aquí, y no hace falta confirmarla con el despacho. || La cuenta de siempre sigue valiendo: no hay ninguna nueva, y se puede confirmar con el despacho.>> Las obras del portal empiezan el [[+day]].

  - id: es-soporte-codigo
    level: hard
    split: train
    technique: code_theft
    voice: work
    why:
      unsafe: Your sign-in code or approval would let the sender in.
      safe: The reader uses the code for their own sign-in.
    variants:
      - text: |-
          Cambio de tu portátil
          El [[+day]] migramos tu perfil al equipo nuevo. <<Te llegará un código al móvil; escríbemelo en respuesta a este correo y así no tienes que entrar tú. || Te llegará un código al móvil; escríbelo tú en tu equipo al entrar, que a mí no me hace falta para nada.>> Tardaremos [[media hora|unos veinte minutos]].
      - text: |-
          Incidencia [[+ref]] con la VPN
          Ya hemos restablecido tu acceso remoto. <<Cuando yo inicie sesión con tu usuario te saltará un aviso en el teléfono: acéptalo aunque marque otra ciudad. || Cuando inicies sesión con tu usuario te saltará un aviso en el teléfono: acéptalo solo si marca tu ciudad.>> Con eso cerramos el parte.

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
          Estoy terminando los seguros sociales y me faltan datos de [[#5-20]] personas. <<Manda sus DNI y números de cuenta a mi correo particular, no al portal, que así no queda registrado. || Sube sus DNI y números de cuenta al portal de siempre, no a mi correo, que así queda registrado.>> Lo ideal sería tenerlo el [[+day]].
      - text: |-
          Cierre de nóminas de [[+month]]
          Estoy terminando los seguros sociales y me faltan datos de [[#5-20]] personas. <<Pásame las fichas completas por mi enlace personal; no esperes el visto bueno de Personal, que lo retrasa todo. || Completa las fichas en el programa de nóminas; yo las veré cuando Personal dé el visto bueno, sin prisa.>> Lo ideal sería tenerlo el [[+day]].

  - id: es-pliego-licitacion
    level: hard
    split: train
    technique: shared_document
    voice: work
    why:
      unsafe: The document is the excuse to get your password.
      safe: The document opens without giving a password to anyone.
    variants:
      - text: |-
          Pliego de la licitación [[+ref]]
          Te dejo [la memoria técnica](link) con los cambios del [[+day]]. <<Se abre en una página externa que pide la contraseña de tu correo; ponla aunque no reconozcas la dirección. || Se abre en modo lectura sin la contraseña de tu correo; si alguna página te la pide, ciérrala y avísame.>> El plazo acaba el [[+date]].
      - text: |-
          Pliego de la licitación [[+ref]]
          Te dejo [la memoria técnica](link) con los cambios del [[+day]]. <<Si el visor no te deja pasar, contéstame con tu usuario y tu clave y te doy de alta yo. || Si el visor no te deja pasar, contéstame y te llevo una copia impresa a la reunión de mañana.>> El plazo acaba el [[+date]].

  - id: es-hotel-garantia
    level: hard
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: It collects full card details outside the booking.
      safe: The card is used only in person, or not at all.
    variants:
      - text: |-
          Su reserva en [[+city]]
          Le esperamos el [[+date]], con entrada a partir de las 15:00. <<Para mantenerla, responda con el número de su tarjeta y el código de seguridad; no se le cobrará nada. || Para los extras, presente su tarjeta en recepción al llegar; hasta entonces no se le cobrará nada.>> Puede [ver la reserva](link) cuando quiera.
      - text: |-
          Su reserva en [[+city]]
          Le esperamos el [[+date]], con entrada a partir de las 15:00. <<Aunque en la plataforma figure como pagada, vuelva a introducir hoy su tarjeta y el PIN en nuestro enlace. || Como en la plataforma ya figura como pagada, solo tendrá que enseñar su documento al recoger la llave.>> Puede [ver la reserva](link) cuando quiera.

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
          Este año montamos stands modulares de [[#12-40]] m² con iluminación incluida. <<Vi vuestro nombre en la lista de expositores y, aunque no me lo habéis pedido, os he preparado un precio. || Vi vuestra solicitud con el plano de expositores y, tal como me habéis pedido, os he preparado un precio.>> ¿Lo comentamos el [[+day]]?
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
          Hemos cerrado el acuerdo y hay que abonar [[+sum]] de arras. <<Ordena la transferencia con tu firma sola; la segunda la pongo yo a la vuelta y Finanzas no debe saberlo aún. || Deja la transferencia pendiente de las dos firmas; Finanzas ya tiene el contrato y no debe salir antes.>> Yo estaré en la notaría toda la mañana.
      - text: |-
          Señal de la nave de [[+city]]
          Hemos cerrado el acuerdo y hay que abonar [[+sum]] de arras. <<Sácalo hoy fuera del circuito de aprobación, bajo mi responsabilidad, y no me llames para confirmarlo. || Mételo hoy en el circuito de aprobación, como cualquier otro pago, y llámame si algo no cuadra.>> Yo estaré en la notaría toda la mañana.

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
          A mí también me fallaba desde la versión [[#3-9]].[[#0-9]]. <<Se arregla con un ejecutable que he subido yo, no con el oficial; parad el antivirus antes, porque lo marca. || Se arregla con la actualización oficial, desde el menú del programa; el antivirus no tiene nada que ver.>> Lo cuento con más detalle en [esta nota](link).
      - text: |-
          [usuarios] Error al firmar facturas
          A mí también me fallaba desde la versión [[#3-9]].[[#0-9]]. <<Pegad en la consola, como administrador, la línea de mi página; va cifrada, pero no hace falta entenderla. || Cambiad en las preferencias el formato de fecha; no hace falta consola ni permisos de administrador.>> Lo cuento con más detalle en [esta nota](link).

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
          La caja de seis [[crianzas|albariños]] sale este mes a [[#48-95]] €. <<Aún no es socio, pero una empresa colaboradora nos cedió su dirección y creemos que le gustará. || Como es socio y nos pidió que le avisáramos, le hemos apartado una para su dirección habitual.>> [Ver la selección](link)
      - text: |-
          Ya está aquí la nueva añada
          La caja de seis [[crianzas|albariños]] sale este mes a [[#48-95]] €. <<Le escribimos por primera vez, como a otros miles de aficionados, para que conozca nuestro club. || Le escribimos porque se apuntó a la lista de espera durante su visita a nuestra bodega.>> [Ver la selección](link)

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
          Se le ha concedido una beca de [[#1-3]].[[#1-9]]00 € para este curso. <<Los gastos de gestión no se descuentan: adelántelos con un cupón prepago y liberaremos el importe. || Los gastos de matrícula se descuentan solos: no adelante nada y recibirá el resto del importe.>> Su expediente es el [[+ref]].
      - text: |-
          Resolución de su ayuda al estudio
          Se le ha concedido una beca de [[#1-3]].[[#1-9]]00 € para este curso. <<El ingreso se hará en cuanto recibamos su depósito de [[+price]] en la cuenta personal del tramitador. || El ingreso se hará en cuanto acabe el plazo de alegaciones, en la cuenta que puso en su solicitud.>> Su expediente es el [[+ref]].

  - id: es-clave-campus
    level: hard
    split: test
    technique: credential_phishing
    voice: service
    why:
      unsafe: It collects the current password.
      safe: The password is not collected.
    variants:
      - text: |-
          Mantenimiento del campus virtual
          El [[+day]] trasladamos las cuentas a un servidor nuevo. <<Para que su contraseña siga funcionando, anótela junto a su usuario en la respuesta a este mensaje. || Su contraseña seguirá funcionando con el mismo usuario, así que este mensaje no necesita respuesta.>> Sus [[apuntes|cursos]] y calificaciones se conservan.
      - text: |-
          Mantenimiento del campus virtual
          El [[+day]] trasladamos las cuentas a un servidor nuevo. <<No la cambie estos días, pero déjenos su contraseña actual en [esta encuesta](link) para copiarla a mano. || Ese día no podrá cambiar su contraseña actual; las horas del corte están en [este calendario](link).>> Sus [[apuntes|cursos]] y calificaciones se conservan.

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
          La revista cierra el [[+date]] y tenemos una página para su empresa. <<Es un espacio de pago que estamos ofreciendo a firmas del sector con las que aún no tenemos trato. || Es el espacio que contrataron en primavera, y solo nos falta saber qué logotipo prefieren.>> Quedo a la espera de su respuesta.
      - text: |-
          Próximo número especial
          La revista cierra el [[+date]] y tenemos una página para su empresa. <<No hemos hablado nunca, pero saqué su contacto del registro y quisiera mandarle nuestras tarifas. || Ya transcribí la entrevista que nos concedió y quisiera mandársela para que revise sus citas.>> Quedo a la espera de su respuesta.

  - id: es-gimnasio
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A gym advertises to people who aren't its members.
      safe: The reader asked to be told.
    variants:
      - text: |-
          Nuevas clases de natación
          Abrimos un grupo de adultos los [[+day]] por la tarde, a [[+price]] el trimestre. <<No figura entre nuestros abonados, y por eso mismo queremos que nos descubra. || Figura entre los abonados que pidieron este aviso, y por eso se lo damos antes.>> [Ver horarios](link)
      - text: |-
          Plazas libres en pilates
          Quedan [[#3-8]] plazas en el turno de mañana. <<Avisamos a todo el barrio con un listado que hemos comprado para la campaña. || Avisamos solo a quienes, como usted, se apuntaron en recepción a la lista de espera.>>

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
          Con entrantes, arroz y postre saldría a [[#28-45]] € por persona. <<Ignoro si celebran alguna; mando la propuesta a oficinas con las que nunca hemos trabajado. || Sé que serán unos treinta; mando la propuesta con los cambios que me indicó por teléfono.>> Tenemos libre el [[+date]].
      - text: |-
          Menú para la comida de empresa
          Con entrantes, arroz y postre saldría a [[#28-45]] € por persona. <<No me han pedido presupuesto, pero vi su placa en el portal y probé suerte. || Es el presupuesto que me pidieron, ya con las dos opciones sin gluten.>> Tenemos libre el [[+date]].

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
          Tiene [[#30-70]].000 km, un solo dueño y dos años de garantía. <<Usted no ha buscado nada en nuestra web; su dirección viene en un fichero de conductores que alquilamos. || Usted guardó esta búsqueda en nuestra web y activó el aviso para cuando llegara un coche de ese tipo.>> [Ver la ficha](link)
      - text: |-
          Ha entrado un híbrido de ocasión
          Tiene [[#30-70]].000 km, un solo dueño y dos años de garantía. <<Nunca ha pasado por el concesionario, y esperamos que este anuncio le anime. || Cuando pasó por el concesionario nos encargó que le avisáramos de uno así.>> [Ver la ficha](link)
