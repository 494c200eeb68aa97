import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer, type WebSocket } from 'ws';
import { ArenaError } from '../../shared/errors.ts';
import { ERROR_STATUS } from '../../shared/reasons.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Allowance } from '../arena/allowances.ts';
import { checkHost, checkOrigin, networkOf } from './callers.ts';
import type { Context } from './context.ts';
import { Inbox, type FrameHandler } from './inbox.ts';
import type { Live } from './live/live.ts';
import { toArenaError } from './messages.ts';
import { basesOf } from './openenv/bases.ts';
import { PROTOCOLS, refuse, serveOpenEnv, type Protocol } from './openenv/socket.ts';

/** A trainer is silent for minutes between steps and answers no ping, so only TCP itself probes for dead peers. */
const LONGEST_SILENCE_MS = 30 * 60_000;
const KEEPALIVE_MS = 60_000;
const SWEEP_MS = 1000;
const SOCKETS_PER_ADDRESS = 4096;
const MOST_HELD_BYTES = 128 * 2 ** 20;
const SERVICE_RESTART = 1012;

interface Endpoint {
  serve(socket: WebSocket, allowance: Allowance, query: URLSearchParams): FrameHandler;
  protocol?: Protocol;
}

function refuseUpgrade(connection: Socket, { code, message }: ArenaError): void {
  const status = ERROR_STATUS[code];
  connection.on('error', () => connection.destroy());
  connection.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n${message}`,
    () => connection.destroy(),
  );
}

function ignore(): void {}

/** Accepts, counts and in the end closes this node's WebSockets. */
export class Sockets {
  // A frame over the limit gets an error. One over twice the limit isn't even read: its socket closes with 1009.
  private readonly server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: 2 * LIMITS.messageBytes,
  });
  private readonly inboxes = new Map<WebSocket, Inbox>();
  private readonly perNetwork = new Map<string | undefined, number>();
  private readonly paths = new Map<string, Endpoint>();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();

  constructor(
    private readonly context: Context,
    live: Live,
  ) {
    this.paths.set('/live', { serve: (socket, allowance) => live.serve(socket, allowance) });
    for (const [base, game] of basesOf(context.settings)) {
      for (const [path, protocol] of Object.entries(PROTOCOLS)) {
        const serve: Endpoint['serve'] = (socket, allowance, query) =>
          serveOpenEnv(context, socket, allowance, game, protocol, query.get('session_id'));
        this.paths.set(base + path, { serve, protocol });
      }
    }
  }

  readonly upgrade = (request: IncomingMessage, connection: Socket, head: Buffer): void => {
    const [path, search] = request.url!.split('?', 2);
    const endpoint = this.paths.get(path!);
    const { settings, allowances, metrics } = this.context;
    try {
      checkHost(request, settings);
      checkOrigin(request, settings);
      if (!endpoint)
        throw new ArenaError('NOT_FOUND', 'The sockets are /live, and /ws and /mcp at the root or under /envs/GAME.');
    } catch (error) {
      return refuseUpgrade(connection, toArenaError(this.context, error));
    }
    const network = networkOf(request, settings);
    connection.setKeepAlive(true, KEEPALIVE_MS);
    this.server.handleUpgrade(request, connection, head, (socket) => {
      // ws closes the socket after an error, and would end the process if nobody listened.
      socket.on('error', ignore);
      const full = this.fullFor(network);
      if (full) return refuse(socket, toArenaError(this.context, full), endpoint.protocol);
      this.admit(
        socket,
        network,
        new Inbox(socket, connection, endpoint.serve(socket, allowances.of(network), new URLSearchParams(search))),
      );
      metrics.sockets.set(this.inboxes.size);
    });
  };

  /** Lets requests in hand finish, and tells every client to come back, which takes it to another node. */
  async close(graceMs: number): Promise<void> {
    clearInterval(this.sweeper);
    this.server.close();
    for (const end = Date.now() + graceMs; this.inboxes.size > 0; await sleep(10)) {
      for (const [socket, inbox] of this.inboxes) {
        if (Date.now() > end) socket.terminate();
        else if (inbox.idle || Date.now() > end - graceMs / 2) socket.close(SERVICE_RESTART);
      }
    }
  }

  private fullFor(network: string | undefined): ArenaError | undefined {
    const { ARENA_MAX_SESSIONS, ARENA_ALLOWANCE_SCALE } = this.context.settings;
    const full = (holder: string, active_sessions: number, max_sessions: number): ArenaError | undefined =>
      active_sessions < max_sessions
        ? undefined
        : new ArenaError('CAPACITY_REACHED', `This ${holder} holds its ${max_sessions} sessions. Try again.`, {
            active_sessions,
            max_sessions,
          });
    const ofAddress = network === undefined ? 0 : (this.perNetwork.get(network) ?? 0);
    return (
      full('node', this.inboxes.size, ARENA_MAX_SESSIONS) ??
      full('address', ofAddress, Math.ceil(SOCKETS_PER_ADDRESS * ARENA_ALLOWANCE_SCALE))
    );
  }

  private admit(socket: WebSocket, network: string | undefined, inbox: Inbox): void {
    this.inboxes.set(socket, inbox);
    this.perNetwork.set(network, (this.perNetwork.get(network) ?? 0) + 1);
    socket.on('close', () => {
      this.inboxes.delete(socket);
      this.context.metrics.sockets.set(this.inboxes.size);
      const left = this.perNetwork.get(network)! - 1;
      if (left > 0) this.perNetwork.set(network, left);
      else this.perNetwork.delete(network);
    });
  }

  /** Closes sockets that have gone silent, and, when clients tie up too much memory, those that tie up most. */
  private sweep(): void {
    const silentSince = Date.now() - LONGEST_SILENCE_MS;
    let held = 0;
    for (const [socket, inbox] of this.inboxes) {
      held += inbox.heldBytes;
      if (inbox.lastHeardAt < silentSince) socket.close(1001, 'Silent for 30 minutes.');
    }
    if (held <= MOST_HELD_BYTES) return;
    const holders = Array.from(this.inboxes, ([socket, { heldBytes }]) => ({ socket, heldBytes }));
    for (const { socket, heldBytes } of holders.sort((a, b) => b.heldBytes - a.heldBytes)) {
      socket.terminate();
      if ((held -= heldBytes) <= MOST_HELD_BYTES / 2) break;
    }
  }
}
