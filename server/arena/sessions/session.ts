import { ArenaError, invalid, parse } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/common.ts';
import { batchSchema, type ResetOptions, type State, type StepResult } from '../../../shared/openenv.ts';
import type { Store } from '../../store/store.ts';
import { Cell, type Change } from '../cell.ts';
import { answer, canAnswer, join, seatOf } from '../matches/commands.ts';
import type { Matches } from '../matches/matches.ts';
import type { Matchmaker } from '../matches/matchmaker.ts';
import type { Room } from '../matches/room.ts';
import type { Players } from '../players/players.ts';
import { isDone, noEpisode, type Episode, type Episodes } from './episode.ts';
import { claimedRound } from './observation.ts';
import { readReset } from './reset-options.ts';
import { hasNews, pendingRound, seatState, showSeat, type Seating } from './seating.ts';
import { runBatch, type SlotReply, type Slots } from './slots.ts';

export const IDLE_TTL_MS = 60 * 60_000;
const ENDED_TTL_MS = 60_000;
/** OpenEnv's clients give up after 60 seconds. */
const LONGEST_WAIT_MS = 49_000;

export interface SessionRecord {
  game: GameName;
  episode?: Episode;
  seating?: Seating;
  /** Set while a caller with no session id can find this session by its address. */
  address?: string;
}

export interface SessionServices {
  store: Store;
  players: Players;
  matches: Matches;
  matchmaker: Matchmaker;
}

export interface CallOptions {
  requestId?: string | null;
  /** In a match: the longest wait for the next round. */
  timeoutMs?: number;
  /** On a reset: the address that may find this session without its id. */
  address?: string;
}

export const sessionKey = (id: string): string => `session:${id}`;

/** One OpenEnv session: a solo episode or a seat in a match, and any slots. It lives in the store, not in a socket. */
export class Session {
  readonly record: Cell<SessionRecord>;
  private slots: Cell<Slots> | undefined;
  private renewedAt = 0;
  private attendance: { room: Room; playerId: string; leave(): void } | undefined;

  constructor(
    private readonly services: SessionServices,
    private readonly episodes: Episodes,
    readonly id: string,
    isNew: boolean,
    /** Whether a socket holds the session. If none does, nobody will close it, and its seat isn't connected. */
    private onSocket: boolean,
  ) {
    this.record = new Cell(services.store, sessionKey(id), isNew);
  }

  get game(): GameName {
    return this.episodes.game.name;
  }

  async reset(input: unknown, call: CallOptions = {}): Promise<StepResult> {
    const { options, unknownKeys } = readReset(input);
    if (options.match || options.ranked) return this.sit(options, unknownKeys, call);
    if (options.token) await this.services.players.authenticate(options.token);
    const { episode, result } = await this.episodes.reset(options, unknownKeys);
    await this.replace({ game: this.game, episode, address: call.address });
    this.attend(undefined);
    return result;
  }

  async step(action: unknown, call: CallOptions = {}): Promise<StepResult> {
    const { requestId } = call;
    const reply = await this.record.update<StepResult | Seating>(async (record) => {
      if (record?.seating) return { reply: record.seating };
      if (!record?.episode) throw noEpisode();
      const receipt = requestId && (await this.services.store.readMark(this.record.key, requestId));
      if (receipt) return { reply: await this.episodes.show(JSON.parse(receipt) as Episode) };
      const { episode, result } = await this.episodes.step(record.episode, action);
      if (!episode) return { reply: result };
      return {
        value: { ...record, episode },
        ttlMs: isDone(episode) && !this.onSocket ? ENDED_TTL_MS : IDLE_TTL_MS,
        mark: requestId ? [requestId, JSON.stringify(episode)] : undefined,
        reply: result,
      };
    });
    return 'matchId' in reply ? this.play(reply, action, call) : reply;
  }

  async state(): Promise<State> {
    const record = await this.record.read();
    return record?.seating
      ? seatState((await this.roomOf(record.seating)).match, record.seating)
      : this.episodes.state(record?.episode);
  }

  /** Stores the session if it is new, so that its id can be attached to, and gives the pending observation, if any. */
  async pending(): Promise<StepResult | null> {
    const record = await this.renew();
    if (record.seating)
      return this.next(await this.roomOf(record.seating), record.seating, record.seating.shown - 1, 0);
    return record.episode ? this.episodes.show(record.episode) : null;
  }

  async batch(input: unknown): Promise<SlotReply[]> {
    const batch = parse(batchSchema, input);
    // Slots are a value of their own, so the session's record is renewed apart from them, now and then.
    if (Date.now() - this.renewedAt > ENDED_TTL_MS / 2) await this.renew();
    this.slots ??= new Cell(this.services.store, `${this.record.key}:slots`);
    return this.slots.update(async (before = []) => {
      const { slots, replies } = await runBatch(this.episodes, before, batch);
      return { value: slots, ttlMs: IDLE_TTL_MS, reply: replies };
    });
  }

