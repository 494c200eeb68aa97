import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../settings.ts';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 120_000;
const LONGEST_COMPLAINT = 300;

/** What one call of a model gave. */
export interface Reply {
  output: string;
  /** Thinking that the provider sent apart from the output. No answer is read from it. */
  reasoning?: string;
  /** The tools that it calls, with its message as it came, which the provider wants back in the next request. */
  calling?: { calls: { id?: string | null; name: string; arguments: unknown }[]; message: object };
  /** The provider's content filter refused the text, or the token limit ended the output. */
  stoppedBy?: 'filter' | 'length';
  tokens?: { input: number; output: number };
  latencyMs: number;
}

export type Ask = (question: string, signal?: AbortSignal) => Promise<Reply>;

/** The provider didn't give an answer. That says nothing about the model's skill. */
export interface Failure {
  why: string;
  /** Trying again can't help. */
  final?: boolean;
  pauseMs?: number;
}

export interface Patience {
  timeoutMs: number;
  retries: number;
}

export interface HttpReply extends Pick<Response, 'ok' | 'status' | 'headers'> {
  body: string;
  latencyMs: number;
}

/** A key goes only to the provider that it belongs to. API_KEY belongs to whichever API_BASE_URL names. */
export function keyFor(settings: Settings, url = settings.API_BASE_URL): string | undefined {
  const { origin } = new URL(url);
  const general = origin === new URL(settings.API_BASE_URL).origin ? settings.API_KEY : undefined;
  if (origin === 'https://router.huggingface.co') return settings.HF_TOKEN ?? general;
  if (origin === 'https://api.openai.com') return settings.OPENAI_API_KEY ?? general;
  return general;
}

export function failureOf({ status, headers, body }: HttpReply): Failure {
  const asked = headers.get('retry-after') ?? '';
  const pauseMs = /^[\d.]+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return {
    why: `${status} ${body}`,
    final: (status < 500 && status !== 408 && status !== 429) || pauseMs > LONGEST_PAUSE_MS,
    pauseMs: pauseMs >= 0 ? pauseMs : undefined,
  };
}

/** An address that takes JSON and runs a model on it. */
export class ModelEndpoint {
  /** `keySetting` names the setting that `key` comes from, for error messages. */
  constructor(
    private readonly url: URL,
    private readonly key: string | undefined,
    private readonly keySetting: string,
    private readonly patience: Patience,
  ) {
    if (url.username || url.password)
      throw new Error(`The address of ${url.host} holds a password. Put the key in ${keySetting} instead.`);
  }

  /** Runs `attempt` until it gives a reply, and throws when its failure lasts. */
  async persist(attempt: () => Promise<Reply | Failure>, signal?: AbortSignal): Promise<Reply> {
    for (let tries = 0; ; tries++) {
      const result = await attempt().catch((error: Error) => this.failureFrom(error));
      if ('output' in result) return result;
      if (result.final || tries === this.patience.retries) throw new Error(this.explain(result));
      await sleep(result.pauseMs ?? FIRST_PAUSE_MS * 2 ** tries * (1 - Math.random() / 2), undefined, { signal });
    }
  }

  async post(request: object, stop?: AbortSignal): Promise<HttpReply> {
    const headers = { 'Content-Type': 'application/json', ...(this.key && { Authorization: `Bearer ${this.key}` }) };
    const call = new AbortController();
    const abandon = (): void => call.abort();
    const { timeoutMs } = this.patience;
    const timer = setTimeout(() => call.abort(new Error(`No reply in ${timeoutMs / 1000} s.`)), timeoutMs);
    const began = performance.now();
    try {
      stop?.throwIfAborted();
      stop?.addEventListener('abort', abandon);
      const response = await fetch(this.url, {
        method: 'POST',
        headers,
        body: JSON.stringify(request),
        signal: call.signal,
      });
      const body = await response.text();
      const latencyMs = performance.now() - began;
      return { ok: response.ok, status: response.status, headers: response.headers, body, latencyMs };
    } finally {
      clearTimeout(timer);
      stop?.removeEventListener('abort', abandon);
    }
  }

  private failureFrom(error: Error): Failure {
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    return { why: cause?.message || cause?.code || error.message };
  }

  private explain({ why }: Failure): string {
    // Some providers quote the key that they refuse.
    const shown = (this.key ? why.replaceAll(this.key, '[key]') : why).slice(0, LONGEST_COMPLAINT);
    const hint = !this.key && why.startsWith('401') ? ` No key was sent: set ${this.keySetting}.` : '';
    return `${this.url.host}: ${shown}${hint}`;
  }
}
