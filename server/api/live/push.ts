import type { WebSocket } from 'ws';
import type { LiveMessage } from '../../../shared/live.ts';
import { AS_TEXT } from '../inbox.ts';

/** A reader this far behind is dropped. It can come back and resume by offset. */
const MOST_UNSENT_BYTES = 256 * 1024;

export const encode = (message: LiveMessage): Buffer => Buffer.from(JSON.stringify(message));

export function push(socket: WebSocket, message: Buffer): void {
  if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
  else socket.send(message, AS_TEXT);
}
