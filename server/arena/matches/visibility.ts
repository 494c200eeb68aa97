import type { Solution } from '../../../shared/games/common.ts';
import type { CommandReply, MatchEvent } from '../../../shared/matches.ts';
import type { Answer } from '../rounds/round.ts';
import { viewAt } from '../rounds/turn.ts';
import { answerOf, closedRounds, isFinished, openRound, type Fact, type Match, type Seat } from './match.ts';

// Everything that anyone learns about a match passes through this file, and is built from what may be shown.

const isRevealed = (match: Match, round: number): boolean =>
  round >= 0 && round < closedRounds(match) && !match.setup.info.sealed;

export const shownSolution = (match: Match, round: number): Solution | null =>
  isRevealed(match, round) ? match.rounds[round]!.solution : null;

export const shownAnswer = (match: Match, seat: Seat, round: number): Answer | null =>
  isRevealed(match, round) ? answerOf(match, seat, round) : null;

/** What a player's own actions have brought up, while their round of several actions goes on. */
export function shownProgress(match: Match, seat: Seat, round: number): Pick<CommandReply, 'view' | 'action_index'> {
  if (openRound(match) !== round || seat.answers[round] || seat.earlier.length === 0) return {};
  return { view: { ...viewAt(match.game, match.rounds[round]!, seat.earlier) }, action_index: seat.earlier.length };
}

export const shownSeed = (match: Match): string | null =>
  isFinished(match) && !match.setup.info.sealed ? match.setup.seed : null;

function closedEvent(match: Match, round: number, until: number): MatchEvent {
  const answers = [...match.seats].flatMap(([player_id, seat]) => {
    const shown = shownAnswer(match, seat, round);
    if (!shown) return [];
    const { action, earlier, points, correct, mistakes, detail } = shown;
    return { player_id, action, earlier, points, correct, mistakes, detail };
  });
  const trials = match.defender?.trials
    .filter((trial) => trial.round === round)
    .map(({ attacker_id, defence, done, withstood }) => ({ attacker_id, points: defence.points, done, withstood }));
  return { type: 'closed', round, until, solution: shownSolution(match, round), answers, trials };
}

/** The event that tells viewers of a fact, given the match just after it. Of some facts they learn nothing. */
export function eventOf(fact: Fact, match: Match): MatchEvent | undefined {
  switch (fact.type) {
    case 'created':
      return { type: 'created', info: fact.setup.info };
    case 'dealt':
    case 'acted':
    case 'defender_acted':
      return undefined;
    case 'defender_joined':
    case 'defender_left':
      return { type: 'defender', player: match.defender?.player ?? null, left: match.defender?.left ?? false };
    case 'defence':
    case 'defended': {
      const { stage } = match;
      if (stage.phase !== 'defence') return undefined;
      return { type: 'defence', round: fact.round, until: stage.clock.until, trials_left: stage.queue.length };
    }
    case 'joined':
      return { type: 'joined', player: fact.player, points: match.seats.get(fact.player.player_id)!.points };
    case 'opened': {
      const { round, until, unhurried = false } = fact;
      const { view, language } = match.rounds[round]!;
      return { type: 'opened', round, until, view: match.setup.info.sealed ? null : { ...view }, language, unhurried };
    }
    case 'answered':
      return { type: 'answered', round: fact.round, player_id: fact.player_id };
    case 'closed':
      return closedEvent(match, fact.round, fact.until);
    case 'paused':
      return { type: 'paused' };
    case 'finished': {
      const points = Object.fromEntries(Array.from(match.seats, ([id, seat]) => [id, seat.points]));
      return { type: 'finished', seed: shownSeed(match), points };
    }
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
