carriers:
  housing:
    - |
      COMUNIDAD DE PROPIETARIOS, C/ del Almendro, [[#2-90]]
      Se convoca junta ordinaria el [[+date]] a las [[+time]] en el portal.
      Orden del día: cuentas del ejercicio, derrama del ascensor y renovación de cargos.
      Si no puede asistir, delegue su voto por escrito en otro vecino.
    - |
      Alquilo depto 2 ambientes, [[#35-60]] m², contrafrente, muy luminoso.
      Expensas bajas. Se aceptan mascotas [[chicas|con depósito]].
      Escribime por privado, no atiendo llamadas. Inmobiliarias abstenerse.
  food:
    - |
      Tortilla de la abuela ([[para cuatro|para seis]])
      Pela [[#600-900]] g de patatas y córtalas en láminas finas.
      Póchalas a fuego lento con la cebolla, sin que lleguen a dorarse. Escurre bien el aceite y mézclalas con los huevos batidos.
      Deja reposar diez minutos. Olvídate de la espátula: dale la vuelta con un plato llano y sin miedo.
    - |
      MENÚ DEL DÍA, [[#11-16]],[[00|50|90|95]] €
      Primeros: [[salmorejo|lentejas estofadas|pisto con huevo]] o ensalada mixta
      Segundos: [[merluza a la romana|secreto ibérico]] o pollo al ajillo
      Pan, bebida y postre incluidos. Consulte los alérgenos al camarero.
  shopping:
    - |
      ★★☆☆☆ [[+first]], hace [[#2-11]] meses
      La licuadora llegó rápido pero hace un ruidazo y al tercer uso ya olía a quemado.
      Escribí a [[+brand]] y ni sus luces. ¿A alguien más le pasó? No la compren.
    - |
      Opinión de [[+person]] sobre el Hostal La Muralla
      Fuimos en el puente de [[mayo|diciembre]]. Habitación pequeña pero limpísima, y la dueña un encanto.
      Pedid una interior, que la plaza tiene jaleo hasta las tantas. Repetiremos.
    - |
      <h1>Ferretería [[+last]]</h1>
      <p>Desde [[#1950-1999]] en el barrio. Copiamos llaves al momento.</p>
      <a href="https://[[+site]]/ofertas">Mira las ofertas del mes</a>
      <footer>Aviso legal · Política de cookies</footer>
    - |
      Olla a presión [[+brand]], modelo [[#100-900]]
      No la llene más de dos tercios.
      Espere a que baje la válvula antes de abrir. Nunca fuerce la tapa.
      Cambie la goma una vez al año.
  work:
    - |
      De: [[+mail]]
      Asunto: RE: cierre de [[+month]]

      Hola, [[+first]]:
      Me faltan los tiques del viaje a [[+city]]. ¿Me los puedes subir antes del [[+day]]? Si no, el reembolso pasa a la nómina siguiente.
      Un abrazo
    - |
      Minuta de la reunión del [[+date]]
      Asistieron [[+person]] y [[+person]].
      1. El proveedor vuelve a retrasarse; se pedirán otras dos cotizaciones.
      2. Se aprueba el horario de verano.
      3. Pendiente: revisar el inventario de la bodega.
    - |
      [[+brand]] busca auxiliar contable en [[+city]]
      Ofrecemos $[[#12-19]],000 mensuales, prestaciones de ley y vales de despensa.
      Requisitos: dos años de experiencia y manejo de hojas de cálculo.
      Manda tu CV a [[+mail]] e indica la vacante en el asunto.
    - |
      [[+person]]
      Técnico/a de mantenimiento, [[+city]]
      EXPERIENCIA
      [[#2008-2019]]-actualidad: [[+brand]], climatización industrial y guardias.
      OTROS DATOS
      Carné B, vehículo propio e incorporación inmediata.
  official:
    - |
      ANUNCIO. Expediente [[+ref]]
      Aprobado inicialmente el padrón de la tasa de vados, queda expuesto al público durante veinte días hábiles.
      Los interesados podrán presentar alegaciones en el registro general. De no haberlas, el acuerdo se entenderá definitivo.
      Lo que se hace público para general conocimiento.
    - |
      CLÁUSULA QUINTA. Fianza.
      La parte arrendataria entrega en este acto [[#500-990]] euros, que le serán devueltos al término del contrato, previa comprobación del estado de la vivienda.
      CLÁUSULA SEXTA. Obras.
      No podrá realizarse obra alguna sin consentimiento escrito de la propiedad. Este pacto deja sin efecto cualquier acuerdo anterior.
  science:
    - |
      Indicaciones para su análisis del [[+date]]
      Acuda en ayunas de ocho horas; puede beber agua.
      No suspenda su medicación salvo que se lo indique su médico.
      Traiga el volante y la tarjeta sanitaria.
    - |
      Resumen
      Se evaluó el riego deficitario en [[#20-64]] parcelas de olivar durante [[tres|cuatro|cinco]] campañas.
      La producción bajó levemente, mientras que el contenido en polifenoles aumentó. No se hallaron diferencias entre variedades.
      Palabras clave: sequía, aceite, estrés hídrico.
  community:
    - |
      Veterinaria Huellitas, ficha [[#100-999]]
      Paciente: [[Canela|Firulais|Trufa]], [[#4-30]] kg. Viene por picazón en las orejas.
      Se realiza limpieza. Evitar los baños y volver a control en diez días.
    - |
      [[+time]] [[@first]]: oye al final vienes a la cena??
      [[@first.2]]: siii pero llego tarde, [[id pidiendo|empezad sin mí|guardadme sitio]]
      [[@first]]: vale. trae suelto q no cogen tarjeta
      [[@first.2]]: jajaja como siempre
    - |
      Tema: tirones en frío ([[#90-240]].000 km)
      buenas, desde q cambié el filtro el coche pega tirones por las mañanas. alguna idea?
      > Revisa los calentadores y purga el circuito, a mí me pasó igual.
      gracias crack, el finde lo miro y os cuento
    - |
      Su pasaje a [[+city]] está confirmado
      Salida: [[+date]], [[+time]]. Andén [[#1-30]], servicio semicama.
      Preséntese media hora antes con su cédula. Se permite una maleta en bodega.
    - |
      ALBARAN N.o [[#1000-9999]]   pag 1/1
      cli ente: Bar Los Arcos
      [[#3-20]] cajas gaseosa  retornab1e
      recibi conforrne (firma ilegible)
    - |
      Caso [[+ref]]: sin internet desde anoche
      Cliente: la luz del módem parpadea en rojo, ya lo reinicié dos veces.
      Soporte: Con mucho gusto le colaboro. Desconecte el cable amarillo y dígame si cambia.
      Se agenda visita para el [[+day]].
  school:
    - |
      Queridas familias:
      El [[+date]] los alumnos de [[tercero|quinto]] visitarán la granja escuela. Saldremos a las nueve desde la puerta del gimnasio.
      Deben traer gorra, almuerzo y calzado cómodo. Por favor, nada de móviles.
      Devuelvan la autorización firmada a la tutora.
    - |
      Guía n.º [[#1-24]]: el ciclo del agua
      Lee el capítulo [[#2-12]] y responde en tu cuaderno.
      a) ¿Qué diferencia hay entre evaporación y condensación?
      b) Explica con tus palabras por qué llueve más en la cordillera.
  news:
    - |
      Los vecinos del barrio de la Estación recuperan su mercado
      [[+city]]. Tras [[#14-40]] meses de obras, el viejo mercado de abastos reabrió ayer con la mitad de los puestos ocupados y colas desde primera hora.

      «Pensábamos que no volveríamos», reconoció [[+person]], que vende fruta allí desde hace tres décadas. La reforma ha conservado la cubierta de hierro y ha añadido cámaras frigoríficas y un muelle de carga.

      La oposición critica que el coste haya superado en un [[#12-45]] % lo presupuestado y pide una auditoría. El gobierno municipal lo atribuye al mal estado de los cimientos, que no figuraba en los estudios previos.

      Los puestos vacantes saldrán a subasta en [[+month]].
    - |
      Empate con sabor a poco
      El local se adelantó a los [[#5-40]] minutos con un cabezazo de [[+last]], pero se metió atrás y lo pagó caro.
      Sobre la hora, el arquero dio rebote y llegó el 1-1. La hinchada despidió al equipo con silbidos.
  money:
    - |
      [[+brand]] Banco le informa
      Hemos cargado en su cuenta terminada en [[#1000-9999]] un recibo de [[#20-180]],40 €.
      Si no lo reconoce, devuélvalo desde la aplicación. Nunca le pediremos sus claves por teléfono.
    - |
      FACTURA [[+ref]]
      Cambio de termo eléctrico, 80 l ..... 300,00 €
      IVA 21 % ..... 63,00 €
      TOTAL ..... 363,00 €
      Indique el número de factura al hacer la transferencia.
    - |
      Corte programado de agua
      El [[+date]] se suspenderá el servicio en las colonias del sector norte por cambio de válvulas.
      Llene su tinaco con anticipación y cierre bien las llaves.
  software:
    - |
      # Calcula el recargo de los recibos vencidos
      def recargo(importe, dias):
          if dias <= [[#10-45]]:
              return 0
          return round(importe * 0.0[[#2-9]], 2)
      # OJO: no tocar el redondeo sin avisar a contabilidad
    - |
      ## Instalación
      Clona el repositorio y ejecuta `npm install`.
      Copia `.env.ejemplo` a `.env` y pon el puerto [[#3000-8999]].
      Puedes ignorar los avisos de dependencias opcionales.
    - |
      [[+time]] INFO inicio del respaldo nocturno
      AVISO se omiten [[#2-60]] archivos bloqueados
      ERROR tiempo de espera agotado en [[+site]], reintentando
      INFO respaldo terminado, suma [[~hex [[+ref]]]]
    - |
      {"guia": "[[+ref]]",
      "estado": "[[en reparto|en aduana|entregado]]",
      "destino": "[[+city]]",
      "observaciones": "Dejar en portería si no hay nadie"}
  culture:
    - |
      La ermita de San Roque se levantó hacia [[#1580-1720]], tras una epidemia de peste.[1]
      Es de una sola nave, con espadaña de ladrillo y un retablo barroco muy restaurado.
      Cada agosto los vecinos suben en romería y reparten pan y queso.
      Véase también: Arquitectura popular manchega
    - |
      Hacía [[#11-40]] años que nadie abría la casa [[del puerto|de la barranca|de los abuelos]].
      —Olvida lo que te contaron de tu padre —dijo la tía, sin levantar la vista del mate—. Sentate y escuchá.
      Afuera empezaba a llover sobre los galpones.
tables:
  news:
    - Equipo: '[[Atlético|Deportivo|Unión]] [[+city]]'
      PJ: '[[#18-20]]'
      GF: '[[#9-44]]'
      Puntos: '[[#10-45]]'
    - Estación: '[[+city]]'
      Mín.: '[[#2-14]] °C'
      Máx.: '[[#16-35]] °C'
      Lluvia: '[[#0-40]] mm'
  food:
    - Finca: '[[La Loma|El Roble|Las Ánimas|Santa Rita]]'
      Cultivo: '[[café|maíz|aguacate|cacao]]'
      Hectáreas: '[[#2-90]]'
  work:
    - Nombre: '[[+person]]'
      Día: '[[+day]]'
      Turno: '[[mañana|tarde|noche]]'
  shopping:
    - Código: '[[+ref]]'
      Artículo: '[[fregona|cubo|bayeta|escoba]]'
      Existencias: '[[#0-300]]'
