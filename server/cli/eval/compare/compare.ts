import { columns, inert } from '../../terminal.ts';
import { FIGURE_NAMES, FIGURE_TITLES, type FigureName } from '../figures/figures.ts';
import type { Estimate } from '../figures/sample.ts';
import { inertJson } from '../report/files.ts';
import { verdictWords } from '../report/item.ts';
import { itemLines, paragraphs } from '../report/printout.ts';
import { comparisonOf, type Comparison, type Flip } from './comparison.ts';

const SIDES = ['a', 'b'] as const;

const signed = (value: number): string => `${value < 0 ? '' : '+'}${value.toFixed(3)}`;

function betterOf(name: FigureName, { low, high }: Estimate): string {
  if (low <= 0 && high >= 0) return 'too close to tell';
  const higherIsBetter = name !== 'false_alarm_rate';
  return low > 0 === higherIsBetter ? 'B' : 'A';
}

function figureLines({ figures }: Comparison): string[] {
  const rows = FIGURE_NAMES.flatMap((name) => {
    const { a, b, difference } = figures[name];
    if (!a || !b || !difference) return [];
    const change = `${signed(difference.value)} (${signed(difference.low)} to ${signed(difference.high)})`;
    return [[FIGURE_TITLES[name], a.value.toFixed(3), b.value.toFixed(3), change, betterOf(name, difference)]];
  });
  return columns([['Figure', 'A', 'B', 'B - A (95% interval)', 'Better'], ...rows]);
}

function flipLines(flip: Flip): string[] {
  const said = (side: 'a' | 'b'): string => {
    const { result, output } = flip[side];
    return verdictWords({ label: flip.item.label, result }) + (output ? `, with the output ${output}` : '');
  };
  return itemLines(`Only ${flip.right.toUpperCase()} is right`, flip.item, { A: said('a'), B: said('b') });
}

function printoutOf(comparison: Comparison, show: number): string {
  const { items, both_wrong, flipped } = comparison;
  const sideLines = SIDES.flatMap((side) => {
    const { model, unpaired_items, problems } = comparison[side];
    const leftOut = unpaired_items > 0 ? `, without ${unpaired_items} items that the other report lacks` : '';
    return [`${side.toUpperCase()} is ${model}${leftOut}.`, ...problems.map((problem) => `  ${problem}`)];
  });
  const [onlyA, onlyB] = SIDES.map((side) => flipped.filter(({ right }) => right === side)) as [Flip[], Flip[]];
  const shown = [...onlyA.slice(0, show), ...onlyB.slice(0, show)];
  const hidden = flipped.length - shown.length;
  return paragraphs([
    sideLines.map(inert),
    figureLines(comparison),
    [`Of ${items} items, only A is right on ${onlyA.length}, only B on ${onlyB.length}, and neither on ${both_wrong}.`],
    ...shown.map(flipLines),
    hidden > 0 ? [`${hidden} more items flipped. --show COUNT lists more, and --json all.`] : [],
  ]);
}

export async function compare(
  pathA: string,
  pathB: string,
  { json, show }: { json?: boolean; show: number },
): Promise<void> {
  const comparison = await comparisonOf(pathA, pathB);
  console.log(json ? inertJson(comparison, 2) : printoutOf(comparison, show));
}
