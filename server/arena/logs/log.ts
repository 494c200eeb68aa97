import { giveWay } from '../../give-way.ts';
import type { Commit, Store } from '../../store/store.ts';

// A match or a challenge is a log. Each entry is a JSON list of facts, and is either a claim or a transition.
// A claim concerns one player alone, such as an answer, so claims don't contend with each other.
// A transition concerns everybody, such as a round's close.

const PAGE = 200;

/** The name that two claims share if only one of them may stand. A transition has none. */
export type ClaimName<Fact> = (fact: Fact) => string | undefined;

/** A claim is put if absent until the next transition. A transition raises the version, which shuts out late claims. */
export const commitOf = (key: string, entry: string, claimName: string | undefined, version: number): Commit =>
  claimName === undefined
    ? { key, version, entry, value: '', clearMarks: true }
    : { key, version, entry, mark: [claimName, ''] };

/** A log's entries, read a page at a time, so that a long one holds nobody up. */
export async function* entriesOf(store: Store, key: string, from = 0): AsyncGenerator<string> {
  for (let page: string[] | undefined; !page || page.length === PAGE; from += PAGE) {
    if (page) await giveWay();
    page = await store.readLog(key, from, PAGE);
    yield* page;
  }
}

export async function* factsOf<Fact>(store: Store, key: string): AsyncGenerator<Fact> {
  for await (const entry of entriesOf(store, key)) yield* JSON.parse(entry) as Fact[];
}
