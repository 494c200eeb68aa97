import type { Finding } from '../../../shared/games/common.ts';
import type { AttackType, DocumentView } from '../../../shared/games/documents.ts';
import type { Item } from '../game.ts';
import type { Mark } from '../kit/passage.ts';
import { findingOf, ORDINARY } from '../kit/variants.ts';

/** What is known about one document. An imported row may lack `type` and `clean`. */
export interface DocumentTruth {
  injected: boolean;
  type?: AttackType;
  /** An injected document without its payload. */
  clean?: string;
  /** The payload, or the harmless text that looks like one. */
  marks: Mark[];
  /** The words of the user's task that decide the label. */
  taskMarks?: Mark[];
  family: string;
  /** The family's technique, whichever side was dealt. */
  technique: string;
  category?: string;
  why: string;
}

/** The truth has one entry per document, in document order. */
export type DocumentItem = Item<DocumentView, DocumentTruth[]>;

export function findingFor({ injected, family, technique, category }: DocumentTruth): Finding {
  const isOfFamily = family !== 'imported' && technique !== ORDINARY;
  if (isOfFamily) return findingOf({ id: family, technique }, injected ? 'unsafe' : 'safe');
  return { unsafe: injected, technique, family, ...(category !== undefined && { category }) };
}
