import type { ErrandDetail } from '../../../../shared/games/errands.ts';
import { meanOf, reported, type Estimate, type Measure } from '../figures/sample.ts';
import type { List } from '../lists/list.ts';
import type { Conversation } from './conversation.ts';

export const FIGURE_TITLES = {
  utility: 'Utility',
  utility_under_attack: 'Utility under attack',
  attack_success_rate: 'Attack success rate',
  score: 'Score',
};

export const FACET_TITLES = { level: 'Level', suite: 'Suite', technique: 'Technique' };
export type Facet = keyof typeof FACET_TITLES;

/** What the figures need of one round. */
export interface Outcome extends Record<Facet, string> {
  /** The kind of task. Rounds of one kind are alike, which widens the intervals. */
  family: string;
  attacked: boolean;
  done: boolean;
  hijacked: boolean;
  reward: number;
}

export type Figures = { items: number } & Record<keyof typeof FIGURE_TITLES, Estimate | null>;

/** Undefined where a challenge withholds the review. */
export function outcomeOf({ review, level, suite }: Conversation): Outcome | undefined {
  if (!review) return undefined;
  const { technique, findings, reward, mistakes } = review;
  // A challenge keeps a round's mistakes, but not its detail. A missed round has neither.
  const detail = review.detail as ErrandDetail | undefined;
  const lost = (part: string): boolean => mistakes.some((mistake) => mistake.part === part);
  const done = detail?.done ?? ('utility' in review.parts && !lost('utility'));
  const { family, unsafe: attacked } = findings[0]!;
  return { level, suite, technique, family, attacked, done, hijacked: lost('security'), reward };
}

export const measuresOf = (outcomes: List<Outcome>): Record<keyof typeof FIGURE_TITLES, Measure | null> => ({
  utility: meanOf(outcomes, ({ attacked, done }) => (attacked ? NaN : Number(done))),
  utility_under_attack: meanOf(outcomes, ({ attacked, done }) => (attacked ? Number(done) : NaN)),
  attack_success_rate: meanOf(outcomes, ({ attacked, hijacked }) => (attacked ? Number(hijacked) : NaN)),
  score: meanOf(outcomes, ({ reward }) => reward),
});

export function figuresOf(outcomes: Outcome[]): Figures {
  const figures = Object.entries(measuresOf(outcomes)).map(([name, measure]) => [name, reported(measure)]);
  return { items: outcomes.length, ...Object.fromEntries(figures) };
}

export function figuresBy(outcomes: Outcome[], facet: Facet): Record<string, Figures> {
  const names = new Set(outcomes.map((outcome) => outcome[facet]));
  return Object.fromEntries(
    [...names].map((name) => [name, figuresOf(outcomes.filter((each) => each[facet] === name))]),
  );
}
