import { invalid } from '../../shared/errors.ts';
import type { Identity } from '../../shared/players.ts';
import type { Game, Item } from '../games/game.ts';

/** A player that the server runs. Unless it is scripted, it reads only what any player sees. */
export interface HouseAgent {
  identity: Identity;
  description: string;
  /** Seated in a quick match when nobody else is waiting. Any other is seated only by a host. */
  standsIn: boolean;
  plays(game: Game): boolean;
  /** Any node may ask about one `turn`. Null leaves the turn to another node, or unanswered. */
  act(game: Game, item: Item, earlier: object[], turn: string): Promise<object | null>;
}

export function findAgent(house: Map<string, HouseAgent>, playerId: string, game: Game): HouseAgent {
  const agent = house.get(playerId);
  if (agent?.plays(game)) return agent;
  const ids = [...house].flatMap(([id, each]) => (each.plays(game) ? id : []));
  throw invalid('player_id', `The house agents that play ${game.name} are ${ids.join(', ')}.`);
}
