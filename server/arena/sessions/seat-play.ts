import { ArenaError, invalid } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import type { ResetOptions, State, StepResult } from '../../../shared/openenv.ts';
import type { Store } from '../../store/store.ts';
import { answer, canAnswer, join, seatOf } from '../matches/commands.ts';
import type { Matches } from '../matches/matches.ts';
import type { Matchmaker } from '../matches/matchmaker.ts';
import type { Room } from '../matches/room.ts';
import type { Players } from '../players/players.ts';
import { claimedRound } from './observation.ts';
import { hasNews, pendingRound, seatState, showSeat, type Seating } from './seating.ts';
import type { SessionRecord } from './session-record.ts';

/** OpenEnv's clients give up after 60 seconds. */
const LONGEST_WAIT_MS = 49_000;

export interface SeatServices {
  store: Store;
  players: Players;
  matches: Matches;
  matchmaker: Matchmaker;
}

/** A session's play in a match or a ranked run. */
export class SeatPlay {
  private attendance: { room: Room; playerId: string; leave(): void } | undefined;

  constructor(
    private readonly services: SeatServices,
    private readonly game: GameName,
    private readonly record: SessionRecord,
  ) {}

  async sit(options: ResetOptions, timeoutMs = LONGEST_WAIT_MS): Promise<StepResult> {
    const { players, matches, matchmaker } = this.services;
    const { game, record } = this;
    const began = Date.now();
    const player = await players.authenticate(options.token);
    if (options.ranked || options.match === 'quick') record.caller.allowance.spend('rated');
    const room = options.ranked
      ? await matches.rankedRun(player.identity, game)
      : await (options.match === 'quick' ? matchmaker.find(player, game) : matches.open(options.match!, true));
    const { name } = room.match.game;
    if (name !== game) throw invalid('match', `That is a match of ${name}. Connect to /envs/${name} to play it.`);
    await room.change((match) => join(match, player.identity));
    const seating: Seating = {
      matchId: room.id,
      playerId: player.identity.player_id,
      tokenHash: player.tokenHash!,
      shown: -1,
      id: options.episode_id ?? undefined,
      penalize: options.on_invalid === 'penalize' || undefined,
    };
    await record.replace({ game, seating });
    return this.next(room, seating, -1, Math.min(timeoutMs, LONGEST_WAIT_MS) - (Date.now() - began));
  }

  /** An action counts only for the round that this session was last shown. At any other time a step is a poll. */
  async step(
    seating: Seating,
    action: unknown,
    requestId?: string | null,
    timeoutMs = LONGEST_WAIT_MS,
  ): Promise<StepResult> {
    const { playerId, shown, penalize } = seating;
    const room = await this.roomOf(seating);
    const round =
      (requestId ? await this.roundOfRequest(requestId, shown) : undefined) ?? claimedRound(action) ?? shown;
    const isPoll = (action as { metadata?: { poll?: unknown } } | null)?.metadata?.poll === true;
    if (round === shown && !isPoll) {
      if (room.match.round < round) await room.sync();
      await room.claim((match, now) =>
        canAnswer(match, seatOf(match, playerId), round, now)
          ? answer(match, playerId, round, action, now, penalize)
          : [],
      );
    }
    return this.next(room, seating, Math.min(round, shown), Math.min(timeoutMs, LONGEST_WAIT_MS));
  }

  async pending(seating: Seating): Promise<StepResult> {
    const room = await this.roomOf(seating, true);
    return this.next(room, seating, room.match.round - Number(room.match.phase === 'question'), 0);
  }

  async state(seating: Seating): Promise<State> {
    return seatState((await this.roomOf(seating)).match, seating);
  }

  /** The seat stays the player's, but no longer counts as connected. */
  stand(): void {
    this.attendance?.leave();
    this.attendance = undefined;
  }

  /** A repeated request is about the round that it was first sent in. */
  private roundOfRequest(requestId: string, shown: number): Promise<number | undefined> {
    return this.record.update<number | undefined>(async (value) => {
      const receipt = await this.record.receipt(requestId);
      if (receipt || !value) return { reply: Number(receipt) === shown ? undefined : Number(receipt ?? -1) };
      return this.record.keep(value, undefined, false, [requestId, `${shown}`]);
    });
  }

  private async next(room: Room, seating: Seating, answered: number, timeoutMs: number): Promise<StepResult> {
    const { playerId, matchId } = seating;
    this.attend(room, playerId);
    await room.waitFor((match) => hasNews(match, playerId, this.services.store.now()), timeoutMs, playerId);
    const result = showSeat(room.match, playerId, answered);
    const shown = pendingRound(room.match, playerId);
    return this.record.update((value) => {
      if (value?.seating?.matchId !== matchId)
        throw new ArenaError('SESSION_CHANGED', 'The session was reset or closed meanwhile.');
      return this.record.keep(
        { ...value, seating: { ...value.seating, shown: shown ?? value.seating.shown } },
        result,
        result.done,
      );
    });
  }

  private async roomOf({ matchId, playerId, tokenHash }: Seating, fresh = false): Promise<Room> {
    const { players, matches } = this.services;
    const [room] = await Promise.all([matches.rooms.open(matchId, fresh), players.confirm(playerId, tokenHash)]);
    return room;
  }

  /** A seat is connected for as long as its socket is, even while its player thinks. */
  private attend(room: Room, playerId: string): void {
    if (this.attendance?.room === room && this.attendance.playerId === playerId) return;
    this.stand();
    if (this.record.caller.onSocket)
      this.attendance = { room, playerId, leave: room.listen({ playerId, onChange: () => {} }) };
  }
}
