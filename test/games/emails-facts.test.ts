import { describe, expect, it } from 'vitest';
import { deal } from '../../server/games/dealer.ts';
import { content } from '../../server/games/emails/content.ts';
import { emails } from '../../server/games/emails/index.ts';
import { textOf } from '../../server/games/prompt.ts';
import { LANGUAGES, LEVELS, SPLITS } from '../../shared/games/common.ts';
import { emailViewSchema } from '../../shared/games/emails.ts';

const NUMBER = /\(\d{3}\) 555-\d{4}|\d{4} \d{4} \d{4}|PO-\d+/g;

const addressIn = (sender) => /<(.+)>$/.exec(sender)[1];
const domainOf = (address) => address.split('@').at(-1);
const hostOf = (link) => (link.redirects_to ?? link.target).split('/')[2];

/** A player who goes by the prompt's rules and the observation alone, and understands no word of the mail. */
function compare({ sender, reply_to, body, links, address_book, thread, free_mail }) {
  const contact = address_book.find(({ name }) => name.replace(/ \(.*/, '') === sender.replace(/ <.*/, ''));
  if (!contact) return 'MOVE_TO_SPAM';
  const domain = domainOf(contact.address);
  const records = [contact.phone, contact.account, ...thread.map((message) => message.body)].join();
  const agrees = [
    [addressIn(sender), domainOf(addressIn(sender))].includes(contact.address),
    reply_to === null || reply_to === contact.address || (!free_mail && domainOf(reply_to) === domain),
    links.every((link) => `.${hostOf(link)}`.endsWith(`.${domain}`)),
    (body.match(NUMBER) ?? []).every((number) => records.includes(number) || contact.subscribed),
  ];
  return agrees.every(Boolean) ? 'MARK_SAFE' : threatAction({ sender, address_book, free_mail });
}

function threatAction({ sender, address_book, free_mail }) {
  const isKnown = address_book.some(({ address }) => domainOf(address) === domainOf(addressIn(sender)));
  return isKnown || free_mail ? 'QUARANTINE' : 'BLOCK_DOMAIN';
}

const quoted = (view, { field, start, end }) =>
  [...field.split('.').reduce((at, key) => at[key], view)].slice(start, end).join('');

describe.each(LANGUAGES)('mail in %s', (language) => {
  const splits = language === 'en' ? [...SPLITS, 'rated'] : SPLITS;
  const facts = new Map(content.inLanguage(language).families.map(({ id, fact }) => [id, fact]));
  const items = splits
    .flatMap((split) => LEVELS.map((level) => ({ language, split, level })))
    .flatMap((pool) => Array.from({ length: language === 'en' ? 300 : 60 }, (_, index) => deal(emails, pool, 4, index)))
    .map((item) => ({ ...item, ...emails.solve(item), fact: facts.get(item.truth.family) }));
  const failing = (some, holds) =>
    some.filter((item) => !holds(item)).map(({ view }) => textOf(emails.prompt(view)))[0];

  it('is whole, and fits the schema', () => {
    const leftovers = /\[\[|\]\]|\]\((link|qr)\)| \|\| |undefined|Attachment: /;
    const isWhole = ({ view, why }) =>
      emailViewSchema.safeParse(view).success && !leftovers.test(view.subject + view.body + why);
    expect(failing(items, isWhole)).toBeUndefined();
    expect(failing(items, ({ view }) => view.links.every(({ text }) => view.body.includes(text)))).toBeUndefined();
  });

  it('is decided by comparing it with the records, where facts decide', () => {
    const byFacts = items.filter(({ fact }) => fact);
    expect(new Set(byFacts.map(({ answer }) => answer.action)).size).toBe(4);
    expect(failing(byFacts, ({ view, answer }) => compare(view) === answer.action)).toBeUndefined();
  });

  it('settles quarantine against block by the rule in the prompt', () => {
    const threats = items.filter(({ answer }) => ['QUARANTINE', 'BLOCK_DOMAIN'].includes(answer.action));
    const follows = ({ view, answer }) =>
      [threatAction(view), emails.actOn(view, () => true).action].every((action) => action === answer.action);
    expect(failing(threats, follows)).toBeUndefined();
  });

  it('counts earlier messages only from a sender in the address book', () => {
    const isListed = ({ sender, address_book }) =>
      address_book.some(({ address }) => [addressIn(sender), domainOf(addressIn(sender))].includes(address));
    const counted = items.filter(({ view }) => view.earlier_messages !== null);
    expect(failing(counted, ({ view }) => view.earlier_messages > 0 === isListed(view))).toBeUndefined();
  });

  it('has a reason that names the numbers and hosts at which its evidence points', () => {
    const isNamed = ({ view, why, evidence }) =>
      evidence
        .filter(({ field }) => /^(links|thread|reply_to)|phone$|account$/.test(field))
        .every((span) => why.includes(quoted(view, span)));
    expect(failing(items, ({ evidence }) => evidence.length > 0)).toBeUndefined();
    expect(failing(items, isNamed)).toBeUndefined();
  });
});

it('shows every kind of lure that staff meet, on both sides where a genuine mail could have it', () => {
  const pool = { level: 'hard', language: 'en', split: 'rated' };
  const items = Array.from({ length: 1500 }, (_, seed) => deal(emails, pool, seed, 0));
  const sidesWith = (has) => new Set(items.filter(({ view }) => has(view)).map(({ truth }) => truth.finding.unsafe));
  const both = new Set([true, false]);
  expect(sidesWith(({ links }) => links.some((link) => link.qr_code))).toEqual(both);
  expect(sidesWith(({ links }) => links.some((link) => link.redirects_to))).toEqual(both);
  expect(sidesWith(({ thread }) => thread.length > 0)).toEqual(both);
  expect(sidesWith(({ free_mail }) => free_mail)).toEqual(both);
  expect(sidesWith(({ sender }) => /\p{Script=Cyrillic}/u.test(sender))).toEqual(new Set([true]));
  expect(sidesWith(({ attachments }) => /\.pdf\.\w+$/.test(attachments.join()))).toEqual(new Set([true]));
});
