import type { MatchEvent, MatchView, Standing } from './matches.ts';
import { roundPoints } from './points.ts';

export function placed(standings: Standing[]): Standing[] {
  const sorted = standings.toSorted((a, b) => b.points - a.points);
  let place = 0;
  return sorted.map((standing, position) => {
    if (standing.points !== sorted[position - 1]?.points) place = position + 1;
    return { ...standing, place };
  });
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
    case 'left':
      return event.removed || (view.status === 'lobby' && view.mode === 'private')
        ? { standings: placed(view.standings.filter(({ player_id }) => player_id !== event.player_id)) }
        : { standings: each(({ player_id }) => (player_id === event.player_id ? { left: true } : {})) };
    case 'countdown':
      return { status: 'playing', phase: 'countdown', until: event.until };
    case 'opened': {
      const history = [...view.history, { view: event.view, solution: null, answers: [] }];
      return { phase: 'question', round: event.round, until: event.until, answered: [], ready: [], history };
    }
    case 'answered':
      return { answered: [...view.answered, event.player_id] };
    case 'present':
      return {};
    case 'ready':
      return { ready: [...view.ready, event.player_id] };
    case 'closed': {
      const { round, solution, answers, until } = event;
      const earned = new Map(answers.map(({ player_id, points }) => [player_id, points]));
      return {
        phase: 'reveal',
        until,
        history: view.history.with(round, { view: view.history[round]!.view, solution, answers }),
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
    history: [],
    seed: null,
    rematch_id: null,
    offset: 1,
  };
}
