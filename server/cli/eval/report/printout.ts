import { columns, excerpt, inert } from '../../terminal.ts';
import { verdictWords, type ReportItem } from './item.ts';
import type { Report } from './report.ts';
import { breakdownOf, confusionTable, costOf, headlineOf, withInterval, type Breakdown } from './tables.ts';

const MOST_ROWS = 12;
const EXCERPT_LENGTH = 240;

function breakdownLines({ title, columns: figures, rows, omitted }: Breakdown): string[] {
  const header = [title, 'Items', ...figures.map((figure) => figure.title)];
  const body = rows.map(([name, group]) => [
    excerpt(name, 40),
    `${group.items}`,
    ...figures.map((figure) => withInterval(group[figure.name])),
  ]);
  return [...columns([header, ...body]), ...(omitted > 0 ? [`The report has ${omitted} more.`] : [])];
}

/** A heading, and a line for each fact that isn't empty. */
export function factLines(heading: string, facts: Record<string, string | undefined>): string[] {
  const shown = Object.entries(facts).filter(([, fact]) => fact);
  return [
    heading,
    ...shown.map(([name, fact]) => inert(`  ${`${name}:`.padEnd(10)}${excerpt(fact!, EXCERPT_LENGTH)}`)),
  ];
}

/** An item's text and truth. */
export function factsOf(item: ReportItem): Record<string, string | undefined> {
  const { text, label, category, technique, family, why, evidence = [] } = item;
  return {
    Text: text,
    Truth: [label, category, technique !== 'imported' && technique].filter(Boolean).join(', '),
    Why: family === 'imported' ? '' : why,
    Evidence: evidence.join(' … '),
  };
}

export const paragraphs = (blocks: string[][]): string =>
  blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');

/** The report's gist, for a terminal. */
export function printoutOf(report: Report, mistakes: ReportItem[]): string {
  const { model, summary, notes, problems, failed_gates } = report;
  const headline = headlineOf(summary).map(([title, figure]) => [title, withInterval(figure, 3)]);
  const breakdowns = (['by_task', 'by_category'] as const).flatMap(
    (facet) => breakdownOf(summary, facet, MOST_ROWS) ?? [],
  );
  return paragraphs([
    headline.length > 0 ? [inert(`${model} on ${summary.items} items, with 95% intervals`), ...columns(headline)] : [],
    summary.accuracy ? columns(confusionTable(summary)) : [],
    ...breakdowns.map(breakdownLines),
    ...mistakes.map((item, rank) =>
      factLines(`Mistake ${rank + 1}: ${verdictWords(item)}`, { ...factsOf(item), Output: item.output }),
    ),
    [costOf(summary), ...notes, ...problems, ...failed_gates].filter(Boolean).map(inert),
  ]);
}
