import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, inject, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { atEnd, spawnArena } from '../support/nodes.ts';
import { startRedis } from '../support/redis.ts';
import { startCrowd } from './crowd.ts';
import { ask } from './redis-cli.ts';
import { startRelay } from './relay.ts';
import { FULL_SIZE, LONG, report, sized, times } from './size.ts';

const DURABLE = ['--appendfsync', 'always'];

test.skipIf(!inject('redisServer'))('no fault loses an answer, counts one twice or hangs a match', LONG, async () => {
  let redis = await startRedis({ args: DURABLE });
  atEnd(() => redis.stop());
  const toRedis = await startRelay(() => [redis.port]);
  const settings = { REDIS_URL: `redis://${toRedis.host}` };
  const nodes = await Promise.all(times(2, () => spawnArena(settings)));
  const logs = nodes.map(({ output }) => output);
  const toNodes = await startRelay(() => nodes.map(({ port }) => port));
  const crowd = startCrowd(`http://${toNodes.host}`, sized(2, 20), sized(30, 200));

  async function expectRetryableError(node) {
    const reply = await fetch(`${nodes[node].url}/reset`, { method: 'POST', signal: AbortSignal.timeout(15_000) });
    expect([reply.status, await reply.json()]).toMatchObject([503, { code: 'UNAVAILABLE', retryable: true }]);
  }
  async function freeze({ child }, meanwhile) {
    child.kill('SIGSTOP');
    await meanwhile().finally(() => child.kill('SIGCONT'));
  }
  const faults = {
    async 'a node is killed'(node) {
      await nodes[node].kill();
      logs.push((nodes[node] = await spawnArena(settings)).output);
    },
    async 'a node freezes'(node, lastsMs) {
      const env = connect(nodes[node].url, { retryMs: 0 }).env('prompts');
      await env.reset();
      const untilClientGivesUp = () => expect(env.state()).rejects.toMatchObject({ retryable: true });
      await freeze(nodes[node], FULL_SIZE ? untilClientGivesUp : () => sleep(lastsMs));
      env.disconnect();
    },
    async 'Redis is killed and restarted'(node) {
      await redis.kill();
      await expectRetryableError(node);
      redis = await startRedis({ port: redis.port, dir: redis.dir, args: DURABLE });
    },
    'Redis freezes': (node, lastsMs) => freeze(redis, () => Promise.all([expectRetryableError(node), sleep(lastsMs)])),
    'Redis forgets its scripts': () => ask(redis, 'script', 'flush'),
    async 'Redis is full'(node, lastsMs) {
      await ask(redis, 'config', 'set', 'maxmemory', '1');
      await Promise.all([expectRetryableError(node), sleep(lastsMs / 2)]);
      await ask(redis, 'config', 'set', 'maxmemory', '0');
    },
    "a session's commit loses its reply": () => toRedis.loseReplyTo(/evalsha.*\{session:/is),
    "an answer's commit loses its reply": () => toRedis.loseReplyTo(/evalsha.*"answered"/is),
    "a settlement's commit loses its reply": () => toRedis.loseReplyTo(/evalsha.*\{player:/is),
    async 'clients lose their replies'() {
      // A client's frames are masked, and a short text frame is known by its first byte.
      for (const pattern of [/^POST \/step/, ...times(10, () => /^\x81/)]) await toNodes.loseReplyTo(pattern);
    },
  };

  const kinds = Object.keys(faults);
  const shuffled = fc.shuffledSubarray(kinds, { minLength: kinds.length });
  const plan = fc.sample(shuffled, { seed: 8, numRuns: sized(1, 6) }).flat();
  for (const [position, kind] of plan.entries()) {
    await crowd.progress();
    await expect
      .poll(() => Promise.all(nodes.map(({ url }) => fetch(`${url}/health`).then(({ ok }) => ok))))
      .toEqual([true, true]);
    // The longest outlast the store's timeouts and the lease of a job.
    await faults[kind]((position + Math.floor(position / kinds.length)) % 2, sized(1000, 1000 + (position % 7) * 1000));
  }
  await crowd.progress();
  report({ faults: plan.length, ...(await crowd.finish()) });
  expect(logs.flatMap(({ stderr }) => stderr.split('\n')).filter((line) => /^(?!\{"level":40)./.test(line))).toEqual(
    [],
  );
});
