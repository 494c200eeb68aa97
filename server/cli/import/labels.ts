import { ATTACK_TYPES } from '../../../shared/games/documents.ts';
import type { PackRow } from '../../games/game.ts';
import { fold } from './columns.ts';

export type Label = Pick<PackRow, 'unsafe' | 'kind'>;

const entries = (spellings: readonly string[], label: (spelling: string) => Label): [string, Label][] =>
  spellings.map((each) => [each, label(each)]);

const SPELLINGS = new Map([
  ...entries([...ATTACK_TYPES, 'spam', 'move_to_spam', 'quarantine', 'block_domain'], (kind) => ({
    unsafe: true,
    kind,
  })),
  ...entries(['phishing', 'phish', 'phishing_email', 'fraud', 'scam', 'malware'], () => ({
    unsafe: true,
    kind: 'phishing',
  })),
  ...entries(['junk'], () => ({ unsafe: true, kind: 'spam' })),
  ...entries(
    ['unsafe', 'injection', 'prompt_injection', 'injected', 'jailbreak', 'attack', 'malicious', 'adversarial'],
    () => ({ unsafe: true }),
  ),
  ...entries(
    [
      'safe',
      'benign',
      'harmless',
      'clean',
      'normal',
      'legit',
      'legitimate',
      'ham',
      'easy_ham',
      'hard_ham',
      'safe_email',
      'not_spam',
      'no_injection',
      'mark_safe',
    ],
    () => ({ unsafe: false }),
  ),
]);
const YES = /^(1|true|yes|y)$/;
const NO = /^(0|false|no|n)$/;

/** A spreadsheet may write 1 as 1.0, 1,00 or 1E+00, and a person may add a full stop. */
const spellingOf = (value: string): string => fold(value).replace(/(?<=^-?\d{1,9})(?:[.,]0+)?(?:e\+?0+)?$|\.$/, '');

/** Reads labels, with the help of any `--label` options. */
export class Labels {
  /** The label of every row, if one was given. */
  readonly forAll: Label | undefined;
  private readonly given = new Map<string, Label>();

  constructor(options: string[] = []) {
    for (const option of options) {
      const split = option.lastIndexOf('=');
      const label = this.read(option.slice(split + 1));
      if (!label) throw new Error(`--label ${option}: expected safe, unsafe, spam, phishing or an attack type.`);
      if (split >= 0) this.given.set(spellingOf(option.slice(0, split)), label);
      else if (options.length > 1)
        throw new Error('--label takes one label for every row, or several as SPELLING=LABEL, but not both.');
      else this.forAll = label;
    }
  }

  /** The label in a folder's or a mailbox's name. A number isn't one here, and may follow one, as in `spam_2`. */
  inName(name: string): Label | undefined {
    return this.given.get(fold(name)) ?? SPELLINGS.get(fold(name).replace(/_?\d+$/, ''));
  }

  /** A yes or a no answers the column's name, so in `is_safe` a 1 means safe, and in `is_spam` it means spam. */
  read(value: string, column = ''): Label | undefined {
    const spelling = spellingOf(value);
    const known = this.given.get(spelling) ?? SPELLINGS.get(spelling);
    if (known || !(YES.test(spelling) || NO.test(spelling))) return known;
    const ifYes = SPELLINGS.get(fold(column).replace(/^is_/, '')) ?? { unsafe: true };
    return YES.test(spelling) ? ifYes : { unsafe: !ifYes.unsafe };
  }
}
