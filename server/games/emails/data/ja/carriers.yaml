carriers:
  - domain: office-life
    split: train
    voice: work
    mails:
      - "会議室の変更\n[[+day]]の定例は、空調工事のため[[#3-8]]階の小会議室で行います。時間は[[+time]]のままです。資料は私が印刷しておきます。"
      - "送別会の出欠\n[[+who]]の送別会を[[+date]]に駅前の居酒屋で開きます。出欠を今週中に教えてください。色紙は私の机にあります。"
  - domain: manufacturing
    split: train
    voice: work
    mails:
      - "第2ラインの引き継ぎ\n本日の生産は[[#800-2400]]個で、計画どおりです。センサーの汚れで一度止まりましたが、清掃後は問題ありません。"
  - domain: logistics
    split: train
    voice: work
    mails:
      - "納品時間について\n[[+city]]向けの便は、雪の影響で[[#1-3]]時間ほど遅れる見込みです。先方の倉庫には連絡済みです。"
  - domain: software
    split: train
    voice: work
    mails:
      - "結合テストの状況\n残りの不具合は[[#2-6]]件で、いずれも表示の問題です。[[+day]]のリリースは予定どおり進められそうです。"
  - domain: accounts
    split: train
    voice: work
    mails:
      - "出張報告\n[[+city]]出張の報告書を添付します。新しい店舗は駅から近く、午前中から客足がありました。お土産は給湯室にあります。\nAttachment: 報告書.pdf"
  - domain: family
    split: train
    voice: personal
    mails:
      - "お盆の帰省\n[[#11-13]]日の昼の新幹線が取れました。駅からはバスで行くので迎えは大丈夫です。同窓会の相談は翌朝にしましょう。"
      - "みかん送りました\n今年は小粒だけど甘いです。[[+day]]には着くと思います。下のほうから傷むので、箱を開けたら一度出してね。"
  - domain: sport
    split: train
    voice: personal
    mails:
      - "日曜の草野球\n河川敷のグラウンドに8時集合です。[[+who]]が腰を痛めたので、一塁をお願いできますか。雨なら6時に連絡します。"
  - domain: neighbours
    split: train
    voice: personal
    mails:
      - "回覧板\nお留守だったのでポストに入れておきました。来月の掃除当番の表が挟んであります。次は[[+who]]のお宅です。"
  - domain: health
    split: train
    voice: service
    mails:
      - "ご予約の確認\n[[+date]]の[[+time]]に[[歯科検診|健康診断]]のご予約を承っています。保険証とお薬手帳をお持ちください。"
  - domain: travel
    split: train
    voice: service
    mails:
      - "指定席のご案内\n[[+city]]行きは[[+date]]の[[+time]]発、[[#2-14]]号車[[#1-18]]番A席です。お時間に余裕をもってお越しください。"
  - domain: housing
    split: train
    voice: service
    mails:
      - "消防設備点検のお知らせ\n[[+day]]の午前中に各お部屋の火災報知器を点検します。作業は5分ほどで、途中でベルが鳴ることがあります。"
  - domain: school
    split: train
    voice: service
    mails:
      - "遠足の持ち物\n[[+day]]は動物園へ行きます。お弁当、水筒、敷物を持たせてください。雨天の場合は通常の授業になります。"
  - domain: library
    split: train
    voice: service
    mails:
      - "予約資料のご用意\nご予約の本が[[#1-3]]冊届きました。[[+date]]までカウンターでお取り置きします。<<開館カレンダー>>"
  - domain: gardening
    split: train
    voice: list
    mails:
      - "[菜園] トマトの実割れ\nうちも雨の後に割れました。簡単な雨よけを付けたらだいぶ減ったので、余ったビニールを物置に置いておきます。"
  - domain: software
    split: train
    voice: list
    mails:
      - "[dev] CSVの文字化け\n原因は文字コードの指定漏れでした。UTF-8で保存し直したところ、丸数字も正しく出ています。お騒がせしました。"
  - domain: music
    split: train
    voice: list
    mails:
      - "[吹奏楽] 次回の練習\n[[+day]]の19時から公民館です。課題曲の[[#20-80]]小節目からを合わせます。打楽器の搬入を手伝える方は少し早めにお願いします。"
  - domain: retail
    split: train
    voice: work
    mails:
      - "来週のシフト\n[[+day]]の夕方が一人足りません。17時から入れそうでしょうか。おでんの什器は今週末に出す予定です。"
  - domain: motoring
    split: train
    voice: service
    mails:
      - "車検が完了しました\nお見積もりどおり、ワイパーとブレーキ液を交換しました。本日18時までお引き取りいただけます。代車でそのままお越しください。"
  - domain: construction
    split: validation
    voice: work
    mails:
      - "現場の進み具合\n基礎の養生が終わり、[[+day]]に上棟の予定です。前の道が狭いので、クレーンは朝7時半に入れます。"
  - domain: care
    split: validation
    voice: work
    mails:
      - "申し送り\n午後のレクは風船バレーに変更しました。浴室の手すりが少し緩んでいたので、修理を頼んであります。"
  - domain: publishing
    split: validation
    voice: work
    mails:
      - "再校をお戻しします\n赤字は[[#5-20]]か所で、ほとんどがルビの修正です。ページの増減はありません。\nAttachment: 再校.pdf"
  - domain: cooking
    split: validation
    voice: personal
    mails:
      - "梅シロップ\n教わったとおり漬けて[[#7-14]]日目、氷砂糖がほぼ溶けました。梅はもう取り出していいのかな。できたら一瓶持って行きます。"
  - domain: studies
    split: validation
    voice: personal
    mails:
      - "ゼミの発表順\n私たちは[[+date]]の2番目になりました。レジュメは前半を書くので、後半をお願いできますか。明日学食で相談しましょう。"
  - domain: council
    split: validation
    voice: service
    mails:
      - "ごみ収集日の変更\n祝日のため、今週の資源ごみは[[+day]]に収集します。朝8時までにお出しください。<<分別の一覧>>"
  - domain: groceries
    split: validation
    voice: service
    mails:
      - "今週のお届け内容\nご注文の[[#8-20]]点を[[+day]]にお届けします。ほうれん草は欠品のため、代金から除いています。空き箱は玄関先にお出しください。"
  - domain: hiking
    split: validation
    voice: list
    mails:
      - "[山の会] 週末の山行\n登山口に7時集合、行動時間は約[[#4-7]]時間です。山頂付近は凍っているそうなので、軽アイゼンをお持ちください。"
  - domain: games
    split: validation
    voice: list
    mails:
      - "[将棋] 例会の結果\n今月は[[#10-24]]名が参加し、[[+who]]が全勝でした。駒が一枚足りないので、かばんに紛れていないか見てください。"
  - domain: beauty
    split: validation
    voice: service
    mails:
      - "明日のご来店について\n[[+time]]からカットのご予約をいただいています。ビルの入口が工事中のため、裏の階段をご利用ください。"
  - domain: farming
    split: test
    voice: work
    mails:
      - "稲刈りの日程\n田んぼが乾いてきたので、[[+day]]から始めます。コンバインの刃は交換済みです。乾燥機の掃除だけお願いします。"
  - domain: research
    split: test
    voice: work
    mails:
      - "学会の要旨\n字数を[[#600-800]]字に収め、図を一枚に減らしました。考察の最後の一文だけ見ていただけますか。\nAttachment: 要旨.pdf"
  - domain: hospitality
    split: test
    voice: work
    mails:
      - "本日の団体のお客様\n[[#15-40]]名様が16時にバスで到着されます。そばアレルギーの方がお一人いらっしゃるので、調理場に伝えてあります。"
  - domain: pets
    split: test
    voice: personal
    mails:
      - "犬の散歩のお礼\n留守の間ありがとうございました。すっかり懐いたようで、お宅の前で動かなくなります。リードは今度取りに伺います。"
  - domain: moving
    split: test
    voice: personal
    mails:
      - "引っ越しました\nようやく段ボールが残り[[#3-9]]箱になりました。駅からは遠いけれど日当たりは最高です。落ち着いたら鍋でもしましょう。"
  - domain: transport
    split: test
    voice: service
    mails:
      - "運行情報\nご登録の路線は、強風のため[[#10-30]]分ほど遅れています。振替輸送は行っておりません。"
  - domain: cleaning
    split: test
    voice: service
    mails:
      - "仕上がりのお知らせ\nお預かりしたコートとワイシャツ[[#2-6]]枚が仕上がりました。取れかけていたボタンは付け直してあります。"
  - domain: poetry
    split: test
    voice: list
    mails:
      - "[句会] 来月の兼題\n兼題は「[[新米|時雨|春一番]]」です。一人三句、当日短冊に書いてお出しください。会場はいつもの和室です。"
  - domain: festivals
    split: test
    voice: list
    mails:
      - "[町内会] 夏祭りの準備\n土曜の9時からやぐらを組みます。軍手をご持参ください。ちょうちんは[[#3-9]]個破れていたので買い足しました。"
  - domain: culture
    split: test
    voice: service
    mails:
      - "観覧予約のご案内\n[[+date]]の[[+time]]の回でご予約を承りました。大きなお荷物は入口のロッカーをご利用ください。"
