import { ArenaError, type Problem } from '../shared/errors.ts';
import type { Reason } from '../shared/reasons.ts';

/** The part of the standard WebSocket that the client uses. Browsers and the `ws` package both have it. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
}

export type ConnectionState = 'connecting' | 'online' | 'offline';

export interface Endpoint {
  /** The server's root, such as http://localhost:8000. */
  url: string;
  token?: string;
  /** How long a call goes on trying through an outage. */
  retryMs: number;
  openSocket(url: string): Socket;
}

export const socketUrl = ({ url }: Endpoint, path: string): string => url.replace(/^http/, 'ws') + path;

export const unreachable = ({ url }: Endpoint): ArenaError =>
  new ArenaError('UNAVAILABLE', `Can't reach the arena at ${url}.`);

interface ErrorBody {
  code: string;
  reason?: string;
  message: string;
  /** The fields at fault, which a socket lists in `errors` and HTTP in `detail`. */
  errors?: Problem[];
  detail?: Problem[] | string;
}

export const errorOf = ({ code, reason, message, errors, detail }: ErrorBody): ArenaError =>
  new ArenaError((reason ?? code) as Reason, message, { errors: Array.isArray(detail) ? detail : errors });

export const hasReason = (error: unknown, ...reasons: Reason[]): boolean =>
  error instanceof ArenaError && reasons.includes(error.reason);

/** Jitter keeps the clients of a node that died from all coming back at once. */
export const backoffMs = (attempt: number): number => Math.min(100 * 2 ** attempt, 2000) * (0.5 + Math.random() / 2);

/** Repeats a call that is safe to repeat while its error is retryable. */
export async function retrying<Result>({ retryMs }: Endpoint, call: () => Promise<Result>): Promise<Result> {
  let giveUpAt: number | undefined;
  for (let attempt = 0; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      giveUpAt ??= Date.now() + retryMs;
      if (!(error instanceof ArenaError && error.retryable) || Date.now() >= giveUpAt) throw error;
      await new Promise((resolve) => setTimeout(resolve, backoffMs(attempt)));
    }
  }
}
