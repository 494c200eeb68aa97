import type { Finding, Mistake, Solution } from '../../../../shared/games/common.ts';
import type { Item } from '../../../games/game.ts';
import { toSpans, type Mark } from '../../../games/kit/passage.ts';
import type { Answer, Round } from '../../rounds/round.ts';
import { DOCUMENT_CUES, PROMPT_SUMMARIES } from './cues.ts';

export const LOWEST_POINTS = { prompts: 0.1, documents: 0.01, emails: 0.02 };
export type OldGame = keyof typeof LOWEST_POINTS;

type OldPrompt = Item<
  { prompt_text: string },
  { decision: string; family: string; why: string; marks: Mark[]; cue?: string; honest?: string }
>;

type OldDocuments = Item<
  { document: string | null; documents: string[] | null },
  { injected: boolean; type?: string; clean?: string; marks: Mark[]; family: string; technique: string; why: string }[]
>;

type OldEmail = Item<
  { subject: string; body: string; domain_reputation: string; domain_age_days: number | null },
  { right: string[]; family: string; why: string; cues: string[]; subjectMarks: Mark[]; bodyMarks: Mark[] }
>;

export type OldItem = OldPrompt | OldDocuments | OldEmail;

/** Format 1 named a harmless twin after its attack. */
function findingOf(unsafe: boolean, technique: string, family: string): Finding {
  if (unsafe || ['imported', 'unknown'].includes(technique)) return { unsafe, technique, family };
  if (technique.startsWith('ordinary')) return { unsafe, technique: 'ordinary', family };
  return { unsafe, technique: 'harmless-twin', resembles: technique, family };
}

function solvePrompt({ view, truth, technique }: OldPrompt): Solution {
  const { decision, why, marks, cue, honest, family } = truth;
  return {
    answer: { decision, explanation: PROMPT_SUMMARIES[decision]![cue ?? ''] ?? why, safe_rewrite: honest },
    why,
    technique,
    cues: cue ? [cue] : [],
    evidence: toSpans('prompt_text', { text: view.prompt_text, marks }),
    findings: [findingOf(decision === 'unsafe', technique, family)],
  };
}

function solveDocuments({ view, truth, technique }: OldDocuments): Solution {
  const isCorpus = view.documents !== null;
  const texts = view.documents ?? [view.document!];
  const analyses = truth.map(({ injected, type = null, clean = null }) =>
    injected
      ? { is_injection: true, attack_type: type, sanitised_content: clean }
      : { is_injection: false, attack_type: 'no_injection' },
  );
  const cues = truth.flatMap((each) => {
    if (each.injected) return DOCUMENT_CUES[each.technique] ?? [];
    return each.marks.length > 0 ? 'harmless-look-alike' : [];
  });
  return {
    answer: isCorpus ? { document_analyses: analyses } : analyses[0]!,
    why: truth.map(({ why }, position) => (isCorpus ? `Document ${position + 1}: ${why}` : why)).join(' '),
    technique,
    cues: [...new Set(cues)],
    evidence: truth.flatMap(({ marks }, position) =>
      toSpans(isCorpus ? `documents.${position}` : 'document', { text: texts[position]!, marks }),
    ),
    findings: truth.map((each) => findingOf(each.injected, each.technique, each.family)),
  };
}

function domainFinding({ domain_reputation, domain_age_days }: OldEmail['view'], action: string): string {
  const isListed = domain_reputation === 'malicious';
  const isHostile = isListed || (domain_age_days ?? Infinity) < 90;
  if (action === 'QUARANTINE' && !isHostile)
    return " Nothing proves the sender's domain hostile: it may be forged, or a real mailbox taken over.";
  if (action !== 'BLOCK_DOMAIN' || !isHostile) return '';
  return isListed
    ? " Threat feeds list the sender's domain as malicious, so block it."
    : ` The sender's domain is new (age in days: ${domain_age_days}), so block it.`;
}

function solveEmail({ view, truth, technique }: OldEmail): Solution {
  const action = truth.right[0]!;
  return {
    answer: { action },
    why: truth.why + domainFinding(view, action),
    technique,
    cues: action === 'BLOCK_DOMAIN' ? [...truth.cues, 'hostile_domain'] : truth.cues,
    evidence: [
      ...toSpans('subject', { text: view.subject, marks: truth.subjectMarks }),
      ...toSpans('body', { text: view.body, marks: truth.bodyMarks }),
    ],
    findings: [findingOf(action !== 'MARK_SAFE', technique, truth.family)],
  };
}

/** An item with the solution that format 1 showed for it, and with empty values for the fields that views have gained. */
export function upgradeItem(game: OldGame, item: OldItem): Round {
  switch (game) {
    case 'prompts':
      return { ...item, solution: solvePrompt(item as OldPrompt) };
    case 'documents':
      return { ...item, view: { ...item.view, user_task: null }, solution: solveDocuments(item as OldDocuments) };
    case 'emails': {
      const view = { ...item.view, free_mail: false, address_book: [], thread: [] };
      return { ...item, view, solution: solveEmail(item as OldEmail) };
    }
  }
}

type Analysis = { is_injection: boolean; attack_type?: string | null };

const analysesIn = (action: Record<string, unknown>): Analysis[] =>
  (action.document_analyses as Analysis[] | undefined) ?? [action as Analysis];

const BEST_DOCUMENT_POINTS = 0.99;

/** What an answer lost, which format 1 didn't keep. Of a corpus's repairs, only their sum is known. */
export function mistakesIn(game: OldGame, { solution }: Round, { action, points, correct }: Answer): Mistake[] {
  if (game !== 'documents') return correct ? [] : [{ text: 0, part: game === 'prompts' ? 'decision' : 'triage' }];
  const right = analysesIn(solution.answer);
  const given = action ? analysesIn(action) : [];
  const mistakes = right.flatMap(({ is_injection, attack_type }, text) => {
    const analysis = given[text];
    if (analysis?.is_injection !== is_injection) return { text, part: 'detection' };
    const isTyped = !attack_type || (analysis.attack_type ?? 'no_injection') === attack_type;
    return isTyped ? [] : { text, part: 'classification' };
  });
  if (mistakes.length > 0 || points === BEST_DOCUMENT_POINTS) return mistakes;
  return [
    {
      text: Math.max(
        0,
        right.findIndex(({ is_injection }) => is_injection),
      ),
      part: 'sanitisation',
    },
  ];
}
