import { pipeline } from 'node:stream/promises';
import type { GameName } from '../../shared/games/index.ts';
import { exportRows, type ExportOptions } from '../games/export.ts';
import { games } from '../games/index.ts';
import { inert } from './terminal.ts';

const CHUNK_LENGTH = 64 * 1024;

function* chunks(game: GameName, options: ExportOptions): Generator<string> {
  let chunk = '';
  for (const row of exportRows(games[game], options)) {
    chunk += `${inert(JSON.stringify(row))}\n`;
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
