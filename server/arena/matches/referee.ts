import type { HouseAgent } from '../house.ts';
import { answer, canAnswer, present } from './commands.ts';
import { advance } from './pace.ts';
import type { Room } from './room.ts';

const RETRY_MS = 1000;

export interface Officials {
  now(): number;
  house: Map<string, HouseAgent>;
  settle(room: Room): Promise<void>;
  report(error: unknown): void;
}

/** Moves one match along. Every node that holds the match has a referee for it, and the first to commit prevails. */
export class Referee {
  private timer: NodeJS.Timeout | undefined;
  private timerAt = 0;
  private running: Promise<void> | undefined;
  private dirty = false;
  private stopped = false;
  /** The last round that each house agent has been asked about. */
  private readonly asked = new Map<string, number>();
  private readonly calling = new Set<string>();

  constructor(
    private readonly room: Room,
    private readonly officials: Officials,
  ) {}

  /** Does whatever is due. Calls that come meanwhile share one further pass. */
  tend(): Promise<void> {
    this.dirty = true;
    return (this.running ??= this.run());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await this.running;
  }

  private async run(): Promise<void> {
    // The rest of a group commit's results come first.
    await Promise.resolve();
    try {
      while (this.dirty && !this.stopped) {
        this.dirty = false;
        await this.pass();
      }
    } catch (error) {
      this.officials.report(error);
      this.wakeAt(this.officials.now() + RETRY_MS);
    } finally {
      this.running = undefined;
    }
  }

  private async pass(): Promise<void> {
    const { room } = this;
    if (room.match.phase === 'finished') return room.match.outcomes ? undefined : this.officials.settle(room);
    for (const [id, seat] of room.match.seats) {
      if (seat.player.kind === 'house') this.askHouse(id);
      else if (seat.away) this.vouchFor(id);
    }
    if (advance(room.match, this.officials.now()).length > 0) await room.change(advance);
    else this.wakeAt(room.match.until);
  }

  private wakeAt(at: number): void {
    if (this.stopped || at === this.timerAt) return;
    clearTimeout(this.timer);
    this.timerAt = at;
    this.timer = setTimeout(() => ((this.timerAt = 0), this.tend()), at - this.officials.now()).unref();
  }

  private vouchFor(playerId: string): void {
    if (this.calling.has(playerId) || ![...this.room.listeners].some((listener) => listener.playerId === playerId))
      return;
    this.calling.add(playerId);
    this.room
      .claim((match) => present(match, playerId))
      .catch(this.officials.report)
      .finally(() => this.calling.delete(playerId));
  }

  private askHouse(id: string): void {
    const { room, officials } = this;
    const { game, round, setup } = room.match;
    const agent = officials.house.get(id);
    const isOpen = (now: number): boolean =>
      room.match.seats.has(id) && canAnswer(room.match, room.match.seats.get(id)!, round, now);
    if (!agent || this.asked.get(id) === round || !isOpen(officials.now())) return;
    this.asked.set(id, round);
    agent
      .act(game, setup.items[round]!.view, `${room.id}:${round}`)
      .then(async (action) => {
        if (action && !this.stopped)
          await room.claim((match, now) => (isOpen(now) ? answer(match, id, round, action, now, true) : []));
      })
      .catch((error) => {
        officials.report(error);
        this.asked.delete(id);
        this.wakeAt(officials.now() + RETRY_MS);
      });
  }
}
