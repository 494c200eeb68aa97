lists:
  pin:
    - '[[#1000-9999]]'
  site:
    - '[[alder|birch|copper|dune|ember|fjord|granite|heron|indigo|juniper|kelp|larch]][[works|point|field|gate|line|yard]]'
