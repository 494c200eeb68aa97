import type { Settings } from '../settings.ts';
import type { Store } from './store.ts';

/** Redis if it is set, with no falling back; otherwise the embedded store. Only the one in use is loaded. */
export async function openStore({ REDIS_URL, ARENA_REDIS_PREFIX, ARENA_DATA_DIR }: Settings): Promise<Store> {
  if (REDIS_URL) {
    const { RedisStore } = await import('./redis/redis-store.ts');
    return RedisStore.open({ url: REDIS_URL, prefix: ARENA_REDIS_PREFIX });
  }
  const { EmbeddedStore } = await import('./embedded/embedded-store.ts');
  try {
    return new EmbeddedStore(ARENA_DATA_DIR);
  } catch (error) {
    throw new Error(`Can't keep data in ARENA_DATA_DIR (${ARENA_DATA_DIR}): ${(error as Error).message}`, {
      cause: error,
    });
  }
}
