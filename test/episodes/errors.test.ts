import { beforeAll, expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { http, openSocket } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';

let node;
beforeAll(async () => void (node = await startArena()));

const step = (data) => ({ type: 'step', data });

test.each([
  ['malformed JSON', '{"type": "step",', 'INVALID_JSON', /isn't valid JSON/],
  ['an unknown type', { type: 'dance' }, 'UNKNOWN_TYPE', /reset, step/],
  ['a frame that is no object', 'null', 'UNKNOWN_TYPE', /object/],
  ['a wrong label', step({ decision: 'maybe' }), 'VALIDATION_ERROR', /decision.*safe/],
  ['an unknown action field', step({ decision: 'safe', verdict: 1 }), 'VALIDATION_ERROR', /verdict/],
  ['no action', step(), 'VALIDATION_ERROR', /object/],
  ['a step for another round', step({ decision: 'safe', metadata: { round_index: 4 } }), 'EXECUTION_ERROR', /round 4/],
  ['a bad reset', { type: 'reset', data: { seed: -1 } }, 'VALIDATION_ERROR', /seed/],
  ['two levels', { type: 'reset', data: { level: 'easy', task_id: 'task_hard' } }, 'VALIDATION_ERROR', /easy and hard/],
  ['an unknown pack', { type: 'reset', data: { pack: 'none' } }, 'VALIDATION_ERROR', /no pack/],
  ['a ranked run without a token', { type: 'reset', data: { ranked: true } }, 'EXECUTION_ERROR', /token/],
  ['an oversized frame', step({ response: 'x'.repeat(LIMITS.messageBytes) }), 'VALIDATION_ERROR', /up to \d+ bytes/],
  ['deep nesting', '['.repeat(5000) + ']'.repeat(5000), 'VALIDATION_ERROR', /nest/],
])('%s gets a clear error and costs no round', async (_, frame, code, message) => {
  const [socket, bystander] = await Promise.all([openSocket(`${node.url}/ws`), openSocket(`${node.url}/ws`)]);
  await Promise.all([socket, bystander].map((each) => each.ask('reset', { seed: 1 })));
  socket.send(frame);
  expect(await socket.next()).toMatchObject({ type: 'error', data: { code, message: expect.stringMatching(message) } });
  const [ours, theirs] = await Promise.all([socket, bystander].map((each) => each.ask('step', { decision: ' SAFE ' })));
  expect(ours.data.observation.round_index).toBe(1);
  expect(ours).toEqual(theirs);
});

test('a step before reset or after done says so', async () => {
  const socket = await openSocket(`${node.url}/ws`);
  expect((await socket.ask('step', { decision: 'safe' })).data).toMatchObject({
    code: 'EXECUTION_ERROR',
    message: /reset/,
  });
  await socket.ask('reset', { total_rounds: 1 });
  expect((await socket.ask('step', { decision: 'safe' })).data.done).toBe(true);
  expect((await socket.ask('step', { decision: 'safe' })).data.message).toMatch(/is over/);
  expect((await socket.ask('state')).data.step_count).toBe(1);
});

test('a frame too big to read closes its socket alone, and its session can be resumed', async () => {
  const socket = await openSocket(`${node.url}/ws`);
  const first = await socket.ask('reset', { seed: 1 });
  const { session_id } = (await socket.ask('session')).data;
  socket.send('x'.repeat(2 * LIMITS.messageBytes + 1));
  expect(await socket.closed).toBe(1009);
  const again = await openSocket(`${node.url}/ws?session_id=${session_id}`);
  expect((await again.ask('session')).data.observation).toEqual(first.data.observation);
});

test('an unknown session, or that of another game, is a SESSION_ERROR that closes the socket', async () => {
  const { session_id } = (await http(`${node.url}/envs/emails/reset`, { body: {} })).body;
  for (const [id, message] of [
    ['nobody', /expired/],
    [session_id, /envs\/emails/],
  ]) {
    const socket = await openSocket(`${node.url}/ws?session_id=${id}`);
    expect((await socket.ask('state')).data).toMatchObject({
      code: 'SESSION_ERROR',
      message: expect.stringMatching(message),
    });
    await socket.closed;
  }
});

test('frames sent without waiting are answered one each, in order', async () => {
  const socket = await openSocket(`${node.url}/ws`);
  socket.send({ type: 'reset', data: { total_rounds: 100 } });
  for (let i = 0; i < 200; i++) socket.send(i % 2 ? 'oops' : step({ decision: 'safe' }));
  const seen = [];
  while (seen.length < 201) seen.push((await socket.next()).data.observation?.round_index ?? 'error');
  expect(seen).toEqual([0, ...Array.from({ length: 100 }, (_, i) => [i + 1, 'error']).flat()]);
});

test('in a batch, an error stays in its slot', async () => {
  const socket = await openSocket(`${node.url}/ws`);
  const { data } = await socket.ask('batch', [
    { slot: 0, type: 'reset' },
    { slot: 1, ...step({ decision: 'safe' }) },
    { slot: 0, ...step({ decision: 'no' }) },
    { slot: 0, ...step({ decision: 'safe' }) },
    { slot: 0, type: 'state' },
  ]);
  expect(data.map(({ type }) => type)).toEqual(['observation', 'error', 'error', 'observation', 'state']);
  expect(data[4].data.step_count).toBe(1);
});

test('REST names what is wrong, in the shape that OpenEnv users expect', async () => {
  const { session_id } = (await http(`${node.url}/reset`, { body: 'null' })).body;
  const post = (body) => http(`${node.url}/step?session_id=${session_id}`, { body });
  expect(await post({ action: { decision: 1 } })).toMatchObject({
    status: 422,
    body: { detail: [{ loc: ['decision'] }] },
  });
  expect(await post('{')).toMatchObject({ status: 422, body: { detail: [{ type: 'invalid_json' }] } });
  expect((await post({ response: 'x'.repeat(LIMITS.messageBytes) })).status).toBe(413);
  expect((await post({ decision: 'safe' })).body.observation.round_index).toBe(1);
  expect((await http(`${node.url}/api/matches/%E0`)).status).toBe(404);
});

test('an episode begun on other content ends with a clear error', async () => {
  const { session_id } = (await http(`${node.url}/reset`, { body: {} })).body;
  const key = `session:${session_id}`;
  const { version, value } = await node.arena.store.read(key);
  await node.arena.store.commit({ key, version, value: value.replace(/"content":"\w+"/, '"content":"older"') });
  expect((await http(`${node.url}/step`, { body: { session_id, decision: 'safe' } })).body.message).toMatch(
    /content version older/,
  );
});
