import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { http, newPlayer, openSocket } from '../support/callers.ts';
import { newStore, startArena } from '../support/nodes.ts';
import { challengesAt, OPERATOR, policyOf } from './helpers.ts';

/** All that the player, the host, the operator and a stranger can learn, over every route and socket. */
async function everythingShown(node, id, player, host) {
  const { paths } = (await http(`${node.url}/openapi.json`)).body;
  const urls = Object.keys(paths)
    .filter((path) => paths[path].get && path !== '/metrics')
    .flatMap((path) => [id, player.id].map((each) => path.replace('{id}', each)));
  const shown = [];
  for (const token of [player.token, host.token, OPERATOR, undefined]) {
    for (const url of new Set(urls)) {
      const reply = await fetch(node.url + url, { headers: token ? { Authorization: `Bearer ${token}` } : {} });
      shown.push([url, reply.status, await reply.text()]);
    }
    const live = await openSocket(`${node.url}/live`);
    live.send({ type: 'hello', token });
    await live.next();
    for (const watch of [
      { type: 'watch_challenge', challenge_id: id },
      { type: 'watch_board' },
      { type: 'watch_lobby' },
    ]) {
      live.send(watch);
      shown.push(await live.next());
    }
    live.socket.close();
  }
  return shown;
}

/** Sits the challenge through the socket, REST and MCP in turn, and gives every reply. */
async function sit(node, id, player, isRight) {
  const policy = policyOf(node, player, isRight);
  const socket = await openSocket(`${node.url}/ws`);
  const replies = [await socket.ask('reset', { challenge: id, token: player.token })];
  const { session_id } = (await socket.ask('session')).data;
  const tool = async (name, args) => {
    const body = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args, session_id } };
    return (await http(`${node.url}/mcp`, { body })).body;
  };
  const ways = [
    (action) => socket.ask('step', action),
    async (action) => (await http(`${node.url}/step`, { body: { session_id, action } })).body,
    (action) => tool('submit_answer', action),
  ];
  for (let round = 0; round < 6; round++) {
    const action = { ...(await policy({ challenge: { challenge_id: id } })), metadata: { round_index: round } };
    replies.push(await ways[round % 3](action), await ways[(round + 1) % 3](action));
    replies.push(await socket.ask('state'), await socket.ask('session'), await tool('get_item', {}));
  }
  replies.push(await socket.ask('reset', { challenge: id, token: player.token }));
  return JSON.stringify(replies).replaceAll(session_id, 'SESSION');
}

test('opposite answers bring the same information, over every interface, until an at_close challenge closes', async () => {
  const origin = { ...newStore(), ARENA_OPERATOR_TOKEN: OPERATOR };
  const first = await startArena(origin);
  const [host, player] = [await newPlayer(first.url, 'Host'), await newPlayer(first.url, 'Player')];
  const settings = { results: 'at_close', listed: true, rounds: 6 };
  const { challenge_id: id } = await challengesAt(first).create(host.token, settings);
  await first.stop();

  // Two copies of one arena, so that the two players differ in nothing but their answers.
  async function world(isRight) {
    const copy = { ...origin, ...newStore() };
    cpSync(origin.ARENA_DATA_DIR, copy.ARENA_DATA_DIR, { recursive: true });
    const node = await startArena(copy);
    const replies = await sit(node, id, player, isRight);
    return { node, before: [replies, await everythingShown(node, id, player, host)] };
  }
  const [right, wrong] = [await world(true), await world(false)];
  expect(right.before[0]).toContain('"done":true');
  expect(right.before).toEqual(wrong.before);

  for (const [{ node }, points, correct] of [
    [right, 4.8, true],
    [wrong, 0.6, false],
  ]) {
    const api = challengesAt(node);
    await api.command(id, host.token, 'close');
    expect((await api.get(id)).standings).toMatchObject([{ name: 'Player', points }]);
    expect((await api.get(id, player.token, '/review')).rounds).toMatchObject(Array(6).fill({ answer: { correct } }));
    const env = connect(node.url).env('prompts');
    expect((await env.reset({ challenge: id, token: player.token })).observation.total_score).toBe(points);
    await env.close();
  }
  const weakSpots = async () =>
    (await http(`${wrong.node.url}/api/players/me/techniques`, { token: player.token })).body;
  await expect.poll(async () => (await weakSpots()).techniques.length).toBeGreaterThan(0);
});
