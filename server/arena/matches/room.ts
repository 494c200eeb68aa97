import { applyEvent } from '../../../shared/match-view.ts';
import type { MatchEvent, MatchView } from '../../../shared/matches.ts';
import type { Identity } from '../../../shared/players.ts';
import { giveWay } from '../../give-way.ts';
import type { Store } from '../../store/store.ts';
import { Replica, type Fold } from '../logs/replica.ts';
import { apply, begin, claimName, closedRounds, isFinished, outcomesOf, type Fact, type Match } from './match.ts';
import { Referee, type RefereeServices } from './referee.ts';
import { prepareToGrade } from './setups.ts';
import { eventOf } from './visibility.ts';

/** Telling every viewer of every answer by itself would cost the square of the seats. */
const CLAIM_MERGE_MS = 100;
/** A lobby that never started is kept this long, so that its link explains itself. */
const UNPLAYED_TTL_MS = 24 * 3600_000;
const IDLE_MS = { open: 15_000, settled: 1000 };
const EVENTS_PER_SLICE = 200;

export const matchKey = (id: string): string => `match:${id}`;

/** A match, and what its viewers have been told. */
interface WatchedMatch extends Match {
  events: MatchEvent[];
  /** The fold of the first events, kept so that each is folded once. */
  view?: MatchView;
}

const fold: Fold<WatchedMatch, Fact> = {
  claimName,
  begin(first) {
    const match = begin(first as Extract<Fact, { type: 'created' }>);
    return Object.assign(match, { events: [eventOf(first, match)!] });
  },
  apply(match, fact) {
    apply(match, fact);
    const event = eventOf(fact, match);
    if (event) match.events.push(event);
  },
  lifetimeMs(match, facts) {
    const isOver = isFinished(match) || facts[0]?.type === 'finished';
    return isOver && closedRounds(match) === 0 ? UNPLAYED_TTL_MS : undefined;
  },
};

export interface Listener {
  /** A seat with a listener counts as connected. */
  playerId?: string;
  /** Called at once after a transition. Claims are told of together, a moment later. */
  onChange(): void;
  /** Called when this node is about to stop, or the match has been deleted. */
  onStop?(): void;
}

export interface RoomServices extends RefereeServices {
  store: Store;
  /** A player as they are now, which may differ from how they joined. */
  identityOf(playerId: string): Promise<Identity | undefined>;
}

/** This node's replica of one match, with its referee and those who listen to it here. */
export class Room extends Replica<WatchedMatch, Fact> {
  readonly listeners = new Set<Listener>();
  readonly referee: Referee;
  private telling: NodeJS.Timeout | undefined;

  constructor(
    private readonly services: RoomServices,
    readonly id: string,
  ) {
    super(services.store, matchKey(id), fold, services.report);
    this.referee = new Referee(this, services);
  }

  get match(): Match {
    return this.state;
  }

  /** A new array only when the log was read afresh, and viewers must start over. */
  get events(): MatchEvent[] {
    return this.state.events;
  }

  get idleMs(): number {
    if (this.listeners.size > 0) return Infinity;
    return outcomesOf(this.match) ? IDLE_MS.settled : IDLE_MS.open;
  }

  async view(): Promise<MatchView> {
    const { state } = this;
    for (;;) {
      const offset = state.view?.offset ?? 0;
      state.view = state.events.slice(offset, offset + EVENTS_PER_SLICE).reduce(applyEvent, state.view)!;
      if (state.view.offset === state.events.length) return state.view;
      await giveWay();
    }
  }

  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    if (listener.playerId && this.match.seats.get(listener.playerId)?.away) void this.referee.tend();
    return () => this.listeners.delete(listener);
  }

  /** Resolves once `condition` holds, after `timeoutMs`, or as the node stops. Meanwhile the player counts as connected. */
  async waitFor(condition: (match: Match) => boolean, timeoutMs: number, playerId?: string): Promise<void> {
    if (condition(this.match)) return;
    return new Promise((resolve) => {
      const finish = (): void => {
        stopListening();
        clearTimeout(timer);
        resolve();
      };
      const timer = setTimeout(finish, timeoutMs).unref();
      const stopListening = this.listen({
        playerId,
        onChange: () => condition(this.match) && finish(),
        onStop: finish,
      });
    });
  }

  /** Lets callers who are waiting for a round have their reply now. */
  endWaits(): void {
    for (const listener of this.listeners) listener.onStop?.();
  }

  stop(): Promise<void> {
    return this.referee.stop();
  }

  protected override async prepare({ setup, stage, seats, defender, events }: WatchedMatch): Promise<void> {
    if (stage.phase !== 'finished') await prepareToGrade(setup);
    const ids = [...seats.keys(), ...(defender ? [defender.player.player_id] : [])];
    const identities = await Promise.all(ids.map((id) => this.services.identityOf(id)));
    for (const event of events) {
      if ('player' in event && event.player)
        event.player = identities[ids.indexOf(event.player.player_id)] ?? event.player;
    }
  }

  protected override changed(byClaim: boolean): void {
    void this.referee.tend();
    if (byClaim) this.telling ??= setTimeout(this.tell, CLAIM_MERGE_MS).unref();
    else queueMicrotask(this.tell);
  }

  private readonly tell = (): void => {
    clearTimeout(this.telling);
    this.telling = undefined;
    if (!this.exists) return this.endWaits();
    for (const listener of this.listeners) listener.onChange();
  };
}
