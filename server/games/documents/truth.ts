import type { AttackType, DocumentView } from '../../../shared/games/documents.ts';
import type { Item } from '../game.ts';
import type { Mark } from '../kit/passage.ts';

/** What is known about one document. An imported row may lack `type` and `clean`. */
export interface Finding {
  injected: boolean;
  type?: AttackType;
  /** An injected document without its payload. */
  clean?: string;
  /** The payload, or the harmless text that looks like one. */
  marks: Mark[];
  family: string;
  technique: string;
  why: string;
}

/** The truth has one finding per document, in document order. */
export type DocumentItem = Item<DocumentView, Finding[]>;
