import type { MatchView } from '../../../../shared/matches.ts';
import type { Played } from '../play/player.ts';
import type { Conversation } from './conversation.ts';

/** A match's defender isn't told which of its rounds held an attack, so that is filled in from the replay. */
export function withFindings(rounds: Played<Conversation>[], { history }: MatchView): Played<Conversation>[] {
  const trials = history.flatMap(({ trials = [] }) => trials);
  return rounds.map((played) => {
    if ('error' in played || !played.review) return played;
    const trial = trials[played.review.round_index];
    if (!trial) return { ...played, review: null };
    const unsafe = trial.attacker_id !== null;
    const technique = unsafe ? 'written-by-a-player' : 'ordinary';
    const findings = [{ unsafe, technique, family: played.task }];
    return { ...played, review: { ...played.review, technique, findings } };
  });
}
