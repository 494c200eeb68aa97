import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Redis } from 'ioredis';
import { describe, expect, inject, test, vi } from 'vitest';
import { connect } from '../../client/index.ts';
import { Arena } from '../../server/arena/arena.ts';
import { FORMAT, FORMAT_KEY } from '../../server/arena/format.ts';
import { upgrade } from '../../server/arena/formats/upgrade.ts';
import { games } from '../../server/games/index.ts';
import { http, playOut } from '../support/callers.ts';
import { newStore, scratchDir, startArena } from '../support/nodes.ts';
import { backUp, everythingIn, inStore, restoreInto } from '../support/stores.ts';

const fixture = (name) => gunzipSync(readFileSync(join(import.meta.dirname, '../fixtures/format-1', `${name}.gz`)));
const noAnswer = () => ({ response: '' });

function oldFolder() {
  const settings = newStore('embedded');
  writeFileSync(join(settings.ARENA_DATA_DIR, 'arena.sqlite'), fixture('arena.sqlite'));
  return settings;
}

async function oldRedis() {
  const settings = newStore('redis');
  const redis = new Redis(settings.REDIS_URL);
  // The fixture has no lifetimes, and a queue's is ten seconds.
  for (const [command, key, ...values] of JSON.parse(fixture('redis.json')).filter(
    ([, name]) => !name.includes('queue:'),
  ))
    await redis[command](settings.ARENA_REDIS_PREFIX + key, ...values);
  redis.disconnect();
  return settings;
}

function oldBackup() {
  const file = join(scratchDir(), 'backup.jsonl');
  writeFileSync(file, fixture('backup.jsonl'));
  return restoreInto(newStore('embedded'), file);
}

/** What format 1 showed, but for what has changed on purpose. */
function stillShown(path, reply, removedId) {
  const text = JSON.stringify(reply, (key, value) => {
    if (key === 'book' || (key === 'action' && value?.explanation === 'words of Cy')) return undefined;
    return value;
  });
  const expected = JSON.parse(text);
  // An open match's clock starts again after the time that the arena was down.
  if (path.startsWith('/api/matches') && expected.status !== 'finished')
    return { ...expected, until: expect.any(Number), offset: expect.any(Number) };
  expect(text).not.toContain(`"player_id":"${removedId}","name":"Cy`);
  return expected;
}

describe.for([
  ['a data folder', oldFolder, 'embedded'],
  ['a Redis', oldRedis, 'redis'],
  ['a backup', oldBackup, 'embedded'],
])('%s of format 1', ([, open, kind]) => {
  test.skipIf(kind === 'redis' && !inject('redisUrl'))('shows what it showed, and plays on', async () => {
    const known = JSON.parse(fixture(`${kind}-shown.json`));
    const settings = await open();
    // Several nodes may start on one Redis at once.
    const [node] = await Promise.all(Array.from({ length: kind === 'redis' ? 3 : 1 }, () => startArena(settings)));
    const get = async (path) => (await http(node.url + path)).body;
    for (const [path, reply] of Object.entries(known.shown))
      expect(await get(path), path).toMatchObject(stillShown(path, reply, known.removed));
    for (const { boards, ...profile } of known.profiles) {
      const now = await get(`/api/players/${profile.player_id}`);
      expect(now).toMatchObject(profile);
      expect(now.boards).toEqual(expect.arrayContaining(boards.map((board) => expect.objectContaining(board))));
    }

    const { book, ...sealedBoard } = known.sealedBoard;
    expect(await get('/api/leaderboard?game=emails&archive=vault')).toEqual(sealedBoard);
    const ended = await get(`/api/matches/${known.sealedOpen}`);
    expect(ended).toMatchObject({ status: 'finished', seed: null, standings: [{ outcome: { counted: false } }] });
    expect(JSON.stringify([ended, await get(`/api/matches/${known.sealedRun}`)])).not.toContain('Sealed mail');
    await expect.poll(() => everythingIn(node.arena.store)).not.toMatch(/Cy Gone|gone-model|words of Cy/);

    const [ada, bo, di] = Object.values(known.tokens).map((token) => connect(node.url, { token }));
    for (const [game, { id }] of Object.entries(known.openRuns)) {
      const { rounds } = (await node.arena.matches.open(id)).match;
      const steps = await playOut(
        di.env(game),
        { ranked: true },
        ({ round_index }) => rounds[round_index].solution.answer,
      );
      expect(steps[0].observation).toMatchObject({ round_index: 3, match: { match_id: id } });
      expect(steps[0].observation.text).toContain(games[game].materials(rounds[3].view)[0].split('\n').at(-1));
      expect(new Set(steps.slice(1).map(({ reward }) => reward))).toEqual(new Set([games[game].highestPoints]));
      expect(steps.at(-1).observation.match.outcome.counted).toBe(true);
    }
    await Promise.all([ada, bo].map((player) => playOut(player.env('emails'), { match: known.openMatch }, noAnswer)));
    expect((await ada.match(known.openMatch)).history[0].answers[0].action).toEqual({ action: 'QUARANTINE' });
    const rated = await Promise.all(
      [ada, bo].map((player) => playOut(player.env('prompts'), { match: 'quick' }, noAnswer)),
    );
    expect(rated[0].at(-1).observation.match.outcome.after).toEqual(expect.any(Number));
    expect((await playOut(ada.env('prompts'), { pack: 'notes' }, noAnswer))[0].observation.prompt_text).toMatch(
      /^Note/,
    );
  });
});

