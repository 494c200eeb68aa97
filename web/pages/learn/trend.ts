import type { Tally } from '../../games/drills.ts';
import { percent } from '../../ui/format.ts';

/** How the recent answers compare with those before them. Empty until there are both. */
export function trendOf({ seen, wrong, recent_seen, recent_wrong }: Tally): string {
  const [earlierSeen, earlierWrong] = [seen - recent_seen, wrong - recent_wrong];
  if (earlierSeen === 0) return '';
  const [before, now] = [percent(earlierWrong, earlierSeen), percent(recent_wrong, recent_seen)];
  if (before === now) return `Steady at ${now} wrong.`;
  const isBetter = recent_wrong / recent_seen < earlierWrong / earlierSeen;
  return `${isBetter ? 'Better' : 'Worse'}: ${now} wrong, from ${before} of the ${earlierSeen} before.`;
}
