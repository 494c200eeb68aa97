import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect as connectTcp } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { GAME_NAMES } from '../../shared/games/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { http, newPlayer, openSocket, playOut } from '../support/callers.ts';
import { newStore, onBothStores, spawnArena, startArena } from '../support/nodes.ts';
import { awkwardText, damaged, soundMessages } from './bad-input.ts';
import { LONG, report, sized, times } from './size.ts';

const OPERATOR = 'an-operator-token-for-tests';
const BURST = 100;
/** Each pass sends one burst to each of the three sockets, and one over REST. */
const PASSES = sized(6, 125);
const LAST = 424_242;
const PING = { jsonrpc: '2.0', id: LAST, method: 'ping' };
const CLOSERS = {
  '/ws': { type: 'mcp', data: PING },
  '/mcp': PING,
  '/live': { type: 'unwatch', id: LAST, topic: 'lobby' },
};
const safe = () => ({ decision: 'safe' });

async function sendFrames(url, frames) {
  const client = await openSocket(url);
  frames.forEach((frame) => client.socket.send(frame));
  while (!JSON.stringify(await client.next()).includes(`"id":${LAST}`));
  client.socket.terminate();
  return client.frames.splice(0);
}

function requestsOf(routes, { bodies, queryNames }, ids, tokens) {
  const inUrl = awkwardText.map((part) => encodeURIComponent(part.toWellFormed()));
  const inHeader = fc.oneof(inUrl, fc.string());
  const names = ['x-session-id', 'mcp-session-id', 'cookie', 'origin', 'x-forwarded-for', 'range', 'content-type'];
  const parts = {
    id: fc.oneof(fc.constantFrom(...ids, '%', '%ff'), inUrl),
    query: fc.array(fc.tuple(fc.constantFrom(...queryNames), inUrl), { maxLength: 1 }),
    headers: fc.dictionary(fc.constantFrom(...names), inHeader, { maxKeys: 1 }),
    token: fc.oneof({ arbitrary: fc.constantFrom(...tokens), weight: 4 }, inHeader),
  };
  return routes.map(([method, path]) => {
    const body =
      method === 'GET' ? fc.constant(Buffer.of()) : damaged(bodies.find(([pattern]) => pattern.test(path))[1]);
    return fc.record({ ...parts, body }).map(({ id, query, headers, token, body }) => ({
      method,
      path: `${path.replace('{id}', id)}?${query.map((pair) => pair.join('=')).join('&')}`,
      headers: { ...headers, authorization: `Bearer ${token}`, 'content-length': body.length },
      body,
    }));
  });
}

onBothStores('generated bad input', (kind) =>
  test("causes no crash and no 500, and leaves a bystander's episodes alone", LONG, async () => {
    const node = await spawnArena({
      ...newStore(kind),
      ARENA_OPERATOR_TOKEN: OPERATOR,
      ARENA_TRUSTED_PROXIES: 'loopback',
      NODE_OPTIONS: '--max-old-space-size=192',
    });
    const { url } = node;
    const [player, rival] = await Promise.all([newPlayer(url, 'Player'), newPlayer(url, 'Rival')]);
    const { match_id } = await player.createMatch({ game: 'prompts', seats: 2, rounds: 1 });
    await Promise.all([player, rival].map((each) => playOut(each.env('prompts'), { match: match_id }, safe)));
    const lobby = await rival.createMatch({ game: 'prompts', seats: 9 });

    const episode = () =>
      playOut(connect(url, { retryMs: 0 }).env('prompts'), { seed: 3, level: 'easy' }, () => sleep(20, safe()));
    const undisturbed = await episode();
    let attacking = true;
    const bystander = (async () => {
      while (attacking) expect(await episode()).toEqual(undisturbed);
    })();
    bystander.catch(() => (attacking = false));

    const { paths } = (await http(`${url}/openapi.json`)).body;
    const routes = Object.entries({ ...paths, '/assets/{id}': { get: 1 }, '/{id}': { get: 1, post: 1 } }).flatMap(
      ([path, methods]) => Object.keys(methods).map((method) => [method.toUpperCase(), path]),
    );
    const agent = new Agent({ keepAlive: true, maxSockets: 8 });
    const statuses = {};
    let sent = 0;
    for (let seed = 0; seed < PASSES && attacking; seed++) {
      const base = `/envs/${GAME_NAMES[seed % GAME_NAMES.length]}`;
      const spare = await newPlayer(url, 'Spare');
      const { session_id } = (await http(`${url}/reset`, { body: {} })).body;
      const sound = soundMessages({ token: player.token, player_id: rival.id, match_id, session_id });
      const overSockets = Object.entries(sound.sockets).map(async ([path, messages]) => {
        const frames = fc.sample(damaged(messages), { seed, numRuns: BURST });
        const opening = JSON.stringify(messages[path === '/mcp' ? 4 : 0]);
        const address = url + (path === '/live' ? '' : base) + path;
        const replies = await sendFrames(address, [opening, ...frames, JSON.stringify(CLOSERS[path])]);
        expect(replies.filter((reply) => reply.includes('"INTERNAL"'))).toEqual([]);
        sent += frames.length;
      });
      const ids = [match_id, lobby.match_id, lobby.code, spare.id];
      const requests = requestsOf(routes, sound, ids, [spare.token, OPERATOR]);
      const overRest = times(BURST, async (position) => {
        const turn = seed * BURST + position;
        const [{ body, ...options }] = fc.sample(requests[turn % requests.length], { seed: turn, numRuns: 1 });
        const [response] = await once(request(url, { ...options, agent }).end(body), 'response');
        const reply = await text(response);
        expect(response.statusCode, `${options.method} ${options.path} ${body}: ${reply}`).toBeLessThan(500);
        statuses[response.statusCode] = (statuses[response.statusCode] ?? 0) + 1;
        sent++;
      });
      await Promise.all([...overSockets, ...overRest]).finally(() => expect(node.output.stderr).toBe(''));
    }
    attacking = false;
    await bystander;
    expect(sent).toBe(4 * BURST * PASSES);
    report({ kind, sent, routes: routes.length, statuses });
  }),
);

