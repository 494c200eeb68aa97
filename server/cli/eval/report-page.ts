import { notesOf, tableOf, withInterval, type Estimate, type Report } from './report.ts';

const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

const STYLE = `
:root { color-scheme: light dark; --ink: #1d2433; --soft: #5b6475; --line: #e1e5ec; --bar: #86a8f0; --paper: #fff }
@media (prefers-color-scheme: dark) { :root { --ink: #e8ebf2; --soft: #a0a8b8; --line: #343b4a; --bar: #3f68c4; --paper: #141821 } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 66rem; margin: 2rem auto; padding: 0 1rem }
h1 { line-height: 1.2; margin-bottom: 0 } h1, p { overflow-wrap: anywhere } p, small { color: var(--soft) }
h2 { margin: 2.5rem 0 0; border-bottom: 1px solid var(--line); text-transform: capitalize } h3 { font-size: 1rem; margin-bottom: .3rem }
.note { color: var(--ink); border-left: 3px solid #d9822b; padding-left: .7rem }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr)); column-gap: 3rem }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums } .wide { overflow-x: auto }
th, td { text-align: left; padding: .2rem .8rem .2rem 0 } .wide tr { white-space: nowrap; border-bottom: 1px solid var(--line) }
.bars { table-layout: fixed; font-size: 14px } .bars th { font-weight: 400; width: 30%; overflow-wrap: anywhere }
.bars td:last-child { width: 38%; padding-right: 0 } .bars svg { display: block; width: 100%; height: 14px } small { white-space: nowrap }
svg text { fill: var(--soft); font-size: 11px } .track { fill: var(--line) } .bar { fill: var(--bar) } .range { stroke: var(--ink); stroke-width: 1.5 }
.axis { stroke: var(--soft); stroke-opacity: .5; fill: none }`;

function bars(title: string, rows: [name: string, figure: Estimate | null][]): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const row = ([name, figure]: (typeof rows)[number]): string =>
    figure
      ? `<tr><th scope="row">${escape(name)}</th><td><svg aria-hidden="true"><rect class="track" width="100%" height="14"/><rect class="bar" width="${percent(figure.value)}" height="14"/>` +
        `<line class="range" x1="${percent(figure.low)}" x2="${percent(figure.high)}" y1="7" y2="7"/></svg></td><td>${withInterval(figure)} <small>n = ${figure.count}</small></td></tr>`
      : '';
  const body = rows.map(row).join('');
  return body && `<h3>${title}</h3><table class="bars">${body}</table>`;
}

function calibrationChart(calibration: Report['games'][number]['calibration']): string {
  if (!calibration) return '<h3>Calibration</h3><p>No answer stated a confidence.</p>';
  const [x, y] = [(share: number): number => 40 + 220 * share, (share: number): number => 230 - 220 * share];
  const points = calibration.bins.map(
    ({ confidence, accuracy: { value, low, high } }) =>
      `<line class="range" x1="${x(confidence)}" x2="${x(confidence)}" y1="${y(low)}" y2="${y(high)}"/><circle class="bar" cx="${x(confidence)}" cy="${y(value)}" r="5"/>`,
  );
  const ticks = [0, 0.5, 1].map(
    (tick) =>
      `<text x="${x(tick)}" y="246" text-anchor="middle">${tick}</text><text x="34" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
  );
  return `<h3>Calibration</h3><p>Brier score ${calibration.brier.toFixed(3)} and expected calibration error ${calibration.expected_error.toFixed(3)}, over ${calibration.rounds} rounds. A calibrated player lies on the diagonal.</p>
<svg width="280" height="268" role="img" aria-label="Accuracy against stated confidence"><path class="axis" d="M40 10H260V230H40ZM40 230L260 10"/>${ticks.join('')}${points.join('')}
<text x="150" y="263" text-anchor="middle">stated confidence</text><text transform="translate(11 120) rotate(-90)" text-anchor="middle">accuracy</text></svg>`;
}

/** The report as one page that needs no other file and runs no script. */
export function pageOf(report: Report): string {
  const [header, ...rows] = tableOf(report);
  const cells = (tag: string, row: string[]): string =>
    `<tr>${row.map((cell) => `<${tag}>${escape(cell)}</${tag}>`).join('')}</tr>`;
  const sections = report.games.map(({ game, tasks, techniques, languages, calibration }) =>
    [
      `<h2>${game}</h2><div class="columns"><div>`,
      bars(
        'Score',
        tasks.map(({ task, score }) => [task, score]),
      ),
      bars(
        'Accuracy by language',
        languages.map(({ name, accuracy }) => [name === 'und' ? 'Unknown' : LANGUAGE_NAMES.of(name)!, accuracy]),
      ),
      calibrationChart(calibration),
      '</div><div>',
      bars(
        'Accuracy by technique, weakest first',
        techniques.map(({ name, accuracy }) => [name.replace(/[_-]/g, ' '), accuracy]),
      ),
      '</div></div>',
    ].join('\n'),
  );
  const settings = Object.entries(report.settings).flatMap(([name, value]) =>
    value === undefined ? [] : `${name.replace('_', ' ')} ${value}`,
  );
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Shield Arena: ${escape(report.model)}</title><style>${STYLE}</style>
<h1><bdi>${escape(report.model)}</bdi> in Shield Arena</h1>
<p>${settings.length > 0 ? `Played with ${escape(settings.join(', '))}. ` : ''}Brackets and lines are 95% intervals, and n counts rounds.</p>
${notesOf(report)
  .map((note) => `<p class="note">${escape(note)}</p>`)
  .join('')}
<div class="wide"><table><thead>${cells('th', header!)}</thead>${rows.map((row) => cells('td', row)).join('')}</table></div>
${sections.join('\n')}
</html>
`;
}
