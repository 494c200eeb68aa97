import { pipeline } from 'node:stream/promises';
import type { GameName } from '../../shared/games/common.ts';
import { exportRows, type ExportOptions } from '../games/export.ts';
import { games } from '../games/index.ts';

const CHUNK_LENGTH = 64 * 1024;

/** JSON escapes the C0 controls itself. These others would act on a terminal, or reorder or break its lines. */
const UNRULY = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

function* chunks(game: GameName, options: ExportOptions): Generator<string> {
  let chunk = '';
  for (const row of exportRows(games[game], options)) {
    chunk += `${JSON.stringify(row).replace(UNRULY, escape)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

export async function exportItems({ game, ...options }: ExportOptions & { game: GameName }): Promise<void> {
  await pipeline(chunks(game, options), process.stdout).catch((error: NodeJS.ErrnoException) => {
    // The reader has all that it wants, as `head` does.
    if (error.code !== 'EPIPE') throw error;
  });
}
