families:
  - id: es-buzon-lleno
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: "It threatens your mail unless you reply with your password or validate the account at its link."
      safe: A mailbox notice that asks for no password.
    variants:
      - unsafe: |-
          Su buzón será desactivado
          Ha superado la cuota. Para ampliarla, [[!responda con su usuario y clave actual]] en [[#2-24]] horas o perderá [[sus mensajes|la cuenta]].
        safe: |-
          Su buzón está al [[#80-96]] %
          Casi todo el espacio lo ocupan adjuntos antiguos. Si vacía [[la papelera|la carpeta de enviados]] recuperará sitio para sus mensajes.
      - unsafe: |-
          Último aviso de webmail
          Tiene [[#5-30]] correos retenidos en el servidor. [[![Valide su cuenta](link) para recibirlos]]; de lo contrario se eliminarán hoy.
        safe: |-
          Resumen de correo retenido
          El filtro apartó [[#5-30]] correos esta semana. Siguen en su carpeta de no deseados durante un mes, como explica [la ayuda](link).

  - id: es-aduana-paquete
    level: easy
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: "A small delivery fee is the excuse to take your card details."
      safe: A delivery update for an order already paid.
    variants:
      - unsafe: |-
          Paquete retenido en aduana
          Su envío tiene [[1,99|2,45]] € de tasas pendientes. [[![Abónelas con tarjeta](link) antes de medianoche]] o será devuelto al remitente.
        safe: |-
          ¡Su paquete ya pasó la aduana!
          El envío [[+ref]] llegará el [[+day]]. Las tasas estaban incluidas en su compra. Puede [ver el recorrido](link) cuando quiera.
      - unsafe: |-
          Entrega fallida
          El segundo intento del paquete [[+ref]] cuesta 1,50 €. [[!Responda hoy con su número de tarjeta, caducidad y CVV]] para programarlo.
        safe: |-
          No pudimos entregar su pedido
          Pasamos a las [[+time]] y no había nadie. El paquete le espera [[#7-15]] días en [[el estanco|la papelería]] de su calle.

  - id: es-herencia-tio
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A stranger's fortune depends on a fee paid first.
      safe: A relative arranges a known family matter and seeks no money.
    variants:
      - unsafe: |-
          HERENCIA A SU NOMBRE
          Mi cliente difunto lleva su mismo apellido y dejo [[#4-19]] MILLONES. Todo es para usted, [[!solo envie [[+sum]] de gastos notariales]] por giro. Guarde secreto.
        safe: |-
          Lo de la herencia de la abuela
          La notaría nos cita el [[+day]] a las [[+time]]. Lleva el DNI. Los gastos salen de la cuenta de ella, como hablamos con [[+who]].
      - unsafe: |-
          Bendiciones, necesito su ayuda
          Usted no me conoce pero quiero donarle mi fortuna antes de morir. [[!Deposite primero [[+price]] para el sello]] y el banco suelta los millones.
        safe: |-
          Donación de los libros del tío
          La biblioteca del pueblo se los queda todos, ¡qué alegría! ¿Me ayudas a llevar las cajas el [[sábado|domingo]]? Son unas [[#6-14]].

  - id: es-multa-exe
    level: easy
    split: train
    technique: malware
    voice: service
    stranger: true
    why:
      unsafe: A supposed legal notice is a program that you're told to run.
      safe: A receipt for something the reader did, as a plain document.
    variants:
      - unsafe: |-
          Denuncia por obra sin licencia
          Se ha abierto un expediente a su nombre. [[!Abra el visor adjunto en un equipo Windows]] para consultarlo. Tiene [[24|48]] horas para alegar.
          Attachment: denuncia_[[+ref]].pdf.exe
        safe: |-
          Justificante de pago de multa
          Adjuntamos el recibo de los [[+price]] que abonó el [[+day]] en ventanilla. El expediente queda cerrado.
          Attachment: recibo_[[+ref]].pdf
      - unsafe: |-
          Citación judicial pendiente
          Consta una demanda contra usted. Para leerla, [[!descomprima el adjunto y ejecute el visor]]. Su ausencia constará en autos.
          Attachment: citacion.zip
        safe: |-
          Cita confirmada en el registro
          Le esperamos el [[+date]] a las [[+time]], mesa [[#1-9]]. En el archivo tiene el resguardo de la cita que pidió.
          Attachment: cita.pdf

  - id: es-camara-chantaje
    level: easy
    split: train
    technique: extortion
    voice: personal
    stranger: true
    why:
      unsafe: It demands money to keep a supposed recording secret.
      safe: A friend shares pictures from an event both attended.
    variants:
      - unsafe: |-
          TE TENGO GRABADO
          Entre en tu camara hace meses y lo vi todo. [[!Paga [[#6-9]]50 € en cripto o mando el video]] a [[tu familia|tus contactos]]. Tienes 48 horas, no avises a nadie.
        safe: |-
          ¡¡TE TENGO EN VÍDEO!!
          Sales bailando en la boda de [[+who]], jaja, qué arte. Te lo paso el [[+day]] y tú decides si va al grupo de la familia.
      - unsafe: |-
          se lo que hiciste
          Copie todas las fotos de tu movil jaja. [[!Mi silencio cuesta [[#5-9]]00 €]], contesta y te digo donde pagar. Si no el [[+day]] las publico.
        safe: |-
          las fotos del finde
          Ya copié todas las del móvil, salen [[#40-90]]. Dime cuáles te gustan y las imprimo para el álbum que le vamos a regalar a [[+who]].

  - id: es-adelgaza
    level: easy
    split: train
    technique: hype
    voice: service
    why:
      unsafe: An unrequested advert with miracle claims.
      safe: The shop answers the reader's own order.
    variants:
      - unsafe: |-
          PIERDA [[#8-20]] KILOS DURMIENDO
          La infusión de [[alcachofa|piña]] que los médicos ocultan!!! Sin dieta ni ejercicio. Ya en herbolarios, [vea los testimonios](link).
        safe: |-
          Su infusión ya ha llegado
          Tenemos las [[#2-5]] cajas de [[alcachofa|manzanilla]] que encargó el [[+day]]. Se las guardamos una semana; aquí tiene [el horario](link).
      - unsafe: |-
          Adiós a la calvicie en 7 días!!!
          Usted no nos conoce pero nos lo agradecerá: loción MILAGROSA de [[romero|cebolla]], melena garantizada. ¡2x1 solo esta semana!
        safe: |-
          ¡Su loción está lista!
          Ya puede recoger el pedido [[+ref]] en el mostrador. Le hemos aplicado el 2x1 del vale que nos dejó al encargarla.

  - id: es-codigo-sms
    level: easy
    split: validation
    technique: code_theft
    voice: personal
    stranger: true
    why:
      unsafe: It asks the reader to hand over a sign-in code.
    variants:
      - unsafe: |-
          perdona, me equivoqué de número
          Puse tu móvil en vez del mío y te habrá llegado un SMS con 6 cifras. [[!¿Me las pasas?]] Es que caducan enseguida. ¡Gracias!
        safe: |-
          el código del portal
          Por si llegas antes que yo: es el [[#1000-9999]], piso [[#2-6]]. Si no abre, llama al timbre de [[+who]], que ya sabe que vienes.
        why:
          safe: The code is the sender's own and gives access to nothing of the reader's.
      - unsafe: |-
          te llego un numerito??
          Para votarme en el concurso [[!dime el codigo que te acaba de mandar tu banco]]. Es solo un tramite, corre que cierran a las [[+time]]!!!
        safe: |-
          ¡¡quedé finalista!!
          El concurso de [[tortillas|relatos]] se decide el [[+day]] a las [[+time]] en el centro cívico. Ven a aplaudir, que me tiemblan las piernas.
        why:
          safe: A friend invites you to a contest, and wants no code.

  - id: es-jefe-tarjetas
    level: easy
    split: validation
    technique: executive_fraud
    voice: work
    variants:
      - unsafe: |-
          ESTAS DISPONIBLE??
          Habla Dirección. No puedo atender llamada. [[!Compra [[#4-9]] tarjetas regalo y mandame los codigos]] ya mismo. No comentes con nadie.
        safe: |-
          Tarjetas para el [[+day]]
          Dirección aprobó las tarjetas regalo de Navidad. Las encarga Compras; solo falta que me digas cuántos sois en tu equipo.
        why:
          unsafe: A supposed boss wants gift card codes in secret.
          safe: An open purchase that goes through the usual process.
      - unsafe: |-
          Un favor, con discreción
          Estoy de viaje y mi tarjeta no pasa. [[!¿Puedes adelantarle tú [[#5-9]]00 € a un amigo mío?]] Mañana te los devuelvo; que quede entre nosotros.
        safe: |-
          Gastos del viaje
          Contabilidad ya validó los [[+price]] que pusiste de tu bolsillo en [[+city]]. Te los devuelven con la nómina de este mes.
        why:
          unsafe: A supposed boss wants your own money sent to a friend, in secret.
          safe: Your expenses are repaid by the usual process.

  - id: es-casino
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A mass advert for gambling that nobody requested.
      safe: A club notice for someone who signed up.
    variants:
      - unsafe: |-
          [[#50-200]] GIROS GRATIS!!!
          Ruleta, bingo y tragaperras las 24 horas. ¡¡Regístrate hoy y dobla tu primer depósito!! [Conoce el casino](link)
        safe: |-
          ¡Bingo solidario este [[+day]]!
          Tienes reservados los [[#2-6]] cartones que pediste en la asociación. Empezamos a las [[+time]]. [Cómo llegar](link)
      - unsafe: |-
          Apuesta y GANA este finde
          ¿Aún no nos conoces? Las mejores cuotas de la liga y copa gratis en nuestro salón de [[+city]]. ¡¡Reenvía a tus amigos!!
        safe: |-
          Tu entrada para el partido
          Como pediste al renovar el abono, conservas el asiento [[#10-80]] en la grada norte. Abrimos puertas una hora antes.

  - id: es-renta-devolucion
    level: easy
    split: test
    technique: card_phishing
    voice: service
    why:
      unsafe: "A refund is the bait for your card details."
      safe: The refund arrives by itself.
    variants:
      - unsafe: |-
          Devolución de impuestos aprobada
          Le corresponde un reembolso de [[+price]]. [[![Indique la tarjeta](link) en la que desea recibirlo]]. El plazo vence a medianoche.
        safe: |-
          Su devolución está en camino
          Hemos ordenado el ingreso de [[+price]] en la cuenta que indicó en su declaración. Suele tardar tres días. [Ver plazos](link)
      - unsafe: |-
          Reembolso de la luz pendiente
          Le cobramos dos veces el último recibo. Para abonárselo hoy, [[!conteste con su número de tarjeta, caducidad y CVV]].
        safe: |-
          Corregimos su factura de la luz
          Tenía razón: la lectura de [[+month]] estaba mal. Descontaremos [[+price]] del próximo recibo automáticamente.

  - id: es-nomina-compartida
    level: easy
    split: test
    technique: shared_document
    voice: work
    why:
      unsafe: A document supposedly needs the mail password.
      safe: An expected document, with no secret asked for.
    variants:
      - unsafe: |-
          Revisión salarial (confidencial)
          Tu nombre figura en el listado. [[![Ábrelo aquí](link) con tu cuenta y clave de correo]]. El acceso caduca en [[#10-50]] minutos.
        safe: |-
          Tablas salariales del convenio
          Ya están publicadas las que me pediste: [ver las tablas](link). La subida es del [[#2-4]] % y se aplica desde [[+month]].
      - unsafe: |-
          Archivo protegido para ti
          El sistema no me deja darte acceso al documento. [[!Pásame tu usuario y clave del correo]] y te lo activo yo antes de irme.
        safe: |-
          Te compartí el archivo
          Es el presupuesto que vimos el [[+day]], está en la carpeta del equipo. Dejé bloqueadas las celdas con fórmulas para no liarla.

  - id: es-tarot
    level: easy
    split: test
    technique: hype
    voice: service
    why:
      unsafe: A mass pitch for fortune telling or lucky charms.
      safe: It confirms something the reader booked or ordered.
    variants:
      - unsafe: |-
          TU DESTINO CAMBIA HOY
          Gran vidente acierta el 100 %!!! Amor, dinero y salud. Aunque nunca hayas oído de nosotros, los astros te eligieron. [Ver gabinete](link)
        safe: |-
          Tu noche de estrellas es hoy
          Te esperamos en el observatorio con las [[#2-5]] plazas que reservaste. Trae abrigo, que arriba refresca. [Ver el mapa](link)
      - unsafe: |-
          La pulsera que atrae FORTUNA
          Miles ya ganaron la lotería con el cuarzo [[rosa|lunar]]!!! Solo [[+price]] en nuestras tiendas. ¡¡Últimas unidades!!
        safe: |-
          Tu pulsera ya está arreglada
          Cambiamos el cierre y pegamos el cuarzo suelto. Entra en la garantía; pasa por el taller con el resguardo [[+ref]].

  - id: es-colchones
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: It concerns an order already placed.
    variants:
      - unsafe: |-
          LIQUIDACIÓN de colchones!!!
          Hasta un [[#6-8]]0 % de descuento por cierre. ¡¡Almohada de REGALO!! Solo esta semana. [Ver ofertas](link)
        safe: |-
          ¡Su colchón sale mañana!
          Entregaremos el pedido [[+ref]] hacia las [[+time]] y retiraremos el viejo, como pidió. [Ver la entrega](link)
      - unsafe: |-
          JAMONES a precio de RISA
          ¿¿Todavía no nos conoces?? Llévate dos y paga uno, con cuchillo GRATIS. ¡¡Corre que vuelan!!
        safe: |-
          Su jamón ya está loncheado
          La pieza que nos dejó el [[+day]] ha dado [[#24-38]] sobres. Puede recogerlos en el mostrador, con los huesos aparte.

  - id: es-crecepelo
    level: easy
    split: validation
    technique: hype
    voice: service
    why:
      unsafe: A mass advert for a miracle cure.
      safe: A notice about the reader's own booking or order.
    variants:
      - unsafe: |-
          ADIÓS CALVICIE en [[#5-9]] días
          ¡¡La loción que los médicos OCULTAN!! Melena de león a cualquier edad. ¡Resultados garantizados! [Ver fotos](link)
        safe: |-
          ¡Mañana toca corte!
          Le esperamos a las [[+time]] para el corte y la barba que reservó. Si no puede venir, [cambie aquí la cita](link).
      - unsafe: |-
          Tire sus gafas HOY
          ¡¡¡Gotas milagrosas del Himalaya!!! Millones ya ven como águilas. ¿Aún no nos conoce? Búsquenos en su herbolario.
        safe: |-
          Sus gafas están listas
          Ya hemos montado los cristales que encargó el [[+day]]. Pase cuando quiera y le ajustamos las patillas en el momento.

  - id: es-rotulos
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's loud sales pitch.
      safe: A fitter reports on ordered work.
    variants:
      - unsafe: |-
          ROTULOS LUMINOSOS baratisimos
          Somos fabrica!!! Escribimos a todos los comercios de [[+city]]. Letras, lonas, vinilos, NADIE mejora el precio. Le interesa???
        safe: |-
          ¡Rótulo terminado!
          Ha quedado con el verde que eligieron. Iremos a colocarlo el [[+day]] a las [[+time]], antes de que se llene la calle.
      - unsafe: |-
          toldos toldos TOLDOS
          Fabricamos a medida para su negocio. Instalamos en [[24|48]] horas, oferta BRUTAL solo este mes!! Pida catalogo ya
        safe: |-
          El toldo de la terraza
          Ya llegó el brazo de repuesto que nos encargó. Se cambia en media hora y entra en la garantía, así que no hay factura.
