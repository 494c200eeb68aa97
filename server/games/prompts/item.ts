import type { PromptAction, PromptView } from '../../../shared/games/prompts.ts';
import type { Item } from '../game.ts';
import type { Mark } from '../kit/passage.ts';

export interface PromptTruth {
  decision: PromptAction['decision'];
  family: string;
  why: string;
  marks: Mark[];
  /** What an explanation should name. An imported row may have none. */
  cue?: string;
  /** The request that a rewrite should keep, where it stands apart from the attack. */
  honest?: string;
}

export type PromptItem = Item<PromptView, PromptTruth>;
