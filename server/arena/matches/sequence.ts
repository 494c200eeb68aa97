import { createHmac } from 'node:crypto';
import { invalid } from '../../../shared/errors.ts';
import { LEVELS, type Level } from '../../../shared/games/common.ts';
import type { MatchInfo } from '../../../shared/matches.ts';
import { capacity, deal, type Selection } from '../../games/dealer.ts';
import type { Game, Item } from '../../games/game.ts';
import { itemOf, requireRounds } from '../deck.ts';
import type { Pack, Packs } from '../packs.ts';

const MOST_REDRAWS = 10_000;

export interface Plan extends Pick<MatchInfo, 'rounds' | 'level' | 'language'> {
  game: Game;
  split: Selection['split'];
  pack: Pack | undefined;
}

/** Mixed levels climb from easy to hard in equal parts. */
function selectionAt({ rounds, level, language, split }: Plan, round: number): Selection {
  const climbing: Level = LEVELS[Math.floor(((round + 0.5) * LEVELS.length) / rounds)]!;
  return { level: level === 'mixed' ? climbing : level, language, split };
}

/** The items that a solo episode with this seed deals. */
export function seededSequence(packs: Packs, plan: Plan, seed: number): Promise<Item[]> {
  const items = Array.from({ length: plan.rounds }, async (_, round) => {
    const selection = selectionAt(plan, round);
    requireRounds('rounds', plan.rounds, plan.game, selection, plan.pack);
    return itemOf(packs, plan.game, selection, plan.pack, seed, round);
  });
  return Promise.all(items);
}

/**
 * Each round has a seed of its own, derived one way from the secret, so the items shown so far tell nothing about the
 * next. Those seeds lie above 2^32, where no solo reset reaches.
 */
export async function secretSequence(packs: Packs, plan: Plan, secret: string): Promise<Item[]> {
  const { game, pack, rounds } = plan;
  const items = new Map<string, Item>();
  for (let draw = 0; items.size < rounds; draw++) {
    if (draw > MOST_REDRAWS) throw invalid('rounds', `There aren't ${rounds} different items to deal.`);
    const selection = selectionAt(plan, items.size);
    if (pack) requireRounds('rounds', rounds, game, selection, pack);
    const seed = 2 ** 32 + Number(createHmac('sha256', secret).update(`${draw}`).digest().readBigUInt64BE() >> 12n);
    const item = pack
      ? await itemOf(packs, game, selection, pack, seed, items.size)
      : deal(game, selection, seed, items.size % capacity(game, selection));
    const text = game.materials(item.view).join('\n');
    if (!items.has(text)) items.set(text, item);
  }
  return [...items.values()];
}
