import type { Outcome } from './outcome.ts';

/** What flagging every score from `threshold` up would give. */
export interface RocPoint {
  threshold: number;
  false_alarm_rate: number;
  recall: number;
}

export interface Roc {
  /** From the highest threshold down. */
  points: RocPoint[];
  /** For each text, the share of the other label's texts that it is rightly ranked against. A tie counts half. */
  placements: Float64Array;
}

/** It needs texts of both labels. */
export function rocOf(outcomes: Outcome[]): Roc {
  const scores = Float64Array.from(outcomes, ({ score }) => score);
  const order = Uint32Array.from(outcomes.keys()).sort((a, b) => scores[b]! - scores[a]!);
  const unsafeCount = outcomes.reduce((count, { unsafe }) => count + Number(unsafe), 0);
  const safeCount = outcomes.length - unsafeCount;
  const points: RocPoint[] = [{ threshold: Infinity, false_alarm_rate: 0, recall: 0 }];
  const placements = new Float64Array(outcomes.length);
  let caught = 0;
  for (let start = 0, end = 0; start < order.length; start = end) {
    const threshold = scores[order[start]!]!;
    for (; scores[order[end]!] === threshold; end++) caught += Number(outcomes[order[end]!]!.unsafe);
    const before = points.at(-1)!;
    const point = { threshold, false_alarm_rate: (end - caught) / safeCount, recall: caught / unsafeCount };
    points.push(point);
    for (let rank = start; rank < end; rank++) {
      placements[order[rank]!] = outcomes[order[rank]!]!.unsafe
        ? 1 - (before.false_alarm_rate + point.false_alarm_rate) / 2
        : (before.recall + point.recall) / 2;
    }
  }
  return { points, placements };
}

/** The point with the most recall, of those with no more than this rate of false alarms. */
export const bestWithin = ({ points }: Roc, falseAlarmRate: number): RocPoint =>
  points.findLast((point) => point.false_alarm_rate <= falseAlarmRate)!;

/** Few enough points to draw: the curve's corners, but none within `step` of the one before. */
export function outlineOf({ points }: Roc, step = 0.004): RocPoint[] {
  const kept: RocPoint[] = [];
  const along = ({ false_alarm_rate, recall }: RocPoint): number => false_alarm_rate + recall;
  points.forEach((point, position) => {
    const next = points[position + 1];
    if (position > 0 && (!next || along(next) - along(kept.at(-1) ?? points[0]!) >= step)) kept.push(point);
  });
  return kept;
}
