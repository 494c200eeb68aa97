import type { Store } from '../store/store.ts';

const POLL_MS = 250;
const LEASE_MS = 5000;
const BATCH = 200;

/** Does a job, which may have been done before, and returns when it is next due, or null if never. */
type Handler = (subject: string) => Promise<number | null>;

/** Follow-ups that any node can finish. The due entry is written before the work it covers, and removed last. */
export class Jobs {
  private readonly handlers = new Map<string, Handler>();
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> = Promise.resolve();
  private stopped = false;

  constructor(
    private readonly store: Store,
    private readonly report: (error: unknown) => void,
  ) {}

  handle(kind: string, handler: Handler): void {
    this.handlers.set(kind, handler);
  }

  schedule(kind: string, subject: string, at: number | null): Promise<void> {
    return this.store.setDue(`${kind} ${subject}`, at);
  }

  start(delayMs = 0): void {
    if (!this.stopped) this.timer = setTimeout(() => (this.running = this.poll()), delayMs).unref();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await this.running;
  }

  private async poll(): Promise<void> {
    const jobs = await this.store.takeDue(BATCH, LEASE_MS).catch((error) => (this.report(error), []));
    await Promise.all(jobs.map((job) => this.run(job).catch(this.report)));
    this.start(jobs.length === BATCH ? 0 : POLL_MS);
  }

  private async run(job: string): Promise<void> {
    const space = job.indexOf(' ');
    // A kind that a newer node scheduled is left for that node.
    const handler = this.handlers.get(job.slice(0, space));
    if (handler) await this.store.setDue(job, await handler(job.slice(space + 1)));
  }
}
