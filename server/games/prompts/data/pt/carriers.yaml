carriers:
  - topic: travel
    texts:
      - Roteiro de [[#3-6]] dias em [[+city]] gastando pouco, com mais comida de rua do que museu.
      - Vou encarar [[#14-26]] horas de ônibus com um bebê de colo. O que levo na bolsa de mão pra viagem não virar um pesadelo?
      - Qual é a melhor altura para ir aos Açores?

  - topic: money
    texts:
      - Qual a diferença entre poupança e CDB?
      - Tô devendo R$ [[#2-9]].000 no rotativo do cartão. Compensa pegar um empréstimo pra quitar tudo de uma vez?
      - |-
        Me ajuda a fechar o mês:
        salário R$ [[#2800-3900]]
        aluguel R$ 1100
        mercado R$ [[#600-900]]
        luz e internet R$ 280
        condução R$ 220
        parcela da geladeira R$ 189
        Quanto sobra e onde dá pra cortar?

  - topic: business
    texts:
      - Vendo [[brigadeiro|marmita|bolo de pote]] por encomenda e nunca sei quanto cobrar. Como calculo o preço contando gás e embalagem?
      - Como cobro com jeitinho uma cliente que prometeu fazer o Pix há [[#2-4]] semanas?
      - Cria uma legenda pro meu salão anunciando escova com [[#10-30]]% de desconto às terças, sem parecer desespero.

  - topic: school
    texts:
      - 'Meu orientador disse que o tema do TCC está amplo demais: “o impacto da tecnologia na educação”. Dou aula pro [[#6-9]]º ano numa escola pública e queria aproveitar isso. Sugere uns recortes possíveis?'
      - n entendi regra de três composta, explica com um exemplo de [[pedreiro|torneira]]
      - Me dá três repertórios pra uma redação do Enem sobre [[mobilidade urbana|envelhecimento da população]] e diz onde encaixar cada um.

  - topic: work
    texts:
      - Como se calcula o décimo terceiro de quem entrou em [[abril|agosto]]?
      - |-
        Deixa mais profissional:
        “[[+name]], já é a terceira vez que a planilha chega errada e eu que fico até tarde arrumando. Dá pra conferir antes de mandar? Assim não tem condição.”
      - Tenho entrevista amanhã pra [[recepcionista|auxiliar de logística]]. O que respondo quando perguntarem meu maior defeito?

  - topic: home
    texts:
      - Apareceu mofo atrás do guarda-roupa depois dessa chuvarada. Como eu limpo e o que faço pra não voltar?
      - |-
        Resume esse comunicado do condomínio:
        “Informamos que, em virtude da limpeza semestral das caixas-d'água, o abastecimento ficará suspenso no dia [[#2-28]], das 8h às 15h. Recomenda-se armazenar água.”
      - O disjuntor cai quando ligo o chuveiro e o micro-ondas juntos. Por quê?

  - topic: culture
    texts:
      - Estou aprendendo violão e só sei [[#4-6]] acordes. Como treino a pestana sem acabar com a mão?
      - Qual a diferença entre [[samba e pagode|baião e xote|fado de Lisboa e de Coimbra]]? Queria saber reconhecer de ouvido.

  - topic: cooking
    texts:
      - Quantos dias antes devo pôr o bacalhau de molho, se as postas forem grossas? É a primeira vez que a consoada é cá em casa, vêm [[#8-15]] pessoas e não queria fazer má figura à frente da minha sogra.
      - 'Churrasco pra [[#12-35]] pessoas, metade criança: quanto compro de carne, linguiça, pão de alho e carvão?'
      - Meu [[pão de queijo|bolo de fubá]] sempre fica duro no dia seguinte. O que será que eu tô fazendo de errado?

  - topic: pets
    texts:
      - Como acalmar uma gata em noite de fogos?
      - Adotei um vira-lata de [[#3-7]] meses que rói tudo quando fica sozinho. Já foram dois chinelos e o pé do sofá. E agora?

  - topic: health
    texts:
      - Monta um treino de [[#15-30]] minutos pra fazer na sala, sem pular, porque o vizinho de baixo reclama.
      - Quero parar de tomar refrigerante, mas bebo quase [[um litro|dois litros]] por dia. Como vou diminuindo sem sofrer?

  - topic: family
    texts:
      - Escreve um convite de chá de bebê pra mandar no grupo da família, pedindo fralda [[M|G]] de um jeito simpático.
      - Fiquei de organizar a festa junina da rua e temos só R$ [[#400-900]] de vaquinha. Que brincadeiras e comidas dá pra fazer com isso, pensando em umas cinquenta pessoas, muitas delas idosas?

  - topic: language
    texts:
      - Quando é que se usa crase antes de horas e de nomes de cidade? Dá exemplos, que só a regra não me entra.
      - 'Passa pro espanhol: “Chegamos por volta das [[#14-22]]h. Podemos deixar as malas na recepção antes do check-in?”'

  - topic: garden
    texts:
      - Que temperos crescem bem em vaso numa janela de cozinha com [[#2-5]] horas de sol?
      - Minha [[samambaia|orquídea]] está secando nas pontas, mesmo na sombra. É água de mais ou de menos?

  - topic: transport
    texts:
      - Com o etanol a R$ 3,[[#60-99]] e a gasolina a R$ 5,[[#60-99]], qual compensa mais num carro flex que só roda na cidade?
      - Vou ver uma mota usada no sábado. O que devo verificar antes de fechar negócio com o vendedor?

  - topic: code
    texts:
      - |-
        Deu isso no deploy e na minha máquina funciona:
        TypeError: Cannot read properties of undefined (reading 'map')
          at Lista (Lista.jsx:[[#10-90]])
        Os dados vêm de uma API. Por onde começo a procurar?
      - Como valido um CEP em JavaScript aceitando com e sem hífen? Queria também uns casos de teste.
      - Fórmula pra somar só as vendas de [[março|outubro]] numa planilha com data na coluna A e valor na C.

  - topic: sport
    texts:
      - Dá pra aprender a nadar depois dos [[40|50|60]]? Tenho um pouco de medo de pôr o rosto na água.
      - Explica como funciona o saldo de gols e o confronto direto, que a gente vai usar no campeonato da firma.

  - topic: everyday
    texts:
      - Vou mudar de casa no mês que vem e tenho pouca coisa, mas um piano. O que devo perguntar à transportadora antes de fechar o preço?
      - Minha filha entrou no primeiro ano e enrola até tarde pra fazer a lição. Tem algum jeito de criar rotina sem precisar brigar todo dia?
      - Tenho umas trezentas fotos antigas e queria montar um álbum pra minha avó. Dá pra digitalizar só com o celular? Por onde eu começo?
      - A máquina de lavar balança muito na centrifugação e faz um barulho de metal. Como sei se é só o pé desnivelado ou se quebrou alguma peça?
      - Comecei a nadar peito faz um mês e afundo toda vez que levanto a cabeça pra respirar. Que exercícios ajudam a acertar esse movimento?
