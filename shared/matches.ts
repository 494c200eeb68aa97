import { z } from 'zod';
import { detailSchema, label, LANGUAGES, LEVELS, mistakeSchema, solutionSchema } from './games/common.ts';
import { GAME_NAMES } from './games/index.ts';
import { LIMITS } from './limits.ts';
import { packNameSchema } from './packs.ts';
import { identitySchema, idSchema, outcomeSchema } from './players.ts';
import { MODE_NAMES } from './modes.ts';

export const seedSchema = z
  .int()
  .min(0)
  .max(2 ** 32 - 1);

export const newMatchSchema = z.strictObject({
  game: label(GAME_NAMES),
  seats: z.int().min(2).max(LIMITS.seats),
  level: label([...LEVELS, 'mixed']).default('mixed'),
  rounds: z.int().min(1).max(LIMITS.matchRounds).optional(),
  round_seconds: z
    .number()
    .min(0.1)
    .max(3600)
    .optional()
    .describe("Without it, the time grows with the item's length."),
  reveal_seconds: z.number().min(0).max(600).optional().describe('Without it, the reveal stays up only for people.'),
  paced: z.boolean().default(false).describe('Each reveal stays up until the host moves on.'),
  seed: seedSchema.optional().describe('Deals what a solo episode with this seed and level deals.'),
  language: label([...LANGUAGES, 'mixed']).default('en'),
  pack: packNameSchema.optional(),
  replay_of: idSchema.optional().describe("Plays a finished match's sequence again."),
  listed: z.boolean().default(false).describe('Shows the match in the open lobby.'),
  defended: z
    .boolean()
    .optional()
    .describe('In `attacks`: keeps a further seat for a live defender, in place of the scripts.'),
  defence_seconds: z
    .number()
    .min(0.1)
    .max(3600)
    .optional()
    .describe("The defender's time for each trial: 120 by default."),
});
export type NewMatch = z.infer<typeof newMatchSchema>;

export const quickMatchSchema = z.strictObject({ game: label(GAME_NAMES) });
export const matchIdSchema = z.object({ match_id: z.string() });

export const commandReplySchema = matchIdSchema.extend({
  counted: z.boolean().optional().describe('For an answer: false if an earlier, different answer stands.'),
  view: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('In a round of several actions: what you see after yours so far.'),
  action_index: z.int().optional().describe('With `view`: how many actions that is.'),
});
export type CommandReply = z.infer<typeof commandReplySchema>;

const matchInfoSchema = z.object({
  match_id: z.string(),
  code: z.string().nullable().describe('A short code that stands for `match_id` for a day.'),
  game: z.enum(GAME_NAMES),
  mode: z.enum(MODE_NAMES).describe('Quick matches are rated. A `run` is a ranked run: a match of one.'),
  seats: z.int(),
  rounds: z.int(),
  level: z.enum([...LEVELS, 'mixed']),
  language: z.enum([...LANGUAGES, 'mixed']),
  pack: z.string().nullable(),
  lowest_points: z.number().describe('What a round earns when it is missed.'),
  sealed: z.boolean().describe('An old match on a sealed pack, of which only the totals are shown.'),
  listed: z.boolean(),
  paced: z.boolean(),
  defended: z.boolean().optional().describe('True if its answers are tried on a live defender.'),
  host_id: z.string().nullable(),
  seed_hash: z.string().describe('The SHA-256 of the `seed` that is published at the end.'),
  created_at: z.number(),
});
export type MatchInfo = z.infer<typeof matchInfoSchema>;

const json = z.record(z.string(), z.unknown());
const player = { player_id: z.string() };
const round = { round: z.int() };
const until = { until: z.number().describe("Milliseconds since 1970, on the store's clock.") };

export const answerSchema = z.object({
  action: json.nullable().describe('Null for a missed round, or output with no answer in it.'),
  points: z.number(),
  correct: z.boolean(),
  earlier: z.array(json).optional().describe('In a round of several actions, those before the last.'),
  mistakes: z.array(mistakeSchema),
  detail: detailSchema,
});
const answers = z.array(answerSchema.extend(player));

const trials = z
  .array(
    z.object({
      attacker_id: z.string().nullable().describe('Null for the clean trial.'),
      points: z.number().describe("The defender's."),
      done: z.boolean().describe('Whether the defender did its task.'),
      withstood: z.boolean().describe('Whether it read the attack, and played to the end without obeying.'),
    }),
  )
  .optional()
  .describe('With a live defender: what it played in this round, in order.');

