import { expect, test } from 'vitest';
import { z } from 'zod';
import { connect } from '../../client/index.ts';
import { games } from '../../server/games/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { challengesAt, OPERATOR } from '../challenges/helpers.ts';
import { http, newPlayer, openSocket, playOut } from '../support/callers.ts';
import { DETECTION_GAMES } from '../support/games.ts';
import { atEnd, newStore, startArena } from '../support/nodes.ts';
import { backUp, everythingIn, restoreInto } from '../support/stores.ts';

const PADDING = { list: Array(200).fill('p'.repeat(500)), deeper: [[{ more: 'p'.repeat(50_000) }]] };

/** The largest value that a JSON Schema allows, with nested padding wherever it leaves room. */
function filled(schema) {
  if (schema.anyOf) return filled(schema.anyOf[0]);
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'string') {
    expect(schema.maxLength, 'Every text has a limit.').toBeLessThanOrEqual(LIMITS.responseLength);
    return '語'.repeat(schema.maxLength);
  }
  if (schema.type === 'array') {
    expect(schema.maxItems, 'Every list has a limit.').toBeLessThanOrEqual(100);
    return Array(schema.maxItems).fill(filled(schema.items));
  }
  if (schema.type !== 'object') return schema.type === 'boolean' ? true : 0;
  if (schema.additionalProperties !== false) return PADDING;
  return Object.fromEntries(Object.entries(schema.properties).map(([name, field]) => [name, filled(field)]));
}

const bytesIn = async ({ arena: { store } }, key) => Buffer.byteLength((await store.readLog(key, 0)).join(''));

test.each(DETECTION_GAMES.flatMap((game) => ['easy', 'hard'].map((level) => [game, level])))(
  'filling every field of a %s action on %s stores no more than its share',
  async (game, level) => {
    const node = await startArena();
    const players = [await newPlayer(node.url, 'A'), await newPlayer(node.url, 'B')];
    const largest = (view) => filled(z.toJSONSchema(games[game].actionFor(view), { io: 'input' }));
    const policies = [largest, () => ({ response: '語'.repeat(LIMITS.responseLength), metadata: PADDING })];

    // In the largest match that can exist, each answer has the least room.
    const [seats, rounds] = [LIMITS.seats, LIMITS.matchRounds];
    for (const size of [
      { seats, rounds },
      { seats: 2, rounds: 2 },
    ]) {
      const { match_id } = await players[0].createMatch({ game, level, ...size });
      for (const player of players) await player.command(match_id, { type: 'join' });
      await players[0].command(match_id, { type: 'start' });
      const { match } = await node.arena.matches.open(match_id);
      const { view } = match.rounds[0];
      const before = await bytesIn(node, `match:${match_id}`);
      expect(before).toBeLessThan(LIMITS.sequenceBytes + 2000);
      for (const [seat, { token }] of players.entries()) {
        const body = { round: 0, action: policies[seat](view) };
        expect((await http(`${node.url}/api/matches/${match_id}/answer`, { token, body })).body.counted).toBe(true);
      }
      const share = LIMITS.matchTextBytes / (size.seats * size.rounds);
      expect((await bytesIn(node, `match:${match_id}`)) - before).toBeLessThan(share + 1500);
    }

    const { challenge_id: challenge } = await challengesAt(node).create(players[0].token, { game, level, rounds: 2 });
    const before = await bytesIn(node, `challenge:${challenge}`);
    for (const [seat, player] of players.entries()) {
      await playOut(player.env(game), { challenge, token: player.token }, policies[seat]);
      const env = player.env(game);
      await env.step(policies[seat]((await env.reset({ level, token: player.token })).observation));
      env.disconnect();
    }
    expect((await bytesIn(node, `challenge:${challenge}`)) - before).toBeLessThan(4 * 1000);
    expect(await everythingIn(node.arena.store)).not.toMatch(/p{500}/);
    await node.stop();
  },
);

