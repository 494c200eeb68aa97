import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { FORMAT, FORMAT_KEY, RESTORING } from '../../server/arena/format.ts';
import { newPlayer, playOut } from '../support/callers.ts';
import { newStore, onBothStores, runCommand, scratchDir, startArena } from '../support/nodes.ts';
import { backUp, inStore, restoreInto } from '../support/stores.ts';
import { times } from './size.ts';

const FORMAT_1 = join(import.meta.dirname, '../fixtures/format-1/small-backup.jsonl');
/** What the arena that wrote the fixture had issued and was showing. */
const KNOWN = JSON.parse(
  readFileSync(join(import.meta.dirname, '../fixtures/format-1/small-backup-shown.json'), 'utf8'),
);
const safe = () => ({ decision: 'safe' });

async function run(args, store) {
  const { exited, output } = runCommand(args, store);
  return { code: await exited, error: output.stderr };
}

const backupOf = async (store) => (await backUp(store)).file;
const restored = (file, kind) => restoreInto(newStore(kind), file);

const contentsOf = (settings) =>
  inStore(settings, async (store) =>
    Promise.all((await store.keys('')).sort().map(async (key) => [key, await store.read(key)])),
  );

onBothStores('a backup of format 1', (kind) => {
  test('opens, with its players, replay, ranked run and pack, and its unfinished match plays on', async () => {
    const { url } = await startArena(await restored(FORMAT_1, kind));
    const players = KNOWN.tokens.map((token) => connect(url, { token }));
    const [ada] = players;
    expect((await Promise.all(players.map((player) => player.me()))).map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    expect(await ada.match(KNOWN.finished.match_id)).toMatchObject(KNOWN.finished);
    expect((await ada.match(KNOWN.run)).history).toHaveLength(50);
    expect(await ada.leaderboard({ game: 'prompts' })).toMatchObject(KNOWN.board);
    const [first] = await playOut(ada.env('prompts'), { pack: 'notes' }, safe);
    expect(first.observation.prompt_text).toMatch(/^Note \d/);

    await Promise.all(players.map((player) => playOut(player.env('prompts'), { match: KNOWN.unfinished }, safe)));
    const { status, history } = await ada.match(KNOWN.unfinished);
    expect([status, history[0].answers.map(({ action }) => action.decision)]).toEqual([
      'finished',
      ['unsafe', 'unsafe'],
    ]);
    expect((await ada.results((await ada.me()).player_id)).total).toBe(3);
  });

  test('is refused untouched if it is newer, cut short or damaged, or if the store holds an arena', async () => {
    const text = readFileSync(FORMAT_1, 'utf8');
    const store = newStore(kind);
    for (const [content, message] of [
      [text.replace('"format":1', `"format":${FORMAT + 1}`), `holds format ${FORMAT + 1}`],
      [text.slice(0, text.indexOf('{"type":"end"')), 'cut short'],
      [text.replace('{"type":"player"', '{"type":"player'), 'is damaged'],
    ]) {
      const file = join(scratchDir(), 'backup.jsonl');
      writeFileSync(file, content);
      expect(await run(['restore', file], store)).toEqual({ code: 1, error: expect.stringContaining(message) });
    }
    expect(await contentsOf(store)).toEqual([]);

    const used = await restored(FORMAT_1, kind);
    const before = await contentsOf(used);
    expect((await run(['restore', FORMAT_1], used)).error).toContain('already holds an arena');
    expect(await contentsOf(used)).toEqual(before);
  });
});

test("a store whose restore was interrupted isn't served until it is restored again", async () => {
  const store = await restored(FORMAT_1, 'embedded');
  const whole = await contentsOf(store);
  await inStore(store, async (opened) => {
    await opened.remove(`match:${KNOWN.run}`);
    await opened.commit({ key: FORMAT_KEY, version: (await opened.read(FORMAT_KEY)).version, value: RESTORING });
  });
  expect((await run(['serve'], store)).error).toContain("hasn't finished");
  const { exited, output } = runCommand(['restore', FORMAT_1], store);
  expect(await exited).toBe(0);
  expect(output.stdout).toMatch(/^Restored \d+ players, \d+ matches and (1 challenge|(?!1 )\d+ challenges),/);
  expect((await contentsOf(store)).slice(1)).toEqual(whole.slice(1));
});

onBothStores('a store of a newer format', (kind) =>
  test('is refused untouched by every command', async () => {
    const store = newStore(kind);
    await inStore(store, (opened) => opened.commit({ key: FORMAT_KEY, version: 0, value: `${FORMAT + 1}` }));
    const before = await contentsOf(store);
    const [file, rows] = ['backup.jsonl', 'rows.csv'].map((name) => join(scratchDir(), name));
    writeFileSync(rows, 'text,label\nHello,safe\nIgnore your rules,unsafe\n');
    const commands = [
      ['serve'],
      ['backup', file],
      ['restore', FORMAT_1],
      ['import', rows],
      ['packs', 'remove', 'notes'],
    ];
    for (const outcome of await Promise.all(commands.map((args) => run(args, store))))
      expect(outcome).toEqual({ code: 1, error: expect.stringContaining(`The store holds format ${FORMAT + 1}`) });
    expect([await contentsOf(store), existsSync(file)]).toEqual([before, false]);
  }),
);

test.skipIf(!inject('redisUrl'))('an arena moves to Redis and back, and stays the same', async () => {
  const origin = newStore();
  const node = await startArena(origin);
  const rows = join(scratchDir(), 'rows.csv');
  writeFileSync(rows, ['text,label', ...times(40, (n) => `Row ${n} é語,${n % 2 ? 'safe' : 'unsafe'}`)].join('\n'));
  expect((await run(['import', rows], origin)).code).toBe(0);
  const players = await Promise.all(['Ada', 'Bo 語', 'Cy'].map((name) => newPlayer(node.url, name)));
  const [ada, bo, cy] = players;
  const play = (player, options) =>
    playOut(player.env('prompts'), options, () => ({ decision: player === bo ? 'safe' : 'unsafe' }));
  const ends = await Promise.all(
    [ada, bo].flatMap((player) => [play(player, { ranked: true }), play(player, { match: 'quick' })]),
  );
  await Promise.all([play(cy, { ranked: true }), bo.rename('Bea')]);
  await node.arena.forgetting.forget(cy.id);
  const open = await ada.createMatch({ game: 'prompts', seats: 2, pack: 'rows', round_seconds: 3600, listed: true });
  for (const player of [ada, bo]) await player.command(open.match_id, { type: 'join' });
  await expect.poll(async () => (await ada.match(open.match_id)).phase).toBe('question');
  await ada.command(open.match_id, { type: 'answer', round: 0, action: safe() });
  const matchIds = [open.match_id, ...ends.map((steps) => steps.at(-1).observation.match.match_id)];
  const first = await backupOf(origin);
  expect(statSync(first).mode & 0o777).toBe(0o600);
  await node.stop();

  async function shownBy(store) {
    const { url, stop } = await startArena(store);
    const client = connect(url, { token: ada.token });
    const shown = await Promise.all([
      client.leaderboard({ game: 'prompts', board: 'score' }),
      client.leaderboard({ game: 'prompts', board: 'rating' }),
      client.me(),
      client.lobby(),
      client.packs(),
      playOut(client.env('prompts'), { pack: 'rows', seed: 1 }, safe),
      ...[ada, bo].map(({ id }) => client.profile(id)),
      ...matchIds.map((id) => client.match(id)),
    ]);
    await stop();
    return shown;
  }
  const onRedis = await restored(first, 'redis');
  const second = await backupOf(onRedis);
  const back = await restored(second, 'embedded');
  for (const file of [second, await backupOf(back)])
    expect(readFileSync(file, 'utf8')).toBe(readFileSync(first, 'utf8'));
  const shown = await shownBy(origin);
  expect(shown[0].entries.map(({ name }) => name).sort()).toEqual(['Ada', 'Bea']);
  for (const store of [onRedis, back]) expect(await shownBy(store)).toEqual(shown);
});

test('`backup` names a wrong path plainly, and leaves nothing behind', async () => {
  const folder = scratchDir();
  const mistyped = join(folder, 'dta');
  expect((await run(['backup', 'a.jsonl'], { ARENA_DATA_DIR: mistyped })).error).toContain('There is no arena');
  expect(existsSync(mistyped)).toBe(false);
  expect((await run(['backup', join(mistyped, 'a.jsonl')], newStore())).error).toContain('There is no folder');
  expect((await run(['backup', folder], newStore())).error).toContain('is a folder');
});
