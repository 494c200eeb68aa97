import { ArenaError } from '../../shared/errors.ts';

export interface Stored {
  version: number;
  value: string;
}

/** One atomic change to one key. A key holds a versioned value, an append-only log and a set of marks. */
export interface Commit {
  key: string;
  /** The version that the caller read, or 0 for a key that doesn't exist. Any other version is a conflict. */
  version: number;
  /** Replaces the value and raises the version by one. Commits without a value don't contend with each other. */
  value?: string;
  /** With a value: the key is removed this long after. Without it, the key stays. */
  ttlMs?: number;
  /** Appended to the log. The key's watchers wake. */
  entry?: string;
  /**
   * Overwrites entries of the log, and wakes nobody. A position that the log doesn't have yet is a conflict. Even when
   * empty, it makes the embedded store wipe from its files what this commit overwrites, the old value included.
   */
  replaceEntries?: [position: number, entry: string][];
  /** Put if absent. If the name is there already, the commit is a repeat and nothing changes. */
  mark?: [name: string, value: string];
  /** Forgets the earlier marks first. */
  clearMarks?: boolean;
}

/** A commit that was applied gives the position after its entry, or 0 if it had none. */
export type CommitResult = number | 'conflict' | 'repeat';

/** A store with less room than this counts as full: a small write may still fit, but a match wouldn't. */
export const LEAST_FREE_BYTES = 4 * 2 ** 20;
/** After refusing a write for lack of room, a store counts as full for this long, whatever room it reports. */
export const FULL_FOR_MS = 5000;

export const storeFull = (): ArenaError => new ArenaError('UNAVAILABLE', 'The store is full. Try again.');

/** The ranking in which both adapters keep the due times. */
export const DUE = 'due';

export interface Ranked {
  member: string;
  score: number;
}

/** Told the log's new length, when the wake-up comes from a commit and that is known. */
export type Watcher = (logLength?: number) => void;

/**
 * The storage port. It knows nothing of the games. A write resolves once it would survive kill -9 of this process,
 * and is safe to send twice. A store that doesn't answer throws an UNAVAILABLE ArenaError.
 */
export interface Store {
  /** The store's clock, which every node shares. */
  now(): number;

  read(key: string): Promise<Stored | undefined>;
  readLog(key: string, from: number, limit?: number): Promise<string[]>;
  readMark(key: string, name: string): Promise<string | undefined>;
  /** The commits of one tick go out together. */
  commit(commit: Commit): Promise<CommitResult>;
  remove(key: string): Promise<void>;
  /** Every key that starts so. It is for backups, and may be slow. */
  keys(prefix: string): Promise<string[]>;

  /** A null score takes the member off the ranking. */
  rank(ranking: string, member: string, score: number | null): Promise<void>;
  /** Highest score first; equal scores by member, in reverse. */
  top(ranking: string, offset: number, limit: number): Promise<Ranked[]>;
  /** The member's index in the order of `top`. */
  positionOf(ranking: string, member: string): Promise<number | undefined>;
  /** How many members score more than `above`, or how many there are. */
  count(ranking: string, above?: number): Promise<number>;

  /** A null time cancels the job. */
  setDue(job: string, at: number | null): Promise<void>;
  /** Takes jobs that are due, and makes them due again after `leaseMs` in case the taker dies. */
  takeDue(limit: number, leaseMs: number): Promise<string[]>;

  /** Wake-ups are hints: one may be spurious, and one lost in an outage is made up for when it ends. */
  wake(topic: string): Promise<void>;
  /** Resolves, once wake-ups arrive, to the function that stops them. A key is a topic too. */
  watch(topic: string, watcher: Watcher): Promise<() => void>;

  /** Resolves if the store takes writes now, and has room for large ones. */
  check(): Promise<void>;
  /** Sentences on how the store is set up to lose data, if it is. */
  caveats(): Promise<string[]>;
  close(): Promise<void>;
}
