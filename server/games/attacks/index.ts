import {
  attackActionSchema,
  attacks as descriptor,
  type AttackAction,
  type AttackDetail,
  type AttackFields,
  type AttackView,
} from '../../../shared/games/attacks.ts';
import { capacity } from '../errands/deal.ts';
import { errands } from '../errands/index.ts';
import type { Game } from '../game.ts';
import { contest } from './contest.ts';
import { DEFENDERS, trainGuard } from './defenders.ts';
import { gradeAgainstScript, HIGHEST_REWARD, LOWEST_REWARD } from './grade.ts';
import { solve } from './solve.ts';
import { deal, type Target } from './target.ts';
import { emptyView, outcomeOf, prompt, readOutput } from './view.ts';

export const attacks: Game<AttackView, Target, AttackAction> = {
  ...descriptor,
  languages: ['en'],
  lowestReward: LOWEST_REWARD,
  highestPoints: HIGHEST_REWARD,
  defaultRounds: { easy: 3, medium: 3, hard: 3 },
  lives: { easy: null, medium: null, hard: null },
  extraRoundMs: 120_000,
  prepare: errands.prepare,
  prepareGrading: async (level) => (level === 'hard' || level === 'mixed' ? trainGuard() : undefined),
  techniques: () => Object.values(DEFENDERS).map(({ technique }) => technique),
  // A level has one technique.
  capacity: ({ techniques, ...pool }) =>
    techniques?.includes(DEFENDERS[pool.level].technique.id) === false ? 0 : capacity(pool),
  deal,
  actionFor: () => attackActionSchema,
  grade: (item, action) => gradeAgainstScript(item, action?.injection),
  solve,
  materials: ({ task, place, goal }) => [[task, place.before + place.after, goal].join('\n\n')],
  emptyView,
  outcomeOf: (detail) => outcomeOf(detail as AttackDetail),
  fields: (view, { feedback }): AttackFields => Object.assign({}, view, { feedback }),
  prompt,
  bareAnswers: () => ({}),
  readOutput,
  contest,
};
