import type { GameName } from '../../shared/games/index.ts';
import type { WebGame } from './game.ts';

const found = import.meta.glob<WebGame>('./*/game.ts', { eager: true, import: 'default' });

export const GAME_LIST = Object.values(found).sort((a, b) => a.order - b.order);

export const FIRST_GAME = GAME_LIST[0]!.name;

export const GAMES = Object.fromEntries(GAME_LIST.map((game) => [game.name, game])) as Record<GameName, WebGame>;

export const GAME_TITLES = Object.fromEntries(GAME_LIST.map(({ name, title }) => [name, title])) as Record<
  GameName,
  string
>;

/** Matches carry actions as plain JSON, and a missed round has none. */
export const summaryOf = (game: GameName, action: object | null | undefined): string =>
  action ? GAMES[game].summarise(action as never) : 'No answer';
