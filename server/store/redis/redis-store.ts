import { readFileSync } from 'node:fs';
import type { Result } from 'ioredis';
import { nanoid } from 'nanoid';
import { ArenaError } from '../../../shared/errors.ts';
import { packagePath } from '../../package.ts';
import { perTick } from '../per-tick.ts';
import {
  DUE,
  FULL_FOR_MS,
  storeFull,
  type Commit,
  type CommitResult,
  type Ranked,
  type Store,
  type Stored,
  type Watcher,
} from '../store.ts';
import { Watchers } from '../watchers.ts';
import { connect, scanKeys, type Connection, type RedisSettings } from './connect.ts';
import { caveatsOf, isNearlyFull, reachesAllSlots, writeProbes } from './inspect.ts';

declare module 'ioredis' {
  interface RedisCommander<Context> {
    commit(keyCount: number[], keys: string[], args: string[]): Result<number[], Context>;
    takeDue(key: string, now: number, limit: number, leaseEnd: number): Result<string[], Context>;
  }
}

const CLOCK_SYNC_MS = 5000;
const script = (name: string): { lua: string } => ({
  lua: readFileSync(packagePath('server/store/redis', `${name}.lua`), 'utf8'),
});

const isOutOfMemory = ({ message }: Error): boolean => /\bOOM\b/.test(message);

function unavailable(error: Error): never {
  const refusal = isOutOfMemory(error)
    ? storeFull()
    : new ArenaError('UNAVAILABLE', "The store didn't answer. Try again.");
  // Only the message goes on, since ioredis attaches the command, which may hold a secret seed.
  throw Object.assign(refusal, { cause: new Error(error.message) });
}

const escapeGlob = (text: string): string => text.replace(/[*?[\]\\]/g, '\\$&');

function decode(raw: string | null): Stored | undefined {
  if (raw === null) return undefined;
  return { version: parseInt(raw), value: raw.slice(raw.indexOf(':', raw.indexOf(':') + 1) + 1) };
}

export class RedisStore implements Store {
  private readonly watchers = new Watchers();
  private readonly node = nanoid(6);
  private writes = 0;
  private clockOffset = 0;
  private fullUntil = 0;
  /** Whether one command may hold keys of several hash slots. Until that is known, none does. */
  private groupsKeys: boolean | undefined;
  // Asking something on each connection is also what finds one that has died silently.
  private readonly clockTimer = setInterval(
    () => Promise.allSettled([this.syncClock(), this.subscriber.ping(), this.learnSharding()]),
    CLOCK_SYNC_MS,
  ).unref();

  static async open(settings: RedisSettings): Promise<RedisStore> {
    const store = new RedisStore(await connect(settings), await connect(settings), settings.prefix);
    await store.syncClock();
    // A Redis that is full can't tell yet, and is asked again with the clock.
    await store.learnSharding().catch(() => {});
    return store;
  }

  private constructor(
    private readonly redis: Connection,
    private readonly subscriber: Connection,
    private readonly prefix: string,
  ) {
    // ioredis picks a Cluster's pipeline by the first argument, so there that must be a key, and their number fixed.
    redis.defineCommand('commit', { ...script('commit'), numberOfKeys: redis.isCluster ? 3 : undefined });
    redis.defineCommand('takeDue', { ...script('take-due'), numberOfKeys: 1 });
    subscriber.on('message', (channel: string, length: string) =>
      this.watchers.wake(channel, length ? Number(length) : undefined),
    );
    // A failure here means another lost connection, and so another "ready".
    for (const connection of [redis, subscriber]) connection.on('ready', () => this.rewatch().catch(() => {}));
  }

  now(): number {
    return Date.now() + this.clockOffset;
  }

  readonly read = this.grouped<string, Stored | undefined>(async (keys) =>
    (await this.redis.mget(keys.map((key) => this.name(key)))).map(decode),
  );

  readLog(key: string, from: number, limit?: number): Promise<string[]> {
    return this.redis.lrange(`${this.name(key)}:log`, from, limit ? from + limit - 1 : -1).catch(unavailable);
  }

  async readMark(key: string, name: string): Promise<string | undefined> {
    return (await this.redis.hget(`${this.name(key)}:marks`, name).catch(unavailable)) ?? undefined;
  }

  readonly commit = this.grouped<Commit, CommitResult>(async (commits) => {
    const { isCluster } = this.redis;
    const keys: string[] = [];
    const args: string[] = [];
    // The nonce lets the script tell our own write, sent again, from an equal one by another node.
    const nonce = this.node + (this.writes++).toString(36);
    commits.forEach(({ key, version, value, ttlMs, entry, replaceEntries = [], mark, clearMarks }, position) => {
      const name = this.name(key);
      const stored = value === undefined ? '' : `${version + 1}:${nonce}.${position}:${value}`;
      keys.push(name);
      args.push(`${version}`, stored, ttlMs ? `${ttlMs}` : '');
      const usesLog = entry !== undefined || replaceEntries.length > 0;
      if (!isCluster && !usesLog && !mark && !clearMarks) return args.push('');
      keys.push(`${name}:log`, `${name}:marks`);
      args.push(clearMarks ? 'clear' : '+', entry ?? '', ...(mark ?? ['', '']));
      args.push(`${replaceEntries.length}`);
      for (const [replaced, text] of replaceEntries) args.push(`${replaced}`, text);
    });
    const results = await this.redis.commit(isCluster ? [] : [keys.length], keys, args);
    return results.map((result) => (result === -1 ? 'conflict' : result === -2 ? 'repeat' : result));
  });

