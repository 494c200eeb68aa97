import { mkdtemp, readdir, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, parse, relative, resolve, sep } from 'node:path';
import { download, isUrl, withoutSecrets } from './download.ts';
import { readJson, readJsonLines, readYaml } from './read-json.ts';
import { readMail } from './read-mail.ts';
import { readParquet } from './read-parquet.ts';
import { readTable } from './read-table.ts';
import type { Reader } from './source.ts';

const READERS: Record<string, Reader> = {
  '.csv': readTable,
  '.tsv': readTable,
  '.txt': readTable,
  '.json': readJson,
  '.jsonl': readJsonLines,
  '.ndjson': readJsonLines,
  '.yaml': readYaml,
  '.yml': readYaml,
  '.parquet': readParquet,
  '.eml': readMail,
  '.mbox': readMail,
};

export interface SourceFile {
  path: string;
  /** What messages call it: its path, or the URL that it came from. */
  name: string;
  size: number;
  read: Reader;
  /** Set for mail: the names that may give its label, nearest first. */
  labelNames?: string[];
}

/** Mail corpora and Maildirs end a name with a checksum or a host, which is no extension. */
const extensionOf = (path: string): string => /^\.(?:[a-z]{1,8}|7z)$/.exec(extname(path).toLowerCase())?.[0] ?? '';

/** A mailbox's own name may be its label, but a single message is often named after its subject. */
function labelNamesOf(path: string, top: string): string[] {
  const folders = [basename(resolve(top)), ...relative(top, path).split(sep).slice(0, -1)].reverse();
  const { name } = parse(path);
  return extensionOf(path) === '.mbox' ? [name, ...folders] : [...folders, name];
}

async function fileAt(path: string, name = path): Promise<SourceFile> {
  const extension = extensionOf(path);
  const read = extension ? READERS[extension] : readMail;
  if (!read)
    throw new Error(
      `${name}: the name must end in ${Object.keys(READERS).join(', ')}. Save a workbook as CSV first, and unpack an archive.`,
    );
  const labelNames = read === readMail ? labelNamesOf(path, dirname(path)) : undefined;
  return { path, name, size: (await stat(path)).size, read, labelNames };
}

/** Mail is saved under all sorts of names, so only hidden files and tables are passed over. */
async function mailUnder(folder: string): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  const names = await readdir(folder, { recursive: true });
  for (const name of names.sort(new Intl.Collator('en', { numeric: true }).compare)) {
    const isHidden = name.split(sep).some((part) => part.startsWith('.') || part === '__MACOSX');
    const isTable = extensionOf(name) !== '.txt' && (READERS[extensionOf(name)] ?? readMail) !== readMail;
    if (isHidden || isTable) continue;
    const path = join(folder, name);
    const found = await stat(path);
    if (found.isFile())
      files.push({ path, name: path, size: found.size, read: readMail, labelNames: labelNamesOf(path, folder) });
  }
  if (files.length === 0)
    throw new Error(`${folder}: there is no mail in this folder. To import tables, name each file.`);
  return files;
}

async function filesIn(path: string, downloads: string): Promise<SourceFile[]> {
  if (isUrl(path)) return [await fileAt(await download(path, await mkdtemp(downloads + sep)), withoutSecrets(path))];
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new Error(`${path}: there is no such file or folder.`);
  return found.isDirectory() ? mailUnder(path) : [await fileAt(path)];
}

/** The files that the paths name. A folder stands for the mail under it, and a URL is saved under `downloads`. */
export async function filesAt(paths: string[], downloads: string): Promise<SourceFile[]> {
  const files: SourceFile[][] = [];
  for (const path of paths) files.push(await filesIn(path, downloads));
  return files.flat();
}
