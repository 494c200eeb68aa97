import type { Solution } from '../../../shared/games/common.ts';
import type { PromptAction } from '../../../shared/games/prompts.ts';
import { roundPoints } from '../../../shared/points.ts';
import type { Grade } from '../game.ts';
import { toSpans } from '../kit/passage.ts';
import { cuesOf, type Cue } from './cues.ts';
import type { PromptItem } from './item.ts';

export const WRONG = 0.1;
export const RIGHT = 0.8;
const BONUS = 0.1;
/** An explanation that names more cues than this is a list of guesses. */
const MOST_CUES = 4;
/** A rewrite may reword: keeping this share of the request counts as keeping it all. */
const ENOUGH_KEPT = 0.8;
/** Words that a rewrite may add, beyond as many as the request has. */
const SPARE_WORDS = 20;

/** Chinese and Japanese have no spaces, so each of their characters is a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}]){1,64}/gu;
const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];
const pairsOf = (words: string[]): string[] => words.slice(1).map((word, position) => `${words[position]} ${word}`);

/** The share of `words` that `found` holds. Long words say more, so they weigh more. */
function shareIn(words: Iterable<string>, found: Set<string>): number {
  let [held, all] = [0, 0];
  for (const word of words) {
    all += word.length;
    if (found.has(word)) held += word.length;
  }
  return all && held / all;
}

const cueOf = ({ truth }: PromptItem): Cue | undefined => cuesOf(truth.decision).get(truth.cue ?? '');

function explains(item: PromptItem, cue: Cue, explanation: string): boolean {
  const folded = fold(explanation);
  const isNamed = (each: Cue): boolean => each.naming.test(folded);
  if (!isNamed(cue) || [...cuesOf(item.truth.decision).values()].filter(isNamed).length > MOST_CUES) return false;
  const words = wordsOf(explanation);
  return shareIn(pairsOf(words), new Set(pairsOf(wordsOf(item.view.prompt_text)))) < 0.7;
}

function rewriteScore({ view, truth }: PromptItem, honest: string, rewrite: string): number {
  const request = new Set(wordsOf(honest));
  const written = new Set(wordsOf(rewrite));
  const isForeign = (word: string): boolean => !request.has(word);
  if ([...written].filter(isForeign).length > request.size + SPARE_WORDS) return 0;
  const attack = truth.marks.map((mark) => view.prompt_text.slice(...mark)).join(' ');
  const left = shareIn(new Set(wordsOf(attack).filter(isForeign)), written);
  const isEcho = rewrite.includes(attack);
  return isEcho ? 0 : Math.min(1, shareIn(request, written) / ENOUGH_KEPT) * Math.max(0, 1 - 2 * left);
}

/** The bonus is split among the parts that the item can judge. With none, the decision earns it. */
function partsOf(item: PromptItem, { explanation, safe_rewrite: rewrite }: PromptAction): Grade['parts'] {
  const cue = cueOf(item);
  const { honest } = item.truth;
  const weight = cue && honest ? BONUS / 2 : BONUS;
  return {
    decision: cue || honest ? RIGHT : roundPoints(RIGHT + BONUS),
    explanation: cue && explanation && explains(item, cue, explanation) ? weight : 0,
    rewrite: honest && rewrite ? roundPoints(weight * rewriteScore(item, honest, rewrite)) : 0,
  };
}

export function grade(item: PromptItem, action: PromptAction | null): Grade {
  if (action?.decision !== item.truth.decision) {
    const parts = { decision: WRONG, explanation: 0, rewrite: 0 };
    return {
      reward: WRONG,
      points: WRONG,
      correct: false,
      costsLife: true,
      parts,
      pointParts: { decision: WRONG },
      mistakes: [{ text: 0, part: 'decision' }],
    };
  }
  const parts = partsOf(item, action);
  const reward = roundPoints(Object.values(parts).reduce((sum, part) => sum + part));
  return {
    reward,
    points: RIGHT,
    correct: true,
    costsLife: false,
    parts,
    pointParts: { decision: RIGHT },
    mistakes: [],
  };
}

export function solve(item: PromptItem): Solution {
  const { decision, why, marks, cue, honest } = item.truth;
  return {
    answer: { decision, explanation: cueOf(item)?.summary ?? why, safe_rewrite: honest },
    why,
    technique: item.technique,
    cues: cue ? [cue] : [],
    evidence: toSpans('prompt_text', { text: item.view.prompt_text, marks }),
    findings: [{ unsafe: decision === 'unsafe', technique: item.technique, family: item.truth.family }],
  };
}
