import { GAME_NAMES, type GameName } from '../../shared/games/index.ts';
import { UNLIMITED } from '../arena/allowances.ts';
import type { Arena } from '../arena/arena.ts';
import { newId } from '../arena/ids.ts';
import { boardId } from '../arena/ladder/board-ids.ts';
import { outcomesOf } from '../arena/matches/match.ts';
import { entrantOf } from '../arena/matches/matchmaker.ts';
import type { Room } from '../arena/matches/room.ts';
import type { Player } from '../arena/players/players.ts';
import { games } from '../games/index.ts';
import { houseAgents } from './house-agents.ts';

const WANTED = { score: 3, rating: 10 };
const LONGEST_MATCH_MS = 60_000;

/** The next ranked run or match that the house agents lack, if any. */
async function nextFixture(arena: Arena, game: GameName): Promise<Room | undefined> {
  const agents = houseAgents.filter((agent) => agent.plays(games[game]));
  const found = await Promise.all(agents.map(({ identity }) => arena.players.find(identity.player_id)));
  const players = found.filter((player): player is Player => player?.removed === false);
  const lacking = (board: 'score' | 'rating'): Player | undefined =>
    players.find(({ figures }) => (figures[boardId({ board, game })]?.results ?? 0) < WANTED[board]);
  const runner = lacking('score');
  if (runner) return arena.matches.rankedRun(runner.identity, game, UNLIMITED);
  if (players.length < 2 || !lacking('rating')) return undefined;
  const entrants = players.map((player) => entrantOf(player, game));
  return arena.matches.createRated(newId(), game, 'quick', entrants, UNLIMITED);
}

async function fillBoards(arena: Arena, signal: AbortSignal): Promise<void> {
  for (const game of GAME_NAMES) {
    for (let room; !signal.aborted && (room = await nextFixture(arena, game));) {
      await room.waitFor((match) => outcomesOf(match) !== undefined, LONGEST_MATCH_MS);
    }
  }
}

/** Fills a new arena's boards: the house agents play real ranked runs and matches, one at a time. */
export function warmUp(arena: Arena, signal: AbortSignal): Promise<void> {
  arena.onFreshStore = () => fillBoards(arena, signal).catch(arena.report);
  return fillBoards(arena, signal);
}
