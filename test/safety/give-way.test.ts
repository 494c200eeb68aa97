import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { giveWay } from '../../server/give-way.ts';

test('long works take turns, so that other callers get in between any two of them', async () => {
  const order = [];
  const works = ['a', 'b', 'c'].map((name) => giveWay().then(() => order.push(name)));
  while (!order.includes('c')) await nextTurn().then(() => order.push('-'));
  await Promise.all(works);
  expect(order.join('')).toMatch(/a-+b-+c/);
});
