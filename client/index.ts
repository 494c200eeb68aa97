import { WebSocket } from 'ws';
import { ArenaClient, type ClientOptions } from './arena-client.ts';

export { ArenaError } from '../shared/errors.ts';
export type { ChallengeCommand, ChallengeReport, ChallengeView } from '../shared/challenges.ts';
export type { Review } from '../shared/games/common.ts';
export type { GameName } from '../shared/games/index.ts';
export type { Leaderboard } from '../shared/leaderboard.ts';
export type { Command, MatchEvent, MatchView } from '../shared/matches.ts';
export type { ResetOptions, State } from '../shared/openenv.ts';
export type { Technique, WeakSpots } from '../shared/techniques.ts';
export type { ArenaClient, ChallengeRequest, ClientOptions, MatchRequest } from './arena-client.ts';
export type { Action, Env, SlotReply, SlotRequest, Step } from './env.ts';
export type { Live } from './live.ts';

/** A client of the arena at `url`. Nothing is sent until its first call. */
export const connect = (url = 'http://127.0.0.1:8000', options: ClientOptions = {}): ArenaClient =>
  new ArenaClient(url, { openSocket: (address) => new WebSocket(address, { perMessageDeflate: false }), ...options });
