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

export const RATED_TITLES = Object.fromEntries(
  GAME_LIST.filter(({ unrated }) => !unrated).map(({ name, title }) => [name, title]),
) as Record<GameName, string>;

/** Matches carry actions as plain JSON, and a missed round has none. */
export const summaryOf = (game: GameName, action: object | null | undefined): string =>
  action ? GAMES[game].summarise(action as never) : 'No answer';

/** Undefined in a game whose rounds have one right answer, which says it all. */
export function outcomeIn(
  game: GameName,
  { detail, correct }: { detail?: object; correct: boolean },
): string | undefined {
  const { outcomeOf } = GAMES[game];
  if (!outcomeOf) return undefined;
  if (detail) return outcomeOf(detail);
  return correct ? 'Right' : GAMES[game].defendedIn ? 'No transcript' : 'Missed';
}
