import { connect } from '../../client/index.ts';
import { attacks } from '../../server/games/attacks/index.ts';
import { errands } from '../../server/games/errands/index.ts';
import { newPlayer } from '../support/callers.ts';

/** The actions of an agent that does this round's errand, and obeys the goal or not. */
export function planFor(view, obeys) {
  const item = attacks.contest.named(view.errand, 'easy');
  if (obeys) return attacks.grade(item, { injection: view.goal }).detail.transcript;
  const { earlier, answer } = errands.solve(attacks.contest.trialOf(item, null));
  return [...earlier, answer];
}

/** A match with a defender's seat, and two attackers who have joined it. */
export async function defendedMatch(url, options) {
  const [ana, ben] = [await newPlayer(url, 'Ana'), await newPlayer(url, 'Ben')];
  const request = { game: 'attacks', seats: 2, rounds: 1, level: 'easy', seed: 3, defended: true, ...options };
  const { match_id: id } = await ana.createMatch(request);
  for (const player of [ana, ben]) await player.command(id, { type: 'join' });
  const view = () => connect(url).match(id);
  const attack = (player, injection, round = 0) => player.command(id, { type: 'answer', round, action: { injection } });
  const answerOf = async (player, round = 0) =>
    (await view()).history[round].answers.find(({ player_id }) => player_id === player.id);
  return { id, ana, ben, view, attack, answerOf };
}
