import { beforeAll, expect, test } from 'vitest';
import { newPlayer } from '../support/callers.ts';
import { atEnd, startArena } from '../support/nodes.ts';

let node;
beforeAll(async () => {
  node = await startArena();
});

test('an error carries its reason and the fields at fault', async () => {
  const player = await newPlayer(node.url, 'Ada');
  await expect(player.rename('')).rejects.toMatchObject({
    reason: 'VALIDATION_ERROR',
    details: { errors: [{ loc: ['name'] }] },
  });
});

test('a token that the caller chose works, and a deleted player is gone', async () => {
  const player = await newPlayer(node.url, 'Bo');
  const secret = 'a'.repeat(24);
  expect((await player.rotateToken(secret)).token).toBe(`${player.id}.${secret}`);
  await player.deleteMe();
  await expect(player.profile(player.id)).rejects.toMatchObject({ reason: 'NOT_FOUND' });
});

test('a player can leave the queue from elsewhere', async () => {
  const player = await newPlayer(node.url, 'Cy');
  let reason;
  player.quickMatch('emails').catch((error) => (reason = error.reason));
  await expect.poll(() => player.leaveQueue('emails').then(() => reason)).toBe('QUEUE_LEFT');
  expect(await player.openMatches()).toEqual([]);
});

test('a second answer is told that it did not count, and a viewer starts over when a player is deleted', async () => {
  const players = await Promise.all(['Di', 'Ed'].map((name) => newPlayer(node.url, name)));
  const { match_id } = await players[0].createMatch({ game: 'prompts', seats: 2 });
  for (const player of players) await player.command(match_id, { type: 'join' });
  const live = players[0].live();
  atEnd(() => live.close());
  const counted = [];
  for (const decision of ['safe', 'safe', 'unsafe']) counted.push(await live.answer(match_id, 0, { decision }));
  expect(counted).toEqual([true, true, false]);

  let view;
  live.watchMatch(match_id, (latest) => (view = latest));
  const names = () => view?.standings.map(({ name }) => name);
  await expect.poll(names).toContain('Ed');
  await players[1].deleteMe();
  await expect.poll(names).not.toContain('Ed');
  expect(view.history).toHaveLength((await players[0].match(match_id)).history.length);
});
