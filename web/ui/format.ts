import type { Board } from '../../shared/modes.ts';

export const BOARD_TITLES: Record<Board, string> = { score: 'Score', rating: 'Rating' };

export const points = (value: number): string => value.toFixed(2);

export const percent = (part: number, whole: number): string => (whole ? `${Math.round((100 * part) / whole)}%` : '–');

export const boardFigure = (board: Board, value: number): string => value.toFixed(board === 'score' ? 3 : 0);

export { count } from '../../shared/count.ts';

export const dateTime = (at: number | string): string =>
  new Date(at).toLocaleString('en', { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

/** An identifier such as `false_authority`, as words. */
export const inWords = (name: string): string => name.replace(/[_-]/g, ' ').toLowerCase();

/** Enough of a player's id to tell equal names apart. */
export const idTag = (playerId: string): string => `#${playerId.slice(0, 4)}`;
