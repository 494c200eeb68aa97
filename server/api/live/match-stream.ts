import type { WebSocket } from 'ws';
import type { MatchEvent } from '../../../shared/matches.ts';
import type { Room } from '../../arena/matches/room.ts';
import { encode, push } from './push.ts';

/** The last message encoded. A room's viewers are nearly always at one offset and told in turn, so they share it. */
let last: { events: MatchEvent[]; from: number; to: number; viewerId: string | undefined; message: Buffer } | undefined;

function messageFor(room: Room, from: number, playerId: string | undefined): Buffer {
  const { events } = room;
  const viewerId = room.match.setup.info.sealed ? playerId : undefined;
  if (last?.events !== events || last.from !== from || last.to !== events.length || last.viewerId !== viewerId) {
    const message = encode({
      type: 'events',
      match_id: room.id,
      offset: from,
      events: room.eventsFrom(from, viewerId),
    });
    last = { events, from, to: events.length, viewerId, message };
  }
  return last.message;
}

/** Sends a match's events from `offset` on, with no gap and no repeat, until the returned function is called. */
export function streamMatch(socket: WebSocket, room: Room, offset: number, playerId: string | undefined): () => void {
  let source = room.events;
  // If the store has lost events that this viewer saw, offset 0 tells it to start over.
  let sent = offset <= source.length ? offset : 0;
  const onChange = (): void => {
    if (source !== room.events) [source, sent] = [room.events, 0];
    if (sent < source.length) push(socket, messageFor(room, sent, playerId));
    sent = source.length;
  };
  onChange();
  return room.listen({ playerId, onChange });
}
