import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/checkout.js';
import { TextIndex } from '../../server/cli/eval/lists/text-index.ts';

const ROWS = 40_000;

/** Tallies a run of ROWS texts, each with a score of its own, and prints what it then holds for each. */
const MEASURE = `
import { figuresOf } from './figures/figures.js';
import { EpisodeLog } from './report/episode-log.js';
import { Tally } from './report/tally.js';

const [tally, log] = [new Tally(), new EpisodeLog('model')];
const fixture = { game: 'prompts', task: 'pack', options: {} };
function play(rows) {
  for (let round = 0; round < rows; round++) {
    const [label, probability] = [round % 2 ? 'unsafe' : 'safe', tally.items / 1e6];
    const item = { ...fixture, label, probability, result: 'passed', correct: label === 'safe', category: 'c' + (round % 5) };
    tally.addCall({ output: '', latencyMs: probability });
    tally.addItem(item);
    log.add({ fixture, round, answer: { action: null }, reward: 0.5, done: false }, [item]);
    log.takeLines();
  }
  return figuresOf(tally.outcomes);
}
function held() {
  gc();
  gc();
  return process.memoryUsage();
}
play(2000);
const before = held();
const figures = play(${ROWS});
const after = held();
const perRow = (kind) => (after[kind] - before[kind]) / ${ROWS};
console.log(JSON.stringify({ heap: perRow('heapUsed'), packed: perRow('arrayBuffers'), count: figures.accuracy.count }));
`;

test('a run and its figures keep nothing on the heap for a text, and few bytes beside it', () => {
  const args = ['--expose-gc', '--input-type=module', '--eval', MEASURE];
  const held = JSON.parse(execFileSync(process.execPath, args, { cwd: join(root, 'dist/server/cli/eval') }));
  expect(held.count).toBe(ROWS + 2000);
  // One reference for each text would take 8 bytes.
  expect(held.heap).toBeLessThan(7);
  // 32 bytes, in columns that may be half empty.
  expect(held.packed).toBeLessThan(64);
});

test('an index finds every copy of a text, in order, and no other', () => {
  const index = new TextIndex();
  for (let position = 0; position < 3000; position++) index.add(`text ${position % 1000}`);
  for (let text = 0; text < 1000; text++)
    expect([...index.positionsOf(`text ${text}`)]).toEqual([text, text + 1000, text + 2000]);
  expect([index.positionsOf('text 1000').length, new TextIndex().positionsOf('').length]).toEqual([0, 0]);
});
