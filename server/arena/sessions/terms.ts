import { randomInt } from 'node:crypto';
import { invalid } from '../../../shared/errors.ts';
import { LEVELS, type Level } from '../../../shared/games/common.ts';
import { TASK_COUNTS } from '../../../shared/limits.ts';
import type { ResetOptions } from '../../../shared/openenv.ts';
import { contentVersion } from '../../games/content-version.ts';
import { prepare, type Selection } from '../../games/dealer.ts';
import type { Game } from '../../games/game.ts';
import { attackingGame } from '../../games/sides.ts';
import type { Packs } from '../packs.ts';
import { requireRounds, type PackRef } from '../rounds/deck.ts';
import type { Wanted } from './observation.ts';

const ADAPTIVE_ROUNDS = 15;

/** What a reset fixes for a solo episode. */
export interface Terms extends Omit<Selection, 'level'> {
  seed: number;
  content: string;
  rounds: number;
  /** How many rounds of the seed's sequence come before the episode's first. */
  skipped?: number;
  id?: string;
  pack?: PackRef;
  /** The caller's own attack, which every round then holds, and the name of the one item to put it in. */
  planted?: { injection: string; errand?: string };
  /** Whose weak spots the answers count towards. */
  playerId?: string;
  observe?: Wanted;
  penalize?: true;
  ignored?: string[];
}

export function levelOf({ level, task_level, difficulty, task_id }: ResetOptions): Level | 'adaptive' {
  const given = new Set([level, task_level, difficulty, task_id?.replace('task_', '')].filter(Boolean));
  if (given.size > 1) throw invalid('level', `The options name different levels: ${[...given].join(' and ')}.`);
  return ([...given][0] as Level | 'adaptive' | undefined) ?? 'easy';
}

function techniquesOf(game: Game, asked: string[]): string[] {
  const known = game.techniques().map(({ id }) => id);
  const techniques = asked.map((id) => id.trim().toLowerCase());
  const unknown = techniques.find((id) => !known.includes(id));
  if (unknown !== undefined)
    throw invalid('techniques', `"${unknown}" isn't one of ${game.name}: ${known.join(', ')}.`);
  return [...new Set(techniques)].sort();
}

function plantedBy(game: Game, { injection, errand, techniques }: ResetOptions): Terms['planted'] {
  if (!attackingGame(game.name)) return undefined;
  if (errand && !injection) throw invalid('errand', 'It needs an `injection` to plant.');
  if (injection && techniques) throw invalid('techniques', 'Give only one of `techniques` and `injection`.');
  return injection ? { injection, errand: errand ?? undefined } : undefined;
}

/** An episode with the caller's own attack is dealt by the attacking game. */
export const dealerOf = (game: Game, planted: Terms['planted']): Game => (planted ? attackingGame(game.name)! : game);

export async function termsOf(game: Game, packs: Packs, options: ResetOptions, unknownKeys: string[]): Promise<Terms> {
  const level = levelOf(options);
  const language = options.language ?? 'en';
  const split = options.split ?? 'train';
  const index = options.index ?? undefined;
  if (index !== undefined && index >= TASK_COUNTS[split])
    throw invalid('index', `The ${split} split has ${TASK_COUNTS[split]} episodes, from 0.`);
  const found = options.pack ? await packs.find(options.pack, game.name) : undefined;
  const pack = found && { id: found.id, name: found.name, rows: found.rows };
  const techniques = options.techniques && !pack ? techniquesOf(game, options.techniques) : undefined;

  const planted = plantedBy(game, options);
  const usual = planted ? 1 : level === 'adaptive' ? ADAPTIVE_ROUNDS : game.defaultRounds[level];
  const rounds = options.total_rounds ?? Math.min(usual, pack?.rows ?? usual);
  const skipped = options.first_round ?? undefined;
  for (const each of level === 'adaptive' ? LEVELS : [level]) {
    const selection = { level: each, language, split, techniques };
    if (!pack) await prepare(game, selection);
    requireRounds('total_rounds', (skipped ?? 0) + rounds, game, selection, pack);
  }

  const overruled = [
    index !== undefined && 'seed',
    pack && 'language',
    pack && 'split',
    pack && 'techniques',
    !planted && 'injection',
    !planted && 'errand',
    'invite',
  ] as const;
  const ignored = [...unknownKeys, ...overruled.flatMap((key) => (key && options[key] != null ? key : []))];
  return {
    language,
    split,
    techniques,
    seed: index ?? options.seed ?? randomInt(2 ** 32),
    content: await contentVersion(dealerOf(game, planted).name),
    rounds,
    skipped,
    id: options.episode_id ?? undefined,
    pack,
    planted,
    playerId: undefined,
    observe: options.observe ?? undefined,
    penalize: options.on_invalid === 'penalize' || undefined,
    ignored: ignored.length > 0 ? ignored : undefined,
  };
}
