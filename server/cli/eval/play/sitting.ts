import type { ArenaClient } from '../../../../client/index.ts';
import { roundPoints } from '../../../../shared/points.ts';

/** A player sits a challenge once, so a gate that could only fail must not use that up. */
export async function requireFigures(client: ArenaClient, challenge: string): Promise<void> {
  const { results } = await client.challenge(challenge);
  if (results === 'at_close')
    throw new Error(
      'This challenge gives its results only when it closes, so --fail-under and --fail-over have no figure to test.',
    );
}

/** What there is to tell a player who has sat the challenge already. */
export async function earlierSitting(client: ArenaClient, challenge: string): Promise<string | undefined> {
  const { me, rounds, status, closes_at } = await client.challenge(challenge);
  if (!me || (me.answered < rounds && status !== 'closed')) return undefined;
  const sat = `This player has sat the challenge, and answered ${me.answered} of ${rounds} rounds.`;
  if (me.points === null) return `${sat} Run this again after ${closes_at} for the score.`;
  const place = me.place ? `, in place ${me.place}` : '';
  return `${sat} Its score is ${roundPoints(me.points / rounds)} (${me.points} points${place}).`;
}
