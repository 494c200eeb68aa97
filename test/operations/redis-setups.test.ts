import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { nanoid } from 'nanoid';
import { beforeAll, describe, expect, inject, test, vi } from 'vitest';
import { documentedAcl, openForTest, storeContract } from '../store/contract.ts';
import { http, newPlayer, playOut } from '../support/callers.ts';
import { atEnd, runCommand, scratchDir, spawnArena, startArena } from '../support/nodes.ts';
import { freePort, startRedis } from '../support/redis.ts';
import { startCrowd } from './crowd.ts';
import { ask } from './redis-cli.ts';
import { startRelay } from './relay.ts';
import { times } from './size.ts';

async function redisWith(options) {
  const redis = await startRedis(options);
  atEnd(redis.stop);
  return redis;
}

async function refusalOf(settings) {
  const { exited, output } = runCommand(['serve'], settings);
  expect(await exited).toBe(1);
  return output.stderr;
}

async function tlsOnLocalhost() {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(scratchDir(), name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], { stdio: 'ignore' });
  const port = await freePort();
  const files = ['--tls-cert-file', cert, '--tls-key-file', key, '--tls-ca-cert-file', cert];
  return { cert, key, port, args: ['--tls-port', `${port}`, ...files, '--tls-auth-clients', 'no'] };
}

const statusOf = async ({ url }) => (await http(`${url}/health`)).status;

describe.skipIf(!inject('redisServer'))('a Cluster of three masters', () => {
  const masters = [];
  const settings = () => ({
    REDIS_URL: masters[0].url.replace('//', '//arena:PASSWORD@'),
    ARENA_REDIS_CLUSTER: 'true',
    ARENA_REDIS_PREFIX: `arena:${nanoid(8)}:`,
  });
  const formed = async () => {
    for (const master of masters)
      await vi.waitUntil(async () => /cluster_state:ok/.test(await ask(master, 'cluster', 'info')), 60_000);
  };

  beforeAll(async () => {
    for (const slots of [
      [0, 5460],
      [5461, 10_922],
      [10_923, 16_383],
    ]) {
      const bus = await freePort();
      const args = ['--cluster-enabled', 'yes', '--cluster-port', `${bus}`, '--appendfsync', 'always'];
      const master = { ...(await redisWith({ args })), args };
      await ask(master, ...documentedAcl());
      await ask(master, 'cluster', 'addslotsrange', ...slots);
      for (const other of masters) await ask(other, 'cluster', 'meet', '127.0.0.1', master.port, bus);
      masters.push(master);
    }
    await formed();
  });

  storeContract(() => openForTest(settings()));

  test('two nodes play matches on it, through the restart of a master', async () => {
    const store = settings();
    const nodes = await Promise.all(times(2, () => startArena(store)));
    const { host } = await startRelay(() => nodes.map(({ url }) => new URL(url).port));
    const crowd = startCrowd(`http://${host}`, 1, 10);
    await crowd.progress();
    for (const [position, { kill, port, dir, args }] of masters.slice(0, 2).entries()) {
      await kill();
      expect(await Promise.all(nodes.map(statusOf))).toEqual([503, 503]);
      Object.assign(masters[position], await redisWith({ port, dir, args }));
      await ask(masters[position], ...documentedAcl());
      await formed();
      await expect.poll(() => Promise.all(nodes.map(statusOf))).toEqual([200, 200]);
      await crowd.progress();
    }
    await crowd.finish();
    for (const master of masters) expect(await ask(master, 'keys', `${store.ARENA_REDIS_PREFIX}*`)).not.toEqual([]);

    const file = join(scratchDir(), 'backup.jsonl');
    expect(await runCommand(['backup', file], store).exited).toBe(0);
    const { exited, output } = runCommand(['restore', file], settings());
    expect([await exited, output.stderr]).toEqual([0, '']);
  });

  test('a node that was not told of the Cluster says what to set', async () =>
    expect(await refusalOf({ REDIS_URL: masters[0].url })).toContain('ARENA_REDIS_CLUSTER=true'));
});

