import type { Entrant } from './match.ts';

const MOST_SEATS = 8;
/** How long the first to arrive waits for more than one rival. */
const GATHER_MS = 1000;
/** How long anyone waits before house agents stand in. */
const ALONE_MS = 3500;

export interface Ticket extends Required<Entrant> {
  id: string;
  since: number;
}

/** How far apart two means may be, in OpenSkill's units. By the time that house agents would stand in, anyone will do. */
const windowAfter = (waitedMs: number): number => (waitedMs >= ALONE_MS ? Infinity : 5 * (waitedMs / GATHER_MS) ** 2);

/** Groups those who have waited longest with their nearest in rating. A group of one is to play house agents. */
export function pair(tickets: Ticket[], now: number): { groups: Ticket[][]; waiting: Ticket[] } {
  const groups: Ticket[][] = [];
  const free = tickets.toSorted((a, b) => a.skill.mu - b.skill.mu);
  for (const ticket of tickets.toSorted((a, b) => a.since - b.since)) {
    const waitedMs = now - ticket.since;
    if (waitedMs < GATHER_MS) break;
    const position = free.indexOf(ticket);
    if (position < 0) continue;
    const gap = (other: Ticket | undefined): number => (other ? Math.abs(other.skill.mu - ticket.skill.mu) : Infinity);
    let [first, last] = [position, position];
    while (last - first + 1 < Math.min(MOST_SEATS, free.length)) {
      const [below, above] = [gap(free[first - 1]), gap(free[last + 1])];
      if (Math.min(below, above) > windowAfter(waitedMs)) break;
      if (below <= above) first--;
      else last++;
    }
    if (last > first || waitedMs >= ALONE_MS) groups.push(free.splice(first, last - first + 1));
  }
  return { groups, waiting: free };
}
