import { descriptors, GAME_NAMES } from '../../../shared/games/index.ts';
import type { Board } from '../../../shared/modes.ts';
import type { Figure } from '../../../shared/players.ts';
import { roundPoints } from '../../../shared/points.ts';
import { boardId } from './board-ids.ts';
import { ratingOf, UNRATED } from './rating.ts';

/** How a game that hasn't been played counts, and how a mean is rounded. */
const RULES: Record<Board, { unplayed: Figure; round(value: number): number }> = {
  score: { unplayed: { value: 0, mean: 0, high: 0, results: 0, provisional: true }, round: roundPoints },
  rating: { unplayed: ratingOf(UNRATED), round: Math.round },
};

/** A player's figure on the global board: the mean over the games that count towards it. */
export function overall(board: Board, figures: Record<string, Figure>): Figure {
  const { unplayed, round } = RULES[board];
  const counted = GAME_NAMES.filter((game) => descriptors[game].countsOverall);
  const each = counted.map((game) => figures[boardId({ board, game })] ?? unplayed);
  const sum = (field: 'value' | 'mean' | 'high' | 'results'): number =>
    each.reduce((total, figure) => total + figure[field], 0);
  return {
    value: round(sum('value') / each.length),
    mean: round(sum('mean') / each.length),
    high: round(sum('high') / each.length),
    results: sum('results'),
    provisional: each.some((figure) => figure.provisional),
  };
}
