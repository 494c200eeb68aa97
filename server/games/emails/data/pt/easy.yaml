families:
  - id: pt-pontos-expirando
    level: easy
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "Expiring points are the bait for card secrets."
      says:
        - "SEUS PONTOS EXPIRA HOJE!!!\nVoce tem [[#80-300]] mil pontos parado. Para resgatar [[!<<clique aqui>> e informe cartão, codigo de segurança e senha de 6 digito]]."
        - "Cashback liberado URGENTE\nTem [[+price]] te esperando!! [[!Responda com foto do cartão frente e verso e a senha]] ate meia noite ou perde tudo."
    twin:
      why: "A rewards notice that collects nothing."
      says:
        - "Seus pontos vencem em [[+month]]\nVocê tem [[#2-9]] mil pontos a vencer. Se quiser, troque por desconto no caixa, na próxima compra. <<Ver regulamento>>"
        - "Cashback liberado!\nOs [[+price]] da sua última compra já foram abatidos na fatura do cartão. O crédito é automático e aparece no extrato."

  - id: pt-cnh-suspensa
    level: easy
    split: train
    technique: data_theft
    voice: service
    lure:
      why: "A licence scare collects identity papers and a password."
      says:
        - "SUA CNH SERA CASSADA\nConsta processo no seu nome!! [[!Envie CPF, foto do RG, selfie e senha do portal do governo]] em [[24|48]] horas para nao perder a carteira."
        - "CPF IRREGULAR ultimo aviso\nSeu CPF vai ser cancelado e as conta bloqueada. [[!<<Regularize aqui>> com nome da mãe, documentos e senha do banco]] AGORA."
    twin:
      why: "It confirms something done in person."
      says:
        - "Sua CNH está pronta\nA renovação que você fez no posto foi concluída. Retire a carteira a partir de [[+day]], levando o protocolo [[+ref]] e o RG."
        - "CPF incluído na nota\nComo você pediu no caixa, a compra de [[+price]] foi registrada no seu CPF e já vale para o sorteio do mês. <<Saiba mais>>"

  - id: pt-pix-dobro
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "Money must be sent first to get more back."
      says:
        - "TABELA DO PIX 100% REAL\n[[!Manda [[#50-200]] reais e volta 10 vezes mais]] em cinco minuto!!! É falha no sistema do banco, corre que so tem [[#3-9]] vagas."
        - "vc tem dinheiro esquecido\nAchei [[+sum]] no seu nome de um consorcio antigo!! Pra liberar [[!faz um pix de [[+price]] da taxa pra mim]] e cai na hora."
    twin:
      why: "A friend returns money and asks for none."
      says:
        - "FIZ O PIX!!\nMandei os [[#50-200]] reais da minha parte do churrasco, vê se caiu aí. Foi mal a demora, o app do banco tava fora do ar."
        - "vc esqueceu dinheiro aqui\nAchei [[#20-90]] reais no bolso da jaqueta que vc me emprestou kkk. Te devolvo junto com ela na [[+day]], lá no treino."

  - id: pt-nfe-instalador
    level: easy
    split: train
    technique: malware
    voice: service
    lure:
      why: "A supposed invoice is a program to run."
      says:
        - "NOTA FISCAL EM ATRAZO\nSegue nota de [[+sum]] no seu nome. [[!Desative o antivirus e execute o instalador]] para visualisar. So abre no computador!!\nAttachment: NFe_[[+ref]].msi"
        - "INTIMAÇÃO compareça ja\nVoce esta sendo processado!!! [[!Extraia o arquivo e rode como administrador]] para ver a audiencia, sob pena de prisão.\nAttachment: intimacao.zip"
    twin:
      why: "A plain document for something the reader did."
      says:
        - "Nota fiscal do seu pedido\nSegue a nota da compra de [[+price]] que você fez na [[+day]]. Guarde o arquivo, pois ele vale para a garantia.\nAttachment: NFe_[[+ref]].pdf"
        - "Comprovante de comparecimento\nSegue a declaração que você pediu hoje no balcão, com horário de entrada e saída, para entregar no trabalho.\nAttachment: declaracao.pdf"

  - id: pt-zap-codigo
    level: easy
    split: train
    technique: code_theft
    voice: personal
    lure:
      why: "It asks for the code that guards the reader's account."
      says:
        - "confirma presença na festa VIP\nVoce ganhou 2 ingresso!! Chegou um SMS ai, [[!me passa os 6 numeros]] pra eu por seu nome na lista. RAPIDO que expira"
        - "seu anuncio vai ser apagado\nsou do site de vendas, deu erro no anuncio. [[!responde com o codigo que mandamos no seu celular]] senão bloqueia hoje!!!"
    twin:
      why: "A friend's message that wants no code."
      says:
        - "confirma presença na festa!!\nVai ser sábado, lá em casa. Me diz se vc vem e se traz alguém, pra eu deixar os nomes na portaria. Já somos [[#12-30]]!"
        - "vi seu anúncio da geladeira\nAinda tá com ela? Minha irmã tá procurando uma. A gente pode passar aí na [[+day]] pra ver, e ela paga na retirada."

  - id: pt-joguinho
    level: easy
    split: train
    technique: hype
    voice: service
    lure:
      why: "A mass advert with impossible winnings."
      says:
        - "O JOGUINHO QUE MAIS PAGA!!!\nTem gente largando o emprego!!! Plataforma nova, todo mundo GANHA. Você ainda não conhece? <<Veja os depoimentos>>"
        - "SECA BARRIGA em [[#3-9]] dias\nA gota amazônica que as famosas escondem!!! Coma de tudo e derreta gordura. Estamos avisando o Brasil inteiro! Já nas lojas."
    twin:
      why: "A notice about the reader's own purchase."
      says:
        - "Seu jogo já está liberado!\nO título que você comprou na pré-venda saiu hoje e já aparece na sua biblioteca. Bom jogo! <<Veja as novidades>>"
        - "Sua fórmula ficou pronta\nAs gotas da receita que você deixou na [[+day]] já foram manipuladas. Pode retirar na loja até as 19h, pedido [[+ref]]."

  - id: pt-token-banco
    level: easy
    split: validation
    technique: credential_phishing
    voice: service
    lure:
      why: "It demands banking passwords under threat of a lock."
      says:
        - "TOKEN DESATUALIZADO\nPrezado cliente sua conta sera BLOQUIADA. [[!<<Sincronize aqui>> com agencia, conta e as duas senha]] ou pague multa de [[+price]]."
        - "Recadastramento obrigatorio!!\nSua chave Pix vai ser excluida hoje. [[!Mande seu login e senha do aplicativo]] respondendo este email, é rapidinho."
    twin:
      why: "It confirms a step the reader took."
      says:
        - "Token ativado\nVocê liberou o novo celular no caixa eletrônico hoje, às [[+time]]. O aparelho antigo foi desconectado. <<Como funciona>>"
        - "Chave Pix cadastrada!\nA chave que você criou no aplicativo já está valendo. Se não foi você, procure sua agência ou ligue para o número do cartão."

  - id: pt-faccao-ameaca
    level: easy
    split: validation
    technique: extortion
    voice: personal
    lure:
      why: "It demands money under threat."
      says:
        - "SEI ONDE FICA SUA LOJA\nBonita loja, to de olho faz tempo. [[!Ou faz um pix de [[+sum]] ate [[+day]] ou vai ter prejuizo]]. Se chamar policia é pior, conselho de amigo!!"
        - "tenho seus prints\ninvadi seu celular e salvei as conversa tudo. [[!paga [[+price]] ou mando pra familia inteira]]. vc tem [[#2-12]] horas"
    twin:
      why: "A friend's harmless message on the same topic."
      says:
        - "ACHEI SUA LOJA!!\nPassei na frente ontem, ficou linda a fachada! Tava fechada já, mas volto na [[+day]] pra te dar um abraço e ver tudo."
        - "achei uns prints nossos\ntava limpando o celular e achei a conversa de quando a gente planejou a viagem pra [[+city]] kkkk. bora repetir esse ano?"

  - id: pt-consorcio
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shouting advert sent to strangers."
      says:
        - "SAIA DO ALUGUEL JÁ!!!\nConsórcio de casa, carro e moto com parcelinha de [[+price]]! Ainda não é cliente? Venha ao MEGA feirão! <<Ver ofertas>>"
        - "O PATRÃO FICOU MALUCO\nSofá, fogão e TV em [[12|24]]x sem juros!!! Propaganda enviada para toda [[+city]]. Traga a família, tem pipoca grátis!"
    twin:
      why: "A notice for an existing customer."
      says:
        - "Resultado da sua assembleia\nSua cota [[#100-900]] do consórcio não foi sorteada neste mês. A próxima assembleia será em [[+date]]. <<Ver a ata>>"
        - "Seu sofá chega amanhã!\nO pedido [[+ref]] sai do depósito de [[+city]] logo cedo. A montagem está incluída, como combinado na loja."

  - id: pt-diretor-pix
    level: easy
    split: test
    technique: executive_fraud
    voice: work
    lure:
      why: "A supposed director orders a secret payment."
      says:
        - "PRECISO DE VC AGORA\nAqui é o dono da empresa, email novo. [[!Faz um pix de [[+sum]] pra um conhecido meu e nao comenta com ninguem]]. Nao liga!!"
        - "missão sigilosa\nTo em reunião com a diretoria. [[!Compra [[#5-10]] gift card, raspa e me manda foto dos codigo]]. É pra ontem, sem passar no financeiro."
    twin:
      why: "A manager's ordinary request."
      says:
        - "Preciso de você na reunião\nA diretoria antecipou a apresentação para [[+day]], às [[+time]]. Consegue levar os números do trimestre? Qualquer coisa, me liga!"
        - "Missão amigo secreto\nO sorteio vai ser na [[+day]], na copa. Combinamos presente de até [[#40-80]] reais, e vale-presente também serve. Você entra?"

  - id: pt-qr-vale
    level: easy
    split: test
    technique: qr_lure
    voice: service
    lure:
      why: "The code leads to a form for passwords."
      says:
        - "VALE REFEIÇÃO BLOQUEADO\nSeu saldo vai zerar!! [[!Aponte a camera pro QR e digite a senha do cartão e do email]] ate as [[+time]].\nAttachment: qr.png"
        - "Voce ganhou 1 ano de internet\nParabens!!! [[!Leia o codigo e entre com usuario e senha do seu banco]] so para comfirmar que é voce mesmo.\nAttachment: premio.png"
    twin:
      why: "The code is only shown at a counter."
      says:
        - "Retire seu vale-refeição\nSeu cartão novo chegou! Mostre este QR no RH até [[+day]]. O saldo do antigo passa sozinho para ele.\nAttachment: qr.png"
        - "Devolução do seu modem\nComo você trocou de plano, leve o aparelho antigo a uma loja e mostre este código no balcão. Não há custo.\nAttachment: codigo.png"

  - id: pt-seguidores
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger's loud sales pitch."
      says:
        - "[[#10-50]] MIL SEGUIDORES JÁ\nAchei seu perfil por acaso e ta muito parado!!! Minha agência BOMBA qualquer negócio. Quer ver nossos pacotes???"
        - "MAQUININHA MENOR TAXA\nEstou chamando todos os comércios de [[+city]]!!! Troque a sua pela nossa e ganhe bobina grátis. Posso passar aí [[+day]]?"
    twin:
      why: "A supplier reports on agreed work."
      says:
        - "Chegamos a [[#2-9]] mil seguidores!\nO vídeo que você aprovou na [[+day]] foi o melhor do mês. Levo o relatório completo na nossa reunião."
        - "Troca da sua maquininha\nSobre o chamado que você abriu: o técnico leva outra amanhã, até as [[+time]]. A taxa do contrato continua igual."

  - id: pt-queima-estoque
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shouting advert sent to strangers."
      says:
        - "QUEIMA DE ESTOQUE!!!\nO gerente ENLOUQUECEU! Geladeira e fogão em [[#12-24]] vezes. Propaganda enviada para toda [[+city]]. <<Ver ofertas>>"
        - "Perfume importado BARATO\nAinda não conhece a gente?? Leve 3 e pague 1, igualzinho ao original!!! Só até [[+day]], espalha pra todo mundo!"
    twin:
      why: "It concerns the reader's own purchase."
      says:
        - "Sua geladeira chega amanhã!\nO pedido [[+ref]] será entregue por volta das [[+time]]. Espere duas horas antes de ligar na tomada. <<Ver entrega>>"
        - "Troca do perfume aprovada\nRecebemos o frasco que veio com a válvula quebrada. O novo já está separado e pode ser retirado na loja na [[+day]]."

  - id: pt-amarracao
    level: easy
    split: validation
    technique: hype
    voice: service
    lure:
      why: "A mass advert with impossible promises."
      says:
        - "TRAGO SEU AMOR em [[#3-7]] dias\nSimpatia PODEROSA que nunca falha!!! Milhares de casais unidos. Estamos divulgando para a cidade toda. <<Ver depoimentos>>"
        - "Pulseira que CURA TUDO\nDor nas costas, insônia, azar!!! A ciência não explica! Você nunca ouviu falar de nós, mas vai agradecer. Já nas bancas!!"
    twin:
      why: "It concerns something that the reader ordered."
      says:
        - "Suas alianças ficaram prontas!\nA gravação saiu com os nomes e a data que vocês pediram. A retirada é na loja, a partir de [[+day]]. <<Ver pedido>>"
        - "Conserto da sua pulseira\nTrocamos o fecho da peça que você deixou conosco, ordem de serviço [[+ref]]. Como estava na garantia, não há custo."

  - id: pt-maquininha
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger's loud sales pitch."
      says:
        - "MAQUININHA TAXA ZERO!!!\nPeguei seu email numa lista de lojistas. A nossa é a MELHOR do Brasil, sem aluguel! Posso passar ai [[+day]]???"
        - "panfleto BARATO [[#5-20]] mil unidades\nGrafica nova na praça procurando cliente!!! Estamos mandando pra todo o comercio de [[+city]]. Cobrimos QUALQUER preço!"
    twin:
      why: "A supplier reports on a request."
      says:
        - "Troca da maquininha\nVi seu chamado sobre a bateria que não segura carga. Levo outra na [[+day]] e já aproveito para deixar as bobinas!"
        - "Panfletos prontos!\nImprimimos os [[#2-9]] mil com a arte que você aprovou, já com o endereço corrigido. O motoboy entrega hoje até as [[+time]]."
