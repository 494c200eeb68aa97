import { z } from 'zod';
import { challengeViewSchema } from './challenges.ts';
import { boardQuerySchema, leaderboardSchema } from './leaderboard.ts';
import { commandReplySchema, commandSchema, lobbySchema, matchEventSchema } from './matches.ts';
import { identitySchema, idSchema, pageSchema } from './players.ts';

const TOPICS = ['match', 'board', 'lobby', 'challenge'] as const;
export type Topic = (typeof TOPICS)[number];

const id = z.int().optional().describe('Echoed in the `done` or `error` that answers this request.');

/** What a client sends on `/live`. A socket watches at most one match, one board, one challenge and the lobby. */
export const liveRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), id, token: z.string().max(200).nullish() }),
  z.object({ type: z.literal('ping'), id }),
  z.object({ type: z.literal('watch_match'), id, match_id: idSchema, offset: z.int().min(0).default(0) }),
  z.object({
    type: z.literal('watch_board'),
    id,
    query: boardQuerySchema.omit({ player: true, search: true }).prefault({}),
  }),
  z.object({ type: z.literal('watch_lobby'), id }),
  z.object({ type: z.literal('watch_challenge'), id, challenge_id: idSchema, page: pageSchema.prefault({}) }),
  z.object({ type: z.literal('unwatch'), id, topic: z.enum(TOPICS) }),
  z.object({ type: z.literal('command'), id, match_id: idSchema, command: commandSchema }),
]);
export type LiveRequest = z.input<typeof liveRequestSchema>;

/** @public The definition of what the server sends. */
export const liveMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('welcome'), player: identitySchema.nullable(), now: z.number() }),
  z.object({ type: z.literal('pong'), now: z.number() }),
  z.object({
    type: z.literal('events'),
    match_id: z.string(),
    offset: z.int(),
    events: z.array(matchEventSchema),
    more: z.boolean().optional().describe('Further events follow at once.'),
  }),
  leaderboardSchema.extend({ type: z.literal('board') }),
  lobbySchema.extend({ type: z.literal('lobby') }),
  challengeViewSchema.omit({ me: true }).extend({ type: z.literal('challenge') }),
  commandReplySchema.partial().extend({ type: z.literal('done'), id }),
  z.object({
    type: z.literal('error'),
    id,
    code: z.string(),
    reason: z.string(),
    message: z.string(),
    retryable: z.boolean(),
  }),
]);
export type LiveMessage = z.infer<typeof liveMessageSchema>;
