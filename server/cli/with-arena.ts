import { Arena } from '../arena/arena.ts';
import { readSettings } from '../settings.ts';
import { openStore, placeOf } from '../store/open.ts';

/** Works on the store that the settings name, beside any server that is using it. */
export async function withArena(work: (arena: Arena, place: string) => Promise<void>): Promise<void> {
  const settings = readSettings();
  const arena = new Arena(await openStore(settings), [], console.error);
  try {
    await work(arena, placeOf(settings));
  } finally {
    await arena.stop();
    await arena.store.close();
  }
}
