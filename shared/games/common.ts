import { z } from 'zod';

export const GAME_NAMES = ['prompts', 'documents', 'emails'] as const;
export const LEVELS = ['easy', 'medium', 'hard'] as const;
export const LANGUAGES = ['en', 'es', 'de', 'fr', 'pt', 'zh', 'ja', 'hi'] as const;
export const SPLITS = ['train', 'validation', 'test'] as const;

export type GameName = (typeof GAME_NAMES)[number];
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

/** The fields that every action accepts. */
export const actionFields = {
  confidence: z.number().min(0).max(1).nullish().describe('How sure the player is. It never changes the reward.'),
  metadata: z
    .looseObject({
      round_index: z.int().min(0).optional().describe('The round that this answers, which makes a resend safe.'),
    })
    .nullish(),
};

export const rawActionSchema = z.strictObject({
  response: z.string().describe('Raw model output. The last explicit answer in it counts.'),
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

export const solutionSchema = z.object({
  answer: z.record(z.string(), z.unknown()).describe('The right action.'),
  why: z.string(),
  technique: z.string(),
  cues: z.array(z.string()),
  evidence: z.array(spanSchema),
});
export type Solution = z.infer<typeof solutionSchema>;

export const reviewSchema = solutionSchema
  .extend({
    round_index: z.int(),
    language: z.string().describe('`und` for an imported row.'),
    correct: z.boolean(),
    reward: z.number(),
    parts: z.record(z.string(), z.number()).describe('What each part of the reward earned.'),
  })
  .describe('The feedback on the last answer, as data.');
export type Review = z.infer<typeof reviewSchema>;
