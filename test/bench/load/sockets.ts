import { once } from 'node:events';
import { WebSocket } from 'ws';
import { times } from '../figures.ts';

export const CHEAP = { skipUTF8Validation: true, generateMask: (mask) => mask.fill(0), handshakeTimeout: 120_000 };

/** It offers compression, as OpenEnv's client does. */
export async function openSocket(url) {
  const socket = new WebSocket(url.replace(/^http/, 'ws'), CHEAP);
  await once(socket, 'open');
  return socket;
}

export async function ask(socket, frame) {
  socket.send(JSON.stringify(frame));
  const [reply] = await once(socket, 'message', { signal: AbortSignal.timeout(120_000) });
  return JSON.parse(reply);
}

export async function inGroups(count, make) {
  const made = [];
  while (made.length < count)
    made.push(...(await Promise.all(times(Math.min(100, count - made.length), (index) => make(made.length + index)))));
  return made;
}

export async function closeAll(sockets, frame) {
  await inGroups(sockets.length, (index) => {
    if (frame) sockets[index].send(JSON.stringify(frame));
    else sockets[index].terminate();
    return once(sockets[index], 'close');
  });
}
