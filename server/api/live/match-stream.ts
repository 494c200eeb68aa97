import type { WebSocket } from 'ws';
import type { MatchEvent } from '../../../shared/matches.ts';
import type { Room } from '../../arena/matches/room.ts';
import { AS_TEXT } from '../inbox.ts';
import { push } from './push.ts';

/** A message ends with the event that takes it past this length. */
const MESSAGE_LENGTH = 512 * 1024;

interface Encoded {
  events: MatchEvent[];
  from: number;
  to: number;
  message: Buffer;
}

/** The last message encoded. A room's viewers are nearly always at one offset and told in turn, so they share it. */
let last: Encoded | undefined;

function encodeFrom({ id, events }: Room, from: number): Encoded {
  if (last?.events === events && last.from === from && last.to === events.length) return last;
  let list = '';
  let to = from;
  while (to < events.length && list.length < MESSAGE_LENGTH) list += (list && ',') + JSON.stringify(events[to++]);
  const head = JSON.stringify({ type: 'events', match_id: id, offset: from, more: to < events.length || undefined });
  last = { events, from, to, message: Buffer.from(`${head.slice(0, -1)},"events":[${list}]}`) };
  return last;
}

/** Sends a match's events from `offset` on, with no gap and no repeat, until the returned function is called. */
export function streamMatch(socket: WebSocket, room: Room, offset: number, playerId?: string): () => void {
  let source = room.events;
  // If the store has lost events that this viewer saw, offset 0 tells it to start over.
  let sent = offset <= source.length ? offset : 0;
  let isWaiting = false;
  let isStopped = false;

  function goOn(error?: Error | null): void {
    isWaiting = false;
    if (!error) setImmediate(onChange);
  }

  function onChange(): void {
    if (isWaiting || isStopped || !room.exists) return;
    if (source !== room.events) [source, sent] = [room.events, 0];
    if (sent === source.length) return;
    const { to, message } = encodeFrom(room, sent);
    sent = to;
    // A viewer who is far behind gets the next message once this one has left.
    isWaiting = sent < source.length;
    if (isWaiting) socket.send(message, AS_TEXT, goOn);
    else push(socket, message);
  }

  onChange();
  const stopListening = room.listen({ playerId, onChange });
  return () => {
    isStopped = true;
    stopListening();
  };
}
