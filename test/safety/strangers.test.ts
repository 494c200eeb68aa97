import { expect, test } from 'vitest';
import { OPERATOR } from '../challenges/helpers.ts';
import { http, newPlayer } from '../support/callers.ts';
import { newStore, startArena } from '../support/nodes.ts';

const proxied = { headers: { 'X-Forwarded-For': '203.0.113.7' } };
const step = { decision: 'safe' };

test.each([
  ['a proxy', {}, proxied],
  ['a trusted proxy', { ARENA_TRUSTED_PROXIES: '127.0.0.1' }, proxied],
  ['a proxy that adds no header', { PUBLIC_URL: 'https://arena.example' }, {}],
])("behind %s, a call with no session id doesn't reach somebody else's episode", async (_, settings, options) => {
  const { url } = await startArena({ ...newStore(), ...settings });
  const { session_id } = (await http(`${url}/reset`, { body: {}, ...options })).body;
  for (const [path, body] of [['/step', step], ['/state'], ['/close', {}]]) {
    const reply = await http(url + path, { body, ...options });
    expect([reply.status, reply.body.reason]).toEqual([409, 'NO_SESSION_ID']);
    expect(JSON.stringify(reply.body)).not.toContain(session_id);
  }
  expect((await http(`${url}/step`, { body: { ...step, session_id }, ...options })).body.observation.round_index).toBe(
    1,
  );
});

test("a local caller's episode can't be found through a proxy on the same machine", async () => {
  const { url } = await startArena();
  await http(`${url}/reset`, { body: {} });
  expect((await http(`${url}/step`, { body: step, ...proxied })).status).toBe(409);
  expect((await http(`${url}/step`, { body: step })).body.observation.round_index).toBe(1);
});

test('with ARENA_SINGLE_CLIENT, an address finds its episode from anywhere', async () => {
  const { url } = await startArena({ ...newStore(), ARENA_SINGLE_CLIENT: 'true' });
  await http(`${url}/reset`, { body: {}, ...proxied });
  expect((await http(`${url}/step`, { body: step, ...proxied })).body.observation.round_index).toBe(1);
});

test("a name can't be blank or a house agent's, and one that the operator chose stays", async () => {
  const { url } = await startArena({ ...newStore(), ARENA_OPERATOR_TOKEN: OPERATOR, ARENA_ALLOWANCE_SCALE: '0.1' });
  const player = await newPlayer(url, 'Rude');
  const blanks = ['\u200b', '\u3164\u3164', '\u2800', '\u115f\u1160', '\u00ad \ufe0f', '\u0301', '\u{e0041}'];
  const taken = ['Apprentice', ' coin  FLIP', 'Ａpprentice', 'Appren\u200btice', 'Removed player'];
  for (const name of [...blanks, ...taken]) {
    await expect(newPlayer(url, name), name).rejects.toMatchObject({ code: 'VALIDATION_ERROR' });
    await expect(player.rename(name), name).rejects.toMatchObject({ code: 'VALIDATION_ERROR' });
  }
  for (const name of ['李', '👩‍💻', 'Apprentice Ada', 'हिन्दी']) expect((await player.rename(name)).name).toBe(name);

  await http(`${url}/api/operator/players/${player.id}`, {
    method: 'PATCH',
    token: OPERATOR,
    body: { name: 'Polite' },
  });
  await expect(player.rename('Rude')).rejects.toMatchObject({ reason: 'NAME_LOCKED' });
  const renamer = await newPlayer(url, 'Restless');
  const rename = (n) =>
    http(`${url}/api/players/me`, { method: 'PATCH', token: renamer.token, body: { name: `N${n}` }, ...proxied });
  const statuses = await Promise.all(Array.from({ length: 52 }, async (_, n) => (await rename(n)).status));
  expect(statuses.filter((status) => status === 429)).toHaveLength(2);
});

test('every route refuses a missing or wrong token, and a bad body, as it declares', async () => {
  const { url } = await startArena({ ...newStore(), ARENA_OPERATOR_TOKEN: OPERATOR });
  const { token } = await newPlayer(url, 'Player');
  const { paths } = (await http(`${url}/openapi.json`)).body;
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );
  const guarded = operations.filter(({ security }) => security);
  expect(guarded.length).toBeGreaterThan(30);
  for (const { path, method, security, requestBody } of guarded) {
    const call = async (options) => (await http(url + path.replace('{id}', 'some-id'), { method, ...options })).status;
    const isOperators = /operator|metrics/.test(path);
    expect(await call({ token: isOperators ? token : 'wrong.token' }), path).toBe(401);
    if (security.length === 1) expect(await call({}), path).toBe(401);
    if (requestBody)
      expect(await call({ token: isOperators ? OPERATOR : token, body: { unknown: 1 } }), path).toBe(422);
  }
});

test('a new token can be saved before it is asked for, so a lost reply locks nobody out', async () => {
  const { url } = await startArena();
  const { id, token } = await newPlayer(url, 'Careful');
  const secret = 'a'.repeat(12) + 'B7'.repeat(8);
  expect((await http(`${url}/api/players/me/token`, { token, body: { secret: 'short' } })).status).toBe(422);
  await http(`${url}/api/players/me/token`, { token, body: { secret } });
  const statusWith = async (each) => (await http(`${url}/api/players/me`, { token: each })).status;
  expect([await statusWith(token), await statusWith(`${id}.${secret}`)]).toEqual([401, 200]);
});
