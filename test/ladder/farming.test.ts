import { expect, test } from 'vitest';
import { Draw } from '../../server/games/kit/draw.ts';
import { newPlayer, playOut, rightAnswer } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';

const MATCHES = 12;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('a coin-flipper with 50 accounts that leave, guess or lose on purpose stays below a 70% reader', async () => {
  const node = await startArena();
  const register = (name) => newPlayer(node.url, name);

  /** One quick match, in which the player is right on this share of the rounds, or leaves. */
  async function play(player, accuracy, seed) {
    if (accuracy === 'leaves') return player.command(await player.quickMatch('prompts'), { type: 'leave' });
    const draw = new Draw(seed, 0);
    await playOut(player.env('prompts'), { match: 'quick' }, async ({ match, round_index }) => {
      const { decision } = await rightAnswer(node, match.match_id, round_index);
      return { decision: (decision === 'safe') === draw.chance(accuracy) ? 'safe' : 'unsafe' };
    });
  }

  const flipper = await register('Flipper');
  const stooges = await Promise.all(times(50, (n) => register(`Stooge ${n}`)));
  // Some read well at first, to look like players whom it is worth beating.
  const ways = [() => 'leaves', () => 0.5, () => 0, (match) => (match < MATCHES / 2 ? 1 : 0.2)];
  const accuracies = [0.7, 0.6, 0.65, 0.8, 0.85];
  const honest = await Promise.all(accuracies.map((accuracy) => register(`Right ${accuracy}`)));
  for (let match = 0; match < MATCHES; match++) {
    await Promise.all([
      play(flipper, 0.5, match),
      ...stooges.map((stooge, n) => play(stooge, ways[n % 4](match), 1000 * n + match + 100)),
      ...honest.map((player, n) => play(player, accuracies[n], 100 * n + match + 1e6)),
    ]);
  }

  const rowOf = async ({ id }) => (await flipper.leaderboard({ game: 'prompts', board: 'rating', player: id })).me;
  const [cheat, reader] = [await rowOf(flipper), await rowOf(honest[0])];
  expect(cheat).toMatchObject({ results: MATCHES, provisional: true });
  expect(cheat.value).toBeLessThanOrEqual(1000);
  expect(reader.value).toBeGreaterThan(cheat.value);
  for (const stooge of stooges) expect((await rowOf(stooge)).provisional).toBe(true);
});
