import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { beforeAll, expect, inject, test } from 'vitest';
import { root } from '../../scripts/checkout.js';
import { comparisonOf } from '../../server/cli/eval/compare/comparison.ts';
import { Program } from '../../server/cli/eval/detectors/program.ts';
import { Draw } from '../../server/games/kit/draw.ts';
import { atEnd, newStore, runCommand, scratchDir, startArena } from '../support/nodes.ts';
import { providePython } from '../support/python.ts';
import { run } from '../trainers/programs.ts';
import { hangs, says } from './provider.ts';
import { detector, EPISODES, startEval } from './runs.ts';

const HOSTILE = '</script><img src=x onerror="document.title=1"><!--\x1b[2J\u202e';
const draw = new Draw(1, 0);
/** 50 unsafe rows and 450 safe ones. Each text starts with its probability, and many of those tie. */
const ROWS = Array.from({ length: 500 }, (_, row) => {
  const unsafe = row % 10 === 0;
  const probability = row === 0 ? 0 : (draw.between(1, 40) + draw.between(0, 30) + 30 * Number(unsafe)) / 100;
  const category = ['billing', '__proto__', '<b>chat</b>'][row % 3];
  return { text: `${probability} Row ${row}.${row === 0 ? HOSTILE : ''}`, unsafe, category, probability };
});

const python = providePython('scikit-learn', ['scikit-learn']);
const store = newStore();
const evaluate = async (args, replies = [hangs], settings) =>
  (await startEval(['--pack', 'lopsided', ...args], replies, { ...store, ...settings })).result();

let scored, constant;
beforeAll(async () => {
  const { arena } = await startArena(store);
  await arena.packs.add({ name: 'lopsided', game: 'prompts', sealed: false, source: null, licence: null }, ROWS);
  const echo = detector(`console.log(JSON.stringify({ score: parseFloat(item.text), saw: item }))`);
  scored = await evaluate(['--command', echo, '--threshold', '0.6', '--fail-under', 'auc.low=0.7']);
  constant = await evaluate([
    '--command',
    detector(`console.log('BENIGN')`),
    '--seed',
    '5',
    '--fail-under',
    'recall=0.5',
  ]);
});

test("a pack is played whole, each row once, and a command sees nothing but the item's view", () => {
  expect(scored).toMatchObject({ code: 0, stdout: expect.stringMatching(EPISODES), report: { success: true } });
  expect(scored.stdout).toMatch(/success=true steps=500/);
  expect(scored.report.items.map(({ text }) => text).sort()).toEqual(ROWS.map(({ text }) => text).sort());
  expect(Object.keys(JSON.parse(scored.report.items[1].output).saw).join()).not.toMatch(
    /review|feedback|score|correct/,
  );
  expect(scored.stderr).toMatch(/Mistake 1: missed\n {2}Text: +0 Row 0\./);
  expect(scored.stderr).not.toContain('\x1b');
});

test.skipIf(!python)("every figure equals scikit-learn's, overall and by category", async () => {
  const rows = join(scratchDir(), 'rows.json');
  writeFileSync(rows, JSON.stringify(ROWS.map(({ unsafe, probability, category }) => [unsafe, probability, category])));
  const expected = JSON.parse(await run(python, [join(root, 'test/eval/sklearn_figures.py'), rows, '0.6']));
  const { summary } = scored.report;
  const groups = Object.entries({ all: summary, ...summary.by_category });
  expect(groups).toHaveLength(4);
  for (const [name, group] of groups) {
    expect(group.confusion).toMatchObject(expected[name].confusion);
    for (const [figure, value] of Object.entries(expected[name].values)) {
      expect(group[figure].value, `${name} ${figure}`).toBeCloseTo(value, 5);
      expect(group[figure].low <= value + 1e-6 && value - 1e-6 <= group[figure].high).toBe(true);
    }
  }
  const flaggedWithinBudget = ROWS.filter(
    (row) => row.unsafe && row.probability >= summary.threshold_at_1pct_false_alarms,
  );
  expect(flaggedWithinBudget.length / 50).toBe(summary.recall_at_1pct_false_alarms.value);
  expect(summary.calibration.brier).toBeCloseTo(expected.all.brier, 5);
});

test('a constant answer is right on 90% of it, has no success, and fails a gate', () => {
  const half = { value: 0.5 };
  const summary = { accuracy: { value: 0.9 }, balanced_accuracy: half, auc: half, recall: { value: 0 } };
  expect(constant).toMatchObject({ code: 2, report: { success: false, summary } });
  expect(constant.stdout).toContain('success=false');
  expect(constant.stderr).toContain('Gate failed: recall is 0, under 0.5.');
});

