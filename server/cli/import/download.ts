import { createWriteStream } from 'node:fs';
import { basename, join } from 'node:path';
import { unescape } from 'node:querystring';
import { pipeline } from 'node:stream/promises';

const LARGEST_BYTES = 8 * 2 ** 30;

export const isUrl = (path: string): boolean => /^https?:\/\//i.test(path);

/** A URL as it may be shown and listed: its query often holds a token. */
export function withoutSecrets(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

function fileNameOf(url: string, { headers }: Response): string {
  const offered = /\bfilename="?([^";]+)/i.exec(headers.get('content-disposition') ?? '')?.[1];
  const inPath = unescape(basename(new URL(url).pathname));
  const name = /\.\w+$/.test(inPath) ? inPath : (offered ?? inPath);
  return name.replace(/^\.+|[/\\:\0]/g, '-').slice(-60) || 'download';
}

async function* bounded(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of body) {
    if ((bytes += chunk.length) > LARGEST_BYTES) throw new Error('it is over 8 GiB');
    yield chunk;
  }
}

function problemWith(response: Response, url: string): string | undefined {
  if (!response.ok) return `the server answered ${response.status}`;
  if (/^https:/i.test(url) && !response.url.startsWith('https:')) return 'it redirects to plain http';
  if (response.headers.get('content-type')?.startsWith('text/html'))
    return "it is a web page. Give the link to the file itself, which is often called 'raw'";
  return undefined;
}

/** Saves the URL's file in the folder, and gives its path. */
export async function download(url: string, folder: string): Promise<string> {
  const { username, password } = new URL(url);
  try {
    if (username || password) throw new Error("a user name or password in a URL isn't supported");
    const response = await fetch(url);
    const problem = problemWith(response, url);
    if (problem || !response.body) {
      await response.body?.cancel();
      throw new Error(problem ?? 'it is empty');
    }
    const path = join(folder, fileNameOf(url, response));
    await pipeline(bounded(response.body), createWriteStream(path));
    return path;
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new Error(`${withoutSecrets(url)} can't be downloaded: ${message}.`, { cause: error });
  }
}
