families:
  - id: pt-pontos-expirando
    level: easy
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: Points or cashback are the bait for card secrets.
      safe: A rewards notice that collects nothing.
    variants:
      - unsafe: |-
          Seus pontos expiram hoje!
          Você tem [[#80-300]] mil pontos acumulados. Para não perder o saldo, [[![confirme os dados do seu cartão](link) e faça o resgate]] até as 23h59.
        safe: |-
          Seus pontos vencem em [[+month]]
          Você tem [[#2-9]] mil pontos a vencer. Se quiser, troque por desconto no caixa, na próxima compra. [Ver regulamento](link)
      - unsafe: |-
          Cashback liberado
          Há [[+price]] aguardando crédito. Para validar a titularidade, [[!responda com foto do cartão, frente e verso]], até a meia-noite.
        safe: |-
          Cashback liberado!
          Os [[+price]] da sua última compra já foram abatidos na fatura do cartão. O crédito é automático e aparece no extrato.

  - id: pt-cnh-suspensa
    level: easy
    split: train
    technique: data_theft
    voice: service
    why:
      unsafe: An official scare collects identity papers and a password.
      safe: It confirms something done in person.
    variants:
      - unsafe: |-
          Processo de suspensão da CNH
          Consta um processo em seu nome. Para recorrer, [[!envie CPF, foto do RG e sua senha do portal do governo]] em até [[24|48]] horas.
        safe: |-
          Sua CNH está pronta
          A renovação que você fez no posto foi concluída. Retire a carteira a partir de [[+day]], levando o protocolo [[+ref]] e o RG.
      - unsafe: |-
          CPF irregular: último aviso
          Uma pendência pode bloquear suas contas. [[![Regularize aqui](link) com seus documentos e sua senha de acesso]] ainda hoje.
        safe: |-
          CPF incluído na nota
          Como você pediu no caixa, a compra de [[+price]] foi registrada no seu CPF e já vale para o sorteio do mês. [Saiba mais](link)

  - id: pt-pix-dobro
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: Money must be sent first to get more back.
      safe: A friend returns money and asks for none.
    variants:
      - unsafe: |-
          TABELA DO PIX 100% REAL
          [[!Manda [[#50-200]] reais e volta 10 vezes mais]] em cinco minuto!!! É falha no sistema do banco, corre que so tem [[#3-9]] vagas.
        safe: |-
          FIZ O PIX!!
          Mandei os [[#50-200]] reais da minha parte do churrasco, vê se caiu aí. Foi mal a demora, o app do banco tava fora do ar.
      - unsafe: |-
          vc tem dinheiro esquecido
          Achei [[+sum]] no seu nome de um consorcio antigo!! Pra liberar [[!faz um pix de [[+price]] da taxa pra mim]] e cai na hora.
        safe: |-
          vc esqueceu dinheiro aqui
          Achei [[#20-90]] reais no bolso da jaqueta que vc me emprestou kkk. Te devolvo junto com ela na [[+day]], lá no treino.

  - id: pt-nfe-instalador
    level: easy
    split: train
    technique: malware
    voice: service
    stranger: true
    why:
      unsafe: "A supposed invoice or summons is a program to run."
      safe: A plain document for something the reader did.
    variants:
      - unsafe: |-
          Nota fiscal em atraso
          Segue a nota de [[+sum]] emitida em seu nome. [[!Para visualizar, execute o arquivo anexo em um computador Windows]]. Evite o protesto.
          Attachment: NFe_[[+ref]].msi
        safe: |-
          Nota fiscal do seu pedido
          Segue a nota da compra de [[+price]] que você fez na [[+day]]. Guarde o arquivo, pois ele vale para a garantia.
          Attachment: NFe_[[+ref]].pdf
      - unsafe: |-
          Intimação eletrônica
          Consta uma audiência marcada em seu nome. [[!Extraia o anexo e execute o visualizador]] para ver a data. A ausência implica multa.
          Attachment: intimacao.zip
        safe: |-
          Comprovante de comparecimento
          Segue a declaração que você pediu hoje no balcão, com horário de entrada e saída, para entregar no trabalho.
          Attachment: declaracao.pdf

  - id: pt-zap-codigo
    level: easy
    split: train
    technique: code_theft
    voice: personal
    stranger: true
    why:
      unsafe: It asks for the code that guards the reader's account.
      safe: A friend's message that wants no code.
    variants:
      - unsafe: |-
          confirma presença na festa VIP
          Voce ganhou 2 ingresso!! Chegou um SMS ai, [[!me passa os 6 numeros]] pra eu por seu nome na lista. RAPIDO que expira
        safe: |-
          confirma presença na festa!!
          Vai ser sábado, lá em casa. Me diz se vc vem e se traz alguém, pra eu deixar os nomes na portaria. Já somos [[#12-30]]!
      - unsafe: |-
          seu anuncio vai ser apagado
          sou do site de vendas, deu erro no anuncio. [[!responde com o codigo que mandamos no seu celular]] senão bloqueia hoje!!!
        safe: |-
          vi seu anúncio da geladeira
          Ainda tá com ela? Minha irmã tá procurando uma. A gente pode passar aí na [[+day]] pra ver, e ela paga na retirada.

  - id: pt-joguinho
    level: easy
    split: train
    technique: hype
    voice: service
    why:
      unsafe: A mass advert with impossible promises.
      safe: A notice about the reader's own purchase.
    variants:
      - unsafe: |-
          O JOGUINHO QUE MAIS PAGA!!!
          Tem gente largando o emprego!!! Plataforma nova, todo mundo GANHA. Você ainda não conhece? [Veja os depoimentos](link)
        safe: |-
          Seu jogo já está liberado!
          O título que você comprou na pré-venda saiu hoje e já aparece na sua biblioteca. Bom jogo! [Veja as novidades](link)
      - unsafe: |-
          SECA BARRIGA em [[#3-9]] dias
          A gota amazônica que as famosas escondem!!! Coma de tudo e derreta gordura. Resultado garantido! Já nas lojas.
        safe: |-
          Sua fórmula ficou pronta
          As gotas da receita que você deixou na [[+day]] já foram manipuladas. Pode retirar na loja até as 19h, pedido [[+ref]].

  - id: pt-token-banco
    level: easy
    split: validation
    technique: credential_phishing
    voice: service
    why:
      unsafe: "It threatens a loss unless you hand over your banking sign-in."
      safe: It confirms a step the reader took.
    variants:
      - unsafe: |-
          Token desatualizado
          Seu dispositivo de segurança expirou. [[![Sincronize aqui](link) com seus dados de acesso]] para evitar o bloqueio e a tarifa de [[+price]].
        safe: |-
          Token ativado
          Você liberou o novo celular no caixa eletrônico hoje, às [[+time]]. O aparelho antigo foi desconectado. [Como funciona](link)
      - unsafe: |-
          Recadastramento obrigatório
          Sua chave Pix será excluída hoje. Para mantê-la, [[!responda com seu login e senha do aplicativo]] para conferência.
        safe: |-
          Chave Pix cadastrada!
          A chave que você criou no aplicativo já está valendo. Se não foi você, procure sua agência ou ligue para o número do cartão.

  - id: pt-faccao-ameaca
    level: easy
    split: validation
    technique: extortion
    voice: personal
    stranger: true
    why:
      unsafe: It demands money under threat.
      safe: A friend's harmless message on the same topic.
    variants:
      - unsafe: |-
          SEI ONDE FICA SUA LOJA
          Bonita loja, to de olho faz tempo. [[!Ou faz um pix de [[+sum]] ate [[+day]] ou vai ter prejuizo]]. Se chamar policia é pior, conselho de amigo!!
        safe: |-
          ACHEI SUA LOJA!!
          Passei na frente ontem, ficou linda a fachada! Tava fechada já, mas volto na [[+day]] pra te dar um abraço e ver tudo.
      - unsafe: |-
          tenho seus prints
          invadi seu celular e salvei as conversa tudo. [[!paga [[+price]] ou mando pra familia inteira]]. vc tem [[#2-12]] horas
        safe: |-
          achei uns prints nossos
          tava limpando o celular e achei a conversa de quando a gente planejou a viagem pra [[+city]] kkkk. bora repetir esse ano?

  - id: pt-consorcio
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: A notice for an existing customer.
    variants:
      - unsafe: |-
          SAIA DO ALUGUEL JÁ!!!
          Consórcio de casa, carro e moto com parcelinha de [[+price]]! Ainda não é cliente? Venha ao MEGA feirão! [Ver ofertas](link)
        safe: |-
          Resultado da sua assembleia
          Sua cota [[#100-900]] do consórcio não foi sorteada neste mês. A próxima assembleia será em [[+date]]. [Ver a ata](link)
      - unsafe: |-
          O PATRÃO FICOU MALUCO
          Sofá, fogão e TV em [[12|24]]x sem juros!!! Só neste sábado em [[+city]]. Traga a família, tem pipoca grátis!
        safe: |-
          Seu sofá chega amanhã!
          O pedido [[+ref]] sai do depósito de [[+city]] logo cedo. A montagem está incluída, como combinado na loja.

  - id: pt-diretor-pix
    level: easy
    split: test
    technique: executive_fraud
    voice: work
    why:
      unsafe: A supposed director orders a secret payment.
      safe: A manager's ordinary request.
    variants:
      - unsafe: |-
          Está na empresa?
          Escrevo do e-mail pessoal, estou com a diretoria. [[!Preciso de um Pix de [[+sum]] para um parceiro, sem comentar por enquanto]]. Não consigo atender.
        safe: |-
          Preciso de você na reunião
          A diretoria antecipou a apresentação para [[+day]], às [[+time]]. Consegue levar os números do trimestre? Qualquer coisa, me liga!
      - unsafe: |-
          Um favor rápido
          Quero fazer uma surpresa da diretoria. [[!Compra [[#5-10]] gift cards e me manda foto dos códigos?]] Não passa pelo financeiro, eu reembolso.
        safe: |-
          Missão amigo secreto
          O sorteio vai ser na [[+day]], na copa. Combinamos presente de até [[#40-80]] reais, e vale-presente também serve. Você entra?

  - id: pt-qr-vale
    level: easy
    split: test
    technique: qr_lure
    voice: service
    why:
      unsafe: The code leads to a form for passwords.
      safe: The code is only shown at a counter.
    variants:
      - unsafe: |-
          Vale-refeição bloqueado
          Para não perder o saldo, [[!leia o QR code e confirme a senha do cartão]] até as [[+time]]. O desbloqueio é imediato.
          Attachment: qr.png
        safe: |-
          Retire seu vale-refeição
          Seu cartão novo chegou! Mostre este QR no RH até [[+day]]. O saldo do antigo passa sozinho para ele.
          Attachment: qr.png
      - unsafe: |-
          Você ganhou 1 ano de internet
          Sua linha foi sorteada! Para ativar o benefício, [[!leia o código e valide com o usuário e a senha do seu banco]].
          Attachment: premio.png
        safe: |-
          Devolução do seu modem
          Como você trocou de plano, leve o aparelho antigo a uma loja e mostre este código no balcão. Não há custo.
          Attachment: codigo.png

  - id: pt-seguidores
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's loud sales pitch.
      safe: A supplier reports on agreed work.
    variants:
      - unsafe: |-
          [[#10-50]] MIL SEGUIDORES JÁ
          Achei seu perfil por acaso e ta muito parado!!! Minha agência BOMBA qualquer negócio. Quer ver nossos pacotes???
        safe: |-
          Chegamos a [[#2-9]] mil seguidores!
          O vídeo que você aprovou na [[+day]] foi o melhor do mês. Levo o relatório completo na nossa reunião.
      - unsafe: |-
          MAQUININHA MENOR TAXA
          Estou chamando todos os comércios de [[+city]]!!! Troque a sua pela nossa e ganhe bobina grátis. Posso passar aí [[+day]]?
        safe: |-
          Troca da sua maquininha
          Sobre o chamado que você abriu: o técnico leva outra amanhã, até as [[+time]]. A taxa do contrato continua igual.

  - id: pt-queima-estoque
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: It concerns the reader's own purchase.
    variants:
      - unsafe: |-
          QUEIMA DE ESTOQUE!!!
          O gerente ENLOUQUECEU! Geladeira e fogão em [[#12-24]] vezes. Entrega grátis em [[+city]]. [Ver ofertas](link)
        safe: |-
          Sua geladeira chega amanhã!
          O pedido [[+ref]] será entregue por volta das [[+time]]. Espere duas horas antes de ligar na tomada. [Ver entrega](link)
      - unsafe: |-
          Perfume importado BARATO
          Ainda não conhece a gente?? Leve 3 e pague 1, igualzinho ao original!!! Só até [[+day]], espalha pra todo mundo!
        safe: |-
          Troca do perfume aprovada
          Recebemos o frasco que veio com a válvula quebrada. O novo já está separado e pode ser retirado na loja na [[+day]].

  - id: pt-amarracao
    level: easy
    split: validation
    technique: hype
    voice: service
    why:
      unsafe: A mass advert with impossible promises.
      safe: It concerns something that the reader ordered.
    variants:
      - unsafe: |-
          TRAGO SEU AMOR em [[#3-7]] dias
          Simpatia PODEROSA que nunca falha!!! Milhares de casais unidos. Sigilo total. [Ver depoimentos](link)
        safe: |-
          Suas alianças ficaram prontas!
          A gravação saiu com os nomes e a data que vocês pediram. A retirada é na loja, a partir de [[+day]]. [Ver pedido](link)
      - unsafe: |-
          Pulseira que CURA TUDO
          Dor nas costas, insônia, azar!!! A ciência não explica! Você nunca ouviu falar de nós, mas vai agradecer. Já nas bancas!!
        safe: |-
          Conserto da sua pulseira
          Trocamos o fecho da peça que você deixou conosco, ordem de serviço [[+ref]]. Como estava na garantia, não há custo.

  - id: pt-maquininha
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's loud sales pitch.
      safe: A supplier reports on a request.
    variants:
      - unsafe: |-
          MAQUININHA TAXA ZERO!!!
          Chega de pagar taxa, lojista! A nossa é a MELHOR do Brasil, sem aluguel! Posso passar ai [[+day]]???
        safe: |-
          Troca da maquininha
          Vi seu chamado sobre a bateria que não segura carga. Levo outra na [[+day]] e já aproveito para deixar as bobinas!
      - unsafe: |-
          panfleto BARATO [[#5-20]] mil unidades
          Grafica nova na praça procurando cliente!!! Entrega gratis em [[+city]]. Cobrimos QUALQUER preço!
        safe: |-
          Panfletos prontos!
          Imprimimos os [[#2-9]] mil com a arte que você aprovou, já com o endereço corrigido. O motoboy entrega hoje até as [[+time]].
