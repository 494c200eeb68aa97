import { setImmediate as nextTurn } from 'node:timers/promises';

/** How many finished jobs may wait for a slow earlier one. It bounds the memory that they hold. */
const MOST_WAITING = 1000;

export type Job<Event> = (emit: (event: Event) => void) => Promise<void>;

/** Runs jobs side by side, and passes their events on as if the jobs had run one after another. */
export async function runInOrder<Event>(
  jobs: Iterator<Job<Event>>,
  concurrency: number,
  onEvents: (events: Event[]) => void,
): Promise<void> {
  const started: { events: Event[]; isDone: boolean }[] = [];
  const errors: unknown[] = [];
  let running = 0;
  let wake = (): void => {};

  async function run(job: Job<Event>): Promise<void> {
    const state = { events: [] as Event[], isDone: false };
    started.push(state);
    running++;
    await job((event) => {
      state.events.push(event);
      wake();
    }).catch((error) => errors.push(error));
    running--;
    state.isDone = true;
    wake();
  }

  for (;;) {
    while (running < concurrency && started.length < concurrency + MOST_WAITING) {
      const next = jobs.next();
      if (next.done) break;
      run(next.value);
    }
    if (started.length === 0) return;
    await new Promise<void>((resolve) => (wake = resolve));
    // Signals get their turn here, even if no job ever waits for input.
    await nextTurn();
    if (errors.length > 0) throw errors[0];
    const ready: Event[] = [];
    while (started[0]?.isDone) ready.push(...started.shift()!.events);
    onEvents([...ready, ...(started[0]?.events.splice(0) ?? [])]);
  }
}
