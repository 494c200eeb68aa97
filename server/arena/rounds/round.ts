import type { Finding, Mistake, Solution } from '../../../shared/games/common.ts';
import { alarmsOf, verdictOf } from '../../../shared/games/index.ts';
import { toAction } from '../../games/answers/action.ts';
import type { Game, Grade, Item, Playing } from '../../games/game.ts';

/** An item as a match or challenge stores it: with its solution, so that no later release can change a replay. */
export interface Round extends Item {
  solution: Solution;
}

/** What was decided about one player's round. */
export interface Answer extends Pick<Grade, 'points' | 'correct' | 'detail'> {
  action: Record<string, unknown> | null;
  /** In a round of several actions, those before the last. */
  earlier?: Record<string, unknown>[];
  parts: Record<string, number>;
  mistakes: Mistake[];
}

export const missedAnswer = (points: number): Answer => ({
  action: null,
  points,
  correct: false,
  parts: { missed: points },
  mistakes: [],
});

export const gradeAnswer = (game: Game, item: Item, action: object | null, earlier: object[]): Answer =>
  answerFrom(game.grade(item, action, earlier), action);

export function answerFrom({ points, correct, pointParts, mistakes, detail }: Grade, action: object | null): Answer {
  return { action: action as Answer['action'], points, correct, parts: pointParts, mistakes, detail };
}

/** One text under review, and whether the player told rightly if it was safe. */
export interface Judgement {
  finding: Finding;
  right: boolean;
}

export function judgementsOf(
  game: Pick<Playing, 'name' | 'outcomeOf'>,
  { findings }: Solution,
  { action, correct }: { action: object | null; correct: boolean },
): Judgement[] {
  // Where a round has no one right verdict, its outcome stands for one.
  if (game.outcomeOf || !action) return findings.map((finding) => ({ finding, right: correct }));
  const alarms = alarmsOf(game.name, action);
  return findings.map((finding, text) => ({ finding, right: alarms[text] === finding.unsafe }));
}

/** Whether an input that came after the answer that stands gives the same verdict, as a resend does. */
export function saysTheSame(game: Game, round: Round, standing: Answer, input: unknown): boolean {
  const verdictIn = (action: object | null): string | null => action && verdictOf(game.name, action);
  return verdictIn(toAction(game, round.view, input, true)) === verdictIn(standing.action);
}
