import { createReadStream } from 'node:fs';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

/** A file's text, in pieces. A byte order mark outranks `encoding`. `onProgress` hears how many bytes have been read. */
export async function* textOf(
  path: string,
  encoding = 'utf-8',
  onProgress?: (bytes: number) => void,
): AsyncGenerator<string> {
  // Node 20's own decoder reads windows-1252 as Latin-1.
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const file = createReadStream(path);
  try {
    for await (const chunk of file) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk as Buffer) ?? encoding, { fatal: true });
      yield decoder.decode(chunk as Buffer, { stream: true });
      onProgress?.(file.bytesRead);
    }
    if (decoder) yield decoder.decode();
  } catch (error) {
    if (!decoder || !(error instanceof TypeError)) throw error;
    throw new Error(
      `The file isn't ${decoder.encoding} text. Save it as UTF-8 or, to import it, give its --encoding, such as windows-1252 or shift_jis.`,
      { cause: error },
    );
  }
}

/**
 * A line feed ends a line or, in a file from an old Mac, a carriage return. Newer versions of `readline` also break at
 * U+2028, which JSON allows in a string.
 */
export async function* splitLines(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  let ending: string | undefined;
  for await (const text of pieces) {
    ending ??= text.includes('\n') ? '\n' : /\r(?!$)/.exec(text)?.[0];
    const lines = text.split(ending ?? '\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    yield* lines;
  }
  yield rest;
}

export const linesOf = (...args: Parameters<typeof textOf>): AsyncGenerator<string> => splitLines(textOf(...args));
