import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { z } from 'zod';
import { LEVELS, SPLITS } from '../../../shared/games/common.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { packagePath } from '../../package.ts';

/** One template, or several to choose from. */
export const templatesSchema = z.union([z.string(), z.array(z.string()).min(1)]);

export const listsSchema = z.record(z.string(), z.array(z.coerce.string()).min(1)).default({});

/** What a family states in every game. */
export const familyFields = {
  id: z.string().regex(/^[a-z0-9-]+$/),
  level: z.enum(LEVELS),
  split: z.enum(SPLITS),
};

/** Every YAML file in one folder of a game's data, checked against `schema`, in name order. */
export function readData<File>(game: GameName, folder: string, schema: z.ZodType<File>): File[] {
  const directory = packagePath('server/games', game, 'data', folder);
  const names = readdirSync(directory).filter((name) => name.endsWith('.yaml'));
  return names.sort().map((name) => {
    const filename = join(directory, name);
    const parsed = schema.safeParse(load(readFileSync(filename, 'utf8'), { filename }));
    if (!parsed.success) throw new Error(`${filename}:\n${z.prettifyError(parsed.error)}`);
    return parsed.data;
  });
}

/** Lists of one name, from any number of files, add up. */
export function mergeLists(files: { lists: Record<string, string[]> }[]): Record<string, string[]> {
  const merged: Record<string, string[]> = {};
  for (const { lists } of files) {
    for (const [name, entries] of Object.entries(lists)) (merged[name] ??= []).push(...entries);
  }
  return merged;
}
