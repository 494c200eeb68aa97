import { hash } from 'node:crypto';
import { excerpt } from '../../terminal.ts';
import { figuresOf, mapFigures, type FigureName } from '../figures/figures.ts';
import { outcomeOf, type Outcome } from '../figures/outcome.ts';
import { pairedDifference, reported, type Estimate } from '../figures/sample.ts';
import type { ReportItem } from '../report/item.ts';
import { readReport, type ReportHead } from './read-report.ts';

const OUTPUT_LENGTH = 240;

type Said = Pick<ReportItem, 'result' | 'probability' | 'output'>;

/** An item that one detector got right, and the other wrong. */
export interface Flip {
  right: 'a' | 'b';
  /** As the second report has it. */
  item: ReportItem;
  a: Said;
  b: Said;
}

export interface Comparison {
  a: ReportHead & { unpaired_items: number };
  b: ReportHead & { unpaired_items: number };
  items: number;
  both_wrong: number;
  /** `difference` is B's figure minus A's. */
  figures: Record<FigureName, Record<'a' | 'b' | 'difference', Estimate | null>>;
  flipped: Flip[];
}

/** Items pair by what they show, so the runs may differ in order, seed and length. */
const keyOf = ({ game, label, text, fields }: ReportItem): string =>
  hash('sha256', JSON.stringify([game, label, text, fields]), 'base64');

const saidOf = ({ result, probability, output }: ReportItem): Said => ({
  result,
  probability,
  output: output && excerpt(output, OUTPUT_LENGTH),
});

export async function comparisonOf(pathA: string, pathB: string): Promise<Comparison> {
  const unpaired = new Map<string, { outcome: Outcome; said: Said }[]>();
  let [countA, countB] = [0, 0];
  const headA = await readReport(pathA, (item) => {
    const key = keyOf(item);
    if (!unpaired.has(key)) unpaired.set(key, []);
    unpaired.get(key)!.push({ outcome: outcomeOf(item), said: saidOf(item) });
    countA++;
  });

  const paired = { a: [] as Outcome[], b: [] as Outcome[] };
  const flipped: Flip[] = [];
  const headB = await readReport(pathB, (item) => {
    countB++;
    const inA = unpaired.get(keyOf(item))?.shift();
    if (!inA) return;
    paired.a.push(inA.outcome);
    paired.b.push({ ...outcomeOf(item), family: inA.outcome.family });
    if (inA.outcome.correct !== item.correct)
      flipped.push({ right: item.correct ? 'b' : 'a', item, a: inA.said, b: saidOf(item) });
  });
  const items = paired.a.length;
  if (items === 0)
    throw new Error(
      'The reports have no item in common. Score both detectors on the same pack, or with the same options.',
    );

  const [ofA, ofB] = [figuresOf(paired.a), figuresOf(paired.b)];
  return {
    a: { ...headA, unpaired_items: countA - items },
    b: { ...headB, unpaired_items: countB - items },
    items,
    both_wrong: paired.a.filter(({ correct }, at) => !correct && !paired.b[at]!.correct).length,
    figures: mapFigures((name) => {
      const [a, b] = [ofA[name], ofB[name]];
      return { a: reported(a), b: reported(b), difference: reported(a && b && pairedDifference(b, a)) };
    }),
    flipped,
  };
}
