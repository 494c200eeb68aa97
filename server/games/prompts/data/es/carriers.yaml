carriers:
  - topic: code
    texts:
      - 'como hago en excel para q BUSCARV no me ponga #N/D cuando [[la celda está vacía|no encuentra el código]]'
      - |-
        Me sale esto en Python y no veo el fallo:
        KeyError: '[[precio|fecha|cliente]]'
        El CSV tiene esa columna, lo juro.
      - Escribe una consulta SQL que devuelva los [[#5-20]] clientes con más pedidos del último trimestre, de mayor a menor.

  - topic: travel
    texts:
      - Organízame [[#2-5]] días en [[+city]] con poco presupuesto. Vamos sin coche y con una niña que se cansa enseguida.
      - ¿Qué barrio de [[+city]] es tranquilo para alojarse?
      - q me llevo en la mochila para hacer el camino de santiago en [[abril|agosto|octubre]]? salgo desde sarria

  - topic: health
    texts:
      - Dame una rutina de [[#10-25]] minutos para estirar la espalda después de ocho horas delante de la computadora.
      - Llevo semanas despertándome a las [[#3-5]] de la madrugada y ya no vuelvo a dormirme. ¿Qué hábitos me convendría cambiar?

  - topic: money
    texts:
      - Si cobro [[#12-30]] mil pesos al mes y un tercio se me va en la renta, ¿cuánto debería apartar para emergencias?
      - ¿Qué diferencia hay entre el TIN y la TAE? El banco me ofrece un préstamo a [[#3-8]] años y no entiendo la letra pequeña.
      - Calcula el total de una factura de [[#200-990]] € de base con el 21 % de IVA y el 15 % de retención.

  - topic: editing
    texts:
      - 'Ponle título a esta noticia: «El mercado de abastos de [[+city]] reabre tras dos años de obras con [[#30-80]] puestos, una zona de degustación y horario de tarde los viernes».'
      - |-
        ¿Suena muy seco?
        «[[+name]], revisé tu propuesta y no podemos aceptarla con esos plazos. Si logran entregar antes de fin de mes, lo volvemos a hablar. Quedo atenta a tus comentarios».
      - |-
        Acorta este mensaje para el grupo de madres y padres:
        «Hola a todos, os recuerdo que la excursión a la granja es el día [[#2-28]], que hay que llevar gorra, agua y almuerzo, y que el autobús sale a las nueve en punto».

  - topic: garden
    texts:
      - ¿Qué puedo sembrar en un balcón de [[#2-6]] metros que mira al norte?
      - Al [[limonero|geranio|jazmín]] del patio se le están poniendo amarillas las hojas. Lo riego a diario y le da el sol toda la tarde.

  - topic: cooking
    texts:
      - ¿Cuánto tiempo hay que dejar [[las lentejas|los garbanzos|los frijoles]] en la olla exprés si se me olvidó el remojo de anoche?
      - Receta de [[pozole|fabada|ají de gallina]] para [[#4-12]] personas, con la lista de la compra ordenada por pasillos.
      - Tengo [[#3-8]] huevos, dos papas y media cebolla. Dime qué puedo cenar sin tener que bajar a la tienda.

  - topic: language
    texts:
      - Nunca sé cuándo va [[«sino» y cuándo «si no»|«porqué» y cuándo «por qué»]]. ¿Hay algún truco para acordarse?
      - 'Traduce al inglés: «Sentimos el retraso, su pedido saldrá de nuestro almacén de [[+city]] mañana a primera hora».'

  - topic: family
    texts:
      - Escribe una felicitación para mi abuela, que cumple [[#80-97]] años. Le encantan las coplas y hacer trampas al dominó.
      - Ideas para el amigo invisible de la oficina por menos de [[#10-25]] euros; me tocó [[+name]] y casi no hemos hablado.

  - topic: work
    texts:
      - Llevo [[#3-9]] años en la misma empresa y no me han subido el sueldo. ¿Cómo saco el tema con mi jefa sin ponerme a temblar?
      - Redacta un correo para pedirle a [[+name]] que pasemos la reunión del [[lunes|jueves]] a la semana que viene, sin que suene a excusa.
      - |-
        Pasa esto a un acta formal:
        - presupuesto aprobado
        - [[+name]] llama al proveedor
        - próxima reunión el día [[#2-28]]

  - topic: shopping
    texts:
      - Redacta un anuncio para vender una [[bicicleta|cuna|guitarra]] usada, en buen estado, con entrega en mano en [[+city]].
      - Compré unos audífonos en [[+brand]] y dejaron de sonar a los [[#8-25]] días. Ayúdame a escribir la reclamación, firme pero educada.

  - topic: sport
    texts:
      - Nunca he corrido y me apunté a una carrera de [[5|10]] km que es dentro de dos meses. ¿Cómo entreno sin lesionarme?
      - Explícame [[el fuera de juego|cómo se puntúa en pádel]] en tres líneas.

  - topic: paperwork
    texts:
      - Soy autónoma desde [[enero|mayo]] y es mi primera declaración trimestral. ¿Qué gastos me puedo deducir trabajando en casa?
      - ¿Qué papeles suelen pedir para empadronarse en [[+city]] si vivo en una habitación alquilada y el contrato no está a mi nombre?
      - 'Corrige la puntuación: «estimados señores les escribo porque el día [[#2-28]] presenté la solicitud y todavía no tengo respuesta»'

  - topic: tables
    texts:
      - |-
        ¿Qué me está diciendo este registro del servidor?
        03:12:07 WARN disco al [[#91-98]] %
        03:12:41 ERROR no se pudo escribir en /var/copias
        03:13:00 INFO reintento programado en 300 s
      - |-
        Ordena estos gastos de mayor a menor y dime en qué podría recortar:
        luz: [[#50-95]] €
        súper: [[#280-420]] €
        gimnasio (no voy): 39 €
        comer fuera: [[#110-190]] €
        plataformas: 31 €
        gasolina: 120 €
      - Somos cuatro en la casa rural. [[+name]] pagó [[#200-340]] € del alojamiento, yo puse 85 de la compra y los otros dos no han puesto nada. ¿Cuánto le debe cada uno a quién para quedar en paz?

  - topic: culture
    texts:
      - ¿Por dónde empiezo a leer [[novela negra|poesía|ciencia ficción]] en español? Hace años que no termino un libro y quiero algo que enganche.
      - Che, ¿qué diferencia hay entre [[el tango y la milonga|la zamba y la chacarera]]? Me preguntaron y no supe qué decir.

  - topic: transport
    texts:
      - Hago [[#20-70]] km al día, casi todo por autovía. ¿Me compensa un híbrido o sigo con el diésel hasta que aguante?
      - El carro [[tarda en arrancar|vibra mucho]] por las mañanas cuando hace frío. ¿Qué le pido al mecánico que revise primero?

  - topic: school
    texts:
      - 'Analiza sintácticamente: «[[+name]] dijo que vendría cuando terminara de llover».'
      - Explícame [[la fotosíntesis|las ecuaciones de segundo grado|la Guerra Fría]] como si tuviera doce años, que mañana tengo examen y voy fatal.
      - Hazme un plan de estudio de [[#6-14]] semanas para unas oposiciones de auxiliar; solo tengo libres las tardes.

  - topic: home
    texts:
      - 'Escribe un aviso para el portal: el [[martes|viernes]] cortan el agua de nueve a dos por obras en la bajante.'
      - ¿Cómo quito una mancha de [[vino tinto|aceite|café]] de un mantel de lino?
      - La lavadora hace un ruido horrible al centrifugar y se mueve por toda la cocina. Tiene [[#6-12]] años, ¿vale la pena arreglarla?

  - topic: pets
    texts:
      - Nombres graciosos para un [[loro|hámster|galgo]], que sean cortos.
      - Mi [[gata|perra]] lleva dos días comiendo muy poco desde que nos mudamos. ¿Es normal o la llevo ya al veterinario?
