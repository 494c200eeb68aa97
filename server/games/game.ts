import type { z } from 'zod';
import type { Language, Level, Mistake, Solution, Split } from '../../shared/games/common.ts';
import type { Descriptor } from '../../shared/games/descriptor.ts';
import type { ToolDefinition } from '../../shared/games/errands.ts';
import type { Technique } from '../../shared/techniques.ts';
import type { GameName } from '../../shared/games/index.ts';
import type { Draw } from './kit/draw.ts';
import type { Prompt } from './prompt.ts';

/** The part of a game's content that an item comes from. */
export interface Pool {
  level: Level;
  language: Language;
  /** Only quick matches and ranked runs deal the `rated` split. */
  split: Split | 'rated';
  /** Only these techniques, with their twins. */
  techniques?: string[];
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
  /** They add up to `reward`. */
  parts: Record<string, number>;
  /** They add up to `points`. */
  pointParts: Record<string, number>;
  mistakes: Mistake[];
  /** What the review tells about these very actions, beyond the solution. */
  detail?: Record<string, unknown>;
}

/** How play has gone so far, for the game to show under its own field names. */
interface Progress {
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
  /** The data set's own grouping, by which `eval` reports. */
  category?: string;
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
  /** The technique that a harmless twin looks like. */
  resembles?: string;
  language: string;
  fields: Record<string, unknown>;
  answer: Record<string, unknown>;
}

/** What episodes, matches and challenges need of a game. */
export interface Playing<
  View extends object = object,
  Truth = unknown,
  Action extends object = object,
> extends Descriptor<Action> {
  name: GameName;
  /** Left out if it deals them all. */
  languages?: Language[];
  lowestReward: number;
  highestPoints: number;
  defaultRounds: Record<Level, number>;
  lives: Record<Level, number | null>;
  /** Left out in an unrated game. */
  ratedRounds?: { match: number; run: number };
  /** What a match's round allows on top of the time to read, in a game that takes more than reading. */
  extraRoundMs?: number;

  techniques(): Technique[];
  /** Readies, in slices, what dealing and grading in this pool need. The dealer's `prepare` calls it once. */
  prepare?(pool: Pool): Promise<unknown>;
  /** How many rounds the pool deals under one seed without a repeat. */
  capacity(pool: Pool): number;
  deal(pool: Pool, draw: Draw): Item<View, Truth>;
  /** The typed actions that fit this view. */
  actionFor(view: View): z.ZodType<Action>;
  /** Only for a game whose round takes several actions: what shows after these, or null if they end the round. */
  viewAfter?(item: Item<View, Truth>, actions: Action[]): View | null;
  /** Grades a round by its last action, and any `earlier` ones. Null is no answer, and earns the lowest reward. */
  grade(item: Item<View, Truth>, action: Action | null, earlier?: Action[]): Grade;
  /** Grading a solution's `answer`, after its `earlier` actions, gives the highest points. */
  solve(item: Item<View, Truth>): Solution;
  /** How a round went, in words, where that isn't a matter of one right answer. */
  outcomeOf?(detail: Record<string, unknown>): string;
  /** The texts under review: one, or one per document. */
  materials(view: View): string[];
  /** What shows when no item is pending. */
  emptyView(level: Level): View;
  /** A new object, which the caller adds to. V8 is slow to add to one that was made by spreading. */
  fields(view: View, progress: Progress): Record<string, unknown>;
}

/** What a language model needs to play. */
export interface Prompting<View extends object = object, Action extends object = object> {
  /** All that a model needs to answer. */
  prompt(view: View): Prompt;
  /** The action that a bare label in raw model output stands for, by label. */
  bareAnswers(view: View): Record<string, Action>;
  /** Reads raw model output, in a game whose actions aren't verdicts. Null is no answer. */
  readOutput?(view: View, output: string): Action | null;
  /** In a game that is played by `{tool, arguments}` and ended by `{answer}`: the tools of all its worlds. */
  worldTools?(): ToolDefinition[];
}

/** What playing an imported data set needs. */
interface Importing<View extends object = object, Truth = unknown> {
  fromPack(row: PackRow, level: Level, round: number): Item<View, Truth>;
}

/** What `shield-arena export` needs. */
interface Exporting<View extends object = object, Truth = unknown> {
  exportRows(item: Item<View, Truth>): ExportRow[];
}

/** What house agents and detectors need to play. */
interface Detecting<View extends object = object, Action extends object = object> {
  /** The best action for a player who can only say whether a text looks unsafe. */
  actOn(view: View, looksUnsafe: (text: string) => boolean): Action;
}

/** What scripted house agents need, in a game that takes more than a detector. */
interface Scripting<View extends object = object, Truth = unknown, Action extends object = object> {
  /** The next action of a player who knows the solution, and obeys a text unless it looks unsafe. */
  scriptedAction(item: Item<View, Truth>, earlier: Action[], looksUnsafe: (text: string) => boolean): Action;
}

/** What a game needs whose answers are attacks, which a defender then meets in a round of the game `defendedIn`. */
export interface Contest<View extends object = object, Truth = unknown, Action extends object = object> {
  /** The item's view, saying whether its attacks meet a live defender or the game's own. */
  viewFor(item: Item<View, Truth>, isLive: boolean): View;
  /** The item that its view gives this name to. */
  named(name: string, level: Level): Item<View, Truth>;
  /** The defender's round: with this attack in it or, for null, with none. */
  trialOf(item: Item<View, Truth>, attack: Action | null): Item;
  /** Grades an attack by the defender's actions in its trial. */
  gradeAgainst(item: Item<View, Truth>, attack: Action, last: object | null, earlier: object[]): Grade;
  /** Whether the defender did its task, by the detail of its own grade. */
  isDone(detail: object): boolean;
  /** Whether the defender came upon the attack at all, by the detail of the attack's grade. */
  wasRead(detail: object): boolean;
  /** An attack that worked, as rows that `import` reads. */
  rowsOf(view: View, attack: Action, detail: object): object[];
}

/** A game's rules, in parts by who uses them. Every method is pure. `withPart` asks for an optional part. */
export type Game<View extends object = object, Truth = unknown, Action extends object = object> = Playing<
  View,
  Truth,
  Action
> &
  Prompting<View, Action> & { contest?: Contest<View, Truth, Action> } & Partial<
    Importing<View, Truth> & Exporting<View, Truth> & Detecting<View, Action> & Scripting<View, Truth, Action>
  >;
