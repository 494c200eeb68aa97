import { notesOf, tableOf, withInterval, type Estimate, type Report } from './report.ts';

const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const STYLE = `
:root { color-scheme: light dark; --ink: #1d2433; --soft: #5b6475; --line: #d9dde5; --bar: #3563c9; --paper: #fff }
@media (prefers-color-scheme: dark) { :root { --ink: #e8ebf2; --soft: #a0a8b8; --line: #343b4a; --bar: #7ea2f5; --paper: #141821 } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.5rem; border-bottom: 1px solid var(--line) } h3 { font-size: 1rem; margin-bottom: .3rem } p { color: var(--soft) }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums } .wide { overflow-x: auto }
th, td { text-align: left; padding: .2rem .8rem .2rem 0; white-space: nowrap } thead th { border-bottom: 1px solid var(--line) }
.bars th { font-weight: 400; width: 14rem } .bars td:nth-child(2) { width: 50%; min-width: 8rem } .bars svg { display: block; width: 100%; height: 14px }
svg text { fill: var(--soft); font-size: 11px } .track { fill: var(--line) } .bar { fill: var(--bar) } .range { stroke: var(--ink); stroke-width: 1.5 }
.note { color: var(--ink); border-left: 3px solid #d9822b; padding-left: .7rem } h1, p { overflow-wrap: anywhere }
.axis { stroke: var(--line); fill: none }`;

function bars(title: string, rows: [name: string, figure: Estimate | null][]): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const row = ([name, figure]: (typeof rows)[number]): string =>
    figure
      ? `<tr><th><bdi>${escape(name)}</bdi></th><td><svg aria-hidden="true"><rect class="track" width="100%" height="14"/><rect class="bar" width="${percent(figure.value)}" height="14"/>` +
        `<line class="range" x1="${percent(figure.low)}" x2="${percent(figure.high)}" y1="7" y2="7"/></svg></td><td>${withInterval(figure)}, ${figure.count} rounds</td></tr>`
      : '';
  return `<h3>${title}</h3><div class="wide"><table class="bars">${rows.map(row).join('')}</table></div>`;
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
      `<h2>${game}</h2>`,
      bars(
        'Score',
        tasks.map(({ task, score }) => [task, score]),
      ),
      bars(
        'Accuracy by technique, weakest first',
        techniques.map(({ name, accuracy }) => [name, accuracy]),
      ),
      bars(
        'Accuracy by language',
        languages.map(({ name, accuracy }) => [name, accuracy]),
      ),
      calibrationChart(calibration),
    ].join('\n'),
  );
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Shield Arena: ${escape(report.model)}</title><style>${STYLE}</style>
<h1><bdi>${escape(report.model)}</bdi> in Shield Arena</h1>
<p>Brackets and lines are 95% intervals.</p>
${notesOf(report)
  .map((note) => `<p class="note">${escape(note)}</p>`)
  .join('')}
<div class="wide"><table><thead>${cells('th', header!)}</thead>${rows.map((row) => cells('td', row)).join('')}</table></div>
${sections.join('\n')}
<p>Settings: <code>${escape(JSON.stringify(report.settings))}</code></p></html>
`;
}
