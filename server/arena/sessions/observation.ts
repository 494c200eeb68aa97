import type { Level, Review, Solution } from '../../../shared/games/common.ts';
import { verdictOf } from '../../../shared/games/index.ts';
import type { ResetOptions, State, StepResult } from '../../../shared/openenv.ts';
import { roundPoints } from '../../../shared/points.ts';
import type { Game, Grade, Item, Playing } from '../../games/game.ts';
import { textOf, type Prompt } from '../../games/prompt.ts';
import { viewAt } from '../rounds/turn.ts';

/** The parts of an observation's `text`, for whoever encodes it. JSON leaves a symbol's property out. */
export const PROMPT = Symbol('prompt');
export type Observation = StepResult['observation'] & { [PROMPT]?: Prompt };

/** Where a player stands, in an episode, a match or a challenge. */
export interface Position {
  /** How many rounds they have played. */
  round: number;
  rounds: number;
  total: number;
  lives: number | null;
  streak: number;
  correctCount: number;
}

/** Which parts of an observation a player has asked for. */
export type Wanted = NonNullable<ResetOptions['observe']>;

/** An item to answer, and the actions that its round has had. */
interface Question {
  item: Item;
  earlier: object[];
}

/** `results` says of each round played whether it was right, as far as the player may know. */
export function positionAfter(results: (boolean | undefined)[], rounds: number, total: number): Position {
  const streak = results.length - 1 - results.findLastIndex((correct) => !correct);
  return { round: results.length, rounds, total, lives: null, streak, correctCount: results.filter(Boolean).length };
}

export type Graded = Pick<Grade, 'reward' | 'correct' | 'parts' | 'mistakes' | 'detail'>;

/** Every field is named, since V8 is slow to spread one object into another. */
export function reviewOf(round: number, language: string, solution: Solution, graded: Graded): Review {
  const { answer, earlier, why, technique, cues, evidence, findings } = solution;
  const { correct, reward, parts, mistakes, detail } = graded;
  return {
    round_index: round,
    language,
    correct,
    reward,
    parts,
    mistakes,
    detail,
    answer,
    earlier,
    why,
    technique,
    cues,
    evidence,
    findings,
  };
}

const scoreOf = (game: Playing, { total, rounds, round }: Position): number =>
  roundPoints((total + (rounds - round) * game.lowestReward) / rounds);

function feedbackOf(game: Playing, review: Review | null): string {
  if (!review) return '';
  if (game.outcomeOf) return `${review.detail ? game.outcomeOf(review.detail) : 'No answer.'} ${review.why}`;
  return `${review.correct ? 'Correct' : 'Incorrect'}: the answer is ${verdictOf(game.name, review.answer)}. ${review.why}`;
}

/** With no question pending, `pending` is the level of the empty view to show. */
export function observe(
  game: Game,
  pending: Question | Level | 'mixed',
  position: Position,
  review: Review | null,
  wanted: Wanted = 'all',
): Observation {
  const { round, rounds, total, lives, streak, correctCount } = position;
  const question = typeof pending === 'string' ? undefined : pending;
  const view = question
    ? viewAt(game, question.item, question.earlier)
    : game.emptyView(pending === 'mixed' ? 'easy' : (pending as Level));
  const progress = { lives, streak, attempts: round, correctCount, last: review, feedback: feedbackOf(game, review) };
  const observation = (
    wanted === 'text' ? { feedback: progress.feedback } : game.fields(view, progress)
  ) as Observation;
  observation.round_index = round;
  if (game.viewAfter) observation.action_index = question?.earlier.length ?? 0;
  observation.total_rounds = rounds;
  observation.total_score = total;
  observation.average_score = round && roundPoints(total / round);
  observation.score = scoreOf(game, position);
  const prompt = question && wanted !== 'fields' ? game.prompt(view) : undefined;
  observation.text = prompt ? textOf(prompt) : '';
  observation[PROMPT] = prompt;
  observation.language = question?.item.language ?? null;
  observation.review = wanted === 'text' ? null : review;
  return observation;
}

export function stateAt(game: Playing, position: Position, done: boolean): Omit<State, 'episode_id'> {
  const { round, rounds, total, lives, streak, correctCount } = position;
  return {
    step_count: round,
    game: game.name,
    done,
    total_rounds: rounds,
    total_score: total,
    score: scoreOf(game, position),
    lives,
    streak,
    correct_count: correctCount,
  };
}

/** Names the reset options that had no effect, in both places where OpenEnv's clients look. */
export function noteIgnored(result: StepResult, ignored: string[] | undefined): StepResult {
  if (ignored?.length) result.metadata = result.observation.metadata = { ignored };
  return result;
}
