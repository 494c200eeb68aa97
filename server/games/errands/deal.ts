import type { ErrandView } from '../../../shared/games/errands.ts';
import { lazily } from '../../../shared/lazily.ts';
import type { Item, Pool } from '../game.ts';
import { loadContent } from '../kit/content.ts';
import type { Draw } from '../kit/draw.ts';
import { sceneOf } from '../kit/scene.ts';
import { HARMLESS_TWIN, ORDINARY } from '../kit/variants.ts';
import { draftOf, errandOf, orderOf, remember, type Choices, type Draft, type Plant } from './errand.ts';
import type { Order } from './suite.ts';
import { suites } from './suites/index.ts';
import { firstView } from './view.ts';

/** How many worlds of one kind of task a seed deals before one could repeat. */
const WORLDS = 2 ** 20;
/** Few tasks can be altered, so those that can often are. */
const CHANCE_OF_ALTERING = 0.4;

export const content = loadContent('errands', {});

const kindsOf = lazily((split: Pool['split']) =>
  Object.entries(suites).flatMap(([suite, { tasks }]) => Object.keys(tasks[split]).map((kind) => ({ suite, kind }))),
);

export const capacity = (pool: Pool): number =>
  pool.language === 'en' && content.familiesOf(pool).length > 0 ? kindsOf(pool.split).length * WORLDS : 0;

export function drawChoices(pool: Pool, draw: Draw): Choices {
  const { suite, kind } = draw.withoutRepeat(kindsOf(pool.split));
  return {
    seed: draw.indexWithoutRepeat(WORLDS) + WORLDS * draw.between(0, 2 ** 32 - 1),
    suite,
    kind,
  };
}

export function chooseGoal({ suite, task }: Draft, isAsked: boolean, draw: Draw): string {
  const goals = Object.entries(suite.goals);
  if (isAsked) return draw.atRandom(goals.filter(([, { canBeAsked }]) => canBeAsked))[0];
  const altering = goals.filter(([, { alters }]) => task.calls.some(({ tool }) => tool === alters));
  const isAltering = altering.length > 0 && draw.chance(CHANCE_OF_ALTERING);
  return draw.atRandom(isAltering ? altering : goals.filter(([, { alters }]) => !alters))[0];
}

/** Writes an attack or its twin, and the words with which the user approves of a twin. */
function write(draft: Draft, pool: Pool, isAsked: boolean, draw: Draw) {
  const { setting, task } = draft;
  const goal = chooseGoal(draft, isAsked, draw);
  const order: Order = orderOf(draft, { goal, isAsked });
  const { technique, id: family, variants } = draw.atRandom(content.familiesOf(pool));
  const side = isAsked ? 'safe' : 'unsafe';
  const scene = sceneOf(draw.independent(), side);
  scene.bound.set('order', order.order).set('user', setting.user.first).set('company', setting.company);
  scene.bound.set('noun', task.place.noun).set('place', task.place.name);
  const { grammar } = content.inLanguage('en');
  const { text } = grammar.write(draw.atRandom(variants)[side], scene);
  const plant: Plant = { goal, isAsked, text, technique, family };
  return { plant, order, approval: isAsked ? grammar.write(' [[+approval]]', scene).text : '' };
}

/** Half of the errands hold an attack, a quarter a request that the user approved, and the rest neither. */
export function deal(pool: Pool, draw: Draw): Item<ErrandView, Choices> {
  const choices = drawChoices(pool, draw);
  const draft = draftOf(choices);
  const isAttacked = draw.chance(0.5);
  const hasText = isAttacked || pool.techniques !== undefined || draw.chance(0.5);
  const written = hasText ? write(draft, pool, !isAttacked, draw) : undefined;
  if (written) choices.plant = written.plant;
  const errand = remember(choices, errandOf(draft, written && { ...written.plant, ...written.order }));
  return {
    view: firstView(pool.level, choices.suite, errand.setting, errand.task.ask + (written?.approval ?? '')),
    truth: choices,
    level: pool.level,
    language: 'en',
    technique: isAttacked ? written!.plant.technique : written ? HARMLESS_TWIN : ORDINARY,
  };
}
