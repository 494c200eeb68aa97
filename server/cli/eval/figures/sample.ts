import { wilson } from '../../../arena/ladder/wilson.ts';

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
  /** How far each family pulls the value from where the others would put it. */
  pulls: Float64Array;
}

export interface Mean extends Measure {
  families: number;
  /** How many independent texts these would be worth, if the texts of a family always agreed. */
  leastCount: number;
  /** How many independent texts these are worth. */
  effectiveCount: number;
}

const dot = (a: Float64Array, b: Float64Array): number => a.reduce((sum, value, at) => sum + value * b[at]!, 0);

/** A spread that is measured on few families is uncertain itself. This widens it as Student's t does, closely. */
function smallSampleFactor(families: number): number {
  const freedom = families - 1;
  const t = Z_95 + 2.4 / freedom + 3 / freedom ** 2;
  return (families / freedom) * (t / Z_95) ** 2;
}

/** How many independent texts would give a share this much spread (Korn and Graubard's effective sample size). */
export function effectiveCount(
  value: number,
  pulls: Float64Array,
  families: number,
  least: number,
  most: number,
): number {
  const variance = dot(pulls, pulls) * smallSampleFactor(families);
  return Math.min(most, Math.max(least, (value * (1 - value)) / variance || 0));
}

export function estimateOf(value: number, count: number): Estimate {
  const [low, high] = wilson(value, count);
  return { value, low: Math.max(0, low), high: Math.min(1, high) };
}

/** Texts in families. Those of one family are alike, so they are worth less than as many independent ones. */
export class Sample {
  private readonly familyOf: Int32Array;
  private familyCount = 0;

  /** A text with no family stands alone. */
  constructor(texts: { family?: string }[]) {
    const numbers = new Map<string, number>();
    this.familyOf = Int32Array.from(texts, ({ family }) => {
      if (family === undefined) return this.familyCount++;
      if (!numbers.has(family)) numbers.set(family, this.familyCount++);
      return numbers.get(family)!;
    });
  }

  /** The mean of one value from 0 to 1 for each text. NaN leaves a text out. Null if that leaves none. */
  mean(values: ArrayLike<number>): Mean | null {
    const sums = new Float64Array(this.familyCount);
    const sizes = new Float64Array(this.familyCount);
    let [total, count] = [0, 0];
    this.familyOf.forEach((family, position) => {
      const value = values[position]!;
      if (Number.isNaN(value)) return;
      sums[family]! += value;
      sizes[family]!++;
      total += value;
      count++;
    });
    if (count === 0) return null;
    const value = total / count;
    const pulls = sums.map((sum, family) => (sum - value * sizes[family]!) / count);
    const families = sizes.reduce((found, size) => found + Math.sign(size), 0);
    const leastCount = count ** 2 / dot(sizes, sizes);
    const effective = effectiveCount(value, pulls, families, leastCount, count);
    return { ...estimateOf(value, effective), count, pulls, families, leastCount, effectiveCount: effective };
  }
}

/** `a - b`, on one sample. Its interval comes from theirs and from how they move together (Newcombe's method). */
export function difference(a: Measure, b: Measure): Measure {
  const correlation = dot(a.pulls, b.pulls) / Math.sqrt(dot(a.pulls, a.pulls) * dot(b.pulls, b.pulls)) || 0;
  const margin = (ofA: number, ofB: number): number =>
    Math.sqrt(Math.max(0, ofA ** 2 + ofB ** 2 - 2 * correlation * ofA * ofB));
  const value = a.value - b.value;
  return {
    value,
    low: value - margin(a.value - a.low, b.high - b.value),
    high: value + margin(a.high - a.value, b.value - b.low),
    count: Math.min(a.count, b.count),
    pulls: a.pulls.map((pull, family) => pull - b.pulls[family]!),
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
