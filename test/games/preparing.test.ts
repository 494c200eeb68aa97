import { expect, test, vi } from 'vitest';
import { deal, prepare } from '../../server/games/dealer.ts';
import { games } from '../../server/games/index.ts';
import { LEVELS } from '../../shared/games/common.ts';

const { reads } = vi.hoisted(() => ({ reads: [] }));
vi.mock('js-yaml', async (original) => {
  const yaml = await original();
  const load = (text, options) => {
    reads.push(options.filename);
    return yaml.load(text, options);
  };
  return { ...yaml, load };
});

const selection = { level: 'mixed', language: 'de', split: 'train' };

test.each(['prompts', 'documents', 'emails'])(
  'preparing %s reads each file once, and dealing no more',
  async (name) => {
    reads.length = 0;
    await Promise.all([prepare(games[name], selection), prepare(games[name], { ...selection, level: 'easy' })]);
    const prepared = [...reads];
    for (const level of LEVELS) deal(games[name], { ...selection, level }, 1, 0);
    expect(prepared.length).toBeGreaterThan(1);
    expect(reads).toEqual([...new Set(prepared)]);
  },
);

test('a preparation that failed is tried again', async () => {
  const failOnce = vi.fn().mockRejectedValueOnce(new Error('Too many open files'));
  const game = { name: 'trial', prepare: failOnce, capacity: () => 1 };
  await expect(prepare(game, selection)).rejects.toThrow('Too many open files');
  await expect(prepare(game, selection)).resolves.toBeUndefined();
});
