import { BOARD_GAMES, type History, type Page, type Profile, type Result } from '../../../shared/players.ts';
import { BOARDS, MODES } from '../../../shared/modes.ts';
import type { Store } from '../../store/store.ts';
import type { Boards } from '../ladder/boards.ts';
import { boardNamed } from '../ladder/board-ids.ts';
import { playerKey, type Player, type Players } from './players.ts';

const RESULTS_CHARTED = 300;
const RESULTS_LISTED = 20;

const placeInList = ({ game, board }: ReturnType<typeof boardNamed>): number =>
  BOARD_GAMES.indexOf(game) * BOARDS.length + BOARDS.indexOf(board);

/** What anyone may know about a player. */
export class Profiles {
  constructor(
    private readonly store: Store,
    private readonly players: Players,
    private readonly boards: Boards,
  ) {}

  async profile(id: string): Promise<Profile> {
    const player = await this.players.get(id);
    const results = await this.results(player, { offset: 0, limit: RESULTS_CHARTED });
    const boards = Object.entries(player.figures)
      .map(([key, figure]) => ({ key, figure, name: boardNamed(key) }))
      .sort((a, b) => placeInList(a.name) - placeInList(b.name))
      .map(async ({ key, figure, name }) => ({
        ...name,
        rank: await this.boards.rankOf(key, 'all', figure.value),
        ...figure,
      }));
    return {
      ...player.identity,
      created_at: player.createdAt,
      boards: await Promise.all(boards),
      accuracy: player.accuracy,
      rating_history: results
        .flatMap(({ mode, game, finished_at, after }) =>
          MODES[mode].board === 'rating' && after !== null ? { game, at: finished_at, rating: after } : [],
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
