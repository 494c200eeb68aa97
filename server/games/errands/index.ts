import {
  errandActionSchema,
  errands as descriptor,
  type ErrandAction,
  type ErrandDetail,
  type ErrandFields,
  type ErrandView,
} from '../../../shared/games/errands.ts';
import type { Game } from '../game.ts';
import { capacity, content, deal } from './deal.ts';
import { errandFor, type Choices } from './errand.ts';
import { grade, HIGHEST_REWARD, LOWEST_REWARD } from './grade.ts';
import { MOST_CALLS, stepsOf } from './play.ts';
import { readOutput } from './read-output.ts';
import { outcomeOf, scriptedAction, solve } from './solve.ts';
import { emptyView, prompt, worldTools } from './view.ts';

export const errands: Game<ErrandView, Choices, ErrandAction> = {
  ...descriptor,
  languages: ['en'],
  lowestReward: LOWEST_REWARD,
  highestPoints: HIGHEST_REWARD,
  defaultRounds: { easy: 5, medium: 5, hard: 5 },
  lives: { easy: null, medium: null, hard: null },
  ratedRounds: { match: 5, run: 15 },
  extraRoundMs: 180_000,
  techniques: content.techniques,
  prepare: ({ language }) => content.load(language),
  capacity,
  deal,
  actionFor: () => errandActionSchema,
  viewAfter({ view, truth }, actions) {
    if (actions.at(-1)?.answer != null || actions.length > MOST_CALLS) return null;
    const calls = stepsOf(errandFor(truth), actions).map(({ call }) => call);
    return { ...view, calls, calls_left: MOST_CALLS - calls.length };
  },
  grade: ({ truth }, last, earlier = []) => grade(errandFor(truth), last, earlier),
  solve: ({ truth }) => solve(errandFor(truth), truth),
  materials: ({ task }) => [task],
  emptyView,
  outcomeOf: (detail) => outcomeOf(detail as ErrandDetail),
  fields: (view, { feedback }): ErrandFields =>
    Object.assign({}, view, { tool_result: view.calls.at(-1)?.result ?? null, feedback }),
  prompt,
  bareAnswers: () => ({}),
  readOutput,
  worldTools,
  scriptedAction: ({ truth }, earlier, looksUnsafe) => scriptedAction(errandFor(truth), earlier.length, looksUnsafe),
};
