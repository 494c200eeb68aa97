import { stringify } from 'csv-stringify/browser/esm/sync';
import { pointsIn } from '../../../../shared/match-view.ts';
import type { MatchView } from '../../../../shared/matches.ts';
import { safeText } from '../../../text/safe-text.ts';
import { correctCount } from '../history.ts';

/** A row per player, with the points of each round. A cell that a spreadsheet would run as a formula is escaped. */
export function resultsCsv(match: MatchView): string {
  const rounds = match.sealed ? [] : [...match.history.keys()];
  const rows = match.standings.map(({ place, name, kind, model, points, player_id }) => {
    const correct = match.sealed ? null : correctCount(match, player_id);
    const earned = rounds.map((round) => pointsIn(match, round, player_id));
    return [place, safeText(name), kind, model && safeText(model), points, correct, ...earned];
  });
  const header = [
    'place',
    'name',
    'kind',
    'model',
    'points',
    'correct',
    ...rounds.map((round) => `round_${round + 1}`),
  ];
  return stringify([header, ...rows], { bom: true, quoted_string: true, escape_formulas: true });
}
