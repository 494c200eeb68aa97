import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import jsTokens from 'js-tokens';
import type { GameName } from '../../shared/games/index.ts';
import { lazily } from '../../shared/lazily.ts';
import { giveWay } from '../give-way.ts';
import { packagePath } from '../package.ts';
import { parsedYaml, parseYaml } from './kit/yaml.ts';

const NOT_CODE = new Set(['SingleLineComment', 'MultiLineComment', 'WhiteSpace', 'LineTerminatorSequence']);

const BUILDS_ON: Partial<Record<GameName, string[]>> = { attacks: ['errands', 'guards', 'documents'] };

/** Whatever decides what a seed deals, how an answer is read and what it earns. */
const sourcesOf = (game: GameName): { folders: string[]; files: string[] } => ({
  folders: [
    'server/games/kit',
    'server/games/answers',
    ...[game, ...(BUILDS_ON[game] ?? [])].map((name) => `server/games/${name}`),
  ],
  files: ['server/games/dealer.ts', 'shared/games/common.ts', `shared/games/${game}.ts`, 'shared/points.ts'],
});

/** What a file says, without its comments, layout and kind of line ending. */
async function meaningOf(filename: string, dataIn: typeof parseYaml): Promise<string> {
  if (filename.endsWith('.yaml')) return JSON.stringify(dataIn(filename)) ?? '';
  const text = await readFile(filename, 'utf8');
  const tokens = [...jsTokens(text.replaceAll('\r\n', '\n'))].filter(({ type }) => !NOT_CODE.has(type));
  return tokens.map(({ value }) => value).join(' ');
}

/** The version of a game in the package at `root`. */
export async function contentVersionAt(root: string, game: GameName, dataIn = parseYaml): Promise<string> {
  const { folders, files } = sourcesOf(game);
  for (const folder of folders) {
    const names = await readdir(join(root, folder), { recursive: true });
    const sources = names.filter((name) => /\.(ts|yaml)$/.test(name));
    files.push(...sources.map((name) => `${folder}/${name.replaceAll(sep, '/')}`));
  }
  const hash = createHash('sha256');
  for (const name of files.sort()) {
    hash.update(await meaningOf(join(root, name), dataIn));
    await giveWay();
  }
  return hash.digest('hex').slice(0, 12);
}

/** It changes whenever the same seed and actions could give another reply, and not for a comment or a line ending. */
export const contentVersion = lazily((game: GameName) => contentVersionAt(packagePath(), game, parsedYaml));
