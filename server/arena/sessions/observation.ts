import type { Review } from '../../../shared/games/common.ts';
import { verdictOf } from '../../../shared/games/index.ts';
import { roundPoints } from '../../../shared/points.ts';
import type { StepResult } from '../../../shared/openenv.ts';
import type { Game, Progress } from '../../games/game.ts';

/** Where a player stands, in an episode or a match. */
export interface Position extends Omit<Progress, 'feedback' | 'last'> {
  round: number;
  rounds: number;
  total: number;
  review: Review | null;
}

export const scoreOf = (
  game: Game,
  { total, rounds, attempts }: Pick<Position, 'total' | 'rounds' | 'attempts'>,
): number => roundPoints((total + (rounds - attempts) * game.lowestReward) / rounds);

function feedbackOf(game: Game, review: Review | null): string {
  if (!review) return '';
  return `${review.correct ? 'Correct' : 'Incorrect'}: the answer is ${verdictOf(game.name, review.answer)}. ${review.why}`;
}

/** `pending` says whether `view` is an item to answer, or the game's empty view. */
export function observe(game: Game, view: object, pending: boolean, position: Position): StepResult['observation'] {
  const { round, rounds, total, review, lives, streak, attempts, correctCount } = position;
  const progress = {
    lives,
    streak,
    attempts,
    correctCount,
    last: review,
    feedback: feedbackOf(game, review),
  };
  const observation = game.fields(view, progress) as StepResult['observation'];
  observation.round_index = round;
  observation.total_rounds = rounds;
  observation.total_score = total;
  observation.average_score = attempts && roundPoints(total / attempts);
  observation.score = scoreOf(game, position);
  observation.text = pending ? game.prompt(view) : '';
  observation.review = review;
  return observation;
}

/** The round that an action says it answers, if it says. */
export function claimedRound(action: unknown): number | undefined {
  const round = (action as { metadata?: { round_index?: unknown } } | null | undefined)?.metadata?.round_index;
  return Number.isInteger(round) ? (round as number) : undefined;
}
