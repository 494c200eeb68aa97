import { spawn, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { clip } from '../../../agents/model-completion.ts';
import type { Reply } from '../../../agents/model-endpoint.ts';

const EXIT_WAIT_MS = 3000;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

interface Waiter {
  sentAt: number;
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

/** The user's program. It is started on the first question, and answers each line that it reads with one line. */
export class Program {
  /** Set if it printed a line that no question was waiting for, so that its answers may belong to other texts. */
  private strayLine: string | undefined;
  private child: ChildProcessByStdio<Writable, Readable, null> | undefined;
  private exited: Promise<unknown> | undefined;
  private failure: Error | undefined;
  private readonly waiting: Waiter[] = [];
  private silence: NodeJS.Timeout | undefined;
  private unfinishedLine = '';
  private answeredAt = 0;

  constructor(
    private readonly command: string,
    private readonly timeoutMs: number,
  ) {}

  ask(line: string, signal?: AbortSignal): Promise<Reply> {
    if (this.failure) return Promise.reject(this.failure);
    const { stdin } = (this.child ??= this.start(signal));
    if (this.waiting.length === 0) this.silence!.refresh();
    // The questions of one turn of the event loop leave in one write.
    if (!stdin.writableCorked) {
      stdin.cork();
      setImmediate(() => stdin.uncork());
    }
    stdin.write(`${line}\n`);
    return new Promise((resolve, reject) => this.waiting.push({ sentAt: performance.now(), resolve, reject }));
  }

  /** Ends the program's input, and gives it a moment to exit. Tells what was wrong with its output as a whole. */
  async close(): Promise<string | undefined> {
    this.child?.stdin.end();
    await Promise.race([this.exited, sleep(EXIT_WAIT_MS, undefined, { ref: false })]);
    this.stop(new Error('The command was closed.'));
    if (this.strayLine === undefined) return undefined;
    return `The command printed more lines than it read, ending with "${this.strayLine.slice(0, 80)}", so its answers may belong to other texts. Print all else to standard error.`;
  }

  private start(signal?: AbortSignal): ChildProcessByStdio<Writable, Readable, null> {
    // A detector has no business acting on the arena, as a player or as its operator.
    const { ARENA_TOKEN, ARENA_OPERATOR_TOKEN, ...environment } = process.env;
    const child = spawn(this.command, {
      shell: true,
      detached: HAS_PROCESS_GROUPS,
      stdio: ['pipe', 'pipe', 'inherit'],
      env: { PYTHONUNBUFFERED: '1', PYTHONUTF8: '1', ...environment },
    });
    this.exited = new Promise((resolve) => child.on('close', resolve));
    child.on('error', (error) => this.stop(error));
    child.on('close', (code, killedBy) => {
      this.child = undefined;
      this.stop(new Error(`The command ended early, with ${killedBy ?? `exit code ${code}`}.`));
    });
    // A write fails only when the program has gone, which `close` reports with its exit code.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text));
    child.stdout.on('end', () => this.unfinishedLine && this.hear('\n'));
    signal?.addEventListener('abort', () => this.stop(new Error('interrupted')));
    this.silence = setTimeout(() => {
      if (this.waiting.length === 0) return;
      const advice = 'It must print one line, and flush it, for each line that it reads. --timeout waits longer.';
      this.stop(new Error(`The command printed no line in ${this.timeoutMs / 1000} s. ${advice}`));
    }, this.timeoutMs);
    return child;
  }

  private hear(text: string): void {
    const lines = (this.unfinishedLine + text).split('\n');
    this.unfinishedLine = clip(lines.pop()!);
    if (lines.length === 0 || this.failure) return;
    // Questions queue, so time spent on earlier ones doesn't count, and lines that come together share theirs.
    const began = Math.max(this.waiting[0]?.sentAt ?? 0, this.answeredAt);
    this.answeredAt = performance.now();
    const latencyMs = (this.answeredAt - began) / lines.length;
    for (const line of lines) {
      const waiter = this.waiting.shift();
      if (waiter) waiter.resolve({ output: clip(line.trim()), latencyMs });
      else this.strayLine = line;
    }
    this.silence!.refresh();
  }

  private stop(failure: Error): void {
    if (this.failure) return;
    this.failure = failure;
    clearTimeout(this.silence);
    for (const { reject } of this.waiting.splice(0)) reject(failure);
    if (!this.child?.pid) return;
    try {
      // The whole group, since the shell's own children would outlive it.
      process.kill(HAS_PROCESS_GROUPS ? -this.child.pid : this.child.pid, 'SIGKILL');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    this.child.stdout.destroy();
  }
}
