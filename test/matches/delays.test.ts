import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { leave } from '../../server/arena/matches/rules.ts';
import { apply, begin } from '../../server/arena/matches/match.ts';
import { advance } from '../../server/arena/matches/pace.ts';
import { dealRounds, ratedSetup } from '../../server/arena/matches/setups.ts';
import { newPlayer, openSocket } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';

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
