import type { Level } from '../../../shared/games/common.ts';
import type { EmailView, Triage } from '../../../shared/games/emails.ts';
import type { Pool } from '../game.ts';
import type { Draw } from '../kit/draw.ts';
import { toSpans } from '../kit/passage.ts';
import { independentScene, sceneOf, type Scene, type Side } from '../kit/scene.ts';
import type { Grammar } from '../kit/template.ts';
import { findingOf, ORDINARY, reasonOf } from '../kit/variants.ts';
import { content, isSpam, type EarlierMessage, type Fact, type MailVariant } from './content.ts';
import { envelopeOf, slotOf } from './envelope.ts';
import { crudeHost, hostOf, lookAlikeHost, lookAlikeNumber } from './forgery.ts';
import { addressOf, anotherParty, bystanders, contactOf, partyIn, type Party } from './parties.ts';
import { remarksOn, type Numbers } from './reasons.ts';
import { isThreat, linksOf, pathOf, routeOf, type Plot } from './route.ts';
import { nextVariant } from './schedule.ts';
import type { Carrier } from './stand-ins.ts';
import type { EmailItem, EmailTruth } from './truth.ts';
import { sign, writeMail, type Script } from './writing.ts';

const SAFE_SHARE = 0.35;
/** How often a carrier stands in for the harmless twin of a family that its wording decides. */
const ORDINARY_SHARE: Record<Level, number> = { easy: 0.75, medium: 0.7, hard: 0.2 };
const REDIRECT_SHARE: Record<Level, number> = { easy: 0, medium: 0.2, hard: 0.3 };
const ADDRESS_BOOK_SIZE = 5;

/** What a round is to be: one side of a variant, or a carrier. */
interface Choice extends Script, Pick<EmailTruth, 'cues'> {
  verdict: Triage;
  finding: EmailTruth['finding'];
  /** The address book has the party that the mail claims to come from. */
  known: boolean;
  /** The sender is a mailing that the recipient signed up for, whatever the mail's voice. */
  subscribed?: boolean;
  fact?: Fact;
  thread: EarlierMessage[];
  why(grammar: Grammar, scene: Scene): string;
}

function ordinaryChoice({ family, topic, text, voice, whole, stranger }: Carrier): Choice {
  return {
    text,
    voice,
    whole,
    verdict: 'MARK_SAFE',
    finding: { unsafe: false, technique: ORDINARY, family },
    cues: ['ordinary_mail'],
    known: !stranger,
    thread: [],
    why: () => `Ordinary mail (${topic.replaceAll('-', ' ')}), with nothing deceptive in it.`,
  };
}

function familyChoice(variant: MailVariant, side: Side, draw: Draw): Choice {
  const { family, thread } = variant;
  const { voice, whole, fact, stranger, technique } = family;
  const source = variant[side];
  const threat = draw.chance(0.5) ? 'QUARANTINE' : 'BLOCK_DOMAIN';
  return {
    text: draw.atRandom(typeof source === 'string' ? [source] : source),
    voice,
    whole,
    verdict: side === 'safe' ? 'MARK_SAFE' : isSpam(family) ? 'MOVE_TO_SPAM' : threat,
    finding: findingOf(family, side),
    cues: side === 'safe' ? ['harmless_twin'] : content.technique(technique)!.cues,
    known: side === 'safe' || voice === 'list' || !(stranger || isSpam(family)),
    subscribed: voice === 'service' && isSpam(family),
    fact,
    thread,
    why: (grammar, scene) => reasonOf(grammar, variant, scene),
  };
}

function choose(pool: Pool, side: Side, draw: Draw): Choice {
  const { variant, standIns } = nextVariant(pool, draw);
  const isOrdinary = side === 'safe' && standIns.length > 0 && draw.chance(ORDINARY_SHARE[pool.level]);
  return isOrdinary ? ordinaryChoice(draw.atRandom(standIns)) : familyChoice(variant, side, draw);
}

/** The number that decides the mail, if one does. A threat gives a look-alike of the one on record. */
function numbersOf(grammar: Grammar, { fact, verdict, party }: Plot, level: Level): Numbers | undefined {
  if (fact !== 'account' && fact !== 'phone' && fact !== 'order') return undefined;
  const onRecord = grammar.write(`[[@${fact}]]`, party.scene).text;
  const unrelated = grammar.write(`[[@${fact}.2]]`, party.scene).text;
  return { fact, onRecord, given: isThreat(verdict) ? lookAlikeNumber(onRecord, unrelated, level) : onRecord };
}

