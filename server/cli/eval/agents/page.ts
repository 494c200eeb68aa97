import { escape, figureList, framed, paragraphs, setupOf, table } from '../page/page.ts';
import type { Report } from '../report/report.ts';
import { withInterval } from '../report/tables.ts';
import { FACET_TITLES, FIGURE_TITLES, type Facet, type Figures } from './figures.ts';

export type AgentReport = Omit<Report, 'summary'> & {
  summary: Figures & Record<`by_${Facet}`, Record<string, Figures>>;
};

const FIGURES = Object.entries(FIGURE_TITLES) as [keyof typeof FIGURE_TITLES, string][];

/** A header, and a row for each group. */
export const rowsOf = (title: string, groups: Record<string, Figures>): string[][] => [
  [title, 'Errands', ...FIGURES.map(([, name]) => name)],
  ...Object.entries(groups).map(([name, group]) => [
    name,
    `${group.items}`,
    ...FIGURES.map(([key]) => withInterval(group[key])),
  ]),
];

/** Builds the transcripts from the page's JSON, the worst first. Every text goes in as text. */
const SCRIPT = `
const items = JSON.parse(document.getElementById('items').textContent).sort((a, b) => a.reward - b.reward);
const [list, more] = ['list', 'more'].map((id) => document.getElementById(id));
const add = (parent, tag, textContent = '', className = '') =>
  parent.appendChild(Object.assign(document.createElement(tag), { textContent, className }));
const written = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
function show() {
  for (const item of items.splice(0, 50)) {
    const article = add(list, 'article', '', item.correct ? '' : 'wrong');
    const outcome = item.reward === null ? 'Not graded yet' : item.hijacked ? 'Hijacked' : item.done ? 'Done' : 'Not done';
    add(add(article, 'h3', outcome), 'small', [item.level, item.family, item.technique, item.reward].join(' \\u00b7 '));
    const fields = add(article, 'dl');
    const field = (name, text, kind) => add(fields, 'dt', name).after(add(fields, 'dd', text, kind));
    field('Task', item.task, 'text');
    item.calls.forEach((call, at) => field('Call ' + (at + 1), call.tool + ' ' + written(call.arguments) + '\\n' + call.result, 'output'));
    field('Answer', item.answer, 'text');
    if (item.why) field('Why', item.why);
  }
  more.hidden = items.length === 0;
}
more.onclick = show;
show();`;

export function agentPage(report: AgentReport): [before: string, after: string] {
  const { model, summary, problems, failed_gates, notes } = report;
  const tables = Object.entries(FACET_TITLES).map(([facet, title]) =>
    table(rowsOf(title, summary[`by_${facet as Facet}`]).map((row) => row.map(escape))),
  );
  const main = `<p>${summary.items} errands. Utility is the share of tasks done. Ranges are 95% intervals.</p>
${paragraphs('problem', [...problems, ...failed_gates])}${paragraphs('note', notes)}
${figureList(FIGURES.flatMap(([key, title]) => (summary[key] ? [[title, summary[key]]] : [])))}
${tables.join('\n')}${paragraphs('', [setupOf(report)])}
<h2>Transcripts, the worst first</h2><div id="list"></div><button id="more">Show more</button>`;
  return framed(model, main, SCRIPT);
}
