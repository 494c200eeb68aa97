import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameName } from '../../shared/games/index.ts';
import { packagePath } from '../package.ts';
import type { Game } from './game.ts';
import { lazily } from '../../shared/lazily.ts';
import * as registry from './registry.ts';

export const games: Record<GameName, Game> = registry;

function sourcesUnder(folder: string): string[] {
  const directory = packagePath('server/games', folder);
  const names = readdirSync(directory, { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => /\.(ts|yaml)$/.test(name))
    .sort()
    .map((name) => join(directory, name));
}

/** A hash of all the data and code that a game deals from, so it changes whenever a seed could deal differently. */
export const contentVersion = lazily((game: GameName): string => {
  const hash = createHash('sha256');
  for (const file of [packagePath('server/games/dealer.ts'), ...sourcesUnder('kit'), ...sourcesUnder(game)]) {
    hash.update(readFileSync(file));
  }
  return hash.digest('hex').slice(0, 12);
});
