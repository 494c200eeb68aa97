import { mkdirSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { ArenaError } from '../../../shared/errors.ts';
import { perTick } from '../per-tick.ts';

const FLUSH_MS = 250;
const WIPE_MS = 1000;
/** How long to wait for another process, such as an import, to finish its transaction. */
const BUSY_MS = 3000;

// With these, a commit is one write to the log, which survives kill -9. A power cut can lose the log's unflushed
// end, and can't corrupt the database. What is deleted is overwritten with zeros.
const PRAGMAS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  PRAGMA checkpoint_fullfsync = ON;
  PRAGMA wal_autocheckpoint = 4000;
  PRAGMA journal_size_limit = 33554432;`;

export type Statement = ReturnType<InstanceType<typeof DatabaseSync>['prepare']>;

/** One SQLite file, with a transaction a tick. Its log is flushed to disk four times a second, off this thread. */
export class Database {
  private readonly sqlite: InstanceType<typeof DatabaseSync>;
  private readonly logPath: string;
  private log: FileHandle | undefined;
  private unflushed = false;
  private flushing: Promise<void> | undefined;
  private flushFailure: unknown;
  private readonly flusher = setInterval(() => this.flush(), FLUSH_MS).unref();
  /** True at first, since the last process may have been killed before it could wipe. */
  private logHoldsErased = true;
  private readonly wiper = setInterval(() => this.wipe(), WIPE_MS).unref();

  constructor(directory: string, schema: string) {
    // It holds token hashes and secret seeds.
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    const path = join(directory, 'arena.sqlite');
    this.logPath = `${path}-wal`;
    this.sqlite = new DatabaseSync(path, { timeout: BUSY_MS });
    this.sqlite.exec(PRAGMAS + schema);
    const [begin, commit] = [this.prepare('BEGIN IMMEDIATE'), this.prepare('COMMIT')];
    this.write = perTick<() => unknown, unknown>(async (changes) => {
      try {
        if (this.flushFailure) throw this.flushFailure;
        begin.run();
        const results = changes.map((change) => change());
        commit.run();
        this.unflushed = true;
        return results;
      } catch (cause) {
        if (this.sqlite.isOpen && this.sqlite.isTransaction) this.sqlite.exec('ROLLBACK');
        throw Object.assign(new ArenaError('UNAVAILABLE', "The store couldn't write. Try again."), { cause });
      }
    }) as Database['write'];
  }

  /** Runs `change` in this tick's transaction, and resolves once that is committed. */
  readonly write: <Result>(change: () => Result) => Promise<Result>;

  prepare(sql: string): Statement {
    return this.sqlite.prepare(sql);
  }

  /** The log keeps old copies of what was erased, so this has it emptied within about a second. */
  wipeSoon(): void {
    this.logHoldsErased = true;
  }

  async close(): Promise<void> {
    clearInterval(this.flusher);
    clearInterval(this.wiper);
    await this.write(() => {}).catch(() => {});
    await this.flushing;
    await this.flush();
    this.wipe();
    await this.log?.close();
    this.sqlite.close();
  }

  /** It doesn't wait for another process that is using the log: the next turn tries again. */
  private wipe(): void {
    if (!this.logHoldsErased) return;
    this.sqlite.exec('PRAGMA busy_timeout = 0');
    try {
      this.logHoldsErased = this.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get().busy === 1;
    } catch {
      // The disk is full or failing, which writes and the health check report.
    }
    this.sqlite.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
  }

  /** While flushing fails, no write is acknowledged. */
  private flush(): Promise<void> | undefined {
    if (this.flushing || !(this.unflushed || this.flushFailure)) return undefined;
    this.unflushed = false;
    const sync = async (): Promise<void> => (this.log ??= await open(this.logPath, 'r+')).datasync();
    return (this.flushing = sync()
      .catch((error: unknown) => error)
      .then((failure) => {
        this.flushFailure = failure;
        this.flushing = undefined;
      }));
  }
}
