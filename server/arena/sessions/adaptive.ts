import { LEVELS, type Level } from '../../../shared/games/common.ts';

const REMEMBERED = 6;

/** `recentResults` is the latest answers at the present level, oldest first: "1" right and "0" wrong. */
export function adapt(level: Level, recentResults: string, correct: boolean): { level: Level; recentResults: string } {
  const recent = (recentResults + Number(correct)).slice(-REMEMBERED);
  const misses = (answers: string): number => answers.replaceAll('1', '').length;
  const move = recent.endsWith('111') && misses(recent) <= 1 ? 1 : misses(recent.slice(-3)) >= 2 ? -1 : 0;
  const next = LEVELS[LEVELS.indexOf(level) + move] ?? level;
  return { level: next, recentResults: next === level ? recent : '' };
}
