import type { Store } from '../../store/store.ts';
import { DURABLE, type Durable } from '../durable.ts';
import { entriesOf } from '../logs/log.ts';

const KEYS_AT_ONCE = 64;
/** A log is written in pieces of about this size, so that no line grows with its match. */
const PIECE_LENGTH = 2 ** 20;

async function* linesOf(store: Store, kind: Durable, key: string, value: string): AsyncGenerator<string> {
  // A log of facts has no value of its own.
  if (value !== '') yield JSON.stringify({ type: 'value', key, value });
  let left = kind.append ? (kind.logLength?.(value) ?? Infinity) : 0;
  if (left === 0) return;
  let piece = '';
  const lineOf = (): string => `{"type":"log","key":${JSON.stringify(key)},"entries":[${piece}]}`;
  for await (const entry of entriesOf(store, key)) {
    if (piece.length >= PIECE_LENGTH) {
      yield lineOf();
      piece = '';
    }
    piece += piece ? `,${entry}` : entry;
    if (--left === 0) break;
  }
  if (piece) yield lineOf();
}

/** The lines of a backup, in the format that the store holds. Boards and due times aren't in it: a restore works them out. */
export async function* dump(store: Store, format: number): AsyncGenerator<string> {
  yield JSON.stringify({ type: 'shield-arena-backup', format });
  let entries = 0;
  for (const kind of DURABLE) {
    const keys = (await store.keys(kind.prefix)).sort();
    for (let first = 0; first < keys.length; first += KEYS_AT_ONCE) {
      const group = keys.slice(first, first + KEYS_AT_ONCE);
      const values = await Promise.all(group.map((key) => store.read(key)));
      for (const [position, stored] of values.entries()) {
        if (!stored) continue;
        for await (const line of linesOf(store, kind, group[position]!, stored.value)) {
          entries++;
          yield line;
        }
      }
    }
  }
  yield JSON.stringify({ type: 'end', entries });
}
