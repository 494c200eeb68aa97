import { withoutText } from '../rounds/answer-text.ts';
import type { ChallengeLog } from './challenge-log.ts';

/** Takes a player out of the host's list, and their free text out of the log. */
export async function forgetInChallenge(log: ChallengeLog, playerId: string): Promise<void> {
  await log.sync();
  const { game, sittingsByPlayer, invitees } = log.state;
  const sitting = sittingsByPlayer.get(playerId);
  const listedAs = sitting?.invitee === undefined ? undefined : invitees[sitting.invitee];
  if (!sitting || (!listedAs && !game.viewAfter)) return;
  await log.rewrite((fact) => {
    if (fact.type === 'invited')
      return { ...fact, invitees: fact.invitees.map((name) => (name === listedAs ? '' : name)) };
    if (fact.type === 'acted' && fact.sitting === sitting.id)
      return { ...fact, action: withoutText(game, fact.action) };
    return fact;
  });
}
