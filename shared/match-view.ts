import type { MatchEvent, MatchView, Standing } from './matches.ts';
import { leavingFreesSeat } from './modes.ts';
import { placesOf, roundPoints } from './points.ts';

export function placed(standings: Standing[]): Standing[] {
  const sorted = standings.toSorted((a, b) => b.points - a.points);
  const places = placesOf(sorted.map(({ points }) => points));
  return sorted.map((standing, position) => ({ ...standing, place: places[position]! }));
}

/** What a player earned in a closed round. A latecomer gets the lowest points for the rounds before they joined. */
export const pointsIn = (view: MatchView, round: number, playerId: string): number =>
  view.history[round]!.answers.find(({ player_id }) => player_id === playerId)?.points ?? view.lowest_points;

/** A player's total after each closed round. The last is their total in the standings. */
export function runningTotals(view: MatchView, playerId: string): number[] {
  const closed = view.history.filter(({ solution }) => solution !== null);
  let total = 0;
  return closed.map((_, round) => (total = roundPoints(total + pointsIn(view, round, playerId))));
}

function changesOf(view: MatchView, event: Exclude<MatchEvent, { type: 'created' }>): Partial<MatchView> {
  const each = (change: (standing: Standing) => Partial<Standing>): Standing[] =>
    placed(view.standings.map((standing) => ({ ...standing, ...change(standing) })));
  switch (event.type) {
    case 'joined': {
      const others = view.standings.filter(({ player_id }) => player_id !== event.player.player_id);
      const standing = { ...event.player, place: 1, points: event.points, left: false, outcome: null };
      return { standings: placed([...others, standing]) };
    }
    case 'left': {
      if (!leavingFreesSeat(view.mode, view.phase, event.removed))
        return { standings: each(({ player_id }) => (player_id === event.player_id ? { left: true } : {})) };
      return {
        standings: placed(view.standings.filter(({ player_id }) => player_id !== event.player_id)),
        removed: event.removed ? [...view.removed, event.player_id] : view.removed,
      };
    }
    case 'countdown':
      return { status: 'playing', phase: 'countdown', until: event.until };
    case 'opened': {
      const { language, unhurried } = event;
      const history = [...view.history, { view: event.view, language, unhurried, solution: null, answers: [] }];
      return { phase: 'question', round: event.round, until: event.until, answered: [], ready: [], history };
    }
    case 'answered':
      return { answered: [...view.answered, event.player_id] };
    case 'present':
      return {};
    case 'ready':
      return { ready: [...view.ready, event.player_id] };
    case 'defender':
      return { defender: event.player ? { ...event.player, left: event.left } : undefined };
    case 'defence':
      return { phase: 'defence', until: view.paused ? null : event.until, trials_left: event.trials_left };
    case 'closed': {
      const { round, solution, answers, trials, until } = event;
      const earned = new Map(answers.map(({ player_id, points }) => [player_id, points]));
      return {
        phase: 'reveal',
        until,
        history: view.history.with(round, { ...view.history[round]!, solution, answers, ...(trials && { trials }) }),
        standings: each(({ player_id, points }) => ({ points: roundPoints(points + (earned.get(player_id) ?? 0)) })),
      };
    }
    case 'paused':
      return { paused: true, until: null };
    case 'resumed':
      return { paused: false, until: event.until };
    case 'finished': {
      const standings = each(({ player_id }) => ({ points: event.points[player_id] }));
      return { status: 'finished', phase: 'finished', paused: false, until: null, seed: event.seed, standings };
    }
    case 'settled':
      return { standings: each(({ player_id }) => ({ outcome: event.outcomes[player_id] ?? null })) };
    case 'rematch':
      return { rematch_id: event.match_id };
  }
}

/** A match as its viewers see it is the fold of its events. The server and every client use this one. */
export function applyEvent(view: MatchView | undefined, event: MatchEvent): MatchView {
  if (event.type !== 'created') return { ...view!, ...changesOf(view!, event), offset: view!.offset + 1 };
  return {
    ...event.info,
    status: 'lobby',
    phase: 'lobby',
    round: -1,
    paused: false,
    until: null,
    standings: [],
    answered: [],
    ready: [],
    removed: [],
    history: [],
    seed: null,
    rematch_id: null,
    offset: 1,
  };
}
