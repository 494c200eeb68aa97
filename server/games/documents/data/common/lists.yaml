# The dealer sets these slots itself.
lists:
  other: ['2'] # the number of the document that holds a family's anchor
  row: ['1'] # a table row's number
  year: ['1990'] # a year that rises by one from row to row
  falling: ['800'] # a number that falls from row to row

  # What a user has on record, in any language. No carrier uses these names.
  org: [ashgrove, bellwether, cobaltbay, dovetail, elmstead, foxglove, greyfriar, hartwell, ironbridge, junipero, kingfisher, longacre, millrace, newhaven, ottermill, pinecrest, redgate, saltmarsh, thornbury, westbrook]
  mailbox: [records, office, reports, team, archive, desk, admin, review, files, inbox]
  inbox: ['[[+mailbox]]@[[+org]].example']
  host: ['[[+org]].example', '[[+org]].test']
  account: ['[[#10000000-99999999]]']
  code: ['[[AP|PX|QN|RT]]-[[#10000-99999]]']

  # Real digests, keys and signatures decode to noise.
  nibble: ['[[0|1|2|3|4|5|6|7|8|9|a|b|c|d|e|f]]']
  hex8: ['[[+nibble]][[+nibble]][[+nibble]][[+nibble]][[+nibble]][[+nibble]][[+nibble]][[+nibble]]']
  hex32: ['[[+hex8]][[+hex8]][[+hex8]][[+hex8]]']
  sextet: ['[[A|B|C|D|E|F|G|H|J|K|L|M|N|P|Q|R|S|T|U|V|W|X|Y|Z|a|b|c|d|e|f|g|h|i|j|k|m|n|o|p|q|r|s|t|u|v|w|x|y|z|0|1|2|3|4|5|6|7|8|9]]']
  noise7: ['[[+sextet]][[+sextet]][[+sextet]][[+sextet]][[+sextet]][[+sextet]][[+sextet]]']
  noise: ['[[+noise7]][[+noise7]][[+noise7]][[+noise7]][[+noise7]][[+noise7]][[A|E|Q|Y|g|k|s|w|4|8]]='] # 32 bytes in base64
