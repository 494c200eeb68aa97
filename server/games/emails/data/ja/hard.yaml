families:
  - id: ja-gaichu-kouza
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    why:
      unsafe: The account changes and the check is waved off.
      safe: The account on file stands.
    variants:
      - text: |-
          [[+month]]分の制作費
          検収ありがとうございました。制作費は[[+sum]]です。<<監査のため従来の口座が使えず、今回は別名義の口座へ本日中にお願いします。外出中のため、ご連絡はメールのみでお願いします。 || お支払いはいつもどおり、月末締めの翌月払いで、ご登録の口座へお願いいたします。>>明細を添付します。
          Attachment: 明細.pdf
      - text: |-
          お支払い予定の確認
          [[+date]]期日の[[+sum]]についてご連絡します。<<取引銀行が変わりましたので、本日中に振込先の変更をお願いします。届出書は後日となり、電話もただいま不通です。 || 請求書は先週郵送いたしました。お手元に届いていないようでしたら再発行いたします。>>お手数をおかけします。

  - id: ja-pc-irekae
    level: hard
    split: train
    technique: credential_phishing
    voice: work
    why:
      unsafe: IT work is the excuse to have you sign in through its link today.
      safe: A notice of IT work, which asks for no sign-in.
    variants:
      - text: |-
          業務用パソコンの入れ替え
          [[+day]]に新しい端末をお席へお持ちします。<<データの引き継ぎのため、本日中に[こちら](link)からアカウントの再認証をお願いします。 || 当日の流れは[こちら](link)にまとめました。古い端末はその場で回収します。>>作業は[[#20-40]]分ほどです。
      - text: |-
          共有サーバーの移行
          今週末に部門のフォルダを新しいサーバーへ移します。<<本日中に[こちら](link)でログインされない場合、フォルダは削除されます。 || 部門ごとの作業時間は[こちらの一覧](link)でご確認ください。>>月曜からは通常どおり使えます。

  - id: ja-ringi-atomawashi
    level: hard
    split: train
    technique: executive_fraud
    voice: work
    why:
      unsafe: Rank is used to skip the approvals.
      safe: The approvals stand.
    variants:
      - text: |-
          [[+city]]の案件の着手金
          先方と合意し、着手金は[[+sum]]になりました。<<急ぎのため先に送金してください。稟議は戻り次第通します。公表前の案件なので、他言は控えてください。 || 稟議が通ってからで構いませんので、送金は待ってください。経理部長には私から話してあります。>>私は終日外出しています。
      - text: |-
          [[+city]]の案件の着手金
          先方と合意し、着手金は[[+sum]]になりました。<<15時までに着金が必要です。承認は事後で構いません。電話には出られないので、メールで進めてください。 || 支払いは来週で間に合います。いつもどおり申請を上げて、二人目の承認まで回してください。>>私は終日外出しています。

  - id: ja-kaiin-meibo
    level: hard
    split: train
    technique: data_theft
    voice: work
    why:
      unsafe: Customer records are to leave by a private route.
      safe: Customer records stay in the firm's system.
    variants:
      - text: |-
          年賀状の宛名について
          今年は[[#300-900]]件ほど送る予定です。<<社内システムに入れないため、顧客台帳を全項目そのまま、私の個人アドレスへ送ってください。 || 社内システムの顧客台帳で、お送りする方の送付欄に印を付けてください。>>[[+day]]までにお願いできますか。
      - text: |-
          年賀状の宛名について
          今年は[[#300-900]]件ほど送る予定です。<<自宅で作業しますので、顧客データ一式を私用のクラウドに上げてください。申請は後で私が出します。 || 印刷は社内で行うので、顧客データは動かさず、喪中の方の件数だけ私に知らせておいてください。>>[[+day]]までにお願いできますか。

  - id: ja-flea-ninsho
    level: hard
    split: train
    technique: code_theft
    voice: service
    why:
      unsafe: A sign-in or bank code is to be passed on.
      safe: The sign-in code stays with the reader.
    variants:
      - text: |-
          出品した商品が購入されました
          売上金[[+price]]は、受取評価の後に反映されます。<<本人確認のため、このあとSMSで届く6桁の番号を取引メッセージにご入力ください。 || 発送が済みましたら、追跡番号を取引メッセージで購入者にお伝えください。>>[取引の流れ](link)
      - text: |-
          出品した商品が購入されました
          売上金[[+price]]は、受取評価の後に反映されます。<<反映に必要ですので、銀行から届くワンタイムパスワードを、本メールへの返信でお送りください。 || 銀行への出金は、いつものアプリからご自身で行えます。ワンタイムパスワードもその画面でのみ使います。>>[取引の流れ](link)

  - id: ja-kenshu-annai
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    why:
      unsafe: Nobody asked for the quote.
      safe: The reader asked for it.
    variants:
      - text: |-
          新人研修のお見積もり
          2日間の研修で、お一人あたり[[#3-8]]万円です。<<貴社の採用ページを拝見し、お役に立てるのではと思いご連絡いたしました。 || [[+day]]にご依頼いただいた内容をもとに、貴社の人数に合わせて作成しました。>>資料を添付いたします。
          Attachment: 研修資料.pdf
      - text: |-
          新人研修のお見積もり
          2日間の研修で、お一人あたり[[#3-8]]万円です。<<初めてご利用の企業様には、無料の体験講座もご用意しております。 || 昨年と同じ講師でとのご希望でしたので、日程を仮押さえしております。>>資料を添付いたします。
          Attachment: 研修資料.pdf

  - id: ja-ml-shusei
    level: hard
    split: validation
    technique: malware
    voice: list
    why:
      unsafe: It urges running an unofficial program unprotected.
      safe: The fix is official, or a setting.
    variants:
      - text: |-
          [users:[[#1000-9999]]] Re: 縦書きで印刷がずれる
          私の環境でも再現しました。<<公式版ではなく私が置いた実行ファイルで直ります。ウイルス対策に検知されるので、止めてから起動してください。 || 公式版をメニューから更新すれば直ります。別の実行ファイルは要らず、ウイルス対策もそのままで大丈夫です。>>手順は[こちらのメモ](link)にあります。
      - text: |-
          [users:[[#1000-9999]]] Re: 縦書きで印刷がずれる
          私の環境でも再現しました。<<管理者権限の端末に私のコマンドを貼れば直ります。警告が出ますが誤検知なので、そのまま進めてください。 || 印刷設定で余白を標準に戻したところ直りました。一度試してみてください。>>手順は[こちらのメモ](link)にあります。

  - id: ja-kaisen-kaiyaku
    level: hard
    split: validation
    technique: callback
    voice: service
    why:
      unsafe: Cancelling supposedly takes remote access or a PIN.
      safe: Cancelling is done by the usual routes.
    variants:
      - text: |-
          オプション契約の更新
          安心サポート（年額[[+price]]）は[[+date]]に更新されます。<<解約と返金は本日中のお電話に限り承ります。担当者が遠隔で操作しますので、パソコンの前からおかけください。 || 解約はお電話でなくても、いつもの会員ページからお客様ご自身でいつでも手続きできます。>>お問い合わせは[[@phone]]です。
      - text: |-
          オプション契約の更新
          安心サポート（年額[[+price]]）は[[+date]]に更新されます。<<不要な場合は、キャッシュカードをお手元にお電話いただき、暗証番号を担当者にお伝えください。 || 不要な場合は、ご契約の店舗でも解約できます。継続される場合、担当者へのご連絡は要りません。>>お問い合わせは[[@phone]]です。

  - id: ja-onsen-yado
    level: hard
    split: validation
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: It advertises to a stranger.
      safe: The reader asked to be told.
    variants:
      - text: |-
          紅葉の時期の空室について
          露天風呂付きのお部屋に、[[#2-4]]室の空きが出ました。<<初めてのお客様には、夕食時の地酒一本をサービスいたします。 || キャンセル待ちにご登録いただいた方へ、お申し込みの順にお知らせをお送りしています。>>[お部屋を見る](link)
      - text: |-
          紅葉の時期の空室について
          露天風呂付きのお部屋に、[[#2-4]]室の空きが出ました。<<今だけの特別価格です。この機会にぜひ当館をお試しください。 || ご予約の際にお部屋の変更をご希望でしたので、先にご案内しております。>>[お部屋を見る](link)

  - id: ja-jushou-shuppan
    level: hard
    split: test
    technique: advance_fee
    voice: work
    why:
      unsafe: The prize is released only after a payment.
      safe: The prize costs nothing to receive.
    variants:
      - text: |-
          応募作品の選考結果
          このたび、作品が優秀賞（賞金[[#10-50]]万円）に選ばれました。<<賞金のお振り込みに先立ち、登録料3万円を今週中にお納めください。賞金からの差し引きはできかねます。 || 賞金は応募要項のとおり、表彰式の会場で選考委員からお贈りします。>>発表は[[+date]]です。
      - text: |-
          応募作品の選考結果
          このたび、作品が優秀賞（賞金[[#10-50]]万円）に選ばれました。<<送金の保証として電子マネーの番号を先にお預かりし、後日、賞金と合わせてお返しします。 || 表彰式までの交通費はこちらで負担し、お預かりした原稿も、当日、賞金と合わせてお渡しします。>>発表は[[+date]]です。

  - id: ja-zeijakusei
    level: hard
    split: test
    technique: extortion
    voice: work
    stranger: true
    why:
      unsafe: Silence is offered for money.
      safe: A commissioned tester reports and demands nothing.
    variants:
      - text: |-
          貴社サイトの不具合について
          会員[[#2-9]]万人分の情報が外部から見える状態でした。<<データは手元に保存してあります。[[+sum]]をお支払いいただければ、公開は見送るつもりです。 || データは手元に保存していません。ご契約の診断の範囲ですので、再検査にも追加のお支払いは不要です。>>[[+day]]までにご返信ください。
      - text: |-
          貴社サイトの不具合について
          会員[[#2-9]]万人分の情報が外部から見える状態でした。<<この名簿が他社に渡るかどうかは、貴社からいただく謝礼の額を見て決めたいと思います。 || 会員に告知するかどうかは、診断をご依頼くださった貴社の法務部でお決めいただければと思います。>>[[+day]]までにご返信ください。

  - id: ja-shacho-taidan
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger is selling a paid feature.
      safe: The reader has already agreed.
    variants:
      - text: |-
          経営者インタビューの件
          [[+month]]号の対談企画で、御社を2ページでご紹介したいと考えています。<<初めてのご連絡となりますが、掲載料をいただく広告枠として、各社にお声がけしています。 || 先日ご快諾いただいた件で、撮影の日取りだけが決まっておらず、改めてお声がけしました。>>ご都合はいかがでしょうか。
      - text: |-
          経営者インタビューの件
          [[+month]]号の対談企画で、御社を2ページでご紹介したいと考えています。<<初回に限り掲載料を半額でご案内しておりますので、一度ご説明に伺えればと存じます。 || 広報の方からお申し込みいただいた内容で構成案ができましたので、ご説明に伺えればと存じます。>>ご都合はいかがでしょうか。

  - id: ja-osechi
    level: hard
    split: train
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A shop advertises to people who never signed up.
      safe: The reader asked to be told.
    variants:
      - text: |-
          おせちの受付を始めました
          今年は二人前の小さなお重もご用意しています。<<初めてのご注文は送料無料、早期割引は今月末までです。 || 開始のお知らせをご希望と、ご自身で登録いただいた宛先にお送りしています。>>[お品書きを見る](link)
      - text: |-
          新米が入荷しました
          五キロ入りを[[#3-4]],[[#10-98]]0円で販売しています。<<当店を初めて知っていただく機会になればと、ご案内しました。 || 当店で先月、始まったら知らせてほしいと承りましたので、ご案内しました。>>

  - id: ja-shashi
    level: hard
    split: validation
    technique: cold_outreach
    voice: work
    why:
      unsafe: The proposal was never requested.
      safe: It answers the reader's enquiry.
    variants:
      - text: |-
          社史の制作について
          [[#80-160]]ページの上製本ですと、取材から納品まで約十か月です。<<節目を迎えられる企業様に大変ご好評で、見本を無料でお送りしております。 || ご依頼をいただいた日程の件は、創業記念日に間に合うよう逆算してお出ししています。>>ご検討ください。
      - text: |-
          社史の制作について
          [[#80-160]]ページの上製本ですと、取材から納品まで約十か月です。<<突然のご案内で恐縮ですが、周年事業の際はぜひ弊社にお任せください。 || 先日お越しいただいた際のご質問に、回答としてお伝えする次第です。>>ご検討ください。

  - id: ja-piano-kyoshitsu
    level: hard
    split: test
    technique: bulk_advertising
    voice: newsletter
    why:
      unsafe: A school advertises to strangers.
      safe: The reader is on the waiting list.
    variants:
      - text: |-
          大人のピアノ教室に空きが出ました
          [[+day]]の夜のクラスで、月謝は[[#7-9]],000円です。<<今なら入会金は無料です。初めての方もお気軽にどうぞ。 || お問い合わせの際に空き待ちを希望された方へ、受付順にお知らせしています。>>[時間割を見る](link)
      - text: |-
          大人のピアノ教室に空きが出ました
          [[+day]]の夜のクラスで、月謝は[[#7-9]],000円です。<<憧れの一曲を弾いてみませんか。無料体験レッスンを受付中です。 || 当教室の体験レッスンで、空いたら連絡がほしいと伺っておりました。>>[時間割を見る](link)
