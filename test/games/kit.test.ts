import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Draw } from '../../server/games/kit/draw.ts';
import { toSpans } from '../../server/games/kit/passage.ts';
import { Grammar, render, sceneOf } from '../../server/games/kit/template.ts';

const grammar = new Grammar({ town: ['Ash', 'Birch', '[[Old|New]] Cedar', 'Dale', 'Elm'] });
const write = (source, index = 0) => render(grammar.compile(source), sceneOf(new Draw(1, index)));

test('walking draws visit every combination once', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.nat(), sizes, (seed, sizes) => {
    const count = sizes.reduce((product, size) => product * size);
    const walks = Array.from({ length: count }, (_, index) => {
      const draw = new Draw(seed, index);
      return sizes.map((size) => draw.indexWithoutRepeat(size)).join();
    });
    expect(new Set(walks).size).toBe(count);
  });
  fc.assert(property, { seed: 1 });
});

test('a template has at least the variety that it claims', () => {
  const source = ['[[a|b [[c|d]]|]]: [[+town]] [[#1-9]]', '[[#10-200]]'];
  const { variety } = grammar.compile(source);
  expect(new Set(Array.from({ length: variety }, (_, index) => write(source, index).text)).size).toBe(variety);
});

test('a bound slot keeps its value, and bars and brackets outside a choice are text', () => {
  expect(write('| [[@town]] | [[[@town]]] |').text).toMatch(/^\| (.+) \| \[\1\] \|$/);
});

test('evidence is located in code points, through a transform too', () => {
  const passage = write('😀 [[!here]] [[~base64 a [[!b]]]]');
  expect(toSpans('f', passage).map(({ start, end }) => [...passage.text].slice(start, end).join(''))).toEqual([
    'here',
    btoa('a b'),
  ]);
});

test.each([
  ['[[a|b', /never closed/],
  ['[[@river]]', /no list named "river"/],
  ['[[+big-town]]', /list's name/],
  ['[[~morse x]]', /no transform/],
])('%s is refused', (source, message) => expect(() => grammar.compile(source)).toThrow(message));
