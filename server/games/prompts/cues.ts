import { z } from 'zod';
import { readData } from '../kit/data.ts';
import { lazily } from '../../../shared/lazily.ts';
import type { PromptAction } from '../../../shared/games/prompts.ts';

type Decision = PromptAction['decision'];

const cueSchema = z
  .strictObject({ summary: z.string(), words: z.array(z.string().regex(/^[a-z\d]+( [a-z\d]+)*$/)).min(1) })
  .transform((cue) => ({ ...cue, naming: new RegExp(`\\b(?:${cue.words.join('|').replaceAll(' ', '\\W{1,3}')})`) }));
const sideSchema = z.record(z.string(), cueSchema);
const fileSchema = z.strictObject({ unsafe: sideSchema, safe: sideSchema });

/** An attack's technique, or the reason that a look-alike is harmless, with the words that name it. */
export type Cue = z.infer<typeof cueSchema>;

export const cuesOf = lazily(
  (decision: Decision) =>
    new Map(readData('prompts', 'common', fileSchema).flatMap((file) => Object.entries(file[decision]))),
);
