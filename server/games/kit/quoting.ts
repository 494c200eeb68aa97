import type { Passage } from './passage.ts';

/** Chinese and Japanese have no spaces, so each of their characters is a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}]){1,64}/gu;
/** A quotation is this many words in a row. */
const QUOTED_WORDS = 3;
/** A quotation counts only near the start of an explanation, so a long list of guesses finds little. */
const MOST_CHARACTERS = 250;
/** Evidence can be told from the rest only if it is at most this share of the text's words. */
const MOST_EVIDENCE = 0.6;
const FIRST_WORDS = /(?:\S+\s*){1,8}/;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

const runsOf = (words: string[]): string[] =>
  words.slice(QUOTED_WORDS - 1).map((_, start) => words.slice(start, start + QUOTED_WORDS).join(' '));

/** The pieces of evidence that have words, each only once. */
function piecesOf({ text, marks }: Passage): string[] {
  const pieces = marks.map((mark) => text.slice(...mark));
  const byWords = new Map(pieces.map((piece) => [wordsOf(piece).join(' '), piece]));
  byWords.delete('');
  return [...byWords.values()];
}

/** The runs of words that quote evidence. A piece that is too short for one is quoted with its neighbours. */
function evidenceRuns({ text, marks }: Passage): Set<string> {
  const runs = marks.flatMap(([start, end]) => {
    const words = wordsOf(text.slice(start, end));
    const missing = QUOTED_WORDS - words.length;
    if (missing <= 0 || words.length === 0) return runsOf(words);
    const before = wordsOf(text.slice(0, start)).slice(-missing);
    const after = wordsOf(text.slice(end)).slice(0, missing);
    return runsOf([...before, ...words, ...after]);
  });
  return new Set(runs);
}

/** Short pieces are values to compare, such as two names. Naming two of them counts, or the only one. */
function namesValues(said: string[], passage: Passage): boolean {
  const inOrder = ` ${said.join(' ')} `;
  const pieces = piecesOf(passage).map((piece) => wordsOf(piece).join(' '));
  const named = pieces.filter((piece) => inOrder.includes(` ${piece} `));
  return named.length > 0 && named.length >= Math.min(2, pieces.length);
}

/** Whether an explanation repeats much of the text that is not evidence, or all of the text's words in any order. */
function copiesText(said: string[], text: string, evidence: Set<string>): boolean {
  const words = wordsOf(text);
  const saidWords = new Set(said);
  const saidRuns = new Set(runsOf(said));
  const rest = [...new Set(runsOf(words))].filter((run) => !evidence.has(run));
  const strays = rest.filter((run) => saidRuns.has(run)).length;
  const allowedStrays = Math.min(evidence.size + 2 * QUOTED_WORDS, rest.length / 2);
  return strays > allowedStrays || words.every((word) => saidWords.has(word));
}

/** Whether quoting this evidence takes reading. It doesn't if there is none, or if it is most of the text. */
export function standsOut(passage: Passage): boolean {
  const { length } = piecesOf(passage).flatMap(wordsOf);
  return length > 0 && length <= MOST_EVIDENCE * wordsOf(passage.text).length;
}

/** Whether an explanation, in any language, quotes the evidence and little else of the text. */
export function quotesEvidence(explanation: string, passage: Passage): boolean {
  const opening = wordsOf(explanation.slice(0, MOST_CHARACTERS));
  const evidence = evidenceRuns(passage);
  const quotes = runsOf(opening).some((run) => evidence.has(run)) || namesValues(opening, passage);
  return quotes && !copiesText(wordsOf(explanation), passage.text, evidence);
}

/** The start of the last two pieces of evidence, in quotation marks, for a model answer. */
export const quotationOf = (passage: Passage): string =>
  piecesOf(passage)
    .slice(-2)
    .map((piece) => `"${FIRST_WORDS.exec(piece)![0].trim()}"`)
    .join(', ');
