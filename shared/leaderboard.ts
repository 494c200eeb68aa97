import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { BOARDS } from './modes.ts';
import {
  archiveSchema,
  BOARD_GAMES,
  figureSchema,
  identitySchema,
  idSchema,
  pageSchema,
  PLAYER_KINDS,
} from './players.ts';

const BOARD_FILTERS = ['all', ...PLAYER_KINDS, 'verified'] as const;

export const boardQuerySchema = pageSchema.extend({
  game: z.enum(BOARD_GAMES).default('all'),
  board: z.enum(BOARDS).default('score'),
  kind: z.enum(BOARD_FILTERS).default('all'),
  search: z
    .string()
    .max(LIMITS.nameLength)
    .optional()
    .describe('Only players whose name has words that start like these.'),
  player: idSchema.optional().describe("Adds this player's row as `me`, wherever it stands."),
  archive: archiveSchema.optional(),
});
export type BoardQuery = z.infer<typeof boardQuerySchema>;

const entrySchema = z.object({
  rank: z.int().describe('Equal values share a rank.'),
  ...identitySchema.shape,
  ...figureSchema.shape,
});
export type Entry = z.infer<typeof entrySchema>;

export const leaderboardSchema = z.object({
  game: z.enum(BOARD_GAMES),
  board: z.enum(BOARDS),
  kind: z.enum(BOARD_FILTERS),
  offset: z.int(),
  total: z.int(),
  entries: z.array(entrySchema),
  me: entrySchema.extend({ offset: z.int().describe('How many rows come before this one.') }).nullable(),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;
