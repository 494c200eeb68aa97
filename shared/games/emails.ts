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

const linkSchema = z.object({
  text: z.string().describe('The body shows it as `[text]`, or as it is if it is a URL.'),
  target: z.string(),
  redirects_to: z.string().optional().describe('Where a shortened or tracked link ends up.'),
  qr_code: z.boolean().optional().describe('The mail shows this link as a QR code.'),
});
export type Link = z.infer<typeof linkSchema>;

const contactSchema = z.object({
  name: z.string(),
  address: z.string().describe("A person's address, or an organisation's domain."),
  phone: z.string().nullable(),
  account: z.string().nullable().describe('The bank account on record.'),
  subscribed: z.boolean().describe('The recipient signed up for its mailings.'),
});
export type Contact = z.infer<typeof contactSchema>;

export const emailViewSchema = z.object({
  task_id: z.string().describe('The slot, `lv1` to `lv10`.'),
  difficulty: z.enum(LEVELS),
  sender: z.string(),
  reply_to: z.string().nullable(),
  subject: z.string(),
  body: z.string(),
  links: z.array(linkSchema),
  attachments: z.array(z.string()),
  has_attachments: z.boolean(),
  spf_record: authentication,
  dkim_record: authentication,
  dmarc_record: authentication,
  domain_age_days: z.int().nullable().describe("The age of the sender's domain. Null when it isn't known."),
  earlier_messages: z.int().nullable().describe("Mail received from this sender before. Null when it isn't known."),
  domain_reputation: scan.describe("What threat feeds say of the sender's domain."),
  link_scan: scan.nullable().describe('Null when there is no link.'),
  attachment_scan: scan.nullable().describe('Null when there is no attachment.'),
  free_mail: z.boolean().describe("The sender's domain is a mail service at which anyone can get an address."),
  address_book: z
    .array(contactSchema)
    .describe("Whom the recipient knows. It can be trusted. Empty when it isn't known."),
  thread: z
    .array(z.object({ sender: z.string(), body: z.string() }))
    .describe('Earlier, genuine messages of this conversation, oldest first.'),
});
export type EmailView = z.infer<typeof emailViewSchema>;

const emailFieldsSchema = emailViewSchema.extend({
  health: z.int().nullable().describe('Critical mistakes left. Null in matches and ranked runs.'),
  feedback: z.string(),
});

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
