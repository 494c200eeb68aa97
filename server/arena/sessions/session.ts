import { parse } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { batchSchema, type State, type StepResult } from '../../../shared/openenv.ts';
import { isForPlayer } from '../../../shared/modes.ts';
import { sha256 } from '../ids.ts';
import type { WeakSpotRecords } from '../players/weak-spots.ts';
import { isDone, noEpisode, type Episode, type Episodes, type Played } from './episode.ts';
import { LinkedPlay, type LinkServices } from './linked-play.ts';
import { noteIgnored } from './observation.ts';
import { readReset } from './reset-options.ts';
import { noSession, type SessionRecord } from './session-record.ts';
import { runBatch, type SlotReply } from './slots.ts';
import type { Link } from './venue.ts';

export interface CallOptions {
  requestId?: string | null;
  /** In a match: the longest wait for the next round. */
  timeoutMs?: number;
  /** On a reset: the address from which a practice episode can be found without its id. */
  address?: string;
}

export type SessionServices = LinkServices & { weakSpots: WeakSpotRecords };

/**
 * One OpenEnv session: a solo episode, or a link to a match or challenge, and any slots. It lives in the store, not in
 * a socket.
 */
export class Session {
  private linkedPlay: LinkedPlay | undefined;

  constructor(
    private readonly services: SessionServices,
    private readonly episodes: Episodes,
    readonly id: string,
    readonly record: SessionRecord,
  ) {}

  get game(): GameName {
    return this.episodes.game.name;
  }

  private get linked(): LinkedPlay {
    return (this.linkedPlay ??= new LinkedPlay(this.services, this.game, this.record));
  }

  async reset(input: unknown, { address, timeoutMs }: CallOptions = {}): Promise<StepResult> {
    const { options, unknownKeys } = readReset(input);
    if (isForPlayer(options)) return noteIgnored(await this.linked.enter(options, timeoutMs), unknownKeys);
    const player = options.token ? await this.services.players.authenticate(options.token) : undefined;
    const { episode, result } = await this.episodes.reset(options, unknownKeys, player?.identity.player_id);
    await this.record.replace({ game: this.game, episode, address });
    this.linkedPlay?.disconnect();
    return result;
  }

  async step(action: unknown, { requestId, timeoutMs }: CallOptions = {}): Promise<StepResult> {
    const { record, episodes } = this;
    const reply = await record.update<Played | Link>(async (value) => {
      if (value?.link) return { reply: value.link };
      if (!value?.episode) throw value || record.isNew ? noEpisode() : noSession();
      const receipt = requestId && (await record.receipt(requestId));
      if (receipt) return { reply: { result: await episodes.show(JSON.parse(receipt) as Episode) } };
      const played = await episodes.step(value.episode, action);
      const { episode } = played;
      if (!episode) return { reply: played };
      const newReceipt: [string, string] | undefined = requestId ? [requestId, JSON.stringify(episode)] : undefined;
      return record.keep({ ...value, episode }, played, isDone(episode), newReceipt);
    });
    if ('venue' in reply) return this.linked.step(reply, action, requestId, timeoutMs);
    if (reply.judgements) {
      const { terms, round } = reply.episode!;
      const source = sha256(`${this.id} ${terms.seed} ${round}`).slice(0, 12);
      await this.services.weakSpots.record(terms.playerId!, episodes.game, source, reply.judgements);
    }
    return reply.result;
  }

  async state(): Promise<State> {
    const value = await this.record.read();
    if (!value && !this.record.isNew) throw noSession();
    return value?.link ? this.linked.state(value.link) : this.episodes.state(value?.episode);
  }

  /** Stores the session if it is new, so that its id can be attached to, and gives the pending observation, if any. */
  async pending(): Promise<StepResult | null> {
    const { link, episode } = await this.record.renew();
    if (link) return this.linked.pending(link);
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
    this.linkedPlay?.disconnect();
  }
}
