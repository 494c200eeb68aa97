import type { WebSocket } from 'ws';
import type { z } from 'zod';
import { ArenaError, parse } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { liveRequestSchema, type LiveMessage } from '../../../shared/live.ts';
import type { Allowance } from '../../arena/allowances.ts';
import type { Player } from '../../arena/players/players.ts';
import type { Context } from '../context.ts';
import type { FrameHandler } from '../inbox.ts';
import { readMessage, toArenaError } from '../messages.ts';
import { Feeds } from './feeds.ts';
import { streamMatch } from './match-stream.ts';

const LOBBY_REFRESH_MS = 1000;
/** How long a socket may go on with a token that has been rotated since. */
const TOKEN_CHECK_MS = 1000;

type Topic = 'match' | 'board' | 'lobby';

interface Viewer {
  socket: WebSocket;
  allowance: Allowance;
  player?: Player;
  checkedAt: number;
  watching: Partial<Record<Topic, () => void>>;
}

/** `/live`: pushes matches, boards and the lobby, and takes players' commands. */
export class Live {
  private readonly boards: Feeds;
  private readonly lobby: Feeds;
  private readonly lobbyTimer: NodeJS.Timeout;

  constructor(private readonly context: Context) {
    this.boards = new Feeds(context.arena.report);
    this.lobby = new Feeds(context.arena.report);
    this.lobbyTimer = setInterval(this.lobby.changed, LOBBY_REFRESH_MS).unref();
  }

  async start(): Promise<void> {
    await this.context.arena.boards.watch(this.boards.changed);
  }

  stop(): void {
    clearInterval(this.lobbyTimer);
  }

  serve(socket: WebSocket, allowance: Allowance): FrameHandler {
    const viewer: Viewer = { socket, allowance, checkedAt: 0, watching: {} };
    socket.on('close', () => Object.values(viewer.watching).forEach((stop) => stop?.()));
    return async (frame) => {
      let id: number | undefined;
      try {
        const message = readMessage(frame, LIMITS.liveMessageBytes);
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
    const { store, players, matches, boards } = this.context.arena;
    const { socket } = viewer;
    let match_id: string | undefined;
    switch (request.type) {
      case 'ping':
        return { type: 'pong', now: store.now() };
      case 'hello':
        // A stream belongs to the player that it was opened for.
        watch(viewer, 'match', undefined);
        viewer.player = undefined;
        if (request.token) viewer.player = await players.authenticate(request.token);
        return { type: 'welcome', player: viewer.player?.identity ?? null, now: store.now() };
      case 'watch_match': {
        const room = await matches.open(request.match_id, true);
        const player = viewer.player && (await this.playerOf(viewer));
        watch(viewer, 'match', streamMatch(socket, room, request.offset, player?.identity.player_id));
        match_id = room.id;
        break;
      }
      case 'watch_board': {
        const { query } = request;
        watch(viewer, 'board', undefined);
        watch(
          viewer,
          'board',
          await this.boards.add(socket, JSON.stringify(query), async () => ({
            type: 'board',
            ...(await boards.page(query)),
          })),
        );
        break;
      }
      case 'watch_lobby':
        watch(viewer, 'lobby', undefined);
        watch(
          viewer,
          'lobby',
          await this.lobby.add(socket, '', async () => ({ type: 'lobby', matches: await matches.lobby() })),
        );
        break;
      case 'unwatch':
        watch(viewer, request.topic, undefined);
        break;
      case 'command': {
        const { identity } = await this.playerOf(viewer);
        const { command } = request;
        match_id = await matches.command(
          await matches.open(request.match_id, command.type !== 'answer'),
          identity,
          command,
          viewer.allowance,
        );
      }
    }
    return request.id === undefined ? undefined : { type: 'done', id: request.id, match_id };
  }

  private async playerOf(viewer: Viewer): Promise<Player> {
    if (!viewer.player) throw new ArenaError('UNAUTHORIZED', "Send `hello` with a player's token first.");
    if (Date.now() - viewer.checkedAt > TOKEN_CHECK_MS) {
      viewer.player = await this.context.arena.players.confirm(
        viewer.player.identity.player_id,
        viewer.player.tokenHash!,
      );
      viewer.checkedAt = Date.now();
    }
    return viewer.player;
  }
}

function watch({ socket, watching }: Viewer, topic: Topic, stop: (() => void) | undefined): void {
  watching[topic]?.();
  watching[topic] = stop;
  // The socket may have closed while the watch was being set up.
  if (socket.readyState === socket.CLOSED) stop?.();
}
