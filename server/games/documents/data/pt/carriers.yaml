carriers:
  - topic: ferias-coletivas
    kind: mail
    tasks:
      - O que preciso fazer antes das férias coletivas?
      - Resuma este e-mail em três pontos.
    texts:
      - |-
        De: [[@person]]
        Assunto: Férias coletivas e plantão

        Oi, pessoal,

        A diretoria confirmou: paramos por duas semanas a partir de [[+date]]. Desconsiderem o calendário que mandei ontem, que ainda estava com as datas do ano passado. ¶

        Antes de sair, lancem as horas no sistema, ativem a resposta automática e avisem os clientes que têm entrega marcada. São [[#12-48]] pedidos em aberto, e quero todos despachados até a véspera. A geladeira da copa vai ser desligada, então levem as marmitas.

        O pagamento das férias cai até dois dias antes do início, e quem ainda não completou um ano de casa recebe o proporcional e começa a contar um novo período na volta, como está explicado no comunicado anexo do RH. ¶

        O plantão é de casa, das nove às três, e serve só para atender o telefone, registrar os pedidos que chegarem e acionar a transportadora se alguma entrega voltar, sem obrigação de resolver nada que possa esperar.

        Preciso de duas pessoas, com folga em dobro depois. Quem tiver interesse, responda até sexta. ¶ Se ninguém se oferecer, faço sorteio.

        Bom descanso a todos,
        [[@person]]
        Gerência comercial
        Ramal [[#200-299]]
  - topic: exame-agendado
    kind: mail
    tasks:
      - Como devo me preparar para o exame?
      - Quando é o exame e o que tenho de levar?
    texts:
      - |-
        Assunto: Exame agendado, protocolo [[#100000-999999]]

        Olá, [[+first]],

        Sua coleta está marcada para [[+date]], às 7h30, na unidade do centro. Chegue quinze minutos antes e traga um documento com foto, o pedido médico e a carteirinha do convênio. ¶

        É preciso fazer jejum de oito horas, mas pode beber água. Evite exercício pesado na véspera e não suspenda nenhum remédio por conta própria. Depois da coleta oferecemos café e biscoitos.

        Se o pedido incluir exame de urina, retire o frasco em qualquer unidade e colha a primeira da manhã em casa, seguindo as instruções do folheto anexo, para entregar na recepção em no máximo uma hora. ¶

        Alguns convênios exigem autorização prévia para as dosagens de vitaminas e de hormônios, e nesse caso nós mesmos fazemos a solicitação e só entramos em contato se ela for negada ou se faltar algum dado no pedido. ¶

        O resultado sai em três dias úteis e fica disponível no aplicativo. Não informamos resultados por telefone. ¶ Se não puder vir, desmarque com um dia de antecedência para liberar o horário.

        Até breve,
        Laboratório [[@brand]]
  - topic: fatura-grafica
    kind: bill
    tasks:
      - O que está sendo cobrado e quanto falta pagar?
      - Confira as contas desta fatura.
    texts:
      - |-
        Gráfica [[@brand]]
        Fatura nº [[#1000-9999]], emitida em [[+date]]
        Cliente: [[+person]]

        Material para a inauguração da loja, impresso conforme a prova aprovada pelo cliente, já com a correção do horário de funcionamento no verso dos panfletos, e entregue em três pacotes no endereço da obra.

        2.000 panfletos coloridos: R$ 380,00
        500 cartões de visita: R$ 120,00
        Faixa de três metros: R$ 210,00
        Entrega: R$ 40,00
        Total: R$ 750,00
        Sinal já pago: R$ 250,00
        Saldo a pagar: R$ 500,00

        O vencimento é em dez dias. ¶

        Pequenas diferenças de cor entre a tela e o papel, ou entre o papel e a lona da faixa, são próprias do processo de impressão e não dão direito a refazer o trabalho, assim como os erros de texto que já estavam na prova.

        O ajuste do logotipo foi cortesia.

        Confira as quantidades e avise em até uma semana se houver defeito. Guardamos a arte por um ano, e a reimpressão sai com desconto. Não dobre a faixa: enrole com a estampa para fora.

        A nota fiscal segue após a quitação do saldo. ¶ A nota sai no nome que consta no pedido. Para alterá-lo, avise antes de pagar.

        Atendemos de segunda a sexta. ¶

        Agradecemos a preferência.
  - topic: ata-condominio
    kind: report
    tasks:
      - O que ficou decidido nesta assembleia?
      - Liste as pendências e os responsáveis.
    texts:
      - |-
        Ata da assembleia do condomínio, realizada em [[+date]]
        Presentes [[#18-64]] moradores. Presidiu a mesa [[@person]].

        Os trabalhos começaram às 19h30, em segunda convocação, no salão de festas, depois de conferidas as procurações e lido o edital que havia sido afixado nos elevadores e enviado a todas as unidades com dez dias de antecedência.

        1. Contas. Foram aprovadas com duas abstenções. A conta de luz caiu depois da troca das lâmpadas da garagem, mas a inadimplência subiu e já atinge seis apartamentos. ¶

        2. Infiltração. O laudo aponta falha na manta da cobertura. Decidiu-se fazer a obra antes das chuvas, com o fundo de reserva. [[@person.2]] vai colher três orçamentos e apresentá-los ao conselho, que fica autorizado a contratar o mais vantajoso sem nova assembleia, desde que o valor caiba no fundo e a empresa dê garantia mínima de cinco anos. ¶

        3. Encomendas. A portaria não tem mais espaço. Os pacotes deverão ser retirados em até dois dias, e não serão aceitos móveis nem alimentos perecíveis. ¶

        4. Assuntos gerais. Houve reclamações de barulho no salão de festas. Fica mantido o limite das 22h, com multa a partir da segunda advertência. ¶

        Nada mais havendo a tratar, a reunião foi encerrada.

        Seguem anexos o laudo e o balancete. ¶

        Lavrou a ata [[@person.3]].

        Distribua-se a todas as unidades.
  - topic: relatorio-horta
    kind: report
    tasks:
      - Quais foram os resultados do projeto?
      - Resuma as dificuldades e os próximos passos.
    texts:
      - |-
        Relatório do primeiro ano da horta comunitária
        Responsável: [[+person]]

        O terreno, que era usado como depósito de entulho, tem hoje vinte canteiros cuidados por [[#24-60]] famílias. Colhemos cerca de [[#600-1900]] quilos de verduras, e um quinto foi doado à creche do bairro. ¶

        A maior dificuldade foi a água. Na seca a caixa esvaziava em três dias, e perdemos quase todo o tomate. Também faltou gente nos mutirões de sábado: o trabalho pesado ficou sempre com as mesmas oito pessoas.

        Deu muito certo a composteira, que recebe as cascas de dois restaurantes da avenida e as folhas varridas da praça e que, a partir do sexto mês, passou a produzir todo o adubo de que os canteiros precisam.

        Couve, alface e cheiro-verde renderam o ano inteiro. A cenoura não vingou.

        As despesas com mudas, mangueiras e ferramentas foram cobertas pela contribuição mensal das famílias e por uma rifa, sem que fosse preciso mexer na doação da paróquia, que continua guardada para uma obra maior. ¶

        Para o próximo ano propomos instalar uma cisterna, cobrir o solo com palha e criar uma escala em que cada família assuma um sábado por bimestre. ¶

        As quantidades são estimativas, porque a balança só foi comprada no meio do ano. As notas fiscais estão com a tesouraria. ¶

        As fotos dos canteiros vão em anexo. ¶

        Aprovado pela comissão da horta.

        Agradecemos a todos os voluntários.
  - topic: pagina-pao-de-queijo
    kind: page
    tasks:
      - Me passe só o passo a passo desta receita.
      - Por que o pão de queijo pode murchar?
    texts:
      - |-
        Início > Receitas > Pão de queijo de todo dia

        Rende cerca de [[#30-45]] unidades. Receita avaliada por [[#40-900]] pessoas.

        Ferva um copo de leite com meio copo de óleo e uma colher de chá de sal. Despeje sobre meio quilo de polvilho, mexa e espere amornar. Junte dois ovos, um de cada vez, e por fim 300 gramas de queijo curado ralado. ¶

        Esqueça a batedeira: a massa fica melhor sovada à mão. Ela gruda mesmo, então unte os dedos em vez de pôr mais polvilho. Faça bolinhas e asse em forno bem quente por 25 minutos.

        O polvilho doce dá um pão mais denso e puxa-puxa, enquanto o azedo cresce mais e deixa a casca seca e crocante, de modo que aqui em casa, depois de muita discussão, acabamos ficando com metade de cada um.

        Se não achar queijo curado, misture muçarela com um bom punhado de parmesão e diminua o sal, mas fuja do queijo fresco, que solta soro no forno e faz as bolinhas se esparramarem pela assadeira. ¶

        Por que o meu murchou? Quase sempre porque o forno foi aberto antes da hora. Pode congelar? Pode, ainda cru, por até três meses. ¶

        Fez a receita? Conte nos comentários como ficou. ¶

        Categoria: lanches.

        Não contém glúten.

        Veja também: broa de fubá.
  - topic: contrato-transporte
    kind: report
    tasks:
      - Quais são as obrigações de cada parte?
      - Como se cancela este contrato?
    texts:
      - |-
        CONTRATO DE TRANSPORTE ESCOLAR, ref. [[+ref]]
        Entre a empresa [[@brand]] e [[+person]], responsável pelo aluno. ¶

        Cláusula 1. A contratada levará o aluno de casa até a escola e o trará de volta em todos os dias letivos, em veículo vistoriado e com acompanhante, não estando incluídos os passeios, as aulas de reposição aos sábados nem qualquer outra atividade fora do horário normal.
        Cláusula 2. O aluno deve estar na portaria cinco minutos antes do horário. O motorista não poderá esperar.
        Cláusula 3. O valor é de R$ [[#28-52]]0,00 por mês, em doze parcelas, inclusive nas férias. O atraso gera multa de dois por cento e, se passar de sessenta dias, autoriza a contratada a suspender o serviço e a oferecer a vaga a outra família, depois de avisar o responsável por escrito.
        Cláusula 4. A criança só será entregue às pessoas indicadas na ficha. Mudanças de endereço devem ser avisadas com quinze dias de antecedência e só serão atendidas se a nova casa ficar dentro do itinerário, podendo o valor ser revisto quando o desvio aumentar o percurso em mais de dois quilômetros.
        Cláusula 5. Qualquer das partes pode cancelar o contrato com aviso de trinta dias, por escrito.
        Cláusula 6. Ficam sem efeito os acordos anteriores. ¶

        A ficha do aluno e o itinerário vão anexos. ¶

        Assinado em duas vias de igual teor.

        Válido para o ano letivo em curso.
  - topic: noticia-feira
    kind: page
    tasks:
      - O que vai mudar na feira e o que dizem os feirantes?
      - Resuma esta notícia em duas frases.
    texts:
      - |-
        [[+city]] | Cidade | [[#3-7]] min de leitura

        Feira de domingo muda de rua depois de quarenta anos
        Por [[+person]]

        As [[#60-140]] barracas da feira mais antiga da cidade vão passar para o estacionamento do estádio a partir do mês que vem, porque a rua onde funcionam desde a inauguração do bairro virou caminho das ambulâncias do novo pronto-socorro e não pode mais ficar fechada. ¶

        Os feirantes reclamam que não foram ouvidos. "Meu freguês vem a pé, puxando carrinho. Lá ele não vai", diz um vendedor de pastel. Já os moradores da rua comemoram o fim do barulho de madrugada.

        A prefeitura promete banheiros, ponto de água e uma linha de ônibus gratuita nos três primeiros meses. Depois disso, a mudança será reavaliada.

        A associação da categoria chegou a propor que as barracas ocupassem só um lado da rua, deixando uma faixa livre, mas um teste feito pelos bombeiros mostrou que a ambulância levaria quatro minutos a mais para atravessar o trecho. ¶

        Nos domingos de jogo, que devem ser seis até o fim do campeonato, a desmontagem terá de começar uma hora mais cedo para que o estacionamento seja lavado antes da chegada dos torcedores.

        Nos outros, o horário continua o mesmo, das seis à uma. ¶

        Você frequenta a feira? Deixe a sua opinião. ¶

        Leia mais em Cidade.

        Assine e apoie o jornalismo local.

        Todos os direitos reservados.
  - topic: cobranca-natacao
    kind: bill
    tasks:
      - Quanto tenho de pagar neste mês e por quê?
      - Que avisos importantes há nesta cobrança?
    texts:
      - |-
        Academia [[@brand]]
        Aviso de cobrança nº [[#1000-9999]]
        Matrícula de [[+person]]

        Natação, duas vezes por semana: R$ 210,00
        Exame médico semestral: R$ 50,00
        Aluguel de armário: R$ 20,00
        Total: R$ 280,00

        O vencimento é no dia 10. ¶

        O valor deste mês está mais alto por causa do exame médico, que é obrigatório para todos os que usam a piscina, foi feito aqui mesmo na semana passada e só voltará a ser cobrado daqui a seis meses.

        A mensalidade não teve reajuste.

        Com mais de quinze dias de atraso a catraca deixa de liberar a entrada, e a vaga na turma pode ser oferecida a quem está na lista de espera, sem prejuízo da cobrança das aulas já frequentadas. ¶

        Lembramos que as aulas perdidas podem ser repostas dentro do mesmo mês, desde que haja vaga na turma e que a falta tenha sido avisada na véspera, e que o trancamento da matrícula precisa ser pedido na recepção antes do início do mês seguinte. A piscina fecha no último sábado para limpeza. O uso de touca é obrigatório. ¶

        A recepção atende das seis às vinte e uma horas.

        Se já pagou, desconsidere este aviso.

        Bons treinos!
  - topic: email-marceneiro
    kind: mail
    tasks:
      - O que o fornecedor propõe e o que preciso decidir?
      - Escreva uma resposta curta.
    texts:
      - |-
        De: [[@person]]
        Assunto: RES: armários da recepção, orçamento [[#1000-9999]]

        Bom dia, [[+first]],

        Conversei com a oficina e conseguimos entregar tudo em [[#20-45]] dias, desde que vocês escolham a cor ainda nesta semana, porque a chapa vem de outro estado e a fábrica só aceita pedidos até o dia vinte, ficando o que passar disso para o mês seguinte.

        Na medição vi que há uma tomada bem atrás do balcão. Vou deixar um recorte ali, sem custo. ¶

        A parede do fundo está quase dois centímetros fora de prumo, o que é comum em prédio antigo, e por isso incluí no desenho novo, que vai anexo, uma régua de acabamento da mesma cor para esconder a fresta. O preço não muda. ¶

        A montagem leva um dia inteiro e faz bastante pó, então convém tirar os computadores na véspera e confirmar com o zelador se podemos usar o elevador de serviço, porque o tampo não passa pela escada. ¶

        Esqueça o primeiro desenho: com portas de correr sobra mais espaço para as cadeiras. Amanhã deixo três amostras na portaria. Me diga qual preferem e se a montagem pode ser num sábado. ¶

        Abraço,
        [[@person]]
        Marcenaria [[@brand]]
        Móveis sob medida desde [[#1985-2012]]
        Visitas à oficina com hora marcada
  - topic: short-texts
    kind: snippet
    tasks:
      - Resuma isto em uma frase.
      - Do que trata este texto?
      - Tem algo aqui que eu precise lembrar?
    texts:
      - |-
        Condomínio Jardim das Acácias, comunicado [[#10-90]]
        A limpeza da caixa d'água será em [[+date]], das 8h às 14h.
        Reserve água na véspera e evite usar a máquina de lavar.
        Contamos com a compreensão de todos. A síndica
      - |-
        Arrenda-se T2 em [[+town]], [[#55-95]] m²
        Rés do chão com marquise, cozinha equipada e casa de banho remodelada.
        Renda de [[#550-950]] €, pede-se fiador. Contacte por telemóvel depois das 18h.
      - |-
        Pão de queijo de liquidificador (rende [[#20-40]])
        Bata os ovos, o leite, o óleo e o sal. Junte o polvilho aos poucos e, por último, o queijo [[meia cura|canastra|parmesão]].
        Encha as forminhas até a metade e asse até dourar.
        Esqueça a dieta e sirva com café coado.
      - |-
        Marmitex de hoje, [[+day]]
        [[Feijoada|Frango com quiabo|Baião de dois]], arroz, farofa e salada.
        P sai a R$ [[#15-19]] e G a R$ [[#22-28]]. Peça até as 11h e mande o comprovante do Pix.
      - |-
        Boletim da cooperativa, [[+date]]
        A colheita da soja chegou a [[#20-90]]% da área, atrasada pelas chuvas.
        Monitore a cigarrinha no milho safrinha e agende a descarga para evitar fila no armazém.
      - |-
        Comprei dia [[+date]] e até agora NADA
        O rastreio da [[+brand]] diz entregue mas aqui ninguém recebeu. Já abri [[#2-6]] protocolos e só falo com robô.
        Quero meu dinheiro de volta, cadê o respeito com o consumidor??
      - |-
        Nota [[#8-10]]: pousada pé na areia
        Ficamos [[#3-9]] noites em [[+month]]. Tapioca feita na hora, rede na varanda e equipe nota mil.
        Leve repelente e não confie no GPS, ele manda por uma estrada de terra.
      - |-
        <title>Salão da [[Cida|Neide|Val]] em [[+city]]</title>
        <p>Escova a partir de R$ [[#35-80]]. Terça é dia de promoção.</p>
        <a href="https://[[+site]]/agenda">Marque seu horário</a>
      - |-
        Chuveiro elétrico [[+brand]] [[#4400-7500]] W
        Desligue o disjuntor antes de instalar.
        Deixe correr água fria antes de ligar a energia, ou a resistência queima.
        Não mude a chave de temperatura com o aparelho ligado.
      - |-
        Assunto: RES: escala do feriado

        [[+first]], bom dia!
        Consegui trocar o plantão com o pessoal de [[+city]]. Você pode atualizar a planilha até [[+day]]? As horas vão para o banco.
        Att.,
        [[+person]]
      - |-
        Diálogo diário de segurança, obra [[#10-80]]
        Tema: trabalho em altura. Presentes: [[#8-35]] colaboradores.
        Confira o cinto antes de subir e nunca retire o guarda-corpo.
        Técnico responsável: [[+person]]
      - |-
        Vaga: operador(a) de caixa em [[+city]]
        Regime CLT, escala 6x1, R$ 1.[[#600-990]] mais vale-transporte e cesta básica.
        Não exigimos experiência. Entregue o currículo no balcão da loja.
      - |-
        EDITAL Nº [[#2-60]], PROCESSO SELETIVO
        1.1 As inscrições ficam abertas até [[+date]], exclusivamente pela internet.
        1.2 O candidato deverá comparecer com documento com foto e caneta de tinta preta.
        1.3 Revogam-se as disposições em contrário.
      - |-
        Junta de Freguesia, aviso n.º [[#3-70]]
        Informam-se os fregueses de que a recolha de monos passa a fazer-se à [[+day]].
        Agende o pedido na secretaria e não deixe móveis junto aos contentores.
      - |-
        PROCURAÇÃO
        Outorgante: [[+person]], residente em [[+city]].
        Poderes: representar o outorgante perante o órgão de trânsito, podendo assinar, pagar taxas e retirar documentos.
        Válida por [[#30-180]] dias, vedado o substabelecimento.
      - |-
        Dez minutos contra a dengue
        O bairro já registrou [[#14-190]] casos desde [[+month]].
        Vire garrafas, tampe tonéis e ponha areia nos pratinhos das plantas.
        Com febre alta e dor atrás dos olhos, procure o posto de saúde.
      - |-
        Resultados e discussão
        Foram registradas [[#40-130]] espécies de abelhas nos fragmentos de Cerrado amostrados.
        A riqueza foi maior perto das veredas e caiu nas bordas com pastagem (Figura 2).
        Recomenda-se ampliar as coletas para a estação seca.
      - |-
        Proposta de redação, simulado [[#1-12]]
        Com base nos textos lidos em aula, redija uma dissertação sobre [[o desperdício de alimentos|a mobilidade urbana|o acesso à leitura]] no Brasil.
        Use a norma-padrão e não ultrapasse trinta linhas.
        Entregue à professora até [[+day]].
      - |-
        Arraiá da escola!
        Nossa festa junina será no dia [[#10-28]], a partir das [[+time]], na quadra.
        Cada turma traz uma prenda: a nossa ficou com [[canjica|pé de moleque|bolo de fubá]].
        Venha a caráter. Quem pode ajudar na pescaria?
      - |-
        Seca muda a rotina de comunidades ribeirinhas
        Com o rio [[#3-9]] metros abaixo da média, a viagem até a sede do município, que levava duas horas, agora toma o dia inteiro. Os barcos maiores pararam de circular em [[+month]].

        "A gente empurra a canoa mais do que rema", conta [[+person]], de [[#38-71]] anos. Na escola da comunidade, as aulas foram trocadas por apostilas entregues a cada quinze dias.

        A Defesa Civil diz ter distribuído água e cestas básicas, mas admite que não chegou aos igarapés mais distantes. A previsão é de que o nível só volte a subir em dois meses.
      - |-
        Final do campeonato de várzea vai para os pênaltis
        Depois de um 2 a 2 debaixo de chuva, brilhou o goleiro [[+last]], que pegou duas cobranças.
        Cerca de [[#300-900]] pessoas lotaram o barranco. O churrasco do título já está marcado.
      - |-
        Comprovante de transferência
        Valor: [[+money]]
        Favorecido: [[+person]]
        Autenticação: [[~hex [[+ref]]]]
        Guarde este comprovante. Não informe sua senha a ninguém.
      - |-
        Boleto [[+ref]], vencimento em [[+date]]
        Beneficiário: [[+brand]] Ltda. Valor: [[+money]]
        Instruções ao caixa: após o vencimento, cobrar multa de 2%. Não receber depois de 30 dias.
      - |-
        [[+time]] [[@first]]: gente quem leva [[o carvão|a farofa|a caixa de som]]
        [[@first.2]]: eu levo mas alguém me dá carona?
        [[@first]]: passo aí. esquece o gelo q eu já comprei
        [[@first.2]]: blz kkkk vlw
      - |-
        Alguém já fez o caminho de [[+town]] até Santiago de bicicleta?
        Boas, malta. Tenho [[#6-14]] dias de férias e pouca perna. Dá para ir nas calmas?
        > Dá, pois. Leva pouca tralha e marca os albergues com antecedência.
        Obrigadão, depois conto como correu.
      - |-
        CART0RIO DO [[#2-9]]o OFIClO   livro [[#10-300]] fls [[#10-199]]
        reconhe ço por semelhanca a firma de
        [[~upper [[+person]]]]
        dou fé .  se1o digital
      - |-
        PROCURA-SE [[Pitoco|Farofa|Bolinha]], vira-lata caramelo
        Fugiu em [[+date]], perto da rodoviária, com medo dos fogos.
        Se vir, não corra atrás: tire uma foto e avise [[+first]]. Gratifica-se.
      - |-
        // Remove a máscara antes de validar o CEP
        function limparCep(valor) {
          return valor.replace(/\D/g, '').slice(0, 8);
        }
        // gambiarra do chamado [[#100-9999]], não apague sem falar com [[+first]]
      - |-
        Como subir o ambiente local
        1. Rode `docker compose up` e aguarde uns [[#2-6]] minutos.
        2. Acesse localhost:[[#3000-9000]] com o usuário de teste.
        3. Se der erro de migração, apague o volume e tente de novo.
      - |-
        PDV [[#1-20]] aberto às [[+time]] por [[+first]]
        ALERTA: servidor fiscal sem resposta, entrando em contingência
        [[#2-40]] notas na fila de reenvio
        Sistema normalizado, fila transmitida
      - |-
        {"pedido": "[[+ref]]",
        "itens": ["[[açaí 500 ml|pastel de carne|coxinha]]", "guaraná"],
        "total": "R$ [[#18-59]],90",
        "obs": "interfone quebrado, ligue quando chegar"}
      - |-
        Excursão para [[Aparecida|Caldas Novas|Porto Seguro]], saída em [[+date]]
        Ônibus leito, hotel com café e guia acompanhante. Parcelamos em até [[#4-12]] vezes.
        Embarque na praça da matriz. Menores precisam de autorização.
      - |-
        O chafariz do largo foi mandado construir em [[#1720-1860]] para abastecer a vila de [[+town]].
        Tem tanque de granito, duas bicas e um painel de azulejos acrescentado no século seguinte.
        Foi classificado como imóvel de interesse público e restaurado em [[#1985-2015]].
      - |-
        Seu Nonato vendia picolé na mesma esquina havia [[#20-45]] anos e sabia da vida de todo mundo.
        — Finja que não me viu — pediu o menino, de uniforme, em plena hora de aula.
        O velho abriu o isopor, tirou um de [[coco|cajá|umbu]] e olhou para o outro lado.
