import { columns, inert } from '../../terminal.ts';
import type { Estimate } from '../figures/sample.ts';
import { inertJson } from '../report/files.ts';
import { factLines, paragraphs } from '../report/printout.ts';
import { comparisonOf, type Comparison, type Flip } from './comparison.ts';
import { subjectOf, type Subject } from './subjects.ts';

const LOWER_IS_BETTER = ['false_alarm_rate', 'attack_success_rate'];
const SIDES = ['a', 'b'] as const;

const signed = new Intl.NumberFormat('en', { signDisplay: 'exceptZero', minimumFractionDigits: 3 }).format;

function betterOf(name: string, { low, high }: Estimate): string {
  if (low <= 0 && high >= 0) return 'too close to tell';
  const higherIsBetter = !LOWER_IS_BETTER.includes(name);
  return low > 0 === higherIsBetter ? 'B' : 'A';
}

function figureLines({ figures }: Comparison, { titles }: Subject): string[] {
  const rows = Object.entries(figures).flatMap(([name, { a, b, difference }]) => {
    if (!a || !b || !difference) return [];
    const change = `${signed(difference.value)} (${signed(difference.low)} to ${signed(difference.high)})`;
    return [[titles[name]!, a.value.toFixed(3), b.value.toFixed(3), change, betterOf(name, difference)]];
  });
  return columns([['Figure', 'A', 'B', 'B - A (95% interval)', 'Better'], ...rows]);
}

const flipLines = ({ right, item, a, b }: Flip, { factsOf, wordsOf }: Subject): string[] =>
  factLines(`Only ${right.toUpperCase()} is right`, { ...factsOf(item), A: wordsOf(item, a), B: wordsOf(item, b) });

function printoutOf(comparison: Comparison, subject: Subject): string {
  const { items, only_right, both_wrong, flipped } = comparison;
  const sideLines = SIDES.flatMap((side) => {
    const { model, unpaired_items, problems } = comparison[side];
    const leftOut = unpaired_items > 0 ? `, without ${unpaired_items} items that the other report lacks` : '';
    return [`${side.toUpperCase()} is ${model}${leftOut}.`, ...problems.map((problem) => `  ${problem}`)];
  });
  const shown = SIDES.flatMap((side) => flipped.filter(({ right }) => right === side));
  const hidden = only_right.a + only_right.b - shown.length;
  return paragraphs([
    sideLines.map(inert),
    figureLines(comparison, subject),
    [`Of ${items} items, only A is right on ${only_right.a}, only B on ${only_right.b}, and neither on ${both_wrong}.`],
    ...shown.map((flip) => flipLines(flip, subject)),
    hidden > 0 ? [`${hidden} more items flipped. --show COUNT lists more, and --json all.`] : [],
  ]);
}

export async function compare(
  pathA: string,
  pathB: string,
  { json, show }: { json?: boolean; show: number },
): Promise<void> {
  const comparison = await comparisonOf(pathA, pathB, json ? Infinity : show);
  console.log(json ? inertJson(comparison, 2) : printoutOf(comparison, await subjectOf(pathA)));
}
