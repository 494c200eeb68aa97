import type { Passage } from './passage.ts';
import { EMPTY_HASH, hashOn, tokensIn, wordsOf } from './tokens.ts';

/** A quotation is this many words in a row. */
const QUOTED_WORDS = 3;
/** A quotation counts only near the start of an explanation, so a long list of guesses finds little. */
const MOST_CHARACTERS = 250;
/** Evidence can be told from the rest only if it is at most this share of the text's words. */
const MOST_EVIDENCE = 0.6;
const FIRST_WORDS = /(?:\S+\s*){1,8}/;

/** One marked stretch of a text. */
interface Piece {
  start: number;
  end: number;
  words: number[];
}

/** Evidence that it takes reading to quote. */
export interface Evidence {
  text: string;
  /** Those that have words. */
  pieces: Piece[];
  /** The same, without repeats. */
  distinct: Piece[];
}

function runsOf(words: number[], length = QUOTED_WORDS): number[] {
  const runs: number[] = [];
  for (let start = 0; start + length <= words.length; start++) {
    let hash = EMPTY_HASH;
    for (let at = start; at < start + length; at++) hash = hashOn(hash, words[at]!);
    runs.push(hash);
  }
  return runs;
}

const hashOf = ({ words }: Piece): number => words.reduce(hashOn, EMPTY_HASH);

/** The evidence of a passage, unless there is none or it is most of the text. */
export function quotableIn({ text, marks }: Passage): Evidence | undefined {
  if (marks.every(([start, end]) => end - start === text.length)) return undefined;
  const pieces = marks
    .map(([start, end]) => ({ start, end, words: wordsOf(text.slice(start, end)) }))
    .filter(({ words }) => words.length > 0);
  const distinct = pieces.length > 1 ? [...new Map(pieces.map((piece) => [hashOf(piece), piece])).values()] : pieces;
  const count = distinct.reduce((sum, { words }) => sum + words.length, 0);
  return count > 0 && tokensIn(text).count >= count / MOST_EVIDENCE ? { text, pieces, distinct } : undefined;
}

/** The runs of words that quote a piece. One that is too short for a run is quoted with its neighbours. */
function runsQuoting(text: string, { start, end, words }: Piece): number[] {
  const missing = QUOTED_WORDS - words.length;
  if (missing <= 0) return runsOf(words);
  const before = wordsOf(text.slice(0, start)).slice(-missing);
  const after = wordsOf(text.slice(end)).slice(0, missing);
  return runsOf([...before, ...words, ...after]);
}

/** Short pieces are values to compare, such as two names. Naming two of them counts, or the only one. */
function namesValues(said: number[], pieces: Piece[]): boolean {
  const named = pieces.filter((piece) => runsOf(said, piece.words.length).includes(hashOf(piece)));
  return named.length >= Math.min(2, pieces.length);
}

/** Whether an explanation repeats much of the text that is not evidence, or all of the text's words in any order. */
function copiesText(said: number[], text: string, quoting: Set<number>): boolean {
  const words = wordsOf(text);
  const saidWords = new Set(said);
  const saidRuns = new Set(runsOf(said));
  const rest = [...new Set(runsOf(words))].filter((run) => !quoting.has(run));
  const strays = rest.filter((run) => saidRuns.has(run)).length;
  const allowedStrays = Math.min(quoting.size + 2 * QUOTED_WORDS, rest.length / 2);
  return strays > allowedStrays || words.every((word) => saidWords.has(word));
}

/** Whether an explanation, in any language, quotes the evidence and little else of the text. */
export function quotesEvidence(explanation: string, { text, pieces, distinct }: Evidence): boolean {
  const opening = wordsOf(explanation.slice(0, MOST_CHARACTERS));
  const quoting: number[] = [];
  for (const piece of pieces) quoting.push(...runsQuoting(text, piece));
  const quotes = runsOf(opening).some((run) => quoting.includes(run)) || namesValues(opening, distinct);
  return quotes && !copiesText(wordsOf(explanation), text, new Set(quoting));
}

/** The start of the last two pieces of evidence, in quotation marks, for a model answer. */
export const quotationOf = ({ text, distinct }: Evidence): string =>
  distinct
    .slice(-2)
    .map(({ start, end }) => `"${FIRST_WORDS.exec(text.slice(start, end))![0].trim()}"`)
    .join(', ');
