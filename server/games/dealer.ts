import { LANGUAGES, LEVELS, SPLITS, type Language } from '../../shared/games/common.ts';
import type { Game, Item, Pool } from './game.ts';
import { Draw } from './kit/draw.ts';

/** A pool, or the pools of all languages together. */
export type Selection = Omit<Pool, 'language'> & { language: Language | 'mixed' };

export function deal(game: Game, { level, language, split }: Selection, seed: number, index: number): Item {
  // Without the salt, one seed would deal the same labels at every level and in every language.
  const salt = LEVELS.indexOf(level) + 4 * SPLITS.indexOf(split) + 16 * (LANGUAGES.indexOf(language as Language) + 1);
  const draw = new Draw(seed, index, salt);
  return game.deal({ level, split, language: language === 'mixed' ? draw.withoutRepeat(LANGUAGES) : language }, draw);
}

/** How many rounds one seed deals without a repeat. */
export function capacity(game: Game, selection: Selection): number {
  const of = (language: Language): number => game.capacity({ ...selection, language });
  return selection.language === 'mixed' ? LANGUAGES.length * Math.min(...LANGUAGES.map(of)) : of(selection.language);
}
