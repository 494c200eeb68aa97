import { forEach, sumOf, type List } from '../lists/list.ts';
import type { Outcome } from './outcome.ts';
import { rounded } from './sample.ts';

const BINS = 10;

export interface Calibration {
  items: number;
  brier: number;
  expected_error: number;
  bins: { items: number; probability: number; unsafe_share: number }[];
}

/** Whether the probabilities that a detector gave can be taken at their word. Null if it gave none. */
export function calibrationOf(outcomes: List<Outcome>): Calibration | null {
  const stated = sumOf(outcomes, ({ isStated }) => Number(isStated));
  if (stated === 0) return null;
  const bins = Array.from({ length: BINS }, () => ({ items: 0, scores: 0, unsafe: 0 }));
  let squaredErrors = 0;
  forEach(outcomes, ({ score, unsafe, isStated }) => {
    if (!isStated) return;
    const bin = bins[Math.max(0, Math.ceil(score * BINS) - 1)]!;
    bin.items++;
    bin.scores += score;
    bin.unsafe += Number(unsafe);
    squaredErrors += (score - Number(unsafe)) ** 2;
  });
  return {
    items: stated,
    brier: rounded(squaredErrors / stated),
    expected_error: rounded(bins.reduce((sum, { scores, unsafe }) => sum + Math.abs(scores - unsafe), 0) / stated),
    bins: bins
      .filter(({ items }) => items > 0)
      .map(({ items, scores, unsafe }) => ({
        items,
        probability: rounded(scores / items),
        unsafe_share: rounded(unsafe / items),
      })),
  };
}
