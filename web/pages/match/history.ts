import { placed } from '../../../shared/match-view.ts';
import { roundPoints } from '../../../shared/points.ts';
import type { MatchView, Standing } from '../../../shared/matches.ts';

export type Answer = MatchView['history'][number]['answers'][number];

export const closedRounds = ({ history, phase }: MatchView): number => history.length - Number(phase === 'question');

export const answerOf = ({ history }: MatchView, playerId: string, round: number): Answer | undefined =>
  history[round]?.answers.find(({ player_id }) => player_id === playerId);

/** A player's points at the start and after each of the first `rounds` rounds. */
export function totalsOf(match: MatchView, playerId: string, rounds: number): number[] {
  const totals = [0];
  for (let round = 0; round < rounds; round++)
    totals.push(roundPoints(totals[round]! + (answerOf(match, playerId, round)?.points ?? 0)));
  return totals;
}

export const standingsAfter = (match: MatchView, rounds: number): Standing[] =>
  placed(match.standings.map((seat) => ({ ...seat, points: totalsOf(match, seat.player_id, rounds).at(-1)! })));
