import { isIP } from 'node:net';
import { checkServerIdentity, type ConnectionOptions } from 'node:tls';
import { Cluster, Redis } from 'ioredis';

export type Connection = Redis | Cluster;

export interface RedisSettings {
  /** One Redis, or some nodes of a Cluster, or the Sentinels. The first gives the credentials of the data nodes. */
  urls: string[];
  database: number;
  /** Starts every key, so that several arenas can share one Redis. */
  prefix: string;
  cluster: boolean;
  sentinel?: { master: string; password?: string };
}

// By default ioredis queues, resends and waits without end. Callers should hear of an outage within seconds instead.
const FAIL_FAST = {
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: 3000,
  commandTimeout: 3000,
  socketTimeout: 5000,
};
// Optional commands that a strict ACL would deny and log.
const PLAIN_HANDSHAKE = { disableClientInfo: true, maintNotifications: 'disabled' } as const;
const retrySoon = (attempt: number): number => Math.min(attempt * 100, 1000);

/**
 * Hosted Redis often tells its tenants apart by the name in the handshake (SNI), which Node sends only when asked to.
 * A Cluster node that is known only by its address gets the name in REDIS_URL, and its certificate may be for either.
 */
function tlsTo(host: string, givenHost = host): ConnectionOptions {
  return {
    servername: [host, givenHost].find((name) => !isIP(name)),
    checkServerIdentity: (name, certificate) =>
      checkServerIdentity(host, certificate) && checkServerIdentity(name, certificate),
  };
}

function create({ urls, database, cluster, sentinel }: RedisSettings, hasStarted: () => boolean): Connection {
  const parsed = urls.map((url) => new URL(url));
  const nodes = parsed.map(({ hostname, port }) => ({
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || (sentinel ? 26379 : 6379)),
  }));
  const { username, password, protocol } = parsed[0]!;
  const tls = protocol === 'rediss:' ? {} : undefined;
  const access = {
    ...FAIL_FAST,
    ...PLAIN_HANDSHAKE,
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
    tls,
  };
  const queueless = { lazyConnect: true, enableOfflineQueue: false };
  if (cluster) {
    const redis = new Cluster(nodes, {
      ...queueless,
      redisOptions: access,
      // ioredis would connect by IP address, which a certificate for a name doesn't cover.
      dnsLookup: (host, found) => found(null, host),
      clusterRetryStrategy: retrySoon,
      enableAutoPipelining: true,
      maxRedirections: 4,
    });
    // ioredis announces each node before it connects to it.
    if (tls) redis.on('+node', ({ options }: Redis) => (options.tls = tlsTo(options.host!, nodes[0]!.host)));
    return redis;
  }

  const single = {
    ...access,
    ...queueless,
    db: database,
    retryStrategy: retrySoon,
    autoResubscribe: false,
  };
  const { host, port } = nodes[0]!;
  if (!sentinel) return new Redis({ ...single, host, port, tls: tls && tlsTo(host) });
  return new Redis({
    ...single,
    sentinels: nodes,
    name: sentinel.master,
    sentinelPassword: sentinel.password,
    sentinelTLS: tls,
    enableTLSForSentinelMode: Boolean(tls),
    sentinelCommandTimeout: 1000,
    sentinelRetryStrategy: (attempt) => (hasStarted() ? retrySoon(attempt) : null),
    failoverDetector: true,
    // A master that has been demoted keeps its connections.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
  });
}

export const dataNodes = (redis: Connection): Redis[] => (redis instanceof Cluster ? redis.nodes('master') : [redis]);

export async function connect(settings: RedisSettings): Promise<Connection> {
  let started = false;
  const redis = create(settings, () => started);
  let cause: Error | undefined;
  redis.on('error', (error: Error & { command?: { name: string } }) => {
    cause ??= error;
    if (error.command?.name !== 'select') return;
    // ioredis would carry on in database 0.
    if (!/^(WRONGPASS|NOAUTH)/.test(error.message))
      cause = new Error(`it refuses database ${settings.database} (${error.message})`);
    redis.disconnect(true);
  });
  try {
    await redis.connect();
    const mode = /_mode:(\w+)/.exec(await dataNodes(redis)[0]!.info('server'))?.[1];
    if (mode === 'sentinel') throw new Error('it is a Sentinel, so set ARENA_REDIS_SENTINEL_MASTER');
    if (mode === 'cluster' && !settings.cluster)
      throw new Error('it is a Cluster node, so set ARENA_REDIS_CLUSTER=true');
    started = true;
    return redis;
  } catch (error) {
    redis.disconnect();
    const { message, code } = (cause ?? error) as NodeJS.ErrnoException;
    // The error itself is left out, since a refused command holds its password.
    // eslint-disable-next-line preserve-caught-error
    throw new Error(
      `Can't reach REDIS_URL at ${settings.urls.map((url) => new URL(url).host).join(', ')}: ${message || code}`,
    );
  }
}

export async function scanKeys(redis: Connection, match: string): Promise<string[]> {
  const keys = new Set<string>();
  for (const node of dataNodes(redis)) {
    for await (const page of node.scanStream({ match, count: 1000 })) for (const key of page as string[]) keys.add(key);
  }
  return [...keys];
}
