import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { inTurn } from './turns.ts';

export const AS_TEXT = { binary: false };

const MOST_WAITING = 16;
const MOST_UNSENT_BYTES = 64 * 1024;
/** A frame may be answered without waiting for the store. This many in a row, and other sockets get a turn. */
const FRAMES_PER_TURN = 8;

/** Resolves to the frame's reply, if it has one. It never rejects. */
export type FrameHandler = (frame: Buffer) => Promise<string | Buffer | undefined>;

/**
 * Hands a socket's frames to `handle` one at a time, in order. It stops reading while frames are waiting or replies
 * are unsent, so a client that floods or never reads holds up only itself.
 */
export class Inbox {
  lastHeardAt = Date.now();
  private readonly waiting: Buffer[] = [];
  private busy = false;
  private readByLastFrame = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly connection: Socket,
    private readonly handle: FrameHandler,
  ) {
    socket.on('message', (frame: Buffer) => {
      this.lastHeardAt = Date.now();
      this.readByLastFrame = connection.bytesRead;
      if (!this.busy) {
        this.busy = true;
        return inTurn(() => void this.drain(frame));
      }
      if (this.waiting.push(frame) >= MOST_WAITING || frame.length > MOST_UNSENT_BYTES) socket.pause();
    });
  }

  get idle(): boolean {
    return !this.busy;
  }

  /** The memory that this client ties up: a frame that it hasn't finished, frames waiting, and replies unread. */
  get heldBytes(): number {
    const waiting = this.waiting.reduce((sum, frame) => sum + frame.length, 0);
    return this.connection.bytesRead - this.readByLastFrame + waiting + this.socket.bufferedAmount;
  }

  private async drain(first: Buffer): Promise<void> {
    const { socket } = this;
    for (let frame: Buffer | undefined = first, count = 1; frame; frame = this.waiting.shift(), count++) {
      const reply = await this.handle(frame);
      if (socket.readyState !== socket.OPEN) this.waiting.length = 0;
      else if (reply && socket.bufferedAmount + reply.length < MOST_UNSENT_BYTES) socket.send(reply, AS_TEXT);
      else if (reply) await new Promise((sent) => socket.send(reply, AS_TEXT, sent));
      if (count % FRAMES_PER_TURN === 0) await new Promise(setImmediate);
    }
    this.busy = false;
    if (socket.isPaused) socket.resume();
  }
}
