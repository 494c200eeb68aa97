import { databaseOf, type Settings } from '../settings.ts';
import type { Store } from './store.ts';

/** Where the data is, in words that hold no password. */
export const placeOf = ({ REDIS_URL, ARENA_DATA_DIR }: Settings): string =>
  REDIS_URL ? `Redis at ${new URL(REDIS_URL[0]!).host}` : ARENA_DATA_DIR;

/** Redis if it is set, with no falling back; otherwise the embedded store. Only the one in use is loaded. */
export async function openStore(settings: Settings, { forServer = false } = {}): Promise<Store> {
  const { REDIS_URL, ARENA_REDIS_SENTINEL_MASTER: master, ARENA_DATA_DIR } = settings;
  if (REDIS_URL) {
    const { RedisStore } = await import('./redis/redis-store.ts');
    return RedisStore.open({
      urls: REDIS_URL,
      database: databaseOf(REDIS_URL[0]!),
      prefix: settings.ARENA_REDIS_PREFIX,
      cluster: settings.ARENA_REDIS_CLUSTER,
      sentinel: master ? { master, password: settings.ARENA_REDIS_SENTINEL_PASSWORD } : undefined,
    });
  }
  const { EmbeddedStore } = await import('./embedded/embedded-store.ts');
  try {
    return new EmbeddedStore(ARENA_DATA_DIR, { forServer });
  } catch (error) {
    throw new Error(`Can't keep data in ARENA_DATA_DIR (${ARENA_DATA_DIR}): ${(error as Error).message}`, {
      cause: error,
    });
  }
}
