import { ArenaError } from '../shared/errors.ts';
import type { GameName, GameTypes } from '../shared/games/index.ts';
import { isForPlayer } from '../shared/modes.ts';
import type { ErrorData, ResetOptions, State, StepResult } from '../shared/openenv.ts';
import { Channel } from './channel.ts';
import { hasReason, retrying, socketUrl, type ConnectionState, type Endpoint } from './connection.ts';

export type Action<Game extends GameName> = GameTypes[Game]['action'] | { response: string };
export type Step<Game extends GameName> = StepResult<GameTypes[Game]['fields']>;

export type SlotRequest<Game extends GameName> = { slot: number } & (
  { type: 'reset'; data?: ResetOptions } | { type: 'step'; data: Action<Game> } | { type: 'state' | 'close' }
);

export type SlotReply<Game extends GameName> =
  | { type: 'observation'; data: Step<Game> }
  | { type: 'state'; data: State }
  | { type: 'closed'; data: null }
  | { type: 'error'; data: ErrorData };

export interface EnvOptions {
  /** A session to resume. */
  sessionId?: string;
  onState?(state: ConnectionState): void;
}

/** Which action of which round a step is. */
type Turn = Pick<Step<GameName>['observation'], 'round_index' | 'action_index'>;

export const turnOf = ({ round_index, action_index }: Turn): Turn => ({ round_index, action_index });

/** In a game of several actions a round, it takes the round to go on. If it has ended, the server refuses the step. */
const turnAfter = ({ round_index, action_index }: Turn): Turn =>
  action_index === undefined ? { round_index: round_index + 1 } : { round_index, action_index: action_index + 1 };

const forTurn = (action: object, turn: Turn | undefined): object => ({
  ...action,
  metadata: { ...turn, ...(action as { metadata?: object }).metadata },
});

/**
 * One OpenEnv session, for solo, batch, ranked, match and challenge play. Make one call at a time. After a lost connection it
 * attaches to its session again and resends the call, which is safe because every step names its round.
 */
export class Env<Game extends GameName> {
  sessionId: string | undefined;
  private channel: Channel | undefined;
  private turn: Turn | undefined;
  private readonly slotTurns = new Map<number, Turn>();
  private inMatch = false;
  private ended = false;

  constructor(
    private readonly endpoint: Endpoint,
    readonly game: Game,
    private readonly options: EnvOptions = {},
  ) {
    this.sessionId = options.sessionId;
  }

  /** In a match it resolves when the first round opens, however long the lobby takes. */
  async reset(options: ResetOptions = {}): Promise<Step<Game>> {
    const token = isForPlayer(options) ? this.endpoint.token : undefined;
    this.inMatch = Boolean(options.match);
    const send = (): Promise<Step<Game>> => this.request('reset', { token, ...options });
    const first = await send().catch((error) => {
      // The session has expired, and a reset needs nothing from it.
      if (!hasReason(error, 'SESSION_ERROR')) throw error;
      this.sessionId = undefined;
      return send();
    });
    return this.untilOpen(first);
  }

  /** In a match it resolves when the next round opens. It answers the pending round, unless `metadata` names another. */
  async step(action: Action<Game>): Promise<Step<Game>> {
    return this.untilOpen(await this.request('step', forTurn(action, this.turn)));
  }

  /** The pending observation of a resumed session, or null if it has no episode. */
  async resume(): Promise<Step<Game> | null> {
    const pending = await this.request<Step<Game> | { observation: null }>('session');
    return pending.observation && this.untilOpen(pending as Step<Game>);
  }

  state(): Promise<State> {
    return this.request('state');
  }

  /** Plays many solo episodes in one frame, each in its slot. */
  async batch(requests: SlotRequest<Game>[]): Promise<SlotReply<Game>[]> {
    // A slot may come several times, and each of its steps names the turn after the one before.
    const coming = new Map<number, Turn>();
    const named = requests.map((request) => {
      const { slot } = request;
      if (request.type === 'reset') coming.set(slot, { round_index: 0 });
      if (request.type !== 'step') return request;
      const turn = coming.get(slot) ?? this.slotTurns.get(slot);
      if (turn) coming.set(slot, turnAfter(turn));
      return { ...request, data: forTurn(request.data, turn) };
    });
    const replies = await this.request<SlotReply<Game>[]>('batch', named);
    replies.forEach((reply, position) => {
      if (reply.type === 'observation') this.slotTurns.set(requests[position]!.slot, turnOf(reply.data.observation));
    });
    return replies;
  }

  /** Drops the connection for good, and leaves the session for another `Env` to resume. */
  disconnect(): void {
    this.ended = true;
    this.channel?.close();
  }

  /** Deletes the session. */
  async close(): Promise<void> {
    this.ended = true;
    // The server answers by closing the socket. If it is unreachable, the session expires instead.
    await this.channel?.request('close').catch(() => {});
    this.disconnect();
  }

  private async untilOpen(step: Step<Game>): Promise<Step<Game>> {
    this.inMatch = step.observation.match !== undefined;
    while (step.observation.waiting) step = await this.request('step', { metadata: { poll: true, ...this.turn } });
    this.turn = turnOf(step.observation);
    return step;
  }

  private request<Reply>(type: string, data?: unknown): Promise<Reply> {
    return retrying(this.endpoint, async () => {
      if (this.ended) throw new Error('This Env was closed.');
      const channel = this.channel?.closed === false ? this.channel : await this.connect();
      return channel.request<Reply>(type, data, this.inMatch || type === 'batch');
    });
  }

  private async connect(): Promise<Channel> {
    const { onState } = this.options;
    onState?.('connecting');
    const url = socketUrl(
      this.endpoint,
      `/envs/${this.game}/ws${this.sessionId ? `?session_id=${this.sessionId}` : ''}`,
    );
    const channel = (this.channel = new Channel(this.endpoint, url, () => this.ended || onState?.('offline')));
    try {
      // For a session that exists, `state` is the check that changes nothing.
      if (this.sessionId) await channel.request('state');
      else this.sessionId = (await channel.request<{ session_id: string }>('session')).session_id;
    } catch (error) {
      if (error instanceof ArenaError && (error.retryable || error.code === 'SESSION_ERROR')) {
        channel.close();
        throw error;
      }
    }
    onState?.('online');
    return channel;
  }
}
