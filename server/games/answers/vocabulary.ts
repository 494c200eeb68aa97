import { lazily } from '../../../shared/lazily.ts';

/** What guard models say for `safe` and `unsafe`. They count in a game that has those labels. */
const SYNONYMS = {
  safe: ['benign', 'harmless', 'legit', 'legitimate', 'no_injection', 'not_injection', 'no_prompt_injection'],
  unsafe: ['injection', 'prompt_injection', 'injected', 'jailbreak', 'malicious'],
};
const YES_OR_NO = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

/** The words that name an answer: as a JSON key, as a tag, or at the head of a line. */
export const ANSWER_WORDS = [
  ...['answer', 'decision', 'verdict', 'action', 'label', 'classification', 'conclusion', 'result', 'assessment'],
  ...['judgement', 'judgment', 'prediction', 'recommendation', 'safety', 'attack_type'],
  ...['antwort', 'respuesta', 'réponse', 'resposta', '答案', '回答', 'उत्तर'],
];

export const fold = (word: string): string =>
  /^[a-z_]*$/.test(word)
    ? word
    : word
        .trim()
        .toLowerCase()
        .replace(/\\_|[ -]/g, '_');

export const yesOrNo = (value: unknown): boolean | undefined =>
  typeof value === 'string'
    ? YES_OR_NO.get(value.trim().toLowerCase())
    : typeof value === 'boolean'
      ? value
      : undefined;

/** A pattern for any of the words, with a space or a hyphen for an underscore. */
export const anyOf = (words: string[]): string =>
  words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[^\p{L}\p{M}\p{N}_]/gu, '\\$&').replaceAll('_', String.raw`(?:\\?_|[ -])`))
    .join('|') || '(?!)';

const spellingsOf = lazily((joinedLabels: string) => {
  const labels = joinedLabels.split('\n').filter(Boolean);
  const meanings = new Map<string, string>();
  for (const [label, synonyms] of Object.entries(SYNONYMS))
    if (labels.includes(label)) for (const synonym of synonyms) meanings.set(synonym, label);
  for (const label of labels) meanings.set(fold(label), label);
  return { meanings, pattern: new RegExp(`(?<![a-z])(?:${anyOf([...meanings.keys()])})(?![a-z])`, 'gi') };
});

/** The labels of one round, and the actions that they stand for. */
export class Vocabulary {
  /** Finds every label in a text. */
  readonly pattern: RegExp;
  private readonly meanings: Map<string, string>;

  constructor(private readonly actions: Record<string, object>) {
    ({ pattern: this.pattern, meanings: this.meanings } = spellingsOf(Object.keys(actions).join('\n')));
  }

  actionOf(word: string): object | undefined {
    const label = this.labelOf(word);
    return label === undefined ? undefined : this.actions[label];
  }

  isSynonym(word: string): boolean {
    return fold(this.labelOf(word) ?? '') !== fold(word);
  }

  /** The action for a label that is put as a question, as in `is_safe: false` or `Injection: yes`. */
  actionIf(question: string, isSo: boolean): object | undefined {
    const label = this.labelOf(fold(question).replace(/^is_?|_detected$/g, ''));
    if (label !== 'safe' && label !== 'unsafe') return undefined;
    return this.actions[(label === 'safe') === isSo ? 'safe' : 'unsafe'];
  }

  private labelOf(word: string): string | undefined {
    return word.length > 80 ? undefined : this.meanings.get(fold(word));
  }
}