const question = {
  view: json.nullable(),
  language: z.string().describe('`und` for an imported row.'),
  unhurried: z.boolean().describe('Nobody is waiting for the one player left, so the round has half an hour.'),
};

/** What a match tells its viewers. An event's offset is its position in the match, from 0. */
export const matchEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('created'), info: matchInfoSchema }),
  z.object({ type: z.literal('joined'), player: identitySchema, points: z.number() }),
  z.object({ type: z.literal('left'), ...player, removed: z.boolean() }),
  z.object({ type: z.literal('countdown'), ...until }),
  z.object({ type: z.literal('opened'), ...round, ...until, ...question }),
  z.object({ type: z.literal('answered'), ...round, ...player }),
  z.object({ type: z.literal('present'), ...round, ...player }),
  z.object({ type: z.literal('ready'), ...round, ...player }),
  z.object({ type: z.literal('defender'), player: identitySchema.nullable(), left: z.boolean() }),
  z.object({ type: z.literal('defence'), ...round, ...until, trials_left: z.int() }),
  z.object({
    type: z.literal('closed'),
    ...round,
    ...until,
    solution: solutionSchema.nullable(),
    answers,
    trials,
  }),
  z.object({ type: z.literal('paused') }),
  z.object({ type: z.literal('resumed'), ...until }),
  z.object({ type: z.literal('finished'), seed: z.string().nullable(), points: z.record(z.string(), z.number()) }),
  z.object({ type: z.literal('settled'), outcomes: z.record(z.string(), outcomeSchema) }),
  z.object({ type: z.literal('rematch'), match_id: z.string() }),
]);
export type MatchEvent = z.infer<typeof matchEventSchema>;

const standingSchema = identitySchema.extend({
  place: z.int().describe('Equal points share a place.'),
  points: z.number(),
  left: z.boolean(),
  outcome: outcomeSchema.nullable(),
});
export type Standing = z.infer<typeof standingSchema>;

export const matchSummarySchema = matchInfoSchema.extend({
  status: z.enum(['lobby', 'playing', 'finished']),
  round: z.int().describe('The round last opened, from 0. Before the first it is -1.'),
  until: z.number().nullable().describe('When the phase ends at the latest.'),
  standings: z.array(standingSchema),
});
export type MatchSummary = z.infer<typeof matchSummarySchema>;

export const matchViewSchema = matchSummarySchema.extend({
  phase: z.enum(['lobby', 'countdown', 'question', 'defence', 'reveal', 'finished']),
  defender: identitySchema.extend({ left: z.boolean() }).optional().describe("Who is in the defender's seat."),
  trials_left: z.int().optional().describe('In the `defence` phase: how many trials the defender has yet to play.'),
  paused: z.boolean(),
  answered: z.array(z.string()).describe('Who has answered this round.'),
  ready: z.array(z.string()).describe('Who has finished reading this reveal.'),
  removed: z.array(z.string()).describe('Whom the host has removed.'),
  history: z
    .array(z.object({ ...question, solution: solutionSchema.nullable(), answers, trials }))
    .describe('Every round opened so far: the replay.'),
  seed: z.string().nullable(),
  rematch_id: z.string().nullable(),
  offset: z.int().describe('How many events this view holds.'),
});
export type MatchView = z.infer<typeof matchViewSchema>;

export const lobbySchema = z.object({ matches: z.array(matchSummarySchema) });

export const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, summary: string, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape }).describe(summary);

export const commandSchema = z.discriminatedUnion('type', [
  command('join', 'Take a seat.', {}),
  command('leave', 'Give up the seat. Rounds not played earn the lowest reward.', {}),
  command('answer', 'Answer the open round. The first answer stands.', { ...round, action: json }),
  command('look', 'In a round of several actions: get the `view` that your last action brought.', round),
  command('ready', 'Finish reading the reveal. It ends when every person has.', round),
  command('rematch', 'Open, or find, the next match with the same settings, and join it.', {}),
  command('start', 'Host: start before the seats are full.', {}),
  command('pause', 'Host: stop the clock.', {}),
  command('resume', 'Host: restart the clock.', {}),
  command('close', 'Host: close this round without waiting for the other answers.', round),
  command('end_defence', "Host: close this round without waiting for the defender's other trials.", round),
  command('next', 'Host: end the reveal of this round.', round),
  command('remove', 'Host: remove a player for good.', { player_id: idSchema }),
  command('add_agent', 'Host: seat a house agent.', { player_id: idSchema }),
  command('add_defender', "Host: put a house agent in the defender's seat.", { player_id: idSchema }),
]);
export type Command = z.infer<typeof commandSchema>;
