import type { ResetOptions, State, StepResult } from '../../../shared/openenv.ts';
import type { Player } from '../players/players.ts';
import type { Turn } from '../rounds/turn.ts';
import type { Wanted } from './observation.ts';

/** What ties a session to its player's place in a match or a challenge. */
export interface Link {
  venue: 'match' | 'defence' | 'challenge';
  /** Of the match or the challenge. */
  id: string;
  playerId: string;
  tokenHash: string;
  /** The turn that this session was last shown, and so the only one that it may answer. Before the first, round -1. */
  shown: Turn;
  episodeId?: string;
  observe?: Wanted;
  penalize?: true;
}

export interface Shown {
  result: StepResult;
  /** The turn that the result asks for, if any. */
  pending: Turn | undefined;
}

/** What a reply is about. */
export interface Occasion {
  /** The round whose reward and review it carries. Without it, the last that has closed. */
  answered?: number;
  /** Whether the step's action is the one that stands. Null if there was none. */
  counted: boolean | null;
  /** The longest wait for something to show. */
  timeoutMs: number;
}

/** A match or a challenge, as a session plays it. */
export interface Venue {
  /** Gives the player a place, unless they have one, and resolves to the id of the match or challenge. */
  enter(player: Player, options: ResetOptions): Promise<string>;
  /** Resolves to whether the action is the one that stands for this turn. */
  act(link: Link, turn: Turn, action: unknown): Promise<boolean>;
  show(link: Link, occasion: Occasion): Promise<Shown>;
  state(link: Link): Promise<State>;
  /** The place stays the player's, but they no longer count as connected. */
  disconnect?(): void;
}
