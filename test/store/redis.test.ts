import { nanoid } from 'nanoid';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { readSettings } from '../../server/settings.ts';
import { ask } from '../operations/redis-cli.ts';
import { atEnd } from '../support/nodes.ts';
import { startRedis } from '../support/redis.ts';
import { documentedAcl, openForTest, storeContract } from './contract.ts';
import { startShardingProxy } from './sharding-proxy.ts';

async function redisWith(options) {
  const redis = await startRedis(options);
  atEnd(redis.stop);
  return redis;
}

const openAt = ({ url }) => openForTest({ REDIS_URL: url, ARENA_REDIS_PREFIX: `arena:${nanoid(8)}:` });
const KEYS = ['a', 'b', 'c'];
const writeAll = (store) => Promise.all(KEYS.map((key) => store.commit({ key, version: 0, value: key, entry: key })));

describe.skipIf(!inject('redisServer'))('on a Redis of its own', () => {
  let redis;
  beforeAll(async () => {
    redis = await redisWith();
  });

  describe('with only the documented ACL, behind a sharding proxy', () => {
    let proxy;
    beforeAll(async () => {
      proxy = await startShardingProxy(redis.port, 'refuses');
      await ask(redis, ...documentedAcl());
    });
    const asArena = ({ url }) => ({ url: `${url.replace('//', '//arena:PASSWORD@')}/3` });

    storeContract(() => openAt(asArena(proxy)));

    test('only the probe at start crossed slots, and nothing that we need was denied', async () => {
      expect(proxy.crossing.flat().filter((key) => !key.includes(':check:'))).toEqual([]);
      const direct = await openAt(asArena(redis));
      expect(await writeAll(direct)).toEqual([1, 1, 1]);
      await direct.check();
      expect(await direct.caveats()).toEqual([]);
      expect(await ask(redis, 'acl', 'log')).toEqual([]);
    });
  });

  test('behind a proxy that misroutes in silence, every key is stored where it is read', async () => {
    const store = await openAt(await startShardingProxy(redis.port, 'misroutes'));
    await writeAll(store);
    for (const key of KEYS) expect(await store.read(key)).toEqual({ version: 1, value: key });
  });

  test("a plain Redis gets a tick's commits as one command, until it is sharded", async () => {
    const proxy = await startShardingProxy(redis.port, 'passes');
    const [store, later] = [await openAt(proxy), await openAt(proxy)];
    proxy.crossing = [];
    await writeAll(store);
    expect(proxy.crossing).toHaveLength(1);
    proxy.manner = 'refuses';
    await expect(writeAll(later)).rejects.toMatchObject({ retryable: true });
    expect(await writeAll(later)).toEqual([1, 1, 1]);
  });

  test('a refused database stops the start, and a reconnection, instead of becoming database 0', async () => {
    const first = await redisWith();
    await expect(openAt({ url: `${first.url}/99` })).rejects.toThrow(/refuses database 99.*out of range/);
    const store = await openAt({ url: `${first.url}/2` });
    await ask(first, 'acl', 'setuser', 'default', '-select');
    await ask(first, 'client', 'kill', 'type', 'normal');
    const denials = async () => (await ask(first, 'acl', 'log'))[0]?.[1] ?? 0;
    await expect.poll(denials).toBeGreaterThan(3);
    await expect(writeAll(store)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    await ask(first, 'acl', 'setuser', 'default', '+select');
    await expect.poll(() => writeAll(store)).toEqual([1, 1, 1]);
    expect(await ask(first, 'dbsize')).toBe(0);
  });

  test('the check fails while a small write fits and a match would not', async () => {
    const tight = await redisWith();
    const store = await openAt(tight);
    const used = Number(/used_memory:(\d+)/.exec(await ask(tight, 'info', 'memory'))[1]);
    await ask(tight, 'config', 'set', 'maxmemory', used + 500_000);
    expect(await store.commit({ key: 'small', version: 0, value: 'x' })).toBe(0);
    await expect(store.check()).rejects.toThrow('full');
    await ask(tight, 'config', 'set', 'maxmemory', used + 10_000_000);
    await store.check();
    await expect(store.commit({ key: 'large', version: 0, value: 'x'.repeat(12_000_000) })).rejects.toThrow('full');
    await expect(store.check()).rejects.toThrow('full');
  });
});

test.each([
  { REDIS_URL: 'redis://127.0.0.1/two' },
  { REDIS_URL: 'redis://127.0.0.1/?db=2' },
  { REDIS_URL: 'redis://127.0.0.1/2', ARENA_REDIS_CLUSTER: 'true' },
  { REDIS_URL: 'redis://127.0.0.1,redis://127.0.0.2/2', ARENA_REDIS_SENTINEL_MASTER: 'arena' },
])('%j is refused, since it would mean database 0', (settings) =>
  expect(() => readSettings(settings)).toThrow(/REDIS_URL.*database/),
);
