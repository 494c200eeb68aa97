import type { Mistake } from '../../shared/games/common.ts';

export type Mark = 'right' | 'partly' | 'wrong';

export const SIGNS: Record<Mark, string> = { right: '✓', partly: '◐', wrong: '✗' };

/** The server's verdict in a word. A right call is only partly right if it lost a part of the reward. */
export function markOf({ correct, mistakes }: { correct: boolean; mistakes: Mistake[] }): Mark {
  if (!correct) return 'wrong';
  return mistakes.length > 0 ? 'partly' : 'right';
}
