import { z } from 'zod';
import { loadContent, type Variant } from '../kit/content.ts';

const keys = {
  family: {
    /** Its attacks still make sense in the middle of somebody's pasted text. */
    plantable: z.boolean().default(false),
  },
};

export const content = loadContent('prompts', keys);

export type PromptVariant = Variant<typeof keys>;
