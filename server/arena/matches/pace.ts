import { MODES } from '../../../shared/modes.ts';
import type { Round } from '../rounds/round.ts';
import { abandonTrials, pendingTrial, trialMs } from './defence.ts';
import { closedRounds, type Fact, type Match, type Seat, type Stage } from './match.ts';

const MINUTE = 60_000;
export const LOBBY_MS = 120 * MINUTE;
export const LONGEST_PAUSE_MS = 60 * MINUTE;
const SHORTEST_SOLO_MS = 60 * MINUTE;
const UNHURRIED_MS = 30 * MINUTE;
const COUNTDOWN_MS = 3000;
/** After a missed round, time for the nodes to say which of those seats are still connected. */
const ROLL_CALL_MS = 1000;
/** House agents answer at once, and would finish a timed match alone while its players reconnect. */
const RETURN_MS = 5000;

/** Each attack is played back in a reveal. */
const PLAYBACK_MS = 15_000;

const isSolo = ({ setup }: Match): boolean => MODES[setup.info.mode].solo;
const isAwaited = (seat: Seat): boolean => !seat.left && !seat.away;
const seatsOf = (match: Match): Seat[] => [...match.seats.values()];
const hasPeople = (match: Match): boolean =>
  seatsOf(match).some((seat) => isAwaited(seat) && seat.player.kind === 'human');
/** The players still in the match who aren't house agents. */
const guestsOf = (match: Match): Seat[] => seatsOf(match).filter((seat) => seat.player.kind !== 'house' && !seat.left);

/** Nobody waits for the one player who is left, unless the host has set a time. */
const isUnhurried = (match: Match): boolean =>
  !isSolo(match) && !match.setup.request?.round_seconds && guestsOf(match).length === 1;

/** Bytes, not characters, since a Chinese or Japanese character takes longer to read. */
function readingMs({ game }: Match, { view }: Round): number {
  const materials = game.materials(view);
  const bytes = materials.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  return Math.min(10 * MINUTE, (game.extraRoundMs ?? 0) + 15_000 + 10_000 * materials.length + 50 * bytes);
}

/** How long the clock runs once it is set. In a solo match it is set once, for all rounds. */
function allowedMs(match: Match, round: number, unhurried: boolean): number {
  if (unhurried) return UNHURRIED_MS;
  const seconds = match.setup.request?.round_seconds;
  if (!isSolo(match)) return seconds ? seconds * 1000 : readingMs(match, match.rounds[round]!);
  const allRounds = match.rounds.reduce((sum, each) => sum + readingMs(match, each), 0);
  return Math.max(SHORTEST_SOLO_MS, allRounds);
}

function revealMs(match: Match, round: number): number {
  const { info, request } = match.setup;
  if (isSolo(match)) return 0;
  if (info.paced) return LONGEST_PAUSE_MS;
  if (request?.reveal_seconds === undefined && hasPeople(match) && isUnhurried(match)) return UNHURRIED_MS;
  const playbacks = match.game.contest ? match.seats.size * PLAYBACK_MS : 0;
  const forPeople = hasPeople(match) ? 6000 + playbacks + 25 * match.rounds[round]!.solution.why.length : 0;
  const wanted = request?.reveal_seconds === undefined ? forPeople : request.reveal_seconds * 1000;
  const someoneMissed = seatsOf(match).some((seat) => isAwaited(seat) && !seat.answers[round]);
  const guests = guestsOf(match);
  const onlyHouseAnswered =
    guests.length > 0 && guests.length < match.seats.size && !guests.some((seat) => seat.answers[round]);
  return Math.max(wanted, someoneMissed ? ROLL_CALL_MS : 0, onlyHouseAnswered ? RETURN_MS : 0);
}

function awaitsAnswers(match: Match, round: number, unhurried: boolean): boolean {
  let someoneAnswered = false;
  let someoneMayReturn = false;
  for (const seat of match.seats.values()) {
    const isWaitedFor = unhurried ? !seat.left : isAwaited(seat);
    if (isWaitedFor && !seat.answers[round]) return true;
    someoneAnswered ||= isWaitedFor;
    someoneMayReturn ||= !seat.left;
  }
  // With everybody away, the match waits instead of running through its rounds.
  return someoneMayReturn && !someoneAnswered;
}

function everybodyIsReady(match: Match, ready: Set<string>): boolean {
  if (match.setup.info.paced || ready.size === 0) return false;
  return [...match.seats].every(([id, seat]) => seat.player.kind !== 'human' || !isAwaited(seat) || ready.has(id));
}

