import { outcomeSchema, type Outcome, type Result } from '../../../shared/players.ts';
import type { Commit, Store } from '../../store/store.ts';
import type { Match, Seat } from '../matches/match.ts';
import { playerKey, type Players } from '../players/players.ts';
import type { WeakSpotRecords } from '../players/weak-spots.ts';
import { judgementsOf } from '../rounds/round.ts';
import type { Boards } from './boards.ts';
import { boardsMovedBy, credit } from './credit.ts';

/** A result is an entry of its player's log, and its mark says that the match has been credited. */
export const resultEntry = (result: Result): Pick<Commit, 'entry' | 'mark'> => ({
  entry: JSON.stringify(result),
  mark: [result.match_id, JSON.stringify(outcomeSchema.parse(result))],
});

/** Credits a finished match to its players. Any node may, any number of times: each player is credited once. */
export class Settlement {
  constructor(
    private readonly store: Store,
    private readonly players: Players,
    private readonly boards: Boards,
    private readonly weakSpots: WeakSpotRecords,
  ) {}

  async settle(match: Match, finishedAt: number): Promise<Record<string, Outcome>> {
    const outcomes = Array.from(match.seats, async ([id, seat]) => {
      const [outcome] = await Promise.all([this.credit(match, seat, finishedAt), this.recordWeakSpots(match, seat)]);
      return [id, outcome] as const;
    });
    return Object.fromEntries(await Promise.all(outcomes));
  }

  /** What a match did to a player's rank, if it has been credited to them. */
  async outcomeOf(playerId: string, matchId: string): Promise<Outcome | undefined> {
    const mark = await this.store.readMark(playerKey(playerId), matchId);
    return mark ? (JSON.parse(mark) as Outcome) : undefined;
  }

  private async recordWeakSpots({ game, rounds, setup }: Match, { player, answers }: Seat): Promise<void> {
    const judgements = answers.flatMap((answer, round) => judgementsOf(game, rounds[round]!.solution, answer));
    if (player.kind !== 'house') await this.weakSpots.record(player.player_id, game, setup.info.match_id, judgements);
  }

  private async credit(match: Match, seat: Seat, finishedAt: number): Promise<Outcome> {
    const id = seat.player.player_id;
    const outcome = await this.players.cell(id).update(async (known) => {
      const settled = await this.outcomeOf(id, match.setup.info.match_id);
      if (settled) return { reply: settled };
      const { player, result } = credit(known!, match, seat, finishedAt);
      return { value: player, ...resultEntry(result), reply: outcomeSchema.parse(result) };
    });
    const boards = boardsMovedBy(match);
    if (boards.length > 0) await this.boards.publish(id, boards);
    return outcome;
  }
}
