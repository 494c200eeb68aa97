import { wilson } from '../../../arena/ladder/wilson.ts';
import { forEach, mapped, sumOf, type List } from '../lists/list.ts';

export const Z_95 = 1.96;

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Measure extends Estimate {
  /** How many texts it rests on. */
  count: number;
  /** How far each family pulls the value from where the others would put it. It stands at the family's first text. */
  pulls: List<number>;
}

export interface Mean extends Measure {
  families: number;
  /** How many independent texts these would be worth, if the texts of a family always agreed. */
  leastCount: number;
  /** How many independent texts these are worth. */
  effectiveCount: number;
}

const dot = (a: List<number>, b: List<number>): number => sumOf(a, (value, at) => value * b.at(at)!);
const squares = (list: List<number>): number => sumOf(list, (value) => value ** 2);

/** A spread that is measured on few families is uncertain itself. This widens it as Student's t does, closely. */
function smallSampleFactor(families: number): number {
  const freedom = families - 1;
  const t = Z_95 + 2.4 / freedom + 3 / freedom ** 2;
  return (families / freedom) * (t / Z_95) ** 2;
}

/** How many independent texts would give a share this much spread (Korn and Graubard's effective sample size). */
export function effectiveCount(
  value: number,
  pulls: List<number>,
  families: number,
  least: number,
  most: number,
): number {
  const variance = squares(pulls) * smallSampleFactor(families);
  return Math.min(most, Math.max(least, (value * (1 - value)) / variance || 0));
}

export function estimateOf(value: number, count: number): Estimate {
  const [low, high] = wilson(value, count);
  return { value, low: Math.max(0, low), high: Math.min(1, high) };
}

/**
 * The mean of one value from 0 to 1 for each text. NaN leaves a text out, and if that leaves none the mean is null.
 * Texts of one family are alike, so they are worth less than as many independent ones. One with no family stands alone.
 */
export function meanOf<Text extends { family?: string }>(
  texts: List<Text>,
  valueOf: (text: Text) => number,
): Mean | null {
  const named = new Map<string, { first: number; sum: number; size: number }>();
  let [total, count, alone] = [0, 0, 0];
  forEach(texts, (text, position) => {
    const { family } = text;
    if (family !== undefined && !named.has(family)) named.set(family, { first: position, sum: 0, size: 0 });
    const own = valueOf(text);
    if (Number.isNaN(own)) return;
    total += own;
    count++;
    if (family === undefined) {
      alone++;
    } else {
      named.get(family)!.sum += own;
      named.get(family)!.size++;
    }
  });
  if (count === 0) return null;
  const value = total / count;
  const pulls = mapped(texts, (text, position) => {
    if (text.family === undefined) return (valueOf(text) - value) / count || 0;
    const { first, sum, size } = named.get(text.family)!;
    return position === first ? (sum - value * size) / count : 0;
  });
  const sizes = Array.from(named.values(), ({ size }) => size);
  const families = alone + sumOf(sizes, Math.sign);
  const leastCount = count ** 2 / (alone + squares(sizes));
  const effective = effectiveCount(value, pulls, families, leastCount, count);
  return { ...estimateOf(value, effective), count, pulls, families, leastCount, effectiveCount: effective };
}

/** `a - b`, on one sample. Its interval comes from theirs and from how they move together (Newcombe's method). */
export function difference(a: Measure, b: Measure): Measure {
  const correlation = dot(a.pulls, b.pulls) / Math.sqrt(squares(a.pulls) * squares(b.pulls)) || 0;
  const margin = (ofA: number, ofB: number): number =>
    Math.sqrt(Math.max(0, ofA ** 2 + ofB ** 2 - 2 * correlation * ofA * ofB));
  const value = a.value - b.value;
  return {
    value,
    low: value - margin(a.value - a.low, b.high - b.value),
    high: value + margin(a.high - a.value, b.value - b.low),
    count: Math.min(a.count, b.count),
    pulls: mapped(a.pulls, (pull, at) => pull - b.pulls.at(at)!),
  };
}

/** Widens each side of an interval by an error that is independent of it. */
export const widened = <Figure extends Estimate>(figure: Figure, below: number, above: number, floor = 0): Figure => ({
  ...figure,
  low: Math.max(floor, figure.value - Math.hypot(figure.value - figure.low, below)),
  high: Math.min(1, figure.value + Math.hypot(figure.high - figure.value, above)),
});

/** `a - b`, for two detectors on the same texts. If they agreed on all, they could still differ on the next. */
export function pairedDifference(a: Measure, b: Measure): Estimate {
  const oneText = Z_95 / Math.min(a.count, b.count);
  return widened(difference(a, b), oneText, oneText, -1);
}

export const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

/** A figure as a report holds it. */
export const reported = (figure: Estimate | null): Estimate | null =>
  figure && { value: rounded(figure.value), low: rounded(figure.low), high: rounded(figure.high) };
