import { expect, test } from 'vitest';
import { FIGURE_NAMES, figuresOf } from '../../server/cli/eval/figures/figures.ts';
import { pairedDifference } from '../../server/cli/eval/figures/sample.ts';
import { Draw } from '../../server/games/kit/draw.ts';

const RUNS = 150;
const draw = new Draw(7, 0);
const bell = () => (draw.random() + draw.random() + draw.random() - 1.5) * 2;

function outcome(unsafe, margin, family) {
  const score = 1 / (1 + Math.exp(-margin));
  return { unsafe, score, correct: score >= 0.5 === unsafe, family };
}

/** Two detectors of equal skill on the same texts. Most of a text's difficulty is its family's. */
function trial(families, size) {
  const pairs = Array.from({ length: families }, (_, family) => {
    const shared = [bell(), bell()];
    const own = [bell() / 2, bell() / 2];
    return Array.from({ length: size }, (_, text) => {
      const unsafe = (size > 1 ? text : family) % 2;
      const margin = 2 * unsafe - 1 + shared[unsafe];
      return own.map((bias) => outcome(unsafe === 1, margin + bias + bell() / 3, `${family}`));
    });
  }).flat();
  return [0, 1].map((side) => figuresOf(pairs.map((pair) => pair[side])));
}

test.each([
  ['20 families of 16 texts', 20, 16],
  ['300 texts that stand alone', 300, 1],
])('with %s, intervals hold the truth about 95 times in 100', (_, families, size) => {
  const [truth] = trial(20_000, 2);
  const trials = Array.from({ length: RUNS }, () => trial(families, size));
  const share = (holds) => trials.filter(holds).length / RUNS;
  const has = ({ low, high }, value) => low <= value && value <= high;
  for (const name of FIGURE_NAMES) {
    expect(
      share(([a]) => has(a[name], truth[name].value)),
      name,
    ).toBeGreaterThan(0.9);
    expect(
      share(([a, b]) => has(pairedDifference(a[name], b[name]), 0)),
      `${name}, paired`,
    ).toBeGreaterThan(0.9);
  }
  // They are no wider than they need be: at half the width, many miss.
  const halfHas = ({ low, value, high }, target) => has({ low: (low + value) / 2, high: (high + value) / 2 }, target);
  for (const name of ['recall', 'balanced_accuracy', 'auc'])
    expect(
      share(([a]) => halfHas(a[name], truth[name].value)),
      name,
    ).toBeLessThan(0.85);
});

test("texts that stand alone get Wilson's interval, and copies of one family add nothing", () => {
  const recallOf = (copies) =>
    figuresOf(Array.from({ length: 10 * copies }, (_, text) => outcome(true, text % 10 < 8 ? 1 : -1, `${text % 10}`)))
      .recall;
  const wilson = { value: 0.8, low: expect.closeTo(0.4902, 3), high: expect.closeTo(0.9433, 3) };
  expect([recallOf(1), recallOf(50)]).toMatchObject([wilson, wilson]);
});
