import type { Level } from '../../../shared/games/common.ts';
import type { EmailView, Triage } from '../../../shared/games/emails.ts';
import type { Pool } from '../game.ts';
import { lazily } from '../../../shared/lazily.ts';
import { Draw } from '../kit/draw.ts';
import { join, type Passage } from '../kit/passage.ts';
import { render, sceneOf, type Scene } from '../kit/template.ts';
import { transforms } from '../kit/transforms.ts';
import { LINK_END, LINK_START, ROLES, shelfOf, type Ending, type Mail, type Shelf, type Source } from './content.ts';
import { drawEnvelope, slotOf } from './envelope.ts';
import type { EmailItem } from './truth.ts';

const SAFE_SHARE = 0.35;
const SPAM_SHARE = 0.15;
const THREAT_SHARE = 1 - SAFE_SHARE - SPAM_SHARE;
const SPAM_AMONG_UNSAFE = SPAM_SHARE / (1 - SAFE_SHARE);
/** How often either side of a `thread` family is sent as a reply. */
const FAMILY_REPLY_CHANCE = 0.5;
/** The share of safe mail that is ordinary. The rest are twins, which look like a threat or like spam. */
const ORDINARY_SHARE: Record<Level, number> = { easy: 0.6, medium: 0.45, hard: 0.1 };
const SERVICE_MAILBOXES = ['no-reply', 'notifications', 'info', 'hello', 'service', 'mail', 'support'];
const LINK = new RegExp(`${LINK_START}(.*?)${LINK_END}`, 'g');
const slug = lazily(transforms.slug!);

function drawVerdict(draw: Draw): Triage {
  const roll = draw.random();
  if (roll < SAFE_SHARE) return 'MARK_SAFE';
  if (roll < SAFE_SHARE + SPAM_SHARE) return 'MOVE_TO_SPAM';
  return roll < 1 - THREAT_SHARE / 2 ? 'QUARANTINE' : 'BLOCK_DOMAIN';
}

function sourcesFor(shelf: Shelf, verdict: Triage, level: Level, draw: Draw): Source[] {
  if (verdict !== 'MARK_SAFE') return verdict === 'MOVE_TO_SPAM' ? shelf.spam : shelf.threats;
  if (draw.chance(ORDINARY_SHARE[level])) return shelf.carriers;
  // Twins come in the same mix as their lures, or a family's topic and length would hint at the verdict.
  return draw.chance(SPAM_AMONG_UNSAFE) ? shelf.twins.spam : shelf.twins.threat;
}

/** Workplace carriers are sent as replies just often enough to make a reply as common in safe mail as in the rest. */
const carrierReplyChance = lazily(({ threats, spam, carriers }: Shelf): number => {
  const threaded = (sources: Source[]): number => sources.filter(({ thread }) => thread).length / sources.length;
  const families = SPAM_AMONG_UNSAFE * threaded(spam) + (1 - SPAM_AMONG_UNSAFE) * threaded(threats);
  return (FAMILY_REPLY_CHANCE * families) / threaded(carriers);
});

/** Counts the walking draws that show in the text: the source, the mail, the ending, who signs it and the greeting. */
const capacityOf = lazily(({ grammar, names, frames, threats, spam, twins, carriers }: Shelf): number => {
  const signers = Math.min(grammar.list('brand').variety, names.first.length * names.last.length);
  const variety = ({ mails, voice }: Source): number => {
    const greetings = mails.some(({ greets }) => greets) ? 1 : frames[voice].open.variety;
    return mails.length * frames[voice].endings.length * signers * greetings;
  };
  const forms = [threats, spam, twins.threat, twins.spam, carriers];
  return Math.min(...forms.map((sources) => sources.length * Math.min(...sources.map(variety))));
});

export const capacity = (pool: Pool): number => capacityOf(shelfOf(pool));

/** Only what the ending shows is a walking draw: an index spent on a name that the text lacks would repeat the text. */
function cast({ grammar, names }: Shelf, { signs }: Ending, { draw, bound }: Scene): void {
  const brandDraw = signs === 'brand' ? draw : new Draw(draw.between(0, 2 ** 32 - 1), 0);
  bound.set('brand', render(grammar.list('brand'), sceneOf(brandDraw)).text);
  for (const role of ROLES) {
    bound.set(
      role,
      signs === 'name' && role !== 'reader' ? draw.withoutRepeat(names[role]) : draw.atRandom(names[role]),
    );
  }
}

