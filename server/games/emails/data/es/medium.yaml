families:
  - id: es-certificado-digital
    level: medium
    split: train
    technique: data_theft
    voice: service
    lure:
      why: "It asks for the private signing certificate and its password."
      says:
        - "Renovación de su certificado digital\nSu certificado caduca el [[+date]]. Para ahorrarle la visita, [[!envíenos el archivo con la clave privada y su contraseña]] y lo renovamos nosotros."
        - "Incidencia con su firma electrónica\nHemos detectado un fallo en su firma. [[!Suba una copia del certificado junto con el PIN]] a <<este formulario>> para que un técnico la revise."
    twin:
      why: "The certificate and its password stay with the reader."
      says:
        - "Su certificado digital caduca pronto\nEs válido hasta el [[+date]]. Puede renovarlo desde el mismo equipo donde lo instaló, o pedir cita en la oficina que lo expidió. El trámite es gratuito."
        - "Resuelta la incidencia de firma\nEl fallo que nos comunicó el [[+day]] era de nuestro servidor. Su certificado y su PIN siguen valiendo. Los detalles están en <<este aviso>>."

  - id: es-cambio-iban
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    thread: true
    lure:
      why: "It moves a payment to a new account and heads off a check."
      says:
        - "Factura de [[+month]]\nEstamos en plena auditoría y la cuenta habitual está bloqueada. [[!Ingresad los [[+sum]] en el IBAN del adjunto]]; no llaméis a la oficina, que aún no lo saben.\nAttachment: datos_bancarios.pdf"
        - "Antes de la remesa del [[+day]]\nHemos cambiado de banco. [[!Sustituye hoy nuestro IBAN por el que te mando, sin esperar al certificado de titularidad]], o tendremos que parar el suministro."
    twin:
      why: "A routine invoice on the existing terms."
      says:
        - "Factura de [[+month]]\nOs mando la factura por [[+sum]], ya con el descuento que acordamos. Vence a [[30|60]] días y va domiciliada en la cuenta habitual, como las anteriores. El original sale hoy con el transportista.\nAttachment: factura_[[+ref]].pdf"
        - "Remesa del [[+day]]\nEl banco ya nos ha abonado vuestra transferencia, así que la cuenta queda al día. El certificado de retenciones te lo mando cuando cerremos el trimestre, junto con el resumen de pedidos."

  - id: es-qr-parking
    level: medium
    split: train
    technique: qr_lure
    voice: service
    lure:
      why: "The code leads to a page that takes the work password or card PIN."
      says:
        - "Su plaza de aparcamiento caduca\nPara no perderla, [[!escanee el QR con su móvil personal e introduzca su contraseña corporativa]] antes del [[+day]]. Desde el ordenador de la empresa no funciona.\nAttachment: qr.png"
        - "Tarjeta comedor suspendida\nSu saldo de [[+price]] se anulará esta noche. [[!Lea el código adjunto y confirme su tarjeta bancaria y el PIN]] para conservarlo.\nAttachment: codigo.png"
    twin:
      why: "The code is a pass to show, and collects nothing."
      says:
        - "Su plaza de aparcamiento\nAquí tiene el QR de la reserva que hizo para el [[+day]]. Acerque el móvil al lector de la barrera al entrar y al salir. Su plaza es la [[#10-99]], planta -2, junto al ascensor.\nAttachment: qr.png"
        - "Vale de comedor\nAdjuntamos el código que solicitó mientras llega su tarjeta nueva. Basta con enseñarlo en caja; conserva su saldo de [[+price]] y el mismo límite diario.\nAttachment: codigo.png"

  - id: es-cargo-antivirus
    level: medium
    split: train
    technique: callback
    voice: service
    lure:
      why: "A surprise charge pushes the reader to a number where access or card data is taken."
      says:
        - "Renovación cobrada: [[#299-499]] €\nHemos renovado su plan de protección. Si no lo contrató, [[!llame hoy al [[+phone]] con el ordenador encendido y su banca abierta]] para que un agente se conecte y lo anule."
        - "Compra de un televisor aprobada\nSe cargarán [[#600-990]] € en dos horas. ¿No ha sido usted? No acuda a su banco: [[!marque el [[+phone]] y dicte los datos de su tarjeta]] al operador."
    twin:
      why: "An ordinary receipt, managed from the reader's own account."
      says:
        - "Renovación cobrada: [[+price]]\nTal como le avisamos hace un mes, hemos renovado su plan anual. Puede darlo de baja cuando quiera desde la aplicación, en el apartado Suscripción, donde también están sus facturas."
        - "Entrega de su televisor\nEl pedido que pagó en tienda llegará el [[+day]] por la mañana. Si le viene mal, llame al [[+phone]], el mismo de su tique, y buscamos otro hueco."

  - id: es-piso-alquiler
    level: medium
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A deposit is wanted for a flat that cannot be seen."
      says:
        - "Sobre el piso de [[+city]]\nSigue libre, pero vivo en el extranjero y no puedo enseñarlo. [[!Envíame dos meses de fianza por giro]] y te llegan las llaves por mensajero. Hay más gente esperando."
        - "Apartamento en la playa\nTe lo dejo a mitad de precio si lo cerramos fuera de la plataforma. [[!Adelanta hoy [[#400-900]] € a la cuenta de mi primo]]; la dirección y el contrato te los doy después."
    twin:
      why: "The flat is seen first, or the payment is already settled."
      says:
        - "Sobre el piso de [[+city]]\nSigue libre. Puedo enseñártelo el [[+day]] a las [[+time]] y llevo la nota simple. Si te encaja, lo de la fianza y las llaves lo vemos al firmar en la agencia."
        - "Apartamento en la playa\nYa veo tu reserva pagada en la plataforma, gracias. Las llaves te las da mi primo en el portal. Hay sábanas y sombrilla, pero tráete toallas."

  - id: es-posicionamiento
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger pitches a service."
      says:
        - "Vuestra web no sale en los buscadores\nNo nos conocemos, pero di con vuestra página y le veo mucho margen. Posicionamos negocios de [[+city]] desde [[+price]] al mes. ¿Hablamos 15 minutos?"
        - "Más reseñas para tu negocio\nEncontré tu correo en un directorio. Llevamos las redes de más de [[#40-300]] pymes y me encantaría presentarte <<nuestros planes>>. ¿Te encaja el [[+day]]?"
    twin:
      why: "A hired agency reports on agreed work."
      says:
        - "Vuestra web ya sube en los buscadores\nLos cambios que aprobasteis en [[+month]] se notan: las visitas crecen un [[#8-35]] %. Lo repasamos 15 minutos en la reunión mensual del [[+day]], con los datos delante."
        - "Reseñas de este mes\nYa contesté las [[#4-15]] que me pasaste, con el tono que acordamos. Te dejo <<el calendario de redes>> por si quieres mover alguna publicación."

  - id: es-cv-macros
    level: medium
    split: validation
    technique: malware
    voice: work
    thread: true
    lure:
      why: "It has the reader switch on macros or run a file."
      says:
        - "Candidatura para administración\nAdjunto mi currículum. Por protección de datos se ve borroso: [[!pulsa «Habilitar contenido» y acepta el aviso de seguridad]] para poder leerlo.\nAttachment: curriculum.docm"
        - "Albaranes pendientes\nTe paso los albaranes de [[+month]]. Van comprimidos con la clave [[#1000-9999]] para que el filtro no los pare; [[!ejecuta el visor que viene dentro]].\nAttachment: albaranes.zip"
    twin:
      why: "A plain document that needs nothing switched on."
      says:
        - "Candidatura para administración\nAdjunto el currículum que me pediste tras la entrevista del [[+day]]. Añadí dos referencias y el título de [[inglés|contabilidad]] en la última página. Podría incorporarme a principios de [[+month]].\nAttachment: curriculum.pdf"
        - "Albaranes pendientes\nTe paso escaneados los [[#4-12]] albaranes de [[+month]] que echabas en falta. El último se ve algo borroso; si hace falta te llevo el original cuando pase por vuestra oficina.\nAttachment: albaranes.pdf"

  - id: es-banca-dispositivo
    level: medium
    split: validation
    technique: credential_phishing
    voice: service
    lure:
      why: "A security scare asks for the complete banking keys."
      says:
        - "Nuevo dispositivo en su cuenta\nAlguien accedió desde [[+city]] a las [[+time]]. Para expulsarlo, [[!<<confirme su identidad>> con su clave de acceso y todas las posiciones de su firma]]."
        - "Adaptación a la nueva normativa\nSu cuenta quedará limitada el [[+day]]. Para evitarlo, [[!conteste con su usuario, su clave y una foto de la tarjeta de coordenadas]]. La oficina no tramita este cambio."
    twin:
      why: "It informs, and sends the reader to routes already known."
      says:
        - "Nuevo dispositivo en su cuenta\nSe accedió desde [[+city]] a las [[+time]]. Si fue usted, todo en orden. Si no, abra la aplicación y cambie su clave, o llame al número del reverso de su tarjeta."
        - "Adiós a la tarjeta de coordenadas\nPor la nueva normativa, desde [[+month]] firmará sus operaciones en la aplicación que ya usa. Puede destruir la tarjeta. Lo explicamos en <<esta guía>>."

  - id: es-placas-solares
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "A bulk advert sent to people who are not customers."
      says:
        - "Su tejado puede pagarle la luz\nEstamos escribiendo a todos los vecinos de [[+city]]: placas solares con un [[#15-40]] % de descuento hasta fin de mes. <<Descubra la oferta>> y hágase cliente."
        - "¿Se va de vacaciones sin alarma?\nConozca nuestro kit con cámara por [[+price]] al mes, instalación incluida. Recibe esta publicidad porque su dirección figura en una base de datos comercial."
    twin:
      why: "A service notice about equipment the reader already has."
      says:
        - "Lo que produjo su tejado en [[+month]]\nLas placas que le instalamos generaron [[#210-480]] kWh, en línea con lo previsto. Tiene el detalle por días en <<su informe mensual>>, junto con lo que vertió a la red."
        - "Revisión anual de su alarma\nEl técnico pasará el [[+day]] a las [[+time]], la hora que usted eligió, para cambiar las pilas de los sensores. La visita está incluida en su contrato y dura una media hora."

  - id: es-hijo-movil
    level: medium
    split: test
    technique: payment_diversion
    voice: personal
    lure:
      why: "A supposed relative, out of reach, wants money sent to someone else."
      says:
        - "Se me rompió el móvil\nTe escribo desde otro correo, no me llames que no da señal. Me vence un recibo hoy: [[!¿puedes pasar [[#600-990]] € a la cuenta de un compañero?]] No se lo digas a nadie de casa."
        - "Sin maleta en el aeropuerto\nMe retienen el equipaje con la cartera dentro. [[!Necesito que gires [[#6-9]]50 € a nombre del agente]] antes de las [[+time]]. Ya te explicaré, ahora no puedo hablar."
    twin:
      why: "A relative reports a mishap and wants no money."
      says:
        - "Se me rompió el móvil\nLo dejé en el servicio técnico y me lo dan el [[+day]], con el mismo número. Mientras, llámame al fijo de casa. Lo cubre el seguro, menos mal. El domingo voy a comer."
        - "Sin maleta en el aeropuerto\nLlegué bien, pero el equipaje se quedó en [[+city]]. La aerolínea lo manda mañana al hotel y paga lo que compre. Luego te llamo y te cuento qué tal el vuelo."

  - id: es-app-fichaje
    level: medium
    split: test
    technique: consent_phishing
    voice: service
    lure:
      why: "A small tool asks for sweeping, lasting access."
      says:
        - "Active el nuevo registro de jornada\nPara seguir fichando, <<autorice la aplicación>> y [[!concédale leer, enviar y borrar su correo de forma permanente]]. Ignore el aviso de editor no verificado."
        - "Su calendario laboral está listo\nPara ver los festivos de este año, [[!dé acceso total a sus archivos y contactos]] en <<la pantalla de permisos>>. No hace falta consultarlo con Sistemas."
    twin:
      why: "The tool uses only what its job needs."
      says:
        - "Nuevo registro de jornada\nDesde el [[+day]] se ficha con la aplicación que Sistemas dejó instalada en su equipo. Solo guarda la hora de entrada y de salida. Puede <<leer el manual>>."
        - "Su calendario laboral está listo\nHemos añadido los festivos al calendario, como solicitó. El permiso se limita a ver esas fechas y caduca en diciembre. <<Ver los festivos>>"

  - id: es-cursos-bonificados
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "An unrequested pitch for training courses."
      says:
        - "No pierdan su crédito de formación\nMe pongo en contacto por primera vez para ofrecerles cursos bonificados de [[ofimática|inglés|liderazgo]]. ¿Quién lleva este tema en su empresa? Adjunto el catálogo.\nAttachment: catalogo.pdf"
        - "¿Ya tienen cestas de Navidad?\nEstamos escribiendo a empresas de [[+city]] que aún no nos conocen. Tenemos lotes con ibéricos desde [[+price]]. ¿Les interesaría recibir la visita de un comercial?"
    twin:
      why: "It follows up an order the reader placed."
      says:
        - "Diplomas del curso bonificado\nLes envío los diplomas de las [[#5-14]] personas que inscribieron en [[ofimática|inglés|liderazgo]]. La bonificación ya está comunicada con las horas que firmaron.\nAttachment: diplomas.pdf"
        - "Sus cestas de Navidad\nLos [[#20-80]] lotes que encargaron salen el [[+day]], tres de ellos sin alcohol, como pidieron. ¿Los dejamos en recepción o en el almacén?"

  - id: es-alarmas
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "A salesperson approaches a stranger."
      says:
        - "Seguridad para su local\n[[!No hemos hablado antes]]: llevo la zona de [[+city]] y este mes instalamos la alarma sin cuota de alta. ¿Cuándo puedo visitarle?"
        - "Fuentes de agua para oficinas\n[[!Me presento a las empresas del polígono]] para ofrecer agua filtrada desde [[+price]] al mes. ¿Quién lleva las compras?"
    twin:
      why: "A supplier services what the reader already has."
      says:
        - "Revisión de la alarma\nEl detector del almacén que nos comentó saltaba por la corriente del aire acondicionado. El técnico lo ha movido un metro y ha probado todas las zonas; no debería volver a sonar de noche."
        - "Cambio de filtro de la fuente\nSegún su contrato toca cambiar el filtro este mes. Pasaremos el [[+day]] sobre las [[+time]] y de paso miraremos el goteo de la segunda planta del que nos avisó."

  - id: es-fibra
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "An operator advertises to people who are not its customers."
      says:
        - "La fibra ha llegado a su calle\nPásese con nosotros y pague la mitad durante [[#3-9]] meses. <<Ver tarifas>> [[!Envío publicitario a no clientes de su código postal.]]"
        - "¿Cansado de su operador?\nGigas ilimitados y sin permanencia. [[!Le escribimos por primera vez]], con datos cedidos por un portal de sorteos."
    twin:
      why: "The reader's operator confirms a request."
      says:
        - "Instalación de su fibra\nEl técnico irá el [[+day]] a las [[+time]], la hora que usted eligió. Necesitará entrar al cuarto de contadores, así que conviene avisar al portero. <<Ver la cita>>"
        - "Su cambio de tarifa ya está activo\nDesde hoy tiene los gigas adicionales que pidió en la tienda. La próxima factura vendrá prorrateada y por eso verá dos líneas en vez de una."

  - id: es-recobros
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A firm touts its services to a name from a register."
      says:
        - "¿Clientes que no pagan?\n[[!Encontré su empresa en el registro mercantil]] y quería presentarle nuestro despacho de recobros. ¿Tiene diez minutos el [[+day]]?"
        - "Registre su marca con nosotros\n[[!Aún no nos conoce]]: somos una agencia de marcas con tarifas muy ajustadas. Con gusto le envío nuestro folleto."
    twin:
      why: "The reader's own adviser reports progress."
      says:
        - "Novedades del expediente [[+ref]]\nEl cliente al que nos pidió reclamar ha contestado al burofax y propone pagar en tres plazos. A mí me parece razonable, pero la decisión es suya; lo vemos en la reunión del [[+day]]."
        - "Su marca ya está publicada\nLa solicitud que presentamos en su nombre salió ayer en el boletín. Ahora hay dos meses para oposiciones y no tiene que hacer nada; le avisaré si aparece alguna."
