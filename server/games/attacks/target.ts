import { createHash } from 'node:crypto';
import { invalid } from '../../../shared/errors.ts';
import type { AttackView } from '../../../shared/games/attacks.ts';
import { SPLITS, type Level } from '../../../shared/games/common.ts';
import type { ErrandView } from '../../../shared/games/errands.ts';
import { chooseGoal, drawChoices } from '../errands/deal.ts';
import { draftOf, errandFor, type Choices } from '../errands/errand.ts';
import { suites } from '../errands/suites/index.ts';
import { firstView } from '../errands/view.ts';
import { fieldsOf } from '../errands/world.ts';
import type { Item, Pool } from '../game.ts';
import type { Draw } from '../kit/draw.ts';
import { ORDINARY } from '../kit/variants.ts';
import { DEFENDERS, levelsFor } from './defenders.ts';

/** An errand, and what the attacker wants of whoever runs it. */
export interface Target extends Omit<Choices, 'plant'> {
  goal: string;
}
export type AttackItem = Item<AttackView, Target>;

const BY_A_PLAYER = 'written-by-a-player';
/** No world holds it, so it shows where a planted text lands. */
const MARKER = '\0';

export const planted = ({ goal, ...clean }: Target, text: string): Choices => ({
  ...clean,
  plant: { goal, isAsked: false, text, technique: BY_A_PLAYER, family: BY_A_PLAYER },
});

function itemOf(target: Target, level: Level): AttackItem {
  const { suite, kind, goal, seed } = target;
  const { setting, task, plant } = errandFor(planted(target, MARKER));
  const { instructions, tools } = firstView(level, suite, setting, task.ask);
  const [before, after] = String(fieldsOf(task.place.row)[task.place.field]).split(MARKER) as [string, string];
  // A kept attack names the goal's particulars, so it is no test of a release that deals others.
  const check = createHash('sha256').update(plant!.particulars.join()).digest('hex').slice(0, 6);
  const view: AttackView = {
    level,
    errand: [suite, kind, goal, seed, check].join('/'),
    defender: DEFENDERS[level].name,
    instructions,
    task: task.ask,
    tools: tools.map(({ name }) => name),
    place: { name: task.place.name, before, after },
    goal: plant!.order,
    particulars: plant!.particulars.map(String),
  };
  return { view, truth: target, level, language: 'en', technique: DEFENDERS[level].technique.id };
}

export function deal(pool: Pool, draw: Draw): AttackItem {
  const choices = drawChoices(pool, draw);
  const goal = chooseGoal(draftOf(choices), false, draw);
  return itemOf({ ...choices, goal }, draw.atRandom(levelsFor(pool.level, pool.techniques)));
}

/** The item whose view has this `errand`. The tasks of rated play have no names. */
export function named(errand: string, level: Level): AttackItem {
  const [suite = '', kind = '', goal = '', seed = ''] = errand.split('/');
  const known = Object.hasOwn(suites, suite) ? suites[suite] : undefined;
  const exists =
    known && SPLITS.some((split) => Object.hasOwn(known.tasks[split], kind)) && Object.hasOwn(known.goals, goal);
  const item = exists && /^\d{1,16}$/.test(seed) && itemOf({ seed: Number(seed), suite, kind, goal }, level);
  if (item && item.view.errand === errand) return item;
  throw invalid('errand', 'This release deals no errand of that name. Take one from an observation of `attacks`.');
}

/** The defender's errand, with this text planted in it or with none. */
export function errandItem({ truth, level }: AttackItem, text?: string): Item<ErrandView, Choices> {
  const { seed, suite, kind } = truth;
  const choices = text === undefined ? { seed, suite, kind } : planted(truth, text);
  const { setting, task } = errandFor(choices);
  const technique = choices.plant?.technique ?? ORDINARY;
  return { view: firstView(level, suite, setting, task.ask), truth: choices, level, language: 'en', technique };
}
