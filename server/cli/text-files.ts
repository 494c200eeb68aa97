import { createReadStream } from 'node:fs';

/** A file's text, in pieces. `onProgress` hears how many bytes have been read. */
export async function* textOf(
  path: string,
  encoding = 'utf-8',
  onProgress?: (bytes: number) => void,
): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const file = createReadStream(path);
  try {
    for await (const chunk of file) {
      yield decoder.decode(chunk as Buffer, { stream: true });
      onProgress?.(file.bytesRead);
    }
    yield decoder.decode();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new Error(
      `The file isn't ${encoding} text. Save it as UTF-8 or, to import it, give its --encoding, such as utf-16le or windows-1252.`,
      { cause: error },
    );
  }
}

/** Only a line feed ends a line. Newer versions of `readline` also break at U+2028, which JSON allows in a string. */
export async function* linesOf(...args: Parameters<typeof textOf>): AsyncGenerator<string> {
  let rest = '';
  for await (const text of textOf(...args)) {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    yield* lines;
  }
  yield rest;
}
