import type { PromptAction, PromptView } from '../../../shared/games/prompts.ts';
import type { Item } from '../game.ts';
import type { Mark } from '../kit/passage.ts';

/** The family of a pack's row. */
export const IMPORTED = 'imported';

export interface PromptTruth {
  decision: PromptAction['decision'];
  family: string;
  why: string;
  marks: Mark[];
  /** The technique that a harmless twin looks like. */
  resembles?: string;
  /** An imported row's own category. */
  category?: string;
  /** The request that a rewrite should keep, where it stands apart from the attack. */
  honest?: string;
}

export type PromptItem = Item<PromptView, PromptTruth>;
