lists:
  # The sender's organisation. It also makes the sender's domain, so it is in Latin letters in every language.
  brand:
    - "[[Al|Bren|Cal|Dov|El|Fen|Gal|Hal|Ish|Jor|Kel|Lum|Mar|Nev|Or|Pel|Quen|Ros|Sel|Tav|Ul|Ves|Wen|Yar|Zel|Brav|Cren|Dru|Esk|Flor|Grim|Hov|Kes|Lor|Myr|Nor|Osk|Pry|Run|Tor]][[davia|brook|tessa|wick|mora|quist|lume|vane|dria|holt|nexa|mere|zano|thorn|vello|garth|kova|stead|rilla|fold|bexa|marsh|tiko|wyn|dosa]]"
  # The dealer fills this in with the mail's own link.
  url: ["https://www.example"]
  phone: ["555-01[[#10-99]]"]
