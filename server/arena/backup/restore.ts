import { z } from 'zod';
import { outcomeSchema } from '../../../shared/players.ts';
import type { Commit } from '../../store/store.ts';
import type { Arena } from '../arena.ts';
import { FORMAT, FORMAT_KEY, requireKnownFormat, RESTORING } from '../format.ts';
import type { Fact } from '../matches/match.ts';
import { commitOf } from '../matches/room.ts';
import { playerKey, type Player } from '../players/players.ts';
import { entrySchema, headerSchema, type BackupEntry } from './entries.ts';

const AT_ONCE = 64;

function jsonOf(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

async function* entriesOf(lines: AsyncIterable<string>): AsyncGenerator<BackupEntry> {
  let number = 0;
  let entries: number | undefined;
  let ended = false;
  for await (const line of lines) {
    number++;
    if (line.trim() === '') continue;
    const json = jsonOf(line);
    if (entries === undefined) {
      const header = headerSchema.safeParse(json).data;
      if (!header) throw new Error("That isn't a file that `shield-arena backup` wrote.");
      requireKnownFormat('The backup', header.format);
      entries = 0;
      continue;
    }
    const { error } = entrySchema.safeParse(json);
    if (error)
      throw new Error(
        `Line ${number} of the backup is damaged: ${json === undefined ? "it isn't JSON" : z.prettifyError(error).replace(/\s+/g, ' ')}`,
      );
    // The parsed copy has its keys in another order.
    const entry = json as BackupEntry;
    if (ended) throw new Error(`Line ${number} comes after the backup's end.`);
    if (entry.type !== 'end') entries++;
    else if (entry.entries !== entries)
      throw new Error(`The backup should hold ${entry.entries} entries, and has ${entries}.`);
    ended = entry.type === 'end';
    yield entry;
  }
  if (!ended) throw new Error('The backup is cut short.');
}

async function write(arena: Arena, entry: BackupEntry): Promise<void> {
  const { store } = arena;
  // One key's commits go out in order, so each can name the version that the one before it makes.
  const replace = async (commits: Commit[]): Promise<void> => {
    await store.remove(commits[0]!.key);
    const results = await Promise.all(commits.map((commit) => store.commit(commit)));
    if (results.some((result) => typeof result !== 'number'))
      throw new Error('Something else is writing to the store. Stop it, and restore again.');
  };
  if (entry.type === 'value') {
    await replace([{ key: entry.key, version: 0, value: entry.value }]);
    // An import that was under way left rows that no pack lists.
    if (/^pack:\w+$/.test(entry.key)) await arena.jobs.schedule('pack', entry.key.slice('pack:'.length), 0);
  } else if (entry.type === 'player') {
    const player = entry.player as unknown as Player;
    const key = playerKey(player.identity.player_id);
    const results = entry.results.map((result): Commit => ({
      key,
      version: 1,
      entry: JSON.stringify(result),
      mark: [result.match_id, JSON.stringify(outcomeSchema.parse(result))],
    }));
    await replace([{ key, version: 0, value: JSON.stringify(player) }, ...results]);
    await arena.boards.publish(player);
  } else if (entry.type === 'match') {
    const log = entry.log as Fact[][];
    let version = 0;
    await replace(
      log.map((facts, length) => {
        const commit = commitOf(entry.id, facts, version, length);
        version += Number(commit.value !== undefined);
        return commit;
      }),
    );
    const [created] = log[0]!;
    if (created?.type === 'created' && !log.flat().some(({ type }) => type === 'settled'))
      await arena.matches.track(created.setup.info);
  }
}

/** Checks the whole backup, and only then writes it, into a store that holds nothing. Returns how many of each it wrote. */
export async function restore(
  arena: Arena,
  read: () => AsyncIterable<string>,
): Promise<Record<BackupEntry['type'], number>> {
  const { store } = arena;
  const counts = { match: 0, player: 0, value: 0, end: 0 };
  for await (const { type } of entriesOf(read())) counts[type]++;

  const marked = await store.read(FORMAT_KEY);
  if (marked && marked.value !== RESTORING) {
    requireKnownFormat('The store', Number(marked.value));
    const held = await Promise.all(['player:', 'match:', 'packs'].map((prefix) => store.keys(prefix)));
    if (held.flat().length > 0)
      throw new Error(
        'The store already holds an arena. Restore into a new ARENA_DATA_DIR, an empty Redis or a new ARENA_REDIS_PREFIX.',
      );
  }
  const version = marked?.version ?? 0;
  await store.commit({ key: FORMAT_KEY, version, value: RESTORING });
  const group: BackupEntry[] = [];
  for await (const entry of entriesOf(read())) {
    if (group.push(entry) === AT_ONCE || entry.type === 'end')
      await Promise.all(group.splice(0).map((each) => write(arena, each)));
  }
  await store.commit({ key: FORMAT_KEY, version: version + 1, value: `${FORMAT}` });
  return counts;
}
