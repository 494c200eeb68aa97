import { ArenaError, invalid } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import {
  matchSummarySchema,
  newMatchSchema,
  type Command,
  type MatchInfo,
  type MatchSummary,
  type NewMatch,
} from '../../../shared/matches.ts';
import type { Identity } from '../../../shared/players.ts';
import type { Store } from '../../store/store.ts';
import type { Allowance } from '../allowances.ts';
import { Cell } from '../cell.ts';
import type { HouseAgent } from '../house.ts';
import { newId, newJoinCode } from '../ids.ts';
import type { Jobs } from '../jobs.ts';
import type { Settlement } from '../ladder/settlement.ts';
import type { Packs } from '../packs.ts';
import type { Players } from '../players/players.ts';
import { answer, host, join, leave, ready, requireHost, seatOf } from './commands.ts';
import type { Entrant, Fact, Setup } from './match.ts';
import { LOBBY_MS } from './pace.ts';
import type { Room } from './room.ts';
import { Rooms } from './rooms.ts';
import { privateSetup, ratedSetup } from './setups.ts';

const CODE_TTL_MS = 24 * 3600_000;
const LISTED = 'listed';
const LOBBY_SIZE = 30;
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

/** Creates and finds matches, and carries out their players' commands. */
export class Matches {
  readonly rooms: Rooms;

  constructor(private readonly services: Services) {
    const { store, players, jobs, house, report } = services;
    this.rooms = new Rooms(store, players, {
      now: () => store.now(),
      house,
      report,
      settle: (room) => this.settle(room),
    });
    jobs.handle('match', (id) => this.check(id));
  }

  /** By id or join code. */
  async open(name: string, fresh = false): Promise<Room> {
    const byCode = name.length === 6 ? await this.services.store.read(`code:${name.toUpperCase()}`) : undefined;
    return this.rooms.open(byCode?.value ?? name, fresh);
  }

  async create(request: NewMatch, hostId: string | null, id = newId()): Promise<Room> {
    const { packs, store } = this.services;
    const original = request.replay_of ? (await this.open(request.replay_of, true)).match : undefined;
    const setup = await privateSetup(
      packs,
      { match_id: id, code: null, host_id: hostId, created_at: store.now() },
      request,
      original,
    );
    setup.info.code = await this.reserveCode(id);
    return this.store(setup, []);
  }

  /** Leaves a match with this id as it is, so any node can finish creating one. */
  async createRated(id: string, game: GameName, mode: 'quick' | 'run', entrants: Entrant[]): Promise<Room> {
    const naming = { match_id: id, code: null, host_id: null, created_at: this.services.store.now() };
    return (
      (await this.rooms.find(id)) ??
      this.store(await ratedSetup(this.services.packs, naming, game, mode, entrants.length), entrants)
    );
  }

  /** The player's open ranked run of this game, or a new one. Nobody gets another before the last has counted. */
  async rankedRun(player: Identity, game: GameName): Promise<Room> {
    const id = await new Cell<string>(this.services.store, `run:${player.player_id}:${game}`).update(async (last) => {
      const room = last ? await this.rooms.find(last, true) : undefined;
      if (room) await this.rooms.tend(room);
      if (last && room?.match.phase !== 'finished') return { reply: last };
      const next = newId();
      return { value: next, reply: next };
    });
    return this.createRated(id, game, 'run', [{ player }]);
  }

  /** Resolves to the id of the match that the player is now concerned with: this one, or its rematch. */
  async command(room: Room, player: Identity, command: Command, allowance: Allowance): Promise<string> {
    const id = player.player_id;
    if (command.type === 'rematch') return this.rematch(room, player, allowance);
    if (command.type === 'answer')
      await room.claim((match, now) => answer(match, id, command.round, command.action, now));
    else if (command.type === 'ready') await room.claim((match) => ready(match, id, command.round));
    else if (command.type === 'join') await room.change((match) => join(match, player));
    else if (command.type === 'leave') await room.change((match) => leave(match, id));
    else if (command.type === 'add_agent') await this.addAgent(room, id, command.player_id);
    else await room.change((match, now) => host(match, id, command, now));
    return room.id;
  }

