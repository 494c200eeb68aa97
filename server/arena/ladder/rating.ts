import { ordinal, rate, rating } from 'openskill';
import type { Figure } from '../../../shared/players.ts';

const MATCHES_TO_ESTABLISH = 10;
const OPPONENTS_TO_ESTABLISH = 3;
const MOST_SOURCES = 300;
/** A lead of more points than this says more about skill, so it moves both ratings further. */
const CLOSE_MARGIN = 2;

/** The house agents count as one opponent, and so, for the cap on gains, do all provisional players. */
export const HOUSE = '*house';
const PROVISIONAL = '*provisional';

/** The most net gain that one source can give, in OpenSkill's units. A first win brings about 3.4. */
const CAPS: Record<string, { gain: number; from: string }> = {
  [HOUSE]: { gain: 12, from: 'the house agents' },
  [PROVISIONAL]: { gain: 12, from: 'provisional players' },
};
const OPPONENT_CAP = { gain: 8, from: 'this opponent' };

export interface Skill {
  mu: number;
  sigma: number;
}

export interface Rated extends Skill {
  matches: number;
  /** The first few distinct ones. */
  opponents: string[];
  /** Net gain so far, by source. */
  gains: Record<string, number>;
}

/** An opponent as they stood before the match. */
export interface Opponent extends Skill {
  id: string;
  provisional: boolean;
  points: number;
}

export const UNRATED: Rated = { ...rating(), matches: 0, opponents: [], gains: {} };

export const isProvisional = ({ matches, opponents }: Rated): boolean =>
  matches < MATCHES_TO_ESTABLISH || opponents.length < OPPONENTS_TO_ESTABLISH;

/** A new player shows 1000. */
const shown = (skill: number): number => Math.round(1000 + 20 * skill);

export const ratingOf = (rated: Rated): Figure => ({
  value: shown(ordinal(rated)),
  mean: shown(rated.mu),
  high: shown(rated.mu + 3 * rated.sigma),
  results: rated.matches,
  provisional: isProvisional(rated),
});

/**
 * Averages the player's one-on-one updates against each opponent, which treats ties alike where OpenSkill's
 * many-player model doesn't. A pairing that would add to a source's gain beyond its cap is left out.
 */
export function rateMatch(
  before: Rated,
  points: number,
  opponents: Opponent[],
): { rated: Rated; counted: boolean; reason: string | null } {
  const rated = { ...before, gains: { ...before.gains } };
  const capped = new Set<string>();
  let counted = false;
  for (const opponent of opponents) {
    const [[after]] = rate([[before], [opponent]], { score: [points, opponent.points], margin: CLOSE_MARGIN });
    const gain = ordinal(after) - ordinal(before);
    const sources = opponent.provisional && opponent.id !== HOUSE ? [opponent.id, PROVISIONAL] : [opponent.id];
    const spent = sources.find((source) => (before.gains[source] ?? 0) >= (CAPS[source] ?? OPPONENT_CAP).gain);
    if (gain > 0 && spent) {
      capped.add((CAPS[spent] ?? OPPONENT_CAP).from);
      continue;
    }
    counted = true;
    rated.mu += (after.mu - before.mu) / opponents.length;
    rated.sigma += (after.sigma - before.sigma) / opponents.length;
    for (const source of sources) rated.gains[source] = (rated.gains[source] ?? 0) + gain / opponents.length;
  }
  rated.matches++;
  rated.opponents = [...new Set([...before.opponents, ...opponents.map(({ id }) => id)])].slice(
    0,
    OPPONENTS_TO_ESTABLISH,
  );
  // The sources that gave least are the ones that it is safe to forget.
  rated.gains = Object.fromEntries(
    Object.entries(rated.gains)
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_SOURCES),
  );
  const reason = capped.size > 0 ? `No further gain is possible from ${[...capped].join(' or ')}.` : null;
  return { rated, counted, reason };
}
