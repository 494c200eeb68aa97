import { open, statfs, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { ArenaError } from '../../../shared/errors.ts';
import { perTick } from '../per-tick.ts';
import { FULL_FOR_MS, LEAST_FREE_BYTES, storeFull } from '../store.ts';
import { Wiper } from './wiper.ts';

const FLUSH_MS = 250;
/** How long to wait for another process, such as an import, to finish its transaction. */
const BUSY_MS = 3000;

/** SQLite reports a quota or a limit on file size as an I/O error. */
const NO_ROOM = /disk is full|disk I\/O error/;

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
  readonly wiper: Wiper;
  private readonly sqlite: InstanceType<typeof DatabaseSync>;
  private readonly logPath: string;
  private log: FileHandle | undefined;
  private unflushed = false;
  private flushing: Promise<void> | undefined;
  private fullUntil = 0;
  private flushFailure: unknown;
  private readonly flusher = setInterval(() => this.flush(), FLUSH_MS).unref();

  constructor(
    private readonly directory: string,
    schema: string,
  ) {
    const path = join(directory, 'arena.sqlite');
    this.logPath = `${path}-wal`;
    this.sqlite = new DatabaseSync(path, { timeout: BUSY_MS });
    this.sqlite.exec(PRAGMAS + schema);
    this.wiper = new Wiper(this.sqlite, BUSY_MS);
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
        if (NO_ROOM.test(String(cause))) this.fullUntil = Date.now() + FULL_FOR_MS;
        throw Object.assign(new ArenaError('UNAVAILABLE', "The store couldn't write. Try again."), { cause });
      }
    }) as Database['write'];
  }

  /** Runs `change` in this tick's transaction, and resolves once that is committed. */
  readonly write: <Result>(change: () => Result) => Promise<Result>;

  prepare(sql: string): Statement {
    return this.sqlite.prepare(sql);
  }

  /** A small write proves little, since it can reuse room in the log. */
  async checkRoom(): Promise<void> {
    const { bavail, bsize, blocks } = await statfs(this.directory);
    const isLow = blocks > 0 && bavail * bsize < LEAST_FREE_BYTES;
    if (isLow || Date.now() < this.fullUntil) throw storeFull();
  }

  async close(): Promise<void> {
    clearInterval(this.flusher);
    await this.write(() => {}).catch(() => {});
    await this.flushing;
    await this.flush();
    this.wiper.stop();
    await this.log?.close();
    this.sqlite.close();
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
