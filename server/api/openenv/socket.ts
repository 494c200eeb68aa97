import type { WebSocket } from 'ws';
import { parse, type ArenaError } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { idSchema } from '../../../shared/players.ts';
import type { Allowance } from '../../arena/allowances.ts';
import type { Session } from '../../arena/sessions/session.ts';
import type { Context } from '../context.ts';
import type { FrameHandler } from '../inbox.ts';
import { rpcError } from '../mcp/json-rpc.ts';
import { respondOnSocket } from '../mcp/socket.ts';
import { readMessage, toArenaError } from '../messages.ts';
import { encode } from './encoding.ts';
import { errorFrame, replyTo } from './frames.ts';

/** What a session's socket speaks. */
export interface Protocol {
  reply(session: Session, message: unknown): Promise<object | undefined>;
  error(error: ArenaError): object;
  /** Whether the message that has no reply is the one that ends the socket. */
  closesOnSilence: boolean;
}

/** By path, under each base URL. */
export const PROTOCOLS = {
  '/ws': { reply: replyTo, error: errorFrame, closesOnSilence: true },
  '/mcp': { reply: respondOnSocket, error: rpcError, closesOnSilence: false },
} satisfies Record<string, Protocol>;

export function refuse(socket: WebSocket, error: ArenaError, protocol: Protocol = PROTOCOLS['/ws']): void {
  socket.send(JSON.stringify(protocol.error(error)));
  socket.close(error.retryable ? 1013 : 1008);
}

/** One reply per request, in order, and never a push. */
export function serveOpenEnv(
  context: Context,
  socket: WebSocket,
  allowance: Allowance,
  game: GameName,
  protocol: Protocol,
  sessionId: string | null,
): FrameHandler {
  const caller = { allowance, onSocket: true };
  const { sessions } = context.arena;
  let session: Session | undefined = sessionId === null ? sessions.open(game, caller) : undefined;
  socket.on('close', () => session?.release());
  return async (frame) => {
    try {
      session ??= await sessions.attach(game, parse(idSchema.catch('-'), sessionId), caller);
      if (socket.readyState !== socket.OPEN) session.release();
      const reply = await protocol.reply(session, await readMessage(frame));
      if (!reply && protocol.closesOnSilence) socket.close(1000);
      return reply instanceof Buffer ? reply : reply && encode(reply);
    } catch (thrown) {
      const error = toArenaError(context, thrown);
      return error.code === 'SESSION_ERROR'
        ? void refuse(socket, error, protocol)
        : JSON.stringify(protocol.error(error));
    }
  };
}
