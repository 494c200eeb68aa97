import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differsOnlyInSpaces, tokensIn, wordsOf } from '../../server/games/kit/tokens.ts';
import * as plain from './words.ts';

const PIECES = ['a', 'B', '7', 'é', '\u0301', 'क', '語', 'の', '𠮷', '𝐀', '😀', '\ud800', '\udc00', '.', '\u200b'];
const SPACES = [' ', '\n', '\u00a0', '\u3000', '\ufeff'];
const textOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });
const anyText = fc.oneof(textOf(...PIECES, ...SPACES, 'long'.repeat(12)), fc.string({ unit: 'binary' }));
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 400 });
const firstPlaces = (all) => all.map((each) => all.indexOf(each));

test('the scanner finds the tokens that a regular expression does, with their sizes', () => {
  check(anyText, (text) => {
    const { count, hashes, sizes } = tokensIn(text, { signs: true });
    const expected = plain.tokensOf(text.toLowerCase());
    expect([...sizes.subarray(0, count)]).toEqual(expected.map((token) => Buffer.byteLength(token)));
    expect(firstPlaces([...hashes.subarray(0, count)])).toEqual(firstPlaces(expected));
  });
});

test('words have the same hash just when they are the same, whatever their case', () => {
  check(anyText, (text) => {
    const twice = `${text} ${text.toUpperCase()}`;
    expect(firstPlaces(wordsOf(twice))).toEqual(firstPlaces(plain.wordsOf(twice)));
  });
});

test('words are counted', () => {
  expect(tokensIn('One, two: 語!').count).toBe(3);
});

test('texts are compared without their white space', () => {
  const text = textOf('a', 'b', ...SPACES);
  check(text, text, (one, other) => {
    expect(differsOnlyInSpaces(one, other)).toBe(one.replace(/\s/g, '') === other.replace(/\s/g, ''));
  });
});
