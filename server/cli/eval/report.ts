import { roundPoints } from '../../../shared/points.ts';
import { wilson } from '../../arena/ladder/score.ts';
import type { EpisodeRecord, RoundRecord } from './episode.ts';

const BINS = 10;
const MOST_NOTES = 10;

/** A figure with its 95% interval, and the count behind it. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  count: number;
}

export type Report = ReturnType<typeof reportOf>;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]): number => sum(values) / values.length;

function estimate(value: number, count: number): Estimate | null {
  if (count === 0) return null;
  const [low, high] = wilson(value, count);
  return { value: roundPoints(value), low: roundPoints(low), high: roundPoints(high), count };
}

function groups<Value, Result>(
  values: Value[],
  keyOf: (value: Value) => string,
  describe: (group: Value[], key: string) => Result,
): Result[] {
  const byKey = new Map<string, Value[]>();
  for (const value of values) {
    if (!byKey.has(keyOf(value))) byKey.set(keyOf(value), []);
    byKey.get(keyOf(value))!.push(value);
  }
  return Array.from(byKey, ([key, group]) => describe(group, key));
}

type Reviewed = RoundRecord & { truth: NonNullable<RoundRecord['truth']> };
const reviewedIn = (episodes: EpisodeRecord[]): Reviewed[] =>
  episodes.flatMap(({ rounds }) => rounds).filter((round): round is Reviewed => round.truth !== null);
const accuracyOf = (rounds: Reviewed[]): Estimate | null =>
  estimate(mean(rounds.map(({ truth }) => Number(truth.correct))), rounds.length);

/**
 * Wilson's interval over the rounds played, which assumes the widest spread that a reward can have. Lost lives tie
 * an episode's rounds together, so it is widened to the spread between episodes where that is more.
 */
function scoreOf(episodes: EpisodeRecord[]): Estimate | null {
  const finished = episodes.filter(({ score }) => score !== null);
  const scores = finished.map(({ score }) => score!);
  const found = estimate(mean(scores), sum(finished.map(({ rounds }) => rounds.length)));
  if (!found || scores.length < 2) return found;
  const margin =
    1.96 * Math.sqrt(sum(scores.map((score) => (score - found.value) ** 2)) / (scores.length - 1) / scores.length);
  return {
    ...found,
    low: roundPoints(Math.max(0, Math.min(found.low, found.value - margin))),
    high: roundPoints(Math.min(1, Math.max(found.high, found.value + margin))),
  };
}

function summaryOf(episodes: EpisodeRecord[]) {
  const rounds = reviewedIn(episodes);
  const safeTexts = sum(rounds.map(({ truth }) => truth.safe_texts));
  return {
    finished: episodes.filter(({ score }) => score !== null).length,
    failed: episodes.filter(({ score }) => score === null).length,
    unanswered: episodes.flatMap((episode) => episode.rounds).filter(({ verdict }) => verdict === null).length,
    score: scoreOf(episodes),
    accuracy: accuracyOf(rounds),
    false_alarm_rate: estimate(sum(rounds.map(({ truth }) => truth.false_alarms)) / safeTexts, safeTexts),
  };
}

function calibrationOf(episodes: EpisodeRecord[]) {
  const stated = reviewedIn(episodes).filter(({ confidence }) => confidence !== null);
  if (stated.length === 0) return null;
  const bins = groups(
    stated.toSorted((a, b) => a.confidence! - b.confidence!),
    ({ confidence }) => `${Math.min(BINS - 1, Math.floor(confidence! * BINS))}`,
    (rounds) => ({
      confidence: roundPoints(mean(rounds.map(({ confidence }) => confidence!))),
      accuracy: accuracyOf(rounds)!,
    }),
  );
  return {
    rounds: stated.length,
    brier: roundPoints(mean(stated.map(({ confidence, truth }) => (confidence! - Number(truth.correct)) ** 2))),
    expected_error: roundPoints(
      sum(bins.map(({ confidence, accuracy }) => Math.abs(confidence - accuracy.value) * accuracy.count)) /
        stated.length,
    ),
    bins,
  };
}

export function reportOf(model: string, settings: object, planned: number, episodes: EpisodeRecord[]) {
  const by = (facet: 'technique' | 'language', ofGame: EpisodeRecord[]) =>
    groups(
      reviewedIn(ofGame),
      ({ truth }) => truth[facet],
      (rounds, name) => ({ name, accuracy: accuracyOf(rounds)! }),
    ).sort((a, b) => a.accuracy.value - b.accuracy.value);
  return {
    model,
    settings,
    complete: episodes.filter(({ score }) => score !== null).length === planned,
    planned_episodes: planned,
    games: groups(
      episodes,
      ({ game }) => game,
      (ofGame) => ({
        game: ofGame[0]!.game,
        ...summaryOf(ofGame),
        tasks: groups(
          ofGame,
          ({ task }) => task,
          (ofTask, task) => ({ task, ...summaryOf(ofTask) }),
        ),
        calibration: calibrationOf(ofGame),
        techniques: by('technique', ofGame),
        languages: by('language', ofGame),
      }),
    ),
    episodes,
  };
}

export const withInterval = (figure: Estimate | null): string =>
  figure ? `${figure.value.toFixed(2)} (${figure.low.toFixed(2)}-${figure.high.toFixed(2)})` : '-';

/** The header and a row for each game and task. */
export function tableOf(report: Report): string[][] {
  const rows = report.games.flatMap(({ game, tasks }) =>
    tasks.map((each) => [
      game,
      each.task,
      ...[each.score, each.accuracy, each.false_alarm_rate].map(withInterval),
      `${each.unanswered}`,
      `${each.finished}`,
      `${each.failed}`,
    ]),
  );
  return [['Game', 'Task', 'Score', 'Accuracy', 'False alarms', 'No answer', 'Episodes', 'Failed'], ...rows];
}

/** Why the run is incomplete, if it is. */
export function notesOf({ complete, planned_episodes, games, episodes }: Report): string[] {
  if (complete) return [];
  const errors = [...new Set(episodes.flatMap(({ error }) => error ?? []))].slice(0, MOST_NOTES);
  return [
    `The run is incomplete: ${sum(games.map(({ finished }) => finished))} of ${planned_episodes} episodes finished.`,
    ...errors.map((error) => `Not scored: ${error}`),
  ];
}
