import { LRUCache } from 'lru-cache';
import { ArenaError } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/common.ts';
import type { StepResult } from '../../../shared/openenv.ts';
import { games } from '../../games/index.ts';
import { lazily } from '../../games/kit/data.ts';
import { newSecret } from '../ids.ts';
import type { Jobs } from '../jobs.ts';
import type { Packs } from '../packs.ts';
import { Addresses } from './addresses.ts';
import { Episodes } from './episode.ts';
import { IDLE_TTL_MS, Session, type SessionServices } from './session.ts';

/** Opens sessions, and finds them again by id or by address. */
export class Sessions {
  private readonly episodes: (game: GameName) => Episodes;
  private readonly addresses: Addresses;
  /** Sessions without a socket are remembered between calls, which saves a step its read. */
  private readonly recent = new LRUCache<string, Session>({ max: 4096 });

  constructor(
    private readonly services: SessionServices,
    packs: Packs,
    jobs: Jobs,
  ) {
    this.episodes = lazily((game: GameName) => new Episodes(games[game], packs));
    this.addresses = new Addresses(services.store, jobs);
  }

  /** Nothing is stored until the session is first used. */
  open(game: GameName, onSocket: boolean): Session {
    const session = new Session(this.services, this.episodes(game), newSecret(), true, onSocket);
    if (!onSocket) this.recent.set(session.id, session);
    return session;
  }

  /** From here on, the session can't be found by address. */
  async attach(game: GameName, id: string, onSocket: boolean): Promise<Session> {
    const session = onSocket ? new Session(this.services, this.episodes(game), id, false, true) : this.recall(game, id);
    const record = session.record.seen ?? (await session.record.read());
    if (record?.game !== game) {
      this.recent.delete(id);
      const where = record
        ? `It is a session of /envs/${record.game}.`
        : 'It was closed, or has expired. Reset without it.';
      throw new ArenaError('SESSION_ERROR', `There is no such session here. ${where}`);
    }
    if (record.address) {
      await session.record.update((known) => ({
        value: known && { ...known, address: undefined },
        ttlMs: IDLE_TTL_MS,
        reply: undefined,
      }));
      await this.addresses.drop(record.address, id);
    }
    return session;
  }

  /** Opens a session that, if it is for practice, the caller can find again by address. */
  async resetAt(game: GameName, ip: string, input: unknown, replaceEarlier: boolean): Promise<[Session, StepResult]> {
    const address = `${game}:${ip}`;
    const session = this.open(game, false);
    const result = await session.reset(input, { address });
    if (session.record.seen?.address) {
      if (replaceEarlier)
        await Promise.all((await this.addresses.all(address)).map((id) => this.recall(game, id).close()));
      await this.addresses.add(address, session.id);
    }
    return [session, result];
  }

  async findAt(game: GameName, ip: string): Promise<Session | undefined> {
    const id = await this.addresses.find(`${game}:${ip}`);
    return id === undefined ? undefined : this.recall(game, id);
  }

  private recall(game: GameName, id: string): Session {
    let session = this.recent.get(id);
    if (session?.game !== game)
      this.recent.set(id, (session = new Session(this.services, this.episodes(game), id, false, false)));
    return session;
  }
}
