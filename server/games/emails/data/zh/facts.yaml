families:
  - id: zh-payslip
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
          您[[@month]]的工资条已发布
          本月工资条含加班费补发，实发金额可能与上月略有不同，请登录查看。

          [查看工资条](link)

  - id: zh-new-device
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
          您的账号有新的登录
          一台笔记本电脑于[[@time]]在[[@city]]登录了您的账号。如非本人操作，可以将其下线。

          [查看登录设备](link)

  - id: zh-held-mail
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
          您有[[#2-6]]封邮件被暂扣
          这些邮件因附件类型少见被过滤。如有需要可以放行，其余将在30天后删除。

          [查看暂扣邮件](link)

  - id: zh-shared-sheet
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
          有人与您共享了《[[@month]]预算》
          留言：“人员费用我更新过了，[[@day]]前麻烦看一下你那页，黄色的是我估的。”

          [打开表格](link)

  - id: zh-sign-contract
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
          合同[[@ref]]等待您签署
          对方已经签署，只差您一方。完成后双方都会收到PDF副本，本邀请14天内有效。

          [查看并签署](link)

  - id: zh-failed-payment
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
          本期会员费扣款失败
          银行拒绝了[[@price]]的扣款，可能是卡片已过期。我们将在三天后再试一次。

          [更新银行卡](link)

  - id: zh-missed-parcel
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
          您的包裹未能送达
          快递员[[@time]]上门时家中无人，包裹[[@ref]]已退回[[@city]]网点。周末派送需加收3元。

          [重新预约](link)

  - id: zh-authenticator-qr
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
          请启用新的身份验证器
          [[@date]]起将停发短信验证码。请用手机扫描下方二维码并登录一次，约需两分钟。

          [二维码](qr)

  - id: zh-calendar-access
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
          请重新连接您的日历
          我们从[[@day]]起无法读取您的日历，通常是修改密码所致。恢复前可能出现重复预约。

          [重新连接](link)

  - id: zh-drawings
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
          图纸C版
          楼梯我们又量了一遍，您说得对，确实窄了九厘米。文件太大，我传到网上了。

          [下载图纸](link)

  - id: zh-monthly-invoice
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
          [[@month]]货款
          扣除退货后，本月货款合计[[@sum]]。请于[[@date]]前汇至账户[[@account]]，发票随后寄出。

  - id: zh-works-balance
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
          回复：办公室装修
          收尾工作今天已全部完成，还剩尾款[[@sum]]，请汇至账户[[@account]]。保修单会快递给您。
        thread:
          - them: 我们周一进场，工程款请一律汇至账户[[@account]]。

  - id: zh-trip-share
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
          民宿的钱
          订好啦，就是带院子的那家！我先全付了，每人[[@price]]，有空转到我卡上：[[@account]]。

  - id: zh-card-check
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
          这笔消费是您本人的吗
          一笔[[@price]]的交易与您平时的习惯不符，已暂缓处理。请致电[[@phone]]确认或取消。

  - id: zh-plan-renewal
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
          您的家财险将于[[@date]]续保
          保障内容不变。如需调整或退保，请提前拨打[[@phone]]，并告知保单号[[@ref]]。

  - id: zh-toner-order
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
          回复：打印机硒鼓
          贵司订单[[@order]]的货款为[[@sum]]，麻烦您审批一下，争取赶上本月的付款。
        thread:
          - them: 确认收到贵司首笔也是唯一一笔订单，编号[[@order]]。

  - id: zh-at-your-desk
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
          在工位上吗
          我这个会一时结束不了，有件事要在[[@time]]前办好。看到后回我一下，我把情况发你。

  - id: zh-staff-list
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
          团体保险续保
          保险公司要最新的员工名单，包括姓名、出生日期和工资。请在[[@day]]前直接回复给我。

  - id: zh-furniture-sale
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
          沙发床具低至六折
          活动仅限十天，免费送货安装，还可免费回收旧床垫。

          [查看优惠](link)

  - id: zh-weekend-breaks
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
          [[@city]]两晚，[[@price]]起
          本周精选：老洋房酒店、温泉山庄，还有可以带狗的民宿，均可免费取消。

          [查看行程](link)

  - id: zh-online-courses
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
          最后一天：全部课程39元
          表格、水彩、英语、演讲，上千门课程永久有效，今晚零点恢复原价。

          [去选课](link)

  - id: zh-coffee-offer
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
          新产季咖啡豆到了
          高海拔产区，带可可和橙子的香气，本周新鲜烘焙，买二送一。

          [进店看看](link)

  - id: zh-expense-claim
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
          报销单[[@ref]]已被退回
          审批意见：“打车日期和发票对不上，其他没问题。”报销总额[[@price]]。

          [修改并重新提交](link)

  - id: zh-library-loans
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
          您有三本书[[@day]]到期
          目前无人预约，可以再续借三周，登录时需要读者证号和密码。

          [办理续借](link)

  - id: zh-backup-stopped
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
          已有[[#5-12]]天未备份
          上次备份因登录过期而中断。此前的文件安全无虞，新文件尚未得到保护。

          [恢复备份](link)

  - id: zh-buyer-message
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
          您的闲置有新留言
          买家询问“实木餐桌”：“你好，还在吗？我周六可以自提，如果……”

          [查看并回复](link)

  - id: zh-water-bill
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
          您的水费账单
          本期水费[[@price]]，请于[[@date]]前缴纳。用水量比去年同期略少。

          [查看并缴费](link)

  - id: zh-hotel-check-in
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
          提前办理入住
          期待您[[@date]]光临[[@city]]。填写到店时间并登记一张信用卡，到店即可免排队。

          [在线办理](link)

  - id: zh-canteen-qr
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
          食堂将不再收现金
          [[@date]]起一律刷工牌就餐。请扫描二维码绑定银行卡进行充值。

          [二维码](qr)

  - id: zh-photo-gallery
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
          [[@day]]拍的照片
          我挑出了六十张，还没公开，所以需要登录才能看。麻烦选十二张放官网。

          [打开相册](link)

  - id: zh-meeting-recording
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
          会议录像已生成
          《季度规划会》（48分钟）的录像和文字记录已可查看，保留60天。

          [观看录像](link)

  - id: zh-print-deposit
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
          回复：画册印刷
          样稿已确认，[[@day]]上机。需要先付一半，即[[@sum]]，请汇至账户[[@account]]。
        thread:
          - them: 报价请查收。如确定下单，我司账户为[[@account]]。

  - id: zh-nursery-fees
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
          下季度保育费
          下季度保育费含餐费共[[#4-7]]800元，请汇至账户[[@account]]，并备注孩子姓名。

  - id: zh-leaving-present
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
          送别礼物
          最后还是决定送自行车，每人[[@price]]。我的卡号是[[@account]]。先保密，给他个惊喜！

  - id: zh-new-sim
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
          已收到您的补卡申请
          您的号码今天[[@time]]申请了补换SIM卡。如非本人办理，请尽快拨打[[@phone]]撤销。

  - id: zh-claim-settled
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
          理赔案[[@ref]]
          定损报告已出，可以赔付[[@sum]]。打款前需要和您核对几项信息，五点前请打[[@phone]]找我。

  - id: zh-sign-order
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
          回复：前台标识
          我们账上订单[[@order]]还有[[@sum]]未结，含安装费。能否安排在本周付款？
        thread:
          - them: 设计稿已确认。贵司在我处只有一笔订单，编号[[@order]]。

  - id: zh-mobile-number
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
          问个事
          上午有空吗？我两场面试之间回不了办公室。把你手机号发我，我短信跟你说。

  - id: zh-small-favour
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
          帮个小忙？
          好久不见！我在外地，想请你帮忙给我侄女买个礼物。在的话回我一下，我细说。

  - id: zh-passport-scan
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
          签证邀请函
          领事馆要求邀请函与护照信息完全一致。请回复护照照片页的扫描件，我今天就寄出。

  - id: zh-book-picks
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
          五本放不下的书
          一部发生在电梯里的小说、一本盐的历史，还有三本新发现，[[@date]]前八折。

          [查看书单](link)

  - id: zh-tyre-offer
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
          爱车准备好过冬了吗
          本月购买四条轮胎，免费安装并检测电瓶。

          [选轮胎](link)

  - id: zh-cookware-sale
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
          铸铁锅七折
          能用一辈子的那口锅降价了，另有四十款厨具同步优惠。

          [查看特卖](link)

  - id: zh-concert-season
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
          新演出季来了
          从民乐到爵士共十四场，[[@day]]开启预售，购三场享八折。

          [查看节目单](link)

  - id: zh-safety-course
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
          您有一门必修课未完成
          消防安全复训约需二十分钟，请在[[@date]]前用工作账号登录完成。

          [开始学习](link)

  - id: zh-test-results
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
          您的检验报告已出
          [[@date]]的检验结果已可查询。为保护隐私，邮件中不显示具体内容。

          [查看报告](link)

  - id: zh-flight-change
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
          订单[[@ref]]航班时刻变更
          您从[[@city]]出发的航班改为[[@time]]起飞，座位和行李额不变。您可以接受变更或申请退票。

          [管理行程](link)

  - id: zh-domain-details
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
          域名信息年度核对
          按规定，我们每年需请您确认一次持有人的联系方式，不收取费用。

          [核对信息](link)

  - id: zh-toll-top-up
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
          通行账户充值失败
          [[@day]]的自动充值被银行拒绝，您的设备还可以继续使用五天。

          [更换银行卡](link)

  - id: zh-school-trip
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
          科技馆研学活动缴费
          [[@date]]的活动尚未收到您的费用，共[[#60-95]]元，含车费和天文馆门票。

          [缴费并确认](link)

  - id: zh-badge-qr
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
          领取您的参会证
          扫描二维码，用报名时的账号登录，到[[@city]]会场即可免排队入场。

          [二维码](qr)

  - id: zh-contract-draft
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
          服务合同第四稿
          我们的律师只改了责任条款。如果你们没意见，[[@day]]就可以签。

          [查看修改](link)

  - id: zh-scanned-letter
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
          您有一封信件已扫描
          您的注册地址今天收到一封信，共[[#2-6]]页。原件将保留三十天。

          [查看扫描件](link)

  - id: zh-machine-instalment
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
          回复：贴标机
          设备昨天已通过出厂测试。请将第二期款[[@sum]]汇至账户[[@account]]，到账即发货。
        thread:
          - them: 订单已确认，三期款项均请汇至账户[[@account]]。

  - id: zh-office-rent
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
          办公室租金
          本季度租金加物业费共[[@sum]]，请于[[@date]]前汇至账户[[@account]]。

  - id: zh-used-bicycle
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
          那辆自行车
          刹车我换好了，就按说好的价给你。今天转到[[@account]]的话，我周六给你送过去。

  - id: zh-monitor-order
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
          感谢您的订单[[@ref]]
          您购买的27英寸显示器将于[[@day]]送达。如需取消或并非本人下单，请今天致电[[@phone]]。

  - id: zh-energy-credit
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
          您的账户多缴了[[@price]]
          根据最新抄表数，您预缴的电费有结余。如需退回，请拨打[[@phone]]。

  - id: zh-uniform-order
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
          回复：绣字工服
          提醒一下，订单[[@order]]的[[@sum]]将于[[@day]]到期。需要重发发票的话请告诉我。
        thread:
          - them: 贵司首笔订单的编号是[[@order]]，发票上会注明这个编号。

  - id: zh-same-day-transfer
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
          今天还能付款吗
          对公转账最晚到几点？有笔顾问费我答应这周结清。你回我一下，我把单子发你。

  - id: zh-salary-account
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
          更换工资卡
          我换了银行，想从[[@month]]起把工资发到新卡，还来得及吗？需要什么材料？发邮件找我最方便。

  - id: zh-unpaid-customers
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
          应收账款审计
          我们下周开始查应收账款。请回复一份欠款客户清单，并附上各家的联系人。

  - id: zh-camping-sale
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
          季末清仓：帐篷五折
          要给滑雪装备腾地方，帐篷、炉具、睡袋全部清仓，均保修两年。

          [查看清仓](link)

  - id: zh-pet-food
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
          猫咪挑食？
          六种口味小罐装，29元包邮。一口都不吃，全额退款。

          [订购试吃装](link)

  - id: zh-running-shoes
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
          跑鞋七五折
          公路款、越野款全部参加，周日截止，支持三十天试穿。

          [查看鞋款](link)

  - id: zh-invoicing-software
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
          一分钟开好发票
          开票、催款、报税，手机上全搞定，前三个月免费。

          [立即试用](link)
