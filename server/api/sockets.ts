import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer, type WebSocket } from 'ws';
import { ArenaError, ERROR_STATUS } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { checkOrigin } from './callers.ts';
import type { Context } from './context.ts';
import type { Inbox } from './inbox.ts';
import type { Live } from './live/live.ts';
import { toArenaError } from './messages.ts';
import { basesOf } from './openenv/bases.ts';
import { PROTOCOLS, refuse, serveOpenEnv, type Protocol } from './openenv/socket.ts';

/** A trainer is silent for minutes between steps and answers no ping, so only TCP itself probes for dead peers. */
const LONGEST_SILENCE_MS = 30 * 60_000;
const KEEPALIVE_MS = 60_000;
const SERVICE_RESTART = 1012;

interface Endpoint {
  serve(socket: WebSocket, query: URLSearchParams): Inbox;
  protocol?: Protocol;
}

/** Accepts, counts and in the end closes this node's WebSockets. */
export class Sockets {
  // A frame over the limit gets an error. One over twice the limit isn't even read: its socket closes with 1009.
  private readonly server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: 2 * LIMITS.messageBytes,
  });
  private readonly inboxes = new Map<WebSocket, Inbox>();
  private readonly paths = new Map<string, Endpoint>();
  private readonly sweeper = setInterval(() => this.sweep(), 60_000).unref();

  constructor(
    private readonly context: Context,
    live: Live,
  ) {
    this.paths.set('/live', { serve: (socket) => live.serve(socket) });
    for (const [base, game] of basesOf(context.settings)) {
      for (const [path, protocol] of Object.entries(PROTOCOLS)) {
        this.paths.set(base + path, {
          serve: (socket, query) => serveOpenEnv(context, socket, game, protocol, query.get('session_id')),
          protocol,
        });
      }
    }
  }

  readonly upgrade = (request: IncomingMessage, connection: Socket, head: Buffer): void => {
    const [path, search] = request.url!.split('?', 2);
    const endpoint = this.paths.get(path!);
    try {
      checkOrigin(request, this.context.settings);
      if (!endpoint)
        throw new ArenaError('NOT_FOUND', 'The sockets are /live, and /ws and /mcp at the root or under /envs/GAME.');
    } catch (thrown) {
      const { code, message } = toArenaError(this.context, thrown);
      connection.on('error', () => connection.destroy());
      connection.end(
        `HTTP/1.1 ${ERROR_STATUS[code]} ${code}\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n${message}`,
        () => connection.destroy(),
      );
      return;
    }
    connection.setKeepAlive(true, KEEPALIVE_MS);
    this.server.handleUpgrade(request, connection, head, (socket) =>
      this.accept(socket, endpoint, new URLSearchParams(search)),
    );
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

  private accept(socket: WebSocket, { serve, protocol }: Endpoint, query: URLSearchParams): void {
    // ws closes the socket after an error, and would end the process if nobody listened.
    socket.on('error', ignore);
    const details = { active_sessions: this.inboxes.size, max_sessions: this.context.settings.ARENA_MAX_SESSIONS };
    if (details.active_sessions >= details.max_sessions) {
      return refuse(
        socket,
        new ArenaError('CAPACITY_REACHED', `This node holds its ${details.max_sessions} sessions. Try again.`, details),
        protocol,
      );
    }
    this.inboxes.set(socket, serve(socket, query));
    socket.on('close', () => this.inboxes.delete(socket));
  }

  private sweep(): void {
    for (const [socket, { lastHeardAt }] of this.inboxes) {
      if (Date.now() - lastHeardAt > LONGEST_SILENCE_MS) socket.close(1001, 'Silent for 30 minutes.');
    }
  }
}

function ignore(): void {}
