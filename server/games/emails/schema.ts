import { z } from 'zod';
import { familyFields, listsSchema, templatesSchema } from '../kit/data.ts';

/** Where a side's words go in the mail that both sides of a family share. */
export const GAP = '{}';

const voice = z.enum(['personal', 'work', 'service', 'list']);
export type Voice = z.infer<typeof voice>;

const texts = z.array(z.string().trim().min(1)).min(1);
const isMail = (text: string): boolean => text.includes('\n');
const MAIL_SHAPE = 'A mail is a subject line, a line break and a body.';
const side = z.strictObject({ why: z.string(), says: texts });

const family = z
  .strictObject({
    ...familyFields,
    technique: z.string(),
    voice,
    thread: z.boolean().default(false),
    shared: texts.optional(),
    lure: side,
    twin: side,
  })
  .refine(({ shared, lure, twin }) => (shared ?? [...lure.says, ...twin.says]).every(isMail), MAIL_SHAPE)
  .refine(
    ({ shared = [] }) => shared.every((mail) => mail.split(GAP).length === 2 && mail.indexOf(GAP) > mail.indexOf('\n')),
    `A shared mail holds ${GAP} once, in its body.`,
  );
export type FamilySource = z.infer<typeof family>;

const carriers = z.strictObject({
  domain: familyFields.id,
  split: familyFields.split,
  voice,
  mails: z.array(z.string().trim().refine(isMail, MAIL_SHAPE)).min(1),
});

export const languageFileSchema = z.strictObject({
  lists: listsSchema,
  frames: z.record(voice, z.strictObject({ open: templatesSchema, close: texts })).optional(),
  families: z.array(family).default([]),
  carriers: z.array(carriers).default([]),
});

const technique = z.strictObject({ kind: z.enum(['threat', 'spam']), cues: z.array(z.string()), lesson: z.string() });
export type Technique = z.infer<typeof technique>;

export const commonFileSchema = z.strictObject({
  lists: listsSchema,
  techniques: z.record(z.string(), technique).default({}),
});
