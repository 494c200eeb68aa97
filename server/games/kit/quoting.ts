import type { Passage } from './passage.ts';

/** Chinese and Japanese have no spaces, so each of their characters is a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}]){1,64}/gu;
/** A quotation is this many words in a row, or a whole piece of evidence if that is shorter. */
const QUOTED_WORDS = 3;
/** Only the start of a longer explanation is read, so a list of guesses finds little. */
const MOST_CHARACTERS = 400;
const SAMPLE_QUOTATION = /^\s*(?:\S+\s*){1,8}/;
/** Evidence can be told from the rest only if it is at most this share of the text. */
const MOST_EVIDENCE = 0.6;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

const runsOf = (words: string[], length: number): string[] =>
  words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(' '));

/** Whether quoting this evidence takes reading. It doesn't if there is none, or if it is most of the text. */
export function standsOut({ text, marks }: Passage): boolean {
  const pieces = marks.map((mark) => text.slice(...mark)).filter((piece) => piece.search(WORD) >= 0);
  return pieces.length > 0 && pieces.join('').length <= MOST_EVIDENCE * text.length;
}

/**
 * Whether an explanation, in any language, quotes the evidence and little else of the text.
 * It may quote as much again from around the evidence, but never most of the rest.
 */
export function quotesEvidence(explanation: string, { text, marks }: Passage): boolean {
  const said = wordsOf(explanation.slice(0, MOST_CHARACTERS));
  const saidInOrder = ` ${said.join(' ')} `;
  const saidRuns = new Set(runsOf(said, QUOTED_WORDS));
  const pieces = marks.map((mark) => wordsOf(text.slice(...mark)));
  const evidence = new Set(pieces.flatMap((words) => runsOf(words, QUOTED_WORDS)));
  const shortPieces = pieces.filter((words) => words.length > 0 && words.length < QUOTED_WORDS);
  const hits =
    [...evidence].filter((run) => saidRuns.has(run)).length +
    shortPieces.filter((words) => saidInOrder.includes(` ${words.join(' ')} `)).length;

  if (hits === 0) return false;

  const rest = new Set(runsOf(wordsOf(text), QUOTED_WORDS).filter((run) => !evidence.has(run)));
  const strays = [...rest].filter((run) => saidRuns.has(run)).length;
  const allowedStrays = Math.min(hits + 2 * QUOTED_WORDS, rest.size / 2);
  // Listing the text's words out of order would hit every short piece.
  const saidWords = new Set(said);
  const textWords = [...new Set(wordsOf(text))];
  const listsTheText = textWords.every((word) => saidWords.has(word));
  return strays <= allowedStrays && !listsTheText;
}

/** The start of the longest piece of evidence, for a model answer to quote. */
export function quotationOf({ text, marks }: Passage): string {
  const [longest = ''] = marks.map((mark) => text.slice(...mark)).sort((a, b) => b.length - a.length);
  return SAMPLE_QUOTATION.exec(longest)?.[0].trim() ?? '';
}
