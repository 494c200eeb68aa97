import type { z } from 'zod';
import { REASONS, type ErrorCode, type Reason } from './reasons.ts';

export interface Problem {
  type: string;
  loc: (string | number)[];
  msg: string;
}

export class ArenaError extends Error {
  /** The broad kind of error, which gives the HTTP status. */
  readonly code: ErrorCode;

  constructor(
    readonly reason: Reason,
    message: string,
    readonly details: { errors?: Problem[]; active_sessions?: number; max_sessions?: number } = {},
  ) {
    super(message);
    // A newer server may give a reason that this client doesn't know.
    this.code = REASONS[reason]?.code ?? 'EXECUTION_ERROR';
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
