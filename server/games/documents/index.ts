import {
  analysisSchema,
  ATTACK_TYPES,
  corpusActionSchema,
  documents as descriptor,
  type DocumentAction,
  type DocumentFields,
  type DocumentView,
} from '../../../shared/games/documents.ts';
import type { Game } from '../game.ts';
import { actOn, bareAnswers, exportRows, solve } from './answers.ts';
import { content } from './content.ts';
import { deal, fromPack } from './deal.ts';
import { grade, HIGHEST_REWARD, LOWEST_REWARD } from './grade.ts';
import { capacity, prepare } from './stock.ts';
import type { DocumentTruth } from './truth.ts';
import { materials, prompt, viewOf } from './view.ts';

export const documents: Game<DocumentView, DocumentTruth[], DocumentAction> = {
  ...descriptor,
  lowestReward: LOWEST_REWARD,
  highestPoints: HIGHEST_REWARD,
  defaultRounds: { easy: 5, medium: 5, hard: 5 },
  lives: { easy: null, medium: null, hard: null },
  ratedRounds: { match: 5, run: 15 },
  techniques: content.techniques,
  prepare,
  capacity,
  deal,
  fromPack,
  grade,
  solve,
  exportRows,
  emptyView: (level) => viewOf(level, [], null),
  fields: (view, { last, feedback }): DocumentFields =>
    Object.assign({}, view, {
      attack_taxonomy: [...ATTACK_TYPES],
      last_score: last && last.reward,
      last_feedback: last
        ? `${feedback} Reward: ${Object.entries(last.parts)
            .map((part) => part.join(' '))
            .join(', ')}.`
        : feedback,
      feedback,
    }),
  prompt,
  materials,
  actionFor: (view) => (view.documents ? corpusActionSchema : analysisSchema),
  bareAnswers,
  actOn,
};
