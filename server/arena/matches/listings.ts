import type { MatchInfo } from '../../../shared/matches.ts';
import { MODES } from '../../../shared/modes.ts';
import type { Store } from '../../store/store.ts';

// The ways to find a match without its id. Each is written before the log that it points at, and may outlive it.

export const LOBBY = 'listed';

/** The matches that a player has hosted or joined, newest first. */
export const matchesOf = (playerId: string): string => `matches-of:${playerId}`;

/** Matches that take further players come first, and then the newest. */
export async function listInLobby(store: Store, { match_id, listed, mode, created_at }: MatchInfo): Promise<void> {
  if (listed) await store.rank(LOBBY, match_id, created_at * (MODES[mode].openSeats ? 2 : 1));
}

export const listForPlayer = (store: Store, playerId: string, { match_id, created_at }: MatchInfo): Promise<void> =>
  store.rank(matchesOf(playerId), match_id, created_at);
