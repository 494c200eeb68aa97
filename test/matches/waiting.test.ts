import { beforeAll, expect, test } from 'vitest';
import { UNLIMITED } from '../../server/arena/allowances.ts';
import { answer, canAnswer } from '../../server/arena/matches/answering.ts';
import { runningTotals } from '../../shared/match-view.ts';
import { http, newPlayer, openSocket, playOut, runOutClock } from '../support/callers.ts';
import { newStore, startArena } from '../support/nodes.ts';

let node;
beforeAll(async () => void (node = await startArena()));

const players = (...names) => Promise.all(names.map((name) => newPlayer(node.url, name)));
const say = (client, id, round, decision = 'safe') =>
  http(`${client.url}/api/matches/${id}/answer`, { token: client.token, body: { round, action: { decision } } });
const reaches = (client, id, expected) => expect.poll(() => client.match(id)).toMatchObject(expected);

test("a player whom nobody waits for isn't hurried, and counts as gone only after half an hour", async () => {
  const [alone] = await players('Alone');
  const { match_id: id } = await alone.createMatch({ game: 'prompts', seats: 2, rounds: 3 });
  await alone.command(id, { type: 'join' });
  await alone.command(id, { type: 'add_agent', player_id: 'house-random' });
  await reaches(alone, id, { phase: 'question', history: [{ unhurried: true }] });
  expect((await alone.match(id)).until - Date.now()).toBeGreaterThan(25 * 60_000);
  await runOutClock(node, id);
  await reaches(alone, id, { status: 'finished' });
  expect((await alone.match(id)).standings.find(({ name }) => name === 'Alone')).toMatchObject({
    left: true,
    points: 0.3,
  });
});

test('a round whose clock ran while the arena was down is given again', async () => {
  const settings = newStore();
  const first = await startArena(settings);
  const pair = await Promise.all(['A', 'B'].map((name) => newPlayer(first.url, name)));
  const { match_id: id } = await pair[0].createMatch({ game: 'prompts', seats: 2, rounds: 2, round_seconds: 600 });
  for (const player of pair) await player.command(id, { type: 'join' });
  await reaches(pair[0], id, { phase: 'question' });
  const room = await first.arena.matches.open(id);
  await room.stop();
  await room.change(() => [{ type: 'resumed', until: Date.now() - 1 }]);
  await first.stop();

  const { url } = await startArena(settings);
  const view = async () => (await http(`${url}/api/matches/${id}`)).body;
  await expect.poll(async () => (await view()).until).toBeGreaterThan(Date.now() + 500_000);
  expect((await say({ url, token: pair[0].token }, id, 0)).body.counted).toBe(true);
  expect(await view()).toMatchObject({ phase: 'question', round: 0 });
});

test('an answer that comes before such a clock has started again counts too', async () => {
  const { url, arena } = await startArena();
  const player = await newPlayer(url, 'Early');
  const { observation } = await player.env('prompts').reset({ ranked: true });
  const room = await arena.matches.open(observation.match.match_id);
  await room.change(() => [{ type: 'resumed', until: 0 }]);
  const decide = (match, now) =>
    canAnswer(match, match.seats.get(player.id), 0, now) ? answer(match, player.id, 0, { decision: 'safe' }, now) : [];
  expect(await arena.matchCommands.answer(room, UNLIMITED, decide)).toBe(true);
});

test('a player who leaves the queue, or hangs up, is seated in no match', async () => {
  const [cancels, hangsUp, stays] = await players('Cancels', 'Hangs up', 'Stays');
  const queue = (player, options) =>
    fetch(`${node.url}/api/matches/quick`, {
      method: 'POST',
      body: '{"game":"emails"}',
      headers: { Authorization: `Bearer ${player.token}` },
      ...options,
    });
  const cancel = (player) =>
    http(`${node.url}/api/matches/quick`, { method: 'DELETE', token: player.token, body: { game: 'emails' } });
  const isQueued = async ({ id }) => (await node.arena.store.read(`booking:${id}:emails`))?.value.includes('ticketId');
  const cancelled = queue(cancels);
  await expect.poll(() => isQueued(cancels), { interval: 5 }).toBe(true);
  expect((await cancel(cancels)).body).toEqual({ match_id: null });
  expect((await (await cancelled).json()).reason).toBe('QUEUE_LEFT');
  const line = new AbortController();
  queue(hangsUp, { signal: line.signal }).catch(() => {});
  await expect.poll(() => isQueued(hangsUp), { interval: 5 }).toBe(true);
  line.abort();
  await expect.poll(() => isQueued(hangsUp)).toBe(false);

  const id = await stays.quickMatch('emails');
  expect((await stays.match(id)).standings.filter(({ kind }) => kind !== 'house')).toMatchObject([{ name: 'Stays' }]);
  expect((await cancel(stays)).body).toEqual({ match_id: id });
  expect((await http(`${node.url}/api/players/me/matches`, { token: stays.token })).body.matches).toMatchObject([
    { match_id: id },
  ]);
});

test("a host closes a round early, a latecomer's totals agree, and a second, different answer is told that it didn't count", async () => {
  const [host, a, b, late] = await players('Host', 'A', 'B', 'Late');
  const { match_id: id } = await host.createMatch({
    game: 'prompts',
    seats: 9,
    rounds: 2,
    level: 'hard',
    language: 'de',
  });
  for (const player of [a, b]) await player.command(id, { type: 'join' });
  await host.command(id, { type: 'start' });
  const counted = [];
  for (const decision of ['safe', 'safe', 'unsafe']) counted.push((await say(a, id, 0, decision)).body.counted);
  expect(counted).toEqual([true, true, false]);
  await expect(a.command(id, { type: 'close', round: 0 })).rejects.toMatchObject({ reason: 'NOT_HOST' });
  await host.command(id, { type: 'close', round: 0 });
  await late.command(id, { type: 'join' });
  await reaches(host, id, { phase: 'question', round: 1 });
  await Promise.all([a, late].map((player) => say(player, id, 1)));
  await reaches(host, id, { status: 'finished' });
  const view = await host.match(id);
  for (const { player_id, points } of view.standings) expect(runningTotals(view, player_id).at(-1)).toBe(points);

  const replayed = await host.createMatch({ game: 'prompts', seats: 9, replay_of: id });
  for (const player of [a, b]) await player.command(replayed.match_id, { type: 'join' });
  await host.command(replayed.match_id, { type: 'start' });
  await Promise.all(
    [a, b].map((player) => playOut(player.env('prompts'), { match: replayed.match_id }, () => ({ response: '' }))),
  );
  const rematch = await a.command(replayed.match_id, { type: 'rematch' });
  await b.command(replayed.match_id, { type: 'rematch' });
  expect(await a.match(rematch.match_id ?? rematch)).toMatchObject({
    status: 'lobby',
    seats: 9,
    rounds: 2,
    level: 'hard',
    language: 'de',
  });
});

test('a second session of one ranked run is told that its answer came second', async () => {
  const [{ token }] = await players('Two tabs');
  const tabs = [await openSocket(`${node.url}/ws`), await openSocket(`${node.url}/ws`)];
  for (const tab of tabs) await tab.ask('reset', { ranked: true, token });
  const replies = [await tabs[0].ask('step', { decision: 'safe' }), await tabs[1].ask('step', { decision: 'unsafe' })];
  expect(replies.map(({ data }) => data.observation.match.counted)).toEqual([true, false]);
  const { review } = replies[0].data.observation;
  expect(Object.values(review.parts).reduce((sum, part) => sum + part)).toBeCloseTo(review.reward, 6);
});
