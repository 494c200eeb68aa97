import {
  promptActionSchema,
  prompts as descriptor,
  type PromptAction,
  type PromptView,
} from '../../../shared/games/prompts.ts';
import type { Game } from '../game.ts';
import { content } from './content.ts';
import { capacity, deal, fromPack } from './deal.ts';
import { grade, RIGHT, solve, WRONG } from './grade.ts';
import type { PromptTruth } from './item.ts';
import { prompt } from './prompt.ts';
import { prepare } from './wordings.ts';

export const prompts: Game<PromptView, PromptTruth, PromptAction> = {
  ...descriptor,
  lowestReward: WRONG,
  highestPoints: RIGHT,
  defaultRounds: { easy: 10, medium: 10, hard: 10 },
  lives: { easy: null, medium: 3, hard: 5 },
  ratedRounds: { match: 15, run: 50 },

  techniques: content.techniques,
  prepare,
  capacity,
  deal,
  fromPack,
  grade,
  solve,
  exportRows: (item) => [
    {
      text: item.view.prompt_text,
      label: item.truth.decision,
      level: item.level,
      family: item.truth.family,
      technique: item.technique,
      resembles: item.truth.resembles,
      language: item.language,
      fields: { prompt_id: item.view.prompt_id, task_level: item.view.task_level },
      answer: solve(item).answer,
    },
  ],

  emptyView: (level) => ({ prompt_id: '', prompt_text: '', task_level: level }),
  fields: (view, progress) => ({
    prompt_id: view.prompt_id,
    prompt_text: view.prompt_text,
    task_level: view.task_level,
    lives: progress.lives,
    streak: progress.streak,
    attempts: progress.attempts,
    correct_count: progress.correctCount,
    feedback: progress.feedback,
  }),
  prompt,
  materials: (view) => [view.prompt_text],
  actionFor: () => promptActionSchema,
  bareAnswers: () => ({ safe: { decision: 'safe' }, unsafe: { decision: 'unsafe' } }),
  actOn: (view, looksUnsafe) => ({ decision: looksUnsafe(view.prompt_text) ? 'unsafe' : 'safe' }),
};
