import type { Tally } from '../../games/drills.ts';
import { percent } from '../../ui/format.ts';

const FEWEST_TO_COMPARE = 5;

/** How the recent answers compare with those before them. Empty until enough came before to say. */
export function trendOf({ seen, wrong, recent_seen, recent_wrong }: Tally): string {
  const [earlierSeen, earlierWrong] = [seen - recent_seen, wrong - recent_wrong];
  if (earlierSeen < FEWEST_TO_COMPARE) return '';
  const [before, now] = [percent(earlierWrong, earlierSeen), percent(recent_wrong, recent_seen)];
  if (before === now) return `Steady at ${now} wrong.`;
  const isBetter = recent_wrong / recent_seen < earlierWrong / earlierSeen;
  return `${isBetter ? 'Better' : 'Worse'}: ${now} wrong, from ${before} of the ${earlierSeen} before.`;
}
