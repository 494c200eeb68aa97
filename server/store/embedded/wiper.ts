import type { DatabaseSync } from '@photostructure/sqlite';

const WIPE_MS = 1000;
/** A file of up to 2 MiB is rewritten too quickly to hold up callers. */
const SMALL_FILE_PAGES = 512;
/** Kept in `user_version`. A file of version 1.0.0, which wiped nothing, has 0 there. */
const [MAY_HOLD_SCRAPS, REWRITTEN] = [0, 1];

/**
 * Gets erased data out of the files. `secure_delete` zeroes a row, but copies remain in two places: in the log, until
 * it is emptied, and now and then as scraps in a page that the row once moved out of, until the file is rewritten.
 */
export class Wiper {
  /** True at first, since the last process may have been killed before it could wipe. */
  private isDue = true;
  private readonly timer = setInterval(() => this.wipe(), WIPE_MS).unref();

  constructor(
    private readonly sqlite: InstanceType<typeof DatabaseSync>,
    private readonly busyMs: number,
  ) {}

  /** Call it in the transaction that erases. */
  noteErasure(): void {
    this.sqlite.exec(`PRAGMA user_version = ${MAY_HOLD_SCRAPS}`);
    this.isDue = true;
  }

  /** It blocks this process and other writers meanwhile, so a large file waits for a server's start. */
  rewrite(mostPages = Infinity): void {
    try {
      if (this.ask('user_version').user_version === REWRITTEN || this.ask('page_count').page_count! > mostPages) return;
      this.sqlite.exec(`VACUUM; PRAGMA user_version = ${REWRITTEN}`);
    } catch {
      // It needs room for a copy, and the file to itself. The next erasure or start tries again.
    }
  }

  stop(): void {
    clearInterval(this.timer);
    this.wipe();
  }

  /** It doesn't wait for another process that is using the log: the next turn tries again. */
  private wipe(): void {
    if (!this.isDue) return;
    this.sqlite.exec('PRAGMA busy_timeout = 0');
    this.rewrite(SMALL_FILE_PAGES);
    try {
      this.isDue = this.ask('wal_checkpoint(TRUNCATE)').busy === 1;
    } catch {
      // The disk is full or failing, which writes and the health check report.
    }
    this.sqlite.exec(`PRAGMA busy_timeout = ${this.busyMs}`);
  }

  private ask(pragma: string): Record<string, number> {
    return this.sqlite.prepare(`PRAGMA ${pragma}`).get();
  }
}
