families:
  - id: ja-payslip
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to see a payslip.
      safe: A genuine request to sign in to see a payslip.
    variants:
      - text: |-
          [[@month]]の給与明細を公開しました
          今回は残業代の精算を含むため、手取り額が先月と異なる場合があります。

          [明細を見る](link)

  - id: ja-new-device
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to review a new device.
      safe: A genuine request to sign in to review a new device.
    variants:
      - text: |-
          新しい端末からのログイン
          [[@time]]に[[@city]]のパソコンからログインがありました。お心当たりがなければ、その端末をログアウトできます。

          [端末を確認する](link)

  - id: ja-held-mail
    split: train
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to release held mail.
      safe: A genuine request to sign in to release held mail.
    variants:
      - text: |-
          [[#2-6]]通のメールを保留しています
          添付ファイルの形式が珍しいため保留しました。必要なものは受信できます。残りは30日後に削除されます。

          [保留メールを確認する](link)

  - id: ja-shared-sheet
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you open a shared spreadsheet.
      safe: A genuine request to open a shared spreadsheet.
    variants:
      - text: |-
          「[[@month]]予算」が共有されました
          「人件費を更新しました。[[@day]]までにご自分のシートを見てもらえますか。黄色のセルは概算です」

          [ファイルを開く](link)

  - id: ja-sign-contract
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign a contract.
      safe: A genuine request to sign a contract.
    variants:
      - text: |-
          契約書[[@ref]]への署名のお願い
          先方の署名は完了しています。締結後、双方にPDFをお送りします。この依頼の有効期限は14日間です。

          [確認して署名する](link)

  - id: ja-failed-payment
    split: train
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you update a payment card.
      safe: A genuine request to update a payment card.
    variants:
      - text: |-
          お支払いを完了できませんでした
          [[@price]]のご請求がカード会社に承認されませんでした。有効期限切れの可能性があります。3日後に再度お試しします。

          [カードを更新する](link)

  - id: ja-missed-parcel
    split: train
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you rebook a delivery.
      safe: A genuine request to rebook a delivery.
    variants:
      - text: |-
          ご不在のため持ち帰りました
          [[@time]]に伺いました。お荷物[[@ref]]は[[@city]]の営業所で保管しています。時間指定の再配達は220円です。

          [再配達を申し込む](link)

  - id: ja-authenticator-qr
    split: train
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and sign in.
      safe: A genuine request to scan a code and sign in.
    variants:
      - text: |-
          新しい認証アプリの設定のお願い
          [[@date]]でSMSによる認証を終了します。スマートフォンで下のコードを読み取り、一度ログインしてください。

          [QRコード](qr)

  - id: ja-calendar-access
    split: train
    technique: consent_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you give an app access to your calendar.
      safe: A genuine request to give an app access to your calendar.
    variants:
      - text: |-
          カレンダーを再接続してください
          [[@day]]から予定を取得できていません。パスワードの変更後によく起こります。このままでは予約が重なるおそれがあります。

          [再接続する](link)

  - id: ja-drawings
    split: train
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you download drawings.
      safe: A genuine request to download drawings.
    variants:
      - text: |-
          図面（C版）
          階段を測り直したところ、ご指摘のとおり9センチ狭いことが分かりました。容量が大きいため、こちらからお受け取りください。

          [図面をダウンロード](link)

  - id: ja-monthly-invoice
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay an invoice.
      safe: A genuine request to pay an invoice.
    variants:
      - text: |-
          [[@month]]分のご請求
          返品分を差し引き、今月のご請求は[[@sum]]です。[[@date]]までに口座[[@account]]へお振り込みをお願いいたします。

  - id: ja-works-balance
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay the balance for building work.
      safe: A genuine request to pay the balance for building work.
    variants:
      - text: |-
          Re: 事務所の改装工事
          本日、仕上げまで完了しました。残金[[@sum]]を口座[[@account]]へお願いいたします。保証書は郵送いたします。
        thread:
          - them: 月曜日に着工します。工事代金はすべて口座[[@account]]へお願いいたします。

  - id: ja-trip-share
    split: train
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay your share of a trip.
      safe: A genuine request to pay your share of a trip.
    variants:
      - text: |-
          コテージ代のこと
          予約できたよ、暖炉のあるほう！まとめて払っておいたので、一人[[@price]]です。時間のあるときに[[@account]]へお願い。

  - id: ja-card-check
    split: train
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a card payment.
      safe: A genuine request to ring about a card payment.
    variants:
      - text: |-
          このご利用にお心当たりはありますか
          普段と異なる[[@price]]のお支払いを保留しています。承認または取り消しのため、[[@phone]]までお電話ください。

  - id: ja-plan-renewal
    split: train
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a renewal.
      safe: A genuine request to ring about a renewal.
    variants:
      - text: |-
          火災保険は[[@date]]に更新されます
          補償内容に変更はありません。見直しや解約をご希望の場合は、証券番号[[@ref]]をご用意のうえ[[@phone]]へお電話ください。

  - id: ja-toner-order
    split: train
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you approve an invoice for an order.
      safe: A genuine request to approve an invoice for an order.
    variants:
      - text: |-
          Re: プリンターのトナー
          ご注文[[@order]]のご請求額は[[@sum]]です。今月のお支払いに間に合うよう、ご承認いただけますでしょうか。
        thread:
          - them: 初回のご注文を[[@order]]として承りました。ご注文はこの一件のみです。

  - id: ja-at-your-desk
    split: train
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about an urgent task.
      safe: A genuine request to reply about an urgent task.
    variants:
      - text: |-
          今、席にいますか
          会議が長引いていて、[[@time]]までに片付けたい件があります。見たら返信をください。詳細を送ります。

  - id: ja-staff-list
    split: train
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send staff records.
      safe: A genuine request to send staff records.
    variants:
      - text: |-
          団体保険の更新
          保険会社から、氏名・生年月日・給与の入った最新の名簿を求められています。[[@day]]までに返信で送ってもらえますか。

  - id: ja-furniture-sale
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy furniture.
      safe: A mailing that invites you to buy furniture.
    variants:
      - text: |-
          ソファとベッドが最大40％オフ
          10日間限定で、配送も組み立ても無料です。古いマットレスも無料で引き取ります。

          [セールを見る](link)

  - id: ja-weekend-breaks
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to book a holiday.
      safe: A mailing that invites you to book a holiday.
    variants:
      - text: |-
          [[@city]]の宿が[[@price]]から
          今週は、蔵を改装した宿、露天風呂の宿、愛犬と泊まれる宿をご紹介。キャンセルは無料です。

          [プランを見る](link)

  - id: ja-online-courses
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy a course.
      safe: A mailing that invites you to buy a course.
    variants:
      - text: |-
          本日まで：全講座1,500円
          表計算、水彩画、英会話、話し方など、千以上の講座が無期限で見放題です。

          [講座を選ぶ](link)

  - id: ja-coffee-offer
    split: train
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy coffee.
      safe: A mailing that invites you to buy coffee.
    variants:
      - text: |-
          新豆が入荷しました
          カカオとオレンジが香る高地産の豆を、今週焙煎しました。2袋ご購入でもう1袋プレゼント。

          [ショップを見る](link)

  - id: ja-expense-claim
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to fix an expense claim.
      safe: A genuine request to sign in to fix an expense claim.
    variants:
      - text: |-
          経費申請[[@ref]]が差し戻されました
          承認者のコメント：「タクシーの日付が領収書と違います。ほかは問題ありません」申請額は[[@price]]です。

          [修正して再申請する](link)

  - id: ja-library-loans
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to renew library books.
      safe: A genuine request to sign in to renew library books.
    variants:
      - text: |-
          3冊の返却期限は[[@day]]です
          予約が入っていないため、3週間延長できます。利用者番号とパスワードをご用意ください。

          [貸出を延長する](link)

  - id: ja-backup-stopped
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to resume backups.
      safe: A genuine request to sign in to resume backups.
    variants:
      - text: |-
          [[#5-12]]日間バックアップされていません
          ログインの期限切れで処理が止まりました。以前のファイルは無事ですが、新しいファイルは未保護です。

          [バックアップを再開する](link)

  - id: ja-buyer-message
    split: validation
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to read a buyer's message.
      safe: A genuine request to sign in to read a buyer's message.
    variants:
      - text: |-
          出品にメッセージが届きました
          「ダイニングテーブル」への質問：「こんにちは。まだありますか。土曜日なら取りに行けるのですが…」

          [読んで返信する](link)

  - id: ja-water-bill
    split: validation
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you pay a water bill.
      safe: A genuine request to pay a water bill.
    variants:
      - text: |-
          水道料金のお知らせ
          今回のご請求は[[@price]]、お支払い期限は[[@date]]です。使用量は昨年より少し減りました。

          [確認して支払う](link)

  - id: ja-hotel-check-in
    split: validation
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you check in online with a card.
      safe: A genuine request to check in online with a card.
    variants:
      - text: |-
          事前チェックインのご案内
          [[@date]]に[[@city]]でお待ちしております。到着時刻とカードをご登録いただくと、フロントでお待たせしません。

          [チェックインする](link)

  - id: ja-canteen-qr
    split: validation
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and add a card.
      safe: A genuine request to scan a code and add a card.
    variants:
      - text: |-
          社員食堂がキャッシュレスになります
          [[@date]]から社員証でのお支払いのみとなります。コードを読み取り、チャージ用のカードをご登録ください。

          [QRコード](qr)

  - id: ja-photo-gallery
    split: validation
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open a gallery of photos.
      safe: A genuine request to open a gallery of photos.
    variants:
      - text: |-
          [[@day]]の撮影分
          60枚に絞りました。未公開のためログインが必要です。サイト用に12枚お選びいただけますか。

          [ギャラリーを開く](link)

  - id: ja-meeting-recording
    split: validation
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to watch a recording.
      safe: A genuine request to sign in to watch a recording.
    variants:
      - text: |-
          会議の録画ができました
          「四半期計画会議」（48分）の録画と文字起こしをご覧いただけます。保存期間は60日です。

          [録画を見る](link)

  - id: ja-print-deposit
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay a printer's deposit.
      safe: A genuine request to pay a printer's deposit.
    variants:
      - text: |-
          Re: カタログの印刷
          校了となり、[[@day]]に印刷いたします。前金として半額の[[@sum]]を口座[[@account]]へお願いいたします。
        thread:
          - them: お見積もりをお送りします。ご発注の際のお振込先は口座[[@account]]です。

  - id: ja-nursery-fees
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay nursery fees.
      safe: A genuine request to pay nursery fees.
    variants:
      - text: |-
          来期の保育料について
          給食費を含め[[#6-9]]万8,000円です。お子さまのお名前で、口座[[@account]]へお振り込みください。

  - id: ja-leaving-present
    split: validation
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay toward a present.
      safe: A genuine request to pay toward a present.
    variants:
      - text: |-
          送別のプレゼント
          結局、自転車に決まりました。一人[[@price]]です。私の口座は[[@account]]。本人には内緒でね！

  - id: ja-new-sim
    split: validation
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about a SIM order.
      safe: A genuine request to ring about a SIM order.
    variants:
      - text: |-
          SIM再発行を受け付けました
          本日[[@time]]、お客様の番号でSIMの再発行のお申し込みがありました。お心当たりがなければ、至急[[@phone]]へご連絡ください。

  - id: ja-claim-settled
    split: validation
    technique: callback
    decided_by: facts
    fact: phone
    voice: work
    why:
      unsafe: It copies genuine mail to make you ring about a claim payment.
      safe: A genuine request to ring about a claim payment.
    variants:
      - text: |-
          事故受付番号[[@ref]]の件
          調査が終わり、[[@sum]]をお支払いできることになりました。事前に数点確認したく、17時までに[[@phone]]へお電話いただけますか。

  - id: ja-sign-order
    split: validation
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay for an order.
      safe: A genuine request to pay for an order.
    variants:
      - text: |-
          Re: 受付の看板
          ご注文[[@order]]の[[#18-64]]万円（取付費込み）が未入金となっております。今週中にお手続きいただけますでしょうか。
        thread:
          - them: デザインを承りました。貴社のご注文は[[@order]]の一件のみです。

  - id: ja-mobile-number
    split: validation
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply with your mobile number.
      safe: A genuine request to reply with your mobile number.
    variants:
      - text: |-
          ちょっといいですか
          午前中に少しお時間はありますか。面接の合間で部屋に戻れません。携帯の番号を教えていただければ、そちらにご連絡します。

  - id: ja-small-favour
    split: validation
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: personal
    why:
      unsafe: It copies genuine mail to make you reply about a favour.
      safe: A genuine request to reply about a favour.
    variants:
      - text: |-
          お願いがあるんだけど
          久しぶり！今旅行中で、姪へのプレゼントのことで手を貸してほしいの。見たら返事をくれる？詳しく説明するね。

  - id: ja-passport-scan
    split: validation
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send a scan of your passport.
      safe: A genuine request to send a scan of your passport.
    variants:
      - text: |-
          ビザ用の招へい状
          領事館から、旅券と完全に同じ表記を求められています。顔写真のページの画像を返信いただければ、本日発送します。

  - id: ja-book-picks
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy books.
      safe: A mailing that invites you to buy books.
    variants:
      - text: |-
          一気読み必至の5冊
          エレベーターの中だけで進む小説、塩の歴史など、書店員のおすすめです。[[@date]]まで送料無料。

          [リストを見る](link)

  - id: ja-tyre-offer
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy tyres.
      safe: A mailing that invites you to buy tyres.
    variants:
      - text: |-
          冬支度はお済みですか
          今月はタイヤ4本のご購入で、取り付けとバッテリー点検が無料です。

          [タイヤを探す](link)

  - id: ja-cookware-sale
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy cookware.
      safe: A mailing that invites you to buy cookware.
    variants:
      - text: |-
          鋳物の鍋が30％オフ
          一生使えるあの鍋がお買い得。ほかにも台所道具40点が対象です。

          [セールを見る](link)

  - id: ja-concert-season
    split: validation
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy tickets.
      safe: A mailing that invites you to buy tickets.
    variants:
      - text: |-
          新シーズンのご案内
          バロックからジャズまで全14公演。先行販売は[[@day]]から、3公演以上で2割引です。

          [公演を見る](link)

  - id: ja-safety-course
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to take a course.
      safe: A genuine request to sign in to take a course.
    variants:
      - text: |-
          未受講の必須研修があります
          防火研修（約20分）の期限は[[@date]]です。社用アカウントでログインして受講してください。

          [研修を始める](link)

  - id: ja-test-results
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to see test results.
      safe: A genuine request to sign in to see test results.
    variants:
      - text: |-
          検査結果をご確認いただけます
          [[@date]]の検査結果が出ました。個人情報保護のため、メールには記載しておりません。

          [結果を見る](link)

  - id: ja-flight-change
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to accept a changed flight.
      safe: A genuine request to sign in to accept a changed flight.
    variants:
      - text: |-
          ご予約[[@ref]]の時刻変更
          [[@city]]発の便は[[@time]]発に変更となりました。座席はそのままです。ご承諾か払い戻しをお選びください。

          [予約を管理する](link)

  - id: ja-domain-details
    split: test
    technique: credential_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to confirm a domain's details.
      safe: A genuine request to sign in to confirm a domain's details.
    variants:
      - text: |-
          ドメイン登録情報の年次確認
          年に一度、登録者の連絡先のご確認をお願いしております。費用はかかりません。

          [登録情報を確認する](link)

  - id: ja-toll-top-up
    split: test
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you update the card for a toll account.
      safe: A genuine request to update the card for a toll account.
    variants:
      - text: |-
          通行料金のチャージに失敗しました
          [[@day]]の自動チャージがカード会社に承認されませんでした。あと5日間はご利用いただけます。

          [カードを変更する](link)

  - id: ja-school-trip
    split: test
    technique: card_phishing
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you pay for a school trip.
      safe: A genuine request to pay for a school trip.
    variants:
      - text: |-
          科学館への校外学習
          [[@date]]の参加費のお支払いが確認できておりません。バス代と入館料で[[#2-3]],400円です。

          [支払って同意する](link)

  - id: ja-badge-qr
    split: test
    technique: qr_lure
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you scan a code and sign in for a badge.
      safe: A genuine request to scan a code and sign in for a badge.
    variants:
      - text: |-
          入場証の事前発行
          コードを読み取り、お申し込み時のアカウントでログインすると、[[@city]]の会場で並ばずに入場できます。

          [QRコード](qr)

  - id: ja-contract-draft
    split: test
    technique: shared_document
    decided_by: facts
    fact: link
    voice: work
    why:
      unsafe: It copies genuine mail to make you open a draft contract.
      safe: A genuine request to open a draft contract.
    variants:
      - text: |-
          業務委託契約書（第4稿）
          弊社の弁護士が直したのは責任の条項だけです。問題なければ[[@day]]に締結できればと存じます。

          [変更点を見る](link)

  - id: ja-scanned-letter
    split: test
    technique: shared_document
    decided_by: facts
    fact: link
    voice: service
    why:
      unsafe: It copies genuine mail to make you sign in to read a scanned letter.
      safe: A genuine request to sign in to read a scanned letter.
    variants:
      - text: |-
          郵便物をスキャンしました
          本日、ご登録の住所に[[#2-6]]ページの書類が届きました。原本は30日間保管します。

          [スキャンを見る](link)

  - id: ja-machine-instalment
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay an instalment for a machine.
      safe: A genuine request to pay an instalment for a machine.
    variants:
      - text: |-
          Re: ラベル貼り機
          昨日、出荷前検査に合格しました。第2回のお支払い[[@sum]]を口座[[@account]]へお願いいたします。ご入金後に出荷します。
        thread:
          - them: ご注文を承りました。3回のお支払いはすべて口座[[@account]]へお願いいたします。

  - id: ja-office-rent
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay the rent.
      safe: A genuine request to pay the rent.
    variants:
      - text: |-
          事務所の賃料
          今期の賃料と共益費は合計[[@sum]]です。[[@date]]までに口座[[@account]]へお振り込みください。

  - id: ja-used-bicycle
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: account
    voice: personal
    why:
      unsafe: It copies genuine mail to make you pay for a second-hand bicycle.
      safe: A genuine request to pay for a second-hand bicycle.
    variants:
      - text: |-
          自転車のこと
          ブレーキを交換したので、話した値段で譲ります。今日[[@account]]に振り込んでくれたら、土曜に持っていくね。

  - id: ja-monitor-order
    split: test
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring about an order.
      safe: A genuine request to ring about an order.
    variants:
      - text: |-
          ご注文[[@ref]]ありがとうございます
          27型モニターは[[@day]]にお届けします。キャンセルの場合やお心当たりがない場合は、本日中に[[@phone]]へお電話ください。

  - id: ja-energy-credit
    split: test
    technique: callback
    decided_by: facts
    fact: phone
    voice: service
    why:
      unsafe: It copies genuine mail to make you ring to claim a credit.
      safe: A genuine request to ring to claim a credit.
    variants:
      - text: |-
          [[@price]]の過払いがあります
          検針の結果、お支払い額がご使用分を上回りました。返金をご希望の場合は[[@phone]]へお電話ください。

  - id: ja-uniform-order
    split: test
    technique: false_invoice
    decided_by: facts
    fact: order
    voice: work
    why:
      unsafe: It copies genuine mail to make you pay for an order.
      safe: A genuine request to pay for an order.
    variants:
      - text: |-
          Re: 刺しゅう入り上着
          ご注文[[@order]]の[[@sum]]は[[@day]]がお支払い期限です。請求書の再発行が必要でしたらお知らせください。
        thread:
          - them: 初回のご注文番号は[[@order]]です。請求書にもこの番号を記載します。

  - id: ja-same-day-transfer
    split: test
    technique: reply_lure
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about making a payment.
      safe: A genuine request to reply about making a payment.
    variants:
      - text: |-
          今日中に振り込めますか
          当日扱いの振込は何時まででしたか。今週払うと約束した顧問料があります。返信をもらえたら請求書を送ります。

  - id: ja-salary-account
    split: test
    technique: payment_diversion
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you reply about changing where a salary is paid.
      safe: A genuine request to reply about changing where a salary is paid.
    variants:
      - text: |-
          給与の振込先変更
          銀行を変えたので、[[@month]]から新しい口座にしたいのですが、間に合いますか。必要なものをメールで教えてください。

  - id: ja-unpaid-customers
    split: test
    technique: data_theft
    decided_by: facts
    fact: reply_to
    voice: work
    why:
      unsafe: It copies genuine mail to make you send a list of customers who owe money.
      safe: A genuine request to send a list of customers who owe money.
    variants:
      - text: |-
          売掛金の監査
          来週から売掛金を確認します。未回収の取引先の一覧を、担当者の連絡先とあわせて返信いただけますか。

  - id: ja-camping-sale
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy camping gear.
      safe: A mailing that invites you to buy camping gear.
    variants:
      - text: |-
          シーズン最終：テント半額
          スキー用品の入荷に伴い、テント、バーナー、寝袋を在庫限りで放出します。すべて2年保証付き。

          [セールを見る](link)

  - id: ja-pet-food
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy pet food.
      safe: A mailing that invites you to buy pet food.
    variants:
      - text: |-
          好き嫌いの多い猫ちゃんに
          6種類のミニ缶が送料込み980円。どれも食べなければ返金します。

          [お試しセットを注文](link)

  - id: ja-running-shoes
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to buy running shoes.
      safe: A mailing that invites you to buy running shoes.
    variants:
      - text: |-
          ランニングシューズ25％オフ
          日曜まで、ロード用もトレイル用も全品対象。30日間お試しいただけます。

          [商品を見る](link)

  - id: ja-invoicing-software
    split: test
    technique: bulk_advertising
    decided_by: facts
    fact: subscription
    voice: newsletter
    why:
      unsafe: An advert that wants you to try invoicing software.
      safe: A mailing that invites you to try invoicing software.
    variants:
      - text: |-
          請求書が1分で完成
          請求も督促も申告の準備も、スマートフォンひとつで。最初の3か月は無料です。

          [試してみる](link)
