import { invalid } from '../../shared/errors.ts';
import type { Identity } from '../../shared/players.ts';
import type { Game } from '../games/game.ts';

/** A player that the server runs. It is given what any player sees, and no more. */
export interface HouseAgent {
  identity: Identity;
  description: string;
  /** Seated in a quick match when nobody else is waiting. Any other is seated only by a host. */
  standsIn: boolean;
  /** Any node may ask about one `turn`. Null leaves the turn to another node, or unanswered. */
  act(game: Game, view: object, turn: string): Promise<object | null>;
}

export function findAgent(house: Map<string, HouseAgent>, playerId: string): HouseAgent {
  const agent = house.get(playerId);
  if (!agent) throw invalid('player_id', `The house agents are ${[...house.keys()].join(', ')}.`);
  return agent;
}
