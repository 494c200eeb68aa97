import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { destination, pino } from 'pino';
import { houseAgents } from '../agents/house-agents.ts';
import { warmUp } from '../agents/warm-up.ts';
import type { Context } from '../api/context.ts';
import { listen } from '../api/server.ts';
import { Arena } from '../arena/arena.ts';
import { VERSION } from '../package.ts';
import type { Settings } from '../settings.ts';
import { openStore } from '../store/open.ts';

const WARM_UP_DELAY_MS = 500;

export interface RunningNode extends Context {
  /** Where this machine reaches it. */
  url: string;
  stop(): Promise<void>;
}

const urlOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

const lanAddress = (): string | undefined =>
  Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === 'IPv4' && !each.internal)?.address;

/** Puts one node together: the store, the arena with its house agents, and the API. */
export async function startNode(settings: Settings, { lan = false } = {}): Promise<RunningNode> {
  const log = pino({ level: settings.ARENA_LOG_LEVEL }, destination(2));
  const store = await openStore(settings);
  const stopping = new AbortController();
  const arena = new Arena(
    store,
    houseAgents,
    (error) => stopping.signal.aborted || log.warn({ err: error }, 'background work failed'),
  );
  const context: Context = {
    arena,
    settings,
    log,
    info: { version: VERSION, public_url: settings.PUBLIC_URL ?? null, ephemeral: false },
  };
  const shutDown = async (): Promise<void> => {
    stopping.abort();
    await arena.stop();
    await store.close();
  };
  const listening = await arena
    .start()
    .then(() => listen(context))
    .catch(async (error) => {
      await shutDown();
      throw error;
    });

  const onLan = lan && lanAddress();
  if (onLan) context.info.public_url ??= urlOf(onLan, listening.port);
  if (settings.ARENA_HOUSE_WARMUP)
    setTimeout(() => warmUp(arena, stopping.signal).catch(arena.report), WARM_UP_DELAY_MS).unref();
  const host = ['0.0.0.0', '::'].includes(settings.HOST) ? '127.0.0.1' : settings.HOST;
  return { ...context, url: urlOf(host, listening.port), stop: () => listening.close().then(shutDown) };
}
