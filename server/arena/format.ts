import type { Store } from '../store/store.ts';

/** The version of what we keep for good, in the store and in a backup. `durable.ts` lists what that is. */
export const FORMAT = 2;

export const FORMAT_KEY = 'format';
/** In place of the format, while a restore is writing. */
export const RESTORING = 'restoring';

export function requireKnownFormat(what: string, format: number): void {
  if (Number.isInteger(format) && format >= 1 && format <= FORMAT) return;
  throw new Error(
    `${what} holds format ${JSON.stringify(format)}, and this release reads formats 1 to ${FORMAT}. Upgrade shield-arena. Nothing was changed.`,
  );
}

/** The format that the store holds. It marks a new store with ours, and refuses one that a newer release has written. */
export async function claimFormat(store: Store): Promise<number> {
  if (!(await store.read(FORMAT_KEY))) await store.commit({ key: FORMAT_KEY, version: 0, value: `${FORMAT}` });
  const { value } = (await store.read(FORMAT_KEY))!;
  if (value === RESTORING) throw new Error("A restore into this store hasn't finished. Let it, or run it again.");
  requireKnownFormat('The store', Number(value));
  return Number(value);
}
