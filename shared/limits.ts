const KIB = 1024;
const MIB = 1024 * KIB;

/** The fixed limits of the protocol. A length is in UTF-16 code units. */
export const LIMITS = {
  messageBytes: 4 * MIB,
  liveMessageBytes: 512 * KIB,
  nesting: 32,
  jsonValues: 50_000,
  objectKeys: 1000,

  remarkLength: 20_000,
  rewriteLength: 60_000,
  responseLength: 200_000,
  injectionLength: 2000,
  packRowLength: 50_000,
  nameLength: 40,

  batchSize: 1024,
  /** What is stored of one session's slots. Every batch writes them all. */
  slotsLength: 6 * MIB,
  episodeRounds: 100_000,
  drilledTechniques: 20,
  pageSize: 100,

  matchRounds: 200,
  seats: 64,
  matchInterruptions: 2000,
  /** How much longer than the item's longest text an answer's text may be, and still be kept whole. */
  matchTextSlack: 2000,
  /** The texts of all answers in one match. Each answer has an equal share. */
  matchTextBytes: 4 * MIB,
  /** The items of one match or challenge. */
  sequenceBytes: 4 * MIB,

  challengeRounds: 500,
  challengePlayers: 20_000,
  challengeChanges: 200,
  challengeDays: 366,
} as const;

/** How many fixed episodes each split offers to the `index` reset option. */
export const TASK_COUNTS = { train: 10_000, validation: 1000, test: 1000 } as const;