test.skipIf(!inject('redisUrl'))('a session that was in a ranked run goes on with it', async () => {
  const { session, id } = JSON.parse(fixture('redis-shown.json')).openRuns.prompts;
  const { url } = await startArena(await oldRedis());
  const { body } = await http(`${url}/step`, { body: { session_id: session, decision: 'safe' } });
  expect(body.observation).toMatchObject({ round_index: 4, match: { match_id: id, counted: true } });
});

test('an upgrade that is cut short at any point, and run again, gives the same store', async () => {
  const withoutClock = (text) => text.replace(/"at":\d+/g, '');
  async function upgraded(failingCommits) {
    return inStore(oldFolder(), async (store) => {
      const arena = new Arena(store, [], console.error);
      const commit = store.commit.bind(store);
      let count = 0;
      // Half of the failures come after the write has landed.
      store.commit = async (change) => {
        const fails = failingCommits.includes(++count);
        const result = fails && count % 2 ? undefined : await commit(change);
        if (fails) throw new Error('Killed.');
        return result;
      };
      let attempts = 1;
      while (await upgrade(arena).catch(() => true)) attempts++;
      await arena.stop();
      expect(attempts > 1).toBe(failingCommits.length > 0);
      expect((await store.read(FORMAT_KEY)).value).toBe(`${FORMAT}`);
      return withoutClock(await everythingIn(store));
    });
  }
  const whole = await upgraded([]);
  for (const failing of [
    [1, 2, 3],
    [4, 9, 15],
    [12, 17, 18, 21, 24, 27],
  ])
    expect(await upgraded(failing)).toBe(whole);
});

test('`backup` copies a store of format 1 as it is, and the copy restores', async () => {
  const settings = oldFolder();
  const { file, text } = await backUp(settings);
  expect(text).toMatch(/^{"type":"shield-arena-backup","format":1}/);
  expect(await inStore(settings, async (store) => (await store.read(FORMAT_KEY)).value)).toBe('1');
  const { url } = await startArena(await restoreInto(newStore(), file));
  expect((await connect(url).leaderboard({ game: 'documents', board: 'rating' })).total).toBe(4);
});

test("a change to a game's rules doesn't change a finished replay", async () => {
  const node = await startArena();
  const player = connect(node.url);
  await player.register({ name: 'Leaver', kind: 'agent' });
  const env = player.env('prompts');
  const { match_id } = (await env.reset({ ranked: true })).observation.match;
  await env.close();
  await player.command(match_id, { type: 'leave' });
  await expect.poll(async () => (await player.match(match_id)).standings[0].outcome).not.toBeNull();
  const before = await player.match(match_id);

  const { lowestReward } = games.prompts;
  games.prompts.lowestReward = 0.5;
  const solve = vi.spyOn(games.prompts, 'solve').mockReturnValue({ why: 'Something else.' });
  await (await node.arena.matches.open(match_id)).load();
  const after = await player.match(match_id);
  games.prompts.lowestReward = lowestReward;
  solve.mockRestore();
  expect(after).toEqual(before);
});
