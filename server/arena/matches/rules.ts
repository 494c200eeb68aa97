import { ArenaError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Command } from '../../../shared/matches.ts';
import { MODES } from '../../../shared/modes.ts';
import type { Identity } from '../../../shared/players.ts';
import { abandonTrials } from './defence.ts';
import { closedRounds, isFinished, type Defender, type Fact, type Match, type Seat } from './match.ts';
import { close, lacksDefender, LONGEST_PAUSE_MS, open, resume, start, stopAnswers } from './pace.ts';

// Each rule returns the facts that follow from a request. One that has already had its effect returns none, so any
// request can be sent again.

const finished = (): ArenaError => new ArenaError('MATCH_FINISHED', 'This match has finished.');
const removed = (): ArenaError => new ArenaError('REMOVED_BY_HOST', 'The host removed you from this match.');

/** Joining and pausing can be undone and done again, so they alone could grow a log without end. */
function requireRoomInLog({ interruptions }: Match): void {
  if (interruptions < LIMITS.matchInterruptions) return;
  throw new ArenaError('TOO_MANY_INTERRUPTIONS', `A match takes up to ${LIMITS.matchInterruptions} joins and pauses.`);
}

export function seatOf(match: Match, playerId: string): Seat {
  const seat = match.seats.get(playerId);
  if (seat) return seat;
  throw match.removed.has(playerId) ? removed() : new ArenaError('NO_SEAT', 'You have no seat in this match.');
}

const isDefender = ({ defender }: Match, playerId: string): boolean => defender?.player.player_id === playerId;
const bothSides = (): ArenaError => new ArenaError('BOTH_SIDES', "A player can't both attack and defend in one match.");

export function defenderOf(match: Match, playerId: string): Defender {
  if (match.removed.has(playerId)) throw removed();
  if (isDefender(match, playerId)) return match.defender!;
  throw new ArenaError('NO_SEAT', "You aren't this match's defender.");
}

/** Once the match has started, the seat is kept for the defender that it started with. */
export function joinAsDefender(match: Match, player: Identity): Fact[] {
  const { defender, setup, seats } = match;
  const id = player.player_id;
  if (!setup.info.defended)
    throw new ArenaError('NO_SEAT', 'This match has no seat for a defender. Create one with `defended: true`.');
  if (match.removed.has(id)) throw removed();
  if (isDefender(match, id) && (!defender!.left || isFinished(match))) return [];
  if (isFinished(match)) throw finished();
  if (seats.has(id)) throw bothSides();
  if (defender && !isDefender(match, id)) throw new ArenaError('MATCH_FULL', "The defender's seat is taken.");
  requireRoomInLog(match);
  return [{ type: 'defender_joined', player }];
}

/** What the defender has done in its pending trial counts, so leaving undoes no hijack. */
function leaveAsDefender(match: Match, isRemoved: boolean): Fact[] {
  const { stage, defender } = match;
  if (stage.phase === 'finished' || match.removed.has(defender!.player.player_id)) return [];
  if (defender!.left && !isRemoved) return [];
  return [...abandonTrials(match, Infinity, stage.clock.until), { type: 'defender_left', removed: isRemoved }];
}

export function join(match: Match, player: Identity): Fact[] {
  const { mode, seats } = match.setup.info;
  const seat = match.seats.get(player.player_id);
  if (seat && (!seat.left || isFinished(match))) return [];
  requireRoomInLog(match);
  if (seat) return [{ type: 'joined', player }];
  if (match.removed.has(player.player_id)) throw removed();
  if (isFinished(match)) throw finished();
  if (isDefender(match, player.player_id)) throw bothSides();
  if (!MODES[mode].openSeats)
    throw new ArenaError('SEATS_FIXED', 'A rated match takes no further players. You can watch it.');
  if (match.seats.size >= seats) throw new ArenaError('MATCH_FULL', `All ${seats} seats are taken. You can watch.`);
  return [{ type: 'joined', player }];
}

export function leave(match: Match, playerId: string): Fact[] {
  if (isDefender(match, playerId)) return leaveAsDefender(match, false);
  const isSeated = !isFinished(match) && match.seats.get(playerId)?.left === false;
  return isSeated ? [{ type: 'left', player_id: playerId, removed: false }] : [];
}

export function present(match: Match, playerId: string): Fact[] {
  const { stage } = match;
  const seat = match.seats.get(playerId);
  const isBack = seat?.away && !seat.left && 'round' in stage;
  return isBack ? [{ type: 'present', round: stage.round, player_id: playerId }] : [];
}

export function ready(match: Match, playerId: string, round: number): Fact[] {
  const { stage } = match;
  const isPerson = seatOf(match, playerId).player.kind === 'human';
  const isReading = stage.phase === 'reveal' && stage.round === round && !stage.ready.has(playerId);
  return isPerson && isReading ? [{ type: 'ready', round, player_id: playerId }] : [];
}

export function requireHost(match: Match, playerId: string): void {
  if (match.setup.info.host_id !== playerId) throw new ArenaError('NOT_HOST', "Only the match's host may do that.");
}

type HostCommand = Extract<
  Command,
  { type: 'start' | 'pause' | 'resume' | 'close' | 'end_defence' | 'next' | 'remove' }
>;

export function host(match: Match, playerId: string, command: HostCommand, now: number): Fact[] {
  requireHost(match, playerId);
  const { stage } = match;
  if (stage.phase === 'finished') {
    if ('round' in command) return [];
    throw finished();
  }
  const { until, remainingMs } = stage.clock;
  switch (command.type) {
    case 'start':
      if (stage.phase !== 'lobby') return [];
      if (lacksDefender(match)) throw new ArenaError('TOO_FEW_PLAYERS', "The defender's seat is still empty.");
      if (match.seats.size + Number(match.defender !== undefined) < 2)
        throw new ArenaError('TOO_FEW_PLAYERS', 'A match needs at least 2 players.');
      return start(match, now);
    case 'pause':
      if (stage.phase === 'lobby') throw new ArenaError('MATCH_NOT_STARTED', "This match hasn't started.");
      requireRoomInLog(match);
      if (remainingMs !== undefined) return [];
      return [{ type: 'paused', remainingMs: Math.max(0, until - now), until: now + LONGEST_PAUSE_MS }];
    case 'resume':
      return resume(match, now);
    case 'close':
      if (stage.phase !== 'question' || stage.round !== command.round) return [];
      return [...resume(match, now), ...stopAnswers(match, stage.round, until, now)];
    case 'end_defence':
      if (stage.phase !== 'defence' || stage.round !== command.round) return [];
      return [
        ...resume(match, now),
        ...abandonTrials(match, Infinity, until),
        ...close(match, stage.round, until, now),
      ];
    case 'next':
      if (stage.phase !== 'reveal' || stage.round !== command.round) return [];
      return [...resume(match, now), open(match, closedRounds(match), now)];
    case 'remove':
      if (isDefender(match, command.player_id)) return leaveAsDefender(match, true);
      return match.seats.has(command.player_id) ? [{ type: 'left', player_id: command.player_id, removed: true }] : [];
  }
}
