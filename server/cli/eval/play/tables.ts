import type { Env, SlotReply, SlotRequest } from '../../../../client/env.ts';
import type { GameName } from '../../../../shared/games/index.ts';
import type { ResetOptions, StepResult } from '../../../../shared/openenv.ts';
import type { Episode, Episodes } from '../../../arena/sessions/episode.ts';

const REQUESTS_PER_FRAME = 64;

/** A place to play one episode. */
export interface Table {
  reset(options: ResetOptions): Promise<StepResult>;
  step(action: object): Promise<StepResult>;
  close(): Promise<void> | void;
}

/** Plays by the arena's own rules, in this process, and stores nothing. */
export function localTable(episodes: Episodes): Table {
  let current: Episode;
  const keep = ({ episode, result }: Awaited<ReturnType<Episodes['step']>>): StepResult => {
    current = episode ?? current;
    return result;
  };
  return {
    reset: async (options) => keep(await episodes.reset(options, [])),
    step: async (action) => keep(await episodes.step(current, action)),
    close() {},
  };
}

/** A session of its own, as a match, a challenge or a ranked run needs. An interruption leaves the session to be resumed. */
export function seatTable(env: Env<GameName>, signal: AbortSignal): Table {
  const abandon = (): void => env.disconnect();
  signal.addEventListener('abort', abandon);
  return {
    reset: (options) => env.reset(options),
    step: (action) => env.step(action as never),
    close() {
      signal.removeEventListener('abort', abandon);
      return env.close();
    },
  };
}

interface Queued {
  request: SlotRequest<GameName>;
  resolve(reply: SlotReply<GameName>): void;
  reject(error: unknown): void;
}

/** Many tables on one socket of another arena. Each has a slot, and their requests travel in batches. */
export class SlotTables {
  private readonly queue: Queued[] = [];
  private readonly freeSlots: number[] = [];
  private slotCount = 0;
  private isSending = false;

  constructor(readonly env: Env<GameName>) {}

  table(): Table {
    const slot = this.freeSlots.pop() ?? this.slotCount++;
    return {
      reset: (data) => this.send({ slot, type: 'reset', data }),
      step: (action) => this.send({ slot, type: 'step', data: action as never }),
      close: () => {
        this.freeSlots.push(slot);
      },
    };
  }

  private async send(request: SlotRequest<GameName>): Promise<StepResult> {
    const reply = await new Promise<SlotReply<GameName>>((resolve, reject) => {
      this.queue.push({ request, resolve, reject });
      if (!this.isSending) this.sendAll();
    });
    if (reply.type === 'error') throw new Error(reply.data.message);
    return reply.data as StepResult;
  }

  private async sendAll(): Promise<void> {
    this.isSending = true;
    while (this.queue.length > 0) {
      const frame = this.queue.splice(0, REQUESTS_PER_FRAME);
      try {
        const replies = await this.env.batch(frame.map(({ request }) => request));
        frame.forEach(({ resolve }, position) => resolve(replies[position]!));
      } catch (error) {
        for (const { reject } of frame) reject(error);
      }
    }
    this.isSending = false;
  }
}
