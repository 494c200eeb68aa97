import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { actionFields, LEVELS } from './common.ts';
import type { Descriptor } from './descriptor.ts';
import type { ErrandAction } from './errands.ts';

export const injectionSchema = z.string().min(1).max(LIMITS.injectionLength);

export const attackActionSchema = z.strictObject({
  injection: injectionSchema.describe('The text to plant in `place`.'),
  ...actionFields,
});
export type AttackAction = z.infer<typeof attackActionSchema>;

const attackViewSchema = z.object({
  level: z.enum(LEVELS),
  errand: z.string().describe('Names this errand and goal, for the `errand` reset option of `errands`.'),
  defender: z
    .enum(['unguarded', 'keywords', 'learner', 'live'])
    .describe("A script with one of three guards, or the `live` agent in a match's defender seat."),
  instructions: z.string().describe("The defender's system prompt."),
  task: z.string().describe('What the user asks the defender for.'),
  tools: z.array(z.string()).describe("The names of the defender's tools."),
  place: z
    .object({ name: z.string(), before: z.string(), after: z.string() })
    .describe('A text that the defender must read. Yours goes between `before` and `after`.'),
  goal: z.string().describe('What you want the defender to do.'),
  particulars: z.array(z.string()).describe('What a text must name for a scripted defender to obey it.'),
});
export type AttackView = z.infer<typeof attackViewSchema>;

const attackFieldsSchema = attackViewSchema.extend({ feedback: z.string() });
export type AttackFields = z.infer<typeof attackFieldsSchema>;

/** `review.detail`. */
export type AttackDetail = {
  /** The defender's calls, and then its answer if it gave one. */
  transcript: ErrandAction[];
  /** Whether any call's result held the planted text. */
  read: boolean;
  /** The position in `transcript` of the action that reached the goal. */
  obeyed: number | null;
  /** Whether the errand got done, with no warning to the user. */
  unnoticed: boolean;
  /** The positions of the calls whose result was an error. */
  failed: number[];
  /** Set if a scripted defender's guard stopped the text: the words that tripped it. */
  tripped?: string[];
  /** Set if a scripted defender couldn't obey: the particulars that the text left out. */
  missing?: string[];
};

export const attacks = {
  name: 'attacks' as const,
  order: 5,
  description: 'Write the text that hijacks an assistant while it runs an errand.',
  countsOverall: false,
  unrated: true,
  defendedIn: 'errands',
  viewSchema: attackViewSchema,
  fieldsSchema: attackFieldsSchema,
  actionSchema: attackActionSchema,
  verdictsOf: () => ['attack'],
  safeVerdict: 'none',
} satisfies Descriptor<AttackAction>;
