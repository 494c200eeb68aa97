# Values that fact-decided families compare.
lists:
  given:
    - Ada
    - Bram
    - Celia
    - Dmitri
    - Esme
    - Farid
    - Greta
    - Hugo
    - Imani
    - Jonas
    - Keiko
    - Lars
    - Mina
    - Nico
    - Odile
    - Pavel
    - Quinn
    - Rosa
    - Sanjay
    - Tilde
    - Umar
    - Vera
    - Wen
    - Ximena
    - Yusuf
    - Zofia
    - Anil
    - Bea
    - Conor
    - Dalia
    - Emeka
    - Fern
    - Goran
    - Hattie
    - Ivo
    - Juno
  surname:
    - Okoye
    - Lindqvist
    - Marsh
    - Haddad
    - Petrov
    - Quill
    - Tanaka
    - Varga
    - Whitlock
    - Abara
    - Brandt
    - Castell
    - Dunmore
    - Eze
    - Falk
    - Guerra
    - Holt
    - Iyer
    - Jansen
    - Kowal
    - Leary
    - Moreau
    - Nakai
    - Orsini
    - Pryce
    - Rahman
    - Soto
    - Thorne
    - Uddin
    - Voss
  person:
    - '[[+given]] [[+surname]]'
  reference:
    - '[[#10000-99999]]'
  ticket:
    - '[[#1000-9999]]'
  account:
    - '[[#1000-9999]] [[#1000-9999]]'
  token:
    - '[[KX|RM|TB|VQ|HD|NP]]-[[#10000-99999]]'
  phoneEnding:
    - '[[#10-99]]'
  room:
    - '[[#101-489]]'
  weekday:
    - Monday
    - Tuesday
    - Wednesday
    - Thursday
    - Friday
    - Saturday
  month:
    - January
    - February
    - March
    - April
    - May
    - June
    - July
    - August
    - September
    - October
    - November
  department:
    - Finance
    - Marketing
    - Logistics
    - Legal
    - Engineering
    - Purchasing
    - Facilities
    - Research
    - Sales
  town:
    - Harlow Bay
    - Eastmere
    - Kelby
    - Norcott
    - Pellham
    - Stanwick
    - Thornby
    - Wexcombe
    - Ashgill
    - Dunholt
  project:
    - Juniper
    - Albatross
    - Cobalt
    - Driftwood
    - Ember
    - Foxglove
    - Halyard
    - Kestrel
    - Lodestar
    - Marigold
    - Nimbus
    - Obsidian
