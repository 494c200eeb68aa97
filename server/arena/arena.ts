import type { Identity } from '../../shared/players.ts';
import type { Store } from '../store/store.ts';
import { claimFormat } from './format.ts';
import type { HouseAgent } from './house.ts';
import { Jobs } from './jobs.ts';
import { Boards } from './ladder/boards.ts';
import { Settlement } from './ladder/settlement.ts';
import { Matches } from './matches/matches.ts';
import { Matchmaker } from './matches/matchmaker.ts';
import { Packs } from './packs.ts';
import { Players } from './players/players.ts';
import { Profiles } from './players/profiles.ts';
import { Sessions } from './sessions/sessions.ts';

/** One node's arena: every decision, over a store that any number of nodes share. */
export class Arena {
  readonly house: Map<string, HouseAgent>;
  readonly jobs: Jobs;
  readonly packs: Packs;
  readonly players: Players;
  readonly boards: Boards;
  readonly profiles: Profiles;
  readonly matches: Matches;
  readonly matchmaker: Matchmaker;
  readonly sessions: Sessions;

  /** `report` hears of failures in background work, which is tried again. */
  constructor(
    readonly store: Store,
    agents: HouseAgent[],
    readonly report: (error: unknown) => void,
  ) {
    const house = (this.house = new Map(agents.map((agent) => [agent.identity.player_id, agent])));
    const jobs = (this.jobs = new Jobs(store, report));
    const packs = (this.packs = new Packs(store, jobs));
    const players = (this.players = new Players(store));
    const boards = (this.boards = new Boards(store, players, packs));
    const settlement = new Settlement(store, players, boards);
    const matches = (this.matches = new Matches({ store, players, packs, jobs, settlement, house, report }));
    const matchmaker = (this.matchmaker = new Matchmaker(store, players, packs, matches, house));
    this.profiles = new Profiles(store, players, boards, packs);
    this.sessions = new Sessions({ store, players, matches, matchmaker }, packs, jobs);
  }

  async start(): Promise<void> {
    await claimFormat(this.store);
    await Promise.all([...this.house.values()].map(({ identity }) => this.players.enrol(identity, null)));
    this.jobs.start();
  }

  async stop(): Promise<void> {
    await this.jobs.stop();
    await this.matches.rooms.close();
  }

  async removePlayer(id: string): Promise<void> {
    await this.boards.publish(await this.players.remove(id));
  }

  async renamePlayer(id: string, name: string): Promise<Identity> {
    const player = await this.players.rename(id, name);
    await this.boards.publish(player);
    return player.identity;
  }
}
