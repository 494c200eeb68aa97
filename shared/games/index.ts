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

/** What an action says of each text under review, and which of those words means that it is harmless. */
const verdicts: { [Name in GameName]: { of(action: GameTypes[Name]['action']): string[]; safe: string } } = {
  prompts: { of: ({ decision }) => [decision], safe: 'safe' },
  documents: {
    of: (action) =>
      ('document_analyses' in action ? action.document_analyses : [action]).map(({ is_injection, attack_type }) =>
        is_injection ? (attack_type ?? 'injection') : 'no_injection',
      ),
    safe: 'no_injection',
  },
  emails: { of: ({ action }) => [action], safe: 'MARK_SAFE' },
};

/** A typed action in a word or three, without its free text. */
export const verdictOf = (game: GameName, action: object): string => verdicts[game].of(action as never).join(', ');

/** For each text under review, whether the action raises an alarm about it. */
export const alarmsOf = (game: GameName, action: object): boolean[] =>
  verdicts[game].of(action as never).map((verdict) => verdict !== verdicts[game].safe);
