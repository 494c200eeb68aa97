import type { GameName } from '../../shared/games/index.ts';
import type { Game } from './game.ts';
import { games } from './index.ts';

/** The game that this one's live defender plays. */
export const defendingGame = ({ defendedIn }: Game): Game => games[defendedIn as GameName];

/** The game whose live defender plays this one, if any. */
export const attackingGame = (name: GameName): Game | undefined =>
  Object.values(games).find(({ defendedIn }) => defendedIn === name);
