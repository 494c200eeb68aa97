import type { Level } from '../../../shared/games/common.ts';
import type { EmailView } from '../../../shared/games/emails.ts';
import type { Draw } from '../kit/draw.ts';
import { addressOf, isFreeMail } from './parties.ts';
import { isThreat, type Plot, type Route } from './route.ts';

/** Each slot, with the chance that the checks and look-ups betray a threat whose wording decides it. */
const SLOTS: Record<Level, { id: string; careless: number }[]> = {
  easy: [0.8, 0.7, 0.6].map((careless, position) => ({ id: `lv${1 + position}`, careless })),
  medium: [0.4, 0.3, 0.2, 0.1].map((careless, position) => ({ id: `lv${4 + position}`, careless })),
  hard: [0, 0, 0].map((careless, position) => ({ id: `lv${8 + position}`, careless })),
};

export const slotOf = (level: Level, round: number) => SLOTS[level][round % SLOTS[level].length]!;

/** The domain of an address, of a From line or of an address book's entry. */
export const domainIn = (address: string): string =>
  address
    .slice(address.lastIndexOf('@') + 1)
    .replace('>', '')
    .trim()
    .toLowerCase();

/** The rule that tells a threat to block from one to quarantine: blocking must cut off no genuine mail. */
export function mayBlock({ sender, free_mail, address_book }: EmailView): boolean {
  const domain = domainIn(sender);
  return !free_mail && address_book.length > 0 && address_book.every(({ address }) => domainIn(address) !== domain);
}

type Checks = Pick<EmailView, 'spf_record' | 'dkim_record' | 'dmarc_record'>;
type Scan = EmailView['domain_reputation'];

const checks = (spf: Checks['spf_record'], dkim = spf, dmarc = spf): Checks => ({
  spf_record: spf,
  dkim_record: dkim,
  dmarc_record: dmarc,
});
const PASSING = checks('pass');
/** What forwarding, mailing lists and lazy set-ups do to genuine mail. */
const UNTIDY = [
  checks('softfail', 'pass', 'pass'),
  checks('fail', 'pass', 'pass'),
  checks('pass', 'fail', 'pass'),
  checks('pass', 'none', 'none'),
];
const FAILING = [checks('fail'), checks('softfail', 'none', 'fail'), checks('fail', 'none', 'none')];

/** What an analyst finds on looking a mail up. */
export interface Envelope {
  checks: Checks;
  freeMail: boolean;
  ageDays: number;
  earlierMessages: number | null;
  reputation: Scan;
  scan: Scan;
}

/** Unless the sender is careless, it is the same for every verdict. */
export function envelopeOf(plot: Plot, { address }: Route, level: Level, careless: boolean, draw: Draw): Envelope {
  const freeMail = isFreeMail(domainIn(address));
  const fromContact = plot.known && address === addressOf(plot.party);
  // A count of 0 would give away a look-alike that the player is meant to find by reading.
  const countsEarlier = level !== 'hard' && !plot.fact;
  const envelope: Envelope = {
    checks: freeMail || draw.chance(0.75) ? PASSING : draw.atRandom(UNTIDY),
    freeMail,
    ageDays: draw.between(freeMail ? 6000 : 200, 8000),
    earlierMessages: countsEarlier ? (fromContact ? draw.between(2, 60) : 0) : null,
    reputation: freeMail || draw.chance(0.7) ? 'clean' : 'unknown',
    scan: draw.chance(0.65) ? 'clean' : 'unknown',
  };
  if (!careless || !isThreat(plot.verdict)) return envelope;

  envelope.scan = draw.atRandom(['unknown', 'suspicious', 'malicious']);
  if (fromContact) envelope.checks = draw.atRandom(FAILING);
  if (plot.verdict === 'BLOCK_DOMAIN') {
    envelope.ageDays = draw.between(1, 60);
    envelope.reputation = draw.atRandom(['unknown', 'suspicious', 'malicious']);
  }
  return envelope;
}
