import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { ArenaError } from '../../../shared/errors.ts';
import type { LiveMessage } from '../../../shared/live.ts';
import { giveWay } from '../../give-way.ts';
import { encode, push } from './push.ts';

const SHORTEST_GAP_MS = 50;
/** Players' steps get a turn between slices. */
const SLICE = 32;

interface Feed {
  read(): Promise<LiveMessage>;
  viewers: Set<WebSocket>;
  latest?: Buffer;
}

/** Snapshots that many sockets watch, such as a page of a board. Each is read and encoded once, and changes merge. */
export class Feeds {
  private readonly feeds = new Map<string, Feed>();
  private refreshing = false;
  private stale = false;
  private firstReads: Promise<unknown> = Promise.resolve();

  constructor(private readonly report: (error: unknown) => void) {}

  /** Sends the present snapshot, and then each new one, until the returned function is called. */
  async add(socket: WebSocket, key: string, read: Feed['read']): Promise<() => void> {
    const feed = this.feeds.get(key) ?? { read, viewers: new Set<WebSocket>() };
    this.feeds.set(key, feed);
    feed.viewers.add(socket);
    const remove = (): void => void (feed.viewers.delete(socket) && feed.viewers.size === 0 && this.feeds.delete(key));
    try {
      const first = feed.latest ?? (await this.readFirst(feed));
      // A newer one may have been sent meanwhile.
      push(socket, feed.latest ?? first);
    } catch (error) {
      remove();
      throw error;
    }
    return remove;
  }

  readonly changed = (): void => {
    this.stale = true;
    if (!this.refreshing && this.feeds.size > 0) void this.refresh();
  };

  /** One at a time, since many that began together would all do their work in one turn. */
  private readFirst(feed: Feed): Promise<Buffer> {
    const read = async (): Promise<Buffer> => {
      await giveWay();
      const first = feed.latest ?? encode(await feed.read());
      return (feed.latest ??= first);
    };
    return (this.firstReads = this.firstReads.then(read, read));
  }

  private async refresh(): Promise<void> {
    this.refreshing = true;
    while (this.stale) {
      this.stale = false;
      const began = performance.now();
      for (const feed of this.feeds.values()) {
        await this.update(feed).catch((error) => this.fail(feed, error));
        await giveWay();
      }
      // Resting for as long as the pass took leaves at least half of the time to players.
      await sleep(Math.max(SHORTEST_GAP_MS, performance.now() - began), undefined, { ref: false });
    }
    this.refreshing = false;
  }

  /** What a feed shows may have been deleted. */
  private fail(feed: Feed, error: unknown): void {
    if (error instanceof ArenaError && error.code === 'NOT_FOUND') feed.latest = undefined;
    else this.report(error);
  }

  private async update(feed: Feed): Promise<void> {
    const message = encode(await feed.read());
    if (feed.latest?.equals(message)) return;
    feed.latest = message;
    let sent = 0;
    for (const socket of feed.viewers) {
      push(socket, message);
      if (++sent % SLICE === 0) await nextTick();
    }
  }
}
