import type { Store } from '../../store/store.ts';
import type { Replica } from './replica.ts';

const SWEEP_MS = 1000;
const SWEEPS_BETWEEN_CHECKS = 5;

type AnyReplica = Pick<Replica<unknown, never>, 'key' | 'exists' | 'load' | 'sync' | 'hear' | 'recheck'> & {
  /** How long to hold it after its last use. */
  idleMs: number;
  stop?(): Promise<void>;
};

interface Held<One> {
  replica: One;
  loaded: Promise<unknown>;
  unwatch: Promise<() => void>;
  usedAt: number;
  /** Callers who are waiting on the store for this replica. */
  users: number;
}

/** The replicas of one kind that this node holds: those that somebody here has lately used or is listening to. */
export class Replicas<One extends AnyReplica> {
  private readonly held = new Map<string, Held<One>>();
  private sweeps = 0;
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();

  constructor(
    private readonly store: Store,
    private readonly build: (id: string) => One,
  ) {}

  all(): One[] {
    return Array.from(this.held.values(), ({ replica }) => replica);
  }

  /** `fresh` catches up with the log first, instead of relying on wake-ups. */
  find(id: string, fresh = false): Promise<One | undefined> {
    const wasHeld = this.held.has(id);
    return this.use(id, async (replica) => {
      if (wasHeld && (fresh || !replica.exists)) await replica.sync();
      return replica.exists ? replica : undefined;
    });
  }

  /** However slow the store is, the replica isn't swept meanwhile: its caller would get one that never moves. */
  async use<Result>(id: string, work: (replica: One) => Promise<Result>): Promise<Result> {
    const held = this.hold(id);
    held.users++;
    try {
      await held.loaded;
      return await work(held.replica);
    } finally {
      held.users--;
      held.usedAt = Date.now();
    }
  }

  /** Deletes a log. Other nodes' replicas hear of it, and find it gone. */
  async remove(id: string, key: string): Promise<void> {
    await this.store.remove(key);
    await this.store.wake(key);
    await this.held.get(id)?.replica.load();
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await Promise.all([...this.held.keys()].map((id) => this.release(id)));
  }

  private hold(id: string): Held<One> {
    let held = this.held.get(id);
    if (!held) {
      const replica = this.build(id);
      const unwatch = this.store.watch(replica.key, replica.hear);
      const loaded = unwatch.then(() => replica.load());
      loaded.catch(() => this.release(id));
      held = { replica, unwatch, loaded, usedAt: 0, users: 0 };
      this.held.set(id, held);
    }
    return held;
  }

  private sweep(): void {
    this.sweeps++;
    for (const [id, { replica, usedAt, users }] of this.held) {
      if (users > 0) continue;
      if (Date.now() - usedAt > (replica.exists ? replica.idleMs : 0)) void this.release(id);
      // In case a wake-up was lost without any connection dropping, as it can be in a Cluster.
      else if (this.sweeps % SWEEPS_BETWEEN_CHECKS === 0) replica.recheck();
    }
  }

  private async release(id: string): Promise<void> {
    const held = this.held.get(id);
    this.held.delete(id);
    // A watch that failed has nothing to stop.
    held?.unwatch.then(
      (stop) => stop(),
      () => {},
    );
    await held?.replica.stop?.();
  }
}
