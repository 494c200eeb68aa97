import { visiblePart } from '../../../shared/players.ts';
import type { Store } from '../../store/store.ts';

// A ranking is the store's only ordered index, so a word's first bytes are its score.

const NAMES = 'names';
const MOST_WORDS = 6;
const SCORED_BYTES = 6;
const MOST_CANDIDATES = 300;

const wordsOf = (name: string): string[] =>
  name
    .split(/[^\p{L}\p{M}\p{N}\p{So}]+/u)
    .map(visiblePart)
    .filter(Boolean)
    .slice(0, MOST_WORDS);

function scoreOf(word: string, padding: number): number {
  const bytes = Buffer.alloc(SCORED_BYTES, padding);
  Buffer.from(word).copy(bytes);
  return bytes.readUIntBE(0, SCORED_BYTES);
}

/** Makes a player findable by this name and no other. An empty name takes them out of the index. */
export async function indexName(store: Store, playerId: string, name: string): Promise<void> {
  const words = wordsOf(name);
  const writes = Array.from({ length: MOST_WORDS }, (_, position) => {
    const word = words[position];
    return store.rank(NAMES, `${playerId} ${position}`, word ? scoreOf(word, 0x00) : null);
  });
  await Promise.all(writes);
}

/** Whether each word of the search starts some word of the name. */
export function nameMatches(name: string, search: string): boolean {
  const words = wordsOf(name);
  return wordsOf(search).every((start) => words.some((word) => word.startsWith(start)));
}

/** Players whose names may match, found by the search's rarest word. */
export async function candidatesFor(store: Store, search: string): Promise<string[]> {
  const ranges = await Promise.all(
    wordsOf(search).map(async (word) => {
      const first = await store.count(NAMES, scoreOf(word, 0xff));
      return { first, length: (await store.count(NAMES, scoreOf(word, 0x00) - 1)) - first };
    }),
  );
  const [rarest] = ranges.sort((a, b) => a.length - b.length);
  if (!rarest?.length) return [];
  // Of too many, the last are taken, since exact and short words come last.
  const length = Math.min(rarest.length, MOST_CANDIDATES);
  const found = await store.top(NAMES, rarest.first + rarest.length - length, length);
  return [...new Set(found.map(({ member }) => member.split(' ')[0]!))];
}
