import { Redis, type Cluster } from 'ioredis';

export type Connection = Redis | Cluster;

export interface RedisSettings {
  url: string;
  /** Starts every key, so that several arenas can share one Redis. */
  prefix: string;
}

// By default ioredis queues, resends and waits without end. Callers should hear of an outage within seconds instead.
const FAIL_FAST = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  maxRetriesPerRequest: 0,
  connectTimeout: 3000,
  commandTimeout: 3000,
  socketTimeout: 5000,
  retryStrategy: (attempt: number): number => Math.min(attempt * 100, 1000),
};

export async function connect({ url }: RedisSettings): Promise<Connection> {
  const redis = new Redis(url, FAIL_FAST);
  let cause: Error | undefined;
  redis.on('error', (error: Error) => (cause = error));
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    const { message, code } = (cause ?? error) as NodeJS.ErrnoException;
    throw new Error(`Can't reach REDIS_URL at ${new URL(url).host}: ${message || code}`, { cause: error });
  }
}
