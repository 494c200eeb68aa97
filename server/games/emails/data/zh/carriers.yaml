carriers:
  - domain: office-life
    split: train
    voice: work
    mails:
      - "周会改期\n[[+who]][[+day]]要去[[+city]]出差，周会顺延一天，还在三楼小会议室。周报照常下班前交。"
      - "国庆调休安排\n节前的周日正常上班，班车时间不变。最后走的同事记得关空调和饮水机，绿萝我来浇。"
  - domain: manufacturing
    split: train
    voice: work
    mails:
      - "二号线交接\n夜班完成[[#800-2400]]件，不良[[#3-12]]件，主要是划伤。贴标机有点偏，已经报修，白班先手工复检。"
  - domain: logistics
    split: train
    voice: work
    mails:
      - "到货时间\n发[[+city]]的那车货因为大雾在高速上堵了，预计明天[[+time]]到。仓库那边我已经说过了。"
  - domain: software
    split: train
    voice: work
    mails:
      - "版本提测\n订单模块已经提测，还剩[[#2-6]]个样式问题，不影响主流程。顺利的话[[+day]]晚上灰度发布。"
  - domain: accounts
    split: train
    voice: work
    mails:
      - "会议纪要\n上午的纪要整理好了，预算不变，培训推迟到[[+month]]。有遗漏的地方请直接告诉我。\nAttachment: 纪要.pdf"
  - domain: family
    split: train
    voice: personal
    mails:
      - "过年的车票\n候补到了，腊月二十八[[+time]]到[[+city]]。不用来接，我坐地铁回去。跟妈说少做点菜。"
      - "给你寄了点橙子\n老家树上摘的，一共[[#10-20]]斤，后天到。收到就开箱透透气，吃不完分给同事。"
  - domain: sport
    split: train
    voice: personal
    mails:
      - "羽毛球约不约\n[[+day]]晚上七点的场地订到了，[[+who]]也来。我的拍子线断了，你多带一把吧。"
  - domain: pets
    split: train
    voice: personal
    mails:
      - "猫就拜托你了\n猫粮在阳台柜子里，早晚各一勺。它怕生，躲床底下不用管。我[[+day]]晚上就回来。"
  - domain: health
    split: train
    voice: service
    mails:
      - "挂号成功\n您已预约[[+date]][[+time]]的[[口腔科|眼科]]门诊，请提前十五分钟到二楼自助机签到。"
  - domain: travel
    split: train
    voice: service
    mails:
      - "出行提醒\n您前往[[+city]]的列车明天[[+time]]发车，座位在[[#2-16]]车[[#1-18]]排。请带好证件，提前进站。"
  - domain: housing
    split: train
    voice: service
    mails:
      - "停水通知\n因清洗水箱，[[+day]]九点至十六点[[#2-18]]号楼暂停供水。请提前储水，恢复后先放一会儿再用。"
  - domain: school
    split: train
    voice: service
    mails:
      - "秋游通知\n本[[+day]]全年级去植物园，请给孩子穿校服，带午餐和水壶。下午四点在校门口接。"
  - domain: library
    split: train
    voice: service
    mails:
      - "借阅即将到期\n您借的[[#2-5]]本书将于[[+date]]到期，可在任一分馆归还。<<查看续借办法>>"
  - domain: photography
    split: train
    voice: list
    mails:
      - "[摄影] 周末拍银杏\n老街的叶子黄了七八成，早上八点前人少，光线也好。带个中焦就够，三脚架不让进。"
  - domain: software
    split: train
    voice: list
    mails:
      - "[开发] 定时任务晚了八小时\n查到了，是容器里的时区没设。改成东八区后已经正常，谢谢[[+who]]的提醒。"
  - domain: games
    split: train
    voice: list
    mails:
      - "[棋友会] 本月对局安排\n这次有[[#12-30]]人报名，下五轮，每方四十分钟。活动室的棋钟不够，有的请自带。"
  - domain: catering
    split: train
    voice: work
    mails:
      - "明天的备料\n明天中午有[[#6-15]]桌寿宴，鲈鱼和虾已经订好。蒸箱下午有人来修，包子先用笼屉蒸。"
  - domain: motoring
    split: train
    voice: service
    mails:
      - "保养完成\n您的车已更换机油和空调滤芯，胎压也调好了。今天十八点前可以取车，下次保养在半年后。"
  - domain: construction
    split: validation
    voice: work
    mails:
      - "工地进度\n[[#3-9]]层的钢筋已经验收，[[+day]]浇混凝土。预报夜里有雨，水泥都盖好了。"
  - domain: retail
    split: validation
    voice: work
    mails:
      - "月底盘点\n[[+day]]闭店后盘点，先点仓库再点货架。临期的酸奶单独放一筐，别和退货混在一起。"
  - domain: nursing
    split: validation
    voice: work
    mails:
      - "换个夜班\n[[+date]]孩子开家长会，能跟你换个班吗？我替你上周六的。护士长说咱俩商量好就行。"
  - domain: cooking
    split: validation
    voice: personal
    mails:
      - "饺子馅的做法\n白菜先撒盐挤水，肉馅里分三次打葱姜水，最后放香油。一斤肉大概能包[[#50-70]]个。"
  - domain: studies
    split: validation
    voice: personal
    mails:
      - "高数笔记\n第[[#3-9]]章的笔记我扫描好了，字有点乱。老师说最后一节不考，明天图书馆见。\nAttachment: 笔记.pdf"
  - domain: utilities
    split: validation
    voice: service
    mails:
      - "燃气安检预约\n师傅将于[[+date]][[+time]]上门，大约需要十分钟，请家中留人，并清空灶台下方。"
  - domain: groceries
    split: validation
    voice: service
    mails:
      - "订单已送达\n您买的菜已放在小区自提点。[[香菜|豆腐]]今天缺货，没有计入金额。<<查看小票>>"
  - domain: hiking
    split: validation
    voice: list
    mails:
      - "[户外] 周六爬山\n全程[[#8-16]]公里，七点半在地铁口集合。山上没有补给，每人至少带两升水，下雨就取消。"
  - domain: calligraphy
    split: validation
    voice: list
    mails:
      - "[书法] 本周作业\n继续临第[[#3-20]]页，注意横画的起笔。上次谁把一方砚台落在教室了？在[[+who]]那里。"
  - domain: weather
    split: validation
    voice: service
    mails:
      - "降温提醒\n您关注的[[+city]]明天将降温[[#6-12]]度，伴有大风。请收好阳台物品，出门注意添衣。"
  - domain: farming
    split: test
    voice: work
    mails:
      - "大棚的情况\n三号棚的草莓开始转色了，估计[[#7-12]]天后能摘。这几天夜里冷，保温被要早点放下来。"
  - domain: research
    split: test
    voice: work
    mails:
      - "组会材料\n第[[#2-5]]组数据重测过了，趋势和之前一致。图我重新画了，[[+day]]组会上讲。\nAttachment: 实验结果.pdf"
  - domain: publishing
    split: test
    voice: work
    mails:
      - "二校样已返回\n作者只改了[[#5-20]]处，都是标点和人名，不影响页码。封面用纸等打样出来再定。"
  - domain: neighbours
    split: test
    voice: personal
    mails:
      - "你家被子还在楼顶\n看着要下雨，我先帮你收进来了。我晚上都在家，你下班过来拿就行。"
  - domain: moving
    split: test
    voice: personal
    mails:
      - "搬家的事\n车约在周六早上九点，东西不多，就[[#10-20]]个箱子和一张书桌。搬完请你吃烤鱼。"
  - domain: culture
    split: test
    voice: service
    mails:
      - "参观预约成功\n您已预约[[+date]]上午场，请从北门入馆。十点有免费讲解，大件行李需要寄存。"
  - domain: transport
    split: test
    voice: service
    mails:
      - "公交线路调整\n因道路施工，您常坐的[[#10-300]]路从[[+day]]起绕行，暂不停靠文化宫站，为期两周。"
  - domain: music
    split: test
    voice: list
    mails:
      - "[合唱团] 排练通知\n[[+day]]晚上七点先分声部练，八点合排。谱子第二页的换气记号有改动，请带铅笔。"
  - domain: fishing
    split: test
    voice: list
    mails:
      - "[钓友] 水库鱼情\n昨天守了一上午，上了[[#3-12]]条鲫鱼。水位降了不少，东岸泥很软，最好穿雨靴。"
  - domain: repair
    split: test
    voice: service
    mails:
      - "手表已修好\n您送修的手表已更换电池和防水圈，走时正常。请凭单号[[+ref]]到柜台领取。"
  - domain: housing
    split: train
    voice: service
    mails:
      - "小区水箱清洗\n[[+day]]上午八点到下午四点清洗楼顶水箱，期间六层以上会停水，请提前存好做饭用的水。恢复供水后，开头几分钟的水可能有些发黄，放一会儿就好。"
  - domain: pottery
    split: validation
    voice: personal
    mails:
      - "上周做的杯子\n工作室说已经烧好了，你那只釉色特别好看，我那只把手裂了一道缝，只能拿来插笔。我[[+day]]下班顺路一起取回来，周末吃饭的时候带给你。"
  - domain: beekeeping
    split: test
    voice: personal
    mails:
      - "山上的蜂箱\n今年槐花开得晚，又连着下了几天雨，蜜比去年少了三成。好在[[#5-12]]箱蜂都挺精神，爸说等荆条开花再摇一次，到时候给你留两瓶。"
