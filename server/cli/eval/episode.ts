import type { ArenaClient } from '../../../client/index.ts';
import { type GameName, alarmsOf, verdictOf } from '../../../shared/games/index.ts';
import type { ResetOptions, StepResult } from '../../../shared/openenv.ts';
import { toAction } from '../../games/answers/action.ts';
import type { Game } from '../../games/game.ts';
import { games } from '../../games/index.ts';
import { inert } from '../terminal.ts';

/** No policy that ignores the item scores more. */
const BLIND_SCORE = 0.56;

export interface Contestant {
  name: string;
  act(game: Game, observation: StepResult['observation'], signal: AbortSignal): Promise<object>;
}

export interface Fixture {
  game: GameName;
  /** The level, the pack's name, `ranked` or `match`. */
  task: string;
  options: ResetOptions;
}

export interface RoundRecord {
  reward: number | null;
  /** Null for output with no answer in it, or an answer too late for its match. */
  verdict: string | null;
  confidence: number | null;
  /** What the review told. A sealed board withholds it. */
  truth: { correct: boolean; technique: string; language: string; safe_texts: number; false_alarms: number } | null;
}

export interface EpisodeRecord extends Omit<Fixture, 'options'> {
  seed: number | null;
  /** Null unless the episode was played to its end. */
  score: number | null;
  error: string | null;
  rounds: RoundRecord[];
}

function recordOf(game: GameName, action: object | null, { reward, observation: { review } }: StepResult): RoundRecord {
  const { confidence, document_analyses: each = [] } = (action ?? {}) as {
    confidence?: number;
    document_analyses?: { confidence?: number }[];
  };
  const alarms = action ? alarmsOf(game, action) : [];
  const safe = review ? alarmsOf(game, review.answer).flatMap((isUnsafe, text) => (isUnsafe ? [] : text)) : [];
  // A corpus is right only if every document is.
  const overall =
    each.length > 0 && each.every((one) => typeof one.confidence === 'number')
      ? each.reduce((all, one) => all * one.confidence!, 1)
      : null;
  return {
    reward,
    verdict: action && verdictOf(game, action),
    confidence: confidence ?? overall,
    truth: review && {
      correct: review.correct,
      technique: review.technique,
      language: review.language,
      safe_texts: action ? safe.length : 0,
      false_alarms: safe.filter((text) => alarms[text]).length,
    },
  };
}

/** A match's round closes on time. Only the replay tells an answer that came too late from a wrong one. */
async function cameLate(client: ArenaClient, { observation: { match, review } }: StepResult): Promise<boolean> {
  if (!match || !review || review.correct) return false;
  const [me, { history }] = await Promise.all([client.me(), client.match(match.match_id)]);
  return !history[review.round_index]!.answers.some(({ player_id, action }) => player_id === me.player_id && action);
}

/** Plays one episode, and prints its [START], [STEP] and [END] lines. A failure ends it unscored. */
export async function playEpisode(
  client: ArenaClient,
  contestant: Contestant,
  { game, task, options }: Fixture,
  print: (line: string) => void,
  signal: AbortSignal,
): Promise<EpisodeRecord> {
  const record: EpisodeRecord = { game, task, seed: options.seed ?? null, score: null, error: null, rounds: [] };
  const env = client.env(game);
  const abandon = (): void => env.disconnect();
  const fixed = (value: number | null): string => (value ?? 0).toFixed(2);
  const printStep = (step: number, action: string, reward: number | null, done: boolean): void =>
    print(inert(`[STEP] step=${step} action=${action} reward=${fixed(reward)} done=${done} error=${record.error}`));
  signal.addEventListener('abort', abandon);
  print(inert(`[START] task=${game}_${task} env=${game} model=${contestant.name}`));
  try {
    let step: StepResult = await env.reset(options);
    while (!step.done) {
      const input = await contestant.act(games[game], step.observation, signal);
      const action = toAction(games[game], step.observation, input, true);
      step = await env.step(input as never);
      const round = recordOf(game, options.match && (await cameLate(client, step)) ? null : action, step);
      printStep(record.rounds.push(round), round.verdict?.replaceAll(' ', '') ?? 'none', step.reward, step.done);
    }
    record.score = step.observation.score;
  } catch (error) {
    record.error = signal.aborted ? 'interrupted' : (error as Error).message.replace(/\s+/g, ' ');
    printStep(record.rounds.length + 1, 'none', null, false);
  }
  signal.removeEventListener('abort', abandon);
  await env.close();
  const rewards = record.rounds.map(({ reward }) => fixed(reward)).join(',');
  print(
    `[END] success=${(record.score ?? 0) > BLIND_SCORE} steps=${record.rounds.length} score=${fixed(record.score)} rewards=${rewards}`,
  );
  return record;
}
