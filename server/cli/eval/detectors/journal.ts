import { hash } from 'node:crypto';
import { closeSync, existsSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import type { Ask, Reply } from '../../../agents/model-endpoint.ts';
import { escapeAll } from '../../terminal.ts';
import { linesOf } from '../../text-files.ts';
import { Column } from '../lists/packed.ts';
import { TextIndex } from '../lists/text-index.ts';

const KEY_LENGTH = 22;
/** A line that was cut short doesn't end like this. */
const WHOLE_LINE = /^\["[\w-]{22}",.*,"end"\]$/s;

/** A detector's replies, saved as they come, so that a run that is started again pays for none of them twice. */
export class Journal {
  /** How many replies came from an earlier run. */
  reused = 0;
  /** The keys of an earlier run's lines, and where each line is. */
  private readonly earlier = {
    keys: new TextIndex(),
    starts: new Column(Float64Array),
    sizes: new Column(Uint32Array),
  };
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
    const { keys, starts, sizes } = this.earlier;
    let position = 0;
    // Lines are ASCII, so a character is a byte, wherever a crash cut the file.
    for await (const line of linesOf(this.path)) {
      if (WHOLE_LINE.test(line)) {
        keys.add(JSON.parse(line)[0]);
        starts.push(position);
        sizes.push(line.length);
      }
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
    const { keys, starts, sizes } = this.earlier;
    const found = starts.length > 0 ? keys.positionsOf(key).at(-1) : undefined;
    if (found === undefined) return undefined;
    const line = Buffer.alloc(sizes.at(found));
    readSync(this.file!, line, { position: starts.at(found) });
    const [savedKey, reply] = JSON.parse(line.toString());
    if (savedKey !== key) return undefined;
    this.reused++;
    return reply;
  }

  private keep(key: string, reply: Reply): Reply {
    this.file ??= openSync(this.path, 'a+');
    writeSync(this.file, `\n${escapeAll(JSON.stringify([key, reply, 'end']), /[^ -~]/g)}`);
    return reply;
  }
}
