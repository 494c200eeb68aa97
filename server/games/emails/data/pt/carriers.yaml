carriers:
  - domain: office-life
    split: train
    voice: work
    mails:
      - "Emenda do feriado\nFicou decidido que vamos emendar a sexta e compensar meia hora por dia. Quem fica de plantão é [[+who]]. Avise seus clientes, por favor."
      - "Ar-condicionado da sala\nO técnico vem na [[+day]], às [[+time]]. Até lá, melhor não usar a mesa do canto, porque continua pingando bem em cima dela."
  - domain: logistics
    split: train
    voice: work
    mails:
      - "Carreta de [[+city]]\nO motorista pegou chuva na serra e só chega amanhã cedo. Já remarquei a doca [[#1-6]] e avisei o pessoal da conferência."
  - domain: retail
    split: train
    voice: work
    mails:
      - "Fechamento do caixa\nA diferença de ontem era uma venda lançada duas vezes. Já estornei e bateu certinho. Estamos quase sem moeda para troco."
  - domain: software
    split: train
    voice: work
    mails:
      - "Subida de [[+day]]\nA correção do relatório passou nos testes. Falta só [[+who]] revisar; se der tempo, sobe junto com o ajuste do fuso horário."
  - domain: accounts
    split: train
    voice: work
    mails:
      - "Ata da reunião\nSegue a ata de hoje. Mantivemos a meta do trimestre e o treinamento passou para [[+month]]. Veja se esqueci alguma coisa.\nAttachment: ata.pdf"
  - domain: family
    split: train
    voice: personal
    mails:
      - "Almoço de domingo\nA mãe vai fazer feijoada e [[+who]] leva o pudim. Você traz o refri e umas cadeiras? Acho que vamos ser uns [[#10-18]]."
      - "chegamos!\nO ônibus atrasou [[#2-4]] horas, mas deu tudo certo. Tá um calorão aqui em [[+city]]. Amanhã a gente vai na casa da tia e eu mando foto."
  - domain: sport
    split: train
    voice: personal
    mails:
      - "Pelada de [[+day]]\nA quadra tá reservada das 20h às 21h. Tá faltando goleiro, pra variar. Leva o colete que ficou com você, de preferência lavado."
  - domain: pets
    split: train
    voice: personal
    mails:
      - "O Paçoca\nEle come duas vezes por dia e passeia de manhã. Se trovejar, vai se esconder no box, é normal. A ração tá embaixo do tanque."
  - domain: health
    split: train
    voice: service
    mails:
      - "Lembrete de exame\nSua coleta está marcada para [[+date]], às 7h. É preciso jejum de [[8|12]] horas; água pode. Leve o pedido médico."
  - domain: travel
    split: train
    voice: service
    mails:
      - "Sua passagem para [[+city]]\nEmbarque em [[+date]], às [[+time]], plataforma [[#2-30]]. Chegue meia hora antes, com documento com foto.\nAttachment: passagem.pdf"
  - domain: housing
    split: train
    voice: service
    mails:
      - "Limpeza da caixa-d'água\nNa [[+day]], o prédio fica sem água das 8h às 14h. Pedimos que ninguém use a máquina de lavar na véspera."
  - domain: school
    split: train
    voice: service
    mails:
      - "Festa junina\nO ensaio da quadrilha do [[#2-5]]º ano será na [[+day]], no horário da aula. Cada turma leva um prato; a de vocês ficou com o bolo de milho."
  - domain: utilities
    split: train
    voice: service
    mails:
      - "Desligamento programado\nVamos trocar um poste na sua rua em [[+date]]. A energia deve voltar até as 16h. <<Ver as ruas afetadas>>"
  - domain: gardening
    split: train
    voice: list
    mails:
      - "[orquídeas] Folha amarelando\nPela foto, parece excesso de água. Eu trocaria o substrato por casca de pinus e regaria só a cada [[#5-8]] dias."
  - domain: software
    split: train
    voice: list
    mails:
      - "[dev] Acentos no CSV\nDescobri: a planilha salvava com ponto e vírgula e outra codificação. Ajustei a leitura e o cedilha voltou. Valeu pela ajuda!"
  - domain: music
    split: train
    voice: list
    mails:
      - "[bateria] Ensaio de sábado\nComeça às 15h na quadra. Vamos passar a paradinha nova, então quem é do tamborim chega antes. Tem dois surdos com a pele furada."
  - domain: catering
    split: train
    voice: work
    mails:
      - "Marmitas de amanhã\nFechamos [[#60-140]] pedidos, sendo oito sem carne. O feijão já está de molho. Precisa buscar mais embalagem antes das dez."
  - domain: motoring
    split: train
    voice: service
    mails:
      - "Revisão concluída\nTrocamos óleo, filtro e a lâmpada do farol, conforme o orçamento aprovado. Sua moto pode ser retirada até as 18h."
  - domain: farming
    split: validation
    voice: work
    mails:
      - "Chuva no talhão [[#2-9]]\nDeu [[#25-70]] mm essa noite, então a colheitadeira não entra hoje. Vamos aproveitar para trocar a correia e limpar o secador."
  - domain: nursing
    split: validation
    voice: work
    mails:
      - "Troca de plantão\nVocê consegue ficar com o meu noturno de [[+date]]? Eu cubro o seu domingo. A coordenação já disse que pode."
  - domain: construction
    split: validation
    voice: work
    mails:
      - "Laje do segundo andar\nO concreto chega na [[+day]], às 7h. A ferragem foi conferida; falta só o eletricista passar os conduítes da cozinha."
  - domain: cooking
    split: validation
    voice: personal
    mails:
      - "Receita do pão de queijo\nO segredo é misturar polvilho doce e azedo e escaldar bem. Rende uns [[#30-50]] e pode congelar. Usa queijo meia cura, viu?"
  - domain: studies
    split: validation
    voice: personal
    mails:
      - "TCC\nA orientadora devolveu o capítulo [[#2-4]] com pouca coisa pra mexer, ufa. Vc me ajuda com as referências na [[+day]]?\nAttachment: capitulo.pdf"
  - domain: fitness
    split: validation
    voice: service
    mails:
      - "Aula remarcada\nA turma de [[hidroginástica|forró]] de [[+day]] vai começar às [[+time]] nesta semana. Sua vaga continua garantida."
  - domain: library
    split: validation
    voice: service
    mails:
      - "Devolução próxima\nOs [[#2-4]] livros que você pegou vencem em [[+date]]. Se precisar de mais tempo, <<veja como renovar>>."
  - domain: cycling
    split: validation
    voice: list
    mails:
      - "[pedal] Trilha de domingo\nSaída às 6h da padaria, [[#30-60]] km de estrada de terra. Levem câmara reserva e bastante água. Ninguém fica pra trás."
  - domain: volunteering
    split: validation
    voice: list
    mails:
      - "[mutirão] Agasalhos\nJá separamos [[#120-400]] peças por tamanho. Falta roupa de criança e alguém com carro para a entrega de [[+day]]."
  - domain: groceries
    split: validation
    voice: service
    mails:
      - "Sua feira está a caminho\nO pedido [[+ref]] chega até as [[+time]]. O mamão estava verde e mandamos manga no lugar, pelo mesmo preço."
  - domain: research
    split: test
    voice: work
    mails:
      - "Coleta no mangue\nA maré baixa é às [[+time]], então saímos duas horas antes. Já etiquetei os [[#20-60]] frascos. Não esqueça a bota."
  - domain: tourism
    split: test
    voice: work
    mails:
      - "Grupo de [[+city]]\nSão [[#15-40]] pessoas, duas com cadeira de rodas. Troquei o passeio de barco para a manhã, porque à tarde venta muito."
  - domain: printing
    split: test
    voice: work
    mails:
      - "Prova do cardápio\nO vermelho saiu um pouco mais escuro no papel fosco. Ajustei a cor e aumentei a letra das sobremesas.\nAttachment: prova.pdf"
  - domain: neighbours
    split: test
    voice: personal
    mails:
      - "Manga sobrando\nO pé carregou de novo e eu não dou conta. Deixei uma sacola no seu portão. Se quiser mais, é só chamar por cima do muro."
  - domain: moving
    split: test
    voice: personal
    mails:
      - "Mudança sábado\nO carreto vem às oito. Já encaixotei quase tudo, só falta desmontar o guarda-roupa. Vc tem chave de fenda? O almoço é por minha conta."
  - domain: council
    split: test
    voice: service
    mails:
      - "Vacinação no bairro\nNeste sábado, o posto abre das 8h às 17h para a vacina da gripe. Traga a caderneta. Não é preciso agendar."
  - domain: cinema
    split: test
    voice: service
    mails:
      - "Seus ingressos\nA sessão é hoje, às [[#18-21]]h, na sala [[#1-8]], fileira F. Quem comprou meia deve mostrar a carteirinha na entrada."
  - domain: birding
    split: test
    voice: list
    mails:
      - "[aves] Tucano no parque\nVi um casal hoje cedo, perto do lago, comendo na embaúba. Parece que tem ninho, então melhor não chegar muito perto."
  - domain: books
    split: test
    voice: list
    mails:
      - "[leitura] Encontro de [[+month]]\nVamos até o capítulo [[#8-20]]. Quem faz a mediação é [[+who]]. O café da esquina reservou a mesa grande pra gente."
  - domain: repair
    split: test
    voice: service
    mails:
      - "Seu ventilador ficou pronto\nTrocamos o capacitor e lubrificamos o motor. O serviço tem 90 dias de garantia. Para retirar, traga a ordem [[+ref]]."
  - domain: beekeeping
    split: test
    voice: personal
    mails:
      - "O mel do sítio\nEste ano a florada atrasou e depois não parou de chover, então tiramos bem menos mel. As [[#5-12]] caixas estão saudáveis, que é o que importa. Meu pai separou dois potes para você; levo quando for aí no feriado."
