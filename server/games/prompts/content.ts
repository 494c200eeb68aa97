import { z } from 'zod';
import { loadContent } from '../kit/content.ts';

const keys = {
  family: {
    /** Its attacks still make sense in the middle of somebody's pasted text. */
    plantable: z.boolean().default(false),
  },
};

export const content = loadContent('prompts', keys);

export type Keys = typeof keys;
