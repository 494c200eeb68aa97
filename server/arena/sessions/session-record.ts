import { ArenaError } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Store } from '../../store/store.ts';
import type { Allowance } from '../allowances.ts';
import { Cell, type Change } from '../cell.ts';
import type { Episode } from './episode.ts';
import type { Slots } from './slots.ts';
import type { Link } from './venue.ts';

const IDLE_TTL_MS = 60 * 60_000;
const ENDED_TTL_MS = 60_000;
/** An episode is usually far shorter. One that holds long tool calls counts as several. */
const EPISODE_LENGTH = 2048;

const episodesIn = (length: number): number => Math.ceil(length / EPISODE_LENGTH);

export interface SessionValue {
  game: GameName;
  episode?: Episode;
  link?: Link;
  /** Set while a caller with no session id can find this session by its address. */
  address?: string;
}

export interface Caller {
  allowance: Allowance;
  /** Whether a socket holds the session. If none does, nobody will close it, and its seat isn't connected. */
  onSocket: boolean;
}

export const sessionKey = (id: string): string => `session:${id}`;

export const noSession = (): ArenaError =>
  new ArenaError('SESSION_ERROR', 'There is no such session. It was closed, or has expired. Reset without it.');

const slotsFull = (): ArenaError =>
  new ArenaError(
    'TOO_LARGE',
    `A session's slots may hold ${LIMITS.slotsLength} characters in all, so this batch changed nothing. ` +
      'Send shorter actions, or spread the slots over several sessions.',
  );

/** What the store holds of one session, how long it keeps that, and what it costs the caller's allowance. */
export class SessionRecord extends Cell<SessionValue> {
  private slots: Cell<Slots> | undefined;
  private renewedAt = 0;
  /** In stored episodes. */
  private readonly charged = { own: 0, receipts: 0, slots: 0 };

  constructor(
    store: Store,
    private readonly game: GameName,
    id: string,
    public isNew: boolean,
    readonly caller: Caller,
  ) {
    super(store, sessionKey(id), isNew);
  }

  /** The change that stores `value`. An episode that has `ended` over REST is kept only briefly. */
  keep<Reply>(
    value: SessionValue,
    reply: Reply,
    ended = false,
    receipt?: [requestId: string, text: string],
  ): Change<SessionValue, Reply> {
    const brief = ended && !this.caller.onSocket;
    const admit = (length: number): void => {
      this.charge('own', brief ? 0 : episodesIn(length));
      this.charge('receipts', brief ? 0 : this.charged.receipts + episodesIn(receipt?.[1].length ?? 0));
      this.isNew = false;
    };
    return { value, ttlMs: brief ? ENDED_TTL_MS : IDLE_TTL_MS, mark: receipt, reply, admit };
  }

  receipt(requestId: string): Promise<string | undefined> {
    return this.store.readMark(this.key, requestId);
  }

  replace(value: SessionValue): Promise<void> {
    this.charge('receipts', 0);
    return this.update((known) => ({ ...this.keep(value, undefined), clearMarks: Boolean(known) }));
  }

  /** Stores the session if it is new, and starts its lifetime again. */
  async renew(): Promise<SessionValue> {
    const value = await this.update((known = { game: this.game }) => this.keep(known, known));
    this.renewedAt = Date.now();
    return value;
  }

  /** Slots are a value of their own, so that a plain step doesn't carry them. */
  async updateSlots<Reply>(decide: (slots: Slots) => Promise<{ slots: Slots; reply: Reply }>): Promise<Reply> {
    if (Date.now() - this.renewedAt > ENDED_TTL_MS / 2) await this.renew();
    return (this.slots ??= new Cell(this.store, `${this.key}:slots`)).update(async (before = []) => {
      const { slots, reply } = await decide(before);
      const admit = (length: number): void => {
        if (length > LIMITS.slotsLength) throw slotsFull();
        this.charge('slots', Math.max(slots.length, episodesIn(length)));
      };
      return { value: slots, ttlMs: IDLE_TTL_MS, reply, admit };
    });
  }

  override async remove(): Promise<void> {
    await Promise.all([super.remove(), this.store.remove(`${this.key}:slots`)]);
    for (const part of ['own', 'receipts', 'slots'] as const) this.charge(part, 0);
  }

  private charge(part: keyof SessionRecord['charged'], units: number): void {
    if (units === this.charged[part]) return;
    this.caller.allowance.spend('episodes', units - this.charged[part]);
    this.charged[part] = units;
  }
}
