import { SingleBar } from 'cli-progress';

const LINE_EVERY_MS = 5000;

export interface Progress {
  update(value: number, note: string): void;
  /** Writes to standard output, above the bar. */
  print(lines: string[]): void;
  stop(): void;
}

/** A bar on standard error, from 0 to `total`. Where that isn't a terminal, it is a line every five seconds. */
export function progressBar(total: number): Progress {
  const { stderr } = process;
  const bar = new SingleBar({
    format: '{bar} {percentage}% {note}',
    barsize: 30,
    linewrap: true,
    forceRedraw: true,
    clearOnComplete: true,
  });
  bar.start(total, 0, { note: '' });
  let lineAt = Date.now();
  return {
    update(value, note) {
      if (stderr.isTTY) return bar.update(value, { note });
      if (Date.now() - lineAt < LINE_EVERY_MS) return;
      lineAt = Date.now();
      console.error(`${Math.floor((100 * value) / total)}% ${note}`);
    },
    print(lines) {
      if (lines.length === 0) return;
      if (stderr.isTTY) stderr.write('\r\x1b[K');
      process.stdout.write(`${lines.join('\n')}\n`);
    },
    stop: () => bar.stop(),
  };
}
