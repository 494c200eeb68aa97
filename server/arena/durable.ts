import type { Result } from '../../shared/players.ts';
import { giveWay } from '../give-way.ts';
import type { Commit, Store } from '../store/store.ts';
import type { Arena } from './arena.ts';
import * as challenge from './challenges/challenge.ts';
import { resultEntry } from './ladder/settlement.ts';
import { commitOf, factsOf, type ClaimName } from './logs/log.ts';
import { listForPlayer, listInLobby } from './matches/listings.ts';
import * as match from './matches/match.ts';
import type { Player } from './players/players.ts';

const KEYS_AT_ONCE = 32;

/** One kind of key that is kept for good. */
export interface Durable {
  prefix: string;
  /** The commit that appends an entry to such a key's log, if it has one. */
  append?(key: string, entry: string, version: number): Commit;
  /** How many entries of its log go with a value that was read a moment ago. Without it, all do. */
  logLength?(value: string): number;
  /** Writes what follows from such a key: rankings, codes and follow-ups. It may be done any number of times. */
  index?(arena: Arena, key: string): Promise<void>;
}

const logOfFacts =
  <Fact>(claimName: ClaimName<Fact>): Durable['append'] =>
  (key, entry, version) =>
    commitOf(key, entry, claimName((JSON.parse(entry) as Fact[])[0]!), version);

async function indexMatch({ store, jobs }: Arena, key: string): Promise<void> {
  let created: match.Setup | undefined;
  let isSettled = false;
  const playerIds = new Set<string>();
  for await (const fact of factsOf<match.Fact>(store, key)) {
    if (fact.type === 'created') created = fact.setup;
    if (fact.type === 'joined') playerIds.add(fact.player.player_id);
    isSettled ||= fact.type === 'settled';
  }
  if (!created) return;
  const { info } = created;
  if (info.host_id) playerIds.add(info.host_id);
  await Promise.all([...playerIds].map((id) => listForPlayer(store, id, info)));
  if (!isSettled) await Promise.all([listInLobby(store, info), jobs.schedule('match', info.match_id, 0)]);
}

async function indexChallenge({ store, challenges }: Arena, key: string): Promise<void> {
  let created: Extract<challenge.Fact, { type: 'created' }> | undefined;
  for await (const fact of factsOf<challenge.Fact>(store, key)) {
    // The follow-up looks at once, and finds when the challenge closes by now.
    if (fact.type === 'created') await challenges.index((created = fact).info, 0);
    if (fact.type === 'joined') await challenges.indexSitting(created!.info, fact.player_id, fact.kind);
  }
}

async function indexPlayer({ players, boards, jobs }: Arena, key: string): Promise<void> {
  const id = key.slice('player:'.length);
  await boards.publish(id);
  if ((await players.find(id))!.removed) await jobs.schedule('forget', id, 0);
}

/** An import that was under way left rows that no pack lists. */
async function indexPack({ jobs }: Arena, key: string): Promise<void> {
  const [, id, chunk] = key.split(':');
  if (chunk === undefined) await jobs.schedule('pack', id!, 0);
}

/**
 * All that is kept for good, which is what a backup holds. Anything else expires, or follows from these.
 * Matches come before players, so that in a backup of a running arena no settled match lacks its players' credit.
 * Challenges come before packs likewise, so that no row that one has dealt counts as unspent.
 */
export const DURABLE: Durable[] = [
  { prefix: 'match:', append: logOfFacts(match.claimName), index: indexMatch },
  { prefix: 'challenge:', append: logOfFacts(challenge.claimName), index: indexChallenge },
  {
    prefix: 'player:',
    append: (key, entry, version) => ({ key, version, ...resultEntry(JSON.parse(entry) as Result) }),
    logLength: (value) => (JSON.parse(value) as Player).results,
    index: indexPlayer,
  },
  { prefix: 'weak-spots:' },
  { prefix: 'run:' },
  { prefix: 'booking:' },
  { prefix: 'packs' },
  { prefix: 'pack:', index: indexPack },
];

export const durableKind = (key: string): Durable | undefined => DURABLE.find(({ prefix }) => key.startsWith(prefix));

export async function forEachKey(store: Store, prefix: string, work: (key: string) => Promise<void>): Promise<void> {
  const keys = await store.keys(prefix);
  for (let first = 0; first < keys.length; first += KEYS_AT_ONCE) {
    await Promise.all(keys.slice(first, first + KEYS_AT_ONCE).map(work));
    await giveWay();
  }
}

export async function indexAll(arena: Arena): Promise<void> {
  for (const { prefix, index } of DURABLE) if (index) await forEachKey(arena.store, prefix, (key) => index(arena, key));
}
