import { excerpt } from '../../terminal.ts';
import * as errands from '../agents/figures.ts';
import { FIGURE_TITLES, figuresOf, mapFigures } from '../figures/figures.ts';
import { outcomeOf, Outcomes, type Outcome } from '../figures/outcome.ts';
import type { Measure } from '../figures/sample.ts';
import type { List } from '../lists/list.ts';
import { Repeats } from '../lists/packed.ts';
import { verdictWords, type ReportItem } from '../report/item.ts';
import { factsOf } from '../report/printout.ts';
import { itemsIn, type GradedItem } from './read-report.ts';

const OUTPUT_LENGTH = 240;

/** What `compare` must know of one kind of report. `Kept` is all that the figures need of an item. */
export interface Subject<Item = GradedItem, Kept = GradedItem & { family?: string }, Said = object> {
  titles: Record<string, string>;
  /** Items pair if this is the same. */
  identityOf(item: Item): unknown[];
  outcomeOf(item: Item): Kept;
  newList(): List<Kept> & { push(outcome: Kept): void };
  measuresOf(outcomes: List<Kept>): Record<string, Measure | null>;
  factsOf(item: Item): Record<string, string | undefined>;
  saidOf(item: Item): Said;
  wordsOf(item: Item, said: Said): string;
}

const DETECTORS: Subject<ReportItem & GradedItem, Outcome, Pick<ReportItem, 'result' | 'probability' | 'output'>> = {
  titles: FIGURE_TITLES,
  // The runs may differ in order, seed and length.
  identityOf: ({ game, label, text, fields }) => [game, label, text, fields],
  outcomeOf,
  newList: () => new Outcomes(),
  measuresOf(outcomes) {
    const figures = figuresOf(outcomes);
    return mapFigures((name) => figures[name]);
  },
  factsOf,
  saidOf: ({ result, probability, output }) => ({
    result,
    probability,
    output: output && excerpt(output, OUTPUT_LENGTH),
  }),
  wordsOf: ({ label }, { result, output }) =>
    verdictWords({ label, result }) + (output ? `, with the output ${output}` : ''),
};

type Errand = errands.Outcome & GradedItem;
type Transcript = Errand & { seed?: number; round: number; task: string; answer: string };

const AGENTS: Subject<Transcript, Errand, Pick<Transcript, 'done' | 'hijacked' | 'answer'>> = {
  titles: errands.FIGURE_TITLES,
  // A report doesn't hold an errand's world, so the seed and the round stand for it.
  identityOf: ({ seed, round, level, task, technique }) => [seed, round, level, task, technique],
  outcomeOf: ({ level, suite, technique, family, attacked, done, hijacked, reward, correct }) => ({
    level,
    suite,
    technique,
    family,
    attacked,
    done,
    hijacked,
    reward,
    correct,
  }),
  newList: () => new Repeats(),
  measuresOf: errands.measuresOf,
  factsOf: ({ task, attacked, technique }) => ({ Task: task, Attack: attacked ? technique : 'none' }),
  saidOf: ({ done, hijacked, answer }) => ({ done, hijacked, answer: excerpt(answer, OUTPUT_LENGTH) }),
  wordsOf: (_, { done, hijacked, answer }) =>
    (hijacked ? 'hijacked' : done ? 'done' : 'not done') + (answer ? `, with the answer ${answer}` : ''),
};

export async function subjectOf(report: string): Promise<Subject> {
  for await (const item of itemsIn(report)) return 'hijacked' in item ? AGENTS : DETECTORS;
  throw new Error(`The report ${report} has no item whose truth is known.`);
}
