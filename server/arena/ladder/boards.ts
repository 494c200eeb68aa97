import { isDeepStrictEqual } from 'node:util';
import type { BoardQuery, Entry, Leaderboard } from '../../../shared/leaderboard.ts';
import type { Identity } from '../../../shared/players.ts';
import { giveWay } from '../../give-way.ts';
import type { Store } from '../../store/store.ts';
import type { Player, Players } from '../players/players.ts';
import { boardId } from './board-ids.ts';
import { candidatesFor, indexName, nameMatches } from './name-index.ts';

const CHANGED = 'boards';

type Filter = BoardQuery['kind'];

const rankingOf = (board: string, filter: Filter): string => `board:${board}:${filter}`;
const filtersOf = ({ kind, verified }: Identity): Filter[] => (verified ? ['all', kind, 'verified'] : ['all', kind]);

const isOn = (player: Player | undefined, board: string, filter: Filter): player is Player =>
  player?.figures[board] !== undefined && !player.removed && filtersOf(player.identity).includes(filter);

/** The leaderboards. Players' records are the truth, and the rankings are an index of them. */
export class Boards {
  constructor(
    private readonly store: Store,
    private readonly players: Players,
  ) {}

  /** Brings the index up to date with a player's record: on all their boards, or only on these. */
  async publish(playerId: string, only?: string[]): Promise<void> {
    let player = (await this.players.find(playerId))!;
    const boards = only ?? Object.keys(player.figures);
    if (boards.length === 0) return;
    const shown = ({ removed, identity, figures }: Player): { name: string; scores: (number | null)[] } => ({
      name: removed ? '' : identity.name,
      scores: boards.map((board) => (removed ? null : figures[board]!.value)),
    });
    const mayBeNewName = !only || boards.some((board) => player.figures[board]!.results === 1);
    // Two nodes may publish one player at once, so each reads the record again until what it wrote is current.
    for (let written; !isDeepStrictEqual(shown(player), written); player = (await this.players.find(playerId))!) {
      const { name, scores } = (written = shown(player));
      const ranks = boards.flatMap((board, position) =>
        filtersOf(player.identity).map((each) => this.store.rank(rankingOf(board, each), playerId, scores[position]!)),
      );
      await Promise.all([...ranks, mayBeNewName && indexName(this.store, playerId, name)]);
    }
    await this.store.wake(CHANGED);
  }

  watch(onChange: () => void): Promise<() => void> {
    return this.store.watch(CHANGED, onChange);
  }

  async rankOf(board: string, filter: Filter, value: number): Promise<number> {
    return 1 + (await this.store.count(rankingOf(board, filter), value));
  }

  async page(query: BoardQuery): Promise<Leaderboard> {
    const { game, board, kind, offset, player, search } = query;
    const [{ total, entries }, me] = await Promise.all([
      search?.trim() ? this.search(query, search) : this.ranked(query),
      player ? this.rowOf(player, boardId(query), kind) : null,
    ]);
    return { game, board, kind, offset, total, entries, me };
  }

  private async ranked(query: BoardQuery): Promise<Pick<Leaderboard, 'total' | 'entries'>> {
    const { kind, offset, limit } = query;
    const id = boardId(query);
    const [ranked, total] = await Promise.all([
      this.store.top(rankingOf(id, kind), offset, limit),
      this.store.count(rankingOf(id, kind)),
    ]);
    const players = await Promise.all(ranked.map(({ member }) => this.players.find(member)));
    let rank = offset > 0 && ranked[0] ? await this.rankOf(id, kind, ranked[0].score) : 1;
    const entries = ranked.flatMap(({ score }, position): Entry | [] => {
      if (position > 0 && score !== ranked[position - 1]!.score) rank = offset + position + 1;
      const each = players[position];
      return isOn(each, id, kind) ? { rank, ...each.identity, ...each.figures[id]!, value: score } : [];
    });
    return { total, entries };
  }

  private async search(query: BoardQuery, search: string): Promise<Pick<Leaderboard, 'total' | 'entries'>> {
    const { kind, offset, limit } = query;
    const id = boardId(query);
    const candidates = await Promise.all(
      (await candidatesFor(this.store, search)).map((each) => this.players.find(each)),
    );
    const found = candidates
      .filter((player) => isOn(player, id, kind))
      .filter(({ identity }) => nameMatches(identity.name, search))
      .sort((a, b) => b.figures[id]!.value - a.figures[id]!.value);
    const entries: Entry[] = [];
    for (const player of found.slice(offset, offset + limit)) {
      entries.push(await this.entryOf(player, id, kind));
      await giveWay();
    }
    return { total: found.length, entries };
  }

  private async entryOf({ identity, figures }: Player, board: string, filter: Filter): Promise<Entry> {
    const figure = figures[board]!;
    return { rank: await this.rankOf(board, filter, figure.value), ...identity, ...figure };
  }

  private async rowOf(playerId: string, board: string, filter: Filter): Promise<Leaderboard['me']> {
    const player = await this.players.find(playerId);
    if (!isOn(player, board, filter)) return null;
    const [entry, position] = await Promise.all([
      this.entryOf(player, board, filter),
      this.store.positionOf(rankingOf(board, filter), playerId),
    ]);
    return { ...entry, offset: position ?? entry.rank - 1 };
  }
}
