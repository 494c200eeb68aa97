import type { GameName } from '../../../../shared/games/index.ts';
import type { Store } from '../../../store/store.ts';
import { Cell } from '../../cell.ts';
import type { Reading } from '../../ladder/reading.ts';
import type { Player } from '../../players/players.ts';
import type { Link } from '../../sessions/venue.ts';

const TEXTS_REMEMBERED = 400;
const SESSION_TTL_MS = 3600_000;

/** Format 1 kept how often a player was right in a game, but not on which side. */
function readingIn({ accuracy }: Player, ladder: string): Reading {
  const tallies = Object.values(accuracy[ladder as GameName]?.language ?? {});
  const total = tallies.reduce((sum, tally) => sum + tally.total, 0);
  const correct = tallies.reduce((sum, tally) => sum + tally.correct, 0);
  const seen = Math.min(total, TEXTS_REMEMBERED) / 2;
  const right = total && Math.round((seen * correct) / total);
  return { unsafe: seen, caught: right, safe: seen, passed: right };
}

const mapValues = <Value>(record: Record<string, Value>, change: (value: Value, key: string) => Value) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** Figures stay as they are. Those of a sealed pack's ladder, such as `score:emails/vault`, are its archive. */
export function upgradePlayer(store: Store, key: string): Promise<void> {
  return new Cell<Player>(store, key).update((player) => {
    if (player?.format !== 1) return { reply: undefined };
    const ratings = mapValues(player.ratings, (rated, ladder) => ({
      ...rated,
      matchesRead: rated.matches,
      reading: readingIn(player, ladder),
    }));
    const runs = mapValues(player.runs, (each, ladder) => ({ ...each, reading: readingIn(player, ladder) }));
    return { value: { ...player, format: 2, ratings, runs }, reply: undefined };
  });
}

interface OldSession {
  game: string;
  seating?: { matchId: string; playerId: string; tokenHash: string; shown: number; id?: string; penalize?: true };
  link?: Link;
}

/** A session in a match plays on. A solo episode ends with any change of content, and says so. */
export function upgradeSession(store: Store, key: string): Promise<void> {
  return new Cell<OldSession>(store, key).update((session) => {
    if (!session?.seating) return { reply: undefined };
    const { matchId, playerId, tokenHash, shown, id, penalize } = session.seating;
    const link: Link = {
      venue: 'match',
      id: matchId,
      playerId,
      tokenHash,
      shown: { round: shown, index: 0 },
      episodeId: id,
      penalize,
    };
    return { value: { game: session.game, link }, ttlMs: SESSION_TTL_MS, reply: undefined };
  });
}
