import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Context } from './context.ts';
import { createApp } from './http/app.ts';
import { inTurn } from './http/slow-readers.ts';
import { Live } from './live/live.ts';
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

/** Serves HTTP and the sockets on one port. */
export async function listen(context: Context): Promise<Listening> {
  const { HOST, PORT } = context.settings;
  const live = new Live(context);
  const sockets = new Sockets(context, live);
  // A proxy usually keeps an idle connection for a minute, and fails a request if we close it first.
  const server = createServer({ keepAliveTimeout: 75_000, requestTimeout: 120_000 }, inTurn(createApp(context))).on(
    'upgrade',
    sockets.upgrade,
  );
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
        context.arena.matches.rooms.endWaits();
      }, 20);
      const force = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await Promise.all([sockets.close(GRACE_MS), closed]);
      clearInterval(idle);
      clearTimeout(force);
    },
  };
}
