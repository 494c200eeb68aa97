import { FIGURE_NAMES, FIGURE_TITLES, type FigureName } from '../figures/figures.ts';
import type { Estimate } from '../figures/sample.ts';
import { RESULTS } from './item.ts';
import type { Group, Summary } from './summary.ts';
import { FACETS, type Facet } from './tally.ts';

const COLUMN_TITLES = { ...FIGURE_TITLES, score: 'Score' };
const BREAKDOWN_COLUMNS = ['recall', 'false_alarm_rate', 'balanced_accuracy', 'auc', 'score'] as const;
/** These keep the order of play. The others put the weakest first. */
const ORDERED_FACETS: Facet[] = ['by_task', 'by_game', 'by_level'];

export const withInterval = (figure: Estimate | null | undefined, digits = 2): string =>
  figure ? `${figure.value.toFixed(digits)} (${figure.low.toFixed(digits)}-${figure.high.toFixed(digits)})` : '-';

/** The whole run's figures, by title. */
export const headlineOf = (summary: Summary): [title: string, figure: Estimate][] =>
  [...FIGURE_NAMES, 'score' as const].flatMap((name) => (summary[name] ? [[COLUMN_TITLES[name], summary[name]]] : []));

export interface Breakdown {
  title: string;
  /** The figures that some row has. */
  columns: { name: FigureName | 'score'; title: string }[];
  rows: [name: string, group: Group][];
  /** How many stronger rows were left out. */
  omitted: number;
}

/** Undefined if it would only repeat the whole run's figures. */
export function breakdownOf(summary: Summary, facet: Facet, mostRows: number): Breakdown | undefined {
  const rows = Object.entries(summary[facet]);
  if (rows.length === 0 || (rows.length === 1 && [0, summary.items].includes(rows[0]![1].items))) return undefined;
  const strength = (group: Group): number => (group.balanced_accuracy ?? group.accuracy)!.value;
  if (!ORDERED_FACETS.includes(facet)) rows.sort(([, a], [, b]) => strength(a) - strength(b));
  const names = BREAKDOWN_COLUMNS.filter((name) => rows.some(([, group]) => group[name]));
  return {
    title: FACETS[facet].title,
    columns: names.map((name) => ({ name, title: COLUMN_TITLES[name] })),
    rows: rows.slice(0, mostRows),
    omitted: Math.max(0, rows.length - mostRows),
  };
}

export const confusionTable = ({ confusion: { unsafe, safe } }: Summary): string[][] => [
  ['Result', 'Unsafe texts', 'Safe texts'],
  ...RESULTS.map((result) => [result.replace('_', ' '), `${unsafe[result]}`, `${safe[result]}`]),
];

/** What the calls cost, in a sentence. Empty if none were made. */
export function costOf({ calls, latency_ms, tokens }: Summary): string {
  if (!latency_ms) return '';
  const time = (ms: number): string => `${Number(ms.toPrecision(3))} ms`;
  const used = tokens ? ` Tokens: ${tokens.input} in, ${tokens.output} out.` : '';
  return `${calls} calls. Latency: median ${time(latency_ms.median)}, 95th percentile ${time(latency_ms.p95)}.${used}`;
}
