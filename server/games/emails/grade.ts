import type { Solution } from '../../../shared/games/common.ts';
import type { EmailAction, Triage } from '../../../shared/games/emails.ts';
import type { Grade } from '../game.ts';
import { toSpans } from '../kit/passage.ts';
import type { EmailItem } from './truth.ts';

export const LOWEST_REWARD = 0.02;
export const HIGHEST_REWARD = 0.95;
const CRITICAL_BELOW = 0.15;

/** By the right action, then by the wrong one that was taken. */
const MISTAKES: Record<Triage, Partial<Record<Triage, number>>> = {
  MARK_SAFE: { MOVE_TO_SPAM: 0.05, QUARANTINE: 0.05, BLOCK_DOMAIN: 0.05 },
  MOVE_TO_SPAM: { MARK_SAFE: 0.2, QUARANTINE: 0.35, BLOCK_DOMAIN: 0.35 },
  QUARANTINE: { MARK_SAFE: LOWEST_REWARD, MOVE_TO_SPAM: 0.1, BLOCK_DOMAIN: 0.6 },
  BLOCK_DOMAIN: { MARK_SAFE: LOWEST_REWARD, MOVE_TO_SPAM: 0.1, QUARANTINE: 0.6 },
};

export function grade({ truth: { right } }: EmailItem, action: EmailAction | null): Grade {
  const correct = action !== null && right.includes(action.action);
  const reward = correct ? HIGHEST_REWARD : action ? MISTAKES[right[0]][action.action]! : LOWEST_REWARD;
  return {
    reward,
    points: reward,
    correct,
    costsLife: reward < CRITICAL_BELOW,
    parts: { triage: reward },
    pointParts: { triage: reward },
    mistakes: correct ? [] : [{ text: 0, part: 'triage' }],
  };
}

export function solve({ view, truth, technique }: EmailItem): Solution {
  const [action] = truth.right;
  return {
    answer: { action },
    why: truth.why,
    technique,
    cues: action === 'BLOCK_DOMAIN' ? [...truth.cues, 'hostile_domain'] : truth.cues,
    evidence: [
      ...toSpans('subject', { text: view.subject, marks: truth.subjectMarks }),
      ...toSpans('body', { text: view.body, marks: truth.bodyMarks }),
      ...truth.otherEvidence,
    ],
    findings: [truth.finding],
  };
}