/** Opens this round or, if there is none such, finishes. `soloUntil` is the deadline that a solo match already has. */
export function open(match: Match, round: number, now: number, soloUntil?: number): Fact {
  if (round === match.setup.info.rounds) return { type: 'finished', at: now };
  const unhurried = isUnhurried(match);
  return { type: 'opened', round, until: soloUntil ?? now + allowedMs(match, round, unhurried), unhurried };
}

export function start(match: Match, now: number): Fact[] {
  if (!isSolo(match) && hasPeople(match)) return [{ type: 'countdown', until: now + COUNTDOWN_MS }];
  return [{ type: 'countdown', until: now }, open(match, 0, now)];
}

export function close(match: Match, round: number, until: number, now: number): Fact[] {
  const closed: Fact = { type: 'closed', round, until: now + revealMs(match, round) };
  return closed.until > now ? [closed] : [closed, open(match, round + 1, now, isSolo(match) ? until : undefined)];
}

/** Closes the round, unless its answers must first be tried on a live defender. */
export function stopAnswers(match: Match, round: number, until: number, now: number): Fact[] {
  const hasTrials = match.defender !== undefined && seatsOf(match).some(({ answers }) => answers[round]?.action);
  return hasTrials ? [{ type: 'defence', round, until: now + trialMs(match) }] : close(match, round, until, now);
}

export const lacksDefender = ({ setup, defender }: Match): boolean => setup.info.defended === true && !defender;

export const isOverdue = ({ stage }: Match, now: number): boolean =>
  stage.phase !== 'finished' && now >= stage.clock.until;

export function resume({ stage }: Match, now: number): Fact[] {
  const remainingMs = stage.phase === 'finished' ? undefined : stage.clock.remainingMs;
  return remainingMs === undefined ? [] : [{ type: 'resumed', until: now + remainingMs }];
}

function advanceQuestion(
  match: Match,
  stage: Extract<Stage, { phase: 'question' }>,
  now: number,
  upSince: number,
): Fact[] {
  const { round, unhurried } = stage;
  const { until } = stage.clock;
  if (!awaitsAnswers(match, round, unhurried)) return stopAnswers(match, round, until, now);
  if (now < until) return [];
  // Nobody loses a round to our outage: a clock that ran during one starts again.
  const allowed = allowedMs(match, round, unhurried);
  if (until - allowed < upSince) return [{ type: 'resumed', until: now + allowed }];
  const gone = unhurried ? guestsOf(match).filter((seat) => !seat.answers[round]) : [];
  if (gone.length === 0) return stopAnswers(match, round, until, now);
  return gone.map(({ player }) => ({ type: 'left', player_id: player.player_id, removed: false }));
}

/** A trial ends when its time is up. If the defender sits out the next one too, so does the round. */
function advanceDefence(
  match: Match,
  stage: Extract<Stage, { phase: 'defence' }>,
  now: number,
  upSince: number,
): Fact[] {
  const { left, stalled } = match.defender!;
  const { until } = stage.clock;
  const next = now + trialMs(match);
  if (stage.queue.length === 0) return close(match, stage.round, until, now);
  if (!pendingTrial(match)) return abandonTrials(match, left ? Infinity : 1, next);
  if (now < until) return [];
  if (until - trialMs(match) < upSince) return [{ type: 'resumed', until: next }];
  return abandonTrials(match, stalled ? Infinity : 1, next, true);
}

/**
 * What happens next by itself: because the seats are full, everybody has answered, or the time is up.
 * `upSince` is when this node last came out of an outage.
 */
export function advance(match: Match, now: number, upSince = -Infinity): Fact[] {
  const { stage } = match;
  if (stage.phase === 'finished') return [];
  const timeIsUp = isOverdue(match, now);
  if (stage.clock.remainingMs !== undefined) return timeIsUp ? resume(match, now) : [];
  switch (stage.phase) {
    case 'lobby':
      if (match.seats.size >= match.setup.info.seats && !lacksDefender(match)) return start(match, now);
      if (!timeIsUp) return [];
      return [
        { type: 'finished', at: now },
        { type: 'settled', outcomes: {} },
      ];
    case 'countdown':
      return timeIsUp ? [open(match, 0, now)] : [];
    case 'question':
      return advanceQuestion(match, stage, now, upSince);
    case 'defence':
      return advanceDefence(match, stage, now, upSince);
    case 'reveal':
      return timeIsUp || everybodyIsReady(match, stage.ready) ? [open(match, closedRounds(match), now)] : [];
  }
}
