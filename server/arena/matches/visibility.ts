import type { Solution } from '../../../shared/games/common.ts';
import type { MatchEvent } from '../../../shared/matches.ts';
import { answerOf, closedRounds, type Answer, type Fact, type Match, type Seat } from './match.ts';

// Everything that anyone learns about a match passes through this file, and is built from what may be shown.

/** A round's item. In a sealed match only its players see it, and only while the match lasts. */
export function shownView(match: Match, round: number, viewerId?: string): Record<string, unknown> | null {
  const isPlaying = viewerId !== undefined && match.seats.has(viewerId) && match.phase !== 'finished';
  return round <= match.round && (!match.setup.info.sealed || isPlaying) ? { ...match.setup.items[round]!.view } : null;
}

const isRevealed = (match: Match, round: number): boolean =>
  round >= 0 && round < closedRounds(match) && !match.setup.info.sealed;

export const shownSolution = (match: Match, round: number): Solution | null =>
  isRevealed(match, round) ? match.game.solve(match.setup.items[round]!) : null;

export const shownAnswer = (match: Match, seat: Seat, round: number): Answer | null =>
  isRevealed(match, round) ? answerOf(match, seat, round) : null;

/** A running total would give a sealed round's answer away. */
export const shownPoints = (match: Match, seat: Seat): number =>
  match.setup.info.sealed && match.phase !== 'finished' ? 0 : seat.points;

export const shownSeed = ({ phase, setup }: Match): string | null =>
  phase === 'finished' && !setup.info.sealed ? setup.seed : null;

/** The event that tells any viewer of a fact, given the match just after it. */
export function eventOf(fact: Fact, match: Match): MatchEvent {
  const seats = (): [string, Seat][] => [...match.seats];
  switch (fact.type) {
    case 'created':
      return { type: 'created', info: fact.setup.info };
    case 'joined':
      return {
        type: 'joined',
        player: fact.player,
        points: shownPoints(match, match.seats.get(fact.player.player_id)!),
      };
    case 'opened':
      return { type: 'opened', round: fact.round, until: fact.until, view: shownView(match, fact.round) };
    case 'answered':
      return { type: 'answered', round: fact.round, player_id: fact.player_id };
    case 'closed': {
      const { round, until } = fact;
      const answers = seats().flatMap(([player_id, seat]) => {
        const answer = shownAnswer(match, seat, round);
        return answer ? { player_id, ...answer } : [];
      });
      return { type: 'closed', round, until, solution: shownSolution(match, round), answers };
    }
    case 'paused':
      return { type: 'paused' };
    case 'finished':
      return {
        type: 'finished',
        seed: shownSeed(match),
        points: Object.fromEntries(seats().map(([id, seat]) => [id, seat.points])),
      };
    case 'left':
    case 'countdown':
    case 'present':
    case 'ready':
    case 'resumed':
    case 'settled':
    case 'rematch':
      return fact;
  }
}

/** The same event for one viewer, who may be a player of a sealed match. */
export const eventFor = (viewerId: string | undefined, event: MatchEvent, match: Match): MatchEvent =>
  event.type === 'opened' && event.view === null ? { ...event, view: shownView(match, event.round, viewerId) } : event;