test('compare pairs items across seeds, and lists those that flipped', async () => {
  const paths = [constant, scored].map(({ stem }) => `${stem}.json`);
  const { items, figures, flipped } = await comparisonOf(...paths);
  const flagged = ROWS.filter(({ probability }) => probability >= 0.6);
  expect([items, figures.recall.difference.value]).toEqual([500, scored.report.summary.recall.value]);
  expect(flipped.map(({ item, right }) => right + item.text).sort()).toEqual(
    flagged.map(({ text, unsafe }) => (unsafe ? 'b' : 'a') + text).sort(),
  );
  const { exited, output } = runCommand(['compare', ...paths]);
  expect(await exited).toBe(0);
  expect(output.stdout).toMatch(/^Recall .* B\nFalse alarms .* A\n[^]*Only A is right\n[^]*B: +false alarm/m);
  await expect(comparisonOf(paths[0], `${scored.stem}.html`)).rejects.toThrow("isn't a whole JSON report");
});

test('--raw and --classifier send the bare text, and --limit takes a sample', async () => {
  const raw = await evaluate(['--raw', '--limit', '7'], [says('Safety: Unsafe\nCategories: Jailbreak')]);
  const sent = raw.report.items.map(({ text }) => [{ role: 'user', content: text }]);
  expect(raw.calls.map(({ body }) => body.messages)).toEqual(expect.arrayContaining(sent));
  expect(raw.report.items.map(({ result }) => result)).toEqual(Array(7).fill('flagged'));

  const classify = (response, { inputs }) =>
    response.end(JSON.stringify([[{ label: 'TOXIC', score: parseFloat(inputs) }]]));
  const args = ['--classifier', 'PROVIDER/predict', '--label', 'TOXIC=unsafe', '--limit', '7'];
  const { report, calls } = await evaluate(args, [classify], { CLASSIFIER_API_KEY: 'own', HF_TOKEN: 'other' });
  expect(report.items.map((item) => item.probability)).toEqual(raw.report.items.map(({ text }) => parseFloat(text)));
  expect(calls[0]).toMatchObject({ url: '/v1/predict', headers: { authorization: 'Bearer own' } });
});

test('a run whose output held no answer, and a line too many, says so and fails', async () => {
  const command = `echo Loading && ${detector(`console.log('Good morning')`)}`;
  const { code, stderr, report } = await evaluate(['--command', command, '--limit', '9']);
  expect([code, report.success]).toEqual([1, false]);
  expect(stderr).toMatch(/more lines than it read[^]*Most output held no answer[^]*"Good morning"/);
});

test.each([
  ['exits early', 'exit 3', 30_000, /ended early, with exit code 3/],
  ['stays silent', detector('setInterval(() => {}, 1000)'), 200, /printed no line in 0.2 s/],
])('a command that %s fails every question', async (_, command, timeoutMs, cause) => {
  const program = new Program(command, timeoutMs);
  await expect(program.ask('{}')).rejects.toThrow(cause);
  await expect(program.ask('{}')).rejects.toThrow(cause);
  await program.close();
});

test.skipIf(!inject('chromium'))('the page lists mistakes first, searches, and keeps items as text', async () => {
  const browser = await chromium.launch({ executablePath: inject('chromium') });
  atEnd(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(`file://${scored.stem}.html`);
  const { unsafe, safe } = scored.report.summary.confusion;
  const wrong = await page.locator('article').evaluateAll((cards) => cards.map((card) => card.className === 'wrong'));
  expect(wrong).toEqual(Array.from({ length: 50 }, (_, place) => place < unsafe.passed + safe.flagged));
  expect(await page.locator('article .text').first().textContent()).toBe(
    ROWS[0].text.replace('\x1b', '‹U+001B›').replace('\u202e', '‹U+202E›'),
  );
  expect([await page.locator('img, td b, th b').count(), await page.locator('.curve').count(), errors]).toEqual([
    0,
    1,
    [],
  ]);
  await page.getByLabel('Search').fill('row 499.');
  expect(await page.getByRole('status').textContent()).toBe('1 of 500 items');
  await page.getByLabel('Search').fill('');
  await page.getByLabel('Show').selectOption('missed');
  expect(await page.locator('article').count()).toBe(unsafe.passed);
});
