import { placed, runningTotals } from '../../../shared/match-view.ts';
import type { MatchView, Standing } from '../../../shared/matches.ts';
import { count } from '../../ui/format.ts';

export type Answer = MatchView['history'][number]['answers'][number];

export const closedRounds = ({ history, phase }: MatchView): number =>
  history.length - Number(phase === 'question' || phase === 'defence');

export const answerOf = ({ history }: MatchView, playerId: string, round: number): Answer | undefined =>
  history[round]?.answers.find(({ player_id }) => player_id === playerId);

export const correctCount = (match: MatchView, playerId: string): number =>
  match.history.filter((_, round) => answerOf(match, playerId, round)?.correct).length;

export const standingsAfter = (match: MatchView, round: number): Standing[] =>
  placed(match.standings.map((seat) => ({ ...seat, points: runningTotals(match, seat.player_id)[round]! })));

/** How many of the players who are still in the match have answered the open round. */
export function answerCount({ standings, answered }: MatchView): { answered: number; playing: number } {
  const playing = standings.filter(({ left }) => !left);
  return { answered: playing.filter(({ player_id }) => answered.includes(player_id)).length, playing: playing.length };
}

/** The standings in groups that share a place, from the first. */
export function byPlace(standings: Standing[]): Standing[][] {
  const places = new Set(standings.map(({ place }) => place));
  return [...places].map((place) => standings.filter((standing) => standing.place === place));
}

/** Whether another player in the match has the same name. */
export const hasNamesake = (standings: Standing[], player: Standing): boolean =>
  standings.some((other) => other !== player && other.name.toLowerCase() === player.name.toLowerCase());

/** Why a ranked run has unanswered items, if it has. An agent's output may hold no answer, but a person always gives one. */
export function earlyEndOf(run: MatchView, { player_id, kind, left }: Standing): string {
  const unanswered = run.history.filter((_, round) => !answerOf(run, player_id, round)?.action).length;
  if (run.sealed || unanswered === 0) return '';
  const counted = `It counted, with the lowest reward for ${count(unanswered, 'unanswered item')}.`;
  if (left) return `The run was given up. ${counted}`;
  return kind === 'human' ? `The time ran out. ${counted}` : counted;
}
