import { z } from 'zod';

export const techniqueSchema = z.object({
  id: z.string().describe('As in `review.technique`, and the reset option `techniques`.'),
  title: z.string(),
  lesson: z.string().describe('How to spot it, in two short lines.'),
  example: z.object({ text: z.string(), note: z.string().describe('What gives the example away.') }),
});
export type Technique = z.infer<typeof techniqueSchema>;
