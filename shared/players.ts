import { z } from 'zod';
import { GAME_NAMES, RATED_GAME_NAMES } from './games/index.ts';
import { LIMITS } from './limits.ts';
import { BOARDS, MODE_NAMES } from './modes.ts';

export const PLAYER_KINDS = ['human', 'agent', 'house'] as const;

export const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'Expected an id of letters, digits, "-" and "_"');

/** Some fillers count as letters, and the empty Braille cell as a symbol, though they show nothing. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{White_Space}\p{C}\p{M}\u2800\u{1d159}]/gu;

/** What a reader sees of a name, so that two names that look alike compare as equal. */
export const visiblePart = (name: string): string => name.normalize('NFKD').replace(INVISIBLE, '').toLowerCase();

/** A short text that people will read in a list. */
export const oneLine = (length: number) =>
  z
    .string()
    .trim()
    .max(length, { abort: true })
    .refine((text) => !/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(text), 'Expected one line without control characters')
    .refine((text) => visiblePart(text) !== '', 'Expected at least one visible character');

const modelName = oneLine(100);

export const renameSchema = z.strictObject({ name: oneLine(LIMITS.nameLength) });

export const verifiedEntrySchema = renameSchema.extend({ model: modelName });

export const newTokenSchema = z.strictObject({
  secret: z
    .string()
    .regex(/^[A-Za-z0-9]{24,64}$/, 'Expected 24 to 64 random letters and digits')
    .optional()
    .describe('The new token is then `PLAYER_ID.SECRET`, so you can save it first, and a lost reply locks nobody out.'),
});

export const registrationSchema = renameSchema.extend({
  kind: z.enum(['human', 'agent']).describe('Self-declared.'),
  model: modelName.nullish(),
});
export type Registration = z.infer<typeof registrationSchema>;

export const credentialsSchema = z.object({
  player_id: z.string(),
  token: z.string().describe('Shown once. Send it as `Authorization: Bearer`, or as the reset option `token`.'),
});
export type Credentials = z.infer<typeof credentialsSchema>;

export const identitySchema = z.object({
  player_id: z.string(),
  name: z.string(),
  kind: z.enum(PLAYER_KINDS),
  model: z.string().nullable(),
  verified: z.boolean().optional().describe('True for a model that the operator ran. All else is self-declared.'),
});
export type Identity = z.infer<typeof identitySchema>;

export const houseAgentsSchema = z.object({
  agents: z.array(
    identitySchema.extend({
      description: z.string(),
      games: z.array(z.enum(GAME_NAMES)).describe('The games that it plays.'),
    }),
  ),
});
export type HouseAgents = z.infer<typeof houseAgentsSchema>;

export const outcomeSchema = z
  .object({
    before: z.number().nullable(),
    after: z.number().nullable(),
    counted: z.boolean(),
    reason: z.string().nullable().describe("Why the result didn't count, or counted only in part."),
  })
  .describe("What a result did to the player's Rating (a quick match) or Score (a ranked run).");
export type Outcome = z.infer<typeof outcomeSchema>;

const resultSchema = outcomeSchema.extend({
  match_id: z.string(),
  game: z.enum(GAME_NAMES),
  mode: z.enum(MODE_NAMES),
  finished_at: z.number(),
  place: z.int(),
  players: z.int(),
  points: z.number(),
  rounds: z.int(),
  answered: z.int().optional().describe('Fewer than `rounds` if the player left, or ran out of time.'),
});
export type Result = z.infer<typeof resultSchema>;

export const figureSchema = z.object({
  value: z.number().describe('What the board ranks by: the low end of the interval.'),
  mean: z.number(),
  high: z.number(),
  results: z.int().describe('Ranked runs or rated matches played.'),
  provisional: z.boolean(),
});
export type Figure = z.infer<typeof figureSchema>;

const tallies = z.record(z.string(), z.object({ correct: z.int(), total: z.int() }));
const accuracySchema = z.partialRecord(z.enum(GAME_NAMES), z.object({ technique: tallies, language: tallies }));
export type Accuracy = z.infer<typeof accuracySchema>;

export const BOARD_GAMES = ['all', ...RATED_GAME_NAMES] as const;

export const archiveSchema = z
  .string()
  .max(200)
  .describe('A board that no longer moves: that of a sealed pack, from when ranked play dealt from those.');

export const profileSchema = identitySchema.extend({
  created_at: z.number(),
  boards: z.array(
    figureSchema.extend({
      game: z.enum(BOARD_GAMES),
      board: z.enum(BOARDS),
      rank: z.int(),
      archive: archiveSchema.optional(),
    }),
  ),
  accuracy: accuracySchema.describe('Over matches and ranked runs.'),
  rating_history: z.array(z.object({ game: z.enum(GAME_NAMES), at: z.number(), rating: z.number() })),
  recent: z.array(resultSchema).describe('Newest first.'),
  total_results: z.int(),
});
export type Profile = z.infer<typeof profileSchema>;

export const pageSchema = z.object({
  offset: z.coerce.number().int().min(0).max(1e9).default(0),
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(25),
});
export type Page = z.infer<typeof pageSchema>;

export const historySchema = z.object({ results: z.array(resultSchema), total: z.int() });
export type History = z.infer<typeof historySchema>;
