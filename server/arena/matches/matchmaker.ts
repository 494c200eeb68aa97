import { setTimeout as sleep } from 'node:timers/promises';
import { ArenaError } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import type { Store } from '../../store/store.ts';
import { Cell } from '../cell.ts';
import type { HouseAgent } from '../house.ts';
import { newId } from '../ids.ts';
import { ladderId } from '../ladder/ladders.ts';
import { isProvisional, UNRATED } from '../ladder/rating.ts';
import type { Packs } from '../packs.ts';
import type { Player, Players } from '../players/players.ts';
import type { Entrant } from './match.ts';
import type { Matches } from './matches.ts';
import { pair, type Ticket } from './pairing.ts';
import type { Room } from './room.ts';

const TICK_MS = 250;
/** Everybody is matched well within this, so an older entry was left by a node that died. */
const STALE_MS = 10_000;

interface Group {
  matchId: string;
  tickets: Ticket[];
  at: number;
}

interface Queue {
  waiting: Ticket[];
  matched: Group[];
}

/** A player's one place in a game's queue, and then the match that it led to. */
interface Booking {
  ticketId: string;
  matchId?: string;
}

interface Waiter {
  ticket: Ticket;
  room: Promise<Room>;
  settle(room: Promise<Room>): void;
}

/** Quick matches. Each game's queue is one stored value, which every node with a waiting player updates each tick. */
export class Matchmaker {
  private readonly waiters = new Map<GameName, Map<string, Waiter>>();

  constructor(
    private readonly store: Store,
    private readonly players: Players,
    private readonly packs: Packs,
    private readonly matches: Matches,
    private readonly house: Map<string, HouseAgent>,
  ) {}

  /** The quick match that the player is in, or a new one within five seconds. */
  async find(player: Player, game: GameName): Promise<Room> {
    const id = player.identity.player_id;
    const booked = await this.booking(id, game).update<Room | string>(async (booking) => {
      if (booking && !booking.matchId) return { reply: booking.ticketId };
      const room = booking && (await this.matches.rooms.find(booking.matchId!, true));
      if (room && room.match.phase !== 'finished' && !room.match.seats.get(id)?.left) return { reply: room };
      const ticketId = newId();
      return { value: { ticketId }, reply: ticketId };
    });
    if (typeof booked !== 'string') return booked;
    return this.wait(game, { ...(await this.entrant(player, game)), id: booked, since: this.store.now() });
  }

  async entrant({ identity, ratings }: Player, game: GameName): Promise<Required<Entrant>> {
    const rated = ratings[ladderId(game, await this.packs.sealed())] ?? UNRATED;
    return { player: identity, skill: { mu: rated.mu, sigma: rated.sigma, provisional: isProvisional(rated) } };
  }

  private booking(playerId: string, game: GameName): Cell<Booking> {
    return new Cell(this.store, `booking:${playerId}:${game}`);
  }

  private wait(game: GameName, ticket: Ticket): Promise<Room> {
    const running = this.waiters.get(game);
    const waiters = running ?? new Map<string, Waiter>();
    if (!waiters.has(ticket.id)) {
      let settle!: Waiter['settle'];
      waiters.set(ticket.id, { ticket, room: new Promise((resolve) => (settle = resolve)), settle });
    }
    if (!running) void this.run(game, waiters);
    return waiters.get(ticket.id)!.room;
  }

  private async run(game: GameName, waiters: Map<string, Waiter>): Promise<void> {
    this.waiters.set(game, waiters);
    const queue = new Cell<Queue>(this.store, `queue:${game}`);
    const release = (ids: string[], room: Promise<Room>): void => {
      for (const id of ids) {
        waiters.get(id)?.settle(room);
        waiters.delete(id);
      }
    };
    while (waiters.size > 0) {
      try {
        for (const group of await queue.update((known) => this.tick(known, waiters))) {
          const ids = group.tickets.map(({ id }) => id);
          if (ids.some((id) => waiters.has(id))) release(ids, this.seat(game, group));
        }
      } catch (error) {
        release([...waiters.keys()], Promise.reject(error));
      }
      if (waiters.size > 0) await sleep(TICK_MS);
    }
    this.waiters.delete(game);
  }

  private tick(
    queue: Queue | undefined,
    waiters: Map<string, Waiter>,
  ): { value: Queue; ttlMs: number; reply: Group[] } {
    const now = this.store.now();
    const earlier = (queue?.matched ?? []).filter(({ at }) => now - at < STALE_MS);
    const tickets = new Map<string, Ticket>();
    for (const { ticket } of waiters.values()) tickets.set(ticket.id, ticket);
    for (const ticket of queue?.waiting ?? []) if (now - ticket.since < STALE_MS) tickets.set(ticket.id, ticket);
    for (const group of earlier) for (const { id } of group.tickets) tickets.delete(id);
    const { groups, waiting } = pair([...tickets.values()], now);
    const matched = [...earlier, ...groups.map((group) => ({ matchId: newId(), tickets: group, at: now }))];
    return { value: { waiting, matched }, ttlMs: STALE_MS, reply: matched };
  }

  /** Every node with a player in the group does this, and all arrive at the same match. */
  private async seat(game: GameName, { matchId, tickets }: Group): Promise<Room> {
    const entrants: Entrant[] = tickets.length > 1 ? tickets : [...tickets, ...(await this.standIns(game))];
    if (entrants.length < 2)
      throw new ArenaError('UNAVAILABLE', 'Nobody is waiting, and this arena has no house agents.');
    const room = await this.matches.createRated(matchId, game, 'quick', entrants);
    const book = ({ id, player }: Ticket): Promise<void> =>
      this.booking(player.player_id, game).update((booking) => ({
        value: booking?.ticketId === id && !booking.matchId ? { ticketId: id, matchId } : undefined,
        reply: undefined,
      }));
    await Promise.all(tickets.map(book));
    return room;
  }

  private async standIns(game: GameName): Promise<Entrant[]> {
    const agents = [...this.house.values()].filter(({ standsIn }) => standsIn);
    const players = await Promise.all(agents.map(({ identity }) => this.players.find(identity.player_id)));
    return Promise.all(players.flatMap((player) => (player && !player.removed ? this.entrant(player, game) : [])));
  }
}
