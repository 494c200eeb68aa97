import type { Database, RootDatabase } from 'lmdb';
import type { Ranked } from '../store.ts';

/** Rankings as ordered keys. Writes belong inside the caller's transaction. */
export class Rankings {
  private readonly scores: Database<number, [ranking: string, member: string]>;
  private readonly order: Database<true, [ranking: string, score: number, member: string]>;
  private readonly sizes: Database<number, string>;

  constructor(root: RootDatabase) {
    this.scores = root.openDB({ name: 'scores' });
    this.order = root.openDB({ name: 'order' });
    this.sizes = root.openDB({ name: 'sizes' });
  }

  set(ranking: string, member: string, score: number | null): void {
    const old = this.scores.get([ranking, member]);
    if (old !== undefined) this.order.removeSync([ranking, old, member]);
    if (score === null) this.scores.removeSync([ranking, member]);
    else {
      this.scores.putSync([ranking, member], score);
      this.order.putSync([ranking, score || 0, member], true);
    }
    const growth = Number(score !== null) - Number(old !== undefined);
    if (growth === 0) return;
    const size = this.count(ranking) + growth;
    if (size > 0) this.sizes.putSync(ranking, size);
    else this.sizes.removeSync(ranking);
  }

  top(ranking: string, offset: number, limit: number): Ranked[] {
    const keys = this.order.getKeys({ start: [ranking, Infinity], end: [ranking], reverse: true, offset, limit });
    return Array.from(keys, ([, score, member]) => ({ member, score }));
  }

  /** The members that score at most `most`, lowest first. */
  bottom(ranking: string, most: number, limit: number): string[] {
    return Array.from(this.order.getKeys({ start: [ranking], end: after(ranking, most), limit }), (key) => key[2]);
  }

  count(ranking: string, above?: number): number {
    if (above === undefined) return this.sizes.get(ranking) ?? 0;
    return this.order.getKeysCount({ start: after(ranking, above), end: [ranking, Infinity] });
  }
}

/** The key just past every member with this score. */
const after = (ranking: string, score: number): [string, number, string] => [ranking, score || 0, '\uffff'];
