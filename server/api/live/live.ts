import type { WebSocket } from 'ws';
import type { z } from 'zod';
import { ArenaError, parse } from '../../../shared/errors.ts';
import { boardQuerySchema, type BoardQuery } from '../../../shared/leaderboard.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { liveRequestSchema, type LiveMessage, type Topic } from '../../../shared/live.ts';
import type { CommandReply } from '../../../shared/matches.ts';
import type { Page } from '../../../shared/players.ts';
import type { Allowance } from '../../arena/allowances.ts';
import { seesAll, viewOf } from '../../arena/challenges/visibility.ts';
import type { Player } from '../../arena/players/players.ts';
import type { Context } from '../context.ts';
import type { FrameHandler } from '../inbox.ts';
import { readMessage, toArenaError } from '../messages.ts';
import { Feeds } from './feeds.ts';
import { streamMatch } from './match-stream.ts';

const POLL_MS = 1000;
/** How long a socket may go on with a token that has been rotated since. */
const TOKEN_CHECK_MS = 1000;
const USUAL_PAGE = boardQuerySchema.parse({});

type Stop = () => void;

interface Viewer {
  socket: WebSocket;
  allowance: Allowance;
  player?: Player;
  checkedAt: number;
  watching: Partial<Record<Topic, Stop>>;
}

/** Replaces what a viewer watches under a topic. Without `start`, it only stops. */
async function watch({ socket, watching }: Viewer, topic: Topic, start?: () => Stop | Promise<Stop>): Promise<void> {
  watching[topic]?.();
  watching[topic] = undefined;
  const stop = await start?.();
  watching[topic] = stop;
  // The socket may have closed while the watch was being set up.
  if (socket.readyState === socket.CLOSED) stop?.();
}

/** `/live`: pushes matches, boards, challenges and the lobby, and takes players' commands. */
export class Live {
  /** There are few of these and endlessly many other pages, which so can't hold these up. */
  private readonly firstPages: Feeds;
  private readonly otherPages: Feeds;
  /** The lobby and challenges, which are looked at once a second. */
  private readonly polled: Feeds;
  private readonly pollTimer: NodeJS.Timeout;

  constructor(private readonly context: Context) {
    const { report } = context.arena;
    this.firstPages = new Feeds(report);
    this.otherPages = new Feeds(report);
    this.polled = new Feeds(report);
    this.pollTimer = setInterval(this.polled.changed, POLL_MS).unref();
  }

  async start(): Promise<void> {
    await this.context.arena.boards.watch(() => {
      this.firstPages.changed();
      this.otherPages.changed();
    });
  }

  stop(): void {
    clearInterval(this.pollTimer);
  }

  serve(socket: WebSocket, allowance: Allowance): FrameHandler {
    const viewer: Viewer = { socket, allowance, checkedAt: 0, watching: {} };
    socket.on('close', () => Object.values(viewer.watching).forEach((stop) => stop?.()));
    return async (frame) => {
      let id: number | undefined;
      try {
        const message = await readMessage(frame, LIMITS.liveMessageBytes);
        if (Number.isInteger(Object(message).id)) id = Object(message).id;
        const reply = await this.replyTo(viewer, parse(liveRequestSchema, message));
        return reply && JSON.stringify(reply);
      } catch (thrown) {
        const { code, reason, message, retryable } = toArenaError(this.context, thrown);
        return JSON.stringify({ type: 'error', id, code, reason, message, retryable } satisfies LiveMessage);
      }
    };
  }

  /** A request without an `id` gets no `done`. */
  private async replyTo(viewer: Viewer, request: z.output<typeof liveRequestSchema>): Promise<LiveMessage | undefined> {
    const { store, players, matches, matchCommands } = this.context.arena;
    const { socket } = viewer;
    let reply: CommandReply | undefined;
    switch (request.type) {
      case 'ping':
        return { type: 'pong', now: store.now() };
      case 'hello':
        // These belong to the player that they were opened for.
        await watch(viewer, 'match');
        await watch(viewer, 'challenge');
        viewer.player = undefined;
        if (request.token) viewer.player = await players.authenticate(request.token);
        return { type: 'welcome', player: viewer.player?.identity ?? null, now: store.now() };
      case 'watch_match': {
        const room = await matches.open(request.match_id, true);
        const playerId = await this.playerIdOf(viewer);
        await watch(viewer, 'match', () => streamMatch(socket, room, request.offset, playerId));
        reply = { match_id: room.id };
        break;
      }
      case 'watch_board':
        await watch(viewer, 'board', () => this.watchBoard(socket, request.query));
        break;
      case 'watch_challenge':
        await watch(viewer, 'challenge', () => this.watchChallenge(viewer, request.challenge_id, request.page));
        break;
      case 'watch_lobby': {
        const read = async (): Promise<LiveMessage> => ({ type: 'lobby', matches: await matches.lobby() });
        await watch(viewer, 'lobby', () => this.polled.add(socket, 'lobby', read));
        break;
      }
      case 'unwatch':
        await watch(viewer, request.topic);
        break;
      case 'command': {
        const { identity } = await this.playerOf(viewer);
        const room = await matches.open(request.match_id, request.command.type !== 'answer');
        reply = await matchCommands.run(room, identity, request.command, viewer.allowance);
      }
    }
    return request.id === undefined ? undefined : { type: 'done', id: request.id, ...reply };
  }

  private watchBoard(socket: WebSocket, query: BoardQuery): Promise<Stop> {
    const isFirstPage = query.offset === 0 && query.limit === USUAL_PAGE.limit && !query.archive;
    const read = async (): Promise<LiveMessage> => ({
      type: 'board',
      ...(await this.context.arena.boards.page(query)),
    });
    return (isFirstPage ? this.firstPages : this.otherPages).add(socket, JSON.stringify(query), read);
  }

  /** Viewers share a feed, so it holds everybody's standings or nobody's, and no row of the viewer's own. */
  private async watchChallenge(viewer: Viewer, name: string, page: Page): Promise<Stop> {
    const { challenges, players, store } = this.context.arena;
    const { id, state } = await challenges.open(name, true);
    const hasAll = seesAll(state, { playerId: await this.playerIdOf(viewer), isOperator: false });
    const read = async (): Promise<LiveMessage> => {
      const challenge = (await challenges.open(id)).state;
      const { me, ...view } = await viewOf(players, challenge, { isOperator: hasAll }, page, store.now());
      return { type: 'challenge', ...view };
    };
    return this.polled.add(viewer.socket, JSON.stringify([id, hasAll, page]), read);
  }

  private async playerIdOf(viewer: Viewer): Promise<string | undefined> {
    return viewer.player && (await this.playerOf(viewer)).identity.player_id;
  }

  private async playerOf(viewer: Viewer): Promise<Player> {
    if (!viewer.player) throw new ArenaError('UNAUTHORIZED', "Send `hello` with a player's token first.");
    if (Date.now() - viewer.checkedAt > TOKEN_CHECK_MS) {
      const { identity, tokenHash } = viewer.player;
      viewer.player = await this.context.arena.players.confirm(identity.player_id, tokenHash!);
      viewer.checkedAt = Date.now();
    }
    return viewer.player;
  }
}
