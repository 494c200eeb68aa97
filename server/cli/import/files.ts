import { readdir, stat } from 'node:fs/promises';
import { basename, extname, join, relative, resolve, sep } from 'node:path';
import { readJson, readJsonLines } from './read-json.ts';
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
  '.parquet': readParquet,
  '.eml': readMail,
};

export interface SourceFile {
  path: string;
  size: number;
  read: Reader;
  /** Set for a mail message: the folders that may name its label, nearest first. */
  folders?: string[];
}

async function fileAt(path: string, under: string): Promise<SourceFile> {
  const read = READERS[extname(path).toLowerCase()];
  if (!read)
    throw new Error(`${path}: the name must end in ${Object.keys(READERS).join(', ')}. Save a workbook as CSV first.`);
  const folders = [basename(resolve(under)), ...relative(under, path).split(sep).slice(0, -1)].reverse();
  return { path, size: (await stat(path)).size, read, folders: read === readMail ? folders : undefined };
}

/** The files that the paths name. A folder stands for every .eml file under it. */
export async function filesAt(paths: string[]): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  for (const path of paths) {
    const found = await stat(path).catch(() => undefined);
    if (!found) throw new Error(`${path}: there is no such file or folder.`);
    if (!found.isDirectory()) {
      files.push(await fileAt(path, join(path, '..')));
      continue;
    }
    const names = (await readdir(path, { recursive: true })).filter(
      (name) => /\.eml$/i.test(name) && !basename(name).startsWith('.'),
    );
    if (names.length === 0) throw new Error(`${path}: there is no .eml file in this folder.`);
    for (const name of names.sort(new Intl.Collator('en', { numeric: true }).compare))
      files.push(await fileAt(join(path, name), path));
  }
  return files;
}
