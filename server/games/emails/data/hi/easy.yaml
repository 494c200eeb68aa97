families:
  - id: hi-kyc-band
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    why:
      unsafe: "A KYC scare collects your banking sign-in."
      safe: It confirms something done at the branch.
    variants:
      - unsafe: |-
          आपका खाता आज बंद हो जाएगा
          आपकी KYC की अवधि समाप्त हो गई है। [[#2-24]] घंटे में [[![यहाँ](link) नेट बैंकिंग से लॉगिन करके अपडेट करें]]।
        safe: |-
          आपका KYC पूरा हुआ!
          [[+day]] को शाखा में दिए गए दस्तावेज़ दर्ज हो गए हैं। खाता पहले की तरह चलता रहेगा। [अधिक जानकारी](link)
      - unsafe: |-
          PAN अपडेट: अंतिम सूचना
          आपका PAN खाते से लिंक नहीं है। रोक से बचने के लिए [[!जवाब में यूज़र आईडी और पासवर्ड भेजें]]।
        safe: |-
          PAN खाते से जुड़ गया
          आपके अनुरोध [[+ref]] पर PAN अपडेट कर दिया गया है। नेट बैंकिंग का यूज़र नेम और पासवर्ड वही रहेगा।

  - id: hi-lucky-draw
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    stranger: true
    why:
      unsafe: A windfall that you never applied for needs a fee first.
      safe: A neighbour's news, with nothing to pay.
    variants:
      - unsafe: |-
          बधाई हो [[+sum]] की लाटरी!!
          आपका नंबर लकी ड्रा मे निकला है। इनाम के लिए [[!पहले [[+price]] फाइल चार्ज भेजो]]। किसी को बताना मत!
        safe: |-
          बधाई हो, इनाम निकला!!
          मेले में आपने जो कूपन डाला था, उस पर [[कुकर|मिक्सर]] निकला है। मेरे पास रखा है, शाम को ले जाइए।
      - unsafe: |-
          छत पर टावर लगवाओ
          [[+sum]] एडवांस और नौकरी पक्की!!! बस [[![[+price]] रजिस्ट्रेसन फीस मेरे नंबर पर डालो]], आज आखरी दिन है।
        safe: |-
          छत की टंकी लग गई
          मिस्त्री आज काम पूरा कर गया। पैसे सोसाइटी के फ़ंड से दे दिए हैं। कल सुबह से पानी ऊपर तक आएगा!

  - id: hi-bijli-kat
    level: easy
    split: train
    technique: callback
    voice: service
    stranger: true
    why:
      unsafe: The number leads to a screen-sharing app or to a transfer.
      safe: A routine notice that wants nothing.
    variants:
      - unsafe: |-
          आज रात बिजली कट जायेगी
          पिछला बिल अपडेट नही हुआ!! [[!तुरंत [[@phone]] पर अधिकारी को फोन करो और स्क्रीन शेयर वाला ऐप डालो]]। दफ्तर मत जाना।
        safe: |-
          कल बिजली बंद रहेगी
          ट्रांसफ़ॉर्मर की मरम्मत के कारण आपके इलाक़े में [[#2-4]] घंटे कटौती होगी। उसके बाद भी न आए तो [[@phone]] पर शिकायत लिखवाएँ।
      - unsafe: |-
          पार्सल मे गैरकानूनी सामान
          आप पर वारंट है!!! [[!अभी [[@phone]] पर काल करो और जांच के लिए सारा पैसा ट्रांसफर करो]]। घर वालो को मत बताना।
        safe: |-
          आपका पार्सल पहुँच गया
          आपने [[+day]] को जो पार्सल [[+city]] भेजा था, वह आज [[+time]] सौंप दिया गया। रसीद नंबर [[+ref]] है।

  - id: hi-shaadi-card
    level: easy
    split: train
    technique: malware
    voice: personal
    stranger: true
    why:
      unsafe: An invitation or ticket is an app to install.
      safe: A plain document from someone known.
    variants:
      - unsafe: |-
          शादी में ज़रूर आइएगा
          सपरिवार आपका इंतज़ार रहेगा। तारीख़ और जगह देखने के लिए [[!साथ भेजा कार्ड फ़ोन में इंस्टॉल कर लें]]।
          Attachment: shaadi_card.apk
        safe: |-
          शादी में ज़रूर आना!!
          छोटी बहन की शादी [[+date]] को [[+city]] में है। कार्ड साथ में है, छपा हुआ देने पापा खुद आएँगे।
          Attachment: shaadi_card.pdf
      - unsafe: |-
          आपकी गाड़ी का चालान
          सिग्नल तोड़ने पर चालान कटा है। फ़ोटो देखने के लिए [[!साथ भेजा ऐप इंस्टॉल करें]]। आज आख़िरी दिन है।
          Attachment: challan.apk
        safe: |-
          गाड़ी का चालान भर दिया
          उस दिन आपकी गाड़ी मुझसे ही ग़लत जगह खड़ी हुई थी, माफ़ कीजिए! रसीद साथ में है।
          Attachment: raseed.pdf

  - id: hi-otp-galti
    level: easy
    split: train
    technique: code_theft
    voice: personal
    stranger: true
    why:
      unsafe: It asks for an OTP sent to the reader's phone.
      safe: A friend's news that wants no OTP.
    variants:
      - unsafe: |-
          गलती से OTP चला गया
          मेरा नंबर आपसे मिलता है। [[!जो 6 अंक अभी आये है जल्दी बताओ]], मेरा नौकरी का फार्म अटका है प्लीज!!!
        safe: |-
          फ़ॉर्म भर गया!!
          आख़िर मेरे फ़ोन पर OTP आ ही गया और नौकरी का फ़ॉर्म जमा हो गया। परीक्षा [[+month]] में है। मदद के लिए शुक्रिया!
      - unsafe: |-
          पापा ने पैसे भेजने बोला
          आपको [[+price]] भेजना है। [[!बैंक से जो OTP आयेगा वो मुझे भेजो]] तभी पैसा आयेगा। जल्दी करो!!
        safe: |-
          पापा ने पैसे भेज दिए
          टिकट के [[+price]] आपके खाते में लौटा दिए हैं। फ़ुर्सत में पासबुक देख लीजिएगा, और कुछ नहीं करना है।

  - id: hi-chamatkari
    level: easy
    split: train
    technique: hype
    voice: service
    why:
      unsafe: A mass advert with miracle claims.
      safe: A notice about the reader's own order.
    variants:
      - unsafe: |-
          हर समस्या का हल [[#2-9]] घंटे में!!!
          नौकरी, शादी, कारोबार, 101% गारंटी! चमत्कारी अंगूठी अब आपके शहर में। [चमत्कार देखें](link)
        safe: |-
          आपकी अंगूठी तैयार है!
          आपके दिए नाप के हिसाब से अंगूठी छोटी कर दी है। पर्ची [[+ref]] दिखाकर ले जाइए। [दुकान का समय](link)
      - unsafe: |-
          गंजे सिर पर 7 दिन में बाल!!
          हिमालय की गुप्त जड़ी का तेल, डॉक्टर भी हैरान! हमारा नाम नहीं सुना? आज ही दुकान पर माँगें!!!
        safe: |-
          आपका तेल भेज दिया है
          आपने [[+day]] को [[सरसों|नारियल]] के तेल की जो [[#2-5]] बोतलें मँगाई थीं, वे कल शाम तक पहुँच जाएँगी।

  - id: hi-qr-paisa-pao
    level: easy
    split: validation
    technique: qr_lure
    voice: personal
    stranger: true
    why:
      unsafe: Scanning and entering a PIN sends money instead of receiving it.
      safe: The code is only a pass to show at a gate.
    variants:
      - unsafe: |-
          आपका सोफा पसंद है
          मै फौज मे हू, आ नही सकता। [[!पैसा पाने के लिए ये QR स्कैन करके UPI पिन डालो]], [[+price]] तुरंत आ जायेगा!!
          Attachment: qr.png
        safe: |-
          आपका सोफ़ा पसंद है
          कल देखकर अच्छा लगा। [[+day]] को टेम्पो लेकर आएँगे और पैसे वहीं नक़द देंगे। आपके गेट का QR पास यही है न?
          Attachment: pass.png
      - unsafe: |-
          कैशबैक जीत गये!!!
          [[+price]] आपका इंतजार कर रहा है। [[!कोड स्कैन करो और अपना पिन दो बार डालो]]। सिर्फ [[#5-10]] मिनट बाकी!
          Attachment: inaam.png
        safe: |-
          मैच के टिकट मिल गए!!
          आपका टिकट साथ में है, गेट [[#2-9]] पर यही कोड दिखाना है। इस बार मेरी तरफ़ से। [[+time]] निकलेंगे!
          Attachment: ticket.png

  - id: hi-loan-dhamki
    level: easy
    split: validation
    technique: extortion
    voice: personal
    stranger: true
    why:
      unsafe: It demands money under threat of shaming.
      safe: A relative shares pictures and wants nothing.
    variants:
      - unsafe: |-
          तेरी फोटो सबको जायेगी
          तेरे फोन के सारे नंबर मेरे पास है। [[!आज [[+price]] भेज वरना फोटो बिगाड कर रिश्तेदारो को भेजूंगा]]!!
        safe: |-
          फ़ोटो सबको भेज दूँ?
          होली वाली तस्वीरें बहुत अच्छी आई हैं!! आप कहें तो परिवार के ग्रुप में डाल दूँ, वरना सिर्फ़ आपको भेज दूँ।
      - unsafe: |-
          वीडियो रिकार्ड हो गया है
          इज्जत प्यारी है तो [[![[#1-3]] घंटे मे [[+price]] डाल, नही तो वीडियो वायरल]]। पुलिस के पास गया तो और बुरा होगा।
        safe: |-
          वीडियो रिकॉर्ड हो गया
          बच्चों का पूरा नाटक रिकॉर्ड हो गया है, [[#12-30]] मिनट का है। [[+day]] को पेन ड्राइव में दे दूँ? दादी भी देख लेंगी।

  - id: hi-plot-sale
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to strangers.
      safe: A notice for an existing customer.
    variants:
      - unsafe: |-
          प्लॉट ही प्लॉट!!!
          हाईवे के पास सिर्फ़ [[+sum]] में! साथ में चाँदी का सिक्का FREE! [[+city]] से सिर्फ़ बीस मिनट। [नक्शा देखें](link)
        safe: |-
          आपके प्लॉट की नपाई
          आपके ख़रीदे प्लॉट नंबर [[#10-200]] की नपाई [[+date]] को होगी। आपके कहे अनुसार समय [[+time]] रखा है। [नक्शा देखें](link)
      - unsafe: |-
          महा बचत धमाका SALE!!
          साड़ी, सूट, कंबल पर [[#60-80]]% छूट!!! कभी हमारी दुकान नहीं आए? तो अब आइए, पड़ोसियों को भी लाइए!
        safe: |-
          आपकी साड़ी तैयार है!
          [[+day]] को ख़रीदी साड़ी में फ़ॉल और पीको हो गया है। बिल दिखाकर रात आठ बजे तक ले जा सकते हैं।

  - id: hi-sahab-voucher
    level: easy
    split: test
    technique: executive_fraud
    voice: work
    why:
      unsafe: A supposed boss orders a secret payment.
      safe: A manager's ordinary request.
    variants:
      - unsafe: |-
          एक ज़रूरी काम है
          मैं बोर्ड मीटिंग में हूँ। [[![[#5-20]] गिफ़्ट वाउचर लेकर कोड भेज दीजिए]], स्टाफ़ के लिए सरप्राइज़ है, किसी को न बताएँ।
        safe: |-
          MD साहब की मीटिंग
          मीटिंग अब [[+day]] को [[+time]] होगी। बिक्री के आँकड़े साथ ले आइए। कुछ पूछना हो तो फ़ोन कर लीजिए।
      - unsafe: |-
          गोपनीय भुगतान
          MD ऑफ़िस की एक डील के लिए [[!आज [[+sum]] भेजने हैं, अकाउंट्स को अभी न बताएँ]]। काग़ज़ मैं कल दे दूँगा।
        safe: |-
          ज़रूरी: दिवाली के वाउचर
          मंज़ूरी के बाद ख़रीद विभाग ने वाउचर मँगा लिए हैं। अपनी टीम से कहिए कि [[+who]] से दस्तख़त करके ले लें।

  - id: hi-card-limit
    level: easy
    split: test
    technique: card_phishing
    voice: service
    why:
      unsafe: A higher limit or a subsidy is the bait for card secrets.
      safe: The change or subsidy needs no details.
    variants:
      - unsafe: |-
          कार्ड लिमिट [[+sum]] तक बढ़ाएँ
          आपका कार्ड मुफ़्त अपग्रेड के लिए चुना गया है। [[![यहाँ](link) कार्ड की जानकारी सत्यापित करें]]। ऑफ़र केवल आज।
        safe: |-
          कार्ड की लिमिट बदल गई
          आपने ऐप में रोज़ के ख़र्च की जो सीमा चुनी थी, वह आज से लागू है। कार्ड और पिन वही हैं। [नियम पढ़ें](link)
      - unsafe: |-
          गैस सब्सिडी रुकी हुई है
          आपके [[+price]] जमा नहीं हो सके। सत्यापन के लिए [[!ATM कार्ड के दोनों तरफ़ की फ़ोटो आज ही भेजें]]।
        safe: |-
          गैस सब्सिडी जमा हुई
          [[+date]] को मिले सिलेंडर की ₹[[#50-300]] सब्सिडी आपके जुड़े हुए खाते में भेज दी गई है।

  - id: hi-bulk-sms
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's loud sales pitch.
      safe: A supplier reports on ordered work.
    variants:
      - unsafe: |-
          धंधा [[#5-10]] गुना बढ़ाओ!!!
          आपका मेल इंटरनेट से मिला। वेबसाइट, लोगो, प्रचार सब सबसे सस्ता! एक बार सेवा का मौका दीजिए सर!!
        safe: |-
          आपकी वेबसाइट चालू हो गई!
          आपने जो लोगो चुना था, वही लगाया है। दुकान का समय भी ठीक कर दिया है। एक बार देखकर बता दीजिए।
      - unsafe: |-
          CCTV लगवा लो सस्ते में!!
          हम [[+city]] की हर दुकान को लिख रहे हैं! चार कैमरे सिर्फ़ [[+price]] से शुरू! डेमो के लिए कब आएँ???
        safe: |-
          CCTV ठीक हो गया
          आपकी शिकायत पर आज गोदाम वाले कैमरे का तार बदल दिया है। काम वारंटी में था, चारों कैमरे चल रहे हैं।

  - id: hi-saree-sale
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    why:
      unsafe: A shouting advert sent to a whole town.
      safe: It concerns the reader's own order.
    variants:
      - unsafe: |-
          साड़ियों की महा SALE!!!
          एक ख़रीदो, तीन मुफ़्त! [[+city]] में सिर्फ़ तीन दिन। लूट लो!! [ऑफ़र देखें](link)
        safe: |-
          आपकी साड़ी तैयार है!
          आपने जो साड़ी फ़ॉल और पीको के लिए दी थी, वह [[+day]] से काउंटर पर मिल जाएगी। [पर्ची देखें](link)
      - unsafe: |-
          कूलर पंखे आधे दाम पर!!
          अब तक हमारी दुकान नहीं आए? सबसे सस्ता, सबसे बढ़िया!!! धमाका सिर्फ़ [[+day]] तक, सबको बताओ!
        safe: |-
          आपका कूलर कल पहुँचेगा
          ऑर्डर [[+ref]] कल [[+time]] तक आ जाएगा। हमारा मिस्त्री उसे चलाकर भी दिखा देगा।

  - id: hi-rashi-ratna
    level: easy
    split: validation
    technique: hype
    voice: service
    why:
      unsafe: A mass advert with impossible promises.
      safe: It concerns something that the reader ordered.
    variants:
      - unsafe: |-
          क़िस्मत बदलो [[#3-9]] दिन में!!!
          हमारी चमत्कारी अँगूठी से नौकरी, शादी, पैसा सब पक्का! असर की पूरी गारंटी। [कमाल देखें](link)
        safe: |-
          आपकी अँगूठी बन गई!
          आपके दिए नाप के अनुसार अँगूठी छोटी कर दी गई है। [[+day]] को दुकान से ले लीजिए। [रसीद देखें](link)
      - unsafe: |-
          हर समस्या का 100% समाधान
          आप हमें नहीं जानते, पर सितारे आपको जानते हैं!!! विश्व प्रसिद्ध ज्योतिषी अब [[+city]] में!!
        safe: |-
          आपकी बुक की हुई पूजा
          गृह प्रवेश के लिए पंडित जी [[+date]] को [[+time]] पहुँचेंगे। सारी सामग्री वे साथ लाएँगे।

  - id: hi-cctv-thok
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    why:
      unsafe: A stranger's loud sales pitch.
      safe: A fitter reports on requested work.
    variants:
      - unsafe: |-
          CCTV लगवाओ सबसे सस्ता!!!
          आपका मेल व्यापारी डायरेक्टरी से मिला। [[#4-8]] कैमरे, फ़िटिंग FREE! ऐसा रेट कहीं नहीं!! कब आएँ???
        safe: |-
          गोदाम का कैमरा चालू हो गया!
          आपकी शिकायत पर आज जाँच की, तार चूहे ने काट दिया था। नया तार पाइप में डाल दिया है।
      - unsafe: |-
          इन्वर्टर बैटरी थोक भाव
          हम [[+city]] की हर दुकान को लिख रहे हैं!!! नंबर 1 माल, ज़बरदस्त छूट। एक बार मौक़ा दो!!
        safe: |-
          इन्वर्टर की बैटरी
          आपने जो बैटरी मँगवाई थी, वह आ गई है। [[+day]] को लगा देंगे और पुरानी वापस ले जाएँगे।
