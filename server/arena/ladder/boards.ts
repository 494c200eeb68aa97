import { isDeepStrictEqual } from 'node:util';
import type { BoardQuery, Entry, Leaderboard } from '../../../shared/leaderboard.ts';
import type { Store } from '../../store/store.ts';
import type { Packs } from '../packs.ts';
import type { Player, Players } from '../players/players.ts';
import { boardId, ladderId } from './ladders.ts';

const CHANGED = 'boards';
const rankingOf = (board: string, kind: BoardQuery['kind']): string => `board:${board}:${kind}`;

/** The leaderboards. Players' records are the truth, and the rankings are an index of them. */
export class Boards {
  constructor(
    private readonly store: Store,
    private readonly players: Players,
    private readonly packs: Packs,
  ) {}

  /** Two nodes may publish one player at once, so each reads the record again until what it wrote is current. */
  async publish(player: Player, boards = Object.keys(player.figures)): Promise<void> {
    const { player_id, kind } = player.identity;
    const scoresOf = ({ removed, figures }: Player): (number | null)[] =>
      boards.map((board) => (removed ? null : figures[board]!.value));
    let scores = scoresOf(player);
    let written;
    do {
      await Promise.all(
        boards.flatMap((board, position) =>
          [kind, 'all' as const].map((each) => this.store.rank(rankingOf(board, each), player_id, scores[position]!)),
        ),
      );
      written = scores;
      scores = scoresOf((await this.players.find(player_id))!);
    } while (!isDeepStrictEqual(scores, written));
    await this.store.wake(CHANGED);
  }

  watch(onChange: () => void): Promise<() => void> {
    return this.store.watch(CHANGED, onChange);
  }

  async rankOf(board: string, kind: BoardQuery['kind'], value: number): Promise<number> {
    return 1 + (await this.store.count(rankingOf(board, kind), value));
  }

  async page({ game, board, kind, book, offset, limit, player }: BoardQuery): Promise<Leaderboard> {
    const books = book === 'open' ? {} : await this.packs.sealed();
    const id = boardId(board, game, books);
    const [ranked, total, me] = await Promise.all([
      this.store.top(rankingOf(id, kind), offset, limit),
      this.store.count(rankingOf(id, kind)),
      player ? this.entryOf(player, id, kind) : null,
    ]);
    const players = await Promise.all(ranked.map(({ member }) => this.players.find(member)));
    let rank = offset > 0 && ranked[0] ? await this.rankOf(id, kind, ranked[0].score) : 1;
    const entries = ranked.flatMap(({ score }, position): Entry | [] => {
      if (position > 0 && score !== ranked[position - 1]!.score) rank = offset + position + 1;
      const each = players[position];
      return each?.figures[id] && !each.removed ? { rank, ...each.identity, ...each.figures[id], value: score } : [];
    });
    return { game, board, kind, book: ladderId(game, books) === game ? 'open' : 'sealed', offset, total, entries, me };
  }

  private async entryOf(playerId: string, board: string, kind: BoardQuery['kind']): Promise<Entry | null> {
    const player = await this.players.find(playerId);
    const figure = player?.figures[board];
    if (!figure || player.removed || (kind !== 'all' && kind !== player.identity.kind)) return null;
    return { rank: await this.rankOf(board, kind, figure.value), ...player.identity, ...figure };
  }
}
