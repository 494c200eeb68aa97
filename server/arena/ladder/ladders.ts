import { GAME_NAMES, type GameName } from '../../../shared/games/index.ts';
import type { BoardQuery } from '../../../shared/leaderboard.ts';
import { roundPoints } from '../../../shared/points.ts';
import type { Figure } from '../../../shared/players.ts';

/** The sealed pack that a game's ranked play deals from, if any. Each has a ladder of its own. */
export type Books = Partial<Record<GameName, { name: string }>>;

export function ladderId(game: BoardQuery['game'], books: Books): string {
  const packs = (game === 'all' ? GAME_NAMES : [game]).flatMap((each) => books[each]?.name ?? []);
  return [game, ...packs].join('/');
}

export const boardId = (board: BoardQuery['board'], game: BoardQuery['game'], books: Books): string =>
  `${board}:${ladderId(game, books)}`;

/** The mean over all games. One not played yet counts as a Score of 0, or as a new player's Rating. */
export function overall(
  board: BoardQuery['board'],
  books: Books,
  figures: Record<string, Figure>,
  unplayed: Figure,
): Figure {
  const each = GAME_NAMES.map((game) => figures[boardId(board, game, books)] ?? unplayed);
  const sum = (field: 'value' | 'mean' | 'high' | 'results'): number =>
    each.reduce((total, figure) => total + figure[field], 0);
  const mean = (field: 'value' | 'mean' | 'high'): number =>
    (board === 'rating' ? Math.round : roundPoints)(sum(field) / each.length);
  return {
    value: mean('value'),
    mean: mean('mean'),
    high: mean('high'),
    results: sum('results'),
    provisional: each.some((figure) => figure.provisional),
  };
}
