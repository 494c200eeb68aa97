import type { Identity } from '../../shared/players.ts';
import type { Store } from '../store/store.ts';
import { Challenges } from './challenges/challenges.ts';
import { FORMAT_KEY } from './format.ts';
import { upgrade } from './formats/upgrade.ts';
import type { HouseAgent } from './house.ts';
import { Jobs } from './jobs.ts';
import { Boards } from './ladder/boards.ts';
import { Settlement } from './ladder/settlement.ts';
import { MatchCommands } from './matches/commands.ts';
import { Matches } from './matches/matches.ts';
import { Matchmaker } from './matches/matchmaker.ts';
import { Packs } from './packs.ts';
import { Forgetting } from './players/forgetting.ts';
import { Players } from './players/players.ts';
import { Profiles } from './players/profiles.ts';
import { WeakSpotRecords } from './players/weak-spots.ts';
import { Sessions } from './sessions/sessions.ts';

const STORE_CHECK_MS = 2000;

/** One node's arena: every decision, over a store that any number of nodes share. */
export class Arena {
  readonly house: Map<string, HouseAgent>;
  readonly jobs: Jobs;
  readonly packs: Packs;
  readonly players: Players;
  readonly weakSpots: WeakSpotRecords;
  readonly boards: Boards;
  readonly profiles: Profiles;
  readonly matches: Matches;
  readonly matchCommands: MatchCommands;
  readonly matchmaker: Matchmaker;
  readonly challenges: Challenges;
  readonly forgetting: Forgetting;
  readonly sessions: Sessions;
  /** Called when the store has come back empty, and the arena has been set up in it again. */
  onFreshStore: (() => void) | undefined;
  private storeCheck: NodeJS.Timeout | undefined;
  private settingUp: Promise<void> | undefined;
  private isSetUp = false;

  /** `report` hears of failures in background work, which is tried again. */
  constructor(
    readonly store: Store,
    agents: HouseAgent[],
    readonly report: (error: unknown) => void,
  ) {
    const houseNames = agents.map(({ identity }) => identity.name);
    this.house = new Map(agents.map((agent) => [agent.identity.player_id, agent]));
    this.jobs = new Jobs(store, report);
    this.packs = new Packs(store, this.jobs);
    this.players = new Players(store, houseNames);
    this.weakSpots = new WeakSpotRecords(store);
    this.boards = new Boards(store, this.players);
    this.profiles = new Profiles(store, this.players, this.boards);
    const settlement = new Settlement(store, this.players, this.boards, this.weakSpots);
    this.matches = new Matches({ ...this, settlement });
    this.matchCommands = new MatchCommands(store, this.players, this.matches, this.house);
    this.matchmaker = new Matchmaker(store, this.players, this.matches, this.house, report);
    this.challenges = new Challenges(this);
    this.forgetting = new Forgetting(this);
    this.sessions = new Sessions(this, this.packs, this.jobs);
  }

  /** `onUpgrade` hears of an earlier format, before the store is converted from it. */
  async start(onUpgrade?: (from: number) => void): Promise<void> {
    await this.setUp(onUpgrade);
    this.jobs.start();
    this.storeCheck = setInterval(() => this.setUpIfEmptied().catch(this.report), STORE_CHECK_MS).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.storeCheck);
    await this.jobs.stop();
    await Promise.all([this.matches.rooms.close(), this.challenges.logs.close()]);
  }

  /** Resolves if the store takes writes, and holds this arena. */
  async check(): Promise<void> {
    await this.store.check();
    await this.setUpIfEmptied();
  }

  async renamePlayer(id: string, name: string, by: 'player' | 'operator'): Promise<Identity> {
    const { identity } = await this.players.rename(id, name, by);
    await this.boards.publish(id);
    return identity;
  }

  private async setUp(onUpgrade?: (from: number) => void): Promise<void> {
    this.isSetUp = false;
    await upgrade(this, onUpgrade);
    await Promise.all([...this.house.values()].map(({ identity }) => this.players.enrol(identity, null)));
    this.isSetUp = true;
  }

  /** A Redis that keeps nothing on disk comes back empty from a restart. */
  private async setUpIfEmptied(): Promise<void> {
    if (this.isSetUp && (await this.store.read(FORMAT_KEY))) return;
    this.settingUp ??= this.setUp()
      .then(() => this.onFreshStore?.())
      .finally(() => (this.settingUp = undefined));
    await this.settingUp;
  }
}
