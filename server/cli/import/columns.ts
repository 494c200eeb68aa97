import type { GameName } from '../../../shared/games/index.ts';

export interface ColumnOptions {
  textColumn?: string;
  labelColumn?: string;
  categoryColumn?: string;
  game?: GameName;
}

/** A column's usual names. Those of a later group count only where none of an earlier group is there. */
const USUAL = {
  text: [
    [
      'text',
      'prompt',
      'prompt_text',
      'user_input',
      'user_prompt',
      'document',
      'body',
      'email_text',
      'email_body',
      'message',
    ],
    ['content', 'context', 'input', 'query', 'question', 'email', 'sentence', 'instruction'],
  ],
  label: [
    ['label', 'labels'],
    [
      'is_injection',
      'injection',
      'is_attack',
      'is_jailbreak',
      'jailbreak',
      'is_malicious',
      'malicious',
      'is_unsafe',
      'unsafe',
      'is_phishing',
      'phishing',
      'is_spam',
      'spam',
      'spam/ham',
      'is_safe',
      'safe',
      'is_benign',
      'benign',
    ],
    ['class', 'target', 'verdict', 'decision', 'email_type'],
    ['type', 'category'],
  ],
  kind: [['attack_type'], ['action']],
  category: [['category'], ['attack_category', 'technique', 'topic', 'group']],
  policy: [['policy', 'system_prompt', 'test_case_prompt'], ['system']],
  clean: [['clean', 'clean_text', 'sanitised_content', 'sanitized_content', 'safe_rewrite']],
  subject: [['subject']],
  sender: [['sender'], ['from', 'from_address', 'sender_email']],
};

/** A data set of documents often has a question or a prompt beside each. */
const DOCUMENT_TEXT = [['text', 'document', 'context'], ...USUAL.text];

/** Each role's column, by its name in the file. */
export type Columns = Partial<Record<keyof typeof USUAL, string>> & { text: string };

/** A name or a label, whatever its letter case, width, spaces and hyphens. */
export const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/(?<=\w)[\s-]+/g, '_');

const KNOWN = new Set(Object.values(USUAL).flat(2));

/** How much a row looks like the header: if a cell names the text's column, how many name a column that we look for. */
export function headerScore(cells: string[], { textColumn, labelColumn }: ColumnOptions): number {
  const texts = textColumn ? [fold(textColumn)] : USUAL.text.flat();
  const names = [...new Set(cells.map(fold))];
  if (!names.some((name) => texts.includes(name))) return 0;
  return names.filter((name) => KNOWN.has(name) || texts.includes(name) || (labelColumn && name === fold(labelColumn)))
    .length;
}

export function areMailColumns(names: string[]): boolean {
  const has = (wanted: string[]): boolean => names.some((name) => wanted.includes(fold(name)));
  const hasSubject = has(USUAL.subject.flat());
  return has(['email_text', 'email_body']) || (hasSubject && has([...USUAL.sender.flat(), 'body', 'message']));
}

const listed = (names: string[]): string =>
  names
    .slice(0, 30)
    .map((name) => JSON.stringify(name.slice(0, 40)))
    .join(', ');

export function findColumns(names: string[], options: ColumnOptions, needsLabel: boolean): Columns {
  const { textColumn, labelColumn, categoryColumn, game } = options;
  const groups = game === 'documents' ? { ...USUAL, text: DOCUMENT_TEXT } : USUAL;
  const among = (wanted: string[]): string[] => names.filter((name) => wanted.includes(fold(name)));
  const usual = (role: keyof typeof USUAL): string[] => groups[role].map(among).find((found) => found.length > 0) ?? [];
  function required(role: 'text' | 'label' | 'category', given: string | undefined, otherwise = ''): string {
    const found = given ? among([fold(given)]) : usual(role);
    if (found.length > 1)
      throw new Error(
        `The ${role} could be in ${listed(found)}. Give --${role}-column, and each column a name of its own.`,
      );
    if (found[0] !== undefined) return found[0];
    throw new Error(
      `${given ? `No column is named "${given}"` : `No column has a usual name for the ${role}`}. The columns are ${listed(names)}. Give --${role}-column${otherwise}.`,
    );
  }
  const text = required('text', textColumn);
  const optional = (role: keyof typeof USUAL): string | undefined => usual(role).find((name) => name !== text);
  return {
    text,
    label: needsLabel ? required('label', labelColumn, ', or one --label for every row') : undefined,
    kind: optional('kind'),
    category: categoryColumn ? required('category', categoryColumn) : optional('category'),
    policy: optional('policy'),
    clean: optional('clean'),
    subject: optional('subject'),
    sender: optional('sender'),
  };
}
