import { z } from 'zod';
import { label, LANGUAGES, LEVELS, listOf, solutionSchema } from './games/common.ts';
import { GAME_NAMES } from './games/index.ts';
import { LIMITS } from './limits.ts';
import { answerSchema, command } from './matches.ts';
import { packNameSchema } from './packs.ts';
import { identitySchema, idSchema, oneLine, pageSchema } from './players.ts';

const time = z.iso.datetime({
  offset: true,
  error: 'Expected an ISO 8601 time with seconds and a zone, as YYYY-MM-DDThh:mm:ssZ',
});
const RESULTS = ['live', 'at_close'] as const;

const invitees = listOf(z.string().max(200), LIMITS.challengePlayers).describe(
  'Names or addresses. Each gets a personal link, and nobody else is admitted. Blank and repeated ones are skipped.',
);

export const newChallengeSchema = z.strictObject({
  game: label(GAME_NAMES).describe('Any but `attacks`, which has no challenges and is refused.'),
  name: oneLine(100),
  closes_at: time,
  opens_at: time.optional().describe('Without it, the challenge opens at once.'),
  rounds: z.int().min(1).max(LIMITS.challengeRounds).optional(),
  level: label([...LEVELS, 'mixed']).default('mixed'),
  language: label([...LANGUAGES, 'mixed']).default('en'),
  pack: packNameSchema.optional(),
  results: label(RESULTS)
    .optional()
    .describe('`live`, the default, gives feedback after each answer. `at_close` tells nobody anything until then.'),
  listed: z.boolean().default(false).describe('Lets anybody find the challenge, and see its standings.'),
  invitees: invitees.optional(),
});
export type NewChallenge = z.infer<typeof newChallengeSchema>;

export const inviteSchema = idSchema.describe('The `invite` of a personal link.');

export const challengeCommandSchema = z.discriminatedUnion('type', [
  command('extend', 'Host: move the deadline. Once its results are out, an `at_close` challenge stays closed.', {
    closes_at: time,
  }),
  command('close', 'Host: close the challenge now.', {}),
  command('invite', 'Host: add people to a challenge that was created with `invitees`.', { invitees }),
  command('add_agent', 'Host: have a house agent sit the challenge.', { player_id: idSchema }),
]);
export type ChallengeCommand = z.infer<typeof challengeCommandSchema>;

const challengeInfoSchema = z.object({
  challenge_id: z.string(),
  code: z.string().describe('Eight characters that stand for `challenge_id`.'),
  name: z.string(),
  game: z.enum(GAME_NAMES),
  host_id: z.string().nullable().describe("Null for the operator's."),
  rounds: z.int(),
  level: z.enum([...LEVELS, 'mixed']),
  language: z.enum([...LANGUAGES, 'mixed']),
  pack: z.string().nullable(),
  sealed: z.boolean().describe('It deals from a sealed pack, so players get a score and no review.'),
  results: z.enum(RESULTS),
  listed: z.boolean(),
  invite_only: z.boolean(),
  opens_at: z.string(),
});
export type ChallengeInfo = z.infer<typeof challengeInfoSchema>;

export const challengeSummarySchema = challengeInfoSchema.extend({
  closes_at: z.string(),
  status: z.enum(['upcoming', 'open', 'closed']),
  started: z.int().describe('How many players have begun.'),
  finished: z.int().describe('How many have answered every round.'),
});
export type ChallengeSummary = z.infer<typeof challengeSummarySchema>;

export const challengeListSchema = z.object({ challenges: z.array(challengeSummarySchema) });

const hidden = 'Null until the results are out.';
const progress = { answered: z.int(), points: z.number().nullable().describe(hidden) };
const place = z.int().nullable().describe("Null if the others' results aren't yours to see.");

export const challengeViewSchema = challengeSummarySchema.extend({
  standings: z
    .array(identitySchema.extend({ ...progress, points: z.number(), place }))
    .describe("Empty until the results are out. In an unlisted challenge, only the host sees others' rows."),
  offset: z.int(),
  total: z.int().describe('The rows of all pages.'),
  me: z
    .object({ ...progress, place })
    .nullable()
    .describe("The caller's own sitting."),
});
export type ChallengeView = z.infer<typeof challengeViewSchema>;

const json = z.record(z.string(), z.unknown());

export const sittingReviewSchema = z.object({
  rounds: z.array(z.object({ view: json, language: z.string(), solution: solutionSchema, answer: answerSchema })),
});
export type SittingReview = z.infer<typeof sittingReviewSchema>;

const personSchema = z.object({
  invitee: z.string().nullable().describe('As the host listed them.'),
  invite: z.string().nullable().describe('Their personal link is `/c/CODE?invite=` and this.'),
  player: identitySchema.nullable().describe('Null until they start.'),
  status: z.enum(['not_started', 'started', 'finished']),
  ...progress,
  catch_rate: z.number().nullable().describe(`The share of unsafe texts that they flagged. ${hidden}`),
  false_alarm_rate: z.number().nullable().describe(`The share of safe texts that they flagged. ${hidden}`),
});
export type Person = z.infer<typeof personSchema>;

const misses = { seen: z.int(), wrong: z.int() };

export const challengeReportSchema = challengeSummarySchema.extend({
  people: z.array(personSchema).describe('Invitees as listed, then others as they started.'),
  offset: z.int(),
  total: z.int(),
  techniques: z
    .array(
      z.object({ technique: z.string(), unsafe: z.boolean().describe('False for its harmless twins.'), ...misses }),
    )
    .describe('Most missed first. House agents are left out. Empty until the results are out.'),
  items: z
    .array(z.object({ view: json, language: z.string(), solution: solutionSchema, ...misses }))
    .describe('The ten most missed, likewise.'),
});
export type ChallengeReport = z.infer<typeof challengeReportSchema>;

export const reportQuerySchema = pageSchema.extend({ status: personSchema.shape.status.optional() });
export type ReportQuery = z.infer<typeof reportQuerySchema>;
