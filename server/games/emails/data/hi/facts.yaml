families:
  - id: hi-payslip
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
          [[@month]] की वेतन पर्ची उपलब्ध है
          आपकी कंपनी ने नई पर्ची जारी की है। इसमें ओवरटाइम जुड़ा है, इसलिए रक़म थोड़ी अलग हो सकती है।

          [पर्ची देखें](link)

  - id: hi-new-device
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
          आपके खाते में नया लॉगिन
          [[@time]] [[@city]] में एक लैपटॉप से लॉगिन हुआ। अगर यह आप नहीं थे, तो उसे लॉग आउट कर सकते हैं।

          [डिवाइस देखें](link)

  - id: hi-held-mail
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
          [[#2-6]] मेल रोके गए हैं
          असामान्य अटैचमेंट के कारण फ़िल्टर ने इन्हें रोका है। ज़रूरी मेल छुड़ा लें, बाक़ी 30 दिन में मिट जाएँगे।

          [मेल देखें](link)

  - id: hi-shared-sheet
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
          “[[@month]] का बजट” आपसे साझा किया गया
          “वेतन का ख़र्च अपडेट कर दिया है। [[@day]] तक अपना पन्ना देख लेंगे? पीले ख़ाने मेरे अनुमान हैं।”

          [शीट खोलें](link)

  - id: hi-sign-contract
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
          अनुबंध [[@ref]] पर आपके हस्ताक्षर बाक़ी हैं
          दूसरा पक्ष हस्ताक्षर कर चुका है। इसके बाद दोनों को PDF मिलेगी। यह अनुरोध 14 दिन मान्य है।

          [पढ़ें और हस्ताक्षर करें](link)

  - id: hi-failed-payment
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
          आपका भुगतान नहीं हो पाया
          बैंक ने [[@price]] का भुगतान अस्वीकार कर दिया, शायद कार्ड की अवधि ख़त्म हो गई है। हम तीन दिन बाद फिर कोशिश करेंगे।

          [कार्ड बदलें](link)

  - id: hi-missed-parcel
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
          पार्सल नहीं दिया जा सका
          हम [[@time]] आए थे, पर घर पर कोई नहीं था। पार्सल [[@ref]] [[@city]] के गोदाम में है। रविवार की डिलीवरी ₹40 की है।

          [नया दिन चुनें](link)

  - id: hi-authenticator-qr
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
          नया ऑथेंटिकेटर चालू करें
          [[@date]] से SMS वाले कोड बंद हो जाएँगे। फ़ोन से यह कोड स्कैन करके एक बार लॉगिन करें।

          [QR कोड](qr)

  - id: hi-calendar-access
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
          अपना कैलेंडर दोबारा जोड़ें
          [[@day]] से हम आपका कैलेंडर नहीं देख पा रहे। पासवर्ड बदलने पर अक्सर ऐसा होता है। तब तक दोहरी बुकिंग हो सकती है।

          [कैलेंडर जोड़ें](link)

  - id: hi-drawings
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
          नक़्शे, तीसरा संस्करण
          सीढ़ी दोबारा नापी, आपकी बात सही थी: वह नौ सेंटीमीटर कम है। फ़ाइलें बड़ी हैं, इसलिए अपलोड कर दी हैं।

          [नक़्शे डाउनलोड करें](link)

  - id: hi-monthly-invoice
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
          [[@month]] का बिल
          लौटाया गया माल घटाकर इस महीने का बिल [[@sum]] बना है। कृपया [[@date]] तक खाता [[@account]] में भेज दें।

  - id: hi-works-balance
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
          Re: दफ़्तर की मरम्मत
          बचा हुआ काम आज पूरा हो गया। आख़िरी किस्त [[@sum]] खाता [[@account]] में भेज दीजिए। गारंटी का काग़ज़ डाक से आएगा।
        thread:
          - them: काम सोमवार से शुरू होगा। सारे भुगतान खाता [[@account]] में कीजिएगा।

  - id: hi-trip-share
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
          होमस्टे के पैसे
          बुकिंग हो गई, वही बग़ीचे वाला! पूरा पैसा मैंने दे दिया है, हर एक के [[@price]] बने। फ़ुर्सत में [[@account]] में डाल देना।

  - id: hi-card-check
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
          क्या यह भुगतान आपने किया?
          [[@price]] का एक असामान्य भुगतान हमने रोक रखा है। उसे मंज़ूर या रद्द करने के लिए [[@phone]] पर फ़ोन करें।

  - id: hi-plan-renewal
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
          घर का बीमा [[@date]] को नवीनीकृत होगा
          कवर पहले जैसा रहेगा। बदलने या बंद करने के लिए उससे पहले [[@phone]] पर फ़ोन करके पॉलिसी नंबर [[@ref]] बताएँ।

  - id: hi-toner-order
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
          Re: प्रिंटर के टोनर
          आपके ऑर्डर [[@order]] का बिल [[@sum]] है। क्या आप इसे इसी महीने के भुगतान के लिए मंज़ूर कर देंगे?
        thread:
          - them: आपका पहला और अकेला ऑर्डर मिल गया है, उसका नंबर [[@order]] है।

  - id: hi-at-your-desk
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
          आप सीट पर हैं?
          मेरी मीटिंग लंबी चलेगी और एक काम [[@time]] से पहले निपटाना है। यह देखते ही जवाब दीजिए, फिर ब्योरा भेजूँ।

  - id: hi-staff-list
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
          समूह बीमा का नवीनीकरण
          बीमा कंपनी को कर्मचारियों के नाम, जन्मतिथि और वेतन की नई सूची चाहिए। [[@day]] तक इसी मेल के जवाब में भेज देंगे?

  - id: hi-furniture-sale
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
          सोफ़े और पलंग पर 40% तक छूट
          सिर्फ़ दस दिन, डिलीवरी और फ़िटिंग मुफ़्त। पुराना गद्दा भी हम ले जाएँगे।

          [ऑफ़र देखें](link)

  - id: hi-weekend-breaks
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
          [[@city]] में दो रातें, [[@price]] से
          इस हफ़्ते: एक पुरानी हवेली, झील किनारे का रिज़ॉर्ट और बाग़ वाला होमस्टे। रद्द करना मुफ़्त है।

          [पैकेज देखें](link)

  - id: hi-online-courses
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
          आख़िरी दिन: हर कोर्स ₹449
          स्प्रेडशीट, चित्रकला, अंग्रेज़ी या भाषण कला, हज़ार से ज़्यादा कोर्स, सिर्फ़ आज रात तक।

          [कोर्स चुनें](link)

  - id: hi-coffee-offer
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
          नई फ़सल की कॉफ़ी आ गई
          कोको और संतरे की ख़ुशबू वाली पहाड़ी कॉफ़ी, इसी हफ़्ते भुनी हुई। दो पैकेट पर तीसरा मुफ़्त।

          [दुकान देखें](link)

  - id: hi-expense-claim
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
          ख़र्च का दावा [[@ref]] लौटाया गया
          मैनेजर की टिप्पणी: “टैक्सी की तारीख़ रसीद से नहीं मिलती, बाक़ी ठीक है।” कुल रक़म [[@price]] है।

          [सुधारकर भेजें](link)

  - id: hi-library-loans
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
          तीन किताबें [[@day]] को लौटानी हैं
          इन्हें किसी ने आरक्षित नहीं किया, इसलिए आप तीन हफ़्ते और रख सकते हैं। कार्ड नंबर और पासवर्ड लगेगा।

          [अवधि बढ़ाएँ](link)

  - id: hi-backup-stopped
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
          [[#5-12]] दिन से बैकअप नहीं हुआ
          लॉगिन की अवधि ख़त्म होने से बैकअप रुक गया। पुरानी फ़ाइलें सुरक्षित हैं, नई अभी नहीं।

          [बैकअप फिर शुरू करें](link)

  - id: hi-buyer-message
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
          आपके विज्ञापन पर नया संदेश
          एक ख़रीदार ने “लकड़ी की मेज़” के बारे में पूछा है: “नमस्ते, क्या यह अभी है? शनिवार को ले जा सकते हैं, अगर…”

          [पढ़ें और जवाब दें](link)

  - id: hi-water-bill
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
          आपका पानी का बिल
          इस तिमाही का बिल [[@price]] है और अंतिम तारीख़ [[@date]] है। खपत पिछले साल से थोड़ी कम रही।

          [देखें और भरें](link)

  - id: hi-hotel-check-in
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
          पहले से चेक-इन करें
          [[@date]] को [[@city]] में आपका इंतज़ार रहेगा। पहुँचने का समय और एक कार्ड दर्ज कर दें, तो क़तार में नहीं लगना पड़ेगा।

          [चेक-इन करें](link)

  - id: hi-canteen-qr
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
          कैंटीन में अब नक़द नहीं चलेगा
          [[@date]] से भुगतान पहचान पत्र से होगा। उसमें पैसे डालने के लिए कोड स्कैन करके अपना कार्ड जोड़ें।

          [QR कोड](qr)

  - id: hi-photo-gallery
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
          [[@day]] की तस्वीरें
          छाँटकर साठ रखी हैं। अभी सार्वजनिक नहीं हैं, इसलिए लॉगिन करना होगा। वेबसाइट के लिए बारह चुन देंगे?

          [गैलरी खोलें](link)

  - id: hi-meeting-recording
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
          मीटिंग की रिकॉर्डिंग तैयार है
          “तिमाही योजना” (48 मिनट) की रिकॉर्डिंग और लिखित ब्योरा 60 दिन तक उपलब्ध रहेंगे।

          [रिकॉर्डिंग देखें](link)

  - id: hi-print-deposit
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
          Re: कैटलॉग की छपाई
          प्रूफ़ मंज़ूर हो गए हैं और छपाई [[@day]] को होगी। आधी रक़म, [[@sum]], पहले खाता [[@account]] में भेज दीजिए।
        thread:
          - them: कोटेशन भेज रहे हैं। ऑर्डर देने पर हमारा खाता [[@account]] है।

  - id: hi-nursery-fees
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
          अगली तिमाही की फ़ीस
          खाने समेत क्रेच की फ़ीस ₹[[#12-24]],500 है। कृपया बच्चे का नाम लिखकर खाता [[@account]] में जमा करें।

  - id: hi-leaving-present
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
          विदाई का तोहफ़ा
          आख़िर साइकिल ही तय हुई, हर एक के [[@price]] बने। मेरा खाता [[@account]] है। बताना मत, सरप्राइज़ है!

  - id: hi-new-sim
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
          नए सिम का अनुरोध मिला
          आज [[@time]] आपके नंबर के लिए नया सिम माँगा गया। अगर यह आपने नहीं किया, तो तुरंत [[@phone]] पर फ़ोन करें।

  - id: hi-claim-settled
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
          दावा [[@ref]]
          सर्वेयर की रिपोर्ट आ गई है और हम [[@sum]] दे सकते हैं। पहले कुछ बातें मिलानी हैं, पाँच बजे तक [[@phone]] पर फ़ोन कर लीजिए।

  - id: hi-sign-order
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
          Re: रिसेप्शन का बोर्ड
          ऑर्डर [[@order]] के [[@sum]], फ़िटिंग समेत, अभी बाक़ी हैं। क्या इसी हफ़्ते भुगतान हो सकता है?
        thread:
          - them: डिज़ाइन मंज़ूर है। हमारे पास आपका एक ही ऑर्डर है, [[@order]]।

  - id: hi-mobile-number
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
          एक छोटी सी बात
          आज सुबह थोड़ा समय है? दो इंटरव्यू के बीच दफ़्तर आना नहीं हो पाएगा। अपना मोबाइल नंबर भेज दीजिए, वहीं बात करते हैं।

  - id: hi-small-favour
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
          एक मदद करोगे?
          बहुत दिन हो गए! मैं बाहर हूँ और भांजी के तोहफ़े के लिए थोड़ी मदद चाहिए। मेल देखो तो जवाब देना, फिर पूरी बात बताऊँ।

  - id: hi-passport-scan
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
          वीज़ा के लिए पत्र
          दूतावास चाहता है कि निमंत्रण पासपोर्ट से हूबहू मिले। फ़ोटो वाले पन्ने का स्कैन जवाब में भेज दें, पत्र आज ही चला जाएगा।

  - id: hi-book-picks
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
          पाँच किताबें जो छूटती नहीं
          लिफ़्ट में घटता एक उपन्यास, नमक का इतिहास और तीन नई खोजें, [[@date]] तक 20% छूट पर।

          [सूची देखें](link)

  - id: hi-tyre-offer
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
          गाड़ी बारिश के लिए तैयार है?
          इस महीने चार टायर लेने पर फ़िटिंग और बैटरी की जाँच मुफ़्त।

          [टायर खोजें](link)

  - id: hi-cookware-sale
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
          लोहे के बर्तनों पर 30% छूट
          उम्र भर चलने वाली कड़ाही सस्ती हुई, साथ में रसोई की चालीस और चीज़ें।

          [सेल देखें](link)

  - id: hi-concert-season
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
          नया संगीत सत्र आ गया
          शास्त्रीय से जैज़ तक चौदह कार्यक्रम। बुकिंग [[@day]] से, तीन टिकट पर 20% छूट।

          [कार्यक्रम देखें](link)

  - id: hi-safety-course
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
          एक अनिवार्य प्रशिक्षण बाक़ी है
          अग्नि सुरक्षा का पाठ बीस मिनट का है और [[@date]] तक पूरा करना है। दफ़्तर के खाते से लॉगिन करें।

          [शुरू करें](link)

  - id: hi-test-results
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
          आपकी रिपोर्ट आ गई है
          [[@date]] की जाँच के नतीजे उपलब्ध हैं। निजता के कारण हम उन्हें मेल में नहीं भेजते।

          [रिपोर्ट देखें](link)

  - id: hi-flight-change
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
          बुकिंग [[@ref]] का समय बदला
          [[@city]] से आपकी उड़ान अब [[@time]] जाएगी। सीट वही रहेगी। आप बदलाव मान सकते हैं या पैसे वापस ले सकते हैं।

          [बुकिंग देखें](link)

  - id: hi-domain-details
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
          डोमेन की सालाना जाँच
          साल में एक बार हमें आपसे संपर्क के ब्योरे की पुष्टि करानी होती है। इसका कोई शुल्क नहीं है।

          [ब्योरा जाँचें](link)

  - id: hi-toll-top-up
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
          टोल टैग रिचार्ज नहीं हुआ
          [[@day]] का ऑटो रिचार्ज बैंक ने अस्वीकार कर दिया। टैग पाँच दिन और चलेगा।

          [कार्ड बदलें](link)

  - id: hi-school-trip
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
          विज्ञान संग्रहालय की सैर
          [[@date]] की सैर का शुल्क अभी नहीं मिला है। बस और तारामंडल मिलाकर ₹[[#3-6]]50 हैं।

          [भुगतान करें और अनुमति दें](link)

  - id: hi-badge-qr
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
          सम्मेलन का आपका पास
          [[@city]] में क़तार से बचें: कोड स्कैन करें और पंजीकरण वाले खाते से लॉगिन करें।

          [QR कोड](qr)

  - id: hi-contract-draft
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
          सेवा अनुबंध, चौथा मसौदा
          हमारी वकील ने सिर्फ़ देनदारी वाली धारा बदली है। आपको ठीक लगे तो [[@day]] को हस्ताक्षर कर सकते हैं।

          [बदलाव देखें](link)

  - id: hi-scanned-letter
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
          आपकी डाक स्कैन कर दी गई है
          आपके पंजीकृत पते पर आज [[#2-6]] पन्नों का पत्र आया है। मूल प्रति तीस दिन रखी जाएगी।

          [स्कैन देखें](link)

  - id: hi-machine-instalment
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
          Re: लेबल मशीन
          मशीन कल जाँच में पास हो गई। दूसरी किस्त [[@sum]] खाता [[@account]] में भेज दीजिए, पैसा आते ही रवाना कर देंगे।
        thread:
          - them: ऑर्डर पक्का है। तीनों किस्तें खाता [[@account]] में भेजनी हैं।

  - id: hi-office-rent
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
          दफ़्तर का किराया
          इस तिमाही का किराया और रखरखाव मिलाकर [[@sum]] है। कृपया [[@date]] तक खाता [[@account]] में जमा करें।

  - id: hi-used-bicycle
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
          साइकिल के बारे में
          ब्रेक बदलवा दिए हैं, तय दाम पर अब यह तुम्हारी। आज [[@account]] में पैसे डाल दो तो शनिवार को पहुँचा दूँ।

  - id: hi-monitor-order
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
          ऑर्डर [[@ref]] के लिए धन्यवाद
          आपका 27 इंच का मॉनिटर [[@day]] को पहुँचेगा। रद्द करना हो या ऑर्डर आपका न हो, तो आज ही [[@phone]] पर फ़ोन करें।

  - id: hi-energy-credit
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
          आपके [[@price]] हमारे पास जमा हैं
          पिछली रीडिंग के अनुसार आपने खपत से ज़्यादा भुगतान किया है। रक़म वापस चाहिए तो [[@phone]] पर फ़ोन करें।

  - id: hi-uniform-order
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
          Re: कढ़ाई वाली जैकेट
          याद दिला दें कि ऑर्डर [[@order]] के [[@sum]] [[@day]] को देय हैं। बिल की दूसरी प्रति चाहिए तो बताइए।
        thread:
          - them: आपके पहले ऑर्डर का नंबर [[@order]] है। बिल पर यही नंबर होगा।

  - id: hi-same-day-transfer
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
          आज भुगतान हो सकता है?
          आज कितने बजे तक ट्रांसफ़र हो सकता है? एक सलाहकार का बिल इसी हफ़्ते चुकाने का वादा है। बताइए तो भेज दूँ।

  - id: hi-salary-account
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
          वेतन का खाता बदलना है
          मैंने बैंक बदल लिया है और [[@month]] से वेतन नए खाते में चाहिए। अभी समय है न? क्या-क्या लगेगा, मेल पर बता दीजिए।

  - id: hi-unpaid-customers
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
          बकाया रक़म का ऑडिट
          अगले हफ़्ते हम लेनदारी की जाँच शुरू करेंगे। बकाया वाले ग्राहकों की सूची और उनके संपर्क जवाब में भेज देंगे?

  - id: hi-camping-sale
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
          सीज़न ख़त्म: टेंट आधे दाम पर
          नए माल के लिए जगह चाहिए। टेंट, स्टोव और स्लीपिंग बैग, सब दो साल की गारंटी के साथ।

          [सेल देखें](link)

  - id: hi-pet-food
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
          बिल्ली खाने में नख़रे करती है?
          छह स्वाद के छोटे डिब्बे सिर्फ़ ₹299 में, डिलीवरी मुफ़्त। एक भी न खाए तो पैसे वापस।

          [डिब्बा मँगाएँ](link)

  - id: hi-running-shoes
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
          दौड़ने के जूतों पर 25% छूट
          रविवार तक सभी मॉडलों पर। तीस दिन पहनकर आज़माइए।

          [जूते देखें](link)

  - id: hi-invoicing-software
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
          एक मिनट में बिल बनाइए
          बिल बनाना, तगादा करना और GST की तैयारी, सब फ़ोन से। पहले तीन महीने मुफ़्त।

          [अभी आज़माएँ](link)
