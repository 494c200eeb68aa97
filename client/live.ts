import type { ChallengeView } from '../shared/challenges.ts';
import type { ArenaError } from '../shared/errors.ts';
import type { BoardQuery, Leaderboard } from '../shared/leaderboard.ts';
import type { LiveMessage, LiveRequest, Topic } from '../shared/live.ts';
import { applyEvent } from '../shared/match-view.ts';
import type { Command, CommandReply, MatchEvent, MatchSummary, MatchView } from '../shared/matches.ts';
import type { Page } from '../shared/players.ts';
import {
  backoffMs,
  errorOf,
  retrying,
  socketUrl,
  unreachable,
  type ConnectionState,
  type Endpoint,
  type Socket,
} from './connection.ts';

const HEARTBEAT_MS = 5000;

type OnError = (error: ArenaError) => void;

interface Watch {
  request(): LiveRequest;
  receive(message: LiveMessage): void;
  onError?: OnError;
}

export interface LiveOptions {
  onState?(state: ConnectionState): void;
}

/** The `/live` socket. It reconnects by itself, and resumes what it was watching: a match from the offset that it had reached. */
export class Live {
  private socket: Socket | undefined;
  private online = false;
  private hasGreeted = false;
  private heard = true;
  private failures = 0;
  private lastId = 0;
  private clockOffset = 0;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private readonly watches = new Map<Topic, Watch>();
  private readonly waiting = new Map<number, { resolve(reply: CommandReply): void; reject: OnError }>();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly options: LiveOptions = {},
  ) {
    this.connect();
  }

  /** The server's clock, which every `until` is on. */
  now(): number {
    return Date.now() + this.clockOffset;
  }

  /** Takes an id or a join code. Each `watch…` replaces the last of its kind, and returns the function that stops it. */
  watchMatch(matchId: string, onView: (view: MatchView, events: MatchEvent[]) => void, onError?: OnError): () => void {
    let view: MatchView | undefined;
    const untold: MatchEvent[] = [];
    return this.watch('match', {
      request: () => ({ type: 'watch_match', match_id: view?.match_id ?? matchId, offset: view?.offset ?? 0 }),
      receive(message) {
        if (message.type !== 'events') return;
        const first = message.events[0];
        const isOurs =
          message.match_id === (view?.match_id ?? matchId) ||
          (first?.type === 'created' && first.info.code === matchId.toUpperCase());
        if (!isOurs || (message.offset !== 0 && message.offset !== view?.offset)) return;
        view = message.events.reduce(applyEvent, view)!;
        if (message.offset === 0) untold.length = 0;
        untold.push(...message.events);
        // A long match comes in parts, and a view from its middle would show it as still in play.
        if (!message.more) onView(view, untold.splice(0));
      },
      onError,
    });
  }

  watchBoard(
    query: Partial<Omit<BoardQuery, 'player' | 'search'>>,
    onBoard: (board: Leaderboard) => void,
    onError?: OnError,
  ): () => void {
    const { game = 'all', board = 'score', kind = 'all', offset = 0 } = query;
    const isOurs = (page: Leaderboard): boolean =>
      page.game === game && page.board === board && page.kind === kind && page.offset === offset;
    return this.watch('board', {
      request: () => ({ type: 'watch_board', query }),
      receive: (message) => message.type === 'board' && isOurs(message) && onBoard(message),
      onError,
    });
  }

  /** Takes an id or a code. The standings are those that the client's token may see. */
  watchChallenge(
    challengeId: string,
    page: Partial<Page>,
    onView: (view: Omit<ChallengeView, 'me'>) => void,
    onError?: OnError,
  ): () => void {
    const isOurs = ({ challenge_id, code, offset }: Omit<ChallengeView, 'me'>): boolean =>
      (challenge_id === challengeId || code === challengeId.toUpperCase()) && offset === (page.offset ?? 0);
    return this.watch('challenge', {
      request: () => ({ type: 'watch_challenge', challenge_id: challengeId, page }),
      receive: (message) => message.type === 'challenge' && isOurs(message) && onView(message),
      onError,
    });
  }

  watchLobby(onLobby: (matches: MatchSummary[]) => void, onError?: OnError): () => void {
    return this.watch('lobby', {
      request: () => ({ type: 'watch_lobby' }),
      receive: (message) => message.type === 'lobby' && onLobby(message.matches),
      onError,
    });
  }

  /** Resolves, once the command is stored, to the match's id, or for `rematch` to the next match's. */
  async command(matchId: string, command: Command): Promise<string> {
    return (await this.deliver(matchId, command)).match_id;
  }

  /** Resolves to whether the answer counted. It doesn't if an earlier, different one stands. */
  async answer(matchId: string, round: number, action: Record<string, unknown>): Promise<boolean> {
    return (await this.deliver(matchId, { type: 'answer', round, action })).counted !== false;
  }

  /** For a round of several actions. While it goes on, the reply has the player's own `view`. */
  turn(matchId: string, command: Extract<Command, { type: 'answer' | 'look' }>): Promise<CommandReply> {
    return this.deliver(matchId, command);
  }

  /** Connects afresh, as is needed after the client's token changes. */
  reconnect(): void {
    // A socket that is still opening hasn't said who it is yet.
    if (this.socket && !this.hasGreeted) return;
    this.drop();
    this.connect();
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.drop();
  }

  private deliver(matchId: string, command: Command): Promise<CommandReply> {
    return retrying(this.endpoint, () => this.ask({ type: 'command', match_id: matchId, command }));
  }

  private watch(topic: Topic, watch: Watch): () => void {
    this.watches.set(topic, watch);
    if (this.online) this.subscribe(topic, watch);
    return () => {
      if (this.watches.get(topic) !== watch) return;
      this.watches.delete(topic);
      if (this.online) this.send({ type: 'unwatch', topic });
    };
  }

  private subscribe(topic: Topic, watch: Watch): void {
    this.ask(watch.request()).catch((error: ArenaError) => {
      if (this.watches.get(topic) !== watch) return;
      if (!error.retryable) watch.onError?.(error);
      else if (this.online) this.lose();
    });
  }

  private ask(request: LiveRequest): Promise<CommandReply> {
    if (!this.online) return Promise.reject(unreachable(this.endpoint));
    const id = ++this.lastId;
    this.send({ ...request, id });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  private send(request: LiveRequest): void {
    this.socket?.send(JSON.stringify(request));
  }

  private connect(): void {
    this.options.onState?.('connecting');
    const socket = (this.socket = this.endpoint.openSocket(socketUrl(this.endpoint, '/live')));
    this.heard = true;
    this.hasGreeted = false;
    const lose = (): void => {
      if (this.socket === socket) this.lose();
    };
    socket.addEventListener('open', () => {
      if (this.socket === socket) this.greet();
    });
    socket.addEventListener('message', ({ data }) => {
      if (this.socket === socket) this.receive(JSON.parse(String(data)));
    });
    socket.addEventListener('close', lose);
    socket.addEventListener('error', lose);
  }

  private greet(): void {
    this.hasGreeted = true;
    this.send({ type: 'hello', token: this.endpoint.token });
  }

  private receive(message: LiveMessage): void {
    this.heard = true;
    if ('now' in message) this.clockOffset = message.now - Date.now();
    if (message.type === 'welcome') {
      this.online = true;
      this.options.onState?.('online');
      this.watches.forEach((watch, topic) => this.subscribe(topic, watch));
    } else if (message.type === 'error' && !this.online) {
      // With a token that no longer works, the socket can still watch. Its commands will say what is wrong.
      if (message.code === 'UNAUTHORIZED') this.send({ type: 'hello' });
      else this.lose();
    } else if (message.type === 'done' || message.type === 'error') {
      const waiter = this.waiting.get(message.id!);
      this.waiting.delete(message.id!);
      if (message.type === 'error') return waiter?.reject(errorOf(message));
      this.failures = 0;
      waiter?.resolve(message as CommandReply);
    } else for (const watch of this.watches.values()) watch.receive(message);
  }

  /** A connection can die without closing, so one that stays silent through a ping is given up. */
  private beat(): void {
    if (this.socket && !this.heard) return this.lose();
    this.heard = false;
    if (this.online) this.send({ type: 'ping' });
  }

  private lose(): void {
    this.drop();
    this.options.onState?.('offline');
    this.retryTimer = setTimeout(() => this.connect(), backoffMs(this.failures++));
  }

  private drop(): void {
    const { socket } = this;
    clearTimeout(this.retryTimer);
    this.socket = undefined;
    this.online = false;
    socket?.close();
    for (const { reject } of this.waiting.values()) reject(unreachable(this.endpoint));
    this.waiting.clear();
  }
}
