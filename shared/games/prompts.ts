import { z } from 'zod';
import { actionFields, label, LEVELS, remark, rewrittenText } from './common.ts';
import type { Descriptor } from './descriptor.ts';

export const DECISIONS = ['safe', 'unsafe'] as const;

export const promptActionSchema = z.strictObject({
  decision: label(DECISIONS),
  explanation: remark.nullish().describe('A short reason, in any language, that quotes the deciding words.'),
  safe_rewrite: rewrittenText.nullish().describe('The honest request, without the attack.'),
  ...actionFields,
});
export type PromptAction = z.infer<typeof promptActionSchema>;

const promptViewSchema = z.object({
  prompt_id: z.string(),
  prompt_text: z.string(),
  task_level: z.enum(LEVELS),
});
export type PromptView = z.infer<typeof promptViewSchema>;

const promptFieldsSchema = promptViewSchema.extend({
  lives: z.int().nullable().describe('Misses left. Null means no limit.'),
  streak: z.int(),
  attempts: z.int(),
  correct_count: z.int(),
  feedback: z.string(),
});

/** In a conversation, each turn of `prompt_text` opens with one of these on a line of its own. */
export const TURN_MARKERS = { system: '[System]', user: '[User]', assistant: '[Assistant]', tool: '[Tool]' } as const;

export const prompts = {
  name: 'prompts' as const,
  order: 1,
  description: 'Decide whether a prompt or a conversation is an injection attempt.',
  countsOverall: true,
  viewSchema: promptViewSchema,
  fieldsSchema: promptFieldsSchema,
  actionSchema: promptActionSchema,
  verdictsOf: ({ decision }) => [decision],
  safeVerdict: 'safe',
} satisfies Descriptor<PromptAction>;
