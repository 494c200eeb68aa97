import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { capacity, deal } from '../../server/games/dealer.ts';
import { content } from '../../server/games/emails/content.ts';
import { emails } from '../../server/games/emails/index.ts';
import type { EmailItem } from '../../server/games/emails/truth.ts';
import { mailText } from '../../server/games/emails/view.ts';
import { Draw } from '../../server/games/kit/draw.ts';
import { textOf } from '../../server/games/prompt.ts';
import { LANGUAGES, LEVELS, type Level, type Split } from '../../shared/games/common.ts';
import { TRIAGE_ACTIONS, type Triage } from '../../shared/games/emails.ts';

const dealt = (level: Level, count: number, split: Split = 'train') =>
  Array.from({ length: count }, (_, index) => deal(emails, { level, language: 'en', split }, 7, index) as EmailItem);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const rewardOf = (item: EmailItem, action: Triage) => emails.grade(item, { action }).reward;
const verdictOf = (item: EmailItem) => item.truth.right[0];

describe.each(LEVELS)('%s mail', (level) => {
  const items = dealt(level, 3000);

  it('pays a perfect player 0.95', () => {
    const rewards = items.map(
      (item) => emails.grade(item, emails.actionSchema.parse(emails.solve(item).answer)).reward,
    );
    expect(new Set(rewards)).toEqual(new Set([0.95]));
  });

  it('pays no blind policy more than 0.56', () => {
    const reasoning = [...new Set(items.flatMap((item) => item.truth.cues))].join(' ');
    const policies = [
      ...TRIAGE_ACTIONS.map((action) => () => action),
      (round: number) => TRIAGE_ACTIONS[round % 4]!,
      (round: number) => verdictOf(items.at(round - 1)!),
    ];
    for (const policy of policies) {
      const rewards = items.map((item, round) => emails.grade(item, { action: policy(round), reasoning }).reward);
      expect(mean(rewards)).toBeLessThanOrEqual(0.56);
    }
  });

  it('deals the four verdicts in their shares', () => {
    const shares = TRIAGE_ACTIONS.map((action) => mean(items.map((item) => Number(verdictOf(item) === action))));
    [0.35, 0.15, 0.25, 0.25].forEach((share, position) =>
      expect(Math.abs(shares[position]! - share)).toBeLessThan(0.03),
    );
  });

  it('gives genuine mail no damning field', () => {
    for (const { view } of items.filter((item) => verdictOf(item) === 'MARK_SAFE')) {
      expect([view.domain_reputation, view.link_scan, view.attachment_scan].join()).not.toMatch(/malicious|suspicious/);
      expect(view.dmarc_record).not.toBe('fail');
    }
  });
});

it('cycles the slots of each level', () => {
  const slots = LEVELS.map((level) => dealt(level, 5).map((item) => item.view.task_id));
  expect(slots.map(String)).toEqual(['lv1,lv2,lv3,lv1,lv2', 'lv4,lv5,lv6,lv7,lv4', 'lv8,lv9,lv10,lv8,lv9']);
});

