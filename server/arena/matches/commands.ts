import { ArenaError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Command } from '../../../shared/matches.ts';
import type { Identity } from '../../../shared/players.ts';
import { toAction } from '../../games/answers/action.ts';
import type { Fact, Match, Seat } from './match.ts';
import { LONGEST_PAUSE_MS, nextRound, resume, start } from './pace.ts';

// Each rule returns the facts that follow from a request. One that has already had its effect returns none, so any
// request can be sent again.

/** Joining and pausing can be undone and done again, so they alone could grow a log without end. */
function requireRoomInLog({ interruptions }: Match): void {
  if (interruptions >= LIMITS.matchInterruptions)
    throw new ArenaError(
      'TOO_MANY_INTERRUPTIONS',
      `A match takes up to ${LIMITS.matchInterruptions} joins and pauses.`,
    );
}

export function seatOf(match: Match, playerId: string): Seat {
  const seat = match.seats.get(playerId);
  if (seat) return seat;
  if (match.removed.has(playerId)) throw new ArenaError('REMOVED_BY_HOST', 'The host removed you from this match.');
  throw new ArenaError('NO_SEAT', 'You have no seat in this match.');
}

export function join(match: Match, player: Identity): Fact[] {
  const { mode, seats } = match.setup.info;
  const seat = match.seats.get(player.player_id);
  if (seat && (!seat.left || match.phase === 'finished')) return [];
  requireRoomInLog(match);
  if (seat) return [{ type: 'joined', player }];
  if (match.removed.has(player.player_id)) seatOf(match, player.player_id);
  if (match.phase === 'finished') throw new ArenaError('MATCH_FINISHED', 'This match has finished.');
  if (mode !== 'private')
    throw new ArenaError('SEATS_FIXED', 'A rated match takes no further players. You can watch it.');
  if (match.seats.size >= seats) throw new ArenaError('MATCH_FULL', `All ${seats} seats are taken. You can watch.`);
  return [{ type: 'joined', player }];
}

export const leave = (match: Match, playerId: string): Fact[] =>
  match.phase !== 'finished' && match.seats.get(playerId)?.left === false
    ? [{ type: 'left', player_id: playerId, removed: false }]
    : [];

export const canAnswer = (match: Match, seat: Seat, round: number, now: number): boolean =>
  match.phase === 'question' && match.round === round && now < match.until && !seat.left && !seat.answers[round];

/** An answer is kept for good and sent to every viewer, so its texts may be only a little longer than the item's. */
function clipped(action: Record<string, unknown>, materials: string[]): Record<string, unknown> {
  if (JSON.stringify(action).length <= LIMITS.matchTextSlack) return action;
  const most = Math.max(...materials.map(({ length }) => length)) + LIMITS.matchTextSlack;
  const text = JSON.stringify(action, (_key, value) => (typeof value === 'string' ? value.slice(0, most) : value));
  if (text.length > LIMITS.matchAnswerBytes) {
    throw new ArenaError('TOO_LARGE', `An answer in a match may be up to ${LIMITS.matchAnswerBytes} characters.`);
  }
  return JSON.parse(text);
}

export function answer(
  match: Match,
  playerId: string,
  round: number,
  input: unknown,
  now: number,
  penalized = false,
): Fact[] {
  const seat = seatOf(match, playerId);
  if (seat.answers[round]) return [];
  if (seat.left) throw new ArenaError('SEAT_LEFT', 'You have left this match. Join it again first.');
  if (!canAnswer(match, seat, round, now))
    throw new ArenaError('ROUND_NOT_OPEN', `Round ${round} ${round > match.round ? "hasn't opened" : 'is closed'}.`);
  const item = match.setup.items[round]!;
  const typed = toAction(match.game, item.view, input, penalized);
  const action = typed && clipped(Object.assign({}, typed, { metadata: undefined }), match.game.materials(item.view));
  const { points, correct } = match.game.grade(item, action);
  return [{ type: 'answered', round, player_id: playerId, action, points, correct }];
}

export function present(match: Match, playerId: string): Fact[] {
  const seat = match.seats.get(playerId);
  return seat?.away && !seat.left && match.phase !== 'finished'
    ? [{ type: 'present', round: match.round, player_id: playerId }]
    : [];
}

export function ready(match: Match, playerId: string, round: number): Fact[] {
  const isReading =
    seatOf(match, playerId).player.kind === 'human' && match.phase === 'reveal' && match.round === round;
  return isReading && !match.ready.has(playerId) ? [{ type: 'ready', round, player_id: playerId }] : [];
}

export function requireHost(match: Match, playerId: string): void {
  if (match.setup.info.host_id !== playerId) throw new ArenaError('NOT_HOST', "Only the match's host may do that.");
}

type HostCommand = Extract<Command, { type: 'start' | 'pause' | 'resume' | 'next' | 'remove' }>;

export function host(match: Match, playerId: string, command: HostCommand, now: number): Fact[] {
  requireHost(match, playerId);
  if (match.phase === 'finished' && command.type !== 'next')
    throw new ArenaError('MATCH_FINISHED', 'This match has finished.');
  switch (command.type) {
    case 'start':
      if (match.phase !== 'lobby') return [];
      if (match.seats.size < 2) throw new ArenaError('TOO_FEW_PLAYERS', 'A match needs at least 2 players.');
      return start(match, now);
    case 'pause':
      if (match.phase === 'lobby') throw new ArenaError('MATCH_NOT_STARTED', "This match hasn't started.");
      requireRoomInLog(match);
      return match.remainingMs === null
        ? [{ type: 'paused', remainingMs: Math.max(0, match.until - now), until: now + LONGEST_PAUSE_MS }]
        : [];
    case 'resume':
      return resume(match, now);
    case 'next':
      return match.phase === 'reveal' && match.round === command.round
        ? [...resume(match, now), nextRound(match, now)]
        : [];
    case 'remove':
      return match.seats.has(command.player_id) ? [{ type: 'left', player_id: command.player_id, removed: true }] : [];
  }
}
