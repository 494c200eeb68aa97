import { SingleBar } from 'cli-progress';

/** A bar on standard error, from 0 to `total`. Where that isn't a terminal, it is a line every five seconds. */
export function progressBar(total: number): { update(value: number, note: string): void; stop(): void } {
  const bar = new SingleBar({
    format: '{bar} {percentage}% {note}',
    noTTYOutput: true,
    notTTYSchedule: 5000,
    barsize: 30,
    linewrap: true,
  });
  bar.start(total, 0, { note: '' });
  return { update: (value, note) => bar.update(value, { note }), stop: () => bar.stop() };
}
