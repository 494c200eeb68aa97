import { Redis } from 'ioredis';
import { expect, inject, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { http } from '../support/callers.ts';
import { newStore, startArena } from '../support/nodes.ts';
import { backUp } from '../support/stores.ts';

test.skipIf(!inject('redisUrl'))(
  'a Redis that comes back empty gets its format and its house agents again',
  async () => {
    const settings = newStore('redis');
    const { url } = await startArena(settings);
    const redis = new Redis(settings.REDIS_URL);
    const empty = async () => redis.del(await redis.keys(`${settings.ARENA_REDIS_PREFIX}*`));
    const apprentice = () => connect(url).profile('house-learner');

    await empty();
    expect((await http(`${url}/health`)).status).toBe(200);
    expect((await apprentice()).kind).toBe('house');
    expect((await backUp(settings)).text).toContain('house-learner');

    // It needs no health check to notice.
    await empty();
    redis.disconnect();
    await expect.poll(() => apprentice().catch(() => ({}))).toMatchObject({ kind: 'house' });
  },
);
