import * as newest from '@modelcontextprotocol/client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { WebSocketClientTransport } from '@modelcontextprotocol/sdk/client/websocket.js';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { http, newPlayer, openSocket } from '../support/callers.ts';
import { DETECTION_GAMES } from '../support/games.ts';
import { atEnd, newStore, startArena } from '../support/nodes.ts';

vi.stubGlobal('WebSocket', WebSocket);

let url;
beforeAll(async () => void ({ url } = await startArena()));

const TRANSPORTS = {
  HTTP: (address, options) => new StreamableHTTPClientTransport(new URL(address), options),
  WebSocket: (address) => new WebSocketClientTransport(new URL(address.replace('http', 'ws'))),
};

async function sdkClient(transport) {
  const client = new Client({ name: 'test', version: '1' });
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(transport);
  atEnd(() => client.close());
  // Once it has listed the tools, the client checks every result against the tool's output schema.
  const { tools } = await client.listTools();
  const call = (name, input) => client.callTool({ name, arguments: input });
  return { client, tools, errors, call, play: async (name, input) => (await call(name, input)).structuredContent };
}

const request = (method, params) => ({ jsonrpc: '2.0', id: 1, method, params });
const rpc = async (method, params) => (await http(`${url}/mcp`, { body: request(method, params) })).body;

describe.each(Object.keys(TRANSPORTS))("the MCP SDK's client over %s", (kind) => {
  test.each(DETECTION_GAMES)('plays %s', async (game) => {
    const { client, tools, errors, call, play } = await sdkClient(TRANSPORTS[kind](`${url}/envs/${game}/mcp`));
    expect(client.getServerVersion().name).toBe(`shield-arena-${game}`);
    const options = { seed: 4, level: 'hard', total_rounds: 2 };
    await play('start_episode', options);
    const answers = [];
    for (let round = 0; round < 2; round++)
      answers.push((await play('submit_answer', { response: '' })).observation.review.answer);

    const first = await play('start_episode', options);
    expect(await call('submit_answer', { nonsense: 1 })).toMatchObject({ isError: true });
    expect(await play('get_item')).toEqual(first);
    const fields = Object.keys(tools.find(({ name }) => name === 'submit_answer').inputSchema.properties);
    for (const [round, answer] of answers.entries()) {
      expect(fields).toEqual(expect.arrayContaining(Object.keys(answer)));
      const result = await play('submit_answer', answer);
      expect(result).toMatchObject({ done: round === 1, observation: { review: { correct: true } } });
    }
    await expect(call('reset')).rejects.toThrow('The tools are start_episode');
    expect(errors).toEqual([]);
  });
});

