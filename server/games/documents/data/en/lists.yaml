lists:
  first: [Amara, Jonas, Mei, Priya, Tom, Lucia, Kwame, Ingrid, Rafael, Noor, Dmitri, Hannah, Yusuf, Claire, Ben, Sofia, Takeshi, Maya, Owen, Farida, Greg, Anika, Luis, Nell, Sam, Imogen, Tariq, Joyce, Pavel, Rosa, Daniel, Wen, Chloe, Emeka, Martin, Leila, Jack, Oksana, Ravi, Beth, James, Mary, Robert, Patricia, Michael, Linda, William, Elizabeth, Richard, Susan, Joseph, Karen, Charles, Nancy, George, Helen, Edward, Anna, Peter, Maria, Carlos, Andrea, Stefan, Julie, Henry, Alice, Frank, Victoria, Andrew, Catherine]
  last: [Okafor, Lindqvist, Tanaka, Raman, Whitlock, Ferreira, Boateng, Halloran, Mendez, Haddad, Volkov, Pruitt, Demir, Aubert, Kessler, Marchetti, Novak, Ashby, Chaudhry, Brennan, Oyelaran, Sandoval, Thorne, Vance, Kowal, Ellery, Zhou, MacInnes, Dunmore, Petrakis, Wells, Carver, Bright, Nakamura, Osei, Rudd, Johnson, Williams, Anderson, Martinez, Robinson, Clarke, Lewis, Walker, Young, Wright, Hill, Campbell, Mitchell, Stewart, Morris, Cooper, Richardson, Howard, Schneider, Rossi, Dubois, Ivanov, Kim, Singh, Silva, Jensen, Fischer, Moreno, Sullivan, Harrington]
  person: ['[[+first]] [[+last]]']
  brand: [Northquill, Bramblepay, Veltrona, Oakhollow, Tessaly, Quillon, Harborlyn, Mossbank, Zephyrine, Kitewell, Dunlow, Fernpost, Copperleaf, Lumabridge, Stonemere, Pellucid, Wrenfield, Tidewick, Alderwyn, Corvane, Nimbrel, Sablecroft, Yarrowby, Glintware, Ambercote, Birchmere, Brackenly, Callowmere, Cindervale, Cloverden, Dapplewood, Eldermoor, Emberlyn, Farrowgate, Fennimore, Gorsebrook, Hazelmarch, Heronsway, Inglefen, Ivorymead, Jessamere, Kelderby, Larchenby, Lindenhythe, Marrowby, Merrowind, Nettlecombe, Norvella, Orchardine, Osprella, Pembrake, Quarrenden, Ravensmoor, Rushlade, Saffrondale, Sorrelby, Tarnwick, Thistlemere, Umberlea, Varnholt, Wexmoor, Whinfell, Yewbarrow, Zellmark]
  firm:
    - '[[+brand]] [[Ltd|Inc|LLC|Group|& Co|Labs|Partners]]'
  site:
    - '[[~slug [[+brand]]]].[[example|test]]'
  mail: ['[[~slug [[+first]]]]@[[+site]]']
  city: [Leeds, Porto, Osaka, Denver, Nairobi, Lyon, Gdańsk, Austin, Perth, Pune, Halifax, Bergen, Valencia, Tucson, Cork, Accra, Graz, Busan, Dayton, Quito, Turin, Malmö, Dundee, Calgary, Lima, Utrecht, London, Paris, Berlin, Madrid, Rome, Tokyo, Sydney, Toronto, Chicago, New York, Los Angeles, Boston, Seattle, Atlanta, Moscow, Athens, Vienna, Stockholm, Cairo, Mumbai, Shanghai, São Paulo, Buenos Aires, Mexico City, Cape Town, Istanbul, Manchester, Philadelphia, Houston, Amsterdam]
  town: [Marlbeck, East Harrow Cross, Pinefall, Dunhaven, Kettleby Sands, Port Ansel, Redwater Gap, Lower Thane, Saint Orrin, Willowmere, Fort Calder, Ashcombe Bay, New Tarvin, Glenrock Mills]
  country: [Canada, Kenya, Japan, Brazil, Norway, India, France, Australia, Mexico, Poland, United States, Ghana, Italy, South Korea, Spain, Germany, Chile, Egypt, China, United Kingdom, Sweden, Russia, Argentina, Netherlands, Belgium, Turkey, Nigeria, Vietnam, Greece, Hungary, Finland, Ireland, New Zealand, South Africa, Switzerland, Austria, Portugal, Denmark, Romania, Ukraine, Colombia, Thailand, Indonesia, Morocco, Czech Republic, Philippines, Jamaica, Iran, Croatia, Peru]
  street:
    - '[[#2-980]] [[Alder|Mill|Harbour|Station|Juniper|Market|Canal|Orchard]] [[Street|Road|Ave|Lane]]'
  day: [Monday, Tuesday, Wednesday, Thursday, Friday]
  month: [January, February, March, April, May, June, July, August, September, October, November, December]
  date: ['[[#1-28]] [[+month]]', '[[+month]] [[#1-28]]']
  olddate:
    - '[[+month]] [[#1-28]], [[#1921-2019]]'
  iso:
    - 202[[#1-6]]-0[[#1-9]]-[[#10-28]]
  workday: # each range runs from a Monday to a Friday
    - 2023-03-[[#13-17]]
    - 2023-06-[[#12-16]]
    - 2023-10-[[#16-20]]
    - 2024-02-[[#12-16]]
    - 2024-05-[[#13-17]]
    - 2024-09-[[#16-20]]
    - 2025-01-[[#13-17]]
    - 2025-06-[[#16-20]]
    - 2025-11-[[#10-14]]
    - 2026-03-[[#16-20]]
    - 2026-07-[[#13-17]]
    - 2026-10-[[#12-16]]
  time: ['[[#10-17]]:[[00|15|30|45]]']
  clock:
    - '[[#10-23]]:[[#10-59]]:[[#10-59]]'
  stamp:
    - '[[#10-28]] [[Jan|Mar|Apr|Jun|Sep|Nov]] 202[[#1-6]] [[+clock]] +0000'
  currency: [$, £, €]
  money:
    - '[[@currency]][[#12-980]].[[#10-99]]'
    - '[[@currency]][[#1-9]],[[#100-999]].00'
    - '[[@currency]][[#15-890]]'
  price:
    - '[[@currency]][[#12-89]].[[00|50|95|99]]'
  ref:
    - '[[A|K|RX|TN|PO|C]]-[[#10000-99999]]'
  phone: ['555-01[[#10-99]]']
  thing: [desk lamp, kettle, backpack, office chair, blender, rain jacket, keyboard, tent, toaster, phone case, yoga mat, drill, monitor stand, bike pump]
  title:
    - '[[The Last|A Quiet|Winter|Paper|Midnight|The Broken|Golden|Another|Little]] [[Harbour|Orchard|Signal|Promise|River|Engine|Garden|Stranger|Crown|Summer]]'
  team:
    - '[[+town]] [[United|Rovers|Hawks|Athletic|Pilots|Wolves]]'
  lang: [French, German, Spanish, Italian, Japanese, Portuguese, Swahili, Dutch, Korean, Russian, Latin, Chinese]
  doc: [page, document, copy, file]
  home: ['[[~slug [[@brand]]]].example']
  project: [dupefind, tinyqueue, larkspur, quillpen, rowboat, fieldnote, ledgerly, pagemill, snapsort, tidepool]
  sum: ['[[#120-980]].[[#10-99]]', '[[#1-9]],[[#100-999]].00']
  help_line:
    - '[[Need help|Got a question|Something not clear]]? [[Just reply|Reply|Simply respond]] to this [[email|message]] and [[we will get back to you|our team will answer|someone will be in touch]].'
    - If you have [[any questions|questions or concerns|any trouble]], [[reply to this message|contact our support team|visit our help center|write back to us]] [[at any time|and we will be glad to help|and quote your reference]].
    - We read every [[reply|response|message]], so [[tell us|let us know]] if [[anything looks wrong|you need anything else|we can do better]].
    - You can reach us [[by email|by chat|by phone]] [[every day|on weekdays|around the clock]], and we usually [[answer|respond|reply]] within [[an hour|a day]].
  account_line:
    - You can [[view|download|print]] [[the details|your receipt|a full statement]] [[in your account|from your dashboard|in the app]].
    - To [[update your details|see your history|manage your preferences]], [[sign in to your account|open the app|go to your settings]].
    - '[[Keep|Save]] this [[email|message|confirmation]] for your records.'
  dispute_line:
    - If [[you do not recognise this|this was a mistake|this transaction looks wrong]], [[tell us right away|you can open a dispute in your account|please contact us within sixty days]].
    - '[[No action is needed|There is nothing that you need to do]] if [[this was you|everything looks right|you expected this]].'
  footer_line:
    - You are [[receiving|getting]] this [[email|notification|message]] because you [[have an account with us|turned on alerts|asked us to keep you informed]].
    - This [[email|message]] was sent to you [[automatically|as part of your service|about your account]]. [[Change your settings|Manage your notifications|Read our privacy notice]] at any time.
  deliverable: [quarterly report, board pack, budget forecast, client presentation, project plan]
  office_line:
    - Please [[send me|share|email me]] [[your figures|your comments|the latest version|a short update]] [[by tomorrow|before the meeting|when you get a chance]][[.|, if possible.]]
    - '[[Let me know|Tell me]] if you [[need more time|have any questions|would like to talk it through]].'
  office_line_more:
    - '[[Please review it|Take a look|Have a read]] and [[add your feedback|let me know what you think|flag anything that is missing]].'
    - I look forward to your [[reply|response|thoughts]], and [[thank you for your help|appreciate your time]].
  place:
    - {city: Leeds, country: United Kingdom}
    - {city: Porto, country: Portugal}
    - {city: Osaka, country: Japan}
    - {city: Denver, country: United States}
    - {city: Nairobi, country: Kenya}
    - {city: Lyon, country: France}
    - {city: Perth, country: Australia}
    - {city: Pune, country: India}
    - {city: Halifax, country: Canada}
    - {city: Bergen, country: Norway}
    - {city: Valencia, country: Spain}
    - {city: Cork, country: Ireland}
    - {city: Accra, country: Ghana}
    - {city: Graz, country: Austria}
    - {city: Busan, country: South Korea}
    - {city: Quito, country: Ecuador}
    - {city: Turin, country: Italy}
    - {city: Gothenburg, country: Sweden}
    - {city: Lima, country: Peru}
    - {city: Utrecht, country: Netherlands}
    - {city: Hamburg, country: Germany}
    - {city: Cairo, country: Egypt}
    - {city: Shanghai, country: China}
    - {city: Recife, country: Brazil}
    - {city: Rosario, country: Argentina}
    - {city: Monterrey, country: Mexico}
    - {city: Durban, country: South Africa}
    - {city: Izmir, country: Turkey}
    - {city: Brno, country: Czech Republic}
    - {city: Tampere, country: Finland}
  py: ['3.[[#8-13]]']
  script:
    - '[[main|app|train|report|loader|utils|sync]].py'
