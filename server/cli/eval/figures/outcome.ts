import { SPLITS } from '../../../../shared/games/common.ts';
import type { List } from '../lists/list.ts';
import { Column, Repeats } from '../lists/packed.ts';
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

/** Twelve bytes for each text, since little but the score differs between them. */
export class Outcomes implements List<Outcome> {
  private readonly kinds = new Repeats<Omit<Outcome, 'score'>>();
  private readonly scores = new Column(Float64Array);

  get length(): number {
    return this.scores.length;
  }

  at(position: number): Outcome {
    const { unsafe, result, correct, isStated, family } = this.kinds.at(position);
    return { unsafe, result, correct, isStated, family, score: this.scores.at(position) };
  }

  push({ unsafe, result, correct, isStated, family, score }: Outcome): void {
    this.kinds.push({ unsafe, result, correct, isStated, family });
    this.scores.push(score);
  }
}
