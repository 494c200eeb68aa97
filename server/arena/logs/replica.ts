import { ArenaError } from '../../../shared/errors.ts';
import { giveWay } from '../../give-way.ts';
import { perTick } from '../../store/per-tick.ts';
import type { Commit, CommitResult, Store } from '../../store/store.ts';
import { contended } from '../cell.ts';
import { commitOf, entriesOf, type ClaimName } from './log.ts';

const MOST_ATTEMPTS = 100;

/** How one kind of log becomes a state. */
export interface Fold<State, Fact> {
  claimName: ClaimName<Fact>;
  begin(first: Fact): State;
  apply(state: State, fact: Fact): void;
  /** How long the store keeps the log after these facts, if not for good. */
  lifetimeMs?(state: State, facts: Fact[]): number | undefined;
}

/** Says that earlier entries were overwritten, so that every replica reads the log again. */
interface Rewritten {
  type: 'rewritten';
}
const REWRITTEN = JSON.stringify([{ type: 'rewritten' } satisfies Rewritten]);

type Decide<State, Fact> = (state: State, now: number) => Fact[];

/** As much of a log as has been read. */
interface Copy<State> {
  state: State | undefined;
  /** The key's version, which is the number of transitions in its log. */
  version: number;
  length: number;
  lastEntry: string;
}

const emptyCopy = <State>(): Copy<State> => ({ state: undefined, version: 0, length: 0, lastEntry: '' });

/** This node's copy of one log. No node owns a log: each reads it by offset, and appends by compare-and-set. */
export abstract class Replica<State, Fact> {
  private copy = emptyCopy<State>();
  private heardLength = 0;
  private writing = 0;
  private transitions: Promise<unknown> = Promise.resolve();

  constructor(
    protected readonly store: Store,
    readonly key: string,
    private readonly fold: Fold<State, Fact>,
    private readonly report: (error: unknown) => void,
  ) {}

  /** Called after each new entry, and after the log was read afresh. */
  protected changed?(byClaim: boolean): void;

  /** Completes a state that was read afresh, before anybody sees it. */
  protected prepare?(state: State): Promise<void>;

  get exists(): boolean {
    return this.copy.state !== undefined;
  }

  get state(): State {
    if (this.copy.state === undefined) throw new ArenaError('NOT_FOUND', 'It has been deleted, or has expired.');
    return this.copy.state;
  }

  /** Reads the whole log afresh. */
  async load(): Promise<void> {
    const copy = emptyCopy<State>();
    for await (const entry of entriesOf(this.store, this.key)) this.take(copy, entry);
    if (copy.state !== undefined) await this.prepare?.(copy.state);
    // The old copy has gone on meanwhile, and the new one mustn't take back what that has shown.
    if (this.copy.length > copy.length) {
      for await (const entry of entriesOf(this.store, this.key, copy.length)) {
        if (entry === REWRITTEN) return this.load();
        this.take(copy, entry);
      }
    }
    const isBehind = Math.max(this.copy.length, this.heardLength) > copy.length;
    this.copy = copy;
    this.heardLength = 0;
    this.changed?.(false);
    if (isBehind && this.exists) await this.sync();
  }

  /** Catches up with the log. */
  readonly sync = perTick<void, void>(async () => {
    const { copy } = this;
    let position = copy.length;
    for await (const entry of entriesOf(this.store, this.key, position)) {
      if (position === 0 || entry === REWRITTEN) await this.load();
      if (this.copy !== copy) break;
      if (position++ === copy.length) this.ingest(entry);
    }
    return [];
  }, Infinity);

  /** A wake-up for one of our own writes needs no read, but that shows only once the write's reply is in. */
  readonly hear = (logLength?: number): void => {
    this.heardLength = Math.max(this.heardLength, logLength ?? 0);
    if (logLength === undefined) this.verify().catch(this.report);
    else if (this.writing === 0 && this.heardLength > this.copy.length) this.sync().catch(this.report);
  };

  /** Catches up, even if the log was deleted, or an outage lost the end of what this replica read. */
  async verify(): Promise<void> {
    const { length, lastEntry } = this.copy;
    const isIntact = length === 0 || (await this.store.readLog(this.key, length - 1, 1))[0] === lastEntry;
    await (isIntact ? this.sync() : this.load());
  }

