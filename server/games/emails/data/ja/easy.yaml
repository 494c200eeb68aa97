families:
  - id: ja-card-seigen
    level: easy
    split: train
    technique: card_phishing
    voice: service
    why:
      unsafe: "A locked card or a failed payment is the excuse to take your card details."
      safe: It confirms a step the reader took.
    variants:
      - unsafe: |-
          【緊急】カードのご利用を制限しました
          不審なご利用を検知しました。[[#12-48]]時間以内に[[![こちら](link)でカード情報をご確認ください]]。確認がない場合は停止となります。
        safe: |-
          【完了】カードを一時停止しました
          本日[[+time]]、アプリからのお申し出により停止しました。見つかった場合は同じ画面で再開できます。[よくある質問](link)
      - unsafe: |-
          お支払い方法を承認できません
          会費[[+price]]が未納です。ご本人確認のため、[[!カード両面の写真を本日中にご返信ください]]。
        safe: |-
          お支払い方法を変更しました
          店頭でのお手続きにより、[[+month]]分から口座振替になります。会員証はそのままお使いいただけます。

  - id: ja-minou-ryoukin
    level: easy
    split: train
    technique: extortion
    voice: service
    stranger: true
    why:
      unsafe: It demands money under threat.
      safe: A routine notice about the reader's own service.
    variants:
      - unsafe: |-
          最終通告！有料サイト未納
          あなたは[[#18-49]]万円を滞納している。[[!本日中に電子マネーで払わなければ自宅と職場に行きます]]。家族に相談は禁止！！
        safe: |-
          未納分のご入金を確認しました
          [[+month]]分の[[+price]]を本日コンビニでお支払いいただきました。行き違いで督促状が届いた場合はご容赦ください。
      - unsafe: |-
          あなたの秘密を録画しました
          私はあなたのカメラを乗っ取った。[[![[+sum]]を暗号資産で送れ、さもないと全部の連絡先に動画を配る]]。期限は[[#24-72]]時間。
        safe: |-
          予約した番組を録画しました
          ご自宅のレコーダーで[[#2-5]]件の録画が終わりました。残り時間は約[[#10-40]]時間です。見終えた動画を消すと空きが増えます。

  - id: ja-shienkin
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A stranger's gift depends on a fee.
      safe: A friend's news, with nothing to pay.
    variants:
      - unsafe: |-
          [[#2-9]]億円を受け取って下さい
          私は余命わずかの資産家です。あなたを選びました！[[!手数料[[+price]]をギフト券で先に送る]]だけで全額振込みます！！
        safe: |-
          野菜を受け取って下さい！
          実家から大根が[[#5-12]]本も届いて食べきれません。[[+day]]の帰りに玄関まで持って行きますね。お返しは要りませんよ！
      - unsafe: |-
          おめでとう！特別当選です
          応募してないのに[[+sum]]が当たりました！[[!受取りの為に保証金を私の口座へ入金]]して下さい。今日だけ！誰にも内緒！
        safe: |-
          当選しました！！
          一緒に申し込んだコンサート、2枚とも取れました！代金は先月預かった分でぴったりです。[[+date]]、空けておいてね。

  - id: ja-fuzai-apuri
    level: easy
    split: train
    technique: malware
    voice: service
    why:
      unsafe: A delivery notice or invoice is an app to install.
      safe: A plain notice or receipt.
    variants:
      - unsafe: |-
          お荷物を持ち帰りました
          ご不在のため保管しております。再配達は[[!添付のアプリをインストールしてご依頼ください]]。期限は本日です。
          Attachment: haitatsu.apk
        safe: |-
          お荷物を持ち帰りました
          本日[[+time]]に伺いましたがご不在でした。ポストの不在票をご覧ください。お荷物は[[#5-7]]日間、営業所でお預かりします。
      - unsafe: |-
          【至急】請求書のご確認
          お支払いが確認できておりません。[[!添付ファイルをパソコンで実行し]]、明細を本日中にご確認ください。
          Attachment: 請求書.pdf.exe
        safe: |-
          領収書をお送りします
          [[+day]]に店頭でご依頼いただいた領収書（[[+price]]）を添付します。宛名はご指定のとおりです。
          Attachment: 領収書.pdf

  - id: ja-ekimae-login
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: "It threatens a loss unless you reply with your password or sign in at its link."
      safe: A notice that collects nothing.
    variants:
      - unsafe: |-
          自動退会のお知らせ
          長期間ご利用がないため、今夜退会となります。継続される方は[[!IDとパスワードをご返信ください]]。
        safe: |-
          退会手続きが完了しました
          [[+day]]にお申し出いただいた退会を承りました。IDと予約履歴は[[#30-90]]日後に消去されます。ご利用ありがとうございました。
      - unsafe: |-
          メールボックスの容量超過
          [[#5-30]]通のメールが保留中です。[[![こちら](link)から再認証してください]]。本日を過ぎると削除されます。
        safe: |-
          メールボックスの使用量
          容量の[[#80-95]]%を使用中です。ごみ箱や古い添付ファイルを整理すると空きが増えます。[整理のコツ](link)

  - id: ja-kaiun
    level: easy
    split: train
    technique: hype
    voice: service
    why:
      unsafe: A mass advert with miracle claims.
      safe: A notice about the reader's own order.
    variants:
      - unsafe: |-
          持つだけで金運[[#10-99]]倍！！
          奇跡の黄金財布で人生大逆転！宝くじ当選者が続出中！突然のメール失礼します、[喜びの声](link)をご覧あれ！
        safe: |-
          お財布の修理が終わりました！
          お預かりした財布のファスナーを交換しました。引換票[[+ref]]をお持ちください。[営業時間](link)
      - unsafe: |-
          飲むだけで-[[#10-20]]kg！？
          運動ゼロ！食べ放題！医者も絶句の酵素サプリ！今だけ初回980円！！
        safe: |-
          定期便を発送しました
          ご契約中の[[青汁|ビタミン剤]]を本日発送しました。ご希望どおり、次回は1か月お休みにしています。

  - id: ja-tomodachi-ninsho
    level: easy
    split: validation
    technique: code_theft
    voice: personal
    why:
      unsafe: It asks for a code sent to the reader's phone.
      safe: A friend's favour that wants no code.
    variants:
      - unsafe: |-
          今忙しい？手伝って！
          携帯が壊れたの。あなたに届く[[!6桁の認証番号をすぐ教えて]]！他人に教えるなと書いてあるけど大丈夫だから！！
        safe: |-
          今忙しい？手伝って！
          本棚を買ったけど一人じゃ組み立てられなくて。土曜に来られない？部屋は[[#2-8]]03号室、お昼はごちそうします！
      - unsafe: |-
          投票お願い！！至急
          コンテストに出てます！[[!今SMSで行ったログインコードを私に送る]]と投票になります。[[#2-5]]分以内にお願い！
        safe: |-
          投票ありがとう！！
          文化祭の写真コンテスト、おかげで[[#2-3]]位でした！会場まで来てくれて嬉しかったです。今度お礼させてね。

  - id: ja-support-keikoku
    level: easy
    split: validation
    technique: callback
    voice: service
    why:
      unsafe: The number leads to remote access or to a transfer at a cash machine.
      safe: It follows the reader's own request.
    variants:
      - unsafe: |-
          ウイルスが[[#3-9]]件検出されました
          電源を切らずに、[[!至急[[@phone]]までお電話ください。担当者が遠隔操作で駆除します]]。
        safe: |-
          パソコンの点検が終わりました
          お預かりした機器にウイルスは見つからず、ファンの清掃のみ行いました。ご来店日の変更は[[@phone]]まで。
      - unsafe: |-
          還付金があります 本日まで
          医療費[[+price]]が戻ります！[[!ATMの前から[[@phone]]に電話して、言われた通りボタンを押して]]下さい。窓口は不可！
        safe: |-
          医療費の支給が決まりました
          窓口で申請された[[+price]]を、[[+date]]に届出の口座へ振り込みます。追加のお手続きはありません。

  - id: ja-gekiyasu
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: It concerns an order already placed.
    variants:
      - unsafe: |-
          激安！！カニ食べ放題セット
          訳あり[[#2-5]]kgが衝撃の[[#60-80]]%OFF！なくなり次第終了！[チラシを見る](link)
        safe: |-
          ご予約のカニを発送しました！
          ご注文の[[#2-5]]kgセットは[[+day]]に冷凍便で届きます。前日から冷蔵庫で解凍してください。[食べ方を見る](link)
      - unsafe: |-
          閉店セール！全品投げ売り！
          高級羽毛布団が今だけ半額の半額！！[[+city]]店にて日曜まで。初めての方も大歓迎！
        safe: |-
          お布団の仕立て直し完了！
          お預かりした羽毛布団が仕上がりました。ご指定の[[+date]]午前中に、[[+city]]の工場からお届けします。

  - id: ja-shacho-shikyu
    level: easy
    split: test
    technique: executive_fraud
    voice: work
    why:
      unsafe: A supposed president orders a secret payment.
      safe: A manager's ordinary request.
    variants:
      - unsafe: |-
          至急の件（社長より）
          買収の件で、[[!本日中に[[+sum]]の海外送金をお願いします。社内には伏せてください]]。会議中のため連絡はメールで。
        safe: |-
          社長の予定が変わりました
          [[+day]]の役員会は[[+time]]からになりました。至急ですみませんが、会議室の取り直しをお願いできますか。
      - unsafe: |-
          今、社内にいますか
          代表として贈り物を用意したいので、[[!ギフトカードを[[#5-20]]枚買って番号を送ってください]]。経理には内密に。
        safe: |-
          午後は会社にいますか？
          永年勤続のギフトカードが総務に届いています。受領印が要るそうなので、手が空いたら寄ってください。

  - id: ja-mynumber
    level: easy
    split: test
    technique: data_theft
    voice: service
    stranger: true
    why:
      unsafe: An official-sounding deadline is the bait for identity papers.
      safe: It confirms receipt and collects nothing.
    variants:
      - unsafe: |-
          給付金[[#5-10]]万円が未申請です
          申請期限は本日です。[[!個人番号カードの両面と通帳の写真をご返信ください]]。確認後にお振込みします。
        safe: |-
          カードの受取予約を承りました
          [[+date]]の[[+time]]に市民課へお越しください。届いたはがきと本人確認書類は、当日窓口で拝見します。
      - unsafe: |-
          統計調査が未回答です
          本日中にご回答がない場合、罰則の対象となります。[[![こちら](link)で免許証の画像と口座番号をご登録ください]]。
        safe: |-
          調査へのご回答を受け付けました
          ご協力ありがとうございました。紙の調査票の提出は不要です。結果は[[+month]]に[こちら](link)で公表します。

  - id: ja-eigyo-daiko
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's loud sales pitch.
      safe: A supplier reports on agreed work.
    variants:
      - unsafe: |-
          売上[[#3-10]]倍！営業代行！！
          突然のご連絡です！ネットで御社を見つけました！アポ取り放題、業界最安！今すぐご返信を！！
        safe: |-
          今週のアポは[[#3-10]]件です！
          ご依頼のリストへの架電が終わりました。日程は共有の予定表に入れています。詳細は定例会でご報告します。
      - unsafe: |-
          コピー機が激安です！！
          面識はございませんが[[+city]]の全企業様にご案内中！最新機種が月[[+price]]！乗り換えなきゃ損です！
        safe: |-
          コピー機の修理について
          ご連絡いただいた紙詰まりの件、[[+day]]の[[+time]]に伺います。保守契約の範囲内ですので費用はかかりません。

  - id: ja-kani-tsuhan
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: It concerns the reader's own order.
    variants:
      - unsafe: |-
          訳ありカニが激安！！
          どどーんと[[#2-5]]キロ、赤字覚悟の大放出！数量限定、早い者勝ち！！[今すぐ見る](link)
        safe: |-
          ご注文のカニを発送しました！
          冷凍便で[[+day]]に届きます。召し上がる前日に冷蔵庫へ移してください。[配送状況を見る](link)
      - unsafe: |-
          青汁が今だけタダ同然！！！
          まだ飲んだことのないあなたへ！売れすぎて工場が悲鳴！[[+day]]までの超特価広告です！
        safe: |-
          青汁の定期便をお休みします
          お申し出のとおり、[[+month]]のお届けは休止しました。その翌月から通常どおり再開します。

  - id: ja-keiba-yoso
    level: easy
    split: validation
    technique: hype
    voice: service
    why:
      unsafe: A mass advert with impossible promises.
      safe: A notice about the reader's own booking or order.
    variants:
      - unsafe: |-
          的中率[[#95-99]]％の競馬予想！！
          もう働かなくていい！伝説の必勝本がついに発売！初版は残りわずか！[喜びの声](link)
        safe: |-
          指定席が取れました！
          お申し込みの競馬場の指定席は、日曜日の[[#3-9]]列目です。開門は9時です。[座席を確認する](link)
      - unsafe: |-
          寝るだけで身長が伸びる！？
          医者も絶句の魔法のまくら！！突然の広告で失礼します。何歳からでも[[#5-15]]センチアップ！
        safe: |-
          まくらが仕上がりました
          先日店頭で測った高さに合わせてお作りしました。[[+day]]以降、ご都合のよいときにお越しください。

  - id: ja-fuyohin
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's loud sales pitch.
      safe: A supplier reports on ordered work.
    variants:
      - unsafe: |-
          不用品なんでも回収！！
          お見積もり無料、即日対応！机もロッカーも地域最安！！今すぐ呼んでください！
        safe: |-
          机の回収は[[+day]]です！
          ご依頼の机[[#3-9]]台を[[+time]]に引き取りに伺います。引き出しの中だけ空にしておいてください。
      - unsafe: |-
          名刺印刷が爆安です！！！
          はじめまして！[[+city]]なら翌日お届け！どこよりも安い！速い！ぜひお試しを！！
        safe: |-
          名刺が刷り上がりました！
          校了いただいた新しい部署名で、[[#3-8]]名様分をご用意しました。明日、受付へお届けします。
