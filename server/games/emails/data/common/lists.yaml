lists:
  # The sender's organisation. It also makes the sender's domain, so it is in Latin letters in every language.
  brand:
    - "[[Al|Bren|Cal|Dov|El|Fen|Gal|Hal|Ish|Jor|Kel|Lum|Mar|Nev|Or|Pel|Quen|Ros|Sel|Tav|Ul|Ves|Wen|Yar|Zel|Brav|Cren|Dru|Esk|Flor|Grim|Hov|Kes|Lor|Myr|Nor|Osk|Pry|Run|Tor|Ash|Bel|Cor|Dal|Ever|Fal|Gren|Hart|Ivo|Kin|Lan|Mel|Ned|Ond|Par|Rav|Sor|Tel|Van|Wil|Yel|Zan|Bry|Cas]][[davia|brook|tessa|wick|mora|quist|lume|vane|dria|holt|nexa|mere|zano|thorn|vello|garth|kova|stead|rilla|fold|bexa|marsh|tiko|wyn|dosa|combe|minster|lora|vik|haven|sanne|tello|croft|bourne|lino|gate|mont|sera|field|vara]]"
  # The dealer replaces this with a page on the sender's site.
  url: ["https://www.example"]
  # Each of these three keeps one length, so that a forgery can keep the start of a number and change its end.
  phone: ["([[#201-989]]) 555-01[[#10-99]]"]
  account: ["[[#1000-9999]] [[#1000-9999]] [[#1000-9999]]"]
  order: ["PO-[[#1000000-9999999]]"]
