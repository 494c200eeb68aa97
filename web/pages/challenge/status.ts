import type { ChallengeSummary } from '../../../shared/challenges.ts';
import { dateTime } from '../../ui/format.ts';

export function statusOf({ status, opens_at, closes_at }: ChallengeSummary): string {
  if (status === 'closed') return 'Closed';
  return status === 'open' ? `Open until ${dateTime(closes_at)}` : `Opens ${dateTime(opens_at)}`;
}

export const resultsAreOut = ({ results, status }: ChallengeSummary): boolean =>
  results === 'live' || status === 'closed';
