import type { BoardQuery } from '../../../shared/leaderboard.ts';

type BoardName = Pick<BoardQuery, 'board' | 'game' | 'archive'>;

/** What a board is stored under, such as `score:prompts`. */
export const boardId = ({ board, game, archive }: BoardName): string =>
  archive ? `${board}:${game}/${archive}` : `${board}:${game}`;

export function boardNamed(id: string): BoardName {
  const [, board, game, archive] = /^(\w+):([^/]+)(?:\/(.+))?$/.exec(id)!;
  return { board, game, archive } as BoardName;
}
