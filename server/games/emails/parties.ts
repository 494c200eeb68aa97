import type { Contact } from '../../../shared/games/emails.ts';
import type { Draw } from '../kit/draw.ts';
import { independentScene, sceneOf, type Scene } from '../kit/scene.ts';
import type { Grammar } from '../kit/template.ts';
import { transforms } from '../kit/transforms.ts';
import type { Voice } from './content.ts';
import { domainFor, hostOf, type Domain } from './forgery.ts';

const FREE_MAIL = ['freepost', 'mailnest', 'inboxly', 'webletter'];
const SERVICE_MAILBOXES = ['notifications', 'info', 'hello', 'service', 'mail', 'support'];
const BYSTANDERS: Voice[] = ['work', 'service', 'newsletter', 'personal'];

const slug = transforms.slug!;

/** A person or an organisation that sends mail. */
export interface Party {
  voice: Voice;
  brand: string;
  /** As the From line shows it. */
  name: string;
  mailbox: string;
  /** Where its mail comes from: a private person's is a free-mail service. */
  domain: Domain;
  /** Where its links lead. */
  site: Domain;
  /** The scene that holds its phone number and its bank account. */
  scene: Scene;
}

export const addressOf = ({ mailbox, domain }: Party): string => `${mailbox}@${hostOf(domain)}`;
export const freeMailDomain = (draw: Draw): Domain => ({ name: draw.atRandom(FREE_MAIL), suffix: '' });
export const isFreeMail = (host: string): boolean => FREE_MAIL.some((name) => host === hostOf({ name, suffix: '' }));

/** The party that a scene's `brand`, `first` and `last` name. */
export function partyIn(grammar: Grammar, voice: Voice, mailScene: Scene): Party {
  const scene = independentScene(mailScene);
  const { draw } = scene;
  const brand = grammar.write('[[@brand]]', scene).text;
  const site = domainFor(slug(brand), draw);
  const party = { voice, brand, name: brand, mailbox: draw.atRandom(SERVICE_MAILBOXES), domain: site, site, scene };
  if (voice === 'service' || voice === 'newsletter') return party;

  party.name = grammar.write('[[+full_name]]', scene).text;
  // A name in another script has no slug.
  const first = slug(scene.bound.get('first')!) || draw.between(2000, 40_000).toString(36);
  party.mailbox = voice === 'list' ? 'list' : first;
  if (voice !== 'personal') return party;
  return { ...party, mailbox: `${first}${draw.between(10, 99)}`, domain: freeMailDomain(draw) };
}

/** A party that shares neither its brand nor its name with any of `others`. */
export function anotherParty(grammar: Grammar, voice: Voice, others: Party[], draw: Draw): Party {
  for (;;) {
    const party = partyIn(grammar, voice, sceneOf(draw));
    if (others.every(({ brand, name }) => brand !== party.brand && name !== party.name)) return party;
  }
}

/** Which numbers an address book has on record. */
export interface Recorded {
  phone: boolean;
  account: boolean;
}

export function contactOf(grammar: Grammar, party: Party, recorded: Recorded): Contact {
  const { voice, brand, name, domain, scene } = party;
  const isBulk = voice === 'service' || voice === 'newsletter';
  const subscribed = voice === 'newsletter' || voice === 'list';
  return {
    name: voice === 'work' ? `${name} (${brand})` : voice === 'list' ? brand : name,
    address: isBulk ? hostOf(domain) : addressOf(party),
    phone: recorded.phone && !subscribed ? grammar.write('[[@phone]]', scene).text : null,
    account: recorded.account && !isBulk ? grammar.write('[[@account]]', scene).text : null,
    subscribed,
  };
}

/** Contacts with no part in the mail. One is of the sender's own voice, so that no kind of entry gives a label away. */
export function bystanders(grammar: Grammar, involved: Party[], count: number, draw: Draw): Party[] {
  const parties = [...involved];
  for (let position = 0; position < count; position++) {
    const voice = BYSTANDERS[position] ?? involved[0]!.voice;
    parties.push(anotherParty(grammar, voice, parties, draw));
  }
  return parties.slice(involved.length);
}
