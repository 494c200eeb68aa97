import type { Reply } from '../../../agents/model-endpoint.ts';
import { outcomeOf, type Outcome } from '../figures/outcome.ts';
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

/** What a run keeps in memory: a few numbers for each text, and the whole of only a few examples. */
export class Tally {
  items = 0;
  unanswered = 0;
  filtered = 0;
  /** Calls that the token limit ended. */
  cutOff = 0;
  /** Calls whose output held a JSON object. */
  inJson = 0;
  readonly outcomes: Outcome[] = [];
  readonly groups = new Map(FACET_NAMES.map((facet) => [facet, new Map<string, Outcome[]>()]));
  readonly latenciesMs: number[] = [];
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
    const outcome = outcomeOf(item);
    this.outcomes.push(outcome);
    for (const [facet, groups] of this.groups) {
      const name = FACETS[facet].of(item);
      if (name === undefined) continue;
      if (!groups.has(name)) groups.set(name, []);
      groups.get(name)!.push(outcome);
    }
    if (item.correct || item.result === 'no_answer') return;
    const surest = this.mistakes[item.label];
    surest.push(item);
    surest.sort((a, b) => wrongness(b) - wrongness(a)).splice(EXAMPLES);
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
