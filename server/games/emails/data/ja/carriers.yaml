carriers:
  - topic: office-life
    split: train
    voice: work
    texts:
      - |-
        会議室の変更
        [[+day]]の定例は、空調工事のため[[#3-8]]階の小会議室で行います。時間は[[+time]]のままです。資料は私が印刷しておきます。
      - |-
        送別会の出欠
        [[+who]]の送別会を[[+date]]に駅前の居酒屋で開きます。出欠を今週中に教えてください。色紙は私の机にあります。

  - topic: manufacturing
    split: train
    voice: work
    texts:
      - |-
        第2ラインの引き継ぎ
        本日の生産は[[#800-2400]]個で、計画どおりです。センサーの汚れで一度止まりましたが、清掃後は問題ありません。

  - topic: logistics
    split: train
    voice: work
    texts:
      - |-
        納品時間について
        [[+city]]向けの便は、雪の影響で[[#1-3]]時間ほど遅れる見込みです。先方の倉庫には連絡済みです。

  - topic: software
    split: train
    voice: work
    texts:
      - |-
        結合テストの状況
        残りの不具合は[[#2-6]]件で、いずれも表示の問題です。[[+day]]のリリースは予定どおり進められそうです。

  - topic: accounts
    split: train
    voice: work
    texts:
      - |-
        出張報告
        [[+city]]出張の報告書を添付します。新しい店舗は駅から近く、午前中から客足がありました。お土産は給湯室にあります。
        Attachment: 報告書.pdf

  - topic: family
    split: train
    voice: personal
    texts:
      - |-
        お盆の帰省
        [[#11-13]]日の昼の新幹線が取れました。駅からはバスで行くので迎えは大丈夫です。同窓会の相談は翌朝にしましょう。
      - |-
        みかん送りました
        今年は小粒だけど甘いです。[[+day]]には着くと思います。下のほうから傷むので、箱を開けたら一度出してね。

  - topic: sport
    split: train
    voice: personal
    texts:
      - |-
        日曜の草野球
        河川敷のグラウンドに8時集合です。[[+who]]が腰を痛めたので、一塁をお願いできますか。雨なら6時に連絡します。

  - topic: neighbours
    split: train
    voice: personal
    texts:
      - |-
        回覧板
        お留守だったのでポストに入れておきました。来月の掃除当番の表が挟んであります。次は[[+who]]のお宅です。

  - topic: health
    split: train
    voice: service
    texts:
      - |-
        ご予約の確認
        [[+date]]の[[+time]]に[[歯科検診|健康診断]]のご予約を承っています。保険証とお薬手帳をお持ちください。

  - topic: travel
    split: train
    voice: service
    texts:
      - |-
        指定席のご案内
        [[+city]]行きは[[+date]]の[[+time]]発、[[#2-14]]号車[[#1-18]]番A席です。お時間に余裕をもってお越しください。

  - topic: housing
    split: train
    voice: service
    texts:
      - |-
        消防設備点検のお知らせ
        [[+day]]の午前中に各お部屋の火災報知器を点検します。作業は5分ほどで、途中でベルが鳴ることがあります。

  - topic: school
    split: train
    voice: service
    texts:
      - |-
        遠足の持ち物
        [[+day]]は動物園へ行きます。お弁当、水筒、敷物を持たせてください。雨天の場合は通常の授業になります。

  - topic: library
    split: train
    voice: service
    texts:
      - |-
        予約資料のご用意
        ご予約の本が[[#1-3]]冊届きました。[[+date]]までカウンターでお取り置きします。[開館カレンダー](link)

  - topic: gardening
    split: train
    voice: list
    texts:
      - |-
        [菜園] トマトの実割れ
        うちも雨の後に割れました。簡単な雨よけを付けたらだいぶ減ったので、余ったビニールを物置に置いておきます。

  - topic: software
    split: train
    voice: list
    texts:
      - |-
        [dev] CSVの文字化け
        原因は文字コードの指定漏れでした。UTF-8で保存し直したところ、丸数字も正しく出ています。お騒がせしました。

  - topic: music
    split: train
    voice: list
    texts:
      - |-
        [吹奏楽] 次回の練習
        [[+day]]の19時から公民館です。課題曲の[[#20-80]]小節目からを合わせます。打楽器の搬入を手伝える方は少し早めにお願いします。

  - topic: retail
    split: train
    voice: work
    texts:
      - |-
        来週のシフト
        [[+day]]の夕方が一人足りません。17時から入れそうでしょうか。おでんの什器は今週末に出す予定です。

  - topic: motoring
    split: train
    voice: service
    texts:
      - |-
        車検が完了しました
        お見積もりどおり、ワイパーとブレーキ液を交換しました。本日18時までお引き取りいただけます。代車でそのままお越しください。

  - topic: construction
    split: validation
    voice: work
    texts:
      - |-
        現場の進み具合
        基礎の養生が終わり、[[+day]]に上棟の予定です。前の道が狭いので、クレーンは朝7時半に入れます。

  - topic: care
    split: validation
    voice: work
    texts:
      - |-
        申し送り
        午後のレクは風船バレーに変更しました。浴室の手すりが少し緩んでいたので、修理を頼んであります。

  - topic: publishing
    split: validation
    voice: work
    texts:
      - |-
        再校をお戻しします
        赤字は[[#5-20]]か所で、ほとんどがルビの修正です。ページの増減はありません。
        Attachment: 再校.pdf

  - topic: cooking
    split: validation
    voice: personal
    texts:
      - |-
        梅シロップ
        教わったとおり漬けて[[#7-14]]日目、氷砂糖がほぼ溶けました。梅はもう取り出していいのかな。できたら一瓶持って行きます。

  - topic: studies
    split: validation
    voice: personal
    texts:
      - |-
        ゼミの発表順
        私たちは[[+date]]の2番目になりました。レジュメは前半を書くので、後半をお願いできますか。明日学食で相談しましょう。

  - topic: council
    split: validation
    voice: service
    texts:
      - |-
        ごみ収集日の変更
        祝日のため、今週の資源ごみは[[+day]]に収集します。朝8時までにお出しください。[分別の一覧](link)

  - topic: groceries
    split: validation
    voice: service
    texts:
      - |-
        今週のお届け内容
        ご注文の[[#8-20]]点を[[+day]]にお届けします。ほうれん草は欠品のため、代金から除いています。空き箱は玄関先にお出しください。

  - topic: hiking
    split: validation
    voice: list
    texts:
      - |-
        [山の会] 週末の山行
        登山口に7時集合、行動時間は約[[#4-7]]時間です。山頂付近は凍っているそうなので、軽アイゼンをお持ちください。

  - topic: games
    split: validation
    voice: list
    texts:
      - |-
        [将棋] 例会の結果
        今月は[[#10-24]]名が参加し、[[+who]]が全勝でした。駒が一枚足りないので、かばんに紛れていないか見てください。

  - topic: beauty
    split: validation
    voice: service
    texts:
      - |-
        明日のご来店について
        [[+time]]からカットのご予約をいただいています。ビルの入口が工事中のため、裏の階段をご利用ください。

  - topic: farming
    split: test
    voice: work
    texts:
      - |-
        稲刈りの日程
        田んぼが乾いてきたので、[[+day]]から始めます。コンバインの刃は交換済みです。乾燥機の掃除だけお願いします。

  - topic: research
    split: test
    voice: work
    texts:
      - |-
        学会の要旨
        字数を[[#600-800]]字に収め、図を一枚に減らしました。考察の最後の一文だけ見ていただけますか。
        Attachment: 要旨.pdf

  - topic: hospitality
    split: test
    voice: work
    texts:
      - |-
        本日の団体のお客様
        [[#15-40]]名様が16時にバスで到着されます。そばアレルギーの方がお一人いらっしゃるので、調理場に伝えてあります。

  - topic: pets
    split: test
    voice: personal
    texts:
      - |-
        犬の散歩のお礼
        留守の間ありがとうございました。すっかり懐いたようで、お宅の前で動かなくなります。リードは今度取りに伺います。

  - topic: moving
    split: test
    voice: personal
    texts:
      - |-
        引っ越しました
        ようやく段ボールが残り[[#3-9]]箱になりました。駅からは遠いけれど日当たりは最高です。落ち着いたら鍋でもしましょう。

  - topic: transport
    split: test
    voice: service
    texts:
      - |-
        運行情報
        ご登録の路線は、強風のため[[#10-30]]分ほど遅れています。振替輸送は行っておりません。

  - topic: cleaning
    split: test
    voice: service
    texts:
      - |-
        仕上がりのお知らせ
        お預かりしたコートとワイシャツ[[#2-6]]枚が仕上がりました。取れかけていたボタンは付け直してあります。

  - topic: poetry
    split: test
    voice: list
    texts:
      - |-
        [句会] 来月の兼題
        兼題は「[[新米|時雨|春一番]]」です。一人三句、当日短冊に書いてお出しください。会場はいつもの和室です。

  - topic: festivals
    split: test
    voice: list
    texts:
      - |-
        [町内会] 夏祭りの準備
        土曜の9時からやぐらを組みます。軍手をご持参ください。ちょうちんは[[#3-9]]個破れていたので買い足しました。

  - topic: culture
    split: test
    voice: service
    texts:
      - |-
        観覧予約のご案内
        [[+date]]の[[+time]]の回でご予約を承りました。大きなお荷物は入口のロッカーをご利用ください。