describe('the stateless revision', () => {
  const VERSION = '2026-07-28';

  test.each(DETECTION_GAMES)("the newest SDK's client chooses it, and plays %s", async (game) => {
    const client = new newest.Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: 'auto' } });
    const transport = new newest.StreamableHTTPClientTransport(new URL(`${url}/envs/${game}/mcp`));
    await client.connect(transport);
    atEnd(() => client.close());
    expect(client.getNegotiatedProtocolVersion()).toBe(VERSION);
    expect(client.getServerVersion().name).toBe(`shield-arena-${game}`);
    const { tools } = await client.listTools();
    expect(tools.map(({ inputSchema }) => inputSchema.required.includes('session_id'))).toEqual([false, true, true]);
    const call = (name, input) => client.callTool({ name, arguments: input });
    const first = (await call('start_episode', { seed: 4, total_rounds: 1, unknown: 1 })).structuredContent;
    const { session_id } = first;
    expect(first.observation.metadata.ignored).toEqual(['unknown']);
    expect((await call('get_item', { session_id })).structuredContent.observation.text).toBe(first.observation.text);
    for (const lost of [{}, { session_id: 'expired' }]) expect((await call('get_item', lost)).isError).toBe(true);
    expect((await call('submit_answer', { session_id, response: '' })).structuredContent.done).toBe(true);
    expect((await call('start_episode', { session_id })).structuredContent).toMatchObject({ session_id, done: false });
    expect(transport.sessionId).toBeUndefined();
  });

  const envelope = (version) => ({
    _meta: { [newest.PROTOCOL_VERSION_META_KEY]: version, [newest.CLIENT_CAPABILITIES_META_KEY]: {} },
  });
  const headersFor = (version, method, more) => ({ 'MCP-Protocol-Version': version, 'Mcp-Method': method, ...more });
  const start = request('tools/call', { name: 'start_episode', ...envelope(VERSION) });
  const list = (version) => request('tools/list', envelope(version));

  test.each([
    [200, undefined, start, headersFor(VERSION, 'tools/call', { 'Mcp-Name': `=?base64?${btoa('start_episode')}?=` })],
    [200, undefined, list(VERSION), headersFor(VERSION, 'tools/list', { 'Mcp-Session-Id': 'stale' })],
    [200, undefined, request('ping'), { 'MCP-Protocol-Version': '2025-06-18' }],
    [400, -32022, request('ping'), { 'MCP-Protocol-Version': '1999-01-01' }],
    [400, -32022, list('2099-01-01'), headersFor('2099-01-01', 'tools/list')],
    [400, -32020, list(VERSION), {}],
    [400, -32020, list(VERSION), headersFor('2025-11-25', 'tools/list')],
    [400, -32020, list(VERSION), headersFor(VERSION, 'tools/call')],
    [400, -32020, start, headersFor(VERSION, 'tools/call', { 'Mcp-Name': 'get_item' })],
    [400, -32602, request('tools/list'), headersFor(VERSION, 'tools/list')],
    [404, -32601, request('initialize', envelope(VERSION)), headersFor(VERSION, 'initialize')],
  ])('%i and error %s answer case %#', async (status, code, body, headers) => {
    const reply = await http(`${url}/mcp`, { body, headers });
    expect([reply.status, reply.body.id, reply.body.error?.code]).toEqual([status, 1, code]);
    if (code === -32022) expect(reply.body.error.data.supported).toContain(VERSION);
  });

  test("on a socket, it plays the socket's own session", async () => {
    const { send, next } = await openSocket(`${url}/mcp`);
    for (const message of [start, request('tools/call', { name: 'get_item', ...envelope(VERSION) })]) send(message);
    expect((await next()).result).toEqual((await next()).result);
    send(list('2099-01-01'));
    expect((await next()).error.code).toBe(-32022);
  });
});

test.each(['notifications/initialized', 'ping', 'unknown', 'tools/call'])(
  '%s with no id gets no reply, and does nothing',
  async (method) => {
    const notification = { jsonrpc: '2.0', method, params: { name: 'start_episode' } };
    const response = await fetch(`${url}/mcp`, { method: 'POST', body: JSON.stringify(notification) });
    expect([response.status, await response.text()]).toEqual([202, '']);
    const { send, next } = await openSocket(`${url}/mcp`);
    for (const message of [notification, request('tools/call', { name: 'get_item' })]) send(message);
    expect(await next()).toMatchObject({ id: 1, error: { data: { reason: 'NO_EPISODE' } } });
  },
);

describe('MCP over HTTP', () => {
  test('a bearer token plays a ranked run', async () => {
    const { token } = await newPlayer(url, 'mcp');
    const requestInit = { headers: { Authorization: `Bearer ${token}` } };
    const { play } = await sdkClient(TRANSPORTS.HTTP(`${url}/envs/prompts/mcp`, { requestInit }));
    let result = await play('start_episode', { ranked: true });
    expect(result.observation).toMatchObject({ review: null, match: { seed: null } });
    while (!result.done) result = await play('submit_answer', { decision: 'safe' });
    expect(result.observation.round_index).toBe(result.observation.total_rounds);
  });

  test('a deleted session is a 404, which tells a client to shake hands again', async () => {
    const transport = TRANSPORTS.HTTP(`${url}/mcp`);
    await sdkClient(transport);
    const headers = { 'Mcp-Session-Id': transport.sessionId };
    await transport.terminateSession();
    expect((await http(`${url}/mcp`, { body: request('ping'), headers })).status).toBe(404);
  });

  test('a session outlasts its finished episode', async () => {
    const { play } = await sdkClient(TRANSPORTS.HTTP(`${url}/mcp`));
    await play('start_episode', { total_rounds: 1 });
    await play('submit_answer', { decision: 'safe' });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 5 * 60_000 });
    try {
      expect(await play('get_item')).toMatchObject({ done: true, reward: null });
    } finally {
      vi.useRealTimers();
    }
  });

  test("OpenEnv's dialect needs no handshake, and shares its sessions with REST", async () => {
    const { session_id } = (await rpc('openenv/session/create')).result;
    const { observation } = (await http(`${url}/reset`, { body: { session_id } })).body;
    const reply = await rpc('tools/call', { name: 'get_item', session_id });
    expect(reply).not.toHaveProperty('error');
    expect(reply.result.data.observation).toEqual(observation);
    expect((await rpc('openenv/session/close', { session_id })).result).toEqual({ session_id, closed: true });
    expect((await rpc('tools/call', { name: 'get_item', session_id })).error.data.reason).toBe('SESSION_ERROR');
  });

  test.each([
    ['{', -32700],
    [{}, -32600],
    [[request('ping')], -32600],
    [request('constructor'), -32601],
    [request('tools/call', 7), -32602],
    [request('tools/call', { name: 'submit_answer', arguments: { decision: 'safe' } }), -32602],
    [request('tools/call', { name: 'start_episode', arguments: { level: 'x' } }), -32602],
  ])('%j is error %i, in a 200', async (body, code) => {
    expect(await http(`${url}/mcp`, { body })).toMatchObject({
      status: 200,
      body: { jsonrpc: '2.0', error: { code } },
    });
  });
});

