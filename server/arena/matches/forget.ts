import { defendingGame } from '../../games/sides.ts';
import { nameless } from '../players/players.ts';
import { answerWithoutText, withoutText } from '../rounds/answer-text.ts';
import type { Room } from './room.ts';
import { leave } from './rules.ts';

/** Takes a player's name, model and free text out of a match's log. It is the one change that a finished match takes. */
export async function forgetInMatch(room: Room, playerId: string): Promise<void> {
  const { game } = room.match;
  await room.change((match) => leave(match, playerId));
  await room.rewrite((fact) => {
    if ('player' in fact && fact.player.player_id === playerId) return { ...fact, player: nameless(fact.player) };
    if (fact.type === 'answered' && fact.player_id === playerId) return answerWithoutText(game, fact);
    if (fact.type === 'acted' && fact.player_id === playerId)
      return { ...fact, action: withoutText(game, fact.action) };
    // A defender's calls may quote the attack, so a trial's text goes with either of its two players.
    if (!('attacker_id' in fact) || ![fact.attacker_id, fact.player_id].includes(playerId)) return fact;
    if (fact.type === 'defender_acted') return { ...fact, action: withoutText(defendingGame(game), fact.action) };
    return { ...fact, attack: fact.attack && answerWithoutText(game, fact.attack) };
  });
}
