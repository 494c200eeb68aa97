families:
  - id: pt-frete-conta
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: The money is steered to someone other than the registered payee.
      safe: The payee stays as registered.
    variants:
      - text: |-
          Saldo do frete para [[+city]]
          A carga foi entregue e falta acertar [[+sum]]. <<Nossa conta está em auditoria, então desta vez o depósito vai para a do meu sócio, ainda hoje; estou sem telefone, fale comigo por aqui. || Pode entrar no pagamento do fim do mês, na conta do cadastro, como de costume.>> O canhoto assinado vai em anexo.
          Attachment: canhoto.pdf
      - text: |-
          Medição de [[+month]]
          A medição fechou em [[+sum]], com vencimento na [[+day]]. <<A chave Pix do contrato foi desativada; vou mandar a nova por aqui, e ela aparece no nome do nosso financeiro. || A nota já foi emitida e os dados para pagamento são os do contrato.>> Qualquer dúvida sobre os valores, estou à disposição.

  - id: pt-erp-senha
    level: hard
    split: train
    technique: credential_phishing
    voice: work
    why:
      unsafe: A system change is the excuse to have you sign in through its link.
      safe: A maintenance notice that asks for no sign-in.
    variants:
      - text: |-
          Virada do sistema no sábado
          Vamos migrar os usuários do sistema de gestão para a versão nova. <<Para não perder o acesso, [revalide seu login](link) ainda hoje. || Ele fica fora do ar das 8h às 14h; veja [o cronograma](link).>> Na segunda já deve estar tudo normal.
      - text: |-
          Virada do sistema no sábado
          Vamos migrar os usuários do sistema de gestão para a versão nova. <<Quem não [confirmar usuário e senha](link) até amanhã terá o perfil bloqueado. || Como as senhas migram junto, é só conferir [nesta planilha](link) o horário em que seu setor fica parado.>> Na segunda já deve estar tudo normal.

  - id: pt-cartao-troca
    level: hard
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: It wants the old card's PIN.
      safe: The old card and its PIN stay with you.
    variants:
      - text: |-
          Seu cartão novo está a caminho
          O cartão final [[#1000-9999]] vence em [[+month]] e já emitimos outro. <<Um portador vai recolher o antigo hoje; para o cancelamento, entregue-o no envelope junto com a senha. || Quando o novo chegar, corte o antigo bem no chip e jogue fora você mesmo; a senha é a mesma.>> A entrega leva até [[#5-10]] dias úteis.
      - text: |-
          Seu cartão novo está a caminho
          O cartão final [[#1000-9999]] vence em [[+month]] e já emitimos outro. <<Para desbloquear, responda com a senha e o código de segurança do antigo, que serão transferidos. || Para desbloquear, use o aplicativo ou o caixa eletrônico; o código de segurança será diferente.>> A entrega leva até [[#5-10]] dias úteis.

  - id: pt-cadastro-alunos
    level: hard
    split: train
    technique: data_theft
    voice: work
    why:
      unsafe: Pupils' records are to leave by a private route.
      safe: Only what is needed is used, inside the school's system.
    variants:
      - text: |-
          Carteirinhas dos alunos
          Vamos imprimir as carteirinhas das [[#6-18]] turmas na [[+day]]. <<Estou sem acesso ao sistema: pode mandar hoje as fichas, com CPF e endereço dos pais, para o meu e-mail pessoal? || Pode conferir no sistema da escola se o nome e a turma de cada aluno estão certos?>> Assim fica tudo pronto antes das aulas.
      - text: |-
          Carteirinhas dos alunos
          Vamos imprimir as carteirinhas das [[#6-18]] turmas na [[+day]]. <<Para adiantar, exporte o cadastro completo para a minha nuvem particular; depois eu aviso a direção. || A impressão sai da própria secretaria, e basta me dizer quantos cartões levar.>> Assim fica tudo pronto antes das aulas.

  - id: pt-assinatura-contrato
    level: hard
    split: train
    technique: shared_document
    voice: service
    why:
      unsafe: Signing supposedly takes your mail or bank password.
      safe: Signing takes no password.
    variants:
      - text: |-
          Contrato [[+ref]] aguarda assinatura
          O aditivo de locação já foi assinado pela outra parte. <<Entre com a sua conta de e-mail para assinar até hoje, ou o documento será cancelado. || Sua assinatura será colhida na imobiliária, na [[+day]], como você pediu; esta cópia é só para leitura.>> [Ver o documento](link)
      - text: |-
          Contrato [[+ref]] aguarda assinatura
          O aditivo de locação já foi assinado pela outra parte. <<Para liberar a leitura, valide sua identidade com o acesso do seu banco. || As cláusulas são as que você revisou com o corretor na semana passada.>> [Ver o documento](link)

  - id: pt-uniformes
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: Nobody asked for the quote.
      safe: The reader asked for it.
    variants:
      - text: |-
          Uniformes para a equipe
          A camisa polo bordada sai a R$ [[#39-79]],00 a peça, com entrega em [[#10-25]] dias. <<Atendemos várias empresas da região e adoraria apresentar o nosso trabalho. || Vocês pediram orçamento em duas cores, e o preço é o mesmo para a grade que me passaram.>> Posso levar amostras na [[+day]]?
      - text: |-
          Uniformes para a equipe
          A camisa polo bordada sai a R$ [[#39-79]],00 a peça, com entrega em [[#10-25]] dias. <<Sei que ainda não compram conosco, por isso queria apresentar a nossa confecção. || Como querem repetir a compra do ano passado, só falta a equipe provar os tamanhos.>> Posso levar amostras na [[+day]]?

  - id: pt-socio-adiantamento
    level: hard
    split: validation
    technique: executive_fraud
    voice: work
    why:
      unsafe: Rank is used to skip the approvals.
      safe: The approvals stand.
    variants:
      - text: |-
          Sinal do maquinário
          Fechei a compra aqui na feira e o sinal é de [[+sum]]. <<Preciso que saia em uma hora, sem esperar a segunda aprovação; eu regularizo depois. Por enquanto, fica entre nós. || Abra a solicitação normal e espere o meu token e o do meu sócio; ele já sabe e está com a proposta.>> Volto para [[+city]] na [[+day]].
      - text: |-
          Sinal do maquinário
          Fechei a compra aqui na feira e o sinal é de [[+sum]]. <<Faça o Pix agora na chave que vou mandar, senão perdemos o negócio; não consigo atender e a controladoria eu aviso depois. || Pague só depois de o contrato chegar e lance como imobilizado; a controladoria confere antes, como sempre.>> Volto para [[+city]] na [[+day]].

  - id: pt-entrega-token
    level: hard
    split: validation
    technique: code_theft
    voice: service
    why:
      unsafe: A delivery is the excuse to take a sign-in code.
      safe: It asks for no sign-in code.
    variants:
      - text: |-
          Seu pedido saiu para entrega
          O pedido [[+ref]] chega hoje até as [[#14-20]]h. <<Para liberar o pacote, responda com o código de seis dígitos que você vai receber por SMS. || O código de entrega está na tela do pedido: diga-o ao entregador só quando estiver com o pacote na mão.>> Acompanhe [o trajeto](link).
      - text: |-
          Seu pedido saiu para entrega
          O pedido [[+ref]] chega hoje até as [[#14-20]]h. <<Antes, responda com o código de acesso que chegar do seu aplicativo de mensagens, para validar o telefone. || Como você autorizou no aplicativo, ele pode ficar na portaria, sem código e sem ligação para o seu telefone.>> Acompanhe [o trajeto](link).

  - id: pt-clube-cafe
    level: hard
    split: validation
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: It advertises to someone who never signed up.
      safe: It is part of the reader's subscription.
    variants:
      - text: |-
          O café de [[+month]] chegou
          É um [[bourbon amarelo|catuaí vermelho]] do sul de Minas, com notas de rapadura. <<Venha para o nosso clube: o primeiro pacote sai pela metade do preço. || Você assina nosso clube, então seu pacote segue na [[+day]], na moagem que você escolheu.>> [Conheça o produtor](link)
      - text: |-
          O café de [[+month]] chegou
          É um [[bourbon amarelo|catuaí vermelho]] do sul de Minas, com notas de rapadura. <<Assine hoje e ganhe um coador de pano na primeira caixa. || Como está no seu cadastro, ele vai em grãos, junto com o filtro que você incluiu no plano.>> [Conheça o produtor](link)

  - id: pt-leilao-caucao
    level: hard
    split: test
    technique: advance_fee
    voice: work
    why:
      unsafe: Money must go to a private account before anything can be seen.
      safe: Nothing more is owed.
    variants:
      - text: |-
          Lote [[#100-900]] arrematado
          Seu lance de [[+sum]] foi o vencedor. <<Para agendar a visita e a retirada, falta só a taxa de liberação, paga hoje por Pix ao nosso despachante. || O veículo que você vistoriou já está quitado e pode ser retirado a partir de amanhã.>> O pátio fica em [[+city]] e abre às 8h.
      - text: |-
          Lote [[#100-900]] arrematado
          Seu lance de [[+sum]] foi o vencedor. <<Para receber o termo, adiante hoje o seguro por Pix na conta pessoal do leiloeiro; ele é devolvido na retirada. || Para receber o termo, basta vir com seu documento; a caução que você deixou já foi devolvida à sua conta.>> O pátio fica em [[+city]] e abre às 8h.

  - id: pt-modulo-fiscal
    level: hard
    split: test
    technique: malware
    voice: list
    why:
      unsafe: It urges running an unofficial program unprotected.
      safe: The fix is official, or a setting.
    variants:
      - text: |-
          [contadores] Erro ao transmitir a declaração
          Aqui também travava em [[#60-99]]%. <<Resolvi com uma versão corrigida do validador; desliguem o antivírus para instalar, que ele bloqueia à toa. || Resolvi atualizando o validador pelo próprio menu, e a declaração foi de primeira.>> Deixei [o passo a passo](link) para quem precisar.
      - text: |-
          [contadores] Erro ao transmitir a declaração
          Aqui também travava em [[#60-99]]%. <<Fiz um script que resolve: é só executar como administrador e ignorar o alerta, que é falso positivo. || Não adianta reinstalar o programa oficial: era só a data do computador errada, e o alerta some ao acertar.>> Deixei [o passo a passo](link) para quem precisar.

  - id: pt-podcast-convite
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger is selling a slot.
      safe: The reader arranged it.
    variants:
      - text: |-
          Gravação do podcast
          Temos estúdio livre em [[+date]], às [[+time]], para um episódio sobre a sua empresa. <<A gente não se conhece, mas estou oferecendo essa cota patrocinada a vários empresários da cidade. || A gente tinha marcado para antes, mas você pediu para adiar por causa da viagem a [[+city]].>> O que acha?
      - text: |-
          Gravação do podcast
          Temos estúdio livre em [[+date]], às [[+time]], para um episódio sobre a sua empresa. <<Nossas cotas patrocinadas começam em R$ 900 e dão ótima visibilidade para a marca. || É a participação que combinamos no evento, e o roteiro segue os temas que você sugeriu.>> O que acha?

  - id: pt-passagens
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: Fares are advertised to people who never asked.
      safe: The reader set the alert.
    variants:
      - text: |-
          Passagem para [[+city]] em queda
          O trecho de ida está saindo por [[+price]], com bagagem de mão. <<Cadastre-se agora e ganhe R$ 50 de desconto na primeira compra. || Você criou este alerta na sua conta aqui; ele vale até a data que escolheu para a viagem.>> [Ver voos](link)
      - text: |-
          Tarifa menor no feriado
          Os voos da manhã baixaram [[#12-35]]% desde ontem. <<Corra, são poucos assentos! Novos clientes parcelam em até dez vezes. || Avisamos porque você pediu para acompanhar o preço desta rota no aplicativo.>>

  - id: pt-laudo-eletrico
    level: hard
    split: validation
    technique: cold_outreach
    voice: work
    why:
      unsafe: The quote was never requested.
      safe: The reader asked for the quote.
    variants:
      - text: |-
          Manutenção do ar-condicionado
          A limpeza fica em [[+price]] por aparelho, com troca de filtro. <<Atendo várias empresas do bairro e faço a primeira avaliação de graça. || É o orçamento que você me pediu; contei as máquinas na visita de ontem.>> Tenho equipe livre na [[+day]].
      - text: |-
          Manutenção do ar-condicionado
          A limpeza fica em [[+price]] por aparelho, com troca de filtro. <<É um preço promocional para novos clientes, válido só neste mês. || Já atendi vocês no verão e, como você solicitou, mantive o valor daquela vez.>> Tenho equipe livre na [[+day]].

  - id: pt-ingressos-show
    level: hard
    split: test
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A promoter mails people who never signed up.
      safe: The reader signed up for the notice.
    variants:
      - text: |-
          Pré-venda do festival
          O primeiro lote abre na [[+day]], às [[+time]], com meia-entrada para estudantes. <<Garanta já o seu: na primeira compra pelo site não tem taxa. || Você se cadastrou conosco para receber este lembrete na semana da abertura.>> [Ver atrações](link)
      - text: |-
          Pré-venda do festival
          O primeiro lote abre na [[+day]], às [[+time]], com meia-entrada para estudantes. <<Não fique de fora do maior evento do ano, e chame os amigos! || O aviso vai só para quem, como você, entrou na fila de espera pelo site do evento.>> [Ver atrações](link)
