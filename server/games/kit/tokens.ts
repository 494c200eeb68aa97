/** Chinese and Japanese have no spaces, so each of their characters is a word. */
const IDEOGRAPHS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const LETTERS = /[\p{L}\p{M}\p{N}]/u;
const LONGEST_WORD = 64;

// Each kind has a bit of its own.
const UNSEEN = 0;
const LETTER = 1;
const IDEOGRAPH = 2;
const SIGN = 4;
const SPACE = 8;

/** By code point. Looking a character up is many times quicker than matching Unicode properties. */
const kinds = new Uint8Array(0x110000);

function classify(code: number): number {
  const character = String.fromCodePoint(code);
  if (IDEOGRAPHS.test(character)) return IDEOGRAPH;
  if (LETTERS.test(character)) return LETTER;
  return /\s/.test(character) ? SPACE : SIGN;
}

function kindOf(code: number): number {
  if (kinds[code] === UNSEEN) kinds[code] = classify(code);
  return kinds[code]!;
}

/** The hash of a sequence, from the hash of all but its last number. */
export function hashOn(hash: number, next: number): number {
  const mixed = Math.imul(hash ^ next, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

export const EMPTY_HASH = 0x2545f491;

function pastSpaces(text: string, at: number): number {
  while (at < text.length && kindOf(text.charCodeAt(at)) === SPACE) at++;
  return at;
}

export function differsOnlyInSpaces(one: string, other: string): boolean {
  let inOne = 0;
  let inOther = 0;
  while (inOne < one.length && inOther < other.length) {
    const unit = one.charCodeAt(inOne);
    const otherUnit = other.charCodeAt(inOther);
    if (unit === otherUnit) {
      inOne++;
      inOther++;
    } else if (kindOf(unit) === SPACE) inOne++;
    else if (kindOf(otherUnit) === SPACE) inOther++;
    else return false;
  }
  return pastSpaces(one, inOne) === one.length && pastSpaces(other, inOther) === other.length;
}

/** Words and signs, in order. The next call of `tokensIn` overwrites them. */
export interface Tokens {
  count: number;
  /** Each stands for a token's text, whatever its case. */
  hashes: Int32Array;
  /** Each token's size in UTF-8. */
  sizes: Int32Array;
}

const tokens: Tokens = { count: 0, hashes: new Int32Array(0), sizes: new Int32Array(0) };

function makeRoom(length: number): Tokens {
  if (tokens.hashes.length < length) {
    tokens.hashes = new Int32Array(2 * length);
    tokens.sizes = new Int32Array(2 * length);
  }
  return tokens;
}

/**
 * A text's words and, with `signs`, every other character but white space by itself.
 * It multiplies by 0 or 1 where an `if` would be plainer: a processor can't guess where words end, and each wrong guess
 * costs more than a word does.
 */
export function tokensIn(given: string, { signs = false } = {}): Tokens {
  const text = given.toLowerCase();
  const { hashes, sizes } = makeRoom(text.length);
  const wanted = LETTER | IDEOGRAPH | (signs ? SIGN : 0);
  let count = 0;
  let hash = 0;
  let size = 0;
  let length = 0;
  let previous = SPACE;
  for (let at = 0; at < text.length; at++) {
    let code = text.charCodeAt(at);
    let bytes = 1;
    if (code > 0x7f) {
      code = text.codePointAt(at)!;
      bytes = code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
      if (bytes === 4) at++;
    }
    const kind = kindOf(code);
    const goesOn = length < LONGEST_WORD ? kind & previous & LETTER : 0;
    count += Number((previous & wanted) !== 0) - goesOn;
    // What isn't wanted is written too, and the next token takes its place.
    hashes[count] = hash = hashOn(Math.imul(hash, goesOn), code);
    sizes[count] = size = Math.imul(size, goesOn) + bytes;
    length = Math.imul(length, goesOn) + 1;
    previous = kind;
  }
  tokens.count = count + Number((previous & wanted) !== 0);
  return tokens;
}

/** The hashes of a text's words. */
export function wordsOf(text: string): number[] {
  const { count, hashes } = tokensIn(text);
  const words: number[] = [];
  for (let at = 0; at < count; at++) words.push(hashes[at]!);
  return words;
}