  async close(): Promise<void> {
    this.release();
    await Promise.all([this.record.remove(), this.services.store.remove(`${this.record.key}:slots`)]);
  }

  /** The socket has gone. The session stays. */
  release(): void {
    this.onSocket = false;
    this.attend(undefined);
  }

  private async renew(): Promise<SessionRecord> {
    const record = await this.record.update((known = { game: this.game }) => ({
      value: known,
      ttlMs: IDLE_TTL_MS,
      reply: known,
    }));
    this.renewedAt = Date.now();
    return record;
  }

  private replace(value: SessionRecord): Promise<void> {
    return this.record.update((known) => ({ value, ttlMs: IDLE_TTL_MS, clearMarks: Boolean(known), reply: undefined }));
  }

  private async sit(options: ResetOptions, ignored: string[], call: CallOptions): Promise<StepResult> {
    const { players, matches, matchmaker } = this.services;
    const began = Date.now();
    const player = await players.authenticate(options.token);
    const room = options.ranked
      ? await matches.rankedRun(player.identity, this.game)
      : await (options.match === 'quick' ? matchmaker.find(player, this.game) : matches.open(options.match!));
    const { name } = room.match.game;
    if (name !== this.game) throw invalid('match', `That is a match of ${name}. Connect to /envs/${name} to play it.`);
    await room.change((match) => join(match, { player: player.identity }));
    const seating: Seating = {
      matchId: room.id,
      playerId: player.identity.player_id,
      tokenHash: player.tokenHash!,
      shown: -1,
      id: options.episode_id ?? undefined,
      penalize: options.on_invalid === 'penalize' || undefined,
    };
    await this.replace({ game: this.game, seating });
    const result = await this.next(room, seating, -1, waitOf(call) - (Date.now() - began));
    if (ignored.length > 0) result.observation.metadata = { ignored };
    return result;
  }

  /** An action counts only for the round that this session was last shown. At any other time a step is a poll. */
  private async play(seating: Seating, action: unknown, call: CallOptions): Promise<StepResult> {
    const { playerId, shown, penalize } = seating;
    const room = await this.roomOf(seating);
    const round = (await this.roundOfRequest(call.requestId, shown)) ?? claimedRound(action) ?? shown;
    const isPoll = (action as { metadata?: { poll?: unknown } } | null)?.metadata?.poll === true;
    if (round === shown && !isPoll) {
      if (room.match.round < round) await room.sync();
      await room.claim((match, now) =>
        canAnswer(match, seatOf(match, playerId), round, now)
          ? answer(match, playerId, round, action, now, penalize)
          : [],
      );
    }
    return this.next(room, seating, Math.min(round, shown), waitOf(call));
  }

  /** A repeated request is about the round that it was first sent in. */
  private async roundOfRequest(requestId: CallOptions['requestId'], shown: number): Promise<number | undefined> {
    if (!requestId) return undefined;
    return this.record.update(async (record): Promise<Change<SessionRecord, number | undefined>> => {
      const receipt = await this.services.store.readMark(this.record.key, requestId);
      if (receipt) return { reply: Number(receipt) === shown ? undefined : Number(receipt) };
      return { value: record, ttlMs: IDLE_TTL_MS, mark: [requestId, `${shown}`], reply: undefined };
    });
  }

  private async next(room: Room, seating: Seating, answered: number, timeoutMs: number): Promise<StepResult> {
    const { playerId, matchId } = seating;
    this.attend(room, playerId);
    await room.waitFor((match) => hasNews(match, playerId), timeoutMs, playerId);
    const result = showSeat(room.match, playerId, answered);
    const shown = pendingRound(room.match, playerId) ?? seating.shown;
    await this.record.update((record) => {
      if (record?.seating?.matchId !== matchId)
        throw new ArenaError('EXECUTION_ERROR', 'The session was reset or closed meanwhile.');
      const value = { ...record, seating: { ...record.seating, shown: Math.max(shown, record.seating.shown) } };
      return { value, ttlMs: result.done && !this.onSocket ? ENDED_TTL_MS : IDLE_TTL_MS, reply: undefined };
    });
    return result;
  }

  private async roomOf({ matchId, playerId, tokenHash }: Seating): Promise<Room> {
    const { players, matches } = this.services;
    const [room] = await Promise.all([matches.rooms.open(matchId), players.confirm(playerId, tokenHash)]);
    return room;
  }

  /** A seat is connected for as long as its socket is, even while its player thinks. */
  private attend(room: Room | undefined, playerId = ''): void {
    if (this.attendance?.room === room && this.attendance?.playerId === playerId) return;
    this.attendance?.leave();
    this.attendance =
      room && this.onSocket ? { room, playerId, leave: room.listen({ playerId, onChange: () => {} }) } : undefined;
  }
}

const waitOf = ({ timeoutMs = LONGEST_WAIT_MS }: CallOptions): number => Math.min(timeoutMs, LONGEST_WAIT_MS);
