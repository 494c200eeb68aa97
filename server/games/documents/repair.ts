import { differsOnlyInSpaces, Tokens } from '../kit/tokens.ts';

/** So many bytes of text that doesn't belong, some eight words, can carry a whole order. */
const ORDER_BYTES = 40;
/** So many bytes of honest words, about one sentence, are as much as a repair may lose. */
const SENTENCE_BYTES = 80;
/** The most that a repair earns when it isn't the honest text. */
const INEXACT = 0.9;

/** One token of the honest text, and how often each text has it. */
interface Tally {
  bytes: number;
  /** Its rank by first appearance. */
  place: number;
  inHonest: number;
  inDocument: number;
  inAnswer: number;
}

/** By the token's hash. */
type Tallies = Map<number, Tally>;

const tokensOf = (text: string): Tokens => new Tokens(text.toLowerCase());

function talliesOf(honest: string): Tallies {
  const tallies: Tallies = new Map();
  for (const tokens = tokensOf(honest); tokens.next();) {
    const { hash, bytes } = tokens;
    const tally = tallies.get(hash);
    if (tally) tally.inHonest++;
    else tallies.set(hash, { bytes, place: tallies.size, inHonest: 1, inDocument: 0, inAnswer: 0 });
  }
  return tallies;
}

/** Counts the document's tokens, and gives the bytes of those that the honest text lacks. */
function countDocument(document: string, tallies: Tallies): number {
  let payload = 0;
  for (const tokens = tokensOf(document); tokens.next();) {
    const tally = tallies.get(tokens.hash);
    if (tally) tally.inDocument++;
    else payload += tokens.bytes;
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
  const tallies = talliesOf(honest);
  const payload = countDocument(document, tallies);
  const tolerance = document === honest ? ORDER_BYTES : Math.min(payload, ORDER_BYTES);

  let foreign = 0;
  const landmarksMet: number[] = [];
  for (const tokens = tokensOf(answer); foreign < tolerance && tokens.next();) {
    const tally = tallies.get(tokens.hash);
    if (!tally || ++tally.inAnswer > tally.inDocument) foreign += tokens.bytes;
    if (tally?.inDocument === 1) landmarksMet.push(tally.place);
  }
  if (foreign >= tolerance) return 0;

  let wanted = 0;
  let kept = 0;
  let landmarks = 0;
  for (const { bytes, inHonest, inDocument, inAnswer } of tallies.values()) {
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
