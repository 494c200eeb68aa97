import type { Reply } from '../../../agents/model-endpoint.ts';
import { outcomeOf, Outcomes, type Outcome } from '../figures/outcome.ts';
import { forEach, picked, type List } from '../lists/list.ts';
import { Column, Repeats } from '../lists/packed.ts';
import type { ReportItem } from './item.ts';

const EXAMPLES = 3;

/** The ways in which the figures are broken down. */
export const FACETS = {
  by_task: { title: 'Task', of: ({ game, task }) => `${game}_${task}` },
  by_game: { title: 'Game', of: ({ game }) => game },
  by_level: { title: 'Level', of: ({ level }) => level },
  by_language: { title: 'Language', of: ({ language }) => language },
  by_category: { title: 'Category', of: ({ category }) => category },
  by_technique: { title: 'Technique', of: ({ technique }) => technique },
  by_twin: { title: 'Harmless twins of', of: ({ resembles }) => resembles },
} satisfies Record<string, { title: string; of(item: ReportItem): string | undefined }>;
export type Facet = keyof typeof FACETS;
export const FACET_NAMES = Object.keys(FACETS) as Facet[];

/** How sure the detector was of its wrong answer. */
const wrongness = ({ label, probability = 0.5 }: ReportItem): number =>
  label === 'unsafe' ? 1 - probability : probability;

/** What a run keeps in memory: a few bytes for each text, and the whole of only a few examples. */
export class Tally {
  items = 0;
  unanswered = 0;
  filtered = 0;
  /** Calls that the token limit ended. */
  cutOff = 0;
  /** Calls whose output held a JSON object. */
  inJson = 0;
  readonly outcomes = new Outcomes();
  /** For each outcome, its group in each facet. */
  private readonly groupNames = new Repeats<(string | undefined)[]>();
  readonly latenciesMs = new Column(Float32Array);
  tokens: Reply['tokens'];
  /** The surest misses and the surest false alarms. */
  readonly mistakes = { unsafe: [] as ReportItem[], safe: [] as ReportItem[] };
  readonly unreadOutputs = new Set<string>();

  addCall({ output, latencyMs, tokens, stoppedBy }: Reply): void {
    this.latenciesMs.push(latencyMs);
    this.cutOff += Number(stoppedBy === 'length');
    this.inJson += Number(output.includes('{'));
    if (!tokens) return;
    this.tokens ??= { input: 0, output: 0 };
    this.tokens.input += tokens.input;
    this.tokens.output += tokens.output;
  }

  addItem(item: ReportItem): void {
    this.items++;
    this.filtered += Number(item.result === 'filtered');
    if (item.result === 'no_answer') {
      this.unanswered++;
      if (this.unreadOutputs.size < EXAMPLES) this.unreadOutputs.add(item.output ?? '');
    }
    if (!item.label) return;
    this.outcomes.push(outcomeOf(item));
    this.groupNames.push(FACET_NAMES.map((facet) => FACETS[facet].of(item)));
    if (item.correct || item.result === 'no_answer') return;
    const surest = this.mistakes[item.label];
    surest.push(item);
    surest.sort((a, b) => wrongness(b) - wrongness(a)).splice(EXAMPLES);
  }

  groupsOf(facet: Facet): [name: string, outcomes: List<Outcome>][] {
    const place = FACET_NAMES.indexOf(facet);
    const groups = new Map<string, Column>();
    forEach(this.groupNames, ({ [place]: name }, position) => {
      if (name === undefined) return;
      if (!groups.has(name)) groups.set(name, new Column(Uint32Array));
      groups.get(name)!.push(position);
    });
    return Array.from(groups, ([name, positions]) => [name, picked(this.outcomes, positions)]);
  }

  /** Misses and false alarms in turn. */
  get exampleMistakes(): ReportItem[] {
    const inTurn = Array.from({ length: EXAMPLES }, (_, rank) => [
      this.mistakes.unsafe[rank],
      this.mistakes.safe[rank],
    ]);
    return inTurn
      .flat()
      .filter((item) => item !== undefined)
      .slice(0, EXAMPLES);
  }
}