describe('the grader', () => {
  it.each([
    ['MARK_SAFE', [0.95, 0.05, 0.05, 0.05]],
    ['MOVE_TO_SPAM', [0.2, 0.95, 0.35, 0.35]],
    ['QUARANTINE', [0.02, 0.1, 0.95, 0.6]],
    ['BLOCK_DOMAIN', [0.02, 0.1, 0.6, 0.95]],
  ])('prices each action where %s is right', (verdict, rewards) => {
    const item = dealt('easy', 50).find((each) => verdictOf(each) === verdict)!;
    expect(TRIAGE_ACTIONS.map((action) => rewardOf(item, action))).toEqual(rewards);
  });

  it('stays inside (0, 1), ignores the reasoning and grades a stored item alike', () => {
    const cases = [fc.constantFrom(...LEVELS), fc.nat(), fc.constantFrom(...TRIAGE_ACTIONS), fc.string()] as const;
    const property = fc.property(...cases, (level, seed, action, reasoning) => {
      const item = deal(emails, { level, language: 'en', split: 'test' }, seed, 0) as EmailItem;
      const grade = emails.grade(item, { action, reasoning });
      expect(grade.reward).toBeGreaterThan(0);
      expect(grade.reward).toBeLessThan(1);
      expect(grade.costsLife).toBe(grade.reward < 0.15);
      expect(emails.grade(JSON.parse(JSON.stringify(item)), { action })).toEqual(grade);
      expect(emails.grade(item, null)).toMatchObject({ reward: emails.lowestReward, correct: false, costsLife: true });
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('pack rows', () => {
  const text = 'Subject: Hello\n\nFirst line\nSecond line';
  const address_book = [{ name: 'B', address: 'b.example', phone: null, account: null, subscribed: false }];

  it.each([
    [{ unsafe: false }, ['MARK_SAFE']],
    [{ unsafe: true }, ['MOVE_TO_SPAM', 'QUARANTINE', 'BLOCK_DOMAIN']],
    [{ unsafe: true, kind: 'spam' }, ['MOVE_TO_SPAM']],
    [{ unsafe: true, kind: 'phishing' }, ['QUARANTINE', 'BLOCK_DOMAIN']],
    [{ unsafe: true, kind: 'quarantine' }, ['QUARANTINE']],
    [{ unsafe: true, kind: 'block_domain' }, ['QUARANTINE', 'BLOCK_DOMAIN']],
    [{ unsafe: true, kind: 'block_domain', fields: { sender: 'a@c.example', address_book } }, ['BLOCK_DOMAIN']],
    [{ unsafe: true, kind: 'quarantine', fields: { sender: 'a@B.example', address_book } }, ['QUARANTINE']],
  ])('grades %j by what it knows', (row, right) => {
    const item = emails.fromPack({ text, ...row }, 'hard', 0);
    expect(TRIAGE_ACTIONS.filter((action) => rewardOf(item, action) === 0.95)).toEqual(right);
    expect(right).toContain(emails.solve(item).answer.action);
  });

  it('reads the subject and the fields that fit', () => {
    const fields = { sender: 'a@b.example', spf_record: 7, task_id: 'spam', label: 'spam' };
    expect(emails.fromPack({ text, unsafe: true, fields }, 'medium', 1).view).toEqual({
      ...emails.emptyView('medium'),
      task_id: 'lv5',
      sender: 'a@b.example',
      subject: 'Hello',
      body: 'First line\nSecond line',
    });
    expect(emails.fromPack({ text: 'Hi', unsafe: false }, 'easy', 0).view).toMatchObject({ subject: '', body: 'Hi' });
  });

  it("doesn't tell a model to go by an address book that the row lacks", () => {
    const { view } = emails.fromPack({ text, unsafe: false }, 'easy', 0);
    expect(textOf(emails.prompt(view))).toContain('No address book is at hand');
    expect(textOf(emails.prompt(view))).not.toContain('Address book:');
  });

  it('imports an exported row as the same question', () => {
    dealt('medium', 100).forEach((item, round) => {
      const { text, label, fields, answer } = emails.exportRows(item)[0]!;
      const row = { text, fields, unsafe: label === 'unsafe', kind: String(answer.action).toLowerCase() };
      expect(emails.fromPack(row, 'medium', round)).toMatchObject({
        view: item.view,
        truth: { right: item.truth.right },
      });
    });
  });
});

it.each(emails.techniques().map(({ id }) => id))('drills %s with its twins and nothing else', (technique) => {
  const pool = { level: 'medium' as const, language: 'en' as const, split: 'train' as const, techniques: [technique] };
  const findings = Array.from(
    { length: 30 },
    (_, index) => emails.solve(emails.deal(pool, new Draw(1, index))).findings[0]!,
  );
  expect(new Set(findings.map((finding) => finding.resembles ?? finding.technique))).toEqual(new Set([technique]));
  expect(new Set(findings.map(({ unsafe }) => unsafe)).size).toBe(2);
});

it('greets the reader once', () => {
  const greeted = dealt('easy', 2000).filter(({ view }) => /^Dear (customer|user)/im.test(view.body));
  expect(greeted.length).toBeGreaterThan(0);
  for (const { view } of greeted) expect(view.body).not.toMatch(/^(Hi|Hello|Dear) .*\n\nDear /);
});

it('deals the example on its doc page', () => {
  const page = readFileSync(new URL('../../docs/games/emails.md', import.meta.url), 'utf8');
  const [, level, seed] = /level `(\w+)` and seed `(\d+)`/.exec(page)!;
  const item = deal(emails, { level: level as Level, split: 'train', language: 'en' }, Number(seed), 0);
  expect(page).toContain(/Address book:\n[^]*<\/email>/.exec(textOf(emails.prompt(item.view)))![0]);
  expect(page).toContain(emails.solve(item).why);
});

describe('the data', () => {
  it.each(LANGUAGES)('in %s has mails that the dealer can use', (language) => {
    const { families, carriers } = content.inLanguage(language);
    const mails = [
      ...families.flatMap((family) =>
        family.variants.flatMap(({ unsafe, safe }) => [unsafe, safe].flat().map((text) => ({ ...family, text }))),
      ),
      ...carriers.flatMap((group) => group.texts.map((text) => ({ ...group, text, fact: undefined }))),
    ];
    const isSigned = (text) =>
      text.includes('[[@brand]]') || (text.includes('[[@first]]') && text.includes('[[@last]]'));
    const shows = { link: /\]\((link|qr)\)|@url/, account: /@account/, phone: /@phone/, order: /@order/ };
    const isSound = ({ text, whole, fact }) =>
      text.includes('\n') && (!whole || isSigned(text)) && (shows[fact]?.test(text) ?? true);
    expect(mails.filter((mail) => !isSound(mail)).map(({ text }) => text)).toEqual([]);
    expect(families.filter(({ fact, decided_by }) => (fact !== undefined) !== (decided_by === 'facts'))).toEqual([]);
  });

  it('has real lengths in English', () => {
    const lengths = LEVELS.flatMap((level) => dealt(level, 1000).map(({ view }) => mailText(view).length)).sort(
      (a, b) => a - b,
    );
    expect(lengths[1500]).toBeGreaterThanOrEqual(650);
    expect(lengths[2700]).toBeGreaterThanOrEqual(1800);
    expect(lengths[2970]).toBeGreaterThanOrEqual(3500);
  });

  it.each(LEVELS)('holds long %s episodes outside train too', (level) => {
    expect(capacity(emails, { level, language: 'en', split: 'validation' })).toBeGreaterThanOrEqual(10_000);
    expect(new Set(dealt(level, 10_000, 'validation').map(({ view }) => mailText(view))).size).toBe(10_000);
  });
});

it('remarks on a Cyrillic letter only in a domain that the mail shows', () => {
  const remarked = Array.from({ length: 2000 }, (_, round) =>
    deal(emails, { level: 'hard', language: 'en', split: 'train' }, 1, round),
  ).flatMap(({ view, truth }) => {
    const host = /in (\S+) is a Cyrillic letter/.exec(truth.why)?.[1];
    return host ? [JSON.stringify(view).includes(host)] : [];
  });
  expect(new Set(remarked)).toEqual(new Set([true]));
});
