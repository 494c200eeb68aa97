import { describe, expect, inject, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { sha256 } from '../../server/arena/ids.ts';
import { http, newPlayer, openSocket, playOut } from '../support/callers.ts';
import { atEnd, newStore, spawnArena, startArena } from '../support/nodes.ts';
import { startRedis } from '../support/redis.ts';
import { startCrowd } from './crowd.ts';
import { ask } from './redis-cli.ts';
import { startRelay } from './relay.ts';
import { times } from './size.ts';

const OPERATOR = 'an-operator-token-for-tests';
const SAFE = { decision: 'safe' };

describe.skipIf(!inject('redisServer'))('on a Redis of its own', () => {
  test('SIGTERM hands every client to another node', async () => {
    const store = newStore('redis');
    const [old, fresh] = await Promise.all(times(2, () => spawnArena(store)));
    let serving = old;
    const { host } = await startRelay(() => [serving.port]);
    const crowd = startCrowd(`http://${host}`, 2, 10);
    const idle = await Promise.all(['/ws', '/mcp', '/live'].map((path) => openSocket(old.url + path)));
    const { token } = await newPlayer(old.url, 'Waiting');
    const { match_id } = await connect(old.url).createMatch({ game: 'prompts', seats: 2 });
    const waiting = http(`${old.url}/reset`, { body: { token, match: match_id } });
    await expect.poll(async () => (await connect(old.url).match(match_id)).standings).toHaveLength(1);
    await crowd.progress();

    serving = fresh;
    expect(await old.kill('SIGTERM')).toBe(0);
    expect(await Promise.all(idle.map(({ closed }) => closed))).toEqual([1012, 1012, 1012]);
    // A caller who was waiting for a match is told to ask again.
    const { session_id, observation } = (await waiting).body;
    expect(observation.waiting).toBe(true);
    expect((await http(`${fresh.url}/state?session_id=${session_id}`)).body.match_id).toBe(match_id);
    await crowd.progress();
    await crowd.finish();
    expect(old.output.stderr + fresh.output.stderr).toBe('');
  });

  test('/health follows the store, and no secret reaches a log or an error meanwhile', async () => {
    const args = ['--requirepass', 'redis-password'];
    let redis = await startRedis({ args: [...args, '--appendfsync', 'always'] });
    atEnd(() => redis.stop());
    const owner = { url: redis.url.replace('//', '//:redis-password@') };
    const secrets = { ARENA_OPERATOR_TOKEN: OPERATOR, API_KEY: 'a-model-key' };
    const { url, output, kill } = await spawnArena({ REDIS_URL: owner.url, ARENA_LOG_LEVEL: 'debug', ...secrets });
    const health = () => http(`${url}/health`).then(({ status, body }) => [status, body.status ?? body.message]);
    const { token, id } = await newPlayer(url, 'Player');
    const run = (await http(`${url}/reset`, { body: { token, ranked: true } })).body;
    const { session_id } = run;
    const errors = [];
    async function provoke() {
      const replies = await Promise.all([
        http(`${url}/reset`, { body: `{"token": "${token}" oops}` }),
        http(`${url}/reset`, { body: { token: `${token}x` } }),
        http(`${url}/reset`, { body: { token, match: token } }),
        http(`${url}/step`, { body: { session_id, action: { decision: token } } }),
        http(`${url}/metrics`, { token: `${OPERATOR}x` }),
        http(`${url}/api/${token}?token=${token}`),
        http(`${url}/api/matches/${token}`),
      ]);
      expect(replies.filter(({ status }) => status < 400)).toEqual([]);
      errors.push(...replies.map(({ body }) => body));
    }
    await provoke();
    expect(await health()).toEqual([200, 'healthy']);

    await ask(owner, 'config', 'set', 'maxmemory', '1');
    expect(await health()).toEqual([503, 'The store is full. Try again.']);
    errors.push((await http(`${url}/step`, { body: { session_id, action: SAFE } })).body);
    await redis.kill();
    expect(await health()).toEqual([503, "The store didn't answer. Try again."]);
    await provoke();
    await expect.poll(() => output.stderr).toContain('background work failed');
    redis = await startRedis({ port: redis.port, dir: redis.dir, args });
    await expect.poll(health).toEqual([200, 'healthy']);

    const steps = await playOut(connect(url, { token }).env('prompts'), { ranked: true }, () => SAFE);
    const { seed } = steps.at(-1).observation.match;
    expect(sha256(seed)).toBe(run.observation.match.seed_hash);
    await kill('SIGTERM');
    const said = JSON.stringify([output, errors]);
    for (const secret of [token.slice(id.length + 1), session_id, seed, 'redis-password', ...Object.values(secrets)])
      expect(said).not.toContain(secret);
    for (const line of output.stderr.trimEnd().split('\n')) expect(JSON.parse(line)).toHaveProperty('msg');
  });
});

test('the embedded store keeps an acknowledged step through kill -9', async () => {
  const store = newStore();
  const first = await spawnArena(store);
  const { session_id } = (await http(`${first.url}/reset`, { body: {} })).body;
  await http(`${first.url}/step`, { body: { session_id, action: SAFE } });
  await first.kill();
  expect((await http(`${(await startArena(store)).url}/state?session_id=${session_id}`)).body.step_count).toBe(1);
});

describe("the operator's routes", () => {
  const statusesOf = async (url, token) => {
    const player = `${url}/api/operator/players/${(await newPlayer(url, 'Player')).id}`;
    return [
      (await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${token}` } })).status,
      (await http(player, { method: 'PATCH', body: { name: 'Other' }, token })).status,
      (await http(player, { method: 'DELETE', token })).status,
    ];
  };

  test('are closed unless a token is set, and then take only that', async () => {
    expect(await statusesOf((await startArena()).url, '')).toEqual([403, 403, 403]);
    const { url } = await startArena({ ...newStore(), ARENA_OPERATOR_TOKEN: OPERATOR });
    expect(await statusesOf(url, (await newPlayer(url, 'Player')).token)).toEqual([401, 401, 401]);
    expect(await statusesOf(url, OPERATOR)).toEqual([200, 200, 200]);
  });

  test('/metrics counts sockets, steps and errors', async () => {
    const { url } = await startArena({ ...newStore(), ARENA_OPERATOR_TOKEN: OPERATOR });
    const client = await openSocket(`${url}/ws`);
    for (const [type, data] of [['reset'], ['step', SAFE], ['step', SAFE], ['dance']]) await client.ask(type, data);
    const reply = await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${OPERATOR}` } });
    expect((await reply.text()).split('\n')).toEqual(
      expect.arrayContaining([
        'arena_sockets 1',
        'arena_steps_total{game="prompts"} 2',
        'arena_errors_total{code="UNKNOWN_TYPE"} 1',
      ]),
    );
  });
});
