import type { Commit, Store } from '../../store/store.ts';
import type { Arena } from '../arena.ts';
import { DURABLE, durableKind, forEachKey } from '../durable.ts';
import { FORMAT, FORMAT_KEY, requireKnownFormat, RESTORING } from '../format.ts';
import { migrate } from '../formats/upgrade.ts';
import type { Piece } from './entries.ts';
import { readBackup } from './read.ts';

const COMMITS_AT_ONCE = 500;
const LENGTH_AT_ONCE = 4 * 2 ** 20;

/** One key's commits go out in order, so each can name the version that the one before it makes. */
async function* commitsOf(pieces: AsyncIterable<Piece>): AsyncGenerator<Commit> {
  let key = '';
  let version = 0;
  for await (const piece of pieces) {
    if (piece.key !== key) [key, version] = [piece.key, 0];
    if (piece.type === 'value') yield { key, version: version++, value: piece.value };
    for (const entry of piece.type === 'log' ? piece.entries : []) {
      const commit = durableKind(key)!.append!(key, JSON.stringify(entry), version);
      if (commit.value !== undefined) version++;
      yield commit;
    }
  }
}

async function write(store: Store, commits: AsyncIterable<Commit>): Promise<void> {
  let pending: Promise<unknown>[] = [];
  let length = 0;
  const flush = async (): Promise<void> => {
    if ((await Promise.all(pending)).some((result) => typeof result !== 'number'))
      throw new Error('Something else is writing to the store. Stop it, and restore again.');
    [pending, length] = [[], 0];
  };
  for await (const commit of commits) {
    // A failure is thrown by the next flush.
    pending.push(store.commit(commit));
    pending.at(-1)!.catch(() => {});
    length += (commit.entry ?? commit.value!).length;
    if (pending.length === COMMITS_AT_ONCE || length > LENGTH_AT_ONCE) await flush();
  }
  await flush();
}

async function requireEmpty(store: Store): Promise<void> {
  const held = await Promise.all(DURABLE.map(({ prefix }) => store.keys(prefix)));
  if (held.some((keys) => keys.length > 0))
    throw new Error(
      'The store already holds an arena. Restore into a new ARENA_DATA_DIR, an empty Redis or a new ARENA_REDIS_PREFIX.',
    );
}

/** Checks the whole backup, and only then writes it, into a store that holds nothing. Returns how many keys had each prefix. */
export async function restore(arena: Arena, read: () => AsyncIterable<string>): Promise<Map<string, number>> {
  const { store } = arena;
  const counts = new Map(DURABLE.map(({ prefix }) => [prefix, 0]));
  let format = FORMAT;
  let lastKey = '';
  const pieces = (): AsyncIterable<Piece> => readBackup(read(), (found) => (format = found));
  for await (const { key } of pieces()) {
    const { prefix } = durableKind(key)!;
    if (key !== lastKey) counts.set(prefix, counts.get(prefix)! + 1);
    lastKey = key;
  }

  const marked = await store.read(FORMAT_KEY);
  if (marked?.value === RESTORING) {
    for (const { prefix } of DURABLE) await forEachKey(store, prefix, (key) => store.remove(key));
  } else if (marked) {
    requireKnownFormat('The store', Number(marked.value));
    await requireEmpty(store);
  }
  const version = marked?.version ?? 0;
  await store.commit({ key: FORMAT_KEY, version, value: RESTORING });
  await write(store, commitsOf(pieces()));
  await migrate(arena, format);
  await store.commit({ key: FORMAT_KEY, version: version + 1, value: `${FORMAT}` });
  return counts;
}
