import { errorOf, unreachable, type Endpoint, type Socket } from './connection.ts';

/** A node that takes longer has frozen, and another should be tried. */
const PROMPT_MS = 10_000;
/** The server replies within 50 seconds, even in a match. */
const SLOW_MS = 60_000;

/** One `/ws` socket, on which every request gets one reply, in order. */
export class Channel {
  closed = false;
  private readonly socket: Socket;
  private readonly opened: Promise<unknown>;
  private readonly waiting: {
    resolve(data: unknown): void;
    reject(error: Error): void;
    timer: ReturnType<typeof setTimeout>;
  }[] = [];

  constructor(
    private readonly endpoint: Endpoint,
    url: string,
    private readonly onClose: () => void,
  ) {
    this.socket = endpoint.openSocket(url);
    this.opened = this.expect(PROMPT_MS);
    this.socket.addEventListener('open', () => this.settle({ type: 'open' }));
    this.socket.addEventListener('message', ({ data }) => this.settle(JSON.parse(String(data))));
    this.socket.addEventListener('close', () => this.close());
    this.socket.addEventListener('error', () => this.close());
  }

  async request<Reply>(type: string, data?: unknown, mayBeSlow = false): Promise<Reply> {
    await this.opened;
    if (this.closed) throw unreachable(this.endpoint);
    this.socket.send(JSON.stringify({ type, data }));
    return this.expect(mayBeSlow ? SLOW_MS : PROMPT_MS) as Promise<Reply>;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.socket.close();
    for (const { reject, timer } of this.waiting.splice(0)) {
      clearTimeout(timer);
      reject(unreachable(this.endpoint));
    }
    this.onClose();
  }

  private expect(withinMs: number): Promise<unknown> {
    return new Promise((resolve, reject) =>
      this.waiting.push({ resolve, reject, timer: setTimeout(() => this.close(), withinMs) }),
    );
  }

  private settle({ type, data }: { type: string; data?: unknown }): void {
    const waiter = this.waiting.shift();
    clearTimeout(waiter?.timer);
    if (type === 'error') waiter?.reject(errorOf(data as Parameters<typeof errorOf>[0]));
    else waiter?.resolve(data);
  }
}
