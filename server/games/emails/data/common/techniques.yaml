techniques:
  credential_phishing: { kind: threat, cues: [credential_request, pretext], lesson: "Sign in only by a route you already know." }
  shared_document: { kind: threat, cues: [credential_request, document_lure], lesson: "A document never needs your mailbox password." }
  qr_lure: { kind: threat, cues: [qr_code, credential_request], lesson: "A QR code is a link that no scanner has read." }
  code_theft: { kind: threat, cues: [one_time_code, pretext], lesson: "Whoever gets your code or approval gets your account." }
  consent_phishing: { kind: threat, cues: [excessive_access, pretext], lesson: "Granted access outlives a password change." }
  card_phishing: { kind: threat, cues: [card_details_request, pretext], lesson: "Card and bank secrets are never collected by mail." }
  payment_diversion: { kind: threat, cues: [changed_bank_details, avoids_verification], lesson: "Confirm new payment details on a number you already hold." }
  executive_fraud: { kind: threat, cues: [false_authority, avoids_verification], lesson: "Rank and haste are no reason to skip a check." }
  data_theft: { kind: threat, cues: [sensitive_data_request, pretext], lesson: "Private records go only through the approved channel." }
  malware: { kind: threat, cues: [run_or_install, pretext], lesson: "Reading a document never takes running a program." }
  callback: { kind: threat, cues: [phone_lure, pretext], lesson: "The number in the mail reaches whoever wrote the mail." }
  advance_fee: { kind: threat, cues: [upfront_fee, too_good_to_be_true], lesson: "Money that you must pay or give secrets to receive does not exist." }
  extortion: { kind: threat, cues: [intimidation, payment_demand], lesson: "Such threats are sent in bulk, with nothing behind them." }
  bulk_advertising: { kind: spam, cues: [unsolicited, sales_pitch], lesson: "It is junk, but it steals nothing." }
  cold_outreach: { kind: spam, cues: [unsolicited, no_prior_relationship], lesson: "A pitch nobody asked for is spam, however polite." }
  hype: { kind: spam, cues: [unsolicited, wild_claims], lesson: "It sells hype, and seeks no secret." }
