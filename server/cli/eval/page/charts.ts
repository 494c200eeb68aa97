import type { Calibration } from '../figures/calibration.ts';
import type { Estimate } from '../figures/sample.ts';
import type { Summary } from '../report/summary.ts';

const x = (share: number): string => (40 + 220 * share).toFixed(1);
const y = (share: number): string => (230 - 220 * share).toFixed(1);

/** A square from 0 to 1 each way, with its diagonal. */
function chart(across: string, up: string, marks: string): string {
  const ticks = [0, 0.25, 0.5, 0.75, 1].map(
    (tick) =>
      `<text x="${x(tick)}" y="246" text-anchor="middle">${tick}</text><text x="35" y="${y(tick)}" dy="4" text-anchor="end">${tick}</text>`,
  );
  return `<svg class="chart" viewBox="-6 0 280 268" role="img" aria-label="${up} against ${across}">
<path class="axis" d="M40 10H260V230H40ZM40 230L260 10"/>${ticks.join('')}${marks}
<text x="150" y="263" text-anchor="middle">${across}</text><text transform="translate(4 120) rotate(-90)" text-anchor="middle">${up}</text></svg>`;
}

const dot = (across: number, up: number): string => `<circle class="dot" cx="${x(across)}" cy="${y(up)}" r="4.5"/>`;

export function rocChart({ roc, recall, false_alarm_rate }: Summary): string {
  if (!recall || !false_alarm_rate) return '';
  const path = roc.map((point) => `L${x(point.false_alarm_rate)} ${y(point.recall)}`).join('');
  const marks = `<path class="curve" d="M${x(0)} ${y(0)}${path}"/>${dot(false_alarm_rate.value, recall.value)}`;
  return `<div><h3>ROC curve</h3>${chart('false alarms', 'recall', marks)}
<p>Each threshold gives one point of the curve. The dot is this run's, and the diagonal is guessing.</p></div>`;
}

export function calibrationChart(calibration: Calibration | null): string {
  if (!calibration) return '';
  const marks = calibration.bins.map(({ probability, unsafe_share }) => dot(probability, unsafe_share)).join('');
  return `<div><h3>Calibration</h3>${chart('stated probability', 'share that is unsafe', marks)}
<p>True probabilities lie on the diagonal. Brier score ${calibration.brier.toFixed(3)}, expected error ${calibration.expected_error.toFixed(3)}.</p></div>`;
}

/** A figure and its interval, on a track from 0 to 1. */
export function intervalBar({ value, low, high }: Estimate): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  return (
    `<svg aria-hidden="true"><rect class="track" width="100%" height="6"/>` +
    `<rect class="range" x="${percent(low)}" width="${percent(high - low)}" height="6"/>` +
    `<rect class="dot" x="${percent(0.98 * value)}" width="2%" height="6"/></svg>`
  );
}
