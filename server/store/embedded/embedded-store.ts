import { mkdirSync } from 'node:fs';
import { DUE, type Commit, type CommitResult, type Ranked, type Store, type Stored, type Watcher } from '../store.ts';
import { Watchers } from '../watchers.ts';
import { Database, type Statement } from './database.ts';
import { lockForServer } from './server-lock.ts';
import { SCHEMA, SQL } from './sql.ts';

const SWEEP_MS = 250;
const SWEEP_SIZE = 2000;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const textOf = ({ bytes }: { bytes: Uint8Array | null }): string => (bytes ? decoder.decode(bytes) : '');

/** The store of a single node, in SQLite. Other processes, such as an import, may open it at the same time. */
export class EmbeddedStore implements Store {
  private readonly database: Database;
  private readonly sql: Record<keyof typeof SQL, Statement>;
  private readonly watchers = new Watchers();
  private readonly sweeper: NodeJS.Timeout;
  private readonly unlock: (() => void) | undefined;

  /** Wake-ups stay in this process, so only one server may use a folder. */
  constructor(directory: string, { forServer = false } = {}) {
    // It holds token hashes and secret seeds.
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    this.unlock = forServer ? lockForServer(directory) : undefined;
    this.database = new Database(directory, SCHEMA);
    if (forServer) this.database.wiper.rewrite();
    const statements = Object.entries(SQL).map(([name, sql]) => [name, this.database.prepare(sql)]);
    this.sql = Object.fromEntries(statements) as EmbeddedStore['sql'];
    // The next sweep repeats one that failed.
    this.sweeper = setInterval(() => this.sweep().catch(() => {}), SWEEP_MS).unref();
  }

  now(): number {
    return Date.now();
  }

  async read(key: string): Promise<Stored | undefined> {
    const row = this.sql.read.get(key, this.now());
    return row && { version: row.version, value: textOf(row) };
  }

  async readLog(key: string, from: number, limit = -1): Promise<string[]> {
    return this.sql.readLog.all(key, from, limit).map(textOf);
  }

  async readMark(key: string, name: string): Promise<string | undefined> {
    const row = this.sql.readMark.get(key, Buffer.from(name));
    return row && textOf(row);
  }

  commit(commit: Commit): Promise<CommitResult> {
    const applied = this.database.write(() => this.apply(commit));
    if (commit.entry === undefined) return applied;
    return applied.then((result) => {
      if (typeof result === 'number') this.watchers.wake(commit.key, result);
      return result;
    });
  }

  remove(key: string): Promise<void> {
    return this.database.write(() => {
      const isLasting = this.sql.header.get(key)?.expires === null;
      if (isLasting) this.database.wiper.noteErasure();
      this.erase(key);
    });
  }

  async keys(prefix: string): Promise<string[]> {
    return this.sql.keys.all(prefix).map(({ key }) => key);
  }

  async rank(ranking: string, member: string, score: number | null): Promise<void> {
    const { rank, unrank } = this.sql;
    await this.database.write(() => (score === null ? unrank.run(ranking, member) : rank.run(ranking, member, score)));
  }

  async top(ranking: string, offset: number, limit: number): Promise<Ranked[]> {
    return this.sql.top.all(ranking, limit, offset).map(({ member, score }) => ({ member, score }));
  }

  async positionOf(ranking: string, member: string): Promise<number | undefined> {
    return this.sql.positionOf.get(ranking, member)?.position;
  }

  async count(ranking: string, above = -Infinity): Promise<number> {
    return this.sql.count.get(ranking, above).count;
  }

  setDue(job: string, at: number | null): Promise<void> {
    return this.rank(DUE, job, at);
  }

  async takeDue(limit: number, leaseMs: number): Promise<string[]> {
    if (!this.sql.due.get(this.now(), 1)) return [];
    return this.database.write(() => {
      const jobs: string[] = this.sql.due.all(this.now(), limit).map(({ member }) => member);
      for (const job of jobs) this.sql.rank.run(DUE, job, this.now() + leaseMs);
      return jobs;
    });
  }

  async wake(topic: string): Promise<void> {
    this.watchers.wake(topic);
  }

  async watch(topic: string, watcher: Watcher): Promise<() => void> {
    this.watchers.add(topic, watcher);
    return () => this.watchers.delete(topic, watcher);
  }

  async check(): Promise<void> {
    await this.database.checkRoom();
    await this.rank('checks', 'last', this.now());
  }

  async caveats(): Promise<string[]> {
    return [];
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await this.database.close();
    this.unlock?.();
  }

  private apply(commit: Commit): CommitResult {
    const { key, version, value, ttlMs, entry, replaceEntries, mark, clearMarks } = commit;
    const { sql } = this;
    const now = this.now();
    const expires = ttlMs ? now + ttlMs : null;
    const usesLog = entry !== undefined || replaceEntries !== undefined;
    // A solo step is this one statement.
    const isPlain = expires && value !== undefined && !usesLog && !mark && !clearMarks;
    if (isPlain && sql.renew.run(Buffer.from(value), expires, key, version, now).changes) return 0;

    const header = sql.header.get(key);
    const hasExpired = header?.expires && header.expires <= now;
    if (hasExpired) this.erase(key);
    if ((header && !hasExpired ? header.version : 0) !== version) return 'conflict';
    const length: number = usesLog ? sql.logLength.get(key).count : 0;
    if (replaceEntries?.some(([position]) => position < 0 || position >= length)) return 'conflict';
    if (clearMarks) sql.removeMarks.run(key);
    if (mark && !sql.mark.run(key, Buffer.from(mark[0]), Buffer.from(mark[1])).changes) return 'repeat';
    if (value !== undefined) sql.put.run(key, version + 1, expires, Buffer.from(value));
    for (const [position, text] of replaceEntries ?? []) sql.replaceEntry.run(key, position, Buffer.from(text));
    if (replaceEntries) this.database.wiper.noteErasure();
    if (entry === undefined) return 0;
    sql.append.run(key, length, Buffer.from(entry));
    return length + 1;
  }

  private erase(key: string): void {
    for (const statement of [this.sql.removeKey, this.sql.removeLog, this.sql.removeMarks]) statement.run(key);
  }

  private async sweep(): Promise<void> {
    if (!this.sql.toSweep.get(this.now(), 1)) return;
    await this.database.write(() => {
      for (const { key } of this.sql.toSweep.all(this.now(), SWEEP_SIZE)) {
        if (!this.sql.postpone.run(key, this.now()).changes) this.erase(key);
      }
    });
  }
}
