import type { WebSocket } from 'ws';
import { parse, type ArenaError } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/common.ts';
import { idSchema } from '../../../shared/players.ts';
import type { Session } from '../../arena/sessions/session.ts';
import type { Context } from '../context.ts';
import { Inbox } from '../inbox.ts';
import { readMessage, toArenaError } from '../messages.ts';
import { errorFrame, replyTo } from './frames.ts';

export function refuse(socket: WebSocket, error: ArenaError): void {
  socket.send(JSON.stringify(errorFrame(error)));
  socket.close(error.retryable ? 1013 : 1008);
}

/** `/ws`: one reply per request, in order, and never a push. */
export function serveOpenEnv(context: Context, socket: WebSocket, game: GameName, sessionId: string | null): Inbox {
  const { sessions } = context.arena;
  let session: Session | undefined = sessionId === null ? sessions.open(game, true) : undefined;
  socket.on('close', () => session?.release());
  return new Inbox(socket, async (frame) => {
    try {
      session ??= await sessions.attach(game, parse(idSchema.catch('-'), sessionId), true);
      if (socket.readyState !== socket.OPEN) session.release();
      const reply = await replyTo(session, readMessage(frame));
      return reply ? JSON.stringify(reply) : void socket.close(1000);
    } catch (thrown) {
      const error = toArenaError(context, thrown);
      return error.code === 'SESSION_ERROR' ? void refuse(socket, error) : JSON.stringify(errorFrame(error));
    }
  });
}
