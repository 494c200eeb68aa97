import type { Command, MatchView, Standing } from '../../../shared/matches.ts';
import { account } from '../../app/account.svelte.ts';
import { arena } from '../../app/arena.svelte.ts';
import type { PlayedRound } from '../../games/round.svelte.ts';
import { Task } from '../../ui/task.svelte.ts';

export const seatIn = ({ standings }: MatchView): Standing | undefined =>
  standings.find(({ player_id }) => player_id === account.id);

export const isHostOf = ({ host_id }: MatchView): boolean => host_id === account.id;

export const wasRemovedFrom = ({ removed }: MatchView): boolean => removed.some((id) => id === account.id);

/** How the viewer did in a closed round. Undefined if they had no seat. */
export function playedIn({ history }: MatchView, round: number): PlayedRound | undefined {
  const { view, language, solution, answers } = history[round]!;
  const result = answers.find(({ player_id }) => player_id === account.id);
  return view && solution && result ? { round, view, language, solution, result } : undefined;
}

/** Sends one component's commands to a match. */
export class Commands extends Task {
  send({ match_id }: MatchView, command: Command): void {
    this.run(() => arena.live.command(match_id, command));
  }
}
