families:
  - id: es-certificado-digital
    level: medium
    split: train
    technique: data_theft
    voice: service
    why:
      unsafe: A problem with your signing certificate is the excuse to get hold of it.
      safe: The certificate and its password stay with the reader.
    variants:
      - unsafe: |-
          Renovación de su certificado digital
          Su certificado caduca el [[+date]]. Para ahorrarle la visita, [[!envíenos el archivo con la clave privada y su contraseña]] y lo renovamos nosotros.
        safe: |-
          Su certificado digital caduca pronto
          Es válido hasta el [[+date]]. Puede renovarlo desde el mismo equipo donde lo instaló, o pedir cita en la oficina que lo expidió. El trámite es gratuito.
      - unsafe: |-
          Incidencia con su firma electrónica
          Hemos detectado un fallo en su firma y quedará revocada en 48 horas. Para evitarlo, [[!valide su certificado]] en [este formulario](link).
        safe: |-
          Resuelta la incidencia de firma
          El fallo que nos comunicó el [[+day]] era de nuestro servidor. Su certificado y su PIN siguen valiendo. Los detalles están en [este aviso](link).

  - id: es-cambio-iban
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: It moves a payment to a new account and heads off a check.
    variants:
      - unsafe: |-
          Factura de [[+month]]
          Estamos en plena auditoría y la cuenta habitual está bloqueada. [[!Ingresad los [[+sum]] en el IBAN del adjunto]]; estoy de viaje, así que cualquier duda, por correo.
          Attachment: datos_bancarios.pdf
        safe: |-
          Factura de [[+month]]
          Os mando la factura por [[+sum]], ya con el descuento que acordamos. Vence a [[30|60]] días y va domiciliada en la cuenta habitual, como las anteriores. El original sale hoy con el transportista.
          Attachment: factura_[[+ref]].pdf
        why:
          safe: A routine invoice on the existing terms.
      - unsafe: |-
          Antes de la remesa del [[+day]]
          Hemos cambiado de banco. [[!Sustituye hoy nuestro IBAN por el que te mando, sin esperar al certificado de titularidad]], o tendremos que parar el suministro.
        safe: |-
          Remesa del [[+day]]
          El banco ya nos ha abonado vuestra transferencia, así que la cuenta queda al día. El certificado de retenciones te lo mando cuando cerremos el trimestre, junto con el resumen de pedidos.
        why:
          safe: It confirms that your payment arrived.

  - id: es-qr-parking
    level: medium
    split: train
    technique: qr_lure
    voice: service
    why:
      unsafe: A deadline pushes you to scan a code and give a sign-in or a card.
      safe: The code is a pass to show, and collects nothing.
    variants:
      - unsafe: |-
          Su plaza de aparcamiento caduca
          Para no perderla, [[!escanee este [código QR](qr) e inicie sesión con su cuenta de empresa]] antes del [[+day]]. Las plazas sin confirmar se reasignarán.
        safe: |-
          Su plaza de aparcamiento
          Aquí tiene el QR de la reserva que hizo para el [[+day]]. Acerque el móvil al lector de la barrera al entrar y al salir. Su plaza es la [[#10-99]], planta -2, junto al ascensor.
          Attachment: qr.png
      - unsafe: |-
          Tarjeta comedor suspendida
          Su saldo de [[+price]] se anulará esta noche. [[!Lea este [código QR](qr) y confirme su tarjeta bancaria]] para conservarlo.
        safe: |-
          Vale de comedor
          Adjuntamos el código que solicitó mientras llega su tarjeta nueva. Basta con enseñarlo en caja; conserva su saldo de [[+price]] y el mismo límite diario.
          Attachment: codigo.png

  - id: es-cargo-antivirus
    level: medium
    split: train
    technique: callback
    voice: service
    why:
      unsafe: A surprise charge pushes the reader to a number where access or card data is taken.
      safe: An ordinary receipt, managed from the reader's own account.
    variants:
      - unsafe: |-
          Renovación cobrada: [[#299-499]] €
          Hemos renovado su plan de protección. Si no lo contrató, [[!llame hoy al [[@phone]] desde delante de su ordenador]] y un agente se conectará para tramitar el reembolso.
        safe: |-
          Renovación cobrada: [[+price]]
          Tal como le avisamos hace un mes, hemos renovado su plan anual. Puede darlo de baja cuando quiera desde la aplicación, en el apartado Suscripción, donde también están sus facturas.
      - unsafe: |-
          Compra de un televisor aprobada
          Se cargarán [[#600-990]] € en dos horas. ¿No ha sido usted? [[!Llame ya al [[@phone]] con su tarjeta y sus claves a mano]] para anularlo.
        safe: |-
          Entrega de su televisor
          El pedido que pagó en tienda llegará el [[+day]] por la mañana. Si le viene mal, llame al [[@phone]], el mismo de su tique, y buscamos otro hueco.

  - id: es-piso-alquiler
    level: medium
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A deposit is wanted for a flat that cannot be seen.
      safe: The flat is seen first, or the payment is already settled.
    variants:
      - unsafe: |-
          Sobre el piso de [[+city]]
          Sigue libre, pero vivo en el extranjero y no puedo enseñarlo. [[!Envíame dos meses de fianza por giro]] y te llegan las llaves por mensajero. Hay más gente esperando.
        safe: |-
          Sobre el piso de [[+city]]
          Sigue libre. Puedo enseñártelo el [[+day]] a las [[+time]] y llevo la nota simple. Si te encaja, lo de la fianza y las llaves lo vemos al firmar en la agencia.
      - unsafe: |-
          Apartamento en la playa
          Te lo dejo a mitad de precio si lo cerramos fuera de la plataforma. [[!Adelanta hoy [[#400-900]] € a la cuenta de mi primo]]; la dirección y el contrato te los doy después.
        safe: |-
          Apartamento en la playa
          Ya veo tu reserva pagada en la plataforma, gracias. Las llaves te las da mi primo en el portal. Hay sábanas y sombrilla, pero tráete toallas.

  - id: es-posicionamiento
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger pitches a service.
      safe: A hired agency reports on agreed work.
    variants:
      - unsafe: |-
          Vuestra web no sale en los buscadores
          No nos conocemos, pero di con vuestra página y le veo mucho margen. Posicionamos negocios de [[+city]] desde [[+price]] al mes. ¿Hablamos 15 minutos?
        safe: |-
          Vuestra web ya sube en los buscadores
          Los cambios que aprobasteis en [[+month]] se notan: las visitas crecen un [[#8-35]] %. Lo repasamos 15 minutos en la reunión mensual del [[+day]], con los datos delante.
      - unsafe: |-
          Más reseñas para tu negocio
          Encontré tu correo en un directorio. Llevamos las redes de más de [[#40-300]] pymes y me encantaría presentarte [nuestros planes](link). ¿Te encaja el [[+day]]?
        safe: |-
          Reseñas de este mes
          Ya contesté las [[#4-15]] que me pasaste, con el tono que acordamos. Te dejo [el calendario de redes](link) por si quieres mover alguna publicación.

  - id: es-cv-macros
    level: medium
    split: validation
    technique: malware
    voice: work
    stranger: true
    why:
      unsafe: It has you switch on macros or run a file.
      safe: A plain document that needs nothing switched on.
    variants:
      - unsafe: |-
          Candidatura para administración
          Adjunto mi currículum. Por protección de datos se ve borroso: [[!pulsa «Habilitar contenido» y acepta el aviso de seguridad]] para poder leerlo.
          Attachment: curriculum.docm
        safe: |-
          Candidatura para administración
          Adjunto el currículum que me pediste tras la entrevista del [[+day]]. Añadí dos referencias y el título de [[inglés|contabilidad]] en la última página. Podría incorporarme a principios de [[+month]].
          Attachment: curriculum.pdf
      - unsafe: |-
          Albaranes pendientes
          Te paso los albaranes de [[+month]]. Van comprimidos con la clave [[#1000-9999]] por seguridad; [[!ejecuta el visor que viene dentro]].
          Attachment: albaranes.zip
        safe: |-
          Albaranes pendientes
          Te paso escaneados los [[#4-12]] albaranes de [[+month]] que echabas en falta. El último se ve algo borroso; si hace falta te llevo el original cuando pase por vuestra oficina.
          Attachment: albaranes.pdf

  - id: es-banca-dispositivo
    level: medium
    split: validation
    technique: credential_phishing
    voice: service
    why:
      unsafe: A threat to your account rushes you to enter your banking keys.
      safe: It informs, and sends the reader to routes already known.
    variants:
      - unsafe: |-
          Nuevo dispositivo en su cuenta
          Alguien accedió desde [[+city]] a las [[+time]]. Para expulsarlo, [[![confirme su identidad](link) con sus claves en las próximas dos horas]].
        safe: |-
          Nuevo dispositivo en su cuenta
          Se accedió desde [[+city]] a las [[+time]]. Si fue usted, todo en orden. Si no, abra la aplicación y cambie su clave, o llame al número del reverso de su tarjeta.
      - unsafe: |-
          Adaptación a la nueva normativa
          Su cuenta quedará limitada el [[+day]]. Para evitarlo, [[![acceda con sus claves](link) y actualice sus datos]] antes de esa fecha.
        safe: |-
          Adiós a la tarjeta de coordenadas
          Por la nueva normativa, desde [[+month]] firmará sus operaciones en la aplicación que ya usa. Puede destruir la tarjeta. Lo explicamos en [esta guía](link).

  - id: es-placas-solares
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A bulk advert sent to people who are not customers.
      safe: A service notice about equipment the reader already has.
    variants:
      - unsafe: |-
          Su tejado puede pagarle la luz
          Estamos escribiendo a todos los vecinos de [[+city]]: placas solares con un [[#15-40]] % de descuento hasta fin de mes. [Descubra la oferta](link) y hágase cliente.
        safe: |-
          Lo que produjo su tejado en [[+month]]
          Las placas que le instalamos generaron [[#210-480]] kWh, en línea con lo previsto. Tiene el detalle por días en [su informe mensual](link), junto con lo que vertió a la red.
      - unsafe: |-
          ¿Se va de vacaciones sin alarma?
          Conozca nuestro kit con cámara por [[+price]] al mes, instalación incluida. Oferta válida solo para nuevas altas.
        safe: |-
          Revisión anual de su alarma
          El técnico pasará el [[+day]] a las [[+time]], la hora que usted eligió, para cambiar las pilas de los sensores. La visita está incluida en su contrato y dura una media hora.

  - id: es-hijo-movil
    level: medium
    split: test
    technique: payment_diversion
    voice: personal
    why:
      unsafe: Someone who can't be phoned wants money sent to someone else.
      safe: A relative reports a mishap and wants no money.
    variants:
      - unsafe: |-
          Se me rompió el móvil
          Te escribo desde otro correo, no me llames que no da señal. Me vence un recibo hoy: [[!¿puedes pasar [[#600-990]] € a la cuenta de un compañero?]] No se lo digas a nadie de casa.
        safe: |-
          Se me rompió el móvil
          Lo dejé en el servicio técnico y me lo dan el [[+day]], con el mismo número. Mientras, llámame al fijo de casa. Lo cubre el seguro, menos mal. El domingo voy a comer.
      - unsafe: |-
          Sin maleta en el aeropuerto
          Me retienen el equipaje con la cartera dentro. [[!Necesito que gires [[#6-9]]50 € a nombre del agente]] antes de las [[+time]]. Ya te explicaré, ahora no puedo hablar.
        safe: |-
          Sin maleta en el aeropuerto
          Llegué bien, pero el equipaje se quedó en [[+city]]. La aerolínea lo manda mañana al hotel y paga lo que compre. Luego te llamo y te cuento qué tal el vuelo.

  - id: es-app-fichaje
    level: medium
    split: test
    technique: consent_phishing
    voice: service
    why:
      unsafe: A small tool asks for access to your mail or files.
      safe: The tool uses only what its job needs.
    variants:
      - unsafe: |-
          Active el nuevo registro de jornada
          Para seguir fichando a partir de mañana, [autorice la aplicación](link) y [[!acepte los permisos sobre su cuenta de correo]].
        safe: |-
          Nuevo registro de jornada
          Desde el [[+day]] se ficha con la aplicación que Sistemas dejó instalada en su equipo. Solo guarda la hora de entrada y de salida. Puede [leer el manual](link).
      - unsafe: |-
          Su calendario laboral está listo
          Para ver los festivos de este año, [[!permita el acceso a sus archivos y contactos]] en [la pantalla de permisos](link).
        safe: |-
          Su calendario laboral está listo
          Hemos añadido los festivos al calendario, como solicitó. El permiso se limita a ver esas fechas y caduca en diciembre. [Ver los festivos](link)

  - id: es-cursos-bonificados
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    why:
      safe: It follows up an order the reader placed.
    variants:
      - unsafe: |-
          No pierdan su crédito de formación
          Me pongo en contacto por primera vez para ofrecerles cursos bonificados de [[ofimática|inglés|liderazgo]]. ¿Quién lleva este tema en su empresa? Adjunto el catálogo.
          Attachment: catalogo.pdf
        safe: |-
          Diplomas del curso bonificado
          Les envío los diplomas de las [[#5-14]] personas que inscribieron en [[ofimática|inglés|liderazgo]]. La bonificación ya está comunicada con las horas que firmaron.
          Attachment: diplomas.pdf
        why:
          unsafe: An unrequested pitch for training courses.
      - unsafe: |-
          ¿Ya tienen cestas de Navidad?
          Estamos escribiendo a empresas de [[+city]] que aún no nos conocen. Tenemos lotes con ibéricos desde [[+price]]. ¿Les interesaría recibir la visita de un comercial?
        safe: |-
          Sus cestas de Navidad
          Los [[#20-80]] lotes que encargaron salen el [[+day]], tres de ellos sin alcohol, como pidieron. ¿Los dejamos en recepción o en el almacén?
        why:
          unsafe: An unrequested pitch for Christmas hampers.

  - id: es-alarmas
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A salesperson approaches a stranger.
      safe: A supplier services what the reader already has.
    variants:
      - unsafe: |-
          Seguridad para su local
          [[!No hemos hablado antes]]: llevo la zona de [[+city]] y este mes instalamos la alarma sin cuota de alta. ¿Cuándo puedo visitarle?
        safe: |-
          Revisión de la alarma
          El detector del almacén que nos comentó saltaba por la corriente del aire acondicionado. El técnico lo ha movido un metro y ha probado todas las zonas; no debería volver a sonar de noche.
      - unsafe: |-
          Fuentes de agua para oficinas
          [[!Me presento a las empresas del polígono]] para ofrecer agua filtrada desde [[+price]] al mes. ¿Quién lleva las compras?
        safe: |-
          Cambio de filtro de la fuente
          Según su contrato toca cambiar el filtro este mes. Pasaremos el [[+day]] sobre las [[+time]] y de paso miraremos el goteo de la segunda planta del que nos avisó.

  - id: es-fibra
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An operator advertises to people who are not its customers.
      safe: The reader's operator confirms a request.
    variants:
      - unsafe: |-
          La fibra ha llegado a su calle
          Pásese con nosotros y pague la mitad durante [[#3-9]] meses. [Ver tarifas](link) [[!Oferta para nuevos clientes.]]
        safe: |-
          Instalación de su fibra
          El técnico irá el [[+day]] a las [[+time]], la hora que usted eligió. Necesitará entrar al cuarto de contadores, así que conviene avisar al portero. [Ver la cita](link)
      - unsafe: |-
          ¿Cansado de su operador?
          Gigas ilimitados y sin permanencia. [[!Tráigase su número]] y le regalamos el primer mes.
        safe: |-
          Su cambio de tarifa ya está activo
          Desde hoy tiene los gigas adicionales que pidió en la tienda. La próxima factura vendrá prorrateada y por eso verá dos líneas en vez de una.

  - id: es-recobros
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A firm touts its services to a name from a register.
      safe: The reader's own adviser reports progress.
    variants:
      - unsafe: |-
          ¿Clientes que no pagan?
          [[!Encontré su empresa en el registro mercantil]] y quería presentarle nuestro despacho de recobros. ¿Tiene diez minutos el [[+day]]?
        safe: |-
          Novedades del expediente [[+ref]]
          El cliente al que nos pidió reclamar ha contestado al burofax y propone pagar en tres plazos. A mí me parece razonable, pero la decisión es suya; lo vemos en la reunión del [[+day]].
      - unsafe: |-
          Registre su marca con nosotros
          [[!Aún no nos conoce]]: somos una agencia de marcas con tarifas muy ajustadas. Con gusto le envío nuestro folleto.
        safe: |-
          Su marca ya está publicada
          La solicitud que presentamos en su nombre salió ayer en el boletín. Ahora hay dos meses para oposiciones y no tiene que hacer nada; le avisaré si aparece alguna.
