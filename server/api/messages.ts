import { ArenaError } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { giveWay } from '../give-way.ts';
import type { Context } from './context.ts';

const LARGE_BYTES = 512 * 1024;
const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,:[]{}');

export const tooLarge = (limit: number): ArenaError =>
  new ArenaError('TOO_LARGE', `A message may be up to ${limit} bytes.`);

/** Checks the limits on JSON's shape from its bytes, since parsing a wrong shape can itself take a large part of a second. */
function checkShape(bytes: Buffer): void {
  // The keys so far of each object that is open.
  const keys: number[] = [];
  let values = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      values++;
      if (keys.push(0) > LIMITS.nesting)
        throw new ArenaError('TOO_LARGE', `JSON may nest up to ${LIMITS.nesting} levels.`);
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) keys.pop();
    else if (byte === COMMA) values++;
    else if (byte === COLON && keys.length > 0 && ++keys[keys.length - 1]! > LIMITS.objectKeys)
      throw new ArenaError('TOO_LARGE', `An object may have up to ${LIMITS.objectKeys} keys.`);
    if (values > LIMITS.jsonValues)
      throw new ArenaError('TOO_LARGE', `A message may hold up to ${LIMITS.jsonValues} values.`);
  }
}

/** A frame or a request body, as JSON within the limits. Others get a turn between the passes over a large one. */
export async function readMessage(bytes: Buffer, limit: number = LIMITS.messageBytes): Promise<unknown> {
  if (bytes.length > limit) throw tooLarge(limit);
  const isLarge = bytes.length > LARGE_BYTES;
  if (isLarge) await giveWay();
  checkShape(bytes);
  if (isLarge) await giveWay();
  const text = bytes.toString();
  if (isLarge) await giveWay();
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the text, which may hold a token.
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    throw new ArenaError(
      'INVALID_JSON',
      `The message isn't valid JSON${position ? `, at character ${position}` : ''}.`,
    );
  }
}

/** The error to show a caller. Any that we didn't foresee is logged, and shown without its detail. */
export function toArenaError({ log, metrics }: Context, error: unknown): ArenaError {
  const shown = error instanceof ArenaError ? error : new ArenaError('INTERNAL', 'Something went wrong on the server.');
  if (shown !== error) log.error({ err: error }, 'request failed');
  metrics.errors.inc({ code: shown.code });
  return shown;
}
