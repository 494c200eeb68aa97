import type { GameName } from '../../../shared/games/index.ts';
import { router } from '../../app/router.svelte.ts';
import { FIRST_GAME, GAME_TITLES } from '../../games/index.ts';
import type { LANGUAGES, LEVELS } from '../../games/settings.ts';

/** What a host chooses about the items to deal. */
export interface ItemChoice {
  game: GameName;
  level: keyof typeof LEVELS | 'mixed';
  language: keyof typeof LANGUAGES;
  /** Empty for generated items. */
  pack: string;
}

export const usualItems = (): ItemChoice => ({
  game: router.option('game', GAME_TITLES, FIRST_GAME),
  level: 'mixed',
  language: 'en',
  pack: '',
});
