import { GAME_NAMES, type GameName } from '../../../shared/games/index.ts';
import type { Settings } from '../../settings.ts';

/** Each base URL's path, and its game. The bare root is the same as one of the others. */
export const basesOf = ({ ARENA_GAME }: Settings): Map<string, GameName> =>
  new Map([...GAME_NAMES.map((game) => [`/envs/${game}`, game] as const), ['', ARENA_GAME]]);
