import type { WebSocket } from 'ws';

const MOST_WAITING = 16;
const MOST_UNSENT_BYTES = 64 * 1024;

/**
 * Hands a socket's frames to `handle` one at a time, in order. It stops reading while frames are waiting or replies
 * are unsent, so a client that floods or never reads holds up only itself.
 */
export class Inbox {
  lastHeardAt = Date.now();
  private readonly waiting: Buffer[] = [];
  private busy = false;

  constructor(
    private readonly socket: WebSocket,
    /** Resolves to the reply, if there is one. It never rejects. */
    private readonly handle: (frame: Buffer) => Promise<string | undefined>,
  ) {
    socket.on('message', (frame: Buffer) => {
      this.lastHeardAt = Date.now();
      if (!this.busy) return void this.drain(frame);
      if (this.waiting.push(frame) >= MOST_WAITING || frame.length > MOST_UNSENT_BYTES) socket.pause();
    });
  }

  get idle(): boolean {
    return !this.busy;
  }

  private async drain(first: Buffer): Promise<void> {
    const { socket } = this;
    this.busy = true;
    for (let frame: Buffer | undefined = first; frame; frame = this.waiting.shift()) {
      const reply = await this.handle(frame);
      if (socket.readyState !== socket.OPEN) this.waiting.length = 0;
      else if (reply === undefined) continue;
      else if (socket.bufferedAmount + reply.length < MOST_UNSENT_BYTES) socket.send(reply);
      else await new Promise((sent) => socket.send(reply, sent));
    }
    this.busy = false;
    if (socket.isPaused) socket.resume();
  }
}
