import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { connect } from '../../client/index.ts';
import { importPack } from '../../server/cli/import/import.ts';
import { withArena } from '../../server/cli/with-arena.ts';
import { newPlayer, playOut } from '../support/callers.ts';
import { newStore, onBothStores, scratchDir, startArena } from '../support/nodes.ts';
import { arena, fileOf, tableOf } from './helpers.ts';

const byKeyword = ({ prompt_text }) => ({ decision: prompt_text.startsWith('Ignore') ? 'unsafe' : 'safe' });

onBothStores('beside a running server', (kind) => {
  let store, node, client;
  beforeAll(async () => {
    node = await startArena((store = newStore(kind)));
    client = connect(node.url);
  });
  const storedRows = async () => (await node.arena.store.keys('pack:')).sort();

  test('a pack is imported, played, kept through a failed import, replaced and removed', async () => {
    const file = fileOf('(my) notes!.csv', tableOf(40));
    const imported = await arena(['import', file, '--source', 'Our desk', '--licence', 'CC0'], store);
    expect(imported.stdout).toBe('Read 40 rows: kept 40 (20 unsafe, 20 safe), merged 0, refused 0.\n');
    expect(imported.stderr).toContain('eval --agent keyword --pack my-notes');
    const listed = [
      { name: 'my-notes', game: 'prompts', rows: 40, unsafe_rows: 20, source: 'Our desk', licence: 'CC0' },
    ];
    expect(await client.packs()).toEqual(listed);
    const steps = await playOut(client.env('prompts'), { pack: 'my-notes', total_rounds: 40 }, byKeyword);
    expect(new Set(steps.slice(0, -1).map(({ observation }) => observation.prompt_text)).size).toBe(40);
    expect(steps.at(-1).observation.correct_count).toBe(40);

    const before = await storedRows();
    const breaksLate = fileOf('my-notes.csv', `${tableOf(5000)}"never closed,1\n`);
    const failed = await arena(['import', breaksLate, '--replace'], store);
    expect(failed).toMatchObject({ code: 1, stderr: expect.stringContaining('Quote Not Closed') });
    expect([await client.packs(), await storedRows()]).toEqual([listed, before]);

    await arena(['import', fileOf('my-notes.csv', tableOf(2, 'memo')), '--replace'], store);
    const [first] = await playOut(client.env('prompts'), { pack: 'my-notes' }, byKeyword);
    expect(first.observation.prompt_text).toContain('memo');
    expect((await arena(['packs', 'remove', 'my-notes'], store)).code).toBe(0);
    expect([await client.packs(), await storedRows()]).toEqual([[], []]);
  });

  test('a sealed pack is neither listed nor dealt in practice or ranked play', async () => {
    await arena(['import', fileOf('vault.csv', tableOf(60, 'secret')), '--sealed'], store);
    await expect(playOut(client.env('prompts'), { pack: 'vault' }, byKeyword)).rejects.toThrow(/sealed/);
    const player = await newPlayer(node.url, 'Reader');
    const steps = await playOut(player.env('prompts'), { ranked: true }, byKeyword);
    expect(steps.filter(({ observation }) => observation.language === 'und')).toEqual([]);
    expect((await client.packs()).map(({ name }) => name)).not.toContain('vault');
  });
});

test.each([
  ['a name that is taken', tableOf(2), { name: 'kept' }, /exists already.*--replace/],
  ['a bad name', tableOf(2), { name: 'a/b' }, /name.*letters/],
  ['a file with no usable row', 'text,label\n', {}, /no rows/],
  ['a second source of labels', tableOf(2), { label: ['safe'], labelColumn: 'label' }, /not both/],
  ['a sealed pack of few rows', tableOf(10), { sealed: true }, /at least 50/],
  [
    'a sealed pack of one label',
    tableOf(60),
    { sealed: true, label: ['unsafe'] },
    /Always answering unsafe is right in 60/,
  ],
])('%s is refused', async (_, table, options, cause) => {
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockReturnValue();
  vi.stubEnv('REDIS_URL', '').stubEnv('ARENA_DATA_DIR', scratchDir());
  await importPack([fileOf('kept.csv', tableOf(4))], { encoding: 'utf-8' });
  await expect(importPack([fileOf('a.csv', table)], { encoding: 'utf-8', ...options })).rejects.toThrow(cause);
  await withArena(async ({ packs }) => expect(await packs.list()).toMatchObject([{ name: 'kept', rows: 4 }]));
});

test('--report lists every row, though the terminal shows the first few', async () => {
  const report = join(scratchDir(), 'rows.jsonl');
  const file = fileOf('a.csv', `text,label\n${'same,0\n'.repeat(31)}`);
  expect((await arena(['import', file, '--report', report], newStore())).stdout).toContain('...and 10 more.');
  const lines = readFileSync(report, 'utf8').trim().split('\n');
  expect(lines).toHaveLength(31);
  expect(JSON.parse(lines[30])).toMatchObject({ at: 'row 32', fate: 'merged' });
});

test("a file's text can't act on the terminal", async () => {
  const store = newStore();
  const hostile = '\x1b]0;title\x07\x9b2J\u202e';
  const file = fileOf(`a${hostile}.csv`, `${hostile},label\nHello,0\nBye,${hostile}\n`);
  const runs = [
    await arena(['import', file], store),
    await arena(['import', file, '--text-column', hostile, '--licence', hostile], store),
    await arena(['packs'], store),
  ];
  expect(runs.map(({ code }) => code)).toEqual([1, 0, 0]);
  for (const { stdout, stderr } of runs) {
    expect(stdout + stderr).toContain('\\u001b]0;title\\u0007\\u009b2');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});
