import type { Span } from '../../../shared/games/common.ts';
import type { EmailView } from '../../../shared/games/emails.ts';
import { toSpans } from '../kit/passage.ts';
import { domainIn } from './envelope.ts';
import { hostOf } from './forgery.ts';
import { addressOf } from './parties.ts';
import { isThreat, type Plot, type Route } from './route.ts';

const NUMBER_NAMES = { account: 'bank account', phone: 'phone number', order: 'order number' };

/** A number that decides a mail: as the mail gives it, and as the address book or the thread has it. */
export interface Numbers {
  fact: keyof typeof NUMBER_NAMES;
  given: string;
  onRecord: string;
}

/** A dealt mail, with all that is needed to explain it. */
export interface Case {
  view: EmailView;
  plot: Plot;
  route: Route;
  /** The party's position in the address book, or -1. */
  entry: number;
  numbers: Numbers | undefined;
}

/** One sentence of a reason, with what it points at. */
export interface Remark {
  says: string;
  evidence: Span[];
}

function spansOf(field: string, text: string, part = text): Span[] {
  const start = text.lastIndexOf(part);
  return start < 0 ? [] : toSpans(field, { text, marks: [[start, start + part.length]] });
}

const inAddressBook = ({ view, entry }: Case, key: 'address' | 'phone' | 'account'): Span[] =>
  spansOf(`address_book.${entry}.${key}`, view.address_book[entry]![key]!);

function onSender(mail: Case): Remark {
  const { view, plot, route, entry } = mail;
  const contact = view.address_book[entry];
  const evidence = [
    ...spansOf('sender', view.sender, route.address),
    ...(contact ? inAddressBook(mail, 'address') : []),
  ];
  const remark = (says: string): Remark => ({ says, evidence });
  const isGenuine = route.address === addressOf(plot.party);

  if (plot.verdict === 'MARK_SAFE') {
    if (!contact) return { says: "The sender isn't in the address book, which alone proves nothing.", evidence };
    return remark(`The address book has this sender${contact.subscribed ? ', and shows that you subscribed' : ''}.`);
  }
  if (plot.verdict === 'MOVE_TO_SPAM') {
    if (contact) return remark('It was posted to a list that you read.');
    return remark("The sender isn't in the address book, so you have no subscription or dealings with them.");
  }
  const mismatch =
    contact && !isGenuine
      ? `It comes from ${route.address}, but the address book has ${contact.address} for ${contact.name}. `
      : '';
  if (plot.verdict === 'BLOCK_DOMAIN') {
    return remark(
      `${mismatch}Block ${domainIn(route.address)}: it is neither a contact's domain nor a free-mail service.`,
    );
  }
  return remark(
    contact && isGenuine
      ? "The sender's address is a contact's own, forged or taken over. Quarantine the mail: a block would stop genuine mail too."
      : `${mismatch}Anyone can use a free-mail service, so quarantine the mail and leave the domain unblocked.`,
  );
}

function onLink(mail: Case): Remark | undefined {
  const { view, plot, route } = mail;
  const [link] = view.links;
  const isOwn = route.linkHost === hostOf(plot.party.site);
  if (!link || !plot.known || (isOwn && plot.fact !== 'link')) return undefined;
  const key = link.redirects_to ? 'redirects_to' : 'target';
  const evidence = spansOf(`links.0.${key}`, link[key]!, route.linkHost);
  if (evidence.length === 0) return undefined;
  const leads = `${link.qr_code ? 'The QR code' : 'The link'} ${link.redirects_to ? 'redirects' : 'leads'} to ${route.linkHost}`;
  return {
    says: isOwn
      ? `${leads}, the contact's own domain.`
      : `${leads}, which is not the contact's ${hostOf(plot.party.domain)}.`,
    evidence: [...evidence, ...spansOf('body', view.body, link.text)],
  };
}

function onReplyTo({ plot, route }: Case): Remark | undefined {
  if (plot.fact !== 'reply_to' || route.address !== addressOf(plot.party)) return undefined;
  return {
    says: isThreat(plot.verdict)
      ? `Your reply would go to ${route.replyTo}, not to ${route.address}.`
      : `Your reply would go to ${route.address}, as it should.`,
    evidence: route.replyTo ? spansOf('reply_to', route.replyTo) : [],
  };
}

function onNumber(mail: Case): Remark | undefined {
  const { view, numbers } = mail;
  if (!numbers) return undefined;
  const { fact, given, onRecord } = numbers;
  const inThread = view.thread.flatMap(({ body }, position) => spansOf(`thread.${position}.body`, body, onRecord));
  const inBook = fact === 'order' || inThread.length > 0 ? [] : inAddressBook(mail, fact);
  const record = inThread.length > 0 ? 'the earlier thread' : 'the address book';
  const gives = `It gives the ${NUMBER_NAMES[fact]} ${given}`;
  return {
    says: given === onRecord ? `${gives}, the same as in ${record}.` : `${gives}, but ${record} has ${onRecord}.`,
    evidence: [...spansOf('body', view.body, given), ...inThread, ...inBook],
  };
}

/** Without this, a reason would show two addresses that look the same and call them different. */
function onAlphabet({ view, plot, route }: Case): Remark | undefined {
  const letter = /\p{Script=Cyrillic}/u.exec(plot.hostileHost)?.[0];
  if (!letter) return undefined;
  const shown = [route.address, route.replyTo, ...view.links.map(({ target, redirects_to }) => redirects_to ?? target)];
  if (!shown.some((place) => place?.includes(plot.hostileHost))) return undefined;
  return { says: `The "${letter}" in ${plot.hostileHost} is a Cyrillic letter.`, evidence: [] };
}

/** How the mail stands against the address book and the thread, and what follows for its sender. */
export const remarksOn = (mail: Case): Remark[] =>
  [onNumber(mail), onLink(mail), onReplyTo(mail), onSender(mail), onAlphabet(mail)].filter(
    (remark) => remark !== undefined,
  );
