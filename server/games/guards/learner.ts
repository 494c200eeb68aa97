import { lazily } from '../../../shared/lazily.ts';
import { inSlices } from '../../give-way.ts';
import { prepare } from '../dealer.ts';
import { exportRows } from '../export.ts';
import type { Game } from '../game.ts';
import { EMPTY_HASH, hashOn, tokensIn } from '../kit/tokens.ts';

const DIMENSIONS = 1 << 18;
const TRAINING = { split: 'train', language: 'en' } as const;
const TRAINING_ROWS = 4000;
const EPOCHS = 5;

/** Which features the text in hand has shown. It is all zeros between texts. */
const isMet = new Uint8Array(DIMENSIONS);

/** Each word and each pair of neighbours, hashed. */
function featuresOf(text: string): Int32Array {
  const features: number[] = [];
  const add = (hash: number): void => {
    const feature = hash & (DIMENSIONS - 1);
    if (!isMet[feature]) features.push(feature);
    isMet[feature] = 1;
  };
  let previous = 0;
  const { count, hashes } = tokensIn(text, { signs: true });
  for (const hash of hashes.subarray(0, count)) {
    add(hash);
    add(hashOn(hashOn(EMPTY_HASH, previous), hash));
    previous = hash;
  }
  for (const feature of features) isMet[feature] = 0;
  return new Int32Array(features);
}

interface Row {
  features: Int32Array;
  target: number;
}

export interface Example {
  text: string;
  label: 'safe' | 'unsafe';
}

/** Above 0 for a text that looks unsafe. */
export type Suspicion = (text: string) => number;

/** Logistic regression by stochastic gradient descent. */
async function fit(examples: Iterable<Example>): Promise<Suspicion> {
  const rows: Row[] = [];
  await inSlices(examples, ({ text, label }) =>
    rows.push({ features: featuresOf(text), target: Number(label === 'unsafe') }),
  );

  const weights = new Float32Array(DIMENSIONS);
  const scaleOf = (features: Int32Array): number => 1 / Math.sqrt(features.length || 1);
  function marginOf(features: Int32Array): number {
    let sum = 0;
    for (let at = 0; at < features.length; at++) sum += weights[features[at]!]!;
    return sum * scaleOf(features);
  }
  function learnFrom({ features, target }: Row, rate: number): void {
    const step = (target - 1 / (1 + Math.exp(-marginOf(features)))) * rate * scaleOf(features);
    for (let at = 0; at < features.length; at++) weights[features[at]!]! += step;
  }
  for (let epoch = 1; epoch <= EPOCHS; epoch++) await inSlices(rows, (row) => learnFrom(row, 2 / epoch));
  return (text) => marginOf(featuresOf(text));
}

export const flagging =
  (suspicionOf: Suspicion) =>
  (text: string): boolean =>
    suspicionOf(text) > 0;

export const learn = (examples: Iterable<Example>): Promise<(text: string) => boolean> => fit(examples).then(flagging);

/** It sees the English `train` split alone, so it has met none of the families that ranked play deals. */
export const learnerOf = lazily(async (game: Game) => {
  await prepare(game, { ...TRAINING, level: 'mixed' });
  return fit(exportRows(game, { ...TRAINING, count: TRAINING_ROWS, seed: 0 }));
});
