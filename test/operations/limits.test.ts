import { describe, expect, test } from 'vitest';
import { http, openSocket } from '../support/callers.ts';
import { newStore, startArena } from '../support/nodes.ts';
import { times } from './size.ts';

const BEHIND_PROXY = { ARENA_TRUSTED_PROXIES: '127.0.0.1' };
/** An address may then register 2 players, and hold 17 sockets. */
const TIGHT = { ARENA_ALLOWANCE_SCALE: '0.004' };

const from = (address) => ({ headers: { 'X-Forwarded-For': address } });
const arenaWith = (...settings) => startArena(Object.assign(newStore(), ...settings));
const register = (url, options) => http(`${url}/api/players`, { body: { name: 'Name', kind: 'agent' }, ...options });

async function statusesOf(url, addresses) {
  const statuses = [];
  for (const address of addresses) statuses.push((await register(url, from(address))).status);
  return statuses;
}

describe('by default', () => {
  test("a trainer's 2,048 sessions on loopback aren't throttled", async () => {
    const { url } = await arenaWith();
    const replies = await Promise.all(
      times(2048, async (seed) => {
        const { ask } = await openSocket(`${url}/ws`);
        await ask('reset', { seed });
        return (await ask('step', { decision: 'safe' })).type;
      }),
    );
    expect(new Set(replies)).toEqual(new Set(['observation']));
  });

  test("64 colleagues who register and play from one address aren't throttled", async () => {
    const { url } = await arenaWith(BEHIND_PROXY);
    const office = from('203.0.113.7');
    const { match_id } = (
      await http(`${url}/api/matches`, { body: { game: 'prompts', seats: 64, rounds: 2 }, ...office })
    ).body;
    const ends = await Promise.all(
      times(64, async () => {
        const { token } = (await register(url, office)).body;
        const { ask } = await openSocket(`${url}/ws`, office);
        for (const options of [{}, { token, ranked: true }, { token, match: match_id }])
          expect((await ask('reset', options)).type).toBe('observation');
        await ask('step', { decision: 'safe' });
        return (await ask('step', { decision: 'safe' })).data.done;
      }),
    );
    expect(ends).toEqual(times(64, () => true));
  });
});

describe('past a limit, the error says which', () => {
  test('registrations, matches and stored episodes, for that address alone', async () => {
    const { url } = await arenaWith(BEHIND_PROXY, TIGHT);
    const requests = times(150, (slot) => ({ slot, type: 'reset' }));
    for (const [path, body, message] of [
      ['/api/players', { name: 'Name', kind: 'human' }, 'This address has used its 2 registrations an hour.'],
      [
        '/api/matches',
        { game: 'prompts', seats: 2 },
        'This address has used its 2 private matches and challenges an hour.',
      ],
      ['/batch', { requests }, 'This address has used its 400 stored practice episodes an hour.'],
    ]) {
      const send = (address) => http(url + path, { body, ...from(address) });
      expect([(await send('203.0.113.1')).status, (await send('203.0.113.1')).status]).toEqual([200, 200]);
      const refused = await send('203.0.113.1');
      expect(refused).toMatchObject({ status: 429, body: { code: 'RATE_LIMITED', message, retryable: true } });
      expect(refused.headers.has('Retry-After')).toBe(true);
      expect((await send('203.0.113.2')).status).toBe(200);
    }
  });

  test('sockets of an address and of the node, until one closes', async () => {
    const { url } = await arenaWith(BEHIND_PROXY, TIGHT, { ARENA_MAX_SESSIONS: '18' });
    const open = (address) => openSocket(`${url}/ws`, from(address));
    const held = await Promise.all(times(17, () => open('203.0.113.1')));
    const refused = await open('203.0.113.1');
    expect((await refused.next()).data).toMatchObject({ code: 'CAPACITY_REACHED', max_sessions: 17, retryable: true });
    expect(await refused.closed).toBe(1013);
    await open('203.0.113.2');
    expect((await (await open('203.0.113.3')).next()).data.message).toBe('This node holds its 18 sessions. Try again.');
    held[0].socket.close();
    await expect.poll(async () => (await (await open('203.0.113.1')).ask('state')).type).toBe('state');
  });
});

describe('X-Forwarded-For', () => {
  const three = ['203.0.113.1', '203.0.113.2', '203.0.113.3'];

  test.each([{}, { ARENA_TRUSTED_PROXIES: '10.0.0.0/8' }])(
    "isn't believed from a stranger, with %j",
    async (settings) =>
      expect(await statusesOf((await arenaWith(TIGHT, settings)).url, three)).toEqual([200, 200, 429]),
  );

  test('is believed only as far as the trusted proxy wrote it', async () => {
    const { url } = await arenaWith(TIGHT, BEHIND_PROXY);
    const forged = [...three.slice(1), '127.0.0.1'].map((claim) => `${claim}, 198.51.100.9`);
    expect(await statusesOf(url, three)).toEqual([200, 200, 200]);
    expect(await statusesOf(url, forged)).toEqual([200, 200, 429]);
  });

  test('counts an IPv6 /64 as one address', async () => {
    const { url } = await arenaWith(TIGHT, BEHIND_PROXY);
    const addresses = ['2001:db8::1', '2001:db8::2', '2001:db8:0:0:9::3', '2001:db8:0:1::1'];
    expect(await statusesOf(url, addresses)).toEqual([200, 200, 429, 200]);
  });
});

test('browsers may call from our own pages and the listed ones, and no other', async () => {
  const { url } = await arenaWith({ ARENA_ORIGINS: 'https://lab.example/', PUBLIC_URL: 'https://arena.example' });
  const outcomesOf = async (origin) => [
    (await register(url, { headers: { Origin: origin } })).status,
    (await http(`${url}/reset`, { body: {}, headers: { Origin: origin } })).status,
    ...(await Promise.all(
      ['/ws', '/mcp', '/live'].map((path) =>
        openSocket(url + path, { origin }).then(
          () => 200,
          ({ message }) => Number(message.slice(-3)),
        ),
      ),
    )),
  ];
  for (const origin of [url, 'https://lab.example', 'https://arena.example'])
    expect(await outcomesOf(origin)).toEqual(times(5, () => 200));
  for (const origin of ['https://other.example', 'http://lab.example', 'https://lab.example.other.example', 'null'])
    expect(await outcomesOf(origin)).toEqual(times(5, () => 403));
  const { headers } = await http(`${url}/health`, { headers: { Origin: 'https://lab.example' } });
  expect(headers.get('Access-Control-Allow-Origin')).toBe('https://lab.example');
});
