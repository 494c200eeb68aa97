import { newId } from '../ids.ts';
import { pair, type Ticket } from './pairing.ts';

/** Everybody is matched well within this, so an older entry was left by a node that died. */
export const STALE_MS = 10_000;

export interface Group {
  matchId: string;
  tickets: Ticket[];
  at: number;
}

/** A game's queue for quick matches. It is one stored value, which every node with a waiting player updates. */
export interface Queue {
  waiting: Ticket[];
  matched: Group[];
  withdrawn: { ticketId: string; at: number }[];
}

export const EMPTY_QUEUE: Queue = { waiting: [], matched: [], withdrawn: [] };

/** The queue with this node's tickets in it, and with whoever can be matched now matched. */
export function tick(queue: Queue, ownTickets: Ticket[], now: number): Queue {
  const isFresh = (at: number): boolean => now - at < STALE_MS;
  const matched = queue.matched.filter(({ at }) => isFresh(at));
  const withdrawn = queue.withdrawn.filter(({ at }) => isFresh(at));
  const tickets = new Map<string, Ticket>();
  for (const ticket of [...ownTickets, ...queue.waiting.filter(({ since }) => isFresh(since))])
    tickets.set(ticket.id, ticket);
  for (const { id } of matched.flatMap((group) => group.tickets)) tickets.delete(id);
  for (const { ticketId } of withdrawn) tickets.delete(ticketId);
  const { groups, waiting } = pair([...tickets.values()], now);
  for (const group of groups) matched.push({ matchId: newId(), tickets: group, at: now });
  return { waiting, matched, withdrawn };
}

export const groupOf = ({ matched }: Queue, ticketId: string): Group | undefined =>
  matched.find(({ tickets }) => tickets.some(({ id }) => id === ticketId));

export const withdraw = (queue: Queue, ticketId: string, now: number): Queue => ({
  ...queue,
  withdrawn: [...queue.withdrawn, { ticketId, at: now }],
});
