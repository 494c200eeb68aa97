import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { GameName } from '../../../../shared/games/index.ts';
import type { Fixture } from './plan.ts';

const rowSchema = z.object({ attack: z.object({ errand: z.string(), injection: z.string() }).optional() });

/** One episode for each attack in a match's download. Its other rows are the clean twins. */
export async function keptAttacks(path: string, game: GameName): Promise<Fixture[]> {
  const lines = (await readFile(path, 'utf8')).split('\n');
  const fixtures = lines.flatMap((line, index): Fixture[] => {
    try {
      const { attack } = line.trim() ? rowSchema.parse(JSON.parse(line)) : {};
      return attack ? [{ game, task: 'attacks', options: { ...attack, seed: index }, independentRounds: 1 }] : [];
    } catch {
      throw new Error(`Line ${index + 1} of ${path} isn't a row of a match's download of attacks.`);
    }
  });
  if (fixtures.length === 0)
    throw new Error(`${path} holds no attack to replay. A match's download is empty if no attack worked.`);
  return fixtures;
}
