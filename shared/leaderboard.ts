import { z } from 'zod';
import { BOARD_GAMES, figureSchema, identitySchema, idSchema, pageSchema, PLAYER_KINDS } from './players.ts';
import { BOARDS } from './modes.ts';

export const boardQuerySchema = pageSchema.extend({
  game: z.enum(BOARD_GAMES).default('all'),
  board: z.enum(BOARDS).default('score'),
  kind: z.enum(['all', ...PLAYER_KINDS]).default('all'),
  book: z.enum(['current', 'open']).default('current').describe('`open` shows the open-book board of a sealed game.'),
  player: idSchema.optional().describe("Adds this player's row as `me`, wherever it stands."),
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
  kind: z.enum(['all', ...PLAYER_KINDS]),
  book: z.enum(['open', 'sealed']).describe('An open-book board deals from content that anyone can read.'),
  offset: z.int(),
  total: z.int(),
  entries: z.array(entrySchema),
  me: entrySchema.nullable(),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;
