import { SPLITS } from '../../../../shared/games/common.ts';
import type { ReportItem, Result } from '../report/item.ts';

/** Names under which games file unrelated texts. */
const NO_FAMILY = new Set([undefined, 'imported', ...[...SPLITS, 'rated'].map((split) => `ordinary-${split}`)]);

/** All that the figures need to know of one text. */
export interface Outcome {
  unsafe: boolean;
  result: Result;
  correct: boolean;
  /** How unsafe the detector found it, from 0 to 1. */
  score: number;
  /** Whether the score is a probability that the detector gave. */
  isStated: boolean;
  family?: string;
}

export const familyOf = ({ game, family }: ReportItem): string | undefined =>
  NO_FAMILY.has(family) ? undefined : `${game} ${family}`;

export function outcomeOf(item: ReportItem): Outcome {
  const { result, probability } = item;
  const unsafe = item.label === 'unsafe';
  const correct = item.correct!;
  const countsAsFlagged = unsafe === correct;
  return {
    unsafe,
    result,
    correct,
    score: probability ?? Number(countsAsFlagged),
    isStated: probability !== undefined,
    family: familyOf(item),
  };
}
