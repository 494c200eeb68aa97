import type { Store } from '../store/store.ts';

const POLL_MS = 250;
const LEASE_MS = 5000;
const MOST_RUNNING = 200;
/** A node that hasn't heard from the store for this long has had an outage. */
const OUTAGE_MS = 3000;

/** Does a job, which may have been done before, and returns when it is next due, or null if never. */
type Handler = (subject: string) => Promise<number | null>;

/** Follow-ups that any node can finish. The due entry is written before the work it covers, and removed last. */
export class Jobs {
  private readonly handlers = new Map<string, Handler>();
  private readonly running = new Map<string, Promise<unknown>>();
  private timer: NodeJS.Timeout | undefined;
  private polling: Promise<void> | undefined;
  private stopped = false;
  private polledAt = -Infinity;
  private pollingSince = 0;

  constructor(
    private readonly store: Store,
    private readonly report: (error: unknown) => void,
  ) {}

  /** When this node started, or last came out of an outage. */
  upSince(): number {
    const now = this.store.now();
    return now - this.polledAt > OUTAGE_MS ? now : this.pollingSince;
  }

  handle(kind: string, handler: Handler): void {
    this.handlers.set(kind, handler);
  }

  schedule(kind: string, subject: string, at: number | null): Promise<void> {
    return this.store.setDue(`${kind} ${subject}`, at);
  }

  start(delayMs = 0): void {
    if (!this.stopped) this.timer = setTimeout(() => (this.polling = this.poll()), delayMs).unref();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await this.polling;
    await Promise.all(this.running.values());
  }

  private async poll(): Promise<void> {
    const room = Math.max(1, MOST_RUNNING - this.running.size);
    let due: string[] = [];
    try {
      due = await this.store.takeDue(room, LEASE_MS);
      this.pollingSince = this.upSince();
      this.polledAt = this.store.now();
    } catch (error) {
      this.report(error);
    }
    for (const job of due) {
      if (this.running.has(job)) continue;
      const done = this.run(job).catch(this.report);
      this.running.set(
        job,
        done.finally(() => this.running.delete(job)),
      );
    }
    const isBacklog = due.length === room && this.running.size <= MOST_RUNNING;
    this.start(isBacklog ? 0 : POLL_MS);
  }

  private async run(job: string): Promise<void> {
    const space = job.indexOf(' ');
    // A kind that a newer node scheduled is left for that node.
    const handler = this.handlers.get(job.slice(0, space));
    if (handler) await this.store.setDue(job, await handler(job.slice(space + 1)));
  }
}
