import { ArenaError } from '../../shared/errors.ts';
import type { Commit, Store } from '../store/store.ts';

const MOST_ATTEMPTS = 50;
const UNKNOWN = -1;

export const contended = (): ArenaError => new ArenaError('UNAVAILABLE', 'Too many changes at once. Try again.');

/** What to store, if anything, and what to tell the caller once it is stored. */
export interface Change<Value, Reply> extends Pick<
  Commit,
  'ttlMs' | 'entry' | 'mark' | 'clearMarks' | 'replaceEntries'
> {
  value?: Value;
  reply: Reply;
  /** Hears how long the value's JSON is before it is stored, and throws to refuse it. */
  admit?(length: number): void;
}

export async function readJson<Value>(store: Store, key: string): Promise<Value | undefined> {
  const stored = await store.read(key);
  return stored && (JSON.parse(stored.value) as Value);
}

/**
 * One stored JSON value, changed by compare-and-set. It remembers what it last saw, so that a change usually costs
 * one round trip. A remembered value is trusted only as far as a commit confirms it.
 */
export class Cell<Value> {
  private value: Value | undefined;
  private version: number;
  private busy: Promise<unknown> | undefined;

  constructor(
    protected readonly store: Store,
    readonly key: string,
    isNew = false,
  ) {
    this.version = isNew ? 0 : UNKNOWN;
  }

  /** The value last seen, which may be out of date. */
  get seen(): Value | undefined {
    return this.value;
  }

  read(): Promise<Value | undefined> {
    return this.update((value) => ({ reply: value }));
  }

  /** `decide` may run several times, and must leave its argument as it is. Calls on one cell take turns. */
  update<Reply>(
    decide: (value: Value | undefined) => Change<Value, Reply> | Promise<Change<Value, Reply>>,
  ): Promise<Reply> {
    const run = (): Promise<Reply> => this.attempt(decide);
    const turn = this.busy ? this.busy.then(run, run) : run();
    const release = (): void => void (this.busy === turn && (this.busy = undefined));
    (this.busy = turn).then(release, release);
    return turn;
  }

  async remove(): Promise<void> {
    this.version = UNKNOWN;
    this.value = undefined;
    await this.store.remove(this.key);
  }

  private async attempt<Reply>(
    decide: (value: Value | undefined) => Change<Value, Reply> | Promise<Change<Value, Reply>>,
  ): Promise<Reply> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const fresh = this.version === UNKNOWN;
      if (fresh) await this.load();
      const { key, version } = this;
      this.version = UNKNOWN;
      let change: Change<Value, Reply>;
      try {
        change = await decide(this.value);
      } catch (error) {
        if (fresh) throw error;
        continue;
      }
      const { value, ttlMs, entry, mark, clearMarks, replaceEntries, reply } = change;
      if (value === undefined) {
        if (!fresh) continue;
        this.version = version;
        return reply;
      }
      const text = JSON.stringify(value);
      change.admit?.(text.length);
      const commit = { key, version, value: text, ttlMs, entry, mark, clearMarks, replaceEntries };
      const result = await this.store.commit(commit);
      if (result === 'conflict') continue;
      this.value = value;
      this.version = version + 1;
      return reply;
    }
    throw contended();
  }

  private async load(): Promise<void> {
    const stored = await this.store.read(this.key);
    this.value = stored && (JSON.parse(stored.value) as Value);
    this.version = stored?.version ?? 0;
  }
}
