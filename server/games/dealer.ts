import { createHash } from 'node:crypto';
import { LANGUAGES, LEVELS, type Language, type Level } from '../../shared/games/common.ts';
import { lazily } from '../../shared/lazily.ts';
import { giveWay } from '../give-way.ts';
import type { Game, Item, Pool } from './game.ts';
import { Draw } from './kit/draw.ts';

/** A pool, or the pools of all languages together. */
export type Selection = Omit<Pool, 'language'> & { language: Language | 'mixed' };

/** Without a salt, one seed would deal the same labels at every level, in every split and in every language. */
const saltOf = lazily((poolName: string) => createHash('sha256').update(poolName).digest().readUInt32BE());

export function deal(game: Game, selection: Selection, seed: number, index: number): Item {
  const { level, split, techniques } = selection;
  const draw = new Draw(seed, index, saltOf(`${level} ${split} ${selection.language}`));
  const language =
    selection.language === 'mixed' ? draw.withoutRepeat(languagesOf(game, selection)) : selection.language;
  return game.deal({ level, split, language, techniques }, draw);
}

const preparations = new Map<string, Promise<void>>();

/** Readies a game to deal and grade a selection, without holding up other callers. */
export function prepare(
  game: Game,
  { level, language, split, techniques }: Omit<Selection, 'level'> & { level: Level | 'mixed' },
): Promise<void> {
  // A drill of techniques may take its items from any level.
  const levels = level === 'mixed' || techniques ? LEVELS : [level];
  const key = `${game.name} ${levels} ${split} ${language}`;
  let preparation = preparations.get(key);
  if (!preparation) {
    const languages = (game.languages ?? LANGUAGES).filter((each) => language === 'mixed' || language === each);
    preparation = preparePools(game, levels, languages, split);
    preparations.set(key, preparation);
    // A file that could not be opened may open next time.
    preparation.catch(() => preparations.delete(key));
  }
  return preparation;
}

async function preparePools(
  game: Game,
  levels: readonly Level[],
  languages: Language[],
  split: Pool['split'],
): Promise<void> {
  for (const language of languages) {
    for (const level of levels) {
      const pool = { level, language, split };
      await game.prepare?.(pool);
      await giveWay();
      // This works out whatever else a game remembers about a pool.
      game.capacity(pool);
      await giveWay();
    }
  }
}

/** The languages of a mixed selection. Not every language has every technique. */
function languagesOf(game: Game, selection: Selection): readonly Language[] {
  if (!selection.techniques) return LANGUAGES;
  return LANGUAGES.filter((language) => game.capacity({ ...selection, language }) > 0);
}

/** How many rounds one seed deals without a repeat. */
export function capacity(game: Game, selection: Selection): number {
  const of = (language: Language): number => game.capacity({ ...selection, language });
  if (selection.language !== 'mixed') return of(selection.language);
  const languages = languagesOf(game, selection);
  return languages.length && languages.length * Math.min(...languages.map(of));
}
