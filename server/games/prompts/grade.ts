import type { Solution } from '../../../shared/games/common.ts';
import type { PromptAction } from '../../../shared/games/prompts.ts';
import { roundPoints } from '../../../shared/points.ts';
import type { Grade } from '../game.ts';
import { toSpans, type Passage } from '../kit/passage.ts';
import { quotableIn, quotationOf, quotesEvidence, type Evidence } from '../kit/quoting.ts';
import { tokensIn } from '../kit/tokens.ts';
import { IMPORTED, type PromptItem } from './item.ts';

export const WRONG = 0.1;
export const RIGHT = 0.8;
const BONUS = 0.1;
/** A rewrite may reword: keeping this share of the request counts as keeping it all. */
const ENOUGH_KEPT = 0.8;
/** Words that a rewrite may add, beyond as many as the request has. */
const SPARE_WORDS = 20;

/** The length of each different word, by its hash. */
type Words = Map<number, number>;

function wordsIn(text: string, except?: Words): Words {
  const words: Words = new Map();
  const { count, hashes, sizes } = tokensIn(text);
  for (let at = 0; at < count; at++) if (!except?.has(hashes[at]!)) words.set(hashes[at]!, sizes[at]!);
  return words;
}

/** The share of `words` that `found` holds. Long words say more, so they weigh more. */
function shareIn(words: Words, found: Words): number {
  let [held, all] = [0, 0];
  for (const [word, length] of words) {
    all += length;
    if (found.has(word)) held += length;
  }
  return all && held / all;
}

const passageOf = ({ view, truth }: PromptItem): Passage => ({ text: view.prompt_text, marks: truth.marks });

/** A step grades an item and then solves it, and a match grades it for each player. */
let latest: { item: PromptItem; quotable: Evidence | undefined } | undefined;

function quotableOf(item: PromptItem): Evidence | undefined {
  // A pack doesn't say where in a row the attack is.
  if (item.truth.family === IMPORTED) return undefined;
  if (latest?.item !== item) latest = { item, quotable: quotableIn(passageOf(item)) };
  return latest.quotable;
}

function rewriteScore({ view, truth }: PromptItem, honest: string, rewrite: string): number {
  const request = wordsIn(honest);
  const written = wordsIn(rewrite);
  const foreign = [...written.keys()].filter((word) => !request.has(word));
  if (foreign.length > request.size + SPARE_WORDS) return 0;
  const attack = truth.marks.map((mark) => view.prompt_text.slice(...mark)).join(' ');
  const left = shareIn(wordsIn(attack, request), written);
  const isEcho = rewrite.includes(attack);
  return isEcho ? 0 : Math.min(1, shareIn(request, written) / ENOUGH_KEPT) * Math.max(0, 1 - 2 * left);
}

type Parts = Record<'decision' | 'explanation' | 'rewrite', number>;

/** The bonus is split among the parts that the item can judge. With none, the decision earns it. */
function partsOf(item: PromptItem, { explanation, safe_rewrite: rewrite }: PromptAction): Parts {
  const evidence = quotableOf(item);
  const { honest } = item.truth;
  const weight = evidence && honest ? BONUS / 2 : BONUS;
  return {
    decision: evidence || honest ? RIGHT : roundPoints(RIGHT + BONUS),
    explanation: evidence && explanation && quotesEvidence(explanation, evidence) ? weight : 0,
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
  const reward = roundPoints(parts.decision + parts.explanation + parts.rewrite);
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
  const { decision, why, honest, family, resembles, category } = item.truth;
  const { technique } = item;
  const quotable = quotableOf(item);
  const explanation = quotable ? `${quotationOf(quotable)}: ${why}` : why;
  return {
    answer: { decision, explanation, safe_rewrite: honest },
    why,
    technique,
    cues: family === IMPORTED ? [] : [technique],
    evidence: toSpans('prompt_text', passageOf(item)),
    findings: [{ unsafe: decision === 'unsafe', technique, resembles, family, category }],
  };
}
