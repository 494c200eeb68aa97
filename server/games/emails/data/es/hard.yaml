families:
  - id: es-derrama
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    thread: true
    shared:
      - "Derrama del [[ascensor|tejado]]\nEn la junta del [[+date]] se aprobó una derrama de [[+price]] por vivienda. {} Adjunto el acta.\nAttachment: acta.pdf"
      - "Cuota de la comunidad\nQueda pendiente el recibo de este trimestre, de [[+price]]. {} Las obras del portal empiezan el [[+day]]."
    lure:
      why: "The money goes to an account other than the community's, unchecked."
      says:
        - "Esta vez se ingresa en una cuenta a mi nombre y no en la de la comunidad; mejor no comentarlo con el presidente."
        - "La cuenta de siempre ya no vale: paso la nueva por aquí, y no hace falta confirmarla con el despacho."
    twin:
      why: "The money goes to the usual account, open to checking."
      says:
        - "Se ingresa en la cuenta de la comunidad y no en ninguna a mi nombre; el presidente puede enseñar el extracto."
        - "La cuenta de siempre sigue valiendo: no hay ninguna nueva, y se puede confirmar con el despacho."

  - id: es-soporte-codigo
    level: hard
    split: train
    technique: code_theft
    voice: work
    shared:
      - "Cambio de tu portátil\nEl [[+day]] migramos tu perfil al equipo nuevo. {} Tardaremos [[media hora|unos veinte minutos]]."
      - "Incidencia [[+ref]] con la VPN\nYa hemos restablecido tu acceso remoto. {} Con eso cerramos el parte."
    lure:
      why: "The sign-in code is to be passed to the sender."
      says:
        - "Te llegará un código al móvil; escríbemelo en respuesta a este correo y así no tienes que entrar tú."
        - "Cuando yo inicie sesión con tu usuario te saltará un aviso en el teléfono: acéptalo aunque marque otra ciudad."
    twin:
      why: "The reader uses the code for their own sign-in."
      says:
        - "Te llegará un código al móvil; escríbelo tú en tu equipo al entrar, que a mí no me hace falta para nada."
        - "Cuando inicies sesión con tu usuario te saltará un aviso en el teléfono: acéptalo solo si marca tu ciudad."

  - id: es-gestoria-dni
    level: hard
    split: train
    technique: data_theft
    voice: work
    thread: true
    shared:
      - "Cierre de nóminas de [[+month]]\nEstoy terminando los seguros sociales y me faltan datos de [[#5-20]] personas. {} Lo ideal sería tenerlo el [[+day]]."
    lure:
      why: "Staff records are to leave by a private route."
      says:
        - "Manda sus DNI y números de cuenta a mi correo particular, no al portal, que así no queda registrado."
        - "Pásame las fichas completas por mi enlace personal; no esperes el visto bueno de Personal, que lo retrasa todo."
    twin:
      why: "Staff records stay in the approved system."
      says:
        - "Sube sus DNI y números de cuenta al portal de siempre, no a mi correo, que así queda registrado."
        - "Completa las fichas en el programa de nóminas; yo las veré cuando Personal dé el visto bueno, sin prisa."

  - id: es-pliego-licitacion
    level: hard
    split: train
    technique: shared_document
    voice: work
    shared:
      - "Pliego de la licitación [[+ref]]\nTe dejo <<la memoria técnica>> con los cambios del [[+day]]. {} El plazo acaba el [[+date]]."
    lure:
      why: "The document's page asks for the mail password."
      says:
        - "Se abre en una página externa que pide la contraseña de tu correo; ponla aunque no reconozcas la dirección."
        - "Si el visor no te deja pasar, contéstame con tu usuario y tu clave y te doy de alta yo."
    twin:
      why: "The document opens without giving a password to anyone."
      says:
        - "Se abre en modo lectura sin la contraseña de tu correo; si alguna página te la pide, ciérrala y avísame."
        - "Si el visor no te deja pasar, contéstame y te llevo una copia impresa a la reunión de mañana."

  - id: es-hotel-garantia
    level: hard
    split: train
    technique: card_phishing
    voice: service
    shared:
      - "Su reserva en [[+city]]\nLe esperamos el [[+date]], con entrada a partir de las 15:00. {} Puede <<ver la reserva>> cuando quiera."
    lure:
      why: "It collects full card details outside the booking."
      says:
        - "Para mantenerla, responda con el número de su tarjeta y el código de seguridad; no se le cobrará nada."
        - "Aunque en la plataforma figure como pagada, vuelva a introducir hoy su tarjeta y el PIN en nuestro enlace."
    twin:
      why: "The card is used only in person, or not at all."
      says:
        - "Para los extras, presente su tarjeta en recepción al llegar; hasta entonces no se le cobrará nada."
        - "Como en la plataforma ya figura como pagada, solo tendrá que enseñar su documento al recoger la llave."

  - id: es-feria-stand
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    shared:
      - "Feria de [[+city]]\nEste año montamos stands modulares de [[#12-40]] m² con iluminación incluida. {} ¿Lo comentamos el [[+day]]?"
    lure:
      why: "The sender has had no dealings with the reader and is selling."
      says:
        - "Vi vuestro nombre en la lista de expositores y, aunque no me lo habéis pedido, os he preparado un precio."
        - "Todavía no hemos trabajado juntos, y me gustaría que el vuestro fuera uno de ellos."
    twin:
      why: "The reader asked for it."
      says:
        - "Vi vuestra solicitud con el plano de expositores y, tal como me habéis pedido, os he preparado un precio."
        - "Como ya firmasteis el encargo, el vuestro es uno de ellos y solo falta elegir moqueta."

  - id: es-arras-direccion
    level: hard
    split: validation
    technique: executive_fraud
    voice: work
    shared:
      - "Señal de la nave de [[+city]]\nHemos cerrado el acuerdo y hay que abonar [[+sum]] de arras. {} Yo estaré en la notaría toda la mañana."
    lure:
      why: "Rank is used to skip the second signature."
      says:
        - "Ordena la transferencia con tu firma sola; la segunda la pongo yo a la vuelta y Finanzas no debe saberlo aún."
        - "Sácalo hoy fuera del circuito de aprobación, bajo mi responsabilidad, y no me llames para confirmarlo."
    twin:
      why: "The payment follows the usual approvals."
      says:
        - "Deja la transferencia pendiente de las dos firmas; Finanzas ya tiene el contrato y no debe salir antes."
        - "Mételo hoy en el circuito de aprobación, como cualquier otro pago, y llámame si algo no cuadra."

  - id: es-lista-parche
    level: hard
    split: validation
    technique: malware
    voice: list
    shared:
      - "[usuarios] Error al firmar facturas\nA mí también me fallaba desde la versión [[#3-9]].[[#0-9]]. {} Lo cuento con más detalle en <<esta nota>>."
    lure:
      why: "It urges running an unofficial program with protection off."
      says:
        - "Se arregla con un ejecutable que he subido yo, no con el oficial; parad el antivirus antes, porque lo marca."
        - "Pegad en la consola, como administrador, la línea de mi página; va cifrada, pero no hace falta entenderla."
    twin:
      why: "The fix is the program's own update or setting."
      says:
        - "Se arregla con la actualización oficial, desde el menú del programa; el antivirus no tiene nada que ver."
        - "Cambiad en las preferencias el formato de fecha; no hace falta consola ni permisos de administrador."

  - id: es-bodega-club
    level: hard
    split: validation
    technique: bulk_advertising
    voice: service
    shared:
      - "Ya está aquí la nueva añada\nLa caja de seis [[crianzas|albariños]] sale este mes a [[#48-95]] €. {} <<Ver la selección>>"
    lure:
      why: "The address came from a third party."
      says:
        - "Aún no es socio, pero una empresa colaboradora nos cedió su dirección y creemos que le gustará."
        - "Le escribimos por primera vez, como a otros miles de aficionados, para que conozca nuestro club."
    twin:
      why: "The reader asked for this notice."
      says:
        - "Como es socio y nos pidió que le avisáramos, le hemos apartado una para su dirección habitual."
        - "Le escribimos porque se apuntó a la lista de espera durante su visita a nuestra bodega."

  - id: es-beca-tasa
    level: hard
    split: test
    technique: advance_fee
    voice: service
    shared:
      - "Resolución de su ayuda al estudio\nSe le ha concedido una beca de [[#1-3]].[[#1-9]]00 € para este curso. {} Su expediente es el [[+ref]]."
    lure:
      why: "The award must be unlocked with a payment."
      says:
        - "Los gastos de gestión no se descuentan: adelántelos con un cupón prepago y liberaremos el importe."
        - "El ingreso se hará en cuanto recibamos su depósito de [[+price]] en la cuenta personal del tramitador."
    twin:
      why: "The award costs nothing to receive."
      says:
        - "Los gastos de matrícula se descuentan solos: no adelante nada y recibirá el resto del importe."
        - "El ingreso se hará en cuanto acabe el plazo de alegaciones, en la cuenta que puso en su solicitud."

  - id: es-clave-campus
    level: hard
    split: test
    technique: credential_phishing
    voice: service
    shared:
      - "Mantenimiento del campus virtual\nEl [[+day]] trasladamos las cuentas a un servidor nuevo. {} Sus [[apuntes|cursos]] y calificaciones se conservan."
    lure:
      why: "It collects the current password."
      says:
        - "Para que su contraseña siga funcionando, anótela junto a su usuario en la respuesta a este mensaje."
        - "No la cambie estos días, pero déjenos su contraseña actual en <<esta encuesta>> para copiarla a mano."
    twin:
      why: "The password is not collected."
      says:
        - "Su contraseña seguirá funcionando con el mismo usuario, así que este mensaje no necesita respuesta."
        - "Ese día no podrá cambiar su contraseña actual; las horas del corte están en <<este calendario>>."

  - id: es-revista-articulo
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    shared:
      - "Próximo número especial\nLa revista cierra el [[+date]] y tenemos una página para su empresa. {} Quedo a la espera de su respuesta."
    lure:
      why: "A stranger is selling advertising space."
      says:
        - "Es un espacio de pago que estamos ofreciendo a firmas del sector con las que aún no tenemos trato."
        - "No hemos hablado nunca, pero saqué su contacto del registro y quisiera mandarle nuestras tarifas."
    twin:
      why: "It continues something the reader arranged."
      says:
        - "Es el espacio que contrataron en primavera, y solo nos falta saber qué logotipo prefieren."
        - "Ya transcribí la entrevista que nos concedió y quisiera mandársela para que revise sus citas."

  - id: es-gimnasio
    level: hard
    split: train
    technique: bulk_advertising
    voice: service
    shared:
      - "Nuevas clases de natación\nAbrimos un grupo de adultos los [[+day]] por la tarde, a [[+price]] el trimestre. {} <<Ver horarios>>"
      - "Plazas libres en pilates\nQuedan [[#3-8]] plazas en el turno de mañana. {}"
    lure:
      why: "A gym advertises to people who never came."
      says:
        - "No figura entre nuestros abonados, y por eso mismo queremos que nos descubra."
        - "Avisamos a todo el barrio con un listado que hemos comprado para la campaña."
    twin:
      why: "The reader asked to be told."
      says:
        - "Figura entre los abonados que pidieron este aviso, y por eso se lo damos antes."
        - "Avisamos solo a quienes, como usted, se apuntaron en recepción a la lista de espera."

  - id: es-catering
    level: hard
    split: validation
    technique: cold_outreach
    voice: work
    shared:
      - "Menú para la comida de empresa\nCon entrantes, arroz y postre saldría a [[#28-45]] € por persona. {} Tenemos libre el [[+date]]."
    lure:
      why: "Nobody asked for the menu."
      says:
        - "Ignoro si celebran alguna; mando la propuesta a oficinas con las que nunca hemos trabajado."
        - "No me han pedido presupuesto, pero vi su placa en el portal y probé suerte."
    twin:
      why: "It answers a request for a quote."
      says:
        - "Sé que serán unos treinta; mando la propuesta con los cambios que me indicó por teléfono."
        - "Es el presupuesto que me pidieron, ya con las dos opciones sin gluten."

  - id: es-coche-ocasion
    level: hard
    split: test
    technique: bulk_advertising
    voice: service
    shared:
      - "Ha entrado un híbrido de ocasión\nTiene [[#30-70]].000 km, un solo dueño y dos años de garantía. {} <<Ver la ficha>>"
    lure:
      why: "A dealer mails a rented list."
      says:
        - "Usted no ha buscado nada en nuestra web; su dirección viene en un fichero de conductores que alquilamos."
        - "Nunca ha pasado por el concesionario, y esperamos que este anuncio le anime."
    twin:
      why: "The reader set up the alert."
      says:
        - "Usted guardó esta búsqueda en nuestra web y activó el aviso para cuando llegara un coche de ese tipo."
        - "Cuando pasó por el concesionario nos encargó que le avisáramos de uno así."
