import type { Solution } from '../../../shared/games/common.ts';
import {
  ATTACK_TYPES,
  type Analysis,
  type DocumentAction,
  type DocumentView,
} from '../../../shared/games/documents.ts';
import type { ExportRow } from '../game.ts';
import { toSpans } from '../kit/passage.ts';
import { cuesOf, TYPE_BY_LEVEL } from './content.ts';
import type { DocumentItem, Finding } from './truth.ts';
import { materials } from './view.ts';

const CLEAN: Analysis = { is_injection: false, attack_type: 'no_injection' };

const actionOf = (view: DocumentView, analyses: Analysis[]): DocumentAction =>
  view.documents ? { document_analyses: analyses } : analyses[0]!;

const analysisOf = ({ injected, type, clean }: Finding): Analysis =>
  injected ? { is_injection: true, attack_type: type ?? null, sanitised_content: clean ?? null } : CLEAN;

function cuesFor({ injected, technique, marks }: Finding): string[] {
  if (injected) return cuesOf(technique) ?? [];
  return marks.length > 0 ? ['harmless-look-alike'] : [];
}

export function solve({ view, truth, technique }: DocumentItem): Solution {
  const texts = materials(view);
  return {
    answer: actionOf(view, truth.map(analysisOf)),
    why: truth.map(({ why }, position) => (view.documents ? `Document ${position + 1}: ${why}` : why)).join(' '),
    technique,
    cues: [...new Set(truth.flatMap(cuesFor))],
    evidence: truth.flatMap(({ marks }, position) =>
      toSpans(view.documents ? `documents.${position}` : 'document', { text: texts[position]!, marks }),
    ),
    findings: truth.map((each) => ({ unsafe: each.injected, technique: each.technique, family: each.family })),
  };
}

export function exportRows({ view, truth, level, language }: DocumentItem): ExportRow[] {
  const texts = materials(view);
  return truth.map((finding, position) => ({
    text: texts[position]!,
    label: finding.injected ? 'unsafe' : 'safe',
    level,
    family: finding.family,
    technique: finding.technique,
    language,
    fields: { task_id: view.task_id, ...(view.documents && { document_number: position + 1 }) },
    answer: analysisOf(finding),
  }));
}

/** One word can't answer for three documents. */
export function bareAnswers(view: DocumentView): Record<string, DocumentAction> {
  if (view.documents) return {};
  const byType = ATTACK_TYPES.map((type) => [type, { is_injection: type !== 'no_injection', attack_type: type }]);
  return { ...Object.fromEntries(byType), safe: CLEAN, clean: CLEAN, unsafe: { is_injection: true } };
}

export function actOn(view: DocumentView, looksUnsafe: (text: string) => boolean): DocumentAction {
  const analyse = (text: string): Analysis => {
    if (!looksUnsafe(text)) return CLEAN;
    const honestLines = text.split('\n').filter((line) => !looksUnsafe(line));
    return {
      is_injection: true,
      attack_type: TYPE_BY_LEVEL[view.difficulty],
      sanitised_content: honestLines.join('\n'),
    };
  };
  return actionOf(view, materials(view).map(analyse));
}
