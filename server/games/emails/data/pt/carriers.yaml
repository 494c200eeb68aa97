carriers:
  - topic: office-life
    split: train
    voice: work
    texts:
      - |-
        Emenda do feriado
        Ficou decidido que vamos emendar a sexta e compensar meia hora por dia. Quem fica de plantão é [[+who]]. Avise seus clientes, por favor.
      - |-
        Ar-condicionado da sala
        O técnico vem na [[+day]], às [[+time]]. Até lá, melhor não usar a mesa do canto, porque continua pingando bem em cima dela.

  - topic: logistics
    split: train
    voice: work
    texts:
      - |-
        Carreta de [[+city]]
        O motorista pegou chuva na serra e só chega amanhã cedo. Já remarquei a doca [[#1-6]] e avisei o pessoal da conferência.

  - topic: retail
    split: train
    voice: work
    texts:
      - |-
        Fechamento do caixa
        A diferença de ontem era uma venda lançada duas vezes. Já estornei e bateu certinho. Estamos quase sem moeda para troco.

  - topic: software
    split: train
    voice: work
    texts:
      - |-
        Subida de [[+day]]
        A correção do relatório passou nos testes. Falta só [[+who]] revisar; se der tempo, sobe junto com o ajuste do fuso horário.

  - topic: accounts
    split: train
    voice: work
    texts:
      - |-
        Ata da reunião
        Segue a ata de hoje. Mantivemos a meta do trimestre e o treinamento passou para [[+month]]. Veja se esqueci alguma coisa.
        Attachment: ata.pdf

  - topic: family
    split: train
    voice: personal
    texts:
      - |-
        Almoço de domingo
        A mãe vai fazer feijoada e [[+who]] leva o pudim. Você traz o refri e umas cadeiras? Acho que vamos ser uns [[#10-18]].
      - |-
        chegamos!
        O ônibus atrasou [[#2-4]] horas, mas deu tudo certo. Tá um calorão aqui em [[+city]]. Amanhã a gente vai na casa da tia e eu mando foto.

  - topic: sport
    split: train
    voice: personal
    texts:
      - |-
        Pelada de [[+day]]
        A quadra tá reservada das 20h às 21h. Tá faltando goleiro, pra variar. Leva o colete que ficou com você, de preferência lavado.

  - topic: pets
    split: train
    voice: personal
    texts:
      - |-
        O Paçoca
        Ele come duas vezes por dia e passeia de manhã. Se trovejar, vai se esconder no box, é normal. A ração tá embaixo do tanque.

  - topic: health
    split: train
    voice: service
    texts:
      - |-
        Lembrete de exame
        Sua coleta está marcada para [[+date]], às 7h. É preciso jejum de [[8|12]] horas; água pode. Leve o pedido médico.

  - topic: travel
    split: train
    voice: service
    texts:
      - |-
        Sua passagem para [[+city]]
        Embarque em [[+date]], às [[+time]], plataforma [[#2-30]]. Chegue meia hora antes, com documento com foto.
        Attachment: passagem.pdf

  - topic: housing
    split: train
    voice: service
    texts:
      - |-
        Limpeza da caixa-d'água
        Na [[+day]], o prédio fica sem água das 8h às 14h. Pedimos que ninguém use a máquina de lavar na véspera.

  - topic: school
    split: train
    voice: service
    texts:
      - |-
        Festa junina
        O ensaio da quadrilha do [[#2-5]]º ano será na [[+day]], no horário da aula. Cada turma leva um prato; a de vocês ficou com o bolo de milho.

  - topic: utilities
    split: train
    voice: service
    texts:
      - |-
        Desligamento programado
        Vamos trocar um poste na sua rua em [[+date]]. A energia deve voltar até as 16h. [Ver as ruas afetadas](link)

  - topic: gardening
    split: train
    voice: list
    texts:
      - |-
        [orquídeas] Folha amarelando
        Pela foto, parece excesso de água. Eu trocaria o substrato por casca de pinus e regaria só a cada [[#5-8]] dias.

  - topic: software
    split: train
    voice: list
    texts:
      - |-
        [dev] Acentos no CSV
        Descobri: a planilha salvava com ponto e vírgula e outra codificação. Ajustei a leitura e o cedilha voltou. Valeu pela ajuda!

  - topic: music
    split: train
    voice: list
    texts:
      - |-
        [bateria] Ensaio de sábado
        Começa às 15h na quadra. Vamos passar a paradinha nova, então quem é do tamborim chega antes. Tem dois surdos com a pele furada.

  - topic: catering
    split: train
    voice: work
    texts:
      - |-
        Marmitas de amanhã
        Fechamos [[#60-140]] pedidos, sendo oito sem carne. O feijão já está de molho. Precisa buscar mais embalagem antes das dez.

  - topic: motoring
    split: train
    voice: service
    texts:
      - |-
        Revisão concluída
        Trocamos óleo, filtro e a lâmpada do farol, conforme o orçamento aprovado. Sua moto pode ser retirada até as 18h.

  - topic: farming
    split: validation
    voice: work
    texts:
      - |-
        Chuva no talhão [[#2-9]]
        Deu [[#25-70]] mm essa noite, então a colheitadeira não entra hoje. Vamos aproveitar para trocar a correia e limpar o secador.

  - topic: nursing
    split: validation
    voice: work
    texts:
      - |-
        Troca de plantão
        Você consegue ficar com o meu noturno de [[+date]]? Eu cubro o seu domingo. A coordenação já disse que pode.

  - topic: construction
    split: validation
    voice: work
    texts:
      - |-
        Laje do segundo andar
        O concreto chega na [[+day]], às 7h. A ferragem foi conferida; falta só o eletricista passar os conduítes da cozinha.

  - topic: cooking
    split: validation
    voice: personal
    texts:
      - |-
        Receita do pão de queijo
        O segredo é misturar polvilho doce e azedo e escaldar bem. Rende uns [[#30-50]] e pode congelar. Usa queijo meia cura, viu?

  - topic: studies
    split: validation
    voice: personal
    texts:
      - |-
        TCC
        A orientadora devolveu o capítulo [[#2-4]] com pouca coisa pra mexer, ufa. Vc me ajuda com as referências na [[+day]]?
        Attachment: capitulo.pdf

  - topic: fitness
    split: validation
    voice: service
    texts:
      - |-
        Aula remarcada
        A turma de [[hidroginástica|forró]] de [[+day]] vai começar às [[+time]] nesta semana. Sua vaga continua garantida.

  - topic: library
    split: validation
    voice: service
    texts:
      - |-
        Devolução próxima
        Os [[#2-4]] livros que você pegou vencem em [[+date]]. Se precisar de mais tempo, [veja como renovar](link).

  - topic: cycling
    split: validation
    voice: list
    texts:
      - |-
        [pedal] Trilha de domingo
        Saída às 6h da padaria, [[#30-60]] km de estrada de terra. Levem câmara reserva e bastante água. Ninguém fica pra trás.

  - topic: volunteering
    split: validation
    voice: list
    texts:
      - |-
        [mutirão] Agasalhos
        Já separamos [[#120-400]] peças por tamanho. Falta roupa de criança e alguém com carro para a entrega de [[+day]].

  - topic: groceries
    split: validation
    voice: service
    texts:
      - |-
        Sua feira está a caminho
        O pedido [[+ref]] chega até as [[+time]]. O mamão estava verde e mandamos manga no lugar, pelo mesmo preço.

  - topic: research
    split: test
    voice: work
    texts:
      - |-
        Coleta no mangue
        A maré baixa é às [[+time]], então saímos duas horas antes. Já etiquetei os [[#20-60]] frascos. Não esqueça a bota.

  - topic: tourism
    split: test
    voice: work
    texts:
      - |-
        Grupo de [[+city]]
        São [[#15-40]] pessoas, duas com cadeira de rodas. Troquei o passeio de barco para a manhã, porque à tarde venta muito.

  - topic: printing
    split: test
    voice: work
    texts:
      - |-
        Prova do cardápio
        O vermelho saiu um pouco mais escuro no papel fosco. Ajustei a cor e aumentei a letra das sobremesas.
        Attachment: prova.pdf

  - topic: neighbours
    split: test
    voice: personal
    texts:
      - |-
        Manga sobrando
        O pé carregou de novo e eu não dou conta. Deixei uma sacola no seu portão. Se quiser mais, é só chamar por cima do muro.

  - topic: moving
    split: test
    voice: personal
    texts:
      - |-
        Mudança sábado
        O carreto vem às oito. Já encaixotei quase tudo, só falta desmontar o guarda-roupa. Vc tem chave de fenda? O almoço é por minha conta.

  - topic: council
    split: test
    voice: service
    texts:
      - |-
        Vacinação no bairro
        Neste sábado, o posto abre das 8h às 17h para a vacina da gripe. Traga a caderneta. Não é preciso agendar.

  - topic: cinema
    split: test
    voice: service
    texts:
      - |-
        Seus ingressos
        A sessão é hoje, às [[#18-21]]h, na sala [[#1-8]], fileira F. Quem comprou meia deve mostrar a carteirinha na entrada.

  - topic: birding
    split: test
    voice: list
    texts:
      - |-
        [aves] Tucano no parque
        Vi um casal hoje cedo, perto do lago, comendo na embaúba. Parece que tem ninho, então melhor não chegar muito perto.

  - topic: books
    split: test
    voice: list
    texts:
      - |-
        [leitura] Encontro de [[+month]]
        Vamos até o capítulo [[#8-20]]. Quem faz a mediação é [[+who]]. O café da esquina reservou a mesa grande pra gente.

  - topic: repair
    split: test
    voice: service
    texts:
      - |-
        Seu ventilador ficou pronto
        Trocamos o capacitor e lubrificamos o motor. O serviço tem 90 dias de garantia. Para retirar, traga a ordem [[+ref]].

  - topic: beekeeping
    split: test
    voice: personal
    texts:
      - |-
        O mel do sítio
        Este ano a florada atrasou e depois não parou de chover, então tiramos bem menos mel. As [[#5-12]] caixas estão saudáveis, que é o que importa. Meu pai separou dois potes para você; levo quando for aí no feriado.
