import assert from 'node:assert/strict';
import { median, printTable, short, times } from '../figures.ts';
import { ask, openSocket } from '../load/sockets.ts';
import { measured, newStore, startOurs } from '../servers.ts';

const PLAYERS = 10_000;
const ROUNDS = 20;
const MOST_MS = 200;
const VERDICTS = ['MARK_SAFE', 'MOVE_TO_SPAM', 'QUARANTINE', 'BLOCK_DOMAIN'];

async function call(url, token, body) {
  const headers = token && { Authorization: `Bearer ${token}` };
  const reply = await fetch(url, { method: body ? 'POST' : 'GET', body: JSON.stringify(body), headers });
  assert.equal(reply.status, 200);
  return url.endsWith('.csv') ? reply.text() : reply.json();
}

const register = async ({ url }, name) => (await call(`${url}/api/players`, undefined, { name, kind: 'human' })).token;

async function sitAll(server, challenge) {
  let next = 0;
  async function lane() {
    const socket = await openSocket(`${server.url}/envs/emails/ws`);
    for (let player = next++; player < PLAYERS; player = next++) {
      await ask(socket, { type: 'reset', data: { challenge, token: await register(server, `Player ${player}`) } });
      for (let round = 0; round < ROUNDS; round++)
        await ask(socket, { type: 'step', data: { action: VERDICTS[(player * round + (player >> 2)) % 4] } });
    }
    socket.terminate();
  }
  await Promise.all(times(64, lane));
  return { count: PLAYERS * ROUNDS };
}

async function msOf(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** A challenge of 20 mails that 10,000 players have sat. */
export async function challenges() {
  const figures = {};
  const note = (name, value) => (figures[name] ??= []).push(value);
  for (const kind of ['redis', 'embedded']) {
    const store = await newStore(kind);
    let server = await startOurs(store);
    const token = await register(server, 'Host');
    const closes_at = new Date(Date.now() + 3600_000).toISOString();
    const settings = { game: 'emails', name: 'All staff', rounds: ROUNDS, closes_at };
    const { code } = await call(`${server.url}/api/challenges`, token, settings);
    note('Answers a second', short((await measured(server, () => sitAll(server, code))).rate));

    const read = (page) => call(`${server.url}/api/challenges/${code}${page}`, token);
    assert.equal((await read('/report')).finished, PLAYERS);
    for (const [name, page] of [
      ["The host's page, ms", '/report?limit=100&offset=5000'],
      ['A page of standings, ms', '?limit=100&offset=5000'],
    ]) {
      const took = [];
      while (took.length < 20) took.push(await msOf(() => read(page)));
      const slowest = Math.max(...took);
      note(
        name,
        `${short(median(took))}, at most ${short(slowest)}: ${slowest < MOST_MS ? 'meets' : 'MISSES'} < ${MOST_MS}`,
      );
    }
    note('The CSV, ms', short(await msOf(() => read('/report.csv'))));
    await server.stop();
    server = await startOurs(store);
    note('The first page after a restart, ms', short(await msOf(() => read('/report'))));
    assert.equal((await read('')).total, PLAYERS);
    await server.stop();
  }
  const rows = Object.entries(figures).map(([name, values]) => [name, ...values]);
  printTable(`A challenge with ${PLAYERS.toLocaleString('en')} players`, ['Work', 'Redis', 'Embedded'], rows);
}
