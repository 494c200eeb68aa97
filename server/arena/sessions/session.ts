import { parse } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { batchSchema, type State, type StepResult } from '../../../shared/openenv.ts';
import { isDone, noEpisode, type Episode, type Episodes } from './episode.ts';
import { readReset } from './reset-options.ts';
import { SeatPlay, type SeatServices } from './seat-play.ts';
import type { Seating } from './seating.ts';
import { noSession, type SessionRecord } from './session-record.ts';
import { runBatch, type SlotReply } from './slots.ts';

export interface CallOptions {
  requestId?: string | null;
  /** In a match: the longest wait for the next round. */
  timeoutMs?: number;
  /** On a reset: the address from which a practice episode can be found without its id. */
  address?: string;
}

/** One OpenEnv session: a solo episode or a seat in a match, and any slots. It lives in the store, not in a socket. */
export class Session {
  private seatPlay: SeatPlay | undefined;

  constructor(
    private readonly services: SeatServices,
    private readonly episodes: Episodes,
    readonly id: string,
    readonly record: SessionRecord,
  ) {}

  get game(): GameName {
    return this.episodes.game.name;
  }

  private get seat(): SeatPlay {
    return (this.seatPlay ??= new SeatPlay(this.services, this.game, this.record));
  }

  async reset(input: unknown, { address, timeoutMs }: CallOptions = {}): Promise<StepResult> {
    const { options, unknownKeys } = readReset(input);
    if (options.match || options.ranked) {
      const result = await this.seat.sit(options, timeoutMs);
      if (unknownKeys.length > 0) result.observation.metadata = { ignored: unknownKeys };
      return result;
    }
    if (options.token) await this.services.players.authenticate(options.token);
    const { episode, result } = await this.episodes.reset(options, unknownKeys);
    await this.record.replace({ game: this.game, episode, address });
    this.seatPlay?.stand();
    return result;
  }

  async step(action: unknown, { requestId, timeoutMs }: CallOptions = {}): Promise<StepResult> {
    const { record, episodes } = this;
    const reply = await record.update<StepResult | Seating>(async (value) => {
      if (value?.seating) return { reply: value.seating };
      if (!value?.episode) throw value || record.isNew ? noEpisode() : noSession();
      const receipt = requestId && (await record.receipt(requestId));
      if (receipt) return { reply: await episodes.show(JSON.parse(receipt) as Episode) };
      const { episode, result } = await episodes.step(value.episode, action);
      if (!episode) return { reply: result };
      return record.keep(
        { ...value, episode },
        result,
        isDone(episode),
        requestId ? [requestId, JSON.stringify(episode)] : undefined,
      );
    });
    return 'matchId' in reply ? this.seat.step(reply, action, requestId, timeoutMs) : reply;
  }

  async state(): Promise<State> {
    const value = await this.record.read();
    if (!value && !this.record.isNew) throw noSession();
    return value?.seating ? this.seat.state(value.seating) : this.episodes.state(value?.episode);
  }

  /** Stores the session if it is new, so that its id can be attached to, and gives the pending observation, if any. */
  async pending(): Promise<StepResult | null> {
    const { seating, episode } = await this.record.renew();
    if (seating) return this.seat.pending(seating);
    return episode ? this.episodes.show(episode) : null;
  }

  batch<Reply>(input: unknown, encode: (reply: SlotReply) => Reply): Promise<Reply[]> {
    const batch = parse(batchSchema, input);
    return this.record.updateSlots((slots) => runBatch(this.episodes, slots, batch, encode));
  }

  async close(): Promise<void> {
    this.release();
    if (!this.record.isNew) await this.record.remove();
  }

  /** The socket has gone. The session stays. */
  release(): void {
    this.record.caller.onSocket = false;
    this.seatPlay?.stand();
  }
}