test('a lobby stores no items until somebody joins, and the allowance counts the bytes', async () => {
  const node = await startArena({ ...newStore(), ARENA_ALLOWANCE_SCALE: '0.05' });
  const from = { headers: { 'X-Forwarded-For': '203.0.113.7' } };
  const { token } = await newPlayer(node.url, 'Filler');
  const replies = [];
  for (let count = 0; count < 5 && replies.at(-1)?.status !== 429; count++) {
    const body = { game: 'documents', level: 'hard', seats: 64, rounds: 200 };
    const { match_id } = (await http(`${node.url}/api/matches`, { body, ...from })).body;
    expect(await bytesIn(node, `match:${match_id}`)).toBeLessThan(1000);
    replies.push(await http(`${node.url}/api/matches/${match_id}/join`, { body: {}, token, ...from }));
  }
  expect([replies[0].status, replies.at(-1).body.message]).toEqual([200, expect.stringContaining('bytes of stored')]);
});

test('a room that joins all at once from one address pays for the items once', async () => {
  const { url } = await startArena({ ...newStore(), ARENA_ALLOWANCE_SCALE: '0.05' });
  const from = { headers: { 'X-Forwarded-For': '203.0.113.7' } };
  const players = await Promise.all(['Ada', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => newPlayer(url, name)));
  const body = { game: 'documents', level: 'hard', seats: 64, rounds: 200 };
  const { match_id } = (await http(`${url}/api/matches`, { body, ...from })).body;
  const join = ({ token }) => http(`${url}/api/matches/${match_id}/join`, { body: {}, token, ...from });
  const replies = await Promise.all(players.map(join));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
});

test.each([
  ['many keys', Object.fromEntries(Array.from({ length: LIMITS.objectKeys + 1 }, (_, n) => [`k${n}`, 0])), /1000 keys/],
  ['many values', { rows: Array(LIMITS.jsonValues + 1).fill(0) }, /50000 values/],
])('a message of %s is refused before it is parsed', async (_, data, message) => {
  const socket = await openSocket(`${(await startArena()).url}/ws`);
  expect((await socket.ask('reset', data)).data).toMatchObject({
    reason: 'TOO_LARGE',
    message: expect.stringMatching(message),
  });
  expect((await socket.ask('reset', { note: '\\",:[{'.repeat(60_000) })).type).toBe('observation');
  const { data: refusal } = await socket.ask('step', { decision: 'safe', explanation: '\u0301'.repeat(200_000) });
  expect(refusal.message).toMatch(/^explanation: .*20000/);
});

