import type { Outcome } from '../../../shared/players.ts';
import type { Store } from '../../store/store.ts';
import type { Match, Seat } from '../matches/match.ts';
import { playerKey, type Players } from '../players/players.ts';
import type { Boards } from './boards.ts';
import { boardsMovedBy, credit } from './credit.ts';

/** Credits a finished match to its players. Any node may, any number of times: each player is credited once. */
export class Settlement {
  constructor(
    private readonly store: Store,
    private readonly players: Players,
    private readonly boards: Boards,
  ) {}

  async settle(match: Match): Promise<Record<string, Outcome>> {
    const outcomes = [...match.seats].map(async ([id, seat]) => [id, await this.settleSeat(match, seat)] as const);
    return Object.fromEntries(await Promise.all(outcomes));
  }

  private async settleSeat(match: Match, seat: Seat): Promise<Outcome> {
    const id = seat.player.player_id;
    const { match_id } = match.setup.info;
    const { player, outcome } = await this.players.cell(id).update(async (known) => {
      const settled = await this.store.readMark(playerKey(id), match_id);
      if (settled) return { reply: { player: known!, outcome: JSON.parse(settled) as Outcome } };
      const { player, result } = credit(known!, match, seat);
      const outcome = { before: result.before, after: result.after, counted: result.counted, reason: result.reason };
      return {
        value: player,
        entry: JSON.stringify(result),
        mark: [match_id, JSON.stringify(outcome)],
        reply: { player, outcome },
      };
    });
    const boards = boardsMovedBy(match);
    // The record may have been read just before another node's credit landed.
    if (boards.length > 0)
      await this.boards.publish(boards[0]! in player.figures ? player : (await this.players.find(id))!, boards);
    return outcome;
  }
}
