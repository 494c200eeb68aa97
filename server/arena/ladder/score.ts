import { roundPoints } from '../../../shared/points.ts';
import type { Figure } from '../../../shared/players.ts';
import type { Game } from '../../games/game.ts';
import type { Performance } from './rating.ts';
import { addReading, beatsChance, BEYOND_LUCK, NOTHING_READ, type Reading } from './reading.ts';
import { wilson } from './wilson.ts';

const RUNS_COUNTED = 20;
const RUNS_TO_ESTABLISH = 3;

export interface Runs {
  count: number;
  latest: { points: number; rounds: number }[];
  reading: Reading;
}

export const NO_RUNS: Runs = { count: 0, latest: [], reading: NOTHING_READ };

export const addRun = (runs: Runs, { points, reading }: Performance, rounds: number): Runs => ({
  count: runs.count + 1,
  latest: [...runs.latest, { points, rounds }].slice(-RUNS_COUNTED),
  reading: addReading(runs.reading, reading),
});

/** The interval of the mean points of a round, on the game's own range. */
export function scoreOf({ count, latest, reading }: Runs, game: Pick<Game, 'lowestReward' | 'highestPoints'>): Figure {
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
    provisional: count < RUNS_TO_ESTABLISH || !beatsChance(reading, BEYOND_LUCK),
  };
}
