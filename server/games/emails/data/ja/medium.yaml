families:
  - id: ja-furikomisaki
    level: medium
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: It moves payment to a new account and avoids the usual checks.
      safe: A routine invoice on existing terms.
    variants:
      - unsafe: |-
          振込先変更のお願い
          監査のため従来の口座が使えません。[[!今月分の[[+sum]]は添付の個人名義口座へお振り込みください]]。担当者は不在のため、お電話での確認はご遠慮願います。
          Attachment: 新口座.pdf
        safe: |-
          [[+month]]分のご請求
          今月分の請求書（[[+sum]]）を添付いたします。お振込先と期日は基本契約のとおりで、変更はございません。先日の返品分は差し引いております。原本は本日郵送いたしました。
          Attachment: 請求書.pdf
      - unsafe: |-
          請求書の差し替え
          先ほどの請求書は口座が誤っておりました。[[!海外の関連会社宛てに本日中にご送金ください]]。正式な変更届は省略させていただきます。
        safe: |-
          請求書の差し替え
          ご指摘のとおり、宛名の部署名が誤っておりました。申し訳ございません。金額とお振込先はそのままで、訂正したものを[[+day]]の訪問時にお持ちします。

  - id: ja-henshin-macro
    level: medium
    split: train
    technique: malware
    voice: work
    why:
      unsafe: The file only opens if code is allowed to run.
      safe: A readable file, with nothing to enable.
    variants:
      - unsafe: |-
          議事録の送付
          先日の議事録をお送りします。表示が崩れる場合は、[[!「コンテンツの有効化」を押してマクロを許可してください]]。警告が出ますが問題ありません。
          Attachment: 議事録.docm
        safe: |-
          議事録の送付
          [[+day]]の打ち合わせの議事録をお送りします。表が崩れないようPDFにしました。納期の箇所は当日のご発言どおりに直しています。相違があればお知らせください。
          Attachment: 議事録.pdf
      - unsafe: |-
          取材のご質問事項
          セキュリティ上、質問票は暗号化して圧縮しました。[[!解凍後、中のショートカットを管理者として実行してください]]。
          Attachment: 質問票.zip
        safe: |-
          取材のご質問事項
          お電話でお約束した質問票をお送りします。全部で[[#5-9]]問です。当日は口頭で伺いますので、事前のご記入は要りません。
          Attachment: 質問票.pdf

  - id: ja-shoken-saininsho
    level: medium
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: It collects trading or banking passwords.
      safe: It informs, and points to routes already known.
    variants:
      - unsafe: |-
          証券口座の再認証のお願い
          規約改定により、[[+day]]以降は売却ができなくなります。[[![専用ページ](link)でログインパスワードと取引暗証番号をご入力ください]]。お早めにお手続きください。
        safe: |-
          証券口座の認証設定が完了しました
          本日[[+time]]、公式アプリで生体認証が登録されました。お心当たりがない場合は、口座開設時の書類にある窓口へご連絡ください。仕組みは[こちら](link)でご案内しています。
      - unsafe: |-
          お取引目的の定期確認
          ご回答がないため入出金を制限しました。解除には、[[![こちら](link)からログインしてご回答ください]]。
        safe: |-
          お取引目的の定期確認
          先日は店頭でご回答いただき、ありがとうございました。確認は完了しており、お取引はこれまでどおりです。次回は約[[#2-3]]年後に郵送でご案内します。

  - id: ja-anpi-qr
    level: medium
    split: train
    technique: qr_lure
    voice: service
    why:
      unsafe: The code leads to a page that takes the work password.
      safe: The code is only shown at a desk.
    variants:
      - unsafe: |-
          安否確認システムの再登録
          再登録がお済みでないようです。[[!この[QRコード](qr)を読み取り、本日中に社内アカウントでログインしてください]]。未登録の場合、アカウントは停止されます。
        safe: |-
          防災訓練の受付コード
          [[+day]]の訓練では、避難場所の受付でこの[QRコード](qr)を提示してください。点呼の代わりになります。スマートフォンをお持ちでない方は、社員証でも受け付けます。
          Attachment: 受付.png
      - unsafe: |-
          給与明細の閲覧方法が変わります
          今月から社内ポータルでは見られません。[[!この[QRコード](qr)から、メールのアカウントでログインしてください]]。期限は本日[[+time]]です。
        safe: |-
          年末調整相談会の整理券
          お申し込みの相談は[[+date]]の[[+time]]からです。会議室の入口で添付のQRコードをお見せください。保険料の控除証明書があると話が早く済みます。
          Attachment: qr.png

  - id: ja-ticket-yuzuri
    level: medium
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: You must send money first, to someone whom you can't check.
      safe: An acquaintance settles up in the open.
    variants:
      - unsafe: |-
          チケットお譲りの件
          良い席が2枚あります。公式の再販は通さず、[[!先に[[+price]]分のギフト券番号を送ってください]]。ほかにも希望者がいるので、今日中にお願いします。
        safe: |-
          チケットお譲りの件
          昨日話した公演、やはり行けなくなりました。公式の再販に定価で出したので、よければそちらから申し込んでください。席は1階の[[#8-25]]列目で、通路側です。
      - unsafe: |-
          在宅ワークの報酬について
          報酬が[[+sum]]たまっていますが、操作ミスで凍結されました。[[!解除金を私の口座に振り込めば、まとめて引き出せます]]。ご家族には伏せてください。
        safe: |-
          お手伝いのお礼について
          先週はバザーの値札付けをありがとうございました。少しですが会から謝礼が出たので、[[+day]]の集まりで封筒をお渡しします。立て替えのテープ代も一緒に入れてあります。

  - id: ja-saiyo-shien
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger pitches a service.
      safe: A hired provider follows up.
    variants:
      - unsafe: |-
          採用支援サービスのご案内
          初めてご連絡いたします。貴社の求人を拝見し、弊社の採用動画をご紹介したく存じます。[[+day]]に15分ほどお時間をいただけないでしょうか。
        safe: |-
          採用動画の初稿について
          ご発注いただいた動画の初稿ができました。ご要望どおり社員インタビューを長めにしています。[[+day]]の定例で、15分ほど一緒にご確認ください。
      - unsafe: |-
          資本提携にご関心はありませんか
          企業データベースをもとに、[[+city]]の経営者様へ順にお送りしております。弊社は事業承継の仲介会社です。一度ご挨拶の機会をいただければ幸いです。
        safe: |-
          事業承継のご相談の続き
          先日ご来所の際にご依頼いただいた株価の試算がまとまりました。顧問税理士の方にも同席いただけるとのことですので、[[+date]]に[[+city]]の事務所でご説明します。

  - id: ja-kyoyu-mitsumori
    level: medium
    split: validation
    technique: shared_document
    voice: service
    why:
      unsafe: A document supposedly needs the mail password.
      safe: The document is in the usual place.
    variants:
      - unsafe: |-
          「人事異動案」が共有されました
          閲覧できるのは本日限りです。[ファイルを開く](link)を押し、[[!メールアカウントでサインインしてください]]。
        safe: |-
          「座席表」にコメントがつきました
          あなたが作成したファイルに、[[+who]]が「窓側の席を一つ増やせますか」と書き込みました。ファイルは部の共有フォルダにあります。[通知の設定](link)
      - unsafe: |-
          FAXを[[#2-6]]枚受信しました
          内容は保護されています。[[![こちら](link)から社内アカウントでサインイン]]してご確認ください。24時間後に削除されます。
        safe: |-
          FAXを[[#2-6]]枚受信しました
          本日[[+time]]に[[+city]]支店から届きました。いつもどおり複合機の受信フォルダに保存しています。保存期間は30日です。[印刷の手順](link)

  - id: ja-denki-teishi
    level: medium
    split: validation
    technique: card_phishing
    voice: service
    why:
      unsafe: A cut-off or refund is the excuse to take card secrets.
      safe: A notice that collects nothing.
    variants:
      - unsafe: |-
          電気の供給停止について
          [[+price]]が未納のため、今夜送電を止めます。払込票は使えません。[[![こちら](link)でカード情報を入力し、お支払いください]]。
        safe: |-
          電気の使用停止を承りました
          お引っ越しに伴い、[[+date]]で契約を終了します。最後の料金はご登録のカードから引き落とします。退去時はブレーカーを下げてください。[当日の流れ](link)
      - unsafe: |-
          ふるさと納税の返金のご案内
          返礼品が欠品となりました。返金のため、[[!カード番号、有効期限、セキュリティコードを本メールにご返信ください]]。
        safe: |-
          ふるさと納税の返礼品について
          お選びいただいた[[桃|ぶどう]]は、天候の影響で発送が[[#1-3]]週間ほど遅れます。寄附の受領証明書は先に郵送しました。お手続きは特にありません。

  - id: ja-mansion-toshi
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An advert sent to people who aren't customers.
      safe: A notice for an existing customer.
    variants:
      - unsafe: |-
          年金対策にワンルーム経営
          月々[[+price]]から始められます。[[+city]]で無料セミナーを開催中です。参加者にはギフト券を進呈します。[詳細](link)
        safe: |-
          ご所有のお部屋の管理報告
          [[+city]]の物件は、入居者の方が契約を2年更新されました。給湯器の点検も異常なしです。今月の収支は、例月どおり郵送いたします。[報告書の見方](link)
      - unsafe: |-
          ウォーターサーバー初月無料
          まだ当社をご利用でない皆様へのご案内です。天然水を毎月ご自宅へお届けし、今ならお米もプレゼント。この機会にぜひご検討ください。
        safe: |-
          ウォーターサーバー交換のお知らせ
          ご利用から[[#2-3]]年がたちましたので、ご契約に基づき本体を無償で交換します。ご指定の[[+date]]に伺いますので、前日に電源を抜いてください。

  - id: ja-kaban-funshitsu
    level: medium
    split: test
    technique: payment_diversion
    voice: personal
    why:
      unsafe: A supposed relative or friend wants money sent to someone else, with no checking.
      safe: The same kind of news, with no money to send.
    variants:
      - unsafe: |-
          会社のかばんをなくした
          小切手も携帯も入っていて、今日中に埋めないとまずい。[[!上司の知人の口座に[[+sum]]振り込んでほしい]]。前の番号にはかけないで、家族にも内緒で。
        safe: |-
          かばん、見つかりました
          駅の忘れ物窓口に届いていて、財布も携帯も無事でした。心配かけてごめんなさい。番号はそのままなので、夜にでも電話します。週末は予定どおりそちらに帰ります。
      - unsafe: |-
          同窓会費の送り先
          幹事を急に代わりました。案内状の口座ではなく、[[!私の知人の送金アプリに今夜中に[[+price]]送ってください]]。前の幹事には連絡しないでください。
        safe: |-
          同窓会費のこと
          案内状のとおり、会費の[[+price]]は当日受付で集めます。今のところ[[#15-40]]人が出席で、担任の先生も来てくださるそうです。卒業アルバムがあれば持ってきてください。

  - id: ja-nittei-renkei
    level: medium
    split: test
    technique: consent_phishing
    voice: service
    why:
      unsafe: A small tool asks for access to your mailbox.
      safe: Access is narrow, or none is needed.
    variants:
      - unsafe: |-
          日程調整の回答をお願いします
          候補日を見るには、[[![連携を許可](link)して、メールとファイルへのアクセスを承認してください]]。回答期限は本日です。
        safe: |-
          日程が確定しました
          あなたが作成した調整ページに全員が回答し、[[+date]]の[[+time]]に決まりました。当サービスが参照したのは予定の空き時間のみです。[回答の一覧](link)
      - unsafe: |-
          名刺データをお届けします
          受け取りには[[![メールボックスへのアクセス](link)を当アプリに許可する]]必要があります。1分ほどで完了します。
        safe: |-
          名刺のデータ化が終わりました
          [[+day]]に社内のスキャナーで読み取った[[#10-60]]枚を登録しました。会社で導入済みのアプリからご覧になれます。新たな権限は不要です。[修正の方法](link)

  - id: ja-fukugyo
    level: medium
    split: test
    technique: hype
    voice: service
    why:
      unsafe: An unrequested promise of effortless success.
      safe: A course the reader takes.
    variants:
      - unsafe: |-
          1日5分で月収100万円
          面識のないあなたにだけお伝えします。スマホを眺めるだけで誰でも必ず成功する方法を本にしました。[著者の物語](link)をご覧ください。
        safe: |-
          今週の学習は1日平均[[#5-30]]分でした
          受講中の簿記講座は第[[#2-9]]章まで進みました。ご自身で設定した目標まであと少しです。間違えた問題は[復習ページ](link)にまとめています。
      - unsafe: |-
          聞くだけで英語がぺらぺらに
          たった[[#3-7]]日で通訳並み。勉強は一切いりません。常識を覆す新教材が、今だけ半額です。
        safe: |-
          英会話レッスンのご予約確認
          [[+day]]の[[+time]]から、前回と同じ講師で承りました。教材は第[[#3-7]]課の聞き取りです。音声を一度聞いておくとスムーズです。

  - id: ja-kanyo-shokubutsu
    level: medium
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: A first approach that sells a service.
      safe: A supplier follows up an existing contract.
    variants:
      - unsafe: |-
          オフィスに緑はいかがですか
          [[!初めてご連絡いたします]]。観葉植物のレンタルを月[[+price]]から承っております。資料をお送りしてもよろしいでしょうか。
        safe: |-
          受付の鉢の交換について
          葉が落ちるとご連絡いただいた鉢は、空調の風が原因のようです。[[+day]]の定期訪問で乾燥に強い種類に取り替え、置き場所も少し窓側へ移します。追加の費用はかかりません。
      - unsafe: |-
          置き型社食のご提案
          [[!貴社のホームページを拝見し、営業のご連絡をいたしました]]。冷蔵庫ひとつで導入できます。ご担当者様をご紹介ください。
        safe: |-
          社食の補充日の変更
          来週は祝日があるため、いつもの補充を[[+day]]の[[+time]]に変更いたします。アンケートでご要望の多かった魚のおかずを増やし、残りがちなスープは減らしておきます。

  - id: ja-kaitori
    level: medium
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: An advert sent to people who aren't customers.
      safe: It concerns items that the reader handed in.
    variants:
      - unsafe: |-
          ご自宅に眠る着物はありませんか
          今月は買取額を[[#10-30]]％上乗せします。[店舗を見る](link) [[!出張査定は無料です。]]
        safe: |-
          お預かりした着物の査定結果
          店頭でお預かりした[[#3-8]]点の査定額は、合計[[+price]]でした。帯の一本はしみがあり、お値段がつきませんでした。ご返却も無料で承ります。[明細を見る](link)
      - unsafe: |-
          宅配クリーニングのご紹介
          [[!まだご利用のない方へのご案内です]]。コートもダウンも、初回に限り半額で承ります。
        safe: |-
          コートの仕上がりが遅れます
          お預かり番号[[+ref]]のコートは、袖口のしみ抜きにもう二日ほどかかります。取れかけていたボタンは付け直しました。仕上がり次第、ご指定の住所へお送りします。

  - id: ja-denki-led
    level: medium
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A contractor pitches to a stranger.
      safe: The contractor reports on agreed work.
    variants:
      - unsafe: |-
          照明のLED化のご提案
          [[!面識のないなか失礼いたします]]。工場の電気代を約[[#2-4]]割減らせる工事をご案内しております。一度お時間をいただけませんか。
        safe: |-
          倉庫の照明工事の日程
          ご発注いただいた[[#20-60]]灯の交換は、[[+date]]の朝から行います。高所作業車を入れますので、打ち合わせのとおり中央の通路だけ空けておいてください。夕方には終わる見込みです。
      - unsafe: |-
          自動販売機を置きませんか
          [[![[+city]]の事業所様へ順番にご案内しております]]。設置は無料です。ご興味があれば担当が伺います。
        safe: |-
          休憩室の自動販売機
          お釣りが出ないとご連絡いただいた件は、硬貨の詰まりが原因でした。本日部品を交換し、正常に動くことを確かめております。ご希望の温かいお茶も次回から入れておきます。
