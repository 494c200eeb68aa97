import { once } from 'node:events';
import { request } from 'node:http';
import { connect as connectTcp } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { connect } from '../../client/index.ts';
import { newPlayer, openSocket, playOut } from '../support/callers.ts';
import { atEnd, newStore, spawnArena } from '../support/nodes.ts';
import { FULL_SIZE, LONG, report, sized, times } from './size.ts';

const OPERATOR = 'an-operator-token-for-tests';
const MIB = 2 ** 20;
const READERS = sized(200, 1000);
const LIST_TOOLS = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' });
const safe = () => ({ decision: 'safe' });

async function cappedNode() {
  const node = await spawnArena({
    ...newStore(),
    ARENA_OPERATOR_TOKEN: OPERATOR,
    NODE_OPTIONS: '--max-old-space-size=256',
  });
  async function residentMib() {
    const metrics = await fetch(`${node.url}/metrics`, { headers: { Authorization: `Bearer ${OPERATOR}` } });
    return Math.round(/^process_resident_memory_bytes (\d+)/m.exec(await metrics.text())[1] / MIB);
  }
  /** Bystanders play an episode and a listed match, again and again, and the node's memory stays bounded. */
  async function expectOthersServed(label) {
    const players = await Promise.all(times(2, () => newPlayer(node.url, 'Bystander')));
    const began = performance.now();
    const memory = [];
    for (let turn = 0; turn < sized(3, 30); turn++) {
      const { match_id } = await players[0].createMatch({ game: 'prompts', seats: 2, rounds: 3, listed: true });
      const plays = await Promise.all([
        playOut(connect(node.url, { retryMs: 0 }).env('prompts'), { total_rounds: 3 }, safe),
        ...players.map((player) => playOut(player.env('prompts'), { match: match_id }, safe)),
        sleep(300),
      ]);
      expect(plays.slice(0, 3).map((steps) => steps.length)).toEqual([4, 4, 4]);
      memory.push(await residentMib());
    }
    report({ label, memory: memory.join(' '), msPerTurn: Math.round((performance.now() - began) / memory.length) });
    expect(Math.max(...memory)).toBeLessThan(700);
    expect(node.output.stderr).toBe('');
    await node.kill();
  }
  return { ...node, expectOthersServed };
}

test("a flooder and readers that never read don't starve the others, or grow memory without bound", LONG, async () => {
  const { url, expectOthersServed } = await cappedNode();
  // Every tenth asks for far more than the system's socket buffers hold.
  for (let reader = 0; reader < READERS; reader++) {
    const watches = reader % 2 === 1;
    const { socket, send } = await openSocket(url + (watches ? '/live' : '/mcp'));
    socket.pause();
    if (watches) ['watch_lobby', 'watch_board'].forEach((type) => send({ type }));
    else times(reader % 10 === 0 ? 3000 : 5, () => send(LIST_TOOLS));
  }
  const flooder = new WebSocket(`${url.replace('http', 'ws')}/ws`).on('error', () => {});
  const frames = ['{"type":"reset"}', '{"type":"step","data":{"decision":"safe"}}', 'not JSON'];
  let answered = 0;
  flooder.on('message', () => answered++);
  const flood = setInterval(() => {
    if (flooder.readyState === flooder.OPEN && flooder.bufferedAmount < MIB)
      times(600, (turn) => flooder.send(frames[turn % frames.length]));
  }, 20);
  await expectOthersServed('flood').finally(() => clearInterval(flood));
  expect(answered).toBeGreaterThan(0);
});

test('nor do HTTP clients that pipeline requests and never read', LONG, async () => {
  const { port, expectOthersServed } = await cappedNode();
  const body = '{"split":"train"}';
  const large = `POST /shield-arena-prompts/tasks HTTP/1.1\r\nHost: a\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  for (let reader = 0; reader < sized(4, 20); reader++) {
    const connection = connectTcp(port, '127.0.0.1').on('error', () => {});
    atEnd(() => connection.destroy());
    connection.write(large.repeat(reader % 2 ? 2000 : 30));
  }
  await expectOthersServed('pipelining');
});

test.runIf(FULL_SIZE)('large HTTP replies that nobody reads are dropped, oldest first', LONG, async () => {
  const { url, expectOthersServed } = await cappedNode();
  const reset = { slot: 0, type: 'reset', data: { seed: 1, level: 'hard' } };
  const body = JSON.stringify(times(1024, () => reset));
  const send = async () =>
    (await once(request(`${url}/envs/documents/batch`, { method: 'POST', agent: false }).end(body), 'response'))[0];
  const oldest = await send();
  for (let unread = 0; unread < 140 * MIB;)
    unread += Number((await send()).on('error', () => {}).headers['content-length']);
  await expect(text(oldest)).rejects.toThrow('aborted');
  await expectOthersServed('unread replies');
});

test('clients that start large frames and never finish them are dropped', LONG, async () => {
  const { url, expectOthersServed } = await cappedNode();
  const part = Buffer.alloc(6 * MIB);
  let dropped = 0;
  for (let client = 0; client < 30; client++) {
    const { socket, closed } = await openSocket(`${url}/ws`);
    void closed.then(() => dropped++);
    await new Promise((sent) => socket.send(part, { fin: false }, sent));
  }
  await expect.poll(() => dropped).toBeGreaterThan(0);
  await expectOthersServed('unfinished frames');
});
