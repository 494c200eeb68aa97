import { LRUCache } from 'lru-cache';
import { ArenaError } from '../../../shared/errors.ts';
import type { Accuracy, Credentials, Figure, Identity, Registration } from '../../../shared/players.ts';
import type { Store } from '../../store/store.ts';
import { Cell, readJson } from '../cell.ts';
import { FORMAT } from '../format.ts';
import { newId, newSecret, sha256 } from '../ids.ts';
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
  results: number;
  accuracy: Accuracy;
  /** By ladder. */
  ratings: Record<string, Rated>;
  runs: Record<string, Runs>;
  /** By board. */
  figures: Record<string, Figure>;
}

export const playerKey = (id: string): string => `player:${id}`;

const unknownPlayer = (id: string): ArenaError => new ArenaError('NOT_FOUND', `There is no player "${id}".`);
const wrongToken = (): ArenaError =>
  new ArenaError('UNAUTHORIZED', "That token isn't a player's current one. POST /api/players gives a new player one.");

export class Players {
  private readonly cells = new LRUCache<string, Cell<Player>>({ max: 2000 });

  constructor(private readonly store: Store) {}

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
    const credentials = issueToken(newId());
    await this.enrol({ player_id: credentials.player_id, name, kind, model: model ?? null }, sha256(credentials.token));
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

  async rotateToken({ identity, tokenHash }: Player): Promise<Credentials> {
    const credentials = issueToken(identity.player_id);
    await this.change(identity.player_id, (player) => {
      if (player.tokenHash !== tokenHash) throw wrongToken();
      return { tokenHash: sha256(credentials.token) };
    });
    return credentials;
  }

  rename(id: string, name: string): Promise<Player> {
    return this.change(id, ({ identity }) => ({ identity: { ...identity, name } }));
  }

  /** The record stays, nameless, so that opponents' replays remain whole. */
  remove(id: string): Promise<Player> {
    return this.change(id, ({ identity }) => ({
      identity: { ...identity, name: 'Removed player', model: null },
      tokenHash: null,
      removed: true,
    }));
  }

  private change(id: string, changes: (player: Player) => Partial<Player>): Promise<Player> {
    return this.cell(id).update((player) => {
      if (!player) throw unknownPlayer(id);
      const value = { ...player, ...changes(player) };
      return { value, reply: value };
    });
  }
}

const issueToken = (id: string): Credentials => ({ player_id: id, token: `${id}.${newSecret()}` });
