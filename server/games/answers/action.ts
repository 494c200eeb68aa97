import { ArenaError, parse } from '../../../shared/errors.ts';
import { rawActionSchema } from '../../../shared/games/common.ts';
import type { Game } from '../game.ts';
import { readRawOutput } from './raw-output.ts';

/** The typed action that a player's input stands for. Null means no answer, or a malformed one that is `penalized`. */
export function toAction(game: Game, view: object, input: unknown, penalized = false): object | null {
  try {
    const isRaw = typeof input === 'object' && input !== null && 'response' in input;
    return isRaw
      ? readRawOutput(game, view, parse(rawActionSchema, input).response)
      : parse(game.actionFor(view), input);
  } catch (error) {
    if (penalized && error instanceof ArenaError) return null;
    throw error;
  }
}
