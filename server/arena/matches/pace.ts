import type { Item } from '../../games/game.ts';
import type { Fact, Match, Seat } from './match.ts';

const MINUTE = 60_000;
export const LOBBY_MS = 120 * MINUTE;
export const LONGEST_PAUSE_MS = 60 * MINUTE;
const SHORTEST_RUN_MS = 60 * MINUTE;
const COUNTDOWN_MS = 3000;
/** After a missed round, time for the nodes to say which of those seats are still connected. */
const ROLL_CALL_MS = 1000;
/** House agents answer at once, and would finish a match alone while its players reconnect after an outage. */
const RETURN_MS = 5000;

const isAwaited = (seat: Seat): boolean => !seat.left && !seat.away;
const peopleIn = (match: Match): Seat[] =>
  [...match.seats.values()].filter((seat) => isAwaited(seat) && seat.player.kind === 'human');

/** Bytes, not characters, since a Chinese or Japanese character takes longer to read. */
function readingMs({ game }: Match, { view }: Item): number {
  const materials = game.materials(view);
  const bytes = materials.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  return Math.min(10 * MINUTE, 15_000 + 10_000 * materials.length + 50 * bytes);
}

function deadline(match: Match, round: number, now: number): number {
  const { info, items, request } = match.setup;
  if (info.mode !== 'run')
    return now + (request?.round_seconds ? request.round_seconds * 1000 : readingMs(match, items[round]!));
  // A ranked run has one deadline, set as it starts.
  if (round > 0) return match.until;
  return (
    now +
    Math.max(
      SHORTEST_RUN_MS,
      items.reduce((sum, item) => sum + readingMs(match, item), 0),
    )
  );
}

function revealMs(match: Match): number {
  const { info, items, request } = match.setup;
  if (info.mode === 'run') return 0;
  if (info.paced) return LONGEST_PAUSE_MS;
  const missed = [...match.seats.values()].some((seat) => isAwaited(seat) && !seat.answers[match.round]);
  const forPeople = (): number => (info.sealed ? 1500 : 6000 + 25 * match.game.solve(items[match.round]!).why.length);
  const wanted =
    request?.reveal_seconds === undefined ? peopleIn(match).length && forPeople() : request.reveal_seconds * 1000;
  const guests = [...match.seats.values()].filter((seat) => seat.player.kind !== 'house' && !seat.left);
  const deserted = guests.length > 0 && !guests.some((seat) => seat.answers[match.round]);
  return Math.max(wanted, missed ? ROLL_CALL_MS : 0, deserted && guests.length < match.seats.size ? RETURN_MS : 0);
}

function awaitsAnswers(match: Match): boolean {
  let someoneAnswered = false;
  let someoneMayReturn = false;
  for (const seat of match.seats.values()) {
    if (isAwaited(seat) && !seat.answers[match.round]) return true;
    someoneAnswered ||= isAwaited(seat);
    someoneMayReturn ||= !seat.left;
  }
  // With everybody away, as after an outage, the match waits instead of running through its rounds.
  return someoneMayReturn && !someoneAnswered;
}

function everybodyIsReady(match: Match): boolean {
  if (match.setup.info.paced || match.ready.size === 0) return false;
  return [...match.seats].every(
    ([id, seat]) => seat.player.kind !== 'human' || !isAwaited(seat) || match.ready.has(id),
  );
}

export function nextRound(match: Match, now: number): Fact {
  const round = match.round + 1;
  return round < match.setup.info.rounds
    ? { type: 'opened', round, until: deadline(match, round, now) }
    : { type: 'finished', at: now };
}

export function start(match: Match, now: number): Fact[] {
  if (match.setup.info.mode !== 'run' && peopleIn(match).length > 0)
    return [{ type: 'countdown', until: now + COUNTDOWN_MS }];
  return [{ type: 'countdown', until: now }, nextRound(match, now)];
}

export const resume = ({ remainingMs }: Match, now: number): Fact[] =>
  remainingMs === null ? [] : [{ type: 'resumed', until: now + remainingMs }];

/** What happens next by itself: because the seats are full, everybody has answered, or the time is up. */
export function advance(match: Match, now: number): Fact[] {
  const timeIsUp = now >= match.until;
  if (match.remainingMs !== null) return timeIsUp ? resume(match, now) : [];
  switch (match.phase) {
    case 'lobby':
      if (match.seats.size >= match.setup.info.seats) return start(match, now);
      return timeIsUp
        ? [
            { type: 'finished', at: now },
            { type: 'settled', outcomes: {} },
          ]
        : [];
    case 'question': {
      if (!timeIsUp && awaitsAnswers(match)) return [];
      const closed: Fact = { type: 'closed', round: match.round, until: now + revealMs(match) };
      return closed.until > now ? [closed] : [closed, nextRound(match, now)];
    }
    case 'countdown':
    case 'reveal':
      return timeIsUp || everybodyIsReady(match) ? [nextRound(match, now)] : [];
    case 'finished':
      return [];
  }
}