describe('MCP on a socket', () => {
  test('every mcp frame gets one reply, and plays the episode that reset began', async () => {
    const { ask } = await openSocket(`${url}/ws`);
    await ask('reset');
    expect(await ask('mcp', { jsonrpc: '2.0', method: 'notifications/initialized' })).toMatchObject({ type: 'mcp' });
    expect((await ask('mcp', 'ping')).data.error.code).toBe(-32600);
    const call = { name: 'submit_answer', arguments: { decision: 'safe' } };
    expect((await ask('mcp', request('tools/call', { ...call, session_id: 'another' }))).data.error.code).toBe(-32602);
    expect((await ask('mcp', request('tools/call', call))).data.result.data.reward).toBeGreaterThan(0);
    expect((await ask('state')).data.step_count).toBe(1);
  });

  test('/mcp speaks JSON-RPC even to bad JSON, and when the node is full', async () => {
    const full = await startArena({ ...newStore(), ARENA_MAX_SESSIONS: '1' });
    const { send, next } = await openSocket(`${full.url}/mcp`);
    send('{');
    expect((await next()).error.code).toBe(-32700);
    expect((await (await openSocket(`${full.url}/mcp`)).next()).error.data.reason).toBe('CAPACITY_REACHED');
  });
});

test('as steps, only an answer earns a reward, and a resent one is graded once', async () => {
  const { session_id } = (await http(`${url}/reset`, { body: { seed: 1 } })).body;
  const step = async (action) => (await http(`${url}/step`, { body: { session_id, action } })).body;
  const call = (tool_name, input, metadata) => step({ type: 'call_tool', tool_name, arguments: input, metadata });
  expect((await step({ type: 'list_tools' })).observation.tools[1].input_schema.required).toEqual(['decision']);
  expect(await call('submit_answer', {})).toMatchObject({
    reward: null,
    observation: { error: { error_type: 'invalid_args' } },
  });
  const answer = () => call('submit_answer', { decision: 'safe' }, { round_index: 0 });
  const first = await answer();
  expect(first.reward).toBeGreaterThan(0);
  expect(await answer()).toEqual(first);
  expect(await call('get_item')).toMatchObject({ reward: null, done: false });
});

test('in a match, get_item waits for the round to open', async () => {
  const [host, guest] = [await newPlayer(url, 'host'), await newPlayer(url, 'guest')];
  const { match_id: match } = await host.createMatch({ game: 'prompts', seats: 2, rounds: 1 });
  const { session_id } = (await rpc('openenv/session/create')).result;
  const seated = rpc('tools/call', { session_id, name: 'start_episode', arguments: { match, token: host.token } });
  const rival = guest.env('prompts');
  atEnd(() => rival.close());
  const [{ observation }] = await Promise.all([rival.reset({ match }), seated]);
  const call = async (tool_name, input, timeout_s) => {
    const action = { type: 'call_tool', tool_name, arguments: input };
    return (await http(`${url}/step`, { body: { session_id, action, timeout_s } })).body;
  };
  expect((await call('get_item')).observation.result.data.observation.text).toBe(observation.text);
  const early = await call('submit_answer', { decision: 'safe' }, 0.01);
  expect(early).toMatchObject({ reward: null, observation: { result: { data: { observation: { waiting: true } } } } });
  const waited = call('get_item');
  await rival.step({ decision: 'safe' });
  expect(await waited).toMatchObject({ done: true });
});
