import type { z } from 'zod';
import type { Descriptor } from './descriptor.ts';
import * as registry from './registry.ts';

export type GameName = keyof typeof registry;

export const descriptors: Record<GameName, Descriptor> = registry;

export const GAME_NAMES = Object.values(registry)
  .sort((a, b) => a.order - b.order)
  .map(({ name }) => name) as [GameName, ...GameName[]];

export const RATED_GAME_NAMES = GAME_NAMES.filter((name) => !descriptors[name].unrated);

/** Each game's wire types, by its name. */
export type GameTypes = {
  [Name in GameName]: {
    view: z.infer<(typeof registry)[Name]['viewSchema']>;
    fields: z.infer<(typeof registry)[Name]['fieldsSchema']>;
    action: z.infer<(typeof registry)[Name]['actionSchema']>;
  };
};

/** A typed action in a word or three, without its free text. */
export const verdictOf = (game: GameName, action: object): string => descriptors[game].verdictsOf(action).join(', ');

/** For each text under review, whether the action raises an alarm about it. */
export function alarmsOf(game: GameName, action: object): boolean[] {
  const descriptor = descriptors[game];
  return descriptor.verdictsOf(action).map((verdict) => verdict !== descriptor.safeVerdict);
}
