import { z } from 'zod';
import { requireKnownFormat } from '../format.ts';
import { headerSchema, lineSchema, piecesOf, type Line, type Piece } from './entries.ts';

function jsonOf(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function lineOf(json: unknown, number: number): Line {
  const { error } = lineSchema.safeParse(json);
  // The parsed copy has its keys in another order.
  if (!error) return json as Line;
  const cause =
    json === undefined
      ? "it isn't JSON. If it is the last line, the file was cut short."
      : z.prettifyError(error).replace(/\s+/g, ' ');
  throw new Error(`Line ${number} of the backup is damaged: ${cause}`);
}

/** A backup's pieces. It throws at the first sign that the file isn't whole. */
export async function* readBackup(
  lines: AsyncIterable<string>,
  onFormat: (format: number) => void,
): AsyncGenerator<Piece> {
  let number = 0;
  let entries: number | undefined;
  let ended = false;
  for await (const text of lines) {
    number++;
    if (text.trim() === '') continue;
    const json = jsonOf(text);
    if (entries === undefined) {
      const header = headerSchema.safeParse(json).data;
      if (!header) throw new Error("That isn't a file that `shield-arena backup` wrote.");
      requireKnownFormat('The backup', header.format);
      onFormat(header.format);
      entries = 0;
      continue;
    }
    const line = lineOf(json, number);
    if (ended) throw new Error(`Line ${number} comes after the backup's end.`);
    if (line.type !== 'end') entries++;
    else if (line.entries !== entries)
      throw new Error(`The backup should hold ${line.entries} entries, and has ${entries}.`);
    ended = line.type === 'end';
    yield* piecesOf(line);
  }
  if (!ended) throw new Error('The backup is cut short.');
}
