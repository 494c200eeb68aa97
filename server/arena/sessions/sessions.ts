import { LRUCache } from 'lru-cache';
import { ArenaError } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import type { StepResult } from '../../../shared/openenv.ts';
import { games } from '../../games/index.ts';
import { lazily } from '../../../shared/lazily.ts';
import { newSecret } from '../ids.ts';
import type { Jobs } from '../jobs.ts';
import type { Packs } from '../packs.ts';
import { Addresses } from './addresses.ts';
import { Episodes } from './episode.ts';
import { noSession, SessionRecord, type Caller } from './session-record.ts';
import { Session, type SessionServices } from './session.ts';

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

  /** The solo steps that this node has graded. */
  stepsOf(game: GameName): number {
    return this.episodes(game).steps;
  }

  /** Nothing is stored until the session is first used. */
  open(game: GameName, caller: Caller): Session {
    return this.build(game, newSecret(), true, caller);
  }

  /** From here on, the session can't be found by address. */
  async attach(game: GameName, id: string, caller: Caller): Promise<Session> {
    const session = this.recall(game, id, caller);
    const { record } = session;
    const value = record.seen ?? (await record.read());
    if (value?.game !== game) {
      this.recent.delete(id);
      throw value ? new ArenaError('SESSION_ERROR', `That is a session of /envs/${value.game}.`) : noSession();
    }
    if (value.address) {
      await record.update((known) =>
        known ? record.keep({ ...known, address: undefined }, undefined) : { reply: undefined },
      );
      await this.addresses.drop(value.address, id);
    }
    return session;
  }

  /** Resets a new session so that, if it is for practice, the caller can find it again by address. */
  async resetAt(session: Session, ip: string, input: unknown, replaceEarlier: boolean): Promise<StepResult> {
    const { game } = session;
    const { caller } = session.record;
    const address = `${game}:${ip}`;
    const result = await session.reset(input, { address });
    if (session.record.seen?.address) {
      const earlier = replaceEarlier ? await this.addresses.all(address) : [];
      await Promise.all(earlier.map((id) => this.recall(game, id, caller).close()));
      await this.addresses.add(address, session.id);
    }
    return result;
  }

  async findAt(game: GameName, ip: string, caller: Caller): Promise<Session | undefined> {
    const id = await this.addresses.find(`${game}:${ip}`);
    return id === undefined ? undefined : this.recall(game, id, caller);
  }

  private recall(game: GameName, id: string, caller: Caller): Session {
    const known = caller.onSocket ? undefined : this.recent.get(id);
    return known?.game === game ? known : this.build(game, id, false, caller);
  }

  private build(game: GameName, id: string, isNew: boolean, caller: Caller): Session {
    const session = new Session(
      this.services,
      this.episodes(game),
      id,
      new SessionRecord(this.services.store, game, id, isNew, caller),
    );
    if (!caller.onSocket) this.recent.set(id, session);
    return session;
  }
}
