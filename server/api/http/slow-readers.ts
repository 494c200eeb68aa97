import type { RequestListener, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

const MOST_PIPELINED = 64;
/** A reply below this fits in the system's own buffer. */
const LARGE_BYTES = 64 * 1024;
const MOST_UNREAD_BYTES = 128 * 2 ** 20;

/** Node would answer every pipelined request at once and hold all the replies. Here each waits for the last to be sent. */
export function inTurn(serve: RequestListener): RequestListener {
  const queued = new WeakMap<Socket, number>();
  return (request, response) => {
    if (response.socket) return serve(request, response);
    const { socket } = request;
    const ahead = queued.get(socket) ?? 0;
    if (ahead >= MOST_PIPELINED) return void socket.destroy();
    queued.set(socket, ahead + 1);
    response.once('socket', () => {
      queued.set(socket, queued.get(socket)! - 1);
      setImmediate(serve, request, response);
    });
  };
}

const unread = new Map<ServerResponse, number>();
let unreadBytes = 0;

function forget(response: ServerResponse): void {
  unreadBytes -= unread.get(response) ?? 0;
  unread.delete(response);
}

/** Counts a large reply until it has been sent. When they hold too much in all, the oldest lose their connections. */
export function countUnread(response: ServerResponse, bytes: number): void {
  if (bytes < LARGE_BYTES || response.destroyed) return;
  unread.set(
    response.once('close', () => forget(response)),
    bytes,
  );
  unreadBytes += bytes;
  for (const oldest of unread.keys()) {
    if (unreadBytes <= MOST_UNREAD_BYTES) break;
    forget(oldest.destroy());
  }
}
