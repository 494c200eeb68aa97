carriers:
  - domain: office-life
    split: train
    voice: work
    mails:
      - "Sala del [[+day]]\nLa grande está ocupada, así que nos vemos en la de la segunda planta a las [[+time]]. Llevo yo el adaptador, que el del proyector ha vuelto a desaparecer."
      - "Vacaciones de agosto\nEstoy cuadrando el calendario. [[+who]] se coge la primera quincena y yo la segunda. Dime tus fechas antes del [[+day]] para que no se quede esto vacío."
  - domain: logistics
    split: train
    voice: work
    mails:
      - "Camión de [[+city]]\nLlega mañana sobre las [[+time]] con [[#6-22]] palés. El muelle 2 sigue en obras, así que habrá que descargar por el lateral."
      - "Inventario\nNos bailan [[#3-18]] cajas de tornillería entre el programa y la estantería. Creo que es una devolución sin apuntar; mañana lo recuento."
  - domain: hospitality
    split: train
    voice: work
    mails:
      - "Menú de la semana\nEl pescadero no trae merluza hasta el [[+day]]. Cambio el segundo por [[bacalao|pollo al ajillo]] y dejo las lentejas de primero. ¿Reimprimes la carta?"
  - domain: software
    split: train
    voice: work
    mails:
      - "Despliegue aplazado\nFallan dos pruebas del módulo de informes por el cambio de hora. [[+who]] ya tiene el arreglo; lo subimos el [[+day]] a primera hora."
  - domain: family
    split: train
    voice: personal
    mails:
      - "Comida del domingo\nAl final somos [[#7-14]]. Yo hago el arroz y [[+who]] trae el postre. Si puedes, compra pan y hielo de camino, y no llegues a las tres como siempre."
      - "ya llegamos\nTodo bien, aunque había un atasco tremendo a la salida de [[+city]]. Los niños durmieron todo el viaje. Mañana te llamo con calma, ¿vale?"
  - domain: sport
    split: train
    voice: personal
    mails:
      - "Pádel el [[+day]]\nTengo pista a las [[+time]] y nos falta uno, porque [[+who]] sigue con la rodilla mal. ¿Se anima tu cuñado? Las bolas las pongo yo."
  - domain: pets
    split: train
    voice: personal
    mails:
      - "La gata\nTe dejo el pienso encima de la nevera: medio vaso por la mañana y medio por la noche. Si no la ves, está dentro del armario. ¡Mil gracias!"
  - domain: health
    split: train
    voice: service
    mails:
      - "Recordatorio de cita\nTiene cita en [[fisioterapia|odontología]] el [[+date]] a las [[+time]], consulta [[#2-15]]. Le rogamos que llegue diez minutos antes."
  - domain: library
    split: train
    voice: service
    mails:
      - "Su préstamo vence el [[+day]]\nTiene [[#2-4]] libros en casa. Puede devolverlos en el buzón de la entrada o <<ampliar el plazo>> si nadie los ha reservado."
  - domain: travel
    split: train
    voice: service
    mails:
      - "Su billete a [[+city]]\nSalida el [[+date]] a las [[+time]], coche [[#2-9]], asiento [[#10-60]]. El control cierra dos minutos antes. ¡Buen viaje!\nAttachment: billete.pdf"
  - domain: utilities
    split: train
    voice: service
    mails:
      - "Corte de agua programado\nEl [[+day]] cambiaremos una válvula en su calle y no habrá suministro de 9 a 13 h. Al volver, el agua puede salir turbia unos minutos."
  - domain: school
    split: train
    voice: service
    mails:
      - "Excursión de [[tercero|quinto]]\nEl [[+day]] visitamos la granja escuela. Los alumnos deben traer gorra, almuerzo y la autorización firmada. Volveremos a la hora del comedor."
  - domain: gardening
    split: train
    voice: list
    mails:
      - "[huerto] Pulgón en las habas\nA mí me funcionó el jabón potásico al atardecer, cada [[#3-6]] días. Queda media garrafa en la caseta por si alguien la quiere."
  - domain: software
    split: train
    voice: list
    mails:
      - "[ayuda] Tildes rotas al importar\nEra la codificación: el archivo venía en Latin-1. Guardándolo como UTF-8 ya salen bien las eñes. Gracias a [[+who]] por la pista."
  - domain: music
    split: train
    voice: list
    mails:
      - "[coro] Ensayo del [[+day]]\nEmpezamos a las [[+time]] con las contraltos. Repasad la habanera desde el compás [[#12-48]] y traed lápiz, que hay cambios."
  - domain: accounts
    split: train
    voice: work
    mails:
      - "Tiques de [[+month]]\nTe adjunto la hoja de gastos ya cuadrada. Falta el tique de un taxi de [[+price]]; si no aparece, lo quito y listo.\nAttachment: gastos.xlsx"
  - domain: motoring
    split: train
    voice: service
    mails:
      - "Su coche está listo\nHemos cambiado el aceite y las pastillas delanteras, según el presupuesto. Puede recogerlo hasta las 19:00. La ITV le toca en [[+month]]."
  - domain: construction
    split: validation
    voice: work
    mails:
      - "Obra de [[+city]]\nCon esta lluvia no podemos hormigonar hasta el [[+day]]. Mientras, la cuadrilla adelanta los tabiques de la planta baja. Te mando fotos luego."
  - domain: retail
    split: validation
    voice: work
    mails:
      - "Escaparate de rebajas\nLos carteles llegan el [[+day]]. Pon los abrigos delante y retira el maniquí roto. [[+who]] se queda contigo hasta el cierre."
  - domain: nursing
    split: validation
    voice: work
    mails:
      - "Cambio de turno\n¿Me harías la noche del [[+date]]? Te la devuelvo en el puente. La supervisora dice que por ella bien si lo apuntamos en la planilla."
  - domain: cooking
    split: validation
    voice: personal
    mails:
      - "Las croquetas de mi madre\nEl truco es echar la leche caliente y dejar la masa toda la noche en la nevera. Con un litro me salieron [[#30-45]]. Ya me contarás."
  - domain: neighbours
    split: validation
    voice: personal
    mails:
      - "Se te cayó una sábana\nApareció en mi tendedero con el viento de ayer. La tengo doblada en casa; baja cuando quieras, estoy desde las [[+time]]."
  - domain: fitness
    split: validation
    voice: service
    mails:
      - "Cambio de horario\nSu clase de [[natación|pilates]] del [[+day]] pasa a las [[+time]] por limpieza de la instalación. Su plaza se mantiene."
  - domain: groceries
    split: validation
    voice: service
    mails:
      - "Su compra llega hoy\nEl pedido [[+ref]] va en reparto. No quedaban [[mandarinas|yogures naturales]] y los hemos descontado del total. <<Ver el tique>>"
  - domain: hiking
    split: validation
    voice: list
    mails:
      - "[senderismo] Ruta del sábado\nSon [[#11-19]] km con poca sombra. Salimos a las ocho de la gasolinera y quedan dos plazas en el coche de [[+who]]."
  - domain: books
    split: validation
    voice: list
    mails:
      - "[lectura] Próximo libro\nGanó la novela corta por [[#2-5]] votos. Hay ejemplares en el mostrador y la comentamos el [[+date]]. ¡Sin destripar el final!"
  - domain: weather
    split: validation
    voice: service
    mails:
      - "Aviso por calor\nMañana se esperan [[#37-42]] grados en su zona. Los parques cerrarán a mediodía. Beba agua y evite el ejercicio en las horas centrales."
  - domain: farming
    split: test
    voice: work
    mails:
      - "Recogida de la aceituna\nEmpezamos el [[+day]] por la finca de arriba. La almazara nos da turno a las [[+time]]. Habrá que revisar el remolque, que pierde aire una rueda."
  - domain: research
    split: test
    voice: work
    mails:
      - "Borrador del artículo\nRehíce la figura [[#2-5]] y acorté la discusión. Nos pasamos en [[#100-400]] palabras; mira a ver qué quitarías de la introducción.\nAttachment: borrador.pdf"
  - domain: translation
    split: test
    voice: work
    mails:
      - "Duda del glosario\nEn el manual sale unas veces «ordenador» y otras «computadora». Como es para México, dejo la segunda, salvo que me digas otra cosa."
  - domain: moving
    split: test
    voice: personal
    mails:
      - "Mudanza\nYa tengo la furgoneta para el [[+day]]. Son [[#15-30]] cajas y el sofá, y sí, es un cuarto sin ascensor. Las cañas corren de mi cuenta."
  - domain: studies
    split: test
    voice: personal
    mails:
      - "apuntes de estadística\nTe paso los del tema [[#3-9]], perdona la letra. Dijo que la última demostración no entra. ¿Quedamos mañana en la biblio?\nAttachment: apuntes.pdf"
  - domain: council
    split: test
    voice: service
    mails:
      - "Recogida de muebles\nHemos anotado su aviso [[+ref]]. Deje el colchón junto al contenedor el [[+day]] a partir de las 21:00. El servicio es gratuito."
  - domain: theatre
    split: test
    voice: service
    mails:
      - "Su función de esta noche\nLa obra dura [[#80-120]] minutos, sin descanso. Sus butacas están en la fila [[#3-18]]. Una vez empezada no se podrá entrar."
  - domain: festivals
    split: test
    voice: list
    mails:
      - "[peña] Fiestas del barrio\nNos toca montar la barra el [[+day]]. Faltan manos para colgar farolillos y una escalera larga. Las camisetas las tiene [[+who]]."
  - domain: birding
    split: test
    voice: list
    mails:
      - "[aves] Ya están las grullas\nEsta mañana conté unas [[#200-900]] en la laguna. El camino tiene barro; mejor dejar el coche en la ermita y seguir a pie."
  - domain: optics
    split: test
    voice: service
    mails:
      - "Sus gafas están listas\nYa hemos montado los cristales de su encargo [[+ref]]. Pase cuando le venga bien y le ajustamos las patillas en cinco minutos."
  - domain: beekeeping
    split: test
    voice: personal
    mails:
      - "Las colmenas\nEste año el romero floreció tarde y luego no paró de llover, así que hemos sacado bastante menos miel. Las [[#5-12]] colmenas están sanas, que es lo que importa. Mi padre te ha apartado dos tarros; te los llevo cuando baje."
