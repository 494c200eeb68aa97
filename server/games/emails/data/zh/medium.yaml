families:
  - id: zh-huokuan-zhanghu
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: It moves payment to another account and avoids a check.
    variants:
      - unsafe: |-
          关于[[+month]]货款
          我司对公账户正在年审，暂时无法收款。[[!请将[[+sum]]汇至附件中法人亲属的个人账户]]，不必再向业务员核实。
          Attachment: 变更函.pdf
        safe: |-
          关于[[+month]]货款
          附件是本月对账单，合计[[+sum]]，已扣除上次退货的部分。核对无误后，请按合同约定的账期付到原对公账户，发票随货寄出。
          Attachment: 对账单.pdf
        why:
          safe: A routine statement on the contract's terms.
      - unsafe: |-
          尾款支付提醒
          因税务调整，原账户今天停用。[[!尾款请改付我们的境外关联公司]]，下班前务必办妥。座机在检修，只能邮件联系。
        safe: |-
          尾款已收到
          贵司的[[+sum]]尾款今天已经到账，这份合同的款项全部结清。质保期从验收当天算起，纸质收据我[[+day]]去拜访时一并带上。
        why:
          safe: It confirms that your payment arrived.

  - id: zh-nianzhong-jixiao
    level: medium
    split: train
    technique: shared_document
    voice: service
    why:
      unsafe: A document supposedly needs the mail password.
      safe: The document is in the usual place.
    variants:
      - unsafe: |-
          年终绩效结果已发布
          您的评级有调整。[打开在线文档](link)后，[[!请用邮箱账号登录]]查看，今晚未确认视为放弃奖金。
        safe: |-
          年终绩效结果已发布
          请像往常一样从内网进入人事系统查看。如有异议，可在[[+date]]前约主管面谈。评级的计算方法见[考核说明](link)。
      - unsafe: |-
          有人与您共享了《调薪名单》
          该文件已加密，[[!须[在此](link)验证您的办公账号]]才能查看。链接[[#2-6]]小时后失效。
        safe: |-
          《值班名单》有新的批注
          [[+who]]在您创建的表格里留了[[#2-6]]条批注，主要是想调换国庆的班次。文件仍在部门共享盘里，也可以先[看批注摘要](link)。

  - id: zh-zhengxin-ziliao
    level: medium
    split: train
    technique: data_theft
    voice: service
    why:
      unsafe: It collects a full identity kit.
      safe: It reports a result and collects nothing.
    variants:
      - unsafe: |-
          您的贷款记录需要注销
          学生时期的账户将影响征信。[[!请回复身份证正反面、手持证件照和一段眨眼视频]]，由专员代办，银行网点无法办理。
        safe: |-
          您的助学贷款已结清
          最后一期已于[[+date]]扣款成功，结清信息会在下月更新到征信。如需纸质证明，可带身份证到任一网点打印。
      - unsafe: |-
          个税退税资料补充
          您有[[#800-3000]]元退税待审。[[!请把身份证照片、银行卡照片和手机服务密码发到本邮箱]]，无需通过官方应用。
        safe: |-
          个税退税审核通过
          您在应用中提交的退税申请已通过，[[#800-3000]]元将退到您当时选择的银行卡。资料齐全，不用补充，进度可在原申请页查看。

  - id: zh-huiyi-chajian
    level: medium
    split: train
    technique: malware
    voice: work
    why:
      unsafe: The material only opens if code is allowed to run.
      safe: A readable file, with nothing to enable.
    variants:
      - unsafe: |-
          项目评审材料
          材料做了防泄密处理，直接打开是乱码。[[!请点击“启用宏”，并把文件加入杀毒软件白名单]]，看完[[+day]]前给我意见。
          Attachment: 评审材料.docm
        safe: |-
          项目评审材料
          上次您说打开是乱码，我重新导出了一份，字体都嵌进去了。改动集中在第[[#2-6]]章的预算部分，看完[[+day]]前给我意见就行。
          Attachment: 评审材料.pdf
      - unsafe: |-
          客户投诉截图
          客户发来的证据我打了包，密码是[[#1000-9999]]。[[!解压后运行里面的“查看器”]]，有风险提示直接忽略。
          Attachment: 截图.zip
        safe: |-
          客户投诉截图
          您要的聊天记录我拼成了一张图，客户的电话已经打码。主要是嫌发货慢了[[#2-5]]天，我已经道过歉，对方同意补发赠品。
          Attachment: 截图.png

  - id: zh-fapiao-zhushou
    level: medium
    split: train
    technique: consent_phishing
    voice: service
    why:
      unsafe: A small tool asks for access to your mailbox.
      safe: Access is narrow, or has been withdrawn.
    variants:
      - unsafe: |-
          报销助手需要重新授权
          为免报销被退回，[[!请今天[授权本应用](link)访问您的邮箱]]，以便自动收取发票。
        safe: |-
          报销助手已开通
          您提交的申请已由信息部批准。该应用只能读取您自己拖进“发票”文件夹的文件，授权[[#30-90]]天后自动到期。[查看使用说明](link)
      - unsafe: |-
          领取您的年度工作报告
          报告已生成。[[![允许访问网盘、通讯录和邮箱](link)后即可查看]]，今晚24点前有效。
        safe: |-
          您已取消一项授权
          您今天[[+time]]取消了“年度报告”小程序对日历的访问，它已无法再读取您的日程。此前生成的图片仍在相册里。[了解授权管理](link)

  - id: zh-qikan-daili
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger pitches a service.
      safe: A hired provider follows up.
    variants:
      - unsafe: |-
          高新企业申报服务
          冒昧来信，我从公开名录里看到贵司。我们已帮[[+city]][[#50-300]]家企业完成申报，想向您介绍一下收费方案，[[+day]]方便吗？
        safe: |-
          高新企业申报进度
          贵司委托的材料已在[[+day]]提交，形式审查已经通过。专家评审大约还要[[#20-45]]天，有消息我会按约定第一时间告诉您。
      - unsafe: |-
          团建方案推荐
          我们之前没有合作过，最近在联系园区里的各家公司。现有露营、漂流等线路，人均[[+price]]起，请问贵司由哪位负责？
        safe: |-
          团建方案确认
          按您昨天电话里的意见，漂流已换成露营，人数改为[[#20-60]]人，总价仍按合同执行。大巴周六早上八点在园区东门等。

  - id: zh-banzhuren-shoufei
    level: medium
    split: validation
    technique: payment_diversion
    voice: personal
    why:
      unsafe: School fees are to go quietly to a private account.
      safe: School news that asks for no transfer.
    variants:
      - unsafe: |-
          资料费今晚截止
          我是孩子的班主任，这是我的新邮箱。[[!请把[[+price]]资料费转到我朋友的账户]]。我在监考别来电，也不要在家长群里问。
        safe: |-
          资料费已经退回
          家长会上说的那本练习册最后没有订，学校已把[[+price]]从缴费平台原路退回，请留意查收。孩子最近上课专心多了，作业也很整齐。
      - unsafe: |-
          冲刺班还剩一个名额
          我是您孩子，手机被老师收了，借同学的邮箱写的。[[!学费[[#12-29]]800元请直接打给招生主任个人]]，别找学校问，不然名额就没了。
        safe: |-
          冲刺班我不报了
          我跟班主任聊过了，学校晚自习就有答疑，不用另外花钱。这周五放假，我坐[[+time]]的车回去，到家再细说，想吃红烧排骨。

  - id: zh-etc-renzheng
    level: medium
    split: validation
    technique: card_phishing
    voice: service
    why:
      unsafe: A lapsing service or expiring points are the excuse to take card secrets.
      safe: A statement that collects nothing.
    variants:
      - unsafe: |-
          您的高速通行设备已停用
          因认证过期，车辆将无法通行。[[!请[在线补录](link)银行卡信息和预留手机号]]，今日内完成可免收违约金。
        safe: |-
          您的高速通行月账单
          [[+month]]您共通行[[#4-30]]次，合计[[+price]]，已从签约的银行卡扣除。设备状态正常，每次的出入口和时间可[查看明细说明](link)。
      - unsafe: |-
          话费积分即将清零
          您的[[#8000-30000]]分可兑换现金。[[!请在[兑换页](link)填写信用卡信息]]，以便入账，今晚24点截止。
        safe: |-
          话费积分兑换成功
          您在营业厅用[[#2-5]]000分兑换的话费已经到账，将自动抵扣下月账单。剩余积分明年年底前有效，具体见[积分规则](link)。

  - id: zh-shaoer-biancheng
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An advert sent to people who aren't customers.
      safe: A notice for an existing member.
    variants:
      - unsafe: |-
          别让孩子输在暑假
          少儿[[编程|口才]]体验课现价9.9元，还送文具礼包。仅限新学员，名额有限。[了解课程](link)
        safe: |-
          孩子的暑假课表
          您报名的少儿[[编程|口才]]班[[+date]]开课，每周两次，教室在三楼。上学期剩下的[[#2-5]]节课已顺延到本期。[查看课表](link)
      - unsafe: |-
          新店开业，健身年卡五折
          恒温泳池、百台器械，就在您家附近。[[+city]]店本周开业，到店即送体验课。
        safe: |-
          您的健身年卡已延期
          泳池检修期间停了[[#7-15]]天，我们已把您的年卡顺延相同天数。[[+day]]起恢复开放，您租的储物柜照常保留。

  - id: zh-neibu-licai
    level: medium
    split: test
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: Money can be withdrawn only after more is paid.
      safe: A friend's news, with nothing to pay.
    variants:
      - unsafe: |-
          你的收益可以提现了
          跟着老师操作，你账上已有[[+sum]]。不过系统显示卡号有误，[[!要再充同样金额的解冻金才能提出来]]，别跟家里人说。
        safe: |-
          那款理财到期了
          咱俩上次一起去银行买的那款今天到期，本息会自动回到各自的卡里，你查一下。收益也就[[+price]]，够周末吃顿火锅了。
      - unsafe: |-
          给你寄的礼物被扣了
          虽然还没见过面，我还是从国外给你寄了金表和现金。[[!你先替我交[[+sum]]清关费]]，打给代理个人，收到箱子就能拿回来。
        safe: |-
          给你寄的礼物到了
          出差时买的茶叶和围巾已经到你们小区驿站了，运费和税我都付过。茶叶记得放冰箱，围巾是给阿姨的，下次见面再聊。

  - id: zh-lunwen-xitong
    level: medium
    split: test
    technique: credential_phishing
    voice: work
    why:
      unsafe: It collects an account password.
      safe: It asks for no password.
    variants:
      - unsafe: |-
          您的稿件需要确认
          投稿系统正在迁移，稿件[[+ref]]可能丢失。[[!请把您的单位邮箱账号和密码回复给我]]，由编辑部代为绑定，[[+day]]截止。
        safe: |-
          您的稿件已送外审
          您[[+date]]投来的稿件[[+ref]]已通过初审，外审一般需要[[#4-8]]周。进度可以用原来的账号在投稿系统里查看，现在不用做任何操作。
      - unsafe: |-
          校外访问权限到期
          您的数据库权限明天终止。[[!请今天[登录统一身份认证](link)完成续期]]，逾期需重新申请。
        safe: |-
          校外访问权限已续期
          您在服务台办理的数据库权限已延长一年，登录方式和以前一样。今年新增了两个外文库，收录范围见[这份介绍](link)。

  - id: zh-jiangu
    level: medium
    split: test
    technique: hype
    voice: service
    why:
      unsafe: An unrequested pitch with wild promises.
      safe: A class or book the reader ordered.
    variants:
      - unsafe: |-
          七天学会，月入十万
          零基础做短视频，躺着也有收入，学员个个换车换房。您虽然没关注过我们，也可以[看看公开课](link)，改变命运就在今晚。
        safe: |-
          第七天的课程回放
          您报名的短视频剪辑课今天讲完了字幕和配乐，可以[看课程回放](link)。结课作业请在[[+day]]前提交，老师会逐个点评。
      - unsafe: |-
          一本书看懂所有牛股
          民间股神三十年从未亏损，独门战法首次公开。各地书店有售，读完即可财务自由。
        safe: |-
          您预订的书到了
          您[[+date]]登记的那本证券入门教材已经到店，是今年的修订版。我们会在服务台为您保留一周，报手机尾号即可取书。

  - id: zh-tuanjian
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A first approach that sells a service.
      safe: A supplier settles the details of a booking.
    variants:
      - unsafe: |-
          贵司今年的团建定了吗
          [[!初次联系，打扰了]]。我们在[[+city]]近郊有拓展基地，新客户人均[[+price]]。方便发份方案吗？
        safe: |-
          团建当天的安排
          大巴[[+day]]早上八点在贵司门口等，按您给的名单分成[[#4-8]]组。预报下午有阵雨，所以把爬山调到了上午，烧烤改在棚里，费用和合同上一样。
      - unsafe: |-
          员工体检合作
          [[!我从招聘网站上看到贵司]]，想推荐一下我们的团检套餐，满三十人有折扣。请问该找哪位？
        safe: |-
          贵司体检的时间
          您约的[[#30-80]]个名额排在[[+date]]上午，请提醒同事空腹前来。当天来不了的，一个月内可以自己到前台补检，报告会分别交给本人。

  - id: zh-zhuangxiu
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An advert sent to people who aren't customers.
      safe: It concerns work that the reader ordered.
    variants:
      - unsafe: |-
          新房装修，先看样板间
          整装套餐本月直降[[#10-25]]%。[查看案例](link) [[!免费量房，免费出图。]]
        safe: |-
          您家的水电已完工
          工长今天做完了打压测试，没有渗漏，厨房也按您的要求多留了两个插座。[[+day]]开始做防水，现场照片已上传。[查看进度](link)
      - unsafe: |-
          给家里添一台净水器
          [[!您还不是我们的用户]]，首次购买可免安装费，再送一年滤芯，欢迎到门店了解。
        safe: |-
          滤芯更换已预约
          您预约的师傅将在[[+day]][[+time]]上门，大约需要二十分钟。这次更换包含在您的保养套餐里，请提前把水槽下面的柜子腾出来。

  - id: zh-zhibo-daiyun
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger pitches a service.
      safe: The agency reports on commissioned work.
    variants:
      - unsafe: |-
          想帮贵店做直播
          [[!刷到贵店的商品，冒昧来信]]。我们有[[#10-40]]位主播，正在招新商家。[[+day]]方便聊十分钟吗？
        safe: |-
          昨晚直播的情况
          按咱们定的顺序讲了[[#8-15]]款，保温杯卖得最好，蓝色的已经断货。评论里问尺寸的人很多，下一场我们准备放一把尺子在旁边，[[+day]]例会再细说。
      - unsafe: |-
          产品拍摄了解一下
          [[!我们之前没有合作过]]，工作室刚在[[+city]]开业，主图和短视频都有开业价。可以发样片给您吗？
        safe: |-
          样品已经拍完
          您寄来的[[#6-12]]件样品都拍好了，白底图正在修。玻璃壶反光比较重，我们换了灯重拍了一遍，不另收费。样品[[+day]]按原地址寄回。
