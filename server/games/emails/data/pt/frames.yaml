lists:
  first: ["Adriana", "Bruno", "Cíntia", "Diego", "Eliane", "Fábio", "Giovana", "Heitor", "Ivone", "João", "Kátia", "Leandro", "Márcia", "Nélson", "Otávio", "Priscila", "Rafael", "Simone", "Thiago", "Vanessa", "Wagner", "Yasmin"]
  last: ["Albuquerque", "Barreto", "Camargo", "Damasceno", "Esteves", "Figueiró", "Guedes", "Holanda", "Junqueira", "Lacerda", "Macedo", "Nogueira", "Paiva", "Queiroz", "Rezende", "Sampaio", "Tavares", "Uchoa", "Valadares", "Xavier", "Zanetti"]
  reader: ["Aline", "Beatriz", "Caio", "Débora", "Edu", "Flávia", "Gustavo", "Helena", "Igor", "Juliana", "Luana", "Marcelo", "Natália", "Paulo", "Renata", "Sérgio", "Tati", "Vítor", "Wesley", "Zeca"]
  full_name: ["[[@first]] [[@last]]"]
  salutation: ["Prezado "]
  who: ["a Cida", "o Rogério", "a Bia", "o Davi", "a Sueli", "o Anderson", "a Carol", "o Juninho"]
  day: ["segunda", "terça", "quarta", "quinta", "sexta"]
  month: ["janeiro", "fevereiro", "março", "abril", "maio", "junho", "julho", "agosto", "setembro", "outubro", "novembro"]
  date: ["[[#2-28]] de [[+month]]"]
  time: ["[[#8-17]]h[[|15|30]]"]
  price: ["R$ [[#39-480]],[[00|50|90]]"]
  sum: ["R$ [[#3-48]].[[#100-990]],00"]
  ref: ["[[#10000-99999]]"]
  city: ["Campinas", "Curitiba", "Fortaleza", "Goiânia", "Belém", "Londrina", "Salvador", "Uberlândia", "Natal", "Joinville"]

frames:
  personal:
    open: ["", "Oi, [[@reader]]!", "Olá,", "Bom dia,"]
    close: ["[[@first]] [[@last]]", "Abraço,\n[[@first]] [[@last]]", "[[@first]] [[@last]]\n\nEnviado do meu celular", "Até mais,\n[[@first]] [[@last]]"]
  work:
    open: ["", "Bom dia,", "Olá, [[@reader]], tudo bem?", "Boa tarde, [[@reader]]."]
    close: ["Atenciosamente,\n[[@first]] [[@last]]\n[[@brand]]", "[[@first]] [[@last]] | [[@brand]]", "Att.,\n[[@first]] [[@last]]\n[[@brand]] Ltda.", "Abs.,\n[[@first]]\n[[@brand]], filial [[+city]]"]
  service:
    open: ["", "[[@brand]]", "Olá, [[@reader]]!"]
    close: ["Equipe [[@brand]]", "[[@brand]] S.A., [[+city]]", "Central de Atendimento [[@brand]]", "© 20[[#21-26]] [[@brand]]. Mensagem automática."]
  newsletter:
    open: ["", "Olá, [[@reader]]!"]
    close: ["[[@brand]]\n[Cancelar inscrição](link) | [Preferências](link)", "© [[@brand]] | [Cancelar inscrição](link)"]
  list:
    open: ["", "Oi, pessoal,"]
    close: ["[[@first]]\n--\nLista de discussão [[@brand]]: [[@url]]", "[[@first]] [[@last]] (pelo grupo [[@brand]])", "--\n[[@first]] [[@last]], [[+city]]"]
