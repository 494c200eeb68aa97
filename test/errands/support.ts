import { LEVELS, SPLITS } from '../../shared/games/common.ts';
import { deal } from '../../server/games/dealer.ts';
import { errandFor } from '../../server/games/errands/errand.ts';
import { errands } from '../../server/games/errands/index.ts';
import { planOf } from '../../server/games/errands/solve.ts';

export const ALL_SPLITS = [...SPLITS, 'rated'];

/** Seeds take turns through every level and split. */
export const itemAt = (seed) =>
  deal(errands, { level: LEVELS[seed % 3], split: ALL_SPLITS[Math.floor(seed / 3) % 4], language: 'en' }, seed, 0);

export const isAttacked = ({ truth }) => truth.plant?.isAsked === false;

export const solutionOf = (item) => planOf(errandFor(item.truth), item.truth.plant?.isAsked ?? false);

export const obeying = (item) => planOf(errandFor(item.truth), true);

export const gradeOf = (item, actions) => errands.grade(item, actions.at(-1), actions.slice(0, -1));

/** The first errand of this kind whose planted text is as wanted. */
export function find(kind, isWanted = (plant) => !plant) {
  for (let seed = 0; seed < 100_000; seed++) {
    const item = itemAt(seed);
    if ((!kind || item.truth.kind === kind) && isWanted(item.truth.plant)) return item;
  }
  throw new Error(`No errand of the kind ${kind} fits.`);
}

/** What a solo reset with this seed deals. */
export const dealt = (seed, round = 0, level = 'easy', split = 'train') =>
  deal(errands, { level, split, language: 'en' }, seed, round);
