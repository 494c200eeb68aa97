import { hasReason } from '../../../client/connection.ts';
import { arena } from '../../app/arena.svelte.ts';
import { throughOutages } from '../../app/outages.ts';
import type { Json } from '../../games/round.svelte.ts';

/** Sends a player's answers to one match, and says what became of any that didn't count. */
export class Answers {
  /** The round whose answer is on its way. */
  sending = $state<number>();
  error = $state.raw<unknown>();

  async send(matchId: string, round: number, action: Json): Promise<void> {
    this.sending = round;
    this.error = undefined;
    const didNotCount = `Your answer to round ${round + 1} didn't count:`;
    try {
      const counted = await throughOutages(() => arena.live.answer(matchId, round, action));
      if (!counted) this.error = `${didNotCount} you had answered it already, in another tab or on another device.`;
    } catch (error) {
      const isLate = hasReason(error, 'ROUND_NOT_OPEN', 'MATCH_FINISHED');
      this.error = isLate ? `${didNotCount} the round closed before it reached the server.` : error;
    }
    if (this.sending === round) this.sending = undefined;
  }
}
