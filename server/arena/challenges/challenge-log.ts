import type { Store } from '../../store/store.ts';
import { Replica, type Fold } from '../logs/replica.ts';
import { apply, begin, claimName, type Challenge, type Fact } from './challenge.ts';
import { closeIfDue } from './rules.ts';

const challengeKey = (id: string): string => `challenge:${id}`;

const fold: Fold<Challenge, Fact> = {
  claimName,
  begin: (first) => begin(first as Extract<Fact, { type: 'created' }>),
  apply,
};

/** This node's replica of one challenge. */
export class ChallengeLog extends Replica<Challenge, Fact> {
  /** Players come one by one over days, and a large log takes a second to read. */
  readonly idleMs = 10 * 60_000;

  constructor(
    store: Store,
    readonly id: string,
    report: (error: unknown) => void,
  ) {
    super(store, challengeKey(id), fold, report);
  }

  /** Results come out only once the close is stored, so that no answer can be stored after anybody has seen them. */
  async closeIfDue(): Promise<void> {
    if (closeIfDue(this.state, this.store.now()).length > 0) await this.change(closeIfDue);
  }
}
