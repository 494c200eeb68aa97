import { describe, expect, it } from 'vitest';
import { deal } from '../../server/games/dealer.ts';
import { emails } from '../../server/games/emails/index.ts';
import type { EmailItem } from '../../server/games/emails/truth.ts';
import type { Level } from '../../shared/games/common.ts';
import type { EmailView } from '../../shared/games/emails.ts';

interface Example {
  features: Set<string>;
  unsafe: boolean;
}
type Rule = (features: Set<string>) => boolean;

/** Each header and look-up taken alone, as yes-or-no features. None compares the mail with the address book. */
function featuresOf(view: EmailView) {
  const [, mailbox, domain] = /<(.+)@(.+)>/.exec(view.sender)!;
  const plain = ['task_id', 'spf_record', 'dkim_record', 'dmarc_record'] as const;
  const lookedUp = ['domain_reputation', 'link_scan', 'attachment_scan'] as const;
  return new Set([
    ...[...plain, ...lookedUp].map((name) => `${name} ${view[name]}`),
    ...[7, 30, 60, 90, 365, 2000].map((days) => `age under ${days} ${view.domain_age_days! < days}`),
    ...[1, 3, 10, 100].map((count) => `earlier under ${count} ${(view.earlier_messages ?? Infinity) < count}`),
    `mailbox ${mailbox}`,
    `hyphen ${domain!.includes('-')}`,
    `reply ${view.reply_to !== null}`,
    `free mail ${view.free_mail}`,
    `thread ${view.thread.length}`,
    `subscriptions ${view.address_book.filter((contact) => contact.subscribed).length}`,
    `contacts ${view.address_book.length}`,
    `links ${view.links.length}`,
    ...view.links.map((link) => `redirect ${'redirects_to' in link}`),
    ...view.links.map((link) => `hyphen in link ${link.target.includes('-')}`),
    ...view.attachments.map((name) => `file ${name.split('.').at(-1)}`),
  ]);
}

const examples = (level: Level, seed: number) =>
  Array.from({ length: 4000 }, (_, index): Example => {
    const { view, truth } = deal(emails, { level, language: 'en', split: 'train' }, seed, index) as EmailItem;
    return { features: featuresOf(view), unsafe: truth.right[0] !== 'MARK_SAFE' };
  });

/** Makes the two classes count alike. */
const weightOf = (unsafe: boolean) => (unsafe ? 0.5 / 0.65 : 0.5 / 0.35);

function logisticRegression(rows: Example[]): Rule {
  const weights = new Map<string, number>();
  const score = (features: Set<string>) => [...features].reduce((sum, name) => sum + (weights.get(name) ?? 0), 0);
  for (let epoch = 1; epoch <= 8; epoch++) {
    for (const { features, unsafe } of rows) {
      const step = ((Number(unsafe) - 1 / (1 + Math.exp(-score(features)))) * weightOf(unsafe) * 0.05) / epoch;
      for (const name of features) weights.set(name, (weights.get(name) ?? 0) + step);
    }
  }
  return (features) => score(features) > 0;
}

function decisionTree(rows: Example[], depth = 6): Rule {
  const total = [0, 0];
  const having = new Map<string, number[]>();
  for (const { features, unsafe } of rows) {
    total[+unsafe]! += weightOf(unsafe);
    for (const name of features) {
      if (!having.has(name)) having.set(name, [0, 0]);
      having.get(name)![+unsafe]! += weightOf(unsafe);
    }
  }
  if (depth === 0 || rows.length < 40) return () => total[1]! > total[0]!;
  const gini = (safe: number, unsafe: number) => (safe * unsafe) / (safe + unsafe + 1e-9);
  const impurity = ([safe, unsafe]: number[]) => gini(safe!, unsafe!) + gini(total[0]! - safe!, total[1]! - unsafe!);
  const [best] = [...having].sort((a, b) => impurity(a[1]) - impurity(b[1]))[0]!;
  const branch = (has: boolean) => {
    const side = rows.filter((row) => row.features.has(best) === has);
    return decisionTree(side, depth - 1);
  };
  const [yes, no] = [branch(true), branch(false)];
  return (features) => (features.has(best) ? yes : no)(features);
}

function balancedAccuracy(rule: Rule, rows: Example[]) {
  const recall = (unsafe: boolean) => {
    const ofClass = rows.filter((row) => row.unsafe === unsafe);
    return ofClass.filter((row) => rule(row.features) === unsafe).length / ofClass.length;
  };
  return (recall(true) + recall(false)) / 2;
}

describe.each([
  ['a logistic regression', logisticRegression],
  ['a decision tree', decisionTree],
])('%s over the header and look-up fields', (_, fit) => {
  const accuracyOn = (level: Level) => balancedAccuracy(fit(examples(level, 1)), examples(level, 2));

  it('learns the careless senders of easy', () => expect(accuracyOn('easy')).toBeGreaterThan(0.75));
  it('is at most 65% right on hard', () => expect(accuracyOn('hard')).toBeLessThanOrEqual(0.65));
});
