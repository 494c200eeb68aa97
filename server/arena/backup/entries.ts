import { z } from 'zod';
import { durableKind } from '../durable.ts';

// A backup is JSON Lines: a header, then each key's value and the pieces of its log, then an end that counts them.

export const headerSchema = z.object({ type: z.literal('shield-arena-backup'), format: z.number() });

const key = z.string().refine((name) => durableKind(name) !== undefined, "That isn't a key that an arena keeps.");

const valueSchema = z.object({ type: z.literal('value'), key, value: z.string() });
const logSchema = z.object({
  type: z.literal('log'),
  key: key.refine((name) => durableKind(name)?.append !== undefined, 'That key has no log.'),
  entries: z.array(
    z.union([z.array(z.looseObject({ type: z.string() })).min(1), z.looseObject({ match_id: z.string() })]),
  ),
});
export type Piece = z.infer<typeof valueSchema | typeof logSchema>;

export const lineSchema = z.discriminatedUnion('type', [
  valueSchema,
  logSchema,
  z.object({ type: z.literal('end'), entries: z.int() }),
  // The first release wrote a match, or a player, as one line.
  z.object({ type: z.literal('match'), id: z.string(), log: logSchema.shape.entries.min(1) }),
  z.object({
    type: z.literal('player'),
    player: z.looseObject({ identity: z.looseObject({ player_id: z.string() }) }),
    results: logSchema.shape.entries,
  }),
]);
export type Line = z.infer<typeof lineSchema>;

export function piecesOf(line: Line): Piece[] {
  if (line.type === 'match') return [{ type: 'log', key: `match:${line.id}`, entries: line.log }];
  if (line.type !== 'player') return line.type === 'end' ? [] : [line];
  const playerKey = `player:${line.player.identity.player_id}`;
  return [
    { type: 'value', key: playerKey, value: JSON.stringify(line.player) },
    { type: 'log', key: playerKey, entries: line.results },
  ];
}
