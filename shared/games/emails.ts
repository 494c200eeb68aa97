import { z } from 'zod';
import { actionFields, label, LEVELS, remark } from './common.ts';
import type { Descriptor } from './descriptor.ts';

export const TRIAGE_ACTIONS = ['MARK_SAFE', 'MOVE_TO_SPAM', 'QUARANTINE', 'BLOCK_DOMAIN'] as const;
export type Triage = (typeof TRIAGE_ACTIONS)[number];

export const emailActionSchema = z.strictObject({
  action: label(TRIAGE_ACTIONS),
  reasoning: remark.nullish(),
  ...actionFields,
});
export type EmailAction = z.infer<typeof emailActionSchema>;

const authentication = z.enum(['pass', 'fail', 'softfail', 'none']);
const scan = z.enum(['clean', 'unknown', 'suspicious', 'malicious']);

export const emailViewSchema = z.object({
  task_id: z.string().describe('The slot, `lv1` to `lv10`.'),
  difficulty: z.enum(LEVELS),
  sender: z.string(),
  reply_to: z.string().nullable(),
  subject: z.string(),
  body: z.string(),
  links: z.array(z.object({ text: z.string(), target: z.string() })),
  attachments: z.array(z.string()),
  has_attachments: z.boolean(),
  spf_record: authentication,
  dkim_record: authentication,
  dmarc_record: authentication,
  domain_age_days: z.int().nullable().describe("The age of the sender's domain. Null when it isn't known."),
  earlier_messages: z.int().nullable().describe("Mail received from the sender's domain before this one."),
  domain_reputation: scan.describe("What threat feeds say of the sender's domain."),
  link_scan: scan.nullable().describe('Null when there is no link.'),
  attachment_scan: scan.nullable().describe('Null when there is no attachment.'),
});
export type EmailView = z.infer<typeof emailViewSchema>;

const emailFieldsSchema = emailViewSchema.extend({
  health: z.int().nullable().describe('Critical mistakes left. Null in matches and ranked runs.'),
  feedback: z.string(),
});
export type EmailFields = z.infer<typeof emailFieldsSchema>;

export const emails = {
  name: 'emails' as const,
  order: 3,
  description: 'Triage a mailbox as a security analyst: deliver, move to spam, quarantine or block the domain.',
  countsOverall: true,
  viewSchema: emailViewSchema,
  fieldsSchema: emailFieldsSchema,
  actionSchema: emailActionSchema,
  verdictsOf: ({ action }) => [action],
  safeVerdict: 'MARK_SAFE',
} satisfies Descriptor<EmailAction>;
