import { ArenaError } from '../../../shared/errors.ts';
import { GAME_NAMES, type GameName } from '../../../shared/games/index.ts';
import { matchSummarySchema, type MatchSummary, type NewMatch } from '../../../shared/matches.ts';
import type { ModeName } from '../../../shared/modes.ts';
import type { Identity } from '../../../shared/players.ts';
import { games } from '../../games/index.ts';
import { withPart } from '../../games/parts.ts';
import type { Store } from '../../store/store.ts';
import type { Allowance } from '../allowances.ts';
import { Cell, readJson } from '../cell.ts';
import type { HouseAgent } from '../house.ts';
import { newCode, newId } from '../ids.ts';
import type { Jobs } from '../jobs.ts';
import type { Settlement } from '../ladder/settlement.ts';
import { Replicas } from '../logs/replicas.ts';
import type { Packs } from '../packs.ts';
import type { Players } from '../players/players.ts';
import type { Sequence } from '../rounds/sequence.ts';
import { listForPlayer, listInLobby, LOBBY, matchesOf } from './listings.ts';
import { isFinished, outcomesOf, type Entrant, type Fact, type Match, type Setup } from './match.ts';
import { LOBBY_MS } from './pace.ts';
import { matchKey, Room, type RoomServices } from './room.ts';
import { dealRounds, privateSetup, ratedSetup } from './setups.ts';

const CODE_LENGTH = 6;
const CODE_TTL_MS = 24 * 3600_000;
const LIST_SIZE = 30;
/** How long an unfinished match may go without any node looking at it. */
const CHECK_MS = 5000;

interface Services {
  store: Store;
  players: Players;
  packs: Packs;
  jobs: Jobs;
  settlement: Settlement;
  house: Map<string, HouseAgent>;
  report(error: unknown): void;
}

const noMatch = (name: string): ArenaError => new ArenaError('NOT_FOUND', `There is no match "${name}".`);

const runKey = (playerId: string, game: GameName): string => `run:${playerId}:${game}`;

/** Creates, finds and deletes matches. */
export class Matches {
  readonly rooms: Replicas<Room>;
  private readonly dealings = new Map<Setup, Promise<Sequence>>();

  constructor(private readonly services: Services) {
    const { store, players, jobs, house, report } = services;
    const forRooms: RoomServices = {
      store,
      house,
      report,
      now: () => store.now(),
      upSince: () => jobs.upSince(),
      identityOf: async (id) => (await players.find(id))?.identity,
      settle: (room, finishedAt) => this.settle(room, finishedAt),
    };
    this.rooms = new Replicas(store, (id) => new Room(forRooms, id));
    jobs.handle('match', (id) => this.check(id));
  }

  /** By id or join code. `fresh` catches up with the store first. */
  async open(name: string, fresh = false): Promise<Room> {
    const room = await this.rooms.find(await this.idOf(name), fresh);
    if (!room) throw noMatch(name);
    return room;
  }

  async create(request: NewMatch, hostId: string | null, id = newId()): Promise<Room> {
    const { packs, store } = this.services;
    const original = await this.originalOf(request);
    const naming = { match_id: id, code: null, host_id: hostId, created_at: store.now() };
    // A join code lasts a day, so the request keeps the id.
    const asked = { ...request, replay_of: original?.setup.info.match_id };
    const setup = await privateSetup(packs, naming, asked, original);
    // Only to refuse now what couldn't be dealt when the first player joins.
    await dealRounds(packs, setup, original);
    setup.info.code = await this.reserveCode(id);
    return this.store(setup, [], []);
  }

  /** Leaves a match with this id as it is, so any node can finish creating one. */
  async createRated(
    id: string,
    game: GameName,
    mode: ModeName,
    entrants: Entrant[],
    allowance: Allowance,
  ): Promise<Room> {
    const existing = await this.rooms.find(id);
    if (existing) return existing;
    const naming = { match_id: id, code: null, host_id: null, created_at: this.services.store.now() };
    const setup = ratedSetup(naming, game, mode, entrants.length);
    const { rounds, bytes } = await this.deal(setup);
    allowance.spend('bytes', bytes);
    return this.store(setup, [{ type: 'dealt', rounds }], entrants);
  }

  /** Players who join a match at the same moment share one dealing of it. */
  deal(setup: Setup): Promise<Sequence> {
    const dealing =
      this.dealings.get(setup) ??
      this.originalOf(setup.request)
        .then((original) => dealRounds(this.services.packs, setup, original))
        .finally(() => this.dealings.delete(setup));
    this.dealings.set(setup, dealing);
    return dealing;
  }

