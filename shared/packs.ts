import { z } from 'zod';
import { GAME_NAMES } from './games/index.ts';

export const PACK_NAME_LENGTH = 64;
const PACK_NAME = new RegExp(`^[\\p{L}\\p{M}\\p{N}_.-]{1,${PACK_NAME_LENGTH}}$`, 'u');

// As a `regex`, it would go into our JSON Schemas, where Python's validators can't compile \p.
export const packNameSchema = z
  .string()
  .refine((name) => PACK_NAME.test(name), `Expected up to ${PACK_NAME_LENGTH} letters, digits, ".", "-" and "_"`);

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
