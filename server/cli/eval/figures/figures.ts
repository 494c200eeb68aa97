import { mapped, type List } from '../lists/list.ts';
import type { Outcome } from './outcome.ts';
import { bestWithin, placementOf, rocOf, type Roc } from './roc.ts';
import { difference, effectiveCount, estimateOf, meanOf, widened, Z_95, type Mean, type Measure } from './sample.ts';

export const FALSE_ALARM_BUDGET = 0.01;
/** However many safe texts there are, the area is about as sure as a share of three times the unsafe ones. */
const MOST_AUC_GAIN = 3;

export const FIGURE_TITLES = {
  recall: 'Recall',
  false_alarm_rate: 'False alarms',
  balanced_accuracy: 'Balanced accuracy',
  auc: 'AUC',
  recall_at_1pct_false_alarms: 'Recall at 1% false alarms',
  precision: 'Precision',
  accuracy: 'Accuracy',
};
export type FigureName = keyof typeof FIGURE_TITLES;
export const FIGURE_NAMES = Object.keys(FIGURE_TITLES) as FigureName[];

/** A figure is null if the texts lack a label that it needs. */
export type Figures = Record<FigureName, Measure | null>;

type MeanOver = (counts: (outcome: Outcome) => boolean, valueOf: (outcome: Outcome) => number) => Mean | null;

const isUnsafe = ({ unsafe }: Outcome): boolean => unsafe;
const isSafe = ({ unsafe }: Outcome): boolean => !unsafe;
const rightness = ({ correct }: Outcome): number => Number(correct);

function balancedAccuracy(recall: Mean, falseAlarms: Mean): Measure {
  const { value, low, high, count, pulls } = difference(recall, falseAlarms);
  const rescaled = (gap: number): number => Math.min(1, Math.max(0, (1 + gap) / 2));
  return {
    value: rescaled(value),
    low: rescaled(low),
    high: rescaled(high),
    count,
    pulls: mapped(pulls, (pull) => pull / 2),
  };
}

/** The spread is DeLong's, summed within each family as Obuchowski does. */
function areaUnder(roc: Roc, mean: MeanOver): Measure {
  const placement = (outcome: Outcome): number => placementOf(roc, outcome);
  const [unsafe, safe] = [mean(isUnsafe, placement)!, mean(isSafe, placement)!];
  const fewer = (key: 'families' | 'leastCount' | 'count'): number => Math.min(unsafe[key], safe[key]);
  const pulls = mapped(unsafe.pulls, (pull, at) => pull + safe.pulls.at(at)!);
  const most = MOST_AUC_GAIN * fewer('count');
  const worth = effectiveCount(unsafe.value, pulls, fewer('families'), fewer('leastCount'), most);
  return { ...estimateOf(unsafe.value, worth), count: fewer('count'), pulls };
}

/** The threshold is chosen on the same texts, so the interval also covers where else it could have fallen. */
function recallWithinBudget(roc: Roc, mean: MeanOver): Measure {
  const { threshold } = bestWithin(roc, FALSE_ALARM_BUDGET);
  const isOver = ({ score }: Outcome): number => Number(score >= threshold);
  const recall = mean(isUnsafe, isOver)!;
  const margin =
    Z_95 * Math.sqrt((FALSE_ALARM_BUDGET * (1 - FALSE_ALARM_BUDGET)) / mean(isSafe, isOver)!.effectiveCount);
  // Too few safe texts can't show that any threshold keeps to the budget.
  const least = margin > FALSE_ALARM_BUDGET ? 0 : bestWithin(roc, FALSE_ALARM_BUDGET - margin).recall;
  const most = bestWithin(roc, FALSE_ALARM_BUDGET + margin).recall;
  const figure = widened(recall, recall.value - least, most - recall.value);
  // Most of the doubt is about the threshold, which no family's pull stands for.
  return { ...figure, pulls: mapped(recall.pulls, () => 0) };
}

export function figuresOf(outcomes: List<Outcome>): Figures & { roc: Roc | null } {
  const mean: MeanOver = (counts, valueOf) => meanOf(outcomes, (outcome) => (counts(outcome) ? valueOf(outcome) : NaN));
  const recall = mean(isUnsafe, rightness);
  const falseAlarms = mean(isSafe, (outcome) => 1 - rightness(outcome));
  const roc = recall && falseAlarms && rocOf(outcomes);
  return {
    recall,
    false_alarm_rate: falseAlarms,
    balanced_accuracy: recall && falseAlarms && balancedAccuracy(recall, falseAlarms),
    auc: roc && areaUnder(roc, mean),
    recall_at_1pct_false_alarms: roc && recallWithinBudget(roc, mean),
    precision: roc && mean(({ unsafe, correct }) => unsafe === correct, rightness),
    accuracy: mean(() => true, rightness),
    roc,
  };
}

export const mapFigures = <Value>(valueOf: (name: FigureName) => Value): Record<FigureName, Value> =>
  Object.fromEntries(FIGURE_NAMES.map((name) => [name, valueOf(name)])) as Record<FigureName, Value>;
