families:
  - id: zh-gongzika
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: The account is to be changed on a mail's word alone.
      safe: The change goes by the proper route.
    variants:
      - text: |-
          工资卡变更
          我原来的工资卡消磁了，想从[[+month]]起换一张。<<人事系统我一直登不上，能否按邮件直接帮我改一下？我在外地，不方便接电话。 || 人事系统里我已提交申请，请以系统为准，可以打分机找我确认。>>麻烦您了。
      - text: |-
          差旅报销的收款卡
          去[[+city]]出差的报销款还没发，我的卡正好换了。<<这次请先打到我家人的卡上，卡号我马上发您，变更单等我回来再补。 || 变更单我已经填好，明天带工牌过去签字。>>不知道这个月来不来得及。

  - id: zh-yunwei-dongtaima
    level: hard
    split: train
    technique: code_theft
    voice: work
    why:
      unsafe: The sign-in code or approval goes to the sender.
      safe: You sign in yourself, and give nobody a code.
    variants:
      - text: |-
          远程办公账号调整
          今晚我们会调整远程接入的配置，您的账号也在其中。<<稍后您手机会收到一条动态码，麻烦转发给我，用来完成绑定。 || 期间连接可能会断开一次，重新登录即可。>>预计[[#10-30]]分钟完成。
      - text: |-
          工单[[+ref]]处理进展
          您反映的登录问题已经找到原因，还差最后一步验证。<<您手机上马上会弹出登录确认，是我这边在测试，点同意就好。 || 麻烦您方便时自己重新登录一次，告诉我是否正常。>>之后我就关单。

  - id: zh-toubiao-baozhengjin
    level: hard
    split: train
    technique: executive_fraud
    voice: work
    why:
      unsafe: Rank is used to skip the approvals.
      safe: The approvals stand.
    variants:
      - text: |-
          [[+city]]项目的保证金
          这个标[[+day]]截止，保证金是[[+sum]]。<<时间紧，你先按我发的账户付出去，审批等我回来再补，这事暂时保密。 || 你先在系统里发起申请，审批走完再付，财务总监那边我已经打过招呼。>>我下午都在客户那边。
      - text: |-
          [[+city]]项目的保证金
          这个标[[+day]]截止，保证金是[[+sum]]。<<对方刚换了收款账户，我稍后发你，一小时内先付，流程后补，我不方便接电话。 || 这笔照常走系统，只认招标文件上的账户，拿不准就给我来个电话。>>我下午都在客户那边。

  - id: zh-huamingce
    level: hard
    split: train
    technique: data_theft
    voice: work
    why:
      unsafe: Staff records are to leave by a private route.
      safe: Staff records stay in the approved route.
    variants:
      - text: |-
          团体意外险续保
          保单[[+date]]到期，续保前要核对[[#40-200]]名员工的信息。<<我公司邮箱收不了大附件，请把带身份证号和工资卡号的花名册今天发到我私人邮箱。 || 请先告诉我今年增减的人数，花名册仍由人事走原来的通道。>>辛苦了。
      - text: |-
          团体意外险续保
          保单[[+date]]到期，续保前要核对[[#40-200]]名员工的信息。<<我在外面登不上系统，您把全员档案传到我的个人网盘就好，手续我回头补。 || 请照旧在系统里提交，审批通过后我就能看到。>>辛苦了。

  - id: zh-menjin-shengji
    level: hard
    split: train
    technique: qr_lure
    voice: service
    why:
      unsafe: The code leads to a form for payment secrets.
      safe: The code opens a door or a guide.
    variants:
      - text: |-
          小区门禁升级
          [[+date]]起，各单元启用新的门禁，二维码见附件。<<请今天扫码并绑定银行卡、验证支付密码，以核实业主身份，逾期将无法进门。 || 扫码后可以看到操作视频，业主身份沿用原来的登记，不会另外收费。>>原门禁卡可继续用到月底。
          Attachment: 门禁.png
      - text: |-
          小区门禁升级
          [[+date]]起，各单元启用新的门禁，二维码见附件。<<请在今晚前扫码，并登录网银完成实名认证，否则无法开通。 || 进门时把它对准读头即可，不用填写信息，老人也可来物业领实体卡。>>原门禁卡可继续用到月底。
          Attachment: 门禁.png

  - id: zh-baozhuang-baojia
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: Nobody asked for the quote.
      safe: The reader asked for the quote.
    variants:
      - text: |-
          纸箱报价
          五层瓦楞箱每只[[#2-6]].[[#1-9]]元，[[+city]]市内包送。<<我们是源头工厂，很希望有机会与贵司合作，可以免费打样。 || 贵司[[+day]]来询过价，我按你们给的尺寸和发货量重新算了一下。>>详细规格见附件。
          Attachment: 报价单.pdf
      - text: |-
          纸箱报价
          五层瓦楞箱每只[[#2-6]].[[#1-9]]元，[[+city]]市内包送。<<园区不少企业都在用我们的箱子，新客户首单再打九折。 || 我们上一批已经交完，这份报价是按您要求的加单数量做的。>>详细规格见附件。
          Attachment: 报价单.pdf

  - id: zh-kaiyuan-buding
    level: hard
    split: validation
    technique: malware
    voice: list
    why:
      unsafe: It urges running an unofficial program unprotected.
      safe: The fix is official, or a setting.
    variants:
      - text: |-
          [求助] 回复：升级后中文乱码
          我在[[#2-9]].[[#0-9]]版上也遇到了。<<别用官方包，装我网盘里的修复版就好，先退出杀毒软件，不然会被删。 || 不用找修复版，在软件里点检查更新就好，官方昨天已经把问题改掉了。>>过程写在[这篇笔记](link)里。
      - text: |-
          [求助] 回复：升级后中文乱码
          我在[[#2-9]].[[#0-9]]版上也遇到了。<<用管理员权限执行我那行命令即可，杀毒软件会误报，点允许就行。 || 在设置里把编码改成UTF-8，再重启一下就好了。>>过程写在[这篇笔记](link)里。

  - id: zh-baodan-kefu
    level: hard
    split: validation
    technique: callback
    voice: service
    why:
      unsafe: Cancelling supposedly takes screen sharing or a transfer.
      safe: Cancelling is done by the usual routes.
    variants:
      - text: |-
          您的保单即将续期
          保单[[+ref]]将于[[+date]]续期，保费[[+price]]。<<如不续保，请来电并共享手机屏幕，在专员指导下打开银行应用。 || 如不续保，在您投保时用的应用里关闭即可，不用来电找专员。>>客服电话：[[@phone]]。
      - text: |-
          您的保单即将续期
          保单[[+ref]]将于[[+date]]续期，保费[[+price]]。<<取消只能通过电话，届时需把余额暂时转到验证账户，随后退还。 || 取消可以去柜台或在保单页操作，多扣的保费会自动原路退还。>>客服电话：[[@phone]]。

  - id: zh-chaye-xincha
    level: hard
    split: validation
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: It advertises to a stranger.
      safe: The reader ordered or asked.
    variants:
      - text: |-
          今年的春茶上市了
          头采[[龙井|毛峰]]已经炒好，每罐[[+price]]。<<新客首单立减三十元，再送一套品茗杯，欢迎尝鲜。 || 您上个月在本店预订过两罐，我们会按您留的地址，[[+day]]寄出。>>[查看详情](link)
      - text: |-
          今年的春茶上市了
          头采[[龙井|毛峰]]已经炒好，每罐[[+price]]。<<好茶不等人，现在下单买二送一，全国包邮。 || 您登记过到货提醒，所以通知您一声，这条提醒只会发这一次。>>[查看详情](link)

  - id: zh-chuangye-buzhu
    level: hard
    split: test
    technique: advance_fee
    voice: work
    why:
      unsafe: The grant is released only after a payment.
      safe: The grant costs nothing to receive.
    variants:
      - text: |-
          创业补助评审结果
          您的项目已通过评审，补助金额为[[+sum]]。<<拨款前需缴纳百分之五的保证金，请于三日内汇出，逾期视为放弃。 || 公示结束后，补助会全额打到您申报时填的对公账户。>>公示期到[[+date]]。
      - text: |-
          创业补助评审结果
          您的项目已通过评审，补助金额为[[+sum]]。<<款项已在监管账户，您汇入一笔等额的验资款后，两笔会一起退给您。 || 款项已列入下月计划，您之前在窗口交的材料齐全，等候到账即可。>>公示期到[[+date]]。

  - id: zh-puguang-gaojian
    level: hard
    split: test
    technique: extortion
    voice: work
    stranger: true
    why:
      unsafe: Silence is offered for money.
      safe: A reporter seeks comment and no money.
    variants:
      - text: |-
          关于贵司的一篇稿件
          我们写了一篇关于贵司产品质量的报道，计划[[+day]]发布。<<如果贵司愿意出[[+sum]]的合作费，稿子可以不发，否则还会有续篇。 || 如果贵司愿意作出回应，我们会原文刊出，不论是否回应都不涉及费用。>>请尽快回复。
      - text: |-
          关于贵司的一篇稿件
          我们写了一篇关于贵司产品质量的报道，计划[[+day]]发布。<<稿子发出去对贵司影响不小，如果能私下支持一笔费用，我们可以考虑撤下。 || 上次采访中提到的两处数据，还想请贵司在发稿前再核对一下。>>请尽快回复。

  - id: zh-zhanhui-zhanwei
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger is selling a stand.
      safe: The reader already booked.
    variants:
      - text: |-
          [[+city]]博览会展位
          [[#2-8]]号馆靠近入口处还有一个标准展位。<<本届预计有三万名采购商到场，首次参展可享八折，诚邀贵司加入。 || 贵司报名时说想离入口近一些，我照着候补顺序联系，可免费调换。>>平面图见附件。
          Attachment: 平面图.pdf
      - text: |-
          [[+city]]博览会展位
          [[#2-8]]号馆靠近入口处还有一个标准展位。<<冒昧来信，招商优惠本周截止，不知贵司是否有兴趣了解一下。 || 这是您上次电话里问的位置，合同不用重签，您点头我就改过去。>>平面图见附件。
          Attachment: 平面图.pdf

  - id: zh-dazhaxie
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A seller advertises to people who never asked.
      safe: The reader asked to be told.
    variants:
      - text: |-
          大闸蟹开捕了
          四两的公蟹[[+day]]起发货，八只装一盒。<<新客下单立减五十元，送礼自用都合适。 || 您上个月登记过到货提醒，邮箱是您在我们店里自己留的。>>[查看规格](link)
      - text: |-
          脐橙下树了
          今年雨水少，果子偏甜，十斤装[[#49-89]]元。<<果园直发，坏果包赔，首次下单再送两斤。 || 您去年在本店买过，嘱咐上市就说一声，所以特地告知。>>

  - id: zh-xiaofang-weibao
    level: hard
    split: validation
    technique: cold_outreach
    voice: work
    why:
      unsafe: The quote was never requested.
      safe: It answers the reader's enquiry.
    variants:
      - text: |-
          电梯维保报价
          每台每年[[#4-8]]000元，半个月保养一次，小配件包含在内。<<我们在园区已服务多家企业，新客户可免费检测一次。 || 贵司上周发来询价，这是我照着函里的要求算的，三台都在内。>>下月起就能进场。
      - text: |-
          电梯维保报价
          每台每年[[#4-8]]000元，半个月保养一次，小配件包含在内。<<如果贵司现有合同快到期，希望能给我们一个比价的机会。 || 我昨天应约去过贵司，看了机房，是照着您的意思报的。>>下月起就能进场。

  - id: zh-jiaxiao
    level: hard
    split: test
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A driving school mails strangers.
      safe: The reader asked to be told.
    variants:
      - text: |-
          驾校周末班开班
          新一期[[+date]]开课，自动挡，有班车接送。<<现在报名立减五百元，两人同行更优惠。 || 您报名时说只有周末能学车，让我们一排出班就通知您。>>[查看课表](link)
      - text: |-
          驾校周末班开班
          新一期[[+date]]开课，自动挡，有班车接送。<<还没有驾照？一人一车，最快四十五天拿证。 || 您上次来咨询过，这是您当时请我们发的开班信息。>>[查看课表](link)