  async remove(key: string): Promise<void> {
    const name = this.name(key);
    await this.redis.unlink(name, `${name}:log`, `${name}:marks`).catch(unavailable);
  }

  async keys(prefix: string): Promise<string[]> {
    const start = `${this.prefix}{`;
    const names = await scanKeys(this.redis, `${escapeGlob(start + prefix)}*}`).catch(unavailable);
    return names.map((name) => name.slice(start.length, -1));
  }

  async rank(ranking: string, member: string, score: number | null): Promise<void> {
    const name = this.ranking(ranking);
    await (score === null ? this.redis.zrem(name, member) : this.redis.zadd(name, score, member)).catch(unavailable);
  }

  async top(ranking: string, offset: number, limit: number): Promise<Ranked[]> {
    const flat = await this.redis
      .zrevrange(this.ranking(ranking), offset, offset + limit - 1, 'WITHSCORES')
      .catch(unavailable);
    return Array.from({ length: flat.length / 2 }, (_, i) => ({
      member: flat[2 * i]!,
      score: Number(flat[2 * i + 1]),
    }));
  }

  async positionOf(ranking: string, member: string): Promise<number | undefined> {
    return (await this.redis.zrevrank(this.ranking(ranking), member).catch(unavailable)) ?? undefined;
  }

  count(ranking: string, above?: number): Promise<number> {
    return this.redis
      .zcount(this.ranking(ranking), above === undefined ? '-inf' : `(${above}`, '+inf')
      .catch(unavailable);
  }

  setDue(job: string, at: number | null): Promise<void> {
    return this.rank(DUE, job, at);
  }

  takeDue(limit: number, leaseMs: number): Promise<string[]> {
    return this.redis.takeDue(this.ranking(DUE), this.now(), limit, this.now() + leaseMs).catch(unavailable);
  }

  async wake(topic: string): Promise<void> {
    await this.redis.publish(this.name(topic), '').catch(unavailable);
  }

  async watch(topic: string, watcher: Watcher): Promise<() => void> {
    const channel = this.name(topic);
    const stop = (): void => {
      // A lost connection has dropped the subscription already.
      if (this.watchers.delete(channel, watcher)) this.subscriber.unsubscribe(channel).catch(() => {});
    };
    this.watchers.add(channel, watcher);
    await this.subscriber.subscribe(channel).catch((error: Error) => {
      stop();
      unavailable(error);
    });
    return stop;
  }

  async check(): Promise<void> {
    const checks = [isNearlyFull(this.redis), writeProbes(this.redis, this.prefix, !this.groupsKeys)] as const;
    const [nearlyFull] = await Promise.all(checks).catch(unavailable);
    if (nearlyFull || Date.now() < this.fullUntil) throw storeFull();
  }

  caveats(): Promise<string[]> {
    return caveatsOf(this.redis).catch(unavailable);
  }

  async close(): Promise<void> {
    clearInterval(this.clockTimer);
    this.subscriber.disconnect();
    await this.redis.quit().catch(() => this.redis.disconnect());
  }

  /** The braces keep a key's value, log and marks in one hash slot. */
  private name(key: string): string {
    return `${this.prefix}{${key}}`;
  }

  private ranking(ranking: string): string {
    return `${this.prefix}ranking:${ranking}`;
  }

  /** A tick's requests go out as one command where that can reach them all, and otherwise as one each. */
  private grouped<Request, Reply>(
    send: (requests: Request[]) => Promise<Reply[]>,
  ): (request: Request) => Promise<Reply> {
    const fail = (error: Error): never => {
      if (isOutOfMemory(error)) this.fullUntil = Date.now() + FULL_FOR_MS;
      return unavailable(error);
    };
    const together = perTick<Request, Reply>((requests) =>
      send(requests).catch((error: Error) => {
        // It has been sharded since we asked. The callers' next tries go one by one.
        if (error.message.includes('CROSSSLOT')) this.groupsKeys = false;
        return fail(error);
      }),
    );
    return (request) => (this.groupsKeys ? together(request) : send([request]).then(([reply]) => reply!, fail));
  }

  private async learnSharding(): Promise<void> {
    this.groupsKeys ??= !this.redis.isCluster && (await reachesAllSlots(this.redis, this.prefix));
  }

  private async syncClock(): Promise<void> {
    const asked = Date.now();
    const [seconds, micros] = await this.redis.time();
    const answered = Date.now();
    // The clock was read between the two, so the offset moves only as far as that proves it wrong.
    const time = Number(seconds) * 1000 + Math.floor(Number(micros) / 1000);
    this.clockOffset = Math.min(Math.max(this.clockOffset, time - answered), time - asked);
  }

  /** Wake-ups were lost while a connection was down, so everybody reads again. */
  private async rewatch(): Promise<void> {
    const channels = this.watchers.topics();
    await Promise.all(channels.map((channel) => this.subscriber.subscribe(channel)));
    for (const channel of channels) this.watchers.wake(channel);
  }
}
