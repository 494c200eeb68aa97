families:
  - id: pt-payslip
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to see a payslip.
      safe: A genuine request to sign in to see a payslip.
    variants:
      - text: |-
          Seu holerite de [[@month]] está disponível
          Sua empresa publicou um novo holerite. Ele inclui as horas extras, então o valor líquido pode variar um pouco.

          [Ver holerite](link)

  - id: pt-new-device
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to review a new device.
      safe: A genuine request to sign in to review a new device.
    variants:
      - text: |-
          Novo acesso à sua conta
          Um notebook entrou na sua conta em [[@city]], às [[@time]]. Se você não o reconhece, pode encerrar essa sessão.

          [Revisar dispositivo](link)

  - id: pt-held-mail
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to release held mail.
      safe: A genuine request to sign in to release held mail.
    variants:
      - text: |-
          Você tem [[#2-6]] mensagens retidas
          O filtro as separou por causa de anexos incomuns. Libere as que você esperava; as demais serão apagadas em 30 dias.

          [Revisar mensagens](link)

  - id: pt-shared-sheet
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you open a shared spreadsheet.
      safe: A genuine request to open a shared spreadsheet.
    variants:
      - text: |-
          “Orçamento [[@month]]” foi compartilhado com você
          “Atualizei os custos de pessoal. Você olha a sua aba até [[@day]]? As células amarelas são estimativas minhas.”

          [Abrir planilha](link)

  - id: pt-sign-contract
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign a contract.
      safe: A genuine request to sign a contract.
    variants:
      - text: |-
          O contrato [[@ref]] aguarda sua assinatura
          A outra parte já assinou. Ao final, os dois recebem uma cópia em PDF. O pedido vale por 14 dias.

          [Ler e assinar](link)

  - id: pt-failed-payment
    split: train
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you update a payment card.
      safe: A genuine request to update a payment card.
    variants:
      - text: |-
          Não conseguimos cobrar sua mensalidade
          O banco recusou a cobrança de [[@price]], talvez porque o cartão venceu. Tentaremos de novo em três dias.

          [Atualizar cartão](link)

  - id: pt-missed-parcel
    split: train
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you rebook a delivery.
      safe: A genuine request to rebook a delivery.
    variants:
      - text: |-
          Não encontramos você em casa
          O entregador passou às [[@time]]. A encomenda [[@ref]] está no depósito de [[@city]]. A entrega no sábado custa R$ 9,90.

          [Escolher outro dia](link)

  - id: pt-authenticator-qr
    split: train
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and sign in.
      safe: A genuine request to scan a code and sign in.
    variants:
      - text: |-
          Ative o novo autenticador
          Em [[@date]] deixaremos de enviar códigos por SMS. Leia este código com o celular e faça login uma vez.

          [Código QR](qr)

  - id: pt-calendar-access
    split: train
    technique: consent_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you give an app access to your calendar.
      safe: A genuine request to give an app access to your calendar.
    variants:
      - text: |-
          Reconecte sua agenda
          Perdemos o acesso na [[@day]], o que é comum após uma troca de senha. Até lá, podem marcar horários já ocupados.

          [Reconectar agenda](link)

  - id: pt-drawings
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you download drawings.
      safe: A genuine request to download drawings.
    variants:
      - text: |-
          Plantas, revisão C
          Medimos a escada de novo e você tinha razão: são nove centímetros a menos. Os arquivos são pesados demais para anexar.

          [Baixar as plantas](link)

  - id: pt-monthly-invoice
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay an invoice.
      safe: A genuine request to pay an invoice.
    variants:
      - text: |-
          Fatura de [[@month]]
          Já descontada a devolução, a fatura ficou em [[@sum]]. Por favor, façam a transferência para a conta [[@account]] até [[@date]].

  - id: pt-works-balance
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay the balance for building work.
      safe: A genuine request to pay the balance for building work.
    variants:
      - text: |-
          Re: Reforma do escritório
          Terminamos os acabamentos hoje. Falta só a última parcela, de [[@sum]], na conta [[@account]]. O termo de garantia vai pelo correio.
        thread:
          - them: Começamos na segunda. Todos os pagamentos da obra vão para a conta [[@account]].

  - id: pt-trip-share
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay your share of a trip.
      safe: A genuine request to pay your share of a trip.
    variants:
      - text: |-
          grana da casa de praia
          Reservei, é aquela com churrasqueira! Paguei tudo no meu cartão e deu [[@price]] pra cada. Quando puder, manda pra conta [[@account]].

  - id: pt-card-check
    split: train
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a card payment.
      safe: A genuine request to ring about a card payment.
    variants:
      - text: |-
          Você reconhece esta compra?
          Seguramos um pagamento de [[@price]] porque ele foge do seu padrão. Ligue para [[@phone]] para liberar ou cancelar.

  - id: pt-plan-renewal
    split: train
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a renewal.
      safe: A genuine request to ring about a renewal.
    variants:
      - text: |-
          Seu seguro residencial renova em [[@date]]
          As coberturas continuam as mesmas. Para alterar ou cancelar, ligue antes para [[@phone]] e informe a apólice [[@ref]].

  - id: pt-toner-order
    split: train
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you approve an invoice for an order.
      safe: A genuine request to approve an invoice for an order.
    variants:
      - text: |-
          Re: Toner das impressoras
          A nota do pedido [[@order]] ficou em [[@sum]]. Você consegue aprovar para entrar nos pagamentos deste mês?
        thread:
          - them: Confirmamos o primeiro e único pedido de vocês, número [[@order]].

  - id: pt-at-your-desk
    split: train
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about an urgent task.
      safe: A genuine request to reply about an urgent task.
    variants:
      - text: |-
          Você está na sua mesa?
          Minha reunião vai longe e preciso resolver uma coisa antes das [[@time]]. Responda quando vir isto que eu passo os detalhes.

  - id: pt-staff-list
    split: train
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send staff records.
      safe: A genuine request to send staff records.
    variants:
      - text: |-
          Renovação do seguro em grupo
          A seguradora pediu a lista de funcionários com nome, nascimento e salário. Você me manda em resposta a este e-mail até [[@day]]?

  - id: pt-furniture-sale
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy furniture.
      safe: A mailing that invites you to buy furniture.
    variants:
      - text: |-
          Até 40% em sofás e camas
          Só por dez dias, com frete e montagem grátis. E ainda retiramos seu colchão antigo sem custo.

          [Ver ofertas](link)

  - id: pt-weekend-breaks
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to book a holiday.
      safe: A mailing that invites you to book a holiday.
    variants:
      - text: |-
          Duas noites em [[@city]] a partir de [[@price]]
          Nesta semana: um casarão histórico, um hotel com águas termais e uma pousada que aceita cães. Cancelamento grátis.

          [Ver pacotes](link)

  - id: pt-online-courses
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy a course.
      safe: A mailing that invites you to buy a course.
    variants:
      - text: |-
          Último dia: cursos por R$ 27,90
          Planilhas, aquarela, inglês ou oratória: mais de mil cursos com acesso vitalício, só até a meia-noite.

          [Escolher curso](link)

  - id: pt-coffee-offer
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy coffee.
      safe: A mailing that invites you to buy coffee.
    variants:
      - text: |-
          Chegou a nova safra
          Um café de altitude com notas de cacau e laranja, torrado nesta semana. Leve três pacotes e pague dois.

          [Ir para a loja](link)

  - id: pt-expense-claim
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to fix an expense claim.
      safe: A genuine request to sign in to fix an expense claim.
    variants:
      - text: |-
          Seu reembolso [[@ref]] foi devolvido
          Comentário da sua gestora: “A data do táxi não bate com o recibo. O resto está certo.” Valor total: [[@price]].

          [Corrigir e reenviar](link)

  - id: pt-library-loans
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to renew library books.
      safe: A genuine request to sign in to renew library books.
    variants:
      - text: |-
          Três empréstimos vencem na [[@day]]
          Ninguém reservou os livros, então você pode ficar com eles mais três semanas. Use sua matrícula e sua senha.

          [Renovar empréstimos](link)

  - id: pt-backup-stopped
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to resume backups.
      safe: A genuine request to sign in to resume backups.
    variants:
      - text: |-
          Sem backup há [[#5-12]] dias
          A última tentativa parou porque sua sessão expirou. Os arquivos antigos estão protegidos, mas os novos ainda não.

          [Retomar o backup](link)

  - id: pt-buyer-message
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to read a buyer's message.
      safe: A genuine request to sign in to read a buyer's message.
    variants:
      - text: |-
          Nova mensagem sobre seu anúncio
          Um comprador perguntou sobre “Mesa de madeira”: “Oi, ainda está disponível? Posso buscar no sábado se…”

          [Ler e responder](link)

  - id: pt-water-bill
    split: validation
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you pay a water bill.
      safe: A genuine request to pay a water bill.
    variants:
      - text: |-
          Sua conta de água
          O valor deste mês é [[@price]], com vencimento em [[@date]]. Você consumiu um pouco menos que no ano passado.

          [Ver e pagar](link)

  - id: pt-hotel-check-in
    split: validation
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you check in online with a card.
      safe: A genuine request to check in online with a card.
    variants:
      - text: |-
          Adiante seu check-in
          Esperamos você em [[@city]] no dia [[@date]]. Informe o horário de chegada e um cartão para os extras e evite a fila.

          [Fazer check-in](link)

  - id: pt-canteen-qr
    split: validation
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and add a card.
      safe: A genuine request to scan a code and add a card.
    variants:
      - text: |-
          O refeitório não aceitará mais dinheiro
          A partir de [[@date]], o pagamento será com o crachá. Para recarregar, leia o código e cadastre um cartão.

          [Código QR](qr)

  - id: pt-photo-gallery
    split: validation
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open a gallery of photos.
      safe: A genuine request to open a gallery of photos.
    variants:
      - text: |-
          As fotos de [[@day]]
          Já fiz a seleção e ficaram sessenta. Vai pedir login, porque ainda não são públicas. Você escolhe doze para o site?

          [Abrir a galeria](link)

  - id: pt-meeting-recording
    split: validation
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to watch a recording.
      safe: A genuine request to sign in to watch a recording.
    variants:
      - text: |-
          A gravação da sua reunião está pronta
          “Planejamento do trimestre” (48 minutos) já pode ser vista, com transcrição. Ela fica disponível por 60 dias.

          [Ver gravação](link)

  - id: pt-print-deposit
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a printer's deposit.
      safe: A genuine request to pay a printer's deposit.
    variants:
      - text: |-
          Re: Impressão do catálogo
          As provas foram aprovadas e rodamos na [[@day]]. Precisamos de metade adiantada, [[@sum]], na conta [[@account]].
        thread:
          - them: Segue o orçamento. Se fecharem, nossa conta é [[@account]].

  - id: pt-nursery-fees
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay nursery fees.
      safe: A genuine request to pay nursery fees.
    variants:
      - text: |-
          Mensalidade da creche
          A próxima mensalidade, com almoço, é de R$ [[#690-990]],00. Depositem na conta [[@account]], com o nome da criança na descrição.

  - id: pt-leaving-present
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay toward a present.
      safe: A genuine request to pay toward a present.
    variants:
      - text: |-
          presente de despedida
          No fim vai ser a bicicleta mesmo, e deu [[@price]] pra cada um. Minha conta é [[@account]]. Não comenta, que é surpresa!

  - id: pt-new-sim
    split: validation
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a SIM order.
      safe: A genuine request to ring about a SIM order.
    variants:
      - text: |-
          Recebemos seu pedido de chip
          Hoje, às [[@time]], foi pedido um chip novo para o seu número. Se não foi você, ligue o quanto antes para [[@phone]].

  - id: pt-claim-settled
    split: validation
    technique: callback
    decided_by: facts
    fact: phone
    voice: work
    why:
      unsafe: It copies genuine mail to make you ring about a claim payment.
      safe: A genuine request to ring about a claim payment.
    variants:
      - text: |-
          Sinistro [[@ref]]
          Recebi o laudo e podemos indenizar [[@sum]]. Antes preciso confirmar alguns dados; estou no [[@phone]] até as cinco.

  - id: pt-sign-order
    split: validation
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay for an order.
      safe: A genuine request to pay for an order.
    variants:
      - text: |-
          Re: Letreiro da recepção
          Consta em aberto o pedido [[@order]], de [[@sum]] com a instalação. Dá para incluir nos pagamentos desta semana?
        thread:
          - them: Arte aprovada. O único pedido de vocês conosco é o [[@order]].

  - id: pt-mobile-number
    split: validation
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply with your mobile number.
      safe: A genuine request to reply with your mobile number.
    variants:
      - text: |-
          Pergunta rápida
          Tem um minuto agora de manhã? Estou entre duas entrevistas e longe da minha sala. Me passa seu celular que eu escrevo por lá.

  - id: pt-small-favour
    split: validation
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: personal
    why:
      unsafe: It copies genuine mail to make you reply about a favour.
      safe: A genuine request to reply about a favour.
    variants:
      - text: |-
          me faz um favor?
          Quanto tempo! Estou viajando e preciso de uma ajuda com o presente da minha sobrinha. Me avisa se estiver por aí que eu explico.

  - id: pt-passport-scan
    split: validation
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send a scan of your passport.
      safe: A genuine request to send a scan of your passport.
    variants:
      - text: |-
          Carta para o visto
          O consulado exige que o convite seja idêntico ao passaporte. Responda com uma cópia da página da foto que eu envio ainda hoje.

  - id: pt-book-picks
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy books.
      safe: A mailing that invites you to buy books.
    variants:
      - text: |-
          Cinco livros impossíveis de largar
          Um romance que se passa num elevador, uma história do sal e mais três achados, com 20% de desconto até [[@date]].

          [Ver a lista](link)

  - id: pt-tyre-offer
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy tyres.
      safe: A mailing that invites you to buy tyres.
    variants:
      - text: |-
          Seu carro está pronto para as férias?
          Neste mês, na compra de quatro pneus, a montagem e o alinhamento são grátis.

          [Buscar pneus](link)

  - id: pt-cookware-sale
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy cookware.
      safe: A mailing that invites you to buy cookware.
    variants:
      - text: |-
          Panelas de ferro com 30% de desconto
          A panela que dura a vida toda está em oferta, com mais quarenta itens de cozinha.

          [Ver promoção](link)

  - id: pt-concert-season
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy tickets.
      safe: A mailing that invites you to buy tickets.
    variants:
      - text: |-
          A nova temporada chegou
          Catorze shows, do choro ao jazz. A pré-venda abre na [[@day]], e três ingressos saem com 20% de desconto.

          [Ver programação](link)

  - id: pt-safety-course
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to take a course.
      safe: A genuine request to sign in to take a course.
    variants:
      - text: |-
          Você tem um treinamento obrigatório
          A reciclagem de prevenção de incêndio leva vinte minutos e vence em [[@date]]. Entre com sua conta corporativa.

          [Iniciar treinamento](link)

  - id: pt-test-results
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to see test results.
      safe: A genuine request to sign in to see test results.
    variants:
      - text: |-
          Seus resultados estão disponíveis
          Os exames de [[@date]] já podem ser consultados. Para proteger sua privacidade, não os enviamos por e-mail.

          [Ver resultados](link)

  - id: pt-flight-change
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to accept a changed flight.
      safe: A genuine request to sign in to accept a changed flight.
    variants:
      - text: |-
          Mudança de horário na reserva [[@ref]]
          Seu voo de [[@city]] sairá às [[@time]]. O assento e a bagagem foram mantidos. Você pode aceitar ou pedir reembolso.

          [Gerenciar meu voo](link)

  - id: pt-domain-details
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to confirm a domain's details.
      safe: A genuine request to sign in to confirm a domain's details.
    variants:
      - text: |-
          Revisão anual do seu domínio
          Uma vez por ano precisamos pedir que você confirme os dados de contato do titular. Não há custo.

          [Revisar meus dados](link)

  - id: pt-toll-top-up
    split: test
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you update the card for a toll account.
      safe: A genuine request to update the card for a toll account.
    variants:
      - text: |-
          Não conseguimos recarregar sua tag
          O banco recusou a recarga automática de [[@day]]. A tag ainda funciona nos pedágios por cinco dias.

          [Trocar o cartão](link)

  - id: pt-school-trip
    split: test
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you pay for a school trip.
      safe: A genuine request to pay for a school trip.
    variants:
      - text: |-
          Passeio ao museu de ciências
          Ainda não consta o pagamento do passeio de [[@date]]. São R$ [[#40-80]],00, com ônibus e planetário.

          [Pagar e autorizar](link)

  - id: pt-badge-qr
    split: test
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and sign in for a badge.
      safe: A genuine request to scan a code and sign in for a badge.
    variants:
      - text: |-
          Sua credencial para o congresso
          Evite a fila em [[@city]]: leia o código e entre com a conta usada na inscrição.

          [Código QR](qr)

  - id: pt-contract-draft
    split: test
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open a draft contract.
      safe: A genuine request to open a draft contract.
    variants:
      - text: |-
          Contrato de serviços, versão 4
          Nossa advogada só mexeu na cláusula de responsabilidade. Se estiver bom para vocês, podemos assinar na [[@day]].

          [Ver as alterações](link)

  - id: pt-scanned-letter
    split: test
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to read a scanned letter.
      safe: A genuine request to sign in to read a scanned letter.
    variants:
      - text: |-
          Digitalizamos uma carta para você
          Chegou hoje ao seu endereço fiscal uma correspondência de [[#2-6]] páginas. Guardamos o original por trinta dias.

          [Ver o documento](link)

  - id: pt-machine-instalment
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay an instalment for a machine.
      safe: A genuine request to pay an instalment for a machine.
    variants:
      - text: |-
          Re: Rotuladora
          A máquina passou nos testes ontem. Agora vence a segunda parcela, de [[@sum]], na conta [[@account]]. Despachamos assim que cair.
        thread:
          - them: Pedido confirmado. As três parcelas devem ser pagas na conta [[@account]].

  - id: pt-office-rent
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay the rent.
      safe: A genuine request to pay the rent.
    variants:
      - text: |-
          Aluguel das salas
          O aluguel do trimestre, com condomínio, soma [[@sum]]. Peço que depositem na conta [[@account]] até [[@date]].

  - id: pt-used-bicycle
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay for a second-hand bicycle.
      safe: A genuine request to pay for a second-hand bicycle.
    variants:
      - text: |-
          a bicicleta
          Troquei os freios, então ela é sua pelo preço que combinamos. Se depositar hoje na conta [[@account]], levo aí no sábado.

  - id: pt-monitor-order
    split: test
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about an order.
      safe: A genuine request to ring about an order.
    variants:
      - text: |-
          Obrigado pelo pedido [[@ref]]
          Seu monitor de 27 polegadas chega na [[@day]]. Para cancelar, ou se não reconhece a compra, ligue hoje para [[@phone]].

  - id: pt-energy-credit
    split: test
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring to claim a credit.
      safe: A genuine request to ring to claim a credit.
    variants:
      - text: |-
          Você tem [[@price]] de crédito
          Pela última leitura, você pagou mais energia do que consumiu. Se preferir receber o valor de volta, ligue para [[@phone]].

  - id: pt-uniform-order
    split: test
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay for an order.
      safe: A genuine request to pay for an order.
    variants:
      - text: |-
          Re: Jaquetas bordadas
          Só lembrando que na [[@day]] vencem os [[@sum]] do pedido [[@order]]. Se precisarem de outra via da nota, é só falar.
        thread:
          - them: O primeiro pedido de vocês é o [[@order]]. Esse número vai constar na nota.

  - id: pt-same-day-transfer
    split: test
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about making a payment.
      safe: A genuine request to reply about making a payment.
    variants:
      - text: |-
          Dá para pagar hoje?
          Até que horas conseguimos fazer uma transferência? Tenho a nota de um consultor que prometi quitar nesta semana. Me diga e eu mando.

  - id: pt-salary-account
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about changing where a salary is paid.
      safe: A genuine request to reply about changing where a salary is paid.
    variants:
      - text: |-
          Nova conta para o salário
          Mudei de banco e queria receber lá a partir de [[@month]]. Ainda dá tempo? Me diga do que precisa; por e-mail é mais fácil me achar.

  - id: pt-unpaid-customers
    split: test
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send a list of customers who owe money.
      safe: A genuine request to send a list of customers who owe money.
    variants:
      - text: |-
          Auditoria das contas a receber
          Começamos na semana que vem. Você pode responder com a lista de clientes em aberto e um contato de cada um?

  - id: pt-camping-sale
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy camping gear.
      safe: A mailing that invites you to buy camping gear.
    variants:
      - text: |-
          Fim de temporada: barracas pela metade
          Precisamos de espaço para a nova coleção. Barracas, fogareiros e sacos de dormir, todos com dois anos de garantia.

          [Ver liquidação](link)

  - id: pt-pet-food
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy pet food.
      safe: A mailing that invites you to buy pet food.
    variants:
      - text: |-
          Seu gato é exigente?
          Seis sabores em latinhas por R$ 29,00, com frete grátis. Se ele recusar todos, devolvemos o dinheiro.

          [Pedir o kit](link)

  - id: pt-running-shoes
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy running shoes.
      safe: A mailing that invites you to buy running shoes.
    variants:
      - text: |-
          Tênis de corrida com 25% de desconto
          Até domingo, em todos os modelos de asfalto e trilha. Você tem trinta dias para testar.

          [Ver modelos](link)

  - id: pt-invoicing-software
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to try invoicing software.
      safe: A mailing that invites you to try invoicing software.
    variants:
      - text: |-
          Emita notas em um minuto
          Emita notas, cobre clientes e organize os impostos pelo celular. Os três primeiros meses são grátis.

          [Testar agora](link)