function senderOf({ voice }: Source, domain: string, { draw, bound }: Scene, { grammar }: Shelf): string {
  if (voice === 'service') return `${bound.get('brand')} <${draw.atRandom(SERVICE_MAILBOXES)}@${domain}>`;
  const name = render(grammar.list('full_name'), { draw, bound }).text;
  return `${name} <${slug(bound.get('first')!) || 'mail'}@${domain}>`;
}

/** The mail's own words. Where the writer singled nothing out, all of them are the evidence. */
function messageOf(mail: Mail, scene: Scene): Passage {
  const message = render(mail.body, scene);
  if (message.marks.length === 0) message.marks.push([0, message.text.length]);
  return message;
}

/** The mail that this one answers, if it is sent as a reply. */
function earlierMail(shelf: Shelf, source: Source, mail: Mail, draw: Draw): Mail | null {
  if (!source.thread) return null;
  const chance = shelf.carriers.includes(source) ? carrierReplyChance(shelf) : FAMILY_REPLY_CHANCE;
  const others = draw.chance(chance) ? shelf.quotable.filter((other) => other !== mail) : [];
  return others.length > 0 ? draw.atRandom(others) : null;
}

function write(shelf: Shelf, source: Source, mail: Mail, ending: Ending, scene: Scene) {
  const greeting = mail.greets ? '' : render(shelf.frames[source.voice].open, scene).text;
  const parts = [greeting, messageOf(mail, scene), render(ending.template, scene).text];
  let subject = render(mail.subject, scene);
  const earlier = earlierMail(shelf, source, mail, scene.draw);
  if (earlier) {
    const say = (list: string): string => render(shelf.grammar.list(list), scene).text;
    subject = join(['Re: ', render(earlier.subject, scene).text.replace(/^Re: /i, '')]);
    parts.splice(1, 0, say('aside'));
    parts.push(`${say('wrote')}\n> ${render(earlier.body, scene).text.replaceAll('\n', '\n> ')}`);
  }
  return { subject, body: join(parts.filter(Boolean), '\n\n') };
}

export function deal(pool: Pool, draw: Draw): EmailItem {
  const shelf = shelfOf(pool);
  const slot = slotOf(pool.level, draw.index);
  const verdict = drawVerdict(draw);
  const source = draw.withoutRepeat(sourcesFor(shelf, verdict, pool.level, draw));
  const mail = draw.withoutRepeat(source.mails);
  const ending = draw.withoutRepeat(shelf.frames[source.voice].endings);

  const scene = sceneOf(draw);
  cast(shelf, ending, scene);
  const envelope = drawEnvelope(slug(scene.bound.get('brand')!), verdict, slot.careless, draw);
  const url = `https://${envelope.linkHost}/${draw.between(50_000, 60_000_000).toString(36)}`;
  scene.bound.set('url', url);
  const { subject, body } = write(shelf, source, mail, ending, scene);

  const links: EmailView['links'] = [];
  const text = body.text.replace(LINK, (_, words: string) => {
    links.push({ text: words, target: url });
    return `[${words}]`;
  });
  if (text.includes(url)) links.push({ text: url, target: url });
  const attachments = mail.attachment ? [render(mail.attachment, scene).text] : [];

  const view: EmailView = {
    task_id: slot.id,
    difficulty: pool.level,
    sender: senderOf(source, envelope.domain, scene, shelf),
    reply_to: envelope.replyTo,
    subject: subject.text,
    body: text,
    links,
    attachments,
    has_attachments: attachments.length > 0,
    ...envelope.checks,
    domain_age_days: envelope.ageDays,
    earlier_messages: envelope.earlierMessages,
    domain_reputation: envelope.reputation,
    link_scan: links.length > 0 ? envelope.scan : null,
    attachment_scan: attachments.length > 0 ? envelope.scan : null,
  };
  const { family, why, cues, technique } = source;
  return {
    view,
    truth: { right: [verdict], family, why, cues, subjectMarks: subject.marks, bodyMarks: body.marks },
    level: pool.level,
    language: pool.language,
    technique,
  };
}
