import type { GameName } from '../../shared/games/index.ts';
import type { WeakSpots } from '../../shared/techniques.ts';

type Spot = WeakSpots['techniques'][number];
export type Tally = Spot['attacks'];

/** Few enough that each comes up several times in one drill. */
const DRILLED = 4;

/** The share of recent answers that were wrong. The 1 puts three misses in four above one miss in one. */
export const weakness = ({ recent_wrong, recent_seen }: Tally): number => recent_wrong / (recent_seen + 1);

/** The techniques that a player has lately fallen for or wrongly flagged most, the worst first. */
export function weakest(spots: Spot[]): string[] {
  const badness = ({ attacks, harmless }: Spot): number => weakness(attacks) + weakness(harmless);
  return spots
    .filter((spot) => badness(spot) > 0)
    .sort((a, b) => badness(b) - badness(a))
    .slice(0, DRILLED)
    .map(({ technique }) => technique);
}

export const drillHref = (game: GameName, techniques: string[]): string =>
  `/play/${game}/drill?${new URLSearchParams({ techniques: techniques.join(',') })}`;