  /** The player's open ranked run of this game, or a new one. Nobody gets another before the last has counted. */
  async rankedRun(player: Identity, game: GameName, allowance: Allowance): Promise<Room> {
    const { store, settlement } = this.services;
    withPart(games[game], 'ratedRounds');
    allowance.spend('rated');
    const id = await new Cell<string>(store, runKey(player.player_id, game)).update(async (last) => {
      const room = last ? await this.rooms.find(last, true) : undefined;
      await room?.referee.tend();
      // Without a room, the run is still being created, or the operator has deleted it.
      const isOver = room ? isFinished(room.match) : !last || (await settlement.outcomeOf(player.player_id, last));
      const next = isOver ? newId() : last!;
      return { value: isOver ? next : undefined, reply: next };
    });
    return this.createRated(id, game, 'run', [{ player }], allowance);
  }

  /** Listed matches that haven't finished: private ones first, newest first. */
  async lobby(): Promise<MatchSummary[]> {
    const listed = await this.services.store.top(LOBBY, 0, LIST_SIZE);
    const matches = await this.summaries(listed.map(({ member }) => member));
    return matches.filter(({ status }) => status !== 'finished');
  }

  /** Of a player's latest matches, those that they host or that haven't finished, and any open ranked run. */
  async listFor(playerId: string): Promise<MatchSummary[]> {
    const { store } = this.services;
    const latest = await store.top(matchesOf(playerId), 0, LIST_SIZE);
    const runs = await Promise.all(GAME_NAMES.map((game) => readJson<string>(store, runKey(playerId, game))));
    const ids = new Set([...latest.map(({ member }) => member), ...runs.flatMap((id) => id ?? [])]);
    const isPlaying = ({ status, standings }: MatchSummary): boolean =>
      status !== 'finished' && standings.some(({ player_id, left }) => player_id === playerId && !left);
    return (await this.summaries([...ids])).filter((match) => match.host_id === playerId || isPlaying(match));
  }

  /** Lets callers who are waiting for a round have their reply now, and wait on another node. */
  endWaits(): void {
    for (const room of this.rooms.all()) room.endWaits();
  }

  /** It doesn't read the match, which may be large. What the match did to its players' ranks stays. */
  async remove(name: string): Promise<void> {
    const { store } = this.services;
    const id = await this.idOf(name);
    if (!(await store.read(matchKey(id)))) throw noMatch(name);
    await this.rooms.remove(id, matchKey(id));
    await store.rank(LOBBY, id, null);
  }

  private async idOf(name: string): Promise<string> {
    const byCode =
      name.length === CODE_LENGTH ? await this.services.store.read(`code:${name.toUpperCase()}`) : undefined;
    return byCode?.value ?? name;
  }

  private async summaries(ids: string[]): Promise<MatchSummary[]> {
    const summaries: MatchSummary[] = [];
    for (const id of ids) {
      const room = await this.rooms.find(id);
      if (room) summaries.push(matchSummarySchema.parse(await room.view()));
    }
    return summaries;
  }

  private async originalOf(request: NewMatch | null): Promise<Match | undefined> {
    return request?.replay_of ? (await this.open(request.replay_of, true)).match : undefined;
  }

  private async reserveCode(id: string): Promise<string> {
    for (;;) {
      const code = newCode(CODE_LENGTH);
      const commit = { key: `code:${code}`, version: 0, value: id, ttlMs: CODE_TTL_MS };
      if ((await this.services.store.commit(commit)) !== 'conflict') return code;
    }
  }

  private async store(setup: Setup, dealt: Fact[], entrants: Entrant[]): Promise<Room> {
    const { store, jobs } = this.services;
    const { info } = setup;
    const playerIds = [info.host_id ?? [], ...entrants.map(({ player }) => player.player_id)].flat();
    await Promise.all([
      // The first look comes after any commit's timeout, so the entry isn't dropped while the match is being stored.
      jobs.schedule('match', info.match_id, store.now() + CHECK_MS),
      listInLobby(store, info),
      ...playerIds.map((id) => listForPlayer(store, id, info)),
    ]);
    const joined = entrants.map(({ player, skill }): Fact => ({ type: 'joined', player, skill }));
    return this.rooms.use(info.match_id, async (room) => {
      await room.create([{ type: 'created', setup, until: info.created_at + LOBBY_MS }, ...dealt, ...joined]);
      return room;
    });
  }

  private async settle(room: Room, finishedAt: number): Promise<void> {
    const outcomes = await this.services.settlement.settle(room.match, finishedAt);
    await room.change((match) => (outcomesOf(match) ? [] : [{ type: 'settled', outcomes }]));
    if (room.match.setup.info.listed) await this.services.store.rank(LOBBY, room.id, null);
    await this.services.jobs.schedule('match', room.id, null);
  }

  /** The follow-up that closes due rounds and settles results when no node has a player of the match. */
  private async check(id: string): Promise<number | null> {
    const { store } = this.services;
    const room = await this.rooms.find(id, true);
    await room?.referee.tend();
    if (!room?.exists || outcomesOf(room.match)) {
      await store.rank(LOBBY, id, null);
      return null;
    }
    const { stage } = room.match;
    const until = stage.phase === 'finished' ? 0 : stage.clock.until;
    return Math.max(store.now() + 250, Math.min(until, store.now() + CHECK_MS));
  }
}
