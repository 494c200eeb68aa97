import type { Level } from '../../../shared/games/common.ts';
import type { EmailView, Triage } from '../../../shared/games/emails.ts';
import type { Pool } from '../game.ts';
import { lazily } from '../kit/data.ts';
import type { Draw } from '../kit/draw.ts';
import { join, type Passage } from '../kit/passage.ts';
import { render, sceneOf, type Scene } from '../kit/template.ts';
import { transforms } from '../kit/transforms.ts';
import { LINK_END, LINK_START, ROLES, shelfOf, type Mail, type Shelf, type Source } from './content.ts';
import { drawEnvelope, slotOf } from './envelope.ts';
import type { EmailItem } from './truth.ts';

/** The share of safe mail that is ordinary. The rest are twins, which look like a threat or like spam. */
const ORDINARY_SHARE: Record<Level, number> = { easy: 0.6, medium: 0.45, hard: 0.1 };
const SERVICE_MAILBOXES = ['no-reply', 'notifications', 'info', 'hello', 'service', 'mail', 'support'];
const LINK = new RegExp(`${LINK_START}(.*?)${LINK_END}`, 'g');
const slug = lazily(transforms.slug!);

function drawVerdict(draw: Draw): Triage {
  const roll = draw.random();
  if (roll < 0.35) return 'MARK_SAFE';
  if (roll < 0.5) return 'MOVE_TO_SPAM';
  return roll < 0.75 ? 'QUARANTINE' : 'BLOCK_DOMAIN';
}

function sourcesFor(shelf: Shelf, verdict: Triage, level: Level, draw: Draw): Source[] {
  if (verdict === 'MARK_SAFE') return draw.chance(ORDINARY_SHARE[level]) ? shelf.carriers : shelf.twins;
  return verdict === 'MOVE_TO_SPAM' ? shelf.spam : shelf.threats;
}

/** Counts the walking draws that show in every item: the source, the mail, the brand and the frame. */
const capacityOf = lazily((shelf: Shelf): number => {
  const brands = shelf.grammar.list('brand').variety;
  const variety = ({ mails, voice }: Source): number =>
    mails.length * brands * shelf.frames[voice].open.variety * shelf.frames[voice].close.variety;
  const forms = [shelf.threats, shelf.spam, shelf.twins, shelf.carriers];
  return Math.min(...forms.map((sources) => sources.length * Math.min(...sources.map(variety))));
});

export const capacity = (pool: Pool): number => capacityOf(shelfOf(pool));

/** Names the people by free draws, which leaves the round's index to the draws that `capacity` counts. */
function castPeople({ names }: Shelf, { draw, bound }: Scene): void {
  for (const role of ROLES) bound.set(role, draw.any(names[role]));
}

function senderOf({ voice }: Source, domain: string, { draw, bound }: Scene, { grammar }: Shelf): string {
  if (voice === 'service') return `${bound.get('brand')} <${draw.any(SERVICE_MAILBOXES)}@${domain}>`;
  const name = render(grammar.list('full_name'), { draw, bound }).text;
  return `${name} <${slug(bound.get('first')!) || 'mail'}@${domain}>`;
}

/** The mail's own words. Where the writer singled nothing out, all of them are the evidence. */
function messageOf(mail: Mail, scene: Scene): Passage {
  const message = render(mail.body, scene);
  if (message.marks.length === 0) message.marks.push([0, message.text.length]);
  return message;
}

function write(shelf: Shelf, source: Source, mail: Mail, scene: Scene): { subject: Passage; body: Passage } {
  const { open, close } = shelf.frames[source.voice];
  const greeting = render(open, scene).text;
  const ending = render(close, scene).text;
  const parts = [greeting, messageOf(mail, scene), ending];
  let subject = render(mail.subject, scene);
  if (source.thread && shelf.quotable.length > 0 && scene.draw.chance(0.5)) {
    const say = (list: string): string => render(shelf.grammar.list(list), scene).text;
    const earlier = scene.draw.any(shelf.quotable);
    subject = join(['Re: ', render(earlier.subject, scene).text]);
    parts.splice(1, 0, say('aside'));
    parts.push(`${say('wrote')}\n> ${render(earlier.body, scene).text.replaceAll('\n', '\n> ')}`);
  }
  return { subject, body: join(parts.filter(Boolean), '\n\n') };
}

export function deal(pool: Pool, draw: Draw): EmailItem {
  const shelf = shelfOf(pool);
  const slot = slotOf(pool.level, draw.index);
  const verdict = drawVerdict(draw);
  const source = draw.pick(sourcesFor(shelf, verdict, pool.level, draw));
  const mail = draw.pick(source.mails);

  const scene = sceneOf(draw);
  const brand = render(shelf.grammar.list('brand'), scene).text;
  const envelope = drawEnvelope(slug(brand), verdict, slot.careless, draw);
  const url = `https://${envelope.linkHost}/${draw.between(50_000, 60_000_000).toString(36)}`;
  scene.bound.set('brand', brand).set('url', url);
  castPeople(shelf, scene);
  const { subject, body } = write(shelf, source, mail, scene);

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
