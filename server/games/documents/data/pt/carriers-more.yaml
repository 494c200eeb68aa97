carriers:
  - topic: email-inventario
    kind: mail
    tasks:
      - O que a minha equipe precisa fazer antes do inventário?
      - Monte um cronograma com os horários citados.
      - O que deu errado na última contagem?
    texts:
      - |-
        De: [[@person]]
        Para: Líderes de turno
        Cc: Controladoria
        Assunto: Inventário do depósito [[#2-9]], como vai funcionar
        Anexos: mapa-das-ruas.pdf, duplas.xlsx

        Boa tarde a todos,

        O inventário ficou para o último sábado do mês, e desta vez vamos contar os [[#1800-4200]] endereços de uma vez só, porque a auditoria não aceitou a contagem por amostragem que fizemos no semestre passado. ¶

        O recebimento fecha na sexta ao meio-dia. Caminhão que chegar depois disso volta na segunda, e as transportadoras já foram avisadas. A expedição segue até as 18h, mas tudo o que estiver faturado e não tiver saído precisa ficar na doca 4, com fita amarela, para não ser contado como estoque.

        Começamos às sete. As duplas e as ruas de cada uma estão na planilha anexa. ¶

        Da última vez, quase toda a diferença veio de caixa aberta contada como caixa cheia e de produto guardado no endereço vizinho, então peço que orientem o pessoal a abrir o que estiver sem lacre e a bipar a etiqueta da prateleira antes da do produto. Ninguém conta a rua em que trabalha. Se as duas contagens não baterem, a terceira é comigo.

        Avariado e vencido vão para a gaiola. Não joguem nada fora.

        O almoço é por conta da empresa e chega ao meio-dia e meia. Quem depende do fretado deve dar o nome ao RH até quarta, já que no sábado só roda uma linha e o itinerário vai ser montado de acordo com os endereços de quem se inscrever. ¶

        Preciso que cada líder me confirme a sua lista até amanhã. ¶ Se tudo correr bem, às quatro da tarde estamos liberados.

        Agradeço desde já o esforço, pois sei que é o segundo sábado seguido para muita gente. ¶

        [[@person]]
        Logística | [[@brand]]
  - topic: email-contabilidade
    kind: mail
    tasks:
      - Quais documentos a contabilidade está pedindo?
      - Que prazos eu não posso perder?
      - Rascunhe uma resposta dizendo o que vou providenciar.
    texts:
      - |-
        De: [[@person]]
        Para: [[@person.2]]
        Assunto: Pendências do fechamento (cliente [[#100-999]])

        Olá, tudo bem?

        Comecei o fechamento da padaria e parei no meio, porque o total das vendas no cartão que aparece no relatório da maquininha está R$ [[#310-980]],00 acima do que foi emitido em cupom, e prefiro entender a diferença antes de calcular o imposto. Meu palpite são as encomendas de bolo, que vocês cobram num mês e entregam no outro. ¶

        Estão faltando três coisas:
        - o extrato da segunda conta, em PDF e não em foto;
        - a nota de compra do forno novo;
        - o recibo do aluguel, que veio sem assinatura.

        Mandei em anexo a relação do que já recebi e a prévia da folha. Dê uma olhada nas horas extras do forneiro, que dobraram. ¶

        Sobre a moça que vai começar no balcão: ela só pode entrar depois do exame admissional e do registro, que eu preciso transmitir até a véspera do primeiro dia, mesmo que a ideia de vocês seja fazer só uma semana de teste. Sei que parece exagero. A multa, porém, é bem maior que o salário dela.

        Notei também que a escola das crianças continua saindo da conta da empresa. Não é o fim do mundo, mas tenho de lançar como retirada de sócio, e fica muito mais simples para todos se vocês fizerem uma transferência por mês para a conta pessoal e pagarem tudo de lá.

        Se os documentos chegarem até o dia 12, devolvo a guia no dia 15. Ela vence no dia 20. ¶

        Na semana que vem estou em curso de manhã e só vejo as mensagens depois do almoço. ¶ Havendo urgência, ligue para o escritório. Alguém sempre atende.

        Um abraço,
        [[@person]]
  - topic: email-estudo-do-meio
    kind: mail
    tasks:
      - O que meu filho precisa levar na saída?
      - Quanto custa e até quando tenho de autorizar?
      - Resuma o recado da escola em poucas linhas.
    texts:
      - |-
        De: Coordenação do Fundamental
        Para: Famílias do [[#6-8]]º ano
        Assunto: Estudo do meio no manguezal
        Anexos: autorizacao.pdf, ficha-de-saude.pdf

        Queridas famílias,

        Na última quinta-feira do mês levaremos as turmas ao manguezal da barra, onde os alunos vão medir a salinidade da água, observar a vegetação e entrevistar as marisqueiras, fechando o projeto que Ciências e Geografia vêm desenvolvendo desde o começo do bimestre.

        O ônibus sai às 6h40, sem tolerância, por causa da maré. A volta está prevista para as 16h. ¶

        O custo é de R$ [[#70-98]],00 e cobre transporte, monitores, seguro e almoço. Nenhum aluno deixará de ir por esse motivo: quem precisar de outro arranjo pode me procurar, com toda a discrição. ¶

        Na mochila devem ir garrafa de água, boné, repelente, uma muda completa de roupa, um saco plástico para a roupa suja e o caderno de campo que foi montado em sala, de preferência com lápis, já que a caneta falha no papel úmido. O calçado tem de ser tênis velho, bem amarrado. Chinelo fica preso na lama.

        Celular, só desligado.

        A autorização e a ficha de saúde precisam voltar assinadas até a segunda-feira anterior. ¶ Sem os dois papéis o aluno permanece na escola, com atividade na biblioteca.

        Se a criança toma algum remédio durante o dia, entreguem a caixa identificada e uma cópia da receita diretamente à professora, na hora do embarque, pois os monitores não estão autorizados a dar nenhuma medicação, nem mesmo para enjoo.

        Em caso de chuva forte a saída será remarcada, e avisaremos na véspera até as 18h. ¶

        Fico à disposição para qualquer dúvida. ¶

        Com carinho,
        [[+person]]
        Coordenação pedagógica
        Colégio [[@brand]]
        Atendimento às famílias: terças e quintas
  - topic: email-revisao-livro
    kind: mail
    tasks:
      - Quais dúvidas da revisão eu preciso responder?
      - O prazo do livro está em risco?
      - Liste o que foi alterado no texto.
    texts:
      - |-
        De: [[@person]]
        Para: Produção editorial
        Cc: [[@person.2]]
        Enviada em: [[+day]], [[+time]]
        Assunto: Segunda prova do livro de memórias
        Anexos: prova2-marcada.pdf, duvidas.docx

        Oi, gente,

        Terminei a leitura das [[#212-340]] páginas. Está bem mais limpo que a primeira prova, mas ainda marquei [[#60-140]] emendas, quase todas de hifenização e de linha solta no alto da página. ¶

        Padronizei os nomes de navio em itálico, passei os números até dez para extenso e mantive a grafia antiga nas cartas do avô, com uma nota explicando a opção, porque o autor faz questão e porque, francamente, elas perdem metade da graça se forem atualizadas.

        As marcações estão no PDF, e as perguntas, num arquivo à parte. ¶ Só três dúvidas dependem do autor.

        A primeira é a enchente, que no capítulo 2 acontece quando ele tinha nove anos e no capítulo 7 reaparece no ano do serviço militar, sem que dê para saber se foram duas enchentes ou se a memória pregou uma peça. A segunda é a tia, ora Zulmira, ora Zelmira. A terceira é a foto da página 88, cuja legenda cita cinco pessoas. Eu só conto quatro.

        Não mexi no índice de nomes. Ele só deve ser refeito com a paginação fechada.

        Se as respostas vierem em uma semana, a diagramação emenda em dois dias, eu confiro no dia seguinte e o arquivo segue para a gráfica dentro do combinado, mas qualquer atraso além disso nos joga para depois do lançamento que a livraria já anunciou. ¶ Alguém consegue telefonar para o autor? E-mail ele não abre. ¶

        Minha nota vai no fim do mês, junto com a do outro livro. ¶

        Beijos e bom trabalho,
        [[@person]]

        P.S.: a orelha ainda está com o título provisório.
  - topic: fatura-oficina
    kind: bill
    tasks:
      - O que foi feito no carro e quanto custou?
      - Confira se a soma está certa.
      - Que serviços a oficina recomenda para depois?
    texts:
      - |-
        Auto Center [[@brand]]
        Fatura nº [[#1000-9999]]
        Cliente: [[+person]]
        Veículo: utilitário 1.4 branco, [[#82-139]] mil km

        O cliente relatou chiado ao frear e volante trepidando acima de oitenta por hora, o que confirmamos no teste de rua e atribuímos aos discos dianteiros, empenados e já abaixo da espessura mínima indicada pelo fabricante.

        Par de discos dianteiros: R$ 420,00
        Jogo de pastilhas: R$ 165,00
        Fluido de freio: R$ 55,00
        Alinhamento e balanceamento: R$ 140,00
        Mão de obra: R$ 260,00
        Total: R$ 1.040,00

        O serviço foi autorizado por telefone. O prazo para pagamento é de quinze dias. ¶

        As peças trocadas ficaram numa caixa, no porta-malas.

        Nos primeiros trezentos quilômetros evite freadas bruscas e descidas longas com o carro carregado, porque a pastilha nova ainda está assentando no disco e pode vitrificar se esquentar demais. Um leve cheiro de queimado nos primeiros dias é normal.

        Durante a inspeção vimos que a correia dentada está ressecada e que o amortecedor traseiro direito começou a vazar, mas nenhum dos dois entrou nesta fatura, já que o cliente preferiu deixar para a próxima revisão. A correia não aguenta mais que cinco mil quilômetros. O estepe estava vazio e foi calibrado. ¶

        Clientes com cadastro podem dividir o valor em duas vezes, sem juros. ¶ Depois do vencimento há multa de 2%.

        A nota fiscal das peças é emitida separadamente da nota de serviço. ¶

        Garantia de noventa dias.

        Guarde esta via.

        Abrimos aos sábados até o meio-dia.

        Obrigado e boa viagem!
  - topic: fatura-bufe
    kind: bill
    tasks:
      - Por que o valor ficou acima do orçamento?
      - Quanto ainda falta pagar ao bufê?
      - Separe o que estava contratado do que foi extra.
    texts:
      - |-
        BUFÊ [[~upper [[@brand]]]]
        Fatura de encerramento nº [[#100-999]]
        Evento: confraternização de funcionários, pedido [[#2000-8999]]
        Aos cuidados de [[+person]]

        Segue o acerto final do almoço servido no salão da empresa, calculado sobre as oitenta pessoas do contrato e acrescido do que foi pedido no próprio dia pela comissão organizadora, conforme a comanda assinada ao fim do serviço.

        Almoço, 80 pessoas a R$ 65,00: R$ 5.200,00
        Convidados a mais, 6 a R$ 65,00: R$ 390,00
        Hora extra de quatro garçons: R$ 240,00
        Taças quebradas, 5 a R$ 8,00: R$ 40,00
        Total: R$ 5.870,00
        Entrada recebida: R$ 2.600,00
        Saldo: R$ 3.270,00

        O saldo vence em sete dias corridos. ¶

        A contagem de convidados é feita pelos pratos servidos. Crianças de até seis anos não foram cobradas.

        A hora extra corresponde ao período das 16h às 17h, quando a equipe já deveria estar desmontando as mesas e permaneceu servindo café e sobremesa porque o sorteio de brindes começou com atraso.

        Não cobramos a toalha manchada de vinho, que saiu na lavagem. ¶

        Por norma sanitária não deixamos com o cliente as sobras que ficaram expostas no balcão, mas o bolo que não chegou a ser cortado e os refrigerantes fechados foram guardados na geladeira da copa, com o conhecimento da recepção. Ficou conosco um casaco cinza, esquecido numa cadeira.

        Caso o financeiro precise do número do pedido na nota, avise antes de pagar. ¶ Nota emitida não pode ser alterada.

        O recibo de quitação sai em dois dias úteis após o crédito. ¶

        Foi um prazer atender vocês.

        A agenda do ano que vem já está aberta.

        Setor financeiro, das 9h às 17h.
  - topic: fatura-veterinaria
    kind: bill
    tasks:
      - Explique cada item desta conta.
      - Que cuidados tenho de ter com a gata em casa?
      - Quando vence e o que já está incluído no valor?
    texts:
      - |-
        Clínica Veterinária [[@brand]]
        Fatura [[#10000-99999]]
        Responsável: [[+person]]
        Paciente: [[Mingau|Amora|Frida|Nina]], gata, [[#6-12]] anos

        A paciente deu entrada sem comer havia dois dias, com a gengiva inflamada e dois dentes fraturados, e ficou internada por uma noite para receber soro e fazer os exames exigidos antes de qualquer procedimento com anestesia.

        Consulta: R$ 150,00
        Exames de sangue: R$ 190,00
        Diária de internação: R$ 180,00
        Anestesia inalatória: R$ 320,00
        Limpeza e duas extrações: R$ 460,00
        Total a pagar: R$ 1.300,00

        Como combinado na alta, o pagamento pode ser feito em até dez dias. ¶ Não houve depósito na internação.

        Os remédios aplicados na clínica estão incluídos na diária. Os da receita são comprados à parte. ¶

        Durante uma semana ofereça somente ração úmida ou a ração de costume amolecida em água morna, em porções pequenas, e mantenha a gata dentro de casa, longe de brinquedos duros e de outros animais que possam disputar o pote com ela.

        Um pouco de saliva rosada no primeiro dia é esperado. Se houver sangramento contínuo ou se ela passar um dia inteiro sem comer, volte sem marcar hora.

        Nunca dê analgésico de uso humano.

        Quem tem plano de saúde animal deve quitar a fatura conosco e depois pedir o reembolso à operadora, que costuma exigir o laudo, o resultado dos exames e o recibo com o número do microchip. Entregamos tudo no mesmo dia. ¶

        O retorno, em quinze dias, não é cobrado.

        Dúvidas sobre valores são tratadas em horário comercial. ¶

        Plantão 24 horas.

        Estimamos melhoras!
  - topic: fatura-vidraceiro
    kind: bill
    tasks:
      - Que trabalhos foram faturados?
      - Verifique o cálculo do IVA e do total.
      - O que fica fora da garantia?
    texts:
      - |-
        [[@brand]], Vidros e Caixilharia, Lda.
        Fatura FT [[#100-999]]/[[#10-99]]
        Cliente: [[+person]], [[+town]]

        Substituição das duas janelas da sala por caixilhos de alumínio com corte térmico e vidro duplo, incluindo a remoção das antigas, o transporte do entulho e o remate interior, de acordo com o orçamento aceite pelo cliente.

        Duas janelas oscilobatentes: 960,00 €
        Fita e enrolador de estore: 40,00 €
        Montagem: 200,00 €
        Subtotal: 1.200,00 €
        IVA a 23%: 276,00 €
        Total: 1.476,00 €

        Pagamento a trinta dias da data de emissão. ¶

        A fita do estore não constava do orçamento. Estava a desfazer-se e foi trocada com o acordo do cliente. ¶

        Ao retirar o caixilho do lado da rua encontrámos o peitoril de pedra rachado de um lado ao outro, pelo que selámos a fenda provisoriamente, sem custo, e aconselhamos que seja visto por um pedreiro antes do próximo inverno.

        Não abra as janelas nas primeiras 24 horas nem pinte por cima do silicone.

        Como as janelas novas vedam muito melhor do que as antigas, é natural que apareça alguma condensação nas paredes mais frias, o que se resolve arejando a casa dez minutos por dia e não constitui defeito de fabrico ou de montagem.

        A garantia é de três anos e não abrange a quebra de vidros nem os danos causados por produtos abrasivos. A primeira afinação das ferragens é gratuita.

        Este documento não serve de recibo, que será emitido após boa cobrança. ¶ Não aceitamos cheques.

        Os atrasos vencem juros à taxa legal. ¶

        Encerramos para almoço das 13h às 14h.

        Gratos pela preferência.

        Processado por computador.
  - topic: ata-cipa
    kind: report
    tasks:
      - Quais providências foram decididas e quem cuida de cada uma?
      - O que causou o acidente relatado?
      - Resuma a ata para quem faltou à reunião.
    texts:
      - |-
        Comissão Interna de Prevenção de Acidentes da [[@brand]]
        Ata da [[#3-11]]ª reunião ordinária

        Reuniram-se no refeitório, sob a presidência de [[@person]], [[#7-12]] membros da comissão, além do técnico de segurança e da encarregada da lavanderia, convidada a prestar esclarecimentos sobre a ocorrência do mês. A ata anterior foi lida e aprovada.

        Houve um acidente com afastamento de quatro dias. Uma auxiliar escorregou ao lado da lavadora 3 e torceu o punho. ¶

        A apuração mostrou que a mangueira de descarga pingava havia pelo menos duas semanas, que o defeito tinha sido comunicado de boca ao turno da noite e que ninguém abriu ordem de serviço, porque o único computador do setor fica numa sala trancada depois das 18h. A funcionária usava a bota adequada.

        Decidiu-se deixar um bloco de ordens em papel junto ao relógio de ponto. A manutenção recolherá as folhas toda manhã.

        Na ronda mensal foram encontrados dois extintores escondidos atrás de carrinhos de roupa e uma luz de emergência queimada. [[@person.2]] providenciará a pintura da faixa no piso até a próxima reunião.

        Os representantes da passadoria voltaram a reclamar do calor, que passa dos trinta e quatro graus no meio da tarde, e pediram que constasse em ata que os exaustores prometidos no ano passado ainda não foram comprados. A gerência respondeu que aguarda o terceiro orçamento. Até lá, haverá pausa de dez minutos a cada hora. ¶

        O simulado de abandono do prédio será feito sem aviso, em data que só a brigada conhecerá. ¶

        Acompanham esta ata as fotos da ronda e a lista de presença. ¶

        A próxima reunião será daqui a um mês.

        Encerrou-se a sessão às 15h40.

        Secretariou [[@person.3]].

        Afixar no mural por trinta dias.
  - topic: vistoria-apartamento
    kind: report
    tasks:
      - Quais defeitos o imóvel já tinha na entrada?
      - O que o proprietário se comprometeu a consertar?
      - Como faço para contestar o laudo?
    texts:
      - |-
        LAUDO DE VISTORIA DE ENTRADA
        Imobiliária [[@brand]], contrato [[+ref]]
        Apartamento [[#2-9]]0[[#1-4]], dois quartos, sem mobília

        A vistoria foi feita de dia, com água e energia ligadas, e descreve apenas o que se pode ver sem desmontar nada, de modo que não vale como avaliação da estrutura, da fiação embutida ou do encanamento do prédio.

        Sala. Paredes recém-pintadas de branco fosco. O piso laminado tem um risco de um palmo perto da varanda, e a porta de correr agarra no fim do trilho. ¶

        Cozinha. Pia de granito sem trincas, com mancha escura em volta da torneira. O gabinete está estufado na parte de baixo, por vazamento antigo, mas o sifão foi trocado e não pingou nos cinco minutos em que deixamos a água correr com a cuba cheia.

        Quarto da frente. Sem observações.

        Quarto dos fundos. Faltam um puxador do armário e duas palhetas da persiana. Há sinais de mofo no canto do teto.

        Banheiro. Louças inteiras, boxe de vidro com as roldanas gastas e seis furos nos azulejos, tapados com massa. A descarga dispara de vez em quando.

        O proprietário se compromete a consertar a descarga e a persiana em até vinte dias, ficando os demais itens registrados somente para que não sejam cobrados do inquilino quando o imóvel for devolvido. ¶

        Foram entregues duas chaves da porta social, uma da caixa de correio e um controle da garagem. O relógio de luz marcava [[#10000-48000]] kWh.

        O inquilino tem sete dias para contestar este laudo, por escrito e com fotos. Passado o prazo, entende-se que concordou com tudo. ¶

        As fotografias anexas fazem parte do laudo. ¶

        Vistoria feita por [[+person]].

        Emitido em três vias. ¶

        Rubricar todas as páginas.
  - topic: norma-viagens
    kind: report
    tasks:
      - Quais despesas de viagem são reembolsadas?
      - Quais são os prazos para pedir a viagem e prestar contas?
      - O que muda para quem vai de carro próprio?
    texts:
      - |-
        [[@brand]] | Norma interna [[#10-48]]
        Viagens a serviço e reembolso de despesas
        Revisão [[#2-7]]

        Esta norma vale para empregados, estagiários e diretores que precisem se deslocar a mais de cem quilômetros do seu local de trabalho, seja para visitar clientes, seja para participar de feiras, cursos ou reuniões em outra unidade.

        A viagem deve ser pedida com dez dias de antecedência e aprovada pela chefia imediata. Ninguém aprova a própria viagem. ¶

        Passagens e hotel são reservados pelo setor de compras, na tarifa mais baixa que atenda ao horário do compromisso. Quem quiser emendar o fim de semana paga a diferença.

        As refeições são reembolsadas até R$ [[#9-14]]0,00 por dia, mediante nota fiscal com os itens discriminados, não sendo aceito o simples comprovante do cartão nem a conta de várias pessoas sem a indicação de quem estava à mesa e por quê.

        Não são reembolsados bebidas alcoólicas, frigobar, multas de trânsito e despesas de acompanhantes.

        Quem usar carro próprio recebe R$ 1,30 por quilômetro, valor que já cobre combustível, desgaste e seguro, e apresenta à parte os recibos de pedágio e de estacionamento, junto com o trajeto percorrido e o nome dos clientes visitados. É proibido pegar a estrada depois das 22h. Nesse caso, pernoite.

        A prestação de contas é entregue em cinco dias úteis após a volta. Enquanto houver uma em aberto, não se libera novo adiantamento.

        Perdeu a nota? Preencha a declaração de extravio, aceita uma vez por semestre. ¶

        Os formulários de pedido e de prestação de contas são os anexos I e II. ¶

        Os casos omissos serão resolvidos pela diretoria administrativa.

        Fica revogada a revisão anterior.

        Elaboração: [[+person]]. ¶

        Uso interno.
  - topic: relatorio-camara-fria
    kind: report
    tasks:
      - Qual foi a causa da ocorrência e qual o prejuízo?
      - Monte a linha do tempo do que aconteceu.
      - Que medidas ainda estão pendentes?
    texts:
      - |-
        Relatório de ocorrência nº [[#20-190]]
        Supermercado [[@brand]], loja [[#2-18]]
        Assunto: perda de mercadoria na câmara de laticínios

        Na madrugada de domingo a câmara ficou cerca de seis horas sem refrigeração, e a temperatura, que deve se manter abaixo de cinco graus, chegou a catorze antes que o repositor do primeiro turno estranhasse o silêncio do motor e chamasse a gerência. ¶

        Pelo que apuramos, a sequência foi esta:
        0h50, queda de energia no bairro
        1h05, volta da energia, sem partida do compressor
        2h30, disparo do alarme de temperatura
        6h10, chegada do repositor
        7h00, compressor religado pelo técnico

        O disjuntor do compressor desarmou na volta da energia. O equipamento em si não tem defeito.

        O alarme funcionou, mas a mensagem automática foi para o celular de um subgerente que saiu da empresa há três meses, e o vigia, que ouviu o apito ao fazer a ronda, pensou que fosse a empilhadeira avisando que tinha terminado de carregar.

        Por orientação da nutricionista, descartamos todos os iogurtes, queijos frescos e massas recheadas. Nada chegou à área de venda. A perda, a preço de custo, foi de R$ [[#11-19]].[[#100-900]],00.

        Não se propõe punição a ninguém.

        Já atualizamos os telefones do alarme, que agora avisa três pessoas, e incluímos a leitura dos termômetros na ronda da noite. Falta instalar um relé que retarde a partida do motor depois de uma queda de energia, serviço que foi orçado e depende da aprovação da matriz, assim como a revisão das outras duas câmaras. ¶

        A seguradora foi comunicada na segunda-feira e ainda não respondeu. ¶

        Seguem anexos o gráfico e a lista do descarte. ¶

        Relatado por [[+person]].

        Com cópia para a prevenção de perdas.
  - topic: contrato-sala
    kind: report
    tasks:
      - O que está incluído no valor mensal?
      - Em que casos há multa?
      - Explique este contrato em linguagem simples.
    texts:
      - |-
        CONTRATO DE USO DE CONSULTÓRIO POR TURNO Nº [[#100-999]]

        Pelo presente instrumento, o Espaço [[@brand]], com sede em [[+city]], doravante chamado cedente, e [[@person]], profissional de fonoaudiologia, doravante parte usuária, ajustam o uso compartilhado de uma sala de atendimento nas condições a seguir. ¶

        Cláusula primeira. A sala [[#2-9]] fica reservada às terças e quintas, das 13h às 19h. Nos demais horários será ocupada por outros profissionais.
        Cláusula segunda. O valor mensal é de R$ [[#70-98]]0,00, com vencimento no dia 5, e inclui recepção, limpeza, energia, internet e um armário com chave, mas não o estacionamento, as impressões nem o material descartável usado nos atendimentos.
        Cláusula terceira. Turnos não utilizados não geram desconto. Os que caírem em feriado podem ser repostos em trinta dias, havendo sala livre.
        Cláusula quarta. É vedado ceder o horário a terceiros.
        Cláusula quinta. A guarda dos prontuários e o sigilo sobre os pacientes cabem exclusivamente à parte usuária, que deverá manter em dia o seu registro no conselho profissional e não deixará fichas, exames ou anotações sobre a mesa ao fim do turno.
        Cláusula sexta. Danos ao mobiliário serão ressarcidos pelo custo do conserto. O atraso superior a quinze minutos na liberação da sala será cobrado como hora avulsa.
        Cláusula sétima. O contrato dura doze meses. Quem o encerrar sem aviso prévio de trinta dias pagará multa de uma mensalidade.
        Cláusula oitava. O regimento da casa e a relação dos móveis, anexos, integram este contrato. ¶

        As partes elegem o foro da comarca da sede do cedente.

        Lido e achado conforme.

        Assinam as partes e duas testemunhas. ¶

        Dispensado o reconhecimento de firma.
  - topic: relatorio-biblioteca
    kind: report
    tasks:
      - Quais são os principais números do semestre?
      - O que a biblioteca está pedindo à prefeitura?
      - O fim das multas deu resultado?
    texts:
      - |-
        Biblioteca Municipal, unidade Vila Operária
        Relatório de atividades do primeiro semestre

        Recebemos [[#7-9]].[[#100-900]] visitas e fizemos [[#3-4]].[[#100-900]] empréstimos, um pouco mais que no mesmo período do ano passado, apesar das três semanas de fevereiro em que a sala de leitura ficou fechada para a troca do forro.

        Os quadrinhos lideram a procura, seguidos dos romances e das apostilas de concurso. As enciclopédias não saíram da estante. ¶

        Em março substituímos a multa por atraso pela suspensão do empréstimo por igual número de dias, e o resultado surpreendeu a própria equipe, pois voltaram [[#110-240]] livros dados como perdidos, alguns retirados havia mais de cinco anos por leitores que tinham vergonha de aparecer.

        A contação de histórias lota todo sábado. Já o clube de leitura da noite foi suspenso, com só três inscritos. Tentaremos de novo à tarde.

        Dos seis computadores, quatro funcionam.

        Boa parte do tempo do balcão tem sido gasta ajudando idosos a marcar consulta, emitir segunda via de conta e recuperar senha de aplicativo, serviço que não aparece em nenhuma estatística e para o qual gostaríamos de contar com um estagiário.

        As doações seguem acima do que conseguimos catalogar. Deixamos de aceitar livros didáticos usados e revistas.

        Para o segundo semestre pedimos, nesta ordem, a limpeza das calhas, um desumidificador para a sala dos jornais antigos e verba para os títulos do vestibular, que têm fila de espera de dois meses. ¶

        As tabelas mês a mês estão nos anexos. ¶

        As visitas são contadas pela catraca e incluem quem entra só para beber água. ¶

        Dados fechados em 30 de junho.

        Redação de [[+person]].

        Encaminhe-se ao gabinete.
  - topic: procedimento-achados
    kind: report
    tasks:
      - O que devo fazer ao receber um objeto perdido?
      - Por quanto tempo cada tipo de objeto fica guardado?
      - Transforme este procedimento numa lista de conferência.
    texts:
      - |-
        Procedimento operacional [[#10-60]]: achados e perdidos
        Terminal Rodoviário de [[+city]]

        Todo objeto encontrado nas plataformas, nos banheiros ou nas salas de espera deve ser levado ao balcão de informações até o fim do turno de quem o achou, inclusive quando se tratar de coisa de pouco valor ou quando o dono parecer conhecido. O que for esquecido dentro dos ônibus fica com a viação.

        Mala abandonada não se abre nem se carrega. Chame a segurança. ¶

        No balcão, anote no livro a data, o local e uma descrição curta, prenda a etiqueta numerada e guarde o objeto no armário [[#2-8]]. Dinheiro é contado por duas pessoas e vai para o cofre, em envelope lacrado.

        Antes de devolver, peça ao interessado que descreva o objeto sem vê-lo, citando alguma marca ou algum conteúdo que só o dono saberia, e confira um documento com foto, cujo número será anotado ao lado da assinatura. No caso de celular, basta que a pessoa o desbloqueie na sua frente.

        Por telefone, confirme apenas se há algo parecido.

        Prazos de guarda:
        - alimentos, até o fim do dia;
        - documentos pessoais, quinze dias;
        - demais objetos, sessenta dias. ¶

        Vencido o prazo, os documentos seguem para o órgão que os emitiu, as roupas e os guarda-chuvas em bom estado são doados ao albergue municipal, mediante recibo, e os aparelhos eletrônicos e os valores são entregues à delegacia. Nenhum funcionário pode ficar com o que sobrar. ¶

        A supervisão confere o livro com o armário toda segunda-feira e comunica qualquer diferença à administração. ¶

        Os modelos de etiqueta e de recibo estão nos anexos. ¶

        Aprovado por [[+person]].

        Revisão anual.

        Manter uma cópia no balcão.
  - topic: pagina-hidrometro
    kind: page
    tasks:
      - Como descubro se tenho um vazamento?
      - Em que casos a conta pode ser revista?
      - Resuma os testes sugeridos nesta página.
    texts:
      - |-
        Águas [[@brand]] > Ajuda > Conta e consumo

        Minha conta veio alta. E agora?
        Artigo [[#100-999]], leitura de [[#3-5]] minutos

        Antes de pedir a revisão, compare o número impresso na conta com os algarismos pretos do hidrômetro, porque, se o relógio estiver marcando menos do que a fatura, houve erro de leitura e basta nos mandar uma foto para receber a conta corrigida.

        Se a leitura estiver certa, o mais provável é um vazamento. ¶

        Feche todas as torneiras, amarre a boia da caixa-d'água, anote os algarismos vermelhos e espere uma hora sem usar nada. Mudou? A água está escapando entre o cavalete e a caixa, em geral num cano enterrado.

        Para testar o vaso sanitário, que responde pela maioria dos casos atendidos pelas nossas equipes, seque a parede interna da louça meia hora depois da última descarga, encoste ali um pedaço de papel higiênico e veja se ele fica molhado.

        Olhe também o ladrão da caixa. Ele não deve pingar nunca.

        O conserto do portão para dentro é por conta do morador. Na calçada e no próprio hidrômetro, é conosco.

        Quando o vazamento não era visível, recalculamos a tarifa de esgoto de até duas contas pela média dos seis meses anteriores, desde que o pedido seja feito em sessenta dias e venha acompanhado de fotos do reparo e do recibo do encanador. Torneira pingando e piscina enchida não dão direito a desconto. ¶

        Enquanto o pedido estiver em análise, o fornecimento não é cortado. ¶

        Nossos leituristas nunca recebem pagamento. ¶

        [[#120-900]] pessoas acharam este artigo útil.

        Veja também: segunda via.

        Voltar ao topo.
  - topic: pagina-trilha
    kind: page
    tasks:
      - Essa trilha serve para iniciantes?
      - O que preciso levar e a que horas devo chegar?
      - Resuma o percurso e os custos.
    texts:
      - |-
        Pé na Serra, diário de caminhadas

        Pedra do Tropeiro num bate e volta: o que eu queria ter sabido antes
        Publicado por [[+person]]

        Adiei essa trilha por anos porque todo mundo dizia que era pesada, e agora que fui posso dizer que os nove quilômetros de ida e volta cabem nas pernas de qualquer pessoa que caminhe com alguma frequência, contanto que saia cedo e não tenha medo de altura. ¶

        O começo fica num sítio, no fim de uma estrada de terra. Carro baixo passa, devagar. O dono cobra R$ [[#15-30]],00 pelo estacionamento e só aceita dinheiro.

        A primeira hora é de pasto, sem uma sombra. Depois vem a mata, com a única bica do caminho.

        O trecho que assusta é a laje do final, uns quarenta metros de pedra inclinada com um cabo de aço para segurar, que com tempo seco se sobe quase em pé, mas que vira um escorregador com qualquer garoa e já obrigou os bombeiros a buscar gente lá em cima. Se fechar o tempo, volte.

        Levei duas horas e meia para subir e pouco menos de duas para descer. O joelho reclamou mais na volta.

        Do topo se vê a represa inteira.

        Na mochila, recomendo dois litros de água por pessoa, um corta-vento, lanche, lanterna e o mapa baixado no celular, já que o sinal some logo depois da porteira e há uma bifurcação sem placa em que o caminho certo é o da esquerda, o mais fechado. ¶

        A entrada só é permitida até as dez da manhã. Não pode acampar nem levar cachorro.

        Atualização: um leitor avisou que a bica seca em agosto e setembro. ¶

        Traga o seu lixo de volta. ¶

        Marcadores: montanha, um dia.

        [[#12-85]] comentários.

        Fotos do arquivo pessoal. ¶

        Próximo relato: Poço Fundo.
  - topic: pagina-teste-ventilador
    kind: page
    tasks:
      - Vale a pena comprar este ventilador?
      - Liste os prós e os contras apontados no teste.
      - Ele serve para usar no quarto à noite?
    texts:
      - |-
        Testes > Casa > Climatização

        Ventilador de coluna [[@brand]] V[[#40-48]]: venta muito, mas não é para sono leve

        Usamos o aparelho durante um mês de calor, de dia numa sala de vinte metros quadrados e à noite num quarto pequeno, ao lado do modelo que indicamos no verão passado e que continua à venda por um preço parecido. Pagamos R$ [[#229-319]],00 por ele. ¶

        A montagem leva dez minutos e dispensa ferramentas. O manual é uma folha só, com desenhos minúsculos.

        Na velocidade máxima, foi o mais forte que já passou por aqui: dá para sentir o vento a seis metros, e a base, mais pesada que a média, não saiu do lugar nem quando a oscilação ficou ligada a tarde inteira sobre piso liso.

        O problema é o ruído. Medimos 52 decibéis na mínima, contra 44 do concorrente. Na terceira semana surgiu ainda um estalo a cada volta, que sumiu quando reapertamos a grade.

        O consumo ficou em 120 watts no máximo, dentro do que diz a etiqueta.

        Gostamos de poder tirar a grade e a hélice para lavar sem soltar nenhum parafuso, e não gostamos do fio de apenas um metro e meio nem da luz azul do painel, que não pode ser desligada e clareia o quarto a ponto de termos colado uma fita por cima.

        Ele não é bivolt. Confira a tensão antes de comprar.

        Para sala, varanda ou loja, é uma ótima compra. Para dormir, fique com o do ano passado. ¶

        Compramos tudo o que testamos, e os fabricantes não leem o texto antes da publicação. ¶

        Nota final: 7,5. ¶

        Os preços podem mudar.

        Teste feito por [[+person]].

        Receba as novidades por e-mail.
  - topic: pagina-estacao
    kind: page
    tasks:
      - Conte a história desta estação em um parágrafo.
      - Faça uma linha do tempo com as datas citadas.
      - O que funciona hoje no prédio?
    texts:
      - |-
        Estação de Ribeirão das Antas
        Verbete da enciclopédia colaborativa das ferrovias

        A estação foi aberta em [[#1902-1912]], no quilômetro [[#110-290]] do ramal, para escoar o café de três fazendas cujos donos cederam o terreno e os dormentes em troca de um desvio particular e de uma parada diária do trem de passageiros.

        O primeiro prédio era de madeira e pegou fogo em 1921. O atual, de tijolo aparente, é de 1924. ¶

        Em volta do pátio formou-se uma vila com armazém, pensão, capela e doze casas de ferroviários, que chegou a ter mais moradores do que a sede do município e pediu duas vezes a emancipação, sem sucesso. A caixa-d'água de ferro veio desmontada da Bélgica, segundo a tradição local. Não há documento que confirme.

        Com a crise do café, a estação passou a embarcar leite e lenha.

        O movimento caiu depressa depois que a rodovia foi asfaltada, em 1962. O último trem de passageiros passou em 1976, e os trilhos foram retirados quatro anos depois.

        Abandonado por duas décadas, durante as quais serviu de depósito de adubo e perdeu o relógio, o sino e parte das telhas, o prédio foi comprado pela prefeitura em 2001 e restaurado com a ajuda de antigos moradores, que emprestaram fotografias de família.

        Hoje abriga um posto de correio e uma pequena exposição, aberta nos fins de semana. O antigo leito virou ciclovia. ¶

        Algumas fontes grafam "Ribeirão d'Antas", forma que aparece nos horários impressos até 1940. ¶

        Este verbete precisa de mais referências. ¶

        Categoria: estações desativadas.

        Editado [[#14-90]] vezes.

        Texto de uso livre.

        Ver histórico.
