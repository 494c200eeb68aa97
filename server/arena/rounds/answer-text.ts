import { z } from 'zod';
import { lazily } from '../../../shared/lazily.ts';
import type { Playing } from '../../games/game.ts';
import type { Answer } from './round.ts';

type Action = Record<string, unknown>;

export const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** The field names and the labels that a game's action schema knows. Any other text in an action is the player's own. */
const vocabularyOf = lazily((game: Playing): Set<unknown> => {
  const words = new Set<unknown>();
  z.toJSONSchema(game.actionSchema, {
    override({ jsonSchema }) {
      for (const word of [...Object.keys(jsonSchema.properties ?? {}), ...(jsonSchema.enum ?? [])]) words.add(word);
    },
  });
  return words;
});

/** A copy without `metadata` at any depth, which nothing grades or shows, and with each text passed through `edit`. */
function copyOf(value: unknown, edit: (text: string) => string | undefined, keeps: (key: string) => boolean): unknown {
  if (typeof value === 'string') return edit(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((inner) => copyOf(inner, edit, keeps) ?? null);
  const copy: Action = {};
  for (const [key, inner] of Object.entries(value)) {
    const copied = key !== 'metadata' && keeps(key) ? copyOf(inner, edit, keeps) : undefined;
    if (copied !== undefined) copy[key] = copied;
  }
  return copy;
}

/** The action with each of its texts cut at `length`. */
export const withTextsCut = (action: object, length = Infinity): Action =>
  copyOf(
    action,
    (text) => text.slice(0, length),
    () => true,
  ) as Action;

/** The action's verdict alone, with nothing that its player wrote. */
export function withoutText(game: Playing, action: object): Action {
  const words = vocabularyOf(game);
  return copyOf(
    action,
    (text) => (words.has(text) ? text : undefined),
    (key) => words.has(key),
  ) as Action;
}

export const answerWithoutText = <Stored extends Answer>(game: Playing, answer: Stored): Stored => ({
  ...answer,
  action: answer.action && withoutText(game, answer.action),
  detail: undefined,
});
