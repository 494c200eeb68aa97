import { roundPoints } from '../../../shared/points.ts';
import type { MatchEvent, MatchInfo, MatchView, NewMatch } from '../../../shared/matches.ts';
import type { Identity, Outcome } from '../../../shared/players.ts';
import type { Game, Item } from '../../games/game.ts';
import { games } from '../../games/index.ts';
import type { Books } from '../ladder/ladders.ts';
import type { Skill } from '../ladder/rating.ts';

/** All that is fixed when a match is created. It holds the items, so a deploy can't change a match or its replay. */
export interface Setup {
  format: number;
  info: MatchInfo;
  seed: string;
  items: Item[];
  books: Books;
  /** What its creator asked for. Null for quick matches and ranked runs. */
  request: NewMatch | null;
}

export interface Entrant {
  player: Identity;
  /** In a quick match: the rating from before it. */
  skill?: Skill & { provisional: boolean };
}

export interface Answer {
  action: Record<string, unknown> | null;
  points: number;
  correct: boolean;
}

type Told<Type extends MatchEvent['type']> = Extract<MatchEvent, { type: Type }>;

/** What a match's log holds. Unlike the events that viewers get, facts hold secrets. */
export type Fact =
  | { type: 'created'; setup: Setup; until: number }
  | ({ type: 'joined' } & Entrant)
  | { type: 'opened' | 'closed'; round: number; until: number }
  | (Told<'answered'> & Answer)
  | { type: 'paused'; remainingMs: number; until: number }
  | { type: 'finished'; at: number }
  | Told<'left' | 'countdown' | 'present' | 'ready' | 'resumed' | 'settled' | 'rematch'>;

export interface Seat extends Entrant {
  /** Over closed rounds only. */
  points: number;
  /** By round, with holes for the rounds missed. */
  answers: Answer[];
  left: boolean;
  /** Missed the last round, and no node has seen it connected since. */
  away: boolean;
}

export interface Match {
  setup: Setup;
  game: Game;
  phase: MatchView['phase'];
  round: number;
  /** When the phase, or the pause, ends at the latest. In a finished match, when it ended. */
  until: number;
  /** In a pause, the time that the phase had left. */
  remainingMs: number | null;
  /** Joins and pauses so far. */
  interruptions: number;
  seats: Map<string, Seat>;
  removed: Set<string>;
  ready: Set<string>;
  outcomes: Record<string, Outcome> | null;
  rematchId: string | null;
}

export const closedRounds = ({ phase, round }: Match): number => (phase === 'question' ? round : round + 1);

export function placeOf(match: Match, seat: Seat): number {
  let place = 1;
  for (const other of match.seats.values()) place += Number(other.points > seat.points);
  return place;
}

export const answerOf = (match: Match, seat: Seat, round: number): Answer =>
  seat.answers[round] ?? { action: null, points: match.game.lowestReward, correct: false };

export function begin({ setup, until }: Extract<Fact, { type: 'created' }>): Match {
  const empty = {
    seats: new Map(),
    removed: new Set<string>(),
    ready: new Set<string>(),
    outcomes: null,
    rematchId: null,
  };
  return {
    setup,
    game: games[setup.info.game],
    phase: 'lobby',
    round: -1,
    until,
    remainingMs: null,
    interruptions: 0,
    ...empty,
  };
}

/** A match is the fold of its facts. It changes in place, so that an answer costs the same among 64 players as among 2. */
export function apply(match: Match, fact: Fact): void {
  const seat = 'player_id' in fact ? match.seats.get(fact.player_id)! : undefined;
  if ('until' in fact) match.until = fact.until;
  if (fact.type === 'joined' || fact.type === 'paused') match.interruptions++;
  switch (fact.type) {
    case 'joined': {
      const { player, skill } = fact;
      const newcomer = {
        player,
        skill,
        points: roundPoints(closedRounds(match) * match.game.lowestReward),
        answers: [],
      };
      match.seats.set(player.player_id, {
        ...(match.seats.get(player.player_id) ?? newcomer),
        left: false,
        away: false,
      });
      break;
    }
    case 'left':
      seat!.left = true;
      if (fact.removed) match.removed.add(fact.player_id);
      // Nobody could take a rated seat over, and its match would wait in the lobby for it.
      if (fact.removed || (match.phase === 'lobby' && match.setup.info.mode === 'private'))
        match.seats.delete(fact.player_id);
      break;
    case 'countdown':
      match.phase = 'countdown';
      break;
    case 'opened':
      match.phase = 'question';
      match.round = fact.round;
      match.ready.clear();
      break;
    case 'answered':
      seat!.answers[fact.round] = { action: fact.action, points: fact.points, correct: fact.correct };
      seat!.away = false;
      break;
    case 'present':
      seat!.away = false;
      break;
    case 'ready':
      match.ready.add(fact.player_id);
      break;
    case 'closed':
      match.phase = 'reveal';
      for (const each of match.seats.values()) {
        each.points = roundPoints(each.points + answerOf(match, each, fact.round).points);
        each.away = !each.answers[fact.round];
      }
      break;
    case 'paused':
      match.remainingMs = fact.remainingMs;
      break;
    case 'resumed':
      match.remainingMs = null;
      break;
    case 'finished':
      match.phase = 'finished';
      match.until = fact.at;
      break;
    case 'settled':
      match.outcomes = fact.outcomes;
      break;
    case 'rematch':
      match.rematchId = fact.match_id;
  }
}
