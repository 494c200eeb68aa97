import type { z } from 'zod';
import type {
  ChallengeCommand,
  ChallengeReport,
  ChallengeSummary,
  ChallengeView,
  NewChallenge,
  ReportQuery,
  SittingReview,
} from '../shared/challenges.ts';
import type { GameName } from '../shared/games/index.ts';
import type { BoardQuery, Leaderboard } from '../shared/leaderboard.ts';
import type { Command, MatchSummary, MatchView, newMatchSchema } from '../shared/matches.ts';
import type { PackInfo, PackList } from '../shared/packs.ts';
import type { Credentials, History, HouseAgents, Identity, Page, Profile, Registration } from '../shared/players.ts';
import type { ServerInfo } from '../shared/server-info.ts';
import type { Techniques, WeakSpots } from '../shared/techniques.ts';
import { errorOf, unreachable, type Endpoint } from './connection.ts';
import { Env, type EnvOptions } from './env.ts';
import { Live, type LiveOptions } from './live.ts';

export type MatchRequest = Omit<z.input<typeof newMatchSchema>, 'game' | 'level' | 'language'> &
  Pick<MatchSummary, 'game'> &
  Partial<Pick<MatchSummary, 'level' | 'language'>>;

export type ChallengeRequest = Pick<NewChallenge, 'game' | 'name' | 'closes_at'> & Partial<NewChallenge>;

export type ClientOptions = Partial<Omit<Endpoint, 'url'>>;

const TIMEOUT_MS = 30_000;

const search = (query: object): string =>
  `?${new URLSearchParams(Object.entries(query).flatMap(([name, value]): [string, string][] => (value === undefined ? [] : [[name, String(value)]])))}`;

const challengePath = (idOrCode: string): string => `/api/challenges/${encodeURIComponent(idOrCode)}`;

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

  /** With a `secret`, the new token is `PLAYER_ID.SECRET`. Save that first, and a lost reply locks nobody out. */
  async rotateToken(secret?: string): Promise<Credentials> {
    return this.adopt(await this.call('POST', '/api/players/me/token', { secret }));
  }

  me(): Promise<Identity> {
    return this.call('GET', '/api/players/me');
  }

  rename(name: string): Promise<Identity> {
    return this.call('PATCH', '/api/players/me', { name });
  }

  /** Erases the player's name, model and written answers everywhere. Other players' results stand. */
  async deleteMe(): Promise<void> {
    await this.call('DELETE', '/api/players/me');
    this.token = undefined;
  }

  /** The matches and ranked runs that the player has a seat in or hosts, and that haven't finished. */
  async openMatches(): Promise<MatchSummary[]> {
    return (await this.call<{ matches: MatchSummary[] }>('GET', '/api/players/me/matches')).matches;
  }

  /** The player's results by technique, which nobody else can see. */
  async weakSpots(): Promise<WeakSpots['techniques']> {
    return (await this.call<WeakSpots>('GET', '/api/players/me/techniques')).techniques;
  }

  async techniques(): Promise<Techniques['techniques']> {
    return (await this.call<Techniques>('GET', '/api/techniques')).techniques;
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

  /** Resolves to the match's id. Aborting `signal` leaves the queue, and rejects with the signal's reason. */
  async quickMatch(game: GameName, signal?: AbortSignal): Promise<string> {
    return (await this.call<{ match_id: string }>('POST', '/api/matches/quick', { game }, signal)).match_id;
  }

  /** A `quickMatch` that is still waiting then fails with `QUEUE_LEFT`. If it is too late, this gives the match's id. */
  async leaveQueue(game: GameName): Promise<string | null> {
    return (await this.call<{ match_id: string | null }>('DELETE', '/api/matches/quick', { game })).match_id;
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

  createChallenge(request: ChallengeRequest): Promise<Pick<ChallengeSummary, 'challenge_id' | 'code'>> {
    return this.call('POST', '/api/challenges', request);
  }

  challenge(idOrCode: string, page: Partial<Page> = {}): Promise<ChallengeView> {
    return this.call('GET', challengePath(idOrCode) + search(page));
  }

  async listedChallenges(): Promise<ChallengeSummary[]> {
    return (await this.call<{ challenges: ChallengeSummary[] }>('GET', '/api/challenges')).challenges;
  }

  /** Those that the player hosts or has sat. */
  async myChallenges(): Promise<ChallengeSummary[]> {
    return (await this.call<{ challenges: ChallengeSummary[] }>('GET', '/api/players/me/challenges')).challenges;
  }

  async challengeReview(idOrCode: string): Promise<SittingReview['rounds']> {
    return (await this.call<SittingReview>('GET', `${challengePath(idOrCode)}/review`)).rounds;
  }

  challengeReport(idOrCode: string, query: Partial<ReportQuery> = {}): Promise<ChallengeReport> {
    return this.call('GET', `${challengePath(idOrCode)}/report${search(query)}`);
  }

  challengeCsv(idOrCode: string): Promise<Blob> {
    return this.call('GET', `${challengePath(idOrCode)}/report.csv`);
  }

  commandChallenge(idOrCode: string, { type, ...body }: ChallengeCommand): Promise<ChallengeSummary> {
    return this.call('POST', `${challengePath(idOrCode)}/${type}`, body);
  }

  async deleteChallenge(idOrCode: string): Promise<void> {
    await this.call('DELETE', challengePath(idOrCode));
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

  private async call<Reply>(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Reply> {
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
        signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
      });
      const isCsv = response.headers.get('Content-Type')?.startsWith('text/csv');
      reply = await (isCsv ? response.blob() : response.json());
    } catch {
      signal?.throwIfAborted();
      // Whatever answers without JSON, such as a proxy with no node behind it, isn't the arena.
      throw unreachable(this);
    }
    if (!response.ok) throw errorOf(reply as Parameters<typeof errorOf>[0]);
    return reply as Reply;
  }
}
