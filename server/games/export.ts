import { LEVELS, type Level } from '../../shared/games/common.ts';
import { capacity, deal, type Selection } from './dealer.ts';
import type { ExportRow, Game } from './game.ts';
import { withPart } from './parts.ts';

export type ExportOptions = Omit<Selection, 'level'> & { level?: Level; count: number; seed: number };

/** The rows of one seed's episodes. Without a level, the levels take turns and give equal shares of the rows. */
export function* exportRows(anyGame: Game, { level, count, seed, ...rest }: ExportOptions): Generator<ExportRow> {
  const game = withPart(anyGame, 'exportRows');
  const episodes = (level ? [level] : LEVELS).map((each) => {
    const selection = { ...rest, level: each };
    return { selection, rounds: capacity(game, selection), round: 0, rows: [] as ExportRow[] };
  });
  const rowsPerRound = (selection: Selection): number => game.exportRows(deal(game, selection, seed, 0)).length;
  const most = episodes.length * Math.min(...episodes.map(({ selection, rounds }) => rounds * rowsPerRound(selection)));
  if (count > most) throw new RangeError(`That split and language hold ${most} different rows, not ${count}.`);
  for (let written = 0; written < count; written++) {
    const episode = episodes[written % episodes.length]!;
    if (episode.rows.length === 0) episode.rows = game.exportRows(deal(game, episode.selection, seed, episode.round++));
    yield episode.rows.shift()!;
  }
}
