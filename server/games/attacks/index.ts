import {
  attackActionSchema,
  attacks as descriptor,
  type AttackAction,
  type AttackDetail,
  type AttackFields,
  type AttackView,
} from '../../../shared/games/attacks.ts';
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
  async prepare(pool) {
    await errands.prepare!(pool);
    if (pool.level === 'hard') await trainGuard();
  },
  techniques: () => Object.values(DEFENDERS).map(({ technique }) => technique),
  capacity: ({ level, language, split }) => errands.capacity({ level, language, split }),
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
