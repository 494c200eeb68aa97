import { Redis } from 'ioredis';

/** One command, on a connection of its own. */
export async function ask({ url }, ...command) {
  const redis = new Redis(url, { enableReadyCheck: false }).on('error', () => {});
  return redis.call(...command).finally(() => redis.disconnect());
}
