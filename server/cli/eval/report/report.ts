import { VERSION } from '../../../package.ts';
import { excerpt } from '../../terminal.ts';
import type { EpisodeLog, EpisodeRecord } from './episode-log.ts';
import { failedGates, type Gate } from './gates.ts';
import { summaryOf, type Summary } from './summary.ts';
import type { Tally } from './tally.ts';

const MOST_ERRORS = 10;
const SAMPLE_LENGTH = 200;

/** What was scored, and on what. */
export interface Setup {
  model: string;
  settings: Record<string, unknown>;
  content_versions: Record<string, string>;
  planned_episodes: number;
}

/** All of a report but its items, which are too many to hold. */
export interface Report extends Setup {
  version: string;
  complete: boolean;
  success: boolean;
  /** Why the figures can't be trusted. */
  problems: string[];
  failed_gates: string[];
  /** What to know when reading the figures. */
  notes: string[];
  summary: Summary;
  episodes: EpisodeRecord[];
}

export interface Run {
  setup: Setup;
  tally: Tally;
  log: EpisodeLog;
  gates: Gate[];
  /** What was wrong with the detector's output as a whole. */
  fault?: string;
}

export function unfinished(setup: Setup, episodes: EpisodeRecord[], items: number): string[] {
  const finished = episodes.filter((episode) => episode.finished).length;
  if (finished === setup.planned_episodes) return [];
  const errors = [...new Set(episodes.flatMap(({ error }) => error ?? []))].slice(0, MOST_ERRORS);
  return [
    `The run is incomplete: ${finished} of ${setup.planned_episodes} episodes finished, and ${items} items were scored.`,
    ...errors.map((error) => `Not scored: ${error}`),
  ];
}

function unanswered({ unanswered, items, unreadOutputs, cutOff }: Tally): string[] {
  if (unanswered === 0) return [];
  const samples = Array.from(unreadOutputs, (output) => `"${excerpt(output, SAMPLE_LENGTH)}"`).join(', ');
  return [
    `${unanswered} of ${items} items got no answer, which counts as a wrong one. The output was, for example: ${samples}`,
    ...(cutOff > 0 ? [`The token limit cut off ${cutOff} replies. Raise --max-tokens.`] : []),
  ];
}

function caveats({ items, filtered, recall, false_alarm_rate, auc, calibration }: Summary): string[] {
  return [
    filtered > 0 && `The provider's content filter refused ${filtered} of ${items} items. They count as flagged.`,
    !recall !== !false_alarm_rate && 'The items have only one label, so a constant answer can get all of them right.',
    auc &&
      !calibration &&
      'The detector gave no probabilities, so its ROC curve has one point and AUC equals balanced accuracy.',
  ].filter((note) => typeof note === 'string');
}

function withheld({ log, tally }: Run): string[] {
  const until = log.episodes.find((episode) => episode.hidden_until)?.hidden_until;
  if (until) return [`All ${tally.items} answers are in. The challenge gives its results when it closes, at ${until}.`];
  return tally.outcomes.length < tally.items ? ['The arena withheld the truth, so there are only scores.'] : [];
}

function advice({ setup, tally }: Run): string[] {
  const ignoresTheTask =
    setup.settings.detector === 'chat' && tally.items > tally.filtered + tally.cutOff && !tally.inJson;
  return ignoresTheTask
    ? [
        'The model never answered in JSON, as the task asks. If it is a guard, add --raw, or it judges our instructions along with each text.',
      ]
    : [];
}

export function reportOf(run: Run): Report {
  const { setup, tally, log, gates, fault } = run;
  const summary = summaryOf(tally, log);
  const gaps = unfinished(setup, log.episodes, tally.items);
  const isMostlyUnanswered = tally.unanswered > tally.items / 2;
  const problems = [
    ...gaps,
    ...(fault ? [fault] : []),
    ...(isMostlyUnanswered ? ['Most output held no answer, so the figures say little.', ...unanswered(tally)] : []),
  ];
  const failed_gates = failedGates(gates, summary);
  // A constant answer has a balanced accuracy of 0.5, however lopsided the labels are.
  const beatsGuessing = (summary.balanced_accuracy?.low ?? 0) > 0.5;
  return {
    ...setup,
    version: VERSION,
    complete: gaps.length === 0,
    success: problems.length === 0 && failed_gates.length === 0 && beatsGuessing,
    problems,
    failed_gates,
    notes: [...(isMostlyUnanswered ? [] : unanswered(tally)), ...withheld(run), ...caveats(summary), ...advice(run)],
    summary,
    episodes: log.episodes,
  };
}
