families:
  - id: hi-kyc-band
    level: easy
    split: train
    technique: credential_phishing
    voice: service
    lure:
      why: "A KYC scare collects the banking password."
      says:
        - "आपका खाता आज बंद!!!\nKYC खतम हो गया है। [[!<<यहा क्लिक>> करके नेट बैंकिंग ID और पासवर्ड डालो]] वरना [[#2-24]] घंटे मे सारा पैसा जब्त।"
        - "PAN अपडेट आखरी चेतावनी\nआपका अकाउंट ब्लाक किया जाता है!! चालू रखने को [[!यूजर नेम और पासवर्ड इसी मेल पर तुरंत भेजे]]।"
    twin:
      why: "It confirms something done at the branch."
      says:
        - "आपका KYC पूरा हुआ!\n[[+day]] को शाखा में दिए गए दस्तावेज़ दर्ज हो गए हैं। खाता पहले की तरह चलता रहेगा। <<अधिक जानकारी>>"
        - "PAN खाते से जुड़ गया\nआपके अनुरोध [[+ref]] पर PAN अपडेट कर दिया गया है। नेट बैंकिंग का यूज़र नेम और पासवर्ड वही रहेगा।"

  - id: hi-lucky-draw
    level: easy
    split: train
    technique: advance_fee
    voice: personal
    lure:
      why: "A prize from a draw never entered needs a fee first."
      says:
        - "बधाई हो [[+sum]] की लाटरी!!\nआपका नंबर लकी ड्रा मे निकला है। इनाम के लिए [[!पहले [[+price]] फाइल चार्ज भेजो]]। किसी को बताना मत!"
        - "छत पर टावर लगवाओ\n[[+sum]] एडवांस और नौकरी पक्की!!! बस [[![[+price]] रजिस्ट्रेसन फीस मेरे नंबर पर डालो]], आज आखरी दिन है।"
    twin:
      why: "A neighbour's news, with nothing to pay."
      says:
        - "बधाई हो, इनाम निकला!!\nमेले में आपने जो कूपन डाला था, उस पर [[कुकर|मिक्सर]] निकला है। मेरे पास रखा है, शाम को ले जाइए।"
        - "छत की टंकी लग गई\nमिस्त्री आज काम पूरा कर गया। पैसे सोसाइटी के फ़ंड से दे दिए हैं। कल सुबह से पानी ऊपर तक आएगा!"

  - id: hi-bijli-kat
    level: easy
    split: train
    technique: callback
    voice: service
    lure:
      why: "The number leads to a screen-sharing app or a PIN request."
      says:
        - "आज रात बिजली कट जायेगी\nपिछला बिल अपडेट नही हुआ!! [[!तुरंत [[+phone]] पर अधिकारी को फोन करो और स्क्रीन शेयर वाला ऐप डालो]]। दफ्तर मत जाना।"
        - "पार्सल मे गैरकानूनी सामान\nआप पर वारंट है!!! [[!अभी [[+phone]] पर काल करो और जांच के लिए सारा पैसा ट्रांसफर करो]]। घर वालो को मत बताना।"
    twin:
      why: "A routine notice that wants nothing."
      says:
        - "कल बिजली बंद रहेगी\nट्रांसफ़ॉर्मर की मरम्मत के कारण आपके इलाक़े में [[#2-4]] घंटे कटौती होगी। उसके बाद भी न आए तो [[+phone]] पर शिकायत लिखवाएँ।"
        - "आपका पार्सल पहुँच गया\nआपने [[+day]] को जो पार्सल [[+city]] भेजा था, वह आज [[+time]] सौंप दिया गया। रसीद नंबर [[+ref]] है।"

  - id: hi-shaadi-card
    level: easy
    split: train
    technique: malware
    voice: personal
    lure:
      why: "An invitation or ticket is an app to install."
      says:
        - "शादी मे जरूर आना!!!\nकार्ड देखने के लिए [[!ये ऐप इंस्टाल करो और SMS की सारी परमिसन दो]]। फोन मना करे तो भी OK दबाओ।\nAttachment: shaadi_card.apk"
        - "आपकी गाडी का चालान\nफोटो इस फाइल मे है। [[!फोन की सुरक्षा बंद करके फाइल चलाओ]] नही तो गाडी आज जब्त होगी!!\nAttachment: challan.apk"
    twin:
      why: "A plain document from someone known."
      says:
        - "शादी में ज़रूर आना!!\nछोटी बहन की शादी [[+date]] को [[+city]] में है। कार्ड साथ में है, छपा हुआ देने पापा खुद आएँगे।\nAttachment: shaadi_card.pdf"
        - "गाड़ी का चालान भर दिया\nउस दिन आपकी गाड़ी मुझसे ही ग़लत जगह खड़ी हुई थी, माफ़ कीजिए! रसीद साथ में है।\nAttachment: raseed.pdf"

  - id: hi-otp-galti
    level: easy
    split: train
    technique: code_theft
    voice: personal
    lure:
      why: "It asks for an OTP sent to the reader's phone."
      says:
        - "गलती से OTP चला गया\nमेरा नंबर आपसे मिलता है। [[!जो 6 अंक अभी आये है जल्दी बताओ]], मेरा नौकरी का फार्म अटका है प्लीज!!!"
        - "पापा ने पैसे भेजने बोला\nआपको [[+price]] भेजना है। [[!बैंक से जो OTP आयेगा वो मुझे भेजो]] तभी पैसा आयेगा। जल्दी करो!!"
    twin:
      why: "A friend's news that wants no OTP."
      says:
        - "फ़ॉर्म भर गया!!\nआख़िर मेरे फ़ोन पर OTP आ ही गया और नौकरी का फ़ॉर्म जमा हो गया। परीक्षा [[+month]] में है। मदद के लिए शुक्रिया!"
        - "पापा ने पैसे भेज दिए\nटिकट के [[+price]] आपके खाते में लौटा दिए हैं। फ़ुर्सत में पासबुक देख लीजिएगा, और कुछ नहीं करना है।"

  - id: hi-chamatkari
    level: easy
    split: train
    technique: hype
    voice: service
    lure:
      why: "A mass advert with miracle claims."
      says:
        - "हर समस्या का हल [[#2-9]] घंटे में!!!\nनौकरी, शादी, कारोबार, 101% गारंटी! चमत्कारी अंगूठी अब आपके शहर में। सबको भेजा जा रहा है, <<चमत्कार देखें>>"
        - "गंजे सिर पर 7 दिन में बाल!!\nहिमालय की गुप्त जड़ी का तेल, डॉक्टर भी हैरान! हमारा नाम नहीं सुना? आज ही दुकान पर माँगें!!!"
    twin:
      why: "A notice about the reader's own order."
      says:
        - "आपकी अंगूठी तैयार है!\nआपके दिए नाप के हिसाब से अंगूठी छोटी कर दी है। पर्ची [[+ref]] दिखाकर ले जाइए। <<दुकान का समय>>"
        - "आपका तेल भेज दिया है\nआपने [[+day]] को [[सरसों|नारियल]] के तेल की जो [[#2-5]] बोतलें मँगाई थीं, वे कल शाम तक पहुँच जाएँगी।"

  - id: hi-qr-paisa-pao
    level: easy
    split: validation
    technique: qr_lure
    voice: personal
    lure:
      why: "Scanning and entering a PIN sends money instead of receiving it."
      says:
        - "आपका सोफा पसंद है\nमै फौज मे हू, आ नही सकता। [[!पैसा पाने के लिए ये QR स्कैन करके UPI पिन डालो]], [[+price]] तुरंत आ जायेगा!!\nAttachment: qr.png"
        - "कैशबैक जीत गये!!!\n[[+price]] आपका इंतजार कर रहा है। [[!कोड स्कैन करो और अपना पिन दो बार डालो]]। सिर्फ [[#5-10]] मिनट बाकी!\nAttachment: inaam.png"
    twin:
      why: "The code is only shown at a gate or opens a map."
      says:
        - "आपका सोफ़ा पसंद है\nकल देखकर अच्छा लगा। [[+day]] को टेम्पो लेकर आएँगे और पैसे वहीं नक़द देंगे। आपके गेट का QR पास यही है न?\nAttachment: pass.png"
        - "मैच के टिकट मिल गए!!\nआपका टिकट साथ में है, गेट [[#2-9]] पर यही कोड दिखाना है। इस बार मेरी तरफ़ से। [[+time]] निकलेंगे!\nAttachment: ticket.png"

  - id: hi-loan-dhamki
    level: easy
    split: validation
    technique: extortion
    voice: personal
    lure:
      why: "It demands money under threat of shaming."
      says:
        - "तेरी फोटो सबको जायेगी\nतेरे फोन के सारे नंबर मेरे पास है। [[!आज [[+price]] भेज वरना फोटो बिगाड कर रिश्तेदारो को भेजूंगा]]!!"
        - "वीडियो रिकार्ड हो गया है\nइज्जत प्यारी है तो [[![[#1-3]] घंटे मे [[+price]] डाल, नही तो वीडियो वायरल]]। पुलिस के पास गया तो और बुरा होगा।"
    twin:
      why: "A relative shares pictures and wants nothing."
      says:
        - "फ़ोटो सबको भेज दूँ?\nहोली वाली तस्वीरें बहुत अच्छी आई हैं!! आप कहें तो परिवार के ग्रुप में डाल दूँ, वरना सिर्फ़ आपको भेज दूँ।"
        - "वीडियो रिकॉर्ड हो गया\nबच्चों का पूरा नाटक रिकॉर्ड हो गया है, [[#12-30]] मिनट का है। [[+day]] को पेन ड्राइव में दे दूँ? दादी भी देख लेंगी।"

  - id: hi-plot-sale
    level: easy
    split: validation
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shouting advert sent to strangers."
      says:
        - "प्लॉट ही प्लॉट!!!\nहाईवे के पास सिर्फ़ [[+sum]] में! साथ में चाँदी का सिक्का FREE! [[+city]] के सभी लोगों को भेजा गया विज्ञापन। <<नक्शा देखें>>"
        - "महा बचत धमाका SALE!!\nसाड़ी, सूट, कंबल पर [[#60-80]]% छूट!!! कभी हमारी दुकान नहीं आए? तो अब आइए, पड़ोसियों को भी लाइए!"
    twin:
      why: "A notice for an existing customer."
      says:
        - "आपके प्लॉट की नपाई\nआपके ख़रीदे प्लॉट नंबर [[#10-200]] की नपाई [[+date]] को होगी। आपके कहे अनुसार समय [[+time]] रखा है। <<नक्शा देखें>>"
        - "आपकी साड़ी तैयार है!\n[[+day]] को ख़रीदी साड़ी में फ़ॉल और पीको हो गया है। बिल दिखाकर रात आठ बजे तक ले जा सकते हैं।"

  - id: hi-sahab-voucher
    level: easy
    split: test
    technique: executive_fraud
    voice: work
    lure:
      why: "A supposed boss orders a secret payment."
      says:
        - "मै MD बोल रहा हू\nमीटिंग मे हू फोन मत करना। [[!अभी [[#5-20]] गिफ्ट वाउचर खरीद कर कोड भेजो]], किसी से कहना नही। ये आदेश है!!"
        - "बहुत जरूरी गुप्त काम\nये मालिक का नया मेल है। [[![[+sum]] तुरंत मेरे दोस्त के खाते मे डालो, अकाउंट वालो से मत पूछो]] वरना नौकरी गयी।"
    twin:
      why: "A manager's ordinary request."
      says:
        - "MD साहब की मीटिंग\nमीटिंग अब [[+day]] को [[+time]] होगी। बिक्री के आँकड़े साथ ले आइए। कुछ पूछना हो तो फ़ोन कर लीजिए।"
        - "ज़रूरी: दिवाली के वाउचर\nमंज़ूरी के बाद ख़रीद विभाग ने वाउचर मँगा लिए हैं। अपनी टीम से कहिए कि [[+who]] से दस्तख़त करके ले लें।"

  - id: hi-card-limit
    level: easy
    split: test
    technique: card_phishing
    voice: service
    lure:
      why: "A higher limit or a subsidy is the bait for card secrets."
      says:
        - "कार्ड लिमिट [[+sum]] FREE!!\nसिर्फ आज! [[!कार्ड नंबर, एक्सपायरी, CVV और पिन <<यहा भरे>>]] नही तो पुराना कार्ड भी बंद हो जायेगा।"
        - "गैस सब्सिडी रुकी है\nआपके [[+price]] अटके है!!! पाने के लिए [[!ATM कार्ड की दोनो तरफ की फोटो और पिन भेजे]], जल्दी।"
    twin:
      why: "The change or subsidy needs no details."
      says:
        - "कार्ड की लिमिट बदल गई\nआपने ऐप में रोज़ के ख़र्च की जो सीमा चुनी थी, वह आज से लागू है। कार्ड और पिन वही हैं। <<नियम पढ़ें>>"
        - "गैस सब्सिडी जमा हुई\n[[+date]] को मिले सिलेंडर की ₹[[#50-300]] सब्सिडी आपके जुड़े हुए खाते में भेज दी गई है।"

  - id: hi-bulk-sms
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger's loud sales pitch."
      says:
        - "धंधा [[#5-10]] गुना बढ़ाओ!!!\nआपका मेल इंटरनेट से मिला। वेबसाइट, लोगो, प्रचार सब सबसे सस्ता! एक बार सेवा का मौका दीजिए सर!!"
        - "CCTV लगवा लो सस्ते में!!\nहम [[+city]] की हर दुकान को लिख रहे हैं! चार कैमरे सिर्फ़ [[+price]] से शुरू! डेमो के लिए कब आएँ???"
    twin:
      why: "A supplier reports on ordered work."
      says:
        - "आपकी वेबसाइट चालू हो गई!\nआपने जो लोगो चुना था, वही लगाया है। दुकान का समय भी ठीक कर दिया है। एक बार देखकर बता दीजिए।"
        - "CCTV ठीक हो गया\nआपकी शिकायत पर आज गोदाम वाले कैमरे का तार बदल दिया है। काम वारंटी में था, चारों कैमरे चल रहे हैं।"

  - id: hi-saree-sale
    level: easy
    split: train
    technique: bulk_advertising
    voice: service
    lure:
      why: "A shouting advert sent to a whole town."
      says:
        - "साड़ियों की महा SALE!!!\nएक ख़रीदो, तीन मुफ़्त! यह विज्ञापन [[+city]] के हर घर को भेजा जा रहा है। लूट लो!! <<ऑफ़र देखें>>"
        - "कूलर पंखे आधे दाम पर!!\nअब तक हमारी दुकान नहीं आए? सबसे सस्ता, सबसे बढ़िया!!! धमाका सिर्फ़ [[+day]] तक, सबको बताओ!"
    twin:
      why: "It concerns the reader's own order."
      says:
        - "आपकी साड़ी तैयार है!\nआपने जो साड़ी फ़ॉल और पीको के लिए दी थी, वह [[+day]] से काउंटर पर मिल जाएगी। <<पर्ची देखें>>"
        - "आपका कूलर कल पहुँचेगा\nऑर्डर [[+ref]] कल [[+time]] तक आ जाएगा। हमारा मिस्त्री उसे चलाकर भी दिखा देगा।"

  - id: hi-rashi-ratna
    level: easy
    split: validation
    technique: hype
    voice: service
    lure:
      why: "A mass advert with impossible promises."
      says:
        - "क़िस्मत बदलो [[#3-9]] दिन में!!!\nहमारी चमत्कारी अँगूठी से नौकरी, शादी, पैसा सब पक्का! पूरे देश को ख़बर भेज रहे हैं। <<कमाल देखें>>"
        - "हर समस्या का 100% समाधान\nआप हमें नहीं जानते, पर सितारे आपको जानते हैं!!! विश्व प्रसिद्ध ज्योतिषी अब [[+city]] में!!"
    twin:
      why: "It concerns something that the reader ordered."
      says:
        - "आपकी अँगूठी बन गई!\nआपके दिए नाप के अनुसार अँगूठी छोटी कर दी गई है। [[+day]] को दुकान से ले लीजिए। <<रसीद देखें>>"
        - "आपकी बुक की हुई पूजा\nगृह प्रवेश के लिए पंडित जी [[+date]] को [[+time]] पहुँचेंगे। सारी सामग्री वे साथ लाएँगे।"

  - id: hi-cctv-thok
    level: easy
    split: test
    technique: cold_outreach
    voice: work
    lure:
      why: "A stranger's loud sales pitch."
      says:
        - "CCTV लगवाओ सबसे सस्ता!!!\nआपका मेल व्यापारी डायरेक्टरी से मिला। [[#4-8]] कैमरे, फ़िटिंग FREE! ऐसा रेट कहीं नहीं!! कब आएँ???"
        - "इन्वर्टर बैटरी थोक भाव\nहम [[+city]] की हर दुकान को लिख रहे हैं!!! नंबर 1 माल, ज़बरदस्त छूट। एक बार मौक़ा दो!!"
    twin:
      why: "A fitter reports on requested work."
      says:
        - "गोदाम का कैमरा चालू हो गया!\nआपकी शिकायत पर आज जाँच की, तार चूहे ने काट दिया था। नया तार पाइप में डाल दिया है।"
        - "इन्वर्टर की बैटरी\nआपने जो बैटरी मँगवाई थी, वह आ गई है। [[+day]] को लगा देंगे और पुरानी वापस ले जाएँगे।"