  /** Makes up for a lost wake-up. Unlike `verify` it reads no entry again, since one may be megabytes long. */
  recheck(): void {
    this.store
      .read(this.key)
      .then((stored) => (stored ? this.sync() : this.load()))
      .catch(this.report);
  }

  /** Stores the first entry, unless the log exists. */
  async create(facts: Fact[]): Promise<void> {
    if (!this.exists) await this.append(facts);
  }

  /** Decides on, and stores, one claim. */
  claim(decide: Decide<State, Fact>): Promise<void> {
    return this.write(decide);
  }

  /** Decides on, and stores, a transition. This node's transitions take turns, since all but one would conflict. */
  change(decide: Decide<State, Fact>): Promise<void> {
    const run = (): Promise<void> => this.write(decide);
    return (this.transitions = this.transitions.then(run, run));
  }

  /** Overwrites every stored fact for which `edit` gives another. */
  async rewrite(edit: (fact: Fact) => Fact): Promise<void> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      await this.verify();
      const { version, state } = this.copy;
      const replaceEntries = await this.editedEntries(edit);
      if (replaceEntries.length === 0 || state === undefined) return;
      const ttlMs = this.fold.lifetimeMs?.(state, []);
      const commit = { key: this.key, version, value: '', entry: REWRITTEN, clearMarks: true, replaceEntries, ttlMs };
      if ((await this.store.commit(commit)) !== 'conflict') return this.load();
    }
    throw contended();
  }

  private async editedEntries(edit: (fact: Fact) => Fact): Promise<NonNullable<Commit['replaceEntries']>> {
    const edited: [number, string][] = [];
    let position = 0;
    for await (const entry of entriesOf(this.store, this.key)) {
      const after = JSON.stringify((JSON.parse(entry) as Fact[]).map(edit));
      if (after !== entry) edited.push([position, after]);
      position++;
    }
    return edited;
  }

  private async write(decide: Decide<State, Fact>): Promise<void> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      let facts: Fact[];
      try {
        facts = decide(this.state, this.store.now());
      } catch (error) {
        // The caller may have heard from another node what this replica hasn't yet.
        if (attempt > 0 || !(error instanceof ArenaError)) throw error;
        await this.sync();
        continue;
      }
      if (facts.length === 0) return;
      const { copy } = this;
      const { length } = copy;
      if (typeof (await this.append(facts)) === 'number') return;
      // Refused with nothing new to read: the store no longer holds what this replica does.
      if (this.copy === copy && copy.length === length) await this.load();
      await giveWay();
    }
    throw contended();
  }

  private async append(facts: Fact[]): Promise<CommitResult> {
    const { version, length, state } = this.copy;
    const commit = commitOf(this.key, JSON.stringify(facts), this.fold.claimName(facts[0]!), version);
    if (state !== undefined) commit.ttlMs = this.fold.lifetimeMs?.(state, facts);
    this.writing++;
    try {
      const result = await this.store.commit(commit);
      if (result === this.copy.length + 1) this.ingest(commit.entry!, facts);
      else if (typeof result !== 'number' || result > this.copy.length) await this.sync();
      else if (result <= length) await this.load();
      return result;
    } finally {
      this.writing--;
      this.hear(0);
    }
  }

  private ingest(entry: string, facts?: Fact[]): void {
    const byClaim = this.take(this.copy, entry, facts);
    this.changed?.(byClaim);
  }

  /** Adds an entry to a copy, and says whether it was a claim. */
  private take(copy: Copy<State>, entry: string, facts = JSON.parse(entry) as Fact[]): boolean {
    for (const fact of entry === REWRITTEN ? [] : facts) {
      if (copy.state === undefined) copy.state = this.fold.begin(fact);
      else this.fold.apply(copy.state, fact);
    }
    const isClaim = this.fold.claimName(facts[0]!) !== undefined;
    copy.length++;
    copy.lastEntry = entry;
    if (!isClaim) copy.version++;
    return isClaim;
  }
}
