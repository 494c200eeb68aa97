import type { Store } from '../../store/store.ts';
import { readJson } from '../cell.ts';
import { FORMAT } from '../format.ts';
import type { Player } from '../players/players.ts';
import type { BackupEntry } from './entries.ts';

const AT_ONCE = 64;

async function entryOf(store: Store, key: string): Promise<BackupEntry | undefined> {
  const logOf = async <Entry>(limit?: number): Promise<Entry[]> =>
    (await store.readLog(key, 0, limit)).map((entry) => JSON.parse(entry) as Entry);
  if (key.startsWith('match:')) {
    const log = await logOf<{ type: string }[]>();
    return log.length > 0 ? { type: 'match', id: key.slice('match:'.length), log } : undefined;
  }
  if (key.startsWith('player:')) {
    const player = (await readJson<Player>(store, key))!;
    return { type: 'player', player: { ...player }, results: player.results > 0 ? await logOf(player.results) : [] };
  }
  const stored = await store.read(key);
  return stored && { type: 'value', key, value: stored.value };
}

/**
 * Everything that is kept for good. Boards and due times aren't in it: a restore works them out. Matches come before
 * players, so that in a backup of a running arena no settled match lacks its players' credit.
 */
export async function* dump(store: Store): AsyncGenerator<object> {
  yield { type: 'shield-arena-backup', format: FORMAT };
  let entries = 0;
  for (const prefix of ['match:', 'player:', 'run:', 'booking:', 'packs', 'pack:']) {
    const keys = (await store.keys(prefix)).sort();
    for (let first = 0; first < keys.length; first += AT_ONCE) {
      for (const entry of await Promise.all(keys.slice(first, first + AT_ONCE).map((key) => entryOf(store, key)))) {
        if (!entry) continue;
        entries++;
        yield entry;
      }
    }
  }
  yield { type: 'end', entries };
}