test.skipIf(!inject('redisServer'))('a Cluster is reached over TLS by name, with a password', async () => {
  const { cert, port, args } = await tlsOnLocalhost();
  const cluster = `--cluster-enabled yes --cluster-port ${await freePort()} --tls-cluster yes --requirepass key`;
  const naming = '--cluster-announce-hostname localhost --cluster-preferred-endpoint-type hostname';
  const redis = await redisWith({ args: [...args, ...cluster.split(' '), ...naming.split(' ')] });
  const owner = { url: redis.url.replace('//', '//:key@') };
  await ask(owner, 'cluster', 'addslotsrange', 0, 16_383);
  await expect.poll(() => ask(owner, 'cluster', 'info')).toContain('cluster_state:ok');
  const REDIS_URL = `rediss://:key@localhost:${port}`;
  expect(await statusOf(await spawnArena({ REDIS_URL, ARENA_REDIS_CLUSTER: 'true', NODE_EXTRA_CA_CERTS: cert }))).toBe(
    200,
  );
});

test.skipIf(!inject('redisServer'))(
  'every TLS connection to a Cluster names its host, even to a bare address',
  async () => {
    const { cert, key, port } = await tlsOnLocalhost();
    const announced = `--cluster-announce-ip 127.0.0.1 --cluster-announce-port ${port}`;
    const redis = await redisWith({
      args: `--cluster-enabled yes --cluster-port ${await freePort()} ${announced}`.split(' '),
    });
    await ask(redis, 'cluster', 'addslotsrange', 0, 16_383);
    await expect.poll(() => ask(redis, 'cluster', 'info')).toContain('cluster_state:ok');
    const names = new Set();
    const front = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, (near) => {
      names.add(near.servername);
      const far = connect(redis.port, '127.0.0.1').on('error', () => near.destroy());
      near
        .on('error', () => far.destroy())
        .pipe(far)
        .pipe(near);
    });
    await once(front.listen(port, '127.0.0.1'), 'listening');
    atEnd(() => front.close());
    const REDIS_URL = `rediss://localhost:${port}`;
    const node = await spawnArena({ REDIS_URL, ARENA_REDIS_CLUSTER: 'true', NODE_EXTRA_CA_CERTS: cert });
    expect([await statusOf(node), ...names]).toEqual([200, 'localhost']);
  },
);

describe.skipIf(!inject('redisServer'))('Sentinel', () => {
  test.each(['SIGKILL', 'SIGSTOP'])('play goes on after the master gets %s', async (signal) => {
    const args = ['--requirepass', 'data-key', '--masterauth', 'data-key', '--repl-diskless-sync-delay', '0'];
    const master = await redisWith({ args });
    const replica = await redisWith({ args: [...args, '--replicaof', '127.0.0.1', `${master.port}`] });
    const asOwner = ({ port }, key = 'data-key') => ({ url: `redis://:${key}@127.0.0.1:${port}` });
    await expect.poll(() => ask(asOwner(replica), 'info', 'replication')).toContain('master_link_status:up');
    const config = join(scratchDir(), 'sentinel.conf');
    writeFileSync(
      config,
      `requirepass sentinel-key
       sentinel monitor arena 127.0.0.1 ${master.port} 1
       sentinel auth-pass arena data-key
       sentinel down-after-milliseconds arena 600000
       sentinel failover-timeout arena 5000`,
    );
    const sentinel = await redisWith({ sentinel: config });
    const node = await startArena({
      REDIS_URL: `redis://:data-key@127.0.0.1:${await freePort()},${sentinel.url}`,
      ARENA_REDIS_SENTINEL_MASTER: 'arena',
      ARENA_REDIS_SENTINEL_PASSWORD: 'sentinel-key',
    });
    const crowd = startCrowd(node.url, 1, 10);
    await crowd.progress();

    // Replication is asynchronous. Letting the replica catch up first is what makes this failover lose nothing.
    await ask(asOwner(master), 'client', 'pause', 600_000, 'write');
    const offsetOf = async (redis) =>
      /master_repl_offset:(\d+)/.exec(await ask(asOwner(redis), 'info', 'replication'))[1];
    await expect.poll(async () => (await offsetOf(master)) === (await offsetOf(replica))).toBe(true);
    master.child.kill(signal);
    await ask(asOwner(sentinel, 'sentinel-key'), 'sentinel', 'set', 'arena', 'down-after-milliseconds', 1000);

    await expect.poll(() => ask(asOwner(replica), 'info', 'replication'), { timeout: 90_000 }).toContain('role:master');
    await ask(asOwner(sentinel, 'sentinel-key'), 'sentinel', 'set', 'arena', 'down-after-milliseconds', 600_000);
    await crowd.progress();
    await crowd.finish();
    expect(await statusOf(node)).toBe(200);
  });
});

