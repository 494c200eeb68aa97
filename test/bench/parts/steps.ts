import { setTimeout as sleep } from 'node:timers/promises';
import { each, inTurn, median, printTable, ratio, short, spread, times } from '../figures.ts';
import { ask, inGroups, openSocket } from '../load/sockets.ts';
import { ACTION, RESET, restSteps, socketSteps, stampede } from '../load/steps.ts';
import { memoryOf, newStore, startOurs, startReference } from '../servers.ts';

const STORES = ['redis', 'embedded'];

/** The observation of median size in a hundred real steps, for the reference server to return. */
export async function typicalObservation({ url }) {
  const socket = await openSocket(`${url}/ws`);
  await ask(socket, { type: 'reset', data: { ...RESET, seed: 1 } });
  const observations = [];
  while (observations.length < 100)
    observations.push((await ask(socket, { type: 'step', data: ACTION })).data.observation);
  socket.terminate();
  return observations.sort((a, b) => JSON.stringify(a).length - JSON.stringify(b).length)[50];
}

async function idleMemory(server, sessions) {
  await socketSteps(server, { connections: 8, seconds: 1 });
  const before = memoryOf(server.pid);
  const sockets = await inGroups(sessions, async () => {
    const socket = await openSocket(`${server.url}/ws`);
    await ask(
      socket.on('error', () => {}),
      { type: 'reset', data: {} },
    );
    return socket;
  });
  await sleep(2000);
  const kilobytes = (memoryOf(server.pid) - before) / sessions;
  await server.stop();
  for (const socket of sockets) socket.terminate();
  return { kilobytes };
}

export async function steps({ runs, seconds }) {
  const starters = Object.fromEntries(STORES.map((kind) => [kind, async () => startOurs(await newStore(kind))]));
  const servers = { redis: await starters.redis(), embedded: await starters.embedded() };
  const observation = await typicalObservation(servers.redis);
  for (const mode of ['plain', 'tuned'])
    servers[mode] = await (starters[mode] = () => startReference(mode, observation, ACTION))();

  const [figures, verdicts] = [[], []];
  async function compare(work, names, load) {
    const contenders = Object.fromEntries(names.map((name) => [name, (time = seconds) => load(servers[name], time)]));
    for (const warmUp of Object.values(contenders)) await warmUp(1);
    const results = await inTurn(runs, contenders);
    for (const [name, all] of Object.entries(results)) {
      const typical = (figure) => (all[0][figure] ? short(median(each(all, figure))) : '');
      figures.push([work, name, spread(each(all, 'rate')), typical('p99'), typical('cpu'), typical('redisCpu')]);
    }
    return results;
  }
  const judge = (target, results, peer, figure, bound) =>
    verdicts.push([target, ...STORES.map((kind) => ratio(results[kind], peer, figure, bound))]);
  const over = (connections) => (server, seconds) => socketSteps(server, { connections, seconds });
  const all = Object.keys(servers);

  const many = await compare('WS, 1,000 connections', all, over(1000));
  judge('WS, 1,000 connections, against plain', many, many.plain, 'rate', { least: 5 });
  judge('WS, 1,000 connections, p99 against tuned', many, many.tuned, 'p99', { most: 1 });
  const one = await compare('WS, one connection', all, over(1));
  judge('One connection, against plain', one, one.plain, 'rate', { least: 1 });
  const rest = await compare('REST, 64 connections', [...STORES, 'tuned'], (server, seconds) =>
    restSteps(server, { connections: 64, seconds }),
  );
  judge('REST, 64 connections, against tuned', rest, rest.tuned, 'rate', { least: 2 });
  const rush = await compare('2,048 clients at once', all, (server) => stampede(server, 2048));
  judge('Connect, reset and step, 2,048 at once, against plain', rush, rush.plain, 'rate', { least: 3 });
  verdicts.push([
    'The same, clients that failed',
    ...STORES.map((kind) => `${Math.max(...each(rush[kind], 'failed'))}`),
  ]);

  const fresh = (name) => [name, async () => idleMemory(await starters[name](), 10_000)];
  const idle = await inTurn(Math.min(runs, 2), Object.fromEntries(all.map(fresh)));
  judge('10,000 idle sessions, memory against plain', idle, idle.plain, 'kilobytes', { most: 1 / 3 });
  judge(
    '10,000 idle sessions, memory against 20 KB each',
    idle,
    times(runs, () => ({ kilobytes: 20 })),
    'kilobytes',
    { most: 1 },
  );

  const title = `Steps, with observations of ${Buffer.byteLength(JSON.stringify(observation))} bytes`;
  printTable(title, ['Work', 'Server', 'A second', 'p99, ms', 'CPU each, µs', "Redis's, µs"], figures);
  printTable(
    'Memory of an idle session',
    ['Server', 'KB'],
    all.map((name) => [name, spread(each(idle[name], 'kilobytes'))]),
  );
  printTable('Steps against their targets', ['Target', 'On Redis', 'Embedded'], verdicts);
}
