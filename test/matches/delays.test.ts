import { setTimeout as sleep } from 'node:timers/promises';
import { expect, inject, test, vi } from 'vitest';
import { leave } from '../../server/arena/matches/rules.ts';
import { apply, begin } from '../../server/arena/matches/match.ts';
import { advance } from '../../server/arena/matches/pace.ts';
import { dealRounds, ratedSetup } from '../../server/arena/matches/setups.ts';
import { http, newPlayer, openSocket } from '../support/callers.ts';
import { newStore, startArena } from '../support/nodes.ts';

test('a viewer whose match was slow to load still hears what happens next', async () => {
  const node = await startArena();
  const { store, matches, jobs } = node.arena;
  await jobs.stop();
  const player = await newPlayer(node.url, 'Late');
  const { match_id } = await player.createMatch({ game: 'prompts', seats: 2 });
  await matches.rooms.release(match_id);
  const readLog = store.readLog.bind(store);
  vi.spyOn(store, 'readLog').mockImplementationOnce((...range) => sleep(2500).then(() => readLog(...range)));

  const viewer = await openSocket(`${node.url}/live`);
  viewer.send({ type: 'watch_match', match_id });
  expect((await viewer.next()).events).toMatchObject([{ type: 'created' }]);
  await player.command(match_id, { type: 'join' });
  await expect.poll(() => viewer.frames.join(), { timeout: 10_000 }).toContain('"joined"');
});

test('a quick match starts even if a player leaves before it does', async () => {
  const naming = { match_id: 'm', code: null, host_id: null, created_at: 0 };
  const setup = ratedSetup(naming, 'prompts', 'quick', 2);
  const match = begin({ type: 'created', setup, until: 1000 });
  apply(match, { type: 'dealt', ...(await dealRounds(undefined, setup)) });
  for (const player_id of ['a', 'b']) apply(match, { type: 'joined', player: { player_id, kind: 'agent' } });
  apply(match, leave(match, 'a')[0]);
  expect(advance(match, 0)).toMatchObject([{ type: 'countdown' }, { type: 'opened' }]);
  expect(match.seats.get('a').left).toBe(true);
});

test.skipIf(!inject('redisUrl'))('a session goes on at a node that has yet to hear of its joining', async () => {
  const settings = newStore('redis');
  const [first, deaf] = await Promise.all([startArena(settings), startArena(settings)]);
  vi.spyOn(deaf.arena.store, 'watch').mockResolvedValue(() => {});
  const [player, other] = await Promise.all(['Mover', 'Other'].map((name) => newPlayer(first.url, name)));
  for (const ask of ['/state', '/step']) {
    const { match_id } = await player.createMatch({ game: 'prompts', seats: 2 });
    await other.command(match_id, { type: 'join' });
    await deaf.arena.matches.open(match_id);
    const reset = { match: match_id, token: player.token };
    const { session_id } = (await http(`${first.url}/reset`, { body: reset })).body;
    const poll = { action: { metadata: { poll: true } } };
    const reply = await http(`${deaf.url}${ask}?session_id=${session_id}`, ask === '/step' ? { body: poll } : {});
    expect(reply.status, ask).toBe(200);
  }
});

test('reading a match afresh never takes back what it has shown meanwhile', async () => {
  const { url, arena } = await startArena();
  const player = await newPlayer(url, 'Joiner');
  const { match_id } = await player.createMatch({ game: 'prompts', seats: 2 });
  const room = await arena.matches.open(match_id);
  const seatsSeen = [];
  vi.spyOn(room, 'prepare').mockImplementationOnce(async () => {
    await player.command(match_id, { type: 'join' });
    vi.spyOn(room, 'changed').mockImplementation(() => seatsSeen.push(room.match.seats.size));
  });
  await room.load();
  expect(seatsSeen).toEqual([1]);
});
