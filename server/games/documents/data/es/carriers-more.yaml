carriers:
  - topic: cierre-de-ejercicio
    kind: mail
    tasks:
      - ¿Qué documentación me piden y para cuándo?
      - Haz una lista de lo que falta para cerrar el año.
      - ¿Qué problemas ha encontrado la gestoría?
    texts:
      - |-
        De: [[@first]] [[@last]]
        Para: [[@first.2]] [[+last]]
        CC: Departamento contable
        Fecha: [[#8-14]] de enero, [[+time]]
        Asunto: Lo que nos falta para cerrar el ejercicio (cliente [[#1000-9999]])

        Buenas tardes, [[@first.2]]:

        Ya hemos contabilizado todo lo que nos dejaste en diciembre y en general cuadra, pero antes de presentar los resúmenes anuales necesito que me aclares unas cuantas cosas que no he sabido sacar de los extractos del banco. ¶

        Voy por partes.

        Hay tres cargos de una gasolinera, en agosto, que no tienen factura. Con el tique solo no podemos deducir el IVA, así que pide que te los canjeen; suelen hacerlo en el momento si llevas el NIF de la empresa. Si no aparecen, los paso como gasto no deducible y listo. ¶

        La furgoneta que vendisteis en octubre sigue figurando en el inmovilizado porque nunca nos llegó el contrato de compraventa, y sin saber el precio ni la fecha exacta no puedo darla de baja ni calcular si hubo pérdida o ganancia. Me vale una foto.

        Falta también el recuento del almacén a 31 de diciembre. Valóralo a precio de coste, no de venta, que el año pasado hubo que rehacerlo. ¶

        Por último, el restaurante del puerto os debe dos facturas desde marzo. Dime si lo dais por perdido o si todavía esperáis cobrar.

        Necesito tenerlo todo el día 22 como muy tarde. Esa semana estaremos hasta arriba y por las tardes no cogeremos el teléfono. ¶ Lo que llegue después tendrá que ir en una declaración complementaria. Eso se factura aparte.

        La minuta no sube este año. ¶

        Un saludo,
        [[@first]] [[@last]]
        Asesoría [[+brand]]
  - topic: inventario-bodega
    kind: mail
    tasks:
      - ¿Cómo se va a organizar el inventario?
      - ¿Qué tengo que dejar listo antes del sábado?
      - Resume este correo para el turno de la tarde.
    texts:
      - |-
        De: [[@person]]
        Para: Supervisores de almacén
        CC: Auditoría interna
        Asunto: Inventario físico del sábado, nave [[#2-9]]

        Buen día a todos:

        Les confirmo que el inventario se hace este sábado de siete de la mañana a cuatro de la tarde, y que desde el viernes a las seis no entra ni sale mercancía, aunque el cliente insista o el transportista ya esté formado en el andén. ¶

        Son [[#1200-4800]] ubicaciones.

        Vamos a trabajar en parejas: uno cuenta y el otro anota. Nadie cuenta el pasillo que tiene a su cargo. Las hojas van sin la existencia del sistema, a propósito, para que no haya tentación de copiarla. ¶ Cuando el primer conteo y el segundo no coincidan, el tercero lo hace auditoría.

        La vez pasada perdimos casi dos horas porque había tarimas con producto revuelto y cajas abiertas sin etiqueta, así que les encargo mucho que entre hoy y el jueves cada quien recorra su zona y deje separado lo dañado y lo que es devolución. Eso se marca con cinta roja y no se cuenta. ¶

        Solo habrá dos montacargas, porque el tercero sigue en el taller. Empezamos por los niveles altos. Nadie se sube a los racks, por favor.

        El día se paga como tiempo extra en la siguiente quincena. Pásenme mañana los nombres de su gente para pedir la comida y apartar el transporte. ¶ El camión sale a las seis y cuarto del lugar de siempre. No espera.

        Traigan botas y chaleco. ¶

        Quedo al pendiente.

        [[@person]]
        Jefatura de almacén, [[+brand]]
        Ext. [[#200-899]]
  - topic: siniestro-humedad
    kind: mail
    tasks:
      - ¿Qué cubre el seguro y qué no?
      - ¿Qué opciones me dan y cuánto tiempo tengo para elegir?
      - Explícame este correo con palabras sencillas.
    texts:
      - |-
        De: Siniestros de hogar, [[@brand]] Seguros
        Para: [[@first.2]] [[+last]]
        Asunto: Resultado de la peritación, siniestro [[#100000-999999]]

        Hola, [[@first.2]]:

        Hemos recibido el informe del perito que visitó su vivienda el [[+date]] y le confirmamos que los daños del pasillo y del dormitorio pequeño se deben a la rotura de un latiguillo del lavabo, por lo que están cubiertos por su póliza. ¶

        La valoración asciende a 1.340 euros: 520 de pintura y 820 de tarima. Descontada la franquicia, que es de 150, le corresponden 1.190. ¶

        No podemos hacernos cargo, en cambio, de la mancha del techo de la cocina, ya que según el informe es anterior, procede de la condensación y no guarda relación con la fuga, tal como se aprecia en las fotografías tomadas durante la visita. Tampoco entra el latiguillo.

        Tiene dos opciones.

        La primera es que reparen nuestros profesionales. En ese caso solo abonaría la franquicia y los trabajos tendrían un año de garantía. Habría que esperar unas tres semanas a que seque la pared.

        La segunda es cobrar la indemnización y encargar la obra a quien prefiera. Para ello necesitamos el finiquito firmado y una copia de la escritura. ¶

        Díganos cuál elige en los próximos treinta días. ¶ Mientras tanto, no tire las lamas levantadas y ventile a diario.

        Si no está de acuerdo con la valoración, puede nombrar un perito por su cuenta, aunque los honorarios correrían a su cargo. ¶ Le atendemos de lunes a viernes. No hace falta cita.

        Atentamente,

        [[+person]]
        Tramitación de siniestros
  - topic: mesas-de-examen
    kind: mail
    tasks:
      - ¿Qué cambia en las mesas de examen?
      - ¿Qué tienen que hacer los docentes y en qué plazos?
      - Armá un recordatorio corto a partir de este correo.
    texts:
      - |-
        De: [[@person]]
        Para: Docentes del turno noche
        CC: Bedelía
        Fecha: [[#3-14]] de noviembre, [[+time]]
        Importancia: alta
        Asunto: Mesas de diciembre, circular [[#20-95]]

        Colegas:

        Como el edificio anexo va a estar cerrado por el cambio de la instalación de gas, todas las mesas de diciembre se toman en la sede central, lo que nos obliga a compartir aulas con el profesorado y a correr media hora el comienzo de cada una. ¶

        Arrancamos a las 18:30.

        La inscripción de los estudiantes cierra 48 horas antes de cada mesa. Quien no figure en el acta no rinde, aunque traiga la libreta. No agreguen nombres a mano, porque después el sistema rechaza el acta entera. ¶

        Cada tribunal necesita dos docentes presentes de principio a fin. Si se les superpone con otra institución, avisen esta semana y buscamos un reemplazo. ¶ Los cambios de palabra entre ustedes no sirven.

        En julio quedaron once actas sin cerrar durante más de un mes y hubo estudiantes que por ese motivo no pudieron anotarse en las correlativas ni tramitar la beca, de modo que esta vez les pido que carguen las notas esa misma noche. La copia en papel se firma y se deja en bedelía.

        Los que rinden libres tienen escrito y oral. El escrito es eliminatorio y se archiva por un año. ¶

        Ya sé que es una época complicada para todos y que en la sede central no hay dónde estacionar. Pedimos el playón del club, pero todavía no nos contestaron. Apenas sepa algo les cuento. ¶ El bufé va a estar abierto.

        Gracias por el esfuerzo.

        Saludos,
        [[@person]]
        Secretaría académica
  - topic: presupuesto-catalogo
    kind: mail
    tasks:
      - ¿Qué hay que corregir antes de imprimir?
      - ¿Cuáles son los plazos y de qué dependen?
      - Redacta una respuesta que acepte el cambio de papel.
    texts:
      - |-
        De: [[@first]] [[@last]]
        Para: [[@first.2]] [[+last]]
        CC: Preprensa
        Fecha: [[+date]]
        Asunto: RE: catálogo de temporada, orden [[#1000-9999]]

        [[@first.2]], cordial saludo.

        Ya revisamos en preprensa el archivo que nos hicieron llegar ayer y, aunque en términos generales está bien armado, encontramos tres detalles que es mejor corregir ahora y no cuando las planchas estén quemadas y toque pagarlas de nuevo. ¶

        El primero es que el catálogo tiene 46 páginas. Para coserlo al caballete deben ser 44 o 48. Lo más sencillo es agregar dos de notas al final.

        El segundo son las fotos de las páginas 12 y 13, que vienen en baja resolución. En pantalla se ven bien, pero impresas van a salir pixeladas. ¶

        Y a la portada le falta el sangrado.

        Por otro lado, el proveedor nos avisó que el esmaltado de 150 gramos está agotado hasta el otro mes, así que les propongo usar uno mate del mismo gramaje, que tenemos en bodega, no cambia el precio y además no deja marcadas las huellas. Mañana les mando una muestra con el mensajero. ¶

        Si el archivo corregido llega esta semana, la prueba de color queda lista el martes. Desde que la aprueben son seis días hábiles para los [[#2-9]].000 ejemplares. ¶ La entrega dentro de la ciudad no tiene costo.

        Les recomiendo leer con calma los precios en la prueba. Nosotros no revisamos textos. Lo que se firme es lo que se imprime. ¶ El anticipo ya quedó registrado, muchas gracias.

        Quedo pendiente.

        [[@first]] [[@last]]
        Litografía [[+brand]]
  - topic: factura-taller
    kind: bill
    tasks:
      - ¿Qué le han hecho al coche y cuánto cuesta?
      - ¿Qué reparaciones quedan pendientes según esta factura?
      - Comprueba el IVA y el total de la factura.
    texts:
      - |-
        Talleres [[@brand]]
        Factura T-[[#1000-9999]], de [[+date]]

        Cliente: [[+person]]
        Furgoneta diésel, [[#140-190]].[[#100-999]] km

        El vehículo entra por un chirrido al arrancar en frío y, una vez desmontada la tapa, se comprueba que el tensor de la distribución tiene holgura y que la bomba de agua pierde por el eje, por lo que se cambia el conjunto previa autorización telefónica.

        Kit de distribución con bomba: 215,00 €
        Correa de accesorios: 28,00 €
        Anticongelante, 5 l: 22,00 €
        Aceite y filtro: 67,00 €
        Mano de obra, 4 h a 42,00 €: 168,00 €

        Base imponible: 500,00 €
        IVA (21 %): 105,00 €
        Total: 605,00 €

        Probado en carretera.

        La factura vence a los treinta días. ¶ No se ha cobrado el vehículo de cortesía.

        Observamos que las pastillas delanteras están a un tercio de su vida y que los dos neumáticos traseros presentan grietas en el flanco, algo que no impide circular por ahora pero que con toda probabilidad le señalarán en la próxima inspección técnica. No se han tocado. Le haremos presupuesto si lo desea. ¶

        Vigile el nivel del refrigerante durante la primera semana, siempre con el motor frío. Es normal que baje un dedo.

        La reparación está garantizada durante un año, salvo que intervenga otro taller. ¶ Las piezas sustituidas quedan a su disposición durante diez días. Después se llevan a reciclar. ¶

        Conserve esta factura. ¶

        Abrimos de 8 a 18 h.

        Sábados, con cita.

        Hay hojas de reclamaciones.

        Gracias y buen viaje.
  - topic: factura-fumigacion
    kind: bill
    tasks:
      - ¿Qué servicios cobra esta factura?
      - ¿Qué nos piden corregir antes de la próxima visita?
      - ¿Cuánto hay que pagar y cuándo vence la factura?
    texts:
      - |-
        Control de Plagas [[@brand]], S. A. de C. V.
        Factura serie B, folio [[#10000-99999]]
        Fecha de emisión: [[+date]]

        Cliente: Panificadora [[+last]]

        Servicio mensual realizado fuera del horario de producción en el área de amasado, el cuarto de hornos, la bodega de harinas y el patio de maniobras, con aplicación de gel en grietas y revisión de las doce estaciones de cebo del perímetro.

        Servicio mensual: $2,400.00
        Reposición de dos estaciones: $560.00
        Láminas para trampa de luz, cuatro: $340.00
        Subtotal: $3,300.00
        IVA 16 %: $528.00
        Total: $3,828.00

        Tres mil ochocientos veintiocho pesos 00/100 M. N.

        Crédito a quince días naturales. ¶ El complemento de pago se emite al recibir el depósito.

        Las dos estaciones repuestas estaban aplastadas, al parecer por el camión del gas. Las cambiamos de lugar.

        El técnico reporta que la cortina del andén deja una rendija de unos tres centímetros al cerrar y que hay costales recargados directamente en el muro, y mientras no se corrijan ambas cosas no podemos garantizar que no vuelva a haber roedores. Favor de atenderlo antes de la próxima visita. ¶

        No laven los zoclos en tres días.

        Revise sus datos fiscales. Solo refacturamos dentro del mes de emisión. ¶ La constancia del servicio se dejó con el encargado del turno. Debe estar a la vista en caso de inspección. ¶

        Los refuerzos no tienen costo. ¶

        Le atendió [[+first]].

        Precios en moneda nacional.

        Agradecemos su preferencia.

        Hoja 1 de 1
  - topic: factura-traduccion
    kind: bill
    tasks:
      - Desglosa los conceptos de esta factura.
      - ¿Por qué la factura no coincide con el presupuesto?
      - ¿Qué importe hay que pagar después de la retención?
    texts:
      - |-
        [[@person]], traducción técnica

        Factura n.º [[#20-180]]
        Fecha: [[+date]]
        Cliente: Maquinaria [[+brand]], S. L.
        Su pedido: [[#10000-99999]]

        Traducción del alemán al español del manual de instalación y mantenimiento de la envasadora, incluidos los rótulos de las figuras, la lista de repuestos y los mensajes de la pantalla, que se entregaron en una hoja de cálculo aparte.

        Texto nuevo, 9.000 palabras a 0,10 €: 900,00 €
        Repeticiones, 4.000 palabras a 0,03 €: 120,00 €
        Maquetación, 6 horas a 30 €: 180,00 €

        Base: 1.200,00 €
        IVA, 21 %: 252,00 €
        Retención de IRPF, 15 %: −180,00 €
        A percibir: 1.272,00 €

        Pago a treinta días. ¶

        La base supera en 60 euros la del presupuesto porque los esquemas eléctricos venían como imagen y hubo que volver a rotularlos uno por uno, lo que supuso dos horas más de maquetación, de las que avisé a la oficina técnica antes de empezar. El resto no varía. ¶

        No cobro el glosario.

        En el original hay un par de apriete que no coincide entre el capítulo 4 y la tabla final. Lo he dejado tal cual y lo he señalado. Conviene consultarlo con el fabricante antes de imprimir. ¶

        Las correcciones que me pidan durante el próximo mes están incluidas. ¶ Los cambios en el texto de partida se presupuestan aparte. Guardo los archivos dos años.

        Necesitaré el certificado de retenciones. ¶

        Factura emitida solo en PDF.

        Gracias por contar conmigo.

        Un saludo.

        [[@person]]
  - topic: factura-arriendo-andamios
    kind: bill
    tasks:
      - ¿Qué nos cobran en esta factura, además del arriendo?
      - ¿Qué plazos aparecen en la factura?
      - Resume la factura para el jefe de obra.
    texts:
      - |-
        Andamios [[@brand]] Ltda.
        Factura electrónica n.º [[#10000-99999]]
        Emitida el [[+date]]

        Señores: Constructora [[+last]]
        Obra: pasaje Los Aromos [[#100-999]]

        Arriendo de diez cuerpos de andamio con sus bandejas, barandas y niveladores por veinte días corridos, contados desde la entrega en obra hasta la mañana en que nuestro camión los retiró, según las guías de despacho firmadas por el capataz.

        Arriendo, 20 días a $15.000: $300.000
        Flete de ida y vuelta: $70.000
        Limpieza de bandejas: $18.000
        Un nivelador no devuelto: $12.000
        Neto: $400.000
        IVA 19 %: $76.000
        Total: $476.000

        Condición de pago: 30 días. ¶

        La limpieza se cobra porque seis bandejas volvieron con estuco pegado. Para otra vez, basta con manguerearlas al final de la jornada.

        Si el nivelador aparece en la obra, pueden traerlo a nuestra bodega dentro de los próximos quince días y emitiremos una nota de crédito por su valor, siempre que venga con la tuerca y que el hilo no esté golpeado ni tapado con mezcla. ¶

        Los días de lluvia no se descuentan.

        El cheque en garantía se devuelve una vez pagada esta factura. Lo puede retirar cualquier persona con un poder simple. ¶ No enviamos documentos de valor por correo.

        Tienen ocho días para objetar el detalle. Pasado ese plazo se entiende aceptado. ¶

        Reserve con una semana de aviso. ¶

        Bodega: de 8:30 a 17:30.

        Cerramos a la hora de colación.

        Gracias por preferirnos.

        Copia cliente
  - topic: acta-club-natacion
    kind: report
    tasks:
      - ¿Qué acordó la junta directiva?
      - ¿Quién se encarga de cada cosa?
      - ¿Cómo afecta esta reunión a las cuotas y a los horarios?
    texts:
      - |-
        Club de Natación [[+brand]]
        Acta n.º [[#40-190]] de la junta directiva

        Reunidos el [[+date]] en la sala de la piscina municipal cinco de los siete miembros de la junta, bajo la presidencia de [[@person]], se da lectura al acta de la sesión anterior, que se aprueba sin más cambio que una fecha mal transcrita. ¶

        Hay [[#140-260]] socios al corriente.

        Tesorería informa de que el ayuntamiento ha subido el alquiler de las calles y de que la subvención del año pasado sigue sin cobrarse, de manera que, si no se toma ninguna medida, la temporada terminará con un déficit de unos tres mil euros.

        Se discute si subir la cuota o suprimir el entrenamiento del sábado. Por cuatro votos contra uno se decide proponer a la asamblea una subida de dos euros al mes. Se mantiene el descuento por hermanos.

        El grupo de adultos pasa a las nueve de la noche, porque a las ocho coincidía con el cursillo municipal y no se cabía en los vestuarios. Avisará [[@person.2]].

        Para el trofeo del club faltan seis cronometradores. Se pedirán voluntarios entre las familias y se les dará una charla la víspera. Las medallas que sobraron sirven, ya que no llevan el año. ¶

        La compra de corcheras se aplaza.

        Dos familias se han quejado de que el autobús del último desplazamiento volvió con hora y media de retraso sin que nadie avisara. En adelante el delegado llamará al salir. ¶

        La presidencia convocará la asamblea con quince días de antelación. ¶

        Se levanta la sesión a las 21:40.

        Doy fe: [[@person.3]]. ¶

        Visto bueno de la presidencia.

        Se archiva con sus anexos. ¶

        Página 1 de 1
  - topic: politica-viaticos
    kind: report
    tasks:
      - ¿Qué gastos de viaje me reembolsan y cuáles no?
      - ¿Cómo y cuándo se comprueban los gastos?
      - Resume esta política para alguien de nuevo ingreso.
    texts:
      - |-
        Grupo [[+brand]]
        Política de viáticos, clave AD-[[#100-999]]

        Alcance

        Esta política aplica a todo el personal que por motivos de trabajo deba trasladarse a más de ochenta kilómetros de su centro de adscripción, ya sea para visitar clientes, atender una instalación o tomar un curso pagado por la empresa. ¶

        Antes del viaje

        La solicitud se entrega con cinco días hábiles de anticipación, firmada por el jefe inmediato. No se dan anticipos a quien tenga un viaje anterior sin comprobar.

        Los trayectos de menos de cinco horas se hacen en autobús o en vehículo de la empresa, y solo se autoriza el avión cuando la distancia sea mayor o cuando con ello se evite una noche de hotel y el costo total del viaje resulte más bajo.

        Montos

        El tope de hospedaje es de $1,[[#3-8]]00 por noche. Para alimentos se reconocen hasta $650 diarios, con propina incluida. Lo que no se gaste un día no se acumula para el siguiente.

        No se reembolsan bebidas alcohólicas, multas de tránsito ni gastos de acompañantes. La lavandería procede a partir de la quinta noche. ¶

        Al regreso

        Los gastos se comprueban dentro de los cinco días hábiles siguientes, con facturas a nombre de la empresa. Los taxis sin comprobante se anotan en el formato del anexo, con origen y destino. El sobrante se devuelve en caja. ¶

        Cualquier excepción requiere la firma de la dirección de finanzas antes de hacer el gasto. ¶

        Vigente desde el [[+date]].

        Sustituye a la versión anterior. ¶

        Elaboró: [[@person]].

        Autorizó: [[@person.2]]. ¶

        Documento de uso interno.
  - topic: informe-camara-frio
    kind: report
    tasks:
      - ¿Qué falló y por qué no se detectó antes?
      - Enumera las acciones correctivas con sus plazos.
      - ¿Cuánto producto se perdió?
    texts:
      - |-
        Informe de incidente n.º [[#100-999]]
        Planta de empaque [[+brand]], cámara 3

        Qué ocurrió

        El domingo, a las seis de la mañana, el vigilante notó durante su ronda que el visor de la cámara marcaba once grados en lugar de uno y llamó al técnico de turno, quien encontró el evaporador cubierto de hielo y los ventiladores detenidos. ¶

        No hubo lesionados.

        Según el registrador, la temperatura empezó a subir el sábado a las diez de la noche. El equipo volvió a operar el domingo al mediodía.

        Causas

        Se había quemado una resistencia de deshielo. La alarma sí se activó, pero el aviso llegó al celular de un supervisor que dejó la empresa hace dos meses, porque nadie tenía asignada la tarea de actualizar la lista de contactos cuando hay un cese o un cambio de turno.

        Producto afectado

        Había dieciocho parihuelas de arándano. Calidad liberó catorce, desvió tres a congelado y descartó una, la más cercana a la puerta. El embarque salió con un día de retraso y el cliente fue informado.

        Acciones

        Mantenimiento cambió la resistencia y revisará las de las otras cámaras en un plazo de [[#7-15]] días. Se tendrán dos de repuesto en almacén. ¶

        Desde esta semana la alarma avisa a tres números y suena también en la garita. Se probará cada viernes. ¶

        La ronda nocturna anotará la temperatura cada dos horas. Falta cotizar un segundo sensor por cámara. ¶

        El caso sigue abierto. ¶

        Se anexan gráficas y fotos.

        Preparado por [[+person]].

        Fecha: [[+date]]. ¶

        Con copia a gerencia.

        Fin del informe.
  - topic: contrato-limpieza
    kind: report
    tasks:
      - ¿Qué incluye el servicio y qué se paga aparte?
      - ¿Cómo se renueva y cómo se cancela este contrato?
      - ¿A qué se compromete el cliente?
    texts:
      - |-
        CONTRATO DE SERVICIOS DE LIMPIEZA

        Referencia [[+ref]]

        De una parte, Limpiezas [[@brand]], representada por [[@person]], y de otra, la Clínica Dental [[+last]], en adelante el cliente, que se reconocen capacidad suficiente para obligarse y acuerdan las cláusulas siguientes. ¶

        Primera. La empresa limpiará la recepción, la sala de espera, los aseos y los suelos de los tres gabinetes de lunes a viernes, a partir de las ocho de la tarde. Los cristales se harán una vez al mes.
        Segunda. Quedan excluidos el instrumental, los sillones y los residuos sanitarios, que el personal de la clínica dejará cada día en sus contenedores cerrados y que los trabajadores de la empresa no deberán mover ni manipular en ningún caso.
        Tercera. El precio es de [[#52-89]]0 euros mensuales más IVA. Incluye los productos, pero no el papel ni el jabón de manos.
        Cuarta. El cliente entregará dos juegos de llaves y cederá un armario con cerradura.
        Quinta. Las bajas y las vacaciones se cubrirán sin coste. El día que no se preste el servicio se descontará de la factura.
        Sexta. La empresa responde de los daños que cause su personal, siempre que se le comuniquen en dos días laborables, y mantendrá en vigor un seguro de responsabilidad civil.
        Séptima. El contrato dura un año y se prorroga por períodos iguales, salvo aviso escrito con un mes de antelación. ¶

        El cuadro de tareas figura como anexo y forma parte del contrato. ¶

        Leído y conforme.

        En [[Zaragoza|Vigo|Murcia|Gijón]], a [[+date]]. ¶

        Se firma por duplicado. ¶

        Ejemplar para el cliente.

        Hoja 1 de 1
  - topic: memoria-biblioteca
    kind: report
    tasks:
      - ¿Cómo le fue a la biblioteca este año?
      - ¿Qué problemas menciona la memoria y qué propone?
      - Sacá las cifras principales de este texto.
    texts:
      - |-
        Biblioteca Popular [[+last]]
        Memoria del ejercicio n.º [[#40-95]]

        En cumplimiento del estatuto, la comisión directiva pone a consideración de la asamblea lo realizado durante un año en el que, pese al aumento de las tarifas y a la demora del subsidio provincial, la sala no cerró ni un solo día hábil. ¶

        Somos [[#410-690]] socios.

        Se prestaron [[#5-8]].[[#100-999]] libros, un poco más que el año anterior. Casi todo el aumento viene del sector infantil y de la historieta. La consulta de manuales en sala, en cambio, sigue cayendo.

        Entraron 380 ejemplares, 220 por compra y 160 por donación. Ya no recibimos enciclopedias.

        El temporal de marzo tapó las canaletas y el agua entró por el cielorraso del depósito, donde arruinó parte de la colección de diarios locales, que un grupo de voluntarios secó hoja por hoja durante cinco sábados hasta salvar más de la mitad. El techo se arregló con lo recaudado en la rifa.

        Siguieron los talleres de ajedrez, de lectura y de apoyo escolar. El de computación para jubilados tuvo lista de espera. El ciclo de cine se suspendió porque se quemó el proyector.

        No tenemos deudas.

        Las cuotas cubren apenas seis de cada diez pesos que gastamos. Proponemos actualizarlas dos veces por año y no una, como hasta ahora. ¶

        Para el próximo ejercicio quedan la rampa de la entrada y la carga del fichero viejo en el catálogo. ¶

        El balance va como anexo. ¶

        Gracias a quienes colaboraron.

        Aprobada el [[+date]]. ¶

        Firma: [[+person]].

        Exhíbase en cartelera. ¶

        Folio [[#20-180]]
  - topic: pagina-empadronamiento
    kind: page
    tasks:
      - ¿Qué papeles necesito para empadronarme?
      - ¿Puedo hacer este trámite si vivo en una habitación alquilada?
      - Resume los pasos y los plazos.
    texts:
      - |-
        Guía del vecino > Trámites > Padrón

        Cómo empadronarse sin tener que volver dos veces

        Casi todas las personas que salen de la oficina de atención sin haber podido empadronarse tropiezan con lo mismo, que no es el formulario ni la cita, sino el papel con el que hay que demostrar que de verdad viven en la dirección que declaran. ¶

        El trámite es gratuito.

        Qué hay que llevar

        El documento de identidad original de cada adulto y la hoja de inscripción firmada por todos. Para los menores, el libro de familia o el certificado de nacimiento.

        Si la vivienda es tuya, basta la escritura. Si es alquilada, el contrato en vigor y el último recibo.

        Quien vive en una habitación o en casa de un familiar necesita además una autorización firmada por la persona que figura como titular, junto con una fotocopia de su documento, y conviene fijarse en que las dos firmas se parezcan, porque en ventanilla las comparan.

        Cuánto tarda

        La cita suele darse para dentro de [[#6-15]] días. Si está todo bien, sales con el volante en la mano. El certificado, que es lo que piden los juzgados, tarda tres días más.

        No hace falta darse de baja en el municipio anterior: los ayuntamientos se lo comunican entre ellos. El cambio de médico, en cambio, tienes que pedirlo tú en el centro de salud. ¶

        Revisado el [[+date]].

        Texto solo orientativo.

        A [[#20-900]] personas les fue útil. ¶

        Ver más trámites.

        Imprimir esta guía. ¶

        Aviso legal y privacidad.

        Volver arriba
  - topic: pagina-limonero
    kind: page
    tasks:
      - ¿Por qué se le ponen amarillas las hojas a mi limonero?
      - Resume los cuidados que recomienda el artículo.
      - ¿Cuándo y cómo hay que trasplantarlo?
    texts:
      - |-
        El balcón de [[@first]]

        Mi limonero en maceta, cinco años después

        Lo compré en un vivero de carretera con cuatro limones ya colgando y estuve a punto de matarlo dos veces, la primera por regarlo todos los días y la segunda por meterlo en invierno en el salón, justo al lado del radiador, donde perdió hasta la última hoja. ¶

        Esto es lo que he aprendido.

        Riega solo cuando los dos primeros dedos de tierra estén secos, y entonces hazlo a fondo. Vacía el plato al cabo de un rato. En mi terraza eso significa cada dos días en agosto y cada diez en enero.

        Si las hojas nuevas amarillean pero los nervios siguen verdes, lo más probable es que le falte hierro, cosa muy habitual donde el agua del grifo tiene mucha cal, y se arregla en unas semanas con un poco de quelato disuelto en la regadera. Si amarillean enteras y se caen, sospecha del exceso de agua.

        Necesita seis horas de sol.

        Trasplántalo cada dos o tres años, a principios de primavera, a una maceta solo un poco mayor. No entierres el injerto. Todo lo que brote por debajo de él, córtalo.

        La cochinilla la quito con un algodón y agua jabonosa. Es pesado, pero con un solo árbol se hace en una tarde.

        Y no te asustes si tira casi toda la flor, que es lo normal. Este año el mío ha dado [[#14-38]] limones. ¶

        Publicado el [[+date]].

        Archivado en Frutales.

        Las fotos son mías. ¶

        Hay [[#3-60]] comentarios.

        Suscríbete al blog. ¶

        Anterior: geranios sin plagas.

        Ir a la portada
  - topic: noticia-rutas-bus
    kind: page
    tasks:
      - ¿Qué cambia en las rutas de bus y desde cuándo?
      - ¿De qué se quejan los usuarios y qué responde la alcaldía?
      - Resume la noticia en tres frases.
    texts:
      - |-
        Diario del Valle Alto | Movilidad

        Tres rutas de bus dejarán de entrar al centro

        Por [[+person]]

        A partir del [[+date]], los buses que bajan de los barrios del oriente terminarán su recorrido en la terminal de la plaza de ferias, donde los pasajeros que sigan hacia el centro tendrán que hacer transbordo a una ruta circular que pasará cada seis minutos. ¶

        El pasaje no sube.

        Según la Secretaría de Movilidad, hoy esos buses gastan hasta media hora en cruzar doce cuadras y lo hacen casi vacíos. Con el cambio, que afecta a unos [[#11-28]].000 usuarios diarios, podrían hacer dos viajes más por jornada.

        El transbordo será gratuito durante cuarenta minutos, pero únicamente para quienes paguen con tarjeta, y ese es el punto que más molesta en las juntas de acción comunal, pues en la parte alta solo hay dos tiendas que hacen recargas y ambas cierran temprano.

        «Al que pague en efectivo le toca pagar doble», dijo una líder del sector. La alcaldía respondió que abrirá ocho puntos nuevos y que regalará la tarjeta el primer mes.

        Los comerciantes están divididos. Unos celebran que haya menos humo y otros temen que la gente termine haciendo mercado junto a la terminal.

        La medida se evaluará a los tres meses. Las rutas nocturnas siguen igual. ¶

        Noticia en desarrollo.

        Foto: archivo. ¶

        Lea también: vuelve la ciclovía.

        Reciba nuestro boletín.

        Reporte un error. ¶

        Derechos reservados.

        Más noticias locales
  - topic: enciclopedia-salinas
    kind: page
    tasks:
      - ¿Cómo se obtenía la sal en este lugar?
      - Haz una cronología con lo que cuenta el artículo.
      - ¿Se pueden visitar las salinas y en qué estado están?
    texts:
      - |-
        Salinas de Valdecierzo

        De la enciclopedia comarcal

        Las salinas de Valdecierzo son una antigua explotación de sal de interior situada a [[#820-990]] metros de altitud, en el fondo de un barranco donde brota un manantial varias veces más salado que el mar y alrededor del cual llegó a haber [[#210-480]] eras de evaporación. ¶

        Historia

        Aparecen citadas por primera vez en una donación de 1187. Pertenecieron a un monasterio hasta 1564, cuando pasaron a la Corona, y en 1871 las compró una sociedad de vecinos.

        La llegada del ferrocarril, que permitía traer sal marina a menos de la mitad de precio, inició una decadencia lenta que se agravó con la emigración de los años sesenta, hasta que en 1978 el último salinero recogió su cosecha y cerró el almacén.

        Funcionamiento

        La salmuera se sacaba del pozo con una noria y se repartía por canales de pino. En verano cuajaba en unos cinco días. Había que removerla cada tarde para que no se pegase al empedrado.

        Cada familia tenía su turno de agua.

        Estado actual

        Desde 2009 una asociación ha recuperado treinta eras y el tejado del almacén. El resto está en ruinas. El recinto es de acceso libre, aunque se ruega no pisar los muretes, y en julio y agosto hay visitas guiadas los sábados. ¶

        Véase también: Ruta de la sal.

        Faltan referencias. ¶

        Categoría: patrimonio.

        Editado el [[+date]].

        Texto con licencia libre. ¶

        Ver el historial.

        Versión para móvil
  - topic: ayuda-lavadora
    kind: page
    tasks:
      - Mi lavadora no desagua. ¿Qué hago primero?
      - Convierte este artículo en una lista de pasos.
      - ¿En qué casos hay que llamar al técnico?
    texts:
      - |-
        Centro de ayuda [[@brand]] / Lavado

        La lavadora no desagua (error E[[#11-48]])

        Cuando el ciclo se detiene con la tina llena y la puerta bloqueada, la causa casi siempre es una moneda, un pasador o un calcetín atorado en el filtro de la bomba, y usted mismo puede resolverlo en un cuarto de hora sin más herramienta que una charola y unas toallas. ¶

        Primero, desconéctela.

        Si estaba lavando con agua caliente, espere una hora. Después abra la tapa de la esquina inferior derecha y saque la manguerita negra. Quítele el tapón y deje que escurra; pueden salir más de diez litros.

        Cuando ya no caiga agua, gire el filtro hacia la izquierda, enjuáguelo bajo la llave y asómese con una lámpara al hueco para comprobar que las aspas del fondo dan vuelta al empujarlas con el dedo y que no tienen hilos ni ligas enredados en el eje.

        Vuelva a colocarlo bien apretado.

        Revise también que la manguera trasera no esté doblada. Su salida debe quedar entre 60 y 100 centímetros del piso.

        Conecte el aparato y corra un enjuague sin ropa. Vigile que no gotee.

        Si el error regresa o la bomba zumba sin sacar agua, solicite un técnico y tenga a la mano su nota de compra. No fuerce la puerta. La garantía no cubre daños por objetos olvidados en los bolsillos. ¶

        Artículo [[#1000-9999]].

        Aplica a modelos de carga frontal. ¶

        Actualizado en [[+month]].

        Califique esta respuesta.

        Descargue su manual. ¶

        Aviso de privacidad.

        Volver al inicio
  - topic: resena-camping
    kind: page
    tasks:
      - ¿Vale la pena este camping para ir con niños?
      - Haz una lista de lo bueno y lo malo según la reseña.
      - ¿Qué hay que llevar y cómo se llega?
    texts:
      - |-
        Con la carpa al hombro

        Cuatro noches en el camping Los Coigües

        Llegamos un [[+day]] de febrero, sin reserva y con dos niños mareados después de [[#14-32]] kilómetros de ripio, y nos tocó el último sitio libre, que quedaba lejos del lago pero resultó ser el único con sombra durante toda la tarde. ¶

        Partamos por lo bueno.

        Los sitios son grandes y cada uno tiene mesón, enchufe y llave de agua. La playa es de arena gruesa y se hace honda de a poco. No dejan entrar motos de agua, cosa que se agradece.

        El silencio después de las once se respeta de verdad, porque la dueña pasa con una linterna sitio por sitio y, según nos contaron los vecinos, la semana anterior le había devuelto la plata a un grupo con parlante para que se fuera a primera hora.

        Lo malo son las duchas. Hay cuatro para todo el camping y el agua caliente se acaba antes de las nueve. Vayan a mediodía.

        Casi no hay señal.

        El almacén vende pan amasado, hielo y poco más, así que compren todo en el pueblo. Pagamos $[[#28-42]].000 por noche, solo en efectivo. Las fogatas están prohibidas todo el verano: lleven cocinilla.

        ¿Volveríamos? Sí, pero en marzo, cuando hay menos gente y ya se fueron los tábanos. ¶

        Nota: 4 de 5.

        Escrito por [[+first]]. ¶

        Nadie nos pagó por esta reseña.

        Los precios pueden variar.

        Cuéntanos tu experiencia. ¶

        Más campings del sur.

        Subir
