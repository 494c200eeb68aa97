lists:
  first: ["Lucía", "Mateo", "Carmen", "Javier", "Ximena", "Andrés", "Pilar", "Iñaki", "Rocío", "Facundo", "Marisol", "Gonzalo", "Nuria", "Emiliano", "Paola", "Sergio", "Inés", "Rodrigo", "Yolanda", "Álvaro", "Camila", "Raúl"]
  last: ["Arriaga", "Benavides", "Cifuentes", "Del Olmo", "Escudero", "Ferreyra", "Galindo", "Hinojosa", "Iriarte", "Jaramillo", "Lozano", "Maldonado", "Noriega", "Olmedo", "Pardo", "Quiroga", "Robledo", "Salcedo", "Toledano", "Urrutia", "Valcárcel"]
  reader: ["Ana", "Beto", "Clara", "Dani", "Elena", "Fer", "Gabriela", "Hugo", "Irene", "Jorge", "Laura", "Manu", "Natalia", "Óscar", "Patricia", "Quique", "Rosa", "Santi", "Teresa", "Víctor"]
  full_name: ["[[@first]] [[@last]]"]
  who: ["Marta", "Paco", "Lorena", "Nacho", "Silvia", "Tomás", "Begoña", "Julián"]
  day: ["lunes", "martes", "miércoles", "jueves", "viernes"]
  month: ["enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "septiembre", "octubre", "noviembre"]
  date: ["[[#2-28]] de [[+month]]"]
  time: ["[[#9-18]]:[[00|15|30]]"]
  price: ["[[#14-190]],[[00|50|90]] €"]
  sum: ["[[#3-48]].[[#100-990]] €"]
  ref: ["[[#10000-99999]]"]
  city: ["Zaragoza", "Valencia", "Sevilla", "Bilbao", "Murcia", "Vigo", "Granada", "Oviedo", "Salamanca", "Alicante"]

frames:
  personal:
    open: ["", "Hola, [[@reader]]:", "Hola:", "Buenas,"]
    close: ["[[@first]] [[@last]]", "Un saludo,\n[[@first]] [[@last]]", "[[@first]] [[@last]]\n\nEnviado desde mi móvil", "Saludos,\n[[@first]] [[@last]]"]
  work:
    open: ["", "Buenos días:", "Hola, [[@reader]]:", "Buenas tardes, [[@reader]]:"]
    close: ["Un saludo,\n[[@first]] [[@last]]\n[[@brand]]", "[[@first]] [[@last]] | [[@brand]]", "Gracias,\n[[@first]] [[@last]]", "Saludos cordiales,\n[[@first]] [[@last]]\n[[@brand]], oficina de [[+city]]"]
  service:
    open: ["", "[[@brand]]", "Hola, [[@reader]]:"]
    close: ["El equipo de [[@brand]]", "[[@brand]] S.A., [[+city]]", "Atención al Cliente de [[@brand]]", "© 20[[#21-26]] [[@brand]]. Mensaje automático."]
  newsletter:
    open: ["", "Hola, [[@reader]]:"]
    close: ["[[@brand]]\n[Darse de baja](link) | [Preferencias](link)", "© [[@brand]] | [Darse de baja](link)"]
  list:
    open: ["", "Hola a todos:"]
    close: ["[[@first]]\n--\nLista de correo de [[@brand]]: [[@url]]", "[[@first]] [[@last]] (vía el foro de [[@brand]])", "--\n[[@first]] [[@last]], [[+city]]"]
