import { join } from 'node:path';
import { readdirSync, statSync } from 'node:fs';
import { Redis } from 'ioredis';
import { inTurn, printTable, ratio, short, times } from '../figures.ts';
import { ask, closeAll, inGroups, openSocket } from '../load/sockets.ts';
import { ACTION, post, RESET, socketSteps } from '../load/steps.ts';
import { measured, memoryOf, newStore, startOurs } from '../servers.ts';

const SLOTS = 16;
const batchOf = (length, type, data) => ({
  type: 'batch',
  data: times(length, (index) => ({ slot: index % SLOTS, type, data })),
});

export async function scale({ runs, seconds }) {
  const store = await newStore('redis');
  const nodes = [await startOurs(store), await startOurs(store)];
  const [young, old] = await inGroups(2, () => openSocket(`${nodes[0].url}/ws`));
  await ask(old, batchOf(SLOTS, 'reset', RESET));
  for (let round = 0; round < 50_000; round += 1024 / SLOTS) await ask(old, batchOf(1024, 'step', ACTION));
  // Both do the same work between the steps that count: here a reset every ten rounds, on the young session.
  const tenRounds = async (socket) => {
    await ask(young, batchOf(SLOTS, 'reset', RESET));
    for (let round = 0; round < 10; round++) await ask(socket, batchOf(SLOTS, 'step', ACTION));
  };
  const stepsOn = (socket) => () =>
    measured(nodes[0], async () => {
      for (let pass = 0; pass < 300; pass++) await tenRounds(socket);
      return { count: 3000 * SLOTS };
    });
  const ages = await inTurn(runs, { early: stepsOn(young), late: stepsOn(old) });

  // Each node gets 64 connections. The two share the server's core.
  const strangers = [nodes[0], await startOurs(await newStore('redis'))];
  const load =
    (...some) =>
    () =>
      Promise.all(some.map((node) => socketSteps(node, { connections: 64, seconds }))).then(([first]) => first);
  await inTurn(1, [load(...nodes), load(...strangers)]);
  const counts = await inTurn(runs, { one: load(nodes[0]), two: load(...nodes), apart: load(...strangers) });
  printTable(
    'Scaling',
    ['Target', 'On Redis'],
    [
      ['CPU of a step, past round 50,000 against rounds 1 to 10', ratio(ages.late, ages.early, 'cpu', { most: 1.15 })],
      ['CPU of a step, two nodes against one', ratio(counts.two, counts.one, 'cpu', { most: 1.15 })],
      [
        'The same, against two that share the core but no Redis',
        ratio(counts.two, counts.apart, 'cpu', { most: 1.15 }),
      ],
    ],
  );
}

/** Sessions come and go: over sockets they close, and over REST they end and expire. */
async function churn({ url }) {
  const sockets = await inGroups(50, async () => {
    const socket = await openSocket(`${url}/ws`);
    await ask(socket, { type: 'reset', data: {} });
    for (let round = 0; round < 10; round++) await ask(socket, { type: 'step', data: ACTION });
    return socket;
  });
  await closeAll(sockets, { type: 'close' });
  await inGroups(10, async () => {
    const { session_id } = await post(`${url}/reset`, { total_rounds: 1 });
    await post(`${url}/step`, { action: ACTION, session_id });
  });
  return 60;
}

async function storeMegabytes({ env }) {
  if (!env.REDIS_URL)
    return (
      readdirSync(env.ARENA_DATA_DIR).reduce((sum, name) => sum + statSync(join(env.ARENA_DATA_DIR, name)).size, 0) /
      2 ** 20
    );
  const redis = new Redis(env.REDIS_URL);
  return Number(/used_memory:(\d+)/.exec(await redis.info('memory').finally(() => redis.disconnect()))[1]) / 2 ** 20;
}

export async function soak({ soakMinutes }) {
  const servers = [await startOurs(await newStore('redis')), await startOurs(await newStore('embedded'))];
  const rows = [];
  let sessions = 0;
  for (let minute = 1, began = Date.now(); minute <= soakMinutes; minute++) {
    while (Date.now() - began < minute * 60_000)
      [sessions] = (await Promise.all(servers.map(churn))).map((count) => sessions + count);
    const sizes = await Promise.all(
      servers.map(async ({ pid, store }) => [memoryOf(pid) / 1024, await storeMegabytes(store)]),
    );
    rows.push([`${minute}`, short(sessions), ...sizes.flat().map(short)]);
  }
  printTable(
    'A soak, in MB',
    ['Minute', 'Sessions so far, on each', 'Node on Redis', 'Redis', 'Embedded node', 'Its files'],
    rows,
  );
}
