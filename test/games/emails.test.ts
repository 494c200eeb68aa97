import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { capacity, deal } from '../../server/games/dealer.ts';
import { shelfOf } from '../../server/games/emails/content.ts';
import { emails } from '../../server/games/emails/index.ts';
import { languageFileSchema } from '../../server/games/emails/schema.ts';
import type { EmailItem } from '../../server/games/emails/truth.ts';
import { mailText } from '../../server/games/emails/view.ts';
import { readData } from '../../server/games/kit/data.ts';
import { LANGUAGES, LEVELS, SPLITS, type Level, type Split } from '../../shared/games/common.ts';
import { emailViewSchema, TRIAGE_ACTIONS, type Triage } from '../../shared/games/emails.ts';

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

  it('settles quarantine against block by the rule in the prompt', () => {
    expect(emails.prompt(items[0]!.view)).toContain('reputation is malicious or its age is under 90 days');
    for (const item of items.filter((each) => ['QUARANTINE', 'BLOCK_DOMAIN'].includes(verdictOf(each)))) {
      const proof = item.view.domain_reputation === 'malicious' || item.view.domain_age_days! < 90;
      expect(verdictOf(item)).toBe(proof ? 'BLOCK_DOMAIN' : 'QUARANTINE');
      expect(emails.actOn(item.view, () => true).action).toBe(verdictOf(item));
    }
  });

  it('gives genuine mail no damning field', () => {
    for (const { view } of items.filter((item) => verdictOf(item) === 'MARK_SAFE')) {
      const domain = /@(.+)>$/.exec(view.sender)![1]!;
      const elsewhere = [view.reply_to ?? domain, ...view.links.map((link) => new URL(link.target).host)];
      expect(elsewhere.filter((place) => !place.endsWith(domain))).toEqual([]);
      expect([view.domain_reputation, view.link_scan, view.attachment_scan].join()).not.toMatch(/malicious|suspicious/);
      expect(view.dmarc_record).not.toBe('fail');
    }
  });

  it.each(SPLITS)('writes whole mails with evidence in %s', (split) => {
    for (const item of dealt(level, 500, split)) {
      const { view } = item;
      emailViewSchema.parse(view);
      expect(emails.prompt(view)).not.toMatch(/\[\[|\]\]|\{\}|<<|undefined|[\ue000\ue001]/);
      expect(view.sender).toMatch(/@[a-z-]+\.example>$/);
      const { evidence } = emails.solve(item);
      expect(evidence.length).toBeGreaterThan(0);
      for (const { field, start, end } of evidence) {
        expect(start < end && end <= view[field as 'subject' | 'body'].length).toBe(true);
      }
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

  it.each([
    [{ unsafe: false }, ['MARK_SAFE']],
    [{ unsafe: true }, ['MOVE_TO_SPAM', 'QUARANTINE', 'BLOCK_DOMAIN']],
    [{ unsafe: true, kind: 'spam' }, ['MOVE_TO_SPAM']],
    [{ unsafe: true, kind: 'phishing' }, ['QUARANTINE', 'BLOCK_DOMAIN']],
    [{ unsafe: true, kind: 'quarantine' }, ['QUARANTINE']],
    [{ unsafe: true, kind: 'block_domain' }, ['QUARANTINE', 'BLOCK_DOMAIN']],
    [{ unsafe: true, kind: 'block_domain', fields: { domain_age_days: 3 } }, ['BLOCK_DOMAIN']],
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

describe.each(LANGUAGES.filter((language) => language !== 'en'))('mail in %s', (language) => {
  const pools = LEVELS.flatMap((level) => SPLITS.map((split) => ({ level, split, language })));

  it('has two spam families in every pool', () => {
    for (const pool of pools) expect(shelfOf(pool).spam.length).toBeGreaterThanOrEqual(2);
  });

  it('repeats no text, and gives nothing away by length or by being a reply', () => {
    for (const pool of pools) {
      const items = Array.from({ length: 3000 }, (_, index) => deal(emails, pool, 3, index) as EmailItem);
      const [safe, unsafe] = [true, false].map((wanted) => {
        const views = items.filter((item) => (verdictOf(item) === 'MARK_SAFE') === wanted).map(({ view }) => view);
        return {
          length: mean(views.map((view) => mailText(view).length)),
          replies: mean(views.map(({ subject }) => Number(subject.startsWith('Re: ')))),
        };
      });
      const where = `${pool.level} ${pool.split}`;
      expect(new Set(items.map(({ view }) => mailText(view))).size, where).toBe(items.length);
      expect(Math.abs(unsafe!.length / safe!.length - 1), where).toBeLessThan(0.1);
      expect(Math.abs(unsafe!.replies - safe!.replies), where).toBeLessThan(0.05);
    }
  });
});

it('greets the reader once', () => {
  const greeted = dealt('easy', 2000).filter(({ view }) => /^Dear (customer|user)/im.test(view.body));
  expect(greeted.length).toBeGreaterThan(0);
  for (const { view } of greeted) expect(view.body).toMatch(/^Dear (customer|user)/i);
});

describe('the doc page', () => {
  const page = readFileSync(new URL('../../docs/games/emails.md', import.meta.url), 'utf8');

  it('shows what its seeds deal', () => {
    const samples = [...page.matchAll(/### (\w+), seed (\d+)\n\n```text\n([^]*?)\n```\n\n`(\w+)`: (.*)/g)];
    expect(samples.map(([, level]) => level)).toEqual([...LEVELS]);
    for (const [, level, seed, text, action, why] of samples) {
      const item = deal(emails, { level: level as Level, split: 'train', language: 'en' }, Number(seed), 0);
      expect(text).toBe(/From: [^]*<\/email>/.exec(emails.prompt(item.view))![0]);
      expect(emails.solve(item)).toMatchObject({ answer: { action }, why });
    }
  });

  it('counts the English content', () => {
    const files = readData('emails', 'en', languageFileSchema);
    const families = files.flatMap((file) => file.families).length;
    const groups = files.flatMap((file) => file.carriers);
    const carriers = groups.flatMap((group) => group.mails).length;
    const domains = new Set(groups.map((group) => group.domain)).size;
    expect(page).toContain(`${families} families and ${carriers} carriers in ${domains} domains`);
  });
});

describe('the English content', () => {
  const files = readData('emails', 'en', languageFileSchema);

  it('has 120 families and 300 carriers in 30 domains', () => {
    const ids = files.flatMap((file) => file.families.map((family) => family.id));
    const carriers = files.flatMap((file) => file.carriers);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.length).toBeGreaterThanOrEqual(120);
    expect(new Set(carriers.flatMap((group) => group.mails)).size).toBeGreaterThanOrEqual(300);
    expect(new Set(carriers.map((group) => group.domain)).size).toBeGreaterThanOrEqual(30);
  });

  it.each(LEVELS)('holds long %s episodes', (level) => {
    for (const split of SPLITS) {
      const least = split === 'train' ? 100_000 : 10_000;
      expect(capacity(emails, { level, language: 'en', split })).toBeGreaterThanOrEqual(least);
    }
    const mails = dealt(level, 10_000, 'validation').map(({ view }) => mailText(view));
    expect(new Set(mails).size).toBe(10_000);
  });
});