describe.skipIf(!inject('redisServer'))('one Redis', () => {
  test('over TLS, with a user and a password, and only with the right ones', async () => {
    const { cert, port, args } = await tlsOnLocalhost();
    await redisWith({
      args: [
        ...args,
        ...['--user', 'default', 'off', '--user', 'arena', 'on', '>p@ss/word', '~arena:*', '&arena:*', '+@all'],
      ],
    });
    const urlWith = (password) => `rediss://arena:${encodeURIComponent(password)}@localhost:${port}/2`;
    const [node, wrong, untrusted] = await Promise.all([
      spawnArena({ REDIS_URL: urlWith('p@ss/word'), NODE_EXTRA_CA_CERTS: cert }),
      refusalOf({ REDIS_URL: urlWith('hunter2'), NODE_EXTRA_CA_CERTS: cert }),
      refusalOf({ REDIS_URL: urlWith('p@ss/word') }),
    ]);
    expect((await http(`${node.url}/reset`, { body: {} })).status).toBe(200);
    expect(wrong).toMatch(/Can't reach REDIS_URL.*WRONGPASS/);
    expect(untrusted).toMatch(/Can't reach REDIS_URL.*self.signed certificate/);
    expect(wrong + untrusted + JSON.stringify(node.output)).not.toMatch(/hunter2|p@ss|p%40ss/);
  });

  test('one that comes back without its last writes: the match repeats those rounds, and counts once', async () => {
    const args = ['--appendonly', 'no'];
    const redis = await redisWith({ args });
    const { url } = await startArena({ REDIS_URL: redis.url });
    const players = await Promise.all(times(2, () => newPlayer(url, 'Player')));
    const { match_id } = await players[0].createMatch({ game: 'prompts', seats: 2, rounds: 5, round_seconds: 3600 });
    const rounds = [];
    let watched;
    const live = players[0].live();
    atEnd(() => live.close());
    live.watchMatch(match_id, (view) => (watched = view));
    async function meddle({ round_index }) {
      rounds.push(round_index);
      if (rounds.length === 2) await ask(redis, 'save');
      if (rounds.length === 4) {
        await expect.poll(() => watched?.round).toBe(3);
        await redis.kill();
        await redisWith({ port: redis.port, dir: redis.dir, args });
        await expect.poll(() => watched.round).toBe(1);
      }
      return { decision: 'safe' };
    }
    const policies = [meddle, () => ({ decision: 'safe' })];
    await Promise.all(
      players.map((player, seat) => playOut(player.env('prompts'), { match: match_id }, policies[seat])),
    );
    expect(rounds.slice(-4)).toEqual([1, 2, 3, 4]);
    const match = await players[0].match(match_id);
    expect(match.history.map(({ answers }) => answers.filter(({ action }) => action).length)).toEqual([2, 2, 2, 2, 2]);
    await expect.poll(() => watched).toEqual(match);
    expect((await players[0].results(players[0].id)).total).toBe(1);
  });

  test('one that evicts keys, or keeps nothing on disk, is named at start', async () => {
    const logWith = async (args) => {
      const node = await spawnArena({ REDIS_URL: (await redisWith({ args })).url, ARENA_LOG_LEVEL: 'warn' });
      await node.kill('SIGTERM');
      return node.output.stderr;
    };
    const [sound, risky] = await Promise.all(
      [[], ['--maxmemory-policy', 'allkeys-lru', '--appendonly', 'no']].map(logWith),
    );
    expect(sound).toBe('');
    expect(risky).toMatch(/evicts keys when it is full \(allkeys-lru\).*\n.*no append-only file/);
  });
});
