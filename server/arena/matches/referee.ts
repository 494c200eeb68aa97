import type { HouseAgent } from '../house.ts';
import { answer, canAnswer } from './answering.ts';
import { defend, pendingTrial } from './defence.ts';
import { present } from './rules.ts';
import { openRound, type Fact, type Match } from './match.ts';
import { advance } from './pace.ts';
import type { Room } from './room.ts';

const RETRY_MS = 1000;

export interface RefereeServices {
  now(): number;
  /** When this node last came out of an outage. */
  upSince(): number;
  house: Map<string, HouseAgent>;
  settle(room: Room, finishedAt: number): Promise<void>;
  report(error: unknown): void;
}

/** Moves one match along. Every node that holds the match has a referee for it, and the first to commit prevails. */
export class Referee {
  private timer: NodeJS.Timeout | undefined;
  private timerAt = 0;
  private running: Promise<void> | undefined;
  private dirty = false;
  private stopped = false;
  /** The last turn that each house agent has been asked about. */
  private readonly asked = new Map<string, string>();
  private readonly calling = new Set<string>();

  constructor(
    private readonly room: Room,
    private readonly services: RefereeServices,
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
      this.services.report(error);
      this.wakeAt(this.services.now() + RETRY_MS);
    } finally {
      this.running = undefined;
    }
  }

  private async pass(): Promise<void> {
    const { room, services } = this;
    if (!room.exists) return;
    const { stage, seats, defender } = room.match;
    if (stage.phase === 'finished') return stage.outcomes ? undefined : services.settle(room, stage.at);
    for (const [id, seat] of seats) {
      if (seat.player.kind === 'house') this.askHouse(id);
      else if (seat.away) this.vouchFor(id);
    }
    if (defender?.player.kind === 'house') this.askHouseDefender(defender.player.player_id);
    const due = (match: Match, now: number): Fact[] => advance(match, now, services.upSince());
    if (due(room.match, services.now()).length > 0) await room.change(due);
    else this.wakeAt(stage.clock.until);
  }

  private wakeAt(at: number): void {
    if (this.stopped || at === this.timerAt) return;
    clearTimeout(this.timer);
    this.timerAt = at;
    const wake = (): void => {
      this.timerAt = 0;
      void this.tend();
    };
    this.timer = setTimeout(wake, at - this.services.now()).unref();
  }

  private vouchFor(playerId: string): void {
    if (this.calling.has(playerId) || ![...this.room.listeners].some((listener) => listener.playerId === playerId))
      return;
    this.calling.add(playerId);
    this.room
      .claim((match) => present(match, playerId))
      .catch(this.services.report)
      .finally(() => this.calling.delete(playerId));
  }

  private askHouse(id: string): void {
    const { room, services } = this;
    const { game, rounds, seats } = room.match;
    const round = openRound(room.match);
    const { earlier } = seats.get(id)!;
    const agent = services.house.get(id);
    const turn = `${room.id}:${round}:${earlier.length}`;
    if (!agent || round === undefined || this.asked.get(id) === turn) return;
    const isDue = (match: Match, now: number): boolean => {
      const seat = match.seats.get(id);
      return seat?.earlier.length === earlier.length && canAnswer(match, seat, round, now);
    };
    if (!isDue(room.match, services.now())) return;
    this.asked.set(id, turn);
    this.store(id, agent.act(game, rounds[round]!, earlier, turn), (match, action, now) =>
      isDue(match, now) ? answer(match, id, round, action, now, true) : [],
    );
  }

  private askHouseDefender(id: string): void {
    const agent = this.services.house.get(id);
    const trial = pendingTrial(this.room.match);
    if (!agent || !trial) return;
    const turn = `${this.room.id}:trial:${trial.turn.round}:${trial.turn.index}`;
    if (this.asked.get(id) === turn) return;
    this.asked.set(id, turn);
    this.store(id, agent.act(trial.game, trial.item, trial.earlier, turn), (match, action, now) =>
      defend(match, id, trial.turn, action, now, true),
    );
  }

  /** Stores a house agent's action once it comes. After a failure, the agent is asked again. */
  private store(
    id: string,
    acting: Promise<object | null>,
    decide: (match: Match, action: object, now: number) => Fact[],
  ): void {
    const { room, services } = this;
    acting
      .then(async (action) => {
        if (action && !this.stopped) await room.claim((match, now) => decide(match, action, now));
      })
      .catch((error) => {
        services.report(error);
        this.asked.delete(id);
        this.wakeAt(services.now() + RETRY_MS);
      });
  }
}
