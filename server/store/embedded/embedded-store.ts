import { open, type Database, type RootDatabase } from 'lmdb';
import { ArenaError } from '../../../shared/errors.ts';
import { perTick } from '../per-tick.ts';
import type { Commit, CommitResult, Ranked, Store, Stored, Watcher } from '../store.ts';
import { Watchers } from '../watchers.ts';
import { Rankings } from './rankings.ts';

const SWEEP_MS = 1000;
const SWEEP_SIZE = 5000;

interface Header extends Stored {
  /** 0 for a key that stays. */
  expires: number;
  /** When the sweep will look at the key. Renewing a lifetime leaves it alone, which saves a step three writes. */
  sweepAt: number;
}

function decode(raw: string): Header {
  const end = raw.indexOf(':');
  const [version, expires, sweepAt] = raw.slice(0, end).split(' ').map(Number) as [number, number, number];
  return { version, expires, sweepAt, value: raw.slice(end + 1) };
}

const encode = ({ version, expires, sweepAt, value }: Header): string => `${version} ${expires} ${sweepAt}:${value}`;

/** The store of a single node, in LMDB. Other processes, such as an import, may open it at the same time. */
export class EmbeddedStore implements Store {
  private readonly root: RootDatabase;
  private readonly values: Database<string, string>;
  private readonly logs: Database<string, [key: string, position: number]>;
  private readonly marks: Database<string, [key: string, name: string]>;
  private readonly sweeps: Database<true, [at: number, key: string]>;
  private readonly rankings: Rankings;
  private readonly watchers = new Watchers();
  // The next sweep repeats one that failed.
  private readonly sweeper = setInterval(() => this.sweep().catch(() => {}), SWEEP_MS).unref();

  constructor(directory: string) {
    // A commit resolves once the system has it, and the flush to disk follows at once without holding it up.
    this.root = open({ path: directory, noSubdir: false, overlappingSync: true });
    this.values = this.root.openDB({ name: 'values', encoding: 'string' });
    this.logs = this.root.openDB({ name: 'logs', encoding: 'string' });
    this.marks = this.root.openDB({ name: 'marks', encoding: 'string' });
    this.sweeps = this.root.openDB({ name: 'sweeps' });
    this.rankings = new Rankings(this.root);
  }

  now(): number {
    return Date.now();
  }

  async read(key: string): Promise<Stored | undefined> {
    const header = this.header(key);
    return header && !this.expired(header) ? { version: header.version, value: header.value } : undefined;
  }

  async readLog(key: string, from: number, limit?: number): Promise<string[]> {
    return Array.from(this.logs.getRange({ start: [key, from], end: [key, Infinity], limit }), ({ value }) => value);
  }

  async readMark(key: string, name: string): Promise<string | undefined> {
    return this.marks.get([key, name]);
  }

  commit(commit: Commit): Promise<CommitResult> {
    const applied = this.write(() => this.apply(commit));
    if (commit.entry === undefined) return applied;
    return applied.then((result) => (typeof result === 'number' && this.watchers.wake(commit.key, result), result));
  }

  remove(key: string): Promise<void> {
    return this.write(() => this.erase(key, this.header(key)));
  }

  async keys(prefix: string): Promise<string[]> {
    return [...this.values.getKeys({ start: prefix, end: `${prefix}\uffff` })];
  }

  rank(ranking: string, member: string, score: number | null): Promise<void> {
    return this.write(() => this.rankings.set(ranking, member, score));
  }

  async top(ranking: string, offset: number, limit: number): Promise<Ranked[]> {
    return this.rankings.top(ranking, offset, limit);
  }

  async count(ranking: string, above?: number): Promise<number> {
    return this.rankings.count(ranking, above);
  }

  setDue(job: string, at: number | null): Promise<void> {
    return this.rank('due', job, at);
  }

