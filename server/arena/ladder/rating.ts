import { ordinal, rate, rating } from 'openskill';
import type { Figure } from '../../../shared/players.ts';
import { addReading, beatsChance, BEYOND_LUCK, edgeOverChance, NOTHING_READ, type Reading } from './reading.ts';

const MATCHES_TO_ESTABLISH = 10;
const OPPONENTS_TO_ESTABLISH = 3;
const MOST_SOURCES = 300;
/** A lead of more points than this says more about skill, so it moves both ratings further. */
const CLOSE_MARGIN = 2;
/** How sure it must be that an opponent reads, in standard errors, for a win over them to count. */
const PROBABLY = 1.3;
const START = 1000;
/** The Rating that a perfect reader's answers bear out, above the start. */
const READING_RANGE = 2000;
/** A player whose edge over chance is surely below this can't stay at the start. */
const LEAST_EDGE = 0.3;

/** The house agents count as one opponent, and so, for the cap on gains, do all provisional players. */
export const HOUSE = '*house';
const PROVISIONAL = '*provisional';

/** The most net gain that one source can give, in OpenSkill's units. A first win brings about 3.4. */
const CAPS: Record<string, { gain: number; from: string }> = {
  [HOUSE]: { gain: 12, from: 'the house agents' },
  [PROVISIONAL]: { gain: 12, from: 'provisional players' },
};
const OPPONENT_CAP = { gain: 8, from: 'this opponent' };

/** What OpenSkill and the player's own answers say of them. */
interface Skill {
  mu: number;
  sigma: number;
  reading: Reading;
}

/** Where a player stands before a match. */
export interface Strength extends Skill {
  provisional: boolean;
}

export interface Rated extends Skill {
  /** All that were rated. */
  matches: number;
  /** Those in which the player did better than chance. */
  matchesRead: number;
  /** The first few distinct ones in those matches. */
  opponents: string[];
  /** Net gain so far, by source. */
  gains: Record<string, number>;
}

/** How a player did in one match or run. */
export interface Performance {
  points: number;
  reading: Reading;
}

interface Opponent extends Strength {
  id: string;
  performance: Performance;
}

export const UNRATED: Rated = {
  ...rating(),
  reading: NOTHING_READ,
  matches: 0,
  matchesRead: 0,
  opponents: [],
  gains: {},
};

const isProvisional = ({ matchesRead, opponents, reading }: Rated): boolean =>
  matchesRead < MATCHES_TO_ESTABLISH || opponents.length < OPPONENTS_TO_ESTABLISH || !beatsChance(reading, BEYOND_LUCK);

export function strengthOf(rated: Rated): Strength {
  const { mu, sigma, reading } = rated;
  return { mu, sigma, reading, provisional: isProvisional(rated) };
}

/** The highest Rating that a player's own answers bear out, whoever lost to them. */
function ceilingOf(reading: Reading): number {
  const [low] = edgeOverChance(reading, BEYOND_LUCK);
  if (low > 0) return START + READING_RANGE * low;
  const [, high] = edgeOverChance(reading, PROBABLY);
  return START - (READING_RANGE / 2) * Math.max(0, Math.min(LEAST_EDGE, LEAST_EDGE - high));
}

const shown = (skill: number): number => Math.round(START + 20 * skill);

export const ratingOf = (rated: Rated): Figure => ({
  value: Math.min(shown(ordinal(rated)), Math.round(ceilingOf(rated.reading))),
  mean: shown(rated.mu),
  high: shown(rated.mu + 3 * rated.sigma),
  results: rated.matches,
  provisional: isProvisional(rated),
});

/** Guessing, leaving and losing on purpose all fail this. */
const readInEarnest = ({ reading, performance }: Opponent): boolean =>
  beatsChance(performance.reading, 0) && beatsChance(addReading(reading, performance.reading), PROBABLY);

/** Who can give no further gain, if this opponent can't. */
function exhausted(before: Rated, opponent: Opponent, sources: string[]): string | undefined {
  if (!readInEarnest(opponent)) return 'players who do no better than chance';
  const spent = sources.find((source) => (before.gains[source] ?? 0) >= (CAPS[source] ?? OPPONENT_CAP).gain);
  return spent && (CAPS[spent] ?? OPPONENT_CAP).from;
}

/**
 * Averages the player's one-on-one updates against each opponent, which treats ties alike where OpenSkill's
 * many-player model doesn't. A pairing is left out if it would bring a gain that the opponent can't give.
 */
export function rateMatch(
  before: Rated,
  { points, reading }: Performance,
  opponents: Opponent[],
): { rated: Rated; counted: boolean; reason: string | null } {
  const rated = { ...before, reading: addReading(before.reading, reading), gains: { ...before.gains } };
  const capped = new Set<string>();
  let counted = false;
  for (const opponent of opponents) {
    const [[after]] = rate([[before], [opponent]], {
      score: [points, opponent.performance.points],
      margin: CLOSE_MARGIN,
    });
    const gain = ordinal(after) - ordinal(before);
    const sources = opponent.provisional && opponent.id !== HOUSE ? [opponent.id, PROVISIONAL] : [opponent.id];
    const barred = gain > 0 && exhausted(before, opponent, sources);
    if (barred) {
      capped.add(barred);
      continue;
    }
    counted = true;
    rated.mu += (after.mu - before.mu) / opponents.length;
    rated.sigma += (after.sigma - before.sigma) / opponents.length;
    for (const source of sources) rated.gains[source] = (rated.gains[source] ?? 0) + gain / opponents.length;
  }
  rated.matches++;
  if (beatsChance(reading, 0)) {
    rated.matchesRead++;
    const met = new Set([...before.opponents, ...opponents.map(({ id }) => id)]);
    rated.opponents = [...met].slice(0, OPPONENTS_TO_ESTABLISH);
  }
  // The sources that gave least are the ones that it is safe to forget.
  rated.gains = Object.fromEntries(
    Object.entries(rated.gains)
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_SOURCES),
  );
  const reason = capped.size > 0 ? `No further gain is possible from ${[...capped].join(' or ')}.` : null;
  return { rated, counted, reason };
}
