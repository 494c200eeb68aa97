import { nameless } from '../players/players.ts';
import { answerWithoutText, withoutText } from '../rounds/answer-text.ts';
import type { Room } from './room.ts';
import { leave } from './rules.ts';

/** Takes a player's name, model and free text out of a match's log. It is the one change that a finished match takes. */
export async function forgetInMatch(room: Room, playerId: string): Promise<void> {
  const { game } = room.match;
  await room.change((match) => leave(match, playerId));
  await room.rewrite((fact) => {
    if (fact.type === 'joined' && fact.player.player_id === playerId) return { ...fact, player: nameless(fact.player) };
    if (fact.type === 'answered' && fact.player_id === playerId) return answerWithoutText(game, fact);
    if (fact.type === 'acted' && fact.player_id === playerId)
      return { ...fact, action: withoutText(game, fact.action) };
    return fact;
  });
}
