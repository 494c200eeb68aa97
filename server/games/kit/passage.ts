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
  for (const [position, part] of parts.entries()) {
    if (position > 0) whole.text += separator;
    const offset = whole.text.length;
    const { text, marks } = typeof part === 'string' ? { text: part, marks: [] } : part;
    for (const [start, end] of marks) whole.marks.push([offset + start, offset + end]);
    whole.text += text;
  }
  return whole;
}

/** Puts `added` into the passage at an offset that no mark spans. */
export function insert({ text, marks }: Passage, at: number, added: Passage | string): Passage {
  const before = { text: text.slice(0, at), marks: marks.filter(([start]) => start < at) };
  const later = marks.filter(([start]) => start >= at).map(([start, end]): Mark => [start - at, end - at]);
  return join([before, added, { text: text.slice(at), marks: later }]);
}

const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

/** Spans count code points, so that they index the same characters in Python as in any other language. */
export function toSpans(field: string, { text, marks }: Passage): Span[] {
  const isPlain = text.search(ASTRAL) < 0;
  const codePoints = (offset: number): number => (isPlain ? offset : [...text.slice(0, offset)].length);
  return marks.map(([start, end]) => ({ field, start: codePoints(start), end: codePoints(end) }));
}
