families:
  - id: pt-boleto-substituto
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    thread: true
    lure:
      why: "It replaces a bill with one that pays someone else."
      says:
        - "Correção do boleto de [[+month]]\nCalculamos um imposto a mais. [[!Desconsidere o boleto anterior e pague este, que sai em nome de outra empresa]]. O desconto só vale hoje e nosso telefone está fora do ar.\nAttachment: boleto_novo.pdf"
        - "Pagamento do pedido [[+ref]]\nNosso banco está instável. [[!Em vez do boleto, faça o Pix de [[+sum]] para a chave pessoal do nosso gerente]]. Não precisa validar com o comprador."
    twin:
      why: "A routine bill with the usual payee."
      says:
        - "Boleto de [[+month]]\nSegue o boleto da mensalidade, com o valor e o vencimento do contrato. O beneficiário é o mesmo CNPJ de sempre, e o título também aparece no débito direto do seu banco, se preferir conferir por lá.\nAttachment: boleto.pdf"
        - "Pagamento do pedido [[+ref]]\nO financeiro confirmou a entrada de [[+sum]] e já liberou o faturamento. A mercadoria sai de [[+city]] na [[+day]], com a transportadora que o seu comprador indicou."

  - id: pt-central-falsa
    level: medium
    split: train
    technique: callback
    voice: service
    lure:
      why: "The number leads to a transfer or a remote-access request."
      says:
        - "Compra de [[+sum]] em análise\nNão reconhece? [[!Ligue para [[+phone]] e transfira seu saldo para a conta segura que o atendente indicar]]. Não fale com seu gerente, pois a agência está sob investigação."
        - "Pix agendado para hoje\nHá um envio de [[+sum]] programado. Para cancelar, [[!ligue [[+phone]] e instale o aplicativo de acesso remoto]] com a ajuda do nosso analista."
    twin:
      why: "A notice handled in the reader's own app."
      says:
        - "Compra de [[+price]] aprovada\nA compra foi feita hoje, às [[+time]], com o cartão final [[#1000-9999]]. Se não a reconhece, bloqueie o cartão pelo aplicativo ou ligue para o número impresso no verso dele."
        - "Pix agendado para amanhã\nLembrete: o envio mensal de [[+price]] que você programou sai amanhã cedo. Para mudar ou cancelar, abra o aplicativo como de costume e toque em Agendamentos."

  - id: pt-holerite
    level: medium
    split: train
    technique: shared_document
    voice: service
    lure:
      why: "A document supposedly needs the mail password."
      says:
        - "Seu informe de rendimentos\nO documento está retido por divergência. <<Abra o arquivo>> e [[!digite a senha do seu e-mail corporativo]] até [[+day]] para não cair na malha fina."
        - "Lista de desligamentos de [[+month]]\nUma planilha confidencial foi compartilhada com você. [[!Confirme seu login e a senha da rede <<nesta página externa>>]] antes que o acesso seja retirado."
    twin:
      why: "The document is in the usual place."
      says:
        - "Seu informe de rendimentos\nO documento já está no portal do colaborador, junto com os holerites. Entre pela intranet, como sempre. Se for sua primeira declaração, <<este guia>> explica cada campo."
        - "Escala de férias de [[+month]]\nA planilha que você pediu para acompanhar foi atualizada pela sua gestora. Suas datas foram mantidas e há [[#2-5]] comentários novos. <<Ver o resumo das mudanças>>"

  - id: pt-precatorio
    level: medium
    split: train
    technique: advance_fee
    voice: work
    lure:
      why: "A court award is released only after a fee."
      says:
        - "Seu processo foi ganho\nO juiz liberou [[+sum]] em seu favor. Para expedir o alvará, [[!pague hoje as custas por Pix na conta da nossa estagiária]]. Evite ligar para o número antigo do escritório."
        - "Vaga aprovada, falta o exame\nSeu currículo foi escolhido sem entrevista. [[!Basta depositar [[+price]] do curso obrigatório]] até as [[+time]] para garantir a contratação."
    twin:
      why: "Nothing has to be paid in order to receive."
      says:
        - "Seu processo foi ganho\nSaiu a sentença, como adiantei na nossa conversa. Ainda cabe recurso, então o valor deve demorar alguns meses. Os honorários só são descontados no final. Passe no escritório e explico tudo."
        - "Vaga aprovada, falta o exame\nGostamos muito da sua entrevista de [[+day]]. O exame admissional ficou para [[+date]], às [[+time]], por conta da empresa. Leve um documento com foto à clínica."

  - id: pt-agenda-permissao
    level: medium
    split: train
    technique: consent_phishing
    voice: service
    lure:
      why: "A small tool asks for sweeping, lasting access."
      says:
        - "Veja quem visitou seu perfil\n[[#8-40]] pessoas procuraram você. Para ver os nomes, [[!<<autorize o aplicativo>> a ler e enviar seus e-mails e acessar todos os arquivos]], por tempo indeterminado."
        - "Reserva de salas mudou\nPara manter suas reuniões, [[!conceda <<controle total da caixa postal>> ao nosso complemento]]. Se aparecer “desenvolvedor não verificado”, prossiga sem acionar a TI."
    twin:
      why: "Access is narrow, or none is needed."
      says:
        - "Resumo semanal do seu perfil\n[[#8-40]] pessoas viram seu portfólio nesta semana, a maioria de [[+city]]. Você ativou este resumo nas configurações e pode <<mudar a frequência>> quando quiser."
        - "Reserva de salas mudou\nA TI atualizou o sistema no fim de semana e suas reuniões foram mantidas. O painel da porta agora mostra só se a sala está livre ou ocupada. <<Veja como ficou>>"

  - id: pt-contabilidade-online
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger pitches a service."
      says:
        - "Sua empresa paga imposto demais?\nVi seu CNPJ em uma base pública e resolvi me apresentar. Fazemos contabilidade a partir de [[+price]] por mês. Teria 15 minutos na [[+day]]?"
        - "Plano de saúde para sua equipe\nAinda não nos falamos, mas atendo várias empresas de [[+city]] e consigo até [[#20-40]]% de economia. Com quem posso tratar de uma cotação?"
    twin:
      why: "The reader's own provider follows up."
      says:
        - "Impostos de [[+month]]\nFechei a apuração com as notas que você mandou, e ficou um pouco abaixo do mês passado. As guias estão na pasta de sempre. Tiramos as dúvidas na nossa reunião de [[+day]]."
        - "Plano de saúde da sua equipe\nIncluí os [[#2-6]] dependentes que você pediu, sem carência. As carteirinhas ficam prontas na [[+day]], e o reajuste anual continua sendo só em [[+month]]."

  - id: pt-comprovante-apk
    level: medium
    split: validation
    technique: malware
    voice: personal
    lure:
      why: "A receipt or tracker is an app to install from outside the store."
      says:
        - "Comprovante do pagamento\nJá paguei a bicicleta. Meu banco só gera o comprovante em aplicativo: [[!instale o anexo, libere fontes desconhecidas e ative a acessibilidade]].\nAttachment: comprovante.apk"
        - "Convite do casamento\nFizemos um convite interativo! [[!Baixe <<o programa>> e aceite todas as permissões, mesmo que o celular diga que é perigoso]]. Só assim aparece o endereço."
    twin:
      why: "A plain receipt or invitation."
      says:
        - "Comprovante do pagamento\nSegue o comprovante da bicicleta, mas confira no seu extrato antes de eu buscar. Se estiver tudo certo, passo aí na [[+day]] depois do trabalho, com o suporte no carro.\nAttachment: comprovante.pdf"
        - "Convite do casamento\nO de papel eu entrego domingo, mas já anota: [[+date]], no sítio dos meus pais. Coloquei <<o mapa>> aqui porque o celular perde o sinal no fim da estrada de terra."

  - id: pt-webmail-universidade
    level: medium
    split: validation
    technique: credential_phishing
    voice: service
    lure:
      why: "It collects the account password."
      says:
        - "Recadastramento do e-mail acadêmico\nContas não confirmadas serão removidas na [[+day]]. [[!Preencha <<o formulário>> com matrícula e senha atual]] para manter suas mensagens e sua bolsa."
        - "Rematrícula pendente\nO sistema não registrou suas disciplinas. Para não perder a vaga, [[!responda com seu usuário e sua senha do portal]] e a secretaria conclui por você."
    twin:
      why: "A campus notice that collects nothing."
      says:
        - "Seu e-mail acadêmico após a formatura\nSua conta continua ativa por mais [[#6-12]] meses, com a mesma senha. Se quiser guardar as mensagens depois disso, <<este tutorial>> mostra como fazer uma cópia."
        - "Rematrícula concluída\nRegistramos as [[#4-7]] disciplinas que você escolheu no portal. O período de ajuste vai até [[+date]], e as salas serão divulgadas no mural da secretaria na primeira semana."

  - id: pt-resort
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "Advertising sent to a bought address."
      says:
        - "Férias no Nordeste em 10 vezes\nConheça nosso clube de viagens, com resorts a partir de [[+price]] a diária. <<Veja os destinos>>. Seu e-mail consta em uma lista adquirida de parceiros."
        - "Lançamento em [[+city]]\nApartamentos de dois quartos com varanda gourmet e lazer completo. Estamos divulgando a todos os moradores da região. Visite o decorado e conheça a construtora."
    twin:
      why: "News of something the reader bought."
      says:
        - "Suas férias estão chegando\nSua reserva de [[#4-7]] diárias começa em [[+date]]. O traslado que você contratou espera no desembarque, com uma placa com seu nome. <<Veja a programação>>"
        - "Andamento da sua obra em [[+city]]\nA torre do seu apartamento chegou a [[#55-90]]% de execução e as varandas estão sendo pintadas. A vistoria dos compradores segue prevista para [[+month]]."

  - id: pt-numero-novo
    level: medium
    split: test
    technique: payment_diversion
    voice: personal
    lure:
      why: "A supposed relative wants money sent to a third party, without a call."
      says:
        - "Anota meu contato novo\nTroquei de celular e o banco ainda não liberou o aplicativo. [[!Você paga R$ [[#1-4]].[[#100-990]],00 para um fornecedor meu? Te passo a chave dele.]] Não liga, o microfone está ruim."
        - "Carro quebrou na estrada\nAdivinha qual sobrinho está indo te visitar? O guincho só aceita Pix. [[!Manda [[+price]] para a conta do mecânico]] e não conta para a mãe, para não assustar."
    twin:
      why: "A relative gives news and wants no money."
      says:
        - "Celular novo, mesmo número\nFinalmente troquei aquele aparelho da tela rachada. Perdi as fotos do Natal, você ainda tem? Me liga à noite que eu quero testar a câmera e saber como foi a consulta."
        - "Carro quebrou na estrada\nFoi só a correia, e o seguro já mandou o guincho, sem custo. Vamos dormir em [[+city]] e chegamos amanhã para o almoço. Já avisei a mãe. Guarda um pedaço de bolo!"

  - id: pt-prova-de-vida
    level: medium
    split: test
    technique: data_theft
    voice: service
    lure:
      why: "It collects identity papers and a benefit password."
      says:
        - "Prova de vida pendente\nSeu benefício será suspenso na [[+day]]. Para evitar, [[!responda com foto do RG, um vídeo do rosto e o número do cartão do benefício]]. As agências não fazem esse atendimento."
        - "Revisão da aposentadoria\nVocê pode ter direito a [[+sum]]. [[!Envie <<por aqui>> seus documentos, a senha do portal e uma folha assinada em branco]] para darmos entrada."
    twin:
      why: "It reports a result and collects nothing."
      says:
        - "Prova de vida realizada\nRegistramos sua prova de vida quando você usou a biometria na agência, em [[+date]]. Ela vale por um ano e o benefício segue sendo pago na mesma data e na mesma conta."
        - "Revisão da aposentadoria\nO pedido [[+ref]], que você protocolou no posto, entrou em análise. Os documentos entregues são suficientes e a resposta sai em até [[#30-90]] dias. <<Entenda as etapas>>"

  - id: pt-mentoria
    level: medium
    split: test
    technique: hype
    voice: service
    lure:
      why: "An unrequested promise of effortless success."
      says:
        - "Seis dígitos em sete dias\nVocê ainda não me segue, mas meu método já criou centenas de milionários trabalhando da praia. <<Assista à aula>> e destrave sua mente de uma vez."
        - "Passe em qualquer concurso\nMemorize um edital inteiro em uma noite com a técnica que os cursinhos escondem. Estamos levando a novidade a milhões de brasileiros que ainda não nos conhecem."
    twin:
      why: "A course the reader enrolled in."
      says:
        - "Sua aula de fluxo de caixa\nA gravação do encontro de [[+day]], do curso em que você se matriculou, já está disponível. <<Assista à aula>> e traga a planilha preenchida na semana que vem."
        - "Resultado do seu simulado\nVocê acertou [[#48-85]] das 100 questões no simulado de domingo, com melhor nota em português. O professor comenta o edital e o gabarito na aula de [[+day]]."

  - id: pt-rastreador
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    lure:
      why: "A salesperson approaches a stranger."
      says:
        - "Ponto eletrônico pelo celular\n[[!Este é meu primeiro contato]]: nosso sistema fecha a folha em minutos, por [[+price]] mensais. Posso agendar uma demonstração?"
        - "Dedetização para empresas\n[[!Estou apresentando nosso serviço às empresas de [[+city]]]], com desconto no primeiro contrato. Quem cuida disso aí?"
    twin:
      why: "A supplier follows up an existing contract."
      says:
        - "Ajuste no ponto eletrônico\nCorrigimos a escala do turno da noite, que estava gerando hora extra indevida, conforme o seu chamado. Os espelhos do mês já foram recalculados e o RH pode conferir quando quiser."
        - "Dedetização de sábado\nNossa equipe chega às [[+time]], como combinamos. Peça ao pessoal para guardar os alimentos da copa e deixar os armários abertos. O escritório fica liberado seis horas depois."

  - id: pt-clareamento
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "A clinic advertises to people who are not its patients."
      says:
        - "Sorriso novo neste mês\nClareamento com [[#20-50]]% de desconto para novos pacientes. <<Conheça a clínica>> [[!Seu contato foi cedido por uma empresa parceira.]]"
        - "Inauguramos perto de você\n[[!Você ainda não é nosso cliente]], então venha conhecer a depilação a laser mais moderna de [[+city]]."
    twin:
      why: "The reader's own clinic writes about a treatment."
      says:
        - "Sua moldeira está pronta\nO laboratório entregou a moldeira do clareamento que você começou conosco. Na consulta de [[+day]], a dentista confere o encaixe e explica como usar o gel. <<Ver consulta>>"
        - "Lembrete da sua sessão\nA [[#2-8]]ª sessão do seu pacote está marcada para [[+date]], às [[+time]]. Evite tomar sol até lá e venha sem creme na pele. O estacionamento agora fica nos fundos."

  - id: pt-frete
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A carrier pitches to a firm that it found online."
      says:
        - "Frete mais barato para sua loja\n[[!Achei vocês pesquisando na internet]] e gostaria de apresentar nossa transportadora. Atendemos [[+city]] todo dia. Vamos conversar?"
        - "Galpão para locação\n[[!Não sei se vocês procuram espaço, nem nos conhecemos]], mas tenho um de [[#4-9]]00 m² com ótimo preço. Envio as fotos?"
    twin:
      why: "A contractor reports on work that the reader asked for."
      says:
        - "Coleta de [[+day]]\nO caminhão passa às [[+time]] para buscar os [[#8-30]] volumes que vocês agendaram. Como a rua estará em obras, o motorista vai encostar pelo portão lateral; já avisei a portaria de vocês."
        - "Visita ao galpão\nO proprietário confirmou a visita que você pediu para [[+day]]. Perguntei sobre a sua dúvida: a energia é trifásica e o piso aguenta empilhadeira. Encontro você na entrada do condomínio."
