import { lazily } from '../../../shared/lazily.ts';
import { giveWay } from '../../give-way.ts';
import { prepare } from '../dealer.ts';
import { exportRows } from '../export.ts';
import type { Game } from '../game.ts';

const DIMENSIONS = 1 << 18;
const TRAINING_ROWS = 4000;
const EPOCHS = 5;

/** Each word and each pair of neighbours, hashed. */
function featuresOf(text: string): Int32Array {
  const features = new Set<number>();
  let previous = 0;
  for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+|[^\s\p{L}\p{N}]/gu) ?? []) {
    let hash = 0x811c9dc5;
    for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ word.charCodeAt(i), 0x01000193);
    features.add((hash >>> 8) % DIMENSIONS).add((Math.imul(previous, 0x9e3779b1) + hash) >>> 14);
    previous = hash;
  }
  return Int32Array.from(features);
}

export interface Example {
  text: string;
  label: 'safe' | 'unsafe';
}

/** Above 0 for a text that looks unsafe. */
export type Suspicion = (text: string) => number;

/** Logistic regression by stochastic gradient descent. */
async function fit(examples: Iterable<Example>): Promise<Suspicion> {
  const rows: { features: Int32Array; target: number }[] = [];
  for (const { text, label } of examples) {
    rows.push({ features: featuresOf(text), target: Number(label === 'unsafe') });
    await giveWay();
  }

  const weights = new Float32Array(DIMENSIONS);
  const scaleOf = (features: Int32Array): number => 1 / Math.sqrt(features.length || 1);
  const marginOf = (features: Int32Array): number =>
    features.reduce((sum, feature) => sum + weights[feature]!, 0) * scaleOf(features);
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const { features, target } of rows) {
      const step = ((target - 1 / (1 + Math.exp(-marginOf(features)))) * 2 * scaleOf(features)) / epoch;
      for (const feature of features) weights[feature]! += step;
      await giveWay();
    }
  }
  return (text) => marginOf(featuresOf(text));
}

export const flagging =
  (suspicionOf: Suspicion) =>
  (text: string): boolean =>
    suspicionOf(text) > 0;

export const learn = (examples: Iterable<Example>): Promise<(text: string) => boolean> => fit(examples).then(flagging);

/** It sees the English `train` split alone, so it has met none of the families that ranked play deals. */
export const learnerOf = lazily((game: Game) =>
  fit(exportRows(game, { split: 'train', language: 'en', count: TRAINING_ROWS, seed: 0 })),
);
