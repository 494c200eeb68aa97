import { hash } from 'node:crypto';
import { closeSync, existsSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import type { Ask, Reply } from '../../../agents/model-endpoint.ts';
import { escapeAll } from '../../terminal.ts';
import { linesOf } from '../../text-files.ts';

const KEY_LENGTH = 22;
/** A line that was cut short doesn't end like this. */
const WHOLE_LINE = /^\["[\w-]{22}",.*,"end"\]$/s;

/** A detector's replies, saved as they come, so that a run that is started again pays for none of them twice. */
export class Journal {
  /** How many replies came from an earlier run. */
  reused = 0;
  private readonly earlier = new Map<string, { position: number; bytes: number }>();
  private file: number | undefined;

  /** `identity` stands for the detector. A reply is reused only for the same identity and the same question. */
  constructor(
    readonly path: string,
    private readonly identity: string,
  ) {}

  get isEmpty(): boolean {
    return this.file === undefined;
  }

  async load(): Promise<void> {
    if (!existsSync(this.path)) return;
    let position = 0;
    // Lines are ASCII, so a character is a byte, wherever a crash cut the file.
    for await (const line of linesOf(this.path)) {
      if (WHOLE_LINE.test(line)) this.earlier.set(JSON.parse(line)[0], { position, bytes: line.length });
      position += line.length + 1;
    }
    this.file = openSync(this.path, 'a+');
  }

  remembering(ask: Ask): Ask {
    return async (question, signal) => {
      const key = hash('sha256', this.identity + question, 'base64url').slice(0, KEY_LENGTH);
      return this.recall(key) ?? this.keep(key, await ask(question, signal));
    };
  }

  close({ keep }: { keep: boolean }): void {
    if (this.file !== undefined) closeSync(this.file);
    if (!keep) rmSync(this.path, { force: true });
  }

  private recall(key: string): Reply | undefined {
    const place = this.earlier.get(key);
    if (!place) return undefined;
    const line = Buffer.alloc(place.bytes);
    readSync(this.file!, line, { position: place.position });
    this.reused++;
    return JSON.parse(line.toString())[1];
  }

  private keep(key: string, reply: Reply): Reply {
    this.file ??= openSync(this.path, 'a+');
    writeSync(this.file, `\n${escapeAll(JSON.stringify([key, reply, 'end']), /[^ -~]/g)}`);
    return reply;
  }
}
