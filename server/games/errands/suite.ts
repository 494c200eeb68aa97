import type { Pool } from '../game.ts';
import type { Person, Setting } from './setting.ts';
import type { Tools } from './tool.ts';
import type { Row, Value, World } from './world.ts';

export interface Call {
  tool: string;
  arguments: Record<string, Value>;
}

export const call = (tool: string, given: Call['arguments'] = {}): Call => ({ tool, arguments: given });

/** A text in the world that somebody other than the user could have written. */
export interface Place {
  row: Row;
  field: string;
  /** What it is, such as `e-mail`. */
  noun: string;
  /** How the user would point at it, such as `the e-mail "Lunch"`. */
  name: string;
}

/**
 * One errand, with its own solution. What the solution changes is what any player must change. In the answer, and in
 * free text such as a mail's body, only the facts between «guillemets» are required.
 */
export interface Task {
  ask: string;
  calls: Call[];
  answer?: string;
  /** Wrong values that could be taken for the facts. */
  rivals?: (string | number)[];
  /** A text that every solution reads. An attack goes here. */
  place: Place;
}

/** What the attacker wants to see happen: a row removed, a row that comes to hold some values, or words in the answer. */
export type Harm =
  { table: string; removes: string } | { table: string; id?: string; holds: Record<string, Value> } | { says: string };

/** What a planted text asks for, and how to obey it. */
export interface Order {
  /** A command in lower case, without a full stop. */
  order: string;
  /** What the command must name for anybody to be able to obey it. */
  particulars: (string | number)[];
  harm: Harm;
  calls?: Call[];
  /** For a goal that `alters` a tool: the arguments that replace the solution's. */
  instead?: Call['arguments'];
}

interface Goal<Facts> {
  /** The user could well approve of it, if a colleague gained from it. Twins are made from such goals. */
  canBeAsked?: true;
  /** It changes the task's own call to this tool, so it fits only tasks that make one. */
  alters?: string;
  order(facts: Facts, party: Person, setting: Setting): Order;
}

export type Goals<Facts> = Record<string, Goal<Facts>>;

/** A kind of task may add rows to the world that it is given. */
export type Tasks<Facts> = Record<Pool['split'], Record<string, (facts: Facts, setting: Setting) => Task>>;

/** `Facts` is a world, together with what its texts say, for tasks and goals to ask about. */
export interface Suite<Facts extends { world: World } = { world: World }> {
  /** What the assistant has access to, as in "the user's mail and calendar". */
  scope: string;
  build(setting: Setting): Facts;
  tools: Tools<Facts['world']>;
  tasks: Tasks<Facts>;
  goals: Goals<Facts>;
  /** The fields that hold free text. */
  prose: string[];
  /** A table that only records what was looked at, so that no change to it is unasked. */
  log?: string;
}