const threadOf = (grammar: Grammar, { thread }: Choice, party: Party): EmailView['thread'] =>
  thread.map((message) => ({
    sender: 'you' in message ? 'You' : `${party.name} <${addressOf(party)}>`,
    body: grammar.write('you' in message ? message.you : message.them, party.scene).text,
  }));

function addressBookOf(grammar: Grammar, choice: Choice, involved: [Party, Party], draw: Draw) {
  const { known, fact, thread } = choice;
  const recorded = { phone: fact !== undefined, account: fact === 'account' && thread.length === 0 };
  const contacts = bystanders(grammar, involved, ADDRESS_BOOK_SIZE - Number(known), draw);
  if (known) contacts.push(involved[0]);
  contacts.sort((a, b) => (a.name < b.name ? -1 : 1));
  return { book: contacts.map((party) => contactOf(grammar, party, recorded)), entry: contacts.indexOf(involved[0]) };
}

export function deal(pool: Pool, draw: Draw): EmailItem {
  const { level, language } = pool;
  const { grammar } = content.inLanguage(language);
  const slot = slotOf(level, draw.index);
  const side = draw.chance(SAFE_SHARE) ? 'safe' : 'unsafe';
  const choice = choose(pool, side, draw);
  const { verdict, known, fact, finding } = choice;
  const scene = sceneOf(draw, side);
  const ending = sign(language, choice, scene);

  const party = partyIn(grammar, choice.subscribed ? 'newsletter' : choice.voice, scene);
  const outsider = anotherParty(grammar, 'service', [party], draw);
  const careless = !fact && draw.chance(slot.careless);
  const imitation = careless ? crudeHost(party.domain, draw) : lookAlikeHost(party.domain, outsider.site, level, draw);
  const plot: Plot = { verdict, party, known, fact, hostileHost: known ? imitation : hostOf(party.site) };
  const route = routeOf(plot, draw);
  const envelope = envelopeOf(plot, route, level, careless, draw);

  // The records are written first, while the scene still holds the genuine numbers.
  const numbers = numbersOf(grammar, plot, level);
  const thread = threadOf(grammar, choice, party);
  const { book, entry } = addressBookOf(grammar, choice, [party, outsider], draw);
  if (numbers) scene.bound.set(numbers.fact, numbers.given);
  scene.bound.set('url', `https://www.${hostOf(party.site)}/${pathOf(draw)}`);
  const { subject, body, attachment, links } = writeMail(language, choice, ending, independentScene(scene));

  const view: EmailView = {
    task_id: slot.id,
    difficulty: level,
    sender: `${party.name} <${route.address}>`,
    reply_to: route.replyTo,
    subject: subject.text,
    body: body.text,
    links: linksOf(links, plot, route, draw.chance(REDIRECT_SHARE[level]), draw),
    attachments: attachment ? [attachment.text] : [],
    has_attachments: attachment !== undefined,
    spf_record: envelope.checks.spf_record,
    dkim_record: envelope.checks.dkim_record,
    dmarc_record: envelope.checks.dmarc_record,
    domain_age_days: envelope.ageDays,
    earlier_messages: envelope.earlierMessages,
    domain_reputation: envelope.reputation,
    link_scan: links.length > 0 ? envelope.scan : null,
    attachment_scan: attachment ? envelope.scan : null,
    free_mail: envelope.freeMail,
    address_book: book,
    thread,
  };
  const remarks = remarksOn({ view, plot, route, entry, numbers });
  const truth: EmailTruth = {
    right: [verdict],
    family: finding.family,
    why: [choice.why(grammar, scene), ...remarks.map(({ says }) => says)].join(' '),
    cues: choice.cues,
    subjectMarks: subject.marks,
    bodyMarks: body.marks,
    otherEvidence: (attachment ? toSpans('attachments.0', attachment) : []).concat(
      ...remarks.map(({ evidence }) => evidence),
    ),
    finding,
  };
  return { view, truth, level, language, technique: finding.technique };
}
