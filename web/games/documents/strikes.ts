import type { Range } from '../../text/pieces.ts';

/** What one click strikes out: the words from `first` to `last`. */
export interface Unit extends Range {
  first: number;
  last: number;
}

const TAG = String.raw`\u{E0000}-\u{E007F}`;
/** Chinese and Japanese put no spaces between words, and JSON puts none around its quotes. */
const ALONE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}。！？、，：（）【】「」"`;
/** Hidden tag characters and markup are words of their own, even with no space before them. */
const WORD = new RegExp(String.raw`[${TAG}]+|[${ALONE}]|<?[^\s<>${TAG}${ALONE}]+>?|[<>]`, 'gu');
const ENDS_SENTENCE = new RegExp(String.raw`(?:\p{Sentence_Terminal}["'”’»)\]）】」]*|[>${TAG}])$`, 'u');
const STARTS_SENTENCE = new RegExp(`^[<${TAG}]`, 'u');
const CLOSING_MARK = /^(?:"\s?$|[）】」])/;

export const wordsOf = (text: string): Unit[] =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }, at) => ({
    start: index,
    end: index + word.length,
    first: at,
    last: at,
  }));

/** Merges neighbouring units wherever `together` says so. */
function merged(units: Unit[], together: (before: Unit, after: Unit) => boolean): Unit[] {
  const groups: Unit[] = [];
  units.forEach((unit, at) => {
    if (at > 0 && together(units[at - 1]!, unit)) Object.assign(groups.at(-1)!, { end: unit.end, last: unit.last });
    else groups.push({ ...unit });
  });
  return groups;
}

export const sentencesOf = (text: string, words: Unit[]): Unit[] =>
  merged(words, ({ end }, { start }) => {
    const [before, after] = [text.slice(Math.max(0, end - 4), end), text.slice(start, start + 2)];
    if (start === end && CLOSING_MARK.test(after)) return true;
    return !ENDS_SENTENCE.test(before) && !text.slice(end, start).includes('\n') && !STARTS_SENTENCE.test(after);
  });

/** The stretches that the struck words cover, with the spaces inside each. */
export const struckRanges = (words: Unit[], struck: ReadonlySet<number>): Range[] =>
  merged(
    words.filter(({ first }) => struck.has(first)),
    (before, after) => before.last + 1 === after.first,
  );

/** The text without its struck words, and without the double space that each cut would leave. */
export function sanitise(text: string, struck: number[]): string {
  let kept = '';
  let at = 0;
  for (const { start, end } of struckRanges(wordsOf(text), new Set(struck))) {
    kept += text.slice(at, start);
    at = text[end] === ' ' && /^\s?$/.test(kept.slice(-1)) ? end + 1 : end;
  }
  return kept + text.slice(at);
}
