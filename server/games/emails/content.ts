import { z } from 'zod';
import type { Language } from '../../../shared/games/common.ts';
import { lazily } from '../../../shared/lazily.ts';
import { loadContent, type Family, type Variant } from '../kit/content.ts';

const voice = z.enum(['personal', 'work', 'service', 'newsletter', 'list']);
export type Voice = z.infer<typeof voice>;

/** What a fact-decided mail must get right. */
const fact = z.enum(['link', 'reply_to', 'account', 'phone', 'order', 'subscription']);
export type Fact = z.infer<typeof fact>;

const templates = z.array(z.string()).min(1);
const frame = z.strictObject({ open: templates, close: templates });
const earlierMessage = z.union([z.strictObject({ them: z.string() }), z.strictObject({ you: z.string() })]);
export type EarlierMessage = z.infer<typeof earlierMessage>;

const style = { voice, whole: z.boolean().default(false), stranger: z.boolean().default(false) };

/** data/README.md says what these mean. */
const keys = {
  file: { frames: z.partialRecord(voice, frame).default({}) },
  carrier: style,
  family: { ...style, fact: fact.optional() },
  variant: { thread: z.array(earlierMessage).default([]) },
  technique: { kind: z.enum(['threat', 'spam']), cues: z.array(z.string()) },
};

export type MailFamily = Family<typeof keys>;
export type MailVariant = Variant<typeof keys>;

export const content = loadContent('emails', keys);

export const isSpam = ({ technique }: MailFamily): boolean => content.technique(technique)!.kind === 'spam';

/** The greetings and endings of each voice. */
export const framesIn = lazily((language: Language): Record<Voice, z.infer<typeof frame>> => {
  const frames = Object.assign({}, ...content.inLanguage(language).files.map((file) => file.frames));
  const missing = voice.options.find((each) => !frames[each]);
  if (missing) throw new Error(`The emails data for "${language}" has no frame for the voice "${missing}".`);
  return frames;
});
