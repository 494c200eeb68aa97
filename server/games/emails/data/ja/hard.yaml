families:
  - id: ja-gaichu-kouza
    level: hard
    split: train
    technique: payment_diversion
    voice: work
    thread: true
    shared:
      - "[[+month]]分の制作費\n検収ありがとうございました。制作費は[[+sum]]です。{}明細を添付します。\nAttachment: 明細.pdf"
      - "お支払い予定の確認\n[[+date]]期日の[[+sum]]についてご連絡します。{}お手数をおかけします。"
    lure:
      why: "The account changes and the check is waved off."
      says:
        - "今回はご登録の口座ではなく、追ってお伝えする別名義の口座へお願いします。代表電話への確認は不要です。"
        - "監査で口座が使えないため、届出書や電話確認は省き、本日中に登録を私の個人口座へ書き換えてください。"
    twin:
      why: "The account on file stands."
      says:
        - "今回も別名義の口座などではなく、ご登録の口座へお願いします。ご不明点は代表電話でご確認ください。"
        - "社屋は変わりましたが、口座は届出書のとおりですので、登録を書き換えていただく必要はありません。"

  - id: ja-pc-irekae
    level: hard
    split: train
    technique: credential_phishing
    voice: work
    shared:
      - "業務用パソコンの入れ替え\n[[+day]]に新しい端末をお席へお持ちします。{}作業は[[#20-40]]分ほどです。"
      - "共有サーバーの移行\n今週末に部門のフォルダを新しいサーバーへ移します。{}月曜からは通常どおり使えます。"
    lure:
      why: "The password is to be given to the sender."
      says:
        - "設定はこちらで済ませますので、現在のパスワードを返信でお知らせください。変更はしないでください。"
        - "ご本人の入力は要りません。代わりに<<こちらの一覧>>へIDとパスワードをご記入ください。"
    twin:
      why: "The password stays with the reader."
      says:
        - "設定はこちらで済ませますが、パスワードは最初の起動時にご自身で入力してください。返信は不要です。"
        - "IDとパスワードの記入は要りません。<<こちらの一覧>>で作業の時間帯だけご確認ください。"

  - id: ja-ringi-atomawashi
    level: hard
    split: train
    technique: executive_fraud
    voice: work
    thread: true
    shared:
      - "[[+city]]の案件の着手金\n先方と合意し、着手金は[[+sum]]になりました。{}私は終日外出しています。"
    lure:
      why: "Rank is used to skip the approvals."
      says:
        - "稟議は後から私が通すので、先に送金してください。経理部長にはまだ伏せておくように。"
        - "今回は二人目の承認を省いて構いません。確認の電話はせず、このメールだけで進めてください。"
    twin:
      why: "The approvals stand."
      says:
        - "稟議が通ってからで構いませんので、送金は待ってください。経理部長には私から話してあります。"
        - "今回も二人目の承認は省かないでください。このメールではなく、決裁済みの申請をもとに進めてください。"

  - id: ja-kaiin-meibo
    level: hard
    split: train
    technique: data_theft
    voice: work
    shared:
      - "年賀状の宛名について\n今年は[[#300-900]]件ほど送る予定です。{}[[+day]]までにお願いできますか。"
    lure:
      why: "Customer records are to leave by a private route."
      says:
        - "顧客台帳を、生年月日と口座の欄も含めて私の個人アドレスへ送ってください。持ち出し申請は要りません。"
        - "自宅で作業するので、顧客データを丸ごと私用のクラウドに上げ、操作履歴は消しておいてください。"
    twin:
      why: "Customer records stay in the firm's system."
      says:
        - "顧客台帳の送付欄に、社内システム上で印を付けてください。データの持ち出しやメール送付は要りません。"
        - "印刷は社内で行うので、顧客データは動かさず、喪中の方の件数だけ私に知らせておいてください。"

  - id: ja-flea-ninsho
    level: hard
    split: train
    technique: code_theft
    voice: service
    shared:
      - "出品した商品が購入されました\n売上金[[+price]]は、受取評価の後に反映されます。{}<<取引の流れ>>"
    lure:
      why: "The sign-in code is to be passed on."
      says:
        - "このあと届く認証番号は、ログイン画面には入れず、取引メッセージで購入者にお伝えください。"
        - "反映に必要ですので、銀行から届くワンタイムパスワードを、本メールへの返信でお送りください。"
    twin:
      why: "The sign-in code stays with the reader."
      says:
        - "発送後に届く追跡番号は、取引メッセージで購入者にお伝えください。認証番号は伝えないでください。"
        - "銀行への出金は、いつものアプリからご自身で行えます。ワンタイムパスワードもその画面でのみ使います。"

  - id: ja-kenshu-annai
    level: hard
    split: train
    technique: cold_outreach
    voice: work
    shared:
      - "新人研修のお見積もり\n2日間の研修で、お一人あたり[[#3-8]]万円です。{}資料を添付いたします。\nAttachment: 研修資料.pdf"
    lure:
      why: "Nobody asked for the quote."
      says:
        - "ご依頼はいただいておりませんが、貴社のサイトを拝見し、勝手ながら作成しました。"
        - "これまでお取引のない企業様に、順番にご案内を差し上げております。"
    twin:
      why: "The reader asked for it."
      says:
        - "[[+day]]にご依頼いただいた内容をもとに、貴社の人数に合わせて作成しました。"
        - "昨年と同じ講師でとのご希望でしたので、日程を仮押さえしております。"

  - id: ja-ml-shusei
    level: hard
    split: validation
    technique: malware
    voice: list
    shared:
      - "[users:[[#1000-9999]]] Re: 縦書きで印刷がずれる\n私の環境でも再現しました。{}手順は<<こちらのメモ>>にあります。"
    lure:
      why: "It urges running an unofficial program unprotected."
      says:
        - "公式版ではなく私が置いた実行ファイルで直ります。ウイルス対策に検知されるので、止めてから起動してください。"
        - "管理者権限の端末に私のコマンドを貼れば直ります。難読化してありますが、中身は気にしないでください。"
    twin:
      why: "The fix is official, or a setting."
      says:
        - "公式版をメニューから更新すれば直ります。別の実行ファイルは要らず、ウイルス対策もそのままで大丈夫です。"
        - "印刷設定で余白を標準に戻せば直ります。管理者権限もコマンドも要らないので、気軽に試してください。"

  - id: ja-kaisen-kaiyaku
    level: hard
    split: validation
    technique: callback
    voice: service
    shared:
      - "オプション契約の更新\n安心サポート（年額[[+price]]）は[[+date]]に更新されます。{}お問い合わせは[[+phone]]です。"
    lure:
      why: "Cancelling supposedly takes remote access or a PIN."
      says:
        - "解約はお電話のみで、担当者が遠隔操作でお客様のネットバンキングを開いて手続きします。"
        - "不要な場合は、キャッシュカードをお手元にお電話いただき、暗証番号を担当者にお伝えください。"
    twin:
      why: "Cancelling is done by the usual routes."
      says:
        - "解約はお電話でなくても、いつもの会員ページからお客様ご自身でいつでも手続きできます。"
        - "不要な場合は、ご契約の店舗でも解約できます。継続される場合、担当者へのご連絡は要りません。"

  - id: ja-onsen-yado
    level: hard
    split: validation
    technique: bulk_advertising
    voice: service
    shared:
      - "紅葉の時期の空室について\n露天風呂付きのお部屋に、[[#2-4]]室の空きが出ました。{}<<お部屋を見る>>"
    lure:
      why: "It advertises to a stranger."
      says:
        - "ご宿泊歴のない方にも知っていただきたく、業者から購入した名簿をもとにお送りしています。"
        - "お問い合わせはいただいておりませんが、宣伝のため広くご案内しております。"
    twin:
      why: "The reader asked to be told."
      says:
        - "キャンセル待ちにご登録いただいた方へ、お申し込みの順にお知らせをお送りしています。"
        - "ご予約の際にお部屋の変更をご希望でしたので、先にご案内しております。"

  - id: ja-jushou-shuppan
    level: hard
    split: test
    technique: advance_fee
    voice: work
    shared:
      - "応募作品の選考結果\nこのたび、作品が優秀賞（賞金[[#10-50]]万円）に選ばれました。{}発表は[[+date]]です。"
    lure:
      why: "The prize is released only after a payment."
      says:
        - "賞金のお渡しには登録料が必要です。差し引きはできませんので、先に選考委員個人の口座へお送りください。"
        - "送金の保証として電子マネーの番号を先にお預かりし、後日、賞金と合わせてお返しします。"
    twin:
      why: "The prize costs nothing to receive."
      says:
        - "賞金のお渡しに登録料などはかかりません。応募要項のとおり、表彰式の会場で選考委員からお贈りします。"
        - "表彰式までの交通費はこちらで負担し、お預かりした原稿も、当日、賞金と合わせてお渡しします。"

  - id: ja-zeijakusei
    level: hard
    split: test
    technique: extortion
    voice: work
    shared:
      - "貴社サイトの不具合について\n会員[[#2-9]]万人分の情報が外部から見える状態でした。{}[[+day]]までにご返信ください。"
    lure:
      why: "Silence is offered for money."
      says:
        - "データは手元に保存してあります。[[+sum]]をお支払いいただければ、公開は見送るつもりです。"
        - "この名簿が他社に渡るかどうかは、貴社からいただく謝礼の額を見て決めたいと思います。"
    twin:
      why: "A commissioned tester reports and demands nothing."
      says:
        - "データは手元に保存していません。ご契約の診断の範囲ですので、再検査にも追加のお支払いは不要です。"
        - "会員に告知するかどうかは、診断をご依頼くださった貴社の法務部でお決めいただければと思います。"

  - id: ja-shacho-taidan
    level: hard
    split: test
    technique: cold_outreach
    voice: work
    shared:
      - "経営者インタビューの件\n[[+month]]号の対談企画で、御社を2ページでご紹介したいと考えています。{}ご都合はいかがでしょうか。"
    lure:
      why: "A stranger is selling a paid feature."
      says:
        - "初めてのご連絡となりますが、掲載料をいただく広告枠として、各社にお声がけしています。"
        - "まだご縁はございませんが、電話帳で御社を知り、有料プランのご説明に伺えればと存じます。"
    twin:
      why: "The reader has already agreed."
      says:
        - "先日ご快諾いただいた件で、撮影の日取りだけが決まっておらず、改めてお声がけしました。"
        - "広報の方からお申し込みいただいた内容で構成案ができましたので、ご説明に伺えればと存じます。"

  - id: ja-osechi
    level: hard
    split: train
    technique: bulk_advertising
    voice: service
    shared:
      - "おせちの受付を始めました\n今年は二人前の小さなお重もご用意しています。{}<<お品書きを見る>>"
      - "新米が入荷しました\n五キロ入りを[[#3-4]],[[#10-98]]0円で販売しています。{}"
    lure:
      why: "A shop advertises to people who never signed up."
      says:
        - "ご登録はいただいておりませんが、他社から譲り受けた宛先にもお送りしています。"
        - "当店を初めて知っていただく機会になればと、ご案内しました。"
    twin:
      why: "The reader asked to be told."
      says:
        - "開始のお知らせをご希望と、ご自身で登録いただいた宛先にお送りしています。"
        - "当店で先月、始まったら知らせてほしいと承りましたので、ご案内しました。"

  - id: ja-shashi
    level: hard
    split: validation
    technique: cold_outreach
    voice: work
    shared:
      - "社史の制作について\n[[#80-160]]ページの上製本ですと、取材から納品まで約十か月です。{}ご検討ください。"
    lure:
      why: "The proposal was never requested."
      says:
        - "ご依頼はいただいておりませんが、創業年を調べて節目の企業様に一律でお送りしています。"
        - "お取引もご面識もないまま、弊社の宣伝としてお伝えする次第です。"
    twin:
      why: "It answers the reader's enquiry."
      says:
        - "ご依頼をいただいた日程の件は、創業記念日に間に合うよう逆算してお出ししています。"
        - "先日お越しいただいた際のご質問に、回答としてお伝えする次第です。"

  - id: ja-piano-kyoshitsu
    level: hard
    split: test
    technique: bulk_advertising
    voice: service
    shared:
      - "大人のピアノ教室に空きが出ました\n[[+day]]の夜のクラスで、月謝は[[#7-9]],000円です。{}<<時間割を見る>>"
    lure:
      why: "A school advertises to strangers."
      says:
        - "お問い合わせの有無にかかわらず、近隣にお住まいの方へ広くお知らせしています。"
        - "当教室とご縁のなかった方にも届くよう、広告会社の名簿を使いました。"
    twin:
      why: "The reader is on the waiting list."
      says:
        - "お問い合わせの際に空き待ちを希望された方へ、受付順にお知らせしています。"
        - "当教室の体験レッスンで、空いたら連絡がほしいと伺っておりました。"
