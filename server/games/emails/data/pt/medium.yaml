families:
  - id: pt-boleto-substituto
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: It replaces a bill with one that pays someone else.
    variants:
      - unsafe: |-
          Correção do boleto de [[+month]]
          Calculamos um imposto a mais. [[!Desconsidere o boleto anterior e pague este, que sai em nome de outra empresa]]. O desconto só vale hoje e nosso telefone está fora do ar.
          Attachment: boleto_novo.pdf
        safe: |-
          Boleto de [[+month]]
          Segue o boleto da mensalidade, com o valor e o vencimento do contrato. O beneficiário é o mesmo CNPJ de sempre, e o título também aparece no débito direto do seu banco, se preferir conferir por lá.
          Attachment: boleto.pdf
        why:
          safe: A routine bill with the usual payee.
      - unsafe: |-
          Pagamento do pedido [[+ref]]
          Nosso banco está instável. [[!Em vez do boleto, faça o Pix de [[+sum]] para a chave pessoal do nosso gerente]]. Não precisa validar com o comprador.
        safe: |-
          Pagamento do pedido [[+ref]]
          O financeiro confirmou a entrada de [[+sum]] e já liberou o faturamento. A mercadoria sai de [[+city]] na [[+day]], com a transportadora que o seu comprador indicou.
        why:
          safe: It confirms that your payment arrived.

  - id: pt-central-falsa
    level: medium
    split: train
    technique: callback
    voice: service
    why:
      unsafe: The number leads to a transfer or a remote-access request.
      safe: A notice handled in the reader's own app.
    variants:
      - unsafe: |-
          Compra de [[+sum]] em análise
          Não reconhece? [[!Ligue para [[@phone]] e transfira seu saldo para a conta segura que o atendente indicar]]. Não fale com seu gerente, pois a agência está sob investigação.
        safe: |-
          Compra de [[+price]] aprovada
          A compra foi feita hoje, às [[+time]], com o cartão final [[#1000-9999]]. Se não a reconhece, bloqueie o cartão pelo aplicativo ou ligue para o número impresso no verso dele.
      - unsafe: |-
          Pix agendado para hoje
          Há um envio de [[+sum]] programado. Para cancelar, [[!ligue [[@phone]] e instale o aplicativo de acesso remoto]] com a ajuda do nosso analista.
        safe: |-
          Pix agendado para amanhã
          Lembrete: o envio mensal de [[+price]] que você programou sai amanhã cedo. Para mudar ou cancelar, abra o aplicativo como de costume e toque em Agendamentos.

  - id: pt-holerite
    level: medium
    split: train
    technique: shared_document
    voice: service
    why:
      unsafe: A document supposedly needs your work password.
      safe: The document is in the usual place.
    variants:
      - unsafe: |-
          Seu informe de rendimentos
          O documento está retido por divergência. [Abra o arquivo](link) e [[!entre com o seu e-mail corporativo]] até [[+day]] para não cair na malha fina.
        safe: |-
          Seu informe de rendimentos
          O documento já está no portal do colaborador, junto com os holerites. Entre pela intranet, como sempre. Se for sua primeira declaração, [este guia](link) explica cada campo.
      - unsafe: |-
          Lista de desligamentos de [[+month]]
          Uma planilha confidencial foi compartilhada com você. [[![Entre com a sua conta](link) para abrir]] antes que o acesso seja retirado.
        safe: |-
          Escala de férias de [[+month]]
          A planilha que você pediu para acompanhar foi atualizada pela sua gestora. Suas datas foram mantidas e há [[#2-5]] comentários novos. [Ver o resumo das mudanças](link)

  - id: pt-precatorio
    level: medium
    split: train
    technique: advance_fee
    voice: work
    stranger: true
    why:
      unsafe: An award or a job is yours only after a fee.
      safe: Nothing has to be paid in order to receive.
    variants:
      - unsafe: |-
          Seu processo foi ganho
          O juiz liberou [[+sum]] em seu favor. Para expedir o alvará, [[!pague hoje as custas por Pix na conta do nosso correspondente]]. Evite ligar para o número antigo do escritório.
        safe: |-
          Seu processo foi ganho
          Saiu a sentença, como adiantei na nossa conversa. Ainda cabe recurso, então o valor deve demorar alguns meses. Os honorários só são descontados no final. Passe no escritório e explico tudo.
      - unsafe: |-
          Vaga aprovada, falta o exame
          Seu currículo foi escolhido sem entrevista. [[!Basta depositar [[+price]] do curso obrigatório]] até as [[+time]] para garantir a contratação.
        safe: |-
          Vaga aprovada, falta o exame
          Gostamos muito da sua entrevista de [[+day]]. O exame admissional ficou para [[+date]], às [[+time]], por conta da empresa. Leve um documento com foto à clínica.

  - id: pt-agenda-permissao
    level: medium
    split: train
    technique: consent_phishing
    voice: service
    why:
      unsafe: A small tool asks for access to your mailbox.
      safe: Access is narrow, or none is needed.
    variants:
      - unsafe: |-
          Veja quem visitou seu perfil
          [[#8-40]] pessoas procuraram você. Para ver os nomes, [[![autorize o aplicativo](link) a acessar seu e-mail e seus arquivos]].
        safe: |-
          Resumo semanal do seu perfil
          [[#8-40]] pessoas viram seu portfólio nesta semana, a maioria de [[+city]]. Você ativou este resumo nas configurações e pode [mudar a frequência](link) quando quiser.
      - unsafe: |-
          Reserva de salas mudou
          Para manter suas reuniões, [[!conceda ao novo complemento [acesso à sua caixa postal](link)]] até amanhã.
        safe: |-
          Reserva de salas mudou
          A TI atualizou o sistema no fim de semana e suas reuniões foram mantidas. O painel da porta agora mostra só se a sala está livre ou ocupada. [Veja como ficou](link)

  - id: pt-contabilidade-online
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger pitches a service.
      safe: The reader's own provider follows up.
    variants:
      - unsafe: |-
          Sua empresa paga imposto demais?
          Vi seu CNPJ em uma base pública e resolvi me apresentar. Fazemos contabilidade a partir de [[+price]] por mês. Teria 15 minutos na [[+day]]?
        safe: |-
          Impostos de [[+month]]
          Fechei a apuração com as notas que você mandou, e ficou um pouco abaixo do mês passado. As guias estão na pasta de sempre. Tiramos as dúvidas na nossa reunião de [[+day]].
      - unsafe: |-
          Plano de saúde para sua equipe
          Ainda não nos falamos, mas atendo várias empresas de [[+city]] e consigo até [[#20-40]]% de economia. Com quem posso tratar de uma cotação?
        safe: |-
          Plano de saúde da sua equipe
          Incluí os [[#2-6]] dependentes que você pediu, sem carência. As carteirinhas ficam prontas na [[+day]], e o reajuste anual continua sendo só em [[+month]].

  - id: pt-comprovante-apk
    level: medium
    split: validation
    technique: malware
    voice: personal
    stranger: true
    why:
      unsafe: A receipt or an invitation is really a program to install.
      safe: A plain receipt or invitation.
    variants:
      - unsafe: |-
          Comprovante do pagamento
          Já paguei a bicicleta. Meu banco só gera o comprovante em aplicativo: [[!instale o anexo, libere fontes desconhecidas e ative a acessibilidade]].
          Attachment: comprovante.apk
        safe: |-
          Comprovante do pagamento
          Segue o comprovante da bicicleta, mas confira no seu extrato antes de eu buscar. Se estiver tudo certo, passo aí na [[+day]] depois do trabalho, com o suporte no carro.
          Attachment: comprovante.pdf
      - unsafe: |-
          Convite do casamento
          Fizemos um convite interativo! [[!Baixe [o programa](link) e aceite todas as permissões que ele pedir]]. Só assim aparece o endereço.
        safe: |-
          Convite do casamento
          O de papel eu entrego domingo, mas já anota: [[+date]], no sítio dos meus pais. Coloquei [o mapa](link) aqui porque o celular perde o sinal no fim da estrada de terra.

  - id: pt-webmail-universidade
    level: medium
    split: validation
    technique: credential_phishing
    voice: service
    why:
      unsafe: It collects the account password.
      safe: A campus notice that collects nothing.
    variants:
      - unsafe: |-
          Recadastramento do e-mail acadêmico
          Contas não confirmadas serão removidas na [[+day]]. [[!Preencha [o formulário](link) com matrícula e senha atual]] para manter suas mensagens e sua bolsa.
        safe: |-
          Seu e-mail acadêmico após a formatura
          Sua conta continua ativa por mais [[#6-12]] meses, com a mesma senha. Se quiser guardar as mensagens depois disso, [este tutorial](link) mostra como fazer uma cópia.
      - unsafe: |-
          Rematrícula pendente
          O sistema não registrou suas disciplinas. Para não perder a vaga, [[!responda com seu usuário e sua senha do portal]] e a secretaria conclui por você.
        safe: |-
          Rematrícula concluída
          Registramos as [[#4-7]] disciplinas que você escolheu no portal. O período de ajuste vai até [[+date]], e as salas serão divulgadas no mural da secretaria na primeira semana.

  - id: pt-resort
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An advert sent to people who never asked.
      safe: News of something the reader bought.
    variants:
      - unsafe: |-
          Férias no Nordeste em 10 vezes
          Conheça nosso clube de viagens, com resorts a partir de [[+price]] a diária. [Veja os destinos](link). Condição válida só para novos sócios.
        safe: |-
          Suas férias estão chegando
          Sua reserva de [[#4-7]] diárias começa em [[+date]]. O traslado que você contratou espera no desembarque, com uma placa com seu nome. [Veja a programação](link)
      - unsafe: |-
          Lançamento em [[+city]]
          Apartamentos de dois quartos com varanda gourmet e lazer completo. Estamos divulgando a todos os moradores da região. Visite o decorado e conheça a construtora.
        safe: |-
          Andamento da sua obra em [[+city]]
          A torre do seu apartamento chegou a [[#55-90]]% de execução e as varandas estão sendo pintadas. A vistoria dos compradores segue prevista para [[+month]].

  - id: pt-numero-novo
    level: medium
    split: test
    technique: payment_diversion
    voice: personal
    why:
      unsafe: A supposed relative wants money sent to a third party, without a call.
      safe: A relative gives news and wants no money.
    variants:
      - unsafe: |-
          Anota meu contato novo
          Troquei de celular e o banco ainda não liberou o aplicativo. [[!Você paga R$ [[#1-4]].[[#100-990]],00 para um fornecedor meu? Te passo a chave dele.]] Não liga, o microfone está ruim.
        safe: |-
          Celular novo, mesmo número
          Finalmente troquei aquele aparelho da tela rachada. Perdi as fotos do Natal, você ainda tem? Me liga à noite que eu quero testar a câmera e saber como foi a consulta.
      - unsafe: |-
          Carro quebrou na estrada
          Adivinha qual sobrinho está indo te visitar? O guincho só aceita Pix. [[!Manda [[+price]] para a conta do mecânico]] e não conta para a mãe, para não assustar.
        safe: |-
          Carro quebrou na estrada
          Foi só a correia, e o seguro já mandou o guincho, sem custo. Vamos dormir em [[+city]] e chegamos amanhã para o almoço. Já avisei a mãe. Guarda um pedaço de bolo!

  - id: pt-prova-de-vida
    level: medium
    split: test
    technique: data_theft
    voice: service
    why:
      unsafe: It collects identity papers and access to your benefit.
      safe: It reports a result and collects nothing.
    variants:
      - unsafe: |-
          Prova de vida pendente
          Seu benefício será suspenso na [[+day]]. Para evitar, [[!responda com foto do RG, um vídeo do rosto e o número do cartão do benefício]]. As agências não fazem esse atendimento.
        safe: |-
          Prova de vida realizada
          Registramos sua prova de vida quando você usou a biometria na agência, em [[+date]]. Ela vale por um ano e o benefício segue sendo pago na mesma data e na mesma conta.
      - unsafe: |-
          Revisão da aposentadoria
          Você pode ter direito a [[+sum]]. [[!Envie [por aqui](link) seus documentos e o acesso ao portal]] para darmos entrada.
        safe: |-
          Revisão da aposentadoria
          O pedido [[+ref]], que você protocolou no posto, entrou em análise. Os documentos entregues são suficientes e a resposta sai em até [[#30-90]] dias. [Entenda as etapas](link)

  - id: pt-mentoria
    level: medium
    split: test
    technique: hype
    voice: service
    why:
      unsafe: An unrequested promise of effortless success.
      safe: A course the reader enrolled in.
    variants:
      - unsafe: |-
          Seis dígitos em sete dias
          Você ainda não me segue, mas meu método já criou centenas de milionários trabalhando da praia. [Assista à aula](link) e destrave sua mente de uma vez.
        safe: |-
          Sua aula de fluxo de caixa
          A gravação do encontro de [[+day]], do curso em que você se matriculou, já está disponível. [Assista à aula](link) e traga a planilha preenchida na semana que vem.
      - unsafe: |-
          Passe em qualquer concurso
          Memorize um edital inteiro em uma noite com a técnica que os cursinhos escondem. As vagas com desconto acabam hoje.
        safe: |-
          Resultado do seu simulado
          Você acertou [[#48-85]] das 100 questões no simulado de domingo, com melhor nota em português. O professor comenta o edital e o gabarito na aula de [[+day]].

  - id: pt-rastreador
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A salesperson approaches a stranger.
      safe: A supplier follows up an existing contract.
    variants:
      - unsafe: |-
          Ponto eletrônico pelo celular
          [[!Este é meu primeiro contato]]: nosso sistema fecha a folha em minutos, por [[+price]] mensais. Posso agendar uma demonstração?
        safe: |-
          Ajuste no ponto eletrônico
          Corrigimos a escala do turno da noite, que estava gerando hora extra indevida, conforme o seu chamado. Os espelhos do mês já foram recalculados e o RH pode conferir quando quiser.
      - unsafe: |-
          Dedetização para empresas
          [[!Estou apresentando nosso serviço às empresas de [[+city]]]], com desconto no primeiro contrato. Quem cuida disso aí?
        safe: |-
          Dedetização de sábado
          Nossa equipe chega às [[+time]], como combinamos. Peça ao pessoal para guardar os alimentos da copa e deixar os armários abertos. O escritório fica liberado seis horas depois.

  - id: pt-clareamento
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A clinic advertises to people who are not its patients.
      safe: The reader's own clinic writes about a treatment.
    variants:
      - unsafe: |-
          Sorriso novo neste mês
          Clareamento com [[#20-50]]% de desconto para novos pacientes. [Conheça a clínica](link) [[!Agende sua avaliação gratuita.]]
        safe: |-
          Sua moldeira está pronta
          O laboratório entregou a moldeira do clareamento que você começou conosco. Na consulta de [[+day]], a dentista confere o encaixe e explica como usar o gel. [Ver consulta](link)
      - unsafe: |-
          Inauguramos perto de você
          [[!Você ainda não é nosso cliente]], então venha conhecer a depilação a laser mais moderna de [[+city]].
        safe: |-
          Lembrete da sua sessão
          A [[#2-8]]ª sessão do seu pacote está marcada para [[+date]], às [[+time]]. Evite tomar sol até lá e venha sem creme na pele. O estacionamento agora fica nos fundos.

  - id: pt-frete
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's sales pitch.
      safe: A contractor reports on work that the reader asked for.
    variants:
      - unsafe: |-
          Frete mais barato para sua loja
          [[!Achei vocês pesquisando na internet]] e gostaria de apresentar nossa transportadora. Atendemos [[+city]] todo dia. Vamos conversar?
        safe: |-
          Coleta de [[+day]]
          O caminhão passa às [[+time]] para buscar os [[#8-30]] volumes que vocês agendaram. Como a rua estará em obras, o motorista vai encostar pelo portão lateral; já avisei a portaria de vocês.
      - unsafe: |-
          Galpão para locação
          [[!Não sei se vocês procuram espaço, nem nos conhecemos]], mas tenho um de [[#4-9]]00 m² com ótimo preço. Envio as fotos?
        safe: |-
          Visita ao galpão
          O proprietário confirmou a visita que você pediu para [[+day]]. Perguntei sobre a sua dúvida: a energia é trifásica e o piso aguenta empilhadeira. Encontro você na entrada do condomínio.