  async takeDue(limit: number, leaseMs: number): Promise<string[]> {
    if (this.rankings.bottom('due', this.now(), 1).length === 0) return [];
    return this.write(() => {
      const jobs = this.rankings.bottom('due', this.now(), limit);
      for (const job of jobs) this.rankings.set('due', job, this.now() + leaseMs);
      return jobs;
    });
  }

  async wake(topic: string): Promise<void> {
    this.watchers.wake(topic);
  }

  async watch(topic: string, watcher: Watcher): Promise<() => void> {
    this.watchers.add(topic, watcher);
    return () => void this.watchers.delete(topic, watcher);
  }

  check(): Promise<void> {
    return this.write(() => this.root.putSync('checked', this.now()));
  }

  async caveats(): Promise<string[]> {
    return [];
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await this.write(() => {});
    await this.root.close();
  }

  private readonly write = perTick<() => unknown, unknown>(async (changes) => {
    try {
      return await this.root.childTransaction(() => changes.map((change) => change()));
    } catch (cause) {
      throw Object.assign(new ArenaError('UNAVAILABLE', "The store couldn't write. Try again."), { cause });
    }
  }) as <Result>(change: () => Result) => Promise<Result>;

  private apply({ key, version, value, ttlMs, entry, logLength, mark, clearMarks }: Commit): CommitResult {
    let header = this.header(key);
    if (header && this.expired(header)) header = void this.erase(key, header);
    if ((header?.version ?? 0) !== version) return 'conflict';
    const length = entry === undefined && logLength === undefined ? 0 : this.logLength(key);
    if (logLength !== undefined && logLength !== length) return 'conflict';
    if (clearMarks) this.eraseUnder(this.marks, key);
    if (mark && this.marks.doesExist([key, mark[0]])) return 'repeat';

    if (value !== undefined) this.put(key, version + 1, value, ttlMs ? this.now() + ttlMs : 0, header?.sweepAt ?? 0);
    if (mark) this.marks.putSync([key, mark[0]], mark[1]);
    if (entry === undefined) return 0;
    this.logs.putSync([key, length], entry);
    return length + 1;
  }

  private put(key: string, version: number, value: string, expires: number, sweepAt: number): void {
    if (expires && (!sweepAt || expires < sweepAt)) {
      if (sweepAt) this.sweeps.removeSync([sweepAt, key]);
      this.sweeps.putSync([(sweepAt = expires), key], true);
    }
    this.values.putSync(key, encode({ version, expires, sweepAt, value }));
  }

  private header(key: string): Header | undefined {
    const raw = this.values.get(key);
    return raw === undefined ? undefined : decode(raw);
  }

  private expired({ expires }: Header): boolean {
    return expires !== 0 && expires <= this.now();
  }

  private logLength(key: string): number {
    const [last] = this.logs.getKeys({ start: [key, Infinity], end: [key], reverse: true, limit: 1 });
    return last ? last[1] + 1 : 0;
  }

  private erase(key: string, header: Header | undefined): void {
    if (header?.sweepAt) this.sweeps.removeSync([header.sweepAt, key]);
    this.values.removeSync(key);
    this.eraseUnder(this.logs, key);
    this.eraseUnder(this.marks, key);
  }

  private eraseUnder<Part extends string | number>(table: Database<string, [string, Part]>, key: string): void {
    for (const each of [...table.getKeys({ start: [key], end: [key, Buffer.from([0xff])] })]) table.removeSync(each);
  }

  private async sweep(): Promise<void> {
    const due = [...this.sweeps.getKeys({ end: [this.now()], limit: SWEEP_SIZE })];
    const look = (at: number, key: string): void => {
      this.sweeps.removeSync([at, key]);
      const header = this.header(key);
      if (header?.sweepAt !== at) return;
      if (this.expired(header)) this.erase(key, header);
      else this.put(key, header.version, header.value, header.expires, 0);
    };
    await Promise.all(due.map(([at, key]) => this.write(() => look(at, key))));
  }
}
