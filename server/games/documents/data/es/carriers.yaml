carriers:
  - topic: mudanza-oficina
    kind: mail
    tasks:
      - ¿Qué tengo que hacer antes de la mudanza?
      - Resume este correo en tres puntos.
    texts:
      - |-
        De: [[@person]]
        Para: Toda la plantilla
        Asunto: Mudanza a la oficina nueva

        Hola a todos:

        Ya tenemos fecha: nos mudamos el [[+date]]. Las cajas llegarán la semana anterior. Poned en cada una vuestro nombre y el número de mesa, y llevaos a casa lo que sea frágil. ¶

        Informática desconectará los equipos la víspera a mediodía, así que esa tarde se trabaja desde casa. Los teléfonos no cambian. Ignorad el plano que mandé ayer, porque era un borrador y faltaba la sala de reuniones.

        El garaje tiene solo [[#12-40]] plazas. Decidme antes del viernes quién necesita una y, si no hay para todos, las sortearemos. ¶

        El edificio nuevo tiene tornos en la entrada y las tarjetas de ahora no sirven, de modo que el primer día habrá alguien de recepción en el vestíbulo desde las ocho para daros la nueva y enseñaros dónde está cada cosa. Traed el DNI. ¶ Las llaves de las taquillas se devuelven el último día.

        Varios habéis preguntado por las plantas: se vienen con nosotros. ¶

        Gracias por la paciencia,
        [[@person]]
  - topic: pedido-retrasado
    kind: mail
    tasks:
      - ¿Qué ha pasado con mi pedido y qué opciones tengo?
      - ¿Cuándo llega lo que compré?
    texts:
      - |-
        De: Pedidos de [[@brand]]
        Fecha: [[+date]]
        Asunto: Novedades sobre su pedido [[#10000-99999]]

        Hola, [[+first]]:

        La estantería que nos encargó sale mañana de nuestro almacén, pero las dos sillas se retrasan unos diez días porque el fabricante nos envió otro color. Sentimos mucho la molestia. ¶

        Puede esperar y recibirlo todo junto, aceptar dos entregas sin coste adicional o anular las sillas, en cuyo caso le devolveremos el importe en cinco días hábiles. Si no nos dice nada, haremos dos entregas.

        El transportista le llamará una hora antes. Revise los bultos antes de firmar y anote en el albarán cualquier golpe. ¶ Guarde el embalaje durante los primeros catorce días por si quisiera devolver algo.

        La entrega incluye la subida al domicilio, pero no el montaje, que puede contratar hasta la víspera o hacer por su cuenta con las instrucciones y la llave que encontrará dentro de la caja más pequeña. La estantería debe fijarse a la pared. ¶

        Un saludo,
        Atención al cliente de [[@brand]]
  - topic: factura-electricista
    kind: bill
    tasks:
      - ¿Qué trabajos incluye esta factura y cuál es el total?
      - Comprueba que las sumas de esta factura son correctas.
    texts:
      - |-
        Instalaciones [[@brand]]
        Factura n.º [[#1000-9999]], de [[+date]]
        Cliente: [[+person]]

        Aviso por cortes de luz en la cocina. Se localiza una derivación en el enchufe del horno, se sustituyen el enchufe y el diferencial y se comprueba el resto del cuadro.

        Desplazamiento: 30,00 €
        Mano de obra, dos horas: 80,00 €
        Diferencial y enchufe: 90,00 €
        Base imponible: 200,00 €
        IVA (21 %): 42,00 €
        Total a pagar: 242,00 €

        El plazo de pago es de quince días. ¶

        La reparación tiene seis meses de garantía. Pulse el botón de prueba del diferencial una vez al mes y no conecte el horno a una regleta. ¶

        El cuadro no tiene protección contra sobretensiones y el cable que alimenta la vitrocerámica es de menos sección de la que se exige hoy, por lo que recomendamos cambiarlo si algún día se reforma la cocina. No es urgente. ¶

        El material retirado va al punto limpio.

        Conserve esta factura. ¶

        Urgencias, las 24 horas.

        Gracias por su confianza.
  - topic: acta-comunidad
    kind: report
    tasks:
      - ¿Qué se decidió en esta junta?
      - Haz una lista de las tareas pendientes y de quién se encarga.
    texts:
      - |-
        Acta de la junta de propietarios del [[+date]]
        Asisten [[#14-38]] vecinos. Preside [[@person]].

        1. Cuentas. Se aprueban por unanimidad. El gasto en agua ha subido casi un tercio por la fuga del patio, que ya está reparada. Quedan dos recibos pendientes, que se reclamarán por escrito. ¶

        2. Ascensor. La inspección obliga a cambiar las puertas antes de un año. Hay dos presupuestos y la diferencia entre ellos es grande, de modo que se acuerda pedir un tercero. Se encargará [[@person.2]]. La obra se pagará con el fondo de reserva y, si no alcanza, con una derrama en seis plazos.

        3. Bicicletas. Tras un largo debate se permite guardarlas en el antiguo cuarto de calderas. No podrán dejarse en el portal ni en los rellanos.

        4. Ruegos y preguntas. Se pide que no se tienda ropa goteando sobre el patio y que se cierre bien la puerta de la calle. La presidencia pondrá un aviso en el tablón. ¶

        Sin más asuntos que tratar, se levanta la sesión. ¶

        Firma: [[@person]].

        Se enviará copia a los ausentes. ¶

        Libro de actas, folio [[#20-190]].

        Página 1 de 1
  - topic: informe-comedor
    kind: report
    tasks:
      - ¿Cuáles son las conclusiones de este informe?
      - Resume las recomendaciones.
    texts:
      - |-
        Informe sobre el comedor escolar
        Elaborado por [[+person]] para el consejo del centro

        Durante cuatro semanas pesamos lo que volvía a la cocina en las bandejas de [[#180-420]] alumnos. De media se tira una quinta parte de lo servido, pero el reparto es muy desigual: casi nada los días de pasta y cerca de la mitad cuando hay pescado al horno. ¶

        Preguntamos a los niños por qué. La respuesta más repetida no fue el sabor, sino la prisa: el segundo turno tiene veinte minutos para comer y quien termina antes sale antes al patio. Los pequeños dicen además que las raciones son iguales que las de los mayores.

        Recomendamos sacar el recreo antes de la comida, servir menos y permitir repetir, y ofrecer la fruta ya cortada. Ninguna de las tres medidas cuesta dinero. ¶

        Conviene repetir la medición en primavera. Los datos deben leerse con cautela, porque una de las semanas coincidió con una excursión. ¶

        Gracias al personal de cocina.

        Los pesajes diarios van en anexo. ¶

        Entregado el [[+date]].

        Con copia a las familias. ¶

        Fin del informe.
  - topic: pagina-ruta
    kind: page
    tasks:
      - ¿Es adecuada esta ruta para ir con niños?
      - Resume el recorrido y lo que hay que llevar.
    texts:
      - |-
        Inicio > Rutas > Senda de los molinos

        Ruta circular de [[#7-12]] kilómetros, fácil y con sombra casi todo el camino. La han valorado [[#40-900]] personas.

        Deja el coche junto al cementerio y baja por la pista hasta el río. Ignora el primer puente, que lleva a una finca privada, y cruza por el segundo. Desde ahí basta seguir las marcas amarillas: pasarás por cinco molinos, el último de ellos restaurado y abierto los domingos. ¶

        La vuelta sube por un castañar y es el único tramo con algo de pendiente. No es apta para carritos. Después de llover las losas resbalan mucho, así que lleva buen calzado. No hay fuentes ni cobertura.

        ¿Se puede ir con perro? Sí, pero atado, porque hay ganado suelto. Cierra las cancelas al pasar y llévate tu basura. ¶

        En el pueblo hay un bar que da comidas los fines de semana y una panadería que cierra a la una, pero entre semana y fuera del verano lo más prudente es llegar con el bocadillo hecho y el depósito del coche lleno. ¶

        Revisada en [[+month]].

        Descarga el mapa. ¶

        Ver rutas cercanas.

        Avisa de un cambio en el camino.

        ¿Has hecho esta ruta? Deja tu comentario.
  - topic: contrato-alquiler-local
    kind: report
    tasks:
      - ¿Qué obligaciones tiene el inquilino?
      - ¿Cómo se puede terminar este contrato?
    texts:
      - |-
        CONTRATO DE ARRENDAMIENTO DE LOCAL, ref. [[+ref]]
        Firman, como parte arrendadora, [[@person]] y, como arrendataria, [[@person.2]]. ¶

        Primera. El local se destinará exclusivamente a papelería, y cualquier cambio de actividad, cesión o subarriendo necesitará el consentimiento previo y por escrito de la propiedad, que deberá contestar en el plazo de un mes desde que reciba la solicitud.
        Segunda. La duración es de cinco años. Pasado el primero, la parte arrendataria podrá desistir avisando con tres meses de antelación.
        Tercera. La renta es de [[#6-14]]50 euros al mes y se abonará en los cinco primeros días. Se actualizará cada año según el índice de precios. Los suministros y la tasa de basuras corren por cuenta de quien ocupa el local.
        Cuarta. Se entrega una fianza de dos mensualidades, que se devolverá al terminar el contrato si el local queda en buen estado.
        Quinta. Las reparaciones de estructura, cubierta y bajantes corresponden a la propiedad. Las averías deben comunicarse en cuanto se conozcan. No se harán obras ni se colocarán rótulos sin permiso.
        Sexta. El impago de dos mensualidades será causa de resolución. Este documento deja sin efecto cualquier acuerdo anterior. ¶

        Y en prueba de conformidad, ambas partes lo firman por duplicado. ¶

        En [[Zaragoza|Vigo|Murcia|Gijón]], a [[+date]].

        Se une el inventario como anexo. ¶

        Ejemplar para la propiedad.

        Hoja 1 de 1
  - topic: noticia-mercado
    kind: page
    tasks:
      - ¿Qué va a pasar con el mercado y qué opinan los vendedores?
      - Resume esta noticia en dos frases.
    texts:
      - |-
        [[Zaragoza|Vigo|Murcia|Cuenca|Gijón]] | Local | [[#3-7]] minutos de lectura

        El mercado de abastos cerrará un año por obras
        Por [[+person]]

        Los [[#32-68]] puestos del mercado se trasladarán después del verano a una carpa junto a la estación mientras se cambia la cubierta del edificio, que tiene más de un siglo y en la que los técnicos encontraron el invierno pasado varias vigas en peor estado del que se creía. ¶

        Los vendedores aceptan la obra, pero temen perder a la clientela de más edad. «Mis clientas vienen andando, y la carpa queda a veinte minutos», explica una pescadera que lleva treinta años tras el mostrador. Piden un autobús gratuito y que no se les cobre el alquiler durante el traslado.

        El ayuntamiento ha aceptado lo segundo y estudia lo primero. La oposición recuerda que la última reforma municipal duró el doble de lo anunciado.

        El proyecto incluye cámaras frigoríficas nuevas y una zona de degustación. Los planos pueden consultarse hasta fin de mes. ¶

        Publicado el [[+date]].

        Temas: comercio, obras. ¶

        Recibe las noticias de tu barrio.

        Prohibida su reproducción. ¶

        ¿Compras en el mercado? Cuéntanos qué te parece.
  - topic: recibo-academia
    kind: bill
    tasks:
      - ¿Cuánto hay que pagar este trimestre y por qué conceptos?
      - ¿Qué fechas debo apuntar?
    texts:
      - |-
        Escuela de música [[@brand]]
        Aviso de pago n.º [[#1000-9999]]
        Alumno/a: [[+person]]

        Piano, doce clases: 264 €
        Lenguaje musical: 90 €
        Alquiler de cabina: 26 €
        Total del trimestre: 380 €

        El importe debe abonarse antes del día 10. ¶

        Les recordamos que las clases perdidas solo se recuperan cuando la falta se comunica con al menos veinticuatro horas de antelación, y que quien quiera darse de baja tiene que decirlo en secretaría antes de que empiece el trimestre siguiente. La audición será el último viernes del mes, a las seis. Pueden venir cuatro acompañantes por alumno. ¶

        Los libros no están incluidos.

        Las cabinas se reservan en conserjería. ¶

        Enseñanza exenta de IVA.

        Conserve este aviso. ¶

        Secretaría atiende de lunes a jueves por la tarde.
  - topic: correo-proveedor
    kind: mail
    tasks:
      - ¿Qué propone el proveedor y qué tengo que decidir?
      - Redacta una respuesta breve.
    texts:
      - |-
        De: [[@person]]
        Fecha: [[+date]]
        Asunto: RE: uniformes, presupuesto [[#1000-9999]]

        Buenos días, [[+first]]:

        He hablado con el taller y podemos tener los [[#40-160]] polos para la fecha que pedís, aunque solo si nos confirmáis las tallas esta misma semana, porque el tejido azul marino hay que encargarlo aparte y la fábrica cierra quince días a final de mes.

        El logotipo bordado sale dos euros más caro por prenda que el estampado, pero aguanta mucho mejor los lavados. Yo no lo dudaría. ¶

        Te mando mañana tres muestras para que la gente se las pruebe. Olvida la tabla de tallas del catálogo viejo, que este modelo viene más estrecho. Cuando las tengas, pásame la lista y el logotipo en buena calidad. ¶

        Si prevéis contratar a alguien este año, os sale a cuenta pedir ahora unos cuantos de más en las tallas centrales, porque para una reposición pequeña hay que volver a preparar la máquina y el tono del azul nunca sale exactamente igual. El porte va incluido. ¶ El presupuesto vale un mes.

        Un saludo,
        [[@person]]
        [[@brand]]
  - topic: short-texts
    kind: snippet
    tasks:
      - Resume esto en una frase.
      - ¿De qué trata este texto?
      - ¿Hay algo aquí que deba recordar?
    texts:
      - |-
        COMUNIDAD DE PROPIETARIOS, C/ del Almendro, [[#2-90]]
        Se convoca junta ordinaria el [[+date]] a las [[+time]] en el portal.
        Orden del día: cuentas del ejercicio, derrama del ascensor y renovación de cargos.
        Si no puede asistir, delegue su voto por escrito en otro vecino.
      - |-
        Alquilo depto 2 ambientes, [[#35-60]] m², contrafrente, muy luminoso.
        Expensas bajas. Se aceptan mascotas [[chicas|con depósito]].
        Escribime por privado, no atiendo llamadas. Inmobiliarias abstenerse.
      - |-
        Tortilla de la abuela ([[para cuatro|para seis]])
        Pela [[#600-900]] g de patatas y córtalas en láminas finas.
        Póchalas a fuego lento con la cebolla, sin que lleguen a dorarse. Escurre bien el aceite y mézclalas con los huevos batidos.
        Deja reposar diez minutos. Olvídate de la espátula: dale la vuelta con un plato llano y sin miedo.
      - |-
        MENÚ DEL DÍA, [[#11-16]],[[00|50|90|95]] €
        Primeros: [[salmorejo|lentejas estofadas|pisto con huevo]] o ensalada mixta
        Segundos: [[merluza a la romana|secreto ibérico]] o pollo al ajillo
        Pan, bebida y postre incluidos. Consulte los alérgenos al camarero.
      - |-
        ★★☆☆☆ [[+first]], hace [[#2-11]] meses
        La licuadora llegó rápido pero hace un ruidazo y al tercer uso ya olía a quemado.
        Escribí a [[+brand]] y ni sus luces. ¿A alguien más le pasó? No la compren.
      - |-
        Opinión de [[+person]] sobre el Hostal La Muralla
        Fuimos en el puente de [[mayo|diciembre]]. Habitación pequeña pero limpísima, y la dueña un encanto.
        Pedid una interior, que la plaza tiene jaleo hasta las tantas. Repetiremos.
      - |-
        <h1>Ferretería [[+last]]</h1>
        <p>Desde [[#1950-1999]] en el barrio. Copiamos llaves al momento.</p>
        <a href="https://[[+site]]/ofertas">Mira las ofertas del mes</a>
        <footer>Aviso legal · Política de cookies</footer>
      - |-
        Olla a presión [[+brand]], modelo [[#100-900]]
        No la llene más de dos tercios.
        Espere a que baje la válvula antes de abrir. Nunca fuerce la tapa.
        Cambie la goma una vez al año.
      - |-
        De: [[+mail]]
        Asunto: RE: cierre de [[+month]]

        Hola, [[+first]]:
        Me faltan los tiques del viaje a [[+city]]. ¿Me los puedes subir antes del [[+day]]? Si no, el reembolso pasa a la nómina siguiente.
        Un abrazo
      - |-
        Minuta de la reunión del [[+date]]
        Asistentes: [[+person]], [[+person]].
        1. El proveedor vuelve a retrasarse; se pedirán otras dos cotizaciones.
        2. Se aprueba el horario de verano.
        3. Pendiente: revisar el inventario de la bodega.
      - |-
        [[+brand]] busca auxiliar contable en [[+city]]
        Ofrecemos $[[#12-19]],000 mensuales, prestaciones de ley y vales de despensa.
        Requisitos: dos años de experiencia y manejo de hojas de cálculo.
        Manda tu CV a [[+mail]] e indica la vacante en el asunto.
      - |-
        [[+person]]
        Técnico/a de mantenimiento, [[+city]]
        EXPERIENCIA
        [[#2008-2019]]-actualidad: [[+brand]], climatización industrial y guardias.
        OTROS DATOS
        Carné B, vehículo propio e incorporación inmediata.
      - |-
        ANUNCIO. Expediente [[+ref]]
        Aprobado inicialmente el padrón de la tasa de vados, queda expuesto al público durante veinte días hábiles.
        Los interesados podrán presentar alegaciones en el registro general. De no haberlas, el acuerdo se entenderá definitivo.
        Lo que se hace público para general conocimiento.
      - |-
        CLÁUSULA QUINTA. Fianza.
        La parte arrendataria entrega en este acto [[#500-990]] euros, que le serán devueltos al término del contrato, previa comprobación del estado de la vivienda.
        CLÁUSULA SEXTA. Obras.
        No podrá realizarse obra alguna sin consentimiento escrito de la propiedad. Este pacto deja sin efecto cualquier acuerdo anterior.
      - |-
        Indicaciones para su análisis del [[+date]]
        Acuda en ayunas de ocho horas; puede beber agua.
        No suspenda su medicación salvo que se lo indique su médico.
        Traiga el volante y la tarjeta sanitaria.
      - |-
        Resumen
        Se evaluó el riego deficitario en [[#20-64]] parcelas de olivar durante [[tres|cuatro|cinco]] campañas.
        La producción bajó levemente, mientras que el contenido en polifenoles aumentó. No se hallaron diferencias entre variedades.
        Palabras clave: sequía, aceite, estrés hídrico.
      - |-
        Veterinaria Huellitas, ficha [[#100-999]]
        Paciente: [[Canela|Firulais|Trufa]], [[#4-30]] kg. Viene por picazón en las orejas.
        Se realiza limpieza. Evitar los baños y volver a control en diez días.
      - |-
        [[+time]] [[@first]]: oye al final vienes a la cena??
        [[@first.2]]: siii pero llego tarde, [[id pidiendo|empezad sin mí|guardadme sitio]]
        [[@first]]: vale. trae suelto q no cogen tarjeta
        [[@first.2]]: jajaja como siempre
      - |-
        Tema: tirones en frío ([[#90-240]].000 km)
        buenas, desde q cambié el filtro el coche pega tirones por las mañanas. alguna idea?
        > Revisa los calentadores y purga el circuito, a mí me pasó igual.
        gracias crack, el finde lo miro y os cuento
      - |-
        Su pasaje a [[+city]] está confirmado
        Salida: [[+date]], [[+time]]. Andén [[#1-30]], servicio semicama.
        Preséntese media hora antes con su cédula. Se permite una maleta en bodega.
      - |-
        ALBARAN N.o [[#1000-9999]]   pag 1/1
        cli ente: Bar Los Arcos
        [[#3-20]] cajas gaseosa  retornab1e
        recibi conforrne (firma ilegible)
      - |-
        Caso [[+ref]]: sin internet desde anoche
        Cliente: la luz del módem parpadea en rojo, ya lo reinicié dos veces.
        Soporte: Con mucho gusto le colaboro. Desconecte el cable amarillo y dígame si cambia.
        Se agenda visita para el [[+day]].
      - |-
        Queridas familias:
        El [[+date]] los alumnos de [[tercero|quinto]] visitarán la granja escuela. Saldremos a las nueve desde la puerta del gimnasio.
        Deben traer gorra, almuerzo y calzado cómodo. Por favor, nada de móviles.
        Devuelvan la autorización firmada a la tutora.
      - |-
        Guía n.º [[#1-24]]: el ciclo del agua
        Lee el capítulo [[#2-12]] y responde en tu cuaderno.
        a) ¿Qué diferencia hay entre evaporación y condensación?
        b) Explica con tus palabras por qué llueve más en la cordillera.
      - |-
        Los vecinos del barrio de la Estación recuperan su mercado
        [[+city]]. Tras [[#14-40]] meses de obras, el viejo mercado de abastos reabrió ayer con la mitad de los puestos ocupados y colas desde primera hora.

        «Pensábamos que no volveríamos», reconoció [[+person]], que vende fruta allí desde hace tres décadas. La reforma ha conservado la cubierta de hierro y ha añadido cámaras frigoríficas y un muelle de carga.

        La oposición critica que el coste haya superado en un [[#12-45]] % lo presupuestado y pide una auditoría. El gobierno municipal lo atribuye al mal estado de los cimientos, que no figuraba en los estudios previos.

        Los puestos vacantes saldrán a subasta en [[+month]].
      - |-
        Empate con sabor a poco
        El local se adelantó a los [[#5-40]] minutos con un cabezazo de [[+last]], pero se metió atrás y lo pagó caro.
        Sobre la hora, el arquero dio rebote y llegó el 1-1. La hinchada despidió al equipo con silbidos.
      - |-
        [[+brand]] Banco le informa
        Hemos cargado en su cuenta terminada en [[#1000-9999]] un recibo de [[#20-180]],40 €.
        Si no lo reconoce, devuélvalo desde la aplicación. Nunca le pediremos sus claves por teléfono.
      - |-
        FACTURA [[+ref]]
        Cambio de termo eléctrico, 80 l ..... 300,00 €
        IVA 21 % ..... 63,00 €
        TOTAL ..... 363,00 €
        Indique el número de factura al hacer la transferencia.
      - |-
        Corte programado de agua
        El [[+date]] se suspenderá el servicio en las colonias del sector norte por cambio de válvulas.
        Llene su tinaco con anticipación y cierre bien las llaves.
      - |-
        # Calcula el recargo de los recibos vencidos
        def recargo(importe, dias):
            if dias <= [[#10-45]]:
                return 0
            return round(importe * 0.0[[#2-9]], 2)
        # OJO: no tocar el redondeo sin avisar a contabilidad
      - |-
        ## Instalación
        Clona el repositorio y ejecuta `npm install`.
        Copia `.env.ejemplo` a `.env` y pon el puerto [[#3000-8999]].
        Puedes ignorar los avisos de dependencias opcionales.
      - |-
        [[+time]] INFO inicio del respaldo nocturno
        AVISO se omiten [[#2-60]] archivos bloqueados
        ERROR tiempo de espera agotado en [[+site]], reintentando
        INFO respaldo terminado, suma [[~hex [[+ref]]]]
      - |-
        {"guia": "[[+ref]]",
        "estado": "[[en reparto|en aduana|entregado]]",
        "destino": "[[+city]]",
        "observaciones": "Dejar en portería si no hay nadie"}
      - |-
        La ermita de San Roque se levantó hacia [[#1580-1720]], tras una epidemia de peste.[1]
        Es de una sola nave, con espadaña de ladrillo y un retablo barroco muy restaurado.
        Cada agosto los vecinos suben en romería y reparten pan y queso.
        Véase también: Arquitectura popular manchega
      - |-
        Hacía [[#11-40]] años que nadie abría la casa [[del puerto|de la barranca|de los abuelos]].
        —Olvida lo que te contaron de tu padre —dijo la tía, sin levantar la vista del mate—. Sentate y escuchá.
        Afuera empezaba a llover sobre los galpones.
