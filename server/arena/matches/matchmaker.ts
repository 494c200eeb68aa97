import { setTimeout as sleep } from 'node:timers/promises';
import { ArenaError } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { games } from '../../games/index.ts';
import { withPart } from '../../games/parts.ts';
import type { Store } from '../../store/store.ts';
import { UNLIMITED, type Allowance } from '../allowances.ts';
import { Cell } from '../cell.ts';
import type { HouseAgent } from '../house.ts';
import { newId } from '../ids.ts';
import { strengthOf, UNRATED } from '../ladder/rating.ts';
import type { Player, Players } from '../players/players.ts';
import { isFinished, type Entrant } from './match.ts';
import type { Matches } from './matches.ts';
import type { Ticket } from './pairing.ts';
import { EMPTY_QUEUE, groupOf, STALE_MS, tick, withdraw, type Group, type Queue } from './queue.ts';
import type { Room } from './room.ts';

const TICK_MS = 250;
/** About what a quick match's items take. Any node may create the match, so each player pays on joining the queue. */
const QUICK_MATCH_BYTES = 64 * 1024;

/** A player's one place in a game's queue, and then the match that it led to. */
interface Booking {
  ticketId?: string;
  matchId?: string;
}

interface Waiter {
  ticket: Ticket;
  /** How many of the player's requests on this node are waiting. */
  requests: number;
  room: Promise<Room>;
  settle(room: Promise<Room>): void;
}

export const entrantOf = ({ identity, ratings }: Player, game: GameName): Required<Entrant> => ({
  player: identity,
  skill: strengthOf(ratings[game] ?? UNRATED),
});

/** Brings players together for quick matches. */
export class Matchmaker {
  private readonly waiters = new Map<GameName, Map<string, Waiter>>();

  constructor(
    private readonly store: Store,
    private readonly players: Players,
    private readonly matches: Matches,
    private readonly house: Map<string, HouseAgent>,
    private readonly report: (error: unknown) => void,
  ) {}

  /** The quick match that the player is in, or a new one within five seconds. `gone` says that the caller left. */
  async find(player: Player, game: GameName, allowance: Allowance, gone?: AbortSignal): Promise<Room> {
    const id = player.identity.player_id;
    withPart(games[game], 'ratedRounds');
    allowance.spend('rated');
    const booked = await this.booking(id, game).update<Room | string>(async ({ ticketId, matchId } = {}) => {
      if (ticketId && !matchId) return { reply: ticketId };
      const room = matchId && (await this.matches.rooms.find(matchId, true));
      if (room && !isFinished(room.match) && !room.match.seats.get(id)?.left) return { reply: room };
      const next = newId();
      return { value: { ticketId: next }, reply: next };
    });
    if (typeof booked !== 'string') return booked;
    allowance.spend('bytes', QUICK_MATCH_BYTES);
    const waiter = this.wait(game, { ...entrantOf(player, game), id: booked, since: this.store.now() });
    const leave = (): void => {
      if (--waiter.requests === 0) this.cancel(id, game).catch(this.report);
    };
    if (gone?.aborted) leave();
    else gone?.addEventListener('abort', leave);
    return waiter.room;
  }

  /** Takes the player out of the queue. If it is too late for that, it gives the id of their match. */
  async cancel(playerId: string, game: GameName): Promise<string | null> {
    const booking = this.booking(playerId, game);
    const { ticketId, matchId } = (await booking.read()) ?? {};
    if (matchId) {
      const room = await this.matches.rooms.find(matchId, true);
      return room && !isFinished(room.match) ? matchId : null;
    }
    if (!ticketId) return null;
    const group = await this.queue(game).update((queue = EMPTY_QUEUE) => ({
      value: groupOf(queue, ticketId) ? undefined : withdraw(queue, ticketId, this.store.now()),
      ttlMs: STALE_MS,
      reply: groupOf(queue, ticketId),
    }));
    if (group) return (await this.seat(game, group)).id;
    await booking.update((known) => ({ value: known?.ticketId === ticketId ? {} : undefined, reply: undefined }));
    return null;
  }

  private booking(playerId: string, game: GameName): Cell<Booking> {
    return new Cell(this.store, `booking:${playerId}:${game}`);
  }

  private queue(game: GameName): Cell<Queue> {
    return new Cell(this.store, `quick-queue:${game}`);
  }

  private wait(game: GameName, ticket: Ticket): Waiter {
    const running = this.waiters.get(game);
    const waiters = running ?? new Map<string, Waiter>();
    let waiter = waiters.get(ticket.id);
    if (!waiter) {
      let settle!: Waiter['settle'];
      const room = new Promise<Room>((resolve) => (settle = resolve));
      waiter = { ticket, requests: 0, room, settle };
      waiters.set(ticket.id, waiter);
    }
    waiter.requests++;
    if (!running) void this.run(game, waiters);
    return waiter;
  }

  private async run(game: GameName, waiters: Map<string, Waiter>): Promise<void> {
    this.waiters.set(game, waiters);
    const queue = this.queue(game);
    const release = (ticketIds: string[], outcome: () => Promise<Room>): void => {
      const own = ticketIds.flatMap((id) => waiters.get(id) ?? []);
      const room = own.length > 0 ? outcome() : undefined;
      for (const waiter of own) {
        waiter.settle(room!);
        waiters.delete(waiter.ticket.id);
      }
    };
    while (waiters.size > 0) {
      try {
        const { matched, withdrawn } = await queue.update((known = EMPTY_QUEUE) => {
          const tickets = Array.from(waiters.values(), ({ ticket }) => ticket);
          const value = tick(known, tickets, this.store.now());
          return { value, ttlMs: STALE_MS, reply: value };
        });
        for (const group of matched)
          release(
            group.tickets.map(({ id }) => id),
            () => this.seat(game, group),
          );
        release(
          withdrawn.map(({ ticketId }) => ticketId),
          () => Promise.reject(new ArenaError('QUEUE_LEFT', 'You stopped waiting for a quick match.')),
        );
      } catch (error) {
        release([...waiters.keys()], () => Promise.reject(error));
      }
      if (waiters.size > 0) await sleep(TICK_MS);
    }
    this.waiters.delete(game);
  }

  /** Every node with a player in the group does this, and all arrive at the same match. */
  private async seat(game: GameName, { matchId, tickets }: Group): Promise<Room> {
    const entrants: Entrant[] = tickets.length > 1 ? tickets : [...tickets, ...(await this.standIns(game))];
    if (entrants.length < 2)
      throw new ArenaError('UNAVAILABLE', 'Nobody is waiting, and this arena has no house agents.');
    const room = await this.matches.createRated(matchId, game, 'quick', entrants, UNLIMITED);
    const book = ({ id, player }: Ticket): Promise<void> =>
      this.booking(player.player_id, game).update((booking) => ({
        value: booking?.ticketId === id && !booking.matchId ? { ticketId: id, matchId } : undefined,
        reply: undefined,
      }));
    await Promise.all(tickets.map(book));
    return room;
  }

  private async standIns(game: GameName): Promise<Entrant[]> {
    const agents = [...this.house.values()].filter((agent) => agent.standsIn && agent.plays(games[game]));
    const players = await Promise.all(agents.map(({ identity }) => this.players.find(identity.player_id)));
    return players.flatMap((player) => (player && !player.removed ? entrantOf(player, game) : []));
  }
}
