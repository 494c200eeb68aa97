import { createReadStream } from 'node:fs';
import { extname } from 'node:path';
import { splitLines } from '../text-files.ts';

export const LARGEST_MAIL_BYTES = 50 * 2 ** 20;

/** Mailboxes often leave "From " unescaped in a body, so a separator must also have its time of day. */
const SEPARATOR = /^From .{0,300} \d{1,2}:\d\d\b.{0,20} \d{4}\b/;
const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;

/** The raw messages of a file: those of an mbox, or else the one that it is. One that is too large is null. */
export async function* messagesIn(path: string, onProgress: (bytes: number) => void): AsyncGenerator<Buffer | null> {
  // Latin-1 keeps the bytes as they are, for each message's own charset to decode.
  const file = createReadStream(path, 'latin1');
  let isMailbox: boolean | undefined;
  let lines: string[] = [];
  let bytes = 0;
  const message = (): Buffer | null => (bytes > LARGEST_MAIL_BYTES ? null : Buffer.from(lines.join('\n'), 'latin1'));
  for await (const written of splitLines(file)) {
    const line = bytes === 0 ? written.replace(BYTE_ORDER_MARK, '') : written;
    if (bytes === 0 && line.trim() === '') continue;
    isMailbox ??= SEPARATOR.test(line) || extname(path) === '.mbox';
    if (isMailbox && SEPARATOR.test(line)) {
      if (bytes > 0) yield message();
      onProgress(file.bytesRead);
      [lines, bytes] = [[], 0];
    } else if ((bytes += line.length + 1) <= LARGEST_MAIL_BYTES) {
      lines.push(isMailbox ? line.replace(/^>(>*From )/, '$1') : line);
    } else if (!isMailbox) break;
  }
  if (bytes > 0 || !isMailbox) yield message();
}
