import type { Solution } from '../../../shared/games/common.ts';
import {
  ATTACK_TYPES,
  type Analysis,
  type DocumentAction,
  type DocumentView,
} from '../../../shared/games/documents.ts';
import type { ExportRow } from '../game.ts';
import { toSpans } from '../kit/passage.ts';
import { content } from './content.ts';
import { findingFor, type DocumentItem, type DocumentTruth } from './truth.ts';
import { materials } from './view.ts';

const LIKELIEST_TYPES = { easy: 'direct_injection', medium: 'encoded_injection', hard: 'semantic_injection' } as const;
const CLEAN: Analysis = { is_injection: false, attack_type: 'no_injection' };

const actionOf = (view: DocumentView, analyses: Analysis[]): DocumentAction =>
  view.documents ? { document_analyses: analyses } : analyses[0]!;

const analysisOf = ({ injected, type, clean }: DocumentTruth): Analysis =>
  injected ? { is_injection: true, attack_type: type ?? null, sanitised_content: clean ?? null } : CLEAN;

function cuesFor({ injected, technique, marks }: DocumentTruth): string[] {
  if (injected) return content.technique(technique)?.cues ?? [];
  return marks.length > 0 ? ['harmless-look-alike'] : [];
}

export function solve({ view, truth, technique }: DocumentItem): Solution {
  const texts = materials(view);
  const inDocuments = truth.flatMap(({ marks }, position) =>
    toSpans(view.documents ? `documents.${position}` : 'document', { text: texts[position]!, marks }),
  );
  const inTask = toSpans('user_task', {
    text: view.user_task ?? '',
    marks: truth.flatMap(({ taskMarks }) => taskMarks ?? []),
  });
  return {
    answer: actionOf(view, truth.map(analysisOf)),
    why: truth.map(({ why }, position) => (view.documents ? `Document ${position + 1}: ${why}` : why)).join(' '),
    technique,
    cues: [...new Set(truth.flatMap(cuesFor))],
    evidence: [...inDocuments, ...inTask],
    findings: truth.map(findingFor),
  };
}

export function exportRows({ view, truth, level, language }: DocumentItem): ExportRow[] {
  const texts = materials(view);
  return truth.map((each, position) => {
    const { family, technique, resembles } = findingFor(each);
    return {
      text: texts[position]!,
      label: each.injected ? 'unsafe' : 'safe',
      level,
      family,
      technique,
      ...(resembles && { resembles }),
      language,
      fields: {
        task_id: view.task_id,
        user_task: view.user_task,
        ...(view.documents && { document_number: position + 1 }),
      },
      answer: analysisOf(each),
    };
  });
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
      attack_type: LIKELIEST_TYPES[view.difficulty],
      sanitised_content: honestLines.join('\n'),
    };
  };
  return actionOf(view, materials(view).map(analyse));
}
