carriers:
  - topic: office-life
    split: train
    voice: work
    texts:
      - |-
        Sala del [[+day]]
        La grande está ocupada, así que nos vemos en la de la segunda planta a las [[+time]]. Llevo yo el adaptador, que el del proyector ha vuelto a desaparecer.
      - |-
        Vacaciones de agosto
        Estoy cuadrando el calendario. [[+who]] se coge la primera quincena y yo la segunda. Dime tus fechas antes del [[+day]] para que no se quede esto vacío.

  - topic: logistics
    split: train
    voice: work
    texts:
      - |-
        Camión de [[+city]]
        Llega mañana sobre las [[+time]] con [[#6-22]] palés. El muelle 2 sigue en obras, así que habrá que descargar por el lateral.
      - |-
        Inventario
        Nos bailan [[#3-18]] cajas de tornillería entre el programa y la estantería. Creo que es una devolución sin apuntar; mañana lo recuento.

  - topic: hospitality
    split: train
    voice: work
    texts:
      - |-
        Menú de la semana
        El pescadero no trae merluza hasta el [[+day]]. Cambio el segundo por [[bacalao|pollo al ajillo]] y dejo las lentejas de primero. ¿Reimprimes la carta?

  - topic: software
    split: train
    voice: work
    texts:
      - |-
        Despliegue aplazado
        Fallan dos pruebas del módulo de informes por el cambio de hora. [[+who]] ya tiene el arreglo; lo subimos el [[+day]] a primera hora.

  - topic: family
    split: train
    voice: personal
    texts:
      - |-
        Comida del domingo
        Al final somos [[#7-14]]. Yo hago el arroz y [[+who]] trae el postre. Si puedes, compra pan y hielo de camino, y no llegues a las tres como siempre.
      - |-
        ya llegamos
        Todo bien, aunque había un atasco tremendo a la salida de [[+city]]. Los niños durmieron todo el viaje. Mañana te llamo con calma, ¿vale?

  - topic: sport
    split: train
    voice: personal
    texts:
      - |-
        Pádel el [[+day]]
        Tengo pista a las [[+time]] y nos falta uno, porque [[+who]] sigue con la rodilla mal. ¿Se anima tu cuñado? Las bolas las pongo yo.

  - topic: pets
    split: train
    voice: personal
    texts:
      - |-
        La gata
        Te dejo el pienso encima de la nevera: medio vaso por la mañana y medio por la noche. Si no la ves, está dentro del armario. ¡Mil gracias!

  - topic: health
    split: train
    voice: service
    texts:
      - |-
        Recordatorio de cita
        Tiene cita en [[fisioterapia|odontología]] el [[+date]] a las [[+time]], consulta [[#2-15]]. Le rogamos que llegue diez minutos antes.

  - topic: library
    split: train
    voice: service
    texts:
      - |-
        Su préstamo vence el [[+day]]
        Tiene [[#2-4]] libros en casa. Puede devolverlos en el buzón de la entrada o [ampliar el plazo](link) si nadie los ha reservado.

  - topic: travel
    split: train
    voice: service
    texts:
      - |-
        Su billete a [[+city]]
        Salida el [[+date]] a las [[+time]], coche [[#2-9]], asiento [[#10-60]]. El control cierra dos minutos antes. ¡Buen viaje!
        Attachment: billete.pdf

  - topic: utilities
    split: train
    voice: service
    texts:
      - |-
        Corte de agua programado
        El [[+day]] cambiaremos una válvula en su calle y no habrá suministro de 9 a 13 h. Al volver, el agua puede salir turbia unos minutos.

  - topic: school
    split: train
    voice: service
    texts:
      - |-
        Excursión de [[tercero|quinto]]
        El [[+day]] visitamos la granja escuela. Los alumnos deben traer gorra, almuerzo y la autorización firmada. Volveremos a la hora del comedor.

  - topic: gardening
    split: train
    voice: list
    texts:
      - |-
        [huerto] Pulgón en las habas
        A mí me funcionó el jabón potásico al atardecer, cada [[#3-6]] días. Queda media garrafa en la caseta por si alguien la quiere.

  - topic: software
    split: train
    voice: list
    texts:
      - |-
        [ayuda] Tildes rotas al importar
        Era la codificación: el archivo venía en Latin-1. Guardándolo como UTF-8 ya salen bien las eñes. Gracias a [[+who]] por la pista.

  - topic: music
    split: train
    voice: list
    texts:
      - |-
        [coro] Ensayo del [[+day]]
        Empezamos a las [[+time]] con las contraltos. Repasad la habanera desde el compás [[#12-48]] y traed lápiz, que hay cambios.

  - topic: accounts
    split: train
    voice: work
    texts:
      - |-
        Tiques de [[+month]]
        Te adjunto la hoja de gastos ya cuadrada. Falta el tique de un taxi de [[+price]]; si no aparece, lo quito y listo.
        Attachment: gastos.xlsx

  - topic: motoring
    split: train
    voice: service
    texts:
      - |-
        Su coche está listo
        Hemos cambiado el aceite y las pastillas delanteras, según el presupuesto. Puede recogerlo hasta las 19:00. La ITV le toca en [[+month]].

  - topic: construction
    split: validation
    voice: work
    texts:
      - |-
        Obra de [[+city]]
        Con esta lluvia no podemos hormigonar hasta el [[+day]]. Mientras, la cuadrilla adelanta los tabiques de la planta baja. Te mando fotos luego.

  - topic: retail
    split: validation
    voice: work
    texts:
      - |-
        Escaparate de rebajas
        Los carteles llegan el [[+day]]. Pon los abrigos delante y retira el maniquí roto. [[+who]] se queda contigo hasta el cierre.

  - topic: nursing
    split: validation
    voice: work
    texts:
      - |-
        Cambio de turno
        ¿Me harías la noche del [[+date]]? Te la devuelvo en el puente. La supervisora dice que por ella bien si lo apuntamos en la planilla.

  - topic: cooking
    split: validation
    voice: personal
    texts:
      - |-
        Las croquetas de mi madre
        El truco es echar la leche caliente y dejar la masa toda la noche en la nevera. Con un litro me salieron [[#30-45]]. Ya me contarás.

  - topic: neighbours
    split: validation
    voice: personal
    texts:
      - |-
        Se te cayó una sábana
        Apareció en mi tendedero con el viento de ayer. La tengo doblada en casa; baja cuando quieras, estoy desde las [[+time]].

  - topic: fitness
    split: validation
    voice: service
    texts:
      - |-
        Cambio de horario
        Su clase de [[natación|pilates]] del [[+day]] pasa a las [[+time]] por limpieza de la instalación. Su plaza se mantiene.

  - topic: groceries
    split: validation
    voice: service
    texts:
      - |-
        Su compra llega hoy
        El pedido [[+ref]] va en reparto. No quedaban [[mandarinas|yogures naturales]] y los hemos descontado del total. [Ver el tique](link)

  - topic: hiking
    split: validation
    voice: list
    texts:
      - |-
        [senderismo] Ruta del sábado
        Son [[#11-19]] km con poca sombra. Salimos a las ocho de la gasolinera y quedan dos plazas en el coche de [[+who]].

  - topic: books
    split: validation
    voice: list
    texts:
      - |-
        [lectura] Próximo libro
        Ganó la novela corta por [[#2-5]] votos. Hay ejemplares en el mostrador y la comentamos el [[+date]]. ¡Sin destripar el final!

  - topic: weather
    split: validation
    voice: service
    texts:
      - |-
        Aviso por calor
        Mañana se esperan [[#37-42]] grados en su zona. Los parques cerrarán a mediodía. Beba agua y evite el ejercicio en las horas centrales.

  - topic: farming
    split: test
    voice: work
    texts:
      - |-
        Recogida de la aceituna
        Empezamos el [[+day]] por la finca de arriba. La almazara nos da turno a las [[+time]]. Habrá que revisar el remolque, que pierde aire una rueda.

  - topic: research
    split: test
    voice: work
    texts:
      - |-
        Borrador del artículo
        Rehíce la figura [[#2-5]] y acorté la discusión. Nos pasamos en [[#100-400]] palabras; mira a ver qué quitarías de la introducción.
        Attachment: borrador.pdf

  - topic: translation
    split: test
    voice: work
    texts:
      - |-
        Duda del glosario
        En el manual sale unas veces «ordenador» y otras «computadora». Como es para México, dejo la segunda, salvo que me digas otra cosa.

  - topic: moving
    split: test
    voice: personal
    texts:
      - |-
        Mudanza
        Ya tengo la furgoneta para el [[+day]]. Son [[#15-30]] cajas y el sofá, y sí, es un cuarto sin ascensor. Las cañas corren de mi cuenta.

  - topic: studies
    split: test
    voice: personal
    texts:
      - |-
        apuntes de estadística
        Te paso los del tema [[#3-9]], perdona la letra. Dijo que la última demostración no entra. ¿Quedamos mañana en la biblio?
        Attachment: apuntes.pdf

  - topic: council
    split: test
    voice: service
    texts:
      - |-
        Recogida de muebles
        Hemos anotado su aviso [[+ref]]. Deje el colchón junto al contenedor el [[+day]] a partir de las 21:00. El servicio es gratuito.

  - topic: theatre
    split: test
    voice: service
    texts:
      - |-
        Su función de esta noche
        La obra dura [[#80-120]] minutos, sin descanso. Sus butacas están en la fila [[#3-18]]. Una vez empezada no se podrá entrar.

  - topic: festivals
    split: test
    voice: list
    texts:
      - |-
        [peña] Fiestas del barrio
        Nos toca montar la barra el [[+day]]. Faltan manos para colgar farolillos y una escalera larga. Las camisetas las tiene [[+who]].

  - topic: birding
    split: test
    voice: list
    texts:
      - |-
        [aves] Ya están las grullas
        Esta mañana conté unas [[#200-900]] en la laguna. El camino tiene barro; mejor dejar el coche en la ermita y seguir a pie.

  - topic: optics
    split: test
    voice: service
    texts:
      - |-
        Sus gafas están listas
        Ya hemos montado los cristales de su encargo [[+ref]]. Pase cuando le venga bien y le ajustamos las patillas en cinco minutos.

  - topic: beekeeping
    split: test
    voice: personal
    texts:
      - |-
        Las colmenas
        Este año el romero floreció tarde y luego no paró de llover, así que hemos sacado bastante menos miel. Las [[#5-12]] colmenas están sanas, que es lo que importa. Mi padre te ha apartado dos tarros; te los llevo cuando baje.
