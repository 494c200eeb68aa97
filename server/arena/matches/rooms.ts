import { ArenaError } from '../../../shared/errors.ts';
import type { Store } from '../../store/store.ts';
import type { Players } from '../players/players.ts';
import type { Fact } from './match.ts';
import { Referee, type Officials } from './referee.ts';
import { matchKey, Room } from './room.ts';

const SWEEP_MS = 1000;
const RESYNC_SWEEPS = 5;
const IDLE_MS = { open: 15_000, settled: 1000 };

interface Held {
  room: Room;
  referee: Referee;
  loaded: Promise<unknown>;
  unwatch: Promise<() => void>;
  usedAt: number;
  /** Callers who are waiting on the store for this room. */
  users: number;
}

/** The matches that this node holds a replica of: those that somebody here has lately used or is listening to. */
export class Rooms {
  private readonly held = new Map<string, Held>();
  private sweeps = 0;
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();

  constructor(
    private readonly store: Store,
    private readonly players: Players,
    private readonly officials: Officials,
  ) {}

  get size(): number {
    return this.held.size;
  }

  /** `fresh` catches up with the log first, instead of relying on wake-ups. */
  find(id: string, fresh = false): Promise<Room | undefined> {
    const known = this.held.has(id);
    return this.use(id, async (room) => {
      if (known && (fresh || !room.exists)) await room.sync();
      return room.exists ? room : undefined;
    });
  }

  async open(id: string, fresh = false): Promise<Room> {
    const room = await this.find(id, fresh);
    if (!room) throw new ArenaError('NOT_FOUND', `There is no match "${id}".`);
    return room;
  }

  create(id: string, facts: Fact[]): Promise<Room> {
    return this.use(id, (room) => room.create(facts).then(() => room));
  }

  async tend(room: Room): Promise<void> {
    await this.held.get(room.id)?.referee.tend();
  }

  /** Lets callers who are waiting for a round have their reply now, and wait on another node. */
  endWaits(): void {
    for (const { room } of this.held.values()) for (const listener of room.listeners) listener.onStop?.();
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await Promise.all([...this.held.keys()].map((id) => this.release(id)));
  }

  /** However slow the store is, the room isn't swept meanwhile: its caller would get a replica that never moves. */
  private async use<Result>(id: string, work: (room: Room) => Promise<Result>): Promise<Result> {
    const held = this.hold(id);
    held.users++;
    try {
      await held.loaded;
      return await work(held.room);
    } finally {
      held.users--;
      held.usedAt = Date.now();
    }
  }

  private hold(id: string): Held {
    let held = this.held.get(id);
    if (!held) {
      const room = new Room(this.store, id, this.officials.report, () => void referee.tend());
      const referee: Referee = new Referee(room, this.officials);
      const unwatch = this.store.watch(matchKey(id), room.hear);
      const loaded = unwatch.then(() => room.sync()).then(() => (room.exists ? this.refreshNames(room) : undefined));
      loaded.catch(() => this.release(id));
      this.held.set(id, (held = { room, referee, unwatch, loaded, usedAt: 0, users: 0 }));
    }
    return held;
  }

  private async refreshNames(room: Room): Promise<void> {
    const players = await Promise.all([...room.match.seats.keys()].map((id) => this.players.find(id)));
    room.rename(new Map(players.flatMap((player) => (player ? [[player.identity.player_id, player.identity]] : []))));
  }

  private sweep(): void {
    this.sweeps++;
    for (const [id, { room, usedAt, users }] of this.held) {
      if (users > 0) continue;
      const idleMs = room.exists && !room.match.outcomes ? IDLE_MS.open : IDLE_MS.settled;
      if (room.listeners.size === 0 && Date.now() - usedAt > idleMs) void this.release(id);
      // In case a wake-up was lost without any connection dropping, as it can be in a Cluster.
      else if (this.sweeps % RESYNC_SWEEPS === 0) room.hear();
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
    await held?.referee.stop();
  }
}
