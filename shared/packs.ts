import { z } from 'zod';
import { GAME_NAMES } from './games/index.ts';

export const packNameSchema = z.string().regex(/^[\w.-]{1,64}$/, 'Expected up to 64 letters, digits, ".", "-" and "_"');

const packSchema = z.object({
  name: packNameSchema,
  game: z.enum(GAME_NAMES),
  rows: z.int(),
  unsafe_rows: z.int(),
  source: z.string().nullable(),
  licence: z.string().nullable(),
});
export type PackInfo = z.infer<typeof packSchema>;

export const packListSchema = z.object({ packs: z.array(packSchema) });
export type PackList = z.infer<typeof packListSchema>;
