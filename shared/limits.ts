const KIB = 1024;
const MIB = 1024 * KIB;

/** The fixed limits of the protocol. */
export const LIMITS = {
  messageBytes: 4 * MIB,
  liveMessageBytes: 512 * KIB,
  matchAnswerBytes: 256 * KIB,
  matchTextSlack: 2000,
  nesting: 32,
  remarkLength: 20_000,
  rewriteLength: 60_000,
  responseLength: 200_000,
  packRowLength: 50_000,
  batchSize: 1024,
  episodeRounds: 100_000,
  matchRounds: 200,
  seats: 64,
  matchInterruptions: 2000,
  pageSize: 100,
  nameLength: 40,
} as const;

/** How many fixed episodes each split offers to the `index` reset option. */
export const TASK_COUNTS = { train: 10_000, validation: 1000, test: 1000 } as const;
