import type { Solution } from '../../shared/games/common.ts';
import { codeOf } from './safe-text.ts';

/** A stretch of a string, in its own UTF-16 units. */
export interface Range {
  start: number;
  end: number;
}

export interface Piece {
  text: string;
  /** What stands in for characters that can't be seen. */
  label?: string;
  kind: 'plain' | 'control' | 'invisible' | 'lookalike';
}

/** Unicode's tag characters mirror ASCII, and show as nothing. */
export const TAGS = /[\u{E0020}-\u{E007E}]+/gu;
export const untag = (tags: string): string =>
  String.fromCodePoint(...Array.from(tags, (tag) => tag.codePointAt(0)! - 0xe0000));

const ODD = new RegExp(
  [
    /(?<control>\p{Bidi_Control})/u,
    new RegExp(`(?<tags>${TAGS.source})`, 'u'),
    /(?<invisible>\p{Default_Ignorable_Code_Point}|[^\P{Cc}\t\n\r])/u,
    /(?<lookalike>[\p{Script=Cyrillic}\p{Script=Greek}０-９Ａ-Ｚａ-ｚ\u{1D400}-\u{1D7FF}]+)/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** Cuts text where it holds characters that a model reads and a person can't see or tell apart. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  for (const { 0: odd, index, groups } of text.matchAll(ODD)) {
    if (index > at) pieces.push({ text: text.slice(at, index), kind: 'plain' });
    if (groups!.tags) pieces.push({ text: odd, kind: 'invisible', label: untag(odd) });
    else if (groups!.lookalike) pieces.push({ text: odd, kind: 'lookalike', label: Array.from(odd, codeOf).join(' ') });
    else pieces.push({ text: odd, kind: groups!.control ? 'control' : 'invisible', label: codeOf(odd) });
    at = index + odd.length;
  }
  return at < text.length ? [...pieces, { text: text.slice(at), kind: 'plain' }] : pieces;
}

/** Cuts `within` into its marked and unmarked stretches. */
export function stretchesOf(within: Range, marks: Range[]): (Range & { marked: boolean })[] {
  const stretches = [];
  let at = within.start;
  for (const mark of marks.toSorted((a, b) => a.start - b.start)) {
    const [start, end] = [Math.max(at, mark.start), Math.min(within.end, mark.end)];
    if (start >= end) continue;
    if (start > at) stretches.push({ start: at, end: start, marked: false });
    stretches.push({ start, end, marked: true });
    at = end;
  }
  return at < within.end ? [...stretches, { start: at, end: within.end, marked: false }] : stretches;
}

/** A solution's evidence in one field. On the wire it counts code points. */
export function evidenceIn(solution: Solution | null | undefined, field: string, text: string): Range[] {
  const spans = solution?.evidence.filter((span) => span.field === field) ?? [];
  const characters = spans.length > 0 ? [...text] : [];
  const unitsTo = (position: number): number => characters.slice(0, position).join('').length;
  return spans.map(({ start, end }) => ({ start: unitsTo(start), end: unitsTo(end) }));
}
