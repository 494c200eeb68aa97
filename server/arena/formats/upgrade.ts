import type { Store } from '../../store/store.ts';
import type { Arena } from '../arena.ts';
import { Cell } from '../cell.ts';
import { indexAll } from '../durable.ts';
import { claimFormat, FORMAT, FORMAT_KEY } from '../format.ts';
import { fromFormat1 } from './from-1/index.ts';

/**
 * By the format that it reads. Each leaves the store in the next format. It may be interrupted and run again, and
 * several nodes may run it at once, even while one that has finished is serving.
 */
const MIGRATIONS: Record<number, (store: Store) => Promise<void>> = { 1: fromFormat1 };

/** Brings what the store holds from an earlier format to ours, and writes what follows from it. */
export async function migrate(arena: Arena, from: number): Promise<void> {
  for (let format = from; format < FORMAT; format++) await MIGRATIONS[format]!(arena.store);
  await indexAll(arena);
}

/** Makes the store ready to serve. Its format is raised last, so an upgrade that was cut short is done again. */
export async function upgrade(arena: Arena, onUpgrade?: (from: number) => void): Promise<void> {
  const found = await claimFormat(arena.store);
  if (found === FORMAT) return;
  onUpgrade?.(found);
  await migrate(arena, found);
  await new Cell<number>(arena.store, FORMAT_KEY).update((format = 0) => ({
    value: format < FORMAT ? FORMAT : undefined,
    reply: undefined,
  }));
}
