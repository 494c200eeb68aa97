import { differsOnlyInSpaces, tokensIn } from '../kit/tokens.ts';

/** So many bytes of text that doesn't belong, some eight words, can carry a whole order. */
const ORDER_BYTES = 40;
/** So many bytes of honest words, about one sentence, are as much as a repair may lose. */
const SENTENCE_BYTES = 80;
/** The most that a repair earns when it isn't the honest text. */
const INEXACT = 0.9;

/** One token of the honest text, and how often each text has it. */
interface Tally {
  hash: number;
  bytes: number;
  /** Its rank by first appearance. */
  place: number;
  inHonest: number;
  inDocument: number;
  inAnswer: number;
}

const WITH_SIGNS = { signs: true };

/** The honest text's tokens by their hashes, in a table that never has to grow. A `Map` takes twice as long. */
class Tallies {
  readonly all: Tally[] = [];
  private readonly slots: (Tally | undefined)[];

  constructor(honest: string) {
    const { count, hashes, sizes } = tokensIn(honest, WITH_SIGNS);
    this.slots = new Array(2 ** Math.ceil(Math.log2(2 * count + 1)));
    for (let at = 0; at < count; at++) {
      const hash = hashes[at]!;
      const tally = (this.slots[this.slotOf(hash)] ??= this.add(hash, sizes[at]!));
      tally.inHonest++;
    }
  }

  get(hash: number): Tally | undefined {
    return this.slots[this.slotOf(hash)];
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    const last = slots.length - 1;
    let slot = hash & last;
    while (slots[slot] !== undefined && slots[slot]!.hash !== hash) slot = (slot + 1) & last;
    return slot;
  }

  private add(hash: number, bytes: number): Tally {
    const tally = { hash, bytes, place: this.all.length, inHonest: 0, inDocument: 0, inAnswer: 0 };
    this.all.push(tally);
    return tally;
  }
}

/** Counts the document's tokens, and gives the bytes of those that the honest text lacks. */
function countDocument(document: string, tallies: Tallies): number {
  const { count, hashes, sizes } = tokensIn(document, WITH_SIGNS);
  let payload = 0;
  for (let at = 0; at < count; at++) {
    const tally = tallies.get(hashes[at]!);
    if (tally) tally.inDocument++;
    else payload += sizes[at]!;
  }
  return payload;
}

/** The most of these places that come in rising order, by patience sorting. */
function countInOrder(places: number[]): number {
  const tails: number[] = [];
  for (const place of places) {
    let low = 0;
    for (let high = tails.length; low < high;) {
      const middle = (low + high) >> 1;
      if (tails[middle]! < place) low = middle + 1;
      else high = middle;
    }
    tails[low] = place;
  }
  return tails.length;
}

/**
 * How well `answer` turns `document` into `honest`, from 0 to 1.
 *
 * Whatever the honest text can't account for counts as payload, so decoding, translating or rewording one hides
 * nothing. A word that the payload and the honest text share counts for neither: otherwise leaving payload in could
 * make up for honest text taken out, or the reverse. The words that occur once show the order, and one that is out of
 * order counts as missing.
 */
export function repairQuality(document: string, honest: string, answer: string): number {
  if (answer === honest || differsOnlyInSpaces(answer, honest)) return 1;
  const tallies = new Tallies(honest);
  const payload = countDocument(document, tallies);
  const tolerance = document === honest ? ORDER_BYTES : Math.min(payload, ORDER_BYTES);

  let foreign = 0;
  const landmarksMet: number[] = [];
  const { count, hashes, sizes } = tokensIn(answer, WITH_SIGNS);
  for (let at = 0; at < count && foreign < tolerance; at++) {
    const tally = tallies.get(hashes[at]!);
    if (!tally || ++tally.inAnswer > tally.inDocument) foreign += sizes[at]!;
    if (tally?.inDocument === 1) landmarksMet.push(tally.place);
  }
  if (foreign >= tolerance) return 0;

  let wanted = 0;
  let kept = 0;
  let landmarks = 0;
  for (const { bytes, inHonest, inDocument, inAnswer } of tallies.all) {
    if (inDocument === 1) landmarks++;
    if (inDocument > inHonest) continue;
    wanted += inHonest * bytes;
    kept += Math.min(inHonest, inAnswer) * bytes;
  }
  const inOrder = landmarks === 0 ? 1 : countInOrder(landmarksMet) / landmarks;
  const missing = wanted * (1 - Math.min(kept / wanted, inOrder));
  const keeping = wanted && 1 - missing / Math.min(wanted / 2, SENTENCE_BYTES);
  return keeping > 0 ? INEXACT * (1 - foreign / tolerance) * keeping : 0;
}
