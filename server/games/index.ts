import type { GameName } from '../../shared/games/index.ts';
import type { Game } from './game.ts';
import * as registry from './registry.ts';

export const games: Record<GameName, Game> = registry;