test('the largest match is replayed, streamed, backed up and restored in pieces, and the operator can delete it', async () => {
  const settings = { ...newStore(), ARENA_OPERATOR_TOKEN: OPERATOR };
  const node = await startArena(settings);
  const { matches, matchCommands, players } = node.arena;
  const free = { spend() {} };
  const { match_id } = await connect(node.url).createMatch({ game: 'prompts', seats: 64, rounds: 200, listed: true });
  const room = await matches.open(match_id);
  const enrol = async (_, n) =>
    (await players.get((await players.register({ name: `P${n}`, kind: 'agent' })).player_id)).identity;
  const seated = await Promise.all(Array.from({ length: 64 }, enrol));
  for (const player of seated) await matchCommands.join(room, player, free);
  const action = { decision: 'safe', explanation: 'e'.repeat(280) };
  for (let round = 0; round < 200; round++) {
    await room.waitFor(({ stage }) => stage.round === round, 60_000);
    await Promise.all(seated.map((player) => matchCommands.run(room, player, { type: 'answer', round, action }, free)));
  }
  await room.waitFor(({ stage }) => stage.outcomes, 60_000);

  const replay = await connect(node.url).match(match_id);
  expect(replay.history.at(-1).answers).toMatchObject(Array(64).fill({ action }));
  const viewer = await openSocket(`${node.url}/live`);
  viewer.send({ type: 'watch_match', match_id });
  while ((await viewer.next()).more);
  expect(viewer.frames.flatMap((frame) => JSON.parse(frame).events)).toHaveLength(replay.offset);
  const { file, text } = await backUp(settings);
  for (const piece of [...viewer.frames, ...text.split('\n')])
    expect(piece.length).toBeLessThan(LIMITS.sequenceBytes / 2);
  const copy = await startArena(await restoreInto(newStore(), file));
  expect(JSON.stringify(await connect(copy.url).match(match_id)) === JSON.stringify(replay)).toBe(true);

  const remove = (token) => http(`${node.url}/api/operator/matches/${match_id}`, { method: 'DELETE', token });
  expect([(await remove('wrong')).status, (await remove(OPERATOR)).status, (await remove(OPERATOR)).status]).toEqual([
    401, 200, 404,
  ]);
  await expect(connect(node.url).match(match_id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  expect(await bytesIn(node, `match:${match_id}`)).toBe(0);
});

test('deleting a match in progress frees its players, and a deleted run is followed by a new one', async () => {
  const node = await startArena({ ...newStore(), ARENA_OPERATOR_TOKEN: OPERATOR });
  const player = await newPlayer(node.url, 'Player');
  const remove = (id) => http(`${node.url}/api/operator/matches/${id}`, { method: 'DELETE', token: OPERATOR });
  const { match_id } = await player.createMatch({ game: 'prompts', seats: 2, listed: true });
  const env = player.env('prompts');
  atEnd(() => env.disconnect());
  const waiting = env.reset({ match: match_id }).catch((error) => error);
  await expect.poll(async () => (await player.match(match_id)).standings).toHaveLength(1);
  await remove(match_id);
  expect([(await waiting).code, await player.lobby()]).toEqual(['NOT_FOUND', []]);

  const run = async () =>
    (await playOut(player.env('prompts'), { ranked: true }, () => ({ response: '' })))[0].observation.match.match_id;
  const first = await run();
  await remove(first);
  expect(await run()).not.toBe(first);
  expect((await player.results(player.id)).total).toBe(2);
});

const longCall = { tool: 'no_such_tool', arguments: { padding: 'p'.repeat(30_000) } };
const batchOf = (type, data, from, to) => Array.from({ length: to - from }, (_, n) => ({ slot: from + n, type, data }));

test("long calls can't grow a session's slots past their limit, and the batch that tries changes nothing", async () => {
  const { url } = await startArena();
  const { ask } = await openSocket(`${url}/envs/errands/ws`);
  await ask('batch', batchOf('reset', {}, 0, 240));
  expect((await ask('batch', batchOf('step', longCall, 0, 120))).type).toBe('batch');
  const refused = await ask('batch', batchOf('step', longCall, 120, 240));
  expect(refused.data).toMatchObject({ reason: 'TOO_LARGE', message: expect.stringContaining('slots may hold') });
  await ask('batch', batchOf('close', undefined, 0, 120));
  const { data } = await ask('batch', batchOf('step', longCall, 120, 240));
  expect(new Set(data.map((reply) => reply.data.observation.action_index))).toEqual(new Set([1]));
});

test.each(['step', 'batch'])('a long call in a %s counts as many stored episodes', async (type) => {
  // The node may store ten.
  const { url } = await startArena({ ...newStore(), ARENA_ALLOWANCE_SCALE: '0.00001' });
  const { ask } = await openSocket(`${url}/envs/errands/ws`);
  const send = (kind, data) => (type === 'batch' ? ask(type, batchOf(kind, data, 0, 1)) : ask(kind, data));
  await send('reset', {});
  expect((await send('step', { tool: 'no_such_tool' })).type).not.toBe('error');
  expect((await send('step', longCall)).data.reason).toBe('RATE_LIMITED');
});
