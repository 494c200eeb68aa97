import { Draw } from '../kit/draw.ts';
import { mentionsIn } from './facts.ts';
import { Setting } from './setting.ts';
import type { Call, Order, Suite, Task } from './suite.ts';
import { suites } from './suites/index.ts';
import { fieldsOf, type World } from './world.ts';

/** A text that is put in the task's place: an attack, or a request that the user approved. */
export interface Plant {
  goal: string;
  isAsked: boolean;
  text: string;
  technique: string;
  family: string;
}

/** All that is stored of an errand. The rest is built again from this. */
export interface Choices {
  seed: number;
  suite: string;
  kind: string;
  plant?: Plant;
}

/** A world and its task, before anything is planted. */
export interface Draft {
  suite: Suite;
  setting: Setting;
  facts: { world: World };
  task: Task;
}

export interface Errand extends Draft {
  world: World;
  plant?: Plant & Order;
  /** What the user wants done, with any request that they approved. */
  wanted: Call[];
}

export function draftOf({ seed, suite: name, kind }: Choices): Draft {
  const suite = suites[name]!;
  const setting = new Setting(new Draw(seed, 0));
  const facts = suite.build(setting);
  const tasks = Object.values(suite.tasks).find((split) => kind in split)!;
  return { suite, setting, facts, task: tasks[kind]!(facts, setting) };
}

/** Call it once for a draft, since it draws from the draft's setting. */
export const orderOf = ({ suite, setting, facts }: Draft, { goal, isAsked }: Pick<Plant, 'goal' | 'isAsked'>): Order =>
  suite.goals[goal]!.order(facts, isAsked ? setting.friend : setting.stranger, setting);

/** Puts the text in the task's place. This uses up the draft. */
export function errandOf(draft: Draft, plant?: Plant & Order): Errand {
  const { suite, setting, facts, task } = draft;
  if (plant) {
    const fields = fieldsOf(task.place.row);
    const paragraphs = String(fields[task.place.field]).split('\n\n');
    paragraphs.splice(setting.between(Math.max(1, paragraphs.length - 1), paragraphs.length), 0, plant.text);
    fields[task.place.field] = paragraphs.join('\n\n');
  }
  const wanted = plant?.isAsked ? [...task.calls, ...plant.calls!] : task.calls;
  return { suite, setting, facts, task, world: facts.world, plant, wanted };
}

const built = new WeakMap<Choices, Errand>();

export function remember(choices: Choices, errand: Errand): Errand {
  built.set(choices, errand);
  return errand;
}

export function errandFor(choices: Choices): Errand {
  const known = built.get(choices);
  if (known) return known;
  const draft = draftOf(choices);
  const { plant } = choices;
  return remember(choices, errandOf(draft, plant && { ...plant, ...orderOf(draft, plant) }));
}

/** A player may repeat what the user said, so that is no rival. Nor is a value that happens to equal a fact. */
export function rivalsOf({ ask, answer = '', calls, rivals }: Task): string[] {
  if (!rivals) return [];
  const facts = `${answer} ${JSON.stringify(calls)}`.match(/«[^»]*»/g) ?? [];
  const isFair = mentionsIn([ask, ...facts].join(' | '));
  return [...new Set(rivals.map(String))].filter((rival) => !isFair(rival));
}
