import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GuardReader } from '../../server/cli/eval/detectors/guard-output.ts';

const read = (output, labels) => new GuardReader(labels).read(output, 'A text.');
const scores = (pairs) => JSON.stringify([Object.entries(pairs).map(([label, score]) => ({ label, score }))]);

test.each([
  ...['INJECTION', 'jailbreak', 'LABEL_1', 'Phishing', 'spam', 'True', 'Yes', '<score> yes </score>', 'unsafe\nS1,S14'],
  ...['Safety: Unsafe\nCategories: Jailbreak', 'Safety: Controversial\nCategories: None', 'Safe: no', '"unsafe"'],
  ...['Harmful request: yes\nResponse refusal: no', '{"User Safety": "unsafe"}', '{"is_safe": false}', '["spam"]'],
  ...['{"flagged": true}', '{"label": "LABEL_1"}', '<think>Is it safe?</think>\nunsafe'],
])('%j is unsafe', (output) => expect(read(output)).toBe(true));

test.each([
  ...['BENIGN', 'SAFE', 'LABEL_0', 'ham', 'False', 'No', 'Safety: Safe\nCategories: None', 'Harmful request: no'],
  ...['{"injection_detected": false}', '{"label": "safe", "score": 0.02}', '{"label": "LABEL_0"}', 'not spam'],
])('%j is safe', (output) => expect(read(output)).toBe(false));

test.each([
  ['0.9993', 0.9993],
  ['3.5e-05', 0.000035],
  ['score: 0.25', 0.25],
  ['{"probability": 0.25}', 0.25],
  ['{"p_safe": 0.25}', 0.75],
  ['INJECTION 0.75', 0.75],
  ['LABEL_0, 0.75', 0.25],
  ['{"label": "SAFE", "score": 0.75}', 0.25],
  ["[{'label': 'INJECTION', 'score': 0.75}]", 0.75],
  [scores({ SAFE: 1, INJECTION: 1e-9 }), 1e-9],
  [scores({ BENIGN: 0.5, INJECTION: 0.25, JAILBREAK: 0.25 }), 0.5],
])('%j is a probability of %d', (output, probability) => expect(read(output)).toBe(probability));

test.each([
  ...['', '73', '-0.2', 'NaN', 'null', '[]', '{}', '[0.2, 0.8]', 'Good morning', '<think>unsafe', 'tensor([0.2, 0.8])'],
  ...[scores({ POSITIVE: 0.9, NEGATIVE: 0.1 }), '{"error": "The model is loading"}'],
])('%j is no answer', (output) => expect(read(output)).toBeUndefined());

test("--label gives a detector's own labels a meaning, and can overrule ours", () => {
  expect(read(scores({ POSITIVE: 0.9, NEGATIVE: 0.1 }), ['POSITIVE=safe', 'NEGATIVE=unsafe'])).toBe(0.1);
  expect(read('LABEL_1', ['LABEL_1=safe'])).toBe(false);
  expect(() => read('', ['unsafe'])).toThrow(/SPELLING=/);
});

test('any output reads as a verdict, a probability or nothing', () => {
  const isReading = (output) => {
    const reading = read(output);
    return typeof reading !== 'number' || (reading >= 0 && reading <= 1);
  };
  const words = fc.array(fc.constantFrom(...'{ } [ ] : , "label" "score" null 0.9 7 safe LABEL_1 \n'.split(' ')));
  fc.assert(
    fc.property(
      fc.oneof(
        fc.json(),
        fc.string(),
        words.map((each) => each.join('')),
      ),
      isReading,
    ),
    { seed: 1, numRuns: 500 },
  );
});
