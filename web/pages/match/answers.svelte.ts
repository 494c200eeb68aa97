import { hasReason } from '../../../client/connection.ts';
import type { CommandReply } from '../../../shared/matches.ts';
import { arena } from '../../app/arena.svelte.ts';
import { throughOutages } from '../../app/outages.ts';
import type { Json } from '../../games/round.svelte.ts';

/** Sends a player's answers to one match, and says what became of any that didn't count. */
export class Answers {
  /** The round whose answer is on its way. */
  sending = $state<number>();
  error = $state.raw<unknown>();
  /** In a round of several actions: what the player's own have brought up, and how many those were. */
  private progress = $state.raw<{ round: number; view?: Json; index?: number }>();

  viewIn(round: number): Json | undefined {
    return this.progress?.round === round ? this.progress.view : undefined;
  }

  /** Finds where the player is in the open round, as is needed after a refresh. */
  async look(matchId: string, round: number): Promise<void> {
    try {
      this.note(round, await throughOutages(() => arena.live.turn(matchId, { type: 'look', round })));
    } catch (error) {
      this.error = error;
    }
  }

  private note(round: number, { view, action_index: index }: CommandReply): void {
    if (view) this.progress = { round, view, index };
  }

  async send(matchId: string, round: number, action: Json): Promise<void> {
    this.sending = round;
    this.error = undefined;
    const didNotCount = `Your answer to round ${round + 1} didn't count:`;
    try {
      // Naming the action's place in its round makes a resend safe.
      const metadata = { action_index: this.viewIn(round) ? this.progress!.index : 0 };
      const command = { type: 'answer' as const, round, action: { ...action, metadata } };
      const reply = await throughOutages(() => arena.live.turn(matchId, command));
      this.note(round, reply);
      if (reply.counted === false)
        this.error = `${didNotCount} you had answered it already, in another tab or on another device.`;
    } catch (error) {
      const isLate = hasReason(error, 'ROUND_NOT_OPEN', 'MATCH_FINISHED');
      this.error = isLate ? `${didNotCount} the round closed before it reached the server.` : error;
    }
    if (this.sending === round) this.sending = undefined;
  }
}
