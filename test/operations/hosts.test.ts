import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { hostname } from 'node:os';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { checkHost, isLocalCaller } from '../../server/api/callers.ts';
import { readSettings } from '../../server/settings.ts';
import { openSocket } from '../support/callers.ts';
import { atEnd, newStore, startArena } from '../support/nodes.ts';

/** fetch won't send a Host or an Upgrade of our choosing. */
async function send(url, options, chunks = []) {
  const sent = request(url, options);
  for (const chunk of chunks) sent.write(chunk);
  const [response] = await once(sent.end(), 'response');
  return Object.assign(response, { reused: sent.reusedSocket });
}

const arrival = (headers, { from = '127.0.0.1', to = from, httpVersion = '1.1' } = {}) => ({
  headers,
  httpVersion,
  socket: { remoteAddress: from, localAddress: to },
});

describe('the Host header', () => {
  test("a page whose own name points at loopback gets no route, file or socket, unless it's PUBLIC_URL", async () => {
    const { url } = await startArena({ ...newStore(), PUBLIC_URL: 'https://arena.example' });
    const outcomesOf = (Host) => {
      const headers = { Host, Accept: 'text/html' };
      const calls = ['GET /health', 'GET /api/server', 'POST /reset', 'OPTIONS /step', 'GET /web', 'GET /assets/x.js'];
      return Promise.all([
        ...calls.map(async (call) => {
          const [method, path] = call.split(' ');
          return (await send(url + path, { method, headers })).resume().statusCode;
        }),
        ...['/ws', '/mcp', '/live'].map((path) =>
          openSocket(url + path, { headers, origin: `http://${Host}` }).then(
            () => 101,
            ({ message }) => Number(message.slice(-3)),
          ),
        ),
      ]);
    };
    expect(await outcomesOf('arena.example')).toEqual([200, 200, 200, 204, 302, 404, 101, 101, 101]);
    expect(await outcomesOf('rebound.example:8000')).toEqual(Array(9).fill(403));
    expect(await json(await send(url, { headers: { Host: 'rebound.example' } }))).toMatchObject({
      reason: 'HOST_REFUSED',
    });
  });

  const forwarded = { 'x-forwarded-for': '192.0.2.1' };
  const proxied = { ARENA_TRUSTED_PROXIES: 'loopback' };

  test.each([
    ...['LOCALHOST:8000', 'localhost.', 'a.localhost', '[::1]:8000', '[::1]', '192.168.1.5:80'].map((host) => [
      { host },
    ]),
    ...['host.docker.internal:8000', hostname(), undefined].map((host) => [{ host }]),
    [{ host: 'lab.example' }, { ARENA_ORIGINS: 'https://lab.example' }],
    [{ host: 'any.example' }, { ARENA_CONTAINER: 'true' }],
    [{ host: 'any.example' }, { HOST: '0.0.0.0' }, { from: '192.168.1.9', to: '192.168.1.5' }],
    [{ host: 'any.example', ...forwarded }, proxied],
  ])('%j is served, with %j', (headers, settings = {}, path = {}) =>
    expect(() => checkHost(arrival(headers, path), readSettings(settings))).not.toThrow(),
  );

  test.each([
    ...['127.0.0.1.evil.example', 'localhost.evil.example', 'evillocalhost', ''].map((host) => [{ host }]),
    [{ host: 'evil.example', ...forwarded }],
    [{ host: 'evil.example' }, proxied],
    [
      { host: 'evil.example', ...forwarded },
      { ...proxied, PUBLIC_URL: 'https://arena.example' },
    ],
    [{ host: 'evil.example' }, { HOST: '::' }, { from: '::ffff:127.0.0.1' }],
  ])('%j is refused, with %j', (headers, settings = {}, path = {}) =>
    expect(() => checkHost(arrival(headers, path), readSettings(settings))).toThrow('host name'),
  );
});

test('a caller is local only with no sign of a proxy', () => {
  const isLocal = (headers, settings = {}, path = {}) =>
    isLocalCaller(arrival({ host: 'localhost:8000', ...headers }, path), readSettings(settings));
  expect(isLocal({})).toBe(true);
  expect(isLocal({ host: '[::1]:8000' }, { PUBLIC_URL: 'http://localhost:8000' }, { from: '::1' })).toBe(true);
  expect(isLocal({}, { ARENA_TRUSTED_PROXIES: '10.0.0.1' })).toBe(true);
  for (const name of ['forwarded', 'x-forwarded-proto', 'x-real-ip', 'via', 'cf-connecting-ip', 'true-client-ip'])
    expect(isLocal({ [name]: '' }), name).toBe(false);
  expect(isLocal({ host: 'arena.example' })).toBe(false);
  expect(isLocal({}, { ARENA_TRUSTED_PROXIES: 'loopback' })).toBe(false);
  expect(isLocal({}, { PUBLIC_URL: 'https://arena.example' })).toBe(false);
  expect(isLocal({}, {}, { from: '172.17.0.1' })).toBe(false);
  expect(isLocal({}, {}, { httpVersion: '1.0' })).toBe(false);
});

test('an offer of h2c is served as HTTP/1.1, body and all, and the connection goes on', async () => {
  const { url } = await startArena();
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  atEnd(() => agent.destroy());
  const headers = { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': 'AAMAAABkAAQAAP__' };
  expect(await json(await send(`${url}/health`, { agent, headers }))).toEqual({ status: 'healthy' });
  const chunks = ['{"total_rounds":', ' '.repeat(300_000), '7}'];
  for (const length of [{}, { 'Content-Length': chunks.join('').length }]) {
    const response = await send(`${url}/reset`, { agent, method: 'POST', headers: { ...headers, ...length } }, chunks);
    expect([response.reused, (await json(response)).observation.total_rounds]).toEqual([true, 7]);
  }
  const { stdout } = await promisify(execFile)('curl', ['-s', '--http2', `${url}/reset`, '-d', '{"total_rounds": 3}']);
  expect(JSON.parse(stdout).observation.total_rounds).toBe(3);
});
