import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, inject, test, vi } from 'vitest';
import { http, openSocket } from '../support/callers.ts';
import { newStore, startArena } from '../support/nodes.ts';
import { ask } from './redis-cli.ts';
import { FULL_SIZE, LONG } from './size.ts';

const MINUTE = 60_000;
const SAFE = { decision: 'safe' };

/** Moves the clock on, and leaves time for the sweeps that run every second. */
async function skip(ms) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  vi.setSystemTime(Date.now() + ms);
  await sleep(1200);
}
afterEach(() => void vi.useRealTimers());

test('a client that is silent, and answers no ping, for ten minutes can still step', LONG, async () => {
  const { url } = await startArena();
  const client = await openSocket(`${url}/ws`, { autoPong: false });
  await client.ask('reset', { seed: 1 });
  await (FULL_SIZE ? sleep : skip)(10 * MINUTE + 5000);
  expect((await client.ask('step', SAFE)).data.observation.round_index).toBe(1);
});

test('an abandoned socket is closed after half an hour, and its session is gone after an hour', async () => {
  const { url, arena } = await startArena();
  const client = await openSocket(`${url}/ws`);
  await client.ask('reset', {});
  await client.ask('batch', [{ slot: 0, type: 'reset' }]);
  const { session_id } = (await client.ask('session')).data;
  await http(`${url}/reset`, { body: {} });

  await skip(31 * MINUTE);
  expect(await client.closed).toBe(1001);
  expect((await http(`${url}/state?session_id=${session_id}`)).status).toBe(200);

  await skip(30 * MINUTE);
  expect((await http(`${url}/state?session_id=${session_id}`)).body.code).toBe('SESSION_ERROR');
  await expect.poll(() => arena.store.keys('session:')).toEqual([]);
  await expect.poll(() => arena.store.count('address:prompts:127.0.0.1')).toBe(0);
});

test.skipIf(!inject('redisUrl'))('on Redis, every key of a session expires', async () => {
  const store = newStore('redis');
  const redis = { url: store.REDIS_URL };
  const { url } = await startArena(store);
  const { session_id } = (await http(`${url}/reset`, { body: {} })).body;
  await http(`${url}/step`, { body: { session_id, request_id: 'first', action: SAFE } });
  await http(`${url}/batch`, { body: { session_id, requests: [{ slot: 0, type: 'reset' }] } });
  const keys = await ask(redis, 'keys', `${store.ARENA_REDIS_PREFIX}*${session_id}*`);
  const lifetimes = await Promise.all(keys.map((key) => ask(redis, 'pttl', key)));
  expect(lifetimes.map((ms) => ms > 0 && ms <= 60 * MINUTE)).toEqual([true, true, true]);
});
