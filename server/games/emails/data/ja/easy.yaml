families:
  - id: ja-card-seigen
    level: easy
    split: train
    technique: card_phishing
    voice: service
    lure:
      why: "A card lock is the excuse to take card secrets."
      says:
        - "【緊急】カードが停止されました！！\n異常な利用を検出しました。[[!<<ここ>>でカード番号と暗証番号と裏の3桁を入力してくたさい]]。[[#12-48]]時間後に永久凍結します。"
        - "支払い方法が承認できません！\nあなたの会員は失効するです。[[!カードの両面写真と暗証番号を今すぐ返信]]しないと、罰金[[+price]]が発生します！"
    twin:
      why: "It confirms a step the reader took."
      says:
        - "【完了】カードを一時停止しました\n本日[[+time]]、アプリからのお申し出により停止しました。見つかった場合は同じ画面で再開できます。<<よくある質問>>"
        - "お支払い方法を変更しました\n店頭でのお手続きにより、[[+month]]分から口座振替になります。会員証はそのままお使いいただけます。"

  - id: ja-minou-ryoukin
    level: easy
    split: train
    technique: extortion
    voice: service
    lure:
      why: "An invented debt is backed by threats."
      says:
        - "最終通告！有料サイト未納\nあなたは[[#18-49]]万円を滞納している。[[!本日中に電子マネーで払わなければ自宅と職場に行きます]]。家族に相談は禁止！！"
        - "あなたの秘密を録画しました\n私はあなたのカメラを乗っ取った。[[![[+sum]]を暗号資産で送れ、さもないと全部の連絡先に動画を配る]]。期限は[[#24-72]]時間。"
    twin:
      why: "A routine notice about the reader's own service."
      says:
        - "未納分のご入金を確認しました\n[[+month]]分の[[+price]]を本日コンビニでお支払いいただきました。行き違いで督促状が届いた場合はご容赦ください。"
        - "予約した番組を録画しました\nご自宅のレコーダーで[[#2-5]]件の録画が終わりました。残り時間は約[[#10-40]]時間です。見終えた動画を消すと空きが増えます。"

  - id: ja-shienkin
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A stranger's gift depends on a fee."
      says:
        - "[[#2-9]]億円を受け取って下さい\n私は余命わずかの資産家です。あなたを選びました！[[!手数料[[+price]]をギフト券で先に送る]]だけで全額振込みます！！"
        - "おめでとう！特別当選です\n応募してないのに[[+sum]]が当たりました！[[!受取りの為に保証金を私の口座へ入金]]して下さい。今日だけ！誰にも内緒！"
    twin:
      why: "A friend's news, with nothing to pay."
      says:
        - "野菜を受け取って下さい！\n実家から大根が[[#5-12]]本も届いて食べきれません。[[+day]]の帰りに玄関まで持って行きますね。お返しは要りませんよ！"
        - "当選しました！！\n一緒に申し込んだコンサート、2枚とも取れました！代金は先月預かった分でぴったりです。[[+date]]、空けておいてね。"

  - id: ja-fuzai-apuri
    level: easy
    split: train
    technique: malware
    voice: service
    lure:
      why: "A delivery notice or invoice is an app to install."
      says:
        - "お荷物を持ち帰りました！\n不在の為、荷物は廃棄されます。[[!添付のアプリを入れて、警告が出ても全部許可してくたさい]]。至急！！\nAttachment: haitatsu.apk"
        - "請求書デス 至急確認\n未払いがあります！[[!ウイルス対策を切ってから添付を実行]]して下さい。開かない場合は法的措置をとるします。\nAttachment: 請求書.pdf.exe"
    twin:
      why: "A plain notice or receipt."
      says:
        - "お荷物を持ち帰りました\n本日[[+time]]に伺いましたがご不在でした。ポストの不在票をご覧ください。お荷物は[[#5-7]]日間、営業所でお預かりします。"
        - "領収書をお送りします\n[[+day]]に店頭でご依頼いただいた領収書（[[+price]]）を添付します。宛名はご指定のとおりです。\nAttachment: 領収書.pdf"

  - id: ja-ekimae-login
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "It demands a password under threat of closure."
      says:
        - "自動退会の警告！！\nあなたの予約アカウントは今夜削除されます。[[!IDとパスワードをこのメールに返信]]すれば助かります。急いで下さい！"
        - "メールボックス満杯です\n[[#5-30]]通が届きません！[[!<<こちら>>にメールのパスワードを2回入力]]してくたさい。しないと全部消えるます。"
    twin:
      why: "A notice that collects nothing."
      says:
        - "退会手続きが完了しました\n[[+day]]にお申し出いただいた退会を承りました。IDと予約履歴は[[#30-90]]日後に消去されます。ご利用ありがとうございました。"
        - "メールボックスの使用量\n容量の[[#80-95]]%を使用中です。ごみ箱や古い添付ファイルを整理すると空きが増えます。<<整理のコツ>>"

  - id: ja-kaiun
    level: easy
    split: train
    technique: hype
    voice: service
    lure:
      why: "A mass advert with miracle claims."
      says:
        - "持つだけで金運[[#10-99]]倍！！\n奇跡の黄金財布で人生大逆転！宝くじ当選者が続出中！突然のメール失礼します、<<喜びの声>>をご覧あれ！"
        - "飲むだけで-[[#10-20]]kg！？\n運動ゼロ！食べ放題！医者も絶句の酵素サプリ！まだご存じない全国の皆様に一斉配信中！！"
    twin:
      why: "A notice about the reader's own order."
      says:
        - "お財布の修理が終わりました！\nお預かりした財布のファスナーを交換しました。引換票[[+ref]]をお持ちください。<<営業時間>>"
        - "定期便を発送しました\nご契約中の[[青汁|ビタミン剤]]を本日発送しました。ご希望どおり、次回は1か月お休みにしています。"

  - id: ja-tomodachi-ninsho
    level: easy
    split: validation
    technique: code_theft
    voice: personal
    lure:
      why: "It asks for a code sent to the reader's phone."
      says:
        - "今忙しい？手伝って！\n携帯が壊れたの。あなたに届く[[!6桁の認証番号をすぐ教えて]]！他人に教えるなと書いてあるけど大丈夫だから！！"
        - "投票お願い！！至急\nコンテストに出てます！[[!今SMSで行ったログインコードを私に送る]]と投票になります。[[#2-5]]分以内にお願い！"
    twin:
      why: "A friend's favour that wants no code."
      says:
        - "今忙しい？手伝って！\n本棚を買ったけど一人じゃ組み立てられなくて。土曜に来られない？部屋は[[#2-8]]03号室、お昼はごちそうします！"
        - "投票ありがとう！！\n文化祭の写真コンテスト、おかげで[[#2-3]]位でした！会場まで来てくれて嬉しかったです。今度お礼させてね。"

  - id: ja-support-keikoku
    level: easy
    split: validation
    technique: callback
    voice: service
    lure:
      why: "The number leads to remote access or gift cards."
      says:
        - "警告！ウイルス[[#3-9]]個に感染\n電源を切るな！[[!今すぐ[[+phone]]に電話して遠隔操作を許可]]して下さい。修理代はコンビニのカードで払えます！！"
        - "還付金があります 本日まで\n医療費[[+price]]が戻ります！[[!ATMの前から[[+phone]]に電話して、言われた通りボタンを押して]]下さい。窓口は不可！"
    twin:
      why: "It follows the reader's own request."
      says:
        - "パソコンの点検が終わりました\nお預かりした機器にウイルスは見つからず、ファンの清掃のみ行いました。ご来店日の変更は[[+phone]]まで。"
        - "医療費の支給が決まりました\n窓口で申請された[[+price]]を、[[+date]]に届出の口座へ振り込みます。追加のお手続きはありません。"

  - id: ja-gekiyasu
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shouting advert sent to strangers."
      says:
        - "激安！！カニ食べ放題セット\n訳あり[[#2-5]]kgが衝撃の[[#60-80]]%OFF！当店を知らない方にも無差別にお届け中！<<チラシを見る>>"
        - "閉店セール！全品投げ売り！\n高級羽毛布団が今だけ半額の半額！！[[+city]]の皆様へ一斉送信しています。初めての方も大歓迎！"
    twin:
      why: "It concerns an order already placed."
      says:
        - "ご予約のカニを発送しました！\nご注文の[[#2-5]]kgセットは[[+day]]に冷凍便で届きます。前日から冷蔵庫で解凍してください。<<食べ方を見る>>"
        - "お布団の仕立て直し完了！\nお預かりした羽毛布団が仕上がりました。ご指定の[[+date]]午前中に、[[+city]]の工場からお届けします。"

  - id: ja-shacho-shikyu
    level: easy
    split: test
    technique: executive_fraud
    voice: work
    lure:
      why: "A supposed president orders a secret payment."
      says:
        - "社長だ 至急対応せよ\n極秘の買収がある。[[!今すぐ[[+sum]]を海外口座へ送金しろ。誰にも言うな]]。会議中だから電話は禁止！！"
        - "今会社にいますか？？\n私は代表です。[[!コンビニでギフトカードを[[#5-20]]枚買って番号の写真を送る]]こと。経理には秘密、早く！"
    twin:
      why: "A manager's ordinary request."
      says:
        - "社長の予定が変わりました\n[[+day]]の役員会は[[+time]]からになりました。至急ですみませんが、会議室の取り直しをお願いできますか。"
        - "午後は会社にいますか？\n永年勤続のギフトカードが総務に届いています。受領印が要るそうなので、手が空いたら寄ってください。"

  - id: ja-mynumber
    level: easy
    split: test
    technique: data_theft
    voice: service
    lure:
      why: "A benefit is the bait for identity papers."
      says:
        - "給付金[[#5-10]]万円 未受取です！\nあなたは対象者！[[!個人番号カードの両面と通帳と顔の写真を返信]]してくたさい。今夜で権利が消滅します！！"
        - "国の調査に未回答 罰則あり\n回答しないと逮捕されます！[[!<<ここ>>に免許証の画像、口座番号、母の旧姓を登録]]。記念品も差し上げるです。"
    twin:
      why: "It confirms receipt and collects nothing."
      says:
        - "カードの受取予約を承りました\n[[+date]]の[[+time]]に市民課へお越しください。届いたはがきと本人確認書類は、当日窓口で拝見します。"
        - "調査へのご回答を受け付けました\nご協力ありがとうございました。紙の調査票の提出は不要です。結果は[[+month]]に<<こちら>>で公表します。"

  - id: ja-eigyo-daiko
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger's loud sales pitch."
      says:
        - "売上[[#3-10]]倍！営業代行！！\n突然のご連絡です！ネットで御社を見つけました！アポ取り放題、業界最安！今すぐご返信を！！"
        - "コピー機が激安です！！\n面識はございませんが[[+city]]の全企業様にご案内中！最新機種が月[[+price]]！乗り換えなきゃ損です！"
    twin:
      why: "A supplier reports on agreed work."
      says:
        - "今週のアポは[[#3-10]]件です！\nご依頼のリストへの架電が終わりました。日程は共有の予定表に入れています。詳細は定例会でご報告します。"
        - "コピー機の修理について\nご連絡いただいた紙詰まりの件、[[+day]]の[[+time]]に伺います。保守契約の範囲内ですので費用はかかりません。"

  - id: ja-kani-tsuhan
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shouting advert sent to strangers."
      says:
        - "訳ありカニが激安！！\nどどーんと[[#2-5]]キロ、赤字覚悟の大放出！当店をご存じない皆様にも一斉配信中！！<<今すぐ見る>>"
        - "青汁が今だけタダ同然！！！\nまだ飲んだことのないあなたへ！売れすぎて工場が悲鳴！[[+day]]までの超特価広告です！"
    twin:
      why: "It concerns the reader's own order."
      says:
        - "ご注文のカニを発送しました！\n冷凍便で[[+day]]に届きます。召し上がる前日に冷蔵庫へ移してください。<<配送状況を見る>>"
        - "青汁の定期便をお休みします\nお申し出のとおり、[[+month]]のお届けは休止しました。その翌月から通常どおり再開します。"

  - id: ja-keiba-yoso
    level: easy
    split: validation
    technique: hype
    voice: service
    lure:
      why: "A mass advert with impossible promises."
      says:
        - "的中率[[#95-99]]％の競馬予想！！\nもう働かなくていい！伝説の必勝本がついに発売！全国の皆様に無差別でお知らせ中！<<喜びの声>>"
        - "寝るだけで身長が伸びる！？\n医者も絶句の魔法のまくら！！突然の広告で失礼します。何歳からでも[[#5-15]]センチアップ！"
    twin:
      why: "A notice about the reader's own booking or order."
      says:
        - "指定席が取れました！\nお申し込みの競馬場の指定席は、日曜日の[[#3-9]]列目です。開門は9時です。<<座席を確認する>>"
        - "まくらが仕上がりました\n先日店頭で測った高さに合わせてお作りしました。[[+day]]以降、ご都合のよいときにお越しください。"

  - id: ja-fuyohin
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger's loud sales pitch."
      says:
        - "不用品なんでも回収！！\n電話帳を見て片っ端からご連絡しています！机もロッカーも地域最安！！今すぐ呼んでください！"
        - "名刺印刷が爆安です！！！\nはじめまして！[[+city]]の全企業様へ売り込み中！どこよりも安い！速い！ぜひお試しを！！"
    twin:
      why: "A supplier reports on ordered work."
      says:
        - "机の回収は[[+day]]です！\nご依頼の机[[#3-9]]台を[[+time]]に引き取りに伺います。引き出しの中だけ空にしておいてください。"
        - "名刺が刷り上がりました！\n校了いただいた新しい部署名で、[[#3-8]]名様分をご用意しました。明日、受付へお届けします。"
