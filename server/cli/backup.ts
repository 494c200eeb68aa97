import { createWriteStream, existsSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { count } from '../../shared/count.ts';
import { dump } from '../arena/backup/dump.ts';
import { restore as restoreInto } from '../arena/backup/restore.ts';
import { claimFormat, FORMAT_KEY } from '../arena/format.ts';
import { readSettings } from '../settings.ts';
import { linesOf } from './text-files.ts';
import { withArena } from './with-arena.ts';

const noArena = (place: string): Error =>
  new Error(`There is no arena in ${place}. Set ARENA_DATA_DIR or REDIS_URL as the server has it.`);

/** The file appears only once it is whole. It holds token hashes and secret seeds, so only its owner may read it. */
export async function backup(file: string): Promise<void> {
  const { REDIS_URL, ARENA_DATA_DIR } = readSettings();
  // Opening the store would create the folder.
  if (!REDIS_URL && !existsSync(ARENA_DATA_DIR)) throw noArena(ARENA_DATA_DIR);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)} to write the backup in.`);
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${file} is a folder. Name the file to write.`);
  await withArena(async ({ store }, place) => {
    if (!(await store.read(FORMAT_KEY))) throw noArena(place);
    const format = await claimFormat(store);
    const partial = `${file}.partial`;
    const lines = async function* (): AsyncGenerator<string> {
      for await (const line of dump(store, format)) yield `${line}\n`;
    };
    try {
      await pipeline(lines, createWriteStream(partial, { mode: 0o600, flush: true }));
      await rename(partial, file);
    } finally {
      await rm(partial, { force: true });
    }
    console.log(`Wrote ${place} to ${file}.`);
  });
}

export const restore = (file: string): Promise<void> =>
  withArena(async (arena, place) => {
    const counts = await restoreInto(arena, () => linesOf(file));
    const players = count(counts.get('player:')!, 'player');
    const matches = count(counts.get('match:')!, 'match', 'matches');
    const challenges = count(counts.get('challenge:')!, 'challenge');
    console.log(`Restored ${players}, ${matches} and ${challenges}, with their boards and any packs, into ${place}.`);
  });
