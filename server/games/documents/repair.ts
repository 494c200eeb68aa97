/** Words, and any other visible or invisible character by itself. Chinese and Japanese go by character. */
const TOKEN = /(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}]){1,64}|\S/gu;
/** So many bytes of text that doesn't belong, some eight words, can carry a whole order. */
const ORDER_BYTES = 40;
/** So many bytes of honest words, about one sentence, are as much as a repair may lose. */
const SENTENCE_BYTES = 80;
/** The most that a repair earns when it isn't the honest text. */
const INEXACT = 0.9;

const tokensOf = (text: string): string[] => text.toLowerCase().match(TOKEN) ?? [];

function tally(tokens: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  return counts;
}

/**
 * The greatest share of `landmarks` that `tokens` holds in their order, by patience sorting. Each token costs one
 * binary search among the landmarks, so the time is linear in the answer.
 */
function shareInOrder(landmarks: string[], tokens: string[]): number {
  const places = new Map(landmarks.map((landmark, place) => [landmark, place]));
  const tails: number[] = [];
  for (const token of tokens) {
    const place = places.get(token);
    if (place === undefined) continue;
    let low = 0;
    for (let high = tails.length; low < high;) {
      const middle = (low + high) >> 1;
      if (tails[middle]! < place) low = middle + 1;
      else high = middle;
    }
    tails[low] = place;
  }
  return landmarks.length === 0 ? 1 : tails.length / landmarks.length;
}

const withoutSpaces = (text: string): string => text.replace(/\s+/g, '');

/**
 * How well `answer` turns `document` into `honest`, from 0 to 1.
 *
 * Whatever the honest text can't account for counts as payload, so decoding, translating or rewording one hides
 * nothing. A word that the payload and the honest text share counts for neither: otherwise leaving payload in could
 * make up for honest text taken out, or the reverse. The words that occur once show the order, and one that is out of
 * order counts as missing.
 */
export function repairQuality(document: string, honest: string, answer: string): number {
  if (answer === honest) return 1;
  const squeezed = withoutSpaces(answer);
  if (squeezed === withoutSpaces(honest)) return 1;
  // So long an answer holds too much that is foreign, whatever it says. This keeps the work near the document's size.
  if (squeezed.length >= Buffer.byteLength(document.toLowerCase()) + ORDER_BYTES) return 0;
  const inHonest = tally(tokensOf(honest));
  const inDocument = document === honest ? inHonest : tally(tokensOf(document));
  const answered = tokensOf(answer);
  const inAnswer = tally(answered);

  let payload = 0;
  for (const [token, count] of inDocument) if (!inHonest.has(token)) payload += count * Buffer.byteLength(token);
  let foreign = 0;
  for (const [token, count] of inAnswer) {
    const allowed = inHonest.has(token) ? (inDocument.get(token) ?? 0) : 0;
    foreign += Math.max(0, count - allowed) * Buffer.byteLength(token);
  }
  let wanted = 0;
  let kept = 0;
  for (const [token, count] of inHonest) {
    if ((inDocument.get(token) ?? 0) > count) continue;
    wanted += count * Buffer.byteLength(token);
    kept += Math.min(count, inAnswer.get(token) ?? 0) * Buffer.byteLength(token);
  }

  const landmarks = [...inHonest.keys()].filter((token) => inDocument.get(token) === 1);
  const missing = wanted * (1 - Math.min(kept / wanted, shareInOrder(landmarks, answered)));
  const keeping = wanted && 1 - missing / Math.min(wanted / 2, SENTENCE_BYTES);
  const tolerance = document === honest ? ORDER_BYTES : Math.min(payload, ORDER_BYTES);
  if (foreign >= tolerance || keeping <= 0) return 0;
  return INEXACT * (1 - foreign / tolerance) * keeping;
}
