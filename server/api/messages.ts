import { ArenaError } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Context } from './context.ts';

export const tooLarge = (limit: number): ArenaError =>
  new ArenaError('TOO_LARGE', `A message may be up to ${limit} bytes.`);

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (levels === 0) return false;
  for (const inner of Array.isArray(value) ? value : Object.values(value))
    if (!nestsWithin(inner, levels - 1)) return false;
  return true;
}

/** A frame or a request body, as JSON within the limits. */
export function readMessage(bytes: Buffer, limit: number = LIMITS.messageBytes): unknown {
  if (bytes.length > limit) throw tooLarge(limit);
  let message: unknown;
  try {
    message = JSON.parse(bytes.toString());
  } catch (error) {
    // The parser's own message quotes the text, which may hold a token.
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    throw new ArenaError(
      'INVALID_JSON',
      `The message isn't valid JSON${position ? `, at character ${position}` : ''}.`,
    );
  }
  if (!nestsWithin(message, LIMITS.nesting))
    throw new ArenaError('TOO_LARGE', `JSON may nest up to ${LIMITS.nesting} levels.`);
  return message;
}

/** The error to show a caller. Any that we didn't foresee is logged, and shown without its detail. */
export function toArenaError({ log, metrics }: Context, error: unknown): ArenaError {
  const shown = error instanceof ArenaError ? error : new ArenaError('INTERNAL', 'Something went wrong on the server.');
  if (shown !== error) log.error({ err: error }, 'request failed');
  metrics.errors.inc({ code: shown.code });
  return shown;
}
