import { once } from 'node:events';
import { createServer, IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { checkHost } from './callers.ts';
import type { Context } from './context.ts';
import { createApp } from './http/app.ts';
import { sendError } from './http/serve-route.ts';
import { inTurn } from './http/slow-readers.ts';
import { Live } from './live/live.ts';
import { toArenaError } from './messages.ts';
import { Sockets } from './sockets.ts';

const GRACE_MS = 4000;
/** Thousands of a trainer's sessions may connect at once. */
const BACKLOG = 8192;

const LISTEN_FAILURES: Record<string, (host: string, port: number) => string> = {
  EADDRINUSE: (_host, port) => `Port ${port} is taken. Stop what is using it, or set PORT to another.`,
  EACCES: (_host, port) => `This user may not listen on port ${port}. Set PORT to one above 1023.`,
};

export interface Listening {
  port: number;
  close(): Promise<void>;
}

/**
 * Node takes any request with an Upgrade header away from HTTP, unless its `upgrade` reads false. Here only a WebSocket
 * is an upgrade, so an offer of h2c, which curl and Java make, is served as the HTTP/1.1 request that it also is.
 */
class Request extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && (this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket');
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

function forOurHosts(context: Context, serve: RequestListener): RequestListener {
  return (request, response) => {
    try {
      checkHost(request, context.settings);
    } catch (error) {
      return sendError(response, toArenaError(context, error));
    }
    serve(request, response);
  };
}

/** Serves HTTP and the sockets on one port. */
export async function listen(context: Context): Promise<Listening> {
  const { HOST, PORT } = context.settings;
  const live = new Live(context);
  const sockets = new Sockets(context, live);
  // A proxy usually keeps an idle connection for a minute, and fails a request if we close it first.
  const options = { keepAliveTimeout: 75_000, requestTimeout: 120_000, IncomingMessage: Request };
  const server = createServer(options, inTurn(forOurHosts(context, createApp(context))));
  server.on('upgrade', sockets.upgrade);
  server.maxConnections = 2 * context.settings.ARENA_MAX_SESSIONS + BACKLOG;
  await live.start();
  await once(server.listen({ host: HOST, port: PORT, backlog: BACKLOG }), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      throw new Error(LISTEN_FAILURES[error.code!]?.(HOST, PORT) ?? `Can't listen on HOST ${HOST}: ${error.message}`);
    },
  );
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      live.stop();
      const closed = once(server.close(), 'close');
      const idle = setInterval(() => {
        server.closeIdleConnections();
        context.arena.matches.endWaits();
      }, 20);
      const force = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await Promise.all([sockets.close(GRACE_MS), closed]);
      clearInterval(idle);
      clearTimeout(force);
    },
  };
}
