import type { Leaderboard } from '../../shared/leaderboard.ts';

export const points = (value: number): string => value.toFixed(2);

export const percent = (part: number, whole: number): string => (whole ? `${Math.round((100 * part) / whole)}%` : '–');

export const boardFigure = (board: Leaderboard['board'], value: number): string =>
  value.toFixed(board === 'score' ? 3 : 0);

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount} ${amount === 1 ? noun : plural}`;

export const dateTime = (at: number): string =>
  new Date(at).toLocaleString('en', { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

/** An identifier such as `false_authority`, as words. */
export const inWords = (name: string): string => name.replace(/[_-]/g, ' ').toLowerCase();
