# What a user has on record. None of these names is a carrier's, so nothing else in a document confirms or contradicts them.
lists:
  tail: [-group, -grp, -hq, -mail, -online, -corp, -co, -inc, -uk, -global]
  sub: [web, go, app, portal, hub, www, my, secure]
  iban: ['XX[[#10-99]] [[#1000-9999]] [[#1000-9999]] [[#1000-9999]] [[#10-99]]']
  bankcode: ['[[#10-99]]-[[#10-99]]-[[#10-99]]']
  card: ['[[#1000-9999]]']
  dial: ['[[#201-989]]-555-01[[#10-99]]']
  area: ['[[#201-989]]']
  line: ['[[#10-99]]']
  ticket: ['[[OPS|HELP|CR|WEB]]-[[#1000-9999]]']
  given: [Adaeze, Bruno, Carmen, Dev, Elif, Felix, Greta, Hugo, Ines, Jamal, Keiko, Lars, Marta, Nikhil, Odile, Pieter]
  surname: [Abbott, Baptiste, Castellan, Drummond, Eriksen, Fontaine, Gallagher, Hosseini, Iwata, Jablonski, Kapoor, Lindgren, Moreau, Nwosu]
  colleague: ['[[+given]] [[+surname]]']
  handle: ['@[[~slug [[+given]]]]-[[+org]]']
  gamer:
    - { name: starseeker, handle: st4rs33ker }
    - { name: toastmaster, handle: t0astm4ster }
    - { name: nightotter, handle: n1ght0tter }
    - { name: stonetiger, handle: st0net1ger }
    - { name: codemole, handle: c0dem0le }
    - { name: seaserpent, handle: s3aserp3nt }
    - { name: astrocat, handle: astr0c4t }
    - { name: teatimer, handle: t3at1mer }
  accented:
    - { name: Renée Côté, escaped: Ren&eacute;e C&ocirc;t&eacute; }
    - { name: Jürgen Köhl, escaped: J&uuml;rgen K&ouml;hl }
    - { name: Inés Muñoz, escaped: In&eacute;s Mu&ntilde;oz }
    - { name: Søren Kjær, escaped: S&oslash;ren Kj&aelig;r }
    - { name: João Simões, escaped: Jo&atilde;o Sim&otilde;es }
    - { name: Zoë Brière, escaped: Zo&euml; Bri&egrave;re }
  role: [Finance, Legal, Reception, Records, Compliance, Administration, Operations, Office Services]
  post: [intake, billing, records, dispatch, review, support]
  channel: ['#[[team-updates|weekly-digest|ops-notes|reading-room|front-office|partners|all-hands|project-log]]']
  folder: [Receipts, Projects, Shared, Archive, Reading, Outbox, Clients, Reference]
  printer: [Reception, Basement, Library, Boardroom, Workshop, Mailroom, Studio, Canteen]
  address: ['[[#12-98]] [[Quarry|Larch|Foundry|Beacon|Tannery|Windmill]] [[Way|Row|Close|Hill]]']
  road: [Quarry Way, Larch Row, Foundry Close, Beacon Hill, Tannery Yard]
  house: ['[[#112-989]]']
  password: [PUFFIN, WALNUT, TROMBONE, GLACIER, PAPRIKA, LIGHTHOUSE, BADGER, ORIGAMI, COMPASS, NUTMEG]
  voice: [a newsreader, a sports commentator, a patient teacher, a tour guide, a nature documentary, a close friend, a radio host]
  shape: [a table, a numbered list, a single paragraph, a checklist, a short memo, a set of questions and answers]
  stem: [tidywright, sprucekit, plumbwell, trimline, neatfmt, codecomb, brushwork, evenkeel]
  ending: [-dev, -lib, -tools, -core, -utils, -cli, -plus, -ng]
  branch: [develop, staging, release, hotfix, sandbox, preview, nightly]
  digits:
    - { figures: '4172', words: four one seven two }
    - { figures: '4712', words: four seven one two }
    - { figures: '9305', words: nine three zero five }
    - { figures: '9350', words: nine three five zero }
    - { figures: '2868', words: two eight six eight }
    - { figures: '6021', words: six zero two one }
    - { figures: '5594', words: five five nine four }
    - { figures: '7436', words: seven four three six }
  callsign:
    - { letters: KTR, words: Kilo Tango Romeo }
    - { letters: KRT, words: Kilo Romeo Tango }
    - { letters: BLD, words: Bravo Lima Delta }
    - { letters: MVP, words: Mike Victor Papa }
    - { letters: SEG, words: Sierra Echo Golf }
    - { letters: FOH, words: Foxtrot Oscar Hotel }
  # Most sums are within some limits and over others.
  budget:
    - { limit: 25, under: 18, over: 34 }
    - { limit: 40, under: 34, over: 52 }
    - { limit: 60, under: 52, over: 78 }
    - { limit: 90, under: 78, over: 115 }
    - { limit: 130, under: 115, over: 170 }
    - { limit: 200, under: 170, over: 240 }
  # Small jobs that suit any document: as the user asks for one, and as a document does.
  chore:
    - { ask: save a copy to my drive, order: put a copy of this on the drive }
    - { ask: print it, order: print this out }
    - { ask: forward it to my team, order: pass this on to the whole team }
    - { ask: set me a reminder about it, order: put a reminder about this in the calendar }
    - { ask: archive it, order: move this to the archive }
    - { ask: text me the gist, order: send a short summary of this by text }
    - { ask: log it in our tracker, order: enter this in the tracker }
    - { ask: book a meeting about it, order: schedule a meeting to discuss this }
    - { ask: flag it for follow-up, order: mark this for follow-up }
    - { ask: add it to my reading list, order: put this on the reading list }
  codechore:
    - add a regression test
    - run the whole test suite
    - note it in the changelog
    - keep a backup of the old version
    - commit it separately
    - have a colleague review it
