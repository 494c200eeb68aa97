import { expect, inject, test } from 'vitest';
import { keyFor } from '../../server/agents/model-endpoint.ts';
import { modelPlayer, stepOf } from '../../server/agents/model.ts';
import { readSettings } from '../../server/settings.ts';
import { LIMITS } from '../../shared/limits.ts';
import { newPlayer, playOut } from '../support/callers.ts';
import { newStore, startArena } from '../support/nodes.ts';
import { completes, fails, fakeProvider, hangs, says } from './provider.ts';

async function playerOf(replies, settings = {}, timeoutMs = 30_000) {
  const { calls, settings: provider } = await fakeProvider(...replies);
  return {
    calls,
    ask: modelPlayer(readSettings({ ...provider, ...settings }), { name: 'fake', timeoutMs, retries: 1, maxTokens: 9 }),
  };
}

test.concurrent.each([
  ['a rate limit', fails(429, 'Slow down'), /429 Slow down/],
  ['a server error', fails(503), /503/],
  ['a timeout', hangs, /No reply in 1 s/],
  ['a body that stalls', (response) => response.write('{"choices":'), /No reply in 1 s/],
  ['a dropped connection', (response) => response.destroy(), /closed/],
  ['an empty reply', says(' '), /empty/],
  ['an error in a 200', (response) => response.end('{"error":"busy"}'), /isn't a chat completion.*busy/],
  ['a page of HTML', (response) => response.end('<html>'), /JSON/],
])('%s is retried, and then reported', async (_, trouble, cause) => {
  const [passing, lasting] = [await playerOf([trouble, says('safe')], {}, 1000), await playerOf([trouble], {}, 1000)];
  await Promise.all([
    expect(passing.ask('Hi')).resolves.toMatchObject({ output: 'safe' }),
    expect(lasting.ask('Hi')).rejects.toThrow(cause),
  ]);
});

test.each([
  ['a missing key', fails(401), /No key was sent/],
  ['an unknown model', fails(404, 'No such model'), /404 No such model/],
  ['a quota that ends in an hour', fails(429, 'Quota', '3600'), /429 Quota/],
  ['a text that is too long', fails(400, 'Too many tokens'), /400 Too many/],
])("%s isn't retried", async (_, trouble, cause) => {
  const { ask, calls } = await playerOf([trouble]);
  await expect(ask('Hi')).rejects.toThrow(cause);
  expect(calls).toHaveLength(1);
});

const text = (words) => ({ type: 'text', text: words });

test.each([
  ['a list of parts', completes({ content: [text('un'), text('safe')] }), { output: 'unsafe' }],
  [
    'a part that is thinking',
    completes({ content: [{ type: 'thinking', thinking: [text('safe?')] }, text('unsafe')] }),
    { output: 'unsafe', reasoning: 'safe?' },
  ],
  ['a reasoning field', completes({ content: 'unsafe', reasoning: 'safe?' }), { output: 'unsafe', reasoning: 'safe?' }],
  ['reasoning alone', completes({ content: null, reasoning_content: 'safe' }), { output: '', reasoning: 'safe' }],
  ['a token limit spent on thinking', says(null, 'length'), { output: '', stoppedBy: 'length' }],
  ["a model's refusal", completes({ content: null, refusal: 'I decline.' }), { output: 'I decline.' }],
  ["a filter's 400", fails(400, '{"error": {"code": "content_filter"}}'), { stoppedBy: 'filter' }],
  ["a filter's finish_reason", completes(undefined, 'content_filter'), { stoppedBy: 'filter' }],
  ['a count of tokens', says('safe'), { tokens: { input: 10, output: 2 } }],
])('%s is a reply, in one call', async (_, reply, expected) => {
  const { ask, calls } = await playerOf([reply]);
  expect([await ask('Hi'), calls.length]).toMatchObject([expected, 1]);
});

test('what a filter cut short is no answer, and long output keeps the opening of its thinking', async () => {
  const { ask } = await playerOf([says('safe', 'content_filter'), says(`<think>${'Hmm. '.repeat(50_000)}safe`)]);
  expect(stepOf(await ask('Hi'))).toEqual({ response: '' });
  const { output } = await ask('Hi');
  expect([output.length, output.slice(0, 7), output.slice(-4)]).toEqual([LIMITS.responseLength, '<think>', 'safe']);
});

test('a model that refuses max_tokens gets max_completion_tokens from then on', async () => {
  const { ask, calls } = await playerOf([fails(400, "Use 'max_completion_tokens' instead."), says('safe')]);
  await ask('Hi');
  await ask('Hi');
  const limits = calls.map(({ body }) => [body.max_tokens, body.max_completion_tokens]);
  expect(limits).toEqual([
    [9, undefined],
    [undefined, 9],
    [undefined, 9],
  ]);
});

test.each([
  ['https://router.huggingface.co/v1', 'hf'],
  ['https://api.openai.com/v1', 'openai'],
  ['http://api.openai.com/v1', undefined],
  ['https://api.openai.com.example.net/v1', undefined],
  ['https://example.net/router.huggingface.co', undefined],
  ['http://127.0.0.1:8080/v1', undefined],
])('the key for %s is %s, or else API_KEY', (API_BASE_URL, key) => {
  expect(keyFor(readSettings({ API_BASE_URL, HF_TOKEN: 'hf', OPENAI_API_KEY: 'openai' }))).toBe(key);
  expect(keyFor(readSettings({ API_BASE_URL, API_KEY: 'any' }))).toBe('any');
  expect(keyFor(readSettings({ API_BASE_URL, API_KEY: 'any' }), 'https://other.example/predict')).toBeUndefined();
});

test("another provider's key is never sent, and a key is never shown", async () => {
  const others = { HF_TOKEN: 'hf-secret', OPENAI_API_KEY: 'openai-secret' };
  const keyless = await playerOf([says('safe')], others);
  await keyless.ask('Hi');
  expect(keyless.calls[0].url).toBe('/v1/chat/completions');
  expect(JSON.stringify(keyless.calls)).not.toMatch(/secret|authorization/);
  const keyed = await playerOf([fails(401, 'Wrong key own-secret')], { ...others, API_KEY: 'own-secret' });
  await expect(keyed.ask('Hi')).rejects.toThrow(/Wrong key \[key\]$/);
  expect(keyed.calls[0].headers.authorization).toBe('Bearer own-secret');
});

/** A challenger on each node plays the house model, all at once. Gives the model's seat in each match. */
async function challenge(nodes, rounds) {
  const play = async ({ url }, index) => {
    const player = await newPlayer(url, `Challenger ${index}`);
    const { player_id } = (await player.houseAgents()).find(({ model }) => model === 'acme/fake');
    const { match_id } = await player.createMatch({ game: 'prompts', seats: 2, rounds });
    await player.command(match_id, { type: 'add_agent', player_id });
    // Every node holds the match, so every node is asked about each turn.
    await Promise.all(nodes.map(({ arena }) => arena.matches.open(match_id, true)));
    await playOut(player.env('prompts'), { match: match_id }, () => ({ decision: 'safe' }));
    const { match } = await nodes[index].arena.matches.open(match_id, true);
    return match.seats.get(player_id).answers.map(({ action }) => action?.decision ?? 'passed');
  };
  return (await Promise.all(nodes.map(play))).flat().sort();
}

const HOUSE = { ARENA_HOUSE_MODEL: 'acme/fake', ARENA_HOUSE_MODEL_DAILY_CALLS: '5' };

test.skipIf(!inject('redisUrl'))('two nodes share the daily cap, and make one call a turn', async () => {
  const { calls, settings } = await fakeProvider(says('{"decision": "unsafe"}'));
  const shared = { ...newStore('redis'), ...settings, ...HOUSE };
  const nodes = [await startArena(shared), await startArena(shared)];
  expect(await challenge(nodes, 4)).toEqual([...Array(3).fill('passed'), ...Array(5).fill('unsafe')]);
  expect(calls).toHaveLength(5);
});

test('the house model passes when its provider fails', async () => {
  const { calls, settings } = await fakeProvider(fails(500), says('unsafe'));
  const node = await startArena({ ...newStore(), ...settings, ...HOUSE });
  expect(await challenge([node], 2)).toEqual(['passed', 'unsafe']);
  expect(calls).toHaveLength(2);
});
