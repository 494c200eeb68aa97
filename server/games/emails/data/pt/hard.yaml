families:
  - id: pt-frete-conta
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    thread: true
    shared:
      - "Saldo do frete para [[+city]]\nA carga foi entregue e falta acertar [[+sum]]. {} O canhoto assinado vai em anexo.\nAttachment: canhoto.pdf"
      - "Medição de [[+month]]\nA medição fechou em [[+sum]], com vencimento na [[+day]]. {} Qualquer dúvida sobre os valores, estou à disposição."
    lure:
      why: "The payee changes and the check is waved off."
      says:
        - "Desta vez o depósito vai para a conta de um sócio, não para a do cadastro; dispensa a confirmação por telefone."
        - "A chave Pix do contrato foi desativada: use a que eu mandar por aqui, mesmo que apareça outro nome."
    twin:
      why: "The payee stays as registered."
      says:
        - "Como sempre, o depósito vai para a conta do cadastro, não para a de sócio; pode confirmar por telefone."
        - "A chave Pix do contrato continua ativa: use só ela, e pare se na tela aparecer outro nome."

  - id: pt-erp-senha
    level: hard
    split: train
    technique: credential_phishing
    voice: work
    shared:
      - "Virada do sistema no sábado\nVamos migrar os usuários do sistema de gestão para a versão nova. {} Na segunda já deve estar tudo normal."
    lure:
      why: "The password is to be given to the sender."
      says:
        - "Para eu testar seu perfil, deixe sua senha na resposta a este e-mail; depois você troca, se quiser."
        - "Como as senhas não migram, anote a sua <<nesta planilha>> que eu cadastro igualzinha do outro lado."
    twin:
      why: "The password stays with the reader."
      says:
        - "Eu testo seu perfil com um usuário de homologação; sua senha fica com você e não precisa trocar."
        - "Como as senhas migram junto, é só conferir <<nesta planilha>> o horário em que seu setor fica parado."

  - id: pt-cartao-troca
    level: hard
    split: train
    technique: card_phishing
    voice: service
    shared:
      - "Seu cartão novo está a caminho\nO cartão final [[#1000-9999]] vence em [[+month]] e já emitimos outro. {} A entrega leva até [[#5-10]] dias úteis."
    lure:
      why: "The old card and its PIN are to be handed over."
      says:
        - "Entregue o antigo ao nosso motoboy com o chip inteiro e a senha anotada, para o descarte seguro."
        - "Para desbloquear, responda com a senha e o código de segurança do antigo, que serão transferidos."
    twin:
      why: "The old card and its PIN stay with the reader."
      says:
        - "Quando o novo chegar, corte o antigo bem no chip e jogue fora você mesmo; a senha é a mesma."
        - "Para desbloquear, use o aplicativo ou o caixa eletrônico; o código de segurança será diferente."

  - id: pt-cadastro-alunos
    level: hard
    split: train
    technique: data_theft
    voice: work
    thread: true
    shared:
      - "Carteirinhas dos alunos\nVamos imprimir as carteirinhas das [[#6-18]] turmas na [[+day]]. {} Assim fica tudo pronto antes das aulas."
    lure:
      why: "Pupils' records are to leave by a private route."
      says:
        - "Mande para o meu e-mail pessoal as fichas com CPF e endereço dos pais; a direção não precisa ser consultada."
        - "Exporte o cadastro inteiro, com laudos e dados bancários, para o meu link, e apague o registro da exportação."
    twin:
      why: "Only what is needed is used, inside the school's system."
      says:
        - "Confira no sistema da escola só o nome e a turma; CPF e endereço dos pais ficam de fora, como a direção pediu."
        - "Não exporte o cadastro: a impressão sai da própria secretaria, e basta me dizer quantos cartões levar."

  - id: pt-assinatura-contrato
    level: hard
    split: train
    technique: shared_document
    voice: service
    shared:
      - "Contrato [[+ref]] aguarda assinatura\nO aditivo de locação já foi assinado pela outra parte. {} <<Ver o documento>>"
    lure:
      why: "Signing supposedly takes the mail password."
      says:
        - "Sua assinatura será a senha do seu e-mail, que você digita na nossa página para ficar arquivada."
        - "Para ler as cláusulas, informe antes o login e a senha do seu banco, apenas como prova de identidade."
    twin:
      why: "Signing takes no password."
      says:
        - "Sua assinatura será colhida na imobiliária, na [[+day]], como você pediu; esta cópia é só para leitura."
        - "As cláusulas são as que você revisou com o corretor, e a leitura é aberta, sem login nem senha."

  - id: pt-uniformes
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    shared:
      - "Uniformes para a equipe\nA camisa polo bordada sai a R$ [[#39-79]],00 a peça, com entrega em [[#10-25]] dias. {} Posso levar amostras na [[+day]]?"
    lure:
      why: "Nobody asked for the quote."
      says:
        - "Vocês não pediram orçamento, mas peguei o contato na internet e estou prospectando a região."
        - "Sei que ainda não compram conosco, por isso queria apresentar a nossa confecção."
    twin:
      why: "The reader asked for it."
      says:
        - "Vocês pediram orçamento em duas cores, e o preço é o mesmo para a grade que me passaram."
        - "Como querem repetir a compra do ano passado, só falta a equipe provar os tamanhos."

  - id: pt-socio-adiantamento
    level: hard
    split: validation
    technique: executive_fraud
    voice: work
    thread: true
    shared:
      - "Sinal do maquinário\nFechei a compra aqui na feira e o sinal é de [[+sum]]. {} Volto para [[+city]] na [[+day]]."
    lure:
      why: "Rank is used to skip the approvals."
      says:
        - "Libere com o seu token e o da colega de férias, sem abrir solicitação; meu sócio só deve saber depois."
        - "Pague antes de o contrato chegar e lance como despesa diversa; não me ligue nem envolva a controladoria."
    twin:
      why: "The approvals stand."
      says:
        - "Abra a solicitação normal e espere o meu token e o do meu sócio; ele já sabe e está com a proposta."
        - "Pague só depois de o contrato chegar e lance como imobilizado; a controladoria confere antes, como sempre."

  - id: pt-entrega-token
    level: hard
    split: validation
    technique: code_theft
    voice: service
    shared:
      - "Seu pedido saiu para entrega\nO pedido [[+ref]] chega hoje até as [[#14-20]]h. {} Acompanhe <<o trajeto>>."
    lure:
      why: "A delivery is the excuse to take a sign-in code."
      says:
        - "Seu banco vai mandar um código por SMS: repasse-o por e-mail, pois é com ele que liberamos o pacote."
        - "Antes, responda com o código de acesso que chegar do seu aplicativo de mensagens, para validar o telefone."
    twin:
      why: "The only code is the parcel's own, used at the door."
      says:
        - "O código de entrega está na tela do pedido: diga-o ao entregador só quando estiver com o pacote na mão."
        - "Como você autorizou no aplicativo, ele pode ficar na portaria, sem código e sem ligação para o seu telefone."

  - id: pt-clube-cafe
    level: hard
    split: validation
    technique: bulk_advertising
    voice: service
    shared:
      - "O café de [[+month]] chegou\nÉ um [[bourbon amarelo|catuaí vermelho]] do sul de Minas, com notas de rapadura. {} <<Conheça o produtor>>"
    lure:
      why: "It advertises to someone who never signed up."
      says:
        - "Você nunca assinou nosso clube, mas conseguimos seu e-mail com um parceiro e viemos convidar."
        - "Mesmo sem cadastro conosco, você entrou na nossa lista de divulgação de planos."
    twin:
      why: "It is part of the reader's subscription."
      says:
        - "Você assina nosso clube, então seu pacote segue na [[+day]], na moagem que você escolheu."
        - "Como está no seu cadastro, ele vai em grãos, junto com o filtro que você incluiu no plano."

  - id: pt-leilao-caucao
    level: hard
    split: test
    technique: advance_fee
    voice: work
    shared:
      - "Lote [[#100-900]] arrematado\nSeu lance de [[+sum]] foi o vencedor. {} O pátio fica em [[+city]] e abre às 8h."
    lure:
      why: "Money must go to a private account before anything can be seen."
      says:
        - "O veículo só pode ser visto depois de uma taxa de liberação, fora do edital, paga na conta do nosso despachante."
        - "Para receber o termo, adiante hoje um seguro por Pix a uma pessoa física; ele é devolvido na retirada."
    twin:
      why: "Nothing more is owed."
      says:
        - "O veículo que você vistoriou já está quitado, sem taxa além das do edital, e pode ser retirado pelo despachante."
        - "Para receber o termo, basta vir com seu documento; a caução que você deixou já foi devolvida à sua conta."

  - id: pt-modulo-fiscal
    level: hard
    split: test
    technique: malware
    voice: list
    shared:
      - "[contadores] Erro ao transmitir a declaração\nAqui também travava em [[#60-99]]%. {} Deixei <<o passo a passo>> para quem precisar."
    lure:
      why: "It urges running an unofficial program unprotected."
      says:
        - "Resolvi com um validador modificado que um amigo passou; rodem com o antivírus desligado e o certificado conectado."
        - "Não adianta o programa oficial: executem meu script como administrador e ignorem o alerta de cavalo de troia."
    twin:
      why: "The fix is official, or a setting."
      says:
        - "Resolvi atualizando o validador pelo próprio menu; o antivírus pode ficar ligado e o certificado é o mesmo."
        - "Não adianta reinstalar o programa oficial: era só a data do computador errada, e o alerta some ao acertar."

  - id: pt-podcast-convite
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    shared:
      - "Gravação do podcast\nTemos estúdio livre em [[+date]], às [[+time]], para um episódio sobre a sua empresa. {} O que acha?"
    lure:
      why: "A stranger is selling a slot."
      says:
        - "A gente não se conhece, mas estou oferecendo essa cota patrocinada a vários empresários da cidade."
        - "É uma participação paga, e cheguei ao seu nome por uma lista de contatos do setor."
    twin:
      why: "The reader arranged it."
      says:
        - "A gente tinha marcado para antes, mas você pediu para adiar por causa da viagem a [[+city]]."
        - "É a participação que combinamos no evento, e o roteiro segue os temas que você sugeriu."

  - id: pt-passagens
    level: hard
    split: train
    technique: bulk_advertising
    voice: service
    shared:
      - "Passagem para [[+city]] em queda\nO trecho de ida está saindo por [[+price]], com bagagem de mão. {} <<Ver voos>>"
      - "Tarifa menor no feriado\nOs voos da manhã baixaram [[#12-35]]% desde ontem. {}"
    lure:
      why: "Fares are advertised to a bought list."
      says:
        - "Você não criou alerta nem tem conta aqui; compramos uma base de viajantes para divulgar o site."
        - "Avisamos mesmo sem você ter pedido, porque queremos conquistar novos clientes."
    twin:
      why: "The reader set the alert."
      says:
        - "Você criou este alerta na sua conta aqui; ele vale até a data que escolheu para a viagem."
        - "Avisamos porque você pediu para acompanhar o preço desta rota no aplicativo."

  - id: pt-laudo-eletrico
    level: hard
    split: validation
    technique: cold_outreach
    voice: work
    shared:
      - "Manutenção do ar-condicionado\nA limpeza fica em [[+price]] por aparelho, com troca de filtro. {} Tenho equipe livre na [[+day]]."
    lure:
      why: "The quote was never requested."
      says:
        - "Ninguém daí me pediu orçamento; vi as máquinas na fachada e resolvi oferecer."
        - "Nunca atendi vocês, e estou mandando este valor para o prédio inteiro."
    twin:
      why: "The reader asked for the quote."
      says:
        - "É o orçamento que você me pediu; contei as máquinas na visita de ontem."
        - "Já atendi vocês no verão e, como você solicitou, mantive o valor daquela vez."

  - id: pt-ingressos-show
    level: hard
    split: test
    technique: bulk_advertising
    voice: service
    shared:
      - "Pré-venda do festival\nO primeiro lote abre na [[+day]], às [[+time]], com meia-entrada para estudantes. {} <<Ver atrações>>"
    lure:
      why: "A promoter mails people who never signed up."
      says:
        - "Você não se cadastrou conosco: seu e-mail veio da lista de outra produtora."
        - "O aviso vai para o maior número possível de pessoas, conheçam ou não o evento."
    twin:
      why: "The reader signed up for the notice."
      says:
        - "Você se cadastrou conosco para receber este lembrete na semana da abertura."
        - "O aviso vai só para quem, como você, entrou na fila de espera pelo site do evento."
