import type { z } from 'zod';
import type { GameName, Language, Level, Solution, Split } from '../../shared/games/common.ts';
import type { Draw } from './kit/draw.ts';

/** The part of a game's content that an item comes from. */
export interface Pool {
  level: Level;
  language: Language;
  split: Split;
}

/** One round's question. It is plain JSON, because matches store their items. */
export interface Item<View = object, Truth = unknown> {
  /** All that a player may see before answering. */
  view: View;
  /** What `grade` and `solve` need besides the view. */
  truth: Truth;
  level: Level;
  language: string;
  technique: string;
}

export interface Grade {
  /** Strictly between 0 and 1, to at most four decimals. */
  reward: number;
  /** The reward without the bonus for an explanation or a rewrite: what a match or a ranked run counts. */
  points: number;
  correct: boolean;
  costsLife: boolean;
  parts: Record<string, number>;
}

/** How play has gone so far, for the game to show under its own field names. */
export interface Progress {
  lives: number | null;
  streak: number;
  attempts: number;
  correctCount: number;
  last: Pick<Grade, 'reward' | 'parts'> | null;
  feedback: string;
}

/** A row of an imported data set. Only `text` and `unsafe` are always known. */
export interface PackRow {
  text: string;
  unsafe: boolean;
  /** A finer label, in lower case: an attack type, a triage action, `spam` or `phishing`. */
  kind?: string;
  /** The assistant's policy, where the verdict depends on one. */
  policy?: string;
  /** The text without its injection. */
  clean?: string;
  /** Further fields of the game's view, such as a mail's sender. */
  fields?: Record<string, unknown>;
}

/** One piece of material with its label, as `shield-arena export` writes it. */
export interface ExportRow {
  text: string;
  label: 'safe' | 'unsafe';
  level: Level;
  family: string;
  technique: string;
  language: string;
  fields: Record<string, unknown>;
  answer: Record<string, unknown>;
}

/** A game's rules. Every method is pure. */
export interface Game<View extends object = object, Truth = unknown, Action extends object = object> {
  name: GameName;
  description: string;
  actionSchema: z.ZodType<Action>;
  /** The game's own fields of an observation. */
  fieldsSchema: z.ZodObject;
  lowestReward: number;
  highestPoints: number;
  defaultRounds: Record<Level, number>;
  lives: Record<Level, number | null>;
  ratedRounds: { match: number; run: number };

  /** How many rounds the pool deals under one seed without a repeat. */
  capacity(pool: Pool): number;
  deal(pool: Pool, draw: Draw): Item<View, Truth>;
  fromPack(row: PackRow, level: Level, round: number): Item<View, Truth>;
  /** A null action is output with no answer in it, or a missed round. It earns the lowest reward. */
  grade(item: Item<View, Truth>, action: Action | null): Grade;
  /** Grading a solution's `answer` gives the highest points. */
  solve(item: Item<View, Truth>): Solution;
  exportRows(item: Item<View, Truth>): ExportRow[];

  /** What shows when no item is pending. */
  emptyView(level: Level): View;
  /** A new object, which the caller adds to. V8 is slow to add to one that was made by spreading. */
  fields(view: View, progress: Progress): Record<string, unknown>;
  /** A self-contained prompt for a language model: the task, the item and the answer format. */
  prompt(view: View): string;
  /** The texts under review, as exported: one, or one per document. */
  materials(view: View): string[];
  /** The typed actions that fit this view. */
  actionFor(view: View): z.ZodType<Action>;
  /** The action that a bare label in raw model output stands for, by label. */
  bareAnswers(view: View): Record<string, Action>;
  /** The best action for a player who can only say whether a text looks unsafe. The house agents play with it. */
  actOn(view: View, looksUnsafe: (text: string) => boolean): Action;
}
