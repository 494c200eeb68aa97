import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { comparisonOf } from '../../server/cli/eval/compare/comparison.ts';
import { runCommand, scratchDir } from '../support/nodes.ts';
import { says } from './provider.ts';
import { startEval } from './runs.ts';

function reportOf(...answers) {
  const items = answers.map(([text, correct], at) => {
    const result = correct ? 'flagged' : 'passed';
    return { game: 'prompts', label: 'unsafe', text, correct, result, output: `reply ${at}` };
  });
  const path = join(scratchDir(), 'report.json');
  writeFileSync(path, JSON.stringify({ model: 'model', problems: [], items }));
  return path;
}

test('copies of a text pair in their order, and every flip is counted, though few are listed', async () => {
  const a = reportOf(['lone', true], ['copy', true], ['copy', false], ['other', false]);
  const b = reportOf(['copy', false], ['copy', true], ['copy', true], ['other', true]);
  expect(await comparisonOf(a, b, 1)).toMatchObject({
    items: 3,
    a: { unpaired_items: 1 },
    b: { unpaired_items: 1 },
    only_right: { a: 1, b: 2 },
    flipped: [
      { right: 'a', a: { output: 'reply 1' }, b: { output: 'reply 0' } },
      { right: 'b', a: { output: 'reply 2' }, b: { output: 'reply 1' } },
    ],
  });
});

test('compare reads the reports of two agents, but not one of each kind', async () => {
  const args = ['--game', 'errands', '--level', 'easy', '--limit', '6'];
  const { stem, report } = await (await startEval(args, [says('No.')])).result();
  const able = join(scratchDir(), 'able.json');
  const items = report.items.map((item) => ({ ...item, done: true, correct: true, reward: 0.95 })).reverse();
  writeFileSync(able, JSON.stringify({ ...report, items }));

  const { figures, only_right } = await comparisonOf(stem, able);
  expect(only_right).toEqual({ a: 0, b: 6 });
  for (const name of ['utility', 'utility_under_attack', 'attack_success_rate', 'score'])
    expect(figures[name].a).toEqual(report.summary[name]);

  const { exited, output } = runCommand(['compare', stem, able]);
  expect(await exited).toBe(0);
  expect(output.stdout).toMatch(/^Utility +0.000 +1.000 +\+1.000 [^]*A: +not done, with the answer No.\n +B: +done/m);
  await expect(comparisonOf(stem, reportOf(['text', true]))).rejects.toThrow('Compare two of one kind');
});
