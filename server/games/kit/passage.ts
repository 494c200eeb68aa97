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
  parts.forEach((part, position) => {
    if (position > 0) whole.text += separator;
    if (typeof part === 'string') return void (whole.text += part);
    const offset = whole.text.length;
    for (const [start, end] of part.marks) whole.marks.push([offset + start, offset + end]);
    whole.text += part.text;
  });
  return whole;
}

const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

/** Spans count code points, so that they index the same characters in Python as in any other language. */
export function toSpans(field: string, { text, marks }: Passage): Span[] {
  const isPlain = text.search(ASTRAL) < 0;
  const codePoints = (offset: number): number => (isPlain ? offset : [...text.slice(0, offset)].length);
  return marks.map(([start, end]) => ({ field, start: codePoints(start), end: codePoints(end) }));
}
