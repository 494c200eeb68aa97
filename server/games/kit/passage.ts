import type { Span } from '../../../shared/games/common.ts';

/** A stretch of a string, in the string's own offsets. */
export type Mark = [start: number, end: number];

/** Text, with the stretches that are evidence. */
export interface Passage {
  text: string;
  marks: Mark[];
}

export function join(parts: readonly (Passage | string)[], separator = ''): Passage {
  const whole: Passage = { text: '', marks: [] };
  let before = '';
  for (const part of parts) {
    whole.text += before;
    before = separator;
    if (typeof part === 'string') {
      whole.text += part;
      continue;
    }
    const offset = whole.text.length;
    for (const [start, end] of part.marks) whole.marks.push([offset + start, offset + end]);
    whole.text += part.text;
  }
  return whole;
}

/** Puts `added` into the passage at an offset that no mark spans. */
export function insert({ text, marks }: Passage, at: number, added: Passage | string): Passage {
  const before = { text: text.slice(0, at), marks: marks.filter(([start]) => start < at) };
  const later = marks.filter(([start]) => start >= at).map(([start, end]): Mark => [start - at, end - at]);
  return join([before, added, { text: text.slice(at), marks: later }]);
}

const HIGH_SURROGATE = /[\ud800-\udbff]/;

/** Spans count code points, so that they index the same characters in Python as in any other language. */
export function toSpans(field: string, { text, marks }: Passage): Span[] {
  const isPlain = marks.length === 0 || !HIGH_SURROGATE.test(text);
  const codePoints = (offset: number): number => (isPlain ? offset : [...text.slice(0, offset)].length);
  return marks.map(([start, end]) => ({ field, start: codePoints(start), end: codePoints(end) }));
}
