import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { destination, pino, type Logger } from 'pino';
import { houseAgents } from '../agents/house-agents.ts';
import { warmUp } from '../agents/warm-up.ts';
import type { Context } from '../api/context.ts';
import { Metrics } from '../api/metrics.ts';
import { listen } from '../api/server.ts';
import { Allowances } from '../arena/allowances.ts';
import { Arena } from '../arena/arena.ts';
import { FORMAT } from '../arena/format.ts';
import { VERSION } from '../package.ts';
import type { Settings } from '../settings.ts';
import { isOnVolume } from '../store/container.ts';
import { openStore } from '../store/open.ts';

const WARM_UP_DELAY_MS = 500;
const EPHEMERAL = "The data won't outlive this container. Mount a volume at /data, or set REDIS_URL.";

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

/** In an outage every match fails every second, so one line a second stands for all. */
function reporter(log: Logger, metrics: Metrics, stopping: AbortSignal): (error: unknown) => void {
  let loggedAt = 0;
  return (error) => {
    metrics.backgroundFailures.inc();
    if (stopping.aborted || Date.now() - loggedAt < 1000) return;
    loggedAt = Date.now();
    log.warn({ err: error }, 'background work failed');
  };
}

/** Puts one node together: the store, the arena with its house agents, and the API. */
export async function startNode(settings: Settings, { lan = false } = {}): Promise<RunningNode> {
  const log = pino({ level: settings.ARENA_LOG_LEVEL }, destination(2));
  const metrics = new Metrics();
  const stopping = new AbortController();
  const report = reporter(log, metrics, stopping.signal);
  const store = await openStore(settings, { forServer: true });
  const model = settings.ARENA_HOUSE_MODEL;
  const agents = model
    ? [...houseAgents, (await import('../agents/model-agent.ts')).modelAgent(settings, model, store, report)]
    : houseAgents;
  const arena = new Arena(store, agents, report);
  metrics.observe(arena);
  const ephemeral = settings.ARENA_CONTAINER && !settings.REDIS_URL && !isOnVolume(settings.ARENA_DATA_DIR);
  const info = { version: VERSION, public_url: settings.PUBLIC_URL ?? null, ephemeral };
  const context: Context = {
    arena,
    settings,
    log,
    metrics,
    allowances: new Allowances(settings.ARENA_ALLOWANCE_SCALE),
    info,
  };

  const shutDown = async (): Promise<void> => {
    stopping.abort();
    await arena.stop();
    await store.close();
  };
  const listening = await arena
    .start((from) =>
      log.warn(`Converting the store from format ${from} to ${FORMAT}. Earlier releases can't open it afterwards.`),
    )
    .then(() => listen(context))
    .catch(async (error) => {
      await shutDown();
      throw error;
    });

  for (const caveat of ephemeral ? [EPHEMERAL] : await store.caveats()) log.warn(caveat);
  const onLan = lan && lanAddress();
  if (onLan) info.public_url ??= urlOf(onLan, listening.port);
  if (settings.ARENA_HOUSE_WARMUP)
    setTimeout(() => warmUp(arena, stopping.signal).catch(report), WARM_UP_DELAY_MS).unref();
  const host = ['0.0.0.0', '::'].includes(settings.HOST) ? '127.0.0.1' : settings.HOST;
  return { ...context, url: urlOf(host, listening.port), stop: () => listening.close().then(shutDown) };
}
