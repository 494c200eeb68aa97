import { BOARD_GAMES, type History, type Page, type Profile, type Result } from '../../../shared/players.ts';
import { BOARDS } from '../../../shared/modes.ts';
import type { Store } from '../../store/store.ts';
import type { Boards } from '../ladder/boards.ts';
import { boardId } from '../ladder/ladders.ts';
import type { Packs } from '../packs.ts';
import { playerKey, type Player, type Players } from './players.ts';

const RESULTS_CHARTED = 300;
const RESULTS_LISTED = 20;

/** What anyone may know about a player. */
export class Profiles {
  constructor(
    private readonly store: Store,
    private readonly players: Players,
    private readonly boards: Boards,
    private readonly packs: Packs,
  ) {}

  async profile(id: string): Promise<Profile> {
    const [player, books] = await Promise.all([this.players.get(id), this.packs.sealed()]);
    const results = await this.results(player, { offset: 0, limit: RESULTS_CHARTED });
    const boards = BOARD_GAMES.flatMap((game) =>
      BOARDS.flatMap((board) => {
        const key = boardId(board, game, books);
        const figure = player.figures[key];
        return figure
          ? this.boards.rankOf(key, 'all', figure.value).then((rank) => ({ game, board, rank, ...figure }))
          : [];
      }),
    );
    return {
      ...player.identity,
      created_at: player.createdAt,
      boards: await Promise.all(boards),
      accuracy: player.accuracy,
      rating_history: results
        .flatMap(({ mode, game, finished_at, after }) =>
          mode === 'quick' && after !== null ? { game, at: finished_at, rating: after } : [],
        )
        .reverse(),
      recent: results.slice(0, RESULTS_LISTED),
      total_results: player.results,
    };
  }

  async history(id: string, page: Page): Promise<History> {
    const player = await this.players.get(id);
    return { results: await this.results(player, page), total: player.results };
  }

  private async results({ identity, results }: Player, { offset, limit }: Page): Promise<Result[]> {
    const end = results - offset;
    const start = Math.max(0, end - limit);
    if (end <= 0) return [];
    const entries = await this.store.readLog(playerKey(identity.player_id), start, end - start);
    return entries.map((entry) => JSON.parse(entry) as Result).reverse();
  }
}
