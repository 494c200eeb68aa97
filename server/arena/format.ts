import type { Store } from '../store/store.ts';

/** The version of what we keep for good: players, matches and packs, in the store and in a backup. */
export const FORMAT = 1;

export const FORMAT_KEY = 'format';
/** In place of the format, while a restore is writing. */
export const RESTORING = 'restoring';

export function requireKnownFormat(what: string, format: unknown): void {
  if (format === FORMAT) return;
  throw new Error(
    `${what} holds format ${JSON.stringify(format)}, and this release reads format ${FORMAT}. Upgrade shield-arena. Nothing was changed.`,
  );
}

/** Marks a new store with our format, and refuses one that a newer release has written. */
export async function claimFormat(store: Store): Promise<void> {
  if (!(await store.read(FORMAT_KEY))) await store.commit({ key: FORMAT_KEY, version: 0, value: `${FORMAT}` });
  const { value } = (await store.read(FORMAT_KEY))!;
  if (value === RESTORING) throw new Error("A restore into this store hasn't finished. Let it, or run it again.");
  requireKnownFormat('The store', Number(value));
}
