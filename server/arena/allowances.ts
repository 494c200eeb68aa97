import { LRUCache } from 'lru-cache';
import { ArenaError } from '../../shared/errors.ts';

const HOUR_MS = 3600_000;
const MIB = 2 ** 20;

/** What one address, and all addresses together, may use on one node at once, and again in each hour. */
const ALLOWANCES = {
  episodes: { address: 100_000, node: 1_000_000, of: 'stored practice episodes' },
  registrations: { address: 500, node: 200_000, of: 'registrations' },
  renames: { address: 500, node: 50_000, of: 'changes of name or token' },
  matches: { address: 500, node: 50_000, of: 'private matches and challenges' },
  rated: { address: 2000, node: 200_000, of: 'quick matches and ranked runs' },
  bytes: { address: 128 * MIB, node: 2048 * MIB, of: 'bytes of stored items and answers' },
};
type Kind = keyof typeof ALLOWANCES;

export interface Allowance {
  /** Throws if there isn't that much left. A negative amount gives back. */
  spend(kind: Kind, amount?: number): void;
}

/** For what the arena does by itself, such as the house agents' play. */
export const UNLIMITED: Allowance = { spend: () => {} };

class Bucket {
  private level: number;
  private filledAt = Date.now();

  constructor(readonly size: number) {
    this.level = size;
  }

  holds(amount: number): boolean {
    const now = Date.now();
    this.level = Math.min(this.size, this.level + (this.size * Math.max(0, now - this.filledAt)) / HOUR_MS);
    this.filledAt = now;
    return this.level >= amount;
  }

  take(amount: number): void {
    this.level -= amount;
  }
}

/** Bounds what callers can make the store hold. */
export class Allowances {
  private readonly ofNode = new Map<Kind, Bucket>();
  private readonly ofAddresses = new LRUCache<string, Bucket>({ max: 200_000 });

  constructor(private readonly scale: number) {}

  /** Without an address, only the node's own allowance applies. */
  of(address: string | undefined): Allowance {
    return { spend: (kind, amount = 1) => this.spend(address, kind, amount) };
  }

  private spend(address: string | undefined, kind: Kind, amount: number): void {
    const sizes = ALLOWANCES[kind];
    const shared = this.ofNode.get(kind) ?? new Bucket(sizes.node * this.scale);
    this.ofNode.set(kind, shared);
    let own: Bucket | undefined;
    if (address !== undefined) {
      own = this.ofAddresses.get(`${kind} ${address}`);
      if (!own) this.ofAddresses.set(`${kind} ${address}`, (own = new Bucket(sizes.address * this.scale)));
      if (!own.holds(amount))
        throw new ArenaError('RATE_LIMITED', `This address has used its ${own.size} ${sizes.of} an hour.`);
    }
    if (!shared.holds(amount))
      throw new ArenaError('RATE_LIMITED', `This node has used its ${shared.size} ${sizes.of} an hour.`);
    own?.take(amount);
    shared.take(amount);
  }
}
