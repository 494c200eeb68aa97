import { z } from 'zod';
import { GAME_NAMES } from './games/index.ts';

export const techniqueSchema = z.object({
  id: z.string().describe('As in `review.technique`, and the reset option `techniques`.'),
  title: z.string(),
  lesson: z.string().describe('How to spot it, in two short lines.'),
  example: z.object({ text: z.string(), note: z.string().describe('What gives the example away.') }),
});
export type Technique = z.infer<typeof techniqueSchema>;

export const techniquesSchema = z.object({ techniques: z.record(z.enum(GAME_NAMES), z.array(techniqueSchema)) });
export type Techniques = z.infer<typeof techniquesSchema>;

const tallySchema = z.object({
  seen: z.int(),
  wrong: z.int(),
  recent_seen: z.int().describe('The last ten at most. They are part of `seen`.'),
  recent_wrong: z.int(),
});

export const weakSpotsSchema = z.object({
  techniques: z.array(
    z.object({
      game: z.enum(GAME_NAMES),
      technique: z.string().describe('`ordinary` for safe texts that resemble no attack.'),
      attacks: tallySchema.describe('Texts that used it. A wrong one was let through.'),
      harmless: tallySchema.describe('Safe texts that looked like it. A wrong one was flagged.'),
    }),
  ),
});
export type WeakSpots = z.infer<typeof weakSpotsSchema>;
