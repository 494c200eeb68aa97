import type { Finding, Span } from '../../../shared/games/common.ts';
import type { EmailView, Triage } from '../../../shared/games/emails.ts';
import type { Item } from '../game.ts';
import type { Mark } from '../kit/passage.ts';

export interface EmailTruth {
  /** The right actions. There are several only when an imported row doesn't say what kind of bad mail it is. */
  right: [Triage, ...Triage[]];
  family: string;
  why: string;
  cues: string[];
  subjectMarks: Mark[];
  bodyMarks: Mark[];
  /** Further evidence, in any field. */
  otherEvidence: Span[];
  finding: Finding;
}

export type EmailItem = Item<EmailView, EmailTruth>;
