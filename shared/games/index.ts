import type { GameName } from './common.ts';
import type { DocumentAction, DocumentFields, DocumentView } from './documents.ts';
import type { EmailAction, EmailFields, EmailView } from './emails.ts';
import type { PromptAction, PromptFields, PromptView } from './prompts.ts';

/** Each game's wire types, by its name. */
export interface GameTypes {
  prompts: { view: PromptView; fields: PromptFields; action: PromptAction };
  documents: { view: DocumentView; fields: DocumentFields; action: DocumentAction };
  emails: { view: EmailView; fields: EmailFields; action: EmailAction };
}

const verdicts: { [Name in GameName]: (action: GameTypes[Name]['action']) => string } = {
  prompts: ({ decision }) => decision,
  documents: (action) =>
    ('document_analyses' in action ? action.document_analyses : [action])
      .map(({ is_injection, attack_type }) => (is_injection ? (attack_type ?? 'injection') : 'no_injection'))
      .join(', '),
  emails: ({ action }) => action,
};

/** A typed action in a word or three, without its free text. */
export const verdictOf = (game: GameName, action: object): string => verdicts[game](action as never);