  /** Listed matches that haven't finished: private ones first, newest first. */
  async lobby(): Promise<MatchSummary[]> {
    const listed = await this.services.store.top(LISTED, 0, LOBBY_SIZE);
    const rooms = await Promise.all(listed.map(({ member }) => this.rooms.find(member)));
    return rooms.flatMap((room) =>
      room && room.match.phase !== 'finished' ? matchSummarySchema.parse(room.view()) : [],
    );
  }

  /** Lists a match, and has some node look at it from time to time. It comes before the match is stored. */
  async track({ match_id, listed, mode, created_at }: MatchInfo): Promise<void> {
    const { store, jobs } = this.services;
    // The first look comes after any commit's timeout, so the entry isn't dropped while the match is being stored.
    await jobs.schedule('match', match_id, store.now() + CHECK_MS);
    if (listed) await store.rank(LISTED, match_id, created_at * (mode === 'private' ? 2 : 1));
  }

  private async addAgent(room: Room, hostId: string, agentId: string): Promise<void> {
    const { house, players } = this.services;
    requireHost(room.match, hostId);
    if (!house.has(agentId)) throw invalid('player_id', `The house agents are ${[...house.keys()].join(', ')}.`);
    const { identity } = await players.get(agentId);
    await room.change((match) => join(match, identity));
  }

  /** A rematch is private, and so unrated, with a new secret seed. */
  private async rematch(room: Room, player: Identity, allowance: Allowance): Promise<string> {
    await room.sync();
    const { info, request } = room.match.setup;
    const plays = info.host_id !== player.player_id || room.match.seats.has(player.player_id);
    if (plays) seatOf(room.match, player.player_id);
    if (room.match.phase !== 'finished' || room.match.round < 0 || info.mode === 'run') {
      throw new ArenaError('NO_REMATCH', 'Only a match that has been played to its end has a rematch.');
    }
    if (!room.match.rematchId) allowance.spend('matches');
    // The id is agreed on first, so that two players who ask at once meet in one match.
    await room.change((match) => (match.rematchId ? [] : [{ type: 'rematch', match_id: newId() }]));
    const id = room.match.rematchId!;
    const settings = newMatchSchema.parse({
      ...request,
      game: info.game,
      seats: Math.max(2, room.match.seats.size),
      seed: undefined,
      replay_of: undefined,
    });
    const next = (await this.rooms.find(id)) ?? (await this.create(settings, info.host_id ?? player.player_id, id));
    if (plays) await next.change((match) => join(match, player));
    for (const { player: agent } of room.match.seats.values()) {
      if (agent.kind === 'house')
        await next.change((match) =>
          match.phase === 'lobby' && !match.removed.has(agent.player_id) ? join(match, agent) : [],
        );
    }
    return id;
  }

  private async reserveCode(id: string): Promise<string> {
    for (;;) {
      const code = newJoinCode();
      const result = await this.services.store.commit({
        key: `code:${code}`,
        version: 0,
        value: id,
        ttlMs: CODE_TTL_MS,
      });
      if (result !== 'conflict') return code;
    }
  }

  private async store(setup: Setup, entrants: Entrant[]): Promise<Room> {
    const facts: Fact[] = entrants.map(({ player, skill }) => ({ type: 'joined', player, skill }));
    await this.track(setup.info);
    return this.rooms.create(setup.info.match_id, [
      { type: 'created', setup, until: setup.info.created_at + LOBBY_MS },
      ...facts,
    ]);
  }

  private async settle(room: Room): Promise<void> {
    const outcomes = await this.services.settlement.settle(room.match);
    await room.change((match) => (match.outcomes ? [] : [{ type: 'settled', outcomes }]));
    if (room.match.setup.info.listed) await this.services.store.rank(LISTED, room.id, null);
    await this.services.jobs.schedule('match', room.id, null);
  }

  /** The follow-up that closes due rounds and settles results when no node has a player of the match. */
  private async check(id: string): Promise<number | null> {
    const { store } = this.services;
    const room = await this.rooms.find(id, true);
    if (room) await this.rooms.tend(room);
    if (room && !room.match.outcomes)
      return Math.max(store.now() + 250, Math.min(room.match.until, store.now() + CHECK_MS));
    await store.rank(LISTED, id, null);
    return null;
  }
}
