/** Chinese and Japanese have no spaces, so each of their characters is a word. */
const IDEOGRAPHS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const LETTERS = /[\p{L}\p{M}\p{N}]/u;
const LONGEST_WORD = 64;

const UNSEEN = 0;
const SPACE = 1;
const LETTER = 2;
const IDEOGRAPH = 3;
const SIGN = 4;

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

function codeAt(text: string, at: number): number {
  const unit = text.charCodeAt(at);
  return unit < 0xd800 ? unit : text.codePointAt(at)!;
}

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

/** Walks through a text's words, and every other character but white space by itself, without making strings. */
export class Tokens {
  /** Stands for the current token's text. */
  hash = 0;
  /** Its size in UTF-8. */
  bytes = 0;
  isWord = false;
  start = 0;
  end = 0;

  constructor(private readonly text: string) {}

  /** Moves to the next token, if there is one. */
  next(): boolean {
    const { text } = this;
    let at = pastSpaces(text, this.end);
    if (at === text.length) return false;
    this.start = at;
    let code = codeAt(text, at);
    const kind = kindOf(code);
    const longest = kind === LETTER ? LONGEST_WORD : 1;
    let hash = EMPTY_HASH;
    let length = 0;
    let extraBytes = 0;
    do {
      hash = hashOn(hash, code);
      if (code > 0x7f) {
        extraBytes += code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
        if (code > 0xffff) at++;
      }
      at++;
      length++;
    } while (length < longest && at < text.length && kindOf((code = codeAt(text, at))) === LETTER);
    this.hash = hash;
    this.bytes = length + extraBytes;
    this.isWord = kind !== SIGN;
    this.end = at;
    return true;
  }

  nextWord(): boolean {
    while (this.next()) if (this.isWord) return true;
    return false;
  }
}

/** The hashes of a text's words, whatever their case. */
export function wordsOf(text: string): number[] {
  const words: number[] = [];
  for (const tokens = new Tokens(text.toLowerCase()); tokens.nextWord();) words.push(tokens.hash);
  return words;
}

export function hasWords(text: string, least: number): boolean {
  const tokens = new Tokens(text);
  for (let count = 0; count < least; count++) if (!tokens.nextWord()) return false;
  return true;
}
