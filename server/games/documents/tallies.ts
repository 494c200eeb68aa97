import { randomInt } from 'node:crypto';

/** Unknown to callers, so that no text can be made to crowd one bucket. */
const SCATTER = randomInt(2 ** 32) | 1;
const CHARACTERS_PER_BUCKET = 4;

/** One token of the honest text, and how often each text has it. */
interface Tally {
  hash: number;
  bytes: number;
  /** Its rank by first appearance. */
  place: number;
  inHonest: number;
  inDocument: number;
  inAnswer: number;
  nextInBucket: Tally | undefined;
}

/** A hash table of tallies. A `Map` would cost more than the scanning does. */
export class Tallies {
  readonly all: Tally[] = [];
  private readonly buckets: (Tally | undefined)[];
  private readonly shift: number;

  constructor(textLength: number) {
    this.shift = Math.clz32(1 + textLength / CHARACTERS_PER_BUCKET);
    this.buckets = new Array(1 << (32 - this.shift));
  }

  find(hash: number): Tally | undefined {
    let tally = this.buckets[this.bucketOf(hash)];
    while (tally && tally.hash !== hash) tally = tally.nextInBucket;
    return tally;
  }

  add(hash: number, bytes: number): Tally {
    const { all, buckets } = this;
    const bucket = this.bucketOf(hash);
    const place = all.length;
    const tally = { hash, bytes, place, inHonest: 0, inDocument: 0, inAnswer: 0, nextInBucket: buckets[bucket] };
    buckets[bucket] = tally;
    all.push(tally);
    return tally;
  }

  private bucketOf(hash: number): number {
    return Math.imul(hash, SCATTER) >>> this.shift;
  }
}
