import { ArenaError } from '../../../shared/errors.ts';
import { applyEvent } from '../../../shared/match-view.ts';
import type { MatchEvent, MatchView } from '../../../shared/matches.ts';
import type { Identity } from '../../../shared/players.ts';
import { perTick } from '../../store/per-tick.ts';
import type { Commit, CommitResult, Store } from '../../store/store.ts';
import { contended } from '../cell.ts';
import { apply, begin, type Fact, type Match } from './match.ts';
import { eventFor, eventOf } from './visibility.ts';

const MOST_ATTEMPTS = 100;
/** Telling every viewer of every answer by itself would cost the square of the seats. */
const CLAIM_MERGE_MS = 100;
/** A lobby that never started is kept this long, so that its link explains itself. */
const UNPLAYED_TTL_MS = 24 * 3600_000;

export const matchKey = (id: string): string => `match:${id}`;

type Decide = (match: Match, now: number) => Fact[];
type Claim = Extract<Fact, { type: 'answered' | 'present' | 'ready' }>;

/** A claim concerns one player alone, so claims don't contend with each other. Any other entry is a transition. */
const isClaim = (fact: Fact): fact is Claim =>
  fact.type === 'answered' || fact.type === 'present' || fact.type === 'ready';

/** A claim is put if absent until the next transition, which is a compare-and-set on the whole log. */
export function commitOf(id: string, facts: Fact[], version: number, logLength: number): Commit {
  const [key, entry, first] = [matchKey(id), JSON.stringify(facts), facts[0]!];
  return isClaim(first)
    ? { key, version, entry, mark: [`${first.type}:${first.player_id}`, ''] }
    : { key, version, entry, value: '', logLength, clearMarks: true };
}

export interface Listener {
  /** A seat with a listener counts as connected. */
  playerId?: string;
  /** Called at once after a transition. Claims are told of together, a moment later. */
  onChange(): void;
  /** Called when this node is about to stop. */
  onStop?(): void;
}

