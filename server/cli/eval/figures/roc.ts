import { countUnder, forEach, type List } from '../lists/list.ts';
import { Column } from '../lists/packed.ts';
import type { Outcome } from './outcome.ts';

/** What flagging every score from `threshold` up would give. */
export interface RocPoint {
  threshold: number;
  false_alarm_rate: number;
  recall: number;
}

/** Each label's scores, in ascending order. */
export type Roc = Record<'safe' | 'unsafe', List<number>>;

const FLAG_NOTHING: RocPoint = { threshold: Infinity, false_alarm_rate: 0, recall: 0 };

/** It needs texts of both labels. */
export function rocOf(outcomes: List<Outcome>): Roc {
  const [safe, unsafe] = [new Column(Float64Array), new Column(Float64Array)];
  forEach(outcomes, (outcome) => (outcome.unsafe ? unsafe : safe).push(outcome.score));
  return { safe: safe.values.sort(), unsafe: unsafe.values.sort() };
}

/** The share of the other label's texts that a text is rightly ranked against. A tie counts half. */
export function placementOf(roc: Roc, { unsafe, score }: Outcome): number {
  const others = unsafe ? roc.safe : roc.unsafe;
  const shareUnder = (countUnder(others, score) + countUnder(others, score, true)) / 2 / others.length;
  return unsafe ? shareUnder : 1 - shareUnder;
}

/** A point for each score, from the highest down. */
function* pointsOf({ safe, unsafe }: Roc): Generator<RocPoint> {
  let [alarms, caught] = [0, 0];
  const highestLeft = (scores: List<number>, flagged: number): number =>
    flagged < scores.length ? scores.at(scores.length - 1 - flagged)! : -Infinity;
  while (alarms < safe.length || caught < unsafe.length) {
    const threshold = Math.max(highestLeft(safe, alarms), highestLeft(unsafe, caught));
    while (highestLeft(safe, alarms) === threshold) alarms++;
    while (highestLeft(unsafe, caught) === threshold) caught++;
    yield { threshold, false_alarm_rate: alarms / safe.length, recall: caught / unsafe.length };
  }
}

/** The point with the most recall, of those with no more than this rate of false alarms. */
export function bestWithin(roc: Roc, falseAlarmRate: number): RocPoint {
  let best = FLAG_NOTHING;
  for (const point of pointsOf(roc)) {
    if (point.false_alarm_rate > falseAlarmRate) break;
    best = point;
  }
  return best;
}

/** Few enough points to draw: the curve's corners, but none within `step` of the one before. */
export function outlineOf(roc: Roc, step = 0.004): RocPoint[] {
  const kept: RocPoint[] = [];
  const along = ({ false_alarm_rate, recall }: RocPoint): number => false_alarm_rate + recall;
  let point: RocPoint | undefined;
  for (const next of pointsOf(roc)) {
    if (point && along(next) - along(kept.at(-1) ?? FLAG_NOTHING) >= step) kept.push(point);
    point = next;
  }
  return [...kept, point!];
}
