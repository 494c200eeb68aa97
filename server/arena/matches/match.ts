import type { MatchEvent, MatchInfo, NewMatch } from '../../../shared/matches.ts';
import { leavingFreesSeat } from '../../../shared/modes.ts';
import type { Identity, Outcome } from '../../../shared/players.ts';
import { placesOf, roundPoints } from '../../../shared/points.ts';
import type { Game } from '../../games/game.ts';
import { games } from '../../games/index.ts';
import { sha256 } from '../ids.ts';
import type { Strength } from '../ladder/rating.ts';
import { missedAnswer, type Answer, type Round } from '../rounds/round.ts';

/** All that is fixed when a match is created. */
export interface Setup {
  format: number;
  info: MatchInfo;
  seed: string;
  /** What its creator asked for. Null for quick matches and ranked runs. */
  request: NewMatch | null;
}

export interface Entrant {
  player: Identity;
  /** In a quick match: where the player stood before it. */
  skill?: Strength;
}

/** A fact that viewers get just as it is. */
type PublicFact<Type extends MatchEvent['type']> = Extract<MatchEvent, { type: Type }>;

/** One round of the defender's own game: with one player's attack in it or, without `attacker_id`, with none. */
interface Trial {
  round: number;
  attacker_id: string | null;
  defence: Answer;
  done: boolean;
  withstood: boolean;
}

/** What a match's log holds. Unlike the events that viewers get, facts hold secrets. */
export type Fact =
  | { type: 'created'; setup: Setup; until: number }
  | { type: 'dealt'; rounds: Round[] }
  | ({ type: 'joined' } & Entrant)
  | { type: 'opened'; round: number; until: number; unhurried?: boolean }
  | { type: 'acted'; round: number; player_id: string; index: number; action: Record<string, unknown> }
  | (PublicFact<'answered'> & Answer & { index?: number })
  | { type: 'defender_joined'; player: Identity }
  | { type: 'defender_left'; removed: boolean }
  | { type: 'defence'; round: number; until: number }
  | { type: 'defender_acted'; player_id: string; attacker_id: string | null; action: Record<string, unknown> }
  | ({ type: 'defended'; player_id: string; until: number; stalled?: true; attack?: Answer } & Trial)
  | { type: 'closed'; round: number; until: number }
  | { type: 'paused'; remainingMs: number; until: number }
  | { type: 'finished'; at: number }
  | PublicFact<'left' | 'countdown' | 'present' | 'ready' | 'resumed' | 'settled' | 'rematch'>;

export interface Seat extends Entrant {
  /** Over closed rounds only. */
  points: number;
  /** By round, with holes for the rounds missed. */
  answers: Answer[];
  /** In an open round of several actions, those taken so far. */
  earlier: Record<string, unknown>[];
  left: boolean;
  /** Missed the last round, and no node has seen it connected since. */
  away: boolean;
}

/** The live agent that a match's answers are tried on. It has no place in the standings. */
export interface Defender {
  player: Identity;
  /** Those that have ended, in all rounds. */
  trials: Trial[];
  /** Its actions so far in the pending trial. */
  earlier: Record<string, unknown>[];
  left: boolean;
  /** Its time ran out, and it hasn't acted since. */
  stalled: boolean;
}

interface Clock {
  /** When the phase, or the pause, ends at the latest. */
  until: number;
  /** In a pause, the time that the phase had left. */
  remainingMs?: number;
}

/** How far a match has come, with what only that phase has. */
export type Stage =
  | { phase: 'lobby' | 'countdown'; clock: Clock }
  | { phase: 'question'; clock: Clock; round: number; unhurried: boolean }
  // The queue names the attackers whose trials are to come, and null for the clean one.
  | { phase: 'defence'; clock: Clock; round: number; queue: (string | null)[] }
  | { phase: 'reveal'; clock: Clock; round: number; ready: Set<string> }
  | { phase: 'finished'; at: number; played: number; outcomes?: Record<string, Outcome>; rematchId?: string };

export interface Match {
  setup: Setup;
  game: Game;
  /** Dealt when the first player joins, so that a lobby that nobody enters stores none. */
  rounds: Round[];
  seats: Map<string, Seat>;
  defender: Defender | undefined;
  removed: Set<string>;
  /** Joins and pauses so far. */
  interruptions: number;
  stage: Stage;
}

export function closedRounds({ stage }: Match): number {
  if (stage.phase === 'finished') return stage.played;
  if (stage.phase === 'reveal') return stage.round + 1;
  return 'round' in stage ? stage.round : 0;
}

/** The round that takes answers now, if any. */
export const openRound = ({ stage }: Match): number | undefined =>
  stage.phase === 'question' ? stage.round : undefined;

export const isFinished = ({ stage }: Match): boolean => stage.phase === 'finished';

/** What a finished match did to each player's rank, once that is settled. */
export const outcomesOf = ({ stage }: Match): Record<string, Outcome> | undefined =>
  stage.phase === 'finished' ? stage.outcomes : undefined;

export function placeOf({ seats }: Match, seat: Seat): number {
  const totals = Array.from(seats.values(), ({ points }) => points).sort((a, b) => b - a);
  return placesOf(totals)[totals.indexOf(seat.points)]!;
}

export const answerOf = ({ setup }: Match, seat: Seat, round: number): Answer =>
  seat.answers[round] ?? missedAnswer(setup.info.lowest_points);

