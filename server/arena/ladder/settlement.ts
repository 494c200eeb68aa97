import { outcomeSchema, type Outcome, type Result } from '../../../shared/players.ts';
import type { Commit, Store } from '../../store/store.ts';
import type { Match, Seat } from '../matches/match.ts';
import { playerKey, type Players } from '../players/players.ts';
import type { WeakSpotRecords } from '../players/weak-spots.ts';
import { judgementsOf } from '../rounds/round.ts';
import type { Boards } from './boards.ts';
import { boardsMovedBy, credit } from './credit.ts';

/** Going through the answers of a large match's seats all at once would hold up other callers. */
const SEATS_AT_ONCE = 8;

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
    const seats = [...match.seats.values()];
    const outcomes: Record<string, Outcome> = {};
    for (let first = 0; first < seats.length; first += SEATS_AT_ONCE) {
      const settling = seats.slice(first, first + SEATS_AT_ONCE).map(async (seat) => {
        const [outcome] = await Promise.all([this.credit(match, seat, finishedAt), this.recordWeakSpots(match, seat)]);
        return [seat.player.player_id, outcome] as const;
      });
      Object.assign(outcomes, Object.fromEntries(await Promise.all(settling)));
    }
    return outcomes;
  }

  /** What a match did to a player's rank, if it has been credited to them. */
  async outcomeOf(playerId: string, matchId: string): Promise<Outcome | undefined> {
    const mark = await this.store.readMark(playerKey(playerId), matchId);
    return mark ? (JSON.parse(mark) as Outcome) : undefined;
  }

  private async recordWeakSpots({ game, rounds, setup }: Match, { player, answers }: Seat): Promise<void> {
    if (player.kind === 'house') return;
    const judgements = answers.flatMap((answer, round) => judgementsOf(game, rounds[round]!.solution, answer));
    await this.weakSpots.record(player.player_id, game, setup.info.match_id, judgements);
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
