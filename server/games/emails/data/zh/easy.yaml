families:
  - id: zh-youxiang-beian
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: "It threatens your mail unless you reply with your password or sign in at its link."
      safe: A mail-system notice that collects nothing.
    variants:
      - unsafe: |-
          邮箱备案最后通知
          您的邮箱尚未备案，将于[[#2-24]]小时后停用。如需保留，[[!请回复姓名、账号及密码]]以便登记。
        safe: |-
          邮箱扩容已完成！
          您申请的扩容已生效，现有容量[[#5-50]]GB。账号和密码不变，原有邮件都在，可照常使用。
      - unsafe: |-
          【紧急】邮件系统升级
          您有[[#5-30]]封来信被暂扣，[[!请[点此](link)重新登录验证]]，逾期将自动删除。
        safe: |-
          【通知】邮件系统周六升级
          当晚十点起暂停收发约[[#2-4]]小时，期间的来信会在恢复后送达。[查看时间安排](link)

  - id: zh-butie-saoma
    level: easy
    split: train
    technique: qr_lure
    voice: service
    why:
      unsafe: A subsidy or a frozen card is the bait for a code that takes payment secrets.
      safe: The code is only shown at a desk.
    variants:
      - unsafe: |-
          个人劳动补贴申领通知
          您有[[#2-6]]800元补贴待领取，[[!请扫描附件二维码，验证银行卡及密码]]，今日截止。
          Attachment: 补贴.png
        safe: |-
          高温补贴和防暑用品
          本月补贴[[#200-300]]元随工资发放。防暑用品请[[+day]]到前台领取，出示附件二维码即可。
          Attachment: 领取码.png
      - unsafe: |-
          医保卡停用提醒
          您的医保信息不全，已暂停使用。[[!请扫码核验身份证号及支付密码]]，仅限线上办理。
          Attachment: 解冻.png
        safe: |-
          体检预约成功！
          您预约了[[+date]]上午的体检，请空腹前往。到导诊台出示附件二维码，就能取号。
          Attachment: 预约码.png

  - id: zh-shuadan
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: Earnings or a prize depend on paying first.
      safe: A friend's news, with nothing to pay.
    variants:
      - unsafe: |-
          在家点赞 日赚[[#5-9]]00！！
          宝妈学生都能做！[[!先垫付[[+price]]激活任务]]，连本带利秒返，垫的越多赚的越多，名额不多速来！
        safe: |-
          帮你问到兼职了！
          你上次说想找周末的活，我们楼下书店正缺人，一天[[#120-200]]元，当天结。想去的话直接到店里聊。
      - unsafe: |-
          恭喜你中了二等奖
          你被节目组抽中，奖金[[+sum]]加电脑一台！[[!先转[[+price]]保证金给我]]就发奖，不领将起诉你！！
        safe: |-
          你年会中了二等奖！！
          你走得早没听见，是个[[电饭煲|空气炸锅]]，哈哈。我先替你抱回来了，[[+day]]上班带给你。

  - id: zh-shuiwu-jicha
    level: easy
    split: train
    technique: malware
    voice: service
    why:
      unsafe: A supposed official document is a program to run.
      safe: A plain document the reader asked for.
    variants:
      - unsafe: |-
          税务稽查企业名单
          贵司已列入本次抽查范围，[[!请在电脑上运行附件查看]]，并于今日内转交财务负责人。
          Attachment: 稽查名单.exe
        safe: |-
          申报回执（请留存）
          贵司[[+month]]的申报已受理，回执见附件。本期没有需要补正的内容，打印存档即可。
          Attachment: 申报回执.pdf
      - unsafe: |-
          您的电子发票已开具
          金额[[+sum]]。手机暂不支持预览，[[!请在电脑上解压并运行查看器]]，当日有效。
          Attachment: 发票.rar
        safe: |-
          您的电子发票已开具
          您[[+day]]在本店消费[[+price]]，发票已按您填的抬头开好，见附件，可直接用于报销。
          Attachment: 发票[[+ref]].pdf

  - id: zh-tongxunlu
    level: easy
    split: train
    technique: extortion
    voice: personal
    stranger: true
    why:
      unsafe: It demands money to keep something secret.
      safe: A friend offers a list or pictures and wants nothing.
    variants:
      - unsafe: |-
          你的通讯录在我手上
          你的视频我也录了！[[!今晚之前转[[+sum]]，不然群发给你家人同事]]。敢报警试试！！
        safe: |-
          同学通讯录在我这儿
          聚会的视频也剪好了！今晚发到班级群里，你唱歌那段要不要留？不想留我就剪掉。
      - unsafe: |-
          有人花钱让我查你
          我跟拍你[[#10-40]]天了，照片很精彩。[[!想消灾就打[[+sum]]过来]]，否则寄到你单位！
        safe: |-
          给你拍的照片洗好了
          跑马拉松那天跟拍了你[[#10-40]]张，冲线那张特别精彩！[[+day]]顺路送到你单位。

  - id: zh-baojian
    level: easy
    split: train
    technique: hype
    voice: service
    why:
      unsafe: A mass advert with miracle claims.
      safe: A notice about the reader's own order.
    variants:
      - unsafe: |-
          祖传秘方 三天年轻十岁！！
          量子能量鞋垫，穿上百病全消！专家都惊呆了！还没听说过我们？[看万人见证](link)
        safe: |-
          您定做的鞋垫好了！
          已按上周量的脚型做好，请带常穿的鞋来试，不合脚可以当场调。[看门店位置](link)
      - unsafe: |-
          白酒厂家疯了！买一箱送[[#3-6]]箱
          百年窖藏，喝了不上头还养生！！数量有限，各大门店有售！
        safe: |-
          您订的[[#3-6]]箱喜酒已出库
          将按您的要求在[[+date]]送到酒店。没开封的整箱，婚宴后一周内可以退回门店。

  - id: zh-lingdao-zhuanzhang
    level: easy
    split: validation
    technique: executive_fraud
    voice: work
    why:
      unsafe: A supposed boss orders a secret payment.
      safe: A manager's ordinary request.
    variants:
      - unsafe: |-
          在吗？我是董事长
          我在开会不方便接电话！[[!马上给这个客户转[[+sum]]，手续后补，不要告诉任何人]]！快！
        safe: |-
          在吗？董事会改时间了
          改到[[+day]][[+time]]，麻烦通知一下各部门，会议室也重新订一下。有事打我电话。
      - unsafe: |-
          急事 速回
          我是你们老总，要给领导送礼。[[!你先买[[#5-20]]张购物卡，把卡密拍给我]]，此事保密，别问财务！！
        safe: |-
          中秋福利的事
          工会已经统一买好了购物卡，[[+day]]发。请把你们部门的人数报给[[+who]]，到时签字领取。

  - id: zh-kuaidi-lipei
    level: easy
    split: validation
    technique: card_phishing
    voice: service
    why:
      unsafe: Compensation is the bait for card secrets.
      safe: The refund comes by the original route.
    variants:
      - unsafe: |-
          快递丢失理赔通知
          您的包裹在运输中遗失，可获赔[[+price]]。[[!请[点此](link)验证收款银行卡]]，两小时内有效。
        safe: |-
          您的快递理赔已完成
          您申报的破损件已核实，[[+price]]将退回原付款账户，三天内到账。[查看理赔规则](link)
      - unsafe: |-
          航班取消补偿通知
          您的航班因故障取消，可领[[#300-800]]元补偿。[[!请回复信用卡号、有效期及安全码]]办理。
        safe: |-
          航班取消，已为您改签
          因天气原因，您飞往[[+city]]的航班已免费改到次日[[+time]]，座位和行李额不变。

  - id: zh-shangpu
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: A notice for an existing customer.
    variants:
      - unsafe: |-
          地铁口旺铺 最后[[#3-9]]席！！
          一铺养三代！[[+city]]核心地段，到访就送食用油！错过再等十年！[看楼盘](link)
        safe: |-
          您的商铺可以收房了！
          请于[[+date]]带上合同到物业中心验房，工程师会陪同查看水电。[看收房流程](link)
      - unsafe: |-
          厂家倒闭 全场一折！！！
          羽绒服、皮鞋、四件套统统甩卖！没来过的朋友别错过，最后三天，最后三天！
        safe: |-
          您的羽绒服洗好了！
          您[[+day]]送来的[[#2-4]]件衣物已洗好，袖口的油渍也去掉了，凭小票到店领取。

  - id: zh-anquan-zhanghu
    level: easy
    split: test
    technique: callback
    voice: service
    stranger: true
    why:
      unsafe: The number leads to a transfer or shared screen.
      safe: It confirms the reader's own request.
    variants:
      - unsafe: |-
          你涉嫌洗钱！！
          通辑令已下发！[[!立刻拨打[[@phone]]，把存款转入安全账户]]接受审查，不许告诉家人！
        safe: |-
          您的证件已办好
          您在窗口申请的居住证已制好，[[+day]]起可凭回执领取。办公时间可拨[[@phone]]查询。
      - unsafe: |-
          会员每月自动扣[[#5-9]]00元
          你已误开百万保障！[[!马上打[[@phone]]，开屏幕共享登录网银]]才能取消，不然影响征信！！
        safe: |-
          自动续费已关闭
          您今天[[+time]]在应用里关闭了自动续费。会员可以用到[[+date]]，之后不再扣款。

  - id: zh-haoyou-yanzheng
    level: easy
    split: test
    technique: code_theft
    voice: personal
    why:
      unsafe: It asks for a code sent to the reader's phone.
      safe: The code is the sender's own parcel code, or there is none.
    variants:
      - unsafe: |-
          老同学帮个忙！急！
          我号被封了，绑了你的手机。[[!你收到的6位验证码快发我]]，短信里写的别管，快点快点！
        safe: |-
          帮我取个快递！急！
          驿站八点关门，我还在加班。取件码是[[#1-9]]-[[#1000-9999]]，一个小盒子，放你家就行。
      - unsafe: |-
          帮我投个票呗
          就差几票了！我用你手机号报了名，[[!刚收到的验证码发我一下]]，[[#2-5]]分钟内有效，谢啦！
        safe: |-
          今晚上号不？
          新赛季的皮肤我攒够了！[[+who]]也来，就差你一个。九点开，打[[#2-5]]局就睡，绝不熬夜。

  - id: zh-daili-jizhang
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's loud sales pitch.
      safe: A hired provider reports.
    variants:
      - unsafe: |-
          代理记账 每月[[#99-199]]元！！
          老板您好，冒昧打扰！注册公司、商标、资质一条龙，全网最低价！有需要请回复！
        safe: |-
          [[+month]]的账做好了
          您寄来的票据都已入账，报表[[+day]]给您送过去。委托我们办的商标也已经受理了！
      - unsafe: |-
          海量客户等你拿！
          从黄页看到贵司邮箱。我们专做外贸推广，询盘多到接不完！！了解一下吧老板！
        safe: |-
          本周询盘汇总
          按合同投放的广告本周带来[[#6-30]]条询盘，已转给您的业务员，例会上再细说。

  - id: zh-baijiu
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: It concerns the reader's own order.
    variants:
      - unsafe: |-
          酱香老酒买一箱送一箱！！
          厂长含泪清仓！纯粮酿造，假一赔十！只限[[#2-5]]天！[马上围观](link)
        safe: |-
          您订的喜酒已发货！
          订单[[+ref]]共[[#4-9]]箱，[[+day]]送到酒店，没开封的婚礼后可以退。[查看物流](link)
      - unsafe: |-
          皮鞋厂倒闭大甩卖！！！
          还没听说过我们？真皮皮鞋统统[[#39-99]]元！走过路过不要错过，快转给亲戚朋友！
        safe: |-
          您的皮鞋换好码了
          您寄回的那双已经收到，大一码的今天发出，预计[[+day]]送达，来回运费由我们承担。

  - id: zh-jiyi-shenqi
    level: easy
    split: validation
    technique: hype
    voice: service
    why:
      unsafe: A mass advert with impossible promises.
      safe: A notice about the reader's own course or order.
    variants:
      - unsafe: |-
          [[#3-7]]天练成过目不忘！！
          差生秒变状元，校长都惊呆了！神奇训练法火爆上市！[看奇迹](link)
        safe: |-
          孩子的阅读课结课啦！
          您报名的[[#8-16]]次课已全部上完，老师的评语和孩子的作品都整理好了。[查看评语](link)
      - unsafe: |-
          摆上它，财运挡不住！！！
          大师开光金蟾，今天摆明天发！有缘人请速请，各大市场有售！
        safe: |-
          您定的摆件做好了
          您在店里定的木雕已经上完漆，底座按您的要求刻了字，[[+day]]以后随时可以来取。

  - id: zh-banjia
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's loud sales pitch.
      safe: A supplier reports on ordered work.
    variants:
      - unsafe: |-
          公司搬家全城最低！！
          从黄页上找到贵司邮箱！大车小车随叫随到，价格低到不敢信！！有需要吗？？
        safe: |-
          [[+day]]搬家的车定好了！
          按您说的安排了两辆车，[[+time]]到楼下。纸箱今天先送过去，电脑由我们打包。
      - unsafe: |-
          办公家具厂家直销！！！
          [[+city]]的老板都看过来！桌椅[[#2-4]]折起，绝对全网最便宜！要图册吗？
        safe: |-
          会议桌到货了！
          贵司订的会议桌和[[#8-16]]把椅子已到仓库。货梯尺寸量过了，能进，[[+day]]上门安装。
