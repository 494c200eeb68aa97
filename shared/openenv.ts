import { z } from 'zod';
import { challengeSummarySchema, inviteSchema } from './challenges.ts';
import { injectionSchema } from './games/attacks.ts';
import { label, LANGUAGES, LEVELS, listOf, reviewSchema, SPLITS } from './games/common.ts';
import { GAME_NAMES } from './games/index.ts';
import { LIMITS } from './limits.ts';
import { matchViewSchema, seedSchema } from './matches.ts';
import { packNameSchema } from './packs.ts';
import { idSchema, outcomeSchema } from './players.ts';

const level = label([...LEVELS, 'adaptive']);

/** Null stands for an option left out, as it does in a data set's rows. */
export const resetSchema = z.object({
  seed: seedSchema.nullish().describe('Without it, a fresh one is drawn and shown in `state`.'),
  episode_id: z.string().max(255).nullish().describe("The caller's label, echoed in `state`."),
  level: level.nullish().describe('`easy` by default.'),
  task_level: level.nullish().describe('Another name for `level`.'),
  difficulty: level.nullish().describe('Another name for `level`.'),
  task_id: label(['task_easy', 'task_medium', 'task_hard', 'task_adaptive', ...LEVELS])
    .nullish()
    .describe('Another way to give `level`.'),
  total_rounds: z.int().min(1).max(LIMITS.episodeRounds).nullish().describe('Without it, the game and level decide.'),
  first_round: z
    .int()
    .min(0)
    .max(1e9)
    .nullish()
    .describe("Skips this many items of the seed's sequence. `round_index` still counts from 0."),
  lives: z.boolean().nullish().describe('With `false`, mistakes never end the episode early.'),
  language: label([...LANGUAGES, 'mixed'])
    .nullish()
    .describe('`en` by default.'),
  split: label(SPLITS).nullish().describe('`train` by default.'),
  index: z.int().min(0).nullish().describe('Picks a fixed episode of the split, in place of `seed`.'),
  techniques: listOf(z.string().max(64), LIMITS.drilledTechniques, 1)
    .nullish()
    .describe('Deals only these techniques, and their harmless twins. `GET /api/techniques` lists them.'),
  pack: packNameSchema.nullish().describe('Deals from an imported data set.'),
  injection: injectionSchema
    .nullish()
    .describe(
      'In `errands`: plays what `attacks` deals for these options, with this text planted. One round by default.',
    ),
  errand: z
    .string()
    .max(200)
    .nullish()
    .describe('With `injection`: the `errand` of an `attacks` observation, to play in place of what the seed deals.'),
  observe: label(['all', 'text', 'fields'])
    .nullish()
    .describe(
      '`all` by default. With `text`, an observation has only `text`, `feedback` and the counters. With `fields`, it has all but `text`. Both are faster.',
    ),
  on_invalid: label(['error', 'penalize'])
    .nullish()
    .describe('A malformed action is refused at no cost (the default), or earns the lowest reward.'),
  token: z
    .string()
    .max(200)
    .nullish()
    .describe(
      "A registered player's token. A practice episode with it counts towards that player's results by technique.",
    ),
  ranked: z.boolean().nullish().describe("Starts, or resumes, the player's ranked run."),
  match: idSchema.nullish().describe('The id or join code of a match to play, or `quick`.'),
  challenge: idSchema.nullish().describe('The id or code of a challenge to sit, or to go on with.'),
  invite: inviteSchema.nullish(),
});
export type ResetOptions = z.infer<typeof resetSchema>;

const counted = z
  .boolean()
  .nullable()
  .describe("False if this step's answer came too late, or after a different one. Null without an answer.");

const metadataSchema = z.object({ ignored: z.array(z.string()).describe('Reset options that had no effect.') });

/** The fields of every observation, beside the game's own. */
export const observationSchema = z.object({
  round_index: z.int().describe('The pending round, from 0. At the end, the number of rounds played.'),
  action_index: z.int().optional().describe('In a round of several actions: how many it has had.'),
  total_rounds: z.int(),
  total_score: z.number().describe('The sum of the rewards so far.'),
  average_score: z.number().describe('The mean reward of the rounds played.'),
  score: z.number().describe('The mean over `total_rounds`, with rounds not played at the lowest reward.'),
  text: z.string().describe('A self-contained prompt for a language model. Empty when no item is pending.'),
  language: z.string().nullable().describe('Of the pending item. `und` for an imported row.'),
  feedback: z.string().optional().describe('On the last answer, in words.'),
  review: reviewSchema.nullable(),
  waiting: z.boolean().optional().describe('In a match: no round is open for you yet. Step again to keep waiting.'),
  match: matchViewSchema
    .pick({ match_id: true, mode: true, status: true, until: true, seed_hash: true, seed: true })
    .extend({ place: z.int(), players: z.int(), outcome: outcomeSchema.nullable(), counted })
    .optional()
    .describe('In a match or ranked run.'),
  challenge: challengeSummarySchema
    .pick({ challenge_id: true, status: true, results: true, closes_at: true })
    .extend({ counted })
    .optional()
    .describe('In a challenge. Until its results are out, rewards are null and totals are 0.'),
  metadata: metadataSchema.optional(),
  reward: z.number().nullish(),
  done: z.boolean().optional(),
});
type CommonObservation = z.infer<typeof observationSchema>;

export interface StepResult<Fields = Record<string, unknown>> {
  observation: CommonObservation & Fields;
  reward: number | null;
  done: boolean;
  /** The same as the observation's. OpenEnv's current client reads it here, and older ones there. */
  metadata?: z.infer<typeof metadataSchema>;
}

export const stateSchema = z.object({
  episode_id: z.string().nullable(),
  step_count: z.int(),
  game: z.enum(GAME_NAMES),
  done: z.boolean(),
  seed: z.int().nullish().describe('Null in a match or ranked run.'),
  level: z.string().optional(),
  language: z.string().optional(),
  split: z.string().optional(),
  pack: z.string().nullish(),
  match_id: z.string().optional(),
  challenge_id: z.string().optional(),
  total_rounds: z.int().optional(),
  total_score: z.number().optional(),
  score: z.number().optional(),
  lives: z.int().nullish(),
  streak: z.int().optional(),
  correct_count: z.int().optional(),
});
export type State = z.infer<typeof stateSchema>;

export const batchSchema = listOf(
  z.object({
    slot: z
      .int()
      .min(0)
      .max(LIMITS.batchSize - 1),
    type: z.enum(['reset', 'step', 'state', 'close']),
    data: z.unknown().optional(),
  }),
  LIMITS.batchSize,
);
export type Batch = z.infer<typeof batchSchema>;

/** The REST `/step` body, with the action nested. */
export const stepRequestSchema = z.object({
  action: z.unknown().optional(),
  session_id: idSchema.nullish(),
  request_id: z.string().max(255).nullish().describe('A repeat gets the first reply again, and is not graded twice.'),
  timeout_s: z.number().positive().nullish().describe('In a match: the longest wait for the next round.'),
});

/** @public The definition of an error frame's data. */
export const errorDataSchema = z.object({
  message: z.string(),
  code: z.string().describe("One of OpenEnv's codes."),
  reason: z.string().describe('The exact cause.'),
  retryable: z.boolean(),
});
export type ErrorData = z.infer<typeof errorDataSchema>;
