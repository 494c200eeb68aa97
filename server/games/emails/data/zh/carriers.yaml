carriers:
  - topic: office-life
    split: train
    voice: work
    texts:
      - |-
        周会改期
        [[+who]][[+day]]要去[[+city]]出差，周会顺延一天，还在三楼小会议室。周报照常下班前交。
      - |-
        国庆调休安排
        节前的周日正常上班，班车时间不变。最后走的同事记得关空调和饮水机，绿萝我来浇。

  - topic: manufacturing
    split: train
    voice: work
    texts:
      - |-
        二号线交接
        夜班完成[[#800-2400]]件，不良[[#3-12]]件，主要是划伤。贴标机有点偏，已经报修，白班先手工复检。

  - topic: logistics
    split: train
    voice: work
    texts:
      - |-
        到货时间
        发[[+city]]的那车货因为大雾在高速上堵了，预计明天[[+time]]到。仓库那边我已经说过了。

  - topic: software
    split: train
    voice: work
    texts:
      - |-
        版本提测
        订单模块已经提测，还剩[[#2-6]]个样式问题，不影响主流程。顺利的话[[+day]]晚上灰度发布。

  - topic: accounts
    split: train
    voice: work
    texts:
      - |-
        会议纪要
        上午的纪要整理好了，预算不变，培训推迟到[[+month]]。有遗漏的地方请直接告诉我。
        Attachment: 纪要.pdf

  - topic: family
    split: train
    voice: personal
    texts:
      - |-
        过年的车票
        候补到了，腊月二十八[[+time]]到[[+city]]。不用来接，我坐地铁回去。跟妈说少做点菜。
      - |-
        给你寄了点橙子
        老家树上摘的，一共[[#10-20]]斤，后天到。收到就开箱透透气，吃不完分给同事。

  - topic: sport
    split: train
    voice: personal
    texts:
      - |-
        羽毛球约不约
        [[+day]]晚上七点的场地订到了，[[+who]]也来。我的拍子线断了，你多带一把吧。

  - topic: pets
    split: train
    voice: personal
    texts:
      - |-
        猫就拜托你了
        猫粮在阳台柜子里，早晚各一勺。它怕生，躲床底下不用管。我[[+day]]晚上就回来。

  - topic: health
    split: train
    voice: service
    texts:
      - |-
        挂号成功
        您已预约[[+date]][[+time]]的[[口腔科|眼科]]门诊，请提前十五分钟到二楼自助机签到。

  - topic: travel
    split: train
    voice: service
    texts:
      - |-
        出行提醒
        您前往[[+city]]的列车明天[[+time]]发车，座位在[[#2-16]]车[[#1-18]]排。请带好证件，提前进站。

  - topic: housing
    split: train
    voice: service
    texts:
      - |-
        停水通知
        因清洗水箱，[[+day]]九点至十六点[[#2-18]]号楼暂停供水。请提前储水，恢复后先放一会儿再用。

  - topic: school
    split: train
    voice: service
    texts:
      - |-
        秋游通知
        本[[+day]]全年级去植物园，请给孩子穿校服，带午餐和水壶。下午四点在校门口接。

  - topic: library
    split: train
    voice: service
    texts:
      - |-
        借阅即将到期
        您借的[[#2-5]]本书将于[[+date]]到期，可在任一分馆归还。[查看续借办法](link)

  - topic: photography
    split: train
    voice: list
    texts:
      - |-
        [摄影] 周末拍银杏
        老街的叶子黄了七八成，早上八点前人少，光线也好。带个中焦就够，三脚架不让进。

  - topic: software
    split: train
    voice: list
    texts:
      - |-
        [开发] 定时任务晚了八小时
        查到了，是容器里的时区没设。改成东八区后已经正常，谢谢[[+who]]的提醒。

  - topic: games
    split: train
    voice: list
    texts:
      - |-
        [棋友会] 本月对局安排
        这次有[[#12-30]]人报名，下五轮，每方四十分钟。活动室的棋钟不够，有的请自带。

  - topic: catering
    split: train
    voice: work
    texts:
      - |-
        明天的备料
        明天中午有[[#6-15]]桌寿宴，鲈鱼和虾已经订好。蒸箱下午有人来修，包子先用笼屉蒸。

  - topic: motoring
    split: train
    voice: service
    texts:
      - |-
        保养完成
        您的车已更换机油和空调滤芯，胎压也调好了。今天十八点前可以取车，下次保养在半年后。

  - topic: construction
    split: validation
    voice: work
    texts:
      - |-
        工地进度
        [[#3-9]]层的钢筋已经验收，[[+day]]浇混凝土。预报夜里有雨，水泥都盖好了。

  - topic: retail
    split: validation
    voice: work
    texts:
      - |-
        月底盘点
        [[+day]]闭店后盘点，先点仓库再点货架。临期的酸奶单独放一筐，别和退货混在一起。

  - topic: nursing
    split: validation
    voice: work
    texts:
      - |-
        换个夜班
        [[+date]]孩子开家长会，能跟你换个班吗？我替你上周六的。护士长说咱俩商量好就行。

  - topic: cooking
    split: validation
    voice: personal
    texts:
      - |-
        饺子馅的做法
        白菜先撒盐挤水，肉馅里分三次打葱姜水，最后放香油。一斤肉大概能包[[#50-70]]个。

  - topic: studies
    split: validation
    voice: personal
    texts:
      - |-
        高数笔记
        第[[#3-9]]章的笔记我扫描好了，字有点乱。老师说最后一节不考，明天图书馆见。
        Attachment: 笔记.pdf

  - topic: utilities
    split: validation
    voice: service
    texts:
      - |-
        燃气安检预约
        师傅将于[[+date]][[+time]]上门，大约需要十分钟，请家中留人，并清空灶台下方。

  - topic: groceries
    split: validation
    voice: service
    texts:
      - |-
        订单已送达
        您买的菜已放在小区自提点。[[香菜|豆腐]]今天缺货，没有计入金额。[查看小票](link)

  - topic: hiking
    split: validation
    voice: list
    texts:
      - |-
        [户外] 周六爬山
        全程[[#8-16]]公里，七点半在地铁口集合。山上没有补给，每人至少带两升水，下雨就取消。

  - topic: calligraphy
    split: validation
    voice: list
    texts:
      - |-
        [书法] 本周作业
        继续临第[[#3-20]]页，注意横画的起笔。上次谁把一方砚台落在教室了？在[[+who]]那里。

  - topic: weather
    split: validation
    voice: service
    texts:
      - |-
        降温提醒
        您关注的[[+city]]明天将降温[[#6-12]]度，伴有大风。请收好阳台物品，出门注意添衣。

  - topic: farming
    split: test
    voice: work
    texts:
      - |-
        大棚的情况
        三号棚的草莓开始转色了，估计[[#7-12]]天后能摘。这几天夜里冷，保温被要早点放下来。

  - topic: research
    split: test
    voice: work
    texts:
      - |-
        组会材料
        第[[#2-5]]组数据重测过了，趋势和之前一致。图我重新画了，[[+day]]组会上讲。
        Attachment: 实验结果.pdf

  - topic: publishing
    split: test
    voice: work
    texts:
      - |-
        二校样已返回
        作者只改了[[#5-20]]处，都是标点和人名，不影响页码。封面用纸等打样出来再定。

  - topic: neighbours
    split: test
    voice: personal
    texts:
      - |-
        你家被子还在楼顶
        看着要下雨，我先帮你收进来了。我晚上都在家，你下班过来拿就行。

  - topic: moving
    split: test
    voice: personal
    texts:
      - |-
        搬家的事
        车约在周六早上九点，东西不多，就[[#10-20]]个箱子和一张书桌。搬完请你吃烤鱼。

  - topic: culture
    split: test
    voice: service
    texts:
      - |-
        参观预约成功
        您已预约[[+date]]上午场，请从北门入馆。十点有免费讲解，大件行李需要寄存。

  - topic: transport
    split: test
    voice: service
    texts:
      - |-
        公交线路调整
        因道路施工，您常坐的[[#10-300]]路从[[+day]]起绕行，暂不停靠文化宫站，为期两周。

  - topic: music
    split: test
    voice: list
    texts:
      - |-
        [合唱团] 排练通知
        [[+day]]晚上七点先分声部练，八点合排。谱子第二页的换气记号有改动，请带铅笔。

  - topic: fishing
    split: test
    voice: list
    texts:
      - |-
        [钓友] 水库鱼情
        昨天守了一上午，上了[[#3-12]]条鲫鱼。水位降了不少，东岸泥很软，最好穿雨靴。

  - topic: repair
    split: test
    voice: service
    texts:
      - |-
        手表已修好
        您送修的手表已更换电池和防水圈，走时正常。请凭单号[[+ref]]到柜台领取。

  - topic: housing
    split: train
    voice: service
    texts:
      - |-
        小区水箱清洗
        [[+day]]上午八点到下午四点清洗楼顶水箱，期间六层以上会停水，请提前存好做饭用的水。恢复供水后，开头几分钟的水可能有些发黄，放一会儿就好。

  - topic: pottery
    split: validation
    voice: personal
    texts:
      - |-
        上周做的杯子
        工作室说已经烧好了，你那只釉色特别好看，我那只把手裂了一道缝，只能拿来插笔。我[[+day]]下班顺路一起取回来，周末吃饭的时候带给你。

  - topic: beekeeping
    split: test
    voice: personal
    texts:
      - |-
        山上的蜂箱
        今年槐花开得晚，又连着下了几天雨，蜜比去年少了三成。好在[[#5-12]]箱蜂都挺精神，爸说等荆条开花再摇一次，到时候给你留两瓶。
