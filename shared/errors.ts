import type { z } from 'zod';

/** Every error code, with its HTTP status. */
export const ERROR_STATUS = {
  /** The message isn't JSON. */
  INVALID_JSON: 422,
  /** The frame's `type` isn't one of ours. */
  UNKNOWN_TYPE: 422,
  /** A field is missing or wrong. `errors` lists them. */
  VALIDATION_ERROR: 422,
  /** The request is well formed, but doesn't fit the state of the episode or match. */
  EXECUTION_ERROR: 409,
  /** There is no such session. */
  SESSION_ERROR: 404,
  /** There is no such player, match, pack or route. */
  NOT_FOUND: 404,
  /** The token is missing or wrong. */
  UNAUTHORIZED: 401,
  /** The caller may not do this. */
  FORBIDDEN: 403,
  /** The message is over a stated limit. */
  TOO_LARGE: 413,
  /** The caller is over an allowance. Retryable. */
  RATE_LIMITED: 429,
  /** This node holds all the sessions that it may. Retryable. */
  CAPACITY_REACHED: 503,
  /** The store didn't answer, so the outcome is unknown. Retryable. */
  UNAVAILABLE: 503,
  /** A fault of ours. */
  INTERNAL: 500,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

export interface Problem {
  type: string;
  loc: (string | number)[];
  msg: string;
}

export class ArenaError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: { errors?: Problem[]; active_sessions?: number; max_sessions?: number } = {},
  ) {
    super(message);
  }

  get retryable(): boolean {
    return this.code === 'UNAVAILABLE' || this.code === 'CAPACITY_REACHED' || this.code === 'RATE_LIMITED';
  }
}

export function invalid(field: string, msg: string): ArenaError {
  return new ArenaError('VALIDATION_ERROR', `${field}: ${msg}`, {
    errors: [{ type: 'value_error', loc: [field], msg }],
  });
}

/** Parses `input`, or throws the error that names what is wrong with it. */
export function parse<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  // Messages quote the caller's keys, so they are cut short.
  const errors = result.error.issues.slice(0, 10).map(({ code, path, message }) => ({
    type: code,
    loc: path.map((part) => (typeof part === 'number' ? part : String(part).slice(0, 100))),
    msg: message.slice(0, 300),
  }));
  const message = errors.map(({ loc, msg }) => (loc.length > 0 ? `${loc.join('.')}: ${msg}` : msg)).join('; ');
  throw new ArenaError('VALIDATION_ERROR', message, { errors });
}
