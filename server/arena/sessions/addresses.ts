import { ArenaError } from '../../../shared/errors.ts';
import type { Store } from '../../store/store.ts';
import { readJson } from '../cell.ts';
import type { Jobs } from '../jobs.ts';
import { isDone } from './episode.ts';
import { sessionKey, type SessionValue } from './session-record.ts';

const MINUTE = 60_000;
const PAGE = 8;
const PRUNE_PAGE = 500;

const indexOf = (address: string): string => `address:${address}`;

/** Finds the practice episode of a script that sends neither a session id nor a cookie. An address includes its game. */
export class Addresses {
  constructor(
    private readonly store: Store,
    private readonly jobs: Jobs,
  ) {
    jobs.handle('address', (address) => this.prune(address));
  }

  async add(address: string, id: string): Promise<void> {
    const now = this.store.now();
    // On the minute, so that a steady caller doesn't put the pruning off for ever.
    await Promise.all([
      this.jobs.schedule('address', address, now - (now % MINUTE) + 2 * MINUTE),
      this.store.rank(indexOf(address), id, now),
    ]);
  }

  drop(address: string, id: string): Promise<void> {
    return this.store.rank(indexOf(address), id, null);
  }

  /** The one unfinished episode, or with none the last one. With two or more it never guesses. */
  async find(address: string): Promise<string | undefined> {
    const unfinished: string[] = [];
    const stale: string[] = [];
    let last: string | undefined;
    for (let offset = 0, full = true; full && unfinished.length < 2; offset += PAGE) {
      const page = await this.read(address, offset, PAGE);
      full = page.length === PAGE;
      for (const { id, record } of page) {
        if (record?.episode && !isDone(record.episode)) unfinished.push(id);
        else if (!record || last) stale.push(id);
        if (record) last ??= id;
      }
    }
    await Promise.all(stale.map((id) => this.drop(address, id)));
    if (unfinished.length < 2) return unfinished[0] ?? last;
    throw new ArenaError(
      'SEVERAL_EPISODES',
      'This address has several unfinished episodes. Pass the `session_id` that /reset returned, in the body, the query or X-Session-Id.',
    );
  }

  /** Every session that the address can find. */
  async all(address: string): Promise<string[]> {
    return (await this.read(address, 0, PRUNE_PAGE)).flatMap(({ id, record }) => (record ? id : []));
  }

  private async read(address: string, offset: number, limit: number): Promise<{ id: string; record?: SessionValue }[]> {
    const listed = await this.store.top(indexOf(address), offset, limit);
    return Promise.all(
      listed.map(async ({ member: id }) => {
        const record = await readJson<SessionValue>(this.store, sessionKey(id));
        return { id, record: record?.address === address ? record : undefined };
      }),
    );
  }

  private async prune(address: string): Promise<number | null> {
    const count = await this.store.count(indexOf(address));
    const gone = (await this.read(address, Math.max(0, count - PRUNE_PAGE), PRUNE_PAGE)).filter(
      ({ record }) => !record,
    );
    await Promise.all(gone.map(({ id }) => this.drop(address, id)));
    return gone.length === count ? null : this.store.now() + (gone.length > PRUNE_PAGE / 2 ? 0 : MINUTE);
  }
}
