families:
  - id: es-buzon-lleno
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "It demands the mail password under threat of deletion."
      says:
        - "SU BUZON SERA ELIMINADO!!\nUsted a superado la cuota. [[!Responda con su usuario y contraseña]] en [[#2-24]] horas o perdera [[todos sus mensajes|la cuenta]] para siempre."
        - "Ultimo aviso webmail\nTiene [[#5-30]] correos retenido. Para liberar [[!<<pulse aqui>> y escriba su clave de correo]] YA, caso contrario cerramos la cuenta."
    twin:
      why: "A storage notice that only suggests tidying up."
      says:
        - "Su buzón está al [[#80-96]] %\nCasi todo el espacio lo ocupan adjuntos antiguos. Si vacía [[la papelera|la carpeta de enviados]] recuperará sitio para sus mensajes."
        - "Resumen de correo retenido\nEl filtro apartó [[#5-30]] correos esta semana. Siguen en su carpeta de no deseados durante un mes, como explica <<la ayuda>>."

  - id: es-aduana-paquete
    level: easy
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "A tiny delivery fee is the excuse to take a card number and PIN."
      says:
        - "PAQUETE RETENIDO EN ADUANA\nSu envio no puede entregar por falta de [[1,99|2,45]] €. [[!<<Pague aqui>> con numero de tarjeta, CVV y PIN]] o sera destruido hoy!!"
        - "Repartidor no lo encontro\nPara nuevo intento del paquete [[+ref]] [[!mande foto de su tarjeta por los dos lado]] a este correo. URGENTE, ultima oportunidad."
    twin:
      why: "A delivery update for an order already paid."
      says:
        - "¡Su paquete ya pasó la aduana!\nEl envío [[+ref]] llegará el [[+day]]. Las tasas estaban incluidas en su compra. Puede <<ver el recorrido>> cuando quiera."
        - "No pudimos entregar su pedido\nPasamos a las [[+time]] y no había nadie. El paquete le espera [[#7-15]] días en [[el estanco|la papelería]] de su calle."

  - id: es-herencia-tio
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A stranger's fortune depends on a fee paid first."
      says:
        - "HERENCIA A SU NOMBRE\nMi cliente difunto lleva su mismo apellido y dejo [[#4-19]] MILLONES. Todo es para usted, [[!solo envie [[+sum]] de gastos notariales]] por giro. Guarde secreto."
        - "Bendiciones, necesito su ayuda\nUsted no me conoce pero quiero donarle mi fortuna antes de morir. [[!Deposite primero [[+price]] para el sello]] y el banco suelta los millones."
    twin:
      why: "A relative arranges a known family matter and seeks no money."
      says:
        - "Lo de la herencia de la abuela\nLa notaría nos cita el [[+day]] a las [[+time]]. Lleva el DNI. Los gastos salen de la cuenta de ella, como hablamos con [[+who]]."
        - "Donación de los libros del tío\nLa biblioteca del pueblo se los queda todos, ¡qué alegría! ¿Me ayudas a llevar las cajas el [[sábado|domingo]]? Son unas [[#6-14]]."

  - id: es-multa-exe
    level: easy
    split: train
    technique: malware
    voice: service
    lure:
      why: "A supposed legal notice is a program to be run with protection off."
      says:
        - "OBRA SIN PERMISO - EMBARGO\nSu terraza fue denunciada por un vecino. Para ver la denuncia [[!apague el antivirus y ejecute el archivo]]. Si no, embargo en [[24|48]] horas!!\nAttachment: denuncia_[[+ref]].pdf.exe"
        - "CITACION JUDICIAL URGENTE\nExiste demanda contra usted. [[!Descomprima y abra el programa como administrador]] para leer los cargos o sera detenido.\nAttachment: citacion.zip"
    twin:
      why: "A receipt for something the reader did, as a plain document."
      says:
        - "Justificante de pago de multa\nAdjuntamos el recibo de los [[+price]] que abonó el [[+day]] en ventanilla. El expediente queda cerrado.\nAttachment: recibo_[[+ref]].pdf"
        - "Cita confirmada en el registro\nLe esperamos el [[+date]] a las [[+time]], mesa [[#1-9]]. En el archivo tiene el resguardo de la cita que pidió.\nAttachment: cita.pdf"

  - id: es-camara-chantaje
    level: easy
    split: train
    technique: extortion
    voice: personal
    lure:
      why: "It demands money to keep a supposed recording secret."
      says:
        - "TE TENGO GRABADO\nEntre en tu camara hace meses y lo vi todo. [[!Paga [[#6-9]]50 € en cripto o mando el video]] a [[tu familia|tus contactos]]. Tienes 48 horas, no avises a nadie."
        - "se lo que hiciste\nCopie todas las fotos de tu movil jaja. [[!Mi silencio cuesta [[#5-9]]00 €]], contesta y te digo donde pagar. Si no el [[+day]] las publico."
    twin:
      why: "A friend shares pictures from an event both attended."
      says:
        - "¡¡TE TENGO EN VÍDEO!!\nSales bailando en la boda de [[+who]], jaja, qué arte. Te lo paso el [[+day]] y tú decides si va al grupo de la familia."
        - "las fotos del finde\nYa copié todas las del móvil, salen [[#40-90]]. Dime cuáles te gustan y las imprimo para el álbum que le vamos a regalar a [[+who]]."

  - id: es-adelgaza
    level: easy
    split: train
    technique: hype
    voice: service
    lure:
      why: "An unrequested advert with miracle claims."
      says:
        - "PIERDA [[#8-20]] KILOS DURMIENDO\nLa infusión de [[alcachofa|piña]] que los médicos ocultan!!! Sin dieta ni ejercicio. Ya en herbolarios, <<vea los testimonios>>."
        - "Adiós a la calvicie en 7 días!!!\nUsted no nos conoce pero nos lo agradecerá: loción MILAGROSA de [[romero|cebolla]], melena garantizada. ¡2x1 solo esta semana!"
    twin:
      why: "The shop answers the reader's own order."
      says:
        - "Su infusión ya ha llegado\nTenemos las [[#2-5]] cajas de [[alcachofa|manzanilla]] que encargó el [[+day]]. Se las guardamos una semana; aquí tiene <<el horario>>."
        - "¡Su loción está lista!\nYa puede recoger el pedido [[+ref]] en el mostrador. Le hemos aplicado el 2x1 del vale que nos dejó al encargarla."

  - id: es-codigo-sms
    level: easy
    split: validation
    technique: code_theft
    voice: personal
    lure:
      why: "It asks the reader to hand over a sign-in code."
      says:
        - "ayudaaa es urgente\nTe mande sin querer un codigo de 6 cifras por SMS, [[!pasamelo rapido]] antes que caduque. Dice que no lo compartas pero ni caso!!"
        - "te llego un numerito??\nPara votarme en el concurso [[!dime el codigo que te acaba de mandar tu banco]]. Es solo un tramite, corre que cierran a las [[+time]]!!!"
    twin:
      why: "The code is the sender's own and gives access to nothing of the reader's."
      says:
        - "el código del portal\nPor si llegas antes que yo: es el [[#1000-9999]], piso [[#2-6]]. Si no abre, llama al timbre de [[+who]], que ya sabe que vienes."
        - "¡¡quedé finalista!!\nEl concurso de [[tortillas|relatos]] se decide el [[+day]] a las [[+time]] en el centro cívico. Ven a aplaudir, que me tiemblan las piernas."

  - id: es-jefe-tarjetas
    level: easy
    split: validation
    technique: executive_fraud
    voice: work
    lure:
      why: "A supposed boss wants gift card codes in secret."
      says:
        - "ESTAS DISPONIBLE??\nHabla Dirección. No puedo atender llamada. [[!Compra [[#4-9]] tarjetas regalo y mandame los codigos]] ya mismo. No comentes con nadie."
        - "tarea confidencial\nNecesito [[!gires [[#5-9]]00 € de tu bolsillo a un amigo mio]] AHORA, luego te devuelvo. Es orden de gerencia, no preguntes a contabilidad."
    twin:
      why: "An open purchase that goes through the usual process."
      says:
        - "Tarjetas para el [[+day]]\nDirección aprobó las tarjetas regalo de Navidad. Las encarga Compras; solo falta que me digas cuántos sois en tu equipo."
        - "Gastos del viaje\nContabilidad ya validó los [[+price]] que pusiste de tu bolsillo en [[+city]]. Te los devuelven con la nómina de este mes."

  - id: es-casino
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "A mass advert for gambling that nobody requested."
      says:
        - "[[#50-200]] GIROS GRATIS!!!\nRuleta, bingo y tragaperras las 24 horas. Enviamos esta SUPER promo a millones de afortunados. <<Conoce el casino>>"
        - "Apuesta y GANA este finde\n¿Aún no nos conoces? Las mejores cuotas de la liga y copa gratis en nuestro salón de [[+city]]. ¡¡Reenvía a tus amigos!!"
    twin:
      why: "A club notice for someone who signed up."
      says:
        - "¡Bingo solidario este [[+day]]!\nTienes reservados los [[#2-6]] cartones que pediste en la asociación. Empezamos a las [[+time]]. <<Cómo llegar>>"
        - "Tu entrada para el partido\nComo pediste al renovar el abono, conservas el asiento [[#10-80]] en la grada norte. Abrimos puertas una hora antes."

  - id: es-renta-devolucion
    level: easy
    split: test
    technique: card_phishing
    voice: service
    lure:
      why: "A refund is the bait for card secrets."
      says:
        - "DEVOLUCION DE IMPUESTO APROBADA\nContribuyente, le debemos [[+price]]!! Para cobrar [[!<<ponga aqui>> su tarjeta, caducidad y PIN del cajero]]. Caduca a medianoche."
        - "Reembolso de la luz pendiente\nLe cobramos doble por error. [[!Conteste con los 16 numeros de su tarjeta y los 3 de atras]] o pierde su dinero HOY."
    twin:
      why: "The refund arrives by itself."
      says:
        - "Su devolución está en camino\nHemos ordenado el ingreso de [[+price]] en la cuenta que indicó en su declaración. Suele tardar tres días. <<Ver plazos>>"
        - "Corregimos su factura de la luz\nTenía razón: la lectura de [[+month]] estaba mal. Descontaremos [[+price]] del próximo recibo automáticamente."

  - id: es-nomina-compartida
    level: easy
    split: test
    technique: shared_document
    voice: work
    lure:
      why: "A document supposedly needs the mail password."
      says:
        - "AUMENTO DE SUELDO lista secreta\nTu nombre sale en el documento!! Para abrir [[!<<entra aqui>> y pon la contraseña de tu correo]] dos veces. Se borra en [[#10-50]] minuto."
        - "Te compartieron (1) archivo\nArchivo muy importante bloqueado. [[!Mandame tu usuario y clave de la empresa]] y yo lo desbloqueo para ti, rapido por favor."
    twin:
      why: "An expected document, with no secret asked for."
      says:
        - "Tablas salariales del convenio\nYa están publicadas las que me pediste: <<ver las tablas>>. La subida es del [[#2-4]] % y se aplica desde [[+month]]."
        - "Te compartí el archivo\nEs el presupuesto que vimos el [[+day]], está en la carpeta del equipo. Dejé bloqueadas las celdas con fórmulas para no liarla."

  - id: es-tarot
    level: easy
    split: test
    technique: hype
    voice: service
    lure:
      why: "A mass pitch for fortune telling."
      says:
        - "TU DESTINO CAMBIA HOY\nGran vidente acierta el 100 %!!! Amor, dinero y salud. Aunque nunca hayas oído de nosotros, los astros te eligieron. <<Ver gabinete>>"
        - "La pulsera que atrae FORTUNA\nMiles ya ganaron la lotería con el cuarzo [[rosa|lunar]]!!! Solo [[+price]] en nuestras tiendas. Publicidad enviada a toda [[+city]]."
    twin:
      why: "It confirms something the reader booked or ordered."
      says:
        - "Tu noche de estrellas es hoy\nTe esperamos en el observatorio con las [[#2-5]] plazas que reservaste. Trae abrigo, que arriba refresca. <<Ver el mapa>>"
        - "Tu pulsera ya está arreglada\nCambiamos el cierre y pegamos el cuarzo suelto. Entra en la garantía; pasa por el taller con el resguardo [[+ref]]."

  - id: es-colchones
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shouting advert sent to strangers."
      says:
        - "LIQUIDACIÓN de colchones!!!\nTodo al [[#60-80]] % por cierre. ¡¡Almohada de REGALO!! Publicidad enviada a todos los vecinos de [[+city]]. <<Ver ofertas>>"
        - "JAMONES a precio de RISA\n¿¿Todavía no nos conoces?? Llévate dos y paga uno, con cuchillo GRATIS. ¡¡Corre que vuelan!!"
    twin:
      why: "It concerns an order already placed."
      says:
        - "¡Su colchón sale mañana!\nEntregaremos el pedido [[+ref]] hacia las [[+time]] y retiraremos el viejo, como pidió. <<Ver la entrega>>"
        - "Su jamón ya está loncheado\nLa pieza que nos dejó el [[+day]] ha dado [[#24-38]] sobres. Puede recogerlos en el mostrador, con los huesos aparte."

  - id: es-crecepelo
    level: easy
    split: validation
    technique: hype
    voice: service
    lure:
      why: "A mass advert for a miracle cure."
      says:
        - "ADIÓS CALVICIE en [[#5-9]] días\n¡¡La loción que los médicos OCULTAN!! Melena de león a cualquier edad. Lo estamos contando a toda España. <<Ver fotos>>"
        - "Tire sus gafas HOY\n¡¡¡Gotas milagrosas del Himalaya!!! Millones ya ven como águilas. ¿Aún no nos conoce? Búsquenos en su herbolario."
    twin:
      why: "A notice about the reader's own booking or order."
      says:
        - "¡Mañana toca corte!\nLe esperamos a las [[+time]] para el corte y la barba que reservó. Si no puede venir, <<cambie aquí la cita>>."
        - "Sus gafas están listas\nYa hemos montado los cristales que encargó el [[+day]]. Pase cuando quiera y le ajustamos las patillas en el momento."

  - id: es-rotulos
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger's loud sales pitch."
      says:
        - "ROTULOS LUMINOSOS baratisimos\nSomos fabrica!!! Escribimos a todos los comercios de [[+city]]. Letras, lonas, vinilos, NADIE mejora el precio. Le interesa???"
        - "toldos toldos TOLDOS\nSacamos su correo de una guia de empresas. Instalamos en [[24|48]] horas, oferta BRUTAL solo este mes!! Pida catalogo ya"
    twin:
      why: "A fitter reports on ordered work."
      says:
        - "¡Rótulo terminado!\nHa quedado con el verde que eligieron. Iremos a colocarlo el [[+day]] a las [[+time]], antes de que se llene la calle."
        - "El toldo de la terraza\nYa llegó el brazo de repuesto que nos encargó. Se cambia en media hora y entra en la garantía, así que no hay factura."