test('a message over a limit gets an error that names the limit', async () => {
  const { url } = await startArena();
  const huge = JSON.stringify('x'.repeat(LIMITS.messageBytes));
  expect(await http(`${url}/step`, { body: huge })).toMatchObject({
    status: 413,
    body: { message: expect.stringContaining(`${LIMITS.messageBytes} bytes`) },
  });
  const client = await openSocket(`${url}/ws`);
  const slots = JSON.stringify({
    type: 'batch',
    data: times(LIMITS.batchSize + 1, () => ({ slot: 0, type: 'state' })),
  });
  for (const [frame, limit] of [
    [huge, LIMITS.messageBytes],
    ['['.repeat(40) + ']'.repeat(40), LIMITS.nesting],
    [slots, LIMITS.batchSize],
  ]) {
    client.send(frame);
    expect((await client.next()).data.message).toContain(limit);
  }
  client.send(huge + huge);
  expect(await client.closed).toBe(1009);
});

test("a step for a round that isn't a whole number is refused in a ranked run", async () => {
  const { url } = await startArena();
  const client = await openSocket(`${url}/ws`);
  await client.ask('reset', { token: (await newPlayer(url, 'Player')).token, ranked: true });
  await client.ask('step', safe());
  expect((await client.ask('step', { ...safe(), metadata: { round_index: 0.5 } })).data.code).toBe('VALIDATION_ERROR');
});

test('broken HTTP and broken WebSocket framing end only their own connection', async () => {
  const { url, port, output } = await spawnArena();
  const upgrade = (path, key = 'AAAAAAAAAAAAAAAAAAAAAA==') =>
    `GET ${path} HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${key}\r\n\r\n`;
  const openings = [
    '',
    ...['/ws', '/mcp', '/live', '/ws?session_id=%', '/none'].map((path) => upgrade(path)),
    upgrade('/ws', 'short'),
    'GET http://[ HTTP/1.1\r\nHost: a\r\n\r\n',
    'OPTIONS * HTTP/1.1\r\nHost: a\r\n\r\n',
    'POST /step HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n',
    'POST /step HTTP/1.1\r\nHost: a\r\nContent-Length: 999\r\n\r\n',
  ];
  for (const [turn, noise] of fc
    .sample(fc.uint8Array({ minLength: 8 }), { seed: 1, numRuns: sized(220, 2200) })
    .entries()) {
    const connection = connectTcp(port, '127.0.0.1')
      .on('error', () => {})
      .resume();
    connection.end(Buffer.concat([Buffer.from(openings[turn % openings.length]), noise]));
    await new Promise((closed) => connection.on('close', closed));
  }
  expect([(await http(`${url}/health`)).status, output.stderr]).toEqual([200, '']);
});
