import type { Judgement } from '../rounds/round.ts';
import { wilson } from './wilson.ts';

/** Older answers fade once a record holds this many, so that it follows how the player reads now. */
const TEXTS_REMEMBERED = 400;
/** So wide that a guesser doesn't get past it by playing on, or with many accounts. */
export const BEYOND_LUCK = 3.3;

/** How well a player tells unsafe texts from safe ones. A round that they missed or left counts as wrong. */
export interface Reading {
  unsafe: number;
  caught: number;
  safe: number;
  passed: number;
}

export const NOTHING_READ: Reading = { unsafe: 0, caught: 0, safe: 0, passed: 0 };

export function countInto(reading: Reading, judgements: Judgement[]): Reading {
  for (const { finding, right } of judgements) {
    reading[finding.unsafe ? 'unsafe' : 'safe']++;
    reading[finding.unsafe ? 'caught' : 'passed'] += Number(right);
  }
  return reading;
}

export const readingOf = (judgements: Judgement[]): Reading => countInto({ ...NOTHING_READ }, judgements);

export function addReading(earlier: Reading, latest: Reading): Reading {
  const room = TEXTS_REMEMBERED - latest.unsafe - latest.safe;
  const weight = Math.min(1, room / (earlier.unsafe + earlier.safe));
  const sum = (field: keyof Reading): number => Math.round(100 * (weight * earlier[field] + latest[field])) / 100;
  return { unsafe: sum('unsafe'), caught: sum('caught'), safe: sum('safe'), passed: sum('passed') };
}

/**
 * The interval of the catch rate minus the false alarm rate. That is 0 for every way of answering without reading,
 * such as a coin or a constant answer, and 1 for a perfect reader.
 */
export function edgeOverChance({ unsafe, caught, safe, passed }: Reading, z: number): [low: number, high: number] {
  if (unsafe === 0 || safe === 0) return [-1, 1];
  const balancedAccuracy = (caught / unsafe + passed / safe) / 2;
  // A lopsided mix says as little as a smaller, even one.
  const evenCount = (4 * unsafe * safe) / (unsafe + safe);
  const [low, high] = wilson(balancedAccuracy, evenCount, z);
  return [2 * low - 1, 2 * high - 1];
}

export const beatsChance = (reading: Reading, z: number): boolean => edgeOverChance(reading, z)[0] > 0;
