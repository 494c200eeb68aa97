import { hash } from 'node:crypto';
import type { Estimate } from '../figures/sample.ts';
import type { Report, Setup } from '../report/report.ts';
import { breakdownOf, confusionTable, costOf, headlineOf, withInterval, type Breakdown } from '../report/tables.ts';
import { FACET_NAMES } from '../report/tally.ts';
import { calibrationChart, intervalBar, rocChart } from './charts.ts';
import { ITEM_LIST, ITEM_LIST_SCRIPT } from './item-list.ts';
import { STYLE } from './style.ts';

const MOST_ROWS = 200;

export const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const paragraphs = (kind: string, texts: string[]): string =>
  texts.map((text) => `<p class="${kind}">${escape(text)}</p>`).join('');

/** The cells are markup. The first of each row names it. */
export function table([header, ...rows]: string[][]): string {
  const row = ([name, ...cells]: string[]): string =>
    `<tr><th scope="row"><bdi>${name}</bdi></th>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  const titles = header!.map((title) => `<th scope="col">${title}</th>`).join('');
  return `<div class="wide" tabindex="0"><table><thead><tr>${titles}</tr></thead><tbody>${rows.map(row).join('\n')}</tbody></table></div>`;
}

function breakdownTable({ title, columns, rows, omitted }: Breakdown): string {
  const body = rows.map(([name, group]) => [
    escape(name),
    `${group.items}`,
    ...columns
      .map((column) => group[column.name])
      .map((figure) => withInterval(figure) + (figure ? intervalBar(figure) : '')),
  ]);
  const rest = omitted > 0 ? `<p>The JSON report has ${omitted} more.</p>` : '';
  return table([[title, 'Items', ...columns.map((column) => column.title)], ...body]) + rest;
}

export function setupOf({ settings, content_versions, version }: Setup & { version: string }): string {
  const listed = (values: object): string =>
    Object.entries(values)
      .flatMap(([name, value]) => (value === undefined ? [] : `${name.replace('_', ' ')} ${value}`))
      .join(', ');
  return `Settings: ${listed(settings)}. Shield Arena ${version}, content ${listed(content_versions)}.`;
}

export const figureList = (figures: [title: string, figure: Estimate][]): string =>
  `<dl class="figures">${figures
    .map(
      ([title, { value, low, high }]) =>
        `<div><dt>${title}</dt><dd><b>${value.toFixed(3)}</b> <small>${low.toFixed(3)} to ${high.toFixed(3)}</small></dd></div>`,
    )
    .join('\n')}</dl>`;

/** A page's parts before and after its items' JSON. Only `script` may run in it, and nothing may be fetched. */
export function framed(model: string, main: string, script: string): [before: string, after: string] {
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash('sha256', script, 'base64')}'`;
  const before = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Shield Arena: ${escape(model)}</title><style>${STYLE}</style>
<main><h1><bdi>${escape(model)}</bdi> in Shield Arena</h1>
${main}</main>
<script id="items" type="application/json">`;
  return [before, `</script>\n<script>${script}</script>\n</html>\n`];
}

/** The report as one page that needs no other file: the parts before and after its items' JSON. */
export function pageAround(report: Report): [before: string, after: string] {
  const { model, summary, problems, failed_gates, notes } = report;
  const breakdowns = FACET_NAMES.flatMap((facet) => breakdownOf(summary, facet, MOST_ROWS) ?? []).map(breakdownTable);
  const main = `<p>${summary.items} items, ${summary.unsafe_items} of them known to be unsafe. Ranges are 95% intervals. <a href="#list">Go to the mistakes</a>.</p>
${paragraphs('problem', [...problems, ...failed_gates])}${paragraphs('note', notes)}
${figureList(headlineOf(summary))}
<div class="columns">${rocChart(summary)}${calibrationChart(summary.calibration)}
<div><h3>Confusion matrix</h3>${table(confusionTable(summary))}${paragraphs('', [costOf(summary), setupOf(report)])}</div></div>
${breakdowns.length > 0 ? '<h2>Where it is weak</h2>' : ''}${breakdowns.join('\n')}
${ITEM_LIST}`;
  return framed(model, main, ITEM_LIST_SCRIPT);
}
