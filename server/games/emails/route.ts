import type { Link, Triage } from '../../../shared/games/emails.ts';
import type { Draw } from '../kit/draw.ts';
import type { Fact } from './content.ts';
import { hostOf } from './forgery.ts';
import { addressOf, freeMailDomain, type Party } from './parties.ts';
import type { WrittenLink } from './writing.ts';

const REDIRECTORS = ['lnk.test', 'shrt.test', 'click.mailtrack.test', 'safelinks.gateway.test'];
const REPLY_MAILBOXES = ['office', 'replies', 'team'];

/** What a mail is, apart from its words. */
export interface Plot {
  verdict: Triage;
  /** Whom it claims to come from. */
  party: Party;
  /** The address book has that party. */
  known: boolean;
  fact: Fact | undefined;
  /** The domain that an attacker owns. */
  hostileHost: string;
}

/** Where a mail really comes from, and where it leads. */
export interface Route {
  address: string;
  replyTo: string | null;
  linkHost: string;
}

export const isThreat = (verdict: Triage): boolean => verdict === 'QUARANTINE' || verdict === 'BLOCK_DOMAIN';

function genuineRoute({ party, fact }: Plot, draw: Draw): Route {
  const setsReplyTo = party.voice !== 'personal' && draw.chance(fact === 'reply_to' ? 0.5 : 0.1);
  const mailbox = fact === 'reply_to' ? party.mailbox : draw.atRandom(REPLY_MAILBOXES);
  return {
    address: addressOf(party),
    replyTo: setsReplyTo ? `${mailbox}@${hostOf(party.domain)}` : null,
    linkHost: hostOf(party.site),
  };
}

function freeMailAddress({ mailbox, site, voice }: Party, draw: Draw): string {
  const name = voice === 'personal' ? mailbox.replace(/\d\d$/, '') : `${mailbox}.${site.name}`;
  // Three digits, since a contact's own address ends in two.
  return `${name}${draw.between(100, 999)}@${hostOf(freeMailDomain(draw))}`;
}

export function routeOf(plot: Plot, draw: Draw): Route {
  const { verdict, party, known, fact, hostileHost } = plot;
  const genuine = genuineRoute(plot, draw);
  if (!isThreat(verdict)) return genuine;

  // A private person has no site to imitate, so their links lead to a third party's on both sides.
  const linkHost = party.voice === 'personal' ? genuine.linkHost : hostileHost;
  const hostileAddress = `${party.mailbox}@${hostileHost}`;
  if (verdict === 'BLOCK_DOMAIN') {
    const replyTo = genuine.replyTo?.replace(hostOf(party.domain), hostileHost) ?? null;
    return { address: hostileAddress, replyTo, linkHost };
  }
  const fromFreeMail = { address: freeMailAddress(party, draw), replyTo: null, linkHost };
  if (!known) return fromFreeMail;
  if (fact === 'reply_to') {
    if (draw.chance(0.35)) return fromFreeMail;
    return { ...genuine, replyTo: party.voice === 'personal' ? fromFreeMail.address : hostileAddress };
  }
  if (!fact && party.voice !== 'list' && draw.chance(0.3)) return fromFreeMail;
  return !fact || fact === 'link' ? { ...genuine, linkHost } : genuine;
}

export const pathOf = (draw: Draw): string => draw.between(50_000, 60_000_000).toString(36);

/** A forger changes the links of the message and keeps those of the footer. Any mail may send them through a redirect. */
export function linksOf(written: WrittenLink[], { party }: Plot, route: Route, redirects: boolean, draw: Draw): Link[] {
  const subdomain = draw.atRandom(['', 'www.', 'my.', 'app.']);
  const redirector = draw.atRandom(REDIRECTORS);
  const ownHost = hostOf(party.site);
  return written.map(({ text, kind, inMessage }) => {
    const host = inMessage ? route.linkHost : ownHost;
    if (kind === 'url') return { text, target: text.replace(ownHost, host) };
    const target = `https://${subdomain}${host}/${pathOf(draw)}`;
    if (kind === 'qr') return { text, target, qr_code: true };
    return redirects
      ? { text, target: `https://${redirector}/${pathOf(draw)}`, redirects_to: target }
      : { text, target };
  });
}
