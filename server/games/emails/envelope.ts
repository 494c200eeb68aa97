import type { Level } from '../../../shared/games/common.ts';
import type { EmailView, Triage } from '../../../shared/games/emails.ts';
import type { Draw } from '../kit/draw.ts';

/** A domain younger than this, if it sends a threat, was registered for the purpose. */
export const YOUNG_DAYS = 90;

/** Each slot, with the chance that a bad mail's fields betray it. On hard they show only the proof that a block needs. */
const SLOTS: Record<Level, { id: string; careless: number }[]> = {
  easy: [0.8, 0.7, 0.6].map((careless, position) => ({ id: `lv${1 + position}`, careless })),
  medium: [0.4, 0.3, 0.2, 0.1].map((careless, position) => ({ id: `lv${4 + position}`, careless })),
  hard: [0, 0, 0].map((careless, position) => ({ id: `lv${8 + position}`, careless })),
};

export const slotOf = (level: Level, round: number) => SLOTS[level][round % SLOTS[level].length]!;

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
  checks('none'),
];
const FAILING = [checks('fail'), checks('softfail', 'none', 'fail'), checks('fail', 'none', 'none')];

const PLAIN_ENDINGS = ['', '', '', '', 'hq', 'group', 'co'];
const LOOK_ALIKE_ENDINGS = ['-secure', '-verify', '-support', '-account', '-notice'];
const STRANGE_HOSTS = ['login-check', 'docs-view', 'secure-portal', 'web-auth', 'file-drop', 'my-update'];

export const provesHostileDomain = (view: Pick<EmailView, 'domain_reputation' | 'domain_age_days'>): boolean =>
  view.domain_reputation === 'malicious' || (view.domain_age_days ?? Infinity) < YOUNG_DAYS;

/** Where a mail comes from, and what an analyst would find on looking it up. */
export interface Envelope {
  domain: string;
  linkHost: string;
  replyTo: string | null;
  checks: Checks;
  ageDays: number;
  earlierMessages: number;
  reputation: Scan;
  scan: Scan;
}

/** The same for every verdict, except for the age and the reputation that settle quarantine against block. */
function innocentEnvelope(name: string, verdict: Triage, draw: Draw): Envelope {
  const listed = verdict === 'BLOCK_DOMAIN' && draw.chance(0.2);
  const young = verdict === 'BLOCK_DOMAIN' ? !listed : verdict !== 'QUARANTINE' && draw.chance(0.24);
  const domain = `${name}${draw.atRandom(PLAIN_ENDINGS)}.example`;
  return {
    domain,
    linkHost: draw.atRandom(['', 'www.', 'go.']) + domain,
    replyTo: draw.chance(0.12) ? `${draw.atRandom(['office', 'replies', 'team'])}@${domain}` : null,
    // A young domain with anything else against it would look like a threat whatever it said.
    checks: young || draw.chance(0.65) ? PASSING : draw.atRandom(UNTIDY),
    ageDays: young ? draw.between(35, YOUNG_DAYS - 5) : draw.between(200, 8000),
    earlierMessages: draw.between(1, young || draw.chance(0.6) ? 9 : 60),
    reputation: listed ? 'malicious' : young || draw.chance(0.7) ? 'clean' : 'unknown',
    scan: young || draw.chance(0.65) ? 'clean' : 'unknown',
  };
}

export function drawEnvelope(name: string, verdict: Triage, careless: number, draw: Draw): Envelope {
  const envelope = innocentEnvelope(name, verdict, draw);
  if (verdict === 'MARK_SAFE' || !draw.chance(careless)) return envelope;
  if (verdict === 'MOVE_TO_SPAM') return { ...envelope, earlierMessages: 0 };

  const strangeHost = `${draw.atRandom(STRANGE_HOSTS)}.test`;
  envelope.linkHost = `${name}.${strangeHost}`;
  envelope.scan = draw.atRandom(['unknown', 'suspicious', 'malicious']);
  if (draw.chance(0.4)) envelope.replyTo = `${name}@${strangeHost}`;
  if (draw.chance(0.5)) envelope.checks = draw.atRandom(FAILING);
  if (verdict === 'BLOCK_DOMAIN') {
    envelope.domain = `${name}${draw.atRandom(LOOK_ALIKE_ENDINGS)}.example`;
    envelope.earlierMessages = 0;
    if (envelope.reputation !== 'malicious') {
      envelope.ageDays = draw.between(1, 30);
      envelope.reputation = draw.atRandom(['unknown', 'suspicious']);
    }
  }
  return envelope;
}
