import { invalid } from '../../../shared/errors.ts';
import { LEVELS, type Level } from '../../../shared/games/common.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { MatchInfo } from '../../../shared/matches.ts';
import { capacity, deal, prepare, type Selection } from '../../games/dealer.ts';
import type { Game, Item } from '../../games/game.ts';
import { withPart } from '../../games/parts.ts';
import { giveWay } from '../../give-way.ts';
import { numberFrom } from '../ids.ts';
import type { Pack, Packs } from '../packs.ts';
import { bytesOf } from './answer-text.ts';
import { itemOf, requireLanguage, requireRounds } from './deck.ts';
import type { Round } from './round.ts';

const MOST_DRAWS = 200;

/** What a match or challenge deals. */
export interface Plan extends Pick<MatchInfo, 'rounds' | 'level' | 'language'> {
  game: Game;
  split: Selection['split'];
  pack: Pack | undefined;
}

export interface Sequence {
  rounds: Round[];
  /** What storing it takes. */
  bytes: number;
}

export function usualRounds(game: Game, level: Plan['level'], pack: Pack | undefined): number {
  const usual = level === 'mixed' ? (game.ratedRounds?.match ?? LEVELS.length) : game.defaultRounds[level];
  return Math.min(usual, pack?.rows ?? usual);
}

/** Mixed levels climb from easy to hard in equal parts. */
function selectionAt({ rounds, level, language, split }: Plan, round: number): Selection {
  const climbing: Level = LEVELS[Math.floor(((round + 0.5) * LEVELS.length) / rounds)]!;
  return { level: level === 'mixed' ? climbing : level, language, split };
}

export const solved = (game: Game, item: Item): Round => ({ ...item, solution: game.solve(item) });

export async function collect(count: number, roundAt: (index: number) => Round | Promise<Round>): Promise<Sequence> {
  const sequence: Sequence = { rounds: [], bytes: 0 };
  for (let index = 0; index < count; index++) {
    const round = await roundAt(index);
    sequence.rounds.push(round);
    sequence.bytes += bytesOf(round);
    if (sequence.bytes > LIMITS.sequenceBytes)
      throw invalid('rounds', `Items may take ${LIMITS.sequenceBytes} bytes in all, which ${index} of these fill.`);
    await giveWay();
  }
  return sequence;
}

/** The items that a solo episode with this seed deals, from its round `first` on. */
export async function seededSequence(packs: Packs, plan: Plan, seed: number, first = 0): Promise<Sequence> {
  const { game, pack, rounds } = plan;
  return collect(rounds, async (index) => {
    const selection = selectionAt(plan, index);
    if (!pack) await prepare(game, selection);
    requireRounds('rounds', first + rounds, game, selection, pack);
    return solved(game, await itemOf(packs, game, selection, pack, seed, first + index));
  });
}

/**
 * Each round has a seed of its own, derived one way from the secret, so the items shown so far tell nothing about the
 * next. Those seeds lie above 2^32, where no solo reset reaches.
 */
export async function secretSequence(packs: Packs, plan: Plan, secret: string): Promise<Sequence> {
  const { game, pack, rounds } = plan;
  if (pack) return shuffledRows(packs, plan, pack, secret);
  requireLanguage(game, plan.language);
  const texts = new Set<string>();
  return collect(rounds, async (index) => {
    const selection = selectionAt(plan, index);
    await prepare(game, selection);
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const seed = 2 ** 32 + numberFrom(secret, `${index} ${draw}`);
      const round = solved(game, deal(game, selection, seed, index % capacity(game, selection)));
      const text = game.materials(round.view).join('\n');
      if (texts.has(text)) continue;
      texts.add(text);
      return round;
    }
    throw invalid('rounds', `There aren't ${rounds} different items to deal.`);
  });
}

/** A shuffle that goes only as far as it is dealt. */
function shuffledRows(packs: Packs, plan: Plan, pack: Pack, secret: string): Promise<Sequence> {
  const { game, rounds } = plan;
  const moved = new Map<number, number>();
  return collect(rounds, async (index) => {
    const selection = selectionAt(plan, index);
    requireRounds('rounds', rounds, game, selection, pack);
    const place = index + (numberFrom(secret, `${index}`) % (pack.rows - index));
    const row = moved.get(place) ?? place;
    moved.set(place, moved.get(index) ?? index);
    return solved(game, withPart(game, 'fromPack').fromPack(await packs.row(pack.id, row), selection.level, index));
  });
}
