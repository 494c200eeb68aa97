import type { BoardQuery, Entry, Leaderboard } from '../../../shared/leaderboard.ts';
import { arena } from '../../app/arena.svelte.ts';
import { poll } from '../../app/polling.ts';
import { SLIDE_MS } from '../../ui/motion.ts';

const MOVE_SHOWN_MS = 8000;
const POLL_MS = 3000;

/** One page of a board, kept current. Updates that come while rows are sliding merge into one. */
export class LiveBoard {
  page = $state.raw<Leaderboard>();
  error = $state.raw<unknown>();
  /** My row, wherever it stands. */
  mine = $state.raw<Entry | null>(null);
  /** Places lately gained or lost, by player. */
  moves = $state.raw<Record<string, { by: number; at: number }>>({});

  constructor(private readonly query: Omit<BoardQuery, 'player'>) {}

  /** Returns the function that stops it. */
  watch(): (() => void) | undefined {
    // The server pushes whole pages of a board, but no search.
    if (this.query.search) return poll(async () => this.show(await arena.client.leaderboard(this.query)), POLL_MS);
    let waiting: Leaderboard | undefined;
    const timer = setInterval(() => {
      this.show(waiting);
      waiting = undefined;
    }, SLIDE_MS + 50);
    const stop = arena.live.watchBoard(
      this.query,
      (page) => (this.page ? (waiting = page) : this.show(page)),
      (error) => (this.error = error),
    );
    return () => {
      stop();
      clearInterval(timer);
    };
  }

  /** Every viewer is pushed the same page, so a row outside it has to be asked for. */
  watchMine(player: string): (() => void) | undefined {
    if (this.query.search) return;
    return poll(async () => {
      if (!this.page?.entries.some(({ player_id }) => player_id === player)) this.mine = await this.rowOf(player);
    }, POLL_MS);
  }

  async rowOf(player: string): Promise<Leaderboard['me']> {
    return (await arena.client.leaderboard({ ...this.query, search: undefined, offset: 0, limit: 1, player })).me;
  }

  private show(page: Leaderboard | undefined): void {
    const at = Date.now();
    const recent = Object.entries(this.moves).filter(([, move]) => at - move.at < MOVE_SHOWN_MS);
    if (!page && recent.length === Object.keys(this.moves).length) return;
    const moves = Object.fromEntries(recent);
    for (const { player_id, rank } of page?.entries ?? []) {
      const before = this.page?.entries.find((entry) => entry.player_id === player_id);
      if (before && before.rank !== rank) moves[player_id] = { by: before.rank - rank, at };
    }
    this.moves = moves;
    this.page = page ?? this.page;
  }
}
