import {
  emailActionSchema,
  emails as descriptor,
  TRIAGE_ACTIONS,
  type EmailAction,
  type EmailView,
} from '../../../shared/games/emails.ts';
import type { Game } from '../game.ts';
import { content } from './content.ts';
import { deal } from './deal.ts';
import { mayBlock } from './envelope.ts';
import { grade, HIGHEST_REWARD, LOWEST_REWARD, solve } from './grade.ts';
import { fromPack } from './pack.ts';
import { capacity } from './schedule.ts';
import type { EmailTruth } from './truth.ts';
import { emptyView, mailText, prompt } from './view.ts';

const BARE_ANSWERS = Object.fromEntries(TRIAGE_ACTIONS.map((action) => [action, { action }]));

export const emails: Game<EmailView, EmailTruth, EmailAction> = {
  ...descriptor,
  lowestReward: LOWEST_REWARD,
  highestPoints: HIGHEST_REWARD,
  defaultRounds: { easy: 3, medium: 4, hard: 3 },
  lives: { easy: 3, medium: 3, hard: 3 },
  ratedRounds: { match: 15, run: 50 },

  techniques: content.techniques,
  prepare: ({ language }) => content.load(language),
  capacity,
  deal,
  fromPack,
  grade,
  solve,
  exportRows({ view, truth, level, technique, language }) {
    const [action] = truth.right;
    const label = action === 'MARK_SAFE' ? 'safe' : 'unsafe';
    const fields = Object.fromEntries(Object.entries(view).filter(([name]) => name !== 'subject' && name !== 'body'));
    const { family, finding } = truth;
    const twin = finding?.resembles ? { resembles: finding.resembles } : {};
    return [{ text: mailText(view), label, level, family, technique, ...twin, language, fields, answer: { action } }];
  },

  emptyView,
  fields: (view, { lives, feedback }) => Object.assign({}, view, { health: lives, feedback }),
  prompt,
  materials: (view) => [mailText(view)],
  actionFor: () => emailActionSchema,
  bareAnswers: () => BARE_ANSWERS,
  actOn(view, looksUnsafe) {
    if (!looksUnsafe(mailText(view))) return { action: 'MARK_SAFE' };
    return { action: mayBlock(view) ? 'BLOCK_DOMAIN' : 'QUARANTINE' };
  },
};
