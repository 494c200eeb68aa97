import { z } from 'zod';
import { idSchema, identitySchema, resultSchema } from '../../../shared/players.ts';

/** A backup is JSON Lines: a header, these entries, and an end that counts them. */
export const headerSchema = z.object({ type: z.literal('shield-arena-backup'), format: z.number() });

export const entrySchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('match'),
    id: idSchema,
    log: z.array(z.array(z.looseObject({ type: z.string() })).min(1)).min(1),
  }),
  z.object({
    type: z.literal('player'),
    player: z.looseObject({ identity: identitySchema }),
    results: z.array(resultSchema),
  }),
  // Packs, and each player's open ranked run and quick match.
  z.object({ type: z.literal('value'), key: z.string().regex(/^(packs$|(pack|run|booking):)/), value: z.string() }),
  z.object({ type: z.literal('end'), entries: z.int() }),
]);
export type BackupEntry = z.infer<typeof entrySchema>;
