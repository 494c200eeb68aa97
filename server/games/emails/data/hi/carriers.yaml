carriers:
  - domain: office-life
    split: train
    voice: work
    mails:
      - "बैठक का समय बदला\n[[+who]] को [[+city]] जाना है, इसलिए साप्ताहिक बैठक अब [[+day]] को [[+time]] होगी। कमरा वही रहेगा।"
      - "होली की छुट्टी\nदफ़्तर दो दिन बंद रहेगा। जिन्हें घर जाना है, वे छुट्टी की अर्ज़ी [[+day]] तक दे दें ताकि ड्यूटी बाँटी जा सके।"
  - domain: logistics
    split: train
    voice: work
    mails:
      - "ट्रक देर से आएगा\nकोहरे के कारण [[+city]] वाली गाड़ी [[#3-6]] घंटे लेट है। मज़दूरों को दोपहर बाद बुलाया है और गोदाम में जगह बना दी है।"
  - domain: manufacturing
    split: train
    voice: work
    mails:
      - "रात की पाली की रिपोर्ट\nकुल [[#800-2400]] पीस बने। तीन नंबर मशीन का पट्टा ढीला था, कस दिया है। पैकिंग की टेप कल तक ही चलेगी।"
  - domain: software
    split: train
    voice: work
    mails:
      - "नया बिल्ड\nलॉगिन पेज वाला बग ठीक हो गया है। टेस्टिंग में [[#2-6]] छोटी दिक़्क़तें बची हैं, रिलीज़ [[+day]] को ही रखते हैं।"
  - domain: accounts
    split: train
    voice: work
    mails:
      - "बैठक का कार्यवृत्त\nआज की बैठक के बिंदु साथ में हैं। बजट वही रहेगा और प्रशिक्षण [[+month]] में होगा। कुछ छूटा हो तो बताइए।\nAttachment: karyavritt.pdf"
  - domain: family
    split: train
    voice: personal
    mails:
      - "राखी पर आना\nटिकट पक्का हो गया है, गाड़ी [[+time]] पहुँचेगी। स्टेशन आने की ज़रूरत नहीं। माँ से कहिएगा कि कढ़ी ज़रूर बनाएँ।"
      - "अचार भेजा है\nइस बार [[#3-8]] किलो आम का डाला था। एक डिब्बा [[+who]] के हाथ भेजा है। दो दिन धूप दिखा दीजिएगा।"
  - domain: sport
    split: train
    voice: personal
    mails:
      - "रविवार का मैच\nसुबह सात बजे कॉलेज वाले मैदान में मिलते हैं। अभी [[#8-10]] लोग हुए हैं। बैट मेरे पास है, आप दो गेंदें ले आइए।"
  - domain: neighbours
    split: train
    voice: personal
    mails:
      - "आपका दूध रखा है\nसुबह आपके यहाँ ताला था, तो दूधवाला पैकेट हमें दे गया। फ़्रिज में रख दिया है, लौटकर ले लीजिए।"
  - domain: health
    split: train
    voice: service
    mails:
      - "डॉक्टर से मिलने का समय\nआपका नंबर [[+date]] को [[+time]] है। पुरानी पर्ची और रिपोर्ट साथ लाएँ और दस मिनट पहले पहुँचें।"
  - domain: travel
    split: train
    voice: service
    mails:
      - "आपकी सीट पक्की हुई\n[[+city]] की यात्रा के लिए कोच S[[#1-9]], बर्थ [[#1-72]] मिली है। सफ़र में पहचान पत्र साथ रखें।\nAttachment: ticket.pdf"
  - domain: housing
    split: train
    voice: service
    mails:
      - "टंकी की सफ़ाई\n[[+day]] को सुबह दस से दो बजे तक पानी नहीं आएगा। कृपया ज़रूरत का पानी पहले से भर लें।"
  - domain: school
    split: train
    voice: service
    mails:
      - "अभिभावक बैठक\nकक्षा [[#3-9]] की बैठक शनिवार को सुबह नौ बजे है। छमाही परीक्षा की कॉपियाँ दिखाई जाएँगी। उस दिन स्कूल बस नहीं चलेगी।"
  - domain: utilities
    split: train
    voice: service
    mails:
      - "सिलेंडर बुक हो गया\nआपकी बुकिंग [[+ref]] दर्ज है और सिलेंडर [[+day]] तक पहुँचेगा। लेते समय सील देख लें। <<सुरक्षा के सुझाव>>"
  - domain: gardening
    split: train
    voice: list
    mails:
      - "[बाग़वानी] तुलसी सूख रही है\nसर्दी में पानी कम दीजिए और मंजरी तोड़ते रहिए। रात को गमला भीतर रखने से मेरा पौधा बच गया था।"
  - domain: software
    split: train
    voice: list
    mails:
      - "[तकनीक] PDF में हिंदी\nदिक़्क़त पुराने फ़ॉन्ट की थी। पाठ को यूनिकोड में बदलने के बाद खोज भी चल रही है। सुझाव के लिए [[+who]] का आभार।"
  - domain: music
    split: train
    voice: list
    mails:
      - "[संगीत मंडली] रियाज़\n[[+day]] को राग [[यमन|भैरवी]] की बंदिश दोहराएँगे। हारमोनियम सुधरने गया है, किसी के पास हो तो ले आएँ।"
  - domain: retail
    split: train
    voice: work
    mails:
      - "दुकान का स्टॉक\nचावल की [[#4-15]] बोरियाँ बची हैं और चीनी लगभग ख़त्म है। त्योहार से पहले माल मँगाना होगा, सूची गल्ले के पास रखी है।"
  - domain: motoring
    split: train
    voice: service
    mails:
      - "स्कूटर की सर्विस पूरी\nतेल बदल दिया है और ब्रेक कस दिए हैं। गाड़ी शाम सात बजे तक ले जा सकते हैं। अगली सर्विस [[+month]] में होगी।"
  - domain: farming
    split: validation
    voice: work
    mails:
      - "गेहूँ की बुआई\nखेत में नमी ठीक है, [[+day]] से बुआई शुरू करेंगे। बीज की [[#6-20]] बोरियाँ आ गई हैं और ट्रैक्टर सुबह पहुँच जाएगा।"
  - domain: nursing
    split: validation
    voice: work
    mails:
      - "ड्यूटी की अदला-बदली\nक्या [[+date]] की मेरी रात की ड्यूटी आप कर लेंगे? बदले में आपका रविवार मेरे ज़िम्मे। इंचार्ज को आपत्ति नहीं है।"
  - domain: construction
    split: validation
    voice: work
    mails:
      - "छत की ढलाई\nसरिया बँध गया है और ढलाई [[+day]] को होगी। उसके बाद [[#10-14]] दिन तराई करनी है, टैंकर के लिए कह दिया है।"
  - domain: cooking
    split: validation
    voice: personal
    mails:
      - "ढोकले की विधि\nघोल ज़्यादा पतला मत कीजिए और भाप में [[#15-20]] मिनट रखिए। तड़के में थोड़ा चीनी का पानी डालने से नरम रहता है।"
  - domain: studies
    split: validation
    voice: personal
    mails:
      - "इतिहास के नोट्स\nअध्याय [[#3-9]] तक के नोट्स साथ में हैं, लिखावट के लिए माफ़ी। कल लाइब्रेरी में पुराने पेपर हल करें?\nAttachment: notes.pdf"
  - domain: library
    split: validation
    voice: service
    mails:
      - "किताब लौटाने की तारीख़\nआपके पास [[#2-4]] किताबें हैं, जो [[+date]] तक लौटानी हैं। सोमवार को पुस्तकालय बंद रहता है। <<नियम देखें>>"
  - domain: groceries
    split: validation
    voice: service
    mails:
      - "आपका सामान निकल चुका है\nऑर्डर [[+ref]] आधे घंटे में पहुँचेगा। [[धनिया|पनीर]] उपलब्ध नहीं था, उसका दाम बिल से हटा दिया है।"
  - domain: poetry
    split: validation
    voice: list
    mails:
      - "[काव्य गोष्ठी] अगली बैठक\nइस बार का विषय “बारिश” है। हर कोई दो रचनाएँ पढ़ेगा। संचालन का ज़िम्मा [[+who]] का है और चाय हमारी तरफ़ से।"
  - domain: volunteering
    split: validation
    voice: list
    mails:
      - "[सेवा दल] कंबल वितरण\nअब तक [[#80-300]] कंबल इकट्ठा हुए हैं। [[+day]] की रात बस अड्डे से शुरू करेंगे। दो लोग और चाहिए।"
  - domain: weather
    split: validation
    voice: service
    mails:
      - "लू की चेतावनी\nकल [[+city]] में तापमान [[#42-46]] डिग्री तक जा सकता है। दोपहर में बाहर निकलने से बचें और पानी पीते रहें।"
  - domain: teaching
    split: test
    voice: work
    mails:
      - "प्रश्नपत्र का मसौदा\nकक्षा [[#6-10]] का गणित का पेपर साथ में है। आख़िरी सवाल थोड़ा लंबा लग रहा है, एक बार देख लीजिए।\nAttachment: paper.pdf"
  - domain: textiles
    split: test
    voice: work
    mails:
      - "रंगाई का नमूना\nनीला रंग धुलाई में पक्का निकला, पर पीला हल्का पड़ गया। [[#20-60]] थान अभी रोक दिए हैं, नया नमूना [[+day]] को आएगा।"
  - domain: research
    split: test
    voice: work
    mails:
      - "गाँव का सर्वे\nअब तक [[#60-180]] घरों से बात हो चुकी है। कटाई के कारण लोग दिन में नहीं मिलते, इसलिए टीम शाम को जाएगी।"
  - domain: moving
    split: test
    voice: personal
    mails:
      - "नया घर\nसामान पहुँच गया है, बस एक गमला टूटा। रसोई जम जाए तो आप सब खाने पर आइए। मेट्रो से पाँच मिनट का रास्ता है।"
  - domain: cinema
    split: test
    voice: personal
    mails:
      - "फ़िल्म चलें?\n[[+day]] को शाम वाला शो ख़ाली है। उससे पहले चौक पर चाट खा लेंगे। [[+who]] से भी पूछ लीजिए।"
  - domain: council
    split: test
    voice: service
    mails:
      - "कूड़ा गाड़ी का समय\n[[+day]] से आपके वार्ड में गाड़ी सुबह सात बजे आएगी। गीला और सूखा कूड़ा अलग रखें।"
  - domain: fitness
    split: test
    voice: service
    mails:
      - "योग कक्षा की जगह\nबारिश के कारण इस हफ़्ते आपकी कक्षा पार्क के बजाय सामुदायिक भवन में होगी। समय वही है, अपनी चटाई लाएँ।"
  - domain: festivals
    split: test
    voice: list
    mails:
      - "[रामलीला समिति] पूर्वाभ्यास\n[[+day]] को धनुष यज्ञ का दृश्य करेंगे। पोशाकें दर्ज़ी से आ गई हैं, दो मुकुट अभी ठीक होने हैं।"
  - domain: birding
    split: test
    voice: list
    mails:
      - "[पक्षी प्रेमी] झील पर सारस\nआज सुबह [[#2-6]] जोड़े दिखे। पूर्वी किनारे पर कीचड़ है, इसलिए मंदिर वाले रास्ते से जाइए।"
  - domain: repair
    split: test
    voice: service
    mails:
      - "आपका कूलर ठीक हो गया\nपंप और घास बदल दी गई है। पर्ची [[+ref]] दिखाकर ले जाइए। मरम्मत पर तीन महीने की गारंटी है।"
