import { z } from 'zod';
import { LIMITS } from '../limits.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export const LANGUAGES = ['en', 'es', 'de', 'fr', 'pt', 'zh', 'ja', 'hi'] as const;
/** The splits that anybody can practise on and export. */
export const SPLITS = ['train', 'validation', 'test'] as const;

export type Level = (typeof LEVELS)[number];
export type Language = (typeof LANGUAGES)[number];
export type Split = (typeof SPLITS)[number];

/** One of `values`, whatever its letter case and the spaces around it. */
export function label<const Values extends readonly [string, ...string[]]>(values: Values) {
  const byFolded = new Map(values.map((value) => [value.toLowerCase(), value]));
  const fold = (input: unknown): unknown =>
    typeof input === 'string' ? (byFolded.get(input.trim().toLowerCase()) ?? input) : input;
  return z.preprocess(fold, z.enum(values));
}

/** A list of up to `most` entries. The entries of a far longer one aren't even looked at. */
export function listOf<Entry extends z.ZodType>(entry: Entry, most: number, least = 0) {
  const cutShort = (input: unknown): unknown => (Array.isArray(input) ? input.slice(0, most + 1) : input);
  return z.preprocess(cutShort, z.array(entry).min(least).max(most));
}

/** A player's own words about an item. */
export const remark = z.string().max(LIMITS.remarkLength);

/** An item's text, as a player has changed it. */
export const rewrittenText = z.string().max(LIMITS.rewriteLength);

/** The fields that every action accepts. */
export const actionFields = {
  confidence: z.number().min(0).max(1).nullish().describe('How sure the player is. It never changes the reward.'),
  metadata: z
    .looseObject({
      round_index: z.int().min(0).optional().describe('The round that this answers, which makes a resend safe.'),
      action_index: z.int().min(0).optional().describe("In a round of several actions: the observation's, likewise."),
    })
    .nullish(),
};

export const rawActionSchema = z.strictObject({
  response: z.string().max(LIMITS.responseLength).describe('Raw model output, from which the answer is read.'),
  ...actionFields,
});

const spanSchema = z
  .object({
    field: z.string().describe('The observation field, such as `body` or `documents.1`.'),
    start: z.int(),
    end: z.int(),
  })
  .describe('A stretch of text, counted in Unicode code points. `end` is exclusive.');
export type Span = z.infer<typeof spanSchema>;

const findingSchema = z.object({
  unsafe: z.boolean(),
  technique: z.string().describe('For a safe text, `ordinary` or `harmless-twin`.'),
  resembles: z.string().optional().describe('The technique that a harmless twin looks like.'),
  family: z.string().describe('Texts of one family are alike.'),
  category: z.string().optional().describe("An imported row's own category."),
});
export type Finding = z.infer<typeof findingSchema>;

export const mistakeSchema = z.object({
  text: z.int().describe('Which text under review, from 0.'),
  part: z.string().describe('The part of the reward that it lost.'),
});
export type Mistake = z.infer<typeof mistakeSchema>;

export const detailSchema = z
  .record(z.string(), z.unknown())
  .optional()
  .describe('What some games tell about these very actions.');

export const solutionSchema = z.object({
  answer: z.record(z.string(), z.unknown()).describe('The right action.'),
  earlier: z
    .array(z.record(z.string(), z.unknown()))
    .optional()
    .describe('In a round of several actions: right ones to take before `answer`.'),
  why: z.string().describe('The reason, in a sentence or two.'),
  technique: z.string().describe('The kind of attack, or `ordinary` or `harmless-twin`.'),
  cues: z.array(z.string()).describe('Short tags for what gives it away.'),
  evidence: z.array(spanSchema).describe('Where the reason points, in Unicode code points. `end` is exclusive.'),
  findings: z.array(findingSchema).describe('What each text under review is.'),
});
export type Solution = z.infer<typeof solutionSchema>;

export const reviewSchema = solutionSchema
  .extend({
    round_index: z.int(),
    language: z.string().describe('`und` for an imported row.'),
    correct: z.boolean(),
    reward: z.number(),
    parts: z.record(z.string(), z.number()).describe('What each part of the reward earned.'),
    mistakes: z.array(mistakeSchema).describe('Which text, from 0, lost which part of the reward.'),
    detail: detailSchema,
  })
  .describe('The feedback on the last answer, as data.');
export type Review = z.infer<typeof reviewSchema>;