/** This node's replica of one match. No node owns a match: each reads the log by offset, and appends by compare-and-set. */
export class Room {
  match!: Match;
  /** A new array only when the store has lost entries, and viewers must start over. */
  events: MatchEvent[] = [];
  readonly listeners = new Set<Listener>();
  private folded: MatchView | undefined;
  /** The key's version is the number of transitions in its log. */
  private version = 0;
  private length = 0;
  private lastEntry = '';
  private heardLength = 0;
  private writing = 0;
  private telling: NodeJS.Timeout | undefined;
  private transitions: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    readonly id: string,
    private readonly report: (error: unknown) => void,
    /** Called when there may be something for the referee to do. */
    private readonly onChange: () => void,
  ) {}

  get exists(): boolean {
    return this.length > 0;
  }

  eventsFrom(offset: number, viewerId?: string): MatchEvent[] {
    return this.events.slice(offset).map((event) => eventFor(viewerId, event, this.match));
  }

  view(viewerId?: string): MatchView {
    if (this.match.setup.info.sealed && viewerId) return this.eventsFrom(0, viewerId).reduce(applyEvent, undefined)!;
    return (this.folded = this.events.slice(this.folded?.offset ?? 0).reduce(applyEvent, this.folded)!);
  }

  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    if (listener.playerId && this.match.seats.get(listener.playerId)?.away) this.onChange();
    return () => void this.listeners.delete(listener);
  }

  /** Resolves once `condition` holds, after `timeoutMs`, or as the node stops. Meanwhile the player counts as connected. */
  async waitFor(condition: (match: Match) => boolean, timeoutMs: number, playerId?: string): Promise<void> {
    if (condition(this.match)) return;
    return new Promise((resolve) => {
      const finish = (): void => (stop(), clearTimeout(timer), resolve());
      const timer = setTimeout(finish, timeoutMs).unref();
      const stop = this.listen({ playerId, onChange: () => condition(this.match) && finish(), onStop: finish });
    });
  }

  /** Catches up with the log. */
  readonly sync = perTick<void, void>(async () => {
    const from = this.length;
    const entries = await this.store.readLog(matchKey(this.id), from);
    entries.forEach((entry, offset) => from + offset === this.length && this.ingest(entry));
    return [];
  }, Infinity);

  /** A wake-up for one of our own writes needs no read, but that shows only once the write's reply is in. */
  readonly hear = (logLength?: number): void => {
    this.heardLength = Math.max(this.heardLength, logLength ?? 0);
    if (logLength === undefined) this.verify().catch(this.report);
    else if (this.writing === 0 && this.heardLength > this.length) this.sync().catch(this.report);
  };

  /** Stores the first entry, unless the match exists. */
  async create(facts: Fact[]): Promise<void> {
    if (!this.exists) await this.append(facts);
  }

  /** Shows players under their present names, which may differ from those in the log. */
  rename(names: Map<string, Identity>): void {
    for (const event of this.events) {
      if (event.type === 'joined') event.player = names.get(event.player.player_id) ?? event.player;
    }
    this.folded = undefined;
  }

  /** Decides on, and stores, one claim. */
  claim(decide: Decide): Promise<void> {
    return this.write(decide);
  }

  /** Decides on, and stores, a transition. This node's transitions take turns, since all but one would conflict. */
  change(decide: Decide): Promise<void> {
    const run = (): Promise<void> => this.write(decide);
    return (this.transitions = this.transitions.then(run, run));
  }

  private async write(decide: Decide): Promise<void> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      let facts: Fact[];
      try {
        facts = decide(this.match, this.store.now());
      } catch (error) {
        // The caller may have heard from another node what this replica hasn't yet.
        if (attempt > 0 || !(error instanceof ArenaError)) throw error;
        await this.sync();
        continue;
      }
      if (facts.length === 0) return;
      const { length } = this;
      if (typeof (await this.append(facts)) === 'number') return;
      if (this.length === length) await this.reload();
    }
    throw contended();
  }

  private async append(facts: Fact[]): Promise<CommitResult> {
    const commit = commitOf(this.id, facts, this.version, this.length);
    if (facts[0]!.type === 'finished' && this.match.phase === 'lobby') commit.ttlMs = UNPLAYED_TTL_MS;
    this.writing++;
    try {
      const result = await this.store.commit(commit);
      if (result === this.length + 1) this.ingest(commit.entry!, facts);
      else if (typeof result !== 'number' || result > this.length) await this.sync();
      return result;
    } finally {
      this.writing--;
      this.hear(0);
    }
  }

  /** Catches up after a possible outage, in which the store may have lost the end of what this replica read. */
  private async verify(): Promise<void> {
    const { length, lastEntry } = this;
    const isIntact = length === 0 || (await this.store.readLog(matchKey(this.id), length - 1, 1))[0] === lastEntry;
    await (isIntact ? this.sync() : this.reload());
  }

  /** Starts over, since a failover has lost entries that this replica read. */
  private async reload(): Promise<void> {
    const entries = await this.store.readLog(matchKey(this.id), 0);
    if (entries.length === 0) throw new ArenaError('NOT_FOUND', 'The store no longer holds this match.');
    this.events = [];
    this.folded = undefined;
    this.version = this.length = this.heardLength = 0;
    for (const entry of entries) this.ingest(entry);
  }

  private ingest(entry: string, facts = JSON.parse(entry) as Fact[]): void {
    const minor = isClaim(facts[0]!);
    for (const fact of facts) {
      if (fact.type === 'created') this.match = begin(fact);
      else apply(this.match, fact);
      this.events.push(eventOf(fact, this.match));
    }
    this.length++;
    this.lastEntry = entry;
    if (!minor) this.version++;
    this.onChange();
    if (minor) this.telling ??= setTimeout(this.tell, CLAIM_MERGE_MS).unref();
    else queueMicrotask(this.tell);
  }

  private readonly tell = (): void => {
    clearTimeout(this.telling);
    this.telling = undefined;
    for (const listener of this.listeners) listener.onChange();
  };
}