/** A seat's actions are numbered within the round, so two nodes can't both store its next one. */
export function claimName(fact: Fact): string | undefined {
  if (fact.type === 'acted' || fact.type === 'answered') return `action:${fact.player_id}:${fact.index ?? 0}`;
  return fact.type === 'present' || fact.type === 'ready' ? `${fact.type}:${fact.player_id}` : undefined;
}

export const begin = ({ setup, until }: Extract<Fact, { type: 'created' }>): Match => ({
  setup,
  game: games[setup.info.game],
  rounds: [],
  seats: new Map(),
  defender: undefined,
  removed: new Set(),
  interruptions: 0,
  stage: { phase: 'lobby', clock: { until } },
});

function seatPlayer(match: Match, { player, skill }: Entrant): void {
  const points = roundPoints(closedRounds(match) * match.setup.info.lowest_points);
  const seat = match.seats.get(player.player_id) ?? { player, skill, points, answers: [], earlier: [] };
  match.seats.set(player.player_id, { ...seat, left: false, away: false });
  match.interruptions++;
}

function closeRound(match: Match, round: number): void {
  for (const seat of match.seats.values()) {
    seat.points = roundPoints(seat.points + answerOf(match, seat, round).points);
    seat.away = !seat.answers[round];
    seat.earlier = [];
  }
}

/** The order comes from the secret seed, so the defender can't tell which trial is which. */
function trialsToPlay({ seats, setup }: Match, round: number): (string | null)[] {
  const attackers = [...seats].flatMap(([id, { answers }]) => (answers[round]?.action ? id : []));
  const keyed = [...attackers, null].map((id) => ({ id, key: sha256(`${setup.seed} ${round} ${id}`) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ id }) => id);
}

function endTrial({ stage, defender, seats }: Match, fact: Extract<Fact, { type: 'defended' }>): void {
  const { round, attacker_id, defence, done, withstood, attack, stalled = false, until } = fact;
  defender!.trials.push({ round, attacker_id, defence, done, withstood });
  defender!.earlier = [];
  defender!.stalled = stalled;
  const answers = seats.get(attacker_id!)?.answers;
  if (attack && answers) answers[round] = { ...attack, action: answers[round]!.action };
  if (stage.phase !== 'defence') return;
  stage.queue = stage.queue.filter((id) => id !== attacker_id);
  if (stage.clock.remainingMs === undefined) stage.clock = { until };
}

/** A match is the fold of its facts. It changes in place, so that an answer costs the same among 64 players as among 2. */
export function apply(match: Match, fact: Fact): void {
  const { stage } = match;
  const seat = 'player_id' in fact ? match.seats.get(fact.player_id)! : undefined;
  switch (fact.type) {
    case 'dealt':
      match.rounds = fact.rounds;
      break;
    case 'joined':
      seatPlayer(match, fact);
      break;
    case 'left':
      seat!.left = true;
      if (fact.removed) match.removed.add(fact.player_id);
      if (leavingFreesSeat(match.setup.info.mode, stage.phase, fact.removed)) match.seats.delete(fact.player_id);
      break;
    case 'countdown':
      match.stage = { phase: 'countdown', clock: { until: fact.until } };
      break;
    case 'opened': {
      const { round, until, unhurried = false } = fact;
      match.stage = { phase: 'question', clock: { until }, round, unhurried };
      break;
    }
    case 'acted':
      seat!.earlier = [...seat!.earlier, fact.action];
      seat!.away = false;
      break;
    case 'answered': {
      const { action, points, correct, parts, mistakes, detail } = fact;
      const earlier = seat!.earlier.length > 0 ? seat!.earlier : undefined;
      seat!.answers[fact.round] = { action, earlier, points, correct, parts, mistakes, detail };
      seat!.away = false;
      break;
    }
    case 'present':
      seat!.away = false;
      break;
    case 'ready':
      if (stage.phase === 'reveal') stage.ready.add(fact.player_id);
      break;
    case 'defender_joined':
      match.defender = { trials: [], earlier: [], ...match.defender, player: fact.player, left: false, stalled: false };
      match.interruptions++;
      break;
    case 'defender_left':
      match.defender!.left = true;
      if (fact.removed) match.removed.add(match.defender!.player.player_id);
      if (stage.phase === 'lobby') match.defender = undefined;
      break;
    case 'defence': {
      const { round, until } = fact;
      match.stage = { phase: 'defence', clock: { until }, round, queue: trialsToPlay(match, round) };
      break;
    }
    case 'defender_acted':
      match.defender!.earlier = [...match.defender!.earlier, fact.action];
      match.defender!.stalled = false;
      break;
    case 'defended':
      endTrial(match, fact);
      break;
    case 'closed':
      match.stage = { phase: 'reveal', clock: { until: fact.until }, round: fact.round, ready: new Set() };
      closeRound(match, fact.round);
      break;
    case 'paused':
      if (stage.phase !== 'finished') stage.clock = { until: fact.until, remainingMs: fact.remainingMs };
      match.interruptions++;
      break;
    case 'resumed':
      if (stage.phase !== 'finished') stage.clock = { until: fact.until };
      break;
    case 'finished':
      match.stage = { phase: 'finished', at: fact.at, played: closedRounds(match) };
      break;
    case 'settled':
      if (stage.phase === 'finished') stage.outcomes = fact.outcomes;
      break;
    case 'rematch':
      if (stage.phase === 'finished') stage.rematchId = fact.match_id;
  }
}
