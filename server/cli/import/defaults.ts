import { basename, parse, resolve } from 'node:path';
import type { GameName } from '../../../shared/games/index.ts';
import { PACK_NAME_LENGTH } from '../../../shared/packs.ts';
import { areMailColumns } from './columns.ts';
import { isUrl, withoutSecrets } from './download.ts';
import type { SourceFile } from './files.ts';
import type { ReadOptions } from './source.ts';

export function usualName(path: string, file: SourceFile): string {
  const { name } = parse(resolve(isUrl(path) ? file.path : path));
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}_.]+/gu) ?? ['pack'];
  return [...words.join('-')].slice(0, PACK_NAME_LENGTH).join('').replace(/-$/, '');
}

export const usualSource = (paths: string[]): string =>
  paths
    .slice(0, 5)
    .map((path) => (isUrl(path) ? withoutSecrets(path) : basename(resolve(path))))
    .join(', ');

export async function usualGame(file: SourceFile, options: ReadOptions): Promise<GameName> {
  if (file.labelNames) return 'emails';
  for await (const row of file.read(file.path, options))
    if ('cells' in row) return areMailColumns(Object.keys(row.cells)) ? 'emails' : 'prompts';
  return 'prompts';
}
