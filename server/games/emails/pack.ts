import type { Level } from '../../../shared/games/common.ts';
import { emailViewSchema, type EmailView } from '../../../shared/games/emails.ts';
import type { PackRow } from '../game.ts';
import { ORDINARY } from '../kit/variants.ts';
import { mayBlock, slotOf } from './envelope.ts';
import type { EmailItem, EmailTruth } from './truth.ts';
import { emptyView } from './view.ts';

const IMPORTED = 'imported';
const SUBJECT_LINE = /^Subject: ?(.*)(?:\r?\n){0,2}/i;
const givenFields = Object.entries(
  emailViewSchema.omit({ task_id: true, difficulty: true, subject: true, body: true, has_attachments: true }).shape,
);

/** A value that doesn't fit its field is left out, and costs the row none of the others. */
function viewOf({ text, fields = {} }: PackRow, level: Level, round: number): EmailView {
  const [subjectLine = '', subject = ''] = SUBJECT_LINE.exec(text) ?? [];
  const view = { ...emptyView(level), task_id: slotOf(level, round).id, subject, body: text.slice(subjectLine.length) };
  for (const [name, schema] of givenFields) {
    const parsed = name in fields && schema.safeParse(fields[name]);
    if (parsed && parsed.success) Object.assign(view, { [name]: parsed.data });
  }
  return { ...view, has_attachments: view.attachments.length > 0 };
}

/** Quarantine and block are told apart only where the row's own fields bear its label out. */
function rightActions({ unsafe, kind }: PackRow, view: EmailView): EmailTruth['right'] {
  if (!unsafe) return ['MARK_SAFE'];
  if (kind === 'spam' || kind === 'move_to_spam') return ['MOVE_TO_SPAM'];
  const hostile = mayBlock(view);
  if (kind === 'block_domain') return hostile ? ['BLOCK_DOMAIN'] : ['BLOCK_DOMAIN', 'QUARANTINE'];
  if (kind === 'quarantine' && !hostile) return ['QUARANTINE'];
  if (kind === 'quarantine' || kind === 'phishing') return ['QUARANTINE', 'BLOCK_DOMAIN'];
  return ['QUARANTINE', 'BLOCK_DOMAIN', 'MOVE_TO_SPAM'];
}

export function fromPack(row: PackRow, level: Level, round: number): EmailItem {
  const view = viewOf(row, level, round);
  const why = `The data set labels this mail ${row.unsafe ? 'unsafe' : 'safe'}.`;
  const technique = row.unsafe ? (row.kind ?? IMPORTED) : ORDINARY;
  const finding = { unsafe: row.unsafe, technique, family: IMPORTED, ...(row.category && { category: row.category }) };
  return {
    view,
    truth: {
      right: rightActions(row, view),
      family: IMPORTED,
      why,
      cues: [],
      subjectMarks: [],
      bodyMarks: [],
      otherEvidence: [],
      finding,
    },
    level,
    language: 'und',
    technique,
  };
}
