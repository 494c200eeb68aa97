import { roundPoints } from '../../../shared/points.ts';
import type { Figure } from '../../../shared/players.ts';
import type { Game } from '../../games/game.ts';

const RUNS_COUNTED = 20;
const RUNS_TO_ESTABLISH = 3;
const Z_95 = 1.96;

export interface Runs {
  count: number;
  latest: { points: number; rounds: number }[];
}

export const NO_RUNS: Runs = { count: 0, latest: [] };

export const addRun = ({ count, latest }: Runs, points: number, rounds: number): Runs => ({
  count: count + 1,
  latest: [...latest, { points, rounds }].slice(-RUNS_COUNTED),
});

/**
 * Wilson's 95% interval for the mean of values between 0 and 1. It assumes the widest spread that such a mean
 * allows, so a few lucky results that happen to agree can't narrow it.
 */
export function wilson(mean: number, count: number): [low: number, high: number] {
  const pull = Z_95 ** 2 / count;
  const centre = (mean + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * mean * (1 - mean) + pull ** 2 / 4) / (1 + pull);
  return [centre - margin, centre + margin];
}

/** The interval of the mean points of a round, on the game's own range. */
export function scoreOf({ count, latest }: Runs, game: Pick<Game, 'lowestReward' | 'highestPoints'>): Figure {
  const rounds = latest.reduce((sum, run) => sum + run.rounds, 0);
  const mean = latest.reduce((sum, run) => sum + run.points, 0) / rounds;
  const range = game.highestPoints - game.lowestReward;
  const [low, high] = wilson(Math.min(1, Math.max(0, (mean - game.lowestReward) / range)), rounds);
  const scaled = (bound: number): number => roundPoints(game.lowestReward + range * bound);
  return {
    value: scaled(low),
    mean: roundPoints(mean),
    high: scaled(high),
    results: count,
    provisional: count < RUNS_TO_ESTABLISH,
  };
}
