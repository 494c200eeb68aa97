import { LRUCache } from 'lru-cache';
import { ArenaError, invalid } from '../../../shared/errors.ts';
import {
  visiblePart,
  type Accuracy,
  type Credentials,
  type Figure,
  type Identity,
  type Registration,
} from '../../../shared/players.ts';
import type { Store } from '../../store/store.ts';
import { Cell, readJson } from '../cell.ts';
import { FORMAT } from '../format.ts';
import { newId, newSecret, secretFrom, sha256 } from '../ids.ts';
import type { Rated } from '../ladder/rating.ts';
import type { Runs } from '../ladder/score.ts';

/** A player's results are the log of the same key, and each settled match is one of its marks. */
export interface Player {
  format: number;
  identity: Identity;
  /** Null for house agents and removed players, whom nobody can act for. */
  tokenHash: string | null;
  createdAt: number;
  removed: boolean;
  /** The operator chose the name, so the player can't change it. */
  nameLocked?: boolean;
  results: number;
  accuracy: Accuracy;
  /** By game. */
  ratings: Record<string, Rated>;
  runs: Record<string, Runs>;
  /** By board. */
  figures: Record<string, Figure>;
}

export const playerKey = (id: string): string => `player:${id}`;

const REMOVED_NAME = 'Removed player';

export const nameless = ({ player_id, kind }: Identity): Identity => ({
  player_id,
  name: REMOVED_NAME,
  kind,
  model: null,
});

const unknownPlayer = (id: string): ArenaError => new ArenaError('NOT_FOUND', `There is no player "${id}".`);
const wrongToken = (): ArenaError =>
  new ArenaError('UNAUTHORIZED', "That token isn't a player's current one. POST /api/players gives a new player one.");

export class Players {
  private readonly cells = new LRUCache<string, Cell<Player>>({ max: 2000 });

  private readonly reservedNames: Set<string>;

  constructor(
    private readonly store: Store,
    houseNames: string[],
  ) {
    this.reservedNames = new Set([REMOVED_NAME, ...houseNames].map(visiblePart));
  }

  cell(id: string): Cell<Player> {
    let cell = this.cells.get(id);
    if (!cell) this.cells.set(id, (cell = new Cell(this.store, playerKey(id))));
    return cell;
  }

  find(id: string): Promise<Player | undefined> {
    return readJson<Player>(this.store, playerKey(id));
  }

  async get(id: string): Promise<Player> {
    const player = await this.find(id);
    if (!player || player.removed) throw unknownPlayer(id);
    return player;
  }

  async register({ name, kind, model }: Registration): Promise<Credentials> {
    this.requireFreeName(name);
    const credentials = issueToken(newId());
    await this.enrol({ player_id: credentials.player_id, name, kind, model: model ?? null }, sha256(credentials.token));
    return credentials;
  }

  /** The one entry of a model that the operator runs. Its token follows from the operator's, so runs can overlap. */
  async verifiedEntry(name: string, model: string, operatorToken: string): Promise<Credentials> {
    let id = `verified-${sha256(model).slice(0, 12)}`;
    // A deleted entry stays deleted, and the model starts afresh.
    while ((await this.find(id))?.removed) id = `verified-${sha256(id).slice(0, 12)}`;
    const credentials = issueToken(id, secretFrom(operatorToken, id).slice(0, 32));
    await this.enrol({ player_id: id, name, kind: 'agent', model, verified: true }, null);
    await this.change(id, () => ({ tokenHash: sha256(credentials.token), nameLocked: true }));
    return credentials;
  }

  /** Leaves a player who exists as they are. */
  enrol(identity: Identity, tokenHash: string | null): Promise<void> {
    const blank = { removed: false, results: 0, accuracy: {}, ratings: {}, runs: {}, figures: {} };
    const player = { format: FORMAT, identity, tokenHash, createdAt: this.store.now(), ...blank };
    return this.cell(identity.player_id).update((known) => ({ value: known ? undefined : player, reply: undefined }));
  }

  authenticate(token: string | null | undefined): Promise<Player> {
    if (!token) throw new ArenaError('UNAUTHORIZED', "This needs a player's token. POST /api/players gives one.");
    return this.confirm(token.split('.', 1)[0]!.slice(0, 64), sha256(token));
  }

  /** Checks that a token seen earlier hasn't been rotated since. Only hashes are compared, so timing tells nothing. */
  async confirm(id: string, tokenHash: string): Promise<Player> {
    const player = await this.find(id);
    if (player?.tokenHash !== tokenHash) throw wrongToken();
    return player;
  }

  async rotateToken({ identity, tokenHash }: Player, secret?: string): Promise<Credentials> {
    const credentials = issueToken(identity.player_id, secret);
    await this.change(identity.player_id, (player) => {
      if (player.tokenHash !== tokenHash) throw wrongToken();
      return { tokenHash: sha256(credentials.token) };
    });
    return credentials;
  }

  rename(id: string, name: string, by: 'player' | 'operator'): Promise<Player> {
    this.requireFreeName(name);
    return this.change(id, ({ identity, nameLocked, removed }) => {
      if (removed) throw unknownPlayer(id);
      if (nameLocked && by === 'player')
        throw new ArenaError('NAME_LOCKED', 'The operator chose your name, so only the operator can change it.');
      return { identity: { ...identity, name }, nameLocked: by === 'operator' };
    });
  }

  /** The record stays, nameless, so that opponents' replays remain whole. */
  async remove(id: string): Promise<void> {
    await this.cell(id).update((player) => {
      if (!player) throw unknownPlayer(id);
      const identity = { ...nameless(player.identity), verified: player.identity.verified };
      // Replacing no entries has the store wipe the old value from its files.
      return { value: { ...player, identity, tokenHash: null, removed: true }, replaceEntries: [], reply: undefined };
    });
  }

  private requireFreeName(name: string): void {
    if (this.reservedNames.has(visiblePart(name))) throw invalid('name', 'That name is reserved. Choose another.');
  }

  private change(id: string, changes: (player: Player) => Partial<Player>): Promise<Player> {
    return this.cell(id).update((player) => {
      if (!player) throw unknownPlayer(id);
      const value = { ...player, ...changes(player) };
      return { value, reply: value };
    });
  }
}

const issueToken = (id: string, secret = newSecret()): Credentials => ({ player_id: id, token: `${id}.${secret}` });
