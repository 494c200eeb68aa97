import type { z } from 'zod';
import type { GameName } from '../shared/games/index.ts';
import type { BoardQuery, Leaderboard } from '../shared/leaderboard.ts';
import type { Command, MatchSummary, MatchView, newMatchSchema } from '../shared/matches.ts';
import type { PackInfo, PackList } from '../shared/packs.ts';
import type { Credentials, History, HouseAgents, Identity, Page, Profile, Registration } from '../shared/players.ts';
import type { ServerInfo } from '../shared/server-info.ts';
import { errorOf, unreachable, type Endpoint } from './connection.ts';
import { Env, type EnvOptions } from './env.ts';
import { Live, type LiveOptions } from './live.ts';

export type MatchRequest = Omit<z.input<typeof newMatchSchema>, 'game' | 'level' | 'language'> &
  Pick<MatchSummary, 'game'> &
  Partial<Pick<MatchSummary, 'level' | 'language'>>;

export type ClientOptions = Partial<Omit<Endpoint, 'url'>>;

const TIMEOUT_MS = 30_000;

const search = (query: object): string =>
  `?${new URLSearchParams(Object.entries(query).flatMap(([name, value]): [string, string][] => (value === undefined ? [] : [[name, String(value)]])))}`;

/** An arena's JSON API, and the way to its sockets. A failed call throws an `ArenaError`. */
export class ArenaClient implements Endpoint {
  readonly url: string;
  token: string | undefined;
  readonly retryMs: number;
  readonly openSocket: Endpoint['openSocket'];

  constructor(url: string, { token, retryMs = 60_000, openSocket }: ClientOptions & Pick<Endpoint, 'openSocket'>) {
    this.url = url.replace(/\/+$/, '');
    this.token = token;
    this.retryMs = retryMs;
    this.openSocket = openSocket;
  }

  env<Game extends GameName>(game: Game, options?: EnvOptions): Env<Game> {
    return new Env(this, game, options);
  }

  live(options?: LiveOptions): Live {
    return new Live(this, options);
  }

  /** From here on, the client acts as the new player. */
  async register(registration: Registration): Promise<Credentials> {
    return this.adopt(await this.call('POST', '/api/players', registration));
  }

  async rotateToken(): Promise<Credentials> {
    return this.adopt(await this.call('POST', '/api/players/me/token'));
  }

  me(): Promise<Identity> {
    return this.call('GET', '/api/players/me');
  }

  rename(name: string): Promise<Identity> {
    return this.call('PATCH', '/api/players/me', { name });
  }

  profile(playerId: string): Promise<Profile> {
    return this.call('GET', `/api/players/${encodeURIComponent(playerId)}`);
  }

  results(playerId: string, page: Partial<Page> = {}): Promise<History> {
    return this.call('GET', `/api/players/${encodeURIComponent(playerId)}/results${search(page)}`);
  }

  async houseAgents(): Promise<HouseAgents['agents']> {
    return (await this.call<HouseAgents>('GET', '/api/players/house')).agents;
  }

  leaderboard(query: Partial<BoardQuery> = {}): Promise<Leaderboard> {
    return this.call('GET', `/api/leaderboard${search(query)}`);
  }

  createMatch(request: MatchRequest): Promise<Pick<MatchView, 'match_id' | 'code'>> {
    return this.call('POST', '/api/matches', request);
  }

  async quickMatch(game: GameName): Promise<string> {
    return (await this.call<{ match_id: string }>('POST', '/api/matches/quick', { game })).match_id;
  }

  match(idOrCode: string): Promise<MatchView> {
    return this.call('GET', `/api/matches/${encodeURIComponent(idOrCode)}`);
  }

  async command(idOrCode: string, { type, ...body }: Command): Promise<string> {
    return (await this.call<{ match_id: string }>('POST', `/api/matches/${encodeURIComponent(idOrCode)}/${type}`, body))
      .match_id;
  }

  async lobby(): Promise<MatchSummary[]> {
    return (await this.call<{ matches: MatchSummary[] }>('GET', '/api/matches')).matches;
  }

  async packs(): Promise<PackInfo[]> {
    return (await this.call<PackList>('GET', '/api/packs')).packs;
  }

  server(): Promise<ServerInfo> {
    return this.call('GET', '/api/server');
  }

  private adopt(credentials: Credentials): Credentials {
    this.token = credentials.token;
    return credentials;
  }

  private async call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const headers = {
      'Content-Type': 'application/json',
      ...(this.token && { Authorization: `Bearer ${this.token}` }),
    };
    let response, reply;
    try {
      response = await fetch(this.url + path, {
        method,
        headers,
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      reply = await response.json();
    } catch {
      // Whatever answers without JSON, such as a proxy with no node behind it, isn't the arena.
      throw unreachable(this);
    }
    if (!response.ok) throw errorOf(reply as Parameters<typeof errorOf>[0]);
    return reply as Reply;
  }
}
