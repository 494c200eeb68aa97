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
